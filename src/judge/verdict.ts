import { formatDuration } from "../model/duration.ts";
import { faultName, faultTarget, serviceDowned } from "../model/fault-action.ts";
import type { Dimension, WeaknessKind } from "../model/result.ts";
import type { Seen } from "../model/seen.ts";
import { disturbs, linkEnds } from "../model/target.ts";
import type { ActionRecord, ActionResult } from "../model/trace.ts";

/** Connection attempts that we grant a sound client: for each call that it would make with no fault, and for each second that it reconnects on a timer. */
const CALM = { perCall: 9, perSecond: 20 };
/** A pool may grow once. One that grows by this much twice running is leaking. */
const LEAKED_CONNECTIONS = 5;

/** Under these a large answer is slow by our own doing. */
export const THROTTLES = ["bandwidth", "slicer"];

export const DIMENSION_OF: Record<WeaknessKind, Dimension> = {
  hang: "fails_fast",
  crash: "contains",
  collateral: "contains",
  retry_storm: "stays_calm",
  connection_leak: "stays_calm",
};

/** Bad behaviour under a fault, seen once. Seen again, it is a weakness. */
export type Symptom = { kind: WeaknessKind; victim: string; evidence: string };

export type Verdict = {
  /** The targets on which a fault took effect and met traffic. None means "not exercised". */
  targets: string[];
  /** Of a scenario, which is its own target: the services and links that its faults hit. */
  reached?: string[];
  faultsInjected: number;
  /** The dimensions that this trial put to the test. */
  tested: Dimension[];
  symptoms: Symptom[];
  writesReadBack: number;
  checksRun: number;
};

type RequestRecord = ActionRecord & { kind: "request" };

/** Judges one trial from its records alone. Whether it recovered is the executor's finding, not decided here. */
export function judgeTrial(records: readonly ActionRecord[], seen: Seen): Verdict {
  const recovery = records.findLast(({ kind, name }) => kind === "round" && name === "recover")?.result ?? {};
  const faults = records.filter((record) => record.kind === "fault").filter(({ result }) => result.injected);
  const targets = [...new Set(faults.flatMap((fault) => faultTarget(fault) ?? []))].filter((target) =>
    metTraffic(target, recovery, seen),
  );
  const { writes_read_back: writesReadBack = 0, checks_run: checksRun = 0 } = recovery;
  const verdict: Verdict = {
    targets,
    faultsInjected: faults.length,
    tested: [],
    symptoms: [],
    writesReadBack,
    checksRun,
  };
  if (targets.length === 0) return { ...verdict, writesReadBack: 0, checksRun: 0 };

  const downed = faults.flatMap((fault) => serviceDowned(fault) ?? []);
  // One that died before we could kill it is started by us too, and not by a restart policy.
  const toBeKilled = records.flatMap((record) =>
    record.kind === "fault" && record.name === "kill" ? (serviceDowned(record) ?? []) : [],
  );
  const sent = records
    .slice(records.indexOf(faults[0]!))
    .filter(
      (record): record is RequestRecord =>
        record.kind === "request" && record.result.expected_fault_window === true && !record.result.response_fault,
    );
  const answerable = sent.filter(
    ({ name }) => !seen.requests[name]?.called.some((service) => downed.includes(service)),
  );
  const tests: [Dimension, boolean, () => Symptom[]][] = [
    ["recovers", true, () => []],
    ["keeps_data", writesReadBack + checksRun > 0, () => []],
    [
      "fails_fast",
      answerable.length > 0 && !faults.some((fault) => THROTTLES.includes(faultName(fault))),
      () => hangs(answerable),
    ],
    [
      "contains",
      !downed.some((service) => isCalled(service, seen)),
      () => [...crashes(recovery, [...downed, ...toBeKilled]), ...collateral(answerable)],
    ],
    [
      "stays_calm",
      targets.some((target) => seen.links.some((link) => disturbs(target, link))),
      () => [...storms(records, sent, recovery, seen), ...leaks(records, recovery, targets)],
    ],
  ];
  for (const [dimension, isTested, symptoms] of tests) {
    if (!isTested) continue;
    verdict.tested.push(dimension);
    verdict.symptoms.push(...symptoms());
  }
  return verdict;
}

export function isCalled(service: string, seen: Seen): boolean {
  return Object.values(seen.requests).some(({ called }) => called.includes(service));
}

/** A service that nothing talked to, and that talked to nothing, was never put to any test. */
export function metTraffic(target: string, { links }: ActionResult, seen: Seen): boolean {
  return (
    linkEnds(target) !== undefined ||
    isCalled(target, seen) ||
    links === undefined ||
    Object.keys(links).some((link) => disturbs(target, link))
  );
}

function hangs(sent: RequestRecord[]): Symptom[] {
  const hung = sent.find(({ result }) => result.hung);
  if (!hung) return [];
  const { status, elapsed_seconds = 0 } = hung.result;
  return [
    {
      kind: "hang",
      victim: hung.name,
      evidence: `"${hung.name}" ${status === undefined ? "had no answer" : `was answered ${status} only`} after ${formatDuration(elapsed_seconds)}`,
    },
  ];
}

export function crashes({ crashes: exits = [] }: ActionResult, downed: string[]): Symptom[] {
  const crash = exits.find(({ service, exit_code }) => exit_code !== 0 && !downed.includes(service));
  if (!crash) return [];
  const { service, exit_code, restarted_by_us } = crash;
  const who = restarted_by_us ? "we started it again, as restart_crashed asks" : "its restart policy started it again";
  return [{ kind: "crash", victim: service, evidence: `${service} exited with code ${exit_code}, and ${who}` }];
}

function collateral(sent: RequestRecord[]): Symptom[] {
  const hurt = sent.find(({ params, result }) => params.bystander && result.unavailable);
  return hurt
    ? [
        {
          kind: "collateral",
          victim: hurt.name,
          evidence: `"${hurt.name}" never uses the target, and ${hurt.result.status ? `was answered ${hurt.result.status}` : "got no answer"}`,
        },
      ]
    : [];
}

/** Under a standing reset every attempt needs a new connection, so connections count attempts without any parsing. */
function storms(
  records: readonly ActionRecord[],
  sent: RequestRecord[],
  { links = {} }: ActionResult,
  seen: Seen,
): Symptom[] {
  return records
    .flatMap((record): Symptom[] => {
      if (record.kind !== "fault" || record.name !== "link" || record.params.fault.type !== "connection-reset")
        return [];
      const { link } = record.params;
      const { hit, elapsed_seconds = 0 } = record.result;
      const users = sent.filter(({ params }) => !params.bystander);
      const calls = users.reduce(
        (count, { name, result }) => count + (result.attempts ?? 1) * (seen.requests[name]?.exchanges[link] ?? 1),
        0,
      );
      const attempts = (hit?.connections ?? 0) - (links[link]?.open_before ?? 0);
      if (attempts <= CALM.perCall * Math.max(1, calls) + CALM.perSecond * elapsed_seconds) return [];
      return [
        {
          kind: "retry_storm",
          victim: linkEnds(link)!.from,
          evidence: `${attempts} connection attempts on ${link} in ${formatDuration(elapsed_seconds)}, where ${Math.max(1, calls)} would have done`,
        },
      ];
    })
    .slice(0, 1);
}

function leaks(records: readonly ActionRecord[], { links = {} }: ActionResult, targets: string[]): Symptom[] {
  if (records.some(({ kind, name }) => kind === "round" && name === "burst")) return [];
  const leak = Object.entries(links).find(
    ([link, { open, open_before }]) =>
      // UDP has no close, so a caller that asks from a new port each time would seem to leak.
      linkEnds(link)?.protocol === "tcp" &&
      targets.some((target) => disturbs(target, link)) &&
      open - open_before >= LEAKED_CONNECTIONS,
  );
  return leak
    ? [
        {
          kind: "connection_leak",
          victim: linkEnds(leak[0])!.from,
          evidence: `${leak[0]} had ${leak[1].open_before} open connections before the fault, and ${leak[1].open} after recovery`,
        },
      ]
    : [];
}
