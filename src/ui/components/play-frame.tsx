import type { ReactNode } from "react";
import { clip, printable } from "../../lib/text.ts";
import type { Hint } from "../../match/definition.ts";
import { useSnapshot } from "../frames.ts";
import type { PromptRef } from "../prompt.ts";
import { intentOf } from "../prompt.ts";
import type { Size } from "../size.ts";
import type { FrameProps, Heading, Message } from "./frame.tsx";
import { Frame, HELP_AND_QUIT, useBody } from "./frame.tsx";
import { Rows } from "./rows.tsx";

interface PlayFrameProps extends Heading, Pick<FrameProps, "aside"> {
  readonly prompt: PromptRef;
  /** The word before the prompt. */
  readonly label: string;
  /** The game's own keys that work now. */
  readonly keys: readonly Hint[];
  /** Something to say in place of what was said of the last line. */
  readonly message?: Message;
  /** What Enter will do, where the game's screen takes the line itself. */
  readonly intent?: string;
  readonly children: ReactNode;
}

/** The frame of a game in play. While a line is typed, its keys say what Enter will do. */
export function PlayFrame({
  prompt,
  label,
  keys,
  message,
  intent,
  ...frame
}: PlayFrameProps): ReactNode {
  const { context } = useSnapshot(prompt);
  const body = useBody();
  const { text, question, match } = context;
  const asked = question ? "y or n" : match.pending;
  const resting: readonly Hint[] = asked
    ? [["esc", "never mind"]]
    : [
        ...(match.definition.undoIsAMove?.(match.view) ? [] : [["p", "new"] as const]),
        ...HELP_AND_QUIT,
      ];
  return (
    <Frame
      {...frame}
      message={question ? { text: question.text, style: "bold" } : (message ?? context.message)}
      foot={<PromptRow label={asked ?? label} text={text} />}
      keys={text || asked ? [] : keys}
      lastKeys={text ? typingKeys(intent ?? intentOf(context), body) : resting}
    />
  );
}

export function PromptRow({ label, text }: { label: string; text: string }): ReactNode {
  // A long line shows its end.
  const shown = printable(text.slice(label.length + 4 - useBody().columns).replaceAll("\t", " "));
  return <Rows rows={[[[`${label} ›`, "bold"], [` ${shown}_`]]]} />;
}

export function typingKeys(intent: string, { columns }: Size): Hint[] {
  return [
    ["enter", clip(intent, columns - 19)],
    ["esc", "clear"],
  ];
}
