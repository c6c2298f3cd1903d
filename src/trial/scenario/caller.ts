import { formatDuration } from "../../model/duration.ts";
import { messageOf } from "../../model/errors.ts";
import type { Request } from "../../model/config.ts";
import type { Miss } from "../../model/failure.ts";
import { isDoor } from "../../model/link-pattern.ts";
import type { Call, TcpCall } from "../../model/scenario.ts";
import { requestOf } from "../../model/scenario-calls.ts";
import type { ActionResult } from "../../model/trace.ts";
import type { SendOptions } from "../../workload/client.ts";
import { renderText, TemplateError, type Values } from "../../workload/render.ts";
import { talkTcp } from "../../workload/tcp.ts";
import type { Scene } from "../scene.ts";
import type { Session } from "../session.ts";

export type Sent = { result: ActionResult; miss?: Miss };

export type CallOptions = Pick<SendOptions, "overrides" | "env"> & {
  /** Send it with these values, and keep nothing that it captures. */
  values?: Values;
};

/** Makes a scenario's calls on one stack. */
export class Caller {
  readonly #scene: Scene;
  readonly #session: Session;
  readonly #signal: AbortSignal;

  constructor(scene: Scene, session: Session = scene.session, signal: AbortSignal = scene.rules.signal) {
    this.#scene = scene;
    this.#session = session;
    this.#signal = signal;
  }

  requestOf(call: Call): Request | undefined {
    return requestOf(call, this.#scene.rules.config);
  }

  timeoutS(call: Call): number {
    return call.timeout ?? this.requestOf(call)?.timeout ?? this.#scene.rules.config.request_timeout;
  }

  async send(call: Call, { values, overrides, env }: CallOptions = {}): Promise<Sent> {
    const session = this.#session;
    const timeout = overrides?.timeout ?? this.timeoutS(call);
    if ("tcp" in call) return this.#talk(call, values ?? session.values, timeout);
    const request = this.requestOf(call);
    if (!request) return unsendable(call, "the config has no request of that name");
    const options = { overrides: { ...overrides, timeout }, env };
    if (values) return session.read(request, values, options);
    const { round } = this.#scene.rules.flow;
    if (round.includes(request)) return session.attempt(request, { ...options, isClean: false });

    // The ledger knows only the config's own writes. A copy of one may expect anything, so it settles nothing.
    const original = round.find(({ name, repeatable }) => name === request.name && !repeatable);
    if (original) session.doubt(original);
    const outcome = await session.read(request, session.values, options);
    if (!original) session.values = { ...session.values, ...outcome.captures };
    return outcome;
  }

  /** Asks again while it misses, for as long as its request's `eventually` allows. */
  sendPatiently(call: Call, options: CallOptions = {}): Promise<Sent> {
    return this.#session.eventually(this.requestOf(call) ?? { eventually: 0 }, () => this.send(call, options));
  }

  async #talk(call: Call & TcpCall, values: Values, timeoutS: number): Promise<Sent> {
    const { stack, rules } = this.#scene;
    const [service, port] = call.tcp.split(":");
    const door = stack.edge.ports.find((candidate) => isDoor(candidate, service, Number(port)));
    if (!door) return unsendable(call, `the stack does not publish ${call.tcp}`);
    const startedAtMs = performance.now();
    const late = AbortSignal.timeout(Math.ceil(timeoutS * 1000));
    try {
      const [send, expect] = [call.send, call.expect].map(
        (text) => text && renderText(text, { values, variables: rules.variables }),
      );
      const ms = await talkTcp({ port: door.localPort, send, expect }, AbortSignal.any([this.#signal, late]));
      rules.hasSuccess = true;
      return { result: { elapsed_seconds: ms / 1000 } };
    } catch (error) {
      this.#signal.throwIfAborted();
      if (error instanceof TemplateError) return unsendable(call, error.message);
      const why = late.aborted ? `no answer within ${formatDuration(timeoutS)}` : messageOf(error);
      return {
        result: { elapsed_seconds: (performance.now() - startedAtMs) / 1000, hung: late.aborted, unavailable: true },
        miss: {
          kind: "request_error",
          message: `"${call.name}" did not get its answer`,
          evidence: [`${call.tcp}: ${why}`],
          victim: call.name,
        },
      };
    }
  }
}

function unsendable({ name }: Call, why: string): Sent {
  return { result: {}, miss: { kind: "template_error", message: `"${name}": ${why}`, evidence: [], victim: name } };
}
