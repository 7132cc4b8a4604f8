import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { clip, printable } from "../../lib/text.ts";
import type { Hint } from "../../match/definition.ts";
import type { PromptRef } from "../prompt.ts";
import { intentOf } from "../prompt.ts";
import { useSnapshot } from "../screen.ts";
import type { Heading, Message } from "./frame.tsx";
import { Frame, HELP_AND_QUIT, useBody } from "./frame.tsx";

interface PlayFrameProps extends Heading {
  readonly prompt: PromptRef;
  /** The word before the prompt. */
  readonly label: string;
  /** The game's own keys that work now. */
  readonly keys: readonly Hint[];
  /** Something to say in place of what was said of the last line. */
  readonly message?: Message;
  readonly children: ReactNode;
}

/** The frame of a game in play. While a line is typed, its keys say what Enter will do. */
export function PlayFrame({ prompt, label, keys, message, ...frame }: PlayFrameProps): ReactNode {
  const { context } = useSnapshot(prompt);
  const { columns } = useBody();
  const { text, question, match } = context;
  const asked = question ? "y or n" : match.pending;
  const lead = `${asked ?? label} ›`;
  // A long line shows its end.
  const shown = printable(text.slice(lead.length + 2 - columns).replaceAll("\t", " "));
  const resting: readonly Hint[] = asked
    ? [["esc", "never mind"]]
    : [["p", "new"], ...HELP_AND_QUIT];
  const typing = (): Hint[] => [
    ["enter", clip(intentOf(context), columns - 19)],
    ["esc", "clear"],
  ];
  return (
    <Frame
      {...frame}
      message={question ? { text: question.text, style: "bold" } : (message ?? context.message)}
      foot={
        <Box flexShrink={0}>
          <Text wrap="truncate">
            <Text bold>{lead}</Text>
            {` ${shown}_`}
          </Text>
        </Box>
      }
      keys={text || asked ? [] : keys}
      lastKeys={text ? typing() : resting}
    />
  );
}
