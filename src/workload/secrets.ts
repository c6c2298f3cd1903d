import type { Json } from "../model/config.js";

export const REDACTED = "<redacted>";

const SENSITIVE_WORDS = new Set(
  "auth authentication authorization cookie credential credentials jwt pass passwd password pwd secret session sessionid token apikey csrf xsrf".split(
    " ",
  ),
);
/** Masking anything shorter would shred the app's text, and hide nothing that cannot be guessed. */
const LEAST_CHARS = 4;
const PLACEHOLDER = /(\$\{[A-Za-z_]\w*\}|\{[A-Za-z_]\w*\})/;

/** Whether a key such as `accessToken` or `X-Api-Key` is the name of a credential. */
export function isSensitive(key: string): boolean {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/);
  const isKey =
    words.includes("key") && words.some((word) => ["api", "access", "private", "encryption", "signing"].includes(word));
  return isKey || words.some((word) => SENSITIVE_WORDS.has(word) || /.(password|secret|token)$/.test(word));
}

/** Replaces every literal under a credential's name. Placeholders stay, since they are no secret and a replay needs them. */
export function redactFields<T>(value: T, onSecret?: (literal: string) => void, isBelowSensitive: boolean = false): T {
  if (Array.isArray(value)) return value.map((item: unknown) => redactFields(item, onSecret, isBelowSensitive)) as T;
  if (typeof value === "object" && value !== null) {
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
  return String(value).split(PLACEHOLDER).map(hide).join("") as T;
}

/** The values that must not be written anywhere, in the forms in which an app may echo them. */
export class Secrets {
  /** By their first characters, longest first, so that masking is one pass however many there are. */
  readonly #byStart = new Map<string, string[]>();

  add(value: Json): void {
    if (typeof value === "object" && value !== null) return Object.values(value).forEach((item) => this.add(item));
    const secret = String(value);
    if (secret.length < LEAST_CHARS || /^(true|false|null|none)$/i.test(secret)) return;
    for (const form of [...spellings(secret), ...(secret.includes("\n") ? secret.split(/\r?\n/) : [])]) {
      const start = form.slice(0, LEAST_CHARS);
      const known = this.#byStart.get(start) ?? [];
      if (form.length >= LEAST_CHARS && !known.includes(form))
        this.#byStart.set(
          start,
          [...known, form].toSorted((a, b) => b.length - a.length),
        );
    }
  }

  /** Learns from a variable of a container: its whole value if the name says so, and any password in a URL. */
  addFromEnvironment(name: string, value: string): void {
    if (isSensitive(name) && !/^\d{1,5}$/.test(value)) this.add(value);
    for (const [, inUrl, inList] of value.matchAll(/:\/\/[^/\s:@]*:([^/\s]+)@|\b(?:password|pwd)=([^;&\s]+)/gi)) {
      const password = (inUrl ?? inList)!;
      this.add([password, new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p")]);
    }
  }

  /** For the app's text only: on ours, a password `postgres` would erase the service of that name. */
  mask(text: string): string {
    let masked = "";
    let [copied, hiddenUntil] = [0, 0];
    for (let at = 0; at <= text.length - LEAST_CHARS; at += 1) {
      const found = this.#byStart.get(text.slice(at, at + LEAST_CHARS))?.find((form) => text.startsWith(form, at));
      if (!found) continue;
      // Two secrets that overlap are hidden as one.
      if (at >= hiddenUntil) masked += text.slice(copied, at) + REDACTED;
      copied = hiddenUntil = Math.max(hiddenUntil, at + found.length);
    }
    return masked + text.slice(copied);
  }

  maskValues<T>(value: T): T {
    if (typeof value === "string") return this.mask(value) as T;
    if (typeof value === "number") return (this.mask(String(value)) === REDACTED ? REDACTED : value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.maskValues(item)) as T;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.maskValues(item)])) as T;
  }
}

function spellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside a longer base64 text a secret may start at any of three offsets. Only its middle is the same whatever surrounds it.
  const middles = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
  });
  const base64 = [bytes.toString("base64"), ...middles];
  const json = JSON.stringify(secret).slice(1, -1);
  const forms = [
    secret,
    ...urlSpellings(bytes.toString()),
    json,
    // Python and PHP escape all but ASCII, and PHP slashes too.
    ...[json, json.replaceAll("/", "\\/")].map((text) =>
      text.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`),
    ),
    ...base64.flatMap((text) => [text, text.replaceAll("+", "-").replaceAll("/", "_"), encodeURIComponent(text)]),
  ];
  return [...new Set(forms)];
}

/** Encoders differ on the marks that they spare, on spaces and slashes, and on the case of their digits. */
function urlSpellings(text: string): string[] {
  const loose = encodeURIComponent(text);
  const strict = loose.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const forms = [
    loose,
    strict,
    strict.replaceAll("%20", "+"),
    strict.replaceAll("%2F", "/"),
    encodeURI(text),
    new URLSearchParams({ "": text }).toString().slice(1),
  ];
  return forms.flatMap((form) => [form, form.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase())]);
}
