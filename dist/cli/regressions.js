import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { r as readTrace } from "./trace-file.js";
import { Bt as onService, Er as linkEnds, Ft as awaitHit, Ht as sendIntoFault, Mt as HEAL, Nt as RECOVER, Or as namesTarget, Ot as usesUnique, Pt as WAIT_READY, Qt as distinctFaults, Rt as manage, St as deletes, Tr as disturbs, Vt as send, Wt as wait, en as faultName, ht as FAULTS, jt as FAILURE_HOLD_S, nn as scenarioIn, rn as targetsOf, tn as faultTarget, v as ProducerProgress, xt as captured, yt as serviceDowned, zt as onLink } from "./commands.js";
import { g as UsageError, i as suggest } from "./index.js";
import { createHash } from "node:crypto";
import { t as randomStream } from "./random.js";
import { t as attachObjection } from "./attach.js";
// src/plan/context.ts
const REPEATS = 12;
const MOST_BYSTANDERS = 3;
const LAG_MARGIN = 1.5;
var PlanContext = class {
	config;
	flow;
	profile;
	services;
	links;
	#allowed;
	#users = new Map();
	#called = new Set();
	#inRequests = new Set();
	#aims = new Map();
	constructor(config, flow, profile, available) {
		this.#allowed = available.filter((fault) => config.faults.includes(fault));
		this.config = config;
		this.flow = flow;
		this.profile = profile;
		const isIncluded = (target) => !config.exclude.some((pattern) => namesTarget(pattern, target));
		this.services = profile.services.filter((service) => isIncluded(service) && (config.services?.includes(service) ?? true));
		this.links = profile.links.filter(isIncluded);
		for (const request of flow.round) {
			const { called = [], links = [], exchanges = {} } = profile.requests[request.name] ?? {};
			const used = [...called, ...links.flatMap((link) => [
				link,
				linkEnds(link).from,
				linkEnds(link).to
			])];
			for (const target of used) this.#users.set(target, (this.#users.get(target) ?? new Set()).add(request));
			for (const service of called) this.#called.add(service);
			for (const link of Object.keys(exchanges)) this.#inRequests.add(link);
		}
		for (const link of profile.links) this.#called.add(linkEnds(link).to);
	}
	get tcpLinks() {
		return this.links.filter((link) => linkEnds(link)?.protocol === "tcp");
	}
	allows(fault) {
		return this.#allowed.includes(fault);
	}
	hasCallers(service) {
		return this.profile.links.some((link) => linkEnds(link).to === service);
	}
	users(target) {
		return [...this.#users.get(target) ?? []];
	}
	isWorker(service) {
		return !this.#called.has(service);
	}
	hitWaitS(targets) {
		const lagS = targets.some((target) => this.#isBehind(target)) ? this.profile.lagS : 0;
		return Math.max(2, Math.ceil(LAG_MARGIN * lagS));
	}
	#isBehind(target) {
		const ends = linkEnds(target);
		return ends !== void 0 && (this.isWorker(ends.from) || !this.#inRequests.has(target));
	}
	writes(targets) {
		const sent = upToLast(this.#aimedAt(targets), isWrite);
		const at = sent.findIndex((write) => this.#outdates(write, sent.slice(0, sent.indexOf(write))));
		const again = upToLast(sent.slice(0, Math.max(0, at)), isWrite);
		const isNewEachTime = again.every((write) => usesUnique(write) || this.flow.undoers(write).length === 0);
		return [...sent, ...isNewEachTime ? again : []].map((request) => send(request));
	}
	#outdates(write, earlier) {
		return earlier.some((producer) => this.flow.producedBy(producer).some(({ name }) => this.profile.invalidatedBy[name]?.includes(write.name)));
	}
	finishedWrites(link) {
		const isNeeded = (request) => isWrite(request) || request.eventually > 0 && this.#isBehind(link);
		return upToLast(this.#aimedAt([link]), isNeeded).map((request) => send(request));
	}
	backlog() {
		const firstWait = this.flow.round.findIndex(({ eventually }) => eventually > 0);
		return upToLast(this.flow.round, isWrite).slice(0, firstWait < 0 ? void 0 : firstWait);
	}
	queueUp(worker) {
		return [manage("hold_worker", worker), ...this.backlog().map((request) => request.faultable ? sendIntoFault(request) : send(request))];
	}
	#aimedAt(targets) {
		const key = targets.join();
		const { flow, profile } = this;
		if (!this.#aims.has(key)) {
			const users = targets.flatMap((target) => this.users(target));
			const isBroad = users.length === 0 || targets.some((target) => !linkEnds(target) && this.isWorker(target)) || profile.links.some((link) => targets.some((target) => disturbs(target, link)) && this.#isBehind(link));
			const producers = users.flatMap((user) => [user, ...flow.producedBy(user)]).flatMap((reader) => flow.producers(reader));
			const aimed = new Set([...users, ...producers].flatMap((request) => [...flow.lead(request), request]));
			this.#aims.set(key, isBroad ? flow.round : flow.round.filter((request) => aimed.has(request)));
		}
		return this.#aims.get(key);
	}
	window(targets, holdS, { keepsExpectedReads = false } = {}) {
		const usesAny = (request) => targets.some((target) => this.#users.get(target)?.has(request));
		const isUpdate = (write) => !deletes(write) && this.#outdates(write, this.flow.round);
		const isMetAnyway = this.flow.round.some((other) => other.faultable && usesAny(other) && !deletes(other) && !isUpdate(other));
		const makesUnknown = (write) => isUpdate(write) || deletes(write) && (isMetAnyway || !usesAny(write));
		const faultable = this.flow.round.filter((request) => request.faultable && !(keepsExpectedReads && makesUnknown(request)));
		const isInSight = targets.every((target) => linkEnds(target) || this.profile.links.some((link) => linkEnds(link).to === target && this.#inRequests.has(link)));
		const isBystander = (request) => isInSight && !usesAny(request) && request.path !== this.config.health_path && request.eventually === 0 && this.flow.writtenValues(request).length === 0;
		const bystanders = faultable.filter((request) => request.repeatable && isBystander(request)).slice(0, MOST_BYSTANDERS);
		const chosen = new Set([...this.#aimedAt(targets), ...bystanders]);
		return [...faultable.filter((request) => chosen.has(request)).map((request) => {
			if (targets.some((target) => this.profile.requests[request.name]?.called.includes(target))) return sendIntoFault(request, { wait_s: Math.min(.5, request.timeout / 2) });
			return sendIntoFault(request, isBystander(request) ? { bystander: true } : {
				repeat: REPEATS,
				wait_s: 2 * request.timeout
			});
		}), awaitHit(holdS, this.hitWaitS(targets))];
	}
};
function isWrite({ repeatable }) {
	return !repeatable;
}
function upToLast(round, isNeeded) {
	const firstDelete = round.findIndex(deletes);
	const kept = firstDelete < 0 ? round : round.slice(0, firstDelete);
	return kept.slice(0, kept.findLastIndex(isNeeded) + 1);
}
// src/plan/combined.ts
const FLAPS = 4;
const FLAP_GAP_S = .3;
const BURST_CLIENTS = 24;
const BURST_DELAY_MS = 60;
function combinedTrials(context) {
	const pairs = new Set();
	return context.tcpLinks.flatMap((link) => {
		const { from, to } = linkEnds(link);
		const draft = (fault, rank, actions, detail) => ({
			tier: "combined",
			target: link,
			fault,
			detail,
			rank,
			actions: [
				...actions,
				HEAL,
				RECOVER
			]
		});
		const reset = onLink(link, { type: "connection-reset" });
		const user = context.users(link).find(({ faultable }) => faultable);
		const flap = [
			reset,
			...user ? [sendIntoFault(user)] : [],
			awaitHit(0, 2 / FLAPS),
			HEAL,
			wait(FLAP_GAP_S)
		];
		const found = [draft("flap", 2, [...context.writes([link]), ...Array.from({ length: FLAPS }, () => flap).flat()])];
		if (user && !context.isWorker(from)) found.push(draft("burst", 1, [onLink(link, {
			type: "latency",
			flow: "to-client",
			ms: BURST_DELAY_MS
		}), {
			kind: "round",
			name: "burst",
			params: { clients: BURST_CLIENTS }
		}]));
		for (const other of context.tcpLinks.filter((candidate) => candidate > link && linkEnds(candidate).from === from)) if (context.users(link).some((request) => context.users(other).includes(request))) found.push(draft("both-fail", 5, [
			...context.writes([link, other]),
			reset,
			onLink(other, { type: "connection-reset" }),
			...context.window([link, other], FAILURE_HOLD_S)
		], other));
		if (pairs.has(`${from} ${to}`)) return found;
		pairs.add(`${from} ${to}`);
		const reboot = [
			onService("kill", to),
			onService("kill", from),
			manage("start_service", from),
			manage("await_boot", from)
		];
		found.push(draft("cold-start", 1, [...reboot, ...context.window([to], 0)]));
		if (context.isWorker(from) && context.services.includes(from) && context.backlog().length > 0) found.push(draft("backlog", .5, [
			...context.queueUp(from),
			onService("kill", to),
			HEAL,
			manage("release_worker", from)
		]));
		return found;
	});
}
// src/plan/walk.ts
const STEPS_A_TRIAL = 25;
const RANK = 7;
const CLIENT_FAULTS = ["delay_response", "corrupt_response"];
function walkTrials(context) {
	const { steps, seed } = context.config;
	return Array.from({ length: Math.ceil(steps / STEPS_A_TRIAL) }, (_, index) => {
		const actions = walk(context, Math.min(STEPS_A_TRIAL, steps - index * STEPS_A_TRIAL), randomStream(seed, "walk", index));
		return {
			tier: "walk",
			target: "",
			fault: "walk",
			detail: String(index + 1),
			rank: RANK + index,
			actions: [...actions, RECOVER]
		};
	});
}
function walk(context, steps, random) {
	const { config, services } = context;
	const faults = [...services.length > 0 ? ["kill", "restart"] : [], ...CLIENT_FAULTS].filter((fault) => context.allows(fault));
	const pick = (choices) => choices[random.below(choices.length)];
	const eligibility = new Eligibility(context);
	const actions = [];
	for (let step = 0; step < steps; step += 1) {
		const eligible = eligibility.requests();
		if (eligible.length === 0) return eligibility.hasValues() ? actions : [...actions, {
			kind: "lifecycle",
			name: "select",
			params: {}
		}];
		const request = pick(eligible);
		const fault = request.faultable && !context.flow.worksOnce(request) && faults.length > 0 && random.float() < config.fault_probability ? pick(faults) : void 0;
		actions.push(...fault ? cycle(fault, request, () => pick(services), config.delay_seconds) : [send(request)]);
		if (fault && fault !== "restart") eligibility.sent(request);
		eligibility.sent(request);
	}
	return actions;
}
function cycle(fault, request, pickService, delayS) {
	if (fault === "delay_response") return [
		{
			kind: "fault",
			name: fault,
			params: { seconds: delayS }
		},
		sendIntoFault(request),
		send(request)
	];
	if (fault === "corrupt_response") return [
		{
			kind: "fault",
			name: fault,
			params: {}
		},
		sendIntoFault(request),
		send(request)
	];
	const service = pickService();
	if (fault === "restart") return [
		onService(fault, service),
		WAIT_READY,
		send(request)
	];
	return [
		onService(fault, service),
		sendIntoFault(request),
		manage("start_service", service),
		WAIT_READY,
		send(request)
	];
}
var Eligibility = class {
	#context;
	#known;
	#progress;
	#spent = new Set();
	constructor(context) {
		const { config, flow, profile } = context;
		this.#context = context;
		this.#known = new Set([...Object.keys(config.initial_state), ...config.setup.flatMap(captured)]);
		this.#progress = new ProducerProgress(flow);
		for (const reader of flow.readers) if (profile.invalidatedBy[reader.name]?.length) this.#spent.add(reader);
	}
	requests() {
		return this.#context.flow.round.filter((request) => request.requires.every((name) => this.#known.has(name)) && !this.#spent.has(request) && (!request.repeatable || this.#progress.isComplete(request)));
	}
	hasValues() {
		return this.#context.flow.round.some(({ requires }) => requires.every((name) => this.#known.has(name)));
	}
	sent(request) {
		const { flow, profile } = this.#context;
		for (const name of request.consumes) this.#known.delete(name);
		for (const name of captured(request)) this.#known.add(name);
		if (request.repeatable) return;
		for (const other of flow.round) {
			if (other.repeatable && profile.invalidatedBy[other.name]?.includes(request.name)) this.#spent.add(other);
			if (!other.repeatable && captured(request).some((name) => other.requires.includes(name))) this.#spent.delete(other);
		}
		if (flow.worksOnce(request)) this.#spent.add(request);
		for (const reader of this.#progress.acknowledged(request)) this.#spent.delete(reader);
	}
};
// src/plan/plan.ts
const HASHED_TIERS = [
	"core",
	"single",
	"walk"
];
function planTrials(config, flow, profile, available, regressions = []) {
	const context = new PlanContext(config, flow, profile, available);
	const trials = [
		...FAULTS.flatMap((fault) => fault.candidates(context)),
		...combinedTrials(context),
		...walkTrials(context)
	].filter(({ tier, actions }) => config.explore.some((asked) => asked === tier) && isAllowed(context, actions)).map((draft) => ({
		draft,
		id: idOf(draft),
		draw: randomStream(config.seed, "order", idOf(draft)).float()
	})).toSorted((a, b) => Number(b.draft.tier === "core") - Number(a.draft.tier === "core") || a.draft.rank - b.draft.rank || a.draw - b.draw).map(({ id, draft: { tier, target, fault, actions } }) => ({
		id,
		tier,
		target,
		fault,
		actions: ofTrial(id, actions)
	}));
	const hashed = trials.filter(({ tier }) => HASHED_TIERS.includes(tier)).map(({ id }) => id);
	return {
		trials,
		replayed: regressions.filter(({ actions }) => isAllowed(context, actions) && isInScope(config, actions)),
		sha256: createHash("sha256").update(JSON.stringify([config.seed, hashed])).digest("hex")
	};
}
function isAllowed(context, steps) {
	return distinctFaults(steps).every((fault) => {
		const service = serviceDowned(fault);
		return context.allows(faultName(fault)) && (service === void 0 || context.services.includes(service));
	});
}
function isInScope(config, steps) {
	const isExcluded = (target) => config.exclude.some((pattern) => namesTarget(pattern, target));
	return !targetsOf(steps).some(isExcluded) && !attachObjection(steps, config);
}
function ofTrial(id, actions) {
	return actions.map((action) => ({
		...action,
		trial: id
	}));
}
function idOf({ tier, target, fault, detail }) {
	return [
		tier,
		target,
		tier === "walk" ? "" : fault,
		detail
	].filter(Boolean).join(" / ");
}
// src/commands/regressions.ts
function regressionTrials({ config, dir }, cwd) {
	const folder = join(dir, "chaos", "regressions");
	const names = config.requests.map(({ name }) => name);
	return (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith(".json")).toSorted().map((name) => {
		const file = relative(cwd, join(folder, name));
		const actions = readTrace(cwd, file).actions.filter(({ trial }) => trial !== void 0);
		if (scenarioIn(actions) !== void 0) throw new UsageError(`${file}: this is the trace of a scenario, which runs every time as it is. Delete the trace.`);
		const [fault] = distinctFaults(actions);
		if (!fault) throw new UsageError(`${file}: the trace has no fault, so it guards against nothing. Save a finding's trace here.`);
		const gone = actions.find((action) => action.kind === "request" && !names.includes(action.name));
		if (gone) throw new UsageError(`${file}: it sends "${gone.name}", which the config no longer has. Rename it in the trace, or delete the trace. ${suggest(gone.name, names, "Requests")}`);
		const id = `regression / ${name}`;
		const whole = actions.at(-1)?.kind === "round" ? actions : [...actions, RECOVER];
		return {
			id,
			tier: "regression",
			target: faultTarget(fault) ?? "",
			fault: faultName(fault),
			actions: ofTrial(id, whole)
		};
	});
}
export { ofTrial as n, planTrials as r, regressionTrials as t };
