import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DECK_75, DECK_90 } from "../../../../machines/bingo/deck.ts";
import { makeCardFile } from "../../../../src/games/bingo/files/cards/csv.ts";
import {
  findCards,
  keepSet,
  keepTypedCards,
  ownCards,
  type PrintedSet,
  readCards,
} from "../../../../src/games/bingo/files/kept.ts";
import { columnsOf, FIRST, SECOND, scratchFolder, TICKET, written } from "./samples.ts";

const set: PrintedSet = {
  deck: DECK_75,
  code: "FHKLM",
  cards: [{ id: "7", squares: SECOND.flat() }],
};

test("the CSV has a header, and each row between its id and its set", () => {
  expect(makeCardFile(set).split("\n").slice(0, 4)).toEqual([
    "id,B,I,N,G,O,set",
    "7,9,22,33,60,64,FHKLM",
    "7,4,29,45,48,73,FHKLM",
    "7,14,17,FREE,53,62,FHKLM",
  ]);
  const tickets = makeCardFile({ deck: DECK_90, cards: [{ id: "=1+1", squares: TICKET.flat() }] });
  expect(tickets.split("\n").slice(0, 2)).toEqual([
    "id,C1,C2,C3,C4,C5,C6,C7,C8,C9,set",
    `"'=1+1",2,,21,,44,,63,,81,`,
  ]);
});

test("a kept set is found by its code in any letter case, and a file by its name", () => {
  const path = join(scratchFolder(), "mine.txt");
  writeFileSync(path, `\uFEFF${written(FIRST)}`, "utf16le");
  keepSet(set);
  expect(findCards("fhklm", false)).toEqual(set);
  expect(findCards(path, false).cards[0].squares).toEqual(FIRST.flat());
  expect(() => findCards("QRSTW", false)).toThrow("called QRSTW. Sets kept here: FHKLM.");
});

test("a refusal names the file, and so does the limit on its size", () => {
  const path = join(scratchFolder(), "mine.txt");
  writeFileSync(path, written(FIRST.slice(1)));
  expect(() => readCards(path, false)).toThrow(`${path}, line 1:`);
  truncateSync(path, 32 * 2 ** 20 + 1);
  expect(() => readCards(path, false)).toThrow(`${path} is over 32 MB`);
});

test("own cards replace the last ones, and come back even if they ignore the columns", () => {
  const folder = scratchFolder();
  expect(ownCards).toThrow("No cards of your own are kept yet");
  const own = { deck: DECK_75, cards: [{ id: "Ann", squares: columnsOf(FIRST).flat() }] };
  keepTypedCards(set);
  keepTypedCards(own);
  expect(ownCards()).toEqual(own);
  expect(readdirSync(join(folder, "home", "cards"))).toEqual(["own.csv"]);
});
