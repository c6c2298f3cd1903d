import { createLogUpdate } from "log-update";
import { formatDuration } from "../../core/duration.ts";
import type { OutputEvent, ProxyRunResult, RunProgress, TransportStatus } from "../../core/proxy-output.ts";
import { oneLine, withoutCommands } from "../../report/plain.ts";

type Event<Type extends OutputEvent["type"]> = Extract<OutputEvent, { type: Type }>;

/** On a terminal, a dashboard that redraws in place. Anywhere else, a line for each phase. */
export function textOutput(out: NodeJS.WritableStream & { isTTY?: boolean }): (event: OutputEvent) => void {
  const redraw = out.isTTY ? createLogUpdate(out, { showCursor: true }) : undefined;
  const print = (lines: string[]): void => {
    redraw?.clear();
    out.write(`${page(lines)}\n`);
  };
  let phaseIndex: number | undefined;
  return (event) => {
    if (event.type === "run-started") print(startLines(event));
    if (event.type === "run-progress") {
      if (event.progress && event.progress.phase_index !== phaseIndex) print([phaseLine(event.progress)]);
      phaseIndex = event.progress?.phase_index;
      redraw?.(page(dashboardLines(event)));
    }
    if (event.type === "interrupted") print(["Interrupted."]);
    if (event.type === "run-completed") print(resultLines(event.result));
  };
}

function page(lines: string[]): string {
  return withoutCommands(lines.join("\n"));
}

function startLines({ run_name, seed, endpoints, api }: Event<"run-started">): string[] {
  return [
    `${oneLine(run_name)} (seed ${seed})`,
    ...table(endpoints.map(({ name, listen, upstream }) => [name, listen, `-> ${upstream}`])),
    ...(api ? [`  Toxiproxy's API is at ${oneLine(api)}`] : []),
  ];
}

function phaseLine({ phase_index, phase_count, phase_name, phase_duration_ms, proxies }: RunProgress): string {
  const length = phase_duration_ms === null ? "until stopped" : `for ${formatDuration(phase_duration_ms / 1000)}`;
  const faulted = proxies
    .filter(({ faults }) => faults.length > 0)
    .map(({ proxy, faults }) => `${faults.map(({ type }) => type).join(", ")} on ${proxy}`);
  return oneLine(
    `Phase ${phase_index} of ${phase_count}, ${phase_name}, ${length}: ${faulted.join("; ") || "no faults"}`,
  );
}

function dashboardLines({ transport, hits, phase_remaining_ms, running_for_seconds }: Event<"run-progress">): string[] {
  const left =
    phase_remaining_ms === null ? "Ctrl-C stops it" : `${formatDuration(phase_remaining_ms / 1000)} left in this phase`;
  return [
    "",
    `Running for ${formatDuration(running_for_seconds)}; ${left}`,
    ...table(
      hits.map(({ proxy, fault, connections, bytes }) => [
        proxy,
        fault,
        `connections hit: ${connections}`,
        `bytes hit: ${bytes}`,
      ]),
    ),
    ...statusLines(transport),
  ];
}

function resultLines({ started_at, completed_at, outcome, transport }: ProxyRunResult): string[] {
  const length = formatDuration((Date.parse(completed_at) - Date.parse(started_at)) / 1000);
  return [
    outcome.type === "success" ? `Ran for ${length}.` : `Failed after ${length}: ${oneLine(outcome.message)}`,
    ...statusLines(transport.status),
  ];
}

function statusLines({ tcp, udp, effects, dropped_records, last_failure }: TransportStatus): string[] {
  const applied = (
    [
      [effects.latency_applications, `delays (mean ${Math.round(effects.average_latency_ms)} ms)`],
      [effects.jitter_applications, `jitters (mean ${Math.round(effects.average_jitter_ms)} ms)`],
      [effects.bandwidth_bytes_limited, "bytes limited"],
      [effects.blackhole_activations, "blackholes"],
      [effects.connection_resets, "resets"],
      [effects.dns_interventions, "DNS queries"],
    ] as const
  ).flatMap(([count, what]) => (count > 0 ? [`${count} ${what}`] : []));
  const rows = [
    ["TCP", `${tcp.opened} connections: ${tcp.active} open, ${tcp.impacted} hit, ${tcp.failed} failed`],
    udp.started > 0 && [
      "UDP",
      `${udp.started} exchanges: ${udp.active} open, ${udp.impacted} hit, ${udp.failed} failed`,
    ],
    applied.length > 0 && ["Effects", applied.join(", ")],
    last_failure !== null && ["Last failure", last_failure.message],
    dropped_records > 0 && ["Journal", `${dropped_records} records dropped`],
  ];
  return table(rows.filter((row) => row !== false));
}

function table(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const width = (column: number): number =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  return cells.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
}
