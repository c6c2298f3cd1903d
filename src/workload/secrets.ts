import { unescape } from "node:querystring";
import type { Json } from "../core/config.ts";
import { digitsOf, isExact } from "../core/exact-number.ts";
import { remembered } from "../core/remembered.ts";
import { isSensitive } from "../core/sensitive.ts";
import { Fragments } from "./fragments.ts";
import { shapesIn, type Span } from "./shapes.ts";
import { type Decoding, digests, readings, spellings } from "./spellings.ts";

export const REDACTED = "<redacted>";

/** Masking anything shorter would shred the app's text, and hide nothing that cannot be guessed. */
const LEAST_CHARS = 4;
/** A value this long is no word of ours, and seldom a name. */
export const LEAST_DISTINCT_CHARS = 12;
const ELLIPSIS = /\.\.\.|…|$/g;
const HALF_ESCAPE = /(%[\da-f]?|\\[ux]?[\da-f]{0,3}|&#?\w{0,6})$/i;
const LONGEST_ESCAPE_CHARS = 8;
const PLACEHOLDER = /(\$\{[A-Za-z_]\w*\}|\{[A-Za-z_]\w*\})/;

/** Replaces every literal under a credential's name. Placeholders stay, since they are no secret and a replay needs them. */
export function redactFields<T>(value: T, onSecret?: (literal: string) => void, isBelowSensitive: boolean = false): T {
  if (Array.isArray(value)) return value.map((item: unknown) => redactFields(item, onSecret, isBelowSensitive)) as T;
  if (typeof value === "object" && value !== null && !isExact(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        redactFields(item, onSecret, isBelowSensitive || isSensitive(key)),
      ]),
    ) as T;
  }
  if (!isBelowSensitive || value === undefined) return value;
  const hide = (part: string): string => {
    if (PLACEHOLDER.test(part) || /^((bearer|basic) )?$/i.test(part)) return part;
    onSecret?.(part.replace(/^(bearer|basic) /i, ""));
    return REDACTED;
  };
  return (digitsOf(value) ?? String(value)).split(PLACEHOLDER).map(hide).join("") as T;
}

/** The values that must not be written anywhere, in the forms in which an app may echo them. */
export class Secrets {
  /** The names of captured values that are sent as credentials, whatever they are called. */
  readonly valueNames = new Set<string>();
  /** The JSON keys from which such values are captured. */
  readonly fieldNames = new Set<string>();
  /** Names of ours that `maskQuoted` leaves alone. */
  readonly spared = new Set<string>();
  readonly #known = new Set<string>();
  /** By their first characters. Thousands of tokens may start alike, but they come in few lengths. */
  readonly #byStart = new Map<string, { forms: Set<string>; lengths: Set<number> }>();
  readonly #fragments = new Fragments();
  #spansIn = remembered((text) => this.#search(text));

  add(value: Json): void {
    if (typeof value === "object" && value !== null) return Object.values(value).forEach((item) => this.add(item));
    const secret = String(value).trim();
    if (secret.length < LEAST_CHARS || /^(true|false|null|none)$/i.test(secret) || this.#known.has(secret)) return;
    this.#known.add(secret);
    this.#spansIn = remembered((text) => this.#search(text));
    // The app may decode a password from a URL, or a cookie, before it encodes it some other way.
    const parts = [...secret.split("\n"), secret.replace(/^(bearer|basic) /i, ""), unescape(secret)];
    for (const part of parts) this.add(part);
    this.#fragments.add(secret);
    for (const form of [...spellings(secret), ...digests(secret)].filter(({ length }) => length >= LEAST_CHARS)) {
      const start = form.slice(0, LEAST_CHARS);
      const alike = this.#byStart.get(start) ?? { forms: new Set(), lengths: new Set() };
      alike.forms.add(form);
      alike.lengths.add(form.length);
      this.#byStart.set(start, alike);
    }
  }

  /** For the app's text only: on ours, a password `postgres` would erase the service of that name. */
  mask(text: string): string {
    return hidden(text, this.#spansIn(text));
  }

  /** For a sentence of ours, or of Docker's, that may quote a secret among names. It masks only what cannot be a name. */
  maskQuoted(text: string): string {
    const isDistinct = ([from, to]: Span): boolean =>
      to - from >= LEAST_DISTINCT_CHARS && !this.spared.has(text.slice(from, to));
    return hidden(text, this.#spansIn(text).filter(isDistinct));
  }

  /** The keys are ours, unless `masksKeys`. */
  maskValues<T>(value: T, masksKeys: boolean = false): T {
    if (typeof value === "string") return this.mask(value) as T;
    const digits = digitsOf(value);
    if (digits !== undefined) return (this.mask(digits) === REDACTED ? REDACTED : value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.maskValues(item, masksKeys)) as T;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        masksKeys ? this.maskQuoted(key) : key,
        this.maskValues(item, masksKeys),
      ]),
    ) as T;
  }

  #search(original: string): Span[] {
    return readings(original).flatMap((reading) =>
      this.#find(reading.text, (span) => endOfLine(original, reading, span)).map(([from, to]): Span => {
        let end = reading.origin(to);
        // A line break that the reading dropped belongs to what follows.
        while (original[end - 1] === "\n" || original[end - 1] === "\r") end -= 1;
        return [reading.origin(from), end];
      }),
    );
  }

  #find(text: string, lineEnd: (span: Span) => number): Span[] {
    const spans = [...shapesIn(text, lineEnd), ...this.#fragments.find(text)];
    let ellipsisAt = -1;
    for (let at = 0; at <= text.length - LEAST_CHARS; at += 1) {
      const alike = this.#byStart.get(text.slice(at, at + LEAST_CHARS));
      if (!alike) continue;
      if (ellipsisAt < at + LEAST_CHARS) {
        ELLIPSIS.lastIndex = at + LEAST_CHARS;
        ellipsisAt = ELLIPSIS.exec(text)!.index;
      }
      let mayBeCut = false;
      for (const length of alike.lengths) {
        if (at + length <= text.length && alike.forms.has(text.slice(at, at + length))) spans.push([at, at + length]);
        mayBeCut ||= ellipsisAt < Math.min(text.length, at + length + LONGEST_ESCAPE_CHARS);
      }
      // Whoever cut the text short, we or the app, may have cut a secret in two.
      if (!mayBeCut) continue;
      const start = text.slice(at, ellipsisAt).replace(HALF_ESCAPE, "");
      if ([...alike.forms].some((form) => form.startsWith(start))) spans.push([at, ellipsisAt]);
    }
    return spans;
  }
}

/** Secrets that overlap are hidden as one. */
function hidden(text: string, spans: Span[]): string {
  let masked = "";
  let done = 0;
  for (const [from, to] of spans.toSorted(([a], [b]) => a - b)) {
    if (from >= done) masked += text.slice(done, from) + REDACTED;
    done = Math.max(done, to);
  }
  return masked + text.slice(done);
}

function endOfLine(original: string, { origin }: Decoding, [from, to]: Span): number {
  let end = from + 1;
  while (end < to && original[origin(end) - 1] !== "\n") end += 1;
  return end;
}
