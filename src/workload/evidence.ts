import type { Json, Request } from "../model/config.js";
import type { Answer, Mismatch } from "./expectations.js";
import { isSensitive, REDACTED, redactFields, type Secrets } from "./secrets.js";

const MOST_EXCERPT_CHARS = 300;
/** Far more than is shown, so that a secret which straddles the cut is still seen whole. */
const MOST_MASKED_BYTES = 16_384;

/** Names a request in a message. The path is the template, and has no query, so that it holds no id or secret. */
export function labelOf({ name, run, method, path }: Request): string {
  return run === undefined ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : `"${name}"`;
}

/** What a user needs to see of an answer that missed. */
export function answerEvidence(
  request: Request,
  sent: Record<string, Json | undefined>,
  answer: Answer,
  mismatch: Mismatch,
  secrets: Secrets,
): string[] {
  const excerpt = (text: string): string => {
    const masked = secrets.mask(text.slice(0, MOST_MASKED_BYTES)).replace(/\s+/g, " ").trim();
    return masked.length > MOST_EXCERPT_CHARS ? `${masked.slice(0, MOST_EXCERPT_CHARS)}...` : masked;
  };
  const isSecret = mismatch.kind !== "unexpected_stdout" && isSensitive(/'(.*)'/.exec(mismatch.message)?.[1] ?? "");
  const shown = (value: Json): string => (isSecret ? REDACTED : excerpt(JSON.stringify(redactFields(value))));
  const { expected, found } = mismatch;
  const comparison = [
    ...(expected === undefined ? [] : [`expected ${shown(expected)}`]),
    ...(found === undefined ? [] : [`found ${shown(found)}`]),
  ].join(", ");

  const said = excerpt(withoutCredentials(answer.output.bytes().subarray(0, MOST_MASKED_BYTES).toString()));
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
      ? `Standard error: ${excerpt(answer.stderr.slice(0, MOST_MASKED_BYTES).trim().split("\n").slice(-3).join(" "))}`
      : "",
  ].filter(Boolean);
}

/** A response that missed may still hold a token that we never got to capture. */
function withoutCredentials(body: string): string {
  return body.replace(/"([\w-]+)"\s*:\s*"(?:[^"\\]|\\.)*"?/g, (pair, key: string) =>
    isSensitive(key) ? `"${key}":"${REDACTED}"` : pair,
  );
}
