// A double holds about 16 digits and no spelling, so `1234567890123456789` and `1.10` are kept as raw JSON.
import type { Json } from "./config.ts";
import { isTable } from "./json.ts";

/** `JSON.stringify` writes it as a number with just these digits. `structuredClone` cannot copy it. */
export type ExactNumber = { readonly rawJSON: string };

type Reviver = (key: string, value: unknown, context: { source?: string }) => unknown;

// Node 24 has these, and the ES2025 types do not.
const Raw = JSON as unknown as {
  rawJSON(text: string): ExactNumber;
  isRawJSON(value: unknown): boolean;
  parse(text: string, reviver: Reviver): Json;
};

export const JSON_NUMBER = /^(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:e([+-]?\d+))?$/i;

export function isExact(value: unknown): value is ExactNumber {
  return Raw.isRawJSON(value);
}

/** Keys with values, which an exact number only looks like. */
export function hasKeys(value: unknown): value is Record<string, Json> {
  return isTable(value) && !Raw.isRawJSON(value);
}

/** A plain number wherever that is written with the same digits. `digits` is a `JSON_NUMBER`. */
export function exactNumber(digits: string): number | ExactNumber {
  return String(Number(digits)) === digits ? Number(digits) : Raw.rawJSON(digits);
}

/** Reads JSON, and has `read` make each number from its digits. */
export function parseExact(text: string, read: (digits: string) => unknown = exactNumber): Json {
  return Raw.parse(text, (_, value, { source }) => (typeof value === "number" ? read(source!) : value));
}

/** Reads the app's JSON. A 64-bit id would lose its last digits as a double, and then name something else. */
export function parseAnswer(text: string): Json {
  // A reviver is several times slower.
  if (!/\d[\d.]{15}/.test(text)) return JSON.parse(text) as Json;
  return parseExact(text, (digits) =>
    valueOf(digits) === valueOf(String(Number(digits))) ? Number(digits) : Raw.rawJSON(digits),
  );
}

/** Changes each value that is no list and has no keys. */
export function mapLeaves(value: Json, change: (leaf: Json) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (!hasKeys(value)) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change)]));
}

/** For a number that we reckon with, and do not send. */
export function rounded(value: Json): Json {
  return mapLeaves(value, (leaf) => (isExact(leaf) ? Number(leaf.rawJSON) : leaf));
}

/** Numbers are compared by value, to the last digit: 1.10 is 1.1. */
export function isSameJson(found: Json | undefined, expected: Json): boolean {
  const [a, b] = [digitsOf(found), digitsOf(expected)];
  // Quotes are the usual way to keep a long id whole, so they do not make it another value.
  if (isLongInteger(a) && typeof expected === "string") return a === expected;
  if (a !== undefined || b !== undefined) return a !== undefined && b !== undefined && valueOf(a) === valueOf(b);
  if (Array.isArray(expected))
    return (
      Array.isArray(found) &&
      found.length === expected.length &&
      expected.every((item, index) => isSameJson(found[index], item))
    );
  if (!hasKeys(expected) || !hasKeys(found)) return found === expected;
  return (
    Object.keys(found).length === Object.keys(expected).length &&
    Object.entries(expected).every(([key, item]) => Object.hasOwn(found, key) && isSameJson(found[key], item))
  );
}

export function digitsOf(value: unknown): string | undefined {
  return isExact(value) ? value.rawJSON : typeof value === "number" ? String(value) : undefined;
}

function isLongInteger(digits: string | undefined): boolean {
  return /^-?\d+$/.test(digits ?? "") && !Number.isSafeInteger(Number(digits));
}

/** One spelling for each value. */
function valueOf(digits: string): string {
  const [, sign, whole, fraction = "", exponent = "0"] = JSON_NUMBER.exec(digits) ?? [];
  if (whole === undefined) return digits;
  const all = (whole + fraction).replace(/^0+/, "");
  let end = all.length;
  while (all[end - 1] === "0") end -= 1;
  return end === 0 ? "0" : `${sign}0.${all.slice(0, end)}e${Number(exponent) + all.length - fraction.length}`;
}
