import type { Font } from "fontkit";
import { Misuse } from "../../../lib/errors.ts";

/** Past this, a title that is shrunk to fit the smallest card is too small to read. */
const MAX_TITLE_LENGTH = 80;

const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/u;

/** The font has letters of these scripts, but pdfkit does not put their words in order. */
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

/** The title as it will be printed. One that would not come out right is refused. */
export function checkTitle(text: string, font: Font): string {
  // The font draws an accented letter better than a letter and an accent.
  const title = text.normalize().trim();
  const characters = [...title];
  if (characters.length > MAX_TITLE_LENGTH) {
    throw new Misuse(`The title is over ${MAX_TITLE_LENGTH} characters, the limit. Shorten it.`);
  }
  for (const character of characters) {
    const fault = faultOf(character, font);
    if (fault) throw new Misuse(`The title cannot be printed: ${fault}. Leave it out.`);
  }
  return title;
}

function faultOf(character: string, font: Font): string | undefined {
  const point = character.codePointAt(0) ?? 0;
  const code = `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
  const name = `"${character}" (${code})`;
  if (INVISIBLE.test(character)) return `${code} is a control or invisible character`;
  if (RIGHT_TO_LEFT.test(character)) return `${name} is written from right to left`;
  if (character === "\uFFFD") return `${name} stands for a character that was lost`;
  return font.hasGlyphForCodePoint(point) ? undefined : `the font has no ${name}`;
}
