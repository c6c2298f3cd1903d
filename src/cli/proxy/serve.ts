import { loadRunFile } from "../../compat/fault/run-file.ts";
import { UsageError } from "../../core/errors.ts";
import type { Endpoint, OutputEvent, ProxyRunResult } from "../../core/proxy-output.ts";
import { sleepUntil } from "../../relay/alarm.ts";
import type { PortProxy } from "../../relay/port-proxy.ts";
import { openJournal } from "./journal.ts";
import { TrafficCounts } from "./traffic-counts.ts";
import { timeText } from "./records.ts";
import { Schedule } from "./schedule.ts";
import { type Api, serveApi } from "../../compat/toxiproxy/api.ts";
import { Collection } from "../../compat/toxiproxy/collection.ts";

export interface ServeOptions {
  journal?: string;
  api?: string;
  seed?: number;
}

const DEFAULT_SEED = 42;
const PROGRESS_EVERY_MS = 1000;

/** Runs a run file, Toxiproxy's API or both, until the phases end or the signal aborts. */
export async function serve(
  file: string | undefined,
  options: ServeOptions,
  signal: AbortSignal,
  emit: (event: OutputEvent) => void,
): Promise<ProxyRunResult> {
  if (file === undefined && options.api === undefined) {
    throw new UsageError("proxy: nothing to serve. Name a run file, or give --api 8474 for Toxiproxy's API.");
  }
  const { seed = DEFAULT_SEED } = options;
  const runFile = file === undefined ? undefined : await loadRunFile(file);
  const run_name = runFile?.run.name ?? "Toxiproxy API";
  const counts = new TrafficCounts();
  const schedule = runFile && new Schedule(runFile, seed);
  const proxies = schedule?.proxies ?? [];
  const collection = new Collection(seed, (proxy) => counts.watch(proxy));
  const startedAtMs = Date.now();
  const started_at = timeText(startedAtMs);

  const showProgress = (): void => {
    const progress = schedule?.progress ?? null;
    const endsAtMs = progress?.phase_duration_ms
      ? Date.parse(progress.phase_started_at) + progress.phase_duration_ms
      : undefined;
    emit({
      type: "run-progress",
      progress,
      transport: counts.status(),
      hits: [...(schedule?.hits ?? []), ...collection.hits],
      phase_remaining_ms: endsAtMs === undefined ? null : Math.max(0, endsAtMs - Date.now()),
      running_for_seconds: Math.max(0, Math.floor((Date.now() - startedAtMs) / 1000)),
    });
  };

  let api: Api | undefined;
  let ticker: NodeJS.Timeout | undefined;
  let transport: ProxyRunResult["transport"];
  try {
    for (const proxy of proxies) counts.watch(proxy);
    await schedule?.open();
    if (options.api !== undefined) api = await serveApi(options.api, collection);
    // Last, so that a run which cannot start leaves no journal to block the next try.
    if (options.journal !== undefined) counts.journal = openJournal(options.journal);

    const endpoints = proxies.map(endpointOf);
    const faults = runFile?.run.phases[0]?.proxies ?? [];
    counts.journal?.write({
      type: "run-started",
      schema_version: 1,
      started_at,
      name: runFile?.run.name ?? null,
      seed,
      proxies: endpoints,
      faults,
    });
    emit({
      type: "run-started",
      run_name,
      seed,
      endpoints,
      api: api?.url ?? null,
      config_sha256: runFile?.sha256 ?? null,
    });
    ticker = setInterval(showProgress, PROGRESS_EVERY_MS);
    if (!schedule) await sleepUntil(Infinity, signal);
    await schedule?.run(signal, (event) => {
      counts.journal?.write(event);
      if (event.type === "phase-started") showProgress();
    });
    transport = counts.transport();
  } finally {
    clearInterval(ticker);
    await api?.close();
    collection.destroy();
    for (const proxy of proxies) proxy.destroy();
    counts.settle();
    counts.journal?.write({ type: "run-completed", completed_at: timeText(), status: counts.status() });
    await counts.journal?.close();
  }

  const journalError = counts.journal?.error;
  transport.status.dropped_records = counts.journal?.droppedRecords ?? 0;
  const result: ProxyRunResult = {
    schema_version: 1,
    run_name,
    seed,
    started_at,
    completed_at: timeText(),
    outcome: journalError
      ? { type: "failed", message: `the journal could not be written: ${journalError.message}` }
      : { type: "success" },
    transport,
  };
  if (signal.aborted) emit({ type: "interrupted", operation: "run" });
  emit({ type: "run-completed", result });
  return result;
}

function endpointOf({ name, protocol, listen, upstream }: PortProxy): Endpoint {
  return { name, protocol, listen: `${protocol}://${listen}`, upstream };
}
