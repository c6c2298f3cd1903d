import type { Request } from "../../core/config.ts";
import type { Call } from "../../core/scenario.ts";
import { suggest } from "../../core/suggest.ts";
import type { Path, Problem } from "../problems.ts";
import { requestSchema, type WrittenRequest } from "../request-schema.ts";
import { completeRequest, keyProblems } from "../requests.ts";
import type { WrittenCall } from "./schema.ts";

const MOST_NAME_CHARS = 60;
/** The `NAME=value`s before a program. A value may hold spaces, in quotes or escaped. */
const ASSIGNMENTS = /^(?:\s*\w+=(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|\S)*)+/;
const EXPECTING_NOTHING = {
  expect_status: [],
  expect_headers: {},
  expect_body: [],
  expect_exit: 0,
  expect_stdout: undefined,
  expect_json: {},
  capture: {},
} satisfies Partial<Request>;

/** Turns the calls of one scenario into the model's, and keeps what is wrong with them and where each stands. */
export class CallReader {
  readonly problems: Problem[] = [];
  readonly places = new Map<Call, Path>();
  readonly #named: Request[];

  /** `named` are the requests and checks that a call may name. */
  constructor(named: Request[]) {
    this.#named = named;
  }

  refuse(path: Path, message: string): void {
    this.problems.push({ path, message });
  }

  /** `timeoutS` is for a call that is spelt out here and sets none. */
  read<Extra extends object>(written: WrittenCall, path: Path, timeoutS: number, extra: Extra): Call & Extra {
    const call = { ...this.#call(written, path, timeoutS), timeout: written.timeout, ...extra };
    this.places.set(call, path);
    return call;
  }

  #call(written: WrittenCall, path: Path, timeoutS: number): Call {
    const { name, request, tcp, send, expect } = written;
    const keys = Object.keys(requestSchema.shape).filter(
      (key) => key in written && key !== "name" && key !== "timeout",
    );
    const given: WrittenRequest = Object.fromEntries(keys.map((key) => [key, written[key as keyof WrittenCall]]));
    if (tcp !== undefined) {
      for (const key of request === undefined ? keys : ["request"])
        this.refuse([...path, key], "this is for a request, and `tcp` makes this a TCP call. Remove one.");
      return { name: name ?? tcp, tcp, send, expect };
    }
    for (const key of ["send", "expect"].filter((candidate) => candidate in written))
      this.refuse([...path, key], "this is for a TCP call. Add `tcp`, or remove it.");

    if (typeof request === "string") return { name: name ?? request, request: this.#amended(request, given, path) };
    const own = { ...request, ...given };
    if (own.path === undefined && own.run === undefined)
      this.refuse(path, "it sends nothing. Give `request`, `path`, `run` or `tcp`.");
    this.#checkKeys(request ? given : own, path, own.run);
    const label = name ?? own.name ?? labelOf(own);
    return { name: label, request: completeRequest({ timeout: timeoutS, ...own, name: label }) };
  }

  /** With keys of its own, a named request becomes a copy. One that expects anything expects only that. */
  #amended(name: string, given: WrittenRequest, path: Path): string | Request {
    const original = this.#named.find((request) => request.name === name);
    const names = this.#named.map((request) => request.name);
    if (!original)
      this.refuse([...path, "request"], `there is no request or check "${name}". ${suggest(name, names, "Requests")}`);
    if (!original || Object.keys(given).length === 0) return name;
    this.#checkKeys(given, path, given.run ?? original.run);
    const isExpecting = Object.keys(given).some((key) => key.startsWith("expect_"));
    return completeRequest({ ...original, ...(isExpecting && EXPECTING_NOTHING), ...given });
  }

  #checkKeys(given: WrittenRequest, at: Path, run: Request["run"]): void {
    for (const { path, message } of keyProblems(run === undefined ? given : { ...given, run }))
      this.refuse([...at, ...path], message);
  }
}

/** Only the program and the path, since arguments and queries may hold secrets. */
function labelOf({ run, method = "GET", path = "" }: WrittenRequest): string {
  const program = [run ?? []].flat().join(" ").replace(ASSIGNMENTS, "").split(/\s+/);
  const label =
    run === undefined
      ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}`
      : (program.find((word) => word !== "" && !word.includes("=")) ?? "command");
  return label.slice(0, MOST_NAME_CHARS);
}
