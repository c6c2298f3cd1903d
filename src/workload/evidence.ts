import type { Json, Request } from "../core/config.ts";
import { isSensitive } from "../core/sensitive.ts";
import type { Answer, Difference } from "./expectations.ts";
import { LEAST_DISTINCT_CHARS, REDACTED, redactFields, type Secrets } from "./secrets.ts";

const MOST_EXCERPT_CHARS = 300;
/** Far more than is shown, since white space and credentials shrink it. */
const MOST_MASKED_CHARS = 16_384;
const STDERR_LINES = 3;
const JSON_PAIR = /"([\w-]+)"\s*:\s*"((?:[^"\\]|\\.)*)"?/g;
/** A captured body may be megabytes, and would stand in the trace once for every action. */
const MOST_RECORDED_CHARS = 8192;

/** Names a request in a message. The path is the template, and has no query, so that it holds no id or secret. */
export function labelOf({ name, run, method, path }: Request): string {
  return run === undefined ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : `"${name}"`;
}

/** Named values as a trace may hold them. */
export function recordedValues<T extends Record<string, Json | undefined>>(values: T, secrets: Secrets): T {
  const recorded = Object.entries(redactFields(values)).map(([name, value]) => {
    const chars = JSON.stringify(value ?? null).length;
    return [name, chars > MOST_RECORDED_CHARS ? `<${chars} characters>` : secrets.maskValues(value, true)];
  });
  return Object.fromEntries(recorded) as T;
}

/** What a user needs to see of an answer that missed. */
export function answerEvidence(
  request: Request,
  sent: Record<string, Json | undefined>,
  answer: Answer,
  mismatch: Difference,
  secrets: Secrets,
): string[] {
  const excerpt = (text: string): string => excerptOf(text, secrets);
  const isSecret = mismatch.kind !== "unexpected_stdout" && isSensitive(/'(.*)'/.exec(mismatch.message)?.[1] ?? "");
  const shown = (value: Json): string => (isSecret ? REDACTED : excerpt(JSON.stringify(redactFields(value))));
  const { expected, found } = mismatch;
  const comparison = [
    ...(expected === undefined ? [] : [`expected ${shown(expected)}`]),
    ...(found === undefined ? [] : [`found ${shown(found)}`]),
  ].join(", ");

  const said = excerpt(answer.output.bytes().toString("utf8", 0, 4 * MOST_MASKED_CHARS));
  const { location } = answer.headers;
  return [
    request.run === undefined
      ? `${request.method} ${sent.url as string} answered ${answer.status}${said && `: ${said}`}`
      : `"${request.name}" exited ${answer.status}${said && ` and printed: ${said}`}`,
    comparison,
    location && mismatch.kind === "unexpected_status"
      ? `It redirects to ${excerpt(location.replace(/[?#].*/, ""))}. If it should, set follow_redirects or expect_status.`
      : "",
    answer.stderr?.trim()
      ? `Standard error: ${excerpt(answer.stderr.trim().split("\n").slice(-STDERR_LINES).join("\n"))}`
      : "",
  ].filter(Boolean);
}

/** The start of the app's text, on one line. Each cut leaves `...`, by which a secret that it split is still masked. */
export function excerptOf(text: string, secrets: Secrets): string {
  const cut = (whole: string, most: number): string => (whole.length > most ? `${whole.slice(0, most)}...` : whole);
  const start = cut(text, MOST_MASKED_CHARS);
  learnCredentials(start, secrets);
  const masked = withoutCredentials(secrets.mask(start));
  return cut(masked.replace(/\s+/g, " ").trim(), MOST_EXCERPT_CHARS);
}

/** A response that missed may still hold a token that we never got to capture, and that the app has logged. */
function learnCredentials(body: string, secrets: Secrets): void {
  for (const [, key = "", value = ""] of body.matchAll(JSON_PAIR))
    if ((isSensitive(key) || secrets.fieldNames.has(key)) && value.length >= LEAST_DISTINCT_CHARS) secrets.add(value);
}

/** Those that are too short to be looked for elsewhere. */
function withoutCredentials(body: string): string {
  return body.replace(JSON_PAIR, (pair, key: string) => (isSensitive(key) ? `"${key}":"${REDACTED}"` : pair));
}
