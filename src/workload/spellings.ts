import { hash } from "node:crypto";

/** A text with its escapes undone, and where in the original each of its characters began. */
export type Decoding = { text: string; origin: (index: number) => number };

/** A URL inside a URL inside a line of JSON. */
const MOST_LAYERS = 3;
/** Below this, another case or alphabet makes an ordinary word of it. */
const LEAST_RESPELT_CHARS = 10;

// Line breaks go too, since base64 is often wrapped.
const ESCAPE =
  /(?:%|\\x)([\da-f]{2})|\\u([\da-f]{4})|&#x([\da-f]{1,5});|&#(\d{1,6});|&(amp|lt|gt|quot|apos);|\\([nrt"'/\\])|\r?\n/gi;
const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", n: "\n", r: "\r", t: "\t" };

/**
 * The text itself, and then with one more layer of URL, JSON and HTML escapes undone each time.
 * No two encoders escape the same characters, so undoing escapes finds a secret where a list of its encodings would not.
 */
export function readings(text: string): Decoding[] {
  const found: Decoding[] = [{ text, origin: (index) => index }];
  while (found.length <= MOST_LAYERS && found.at(-1)!.text.search(ESCAPE) >= 0) found.push(unescaped(found.at(-1)!));
  return found;
}

function unescaped(outer: Decoding): Decoding {
  const origins = new Int32Array(outer.text.length + 1);
  let text = "";
  let done = 0;
  const copyUntil = (end: number): void => {
    for (let at = done; at < end; at += 1) origins[text.length + at - done] = at;
    text += outer.text.slice(done, end);
  };
  for (const match of outer.text.matchAll(ESCAPE)) {
    copyUntil(match.index);
    const char = meaningOf(match);
    origins.fill(match.index, text.length, text.length + char.length);
    text += char;
    done = match.index + match[0].length;
  }
  copyUntil(outer.text.length);
  origins[text.length] = outer.text.length;
  return { text, origin: (index) => outer.origin(origins[index]!) };
}

function meaningOf([, byte, unit, hexPoint, point, entity, mark]: RegExpExecArray): string {
  const hex = byte ?? unit ?? hexPoint;
  if (hex ?? point) return String.fromCodePoint(hex ? parseInt(hex, 16) : Number(point));
  const name = entity ?? mark ?? "";
  return NAMED[name] ?? name;
}

/** What a secret may look like in one of the `readings` of a text that echoes it. */
export function spellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Escapes give bytes, one character each, and so does a header.
  const plain = [secret, bytes.toString("latin1")].flatMap((text) => [text, text.replaceAll(" ", "+")]);
  const escaped = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())];
  return [
    ...new Set([
      ...plain.flatMap(readings).map(({ text }) => text),
      ...escaped,
      ...[...new Set(escaped)].flatMap(inBase64),
      // Host names and header names come back in lower case.
      ...(secret.length >= LEAST_RESPELT_CHARS ? [secret.toLowerCase(), bytes.toString("hex")] : []),
    ]),
  ];
}

/** Whoever has the hash of a password can try guesses against it. */
export function digests(secret: string): string[] {
  return ["md5", "sha1", "sha256", "sha512"].flatMap((algorithm) => {
    const digest = hash(algorithm, secret, "buffer");
    const hex = digest.toString("hex");
    return [hex, hex.toUpperCase(), digest.toString("base64").replace(/=+$/, ""), digest.toString("base64url")];
  });
}

/** Inside a longer base64 text a secret may start at any of three offsets. Only its middle is the same whatever surrounds it. */
function inBase64(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const middles = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
  });
  return [bytes.toString("base64"), ...middles].flatMap((text) => [
    text,
    text.replaceAll("+", "-").replaceAll("/", "_"),
  ]);
}
