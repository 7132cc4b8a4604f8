/** JSON and YAML, where the list may be at any depth among other things. */

import { FAILSAFE_SCHEMA, loadAll, YAMLException } from "js-yaml";
import {
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser/lib/esm/main.js";
import { range } from "../../../../../machines/core/lists.ts";
import { Flaw } from "../cards/cell.ts";
import { namesEntries } from "./headings.ts";
import { FEWEST_ENTRIES, type ListTable, rowsFoundIn } from "./table.ts";

/** YAML's aliases can make a small file stand for a tree of any size. */
const MOST_NODES = 50_000;
const MOST_DEPTH = 20;

type Fields = Record<string, unknown>;

/** Texts, or records that all have fields, and the key that they stand under. */
interface Found {
  readonly key: string;
  readonly texts?: string[];
  readonly records?: Fields[];
}

export function jsonTable(text: string): ListTable {
  const errors: ParseError[] = [];
  const parse = (json: string): unknown =>
    asWritten(parseTree(json, errors, { allowTrailingComma: true }), json);
  const lines = text.trim().split("\n");
  const isOneALine = lines.length > 1 && lines.every((line) => /^\{.*\}\s*$/.test(line));
  const tree = isOneALine ? lines.map((line) => parse(line)) : parse(text);
  if (errors.length === 0) return tableOf(tree, text);
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw new Flaw(text.slice(0, errors[0].offset).split("\n").length, `this is not JSON: ${cause}`);
}

/** A number stays as it is written, so that 0.10 keeps its zero. */
function asWritten(node: Node | undefined, json: string): unknown {
  const children = node?.children ?? [];
  if (node?.type === "number") return json.slice(node.offset, node.offset + node.length);
  if (node?.type === "object")
    return Object.fromEntries(children.map((child) => asWritten(child, json) as [string, unknown]));
  return node?.children ? children.map((child) => asWritten(child, json)) : node?.value;
}

/** Every value is read as text, so that "no" and "007" stay as they are written. A key may repeat. */
export function yamlTable(text: string): ListTable {
  try {
    const documents = loadAll(text, { schema: FAILSAFE_SCHEMA, json: true });
    return tableOf(documents.length === 1 ? documents[0] : documents, text);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Flaw((error.mark?.line ?? 0) + 1, `this is not YAML: ${error.reason}`);
  }
}

function isText(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

function textOf(value: unknown): string {
  if (isText(value)) return `${value ?? ""}`;
  // YAML takes `- moth: any kind` for a record, which among plain entries it is not.
  const fields = Object.entries(Object(value));
  return fields.length === 1 && isText(fields[0][1]) ? fields[0].join(": ").trim() : "";
}

/** A group, such as a category, holds a list of its own. A record may hold only a few tags. */
function isGroup(value: unknown): boolean {
  return Object.entries(Object(value)).some(
    ([key, inner]) => Array.isArray(inner) && (inner.length > 4 || namesEntries(key)),
  );
}

function listsIn(root: unknown): Found[] {
  let nodes = 0;
  function search(node: unknown, key: string, depth: number): Found[] {
    if (isText(node)) return [];
    const [pairs, isArray] = [Object.entries(Object(node)), Array.isArray(node)];
    const values = pairs.map(([, value]) => value);
    nodes += values.length + 1;
    if (nodes > MOST_NODES || depth > MOST_DEPTH)
      throw new Flaw(1, "this holds far more than a list of words");
    const mostAre = (test: (value: unknown) => boolean): boolean =>
      values.filter(test).length * 2 > values.length;
    const isLong = values.length >= FEWEST_ENTRIES;
    const holdsList = isGroup(node) && !isArray;
    if (mostAre(isText) && isArray) return [{ key, texts: values.map(textOf) }];
    if (mostAre(isText) && isLong && !holdsList) {
      const isNumbered = pairs.every(([name]) => /^\d+$/.test(name));
      return [
        isNumbered
          ? { key, texts: values.map(textOf) }
          : { key, records: pairs.map((pair) => ({ ...pair })) },
      ];
    }
    const inner = values.flatMap((value) =>
      isText(value) || Array.isArray(value) ? [] : Object.entries(Object(value)),
    );
    // Records share their keys. Groups of pairs, such as a vocabulary by topic, do not.
    const arePairs =
      inner.length >= FEWEST_ENTRIES &&
      inner.every(([, value]) => isText(value)) &&
      new Set(inner.map(([name]) => name)).size > 0.8 * inner.length;
    if (arePairs && values.length > 1 && !holdsList && !mostAre(isText))
      return [{ key, records: inner.map((pair) => ({ ...pair })) }];
    const isRecord = (value: unknown): boolean =>
      !isText(value) && !isGroup(value) && (isArray || !Array.isArray(value));
    if ((isLong || (isArray && !Array.isArray(values[0]))) && mostAre(isRecord))
      return [
        { key, records: pairs.map(([name, value]) => recordOf(value, isArray ? undefined : name)) },
      ];
    return pairs.flatMap(([name, value]) => search(value, isArray ? key : name, depth + 1));
  }
  return search(root, "", 0);
}

function recordOf(value: unknown, key?: string): Fields {
  return key === undefined ? { ...Object(value) } : { key, ...Object(value) };
}

/** Lists whose key says that they are the entries win over all others, and long ones over short. */
function tableOf(tree: unknown, text: string): ListTable {
  const all = listsIn(tree);
  const named = all.filter(({ key }) => namesEntries(key));
  const found = named.length > 0 ? named : all;
  const records = found.flatMap((list) => list.records ?? []);
  const texts = found.flatMap((list) => list.texts ?? []);
  if (records.length >= FEWEST_ENTRIES && texts.length >= FEWEST_ENTRIES && named.length === 0)
    throw new Flaw(
      1,
      "there is more than one kind of list here. Put the one to play in a file of its own",
    );
  if (records.length > texts.length) return recordTable(records, text);
  const header = [...new Set(all.flatMap((list) => (list.texts ? list.key : [])))];
  const columns = header.map((key) =>
    all.flatMap((list) => (list.key === key && list.texts) || []),
  );
  const height = Math.max(0, ...columns.map(({ length }) => length));
  const rows = range(height).map((row) => columns.map((column) => column[row] ?? ""));
  return { rows: rowsFoundIn(text, rows), header, isStacked: true };
}

function recordTable(records: readonly Fields[], text: string): ListTable {
  const keys = [
    ...new Set(
      records.flatMap((record) => Object.keys(record).filter((key) => isText(record[key]))),
    ),
  ];
  const rows = records.map((record) =>
    keys.map((key) => (isText(record[key]) ? textOf(record[key]) : "")),
  );
  const hasNames = !keys.every((key) => /^\d+$/.test(key));
  return { rows: rowsFoundIn(text, rows), header: hasNames ? keys : undefined };
}
