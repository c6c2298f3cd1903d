import { captureSource } from "../core/capture.ts";
import type { Request, Workload } from "../core/config.ts";
import { messageOf } from "../core/errors.ts";
import { captured, Flow } from "../core/flow.ts";
import { suggest } from "../core/suggest.ts";
import { templatesOf, UNIQUE, valuesIn } from "../core/template.ts";
import type { Problem } from "./problems.ts";
import type { WrittenRequest } from "./request-schema.ts";
import type { WrittenConfig } from "./schema.ts";

export const SECTIONS = ["setup", "requests", "checks"] as const;
type Section = (typeof SECTIONS)[number];

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];
const DEFAULT_NAMES = { setup: "setup", requests: "request", checks: "check" };
const HTTP_KEYS = [
  "method",
  "path",
  "headers",
  "json",
  "form",
  "body",
  "follow_redirects",
  "expect_status",
  "expect_headers",
  "expect_body",
] as const;
const COMMAND_KEYS = ["service", "expect_exit", "expect_stdout"] as const;

/** Fills in the defaults of every request. Writes are faultable only if `faultWrites`. */
export function completeWorkload(written: WrittenConfig, faultWrites: boolean): Workload {
  const complete = (section: Section, from: WrittenRequest[]): Request[] =>
    from.map((given, index) =>
      completeRequest({
        name: `${DEFAULT_NAMES[section]}-${index + 1}`,
        timeout: section === "setup" ? written.startup_timeout : written.request_timeout,
        faultable: section === "requests" && (faultWrites || isSafe(given)),
        ...(section === "checks" && { repeatable: true }),
        ...given,
      }),
    );
  return {
    setup: complete("setup", written.setup),
    requests: complete("requests", written.requests.length > 0 ? written.requests : [{ name: "root" }]),
    checks: complete("checks", written.checks),
  };
}

export function completeRequest(given: WrittenRequest & Pick<Request, "name" | "timeout">): Request {
  const request: Request = {
    path: "/",
    headers: {},
    follow_redirects: false,
    expect_status: [],
    expect_headers: {},
    expect_body: [],
    expect_exit: 0,
    expect_json: {},
    capture: {},
    requires: [],
    consumes: [],
    eventually: 0,
    repeatable: isSafe(given) && !given.consumes?.length,
    faultable: true,
    ...given,
    method: given.method ?? "GET",
  };
  return {
    ...request,
    requires: [...new Set([...request.requires, ...request.consumes, ...valuesIn(templatesOf(request))])],
  };
}

function isSafe({ run, method = "GET" }: WrittenRequest): boolean {
  return run === undefined && SAFE_METHODS.includes(method);
}

/** What is wrong with the requests, each alone and all together. */
export function workloadProblems(written: WrittenConfig, workload: Workload): Problem[] {
  const problems: Problem[] = [];
  const names = new Set<string>();
  const known = new Set(Object.keys(written.initial_state));
  const { stranded } = new Flow(workload, known);
  for (const section of SECTIONS) {
    // Setup runs strictly in order; requests are put in an order that works.
    if (section === "requests") for (const name of workload.requests.flatMap(captured)) known.add(name);
    for (const [index, request] of workload[section].entries()) {
      const found = keyProblems(written[section][index] ?? {});
      if (names.has(request.name))
        found.push({ path: ["name"], message: `"${request.name}" is taken. Give each request its own name.` });
      names.add(request.name);
      const missing = request.requires.filter((name) => !known.has(name));
      for (const name of missing) {
        const key = Object.entries(templatesOf(request)).find(([, templates]) =>
          valuesIn(templates).includes(name),
        )?.[0];
        const kind = key ? "template_error" : "scenario_state";
        const escape = key ? ` To send the braces as they are, write {{${name}}}.` : "";
        found.push({
          path: [key ?? "requires"],
          message: `nothing captures "${name}" first (${kind}). ${suggest(name, [...known, UNIQUE], "Values")}${escape}`,
        });
      }
      if (request === stranded[0] && missing.length === 0) {
        found.push({
          path: [],
          message: `it can never be sent (scenario_state): it requires ${request.requires.join(", ")}, and no request that can be sent captures that.`,
        });
      }
      if (section === "setup") for (const name of captured(request)) known.add(name);
      problems.push(...found.map(({ path, message }) => ({ path: [section, index, ...path], message })));
    }
  }
  return problems;
}

export function keyProblems(request: WrittenRequest): Problem[] {
  const isCommand = request.run !== undefined;
  const problems: Problem[] = (isCommand ? HTTP_KEYS : COMMAND_KEYS)
    .filter((key) => key in request)
    .map((key) => ({
      path: [key],
      message: isCommand
        ? "this is for an HTTP call, and `run` makes this a command. Remove one."
        : "this is for a command. Add `run`, or remove it.",
    }));
  const bodies = (["json", "form", "body"] as const).filter((key) => key in request);
  if (bodies.length > 1)
    problems.push({ path: [bodies[1]!], message: `a request has one body. Keep one of ${bodies.join(" and ")}.` });
  for (const [name, text] of Object.entries(request.capture ?? {})) {
    const source = captureSource(text);
    if (name === UNIQUE)
      problems.push({ path: ["capture", name], message: `{${UNIQUE}} is built in. Choose another name.` });
    try {
      if (source.from === "regex") new RegExp(source.pattern);
    } catch (error) {
      problems.push({ path: ["capture", name], message: `${messageOf(error)}.` });
    }
  }
  return problems;
}
