import { type RunFile, toLinkFault } from "../../compat/fault/run-file.ts";
import type { FaultHit, JournalEvent, RunProgress } from "../../core/proxy-output.ts";
import { phaseDurationMs, type RunFault } from "../../core/proxy-run.ts";
import { bindProblem } from "../../relay/bind-problem.ts";
import type { FaultOnLink } from "../../relay/link.ts";
import { runPhases } from "../../relay/phases.ts";
import { PortProxy } from "../../relay/port-proxy.ts";
import { timeText } from "./records.ts";

interface Aimed {
  proxy: PortProxy;
  fault: RunFault;
}

type InPlace = Aimed & { active: FaultOnLink };

/** A run file's proxies, and its way through the phases. */
export class Schedule {
  readonly proxies: PortProxy[];
  progress: RunProgress | null = null;
  readonly #file: RunFile;
  #inPlace: InPlace[] = [];

  constructor(file: RunFile, seed: number) {
    this.#file = file;
    this.proxies = file.run.proxies.map((spec) => new PortProxy(spec, seed));
  }

  get hits(): FaultHit[] {
    return hitsOf(this.#inPlace);
  }

  async open(): Promise<void> {
    for (const proxy of this.proxies) await this.#open(proxy);
  }

  async run(signal: AbortSignal, tell: (event: JournalEvent) => void): Promise<void> {
    const { name, phases } = this.#file.run;
    const timed = phases.map((phase) => ({
      ...phase,
      durationMs: phase.duration ? phaseDurationMs(phase.duration) : undefined,
      faults: this.proxies.flatMap((proxy) =>
        (phase.proxies.find((entry) => entry.proxy === proxy.name)?.faults ?? []).map((fault): Aimed => ({
          proxy,
          fault,
        })),
      ),
    }));
    await runPhases<Aimed, InPlace>(
      timed,
      {
        inject: (aimed) => ({ ...aimed, active: aimed.proxy.link.add(toLinkFault(aimed.fault)) }),
        lift: ({ active }) => active.lift(),
        started: async (index, inPlace) => {
          const { name: phase_name, durationMs, proxies } = timed[index]!;
          await this.#refuseOnly(inPlace.filter(({ fault }) => fault.type === "refuse").map(({ proxy }) => proxy));
          this.#inPlace = inPlace;
          this.progress = {
            run_name: name,
            phase_name,
            phase_index: index + 1,
            phase_count: phases.length,
            phase_duration_ms: durationMs === undefined ? null : Math.round(durationMs),
            phase_started_at: timeText(),
            proxies,
          };
          tell({ type: "phase-started", progress: this.progress });
        },
        completed: (index, lifted) =>
          tell({
            type: "phase-completed",
            phase_name: timed[index]!.name,
            phase_index: index + 1,
            completed_at: timeText(),
            hits: hitsOf(lifted),
          }),
      },
      signal,
    );
  }

  /** Only a closed port gives a caller a true refusal. */
  async #refuseOnly(refusing: PortProxy[]): Promise<void> {
    for (const proxy of this.proxies) {
      if (refusing.includes(proxy)) proxy.close();
      else await this.#open(proxy);
    }
  }

  async #open(proxy: PortProxy): Promise<void> {
    await proxy.open().catch((error: unknown) => {
      throw this.#file.errorAt(["proxies", this.proxies.indexOf(proxy), "listen"], bindProblem(error));
    });
  }
}

function hitsOf(faults: InPlace[]): FaultHit[] {
  return faults.map(({ proxy, fault, active }) => ({ proxy: proxy.name, fault: fault.type, ...active.hit }));
}
