/** Sizing text to its box. The browser breaks the lines, so this holds for any script. */

import { type RefObject, useLayoutEffect, useState } from "react";

/** A box's text, and the box that it must stay within. */
function overflows(text: HTMLElement): boolean {
  const box = text.parentElement as HTMLElement;
  return text.scrollWidth > text.clientWidth || text.offsetHeight > box.clientHeight;
}

/** Gives each text the largest of `sizes` at which it fits, and returns those that fit at none. */
function shrink(texts: HTMLElement[], sizes: readonly string[]): HTMLElement[] {
  // All are set before any is measured, so that the page is laid out once for each size.
  return sizes.reduce((left, size) => {
    for (const text of left) text.style.fontSize = size;
    return left.filter(overflows);
  }, texts);
}

/**
 * Keeps every `[data-fit]` within an element sized to its parent. It returns the `data-fit` of
 * those that do not fit even at the last of `sizes`. `content` must change when their text does.
 */
export function useFit(
  within: RefObject<HTMLElement | null>,
  sizes: readonly string[],
  content: string,
): string[] {
  const [misfits, setMisfits] = useState("");
  // `content` is not read here, but new text must be measured again.
  useLayoutEffect(() => {
    const element = within.current as HTMLElement;
    const fit = (): void => {
      const left = shrink([...element.querySelectorAll<HTMLElement>("[data-fit]")], sizes);
      setMisfits(left.map(({ dataset }) => dataset.fit).join(" "));
    };
    const observer = new ResizeObserver(fit);
    fit();
    observer.observe(element);
    return () => observer.disconnect();
  }, [within, sizes, content]);
  return misfits ? misfits.split(" ") : [];
}
