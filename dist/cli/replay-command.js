import { _ as messageOf, d as pasteable, f as plainText, g as UsageError, l as clip, p as visibleText, s as formatDuration, u as oneLine, v as __commonJSMin, x as __toESM } from "./index.js";
import { $ as USAGE_KINDS, $n as countsAsNew, $t as faultKey, An as timePhrase, Ar as DIMENSIONS, Bn as runSummarySchema, Cn as scenarioTally, Cr as scorePhrase, Dn as changePhrase, Dr as linkName, En as STANDING_WORDS, Er as linkEnds, Fn as COVERAGE_KEY, In as coverageTables, Kt as EDGE, Ln as rowName, Mn as errorFacts, Mr as unconfirmedSchema, Nn as findingFacts, Nr as weaknessSchema, On as commitPhrase, Pn as weaknessFacts, Qt as distinctFaults, Rn as TRIAL_OUTCOMES, Sn as recoveryPhrase, Sr as scoreFigure, Tn as STANDING_MEANINGS, _n as standingFacts, _r as dimensionTally, at as factorial, bn as SCENARIO_MARKS, br as reachPhrase, cr as asides, dr as unmatchedAsides, en as faultName, er as newlyFailing, fr as DIMENSION_MEANINGS, gn as newlyFailingLines, gr as dimensionPercent, hn as newFirst, hr as counted, in as SAMPLE_OUTCOMES, ir as storedTrialSchema, jn as trendPhrase, jr as findingSchema, kn as historyLines, kr as serviceHit, lr as fixedAsides, mn as signatureOf, mr as capitalised, nn as scenarioIn, nr as standingOf, nt as checkerOf, or as isEssential, ot as linearRegression, pn as sha256, pr as OUTCOME_WORDS, rn as targetsOf, rr as storedRunSchema, sr as factLines, st as median, tn as faultTarget, tr as runHistorySchema, ur as itemLine, vn as standingLabel, vr as effortPhrase, vt as packageOf, wn as scenarioWord, xn as estimateTally, xr as replayPhrase, yn as scenarioFacts, yr as partialPhrase, zn as resultSchema } from "./commands.js";
import { D as number, M as string, O as object, P as union, S as int, T as literal, b as boolean, d as isTable, l as parseExact, v as _enum, y as array } from "./exact-number.js";
import { n as parseAs, o as readText, r as parseJson } from "./document.js";
import { c as isAlive, s as hasEnded, u as thisOwner } from "./labels.js";
import { o as redactTrace } from "./redact.js";
import { i as readTraceJson, t as checkedStepSchema } from "./trace-file.js";
import { basename, dirname, join, normalize, relative, resolve, sep } from "node:path";
import { appendFileSync, closeSync, copyFileSync, existsSync, lstatSync, mkdirSync, openSync, readFileSync, readdirSync, realpathSync, renameSync, rmSync, statSync, statfsSync, utimesSync, writeFileSync, writeSync } from "node:fs";
import { createHash, hash, randomBytes } from "node:crypto";
import { uptime } from "node:os";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// src/results/gaps.ts
function leavesNoScore({ error, partial, reach }) {
	return error !== null || partial !== null || !reach.has_success;
}
function gapIn({ error, partial, reach, scenarios, score, unconfirmed }) {
	if (error) return error.message;
	const untested = scenarios.find(({ outcome }) => outcome === "aborted" || outcome === "not_exercised");
	if (untested) return `The scenario "${untested.name}" could not be tested. ${untested.reason}`;
	if (partial) return `max_time ran out before the essential trials did. Remove it, or raise it to about ${formatDuration(partial.needs_s)}.`;
	if (!reach.has_success) return "No request ever got a 2xx or 3xx answer, so the app was never seen to work. List requests that do under `requests`, or mend base_url.";
	if (unconfirmed.some(({ why }) => why === "no_time")) return "A failure was seen, and there was no time left to confirm it. Raise max_time.";
	const down = unconfirmed.find(({ dimension, why, kind }) => dimension === "recovers" && why !== "write_in_doubt" && why !== "out_of_order" && kind !== "broken_expectation");
	if (down) return `A stack stayed down, and we could not tell why. ${down.title} ${down.explanation} To go on regardless, list ${down.fingerprint} under accept.`;
	if (score === null) return "No fault was seen to hit anything, so nothing was tested. List requests that use the services, or widen `faults`, `services` and `explore`.";
}
function gapInScore({ reach: { unreached, unverified_stores: stores } }) {
	if (unreached.length > 0) return `No traffic ever reached ${unreached.join(", ")}, so the score cannot be held against min-score. Add a request that uses each, or list it under \`exclude\`.`;
	if (stores.length > 0) return `The stack has a store (${stores.join(", ")}) and no write was verified, so the score cannot be held against min-score. Add a write that captures a value, and a read that uses it.`;
}
// src/results/gate.ts
function gate(result) {
	if (USAGE_KINDS.some((kind) => kind === result.error?.kind)) return {
		status: "inconclusive",
		reason: result.error.message,
		exit_code: 2
	};
	const { status, reason } = decide(result);
	return {
		status,
		reason,
		exit_code: status === "passed" || result.fail_on === "never" ? 0 : status === "failed" ? 1 : 3
	};
}
function shardGate(result, { index, count }) {
	const own = gate({
		...result,
		fail_on: "never",
		min_score: null
	});
	return {
		...own,
		reason: `${own.reason} This is shard ${index} of ${count}: the verdict comes when they are merged.`
	};
}
function decide(result) {
	const { findings, score, fail_on, min_score, history } = result;
	const onlyNew = fail_on === "new-finding" && Boolean(history?.base);
	const counting = onlyNew ? findings.filter((finding) => standingOf(history, finding) === "new") : findings;
	const count = `${counting.length} ${onlyNew ? "new " : ""}finding${counting.length === 1 ? "" : "s"}`;
	if (counting.length > 0 && fail_on !== "score") return {
		status: "failed",
		reason: `${count}, confirmed by replay.`
	};
	const [trial, ...more] = onlyNew ? findings.flatMap((finding) => newlyFailing(history, finding)) : [];
	if (trial !== void 0) return {
		status: "failed",
		reason: `The trial "${trial}"${more.length > 0 ? `, and ${more.length} more,` : ""} passed on the base and failed here.`
	};
	const gap = gapIn(result);
	if (gap !== void 0) return {
		status: "inconclusive",
		reason: gap
	};
	if (min_score === null) return {
		status: "passed",
		reason: findings.length > 0 ? noneNew(result) : "No finding."
	};
	if (score < min_score) return {
		status: "failed",
		reason: `The score ${score} is under min-score ${min_score}.`
	};
	const narrow = gapInScore(result);
	if (narrow !== void 0) return {
		status: "inconclusive",
		reason: narrow
	};
	return {
		status: "passed",
		reason: `${onlyNew && findings.length > 0 ? `${noneNew(result)} ` : ""}The score ${score} meets min-score ${min_score}.`
	};
}
function noneNew({ findings, history }) {
	const known = findings.filter((finding) => standingOf(history, finding) === "known").length;
	return `No new finding; ${[...known > 0 ? [`${known} that the base has too`] : [], ...known < findings.length ? [`${findings.length - known} that the base was not tested for`] : []].join(", and ")}.`;
}
// src/results/compare.ts
const SETTLED = [
	"passed",
	"weakness",
	"finding",
	"same_bug",
	"accepted"
];
const RECOVERED = ["passed", "weakness"];
const DERIVED = [
	"core",
	"timed",
	"single",
	"combined"
];
function compare(run, base) {
	const [baseTrials, showingInRun] = [trialsByKey(base), trialsShowing(run.trial_reports)];
	const [inBase, isAdded, passed] = [
		matcher(run, base),
		addedSince(base),
		passedOnBase(base, run.seed)
	];
	const standing = (fingerprint) => {
		const match = inBase(fingerprint);
		if (match) return match === "seen" ? "known" : "unreached";
		const isNew = (trial) => {
			const there = baseTrials.get(keyOf(trial, run));
			return there ? SETTLED.includes(there.outcome) : isAdded(trial);
		};
		return showingInRun.get(fingerprint)?.some(isNew) ? "new" : "unreached";
	};
	return {
		standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, standing(fingerprint)])),
		newly_failing: run.findings.flatMap(({ fingerprint }) => (showingInRun.get(fingerprint) ?? []).filter(({ id }) => passed.has(id)).map(({ id }) => ({
			trial: id,
			fingerprint
		}))),
		...formerFindings(run, base)
	};
}
function passedOnBase(base, seed) {
	const same = base.trial_reports.filter((trial) => keyOf(trial, base) === keyOf(trial, { seed }));
	return new Set(same.filter((trial) => hasRecovered(trial, base)).map(({ id }) => id));
}
function formerFindings(run, earlier) {
	const [inRun, runTrials, showing] = [
		matcher(earlier, run),
		trialsByKey(run),
		trialsShowing(earlier.trial_reports)
	];
	const isFixed = ({ fingerprint }) => {
		const here = (showing.get(fingerprint) ?? []).filter(({ outcome }) => outcome === "finding").flatMap((trial) => runTrials.get(keyOf(trial, earlier)) ?? []);
		return here.length > 0 && here.every((trial) => hasRecovered(trial, run)) && inRun(fingerprint) !== "doubted";
	};
	const gone = earlier.findings.filter(({ fingerprint }) => inRun(fingerprint) !== "seen").map(({ fingerprint, title, target }) => ({
		fingerprint,
		title,
		target
	}));
	return {
		fixed: gone.filter(isFixed),
		not_retested: gone.filter((finding) => !isFixed(finding))
	};
}
function matcher(own, other) {
	const [showing, otherTrials] = [trialsShowing(own.trial_reports), trialsByKey(other)];
	const seen = [...other.findings, ...other.accepted.filter(({ title }) => title !== null)];
	return (fingerprint) => {
		const names = own.fingerprint_format === other.fingerprint_format ? [fingerprint] : (showing.get(fingerprint) ?? []).map((trial) => otherTrials.get(keyOf(trial, own))?.fingerprints[0]);
		const isIt = (item) => names.includes(item.fingerprint);
		return seen.some(isIt) ? "seen" : other.unconfirmed.some(isIt) ? "doubted" : void 0;
	};
}
function hasRecovered({ outcome, fingerprints: [first] }, { accepted }) {
	return RECOVERED.includes(outcome) && !accepted.some(({ fingerprint }) => fingerprint === first);
}
function addedSince({ links, trial_reports: trials }) {
	const targets = new Set([...links.flatMap((link) => [
		linkName(link),
		link.from,
		link.to
	]), ...trials.map(({ target }) => target)]);
	const familyOf = ({ tier, target, fault }) => JSON.stringify([
		tier,
		target,
		fault
	]);
	const families = Map.groupBy(trials, familyOf);
	const hasExplored = trials.some(({ tier }) => DERIVED.includes(tier));
	return (trial) => hasExplored && DERIVED.includes(trial.tier) && (!targets.has(trial.target) || (families.get(familyOf(trial))?.every(({ outcome }) => outcome !== "not_run") ?? false));
}
function keyOf({ id, tier }, { seed }) {
	return tier === "walk" ? `${id} / seed ${seed}` : id;
}
function trialsByKey(run) {
	return new Map(run.trial_reports.map((trial) => [keyOf(trial, run), trial]));
}
function trialsShowing(trials) {
	const failed = trials.filter(({ outcome }) => outcome === "finding" || outcome === "same_bug");
	return Map.groupBy(failed, ({ fingerprints }) => fingerprints[0]);
}
// src/core/statistics/mann-kendall.ts
function mannKendall(values) {
	let lead = 0;
	for (const [index, earlier] of values.entries()) for (const later of values.slice(index + 1)) lead += Math.sign(later - earlier);
	const orders = ordersByFalls(values);
	const unequalPairs = orders.length - 1;
	const asLarge = orders.filter((_, falls) => Math.abs(unequalPairs - 2 * falls) >= Math.abs(lead));
	return {
		lead,
		chance: Number(total(asLarge)) / Number(total(orders))
	};
}
function ordersByFalls(values) {
	const copies = new Map();
	let orders = [1n];
	for (const [index, value] of values.entries()) {
		const [placed, copy] = [index + 1, (copies.get(value) ?? 0) + 1];
		copies.set(value, copy);
		const next = [];
		for (let falls = 0; falls < orders.length + placed - copy; falls++) next.push((orders[falls] ?? 0n) - (orders[falls - placed] ?? 0n) + (next[falls - copy] ?? 0n));
		orders = next;
	}
	return orders;
}
function total(counts) {
	return counts.reduce((sum, count) => sum + count, 0n);
}
function trendOf(values, { better, minChange, confidence = .95 }) {
	const recent = values.slice(-50);
	const [runs, needed] = [recent.length, runsNeeded(confidence)];
	if (runs < needed) return {
		direction: "too_few_runs",
		runs,
		needed
	};
	const { lead, chance } = mannKendall(recent);
	const change = linearRegression(recent.map((value, run) => [run, value])).m * (runs - 1);
	if (!(chance <= 1 - confidence && Math.abs(change) >= minChange && Math.sign(change) === Math.sign(lead))) return {
		direction: "stable",
		runs,
		change,
		chance
	};
	return {
		direction: change > 0 === (better === "higher") ? "improving" : "degrading",
		runs,
		change,
		chance
	};
}
function runsNeeded(confidence) {
	let runs = 3;
	while (runs < 50 && 2 / factorial(runs) > 1 - confidence) runs++;
	return runs;
}
// src/results/history.ts
const LEAST_SCORE_CHANGE = .1;
const LEAST_RECOVERY_CHANGE = {
	seconds: .2,
	share: .1
};
function historyOf(run, past) {
	const { base } = past;
	const runs = [...past.runs, run].slice(-50);
	const points = runs.map(pointOf);
	const [before, now] = [base && pointOf(base), pointOf(run)];
	return {
		base: before ?? null,
		why_no_base: base ? null : past.whyNone,
		score_change: before?.is_whole && now.is_whole ? Math.round(100 * (now.score - before.score)) / 100 : null,
		...base ? compare(run, base) : {
			standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, "new"])),
			newly_failing: [],
			fixed: [],
			not_retested: []
		},
		runs: points,
		score_trend: trend(points.flatMap(({ score, is_whole }) => is_whole ? score : []), {
			better: "higher",
			minChange: LEAST_SCORE_CHANGE
		}),
		accuracy: accuracyOf(runs.flatMap(({ scenarios }) => scenarios)),
		scenarios: run.scenarios.map(({ name }) => scenarioHistory(name, runs)),
		notes: past.notes
	};
}
function pointOf({ started_at, commit, seed, score, partial, error, findings, only_scenarios }) {
	return {
		started_at,
		commit,
		seed,
		score,
		is_whole: score !== null && !partial && !error && !only_scenarios,
		findings: findings.length
	};
}
function scenarioHistory(name, runs) {
	const reports = runs.flatMap(({ started_at, scenarios }) => scenarios.filter((scenario) => scenario.name === name).map((scenario) => ({
		...scenario,
		started_at
	})));
	const recoveries = reports.filter(isEvidence).flatMap(({ started_at, observed }) => {
		const recovery_s = observed?.recovery_s ?? null;
		return recovery_s === null ? [] : [{
			started_at,
			recovery_s
		}];
	});
	const times = recoveries.map(({ recovery_s }) => recovery_s);
	const usualS = times.length > 0 ? median(times) : 0;
	const errors = reports.filter(isEvidence).flatMap(({ estimate }) => estimate?.recovery_delta_s ?? []);
	return {
		name,
		recoveries,
		recovery_trend: trend(times, {
			better: "lower",
			minChange: Math.max(LEAST_RECOVERY_CHANGE.seconds, LEAST_RECOVERY_CHANGE.share * usualS)
		}),
		accuracy: accuracyOf(reports),
		recovery_error_s: errors.length > 0 ? Math.round(1e3 * median(errors)) / 1e3 : null
	};
}
function isEvidence({ outcome }) {
	return outcome === "passed" || outcome === "failed" || outcome === "accepted";
}
function accuracyOf(reports) {
	const parts = reports.filter(isEvidence).flatMap(({ estimate }) => estimate?.parts ?? []);
	return {
		estimates: parts.length,
		right: parts.filter(({ met }) => met).length
	};
}
function trend(values, settings) {
	const { direction, runs } = trendOf(values, settings);
	return {
		direction: direction === "too_few_runs" ? null : direction,
		runs
	};
}
// src/results/conclude.ts
const NO_PAST = {
	runs: [],
	whyNone: "No earlier results were given: name their folder with --history.",
	notes: []
};
function concluded(given, past) {
	const measured = leavesNoScore(given) ? {
		...given,
		score: null,
		score_ratio: null
	} : given;
	const compared = () => {
		if (measured.shard) return null;
		if (past) return historyOf(measured, past);
		return measured.history ?? (measured.fail_on === "new-finding" ? historyOf(measured, NO_PAST) : null);
	};
	const judged = {
		...measured,
		history: compared()
	};
	const verdict = measured.shard ? shardGate(judged, measured.shard) : gate(judged);
	return Object.assign({
		schema_version: 2,
		...verdict
	}, judged, verdict);
}
// src/core/outside-hosts.ts
function outsideHostsOf(entries) {
	const groups = Map.groupBy(entries, ({ host, outcome }) => `${host} ${outcome}`);
	const hosts = [...groups.keys()].toSorted().map((key) => {
		const group = groups.get(key);
		return {
			...group[0],
			connections: group.reduce((sum, { connections }) => sum + connections, 0)
		};
	});
	return {
		outside_hosts: hosts,
		refused_hosts: hosts.filter(({ outcome }) => outcome === "refused").map(({ host }) => host)
	};
}
// src/checkers/words.ts
const MOST_FAULTS_NAMED = 3;
function titleOf$1(steps, violation) {
	return `${when(steps)}, ${checkerOf(violation).outcome(violation)}.`;
}
function adviceOn(steps, violation) {
	const faults = distinctFaults(steps);
	const names = faults.map(faultName);
	return checkerOf(violation).advice(violation, {
		has: (...wanted) => wanted.some((name) => names.includes(name)),
		hasRebooted: faults.some((fault) => packageOf(fault).reboots),
		isColdStart: steps.some(({ name }) => name === "await_boot"),
		hasBurst: hasBurst(steps)
	});
}
function faultsInWords(steps) {
	return listed(distinctFaults(steps).map((fault) => {
		const times = steps.filter((step) => step.kind === "fault" && faultKey(step) === faultKey(fault)).length;
		const { service, link, exchange } = fault.params;
		const next = steps[steps.lastIndexOf(fault) + 1];
		const place = typeof exchange === "number" ? ` at exchange ${exchange}${next?.kind === "request" ? ` of "${next.name}"` : ""}` : "";
		return `${faultName(fault)}${service ? ` ${service}` : link ? ` on ${link}` : ""}${place}${times > 1 ? `, ${times} times` : ""}`;
	}), ", then ") || (scenarioIn(steps) === void 0 ? "no fault" : "the activities of its method");
}
function when(steps) {
	const scenario = scenarioIn(steps);
	if (scenario !== void 0) return `In the scenario "${scenario}"`;
	const clauses = distinctFaults(steps).map((fault) => packageOf(fault).describe(fault.params));
	return clauses.length === 0 ? "With no fault" : `When ${listed(clauses, " and ")}${hasBurst(steps) ? " during a burst of users" : ""}`;
}
function hasBurst(steps) {
	return steps.some(({ kind, name }) => kind === "round" && name === "burst");
}
function listed(parts, joint) {
	const more = parts.length > MOST_FAULTS_NAMED ? [`${parts.length - MOST_FAULTS_NAMED} more faults`] : [];
	return [...parts.slice(0, MOST_FAULTS_NAMED), ...more].join(joint);
}
// src/results/trial-result.ts
function unconfirmed$1(candidates, outcome, attempted = 0, reproduced = 0) {
	const { fingerprint, blame, script, failure, logs, trace } = candidates[0];
	return {
		fingerprint,
		blame,
		candidates,
		outcome,
		script,
		failure,
		logs,
		trace,
		replay: {
			attempted,
			reproduced
		}
	};
}
function isAccepted(accept, fingerprint) {
	return accept.some((accepted) => accepted.fingerprint === fingerprint);
}
// src/results/run-state.ts
const EXPLANATIONS = {
	not_reproduced: "It did not happen again on fresh stacks.",
	needs_no_fault: "It happens with the faults left out too, so they are not the cause: look at the request and its expectations.",
	outside_host_refused: "A service needs an outside host in order to start again, and we refused it. List the host under allow_hosts.",
	rate_limited: "The app turns us away for sending too many requests, with the faults left out too. Raise its limit for this stack.",
	write_in_doubt: "A write that got no answer may have happened, and the app refuses it a second time, with the faults left out too. Make each send new, as with {unique}.",
	out_of_order: "A walk sent the requests in an order of its own, which the app refuses with the faults left out too. To keep a request in its place, use `requires` and `consumes`.",
	no_time: "The run ended before it could be replayed."
};
function groupCandidates({ trials, results, accept }) {
	const places = new Map(trials.map((trial, index) => [trial, index]));
	const candidates = results.toSorted((a, b) => places.get(a.trial) - places.get(b.trial)).flatMap(({ candidate }) => candidate && !isAccepted(accept, candidate.fingerprint) ? candidate : []);
	const doubt = ({ isCutShort, refusedHosts }) => Number(isCutShort || refusedHosts.length > 0);
	return [...Map.groupBy(candidates, ({ fingerprint }) => fingerprint).values()].map((group) => group.toSorted((a, b) => doubt(a) - doubt(b)));
}
function storedRunOf(state, replayCommand) {
	return {
		plan: state.trials.map(plannedTrial),
		results: state.results.map(storedResult),
		confirmations: groupCandidates(state).flatMap((group) => {
			const own = state.confirmations.filter(({ candidates }) => candidates.some((candidate) => group.includes(candidate)));
			return (own.length > 0 ? own : [unconfirmed$1(group, "no_time")]).map((confirmation) => ({
				seen_as: group[0].fingerprint,
				failure: describe(isOutOfOrder(confirmation, state) ? {
					...confirmation,
					outcome: "out_of_order"
				} : confirmation, replayCommand(confirmation.trace))
			}));
		}),
		services: state.services,
		demands: state.demands,
		accept: state.accept
	};
}
function isOutOfOrder({ outcome, failure, candidates }, { results }) {
	const seenIn = results.filter(({ candidate }) => candidate && candidates.includes(candidate));
	return outcome === "needs_no_fault" && (failure.status ?? 500) < 500 && seenIn.every(({ trial }) => trial.tier === "walk");
}
function plannedTrial({ id, tier, target, fault }) {
	return {
		id,
		tier,
		target,
		fault
	};
}
function storedResult({ trial, judgement, weaknesses, candidate, durationS }) {
	return {
		id: trial.id,
		duration_s: durationS,
		targets: judgement.targets,
		reached: judgement.reached,
		tested: judgement.held,
		symptoms: judgement.symptoms.map(({ kind }) => kind),
		faults_injected: judgement.faultsInjected,
		writes_read_back: judgement.writesReadBack,
		checks_run: judgement.checksRun,
		weaknesses: weaknesses.map((weakness) => ({
			...inWords(trial.actions, weakness.violation),
			...causeIn(weakness),
			target: trial.target || (judgement.targets[0] ?? ""),
			evidence: weakness.violation.evidence,
			first_seen_s: weakness.firstSeenS
		})),
		candidate: candidate ? {
			fingerprint: candidate.fingerprint,
			kind: candidate.failure.kind,
			title: titleOf$1(candidate.script, candidate.failure),
			targets: targetsOf(candidate.script),
			first_seen_s: candidate.firstSeenS,
			is_cut_short: candidate.isCutShort,
			is_excused: candidate.refusedHosts.length > 0
		} : null
	};
}
function causeIn({ fingerprint, blame }) {
	return {
		fingerprint,
		blame
	};
}
function inWords(steps, violation) {
	return {
		kind: violation.kind,
		dimension: checkerOf(violation).dimension,
		title: titleOf$1(steps, violation),
		advice: adviceOn(steps, violation)
	};
}
function describe(confirmation, replayCommand) {
	const { candidates, outcome, script, failure, logs, trace, replay } = confirmation;
	const targets = targetsOf(script);
	const { advice, ...words } = inWords(script, failure);
	const refused = outcome === "outside_host_refused" ? [`We refused ${candidates[0].refusedHosts.join(", ")}`] : [];
	const described = {
		...causeIn(confirmation),
		signature: signatureOf(failure),
		...words,
		target: targets[0] ?? "",
		targets,
		cause: faultsInWords(script),
		evidence: [
			failure.message,
			...failure.evidence,
			...refused
		],
		logs,
		first_seen_s: Math.min(...candidates.map(({ firstSeenS }) => firstSeenS)),
		trace,
		replay,
		replay_command: replayCommand
	};
	return outcome === "confirmed" ? {
		...described,
		advice
	} : {
		...described,
		why: outcome,
		explanation: EXPLANATIONS[outcome]
	};
}
// src/results/findings.ts
const WEIGHTIEST_FIRST = [
	"confirmed",
	"needs_no_fault",
	"no_time",
	"not_reproduced"
];
function groupStoredCandidates(tried, confirmations) {
	const failed = tried.filter((trial) => trial.candidate !== null);
	const groups = Map.groupBy(failed, ({ candidate }) => candidate.fingerprint);
	const confirmationsOf = Map.groupBy(confirmations, ({ seen_as }) => seen_as);
	const confirmed = [];
	const doubts = [];
	const groupings = new Map();
	for (const seenAs of new Set([...groups.keys(), ...confirmationsOf.keys()])) {
		const [outcome] = (confirmationsOf.get(seenAs) ?? []).map(({ failure }) => failure).toSorted(byWeight);
		if (!outcome) continue;
		const group = groups.get(seenAs) ?? [];
		const proofs = proofsIn(group);
		const isRenamed = outcome.fingerprint !== seenAs;
		const failure = widened(outcome, [...proofs].map(({ candidate }) => candidate.targets).filter((targets) => targets.length === 1 && !isRenamed).flat(), group.map(({ candidate }) => candidate.first_seen_s));
		const { fingerprint } = failure;
		for (const trial of group) {
			const isDoubtful = "why" in failure || trial.candidate.is_excused;
			groupings.set(trial.id, {
				fingerprint,
				outcome: isDoubtful ? "unconfirmed" : proofs.has(trial) ? "finding" : "same_bug"
			});
		}
		if ("why" in failure) doubts.push(failure);
		else confirmed.push({
			finding: failure,
			isRenamed
		});
	}
	const findings = Map.groupBy(confirmed, ({ finding }) => finding.fingerprint);
	return {
		findings: [...findings.values()].map(united),
		unconfirmed: doubts.filter(({ fingerprint }) => !findings.has(fingerprint)),
		groupings
	};
}
function proofsIn(group) {
	const waitedOut = group.filter(({ candidate }) => !candidate.is_cut_short && !candidate.is_excused);
	return new Set(waitedOut.filter(({ tier }, index) => index === 0 || isEssential(tier)));
}
function byWeight(a, b) {
	const place = (failure) => {
		const index = WEIGHTIEST_FIRST.indexOf("why" in failure ? failure.why : "confirmed");
		return index < 0 ? WEIGHTIEST_FIRST.length : index;
	};
	return place(a) - place(b);
}
function united(confirmed) {
	const [surest] = confirmed.toSorted((a, b) => Number(b.finding.dimension === "keeps_data") - Number(a.finding.dimension === "keeps_data") || b.finding.replay.reproduced - a.finding.replay.reproduced || Number(a.isRenamed) - Number(b.isRenamed));
	return widened(surest.finding, confirmed.flatMap(({ finding, isRenamed }) => isRenamed ? [] : finding.targets), confirmed.map(({ finding }) => finding.first_seen_s));
}
function widened(failure, targets, seenAtS) {
	return {
		...failure,
		targets: [...new Set([...failure.targets, ...targets])],
		first_seen_s: seenAtS.reduce((first, atS) => Math.min(first, atS), failure.first_seen_s)
	};
}
// src/results/score.ts
const FACTORS = {
	dataFinding: .6,
	otherFinding: .75,
	weakness: .95
};
function scoreOf({ findings, weaknesses, dimensions }) {
	if (DIMENSIONS.every((name) => dimensions[name].exercised === 0)) return {
		score: null,
		score_ratio: null
	};
	const causes = (items) => new Set(items.map(({ fingerprint }) => fingerprint)).size;
	const data = causes(findings.filter(({ dimension }) => dimension === "keeps_data"));
	const share = FACTORS.dataFinding ** data * FACTORS.otherFinding ** (causes(findings) - data) * FACTORS.weakness ** causes(weaknesses.filter(({ scored }) => scored));
	const hundredths = Math.floor(500 * share + 1e-9);
	return {
		score: hundredths / 100,
		score_ratio: hundredths / 500
	};
}
function dimensionScore({ held, exercised, findings }) {
	return {
		score: exercised === 0 ? null : held / exercised,
		held,
		exercised,
		findings
	};
}
function eachDimension(scoreFor) {
	return Object.fromEntries(DIMENSIONS.map((name) => [name, scoreFor(name)]));
}
// src/results/weaknesses.ts
function weaknessesOf(tried) {
	const found = new Map();
	for (const { tier, weaknesses } of tried) for (const weakness of weaknesses) {
		const earlier = found.get(weakness.fingerprint);
		found.set(weakness.fingerprint, {
			...earlier ?? weakness,
			targets: [...new Set([...earlier?.targets ?? [], weakness.target])],
			first_seen_s: Math.min(earlier?.first_seen_s ?? 1e400, weakness.first_seen_s),
			scored: earlier?.scored === true || isEssential(tier)
		});
	}
	return [...found.values()];
}
// src/results/outcome.ts
function outcomeOf({ plan, results, confirmations, services, demands, accept }) {
	const trialsById = new Map(results.map((result) => [result.id, result]));
	const tried = plan.filter(({ id }) => trialsById.has(id)).map((trial) => ({
		...trial,
		...trialsById.get(trial.id)
	}));
	const { findings, unconfirmed, groupings } = groupStoredCandidates(tried, confirmations);
	const filed = tried.map((trial) => {
		const undecided = trial.candidate && {
			fingerprint: trial.candidate.fingerprint,
			outcome: "unconfirmed"
		};
		return {
			...trial,
			grouping: groupings.get(trial.id) ?? undecided ?? void 0
		};
	});
	const weaknesses = weaknessesOf(tried);
	const counts = ({ fingerprint }) => !isAccepted(accept, fingerprint);
	const titled = [
		...findings,
		...weaknesses,
		...tried.flatMap(({ candidate }) => candidate ?? [])
	];
	const filedById = new Map(filed.map((trial) => [trial.id, trial]));
	const reports = plan.map((trial) => trialReport(trial, filedById.get(trial.id), accept));
	const sum = (part) => tried.reduce((total, trial) => total + trial[part], 0);
	const reached = new Set(tried.flatMap(({ targets, reached = targets }) => reached).map(serviceHit));
	const isWriteVerified = sum("writes_read_back") > 0 || demands.has_writes && sum("checks_run") > 0;
	const hasCore = plan.some(({ tier }) => tier === "core");
	const counted = {
		findings: findings.filter(counts),
		weaknesses: weaknesses.filter(counts)
	};
	const steady = filed.filter(({ tier }) => !hasCore || isEssential(tier));
	const dimensions = eachDimension((name) => targetsHeld(name, steady, counted.findings, accept));
	return {
		...scoreOf({
			...counted,
			dimensions
		}),
		dimensions,
		reach: {
			services: services.length,
			services_reached: reached.size,
			writes_read_back: sum("writes_read_back"),
			checks_run: sum("checks_run"),
			has_success: demands.has_success,
			unreached: demands.idle.filter((service) => !reached.has(service)),
			unverified_stores: isWriteVerified ? [] : demands.stores
		},
		faults_injected: sum("faults_injected"),
		trials: {
			planned: plan.length,
			run: tried.length,
			not_exercised: reports.filter(({ outcome }) => outcome === "not_exercised").length
		},
		trial_reports: reports,
		...counted,
		unconfirmed: unconfirmed.filter(counts),
		accepted: accept.map(({ fingerprint, reason }) => ({
			fingerprint,
			reason,
			title: titled.find((item) => item.fingerprint === fingerprint)?.title ?? null
		}))
	};
}
function targetsHeld(name, trials, findings, accept) {
	const counts = ({ fingerprint }) => !isAccepted(accept, fingerprint);
	const own = findings.filter(({ dimension }) => dimension === name);
	const failed = new Set(own.flatMap(({ targets }) => targets.length > 0 ? targets : ["the stack"]));
	const tested = new Set();
	for (const { tier, target, targets, weaknesses, symptoms, candidate, grouping, tested: held } of trials) {
		const isWeak = weaknesses.some((weakness) => weakness.dimension === name && counts(weakness));
		const hasCrashed = candidate?.kind === "service_down" && symptoms.includes("crash") && grouping?.outcome === "finding" && counts(grouping);
		if (isEssential(tier) && (isWeak || name === "contains" && hasCrashed)) failed.add(target);
		if (held.includes(name) && (!grouping || grouping.outcome === "finding" || !counts(grouping))) for (const one of targets) tested.add(one);
	}
	return dimensionScore({
		held: tested.difference(failed).size,
		exercised: tested.union(failed).size,
		findings: own.length
	});
}
function trialReport(planned, trial, accept) {
	const grouping = trial?.grouping;
	const fingerprints = [...grouping ? [grouping] : [], ...trial?.weaknesses ?? []].map(({ fingerprint }) => fingerprint);
	const outcome = () => {
		if (!trial) return "not_run";
		if (fingerprints.length === 0) return trial.targets.length > 0 ? "passed" : "not_exercised";
		if (fingerprints.every((fingerprint) => isAccepted(accept, fingerprint))) return "accepted";
		return !grouping || isAccepted(accept, grouping.fingerprint) ? "weakness" : grouping.outcome;
	};
	return {
		...plannedTrial(planned),
		outcome: outcome(),
		duration_s: trial?.duration_s ?? 0,
		fingerprints
	};
}
// src/config/drawn-trace.ts
const DAYS_S = 2592e3;
const seconds$1 = number().min(-1).max(DAYS_S);
const recordSchema = object({
	timestamp_offset: seconds$1,
	result: object({
		injected: boolean().optional(),
		in_place: object({
			from_s: seconds$1,
			until_s: seconds$1.optional()
		}).optional(),
		samples: array(object({
			request: string(),
			at_s: seconds$1,
			ms: number().min(0).max(DAYS_S * 1e3),
			outcome: _enum(SAMPLE_OUTCOMES),
			status: int().optional()
		})).optional(),
		samples_dropped: int().min(0).optional()
	})
});
const drawnSchema = object({
	actions: array(checkedStepSchema.and(recordSchema)),
	failure: object({
		kind: string(),
		message: string(),
		action_index: int().min(0),
		data: string().optional()
	}).nullable(),
	duration: seconds$1,
	replay: object({}).nullable()
});
function readDrawnTrace(dir, file) {
	try {
		return drawnSchema.safeParse(readTraceJson(dir, file)).data;
	} catch (error) {
		if (error instanceof UsageError) return void 0;
		throw error;
	}
}
// src/report/markdown/blocks.ts
function page(blocks) {
	return blocks.map((block) => `${block}\n`).join("\n");
}
function fold$1(summary, blocks) {
	return blocks.length === 0 ? [] : [[
		`<details><summary>${summary}</summary>`,
		...blocks,
		"</details>"
	].join("\n\n")];
}
function bullets$1(items) {
	return items.map((item) => `- ${item}`).join("\n");
}
function table$1(headings, rows) {
	return [
		headings,
		headings.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function fitted(items, room, draw) {
	const shown = items.slice(0, room.items);
	const rest = items.length - shown.length;
	return [shown.length > 0 ? draw(shown) : [], rest > 0 ? `${rest} more in \`result.json\`.` : []].flat();
}
// src/report/quote.ts
const PLAIN_WORD = /^(?:->|[("']?\/?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[-'/_]|[.:](?=\d))[\p{L}\p{M}\p{N}]+)*%?[)"'.,;:!?]*)$/u;
const LINKABLE = /\p{L}-\d|[0-9a-f]{7}|:.*:|www\./iu;
const LIST_NUMBER = /^\d+[.)]$/;
const MOST_PROSE_CHARS = 600;
const MOST_CODE_CHARS = 200;
function quotedProse(text) {
	const runs = [];
	for (const word of clip(oneLine(text), MOST_PROSE_CHARS).match(/\S+/g) ?? []) {
		const run = runs.at(-1);
		const plain = PLAIN_WORD.test(word) && !LINKABLE.test(word) && !(run === void 0 && LIST_NUMBER.test(word));
		if (run?.plain === plain) run.words.push(word);
		else runs.push({
			plain,
			words: [word]
		});
	}
	return runs.map(({ plain, words }) => plain ? words.join(" ") : span(words.join(" "))).join(" ");
}
function quotedCode(text) {
	return span(clip(oneLine(text), MOST_CODE_CHARS) || " ");
}
function withoutPipes(text) {
	return text.replaceAll("|", "¦");
}
function quotedCell(text) {
	return quotedCode(withoutPipes(text));
}
function quotedCellProse(text) {
	return quotedProse(withoutPipes(text));
}
function quotedBlock(text, language) {
	const body = withoutMarker(visibleText(text));
	const fence = backticksAround(body, 3);
	return `${fence}${language}\n${body}\n${fence}`;
}
function span(text) {
	const fence = backticksAround(text, 1);
	const pad = text.includes("`") ? " " : "";
	return fence + pad + withoutMarker(text) + pad + fence;
}
function backticksAround(text, least) {
	return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}
function withoutMarker(text) {
	return text.replaceAll("<!--", "<! --");
}
// src/report/evidence.ts
const OUTCOMES$1 = {
	passed: {
		words: "passed",
		isTest: true
	},
	failed: {
		words: "**failed**",
		isTest: true
	},
	accepted: {
		words: "**failed**, and accepted in the config",
		isTest: true
	},
	unconfirmed: {
		words: "no result: it failed, and replay did not confirm that",
		isTest: false
	},
	not_exercised: {
		words: "no result: its method hit nothing",
		isTest: false
	},
	aborted: {
		words: "no result: aborted",
		isTest: false
	},
	not_run: {
		words: "did not run",
		isTest: false
	}
};
const PREFACE = "This is a record of what one run tested, and of what came of it. The authors of the scenarios chose which requirements each bears on. It is no statement that any requirement is met.";
function evidenceMarkdown(result) {
	const listed = result.scenarios.filter(({ requirements }) => requirements.length > 0);
	if (listed.length === 0 || result.shard) return void 0;
	const mappings = listed.flatMap((scenario) => scenario.requirements.map((requirement) => ({
		requirement,
		scenario
	})));
	const frameworks = Map.groupBy(mappings, ({ requirement }) => requirement.framework.toLowerCase());
	return `${[
		"# Resilience test evidence",
		PREFACE,
		runFacts(result),
		...[...frameworks.values()].flatMap(frameworkBlocks),
		"## Scenarios",
		...listed.flatMap(scenarioBlocks)
	].join("\n\n")}\n`;
}
function runFacts(result) {
	const { commit, started_at, duration_s, seed, plan_sha256, status, reason } = result;
	return bullets$1([
		`Commit: ${commit ? `${quotedCode(commit.sha)}${commit.dirty ? ", with uncommitted changes" : ""}` : "not known"}`,
		`Started: ${timePhrase(started_at)}, and took ${formatDuration(duration_s)}`,
		`Seed: ${seed}`,
		...plan_sha256 ? [`Plan: SHA-256 ${quotedCode(plan_sha256)}`] : [],
		`Verdict: ${status}. ${quotedProse(reason)}`,
		capitalised(scorePhrase(result))
	]);
}
function frameworkBlocks(mappings) {
	const rows = [...Map.groupBy(mappings, ({ requirement }) => requirement.id).values()].flatMap((mapped) => {
		const scenarios = [...new Set(mapped.map(({ scenario }) => scenario))];
		const tested = scenarios.filter(({ outcome }) => OUTCOMES$1[outcome].isTest).length;
		const description = mapped.find(({ requirement }) => requirement.description)?.requirement.description;
		const about = [quotedCell(mapped[0].requirement.id) + (description ? ` ${quotedCellProse(description)}` : ""), tested === 0 ? "**not tested**" : `by ${tested} of ${scenarios.length}`];
		return scenarios.map(({ name, outcome, started_at }, index) => [
			...index === 0 ? about : ["", ""],
			quotedCell(name),
			OUTCOMES$1[outcome].words,
			started_at ? timePhrase(started_at) : ""
		]);
	});
	return [`## ${quotedProse(mappings[0].requirement.framework)}`, table$1([
		"Requirement",
		"Tested",
		"Scenario",
		"Outcome",
		"Started"
	], rows)];
}
function scenarioBlocks(scenario) {
	const { name, description, outcome, reason, timeline, expectations, activities, observed, trace } = scenario;
	const recoveryS = observed?.recovery_s ?? null;
	return [
		`### ${quotedProse(name)}`,
		...description ? [quotedProse(description)] : [],
		bullets$1([
			`Outcome: ${OUTCOMES$1[outcome].words}. ${quotedProse(reason)}`,
			...(timeline?.faults ?? []).map(({ fault, from_s, to_s, hit }) => `Fault: ${quotedProse(fault)}, for ${formatDuration(to_s - from_s)}${hit ? "" : "; it hit nothing"}`),
			...expectations.map(({ claim, sent, broken }) => `Expectation: ${quotedProse(claim)}; held in ${sent - broken} of ${sent} calls`),
			...activities.filter(({ part }) => part !== "control").map((step) => `${capitalised(step.part.replace("-", " "))}: ${quotedProse(step.name)}; ${step.passed ? "passed" : "failed"}`),
			...recoveryS === null ? [] : [`Recovery: ${formatDuration(recoveryS)} after the heal`],
			...observed ? [`Data integrity: ${observed.data_integrity}`] : [],
			...trace ? [`Trace: ${quotedCode(trace.path)}, SHA-256 ${quotedCode(trace.sha256)}`] : []
		])
	];
}
// src/report/marks.ts
const MARKS$1 = {
	finding: {
		sign: "✕",
		word: "finding"
	},
	weakness: {
		sign: "▲",
		word: "weakness"
	},
	unconfirmed: {
		sign: "?",
		word: "unconfirmed"
	},
	accepted: {
		sign: "◆",
		word: "accepted"
	},
	passed: {
		sign: "✓",
		word: "held"
	},
	untested: {
		sign: "○",
		word: "untested"
	},
	not_intercepted: {
		sign: "⊘",
		word: "not intercepted"
	},
	client: {
		sign: "»",
		word: "our own client"
	}
};
const GRAVEST_FIRST = Object.keys(MARKS$1);
const MARK_OF_OUTCOME = {
	finding: "finding",
	same_bug: "finding",
	weakness: "weakness",
	unconfirmed: "unconfirmed",
	accepted: "accepted",
	passed: "passed",
	not_exercised: "untested",
	not_run: "untested"
};
function gravity(mark) {
	return -GRAVEST_FIRST.indexOf(mark);
}
function marksAmong(items) {
	return GRAVEST_FIRST.filter((mark) => items.some((item) => item.mark === mark));
}
// src/report/link-map.ts
const MAP_KEY = "A mark tells what came of the faults on that service or link.";
const MOST_MAP = {
	services: 100,
	links: 200
};
function linkMap(result) {
	const marks = targetMarks(result);
	const markOf = (name) => marks.get(name) ?? (name === "edge" ? "client" : "untested");
	const edges = [...marks.keys()].flatMap((name) => linkEnds(name) ?? []).filter(({ from }) => from === EDGE);
	const between = new Set(result.links.map(linkName));
	const allLinks = [...edges.filter((edge) => !between.has(linkName(edge))).map((edge) => ({
		...edge,
		intercepted: true
	})), ...result.links].map((link) => {
		const name = linkName(link);
		const port = name.slice(name.lastIndexOf(":") + 1);
		return {
			name,
			from: link.from,
			to: link.to,
			port,
			mark: link.intercepted ? markOf(name) : "not_intercepted"
		};
	});
	const unlinked = result.trial_reports.filter(({ tier, target }) => tier === "core" && !linkEnds(target));
	const allServices = [...new Set([...allLinks.flatMap(({ from, to }) => [from, to]), ...unlinked.map(({ target }) => target)])].map((name) => ({
		name,
		mark: markOf(name)
	}));
	const gravestFirst = [...allServices.map(({ name, mark }) => ({
		mark,
		ends: [name],
		link: void 0
	})), ...allLinks.map((link) => ({
		mark: link.mark,
		ends: [link.from, link.to],
		link
	}))].toSorted((a, b) => gravity(b.mark) - gravity(a.mark));
	const [keptNames, keptLinks] = [new Set(), new Set()];
	for (const { ends, link } of gravestFirst) {
		const added = ends.filter((name) => !keptNames.has(name));
		if (keptNames.size + added.length > MOST_MAP.services) continue;
		if (link && keptLinks.size === MOST_MAP.links) continue;
		for (const name of added) keptNames.add(name);
		if (link) keptLinks.add(link);
	}
	const services = allServices.filter(({ name }) => keptNames.has(name));
	const links = allLinks.filter((link) => keptLinks.has(link));
	return {
		services,
		links,
		leftOut: gravestFirst.length - services.length - links.length
	};
}
function leftOutPhrase({ leftOut }) {
	return `The map keeps the gravest services and links, and leaves out ${leftOut} more.`;
}
function targetMarks({ trial_reports, findings, weaknesses, scenarios }) {
	const marks = new Map();
	const note = (target, mark) => {
		const known = marks.get(target);
		if (!known || gravity(mark) > gravity(known)) marks.set(target, mark);
	};
	const ofScenarios = new Set(scenarios.map(({ trial }) => trial));
	for (const { id, target, outcome } of trial_reports) if (!ofScenarios.has(id)) note(target, MARK_OF_OUTCOME[outcome]);
	for (const { targets } of findings) for (const target of targets) note(target, "finding");
	for (const { targets } of weaknesses) for (const target of targets) note(target, "weakness");
	for (const { outcome, timeline } of scenarios) for (const { target, hit } of timeline?.faults ?? []) if (hit) note(target, SCENARIO_MARKS[outcome]);
	return marks;
}
// src/report/html/anchors.ts
var Anchors = class {
	#ids = new Map();
	#byFingerprint = new Map();
	#targets = new Map();
	constructor(result) {
		const { weaknesses, unconfirmed, trial_reports } = result;
		for (const [kind, items] of Object.entries({
			unconfirmed,
			weakness: weaknesses,
			finding: newFirst(result)
		})) for (const [index, item] of items.entries()) {
			this.#ids.set(item, `${kind}-${index + 1}`);
			this.#byFingerprint.set(item.fingerprint, item);
		}
		for (const name of new Set(trial_reports.map(rowName))) this.#targets.set(name, `target-${this.#targets.size + 1}`);
	}
	idOf(item) {
		return this.#ids.get(item);
	}
	cards(fingerprints) {
		return fingerprints.flatMap((fingerprint) => this.#byFingerprint.get(fingerprint) ?? []).map((item) => ({
			href: `#${this.idOf(item)}`,
			title: item.title
		}));
	}
	targetId(name) {
		return this.#targets.get(oneLine(name));
	}
	targetHref(name) {
		const id = this.targetId(name);
		return id && `#${id}`;
	}
};
// src/report/html/element.ts
const VOID_TAGS = ["meta", "br"];
function h(tag, ...parts) {
	const [name = "", ...classes] = tag.split(".");
	const [given, content] = isAttributes(parts[0]) ? [parts[0], parts.slice(1)] : [{}, parts];
	return { html: `<${name}${Object.entries({
		class: classes.join(" ") || void 0,
		...given
	}).filter(([, value]) => value !== void 0 && value !== false).map(([key, value]) => value === true ? ` ${key}` : ` ${key}="${escaped(String(value))}"`).join("")}>${VOID_TAGS.includes(name) ? "" : `${htmlOf(content)}</${name}>`}` };
}
function isAttributes(part) {
	return typeof part === "object" && part !== null && !Array.isArray(part) && !("html" in part);
}
function htmlOf(content) {
	if (Array.isArray(content)) return content.map(htmlOf).join("");
	if (content === false || content === null || content === void 0) return "";
	return typeof content === "object" ? content.html : escaped(String(content));
}
function escaped(text) {
	return visibleText(text).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
// src/report/html/parts.ts
function sign(mark, shown = MARKS$1[mark].sign) {
	return h(`span.sign.${mark}`, { "aria-hidden": "true" }, shown);
}
function badge(mark, word = MARKS$1[mark].word) {
	return h(`span.badge.${mark}`, sign(mark), word);
}
function legend(marks) {
	return h("ul.legend", marks.map((mark) => h("li", sign(mark), MARKS$1[mark].word)));
}
function scroller(label, content) {
	return h("div.scroller", {
		tabindex: 0,
		role: "group",
		"aria-label": label
	}, content);
}
function table(label, headings, rows) {
	if (rows.length === 0) return void 0;
	const head = h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)));
	const body = rows.map(([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((cell) => h("td", cell))));
	return scroller(label, h("table", h("thead", head), h("tbody", body)));
}
function card({ id, badges, title, note, isOpen }, ...content) {
	return h("details.card", {
		id,
		open: isOpen
	}, h("summary", h("h3", badges, title), note && h("span.note", note)), h("div", content));
}
function definitions(terms) {
	const said = Object.entries(terms).filter(([, content]) => Array.isArray(content) ? content.length > 0 : content);
	return said.length > 0 && h("dl", said.map(([term, content]) => [h("dt", term), h("dd", content)]));
}
function fold(summary, ...content) {
	return h("details.fold", h("summary", summary), content);
}
function bullets(items) {
	return items.length > 0 && h("ul", items.map((item) => h("li", item)));
}
function fileLink(path) {
	return h("a", { href: `./${visibleText(path).split("/").filter((part) => part !== "" && part !== "..").map(encodeURIComponent).join("/")}` }, path);
}
function percent(share) {
	return `${Number((100 * share).toFixed(2))}%`;
}
// src/report/html/scales.ts
const LEAST_SHARE = .17;
const LEAST_MS = .1;
function timeScale(stretches) {
	const lengths = stretches.map(({ fromS, toS }) => Math.max(0, toS - fromS));
	const totalS = lengths.reduce((sum, length) => sum + length, 0);
	const isEven = lengths.every((length) => length >= totalS * LEAST_SHARE / 2 && length > 0);
	const floor = isEven ? 0 : LEAST_SHARE;
	let from = 0;
	const places = lengths.map((length) => {
		const share = totalS === 0 ? 1 / lengths.length : floor + (1 - floor * lengths.length) * length / totalS;
		return {
			from,
			to: from += share
		};
	});
	const at = (seconds) => {
		const index = stretches.findLastIndex(({ fromS }) => fromS <= seconds);
		if (index < 0) return 0;
		const { from, to } = places[index];
		return from + (to - from) * Math.min(1, (seconds - stretches[index].fromS) / lengths[index] || 0);
	};
	return {
		at,
		places,
		isEven
	};
}
function latencyScale(series) {
	const power = (ms) => Math.log10(Math.max(LEAST_MS, ms));
	const powers = series.flatMap(({ points, band }) => [...points.flatMap(({ ms }) => ms ?? []), ...band ? [band.highMs] : []]).map(power).toSorted((a, b) => a - b);
	const low = Math.floor(powers[0] ?? 0);
	const high = Math.max(low + 1, Math.ceil(powers.at(-1) ?? 0));
	return {
		at: (ms) => Math.max(0, (power(ms) - low) / (high - low)),
		ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step))
	};
}
// src/report/html/timeline.ts
function isFailure({ outcome }) {
	return outcome !== "ok" && outcome !== "not_yet";
}
const CLOCK_STEP_S = .002;
const UNTIMED_KINDS = [
	"service_down",
	"broken_expectation",
	"scenario_aborted"
];
const STRETCH_NAMES = {
	warmup: "Warm-up",
	baseline: "Baseline",
	during: "Fault",
	post: "Healed"
};
function formatMs(ms) {
	return ms < 1e3 ? `${Number(ms.toFixed(ms < 10 ? 1 : 0))}ms` : formatDuration(ms / 1e3);
}
function formatSeconds(seconds) {
	return formatMs(seconds * 1e3);
}
function formatRange(lowMs, highMs) {
	return [...new Set([formatMs(lowMs), formatMs(highMs)])].join(" to ");
}
function failureTimeline(trace) {
	const { failure, actions } = trace;
	if (!failure) return void 0;
	const records = recordsOfFailure(trace, failure.action_index);
	const samples = records.flatMap(({ result }) => result.samples ?? []);
	if (samples.length === 0) return void 0;
	const endS = actions[failure.action_index + 1]?.timestamp_offset ?? trace.duration;
	const faults = faultsOf(records, endS);
	const spans = faults.flatMap((fault) => fault.spans);
	const struckS = spans.reduce((least, { fromS }) => Math.min(least, fromS), endS);
	const healedS = spans.reduce((most, { toS }) => Math.max(most, toS), struckS);
	const dropped = records.reduce((sum, { result }) => sum + (result.samples_dropped ?? 0), 0);
	return {
		stretches: [
			{
				name: spans.length > 0 ? "Before" : "No fault",
				fromS: Math.min(samples[0].at_s, struckS),
				toS: struckS
			},
			...spans.length > 0 ? [{
				name: STRETCH_NAMES.during,
				fromS: struckS,
				toS: healedS
			}] : [],
			...healedS < endS ? [{
				name: STRETCH_NAMES.post,
				fromS: healedS,
				toS: endS
			}] : []
		],
		faults,
		series: seriesOf(samples, struckS),
		moments: momentsOf(failure, samples, {
			healedS,
			endS
		}),
		notes: dropped > 0 ? [`The trace leaves out ${counted(dropped, "request")} that fell between these.`] : []
	};
}
function scenarioTimeline({ timeline, probes, observed }) {
	if (!timeline || timeline.stretches.length === 0) return void 0;
	const { stretches, faults, series, recovered_at_s: recoveredS } = timeline;
	const recoveryS = observed?.recovery_s ?? null;
	const when = recoveryS ? `, ${formatSeconds(recoveryS)} after the heal` : " at once";
	const recovered = observed?.outcome === "unaffected" ? "Unaffected" : `Recovered${recoveryS === null ? "" : when}`;
	const isGrouped = series.some(({ points }) => points.some(({ samples }) => samples > 1));
	return {
		stretches: stretches.map(({ name, from_s, to_s }) => ({
			name: STRETCH_NAMES[name],
			fromS: from_s,
			toS: to_s
		})),
		faults: byName(faults.map(({ fault, hit, from_s, to_s }) => ({
			name: hit ? fault : `${fault} (hit nothing)`,
			fromS: from_s,
			toS: to_s
		}))),
		series: series.map(({ probe, points }) => {
			const band = probes.find(({ name }) => name === probe)?.baseline.band;
			return {
				name: probe,
				points: points.flatMap(({ at_s: atS, ms, samples, errors }) => [...ms === null ? [] : [{
					atS,
					ms,
					outcome: "ok",
					count: samples - errors
				}], ...errors === 0 ? [] : [{
					atS,
					ms: null,
					outcome: "failed",
					count: errors
				}]]),
				band: band ? {
					lowMs: band.lower_ms,
					highMs: band.upper_ms
				} : null,
				usual: band ? `band ${formatRange(band.lower_ms, band.upper_ms)}` : "no usable baseline"
			};
		}),
		moments: recoveredS === null ? [] : [{
			atS: recoveredS,
			kind: "recovery",
			name: recovered
		}],
		notes: [...isGrouped ? ["A dot is the slowest of a few neighbouring samples."] : [], ...series.length === 0 ? ["The scenario has no probe, so there is no latency to draw."] : []]
	};
}
function recordsOfFailure({ actions, replay }, failedAt) {
	const upToFailure = actions.slice(0, failedAt + 1);
	const [failed] = upToFailure.slice(-1);
	const start = upToFailure.findLastIndex(({ kind, name, trial }, index) => {
		if (index === failedAt) return false;
		if (kind === "lifecycle" && name === "wait_ready" && trial === void 0) return true;
		return !replay && trial !== failed?.trial;
	});
	return upToFailure.slice(start + 1);
}
function faultsOf(records, endS) {
	return byName(records.flatMap((record) => {
		const { in_place: inPlace, injected } = record.result;
		if (record.kind !== "fault" || !inPlace) return [];
		const name = `${faultName(record)}${"link" in record.params ? " on" : ""} ${faultTarget(record)}`;
		return [{
			name: injected === false ? `${name} (hit nothing)` : name,
			fromS: inPlace.from_s,
			toS: Math.max(inPlace.until_s ?? endS, inPlace.from_s + CLOCK_STEP_S / 2)
		}];
	}));
}
function byName(spans) {
	return [...Map.groupBy(spans, ({ name }) => name)].map(([name, alike]) => ({
		name,
		spans: alike
	}));
}
function seriesOf(samples, struckS) {
	return [...Map.groupBy(samples, ({ request }) => request)].map(([name, own]) => {
		const calm = own.filter(({ at_s, ms, outcome }) => outcome === "ok" && at_s + ms / 1e3 <= struckS + CLOCK_STEP_S);
		const latencies = calm.map(({ ms }) => ms).toSorted((a, b) => a - b);
		const band = calm.length === 0 ? null : {
			lowMs: latencies[0],
			highMs: latencies.at(-1)
		};
		const lastCalmS = calm.at(-1)?.at_s ?? -1e400;
		return {
			name,
			points: own.map(({ at_s: atS, ms, outcome, status }) => ({
				atS,
				ms,
				outcome: outcome === "wrong" && atS < lastCalmS ? "not_yet" : outcome,
				status,
				count: 1
			})),
			band,
			usual: band ? `${formatRange(band.lowMs, band.highMs)} before (${counted(calm.length, "sample")})` : "no baseline"
		};
	});
}
function momentsOf(failure, samples, { healedS, endS }) {
	const afterHeal = (atS) => healedS < endS ? `, ${formatSeconds(atS - healedS)} after the heal` : "";
	const ending = {
		atS: endS,
		kind: "failure",
		name: UNTIMED_KINDS.includes(failure.kind) ? failure.message : (failure.data ? "Data still wrong" : "Still failing") + afterHeal(endS)
	};
	const isDown = ({ outcome }) => outcome !== "ok" && !(outcome === "wrong" && failure.data);
	const later = samples.filter(({ at_s }) => at_s >= healedS);
	const lastOfEach = new Map(later.map((sample) => [sample.request, sample]));
	const first = later[later.findLastIndex(isDown) + 1];
	if (!first || [...lastOfEach.values()].some(isDown)) return [ending];
	const atS = first.at_s + first.ms / 1e3;
	return [{
		atS,
		kind: "recovery",
		name: `Answering${afterHeal(atS)}`
	}, ending];
}
// src/report/html/chart.ts
const MOST = {
	series: 8,
	faults: 6,
	spans: 100,
	runs: 100,
	nameChars: 120
};
const HEIGHT$1 = {
	head: 36,
	bar: 22,
	series: 68,
	loneSeries: 112,
	failures: 16
};
const PAD$1 = 12;
const TICK_HEIGHT = 19;
const COLUMNS = 240;
const DOT = "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
const CROSS = "M-3.5-3.5l7 7M3.5-3.5l-7 7";
const OUTCOMES = {
	ok: {
		word: "as expected",
		path: DOT
	},
	not_yet: {
		word: "not yet, so asked again",
		path: DOT
	},
	wrong: {
		word: "wrong answer",
		path: "M0-4.4L4.2 3.2H-4.2Z"
	},
	error: {
		word: "server error",
		path: "M-3.2-3.2h6.4v6.4h-6.4Z"
	},
	no_answer: {
		word: "no answer",
		path: CROSS
	},
	failed: {
		word: "failed",
		path: CROSS
	}
};
const MOMENT_PATHS = {
	recovery: "M-5 0l3.5 4L5-4.5",
	failure: "M-4.5-4.5l9 9M4.5-4.5l-9 9"
};
function chartShapes() {
	return h("svg.shapes", { "aria-hidden": "true" }, h("defs", [...Object.entries(OUTCOMES).map(([name, { path }]) => [name, path]), ...Object.entries(MOMENT_PATHS)].map(([name, d]) => h("path", {
		id: `shape-${name}`,
		d
	})), h("pattern", {
		id: "hatch",
		width: 7,
		height: 7,
		patternUnits: "userSpaceOnUse",
		patternTransform: "rotate(45)"
	}, h("rect", {
		width: 7,
		height: 7
	}), h("path", { d: "M1 0v7" }))));
}
function chart(timeline) {
	const { faults, moments } = timeline;
	const series = mostTelling(timeline.series);
	const [time, latency] = [timeScale(timeline.stretches), latencyScale(series)];
	const backdrop = [
		time.places.slice(1).map(({ from }) => upright("border", from)),
		bars("window", merged(faults.flatMap(({ spans }) => spans)), time, { height: "100%" }),
		moments.map(({ atS, kind }) => upright(kind, time.at(atS)))
	];
	const row = (kind, label, height, content) => h(`div.row.${kind}`, h("div.name", label), h("svg", {
		height,
		"aria-hidden": "true"
	}, backdrop, content));
	const faultRows = faults.slice(0, MOST.faults).map(({ name, spans }) => row("slim.fault", clip(name, MOST.nameChars), HEIGHT$1.bar, bars("bar", spans, time, {
		y: 7,
		height: 8,
		rx: 2
	})));
	const seriesRows = series.map((one) => {
		const plotHeight = series.length > 2 ? HEIGHT$1.series : HEIGHT$1.loneSeries;
		const height = plotHeight + (one.points.some(({ ms }) => ms === null) ? HEIGHT$1.failures : 0);
		return row("plot", seriesLabel(one), height, plot(one, time, latency, plotHeight));
	});
	const momentRows = moments.map(({ atS, kind, name }) => row("slim", h(`strong.${kind}`, clip(name, MOST.nameChars)), HEIGHT$1.bar, shape$1(kind, percent(time.at(atS)), HEIGHT$1.bar / 2)));
	const leftOut = (count, what) => count > 0 ? [`Not drawn: ${counted(count, `more ${what}`)}.`] : [];
	const notes = [
		...series.length > 0 ? ["Height is latency, on a log scale."] : [],
		...time.isEven ? [] : ["Short stretches are drawn wider than they were."],
		...leftOut(faults.length - MOST.faults, "fault"),
		...leftOut(timeline.series.length - series.length, "request"),
		...timeline.notes
	];
	return h("figure.chart", h("div.row.head", h("div.name"), h("svg", { height: HEIGHT$1.head }, stretchHeads(timeline, time))), faultRows, seriesRows, momentRows, h("figcaption", key(series, faults.length > 0), h("p.note", notes.join(" "))), series.length > 0 && fold("The samples as a table", sampleTable(timeline, series)));
}
function mostTelling(series) {
	const isWell = ({ points }) => Number(!points.some(isFailure));
	const kept = new Set(series.toSorted((a, b) => isWell(a) - isWell(b)).slice(0, MOST.series));
	return series.filter((one) => kept.has(one));
}
function seriesLabel({ name, points, usual }) {
	const failed = countOf(points.filter(isFailure));
	const all = counted(countOf(points), "sample");
	const tally = failed === 0 ? `${all}, none failed` : h("span.failure", `${failed} of ${all} failed`);
	return [
		h("strong", clip(name, MOST.nameChars)),
		h("small", tally),
		h("small", usual)
	];
}
function stretchHeads({ stretches }, time) {
	return stretches.map(({ name, fromS, toS }, index) => {
		const { from, to } = time.places[index];
		return h("svg.stretch", {
			x: percent(from),
			width: percent(to - from)
		}, upright("border", 0), h("text.title", {
			x: 5,
			y: 14
		}, name), h("text", {
			x: 5,
			y: 29
		}, formatSeconds(toS - fromS)));
	});
}
function plot({ points, band }, time, latency, height) {
	const yOf = (ms) => ms === null ? height + HEIGHT$1.failures / 2 - 2 : Math.round(height - PAD$1 - latency.at(ms) * (height - 24));
	const every = Math.ceil((latency.ticks.length - 1) * TICK_HEIGHT / (height - 24));
	const grid = latency.ticks.map((ms, index) => [h("line.grid", {
		x2: "100%",
		y1: yOf(ms),
		y2: yOf(ms)
	}), index % every === 0 && h("text.tick", {
		x: -8,
		y: yOf(ms) + 3
	}, formatMs(ms))]);
	const taken = new Set();
	const mark = ({ atS, ms, outcome }, index) => {
		const [from, to, y] = [
			time.at(atS),
			time.at(atS + (ms ?? 0) / 1e3),
			yOf(ms)
		];
		const cell = `${outcome} ${Math.round(from * COLUMNS)} ${y >> 1}`;
		if (taken.has(cell)) return void 0;
		taken.add(cell);
		return [to <= time.at(points[index + 1]?.atS ?? 1e400) + 1 / COLUMNS && (to - from) * COLUMNS > 3 && h(`line.wait.${outcome}`, {
			x1: percent(from),
			x2: percent(to),
			y1: y,
			y2: y
		}), shape$1(outcome, percent(from), y)];
	};
	return [
		grid,
		points.some(({ ms }) => ms === null) && h("text.tick", {
			x: -8,
			y: yOf(null) + 3
		}, "failed"),
		band && h("rect.band", {
			width: "100%",
			y: yOf(band.highMs) - 1,
			height: yOf(band.lowMs) - yOf(band.highMs) + 2
		}),
		points.map(mark)
	];
}
function key(series, hasFault) {
	const present = new Set(series.flatMap(({ points }) => points.map(({ outcome }) => outcome)));
	const entry = (picture, word) => h("li", h("svg", {
		width: 16,
		height: 12,
		"aria-hidden": "true"
	}, picture), word);
	return h("ul.legend", [...present].map((outcome) => entry(shape$1(outcome, 8, 6), OUTCOMES[outcome].word)), series.some(({ band }) => band) && entry(h("rect.band", {
		y: 3,
		width: 16,
		height: 6
	}), "baseline"), hasFault && entry(h("rect.window", {
		width: 16,
		height: 12
	}), "fault in place"));
}
function sampleTable({ stretches }, series) {
	const stretchOf = ({ atS }) => (stretches.findLast(({ fromS }) => fromS <= atS) ?? stretches[0]).name;
	const runs = series.flatMap(({ name, points }) => runsOf(points, stretchOf).map((run) => ({
		name,
		run
	}))).toSorted((a, b) => a.run[0].atS - b.run[0].atS);
	return [table("Samples", [
		"Request",
		"From",
		"Times",
		"Outcome",
		"Latency"
	], runs.slice(0, MOST.runs).map(({ name, run }) => {
		const [first] = run;
		const latencies = run.flatMap(({ ms }) => ms ?? []).toSorted((a, b) => a - b);
		return [
			name,
			`${stretchOf(first)}, at ${(first.atS - stretches[0].fromS).toFixed(2)}s`,
			countOf(run),
			capitalised(OUTCOMES[first.outcome].word) + (first.status === void 0 ? "" : ` (${first.status})`),
			latencies.length > 0 && formatRange(latencies[0], latencies.at(-1))
		];
	})), runs.length > MOST.runs && h("p.note", `${runs.length - MOST.runs} later rows are left out.`)];
}
function runsOf(points, stretchOf) {
	const runs = [];
	for (const point of points) {
		const [run, first] = [runs.at(-1), runs.at(-1)?.[0]];
		if (run && first?.outcome === point.outcome && first.status === point.status && stretchOf(first) === stretchOf(point)) run.push(point);
		else runs.push([point]);
	}
	return runs;
}
function countOf(points) {
	return points.reduce((sum, { count }) => sum + count, 0);
}
function merged(spans) {
	const apart = [];
	for (const { fromS, toS } of spans.toSorted((a, b) => a.fromS - b.fromS)) {
		const last = apart.at(-1);
		if (last && fromS <= last.toS) last.toS = Math.max(last.toS, toS);
		else apart.push({
			fromS,
			toS
		});
	}
	return apart;
}
function bars(kind, spans, time, rest) {
	return spans.slice(-MOST.spans).map(({ fromS, toS }) => {
		const [from, to] = [time.at(fromS), time.at(toS)];
		return h(`rect.${kind}`, {
			x: percent(from),
			width: percent(Math.max(to - from, 1 / COLUMNS)),
			...rest
		});
	});
}
function upright(kind, share) {
	return h(`line.upright.${kind}`, {
		x1: percent(share),
		x2: percent(share),
		y2: "100%"
	});
}
function shape$1(kind, x, y) {
	return h(`use.${kind}`, {
		href: `#shape-${kind}`,
		x,
		y
	});
}
// src/report/html/cards.ts
const OPEN_FINDINGS$1 = 5;
function errorCard(result) {
	const { error } = result;
	if (!error) return void 0;
	return card({
		badges: badge("weakness", "stopped early"),
		title: error.message,
		isOpen: true
	}, factList(errorFacts(error), logFiles(result, "error")));
}
function failureSections(result, anchors, traceAt) {
	const failureCard = (failure, badges, facts, isOpen) => card({
		id: anchors.idOf(failure),
		badges,
		title: failure.title,
		note: `${capitalised(replayPhrase(failure.replay))} · ${failure.dimension}`,
		isOpen
	}, timelineOf(failure, traceAt), factList([...facts, ...findingFacts(failure)], [failure.trace, ...logFiles(result, failure.fingerprint)]));
	const weaknessCard = (weakness) => card({
		id: anchors.idOf(weakness),
		badges: badge("weakness"),
		title: weakness.title
	}, factList(weaknessFacts(weakness), []));
	const { findings, weaknesses, unconfirmed } = result;
	return [
		{
			title: "Findings",
			count: findings.length,
			about: "Failures that reproduce on fresh stacks, and go away without the fault.",
			body: newFirst(result).map((finding, index) => failureCard(finding, [badge("finding"), standingBadge(result, finding)], standingFacts(result, finding), index < OPEN_FINDINGS$1))
		},
		{
			title: "Weaknesses",
			count: weaknesses.length,
			about: "Bad behaviour while a fault was in place.",
			body: weaknesses.map(weaknessCard)
		},
		{
			title: "Unconfirmed",
			count: unconfirmed.length,
			about: "Failures that are no evidence either way.",
			body: unconfirmed.map((failure) => failureCard(failure, badge("unconfirmed"), [], false))
		}
	].filter(({ count }) => count > 0);
}
function standingBadge(result, finding) {
	const label = standingLabel(result, finding);
	return label && h(label === "New" ? "span.badge.new" : "span.badge", label);
}
function timelineOf({ trace: path }, traceAt) {
	const trace = traceAt(path);
	const timeline = trace && failureTimeline(trace);
	return timeline ? chart(timeline) : h("p.note", `There is no timeline: the trace ${trace ? "holds no samples" : "is missing or damaged"}.`);
}
function logFiles({ log_files }, name) {
	return log_files.filter((path) => path.startsWith(`logs/${name}-`));
}
function factList(facts, files) {
	const rows = (some) => some.map(({ label, lines, form }) => [h("dt", label), h("dd", factBody(lines, form))]);
	return h("dl", rows(facts.filter(({ form }) => form !== "log")), rows(facts.filter(({ form }) => form === "log")), files.length > 0 && [h("dt", "Files"), h("dd.files", files.map(fileLink))]);
}
function factBody(lines, form) {
	if (form === "prose") return lines.map((line) => h("p", line));
	const text = h("pre", lines.join("\n"));
	return form === "log" ? text : h("div.command", text, h("button", {
		type: "button",
		hidden: true,
		"data-copy": true
	}, "Copy"));
}
// node_modules/@dagrejs/dagre/dist/dagre.esm.js
var Ce = Object.defineProperty;
var Mn = (e, n, t) => n in e ? Ce(e, n, {
	enumerable: !0,
	configurable: !0,
	writable: !0,
	value: t
}) : e[n] = t;
var Rn = (e, n) => {
	for (var t in n) Ce(e, t, {
		get: n[t],
		enumerable: !0
	});
};
var Te = (e, n, t) => Mn(e, typeof n != "symbol" ? n + "" : n, t);
Rn({}, {
	Graph: () => C,
	alg: () => z
});
var In = Object.defineProperty, Re = (e, n) => {
	for (var t in n) In(e, t, {
		get: n[t],
		enumerable: !0
	});
}, K = class {
	constructor(e) {
		this._isDirected = !0, this._isMultigraph = !1, this._isCompound = !1, this._nodes = Object.create(null), this._in = Object.create(null), this._preds = Object.create(null), this._out = Object.create(null), this._sucs = Object.create(null), this._edgeObjs = Object.create(null), this._edgeLabels = Object.create(null), this._nodeCount = 0, this._edgeCount = 0, this._defaultNodeLabelFn = () => {}, this._defaultEdgeLabelFn = () => {}, e && (this._isDirected = "directed" in e ? e.directed : !0, this._isMultigraph = "multigraph" in e ? e.multigraph : !1, this._isCompound = "compound" in e ? e.compound : !1), this._isCompound && (this._parent = Object.create(null), this._children = Object.create(null), this._children["\0"] = Object.create(null));
	}
	isDirected() {
		return this._isDirected;
	}
	isMultigraph() {
		return this._isMultigraph;
	}
	isCompound() {
		return this._isCompound;
	}
	setGraph(e) {
		return this._label = e, this;
	}
	graph() {
		return this._label;
	}
	setDefaultNodeLabel(e) {
		return typeof e != "function" ? this._defaultNodeLabelFn = () => e : this._defaultNodeLabelFn = e, this;
	}
	nodeCount() {
		return this._nodeCount;
	}
	nodes() {
		return Object.keys(this._nodes);
	}
	sources() {
		return this.nodes().filter((e) => this.inEdges(e).length === 0);
	}
	sinks() {
		return this.nodes().filter((e) => this.outEdges(e).length === 0);
	}
	setNodes(e, n) {
		let t = arguments.length > 1;
		return e.forEach((r) => {
			t ? this.setNode(r, n) : this.setNode(r);
		}), this;
	}
	setNode(e, n) {
		return e in this._nodes ? (arguments.length > 1 && (this._nodes[e] = n), this) : (this._nodes[e] = arguments.length > 1 ? n : this._defaultNodeLabelFn(e), this._isCompound && (this._parent[e] = "\0", this._children[e] = Object.create(null), this._children["\0"][e] = !0), this._in[e] = Object.create(null), this._preds[e] = Object.create(null), this._out[e] = Object.create(null), this._sucs[e] = Object.create(null), ++this._nodeCount, this);
	}
	node(e) {
		return this._nodes[e];
	}
	hasNode(e) {
		return e in this._nodes;
	}
	removeNode(e) {
		if (e in this._nodes) {
			let n = (t) => this.removeEdge(this._edgeObjs[t]);
			delete this._nodes[e], this._isCompound && (this._removeFromParentsChildList(e), delete this._parent[e], this.children(e).forEach((t) => {
				this.setParent(t);
			}), delete this._children[e]), Object.keys(this._in[e]).forEach(n), delete this._in[e], delete this._preds[e], Object.keys(this._out[e]).forEach(n), delete this._out[e], delete this._sucs[e], --this._nodeCount;
		}
		return this;
	}
	setParent(e, n) {
		if (!this._isCompound) throw new Error("Cannot set parent in a non-compound graph");
		if (e += "", n === void 0) n = "\0";
		else {
			n += "";
			for (let t = n; t !== void 0; t = this.parent(t)) if (t === e) throw new Error("Setting " + n + " as parent of " + e + " would create a cycle");
			this.setNode(n);
		}
		return this.setNode(e), this._removeFromParentsChildList(e), this._parent[e] = n, this._children[n][e] = !0, this;
	}
	parent(e) {
		if (this._isCompound) {
			let n = this._parent[e];
			if (n !== "\0") return n;
		}
	}
	children(e = "\0") {
		if (this._isCompound) {
			let n = this._children[e];
			if (n) return Object.keys(n);
		} else {
			if (e === "\0") return this.nodes();
			if (this.hasNode(e)) return [];
		}
		return [];
	}
	predecessors(e) {
		let n = this._preds[e];
		if (n) return Object.keys(n);
	}
	successors(e) {
		let n = this._sucs[e];
		if (n) return Object.keys(n);
	}
	neighbors(e) {
		let n = this.predecessors(e);
		if (n) {
			let t = new Set(n), r = this.successors(e);
			if (r) for (let o of r) t.add(o);
			return Array.from(t.values());
		}
	}
	isLeaf(e) {
		var n;
		let t;
		return this.isDirected() ? t = this.successors(e) : t = this.neighbors(e), ((n = t == null ? void 0 : t.length) != null ? n : 0) === 0;
	}
	filterNodes(e) {
		let n = new this.constructor({
			directed: this._isDirected,
			multigraph: this._isMultigraph,
			compound: this._isCompound
		});
		n.setGraph(this.graph()), Object.entries(this._nodes).forEach(([o, i]) => {
			e(o) && n.setNode(o, i);
		}), Object.values(this._edgeObjs).forEach((o) => {
			n.hasNode(o.v) && n.hasNode(o.w) && n.setEdge(o, this.edge(o));
		});
		let t = Object.create(null), r = (o) => {
			let i = this.parent(o);
			return i == null || n.hasNode(i) ? (t[o] = i, i) : i in t ? t[i] : r(i);
		};
		return this._isCompound && n.nodes().forEach((o) => n.setParent(o, r(o))), n;
	}
	setDefaultEdgeLabel(e) {
		return typeof e != "function" ? this._defaultEdgeLabelFn = () => e : this._defaultEdgeLabelFn = e, this;
	}
	edgeCount() {
		return this._edgeCount;
	}
	edges() {
		return Object.values(this._edgeObjs);
	}
	setPath(e, n) {
		if (e.length === 0) return this;
		let t = arguments.length > 1;
		return e.reduce((r, o) => (t ? this.setEdge(r, o, n) : this.setEdge(r, o), o)), this;
	}
	setEdge(e, n, t, r) {
		let o, i, s, a, d = !1;
		typeof e == "object" && e !== null && "v" in e ? (o = e.v, i = e.w, s = e.name, arguments.length === 2 && (a = n, d = !0)) : (o = e, i = n, s = r, arguments.length > 2 && (a = t, d = !0)), o = "" + o, i = "" + i, s !== void 0 && (s = "" + s);
		let l = X(this._isDirected, o, i, s);
		if (l in this._edgeLabels) return d && (this._edgeLabels[l] = a), this;
		if (s !== void 0 && !this._isMultigraph) throw new Error("Cannot set a named edge when isMultigraph = false");
		this.setNode(o), this.setNode(i), this._edgeLabels[l] = d ? a : this._defaultEdgeLabelFn(o, i, s);
		let u = Pn(this._isDirected, o, i, s);
		return o = u.v, i = u.w, Object.freeze(u), this._edgeObjs[l] = u, Se(this._preds[i], o), Se(this._sucs[o], i), this._in[i][l] = u, this._out[o][l] = u, this._edgeCount++, this;
	}
	edge(e, n, t) {
		let r = arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t);
		return this._edgeLabels[r];
	}
	edgeAsObj(e, n, t) {
		let r = arguments.length === 1 ? this.edge(e) : this.edge(e, n, t);
		return typeof r != "object" || r === null ? { label: r } : r;
	}
	hasEdge(e, n, t) {
		return (arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t)) in this._edgeLabels;
	}
	removeEdge(e, n, t) {
		let r = arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t), o = this._edgeObjs[r];
		if (o) {
			let i = o.v, s = o.w;
			delete this._edgeLabels[r], delete this._edgeObjs[r], Me(this._preds[s], i), Me(this._sucs[i], s), delete this._in[s][r], delete this._out[i][r], this._edgeCount--;
		}
		return this;
	}
	inEdges(e, n) {
		return this.isDirected() ? this.filterEdges(this._in[e], e, n) : this.nodeEdges(e, n);
	}
	outEdges(e, n) {
		return this.isDirected() ? this.filterEdges(this._out[e], e, n) : this.nodeEdges(e, n);
	}
	nodeEdges(e, n) {
		if (e in this._nodes) return this.filterEdges(Object.assign(Object.create(null), this._in[e], this._out[e]), e, n);
	}
	_removeFromParentsChildList(e) {
		delete this._children[this._parent[e]][e];
	}
	filterEdges(e, n, t) {
		if (!e) return;
		let r = Object.values(e);
		return t == null ? r : r.filter((o) => o.v === n && o.w === t || o.v === t && o.w === n);
	}
};
function Se(e, n) {
	e[n] ? e[n]++ : e[n] = 1;
}
function Me(e, n) {
	e[n] !== void 0 && !--e[n] && delete e[n];
}
function X(e, n, t, r) {
	let o = "" + n, i = "" + t;
	if (!e && o > i) {
		let s = o;
		o = i, i = s;
	}
	return o + "" + i + "" + (r === void 0 ? "\0" : r);
}
function Pn(e, n, t, r) {
	let o = "" + n, i = "" + t;
	if (!e && o > i) {
		let a = o;
		o = i, i = a;
	}
	let s = {
		v: o,
		w: i
	};
	return r != null && (s.name = r), s;
}
function re(e, n) {
	return X(e, n.v, n.w, n.name);
}
Re({}, {
	read: () => Yn,
	write: () => Dn
});
function Dn(e) {
	let n = {
		options: {
			directed: e.isDirected(),
			multigraph: e.isMultigraph(),
			compound: e.isCompound()
		},
		nodes: An(e),
		edges: Vn(e)
	}, t = e.graph();
	return t !== void 0 && (n.value = structuredClone(t)), n;
}
function An(e) {
	return e.nodes().map((n) => {
		let t = e.node(n), r = e.parent(n), o = { v: n };
		return t !== void 0 && (o.value = t), r !== void 0 && (o.parent = r), o;
	});
}
function Vn(e) {
	return e.edges().map((n) => {
		let t = e.edge(n), r = {
			v: n.v,
			w: n.w
		};
		return n.name !== void 0 && (r.name = n.name), t !== void 0 && (r.value = t), r;
	});
}
function Yn(e) {
	let n = new K(e.options);
	return e.value !== void 0 && n.setGraph(e.value), e.nodes.forEach((t) => {
		n.setNode(t.v, t.value), t.parent != null && n.setParent(t.v, t.parent);
	}), e.edges.forEach((t) => {
		n.setEdge({
			v: t.v,
			w: t.w,
			name: t.name
		}, t.value);
	}), n;
}
var z = {};
Re(z, {
	CycleException: () => J,
	bellmanFord: () => Ie,
	components: () => Xn,
	dijkstra: () => U,
	dijkstraAll: () => qn,
	findCycles: () => Un,
	floydWarshall: () => Kn,
	isAcyclic: () => Zn,
	postorder: () => rt,
	preorder: () => ot,
	prim: () => it,
	shortestPaths: () => st,
	tarjan: () => Fe,
	topsort: () => Ae
});
var Wn = () => 1;
function Ie(e, n, t, r) {
	return Bn(e, String(n), t || Wn, r || function(o) {
		var i;
		return (i = e.outEdges(o)) != null ? i : [];
	});
}
function Bn(e, n, t, r) {
	let o = Object.create(null), i, s = 0, a = e.nodes(), d = function(c, f) {
		let h = c.v === f ? c.w : c.v, p = o[f], g = o[h];
		if (!p || !g) return;
		let y = t(c);
		p.distance + y < g.distance && (o[h] = {
			distance: p.distance + y,
			predecessor: f
		}, i = !0);
	}, l = function() {
		a.forEach(function(c) {
			r(c).forEach(function(f) {
				d(f, c);
			});
		});
	};
	a.forEach(function(c) {
		o[c] = {
			distance: c === n ? 0 : Number.POSITIVE_INFINITY,
			predecessor: ""
		};
	});
	let u = a.length;
	for (let c = 1; c < u && (i = !1, s++, l(), !!i); c++);
	if (s === u - 1 && (i = !1, l(), i)) throw new Error("The graph contains a negative weight cycle");
	return o;
}
function Xn(e) {
	let n = new Set(), t = [], r;
	function o(i) {
		var s, a;
		n.has(i) || (n.add(i), r.push(i), (s = e.successors(i)) == null || s.forEach(o), (a = e.predecessors(i)) == null || a.forEach(o));
	}
	return e.nodes().forEach(function(i) {
		r = [], o(i), r.length && t.push(r);
	}), t;
}
var Pe = class {
	constructor() {
		this._arr = [], this._keyIndices = new Map();
	}
	size() {
		return this._arr.length;
	}
	keys() {
		return this._arr.map((e) => e.key);
	}
	has(e) {
		return this._keyIndices.has(String(e));
	}
	priority(e) {
		let n = this._keyIndices.get(String(e));
		if (n !== void 0) return this._arr[n].priority;
	}
	min() {
		if (this.size() === 0) throw new Error("Queue underflow");
		return this._arr[0].key;
	}
	add(e, n) {
		let t = this._keyIndices, r = String(e);
		if (!t.has(r)) {
			let o = this._arr, i = o.length;
			return t.set(r, i), o.push({
				key: r,
				priority: n
			}), this._decrease(i), !0;
		}
		return !1;
	}
	removeMin() {
		if (this.size() === 0) throw new Error("Queue underflow");
		this._swap(0, this._arr.length - 1);
		let e = this._arr.pop();
		return this._keyIndices.delete(e.key), this._heapify(0), e.key;
	}
	decrease(e, n) {
		let t = this._keyIndices.get(String(e));
		if (t === void 0) throw new Error(`Key not found: ${e}`);
		let r = this._arr[t].priority;
		if (n > r) throw new Error(`New priority is greater than current priority. Key: ${e} Old: ${r} New: ${n}`);
		this._arr[t].priority = n, this._decrease(t);
	}
	_heapify(e) {
		let n = this._arr, t = 2 * e, r = t + 1, o = e;
		t < n.length && (o = n[t].priority < n[o].priority ? t : o, r < n.length && (o = n[r].priority < n[o].priority ? r : o), o !== e && (this._swap(e, o), this._heapify(o)));
	}
	_decrease(e) {
		let n = this._arr, t = n[e].priority, r;
		for (; e !== 0 && (r = e >> 1, !(n[r].priority < t));) this._swap(e, r), e = r;
	}
	_swap(e, n) {
		let t = this._arr, r = this._keyIndices, o = t[e], i = t[n];
		t[e] = i, t[n] = o, r.set(i.key, e), r.set(o.key, n);
	}
}, zn = () => 1;
function U(e, n, t, r) {
	let o = function(i) {
		var s;
		return (s = e.outEdges(i)) != null ? s : [];
	};
	return Hn(e, String(n), t || zn, r || o);
}
function Hn(e, n, t, r) {
	let o = Object.create(null), i = new Pe(), s, a, d = function(l) {
		let u = l.v !== s ? l.v : l.w, c = o[u];
		if (!c) return;
		let f = t(l), h = a.distance + f;
		if (f < 0) throw new Error("dijkstra does not allow negative edge weights. Bad edge: " + l + " Weight: " + f);
		h < c.distance && (c.distance = h, c.predecessor = s, i.decrease(u, h));
	};
	for (e.nodes().forEach(function(l) {
		let u = l === n ? 0 : Number.POSITIVE_INFINITY;
		o[l] = {
			distance: u,
			predecessor: ""
		}, i.add(l, u);
	}); i.size() > 0;) {
		s = i.removeMin();
		let l = o[s];
		if (!l || l.distance === Number.POSITIVE_INFINITY) break;
		a = l, r(s).forEach(d);
	}
	return o;
}
function qn(e, n, t) {
	return e.nodes().reduce(function(r, o) {
		return r[o] = U(e, o, n, t), r;
	}, Object.create(null));
}
function Fe(e) {
	return De(e, (n, t) => {
		var r;
		(r = e.successors(t)) == null || r.forEach((o) => n(o));
	});
}
function $n(e) {
	return De(e, (n, t, r) => {
		var o;
		(o = e.nodeEdges(t)) == null || o.forEach((i) => {
			i !== r && n(i.v === t ? i.w : i.v, i);
		});
	});
}
function De(e, n) {
	let t = 0, r = [], o = new Map(), i = [];
	function s(a, d) {
		let l = {
			onStack: !0,
			lowlink: t,
			index: t++
		};
		if (o.set(a, l), r.push(a), n((u, c) => {
			if (o.has(u)) {
				let f = o.get(u);
				f != null && f.onStack && (l.lowlink = Math.min(l.lowlink, f.index));
			} else {
				s(u, c);
				let f = o.get(u);
				f && (l.lowlink = Math.min(l.lowlink, f.lowlink));
			}
		}, a, d), l.lowlink === l.index) {
			let u = [], c;
			do {
				c = r.pop();
				let f = o.get(c);
				f && (f.onStack = !1), u.push(c);
			} while (a !== c);
			i.push(u);
		}
	}
	return e.nodes().forEach(function(a) {
		o.has(a) || s(a);
	}), i;
}
function Un(e) {
	let n;
	return e.isDirected() ? n = Fe(e) : n = $n(e), n.filter(function(t) {
		var r;
		let o = t[0];
		return o ? t.length > 1 || t.length === 1 && ((r = e.outEdges(o, o)) != null ? r : []).length > 0 : !1;
	});
}
var Jn = () => 1;
function Kn(e, n, t) {
	return Qn(e, n || Jn, t || function(r) {
		var o;
		return (o = e.outEdges(r)) != null ? o : [];
	});
}
function Qn(e, n, t) {
	let r = Object.create(null), o = e.nodes();
	return o.forEach(function(i) {
		let s = Object.create(null);
		r[i] = s, s[i] = {
			distance: 0,
			predecessor: ""
		}, o.forEach(function(a) {
			i !== a && (s[a] = {
				distance: Number.POSITIVE_INFINITY,
				predecessor: ""
			});
		}), t(i).forEach(function(a) {
			let d = a.v === i ? a.w : a.v, l = n(a), u = s[d];
			(!u || l < u.distance) && (s[d] = {
				distance: l,
				predecessor: i
			});
		});
	}), o.forEach(function(i) {
		let s = r[i];
		s && o.forEach(function(a) {
			let d = r[a];
			d && o.forEach(function(l) {
				let u = d[i], c = s[l], f = d[l];
				if (u && c && f) {
					let h = u.distance + c.distance;
					h < f.distance && (f.distance = h, f.predecessor = c.predecessor);
				}
			});
		});
	}), r;
}
var J = class extends Error {
	constructor(e) {
		super(e), this.name = "CycleException";
	}
};
function Ae(e) {
	let n = new Set(), t = new Set(), r = [];
	function o(i) {
		var s;
		if (t.has(i)) throw new J();
		n.has(i) || (t.add(i), n.add(i), (s = e.predecessors(i)) == null || s.forEach(o), t.delete(i), r.push(i));
	}
	if (e.sinks().forEach(o), n.size !== e.nodeCount()) throw new J();
	return r;
}
function Zn(e) {
	if (e.isDirected()) {
		try {
			Ae(e);
		} catch (n) {
			if (n instanceof J) return !1;
			throw n;
		}
		return !0;
	}
	return et(e);
}
function et(e) {
	let n = new Set();
	function t(r, o) {
		var i;
		n.add(r);
		for (let s of (i = e.nodeEdges(r)) != null ? i : []) {
			if (s === o) continue;
			let a = s.v === r ? s.w : s.v;
			if (n.has(a) || t(a, s)) return !0;
		}
		return !1;
	}
	for (let r of e.nodes()) if (!n.has(r) && t(r)) return !1;
	return !0;
}
function nt(e, n, t, r, o) {
	Array.isArray(n) || (n = [n]);
	let i = ((a) => {
		var d;
		return (d = e.isDirected() ? e.successors(a) : e.neighbors(a)) != null ? d : [];
	}), s = new Set();
	return n.forEach(function(a) {
		if (!e.hasNode(a)) throw new Error("Graph does not have node: " + a);
		o = tt(a, t === "post", s, i, r, o);
	}), o;
}
function tt(e, n, t, r, o, i) {
	if (t.has(e)) return i;
	let s = [], a = (d) => {
		t.add(d), n || (i = o(i, d)), s.push({
			node: d,
			neighbors: r(d),
			next: 0
		});
	};
	for (a(e); s.length > 0;) {
		let d = s[s.length - 1];
		if (d.next < d.neighbors.length) {
			let l = d.neighbors[d.next++];
			t.has(l) || a(l);
		} else s.pop(), n && (i = o(i, d.node));
	}
	return i;
}
function Ve(e, n, t) {
	return nt(e, n, t, function(r, o) {
		return r.push(o), r;
	}, []);
}
function rt(e, n) {
	return Ve(e, n, "post");
}
function ot(e, n) {
	return Ve(e, n, "pre");
}
function it(e, n) {
	var t;
	let r = new K({ directed: !1 }), o = new Map(), i = new Pe(), s;
	function a(u) {
		let c = u.v === s ? u.w : u.v, f = i.priority(c);
		if (f !== void 0) {
			let h = n(u);
			h < f && (o.set(c, s), i.decrease(c, h));
		}
	}
	if (e.nodeCount() === 0) return r;
	e.nodes().forEach(function(u) {
		i.add(u, Number.POSITIVE_INFINITY), r.setNode(u);
	});
	let d = e.nodes()[0];
	d !== void 0 && i.decrease(d, 0);
	let l = !1;
	for (; i.size() > 0;) {
		if (s = i.removeMin(), o.has(s)) r.setEdge(s, o.get(s));
		else {
			if (l) throw new Error("Input graph is not connected: " + e);
			l = !0;
		}
		(t = e.nodeEdges(s)) == null || t.forEach(a);
	}
	return r;
}
function st(e, n, t, r) {
	return at(e, n, t, r != null ? r : ((o) => {
		var i;
		return (i = e.outEdges(o)) != null ? i : [];
	}));
}
function at(e, n, t, r) {
	if (t === void 0) return U(e, n, t, r);
	let o = !1, i = e.nodes();
	for (let s = 0; s < i.length; s++) {
		let a = i[s];
		if (a === void 0) continue;
		let d = r(a);
		for (let l = 0; l < d.length; l++) {
			let u = d[l];
			u && t(u) < 0 && (o = !0);
		}
		if (o) return Ie(e, n, t, r);
	}
	return U(e, n, t, r);
}
var C = K;
function I(e, n, t, r) {
	let o = r;
	for (; e.hasNode(o);) o = q(r);
	return t.dummy = n, e.setNode(o, t), o;
}
function Ye(e) {
	let n = new C().setGraph(e.graph());
	return e.nodes().forEach((t) => n.setNode(t, e.node(t))), e.edges().forEach((t) => {
		let r = n.edge(t.v, t.w) || {
			weight: 0,
			minlen: 1
		}, o = e.edge(t);
		n.setEdge(t.v, t.w, {
			weight: r.weight + o.weight,
			minlen: Math.max(r.minlen, o.minlen)
		});
	}), n;
}
function Q(e) {
	let n = new C({ multigraph: e.isMultigraph() }).setGraph(e.graph());
	return e.nodes().forEach((t) => {
		e.children(t).length || n.setNode(t, e.node(t));
	}), e.edges().forEach((t) => {
		n.setEdge(t, e.edge(t));
	}), n;
}
function ie(e, n) {
	let t = e.x, r = e.y, o = n.x - t, i = n.y - r, s = e.width / 2, a = e.height / 2;
	if (!o && !i) throw new Error("Not possible to find intersection inside of the rectangle");
	let d, l;
	return o === 0 || Math.abs(i) * s > Math.abs(o) * a ? (i < 0 && (a = -a), d = a * o / i, l = a) : (o < 0 && (s = -s), d = s, l = s * i / o), {
		x: t + d,
		y: r + l
	};
}
function P(e) {
	let n = D(ae(e) + 1).map(() => []);
	return e.nodes().forEach((t) => {
		let r = e.node(t), o = r.rank;
		o !== void 0 && (n[o] || (n[o] = []), n[o][r.order] = t);
	}), n;
}
function We(e) {
	let n = e.nodes().map((r) => {
		let o = e.node(r).rank;
		return o === void 0 ? Number.MAX_VALUE : o;
	}), t = R(Math.min, n);
	e.nodes().forEach((r) => {
		let o = e.node(r);
		Object.hasOwn(o, "rank") && (o.rank -= t);
	});
}
function Be(e) {
	let n = e.nodes().map((s) => e.node(s).rank).filter((s) => s !== void 0), t = R(Math.min, n), r = [];
	e.nodes().forEach((s) => {
		let a = e.node(s).rank - t;
		r[a] || (r[a] = []), r[a].push(s);
	});
	let o = 0, i = e.graph().nodeRankFactor;
	Array.from(r).forEach((s, a) => {
		s === void 0 && a % i !== 0 ? --o : s !== void 0 && o && s.forEach((d) => e.node(d).rank += o);
	});
}
function se(e, n, t, r) {
	let o = {
		width: 0,
		height: 0
	};
	return arguments.length >= 4 && (o.rank = t, o.order = r), I(e, "border", o, n);
}
function dt(e, n = Xe) {
	let t = [];
	for (let r = 0; r < e.length; r += n) {
		let o = e.slice(r, r + n);
		t.push(o);
	}
	return t;
}
var Xe = 65535;
function R(e, n) {
	if (n.length > Xe) return e(...dt(n).map((r) => e(...r)));
	else return e(...n);
}
function ae(e) {
	let t = e.nodes().map((r) => {
		let o = e.node(r).rank;
		return o === void 0 ? Number.MIN_VALUE : o;
	});
	return R(Math.max, t);
}
function ze(e, n) {
	let t = {
		lhs: [],
		rhs: []
	};
	return e.forEach((r) => {
		n(r) ? t.lhs.push(r) : t.rhs.push(r);
	}), t;
}
function H(e, n) {
	return n();
}
var lt = 0;
function q(e) {
	return e + ("" + ++lt);
}
function D(e, n, t = 1) {
	n ?? (n = e, e = 0);
	let r = (i) => i < n;
	t < 0 && (r = (i) => n < i);
	let o = [];
	for (let i = e; r(i); i += t) o.push(i);
	return o;
}
function W(e, n) {
	let t = {};
	for (let r of n) e[r] !== void 0 && (t[r] = e[r]);
	return t;
}
function B(e, n) {
	let t;
	return typeof n == "string" ? t = (r) => r[n] : t = n, Object.entries(e).reduce((r, [o, i]) => (r[o] = t(i, o), r), Object.create(null));
}
var V = "\0";
function Z(e, n, t) {
	var l, u, c, f, h, p;
	if (!(e && n && t && n.dummy === "edge" && t.dummy === "edge" && n.edgeObj && t.edgeObj && Object.hasOwn(e, n.edgeObj.v) && e[n.edgeObj.v] && Object.hasOwn(e, t.edgeObj.v) && e[t.edgeObj.v] && Object.hasOwn(e, n.edgeObj.w) && e[n.edgeObj.w] && Object.hasOwn(e, t.edgeObj.w) && e[t.edgeObj.w])) return 0;
	let r = !0;
	n.edgeObj.w === t.edgeObj.w && (r = !1);
	let o = r ? ((u = (l = e[n.edgeObj.v]) == null ? void 0 : l.rank) != null ? u : NaN) + 1 : ((f = (c = e[n.edgeObj.w]) == null ? void 0 : c.rank) != null ? f : NaN) - 1, i = Object.entries(e).find((g) => {
		var y, L;
		return ((y = g[1].edgeObj) == null ? void 0 : y.v) === n.edgeObj.v && ((L = g[1].edgeObj) == null ? void 0 : L.w) === n.edgeObj.w && g[1].rank === o;
	}), s = Object.entries(e).find((g) => {
		var y, L;
		return ((y = g[1].edgeObj) == null ? void 0 : y.v) === t.edgeObj.v && ((L = g[1].edgeObj) == null ? void 0 : L.w) === t.edgeObj.w && g[1].rank === o;
	});
	if (!i || !s) return 0;
	let a = (h = i[1].order) != null ? h : NaN, d = (p = s[1].order) != null ? p : NaN;
	return isNaN(a - d) ? 0 : a - d;
}
var ue = class {
	constructor() {
		Te(this, "_sentinel");
		let n = {};
		n._next = n._prev = n, this._sentinel = n;
	}
	dequeue() {
		let n = this._sentinel, t = n._prev;
		if (t !== n) return He(t), t;
	}
	enqueue(n) {
		let t = this._sentinel;
		n._prev && n._next && He(n), n._next = t._next, t._next._prev = n, t._next = n, n._prev = t;
	}
	toString() {
		let n = [], t = this._sentinel, r = t._prev;
		for (; r !== t;) n.push(JSON.stringify(r, ut)), r = r._prev;
		return "[" + n.join(", ") + "]";
	}
};
function He(e) {
	e._prev._next = e._next, e._next._prev = e._prev, delete e._next, delete e._prev;
}
function ut(e, n) {
	if (e !== "_next" && e !== "_prev") return n;
}
var qe = ue;
var ct = () => 1;
function he(e, n) {
	if (e.nodeCount() <= 1) return [];
	let t = ht(e, n || ct);
	return ft(t.graph, t.buckets, t.zeroIdx).flatMap((o) => e.outEdges(o.v, o.w) || []);
}
function ft(e, n, t) {
	var a;
	let r = [], o = n[n.length - 1], i = n[0], s;
	for (; e.nodeCount();) {
		for (; s = i.dequeue();) ce(e, n, t, s);
		for (; s = o.dequeue();) ce(e, n, t, s);
		if (e.nodeCount()) {
			for (let d = n.length - 2; d > 0; --d) if (s = (a = n[d]) == null ? void 0 : a.dequeue(), s) {
				r = r.concat(ce(e, n, t, s, !0) || []);
				break;
			}
		}
	}
	return r;
}
function ce(e, n, t, r, o) {
	let i = [], s = o ? i : void 0;
	return (e.inEdges(r.v) || []).forEach((a) => {
		let d = e.edge(a), l = e.node(a.v);
		o && i.push({
			v: a.v,
			w: a.w
		}), l.out -= d, fe(n, t, l);
	}), (e.outEdges(r.v) || []).forEach((a) => {
		let d = e.edge(a), l = a.w, u = e.node(l);
		u.in -= d, fe(n, t, u);
	}), e.removeNode(r.v), s;
}
function ht(e, n) {
	let t = new C(), r = 0, o = 0;
	e.nodes().forEach((a) => {
		t.setNode(a, {
			v: a,
			in: 0,
			out: 0
		});
	}), e.edges().forEach((a) => {
		let d = t.edge(a.v, a.w) || 0, l = n(a), u = d + l;
		t.setEdge(a.v, a.w, u);
		let c = t.node(a.v), f = t.node(a.w);
		o = Math.max(o, c.out += l), r = Math.max(r, f.in += l);
	});
	let i = bt(o + r + 3).map(() => new qe()), s = r + 1;
	return t.nodes().forEach((a) => {
		fe(i, s, t.node(a));
	}), {
		graph: t,
		buckets: i,
		zeroIdx: s
	};
}
function fe(e, n, t) {
	var r, o, i;
	t.out ? t.in ? (i = e[t.out - t.in + n]) == null || i.enqueue(t) : (o = e[e.length - 1]) == null || o.enqueue(t) : (r = e[0]) == null || r.enqueue(t);
}
function bt(e) {
	let n = [];
	for (let t = 0; t < e; t++) n.push(t);
	return n;
}
function $e(e, n) {
	(e.graph().acyclicer === "greedy" ? he(e, r(e)) : gt(e, n != null ? n : null)).forEach((o) => {
		let i = e.edge(o);
		e.removeEdge(o), i.forwardName = o.name, i.reversed = !0, e.setEdge(o.w, o.v, i, q("rev"));
	});
	function r(o) {
		return (i) => o.edge(i).weight;
	}
}
function gt(e, n) {
	let t = [], r = new Set(), o = new Set();
	function i(d) {
		o.has(d) || (o.add(d), r.add(d), e.outEdges(d).forEach((l) => {
			r.has(l.w) ? t.push(l) : i(l.w);
		}), r.delete(d));
	}
	function s(d) {
		var l;
		o.has(d) || (o.add(d), r.add(d), (l = e.outEdges(d)) == null || l.forEach((u) => {
			var c, f;
			r.has(u.w) || ((c = n.node(d)) == null ? void 0 : c.rank) > ((f = n.node(u.w)) == null ? void 0 : f.rank) && pt(e, u.w, u) ? t.push(u) : s(u.w);
		}), r.delete(d));
	}
	let a = i;
	return n && typeof n.node == "function" && (a = s), e.sources().forEach(a), e.nodes().forEach(a), t;
}
function Ue(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (t.reversed) {
			e.removeEdge(n);
			let r = t.forwardName;
			delete t.reversed, delete t.forwardName, e.setEdge(n.w, n.v, t, r);
		}
	});
}
function pt(e, n, t) {
	let r = new Set();
	function o(i) {
		var s;
		if (e.sources().includes(i)) return !0;
		r.add(i);
		for (let a of (s = e.inEdges(i)) != null ? s : []) if (!(a.v === t.v && a.w === t.w) && !r.has(a.v) && o(a.v)) return !0;
		return !1;
	}
	return o(n);
}
function Je(e) {
	e.graph().dummyChains = [], e.edges().forEach((n) => Et(e, n));
}
function Et(e, n) {
	let t = n.v, r = e.node(t).rank, o = n.w, i = e.node(o).rank, s = n.name, a = e.edge(n), d = a.labelRank;
	if (i === r + 1) return;
	e.removeEdge(n);
	let l, u, c = 0;
	for (++r; r < i; ++c, ++r) a.points = [], u = {
		width: 0,
		height: 0,
		edgeLabel: a,
		edgeObj: n,
		rank: r
	}, l = I(e, "edge", u, "_d"), r === d && (u.width = a.width, u.height = a.height, u.dummy = "edge-label", u.labelpos = a.labelpos), e.setEdge(t, l, { weight: a.weight }, s), c === 0 && e.graph().dummyChains.push(l), t = l;
	e.setEdge(t, o, { weight: a.weight }, s);
}
function Ke(e) {
	e.graph().dummyChains.forEach((n) => {
		let t = e.node(n), r = t.edgeLabel, o;
		for (e.setEdge(t.edgeObj, r); t.dummy;) o = e.successors(n)[0], e.removeNode(n), r.points.push({
			x: t.x,
			y: t.y
		}), t.dummy === "edge-label" && (r.x = t.x, r.y = t.y, r.width = t.width, r.height = t.height), n = o, t = e.node(n);
	});
}
function $(e) {
	let n = new Set();
	function t(r) {
		let o = e.node(r);
		if (n.has(r)) return o.rank;
		n.add(r);
		let i = e.outEdges(r), s = i ? i.map((d) => d == null ? Number.POSITIVE_INFINITY : t(d.w) - e.edge(d).minlen) : [], a = R(Math.min, s);
		return a === Number.POSITIVE_INFINITY && (a = 0), o.rank = a;
	}
	e.sources().forEach(t);
}
function A(e, n) {
	return e.node(n.w).rank - e.node(n.v).rank - e.edge(n).minlen;
}
var ee = yt;
function yt(e) {
	let n = new C({ directed: !1 }), t = e.nodes();
	if (t.length === 0) throw new Error("Graph must have at least one node");
	let r = t[0], o = e.nodeCount();
	n.setNode(r, {});
	let i, s;
	for (; wt(n, e) < o && (i = Nt(n, e), !!i);) s = n.hasNode(i.v) ? A(e, i) : -A(e, i), Gt(n, e, s);
	return n;
}
function wt(e, n) {
	function t(r) {
		let o = n.nodeEdges(r);
		o && o.forEach((i) => {
			let s = i.v, a = r === s ? i.w : s;
			!e.hasNode(a) && !A(n, i) && (e.setNode(a, {}), e.setEdge(r, a, {}), t(a));
		});
	}
	return e.nodes().forEach(t), e.nodeCount();
}
function Nt(e, n) {
	return n.edges().reduce((r, o) => {
		let i = Number.POSITIVE_INFINITY;
		return e.hasNode(o.v) !== e.hasNode(o.w) && (i = A(n, o)), i < r[0] ? [i, o] : r;
	}, [Number.POSITIVE_INFINITY, null])[1];
}
function Gt(e, n, t) {
	e.nodes().forEach((r) => n.node(r).rank += t);
}
var { preorder: vt, postorder: kt } = z, Ze = Y;
Y.initLowLimValues = ge;
Y.initCutValues = be;
Y.calcCutValue = en;
Y.leaveEdge = tn;
Y.enterEdge = rn;
Y.exchangeEdges = on;
function Y(e) {
	e = Ye(e), $(e);
	let n = ee(e);
	ge(n), be(n, e);
	let t, r;
	for (; t = tn(n);) r = rn(n, e, t), on(n, e, t, r);
}
function be(e, n) {
	let t = kt(e, e.nodes());
	t = t.slice(0, t.length - 1), t.forEach((r) => xt(e, n, r));
}
function xt(e, n, t) {
	let o = e.node(t).parent, i = e.edge(t, o);
	i.cutvalue = en(e, n, t);
}
function en(e, n, t) {
	let o = e.node(t).parent, i = !0, s = n.edge(t, o), a;
	s || (i = !1, s = n.edge(o, t)), a = s.weight;
	let d = n.inEdges(t) || [], l = n.outEdges(t) || [], u = d.length, c = u + l.length;
	for (let f = 0; f < c; f++) {
		let h = f < u ? d[f] : l[f - u], p = h.v === t;
		if (f >= u && h.w === t) continue;
		let g = p ? h.w : h.v;
		if (g !== o) {
			let y = p === i, L = n.edge(h).weight;
			a += y ? L : -L;
			let b = e.edge(t, g);
			if (b) {
				let E = b.cutvalue;
				a += y ? -E : E;
			}
		}
	}
	return a;
}
function ge(e, n) {
	arguments.length < 2 && (n = e.nodes()[0]), nn(e, new Set(), 1, n);
}
function nn(e, n, t, r, o) {
	let i = t, s = e.node(r);
	n.add(r);
	let a = e.neighbors(r);
	return a && a.forEach((d) => {
		n.has(d) || (t = nn(e, n, t, d, r));
	}), s.low = i, s.lim = t++, o ? s.parent = o : delete s.parent, t;
}
function tn(e) {
	return e.edges().find((n) => e.edge(n).cutvalue < 0);
}
function rn(e, n, t) {
	let r = t.v, o = t.w;
	n.hasEdge(r, o) || (r = t.w, o = t.v);
	let i = e.node(r), s = e.node(o), a = i, d = !1;
	return i.lim > s.lim && (a = s, d = !0), n.edges().filter((u) => d === Qe(e, e.node(u.v), a) && d !== Qe(e, e.node(u.w), a)).reduce((u, c) => A(n, c) < A(n, u) ? c : u);
}
function on(e, n, t, r) {
	let o = t.v, i = t.w;
	e.removeEdge(o, i), e.setEdge(r.v, r.w, {}), ge(e), be(e, n), Ot(e, n);
}
function Ot(e, n) {
	let t = e.nodes().find((o) => !e.node(o).parent);
	if (!t) return;
	let r = vt(e, [t]);
	r = r.slice(1), r.forEach((o) => {
		let s = e.node(o).parent, a = n.edge(o, s), d = !1;
		a || (a = n.edge(s, o), d = !0), n.node(o).rank = n.node(s).rank + (d ? a.minlen : -a.minlen);
	});
}
function Qe(e, n, t) {
	return t.low <= n.lim && n.lim <= t.lim;
}
var an = _t;
function _t(e) {
	let n = e.graph().ranker;
	if (typeof n == "function") return n(e);
	switch (n) {
		case "network-simplex":
			sn(e);
			break;
		case "tight-tree":
			Ct(e);
			break;
		case "longest-path":
			jt(e);
			break;
		case "none": break;
		default: sn(e);
	}
}
var jt = $;
function Ct(e) {
	$(e), ee(e);
}
function sn(e) {
	Ze(e);
}
var dn = Tt;
function Tt(e) {
	let n = Mt(e), t = e.graph();
	if (!Array.isArray(t.dummyChains)) return;
	t.dummyChains.forEach((o) => {
		let i = e.node(o), s = i.edgeObj, a = St(e, n, s.v, s.w), d = a.path, l = a.lca, u = 0, c = d[u], f = !0;
		for (; o !== s.w;) {
			if (i = e.node(o), f) {
				for (; (c = d[u]) !== l && e.node(c).maxRank < i.rank;) u++;
				c === l && (f = !1);
			}
			if (!f) {
				for (; u < d.length - 1 && e.node(d[u + 1]).minRank <= i.rank;) u++;
				c = d[u];
			}
			c !== void 0 && e.setParent(o, c), o = e.successors(o)[0];
		}
	});
}
function St(e, n, t, r) {
	let o = [], i = [], s = Math.min(n.get(t).low, n.get(r).low), a = Math.max(n.get(t).lim, n.get(r).lim), d;
	d = t;
	do
		d = e.parent(d), o.push(d);
	while (d && (n.get(d).low > s || a > n.get(d).lim));
	let l = d, u = r;
	for (; (u = e.parent(u)) !== l;) i.push(u);
	return {
		path: o.concat(i.reverse()),
		lca: l
	};
}
function Mt(e) {
	let n = new Map(), t = 0;
	function r(o) {
		let i = t;
		e.children(o).forEach(r), n.set(o, {
			low: i,
			lim: t++
		});
	}
	return e.children(V).forEach(r), n;
}
function ln(e) {
	let n = I(e, "root", {}, "_root"), t = Rt(e), r = Array.from(t.values()), o = R(Math.max, r) - 1, i = 2 * o + 1;
	e.graph().nestingRoot = n, e.edges().forEach((a) => e.edge(a).minlen *= i);
	let s = It(e) + 1;
	e.children(V).forEach((a) => {
		un(e, n, i, s, o, t, a);
	}), e.graph().nodeRankFactor = i;
}
function un(e, n, t, r, o, i, s) {
	var c;
	let a = e.children(s);
	if (!a.length) {
		s !== n && e.setEdge(n, s, {
			weight: 0,
			minlen: t
		});
		return;
	}
	let d = se(e, "_bt"), l = se(e, "_bb"), u = e.node(s);
	e.setParent(d, s), u.borderTop = d, e.setParent(l, s), u.borderBottom = l, a.forEach((f) => {
		var b;
		un(e, n, t, r, o, i, f);
		let h = e.node(f), p = h.borderTop ? h.borderTop : f, g = h.borderBottom ? h.borderBottom : f, y = h.borderTop ? r : 2 * r, L = p !== g ? 1 : o - ((b = i.get(s)) != null ? b : 0) + 1;
		e.setEdge(d, p, {
			weight: y,
			minlen: L,
			nestingEdge: !0
		}), e.setEdge(g, l, {
			weight: y,
			minlen: L,
			nestingEdge: !0
		});
	}), e.parent(s) || e.setEdge(n, d, {
		weight: 0,
		minlen: o + ((c = i.get(s)) != null ? c : 0)
	});
}
function Rt(e) {
	let n = new Map();
	function t(r, o) {
		let i = e.children(r);
		i && i.length && i.forEach((s) => t(s, o + 1)), n.set(r, o);
	}
	return e.children(V).forEach((r) => t(r, 1)), n;
}
function It(e) {
	return e.edges().reduce((n, t) => n + e.edge(t).weight, 0);
}
function cn(e) {
	let n = e.graph();
	e.removeNode(n.nestingRoot), delete n.nestingRoot, e.edges().forEach((t) => {
		e.edge(t).nestingEdge && e.removeEdge(t);
	});
}
var hn = Ft;
function Ft(e) {
	function n(t) {
		let r = e.children(t), o = e.node(t);
		if (r.length && r.forEach(n), o && Object.hasOwn(o, "minRank")) {
			o.borderLeft = [], o.borderRight = [];
			for (let i = o.minRank, s = o.maxRank + 1; i < s; ++i) fn(e, "borderLeft", "_bl", t, o, i), fn(e, "borderRight", "_br", t, o, i);
		}
	}
	e.children(V).forEach(n);
}
function fn(e, n, t, r, o, i) {
	let s = {
		width: 0,
		height: 0,
		rank: i,
		borderType: n
	}, a = o[n][i - 1], d = I(e, "border", s, t);
	o[n][i] = d, e.setParent(d, r), a && e.setEdge(a, d, { weight: 1 });
}
function gn(e) {
	var t;
	let n = (t = e.graph().rankdir) == null ? void 0 : t.toLowerCase();
	(n === "lr" || n === "rl") && mn(e);
}
function pn(e) {
	var t;
	let n = (t = e.graph().rankdir) == null ? void 0 : t.toLowerCase();
	(n === "bt" || n === "rl") && Dt(e), (n === "lr" || n === "rl") && (At(e), mn(e));
}
function mn(e) {
	e.nodes().forEach((n) => bn(e.node(n))), e.edges().forEach((n) => bn(e.edge(n)));
}
function bn(e) {
	let n = e.width;
	e.width = e.height, e.height = n;
}
function Dt(e) {
	e.nodes().forEach((n) => pe(e.node(n))), e.edges().forEach((n) => {
		var r;
		let t = e.edge(n);
		(r = t.points) == null || r.forEach(pe), Object.hasOwn(t, "y") && pe(t);
	});
}
function pe(e) {
	e.y = -e.y;
}
function At(e) {
	e.nodes().forEach((n) => me(e.node(n))), e.edges().forEach((n) => {
		var r;
		let t = e.edge(n);
		(r = t.points) == null || r.forEach(me), Object.hasOwn(t, "x") && me(t);
	});
}
function me(e) {
	let n = e.x;
	e.x = e.y, e.y = n;
}
function Ee(e, n = null) {
	let t = new Set(), r = e.nodes().filter((u) => !e.children(u).length), o = r.map((u) => e.node(u).rank), s = D(R(Math.max, o) + 1).map(() => []);
	function a(u) {
		if (t.has(u)) return;
		t.add(u);
		let c = e.node(u);
		s[c.rank].push(u);
		let f = e.successors(u);
		f && [...f].sort((p, g) => l(p, g)).forEach(a);
	}
	r.sort((u, c) => e.node(u).rank - e.node(c).rank).forEach(a);
	function l(u, c) {
		return Z(n, e.node(u), e.node(c));
	}
	return s;
}
function Le(e, n) {
	let t = 0;
	for (let r = 1; r < n.length; ++r) t += Yt(e, n[r - 1], n[r]);
	return t;
}
function Yt(e, n, t) {
	let r = new Map();
	t.forEach((l, u) => r.set(l, u));
	let o = n.flatMap((l) => {
		let u = e.outEdges(l);
		return u ? u.map((c) => ({
			pos: r.get(c.w),
			weight: e.edge(c).weight
		})).sort((c, f) => c.pos - f.pos) : [];
	}), i = 1;
	for (; i < t.length;) i <<= 1;
	let s = 2 * i - 1;
	i -= 1;
	let a = new Array(s).fill(0), d = 0;
	return o.forEach((l) => {
		let u = l.pos + i;
		a[u] += l.weight;
		let c = 0;
		for (; u > 0;) u % 2 && (c += a[u + 1]), u = u - 1 >> 1, a[u] += l.weight;
		d += l.weight * c;
	}), d;
}
function ye(e, n = []) {
	return n.map((t) => {
		let r = e.inEdges(t);
		if (!r || !r.length) return { v: t };
		{
			let o = r.reduce((i, s) => {
				let a = e.edge(s), d = e.node(s.v);
				return {
					sum: i.sum + a.weight * d.order,
					weight: i.weight + a.weight
				};
			}, {
				sum: 0,
				weight: 0
			});
			return {
				v: t,
				barycenter: o.sum / o.weight,
				weight: o.weight
			};
		}
	});
}
function we(e, n) {
	let t = new Map();
	e.forEach((o, i) => {
		let s = {
			indegree: 0,
			in: [],
			out: [],
			vs: [o.v],
			i
		};
		o.barycenter !== void 0 && (s.barycenter = o.barycenter, s.weight = o.weight), t.set(o.v, s);
	}), n.edges().forEach((o) => {
		let i = t.get(o.v), s = t.get(o.w);
		i !== void 0 && s !== void 0 && (s.indegree++, i.out.push(s));
	});
	return Wt(Array.from(t.values()).filter((o) => !o.indegree));
}
function Wt(e) {
	let n = [];
	function t(o) {
		return (i) => {
			i.merged || (i.barycenter === void 0 || o.barycenter === void 0 || i.barycenter >= o.barycenter) && Bt(o, i);
		};
	}
	function r(o) {
		return (i) => {
			i.in.push(o), --i.indegree === 0 && e.push(i);
		};
	}
	for (; e.length;) {
		let o = e.pop();
		n.push(o), o.in.reverse().forEach(t(o)), o.out.forEach(r(o));
	}
	return n.filter((o) => !o.merged).map((o) => W(o, [
		"vs",
		"i",
		"barycenter",
		"weight"
	]));
}
function Bt(e, n) {
	let t = 0, r = 0;
	e.weight && (t += e.barycenter * e.weight, r += e.weight), n.weight && (t += n.barycenter * n.weight, r += n.weight), e.vs = n.vs.concat(e.vs), e.barycenter = t / r, e.weight = r, e.i = Math.min(n.i, e.i), n.merged = !0;
}
function Ne(e, n, t, r, o) {
	let i = Object.create(null), s = null, a = null, d = o;
	typeof n == "boolean" ? (d = n, i = Object.create(null)) : n && (i = n, s = t != null ? t : null, a = r != null ? r : null);
	let l = ze(e, (L) => Object.hasOwn(L, "barycenter")), u = l.lhs, c = l.rhs.sort((L, b) => b.i - L.i), f = [], h = 0, p = 0, g = 0;
	u.sort(Xt(a, s, !!d));
	for (let [L, b] of Object.entries(i)) {
		let E = u.findIndex((m) => m.vs[0] === L);
		u.splice(E + 1, 0, b);
	}
	g = En(f, c, g), u.forEach((L) => {
		g += L.vs.length, f.push(L.vs), h += L.barycenter * L.weight, p += L.weight, g = En(f, c, g);
	});
	let y = { vs: f.flat(1) };
	return p && (y.barycenter = h / p, y.weight = p), y;
}
function En(e, n, t) {
	let r;
	for (; n.length && (r = n[n.length - 1]).i <= t;) n.pop(), e.push(r.vs), t++;
	return t;
}
function Xt(e, n, t) {
	return (r, o) => {
		if (r.barycenter < o.barycenter) return -1;
		if (r.barycenter > o.barycenter) return 1;
		if (e && (typeof r.vs[0] == "string" || typeof o.vs[0] == "string")) {
			let a = Z(n, e.node(r.vs[0]), e.node(o.vs[0]));
			if (a !== 0) return a;
		}
		return t ? o.i - r.i : r.i - o.i;
	};
}
function ne(e, n, t, r, o) {
	var y, L, b, E, m, N, _, j, k, T, M;
	let i = null, s = o;
	typeof r == "boolean" ? (s = r, i = null) : r !== void 0 && (i = r);
	let a = e.children(n), d = e.node(n), l = d ? d.borderLeft : void 0, u = d ? d.borderRight : void 0, c = new Map();
	l && (a = a.filter((G) => G !== l && G !== u));
	let f = ye(e, a);
	f.forEach((G) => {
		if (e.children(G.v).length) {
			let x = ne(e, G.v, t, i, s);
			c.set(G.v, x), Object.hasOwn(x, "barycenter") && Ht(G, x);
		}
	});
	let h = we(f, t);
	zt(h, c);
	let p = Object.create(null);
	for (let G = 0; G < h.length; G++) for (let x = G + 1; x < h.length; x++) if (!(!h[G] || !h[x] || !((y = h[G]) != null && y.barycenter) || !((L = h[x]) != null && L.barycenter)) && ((b = h[G]) == null ? void 0 : b.barycenter) === h[x].barycenter) {
		let S = (m = (E = h[G]) == null ? void 0 : E.vs[0]) != null ? m : "", v = (_ = (N = h[x]) == null ? void 0 : N.vs[0]) != null ? _ : "", w = e.node(S), O = e.node(v);
		if (w.dummy === "edge" && O.dummy === "edge" && ((j = w.edgeObj) == null ? void 0 : j.v) === ((k = O.edgeObj) == null ? void 0 : k.v) && ((T = w.edgeObj) == null ? void 0 : T.w) === ((M = O.edgeObj) == null ? void 0 : M.w)) if (w.edgeLabel.reversed) {
			p[v] = h[G], h.splice(G, 1), G--;
			break;
		} else p[S] || (p[S] = h[x], h.splice(x, 1), x--);
	}
	let g = Ne(h, p, i, e, s);
	if (l && u) {
		g.vs = [
			l,
			g.vs,
			u
		].flat(1);
		let G = e.predecessors(l);
		if (G && G.length) {
			let x = e.node(G[0]), S = e.predecessors(u), v = e.node(S[0]);
			Object.hasOwn(g, "barycenter") || (g.barycenter = 0, g.weight = 0), g.barycenter = (g.barycenter * g.weight + x.order + v.order) / (g.weight + 2), g.weight += 2;
		}
	}
	return g;
}
function zt(e, n) {
	e.forEach((t) => {
		t.vs = t.vs.flatMap((r) => {
			let o = n.get(r);
			return o ? o.vs : r;
		});
	});
}
function Ht(e, n) {
	e.barycenter !== void 0 ? (e.barycenter = (e.barycenter * e.weight + n.barycenter * n.weight) / (e.weight + n.weight), e.weight += n.weight) : (e.barycenter = n.barycenter, e.weight = n.weight);
}
function Ge(e, n, t, r) {
	r || (r = e.nodes());
	let o = qt(e), i = new C({ compound: !0 }).setGraph({ root: o }).setDefaultNodeLabel((s) => e.node(s));
	return r.forEach((s) => {
		let a = e.node(s), d = e.parent(s);
		if (a.rank === n || a.minRank <= n && n <= a.maxRank) {
			i.setNode(s), i.setParent(s, d || o);
			let l = e[t](s);
			l && l.forEach((u) => {
				let c = u.v === s ? u.w : u.v, f = i.edge(c, s), h = f !== void 0 ? f.weight : 0;
				i.setEdge(c, s, { weight: e.edge(u).weight + h });
			}), Object.hasOwn(a, "minRank") && i.setNode(s, {
				borderLeft: a.borderLeft[n],
				borderRight: a.borderRight[n]
			});
		}
	}), i;
}
function qt(e) {
	let n;
	for (; e.hasNode(n = q("_root")););
	return n;
}
function ve(e, n, t) {
	let r = new Map(), o;
	t.forEach((i) => {
		let s = e.parent(i), a, d;
		for (; s;) {
			if (a = e.parent(s), a ? (d = r.get(a), r.set(a, s)) : (d = o, o = s), d && d !== s) {
				n.setEdge(d, s);
				return;
			}
			s = a;
		}
	});
}
function te(e, n = {}, t = null) {
	if (typeof n.customOrder == "function") {
		n.customOrder(e, te);
		return;
	}
	let r = ae(e), o = Ln(e, D(1, r + 1), "inEdges"), i = Ln(e, D(r, -1, -1), "outEdges"), s = Ee(e, t);
	if (yn(e, s), n.disableOptimalOrderHeuristic) return;
	let a = Number.POSITIVE_INFINITY, d, l = n.constraints || [];
	for (let u = 0, c = 0; c < 4; ++u, ++c) {
		$t(u % 2 ? o : i, u % 4 >= 2, l, t), s = P(e);
		let f = Le(e, s);
		f < a ? (c = 0, d = Object.assign({}, s), a = f) : f === a && (d = structuredClone(s));
	}
	yn(e, d);
}
function Ln(e, n, t) {
	let r = new Map(), o = (i, s) => {
		r.has(i) || r.set(i, []), r.get(i).push(s);
	};
	for (let i of e.nodes()) {
		let s = e.node(i);
		if (typeof s.rank == "number" && o(s.rank, i), typeof s.minRank == "number" && typeof s.maxRank == "number") for (let a = s.minRank; a <= s.maxRank; a++) a !== s.rank && o(a, i);
	}
	return n.map(function(i) {
		return Ge(e, i, t, r.get(i) || []);
	});
}
function $t(e, n, t, r) {
	let o = new C();
	e.forEach(function(i) {
		t.forEach((d) => o.setEdge(d.left, d.right));
		let a = ne(i, i.graph().root, o, r, n);
		a.vs.forEach((d, l) => i.node(d).order = l), ve(i, o, a.vs);
	});
}
function yn(e, n) {
	Object.values(n).forEach((t) => t.forEach((r, o) => e.node(r).order = o));
}
function Ut(e, n) {
	let t = Object.create(null);
	function r(o, i) {
		let s = 0, a = 0, d = o.length, l = i[i.length - 1];
		return i.forEach((u, c) => {
			let f = Kt(e, u), h = f ? e.node(f).order : d;
			(f || u === l) && (i.slice(a, c + 1).forEach((p) => {
				let g = e.predecessors(p);
				g && g.forEach((y) => {
					let L = e.node(y), b = L.order;
					(b < s || h < b) && !(L.dummy && e.node(p).dummy) && Nn(t, y, p);
				});
			}), a = c + 1, s = h);
		}), i;
	}
	return n.length && n.reduce(r), t;
}
function Jt(e, n) {
	let t = Object.create(null);
	function r(a) {
		var d;
		return ((d = e.node(a)) == null ? void 0 : d.dummy) === "border";
	}
	if (!e.nodes().some(r)) return t;
	function i(a, d, l, u, c) {
		D(d, l).forEach((f) => {
			let h = a[f];
			if (h !== void 0 && e.node(h).dummy) {
				let p = e.predecessors(h);
				p && p.forEach((g) => {
					if (g === void 0) return;
					let y = e.node(g);
					y.dummy && (y.order < u || y.order > c) && Nn(t, g, h);
				});
			}
		});
	}
	function s(a, d) {
		let l = -1, u = -1, c = 0;
		return d.forEach((f, h) => {
			if (r(f)) {
				let p = e.predecessors(f);
				if (p && p.length) {
					let g = p[0];
					if (g === void 0) return;
					u = e.node(g).order, i(d, c, h, l, u), c = h, l = u;
				}
			}
			i(d, c, d.length, u, a.length);
		}), d;
	}
	return n.length && n.reduce(s), t;
}
function Kt(e, n) {
	if (e.node(n).dummy) {
		let t = e.predecessors(n);
		if (t) return t.find((r) => e.node(r).dummy);
	}
}
function Nn(e, n, t) {
	if (n > t) {
		let o = n;
		n = t, t = o;
	}
	let r = Object.hasOwn(e, n) ? e[n] : void 0;
	r || (r = Object.create(null), Object.defineProperty(e, n, {
		value: r,
		writable: !0,
		enumerable: !0,
		configurable: !0
	})), r[t] = !0;
}
function Qt(e, n, t) {
	if (n > t) {
		let o = n;
		n = t, t = o;
	}
	let r = Object.hasOwn(e, n) ? e[n] : void 0;
	return r !== void 0 && Object.hasOwn(r, t);
}
function Zt(e, n, t, r, o) {
	let i = Object.create(null), s = Object.create(null), a = new Map();
	return n.forEach((d) => {
		d.forEach((l, u) => {
			i[l] = l, s[l] = l, a.set(l, u);
		});
	}), n.forEach((d) => {
		let l = -1, u = -1, c = !1, f = d, h = d.findIndex((p) => (o == null ? void 0 : o.includes(p)) || wn(p, e, o));
		h > 0 && (f = [
			d[h],
			...d.slice(0, h),
			...d.slice(h + 1)
		], c = !0), f.forEach((p) => {
			let g = r(p);
			if (g && g.length) {
				o != null && o.includes(p) && (g = g.filter((b) => wn(b, e, o)));
				let y = g.sort((b, E) => {
					let m = a.get(b), N = a.get(E);
					return (m !== void 0 ? m : 0) - (N !== void 0 ? N : 0);
				}), L = (y.length - 1) / 2;
				for (let b = Math.floor(L), E = Math.ceil(L); b <= E; ++b) {
					let m = y[b];
					if (m === void 0) continue;
					let N = a.get(m);
					if (N !== void 0 && s[p] === p && l < N && N !== u && !Qt(t, p, m)) {
						let _ = i[m];
						_ !== void 0 && (s[m] = p, s[p] = i[p] = _, l = N, c && (l = -1, u = N, c = !1));
					}
				}
			}
		});
	}), {
		root: i,
		align: s
	};
}
function er(e, n, t, r, o = !1) {
	let i = Object.create(null), s = nr(e, n, t, o), a = o ? "borderLeft" : "borderRight";
	function d(h, p) {
		let g = s.nodes().slice(), y = new Set(), L = g.pop();
		for (; L;) {
			if (y.has(L)) h(L);
			else {
				y.add(L), g.push(L);
				for (let b of p(L)) g.push(b);
			}
			L = g.pop();
		}
	}
	function l(h) {
		let p = s.inEdges(h);
		p ? i[h] = p.reduce((g, y) => {
			var E;
			let L = (E = i[y.v]) != null ? E : 0, b = s.edge(y);
			return Math.max(g, L + (b !== void 0 ? b : 0));
		}, 0) : i[h] = 0;
	}
	function u(h) {
		let p = s.outEdges(h), g = Number.POSITIVE_INFINITY;
		p && (g = p.reduce((L, b) => {
			let E = i[b.w], m = s.edge(b);
			return Math.min(L, (E !== void 0 ? E : 0) - (m !== void 0 ? m : 0));
		}, Number.POSITIVE_INFINITY));
		let y = e.node(h);
		g !== Number.POSITIVE_INFINITY && y.borderType !== a && (i[h] = Math.max(i[h] !== void 0 ? i[h] : 0, g));
	}
	function c(h) {
		return s.predecessors(h) || [];
	}
	function f(h) {
		return s.successors(h) || [];
	}
	return d(l, c), d(u, f), Object.keys(r).forEach((h) => {
		var g;
		let p = Object.hasOwn(t, h) ? t[h] : void 0;
		p !== void 0 && (i[h] = (g = i[p]) != null ? g : 0);
	}), i;
}
function nr(e, n, t, r) {
	let o = new C(), i = e.graph(), s = ir(i.nodesep, i.edgesep, r);
	return n.forEach((a) => {
		let d;
		a.forEach((l) => {
			let u = Object.hasOwn(t, l) ? t[l] : void 0;
			if (u !== void 0) {
				if (o.setNode(u), d !== void 0) {
					let c = Object.hasOwn(t, d) ? t[d] : void 0;
					if (c !== void 0) {
						let f = o.edge(c, u);
						o.setEdge(c, u, Math.max(s(e, l, d), f || 0));
					}
				}
				d = l;
			}
		});
	}), o;
}
function tr(e, n) {
	return Object.values(n).reduce((t, r) => {
		let o = Number.NEGATIVE_INFINITY, i = Number.POSITIVE_INFINITY;
		Object.entries(r).forEach(([a, d]) => {
			let l = sr(e, a) / 2;
			o = Math.max(d + l, o), i = Math.min(d - l, i);
		});
		let s = o - i;
		return s < t[0] && (t = [s, r]), t;
	}, [Number.POSITIVE_INFINITY, null])[1];
}
function rr(e, n) {
	let t = Object.values(n), r = R(Math.min, t), o = R(Math.max, t);
	["u", "d"].forEach((i) => {
		["l", "r"].forEach((s) => {
			let a = i + s, d = e[a];
			if (!d || d === n) return;
			let l = Object.values(d), u = r - R(Math.min, l);
			s !== "l" && (u = o - R(Math.max, l)), u && (e[a] = B(d, (c) => c + u));
		});
	});
}
function or(e, n = void 0) {
	let t = e.ul;
	return t ? B(t, (r, o) => {
		var s, a;
		if (n) {
			let l = e[n.toLowerCase()];
			if (l && Object.hasOwn(l, o) && l[o] !== void 0) return l[o];
		}
		let i = Object.values(e).map((d) => {
			let l = Object.hasOwn(d, o) ? d[o] : void 0;
			return l !== void 0 ? l : 0;
		}).sort((d, l) => d - l);
		return (((s = i[1]) != null ? s : 0) + ((a = i[2]) != null ? a : 0)) / 2;
	}) : Object.create(null);
}
function Gn(e, n) {
	let t = P(e), r = Object.assign(Ut(e, t), Jt(e, t)), o = {}, i;
	["u", "d"].forEach((a) => {
		i = a === "u" ? t : Object.values(t).reverse(), ["l", "r"].forEach((d) => {
			d === "r" && (i = i.map((f) => Object.values(f).reverse()));
			let u = Zt(e, i, r, (f) => (a === "u" ? e.predecessors(f) : e.successors(f)) || [], n), c = er(e, i, u.root, u.align, d === "r");
			d === "r" && (c = B(c, (f) => -f)), o[a + d] = c;
		});
	});
	return rr(o, tr(e, o)), or(o, e.graph().align);
}
function ir(e, n, t) {
	return (r, o, i) => {
		let s = r.node(o), a = r.node(i), d = 0, l;
		if (d += s.width / 2, Object.hasOwn(s, "labelpos")) switch (s.labelpos.toLowerCase()) {
			case "l":
				l = -s.width / 2;
				break;
			case "r": l = s.width / 2;
		}
		if (l && (d += t ? l : -l), l = void 0, d += (s.dummy ? n : e) / 2, d += (a.dummy ? n : e) / 2, d += a.width / 2, Object.hasOwn(a, "labelpos")) switch (a.labelpos.toLowerCase()) {
			case "l":
				l = a.width / 2;
				break;
			case "r": l = -a.width / 2;
		}
		return l && (d += t ? l : -l), d;
	};
}
function sr(e, n) {
	return e.node(n).width;
}
function wn(e, n, t) {
	var s;
	if (!t) return !1;
	let r = (s = n.node(e)) == null ? void 0 : s.edgeObj;
	if (!r || n.node(e).edgeLabel.reversed) return !1;
	let o = t.indexOf(r == null ? void 0 : r.v), i = t.indexOf(r == null ? void 0 : r.w);
	return o !== -1 && i !== -1 && o === (i + 1) % t.length || o === (i - 1) % t.length;
}
function vn(e, n) {
	e = Q(e), ar(e), Object.entries(Gn(e, n)).forEach(([t, r]) => e.node(t).x = r);
}
function ar(e) {
	let n = P(e), t = e.graph(), r = t.ranksep, o = t.rankalign, i = 0;
	n.forEach((s) => {
		let a = s.reduce((d, l) => {
			var c;
			let u = (c = e.node(l).height) != null ? c : 0;
			return d > u ? d : u;
		}, 0);
		s.forEach((d) => {
			let l = e.node(d);
			o === "top" ? l.y = i + l.height / 2 : o === "bottom" ? l.y = i + a - l.height / 2 : l.y = i + a / 2;
		}), i += a + r;
	});
}
var kn = new WeakMap();
function Oe(e, n = {}) {
	return Sn(e, H, n), e;
}
function xn(e, n, t) {
	let r = n;
	for (; r !== void 0;) {
		let o = e.parent(r);
		if (o === t) return r;
		r = o;
	}
}
function Sn(e, n, t) {
	var L;
	let r = e.nodes().filter((b) => e.children(b).length), o = new Map();
	r.forEach((b) => {
		let E = e.node(b);
		if (E && E.rankdir) {
			let m = new C({
				multigraph: !0,
				compound: !0
			});
			m.setGraph({ rankdir: E.rankdir });
			let N = e.children(b);
			N.forEach((v) => {
				let w = { ...e.node(v) };
				m.setNode(v, w);
				let O = e.parent(v);
				O && O !== b && N.includes(O) && m.setParent(v, O);
			});
			let _ = new Set();
			e.edges().forEach((v) => {
				let w = xn(e, v.v, b), O = xn(e, v.w, b);
				if (w === v.v && O === v.w) m.setEdge(v, { ...e.edge(v) });
				else if (w && O && w !== O) {
					let je = `${w}\0${O}`;
					_.has(je) || (_.add(je), m.setEdge(w, O, { ...e.edge(v) }));
				}
			}), Sn(m, n, t);
			let j = Tn(m);
			_n(j, n, t, null), jn(m, j);
			let k = 1 / 0, T = 1 / 0, M = -1 / 0, G = -1 / 0;
			m.nodes().forEach((v) => {
				if (v === b) return;
				let w = m.node(v);
				w && typeof w.x == "number" && typeof w.y == "number" && typeof w.width == "number" && typeof w.height == "number" && (k = Math.min(k, w.x - w.width / 2), M = Math.max(M, w.x + w.width / 2), T = Math.min(T, w.y - w.height / 2), G = Math.max(G, w.y + w.height / 2));
			}), (!isFinite(k) || !isFinite(T) || !isFinite(M) || !isFinite(G)) && (k = T = 0, M = G = 0);
			let x = M - k, S = G - T;
			o.set(b, {
				minX: k,
				minY: T,
				maxX: M,
				maxY: G,
				width: x,
				height: S,
				offsetX: k,
				offsetY: T
			}), E._dagreClusterSubgraph = m;
		}
	});
	let i = [], s = (b) => {
		let E = [], m = (e.children(b) || []).filter((N) => N !== b);
		for (; m.length > 0;) {
			let N = m.shift();
			E.push(N), (e.children(N) || []).filter((_) => _ !== N).forEach((_) => m.push(_));
		}
		return E;
	}, a = new Map();
	r.forEach((b) => {
		let E = e.node(b);
		E && E.rankdir && o.has(b) && a.set(b, (e.children(b) || []).filter((m) => m !== b));
	});
	let d = new Set([...a.values()].flat()), l = new Map();
	a.forEach((b, E) => {
		d.has(E) || l.set(E, s(E));
	});
	let u = new Set([...l.values()].flat()), c = (b) => {
		for (let [E, m] of l) if (m.includes(b)) return E;
		return b;
	}, f = [];
	e.edges().forEach((b) => {
		(u.has(b.v) || u.has(b.w)) && f.push({
			edge: b,
			label: e.edge(b)
		});
	});
	let h = new Map();
	u.forEach((b) => {
		let E = e.parent(b);
		h.set(b, typeof E == "string" ? E : void 0);
	}), l.forEach((b, E) => {
		let m = e.node(E), N = [];
		b.forEach((k) => {
			let T = e.node(k);
			T && (N.push({
				id: k,
				node: T,
				parent: h.get(k)
			}), e.removeNode(k));
		});
		let _ = f.filter(({ edge: k }) => b.includes(k.v) || b.includes(k.w)), j = o.get(E);
		m && (i.push({
			clusterId: E,
			subgraph: m._dagreClusterSubgraph,
			bounds: j,
			children: b,
			removedNodes: N,
			removedEdges: _
		}), m.width = j.width, m.height = j.height);
	});
	let p = new Set();
	f.forEach(({ edge: b, label: E }) => {
		let m = c(b.v), N = c(b.w);
		if (m !== N && e.hasNode(m) && e.hasNode(N)) {
			let _ = `${m}\0${N}`;
			!p.has(_) && !e.hasEdge(m, N) && (p.add(_), e.setEdge(m, N, {
				...E,
				width: 0,
				height: 0
			}));
		}
	});
	let g = Tn(e), y = _n(g, n, t, (L = kn.get(e)) != null ? L : null);
	kn.set(e, y), jn(e, g), p.forEach((b) => {
		let E = b.indexOf("\0"), m = b.slice(0, E), N = b.slice(E + 1);
		e.hasEdge(m, N) && e.removeEdge(m, N);
	}), i.forEach(({ clusterId: b, subgraph: E, bounds: m, removedNodes: N, removedEdges: _ }) => {
		var x, S;
		let j = e.node(b), k = (x = j == null ? void 0 : j.x) != null ? x : 0, T = (S = j == null ? void 0 : j.y) != null ? S : 0, M = (m.minX + m.maxX) / 2, G = (m.minY + m.maxY) / 2;
		N.forEach(({ id: v, node: w, parent: O }) => {
			e.setNode(v, w), O !== void 0 && e.setParent(v, O);
		}), _.forEach(({ edge: v, label: w }) => {
			e.setEdge(v, w);
		}), E.nodes().forEach((v) => {
			if (v === b) return;
			let w = E.node(v), O = e.node(v);
			O && w && typeof w.x == "number" && typeof w.y == "number" && (O.x = k + (w.x - M), O.y = T + (w.y - G));
		}), On(e, E, k - M, T - G), delete j._dagreClusterSubgraph;
	}), r.forEach((b) => {
		var N, _;
		let E = e.node(b), m = o.get(b);
		if (E && E.rankdir && E._dagreClusterSubgraph && m) {
			let j = E._dagreClusterSubgraph, k = (N = E.x) != null ? N : 0, T = (_ = E.y) != null ? _ : 0, M = (m.minX + m.maxX) / 2, G = (m.minY + m.maxY) / 2;
			j.nodes().forEach((x) => {
				if (x === b) return;
				let S = j.node(x), v = e.node(x);
				if (v && S && typeof S.x == "number" && typeof S.y == "number") {
					let w = S.x - M, O = S.y - G;
					v.x = k + w, v.y = T + O;
				}
			}), On(e, j, k - M, T - G), delete E._dagreClusterSubgraph;
		}
	});
}
function On(e, n, t, r) {
	n.edges().forEach((o) => {
		if (!e.hasEdge(o)) return;
		let i = n.edge(o), s = e.edge(o);
		s.points = i.points.map((a) => ({
			x: a.x + t,
			y: a.y + r
		})), Object.hasOwn(i, "x") && (s.x = i.x + t, s.y = i.y + r);
	});
}
function _n(e, n, t, r = null) {
	var d, l;
	let o = (t == null ? void 0 : t.useDynamic) !== !1, i = o && (d = r == null ? void 0 : r.graph) != null ? d : null, s = o && (l = r == null ? void 0 : r.rawNodes) != null ? l : null;
	n("    makeSpaceForEdgeLabels", () => gr(e)), n("    removeSelfEdges", () => vr(e)), n("    acyclic", () => $e(e, i)), n("    nestingGraph.run", () => ln(e)), n("    rank", () => an(Q(e))), n("    injectEdgeLabelProxies", () => pr(e)), n("    removeEmptyRanks", () => Be(e)), n("    nestingGraph.cleanup", () => cn(e)), n("    normalizeRanks", () => We(e)), n("    assignRankMinMax", () => mr(e)), n("    removeEdgeLabelProxies", () => Er(e)), n("    normalize.run", () => Je(e)), n("    parentDummyChains", () => dn(e)), n("    addBorderSegments", () => hn(e)), n("    order", () => te(e, t, s)), n("    insertSelfEdges", () => kr(e)), n("    adjustCoordinateSystem", () => gn(e)), n("    position", () => vn(e, t.corePath)), n("    positionSelfEdges", () => xr(e));
	let a = Object.assign(Object.create(null), JSON.parse(JSON.stringify(e._nodes)));
	return n("    removeBorderNodes", () => Gr(e)), n("    normalize.undo", () => Ke(e)), n("    fixupEdgeLabelCoords", () => wr(e)), n("    undoCoordinateSystem", () => pn(e)), n("    translateGraph", () => Lr(e)), n("    assignNodeIntersects", () => yr(e)), n("    reversePoints", () => Nr(e)), n("    acyclic.undo", () => Ue(e)), {
		graph: e,
		rawNodes: a
	};
}
function jn(e, n) {
	e.nodes().forEach((t) => {
		let r = e.node(t), o = n.node(t);
		r && (r.x = o.x, r.y = o.y, r.order = o.order, r.rank = o.rank, n.children(t).length && (r.width = o.width, r.height = o.height));
	}), e.edges().forEach((t) => {
		let r = e.edge(t), o = n.edge(t);
		r.points = o.points, Object.hasOwn(o, "x") && (r.x = o.x, r.y = o.y);
	}), e.graph().width = n.graph().width, e.graph().height = n.graph().height;
}
var dr = [
	"nodesep",
	"edgesep",
	"ranksep",
	"marginx",
	"marginy"
], lr = {
	ranksep: 50,
	edgesep: 20,
	nodesep: 50,
	rankdir: "TB",
	rankalign: "center"
}, ur = [
	"acyclicer",
	"ranker",
	"rankdir",
	"align",
	"rankalign"
], cr = [
	"width",
	"height",
	"rank"
], Cn = {
	width: 0,
	height: 0
}, fr = [
	"minlen",
	"weight",
	"width",
	"height",
	"labeloffset"
], hr = {
	minlen: 1,
	weight: 1,
	width: 0,
	height: 0,
	labeloffset: 10,
	labelpos: "r"
}, br = ["labelpos"];
function Tn(e) {
	let n = new C({
		multigraph: !0,
		compound: !0
	}), t = xe(e.graph());
	return n.setGraph(Object.assign({}, lr, ke(t, dr), W(t, ur))), e.nodes().forEach((r) => {
		let i = ke(xe(e.node(r)), cr);
		Object.keys(Cn).forEach((a) => {
			i[a] === void 0 && (i[a] = Cn[a]);
		}), n.setNode(r, i);
		let s = e.parent(r);
		s !== void 0 && n.setParent(r, s);
	}), e.edges().forEach((r) => {
		let o = xe(e.edge(r));
		n.setEdge(r, Object.assign({}, hr, ke(o, fr), W(o, br)));
	}), n;
}
function gr(e) {
	let n = e.graph();
	n.ranksep /= 2, e.edges().forEach((t) => {
		var o;
		let r = e.edge(t);
		r.minlen *= 2, ((o = r.labelpos) != null ? o : "r").toLowerCase() !== "c" && (n.rankdir === "TB" || n.rankdir === "BT" ? r.width += r.labeloffset : r.height += r.labeloffset);
	});
}
function pr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (t.width && t.height) {
			let r = e.node(n.v);
			I(e, "edge-proxy", {
				rank: (e.node(n.w).rank - r.rank) / 2 + r.rank,
				e: n
			}, "_ep");
		}
	});
}
function mr(e) {
	let n = 0;
	e.nodes().forEach((t) => {
		let r = e.node(t);
		r.borderTop && (r.minRank = e.node(r.borderTop).rank, r.maxRank = e.node(r.borderBottom).rank, n = Math.max(n, r.maxRank));
	}), e.graph().maxRank = n;
}
function Er(e) {
	e.nodes().forEach((n) => {
		let t = e.node(n);
		if (t.dummy === "edge-proxy") {
			let r = t;
			e.edge(r.e).labelRank = t.rank, e.removeNode(n);
		}
	});
}
function Lr(e) {
	let n = Number.POSITIVE_INFINITY, t = 0, r = Number.POSITIVE_INFINITY, o = 0, i = e.graph(), s = i.marginx || 0, a = i.marginy || 0;
	function d(l) {
		let u = l.x, c = l.y, f = l.width, h = l.height;
		n = Math.min(n, u - f / 2), t = Math.max(t, u + f / 2), r = Math.min(r, c - h / 2), o = Math.max(o, c + h / 2);
	}
	e.nodes().forEach((l) => d(e.node(l))), e.edges().forEach((l) => {
		let u = e.edge(l);
		Object.hasOwn(u, "x") && d(u);
	}), n -= s, r -= a, e.nodes().forEach((l) => {
		let u = e.node(l);
		u.x -= n, u.y -= r;
	}), e.edges().forEach((l) => {
		let u = e.edge(l);
		u.points.forEach((c) => {
			c.x -= n, c.y -= r;
		}), Object.hasOwn(u, "x") && (u.x -= n), Object.hasOwn(u, "y") && (u.y -= r);
	}), i.width = t - n + s, i.height = o - r + a;
}
function yr(e) {
	e.edges().forEach((n) => {
		if (n.v === n.w) return;
		let t = e.edge(n), r = e.node(n.v), o = e.node(n.w), i, s;
		t.points ? (i = t.points[0], s = t.points[t.points.length - 1]) : (t.points = [], i = o, s = r), t.points.unshift(ie(r, i)), t.points.push(ie(o, s));
	});
}
function wr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (Object.hasOwn(t, "x")) switch ((t.labelpos === "l" || t.labelpos === "r") && (t.width -= t.labeloffset), t.labelpos) {
			case "l":
				t.x -= t.width / 2 + t.labeloffset;
				break;
			case "r": t.x += t.width / 2 + t.labeloffset;
		}
	});
}
function Nr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		t.reversed && t.points.reverse();
	});
}
function Gr(e) {
	e.nodes().forEach((n) => {
		if (e.children(n).length) {
			let t = e.node(n), r = e.node(t.borderTop), o = e.node(t.borderBottom), i = e.node(t.borderLeft[t.borderLeft.length - 1]), s = e.node(t.borderRight[t.borderRight.length - 1]);
			t.width = Math.abs(s.x - i.x), t.height = Math.abs(o.y - r.y), t.x = i.x + t.width / 2, t.y = r.y + t.height / 2;
		}
	}), e.nodes().forEach((n) => {
		e.node(n).dummy === "border" && e.removeNode(n);
	});
}
function vr(e) {
	e.edges().forEach((n) => {
		if (n.v === n.w) {
			let t = e.node(n.v);
			t.selfEdges || (t.selfEdges = []), t.selfEdges.push({
				e: n,
				label: e.edge(n)
			}), e.removeEdge(n);
		}
	});
}
function kr(e) {
	P(e).forEach((t) => {
		let r = 0;
		t.forEach((o, i) => {
			let s = e.node(o);
			typeof s.rank != "number" && (s.rank = 0), s.order = i + r, (s.selfEdges || []).forEach((a) => {
				I(e, "selfedge", {
					width: a.label.width,
					height: a.label.height,
					rank: s.rank,
					order: i + ++r,
					e: a.e,
					edgeLabel: a.label
				}, "_se"), (!Array.isArray(a.label.points) || a.label.points.length !== 7) && (a.label.points = [
					{
						x: 0,
						y: -10
					},
					{
						x: 0,
						y: -10
					},
					{
						x: 0,
						y: 0
					},
					{
						x: 0,
						y: 10
					},
					{
						x: 0,
						y: 10
					},
					{
						x: 0,
						y: 0
					},
					{
						x: 0,
						y: 0
					}
				]);
			}), delete s.selfEdges;
		});
	});
}
function xr(e) {
	e.nodes().forEach((n) => {
		let t = e.node(n), r = (o) => typeof o == "number" && isFinite(o);
		if (t.dummy === "selfedge") {
			let o = t, i = e.node(o.e.v), s = r(i == null ? void 0 : i.x) ? i.x : 0, a = r(i == null ? void 0 : i.y) ? i.y : 0, d = r(i == null ? void 0 : i.width) ? i.width : 0, l = r(i == null ? void 0 : i.height) ? i.height : 0, u = r(t.x) ? t.x : s, c = r(t.y) ? t.y : a, f = d / 2, h = l / 2;
			o.edgeLabel.points = [
				{
					x: u + f,
					y: c - h
				},
				{
					x: u + f,
					y: c - h
				},
				{
					x: u,
					y: c
				},
				{
					x: u - f,
					y: c + h
				},
				{
					x: u - f,
					y: c + h
				},
				{
					x: u,
					y: c
				},
				{
					x: u,
					y: c
				}
			], o.edgeLabel.x = u, o.edgeLabel.y = c, e.setEdge(o.e, o.edgeLabel), e.removeNode(n);
		} else t && Array.isArray(t.selfEdges) && t.selfEdges.forEach((o) => {
			if (!Array.isArray(o.label.points) || o.label.points.length !== 7) {
				let i = r(t.x) ? t.x : 0, s = r(t.y) ? t.y : 0, a = r(t.width) ? t.width : 0, d = r(t.height) ? t.height : 0, l = a / 2, u = d / 2;
				o.label.points = [
					{
						x: i + l,
						y: s - u
					},
					{
						x: i + l,
						y: s - u
					},
					{
						x: i,
						y: s
					},
					{
						x: i - l,
						y: s + u
					},
					{
						x: i - l,
						y: s + u
					},
					{
						x: i,
						y: s
					},
					{
						x: i,
						y: s
					}
				];
			}
		});
	});
}
function ke(e, n) {
	return B(W(e, n), Number);
}
function xe(e) {
	let n = Object.create(null);
	return e && Object.entries(e).forEach(([t, r]) => {
		typeof t == "string" && (t = t.toLowerCase()), n[t] = r;
	}), n;
}
// src/report/html/map-layout.ts
const SPACING = {
	down: {
		rankdir: "TB",
		nodesep: 26,
		edgesep: 16,
		ranksep: 50
	},
	across: {
		rankdir: "LR",
		nodesep: 8,
		edgesep: 5,
		ranksep: 64
	}
};
const ARROW = {
	length: 9,
	angle: .45
};
function layOut(boxes, wires, direction) {
	const graph = new C({ multigraph: true });
	graph.setGraph({
		...SPACING[direction],
		marginx: 6,
		marginy: 6
	});
	for (const [index, size] of boxes.entries()) graph.setNode(`n${index}`, { ...size });
	const edges = wires.map(({ from, to }, index) => ({
		v: `n${from}`,
		w: `n${to}`,
		name: `e${index}`
	}));
	for (const [index, edge] of edges.entries()) graph.setEdge(edge, {
		...wires[index].label,
		labelpos: "c"
	});
	Oe(graph);
	const centre = ({ x = 0, y = 0 }) => ({
		x,
		y
	});
	return {
		width: Math.ceil(graph.graph().width),
		height: Math.ceil(graph.graph().height),
		boxes: boxes.map((_, index) => centre(graph.node(`n${index}`))),
		wires: edges.map((edge) => {
			const { points = [], ...label } = graph.edge(edge);
			const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
			return {
				...direction === "across" && from !== to ? sideToSide(from, points.slice(1, -1), to) : rounded(points),
				label: centre(label)
			};
		})
	};
}
function rounded(points) {
	const halfway = (a, b) => pair((a.x + b.x) / 2, (a.y + b.y) / 2);
	const steps = points.map((point, index) => {
		const [before, after] = [points[index - 1], points[index + 1]];
		if (!before || !after) return `${before ? "L" : "M"}${pair(point.x, point.y)}`;
		return `L${halfway(before, point)}Q${pair(point.x, point.y)} ${halfway(point, after)}`;
	});
	const [before, tip] = points.slice(-2);
	return {
		line: steps.join(""),
		arrow: arrow(tip, Math.atan2(tip.y - before.y, tip.x - before.x))
	};
}
function sideToSide(from, bends, to) {
	const way = Math.sign(to.x - from.x);
	const start = {
		x: from.x + way * from.width / 2,
		y: from.y
	};
	const tip = {
		x: to.x - way * to.width / 2,
		y: to.y
	};
	const points = [
		start,
		...bends,
		{
			x: tip.x - way * ARROW.length,
			y: tip.y
		}
	];
	const steps = points.slice(1).map(({ x, y }, index) => {
		const before = points[index];
		return `C${pair((before.x + x) / 2, before.y)} ${pair((before.x + x) / 2, y)} ${pair(x, y)}`;
	});
	return {
		line: `M${pair(start.x, start.y)}${steps.join("")}`,
		arrow: arrow(tip, way > 0 ? 0 : Math.PI)
	};
}
function arrow({ x, y }, heading) {
	const barb = (turn) => pair(x - (ARROW.length + 1) * Math.cos(heading + turn), y - (ARROW.length + 1) * Math.sin(heading + turn));
	return `M${pair(x, y)}L${barb(ARROW.angle)}L${barb(-ARROW.angle)}Z`;
}
function pair(x, y) {
	return `${Math.round(x)} ${Math.round(y)}`;
}
// src/report/html/map.ts
const MOST_SMALL = {
	services: 9,
	links: 16
};
const MOST_SHRUNK_WIDTH = 1500;
const MOST_NAME_CHARS$1 = 28;
const BOX = {
	service: {
		charWidth: 7.9,
		padding: 22,
		height: 32,
		radius: 7
	},
	port: {
		charWidth: 6.7,
		padding: 14,
		height: 20,
		radius: 10
	}
};
function isSmallMap({ services, links }) {
	return services.length <= MOST_SMALL.services && links.length <= MOST_SMALL.links;
}
function mapFigure(map, anchors) {
	const { services } = map;
	const isSmall = isSmallMap(map);
	const links = map.links.toSorted((a, b) => gravity(a.mark) - gravity(b.mark));
	const indexes = new Map(services.map(({ name }, index) => [name, index]));
	const isPlain = ({ mark }) => !isSmall && (mark === "passed" || mark === "untested");
	const boxes = services.map(({ name, mark }) => boxOf(mark, name, "service"));
	const wires = links.map((link) => ({
		from: indexes.get(link.from),
		to: indexes.get(link.to),
		label: isPlain(link) ? void 0 : boxOf(link.mark, link.port, "port")
	}));
	const { width, height, ...placed } = layOut(boxes, wires, isSmall ? "down" : "across");
	const item = (kind, { name, mark }, ends, content) => {
		const said = `${name}: ${MARKS$1[mark].word}`;
		const tabindex = gravity(mark) < gravity("weakness") ? -1 : void 0;
		const attributes = {
			href: anchors.targetHref(name),
			"aria-label": said,
			"data-ends": ends.join(" "),
			tabindex
		};
		return h(`a.${kind}.${mark}`, attributes, h("title", said), content);
	};
	const picture = h(`svg.map${isSmall ? "" : ".large"}${width > MOST_SHRUNK_WIDTH ? "" : ".shrinks"}`, {
		width,
		height,
		viewBox: `0 0 ${width} ${height}`
	}, wires.map(({ from, to, label }, index) => {
		const { line, arrow, label: at } = placed.wires[index];
		return item("link", links[index], [from, to], [
			h("path.wire", { d: line }),
			h("path.arrow", { d: arrow }),
			label && drawn(label, at)
		]);
	}), boxes.map((box, index) => item("service", services[index], [index], drawn(box, placed.boxes[index]))));
	const notes = [
		MAP_KEY,
		...links.some(isPlain) ? ["A link with no label held, or if dashed is untested. Point at a service to see its links."] : [],
		...map.leftOut > 0 ? [leftOutPhrase(map)] : []
	];
	return h("figure", scroller("Map of the services and links", picture), h("figcaption", legend(marksAmong([...services, ...links])), notes.map((note) => h("p.note", note))));
}
function boxOf(mark, name, kind) {
	const { charWidth, padding, height, radius } = BOX[kind];
	const text = `${MARKS$1[mark].sign} ${clip(oneLine(name), MOST_NAME_CHARS$1)}`;
	return {
		text,
		width: Math.ceil(text.length * charWidth + padding),
		height,
		radius
	};
}
function drawn({ text, width, height, radius }, { x, y }) {
	return [h("rect", {
		x: Math.round(x - width / 2),
		y: Math.round(y - height / 2),
		width,
		height,
		rx: radius
	}), h("text", {
		x: Math.round(x),
		y: Math.round(y)
	}, text)];
}
// src/report/html/overview.ts
const STATUS_MARKS = {
	passed: "passed",
	failed: "finding",
	inconclusive: "unconfirmed"
};
const MOST_HEADLINES = 9;
function verdict$1(result) {
	const { status, reason, score, commit, started_at } = result;
	const [change, partial] = [changePhrase(result), partialPhrase(result)];
	const origin = [
		timePhrase(started_at),
		...commit ? [`commit ${commitPhrase(commit)}`] : [],
		effortPhrase(result)
	];
	return h("header", h("div.verdict", h("div", h("h1", sign(STATUS_MARKS[status]), `Chaos test ${status}`), h("p.reason", reason), h("p.note", origin.join(" · "))), h("div.score", h("p.figure", score === null ? "No score" : [score, h("small", "/5")]), [partial, change].map((phrase) => phrase && h("p", capitalised(phrase))), h("p.note", capitalised(reachPhrase(result))))), result.trials.run > 0 && h("ul.dimensions", DIMENSIONS.map((name) => tile(name, result))));
}
function overview(result, map, anchors) {
	if (result.trials.run === 0) return void 0;
	return h("div.overview", h("section.panel", h("h2", "What was found"), headlines(result, anchors), scenarioLine(result)), map.services.length > 0 && isSmallMap(map) && h("section.panel", h("h2", "Services and links"), mapFigure(map, anchors)));
}
function largeMapSections(map, anchors) {
	return isSmallMap(map) ? [] : [{
		title: "Map",
		body: h("div.panel", mapFigure(map, anchors))
	}];
}
function tile(name, { dimensions }) {
	const dimension = dimensions[name];
	const { score, findings } = dimension;
	const mark = score === null ? "untested" : findings > 0 ? "finding" : score < 1 ? "weakness" : "passed";
	return h(`li.${mark}`, h("p.title", h("code", name), h("strong", sign(mark), dimensionPercent(dimension))), h("svg.meter", {
		height: 6,
		"aria-hidden": "true"
	}, h("rect", {
		width: percent(score ?? 0),
		height: 6
	})), h("p", dimensionTally(dimension) || "No trial gave evidence"), h("p.note", capitalised(DIMENSION_MEANINGS[name])));
}
function headlines(result, anchors) {
	const { weaknesses, unconfirmed, history } = result;
	const linked = (mark, item, extra) => h("li", sign(mark), h("p", extra, h("a", { href: `#${anchors.idOf(item)}` }, item.title)));
	const all = [
		...newFirst(result).map((finding) => linked("finding", finding, standingBadge(result, finding))),
		...(history?.fixed ?? []).map(({ title }) => h("li", sign("passed"), h("p", h("span.badge.passed", "Fixed"), title))),
		...weaknesses.map((weakness) => linked("weakness", weakness)),
		...unconfirmed.map((failure) => linked("unconfirmed", failure))
	];
	if (all.length === 0) return h("p", "No finding and no weakness, in the trials that ran.");
	return [h("ul.headlines", all.slice(0, MOST_HEADLINES)), all.length > MOST_HEADLINES && h("p.note", `And ${all.length - MOST_HEADLINES} more below.`)];
}
function scenarioLine({ scenarios }) {
	return scenarios.length > 0 && h("p", h("a", { href: "#scenarios" }, scenarioTally(scenarios)));
}
// src/report/html/scenarios.ts
function scenarioSections(result, anchors) {
	const { scenarios } = result;
	if (scenarios.length === 0) return [];
	const body = scenarios.map((scenario, index) => scenarioCard(result, scenario, anchors, index === 0));
	return [{
		title: "Scenarios",
		count: scenarios.length,
		about: `${scenarioTally(scenarios)}.`,
		body
	}];
}
function scenarioCard(result, scenario, anchors, isOpen) {
	const { name, description, outcome, reason, observed, estimate, expectations, activities, load, trace } = scenario;
	const timeline = scenarioTimeline(scenario);
	const logs = [...result.findings, ...result.unconfirmed].filter(({ fingerprint }) => scenario.fingerprints.includes(fingerprint)).flatMap(findingFacts).filter(({ form }) => form === "log");
	const requirements = scenario.requirements.map(({ framework, id }) => `${framework} ${id}`);
	return card({
		badges: badge(SCENARIO_MARKS[outcome], scenarioWord(outcome)),
		title: name,
		note: reason,
		isOpen
	}, description && h("p", description), timeline && chart(timeline), definitions({
		Showed: anchors.cards(scenario.fingerprints).map(({ href, title }) => h("p", h("a", { href }, title))),
		Observed: observed && `${scenario.probes.length > 0 ? `${capitalised(observed.outcome)}; degradation ${observed.degradation}` : "No probe"}; data ${observed.data_integrity}`,
		Recovery: recoveryPhrase(scenario),
		Estimate: estimateTally(scenario),
		Tags: scenario.tags.join(", "),
		"Bears on": requirements.join(", "),
		Log: logs.map(({ lines }) => h("pre", lines.join("\n"))),
		Files: trace && fileLink(trace.path)
	}), table("Expectations", [
		"Expectation",
		"Phase",
		"Held",
		"Slowest"
	], expectations.map(({ claim, phase, sent, broken, slowest_s }) => [
		claim,
		phase,
		sent === 0 ? "never sent" : verdict(broken === 0, `${sent - broken} of ${sent}`),
		sent > 0 && formatSeconds(slowest_s)
	])), table("Probes", [
		"Probe",
		"Baseline",
		"During",
		"After",
		"Verdict"
	], scenario.probes.map(probeRow)), table("Estimate", [
		"Estimate",
		"Expected",
		"Observed",
		"Verdict"
	], (estimate?.parts ?? []).map(({ what, expected, observed: seen, met }) => [
		what.replace("_", " "),
		expected,
		seen,
		verdict(met, met ? "right" : "wrong")
	])), table("Steps", [
		"Step",
		"Part",
		"Took",
		"Verdict"
	], activities.map((step) => [
		step.name,
		step.part,
		formatSeconds(step.duration_s),
		verdict(step.passed, step.error ?? (step.passed ? "passed" : "failed"))
	])), load && loadTables(load));
}
function probeRow({ name, baseline, during, post }) {
	const said = during.deviated ? `deviated: ${during.breaches} of ${during.samples} breached` : "no deviation";
	return [
		name,
		[figures(baseline), baseline.problem && h("small", baseline.problem)],
		figures(during),
		post && figures(post),
		said
	];
}
function figures({ samples, errors, p50_ms, p95_ms }) {
	return [p50_ms !== null && p95_ms !== null && `p50 ${formatMs(p50_ms)}, p95 ${formatMs(p95_ms)}`, h("small", `${errors} of ${samples} failed`)];
}
function loadTables({ tool, whole, phases, thresholds, problem }) {
	const rows = [...phases, {
		...whole,
		phase: "whole"
	}].map((part) => [
		part.phase,
		formatDuration(part.duration_s),
		part.requests,
		Number(part.rate.toFixed(1)),
		part.errors,
		part.dropped,
		...[
			part.p50_ms,
			part.p95_ms,
			part.p99_ms
		].map((ms) => ms !== null && formatMs(ms))
	]);
	return [
		table("Load", [
			`Load (${tool})`,
			"For",
			"Requests",
			"A second",
			"Errors",
			"Dropped",
			"p50",
			"p95",
			"p99"
		], rows),
		problem && h("p.note", problem),
		table("Thresholds", [
			"Threshold",
			"Found",
			"Verdict"
		], thresholds.map(({ rule, found, met }) => [
			rule,
			found,
			verdict(met, met ? "met" : "missed")
		]))
	];
}
function verdict(isGood, words) {
	return [
		sign(isGood ? "passed" : "finding"),
		" ",
		words
	];
}
// src/report/html/script.ts
const SCRIPT = `
function reveal(hash) {
  const fold = document.getElementById(hash.slice(1));
  if (!(fold instanceof HTMLDetailsElement)) return;
  fold.open = true;
  fold.querySelector("summary").focus();
}
reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
// A second click on one link changes no hash.
addEventListener("click", ({ target }) => reveal(target.closest("a")?.getAttribute("href") ?? ""));

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

const map = document.querySelector(".map");
const items = [...document.querySelectorAll("[data-ends]")];
const endsOf = (item) => item.dataset.ends.split(" ");
function light(chosen) {
  const touches = (item) => item === chosen || endsOf(item).includes(chosen.dataset.ends);
  const wires = chosen ? items.filter(touches) : [];
  const services = new Set(wires.flatMap(endsOf));
  for (const item of items) item.classList.toggle("dim", !!chosen && !wires.includes(item) && !services.has(item.dataset.ends));
}
for (const type of ["pointerover", "focusin"]) map?.addEventListener(type, ({ target }) => light(target.closest("[data-ends]")));
for (const type of ["pointerleave", "focusout"]) map?.addEventListener(type, () => light(null));
`;
const STYLE = "\n:root {\n  color-scheme: light dark;\n  --page: light-dark(#f5f6f8, #0e1116);\n  --panel: light-dark(#ffffff, #171b22);\n  --sunk: light-dark(#f3f4f7, #0f1319);\n  --line: light-dark(#dde1e7, #2e353f);\n  --ink: light-dark(#1b2028, #e7ebf0);\n  --faint: light-dark(#59626e, #9ba5b1);\n  --blue: light-dark(#1a5fc8, #79b2ff);\n  --red: light-dark(#c01f2f, #ff8589);\n  --amber: light-dark(#8a5a00, #e6b450);\n  --green: light-dark(#14713c, #5fcf8a);\n  --violet: light-dark(#6b46c1, #b9a0ff);\n  --tone: var(--faint);\n  --mono: ui-monospace, \"SF Mono\", Menlo, Consolas, \"DejaVu Sans Mono\", monospace;\n}\n.finding, .failure, .wrong, .error, .no_answer, .failed { --tone: var(--red) }\n.weakness, .unconfirmed { --tone: var(--amber) }\n.passed, .recovery { --tone: var(--green) }\n.accepted, .untested, .not_intercepted, .client, .not_yet { --tone: var(--faint) }\n.ok, .new { --tone: var(--blue) }\n* { box-sizing: border-box; margin: 0 }\nhtml { scroll-padding-top: 60px }\nbody {\n  max-width: 1180px; margin: auto; padding: 28px clamp(10px, 3vw, 28px);\n  background: var(--page); color: var(--ink); overflow-wrap: anywhere;\n  font: 15px/1.5 system-ui, -apple-system, \"Segoe UI\", Inter, Roboto, sans-serif;\n}\na[href] { color: var(--blue); text-underline-offset: 2px }\n:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px }\ncode, pre { font: 13px/1.5 var(--mono) }\npre { padding: 8px 12px; border-radius: 6px; background: var(--sunk); white-space: pre-wrap }\npre + pre { margin-top: 7px }\nsmall { display: block; font-size: 12px; color: var(--faint) }\nul { padding-left: 20px }\nh2 { font-size: 19px }\nh3 { font-size: 15px; font-weight: 600 }\nmain > section { margin-top: 34px }\nmain > section > :is(.card, .panel) { margin-top: 10px }\nfooter { margin-top: 30px }\n.note { font-size: 13px; color: var(--faint) }\n.panel, .card, .dimensions li { min-width: 0; border: 1px solid var(--line); border-radius: 10px; background: var(--panel) }\n.panel { padding: 14px clamp(10px, 2vw, 18px) }\n.panel > * + * { margin-top: 10px }\n.panel > h2 { font-size: 15px }\n.panel > h3 + ul { margin-top: 2px }\n.sign { display: inline-block; min-width: 1em; text-align: center; font-weight: 700; color: var(--tone) }\n.count { padding: 0 7px; border-radius: 10px; background: var(--line); color: var(--ink); font-size: 12px; font-weight: 600; vertical-align: middle }\n.badge {\n  display: inline-flex; gap: 4px; margin-right: 7px; padding: 0 8px; border-radius: 10px; vertical-align: 1px; white-space: nowrap;\n  background: color-mix(in srgb, var(--tone) 10%, transparent); color: var(--tone); font-size: 12px; line-height: 20px; font-weight: 600;\n}\n.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 0; font-size: 12px; color: var(--faint) }\n.legend li { display: flex; gap: 5px; align-items: center }\n.scroller { overflow-x: auto }\nsummary { cursor: pointer }\n.fold > summary { font-size: 13px; color: var(--faint) }\ntable { width: 100%; border-collapse: collapse; font-size: 13px; overflow-wrap: break-word }\nth, td { padding: 5px 16px 5px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; font-weight: 400 }\nthead th { font-size: 12px; font-weight: 600; color: var(--faint); white-space: nowrap }\ntbody tr:last-child > * { border-bottom: 0 }\nnav {\n  position: sticky; top: 0; z-index: 2; display: flex; gap: 22px; margin: 10px -4px 6px; padding: 10px 4px;\n  overflow-x: auto; background: var(--page); white-space: nowrap;\n}\nnav a[href] { color: var(--ink); font-size: 14px; font-weight: 500; text-decoration: none }\nnav a:hover { color: var(--blue) }\n\n.verdict { display: flex; flex-wrap: wrap; gap: 12px 40px; justify-content: space-between; align-items: end; margin-bottom: 18px }\n.verdict > div { flex: 1 1 300px }\nh1 { display: flex; gap: 12px; align-items: center; font-size: clamp(22px, 6vw, 29px); letter-spacing: -.02em }\nh1 .sign { flex: none; width: 34px; border-radius: 50%; background: var(--tone); color: var(--panel); font-size: 18px; line-height: 34px }\n.reason { margin: 4px 0 2px; font-size: 17px }\n.verdict > .score { flex: 0 1 auto; text-align: right }\n.figure { font-size: 46px; line-height: 1.1; font-weight: 700; letter-spacing: -.03em }\n.figure small { display: inline; margin-left: 3px; font-size: 20px; font-weight: 500 }\n.dimensions { display: grid; grid-template-columns: repeat(auto-fit, minmax(165px, 1fr)); gap: 10px; padding: 0; list-style: none }\n.dimensions li { padding: 11px 13px; font-size: 13px }\n.dimensions .title { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }\n.dimensions strong { display: flex; gap: 4px; font-size: 15px }\n.dimensions .note { font-size: 12px; line-height: 1.35 }\n.meter { display: block; width: 100%; margin: 6px 0 8px; border-radius: 3px; background: var(--line); fill: var(--tone) }\n.overview { display: grid; gap: 10px; margin-top: 10px }\n.headlines { padding: 0 }\n.headlines li { display: flex; gap: 10px; padding: 7px 0; border-top: 1px solid var(--line); font-size: 14px }\n.headlines .sign { flex: none }\n.headlines a[href] { color: inherit; text-decoration: none }\n.headlines a:hover { color: var(--blue); text-decoration: underline }\n.map { display: block; height: auto; margin: 0 auto 10px }\n.map.shrinks { max-width: max(100%, 320px) }\n.map.large.shrinks { max-width: max(100%, 960px) }\n.map text { fill: var(--ink); font: 13px var(--mono); text-anchor: middle; dominant-baseline: central }\n.map a { text-decoration: none }\n.map rect { fill: color-mix(in srgb, var(--tone) 9%, var(--panel)); stroke: var(--tone) }\n.map .wire { fill: none; stroke: var(--tone); stroke-width: 1.2 }\n.map .arrow { fill: var(--tone) }\n.map .link text { fill: var(--tone); font-size: 11px }\n.map .link rect { fill: var(--panel) }\n.map .finding :is(.wire, rect) { stroke-width: 2.4 }\n.map .weakness :is(.wire, rect) { stroke-width: 1.7 }\n.map :is(.untested, .not_intercepted) :is(.wire, rect) { stroke-dasharray: 3 3 }\n.map.large .passed :is(.wire, .arrow) { opacity: .55 }\n.map .dim { opacity: .16 }\n@media (min-width: 860px) { .overview:has(.map) { grid-template-columns: 1fr 1fr } }\n\n.card > summary { display: grid; grid-template-columns: 1fr auto; gap: 0 14px; padding: 12px clamp(10px, 2vw, 18px); border-radius: 10px }\n.card > summary::after { content: \"+\" / \"\"; grid-area: 1 / 2; color: var(--faint); font-size: 20px; line-height: 22px }\n.card[open] > summary::after { content: \"−\" / \"\" }\n.card > summary .note { grid-column: 1; margin-top: 2px }\n.card > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; padding: 16px clamp(10px, 2vw, 18px); border-top: 1px solid var(--line) }\ndl { display: grid; grid-template-columns: 90px minmax(0, 1fr); gap: 7px 12px; font-size: 14px }\ndt { color: var(--faint) }\n.files { display: flex; flex-wrap: wrap; gap: 0 16px; font-size: 13px }\n.command { display: flex; gap: 8px; align-items: start }\n.command pre { flex: 1; min-width: 0 }\nbutton { flex: none; padding: 7px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); color: inherit; font: inherit; font-size: 13px; cursor: pointer }\n.grids { display: flex; flex-wrap: wrap; gap: 18px 36px; align-items: start }\n.coverage { width: auto; border-collapse: separate; border-spacing: 2px }\n.coverage :is(th, td) { padding: 0; border: 0; vertical-align: middle }\n.coverage thead th { padding-bottom: 4px; text-align: center; vertical-align: bottom; font-weight: 500 }\n.coverage thead span { writing-mode: vertical-rl; rotate: 180deg }\n.coverage tbody th { position: sticky; left: 0; padding-right: 10px; background: var(--panel); font: 12px var(--mono); white-space: nowrap }\n.coverage th a[href] { color: inherit; text-decoration: none }\n.coverage tbody td { min-width: 33px; height: 33px; border-radius: 4px; text-align: center; line-height: 1.1; font-weight: 700; color: var(--tone) }\n.coverage td[class] { background: color-mix(in srgb, var(--tone) 11%, var(--panel)) }\n.coverage td.finding:has(a) { box-shadow: inset 0 0 0 2px var(--tone) }\n.coverage td a[href] { display: grid; place-content: center; height: 33px; color: inherit; text-decoration: none }\n.coverage small { color: inherit; font-size: 9px; font-weight: 400 }\n.targets { padding-block: 4px }\n.targets > .fold { margin: 0; padding: 7px 0 }\n.targets > .fold + .fold { border-top: 1px solid var(--line) }\n.targets > .fold > summary { display: list-item }\n.targets summary code { color: var(--ink) }\n.targets td:nth-child(-n + 3) { white-space: nowrap }\n.tally { display: inline-flex; flex-wrap: wrap; gap: 0 14px; margin-left: 16px }\n\n.shapes { position: absolute; width: 0; height: 0 }\n#hatch rect { fill: color-mix(in srgb, var(--violet) 9%, transparent) }\n#hatch path { stroke: color-mix(in srgb, var(--violet) 20%, transparent) }\n.row { display: grid; grid-template-columns: 255px minmax(0, 1fr); gap: 0 46px; align-items: center; padding-right: 7px }\n.row > svg, .trend svg { display: block; width: 100%; overflow: visible }\n.row.slim > svg { min-height: 100% }\n.row.plot, .row.plot + .slim { border-top: 1px solid var(--line) }\n.row .name { font-size: 13px; line-height: 1.3 }\n.row.slim .name { font-size: 12px; line-height: 1.1 }\n.row.fault .name { color: var(--violet); font-weight: 600 }\n.name :is(.failure, .recovery) { color: var(--tone) }\n.name strong { font-weight: 600 }\n:is(.chart, .trend) text { fill: var(--faint); font-size: 11px }\n.chart text.title { fill: var(--ink); font-size: 12px; font-weight: 600 }\ntext.tick { text-anchor: end }\n.chart text.tick { font-size: 10px }\n.grid { stroke: var(--line); stroke-dasharray: 1 3 }\n.upright { stroke: var(--tone); stroke-dasharray: 4 3 }\n.upright.border { stroke: var(--line); stroke-dasharray: none }\n.window { fill: url(#hatch) }\n.bar { fill: var(--violet) }\n.band { fill: color-mix(in srgb, var(--blue) 17%, transparent) }\n.wait { stroke: var(--tone); stroke-width: 1.5; opacity: .6 }\nuse { fill: var(--tone) }\nuse:is(.no_answer, .failed, .failure, .recovery) { fill: none; stroke: var(--tone); stroke-width: 1.8; stroke-linecap: round }\nuse.not_yet { fill: none; stroke: var(--faint) }\nuse:is(.failure, .recovery) { stroke-width: 2.6 }\n.chart figcaption { display: flex; flex-wrap: wrap; gap: 2px 24px; justify-content: space-between; margin: 10px 0 4px }\n.chart figcaption .note { font-size: 12px }\n.trend { padding-left: 20px }\n.trend circle { fill: var(--blue); stroke: var(--blue); stroke-width: 1.5 }\n.trend .hollow { fill: var(--panel) }\n.trend .course { stroke: var(--blue); stroke-width: 2 }\n.trend .threshold { stroke: var(--red); stroke-dasharray: 6 4 }\n.trend text.last { fill: var(--ink); font-weight: 600; text-anchor: middle }\n\n@media (max-width: 700px) {\n  .verdict > .score { text-align: left }\n  dl { grid-template-columns: minmax(0, 1fr); gap: 0 }\n  dd { margin-bottom: 9px }\n  .row { grid-template-columns: minmax(0, 1fr) }\n  .row > svg { width: calc(100% - 40px); margin-left: 40px }\n  .row .name { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: baseline; padding: 4px 0 2px }\n  .coverage tbody th { min-width: 110px; white-space: normal }\n}\n";
// src/report/html/trend.ts
const HEIGHT = 150;
const PAD = {
	top: 18,
	bottom: 24
};
const TOP_SCORE = 5;
function historySections(result) {
	const { history, min_score } = result;
	if (!history) return [];
	const rows = history.runs.toReversed().map(({ started_at, commit, seed, score, is_whole, findings }) => [
		timePhrase(started_at),
		commit && h("code", commitPhrase(commit)),
		seed,
		score !== null && `${score}${is_whole ? "" : " (not whole)"}`,
		findings
	]);
	return [{
		title: "History",
		body: h("div.panel", scoreChart(history.runs, min_score), bullets(historyLines(result)), rows.length > 1 && fold("The runs as a table", table("Runs", [
			"Started",
			"Commit",
			"Seed",
			"Score",
			"Findings"
		], rows)))
	}];
}
function scoreChart(runs, minScore) {
	const scored = runs.flatMap((run) => run.score === null ? [] : [{
		...run,
		score: run.score
	}]);
	if (scored.length < 2) return void 0;
	const low = Math.min(4, Math.floor(Math.min(minScore ?? TOP_SCORE, ...scored.map(({ score }) => score))));
	const yOf = (score) => Math.round(PAD.top + (TOP_SCORE - score) / (TOP_SCORE - low) * (HEIGHT - PAD.top - PAD.bottom));
	const dots = scored.map((run, index) => ({
		...run,
		x: percent(.02 + .94 * index / (scored.length - 1)),
		y: yOf(run.score)
	}));
	const whole = dots.filter(({ is_whole }) => is_whole);
	const [first, last] = [dots[0], dots.at(-1)];
	const level = (kind, score) => h(`line.${kind}`, {
		x2: "100%",
		y1: yOf(score),
		y2: yOf(score)
	});
	return h("figure.trend", h("svg", {
		height: HEIGHT,
		role: "img",
		"aria-label": "The score of each run, oldest first"
	}, Array.from({ length: TOP_SCORE - low + 1 }, (_, step) => [level("grid", low + step), h("text.tick", {
		x: -8,
		y: yOf(low + step) + 3
	}, low + step)]), minScore !== null && level("threshold", minScore), whole.slice(1).map(({ x, y }, index) => h("line.course", {
		x1: whole[index].x,
		y1: whole[index].y,
		x2: x,
		y2: y
	})), dots.map(({ x, y, is_whole, started_at, score }) => h(is_whole ? "circle" : "circle.hollow", {
		cx: x,
		cy: y,
		r: 4
	}, h("title", `${timePhrase(started_at)}: ${score}`))), h("text.last", {
		x: last.x,
		y: last.y - 9
	}, last.score), h("text", { y: 146 }, first.started_at.slice(0, 10)), h("text.tick", {
		x: "100%",
		y: 146
	}, last.started_at.slice(0, 10))), h("figcaption.note", [
		"The score of each run, oldest first.",
		...whole.length < dots.length ? ["A hollow dot is not a whole score."] : [],
		...minScore === null ? [] : [`The dashed line is min-score, ${minScore}.`]
	].join(" ")));
}
// src/report/html/trials.ts
const OWN_SIGNS = {
	same_bug: "=",
	not_run: "·"
};
const MOST_NARROW_FAULTS = 8;
function trialSections({ trial_reports: trials }, anchors) {
	if (trials.length === 0) return [];
	const tables = coverageTables(trials).toSorted((a, b) => Number(a.faults.length > MOST_NARROW_FAULTS) - Number(b.faults.length > MOST_NARROW_FAULTS));
	const key = h("ul.legend", outcomesAmong(trials).map(([outcome]) => h("li", outcomeSign(outcome), wordOf(outcome))));
	const coverage = {
		title: "Coverage",
		about: COVERAGE_KEY,
		body: h("div.panel", key, h("div.grids", tables.map((one) => grid(one, anchors))))
	};
	return [...tables.length > 0 ? [coverage] : [], {
		title: "Trials",
		count: trials.length,
		about: "Every planned trial, by target.",
		body: h("div.panel.targets", [...Map.groupBy(trials, rowName)].map(([name, own]) => targetFold(name, own, anchors)))
	}];
}
function grid({ faults, rows }, anchors) {
	const head = h("tr", h("td"), faults.map((fault) => h("th", { scope: "col" }, h("span", fault))));
	const body = rows.map(({ target, cells }) => h("tr", h("th", { scope: "row" }, h("a", {
		href: anchors.targetHref(target),
		tabindex: -1
	}, target)), cells.map((cell) => gridCell(cell, anchors))));
	return scroller("Coverage", h("table.coverage", h("thead", head), h("tbody", body)));
}
function gridCell(cell, anchors) {
	if (!cell) return h("td");
	const { outcome, text, share, fingerprints } = cell;
	const [card] = anchors.cards(fingerprints);
	const shown = [signOf(outcome), share && h("small", share)];
	const attributes = {
		"aria-label": text,
		title: card ? `${text}: ${card.title}` : text
	};
	return card ? h(`td.${MARK_OF_OUTCOME[outcome]}`, h("a", {
		href: card.href,
		...attributes
	}, shown)) : h(`td.${MARK_OF_OUTCOME[outcome]}`, attributes, shown);
}
function targetFold(name, trials, anchors) {
	const tally = outcomesAmong(trials).map(([outcome, count]) => h("span", outcomeSign(outcome), ` ${wordOf(outcome)}: ${count}`));
	const rows = trials.map(({ id, outcome, duration_s, fingerprints }) => [
		id,
		[outcomeSign(outcome), ` ${wordOf(outcome)}`],
		outcome !== "not_run" && formatDuration(duration_s),
		anchors.cards(fingerprints).map(({ href, title }) => h("p", h("a", { href }, title)))
	]);
	return h("details.fold", { id: anchors.targetId(name) }, h("summary", h("code", name), h("span.tally", tally)), table("Trials", [
		"Trial",
		"Outcome",
		"Took",
		"Showed"
	], rows));
}
function outcomesAmong(trials) {
	const groups = Map.groupBy(trials, ({ outcome }) => outcome);
	return TRIAL_OUTCOMES.flatMap((outcome) => groups.has(outcome) ? [[outcome, groups.get(outcome).length]] : []);
}
function signOf(outcome) {
	return OWN_SIGNS[outcome] ?? MARKS$1[MARK_OF_OUTCOME[outcome]].sign;
}
function outcomeSign(outcome) {
	return sign(MARK_OF_OUTCOME[outcome], signOf(outcome));
}
function wordOf(outcome) {
	return OUTCOME_WORDS[outcome].toLowerCase();
}
// src/report/html/page.ts
function resultHtml(result, traceAt) {
	const anchors = new Anchors(result);
	const map = linkMap(result);
	const sections = [
		...failureSections(result, anchors, traceAt),
		...scenarioSections(result, anchors),
		...largeMapSections(map, anchors),
		...historySections(result),
		...asideSections(result),
		...trialSections(result, anchors)
	];
	return document(result, [
		chartShapes(),
		verdict$1(result),
		sections.length > 0 && h("nav", { "aria-label": "Sections" }, sections.map((one) => h("a", { href: `#${idOf(one)}` }, titleOf(one)))),
		h("main", errorCard(result), overview(result, map, anchors), sections.map(section)),
		h("footer.note", "Drawn by chaos-action from ", fileLink("result.json"), " and the traces."),
		h("script", { html: SCRIPT })
	]);
}
function undrawnHtml(result, problem) {
	const why = `The rest could not be drawn, which is a bug in chaos-action (${problem}). All of it is in `;
	return document(result, [
		h("h1", `Chaos test ${result.status}`),
		h("p", result.reason),
		h("p", why, fileLink("result.json"), ".")
	]);
}
function document(result, body) {
	return `<!doctype html>\n${h("html", { lang: "en" }, h("head", h("meta", { charset: "utf-8" }), h("meta", {
		"http-equiv": "Content-Security-Policy",
		content: securityPolicy()
	}), h("meta", {
		name: "viewport",
		content: "width=device-width, initial-scale=1"
	}), h("title", `Chaos test ${result.status}: ${scoreFigure(result)}`), h("style", { html: STYLE })), h("body", body)).html}\n`;
}
function securityPolicy() {
	const only = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
	return `default-src 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}
function asideSections(result) {
	const lists = [
		...unmatchedAsides(result),
		...fixedAsides(result),
		...asides(result)
	].map(({ title, items, advice }) => [
		h("h3", title),
		bullets(items.map(({ name, text }) => [name !== void 0 && [h("code", name), " "], text])),
		advice && h("p", advice)
	]);
	return lists.length === 0 ? [] : [{
		title: "Notes",
		body: h("div.panel", lists)
	}];
}
function section(one) {
	return h("section", { id: idOf(one) }, h("h2", titleOf(one)), one.about && h("p.note", one.about), one.body);
}
function idOf({ title }) {
	return title.toLowerCase();
}
function titleOf({ title, count }) {
	return [title, count !== void 0 && [" ", h("span.count", count)]];
}
// src/report/junit.ts
var import_dist = __toESM(__commonJSMin(((exports, module) => {
	var require$$1 = __require()("path");
	var require$$0 = __require()("fs");
	var require$$2 = __require()("util");
	var commonjsGlobal = typeof globalThis !== "undefined" ? globalThis : typeof window !== "undefined" ? window : typeof global !== "undefined" ? global : typeof self !== "undefined" ? self : {};
	function getDefaultExportFromCjs(x) {
		return x && x.__esModule && Object.prototype.hasOwnProperty.call(x, "default") ? x["default"] : x;
	}
	var makeDir$2 = { exports: {} };
	var semver$1 = { exports: {} };
	(function(module, exports$1) {
		exports$1 = module.exports = SemVer;
		var debug;
		if (typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG)) debug = function() {
			var args = Array.prototype.slice.call(arguments, 0);
			args.unshift("SEMVER");
			console.log.apply(console, args);
		};
		else debug = function() {};
		exports$1.SEMVER_SPEC_VERSION = "2.0.0";
		var MAX_LENGTH = 256;
		var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || 0x1fffffffffffff;
		var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
		var re = exports$1.re = [];
		var safeRe = exports$1.safeRe = [];
		var src = exports$1.src = [];
		var t = exports$1.tokens = {};
		var R = 0;
		function tok(n) {
			t[n] = R++;
		}
		var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
		var safeRegexReplacements = [
			["\\s", 1],
			["\\d", MAX_LENGTH],
			[LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
		];
		function makeSafeRe(value) {
			for (var i = 0; i < safeRegexReplacements.length; i++) {
				var token = safeRegexReplacements[i][0];
				var max = safeRegexReplacements[i][1];
				value = value.split(token + "*").join(token + "{0," + max + "}").split(token + "+").join(token + "{1," + max + "}");
			}
			return value;
		}
		tok("NUMERICIDENTIFIER");
		src[t.NUMERICIDENTIFIER] = "0|[1-9]\\d*";
		tok("NUMERICIDENTIFIERLOOSE");
		src[t.NUMERICIDENTIFIERLOOSE] = "\\d+";
		tok("NONNUMERICIDENTIFIER");
		src[t.NONNUMERICIDENTIFIER] = "\\d*[a-zA-Z-]" + LETTERDASHNUMBER + "*";
		tok("MAINVERSION");
		src[t.MAINVERSION] = "(" + src[t.NUMERICIDENTIFIER] + ")\\.(" + src[t.NUMERICIDENTIFIER] + ")\\.(" + src[t.NUMERICIDENTIFIER] + ")";
		tok("MAINVERSIONLOOSE");
		src[t.MAINVERSIONLOOSE] = "(" + src[t.NUMERICIDENTIFIERLOOSE] + ")\\.(" + src[t.NUMERICIDENTIFIERLOOSE] + ")\\.(" + src[t.NUMERICIDENTIFIERLOOSE] + ")";
		tok("PRERELEASEIDENTIFIER");
		src[t.PRERELEASEIDENTIFIER] = "(?:" + src[t.NUMERICIDENTIFIER] + "|" + src[t.NONNUMERICIDENTIFIER] + ")";
		tok("PRERELEASEIDENTIFIERLOOSE");
		src[t.PRERELEASEIDENTIFIERLOOSE] = "(?:" + src[t.NUMERICIDENTIFIERLOOSE] + "|" + src[t.NONNUMERICIDENTIFIER] + ")";
		tok("PRERELEASE");
		src[t.PRERELEASE] = "(?:-(" + src[t.PRERELEASEIDENTIFIER] + "(?:\\." + src[t.PRERELEASEIDENTIFIER] + ")*))";
		tok("PRERELEASELOOSE");
		src[t.PRERELEASELOOSE] = "(?:-?(" + src[t.PRERELEASEIDENTIFIERLOOSE] + "(?:\\." + src[t.PRERELEASEIDENTIFIERLOOSE] + ")*))";
		tok("BUILDIDENTIFIER");
		src[t.BUILDIDENTIFIER] = LETTERDASHNUMBER + "+";
		tok("BUILD");
		src[t.BUILD] = "(?:\\+(" + src[t.BUILDIDENTIFIER] + "(?:\\." + src[t.BUILDIDENTIFIER] + ")*))";
		tok("FULL");
		tok("FULLPLAIN");
		src[t.FULLPLAIN] = "v?" + src[t.MAINVERSION] + src[t.PRERELEASE] + "?" + src[t.BUILD] + "?";
		src[t.FULL] = "^" + src[t.FULLPLAIN] + "$";
		tok("LOOSEPLAIN");
		src[t.LOOSEPLAIN] = "[v=\\s]*" + src[t.MAINVERSIONLOOSE] + src[t.PRERELEASELOOSE] + "?" + src[t.BUILD] + "?";
		tok("LOOSE");
		src[t.LOOSE] = "^" + src[t.LOOSEPLAIN] + "$";
		tok("GTLT");
		src[t.GTLT] = "((?:<|>)?=?)";
		tok("XRANGEIDENTIFIERLOOSE");
		src[t.XRANGEIDENTIFIERLOOSE] = src[t.NUMERICIDENTIFIERLOOSE] + "|x|X|\\*";
		tok("XRANGEIDENTIFIER");
		src[t.XRANGEIDENTIFIER] = src[t.NUMERICIDENTIFIER] + "|x|X|\\*";
		tok("XRANGEPLAIN");
		src[t.XRANGEPLAIN] = "[v=\\s]*(" + src[t.XRANGEIDENTIFIER] + ")(?:\\.(" + src[t.XRANGEIDENTIFIER] + ")(?:\\.(" + src[t.XRANGEIDENTIFIER] + ")(?:" + src[t.PRERELEASE] + ")?" + src[t.BUILD] + "?)?)?";
		tok("XRANGEPLAINLOOSE");
		src[t.XRANGEPLAINLOOSE] = "[v=\\s]*(" + src[t.XRANGEIDENTIFIERLOOSE] + ")(?:\\.(" + src[t.XRANGEIDENTIFIERLOOSE] + ")(?:\\.(" + src[t.XRANGEIDENTIFIERLOOSE] + ")(?:" + src[t.PRERELEASELOOSE] + ")?" + src[t.BUILD] + "?)?)?";
		tok("XRANGE");
		src[t.XRANGE] = "^" + src[t.GTLT] + "\\s*" + src[t.XRANGEPLAIN] + "$";
		tok("XRANGELOOSE");
		src[t.XRANGELOOSE] = "^" + src[t.GTLT] + "\\s*" + src[t.XRANGEPLAINLOOSE] + "$";
		tok("COERCE");
		src[t.COERCE] = "(^|[^\\d])(\\d{1,16})(?:\\.(\\d{1,16}))?(?:\\.(\\d{1,16}))?(?:$|[^\\d])";
		tok("COERCERTL");
		re[t.COERCERTL] = new RegExp(src[t.COERCE], "g");
		safeRe[t.COERCERTL] = new RegExp(makeSafeRe(src[t.COERCE]), "g");
		tok("LONETILDE");
		src[t.LONETILDE] = "(?:~>?)";
		tok("TILDETRIM");
		src[t.TILDETRIM] = "(\\s*)" + src[t.LONETILDE] + "\\s+";
		re[t.TILDETRIM] = new RegExp(src[t.TILDETRIM], "g");
		safeRe[t.TILDETRIM] = new RegExp(makeSafeRe(src[t.TILDETRIM]), "g");
		var tildeTrimReplace = "$1~";
		tok("TILDE");
		src[t.TILDE] = "^" + src[t.LONETILDE] + src[t.XRANGEPLAIN] + "$";
		tok("TILDELOOSE");
		src[t.TILDELOOSE] = "^" + src[t.LONETILDE] + src[t.XRANGEPLAINLOOSE] + "$";
		tok("LONECARET");
		src[t.LONECARET] = "(?:\\^)";
		tok("CARETTRIM");
		src[t.CARETTRIM] = "(\\s*)" + src[t.LONECARET] + "\\s+";
		re[t.CARETTRIM] = new RegExp(src[t.CARETTRIM], "g");
		safeRe[t.CARETTRIM] = new RegExp(makeSafeRe(src[t.CARETTRIM]), "g");
		var caretTrimReplace = "$1^";
		tok("CARET");
		src[t.CARET] = "^" + src[t.LONECARET] + src[t.XRANGEPLAIN] + "$";
		tok("CARETLOOSE");
		src[t.CARETLOOSE] = "^" + src[t.LONECARET] + src[t.XRANGEPLAINLOOSE] + "$";
		tok("COMPARATORLOOSE");
		src[t.COMPARATORLOOSE] = "^" + src[t.GTLT] + "\\s*(" + src[t.LOOSEPLAIN] + ")$|^$";
		tok("COMPARATOR");
		src[t.COMPARATOR] = "^" + src[t.GTLT] + "\\s*(" + src[t.FULLPLAIN] + ")$|^$";
		tok("COMPARATORTRIM");
		src[t.COMPARATORTRIM] = "(\\s*)" + src[t.GTLT] + "\\s*(" + src[t.LOOSEPLAIN] + "|" + src[t.XRANGEPLAIN] + ")";
		re[t.COMPARATORTRIM] = new RegExp(src[t.COMPARATORTRIM], "g");
		safeRe[t.COMPARATORTRIM] = new RegExp(makeSafeRe(src[t.COMPARATORTRIM]), "g");
		var comparatorTrimReplace = "$1$2$3";
		tok("HYPHENRANGE");
		src[t.HYPHENRANGE] = "^\\s*(" + src[t.XRANGEPLAIN] + ")\\s+-\\s+(" + src[t.XRANGEPLAIN] + ")\\s*$";
		tok("HYPHENRANGELOOSE");
		src[t.HYPHENRANGELOOSE] = "^\\s*(" + src[t.XRANGEPLAINLOOSE] + ")\\s+-\\s+(" + src[t.XRANGEPLAINLOOSE] + ")\\s*$";
		tok("STAR");
		src[t.STAR] = "(<|>)?=?\\s*\\*";
		for (var i = 0; i < R; i++) {
			debug(i, src[i]);
			if (!re[i]) {
				re[i] = new RegExp(src[i]);
				safeRe[i] = new RegExp(makeSafeRe(src[i]));
			}
		}
		exports$1.parse = parse;
		function parse(version, options) {
			if (!options || typeof options !== "object") options = {
				loose: !!options,
				includePrerelease: false
			};
			if (version instanceof SemVer) return version;
			if (typeof version !== "string") return null;
			if (version.length > MAX_LENGTH) return null;
			if (!(options.loose ? safeRe[t.LOOSE] : safeRe[t.FULL]).test(version)) return null;
			try {
				return new SemVer(version, options);
			} catch (er) {
				return null;
			}
		}
		exports$1.valid = valid;
		function valid(version, options) {
			var v = parse(version, options);
			return v ? v.version : null;
		}
		exports$1.clean = clean;
		function clean(version, options) {
			var s = parse(version.trim().replace(/^[=v]+/, ""), options);
			return s ? s.version : null;
		}
		exports$1.SemVer = SemVer;
		function SemVer(version, options) {
			if (!options || typeof options !== "object") options = {
				loose: !!options,
				includePrerelease: false
			};
			if (version instanceof SemVer) {
				if (version.loose === options.loose) return version;
				else version = version.version;
			} else if (typeof version !== "string") throw new TypeError("Invalid Version: " + version);
			if (version.length > MAX_LENGTH) throw new TypeError("version is longer than " + MAX_LENGTH + " characters");
			if (!(this instanceof SemVer)) return new SemVer(version, options);
			debug("SemVer", version, options);
			this.options = options;
			this.loose = !!options.loose;
			var m = version.trim().match(options.loose ? safeRe[t.LOOSE] : safeRe[t.FULL]);
			if (!m) throw new TypeError("Invalid Version: " + version);
			this.raw = version;
			this.major = +m[1];
			this.minor = +m[2];
			this.patch = +m[3];
			if (this.major > MAX_SAFE_INTEGER || this.major < 0) throw new TypeError("Invalid major version");
			if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) throw new TypeError("Invalid minor version");
			if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) throw new TypeError("Invalid patch version");
			if (!m[4]) this.prerelease = [];
			else this.prerelease = m[4].split(".").map(function(id) {
				if (/^[0-9]+$/.test(id)) {
					var num = +id;
					if (num >= 0 && num < MAX_SAFE_INTEGER) return num;
				}
				return id;
			});
			this.build = m[5] ? m[5].split(".") : [];
			this.format();
		}
		SemVer.prototype.format = function() {
			this.version = this.major + "." + this.minor + "." + this.patch;
			if (this.prerelease.length) this.version += "-" + this.prerelease.join(".");
			return this.version;
		};
		SemVer.prototype.toString = function() {
			return this.version;
		};
		SemVer.prototype.compare = function(other) {
			debug("SemVer.compare", this.version, this.options, other);
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			return this.compareMain(other) || this.comparePre(other);
		};
		SemVer.prototype.compareMain = function(other) {
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			return compareIdentifiers(this.major, other.major) || compareIdentifiers(this.minor, other.minor) || compareIdentifiers(this.patch, other.patch);
		};
		SemVer.prototype.comparePre = function(other) {
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			if (this.prerelease.length && !other.prerelease.length) return -1;
			else if (!this.prerelease.length && other.prerelease.length) return 1;
			else if (!this.prerelease.length && !other.prerelease.length) return 0;
			var i = 0;
			do {
				var a = this.prerelease[i];
				var b = other.prerelease[i];
				debug("prerelease compare", i, a, b);
				if (a === void 0 && b === void 0) return 0;
				else if (b === void 0) return 1;
				else if (a === void 0) return -1;
				else if (a === b) continue;
				else return compareIdentifiers(a, b);
			} while (++i);
		};
		SemVer.prototype.compareBuild = function(other) {
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			var i = 0;
			do {
				var a = this.build[i];
				var b = other.build[i];
				debug("prerelease compare", i, a, b);
				if (a === void 0 && b === void 0) return 0;
				else if (b === void 0) return 1;
				else if (a === void 0) return -1;
				else if (a === b) continue;
				else return compareIdentifiers(a, b);
			} while (++i);
		};
		SemVer.prototype.inc = function(release, identifier) {
			switch (release) {
				case "premajor":
					this.prerelease.length = 0;
					this.patch = 0;
					this.minor = 0;
					this.major++;
					this.inc("pre", identifier);
					break;
				case "preminor":
					this.prerelease.length = 0;
					this.patch = 0;
					this.minor++;
					this.inc("pre", identifier);
					break;
				case "prepatch":
					this.prerelease.length = 0;
					this.inc("patch", identifier);
					this.inc("pre", identifier);
					break;
				case "prerelease":
					if (this.prerelease.length === 0) this.inc("patch", identifier);
					this.inc("pre", identifier);
					break;
				case "major":
					if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) this.major++;
					this.minor = 0;
					this.patch = 0;
					this.prerelease = [];
					break;
				case "minor":
					if (this.patch !== 0 || this.prerelease.length === 0) this.minor++;
					this.patch = 0;
					this.prerelease = [];
					break;
				case "patch":
					if (this.prerelease.length === 0) this.patch++;
					this.prerelease = [];
					break;
				case "pre":
					if (this.prerelease.length === 0) this.prerelease = [0];
					else {
						var i = this.prerelease.length;
						while (--i >= 0) if (typeof this.prerelease[i] === "number") {
							this.prerelease[i]++;
							i = -2;
						}
						if (i === -1) this.prerelease.push(0);
					}
					if (identifier) {
						if (this.prerelease[0] === identifier) {
							if (isNaN(this.prerelease[1])) this.prerelease = [identifier, 0];
						} else this.prerelease = [identifier, 0];
					}
					break;
				default: throw new Error("invalid increment argument: " + release);
			}
			this.format();
			this.raw = this.version;
			return this;
		};
		exports$1.inc = inc;
		function inc(version, release, loose, identifier) {
			if (typeof loose === "string") {
				identifier = loose;
				loose = void 0;
			}
			try {
				return new SemVer(version, loose).inc(release, identifier).version;
			} catch (er) {
				return null;
			}
		}
		exports$1.diff = diff;
		function diff(version1, version2) {
			if (eq(version1, version2)) return null;
			else {
				var v1 = parse(version1);
				var v2 = parse(version2);
				var prefix = "";
				if (v1.prerelease.length || v2.prerelease.length) {
					prefix = "pre";
					var defaultResult = "prerelease";
				}
				for (var key in v1) if (key === "major" || key === "minor" || key === "patch") {
					if (v1[key] !== v2[key]) return prefix + key;
				}
				return defaultResult;
			}
		}
		exports$1.compareIdentifiers = compareIdentifiers;
		var numeric = /^[0-9]+$/;
		function compareIdentifiers(a, b) {
			var anum = numeric.test(a);
			var bnum = numeric.test(b);
			if (anum && bnum) {
				a = +a;
				b = +b;
			}
			return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
		}
		exports$1.rcompareIdentifiers = rcompareIdentifiers;
		function rcompareIdentifiers(a, b) {
			return compareIdentifiers(b, a);
		}
		exports$1.major = major;
		function major(a, loose) {
			return new SemVer(a, loose).major;
		}
		exports$1.minor = minor;
		function minor(a, loose) {
			return new SemVer(a, loose).minor;
		}
		exports$1.patch = patch;
		function patch(a, loose) {
			return new SemVer(a, loose).patch;
		}
		exports$1.compare = compare;
		function compare(a, b, loose) {
			return new SemVer(a, loose).compare(new SemVer(b, loose));
		}
		exports$1.compareLoose = compareLoose;
		function compareLoose(a, b) {
			return compare(a, b, true);
		}
		exports$1.compareBuild = compareBuild;
		function compareBuild(a, b, loose) {
			var versionA = new SemVer(a, loose);
			var versionB = new SemVer(b, loose);
			return versionA.compare(versionB) || versionA.compareBuild(versionB);
		}
		exports$1.rcompare = rcompare;
		function rcompare(a, b, loose) {
			return compare(b, a, loose);
		}
		exports$1.sort = sort;
		function sort(list, loose) {
			return list.sort(function(a, b) {
				return exports$1.compareBuild(a, b, loose);
			});
		}
		exports$1.rsort = rsort;
		function rsort(list, loose) {
			return list.sort(function(a, b) {
				return exports$1.compareBuild(b, a, loose);
			});
		}
		exports$1.gt = gt;
		function gt(a, b, loose) {
			return compare(a, b, loose) > 0;
		}
		exports$1.lt = lt;
		function lt(a, b, loose) {
			return compare(a, b, loose) < 0;
		}
		exports$1.eq = eq;
		function eq(a, b, loose) {
			return compare(a, b, loose) === 0;
		}
		exports$1.neq = neq;
		function neq(a, b, loose) {
			return compare(a, b, loose) !== 0;
		}
		exports$1.gte = gte;
		function gte(a, b, loose) {
			return compare(a, b, loose) >= 0;
		}
		exports$1.lte = lte;
		function lte(a, b, loose) {
			return compare(a, b, loose) <= 0;
		}
		exports$1.cmp = cmp;
		function cmp(a, op, b, loose) {
			switch (op) {
				case "===":
					if (typeof a === "object") a = a.version;
					if (typeof b === "object") b = b.version;
					return a === b;
				case "!==":
					if (typeof a === "object") a = a.version;
					if (typeof b === "object") b = b.version;
					return a !== b;
				case "":
				case "=":
				case "==": return eq(a, b, loose);
				case "!=": return neq(a, b, loose);
				case ">": return gt(a, b, loose);
				case ">=": return gte(a, b, loose);
				case "<": return lt(a, b, loose);
				case "<=": return lte(a, b, loose);
				default: throw new TypeError("Invalid operator: " + op);
			}
		}
		exports$1.Comparator = Comparator;
		function Comparator(comp, options) {
			if (!options || typeof options !== "object") options = {
				loose: !!options,
				includePrerelease: false
			};
			if (comp instanceof Comparator) {
				if (comp.loose === !!options.loose) return comp;
				else comp = comp.value;
			}
			if (!(this instanceof Comparator)) return new Comparator(comp, options);
			comp = comp.trim().split(/\s+/).join(" ");
			debug("comparator", comp, options);
			this.options = options;
			this.loose = !!options.loose;
			this.parse(comp);
			if (this.semver === ANY) this.value = "";
			else this.value = this.operator + this.semver.version;
			debug("comp", this);
		}
		var ANY = {};
		Comparator.prototype.parse = function(comp) {
			var r = this.options.loose ? safeRe[t.COMPARATORLOOSE] : safeRe[t.COMPARATOR];
			var m = comp.match(r);
			if (!m) throw new TypeError("Invalid comparator: " + comp);
			this.operator = m[1] !== void 0 ? m[1] : "";
			if (this.operator === "=") this.operator = "";
			if (!m[2]) this.semver = ANY;
			else this.semver = new SemVer(m[2], this.options.loose);
		};
		Comparator.prototype.toString = function() {
			return this.value;
		};
		Comparator.prototype.test = function(version) {
			debug("Comparator.test", version, this.options.loose);
			if (this.semver === ANY || version === ANY) return true;
			if (typeof version === "string") try {
				version = new SemVer(version, this.options);
			} catch (er) {
				return false;
			}
			return cmp(version, this.operator, this.semver, this.options);
		};
		Comparator.prototype.intersects = function(comp, options) {
			if (!(comp instanceof Comparator)) throw new TypeError("a Comparator is required");
			if (!options || typeof options !== "object") options = {
				loose: !!options,
				includePrerelease: false
			};
			var rangeTmp;
			if (this.operator === "") {
				if (this.value === "") return true;
				rangeTmp = new Range(comp.value, options);
				return satisfies(this.value, rangeTmp, options);
			} else if (comp.operator === "") {
				if (comp.value === "") return true;
				rangeTmp = new Range(this.value, options);
				return satisfies(comp.semver, rangeTmp, options);
			}
			var sameDirectionIncreasing = (this.operator === ">=" || this.operator === ">") && (comp.operator === ">=" || comp.operator === ">");
			var sameDirectionDecreasing = (this.operator === "<=" || this.operator === "<") && (comp.operator === "<=" || comp.operator === "<");
			var sameSemVer = this.semver.version === comp.semver.version;
			var differentDirectionsInclusive = (this.operator === ">=" || this.operator === "<=") && (comp.operator === ">=" || comp.operator === "<=");
			var oppositeDirectionsLessThan = cmp(this.semver, "<", comp.semver, options) && (this.operator === ">=" || this.operator === ">") && (comp.operator === "<=" || comp.operator === "<");
			var oppositeDirectionsGreaterThan = cmp(this.semver, ">", comp.semver, options) && (this.operator === "<=" || this.operator === "<") && (comp.operator === ">=" || comp.operator === ">");
			return sameDirectionIncreasing || sameDirectionDecreasing || sameSemVer && differentDirectionsInclusive || oppositeDirectionsLessThan || oppositeDirectionsGreaterThan;
		};
		exports$1.Range = Range;
		function Range(range, options) {
			if (!options || typeof options !== "object") options = {
				loose: !!options,
				includePrerelease: false
			};
			if (range instanceof Range) {
				if (range.loose === !!options.loose && range.includePrerelease === !!options.includePrerelease) return range;
				else return new Range(range.raw, options);
			}
			if (range instanceof Comparator) return new Range(range.value, options);
			if (!(this instanceof Range)) return new Range(range, options);
			this.options = options;
			this.loose = !!options.loose;
			this.includePrerelease = !!options.includePrerelease;
			this.raw = range.trim().split(/\s+/).join(" ");
			this.set = this.raw.split("||").map(function(range) {
				return this.parseRange(range.trim());
			}, this).filter(function(c) {
				return c.length;
			});
			if (!this.set.length) throw new TypeError("Invalid SemVer Range: " + this.raw);
			this.format();
		}
		Range.prototype.format = function() {
			this.range = this.set.map(function(comps) {
				return comps.join(" ").trim();
			}).join("||").trim();
			return this.range;
		};
		Range.prototype.toString = function() {
			return this.range;
		};
		Range.prototype.parseRange = function(range) {
			var loose = this.options.loose;
			var hr = loose ? safeRe[t.HYPHENRANGELOOSE] : safeRe[t.HYPHENRANGE];
			range = range.replace(hr, hyphenReplace);
			debug("hyphen replace", range);
			range = range.replace(safeRe[t.COMPARATORTRIM], comparatorTrimReplace);
			debug("comparator trim", range, safeRe[t.COMPARATORTRIM]);
			range = range.replace(safeRe[t.TILDETRIM], tildeTrimReplace);
			range = range.replace(safeRe[t.CARETTRIM], caretTrimReplace);
			range = range.split(/\s+/).join(" ");
			var compRe = loose ? safeRe[t.COMPARATORLOOSE] : safeRe[t.COMPARATOR];
			var set = range.split(" ").map(function(comp) {
				return parseComparator(comp, this.options);
			}, this).join(" ").split(/\s+/);
			if (this.options.loose) set = set.filter(function(comp) {
				return !!comp.match(compRe);
			});
			set = set.map(function(comp) {
				return new Comparator(comp, this.options);
			}, this);
			return set;
		};
		Range.prototype.intersects = function(range, options) {
			if (!(range instanceof Range)) throw new TypeError("a Range is required");
			return this.set.some(function(thisComparators) {
				return isSatisfiable(thisComparators, options) && range.set.some(function(rangeComparators) {
					return isSatisfiable(rangeComparators, options) && thisComparators.every(function(thisComparator) {
						return rangeComparators.every(function(rangeComparator) {
							return thisComparator.intersects(rangeComparator, options);
						});
					});
				});
			});
		};
		function isSatisfiable(comparators, options) {
			var result = true;
			var remainingComparators = comparators.slice();
			var testComparator = remainingComparators.pop();
			while (result && remainingComparators.length) {
				result = remainingComparators.every(function(otherComparator) {
					return testComparator.intersects(otherComparator, options);
				});
				testComparator = remainingComparators.pop();
			}
			return result;
		}
		exports$1.toComparators = toComparators;
		function toComparators(range, options) {
			return new Range(range, options).set.map(function(comp) {
				return comp.map(function(c) {
					return c.value;
				}).join(" ").trim().split(" ");
			});
		}
		function parseComparator(comp, options) {
			debug("comp", comp, options);
			comp = replaceCarets(comp, options);
			debug("caret", comp);
			comp = replaceTildes(comp, options);
			debug("tildes", comp);
			comp = replaceXRanges(comp, options);
			debug("xrange", comp);
			comp = replaceStars(comp, options);
			debug("stars", comp);
			return comp;
		}
		function isX(id) {
			return !id || id.toLowerCase() === "x" || id === "*";
		}
		function replaceTildes(comp, options) {
			return comp.trim().split(/\s+/).map(function(comp) {
				return replaceTilde(comp, options);
			}).join(" ");
		}
		function replaceTilde(comp, options) {
			var r = options.loose ? safeRe[t.TILDELOOSE] : safeRe[t.TILDE];
			return comp.replace(r, function(_, M, m, p, pr) {
				debug("tilde", comp, _, M, m, p, pr);
				var ret;
				if (isX(M)) ret = "";
				else if (isX(m)) ret = ">=" + M + ".0.0 <" + (+M + 1) + ".0.0";
				else if (isX(p)) ret = ">=" + M + "." + m + ".0 <" + M + "." + (+m + 1) + ".0";
				else if (pr) {
					debug("replaceTilde pr", pr);
					ret = ">=" + M + "." + m + "." + p + "-" + pr + " <" + M + "." + (+m + 1) + ".0";
				} else ret = ">=" + M + "." + m + "." + p + " <" + M + "." + (+m + 1) + ".0";
				debug("tilde return", ret);
				return ret;
			});
		}
		function replaceCarets(comp, options) {
			return comp.trim().split(/\s+/).map(function(comp) {
				return replaceCaret(comp, options);
			}).join(" ");
		}
		function replaceCaret(comp, options) {
			debug("caret", comp, options);
			var r = options.loose ? safeRe[t.CARETLOOSE] : safeRe[t.CARET];
			return comp.replace(r, function(_, M, m, p, pr) {
				debug("caret", comp, _, M, m, p, pr);
				var ret;
				if (isX(M)) ret = "";
				else if (isX(m)) ret = ">=" + M + ".0.0 <" + (+M + 1) + ".0.0";
				else if (isX(p)) {
					if (M === "0") ret = ">=" + M + "." + m + ".0 <" + M + "." + (+m + 1) + ".0";
					else ret = ">=" + M + "." + m + ".0 <" + (+M + 1) + ".0.0";
				} else if (pr) {
					debug("replaceCaret pr", pr);
					if (M === "0") {
						if (m === "0") ret = ">=" + M + "." + m + "." + p + "-" + pr + " <" + M + "." + m + "." + (+p + 1);
						else ret = ">=" + M + "." + m + "." + p + "-" + pr + " <" + M + "." + (+m + 1) + ".0";
					} else ret = ">=" + M + "." + m + "." + p + "-" + pr + " <" + (+M + 1) + ".0.0";
				} else {
					debug("no pr");
					if (M === "0") {
						if (m === "0") ret = ">=" + M + "." + m + "." + p + " <" + M + "." + m + "." + (+p + 1);
						else ret = ">=" + M + "." + m + "." + p + " <" + M + "." + (+m + 1) + ".0";
					} else ret = ">=" + M + "." + m + "." + p + " <" + (+M + 1) + ".0.0";
				}
				debug("caret return", ret);
				return ret;
			});
		}
		function replaceXRanges(comp, options) {
			debug("replaceXRanges", comp, options);
			return comp.split(/\s+/).map(function(comp) {
				return replaceXRange(comp, options);
			}).join(" ");
		}
		function replaceXRange(comp, options) {
			comp = comp.trim();
			var r = options.loose ? safeRe[t.XRANGELOOSE] : safeRe[t.XRANGE];
			return comp.replace(r, function(ret, gtlt, M, m, p, pr) {
				debug("xRange", comp, ret, gtlt, M, m, p, pr);
				var xM = isX(M);
				var xm = xM || isX(m);
				var xp = xm || isX(p);
				var anyX = xp;
				if (gtlt === "=" && anyX) gtlt = "";
				pr = options.includePrerelease ? "-0" : "";
				if (xM) {
					if (gtlt === ">" || gtlt === "<") ret = "<0.0.0-0";
					else ret = "*";
				} else if (gtlt && anyX) {
					if (xm) m = 0;
					p = 0;
					if (gtlt === ">") {
						gtlt = ">=";
						if (xm) {
							M = +M + 1;
							m = 0;
							p = 0;
						} else {
							m = +m + 1;
							p = 0;
						}
					} else if (gtlt === "<=") {
						gtlt = "<";
						if (xm) M = +M + 1;
						else m = +m + 1;
					}
					ret = gtlt + M + "." + m + "." + p + pr;
				} else if (xm) ret = ">=" + M + ".0.0" + pr + " <" + (+M + 1) + ".0.0" + pr;
				else if (xp) ret = ">=" + M + "." + m + ".0" + pr + " <" + M + "." + (+m + 1) + ".0" + pr;
				debug("xRange return", ret);
				return ret;
			});
		}
		function replaceStars(comp, options) {
			debug("replaceStars", comp, options);
			return comp.trim().replace(safeRe[t.STAR], "");
		}
		function hyphenReplace($0, from, fM, fm, fp, fpr, fb, to, tM, tm, tp, tpr, tb) {
			if (isX(fM)) from = "";
			else if (isX(fm)) from = ">=" + fM + ".0.0";
			else if (isX(fp)) from = ">=" + fM + "." + fm + ".0";
			else from = ">=" + from;
			if (isX(tM)) to = "";
			else if (isX(tm)) to = "<" + (+tM + 1) + ".0.0";
			else if (isX(tp)) to = "<" + tM + "." + (+tm + 1) + ".0";
			else if (tpr) to = "<=" + tM + "." + tm + "." + tp + "-" + tpr;
			else to = "<=" + to;
			return (from + " " + to).trim();
		}
		Range.prototype.test = function(version) {
			if (!version) return false;
			if (typeof version === "string") try {
				version = new SemVer(version, this.options);
			} catch (er) {
				return false;
			}
			for (var i = 0; i < this.set.length; i++) if (testSet(this.set[i], version, this.options)) return true;
			return false;
		};
		function testSet(set, version, options) {
			for (var i = 0; i < set.length; i++) if (!set[i].test(version)) return false;
			if (version.prerelease.length && !options.includePrerelease) {
				for (i = 0; i < set.length; i++) {
					debug(set[i].semver);
					if (set[i].semver === ANY) continue;
					if (set[i].semver.prerelease.length > 0) {
						var allowed = set[i].semver;
						if (allowed.major === version.major && allowed.minor === version.minor && allowed.patch === version.patch) return true;
					}
				}
				return false;
			}
			return true;
		}
		exports$1.satisfies = satisfies;
		function satisfies(version, range, options) {
			try {
				range = new Range(range, options);
			} catch (er) {
				return false;
			}
			return range.test(version);
		}
		exports$1.maxSatisfying = maxSatisfying;
		function maxSatisfying(versions, range, options) {
			var max = null;
			var maxSV = null;
			try {
				var rangeObj = new Range(range, options);
			} catch (er) {
				return null;
			}
			versions.forEach(function(v) {
				if (rangeObj.test(v)) {
					if (!max || maxSV.compare(v) === -1) {
						max = v;
						maxSV = new SemVer(max, options);
					}
				}
			});
			return max;
		}
		exports$1.minSatisfying = minSatisfying;
		function minSatisfying(versions, range, options) {
			var min = null;
			var minSV = null;
			try {
				var rangeObj = new Range(range, options);
			} catch (er) {
				return null;
			}
			versions.forEach(function(v) {
				if (rangeObj.test(v)) {
					if (!min || minSV.compare(v) === 1) {
						min = v;
						minSV = new SemVer(min, options);
					}
				}
			});
			return min;
		}
		exports$1.minVersion = minVersion;
		function minVersion(range, loose) {
			range = new Range(range, loose);
			var minver = new SemVer("0.0.0");
			if (range.test(minver)) return minver;
			minver = new SemVer("0.0.0-0");
			if (range.test(minver)) return minver;
			minver = null;
			for (var i = 0; i < range.set.length; ++i) range.set[i].forEach(function(comparator) {
				var compver = new SemVer(comparator.semver.version);
				switch (comparator.operator) {
					case ">":
						if (compver.prerelease.length === 0) compver.patch++;
						else compver.prerelease.push(0);
						compver.raw = compver.format();
					case "":
					case ">=":
						if (!minver || gt(minver, compver)) minver = compver;
						break;
					case "<":
					case "<=": break;
					default: throw new Error("Unexpected operation: " + comparator.operator);
				}
			});
			if (minver && range.test(minver)) return minver;
			return null;
		}
		exports$1.validRange = validRange;
		function validRange(range, options) {
			try {
				return new Range(range, options).range || "*";
			} catch (er) {
				return null;
			}
		}
		exports$1.ltr = ltr;
		function ltr(version, range, options) {
			return outside(version, range, "<", options);
		}
		exports$1.gtr = gtr;
		function gtr(version, range, options) {
			return outside(version, range, ">", options);
		}
		exports$1.outside = outside;
		function outside(version, range, hilo, options) {
			version = new SemVer(version, options);
			range = new Range(range, options);
			var gtfn, ltefn, ltfn, comp, ecomp;
			switch (hilo) {
				case ">":
					gtfn = gt;
					ltefn = lte;
					ltfn = lt;
					comp = ">";
					ecomp = ">=";
					break;
				case "<":
					gtfn = lt;
					ltefn = gte;
					ltfn = gt;
					comp = "<";
					ecomp = "<=";
					break;
				default: throw new TypeError("Must provide a hilo val of \"<\" or \">\"");
			}
			if (satisfies(version, range, options)) return false;
			for (var i = 0; i < range.set.length; ++i) {
				var comparators = range.set[i];
				var high = null;
				var low = null;
				comparators.forEach(function(comparator) {
					if (comparator.semver === ANY) comparator = new Comparator(">=0.0.0");
					high = high || comparator;
					low = low || comparator;
					if (gtfn(comparator.semver, high.semver, options)) high = comparator;
					else if (ltfn(comparator.semver, low.semver, options)) low = comparator;
				});
				if (high.operator === comp || high.operator === ecomp) return false;
				if ((!low.operator || low.operator === comp) && ltefn(version, low.semver)) return false;
				else if (low.operator === ecomp && ltfn(version, low.semver)) return false;
			}
			return true;
		}
		exports$1.prerelease = prerelease;
		function prerelease(version, options) {
			var parsed = parse(version, options);
			return parsed && parsed.prerelease.length ? parsed.prerelease : null;
		}
		exports$1.intersects = intersects;
		function intersects(r1, r2, options) {
			r1 = new Range(r1, options);
			r2 = new Range(r2, options);
			return r1.intersects(r2);
		}
		exports$1.coerce = coerce;
		function coerce(version, options) {
			if (version instanceof SemVer) return version;
			if (typeof version === "number") version = String(version);
			if (typeof version !== "string") return null;
			options = options || {};
			var match = null;
			if (!options.rtl) match = version.match(safeRe[t.COERCE]);
			else {
				var next;
				while ((next = safeRe[t.COERCERTL].exec(version)) && (!match || match.index + match[0].length !== version.length)) {
					if (!match || next.index + next[0].length !== match.index + match[0].length) match = next;
					safeRe[t.COERCERTL].lastIndex = next.index + next[1].length + next[2].length;
				}
				safeRe[t.COERCERTL].lastIndex = -1;
			}
			if (match === null) return null;
			return parse(match[2] + "." + (match[3] || "0") + "." + (match[4] || "0"), options);
		}
	})(semver$1, semver$1.exports);
	var semverExports = semver$1.exports;
	const fs = require$$0;
	const path = require$$1;
	const { promisify } = require$$2;
	const useNativeRecursiveOption = semverExports.satisfies(process.version, ">=10.12.0");
	const checkPath = (pth) => {
		if (process.platform === "win32") {
			if (/[<>:"|?*]/.test(pth.replace(path.parse(pth).root, ""))) {
				const error = new Error(`Path contains invalid characters: ${pth}`);
				error.code = "EINVAL";
				throw error;
			}
		}
	};
	const processOptions = (options) => {
		return {
			mode: 511,
			fs,
			...options
		};
	};
	const permissionError = (pth) => {
		const error = new Error(`operation not permitted, mkdir '${pth}'`);
		error.code = "EPERM";
		error.errno = -4048;
		error.path = pth;
		error.syscall = "mkdir";
		return error;
	};
	const makeDir = async (input, options) => {
		checkPath(input);
		options = processOptions(options);
		const mkdir = promisify(options.fs.mkdir);
		const stat = promisify(options.fs.stat);
		if (useNativeRecursiveOption && options.fs.mkdir === fs.mkdir) {
			const pth = path.resolve(input);
			await mkdir(pth, {
				mode: options.mode,
				recursive: true
			});
			return pth;
		}
		const make = async (pth) => {
			try {
				await mkdir(pth, options.mode);
				return pth;
			} catch (error) {
				if (error.code === "EPERM") throw error;
				if (error.code === "ENOENT") {
					if (path.dirname(pth) === pth) throw permissionError(pth);
					if (error.message.includes("null bytes")) throw error;
					await make(path.dirname(pth));
					return make(pth);
				}
				try {
					if (!(await stat(pth)).isDirectory()) throw new Error("The path is not a directory");
				} catch (_) {
					throw error;
				}
				return pth;
			}
		};
		return make(path.resolve(input));
	};
	makeDir$2.exports = makeDir;
	makeDir$2.exports.sync = (input, options) => {
		checkPath(input);
		options = processOptions(options);
		if (useNativeRecursiveOption && options.fs.mkdirSync === fs.mkdirSync) {
			const pth = path.resolve(input);
			fs.mkdirSync(pth, {
				mode: options.mode,
				recursive: true
			});
			return pth;
		}
		const make = (pth) => {
			try {
				options.fs.mkdirSync(pth, options.mode);
			} catch (error) {
				if (error.code === "EPERM") throw error;
				if (error.code === "ENOENT") {
					if (path.dirname(pth) === pth) throw permissionError(pth);
					if (error.message.includes("null bytes")) throw error;
					make(path.dirname(pth));
					return make(pth);
				}
				try {
					if (!options.fs.statSync(pth).isDirectory()) throw new Error("The path is not a directory");
				} catch (_) {
					throw error;
				}
			}
			return pth;
		};
		return make(path.resolve(input));
	};
	var makeDir$1 = getDefaultExportFromCjs(makeDir$2.exports);
	var lodash = { exports: {} };
	lodash.exports;
	(function(module, exports$1) {
		(function() {
			var undefined$1;
			var VERSION = "4.18.1";
			var LARGE_ARRAY_SIZE = 200;
			var CORE_ERROR_TEXT = "Unsupported core-js use. Try https://npms.io/search?q=ponyfill.", FUNC_ERROR_TEXT = "Expected a function", INVALID_TEMPL_VAR_ERROR_TEXT = "Invalid `variable` option passed into `_.template`", INVALID_TEMPL_IMPORTS_ERROR_TEXT = "Invalid `imports` option passed into `_.template`";
			var HASH_UNDEFINED = "__lodash_hash_undefined__";
			var MAX_MEMOIZE_SIZE = 500;
			var PLACEHOLDER = "__lodash_placeholder__";
			var CLONE_DEEP_FLAG = 1, CLONE_FLAT_FLAG = 2, CLONE_SYMBOLS_FLAG = 4;
			var COMPARE_PARTIAL_FLAG = 1, COMPARE_UNORDERED_FLAG = 2;
			var WRAP_BIND_FLAG = 1, WRAP_BIND_KEY_FLAG = 2, WRAP_CURRY_BOUND_FLAG = 4, WRAP_CURRY_FLAG = 8, WRAP_CURRY_RIGHT_FLAG = 16, WRAP_PARTIAL_FLAG = 32, WRAP_PARTIAL_RIGHT_FLAG = 64, WRAP_ARY_FLAG = 128, WRAP_REARG_FLAG = 256, WRAP_FLIP_FLAG = 512;
			var DEFAULT_TRUNC_LENGTH = 30, DEFAULT_TRUNC_OMISSION = "...";
			var HOT_COUNT = 800, HOT_SPAN = 16;
			var LAZY_FILTER_FLAG = 1, LAZY_MAP_FLAG = 2, LAZY_WHILE_FLAG = 3;
			var INFINITY = 1 / 0, MAX_SAFE_INTEGER = 0x1fffffffffffff, MAX_INTEGER = 17976931348623157e292, NAN = NaN;
			var MAX_ARRAY_LENGTH = 0xffffffff, MAX_ARRAY_INDEX = MAX_ARRAY_LENGTH - 1, HALF_MAX_ARRAY_LENGTH = MAX_ARRAY_LENGTH >>> 1;
			var wrapFlags = [
				["ary", WRAP_ARY_FLAG],
				["bind", WRAP_BIND_FLAG],
				["bindKey", WRAP_BIND_KEY_FLAG],
				["curry", WRAP_CURRY_FLAG],
				["curryRight", WRAP_CURRY_RIGHT_FLAG],
				["flip", WRAP_FLIP_FLAG],
				["partial", WRAP_PARTIAL_FLAG],
				["partialRight", WRAP_PARTIAL_RIGHT_FLAG],
				["rearg", WRAP_REARG_FLAG]
			];
			var argsTag = "[object Arguments]", arrayTag = "[object Array]", asyncTag = "[object AsyncFunction]", boolTag = "[object Boolean]", dateTag = "[object Date]", domExcTag = "[object DOMException]", errorTag = "[object Error]", funcTag = "[object Function]", genTag = "[object GeneratorFunction]", mapTag = "[object Map]", numberTag = "[object Number]", nullTag = "[object Null]", objectTag = "[object Object]", promiseTag = "[object Promise]", proxyTag = "[object Proxy]", regexpTag = "[object RegExp]", setTag = "[object Set]", stringTag = "[object String]", symbolTag = "[object Symbol]", undefinedTag = "[object Undefined]", weakMapTag = "[object WeakMap]", weakSetTag = "[object WeakSet]";
			var arrayBufferTag = "[object ArrayBuffer]", dataViewTag = "[object DataView]", float32Tag = "[object Float32Array]", float64Tag = "[object Float64Array]", int8Tag = "[object Int8Array]", int16Tag = "[object Int16Array]", int32Tag = "[object Int32Array]", uint8Tag = "[object Uint8Array]", uint8ClampedTag = "[object Uint8ClampedArray]", uint16Tag = "[object Uint16Array]", uint32Tag = "[object Uint32Array]";
			var reEmptyStringLeading = /\b__p \+= '';/g, reEmptyStringMiddle = /\b(__p \+=) '' \+/g, reEmptyStringTrailing = /(__e\(.*?\)|\b__t\)) \+\n'';/g;
			var reEscapedHtml = /&(?:amp|lt|gt|quot|#39);/g, reUnescapedHtml = /[&<>"']/g, reHasEscapedHtml = RegExp(reEscapedHtml.source), reHasUnescapedHtml = RegExp(reUnescapedHtml.source);
			var reEscape = /<%-([\s\S]+?)%>/g, reEvaluate = /<%([\s\S]+?)%>/g, reInterpolate = /<%=([\s\S]+?)%>/g;
			var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/, reIsPlainProp = /^\w*$/, rePropName = /[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g;
			var reRegExpChar = /[\\^$.*+?()[\]{}|]/g, reHasRegExpChar = RegExp(reRegExpChar.source);
			var reTrimStart = /^\s+/;
			var reWhitespace = /\s/;
			var reWrapComment = /\{(?:\n\/\* \[wrapped with .+\] \*\/)?\n?/, reWrapDetails = /\{\n\/\* \[wrapped with (.+)\] \*/, reSplitDetails = /,? & /;
			var reAsciiWord = /[^\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\x7f]+/g;
			var reForbiddenIdentifierChars = /[()=,{}\[\]\/\s]/;
			var reEscapeChar = /\\(\\)?/g;
			var reEsTemplate = /\$\{([^\\}]*(?:\\.[^\\}]*)*)\}/g;
			var reFlags = /\w*$/;
			var reIsBadHex = /^[-+]0x[0-9a-f]+$/i;
			var reIsBinary = /^0b[01]+$/i;
			var reIsHostCtor = /^\[object .+?Constructor\]$/;
			var reIsOctal = /^0o[0-7]+$/i;
			var reIsUint = /^(?:0|[1-9]\d*)$/;
			var reLatin = /[\xc0-\xd6\xd8-\xf6\xf8-\xff\u0100-\u017f]/g;
			var reNoMatch = /($^)/;
			var reUnescapedString = /['\n\r\u2028\u2029\\]/g, rsAstralRange = "\\ud800-\\udfff", rsComboRange = "\\u0300-\\u036f\\ufe20-\\ufe2f\\u20d0-\\u20ff", rsDingbatRange = "\\u2700-\\u27bf", rsLowerRange = "a-z\\xdf-\\xf6\\xf8-\\xff", rsUpperRange = "A-Z\\xc0-\\xd6\\xd8-\\xde", rsVarRange = "\\ufe0e\\ufe0f", rsBreakRange = "\\xac\\xb1\\xd7\\xf7\\x00-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\xbf\\u2000-\\u206f \\t\\x0b\\f\\xa0\\ufeff\\n\\r\\u2028\\u2029\\u1680\\u180e\\u2000\\u2001\\u2002\\u2003\\u2004\\u2005\\u2006\\u2007\\u2008\\u2009\\u200a\\u202f\\u205f\\u3000";
			var rsApos = "['’]", rsAstral = "[" + rsAstralRange + "]", rsBreak = "[" + rsBreakRange + "]", rsCombo = "[" + rsComboRange + "]", rsDigits = "\\d+", rsDingbat = "[" + rsDingbatRange + "]", rsLower = "[" + rsLowerRange + "]", rsMisc = "[^" + rsAstralRange + rsBreakRange + rsDigits + rsDingbatRange + rsLowerRange + rsUpperRange + "]", rsFitz = "\\ud83c[\\udffb-\\udfff]", rsModifier = "(?:" + rsCombo + "|" + rsFitz + ")", rsNonAstral = "[^" + rsAstralRange + "]", rsRegional = "(?:\\ud83c[\\udde6-\\uddff]){2}", rsSurrPair = "[\\ud800-\\udbff][\\udc00-\\udfff]", rsUpper = "[" + rsUpperRange + "]", rsZWJ = "\\u200d";
			var rsMiscLower = "(?:" + rsLower + "|" + rsMisc + ")", rsMiscUpper = "(?:" + rsUpper + "|" + rsMisc + ")", rsOptContrLower = "(?:" + rsApos + "(?:d|ll|m|re|s|t|ve))?", rsOptContrUpper = "(?:" + rsApos + "(?:D|LL|M|RE|S|T|VE))?", reOptMod = rsModifier + "?", rsOptVar = "[" + rsVarRange + "]?", rsOptJoin = "(?:" + rsZWJ + "(?:" + [
				rsNonAstral,
				rsRegional,
				rsSurrPair
			].join("|") + ")" + rsOptVar + reOptMod + ")*", rsOrdLower = "\\d*(?:1st|2nd|3rd|(?![123])\\dth)(?=\\b|[A-Z_])", rsOrdUpper = "\\d*(?:1ST|2ND|3RD|(?![123])\\dTH)(?=\\b|[a-z_])", rsSeq = rsOptVar + reOptMod + rsOptJoin, rsEmoji = "(?:" + [
				rsDingbat,
				rsRegional,
				rsSurrPair
			].join("|") + ")" + rsSeq, rsSymbol = "(?:" + [
				rsNonAstral + rsCombo + "?",
				rsCombo,
				rsRegional,
				rsSurrPair,
				rsAstral
			].join("|") + ")";
			var reApos = RegExp(rsApos, "g");
			var reComboMark = RegExp(rsCombo, "g");
			var reUnicode = RegExp(rsFitz + "(?=" + rsFitz + ")|" + rsSymbol + rsSeq, "g");
			var reUnicodeWord = RegExp([
				rsUpper + "?" + rsLower + "+" + rsOptContrLower + "(?=" + [
					rsBreak,
					rsUpper,
					"$"
				].join("|") + ")",
				rsMiscUpper + "+" + rsOptContrUpper + "(?=" + [
					rsBreak,
					rsUpper + rsMiscLower,
					"$"
				].join("|") + ")",
				rsUpper + "?" + rsMiscLower + "+" + rsOptContrLower,
				rsUpper + "+" + rsOptContrUpper,
				rsOrdUpper,
				rsOrdLower,
				rsDigits,
				rsEmoji
			].join("|"), "g");
			var reHasUnicode = RegExp("[" + rsZWJ + rsAstralRange + rsComboRange + rsVarRange + "]");
			var reHasUnicodeWord = /[a-z][A-Z]|[A-Z]{2}[a-z]|[0-9][a-zA-Z]|[a-zA-Z][0-9]|[^a-zA-Z0-9 ]/;
			var contextProps = [
				"Array",
				"Buffer",
				"DataView",
				"Date",
				"Error",
				"Float32Array",
				"Float64Array",
				"Function",
				"Int8Array",
				"Int16Array",
				"Int32Array",
				"Map",
				"Math",
				"Object",
				"Promise",
				"RegExp",
				"Set",
				"String",
				"Symbol",
				"TypeError",
				"Uint8Array",
				"Uint8ClampedArray",
				"Uint16Array",
				"Uint32Array",
				"WeakMap",
				"_",
				"clearTimeout",
				"isFinite",
				"parseInt",
				"setTimeout"
			];
			var templateCounter = -1;
			var typedArrayTags = {};
			typedArrayTags[float32Tag] = typedArrayTags[float64Tag] = typedArrayTags[int8Tag] = typedArrayTags[int16Tag] = typedArrayTags[int32Tag] = typedArrayTags[uint8Tag] = typedArrayTags[uint8ClampedTag] = typedArrayTags[uint16Tag] = typedArrayTags[uint32Tag] = true;
			typedArrayTags[argsTag] = typedArrayTags[arrayTag] = typedArrayTags[arrayBufferTag] = typedArrayTags[boolTag] = typedArrayTags[dataViewTag] = typedArrayTags[dateTag] = typedArrayTags[errorTag] = typedArrayTags[funcTag] = typedArrayTags[mapTag] = typedArrayTags[numberTag] = typedArrayTags[objectTag] = typedArrayTags[regexpTag] = typedArrayTags[setTag] = typedArrayTags[stringTag] = typedArrayTags[weakMapTag] = false;
			var cloneableTags = {};
			cloneableTags[argsTag] = cloneableTags[arrayTag] = cloneableTags[arrayBufferTag] = cloneableTags[dataViewTag] = cloneableTags[boolTag] = cloneableTags[dateTag] = cloneableTags[float32Tag] = cloneableTags[float64Tag] = cloneableTags[int8Tag] = cloneableTags[int16Tag] = cloneableTags[int32Tag] = cloneableTags[mapTag] = cloneableTags[numberTag] = cloneableTags[objectTag] = cloneableTags[regexpTag] = cloneableTags[setTag] = cloneableTags[stringTag] = cloneableTags[symbolTag] = cloneableTags[uint8Tag] = cloneableTags[uint8ClampedTag] = cloneableTags[uint16Tag] = cloneableTags[uint32Tag] = true;
			cloneableTags[errorTag] = cloneableTags[funcTag] = cloneableTags[weakMapTag] = false;
			var deburredLetters = {
				"À": "A",
				"Á": "A",
				"Â": "A",
				"Ã": "A",
				"Ä": "A",
				"Å": "A",
				"à": "a",
				"á": "a",
				"â": "a",
				"ã": "a",
				"ä": "a",
				"å": "a",
				"Ç": "C",
				"ç": "c",
				"Ð": "D",
				"ð": "d",
				"È": "E",
				"É": "E",
				"Ê": "E",
				"Ë": "E",
				"è": "e",
				"é": "e",
				"ê": "e",
				"ë": "e",
				"Ì": "I",
				"Í": "I",
				"Î": "I",
				"Ï": "I",
				"ì": "i",
				"í": "i",
				"î": "i",
				"ï": "i",
				"Ñ": "N",
				"ñ": "n",
				"Ò": "O",
				"Ó": "O",
				"Ô": "O",
				"Õ": "O",
				"Ö": "O",
				"Ø": "O",
				"ò": "o",
				"ó": "o",
				"ô": "o",
				"õ": "o",
				"ö": "o",
				"ø": "o",
				"Ù": "U",
				"Ú": "U",
				"Û": "U",
				"Ü": "U",
				"ù": "u",
				"ú": "u",
				"û": "u",
				"ü": "u",
				"Ý": "Y",
				"ý": "y",
				"ÿ": "y",
				"Æ": "Ae",
				"æ": "ae",
				"Þ": "Th",
				"þ": "th",
				"ß": "ss",
				"Ā": "A",
				"Ă": "A",
				"Ą": "A",
				"ā": "a",
				"ă": "a",
				"ą": "a",
				"Ć": "C",
				"Ĉ": "C",
				"Ċ": "C",
				"Č": "C",
				"ć": "c",
				"ĉ": "c",
				"ċ": "c",
				"č": "c",
				"Ď": "D",
				"Đ": "D",
				"ď": "d",
				"đ": "d",
				"Ē": "E",
				"Ĕ": "E",
				"Ė": "E",
				"Ę": "E",
				"Ě": "E",
				"ē": "e",
				"ĕ": "e",
				"ė": "e",
				"ę": "e",
				"ě": "e",
				"Ĝ": "G",
				"Ğ": "G",
				"Ġ": "G",
				"Ģ": "G",
				"ĝ": "g",
				"ğ": "g",
				"ġ": "g",
				"ģ": "g",
				"Ĥ": "H",
				"Ħ": "H",
				"ĥ": "h",
				"ħ": "h",
				"Ĩ": "I",
				"Ī": "I",
				"Ĭ": "I",
				"Į": "I",
				"İ": "I",
				"ĩ": "i",
				"ī": "i",
				"ĭ": "i",
				"į": "i",
				"ı": "i",
				"Ĵ": "J",
				"ĵ": "j",
				"Ķ": "K",
				"ķ": "k",
				"ĸ": "k",
				"Ĺ": "L",
				"Ļ": "L",
				"Ľ": "L",
				"Ŀ": "L",
				"Ł": "L",
				"ĺ": "l",
				"ļ": "l",
				"ľ": "l",
				"ŀ": "l",
				"ł": "l",
				"Ń": "N",
				"Ņ": "N",
				"Ň": "N",
				"Ŋ": "N",
				"ń": "n",
				"ņ": "n",
				"ň": "n",
				"ŋ": "n",
				"Ō": "O",
				"Ŏ": "O",
				"Ő": "O",
				"ō": "o",
				"ŏ": "o",
				"ő": "o",
				"Ŕ": "R",
				"Ŗ": "R",
				"Ř": "R",
				"ŕ": "r",
				"ŗ": "r",
				"ř": "r",
				"Ś": "S",
				"Ŝ": "S",
				"Ş": "S",
				"Š": "S",
				"ś": "s",
				"ŝ": "s",
				"ş": "s",
				"š": "s",
				"Ţ": "T",
				"Ť": "T",
				"Ŧ": "T",
				"ţ": "t",
				"ť": "t",
				"ŧ": "t",
				"Ũ": "U",
				"Ū": "U",
				"Ŭ": "U",
				"Ů": "U",
				"Ű": "U",
				"Ų": "U",
				"ũ": "u",
				"ū": "u",
				"ŭ": "u",
				"ů": "u",
				"ű": "u",
				"ų": "u",
				"Ŵ": "W",
				"ŵ": "w",
				"Ŷ": "Y",
				"ŷ": "y",
				"Ÿ": "Y",
				"Ź": "Z",
				"Ż": "Z",
				"Ž": "Z",
				"ź": "z",
				"ż": "z",
				"ž": "z",
				"Ĳ": "IJ",
				"ĳ": "ij",
				"Œ": "Oe",
				"œ": "oe",
				"ŉ": "'n",
				"ſ": "s"
			};
			var htmlEscapes = {
				"&": "&amp;",
				"<": "&lt;",
				">": "&gt;",
				"\"": "&quot;",
				"'": "&#39;"
			};
			var htmlUnescapes = {
				"&amp;": "&",
				"&lt;": "<",
				"&gt;": ">",
				"&quot;": "\"",
				"&#39;": "'"
			};
			var stringEscapes = {
				"\\": "\\",
				"'": "'",
				"\n": "n",
				"\r": "r",
				"\u2028": "u2028",
				"\u2029": "u2029"
			};
			var freeParseFloat = parseFloat, freeParseInt = parseInt;
			var freeGlobal = typeof commonjsGlobal == "object" && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;
			var freeSelf = typeof self == "object" && self && self.Object === Object && self;
			var root = freeGlobal || freeSelf || Function("return this")();
			var freeExports = exports$1 && !exports$1.nodeType && exports$1;
			var freeModule = freeExports && module && !module.nodeType && module;
			var moduleExports = freeModule && freeModule.exports === freeExports;
			var freeProcess = moduleExports && freeGlobal.process;
			var nodeUtil = function() {
				try {
					var types = freeModule && freeModule.require && freeModule.require("util").types;
					if (types) return types;
					return freeProcess && freeProcess.binding && freeProcess.binding("util");
				} catch (e) {}
			}();
			var nodeIsArrayBuffer = nodeUtil && nodeUtil.isArrayBuffer, nodeIsDate = nodeUtil && nodeUtil.isDate, nodeIsMap = nodeUtil && nodeUtil.isMap, nodeIsRegExp = nodeUtil && nodeUtil.isRegExp, nodeIsSet = nodeUtil && nodeUtil.isSet, nodeIsTypedArray = nodeUtil && nodeUtil.isTypedArray;
			function apply(func, thisArg, args) {
				switch (args.length) {
					case 0: return func.call(thisArg);
					case 1: return func.call(thisArg, args[0]);
					case 2: return func.call(thisArg, args[0], args[1]);
					case 3: return func.call(thisArg, args[0], args[1], args[2]);
				}
				return func.apply(thisArg, args);
			}
			function arrayAggregator(array, setter, iteratee, accumulator) {
				var index = -1, length = array == null ? 0 : array.length;
				while (++index < length) {
					var value = array[index];
					setter(accumulator, value, iteratee(value), array);
				}
				return accumulator;
			}
			function arrayEach(array, iteratee) {
				var index = -1, length = array == null ? 0 : array.length;
				while (++index < length) if (iteratee(array[index], index, array) === false) break;
				return array;
			}
			function arrayEachRight(array, iteratee) {
				var length = array == null ? 0 : array.length;
				while (length--) if (iteratee(array[length], length, array) === false) break;
				return array;
			}
			function arrayEvery(array, predicate) {
				var index = -1, length = array == null ? 0 : array.length;
				while (++index < length) if (!predicate(array[index], index, array)) return false;
				return true;
			}
			function arrayFilter(array, predicate) {
				var index = -1, length = array == null ? 0 : array.length, resIndex = 0, result = [];
				while (++index < length) {
					var value = array[index];
					if (predicate(value, index, array)) result[resIndex++] = value;
				}
				return result;
			}
			function arrayIncludes(array, value) {
				return !!(array == null ? 0 : array.length) && baseIndexOf(array, value, 0) > -1;
			}
			function arrayIncludesWith(array, value, comparator) {
				var index = -1, length = array == null ? 0 : array.length;
				while (++index < length) if (comparator(value, array[index])) return true;
				return false;
			}
			function arrayMap(array, iteratee) {
				var index = -1, length = array == null ? 0 : array.length, result = Array(length);
				while (++index < length) result[index] = iteratee(array[index], index, array);
				return result;
			}
			function arrayPush(array, values) {
				var index = -1, length = values.length, offset = array.length;
				while (++index < length) array[offset + index] = values[index];
				return array;
			}
			function arrayReduce(array, iteratee, accumulator, initAccum) {
				var index = -1, length = array == null ? 0 : array.length;
				if (initAccum && length) accumulator = array[++index];
				while (++index < length) accumulator = iteratee(accumulator, array[index], index, array);
				return accumulator;
			}
			function arrayReduceRight(array, iteratee, accumulator, initAccum) {
				var length = array == null ? 0 : array.length;
				if (initAccum && length) accumulator = array[--length];
				while (length--) accumulator = iteratee(accumulator, array[length], length, array);
				return accumulator;
			}
			function arraySome(array, predicate) {
				var index = -1, length = array == null ? 0 : array.length;
				while (++index < length) if (predicate(array[index], index, array)) return true;
				return false;
			}
			var asciiSize = baseProperty("length");
			function asciiToArray(string) {
				return string.split("");
			}
			function asciiWords(string) {
				return string.match(reAsciiWord) || [];
			}
			function baseFindKey(collection, predicate, eachFunc) {
				var result;
				eachFunc(collection, function(value, key, collection) {
					if (predicate(value, key, collection)) {
						result = key;
						return false;
					}
				});
				return result;
			}
			function baseFindIndex(array, predicate, fromIndex, fromRight) {
				var length = array.length, index = fromIndex + (fromRight ? 1 : -1);
				while (fromRight ? index-- : ++index < length) if (predicate(array[index], index, array)) return index;
				return -1;
			}
			function baseIndexOf(array, value, fromIndex) {
				return value === value ? strictIndexOf(array, value, fromIndex) : baseFindIndex(array, baseIsNaN, fromIndex);
			}
			function baseIndexOfWith(array, value, fromIndex, comparator) {
				var index = fromIndex - 1, length = array.length;
				while (++index < length) if (comparator(array[index], value)) return index;
				return -1;
			}
			function baseIsNaN(value) {
				return value !== value;
			}
			function baseMean(array, iteratee) {
				var length = array == null ? 0 : array.length;
				return length ? baseSum(array, iteratee) / length : NAN;
			}
			function baseProperty(key) {
				return function(object) {
					return object == null ? undefined$1 : object[key];
				};
			}
			function basePropertyOf(object) {
				return function(key) {
					return object == null ? undefined$1 : object[key];
				};
			}
			function baseReduce(collection, iteratee, accumulator, initAccum, eachFunc) {
				eachFunc(collection, function(value, index, collection) {
					accumulator = initAccum ? (initAccum = false, value) : iteratee(accumulator, value, index, collection);
				});
				return accumulator;
			}
			function baseSortBy(array, comparer) {
				var length = array.length;
				array.sort(comparer);
				while (length--) array[length] = array[length].value;
				return array;
			}
			function baseSum(array, iteratee) {
				var result, index = -1, length = array.length;
				while (++index < length) {
					var current = iteratee(array[index]);
					if (current !== undefined$1) result = result === undefined$1 ? current : result + current;
				}
				return result;
			}
			function baseTimes(n, iteratee) {
				var index = -1, result = Array(n);
				while (++index < n) result[index] = iteratee(index);
				return result;
			}
			function baseToPairs(object, props) {
				return arrayMap(props, function(key) {
					return [key, object[key]];
				});
			}
			function baseTrim(string) {
				return string ? string.slice(0, trimmedEndIndex(string) + 1).replace(reTrimStart, "") : string;
			}
			function baseUnary(func) {
				return function(value) {
					return func(value);
				};
			}
			function baseValues(object, props) {
				return arrayMap(props, function(key) {
					return object[key];
				});
			}
			function cacheHas(cache, key) {
				return cache.has(key);
			}
			function charsStartIndex(strSymbols, chrSymbols) {
				var index = -1, length = strSymbols.length;
				while (++index < length && baseIndexOf(chrSymbols, strSymbols[index], 0) > -1);
				return index;
			}
			function charsEndIndex(strSymbols, chrSymbols) {
				var index = strSymbols.length;
				while (index-- && baseIndexOf(chrSymbols, strSymbols[index], 0) > -1);
				return index;
			}
			function countHolders(array, placeholder) {
				var length = array.length, result = 0;
				while (length--) if (array[length] === placeholder) ++result;
				return result;
			}
			var deburrLetter = basePropertyOf(deburredLetters);
			var escapeHtmlChar = basePropertyOf(htmlEscapes);
			function escapeStringChar(chr) {
				return "\\" + stringEscapes[chr];
			}
			function getValue(object, key) {
				return object == null ? undefined$1 : object[key];
			}
			function hasUnicode(string) {
				return reHasUnicode.test(string);
			}
			function hasUnicodeWord(string) {
				return reHasUnicodeWord.test(string);
			}
			function iteratorToArray(iterator) {
				var data, result = [];
				while (!(data = iterator.next()).done) result.push(data.value);
				return result;
			}
			function mapToArray(map) {
				var index = -1, result = Array(map.size);
				map.forEach(function(value, key) {
					result[++index] = [key, value];
				});
				return result;
			}
			function overArg(func, transform) {
				return function(arg) {
					return func(transform(arg));
				};
			}
			function replaceHolders(array, placeholder) {
				var index = -1, length = array.length, resIndex = 0, result = [];
				while (++index < length) {
					var value = array[index];
					if (value === placeholder || value === PLACEHOLDER) {
						array[index] = PLACEHOLDER;
						result[resIndex++] = index;
					}
				}
				return result;
			}
			function setToArray(set) {
				var index = -1, result = Array(set.size);
				set.forEach(function(value) {
					result[++index] = value;
				});
				return result;
			}
			function setToPairs(set) {
				var index = -1, result = Array(set.size);
				set.forEach(function(value) {
					result[++index] = [value, value];
				});
				return result;
			}
			function strictIndexOf(array, value, fromIndex) {
				var index = fromIndex - 1, length = array.length;
				while (++index < length) if (array[index] === value) return index;
				return -1;
			}
			function strictLastIndexOf(array, value, fromIndex) {
				var index = fromIndex + 1;
				while (index--) if (array[index] === value) return index;
				return index;
			}
			function stringSize(string) {
				return hasUnicode(string) ? unicodeSize(string) : asciiSize(string);
			}
			function stringToArray(string) {
				return hasUnicode(string) ? unicodeToArray(string) : asciiToArray(string);
			}
			function trimmedEndIndex(string) {
				var index = string.length;
				while (index-- && reWhitespace.test(string.charAt(index)));
				return index;
			}
			var unescapeHtmlChar = basePropertyOf(htmlUnescapes);
			function unicodeSize(string) {
				var result = reUnicode.lastIndex = 0;
				while (reUnicode.test(string)) ++result;
				return result;
			}
			function unicodeToArray(string) {
				return string.match(reUnicode) || [];
			}
			function unicodeWords(string) {
				return string.match(reUnicodeWord) || [];
			}
			var _ = (function runInContext(context) {
				context = context == null ? root : _.defaults(root.Object(), context, _.pick(root, contextProps));
				var Array = context.Array, Date = context.Date, Error = context.Error, Function = context.Function, Math = context.Math, Object = context.Object, RegExp = context.RegExp, String = context.String, TypeError = context.TypeError;
				var arrayProto = Array.prototype, funcProto = Function.prototype, objectProto = Object.prototype;
				var coreJsData = context["__core-js_shared__"];
				var funcToString = funcProto.toString;
				var hasOwnProperty = objectProto.hasOwnProperty;
				var idCounter = 0;
				var maskSrcKey = function() {
					var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || "");
					return uid ? "Symbol(src)_1." + uid : "";
				}();
				var nativeObjectToString = objectProto.toString;
				var objectCtorString = funcToString.call(Object);
				var oldDash = root._;
				var reIsNative = RegExp("^" + funcToString.call(hasOwnProperty).replace(reRegExpChar, "\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, "$1.*?") + "$");
				var Buffer = moduleExports ? context.Buffer : undefined$1, Symbol = context.Symbol, Uint8Array = context.Uint8Array, allocUnsafe = Buffer ? Buffer.allocUnsafe : undefined$1, getPrototype = overArg(Object.getPrototypeOf, Object), objectCreate = Object.create, propertyIsEnumerable = objectProto.propertyIsEnumerable, splice = arrayProto.splice, spreadableSymbol = Symbol ? Symbol.isConcatSpreadable : undefined$1, symIterator = Symbol ? Symbol.iterator : undefined$1, symToStringTag = Symbol ? Symbol.toStringTag : undefined$1;
				var defineProperty = function() {
					try {
						var func = getNative(Object, "defineProperty");
						func({}, "", {});
						return func;
					} catch (e) {}
				}();
				var ctxClearTimeout = context.clearTimeout !== root.clearTimeout && context.clearTimeout, ctxNow = Date && Date.now !== root.Date.now && Date.now, ctxSetTimeout = context.setTimeout !== root.setTimeout && context.setTimeout;
				var nativeCeil = Math.ceil, nativeFloor = Math.floor, nativeGetSymbols = Object.getOwnPropertySymbols, nativeIsBuffer = Buffer ? Buffer.isBuffer : undefined$1, nativeIsFinite = context.isFinite, nativeJoin = arrayProto.join, nativeKeys = overArg(Object.keys, Object), nativeMax = Math.max, nativeMin = Math.min, nativeNow = Date.now, nativeParseInt = context.parseInt, nativeRandom = Math.random, nativeReverse = arrayProto.reverse;
				var DataView = getNative(context, "DataView"), Map = getNative(context, "Map"), Promise = getNative(context, "Promise"), Set = getNative(context, "Set"), WeakMap = getNative(context, "WeakMap"), nativeCreate = getNative(Object, "create");
				var metaMap = WeakMap && new WeakMap();
				var realNames = {};
				var dataViewCtorString = toSource(DataView), mapCtorString = toSource(Map), promiseCtorString = toSource(Promise), setCtorString = toSource(Set), weakMapCtorString = toSource(WeakMap);
				var symbolProto = Symbol ? Symbol.prototype : undefined$1, symbolValueOf = symbolProto ? symbolProto.valueOf : undefined$1, symbolToString = symbolProto ? symbolProto.toString : undefined$1;
				function lodash(value) {
					if (isObjectLike(value) && !isArray(value) && !(value instanceof LazyWrapper)) {
						if (value instanceof LodashWrapper) return value;
						if (hasOwnProperty.call(value, "__wrapped__")) return wrapperClone(value);
					}
					return new LodashWrapper(value);
				}
				var baseCreate = function() {
					function object() {}
					return function(proto) {
						if (!isObject(proto)) return {};
						if (objectCreate) return objectCreate(proto);
						object.prototype = proto;
						var result = new object();
						object.prototype = undefined$1;
						return result;
					};
				}();
				function baseLodash() {}
				function LodashWrapper(value, chainAll) {
					this.__wrapped__ = value;
					this.__actions__ = [];
					this.__chain__ = !!chainAll;
					this.__index__ = 0;
					this.__values__ = undefined$1;
				}
				lodash.templateSettings = {
					"escape": reEscape,
					"evaluate": reEvaluate,
					"interpolate": reInterpolate,
					"variable": "",
					"imports": { "_": lodash }
				};
				lodash.prototype = baseLodash.prototype;
				lodash.prototype.constructor = lodash;
				LodashWrapper.prototype = baseCreate(baseLodash.prototype);
				LodashWrapper.prototype.constructor = LodashWrapper;
				function LazyWrapper(value) {
					this.__wrapped__ = value;
					this.__actions__ = [];
					this.__dir__ = 1;
					this.__filtered__ = false;
					this.__iteratees__ = [];
					this.__takeCount__ = MAX_ARRAY_LENGTH;
					this.__views__ = [];
				}
				function lazyClone() {
					var result = new LazyWrapper(this.__wrapped__);
					result.__actions__ = copyArray(this.__actions__);
					result.__dir__ = this.__dir__;
					result.__filtered__ = this.__filtered__;
					result.__iteratees__ = copyArray(this.__iteratees__);
					result.__takeCount__ = this.__takeCount__;
					result.__views__ = copyArray(this.__views__);
					return result;
				}
				function lazyReverse() {
					if (this.__filtered__) {
						var result = new LazyWrapper(this);
						result.__dir__ = -1;
						result.__filtered__ = true;
					} else {
						result = this.clone();
						result.__dir__ *= -1;
					}
					return result;
				}
				function lazyValue() {
					var array = this.__wrapped__.value(), dir = this.__dir__, isArr = isArray(array), isRight = dir < 0, arrLength = isArr ? array.length : 0, view = getView(0, arrLength, this.__views__), start = view.start, end = view.end, length = end - start, index = isRight ? end : start - 1, iteratees = this.__iteratees__, iterLength = iteratees.length, resIndex = 0, takeCount = nativeMin(length, this.__takeCount__);
					if (!isArr || !isRight && arrLength == length && takeCount == length) return baseWrapperValue(array, this.__actions__);
					var result = [];
					outer: while (length-- && resIndex < takeCount) {
						index += dir;
						var iterIndex = -1, value = array[index];
						while (++iterIndex < iterLength) {
							var data = iteratees[iterIndex], iteratee = data.iteratee, type = data.type, computed = iteratee(value);
							if (type == LAZY_MAP_FLAG) value = computed;
							else if (!computed) {
								if (type == LAZY_FILTER_FLAG) continue outer;
								else break outer;
							}
						}
						result[resIndex++] = value;
					}
					return result;
				}
				LazyWrapper.prototype = baseCreate(baseLodash.prototype);
				LazyWrapper.prototype.constructor = LazyWrapper;
				function Hash(entries) {
					var index = -1, length = entries == null ? 0 : entries.length;
					this.clear();
					while (++index < length) {
						var entry = entries[index];
						this.set(entry[0], entry[1]);
					}
				}
				function hashClear() {
					this.__data__ = nativeCreate ? nativeCreate(null) : {};
					this.size = 0;
				}
				function hashDelete(key) {
					var result = this.has(key) && delete this.__data__[key];
					this.size -= result ? 1 : 0;
					return result;
				}
				function hashGet(key) {
					var data = this.__data__;
					if (nativeCreate) {
						var result = data[key];
						return result === HASH_UNDEFINED ? undefined$1 : result;
					}
					return hasOwnProperty.call(data, key) ? data[key] : undefined$1;
				}
				function hashHas(key) {
					var data = this.__data__;
					return nativeCreate ? data[key] !== undefined$1 : hasOwnProperty.call(data, key);
				}
				function hashSet(key, value) {
					var data = this.__data__;
					this.size += this.has(key) ? 0 : 1;
					data[key] = nativeCreate && value === undefined$1 ? HASH_UNDEFINED : value;
					return this;
				}
				Hash.prototype.clear = hashClear;
				Hash.prototype["delete"] = hashDelete;
				Hash.prototype.get = hashGet;
				Hash.prototype.has = hashHas;
				Hash.prototype.set = hashSet;
				function ListCache(entries) {
					var index = -1, length = entries == null ? 0 : entries.length;
					this.clear();
					while (++index < length) {
						var entry = entries[index];
						this.set(entry[0], entry[1]);
					}
				}
				function listCacheClear() {
					this.__data__ = [];
					this.size = 0;
				}
				function listCacheDelete(key) {
					var data = this.__data__, index = assocIndexOf(data, key);
					if (index < 0) return false;
					if (index == data.length - 1) data.pop();
					else splice.call(data, index, 1);
					--this.size;
					return true;
				}
				function listCacheGet(key) {
					var data = this.__data__, index = assocIndexOf(data, key);
					return index < 0 ? undefined$1 : data[index][1];
				}
				function listCacheHas(key) {
					return assocIndexOf(this.__data__, key) > -1;
				}
				function listCacheSet(key, value) {
					var data = this.__data__, index = assocIndexOf(data, key);
					if (index < 0) {
						++this.size;
						data.push([key, value]);
					} else data[index][1] = value;
					return this;
				}
				ListCache.prototype.clear = listCacheClear;
				ListCache.prototype["delete"] = listCacheDelete;
				ListCache.prototype.get = listCacheGet;
				ListCache.prototype.has = listCacheHas;
				ListCache.prototype.set = listCacheSet;
				function MapCache(entries) {
					var index = -1, length = entries == null ? 0 : entries.length;
					this.clear();
					while (++index < length) {
						var entry = entries[index];
						this.set(entry[0], entry[1]);
					}
				}
				function mapCacheClear() {
					this.size = 0;
					this.__data__ = {
						"hash": new Hash(),
						"map": new (Map || ListCache)(),
						"string": new Hash()
					};
				}
				function mapCacheDelete(key) {
					var result = getMapData(this, key)["delete"](key);
					this.size -= result ? 1 : 0;
					return result;
				}
				function mapCacheGet(key) {
					return getMapData(this, key).get(key);
				}
				function mapCacheHas(key) {
					return getMapData(this, key).has(key);
				}
				function mapCacheSet(key, value) {
					var data = getMapData(this, key), size = data.size;
					data.set(key, value);
					this.size += data.size == size ? 0 : 1;
					return this;
				}
				MapCache.prototype.clear = mapCacheClear;
				MapCache.prototype["delete"] = mapCacheDelete;
				MapCache.prototype.get = mapCacheGet;
				MapCache.prototype.has = mapCacheHas;
				MapCache.prototype.set = mapCacheSet;
				function SetCache(values) {
					var index = -1, length = values == null ? 0 : values.length;
					this.__data__ = new MapCache();
					while (++index < length) this.add(values[index]);
				}
				function setCacheAdd(value) {
					this.__data__.set(value, HASH_UNDEFINED);
					return this;
				}
				function setCacheHas(value) {
					return this.__data__.has(value);
				}
				SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
				SetCache.prototype.has = setCacheHas;
				function Stack(entries) {
					var data = this.__data__ = new ListCache(entries);
					this.size = data.size;
				}
				function stackClear() {
					this.__data__ = new ListCache();
					this.size = 0;
				}
				function stackDelete(key) {
					var data = this.__data__, result = data["delete"](key);
					this.size = data.size;
					return result;
				}
				function stackGet(key) {
					return this.__data__.get(key);
				}
				function stackHas(key) {
					return this.__data__.has(key);
				}
				function stackSet(key, value) {
					var data = this.__data__;
					if (data instanceof ListCache) {
						var pairs = data.__data__;
						if (!Map || pairs.length < 199) {
							pairs.push([key, value]);
							this.size = ++data.size;
							return this;
						}
						data = this.__data__ = new MapCache(pairs);
					}
					data.set(key, value);
					this.size = data.size;
					return this;
				}
				Stack.prototype.clear = stackClear;
				Stack.prototype["delete"] = stackDelete;
				Stack.prototype.get = stackGet;
				Stack.prototype.has = stackHas;
				Stack.prototype.set = stackSet;
				function arrayLikeKeys(value, inherited) {
					var isArr = isArray(value), isArg = !isArr && isArguments(value), isBuff = !isArr && !isArg && isBuffer(value), isType = !isArr && !isArg && !isBuff && isTypedArray(value), skipIndexes = isArr || isArg || isBuff || isType, result = skipIndexes ? baseTimes(value.length, String) : [], length = result.length;
					for (var key in value) if ((inherited || hasOwnProperty.call(value, key)) && !(skipIndexes && (key == "length" || isBuff && (key == "offset" || key == "parent") || isType && (key == "buffer" || key == "byteLength" || key == "byteOffset") || isIndex(key, length)))) result.push(key);
					return result;
				}
				function arraySample(array) {
					var length = array.length;
					return length ? array[baseRandom(0, length - 1)] : undefined$1;
				}
				function arraySampleSize(array, n) {
					return shuffleSelf(copyArray(array), baseClamp(n, 0, array.length));
				}
				function arrayShuffle(array) {
					return shuffleSelf(copyArray(array));
				}
				function assignMergeValue(object, key, value) {
					if (value !== undefined$1 && !eq(object[key], value) || value === undefined$1 && !(key in object)) baseAssignValue(object, key, value);
				}
				function assignValue(object, key, value) {
					var objValue = object[key];
					if (!(hasOwnProperty.call(object, key) && eq(objValue, value)) || value === undefined$1 && !(key in object)) baseAssignValue(object, key, value);
				}
				function assocIndexOf(array, key) {
					var length = array.length;
					while (length--) if (eq(array[length][0], key)) return length;
					return -1;
				}
				function baseAggregator(collection, setter, iteratee, accumulator) {
					baseEach(collection, function(value, key, collection) {
						setter(accumulator, value, iteratee(value), collection);
					});
					return accumulator;
				}
				function baseAssign(object, source) {
					return object && copyObject(source, keys(source), object);
				}
				function baseAssignIn(object, source) {
					return object && copyObject(source, keysIn(source), object);
				}
				function baseAssignValue(object, key, value) {
					if (key == "__proto__" && defineProperty) defineProperty(object, key, {
						"configurable": true,
						"enumerable": true,
						"value": value,
						"writable": true
					});
					else object[key] = value;
				}
				function baseAt(object, paths) {
					var index = -1, length = paths.length, result = Array(length), skip = object == null;
					while (++index < length) result[index] = skip ? undefined$1 : get(object, paths[index]);
					return result;
				}
				function baseClamp(number, lower, upper) {
					if (number === number) {
						if (upper !== undefined$1) number = number <= upper ? number : upper;
						if (lower !== undefined$1) number = number >= lower ? number : lower;
					}
					return number;
				}
				function baseClone(value, bitmask, customizer, key, object, stack) {
					var result, isDeep = bitmask & CLONE_DEEP_FLAG, isFlat = bitmask & CLONE_FLAT_FLAG, isFull = bitmask & CLONE_SYMBOLS_FLAG;
					if (customizer) result = object ? customizer(value, key, object, stack) : customizer(value);
					if (result !== undefined$1) return result;
					if (!isObject(value)) return value;
					var isArr = isArray(value);
					if (isArr) {
						result = initCloneArray(value);
						if (!isDeep) return copyArray(value, result);
					} else {
						var tag = getTag(value), isFunc = tag == funcTag || tag == genTag;
						if (isBuffer(value)) return cloneBuffer(value, isDeep);
						if (tag == objectTag || tag == argsTag || isFunc && !object) {
							result = isFlat || isFunc ? {} : initCloneObject(value);
							if (!isDeep) return isFlat ? copySymbolsIn(value, baseAssignIn(result, value)) : copySymbols(value, baseAssign(result, value));
						} else {
							if (!cloneableTags[tag]) return object ? value : {};
							result = initCloneByTag(value, tag, isDeep);
						}
					}
					stack || (stack = new Stack());
					var stacked = stack.get(value);
					if (stacked) return stacked;
					stack.set(value, result);
					if (isSet(value)) value.forEach(function(subValue) {
						result.add(baseClone(subValue, bitmask, customizer, subValue, value, stack));
					});
					else if (isMap(value)) value.forEach(function(subValue, key) {
						result.set(key, baseClone(subValue, bitmask, customizer, key, value, stack));
					});
					var props = isArr ? undefined$1 : (isFull ? isFlat ? getAllKeysIn : getAllKeys : isFlat ? keysIn : keys)(value);
					arrayEach(props || value, function(subValue, key) {
						if (props) {
							key = subValue;
							subValue = value[key];
						}
						assignValue(result, key, baseClone(subValue, bitmask, customizer, key, value, stack));
					});
					return result;
				}
				function baseConforms(source) {
					var props = keys(source);
					return function(object) {
						return baseConformsTo(object, source, props);
					};
				}
				function baseConformsTo(object, source, props) {
					var length = props.length;
					if (object == null) return !length;
					object = Object(object);
					while (length--) {
						var key = props[length], predicate = source[key], value = object[key];
						if (value === undefined$1 && !(key in object) || !predicate(value)) return false;
					}
					return true;
				}
				function baseDelay(func, wait, args) {
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					return setTimeout(function() {
						func.apply(undefined$1, args);
					}, wait);
				}
				function baseDifference(array, values, iteratee, comparator) {
					var index = -1, includes = arrayIncludes, isCommon = true, length = array.length, result = [], valuesLength = values.length;
					if (!length) return result;
					if (iteratee) values = arrayMap(values, baseUnary(iteratee));
					if (comparator) {
						includes = arrayIncludesWith;
						isCommon = false;
					} else if (values.length >= LARGE_ARRAY_SIZE) {
						includes = cacheHas;
						isCommon = false;
						values = new SetCache(values);
					}
					outer: while (++index < length) {
						var value = array[index], computed = iteratee == null ? value : iteratee(value);
						value = comparator || value !== 0 ? value : 0;
						if (isCommon && computed === computed) {
							var valuesIndex = valuesLength;
							while (valuesIndex--) if (values[valuesIndex] === computed) continue outer;
							result.push(value);
						} else if (!includes(values, computed, comparator)) result.push(value);
					}
					return result;
				}
				var baseEach = createBaseEach(baseForOwn);
				var baseEachRight = createBaseEach(baseForOwnRight, true);
				function baseEvery(collection, predicate) {
					var result = true;
					baseEach(collection, function(value, index, collection) {
						result = !!predicate(value, index, collection);
						return result;
					});
					return result;
				}
				function baseExtremum(array, iteratee, comparator) {
					var index = -1, length = array.length;
					while (++index < length) {
						var value = array[index], current = iteratee(value);
						if (current != null && (computed === undefined$1 ? current === current && !isSymbol(current) : comparator(current, computed))) var computed = current, result = value;
					}
					return result;
				}
				function baseFill(array, value, start, end) {
					var length = array.length;
					start = toInteger(start);
					if (start < 0) start = -start > length ? 0 : length + start;
					end = end === undefined$1 || end > length ? length : toInteger(end);
					if (end < 0) end += length;
					end = start > end ? 0 : toLength(end);
					while (start < end) array[start++] = value;
					return array;
				}
				function baseFilter(collection, predicate) {
					var result = [];
					baseEach(collection, function(value, index, collection) {
						if (predicate(value, index, collection)) result.push(value);
					});
					return result;
				}
				function baseFlatten(array, depth, predicate, isStrict, result) {
					var index = -1, length = array.length;
					predicate || (predicate = isFlattenable);
					result || (result = []);
					while (++index < length) {
						var value = array[index];
						if (depth > 0 && predicate(value)) {
							if (depth > 1) baseFlatten(value, depth - 1, predicate, isStrict, result);
							else arrayPush(result, value);
						} else if (!isStrict) result[result.length] = value;
					}
					return result;
				}
				var baseFor = createBaseFor();
				var baseForRight = createBaseFor(true);
				function baseForOwn(object, iteratee) {
					return object && baseFor(object, iteratee, keys);
				}
				function baseForOwnRight(object, iteratee) {
					return object && baseForRight(object, iteratee, keys);
				}
				function baseFunctions(object, props) {
					return arrayFilter(props, function(key) {
						return isFunction(object[key]);
					});
				}
				function baseGet(object, path) {
					path = castPath(path, object);
					var index = 0, length = path.length;
					while (object != null && index < length) object = object[toKey(path[index++])];
					return index && index == length ? object : undefined$1;
				}
				function baseGetAllKeys(object, keysFunc, symbolsFunc) {
					var result = keysFunc(object);
					return isArray(object) ? result : arrayPush(result, symbolsFunc(object));
				}
				function baseGetTag(value) {
					if (value == null) return value === undefined$1 ? undefinedTag : nullTag;
					return symToStringTag && symToStringTag in Object(value) ? getRawTag(value) : objectToString(value);
				}
				function baseGt(value, other) {
					return value > other;
				}
				function baseHas(object, key) {
					return object != null && hasOwnProperty.call(object, key);
				}
				function baseHasIn(object, key) {
					return object != null && key in Object(object);
				}
				function baseInRange(number, start, end) {
					return number >= nativeMin(start, end) && number < nativeMax(start, end);
				}
				function baseIntersection(arrays, iteratee, comparator) {
					var includes = comparator ? arrayIncludesWith : arrayIncludes, length = arrays[0].length, othLength = arrays.length, othIndex = othLength, caches = Array(othLength), maxLength = 1e400, result = [];
					while (othIndex--) {
						var array = arrays[othIndex];
						if (othIndex && iteratee) array = arrayMap(array, baseUnary(iteratee));
						maxLength = nativeMin(array.length, maxLength);
						caches[othIndex] = !comparator && (iteratee || length >= 120 && array.length >= 120) ? new SetCache(othIndex && array) : undefined$1;
					}
					array = arrays[0];
					var index = -1, seen = caches[0];
					outer: while (++index < length && result.length < maxLength) {
						var value = array[index], computed = iteratee ? iteratee(value) : value;
						value = comparator || value !== 0 ? value : 0;
						if (!(seen ? cacheHas(seen, computed) : includes(result, computed, comparator))) {
							othIndex = othLength;
							while (--othIndex) {
								var cache = caches[othIndex];
								if (!(cache ? cacheHas(cache, computed) : includes(arrays[othIndex], computed, comparator))) continue outer;
							}
							if (seen) seen.push(computed);
							result.push(value);
						}
					}
					return result;
				}
				function baseInverter(object, setter, iteratee, accumulator) {
					baseForOwn(object, function(value, key, object) {
						setter(accumulator, iteratee(value), key, object);
					});
					return accumulator;
				}
				function baseInvoke(object, path, args) {
					path = castPath(path, object);
					object = parent(object, path);
					var func = object == null ? object : object[toKey(last(path))];
					return func == null ? undefined$1 : apply(func, object, args);
				}
				function baseIsArguments(value) {
					return isObjectLike(value) && baseGetTag(value) == argsTag;
				}
				function baseIsArrayBuffer(value) {
					return isObjectLike(value) && baseGetTag(value) == arrayBufferTag;
				}
				function baseIsDate(value) {
					return isObjectLike(value) && baseGetTag(value) == dateTag;
				}
				function baseIsEqual(value, other, bitmask, customizer, stack) {
					if (value === other) return true;
					if (value == null || other == null || !isObjectLike(value) && !isObjectLike(other)) return value !== value && other !== other;
					return baseIsEqualDeep(value, other, bitmask, customizer, baseIsEqual, stack);
				}
				function baseIsEqualDeep(object, other, bitmask, customizer, equalFunc, stack) {
					var objIsArr = isArray(object), othIsArr = isArray(other), objTag = objIsArr ? arrayTag : getTag(object), othTag = othIsArr ? arrayTag : getTag(other);
					objTag = objTag == argsTag ? objectTag : objTag;
					othTag = othTag == argsTag ? objectTag : othTag;
					var objIsObj = objTag == objectTag, othIsObj = othTag == objectTag, isSameTag = objTag == othTag;
					if (isSameTag && isBuffer(object)) {
						if (!isBuffer(other)) return false;
						objIsArr = true;
						objIsObj = false;
					}
					if (isSameTag && !objIsObj) {
						stack || (stack = new Stack());
						return objIsArr || isTypedArray(object) ? equalArrays(object, other, bitmask, customizer, equalFunc, stack) : equalByTag(object, other, objTag, bitmask, customizer, equalFunc, stack);
					}
					if (!(bitmask & COMPARE_PARTIAL_FLAG)) {
						var objIsWrapped = objIsObj && hasOwnProperty.call(object, "__wrapped__"), othIsWrapped = othIsObj && hasOwnProperty.call(other, "__wrapped__");
						if (objIsWrapped || othIsWrapped) {
							var objUnwrapped = objIsWrapped ? object.value() : object, othUnwrapped = othIsWrapped ? other.value() : other;
							stack || (stack = new Stack());
							return equalFunc(objUnwrapped, othUnwrapped, bitmask, customizer, stack);
						}
					}
					if (!isSameTag) return false;
					stack || (stack = new Stack());
					return equalObjects(object, other, bitmask, customizer, equalFunc, stack);
				}
				function baseIsMap(value) {
					return isObjectLike(value) && getTag(value) == mapTag;
				}
				function baseIsMatch(object, source, matchData, customizer) {
					var index = matchData.length, length = index, noCustomizer = !customizer;
					if (object == null) return !length;
					object = Object(object);
					while (index--) {
						var data = matchData[index];
						if (noCustomizer && data[2] ? data[1] !== object[data[0]] : !(data[0] in object)) return false;
					}
					while (++index < length) {
						data = matchData[index];
						var key = data[0], objValue = object[key], srcValue = data[1];
						if (noCustomizer && data[2]) {
							if (objValue === undefined$1 && !(key in object)) return false;
						} else {
							var stack = new Stack();
							if (customizer) var result = customizer(objValue, srcValue, key, object, source, stack);
							if (!(result === undefined$1 ? baseIsEqual(srcValue, objValue, 3, customizer, stack) : result)) return false;
						}
					}
					return true;
				}
				function baseIsNative(value) {
					if (!isObject(value) || isMasked(value)) return false;
					return (isFunction(value) ? reIsNative : reIsHostCtor).test(toSource(value));
				}
				function baseIsRegExp(value) {
					return isObjectLike(value) && baseGetTag(value) == regexpTag;
				}
				function baseIsSet(value) {
					return isObjectLike(value) && getTag(value) == setTag;
				}
				function baseIsTypedArray(value) {
					return isObjectLike(value) && isLength(value.length) && !!typedArrayTags[baseGetTag(value)];
				}
				function baseIteratee(value) {
					if (typeof value == "function") return value;
					if (value == null) return identity;
					if (typeof value == "object") return isArray(value) ? baseMatchesProperty(value[0], value[1]) : baseMatches(value);
					return property(value);
				}
				function baseKeys(object) {
					if (!isPrototype(object)) return nativeKeys(object);
					var result = [];
					for (var key in Object(object)) if (hasOwnProperty.call(object, key) && key != "constructor") result.push(key);
					return result;
				}
				function baseKeysIn(object) {
					if (!isObject(object)) return nativeKeysIn(object);
					var isProto = isPrototype(object), result = [];
					for (var key in object) if (!(key == "constructor" && (isProto || !hasOwnProperty.call(object, key)))) result.push(key);
					return result;
				}
				function baseLt(value, other) {
					return value < other;
				}
				function baseMap(collection, iteratee) {
					var index = -1, result = isArrayLike(collection) ? Array(collection.length) : [];
					baseEach(collection, function(value, key, collection) {
						result[++index] = iteratee(value, key, collection);
					});
					return result;
				}
				function baseMatches(source) {
					var matchData = getMatchData(source);
					if (matchData.length == 1 && matchData[0][2]) return matchesStrictComparable(matchData[0][0], matchData[0][1]);
					return function(object) {
						return object === source || baseIsMatch(object, source, matchData);
					};
				}
				function baseMatchesProperty(path, srcValue) {
					if (isKey(path) && isStrictComparable(srcValue)) return matchesStrictComparable(toKey(path), srcValue);
					return function(object) {
						var objValue = get(object, path);
						return objValue === undefined$1 && objValue === srcValue ? hasIn(object, path) : baseIsEqual(srcValue, objValue, 3);
					};
				}
				function baseMerge(object, source, srcIndex, customizer, stack) {
					if (object === source) return;
					baseFor(source, function(srcValue, key) {
						stack || (stack = new Stack());
						if (isObject(srcValue)) baseMergeDeep(object, source, key, srcIndex, baseMerge, customizer, stack);
						else {
							var newValue = customizer ? customizer(safeGet(object, key), srcValue, key + "", object, source, stack) : undefined$1;
							if (newValue === undefined$1) newValue = srcValue;
							assignMergeValue(object, key, newValue);
						}
					}, keysIn);
				}
				function baseMergeDeep(object, source, key, srcIndex, mergeFunc, customizer, stack) {
					var objValue = safeGet(object, key), srcValue = safeGet(source, key), stacked = stack.get(srcValue);
					if (stacked) {
						assignMergeValue(object, key, stacked);
						return;
					}
					var newValue = customizer ? customizer(objValue, srcValue, key + "", object, source, stack) : undefined$1;
					var isCommon = newValue === undefined$1;
					if (isCommon) {
						var isArr = isArray(srcValue), isBuff = !isArr && isBuffer(srcValue), isTyped = !isArr && !isBuff && isTypedArray(srcValue);
						newValue = srcValue;
						if (isArr || isBuff || isTyped) {
							if (isArray(objValue)) newValue = objValue;
							else if (isArrayLikeObject(objValue)) newValue = copyArray(objValue);
							else if (isBuff) {
								isCommon = false;
								newValue = cloneBuffer(srcValue, true);
							} else if (isTyped) {
								isCommon = false;
								newValue = cloneTypedArray(srcValue, true);
							} else newValue = [];
						} else if (isPlainObject(srcValue) || isArguments(srcValue)) {
							newValue = objValue;
							if (isArguments(objValue)) newValue = toPlainObject(objValue);
							else if (!isObject(objValue) || isFunction(objValue)) newValue = initCloneObject(srcValue);
						} else isCommon = false;
					}
					if (isCommon) {
						stack.set(srcValue, newValue);
						mergeFunc(newValue, srcValue, srcIndex, customizer, stack);
						stack["delete"](srcValue);
					}
					assignMergeValue(object, key, newValue);
				}
				function baseNth(array, n) {
					var length = array.length;
					if (!length) return;
					n += n < 0 ? length : 0;
					return isIndex(n, length) ? array[n] : undefined$1;
				}
				function baseOrderBy(collection, iteratees, orders) {
					if (iteratees.length) iteratees = arrayMap(iteratees, function(iteratee) {
						if (isArray(iteratee)) return function(value) {
							return baseGet(value, iteratee.length === 1 ? iteratee[0] : iteratee);
						};
						return iteratee;
					});
					else iteratees = [identity];
					var index = -1;
					iteratees = arrayMap(iteratees, baseUnary(getIteratee()));
					return baseSortBy(baseMap(collection, function(value, key, collection) {
						return {
							"criteria": arrayMap(iteratees, function(iteratee) {
								return iteratee(value);
							}),
							"index": ++index,
							"value": value
						};
					}), function(object, other) {
						return compareMultiple(object, other, orders);
					});
				}
				function basePick(object, paths) {
					return basePickBy(object, paths, function(value, path) {
						return hasIn(object, path);
					});
				}
				function basePickBy(object, paths, predicate) {
					var index = -1, length = paths.length, result = {};
					while (++index < length) {
						var path = paths[index], value = baseGet(object, path);
						if (predicate(value, path)) baseSet(result, castPath(path, object), value);
					}
					return result;
				}
				function basePropertyDeep(path) {
					return function(object) {
						return baseGet(object, path);
					};
				}
				function basePullAll(array, values, iteratee, comparator) {
					var indexOf = comparator ? baseIndexOfWith : baseIndexOf, index = -1, length = values.length, seen = array;
					if (array === values) values = copyArray(values);
					if (iteratee) seen = arrayMap(array, baseUnary(iteratee));
					while (++index < length) {
						var fromIndex = 0, value = values[index], computed = iteratee ? iteratee(value) : value;
						while ((fromIndex = indexOf(seen, computed, fromIndex, comparator)) > -1) {
							if (seen !== array) splice.call(seen, fromIndex, 1);
							splice.call(array, fromIndex, 1);
						}
					}
					return array;
				}
				function basePullAt(array, indexes) {
					var length = array ? indexes.length : 0, lastIndex = length - 1;
					while (length--) {
						var index = indexes[length];
						if (length == lastIndex || index !== previous) {
							var previous = index;
							if (isIndex(index)) splice.call(array, index, 1);
							else baseUnset(array, index);
						}
					}
					return array;
				}
				function baseRandom(lower, upper) {
					return lower + nativeFloor(nativeRandom() * (upper - lower + 1));
				}
				function baseRange(start, end, step, fromRight) {
					var index = -1, length = nativeMax(nativeCeil((end - start) / (step || 1)), 0), result = Array(length);
					while (length--) {
						result[fromRight ? length : ++index] = start;
						start += step;
					}
					return result;
				}
				function baseRepeat(string, n) {
					var result = "";
					if (!string || n < 1 || n > MAX_SAFE_INTEGER) return result;
					do {
						if (n % 2) result += string;
						n = nativeFloor(n / 2);
						if (n) string += string;
					} while (n);
					return result;
				}
				function baseRest(func, start) {
					return setToString(overRest(func, start, identity), func + "");
				}
				function baseSample(collection) {
					return arraySample(values(collection));
				}
				function baseSampleSize(collection, n) {
					var array = values(collection);
					return shuffleSelf(array, baseClamp(n, 0, array.length));
				}
				function baseSet(object, path, value, customizer) {
					if (!isObject(object)) return object;
					path = castPath(path, object);
					var index = -1, length = path.length, lastIndex = length - 1, nested = object;
					while (nested != null && ++index < length) {
						var key = toKey(path[index]), newValue = value;
						if (key === "__proto__" || key === "constructor" || key === "prototype") return object;
						if (index != lastIndex) {
							var objValue = nested[key];
							newValue = customizer ? customizer(objValue, key, nested) : undefined$1;
							if (newValue === undefined$1) newValue = isObject(objValue) ? objValue : isIndex(path[index + 1]) ? [] : {};
						}
						assignValue(nested, key, newValue);
						nested = nested[key];
					}
					return object;
				}
				var baseSetData = !metaMap ? identity : function(func, data) {
					metaMap.set(func, data);
					return func;
				};
				var baseSetToString = !defineProperty ? identity : function(func, string) {
					return defineProperty(func, "toString", {
						"configurable": true,
						"enumerable": false,
						"value": constant(string),
						"writable": true
					});
				};
				function baseShuffle(collection) {
					return shuffleSelf(values(collection));
				}
				function baseSlice(array, start, end) {
					var index = -1, length = array.length;
					if (start < 0) start = -start > length ? 0 : length + start;
					end = end > length ? length : end;
					if (end < 0) end += length;
					length = start > end ? 0 : end - start >>> 0;
					start >>>= 0;
					var result = Array(length);
					while (++index < length) result[index] = array[index + start];
					return result;
				}
				function baseSome(collection, predicate) {
					var result;
					baseEach(collection, function(value, index, collection) {
						result = predicate(value, index, collection);
						return !result;
					});
					return !!result;
				}
				function baseSortedIndex(array, value, retHighest) {
					var low = 0, high = array == null ? low : array.length;
					if (typeof value == "number" && value === value && high <= HALF_MAX_ARRAY_LENGTH) {
						while (low < high) {
							var mid = low + high >>> 1, computed = array[mid];
							if (computed !== null && !isSymbol(computed) && (retHighest ? computed <= value : computed < value)) low = mid + 1;
							else high = mid;
						}
						return high;
					}
					return baseSortedIndexBy(array, value, identity, retHighest);
				}
				function baseSortedIndexBy(array, value, iteratee, retHighest) {
					var low = 0, high = array == null ? 0 : array.length;
					if (high === 0) return 0;
					value = iteratee(value);
					var valIsNaN = value !== value, valIsNull = value === null, valIsSymbol = isSymbol(value), valIsUndefined = value === undefined$1;
					while (low < high) {
						var mid = nativeFloor((low + high) / 2), computed = iteratee(array[mid]), othIsDefined = computed !== undefined$1, othIsNull = computed === null, othIsReflexive = computed === computed, othIsSymbol = isSymbol(computed);
						if (valIsNaN) var setLow = retHighest || othIsReflexive;
						else if (valIsUndefined) setLow = othIsReflexive && (retHighest || othIsDefined);
						else if (valIsNull) setLow = othIsReflexive && othIsDefined && (retHighest || !othIsNull);
						else if (valIsSymbol) setLow = othIsReflexive && othIsDefined && !othIsNull && (retHighest || !othIsSymbol);
						else if (othIsNull || othIsSymbol) setLow = false;
						else setLow = retHighest ? computed <= value : computed < value;
						if (setLow) low = mid + 1;
						else high = mid;
					}
					return nativeMin(high, MAX_ARRAY_INDEX);
				}
				function baseSortedUniq(array, iteratee) {
					var index = -1, length = array.length, resIndex = 0, result = [];
					while (++index < length) {
						var value = array[index], computed = iteratee ? iteratee(value) : value;
						if (!index || !eq(computed, seen)) {
							var seen = computed;
							result[resIndex++] = value === 0 ? 0 : value;
						}
					}
					return result;
				}
				function baseToNumber(value) {
					if (typeof value == "number") return value;
					if (isSymbol(value)) return NAN;
					return +value;
				}
				function baseToString(value) {
					if (typeof value == "string") return value;
					if (isArray(value)) return arrayMap(value, baseToString) + "";
					if (isSymbol(value)) return symbolToString ? symbolToString.call(value) : "";
					var result = value + "";
					return result == "0" && 1 / value == -INFINITY ? "-0" : result;
				}
				function baseUniq(array, iteratee, comparator) {
					var index = -1, includes = arrayIncludes, length = array.length, isCommon = true, result = [], seen = result;
					if (comparator) {
						isCommon = false;
						includes = arrayIncludesWith;
					} else if (length >= LARGE_ARRAY_SIZE) {
						var set = iteratee ? null : createSet(array);
						if (set) return setToArray(set);
						isCommon = false;
						includes = cacheHas;
						seen = new SetCache();
					} else seen = iteratee ? [] : result;
					outer: while (++index < length) {
						var value = array[index], computed = iteratee ? iteratee(value) : value;
						value = comparator || value !== 0 ? value : 0;
						if (isCommon && computed === computed) {
							var seenIndex = seen.length;
							while (seenIndex--) if (seen[seenIndex] === computed) continue outer;
							if (iteratee) seen.push(computed);
							result.push(value);
						} else if (!includes(seen, computed, comparator)) {
							if (seen !== result) seen.push(computed);
							result.push(value);
						}
					}
					return result;
				}
				function baseUnset(object, path) {
					path = castPath(path, object);
					var index = -1, length = path.length;
					if (!length) return true;
					while (++index < length) {
						var key = toKey(path[index]);
						if (key === "__proto__" && !hasOwnProperty.call(object, "__proto__")) return false;
						if ((key === "constructor" || key === "prototype") && index < length - 1) return false;
					}
					var obj = parent(object, path);
					return obj == null || delete obj[toKey(last(path))];
				}
				function baseUpdate(object, path, updater, customizer) {
					return baseSet(object, path, updater(baseGet(object, path)), customizer);
				}
				function baseWhile(array, predicate, isDrop, fromRight) {
					var length = array.length, index = fromRight ? length : -1;
					while ((fromRight ? index-- : ++index < length) && predicate(array[index], index, array));
					return isDrop ? baseSlice(array, fromRight ? 0 : index, fromRight ? index + 1 : length) : baseSlice(array, fromRight ? index + 1 : 0, fromRight ? length : index);
				}
				function baseWrapperValue(value, actions) {
					var result = value;
					if (result instanceof LazyWrapper) result = result.value();
					return arrayReduce(actions, function(result, action) {
						return action.func.apply(action.thisArg, arrayPush([result], action.args));
					}, result);
				}
				function baseXor(arrays, iteratee, comparator) {
					var length = arrays.length;
					if (length < 2) return length ? baseUniq(arrays[0]) : [];
					var index = -1, result = Array(length);
					while (++index < length) {
						var array = arrays[index], othIndex = -1;
						while (++othIndex < length) if (othIndex != index) result[index] = baseDifference(result[index] || array, arrays[othIndex], iteratee, comparator);
					}
					return baseUniq(baseFlatten(result, 1), iteratee, comparator);
				}
				function baseZipObject(props, values, assignFunc) {
					var index = -1, length = props.length, valsLength = values.length, result = {};
					while (++index < length) {
						var value = index < valsLength ? values[index] : undefined$1;
						assignFunc(result, props[index], value);
					}
					return result;
				}
				function castArrayLikeObject(value) {
					return isArrayLikeObject(value) ? value : [];
				}
				function castFunction(value) {
					return typeof value == "function" ? value : identity;
				}
				function castPath(value, object) {
					if (isArray(value)) return value;
					return isKey(value, object) ? [value] : stringToPath(toString(value));
				}
				var castRest = baseRest;
				function castSlice(array, start, end) {
					var length = array.length;
					end = end === undefined$1 ? length : end;
					return !start && end >= length ? array : baseSlice(array, start, end);
				}
				var clearTimeout = ctxClearTimeout || function(id) {
					return root.clearTimeout(id);
				};
				function cloneBuffer(buffer, isDeep) {
					if (isDeep) return buffer.slice();
					var length = buffer.length, result = allocUnsafe ? allocUnsafe(length) : new buffer.constructor(length);
					buffer.copy(result);
					return result;
				}
				function cloneArrayBuffer(arrayBuffer) {
					var result = new arrayBuffer.constructor(arrayBuffer.byteLength);
					new Uint8Array(result).set(new Uint8Array(arrayBuffer));
					return result;
				}
				function cloneDataView(dataView, isDeep) {
					var buffer = isDeep ? cloneArrayBuffer(dataView.buffer) : dataView.buffer;
					return new dataView.constructor(buffer, dataView.byteOffset, dataView.byteLength);
				}
				function cloneRegExp(regexp) {
					var result = new regexp.constructor(regexp.source, reFlags.exec(regexp));
					result.lastIndex = regexp.lastIndex;
					return result;
				}
				function cloneSymbol(symbol) {
					return symbolValueOf ? Object(symbolValueOf.call(symbol)) : {};
				}
				function cloneTypedArray(typedArray, isDeep) {
					var buffer = isDeep ? cloneArrayBuffer(typedArray.buffer) : typedArray.buffer;
					return new typedArray.constructor(buffer, typedArray.byteOffset, typedArray.length);
				}
				function compareAscending(value, other) {
					if (value !== other) {
						var valIsDefined = value !== undefined$1, valIsNull = value === null, valIsReflexive = value === value, valIsSymbol = isSymbol(value);
						var othIsDefined = other !== undefined$1, othIsNull = other === null, othIsReflexive = other === other, othIsSymbol = isSymbol(other);
						if (!othIsNull && !othIsSymbol && !valIsSymbol && value > other || valIsSymbol && othIsDefined && othIsReflexive && !othIsNull && !othIsSymbol || valIsNull && othIsDefined && othIsReflexive || !valIsDefined && othIsReflexive || !valIsReflexive) return 1;
						if (!valIsNull && !valIsSymbol && !othIsSymbol && value < other || othIsSymbol && valIsDefined && valIsReflexive && !valIsNull && !valIsSymbol || othIsNull && valIsDefined && valIsReflexive || !othIsDefined && valIsReflexive || !othIsReflexive) return -1;
					}
					return 0;
				}
				function compareMultiple(object, other, orders) {
					var index = -1, objCriteria = object.criteria, othCriteria = other.criteria, length = objCriteria.length, ordersLength = orders.length;
					while (++index < length) {
						var result = compareAscending(objCriteria[index], othCriteria[index]);
						if (result) {
							if (index >= ordersLength) return result;
							return result * (orders[index] == "desc" ? -1 : 1);
						}
					}
					return object.index - other.index;
				}
				function composeArgs(args, partials, holders, isCurried) {
					var argsIndex = -1, argsLength = args.length, holdersLength = holders.length, leftIndex = -1, leftLength = partials.length, rangeLength = nativeMax(argsLength - holdersLength, 0), result = Array(leftLength + rangeLength), isUncurried = !isCurried;
					while (++leftIndex < leftLength) result[leftIndex] = partials[leftIndex];
					while (++argsIndex < holdersLength) if (isUncurried || argsIndex < argsLength) result[holders[argsIndex]] = args[argsIndex];
					while (rangeLength--) result[leftIndex++] = args[argsIndex++];
					return result;
				}
				function composeArgsRight(args, partials, holders, isCurried) {
					var argsIndex = -1, argsLength = args.length, holdersIndex = -1, holdersLength = holders.length, rightIndex = -1, rightLength = partials.length, rangeLength = nativeMax(argsLength - holdersLength, 0), result = Array(rangeLength + rightLength), isUncurried = !isCurried;
					while (++argsIndex < rangeLength) result[argsIndex] = args[argsIndex];
					var offset = argsIndex;
					while (++rightIndex < rightLength) result[offset + rightIndex] = partials[rightIndex];
					while (++holdersIndex < holdersLength) if (isUncurried || argsIndex < argsLength) result[offset + holders[holdersIndex]] = args[argsIndex++];
					return result;
				}
				function copyArray(source, array) {
					var index = -1, length = source.length;
					array || (array = Array(length));
					while (++index < length) array[index] = source[index];
					return array;
				}
				function copyObject(source, props, object, customizer) {
					var isNew = !object;
					object || (object = {});
					var index = -1, length = props.length;
					while (++index < length) {
						var key = props[index];
						var newValue = customizer ? customizer(object[key], source[key], key, object, source) : undefined$1;
						if (newValue === undefined$1) newValue = source[key];
						if (isNew) baseAssignValue(object, key, newValue);
						else assignValue(object, key, newValue);
					}
					return object;
				}
				function copySymbols(source, object) {
					return copyObject(source, getSymbols(source), object);
				}
				function copySymbolsIn(source, object) {
					return copyObject(source, getSymbolsIn(source), object);
				}
				function createAggregator(setter, initializer) {
					return function(collection, iteratee) {
						var func = isArray(collection) ? arrayAggregator : baseAggregator, accumulator = initializer ? initializer() : {};
						return func(collection, setter, getIteratee(iteratee, 2), accumulator);
					};
				}
				function createAssigner(assigner) {
					return baseRest(function(object, sources) {
						var index = -1, length = sources.length, customizer = length > 1 ? sources[length - 1] : undefined$1, guard = length > 2 ? sources[2] : undefined$1;
						customizer = assigner.length > 3 && typeof customizer == "function" ? (length--, customizer) : undefined$1;
						if (guard && isIterateeCall(sources[0], sources[1], guard)) {
							customizer = length < 3 ? undefined$1 : customizer;
							length = 1;
						}
						object = Object(object);
						while (++index < length) {
							var source = sources[index];
							if (source) assigner(object, source, index, customizer);
						}
						return object;
					});
				}
				function createBaseEach(eachFunc, fromRight) {
					return function(collection, iteratee) {
						if (collection == null) return collection;
						if (!isArrayLike(collection)) return eachFunc(collection, iteratee);
						var length = collection.length, index = fromRight ? length : -1, iterable = Object(collection);
						while (fromRight ? index-- : ++index < length) if (iteratee(iterable[index], index, iterable) === false) break;
						return collection;
					};
				}
				function createBaseFor(fromRight) {
					return function(object, iteratee, keysFunc) {
						var index = -1, iterable = Object(object), props = keysFunc(object), length = props.length;
						while (length--) {
							var key = props[fromRight ? length : ++index];
							if (iteratee(iterable[key], key, iterable) === false) break;
						}
						return object;
					};
				}
				function createBind(func, bitmask, thisArg) {
					var isBind = bitmask & WRAP_BIND_FLAG, Ctor = createCtor(func);
					function wrapper() {
						return (this && this !== root && this instanceof wrapper ? Ctor : func).apply(isBind ? thisArg : this, arguments);
					}
					return wrapper;
				}
				function createCaseFirst(methodName) {
					return function(string) {
						string = toString(string);
						var strSymbols = hasUnicode(string) ? stringToArray(string) : undefined$1;
						var chr = strSymbols ? strSymbols[0] : string.charAt(0);
						var trailing = strSymbols ? castSlice(strSymbols, 1).join("") : string.slice(1);
						return chr[methodName]() + trailing;
					};
				}
				function createCompounder(callback) {
					return function(string) {
						return arrayReduce(words(deburr(string).replace(reApos, "")), callback, "");
					};
				}
				function createCtor(Ctor) {
					return function() {
						var args = arguments;
						switch (args.length) {
							case 0: return new Ctor();
							case 1: return new Ctor(args[0]);
							case 2: return new Ctor(args[0], args[1]);
							case 3: return new Ctor(args[0], args[1], args[2]);
							case 4: return new Ctor(args[0], args[1], args[2], args[3]);
							case 5: return new Ctor(args[0], args[1], args[2], args[3], args[4]);
							case 6: return new Ctor(args[0], args[1], args[2], args[3], args[4], args[5]);
							case 7: return new Ctor(args[0], args[1], args[2], args[3], args[4], args[5], args[6]);
						}
						var thisBinding = baseCreate(Ctor.prototype), result = Ctor.apply(thisBinding, args);
						return isObject(result) ? result : thisBinding;
					};
				}
				function createCurry(func, bitmask, arity) {
					var Ctor = createCtor(func);
					function wrapper() {
						var length = arguments.length, args = Array(length), index = length, placeholder = getHolder(wrapper);
						while (index--) args[index] = arguments[index];
						var holders = length < 3 && args[0] !== placeholder && args[length - 1] !== placeholder ? [] : replaceHolders(args, placeholder);
						length -= holders.length;
						if (length < arity) return createRecurry(func, bitmask, createHybrid, wrapper.placeholder, undefined$1, args, holders, undefined$1, undefined$1, arity - length);
						return apply(this && this !== root && this instanceof wrapper ? Ctor : func, this, args);
					}
					return wrapper;
				}
				function createFind(findIndexFunc) {
					return function(collection, predicate, fromIndex) {
						var iterable = Object(collection);
						if (!isArrayLike(collection)) {
							var iteratee = getIteratee(predicate, 3);
							collection = keys(collection);
							predicate = function(key) {
								return iteratee(iterable[key], key, iterable);
							};
						}
						var index = findIndexFunc(collection, predicate, fromIndex);
						return index > -1 ? iterable[iteratee ? collection[index] : index] : undefined$1;
					};
				}
				function createFlow(fromRight) {
					return flatRest(function(funcs) {
						var length = funcs.length, index = length, prereq = LodashWrapper.prototype.thru;
						if (fromRight) funcs.reverse();
						while (index--) {
							var func = funcs[index];
							if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
							if (prereq && !wrapper && getFuncName(func) == "wrapper") var wrapper = new LodashWrapper([], true);
						}
						index = wrapper ? index : length;
						while (++index < length) {
							func = funcs[index];
							var funcName = getFuncName(func), data = funcName == "wrapper" ? getData(func) : undefined$1;
							if (data && isLaziable(data[0]) && data[1] == 424 && !data[4].length && data[9] == 1) wrapper = wrapper[getFuncName(data[0])].apply(wrapper, data[3]);
							else wrapper = func.length == 1 && isLaziable(func) ? wrapper[funcName]() : wrapper.thru(func);
						}
						return function() {
							var args = arguments, value = args[0];
							if (wrapper && args.length == 1 && isArray(value)) return wrapper.plant(value).value();
							var index = 0, result = length ? funcs[index].apply(this, args) : value;
							while (++index < length) result = funcs[index].call(this, result);
							return result;
						};
					});
				}
				function createHybrid(func, bitmask, thisArg, partials, holders, partialsRight, holdersRight, argPos, ary, arity) {
					var isAry = bitmask & WRAP_ARY_FLAG, isBind = bitmask & WRAP_BIND_FLAG, isBindKey = bitmask & WRAP_BIND_KEY_FLAG, isCurried = bitmask & 24, isFlip = bitmask & WRAP_FLIP_FLAG, Ctor = isBindKey ? undefined$1 : createCtor(func);
					function wrapper() {
						var length = arguments.length, args = Array(length), index = length;
						while (index--) args[index] = arguments[index];
						if (isCurried) var placeholder = getHolder(wrapper), holdersCount = countHolders(args, placeholder);
						if (partials) args = composeArgs(args, partials, holders, isCurried);
						if (partialsRight) args = composeArgsRight(args, partialsRight, holdersRight, isCurried);
						length -= holdersCount;
						if (isCurried && length < arity) {
							var newHolders = replaceHolders(args, placeholder);
							return createRecurry(func, bitmask, createHybrid, wrapper.placeholder, thisArg, args, newHolders, argPos, ary, arity - length);
						}
						var thisBinding = isBind ? thisArg : this, fn = isBindKey ? thisBinding[func] : func;
						length = args.length;
						if (argPos) args = reorder(args, argPos);
						else if (isFlip && length > 1) args.reverse();
						if (isAry && ary < length) args.length = ary;
						if (this && this !== root && this instanceof wrapper) fn = Ctor || createCtor(fn);
						return fn.apply(thisBinding, args);
					}
					return wrapper;
				}
				function createInverter(setter, toIteratee) {
					return function(object, iteratee) {
						return baseInverter(object, setter, toIteratee(iteratee), {});
					};
				}
				function createMathOperation(operator, defaultValue) {
					return function(value, other) {
						var result;
						if (value === undefined$1 && other === undefined$1) return defaultValue;
						if (value !== undefined$1) result = value;
						if (other !== undefined$1) {
							if (result === undefined$1) return other;
							if (typeof value == "string" || typeof other == "string") {
								value = baseToString(value);
								other = baseToString(other);
							} else {
								value = baseToNumber(value);
								other = baseToNumber(other);
							}
							result = operator(value, other);
						}
						return result;
					};
				}
				function createOver(arrayFunc) {
					return flatRest(function(iteratees) {
						iteratees = arrayMap(iteratees, baseUnary(getIteratee()));
						return baseRest(function(args) {
							var thisArg = this;
							return arrayFunc(iteratees, function(iteratee) {
								return apply(iteratee, thisArg, args);
							});
						});
					});
				}
				function createPadding(length, chars) {
					chars = chars === undefined$1 ? " " : baseToString(chars);
					var charsLength = chars.length;
					if (charsLength < 2) return charsLength ? baseRepeat(chars, length) : chars;
					var result = baseRepeat(chars, nativeCeil(length / stringSize(chars)));
					return hasUnicode(chars) ? castSlice(stringToArray(result), 0, length).join("") : result.slice(0, length);
				}
				function createPartial(func, bitmask, thisArg, partials) {
					var isBind = bitmask & WRAP_BIND_FLAG, Ctor = createCtor(func);
					function wrapper() {
						var argsIndex = -1, argsLength = arguments.length, leftIndex = -1, leftLength = partials.length, args = Array(leftLength + argsLength), fn = this && this !== root && this instanceof wrapper ? Ctor : func;
						while (++leftIndex < leftLength) args[leftIndex] = partials[leftIndex];
						while (argsLength--) args[leftIndex++] = arguments[++argsIndex];
						return apply(fn, isBind ? thisArg : this, args);
					}
					return wrapper;
				}
				function createRange(fromRight) {
					return function(start, end, step) {
						if (step && typeof step != "number" && isIterateeCall(start, end, step)) end = step = undefined$1;
						start = toFinite(start);
						if (end === undefined$1) {
							end = start;
							start = 0;
						} else end = toFinite(end);
						step = step === undefined$1 ? start < end ? 1 : -1 : toFinite(step);
						return baseRange(start, end, step, fromRight);
					};
				}
				function createRelationalOperation(operator) {
					return function(value, other) {
						if (!(typeof value == "string" && typeof other == "string")) {
							value = toNumber(value);
							other = toNumber(other);
						}
						return operator(value, other);
					};
				}
				function createRecurry(func, bitmask, wrapFunc, placeholder, thisArg, partials, holders, argPos, ary, arity) {
					var isCurry = bitmask & WRAP_CURRY_FLAG, newHolders = isCurry ? holders : undefined$1, newHoldersRight = isCurry ? undefined$1 : holders, newPartials = isCurry ? partials : undefined$1, newPartialsRight = isCurry ? undefined$1 : partials;
					bitmask |= isCurry ? WRAP_PARTIAL_FLAG : WRAP_PARTIAL_RIGHT_FLAG;
					bitmask &= ~(isCurry ? WRAP_PARTIAL_RIGHT_FLAG : WRAP_PARTIAL_FLAG);
					if (!(bitmask & WRAP_CURRY_BOUND_FLAG)) bitmask &= -4;
					var newData = [
						func,
						bitmask,
						thisArg,
						newPartials,
						newHolders,
						newPartialsRight,
						newHoldersRight,
						argPos,
						ary,
						arity
					];
					var result = wrapFunc.apply(undefined$1, newData);
					if (isLaziable(func)) setData(result, newData);
					result.placeholder = placeholder;
					return setWrapToString(result, func, bitmask);
				}
				function createRound(methodName) {
					var func = Math[methodName];
					return function(number, precision) {
						number = toNumber(number);
						precision = precision == null ? 0 : nativeMin(toInteger(precision), 292);
						if (precision && nativeIsFinite(number)) {
							var pair = (toString(number) + "e").split("e");
							pair = (toString(func(pair[0] + "e" + (+pair[1] + precision))) + "e").split("e");
							return +(pair[0] + "e" + (+pair[1] - precision));
						}
						return func(number);
					};
				}
				var createSet = !(Set && 1 / setToArray(new Set([, -0]))[1] == INFINITY) ? noop : function(values) {
					return new Set(values);
				};
				function createToPairs(keysFunc) {
					return function(object) {
						var tag = getTag(object);
						if (tag == mapTag) return mapToArray(object);
						if (tag == setTag) return setToPairs(object);
						return baseToPairs(object, keysFunc(object));
					};
				}
				function createWrap(func, bitmask, thisArg, partials, holders, argPos, ary, arity) {
					var isBindKey = bitmask & WRAP_BIND_KEY_FLAG;
					if (!isBindKey && typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					var length = partials ? partials.length : 0;
					if (!length) {
						bitmask &= -97;
						partials = holders = undefined$1;
					}
					ary = ary === undefined$1 ? ary : nativeMax(toInteger(ary), 0);
					arity = arity === undefined$1 ? arity : toInteger(arity);
					length -= holders ? holders.length : 0;
					if (bitmask & WRAP_PARTIAL_RIGHT_FLAG) {
						var partialsRight = partials, holdersRight = holders;
						partials = holders = undefined$1;
					}
					var data = isBindKey ? undefined$1 : getData(func);
					var newData = [
						func,
						bitmask,
						thisArg,
						partials,
						holders,
						partialsRight,
						holdersRight,
						argPos,
						ary,
						arity
					];
					if (data) mergeData(newData, data);
					func = newData[0];
					bitmask = newData[1];
					thisArg = newData[2];
					partials = newData[3];
					holders = newData[4];
					arity = newData[9] = newData[9] === undefined$1 ? isBindKey ? 0 : func.length : nativeMax(newData[9] - length, 0);
					if (!arity && bitmask & 24) bitmask &= -25;
					if (!bitmask || bitmask == WRAP_BIND_FLAG) var result = createBind(func, bitmask, thisArg);
					else if (bitmask == WRAP_CURRY_FLAG || bitmask == WRAP_CURRY_RIGHT_FLAG) result = createCurry(func, bitmask, arity);
					else if ((bitmask == WRAP_PARTIAL_FLAG || bitmask == 33) && !holders.length) result = createPartial(func, bitmask, thisArg, partials);
					else result = createHybrid.apply(undefined$1, newData);
					return setWrapToString((data ? baseSetData : setData)(result, newData), func, bitmask);
				}
				function customDefaultsAssignIn(objValue, srcValue, key, object) {
					if (objValue === undefined$1 || eq(objValue, objectProto[key]) && !hasOwnProperty.call(object, key)) return srcValue;
					return objValue;
				}
				function customDefaultsMerge(objValue, srcValue, key, object, source, stack) {
					if (isObject(objValue) && isObject(srcValue)) {
						stack.set(srcValue, objValue);
						baseMerge(objValue, srcValue, undefined$1, customDefaultsMerge, stack);
						stack["delete"](srcValue);
					}
					return objValue;
				}
				function customOmitClone(value) {
					return isPlainObject(value) ? undefined$1 : value;
				}
				function equalArrays(array, other, bitmask, customizer, equalFunc, stack) {
					var isPartial = bitmask & COMPARE_PARTIAL_FLAG, arrLength = array.length, othLength = other.length;
					if (arrLength != othLength && !(isPartial && othLength > arrLength)) return false;
					var arrStacked = stack.get(array);
					var othStacked = stack.get(other);
					if (arrStacked && othStacked) return arrStacked == other && othStacked == array;
					var index = -1, result = true, seen = bitmask & COMPARE_UNORDERED_FLAG ? new SetCache() : undefined$1;
					stack.set(array, other);
					stack.set(other, array);
					while (++index < arrLength) {
						var arrValue = array[index], othValue = other[index];
						if (customizer) var compared = isPartial ? customizer(othValue, arrValue, index, other, array, stack) : customizer(arrValue, othValue, index, array, other, stack);
						if (compared !== undefined$1) {
							if (compared) continue;
							result = false;
							break;
						}
						if (seen) {
							if (!arraySome(other, function(othValue, othIndex) {
								if (!cacheHas(seen, othIndex) && (arrValue === othValue || equalFunc(arrValue, othValue, bitmask, customizer, stack))) return seen.push(othIndex);
							})) {
								result = false;
								break;
							}
						} else if (!(arrValue === othValue || equalFunc(arrValue, othValue, bitmask, customizer, stack))) {
							result = false;
							break;
						}
					}
					stack["delete"](array);
					stack["delete"](other);
					return result;
				}
				function equalByTag(object, other, tag, bitmask, customizer, equalFunc, stack) {
					switch (tag) {
						case dataViewTag:
							if (object.byteLength != other.byteLength || object.byteOffset != other.byteOffset) return false;
							object = object.buffer;
							other = other.buffer;
						case arrayBufferTag:
							if (object.byteLength != other.byteLength || !equalFunc(new Uint8Array(object), new Uint8Array(other))) return false;
							return true;
						case boolTag:
						case dateTag:
						case numberTag: return eq(+object, +other);
						case errorTag: return object.name == other.name && object.message == other.message;
						case regexpTag:
						case stringTag: return object == other + "";
						case mapTag: var convert = mapToArray;
						case setTag:
							var isPartial = bitmask & COMPARE_PARTIAL_FLAG;
							convert || (convert = setToArray);
							if (object.size != other.size && !isPartial) return false;
							var stacked = stack.get(object);
							if (stacked) return stacked == other;
							bitmask |= COMPARE_UNORDERED_FLAG;
							stack.set(object, other);
							var result = equalArrays(convert(object), convert(other), bitmask, customizer, equalFunc, stack);
							stack["delete"](object);
							return result;
						case symbolTag: if (symbolValueOf) return symbolValueOf.call(object) == symbolValueOf.call(other);
					}
					return false;
				}
				function equalObjects(object, other, bitmask, customizer, equalFunc, stack) {
					var isPartial = bitmask & COMPARE_PARTIAL_FLAG, objProps = getAllKeys(object), objLength = objProps.length;
					if (objLength != getAllKeys(other).length && !isPartial) return false;
					var index = objLength;
					while (index--) {
						var key = objProps[index];
						if (!(isPartial ? key in other : hasOwnProperty.call(other, key))) return false;
					}
					var objStacked = stack.get(object);
					var othStacked = stack.get(other);
					if (objStacked && othStacked) return objStacked == other && othStacked == object;
					var result = true;
					stack.set(object, other);
					stack.set(other, object);
					var skipCtor = isPartial;
					while (++index < objLength) {
						key = objProps[index];
						var objValue = object[key], othValue = other[key];
						if (customizer) var compared = isPartial ? customizer(othValue, objValue, key, other, object, stack) : customizer(objValue, othValue, key, object, other, stack);
						if (!(compared === undefined$1 ? objValue === othValue || equalFunc(objValue, othValue, bitmask, customizer, stack) : compared)) {
							result = false;
							break;
						}
						skipCtor || (skipCtor = key == "constructor");
					}
					if (result && !skipCtor) {
						var objCtor = object.constructor, othCtor = other.constructor;
						if (objCtor != othCtor && "constructor" in object && "constructor" in other && !(typeof objCtor == "function" && objCtor instanceof objCtor && typeof othCtor == "function" && othCtor instanceof othCtor)) result = false;
					}
					stack["delete"](object);
					stack["delete"](other);
					return result;
				}
				function flatRest(func) {
					return setToString(overRest(func, undefined$1, flatten), func + "");
				}
				function getAllKeys(object) {
					return baseGetAllKeys(object, keys, getSymbols);
				}
				function getAllKeysIn(object) {
					return baseGetAllKeys(object, keysIn, getSymbolsIn);
				}
				var getData = !metaMap ? noop : function(func) {
					return metaMap.get(func);
				};
				function getFuncName(func) {
					var result = func.name + "", array = realNames[result], length = hasOwnProperty.call(realNames, result) ? array.length : 0;
					while (length--) {
						var data = array[length], otherFunc = data.func;
						if (otherFunc == null || otherFunc == func) return data.name;
					}
					return result;
				}
				function getHolder(func) {
					return (hasOwnProperty.call(lodash, "placeholder") ? lodash : func).placeholder;
				}
				function getIteratee() {
					var result = lodash.iteratee || iteratee;
					result = result === iteratee ? baseIteratee : result;
					return arguments.length ? result(arguments[0], arguments[1]) : result;
				}
				function getMapData(map, key) {
					var data = map.__data__;
					return isKeyable(key) ? data[typeof key == "string" ? "string" : "hash"] : data.map;
				}
				function getMatchData(object) {
					var result = keys(object), length = result.length;
					while (length--) {
						var key = result[length], value = object[key];
						result[length] = [
							key,
							value,
							isStrictComparable(value)
						];
					}
					return result;
				}
				function getNative(object, key) {
					var value = getValue(object, key);
					return baseIsNative(value) ? value : undefined$1;
				}
				function getRawTag(value) {
					var isOwn = hasOwnProperty.call(value, symToStringTag), tag = value[symToStringTag];
					try {
						value[symToStringTag] = undefined$1;
						var unmasked = true;
					} catch (e) {}
					var result = nativeObjectToString.call(value);
					if (unmasked) {
						if (isOwn) value[symToStringTag] = tag;
						else delete value[symToStringTag];
					}
					return result;
				}
				var getSymbols = !nativeGetSymbols ? stubArray : function(object) {
					if (object == null) return [];
					object = Object(object);
					return arrayFilter(nativeGetSymbols(object), function(symbol) {
						return propertyIsEnumerable.call(object, symbol);
					});
				};
				var getSymbolsIn = !nativeGetSymbols ? stubArray : function(object) {
					var result = [];
					while (object) {
						arrayPush(result, getSymbols(object));
						object = getPrototype(object);
					}
					return result;
				};
				var getTag = baseGetTag;
				if (DataView && getTag(new DataView(new ArrayBuffer(1))) != dataViewTag || Map && getTag(new Map()) != mapTag || Promise && getTag(Promise.resolve()) != promiseTag || Set && getTag(new Set()) != setTag || WeakMap && getTag(new WeakMap()) != weakMapTag) getTag = function(value) {
					var result = baseGetTag(value), Ctor = result == objectTag ? value.constructor : undefined$1, ctorString = Ctor ? toSource(Ctor) : "";
					if (ctorString) switch (ctorString) {
						case dataViewCtorString: return dataViewTag;
						case mapCtorString: return mapTag;
						case promiseCtorString: return promiseTag;
						case setCtorString: return setTag;
						case weakMapCtorString: return weakMapTag;
					}
					return result;
				};
				function getView(start, end, transforms) {
					var index = -1, length = transforms.length;
					while (++index < length) {
						var data = transforms[index], size = data.size;
						switch (data.type) {
							case "drop":
								start += size;
								break;
							case "dropRight":
								end -= size;
								break;
							case "take":
								end = nativeMin(end, start + size);
								break;
							case "takeRight": start = nativeMax(start, end - size);
						}
					}
					return {
						"start": start,
						"end": end
					};
				}
				function getWrapDetails(source) {
					var match = source.match(reWrapDetails);
					return match ? match[1].split(reSplitDetails) : [];
				}
				function hasPath(object, path, hasFunc) {
					path = castPath(path, object);
					var index = -1, length = path.length, result = false;
					while (++index < length) {
						var key = toKey(path[index]);
						if (!(result = object != null && hasFunc(object, key))) break;
						object = object[key];
					}
					if (result || ++index != length) return result;
					length = object == null ? 0 : object.length;
					return !!length && isLength(length) && isIndex(key, length) && (isArray(object) || isArguments(object));
				}
				function initCloneArray(array) {
					var length = array.length, result = new array.constructor(length);
					if (length && typeof array[0] == "string" && hasOwnProperty.call(array, "index")) {
						result.index = array.index;
						result.input = array.input;
					}
					return result;
				}
				function initCloneObject(object) {
					return typeof object.constructor == "function" && !isPrototype(object) ? baseCreate(getPrototype(object)) : {};
				}
				function initCloneByTag(object, tag, isDeep) {
					var Ctor = object.constructor;
					switch (tag) {
						case arrayBufferTag: return cloneArrayBuffer(object);
						case boolTag:
						case dateTag: return new Ctor(+object);
						case dataViewTag: return cloneDataView(object, isDeep);
						case float32Tag:
						case float64Tag:
						case int8Tag:
						case int16Tag:
						case int32Tag:
						case uint8Tag:
						case uint8ClampedTag:
						case uint16Tag:
						case uint32Tag: return cloneTypedArray(object, isDeep);
						case mapTag: return new Ctor();
						case numberTag:
						case stringTag: return new Ctor(object);
						case regexpTag: return cloneRegExp(object);
						case setTag: return new Ctor();
						case symbolTag: return cloneSymbol(object);
					}
				}
				function insertWrapDetails(source, details) {
					var length = details.length;
					if (!length) return source;
					var lastIndex = length - 1;
					details[lastIndex] = (length > 1 ? "& " : "") + details[lastIndex];
					details = details.join(length > 2 ? ", " : " ");
					return source.replace(reWrapComment, "{\n/* [wrapped with " + details + "] */\n");
				}
				function isFlattenable(value) {
					return isArray(value) || isArguments(value) || !!(spreadableSymbol && value && value[spreadableSymbol]);
				}
				function isIndex(value, length) {
					var type = typeof value;
					length = length == null ? MAX_SAFE_INTEGER : length;
					return !!length && (type == "number" || type != "symbol" && reIsUint.test(value)) && value > -1 && value % 1 == 0 && value < length;
				}
				function isIterateeCall(value, index, object) {
					if (!isObject(object)) return false;
					var type = typeof index;
					if (type == "number" ? isArrayLike(object) && isIndex(index, object.length) : type == "string" && index in object) return eq(object[index], value);
					return false;
				}
				function isKey(value, object) {
					if (isArray(value)) return false;
					var type = typeof value;
					if (type == "number" || type == "symbol" || type == "boolean" || value == null || isSymbol(value)) return true;
					return reIsPlainProp.test(value) || !reIsDeepProp.test(value) || object != null && value in Object(object);
				}
				function isKeyable(value) {
					var type = typeof value;
					return type == "string" || type == "number" || type == "symbol" || type == "boolean" ? value !== "__proto__" : value === null;
				}
				function isLaziable(func) {
					var funcName = getFuncName(func), other = lodash[funcName];
					if (typeof other != "function" || !(funcName in LazyWrapper.prototype)) return false;
					if (func === other) return true;
					var data = getData(other);
					return !!data && func === data[0];
				}
				function isMasked(func) {
					return !!maskSrcKey && maskSrcKey in func;
				}
				var isMaskable = coreJsData ? isFunction : stubFalse;
				function isPrototype(value) {
					var Ctor = value && value.constructor;
					return value === (typeof Ctor == "function" && Ctor.prototype || objectProto);
				}
				function isStrictComparable(value) {
					return value === value && !isObject(value);
				}
				function matchesStrictComparable(key, srcValue) {
					return function(object) {
						if (object == null) return false;
						return object[key] === srcValue && (srcValue !== undefined$1 || key in Object(object));
					};
				}
				function memoizeCapped(func) {
					var result = memoize(func, function(key) {
						if (cache.size === MAX_MEMOIZE_SIZE) cache.clear();
						return key;
					});
					var cache = result.cache;
					return result;
				}
				function mergeData(data, source) {
					var bitmask = data[1], srcBitmask = source[1], newBitmask = bitmask | srcBitmask, isCommon = newBitmask < 131;
					var isCombo = srcBitmask == WRAP_ARY_FLAG && bitmask == WRAP_CURRY_FLAG || srcBitmask == WRAP_ARY_FLAG && bitmask == WRAP_REARG_FLAG && data[7].length <= source[8] || srcBitmask == 384 && source[7].length <= source[8] && bitmask == WRAP_CURRY_FLAG;
					if (!(isCommon || isCombo)) return data;
					if (srcBitmask & WRAP_BIND_FLAG) {
						data[2] = source[2];
						newBitmask |= bitmask & WRAP_BIND_FLAG ? 0 : WRAP_CURRY_BOUND_FLAG;
					}
					var value = source[3];
					if (value) {
						var partials = data[3];
						data[3] = partials ? composeArgs(partials, value, source[4]) : value;
						data[4] = partials ? replaceHolders(data[3], PLACEHOLDER) : source[4];
					}
					value = source[5];
					if (value) {
						partials = data[5];
						data[5] = partials ? composeArgsRight(partials, value, source[6]) : value;
						data[6] = partials ? replaceHolders(data[5], PLACEHOLDER) : source[6];
					}
					value = source[7];
					if (value) data[7] = value;
					if (srcBitmask & WRAP_ARY_FLAG) data[8] = data[8] == null ? source[8] : nativeMin(data[8], source[8]);
					if (data[9] == null) data[9] = source[9];
					data[0] = source[0];
					data[1] = newBitmask;
					return data;
				}
				function nativeKeysIn(object) {
					var result = [];
					if (object != null) for (var key in Object(object)) result.push(key);
					return result;
				}
				function objectToString(value) {
					return nativeObjectToString.call(value);
				}
				function overRest(func, start, transform) {
					start = nativeMax(start === undefined$1 ? func.length - 1 : start, 0);
					return function() {
						var args = arguments, index = -1, length = nativeMax(args.length - start, 0), array = Array(length);
						while (++index < length) array[index] = args[start + index];
						index = -1;
						var otherArgs = Array(start + 1);
						while (++index < start) otherArgs[index] = args[index];
						otherArgs[start] = transform(array);
						return apply(func, this, otherArgs);
					};
				}
				function parent(object, path) {
					return path.length < 2 ? object : baseGet(object, baseSlice(path, 0, -1));
				}
				function reorder(array, indexes) {
					var arrLength = array.length, length = nativeMin(indexes.length, arrLength), oldArray = copyArray(array);
					while (length--) {
						var index = indexes[length];
						array[length] = isIndex(index, arrLength) ? oldArray[index] : undefined$1;
					}
					return array;
				}
				function safeGet(object, key) {
					if (key === "constructor" && typeof object[key] === "function") return;
					if (key == "__proto__") return;
					return object[key];
				}
				var setData = shortOut(baseSetData);
				var setTimeout = ctxSetTimeout || function(func, wait) {
					return root.setTimeout(func, wait);
				};
				var setToString = shortOut(baseSetToString);
				function setWrapToString(wrapper, reference, bitmask) {
					var source = reference + "";
					return setToString(wrapper, insertWrapDetails(source, updateWrapDetails(getWrapDetails(source), bitmask)));
				}
				function shortOut(func) {
					var count = 0, lastCalled = 0;
					return function() {
						var stamp = nativeNow(), remaining = HOT_SPAN - (stamp - lastCalled);
						lastCalled = stamp;
						if (remaining > 0) {
							if (++count >= HOT_COUNT) return arguments[0];
						} else count = 0;
						return func.apply(undefined$1, arguments);
					};
				}
				function shuffleSelf(array, size) {
					var index = -1, length = array.length, lastIndex = length - 1;
					size = size === undefined$1 ? length : size;
					while (++index < size) {
						var rand = baseRandom(index, lastIndex), value = array[rand];
						array[rand] = array[index];
						array[index] = value;
					}
					array.length = size;
					return array;
				}
				var stringToPath = memoizeCapped(function(string) {
					var result = [];
					if (string.charCodeAt(0) === 46) result.push("");
					string.replace(rePropName, function(match, number, quote, subString) {
						result.push(quote ? subString.replace(reEscapeChar, "$1") : number || match);
					});
					return result;
				});
				function toKey(value) {
					if (typeof value == "string" || isSymbol(value)) return value;
					var result = value + "";
					return result == "0" && 1 / value == -INFINITY ? "-0" : result;
				}
				function toSource(func) {
					if (func != null) {
						try {
							return funcToString.call(func);
						} catch (e) {}
						try {
							return func + "";
						} catch (e) {}
					}
					return "";
				}
				function updateWrapDetails(details, bitmask) {
					arrayEach(wrapFlags, function(pair) {
						var value = "_." + pair[0];
						if (bitmask & pair[1] && !arrayIncludes(details, value)) details.push(value);
					});
					return details.sort();
				}
				function wrapperClone(wrapper) {
					if (wrapper instanceof LazyWrapper) return wrapper.clone();
					var result = new LodashWrapper(wrapper.__wrapped__, wrapper.__chain__);
					result.__actions__ = copyArray(wrapper.__actions__);
					result.__index__ = wrapper.__index__;
					result.__values__ = wrapper.__values__;
					return result;
				}
				function chunk(array, size, guard) {
					if (guard ? isIterateeCall(array, size, guard) : size === undefined$1) size = 1;
					else size = nativeMax(toInteger(size), 0);
					var length = array == null ? 0 : array.length;
					if (!length || size < 1) return [];
					var index = 0, resIndex = 0, result = Array(nativeCeil(length / size));
					while (index < length) result[resIndex++] = baseSlice(array, index, index += size);
					return result;
				}
				function compact(array) {
					var index = -1, length = array == null ? 0 : array.length, resIndex = 0, result = [];
					while (++index < length) {
						var value = array[index];
						if (value) result[resIndex++] = value;
					}
					return result;
				}
				function concat() {
					var length = arguments.length;
					if (!length) return [];
					var args = Array(length - 1), array = arguments[0], index = length;
					while (index--) args[index - 1] = arguments[index];
					return arrayPush(isArray(array) ? copyArray(array) : [array], baseFlatten(args, 1));
				}
				var difference = baseRest(function(array, values) {
					return isArrayLikeObject(array) ? baseDifference(array, baseFlatten(values, 1, isArrayLikeObject, true)) : [];
				});
				var differenceBy = baseRest(function(array, values) {
					var iteratee = last(values);
					if (isArrayLikeObject(iteratee)) iteratee = undefined$1;
					return isArrayLikeObject(array) ? baseDifference(array, baseFlatten(values, 1, isArrayLikeObject, true), getIteratee(iteratee, 2)) : [];
				});
				var differenceWith = baseRest(function(array, values) {
					var comparator = last(values);
					if (isArrayLikeObject(comparator)) comparator = undefined$1;
					return isArrayLikeObject(array) ? baseDifference(array, baseFlatten(values, 1, isArrayLikeObject, true), undefined$1, comparator) : [];
				});
				function drop(array, n, guard) {
					var length = array == null ? 0 : array.length;
					if (!length) return [];
					n = guard || n === undefined$1 ? 1 : toInteger(n);
					return baseSlice(array, n < 0 ? 0 : n, length);
				}
				function dropRight(array, n, guard) {
					var length = array == null ? 0 : array.length;
					if (!length) return [];
					n = guard || n === undefined$1 ? 1 : toInteger(n);
					n = length - n;
					return baseSlice(array, 0, n < 0 ? 0 : n);
				}
				function dropRightWhile(array, predicate) {
					return array && array.length ? baseWhile(array, getIteratee(predicate, 3), true, true) : [];
				}
				function dropWhile(array, predicate) {
					return array && array.length ? baseWhile(array, getIteratee(predicate, 3), true) : [];
				}
				function fill(array, value, start, end) {
					var length = array == null ? 0 : array.length;
					if (!length) return [];
					if (start && typeof start != "number" && isIterateeCall(array, value, start)) {
						start = 0;
						end = length;
					}
					return baseFill(array, value, start, end);
				}
				function findIndex(array, predicate, fromIndex) {
					var length = array == null ? 0 : array.length;
					if (!length) return -1;
					var index = fromIndex == null ? 0 : toInteger(fromIndex);
					if (index < 0) index = nativeMax(length + index, 0);
					return baseFindIndex(array, getIteratee(predicate, 3), index);
				}
				function findLastIndex(array, predicate, fromIndex) {
					var length = array == null ? 0 : array.length;
					if (!length) return -1;
					var index = length - 1;
					if (fromIndex !== undefined$1) {
						index = toInteger(fromIndex);
						index = fromIndex < 0 ? nativeMax(length + index, 0) : nativeMin(index, length - 1);
					}
					return baseFindIndex(array, getIteratee(predicate, 3), index, true);
				}
				function flatten(array) {
					return (array == null ? 0 : array.length) ? baseFlatten(array, 1) : [];
				}
				function flattenDeep(array) {
					return (array == null ? 0 : array.length) ? baseFlatten(array, INFINITY) : [];
				}
				function flattenDepth(array, depth) {
					if (!(array == null ? 0 : array.length)) return [];
					depth = depth === undefined$1 ? 1 : toInteger(depth);
					return baseFlatten(array, depth);
				}
				function fromPairs(pairs) {
					var index = -1, length = pairs == null ? 0 : pairs.length, result = {};
					while (++index < length) {
						var pair = pairs[index];
						baseAssignValue(result, pair[0], pair[1]);
					}
					return result;
				}
				function head(array) {
					return array && array.length ? array[0] : undefined$1;
				}
				function indexOf(array, value, fromIndex) {
					var length = array == null ? 0 : array.length;
					if (!length) return -1;
					var index = fromIndex == null ? 0 : toInteger(fromIndex);
					if (index < 0) index = nativeMax(length + index, 0);
					return baseIndexOf(array, value, index);
				}
				function initial(array) {
					return (array == null ? 0 : array.length) ? baseSlice(array, 0, -1) : [];
				}
				var intersection = baseRest(function(arrays) {
					var mapped = arrayMap(arrays, castArrayLikeObject);
					return mapped.length && mapped[0] === arrays[0] ? baseIntersection(mapped) : [];
				});
				var intersectionBy = baseRest(function(arrays) {
					var iteratee = last(arrays), mapped = arrayMap(arrays, castArrayLikeObject);
					if (iteratee === last(mapped)) iteratee = undefined$1;
					else mapped.pop();
					return mapped.length && mapped[0] === arrays[0] ? baseIntersection(mapped, getIteratee(iteratee, 2)) : [];
				});
				var intersectionWith = baseRest(function(arrays) {
					var comparator = last(arrays), mapped = arrayMap(arrays, castArrayLikeObject);
					comparator = typeof comparator == "function" ? comparator : undefined$1;
					if (comparator) mapped.pop();
					return mapped.length && mapped[0] === arrays[0] ? baseIntersection(mapped, undefined$1, comparator) : [];
				});
				function join(array, separator) {
					return array == null ? "" : nativeJoin.call(array, separator);
				}
				function last(array) {
					var length = array == null ? 0 : array.length;
					return length ? array[length - 1] : undefined$1;
				}
				function lastIndexOf(array, value, fromIndex) {
					var length = array == null ? 0 : array.length;
					if (!length) return -1;
					var index = length;
					if (fromIndex !== undefined$1) {
						index = toInteger(fromIndex);
						index = index < 0 ? nativeMax(length + index, 0) : nativeMin(index, length - 1);
					}
					return value === value ? strictLastIndexOf(array, value, index) : baseFindIndex(array, baseIsNaN, index, true);
				}
				function nth(array, n) {
					return array && array.length ? baseNth(array, toInteger(n)) : undefined$1;
				}
				var pull = baseRest(pullAll);
				function pullAll(array, values) {
					return array && array.length && values && values.length ? basePullAll(array, values) : array;
				}
				function pullAllBy(array, values, iteratee) {
					return array && array.length && values && values.length ? basePullAll(array, values, getIteratee(iteratee, 2)) : array;
				}
				function pullAllWith(array, values, comparator) {
					return array && array.length && values && values.length ? basePullAll(array, values, undefined$1, comparator) : array;
				}
				var pullAt = flatRest(function(array, indexes) {
					var length = array == null ? 0 : array.length, result = baseAt(array, indexes);
					basePullAt(array, arrayMap(indexes, function(index) {
						return isIndex(index, length) ? +index : index;
					}).sort(compareAscending));
					return result;
				});
				function remove(array, predicate) {
					var result = [];
					if (!(array && array.length)) return result;
					var index = -1, indexes = [], length = array.length;
					predicate = getIteratee(predicate, 3);
					while (++index < length) {
						var value = array[index];
						if (predicate(value, index, array)) {
							result.push(value);
							indexes.push(index);
						}
					}
					basePullAt(array, indexes);
					return result;
				}
				function reverse(array) {
					return array == null ? array : nativeReverse.call(array);
				}
				function slice(array, start, end) {
					var length = array == null ? 0 : array.length;
					if (!length) return [];
					if (end && typeof end != "number" && isIterateeCall(array, start, end)) {
						start = 0;
						end = length;
					} else {
						start = start == null ? 0 : toInteger(start);
						end = end === undefined$1 ? length : toInteger(end);
					}
					return baseSlice(array, start, end);
				}
				function sortedIndex(array, value) {
					return baseSortedIndex(array, value);
				}
				function sortedIndexBy(array, value, iteratee) {
					return baseSortedIndexBy(array, value, getIteratee(iteratee, 2));
				}
				function sortedIndexOf(array, value) {
					var length = array == null ? 0 : array.length;
					if (length) {
						var index = baseSortedIndex(array, value);
						if (index < length && eq(array[index], value)) return index;
					}
					return -1;
				}
				function sortedLastIndex(array, value) {
					return baseSortedIndex(array, value, true);
				}
				function sortedLastIndexBy(array, value, iteratee) {
					return baseSortedIndexBy(array, value, getIteratee(iteratee, 2), true);
				}
				function sortedLastIndexOf(array, value) {
					if (array == null ? 0 : array.length) {
						var index = baseSortedIndex(array, value, true) - 1;
						if (eq(array[index], value)) return index;
					}
					return -1;
				}
				function sortedUniq(array) {
					return array && array.length ? baseSortedUniq(array) : [];
				}
				function sortedUniqBy(array, iteratee) {
					return array && array.length ? baseSortedUniq(array, getIteratee(iteratee, 2)) : [];
				}
				function tail(array) {
					var length = array == null ? 0 : array.length;
					return length ? baseSlice(array, 1, length) : [];
				}
				function take(array, n, guard) {
					if (!(array && array.length)) return [];
					n = guard || n === undefined$1 ? 1 : toInteger(n);
					return baseSlice(array, 0, n < 0 ? 0 : n);
				}
				function takeRight(array, n, guard) {
					var length = array == null ? 0 : array.length;
					if (!length) return [];
					n = guard || n === undefined$1 ? 1 : toInteger(n);
					n = length - n;
					return baseSlice(array, n < 0 ? 0 : n, length);
				}
				function takeRightWhile(array, predicate) {
					return array && array.length ? baseWhile(array, getIteratee(predicate, 3), false, true) : [];
				}
				function takeWhile(array, predicate) {
					return array && array.length ? baseWhile(array, getIteratee(predicate, 3)) : [];
				}
				var union = baseRest(function(arrays) {
					return baseUniq(baseFlatten(arrays, 1, isArrayLikeObject, true));
				});
				var unionBy = baseRest(function(arrays) {
					var iteratee = last(arrays);
					if (isArrayLikeObject(iteratee)) iteratee = undefined$1;
					return baseUniq(baseFlatten(arrays, 1, isArrayLikeObject, true), getIteratee(iteratee, 2));
				});
				var unionWith = baseRest(function(arrays) {
					var comparator = last(arrays);
					comparator = typeof comparator == "function" ? comparator : undefined$1;
					return baseUniq(baseFlatten(arrays, 1, isArrayLikeObject, true), undefined$1, comparator);
				});
				function uniq(array) {
					return array && array.length ? baseUniq(array) : [];
				}
				function uniqBy(array, iteratee) {
					return array && array.length ? baseUniq(array, getIteratee(iteratee, 2)) : [];
				}
				function uniqWith(array, comparator) {
					comparator = typeof comparator == "function" ? comparator : undefined$1;
					return array && array.length ? baseUniq(array, undefined$1, comparator) : [];
				}
				function unzip(array) {
					if (!(array && array.length)) return [];
					var length = 0;
					array = arrayFilter(array, function(group) {
						if (isArrayLikeObject(group)) {
							length = nativeMax(group.length, length);
							return true;
						}
					});
					return baseTimes(length, function(index) {
						return arrayMap(array, baseProperty(index));
					});
				}
				function unzipWith(array, iteratee) {
					if (!(array && array.length)) return [];
					var result = unzip(array);
					if (iteratee == null) return result;
					return arrayMap(result, function(group) {
						return apply(iteratee, undefined$1, group);
					});
				}
				var without = baseRest(function(array, values) {
					return isArrayLikeObject(array) ? baseDifference(array, values) : [];
				});
				var xor = baseRest(function(arrays) {
					return baseXor(arrayFilter(arrays, isArrayLikeObject));
				});
				var xorBy = baseRest(function(arrays) {
					var iteratee = last(arrays);
					if (isArrayLikeObject(iteratee)) iteratee = undefined$1;
					return baseXor(arrayFilter(arrays, isArrayLikeObject), getIteratee(iteratee, 2));
				});
				var xorWith = baseRest(function(arrays) {
					var comparator = last(arrays);
					comparator = typeof comparator == "function" ? comparator : undefined$1;
					return baseXor(arrayFilter(arrays, isArrayLikeObject), undefined$1, comparator);
				});
				var zip = baseRest(unzip);
				function zipObject(props, values) {
					return baseZipObject(props || [], values || [], assignValue);
				}
				function zipObjectDeep(props, values) {
					return baseZipObject(props || [], values || [], baseSet);
				}
				var zipWith = baseRest(function(arrays) {
					var length = arrays.length, iteratee = length > 1 ? arrays[length - 1] : undefined$1;
					iteratee = typeof iteratee == "function" ? (arrays.pop(), iteratee) : undefined$1;
					return unzipWith(arrays, iteratee);
				});
				function chain(value) {
					var result = lodash(value);
					result.__chain__ = true;
					return result;
				}
				function tap(value, interceptor) {
					interceptor(value);
					return value;
				}
				function thru(value, interceptor) {
					return interceptor(value);
				}
				var wrapperAt = flatRest(function(paths) {
					var length = paths.length, start = length ? paths[0] : 0, value = this.__wrapped__, interceptor = function(object) {
						return baseAt(object, paths);
					};
					if (length > 1 || this.__actions__.length || !(value instanceof LazyWrapper) || !isIndex(start)) return this.thru(interceptor);
					value = value.slice(start, +start + (length ? 1 : 0));
					value.__actions__.push({
						"func": thru,
						"args": [interceptor],
						"thisArg": undefined$1
					});
					return new LodashWrapper(value, this.__chain__).thru(function(array) {
						if (length && !array.length) array.push(undefined$1);
						return array;
					});
				});
				function wrapperChain() {
					return chain(this);
				}
				function wrapperCommit() {
					return new LodashWrapper(this.value(), this.__chain__);
				}
				function wrapperNext() {
					if (this.__values__ === undefined$1) this.__values__ = toArray(this.value());
					var done = this.__index__ >= this.__values__.length;
					return {
						"done": done,
						"value": done ? undefined$1 : this.__values__[this.__index__++]
					};
				}
				function wrapperToIterator() {
					return this;
				}
				function wrapperPlant(value) {
					var result, parent = this;
					while (parent instanceof baseLodash) {
						var clone = wrapperClone(parent);
						clone.__index__ = 0;
						clone.__values__ = undefined$1;
						if (result) previous.__wrapped__ = clone;
						else result = clone;
						var previous = clone;
						parent = parent.__wrapped__;
					}
					previous.__wrapped__ = value;
					return result;
				}
				function wrapperReverse() {
					var value = this.__wrapped__;
					if (value instanceof LazyWrapper) {
						var wrapped = value;
						if (this.__actions__.length) wrapped = new LazyWrapper(this);
						wrapped = wrapped.reverse();
						wrapped.__actions__.push({
							"func": thru,
							"args": [reverse],
							"thisArg": undefined$1
						});
						return new LodashWrapper(wrapped, this.__chain__);
					}
					return this.thru(reverse);
				}
				function wrapperValue() {
					return baseWrapperValue(this.__wrapped__, this.__actions__);
				}
				var countBy = createAggregator(function(result, value, key) {
					if (hasOwnProperty.call(result, key)) ++result[key];
					else baseAssignValue(result, key, 1);
				});
				function every(collection, predicate, guard) {
					var func = isArray(collection) ? arrayEvery : baseEvery;
					if (guard && isIterateeCall(collection, predicate, guard)) predicate = undefined$1;
					return func(collection, getIteratee(predicate, 3));
				}
				function filter(collection, predicate) {
					return (isArray(collection) ? arrayFilter : baseFilter)(collection, getIteratee(predicate, 3));
				}
				var find = createFind(findIndex);
				var findLast = createFind(findLastIndex);
				function flatMap(collection, iteratee) {
					return baseFlatten(map(collection, iteratee), 1);
				}
				function flatMapDeep(collection, iteratee) {
					return baseFlatten(map(collection, iteratee), INFINITY);
				}
				function flatMapDepth(collection, iteratee, depth) {
					depth = depth === undefined$1 ? 1 : toInteger(depth);
					return baseFlatten(map(collection, iteratee), depth);
				}
				function forEach(collection, iteratee) {
					return (isArray(collection) ? arrayEach : baseEach)(collection, getIteratee(iteratee, 3));
				}
				function forEachRight(collection, iteratee) {
					return (isArray(collection) ? arrayEachRight : baseEachRight)(collection, getIteratee(iteratee, 3));
				}
				var groupBy = createAggregator(function(result, value, key) {
					if (hasOwnProperty.call(result, key)) result[key].push(value);
					else baseAssignValue(result, key, [value]);
				});
				function includes(collection, value, fromIndex, guard) {
					collection = isArrayLike(collection) ? collection : values(collection);
					fromIndex = fromIndex && !guard ? toInteger(fromIndex) : 0;
					var length = collection.length;
					if (fromIndex < 0) fromIndex = nativeMax(length + fromIndex, 0);
					return isString(collection) ? fromIndex <= length && collection.indexOf(value, fromIndex) > -1 : !!length && baseIndexOf(collection, value, fromIndex) > -1;
				}
				var invokeMap = baseRest(function(collection, path, args) {
					var index = -1, isFunc = typeof path == "function", result = isArrayLike(collection) ? Array(collection.length) : [];
					baseEach(collection, function(value) {
						result[++index] = isFunc ? apply(path, value, args) : baseInvoke(value, path, args);
					});
					return result;
				});
				var keyBy = createAggregator(function(result, value, key) {
					baseAssignValue(result, key, value);
				});
				function map(collection, iteratee) {
					return (isArray(collection) ? arrayMap : baseMap)(collection, getIteratee(iteratee, 3));
				}
				function orderBy(collection, iteratees, orders, guard) {
					if (collection == null) return [];
					if (!isArray(iteratees)) iteratees = iteratees == null ? [] : [iteratees];
					orders = guard ? undefined$1 : orders;
					if (!isArray(orders)) orders = orders == null ? [] : [orders];
					return baseOrderBy(collection, iteratees, orders);
				}
				var partition = createAggregator(function(result, value, key) {
					result[key ? 0 : 1].push(value);
				}, function() {
					return [[], []];
				});
				function reduce(collection, iteratee, accumulator) {
					var func = isArray(collection) ? arrayReduce : baseReduce, initAccum = arguments.length < 3;
					return func(collection, getIteratee(iteratee, 4), accumulator, initAccum, baseEach);
				}
				function reduceRight(collection, iteratee, accumulator) {
					var func = isArray(collection) ? arrayReduceRight : baseReduce, initAccum = arguments.length < 3;
					return func(collection, getIteratee(iteratee, 4), accumulator, initAccum, baseEachRight);
				}
				function reject(collection, predicate) {
					return (isArray(collection) ? arrayFilter : baseFilter)(collection, negate(getIteratee(predicate, 3)));
				}
				function sample(collection) {
					return (isArray(collection) ? arraySample : baseSample)(collection);
				}
				function sampleSize(collection, n, guard) {
					if (guard ? isIterateeCall(collection, n, guard) : n === undefined$1) n = 1;
					else n = toInteger(n);
					return (isArray(collection) ? arraySampleSize : baseSampleSize)(collection, n);
				}
				function shuffle(collection) {
					return (isArray(collection) ? arrayShuffle : baseShuffle)(collection);
				}
				function size(collection) {
					if (collection == null) return 0;
					if (isArrayLike(collection)) return isString(collection) ? stringSize(collection) : collection.length;
					var tag = getTag(collection);
					if (tag == mapTag || tag == setTag) return collection.size;
					return baseKeys(collection).length;
				}
				function some(collection, predicate, guard) {
					var func = isArray(collection) ? arraySome : baseSome;
					if (guard && isIterateeCall(collection, predicate, guard)) predicate = undefined$1;
					return func(collection, getIteratee(predicate, 3));
				}
				var sortBy = baseRest(function(collection, iteratees) {
					if (collection == null) return [];
					var length = iteratees.length;
					if (length > 1 && isIterateeCall(collection, iteratees[0], iteratees[1])) iteratees = [];
					else if (length > 2 && isIterateeCall(iteratees[0], iteratees[1], iteratees[2])) iteratees = [iteratees[0]];
					return baseOrderBy(collection, baseFlatten(iteratees, 1), []);
				});
				var now = ctxNow || function() {
					return root.Date.now();
				};
				function after(n, func) {
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					n = toInteger(n);
					return function() {
						if (--n < 1) return func.apply(this, arguments);
					};
				}
				function ary(func, n, guard) {
					n = guard ? undefined$1 : n;
					n = func && n == null ? func.length : n;
					return createWrap(func, WRAP_ARY_FLAG, undefined$1, undefined$1, undefined$1, undefined$1, n);
				}
				function before(n, func) {
					var result;
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					n = toInteger(n);
					return function() {
						if (--n > 0) result = func.apply(this, arguments);
						if (n <= 1) func = undefined$1;
						return result;
					};
				}
				var bind = baseRest(function(func, thisArg, partials) {
					var bitmask = WRAP_BIND_FLAG;
					if (partials.length) {
						var holders = replaceHolders(partials, getHolder(bind));
						bitmask |= WRAP_PARTIAL_FLAG;
					}
					return createWrap(func, bitmask, thisArg, partials, holders);
				});
				var bindKey = baseRest(function(object, key, partials) {
					var bitmask = 3;
					if (partials.length) {
						var holders = replaceHolders(partials, getHolder(bindKey));
						bitmask |= WRAP_PARTIAL_FLAG;
					}
					return createWrap(key, bitmask, object, partials, holders);
				});
				function curry(func, arity, guard) {
					arity = guard ? undefined$1 : arity;
					var result = createWrap(func, WRAP_CURRY_FLAG, undefined$1, undefined$1, undefined$1, undefined$1, undefined$1, arity);
					result.placeholder = curry.placeholder;
					return result;
				}
				function curryRight(func, arity, guard) {
					arity = guard ? undefined$1 : arity;
					var result = createWrap(func, WRAP_CURRY_RIGHT_FLAG, undefined$1, undefined$1, undefined$1, undefined$1, undefined$1, arity);
					result.placeholder = curryRight.placeholder;
					return result;
				}
				function debounce(func, wait, options) {
					var lastArgs, lastThis, maxWait, result, timerId, lastCallTime, lastInvokeTime = 0, leading = false, maxing = false, trailing = true;
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					wait = toNumber(wait) || 0;
					if (isObject(options)) {
						leading = !!options.leading;
						maxing = "maxWait" in options;
						maxWait = maxing ? nativeMax(toNumber(options.maxWait) || 0, wait) : maxWait;
						trailing = "trailing" in options ? !!options.trailing : trailing;
					}
					function invokeFunc(time) {
						var args = lastArgs, thisArg = lastThis;
						lastArgs = lastThis = undefined$1;
						lastInvokeTime = time;
						result = func.apply(thisArg, args);
						return result;
					}
					function leadingEdge(time) {
						lastInvokeTime = time;
						timerId = setTimeout(timerExpired, wait);
						return leading ? invokeFunc(time) : result;
					}
					function remainingWait(time) {
						var timeSinceLastCall = time - lastCallTime, timeSinceLastInvoke = time - lastInvokeTime, timeWaiting = wait - timeSinceLastCall;
						return maxing ? nativeMin(timeWaiting, maxWait - timeSinceLastInvoke) : timeWaiting;
					}
					function shouldInvoke(time) {
						var timeSinceLastCall = time - lastCallTime, timeSinceLastInvoke = time - lastInvokeTime;
						return lastCallTime === undefined$1 || timeSinceLastCall >= wait || timeSinceLastCall < 0 || maxing && timeSinceLastInvoke >= maxWait;
					}
					function timerExpired() {
						var time = now();
						if (shouldInvoke(time)) return trailingEdge(time);
						timerId = setTimeout(timerExpired, remainingWait(time));
					}
					function trailingEdge(time) {
						timerId = undefined$1;
						if (trailing && lastArgs) return invokeFunc(time);
						lastArgs = lastThis = undefined$1;
						return result;
					}
					function cancel() {
						if (timerId !== undefined$1) clearTimeout(timerId);
						lastInvokeTime = 0;
						lastArgs = lastCallTime = lastThis = timerId = undefined$1;
					}
					function flush() {
						return timerId === undefined$1 ? result : trailingEdge(now());
					}
					function debounced() {
						var time = now(), isInvoking = shouldInvoke(time);
						lastArgs = arguments;
						lastThis = this;
						lastCallTime = time;
						if (isInvoking) {
							if (timerId === undefined$1) return leadingEdge(lastCallTime);
							if (maxing) {
								clearTimeout(timerId);
								timerId = setTimeout(timerExpired, wait);
								return invokeFunc(lastCallTime);
							}
						}
						if (timerId === undefined$1) timerId = setTimeout(timerExpired, wait);
						return result;
					}
					debounced.cancel = cancel;
					debounced.flush = flush;
					return debounced;
				}
				var defer = baseRest(function(func, args) {
					return baseDelay(func, 1, args);
				});
				var delay = baseRest(function(func, wait, args) {
					return baseDelay(func, toNumber(wait) || 0, args);
				});
				function flip(func) {
					return createWrap(func, WRAP_FLIP_FLAG);
				}
				function memoize(func, resolver) {
					if (typeof func != "function" || resolver != null && typeof resolver != "function") throw new TypeError(FUNC_ERROR_TEXT);
					var memoized = function() {
						var args = arguments, key = resolver ? resolver.apply(this, args) : args[0], cache = memoized.cache;
						if (cache.has(key)) return cache.get(key);
						var result = func.apply(this, args);
						memoized.cache = cache.set(key, result) || cache;
						return result;
					};
					memoized.cache = new (memoize.Cache || MapCache)();
					return memoized;
				}
				memoize.Cache = MapCache;
				function negate(predicate) {
					if (typeof predicate != "function") throw new TypeError(FUNC_ERROR_TEXT);
					return function() {
						var args = arguments;
						switch (args.length) {
							case 0: return !predicate.call(this);
							case 1: return !predicate.call(this, args[0]);
							case 2: return !predicate.call(this, args[0], args[1]);
							case 3: return !predicate.call(this, args[0], args[1], args[2]);
						}
						return !predicate.apply(this, args);
					};
				}
				function once(func) {
					return before(2, func);
				}
				var overArgs = castRest(function(func, transforms) {
					transforms = transforms.length == 1 && isArray(transforms[0]) ? arrayMap(transforms[0], baseUnary(getIteratee())) : arrayMap(baseFlatten(transforms, 1), baseUnary(getIteratee()));
					var funcsLength = transforms.length;
					return baseRest(function(args) {
						var index = -1, length = nativeMin(args.length, funcsLength);
						while (++index < length) args[index] = transforms[index].call(this, args[index]);
						return apply(func, this, args);
					});
				});
				var partial = baseRest(function(func, partials) {
					return createWrap(func, WRAP_PARTIAL_FLAG, undefined$1, partials, replaceHolders(partials, getHolder(partial)));
				});
				var partialRight = baseRest(function(func, partials) {
					return createWrap(func, WRAP_PARTIAL_RIGHT_FLAG, undefined$1, partials, replaceHolders(partials, getHolder(partialRight)));
				});
				var rearg = flatRest(function(func, indexes) {
					return createWrap(func, WRAP_REARG_FLAG, undefined$1, undefined$1, undefined$1, indexes);
				});
				function rest(func, start) {
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					start = start === undefined$1 ? start : toInteger(start);
					return baseRest(func, start);
				}
				function spread(func, start) {
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					start = start == null ? 0 : nativeMax(toInteger(start), 0);
					return baseRest(function(args) {
						var array = args[start], otherArgs = castSlice(args, 0, start);
						if (array) arrayPush(otherArgs, array);
						return apply(func, this, otherArgs);
					});
				}
				function throttle(func, wait, options) {
					var leading = true, trailing = true;
					if (typeof func != "function") throw new TypeError(FUNC_ERROR_TEXT);
					if (isObject(options)) {
						leading = "leading" in options ? !!options.leading : leading;
						trailing = "trailing" in options ? !!options.trailing : trailing;
					}
					return debounce(func, wait, {
						"leading": leading,
						"maxWait": wait,
						"trailing": trailing
					});
				}
				function unary(func) {
					return ary(func, 1);
				}
				function wrap(value, wrapper) {
					return partial(castFunction(wrapper), value);
				}
				function castArray() {
					if (!arguments.length) return [];
					var value = arguments[0];
					return isArray(value) ? value : [value];
				}
				function clone(value) {
					return baseClone(value, CLONE_SYMBOLS_FLAG);
				}
				function cloneWith(value, customizer) {
					customizer = typeof customizer == "function" ? customizer : undefined$1;
					return baseClone(value, CLONE_SYMBOLS_FLAG, customizer);
				}
				function cloneDeep(value) {
					return baseClone(value, 5);
				}
				function cloneDeepWith(value, customizer) {
					customizer = typeof customizer == "function" ? customizer : undefined$1;
					return baseClone(value, 5, customizer);
				}
				function conformsTo(object, source) {
					return source == null || baseConformsTo(object, source, keys(source));
				}
				function eq(value, other) {
					return value === other || value !== value && other !== other;
				}
				var gt = createRelationalOperation(baseGt);
				var gte = createRelationalOperation(function(value, other) {
					return value >= other;
				});
				var isArguments = baseIsArguments(function() {
					return arguments;
				}()) ? baseIsArguments : function(value) {
					return isObjectLike(value) && hasOwnProperty.call(value, "callee") && !propertyIsEnumerable.call(value, "callee");
				};
				var isArray = Array.isArray;
				var isArrayBuffer = nodeIsArrayBuffer ? baseUnary(nodeIsArrayBuffer) : baseIsArrayBuffer;
				function isArrayLike(value) {
					return value != null && isLength(value.length) && !isFunction(value);
				}
				function isArrayLikeObject(value) {
					return isObjectLike(value) && isArrayLike(value);
				}
				function isBoolean(value) {
					return value === true || value === false || isObjectLike(value) && baseGetTag(value) == boolTag;
				}
				var isBuffer = nativeIsBuffer || stubFalse;
				var isDate = nodeIsDate ? baseUnary(nodeIsDate) : baseIsDate;
				function isElement(value) {
					return isObjectLike(value) && value.nodeType === 1 && !isPlainObject(value);
				}
				function isEmpty(value) {
					if (value == null) return true;
					if (isArrayLike(value) && (isArray(value) || typeof value == "string" || typeof value.splice == "function" || isBuffer(value) || isTypedArray(value) || isArguments(value))) return !value.length;
					var tag = getTag(value);
					if (tag == mapTag || tag == setTag) return !value.size;
					if (isPrototype(value)) return !baseKeys(value).length;
					for (var key in value) if (hasOwnProperty.call(value, key)) return false;
					return true;
				}
				function isEqual(value, other) {
					return baseIsEqual(value, other);
				}
				function isEqualWith(value, other, customizer) {
					customizer = typeof customizer == "function" ? customizer : undefined$1;
					var result = customizer ? customizer(value, other) : undefined$1;
					return result === undefined$1 ? baseIsEqual(value, other, undefined$1, customizer) : !!result;
				}
				function isError(value) {
					if (!isObjectLike(value)) return false;
					var tag = baseGetTag(value);
					return tag == errorTag || tag == domExcTag || typeof value.message == "string" && typeof value.name == "string" && !isPlainObject(value);
				}
				function isFinite(value) {
					return typeof value == "number" && nativeIsFinite(value);
				}
				function isFunction(value) {
					if (!isObject(value)) return false;
					var tag = baseGetTag(value);
					return tag == funcTag || tag == genTag || tag == asyncTag || tag == proxyTag;
				}
				function isInteger(value) {
					return typeof value == "number" && value == toInteger(value);
				}
				function isLength(value) {
					return typeof value == "number" && value > -1 && value % 1 == 0 && value <= MAX_SAFE_INTEGER;
				}
				function isObject(value) {
					var type = typeof value;
					return value != null && (type == "object" || type == "function");
				}
				function isObjectLike(value) {
					return value != null && typeof value == "object";
				}
				var isMap = nodeIsMap ? baseUnary(nodeIsMap) : baseIsMap;
				function isMatch(object, source) {
					return object === source || baseIsMatch(object, source, getMatchData(source));
				}
				function isMatchWith(object, source, customizer) {
					customizer = typeof customizer == "function" ? customizer : undefined$1;
					return baseIsMatch(object, source, getMatchData(source), customizer);
				}
				function isNaN(value) {
					return isNumber(value) && value != +value;
				}
				function isNative(value) {
					if (isMaskable(value)) throw new Error(CORE_ERROR_TEXT);
					return baseIsNative(value);
				}
				function isNull(value) {
					return value === null;
				}
				function isNil(value) {
					return value == null;
				}
				function isNumber(value) {
					return typeof value == "number" || isObjectLike(value) && baseGetTag(value) == numberTag;
				}
				function isPlainObject(value) {
					if (!isObjectLike(value) || baseGetTag(value) != objectTag) return false;
					var proto = getPrototype(value);
					if (proto === null) return true;
					var Ctor = hasOwnProperty.call(proto, "constructor") && proto.constructor;
					return typeof Ctor == "function" && Ctor instanceof Ctor && funcToString.call(Ctor) == objectCtorString;
				}
				var isRegExp = nodeIsRegExp ? baseUnary(nodeIsRegExp) : baseIsRegExp;
				function isSafeInteger(value) {
					return isInteger(value) && value >= -MAX_SAFE_INTEGER && value <= MAX_SAFE_INTEGER;
				}
				var isSet = nodeIsSet ? baseUnary(nodeIsSet) : baseIsSet;
				function isString(value) {
					return typeof value == "string" || !isArray(value) && isObjectLike(value) && baseGetTag(value) == stringTag;
				}
				function isSymbol(value) {
					return typeof value == "symbol" || isObjectLike(value) && baseGetTag(value) == symbolTag;
				}
				var isTypedArray = nodeIsTypedArray ? baseUnary(nodeIsTypedArray) : baseIsTypedArray;
				function isUndefined(value) {
					return value === undefined$1;
				}
				function isWeakMap(value) {
					return isObjectLike(value) && getTag(value) == weakMapTag;
				}
				function isWeakSet(value) {
					return isObjectLike(value) && baseGetTag(value) == weakSetTag;
				}
				var lt = createRelationalOperation(baseLt);
				var lte = createRelationalOperation(function(value, other) {
					return value <= other;
				});
				function toArray(value) {
					if (!value) return [];
					if (isArrayLike(value)) return isString(value) ? stringToArray(value) : copyArray(value);
					if (symIterator && value[symIterator]) return iteratorToArray(value[symIterator]());
					var tag = getTag(value);
					return (tag == mapTag ? mapToArray : tag == setTag ? setToArray : values)(value);
				}
				function toFinite(value) {
					if (!value) return value === 0 ? value : 0;
					value = toNumber(value);
					if (value === INFINITY || value === -INFINITY) return (value < 0 ? -1 : 1) * MAX_INTEGER;
					return value === value ? value : 0;
				}
				function toInteger(value) {
					var result = toFinite(value), remainder = result % 1;
					return result === result ? remainder ? result - remainder : result : 0;
				}
				function toLength(value) {
					return value ? baseClamp(toInteger(value), 0, MAX_ARRAY_LENGTH) : 0;
				}
				function toNumber(value) {
					if (typeof value == "number") return value;
					if (isSymbol(value)) return NAN;
					if (isObject(value)) {
						var other = typeof value.valueOf == "function" ? value.valueOf() : value;
						value = isObject(other) ? other + "" : other;
					}
					if (typeof value != "string") return value === 0 ? value : +value;
					value = baseTrim(value);
					var isBinary = reIsBinary.test(value);
					return isBinary || reIsOctal.test(value) ? freeParseInt(value.slice(2), isBinary ? 2 : 8) : reIsBadHex.test(value) ? NAN : +value;
				}
				function toPlainObject(value) {
					return copyObject(value, keysIn(value));
				}
				function toSafeInteger(value) {
					return value ? baseClamp(toInteger(value), -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER) : value === 0 ? value : 0;
				}
				function toString(value) {
					return value == null ? "" : baseToString(value);
				}
				var assign = createAssigner(function(object, source) {
					if (isPrototype(source) || isArrayLike(source)) {
						copyObject(source, keys(source), object);
						return;
					}
					for (var key in source) if (hasOwnProperty.call(source, key)) assignValue(object, key, source[key]);
				});
				var assignIn = createAssigner(function(object, source) {
					copyObject(source, keysIn(source), object);
				});
				var assignInWith = createAssigner(function(object, source, srcIndex, customizer) {
					copyObject(source, keysIn(source), object, customizer);
				});
				var assignWith = createAssigner(function(object, source, srcIndex, customizer) {
					copyObject(source, keys(source), object, customizer);
				});
				var at = flatRest(baseAt);
				function create(prototype, properties) {
					var result = baseCreate(prototype);
					return properties == null ? result : baseAssign(result, properties);
				}
				var defaults = baseRest(function(object, sources) {
					object = Object(object);
					var index = -1;
					var length = sources.length;
					var guard = length > 2 ? sources[2] : undefined$1;
					if (guard && isIterateeCall(sources[0], sources[1], guard)) length = 1;
					while (++index < length) {
						var source = sources[index];
						var props = keysIn(source);
						var propsIndex = -1;
						var propsLength = props.length;
						while (++propsIndex < propsLength) {
							var key = props[propsIndex];
							var value = object[key];
							if (value === undefined$1 || eq(value, objectProto[key]) && !hasOwnProperty.call(object, key)) object[key] = source[key];
						}
					}
					return object;
				});
				var defaultsDeep = baseRest(function(args) {
					args.push(undefined$1, customDefaultsMerge);
					return apply(mergeWith, undefined$1, args);
				});
				function findKey(object, predicate) {
					return baseFindKey(object, getIteratee(predicate, 3), baseForOwn);
				}
				function findLastKey(object, predicate) {
					return baseFindKey(object, getIteratee(predicate, 3), baseForOwnRight);
				}
				function forIn(object, iteratee) {
					return object == null ? object : baseFor(object, getIteratee(iteratee, 3), keysIn);
				}
				function forInRight(object, iteratee) {
					return object == null ? object : baseForRight(object, getIteratee(iteratee, 3), keysIn);
				}
				function forOwn(object, iteratee) {
					return object && baseForOwn(object, getIteratee(iteratee, 3));
				}
				function forOwnRight(object, iteratee) {
					return object && baseForOwnRight(object, getIteratee(iteratee, 3));
				}
				function functions(object) {
					return object == null ? [] : baseFunctions(object, keys(object));
				}
				function functionsIn(object) {
					return object == null ? [] : baseFunctions(object, keysIn(object));
				}
				function get(object, path, defaultValue) {
					var result = object == null ? undefined$1 : baseGet(object, path);
					return result === undefined$1 ? defaultValue : result;
				}
				function has(object, path) {
					return object != null && hasPath(object, path, baseHas);
				}
				function hasIn(object, path) {
					return object != null && hasPath(object, path, baseHasIn);
				}
				var invert = createInverter(function(result, value, key) {
					if (value != null && typeof value.toString != "function") value = nativeObjectToString.call(value);
					result[value] = key;
				}, constant(identity));
				var invertBy = createInverter(function(result, value, key) {
					if (value != null && typeof value.toString != "function") value = nativeObjectToString.call(value);
					if (hasOwnProperty.call(result, value)) result[value].push(key);
					else result[value] = [key];
				}, getIteratee);
				var invoke = baseRest(baseInvoke);
				function keys(object) {
					return isArrayLike(object) ? arrayLikeKeys(object) : baseKeys(object);
				}
				function keysIn(object) {
					return isArrayLike(object) ? arrayLikeKeys(object, true) : baseKeysIn(object);
				}
				function mapKeys(object, iteratee) {
					var result = {};
					iteratee = getIteratee(iteratee, 3);
					baseForOwn(object, function(value, key, object) {
						baseAssignValue(result, iteratee(value, key, object), value);
					});
					return result;
				}
				function mapValues(object, iteratee) {
					var result = {};
					iteratee = getIteratee(iteratee, 3);
					baseForOwn(object, function(value, key, object) {
						baseAssignValue(result, key, iteratee(value, key, object));
					});
					return result;
				}
				var merge = createAssigner(function(object, source, srcIndex) {
					baseMerge(object, source, srcIndex);
				});
				var mergeWith = createAssigner(function(object, source, srcIndex, customizer) {
					baseMerge(object, source, srcIndex, customizer);
				});
				var omit = flatRest(function(object, paths) {
					var result = {};
					if (object == null) return result;
					var isDeep = false;
					paths = arrayMap(paths, function(path) {
						path = castPath(path, object);
						isDeep || (isDeep = path.length > 1);
						return path;
					});
					copyObject(object, getAllKeysIn(object), result);
					if (isDeep) result = baseClone(result, 7, customOmitClone);
					var length = paths.length;
					while (length--) baseUnset(result, paths[length]);
					return result;
				});
				function omitBy(object, predicate) {
					return pickBy(object, negate(getIteratee(predicate)));
				}
				var pick = flatRest(function(object, paths) {
					return object == null ? {} : basePick(object, paths);
				});
				function pickBy(object, predicate) {
					if (object == null) return {};
					var props = arrayMap(getAllKeysIn(object), function(prop) {
						return [prop];
					});
					predicate = getIteratee(predicate);
					return basePickBy(object, props, function(value, path) {
						return predicate(value, path[0]);
					});
				}
				function result(object, path, defaultValue) {
					path = castPath(path, object);
					var index = -1, length = path.length;
					if (!length) {
						length = 1;
						object = undefined$1;
					}
					while (++index < length) {
						var value = object == null ? undefined$1 : object[toKey(path[index])];
						if (value === undefined$1) {
							index = length;
							value = defaultValue;
						}
						object = isFunction(value) ? value.call(object) : value;
					}
					return object;
				}
				function set(object, path, value) {
					return object == null ? object : baseSet(object, path, value);
				}
				function setWith(object, path, value, customizer) {
					customizer = typeof customizer == "function" ? customizer : undefined$1;
					return object == null ? object : baseSet(object, path, value, customizer);
				}
				var toPairs = createToPairs(keys);
				var toPairsIn = createToPairs(keysIn);
				function transform(object, iteratee, accumulator) {
					var isArr = isArray(object), isArrLike = isArr || isBuffer(object) || isTypedArray(object);
					iteratee = getIteratee(iteratee, 4);
					if (accumulator == null) {
						var Ctor = object && object.constructor;
						if (isArrLike) accumulator = isArr ? new Ctor() : [];
						else if (isObject(object)) accumulator = isFunction(Ctor) ? baseCreate(getPrototype(object)) : {};
						else accumulator = {};
					}
					(isArrLike ? arrayEach : baseForOwn)(object, function(value, index, object) {
						return iteratee(accumulator, value, index, object);
					});
					return accumulator;
				}
				function unset(object, path) {
					return object == null ? true : baseUnset(object, path);
				}
				function update(object, path, updater) {
					return object == null ? object : baseUpdate(object, path, castFunction(updater));
				}
				function updateWith(object, path, updater, customizer) {
					customizer = typeof customizer == "function" ? customizer : undefined$1;
					return object == null ? object : baseUpdate(object, path, castFunction(updater), customizer);
				}
				function values(object) {
					return object == null ? [] : baseValues(object, keys(object));
				}
				function valuesIn(object) {
					return object == null ? [] : baseValues(object, keysIn(object));
				}
				function clamp(number, lower, upper) {
					if (upper === undefined$1) {
						upper = lower;
						lower = undefined$1;
					}
					if (upper !== undefined$1) {
						upper = toNumber(upper);
						upper = upper === upper ? upper : 0;
					}
					if (lower !== undefined$1) {
						lower = toNumber(lower);
						lower = lower === lower ? lower : 0;
					}
					return baseClamp(toNumber(number), lower, upper);
				}
				function inRange(number, start, end) {
					start = toFinite(start);
					if (end === undefined$1) {
						end = start;
						start = 0;
					} else end = toFinite(end);
					number = toNumber(number);
					return baseInRange(number, start, end);
				}
				function random(lower, upper, floating) {
					if (floating && typeof floating != "boolean" && isIterateeCall(lower, upper, floating)) upper = floating = undefined$1;
					if (floating === undefined$1) {
						if (typeof upper == "boolean") {
							floating = upper;
							upper = undefined$1;
						} else if (typeof lower == "boolean") {
							floating = lower;
							lower = undefined$1;
						}
					}
					if (lower === undefined$1 && upper === undefined$1) {
						lower = 0;
						upper = 1;
					} else {
						lower = toFinite(lower);
						if (upper === undefined$1) {
							upper = lower;
							lower = 0;
						} else upper = toFinite(upper);
					}
					if (lower > upper) {
						var temp = lower;
						lower = upper;
						upper = temp;
					}
					if (floating || lower % 1 || upper % 1) {
						var rand = nativeRandom();
						return nativeMin(lower + rand * (upper - lower + freeParseFloat("1e-" + ((rand + "").length - 1))), upper);
					}
					return baseRandom(lower, upper);
				}
				var camelCase = createCompounder(function(result, word, index) {
					word = word.toLowerCase();
					return result + (index ? capitalize(word) : word);
				});
				function capitalize(string) {
					return upperFirst(toString(string).toLowerCase());
				}
				function deburr(string) {
					string = toString(string);
					return string && string.replace(reLatin, deburrLetter).replace(reComboMark, "");
				}
				function endsWith(string, target, position) {
					string = toString(string);
					target = baseToString(target);
					var length = string.length;
					position = position === undefined$1 ? length : baseClamp(toInteger(position), 0, length);
					var end = position;
					position -= target.length;
					return position >= 0 && string.slice(position, end) == target;
				}
				function escape(string) {
					string = toString(string);
					return string && reHasUnescapedHtml.test(string) ? string.replace(reUnescapedHtml, escapeHtmlChar) : string;
				}
				function escapeRegExp(string) {
					string = toString(string);
					return string && reHasRegExpChar.test(string) ? string.replace(reRegExpChar, "\\$&") : string;
				}
				var kebabCase = createCompounder(function(result, word, index) {
					return result + (index ? "-" : "") + word.toLowerCase();
				});
				var lowerCase = createCompounder(function(result, word, index) {
					return result + (index ? " " : "") + word.toLowerCase();
				});
				var lowerFirst = createCaseFirst("toLowerCase");
				function pad(string, length, chars) {
					string = toString(string);
					length = toInteger(length);
					var strLength = length ? stringSize(string) : 0;
					if (!length || strLength >= length) return string;
					var mid = (length - strLength) / 2;
					return createPadding(nativeFloor(mid), chars) + string + createPadding(nativeCeil(mid), chars);
				}
				function padEnd(string, length, chars) {
					string = toString(string);
					length = toInteger(length);
					var strLength = length ? stringSize(string) : 0;
					return length && strLength < length ? string + createPadding(length - strLength, chars) : string;
				}
				function padStart(string, length, chars) {
					string = toString(string);
					length = toInteger(length);
					var strLength = length ? stringSize(string) : 0;
					return length && strLength < length ? createPadding(length - strLength, chars) + string : string;
				}
				function parseInt(string, radix, guard) {
					if (guard || radix == null) radix = 0;
					else if (radix) radix = +radix;
					return nativeParseInt(toString(string).replace(reTrimStart, ""), radix || 0);
				}
				function repeat(string, n, guard) {
					if (guard ? isIterateeCall(string, n, guard) : n === undefined$1) n = 1;
					else n = toInteger(n);
					return baseRepeat(toString(string), n);
				}
				function replace() {
					var args = arguments, string = toString(args[0]);
					return args.length < 3 ? string : string.replace(args[1], args[2]);
				}
				var snakeCase = createCompounder(function(result, word, index) {
					return result + (index ? "_" : "") + word.toLowerCase();
				});
				function split(string, separator, limit) {
					if (limit && typeof limit != "number" && isIterateeCall(string, separator, limit)) separator = limit = undefined$1;
					limit = limit === undefined$1 ? MAX_ARRAY_LENGTH : limit >>> 0;
					if (!limit) return [];
					string = toString(string);
					if (string && (typeof separator == "string" || separator != null && !isRegExp(separator))) {
						separator = baseToString(separator);
						if (!separator && hasUnicode(string)) return castSlice(stringToArray(string), 0, limit);
					}
					return string.split(separator, limit);
				}
				var startCase = createCompounder(function(result, word, index) {
					return result + (index ? " " : "") + upperFirst(word);
				});
				function startsWith(string, target, position) {
					string = toString(string);
					position = position == null ? 0 : baseClamp(toInteger(position), 0, string.length);
					target = baseToString(target);
					return string.slice(position, position + target.length) == target;
				}
				function template(string, options, guard) {
					var settings = lodash.templateSettings;
					if (guard && isIterateeCall(string, options, guard)) options = undefined$1;
					string = toString(string);
					options = assignWith({}, options, settings, customDefaultsAssignIn);
					var imports = assignWith({}, options.imports, settings.imports, customDefaultsAssignIn), importsKeys = keys(imports), importsValues = baseValues(imports, importsKeys);
					arrayEach(importsKeys, function(key) {
						if (reForbiddenIdentifierChars.test(key)) throw new Error(INVALID_TEMPL_IMPORTS_ERROR_TEXT);
					});
					var isEscaping, isEvaluating, index = 0, interpolate = options.interpolate || reNoMatch, source = "__p += '";
					var reDelimiters = RegExp((options.escape || reNoMatch).source + "|" + interpolate.source + "|" + (interpolate === reInterpolate ? reEsTemplate : reNoMatch).source + "|" + (options.evaluate || reNoMatch).source + "|$", "g");
					var sourceURL = "//# sourceURL=" + (hasOwnProperty.call(options, "sourceURL") ? (options.sourceURL + "").replace(/\s/g, " ") : "lodash.templateSources[" + ++templateCounter + "]") + "\n";
					string.replace(reDelimiters, function(match, escapeValue, interpolateValue, esTemplateValue, evaluateValue, offset) {
						interpolateValue || (interpolateValue = esTemplateValue);
						source += string.slice(index, offset).replace(reUnescapedString, escapeStringChar);
						if (escapeValue) {
							isEscaping = true;
							source += "' +\n__e(" + escapeValue + ") +\n'";
						}
						if (evaluateValue) {
							isEvaluating = true;
							source += "';\n" + evaluateValue + ";\n__p += '";
						}
						if (interpolateValue) source += "' +\n((__t = (" + interpolateValue + ")) == null ? '' : __t) +\n'";
						index = offset + match.length;
						return match;
					});
					source += "';\n";
					var variable = hasOwnProperty.call(options, "variable") && options.variable;
					if (!variable) source = "with (obj) {\n" + source + "\n}\n";
					else if (reForbiddenIdentifierChars.test(variable)) throw new Error(INVALID_TEMPL_VAR_ERROR_TEXT);
					source = (isEvaluating ? source.replace(reEmptyStringLeading, "") : source).replace(reEmptyStringMiddle, "$1").replace(reEmptyStringTrailing, "$1;");
					source = "function(" + (variable || "obj") + ") {\n" + (variable ? "" : "obj || (obj = {});\n") + "var __t, __p = ''" + (isEscaping ? ", __e = _.escape" : "") + (isEvaluating ? ", __j = Array.prototype.join;\nfunction print() { __p += __j.call(arguments, '') }\n" : ";\n") + source + "return __p\n}";
					var result = attempt(function() {
						return Function(importsKeys, sourceURL + "return " + source).apply(undefined$1, importsValues);
					});
					result.source = source;
					if (isError(result)) throw result;
					return result;
				}
				function toLower(value) {
					return toString(value).toLowerCase();
				}
				function toUpper(value) {
					return toString(value).toUpperCase();
				}
				function trim(string, chars, guard) {
					string = toString(string);
					if (string && (guard || chars === undefined$1)) return baseTrim(string);
					if (!string || !(chars = baseToString(chars))) return string;
					var strSymbols = stringToArray(string), chrSymbols = stringToArray(chars);
					return castSlice(strSymbols, charsStartIndex(strSymbols, chrSymbols), charsEndIndex(strSymbols, chrSymbols) + 1).join("");
				}
				function trimEnd(string, chars, guard) {
					string = toString(string);
					if (string && (guard || chars === undefined$1)) return string.slice(0, trimmedEndIndex(string) + 1);
					if (!string || !(chars = baseToString(chars))) return string;
					var strSymbols = stringToArray(string);
					return castSlice(strSymbols, 0, charsEndIndex(strSymbols, stringToArray(chars)) + 1).join("");
				}
				function trimStart(string, chars, guard) {
					string = toString(string);
					if (string && (guard || chars === undefined$1)) return string.replace(reTrimStart, "");
					if (!string || !(chars = baseToString(chars))) return string;
					var strSymbols = stringToArray(string);
					return castSlice(strSymbols, charsStartIndex(strSymbols, stringToArray(chars))).join("");
				}
				function truncate(string, options) {
					var length = DEFAULT_TRUNC_LENGTH, omission = DEFAULT_TRUNC_OMISSION;
					if (isObject(options)) {
						var separator = "separator" in options ? options.separator : separator;
						length = "length" in options ? toInteger(options.length) : length;
						omission = "omission" in options ? baseToString(options.omission) : omission;
					}
					string = toString(string);
					var strLength = string.length;
					if (hasUnicode(string)) {
						var strSymbols = stringToArray(string);
						strLength = strSymbols.length;
					}
					if (length >= strLength) return string;
					var end = length - stringSize(omission);
					if (end < 1) return omission;
					var result = strSymbols ? castSlice(strSymbols, 0, end).join("") : string.slice(0, end);
					if (separator === undefined$1) return result + omission;
					if (strSymbols) end += result.length - end;
					if (isRegExp(separator)) {
						if (string.slice(end).search(separator)) {
							var match, substring = result;
							if (!separator.global) separator = RegExp(separator.source, toString(reFlags.exec(separator)) + "g");
							separator.lastIndex = 0;
							while (match = separator.exec(substring)) var newEnd = match.index;
							result = result.slice(0, newEnd === undefined$1 ? end : newEnd);
						}
					} else if (string.indexOf(baseToString(separator), end) != end) {
						var index = result.lastIndexOf(separator);
						if (index > -1) result = result.slice(0, index);
					}
					return result + omission;
				}
				function unescape(string) {
					string = toString(string);
					return string && reHasEscapedHtml.test(string) ? string.replace(reEscapedHtml, unescapeHtmlChar) : string;
				}
				var upperCase = createCompounder(function(result, word, index) {
					return result + (index ? " " : "") + word.toUpperCase();
				});
				var upperFirst = createCaseFirst("toUpperCase");
				function words(string, pattern, guard) {
					string = toString(string);
					pattern = guard ? undefined$1 : pattern;
					if (pattern === undefined$1) return hasUnicodeWord(string) ? unicodeWords(string) : asciiWords(string);
					return string.match(pattern) || [];
				}
				var attempt = baseRest(function(func, args) {
					try {
						return apply(func, undefined$1, args);
					} catch (e) {
						return isError(e) ? e : new Error(e);
					}
				});
				var bindAll = flatRest(function(object, methodNames) {
					arrayEach(methodNames, function(key) {
						key = toKey(key);
						baseAssignValue(object, key, bind(object[key], object));
					});
					return object;
				});
				function cond(pairs) {
					var length = pairs == null ? 0 : pairs.length, toIteratee = getIteratee();
					pairs = !length ? [] : arrayMap(pairs, function(pair) {
						if (typeof pair[1] != "function") throw new TypeError(FUNC_ERROR_TEXT);
						return [toIteratee(pair[0]), pair[1]];
					});
					return baseRest(function(args) {
						var index = -1;
						while (++index < length) {
							var pair = pairs[index];
							if (apply(pair[0], this, args)) return apply(pair[1], this, args);
						}
					});
				}
				function conforms(source) {
					return baseConforms(baseClone(source, CLONE_DEEP_FLAG));
				}
				function constant(value) {
					return function() {
						return value;
					};
				}
				function defaultTo(value, defaultValue) {
					return value == null || value !== value ? defaultValue : value;
				}
				var flow = createFlow();
				var flowRight = createFlow(true);
				function identity(value) {
					return value;
				}
				function iteratee(func) {
					return baseIteratee(typeof func == "function" ? func : baseClone(func, CLONE_DEEP_FLAG));
				}
				function matches(source) {
					return baseMatches(baseClone(source, CLONE_DEEP_FLAG));
				}
				function matchesProperty(path, srcValue) {
					return baseMatchesProperty(path, baseClone(srcValue, CLONE_DEEP_FLAG));
				}
				var method = baseRest(function(path, args) {
					return function(object) {
						return baseInvoke(object, path, args);
					};
				});
				var methodOf = baseRest(function(object, args) {
					return function(path) {
						return baseInvoke(object, path, args);
					};
				});
				function mixin(object, source, options) {
					var props = keys(source), methodNames = baseFunctions(source, props);
					if (options == null && !(isObject(source) && (methodNames.length || !props.length))) {
						options = source;
						source = object;
						object = this;
						methodNames = baseFunctions(source, keys(source));
					}
					var chain = !(isObject(options) && "chain" in options) || !!options.chain, isFunc = isFunction(object);
					arrayEach(methodNames, function(methodName) {
						var func = source[methodName];
						object[methodName] = func;
						if (isFunc) object.prototype[methodName] = function() {
							var chainAll = this.__chain__;
							if (chain || chainAll) {
								var result = object(this.__wrapped__);
								(result.__actions__ = copyArray(this.__actions__)).push({
									"func": func,
									"args": arguments,
									"thisArg": object
								});
								result.__chain__ = chainAll;
								return result;
							}
							return func.apply(object, arrayPush([this.value()], arguments));
						};
					});
					return object;
				}
				function noConflict() {
					if (root._ === this) root._ = oldDash;
					return this;
				}
				function noop() {}
				function nthArg(n) {
					n = toInteger(n);
					return baseRest(function(args) {
						return baseNth(args, n);
					});
				}
				var over = createOver(arrayMap);
				var overEvery = createOver(arrayEvery);
				var overSome = createOver(arraySome);
				function property(path) {
					return isKey(path) ? baseProperty(toKey(path)) : basePropertyDeep(path);
				}
				function propertyOf(object) {
					return function(path) {
						return object == null ? undefined$1 : baseGet(object, path);
					};
				}
				var range = createRange();
				var rangeRight = createRange(true);
				function stubArray() {
					return [];
				}
				function stubFalse() {
					return false;
				}
				function stubObject() {
					return {};
				}
				function stubString() {
					return "";
				}
				function stubTrue() {
					return true;
				}
				function times(n, iteratee) {
					n = toInteger(n);
					if (n < 1 || n > MAX_SAFE_INTEGER) return [];
					var index = MAX_ARRAY_LENGTH, length = nativeMin(n, MAX_ARRAY_LENGTH);
					iteratee = getIteratee(iteratee);
					n -= MAX_ARRAY_LENGTH;
					var result = baseTimes(length, iteratee);
					while (++index < n) iteratee(index);
					return result;
				}
				function toPath(value) {
					if (isArray(value)) return arrayMap(value, toKey);
					return isSymbol(value) ? [value] : copyArray(stringToPath(toString(value)));
				}
				function uniqueId(prefix) {
					var id = ++idCounter;
					return toString(prefix) + id;
				}
				var add = createMathOperation(function(augend, addend) {
					return augend + addend;
				}, 0);
				var ceil = createRound("ceil");
				var divide = createMathOperation(function(dividend, divisor) {
					return dividend / divisor;
				}, 1);
				var floor = createRound("floor");
				function max(array) {
					return array && array.length ? baseExtremum(array, identity, baseGt) : undefined$1;
				}
				function maxBy(array, iteratee) {
					return array && array.length ? baseExtremum(array, getIteratee(iteratee, 2), baseGt) : undefined$1;
				}
				function mean(array) {
					return baseMean(array, identity);
				}
				function meanBy(array, iteratee) {
					return baseMean(array, getIteratee(iteratee, 2));
				}
				function min(array) {
					return array && array.length ? baseExtremum(array, identity, baseLt) : undefined$1;
				}
				function minBy(array, iteratee) {
					return array && array.length ? baseExtremum(array, getIteratee(iteratee, 2), baseLt) : undefined$1;
				}
				var multiply = createMathOperation(function(multiplier, multiplicand) {
					return multiplier * multiplicand;
				}, 1);
				var round = createRound("round");
				var subtract = createMathOperation(function(minuend, subtrahend) {
					return minuend - subtrahend;
				}, 0);
				function sum(array) {
					return array && array.length ? baseSum(array, identity) : 0;
				}
				function sumBy(array, iteratee) {
					return array && array.length ? baseSum(array, getIteratee(iteratee, 2)) : 0;
				}
				lodash.after = after;
				lodash.ary = ary;
				lodash.assign = assign;
				lodash.assignIn = assignIn;
				lodash.assignInWith = assignInWith;
				lodash.assignWith = assignWith;
				lodash.at = at;
				lodash.before = before;
				lodash.bind = bind;
				lodash.bindAll = bindAll;
				lodash.bindKey = bindKey;
				lodash.castArray = castArray;
				lodash.chain = chain;
				lodash.chunk = chunk;
				lodash.compact = compact;
				lodash.concat = concat;
				lodash.cond = cond;
				lodash.conforms = conforms;
				lodash.constant = constant;
				lodash.countBy = countBy;
				lodash.create = create;
				lodash.curry = curry;
				lodash.curryRight = curryRight;
				lodash.debounce = debounce;
				lodash.defaults = defaults;
				lodash.defaultsDeep = defaultsDeep;
				lodash.defer = defer;
				lodash.delay = delay;
				lodash.difference = difference;
				lodash.differenceBy = differenceBy;
				lodash.differenceWith = differenceWith;
				lodash.drop = drop;
				lodash.dropRight = dropRight;
				lodash.dropRightWhile = dropRightWhile;
				lodash.dropWhile = dropWhile;
				lodash.fill = fill;
				lodash.filter = filter;
				lodash.flatMap = flatMap;
				lodash.flatMapDeep = flatMapDeep;
				lodash.flatMapDepth = flatMapDepth;
				lodash.flatten = flatten;
				lodash.flattenDeep = flattenDeep;
				lodash.flattenDepth = flattenDepth;
				lodash.flip = flip;
				lodash.flow = flow;
				lodash.flowRight = flowRight;
				lodash.fromPairs = fromPairs;
				lodash.functions = functions;
				lodash.functionsIn = functionsIn;
				lodash.groupBy = groupBy;
				lodash.initial = initial;
				lodash.intersection = intersection;
				lodash.intersectionBy = intersectionBy;
				lodash.intersectionWith = intersectionWith;
				lodash.invert = invert;
				lodash.invertBy = invertBy;
				lodash.invokeMap = invokeMap;
				lodash.iteratee = iteratee;
				lodash.keyBy = keyBy;
				lodash.keys = keys;
				lodash.keysIn = keysIn;
				lodash.map = map;
				lodash.mapKeys = mapKeys;
				lodash.mapValues = mapValues;
				lodash.matches = matches;
				lodash.matchesProperty = matchesProperty;
				lodash.memoize = memoize;
				lodash.merge = merge;
				lodash.mergeWith = mergeWith;
				lodash.method = method;
				lodash.methodOf = methodOf;
				lodash.mixin = mixin;
				lodash.negate = negate;
				lodash.nthArg = nthArg;
				lodash.omit = omit;
				lodash.omitBy = omitBy;
				lodash.once = once;
				lodash.orderBy = orderBy;
				lodash.over = over;
				lodash.overArgs = overArgs;
				lodash.overEvery = overEvery;
				lodash.overSome = overSome;
				lodash.partial = partial;
				lodash.partialRight = partialRight;
				lodash.partition = partition;
				lodash.pick = pick;
				lodash.pickBy = pickBy;
				lodash.property = property;
				lodash.propertyOf = propertyOf;
				lodash.pull = pull;
				lodash.pullAll = pullAll;
				lodash.pullAllBy = pullAllBy;
				lodash.pullAllWith = pullAllWith;
				lodash.pullAt = pullAt;
				lodash.range = range;
				lodash.rangeRight = rangeRight;
				lodash.rearg = rearg;
				lodash.reject = reject;
				lodash.remove = remove;
				lodash.rest = rest;
				lodash.reverse = reverse;
				lodash.sampleSize = sampleSize;
				lodash.set = set;
				lodash.setWith = setWith;
				lodash.shuffle = shuffle;
				lodash.slice = slice;
				lodash.sortBy = sortBy;
				lodash.sortedUniq = sortedUniq;
				lodash.sortedUniqBy = sortedUniqBy;
				lodash.split = split;
				lodash.spread = spread;
				lodash.tail = tail;
				lodash.take = take;
				lodash.takeRight = takeRight;
				lodash.takeRightWhile = takeRightWhile;
				lodash.takeWhile = takeWhile;
				lodash.tap = tap;
				lodash.throttle = throttle;
				lodash.thru = thru;
				lodash.toArray = toArray;
				lodash.toPairs = toPairs;
				lodash.toPairsIn = toPairsIn;
				lodash.toPath = toPath;
				lodash.toPlainObject = toPlainObject;
				lodash.transform = transform;
				lodash.unary = unary;
				lodash.union = union;
				lodash.unionBy = unionBy;
				lodash.unionWith = unionWith;
				lodash.uniq = uniq;
				lodash.uniqBy = uniqBy;
				lodash.uniqWith = uniqWith;
				lodash.unset = unset;
				lodash.unzip = unzip;
				lodash.unzipWith = unzipWith;
				lodash.update = update;
				lodash.updateWith = updateWith;
				lodash.values = values;
				lodash.valuesIn = valuesIn;
				lodash.without = without;
				lodash.words = words;
				lodash.wrap = wrap;
				lodash.xor = xor;
				lodash.xorBy = xorBy;
				lodash.xorWith = xorWith;
				lodash.zip = zip;
				lodash.zipObject = zipObject;
				lodash.zipObjectDeep = zipObjectDeep;
				lodash.zipWith = zipWith;
				lodash.entries = toPairs;
				lodash.entriesIn = toPairsIn;
				lodash.extend = assignIn;
				lodash.extendWith = assignInWith;
				mixin(lodash, lodash);
				lodash.add = add;
				lodash.attempt = attempt;
				lodash.camelCase = camelCase;
				lodash.capitalize = capitalize;
				lodash.ceil = ceil;
				lodash.clamp = clamp;
				lodash.clone = clone;
				lodash.cloneDeep = cloneDeep;
				lodash.cloneDeepWith = cloneDeepWith;
				lodash.cloneWith = cloneWith;
				lodash.conformsTo = conformsTo;
				lodash.deburr = deburr;
				lodash.defaultTo = defaultTo;
				lodash.divide = divide;
				lodash.endsWith = endsWith;
				lodash.eq = eq;
				lodash.escape = escape;
				lodash.escapeRegExp = escapeRegExp;
				lodash.every = every;
				lodash.find = find;
				lodash.findIndex = findIndex;
				lodash.findKey = findKey;
				lodash.findLast = findLast;
				lodash.findLastIndex = findLastIndex;
				lodash.findLastKey = findLastKey;
				lodash.floor = floor;
				lodash.forEach = forEach;
				lodash.forEachRight = forEachRight;
				lodash.forIn = forIn;
				lodash.forInRight = forInRight;
				lodash.forOwn = forOwn;
				lodash.forOwnRight = forOwnRight;
				lodash.get = get;
				lodash.gt = gt;
				lodash.gte = gte;
				lodash.has = has;
				lodash.hasIn = hasIn;
				lodash.head = head;
				lodash.identity = identity;
				lodash.includes = includes;
				lodash.indexOf = indexOf;
				lodash.inRange = inRange;
				lodash.invoke = invoke;
				lodash.isArguments = isArguments;
				lodash.isArray = isArray;
				lodash.isArrayBuffer = isArrayBuffer;
				lodash.isArrayLike = isArrayLike;
				lodash.isArrayLikeObject = isArrayLikeObject;
				lodash.isBoolean = isBoolean;
				lodash.isBuffer = isBuffer;
				lodash.isDate = isDate;
				lodash.isElement = isElement;
				lodash.isEmpty = isEmpty;
				lodash.isEqual = isEqual;
				lodash.isEqualWith = isEqualWith;
				lodash.isError = isError;
				lodash.isFinite = isFinite;
				lodash.isFunction = isFunction;
				lodash.isInteger = isInteger;
				lodash.isLength = isLength;
				lodash.isMap = isMap;
				lodash.isMatch = isMatch;
				lodash.isMatchWith = isMatchWith;
				lodash.isNaN = isNaN;
				lodash.isNative = isNative;
				lodash.isNil = isNil;
				lodash.isNull = isNull;
				lodash.isNumber = isNumber;
				lodash.isObject = isObject;
				lodash.isObjectLike = isObjectLike;
				lodash.isPlainObject = isPlainObject;
				lodash.isRegExp = isRegExp;
				lodash.isSafeInteger = isSafeInteger;
				lodash.isSet = isSet;
				lodash.isString = isString;
				lodash.isSymbol = isSymbol;
				lodash.isTypedArray = isTypedArray;
				lodash.isUndefined = isUndefined;
				lodash.isWeakMap = isWeakMap;
				lodash.isWeakSet = isWeakSet;
				lodash.join = join;
				lodash.kebabCase = kebabCase;
				lodash.last = last;
				lodash.lastIndexOf = lastIndexOf;
				lodash.lowerCase = lowerCase;
				lodash.lowerFirst = lowerFirst;
				lodash.lt = lt;
				lodash.lte = lte;
				lodash.max = max;
				lodash.maxBy = maxBy;
				lodash.mean = mean;
				lodash.meanBy = meanBy;
				lodash.min = min;
				lodash.minBy = minBy;
				lodash.stubArray = stubArray;
				lodash.stubFalse = stubFalse;
				lodash.stubObject = stubObject;
				lodash.stubString = stubString;
				lodash.stubTrue = stubTrue;
				lodash.multiply = multiply;
				lodash.nth = nth;
				lodash.noConflict = noConflict;
				lodash.noop = noop;
				lodash.now = now;
				lodash.pad = pad;
				lodash.padEnd = padEnd;
				lodash.padStart = padStart;
				lodash.parseInt = parseInt;
				lodash.random = random;
				lodash.reduce = reduce;
				lodash.reduceRight = reduceRight;
				lodash.repeat = repeat;
				lodash.replace = replace;
				lodash.result = result;
				lodash.round = round;
				lodash.runInContext = runInContext;
				lodash.sample = sample;
				lodash.size = size;
				lodash.snakeCase = snakeCase;
				lodash.some = some;
				lodash.sortedIndex = sortedIndex;
				lodash.sortedIndexBy = sortedIndexBy;
				lodash.sortedIndexOf = sortedIndexOf;
				lodash.sortedLastIndex = sortedLastIndex;
				lodash.sortedLastIndexBy = sortedLastIndexBy;
				lodash.sortedLastIndexOf = sortedLastIndexOf;
				lodash.startCase = startCase;
				lodash.startsWith = startsWith;
				lodash.subtract = subtract;
				lodash.sum = sum;
				lodash.sumBy = sumBy;
				lodash.template = template;
				lodash.times = times;
				lodash.toFinite = toFinite;
				lodash.toInteger = toInteger;
				lodash.toLength = toLength;
				lodash.toLower = toLower;
				lodash.toNumber = toNumber;
				lodash.toSafeInteger = toSafeInteger;
				lodash.toString = toString;
				lodash.toUpper = toUpper;
				lodash.trim = trim;
				lodash.trimEnd = trimEnd;
				lodash.trimStart = trimStart;
				lodash.truncate = truncate;
				lodash.unescape = unescape;
				lodash.uniqueId = uniqueId;
				lodash.upperCase = upperCase;
				lodash.upperFirst = upperFirst;
				lodash.each = forEach;
				lodash.eachRight = forEachRight;
				lodash.first = head;
				mixin(lodash, function() {
					var source = {};
					baseForOwn(lodash, function(func, methodName) {
						if (!hasOwnProperty.call(lodash.prototype, methodName)) source[methodName] = func;
					});
					return source;
				}(), { "chain": false });
				lodash.VERSION = VERSION;
				arrayEach([
					"bind",
					"bindKey",
					"curry",
					"curryRight",
					"partial",
					"partialRight"
				], function(methodName) {
					lodash[methodName].placeholder = lodash;
				});
				arrayEach(["drop", "take"], function(methodName, index) {
					LazyWrapper.prototype[methodName] = function(n) {
						n = n === undefined$1 ? 1 : nativeMax(toInteger(n), 0);
						var result = this.__filtered__ && !index ? new LazyWrapper(this) : this.clone();
						if (result.__filtered__) result.__takeCount__ = nativeMin(n, result.__takeCount__);
						else result.__views__.push({
							"size": nativeMin(n, MAX_ARRAY_LENGTH),
							"type": methodName + (result.__dir__ < 0 ? "Right" : "")
						});
						return result;
					};
					LazyWrapper.prototype[methodName + "Right"] = function(n) {
						return this.reverse()[methodName](n).reverse();
					};
				});
				arrayEach([
					"filter",
					"map",
					"takeWhile"
				], function(methodName, index) {
					var type = index + 1, isFilter = type == LAZY_FILTER_FLAG || type == LAZY_WHILE_FLAG;
					LazyWrapper.prototype[methodName] = function(iteratee) {
						var result = this.clone();
						result.__iteratees__.push({
							"iteratee": getIteratee(iteratee, 3),
							"type": type
						});
						result.__filtered__ = result.__filtered__ || isFilter;
						return result;
					};
				});
				arrayEach(["head", "last"], function(methodName, index) {
					var takeName = "take" + (index ? "Right" : "");
					LazyWrapper.prototype[methodName] = function() {
						return this[takeName](1).value()[0];
					};
				});
				arrayEach(["initial", "tail"], function(methodName, index) {
					var dropName = "drop" + (index ? "" : "Right");
					LazyWrapper.prototype[methodName] = function() {
						return this.__filtered__ ? new LazyWrapper(this) : this[dropName](1);
					};
				});
				LazyWrapper.prototype.compact = function() {
					return this.filter(identity);
				};
				LazyWrapper.prototype.find = function(predicate) {
					return this.filter(predicate).head();
				};
				LazyWrapper.prototype.findLast = function(predicate) {
					return this.reverse().find(predicate);
				};
				LazyWrapper.prototype.invokeMap = baseRest(function(path, args) {
					if (typeof path == "function") return new LazyWrapper(this);
					return this.map(function(value) {
						return baseInvoke(value, path, args);
					});
				});
				LazyWrapper.prototype.reject = function(predicate) {
					return this.filter(negate(getIteratee(predicate)));
				};
				LazyWrapper.prototype.slice = function(start, end) {
					start = toInteger(start);
					var result = this;
					if (result.__filtered__ && (start > 0 || end < 0)) return new LazyWrapper(result);
					if (start < 0) result = result.takeRight(-start);
					else if (start) result = result.drop(start);
					if (end !== undefined$1) {
						end = toInteger(end);
						result = end < 0 ? result.dropRight(-end) : result.take(end - start);
					}
					return result;
				};
				LazyWrapper.prototype.takeRightWhile = function(predicate) {
					return this.reverse().takeWhile(predicate).reverse();
				};
				LazyWrapper.prototype.toArray = function() {
					return this.take(MAX_ARRAY_LENGTH);
				};
				baseForOwn(LazyWrapper.prototype, function(func, methodName) {
					var checkIteratee = /^(?:filter|find|map|reject)|While$/.test(methodName), isTaker = /^(?:head|last)$/.test(methodName), lodashFunc = lodash[isTaker ? "take" + (methodName == "last" ? "Right" : "") : methodName], retUnwrapped = isTaker || /^find/.test(methodName);
					if (!lodashFunc) return;
					lodash.prototype[methodName] = function() {
						var value = this.__wrapped__, args = isTaker ? [1] : arguments, isLazy = value instanceof LazyWrapper, iteratee = args[0], useLazy = isLazy || isArray(value);
						var interceptor = function(value) {
							var result = lodashFunc.apply(lodash, arrayPush([value], args));
							return isTaker && chainAll ? result[0] : result;
						};
						if (useLazy && checkIteratee && typeof iteratee == "function" && iteratee.length != 1) isLazy = useLazy = false;
						var chainAll = this.__chain__, isHybrid = !!this.__actions__.length, isUnwrapped = retUnwrapped && !chainAll, onlyLazy = isLazy && !isHybrid;
						if (!retUnwrapped && useLazy) {
							value = onlyLazy ? value : new LazyWrapper(this);
							var result = func.apply(value, args);
							result.__actions__.push({
								"func": thru,
								"args": [interceptor],
								"thisArg": undefined$1
							});
							return new LodashWrapper(result, chainAll);
						}
						if (isUnwrapped && onlyLazy) return func.apply(this, args);
						result = this.thru(interceptor);
						return isUnwrapped ? isTaker ? result.value()[0] : result.value() : result;
					};
				});
				arrayEach([
					"pop",
					"push",
					"shift",
					"sort",
					"splice",
					"unshift"
				], function(methodName) {
					var func = arrayProto[methodName], chainName = /^(?:push|sort|unshift)$/.test(methodName) ? "tap" : "thru", retUnwrapped = /^(?:pop|shift)$/.test(methodName);
					lodash.prototype[methodName] = function() {
						var args = arguments;
						if (retUnwrapped && !this.__chain__) {
							var value = this.value();
							return func.apply(isArray(value) ? value : [], args);
						}
						return this[chainName](function(value) {
							return func.apply(isArray(value) ? value : [], args);
						});
					};
				});
				baseForOwn(LazyWrapper.prototype, function(func, methodName) {
					var lodashFunc = lodash[methodName];
					if (lodashFunc) {
						var key = lodashFunc.name + "";
						if (!hasOwnProperty.call(realNames, key)) realNames[key] = [];
						realNames[key].push({
							"name": methodName,
							"func": lodashFunc
						});
					}
				});
				realNames[createHybrid(undefined$1, WRAP_BIND_KEY_FLAG).name] = [{
					"name": "wrapper",
					"func": undefined$1
				}];
				LazyWrapper.prototype.clone = lazyClone;
				LazyWrapper.prototype.reverse = lazyReverse;
				LazyWrapper.prototype.value = lazyValue;
				lodash.prototype.at = wrapperAt;
				lodash.prototype.chain = wrapperChain;
				lodash.prototype.commit = wrapperCommit;
				lodash.prototype.next = wrapperNext;
				lodash.prototype.plant = wrapperPlant;
				lodash.prototype.reverse = wrapperReverse;
				lodash.prototype.toJSON = lodash.prototype.valueOf = lodash.prototype.value = wrapperValue;
				lodash.prototype.first = lodash.prototype.head;
				if (symIterator) lodash.prototype[symIterator] = wrapperToIterator;
				return lodash;
			})();
			if (freeModule) {
				(freeModule.exports = _)._ = _;
				freeExports._ = _;
			} else root._ = _;
		}).call(commonjsGlobal);
	})(lodash, lodash.exports);
	var _ = getDefaultExportFromCjs(lodash.exports);
	var lib = {};
	var Utility = {};
	var hasRequiredUtility;
	function requireUtility() {
		if (hasRequiredUtility) return Utility;
		hasRequiredUtility = 1;
		(function() {
			var assign, getValue, isArray, isEmpty, isFunction, isObject, isPlainObject, hasProp = {}.hasOwnProperty;
			assign = function(target, ...sources) {
				var i, key, len, source;
				if (isFunction(Object.assign)) Object.assign.apply(null, arguments);
				else for (i = 0, len = sources.length; i < len; i++) {
					source = sources[i];
					if (source != null) for (key in source) {
						if (!hasProp.call(source, key)) continue;
						target[key] = source[key];
					}
				}
				return target;
			};
			isFunction = function(val) {
				return !!val && Object.prototype.toString.call(val) === "[object Function]";
			};
			isObject = function(val) {
				var ref;
				return !!val && ((ref = typeof val) === "function" || ref === "object");
			};
			isArray = function(val) {
				if (isFunction(Array.isArray)) return Array.isArray(val);
				else return Object.prototype.toString.call(val) === "[object Array]";
			};
			isEmpty = function(val) {
				var key;
				if (isArray(val)) return !val.length;
				else {
					for (key in val) {
						if (!hasProp.call(val, key)) continue;
						return false;
					}
					return true;
				}
			};
			isPlainObject = function(val) {
				var ctor, proto;
				return isObject(val) && (proto = Object.getPrototypeOf(val)) && (ctor = proto.constructor) && typeof ctor === "function" && ctor instanceof ctor && Function.prototype.toString.call(ctor) === Function.prototype.toString.call(Object);
			};
			getValue = function(obj) {
				if (isFunction(obj.valueOf)) return obj.valueOf();
				else return obj;
			};
			Utility.assign = assign;
			Utility.isFunction = isFunction;
			Utility.isObject = isObject;
			Utility.isArray = isArray;
			Utility.isEmpty = isEmpty;
			Utility.isPlainObject = isPlainObject;
			Utility.getValue = getValue;
		}).call(commonjsGlobal);
		return Utility;
	}
	var XMLDOMImplementation = { exports: {} };
	var hasRequiredXMLDOMImplementation;
	function requireXMLDOMImplementation() {
		if (hasRequiredXMLDOMImplementation) return XMLDOMImplementation.exports;
		hasRequiredXMLDOMImplementation = 1;
		(function() {
			XMLDOMImplementation.exports = class XMLDOMImplementation {
				hasFeature(feature, version) {
					return true;
				}
				createDocumentType(qualifiedName, publicId, systemId) {
					throw new Error("This DOM method is not implemented.");
				}
				createDocument(namespaceURI, qualifiedName, doctype) {
					throw new Error("This DOM method is not implemented.");
				}
				createHTMLDocument(title) {
					throw new Error("This DOM method is not implemented.");
				}
				getFeature(feature, version) {
					throw new Error("This DOM method is not implemented.");
				}
			};
		}).call(commonjsGlobal);
		return XMLDOMImplementation.exports;
	}
	var XMLDocument = { exports: {} };
	var XMLDOMConfiguration = { exports: {} };
	var XMLDOMErrorHandler = { exports: {} };
	var hasRequiredXMLDOMErrorHandler;
	function requireXMLDOMErrorHandler() {
		if (hasRequiredXMLDOMErrorHandler) return XMLDOMErrorHandler.exports;
		hasRequiredXMLDOMErrorHandler = 1;
		(function() {
			XMLDOMErrorHandler.exports = class XMLDOMErrorHandler {
				constructor() {}
				handleError(error) {
					throw new Error(error);
				}
			};
		}).call(commonjsGlobal);
		return XMLDOMErrorHandler.exports;
	}
	var XMLDOMStringList = { exports: {} };
	var hasRequiredXMLDOMStringList;
	function requireXMLDOMStringList() {
		if (hasRequiredXMLDOMStringList) return XMLDOMStringList.exports;
		hasRequiredXMLDOMStringList = 1;
		(function() {
			XMLDOMStringList.exports = (function() {
				class XMLDOMStringList {
					constructor(arr) {
						this.arr = arr || [];
					}
					item(index) {
						return this.arr[index] || null;
					}
					contains(str) {
						return this.arr.indexOf(str) !== -1;
					}
				}
				Object.defineProperty(XMLDOMStringList.prototype, "length", { get: function() {
					return this.arr.length;
				} });
				return XMLDOMStringList;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLDOMStringList.exports;
	}
	var hasRequiredXMLDOMConfiguration;
	function requireXMLDOMConfiguration() {
		if (hasRequiredXMLDOMConfiguration) return XMLDOMConfiguration.exports;
		hasRequiredXMLDOMConfiguration = 1;
		(function() {
			var XMLDOMErrorHandler = requireXMLDOMErrorHandler(), XMLDOMStringList = requireXMLDOMStringList();
			XMLDOMConfiguration.exports = (function() {
				class XMLDOMConfiguration {
					constructor() {
						this.defaultParams = {
							"canonical-form": false,
							"cdata-sections": false,
							"comments": false,
							"datatype-normalization": false,
							"element-content-whitespace": true,
							"entities": true,
							"error-handler": new XMLDOMErrorHandler(),
							"infoset": true,
							"validate-if-schema": false,
							"namespaces": true,
							"namespace-declarations": true,
							"normalize-characters": false,
							"schema-location": "",
							"schema-type": "",
							"split-cdata-sections": true,
							"validate": false,
							"well-formed": true
						};
						this.params = Object.create(this.defaultParams);
					}
					getParameter(name) {
						if (this.params.hasOwnProperty(name)) return this.params[name];
						else return null;
					}
					canSetParameter(name, value) {
						return true;
					}
					setParameter(name, value) {
						if (value != null) return this.params[name] = value;
						else return delete this.params[name];
					}
				}
				Object.defineProperty(XMLDOMConfiguration.prototype, "parameterNames", { get: function() {
					return new XMLDOMStringList(Object.keys(this.defaultParams));
				} });
				return XMLDOMConfiguration;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLDOMConfiguration.exports;
	}
	var XMLNode = { exports: {} };
	var XMLElement = { exports: {} };
	var NodeType = { exports: {} };
	var hasRequiredNodeType;
	function requireNodeType() {
		if (hasRequiredNodeType) return NodeType.exports;
		hasRequiredNodeType = 1;
		(function() {
			NodeType.exports = {
				Element: 1,
				Attribute: 2,
				Text: 3,
				CData: 4,
				EntityReference: 5,
				EntityDeclaration: 6,
				ProcessingInstruction: 7,
				Comment: 8,
				Document: 9,
				DocType: 10,
				DocumentFragment: 11,
				NotationDeclaration: 12,
				Declaration: 201,
				Raw: 202,
				AttributeDeclaration: 203,
				ElementDeclaration: 204,
				Dummy: 205
			};
		}).call(commonjsGlobal);
		return NodeType.exports;
	}
	var XMLAttribute = { exports: {} };
	var hasRequiredXMLAttribute;
	function requireXMLAttribute() {
		if (hasRequiredXMLAttribute) return XMLAttribute.exports;
		hasRequiredXMLAttribute = 1;
		(function() {
			var NodeType = requireNodeType();
			requireXMLNode();
			XMLAttribute.exports = (function() {
				class XMLAttribute {
					constructor(parent, name, value) {
						this.parent = parent;
						if (this.parent) {
							this.options = this.parent.options;
							this.stringify = this.parent.stringify;
						}
						if (name == null) throw new Error("Missing attribute name. " + this.debugInfo(name));
						this.name = this.stringify.name(name);
						this.value = this.stringify.attValue(value);
						this.type = NodeType.Attribute;
						this.isId = false;
						this.schemaTypeInfo = null;
					}
					clone() {
						return Object.create(this);
					}
					toString(options) {
						return this.options.writer.attribute(this, this.options.writer.filterOptions(options));
					}
					debugInfo(name) {
						name = name || this.name;
						if (name == null) return "parent: <" + this.parent.name + ">";
						else return "attribute: {" + name + "}, parent: <" + this.parent.name + ">";
					}
					isEqualNode(node) {
						if (node.namespaceURI !== this.namespaceURI) return false;
						if (node.prefix !== this.prefix) return false;
						if (node.localName !== this.localName) return false;
						if (node.value !== this.value) return false;
						return true;
					}
				}
				Object.defineProperty(XMLAttribute.prototype, "nodeType", { get: function() {
					return this.type;
				} });
				Object.defineProperty(XMLAttribute.prototype, "ownerElement", { get: function() {
					return this.parent;
				} });
				Object.defineProperty(XMLAttribute.prototype, "textContent", {
					get: function() {
						return this.value;
					},
					set: function(value) {
						return this.value = value || "";
					}
				});
				Object.defineProperty(XMLAttribute.prototype, "namespaceURI", { get: function() {
					return "";
				} });
				Object.defineProperty(XMLAttribute.prototype, "prefix", { get: function() {
					return "";
				} });
				Object.defineProperty(XMLAttribute.prototype, "localName", { get: function() {
					return this.name;
				} });
				Object.defineProperty(XMLAttribute.prototype, "specified", { get: function() {
					return true;
				} });
				return XMLAttribute;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLAttribute.exports;
	}
	var XMLNamedNodeMap = { exports: {} };
	var hasRequiredXMLNamedNodeMap;
	function requireXMLNamedNodeMap() {
		if (hasRequiredXMLNamedNodeMap) return XMLNamedNodeMap.exports;
		hasRequiredXMLNamedNodeMap = 1;
		(function() {
			XMLNamedNodeMap.exports = (function() {
				class XMLNamedNodeMap {
					constructor(nodes) {
						this.nodes = nodes;
					}
					clone() {
						return this.nodes = null;
					}
					getNamedItem(name) {
						return this.nodes[name];
					}
					setNamedItem(node) {
						var oldNode = this.nodes[node.nodeName];
						this.nodes[node.nodeName] = node;
						return oldNode || null;
					}
					removeNamedItem(name) {
						var oldNode = this.nodes[name];
						delete this.nodes[name];
						return oldNode || null;
					}
					item(index) {
						return this.nodes[Object.keys(this.nodes)[index]] || null;
					}
					getNamedItemNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented.");
					}
					setNamedItemNS(node) {
						throw new Error("This DOM method is not implemented.");
					}
					removeNamedItemNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented.");
					}
				}
				Object.defineProperty(XMLNamedNodeMap.prototype, "length", { get: function() {
					return Object.keys(this.nodes).length || 0;
				} });
				return XMLNamedNodeMap;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLNamedNodeMap.exports;
	}
	var hasRequiredXMLElement;
	function requireXMLElement() {
		if (hasRequiredXMLElement) return XMLElement.exports;
		hasRequiredXMLElement = 1;
		(function() {
			var NodeType, XMLAttribute, XMLNamedNodeMap, XMLNode, getValue, isFunction, isObject, hasProp = {}.hasOwnProperty;
			({isObject, isFunction, getValue} = requireUtility());
			XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLAttribute = requireXMLAttribute();
			XMLNamedNodeMap = requireXMLNamedNodeMap();
			XMLElement.exports = (function() {
				class XMLElement extends XMLNode {
					constructor(parent, name, attributes) {
						var child, j, len, ref;
						super(parent);
						if (name == null) throw new Error("Missing element name. " + this.debugInfo());
						this.name = this.stringify.name(name);
						this.type = NodeType.Element;
						this.attribs = {};
						this.schemaTypeInfo = null;
						if (attributes != null) this.attribute(attributes);
						if (parent.type === NodeType.Document) {
							this.isRoot = true;
							this.documentObject = parent;
							parent.rootObject = this;
							if (parent.children) {
								ref = parent.children;
								for (j = 0, len = ref.length; j < len; j++) {
									child = ref[j];
									if (child.type === NodeType.DocType) {
										child.name = this.name;
										break;
									}
								}
							}
						}
					}
					clone() {
						var att, attName, clonedSelf = Object.create(this), ref;
						if (clonedSelf.isRoot) clonedSelf.documentObject = null;
						clonedSelf.attribs = {};
						ref = this.attribs;
						for (attName in ref) {
							if (!hasProp.call(ref, attName)) continue;
							att = ref[attName];
							clonedSelf.attribs[attName] = att.clone();
						}
						clonedSelf.children = [];
						this.children.forEach(function(child) {
							var clonedChild = child.clone();
							clonedChild.parent = clonedSelf;
							return clonedSelf.children.push(clonedChild);
						});
						return clonedSelf;
					}
					attribute(name, value) {
						var attName, attValue;
						if (name != null) name = getValue(name);
						if (isObject(name)) for (attName in name) {
							if (!hasProp.call(name, attName)) continue;
							attValue = name[attName];
							this.attribute(attName, attValue);
						}
						else {
							if (isFunction(value)) value = value.apply();
							if (this.options.keepNullAttributes && value == null) this.attribs[name] = new XMLAttribute(this, name, "");
							else if (value != null) this.attribs[name] = new XMLAttribute(this, name, value);
						}
						return this;
					}
					removeAttribute(name) {
						var attName, j, len;
						if (name == null) throw new Error("Missing attribute name. " + this.debugInfo());
						name = getValue(name);
						if (Array.isArray(name)) for (j = 0, len = name.length; j < len; j++) {
							attName = name[j];
							delete this.attribs[attName];
						}
						else delete this.attribs[name];
						return this;
					}
					toString(options) {
						return this.options.writer.element(this, this.options.writer.filterOptions(options));
					}
					att(name, value) {
						return this.attribute(name, value);
					}
					a(name, value) {
						return this.attribute(name, value);
					}
					getAttribute(name) {
						if (this.attribs.hasOwnProperty(name)) return this.attribs[name].value;
						else return null;
					}
					setAttribute(name, value) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getAttributeNode(name) {
						if (this.attribs.hasOwnProperty(name)) return this.attribs[name];
						else return null;
					}
					setAttributeNode(newAttr) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					removeAttributeNode(oldAttr) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByTagName(name) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getAttributeNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					setAttributeNS(namespaceURI, qualifiedName, value) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					removeAttributeNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getAttributeNodeNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					setAttributeNodeNS(newAttr) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByTagNameNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					hasAttribute(name) {
						return this.attribs.hasOwnProperty(name);
					}
					hasAttributeNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					setIdAttribute(name, isId) {
						if (this.attribs.hasOwnProperty(name)) return this.attribs[name].isId;
						else return isId;
					}
					setIdAttributeNS(namespaceURI, localName, isId) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					setIdAttributeNode(idAttr, isId) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByTagName(tagname) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByTagNameNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByClassName(classNames) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					isEqualNode(node) {
						var i, j, ref;
						if (!super.isEqualNode(node)) return false;
						if (node.namespaceURI !== this.namespaceURI) return false;
						if (node.prefix !== this.prefix) return false;
						if (node.localName !== this.localName) return false;
						if (node.attribs.length !== this.attribs.length) return false;
						for (i = j = 0, ref = this.attribs.length - 1; 0 <= ref ? j <= ref : j >= ref; i = 0 <= ref ? ++j : --j) if (!this.attribs[i].isEqualNode(node.attribs[i])) return false;
						return true;
					}
				}
				Object.defineProperty(XMLElement.prototype, "tagName", { get: function() {
					return this.name;
				} });
				Object.defineProperty(XMLElement.prototype, "namespaceURI", { get: function() {
					return "";
				} });
				Object.defineProperty(XMLElement.prototype, "prefix", { get: function() {
					return "";
				} });
				Object.defineProperty(XMLElement.prototype, "localName", { get: function() {
					return this.name;
				} });
				Object.defineProperty(XMLElement.prototype, "id", { get: function() {
					throw new Error("This DOM method is not implemented." + this.debugInfo());
				} });
				Object.defineProperty(XMLElement.prototype, "className", { get: function() {
					throw new Error("This DOM method is not implemented." + this.debugInfo());
				} });
				Object.defineProperty(XMLElement.prototype, "classList", { get: function() {
					throw new Error("This DOM method is not implemented." + this.debugInfo());
				} });
				Object.defineProperty(XMLElement.prototype, "attributes", { get: function() {
					if (!this.attributeMap || !this.attributeMap.nodes) this.attributeMap = new XMLNamedNodeMap(this.attribs);
					return this.attributeMap;
				} });
				return XMLElement;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLElement.exports;
	}
	var XMLCData = { exports: {} };
	var XMLCharacterData = { exports: {} };
	var hasRequiredXMLCharacterData;
	function requireXMLCharacterData() {
		if (hasRequiredXMLCharacterData) return XMLCharacterData.exports;
		hasRequiredXMLCharacterData = 1;
		(function() {
			var XMLNode = requireXMLNode();
			XMLCharacterData.exports = (function() {
				class XMLCharacterData extends XMLNode {
					constructor(parent) {
						super(parent);
						this.value = "";
					}
					clone() {
						return Object.create(this);
					}
					substringData(offset, count) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					appendData(arg) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					insertData(offset, arg) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					deleteData(offset, count) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					replaceData(offset, count, arg) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					isEqualNode(node) {
						if (!super.isEqualNode(node)) return false;
						if (node.data !== this.data) return false;
						return true;
					}
				}
				Object.defineProperty(XMLCharacterData.prototype, "data", {
					get: function() {
						return this.value;
					},
					set: function(value) {
						return this.value = value || "";
					}
				});
				Object.defineProperty(XMLCharacterData.prototype, "length", { get: function() {
					return this.value.length;
				} });
				Object.defineProperty(XMLCharacterData.prototype, "textContent", {
					get: function() {
						return this.value;
					},
					set: function(value) {
						return this.value = value || "";
					}
				});
				return XMLCharacterData;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLCharacterData.exports;
	}
	var hasRequiredXMLCData;
	function requireXMLCData() {
		if (hasRequiredXMLCData) return XMLCData.exports;
		hasRequiredXMLCData = 1;
		(function() {
			var NodeType = requireNodeType(), XMLCharacterData = requireXMLCharacterData();
			XMLCData.exports = class XMLCData extends XMLCharacterData {
				constructor(parent, text) {
					super(parent);
					if (text == null) throw new Error("Missing CDATA text. " + this.debugInfo());
					this.name = "#cdata-section";
					this.type = NodeType.CData;
					this.value = this.stringify.cdata(text);
				}
				clone() {
					return Object.create(this);
				}
				toString(options) {
					return this.options.writer.cdata(this, this.options.writer.filterOptions(options));
				}
			};
		}).call(commonjsGlobal);
		return XMLCData.exports;
	}
	var XMLComment = { exports: {} };
	var hasRequiredXMLComment;
	function requireXMLComment() {
		if (hasRequiredXMLComment) return XMLComment.exports;
		hasRequiredXMLComment = 1;
		(function() {
			var NodeType = requireNodeType(), XMLCharacterData = requireXMLCharacterData();
			XMLComment.exports = class XMLComment extends XMLCharacterData {
				constructor(parent, text) {
					super(parent);
					if (text == null) throw new Error("Missing comment text. " + this.debugInfo());
					this.name = "#comment";
					this.type = NodeType.Comment;
					this.value = this.stringify.comment(text);
				}
				clone() {
					return Object.create(this);
				}
				toString(options) {
					return this.options.writer.comment(this, this.options.writer.filterOptions(options));
				}
			};
		}).call(commonjsGlobal);
		return XMLComment.exports;
	}
	var XMLDeclaration = { exports: {} };
	var hasRequiredXMLDeclaration;
	function requireXMLDeclaration() {
		if (hasRequiredXMLDeclaration) return XMLDeclaration.exports;
		hasRequiredXMLDeclaration = 1;
		(function() {
			var NodeType, XMLNode, isObject;
			({isObject} = requireUtility());
			XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDeclaration.exports = class XMLDeclaration extends XMLNode {
				constructor(parent, version, encoding, standalone) {
					super(parent);
					if (isObject(version)) ({version, encoding, standalone} = version);
					if (!version) version = "1.0";
					this.type = NodeType.Declaration;
					this.version = this.stringify.xmlVersion(version);
					if (encoding != null) this.encoding = this.stringify.xmlEncoding(encoding);
					if (standalone != null) this.standalone = this.stringify.xmlStandalone(standalone);
				}
				toString(options) {
					return this.options.writer.declaration(this, this.options.writer.filterOptions(options));
				}
			};
		}).call(commonjsGlobal);
		return XMLDeclaration.exports;
	}
	var XMLDocType = { exports: {} };
	var XMLDTDAttList = { exports: {} };
	var hasRequiredXMLDTDAttList;
	function requireXMLDTDAttList() {
		if (hasRequiredXMLDTDAttList) return XMLDTDAttList.exports;
		hasRequiredXMLDTDAttList = 1;
		(function() {
			var NodeType, XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDTDAttList.exports = class XMLDTDAttList extends XMLNode {
				constructor(parent, elementName, attributeName, attributeType, defaultValueType, defaultValue) {
					super(parent);
					if (elementName == null) throw new Error("Missing DTD element name. " + this.debugInfo());
					if (attributeName == null) throw new Error("Missing DTD attribute name. " + this.debugInfo(elementName));
					if (!attributeType) throw new Error("Missing DTD attribute type. " + this.debugInfo(elementName));
					if (!defaultValueType) throw new Error("Missing DTD attribute default. " + this.debugInfo(elementName));
					if (defaultValueType.indexOf("#") !== 0) defaultValueType = "#" + defaultValueType;
					if (!defaultValueType.match(/^(#REQUIRED|#IMPLIED|#FIXED|#DEFAULT)$/)) throw new Error("Invalid default value type; expected: #REQUIRED, #IMPLIED, #FIXED or #DEFAULT. " + this.debugInfo(elementName));
					if (defaultValue && !defaultValueType.match(/^(#FIXED|#DEFAULT)$/)) throw new Error("Default value only applies to #FIXED or #DEFAULT. " + this.debugInfo(elementName));
					this.elementName = this.stringify.name(elementName);
					this.type = NodeType.AttributeDeclaration;
					this.attributeName = this.stringify.name(attributeName);
					this.attributeType = this.stringify.dtdAttType(attributeType);
					if (defaultValue) this.defaultValue = this.stringify.dtdAttDefault(defaultValue);
					this.defaultValueType = defaultValueType;
				}
				toString(options) {
					return this.options.writer.dtdAttList(this, this.options.writer.filterOptions(options));
				}
			};
		}).call(commonjsGlobal);
		return XMLDTDAttList.exports;
	}
	var XMLDTDEntity = { exports: {} };
	var hasRequiredXMLDTDEntity;
	function requireXMLDTDEntity() {
		if (hasRequiredXMLDTDEntity) return XMLDTDEntity.exports;
		hasRequiredXMLDTDEntity = 1;
		(function() {
			var NodeType, XMLNode, isObject;
			({isObject} = requireUtility());
			XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDTDEntity.exports = (function() {
				class XMLDTDEntity extends XMLNode {
					constructor(parent, pe, name, value) {
						super(parent);
						if (name == null) throw new Error("Missing DTD entity name. " + this.debugInfo(name));
						if (value == null) throw new Error("Missing DTD entity value. " + this.debugInfo(name));
						this.pe = !!pe;
						this.name = this.stringify.name(name);
						this.type = NodeType.EntityDeclaration;
						if (!isObject(value)) {
							this.value = this.stringify.dtdEntityValue(value);
							this.internal = true;
						} else {
							if (!value.pubID && !value.sysID) throw new Error("Public and/or system identifiers are required for an external entity. " + this.debugInfo(name));
							if (value.pubID && !value.sysID) throw new Error("System identifier is required for a public external entity. " + this.debugInfo(name));
							this.internal = false;
							if (value.pubID != null) this.pubID = this.stringify.dtdPubID(value.pubID);
							if (value.sysID != null) this.sysID = this.stringify.dtdSysID(value.sysID);
							if (value.nData != null) this.nData = this.stringify.dtdNData(value.nData);
							if (this.pe && this.nData) throw new Error("Notation declaration is not allowed in a parameter entity. " + this.debugInfo(name));
						}
					}
					toString(options) {
						return this.options.writer.dtdEntity(this, this.options.writer.filterOptions(options));
					}
				}
				Object.defineProperty(XMLDTDEntity.prototype, "publicId", { get: function() {
					return this.pubID;
				} });
				Object.defineProperty(XMLDTDEntity.prototype, "systemId", { get: function() {
					return this.sysID;
				} });
				Object.defineProperty(XMLDTDEntity.prototype, "notationName", { get: function() {
					return this.nData || null;
				} });
				Object.defineProperty(XMLDTDEntity.prototype, "inputEncoding", { get: function() {
					return null;
				} });
				Object.defineProperty(XMLDTDEntity.prototype, "xmlEncoding", { get: function() {
					return null;
				} });
				Object.defineProperty(XMLDTDEntity.prototype, "xmlVersion", { get: function() {
					return null;
				} });
				return XMLDTDEntity;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLDTDEntity.exports;
	}
	var XMLDTDElement = { exports: {} };
	var hasRequiredXMLDTDElement;
	function requireXMLDTDElement() {
		if (hasRequiredXMLDTDElement) return XMLDTDElement.exports;
		hasRequiredXMLDTDElement = 1;
		(function() {
			var NodeType, XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDTDElement.exports = class XMLDTDElement extends XMLNode {
				constructor(parent, name, value) {
					super(parent);
					if (name == null) throw new Error("Missing DTD element name. " + this.debugInfo());
					if (!value) value = "(#PCDATA)";
					if (Array.isArray(value)) value = "(" + value.join(",") + ")";
					this.name = this.stringify.name(name);
					this.type = NodeType.ElementDeclaration;
					this.value = this.stringify.dtdElementValue(value);
				}
				toString(options) {
					return this.options.writer.dtdElement(this, this.options.writer.filterOptions(options));
				}
			};
		}).call(commonjsGlobal);
		return XMLDTDElement.exports;
	}
	var XMLDTDNotation = { exports: {} };
	var hasRequiredXMLDTDNotation;
	function requireXMLDTDNotation() {
		if (hasRequiredXMLDTDNotation) return XMLDTDNotation.exports;
		hasRequiredXMLDTDNotation = 1;
		(function() {
			var NodeType, XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDTDNotation.exports = (function() {
				class XMLDTDNotation extends XMLNode {
					constructor(parent, name, value) {
						super(parent);
						if (name == null) throw new Error("Missing DTD notation name. " + this.debugInfo(name));
						if (!value.pubID && !value.sysID) throw new Error("Public or system identifiers are required for an external entity. " + this.debugInfo(name));
						this.name = this.stringify.name(name);
						this.type = NodeType.NotationDeclaration;
						if (value.pubID != null) this.pubID = this.stringify.dtdPubID(value.pubID);
						if (value.sysID != null) this.sysID = this.stringify.dtdSysID(value.sysID);
					}
					toString(options) {
						return this.options.writer.dtdNotation(this, this.options.writer.filterOptions(options));
					}
				}
				Object.defineProperty(XMLDTDNotation.prototype, "publicId", { get: function() {
					return this.pubID;
				} });
				Object.defineProperty(XMLDTDNotation.prototype, "systemId", { get: function() {
					return this.sysID;
				} });
				return XMLDTDNotation;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLDTDNotation.exports;
	}
	var hasRequiredXMLDocType;
	function requireXMLDocType() {
		if (hasRequiredXMLDocType) return XMLDocType.exports;
		hasRequiredXMLDocType = 1;
		(function() {
			var NodeType, XMLDTDAttList, XMLDTDElement, XMLDTDEntity, XMLDTDNotation, XMLNamedNodeMap, XMLNode, isObject;
			({isObject} = requireUtility());
			XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDTDAttList = requireXMLDTDAttList();
			XMLDTDEntity = requireXMLDTDEntity();
			XMLDTDElement = requireXMLDTDElement();
			XMLDTDNotation = requireXMLDTDNotation();
			XMLNamedNodeMap = requireXMLNamedNodeMap();
			XMLDocType.exports = (function() {
				class XMLDocType extends XMLNode {
					constructor(parent, pubID, sysID) {
						var child, i, len, ref;
						super(parent);
						this.type = NodeType.DocType;
						if (parent.children) {
							ref = parent.children;
							for (i = 0, len = ref.length; i < len; i++) {
								child = ref[i];
								if (child.type === NodeType.Element) {
									this.name = child.name;
									break;
								}
							}
						}
						this.documentObject = parent;
						if (isObject(pubID)) ({pubID, sysID} = pubID);
						if (sysID == null) [sysID, pubID] = [pubID, sysID];
						if (pubID != null) this.pubID = this.stringify.dtdPubID(pubID);
						if (sysID != null) this.sysID = this.stringify.dtdSysID(sysID);
					}
					element(name, value) {
						var child = new XMLDTDElement(this, name, value);
						this.children.push(child);
						return this;
					}
					attList(elementName, attributeName, attributeType, defaultValueType, defaultValue) {
						var child = new XMLDTDAttList(this, elementName, attributeName, attributeType, defaultValueType, defaultValue);
						this.children.push(child);
						return this;
					}
					entity(name, value) {
						var child = new XMLDTDEntity(this, false, name, value);
						this.children.push(child);
						return this;
					}
					pEntity(name, value) {
						var child = new XMLDTDEntity(this, true, name, value);
						this.children.push(child);
						return this;
					}
					notation(name, value) {
						var child = new XMLDTDNotation(this, name, value);
						this.children.push(child);
						return this;
					}
					toString(options) {
						return this.options.writer.docType(this, this.options.writer.filterOptions(options));
					}
					ele(name, value) {
						return this.element(name, value);
					}
					att(elementName, attributeName, attributeType, defaultValueType, defaultValue) {
						return this.attList(elementName, attributeName, attributeType, defaultValueType, defaultValue);
					}
					ent(name, value) {
						return this.entity(name, value);
					}
					pent(name, value) {
						return this.pEntity(name, value);
					}
					not(name, value) {
						return this.notation(name, value);
					}
					up() {
						return this.root() || this.documentObject;
					}
					isEqualNode(node) {
						if (!super.isEqualNode(node)) return false;
						if (node.name !== this.name) return false;
						if (node.publicId !== this.publicId) return false;
						if (node.systemId !== this.systemId) return false;
						return true;
					}
				}
				Object.defineProperty(XMLDocType.prototype, "entities", { get: function() {
					var child, i, len, nodes = {}, ref = this.children;
					for (i = 0, len = ref.length; i < len; i++) {
						child = ref[i];
						if (child.type === NodeType.EntityDeclaration && !child.pe) nodes[child.name] = child;
					}
					return new XMLNamedNodeMap(nodes);
				} });
				Object.defineProperty(XMLDocType.prototype, "notations", { get: function() {
					var child, i, len, nodes = {}, ref = this.children;
					for (i = 0, len = ref.length; i < len; i++) {
						child = ref[i];
						if (child.type === NodeType.NotationDeclaration) nodes[child.name] = child;
					}
					return new XMLNamedNodeMap(nodes);
				} });
				Object.defineProperty(XMLDocType.prototype, "publicId", { get: function() {
					return this.pubID;
				} });
				Object.defineProperty(XMLDocType.prototype, "systemId", { get: function() {
					return this.sysID;
				} });
				Object.defineProperty(XMLDocType.prototype, "internalSubset", { get: function() {
					throw new Error("This DOM method is not implemented." + this.debugInfo());
				} });
				return XMLDocType;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLDocType.exports;
	}
	var XMLRaw = { exports: {} };
	var hasRequiredXMLRaw;
	function requireXMLRaw() {
		if (hasRequiredXMLRaw) return XMLRaw.exports;
		hasRequiredXMLRaw = 1;
		(function() {
			var NodeType = requireNodeType(), XMLNode = requireXMLNode();
			XMLRaw.exports = class XMLRaw extends XMLNode {
				constructor(parent, text) {
					super(parent);
					if (text == null) throw new Error("Missing raw text. " + this.debugInfo());
					this.type = NodeType.Raw;
					this.value = this.stringify.raw(text);
				}
				clone() {
					return Object.create(this);
				}
				toString(options) {
					return this.options.writer.raw(this, this.options.writer.filterOptions(options));
				}
			};
		}).call(commonjsGlobal);
		return XMLRaw.exports;
	}
	var XMLText = { exports: {} };
	var hasRequiredXMLText;
	function requireXMLText() {
		if (hasRequiredXMLText) return XMLText.exports;
		hasRequiredXMLText = 1;
		(function() {
			var NodeType = requireNodeType(), XMLCharacterData = requireXMLCharacterData();
			XMLText.exports = (function() {
				class XMLText extends XMLCharacterData {
					constructor(parent, text) {
						super(parent);
						if (text == null) throw new Error("Missing element text. " + this.debugInfo());
						this.name = "#text";
						this.type = NodeType.Text;
						this.value = this.stringify.text(text);
					}
					clone() {
						return Object.create(this);
					}
					toString(options) {
						return this.options.writer.text(this, this.options.writer.filterOptions(options));
					}
					splitText(offset) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					replaceWholeText(content) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
				}
				Object.defineProperty(XMLText.prototype, "isElementContentWhitespace", { get: function() {
					throw new Error("This DOM method is not implemented." + this.debugInfo());
				} });
				Object.defineProperty(XMLText.prototype, "wholeText", { get: function() {
					var next, prev, str = "";
					prev = this.previousSibling;
					while (prev) {
						str = prev.data + str;
						prev = prev.previousSibling;
					}
					str += this.data;
					next = this.nextSibling;
					while (next) {
						str = str + next.data;
						next = next.nextSibling;
					}
					return str;
				} });
				return XMLText;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLText.exports;
	}
	var XMLProcessingInstruction = { exports: {} };
	var hasRequiredXMLProcessingInstruction;
	function requireXMLProcessingInstruction() {
		if (hasRequiredXMLProcessingInstruction) return XMLProcessingInstruction.exports;
		hasRequiredXMLProcessingInstruction = 1;
		(function() {
			var NodeType = requireNodeType(), XMLCharacterData = requireXMLCharacterData();
			XMLProcessingInstruction.exports = class XMLProcessingInstruction extends XMLCharacterData {
				constructor(parent, target, value) {
					super(parent);
					if (target == null) throw new Error("Missing instruction target. " + this.debugInfo());
					this.type = NodeType.ProcessingInstruction;
					this.target = this.stringify.insTarget(target);
					this.name = this.target;
					if (value) this.value = this.stringify.insValue(value);
				}
				clone() {
					return Object.create(this);
				}
				toString(options) {
					return this.options.writer.processingInstruction(this, this.options.writer.filterOptions(options));
				}
				isEqualNode(node) {
					if (!super.isEqualNode(node)) return false;
					if (node.target !== this.target) return false;
					return true;
				}
			};
		}).call(commonjsGlobal);
		return XMLProcessingInstruction.exports;
	}
	var XMLDummy = { exports: {} };
	var hasRequiredXMLDummy;
	function requireXMLDummy() {
		if (hasRequiredXMLDummy) return XMLDummy.exports;
		hasRequiredXMLDummy = 1;
		(function() {
			var NodeType, XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLDummy.exports = class XMLDummy extends XMLNode {
				constructor(parent) {
					super(parent);
					this.type = NodeType.Dummy;
				}
				clone() {
					return Object.create(this);
				}
				toString(options) {
					return "";
				}
			};
		}).call(commonjsGlobal);
		return XMLDummy.exports;
	}
	var XMLNodeList = { exports: {} };
	var hasRequiredXMLNodeList;
	function requireXMLNodeList() {
		if (hasRequiredXMLNodeList) return XMLNodeList.exports;
		hasRequiredXMLNodeList = 1;
		(function() {
			XMLNodeList.exports = (function() {
				class XMLNodeList {
					constructor(nodes) {
						this.nodes = nodes;
					}
					clone() {
						return this.nodes = null;
					}
					item(index) {
						return this.nodes[index] || null;
					}
				}
				Object.defineProperty(XMLNodeList.prototype, "length", { get: function() {
					return this.nodes.length || 0;
				} });
				return XMLNodeList;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLNodeList.exports;
	}
	var DocumentPosition = { exports: {} };
	var hasRequiredDocumentPosition;
	function requireDocumentPosition() {
		if (hasRequiredDocumentPosition) return DocumentPosition.exports;
		hasRequiredDocumentPosition = 1;
		(function() {
			DocumentPosition.exports = {
				Disconnected: 1,
				Preceding: 2,
				Following: 4,
				Contains: 8,
				ContainedBy: 16,
				ImplementationSpecific: 32
			};
		}).call(commonjsGlobal);
		return DocumentPosition.exports;
	}
	var hasRequiredXMLNode;
	function requireXMLNode() {
		if (hasRequiredXMLNode) return XMLNode.exports;
		hasRequiredXMLNode = 1;
		(function() {
			var DocumentPosition, NodeType, XMLCData, XMLComment, XMLDeclaration, XMLDocType, XMLDummy, XMLElement, XMLNodeList, XMLProcessingInstruction, XMLRaw, XMLText, getValue, isEmpty, isFunction, isObject, hasProp = {}.hasOwnProperty, splice = [].splice;
			({isObject, isFunction, isEmpty, getValue} = requireUtility());
			XMLElement = null;
			XMLCData = null;
			XMLComment = null;
			XMLDeclaration = null;
			XMLDocType = null;
			XMLRaw = null;
			XMLText = null;
			XMLProcessingInstruction = null;
			XMLDummy = null;
			NodeType = null;
			XMLNodeList = null;
			DocumentPosition = null;
			XMLNode.exports = (function() {
				class XMLNode {
					constructor(parent1) {
						this.parent = parent1;
						if (this.parent) {
							this.options = this.parent.options;
							this.stringify = this.parent.stringify;
						}
						this.value = null;
						this.children = [];
						this.baseURI = null;
						if (!XMLElement) {
							XMLElement = requireXMLElement();
							XMLCData = requireXMLCData();
							XMLComment = requireXMLComment();
							XMLDeclaration = requireXMLDeclaration();
							XMLDocType = requireXMLDocType();
							XMLRaw = requireXMLRaw();
							XMLText = requireXMLText();
							XMLProcessingInstruction = requireXMLProcessingInstruction();
							XMLDummy = requireXMLDummy();
							NodeType = requireNodeType();
							XMLNodeList = requireXMLNodeList();
							requireXMLNamedNodeMap();
							DocumentPosition = requireDocumentPosition();
						}
					}
					setParent(parent) {
						var child, j, len, ref1, results;
						this.parent = parent;
						if (parent) {
							this.options = parent.options;
							this.stringify = parent.stringify;
						}
						ref1 = this.children;
						results = [];
						for (j = 0, len = ref1.length; j < len; j++) {
							child = ref1[j];
							results.push(child.setParent(this));
						}
						return results;
					}
					element(name, attributes, text) {
						var childNode, item, j, k, key, lastChild = null, len, len1, val;
						if (attributes === null && text == null) [attributes, text] = [{}, null];
						if (attributes == null) attributes = {};
						attributes = getValue(attributes);
						if (!isObject(attributes)) [text, attributes] = [attributes, text];
						if (name != null) name = getValue(name);
						if (Array.isArray(name)) for (j = 0, len = name.length; j < len; j++) {
							item = name[j];
							lastChild = this.element(item);
						}
						else if (isFunction(name)) lastChild = this.element(name.apply());
						else if (isObject(name)) for (key in name) {
							if (!hasProp.call(name, key)) continue;
							val = name[key];
							if (isFunction(val)) val = val.apply();
							if (!this.options.ignoreDecorators && this.stringify.convertAttKey && key.indexOf(this.stringify.convertAttKey) === 0) lastChild = this.attribute(key.substr(this.stringify.convertAttKey.length), val);
							else if (!this.options.separateArrayItems && Array.isArray(val) && isEmpty(val)) lastChild = this.dummy();
							else if (isObject(val) && isEmpty(val)) lastChild = this.element(key);
							else if (!this.options.keepNullNodes && val == null) lastChild = this.dummy();
							else if (!this.options.separateArrayItems && Array.isArray(val)) for (k = 0, len1 = val.length; k < len1; k++) {
								item = val[k];
								childNode = {};
								childNode[key] = item;
								lastChild = this.element(childNode);
							}
							else if (isObject(val)) {
								if (!this.options.ignoreDecorators && this.stringify.convertTextKey && key.indexOf(this.stringify.convertTextKey) === 0) lastChild = this.element(val);
								else {
									lastChild = this.element(key);
									lastChild.element(val);
								}
							} else lastChild = this.element(key, val);
						}
						else if (!this.options.keepNullNodes && text === null) lastChild = this.dummy();
						else if (!this.options.ignoreDecorators && this.stringify.convertTextKey && name.indexOf(this.stringify.convertTextKey) === 0) lastChild = this.text(text);
						else if (!this.options.ignoreDecorators && this.stringify.convertCDataKey && name.indexOf(this.stringify.convertCDataKey) === 0) lastChild = this.cdata(text);
						else if (!this.options.ignoreDecorators && this.stringify.convertCommentKey && name.indexOf(this.stringify.convertCommentKey) === 0) lastChild = this.comment(text);
						else if (!this.options.ignoreDecorators && this.stringify.convertRawKey && name.indexOf(this.stringify.convertRawKey) === 0) lastChild = this.raw(text);
						else if (!this.options.ignoreDecorators && this.stringify.convertPIKey && name.indexOf(this.stringify.convertPIKey) === 0) lastChild = this.instruction(name.substr(this.stringify.convertPIKey.length), text);
						else lastChild = this.node(name, attributes, text);
						if (lastChild == null) throw new Error("Could not create any elements with: " + name + ". " + this.debugInfo());
						return lastChild;
					}
					insertBefore(name, attributes, text) {
						var child, i, newChild, refChild, removed;
						if (name != null ? name.type : void 0) {
							newChild = name;
							refChild = attributes;
							newChild.setParent(this);
							if (refChild) {
								i = children.indexOf(refChild);
								removed = children.splice(i);
								children.push(newChild);
								Array.prototype.push.apply(children, removed);
							} else children.push(newChild);
							return newChild;
						} else {
							if (this.isRoot) throw new Error("Cannot insert elements at root level. " + this.debugInfo(name));
							i = this.parent.children.indexOf(this);
							removed = this.parent.children.splice(i);
							child = this.parent.element(name, attributes, text);
							Array.prototype.push.apply(this.parent.children, removed);
							return child;
						}
					}
					insertAfter(name, attributes, text) {
						var child, i, removed;
						if (this.isRoot) throw new Error("Cannot insert elements at root level. " + this.debugInfo(name));
						i = this.parent.children.indexOf(this);
						removed = this.parent.children.splice(i + 1);
						child = this.parent.element(name, attributes, text);
						Array.prototype.push.apply(this.parent.children, removed);
						return child;
					}
					remove() {
						var i;
						if (this.isRoot) throw new Error("Cannot remove the root element. " + this.debugInfo());
						i = this.parent.children.indexOf(this);
						splice.apply(this.parent.children, [i, i - i + 1].concat([]));
						return this.parent;
					}
					node(name, attributes, text) {
						var child;
						if (name != null) name = getValue(name);
						attributes || (attributes = {});
						attributes = getValue(attributes);
						if (!isObject(attributes)) [text, attributes] = [attributes, text];
						child = new XMLElement(this, name, attributes);
						if (text != null) child.text(text);
						this.children.push(child);
						return child;
					}
					text(value) {
						var child;
						if (isObject(value)) this.element(value);
						child = new XMLText(this, value);
						this.children.push(child);
						return this;
					}
					cdata(value) {
						var child = new XMLCData(this, value);
						this.children.push(child);
						return this;
					}
					comment(value) {
						var child = new XMLComment(this, value);
						this.children.push(child);
						return this;
					}
					commentBefore(value) {
						var i = this.parent.children.indexOf(this), removed = this.parent.children.splice(i);
						this.parent.comment(value);
						Array.prototype.push.apply(this.parent.children, removed);
						return this;
					}
					commentAfter(value) {
						var i = this.parent.children.indexOf(this), removed = this.parent.children.splice(i + 1);
						this.parent.comment(value);
						Array.prototype.push.apply(this.parent.children, removed);
						return this;
					}
					raw(value) {
						var child = new XMLRaw(this, value);
						this.children.push(child);
						return this;
					}
					dummy() {
						return new XMLDummy(this);
					}
					instruction(target, value) {
						var insTarget, insValue, instruction, j, len;
						if (target != null) target = getValue(target);
						if (value != null) value = getValue(value);
						if (Array.isArray(target)) for (j = 0, len = target.length; j < len; j++) {
							insTarget = target[j];
							this.instruction(insTarget);
						}
						else if (isObject(target)) for (insTarget in target) {
							if (!hasProp.call(target, insTarget)) continue;
							insValue = target[insTarget];
							this.instruction(insTarget, insValue);
						}
						else {
							if (isFunction(value)) value = value.apply();
							instruction = new XMLProcessingInstruction(this, target, value);
							this.children.push(instruction);
						}
						return this;
					}
					instructionBefore(target, value) {
						var i = this.parent.children.indexOf(this), removed = this.parent.children.splice(i);
						this.parent.instruction(target, value);
						Array.prototype.push.apply(this.parent.children, removed);
						return this;
					}
					instructionAfter(target, value) {
						var i = this.parent.children.indexOf(this), removed = this.parent.children.splice(i + 1);
						this.parent.instruction(target, value);
						Array.prototype.push.apply(this.parent.children, removed);
						return this;
					}
					declaration(version, encoding, standalone) {
						var doc = this.document(), xmldec = new XMLDeclaration(doc, version, encoding, standalone);
						if (doc.children.length === 0) doc.children.unshift(xmldec);
						else if (doc.children[0].type === NodeType.Declaration) doc.children[0] = xmldec;
						else doc.children.unshift(xmldec);
						return doc.root() || doc;
					}
					dtd(pubID, sysID) {
						var child, doc = this.document(), doctype = new XMLDocType(doc, pubID, sysID), i, j, k, len, len1, ref1 = doc.children, ref2;
						for (i = j = 0, len = ref1.length; j < len; i = ++j) {
							child = ref1[i];
							if (child.type === NodeType.DocType) {
								doc.children[i] = doctype;
								return doctype;
							}
						}
						ref2 = doc.children;
						for (i = k = 0, len1 = ref2.length; k < len1; i = ++k) {
							child = ref2[i];
							if (child.isRoot) {
								doc.children.splice(i, 0, doctype);
								return doctype;
							}
						}
						doc.children.push(doctype);
						return doctype;
					}
					up() {
						if (this.isRoot) throw new Error("The root node has no parent. Use doc() if you need to get the document object.");
						return this.parent;
					}
					root() {
						var node = this;
						while (node) if (node.type === NodeType.Document) return node.rootObject;
						else if (node.isRoot) return node;
						else node = node.parent;
					}
					document() {
						var node = this;
						while (node) if (node.type === NodeType.Document) return node;
						else node = node.parent;
					}
					end(options) {
						return this.document().end(options);
					}
					prev() {
						var i = this.parent.children.indexOf(this);
						if (i < 1) throw new Error("Already at the first node. " + this.debugInfo());
						return this.parent.children[i - 1];
					}
					next() {
						var i = this.parent.children.indexOf(this);
						if (i === -1 || i === this.parent.children.length - 1) throw new Error("Already at the last node. " + this.debugInfo());
						return this.parent.children[i + 1];
					}
					importDocument(doc) {
						var child, clonedRoot = doc.root().clone(), j, len, ref1;
						clonedRoot.parent = this;
						clonedRoot.isRoot = false;
						this.children.push(clonedRoot);
						if (this.type === NodeType.Document) {
							clonedRoot.isRoot = true;
							clonedRoot.documentObject = this;
							this.rootObject = clonedRoot;
							if (this.children) {
								ref1 = this.children;
								for (j = 0, len = ref1.length; j < len; j++) {
									child = ref1[j];
									if (child.type === NodeType.DocType) {
										child.name = clonedRoot.name;
										break;
									}
								}
							}
						}
						return this;
					}
					debugInfo(name) {
						var ref1, ref2;
						name = name || this.name;
						if (name == null && !((ref1 = this.parent) != null ? ref1.name : void 0)) return "";
						else if (name == null) return "parent: <" + this.parent.name + ">";
						else if (!((ref2 = this.parent) != null ? ref2.name : void 0)) return "node: <" + name + ">";
						else return "node: <" + name + ">, parent: <" + this.parent.name + ">";
					}
					ele(name, attributes, text) {
						return this.element(name, attributes, text);
					}
					nod(name, attributes, text) {
						return this.node(name, attributes, text);
					}
					txt(value) {
						return this.text(value);
					}
					dat(value) {
						return this.cdata(value);
					}
					com(value) {
						return this.comment(value);
					}
					ins(target, value) {
						return this.instruction(target, value);
					}
					doc() {
						return this.document();
					}
					dec(version, encoding, standalone) {
						return this.declaration(version, encoding, standalone);
					}
					e(name, attributes, text) {
						return this.element(name, attributes, text);
					}
					n(name, attributes, text) {
						return this.node(name, attributes, text);
					}
					t(value) {
						return this.text(value);
					}
					d(value) {
						return this.cdata(value);
					}
					c(value) {
						return this.comment(value);
					}
					r(value) {
						return this.raw(value);
					}
					i(target, value) {
						return this.instruction(target, value);
					}
					u() {
						return this.up();
					}
					importXMLBuilder(doc) {
						return this.importDocument(doc);
					}
					attribute(name, value) {
						throw new Error("attribute() applies to element nodes only.");
					}
					att(name, value) {
						return this.attribute(name, value);
					}
					a(name, value) {
						return this.attribute(name, value);
					}
					removeAttribute(name) {
						throw new Error("attribute() applies to element nodes only.");
					}
					replaceChild(newChild, oldChild) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					removeChild(oldChild) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					appendChild(newChild) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					hasChildNodes() {
						return this.children.length !== 0;
					}
					cloneNode(deep) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					normalize() {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					isSupported(feature, version) {
						return true;
					}
					hasAttributes() {
						return this.attribs.length !== 0;
					}
					compareDocumentPosition(other) {
						var ref = this, res;
						if (ref === other) return 0;
						else if (this.document() !== other.document()) {
							res = DocumentPosition.Disconnected | DocumentPosition.ImplementationSpecific;
							if (Math.random() < .5) res |= DocumentPosition.Preceding;
							else res |= DocumentPosition.Following;
							return res;
						} else if (ref.isAncestor(other)) return DocumentPosition.Contains | DocumentPosition.Preceding;
						else if (ref.isDescendant(other)) return DocumentPosition.Contains | DocumentPosition.Following;
						else if (ref.isPreceding(other)) return DocumentPosition.Preceding;
						else return DocumentPosition.Following;
					}
					isSameNode(other) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					lookupPrefix(namespaceURI) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					isDefaultNamespace(namespaceURI) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					lookupNamespaceURI(prefix) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					isEqualNode(node) {
						var i, j, ref1;
						if (node.nodeType !== this.nodeType) return false;
						if (node.children.length !== this.children.length) return false;
						for (i = j = 0, ref1 = this.children.length - 1; 0 <= ref1 ? j <= ref1 : j >= ref1; i = 0 <= ref1 ? ++j : --j) if (!this.children[i].isEqualNode(node.children[i])) return false;
						return true;
					}
					getFeature(feature, version) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					setUserData(key, data, handler) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getUserData(key) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					contains(other) {
						if (!other) return false;
						return other === this || this.isDescendant(other);
					}
					isDescendant(node) {
						var child, isDescendantChild, j, len, ref1 = this.children;
						for (j = 0, len = ref1.length; j < len; j++) {
							child = ref1[j];
							if (node === child) return true;
							isDescendantChild = child.isDescendant(node);
							if (isDescendantChild) return true;
						}
						return false;
					}
					isAncestor(node) {
						return node.isDescendant(this);
					}
					isPreceding(node) {
						var nodePos = this.treePosition(node), thisPos = this.treePosition(this);
						if (nodePos === -1 || thisPos === -1) return false;
						else return nodePos < thisPos;
					}
					isFollowing(node) {
						var nodePos = this.treePosition(node), thisPos = this.treePosition(this);
						if (nodePos === -1 || thisPos === -1) return false;
						else return nodePos > thisPos;
					}
					treePosition(node) {
						var found, pos = 0;
						found = false;
						this.foreachTreeNode(this.document(), function(childNode) {
							pos++;
							if (!found && childNode === node) return found = true;
						});
						if (found) return pos;
						else return -1;
					}
					foreachTreeNode(node, func) {
						var child, j, len, ref1, res;
						node || (node = this.document());
						ref1 = node.children;
						for (j = 0, len = ref1.length; j < len; j++) {
							child = ref1[j];
							if (res = func(child)) return res;
							else {
								res = this.foreachTreeNode(child, func);
								if (res) return res;
							}
						}
					}
				}
				Object.defineProperty(XMLNode.prototype, "nodeName", { get: function() {
					return this.name;
				} });
				Object.defineProperty(XMLNode.prototype, "nodeType", { get: function() {
					return this.type;
				} });
				Object.defineProperty(XMLNode.prototype, "nodeValue", { get: function() {
					return this.value;
				} });
				Object.defineProperty(XMLNode.prototype, "parentNode", { get: function() {
					return this.parent;
				} });
				Object.defineProperty(XMLNode.prototype, "childNodes", { get: function() {
					if (!this.childNodeList || !this.childNodeList.nodes) this.childNodeList = new XMLNodeList(this.children);
					return this.childNodeList;
				} });
				Object.defineProperty(XMLNode.prototype, "firstChild", { get: function() {
					return this.children[0] || null;
				} });
				Object.defineProperty(XMLNode.prototype, "lastChild", { get: function() {
					return this.children[this.children.length - 1] || null;
				} });
				Object.defineProperty(XMLNode.prototype, "previousSibling", { get: function() {
					var i = this.parent.children.indexOf(this);
					return this.parent.children[i - 1] || null;
				} });
				Object.defineProperty(XMLNode.prototype, "nextSibling", { get: function() {
					var i = this.parent.children.indexOf(this);
					return this.parent.children[i + 1] || null;
				} });
				Object.defineProperty(XMLNode.prototype, "ownerDocument", { get: function() {
					return this.document() || null;
				} });
				Object.defineProperty(XMLNode.prototype, "textContent", {
					get: function() {
						var child, j, len, ref1, str;
						if (this.nodeType === NodeType.Element || this.nodeType === NodeType.DocumentFragment) {
							str = "";
							ref1 = this.children;
							for (j = 0, len = ref1.length; j < len; j++) {
								child = ref1[j];
								if (child.textContent) str += child.textContent;
							}
							return str;
						} else return null;
					},
					set: function(value) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
				});
				return XMLNode;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLNode.exports;
	}
	var XMLStringifier = { exports: {} };
	var hasRequiredXMLStringifier;
	function requireXMLStringifier() {
		if (hasRequiredXMLStringifier) return XMLStringifier.exports;
		hasRequiredXMLStringifier = 1;
		(function() {
			var hasProp = {}.hasOwnProperty;
			XMLStringifier.exports = (function() {
				class XMLStringifier {
					constructor(options) {
						var key, ref, value;
						this.assertLegalChar = this.assertLegalChar.bind(this);
						this.assertLegalName = this.assertLegalName.bind(this);
						options || (options = {});
						this.options = options;
						if (!this.options.version) this.options.version = "1.0";
						ref = options.stringify || {};
						for (key in ref) {
							if (!hasProp.call(ref, key)) continue;
							value = ref[key];
							this[key] = value;
						}
					}
					name(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalName("" + val || "");
					}
					text(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar(this.textEscape("" + val || ""));
					}
					cdata(val) {
						if (this.options.noValidation) return val;
						val = "" + val || "";
						val = val.replace("]]>", "]]]]><![CDATA[>");
						return this.assertLegalChar(val);
					}
					comment(val) {
						if (this.options.noValidation) return val;
						val = "" + val || "";
						if (val.match(/--/)) throw new Error("Comment text cannot contain double-hypen: " + val);
						return this.assertLegalChar(val);
					}
					raw(val) {
						if (this.options.noValidation) return val;
						return "" + val || "";
					}
					attValue(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar(this.attEscape(val = "" + val || ""));
					}
					insTarget(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					insValue(val) {
						if (this.options.noValidation) return val;
						val = "" + val || "";
						if (val.match(/\?>/)) throw new Error("Invalid processing instruction value: " + val);
						return this.assertLegalChar(val);
					}
					xmlVersion(val) {
						if (this.options.noValidation) return val;
						val = "" + val || "";
						if (!val.match(/1\.[0-9]+/)) throw new Error("Invalid version number: " + val);
						return val;
					}
					xmlEncoding(val) {
						if (this.options.noValidation) return val;
						val = "" + val || "";
						if (!val.match(/^[A-Za-z](?:[A-Za-z0-9._-])*$/)) throw new Error("Invalid encoding: " + val);
						return this.assertLegalChar(val);
					}
					xmlStandalone(val) {
						if (this.options.noValidation) return val;
						if (val) return "yes";
						else return "no";
					}
					dtdPubID(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					dtdSysID(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					dtdElementValue(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					dtdAttType(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					dtdAttDefault(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					dtdEntityValue(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					dtdNData(val) {
						if (this.options.noValidation) return val;
						return this.assertLegalChar("" + val || "");
					}
					assertLegalChar(str) {
						var regex, res;
						if (this.options.noValidation) return str;
						if (this.options.version === "1.0") {
							regex = /[\0-\x08\x0B\f\x0E-\x1F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/g;
							if (this.options.invalidCharReplacement !== void 0) str = str.replace(regex, this.options.invalidCharReplacement);
							else if (res = str.match(regex)) throw new Error(`Invalid character in string: ${str} at index ${res.index}`);
						} else if (this.options.version === "1.1") {
							regex = /[\0\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/g;
							if (this.options.invalidCharReplacement !== void 0) str = str.replace(regex, this.options.invalidCharReplacement);
							else if (res = str.match(regex)) throw new Error(`Invalid character in string: ${str} at index ${res.index}`);
						}
						return str;
					}
					assertLegalName(str) {
						var regex;
						if (this.options.noValidation) return str;
						str = this.assertLegalChar(str);
						regex = /^([:A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]|[\uD800-\uDB7F][\uDC00-\uDFFF])([\x2D\.0-:A-Z_a-z\xB7\xC0-\xD6\xD8-\xF6\xF8-\u037D\u037F-\u1FFF\u200C\u200D\u203F\u2040\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]|[\uD800-\uDB7F][\uDC00-\uDFFF])*$/;
						if (!str.match(regex)) throw new Error(`Invalid character in name: ${str}`);
						return str;
					}
					textEscape(str) {
						var ampregex;
						if (this.options.noValidation) return str;
						ampregex = this.options.noDoubleEncoding ? /(?!&(lt|gt|amp|apos|quot);)&/g : /&/g;
						return str.replace(ampregex, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/\r/g, "&#xD;");
					}
					attEscape(str) {
						var ampregex;
						if (this.options.noValidation) return str;
						ampregex = this.options.noDoubleEncoding ? /(?!&(lt|gt|amp|apos|quot);)&/g : /&/g;
						return str.replace(ampregex, "&amp;").replace(/</g, "&lt;").replace(/"/g, "&quot;").replace(/\t/g, "&#x9;").replace(/\n/g, "&#xA;").replace(/\r/g, "&#xD;");
					}
				}
				XMLStringifier.prototype.convertAttKey = "@";
				XMLStringifier.prototype.convertPIKey = "?";
				XMLStringifier.prototype.convertTextKey = "#text";
				XMLStringifier.prototype.convertCDataKey = "#cdata";
				XMLStringifier.prototype.convertCommentKey = "#comment";
				XMLStringifier.prototype.convertRawKey = "#raw";
				return XMLStringifier;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLStringifier.exports;
	}
	var XMLStringWriter = { exports: {} };
	var XMLWriterBase = { exports: {} };
	var WriterState = { exports: {} };
	var hasRequiredWriterState;
	function requireWriterState() {
		if (hasRequiredWriterState) return WriterState.exports;
		hasRequiredWriterState = 1;
		(function() {
			WriterState.exports = {
				None: 0,
				OpenTag: 1,
				InsideTag: 2,
				CloseTag: 3
			};
		}).call(commonjsGlobal);
		return WriterState.exports;
	}
	var hasRequiredXMLWriterBase;
	function requireXMLWriterBase() {
		if (hasRequiredXMLWriterBase) return XMLWriterBase.exports;
		hasRequiredXMLWriterBase = 1;
		(function() {
			var NodeType, WriterState, assign, hasProp = {}.hasOwnProperty;
			({assign} = requireUtility());
			NodeType = requireNodeType();
			requireXMLDeclaration();
			requireXMLDocType();
			requireXMLCData();
			requireXMLComment();
			requireXMLElement();
			requireXMLRaw();
			requireXMLText();
			requireXMLProcessingInstruction();
			requireXMLDummy();
			requireXMLDTDAttList();
			requireXMLDTDElement();
			requireXMLDTDEntity();
			requireXMLDTDNotation();
			WriterState = requireWriterState();
			XMLWriterBase.exports = class XMLWriterBase {
				constructor(options) {
					var key, ref, value;
					options || (options = {});
					this.options = options;
					ref = options.writer || {};
					for (key in ref) {
						if (!hasProp.call(ref, key)) continue;
						value = ref[key];
						this["_" + key] = this[key];
						this[key] = value;
					}
				}
				filterOptions(options) {
					var filteredOptions, ref, ref1, ref2, ref3, ref4, ref5, ref6, ref7;
					options || (options = {});
					options = assign({}, this.options, options);
					filteredOptions = { writer: this };
					filteredOptions.pretty = options.pretty || false;
					filteredOptions.allowEmpty = options.allowEmpty || false;
					filteredOptions.indent = (ref = options.indent) != null ? ref : "  ";
					filteredOptions.newline = (ref1 = options.newline) != null ? ref1 : "\n";
					filteredOptions.offset = (ref2 = options.offset) != null ? ref2 : 0;
					filteredOptions.width = (ref3 = options.width) != null ? ref3 : 0;
					filteredOptions.dontPrettyTextNodes = (ref4 = (ref5 = options.dontPrettyTextNodes) != null ? ref5 : options.dontprettytextnodes) != null ? ref4 : 0;
					filteredOptions.spaceBeforeSlash = (ref6 = (ref7 = options.spaceBeforeSlash) != null ? ref7 : options.spacebeforeslash) != null ? ref6 : "";
					if (filteredOptions.spaceBeforeSlash === true) filteredOptions.spaceBeforeSlash = " ";
					filteredOptions.suppressPrettyCount = 0;
					filteredOptions.user = {};
					filteredOptions.state = WriterState.None;
					return filteredOptions;
				}
				indent(node, options, level) {
					var indentLevel;
					if (!options.pretty || options.suppressPrettyCount) return "";
					else if (options.pretty) {
						indentLevel = (level || 0) + options.offset + 1;
						if (indentLevel > 0) return new Array(indentLevel).join(options.indent);
					}
					return "";
				}
				endline(node, options, level) {
					if (!options.pretty || options.suppressPrettyCount) return "";
					else return options.newline;
				}
				attribute(att, options, level) {
					var r;
					this.openAttribute(att, options, level);
					if (options.pretty && options.width > 0) r = att.name + "=\"" + att.value + "\"";
					else r = " " + att.name + "=\"" + att.value + "\"";
					this.closeAttribute(att, options, level);
					return r;
				}
				cdata(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<![CDATA[";
					options.state = WriterState.InsideTag;
					r += node.value;
					options.state = WriterState.CloseTag;
					r += "]]>" + this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				comment(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<!-- ";
					options.state = WriterState.InsideTag;
					r += node.value;
					options.state = WriterState.CloseTag;
					r += " -->" + this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				declaration(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<?xml";
					options.state = WriterState.InsideTag;
					r += " version=\"" + node.version + "\"";
					if (node.encoding != null) r += " encoding=\"" + node.encoding + "\"";
					if (node.standalone != null) r += " standalone=\"" + node.standalone + "\"";
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + "?>";
					r += this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				docType(node, options, level) {
					var child, i, len1, r, ref;
					level || (level = 0);
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level);
					r += "<!DOCTYPE " + node.root().name;
					if (node.pubID && node.sysID) r += " PUBLIC \"" + node.pubID + "\" \"" + node.sysID + "\"";
					else if (node.sysID) r += " SYSTEM \"" + node.sysID + "\"";
					if (node.children.length > 0) {
						r += " [";
						r += this.endline(node, options, level);
						options.state = WriterState.InsideTag;
						ref = node.children;
						for (i = 0, len1 = ref.length; i < len1; i++) {
							child = ref[i];
							r += this.writeChildNode(child, options, level + 1);
						}
						options.state = WriterState.CloseTag;
						r += "]";
					}
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + ">";
					r += this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				element(node, options, level) {
					var att, attLen, child, childNodeCount, firstChildNode, i, j, len, len1, len2, name, prettySuppressed, r, ratt, ref, ref1, ref2, ref3, rline;
					level || (level = 0);
					prettySuppressed = false;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<" + node.name;
					if (options.pretty && options.width > 0) {
						len = r.length;
						ref = node.attribs;
						for (name in ref) {
							if (!hasProp.call(ref, name)) continue;
							att = ref[name];
							ratt = this.attribute(att, options, level);
							attLen = ratt.length;
							if (len + attLen > options.width) {
								rline = this.indent(node, options, level + 1) + ratt;
								r += this.endline(node, options, level) + rline;
								len = rline.length;
							} else {
								rline = " " + ratt;
								r += rline;
								len += rline.length;
							}
						}
					} else {
						ref1 = node.attribs;
						for (name in ref1) {
							if (!hasProp.call(ref1, name)) continue;
							att = ref1[name];
							r += this.attribute(att, options, level);
						}
					}
					childNodeCount = node.children.length;
					firstChildNode = childNodeCount === 0 ? null : node.children[0];
					if (childNodeCount === 0 || node.children.every(function(e) {
						return (e.type === NodeType.Text || e.type === NodeType.Raw || e.type === NodeType.CData) && e.value === "";
					})) {
						if (options.allowEmpty) {
							r += ">";
							options.state = WriterState.CloseTag;
							r += "</" + node.name + ">" + this.endline(node, options, level);
						} else {
							options.state = WriterState.CloseTag;
							r += options.spaceBeforeSlash + "/>" + this.endline(node, options, level);
						}
					} else if (options.pretty && childNodeCount === 1 && (firstChildNode.type === NodeType.Text || firstChildNode.type === NodeType.Raw || firstChildNode.type === NodeType.CData) && firstChildNode.value != null) {
						r += ">";
						options.state = WriterState.InsideTag;
						options.suppressPrettyCount++;
						prettySuppressed = true;
						r += this.writeChildNode(firstChildNode, options, level + 1);
						options.suppressPrettyCount--;
						prettySuppressed = false;
						options.state = WriterState.CloseTag;
						r += "</" + node.name + ">" + this.endline(node, options, level);
					} else {
						if (options.dontPrettyTextNodes) {
							ref2 = node.children;
							for (i = 0, len1 = ref2.length; i < len1; i++) {
								child = ref2[i];
								if ((child.type === NodeType.Text || child.type === NodeType.Raw || child.type === NodeType.CData) && child.value != null) {
									options.suppressPrettyCount++;
									prettySuppressed = true;
									break;
								}
							}
						}
						r += ">" + this.endline(node, options, level);
						options.state = WriterState.InsideTag;
						ref3 = node.children;
						for (j = 0, len2 = ref3.length; j < len2; j++) {
							child = ref3[j];
							r += this.writeChildNode(child, options, level + 1);
						}
						options.state = WriterState.CloseTag;
						r += this.indent(node, options, level) + "</" + node.name + ">";
						if (prettySuppressed) options.suppressPrettyCount--;
						r += this.endline(node, options, level);
						options.state = WriterState.None;
					}
					this.closeNode(node, options, level);
					return r;
				}
				writeChildNode(node, options, level) {
					switch (node.type) {
						case NodeType.CData: return this.cdata(node, options, level);
						case NodeType.Comment: return this.comment(node, options, level);
						case NodeType.Element: return this.element(node, options, level);
						case NodeType.Raw: return this.raw(node, options, level);
						case NodeType.Text: return this.text(node, options, level);
						case NodeType.ProcessingInstruction: return this.processingInstruction(node, options, level);
						case NodeType.Dummy: return "";
						case NodeType.Declaration: return this.declaration(node, options, level);
						case NodeType.DocType: return this.docType(node, options, level);
						case NodeType.AttributeDeclaration: return this.dtdAttList(node, options, level);
						case NodeType.ElementDeclaration: return this.dtdElement(node, options, level);
						case NodeType.EntityDeclaration: return this.dtdEntity(node, options, level);
						case NodeType.NotationDeclaration: return this.dtdNotation(node, options, level);
						default: throw new Error("Unknown XML node type: " + node.constructor.name);
					}
				}
				processingInstruction(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<?";
					options.state = WriterState.InsideTag;
					r += node.target;
					if (node.value) r += " " + node.value;
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + "?>";
					r += this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				raw(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level);
					options.state = WriterState.InsideTag;
					r += node.value;
					options.state = WriterState.CloseTag;
					r += this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				text(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level);
					options.state = WriterState.InsideTag;
					r += node.value;
					options.state = WriterState.CloseTag;
					r += this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				dtdAttList(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<!ATTLIST";
					options.state = WriterState.InsideTag;
					r += " " + node.elementName + " " + node.attributeName + " " + node.attributeType;
					if (node.defaultValueType !== "#DEFAULT") r += " " + node.defaultValueType;
					if (node.defaultValue) r += " \"" + node.defaultValue + "\"";
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + ">" + this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				dtdElement(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<!ELEMENT";
					options.state = WriterState.InsideTag;
					r += " " + node.name + " " + node.value;
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + ">" + this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				dtdEntity(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<!ENTITY";
					options.state = WriterState.InsideTag;
					if (node.pe) r += " %";
					r += " " + node.name;
					if (node.value) r += " \"" + node.value + "\"";
					else {
						if (node.pubID && node.sysID) r += " PUBLIC \"" + node.pubID + "\" \"" + node.sysID + "\"";
						else if (node.sysID) r += " SYSTEM \"" + node.sysID + "\"";
						if (node.nData) r += " NDATA " + node.nData;
					}
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + ">" + this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				dtdNotation(node, options, level) {
					var r;
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<!NOTATION";
					options.state = WriterState.InsideTag;
					r += " " + node.name;
					if (node.pubID && node.sysID) r += " PUBLIC \"" + node.pubID + "\" \"" + node.sysID + "\"";
					else if (node.pubID) r += " PUBLIC \"" + node.pubID + "\"";
					else if (node.sysID) r += " SYSTEM \"" + node.sysID + "\"";
					options.state = WriterState.CloseTag;
					r += options.spaceBeforeSlash + ">" + this.endline(node, options, level);
					options.state = WriterState.None;
					this.closeNode(node, options, level);
					return r;
				}
				openNode(node, options, level) {}
				closeNode(node, options, level) {}
				openAttribute(att, options, level) {}
				closeAttribute(att, options, level) {}
			};
		}).call(commonjsGlobal);
		return XMLWriterBase.exports;
	}
	var hasRequiredXMLStringWriter;
	function requireXMLStringWriter() {
		if (hasRequiredXMLStringWriter) return XMLStringWriter.exports;
		hasRequiredXMLStringWriter = 1;
		(function() {
			var XMLWriterBase = requireXMLWriterBase();
			XMLStringWriter.exports = class XMLStringWriter extends XMLWriterBase {
				constructor(options) {
					super(options);
				}
				document(doc, options) {
					var child, i, len, r, ref;
					options = this.filterOptions(options);
					r = "";
					ref = doc.children;
					for (i = 0, len = ref.length; i < len; i++) {
						child = ref[i];
						r += this.writeChildNode(child, options, 0);
					}
					if (options.pretty && r.slice(-options.newline.length) === options.newline) r = r.slice(0, -options.newline.length);
					return r;
				}
			};
		}).call(commonjsGlobal);
		return XMLStringWriter.exports;
	}
	var hasRequiredXMLDocument;
	function requireXMLDocument() {
		if (hasRequiredXMLDocument) return XMLDocument.exports;
		hasRequiredXMLDocument = 1;
		(function() {
			var NodeType, XMLDOMConfiguration, XMLDOMImplementation, XMLNode, XMLStringWriter, XMLStringifier, isPlainObject;
			({isPlainObject} = requireUtility());
			XMLDOMImplementation = requireXMLDOMImplementation();
			XMLDOMConfiguration = requireXMLDOMConfiguration();
			XMLNode = requireXMLNode();
			NodeType = requireNodeType();
			XMLStringifier = requireXMLStringifier();
			XMLStringWriter = requireXMLStringWriter();
			XMLDocument.exports = (function() {
				class XMLDocument extends XMLNode {
					constructor(options) {
						super(null);
						this.name = "#document";
						this.type = NodeType.Document;
						this.documentURI = null;
						this.domConfig = new XMLDOMConfiguration();
						options || (options = {});
						if (!options.writer) options.writer = new XMLStringWriter();
						this.options = options;
						this.stringify = new XMLStringifier(options);
					}
					end(writer) {
						var writerOptions = {};
						if (!writer) writer = this.options.writer;
						else if (isPlainObject(writer)) {
							writerOptions = writer;
							writer = this.options.writer;
						}
						return writer.document(this, writer.filterOptions(writerOptions));
					}
					toString(options) {
						return this.options.writer.document(this, this.options.writer.filterOptions(options));
					}
					createElement(tagName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createDocumentFragment() {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createTextNode(data) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createComment(data) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createCDATASection(data) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createProcessingInstruction(target, data) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createAttribute(name) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createEntityReference(name) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByTagName(tagname) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					importNode(importedNode, deep) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createElementNS(namespaceURI, qualifiedName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createAttributeNS(namespaceURI, qualifiedName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByTagNameNS(namespaceURI, localName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementById(elementId) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					adoptNode(source) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					normalizeDocument() {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					renameNode(node, namespaceURI, qualifiedName) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					getElementsByClassName(classNames) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createEvent(eventInterface) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createRange() {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createNodeIterator(root, whatToShow, filter) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
					createTreeWalker(root, whatToShow, filter) {
						throw new Error("This DOM method is not implemented." + this.debugInfo());
					}
				}
				Object.defineProperty(XMLDocument.prototype, "implementation", { value: new XMLDOMImplementation() });
				Object.defineProperty(XMLDocument.prototype, "doctype", { get: function() {
					var child, i, len, ref = this.children;
					for (i = 0, len = ref.length; i < len; i++) {
						child = ref[i];
						if (child.type === NodeType.DocType) return child;
					}
					return null;
				} });
				Object.defineProperty(XMLDocument.prototype, "documentElement", { get: function() {
					return this.rootObject || null;
				} });
				Object.defineProperty(XMLDocument.prototype, "inputEncoding", { get: function() {
					return null;
				} });
				Object.defineProperty(XMLDocument.prototype, "strictErrorChecking", { get: function() {
					return false;
				} });
				Object.defineProperty(XMLDocument.prototype, "xmlEncoding", { get: function() {
					if (this.children.length !== 0 && this.children[0].type === NodeType.Declaration) return this.children[0].encoding;
					else return null;
				} });
				Object.defineProperty(XMLDocument.prototype, "xmlStandalone", { get: function() {
					if (this.children.length !== 0 && this.children[0].type === NodeType.Declaration) return this.children[0].standalone === "yes";
					else return false;
				} });
				Object.defineProperty(XMLDocument.prototype, "xmlVersion", { get: function() {
					if (this.children.length !== 0 && this.children[0].type === NodeType.Declaration) return this.children[0].version;
					else return "1.0";
				} });
				Object.defineProperty(XMLDocument.prototype, "URL", { get: function() {
					return this.documentURI;
				} });
				Object.defineProperty(XMLDocument.prototype, "origin", { get: function() {
					return null;
				} });
				Object.defineProperty(XMLDocument.prototype, "compatMode", { get: function() {
					return null;
				} });
				Object.defineProperty(XMLDocument.prototype, "characterSet", { get: function() {
					return null;
				} });
				Object.defineProperty(XMLDocument.prototype, "contentType", { get: function() {
					return null;
				} });
				return XMLDocument;
			}).call(this);
		}).call(commonjsGlobal);
		return XMLDocument.exports;
	}
	var XMLDocumentCB = { exports: {} };
	var hasRequiredXMLDocumentCB;
	function requireXMLDocumentCB() {
		if (hasRequiredXMLDocumentCB) return XMLDocumentCB.exports;
		hasRequiredXMLDocumentCB = 1;
		(function() {
			var NodeType, WriterState, XMLAttribute, XMLCData, XMLComment, XMLDTDAttList, XMLDTDElement, XMLDTDEntity, XMLDTDNotation, XMLDeclaration, XMLDocType, XMLDocument, XMLElement, XMLProcessingInstruction, XMLRaw, XMLStringWriter, XMLStringifier, XMLText, getValue, isFunction, isObject, isPlainObject, hasProp = {}.hasOwnProperty;
			({isObject, isFunction, isPlainObject, getValue} = requireUtility());
			NodeType = requireNodeType();
			XMLDocument = requireXMLDocument();
			XMLElement = requireXMLElement();
			XMLCData = requireXMLCData();
			XMLComment = requireXMLComment();
			XMLRaw = requireXMLRaw();
			XMLText = requireXMLText();
			XMLProcessingInstruction = requireXMLProcessingInstruction();
			XMLDeclaration = requireXMLDeclaration();
			XMLDocType = requireXMLDocType();
			XMLDTDAttList = requireXMLDTDAttList();
			XMLDTDEntity = requireXMLDTDEntity();
			XMLDTDElement = requireXMLDTDElement();
			XMLDTDNotation = requireXMLDTDNotation();
			XMLAttribute = requireXMLAttribute();
			XMLStringifier = requireXMLStringifier();
			XMLStringWriter = requireXMLStringWriter();
			WriterState = requireWriterState();
			XMLDocumentCB.exports = class XMLDocumentCB {
				constructor(options, onData, onEnd) {
					var writerOptions;
					this.name = "?xml";
					this.type = NodeType.Document;
					options || (options = {});
					writerOptions = {};
					if (!options.writer) options.writer = new XMLStringWriter();
					else if (isPlainObject(options.writer)) {
						writerOptions = options.writer;
						options.writer = new XMLStringWriter();
					}
					this.options = options;
					this.writer = options.writer;
					this.writerOptions = this.writer.filterOptions(writerOptions);
					this.stringify = new XMLStringifier(options);
					this.onDataCallback = onData || function() {};
					this.onEndCallback = onEnd || function() {};
					this.currentNode = null;
					this.currentLevel = -1;
					this.openTags = {};
					this.documentStarted = false;
					this.documentCompleted = false;
					this.root = null;
				}
				createChildNode(node) {
					var att, attName, attributes, child, i, len, ref, ref1;
					switch (node.type) {
						case NodeType.CData:
							this.cdata(node.value);
							break;
						case NodeType.Comment:
							this.comment(node.value);
							break;
						case NodeType.Element:
							attributes = {};
							ref = node.attribs;
							for (attName in ref) {
								if (!hasProp.call(ref, attName)) continue;
								att = ref[attName];
								attributes[attName] = att.value;
							}
							this.node(node.name, attributes);
							break;
						case NodeType.Dummy:
							this.dummy();
							break;
						case NodeType.Raw:
							this.raw(node.value);
							break;
						case NodeType.Text:
							this.text(node.value);
							break;
						case NodeType.ProcessingInstruction:
							this.instruction(node.target, node.value);
							break;
						default: throw new Error("This XML node type is not supported in a JS object: " + node.constructor.name);
					}
					ref1 = node.children;
					for (i = 0, len = ref1.length; i < len; i++) {
						child = ref1[i];
						this.createChildNode(child);
						if (child.type === NodeType.Element) this.up();
					}
					return this;
				}
				dummy() {
					return this;
				}
				node(name, attributes, text) {
					if (name == null) throw new Error("Missing node name.");
					if (this.root && this.currentLevel === -1) throw new Error("Document can only have one root node. " + this.debugInfo(name));
					this.openCurrent();
					name = getValue(name);
					if (attributes == null) attributes = {};
					attributes = getValue(attributes);
					if (!isObject(attributes)) [text, attributes] = [attributes, text];
					this.currentNode = new XMLElement(this, name, attributes);
					this.currentNode.children = false;
					this.currentLevel++;
					this.openTags[this.currentLevel] = this.currentNode;
					if (text != null) this.text(text);
					return this;
				}
				element(name, attributes, text) {
					var child, i, len, oldValidationFlag, ref, root;
					if (this.currentNode && this.currentNode.type === NodeType.DocType) this.dtdElement(...arguments);
					else if (Array.isArray(name) || isObject(name) || isFunction(name)) {
						oldValidationFlag = this.options.noValidation;
						this.options.noValidation = true;
						root = new XMLDocument(this.options).element("TEMP_ROOT");
						root.element(name);
						this.options.noValidation = oldValidationFlag;
						ref = root.children;
						for (i = 0, len = ref.length; i < len; i++) {
							child = ref[i];
							this.createChildNode(child);
							if (child.type === NodeType.Element) this.up();
						}
					} else this.node(name, attributes, text);
					return this;
				}
				attribute(name, value) {
					var attName, attValue;
					if (!this.currentNode || this.currentNode.children) throw new Error("att() can only be used immediately after an ele() call in callback mode. " + this.debugInfo(name));
					if (name != null) name = getValue(name);
					if (isObject(name)) for (attName in name) {
						if (!hasProp.call(name, attName)) continue;
						attValue = name[attName];
						this.attribute(attName, attValue);
					}
					else {
						if (isFunction(value)) value = value.apply();
						if (this.options.keepNullAttributes && value == null) this.currentNode.attribs[name] = new XMLAttribute(this, name, "");
						else if (value != null) this.currentNode.attribs[name] = new XMLAttribute(this, name, value);
					}
					return this;
				}
				text(value) {
					var node;
					this.openCurrent();
					node = new XMLText(this, value);
					this.onData(this.writer.text(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				cdata(value) {
					var node;
					this.openCurrent();
					node = new XMLCData(this, value);
					this.onData(this.writer.cdata(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				comment(value) {
					var node;
					this.openCurrent();
					node = new XMLComment(this, value);
					this.onData(this.writer.comment(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				raw(value) {
					var node;
					this.openCurrent();
					node = new XMLRaw(this, value);
					this.onData(this.writer.raw(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				instruction(target, value) {
					var i, insTarget, insValue, len, node;
					this.openCurrent();
					if (target != null) target = getValue(target);
					if (value != null) value = getValue(value);
					if (Array.isArray(target)) for (i = 0, len = target.length; i < len; i++) {
						insTarget = target[i];
						this.instruction(insTarget);
					}
					else if (isObject(target)) for (insTarget in target) {
						if (!hasProp.call(target, insTarget)) continue;
						insValue = target[insTarget];
						this.instruction(insTarget, insValue);
					}
					else {
						if (isFunction(value)) value = value.apply();
						node = new XMLProcessingInstruction(this, target, value);
						this.onData(this.writer.processingInstruction(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					}
					return this;
				}
				declaration(version, encoding, standalone) {
					var node;
					this.openCurrent();
					if (this.documentStarted) throw new Error("declaration() must be the first node.");
					node = new XMLDeclaration(this, version, encoding, standalone);
					this.onData(this.writer.declaration(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				doctype(root, pubID, sysID) {
					this.openCurrent();
					if (root == null) throw new Error("Missing root node name.");
					if (this.root) throw new Error("dtd() must come before the root node.");
					this.currentNode = new XMLDocType(this, pubID, sysID);
					this.currentNode.rootNodeName = root;
					this.currentNode.children = false;
					this.currentLevel++;
					this.openTags[this.currentLevel] = this.currentNode;
					return this;
				}
				dtdElement(name, value) {
					var node;
					this.openCurrent();
					node = new XMLDTDElement(this, name, value);
					this.onData(this.writer.dtdElement(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				attList(elementName, attributeName, attributeType, defaultValueType, defaultValue) {
					var node;
					this.openCurrent();
					node = new XMLDTDAttList(this, elementName, attributeName, attributeType, defaultValueType, defaultValue);
					this.onData(this.writer.dtdAttList(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				entity(name, value) {
					var node;
					this.openCurrent();
					node = new XMLDTDEntity(this, false, name, value);
					this.onData(this.writer.dtdEntity(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				pEntity(name, value) {
					var node;
					this.openCurrent();
					node = new XMLDTDEntity(this, true, name, value);
					this.onData(this.writer.dtdEntity(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				notation(name, value) {
					var node;
					this.openCurrent();
					node = new XMLDTDNotation(this, name, value);
					this.onData(this.writer.dtdNotation(node, this.writerOptions, this.currentLevel + 1), this.currentLevel + 1);
					return this;
				}
				up() {
					if (this.currentLevel < 0) throw new Error("The document node has no parent.");
					if (this.currentNode) {
						if (this.currentNode.children) this.closeNode(this.currentNode);
						else this.openNode(this.currentNode);
						this.currentNode = null;
					} else this.closeNode(this.openTags[this.currentLevel]);
					delete this.openTags[this.currentLevel];
					this.currentLevel--;
					return this;
				}
				end() {
					while (this.currentLevel >= 0) this.up();
					return this.onEnd();
				}
				openCurrent() {
					if (this.currentNode) {
						this.currentNode.children = true;
						return this.openNode(this.currentNode);
					}
				}
				openNode(node) {
					var att, chunk, name, ref;
					if (!node.isOpen) {
						if (!this.root && this.currentLevel === 0 && node.type === NodeType.Element) this.root = node;
						chunk = "";
						if (node.type === NodeType.Element) {
							this.writerOptions.state = WriterState.OpenTag;
							chunk = this.writer.indent(node, this.writerOptions, this.currentLevel) + "<" + node.name;
							ref = node.attribs;
							for (name in ref) {
								if (!hasProp.call(ref, name)) continue;
								att = ref[name];
								chunk += this.writer.attribute(att, this.writerOptions, this.currentLevel);
							}
							chunk += (node.children ? ">" : "/>") + this.writer.endline(node, this.writerOptions, this.currentLevel);
							this.writerOptions.state = WriterState.InsideTag;
						} else {
							this.writerOptions.state = WriterState.OpenTag;
							chunk = this.writer.indent(node, this.writerOptions, this.currentLevel) + "<!DOCTYPE " + node.rootNodeName;
							if (node.pubID && node.sysID) chunk += " PUBLIC \"" + node.pubID + "\" \"" + node.sysID + "\"";
							else if (node.sysID) chunk += " SYSTEM \"" + node.sysID + "\"";
							if (node.children) {
								chunk += " [";
								this.writerOptions.state = WriterState.InsideTag;
							} else {
								this.writerOptions.state = WriterState.CloseTag;
								chunk += ">";
							}
							chunk += this.writer.endline(node, this.writerOptions, this.currentLevel);
						}
						this.onData(chunk, this.currentLevel);
						return node.isOpen = true;
					}
				}
				closeNode(node) {
					var chunk;
					if (!node.isClosed) {
						chunk = "";
						this.writerOptions.state = WriterState.CloseTag;
						if (node.type === NodeType.Element) chunk = this.writer.indent(node, this.writerOptions, this.currentLevel) + "</" + node.name + ">" + this.writer.endline(node, this.writerOptions, this.currentLevel);
						else chunk = this.writer.indent(node, this.writerOptions, this.currentLevel) + "]>" + this.writer.endline(node, this.writerOptions, this.currentLevel);
						this.writerOptions.state = WriterState.None;
						this.onData(chunk, this.currentLevel);
						return node.isClosed = true;
					}
				}
				onData(chunk, level) {
					this.documentStarted = true;
					return this.onDataCallback(chunk, level + 1);
				}
				onEnd() {
					this.documentCompleted = true;
					return this.onEndCallback();
				}
				debugInfo(name) {
					if (name == null) return "";
					else return "node: <" + name + ">";
				}
				ele() {
					return this.element(...arguments);
				}
				nod(name, attributes, text) {
					return this.node(name, attributes, text);
				}
				txt(value) {
					return this.text(value);
				}
				dat(value) {
					return this.cdata(value);
				}
				com(value) {
					return this.comment(value);
				}
				ins(target, value) {
					return this.instruction(target, value);
				}
				dec(version, encoding, standalone) {
					return this.declaration(version, encoding, standalone);
				}
				dtd(root, pubID, sysID) {
					return this.doctype(root, pubID, sysID);
				}
				e(name, attributes, text) {
					return this.element(name, attributes, text);
				}
				n(name, attributes, text) {
					return this.node(name, attributes, text);
				}
				t(value) {
					return this.text(value);
				}
				d(value) {
					return this.cdata(value);
				}
				c(value) {
					return this.comment(value);
				}
				r(value) {
					return this.raw(value);
				}
				i(target, value) {
					return this.instruction(target, value);
				}
				att() {
					if (this.currentNode && this.currentNode.type === NodeType.DocType) return this.attList(...arguments);
					else return this.attribute(...arguments);
				}
				a() {
					if (this.currentNode && this.currentNode.type === NodeType.DocType) return this.attList(...arguments);
					else return this.attribute(...arguments);
				}
				ent(name, value) {
					return this.entity(name, value);
				}
				pent(name, value) {
					return this.pEntity(name, value);
				}
				not(name, value) {
					return this.notation(name, value);
				}
			};
		}).call(commonjsGlobal);
		return XMLDocumentCB.exports;
	}
	var XMLStreamWriter = { exports: {} };
	var hasRequiredXMLStreamWriter;
	function requireXMLStreamWriter() {
		if (hasRequiredXMLStreamWriter) return XMLStreamWriter.exports;
		hasRequiredXMLStreamWriter = 1;
		(function() {
			var NodeType, WriterState, XMLWriterBase, hasProp = {}.hasOwnProperty;
			NodeType = requireNodeType();
			XMLWriterBase = requireXMLWriterBase();
			WriterState = requireWriterState();
			XMLStreamWriter.exports = class XMLStreamWriter extends XMLWriterBase {
				constructor(stream, options) {
					super(options);
					this.stream = stream;
				}
				endline(node, options, level) {
					if (node.isLastRootNode && options.state === WriterState.CloseTag) return "";
					else return super.endline(node, options, level);
				}
				document(doc, options) {
					var child, i, j, k, len1, len2, ref = doc.children, ref1, results;
					for (i = j = 0, len1 = ref.length; j < len1; i = ++j) {
						child = ref[i];
						child.isLastRootNode = i === doc.children.length - 1;
					}
					options = this.filterOptions(options);
					ref1 = doc.children;
					results = [];
					for (k = 0, len2 = ref1.length; k < len2; k++) {
						child = ref1[k];
						results.push(this.writeChildNode(child, options, 0));
					}
					return results;
				}
				cdata(node, options, level) {
					return this.stream.write(super.cdata(node, options, level));
				}
				comment(node, options, level) {
					return this.stream.write(super.comment(node, options, level));
				}
				declaration(node, options, level) {
					return this.stream.write(super.declaration(node, options, level));
				}
				docType(node, options, level) {
					var child, j, len1, ref;
					level || (level = 0);
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					this.stream.write(this.indent(node, options, level));
					this.stream.write("<!DOCTYPE " + node.root().name);
					if (node.pubID && node.sysID) this.stream.write(" PUBLIC \"" + node.pubID + "\" \"" + node.sysID + "\"");
					else if (node.sysID) this.stream.write(" SYSTEM \"" + node.sysID + "\"");
					if (node.children.length > 0) {
						this.stream.write(" [");
						this.stream.write(this.endline(node, options, level));
						options.state = WriterState.InsideTag;
						ref = node.children;
						for (j = 0, len1 = ref.length; j < len1; j++) {
							child = ref[j];
							this.writeChildNode(child, options, level + 1);
						}
						options.state = WriterState.CloseTag;
						this.stream.write("]");
					}
					options.state = WriterState.CloseTag;
					this.stream.write(options.spaceBeforeSlash + ">");
					this.stream.write(this.endline(node, options, level));
					options.state = WriterState.None;
					return this.closeNode(node, options, level);
				}
				element(node, options, level) {
					var att, attLen, child, childNodeCount, firstChildNode, j, len, len1, name, r, ratt, ref, ref1, ref2, rline;
					level || (level = 0);
					this.openNode(node, options, level);
					options.state = WriterState.OpenTag;
					r = this.indent(node, options, level) + "<" + node.name;
					if (options.pretty && options.width > 0) {
						len = r.length;
						ref = node.attribs;
						for (name in ref) {
							if (!hasProp.call(ref, name)) continue;
							att = ref[name];
							ratt = this.attribute(att, options, level);
							attLen = ratt.length;
							if (len + attLen > options.width) {
								rline = this.indent(node, options, level + 1) + ratt;
								r += this.endline(node, options, level) + rline;
								len = rline.length;
							} else {
								rline = " " + ratt;
								r += rline;
								len += rline.length;
							}
						}
					} else {
						ref1 = node.attribs;
						for (name in ref1) {
							if (!hasProp.call(ref1, name)) continue;
							att = ref1[name];
							r += this.attribute(att, options, level);
						}
					}
					this.stream.write(r);
					childNodeCount = node.children.length;
					firstChildNode = childNodeCount === 0 ? null : node.children[0];
					if (childNodeCount === 0 || node.children.every(function(e) {
						return (e.type === NodeType.Text || e.type === NodeType.Raw || e.type === NodeType.CData) && e.value === "";
					})) {
						if (options.allowEmpty) {
							this.stream.write(">");
							options.state = WriterState.CloseTag;
							this.stream.write("</" + node.name + ">");
						} else {
							options.state = WriterState.CloseTag;
							this.stream.write(options.spaceBeforeSlash + "/>");
						}
					} else if (options.pretty && childNodeCount === 1 && (firstChildNode.type === NodeType.Text || firstChildNode.type === NodeType.Raw || firstChildNode.type === NodeType.CData) && firstChildNode.value != null) {
						this.stream.write(">");
						options.state = WriterState.InsideTag;
						options.suppressPrettyCount++;
						this.writeChildNode(firstChildNode, options, level + 1);
						options.suppressPrettyCount--;
						options.state = WriterState.CloseTag;
						this.stream.write("</" + node.name + ">");
					} else {
						this.stream.write(">" + this.endline(node, options, level));
						options.state = WriterState.InsideTag;
						ref2 = node.children;
						for (j = 0, len1 = ref2.length; j < len1; j++) {
							child = ref2[j];
							this.writeChildNode(child, options, level + 1);
						}
						options.state = WriterState.CloseTag;
						this.stream.write(this.indent(node, options, level) + "</" + node.name + ">");
					}
					this.stream.write(this.endline(node, options, level));
					options.state = WriterState.None;
					return this.closeNode(node, options, level);
				}
				processingInstruction(node, options, level) {
					return this.stream.write(super.processingInstruction(node, options, level));
				}
				raw(node, options, level) {
					return this.stream.write(super.raw(node, options, level));
				}
				text(node, options, level) {
					return this.stream.write(super.text(node, options, level));
				}
				dtdAttList(node, options, level) {
					return this.stream.write(super.dtdAttList(node, options, level));
				}
				dtdElement(node, options, level) {
					return this.stream.write(super.dtdElement(node, options, level));
				}
				dtdEntity(node, options, level) {
					return this.stream.write(super.dtdEntity(node, options, level));
				}
				dtdNotation(node, options, level) {
					return this.stream.write(super.dtdNotation(node, options, level));
				}
			};
		}).call(commonjsGlobal);
		return XMLStreamWriter.exports;
	}
	(function() {
		var NodeType, WriterState, XMLDOMImplementation, XMLDocument, XMLDocumentCB, XMLStreamWriter, XMLStringWriter, assign, isFunction;
		({assign, isFunction} = requireUtility());
		XMLDOMImplementation = requireXMLDOMImplementation();
		XMLDocument = requireXMLDocument();
		XMLDocumentCB = requireXMLDocumentCB();
		XMLStringWriter = requireXMLStringWriter();
		XMLStreamWriter = requireXMLStreamWriter();
		NodeType = requireNodeType();
		WriterState = requireWriterState();
		lib.create = function(name, xmldec, doctype, options) {
			var doc, root;
			if (name == null) throw new Error("Root element needs a name.");
			options = assign({}, xmldec, doctype, options);
			doc = new XMLDocument(options);
			root = doc.element(name);
			if (!options.headless) {
				doc.declaration(options);
				if (options.pubID != null || options.sysID != null) doc.dtd(options);
			}
			return root;
		};
		lib.begin = function(options, onData, onEnd) {
			if (isFunction(options)) {
				[onData, onEnd] = [options, onData];
				options = {};
			}
			if (onData) return new XMLDocumentCB(options, onData, onEnd);
			else return new XMLDocument(options);
		};
		lib.stringWriter = function(options) {
			return new XMLStringWriter(options);
		};
		lib.streamWriter = function(stream, options) {
			return new XMLStreamWriter(stream, options);
		};
		lib.implementation = new XMLDOMImplementation();
		lib.nodeType = NodeType;
		lib.writerState = WriterState;
	}).call(commonjsGlobal);
	var TestNode = class {
		constructor(elementName) {
			this._elementName = elementName;
			this._attributes = {};
			this._properties = [];
		}
		property(name, value) {
			this._properties.push({
				name,
				value,
				isPropertyWithTextContent: false
			});
			return this;
		}
		multilineProperty(name, value) {
			this._properties.push({
				name,
				value,
				isPropertyWithTextContent: true
			});
			return this;
		}
		name(name) {
			this._attributes.name = name;
			return this;
		}
		time(timeInSeconds) {
			this._attributes.time = timeInSeconds;
			return this;
		}
		build(parentElement) {
			return this.buildNode(this.createElement(parentElement));
		}
		createElement(parentElement) {
			if (parentElement) return parentElement.ele(this._elementName, this._attributes);
			return this.createRootElement();
		}
		createRootElement() {
			const element = lib.create(this._elementName, {
				encoding: "UTF-8",
				invalidCharReplacement: ""
			});
			Object.keys(this._attributes).forEach((key) => {
				element.att(key, this._attributes[key]);
			});
			return element;
		}
		formatDate(date) {
			const pad = (num) => (num < 10 ? "0" : "") + num;
			return date.getFullYear() + "-" + pad(date.getMonth() + 1) + "-" + pad(date.getDate()) + "T" + pad(date.getHours()) + ":" + pad(date.getMinutes()) + ":" + pad(date.getSeconds());
		}
		buildNode(element) {
			if (this._properties.length) {
				var propertiesElement = element.ele("properties");
				_.forEach(this._properties, (property) => {
					if (property.isPropertyWithTextContent) propertiesElement.ele("property", { name: property.name }, property.value);
					else propertiesElement.ele("property", {
						name: property.name,
						value: property.value
					});
				});
			}
			return element;
		}
	};
	var TestGroup = class extends TestNode {
		constructor(_factory, elementName) {
			super(elementName);
			this._factory = _factory;
			this._children = [];
		}
		timestamp(timestamp) {
			if (_.isDate(timestamp)) this._attributes.timestamp = this.formatDate(timestamp);
			else this._attributes.timestamp = timestamp;
			return this;
		}
		testCase() {
			var testCase = this._factory.newTestCase();
			this._children.push(testCase);
			return testCase;
		}
		getTestCaseCount() {
			return this._sumTestCaseCounts((testCase) => {
				return testCase.getTestCaseCount();
			});
		}
		getFailureCount() {
			return this._sumTestCaseCounts((testCase) => {
				return testCase.getFailureCount();
			});
		}
		getErrorCount() {
			return this._sumTestCaseCounts((testCase) => {
				return testCase.getErrorCount();
			});
		}
		getSkippedCount() {
			return this._sumTestCaseCounts((testCase) => {
				return testCase.getSkippedCount();
			});
		}
		_sumTestCaseCounts(counterFunction) {
			return this._children.map(counterFunction).reduce((sum, count) => sum + count, 0);
		}
		build(parentElement) {
			this._attributes.tests = this.getTestCaseCount();
			this._attributes.failures = this.getFailureCount();
			this._attributes.errors = this.getErrorCount();
			this._attributes.skipped = this.getSkippedCount();
			return super.build(parentElement);
		}
		buildNode(element) {
			element = super.buildNode(element);
			_.forEach(this._children, (child) => {
				child.build(element);
			});
			return element;
		}
	};
	var TestSuites = class extends TestGroup {
		constructor(factory) {
			super(factory, "testsuites");
		}
		testSuite() {
			var suite = this._factory.newTestSuite();
			this._children.push(suite);
			return suite;
		}
	};
	var JUnitReportBuilder = class {
		constructor(_factory) {
			this._factory = _factory;
			this._rootTestSuites = new TestSuites(_factory);
		}
		writeTo(reportPath) {
			makeDir$1.sync(require$$1.dirname(reportPath));
			require$$0.writeFileSync(reportPath, this.build(), "utf8");
		}
		build() {
			return this._rootTestSuites.build().end({ pretty: true });
		}
		name(name) {
			this._rootTestSuites.name(name);
			return this;
		}
		testSuite() {
			return this._rootTestSuites.testSuite();
		}
		testCase() {
			return this._rootTestSuites.testCase();
		}
		newBuilder() {
			return this._factory.newBuilder();
		}
	};
	var TestSuite = class extends TestGroup {
		constructor(factory) {
			super(factory, "testsuite");
		}
	};
	var TestCase = class extends TestNode {
		constructor() {
			super("testcase");
			this._error = false;
			this._failure = false;
			this._skipped = false;
			this._standardOutput = void 0;
			this._standardError = void 0;
			this._stacktrace = void 0;
			this._errorAttributes = {};
			this._failureAttributes = {};
			this._errorAttachment = void 0;
			this._errorContent = void 0;
		}
		className(className) {
			this._attributes.classname = className;
			return this;
		}
		file(filepath) {
			this._attributes.file = filepath;
			return this;
		}
		failure(message, type) {
			this._failure = true;
			if (message) this._failureAttributes.message = message;
			if (type) this._failureAttributes.type = type;
			return this;
		}
		error(message, type, content) {
			this._error = true;
			if (message) this._errorAttributes.message = message;
			if (type) this._errorAttributes.type = type;
			if (content) this._errorContent = content;
			return this;
		}
		stacktrace(stacktrace) {
			this._failure = true;
			this._stacktrace = stacktrace;
			return this;
		}
		skipped() {
			this._skipped = true;
			return this;
		}
		standardOutput(log) {
			this._standardOutput = log;
			return this;
		}
		standardError(log) {
			this._standardError = log;
			return this;
		}
		getTestCaseCount() {
			return 1;
		}
		getFailureCount() {
			return this._failure ? 1 : 0;
		}
		getErrorCount() {
			return this._error ? 1 : 0;
		}
		getSkippedCount() {
			return this._skipped ? 1 : 0;
		}
		errorAttachment(path) {
			this._errorAttachment = path;
			return this;
		}
		build(parentElement) {
			const testCaseElement = this.buildNode(this.createElement(parentElement));
			if (this._failure) {
				var failureElement = testCaseElement.ele("failure", this._failureAttributes);
				if (this._stacktrace) failureElement.cdata(this._stacktrace);
			}
			if (this._error) {
				var errorElement = testCaseElement.ele("error", this._errorAttributes);
				if (this._errorContent) errorElement.cdata(this._errorContent);
			}
			if (this._skipped) testCaseElement.ele("skipped");
			if (this._standardOutput) testCaseElement.ele("system-out").cdata(this._standardOutput);
			var systemError;
			if (this._standardError) {
				systemError = testCaseElement.ele("system-err").cdata(this._standardError);
				if (this._errorAttachment) systemError.txt("[[ATTACHMENT|" + this._errorAttachment + "]]");
			}
			return testCaseElement;
		}
	};
	var Factory = class {
		newBuilder() {
			return new JUnitReportBuilder(this);
		}
		newTestSuite() {
			return new TestSuite(this);
		}
		newTestCase() {
			return new TestCase();
		}
		newTestSuites() {
			return new TestSuites(this);
		}
	};
	module.exports = new Factory().newBuilder();
}))(), 1);
const SKIP_REASONS = {
	same_bug: "The same bug: it failed like a finding that an earlier trial showed.",
	not_exercised: "Not exercised: the fault hit no traffic.",
	not_run: "Not run: the run ended before this trial.",
	unconfirmed: "Unconfirmed: the failure is no evidence either way.",
	accepted: "Accepted in the config."
};
function resultJunit(result) {
	const builder = import_dist.default.newBuilder().name("chaos-action");
	const stories = storiesByFingerprint(result);
	const scenarios = new Map(result.scenarios.map((scenario) => [scenario.trial, scenario]));
	for (const tier of new Set(result.trial_reports.map((trial) => trial.tier))) {
		const trials = result.trial_reports.filter((trial) => trial.tier === tier);
		const suite = builder.testSuite().name(tier).timestamp(result.started_at).property("seed", String(result.seed));
		suite.time(seconds(trials.reduce((sum, trial) => sum + trial.duration_s, 0)));
		for (const trial of trials) {
			const story = trial.fingerprints.flatMap((fingerprint) => stories.get(fingerprint) ?? []).join("\n\n");
			describeTrial(suite.testCase(), trial, story, result, scenarios.get(trial.id));
		}
	}
	for (const { title, items, advice } of unmatchedAsides(result)) builder.testSuite().name("accept").timestamp(result.started_at).testCase().className("chaos.accept").name(title).skipped().standardOutput(cdata([...items.map(itemLine), advice].join("\n")));
	const shownByTrial = result.status === "failed" && result.trial_reports.some((trial) => trial.outcome === "finding");
	if (result.status !== "passed" && !shownByTrial) describeVerdict(builder.testSuite().name("run").timestamp(result.started_at).testCase(), result);
	return `${builder.build()}\n`;
}
function describeTrial(test, trial, failures, { findings, history }, scenario) {
	const story = [failures, scenario && tell(`Scenario: ${oneLine(scenario.name)}`, scenarioFacts(scenario))].filter(Boolean).join("\n\n");
	test.className(`chaos.${trial.tier}`).name(oneLine(trial.id)).time(seconds(trial.duration_s));
	if (trial.outcome === "finding" || history?.newly_failing.some((one) => one.trial === trial.id)) {
		const finding = findings.find(({ fingerprint }) => trial.fingerprints.includes(fingerprint));
		test.failure(oneLine(finding?.title ?? "This trial showed a finding."), finding && oneLine(finding.kind)).stacktrace(cdata(story));
		return;
	}
	if (scenario?.outcome === "aborted") return void test.error(oneLine(scenario.reason), "scenario_aborted", cdata(story));
	const skipReason = SKIP_REASONS[trial.outcome];
	if (skipReason) test.skipped();
	test.standardOutput(cdata([skipReason, story].filter(Boolean).join("\n\n")));
}
function describeVerdict(test, result) {
	const story = [
		capitalised(scorePhrase(result)),
		...result.error ? [tell(result.error.message, errorFacts(result.error))] : [],
		...result.findings.map((finding) => tell(finding.title, findingFacts(finding)))
	].join("\n\n");
	test.className("chaos.run").name("verdict").time(seconds(result.duration_s));
	if (result.status === "failed") test.failure(oneLine(result.reason), "gate").stacktrace(cdata(story));
	else test.error(oneLine(result.reason), oneLine(result.error?.kind ?? "inconclusive"), cdata(story));
}
function storiesByFingerprint(result) {
	const { findings, weaknesses, unconfirmed, accepted } = result;
	const stories = new Map();
	const add = (fingerprint, story) => stories.set(fingerprint, [...stories.get(fingerprint) ?? [], story]);
	for (const finding of findings) add(finding.fingerprint, tell(finding.title, [...standingFacts(result, finding), ...findingFacts(finding)]));
	for (const failure of unconfirmed) add(failure.fingerprint, tell(failure.title, findingFacts(failure)));
	for (const weakness of weaknesses) add(weakness.fingerprint, tell(`Weakness: ${weakness.title}`, weaknessFacts(weakness)));
	for (const { fingerprint, title, reason } of accepted) add(fingerprint, `Accepted: ${title ?? fingerprint} (${reason})`);
	return stories;
}
function tell(title, facts) {
	return [title, ...factLines(facts)].join("\n");
}
function cdata(text) {
	return plainText(text).replaceAll("]]>", "]] >");
}
function seconds(value) {
	return Number(value.toFixed(3));
}
const MOST_FACTS_CHARS = 8e3;
function errorBlocks({ error }, room) {
	if (!error) return [];
	const facts = [{
		label: "Error",
		lines: error.message.split("\n"),
		form: "prose"
	}, ...errorFacts(error)];
	return ["### The run stopped early", room.detailed > 0 ? factsBlock(facts) : quotedProse(error.message)];
}
function findingBlocks(result, room, { download, lastPush }) {
	const { history, status, fail_on } = result;
	const all = newFirst(result);
	const fresh = all.filter((finding) => countsAsNew(history, finding));
	const urgent = fresh.length === 0 && status === "failed" && fail_on === "finding" ? all : fresh;
	const openCount = Math.min(urgent.length, 5, room.items);
	const draw = (findings, before) => findings.map((finding, index) => findingBlock(result, finding, before + index < room.detailed, download));
	const rest = all.slice(openCount);
	return [
		...draw(all.slice(0, openCount), 0),
		...lastPush ? fixedBlocks(lastPush.fixed, quotedCode(lastPush.sha.slice(0, 7)), room) : [],
		...fixedBlocks(history?.fixed ?? [], "the base", room),
		...fold$1(restSummary(result, rest, openCount > 0), fitted(rest, {
			...room,
			items: room.items - openCount
		}, (shown) => draw(shown, openCount)))
	];
}
function lesserBlocks({ weaknesses, unconfirmed }, room) {
	const titled = (items, facts) => fitted(items, room, (shown) => shown.flatMap((item, index) => [`#### ${quotedProse(item.title)}`, ...index < room.detailed ? [factsBlock(facts(item))] : []]));
	return [...fold$1(counted(weaknesses.length, "weakness", "weaknesses"), titled(weaknesses, weaknessFacts)), ...fold$1(counted(unconfirmed.length, "unconfirmed failure"), titled(unconfirmed, findingFacts))];
}
function textBlock(text) {
	return quotedBlock(clip(text, MOST_FACTS_CHARS), "text");
}
function findingBlock(result, finding, isDetailed, download) {
	const { title, replay, signature, fingerprint, replay_command } = finding;
	const label = standingLabel(result, finding);
	const isUnreached = standingOf(result.history, finding) === "unreached";
	const commands = [...download === void 0 ? [] : [download], replay_command];
	const facts = () => factsBlock(findingFacts(finding).filter(({ form }) => form !== "command"));
	return [
		`#### ${label ? `${label}: ` : ""}${quotedProse(title)}`,
		[
			capitalised(replayPhrase(replay)),
			`signature ${quotedCode(signature.slice(0, 12))}`,
			`fingerprint ${quotedCode(fingerprint)}`,
			...isUnreached ? [STANDING_MEANINGS.unreached] : []
		].join(" · "),
		...newlyFailingLines(result.history, finding).map(quotedProse),
		quotedBlock(commands.map(pasteable).join("\n"), "sh"),
		...isDetailed ? fold$1("Cause, evidence and advice", [facts()]) : []
	].join("\n\n");
}
function fixedBlocks(fixed, since, room) {
	if (fixed.length === 0) return [];
	const list = fitted(fixed, room, (shown) => bullets$1(shown.map(({ title }) => quotedProse(title))));
	return [`#### ✅ Fixed since ${since}`, ...fixed.length > 5 ? fold$1(counted(fixed.length, "finding"), list) : list];
}
function restSummary({ history }, rest, isAfterOthers) {
	const count = counted(rest.length, isAfterOthers ? "more finding" : "finding");
	if (!history?.base) return count;
	if (rest.every((finding) => standingOf(history, finding) === "known")) return counted(rest.length, "known finding");
	return `${count}: ${Object.entries(STANDING_WORDS).flatMap(([standing, word]) => {
		const alike = rest.filter((finding) => standingOf(history, finding) === standing).length;
		return alike === 0 ? [] : [`${alike} ${word}`];
	}).join(", ")}`;
}
function factsBlock(facts) {
	return textBlock(factLines(facts).join("\n"));
}
// src/report/mermaid.ts
const MOST_NAME_CHARS = 36;
const STROKES = {
	finding: "stroke:#e5484d,stroke-width:3px",
	weakness: "stroke:#bf8700,stroke-width:2px",
	unconfirmed: "stroke:#bf8700,stroke-width:1px",
	accepted: "stroke:#8b949e,stroke-width:1px",
	passed: "stroke:#2da44e,stroke-width:1px",
	untested: "stroke:#8b949e,stroke-dasharray:3 3",
	client: "stroke:#8b949e,stroke-width:1px",
	not_intercepted: "stroke:#8b949e,stroke-dasharray:3 3"
};
function mermaidMap({ services, links }) {
	const ids = new Map(services.map(({ name }, index) => [name, `s${index}`]));
	const having = (items, mark) => items.flatMap((item, index) => item.mark === mark ? [index] : []);
	return ["flowchart LR", ...[
		...services.map(({ name, mark }) => `${ids.get(name)}(${label(mark, name)})`),
		...links.map(({ from, to, port, mark }) => `${ids.get(from)} -->|${label(mark, port)}| ${ids.get(to)}`),
		...marksAmong(services).flatMap((mark) => [`classDef ${mark} ${STROKES[mark]}`, `class ${having(services, mark).map((index) => `s${index}`).join()} ${mark}`]),
		...marksAmong(links).map((mark) => `linkStyle ${having(links, mark).join()} ${STROKES[mark]}`)
	].map((line) => `  ${line}`)].join("\n");
}
function label(mark, text) {
	const spelt = clip(oneLine(text), MOST_NAME_CHARS).replace(/[^A-Za-z\d-]/gu, (char) => `#${char.codePointAt(0)};`);
	return `"${MARKS$1[mark].sign} ${spelt}"`;
}
// src/report/markdown/tables.ts
function dimensionPart({ dimensions, trials }) {
	const rows = DIMENSIONS.map((name) => {
		const dimension = dimensions[name];
		const percent = dimensionPercent(dimension);
		return [
			name,
			dimension.score === null ? percent : `**${percent}**`,
			dimensionTally(dimension),
			DIMENSION_MEANINGS[name]
		];
	});
	return {
		title: "Dimensions",
		blocks: trials.run === 0 ? [] : [table$1([
			"Dimension",
			"Held",
			"Targets",
			"Holds when"
		], rows)]
	};
}
function scenarioPart({ scenarios }, room) {
	const blocks = fitted(scenarios, room, (shown) => table$1([
		"Scenario",
		"Outcome",
		"Recovery",
		"Estimate",
		"Why"
	], shown.map((scenario) => {
		const { name, outcome, reason } = scenario;
		const said = `${MARKS$1[SCENARIO_MARKS[outcome]].sign} ${scenarioWord(outcome)}`;
		return [
			quotedCellProse(name),
			outcome === "passed" ? said : `**${said}**`,
			recoveryPhrase(scenario),
			estimateTally(scenario),
			quotedCellProse(reason)
		];
	})));
	return {
		title: scenarioTally(scenarios),
		blocks
	};
}
function historyPart(result, room) {
	const { history } = result;
	if (!history) return {
		title: "",
		blocks: []
	};
	if (!history.base) return {
		title: "History",
		blocks: fitted(history.notes, room, (shown) => bullets$1(shown.map(quotedProse)))
	};
	const scores = history.runs.filter(({ is_whole }) => is_whole).slice(-12).map(({ score }) => score);
	return {
		title: history.score_trend.direction ? `History: ${trendPhrase(history.score_trend)}` : "History",
		blocks: [...fitted(historyLines(result), room, (shown) => bullets$1(shown.map(quotedProse))), ...scores.length > 1 ? [`The last ${scores.length} whole scores: ${scores.join(" → ")}`] : []]
	};
}
function mapPart(map, room) {
	const title = "Links";
	if (map.links.length === 0 || room.detailed === 0) return {
		title,
		blocks: []
	};
	const key = marksAmong([...map.services, ...map.links]).map((mark) => `${MARKS$1[mark].sign} ${MARKS$1[mark].word}`);
	return {
		title,
		blocks: [
			`\`\`\`mermaid\n${mermaidMap(map)}\n\`\`\``,
			`${MAP_KEY} ${key.join(" · ")}`,
			...map.leftOut > 0 ? [leftOutPhrase(map)] : []
		]
	};
}
function coverageBlocks(tables, room) {
	if (tables.length === 0 || room.detailed === 0) return [];
	return fold$1("Coverage", [...tables.flatMap(({ faults, rows }) => fitted(rows, room, (shown) => table$1(["Target", ...faults.map(quotedCell)], shown.map(({ target, cells }) => [quotedCell(target), ...cells.map((cell) => cell?.outcome === "finding" ? `**${cell.text}**` : cell?.text ?? "")])))), COVERAGE_KEY]);
}
// src/report/markdown.ts
const MOST_SUMMARY_CHARS = 34e4;
const STATUS_ICONS = {
	passed: "✅",
	failed: "❌",
	inconclusive: "⚠️"
};
function resultMarkdown(result, options = {}) {
	const [map, tables] = [linkMap(result), coverageTables(result.trial_reports)];
	const open = ({ title, blocks }) => blocks.length === 0 ? [] : [`### ${title}`, ...blocks];
	return report(result, {
		...options,
		mostChars: options.mostChars ?? MOST_SUMMARY_CHARS
	}, (room) => [
		...lesserBlocks(result, room),
		...[
			scenarioPart(result, room),
			dimensionPart(result),
			historyPart(result, room),
			mapPart(map, room)
		].flatMap(open),
		...coverageBlocks(tables, room)
	]);
}
function report(result, options, middle) {
	const { mostChars } = options;
	let blocks = [];
	for (const room of shrinkingRoom()) {
		blocks = [
			...head(result, options),
			...errorBlocks(result, room),
			...findingBlocks(result, room, options),
			...unmatchedAsides(result).flatMap((aside) => [`#### ${aside.title}`, ...asideBlocks(aside, room)]),
			...middle(room),
			...asides(result).flatMap((aside) => fold$1(aside.title, asideBlocks(aside, room))),
			foot(result, options, room)
		];
		if (page(blocks).length <= mostChars) break;
	}
	while (blocks.length > 0 && page(blocks).length > mostChars) blocks.pop();
	return page(blocks);
}
function* shrinkingRoom() {
	yield {
		items: 1e400,
		detailed: 1e400
	};
	for (let items = 1e3; items > 5; items = Math.floor(items * .7)) yield {
		items,
		detailed: 5
	};
	for (let items = 5; items >= 0; items--) yield {
		items,
		detailed: 0
	};
}
function heading(icon, verdict, name) {
	return `## ${icon} Chaos test ${verdict}${name ? `: ${quotedCode(name)}` : ""}`;
}
function head(result, { name }) {
	const change = changePhrase(result);
	const noBase = result.history?.base ? [] : historyLines(result).slice(0, 1);
	return [
		heading(STATUS_ICONS[result.status], result.status, name),
		`**${capitalised(scoreFigure(result))}${change ? `, ${change}` : ""}**; ${reachPhrase(result)}`,
		[result.reason, ...noBase].map(quotedProse).join(" ")
	];
}
function asideBlocks({ items, advice }, room) {
	const line = ({ name, text }) => [...name === void 0 ? [] : [quotedCode(name)], ...text === void 0 ? [] : [quotedProse(text)]].join(" ");
	return [...fitted(items, room, (shown) => bullets$1(shown.map(line))), ...advice ? [advice] : []];
}
function foot(result, { artifactUrl, download }, room) {
	const sentences = [`${capitalised(effortPhrase(result))}.`];
	if (room.items !== 1e400) sentences.push("This report is shortened to fit; `result.json` has all of it.");
	if (artifactUrl) {
		const replay = result.findings.length > 0 && download === void 0 ? "; unzip them into the output folder (`.chaos` by default) to replay" : "";
		sentences.push(`[Download report.html, the traces and the logs](<${encodeURI(artifactUrl)}>)${replay}.`);
	}
	return sentences.join(" ");
}
// src/commands/folder-lock.ts
const LOCK = /^\.chaos-lock-[\da-f]{12}$/;
const TOUCH_MS = 2e3;
const SILENCE_MS = 2e4;
function lockFolder(dir) {
	const own = join(dir, `.chaos-lock-${randomBytes(6).toString("hex")}`);
	writeFileSync(own, thisOwner(), { flag: "wx" });
	const others = readdirSync(dir).filter((name) => LOCK.test(name)).map((name) => join(dir, name)).filter((file) => file !== own);
	const [holder] = others.flatMap((file) => liveOwner(file) ?? []);
	if (holder !== void 0) {
		rmSync(own);
		throw new UsageError(`${dir}: another run (process ${Number(holder.split(" ").at(-1))}) is writing to this folder. Wait for it to end, or choose another folder with --out.`);
	}
	for (const file of others) rmSync(file, { force: true });
	const timer = setInterval(() => touch(own), TOUCH_MS).unref();
	return () => {
		clearInterval(timer);
		rmSync(own, { force: true });
	};
}
function liveOwner(file) {
	const stats = lstatSync(file, { throwIfNoEntry: false });
	if (!stats?.isFile()) return void 0;
	const owner = readFileSync(file, "utf8");
	if (owner === "" || owner === thisOwner() || hasEnded(owner)) return void 0;
	const machineOf = (text) => text.replace(/ \d+$/, "");
	const mostSilenceMs = machineOf(owner) === machineOf(thisOwner()) ? uptime() * 1e3 : SILENCE_MS;
	return Date.now() - stats.mtimeMs < mostSilenceMs ? owner : void 0;
}
function touch(file) {
	try {
		utimesSync(file, new Date(), new Date());
	} catch {}
}
// src/commands/whole-files.ts
const DRAFT = ".chaos-draft-";
const RESERVE_BYTES = 4 * 2 ** 20;
function placeWhole(path, write) {
	mkdirSync(dirname(path), { recursive: true });
	const draft = draftIn(dirname(path));
	try {
		write(draft);
		renameSync(draft, path);
	} finally {
		rmSync(draft, { force: true });
	}
}
function removeDeadDrafts(folder) {
	for (const name of readdirSync(folder)) if (name.startsWith(DRAFT) && !isAlive(Number(name.slice(13)))) rmSync(join(folder, name), { force: true });
}
function reserveRoom(folder) {
	const { bavail, bsize } = statfsSync(folder);
	const file = openSync(draftIn(folder), "w");
	rmSync(draftIn(folder));
	writeSync(file, randomBytes(Math.min(RESERVE_BYTES, Math.floor(bavail * bsize / 2))));
	return () => closeSync(file);
}
function draftIn(folder) {
	return join(folder, `${DRAFT}${process.pid}`);
}
// src/commands/manifest.ts
const MANIFEST = ".chaos-files";
const HEADING = "# The files that chaos-action wrote here, by their SHA-256. It replaces and deletes no others.";
var Manifest = class {
	state;
	#dir;
	#hashes = new Map();
	constructor(dir) {
		this.#dir = dir;
		const stats = lstatSync(join(dir, MANIFEST), { throwIfNoEntry: false });
		const [heading, ...lines] = (stats?.isFile() ? readFileSync(join(dir, MANIFEST), "utf8") : "").split(/\r?\n/);
		this.state = !stats ? "missing" : heading === HEADING ? "ours" : "foreign";
		for (const line of lines) {
			const [, digest, path] = /^([\da-f]{64}) {2}(.+)$/.exec(line) ?? [];
			if (digest && path) this.#remember(path, digest);
		}
	}
	lists(path) {
		return this.#hashes.has(path);
	}
	owns(path) {
		const file = join(this.#dir, path);
		if (!this.lists(path) || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
		return this.#hashes.get(path).has(digestOf(file));
	}
	note(path, draft) {
		const digest = digestOf(draft);
		if (this.#hashes.get(path)?.has(digest)) return;
		appendFileSync(join(this.#dir, MANIFEST), `\n${digest}  ${path}`);
		this.#remember(path, digest);
	}
	reset(paths) {
		const entries = paths.map((path) => [path, digestOf(join(this.#dir, path))]);
		const text = [HEADING, ...entries.map(([path, digest]) => `${digest}  ${path}`)].join("\n");
		placeWhole(join(this.#dir, MANIFEST), (draft) => writeFileSync(draft, text));
		this.#hashes.clear();
		for (const [path, digest] of entries) this.#remember(path, digest);
	}
	#remember(path, digest) {
		this.#hashes.set(path, (this.#hashes.get(path) ?? new Set()).add(digest));
	}
};
function digestOf(file) {
	return hash("sha256", readFileSync(file));
}
// src/commands/trace-text.ts
const TRACE_NAME = /^compose-\d+-[\da-f]{12}\.json$/;
const HASH_CHARS = 12;
function traceFile({ actions, ...rest }) {
	const lines = actions.map(({ index, kind, name, ...others }) => `    ${JSON.stringify({
		index,
		kind,
		name,
		...others
	})}`).join(",\n");
	const hash = sha256(JSON.stringify({
		...rest,
		replay: null
	}) + lines).slice(0, HASH_CHARS);
	return {
		name: `compose-${rest.seed}-${hash}.json`,
		text: `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "actions": [\n${lines}\n  ]\n}\n`
	};
}
function intactTrace(name, text) {
	try {
		const trace = parseExact(text);
		const again = traceFile(trace);
		return again.name === name && again.text === text ? trace : void 0;
	} catch {
		return;
	}
}
// src/commands/own-files.ts
const MARKS = {
	"result.json": /"plan_sha256"/,
	"junit.xml": /^<\?xml[^>]*>\s*<testsuites [^>]*\bname="chaos-action"/,
	"summary.md": /^## \S+ Chaos test (passed|failed|inconclusive)/,
	"report.html": /^<!doctype html>\n<html lang="en"><head>.{0,1000}<title>Chaos test /s,
	"evidence.md": /^# Resilience test evidence\n\nThis is a record of what one run tested/
};
const REPORT_FILES = Object.keys(MARKS);
const FOLDERS = ["traces", "logs"];
const LOG_NAME = /^(error|[a-f][\da-f]{7})-[\w.-]+\.log$/;
const MOST_NAMED = 5;
function ownFiles(dir, manifest) {
	const statsOf = (path) => lstatSync(join(dir, path), { throwIfNoEntry: false });
	const folders = FOLDERS.filter((name) => statsOf(name)?.isDirectory());
	const paths = [...[...REPORT_FILES, ...FOLDERS].filter((name) => statsOf(name) && !folders.includes(name)), ...folders.flatMap((folder) => readdirSync(join(dir, folder)).map((name) => `${folder}/${name}`))];
	const files = paths.filter((path) => statsOf(path)?.isFile());
	const own = new Set(manifest.state === "missing" ? knownByContent(dir, files) : files.filter((path) => manifest.owns(path)));
	const foreign = paths.filter((path) => hasOurName(path) && !own.has(path) && !isWholeTrace(join(dir, path)));
	if (manifest.state === "foreign") foreign.push(MANIFEST);
	if (foreign.length > 0) throw foreignFilesError(dir, foreign, manifest);
	return [...own];
}
function foreignFilesError(dir, paths, manifest) {
	const described = paths.slice(0, MOST_NAMED).map((path) => {
		if (lstatSync(join(dir, path)).isSymbolicLink()) return `${path} is a link`;
		return manifest.lists(path) ? `${path} has changed since we wrote it` : `${path} is not ours`;
	});
	if (paths.length > MOST_NAMED) described.push(`${paths.length - MOST_NAMED} more are not ours`);
	return new UsageError(`${dir}: ${described.join(", ")}. We replace only files that we wrote, so move ${paths.length > 1 ? "them" : "it"} away, or choose another folder with --out.`);
}
function isWholeTrace(file) {
	if (!TRACE_NAME.test(basename(file)) || !lstatSync(file).isFile()) return false;
	return intactTrace(basename(file), readFileSync(file, "utf8")) !== void 0;
}
function hasOurName(path) {
	if (path.startsWith("traces/")) return TRACE_NAME.test(basename(path));
	return !path.startsWith("logs/") || LOG_NAME.test(basename(path));
}
function knownByContent(dir, files) {
	const textOf = (path) => readFileSync(join(dir, path), "utf8");
	const named = files.includes("result.json") ? namedByResult(textOf("result.json")) : void 0;
	const reports = named ? REPORT_FILES.filter((name) => files.includes(name) && MARKS[name].test(textOf(name))) : [];
	const traces = files.filter((path) => {
		if (!path.startsWith("traces/")) return false;
		if (!TRACE_NAME.test(basename(path))) return named?.has(path);
		const trace = intactTrace(basename(path), textOf(path));
		const copies = trace?.compose.trace_dir;
		return trace && !(copies && `${join(dir, "traces")}${sep}`.endsWith(normalize(`${sep}${copies}${sep}`)));
	});
	const wasUsed = named !== void 0 || traces.length > 0;
	const wasMadeByUs = wasUsed && lstatSync(join(dir, ".gitignore"), { throwIfNoEntry: false })?.isFile() && textOf(".gitignore") === "*\n";
	const isEarlierLog = (path) => hasOurName(path) && (path.startsWith("logs/error-") ? wasMadeByUs : wasUsed);
	const logs = files.filter((path) => path.startsWith("logs/") && (named?.has(path) || isEarlierLog(path)));
	return [
		...reports,
		...traces,
		...logs
	];
}
function namedByResult(text) {
	try {
		const result = JSON.parse(text);
		if (!isTable(result) || !("plan_sha256" in result && "trial_reports" in result)) return void 0;
		return new Set([result.traces, result.log_files].flat());
	} catch {
		return;
	}
}
// src/commands/output.ts
var OutputFolder = class {
	traces = [];
	logFiles = [];
	#dir;
	#traceCopies;
	#secrets;
	#manifest;
	#keepsTraces;
	#unlock;
	#onFailure;
	#release;
	constructor(dir, traceCopies, secrets, isRedrawn = false) {
		this.#dir = dir;
		this.#traceCopies = traceCopies;
		this.#secrets = secrets;
		try {
			if (!existsSync(dir)) placeWhole(join(dir, ".gitignore"), (draft) => writeFileSync(draft, "*\n"));
			this.#unlock = lockFolder(dir);
			this.#manifest = new Manifest(dir);
			this.#keepsTraces = traceCopies !== void 0 && realPath(traceCopies) === realPath(join(dir, "traces"));
			const own = ownFiles(dir, this.#manifest).filter((path) => !this.#isKept(path));
			this.#manifest.reset(own);
			if (!isRedrawn) {
				for (const path of own) rmSync(join(dir, path));
				this.#manifest.reset([]);
			}
			for (const folder of [
				"",
				"traces",
				"logs"
			].map((name) => join(dir, name)).filter(existsSync)) removeDeadDrafts(folder);
		} catch (cause) {
			this.#unlock?.();
			throw cause instanceof UsageError ? cause : new UsageError(this.#problem(cause), { cause });
		}
	}
	[Symbol.dispose]() {
		this.releaseRoom();
		this.#unlock?.();
	}
	outlastFullDisk(onFailure) {
		this.#onFailure = onFailure;
		try {
			this.#release = reserveRoom(this.#dir);
		} catch (cause) {
			onFailure(this.#problem(cause));
		}
	}
	releaseRoom() {
		this.#release?.();
		this.#release = void 0;
	}
	removeResult() {
		for (const name of REPORT_FILES) if (this.#manifest.owns(name)) rmSync(join(this.#dir, name));
	}
	writeTrace(trace) {
		const { name, text } = traceFile(redactTrace(trace, this.#secrets));
		const path = `traces/${name}`;
		if (this.#write(path, text)) this.traces.push(path);
		const copy = this.#traceCopies && join(this.#traceCopies, name);
		if (copy && isFree(copy)) this.#attempt(() => placeWhole(copy, (draft) => writeFileSync(draft, text)));
		return path;
	}
	sha256Of(path) {
		return this.traces.includes(path) ? sha256(readFileSync(resolve(this.#dir, path), "utf8")) : void 0;
	}
	writeLogs(name, logs) {
		for (const { service, lines } of logs) {
			const path = `logs/${name}-${service.replace(/[^\w.-]+/g, "-")}.log`;
			if (this.#write(path, `${lines.join("\n")}\n`) && !this.logFiles.includes(path)) this.logFiles.push(path);
		}
	}
	copy(from, path) {
		if (from !== resolve(this.#dir, path)) this.#place(path, (draft) => copyFileSync(from, draft));
	}
	writeResult(result) {
		this.writeInterim(result);
		this.#write("report.html", this.#page(result));
	}
	writeInterim(result) {
		this.#write("result.json", `${JSON.stringify(result, null, 2)}\n`);
		const evidence = evidenceMarkdown(result);
		if (evidence) this.#write("evidence.md", evidence);
		this.#write("junit.xml", resultJunit(result));
		this.#write("summary.md", resultMarkdown(result));
	}
	#page(result) {
		try {
			return resultHtml(result, (path) => readDrawnTrace(this.#dir, path));
		} catch (error) {
			return undrawnHtml(result, messageOf(error));
		}
	}
	#write(name, text) {
		return this.#place(name, (draft) => writeFileSync(draft, text));
	}
	#place(path, write) {
		const file = resolve(this.#dir, path);
		return this.#attempt(() => {
			if (!this.#manifest.owns(path) && !isFree(file)) throw foreignFilesError(this.#dir, [path], this.#manifest);
			placeWhole(file, (draft) => {
				write(draft);
				if (!this.#isKept(path)) this.#manifest.note(path, draft);
			});
		});
	}
	#isKept(path) {
		return this.#keepsTraces && path.startsWith("traces/");
	}
	#attempt(write) {
		try {
			write();
			return true;
		} catch (cause) {
			if (!this.#onFailure) throw cause;
			this.#onFailure(this.#problem(cause));
			if (!this.#release) return false;
			this.releaseRoom();
			return this.#attempt(write);
		}
	}
	#problem(cause) {
		if (cause instanceof UsageError) return cause.message;
		return `${this.#dir}: the output folder cannot be written (${messageOf(cause)}). Make room, or choose another with --out.`;
	}
};
function isFree(file) {
	return !lstatSync(file, { throwIfNoEntry: false }) || isWholeTrace(file);
}
function realPath(path) {
	return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
// src/config/result/format-1.ts
const { shape } = resultSchema;
const finding = findingSchema.omit({ blame: true });
const unconfirmed = unconfirmedSchema.omit({ blame: true });
const tally = storedTrialSchema.omit({ candidate: true }).extend({
	sighting: storedTrialSchema.shape.candidate,
	weaknesses: array(storedTrialSchema.shape.weaknesses.element.omit({ blame: true }))
});
const basis = storedRunSchema.omit({
	results: true,
	confirmations: true
}).extend({
	tallies: array(tally),
	rulings: array(object({
		sighted_as: storedRunSchema.shape.confirmations.element.shape.seen_as,
		failure: union([finding, unconfirmed])
	})),
	demands: storedRunSchema.shape.demands.default({
		has_success: true,
		has_writes: true,
		idle: [],
		stores: []
	})
});
const history = runHistorySchema.omit({ newly_failing: true });
const format1Schema = resultSchema.omit({
	fingerprint_format: true,
	score_ratio: true
}).extend({
	schema_version: literal(1),
	findings: array(finding),
	unconfirmed: array(unconfirmed),
	weaknesses: array(weaknessSchema.omit({ blame: true })),
	commit: shape.commit.default(null),
	shard: shape.shard.default(null),
	scenarios: shape.scenarios.default([]),
	outside_hosts: shape.outside_hosts.default([]),
	compose_files: shape.compose_files.default(null),
	service_lines: shape.service_lines.default([]),
	basis: basis.nullable().default(null),
	history: history.nullable().default(null)
});
const SYMPTOMS_AGAINST = {
	fails_fast: ["hang"],
	contains: ["crash", "collateral"],
	stays_calm: ["retry_storm", "connection_leak"]
};
function fromFormat1(old) {
	const blamed = (item) => ({
		...item,
		blame: blameFor(item.target, old)
	});
	const essential = new Set(old.trial_reports.flatMap((trial) => isEssential(trial.tier) ? trial.fingerprints : []));
	const counted = {
		findings: old.findings.map(blamed),
		weaknesses: old.weaknesses.map((one) => ({
			...blamed(one),
			scored: one.scored || essential.has(one.fingerprint)
		})),
		dimensions: eachDimension((name) => dimensionScore(old.dimensions[name]))
	};
	const scored = old.score === null ? {
		score: null,
		score_ratio: null
	} : scoreOf(counted);
	const refused = old.refused_hosts.map((host) => ({
		host,
		outcome: "refused",
		connections: 0
	}));
	return {
		...old,
		schema_version: 2,
		fingerprint_format: 1,
		min_score: old.min_score ?? (old.fail_on === "score" ? 0 : null),
		...counted,
		...scored,
		unconfirmed: old.unconfirmed.map(blamed),
		...outsideHostsOf([...old.outside_hosts, ...refused]),
		basis: old.basis && storedRunFrom(old.basis, blamed),
		history: old.history && withoutOldScores(old.history, scored.score)
	};
}
function storedRunFrom({ tallies, rulings, ...rest }, blamed) {
	return {
		...rest,
		results: tallies.map((one) => {
			const { sighting: candidate, weaknesses, ...kept } = one;
			return {
				...kept,
				candidate,
				tested: heldIn(one),
				weaknesses: weaknesses.map(blamed)
			};
		}),
		confirmations: rulings.map(({ sighted_as, failure }) => ({
			seen_as: sighted_as,
			failure: blamed(failure)
		}))
	};
}
function blameFor(target, { trial_reports, scenarios }) {
	const scenario = scenarios.find(({ trial }) => trial_reports.find(({ id }) => id === trial)?.target === target);
	return {
		service: serviceHit(scenario?.timeline?.faults[0]?.target ?? target),
		operation: null
	};
}
function heldIn({ tested, sighting, symptoms, weaknesses }) {
	return tested.filter((name) => sighting ? SYMPTOMS_AGAINST[name]?.every((kind) => !symptoms.includes(kind)) : weaknesses.every(({ dimension }) => dimension !== name));
}
function withoutOldScores(stored, score) {
	const unscored = {
		score: null,
		is_whole: false
	};
	const runs = stored.runs.map((run) => ({
		...run,
		...run === stored.runs.at(-1) ? { score } : unscored
	}));
	const note = "The earlier runs were scored by an older formula, so their scores are left out. Name their folder with --history to score them again.";
	return {
		...stored,
		base: stored.base && {
			...stored.base,
			...unscored
		},
		score_change: null,
		newly_failing: [],
		runs,
		score_trend: {
			direction: null,
			runs: runs.filter(({ is_whole }) => is_whole).length
		},
		notes: [...stored.notes, ...stored.base ? [note] : []]
	};
}
// src/config/result/file.ts
const RESULT_FILE = "result.json";
const MOST_BYTES = 256 * 2 ** 20;
const NOT_SEARCHED = [".git", "node_modules"];
const versionSchema = object({ schema_version: literal([1, 2]) });
function readResult(cwd, file) {
	const result = parseAs(resultDocument(cwd, file), resultSchema);
	if (result.shard && !result.basis) throw new UsageError(`${file}  basis: missing, so this shard cannot be merged. Run it again.`);
	return result;
}
function readSummary(cwd, file) {
	return parseAs(resultDocument(cwd, file), runSummarySchema);
}
function resultDocument(cwd, file) {
	const document = {
		value: parseJson(readText(resolve(cwd, file), file, MOST_BYTES), file, "result"),
		locate: () => file
	};
	return parseAs(document, versionSchema).schema_version === 1 ? {
		...document,
		value: fromFormat1(parseAs(document, format1Schema))
	} : document;
}
function findResults(cwd, path) {
	const search = (dir) => readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
		if (entry.isDirectory()) return NOT_SEARCHED.includes(entry.name) ? [] : search(join(dir, entry.name));
		return entry.isFile() && entry.name === "result.json" ? [relative(cwd, join(dir, entry.name))] : [];
	});
	try {
		const stats = statSync(resolve(cwd, path), { throwIfNoEntry: false });
		if (!stats) return [];
		return stats.isDirectory() ? search(resolve(cwd, path)).toSorted() : [relative(cwd, resolve(cwd, path))];
	} catch (cause) {
		throw new UsageError(`${path}: it cannot be searched for results (${messageOf(cause)}).`, { cause });
	}
}
// src/commands/past.ts
function readPast({ history, whyNoHistory, isHistoryEarlier = false }, cwd, startedAt) {
	if (history === void 0) return whyNoHistory === void 0 ? void 0 : {
		runs: [],
		whyNone: whyNoHistory,
		notes: []
	};
	const notes = [];
	const orSkip = (read, file) => {
		try {
			return read(cwd, file);
		} catch (cause) {
			notes.push(`An earlier result was skipped: ${messageOf(cause).split("\n")[0]}`);
			return;
		}
	};
	const files = findResults(cwd, history);
	const found = files.flatMap((file) => {
		const summary = orSkip(readSummary, file);
		return summary ? [{
			...summary,
			file
		}] : [];
	});
	const shards = found.filter(({ shard }) => shard).length;
	if (shards > 0) notes.push(`Skipped ${counted(shards, "shard")} in ${history}: shards count only once they are merged.`);
	const runs = found.filter(({ shard, score, findings, started_at }) => !shard && (score !== null || findings.length > 0) && (isHistoryEarlier || started_at < startedAt)).toSorted((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at));
	const candidates = runs.toReversed().toSorted((a, b) => Number(!!a.only_scenarios) - Number(!!b.only_scenarios));
	const sound = new Set(runs);
	for (const candidate of candidates) {
		const base = orSkip(readResult, candidate.file);
		if (base) return {
			runs: [...new Map([...sound].map((run) => [run.started_at, run])).values()],
			base,
			whyNone: "",
			notes
		};
		sound.delete(candidate);
	}
	return {
		runs: [],
		whyNone: files.length === 0 ? whyNoHistory ?? `There is no result.json in ${history}.` : `No result in ${history} is of an earlier run that tested something.`,
		notes
	};
}
// src/commands/replay-command.ts
function replayCommand(trace, { out, composeFiles, command = ["chaos-action"] }) {
	return shellLine([
		...command,
		"replay",
		join(out, trace),
		...composeFiles.flatMap((file) => ["--file", file])
	]);
}
function shellLine(words) {
	return words.map((word) => /^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}
export { readResult as a, groupCandidates as c, isAccepted as d, unconfirmed$1 as f, passedOnBase as g, concluded as h, findResults as i, plannedTrial as l, outsideHostsOf as m, readPast as n, OutputFolder as o, titleOf$1 as p, RESULT_FILE as r, outcomeOf as s, replayCommand as t, storedRunOf as u };
