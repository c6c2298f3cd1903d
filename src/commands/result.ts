import { storedRunOf, plannedTrial, type RunState } from "../results/run-state.ts";
import type { UngatedResult } from "../results/conclude.ts";
import { logDigest } from "../results/log-digest.ts";
import { outcomeOf } from "../results/outcome.ts";
import { settledReports } from "../results/scenario/report.ts";
import type { ServiceLog } from "../core/errors.ts";
import { outsideHostsOf } from "../core/outside-hosts.ts";
import type { Secrets } from "../workload/secrets.ts";
import type { OutputFolder } from "./output.ts";
import { redactActivities, redactLogs } from "./redact.ts";
import type { RunError } from "./stop.ts";

/** How much of the logs goes into the result. When a stack will not start, they are the whole explanation. */
const SHOWN = { failure: { services: 3, lines: 6 }, error: { services: 6, lines: 30 } };

/** What a result says of its run, apart from what the run has learnt. */
export type Frame = Pick<
  UngatedResult,
  "fail_on" | "min_score" | "seed" | "commit" | "started_at" | "compose_files" | "service_lines" | "outside_hosts"
> & { replayCommandOf: (trace: string) => string };

/** What is known so far, with secrets masked. The logs that it refers to are written as it is made. */
export function ungatedResultOf(
  state: RunState,
  error: RunError | null,
  { replayCommandOf, outside_hosts: outsideHosts, ...frame }: Frame,
  output: Pick<OutputFolder, "writeLogs" | "traces" | "logFiles">,
  secrets: Secrets,
): UngatedResult {
  // A failure's trace is written a moment after it is seen, and until then there is nothing to point to.
  const results = state.results.filter(({ candidate }) => candidate?.trace !== "");
  const basis = storedRunOf({ ...state, results }, replayCommandOf);
  const outcome = outcomeOf(basis);
  const masked = <T extends { logs: ServiceLog[]; evidence: string[] }>(
    item: T,
    shown: typeof SHOWN.failure = SHOWN.failure,
  ): T => ({
    ...item,
    // A token may have been quoted before it was known as one.
    evidence: item.evidence.map((line) => secrets.maskQuoted(line)),
    logs: redactLogs(item.logs, secrets)
      .slice(0, shown.services)
      .map((log) => logDigest(log, shown.lines)),
  });
  for (const { fingerprint, logs } of [...outcome.findings, ...outcome.unconfirmed])
    output.writeLogs(fingerprint, redactLogs(logs, secrets));
  if (error) output.writeLogs("error", redactLogs(error.logs, secrets));
  return {
    ...frame,
    fingerprint_format: 2,
    shard: state.shard,
    duration_s: (Date.now() - Date.parse(frame.started_at)) / 1000,
    plan_sha256: state.plan_sha256,
    links: state.links,
    ...outcome,
    findings: outcome.findings.map((finding) => masked(finding)),
    unconfirmed: outcome.unconfirmed.map((doubt) => masked(doubt)),
    scenarios: settledReports(state.scenarios, outcome).map((report) => ({
      ...report,
      reason: secrets.maskQuoted(report.reason),
      activities: redactActivities(report.activities, secrets),
    })),
    only_scenarios: state.only_scenarios,
    partial: state.partial,
    error: error && masked({ ...error, message: secrets.maskQuoted(error.message) }, SHOWN.error),
    ...outsideHostsOf(outsideHosts.map((entry) => ({ ...entry, host: secrets.mask(entry.host) }))),
    notes: state.notes,
    traces: [...output.traces],
    log_files: [...output.logFiles],
    basis: state.shard && {
      ...basis,
      plan: state.wholePlan.map(plannedTrial),
      confirmations: basis.confirmations.map((confirmation) => ({
        ...confirmation,
        failure: masked(confirmation.failure),
      })),
    },
  };
}
