// Secrets that say what they are, and so are masked though we never saw them. Every search here takes linear time.
import { looksRandom, namesCredential } from "./credentials.ts";

/** Where it starts, and where it has ended. */
export type Span = [number, number];

const TOKENS = [
  /gh[pousr]_\w{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt|ptt|cbt)-[\w.-]{20,}/, // GitHub, GitLab
  /[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{16,}|sq0(?:atp|csp)-[\w-]{20,}|shp(?:at|ca|pa|ss)_\w{20,}/, // Stripe, Square, Shopify
  /(?:xox[a-z]|xapp)-[\w-]{10,}/, // Slack
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16,}/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /npm_[A-Za-z\d]{30,}|pypi-AgE[\w-]{20,}|dckr_pat_[\w-]{20,}|rubygems_[\da-f]{40,}/, // Registries
  /sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z\d]{32,})|hf_[A-Za-z\d]{30,}/, // Model providers
  /SG\.[\w-]{16,}\.[\w-]{16,}|SK[\da-f]{32}|key-[\da-f]{32}|\d{8,10}:AA[\w-]{30,}/, // SendGrid, Twilio, Mailgun, Telegram
  /do[por]_v1_[\da-f]{32,}|hv[sbr]\.[\w-]{20,}|glsa_\w{20,}|sntry[su]_[\w+/=]{20,}|AGE-SECRET-KEY-1\w{20,}/, // DigitalOcean, Vault, Grafana, Sentry, age
];
const OTHERS = [
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/, // JSON web token
  /(?<=\bBearer )[\w.~+/-]{20,}=*/,
  /(?<=[Aa]uthorization["']?[:=] ?["']?(?:Basic|[Tt]oken) )[\w+/-]{8,}=*/,
  /(?<=hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|\.office\.com\/webhookb2\/)[\w@/-]{16,}/,
  // A key may have lost its end to a cut, and in a log each of its lines may have a prefix.
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^])*-----END [A-Z\d ]{0,40}-----|(?:(?:\s|\\[nr]){0,8}[A-Za-z\d+/=]{16,})*)/,
];
const SHAPES = [
  new RegExp(`(?<![A-Za-z\\d])(?:${TOKENS.map(({ source }) => source).join("|")})`, "g"),
  ...OTHERS.map(({ source }) => new RegExp(source, "g")),
];

const URL_PASSWORD = /:\/\/[^/\s:@"]{0,256}:([^/\s"]{1,512})@/dg;
const NAME = /(?<![\w-])([\w-]{2,64})(=|["']? ?(?::|=>?) ?)(["']?)(?:(?:bearer|basic) )?/gi;
const VALUES: Record<string, RegExp> = { '"': /(?:[^"\\\n]|\\.)*/y, "'": /[^'\n]*/y, "": /[^\s&;,"'()[\]{}<>\\]*/y };
/** A placeholder, or what we have masked already. */
const NO_LITERAL = /\{\w+\}|^[$/]|<redacted>/;
const LEAST_NAMED_CHARS = 8;

/** `lineEnd` ends a span with its first line, for a text whose line breaks have been dropped. */
export function shapesIn(text: string, lineEnd: (span: Span) => number = ([, to]) => to): Span[] {
  const tokens = SHAPES.flatMap((shape) => [...text.matchAll(shape)]);
  const passwords = [...text.matchAll(URL_PASSWORD)].filter((match) => !NO_LITERAL.test(match[1]!));
  return [
    ...tokens.map(({ 0: token, index }): Span => [index, index + token.length]),
    ...passwords.map(({ indices }) => indices![1]!),
    // A line may have been cut before its closing quote.
    ...namedValues(text).map((span): Span => [span[0], lineEnd(span)]),
  ];
}

/** As in `password=...` and `"apiKey": "..."`. */
function namedValues(text: string): Span[] {
  const spans: Span[] = [];
  NAME.lastIndex = 0;
  for (let match; (match = NAME.exec(text));) {
    const [, name = "", mark, quote = ""] = match;
    if (!namesCredential(name)) continue;
    const [pattern, from] = [VALUES[quote]!, NAME.lastIndex];
    pattern.lastIndex = from;
    const value = pattern.exec(text)![0];
    NAME.lastIndex = from + value.length;
    // `token: malformed` is a sentence.
    const isValue = mark === "=" || quote !== "" || looksRandom(value);
    if (isValue && value.length >= LEAST_NAMED_CHARS && !NO_LITERAL.test(value)) spans.push([from, NAME.lastIndex]);
  }
  return spans;
}
