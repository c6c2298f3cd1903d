import { delimiter } from "node:path";
import { type ServiceLog, StackError } from "../../core/errors.ts";
import type { LinkTraffic, OutsideCall, UnavailableFault } from "../../core/hub.ts";
import type { Direction, LinkFault } from "../../core/link-fault.ts";
import type { Crash } from "../../core/trace.ts";
import type { PortMap } from "../../workload/http.ts";
import type { ProcessResult } from "../../workload/process.ts";
import { bypassesOf } from "./bypasses.ts";
import { type Container, type Containers, isDownForGood, isUp, type Verb } from "./containers.ts";
import { boundAddress, type Edge } from "./edge.ts";
import type { Engine } from "./engine.ts";
import type { HelperContainer } from "./helper-container.ts";
import { execIn } from "./exec.ts";
import type { HubClient } from "./hub-client.ts";
import { readLog } from "./logs.ts";
import { ownerOf, sidecarEvidence } from "./sidecars.ts";
import type { Capability, PlacedFault, PlacedTrap, Replica, Stack } from "../stack.ts";

/** A database wants this much for one segment of its journal. */
const LEAST_FREE_BYTES = 16 * 2 ** 20;

export type StackParts = {
  engine: Engine;
  project: string;
  /** For the user's host commands. */
  composeFiles: string[];
  containers: Containers;
  edge: Edge;
  /** An attached stack has neither. */
  hub: HubClient | undefined;
  runHelper: HelperContainer | undefined;
  /** The services known to run once and finish. */
  jobs: Set<string>;
  /** Starts every service, in Compose's order. `onHealthy` hears of each container whose health lets others start. */
  up(signal: AbortSignal, onHealthy: (container: Container) => Promise<void>): Promise<void>;
  /** Removes a private stack, or puts an attached one back as it was. */
  down(): Promise<void>;
};

/** Which of a service's replicas to act on. A fault hits one, since a service has several in order to outlive that. */
type Replicas = "one" | "all";

/** A Compose project on the engine: a private copy with a hub, or the user's own without one. */
export class DockerStack implements Stack {
  readonly capabilities: ReadonlySet<Capability>;
  readonly project: string;
  readonly containers: Containers;
  readonly edge: Edge;
  readonly hub: HubClient | undefined;
  readonly runHelper: HelperContainer | undefined;
  readonly jobs: Set<string>;
  /** Why services may have started too soon, a sentence each. */
  readonly #startHints: string[] = [];
  readonly #parts: StackParts;
  /** Sidecars that were asked to start while their owner was down. */
  readonly #heldBack = new Set<string>();
  #closing: Promise<void> | undefined;

  constructor(parts: StackParts) {
    this.#parts = parts;
    this.capabilities = new Set(parts.hub ? ["links", "fresh"] : []);
    ({
      project: this.project,
      containers: this.containers,
      edge: this.edge,
      hub: this.hub,
      runHelper: this.runHelper,
      jobs: this.jobs,
    } = parts);
  }

  /** Those that should keep running. */
  get services(): string[] {
    return [...new Set(this.containers.all.map(({ service }) => service))]
      .filter((service) => !this.jobs.has(service))
      .toSorted();
  }

  up(signal: AbortSignal): Promise<void> {
    return this.#parts.up(signal, async ({ id, service, now }) => {
      const exposed = Object.keys(now.Config.ExposedPorts ?? {}).filter((port) => /^\d+(\/tcp)?$/.test(port));
      // An image may expose ports that it never opens, so only a service with none open is suspect.
      if (exposed.length > 0 && (await this.hub?.call("tcpPorts", id))?.length === 0)
        this.#startHints.push(
          `The health check of ${service} passed before its port ${parseInt(exposed[0]!)} was open, so what depends on it started too soon. Make the check connect over TCP, as \`pg_isready -h 127.0.0.1\` does.`,
        );
    });
  }

  get ports(): PortMap {
    return this.edge.ports;
  }

  get variables(): Record<string, string> {
    const files = this.#parts.composeFiles.join(delimiter);
    return {
      COMPOSE_PROJECT_NAME: this.project,
      ...(files && { COMPOSE_FILE: files, COMPOSE_PATH_SEPARATOR: delimiter }),
    };
  }

  get crashes(): Crash[] {
    return this.containers.crashes;
  }

  async seal(): Promise<void> {
    await this.hub?.call("seal");
    // It is up, so nothing started too soon.
    this.#startHints.length = 0;
  }

  async replicas(): Promise<Replica[]> {
    await this.containers.settled();
    return this.containers.all.map((container) => {
      const { Restarting, ExitCode, Health } = container.now.State;
      const state = isUp(container)
        ? "up"
        : Restarting
          ? "restarting"
          : isDownForGood(container)
            ? "exited"
            : "created";
      const health =
        state === "up" && (Health?.Status === "starting" || Health?.Status === "unhealthy") ? Health.Status : undefined;
      return { service: container.service, state, exitCode: ExitCode, health };
    });
  }

  async notListening(): Promise<string[]> {
    return (await this.hub?.call("notListening")) ?? [];
  }

  async isYetToListen(service: string): Promise<boolean> {
    const { hub } = this;
    const running = this.containers.of(service).filter(isUp);
    if (!hub || running.length === 0) return false;
    if ((await hub.call("notListening")).includes(service)) return true;
    // Our own calls do not pass through the hub, so it does not miss the port that they go to.
    if (!this.calls().get(service)) return false;
    return (await Promise.all(running.map(({ id }) => hub.call("tcpPorts", id)))).some((ports) => ports.length === 0);
  }

  kill(service: string): Promise<boolean> {
    return this.#act(service, "kill", "one", ({ now }) => now.State.Running);
  }

  /** With the service's own stop signal and grace period. */
  stop(service: string, replicas: Replicas = "one"): Promise<boolean> {
    return this.#act(service, "stop", replicas, ({ now }) => now.State.Running);
  }

  async start(service: string): Promise<boolean> {
    const owners = this.containers.of(service).flatMap((container) => ownerOf(this.containers.all, container) ?? []);
    if (!owners.every(isUp)) {
      this.#heldBack.add(service);
      return true;
    }
    this.#heldBack.delete(service);
    const hasStarted = await this.containers.act(service, "start", ({ now }) => !now.State.Running);
    for (const sidecar of this.#heldBack) await this.start(sidecar);
    return hasStarted;
  }

  pause(service: string, replicas: Replicas = "one"): Promise<boolean> {
    return this.#act(service, "pause", replicas, (container) => isUp(container) && !container.now.State.Paused);
  }

  unpause(service: string): Promise<boolean> {
    return this.containers.act(service, "unpause", ({ now }) => now.State.Paused);
  }

  async move(service: string): Promise<void> {
    await this.hub!.call("move", service);
  }

  async inject(link: string, fault: LinkFault, isEdge: boolean): Promise<PlacedFault> {
    if (isEdge) return this.edge.inject(link, fault);
    const hub = this.hub!;
    const id = await hub.call("inject", link, fault);
    return { hit: () => hub.call("hit", id), lift: () => hub.call("lift", id) };
  }

  async trap(link: string, exchange: number, flow: Direction): Promise<PlacedTrap> {
    const hub = this.hub!;
    const id = await hub.call("trap", link, exchange, flow);
    return { sprung: hub.call("sprung", id), lift: (end) => hub.call("lift", id, end) };
  }

  /** No restart policy would start what a user's command has stopped, and that is not the app's doing. */
  async finishHealing(): Promise<void> {
    const left = this.edge.ports.reduce(
      (count, { link }) => count + link.faultCount,
      (await this.hub?.call("faultCount")) ?? 0,
    );
    if (left > 0)
      throw new StackError(`${left} faults were still in place after the heal. This is a bug in chaos-action.`);
    await this.containers.settled();
    const struck = this.containers.all.filter(({ service, outsideFault }) => outsideFault && !this.jobs.has(service));
    for (const service of new Set(struck.map((container) => container.service))) {
      await this.containers.act(
        service,
        "unpause",
        ({ outsideFault, now }) => outsideFault === "paused" && now.State.Paused,
      );
      await this.containers.act(
        service,
        "start",
        ({ outsideFault, now }) => outsideFault === "stopped" && !now.State.Running,
      );
    }
  }

  /** Undefined if no container of the service can take a command now. */
  async exec(
    service: string,
    command: string[],
    env: Record<string, string>,
    signal: AbortSignal,
  ): Promise<ProcessResult | undefined> {
    const container = this.containers.of(service).find((candidate) => isUp(candidate) && !candidate.now.State.Paused);
    return container && execIn(this.#parts.engine, container, command, env, signal);
  }

  async log(service: string, mostLines: number): Promise<ServiceLog> {
    const logs = this.containers.of(service).map((container) => readLog(this.#parts.engine, container, mostLines));
    // A log is evidence beside a failure, and must never replace that failure with one of its own.
    return { service, lines: (await Promise.all(logs).catch(() => [])).flat().slice(-mostLines) };
  }

  /** Every outside host that a service has reached or been refused since the stack was made. */
  async outsideCalls(): Promise<OutsideCall[]> {
    return (await this.hub?.call("outsideCalls")) ?? [];
  }

  /** The link faults that the hub has tried and cannot make on this engine. To inject one is an error. */
  async unavailableFaults(): Promise<UnavailableFault[]> {
    return (await this.hub?.call("unavailableFaults")) ?? [];
  }

  async traffic(): Promise<Record<string, LinkTraffic>> {
    return (await this.hub?.call("traffic")) ?? {};
  }

  calls(): Map<string, number> {
    return this.edge.connections();
  }

  bypasses(): Promise<string[]> {
    return bypassesOf(this);
  }

  async hints(): Promise<string[]> {
    // On a full disk a service may run on and still not start again, which would pass for a finding.
    if (this.hub && (await this.hub.call("freeBytes")) < LEAST_FREE_BYTES)
      throw new StackError(
        "Docker's disk is full, so no failure can be held against the app. `docker system df` shows what fills it.",
      );
    return [...this.#startHints, ...sidecarEvidence(this.containers.all)];
  }

  /** Bytes of memory in use, and CPU seconds since each container started: of one service, or of all. */
  async usage(service?: string): Promise<{ bytes: number; cpuS: number }> {
    type Stats = { memory_stats: { usage?: number }; cpu_stats: { cpu_usage: { total_usage: number } } };
    const read = ({ id }: Container): Promise<Stats> =>
      this.#parts.engine.call("GET", `/containers/${id}/stats`, { query: { stream: false, "one-shot": true } });
    const containers = service ? this.containers.of(service) : this.containers.all;
    const stats = await Promise.all(containers.filter(isUp).map(read));
    return stats.reduce(
      (sum, { memory_stats, cpu_stats }) => ({
        bytes: sum.bytes + (memory_stats.usage ?? 0),
        cpuS: sum.cpuS + cpu_stats.cpu_usage.total_usage / 1e9,
      }),
      { bytes: 0, cpuS: 0 },
    );
  }

  /** Safe to repeat. */
  [Symbol.asyncDispose](): Promise<void> {
    return (this.#closing ??= this.#parts.down().finally(() => this.#letGo()));
  }

  /** Leaves the stack up, with working names, after this process has ended. */
  async leaveRunning(): Promise<string> {
    const ports = this.edge.ports.map(
      (port) => `${port.service}:${port.port} is at 127.0.0.1:${boundAddress(this.containers, port)?.port}`,
    );
    await this.hub?.call("keep");
    this.leave();
    return `The project ${this.project} is left running until \`chaos-action clean\`${ports.length > 0 ? `: ${ports.join(", ")}` : ""}.`;
  }

  /** Leaves the containers and volumes as they are. The hub ends when its input does. */
  leave(): void {
    this.#closing = Promise.resolve();
    this.#letGo();
  }

  /** The one replica is the one in use, or a fault could pass for survived when it had met no traffic. */
  async #act(
    service: string,
    verb: Verb,
    replicas: Replicas,
    needsIt: (container: Container) => boolean,
  ): Promise<boolean> {
    const ids = this.containers.of(service).map(({ id }) => id);
    if (replicas === "all" || ids.length < 2) return this.containers.act(service, verb, needsIt);
    // Our own client always calls the first.
    const ranked = this.edge.connections().get(service) ? undefined : await this.hub?.call("replicas", service);
    return this.containers.act(service, verb, needsIt, ranked ?? ids);
  }

  #letGo(): void {
    this.containers.close();
    this.edge.close();
    this.hub?.close();
  }
}
