import { resolve } from "node:path";
import { c as basisOf, d as unconfirmed, f as findingTitle, l as groupSightings, n as readPast, o as OutputFolder, p as concluded, s as outcomeOf$1, t as replayCommand, u as plannedTrial } from "./replay-command.js";
import { E as scenarioTrialId, T as scenarioTarget, _t as linkName, a as isOurFailure, c as distinctFaults, d as faultTarget, f as firstHit, gt as linkEnds, ht as disturbs, i as haltOf, j as wrongStatusOf, k as USAGE_KINDS, l as faultKey, m as serviceDowned, n as cancelled, o as logsOf, p as scenarioIn, r as errorOf, u as faultName, w as isPhase, yt as serviceHit } from "./commands.js";
import { b as UsageError, d as formatDuration, i as suggest, n as checkGate, x as messageOf, y as StackError } from "./index.js";
import { g as Engine, n as sweepKilledRuns, o as ownerOf } from "./clean.js";
import { i as serviceLines, t as commitAt } from "./commit.js";
import { a as Lanes, c as canSnapshot, i as together, l as logDigest, n as rerun, o as recoveryTimeoutS, r as times, s as StackFactory, t as hasLastedLongEnough } from "./rerun.js";
import { _ as sessionActions, f as onLink, h as send, i as missingTools, l as bootActions, m as preludeActions, o as RECOVER, p as onService, v as wait } from "./attach.js";
import { $ as parseLinkPattern, J as EDGE, Q as isEdge, V as allRequests, W as methodActivities, X as fitsPattern, Y as UDP_FAULTS, Z as isDoor, _ as isEssential, i as redactLogs, p as Secrets, r as redactActivities } from "./redact.js";
import { n as ofTrial, r as planTrials, t as regressionTrials } from "./regressions.js";
import { createHash } from "node:crypto";
import { b as findPort, l as isUp, n as loadSource, o as boundAddress, r as rulesOf, t as loadSetting } from "./setting.js";
import { c as isCalled, d as dimensionOf, i as symptomFingerprint, l as judgeTrial, n as missFingerprint, o as THROTTLES, r as suspectActions, s as crashes, t as isAccepted, u as metTraffic } from "./tally.js";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { a as trafficOf, i as Meter, o as untilQuiet } from "./readiness.js";
// src/judge/scenario/estimate.ts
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
// src/judge/scenario/report.ts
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
function playedReport(scenario, played) {
	const { left_out: _leftOut, hung: _hung, broken_by: _brokenBy, ...measured } = played.measurements;
	const { outcome, reason } = outcomeOf(played);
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
function outcomeOf({ measurements, failure, idle, missed }) {
	if (failure?.kind === "scenario_aborted") {
		const cause = failure.evidence.length > 0 ? `: ${failure.evidence.join("; ")}` : "";
		return {
			outcome: "aborted",
			reason: `It was aborted, because ${failure.message}${cause}.`
		};
	}
	if (failure) return {
		outcome: "unconfirmed",
		reason: failure.title
	};
	if (idle) return {
		outcome: "not_exercised",
		reason: idle
	};
	const { expectations, left_out, activities, observed, probes } = measurements;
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
// src/run/checkpoints.ts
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
// src/plan/shard.ts
function isInShard(id, { index, count }) {
	return createHash("sha256").update(id).digest().readUInt32BE() % count === index - 1;
}
// src/stack/stores.ts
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
function storesOf({ services }, links) {
	const called = links.map((link) => linkEnds(link)).filter(({ port }) => STORE_PORTS.includes(port));
	const isCalled = (name) => links.some((link) => linkEnds(link).to === name);
	return Object.entries(services).filter(([name, { image = "", build, volumes = [] }]) => STORE_IMAGE.test(image) || called.some(({ to }) => to === name) || !build && isCalled(name) && volumes.some(({ type, source, read_only }) => type === "volume" && source && !read_only)).map(([name]) => name);
}
// src/plan/shrink.ts
const FEW_REQUESTS = 8;
function smallerScripts(actions) {
	if (scenarioIn(actions) !== void 0) return [];
	const trials = groupByTrial(actions);
	return (trials.length > 1 ? halvings(trials).map((kept) => kept.flat()) : [...withFewerFaults(actions), ...withFewerRequests(actions)]).filter((candidate) => candidate.length < actions.length && distinctFaults(candidate).length > 0);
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
// src/run/shrink.ts
const MOST_PROBES = 24;
const PROBES_AT_ONCE = 2;
function isAlike(a, b) {
	return b !== void 0 && !b.excuse && !USAGE_KINDS.includes(b.kind) && a.victim === b.victim && dimensionOf(a) === dimensionOf(b);
}
function hasGotPast(control, failure) {
	const isOnTheWay = control.victim === failure.victim || ["service_down", "readiness_timeout"].includes(failure.kind);
	return control.data !== void 0 && !failure.data && control.action_index >= failure.action_index && isOnTheWay;
}
async function probe(inquiry, script, miss) {
	const { workshop } = inquiry;
	const onMiss = (seen, failingForS) => isAlike(miss, seen) && hasLastedLongEnough(workshop.rules.config, seen, failingForS);
	const { failure, leadS } = await rerun(inquiry, script, { onMiss });
	return isAlike(miss, failure) ? {
		script: script.slice(0, failure.action_index - workshop.prelude.length + 1),
		leadS
	} : void 0;
}
async function shrink(inquiry, from, miss) {
	let smallest = from;
	let candidates = smallerScripts(from.script);
	for (let probes = 0; candidates.length > 0 && probes < MOST_PROBES && inquiry.hasTime(); probes += PROBES_AT_ONCE) {
		const smaller = (await together(candidates.splice(0, PROBES_AT_ONCE).map((script) => probe(inquiry, script, miss)))).find(Boolean);
		if (smaller) [smallest, candidates] = [smaller, smallerScripts(smaller.script)];
	}
	return smallest;
}
// src/run/confirm.ts
const MOST_SIGHTINGS_TRIED = 2;
async function confirm(inquiry, sightings, early) {
	const { workshop, hasTime } = inquiry;
	const replayed = early?.sightings.map(trialOf) ?? [];
	const usable = sightings.filter((sighting) => !sighting.failure.excuse && !replayed.includes(trialOf(sighting))).slice(0, MOST_SIGHTINGS_TRIED - replayed.length);
	let surest = early && {
		...early,
		sightings
	};
	if (usable.length === 0) return surest ?? unconfirmed(sightings, sightings[0].failure.excuse);
	const first = usable[0];
	const tries = [...usable.map((sighting) => ({
		sighting,
		script: sighting.script
	})), ...likelyPasts(first.history).map((past) => ({
		sighting: first,
		script: [...past, ...first.script]
	}))].filter(({ script }) => distinctFaults(script).length > 0 || scenarioIn(script) !== void 0);
	if (tries.length === 0) return surest ?? unconfirmed(sightings, "needs_no_fault");
	let attempted = 0;
	for (const [index, { sighting, script }] of tries.entries()) {
		if (surest && (isSteady(surest) || script !== sighting.script || !hasTime())) break;
		if (index > 0 && !hasTime()) return unconfirmed(sightings, "no_time", attempted);
		let leads = [{
			script,
			leadS: sighting.leadS
		}];
		if (!workshop.rules.config.attach && smallerScripts(script).length > 0) {
			const whole = script === sighting.script ? leads[0] : await probe(inquiry, script, sighting.failure);
			const smallest = whole && await shrink(inquiry, whole, sighting.failure);
			leads = whole && smallest ? [...new Set([smallest, whole])] : [];
			attempted += Number(!whole);
		}
		for (const lead of leads) {
			const ruling = await replayAndControl(inquiry, sightings, sighting.failure, lead);
			const { outcome, replay } = ruling;
			if (outcome !== "confirmed" && outcome !== "not_reproduced") return surest ?? ruling;
			if (isSteady(ruling)) return ruling;
			if (replay.reproduced > (surest?.replay.reproduced ?? 0)) surest = ruling;
			attempted += replay.attempted;
		}
	}
	return surest ?? unconfirmed(sightings, "not_reproduced", attempted);
}
function trialOf({ script }) {
	return script[0]?.trial;
}
function isSteady({ outcome, replay }) {
	return outcome === "confirmed" && replay.reproduced === replay.attempted;
}
async function replayAndControl(inquiry, sightings, expected, { script, leadS }) {
	const { workshop } = inquiry;
	const { replay_attempts: attempted } = workshop.rules.config;
	const isCalm = !expected.data && Math.floor(wrongStatusOf(expected) / 100) !== 4;
	const control = () => rerun(inquiry, script, {
		isFair: true,
		isControl: true,
		isCalm
	}, leadS);
	const replayOnce = () => rerun(inquiry, script, { isFair: true });
	const isLoaded = workshop.rules.config.scenarios.some(({ name, load }) => load && name === scenarioIn(script));
	const runAll = expected.kind === "broken_expectation" || isLoaded ? inTurn : atOnce;
	const runs = await runAll([...Array.from({ length: attempted }, () => replayOnce), control]);
	const [replays, controls] = [runs.slice(0, -1), runs.slice(-1)];
	const signatures = replays.map(({ trace }) => trace.failure_signature);
	const countOf = ({ trace }) => signatures.filter((signature) => signature === trace.failure_signature).length;
	const [best] = replays.filter(({ failure }) => isAlike(expected, failure)).toSorted((a, b) => countOf(b) - countOf(a));
	if (!best) return unconfirmed(sightings, "not_reproduced", attempted);
	const replay = {
		attempted,
		reproduced: countOf(best)
	};
	const failsToo = ({ failure }) => failure !== void 0 && !hasGotPast(failure, best.failure);
	if (replay.reproduced < attempted && !controls.some(failsToo)) controls.push(...await runAll(Array.from({ length: attempted }, () => control)));
	const isBrokenAnyway = controls.some(({ trace }) => {
		return (trace.actions.findLast(({ kind }) => kind === "scenario")?.result.scenario)?.broken_by.includes(best.failure.evidence[0] ?? "");
	});
	if (isBrokenAnyway) best.failure.evidence.push("It is broken with the method left out too, so the faults are not the cause");
	if (controls.some(failsToo) || isBrokenAnyway && replay.reproduced < attempted) return unconfirmed(sightings, "needs_no_fault", attempted, replay.reproduced);
	const trace = workshop.output.writeTrace({
		...best.trace,
		replay: {
			...replay,
			expected_signature: best.trace.failure_signature,
			observed_signatures: signatures
		}
	});
	return {
		sightings,
		outcome: "confirmed",
		script,
		failure: best.failure,
		logs: best.logs,
		trace,
		replay
	};
}
function atOnce(runs) {
	return together(runs.map((run) => run()));
}
async function inTurn(runs) {
	const done = [];
	for (const run of runs) done.push(await run());
	return done;
}
// src/run/confirmations.ts
const LEAST_BUDGET_S = 300;
const BUGS_AT_ONCE = 3;
var Confirmations = class {
	#workshop;
	#headStarts = new Map();
	#deadlineMs;
	constructor(workshop) {
		this.#workshop = workshop;
	}
	anticipate(suspects) {
		if (this.#workshop.lanes.most === 1) return;
		for (const [fingerprint, { drop }] of this.#headStarts) if (!suspects.some((suspect) => suspect.fingerprint === fingerprint)) drop.abort();
		for (const suspect of suspects) {
			if (this.#headStarts.has(suspect.fingerprint) || this.#headStarts.size >= BUGS_AT_ONCE) continue;
			const drop = new AbortController();
			const ruling = confirm(this.#inquiry(drop.signal), [suspect]).catch(() => void 0);
			this.#headStarts.set(suspect.fingerprint, {
				ruling,
				drop
			});
		}
	}
	async ruleOn(groups, rulings) {
		const { lanes, emit, rules } = this.#workshop;
		const inquiry = this.#inquiry(rules.signal);
		const hasBegun = ([first]) => this.#headStarts.has(first.fingerprint);
		const queue = [...groups.filter(hasBegun), ...groups.filter((group) => !hasBegun(group))];
		await together(times(Math.min(BUGS_AT_ONCE, lanes.most), async () => {
			while (queue.length > 0 && inquiry.hasTime()) {
				const sightings = queue.shift();
				rulings.push(await announced(emit, sightings[0], () => this.#rule(inquiry, sightings)));
			}
		}));
	}
	async close() {
		for (const { drop } of this.#headStarts.values()) drop.abort();
		for (const { ruling } of this.#headStarts.values()) await ruling;
	}
	async #rule(inquiry, sightings) {
		const early = await this.#headStarts.get(sightings[0].fingerprint)?.ruling;
		return confirm(inquiry, sightings, early?.outcome === "confirmed" ? early : void 0);
	}
	#inquiry(dropped) {
		const budgetS = Math.max(LEAST_BUDGET_S, this.#workshop.rules.config.max_time ?? 0);
		const deadlineMs = this.#deadlineMs ??= performance.now() + 1e3 * budgetS;
		return {
			workshop: this.#workshop,
			hasTime: () => performance.now() < deadlineMs,
			dropped
		};
	}
};
async function announced(emit, { script, failure }, rule) {
	const title = findingTitle(script, failure);
	emit({
		type: "confirm-started",
		title
	});
	const ruling = await rule();
	emit({
		type: "confirm-finished",
		title,
		confirmed: ruling.outcome === "confirmed",
		...ruling.replay
	});
	return ruling;
}
// src/judge/scenario/verdict.ts
function judgeScenario(scenario, records, seen, { request_timeout }) {
	const { result } = records.at(-1);
	const { activities = [], probes = [], expectations = [], hung = [] } = result.scenario ?? {};
	const planned = records.filter((record) => record.kind === "fault");
	const faults = planned.filter((fault) => fault.result.injected && metTraffic(faultTarget(fault), result, seen));
	const missed = planned.filter((fault) => !faults.includes(fault)).map((fault) => `${faultName(fault)} on ${faultTarget(fault)}`);
	const idlePhase = scenario.method.map((step, index) => ({
		step,
		index
	})).find(({ step, index }) => isPhase(step) && step.targets.length > 0 && !faults.some(({ phase }) => phase === index));
	const hasActed = activities.some(({ part, passed }) => part === "method" && passed);
	const idle = idlePhase ? planned.some(({ phase }) => phase === idlePhase.index) ? `The faults of "${idlePhase.step.name}" hit no traffic. Send a request that uses their target, as a probe or under during.` : `No traffic was seen on the link that "${idlePhase.step.name}" names. List a request that uses it, or give its port.` : faults.length === 0 && !hasActed ? "Its method has no fault, and no activity that succeeded." : void 0;
	const verdict = {
		targets: [],
		faultsInjected: faults.filter((fault) => !fault.result.skipped).length,
		tested: [],
		symptoms: [],
		writesReadBack: 0,
		checksRun: 0
	};
	if (idle || result.failure_kind === "scenario_aborted") return {
		verdict,
		idle,
		missed
	};
	Object.assign(verdict, {
		targets: [scenarioTarget(scenario.name)],
		reached: [...new Set(faults.map((fault) => faultTarget(fault)))],
		tested: ["recovers"],
		writesReadBack: result.writes_read_back ?? 0,
		checksRun: (result.checks_run ?? 0) + activities.filter(({ part, passed }) => part === "integrity" && passed).length
	});
	if (verdict.writesReadBack + verdict.checksRun > 0) verdict.tested.push("keeps_data");
	const downed = faults.flatMap((fault) => serviceDowned(fault) ?? []);
	if (!(faults.length > 0 && !hasActed && !faults.some(({ params }) => "edge" in params)) || downed.some((service) => isCalled(service, seen))) return {
		verdict,
		idle,
		missed
	};
	verdict.tested.push("contains");
	verdict.symptoms.push(...crashes(result, downed));
	const [hang] = hung.filter((name) => !expectations.some(({ claim }) => claim.startsWith(`"${name}" `)));
	const couldHang = faults.some(({ result: { in_place: held } }) => held && held.until_s - held.from_s >= request_timeout);
	if ((hang || couldHang && probes.length > 0) && !faults.some((fault) => THROTTLES.includes(faultName(fault)))) {
		verdict.tested.push("fails_fast");
		const symptom = (victim) => ({
			kind: "hang",
			victim,
			evidence: `"${victim}" had no answer within its time-out`
		});
		if (hang) verdict.symptoms.push(symptom(hang));
	}
	return {
		verdict,
		idle,
		missed
	};
}
// src/plan/scenario.ts
function scenarioTrial({ name, method }, ground) {
	const faults = method.flatMap((step, phase) => (isPhase(step) ? step.targets : []).flatMap((strike) => faultsOf(strike, ground)).map((fault) => ({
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
function faultsOf(strike, { services, links, doors, front }) {
	if ("service" in strike) return strike.faults.map(({ type }) => onService(type, strike.service));
	const pattern = parseLinkPattern(strike.link);
	const { from, to, port, protocol = "tcp" } = pattern;
	if (isEdge(pattern, services)) return (to === void 0 && front ? [front] : doors.filter((door) => isDoor(door, to, port))).flatMap((door) => {
		const link = linkName({
			from: EDGE,
			to: door.service,
			port: door.port,
			protocol
		});
		return strike.faults.map((fault) => ({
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
	return strike.faults.flatMap((fault) => fault.type === "dns" ? [onLink(matching[0] ?? named, fault)] : matching.filter((link) => linkEnds(link).protocol === "tcp" || UDP_FAULTS.includes(fault.type)).map((link) => onLink(link, fault)));
}
// src/run/search.ts
const TICK_MS = 50;
var Search = class {
	tallies = [];
	#workshop;
	#seen;
	#queue;
	#essentialTrials;
	#spentS;
	#knownFailures = new Set();
	#knownWeaknesses = new Map();
	#suspects = new Map();
	#error;
	constructor(workshop, seen, trials, spentS) {
		this.#workshop = workshop;
		this.#seen = seen;
		this.#queue = [...trials];
		this.#essentialTrials = trials.filter(({ tier }) => isEssential(tier)).length;
		this.#spentS = spentS;
	}
	get partial() {
		const [planned, run] = [this.#essentialTrials, this.tallies.filter(({ trial }) => trial.tier !== "scenario" && isEssential(trial.tier)).length];
		if (run === planned) return null;
		return { needs_s: Math.ceil(run === 0 ? this.#spentS + 2 * planned : this.#spentS * planned / run) };
	}
	async run(first, onSuspects) {
		const { lanes } = this.#workshop;
		const working = new Set();
		const work = (lane) => {
			const task = lane.then((executor) => this.#work(executor)).catch((cause) => void (this.#error ??= { cause })).finally(() => working.delete(task));
			working.add(task);
		};
		work(Promise.resolve(first));
		for (let lastMs = performance.now(); working.size > 0 || this.#hasMore;) {
			if (this.#hasMore && lanes.hasRoom && this.#queue.length > lanes.live / 2) work(this.#workshop.freshLane({ admitted: lanes.admitNow() }));
			await setTimeout$1(TICK_MS);
			if (!this.#hasMore && !this.#error) onSuspects([...this.#suspects.values()]);
			if (!lanes.isBlocked) this.#spentS += (performance.now() - lastMs) / 1e3;
			lastMs = performance.now();
		}
		this.#workshop.rules.signal.throwIfAborted();
		if (this.#error) throw this.#error.cause;
	}
	get #hasMore() {
		const { config, signal } = this.#workshop.rules;
		const [next] = this.#queue;
		if (!next || this.#error || signal.aborted) return false;
		return this.#spentS < (config.max_time ?? (isEssential(next.tier) ? 1e400 : 300));
	}
	async #work(executor) {
		const history = [];
		let sighting;
		try {
			while (this.#hasMore && !sighting) if (this.#workshop.lanes.isCrowded) await setTimeout$1(TICK_MS);
			else sighting = await this.#try(executor, this.#queue.shift(), history);
		} finally {
			const trace = await this.#workshop.retire(executor, executor.records.some(({ trial, name }) => trial !== void 0 || name === "calibrate"));
			if (sighting) sighting.trace = trace;
		}
	}
	async #try(executor, trial, history) {
		const { emit, rules } = this.#workshop;
		const startedAtMs = performance.now();
		emit({
			type: "trial-started",
			id: trial.id
		});
		const first = await this.#once(executor, trial, history);
		const verdict = judgeTrial(first.records, this.#seen);
		const firstSeenS = firstSeenAt(performance.now());
		let { sighting } = first;
		const keyOf = ({ kind }) => `${kind} ${serviceHit(firstHit(trial.actions))}`;
		const earlierVictim = (symptom) => trial.tier === "core" ? void 0 : this.#knownWeaknesses.get(keyOf(symptom));
		verdict.symptoms = verdict.symptoms.map((symptom) => ({
			...symptom,
			victim: earlierVictim(symptom) ?? symptom.victim
		}));
		const known = verdict.symptoms.filter((symptom) => earlierVictim(symptom) !== void 0 || isAccepted(rules.config.accept, symptomFingerprint(trial, symptom)));
		let weaknesses = sighting ? [] : known;
		if (!sighting && weaknesses.length < verdict.symptoms.length) {
			const second = await this.#once(executor, {
				...trial,
				actions: trial.actions.map(withoutLongWait)
			}, history);
			const again = judgeTrial(second.records, this.#seen);
			weaknesses = verdict.symptoms.filter((symptom) => known.includes(symptom) || again.symptoms.some(({ kind, victim }) => kind === symptom.kind && victim === symptom.victim));
			verdict.faultsInjected += again.faultsInjected;
			({sighting} = second);
		}
		for (const symptom of weaknesses) if (!this.#knownWeaknesses.has(keyOf(symptom))) this.#knownWeaknesses.set(keyOf(symptom), symptom.victim);
		if (trial.fault === "blackhole" && weaknesses.some(({ kind }) => kind === "hang")) this.#putOffLateReplies(trial.target);
		const durationS = Math.round(performance.now() - startedAtMs) / 1e3;
		this.tallies.push({
			trial,
			verdict,
			weaknesses: weaknesses.map((symptom) => ({
				...symptom,
				firstSeenS
			})),
			sighting,
			durationS
		});
		emit({
			type: "trial-finished",
			id: trial.id,
			outcome: outcomeSoFar(this.tallies.at(-1)),
			duration_s: durationS
		});
		return sighting;
	}
	#putOffLateReplies(link) {
		const isPutOff = ({ fault, target }) => Number(fault === "late-reply" && target === link);
		this.#queue = this.#queue.toSorted((a, b) => isPutOff(a) - isPutOff(b));
	}
	async #once(executor, trial, history) {
		const { lanes, rules } = this.#workshop;
		const from = executor.records.length;
		let isCutShort = false;
		const sight = (failure, sinceS) => {
			const records = executor.records.slice(from);
			return {
				fingerprint: missFingerprint(suspectActions(trial.tier, records, history), failure),
				failure,
				script: trial.actions.slice(0, records.length),
				history,
				leadS: sinceS - records[0].timestamp_offset,
				firstSeenS: firstSeenAt(executor.startedAtMs + 1e3 * sinceS),
				logs: [],
				trace: "",
				isCutShort
			};
		};
		const onMiss = (miss, failingForS) => {
			if (!hasLastedLongEnough(rules.config, miss, failingForS)) return false;
			const { index, name } = executor.records.at(-1);
			const sinceS = (performance.now() - executor.startedAtMs) / 1e3 - failingForS;
			const suspect = sight({
				...miss,
				action_index: index,
				action_name: name
			}, sinceS);
			const { fingerprint } = suspect;
			isCutShort = miss.excuse !== void 0 || isAccepted(rules.config.accept, fingerprint) || trial.tier !== "core" && this.#knownFailures.has(fingerprint);
			if (!isCutShort) this.#suspects.set(executor, suspect);
			return isCutShort;
		};
		const records = await lanes.run(executor, trial.actions, { onMiss });
		const { failure } = executor;
		if (failure && isOurFailure(failure)) throw await haltOf(executor);
		if (!failure) {
			this.#suspects.delete(executor);
			history.push(...trial.actions);
			return { records };
		}
		const { result, timestamp_offset: offsetS } = records.at(-1);
		const sighting = {
			...sight(failure, result.failing_since ?? offsetS),
			logs: await logsOf(executor)
		};
		if (isCutShort || failure.excuse || isAccepted(rules.config.accept, sighting.fingerprint)) this.#suspects.delete(executor);
		else {
			this.#knownFailures.add(sighting.fingerprint);
			this.#suspects.set(executor, sighting);
		}
		return {
			records,
			sighting
		};
	}
};
function firstSeenAt(ms) {
	return Math.round(ms / 100) / 10;
}
function withoutLongWait(action) {
	return action.kind === "request" && action.params.repeat ? {
		...action,
		params: {
			...action.params,
			wait_s: void 0
		}
	} : action;
}
function outcomeSoFar({ sighting, weaknesses, verdict }) {
	if (sighting) return "failed";
	return weaknesses.length > 0 ? "weakness" : verdict.targets.length > 0 ? "passed" : "not_exercised";
}
// src/run/scenarios.ts
function scenarioTrials(scenarios, { scene }, seen) {
	const { stack, rules } = scene;
	const { ports: doors } = stack.edge;
	const front = rules.config.base_url ? findPort(doors, new URL(rules.config.base_url)) : void 0;
	const services = stack.containers.all.map(({ service }) => service);
	return scenarios.map((scenario) => scenarioTrial(scenario, {
		services,
		links: seen.links,
		doors,
		front
	}));
}
var Scenarios = class {
	#workshop;
	#seen;
	#known;
	#lane;
	constructor(workshop, seen, known) {
		this.#workshop = workshop;
		this.#seen = seen;
		this.#known = known;
	}
	async run(trials, first) {
		const { emit, rules } = this.#workshop;
		this.#lane = {
			executor: first,
			history: [],
			reports: []
		};
		emit({
			type: "phase",
			phase: "scenarios"
		});
		try {
			for (const trial of trials) await this.#try(trial);
		} finally {
			await this.#retire();
		}
		const inquiry = {
			workshop: this.#workshop,
			hasTime: () => true,
			dropped: rules.signal
		};
		const sightings = this.#known.tallies.flatMap(({ sighting }) => sighting ?? []);
		for (const sighting of sightings.filter(({ fingerprint }) => !isAccepted(rules.config.accept, fingerprint))) this.#known.rulings.push(await announced(emit, sighting, () => confirm(inquiry, [sighting])));
	}
	async #try(trial) {
		const { emit, rules } = this.#workshop;
		const scenario = rules.config.scenarios.find(({ name }) => name === trial.actions.at(-1).name);
		emit({
			type: "trial-started",
			id: trial.id
		});
		const startedAtMs = performance.now();
		let run = await this.#play(scenario, trial);
		if (this.#lane.executor.failure?.kind === "scenario_aborted" && this.#lane.history.length > 0 && !rules.config.attach) {
			await this.#retire();
			run = await this.#play(scenario, trial);
		}
		const seenAtS = firstSeenAt(performance.now());
		let { symptoms } = run.verdict;
		const isNew = (symptom) => !isAccepted(rules.config.accept, symptomFingerprint(trial, symptom));
		if (!this.#lane.executor.failure && symptoms.some(isNew)) {
			await this.#moveOn(scenario, trial);
			run = await this.#play(scenario, trial);
			const again = run.verdict.symptoms;
			symptoms = symptoms.filter((one) => again.some(({ kind, victim }) => kind === one.kind && victim === one.victim));
		}
		const lane = this.#lane;
		const { failure } = lane.executor;
		if (failure && failure.kind !== "scenario_aborted") lane.sighting = {
			fingerprint: missFingerprint(trial.actions, failure),
			failure,
			script: trial.actions,
			history: lane.history,
			leadS: 0,
			firstSeenS: firstSeenAt(performance.now()),
			logs: await logsOf(lane.executor),
			trace: "",
			isCutShort: false
		};
		const tally = {
			trial,
			verdict: run.verdict,
			weaknesses: failure ? [] : symptoms.map((symptom) => ({
				...symptom,
				firstSeenS: seenAtS
			})),
			sighting: lane.sighting,
			durationS: Math.round(performance.now() - startedAtMs) / 1e3
		};
		const report = playedReport(scenario, {
			...run,
			measurements: run.records.at(-1).result.scenario,
			failure: failure && {
				...failure,
				title: findingTitle(trial.actions, failure)
			}
		});
		this.#known.tallies.push(tally);
		this.#known.scenarios[this.#known.scenarios.findIndex(({ name }) => name === scenario.name)] = report;
		lane.reports.push(report);
		emit({
			type: "trial-finished",
			id: trial.id,
			outcome: outcomeSoFar(tally),
			duration_s: tally.durationS
		});
		await this.#moveOn(scenario, trial);
	}
	async #play(scenario, trial) {
		const { lanes, rules } = this.#workshop;
		const { executor } = this.#lane ??= {
			executor: await this.#workshop.freshLane(),
			history: [],
			reports: []
		};
		const records = await lanes.run(executor, trial.actions, { isFair: true });
		const { failure } = executor;
		if (failure && failure.kind !== "scenario_aborted" && isOurFailure(failure)) throw await haltOf(executor);
		return {
			...judgeScenario(scenario, records, this.#seen, rules.config),
			records
		};
	}
	async #moveOn(scenario, trial) {
		const lane = this.#lane;
		const hasActivities = methodActivities(scenario).length + scenario.setup.length + scenario.rollbacks.length > 0;
		if (lane.executor.failure || hasActivities) await this.#retire();
		else lane.history = [...lane.history, ...trial.actions];
	}
	async #retire() {
		const lane = this.#lane;
		this.#lane = void 0;
		if (!lane) return;
		const path = await this.#workshop.retire(lane.executor, true);
		const sha256 = this.#workshop.output.sha256Of(path);
		for (const report of lane.reports) report.trace = sha256 ? {
			path,
			sha256
		} : null;
		if (lane.sighting) lane.sighting.trace = path;
	}
};
// src/run/first-lane.ts
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);
async function firstLane(workshop, isWorkloadImplied, note) {
	const { rules, lanes } = workshop;
	const { config } = rules;
	const hadBaseUrl = config.base_url !== void 0;
	const [root] = isWorkloadImplied ? config.requests : [];
	if (root) root.expect_status = STATUSES_UNDER_500;
	const { executor, bootS } = await warmStack(workshop, note);
	lanes.started(executor);
	await haltIfFailed(workshop, executor);
	if (root) root.expect_status = [executor.records.findLast(({ name }) => name === root.name).result.status];
	if (!hadBaseUrl && config.base_url) note(`No base_url is set, so requests go to ${config.base_url}${frontOf(executor)}.`);
	config.recovery_timeout = recoveryTimeoutS(config, bootS);
	return executor;
}
async function warmStack(workshop, note) {
	const { rules, factory } = workshop;
	const first = await boot(workshop);
	const { failure, scene } = first.executor;
	if (failure || first.bootS <= SLOW_BOOT_S || rules.config.attach || !canSnapshot(scene.stack)) return warm(workshop, first);
	const isTaken = await factory.snapshot(scene.stack).then(() => true, (error) => error instanceof StackError ? false : Promise.reject(error));
	await workshop.retire(first.executor, false);
	const copy = await warm(workshop, await boot(workshop));
	if (!isTaken) return copy;
	if (!copy.executor.failure) {
		note(`The first boot took ${formatDuration(first.bootS)}, so stacks start from a snapshot of its data, and boot in ${formatDuration(copy.bootS)}.`);
		return copy;
	}
	note(`A stack made from a snapshot did not work (${copy.executor.failure.message}), so each one starts from nothing.`);
	factory.dropSnapshot();
	await workshop.retire(copy.executor, false);
	return warm(workshop, await boot(workshop));
}
async function boot({ lanes, rules }) {
	const executor = lanes.admitNow();
	const [up, ...rest] = await lanes.run(executor, bootActions(rules.config));
	const restS = (performance.now() - executor.startedAtMs) / 1e3 - (rest[0]?.timestamp_offset ?? 0);
	return {
		executor,
		bootS: (up?.result.elapsed_seconds ?? 0) + restS
	};
}
async function warm({ lanes, rules }, booted) {
	const round = rules.flow.round.map((request) => send(request, { observe: true }));
	await lanes.run(booted.executor, [...sessionActions(rules.config), ...round]);
	return booted;
}
async function haltIfFailed(workshop, executor) {
	if (!executor.failure) return;
	const halt = await haltOf(executor);
	await workshop.retire(executor, true);
	throw halt;
}
function frontOf({ records }) {
	const [service] = records.flatMap(({ result }) => result.called ?? []);
	return service ? ` (${service})` : "";
}
// src/stack/bypasses.ts
const PRINT_SOCKETS = `const tried = (read) => { try { return read(); } catch { return []; } };
for (const pid of fs.readdirSync("/proc").filter(Number))
  for (const fd of tried(() => fs.readdirSync("/proc/" + pid + "/fd")))
    console.log(tried(() => fs.readlinkSync("/proc/" + pid + "/fd/" + fd)));`;
async function bypassesOf({ hub, errand, containers, edge }) {
	if (!hub || !errand) return [];
	const { all } = containers;
	const sharing = all.filter((container) => container.now.HostConfig.NetworkMode === "host" || ownerOf(all, container) || all.some((other) => ownerOf(all, other) === container));
	const inodes = await Promise.all(sharing.filter(isUp).map(async ({ id }) => {
		const access = {
			PidMode: `container:${id}`,
			CapAdd: ["SYS_PTRACE", "DAC_READ_SEARCH"]
		};
		return [id, [...(await errand(PRINT_SOCKETS, [], access).catch((error) => error instanceof StackError ? "" : Promise.reject(error))).matchAll(/^socket:\[(\d+)\]$/gm)].map(([, inode]) => Number(inode))];
	}));
	const calledPorts = edge.ports.flatMap(({ link, hostPort }) => link.traffic.connections > 0 ? hostPort ?? [] : []);
	return hub.call("bypasses", {
		inodes: Object.fromEntries(inodes),
		calledPorts
	});
}
// src/run/watch.ts
const IDLE_S = 1.1;
const SETTLE = {
	quietMs: 100,
	mostMs: 500
};
async function watch(workshop, executor) {
	const { rules, lanes } = workshop;
	const { stack } = executor.scene;
	const { round } = rules.flow;
	const coldRound = executor.records.slice(-round.length);
	const run = async (...actions) => {
		const records = await lanes.run(executor, actions);
		await haltIfFailed(workshop, executor);
		return records;
	};
	let longestS = 0;
	const timed = async (...actions) => {
		const startedAtMs = performance.now();
		const records = await run(...actions);
		longestS = Math.max(longestS, (performance.now() - startedAtMs) / 1e3);
		return records;
	};
	const idle = async () => stack.hub ? Object.keys((await run(wait(IDLE_S)))[0]?.result.links ?? {}) : [];
	rules.watched.background = await idle();
	const meter = await Meter.start(stack);
	const warmRounds = [await timed(...round.map((request) => send(request, { observe: true }))), await timed(...round.map((request) => send(request, { observe: true })))];
	await untilQuiet(stack, rules.watched.background, SETTLE.quietMs, SETTLE.mostMs);
	const overBoth = await meter.links();
	await run({
		kind: "lifecycle",
		name: "calibrate",
		params: {}
	});
	rules.watched.background = await stillBusy(stack, rules.watched.background, rules.signal);
	await timed(RECOVER);
	stack.noteFinishedJobs();
	rules.jobs = [...stack.jobs];
	const { services } = stack;
	const isBetweenServices = (link) => {
		const { from, to } = linkEnds(link);
		return from !== to && services.includes(from) && services.includes(to);
	};
	const links = Object.keys(await trafficOf(stack)).filter(isBetweenServices).toSorted();
	const background = rules.watched.background = rules.watched.background.filter(isBetweenServices).toSorted();
	const requests = round.map(({ name }, index) => {
		const results = [coldRound, ...warmRounds].map((records) => records[index].result);
		const counts = (link) => Math.min(...results.slice(1).map((result) => result.links?.[link]?.exchanges ?? 0));
		const exchanges = Object.fromEntries(links.map((link) => [link, counts(link)]).filter(([, count]) => count > 0));
		return [name, {
			called: [...new Set(results.flatMap(({ called = [] }) => called))],
			links: links.filter((link) => results.some((result) => result.links?.[link])),
			exchanges
		}];
	});
	const perRound = ([link, { exchanges }]) => [link, Math.ceil(exchanges / warmRounds.length)];
	return {
		seen: {
			services,
			links,
			background,
			roundExchanges: Object.fromEntries(Object.entries(overBoth).map(perRound)),
			lagS: Math.min(longestS, Math.max(0, ...allRequests(rules.config).map(({ eventually }) => eventually))),
			requests: Object.fromEntries(requests),
			breakers: rules.watched.breakers
		},
		bypasses: await bypassesOf(stack)
	};
}
async function stillBusy(stack, links, signal) {
	if (links.length === 0) return [];
	await untilQuiet(stack, links, SETTLE.quietMs, SETTLE.mostMs);
	const meter = await Meter.start(stack);
	const deadlineMs = performance.now() + IDLE_S * 1e3;
	for (;;) {
		const used = await meter.links();
		const busy = links.filter((link) => used[link]?.bytes);
		if (busy.length === links.length || performance.now() > deadlineMs) return busy;
		await setTimeout$1(20, void 0, { signal });
	}
}
// src/run/survey.ts
async function survey(workshop, isWorkloadImplied, note) {
	const { rules, lanes, emit } = workshop;
	const first = await firstLane(workshop, isWorkloadImplied, note);
	const readyAtMs = performance.now();
	emit({
		type: "phase",
		phase: "watch"
	});
	const [watched] = await Promise.all([watch(workshop, first), lanes.measure(first).then(() => rules.config.explore.length > 0 && lanes.prepareNext())]);
	return {
		...watched,
		first,
		readyAtMs
	};
}
// src/run/explore.ts
async function explore(workshop, regressions, isWorkloadImplied, known) {
	const { rules, lanes, emit } = workshop;
	const { config } = rules;
	const note = (text) => {
		if (known.notes.includes(text)) return;
		known.notes.push(text);
		emit({
			type: "note",
			text
		});
	};
	emit({
		type: "phase",
		phase: "start"
	});
	for (const folder of await workshop.factory.sharedFolders()) note(`${folder} is writable by a running container. We never write to it, but its changes show through in our stacks.`);
	const { first, readyAtMs, seen, bypasses } = await survey(workshop, isWorkloadImplied, note);
	const plan = planTrials(config, rules.flow, seen, regressions);
	for (const { id } of regressions.filter((trial) => !plan.replayed.includes(trial))) note(`${id} is left out: the stack or the config no longer allows its faults.`);
	const report = (link) => ({
		...linkEnds(link),
		intercepted: seen.links.includes(link)
	});
	const wholePlan = [
		...scenarioTrials(config.scenarios.filter(({ name }) => known.only_scenarios?.includes(name) ?? true), first, seen),
		...plan.replayed,
		...plan.trials
	];
	Object.assign(known, {
		services: seen.services,
		demands: demandsOf(rules, seen),
		links: [...new Set([...seen.links, ...bypasses])].map(report),
		plan_sha256: plan.sha256,
		wholePlan,
		trials: wholePlan.filter(({ id }) => !known.shard || isInShard(id, known.shard))
	});
	const scenarios = known.trials.filter(({ tier }) => tier === "scenario");
	const essential = known.trials.filter(({ tier }) => isEssential(tier));
	const laneCount = Math.max(1, Math.min(lanes.most, known.trials.length - scenarios.length));
	emit({
		type: "planned",
		seed: config.seed,
		trials: known.trials.length,
		lanes: laneCount,
		essential: {
			trials: essential.length,
			about_s: Math.ceil(estimateS(essential, config, first, laneCount))
		},
		links: known.links
	});
	const watchS = (performance.now() - readyAtMs) / 1e3;
	if (scenarios.length > 0) await new Scenarios(workshop, seen, known).run(scenarios, first);
	if (scenarios.length === 0 || known.trials.length > scenarios.length) await searchAndConfirm(workshop, seen, known, scenarios.length > 0 ? await workshop.freshLane() : first, watchS);
	if (config.keep_running && !config.attach) {
		const kept = await workshop.freshLane();
		const { project, edge, containers } = kept.scene.stack;
		const ports = edge.ports.map((door) => `${door.service}:${door.port} is at 127.0.0.1:${boundAddress(containers, door)?.port}`);
		await workshop.retire(kept, true, "leave_running");
		known.isStackKept = true;
		note(`The project ${project} is left running until \`chaos-action clean\`${ports.length > 0 ? `: ${ports.join(", ")}` : ""}.`);
	}
}
function demandsOf({ config, flow, model, hasSuccess }, { services, links, requests }) {
	const included = services.filter((service) => !config.exclude.includes(service));
	const isBusy = (service) => links.some((link) => disturbs(service, link)) || Object.values(requests).some(({ called }) => called.includes(service));
	return {
		has_success: hasSuccess,
		has_writes: flow.round.some(({ repeatable }) => !repeatable),
		idle: config.attach ? [] : included.filter((service) => !isBusy(service)),
		stores: storesOf(model, links).filter((service) => included.includes(service))
	};
}
function estimateS(trials, { request_timeout }, first, lanes) {
	const bootS = first.records.find(({ kind }) => kind === "request")?.timestamp_offset ?? 0;
	const scenarios = trials.filter(({ tier }) => tier === "scenario").length;
	return bootS + (request_timeout + bootS / 3) * (2 * scenarios + (trials.length - scenarios) / Math.min(lanes, 4));
}
async function searchAndConfirm(workshop, seen, known, first, spentS) {
	const { emit } = workshop;
	const search = new Search(workshop, seen, known.trials.filter(({ tier }) => tier !== "scenario"), spentS);
	const confirmations = new Confirmations(workshop);
	search.tallies.push(...known.tallies);
	known.tallies = search.tallies;
	known.partial = () => search.partial;
	try {
		emit({
			type: "phase",
			phase: "search"
		});
		await search.run(first, (suspects) => confirmations.anticipate(suspects));
		const groups = groupSightings({
			...known,
			tallies: known.tallies.filter(({ trial }) => trial.tier !== "scenario")
		});
		if (groups.length > 0) emit({
			type: "phase",
			phase: "confirm"
		});
		await confirmations.ruleOn(groups, known.rulings);
	} finally {
		await confirmations.close();
	}
}
// src/run/result.ts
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
function measuredOf(known, error, { replayCommandOf, refused_hosts: refusedHosts, ...frame }, output, secrets) {
	const tallies = known.tallies.filter(({ sighting }) => sighting?.trace !== "");
	const basis = basisOf({
		...known,
		tallies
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
		shard: known.shard,
		duration_s: (Date.now() - Date.parse(frame.started_at)) / 1e3,
		plan_sha256: known.plan_sha256,
		links: known.links,
		...outcome,
		findings: outcome.findings.map((finding) => masked(finding)),
		unconfirmed: outcome.unconfirmed.map((doubt) => masked(doubt)),
		scenarios: settledReports(known.scenarios, outcome).map((report) => ({
			...report,
			reason: secrets.maskQuoted(report.reason),
			activities: redactActivities(report.activities, secrets)
		})),
		only_scenarios: known.only_scenarios,
		partial: known.partial(),
		error: error && masked({
			...error,
			message: secrets.maskQuoted(error.message)
		}, SHOWN.error),
		refused_hosts: [...new Set(refusedHosts.map((name) => secrets.mask(name)))].toSorted(),
		notes: known.notes,
		traces: [...output.traces],
		log_files: [...output.logFiles],
		basis: known.shard && {
			...basis,
			plan: known.wholePlan.map(plannedTrial),
			rulings: basis.rulings.map((ruling) => ({
				...ruling,
				failure: masked(ruling.failure)
			}))
		}
	};
}
// src/run/scenario-choice.ts
function checkScenarioNames(asked, scenarios) {
	const names = scenarios.map(({ name }) => name);
	const unknown = asked.find((name) => !names.includes(name));
	if (unknown !== void 0) throw new UsageError(`The config has no scenario "${unknown}". ${suggest(unknown, names, "Scenarios")}`);
}
function whyNotRun({ name }, { scenario: asked, shard }) {
	if (asked && !asked.includes(name)) return "Only other scenarios were asked for.";
	return shard && !isInShard(scenarioTrialId(name), shard) ? "It falls to another shard." : "The run ended before it.";
}
// src/run/workshop.ts
const START_TRIES = 3;
var Workshop = class {
	rules;
	factory;
	lanes;
	output;
	emit;
	refusals = [];
	constructor(rules, factory, lanes, output, emit) {
		this.rules = rules;
		this.factory = factory;
		this.lanes = lanes;
		this.output = output;
		this.emit = emit;
	}
	get prelude() {
		return preludeActions(this.rules.config, this.rules.flow.round);
	}
	async freshLane({ admitted } = {}) {
		for (let tries = 1;; tries += 1) {
			const executor = tries === 1 && admitted || await this.lanes.admit();
			await this.lanes.run(executor, this.prelude, { isFair: true });
			this.lanes.started(executor);
			if (!executor.failure) return executor;
			const halt = tries === START_TRIES ? await haltOf(executor) : void 0;
			await this.retire(executor, halt !== void 0);
			if (halt) throw halt;
		}
	}
	async retire(executor, keepsTrace, ending) {
		this.refusals.push(...executor.refusals);
		await this.lanes.retire(executor, ending);
		return keepsTrace ? this.output.writeTrace(executor.trace()) : void 0;
	}
};
// src/run/run.ts
const UNFINISHED = cancelled("The run was killed, or is still going. This is what it had learnt.");
async function runChaos(options, surroundings) {
	const { cwd, env, runId } = surroundings;
	if (!options.shard) checkGate(options.failOn, options.minScore);
	const noRoom = new AbortController();
	const signal = AbortSignal.any([surroundings.signal, noRoom.signal]);
	const startedAt = new Date();
	const emit = shielded(surroundings.emit);
	const secrets = new Secrets();
	const loaded = loadSource(options, surroundings, secrets);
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
	const output = new OutputFolder(resolve(cwd, out), config.trace_dir && resolve(loaded.dir, config.trace_dir), secrets);
	output.outlastFullDisk((problem) => noRoom.abort(new StackError(problem)));
	const known = {
		shard: options.shard ?? null,
		wholePlan: [],
		trials: [],
		tallies: [],
		rulings: [],
		scenarios: config.scenarios.map((scenario) => unplayedReport(scenario, whyNotRun(scenario, options))),
		only_scenarios: options.scenario,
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
		partial: () => null,
		notes: [],
		isStackKept: false
	};
	let error = null;
	let lines = [];
	let engine;
	let workshop;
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
			refused_hosts: workshop?.refusals.map(({ name }) => name) ?? [],
			replayCommandOf: (trace) => replayCommand(trace, {
				out,
				composeFiles,
				command: surroundings.command
			})
		};
		if (workshop && known.plan_sha256) known.demands.has_success = workshop.rules.hasSuccess;
		return concluded(measuredOf(known, ending, frame, output, secrets), past);
	};
	const save = (ending) => {
		const result = resultSoFar(ending);
		output.writeResult(result);
		return result;
	};
	const stopSaving = keepSaving(() => [
		known.trials,
		known.tallies,
		known.rulings,
		output.traces
	].map(({ length }) => length).join() + (error?.kind ?? ""), () => output.writeInterim(resultSoFar(error ?? UNFINISHED)));
	try {
		const setting = await loadSetting(loaded, env, secrets, { willRun: true });
		const asked = config.scenarios.filter(({ name }) => options.scenario?.includes(name) ?? true);
		const refusals = [...setting.refusals, ...missingTools(asked, env)];
		if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
		lines = serviceLines(setting.project.files, loaded.dir, cwd, env);
		known.notes.push(...setting.notes);
		for (const text of setting.notes) emit({
			type: "note",
			text
		});
		const rules = rulesOf(setting, config, {
			...surroundings,
			signal
		}, secrets);
		engine = await Engine.connect(env);
		for (const text of await sweepKilledRuns(engine)) emit({
			type: "note",
			text
		});
		signal.throwIfAborted();
		const factory = new StackFactory(engine, setting.project, config, runId, {
			env,
			signal
		});
		workshop = new Workshop(rules, factory, new Lanes(factory, rules, setting.isAlone), output, emit);
		await explore(workshop, regressions, loaded.isWorkloadImplied, known);
		signal.throwIfAborted();
	} catch (cause) {
		if (cause instanceof UsageError && !signal.aborted) {
			stopSaving();
			output.removeResult();
			throw cause;
		}
		error = errorOf(cause, signal);
	} finally {
		if (workshop) emit({
			type: "phase",
			phase: "clean"
		});
		await workshop?.factory.close(known.isStackKept).catch((cause) => known.notes.push(`Not everything could be removed (${messageOf(cause)}) Run \`chaos-action clean\`.`));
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
