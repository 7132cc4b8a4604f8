/** The pages that only have something to say. */

import { type ReactNode, useEffect } from "react";
import type { VisitState } from "../net/visit.ts";
import { roomOf } from "./table.ts";
import { tellResults } from "./words.ts";

export function useTitle(visit?: VisitState): string {
  const title = visit?.about?.title ?? "Bingo";
  useEffect(() => {
    document.title = title;
  }, [title]);
  return title;
}

export function isOver({ link }: VisitState): boolean {
  return link === "hostLeft" || link === "displaced";
}

export function Ending({ visit }: { visit: VisitState }): ReactNode {
  const room = roomOf(visit);
  const hasStopped = visit.link === "hostLeft";
  return (
    <Page heading={hasStopped ? "The host has stopped" : "This game is over"}>
      <p role="status">
        {hasStopped
          ? "If the evening is over, you can close this page. If the host carries on, it comes back by itself."
          : "Another game is at this address now. Scan the code on the host's screen to join that one."}
      </p>
      {[...(room ? tellResults(room) : []), ...visit.fates.map(({ text }) => text)].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Page>
  );
}

export function Page({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <main className="page prose">
      <h1>{heading}</h1>
      {children}
    </main>
  );
}
