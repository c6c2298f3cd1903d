// The user's data keeps the digits of its numbers. `spelt` is a document's twin of the value, with numbers as text.
import { z } from "zod";
import type { Json } from "../core/config.ts";
import { exactNumber, hasKeys, isExact, JSON_NUMBER } from "../core/exact-number.ts";
import type { Path, Problem } from "./problems.ts";

/** Written in a way that JSON has no number for, such as `01234`, and so perhaps meant as text. */
class UnclearNumber {
  readonly spelling: string;
  readonly value: number;

  constructor(spelling: string, value: number) {
    this.spelling = spelling;
    this.value = value;
  }
}

/** Any JSON. Zod's own would copy an exact number into keys with values. */
export const json = z.unknown().superRefine((value, context) => {
  for (const problem of jsonProblems(value, [])) context.addIssue({ code: "custom", ...problem });
}) as z.ZodType<Json>;

export function withDigits(value: unknown, spelt: unknown): unknown {
  if (typeof value !== "number" || typeof spelt !== "string")
    return mapWithTwins(value, spelt, (_, item, twin) => withDigits(item, twin));
  // `.5`, `5.` and TOML's `1_000` can only be numbers.
  const digits = spelt
    .replaceAll("_", "")
    .replace(/^(-?)\.(?=\d)/, "$10.")
    .replace(/(?<=\d)\.(?!\d)/, ".0");
  return JSON_NUMBER.test(digits) ? exactNumber(digits) : new UnclearNumber(spelt, value);
}

/** The same, for just what stands under one of these keys, at any depth. */
export function withDigitsUnder(keys: string[], value: unknown, spelt: unknown): unknown {
  return mapWithTwins(value, spelt, (key, item, twin) =>
    keys.includes(key) ? withDigits(item, twin) : withDigitsUnder(keys, item, twin),
  );
}

function mapWithTwins(
  value: unknown,
  spelt: unknown,
  change: (key: string, item: unknown, twin: unknown) => unknown,
): unknown {
  if (Array.isArray(value)) return value.map((item, at) => change("", item, (spelt as unknown[] | undefined)?.[at]));
  if (!isPlainTable(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, change(key, item, hasKeys(spelt) ? spelt[key] : undefined)]),
  );
}

/** A date is an object too. */
export function isPlainTable(value: unknown): value is Record<string, unknown> {
  return hasKeys(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);
}

function jsonProblems(value: unknown, path: Path): Problem[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => jsonProblems(item, [...path, index]));
  if (isPlainTable(value)) return Object.entries(value).flatMap(([key, item]) => jsonProblems(item, [...path, key]));
  if (value instanceof UnclearNumber) {
    const { spelling, value: number } = value;
    const asNumber = Number.isSafeInteger(number) ? `, or write ${number} for the number` : "";
    return [
      { path, message: `${spelling} is not a JSON number. Put it in quotes ("${spelling}") for text${asNumber}.` },
    ];
  }
  if (value instanceof Date) return [{ path, message: "JSON has no dates. Put it in quotes." }];
  const isJson =
    value === null || isExact(value) || Number.isFinite(value) || ["string", "boolean"].includes(typeof value);
  return isJson ? [] : [{ path, message: "JSON has no such value. Put it in quotes." }];
}
