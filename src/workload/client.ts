import { CookieJar } from "tough-cookie";
import type { Clock } from "../core/clock.ts";
import type { Mismatch } from "../core/history.ts";
import { captureSource } from "../core/capture.ts";
import type { Json, Request } from "../core/config.ts";
import { formatDuration } from "../core/duration.ts";
import { messageOf, StackError } from "../core/errors.ts";
import type { FailureKind } from "../core/failure.ts";
import { isPort } from "../core/link-pattern.ts";
import type { TcpCall } from "../core/scenario.ts";
import { isSensitive } from "../core/sensitive.ts";
import { UNIQUE } from "../core/template.ts";
import { JUDGED_OUTPUT } from "../core/tolerance.ts";
import type { ExpectationResult, Sample, StepResult } from "../core/trace.ts";
import { answerEvidence, labelOf, recordedValues } from "./evidence.ts";
import { type Answer, type Difference, examine } from "./expectations.ts";
import { type Network, sendHttp } from "./http.ts";
import { Collector } from "./output.ts";
import { type ProcessResult, runProcess } from "./process.ts";
import {
  renderCommand,
  renderFields,
  renderJson,
  renderText,
  renderUrl,
  type Scope,
  TemplateError,
  type Values,
} from "./render.ts";
import { LEAST_DISTINCT_CHARS, redactFields, type Secrets } from "./secrets.ts";
import { talkTcp } from "./tcp.ts";
import { missKind, toolkitOutput } from "./tolerance.ts";

const PROBE_NAME = "health URL";

/** How a client reaches one stack. */
export type Access = {
  baseUrl: () => string;
  network: Network;
  /** Where host commands run, what tells them of their stack, and what holds its published ports for them. */
  host: { cwd: string; env(): NodeJS.ProcessEnv; hold?(command: string): Promise<Disposable | undefined> };
  /** Undefined if the service is not there to take it. */
  exec: (
    service: string,
    command: string[],
    env: Record<string, string>,
    signal: AbortSignal,
  ) => Promise<ProcessResult | undefined>;
  variables: Record<string, string>;
  secrets: Secrets;
  signal: AbortSignal;
  clock: Clock;
  /** Hears of each request as it ends. */
  onSample?: (sample: Omit<Sample, "at_s">) => void;
};

export type SendOptions = {
  /** How long to wait, if not the request's time-out. A later answer is still an answer, and still a hang. */
  waitS?: number;
  /** Keys of the request that are different for this one send. */
  overrides?: Partial<Request>;
  /** For a command. */
  env?: Record<string, string>;
  /** Flips the first byte of our copy of the response. */
  corrupt?: boolean;
};

export type SendResult = {
  /** What was sent, fit for a trace. */
  sent: Record<string, Json | undefined>;
  result: StepResult;
  /** Empty unless every expectation held. */
  captures: Values;
  mismatch?: Mismatch;
  /** Unset if there was no answer. */
  answer?: Answer;
};

/** Its message is ours and names a service, so it is not masked. */
class NoService extends Error {}

/** Sends requests and runs commands for one user of one stack, with a cookie jar of its own. */
export class Client {
  readonly #access: Access;
  readonly #jar: CookieJar;

  constructor(access: Access, jar: CookieJar = new CookieJar()) {
    this.#access = access;
    this.#jar = jar;
  }

  /** Another user, who starts with these cookies. */
  fork(access: Access = this.#access): Client {
    return new Client(access, this.#jar.cloneSync());
  }

  /** The status that the URL gives, or why it gives none. It sends no cookie and keeps none. */
  async probe(url: string, timeoutS: number): Promise<number | string> {
    const call = {
      method: "GET",
      url,
      headers: { "user-agent": "chaos-action" },
      followRedirects: false,
      isBodyIgnored: true,
    };
    const startedAtMs = this.#access.clock.nowMs();
    const answer = await this.#within(timeoutS, (signal) => sendHttp(call, this.#access.network, undefined, signal));
    const status = typeof answer === "string" ? undefined : answer.status;
    this.#sample(
      PROBE_NAME,
      (this.#access.clock.nowMs() - startedAtMs) / 1000,
      status,
      status === undefined ? "no_answer" : status >= 500 ? "error" : "ok",
    );
    return typeof answer === "string" ? answer : answer.status;
  }

  async send(given: Request, values: Values, options: SendOptions = {}): Promise<SendResult> {
    const request = { ...given, ...options.overrides };
    const { secrets } = this.#access;
    const scope = this.#scope(values);
    const label = labelOf(request);
    try {
      const sent = this.#describe(request, { values: scope.values });
      // The wait for its turn is ours, so it comes before the clock starts.
      const isOnHost = request.run !== undefined && request.service === undefined;
      using _ports = isOnHost ? await this.#access.host.hold?.(request.name) : undefined;
      const startedAtMs = this.#access.clock.nowMs();
      const ask =
        request.run === undefined ? this.#call(request, scope) : this.#run(request, request.run, scope, options.env);
      const answer = await this.#within(options.waitS ?? request.timeout, ask);
      const elapsedS = (this.#access.clock.nowMs() - startedAtMs) / 1000;
      // Timers may fire a millisecond early.
      const timing = { elapsed_seconds: Number(elapsedS.toFixed(4)), hung: elapsedS >= request.timeout - 0.002 };
      if (typeof answer === "string") {
        this.#sample(request.name, elapsedS, undefined, "no_answer");
        return {
          sent,
          result: { ...timing, request_error: answer, unavailable: true },
          captures: {},
          mismatch: { kind: "request_error", message: `${label} got no answer`, evidence: [`${label}: ${answer}`] },
        };
      }

      // A short one is a preference, such as a language, and masking it would only garble the logs.
      for (const [name, value] of Object.entries(answer.cookies))
        if (isSensitive(name) || value.length >= LEAST_DISTINCT_CHARS) secrets.add(value);
      const original = answer.output;
      if (options.corrupt) answer.output = new Collector().add(corrupted(original.bytes()));
      const { results, captures, ...examined } = examine(request, answer, scope);
      const mismatch = examined.mismatch ?? (await this.#askJudge(request, answer, values, results));
      for (const [name, value] of Object.entries(captures))
        if (secrets.valueNames.has(name) || isSecretCapture(name, request.capture[name]!)) secrets.add(value);
      redactFields([captures, answer.headers], (literal) => {
        if (literal.length >= LEAST_DISTINCT_CHARS) secrets.add(literal);
      });
      const result: StepResult = {
        ...timing,
        status: answer.status,
        headers: secrets.maskValues(redactFields(answer.headers), true),
        body_sha256: answer.output.sha256(),
        original_body_sha256: original.sha256(),
        property_results: results,
        unavailable: mismatch !== undefined && request.run === undefined && answer.status >= 500,
      };
      this.#sample(request.name, elapsedS, answer.status, result.unavailable ? "error" : mismatch ? "wrong" : "ok");
      if (!mismatch)
        return { sent, result: { ...result, captured_state: recordedValues(captures, secrets) }, captures, answer };
      return {
        sent,
        result,
        captures: {},
        answer,
        mismatch: {
          kind: mismatch.kind,
          message: `${label} ${mismatch.message}`,
          evidence: answerEvidence(request, sent, answer, mismatch, secrets),
        },
      };
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      return {
        sent: {},
        result: {},
        captures: {},
        mismatch: { kind: "template_error", message: `${label}: ${error.message}`, evidence: [] },
      };
    }
  }

  /** A scenario's call to a published TCP port. */
  async talk(call: TcpCall & { name: string }, values: Values, timeoutS: number): Promise<SendResult> {
    const { network, variables, clock } = this.#access;
    const failed = (kind: FailureKind, message: string, evidence: string[] = []): SendResult => ({
      sent: {},
      result: {},
      captures: {},
      mismatch: { kind, message, evidence },
    });
    const [service, port] = call.tcp.split(":");
    const published = network.ports.find((candidate) => isPort(candidate, service, Number(port)));
    if (!published) return failed("template_error", `"${call.name}": the stack does not publish ${call.tcp}`);
    try {
      const [send, expect] = [call.send, call.expect].map((text) => text && renderText(text, { values, variables }));
      const startedAtMs = clock.nowMs();
      const ms = await this.#within(timeoutS, (signal) => talkTcp({ port: published.localPort, send, expect }, signal));
      if (typeof ms === "number") return { sent: {}, result: { elapsed_seconds: ms / 1000 }, captures: {} };
      const elapsedS = (clock.nowMs() - startedAtMs) / 1000;
      return {
        ...failed("request_error", `"${call.name}" did not get its answer`, [`${call.tcp}: ${ms}`]),
        result: { elapsed_seconds: elapsedS, hung: elapsedS >= timeoutS - 0.002, unavailable: true },
      };
    } catch (error) {
      if (error instanceof TemplateError) return failed("template_error", `"${call.name}": ${error.message}`);
      throw error;
    }
  }

  /** Whether an HTTP request meets its expectations. It records nothing of the answer, so a load can send millions. */
  async holds(request: Request, values: Values): Promise<boolean> {
    const scope = this.#scope(values);
    const answer = await this.#within(request.timeout, this.#call(request, scope));
    return typeof answer !== "string" && !examine(request, answer, scope).mismatch;
  }

  /** Hands the answer to the request of a `probe` tolerance, which must succeed. */
  async #askJudge(
    request: Request,
    answer: Answer,
    values: Values,
    results: ExpectationResult[],
  ): Promise<Difference | undefined> {
    if (request.tolerance?.type !== "probe") return undefined;
    const judge = request.tolerance.request;
    const output = toolkitOutput(request, { ...answer, text: answer.output.bytes().toString() });
    const { mismatch: miss } = await this.send(judge, { ...values, [JUDGED_OUTPUT]: output });
    results.push({ property: "tolerance:probe", passed: !miss });
    return (
      miss && {
        kind: missKind(request, answer.status),
        message: `was not accepted by "${judge.name}"`,
        found: miss.message,
      }
    );
  }

  #scope(values: Values): Scope {
    // Letters first, so that it is fit for a user name too.
    const unique = `u${crypto.randomUUID().replaceAll("-", "").slice(-15)}`;
    return { values: { ...values, [UNIQUE]: unique }, variables: this.#access.variables };
  }

  #sample(request: string, elapsedS: number, status: number | undefined, outcome: Sample["outcome"]): void {
    this.#access.onSample?.({ request, ms: Number((elapsedS * 1000).toFixed(1)), outcome, status });
  }

  /** The answer, or the reason that there was none. */
  async #within<T>(seconds: number, ask: (signal: AbortSignal) => Promise<T>): Promise<T | string> {
    const { signal: cancel } = this.#access;
    cancel.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const clearTimer = this.#access.clock.after(seconds * 1000, abort);
    cancel.addEventListener("abort", abort);
    try {
      return await ask(stop.signal);
    } catch (error) {
      cancel.throwIfAborted();
      if (stop.signal.aborted) return `no answer within ${formatDuration(seconds)}`;
      if (error instanceof StackError) throw error;
      const reason = messageOf(error) || String((error as NodeJS.ErrnoException).code);
      return error instanceof NoService ? reason : this.#access.secrets.mask(reason);
    } finally {
      clearTimer();
      cancel.removeEventListener("abort", abort);
    }
  }

  #call(request: Request, scope: Scope): (signal: AbortSignal) => Promise<Answer> {
    const { baseUrl, network: usual } = this.#access;
    const network =
      request.verify_tls === false ? { ...usual, tls: { ...usual.tls, rejectUnauthorized: false } } : usual;
    const { type, body } = bodyOf(request, scope);
    const given = Object.entries(renderFields(request.headers, scope)).map(([name, value]): [string, string] => [
      name.toLowerCase(),
      value,
    ]);
    const headers = {
      "user-agent": "chaos-action",
      accept: "*/*",
      ...(type && { "content-type": type }),
      ...Object.fromEntries(given),
    };
    const call = {
      method: request.method,
      url: renderUrl(baseUrl(), request.path, scope),
      headers,
      body,
      followRedirects: request.follow_redirects,
    };
    return async (signal) => {
      const answer = await sendHttp(call, network, this.#jar, signal);
      const cookies = this.#jar.getCookiesSync(answer.url, { allPaths: true });
      return { ...answer, cookies: Object.fromEntries(cookies.map(({ key, value }) => [key, value])) };
    };
  }

  #run(
    { service }: Request,
    run: string | string[],
    scope: Scope,
    extra: SendOptions["env"],
  ): (signal: AbortSignal) => Promise<Answer> {
    const { host, exec } = this.#access;
    const { command, env: values } = renderCommand(run, scope);
    const env = { ...values, ...extra };
    return async (signal) => {
      const ran = await (service
        ? exec(service, command, env, signal)
        : runProcess(command, { cwd: host.cwd, env: { ...host.env(), ...env }, signal }));
      if (!ran) throw new NoService(`${service} is not running`);
      return {
        status: ran.exitCode,
        headers: {},
        cookies: {},
        output: ran.stdout,
        stderr: ran.stderr.bytes().toString(),
      };
    };
  }

  #describe(request: Request, scope: Scope): SendResult["sent"] {
    const { baseUrl, secrets } = this.#access;
    if (request.run !== undefined) return { service: request.service };
    const parts = {
      headers: renderFields(request.headers, scope),
      json_body: request.json === undefined ? undefined : renderJson(request.json, scope),
      form: request.form && renderFields(request.form, scope),
    };
    const url = secrets.mask(renderUrl(baseUrl(), request.path, scope));
    return {
      method: request.method,
      url,
      ...recordedValues(parts, secrets),
      expect_status: request.expect_status,
    };
  }
}

function bodyOf({ json, form, body }: Request, scope: Scope): { type?: string; body?: string } {
  if (json !== undefined) return { type: "application/json", body: JSON.stringify(renderJson(json, scope)) };
  if (form)
    return {
      type: "application/x-www-form-urlencoded",
      body: new URLSearchParams(renderFields(form, scope)).toString(),
    };
  return { body: body === undefined ? undefined : renderText(body, scope) };
}

function isSecretCapture(name: string, source: string): boolean {
  return isSensitive(name) || isSensitive(source) || captureSource(source).from === "cookie";
}

function corrupted(bytes: Buffer): Buffer {
  return Buffer.concat([Buffer.of((bytes[0] ?? 0xff) ^ 0xff), bytes.subarray(1)]);
}
