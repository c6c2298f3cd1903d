const SENSITIVE_WORDS = new Set(
  "auth authentication authorization cookie credential credentials jwt pass passphrase passwd password pwd secret session sessionid token apikey csrf xsrf requirepass masterauth dbpass".split(
    " ",
  ),
);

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
