/** How a reply is shown in the message under a screen. */

import type { Dialogue, Reply } from "../dialogue/dialogue.ts";
import type { Message } from "./components/frame.tsx";

/** Of a long reply only the end is shown: two rows of the smallest window. */
const MESSAGE_LENGTH = 104;

/** The first refusals of a paste are kept, and any that do not fit are only hinted at. */
export function joinRefusals(earlier?: string, latest?: string): string | undefined {
  if (!earlier || !latest || earlier.endsWith("…")) return earlier ?? latest;
  return `${earlier} ${earlier.length + latest.length < MESSAGE_LENGTH ? latest : "…"}`;
}

export function messageOfReply(dialogue: Dialogue, reply: Reply, refused?: string): Message {
  if (refused) return { text: refused, style: "bad" };
  const sentences = [
    ...(dialogue.tell?.(reply) ?? []),
    ...(reply.answer.length === 1 ? reply.answer : []),
  ];
  let text = sentences.pop() ?? "";
  for (const sentence of sentences.reverse()) {
    if (text.length + sentence.length > MESSAGE_LENGTH) return { text: `… ${text}` };
    text = `${sentence} ${text}`;
  }
  return { text };
}
