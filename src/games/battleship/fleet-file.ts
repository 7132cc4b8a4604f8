import { type ParseError, parse } from "jsonc-parser/lib/esm/main.js";
import * as v from "valibot";
import { type Fleet, fleetFault, SHIPS } from "../../../machines/battleship/fleet.ts";
import { Problem, Refused } from "../../lib/errors.ts";
import { printable, quote } from "../../lib/text.ts";
import { readText } from "../../storage/text-file.ts";
import { parseCells } from "./cells.ts";
import { explainFleetFault } from "./messages.ts";

const FORM =
  'A fleet is JSON with the cells of all five ships: {"carrier": ["A1", "A2", "A3", "A4", "A5"], …}.';

const Ships = v.record(v.string(), v.union([v.string(), v.array(v.string())]));

/** The parser recurses, and even a whole state has far fewer brackets than this. */
const MOST_BRACKETS = 1000;

export function readFleet(path: string, noTouch: boolean): Fleet {
  try {
    return parseFleet(readText(path, { noun: "a fleet", megabytes: 1 }), noTouch);
  } catch (error) {
    throw error instanceof Refused ? new Problem(`${printable(path)}: ${error.message}`) : error;
  }
}

/** Names may be in any case, and cells in any order. */
export function parseFleet(text: string, noTouch: boolean): Fleet {
  const json = parseJson(text);
  // The fleet alone, or a whole state from `--json`.
  const { success, output } = v.safeParse(Ships, Object(json).fleet ?? json);
  if (!success) throw new Refused(`this is not a fleet. ${FORM}`);
  const given = Object.entries(output).map(([name, cells]) => ({
    name: name.trim().toLowerCase(),
    cells,
  }));
  const stranger = given.find(({ name }) => !SHIPS.some((ship) => ship.name === name));
  if (stranger) throw new Refused(`there is no ship called ${quote(stranger.name)}. ${FORM}`);
  const fleet = SHIPS.map(({ name }) => {
    const entries = given.filter((entry) => entry.name === name);
    if (entries.length !== 1) {
      throw new Refused(
        `the ${name} is ${entries.length > 1 ? "there twice" : "missing"}. ${FORM}`,
      );
    }
    return parseCells(String(entries[0].cells)).sort((a, b) => a - b);
  });
  const fault = fleetFault(fleet, noTouch);
  if (fault) throw new Refused(`${explainFleetFault(fault)}.`);
  return fleet;
}

/** JSON as people type it: comments and trailing commas are let through. */
function parseJson(text: string): unknown {
  if (text.split(/[[{]/).length > MOST_BRACKETS) return undefined;
  const errors: ParseError[] = [];
  const json = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return json;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  throw new Refused(`line ${line} is not valid JSON. ${FORM}`);
}
