import type { Finding, Unconfirmed, Weakness } from "../../src/core/finding.ts";
import type { Result, TrialOutcome, TrialReport } from "../../src/core/result.ts";

const untested = { score: null, held: 0, exercised: 0, findings: 0 };

export function finding(changes: Partial<Finding> = {}): Finding {
  return {
    fingerprint: "3f9c1a7e",
    signature: "9b1c44d07e2a".padEnd(64, "0"),
    kind: "unexpected_status",
    dimension: "recovers",
    title: 'After db is killed and comes back, "list orders" keeps failing',
    blame: { service: "api", operation: "SELECT orders" },
    target: "db",
    targets: ["db", "api -> db:5432"],
    cause: "kill db",
    evidence: ["GET /orders answered 500, expected 200", "still failing 30s after the heal"],
    advice:
      "The caller probably keeps a dead connection. Use a pool that drops broken connections, or reconnect on error, and test it with a restart.",
    logs: [{ service: "api", lines: ["listening on 3000", "Error: Connection terminated unexpectedly"] }],
    first_seen_s: 12,
    trace: "traces/compose-42-9b1c44d0.json",
    replay: { attempted: 3, reproduced: 3 },
    replay_command: "chaos-action replay .chaos/traces/compose-42-9b1c44d0.json",
    ...changes,
  };
}

export function weakness(changes: Partial<Weakness> = {}): Weakness {
  return {
    fingerprint: "77aa01bc",
    kind: "hang",
    dimension: "fails_fast",
    title: 'While api -> cache:6379 is silent, "list orders" hangs',
    blame: { service: "worker", operation: null },
    target: "api -> cache:6379",
    targets: ["api -> cache:6379"],
    evidence: ["no answer in 5s"],
    advice: "Give the call a time-out.",
    first_seen_s: 20,
    scored: true,
    ...changes,
  };
}

export function unconfirmed(changes: Partial<Unconfirmed> = {}): Unconfirmed {
  const { advice: _, ...failure } = finding({
    fingerprint: "c0ffee12",
    title: "After cache restarts, login fails",
    blame: { service: "sessions", operation: null },
    target: "cache",
    targets: ["cache"],
    cause: "restart cache",
    logs: [],
  });
  return {
    ...failure,
    replay: { attempted: 3, reproduced: 0 },
    why: "not_reproduced",
    explanation: "It did not happen again.",
    ...changes,
  };
}

export function trial(target: string, fault: string, outcome: TrialOutcome, fingerprints: string[] = []): TrialReport {
  return { id: `core/${target}/${fault}`, tier: "core", target, fault, outcome, duration_s: 1.5, fingerprints };
}

export function passed(changes: Partial<Result> = {}): Result {
  const held = { score: 1, held: 2, exercised: 2, findings: 0 };
  return {
    schema_version: 2,
    fingerprint_format: 2,
    status: "passed",
    reason: "No finding.",
    exit_code: 0,
    fail_on: "finding",
    min_score: null,
    seed: 42,
    score: 5,
    score_ratio: 1,
    commit: null,
    shard: null,
    history: null,
    partial: null,
    dimensions: { recovers: held, keeps_data: untested, contains: untested, fails_fast: held, stays_calm: untested },
    reach: {
      services: 5,
      services_reached: 2,
      writes_read_back: 0,
      checks_run: 0,
      has_success: true,
      unreached: [],
      unverified_stores: [],
    },
    started_at: "2027-01-02T04:00:00.000Z",
    duration_s: 75,
    plan_sha256: "a".repeat(64),
    faults_injected: 2,
    trials: { planned: 2, run: 2, not_exercised: 0 },
    trial_reports: [trial("db", "kill", "passed"), trial("api -> db:5432", "blackhole", "passed")],
    links: [{ from: "api", to: "db", port: 5432, protocol: "tcp", intercepted: true }],
    scenarios: [],
    findings: [],
    weaknesses: [],
    unconfirmed: [],
    accepted: [],
    error: null,
    outside_hosts: [],
    refused_hosts: [],
    notes: [],
    traces: [],
    log_files: [],
    compose_files: [],
    service_lines: [],
    basis: null,
    ...changes,
  };
}

/** Has one of everything. */
export function failed(changes: Partial<Result> = {}): Result {
  return passed({
    status: "failed",
    reason: "1 finding was confirmed.",
    exit_code: 1,
    score: 3.47,
    score_ratio: 0.694,
    dimensions: {
      recovers: { score: 4 / 6, held: 4, exercised: 6, findings: 1 },
      keeps_data: { score: 1, held: 6, exercised: 6, findings: 0 },
      contains: untested,
      fails_fast: { score: 0.75, held: 3, exercised: 4, findings: 0 },
      stays_calm: untested,
    },
    reach: {
      services: 5,
      services_reached: 4,
      writes_read_back: 12,
      checks_run: 1,
      has_success: true,
      unreached: [],
      unverified_stores: [],
    },
    faults_injected: 5,
    trials: { planned: 7, run: 6, not_exercised: 1 },
    trial_reports: [
      trial("db", "kill", "finding", ["3f9c1a7e"]),
      trial("db", "restart", "passed"),
      trial("cache", "kill", "accepted", ["0badf00d"]),
      trial("cache", "restart", "unconfirmed", ["c0ffee12"]),
      trial("api -> cache:6379", "blackhole", "weakness", ["77aa01bc"]),
      trial("api -> cache:6379", "connection-reset", "not_exercised"),
      trial("api -> db:5432", "blackhole", "not_run"),
    ],
    links: [
      { from: "api", to: "db", port: 5432, protocol: "tcp", intercepted: true },
      { from: "worker", to: "db", port: 5432, protocol: "tcp", intercepted: false },
    ],
    findings: [finding()],
    weaknesses: [weakness()],
    unconfirmed: [unconfirmed()],
    accepted: [
      {
        fingerprint: "0badf00d",
        reason: "logins may be lost with the cache",
        title: "After cache is killed, a login is lost",
      },
      { fingerprint: "12345678", reason: "an old bug", title: null },
    ],
    outside_hosts: [
      { host: "api.example.com", outcome: "reached", connections: 12 },
      { host: "mail.example.com", outcome: "refused", connections: 1 },
    ],
    refused_hosts: ["mail.example.com"],
    notes: ["Sending GET / to web, the published service that no other calls."],
    ...changes,
  });
}

export function neverStarted(changes: Partial<Result> = {}): Result {
  return passed({
    status: "inconclusive",
    reason: "The stack never came up.",
    exit_code: 3,
    score: null,
    score_ratio: null,
    dimensions: {
      recovers: untested,
      keeps_data: untested,
      contains: untested,
      fails_fast: untested,
      stays_calm: untested,
    },
    reach: {
      services: 0,
      services_reached: 0,
      writes_read_back: 0,
      checks_run: 0,
      has_success: true,
      unreached: [],
      unverified_stores: [],
    },
    plan_sha256: null,
    faults_injected: 0,
    trials: { planned: 0, run: 0, not_exercised: 0 },
    trial_reports: [],
    links: [],
    error: {
      kind: "compose_command",
      message: "api exited with code 1.",
      evidence: [],
      logs: [{ service: "api", lines: ["Cannot find module 'pg'"] }],
    },
    ...changes,
  });
}

/** A result with `text` in every field that can hold the app's or the user's words. */
export function saying(text: string): Result {
  const logs = [{ service: text, lines: [text, text] }];
  const shared = {
    kind: text,
    blame: { service: text, operation: text },
    title: text,
    target: text,
    targets: [text, `${text}2`],
    evidence: [text, text],
    advice: text,
  };
  const failure = { ...shared, cause: text, logs, replay_command: text };
  return failed({
    reason: text,
    findings: [finding(failure)],
    weaknesses: [weakness(shared)],
    unconfirmed: [unconfirmed({ ...failure, explanation: text })],
    accepted: [
      { fingerprint: text, reason: text, title: text },
      { fingerprint: `${text}2`, reason: text, title: null },
    ],
    trial_reports: [
      trial(text, text, "finding", ["3f9c1a7e"]),
      trial(text, text, "weakness", ["77aa01bc"]),
      trial(text, text, "accepted", [text]),
    ],
    links: [{ from: text, to: text, port: 80, protocol: "tcp", intercepted: false }],
    error: { kind: text, message: text, evidence: [text], logs },
    outside_hosts: [{ host: text, outcome: "refused", connections: 1 }],
    refused_hosts: [text],
    notes: [text],
  });
}

export function withManyFindings(count: number): Result {
  const lines = Array.from({ length: 200 }, (_, line) => `${line} ${"エラー ".repeat(150)}`);
  const findings = Array.from({ length: count }, (_, index) =>
    finding({
      fingerprint: index.toString(16).padStart(8, "0"),
      title: `Bug number ${index + 1} stays broken`,
      logs: [{ service: "api", lines }],
    }),
  );
  return failed({
    findings,
    trial_reports: findings.map(({ fingerprint }, index) => trial(`service${index}`, "kill", "finding", [fingerprint])),
  });
}
