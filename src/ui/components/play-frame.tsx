import type { ReactNode } from "react";
import type { Hint } from "../../dialogue/commands.ts";
import { clip, printable } from "../../lib/text.ts";
import { useSnapshot } from "../frames.ts";
import { intentOf, type PromptRef } from "../prompt.ts";
import { Frame, type FrameProps, HELP_AND_QUIT, useBody } from "./frame.tsx";
import { Rows } from "./rows.tsx";

interface PlayFrameProps extends Omit<FrameProps, "foot"> {
  readonly prompt: PromptRef;
  /** The word before the prompt. */
  readonly label: string;
  /** What Enter will do, where the screen takes the line itself. */
  readonly intent?: string;
}

const LAST_KEYS: Hint[] = [["p", "new"], ...HELP_AND_QUIT];

/**
 * The frame of a screen with a prompt. Its `message` stands in place of what was said of the last
 * line. While a line is typed, its keys say what Enter will do.
 */
export function PlayFrame(props: PlayFrameProps): ReactNode {
  const { prompt, label, keys, lastKeys = LAST_KEYS, message, intent, ...frame } = props;
  const snapshot = useSnapshot(prompt);
  const { context } = snapshot;
  const { text, question, incomplete } = context;
  const { columns } = useBody();
  const isAsked = snapshot.matches({ typing: "yesOrNo" });
  const asked = isAsked ? "y or n" : incomplete;

  const typing = (): Hint[] => [
    ["enter", clip(intent ?? intentOf(context, isAsked), columns - 19)],
    ["esc", "clear"],
  ];
  const resting: readonly Hint[] = asked ? [["esc", "never mind"]] : lastKeys;
  return (
    <Frame
      {...frame}
      message={
        isAsked ? { text: `${question.text} (y/n)`, style: "bold" } : (message ?? context.message)
      }
      foot={<PromptRow label={asked ?? label} text={text} />}
      keys={text || asked ? [] : keys}
      lastKeys={text ? typing() : resting}
    />
  );
}

/** What is being typed. A long line shows its end. */
export function PromptRow({ label, text }: { label: string; text: string }): ReactNode {
  const { columns } = useBody();
  const shown = printable(text.slice(label.length + 4 - columns).replaceAll("\t", " "));
  return <Rows rows={[[[`${label} ›`, "bold"], [` ${shown}_`]]]} />;
}
