import { type ReactNode, useRef } from "react";
import { useFit } from "./fit.ts";

interface Props {
  readonly className: string;
  /** What the children say. They are drawn afresh when it changes, which replays any animation. */
  readonly content: string;
  readonly role?: "status" | "alert";
  readonly children?: ReactNode;
}

/** Shares of the box's own size of text, down to the smallest that can be read. */
const SIZES = [1, 0.85, 0.72, 0.6, 0.5, 0.41, 0.33, 0.26, 0.2, 0.16, 0.12, 0.09].map(
  (share) => `max(11px, ${share}em)`,
);

/** A box that keeps its size whatever it says, so that nothing around it moves. Its text shrinks. */
export function Fitted({ className, content, role, children = content }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const scrolls = useFit(box, SIZES, content).length > 0;
  return (
    <div
      ref={box}
      className={`fitted ${className}${scrolls ? " scrolls" : ""}`}
      role={role}
      tabIndex={scrolls ? 0 : undefined}
    >
      <div key={content} data-fit="text" dir="auto">
        {children}
      </div>
    </div>
  );
}
