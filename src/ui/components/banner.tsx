import { Box } from "ink";
import type { ReactNode } from "react";
import { inMiddle } from "../columns.ts";
import type { Message } from "./frame.tsx";
import { Rows, type Span } from "./rows.tsx";

interface BannerProps extends Message {
  /** Its first row in the body, and its width. */
  readonly top: number;
  readonly width: number;
}

/** News that stands out, laid over whatever is there. */
export function Banner({ text, style = "selected", top, width }: BannerProps): ReactNode {
  const rows = ["", text, ""].map((line): Span[] => [[inMiddle(line, width), style]]);
  return (
    <Box position="absolute" marginTop={top}>
      <Rows rows={rows} />
    </Box>
  );
}
