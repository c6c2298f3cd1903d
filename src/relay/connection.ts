import type { Direction } from "../core/link-fault.ts";
import type { AppliedFault } from "./applied-fault.ts";
import type { StreamContext } from "./fault.ts";
import type { Link, Route } from "./link.ts";
import { Passage } from "./passage.ts";
import { Pipe, type PipeOwner } from "./pipe.ts";
import type { Ending, ShaperStage } from "./stage.ts";
import { type AcceptedWire, Wire, type WireOwner } from "./wire.ts";

export interface ConnectionOwner {
  unreachable(route: Route): void;
  closed(connection: Connection): void;
}

/** One fault's hold on one connection. */
interface Grip {
  stages: Partial<Record<Direction, ShaperStage>>;
  counted: boolean;
}

/** A caller's TCP connection, ours to the upstream, and the two pipes between them. */
export class Connection implements WireOwner, PipeOwner {
  readonly passage: Passage;
  readonly pipes: Record<Direction, Pipe>;
  readonly route: Route;
  readonly #link: Link;
  readonly #owner: ConnectionOwner;
  readonly #client: Wire;
  readonly #upstream: Wire;
  readonly #number: number;
  #grips: Map<AppliedFault, Grip> | undefined;
  #openWires = 2;
  #clientSpokeLast = false;
  #ending = false;

  constructor(accepted: AcceptedWire, route: Route, owner: ConnectionOwner) {
    this.route = route;
    this.#link = route.link;
    this.#owner = owner;
    this.passage = new Passage("tcp", accepted.peer);
    this.#client = new Wire(this, accepted);
    this.#upstream = new Wire(this);
    this.pipes = {
      "to-upstream": new Pipe(this.#client, this.#upstream, this),
      "to-client": new Pipe(this.#upstream, this.#client, this),
    };
    this.#number = this.#link.join(this);
    this.#link.observer?.opened(this.passage);
    for (const applied of this.#link.chain) this.apply(applied, true);
    if (!this.#ending) this.#upstream.dial(route);
  }

  /** Brings this connection in line with a fault that is new, or has been updated. */
  apply(applied: AppliedFault, isNew = false): void {
    const { behaviour, fault } = applied;
    if (!behaviour.stream || this.#ending) return;
    const grip = this.#grips?.get(applied) ?? { stages: {}, counted: false };
    (this.#grips ??= new Map()).set(applied, grip);
    const directions = applied.picks(applied.random(this.#number, "roll")) ? applied.directions : [];
    for (const direction of ["to-upstream", "to-client"] as const) {
      if (this.#ending) return;
      if (directions.includes(direction)) {
        const stage = (grip.stages[direction] ??= this.pipes[direction].insert(this.#stageAfter(applied, direction)));
        stage.shape(behaviour.stream(fault, this.#context(applied, grip, direction, stage, isNew)));
      } else {
        grip.stages[direction]?.shape({});
      }
      if (!isNew) this.pipes[direction].regulate();
    }
  }

  lift(applied: AppliedFault): void {
    const stages = this.#grips?.get(applied)?.stages ?? {};
    this.#grips?.delete(applied);
    if (stages["to-upstream"]) this.pipes["to-upstream"].lift(stages["to-upstream"]);
    if (stages["to-client"]) this.pipes["to-client"].lift(stages["to-client"]);
  }

  reset(upstream: "reset" | "close" = "reset"): void {
    if (!this.#stop("fault")) return;
    this.passage.effects.resets = 1;
    this.#client.reset();
    if (upstream === "reset") this.#upstream.reset();
    else this.#upstream.close();
  }

  destroy(): void {
    this.#stop("shutdown");
    this.#client.destroy();
    this.#upstream.destroy();
  }

  received(wire: Wire, chunk: Buffer): void {
    if (this.#ending) return;
    const fromClient = wire === this.#client;
    if (fromClient && !this.#clientSpokeLast) this.#link.beginExchange(this);
    this.#clientSpokeLast = fromClient;
    this.#link.traffic.bytes += chunk.length;
    this.#pipeFrom(wire).carry(chunk);
  }

  finished(wire: Wire): void {
    if (!this.#ending) this.#pipeFrom(wire).finish("end");
  }

  broke(wire: Wire, error: NodeJS.ErrnoException): void {
    if (this.#ending) return;
    this.passage.failure ??= { stage: wire.isConnected ? "transfer" : "connect", error };
    if (!wire.isConnected) this.#owner.unreachable(this.route);
    this.#pipeFrom(wire).finish("reset");
    this.caughtUp();
  }

  caughtUp(): void {
    if (this.#ending) return;
    this.pipes["to-upstream"].regulate();
    this.pipes["to-client"].regulate();
  }

  closed(): void {
    if (--this.#openWires > 0) return;
    this.#stop();
    this.#link.leave(this);
    this.#link.observer?.closed(this.passage);
    this.#owner.closed(this);
  }

  delivered(pipe: Pipe, bytes: number): void {
    this.passage.bytes[pipe.sink === this.#upstream ? "to-upstream" : "to-client"] += bytes;
  }

  ended(pipe: Pipe, ending: Ending): void {
    if (ending === "end") return pipe.sink.end();
    if (ending === "reset") {
      if (this.#stop()) pipe.sink.resetBehindWrites();
    } else if (this.#stop("fault")) {
      this.#client.close();
      this.#upstream.close();
    }
  }

  /** Stops relaying. False if that had happened already. */
  #stop(endedBy?: Passage["endedBy"]): boolean {
    if (this.#ending) return false;
    this.#ending = true;
    this.passage.endedBy = endedBy;
    this.pipes["to-upstream"].discard();
    this.pipes["to-client"].discard();
    return true;
  }

  #pipeFrom(wire: Wire): Pipe {
    return wire === this.#client ? this.pipes["to-upstream"] : this.pipes["to-client"];
  }

  /** An update can make a fault pick a connection that later faults already hold; it keeps its place in the chain. */
  #stageAfter(applied: AppliedFault, direction: Direction): ShaperStage | undefined {
    const { chain } = this.#link;
    return chain
      .slice(chain.indexOf(applied) + 1)
      .map((later) => this.#grips?.get(later)?.stages[direction])
      .find((stage) => stage !== undefined);
  }

  #context(applied: AppliedFault, grip: Grip, direction: Direction, stage: ShaperStage, isNew: boolean): StreamContext {
    return {
      direction,
      isNew,
      random: applied.random(this.#number, direction),
      effects: this.passage.effects,
      passedBytes: stage.passedBytes,
      hit: (bytes = 0) => {
        if (!grip.counted) applied.hit.connections += 1;
        grip.counted = this.passage.impacted = true;
        applied.hit.bytes += bytes;
      },
      reset: (upstream) => this.reset(upstream),
      close: () => stage.close(),
    };
  }
}
