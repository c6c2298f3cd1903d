import { hash } from "node:crypto";
import type { Json } from "../core/config.ts";
import { hasKeys, parseAnswer } from "../core/exact-number.ts";
import { WRITTEN } from "../core/profile.ts";
import type { Answer } from "./expectations.ts";

const MOST_FIELDS = 200;
/** What `{unique}` gives. */
const UNIQUE_VALUE = /u[\da-f]{15}/g;
/** It is never written down, so nobody can try guesses against a hash in a trace. */
const KEY = crypto.randomUUID();

export function keyedHash(value: Json): string {
  return hash("sha256", KEY + JSON.stringify(value), "base64url").slice(0, 10);
}

/**
 * The parts of an answer that may be compared, as hashes. A list is one field, since its items move. Of a page only the
 * values that we wrote count, since the rest of it changes with the time and the session. A blank (null, 0, false, "") is no field.
 */
export function fieldsOf({ output, headers }: Answer): Record<string, string> {
  const text = output.bytes().toString();
  const fields: [string, Json][] = [];
  const visit = (path: string, value: Json): void => {
    if (!value || fields.length >= MOST_FIELDS) return;
    if (hasKeys(value)) for (const [key, item] of Object.entries(value)) visit(`${path}.${key}`, item);
    else if (!Array.isArray(value)) fields.push([path, value]);
    else if (value.length > 0) fields.push([path, value], [`${path}.length`, value.length]);
  };
  const written = text.match(UNIQUE_VALUE);
  try {
    visit("json", parseAnswer(text));
  } catch {
    if (!written && !headers["content-type"]?.includes("html") && text.trim()) fields.push(["body", text]);
  }
  if (written) fields.push([WRITTEN, [...new Set(written)].toSorted()]);
  return Object.fromEntries(fields.map(([path, value]) => [path, keyedHash(value)]));
}
