import { expect, test } from "vitest";
import { parseCards } from "../../../../src/games/bingo/files/cards/read.ts";
import { Problem } from "../../../../src/lib/errors.ts";
import { columnsOf, FIRST, SECOND, TICKET, written } from "./samples.ts";

const card = written(FIRST);
const ticket = written(TICKET, ",", "");
const withId = (id: string, rows: number[][], code = "FHKLM"): string =>
  written(
    rows.map((row) => [id, ...row, code]),
    ",",
  );
const HEADER = "id,B,I,N,G,O,set\n";

function refusalOf(text: string, anyColumn = false): string {
  try {
    return `read as ${JSON.stringify(parseCards(text, anyColumn, "cards.txt"))}`;
  } catch (error) {
    expect(error).toBeInstanceOf(Problem);
    return (error as Problem).message;
  }
}

const refusals: [fault: string, text: string, line: number, cause: string][] = [
  ["a repeated number", card.replace("46", "52"), 4, "52 is repeated"],
  [
    "a wrong column",
    card.replace("25", "62"),
    2,
    "62 is in the wrong column: column I holds 16–30. If the card is right, use --any-column.",
  ],
  [
    "a wrong number in a written column",
    written(columnsOf(FIRST)).replace("25", "62"),
    2,
    "62 is in",
  ],
  ["a number past 75", card.replace("75", "76"), 4, "76 is not a number from 1 to 75"],
  ["a slip of the finger", card.replace("61", "6l"), 2, '4 squares beside "6l"'],
  ["a slip beside the free square", written(SECOND).replace("17", "l7"), 3, '"l7" is not a number'],
  ["a negative number", card.replace("12", "-12"), 2, '4 squares beside "-12"'],
  ["a fraction", card.replace("31", "31.5"), 2, '"31.5" is not a number'],
  ["a short middle row", card.replace(" 66", ""), 3, "has 4 squares, and needs 5"],
  ["a long row", card.replace("3 18", "3 4 18"), 1, "has 6 squares"],
  ["a zero too many", card.replace("61", "61 0"), 2, "has 6 squares"],
  ["a spreadsheet's error", written(FIRST, ",").replace("12", "#REF!"), 2, 'beside "#REF!"'],
  ["a free square off centre", card.replace("31", "FREE"), 2, "only the centre"],
  ["three rows, which are no ticket", written(FIRST.slice(0, 3)), 1, "has 3 rows, and needs 5"],
  ["a last card cut short", `${card}\n9 22\n`, 7, "has 1 row"],
  ["cards that would borrow rows", `${written(FIRST.slice(1))}\n`.repeat(5), 1, "has 4 rows"],
  [
    "a row missing under an id",
    HEADER + withId("1", FIRST.slice(1)) + withId("2", SECOND),
    2,
    "has 4 rows",
  ],
  ["a heading with no card", `Card 1\n${card}Card 2\n`, 7, '"Card 2" has no card below it'],
  ["numbers run together", `${card}\n9-22-33-60-64\n`, 7, "put spaces or commas between"],
  [
    "a repeated id",
    HEADER + withId("ann", FIRST) + withId("ANN", SECOND),
    7,
    "the card on line 2 has it too",
  ],
  [
    "a repeated JSON key",
    `{"#7": ${JSON.stringify(FIRST)},\n"#7": ${JSON.stringify(SECOND)}}`,
    2,
    '"7" is repeated',
  ],
  ["a long id", HEADER + withId("x1".repeat(21), FIRST), 2, "over 40 characters"],
  ["two sets", HEADER + withId("1", FIRST) + withId("2", SECOND, "QRSTW"), 7, "are mixed"],
  ["a ticket's wrong column", ticket.replace("33", "43"), 2, "column 4 holds 30–39"],
  [
    "a padded ticket's wrong column",
    ticket.replace("33", "43").replaceAll("\n", ",,\n"),
    2,
    "wrong column",
  ],
  ["a ticket's short row", ticket.replace("48", ""), 2, "needs 5 numbers"],
  [
    "a closed-up ticket's clash",
    written(TICKET, " ", "").replace("33", "43"),
    2,
    "48 cannot follow 43 in a row",
  ],
  [
    "three tickets side by side",
    written(
      TICKET.map((row) => [...TICKET[2], ...TICKET[1], ...row]),
      ",",
      "",
    ),
    1,
    "side by side",
  ],
  [
    "tickets side by side under a header for one",
    `1,2,3,4,5,6,7,8,9\n${written([TICKET.toReversed().flat()], ",", "")}`,
    2,
    "side by side",
  ],
  [
    "a ticket's numbers by column",
    "8 2 15 21 39 33 44 48 52 67 63 77 79 90 81\n",
    1,
    "15 numbers in this order do not give a ticket its rows",
  ],
  [
    "a ticket's numbers in no order",
    "52 8 90 33 2 77 15 63 21 81 39 44 79 48 67\n",
    1,
    "15 numbers in this order do not give a ticket its rows",
  ],
  [
    "rows whose keys do not give their order",
    JSON.stringify({ bottom1: TICKET[2], middle1: TICKET[1], top1: TICKET[0] }),
    1,
    "has 1 row",
  ],
  ["a card among tickets", ticket + ticket + card, 9, "cannot follow"],
  [
    "a sixth number in a ticket's row",
    written(TICKET, ",", "")
      .replace("2,,21", "2,11,21")
      .replace("\n8,", "\n,")
      .replace(",39", "29,39"),
    1,
    "needs 5 numbers",
  ],
  [
    "a wrong number in JSON",
    JSON.stringify(FIRST).replaceAll("],", "],\n").replace("59", "9"),
    3,
    "9 is in",
  ],
  [
    "a ticket's sorted numbers",
    written(
      [
        [
          "Ann",
          ...TICKET.flat()
            .filter(Boolean)
            .sort((a, b) => a - b),
        ],
      ],
      ";",
    ),
    1,
    "15 numbers in this order do not give a ticket its rows",
  ],
  [
    "two keys that could be the id",
    JSON.stringify([FIRST, SECOND].map((rows, n) => ({ lot: n + 7, seat: n, rows }))),
    1,
    'the id could be "lot" or "seat"',
  ],
  [
    "a repeated id under any key",
    JSON.stringify([2, 15, 2].map((lot) => ({ lot, rows: FIRST }))),
    1,
    '"2" is repeated',
  ],
  [
    "a slip in a column of ids",
    `Karte,B,I,N,G,O,set\n${withId("5", FIRST).replace("5,12", "6,12")}`,
    2,
    'one card has "5" and "6" as "Karte"',
  ],
  ["an empty card in JSON", JSON.stringify([{ rows: FIRST }, { rows: [] }]), 1, '"rows" is empty'],
  ["broken JSON", "[[1, 2],\n[3 4]]", 2, "not valid JSON: comma expected"],
  ["a bracket too many", `${JSON.stringify(FIRST)}]`, 1, "a ] too many"],
  ["JSON cut short", JSON.stringify([FIRST, SECOND]).slice(0, -1), 1, "ends too soon"],
  ["an empty file", "", 1, "no card was found"],
  ["a line past the limit", `${card}${"1,".repeat(20_000)}`, 6, "over 32 KB"],
  ["lines past the limit", "\n".repeat(2_000_001), 2_000_001, "over 2,000,000 lines"],
  ["a file of prose", "Call me Ishmael.\n".repeat(5000), 4097, "64 KB of text holds no card"],
  ["deep JSON", "[".repeat(100_000), 1, "over 16 levels"],
  ["a long JSON list", `[${"1,".repeat(200_001)}]`, 1, "over 200,000 items"],
  [
    "cards past the limit",
    written([FIRST.flat()], ",").repeat(100_001),
    100_001,
    "over 100,000 cards",
  ],
];

for (const [fault, text, line, cause] of refusals) {
  test(`${fault} is refused at its line`, () => {
    const message = refusalOf(text);
    expect(message).toContain(`cards.txt, line ${line}: `);
    expect(message).toContain(cause);
  });
}

test("--any-column excuses a wrong column, and not a repeat", () => {
  expect(parseCards(card.replace("25", "62"), true).cards[0].squares[6]).toBe(62);
  expect(refusalOf(card.replace("25", "3"), true)).toContain("line 2: 3 is repeated");
});

const ticketLine = (id: string): string => written([[id, ...TICKET.flat()]], ",", "");
const cardLine = (id: string): string => written([[id, ...FIRST.flat()]], ",");

const lostNumbers: [place: string, text: string, line: number, cause: string][] = [
  ["a ticket's line", ticketLine("4") + ticketLine("5").replace("21", ""), 2, "has 4 numbers"],
  [
    "the second of two tickets",
    ticketLine("004") + ticketLine("005").replace("21,,44", ",,"),
    2,
    "has 3 numbers",
  ],
  ["the only ticket", ticketLine("5").replace("21,,44", ",,"), 1, "has 3 numbers"],
  [
    "a ticket's top row",
    written(
      TICKET.map((row) => [5, ...row]),
      ",",
      "",
    ).replace("21", ""),
    1,
    "has 4 numbers",
  ],
  [
    "the last card's line",
    cardLine("4") + cardLine("5").replace(",3,", ","),
    2,
    "its id or a number",
  ],
  [
    "the first card's line",
    cardLine("4").replace(",3,", ",") + cardLine("5"),
    1,
    "its id or a number",
  ],
  ["a line with a padded id", cardLine("005").replace(",3,", ","), 1, '24 squares beside "005"'],
  [
    "a row under a header",
    `Karte,B,I,N,G,O\n${withId("5", FIRST, "").replaceAll(",FREE", "").replace(",12,", ",")}`,
    3,
    "has 4 squares",
  ],
];

for (const [place, text, line, cause] of lostNumbers) {
  test.each([false, true])(
    `an id does not fill a gap in ${place} (any column: %s)`,
    (anyColumn) => {
      expect(refusalOf(text, anyColumn)).toMatch(new RegExp(`line ${line}: .*${cause}`));
    },
  );
}

test("an id that could be at either end of a line is not guessed", () => {
  const line = written([[2, ...FIRST.flat().reverse()]]);
  expect(refusalOf(line, true)).toContain("id could be 2 or 3");
});

test("lines are counted through quoted line breaks and past the first window", () => {
  const text = `"Spring\nfair",,,,\n${written(FIRST, ",").repeat(1000)}1,2,3,4\n`;
  expect(refusalOf(text)).toContain("line 5003:");
});
