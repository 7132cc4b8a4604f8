/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

import { createRoot } from "preact/compat/client";
import type { ReactNode } from "react";

/**
 * Draws a page in place of what its HTML holds, which says that the browser is too old. Chromium has
 * had `min()` since 79, and Safari `BigInt64Array` since 15.
 */
export function startPage(page: () => ReactNode): void {
  if (!CSS.supports("width", "min(1px, 1px)") || !("BigInt64Array" in window)) return;
  const root = document.getElementById("root") as HTMLElement;
  root.textContent = "";
  createRoot(root).render(page());
}
