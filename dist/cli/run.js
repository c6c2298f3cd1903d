import { resolve } from "node:path";
import { $t as faultKey, Dr as linkName, Er as linkEnds, It as bootSteps, Jn as isPhase, Jt as fitsPattern, K as Secrets, Kt as EDGE, Nt as RECOVER, Q as standingFailure, Qt as distinctFaults, S as recoveryTimeoutS, T as findPort, Tr as disturbs, Ut as sessionSteps, Vt as send, Wt as wait, Xn as scenarioTrialId, Xt as isPort, Yn as scenarioTarget, Yt as isEdge, Z as judge, Zt as parseLinkPattern, a as logsOf, b as untilQuiet, d as missingTools, en as faultName, et as isOurFailure, fn as trialEvents, g as allRequests, gt as faultNamed, h as keyedHash, ht as FAULTS, i as haltOf, kt as valuesIn, l as together, ln as eventsOf, lt as methodActivities, n as cancelled, nn as scenarioIn, nt as checkerOf, on as isFront, or as isEssential, p as SETTLE, qt as UDP_FAULTS, r as errorOf, sn as isWorker, tn as faultTarget, tt as causeOf, un as lastEvent, vt as packageOf, wt as leavesOf, y as Meter, zt as onLink } from "./commands.js";
import { c as groupCandidates, d as isAccepted, f as unconfirmed, g as passedOnBase, h as concluded, l as plannedTrial, m as outsideHostsOf, n as readPast, o as OutputFolder, p as titleOf, s as outcomeOf$1, t as replayCommand, u as storedRunOf } from "./replay-command.js";
import { n as ofTrial, r as planTrials, t as regressionTrials } from "./regressions.js";
import { createHash } from "node:crypto";
import { a as runControl, i as rerun, n as logDigest, o as times, r as hasLastedLongEnough, s as Pool, t as StackFactory } from "./stack-factory.js";
import { _ as messageOf, g as UsageError, h as StackError, i as suggest, n as checkGate, s as formatDuration } from "./index.js";
import { b as Engine, n as sweepKilledRuns } from "./clean.js";
import { i as serviceLines, t as commitAt } from "./commit.js";
import { a as redactLogs, i as redactActivities } from "./redact.js";
import { n as loadAndCheckProject, r as loadSource, t as contextOf } from "./project.js";
// src/results/scenario/estimate.ts
const NEAR = {
	seconds: .5,
	share: .25
};
function estimateReport(expected, observed, hasProbes) {
	const { expected_outcome, expected_recovery_s: expectedS, expected_degradation, expected_data_loss } = expected;
	const parts = [];
	const compare = (what, guess, found, met = guess === found) => {
		if (guess !== void 0) parts.push({
			what,
			expected: guess,
			observed: found,
			met
		});
	};
	const recoveryS = observed?.recovery_s ?? null;
	const deltaS = recoveryS === null || expectedS === void 0 ? null : Number((recoveryS - expectedS).toFixed(3));
	if (observed) {
		if (hasProbes || observed.outcome === "deviated" || expected_outcome === "deviated") compare("outcome", expected_outcome, observed.outcome);
		if (hasProbes && expectedS !== void 0) {
			const isNear = Math.abs(deltaS ?? 1e400) <= Math.max(NEAR.seconds, NEAR.share * expectedS);
			compare("recovery", `${expectedS}s`, recoveryS === null ? "never" : `${Number(recoveryS.toFixed(1))}s`, isNear);
		}
		if (hasProbes) compare("degradation", expected_degradation, observed.degradation);
		if (observed.data_integrity !== "untested" && expected_data_loss !== void 0) compare("data_loss", expected_data_loss ? "some" : "none", observed.data_integrity === "broken" ? "some" : "none");
	}
	return {
		expected,
		parts,
		accuracy: parts.length > 0 ? Number((parts.filter(({ met }) => met).length / parts.length).toFixed(3)) : null,
		recovery_delta_s: deltaS
	};
}
// src/results/scenario/report.ts
function unplayedReport(scenario, reason) {
	const { name, description = null, tags, requirements, estimate } = scenario;
	return {
		name,
		description,
		tags,
		requirements,
		trial: scenarioTrialId(name),
		outcome: "not_run",
		reason,
		fingerprints: [],
		started_at: null,
		duration_s: 0,
		observed: null,
		estimate: estimate ? estimateReport(estimate, null, false) : null,
		probes: [],
		expectations: [],
		activities: [],
		load: null,
		timeline: null,
		trace: null
	};
}
function playedReport(scenario, records, judgement) {
	const { left_out: _leftOut, ...measured } = records.at(-1).result.scenario;
	const { outcome, reason } = outcomeOf(records, judgement);
	const observed = outcome === "not_exercised" ? null : measured.observed;
	const compared = outcome === "aborted" ? null : observed;
	return {
		...unplayedReport(scenario, reason),
		...measured,
		outcome,
		observed,
		duration_s: measured.timeline.duration_s,
		estimate: scenario.estimate ? estimateReport(scenario.estimate, compared, measured.probes.length > 0) : null
	};
}
function settledReports(reports, { trial_reports, findings, unconfirmed, accepted }) {
	const trials = new Map(trial_reports.map((trial) => [trial.id, trial]));
	return reports.map((report) => {
		const { fingerprints = [] } = trials.get(report.trial) ?? {};
		const settled = {
			...report,
			fingerprints
		};
		if (![
			"failed",
			"unconfirmed",
			"accepted"
		].includes(report.outcome)) return settled;
		const isItsOwn = ({ fingerprint }) => fingerprint === fingerprints[0];
		const [finding, doubt, acceptance] = [
			findings.find(isItsOwn),
			unconfirmed.find(isItsOwn),
			accepted.find(isItsOwn)
		];
		if (finding) return {
			...settled,
			outcome: "failed",
			reason: finding.title
		};
		if (acceptance) return {
			...settled,
			outcome: "accepted",
			reason: `${acceptance.title} Accepted: ${acceptance.reason}`
		};
		return doubt ? {
			...settled,
			outcome: "unconfirmed",
			reason: `${doubt.title} ${doubt.explanation}`
		} : settled;
	});
}
function outcomeOf(records, { failure, idle, reached }) {
	if (failure?.kind === "scenario_aborted") {
		const cause = failure.evidence.length > 0 ? `: ${failure.evidence.join("; ")}` : "";
		return {
			outcome: "aborted",
			reason: `It was aborted, because ${failure.message}${cause}.`
		};
	}
	if (failure) return {
		outcome: "unconfirmed",
		reason: titleOf(records, failure)
	};
	if (idle) return {
		outcome: "not_exercised",
		reason: idle
	};
	const { expectations, left_out, activities, observed, probes } = records.at(-1).result.scenario;
	const missed = distinctFaults(records).filter((fault) => !reached.includes(faultTarget(fault)) || records.some((other) => other === fault && other.result.injected === false)).map((fault) => `${faultName(fault)} on ${faultTarget(fault)}`);
	const failed = activities.filter(({ part, passed }) => part === "rollback" && !passed).map(({ name }) => `"${name}"`);
	return {
		outcome: "passed",
		reason: [
			expectations.length > 0 ? "Every expectation held, and the stack works again." : "The stack works again.",
			probes.length > 0 && observed?.recovery_s === null ? "A probe is still slower than in its baseline." : "",
			missed.length > 0 ? `Not exercised: ${missed.join(", ")}.` : "",
			left_out.length > 0 ? `Left out as probes, since they do not last with no fault: ${left_out.join(", ")}.` : "",
			failed.length > 0 ? `Rollbacks that failed: ${failed.join(", ")}.` : ""
		].filter(Boolean).join(" ")
	};
}
// src/plan/scenario.ts
function scenarioTrial({ name, method }, outline) {
	const faults = method.flatMap((step, phase) => (isPhase(step) ? step.targets : []).flatMap((strike) => faultsOf(strike, outline)).map((fault) => ({
		...fault,
		phase
	})));
	const actions = [...faults, {
		kind: "scenario",
		name,
		params: {}
	}];
	const id = scenarioTrialId(name);
	return {
		id,
		tier: "scenario",
		target: scenarioTarget(name),
		fault: [...new Set(distinctFaults(faults).map(faultName))].join(", ") || "method",
		actions: ofTrial(id, actions)
	};
}
function faultsOf(strike, { services, links, ports, front }) {
	if ("service" in strike) return strike.faults.map(({ type, ...settings }) => ({
		kind: "fault",
		name: type,
		params: {
			...settings,
			service: strike.service
		}
	}));
	const pattern = parseLinkPattern(strike.link);
	const { from, to, port, protocol = "tcp" } = pattern;
	if (isEdge(pattern, services)) return (to === void 0 && front ? [front] : ports.filter((published) => isPort(published, to, port))).flatMap((published) => {
		const link = linkName({
			from: EDGE,
			to: published.service,
			port: published.port,
			protocol
		});
		return strike.faults.filter(isLinkFault).map((fault) => ({
			kind: "fault",
			name: "link",
			params: {
				link,
				fault,
				edge: true
			}
		}));
	});
	const named = linkName({
		from,
		to,
		port: port ?? 0,
		protocol
	});
	const matching = port === void 0 ? links.filter((link) => fitsPattern(pattern, linkEnds(link))) : [named];
	return strike.faults.flatMap((fault) => {
		if (!isLinkFault(fault)) {
			const { type: name, ...settings } = fault;
			return matching.map((link) => ({
				kind: "fault",
				name,
				params: {
					link,
					...settings
				}
			}));
		}
		if (fault.type === "dns") return [onLink(matching[0] ?? named, fault)];
		return matching.filter((link) => linkEnds(link).protocol === "tcp" || UDP_FAULTS.includes(fault.type)).map((link) => onLink(link, fault));
	});
}
function isLinkFault(fault) {
	return faultNamed(fault.type)?.on === "link";
}
// src/plan/shard.ts
function isInShard(id, { index, count }) {
	return createHash("sha256").update(id).digest().readUInt32BE() % count === index - 1;
}
function explainedBy(control, failure, idHere) {
	const own = standingFailure(control);
	if (!own || own.operation !== void 0 && idHere !== void 0 && own.operation > idHere && own.victim !== failure.victim) return void 0;
	const isAnswered = (violation) => violation.data !== void 0 || (violation.status ?? 500) < 500;
	const isUnansweredToo = control.events[idHere ?? -1]?.outcome === "unknown";
	if (isAnswered(own) && !isAnswered(failure) && !isUnansweredToo) return void 0;
	if (own.status === 429) return "rate_limited";
	return own.status !== void 0 && !own.data && isAnswered(own) && eventsOf(trialEvents(control), "operation").some(({ answer }) => answer === "dropped") && control.events[own.operation].role === "write" ? "write_in_doubt" : "needs_no_fault";
}
function sameIn(control, violation) {
	const verdict = checkerOf(violation).check(control);
	const isWeakness = checkerOf(violation).severity === "weakness";
	return verdict.status === "violated" ? verdict.violations.find(({ victim }) => isWeakness || victim === violation.victim) : void 0;
}
// src/plan/shrink.ts
const FEW_REQUESTS = 8;
function smallerScripts(actions) {
	if (scenarioIn(actions) !== void 0) return [];
	const trials = groupByTrial(actions);
	return [...(trials.length > 1 ? halvings(trials).map((kept) => kept.flat()) : [...withFewerFaults(actions), ...withFewerRequests(actions)]).filter((candidate) => candidate.length < actions.length && distinctFaults(candidate).length > 0), ...withSimplerFaults(actions)];
}
function withSimplerFaults(actions) {
	return actions.flatMap((step, index) => {
		const name = step.kind === "fault" && packageOf(step).simpler;
		return name ? [actions.with(index, {
			...step,
			name
		})] : [];
	});
}
function likelyPasts(history) {
	const trials = groupByTrial(history);
	return [...trials.slice(-1), ...trials.length > 1 ? [[...history]] : []];
}
function withFewerFaults(actions) {
	return halvings(distinctFaults(actions).map(faultKey)).map((kept) => actions.filter((action) => action.kind !== "fault" || kept.includes(faultKey(action))));
}
function withFewerRequests(actions) {
	const requests = actions.slice(0, -1).filter(({ kind }) => kind === "request");
	if (requests.length <= FEW_REQUESTS || actions.filter(({ kind }) => kind === "fault").length > distinctFaults(actions).length) return [];
	return halvings(requests).slice(0, 2).map((kept) => actions.filter((action) => !requests.includes(action) || kept.includes(action)));
}
function halvings(items) {
	const lists = [];
	for (let size = Math.floor(items.length / 2); size >= 1; size = Math.floor(size / 2)) for (let start = 0; start < items.length; start += size) lists.push(items.toSpliced(start, size));
	return lists;
}
function groupByTrial(actions) {
	const trials = [];
	for (const [index, action] of actions.entries()) {
		const before = actions[index - 1];
		if (!before || before.trial !== action.trial || before.kind === "round" && before.name === "recover") trials.push([]);
		trials.at(-1).push(action);
	}
	return trials;
}
function withoutResends(steps) {
	const isResent = (step) => step.kind === "request" && (step.params.repeat ?? 1) > 1;
	return steps.some(isResent) ? steps.map((step) => isResent(step) ? {
		...step,
		params: {
			...step.params,
			repeat: 1
		}
	} : step) : void 0;
}
// src/engine/shrink.ts
const MOST_TRIES = 24;
const TRIES_AT_ONCE = 2;
function isAlike(a, b) {
	return b !== void 0 && a.victim === b.victim && checkerOf(a).dimension === checkerOf(b).dimension && !isOurFailure(b);
}
async function tryScript(confirming, script, expected) {
	const onFailing = (violation, failingForS) => isAlike(expected, violation) && hasLastedLongEnough(confirming.pool.context.config, violation, failingForS);
	const { failure, stepsRun } = await rerun(confirming, script, { onFailing });
	return isAlike(expected, failure) ? script.slice(0, stepsRun) : void 0;
}
async function shrink(confirming, script, expected) {
	let smallest = script;
	let candidates = smallerScripts(script);
	for (let tries = 0; candidates.length > 0 && tries < MOST_TRIES && confirming.hasTime(); tries += TRIES_AT_ONCE) {
		const smaller = (await together(candidates.splice(0, TRIES_AT_ONCE).map((smaller) => tryScript(confirming, smaller, expected)))).find(Boolean);
		if (smaller) [smallest, candidates] = [smaller, smallerScripts(smaller)];
	}
	return smallest;
}
// src/engine/confirm.ts
const MOST_CANDIDATES_TRIED = 2;
async function confirm(confirming, candidates, early) {
	const { pool, hasTime } = confirming;
	const replayed = early?.candidates.map(trialOf) ?? [];
	const usable = candidates.filter((candidate) => candidate.refusedHosts.length === 0 && !replayed.includes(trialOf(candidate)));
	let surest = early && {
		...early,
		candidates
	};
	const [first] = usable;
	if (!first) return surest ?? unconfirmed(candidates, "outside_host_refused");
	const tries = [...usable.slice(0, MOST_CANDIDATES_TRIED - replayed.length).map(({ script, failure }) => ({
		script,
		failure,
		isAlone: true
	})), ...likelyPasts(first.past).map((past) => ({
		script: [...past, ...first.script],
		failure: first.failure,
		isAlone: false
	}))].filter(({ script }) => distinctFaults(script).length > 0 || scenarioIn(script) !== void 0);
	let doubt = unconfirmed(candidates, tries.length === 0 ? "needs_no_fault" : "not_reproduced");
	for (const [index, { script, failure, isAlone }] of tries.entries()) {
		const isExplained = doubt.outcome !== "not_reproduced";
		if ((surest || isExplained) && (!isAlone || !hasTime() || surest && isSteady(surest))) break;
		if (index > 0 && !hasTime()) return {
			...doubt,
			outcome: "no_time"
		};
		let scripts = [script];
		if (pool.isFresh && smallerScripts(script).length > 0) {
			const whole = isAlone ? script : await tryScript(confirming, script, failure);
			scripts = whole ? [...new Set([await shrink(confirming, whole, failure), whole])] : [];
			if (!isExplained) doubt.replay.attempted += Number(!whole);
		}
		for (const each of scripts) {
			let confirmation = await replayAndControl(confirming, candidates, failure, each);
			const quieter = failure.data && confirmation.outcome === "needs_no_fault" ? withoutResends(each) : void 0;
			const again = quieter && await replayAndControl(confirming, candidates, failure, quieter);
			if (again?.outcome === "confirmed") confirmation = again;
			const { outcome, replay } = confirmation;
			if (isSteady(confirmation)) return confirmation;
			if (outcome === "confirmed" && replay.reproduced > (surest?.replay.reproduced ?? 0)) surest = confirmation;
			if (outcome === "not_reproduced" && !isExplained) doubt.replay.attempted += replay.attempted;
			else if (outcome !== "confirmed" && outcome !== "not_reproduced") {
				if (!isExplained) doubt = confirmation;
				break;
			}
		}
	}
	return surest ?? doubt;
}
async function confirmWeakness(confirming, { actions }, { violation }) {
	const { recorder } = await rerun(confirming, actions, { isFair: true });
	return sameIn(recorder.history, violation) !== void 0 && !sameIn((await runControl(confirming, recorder)).history, violation);
}
function trialOf({ script }) {
	return script[0]?.trial;
}
function isSteady({ outcome, replay }) {
	return outcome === "confirmed" && replay.reproduced === replay.attempted;
}
async function replayAndControl(confirming, candidates, expected, script) {
	const { pool } = confirming;
	const { replay_attempts: attempted, scenarios } = pool.context.config;
	const isPromise = checkerOf(expected).severity === "promise";
	const isOneAtATime = isPromise || scenarios.some(({ name, load }) => load && name === scenarioIn(script));
	const all = async (count, task) => {
		const done = [];
		if (isOneAtATime) for (let index = 0; index < count; index += 1) done.push(await task(index));
		return isOneAtATime ? done : together(Array.from({ length: count }, (_, index) => task(index)));
	};
	let beside;
	const follow = (recorder) => void (beside = runControl(confirming, recorder)).catch(() => void 0);
	const replays = await all(attempted, (index) => rerun(confirming, script, { isFair: true }, index === 0 && !isOneAtATime ? follow : void 0)).finally(() => beside?.catch(() => void 0));
	const signatures = replays.map(({ trace }) => trace.failure_signature);
	const countOf = ({ trace }) => signatures.filter((signature) => signature === trace.failure_signature).length;
	const [best] = replays.filter(({ failure }) => isAlike(expected, failure)).toSorted((a, b) => countOf(b) - countOf(a));
	if (!best) return unconfirmed(candidates, "not_reproduced", attempted);
	const failure = best.failure;
	const replay = {
		attempted,
		reproduced: countOf(best)
	};
	const isFlaky = replay.reproduced < attempted;
	const whyNot = ({ history, idOf }) => {
		if (!isPromise) return explainedBy(history, failure, idOf(failure.operation ?? -1));
		const same = sameIn(history, failure);
		if (same?.status === 429) return "rate_limited";
		if (same && !isFlaky && same.evidence[0] === failure.evidence[0]) failure.evidence.push("It is broken with the method left out too, so the faults are not the cause");
		return same && isFlaky ? "needs_no_fault" : void 0;
	};
	const control = () => runControl(confirming, best.recorder);
	const why = whyNot(await (best === replays[0] && beside || control())) ?? (isFlaky ? (await all(attempted, control)).map(whyNot).find(Boolean) : void 0);
	if (why) return unconfirmed(candidates, why, attempted, replay.reproduced);
	const trace = pool.traces.writeTrace({
		...best.trace,
		replay: {
			...replay,
			expected_signature: best.trace.failure_signature,
			observed_signatures: signatures
		}
	});
	return {
		...causeOf(best.recorder.history, failure),
		candidates,
		outcome: "confirmed",
		script,
		failure,
		logs: best.logs,
		trace,
		replay
	};
}
// src/engine/confirmations.ts
const LEAST_BUDGET_S = 300;
const BUGS_AT_ONCE = 3;
var Confirmations = class {
	#pool;
	#isAlone;
	#headStarts = new Map();
	#deadlineMs;
	constructor(pool, isAlone) {
		[this.#pool, this.#isAlone] = [pool, isAlone];
	}
	anticipate(suspects) {
		if (this.#pool.most === 1 || this.#isAlone) return;
		const trials = suspects.map(({ script }) => script[0]?.trial);
		for (const [trial, { drop }] of this.#headStarts) if (!trials.includes(trial)) drop.abort();
		const begun = new Set(suspects.filter((_, index) => this.#headStarts.has(trials[index])).map(({ fingerprint }) => fingerprint));
		for (const [index, suspect] of suspects.entries()) {
			if (begun.has(suspect.fingerprint) || this.#headStarts.size >= BUGS_AT_ONCE) continue;
			begun.add(suspect.fingerprint);
			const drop = new AbortController();
			const confirmation = confirm(this.#confirming(drop.signal), [suspect]).catch(() => void 0);
			this.#headStarts.set(trials[index], {
				confirmation,
				drop
			});
		}
	}
	async confirmAll(groups, done) {
		const { emit, signal } = this.#pool.context;
		const confirming = this.#confirming(signal);
		const headStartOf = (group) => group.map(({ script }) => this.#headStarts.get(script[0]?.trial)).find(Boolean);
		const queue = groups.toSorted((a, b) => Number(!headStartOf(a)) - Number(!headStartOf(b)));
		await together(times(this.#isAlone ? 1 : Math.min(BUGS_AT_ONCE, this.#pool.most), async () => {
			while (queue.length > 0 && confirming.hasTime()) {
				const candidates = queue.shift();
				const title = titleOf(candidates[0].script, candidates[0].failure);
				emit({
					type: "confirm-started",
					title
				});
				const early = await headStartOf(candidates)?.confirmation;
				const confirmation = await confirm(confirming, candidates, early?.outcome === "confirmed" ? early : void 0);
				emit({
					type: "confirm-finished",
					title,
					confirmed: confirmation.outcome === "confirmed",
					...confirmation.replay
				});
				done.push(confirmation);
			}
		}));
	}
	async controlWeaknesses(results) {
		const confirming = this.#confirming(this.#pool.context.signal);
		const holds = new Map();
		const isTrue = ({ trial }, weakness) => {
			const reboots = distinctFaults(trial.actions).some((fault) => packageOf(fault).reboots);
			const key = JSON.stringify([
				weakness.fingerprint,
				trial.target,
				reboots
			]);
			if (!holds.has(key)) holds.set(key, confirmWeakness(confirming, trial, weakness));
			return holds.get(key);
		};
		await together(results.flatMap((result) => result.weaknesses.map(async (weakness) => {
			if (checkerOf(weakness.violation).needsControl && !await isTrue(result, weakness)) result.weaknesses = result.weaknesses.filter((other) => other !== weakness);
		})));
	}
	async [Symbol.asyncDispose]() {
		for (const { drop } of this.#headStarts.values()) drop.abort();
		for (const { confirmation } of this.#headStarts.values()) await confirmation;
	}
	#confirming(dropped) {
		const { config, clock } = this.#pool.context;
		const deadlineMs = this.#deadlineMs ??= clock.nowMs() + 1e3 * Math.max(LEAST_BUDGET_S, config.max_time ?? 0);
		return {
			pool: this.#pool,
			hasTime: () => this.#isAlone || clock.nowMs() < deadlineMs,
			dropped
		};
	}
};
// src/engine/first-lane.ts
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);
async function firstLane(pool, isWorkloadImplied, note) {
	const { config } = pool.context;
	const hadBaseUrl = config.base_url !== void 0;
	const [root] = isWorkloadImplied ? config.requests : [];
	if (root) root.expect_status = STATUSES_UNDER_500;
	const { executor, bootS } = await warmStack(pool, note);
	pool.started(executor);
	await pool.haltIfFailed(executor);
	if (root) root.expect_status = [executor.records.findLast(({ name }) => name === root.name).result.status];
	const [front] = executor.records.flatMap(({ result }) => result.called ?? []);
	if (!hadBaseUrl && config.base_url) note(`No base_url is set, so requests go to ${config.base_url}${front ? ` (${front})` : ""}.`);
	config.recovery_timeout = recoveryTimeoutS(config, bootS);
	return {
		executor,
		bootS
	};
}
async function warmStack(pool, note) {
	const first = await boot(pool);
	const { failure, lane } = first.executor;
	if (failure || first.bootS <= SLOW_BOOT_S || !await pool.source.canSnapshot(lane.stack)) return warm(pool, first);
	const isTaken = await pool.source.snapshot(lane.stack).then(() => true, (error) => error instanceof StackError ? false : Promise.reject(error));
	await pool.retire(first.executor, false);
	const copy = await warm(pool, await boot(pool));
	if (!isTaken) return copy;
	if (!copy.executor.failure) {
		note(`The first boot took ${formatDuration(first.bootS)}, so stacks start from a snapshot of its data, and boot in ${formatDuration(copy.bootS)}.`);
		return copy;
	}
	note(`A stack made from a snapshot did not work (${copy.executor.failure.message}), so each one starts from nothing.`);
	pool.source.dropSnapshot();
	await pool.retire(copy.executor, false);
	return warm(pool, await boot(pool));
}
async function boot(pool) {
	const executor = pool.admitNow();
	const [up, next] = await pool.run(executor, bootSteps(pool.context.config));
	const restS = executor.recorder.nowS() - (next?.timestamp_offset ?? 0);
	return {
		executor,
		bootS: (up?.result.elapsed_seconds ?? 0) + restS
	};
}
async function warm(pool, booted) {
	const { config, flow } = pool.context;
	await pool.run(booted.executor, [...sessionSteps(config), ...flow.round.map((request) => send(request, { observe: true }))]);
	return booted;
}
// src/plan/stores.ts
const STORE_IMAGE = /(^|\/)(postgres(ql)?|postgis|pgvector|timescaledb|cockroach|mysql|mariadb|percona|mssql|mongo(db)?|redis|valkey|keydb|dragonfly|cassandra|scylla|couchdb|clickhouse|elasticsearch|opensearch|neo4j|influxdb|etcd|minio|rabbitmq|kafka|redpanda|nats)(-server|-stack|-ha|\/server)?(:|@|$)/;
const STORE_PORTS = [
	1433,
	1521,
	2379,
	3306,
	5432,
	5672,
	5984,
	6379,
	7687,
	9042,
	9092,
	9200,
	26257,
	27017
];
function storesOf(services, links) {
	return Object.entries(services).filter(([name, { image, writesVolume }]) => {
		const ports = links.map((link) => linkEnds(link)).flatMap(({ to, port }) => to === name ? port : []);
		return STORE_IMAGE.test(image ?? "") || ports.some((port) => STORE_PORTS.includes(port)) || image && writesVolume && ports.length > 0;
	}).map(([name]) => name);
}
function rolesOf(services, links, stores) {
	const names = Object.keys(services).toSorted();
	const roles = new Map(names.map((name) => [name, name]));
	const stem = (name) => name.replace(/[-_]?\d+$/, "");
	const areLinked = (a, b) => links.some((link) => disturbs(a, link) && disturbs(b, link));
	for (const [index, a] of names.entries()) for (const b of names.slice(index + 1)) {
		if (!(stem(a) === stem(b) || stores.includes(a) && stores.includes(b) && areLinked(a, b)) || services[a].image !== services[b].image) continue;
		const [kept, merged] = [roles.get(a), roles.get(b)].toSorted();
		for (const [name, role] of roles) if (role === merged) roles.set(name, kept);
	}
	return Object.fromEntries([...roles].filter(([name, role]) => name !== role));
}
// src/engine/profile.ts
const WORK_RATIO = 1.1;
async function takeProfile(pool, executor) {
	const { context } = pool;
	const { profile, flow, config, clock } = context;
	const { stack } = executor.lane;
	const coldRound = executor.records.slice(-flow.round.length);
	let longestS = 0;
	const run = async (...steps) => {
		const records = await pool.run(executor, steps);
		await pool.haltIfFailed(executor);
		return records;
	};
	const timed = async (...steps) => {
		const startedAtMs = clock.nowMs();
		const records = await run(...steps);
		longestS = Math.max(longestS, (clock.nowMs() - startedAtMs) / 1e3);
		return records;
	};
	const idle = async () => stack.capabilities.has("links") && (await run(wait(1.1)))[0].result.links || {};
	const observed = flow.round.map((request) => send(request, { observe: true }));
	profile.background = Object.keys(await idle());
	const meter = await Meter.start(stack);
	const warmRounds = [await timed(...observed), await timed(...observed)];
	await untilQuiet(stack, context, SETTLE.quietMs, SETTLE.mostMs);
	const overBoth = await meter.links();
	const [calibration] = await run({
		kind: "lifecycle",
		name: "calibrate",
		params: {}
	});
	const withWork = await meter.links();
	context.jobs = [...stack.jobs];
	const { services } = stack;
	const links = Object.keys(await stack.traffic()).filter((link) => {
		const { from, to } = linkEnds(link);
		return from !== to && services.includes(from) && services.includes(to);
	}).toSorted();
	const requests = flow.round.map(({ name, eventually }, index) => {
		const results = [coldRound, ...warmRounds].map((records) => records[index].result);
		const counts = links.map((link) => [link, Math.min(...results.slice(1).map((result) => result.links?.[link]?.exchanges ?? 0))]);
		return [name, {
			called: [...new Set(results.flatMap(({ called = [] }) => called))],
			waits: eventually > 0,
			links: links.filter((link) => results.some((result) => result.links?.[link])),
			exchanges: Object.fromEntries(counts.filter(([, count]) => count > 0))
		}];
	});
	const stores = storesOf(context.services, links).filter((service) => services.includes(service));
	Object.assign(profile, {
		services,
		stores,
		roles: rolesOf(context.services, links, stores),
		links,
		background: links.filter((link) => profile.background.includes(link) && calibration.result.links?.[link]?.bytes),
		roundExchanges: Object.fromEntries(Object.entries(overBoth).map(([link, { exchanges }]) => [link, Math.ceil(exchanges / warmRounds.length)])),
		requests: Object.fromEntries(requests),
		unreliable: unreliableReaders(flow, profile),
		fields: fieldProfiles(executor.history.events, flow)
	});
	const ofWorkers = flow.round.every(({ repeatable }) => repeatable) ? [] : links.filter((link) => isWorker(linkEnds(link).from, profile));
	const withNone = ofWorkers.some((link) => profile.background.includes(link)) ? await idle() : {};
	const perExchange = (use) => use ? use.bytes / Math.max(1, use.exchanges) : 1e400;
	const likely = ofWorkers.filter((link) => profile.background.includes(link) ? perExchange(withWork[link]) > WORK_RATIO * perExchange(withNone[link]) : Object.values(profile.requests).some(({ exchanges }) => link in exchanges));
	const sinceRecover = await Meter.start(stack);
	await timed(RECOVER);
	for (const deadlineMs = clock.nowMs() + 2e3; likely.length > 0; await clock.sleep(SETTLE.quietMs)) {
		const busy = await sinceRecover.busy();
		profile.consumers = likely.filter((link) => busy.includes(link));
		if (profile.consumers.length === likely.length || clock.nowMs() >= deadlineMs) break;
	}
	profile.lagS = Math.min(longestS, Math.max(0, ...allRequests(config).map(({ eventually }) => eventually)));
}
function unreliableReaders(flow, { invalidatedBy }) {
	const isUnrelated = (reader, write) => {
		const ids = valuesIn([
			reader.path,
			reader.run,
			reader.json,
			reader.form,
			reader.body
		]).filter((name) => flow.things(reader).includes(name));
		return ids.some((name) => name in write.capture) && !ids.some((name) => write.requires.includes(name));
	};
	return flow.readers.filter((reader) => flow.round.some((write) => invalidatedBy[reader.name]?.includes(write.name) && isUnrelated(reader, write))).map(({ name }) => name);
}
function fieldProfiles(events, flow) {
	const again = eventsOf(events, "operation").filter(({ purpose, fields, before = -1 }) => purpose === "calibration" && fields && events[before]?.fields);
	const all = eventsOf(events, "operation").filter(({ fields }) => fields);
	return Object.fromEntries([...Map.groupBy(again, ({ request }) => request)].map(([name, reads]) => {
		const answers = all.filter(({ request }) => request === name).map(({ fields }) => fields);
		const [write, ...others] = flow.producers(flow.readers.find((reader) => reader.name === name));
		const sent = leavesOf([write?.json, write?.form]).flatMap((value) => [value, JSON.stringify(value)].map(keyedHash));
		const isDerived = (hash) => others.length === 0 && write?.method !== "PUT" && !sent.includes(hash);
		const stable = Object.keys(reads[0].fields).filter((path) => answers.every((fields) => path in fields) && reads.every(({ fields, before }) => fields[path] === events[before].fields[path]));
		return [name, {
			stable,
			own: stable.filter((path) => answers.some((fields) => fields[path] !== answers[0][path])),
			derived: stable.filter((path) => isDerived(answers[0][path]))
		}];
	}));
}
// src/engine/search.ts
const TICK_MS = 50;
var Search = class {
	#pool;
	#state;
	#options;
	#queue;
	#spentS;
	#knownFailures = new Map();
	#knownWeaknesses = new Set();
	#suspects = new Map();
	#error;
	constructor(pool, state, trials, options) {
		[this.#pool, this.#state, this.#queue, this.#options, this.#spentS] = [
			pool,
			state,
			[...trials],
			options,
			options.spentS
		];
	}
	async run(first, onSuspects) {
		const pool = this.#pool;
		const { clock, signal } = pool.context;
		const working = new Set();
		const work = (lane) => {
			const task = lane.then((executor) => this.#work({
				executor,
				past: [],
				reports: []
			})).catch((cause) => void (this.#error ??= { cause })).finally(() => working.delete(task));
			working.add(task);
		};
		work(Promise.resolve(first));
		for (let lastMs = clock.nowMs(); working.size > 0 || this.#hasMore; lastMs = clock.nowMs()) {
			const isWanted = this.#options.isAlone ? working.size === 0 : this.#queue.length > pool.live / 2;
			if (this.#hasMore && isWanted && pool.hasRoom) work(pool.freshLane(pool.admitNow()));
			await clock.sleep(TICK_MS);
			if (!this.#hasMore && !this.#error) onSuspects([...this.#suspects.values()]);
			if (!pool.isBlocked && !this.#options.isAlone) this.#spentS += (clock.nowMs() - lastMs) / 1e3;
		}
		signal.throwIfAborted();
		if (this.#error) throw this.#error.cause;
		const essential = this.#state.trials.filter(({ tier }) => tier !== "scenario" && isEssential(tier)).length;
		const left = this.#queue.filter(({ tier }) => isEssential(tier)).length;
		if (left > 0) this.#state.partial = { needs_s: Math.ceil(left === essential ? this.#spentS + 2 * left : this.#spentS * essential / (essential - left)) };
	}
	get #hasMore() {
		const { config, signal } = this.#pool.context;
		const [next] = this.#queue;
		if (!next || this.#error || signal.aborted) return false;
		return this.#options.isAlone || this.#spentS < (config.max_time ?? (isEssential(next.tier) ? 1e400 : 300));
	}
	async #work(worker) {
		try {
			while (this.#hasMore && worker.executor) if (this.#pool.isCrowded) await this.#pool.context.clock.sleep(TICK_MS);
			else await this.#try(worker, this.#queue.shift());
		} finally {
			await this.#retire(worker);
		}
	}
	async #retire(worker) {
		const { executor, candidate, reports } = worker;
		if (!executor) return;
		Object.assign(worker, {
			executor: void 0,
			candidate: void 0,
			past: [],
			reports: []
		});
		const path = await this.#pool.retire(executor, executor.records.some(({ trial, name }) => trial !== void 0 || name === "calibrate"));
		if (candidate) candidate.trace = path;
		const sha256 = reports.length > 0 && this.#pool.traces.sha256Of(path);
		for (const report of reports) report.trace = sha256 ? {
			path,
			sha256
		} : null;
	}
	async #try(worker, trial) {
		const { emit, config, clock } = this.#pool.context;
		const scenario = config.scenarios.find(({ name }) => name === scenarioIn(trial.actions));
		const leavesChanges = scenario && methodActivities(scenario).length + scenario.setup.length + scenario.rollbacks.length > 0;
		const startedAtMs = clock.nowMs();
		emit({
			type: "trial-started",
			id: trial.id
		});
		const hadPast = worker.past.length > 0;
		let last = await this.#once(worker, trial, trial.actions);
		if ((last.judgement.failure?.kind === "scenario_aborted" || hasMovedAway(worker.executor, trial)) && hadPast && this.#pool.isFresh) {
			await this.#retire(worker);
			last = await this.#once(worker, trial, trial.actions);
		}
		const { judgement, symptoms } = last;
		const isKnown = ({ fingerprint, violation }) => checkerOf(violation).needsControl || isAccepted(config.accept, fingerprint) || !isEssential(trial.tier) && this.#knownWeaknesses.has(fingerprint);
		let weaknesses = judgement.failure ? [] : symptoms.filter(isKnown);
		if (!judgement.failure && weaknesses.length < symptoms.length) {
			if (leavesChanges) await this.#retire(worker);
			last = await this.#once(worker, trial, trial.actions.map(withoutLongWait));
			weaknesses = symptoms.filter((one) => weaknesses.includes(one) || last.symptoms.some(({ fingerprint }) => fingerprint === one.fingerprint));
			judgement.faultsInjected += last.judgement.faultsInjected;
			if (last.judgement.failure) judgement.held = last.judgement.held;
		}
		for (const { fingerprint } of weaknesses) this.#knownWeaknesses.add(fingerprint);
		if (trial.fault === "blackhole" && weaknesses.some(({ violation }) => violation.kind === "hang")) this.#putOffLateReplies(trial.target);
		const { candidate } = worker;
		const durationS = Math.round(clock.nowMs() - startedAtMs) / 1e3;
		this.#state.results.push({
			trial,
			judgement,
			weaknesses,
			candidate,
			durationS
		});
		if (scenario) {
			const report = playedReport(scenario, last.records, last.judgement);
			this.#state.scenarios[this.#state.scenarios.findIndex(({ name }) => name === scenario.name)] = report;
			worker.reports.push(report);
		}
		const outcome = candidate ? "failed" : weaknesses.length > 0 ? "weakness" : judgement.targets.length > 0 ? "passed" : "not_exercised";
		emit({
			type: "trial-finished",
			id: trial.id,
			outcome,
			duration_s: durationS
		});
		if (worker.executor.failure || leavesChanges) await this.#retire(worker);
	}
	#putOffLateReplies(link) {
		const isPutOff = ({ fault, target }) => Number(fault === "late-reply" && target === link);
		this.#queue = this.#queue.toSorted((a, b) => isPutOff(a) - isPutOff(b));
	}
	async #once(worker, trial, steps) {
		const pool = this.#pool;
		const { config, clock } = pool.context;
		const executor = worker.executor ??= await pool.freshLane();
		const { history, recorder } = executor;
		const from = executor.records.length;
		let look;
		let known;
		const candidateOf = (failure, sinceS) => ({
			...known ?? causeOf(history, failure),
			failure,
			script: trial.actions.slice(0, executor.records.length - from),
			past: worker.past,
			firstSeenS: toTenths(recorder.startedAtMs + 1e3 * sinceS),
			logs: [],
			trace: "",
			isCutShort: known !== void 0,
			refusedHosts: []
		});
		const onFailing = (violation, failingForS) => {
			if (!hasLastedLongEnough(config, violation, failingForS)) return false;
			const { index, name } = executor.records.at(-1);
			const suspect = candidateOf({
				...violation,
				action_index: index,
				action_name: name
			}, recorder.nowS() - failingForS);
			look = `${suspect.fingerprint} ${violation.victim}`;
			const earlier = this.#knownFailures.get(look);
			const needsProof = isEssential(trial.tier) || this.#options.passedBefore.has(trial.id);
			if (earlier && (!needsProof || isAccepted(config.accept, earlier.fingerprint))) known = earlier;
			else if (!isAccepted(config.accept, suspect.fingerprint)) this.#suspects.set(executor, suspect);
			return known !== void 0;
		};
		const records = await pool.run(executor, steps, this.#options.isAlone ? { isFair: true } : { onFailing });
		const { failure } = executor;
		if (failure && isOurFailure(failure) && failure.kind !== "scenario_aborted") throw await haltOf(executor);
		const judgement = judge(history);
		this.#suspects.delete(executor);
		if (!failure) worker.past = [...worker.past, ...trial.actions];
		else if (!isOurFailure(failure)) {
			const { result, timestamp_offset: offsetS } = records.at(-1);
			const candidate = {
				...candidateOf(failure, result.failing_since ?? offsetS),
				refusedHosts: judgement.refusedHosts,
				logs: await logsOf(executor)
			};
			worker.candidate = candidate;
			const isProof = !known && candidate.refusedHosts.length === 0;
			if (isProof && look) this.#knownFailures.set(look, {
				fingerprint: candidate.fingerprint,
				blame: candidate.blame
			});
			if (isProof && !isAccepted(config.accept, candidate.fingerprint)) this.#suspects.set(executor, candidate);
		}
		const firstSeenS = toTenths(clock.nowMs());
		return {
			judgement,
			records,
			symptoms: judgement.symptoms.map((violation) => ({
				...causeOf(history, violation),
				violation,
				firstSeenS
			}))
		};
	}
};
function toTenths(ms) {
	return Math.round(ms / 100) / 10;
}
function withoutLongWait(step) {
	return step.kind === "request" && step.params.repeat ? {
		...step,
		params: {
			...step.params,
			wait_s: void 0
		}
	} : step;
}
function hasMovedAway({ history, failure }, { target }) {
	const links = lastEvent(trialEvents(history), "trial-ended")?.links;
	const isInRequests = Object.values(history.profile.requests).some(({ exchanges }) => target in exchanges);
	return !failure && isInRequests && links !== void 0 && !(target in links);
}
// src/engine/explore.ts
function newRunState(config, chosen, whyNotRun) {
	return {
		...chosen,
		wholePlan: [],
		trials: [],
		results: [],
		confirmations: [],
		scenarios: config.scenarios.map((scenario) => unplayedReport(scenario, whyNotRun(scenario))),
		services: [],
		demands: {
			has_success: true,
			has_writes: false,
			idle: [],
			stores: []
		},
		accept: config.accept,
		links: [],
		plan_sha256: null,
		partial: null,
		notes: [],
		isStackKept: false
	};
}
async function explore(pool, state, { regressions, isWorkloadImplied, passedBefore }) {
	const { context } = pool;
	const { config, flow, profile, emit, clock } = context;
	const note = (text) => {
		state.notes.push(text);
		emit({
			type: "note",
			text
		});
	};
	emit({
		type: "phase",
		phase: "start"
	});
	const { executor: first, bootS } = await firstLane(pool, isWorkloadImplied, note);
	const { stack } = first.lane;
	const readyAtMs = clock.nowMs();
	emit({
		type: "phase",
		phase: "watch"
	});
	const [unavailable] = await Promise.all([
		stack.unavailableFaults(),
		takeProfile(pool, first),
		pool.measure(first).then(() => config.explore.length > 0 && pool.prepareNext())
	]);
	const available = FAULTS.filter(({ name, needs }) => needs.every((need) => stack.capabilities.has(need)) && !unavailable.some(({ fault }) => fault === name));
	const plan = planTrials(config, flow, profile, available.map(({ name }) => name), regressions);
	for (const { fault, why } of unavailable) note(`The fault ${fault} is left out, since this engine cannot make it: ${why}`);
	for (const { id } of regressions.filter((trial) => !plan.replayed.includes(trial))) note(`${id} is left out: the stack or the config no longer allows its faults.`);
	for (const name of profile.unreliable) note(`With no fault, "${name}" stops holding once a later write makes another thing, so it earns nothing. If each write should be kept, that is a bug.`);
	const front = config.base_url ? findPort(stack.ports, new URL(config.base_url)) : void 0;
	const outline = {
		services: [...stack.services, ...stack.jobs],
		links: profile.links,
		ports: stack.ports,
		front
	};
	state.wholePlan = [
		...config.scenarios.filter(({ name }) => state.only_scenarios?.includes(name) ?? true).map((scenario) => scenarioTrial(scenario, outline)),
		...plan.replayed,
		...plan.trials
	];
	state.trials = state.wholePlan.filter(({ id }) => !state.shard || isInShard(id, state.shard));
	state.links = [...new Set([...profile.links, ...await stack.bypasses()])].map((link) => ({
		...linkEnds(link),
		intercepted: profile.links.includes(link)
	}));
	Object.assign(state, {
		services: profile.services,
		demands: demandsOf(context, stack),
		plan_sha256: plan.sha256
	});
	const { scenarios = [], others = [] } = Object.groupBy(state.trials, ({ tier }) => tier === "scenario" ? "scenarios" : "others");
	const lanes = Math.max(1, Math.min(pool.most, others.length));
	const essential = others.filter(({ tier }) => isEssential(tier)).length;
	const aboutS = Math.ceil(bootS + (config.request_timeout + bootS / 3) * (2 * scenarios.length + essential / Math.min(lanes, 2 * clock.cores)));
	emit({
		type: "planned",
		seed: config.seed,
		trials: state.trials.length,
		lanes,
		essential: {
			trials: essential + scenarios.length,
			about_s: aboutS
		},
		links: state.links
	});
	const options = {
		spentS: (clock.nowMs() - readyAtMs) / 1e3,
		passedBefore
	};
	try {
		if (scenarios.length > 0) await searchAndConfirm(pool, state, scenarios, first, {
			...options,
			isAlone: true
		});
		if (scenarios.length === 0 || others.length > 0) await searchAndConfirm(pool, state, others, scenarios.length > 0 ? await pool.freshLane() : first, {
			...options,
			isAlone: false
		});
	} finally {
		state.demands.has_success = context.hasSuccess;
	}
	if (config.keep_running && pool.isFresh) {
		const kept = await pool.freshLane();
		await pool.retire(kept, true, "leave_running");
		state.isStackKept = true;
		note(kept.records.at(-1).result.left_running ?? "A stack is left running until `chaos-action clean`.");
	}
}
async function searchAndConfirm(pool, state, trials, first, options) {
	const { emit } = pool.context;
	await using confirmations = new Confirmations(pool, options.isAlone);
	const from = state.results.length;
	emit({
		type: "phase",
		phase: options.isAlone ? "scenarios" : "search"
	});
	await new Search(pool, state, trials, options).run(first, (suspects) => confirmations.anticipate(suspects));
	const results = state.results.slice(from);
	const isConfirmed = ([{ fingerprint }]) => state.confirmations.some(({ outcome, candidates }) => outcome === "confirmed" && candidates[0].fingerprint === fingerprint);
	const groups = groupCandidates({
		...state,
		results
	}).filter((group) => !isConfirmed(group));
	if (groups.length > 0) emit({
		type: "phase",
		phase: "confirm"
	});
	await confirmations.confirmAll(groups, state.confirmations);
	await confirmations.controlWeaknesses(results.toSorted((a, b) => trials.indexOf(a.trial) - trials.indexOf(b.trial)));
}
function demandsOf({ config, flow, profile, hasSuccess }, stack) {
	const isIncluded = (service) => !config.exclude.includes(service);
	const isBusy = (service) => isFront(service, profile) || profile.links.some((link) => disturbs(service, link));
	return {
		has_success: hasSuccess,
		has_writes: flow.round.some(({ repeatable }) => !repeatable),
		idle: stack.capabilities.has("links") ? profile.services.filter((service) => isIncluded(service) && !isBusy(service)) : [],
		stores: profile.stores.filter(isIncluded)
	};
}
// src/commands/checkpoints.ts
const LEAST_GAP_MS = 500;
const MOST_SHARE_OF_TIME = .02;
function keepSaving(progress, save) {
	let saved;
	let timer;
	const look = () => {
		const [startedAtMs, now] = [performance.now(), progress()];
		if (now !== saved) save();
		saved = now;
		timer = setTimeout(look, Math.max(LEAST_GAP_MS, (performance.now() - startedAtMs) / MOST_SHARE_OF_TIME)).unref();
	};
	timer = setTimeout(look);
	return () => clearTimeout(timer);
}
// src/commands/result.ts
const SHOWN = {
	failure: {
		services: 3,
		lines: 6
	},
	error: {
		services: 6,
		lines: 30
	}
};
function ungatedResultOf(state, error, { replayCommandOf, outside_hosts: outsideHosts, ...frame }, output, secrets) {
	const results = state.results.filter(({ candidate }) => candidate?.trace !== "");
	const basis = storedRunOf({
		...state,
		results
	}, replayCommandOf);
	const outcome = outcomeOf$1(basis);
	const masked = (item, shown = SHOWN.failure) => ({
		...item,
		evidence: item.evidence.map((line) => secrets.maskQuoted(line)),
		logs: redactLogs(item.logs, secrets).slice(0, shown.services).map((log) => logDigest(log, shown.lines))
	});
	for (const { fingerprint, logs } of [...outcome.findings, ...outcome.unconfirmed]) output.writeLogs(fingerprint, redactLogs(logs, secrets));
	if (error) output.writeLogs("error", redactLogs(error.logs, secrets));
	return {
		...frame,
		fingerprint_format: 2,
		shard: state.shard,
		duration_s: (Date.now() - Date.parse(frame.started_at)) / 1e3,
		plan_sha256: state.plan_sha256,
		links: state.links,
		...outcome,
		findings: outcome.findings.map((finding) => masked(finding)),
		unconfirmed: outcome.unconfirmed.map((doubt) => masked(doubt)),
		scenarios: settledReports(state.scenarios, outcome).map((report) => ({
			...report,
			reason: secrets.maskQuoted(report.reason),
			activities: redactActivities(report.activities, secrets)
		})),
		only_scenarios: state.only_scenarios,
		partial: state.partial,
		error: error && masked({
			...error,
			message: secrets.maskQuoted(error.message)
		}, SHOWN.error),
		...outsideHostsOf(outsideHosts.map((entry) => ({
			...entry,
			host: secrets.mask(entry.host)
		}))),
		notes: state.notes,
		traces: [...output.traces],
		log_files: [...output.logFiles],
		basis: state.shard && {
			...basis,
			plan: state.wholePlan.map(plannedTrial),
			confirmations: basis.confirmations.map((confirmation) => ({
				...confirmation,
				failure: masked(confirmation.failure)
			}))
		}
	};
}
// src/commands/scenario-choice.ts
function checkScenarioNames(asked, scenarios) {
	const names = scenarios.map(({ name }) => name);
	const unknown = asked.find((name) => !names.includes(name));
	if (unknown !== void 0) throw new UsageError(`The config has no scenario "${unknown}". ${suggest(unknown, names, "Scenarios")}`);
}
function whyNotRun({ name }, { scenario: asked, shard }) {
	if (asked && !asked.includes(name)) return "Only other scenarios were asked for.";
	return shard && !isInShard(scenarioTrialId(name), shard) ? "It falls to another shard." : "The run ended before it.";
}
// src/commands/run.ts
const UNFINISHED = cancelled("The run was killed, or is still going. This is what it had learnt.");
async function runChaos(options, invocation) {
	const { cwd, env, runId } = invocation;
	if (!options.shard) checkGate(options.failOn, options.minScore);
	const noRoom = new AbortController();
	const signal = AbortSignal.any([invocation.signal, noRoom.signal]);
	const startedAt = new Date();
	const emit = shielded(invocation.emit);
	const secrets = new Secrets();
	const loaded = loadSource(options, invocation, secrets);
	const config = {
		...loaded.config,
		seed: options.seed ?? loaded.config.seed,
		max_time: options.maxTimeS ?? loaded.config.max_time,
		explore: options.scenario ? [] : loaded.config.explore
	};
	checkScenarioNames(options.scenario ?? [], config.scenarios);
	const regressions = options.scenario ? [] : regressionTrials(loaded, cwd);
	for (const value of Object.values(loaded.variables)) if (value.length >= 12) emit({
		type: "secret",
		value
	});
	const out = options.out ?? ".chaos";
	const past = options.shard ? void 0 : readPast(options, cwd, startedAt.toISOString());
	const commit = await commitAt(cwd, env, [out, options.history ?? out]);
	using output = new OutputFolder(resolve(cwd, out), config.trace_dir && resolve(loaded.dir, config.trace_dir), secrets);
	output.outlastFullDisk((problem) => noRoom.abort(new StackError(problem)));
	const state = newRunState(config, {
		shard: options.shard ?? null,
		only_scenarios: options.scenario
	}, (scenario) => whyNotRun(scenario, options));
	let error = null;
	let lines = [];
	let engine;
	let factory;
	let pool;
	const { composeFiles = [] } = options;
	const resultSoFar = (ending) => {
		const frame = {
			fail_on: options.failOn ?? "finding",
			min_score: options.minScore ?? null,
			seed: config.seed,
			commit,
			started_at: startedAt.toISOString(),
			compose_files: composeFiles,
			service_lines: lines,
			outside_hosts: pool?.outsideCalls ?? [],
			replayCommandOf: (trace) => replayCommand(trace, {
				out,
				composeFiles,
				command: invocation.command
			})
		};
		return concluded(ungatedResultOf(state, ending, frame, output, secrets), past);
	};
	const save = (ending) => {
		const result = resultSoFar(ending);
		output.writeResult(result);
		return result;
	};
	const stopSaving = keepSaving(() => [
		state.trials,
		state.results,
		state.confirmations,
		output.traces
	].map(({ length }) => length).join() + (error?.kind ?? ""), () => output.writeInterim(resultSoFar(error ?? UNFINISHED)));
	try {
		const setting = await loadAndCheckProject(loaded, env, secrets, { willRun: true });
		const asked = config.scenarios.filter(({ name }) => options.scenario?.includes(name) ?? true);
		const refusals = [...setting.refusals, ...missingTools(asked, env)];
		if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
		lines = serviceLines(setting.project.files, loaded.dir, cwd, env);
		state.notes.push(...setting.notes);
		for (const text of setting.notes) emit({
			type: "note",
			text
		});
		const context = contextOf(setting, config, {
			...invocation,
			signal,
			emit
		}, secrets);
		engine = await Engine.connect(env);
		for (const text of await sweepKilledRuns(engine)) emit({
			type: "note",
			text
		});
		signal.throwIfAborted();
		factory = new StackFactory(engine, setting.project, config, runId, {
			env,
			signal
		});
		pool = new Pool(context, factory, output, setting.isAlone);
		const passedBefore = past?.base ? passedOnBase(past.base, config.seed) : new Set();
		await explore(pool, state, {
			regressions,
			isWorkloadImplied: loaded.isWorkloadImplied,
			passedBefore
		});
		signal.throwIfAborted();
	} catch (cause) {
		if (cause instanceof UsageError && !signal.aborted) {
			stopSaving();
			output.removeResult();
			throw cause;
		}
		error = errorOf(cause, signal);
	} finally {
		if (factory) emit({
			type: "phase",
			phase: "clean"
		});
		await factory?.close(state.isStackKept).catch((cause) => state.notes.push(`Not everything could be removed (${messageOf(cause)}) Run \`chaos-action clean\`.`));
		await engine?.close();
		stopSaving();
		output.releaseRoom();
	}
	const result = save(error);
	return noRoom.signal.aborted && !error ? save(errorOf(void 0, noRoom.signal)) : result;
}
function shielded(emit) {
	return (event) => {
		try {
			emit(event);
		} catch {}
	};
}
export { runChaos };
