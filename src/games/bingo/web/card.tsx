/** A card, for a phone to daub or a television to show. */
// biome-ignore-all lint/a11y/useSemanticElements: Safari hides a table that is laid out as a grid
// biome-ignore-all lint/a11y/useFocusableInteractive: the button within each cell takes the focus

import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { has } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import type { SquareValue } from "../../../../machines/bingo/guest-view.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { useFit } from "../../../web/fit.ts";
import type { CardFace } from "../net/protocol.ts";
import type { Marking, Pictures } from "./table.ts";

/** Of a square's own size of text. At the usual size of 16 px, the last is 11. */
const SIZES = [1.25, 1.1, 0.95, 0.85, 0.77, 0.69].map((share) => `max(11px, ${share}em)`);

const EMOJI =
  /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|[\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d|\ufe0f|[\d#*]\ufe0f?\u20e3| )+$/u;

/** What a screen reader adds to a square, for each way in which it can be marked. */
const REMARKS = {
  wanted: "in the goal",
  winning: "winning",
  struck: "taken back",
  doubted: "not called",
} as const;
const REMARKED = Object.keys(REMARKS) as (keyof typeof REMARKS)[];

interface Props {
  readonly card: CardFace;
  readonly deck: Deck;
  readonly title: string;
  readonly marking: Marking;
  readonly pictures?: Pictures;
  /** The sizes of text to try, the largest first. */
  readonly sizes?: readonly string[];
  onDaub?(square: number): void;
}

export function Card({
  card,
  deck,
  title,
  marking,
  pictures,
  sizes = SIZES,
  onDaub,
}: Props): ReactNode {
  const { squares } = card;
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(() => squares.findIndex((value) => value !== 0));
  const [lost, setLost] = useState<SquareValue[]>([]);
  const misfits = useFit(grid, sizes, `${squares} ${lost}`)
    .map(Number)
    .filter((square) => squares[square] !== 0);
  const isLong = squares.some((value) => `${value}`.length > 24);

  function steer(event: KeyboardEvent): void {
    const next = stepFrom(focused, event.key, card, deck);
    if (next === undefined) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  function squareAt(square: number): ReactNode {
    const value = squares[square];
    const marks = REMARKED.filter((mark) => has(marking[mark] ?? 0, square));
    const isDaubed = has(marking.daubed, square);
    const className = ["square", ...marks, isDaubed && "daubed", EMOJI.test(`${value}`) && "emoji"]
      .filter(Boolean)
      .join(" ");
    if (value === 0)
      return deck.hasBlanks ? null : (
        <span className={`${className} free`}>
          <span data-fit={square} dir="auto">
            {deck.free}
          </span>
        </span>
      );
    const url = lost.includes(value) ? undefined : pictures?.urlOf(`${value}`);
    const text = (
      <Face
        value={value}
        square={square}
        note={misfits.indexOf(square)}
        letters={onDaub ? 6 : 26}
      />
    );
    const face = url ? (
      <>
        <img
          src={url}
          alt={onDaub || pictures?.captions ? "" : `${value}`}
          onError={() => setLost((known) => [...known, value])}
        />
        {pictures?.captions && <span className="caption">{text}</span>}
      </>
    ) : (
      text
    );
    if (!onDaub) return <span className={className}>{face}</span>;
    return (
      <button
        type="button"
        className={className}
        data-square={square}
        tabIndex={square === focused ? 0 : -1}
        aria-pressed={isDaubed}
        aria-label={[
          typeof value === "number" ? deck.call(value) : value,
          ...marks.map((mark) => REMARKS[mark]),
        ].join(", ")}
        onFocus={() => setFocused(square)}
        onKeyDown={steer}
        onClick={() => onDaub(square)}
      >
        {face}
      </button>
    );
  }

  return (
    <section
      className={`card across${deck.width}${deck.numbered ? "" : " words"}${isLong || pictures?.captions ? " long" : ""}`}
    >
      <h2>{title}</h2>
      <div ref={grid} className="grid" role="grid" aria-label={title}>
        {deck.letters.length > 0 && (
          <div className="letters" role="row">
            {deck.letters.map((letter, column) => (
              <div key={letter} className={`c${column}`} role="columnheader">
                {letter}
              </div>
            ))}
          </div>
        )}
        {chunks(range(squares.length), deck.width).map((row) => (
          <div key={row[0]} className="row" role="row">
            {row.map((square) => (
              <div key={square} className="cell" role="gridcell">
                {squareAt(square)}
              </div>
            ))}
          </div>
        ))}
      </div>
      {/* A screen reader has each phrase whole from its square, so these are for the eye alone. */}
      {onDaub && misfits.length > 0 && (
        <div className="notes" aria-hidden="true">
          {misfits.map((square, note) => (
            <button
              key={square}
              type="button"
              tabIndex={-1}
              className={has(marking.daubed, square) ? "daubed" : ""}
              onClick={() => onDaub(square)}
            >
              <b>{letterOf(note)}</b>
              <span dir="auto">{squares[square]}</span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

function letterOf(note: number): string {
  return String.fromCharCode(65 + note);
}

interface FaceProps {
  readonly value: SquareValue;
  readonly square: number;
  readonly note: number;
  /** How much to show of a phrase that does not fit. */
  readonly letters: number;
}

/** A phrase that cannot be read in its square has a `note` under the card, and is here only begun. */
function Face({ value, square, note, letters }: FaceProps): ReactNode {
  if (typeof value === "number") return value;
  return (
    <>
      <span data-fit={square} dir="auto" className={note < 0 ? "" : "misfit"}>
        {value}
      </span>
      {note >= 0 && (
        <span
          className="stub"
          data-note={letterOf(note)}
          data-start={[...value].slice(0, letters).join("").trim()}
          dir={/^[\u0590-\u08ff]/.test(value) ? "rtl" : "ltr"}
        />
      )}
    </>
  );
}

/** The square that a key leads to, past any that are free or blank. */
function stepFrom(
  from: number,
  key: string,
  { squares }: CardFace,
  { width }: Deck,
): number | undefined {
  const all = range(squares.length).filter((square) => squares[square] !== 0);
  const rowOf = (square: number): number => Math.floor(square / width);
  const row = all.filter((square) => rowOf(square) === rowOf(from));
  const column = all.filter((square) => square % width === from % width);
  // A ticket's column may have nothing above or below, and then the next row's nearest number will do.
  const nearestIn = (index: number): number[] =>
    all
      .filter((square) => rowOf(square) === index)
      .sort(
        (a, b) => Math.abs((a % width) - (from % width)) - Math.abs((b % width) - (from % width)),
      );
  const ways: Partial<Record<string, number[]>> = {
    ArrowRight: row.filter((square) => square > from),
    ArrowLeft: row.filter((square) => square < from).reverse(),
    ArrowDown: [...column.filter((square) => square > from), ...nearestIn(rowOf(from) + 1)],
    ArrowUp: [...column.filter((square) => square < from).reverse(), ...nearestIn(rowOf(from) - 1)],
    Home: row,
    End: [...row].reverse(),
  };
  return ways[key] && (ways[key][0] ?? from);
}
