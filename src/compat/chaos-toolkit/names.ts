import { createHash } from "node:crypto";
import { unescape } from "node:querystring";
import type { Json } from "../../core/config.ts";
import { mapLeaves } from "../../core/exact-number.ts";
import { addressParts, isPlainHost, privateParts } from "../../core/private-parts.ts";
import { literal, pieces } from "../../core/template.ts";
import { LOOPBACK_ADDRESS } from "./loopback.ts";

/** A name stands for a value that is known now, a secret, or a value that a probe will capture. */
type Meaning = { value: Json } | { secret: string } | { captured: string };

/** As Python's `string.Template` reads them. */
const PLACEHOLDER = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;

/** A port, a count, a time, a switch or this machine. Masking those would garble our own names and numbers. */
const SETTING = /^(\d{1,5}(\.\d+)?|true|false|none|(localhost|127\.0\.0\.1)(:\d+)?)$/i;
const LEAST_PRIVATE_CHARS = 4;

/** An experiment's `${name}`s. Filling them in gives our own templates, in which a secret is only a variable's name. */
export class Names {
  readonly variables: Record<string, string> = {};
  readonly #meanings = new Map<string, Meaning>();
  /** What the environment gave under `configuration`, and the names that hold it. */
  readonly #privateTexts = new Map<string, string>();
  /** Keeps apart the secrets of two experiments that use one name. */
  readonly #suffix: string;

  constructor(file: string) {
    this.#suffix = createHash("sha256").update(file).digest("hex").slice(0, 6);
  }

  /** The first meaning of a name stands. */
  define(name: string, meaning: Meaning): void {
    if (!this.#meanings.has(name)) this.#meanings.set(name, meaning);
    if ("secret" in meaning) this.hide(name, meaning.secret);
  }

  /** The template that gives this secret. */
  hide(name: string, secret: string): string {
    let variable = `${name.replace(/\W|^(?=\d)/g, "_")}_${this.#suffix}`;
    while ((this.variables[variable] ?? secret) !== secret) variable += "_";
    this.variables[variable] = secret;
    return `\${${variable}}`;
  }

  /** The value is masked as a secret is, yet filled in as any other: it may name a container, or be several words of a command. */
  keepPrivate(name: string, value: Json): void {
    mapLeaves(value, (leaf) => {
      const parts = privateParts(pythonText(leaf)).flatMap((part) => part.split("?"));
      for (const part of parts.filter((text) => text.length >= LEAST_PRIVATE_CHARS && !SETTING.test(text))) {
        this.#privateTexts.set(part, name);
        this.hide(name, part);
      }
      return leaf;
    });
  }

  /** For a template that our messages quote: a variable takes the place of each private text. */
  conceal(template: string, decode: (text: string) => string = String): string {
    if (this.#privateTexts.size === 0) return template;
    const texts = [...this.#privateTexts.keys()].toSorted((a, b) => b.length - a.length);
    const pattern = new RegExp(`\\$?\\{\\w+\\}|${texts.map((text) => RegExp.escape(text)).join("|")}`, "g");
    return template.replace(pattern, (text) => {
      const name = this.#privateTexts.get(text);
      return name === undefined ? text : this.hide(name, decode(text));
    });
  }

  /** The template of a URL. Messages leave out its query, and its port and a service's name must show to be led to the stack. */
  address(written: string): string {
    const template = this.text(written);
    const [scheme, host, port, rest] = addressParts(template) ?? ["", "", "", template];
    // A variable is percent-encoded as it is filled in.
    const path = rest.replace(/^[^?]+/, (text) => this.conceal(text, unescape));
    return scheme + (isPlainHost(host) ? host : this.conceal(host)) + port + path;
  }

  /** A name that is not defined stays as it is written. */
  text(written: string): string {
    // With nothing defined Chaos Toolkit leaves arguments alone, so a shell still gets its `$$`.
    if (this.#meanings.size === 0) return literal(written);
    let [template, plain, done] = ["", "", 0];
    for (const { 0: whole, 1: bare, 2: braced, index } of written.matchAll(PLACEHOLDER)) {
      const name = bare ?? braced;
      const meaning = name === undefined ? { value: "$" } : (this.#meanings.get(name) ?? { value: whole });
      plain += written.slice(done, index);
      done = index + whole.length;
      if ("value" in meaning) plain += pythonText(meaning.value);
      else {
        template += literal(plain) + ("secret" in meaning ? this.hide(name!, meaning.secret) : `{${meaning.captured}}`);
        plain = "";
      }
    }
    return template + literal(plain + written.slice(done));
  }

  /** A string that is just one `${name}` keeps that value's type. */
  json(written: Json): Json {
    return mapStrings(written, (string) => {
      const meaning = this.#meanings.get(/^\$\{(\w+)\}$/.exec(string)?.[1] ?? "");
      return meaning && "value" in meaning ? mapStrings(meaning.value, literal) : this.text(string);
    });
  }

  /** For a title: what is known now and is no secret is filled in. */
  plain(written: string): string {
    return written.replace(PLACEHOLDER, (whole, bare?: string, braced?: string) => {
      const meaning = this.#meanings.get(bare ?? braced ?? "");
      const isPrivate = [...this.#privateTexts.values()].includes(bare ?? braced ?? "");
      return meaning && "value" in meaning && !isPrivate ? pythonText(meaning.value) : whole;
    });
  }

  /** The template's text with its secrets in it, unless it waits for a captured value. */
  reveal(template: string): string | undefined {
    const parts = pieces(template).map((piece) =>
      "text" in piece ? piece.text : "variable" in piece ? this.variables[piece.variable] : undefined,
    );
    return parts.includes(undefined) ? undefined : parts.join("");
  }

  /** Takes loopback addresses out of the template's secrets, so that they can be aimed at the private stack. */
  showAddresses(template: string): string {
    return template.replace(/(?<!\$)\$\{(\w+)\}/g, (whole, variable: string) => {
      const secret = this.variables[variable] ?? "";
      const { 0: address, index } = [...secret.matchAll(LOOPBACK_ADDRESS)][0] ?? {};
      if (address === undefined || index === undefined) return whole;
      const hidden = (part: string): string => (/^(\w+:\/\/|\/)?$/.test(part) ? part : this.hide("part", part));
      return (
        hidden(secret.slice(0, index)) + address + this.showAddresses(hidden(secret.slice(index + address.length)))
      );
    });
  }
}

/** As Python's `str` writes a scalar. */
export function pythonText(value: Json): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "string" ? value : value === null ? "None" : JSON.stringify(value);
}

function mapStrings(value: Json, change: (string: string) => Json): Json {
  return mapLeaves(value, (leaf) => (typeof leaf === "string" ? change(leaf) : leaf));
}
