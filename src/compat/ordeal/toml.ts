import { parse } from "smol-toml";
import { isPlainTable } from "../../config/numbers.ts";
import type { Path } from "../../config/problems.ts";

const TOKEN = /#.*|"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|[\w.:+-]+|[=,[\]{}]/g;
const NUMBER = /^[+-]?(?:inf|nan|0[xob][\da-f_]+|[\d_]+(?:\.[\d_]+)?(?:e[+-]?[\d_]+)?)$/i;

/** It throws `TomlError`. An integer that a double cannot hold is a BigInt, until `withDoubles`. */
export function parseToml(text: string): { value: unknown; spelt: unknown } {
  return { value: parse(text, { integersAsBigInt: "asNeeded" }), spelt: parse(withNumbersQuoted(text)) };
}

/** Where the dates are. No setting takes one, and a schema would take it for a table with no keys. */
export function datesIn(value: unknown, path: Path = []): Path[] {
  if (value instanceof Date) return [path];
  if (Array.isArray(value)) return value.flatMap((item, index) => datesIn(item, [...path, index]));
  return isPlainTable(value) ? Object.entries(value).flatMap(([key, item]) => datesIn(item, [...path, key])) : [];
}

export function withDoubles(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if (Array.isArray(value)) return value.map(withDoubles);
  if (!isPlainTable(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withDoubles(item)]));
}

/** The parser keeps no spellings. The text is valid TOML, in which a key may look like a number too. */
function withNumbersQuoted(text: string): string {
  const open: string[] = [];
  let isValueNext = false;
  return text.replace(TOKEN, (token) => {
    if (token.startsWith("#")) return token;
    const isValue = isValueNext;
    if (isValue && (token === "[" || token === "{")) open.push(token);
    if (token === "]" || token === "}") open.pop();
    isValueNext = token === "=" || ((token === "[" || token === ",") && open.at(-1) === "[");
    return isValue && NUMBER.test(token) ? `"${token}"` : token;
  });
}
