import { setTimeout as sleep } from "node:timers/promises";
import { formatDuration } from "../model/duration.ts";
import type { Miss } from "../model/failure.ts";
import type { ActionResult } from "../model/trace.ts";
import { isUp } from "../stack/containers.ts";
import { sealStack } from "../stack/seal.ts";
import type { Stack } from "../stack/stack.ts";
import { UNTRUSTED_ADVICE } from "../workload/http.ts";
import type { Scene } from "./scene.ts";

const POLL_MS = 50;
/** A service that needs its dependency in order to boot may rightly never listen. */
const BOOT_WAIT_MS = 3000;
const AT_WORK = { sampleMs: 500, leastCpuS: 0.025, mostMs: 30_000 };
/** A service with no port gives no sign that it has booted. */
const LEAST_BOOT_MS = 700;
/** A proxy may serve a stand-in certificate for a moment. Past that, waiting will not mend one. */
const UNTRUSTED_WAIT_S = 15;

/** Starts every service. A service that dies for good ends the wait at once. */
export async function startUp(scene: Scene, result: ActionResult): Promise<Miss | undefined> {
  const { stack, readiness, rules } = scene;
  for (const job of rules.jobs ?? []) if (stack.containers.of(job).length > 0) stack.jobs.add(job);
  scene.resetClock();
  const startedS = scene.nowS();
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const starting = stack.up(stop.signal).then(
    () => "up" as const,
    (error: Error) => error,
  );
  rules.signal.addEventListener("abort", abort);
  try {
    for (;;) {
      const outcome = await Promise.race([starting, sleep(POLL_MS)]);
      rules.signal.throwIfAborted();
      // The service that died says more than Compose's complaint about it.
      const dead = await readiness.dead();
      if (dead || outcome === "up") return dead;
      if (outcome) throw outcome;
      if (scene.nowS() - startedS > rules.config.startup_timeout) {
        const waitedFor =
          stack.containers.all.find(({ now }) => now.State.Health?.Status === "starting" || now.State.Restarting)
            ?.service ?? "";
        return {
          kind: "readiness_timeout",
          message: "the services did not all start",
          evidence: [`startup_timeout is ${formatDuration(rules.config.startup_timeout)}`],
          victim: waitedFor,
        };
      }
    }
  } finally {
    result.elapsed_seconds = scene.nowS() - startedS;
    rules.signal.removeEventListener("abort", abort);
    abort();
    await starting;
  }
}

/** Waits for a stack that is starting for the first time, or again after a fault. From then on, outside hosts are refused. */
export async function waitReady(scene: Scene, isBeforeSetup: boolean, result: ActionResult): Promise<Miss | undefined> {
  const { readiness, rules, stack } = scene;
  if (readiness.hasHadFault) scene.resetClock();
  const bootS = ({ evidence }: Miss): number =>
    Math.min(
      rules.config.startup_timeout,
      evidence.some((line) => line.includes(UNTRUSTED_ADVICE)) ? UNTRUSTED_WAIT_S : Infinity,
    );
  const limitS = (miss: Miss): number => (readiness.hasHadFault ? scene.recoveryS : bootS(miss));
  const miss = await scene.insist(() => readiness.ready(isBeforeSetup), { result, limitS });
  await sealStack(stack, rules.config.allow_hosts);
  if (!readiness.hasHadFault) scene.resetClock();
  return miss;
}

/** Waits for a service that was started with its dependency away, until it listens or has stopped trying to. */
export async function awaitBoot({ stack, rules }: Scene, service: string): Promise<undefined> {
  const startedAtMs = performance.now();
  const rest = (ms: number): Promise<void> => sleep(ms, undefined, { signal: rules.signal });
  const isBooting = async (mostMs: number): Promise<boolean> =>
    performance.now() - startedAtMs < mostMs && (await isYetToListen(stack, service));
  await rest(LEAST_BOOT_MS);
  while (await isBooting(BOOT_WAIT_MS)) await rest(POLL_MS);
  // A heavy service, or one on a busy machine, may not have come to its first call yet, and a heal now would earn it a pass.
  while (await isBooting(AT_WORK.mostMs)) {
    const before = await stack.usage(service);
    await rest(AT_WORK.sampleMs);
    if ((await stack.usage(service)).cpuS - before.cpuS < AT_WORK.leastCpuS) return;
  }
}

async function isYetToListen({ containers, edge, hub }: Stack, service: string): Promise<boolean> {
  const running = containers.of(service).filter(isUp);
  if (!hub || running.length === 0) return false;
  if ((await hub.call("notListening")).includes(service)) return true;
  // Our own calls do not pass through the hub, so it does not miss the port that they go to.
  if (!edge.connections().get(service)) return false;
  return (await Promise.all(running.map(({ id }) => hub.call("tcpPorts", id)))).some((ports) => ports.length === 0);
}
