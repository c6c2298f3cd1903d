import { changedFields } from "../checkers/durability.ts";
import type { EventOf, Operation, Order } from "../core/history.ts";
import type { Request } from "../core/config.ts";
import { callsOf, requestOf, timeoutOf } from "../core/scenario-calls.ts";
import type { Call, Expectation, Scenario, TcpCall } from "../core/scenario.ts";
import { UNIQUE } from "../core/template.ts";
import type { StepResult } from "../core/trace.ts";
import { allRequests } from "../core/workload.ts";
import type { Stack } from "../stack/stack.ts";
import { Client, type SendResult } from "../workload/client.ts";
import { excerptOf } from "../workload/evidence.ts";
import { fieldsOf, keyedHash } from "../workload/fields.ts";
import type { RunContext } from "./context.ts";
import type { Captured } from "./expected-reads.ts";
import { Meter } from "./meter.ts";
import { Recorder } from "./recorder.ts";

/** One variable may hold 128 KiB on Linux. */
const MOST_ACKED_BYTES = 120_000;

/** An operation as it was recorded, with the values that it captured, and what a step's record shows of it. */
export type Sent = Pick<SendResult, "sent" | "result" | "captures"> & {
  operation: EventOf<"operation">;
  setsCookie: boolean;
};

/** Sends each order to one stack, once, and records it. */
export class Sender {
  readonly #context: RunContext;
  readonly #stack: Stack;
  readonly #recorder: Recorder;
  readonly #requests: Map<string, Request>;
  /** Each acknowledged write, as JSON. */
  readonly #acked: string[];
  #calls: Call[] = [];

  /** `earlier` is the last sender to an attached stack, which still holds what that one wrote. */
  constructor(context: RunContext, stack: Stack, recorder: Recorder, earlier?: Sender) {
    [this.#context, this.#stack, this.#recorder] = [context, stack, recorder];
    this.#requests = new Map(allRequests(context.config).map((request) => [request.name, request]));
    this.#acked = earlier ? earlier.#acked : [];
  }

  /** From now on, an order's `call` is one of this scenario's. */
  use(scenario: Scenario | undefined): void {
    this.#calls = scenario ? callsOf(scenario) : [];
  }

  callOf({ call }: Order): (Call & Partial<Expectation>) | undefined {
    return call === undefined ? undefined : this.#calls[call];
  }

  /** Undefined for a TCP call, and for a name that the config does not have. */
  requestOf(order: Order): Request | undefined {
    const call = this.callOf(order);
    return call ? requestOf(call, this.#context.config) : this.#requests.get(order.request);
  }

  async send(user: { id: number; client: Client }, order: Order, { values, sources }: Captured): Promise<Sent> {
    const { config, flow, secrets } = this.#context;
    const [call, request] = [this.callOf(order), this.requestOf(order)];
    const role = roleOf(request, this.#context);
    const isInFault = order.purpose === "in-fault" && role === "write" && user.id === 0;
    const meter = isInFault && this.#stack.capabilities.has("links") ? await Meter.start(this.#stack) : undefined;
    const timeout =
      call && Math.min(order.limit_s ?? Infinity, call.timeout ?? order.limit_s ?? timeoutOf(call, config));
    const needsAcked = request?.run !== undefined && (role === "check" || order.purpose === "integrity");
    // A user who never saw the answer did not get its cookies either.
    const client = order.answer === "dropped" ? user.client.fork() : user.client;
    const outcome = request
      ? await client.send(request, values, {
          waitS: order.wait_s,
          corrupt: order.answer === "corrupted",
          env: needsAcked ? this.#ackedEnv() : order.env,
          overrides: call && { timeout, ...(order.purpose === "expectation" && demandsOf(call, request)) },
        })
      : await client.talk(call as Call & TcpCall, values, timeout!);

    const { result, mismatch, answer } = outcome;
    const isSeen = !mismatch && !order.answer;
    const captures = isSeen ? outcome.captures : {};
    const fields =
      isSeen && answer && request && flow.readsWrite(request) && order.call === undefined
        ? fieldsOf(answer)
        : undefined;
    const isChanged =
      order.purpose === "read-back" && changedFields(this.#recorder.history, { ...order, fields }).length > 0;
    const elapsedS = result.elapsed_seconds ?? 0;
    const atS = Number((this.#recorder.nowS() - elapsedS).toFixed(3));
    const used = await meter?.links();
    const operation = this.#recorder.record(
      {
        type: "operation",
        ...order,
        user: user.id,
        role,
        elapsed_s: elapsedS,
        inputs: Object.fromEntries(
          (request?.requires ?? Object.keys(sources)).flatMap((name) =>
            name in sources ? [[name, sources[name]!]] : [],
          ),
        ),
        captures: Object.fromEntries(Object.entries(captures).map(([name, value]) => [name, keyedHash(value)])),
        fields,
        outcome: isSeen ? "ok" : result.unavailable || order.answer ? "unknown" : "failed",
        status: result.status,
        hung: result.hung || undefined,
        mismatch,
        excerpt: isChanged ? excerptOf(answer!.output.bytes().toString(), secrets) : undefined,
        open_body: call?.whole_body && !showsItsEnd(result) ? result.body_sha256 : undefined,
        exchanges: used && Object.fromEntries(Object.entries(used).map(([link, { exchanges }]) => [link, exchanges])),
      } satisfies Operation,
      atS,
    );
    if (isSeen && role === "write" && order.purpose !== "login" && flow.round.includes(request!))
      this.#acked.push(JSON.stringify({ request: request!.name, captures }));
    if (isSeen && role !== "setup" && (request?.run !== undefined || (result.status ?? 0) < 400))
      this.#context.hasSuccess = true;
    return { operation, sent: outcome.sent, result, captures, setsCookie: isSeen && answer?.setsCookie === true };
  }

  /** What tells a check of the acknowledged writes. */
  #ackedEnv(): Record<string, string> {
    let bytes = 0;
    const firstDropped = this.#acked.findLastIndex(
      (entry) => (bytes += Buffer.byteLength(entry) + 1) > MOST_ACKED_BYTES,
    );
    return { CHAOS_ACKED: `[${this.#acked.slice(firstDropped + 1).join()}]` };
  }
}

function roleOf(request: Request | undefined, { config, flow }: RunContext): Operation["role"] {
  if (!request) return "read";
  if (config.setup.includes(request)) return "setup";
  if (config.checks.includes(request)) return "check";
  if (!request.repeatable) return "write";
  // What `setup` wrote was acknowledged too.
  const readsSetup = config.setup.some(
    ({ repeatable, capture }) =>
      !repeatable && request.requires.some((name) => name in capture && !flow.credentials.has(name)),
  );
  return flow.readsWrite(request) || readsSetup ? "read-of-write" : "read";
}

function demandsOf({ echo_headers = [], whole_body }: Partial<Expectation>, request: Request): Partial<Request> {
  const echoes = Object.fromEntries(echo_headers.map((header) => [header.toLowerCase(), `{${UNIQUE}}`]));
  return {
    headers: { ...request.headers, ...echoes },
    expect_headers: { ...request.expect_headers, ...echoes },
    whole_body,
  };
}

function showsItsEnd({ headers = {} }: StepResult): boolean {
  return (
    "content-length" in headers || "transfer-encoding" in headers || /[/+]json\b/.test(headers["content-type"] ?? "")
  );
}
