import { remembered } from "./remembered.ts";

/** Too short, or too common inside other words, to count unless they stand alone. */
const WHOLE_WORD =
  /^(pat|sk|psk|sas|sig|signature|otp|totp|hmac|cred|bearer|pepper|mnemonic|psw|pswd|pword|passcode|masterauth)s?$/;
const INSIDE_WORD =
  /pass(word|wd|phrase)|secret(?!ar)|token(?!i[sz])|credential|webhook|cookie|session|jwt|[cx]srf|auth(?!or)|authori[sz]ation/;
const END_OF_WORD = /((?<!by|com|sur|over|under|tres|multi)pass(es)?|pwd?s?|(?<!^ba)salts?|dsns?)$/;
/** In a request, a `key` with none of these is as often an id. */
const KIND_OF_KEY =
  "api|access|private|priv|encryption|enc|crypto?|cipher|signing|sign|master|licen[cs]e|app|client|ssh|deploy|admin|shared|account|subscription";
const JOINED_KEY = new RegExp(`(${KIND_OF_KEY})key`);
const BESIDE_KEY = new RegExp(`^(${KIND_OF_KEY})$`);

/** The words of `accessToken2` or `X-Api-Key`, in lower case and without digits. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z]{2})/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
}

/** Whether a key such as `accessToken` or `X-Api-Key` is the name of a credential. In doubt it is. */
export const isSensitive: (key: string) => boolean = remembered((key) => {
  const words = wordsOf(key);
  const isKey = words.some((word) => /^keys?$/.test(word)) && words.some((word) => BESIDE_KEY.test(word));
  return (
    isKey ||
    // As in `passWord` and `WEB_HOOK`.
    /pass(word|phrase)|webhook/.test(words.join("")) ||
    words.some((word) => [WHOLE_WORD, INSIDE_WORD, END_OF_WORD, JOINED_KEY].some((pattern) => pattern.test(word)))
  );
});
