import { captureSource } from "../core/capture.ts";
import type { Json, Request } from "../core/config.ts";
import { messageOf } from "../core/errors.ts";
import { hasKeys, isSameJson, parseAnswer } from "../core/exact-number.ts";
import type { FailureKind } from "../core/failure.ts";
import { UNIQUE } from "../core/template.ts";
import type { ExpectationResult } from "../core/trace.ts";
import { MOST_OUTPUT_BYTES, type Output } from "./output.ts";
import { renderFields, renderJson, renderText, type Scope, type Values } from "./render.ts";
import { missKind, tolerate } from "./tolerance.ts";

/** An HTTP response, or a command's exit code and standard output. */
export type Answer = {
  status: number;
  headers: Record<string, string>;
  output: Output;
  cookies: Record<string, string>;
  /** It set a cookie, or a redirect on the way to it did. */
  setsCookie?: boolean;
  stderr?: string;
};

/** `message` is safe to hash. `expected` and `found` may hold secrets. */
export type Difference = { kind: FailureKind; message: string; expected?: Json; found?: Json };

export type Examined = { results: ExpectationResult[]; captures: Values; mismatch?: Difference };

class Missed extends Error {
  readonly mismatch: Difference;

  constructor(mismatch: Difference) {
    super(mismatch.message);
    this.mismatch = mismatch;
  }
}

/** Checks the status, then each expectation, then each capture, and stops at the first that misses. */
export function examine(request: Request, answer: Answer, scope: Scope): Examined {
  const results: ExpectationResult[] = [];
  const captures: Values = {};
  const expect = (property: string, passed: boolean, mismatch: Difference): void => {
    results.push({ property, passed });
    if (!passed) throw new Missed(mismatch);
  };
  let decoded: string | undefined;
  const text = (): string => (decoded ??= new TextDecoder().decode(answer.output.bytes()));
  let parsed: Json | undefined;
  const json = (): Json => {
    if (parsed !== undefined) return parsed;
    let problem: string | undefined;
    try {
      parsed = parseAnswer(text());
    } catch (error) {
      problem = answer.output.isCut
        ? `it is over the limit of ${MOST_OUTPUT_BYTES / 2 ** 20} MiB`
        : messageOf(error).split(/[,"]/)[0];
    }
    expect("valid_json", problem === undefined, {
      kind: "invalid_json",
      message: "did not return valid JSON",
      found: problem,
    });
    return parsed!;
  };

  try {
    const { status } = answer;
    if (request.tolerance?.type === "probe") return { results, captures };
    if (request.tolerance) {
      const { passed, ...mismatch } = tolerate(request.tolerance, request, { ...answer, text: text() }, scope);
      expect(`tolerance:${request.tolerance.type}`, passed, { kind: missKind(request, status), ...mismatch });
    } else if (request.run === undefined) {
      const wanted = request.expect_status;
      const passed = wanted.length > 0 ? wanted.includes(status) : status >= 200 && status < 300;
      const message = `expected ${wanted.length > 0 ? `[${wanted.join(", ")}]` : "2xx"}, got ${status}`;
      expect(`status:${wanted.join() || "2xx"}`, passed, { kind: "unexpected_status", message });
    } else {
      expect(`exit:${request.expect_exit}`, status === request.expect_exit, {
        kind: "unexpected_exit",
        message: `expected exit code ${request.expect_exit}, got ${status}`,
      });
    }
    for (const [name, expected] of Object.entries(renderFields(request.expect_headers, scope))) {
      const found = answer.headers[name.toLowerCase()];
      // `text/html` matches `text/html; charset=utf-8`.
      const passed = found === expected || found?.split(";")[0]?.trim() === expected;
      expect(`header:${name}`, passed, {
        kind: "unexpected_header",
        message: `response ${found === undefined ? "is missing" : "differed at"} header '${name}'`,
        expected,
        found,
      });
    }
    for (const [index, template] of request.expect_body.entries()) {
      const expected = renderText(template, scope);
      expect(`body:${index}`, text().includes(expected), {
        kind: "unexpected_body",
        message: "response is missing the expected text",
        expected,
      });
    }
    if (request.whole_body && /^[^;]*[/+]json\s*(;|$)/i.test(answer.headers["content-type"] ?? "")) json();
    if (request.expect_stdout !== undefined) {
      const expected = renderText(request.expect_stdout, scope).trim();
      expect("stdout", text().trim() === expected, {
        kind: "unexpected_stdout",
        message: "printed something else than expected",
        expected,
      });
    }
    for (const [path, template] of Object.entries(request.expect_json)) {
      const [expected, found] = [renderJson(template, scope), at(json(), path)];
      const message = `response ${found === undefined ? "is missing" : "differed at"} '${path}'`;
      expect(`json:${path}`, isSameJson(found, expected), { kind: "unexpected_json", message, expected, found });
    }
    for (const [name, source] of Object.entries(request.capture)) {
      const value = capture(source, request, answer, scope, { text, json });
      expect(`capture:${name}`, value !== undefined, {
        kind: "capture_error",
        message: `response is missing capture path '${source}'`,
      });
      captures[name] = value!;
    }
    return { results, captures };
  } catch (error) {
    if (error instanceof Missed) return { results, captures, mismatch: error.mismatch };
    throw error;
  }
}

function capture(
  text: string,
  request: Request,
  answer: Answer,
  scope: Scope,
  body: { text(): string; json(): Json },
): Json | undefined {
  const source = captureSource(text);
  switch (source.from) {
    case "json":
      return at(body.json(), source.path);
    case "header":
      return own(answer.headers, source.name.toLowerCase());
    case "cookie":
      return own(answer.cookies, source.name);
    case "regex": {
      const match = new RegExp(source.pattern, "m").exec(body.text());
      return match?.[1] ?? match?.[0];
    }
    case "output":
      return body.text().trim();
    case "unique":
      return scope.values[UNIQUE];
    case "request-json":
      return at(renderJson(request.json ?? null, scope), source.path);
    case "request-form":
      return own(renderFields(request.form ?? {}, scope), source.name);
    case "request-header":
      return Object.entries(renderFields(request.headers, scope)).find(
        ([name]) => name.toLowerCase() === source.name.toLowerCase(),
      )?.[1];
  }
}

/** A path is keys and indexes between dots, after an optional `json`. */
function at(root: Json, path: string): Json | undefined {
  const keys = path
    .replace(/^json(\.|$)/, "")
    .split(".")
    .filter(Boolean);
  return keys.reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return hasKeys(value) ? own(value, key) : undefined;
  }, root);
}

function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
