import { StackError } from "../../core/errors.ts";
import type { Crash } from "../../core/trace.ts";
import { type Engine, jsonLines, labelled, unlessStatus } from "./engine.ts";
import { COMPOSE_PROJECT_LABEL, COMPOSE_SERVICE_LABEL } from "./labels.ts";

export type Inspected = {
  Id: string;
  Name: string;
  State: {
    Status: string;
    Running: boolean;
    Paused: boolean;
    Restarting: boolean;
    Pid: number;
    ExitCode: number;
    StartedAt: string;
    FinishedAt: string;
    Health?: { Status: string; Log: { Output: string }[] | null };
  };
  Config: {
    Labels: Record<string, string>;
    Tty: boolean;
    Hostname: string;
    ExposedPorts?: Record<string, unknown> | null;
    Healthcheck?: { Test?: string[]; /** In nanoseconds. */ Timeout?: number };
    Shell?: string[];
  };
  HostConfig: { NetworkMode: string };
  Mounts: { Type: string; Name?: string; Source: string; Destination: string }[];
  NetworkSettings: {
    Ports: Record<string, { HostIp: string; HostPort: string }[] | null> | null;
    Networks: Record<string, { IPAddress: string; Gateway: string }>;
  };
};

export type Container = {
  id: string;
  service: string;
  /** As of the last event. */
  now: Inspected;
  /** Exits that we have asked for and not yet heard of. */
  exitsAsked: number;
  /** What we last did to it. */
  lastVerb?: Verb;
  /** What someone else did to it through the engine, such as a scenario's `docker compose stop`, and has not undone. */
  outsideFault?: "signalled" | "stopped" | "paused";
};

export type Verb = "start" | "kill" | "stop" | "pause" | "unpause";

type EngineEvent = { Action: string; Actor: { ID: string; Attributes: { exitCode?: string; signal?: string } } };

/** HUP, USR1, USR2, CONT and STOP, by their Linux numbers. An exit that follows one of these is still a crash. */
const HARMLESS_SIGNALS = ["1", "10", "12", "18", "19"];

export function isUp({ now: { State } }: Container): boolean {
  return State.Running && !State.Restarting;
}

/** It has exited, and no restart policy will bring it back. */
export function isDownForGood({ now: { State } }: Container): boolean {
  return State.Status === "exited" || State.Status === "dead";
}

/** A project's containers, kept up to date from the engine's events. */
export class Containers {
  readonly all: Container[];
  /** Every exit that nobody asked the engine for, even one that a restart policy hid. */
  readonly crashes: Crash[] = [];
  /** Called, in order, whenever a container may have started or stopped. */
  onChange: (container: Container) => Promise<void> = async () => undefined;
  /** If it throws, nothing is done. */
  beforeAct: (container: Container, verb: Verb) => void = () => undefined;
  readonly #engine: Engine;
  readonly #stop = new AbortController();
  readonly #acts = new Map<string, Promise<unknown>>();
  #queue: Promise<void> = Promise.resolve();
  #fault: StackError | undefined;

  private constructor(engine: Engine, all: Container[]) {
    this.#engine = engine;
    this.all = all;
  }

  static async follow(engine: Engine, project: string): Promise<Containers> {
    const label = `${COMPOSE_PROJECT_LABEL}=${project}`;
    const listed = await engine.call<{ Id: string }[]>("GET", "/containers/json", {
      query: { all: true, filters: labelled(label, "com.docker.compose.oneoff=False") },
    });
    const inspected = await Promise.all(
      listed.map(({ Id }) => engine.call<Inspected>("GET", `/containers/${Id}/json`)),
    );
    const all = inspected
      .toSorted((a, b) => a.Name.localeCompare(b.Name))
      .map((now) => ({ id: now.Id, service: now.Config.Labels[COMPOSE_SERVICE_LABEL]!, now, exitsAsked: 0 }));
    const containers = new Containers(engine, all);
    const event = ["start", "kill", "die", "pause", "unpause", "health_status"];
    const filters = JSON.stringify({ type: ["container"], label: [label], event });
    const { body } = await engine.open("GET", "/events", { query: { filters }, signal: containers.#stop.signal });
    const lost = (): void => void (containers.#fault ??= new StackError("Docker stopped answering."));
    jsonLines<EngineEvent>(body, (heard) => containers.#heard(heard)).then(lost, lost);
    return containers;
  }

  of(service: string): Container[] {
    return this.all.filter((container) => container.service === service);
  }

  /** Waits until all that was heard has been handled, and throws if we can hear no more. */
  async settled(): Promise<void> {
    await this.#queue;
    if (this.#fault) throw this.#fault;
  }

  /**
   * Does something to each container of the service that `needsIt`, or only to the first such in `ranking`, and says whether there was one.
   * Calls for one service take turns, or one would go by a state that another is changing.
   */
  act(service: string, verb: Verb, needsIt: (container: Container) => boolean, ranking?: string[]): Promise<boolean> {
    const turn = (this.#acts.get(service) ?? Promise.resolve()).then(async () => {
      await this.settled();
      const needy = this.of(service).filter(needsIt);
      const chosen = ranking ? ranking.flatMap((first) => needy.filter(({ id }) => id === first)).slice(0, 1) : needy;
      await this.#actOn(chosen, verb);
      return chosen.length > 0;
    });
    this.#acts.set(
      service,
      turn.catch(() => undefined),
    );
    return turn;
  }

  close(): void {
    this.#stop.abort();
  }

  async #actOn(chosen: Container[], verb: Verb): Promise<void> {
    for (const container of chosen) this.beforeAct(container, verb);
    await Promise.all(
      chosen.map(async (container) => {
        const exits = Number(verb === "kill" || verb === "stop");
        container.exitsAsked += exits;
        container.lastVerb = verb;
        // 409: it stopped by itself a moment ago.
        const response = await this.#engine
          .open("POST", `/containers/${container.id}/${verb}`)
          .catch(unlessStatus(409));
        await response?.body.dump();
        if (!response || response.statusCode === 304) container.exitsAsked = Math.max(0, container.exitsAsked - exits);
        if (exits)
          await this.#engine
            .call("POST", `/containers/${container.id}/wait`, { signal: AbortSignal.timeout(5000) })
            .catch(() => undefined);
        this.#refresh(container);
      }),
    );
    await this.settled();
  }

  #heard({ Action, Actor }: EngineEvent): void {
    const container = this.all.find(({ id }) => id === Actor.ID);
    if (!container) return;
    if (Action === "kill") {
      if (container.exitsAsked === 0 && !HARMLESS_SIGNALS.includes(Actor.Attributes.signal ?? ""))
        container.outsideFault = "signalled";
      return;
    }
    if (Action === "start" || (Action === "unpause" && container.outsideFault === "paused"))
      container.outsideFault = undefined;
    else if (Action === "pause" && container.lastVerb !== "pause") container.outsideFault = "paused";
    else if (Action === "die" && container.exitsAsked > 0) container.exitsAsked -= 1;
    else if (Action === "die" && container.outsideFault === "signalled") container.outsideFault = "stopped";
    else if (Action === "die")
      this.crashes.push({ service: container.service, exit_code: Number(Actor.Attributes.exitCode) });
    this.#refresh(container);
  }

  #refresh(container: Container): void {
    this.#queue = this.#queue
      .then(async () => {
        if (this.#stop.signal.aborted) return;
        container.now = await this.#engine.call<Inspected>("GET", `/containers/${container.id}/json`);
        await this.onChange(container);
      })
      .catch((cause: unknown) => {
        this.#fault ??=
          cause instanceof StackError ? cause : new StackError(`We lost track of ${container.service}.`, { cause });
      });
  }
}
