import { isSensitive } from "../model/sensitive.ts";

/** `AUTH_METHOD=trust` says how to log in, and masking it would only garble the logs. */
const SETTING =
  /[-_](host|hostname|port|file|path|dir|method|mode|type|store|driver|backend|provider|plugin|ttl|timeout|name|user|username)$/i;
/** In a request a `key` is as often an id. Among variables it is not. */
const KEY_VARIABLE = /(^|_)(key|keys|salt|pepper|pw|webhook|webhook_url)$/i;

const IN_ADDRESS = /(?::\/\/[^/\s:@]*:([^/\s]{1,512})@|:\/\/([^/\s:@]{16,512})@|^[\w.-]+:(\S{1,512})@(?:tcp|unix)\()/g;
// key=value, "key": "value", Key: value, and --key value; but not host:port.
const NAMED_VALUE =
  /(?<![\w-])(?:(--[\w-]{1,64}) +|([\w-]{1,64})(?:=|"?:(?!\d{1,5}\b) *))(?=(?:"([^"]*)"|'([^']*)'|(?:bearer +|basic +)?([^\s&;,"']{1,4096})))/gi;

/** The credentials in a URL, a connection string, a command line or a piece of JSON. */
export function credentialsIn(text: string): string[] {
  const inAddresses = [...text.matchAll(IN_ADDRESS)].map((match) => (match[1] ?? match[2] ?? match[3])!);
  const named = [...text.matchAll(NAMED_VALUE)]
    .filter(([, flag, key]) => namesCredential((flag ?? key)!))
    .map(([, , , double, single, bare]) => (double ?? single ?? bare)!.replace(/^(bearer|basic) +/i, ""))
    // The next flag, the rest of a URL, or a variable of the shell's.
    .filter((value) => !/^(-|\/\/|\$\w)/.test(value));
  return [...inAddresses, ...named];
}

/** The credentials in a variable: its whole value if the name says so, and any inside it. */
export function credentialsOf(name: string, value: string): string[] {
  const isNamed = namesCredential(name) || (KEY_VARIABLE.test(name) && !/public/i.test(name));
  const isCount = /^\d{1,5}$/.test(value) && !/pass(word)?$/i.test(name);
  // As in NEO4J_AUTH=neo4j/secret.
  const [, afterUser] = /^\w+[/:]([^/\s].*)$/.exec(value) ?? [];
  return [
    ...(isNamed && !isCount ? [value, ...(afterUser && /auth$/i.test(name) ? [afterUser] : [])] : []),
    ...credentialsIn(value),
  ];
}

function namesCredential(name: string): boolean {
  return isSensitive(name) && !SETTING.test(name) && !name.startsWith("--no-");
}
