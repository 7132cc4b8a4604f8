/** A page's way to its room. */

import { Connection } from "../../../network/connection.ts";
import type { VisitInput, Visitor } from "../net/visit-chart.ts";

export type BrowserEvent = { readonly type: "woke" | "networkChanged" };

export function visitAs(visitor: Visitor): VisitInput {
  return {
    visitor,
    waits: true,
    connect: (listener) => new Connection(location.origin + location.pathname, listener),
  };
}

/** A phone that wakes or changes network may hold a connection that has long been dead. */
export function watchBrowser(send: (event: BrowserEvent) => void): void {
  document.addEventListener("visibilitychange", () => send({ type: "woke" }));
  for (const change of ["online", "offline"])
    addEventListener(change, () => send({ type: "networkChanged" }));
}
