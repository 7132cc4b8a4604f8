import { Box } from "ink";
import type { ReactNode } from "react";
import type { Message } from "./frame.tsx";
import type { Span } from "./rows.tsx";
import { Rows } from "./rows.tsx";

interface BannerProps extends Message {
  /** Its first row in the body, and the width that it is centred in. */
  readonly top: number;
  readonly width: number;
}

/** News that stands out, laid over whatever is there. */
export function Banner({ text, style = "selected", top, width }: BannerProps): ReactNode {
  const line = `   ${text}   `;
  const blank: Span[] = [[" ".repeat(line.length), style]];
  return (
    <Box position="absolute" marginTop={top} marginLeft={Math.max(0, (width - line.length) >> 1)}>
      <Rows rows={[blank, [[line, style]], blank]} />
    </Box>
  );
}
