/** The code to scan and the address to type, for the room to see. */

import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { encode } from "uqr";
import { keepingLatest } from "../../../../machines/core/lists.ts";
import type { Link } from "../../../match/definition.ts";
import { QR_OPTIONS } from "../../../network/protocol.ts";
import type { FrameProps } from "../../../ui/components/frame.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import { blocks } from "../../../ui/figures.ts";
import type { Size } from "../../../ui/size.ts";
import { STYLES } from "../../../ui/theme.ts";

/** What a code must leave of the frame: the rows of the prompt and the keys, and a column for text. */
const LEFT_OVER: Size = { columns: 26, rows: 2 };

const codeOf = keepingLatest((url: string) => encode(url, QR_OPTIONS).data);

/** The code for a URL, as large as fits beside the rest of a frame, if it fits at all. */
export function codeAside(url: string, frame: Size): FrameProps["aside"] {
  const modules = codeOf(url);
  const side = Math.min(2 * (frame.rows - LEFT_OVER.rows), frame.columns - LEFT_OVER.columns);
  const scale = Math.floor(side / modules.length);
  if (scale === 0) return undefined;
  // It is the light modules that are drawn, so the code also scans without colour on a dark screen.
  const pixels = modules.map((row) => row.map((dark) => (dark ? "." : "X")).join(""));
  const rows = blocks(pixels, scale);
  return { columns: rows[0].length + 1, node: <Rows rows={rows.map((row) => [[row, "code"]])} /> };
}

export function InvitationPanel({ link, hasCode }: { link: Link; hasCode: boolean }): ReactNode {
  return (
    <Box flexDirection="column" rowGap={1}>
      <Box flexDirection="column">
        <Text bold>{link.invitation()?.replace(link.url, "")}</Text>
        {/* A URL that is too long for one row breaks before its secret. */}
        <Box flexWrap="wrap">
          {link.url.split(/(?=\/[^/]*$)/).map((part) => (
            <Text key={part} bold>
              {part}
            </Text>
          ))}
        </Box>
      </Box>
      <Text>{STYLES.good(link.presence())}</Text>
      {!hasCode && <Text>Make this window larger for a code to scan.</Text>}
      {link.advice().map((line) => (
        <Text key={line} dimColor>
          {line}
        </Text>
      ))}
    </Box>
  );
}
