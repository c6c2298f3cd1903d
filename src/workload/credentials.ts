import type { Json } from "../core/config.ts";
import { digitsOf, hasKeys, parseExact } from "../core/exact-number.ts";
import { isSensitive, wordsOf } from "../core/sensitive.ts";

/** `AUTH_METHOD=trust` says how to log in, and masking it would only garble the logs. */
const SETTING =
  /[-_](host|hostname|port|file|path|dir|method|mode|type|store|driver|backend|provider|plugin|ttl|timeout|name|user|username|prefix|enabled|algorithm)$/i;
/** In a request a `key` is as often an id. Among variables it is not. */
const KEY_WORD = /^(?!(mon|tur|don|hoc|joc|whis|hot)key)\w*keys?$|^keybase$|^(hook|pin|seed)s?$/;
/** A shorter item of a list is as likely a label or a word. */
const LEAST_ITEM_CHARS = 8;
const LEAST_RANDOM_CHARS = 16;
const MOST_LEVELS = 16;

const GO_ADDRESS = /^[\w.-]+:(\S{1,512})@(?:tcp|unix)\(/g;
const URL_PARTS = /:\/\/(?:([^/\s:@"]{0,512})(?::([^/\s"]{0,512}))?@)?([^/\s"'?#,]*)([^\s"'?#,:]*)(\?[^\s"',:]*)?/g;
// key=value, "key": "value", Key: value, and --key value; but not host:port.
const NAMED_VALUE =
  /(?<![\w-])(?:(--[\w-]{1,64}) +|([\w-]{1,64})(?:=|"?:(?!\d{1,5}\b) *))(?=(?:"([^"]*)"|'([^']*)'|(?:bearer +|basic +)?([^\s&;,"']{1,4096})))/gi;
/** Programs that take a password after a flag of one letter. */
const SHORT_FLAG =
  /\b(?:(?:redis|valkey)-cli\b[^|;&]{0,200}? -a +|(?:mysql|mariadb)[\w-]{0,12} (?:[^|;&]{0,200}? )?-p|(?:mongo\w{0,8}|sshpass)\b[^|;&]{0,200}? -p +|sqlcmd\b[^|;&]{0,200}? -P +|curl\b[^|;&]{0,200}? (?:-u|--user) +["']?[^\s:]{0,200}:)["']?([^\s"']+)/g;

/** The credentials in a URL, a connection string, a command line or a piece of JSON. */
export function credentialsIn(text: string): string[] {
  const placed = [GO_ADDRESS, SHORT_FLAG].flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match[1]!));
  const named = [...text.matchAll(NAMED_VALUE)]
    .filter(([, flag, key]) => namesCredential((flag ?? key)!))
    .map(([, , , double, single, bare]) => (double ?? single ?? bare)!.replace(/^(bearer|basic) +/i, ""));
  // The next flag, the rest of a URL, a variable of the shell's, or the start of a list.
  const values = [...placed, ...named].filter((value) => !/^(-|\/\/|\$\w|[[{]$)/.test(value));
  return [...new Set([...inUrls(text, false), ...values])];
}

/** The credentials in a variable: its whole value if the name says so, and any inside it. */
export function credentialsOf(name: string, value: string): string[] {
  return [...new Set(inVariable(name, value, false, 0))];
}

export function namesCredential(name: string): boolean {
  return isSensitive(name) && !SETTING.test(name) && !name.startsWith("--no-");
}

/** Letters with digits, or letters of both cases: no word, and no number. */
export function looksRandom(text: string): boolean {
  return /[a-z]/i.test(text) && (/\d/.test(text) || /[a-z][A-Z]/.test(text));
}

function inVariable(name: string, value: string, isBelowSecret: boolean, depth: number): string[] {
  const isKey = wordsOf(name).some((word) => KEY_WORD.test(word)) && !/public/i.test(name) && !SETTING.test(name);
  const isNamed = namesCredential(name) || isKey || (isBelowSecret && !SETTING.test(`_${name}`));
  // As in TOKEN_PATH=/hooks/4f9c2a7e1b6d8035.
  const inSetting = !isNamed && isSensitive(name) ? randomParts(value, /\//) : [];
  const isCount = /^\d{1,5}$/.test(value) && !/(pass(word)?|pwd?|pin)\d*$/i.test(name);
  const inJson = (item: Json, key: string, isBelow: boolean, level: number): string[] => {
    if (level > MOST_LEVELS) return [];
    if (Array.isArray(item)) return item.flatMap((each) => inJson(each, key, isBelow, level + 1));
    if (!hasKeys(item))
      return inVariable(key, typeof item === "string" ? item : (digitsOf(item) ?? ""), isBelow, level);
    const isSecret = isBelow || namesCredential(key);
    return Object.entries(item).flatMap(([inner, each]) => inJson(each, inner, isSecret, level + 1));
  };
  return [
    ...(isNamed && !isCount && value !== "" ? [value, ...itemsOf(name, value)] : []),
    ...inSetting,
    ...credentialsIn(value),
    ...inUrls(value, true),
    ...jsonIn(value).flatMap((parsed) => inJson(parsed, name, isNamed, depth + 1)),
  ];
}

/** The app may split a list of keys, or a `user/password`, and print one part. */
function itemsOf(name: string, value: string): string[] {
  // As in NEO4J_AUTH=neo4j/secret.
  const [, afterUser] = /^\w+[/:]([^/\s].*)$/.exec(value) ?? [];
  const items = value.split(/[\s,;|"'[\]]+/).filter(({ length }) => length >= LEAST_ITEM_CHARS);
  // As in `v1:KEY,v2:KEY`. The parts of an address are taken elsewhere.
  const halves = items.flatMap((item) => (/[@/]/.test(item) ? [] : item.split(/[:=]/)));
  return [
    ...(afterUser && /auth$/i.test(name) ? [afterUser] : []),
    // The lines of a PEM key are taken whole.
    ...(value.includes("-----") ? [] : items),
    ...halves.filter((half) => half.length >= LEAST_ITEM_CHARS && looksRandom(half)),
  ];
}

/** A path may hold an id in a request. In a variable, or a webhook's address, a random part is what lets a caller in. */
function inUrls(text: string, isVariable: boolean): string[] {
  return [...text.matchAll(URL_PARTS)].flatMap(([, user = "", password, host = "", path = "", query = ""]) => {
    const isToken =
      user.length >= LEAST_RANDOM_CHARS || (!password && user.length >= LEAST_ITEM_CHARS && looksRandom(user));
    const isHook = /hook/i.test(host + path);
    return [
      ...(password ? [password] : []),
      ...(isToken ? [user] : []),
      ...(isVariable || isHook ? randomParts(path, /\//, isHook ? LEAST_ITEM_CHARS : LEAST_RANDOM_CHARS) : []),
      ...(isVariable || isHook ? randomParts(query, /[?&][^=&]*=?/) : []),
      ...[...query.matchAll(/[?&](?:key|code)=([^&#]{8,})/gi)].map((match) => match[1]!),
    ];
  });
}

function randomParts(text: string, between: RegExp, leastChars: number = LEAST_RANDOM_CHARS): string[] {
  return text.split(between).filter((part) => part.length >= leastChars && looksRandom(part));
}

function jsonIn(value: string): Json[] {
  try {
    return /^\s*[[{]/.test(value) ? [parseExact(value)] : [];
  } catch {
    return [];
  }
}
