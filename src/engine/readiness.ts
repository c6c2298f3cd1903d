import type { EventOf } from "../core/history.ts";
import type { PublishedPort } from "../core/link-pattern.ts";
import { linkEnds } from "../core/target.ts";
import type { Stack } from "../stack/stack.ts";
import { renderUrl } from "../workload/render.ts";
import type { RunContext } from "./context.ts";
import { Recorder } from "./recorder.ts";
import { User } from "./user.ts";

const HEALTH = "health";
/** How long a likelier front port may stay silent once another answers. */
const FRONT_WAIT_MS = 10_000;
/** Nothing but its name tells a job that is still at work from a worker. */
const JOB_NAME = /(^|[-_])(migrat\w*|seed\w*|init|setup|bootstrap|fixtures?)($|[-_])/;
const JOB_WAIT_MS = 60_000;

type Unready = EventOf<"readiness">["unready"];
type Parts = { stack: Stack; context: RunContext; recorder: Recorder; user: User; hasHadFault: boolean };

/** Looks at whether a stack is up, and records what it sees. */
export class Readiness {
  readonly #lane: Parts;
  #firstAskedAtMs: number | undefined;
  #firstAnswerAtMs: number | undefined;
  /** Why each likely front port last gave no answer. */
  #silences: string[] = [];

  constructor(lane: Parts) {
    this.#lane = lane;
  }

  /** Every service runs and listens, and the health URL answers under 500. Before setup has migrated the data, 500 will do. */
  async look(isBeforeSetup: boolean = false): Promise<void> {
    const unready = (await this.#unreadyService()) ?? (await this.#unreadyFront(isBeforeSetup));
    this.#lane.recorder.record({ type: "readiness", before_setup: isBeforeSetup, unready });
  }

  async #unreadyService(): Promise<Unready> {
    const { stack, context, hasHadFault } = this.#lane;
    const unready = (victim: string, message: string): Unready => ({ victim, message, evidence: [] });
    for (const { service, state, exitCode } of await stack.replicas()) {
      const isJob = stack.jobs.has(service);
      if (isJob && (state === "up" || state === "restarting"))
        return unready(service, `the job ${service} did not finish`);
      // A service that exits cleanly and is restarted, over and over, is a periodic job.
      if (!isJob && state !== "up" && (state !== "restarting" || exitCode !== 0))
        return unready(service, `${service} is not running`);
    }
    const nowMs = context.clock.nowMs();
    const likelyJob =
      context.jobs || hasHadFault ? undefined : stack.services.find((service) => JOB_NAME.test(service));
    if (likelyJob && nowMs - (this.#firstAskedAtMs ??= nowMs) < JOB_WAIT_MS)
      return unready(likelyJob, `the job ${likelyJob} did not finish`);
    const deaf = (await stack.notListening()).find((service) => !stack.jobs.has(service));
    return deaf === undefined ? undefined : unready(deaf, `${deaf} does not listen on its port`);
  }

  async #unreadyFront(isBeforeSetup: boolean): Promise<Unready> {
    const { config, frontCandidates } = this.#lane.context;
    config.base_url ??= await this.#chooseFront();
    if (!config.base_url)
      return frontCandidates.length === 0
        ? undefined
        : {
            victim: HEALTH,
            message: "no published port answered HTTP",
            evidence: [...this.#silences, "Set base_url to the app's address."],
          };
    const answer = await this.#probe(renderUrl(config.base_url, config.health_path, { values: {} }));
    if (typeof answer === "number" && (answer < 500 || (answer === 500 && isBeforeSetup))) return undefined;
    const path = config.health_path.replace(/\?.*/, "");
    const evidence = [`GET ${path}: ${typeof answer === "number" ? `answered ${answer}` : answer}`];
    return { victim: HEALTH, message: `the stack did not become ready at ${path}`, evidence };
  }

  #probe(url: string): Promise<number | string> {
    return this.#lane.user.client.probe(url, this.#lane.context.config.request_timeout);
  }

  /** The likeliest published port that speaks HTTP and that no other service calls. */
  async #chooseFront(): Promise<string | undefined> {
    const { stack, context } = this.#lane;
    const candidates = context.frontCandidates.filter(({ service }) => !stack.jobs.has(service));
    const statuses = await Promise.all(candidates.map((candidate) => this.#probe(urlOf(candidate))));
    const answering = candidates.filter((_, index) => typeof statuses[index] === "number");
    this.#silences = candidates.flatMap((candidate, index) =>
      answering.includes(candidate) ? [] : [`${urlOf(candidate)}: ${statuses[index]}`],
    );
    if (answering.length === 0) return undefined;
    const called = Object.keys(await stack.traffic())
      .flatMap((link) => linkEnds(link) ?? [])
      .filter(({ from, to }) => from !== to)
      .map(({ to }) => to);
    const ranked = [...candidates.filter(({ service }) => !called.includes(service)), ...candidates];
    const nowMs = context.clock.nowMs();
    const hasWaited = nowMs - (this.#firstAnswerAtMs ??= nowMs) > FRONT_WAIT_MS;
    const chosen = ranked.slice(0, hasWaited ? Infinity : 1).find((candidate) => answering.includes(candidate));
    return chosen && urlOf(chosen);
  }
}

/** The address of a published port, as the user would type it. */
export function urlOf({ port, hostPort = port }: PublishedPort): string {
  return `${port % 1000 === 443 ? "https" : "http"}://localhost:${hostPort}`;
}
