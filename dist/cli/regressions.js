import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { n as readTrace } from "./trace-file.js";
import { b as UsageError, i as suggest } from "./index.js";
import { c as distinctFaults, gt as linkEnds, h as targetsOf, ht as disturbs, m as serviceDowned, p as scenarioIn, u as faultName, vt as namesTarget } from "./commands.js";
import { createHash } from "node:crypto";
import { i as randomStream } from "./tcp.js";
import { a as HEAL, c as awaitHit, d as manage, f as onLink, g as sendIntoFault, h as send, n as MakerProgress, o as RECOVER, p as onService, s as WAIT_READY, t as attachObjection, v as wait } from "./attach.js";
import { C as TIMED_FAULTS, dt as captured, ft as deletes, x as CLIENT_FAULTS } from "./redact.js";
// src/plan/core.ts
const FAILURE_HOLD_S = .25;
const SILENCE_HOLD_S = 1.5;
function coreTrials(terrain) {
	const services = terrain.services.flatMap((target) => {
		const writes = terrain.writes([target]);
		const draft = {
			tier: "core",
			target
		};
		const lateness = terrain.seen.links.some((link) => linkEnds(link)?.to === target) ? 0 : .5;
		return [
			{
				...draft,
				fault: "kill",
				rank: lateness,
				actions: [
					...writes,
					onService("kill", target),
					...terrain.window([target], FAILURE_HOLD_S, { keepsDebts: true }),
					HEAL,
					RECOVER
				]
			},
			{
				...draft,
				fault: "pause",
				rank: 2 + lateness,
				actions: [
					...writes,
					onService("pause", target),
					...terrain.window([target], SILENCE_HOLD_S),
					HEAL,
					RECOVER
				]
			},
			{
				...draft,
				fault: "restart",
				rank: 3 + lateness,
				actions: [
					...writes,
					onService("restart", target),
					RECOVER
				]
			}
		];
	});
	const links = terrain.links.flatMap((link) => [
		...terrain.tcpLinks.includes(link) ? [linkTrial(terrain, "core", link, [{ type: "connection-reset" }], .25, FAILURE_HOLD_S)] : [],
		linkTrial(terrain, "core", link, [{ type: "blackhole" }], 1, SILENCE_HOLD_S),
		linkTrial(terrain, "core", link, [{
			type: "latency",
			flow: "to-client",
			ms: tolerableDelayMs(terrain, link)
		}], 4, FAILURE_HOLD_S)
	]);
	return [...services, ...links];
}
function linkTrial(terrain, tier, link, faults, rank, holdS) {
	const actions = [
		...faults[0].type === "connection-reset" ? terrain.finishedWrites(link) : terrain.writes([link]),
		...faults.map((fault) => onLink(link, fault)),
		...terrain.window([link], holdS),
		HEAL,
		RECOVER
	];
	return {
		tier,
		target: link,
		fault: faults[0].type,
		rank,
		actions
	};
}
function tolerableDelayMs(terrain, link) {
	const HANDSHAKE_EXCHANGES = 4;
	const most = Math.max(0, ...terrain.users(link).map(({ name }) => terrain.seen.requests[name]?.exchanges[link] ?? 0));
	const timeoutS = Math.min(terrain.config.request_timeout, ...terrain.users(link).map(({ timeout }) => timeout));
	return Math.round(Math.min(250, timeoutS * 1e3 / 4 / (most + HANDSHAKE_EXCHANGES)));
}
// src/plan/terrain.ts
const REPEATS = 12;
const MOST_BYSTANDERS = 3;
const LAG_MARGIN = 1.5;
var Terrain = class {
	config;
	flow;
	seen;
	services;
	links;
	#users = new Map();
	#called = new Set();
	#inRequests = new Set();
	#aims = new Map();
	constructor(config, flow, seen) {
		this.config = config;
		this.flow = flow;
		this.seen = seen;
		const isIncluded = (target) => !config.exclude.some((pattern) => namesTarget(pattern, target));
		this.services = seen.services.filter((service) => isIncluded(service) && (config.services?.includes(service) ?? true));
		this.links = seen.links.filter(isIncluded);
		for (const request of flow.round) {
			const { called = [], links = [], exchanges = {} } = seen.requests[request.name] ?? {};
			const used = [...called, ...links.flatMap((link) => [
				link,
				linkEnds(link).from,
				linkEnds(link).to
			])];
			for (const target of used) this.#users.set(target, (this.#users.get(target) ?? new Set()).add(request));
			for (const service of called) this.#called.add(service);
			for (const link of Object.keys(exchanges)) this.#inRequests.add(link);
		}
		for (const link of seen.links) this.#called.add(linkEnds(link).to);
	}
	get tcpLinks() {
		return this.links.filter((link) => linkEnds(link)?.protocol === "tcp");
	}
	allows(fault) {
		return this.config.faults.some((allowed) => allowed === fault) && !(this.config.attach && fault === "address-change");
	}
	allowsAll(actions) {
		return distinctFaults(actions).every((fault) => {
			const service = serviceDowned(fault);
			return this.allows(faultName(fault)) && (service === void 0 || this.services.includes(service));
		});
	}
	allowsStored(actions) {
		const isOpen = (target) => !linkEnds(target) || !this.config.attach && !this.config.exclude.some((pattern) => namesTarget(pattern, target));
		return this.allowsAll(actions) && targetsOf(actions).every(isOpen) && !attachObjection(actions, this.config);
	}
	users(target) {
		return [...this.#users.get(target) ?? []];
	}
	isWorker(service) {
		return !this.#called.has(service);
	}
	hitWaitS(targets) {
		const lagS = targets.some((target) => this.#isBehind(target)) ? this.seen.lagS : 0;
		return Math.max(2, Math.ceil(LAG_MARGIN * lagS));
	}
	#isBehind(target) {
		const ends = linkEnds(target);
		return ends !== void 0 && (this.isWorker(ends.from) || !this.#inRequests.has(target));
	}
	writes(targets) {
		return upToLast(this.#aimedAt(targets), isWrite).map((request) => send(request));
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
		const { flow, seen } = this;
		if (!this.#aims.has(key)) {
			const users = targets.flatMap((target) => this.users(target));
			const isBroad = users.length === 0 || targets.some((target) => !linkEnds(target) && this.isWorker(target)) || seen.links.some((link) => targets.some((target) => disturbs(target, link)) && this.#isBehind(link));
			const makers = users.flatMap((user) => [user, ...flow.madeBy(user)]).flatMap((reader) => flow.makers(reader));
			const aimed = new Set([...users, ...makers].flatMap((request) => [...flow.lead(request), request]));
			this.#aims.set(key, isBroad ? flow.round : flow.round.filter((request) => aimed.has(request)));
		}
		return this.#aims.get(key);
	}
	window(targets, holdS, { keepsDebts = false } = {}) {
		const usesAny = (request) => targets.some((target) => this.#users.get(target)?.has(request));
		const isUpdate = (write) => this.flow.madeBy(write).some(({ name }) => this.seen.breakers[name]?.includes(write.name));
		const isMetAnyway = this.flow.round.some((other) => other.faultable && usesAny(other) && !deletes(other) && !isUpdate(other));
		const castsDoubt = (write) => isUpdate(write) || deletes(write) && (isMetAnyway || !usesAny(write));
		const faultable = this.flow.round.filter((request) => request.faultable && !(keepsDebts && castsDoubt(request)));
		const isInSight = targets.every((target) => linkEnds(target) || this.seen.links.some((link) => linkEnds(link).to === target && this.#inRequests.has(link)));
		const isBystander = (request) => isInSight && !usesAny(request) && request.eventually === 0 && this.flow.writtenValues(request).length === 0;
		const bystanders = faultable.filter((request) => request.repeatable && isBystander(request)).slice(0, MOST_BYSTANDERS);
		const chosen = new Set([...this.#aimedAt(targets), ...bystanders]);
		return [...faultable.filter((request) => chosen.has(request)).map((request) => {
			if (targets.some((target) => this.seen.requests[request.name]?.called.includes(target))) return sendIntoFault(request, { wait_s: Math.min(.5, request.timeout / 2) });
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
function combinedTrials(terrain) {
	const pairs = new Set();
	return terrain.tcpLinks.flatMap((link) => {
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
		const user = terrain.users(link).find(({ faultable }) => faultable);
		const flap = [
			reset,
			...user ? [sendIntoFault(user)] : [],
			awaitHit(0, 2 / FLAPS),
			HEAL,
			wait(FLAP_GAP_S)
		];
		const found = [draft("flap", 2, [...terrain.writes([link]), ...Array.from({ length: FLAPS }, () => flap).flat()])];
		if (user && !terrain.isWorker(from)) found.push(draft("burst", 1, [onLink(link, {
			type: "latency",
			flow: "to-client",
			ms: BURST_DELAY_MS
		}), {
			kind: "round",
			name: "burst",
			params: { clients: BURST_CLIENTS }
		}]));
		for (const other of terrain.tcpLinks.filter((candidate) => candidate > link && linkEnds(candidate).from === from)) if (terrain.users(link).some((request) => terrain.users(other).includes(request))) found.push(draft("both-fail", 5, [
			...terrain.writes([link, other]),
			reset,
			onLink(other, { type: "connection-reset" }),
			...terrain.window([link, other], FAILURE_HOLD_S)
		], other));
		if (pairs.has(`${from} ${to}`)) return found;
		pairs.add(`${from} ${to}`);
		const reboot = [
			onService("kill", to),
			onService("kill", from),
			manage("start_service", from),
			manage("await_boot", from)
		];
		found.push(draft("cold-start", 1, [...reboot, ...terrain.window([to], 0)]));
		if (terrain.isWorker(from) && terrain.services.includes(from) && terrain.backlog().length > 0) found.push(draft("backlog", .5, [
			...terrain.queueUp(from),
			onService("kill", to),
			HEAL,
			manage("release_worker", from)
		]));
		return found;
	});
}
// src/plan/single.ts
function singleTrials(terrain) {
	const moves = terrain.services.filter((service) => terrain.seen.links.some((link) => linkEnds(link)?.to === service)).map((target) => ({
		tier: "single",
		target,
		fault: "address-change",
		rank: .5,
		actions: [
			...terrain.writes([target]),
			onService("address-change", target),
			RECOVER
		]
	}));
	const links = terrain.tcpLinks.flatMap((link) => {
		const alone = (fault, rank, holdS = FAILURE_HOLD_S) => linkTrial(terrain, "single", link, [fault], rank, holdS);
		const onReconnect = (fault, rank) => {
			const draft = alone(fault, rank);
			if (!terrain.allows("connection-reset")) return draft;
			const at = draft.actions.findIndex(({ kind }) => kind === "fault");
			return {
				...draft,
				actions: draft.actions.toSpliced(at, 0, onLink(link, { type: "connection-reset" }), HEAL)
			};
		};
		return [
			onReconnect({
				type: "dns",
				case: "serv-fail"
			}, 3),
			onReconnect({ type: "refuse" }, 3),
			alone({
				type: "limit-data",
				flow: "to-client",
				bytes: 16
			}, 3),
			alone({
				type: "slicer",
				flow: "to-client",
				bytes: 16,
				spread_bytes: 12,
				delay_ms: 1
			}, 4),
			alone({
				type: "timeout",
				flow: "to-client",
				ms: 500
			}, 4),
			alone({ type: "partition" }, 4, SILENCE_HOLD_S),
			alone({
				type: "jitter",
				max_delay_ms: tolerableDelayMs(terrain, link)
			}, 6),
			alone({
				type: "bandwidth",
				bytes_per_second: 32768,
				wait: "before"
			}, 6),
			alone({
				type: "slow-close",
				ms: 500
			}, 6)
		];
	});
	return [...moves, ...links];
}
// src/plan/timed.ts
const RANKS = {
	"lose-reply": 0,
	"lose-request": 0,
	"kill-caller": 1,
	"late-reply": 1.5,
	"cut-reply": 1.5,
	"kill-callee": 4,
	"pause-caller": 1
};
const WRITE_FAULTS = TIMED_FAULTS.filter((fault) => fault !== "pause-caller");
const READ_FAULTS = [
	"lose-request",
	"late-reply",
	"cut-reply"
];
const MOST_EXCHANGES = 12;
const POLLER_EXCHANGES = 4;
const AFTERMATH_S = .1;
function timedTrials(terrain) {
	return terrain.tcpLinks.flatMap((link) => {
		const { from } = linkEnds(link);
		const users = terrain.users(link).filter(({ name, faultable }) => faultable && terrain.seen.requests[name]?.exchanges[link]);
		if (terrain.isWorker(from) || users.length === 0) return behindRequests(terrain, link, from);
		return users.flatMap((request, index) => insideRequest(terrain, link, request, index));
	});
}
function insideRequest(terrain, link, request, index) {
	const warmUp = warmUpFor(terrain.flow, request);
	const count = terrain.seen.requests[request.name].exchanges[link];
	return (request.repeatable ? READ_FAULTS : WRITE_FAULTS).flatMap((fault) => likeliestFirst(count).map((exchange, place) => {
		const strike = [
			arm(fault, link, exchange),
			sendIntoFault(request, { wait_s: 2 * request.timeout }),
			awaitHit(0, AFTERMATH_S),
			HEAL
		];
		const again = [...warmUp.map((earlier) => sendIntoFault(earlier)), ...strike];
		const repeats = fault === "lose-request" && warmUp.every(({ faultable }) => faultable) ? 15 : 0;
		return {
			tier: "timed",
			target: link,
			fault,
			detail: `${request.name} #${exchange}`,
			rank: RANKS[fault] + place / 2 + index / 8 + Number(request.repeatable),
			actions: [
				...warmUp.map((earlier) => send(earlier)),
				...strike,
				...Array.from({ length: repeats }, () => again).flat(),
				RECOVER
			]
		};
	}));
}
function warmUpFor(flow, request) {
	const lead = flow.lead(request);
	const sent = [...lead, request];
	if (request.repeatable) return sent;
	const [own] = flow.undoers(request);
	if (own && flow.lead(own).at(-1) === request) return [
		...sent,
		own,
		...lead
	];
	const maker = lead.findLast((write) => !write.repeatable && captured(write).some((name) => request.requires.includes(name)));
	const later = flow.round.slice(flow.round.indexOf(request) + 1);
	const undoer = maker && !deletes(request) ? flow.undoers(maker).find((write) => later.includes(write)) : void 0;
	if (undoer) {
		if ([...flow.round.slice(0, flow.round.indexOf(undoer)).filter(({ repeatable }) => !repeatable), ...flow.lead(undoer)].every((needed) => sent.includes(needed))) return [
			...sent,
			undoer,
			...lead
		];
	}
	return flow.worksOnce(request) || maker && !undoer ? [...sent, ...lead] : sent;
}
function behindRequests(terrain, link, caller) {
	const backlog = terrain.backlog();
	const isBackground = terrain.seen.background.includes(link);
	const count = isBackground ? POLLER_EXCHANGES : terrain.seen.roundExchanges[link] ?? 0;
	const canHold = terrain.isWorker(caller) && terrain.services.includes(caller);
	if (backlog.length === 0 || !canHold && (isBackground || !backlog.every(({ faultable }) => faultable))) return [];
	const waitS = terrain.hitWaitS([link]);
	return (canHold && rivalsOf(terrain, link).length > 0 ? TIMED_FAULTS : WRITE_FAULTS).flatMap((fault) => likeliestFirst(count).toSorted((a, b) => a - b).map((exchange) => {
		const trap = arm(fault, link, exchange);
		const isStall = fault === "late-reply" || fault === "pause-caller";
		const rivals = isStall ? rivalsOf(terrain, link) : [];
		const setting = canHold ? [
			...rivals.map((rival) => manage("hold_worker", rival)),
			...terrain.queueUp(caller),
			trap,
			manage("release_worker", caller),
			...rivals.flatMap((rival) => [awaitHit(0, waitS), manage("release_worker", rival)])
		] : [trap, ...backlog.map((request) => sendIntoFault(request))];
		const holdS = isStall ? 2 * terrain.config.request_timeout : FAILURE_HOLD_S;
		const rank = RANKS[fault] + (exchange - 1) / 2 - Number(fault === "kill-caller" || isStall);
		return {
			tier: "timed",
			target: link,
			fault,
			detail: `#${exchange}`,
			rank,
			actions: [
				...setting,
				awaitHit(holdS, waitS),
				HEAL,
				RECOVER
			]
		};
	}));
}
function rivalsOf(terrain, link) {
	const { from, to } = linkEnds(link);
	const callers = terrain.seen.links.map((other) => linkEnds(other)).filter((ends) => ends.to === to).map((ends) => ends.from);
	return terrain.services.filter((service) => service !== from && callers.includes(service) && terrain.isWorker(service));
}
function arm(name, link, exchange) {
	return {
		kind: "fault",
		name,
		params: {
			link,
			exchange
		}
	};
}
function likeliestFirst(count) {
	const all = Array.from({ length: count }, (_, index) => count - index);
	return count <= MOST_EXCHANGES ? all : [...all.slice(0, MOST_EXCHANGES / 2), ...all.slice(-6)];
}
// src/plan/walk.ts
const STEPS_A_TRIAL = 25;
const RANK = 7;
function walkTrials(terrain) {
	const { steps, seed } = terrain.config;
	return Array.from({ length: Math.ceil(steps / STEPS_A_TRIAL) }, (_, index) => {
		const actions = walk(terrain, Math.min(STEPS_A_TRIAL, steps - index * STEPS_A_TRIAL), randomStream(seed, "walk", index));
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
function walk(terrain, steps, random) {
	const { config, services } = terrain;
	const faults = [...services.length > 0 ? ["kill", "restart"] : [], ...CLIENT_FAULTS].filter((fault) => terrain.allows(fault));
	const pick = (choices) => choices[random.below(choices.length)];
	const eligibility = new Eligibility(terrain);
	const actions = [];
	for (let step = 0; step < steps; step += 1) {
		const eligible = eligibility.requests();
		if (eligible.length === 0) return eligibility.hasValues() ? actions : [...actions, {
			kind: "lifecycle",
			name: "select",
			params: {}
		}];
		const request = pick(eligible);
		const fault = request.faultable && !terrain.flow.worksOnce(request) && faults.length > 0 && random.float() < config.fault_probability ? pick(faults) : void 0;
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
	#terrain;
	#known;
	#progress;
	#spent = new Set();
	constructor(terrain) {
		const { config, flow, seen } = terrain;
		this.#terrain = terrain;
		this.#known = new Set([...Object.keys(config.initial_state), ...config.setup.flatMap(captured)]);
		this.#progress = new MakerProgress(flow);
		for (const reader of flow.readers) if (seen.breakers[reader.name]?.length) this.#spent.add(reader);
	}
	requests() {
		return this.#terrain.flow.round.filter((request) => request.requires.every((name) => this.#known.has(name)) && !this.#spent.has(request) && (!request.repeatable || this.#progress.isComplete(request)));
	}
	hasValues() {
		return this.#terrain.flow.round.some(({ requires }) => requires.every((name) => this.#known.has(name)));
	}
	sent(request) {
		const { flow, seen } = this.#terrain;
		for (const name of request.consumes) this.#known.delete(name);
		for (const name of captured(request)) this.#known.add(name);
		if (request.repeatable) return;
		for (const other of flow.round) {
			if (other.repeatable && seen.breakers[other.name]?.includes(request.name)) this.#spent.add(other);
			if (!other.repeatable && captured(request).some((name) => other.requires.includes(name))) this.#spent.delete(other);
		}
		if (flow.worksOnce(request)) this.#spent.add(request);
		for (const reader of this.#progress.acknowledged(request)) this.#spent.delete(reader);
	}
};
// src/plan/plan.ts
const DRAFTERS = {
	core: coreTrials,
	timed: timedTrials,
	single: singleTrials,
	combined: combinedTrials,
	walk: walkTrials
};
const HASHED_TIERS = [
	"core",
	"single",
	"walk"
];
function planTrials(config, flow, seen, regressions = []) {
	const terrain = new Terrain(config, flow, seen);
	const trials = [...new Set(config.explore)].flatMap((tier) => DRAFTERS[tier](terrain)).filter(({ actions }) => terrain.allowsAll(actions)).map((draft) => ({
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
		replayed: regressions.filter(({ actions }) => terrain.allowsStored(actions)),
		sha256: createHash("sha256").update(JSON.stringify([config.seed, hashed])).digest("hex")
	};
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
// src/run/regressions.ts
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
			target: targetsOf(actions)[0] ?? "",
			fault: faultName(fault),
			actions: ofTrial(id, whole)
		};
	});
}
export { ofTrial as n, planTrials as r, regressionTrials as t };
