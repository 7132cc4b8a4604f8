import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { sum } from "../../../../../machines/core/lists.ts";
import { listed, plural, quote } from "../../../../lib/text.ts";
import { Flaw } from "../cards/cell.ts";
import { FEWEST_ENTRIES, type ListTable, rowsFoundIn } from "./table.ts";
import { withoutHtml, withScripts } from "./text.ts";

/** The list is in the tables, or in the bullets, or else is the lines of plain text. */
export function markdownTable(source: string): ListTable {
  const text = source.replace(/^---\n[\s\S]*?\n---\n/, (front) => front.replace(/.+/g, ""));
  // In a sum, a star is a sign and not emphasis.
  const blocks = lexer(
    withScripts(text).replace(/(?<=[\p{L}\d)])\*(?=[\p{L}\d(])/gu, "\\*"),
  ) as MarkedToken[];
  const tables = blocks.filter((block) => block.type === "table");
  const cells = tables.flatMap(({ rows }) =>
    rows.map((row) => row.map(({ tokens }) => plain(tokens).trim())),
  );
  const passedOver: string[] = [];
  const items = blocks.flatMap((block) =>
    block.type === "list" ? itemsOf(block, passedOver) : [],
  );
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
  const notes = [
    ...(others > 0 ? [`Passed over ${plural(others, "line")} outside the list.`] : []),
    ...(passedOver.length > 0
      ? [`Took ${listed(passedOver.map(quote), "and", 3)} for headings or remarks.`]
      : []),
  ];
  return {
    rows: rowsFoundIn(text, entries),
    header: entries === cells ? headers[0] : undefined,
    notes,
  };
}

/**
 * Items that each have several of their own are headings. Otherwise what is under an item is a
 * remark on it. A line that is not indented has lost its bullet.
 */
function itemsOf({ items }: Tokens.List, passedOver: string[]): string[] {
  const parts = items.map(({ tokens, raw }) => {
    const inner = (tokens as MarkedToken[]).filter((token) => token.type === "list");
    const text = plain(tokens.filter(({ type }) => type !== "list")).trim();
    return { inner, texts: /\n\S/.test(raw.trimEnd()) ? text.split("\n") : [text] };
  });
  const under = parts.flatMap(({ inner }) => inner);
  const areHeadings =
    parts.every(({ inner }) => inner.length > 0) &&
    sum(under.map((list) => list.items.length)) > 2 * items.length;
  const [own, below] = [
    parts.flatMap(({ texts }) => texts),
    under.flatMap((list) => itemsOf(list, passedOver)),
  ];
  passedOver.push(...(areHeadings ? own : below));
  return areHeadings ? below : own;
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
