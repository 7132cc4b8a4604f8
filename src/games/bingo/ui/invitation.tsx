/** The code to scan and the address to type, for the room to see. */
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { encode } from "uqr";
import { keepingLatest } from "../../../../machines/core/lists.ts";
import type { Link } from "../../../match/definition.ts";
import { Rows } from "../../../ui/components/rows.tsx";
import { blocks } from "../../../ui/figures.ts";
import type { Size } from "../../../ui/size.ts";
import { STYLES } from "../../../ui/theme.ts";

const codeOf = keepingLatest((url: string) => encode(url, { ecc: "L", border: 2 }).data);

export function InvitationPanel({ link, room }: { link: Link; room: Size }): ReactNode {
  const modules = codeOf(link.url);
  const scale = Math.floor(Math.min(2 * room.rows, room.columns - 24) / modules.length);
  // It is the light modules that are drawn, so the code also scans without colour on a dark screen.
  const code =
    scale > 0
      ? blocks(
          modules.map((row) => row.map((dark) => !dark)),
          scale,
        )
      : [];
  return (
    <Box columnGap={1} justifyContent="center">
      <Rows rows={code.map((row) => [[row, "code"]])} />
      <Box
        flexDirection="column"
        rowGap={1}
        flexShrink={1}
        width={Math.min(60, room.columns - (code.at(0)?.length ?? 0) - 1)}
      >
        <Text bold>{link.invitation()}</Text>
        <Text {...STYLES.good}>{link.presence()}</Text>
        {scale === 0 && <Text>Make this window larger for a code to scan.</Text>}
        {link.advice().map((line) => (
          <Text key={line} dimColor>
            {line}
          </Text>
        ))}
      </Box>
    </Box>
  );
}
