import type { Action, FaultAction } from "../model/action.ts";
import { isDenial, type Miss } from "../model/failure.ts";
import { distinctFaults, faultKey, faultName, scenarioIn } from "../model/fault-action.ts";
import type { TimedFault } from "../model/fault.ts";
import type { LinkFault } from "../model/link-fault.ts";
import type { WeaknessKind } from "../model/result.ts";
import { type LinkEnds, linkEnds } from "../model/target.ts";
import type { Symptom } from "./verdict.ts";

const MOST_FAULTS_NAMED = 3;

const SERVICE_CLAUSES = {
  kill: "is killed",
  restart: "restarts",
  pause: "is paused",
  "address-change": "comes back on another address",
};

const LINK_CLAUSES: Partial<Record<LinkFault["type"] | TimedFault, (ends: LinkEnds) => string>> = {
  "connection-reset": ({ from, to }) => `the connections from ${from} to ${to} are reset`,
  blackhole: ({ from, to }) => `${to} goes silent for ${from}`,
  latency: ({ from, to }) => `${to} is slow to answer ${from}`,
  refuse: ({ from, to }) => `${to} refuses connections from ${from}`,
  partition: ({ from, to }) => `the network between ${from} and ${to} drops every packet`,
  dns: ({ from, to }) => `${from} cannot look up ${to}`,
  timeout: ({ from, to }) => `${to} hangs up on ${from} without an answer`,
  "limit-data": ({ from, to }) => `the answers from ${to} to ${from} are cut short`,
  slicer: ({ from, to }) => `the answers from ${to} reach ${from} in small pieces`,
  "lose-request": ({ from, to }) => `a request from ${from} to ${to} is lost`,
  "lose-reply": ({ from, to }) => `a reply from ${to} to ${from} is lost`,
  "late-reply": ({ from, to }) => `a reply from ${to} reaches ${from} late`,
  "cut-reply": ({ from, to }) => `a reply from ${to} to ${from} is cut off`,
  "kill-caller": ({ from, to }) => `${from} is killed while it waits for ${to}`,
  "kill-callee": ({ from, to }) => `${to} is killed before its reply reaches ${from}`,
  "pause-caller": ({ from, to }) => `${from} stalls just after a reply from ${to}`,
};

function clause(fault: FaultAction): string {
  if ("service" in fault.params)
    return `${fault.params.service} ${SERVICE_CLAUSES[fault.name as keyof typeof SERVICE_CLAUSES]}`;
  if (!("link" in fault.params))
    return `our copy of a response is ${fault.name === "delay_response" ? "delayed" : "corrupted"}`;
  const name = faultName(fault);
  return (
    LINK_CLAUSES[name as keyof typeof LINK_CLAUSES]?.(linkEnds(fault.params.link)!) ??
    `${fault.params.link} suffers ${name}`
  );
}

function listed(parts: string[], joint: string): string {
  const more = parts.length > MOST_FAULTS_NAMED ? [`${parts.length - MOST_FAULTS_NAMED} more faults`] : [];
  return [...parts.slice(0, MOST_FAULTS_NAMED), ...more].join(joint);
}

function hasBurst(actions: readonly Action[]): boolean {
  return actions.some(({ kind, name }) => kind === "round" && name === "burst");
}

function when(actions: readonly Action[]): string {
  const scenario = scenarioIn(actions);
  if (scenario !== undefined) return `In the scenario "${scenario}"`;
  const clauses = distinctFaults(actions).map(clause);
  return clauses.length === 0
    ? "With no fault"
    : `When ${listed(clauses, " and ")}${hasBurst(actions) ? " during a burst of users" : ""}`;
}

/** The faults in the words of the config, with how often and where each strikes. */
export function causeOf(actions: readonly Action[]): string {
  const parts = distinctFaults(actions).map((fault) => {
    const times = actions.filter((action) => action.kind === "fault" && faultKey(action) === faultKey(fault)).length;
    const { params } = fault;
    const next = actions[actions.findLastIndex((action) => action === fault) + 1];
    const place =
      "exchange" in params
        ? ` at exchange ${params.exchange}${next?.kind === "request" ? ` of "${next.name}"` : ""}`
        : "";
    const target = "service" in params ? ` ${params.service}` : "link" in params ? ` on ${params.link}` : "";
    return `${faultName(fault)}${target}${place}${times > 1 ? `, ${times} times` : ""}`;
  });
  return listed(parts, ", then ") || (scenarioIn(actions) === undefined ? "no fault" : "the activities of its method");
}

export function findingTitle(actions: readonly Action[], { kind, data, victim, message }: Miss): string {
  const outcomes = {
    lost_write: `an acknowledged write does not read back through "${victim}"`,
    failed_check: `the check "${victim}" fails`,
    wrong_value: `"${victim}" gives a wrong answer`,
  };
  const isOurWords = ["service_down", "link_idle", "readiness_timeout", "broken_expectation"].includes(kind);
  return `${when(actions)}, ${data ? outcomes[data] : isOurWords ? message : `"${victim}" keeps failing after the heal`}.`;
}

export function findingAdvice(actions: readonly Action[], miss: Miss): string {
  const faults = distinctFaults(actions).map(faultName);
  const has = (...names: string[]): boolean => names.some((name) => faults.includes(name));
  const isColdStart = faults.filter((name) => name === "kill").length > 1;
  if (miss.kind === "broken_expectation")
    return "The scenario promises more than the stack gives. Mend what the evidence points to, or change the promise.";
  if (miss.kind === "service_down") {
    return isColdStart
      ? "It needs its dependency in order to start. Retry at start-up, or look the name up when it is first needed."
      : "An error on a connection is probably unhandled, such as a pool's error event. Handle it and reconnect. If production restarts crashed services, set restart_crashed.";
  }
  const hasRebooted = has("kill", "kill-caller", "kill-callee", "restart");
  if (isDenial(miss) && hasRebooted)
    return "The session was probably lost. Keep sessions and their keys in a store that outlives a restart. If it is a cookie and users may log in again, move the login from `setup` to `requests`.";
  if (has("address-change"))
    return "The caller keeps an address that it looked up once. Look the name up again on each connect; in nginx, use `resolver 127.0.0.11 valid=5s` and a variable in proxy_pass.";
  if (miss.kind === "link_idle")
    return "A poller or consumer stopped for good. Catch errors inside its loop, and subscribe again after each reconnect.";
  if (miss.data && has("pause-caller"))
    return "A worker trusted a lease or lock that ran out while it stood still, and another had taken its job. Make the final write conditional on still holding the job, as with a status check or a fencing token.";
  if (
    miss.data === "failed_check" &&
    has("lose-reply", "late-reply", "blackhole", "pause", "latency", "cut-reply", "timeout")
  ) {
    return "Work that had been done was probably done again, or only half of it was. Give retried calls an idempotency key, and write related records in one transaction.";
  }
  if (miss.data && hasRebooted) {
    return "Accepted work lived only in memory, or its consumer did not come back for it. Store it durably before answering, and take a job off its queue only once it is done.";
  }
  if (miss.data)
    return "Success was reported for work that did not happen, or a consumer missed it. Answer only after the commit, do not swallow errors, and catch up after each reconnect.";
  if (hasBurst(actions))
    return "Requests probably wait for each other, each holding a connection. Take one connection for each request, and bound the wait for it.";
  if (isColdStart)
    return "A failure at first use is remembered. Cache only successes, and try again on the next request.";
  return "Something that the fault broke is never put right, such as a dead connection that is reused, one never given back to its pool, or a stale lock. Clean up on every error path and at start-up.";
}

const WEAKNESSES: Record<WeaknessKind, { outcome: (victim: string) => string; advice: string }> = {
  hang: {
    outcome: (victim) => `"${victim}" hangs instead of failing`,
    advice: "Give the call a time-out shorter than its caller's, and do not queue commands while disconnected.",
  },
  crash: {
    outcome: (victim) => `${victim} crashes and is restarted`,
    advice: "Handle the error and reconnect: a restart drops every other request in flight.",
  },
  collateral: {
    outcome: (victim) => `"${victim}" fails although it does not use it`,
    advice:
      "Something shared, such as a thread, a pool or the process, goes down with the dependency. Give each dependency its own.",
  },
  retry_storm: {
    outcome: (victim) => `${victim} retries in a storm`,
    advice: "Cap the retries, and back off with jitter between them.",
  },
  connection_leak: {
    outcome: (victim) => `${victim} leaks connections`,
    advice: "Close or release the connection on the error path too.",
  },
};

export function weaknessWords(
  actions: readonly Action[],
  { kind, victim }: Symptom,
): { title: string; advice: string } {
  return { title: `${when(actions)}, ${WEAKNESSES[kind].outcome(victim)}.`, advice: WEAKNESSES[kind].advice };
}
