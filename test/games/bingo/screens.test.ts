import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { DECK_90 } from "../../../machines/bingo/deck.ts";
import { initSheet } from "../../../src/games/bingo/deal.ts";
import { ownCards } from "../../../src/games/bingo/files/kept.ts";
import { cardOf, draftOf, typeInto } from "../../../src/games/bingo/screens/card-draft.ts";
import { firstScreen } from "../../../src/games/bingo/screens/setup.ts";
import { allSavedGames } from "../../../src/games/saved.ts";
import { randomStream } from "../../../src/lib/random.ts";
import { card, row } from "../../support/cards.ts";
import { bingoGame, runs, THREE_ROWS } from "../../support/games.ts";
import { KEY, paste } from "../../support/keys.ts";
import { show, useFakeClock } from "../../support/screen.tsx";
import { TICKET } from "./cards/samples.ts";

const BLACK_ON_YELLOW = "\x1b[43m\x1b[30m";
const WIN = `${THREE_ROWS.join(" ")}\r`;

async function playing(options = {}, cards = [card()], window?) {
  const match = await bingoGame(options, cards);
  return { match, ...(await show(() => match.screen(), window)) };
}

describe("one card", () => {
  test("a call on the card turns black on yellow, and has brackets where there is no colour", async () => {
    const { type, styled, frame } = await playing();
    const shown = await type("16\r9\r");
    expect(styled()).toContain(`${BLACK_ON_YELLOW}[16]`);
    expect(shown).toMatch(/B 9 is not on your card/);
    expect(shown).toMatch(/Last {2}B 9 · I 16/);
    expect(shown).toMatch(/2 calls · 0 of 3 lines/);
    expect(await frame()).toContain("│[16]│");
  });

  test("a win is picked out, and stays until it is left on purpose", async () => {
    const { type, farewell } = await playing();
    const won = await type(WIN);
    expect(won).toContain("Bingo! Three lines in 15 calls.");
    expect(won).toContain("│* 3*│*18*│*33*│*48*│*63*│");
    expect(await type(" \r7\r\rx\r")).toContain("Bingo!");
    expect(await type("u\r")).toMatch(/\(63\)[\s\S]*Next call wins: 1\.6%/);
    expect(await type("r\r")).toContain("Bingo!");
    expect(farewell()).toBeUndefined();
    await type("q\r");
    expect(farewell()).toEqual(["End Game. DONE."]);
  });

  test.each(["u\r", "undo\r", "UNDO\r"])("%j undoes once", async (keys) => {
    const { type, match } = await playing();
    expect(await type(`1 2 3\r${keys}4\r`)).toContain("Number › _");
    expect(match.view.calls).toEqual([1, 2, 4]);
  });

  test("pasted text is lines, never keys, and a refusal among them stays in sight", async () => {
    const { type, match } = await playing();
    expect(await type(paste(" 1\r\nquux\n2\n3"))).toMatch(
      /"quux" is not a number[\s\S]*Number › 3_/,
    );
    expect(match.view.calls).toEqual([1, 2]);
  });

  test("the first draw among typed calls asks, and so does a new game", async () => {
    const { type, match } = await playing();
    expect(await type("1\r ")).toContain("Let Parlor draw a ball? (y/n)");
    await type("2\r");
    expect(match.view.calls).toEqual([1, 2]);
    expect(await type(" y\r ")).toContain("4 calls");
    expect(await type("play\r")).toContain("Start a new game?");
    expect(await type("no\r")).toMatch(/4 calls[\s\S]*Number › _/);
    expect(await type("p\ry\r")).toContain("0 calls");
    expect(await allSavedGames()).toMatchObject([{ length: 4 }]);
  });

  test("a doubled Enter after goal changes nothing, and a word that starts like a command does not quit", async () => {
    const { type, farewell } = await playing();
    expect(await type(`${WIN}goal\r\r`)).toContain("three lines to win");
    expect(await type("quite\r")).toContain("Bingo!");
    expect(farewell()).toBeUndefined();
  });

  test("the smallest window shows a win above a message of two rows", async () => {
    const { type } = await playing({}, [card()], { columns: 60, rows: 20 });
    expect(await type(WIN)).toMatch(
      /Bingo! Three lines[\s\S]*└────┴.*\s+.*N 33.*\n.*O 63 is on your card/,
    );
  });

  test("balls draw themselves at a pace, until Tab", async () => {
    useFakeClock();
    const { type, frame } = await playing();
    expect(await type(KEY.tab + KEY.up)).toMatch(/1 call[\s\S]*every 4 s/);
    await vi.advanceTimersByTimeAsync(8000);
    expect(await type(KEY.tab)).toContain("3 calls");
    expect(vi.getTimerCount()).toBe(0);
    expect(await frame()).toContain("space draw");
  });
});

test("a win on another page is announced and brought into view", async () => {
  const others = [1, 2, 3, 4, 5, 6, 7].map((id) => card(String(id), 6));
  const { type } = await playing({ goal: "line" }, [...others, card("Gran")]);
  expect(await type("1 16 31 46\r")).toMatch(/cards 1–6 of 8[\s\S]*Waiting on 61/);
  expect(await type(KEY.right)).toMatch(/cards 7–8 of 8[\s\S]*needs 1: 61/);
  expect(await type(`${KEY.left}61\r`)).toMatch(
    /cards 7–8 of 8[\s\S]*Bingo! One line: won by card Gran/,
  );
});

test("your own cards are typed with mistakes shown, then kept, and the goal is asked for", async () => {
  const { type } = await show(() => firstScreen({ typeCards: true }));
  expect(await type("1 61 ")).toMatch(/61![\s\S]*61 is in the wrong column/);
  await type(KEY.backspace.repeat(2));
  expect(await type("16 31 46 61 1 ")).toContain("1 is repeated");
  const rest = [row(2), [3, 18, "f", 48, 63], row(4), row(5)]
    .map((numbers) => numbers.join(" "))
    .join("\r");
  expect(await type(`${KEY.left}${rest}\r`)).toContain("1 card kept");
  expect(await type("\r")).toContain("choose the goal");
  await type(KEY.escape);
  expect(await type(`${KEY.backspace}B-7 `)).toMatch(/type in card 1[\s\S]*│ {2}7 │›16‹│/);
  await type(`${KEY.left}1\r\r`);
  expect(await type(KEY.down.repeat(6))).toMatch(/■ · · · ■[\s\S]*› four corners/);
  expect(await type("\r")).toMatch(/four corners to win[\s\S]*│FREE│/);
  expect(ownCards().cards).toEqual([{ id: "1", squares: card().squares.with(12, 0) }]);
});

describe("hosting", () => {
  const hosting = () => playing({ host: true }, [card("117"), card("118", 6)]);

  test("the room is not told of a win until it is claimed", async () => {
    const { type } = await hosting();
    expect(await type(`${row(1).join(" ")}\r`)).not.toMatch(/117|Bingo!/);
    expect(await type("check 118\r")).toMatch(/NOT VALID[\s\S]*it lacks 6, 21, 36, 51 and 66/);
    expect(await type("check 117\r")).toMatch(
      /│\* 1\*│\*16\*│[\s\S]* VALID: won on call 5[\s\S]*Bingo!/,
    );
  });

  test("a claim pauses the draw from its first letter", async () => {
    const { type } = await hosting();
    expect(await type(KEY.tab)).toContain("tab pause");
    await type("c");
    expect(await type(KEY.backspace)).toContain("tab auto");
  });

  test("a stray key loses nothing: quitting asks, and ends with the winners", async () => {
    const { type, farewell } = await hosting();
    await type(`${row(1).join(" ")}\rcheck 117\rx\r`);
    expect(await type(`p\r${KEY.down.repeat(2)}\r`)).toContain("round 2 · two lines to win");
    expect(await type("1\r ")).toContain("Let Parlor draw a ball?");
    expect(await type("n\rv\rq")).toContain("Quit the evening?");
    await type("y\r");
    expect(farewell()).toContain("Round 1. One line: won by card 117 on call 5.");
  });
});

describe("the look of a card", () => {
  test("the newest mark stands out from the earlier ones", async () => {
    const { type } = await playing();
    expect(await type("1\r16\r")).toContain("│[ 1]│»16«│ 31 │");
  });

  test("a pattern is shaded until it is marked", async () => {
    const { type } = await playing({ goal: "four-corners" });
    expect(await type("1 9\r")).toMatch(/│\[ 1\]│ 16 │ 31 │ 46 │░61░│[\s\S]*│░ 5░│ 20 │/);
  });

  test("the odds appear once a call could win", async () => {
    const { type } = await playing({ goal: "line" });
    expect(await type("1 16 31\r")).not.toContain("Next call wins");
    expect(await type("46\r")).toContain("Next call wins: 1.4%");
  });

  test("a win is a banner that says how to leave", async () => {
    const { type } = await playing();
    expect(await type(WIN)).toMatch(/█[\s\S]*Bingo! Three lines[\s\S]*Type q and Enter to leave/);
  });
});

describe("typing cards", () => {
  const numbers = (squares: number[]) => `${squares.filter(Boolean).join(" ")}\r`;

  test("a ticket needs no blanks", async () => {
    const { type } = await show(() => firstScreen({ typeCards: true, balls: 90 }));
    expect(await type(numbers(TICKET.flat()))).toContain("1 ticket kept");
    expect(ownCards().cards).toEqual([{ id: "1", squares: TICKET.flat() }]);
  });

  test("any ticket is typed by its numbers alone", () => {
    const property = fc.property(fc.nat(), (seed) => {
      for (const squares of initSheet(randomStream(String(seed), "cards"), DECK_90, false)) {
        const draft = draftOf({ deck: DECK_90, free: false, anyColumn: false }, "1");
        for (const char of numbers(squares).replace("\r", "\n")) typeInto(draft, char);
        expect(cardOf(draft).squares).toEqual(squares);
      }
    });
    fc.assert(property, runs(50));
  });

  test.each([true, false])("a free centre is skipped, with --free %s", async (free) => {
    const squares = card().squares.with(12, 0);
    const { type } = await show(() => firstScreen({ typeCards: true, free }));
    await type(numbers(squares));
    expect(ownCards().cards).toEqual([{ id: "1", squares }]);
  });

  test("a card takes a serial number that no other has", async () => {
    const { type } = await show(() => firstScreen({ typeCards: true }));
    await type(`#1042 ${numbers(card().squares)}`);
    expect(ownCards().cards).toEqual([card("1042")]);
    expect(await type("#1042 6 ")).toContain("Another card is number 1042");
  });
});

test("the goals are filtered by what is typed", async () => {
  const { type } = await show(() => firstScreen({ pickGoal: true }));
  const filtered = await type("kit");
  expect(filtered).toMatch(/› kite[\s\S]*crazy kite/);
  expect(filtered).not.toContain("blackout");
  expect(await type("z\r")).toContain("No such goal");
  await type(KEY.escape);
  expect(await type("six\r")).toContain("six pack to win");
});

test("new x starts a player's next game for that goal", async () => {
  const { type } = await playing();
  expect(await type(`${WIN}new x\r`)).toMatch(/X to win +0 calls/);
});
