import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { plural } from "../../../../lib/text.ts";
import { Flaw } from "../cards/cell.ts";
import { FEWEST_ENTRIES, type ListTable, rowsFoundIn } from "./table.ts";
import { withoutHtml } from "./text.ts";

/** The list is in the tables, or in the bullets, or else is the lines of plain text. */
export function markdownTable(source: string): ListTable {
  const text = source.replace(/^---\n[\s\S]*?\n---\n/, (front) => front.replace(/.+/g, ""));
  // In a sum, a star is a sign and not emphasis.
  const blocks = lexer(text.replace(/(?<=[\p{L}\d)])\*(?=[\p{L}\d(])/gu, "\\*")) as MarkedToken[];
  const tables = blocks.filter((block) => block.type === "table");
  const cells = tables.flatMap(({ rows }) =>
    rows.map((row) => row.map(({ tokens }) => plain(tokens).trim())),
  );
  const items = blocks.flatMap((block) => (block.type === "list" ? itemsOf(block) : []));
  const lines = blocks.flatMap((block) => {
    if (block.type === "code") return block.text.split("\n");
    return block.type === "paragraph" ? plain(block.tokens).split("\n") : [];
  });
  const headers = tables.map(({ header }) => header.map(({ tokens }) => plain(tokens)));
  const cellCount = cells.flat().filter(Boolean).length;
  if (new Set(headers.map(String)).size > 1 || Math.min(cellCount, items.length) >= FEWEST_ENTRIES)
    throw new Flaw(
      1,
      "there is more than one kind of list here. Put the one to play in a file of its own",
    );

  const [entries, others] =
    cellCount > items.length
      ? [cells, items.length + lines.length]
      : [items.map((item) => [item]), lines.length + cells.length];
  if (entries.flat().length < FEWEST_ENTRIES && lines.length > entries.length)
    return {
      rows: rowsFoundIn(
        text,
        lines.map((line) => [line.trim()]),
      ),
    };
  const notes = others > 0 ? [`Passed over ${plural(others, "line")} outside the list.`] : [];
  return {
    rows: rowsFoundIn(text, entries),
    header: entries === cells ? headers[0] : undefined,
    notes,
  };
}

/** An item with items of its own is a heading. A line that is not indented has lost its bullet. */
function itemsOf({ items }: Tokens.List): string[] {
  return items.flatMap(({ tokens, raw }) => {
    const inner = (tokens as MarkedToken[]).filter((token) => token.type === "list");
    if (inner.length > 0) return inner.flatMap(itemsOf);
    const text = plain(tokens).trim();
    return /\n\S/.test(raw.trimEnd()) ? text.split("\n") : text;
  });
}

function plain(tokens: readonly Token[]): string {
  const texts = (tokens as MarkedToken[]).map((token) => {
    if (token.type === "br") return "\n";
    if ("tokens" in token && token.tokens) return plain(token.tokens);
    if (token.type === "html" || token.type === "text") return withoutHtml(token.text);
    return "text" in token ? token.text : "";
  });
  return texts.join("");
}
