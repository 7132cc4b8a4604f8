import * as v from "valibot";

/** Characters that a terminal obeys instead of showing: controls, and overrides of direction. */
export const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Text from a save is drawn on screens, so it may hold no control character. */
export function textUpTo(length: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(length),
    v.check((text) => text.search(CONTROLS) < 0),
  );
}

export const Label = textUpTo(200);

export function wholeFrom(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

export function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  fewest: number,
  most: number,
): v.GenericSchema<unknown, readonly Item[]> {
  return v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
}
