import { describe, expect, test } from "vitest";
import { DECK_75, DECK_90, deckOf } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import { parseCards } from "../../../../src/games/bingo/files/cards/read.ts";
import { columnsOf, FIRST, type Rows, SECOND, TICKET, written } from "./samples.ts";

const LETTERS = [..."BINGO"];
const json = JSON.stringify;
const led = (label: string | number, rows: Rows): Rows => rows.map((row) => [label, ...row]);
const trailed = (rows: Rows, label: string): Rows => rows.map((row) => [...row, label]);
const byLetter = (rows: number[][]): object =>
  Object.fromEntries(columnsOf(rows).map((column, n) => [LETTERS[n], column]));

/** Both cards, each written by `write` from its rows and its place. */
function both(write: (rows: number[][], place: number) => string, between = ""): string {
  return write(FIRST, 1) + between + write(SECOND, 2);
}

function boxed(rows: Rows, bar: string, rule: string): string {
  const lines = written(rows, ` ${bar} `).trimEnd().split("\n");
  return `${rule}\n${lines.map((line) => `${bar} ${line} ${bar}\n${rule}\n`).join("")}`;
}

const sideBySide = FIRST.map((row, n) => [...row, " ", ...SECOND[n]]);

describe("two 75-ball cards", () => {
  const numbered: Record<string, string> = {
    "typed, with a blank line between": both((rows) => written(rows), "\n"),
    "with nothing between": both((rows) => written(rows, ",", "0")),
    "double spaced": both((rows) => written(rows)).replaceAll("\n", "\n\n"),
    "with an empty centre": both((rows) => written(rows, ";", "")),
    "with an empty centre among spaces": both((rows) => written(rows, " ", " ")),
    "with a sponsor in the centre": both((rows) => written(rows, ",", "Corner Shop")),
    "with FREE SPACE among spaces": both((rows) => written(rows, " ", "Free Space")),
    "with tabs, padding and CRLF": both((rows) => written(led(" ", rows), "\t")).replaceAll(
      "\n",
      "\t\t\r\n",
    ),
    "lined up with double tabs": both((rows) => written(rows, "\t\t")),
    "with old Mac line ends": both((rows) => written(rows)).replaceAll("\n", "\r"),
    "with mixed separators": written(FIRST, ", ") + written(SECOND, " "),
    "quoted, with decimal points": both((rows) => written(rows, ",")).replace(/\d+/g, '"$&.0"'),
    "with letters on the numbers": both((rows) =>
      written(rows.map((row) => row.map((n, at) => n && `${LETTERS[at]}-${n}`))),
    ),
    "under titles": `"Lucky" cards, 2027\nPrinted 2027-01-02 09:41:07\n${both((rows) => written(rows, ","))}`,
    "under the same title each": both((rows) => `Spring fair\nB I N G O\n${written(rows)}`),
    "among lines with two numbers": `Cards 1 - 50\n12 March 27\n${both((rows) => written(rows))}Page 1 / 2`,
    "by columns": both((rows) => written(columnsOf(rows))),
    "by lettered lines": both((rows) =>
      written(columnsOf(rows).map((c, n) => [`${LETTERS[n]}:`, ...c])),
    ),
    "one a line": both((rows) => written([rows.flat()], ",")),
    "one a line, by columns, without the centre": both((rows) =>
      written([columnsOf(rows).flat().filter(Boolean)]),
    ),
    "under B1 to O5":
      written([LETTERS.flatMap((letter) => [1, 2, 3, 4, 5].map((n) => letter + n))], ",") +
      both((rows) => written([columnsOf(rows).flat()], ",")),
    "with the columns in another order": `o,g,n,i,b\n${both((rows) =>
      written(
        rows.map((row) => row.toReversed()),
        ",",
      ),
    )}`,
    "beside an index": `,B,I,N,G,O\n${written(
      [...FIRST, ...SECOND].map((row, n) => [String(n), ...row]),
      ",",
    )}`,
    "as Markdown": both(
      (rows) =>
        `| B | I | N | G | O |\n|---|---|---|---|---|\n${written(trailed(led(" ", rows), " "), "|", "**FREE**")}`,
      "\n",
    ),
    "as a bulleted list": both((rows) => written(led("-", rows)), "\n"),
    "in ASCII boxes": both((rows) => boxed(rows, "|", "+----+----+----+----+----+")),
    "in drawn boxes": both((rows) => boxed(rows, "│", "├────┼────┼────┼────┼────┤")),
    "side by side": `B,I,N,G,O,,B,I,N,G,O\n${written(sideBySide, ",", "")}`.replace(
      "17,,",
      "17,*,",
    ),
    "side by side among spaces": written(sideBySide),
    "as JSON rows": json([FIRST, SECOND]),
    "as flat JSON, with null": json([FIRST.flat(), SECOND.flat().map((n) => n || null)]),
    "as JSON by letter": json([byLetter(FIRST), byLetter(SECOND)], null, 2),
    "as JSON with sorted keys": json([byLetter(FIRST), byLetter(SECOND)], [..."BGINO"]),
    "as JSON squares": json(
      [FIRST, SECOND].map((rows) =>
        rows.map((row) => row.map((number) => ({ number, marked: false }))),
      ),
    ),
    "as JSON strings": json([FIRST, SECOND].map((rows) => rows.map((row) => row.join(" ")))),
    "as JSON Lines": both((rows) => json({ grid: rows }), "\n"),
    "as JSON in a Markdown fence": `\`\`\`json\n${json([FIRST, SECOND])}\n\`\`\`\n`,
  };

  test.each(Object.entries(numbered))("%s", (_form, text) => {
    expect(parseCards(text, false)).toEqual({
      deck: DECK_75,
      cards: [
        { id: "1", squares: FIRST.flat() },
        { id: "2", squares: SECOND.flat() },
      ],
    });
  });

  const named: [form: string, text: string, ids: string[]][] = [
    ["Card 12 above", both((rows, n) => `Card 1${n}\nB I N G O\n${written(rows)}`), ["11", "12"]],
    ["No. 12 above a title", both((rows, n) => `No. 1${n}\nFair\n${written(rows)}`), ["11", "12"]],
    ["#12 above only one", `${written(FIRST)}#12\n${written(SECOND)}`, ["1", "12"]],
    [
      "a Markdown heading",
      both((rows, n) => `## Card ${n}0 of 50\n${written(rows)}`),
      ["10", "20"],
    ],
    [
      "a heading that runs on",
      `Card 7 Ann\n${written(FIRST)}Card B\n${written(SECOND)}`,
      ["7", "B"],
    ],
    ["a name above each", `Ann\n${written(FIRST)}Bo\n${written(SECOND)}`, ["Ann", "Bo"]],
    ["a name above only one", `Ann\n${written(FIRST)}${written(SECOND)}`, ["1", "2"]],
    [
      "a heading beside the letters",
      both((rows, n) => `Card ${n}0,B,I,N,G,O\n${written(led(" ", rows), ",")}`),
      ["10", "20"],
    ],
    ["headings side by side", `Card 7    Card 8\n${written(sideBySide)}`, ["7", "8"]],
    [
      "an id column",
      `Card ID;b;i;n;g;o\n${both((rows, n) => written(led(`00${n}`, rows), ";"))}`,
      ["001", "002"],
    ],
    [
      "a column in another language",
      `Karte,B,I,N,G,O\n${both((rows, n) => written(led(n + 6, rows), ","))}`,
      ["7", "8"],
    ],
    ["a number before each row", both((rows, n) => written(led(String(n - 1), rows))), ["0", "1"]],
    [
      "a number before and a code after",
      both((rows, n) => written(trailed(led(n + 6, rows), "AB"), ",")),
      ["7", "8"],
    ],
    [
      "a number after each row",
      both((rows, n) => written(trailed(rows, `${n}0`), ",")),
      ["10", "20"],
    ],
    [
      "a number on the first row",
      both((rows, n) =>
        written(
          rows.map((row, at) => [at ? " " : n + 6, ...row]),
          ",",
        ),
      ),
      ["7", "8"],
    ],
    ["a name on the first row", both((rows, n) => `Ann${n}: ${written(rows)}`), ["Ann1", "Ann2"]],
    [
      "a label before a line",
      both((rows, n) => written([[`Table ${n}`, ...rows.flat()]])),
      ["Table 1", "Table 2"],
    ],
    [
      "a number after a line",
      both((rows, n) => written([[...rows.flat(), n + 6]], ",")),
      ["7", "8"],
    ],
    ["JSON keys", json({ Ann: FIRST, Bo: { rows: SECOND } }), ["Ann", "Bo"]],
    [
      "a JSON key of any name",
      json({
        cards: [
          { lot: "2", won: true, rows: FIRST },
          { lot: 15, won: false, rows: SECOND },
        ],
      }),
      ["2", "15"],
    ],
    [
      "a JSON number, sooner than a word",
      json([
        { owner: "Ann", lot: 7, rows: FIRST },
        { owner: "Bo", lot: 4, rows: SECOND },
      ]),
      ["7", "4"],
    ],
    [
      "a JSON word, where the numbers agree",
      json([
        { price: 2, owner: "Ann", rows: FIRST },
        { price: 2, owner: "Bo", rows: SECOND },
      ]),
      ["Ann", "Bo"],
    ],
    [
      "a JSON key, sooner than a value",
      json({ Ann: { seat: 3, rows: FIRST }, Bo: { seat: 4, rows: SECOND } }),
      ["Ann", "Bo"],
    ],
    ["JSON keys above numbered rows", json({ 41: { ...FIRST }, 42: { ...SECOND } }), ["41", "42"]],
    [
      "a JSON id beside rows numbered out of order",
      json(
        [FIRST, SECOND].map(([row1, row2, row3, row4, row5], n) => ({
          id: n + 7,
          row2,
          row1,
          row5,
          row4,
          row3,
        })),
      ),
      ["7", "8"],
    ],
    [
      "a column after one that repeats",
      `Hall,Karte,B,I,N,G,O\n${both((rows, n) => written(led("East", led(n + 6, rows)), ","))}`,
      ["7", "8"],
    ],
    [
      "a heading in another language, above a title",
      both((rows, n) => `Cartón ${n}0\nFeria\n${written(rows)}`),
      ["Cartón 10", "Cartón 20"],
    ],
    [
      "numbers past the largest square",
      both((rows, n) => written([[98 + n, ...rows.flat()]], ",")),
      ["99", "100"],
    ],
    [
      "JSON records",
      json(
        [FIRST, SECOND].flatMap((rows, n) =>
          rows.map(([B, I, N, G, O]) => ({ id: n + 7, B, I, N, G, O })),
        ),
      ),
      ["7", "8"],
    ],
    [
      "Parlor's state",
      json({
        id: "game",
        calls: [1, 2, 3, 4, 5],
        cards: [
          { id: "a", rows: FIRST, waitingOn: [3, 7] },
          { rows: SECOND, id: 9 },
        ],
      }),
      ["a", "9"],
    ],
  ];

  test.each(named)("named by %s", (_form, text, ids) => {
    expect(parseCards(text, false).cards).toEqual([
      { id: ids[0], squares: FIRST.flat() },
      { id: ids[1], squares: SECOND.flat() },
    ]);
  });
});

describe("a 90-ball ticket", () => {
  const forms: Record<string, string> = {
    "with empty cells": written(TICKET, ";", ""),
    "with zeros": written(TICKET, " ", "00"),
    "with dashes": written(TICKET, " ", "--"),
    "with dots": written(TICKET, " ", "."),
    "with no blanks": written(
      TICKET.map((row) => row.filter(Boolean)),
      ",",
    ),
    "lined up with spaces": written(TICKET, " ", "  "),
    "with its last cells cut off": written(TICKET, "\t", "").replace(/\t+$/gm, ""),
    "with padding": written(trailed(led(" ", TICKET), " "), "|", ""),
    "under numbered columns": `1,2,3,4,5,6,7,8,9\n${written(TICKET, ",", "")}`,
    "beside its id": written(led(1, TICKET), ",", ""),
    "on one line": written([TICKET.flat()], ",", ""),
    "on one line, after its id": written([[1, ...TICKET.flat()]], ",", "0"),
    "as fifteen numbers": written([TICKET.flat().filter(Boolean)]),
    "as fifteen numbers after its id": json([[1, ...TICKET.flat().filter(Boolean)]]),
    "as fifteen numbers before its id": json([[...TICKET.flat().filter(Boolean), 1]]),
    "under 27 numbered columns": written(
      [
        ["lot", ...range(27, 1)],
        [1, ...TICKET.flat()],
      ],
      ",",
      "",
    ),
    "as JSON with numbered rows": json({ ...TICKET }),
    "as JSON": json({ tickets: [TICKET] }),
  };

  test.each(Object.entries(forms))("%s", (_form, text) => {
    const cards = [{ id: "1", squares: TICKET.flat() }];
    expect(parseCards(text, false)).toEqual({ deck: DECK_90, cards });
  });
});

describe("told the kind of game", () => {
  const ballsOf = (text: string, balls: 75 | 90) =>
    parseCards(text, false, "cards", deckOf(balls)).deck.saved;

  test("three rows that could be of either kind are a ticket", () => {
    expect(ballsOf(written([FIRST[0], FIRST[1], FIRST[4]]), 90)).toBe(90);
  });

  test("a file that is plainly of the other kind is read as what it is", () => {
    expect(ballsOf(written(FIRST), 90)).toBe(75);
    expect(ballsOf(written(TICKET, ",", ""), 75)).toBe(90);
  });
});

describe("with --any-column", () => {
  const squaresOf = (text: string) => parseCards(text, true).cards[0].squares;

  test("rows are as written", () => {
    expect(squaresOf(written(columnsOf(FIRST)))).toEqual(columnsOf(FIRST).flat());
  });

  test("lines named B to O are still columns", () => {
    expect(squaresOf(json(byLetter(FIRST)))).toEqual(FIRST.flat());
  });

  test("an id is no square, though the centre is left out", () => {
    const { cards } = parseCards(written([[5, ...SECOND.flat().filter(Boolean)]]), true);
    expect(cards).toEqual([{ id: "5", squares: SECOND.flat() }]);
  });

  test("a card may count from 1 to 25", () => {
    const counting = [0, 5, 10, 15, 20].map((start) => [1, 2, 3, 4, 5].map((n) => start + n));
    expect(squaresOf(written(counting))).toEqual(counting.flat());
    expect(squaresOf(written(led(6, counting), ","))).toEqual(counting.flat());
  });
});

describe("ids", () => {
  const idsOf = (...labels: string[]): string[] =>
    parseCards(
      written(
        labels.map((label) => [label, ...FIRST.flat()]),
        ",",
      ),
      false,
    ).cards.map(({ id }) => id);

  test.each([
    [json({ lot: 15, rows: FIRST }), "15"],
    [json({ 15: FIRST }), "15"],
    [`Cartella 15\n${written(FIRST)}`, "Cartella 15"],
    [json({ title: "Spring fair", rows: FIRST }), "1"],
  ])("of a card alone are kept, and a title is none: %#", (text, id) => {
    expect(parseCards(text, false).cards[0].id).toBe(id);
  });

  test("cannot start an escape code", () => {
    expect(idsOf("a\u001b[2Jb")).toEqual(["a?[2Jb"]);
  });

  test("that were not UTF-8 can be typed and told apart", () => {
    expect(idsOf("Zo\uFFFD", "Zo\uFFFD")).toEqual(["Zo?", "Zo?-2"]);
  });

  test("are composed, as a keyboard types them", () => {
    expect(idsOf("Zoe\u0301")).toEqual(["Zo\u00e9"]);
  });
});

test.each([
  ["27 numbered columns", [range(27, 1), TICKET.toReversed().flat()], "1"],
  ["15 numbered columns", [range(15, 1), TICKET.toReversed().flat().filter(Boolean)], "1"],
  [
    "a column of serials",
    [
      ["lot", ...range(27, 1)],
      ["040", ...TICKET.toReversed().flat()],
    ],
    "040",
  ],
])("under a header with %s, a ticket's columns need not rise", (_, rows, id) => {
  const { cards } = parseCards(written(rows, ",", ""), false);
  expect(cards).toEqual([{ id, squares: TICKET.toReversed().flat() }]);
});

test.each(["Reihe ", "ligne_", "行"])("JSON keys such as %j and a digit place the rows", (word) => {
  const rows = Object.fromEntries([2, 3, 1].map((n) => [word + n, TICKET[n - 1]]));
  const { cards } = parseCards(json({ los: 40, tags: [], ...rows }), false);
  expect(cards).toEqual([{ id: "40", squares: TICKET.flat() }]);
});
