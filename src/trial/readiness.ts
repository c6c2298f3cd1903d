import type { Miss } from "../model/failure.ts";
import { linkEnds } from "../model/target.ts";
import { type Container, isDownForGood, isUp } from "../stack/containers.ts";
import type { Published } from "../stack/published.ts";
import type { Stack } from "../stack/stack.ts";
import type { Client } from "../workload/client.ts";
import { renderUrl } from "../workload/render.ts";
import { trafficOf } from "./meter.ts";
import type { Rules } from "./rules.ts";

const HEALTH = "health";
/** How long a likelier front door may stay silent once another answers. */
const FRONT_WAIT_MS = 10_000;
/** Nothing but its name tells a job that is still at work from a worker. */
const JOB_NAME = /(^|[-_])(migrat\w*|seed\w*|init|setup|bootstrap|fixtures?)($|[-_])/;
const JOB_WAIT_MS = 60_000;

/** Tells whether a stack is up. Each question gives a miss, or nothing if all is well. */
export class Readiness {
  /** Until then, a service that exits cleanly was a job. */
  hasHadFault = false;
  readonly #stack: Stack;
  readonly #client: Client;
  readonly #rules: Rules;
  #firstAskedAtMs: number | undefined;
  #firstAnswerAtMs: number | undefined;
  /** Why each likely front door last gave no answer. */
  #silences: string[] = [];

  constructor(stack: Stack, client: Client, rules: Rules) {
    this.#stack = stack;
    this.#client = client;
    this.#rules = rules;
  }

  /** A service that has stopped and that nothing will start again. There is no use in waiting for it. */
  async dead(): Promise<Miss | undefined> {
    const stack = this.#stack;
    await stack.containers.settled();
    if (!this.hasHadFault) stack.noteFinishedJobs();
    const isDead = (container: Container): boolean =>
      isDownForGood(container) && (!stack.jobs.has(container.service) || container.now.State.ExitCode !== 0);
    for (const { service, now } of stack.containers.all.filter(isDead)) {
      if (!this.#rules.config.restart_crashed || stack.jobs.has(service))
        return serviceDown(
          service,
          `${service} exited and stayed down`,
          `${service} exited with code ${now.State.ExitCode}, and no restart policy brought it back`,
        );
      const crash = stack.containers.crashes.findLast((candidate) => candidate.service === service);
      if (crash) crash.restarted_by_us = true;
      await stack.start(service);
    }
    return undefined;
  }

  /** Every service runs and listens, and the health URL answers under 500. Before setup has migrated the data, 500 will do. */
  async ready(isBeforeSetup: boolean = false): Promise<Miss | undefined> {
    const stack = this.#stack;
    for (const container of stack.containers.all) {
      const { service, now } = container;
      const isJob = stack.jobs.has(service);
      // A service that exits cleanly and is restarted, over and over, is a poor man's cron.
      const isWell = isJob ? !now.State.Running : isUp(container) || (now.State.Restarting && now.State.ExitCode === 0);
      if (!isWell)
        return notReady(service, isJob ? `the job ${service} did not finish` : `${service} is not running`, []);
    }
    const likelyJob =
      this.#rules.jobs || this.hasHadFault ? undefined : stack.services.find((service) => JOB_NAME.test(service));
    if (likelyJob && performance.now() - (this.#firstAskedAtMs ??= performance.now()) < JOB_WAIT_MS)
      return notReady(likelyJob, `the job ${likelyJob} did not finish`, []);
    const [deaf] = (await stack.hub?.call("notListening"))?.filter((service) => !stack.jobs.has(service)) ?? [];
    if (deaf) return notReady(deaf, `${deaf} does not listen on its port`, []);

    const { config, frontCandidates } = this.#rules;
    config.base_url ??= await this.#chooseFront();
    if (!config.base_url)
      return frontCandidates.length === 0
        ? undefined
        : notReady(HEALTH, "no published port answered HTTP", [
            ...this.#silences,
            "Set base_url to the app's address.",
          ]);
    const url = renderUrl(config.base_url, config.health_path, { values: {} });
    const answer = await this.#probe(url);
    if (typeof answer === "number" && (answer < 500 || (answer === 500 && isBeforeSetup))) return undefined;
    const path = config.health_path.replace(/\?.*/, "");
    return notReady(HEALTH, `the stack did not become ready at ${path}`, [
      `GET ${path}: ${typeof answer === "number" ? `answered ${answer}` : answer}`,
    ]);
  }

  /** Some container has a health check that has yet to pass or fail. */
  isStillStarting(): boolean {
    return this.#stack.containers.all.some(
      (container) => isUp(container) && container.now.State.Health?.Status === "starting",
    );
  }

  #probe(url: string): Promise<number | string> {
    return this.#client.probe(url, this.#rules.config.request_timeout);
  }

  /** The likeliest published port that speaks HTTP and that no other service calls. */
  async #chooseFront(): Promise<string | undefined> {
    const candidates = this.#rules.frontCandidates.filter(({ service }) => !this.#stack.jobs.has(service));
    const statuses = await Promise.all(candidates.map((candidate) => this.#probe(urlOf(candidate))));
    const answering = candidates.filter((_, index) => typeof statuses[index] === "number");
    this.#silences = candidates.flatMap((candidate, index) =>
      answering.includes(candidate) ? [] : [`${urlOf(candidate)}: ${statuses[index]}`],
    );
    if (answering.length === 0) return undefined;
    const called = Object.keys(await trafficOf(this.#stack))
      .flatMap((link) => linkEnds(link) ?? [])
      .filter(({ from, to }) => from !== to)
      .map(({ to }) => to);
    const uncalled = candidates.filter(({ service }) => !called.includes(service));
    const ranked = [...uncalled, ...candidates];
    const hasWaited = performance.now() - (this.#firstAnswerAtMs ??= performance.now()) > FRONT_WAIT_MS;
    const chosen = ranked.slice(0, hasWaited ? Infinity : 1).find((candidate) => answering.includes(candidate));
    return chosen && urlOf(chosen);
  }
}

/** The address of a published port, as the user would type it. */
export function urlOf({ port, hostPort = port }: Published): string {
  return `${port % 1000 === 443 ? "https" : "http"}://localhost:${hostPort}`;
}

export function serviceDown(service: string, message: string, evidence: string): Miss {
  return { kind: "service_down", message, evidence: [evidence], victim: service };
}

function notReady(victim: string, message: string, evidence: string[]): Miss {
  return { kind: "readiness_timeout", message, evidence, victim };
}
