import { targetsOf } from "../model/fault-action.js";
import type { Finding, Unconfirmed } from "../model/result.js";
import { causeOf, findingAdvice, findingTitle } from "./explain.js";
import { dimensionOf, signatureOf } from "./hashes.js";
import { type Ruling, unconfirmed } from "./ruling.js";
import { missFingerprint, type Sighting } from "./tally.js";

const EXPLANATIONS: Record<Unconfirmed["why"], string> = {
  not_reproduced: "It did not happen again on fresh stacks.",
  needs_no_fault:
    "It happens with the faults left out too, so the workload is flaky: look at the request and its expectations.",
  outside_host_refused:
    "A service needs an outside host in order to boot, and we refused it. List the host under allow_hosts.",
  rate_limited: "The app turned us away for sending too many requests. Raise its limit for this stack.",
  write_in_doubt:
    "A write that got no answer may have happened, and the app now rightly refuses it a second time. Make each send new, as with {unique}.",
  no_time: "The run ended before it could be replayed.",
};

/** The bug that a sighting turned out to be, and whether that sighting is proof of it. */
export type Filing = { fingerprint: string; isConfirmed: boolean };

export type Filed = { findings: Finding[]; unconfirmed: Unconfirmed[]; filings: Map<Sighting, Filing> };

/** One finding for each confirmed bug. Shrinking can show that two groups of sightings are one bug. */
export function fileSightings(
  groups: Sighting[][],
  rulings: Ruling[],
  replayCommand: (trace: string) => string,
): Filed {
  const findings = new Map<string, Finding>();
  const doubts: Unconfirmed[] = [];
  const filings = new Map<Sighting, Filing>();
  for (const group of groups) {
    const ruling = rulings.find(({ sightings }) => sightings.includes(group[0]!)) ?? unconfirmed(group, "no_time");
    const { outcome } = ruling;
    const described = describe(ruling, replayCommand(ruling.trace));
    const { fingerprint } = described;
    for (const sighting of group)
      filings.set(sighting, { fingerprint, isConfirmed: outcome === "confirmed" && isProof(sighting) });
    const earlier = findings.get(fingerprint);
    if (outcome !== "confirmed") doubts.push({ ...described, why: outcome, explanation: EXPLANATIONS[outcome] });
    else if (!earlier)
      findings.set(fingerprint, { ...described, advice: findingAdvice(ruling.script, ruling.failure) });
    else
      findings.set(fingerprint, {
        ...earlier,
        targets: [...new Set([...earlier.targets, ...described.targets])],
        first_seen_s: Math.min(earlier.first_seen_s, described.first_seen_s),
      });
  }
  return {
    findings: [...findings.values()],
    unconfirmed: doubts.filter(({ fingerprint }) => !findings.has(fingerprint)),
    filings,
  };
}

function isProof({ isCutShort, failure }: Sighting): boolean {
  return !isCutShort && !failure.excuse;
}

function describe(
  { sightings, outcome, script, failure, logs, trace, replay }: Ruling,
  replayCommand: string,
): Omit<Finding, "advice"> {
  const shrunk = targetsOf(script);
  // A trial with one target that failed alike, for its full time, shows the same bug there.
  const alike = sightings
    .filter(isProof)
    .map((sighting) => targetsOf(sighting.script))
    .filter((targets) => targets.length === 1);
  return {
    fingerprint: outcome === "confirmed" ? missFingerprint(script, failure) : sightings[0]!.fingerprint,
    signature: signatureOf(failure),
    kind: failure.kind,
    dimension: dimensionOf(failure),
    title: findingTitle(script, failure),
    target: shrunk[0] ?? "",
    targets: [...new Set([...shrunk, ...alike.flat()])],
    cause: causeOf(script),
    evidence: [failure.message, ...failure.evidence],
    logs,
    first_seen_s: Math.min(...sightings.map(({ firstSeenS }) => firstSeenS)),
    trace,
    replay,
    replay_command: replayCommand,
  };
}
