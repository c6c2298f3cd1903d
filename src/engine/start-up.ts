import { formatDuration } from "../core/duration.ts";
import { UNTRUSTED_ADVICE } from "../workload/http.ts";
import { Lane, type Limit } from "./lane.ts";

const POLL_MS = 50;
/** A service that needs its dependency in order to boot may rightly never listen. */
const BOOT_WAIT_MS = 3000;
const AT_WORK = { sampleMs: 500, leastCpuS: 0.025, mostMs: 30_000 };
/** A service with no port gives no sign that it has booted. */
const LEAST_BOOT_MS = 700;
/** A proxy may serve a stand-in certificate for a moment. Past that, waiting will not mend one. */
const UNTRUSTED_WAIT_S = 15;

/** Starts every service. A service that dies for good ends the wait at once. */
export async function startUp(lane: Lane): Promise<boolean> {
  const { stack, context, recorder } = lane;
  const { clock, config, signal } = context;
  for (const job of context.jobs ?? []) stack.jobs.add(job);
  lane.resetDeadline();
  const stop = new AbortController();
  const starting = stack.up(AbortSignal.any([stop.signal, signal])).then(
    () => "up" as const,
    (error: Error) => error,
  );
  const attempt = async (): Promise<void> => {
    for (const deadlineMs = clock.nowMs() + 1000 * config.startup_timeout; clock.nowMs() < deadlineMs;) {
      const outcome = await Promise.race([starting, clock.sleep(POLL_MS)]);
      signal.throwIfAborted();
      // The service that died says more than Compose's complaint about it.
      if (!(await lane.lookAtServices()) || outcome === "up") return;
      if (outcome) throw outcome;
    }
    const victim =
      (await stack.replicas()).find(({ health, state }) => health === "starting" || state === "restarting")?.service ??
      "";
    const evidence = [`startup_timeout is ${formatDuration(config.startup_timeout)}`];
    recorder.record({
      type: "readiness",
      before_setup: true,
      unready: { victim, message: "the services did not all start", evidence },
    });
  };
  try {
    return await lane.retryUntil(attempt, () => 0);
  } finally {
    stop.abort();
    await starting;
  }
}

/** Waits for a stack that is starting for the first time, or again after a fault. Once it is ready, its boot hosts are closed. */
export async function waitReady(lane: Lane, isBeforeSetup: boolean): Promise<boolean> {
  const { startup_timeout: startupS } = lane.context.config;
  if (lane.hasHadFault) lane.resetDeadline();
  const limitS: Limit = (violation) => {
    if (lane.hasHadFault) return lane.recoveryS;
    return violation?.evidence.some((line) => line.endsWith(UNTRUSTED_ADVICE))
      ? Math.min(startupS, UNTRUSTED_WAIT_S)
      : startupS;
  };
  const isReady = await lane.retryUntil(() => lane.readiness.look(isBeforeSetup), limitS);
  // A setup command may be the migration that the boot hosts were opened for.
  if (!isBeforeSetup) await lane.stack.seal();
  if (!lane.hasHadFault) lane.resetDeadline();
  return isReady;
}

/** Waits for a service that was started with its dependency away, until it listens or has stopped trying to. */
export async function awaitBoot({ stack, context: { clock, signal } }: Lane, service: string): Promise<void> {
  const startedAtMs = clock.nowMs();
  const isBooting = async (mostMs: number): Promise<boolean> =>
    clock.nowMs() - startedAtMs < mostMs && (await stack.isYetToListen(service));
  await clock.sleep(LEAST_BOOT_MS, signal);
  while (await isBooting(BOOT_WAIT_MS)) await clock.sleep(POLL_MS, signal);
  // A heavy service, or one on a busy machine, may not have come to its first call yet, and a heal now would earn it a pass.
  while (await isBooting(AT_WORK.mostMs)) {
    const before = await stack.usage(service);
    await clock.sleep(AT_WORK.sampleMs, signal);
    if ((await stack.usage(service)).cpuS - before.cpuS < AT_WORK.leastCpuS) return;
  }
}
