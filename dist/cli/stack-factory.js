import { _ as messageOf, h as StackError, s as formatDuration } from "./index.js";
import { A as addressText, B as Collector, Dr as linkName, F as parseSubnet, Gt as warmUpSteps, Lt as lastingSetup, M as isLoopback, _ as eventuallyOf, a as logsOf, c as holdWorker, dn as scenarioOf, fn as trialEvents, i as haltOf, j as isIpv6, k as addressNumber, ln as eventsOf, mt as servicesDowned, o as Executor, pt as faultsIn, s as startTrial, u as LaneLoad, y as Meter } from "./commands.js";
import { A as networkOwner, C as boundFolder, D as hasOwnRouter, E as escaped, M as routersOf, O as literal, S as planMounts, T as kindOf, _ as portClashes, a as selectServices, b as COPY, d as withMoves, f as hostsOf, h as MACHINE_NAME, i as declaredJobs, j as onHostNetwork, k as mapServices, l as membersOf, m as HOST_NETWORK, o as listeningPorts, p as HOST_GATEWAY, s as routedSubnets, u as planRanges, w as isLiveMount, x as holds, y as publishedPorts } from "./project.js";
import { r as Link, t as listenTcp } from "./tcp.js";
import { C as jsonLines, D as compose, S as frames, T as unlessStatus, _ as outputOf, a as RestoreRecord, c as disownRunFolder, d as runFolder, f as bundlePath, g as mayPullPass, h as mayBuildPass, i as sweepRun, l as makeRunFolder, m as hubImage, o as ownerOf, r as sweep, s as sidecarEvidence, u as removeRunFolder, v as withRetries, w as labelled, x as EngineError, y as require_tar_stream } from "./clean.js";
import { a as RUN_LABEL, l as runLabels, n as COMPOSE_SERVICE_LABEL, o as STACK_LABEL, r as KEPT_LABEL, t as COMPOSE_PROJECT_LABEL } from "./labels.js";
import { setMaxListeners } from "node:events";
import { delimiter, join, resolve } from "node:path";
import { copyFileSync, createReadStream, existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { Readable, addAbortSignal } from "node:stream";
import { lstat, readdir, readlink, realpath } from "node:fs/promises";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { freemem } from "node:os";
import { pipeline as pipeline$1 } from "node:stream/promises";
import { text } from "node:stream/consumers";
// src/engine/pool.ts
const MOST_LANES = 16;
const LANES_A_CORE = {
	light: 4,
	heavy: 1
};
const HEAVY_BOOT_CPU_S = 15;
const HUB_BYTES = 64 * 2 ** 20;
const ROOM_IDLE_SHARE = .3;
const WAITING_IDLE_SHARE = .7;
const CROWDED_IDLE_SHARE = .05;
const ADMISSION_POLL_MS = 50;
const ADMISSION_GAP_MS = 250;
const STUCK_S = 1.5;
const START_TRIES = 3;
var Pool = class {
	context;
	source;
	traces;
	most = 1;
	#isAlone;
	#live = new Set();
	#starting = new Set();
	#running = new Set();
	#stuck = new Set();
	#outsideCalls = new Map();
	#mostStarting = 1;
	#admittedAtMs = -1e400;
	#queue = Promise.resolve();
	#attached;
	constructor(context, source, traces, isAlone) {
		[this.context, this.source, this.traces, this.#isAlone] = [
			context,
			source,
			traces,
			isAlone
		];
	}
	get live() {
		return this.#live.size;
	}
	get isFresh() {
		return this.#attached === void 0;
	}
	get outsideCalls() {
		return [...this.#outsideCalls.values()].flat();
	}
	get isBlocked() {
		return this.#stuck.size >= this.most;
	}
	get isCrowded() {
		const { clock } = this.context;
		return this.#running.size - this.#stuck.size >= 2 * clock.cores && clock.idleShare() < CROWDED_IDLE_SHARE;
	}
	get hasRoom() {
		const { clock } = this.context;
		const idleShare = clock.nowMs() - this.#admittedAtMs > ADMISSION_GAP_MS ? clock.idleShare() : 0;
		return this.#live.size < this.most && this.#starting.size < this.#mostStarting * (idleShare > WAITING_IDLE_SHARE ? 2 : 1) && (this.#live.size - this.#stuck.size < 2 || idleShare > ROOM_IDLE_SHARE);
	}
	admitNow() {
		const { config, clock } = this.context;
		const done = this.#attached ? config.setup : this.source.hasSnapshot ? lastingSetup(config) : [];
		const executor = new Executor(this.context, {
			open: () => this.source.create(),
			doneSetup: done.map(({ name }) => name),
			earlier: this.#attached
		});
		this.#live.add(executor);
		this.#starting.add(executor);
		this.#admittedAtMs = clock.nowMs();
		return executor;
	}
	admit() {
		const turn = this.#queue.then(async () => {
			while (!this.hasRoom) await this.context.clock.sleep(ADMISSION_POLL_MS, this.context.signal);
			return this.admitNow();
		});
		this.#queue = turn.catch(() => void 0);
		return turn;
	}
	started(executor) {
		this.#starting.delete(executor);
		if (!executor.failure && !executor.lane?.stack.capabilities.has("fresh")) this.#attached = executor.lane;
	}
	async freshLane(admitted) {
		const { config, flow } = this.context;
		for (let tries = 1;; tries += 1) {
			const executor = tries === 1 && admitted || await this.admit();
			await this.run(executor, warmUpSteps(config, flow.round), { isFair: true });
			this.started(executor);
			if (!executor.failure) return executor;
			if (tries === START_TRIES) await this.haltIfFailed(executor);
			await this.retire(executor, false);
		}
	}
	async run(executor, steps, options = {}) {
		const onFailing = (violation, failingForS) => {
			if (failingForS > STUCK_S && !this.#starting.has(executor)) this.#stuck.add(executor);
			return options.onFailing?.(violation, failingForS) ?? false;
		};
		this.#running.add(executor);
		try {
			const records = await executor.run(steps, {
				...options,
				onFailing
			});
			const calls = await executor.lane?.stack.outsideCalls().catch(() => void 0);
			if (calls?.length) this.#outsideCalls.set(executor.id, calls);
			return records;
		} catch (error) {
			this.#free(executor);
			throw error;
		} finally {
			this.#running.delete(executor);
			this.#stuck.delete(executor);
		}
	}
	async mostlyWaiting(executor, work) {
		this.#stuck.add(executor);
		await work().finally(() => this.#stuck.delete(executor));
	}
	async haltIfFailed(executor) {
		if (!executor.failure) return;
		const halt = await haltOf(executor);
		await this.retire(executor, true);
		throw halt;
	}
	async measure({ lane }) {
		if (this.#isAlone || !lane) return;
		const { config, clock } = this.context;
		const { bytes, cpuS } = await lane.stack.usage();
		const weight = cpuS > HEAVY_BOOT_CPU_S ? "heavy" : "light";
		const fit = 1 + Math.floor(await this.source.spareBytes() / (2 * bytes + HUB_BYTES));
		this.most = Math.min(config.lanes ?? MOST_LANES, fit, LANES_A_CORE[weight] * clock.cores);
		this.#mostStarting = weight === "heavy" ? 1 : Math.max(2, clock.cores);
	}
	prepareNext() {
		this.source.prepare(Math.min(this.#mostStarting, this.most - this.#live.size));
	}
	async retire(executor, keepsTrace, ending = "down") {
		try {
			if (!this.isFresh && executor.failure && !this.context.signal.aborted) await revive(executor);
			await executor.run([{
				kind: "lifecycle",
				name: ending,
				params: {}
			}]);
		} finally {
			executor.recorder.close();
			this.#free(executor);
		}
		return keepsTrace ? this.traces.writeTrace(executor.trace()) : void 0;
	}
	#free(executor) {
		this.#live.delete(executor);
		this.#starting.delete(executor);
	}
};
async function revive({ lane, history, failure }) {
	const faults = faultsIn(trialEvents(history));
	if (!lane || faults.length === 0 || failure?.kind === "broken_expectation" || failure?.kind === "scenario_aborted") return;
	await lane.injector.heal();
	const { services = lane.stack.services, exclude } = lane.context.config;
	const spared = [...servicesDowned(faults), ...exclude];
	for (const service of services.filter((name) => !spared.includes(name))) {
		await lane.stack.stop(service, "all");
		await lane.stack.start(service);
	}
}
// src/engine/control.ts
const RETRY_MS = 100;
var Control = class {
	#lane;
	#users = new Map();
	#sent = new Map();
	#start;
	#replayed = new Map();
	constructor(lane) {
		this.#lane = lane;
		this.#users.set(0, lane.user);
		const operations = eventsOf(lane.history.events, "operation").filter(({ outcome }) => outcome === "ok");
		this.#start = {
			captured: lane.user.captured,
			last: new Map(operations.map(({ request, id }) => [request, id]))
		};
	}
	async follow(replay) {
		const lane = this.#lane;
		const { clock, signal } = lane.context;
		await using loads = new AsyncDisposableStack();
		let load;
		let meter = await Meter.start(lane.stack);
		let lagMs;
		for await (const event of replay) {
			if (event.type === "operation") this.#replayed.set(event.id, event.request);
			if (lagMs === void 0 && event.type !== "trial-started") continue;
			const isConcurrent = event.type === "operation" && (event.user > 0 || event.call !== void 0);
			lagMs = Math.max(lagMs ?? -1e400, isConcurrent ? -1e400 : clock.nowMs() - 1e3 * event.at_s);
			const earlyMs = 1e3 * event.at_s + lagMs - clock.nowMs();
			if (earlyMs > 0) await clock.sleep(earlyMs, signal);
			if (event.type === "operation") await this.#send(event);
			else if (event.type === "trial-started") {
				startTrial(lane, event.trial, event.scenario);
				await lane.beforeFault();
				load = loads.use(new LaneLoad(lane, scenarioOf(lane.history)));
			} else if (event.type === "attempt") {
				lane.recorder.record({ type: "attempt" });
				await lane.lookAtServices();
			} else if (event.type === "readiness") await lane.readiness.look(event.before_setup);
			else if (event.type === "fault-healed") meter = await Meter.start(lane.stack);
			else if (event.type === "traffic") lane.recorder.record({
				type: "traffic",
				busy: await meter.busy()
			});
			else if (event.type === "worker-held" || event.type === "worker-released") await holdWorker(lane, event.service, event.type === "worker-held");
			else if (event.type === "mark") load.mark(event.name);
			else if (event.type === "load-started") await load.start();
			else if (event.type === "load-ended") await load.stop();
			else if (event.type === "gave-up") break;
		}
		await lane.lookAtServices();
	}
	async #send(event) {
		const { request, purpose, call, part, method_step, limit_s, wait_s, env, outcome, role } = event;
		if (part === "method" || part === "rollback") return;
		const { context, sender } = this.#lane;
		const user = this.#users.get(event.user) ?? this.#lane.anotherUser();
		this.#users.set(event.user, user);
		const order = {
			request,
			purpose,
			call,
			part,
			method_step,
			limit_s,
			wait_s,
			env
		};
		const isUnseen = role === "write" && outcome === "unknown" && (purpose === "in-fault" || purpose === "login");
		const captured = this.#inputsOf(event);
		let sent = await sender.send(user, {
			...order,
			answer: isUnseen ? "dropped" : void 0,
			before: this.idOf(event.before),
			retries: this.idOf(event.retries)
		}, captured);
		const deadlineMs = context.clock.nowMs() + 1e3 * (outcome === "ok" ? sender.requestOf(order)?.eventually ?? 0 : 0);
		while (sent.operation.mismatch && context.clock.nowMs() < deadlineMs) {
			await context.clock.sleep(RETRY_MS, context.signal);
			sent = await sender.send(user, {
				...order,
				before: sent.operation.before,
				retries: sent.operation.id
			}, captured);
		}
		this.#sent.set(event.id, sent);
	}
	#inputsOf({ inputs }) {
		const [values, sources] = [{ ...this.#start.captured.values }, { ...this.#start.captured.sources }];
		for (const [name, source] of Object.entries(inputs)) {
			const sent = this.#sent.get(source);
			if (!sent) continue;
			if (name in sent.captures) [values[name], sources[name]] = [sent.captures[name], sent.operation.id];
			else Reflect.deleteProperty(values, name);
		}
		return {
			values,
			sources
		};
	}
	idOf(id) {
		return id === void 0 ? void 0 : this.#sent.get(id)?.operation.id ?? this.#start.last.get(this.#replayed.get(id) ?? "");
	}
};
// src/engine/rerun.ts
const LIKELY_LASTING_S = 3;
function hasLastedLongEnough(config, { victim }, failingForS) {
	return failingForS > LIKELY_LASTING_S + eventuallyOf(config, victim);
}
async function rerun({ pool, dropped }, script, options, onStart) {
	const onFailing = (violation, failingForS) => {
		dropped.throwIfAborted();
		return options.onFailing?.(violation, failingForS) ?? false;
	};
	dropped.throwIfAborted();
	const executor = await pool.freshLane();
	try {
		dropped.throwIfAborted();
		onStart?.(executor.recorder);
		const { length: stepsRun } = await pool.run(executor, script, {
			...options,
			onFailing
		});
		if (executor.failure?.kind === "compose_command") throw await haltOf(executor);
		return {
			failure: executor.failure,
			recorder: executor.recorder,
			trace: executor.trace(),
			logs: await logsOf(executor),
			stepsRun
		};
	} finally {
		await pool.retire(executor, false);
	}
}
async function runControl({ pool, dropped }, replay) {
	dropped.throwIfAborted();
	const executor = await pool.freshLane();
	try {
		const control = new Control(executor.lane);
		await pool.mostlyWaiting(executor, () => control.follow(replay.follow()));
		dropped.throwIfAborted();
		return {
			history: executor.history,
			idOf: (id) => control.idOf(id)
		};
	} finally {
		await pool.retire(executor, false);
	}
}
function times(count, task) {
	return Array.from({ length: count }, task);
}
// src/results/log-digest.ts
const HEADLINE = /^(\w+\.)*\w*(error|exception)\b|^(panic|fatal)\b/i;
const STACK_FRAME = /^\s+at /;
function logDigest({ service, lines }, mostLines) {
	const said = lines.filter((line) => !STACK_FRAME.test(line));
	const at = said.findLastIndex((line) => HEADLINE.test(line));
	return {
		service,
		lines: at >= 0 && at < said.length - mostLines && said.slice(at + 1).filter((line) => !/^[\s})\]]/.test(line)).length < 3 ? [
			...said.slice(Math.max(0, at - 2), at + 1),
			"...",
			said.at(-1)
		] : said.slice(-mostLines)
	};
}
// src/stack/docker/containers.ts
const HARMLESS_SIGNALS = [
	"1",
	"10",
	"12",
	"18",
	"19"
];
function isUp({ now: { State } }) {
	return State.Running && !State.Restarting;
}
function isDownForGood({ now: { State } }) {
	return State.Status === "exited" || State.Status === "dead";
}
var Containers = class Containers {
	all;
	crashes = [];
	onChange = async () => void 0;
	beforeAct = () => void 0;
	#engine;
	#stop = new AbortController();
	#acts = new Map();
	#queue = Promise.resolve();
	#fault;
	constructor(engine, all) {
		this.#engine = engine;
		this.all = all;
	}
	static async follow(engine, project) {
		const label = `${COMPOSE_PROJECT_LABEL}=${project}`;
		const listed = await engine.call("GET", "/containers/json", { query: {
			all: true,
			filters: labelled(label, "com.docker.compose.oneoff=False")
		} });
		const all = (await Promise.all(listed.map(({ Id }) => engine.call("GET", `/containers/${Id}/json`)))).toSorted((a, b) => a.Name.localeCompare(b.Name)).map((now) => ({
			id: now.Id,
			service: now.Config.Labels[COMPOSE_SERVICE_LABEL],
			now,
			exitsAsked: 0
		}));
		const containers = new Containers(engine, all);
		const filters = JSON.stringify({
			type: ["container"],
			label: [label],
			event: [
				"start",
				"kill",
				"die",
				"pause",
				"unpause",
				"health_status"
			]
		});
		const { body } = await engine.open("GET", "/events", {
			query: { filters },
			signal: containers.#stop.signal
		});
		const lost = () => void (containers.#fault ??= new StackError("Docker stopped answering."));
		jsonLines(body, (heard) => containers.#heard(heard)).then(lost, lost);
		return containers;
	}
	of(service) {
		return this.all.filter((container) => container.service === service);
	}
	async settled() {
		await this.#queue;
		if (this.#fault) throw this.#fault;
	}
	act(service, verb, needsIt, ranking) {
		const turn = (this.#acts.get(service) ?? Promise.resolve()).then(async () => {
			await this.settled();
			const needy = this.of(service).filter(needsIt);
			const chosen = ranking ? ranking.flatMap((first) => needy.filter(({ id }) => id === first)).slice(0, 1) : needy;
			await this.#actOn(chosen, verb);
			return chosen.length > 0;
		});
		this.#acts.set(service, turn.catch(() => void 0));
		return turn;
	}
	close() {
		this.#stop.abort();
	}
	async #actOn(chosen, verb) {
		for (const container of chosen) this.beforeAct(container, verb);
		await Promise.all(chosen.map(async (container) => {
			const exits = Number(verb === "kill" || verb === "stop");
			container.exitsAsked += exits;
			container.lastVerb = verb;
			const response = await this.#engine.open("POST", `/containers/${container.id}/${verb}`).catch(unlessStatus(409));
			await response?.body.dump();
			if (!response || response.statusCode === 304) container.exitsAsked = Math.max(0, container.exitsAsked - exits);
			if (exits) await this.#engine.call("POST", `/containers/${container.id}/wait`, { signal: AbortSignal.timeout(5e3) }).catch(() => void 0);
			this.#refresh(container);
		}));
		await this.settled();
	}
	#heard({ Action, Actor }) {
		const container = this.all.find(({ id }) => id === Actor.ID);
		if (!container) return;
		if (Action === "kill") {
			if (container.exitsAsked === 0 && !HARMLESS_SIGNALS.includes(Actor.Attributes.signal ?? "")) container.outsideFault = "signalled";
			return;
		}
		if (Action === "start" || Action === "unpause" && container.outsideFault === "paused") container.outsideFault = void 0;
		else if (Action === "pause" && container.lastVerb !== "pause") container.outsideFault = "paused";
		else if (Action === "die" && container.exitsAsked > 0) container.exitsAsked -= 1;
		else if (Action === "die" && container.outsideFault === "signalled") container.outsideFault = "stopped";
		else if (Action === "die") this.crashes.push({
			service: container.service,
			exit_code: Number(Actor.Attributes.exitCode)
		});
		this.#refresh(container);
	}
	#refresh(container) {
		this.#queue = this.#queue.then(async () => {
			if (this.#stop.signal.aborted) return;
			container.now = await this.#engine.call("GET", `/containers/${container.id}/json`);
			await this.onChange(container);
		}).catch((cause) => {
			this.#fault ??= cause instanceof StackError ? cause : new StackError(`We lost track of ${container.service}.`, { cause });
		});
	}
};
// src/stack/docker/edge.ts
const LOOPBACK = "127.0.0.1";
var Edge = class Edge {
	ports = [];
	#listeners = [];
	static async open(published, containers, seed) {
		const edge = new Edge();
		for (const entry of published) {
			const link = new Link(linkName({
				from: "edge",
				to: entry.service,
				port: entry.port,
				protocol: "tcp"
			}), seed);
			const route = () => {
				const address = boundAddress(containers, entry);
				return address && {
					link,
					...address
				};
			};
			const listener = await listenTcp({
				host: LOOPBACK,
				port: 0,
				route
			});
			edge.#listeners.push(listener);
			edge.ports.push({
				...entry,
				localPort: listener.port,
				link
			});
		}
		return edge;
	}
	connections() {
		const counts = new Map();
		for (const { service, link } of this.ports) counts.set(service, (counts.get(service) ?? 0) + link.traffic.connections);
		return counts;
	}
	inject(name, fault) {
		const port = this.ports.find(({ link }) => link.name === name);
		if (!port) throw new StackError(`There is no link ${name}: the stack does not publish that port.`);
		const active = port.link.add(fault);
		const lift = async () => {
			active.lift();
			return { ...active.hit };
		};
		return {
			hit: async () => active.hit,
			lift
		};
	}
	close() {
		for (const listener of this.#listeners) listener.destroy();
	}
};
function boundAddress(containers, { service, port, hostPort }) {
	const now = containers.of(service).find(isUp)?.now;
	if (!now) return void 0;
	if (now.HostConfig.NetworkMode === "host") return {
		host: LOOPBACK,
		port
	};
	const binding = now.NetworkSettings.Ports?.[`${port}/tcp`]?.[0];
	if (binding) return {
		host: [
			"",
			"0.0.0.0",
			"::"
		].includes(binding.HostIp) ? LOOPBACK : binding.HostIp,
		port: Number(binding.HostPort)
	};
	const host = hostPort === void 0 ? Object.values(now.NetworkSettings.Networks)[0]?.IPAddress : void 0;
	return host ? {
		host,
		port
	} : void 0;
}
// src/stack/docker/hub-client.ts
var import_tar_stream = require_tar_stream();
const SCRATCH$1 = "scratch";
const CALL_TIMEOUT_MS = 6e4;
var HubClient = class HubClient {
	#socket;
	#waiting = new Map();
	#lastId = 0;
	#lastWords = "";
	#hasEnded = false;
	constructor(socket) {
		this.#socket = socket;
		const end = () => {
			this.#hasEnded = true;
			for (const [id, settle] of this.#waiting) settle({
				id,
				error: `it stopped. ${this.#lastWords}`
			});
		};
		jsonLines(this.#output(), (reply) => this.#waiting.get(reply.id)?.(reply)).then(end, end);
	}
	static async create(engine, { name, image, labels, networks, scratchVolume }) {
		const hasBridge = await engine.call("GET", "/networks/bridge").catch(unlessStatus(404));
		const { Id } = await engine.call("POST", "/containers/create", {
			query: { name },
			json: {
				Image: image,
				Entrypoint: ["node", "/hub.mjs"],
				Labels: labels,
				OpenStdin: true,
				StdinOnce: true,
				HostConfig: {
					NetworkMode: networks[0]?.name ?? "none",
					PidMode: "host",
					CapDrop: ["ALL"],
					CapAdd: ["NET_ADMIN"],
					ExtraHosts: hasBridge && networks.length > 0 ? [`${MACHINE_NAME}:${HOST_GATEWAY}`] : [],
					Sysctls: {
						"net.ipv4.ip_forward": "1",
						"net.ipv4.icmp_ratelimit": "0",
						...networks.some(({ hubIpv6Address }) => hubIpv6Address) && {
							"net.ipv6.conf.all.forwarding": "1",
							"net.ipv6.icmp.ratelimit": "0"
						},
						"net.ipv4.ip_unprivileged_port_start": "0",
						"net.ipv4.tcp_max_tw_buckets": "2048"
					},
					LogConfig: { Type: "none" },
					Mounts: [{
						Type: "volume",
						Source: scratchVolume,
						Target: `/${SCRATCH$1}`
					}]
				},
				NetworkingConfig: { EndpointsConfig: Object.fromEntries(networks.map((network) => [network.name, { IPAMConfig: {
					IPv4Address: network.hubAddress,
					IPv6Address: network.hubIpv6Address
				} }])) }
			}
		});
		const tar = (0, import_tar_stream.pack)();
		tar.entry({
			name: "hub.mjs",
			mode: 420
		}, readFileSync(bundlePath("hub")));
		tar.finalize();
		await engine.call("PUT", `/containers/${Id}/archive`, {
			query: { path: "/" },
			tar: Readable.from(tar)
		});
		return Id;
	}
	static async start(engine, id) {
		const hub = new HubClient(await engine.attach(id));
		await engine.call("POST", `/containers/${id}/start`).catch((error) => {
			hub.close();
			throw error;
		});
		return hub;
	}
	async call(name, ...args) {
		const id = ++this.#lastId;
		let timer;
		const { value, error } = await new Promise((settle) => {
			if (this.#hasEnded) return settle({
				id,
				error: `it has stopped. ${this.#lastWords}`
			});
			this.#waiting.set(id, settle);
			if (name !== "sprung") timer = setTimeout(() => this.#giveUp(), CALL_TIMEOUT_MS);
			this.#socket.write(`${JSON.stringify({
				id,
				name,
				args
			})}\n`);
		});
		clearTimeout(timer);
		this.#waiting.delete(id);
		if (error !== void 0) throw new StackError(`The hub failed at "${name}": ${error.trim()}`);
		return value;
	}
	close() {
		this.#socket.destroy();
	}
	#giveUp() {
		this.#lastWords = `It was silent for ${CALL_TIMEOUT_MS / 1e3}s.`;
		this.close();
	}
	async *#output() {
		for await (const { isError, bytes } of frames(this.#socket)) if (isError) this.#lastWords = (this.#lastWords + bytes.toString()).slice(-2e3);
		else yield bytes;
	}
};
// src/stack/docker/bypasses.ts
const PRINT_SOCKETS = `const tried = (read) => { try { return read(); } catch { return []; } };
for (const pid of fs.readdirSync("/proc").filter(Number))
  for (const fd of tried(() => fs.readdirSync("/proc/" + pid + "/fd")))
    console.log(tried(() => fs.readlinkSync("/proc/" + pid + "/fd/" + fd)));`;
async function bypassesOf({ hub, runHelper, containers, edge }) {
	if (!hub || !runHelper) return [];
	const { all } = containers;
	const sharing = all.filter((container) => container.now.HostConfig.NetworkMode === "host" || ownerOf(all, container) || all.some((other) => ownerOf(all, other) === container));
	const inodes = await Promise.all(sharing.filter(isUp).map(async ({ id }) => {
		const access = {
			PidMode: `container:${id}`,
			CapAdd: ["SYS_PTRACE", "DAC_READ_SEARCH"]
		};
		return [id, [...(await runHelper(PRINT_SOCKETS, [], access).catch((error) => error instanceof StackError ? "" : Promise.reject(error))).matchAll(/^socket:\[(\d+)\]$/gm)].map(([, inode]) => Number(inode))];
	}));
	const calledPorts = edge.ports.flatMap(({ link, hostPort }) => link.traffic.connections > 0 ? hostPort ?? [] : []);
	return hub.call("bypasses", {
		inodes: Object.fromEntries(inodes),
		calledPorts
	});
}
// src/stack/docker/exec.ts
async function execIn(engine, { id }, command, env, signal) {
	const json = {
		Cmd: command,
		Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
		AttachStdout: true,
		AttachStderr: true
	};
	const { Id } = await engine.call("POST", `/containers/${id}/exec`, {
		json,
		signal
	}).catch(unlessStatus(409)) ?? {};
	const { body } = Id && await engine.open("POST", `/exec/${Id}/start`, {
		json: {},
		signal
	}).catch(unlessStatus(404, 409)) || {};
	if (!body) return void 0;
	const [stdout, stderr] = [new Collector(), new Collector()];
	for await (const { isError, bytes } of frames(body)) (isError ? stderr : stdout).add(bytes);
	for (;;) {
		const { ExitCode } = await engine.call("GET", `/exec/${Id}/json`, { signal });
		if (ExitCode !== null) return {
			exitCode: ExitCode,
			stdout,
			stderr
		};
	}
}
// src/stack/docker/logs.ts
const MOST_LINE_BYTES = 2e3;
const MOST_CHARS = 262144;
const MOST_WAIT_MS$1 = 1e4;
const NEWLINE = 10;
async function readLog(engine, { id, now }, mostLines) {
	const { body } = await engine.open("GET", `/containers/${id}/logs`, {
		query: {
			stdout: true,
			stderr: true,
			tail: mostLines + 1
		},
		signal: AbortSignal.timeout(MOST_WAIT_MS$1)
	});
	const tail = new Tail();
	let entries = 0;
	if (now.Config.Tty) for await (const bytes of body) tail.add(bytes);
	else for await (const { bytes } of frames(body)) {
		entries += 1;
		tail.add(bytes);
	}
	return tail.lines(entries > mostLines).slice(-mostLines);
}
var Tail = class {
	#lines = [];
	#chars = 0;
	#hasFirst = true;
	#open = Buffer.alloc(0);
	add(bytes) {
		for (let from = 0; from < bytes.length;) {
			const newline = bytes.indexOf(NEWLINE, from);
			const end = newline < 0 ? bytes.length : newline;
			const room = 2001 - this.#open.length;
			if (room > 0) this.#open = Buffer.concat([this.#open, bytes.subarray(from, Math.min(end, from + room))]);
			if (newline >= 0) this.#endLine();
			from = end + 1;
		}
		return this;
	}
	lines(withoutFirst) {
		this.#endLine();
		return this.#lines.slice(Number(withoutFirst && this.#hasFirst)).filter((line) => line.trim() !== "");
	}
	#endLine() {
		const isCut = this.#open.length > MOST_LINE_BYTES;
		const text = this.#open.toString("utf8", 0, MOST_LINE_BYTES);
		const line = isCut ? `${text.replace(/\ufffd$/, "")}...` : text.replace(/\r$/, "");
		this.#open = Buffer.alloc(0);
		this.#lines.push(line);
		for (this.#chars += line.length + 1; this.#chars > MOST_CHARS; this.#hasFirst = false) this.#chars -= this.#lines.shift().length + 1;
	}
};
// src/stack/docker/docker-stack.ts
const LEAST_FREE_BYTES = 16 * 2 ** 20;
var DockerStack = class {
	capabilities;
	project;
	containers;
	edge;
	hub;
	runHelper;
	jobs;
	#startHints = [];
	#parts;
	#heldBack = new Set();
	#closing;
	constructor(parts) {
		this.#parts = parts;
		this.capabilities = new Set(parts.hub ? ["links", "fresh"] : []);
		({project: this.project, containers: this.containers, edge: this.edge, hub: this.hub, runHelper: this.runHelper, jobs: this.jobs} = parts);
	}
	get services() {
		return [...new Set(this.containers.all.map(({ service }) => service))].filter((service) => !this.jobs.has(service)).toSorted();
	}
	up(signal) {
		return this.#parts.up(signal, async ({ id, service, now }) => {
			const exposed = Object.keys(now.Config.ExposedPorts ?? {}).filter((port) => /^\d+(\/tcp)?$/.test(port));
			if (exposed.length > 0 && (await this.hub?.call("tcpPorts", id))?.length === 0) this.#startHints.push(`The health check of ${service} passed before its port ${parseInt(exposed[0])} was open, so what depends on it started too soon. Make the check connect over TCP, as \`pg_isready -h 127.0.0.1\` does.`);
		});
	}
	get ports() {
		return this.edge.ports;
	}
	get variables() {
		const files = this.#parts.composeFiles.join(delimiter);
		return {
			COMPOSE_PROJECT_NAME: this.project,
			...files && {
				COMPOSE_FILE: files,
				COMPOSE_PATH_SEPARATOR: delimiter
			}
		};
	}
	get crashes() {
		return this.containers.crashes;
	}
	async seal() {
		await this.hub?.call("seal");
		this.#startHints.length = 0;
	}
	async replicas() {
		await this.containers.settled();
		return this.containers.all.map((container) => {
			const { Restarting, ExitCode, Health } = container.now.State;
			const state = isUp(container) ? "up" : Restarting ? "restarting" : isDownForGood(container) ? "exited" : "created";
			const health = state === "up" && (Health?.Status === "starting" || Health?.Status === "unhealthy") ? Health.Status : void 0;
			return {
				service: container.service,
				state,
				exitCode: ExitCode,
				health
			};
		});
	}
	async notListening() {
		return await this.hub?.call("notListening") ?? [];
	}
	async isYetToListen(service) {
		const { hub } = this;
		const running = this.containers.of(service).filter(isUp);
		if (!hub || running.length === 0) return false;
		if ((await hub.call("notListening")).includes(service)) return true;
		if (!this.calls().get(service)) return false;
		return (await Promise.all(running.map(({ id }) => hub.call("tcpPorts", id)))).some((ports) => ports.length === 0);
	}
	kill(service) {
		return this.#act(service, "kill", "one", ({ now }) => now.State.Running);
	}
	stop(service, replicas = "one") {
		return this.#act(service, "stop", replicas, ({ now }) => now.State.Running);
	}
	async start(service) {
		if (!this.containers.of(service).flatMap((container) => ownerOf(this.containers.all, container) ?? []).every(isUp)) {
			this.#heldBack.add(service);
			return true;
		}
		this.#heldBack.delete(service);
		const hasStarted = await this.containers.act(service, "start", ({ now }) => !now.State.Running);
		for (const sidecar of this.#heldBack) await this.start(sidecar);
		return hasStarted;
	}
	pause(service, replicas = "one") {
		return this.#act(service, "pause", replicas, (container) => isUp(container) && !container.now.State.Paused);
	}
	unpause(service) {
		return this.containers.act(service, "unpause", ({ now }) => now.State.Paused);
	}
	async move(service) {
		await this.hub.call("move", service);
	}
	async inject(link, fault, isEdge) {
		if (isEdge) return this.edge.inject(link, fault);
		const hub = this.hub;
		const id = await hub.call("inject", link, fault);
		return {
			hit: () => hub.call("hit", id),
			lift: () => hub.call("lift", id)
		};
	}
	async trap(link, exchange, flow) {
		const hub = this.hub;
		const id = await hub.call("trap", link, exchange, flow);
		return {
			sprung: hub.call("sprung", id),
			lift: (end) => hub.call("lift", id, end)
		};
	}
	async finishHealing() {
		const left = this.edge.ports.reduce((count, { link }) => count + link.faultCount, await this.hub?.call("faultCount") ?? 0);
		if (left > 0) throw new StackError(`${left} faults were still in place after the heal. This is a bug in chaos-action.`);
		await this.containers.settled();
		const struck = this.containers.all.filter(({ service, outsideFault }) => outsideFault && !this.jobs.has(service));
		for (const service of new Set(struck.map((container) => container.service))) {
			await this.containers.act(service, "unpause", ({ outsideFault, now }) => outsideFault === "paused" && now.State.Paused);
			await this.containers.act(service, "start", ({ outsideFault, now }) => outsideFault === "stopped" && !now.State.Running);
		}
	}
	async exec(service, command, env, signal) {
		const container = this.containers.of(service).find((candidate) => isUp(candidate) && !candidate.now.State.Paused);
		return container && execIn(this.#parts.engine, container, command, env, signal);
	}
	async log(service, mostLines) {
		const logs = this.containers.of(service).map((container) => readLog(this.#parts.engine, container, mostLines));
		return {
			service,
			lines: (await Promise.all(logs).catch(() => [])).flat().slice(-mostLines)
		};
	}
	async outsideCalls() {
		return await this.hub?.call("outsideCalls") ?? [];
	}
	async unavailableFaults() {
		return await this.hub?.call("unavailableFaults") ?? [];
	}
	async traffic() {
		return await this.hub?.call("traffic") ?? {};
	}
	calls() {
		return this.edge.connections();
	}
	bypasses() {
		return bypassesOf(this);
	}
	async hints() {
		if (this.hub && await this.hub.call("freeBytes") < LEAST_FREE_BYTES) throw new StackError("Docker's disk is full, so no failure can be held against the app. `docker system df` shows what fills it.");
		return [...this.#startHints, ...sidecarEvidence(this.containers.all)];
	}
	async usage(service) {
		const read = ({ id }) => this.#parts.engine.call("GET", `/containers/${id}/stats`, { query: {
			stream: false,
			"one-shot": true
		} });
		const containers = service ? this.containers.of(service) : this.containers.all;
		return (await Promise.all(containers.filter(isUp).map(read))).reduce((sum, { memory_stats, cpu_stats }) => ({
			bytes: sum.bytes + (memory_stats.usage ?? 0),
			cpuS: sum.cpuS + cpu_stats.cpu_usage.total_usage / 1e9
		}), {
			bytes: 0,
			cpuS: 0
		});
	}
	[Symbol.asyncDispose]() {
		return this.#closing ??= this.#parts.down().finally(() => this.#letGo());
	}
	async leaveRunning() {
		const ports = this.edge.ports.map((port) => `${port.service}:${port.port} is at 127.0.0.1:${boundAddress(this.containers, port)?.port}`);
		await this.hub?.call("keep");
		this.leave();
		return `The project ${this.project} is left running until \`chaos-action clean\`${ports.length > 0 ? `: ${ports.join(", ")}` : ""}.`;
	}
	leave() {
		this.#closing = Promise.resolve();
		this.#letGo();
	}
	async #act(service, verb, replicas, needsIt) {
		const ids = this.containers.of(service).map(({ id }) => id);
		if (replicas === "all" || ids.length < 2) return this.containers.act(service, verb, needsIt);
		const ranked = this.edge.connections().get(service) ? void 0 : await this.hub?.call("replicas", service);
		return this.containers.act(service, verb, needsIt, ranked ?? ids);
	}
	#letGo() {
		this.containers.close();
		this.edge.close();
		this.hub?.close();
	}
};
// src/stack/attached/attached.ts
async function attachStack(engine, { model, files }, seed, restoreRecord) {
	const containers = await Containers.follow(engine, model.name);
	const running = containers.all.filter((container) => isUp(container) && !container.now.State.Paused && container.service in model.services);
	if (running.length === 0) {
		containers.close();
		throw new StackError(`attach is set, and the project "${model.name}" is not running. Start it, or name the running one with project_name.`);
	}
	containers.all.splice(0, 1e400, ...running);
	const jobs = new Set(declaredJobs(model));
	restoreRecord.add(running);
	containers.beforeAct = (container, verb) => restoreRecord.note(container, verb);
	return new DockerStack({
		engine,
		project: model.name,
		composeFiles: files,
		containers,
		edge: await Edge.open(publishedPorts(model), containers, seed),
		hub: void 0,
		runHelper: void 0,
		jobs,
		up: async () => void 0,
		down: async () => {
			restoreRecord.remove(running.filter(({ service }) => jobs.has(service)));
			await restoreRecord.giveBack(engine);
		}
	});
}
// src/stack/docker/helper-container.ts
const TIMEOUT_MS$1 = 6e4;
function helperContainersOn(engine, image, labels) {
	return async (script, args, access, { timeoutMs = TIMEOUT_MS$1, signal } = {}) => {
		const { Id } = await engine.call("POST", "/containers/create", {
			query: { name: `chaos-${labels[RUN_LABEL]}-helper-${crypto.randomUUID().slice(0, 8)}` },
			json: {
				Image: await image,
				Entrypoint: [
					"node",
					"--eval",
					script,
					...args
				],
				Labels: labels,
				HostConfig: {
					NetworkMode: "none",
					CapDrop: ["ALL"],
					LogConfig: { Type: "none" },
					...access
				}
			}
		});
		const timeout = AbortSignal.timeout(timeoutMs);
		try {
			const socket = addAbortSignal(AbortSignal.any([timeout, ...signal ? [signal] : []]), await engine.attach(Id));
			socket.on("error", () => void 0);
			await engine.call("POST", `/containers/${Id}/start`);
			const said = {
				out: "",
				error: ""
			};
			for await (const { isError, bytes } of frames(socket)) said[isError ? "error" : "out"] += bytes.toString();
			const { StatusCode } = await engine.call("POST", `/containers/${Id}/wait`);
			if (StatusCode !== 0) throw new StackError(`A helper container of ours exited with code ${StatusCode}: ${said.error.trim()}`);
			return said.out;
		} catch (cause) {
			signal?.throwIfAborted();
			if (!timeout.aborted) throw cause;
			throw new StackError(`A helper container of ours did not finish in ${formatDuration(timeoutMs / 1e3)}.`, { cause });
		} finally {
			await engine.call("DELETE", `/containers/${Id}`, { query: { force: true } }).catch(unlessStatus(404, 409));
		}
	};
}
// src/stack/docker/build-source.ts
const ARCHITECTURES = {
	x64: "amd64",
	ia32: "386",
	ppc64: "ppc64le"
};
function dockerfilePath({ context = ".", dockerfile = "Dockerfile" }) {
	return resolve(literal(context), literal(dockerfile));
}
function isRemote({ context = ".", dockerfile_inline }) {
	return !dockerfile_inline && /^(\w+:\/\/|git@|github\.com\/)/.test(context);
}
function readDockerfile(build) {
	if (build.dockerfile_inline) return literal(build.dockerfile_inline);
	return kindOf(dockerfilePath(build)) === "file" ? readFileSync(dockerfilePath(build), "utf8") : "";
}
function buildInput({ build = {}, platform }) {
	const native = `linux/${ARCHITECTURES[process.arch] ?? process.arch}`;
	const describe = (prefix, name) => {
		const [os = "", arch = "", variant = ""] = name.split("/");
		return {
			[`${prefix}PLATFORM`]: name,
			[`${prefix}OS`]: os,
			[`${prefix}ARCH`]: arch,
			[`${prefix}VARIANT`]: variant
		};
	};
	return {
		args: Object.fromEntries(Object.entries(build.args ?? {}).map(([key, value]) => [key, value && literal(value)])),
		defaults: {
			...describe("BUILD", native),
			...describe("TARGET", platform ?? native),
			TARGETSTAGE: build.target ?? "default"
		},
		target: build.target
	};
}
// src/stack/docker/dockerfile-words.ts
function wordsOf(text, escape) {
	const pair = `\\${escape}.`;
	const word = new RegExp(`(?:${pair}|"(?:${pair}|[^"\\${escape}])*"|'[^']*'|\\S)+`, "g");
	return [...text.matchAll(word)].map((match) => ({
		word: match[0],
		at: match.index
	}));
}
function expand(word, variables, escape) {
	let at = 0;
	const until = (stops, isPattern = false) => {
		let text = "";
		while (at < word.length) {
			const char = word[at++];
			if (stops.includes(char)) break;
			const isQuoted = stops === "\"";
			if (char === "$") text += variable();
			else if (char === escape && (!isQuoted || `"$${escape}`.includes(word[at] ?? ""))) text += (isPattern ? "\\" : "") + (word[at++] ?? "");
			else if (char === "\"") text += until("\"");
			else if (char === "'" && !isQuoted) text += take(/[^']*'?/y).replace(/'$/, "");
			else text += char;
		}
		return text;
	};
	const take = (pattern) => {
		pattern.lastIndex = at;
		const [found = ""] = pattern.exec(word) ?? [];
		at += found.length;
		return found;
	};
	const variable = () => {
		const isBraced = take(/\{/y) !== "";
		const name = take(/\d+|[\p{L}\d_]+/uy);
		const value = variables.get(name);
		if (!isBraced) return name ? value ?? "" : "$";
		const operator = take(/:?[-+?]|##?|%%?|\/\/?/y);
		if (operator.startsWith("/")) {
			const pattern = new RegExp(globSource(until("/", true)), operator === "//" ? "g" : "");
			const replacement = until("}");
			return (value ?? "").replace(pattern, () => replacement);
		}
		if (/[#%]/.test(operator)) return trimmed(value ?? "", operator, until("}", true));
		const operand = until("}");
		const isSet = operator.startsWith(":") ? Boolean(value) : value !== void 0;
		if (operator.endsWith("+")) return isSet ? operand : "";
		return operator.endsWith("-") && !isSet ? operand : value ?? "";
	};
	return until("");
}
function trimmed(value, operator, glob) {
	const pattern = new RegExp(`^${globSource(glob)}$`);
	const lengths = Array.from({ length: value.length + 1 }, (_, length) => length);
	for (const length of operator.length === 2 ? lengths.toReversed() : lengths) {
		const cut = operator.startsWith("#") ? length : value.length - length;
		const [start, end] = [value.slice(0, cut), value.slice(cut)];
		if (operator.startsWith("#") ? pattern.test(start) : pattern.test(end)) return operator.startsWith("#") ? end : start;
	}
	return value;
}
function globSource(glob) {
	return glob.replace(/\\?./g, (part) => part === "*" ? ".*" : part === "?" ? "." : RegExp.escape(part.at(-1)));
}
// src/stack/docker/dockerfile-lines.ts
const DIRECTIVE = /^\s*#\s*(syntax|escape|check)\s*=\s*(.+?)\s*$/i;
const COMMENT_OR_BLANK = /^\s*(#|$)/;
const TAKES_HEREDOCS = /^\s*(ONBUILD\s+)?(RUN|COPY|ADD)\s/i;
function instructionsOf(file) {
	const lines = [...file.matchAll(/([^\n]*?)\r*(?:\n|$)/g)].map((match) => ({
		text: match[1],
		at: match.index
	}));
	const escape = escapeOf(lines);
	const continuation = new RegExp(`(?<!\\${escape})\\${escape}[ \\t]*$`);
	const instructions = [];
	let open;
	let heredocs = [];
	for (const line of lines) {
		if (heredocs[0]) {
			if (heredocs[0].test(line.text)) heredocs.shift();
			continue;
		}
		if (COMMENT_OR_BLANK.test(line.text)) continue;
		if (!open) instructions.push(open = {
			text: "",
			offsets: []
		});
		const text = line.text.replace(continuation, "");
		open.text += text;
		for (let index = 0; index < text.length; index += 1) open.offsets.push(line.at + index);
		if (text !== line.text) continue;
		heredocs = heredocEnds(open.text);
		open = void 0;
	}
	return {
		instructions,
		escape
	};
}
function escapeOf(lines) {
	for (const { text } of lines) {
		const [, name, value] = DIRECTIVE.exec(text) ?? [];
		if (!name) break;
		if (name.toLowerCase() === "escape" && value === "`") return value;
	}
	return "\\";
}
function heredocEnds(instruction) {
	if (!TAKES_HEREDOCS.test(instruction)) return [];
	const words = wordsOf(instruction, "\\").map(({ word }) => word);
	return words.flatMap((word, index) => {
		const [opening, dash, name] = /^\d*<<(-?)([^<]*)$/.exec(word) ?? [];
		const end = opening && expand(name || (words[index + 1] ?? ""), new Map(), "\\");
		return end ? [new RegExp(`^${dash ? "\\t*" : ""}${RegExp.escape(end)}$`)] : [];
	});
}
// src/stack/docker/dockerfile.ts
const FROM_FLAG = /^(--from=["']*|--mount=(?:.*,)?["']*from=["']*)([^,"']+)/i;
function baseImages(file, input) {
	return mentionsOf(file, input).map(({ name }) => name);
}
function withBaseImages(file, input, replacement) {
	const chars = file.split("");
	for (const { name, offsets } of mentionsOf(file, input)) {
		const image = replacement(name);
		if (image === void 0) continue;
		for (const offset of offsets) chars[offset] = "";
		chars[offsets.at(-1)] = image;
	}
	return chars.join("");
}
function mentionsOf(file, input) {
	const stages = stagesOf(file, input);
	const target = stages.find(({ name }) => name && name === input.target?.toLowerCase()) ?? stages.at(-1);
	const needed = new Set(target ? [target] : []);
	for (const stage of needed) for (const other of stage.needs) needed.add(other);
	return stages.filter((stage) => needed.has(stage)).flatMap(({ images }) => images);
}
function stagesOf(file, { args, defaults = {} }) {
	const { instructions, escape } = instructionsOf(file);
	const variables = new Map(Object.entries(defaults).map(([name, value]) => [name, args[name] ?? value]));
	const stages = [];
	const note = (stage, { offsets }, word, at, isCopy) => {
		const name = expand(word, variables, escape);
		const earlier = stages.find((other, index) => other.name === name.toLowerCase() || isCopy && String(index) === name);
		if (earlier) stage.needs.push(earlier);
		else stage.images.push({
			name,
			offsets: offsets.slice(at, at + word.length)
		});
	};
	for (const instruction of instructions) {
		const words = wordsOf(instruction.text, escape);
		if (words[0]?.word.toUpperCase() === "ONBUILD") words.shift();
		const keyword = words.shift()?.word.toUpperCase();
		const flagCount = words.findIndex(({ word }) => !word.startsWith("--"));
		const flags = words.splice(0, flagCount < 0 ? 1e400 : flagCount);
		const current = stages.at(-1);
		if (keyword === "FROM" && words[0]) {
			const stage = {
				name: words[2]?.word.toLowerCase(),
				images: [],
				needs: []
			};
			note(stage, instruction, words[0].word, words[0].at, false);
			stages.push(stage);
		} else if (keyword === "ARG" && !current) for (const { word } of words) {
			const [, name = "", fallback] = /^([^=]*)(?:=(.*))?$/s.exec(word);
			const value = args[name] ?? (fallback === void 0 ? void 0 : expand(fallback, variables, escape));
			if (value !== void 0) variables.set(name, value);
		}
		else if (current) for (const { word, at } of flags) {
			const [, lead, name] = FROM_FLAG.exec(word) ?? [];
			if (lead && name) note(current, instruction, name, at + lead.length, true);
		}
	}
	return stages;
}
// src/stack/docker/image-plan.ts
function planImages(model, runId, whole = model) {
	const services = {
		...whole.services,
		...model.services
	};
	const builders = new Map(Object.entries(services).flatMap(([name, { build, image = `${model.name}-${name}` }]) => build ? [image, ...build.tags ?? []].map((tag) => [fullName(tag), name]) : []));
	const needsRemote = (name) => {
		const needed = new Set([name]);
		for (const service of needed) {
			const { build = {} } = services[service] ?? {};
			if (isRemote(build)) return true;
			const contexts = Object.values(build.additional_contexts ?? {});
			const images = baseImages(readDockerfile(build), buildInput(services[service] ?? {}));
			for (const image of [...images, ...contexts.map((context) => context.replace("docker-image://", ""))]) needed.add(/^service:(.+)$/.exec(image)?.[1] ?? builders.get(fullName(image)) ?? name);
		}
		return false;
	};
	const builds = {};
	const byRecipe = new Map();
	const planning = new Set();
	const plan = (name, needsOwnName = false) => {
		const { build = {}, platform } = services[name];
		const recipe = JSON.stringify([build, platform]);
		const known = builds[name] ?? (needsOwnName ? void 0 : byRecipe.get(recipe));
		if (known) return known;
		planning.add(name);
		const bases = [];
		const ourTag = (image) => {
			const builder = builders.get(fullName(image));
			if (!builder || planning.has(builder)) return void 0;
			bases.push(plan(builder));
			return bases.at(-1).service.image;
		};
		const contexts = Object.entries(build.additional_contexts ?? {}).map(([key, context]) => {
			const [, service, image] = /^(?:service:(.+)|docker-image:\/\/(.+))$/.exec(context) ?? [];
			if (service && services[service]?.build && !planning.has(service)) bases.push(plan(service, true));
			const tag = image && ourTag(image);
			return [key, tag ? `docker-image://${tag}` : context];
		});
		const original = readDockerfile(build);
		const unlessNamed = (image) => contexts.some(([key]) => fullName(key) === fullName(image)) ? void 0 : ourTag(image);
		const dockerfile = withBaseImages(original, buildInput(services[name]), unlessNamed);
		const offered = (isRemote(build) ? [...builders] : []).flatMap(([image, builder]) => {
			const tag = needsRemote(builder) ? void 0 : unlessNamed(image);
			return tag ? [[image.replace(/:latest$/, ""), `docker-image://${tag}`]] : [];
		});
		planning.delete(name);
		const ours = {
			...build,
			tags: void 0,
			cache_to: void 0,
			pull: bases.length > 0 ? void 0 : build.pull,
			additional_contexts: contexts.length > 0 ? Object.fromEntries(contexts) : void 0,
			labels: {
				...build.labels,
				...runLabels(runId)
			}
		};
		builds[name] = {
			service: {
				image: `chaos-action-${runId}:${Object.keys(builds).length}`,
				platform,
				build: ours
			},
			stage: Math.max(0, ...bases.map(({ stage }) => stage + 1)),
			dockerfile: dockerfile === original ? void 0 : dockerfile,
			contexts: offered.length > 0 ? Object.fromEntries(offered) : void 0
		};
		byRecipe.set(recipe, builds[name]);
		return builds[name];
	};
	const images = Object.entries(model.services).map(([name, { build, image = "" }]) => {
		const builder = build ? name : builders.get(fullName(image));
		return [name, builder ? plan(builder).service.image : image];
	});
	return {
		images: Object.fromEntries(images),
		builds
	};
}
function fullName(image) {
	return (/:[^/]+$/.test(image) ? image : `${image}:latest`).replace(/^((index\.)?docker\.io\/)?(library\/)?/, "");
}
// src/stack/docker/images.ts
async function prepareImages(engine, model, { images, builds }, runId, options) {
	const run = async (command, services, names) => {
		if (names.length === 0) return;
		const file = join(runFolder(runId), `${command}.json`);
		writeFileSync(file, JSON.stringify({
			...model,
			services,
			networks: void 0,
			volumes: void 0
		}));
		await withRetries(() => compose(`chaos-${runId}`, file, command, options, names), command === "pull" ? mayPullPass : mayBuildPass, options.signal);
	};
	const build = async () => {
		const names = Object.keys(builds);
		const services = Object.fromEntries(names.map((name) => [name, buildable(builds[name], join(runFolder(runId), `${name}.Dockerfile`))]));
		const offered = Object.fromEntries(names.map((name) => [name, withContexts(services[name], builds[name])]));
		for (let stage = 0; stage < names.length; stage += 1) {
			const due = names.filter((name) => builds[name].stage === stage);
			await run("build", offered, due).catch((error) => {
				if (!outputOf(error)?.includes("classic builder doesn't support additional contexts")) throw error;
				return run("build", services, due);
			});
		}
	};
	const pull = async () => {
		const tags = Object.values(builds).map(({ service }) => service.image);
		const missing = {};
		await Promise.all(Object.entries(images).filter(([, image]) => !tags.includes(image)).map(async ([name, image]) => {
			if (!await engine.call("GET", `/images/${image}/json`).catch(unlessStatus(404))) missing[name] = {
				image,
				platform: model.services[name]?.platform
			};
		}));
		await run("pull", missing, Object.keys(missing));
	};
	for (const outcome of await Promise.allSettled([build(), pull()])) if (outcome.status === "rejected") throw outcome.reason;
}
function buildable({ service, dockerfile }, path) {
	if (dockerfile === void 0) return service;
	writeFileSync(path, dockerfile);
	const ignored = `${dockerfilePath(service.build)}.dockerignore`;
	if (existsSync(ignored)) copyFileSync(ignored, `${path}.dockerignore`);
	return {
		...service,
		build: {
			...service.build,
			dockerfile: escaped(path),
			dockerfile_inline: void 0
		}
	};
}
function withContexts(service, { contexts }) {
	const additional_contexts = {
		...contexts,
		...service.build?.additional_contexts
	};
	return contexts ? {
		...service,
		build: {
			...service.build,
			additional_contexts
		}
	} : service;
}
// src/stack/docker/engine-side.ts
function freshName({ labels }, kind) {
	return `chaos-${labels[RUN_LABEL]}-${kind}-${crypto.randomUUID().slice(0, 8)}`;
}
function createVolume({ engine, labels }, name, options) {
	return engine.call("POST", "/volumes/create", { json: {
		Name: name,
		Labels: labels,
		DriverOpts: options
	} });
}
function mountOf(place, target, isReadOnly) {
	return {
		..."path" in place ? {
			Type: "bind",
			Source: place.path
		} : {
			Type: "volume",
			Source: place.volume,
			VolumeOptions: {
				NoCopy: true,
				Subpath: place.subpath
			}
		},
		Target: target,
		ReadOnly: isReadOnly
	};
}
// src/stack/docker/external-volumes.ts
const PRINT_OWNERSHIP = `const { uid, gid, mode } = fs.statSync("/volume"); console.log(JSON.stringify({ uid, gid, mode }))`;
async function withExternalVolumes(engine, runHelper, model, plan) {
	const mounted = new Set(Object.values(plan.mounts).flatMap((mounts) => mounts.map(({ source }) => source)));
	const overlayOn = async (key, name) => {
		const volume = await engine.call("GET", `/volumes/${encodeURIComponent(name)}`).catch(unlessStatus(404));
		if (volume?.Driver !== "local") return [];
		const folder = volume.Options?.device ? boundFolder(volume.Options) : volume.Mountpoint;
		if (!folder) return [];
		const origin = { volume: name };
		const Mounts = [mountOf(origin, "/volume", true)];
		const top = JSON.parse(await runHelper(PRINT_OWNERSHIP, [], { Mounts }));
		return [[key, {
			lower: [folder],
			top,
			origin
		}]];
	};
	const overlays = await Promise.all(Object.entries(model.volumes ?? {}).filter(([key, { external }]) => external && mounted.has(key)).map(([key, { name = key }]) => overlayOn(key, literal(name))));
	return {
		...plan,
		overlays: {
			...plan.overlays,
			...Object.fromEntries(overlays.flat())
		}
	};
}
// src/stack/docker/folder-copy.ts
const TIMEOUT_MS = 18e5;
const MOST_PASSES = 10;
const COPY_FOLDERS = `
const [mostPasses, ...folders] = process.argv.slice(1);
const stamps = new Map();
const bytes = (path) => Buffer.from(path, "latin1");
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });
let hasChanged = true;
function copy(fromPath, toPath) {
  const [from, to] = [bytes(fromPath), bytes(toPath)];
  try {
    const stats = fs.lstatSync(from);
    if (!stats.isDirectory() && !stats.isFile() && !stats.isSymbolicLink()) return;
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    const old = fs.lstatSync(to, { throwIfNoEntry: false });
    const isNew = !old || stamps.get(toPath) !== stamp;
    hasChanged ||= isNew;
    stamps.set(toPath, stamp);
    if (isNew && old && !(old.isDirectory() && stats.isDirectory())) remove(to);
    if (stats.isDirectory()) {
      if (!old?.isDirectory()) fs.mkdirSync(to);
      const names = new Set(fs.readdirSync(from, "latin1"));
      for (const name of fs.readdirSync(to, "latin1")) if (!names.has(name)) remove(bytes(toPath + "/" + name));
      for (const name of names) copy(fromPath + "/" + name, toPath + "/" + name);
    } else if (!isNew) return;
    else if (stats.isFile()) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    else fs.symlinkSync(fs.readlinkSync(from, "buffer"), to);
    fs.lchownSync(to, stats.uid, stats.gid);
    if (!stats.isSymbolicLink()) fs.chmodSync(to, stats.mode);
    fs.lutimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  } catch (error) {
    if (!["ENOENT", "ENOTDIR"].includes(error.code)) throw error;
    hasChanged = true;
    remove(to);
  }
}
for (let pass = 0; hasChanged && pass < mostPasses; pass += 1) {
  hasChanged = false;
  for (let index = 0; index < folders.length; index += 2) copy(folders[index], folders[index + 1]);
}`;
async function copyFolders({ runHelper, signal }, copies, { areInUse }) {
	if (copies.length === 0) return;
	await runHelper(COPY_FOLDERS, [String(areInUse ? MOST_PASSES : 1), ...copies.flatMap((_, index) => [`/from/${index}`, `/to/${index}`])], {
		Mounts: copies.flatMap(({ from, volume }, index) => [mountOf(from, `/from/${index}`, true), mountOf({ volume }, `/to/${index}`, false)]),
		CapAdd: [
			"CHOWN",
			"DAC_OVERRIDE",
			"FOWNER",
			"FSETID"
		],
		SecurityOpt: ["label=disable"]
	}, {
		timeoutMs: TIMEOUT_MS,
		signal
	});
}
// src/stack/docker/folders-in-use.ts
async function foldersInUse(engine, folders) {
	if (folders.length === 0) return [];
	const written = (await engine.call("GET", "/containers/json")).flatMap(({ Mounts }) => Mounts ?? []).filter(({ RW, Source }) => RW && Source !== "").flatMap(({ Source }) => [Source, resolved(Source)]);
	return folders.filter((folder) => written.some((source) => holds(folder, source) || holds(source, folder)));
}
function resolved(path) {
	try {
		return realpathSync(path);
	} catch {
		return path;
	}
}
// src/stack/docker/holder.ts
const HELD = "/volume";
async function holderOf(side, volume) {
	const { engine, image, labels } = side;
	const { Id } = await engine.call("POST", "/containers/create", {
		query: { name: freshName(side, "holder") },
		json: {
			Image: await image,
			Entrypoint: ["node"],
			Labels: labels,
			HostConfig: {
				NetworkMode: "none",
				Mounts: [mountOf({ volume }, HELD, false)]
			}
		}
	});
	return {
		archivePath: `/containers/${Id}/archive`,
		[Symbol.asyncDispose]: () => engine.call("DELETE", `/containers/${Id}`, { query: { force: true } }).catch(unlessStatus(404, 409))
	};
}
// src/stack/docker/overlay.ts
function overlayOptions(lower, upper, work) {
	const option = (path) => path.replace(/[\\,:]/g, "\\$&");
	return {
		type: "overlay",
		device: "overlay",
		o: `lowerdir=${lower.map(option).join(":")},upperdir=${option(upper)},workdir=${option(work)},redirect_dir=on`
	};
}
async function canOverlay(side, folders) {
	if (folders.length === 0) return true;
	const name = freshName(side, "overlay");
	const [upper, work] = await Promise.all([createVolume(side, `${name}-upper`), createVolume(side, `${name}-work`)]);
	try {
		await createVolume(side, name, overlayOptions([...new Set(folders)], upper.Mountpoint, work.Mountpoint));
		await using holder = await holderOf(side, name);
		await side.engine.call("HEAD", holder.archivePath, { query: { path: HELD } });
		return true;
	} catch (error) {
		if (error instanceof EngineError) return false;
		throw error;
	}
}
// src/stack/docker/parcel.ts
async function send({ engine, signal }, archivePath, folder, parcels) {
	const tar = (0, import_tar_stream.pack)();
	let unread;
	fill(tar, parcels).catch((error) => {
		if (error instanceof StackError) unread = error;
		tar.destroy(error);
	});
	try {
		await engine.call("PUT", archivePath, {
			query: { path: folder },
			tar: Readable.from(tar),
			signal
		});
	} catch (error) {
		throw unread ?? error;
	} finally {
		tar.destroy();
	}
}
async function fill(tar, parcels) {
	for (const { name, ...parcel } of parcels) if ("text" in parcel) tar.entry({
		name,
		mode: 420
	}, parcel.text);
	else if ("folder" in parcel) tar.entry({
		name,
		type: "directory",
		...headerOf(parcel.folder)
	});
	else await realpath(parcel.source).then((path) => add(tar, name, path, parcel.isWritten)).catch((cause) => {
		if (!cause.syscall) throw cause;
		throw new StackError(`${parcel.source} must be sent to the engine, and cannot be read (${messageOf(cause)}). Let this user read it, or do not mount it.`, { cause });
	});
	tar.finalize();
}
async function add(tar, name, path, isWritten) {
	const stats = await lstat(path);
	const header = {
		name,
		mtime: stats.mtime,
		...headerOf(asShared(stats, isWritten))
	};
	if (stats.isSymbolicLink()) tar.entry({
		...header,
		type: "symlink",
		linkname: await readlink(path)
	});
	else if (stats.isDirectory()) {
		tar.entry({
			...header,
			type: "directory"
		});
		for (const inner of await readdir(path)) await add(tar, `${name}/${inner}`, join(path, inner), isWritten).catch((error) => {
			if (error.code !== "ENOENT" || error.syscall !== "lstat") throw error;
		});
	} else if (stats.isFile()) await pipeline$1(contentOf(path, stats.size), tar.entry({
		...header,
		size: stats.size
	}));
}
async function* contentOf(path, size) {
	let left = size;
	for await (const chunk of size > 0 ? createReadStream(path, { end: size - 1 }) : []) {
		left -= chunk.length;
		yield chunk;
	}
	if (left > 0) yield Buffer.alloc(left);
}
function headerOf({ uid, gid, mode }) {
	return {
		uid,
		gid,
		mode: mode & 4095 || 256
	};
}
function asShared(stats, isWritten) {
	if (process.platform === "linux") return stats;
	const rights = stats.mode >> 6 & (isWritten ? 7 : 5);
	return {
		uid: stats.uid,
		gid: stats.gid,
		mode: stats.mode | rights << 3 | rights
	};
}
// src/stack/docker/sight.ts
const PRINT_IDENTITIES = `
for (const path of process.argv.slice(1)) {
  const { dev, ino, birthtimeNs } = fs.statSync(path, { bigint: true });
  console.log([dev, ino, birthtimeNs].join());
}`;
async function seenPaths(side, paths) {
	if (paths.length === 0) return new Set();
	const targets = paths.map((_, index) => `/paths/${index}`);
	try {
		const theirs = (await side.runHelper(PRINT_IDENTITIES, targets, {
			Mounts: paths.map((path, index) => mountOf({ path }, targets[index], true)),
			SecurityOpt: ["label=disable"]
		})).split("\n");
		return new Set(paths.filter((path, index) => theirs[index] === identityOf(path)));
	} catch (error) {
		if (!(error instanceof EngineError)) throw error;
		if (paths.length === 1) return new Set();
		const half = paths.length >> 1;
		return (await seenPaths(side, paths.slice(0, half))).union(await seenPaths(side, paths.slice(half)));
	}
}
function identityOf(path) {
	const stats = statSync(path, {
		bigint: true,
		throwIfNoEntry: false
	});
	return stats && [
		stats.dev,
		stats.ino,
		stats.birthtimeNs
	].join();
}
// src/stack/docker/placement.ts
const SCRATCH_KEY = "chaos-scratch";
const SENT_KEY = "chaos-sent";
const COPIES = "copies";
async function placeMounts(side, model) {
	const plan = withFileSecrets(model, planMounts(model));
	const all = Object.values(plan.mounts).flat();
	const sourcesOf = (type) => [...new Set(all.filter((mount) => mount.type === type).map(({ source }) => source))];
	const trees = lowersOf(plan.overlays);
	const paths = [...new Set([...trees, ...sourcesOf("bind").filter((source) => !isLiveMount(source))])];
	const [seen, canOverlayTrees, external] = await allOf([
		seenPaths(side, paths),
		canOverlay(side, trees),
		withExternalVolumes(side.engine, side.runHelper, model, plan)
	]);
	const unseen = paths.filter((path) => !seen.has(path));
	const nameOf = (path) => String(unseen.indexOf(path));
	const parcels = unseen.map((source) => ({
		name: nameOf(source),
		source,
		isWritten: trees.includes(source)
	}));
	const sent = parcels.length > 0 ? await createVolume(side, freshName(side, "sent")) : void 0;
	if (sent) {
		await using holder = await holderOf(side, sent.Name);
		await send(side, holder.archivePath, HELD, parcels);
	}
	const overlays = { ...external.overlays };
	for (const [key, { lower, top }] of Object.entries(plan.overlays)) {
		const subpath = nameOf(lower[0]);
		if (sent && unseen.includes(lower[0])) overlays[key] = {
			lower: [`${sent.Mountpoint}/${subpath}`],
			top,
			origin: {
				volume: sent.Name,
				subpath
			}
		};
	}
	Object.assign(overlays, await stillCopies(side, overlays));
	const copies = sourcesOf(COPY);
	const place = (mount) => {
		if (mount.type === "copy") return fromVolume(mount, SCRATCH_KEY, `${COPIES}/${copies.indexOf(mount.source)}`);
		return mount.type === "bind" && unseen.includes(mount.source) ? fromVolume(mount, SENT_KEY, nameOf(mount.source)) : mount;
	};
	const lowers = lowersOf(overlays);
	return {
		mounts: Object.fromEntries(Object.entries(plan.mounts).map(([name, mounts]) => [name, mounts.map(place)])),
		overlays,
		empties: plan.empties,
		canOverlay: lowers.join() === trees.join() ? canOverlayTrees : await canOverlay(side, lowers),
		copies,
		sentVolume: sent?.Name
	};
}
function fromVolume({ target, read_only }, key, subpath) {
	return {
		type: "volume",
		source: key,
		target,
		read_only,
		volume: {
			nocopy: true,
			subpath
		}
	};
}
function lowersOf(overlays) {
	return Object.values(overlays).flatMap(({ lower }) => lower);
}
async function stillCopies(side, overlays) {
	const inUse = await foldersInUse(side.engine, lowersOf(overlays));
	const moved = {};
	const copies = [];
	for (const [key, { lower, top, origin }] of Object.entries(overlays)) {
		if (!inUse.includes(lower[0])) continue;
		const { Name: volume, Mountpoint } = await createVolume(side, freshName(side, "copy"));
		moved[key] = {
			lower: [Mountpoint],
			top,
			origin: { volume }
		};
		copies.push({
			from: origin,
			volume
		});
	}
	await copyFolders(side, copies, { areInUse: true });
	return moved;
}
function withFileSecrets(model, plan) {
	const mounts = Object.entries(plan.mounts).map(([name, own]) => {
		const binds = ["secrets", "configs"].flatMap((kind) => (model.services[name][kind] ?? []).flatMap(({ source, target = source }) => {
			const file = literal(model[kind]?.[source]?.file ?? "");
			const path = target.startsWith("/") ? target : `${kind === "secrets" ? "/run/secrets" : ""}/${target}`;
			return ["file", "folder"].includes(kindOf(file)) ? [{
				type: "bind",
				source: file,
				target: path,
				read_only: true
			}] : [];
		}));
		const all = [...own, ...binds];
		return [name, all.filter((mount) => mount === all.find(({ target }) => target === mount.target))];
	});
	return {
		...plan,
		mounts: Object.fromEntries(mounts)
	};
}
async function allOf(tasks) {
	await Promise.allSettled(tasks);
	return Promise.all(tasks);
}
// src/stack/docker/networks.ts
const MOST_TRIES = 20;
async function createNetworks(engine, model, prefix, labels) {
	const taken = [...(await engine.call("GET", "/networks")).flatMap(({ IPAM }) => IPAM.Config ?? []).flatMap(({ Subnet }) => Subnet || []), ...routedSubnets()].map(parseSubnet);
	const create = async (key, network, tries = 1) => {
		const name = `${prefix}_${key}`;
		const ranges = planRanges(model, key, taken);
		taken.push(...ranges.map(({ subnet }) => subnet));
		const { internal = false } = network;
		try {
			await engine.call("POST", "/networks/create", { json: {
				Name: name,
				Internal: internal,
				EnableIPv6: ranges.length > 1,
				Labels: labels,
				Options: bridgeOptions(network),
				IPAM: { Config: ranges.map(({ config }) => config) }
			} });
		} catch (error) {
			if (error instanceof EngineError && /overlap/.test(error.message) && tries < MOST_TRIES) return create(key, network, tries + 1);
			throw error;
		}
		const exits = ranges.map(({ config, router, take }) => ({
			subnet: config.Subnet,
			hubAddress: take(),
			router,
			gateway: config.Gateway
		}));
		const { subnet, hubAddress } = exits[0];
		return {
			key,
			name,
			subnet,
			internal,
			hubAddress,
			hubIpv6Address: exits[1]?.hubAddress,
			exits,
			ranges
		};
	};
	const networks = [];
	for (const [key, network] of Object.entries(model.networks ?? {})) if (membersOf(model, key) > 0) networks.push(await create(key, network));
	const moves = networks.flatMap(({ ranges }) => ranges.flatMap(({ move }) => move ?? []));
	return {
		networks,
		model: withMoves(model, moves)
	};
}
function bridgeOptions({ driver_opts = {} }) {
	return Object.fromEntries(Object.entries(driver_opts).filter(([option]) => option.endsWith(".mtu")));
}
// src/stack/docker/peers.ts
function peersOf(model, networks, containers, allowHosts) {
	const onHost = onHostNetwork(model);
	const isHostCalled = onHost.length > 0 || Object.keys(model.services).some((name) => hostsOf(model, name, allowHosts).hostNames.length > 0);
	return containers.map((container) => {
		const { id, service: name } = container;
		const service = model.services[name];
		const joined = inSearchOrder(model, service, networks);
		const endpoints = joined.flatMap((network) => endpointsOn(model, network, container));
		const owner = networkOwner(model, name);
		const links = (service.links ?? []).map((link) => link.toLowerCase().split(":"));
		const { open, moved, hostNames } = hostsOf(model, name, allowHosts);
		const hosts = [...moved, ...hostNames.map((host) => [host, joined[0].hubAddress])];
		return {
			id,
			service: name,
			namespace: onHost.includes(name) ? HOST_NETWORK : owner === name ? id : containers.find((other) => other.service === owner).id,
			endpoints,
			aliases: Object.fromEntries(links.map(([to = "", alias = to]) => [alias, to])),
			resolvers: (service.dns ?? []).filter((server) => server !== "127.0.0.11").map((server) => isLoopback(server) ? endpoints[0]?.address ?? server : server),
			searchDomains: searchDomainsOf(service),
			openHosts: open,
			hosts: Object.fromEntries(hosts.map(([host]) => [host, hosts.filter(([other]) => other === host).map(([, address]) => address)])),
			published: (isHostCalled ? service.ports ?? [] : []).flatMap(({ target, published, protocol }) => published ? [{
				protocol: protocol === "udp" ? "udp" : "tcp",
				hostPort: parseInt(published),
				port: target
			}] : [])
		};
	});
}
async function reconnect(engine, model, networks, containers, peers) {
	const dockerNames = containers.flatMap(({ id, now }) => [
		now.Name.slice(1),
		id.slice(0, 12),
		now.Config.Hostname,
		now.Config.Hostname.toLowerCase()
	]);
	const links = [...new Set(dockerNames)].map((name) => `nowhere.invalid:${name}`);
	const connect = async ({ id, service, now }, { endpoints }) => {
		for (const { key, name } of networks) {
			const addresses = endpoints.filter(({ network }) => network === name).map(({ address }) => address);
			if (addresses.length === 0) continue;
			const attachment = model.services[service]?.networks?.[key];
			const settings = {
				IPAMConfig: {
					IPv4Address: addresses[0],
					IPv6Address: addresses.find(isIpv6),
					LinkLocalIPs: attachment?.link_local_ips
				},
				Links: links,
				MacAddress: attachment?.mac_address,
				GwPriority: attachment?.gw_priority,
				DriverOpts: {
					...attachment?.driver_opts,
					"com.docker.network.endpoint.ifname": attachment?.interface_name
				}
			};
			if (name in now.NetworkSettings.Networks) await engine.call("POST", `/networks/${name}/disconnect`, { json: {
				Container: id,
				Force: true
			} });
			await engine.call("POST", `/networks/${name}/connect`, { json: {
				Container: id,
				EndpointConfig: settings
			} });
		}
	};
	await Promise.all(containers.map((container, index) => connect(container, peers[index])));
}
function searchDomainsOf({ dns_search = [], hostname = "", domainname = "" }) {
	return [
		...dns_search,
		hostname.split(".").slice(1).join("."),
		domainname
	].map((domain) => domain.toLowerCase().replace(/\.$/, "")).filter(Boolean);
}
function inSearchOrder(model, { networks: attachments = {} }, networks) {
	const priority = ({ key }) => attachments[key]?.gw_priority ?? 0;
	const ownName = ({ key }) => model.networks?.[key]?.name ?? key;
	return networks.filter(({ key }) => key in attachments).toSorted((a, b) => priority(b) - priority(a) || Number(a.internal) - Number(b.internal) || b.ranges.length - a.ranges.length || (ownName(a) < ownName(b) ? -1 : 1));
}
function endpointsOn(model, { key, name: network, ranges }, { id, service: name, now }) {
	const { container_name, hostname, domainname, networks } = model.services[name];
	const attachment = networks?.[key];
	const replica = now.Config.Labels["com.docker.compose.container-number"] ?? "1";
	const short = [
		container_name ?? `${model.name}-${name}-${replica}`,
		name,
		hostname,
		hostname && domainname && `${hostname}.${domainname}`,
		now.Name.slice(1),
		id.slice(0, 12),
		...attachment?.aliases ?? []
	].flatMap((given) => given || []);
	const names = [...short, ...short.map((given) => `${given}.${model.networks?.[key]?.name}`)].map((given) => given.toLowerCase());
	return ranges.map(({ family, take }) => {
		const fixed = attachment?.[`${family}_address`];
		return {
			network,
			address: fixed ? addressText(addressNumber(fixed)) : take(),
			shadows: [take(), take()],
			names: [...new Set(names)]
		};
	});
}
// src/stack/docker/private-model.ts
const RESOLV_CONF = "/etc/resolv.conf";
function privateModel(model, privacy) {
	const { project, labels, networks } = privacy;
	const volumes = Object.entries(model.volumes ?? {}).map(([key, { driver_opts }]) => [key, {
		labels,
		driver_opts: driver_opts?.type === "tmpfs" ? driver_opts : void 0
	}]);
	return {
		...mapServices(model, (_, name) => privateService(model, name, privacy)),
		name: project,
		networks: Object.fromEntries(networks.map(({ key, name }) => [key, {
			name,
			external: true
		}])),
		volumes: {
			...Object.fromEntries(volumes),
			...privacy.volumes
		}
	};
}
function privateService(model, name, privacy) {
	const service = model.services[name];
	const owner = model.services[networkOwner(model, name)];
	const hubAddress = privacy.networks.find(({ key }) => key in (owner.networks ?? {}))?.hubAddress;
	const volumes = privacy.mounts[name].map((mount) => mount.type === "bind" ? {
		...mount,
		source: escaped(mount.source)
	} : mount);
	if (hubAddress && !volumes.some(({ target }) => target === RESOLV_CONF)) {
		const search = owner.dns_search?.length ? `search ${owner.dns_search.join(" ")}\n` : "";
		const text = `# ${networkOwner(model, name)}\nnameserver ${hubAddress}\n${search}options ${["ndots:0", ...owner.dns_opt ?? []].join(" ")}\n`;
		volumes.push(fromVolume({
			target: RESOLV_CONF,
			read_only: service.read_only
		}, SCRATCH_KEY, privacy.fileOf(text)));
	}
	return {
		...service,
		image: privacy.images[name],
		build: void 0,
		pull_policy: "never",
		container_name: void 0,
		profiles: void 0,
		develop: void 0,
		links: void 0,
		logging: {
			driver: "json-file",
			options: {
				"max-size": "10m",
				"max-file": "2"
			}
		},
		labels: {
			...routingLabels(model, service, privacy),
			...privacy.labels
		},
		ports: privatePorts(model, service),
		extra_hosts: hostsOf(model, name, privacy.allowHosts).kept,
		volumes,
		networks: service.networks && Object.fromEntries(Object.keys(service.networks).slice(0, 1).map((key) => [key, null])),
		dns: hubAddress && owner === service ? [hubAddress] : service.dns
	};
}
function privatePorts(model, { ports = [], network_mode }) {
	if (network_mode === "host") return [];
	if (onHostNetwork(model).length > 0) return ports;
	const free = ports.map(({ target, protocol = "tcp" }) => [`${target}/${protocol}`, {
		target,
		protocol,
		host_ip: "127.0.0.1"
	}]);
	return [...new Map(free).values()];
}
function routingLabels(model, { labels = {}, networks = {} }, privacy) {
	const routing = Object.keys(labels).filter((label) => /^(traefik|caddy)[._]|^caddy$/.test(label));
	if (!hasOwnRouter(model)) return Object.fromEntries(Object.entries(labels).filter(([label]) => !routing.includes(label)));
	const shared = privacy.networks.find(({ key }) => key in networks && routersOf(model).some((router) => key in (router.networks ?? {})));
	return shared && routing.length > 0 ? {
		...labels,
		"traefik.docker.network": shared.name
	} : labels;
}
// src/stack/docker/start-order.ts
const LOOK_MS = 10;
function needsCompose({ services, secrets, configs }) {
	return Object.values(services).some(({ pre_start, post_start, provider }) => pre_start ?? post_start ?? provider) || [...Object.values(secrets ?? {}), ...Object.values(configs ?? {})].some(({ file }) => !file);
}
async function startInOrder(model, containers, cancel, onHealthy) {
	const failed = new AbortController();
	const signal = AbortSignal.any([cancel, failed.signal]);
	const tasks = new Map();
	const shared = (key, task) => {
		if (!tasks.has(key)) tasks.set(key, task());
		return tasks.get(key);
	};
	const obstacles = (service, condition) => shared(`${service} ${condition}`, async () => {
		await start(service);
		return Promise.all(containers.of(service).map((container) => obstacleOf(containers, container, condition, signal, onHealthy)));
	});
	const start = (service) => shared(service, async () => {
		await Promise.all(Object.entries(model.services[service]?.depends_on ?? {}).map(async ([needed, { condition, required }]) => {
			const obstacle = (await obstacles(needed, condition)).find(Boolean);
			if (!obstacle || required === false) return;
			throw new StackError(`${service} could not start, since it depends on ${needed}, which ${obstacle}.`, { logs: containers.of(needed).flatMap(lastCheck) });
		}));
		signal.throwIfAborted();
		await containers.act(service, "start", ({ now }) => !now.State.Running).catch((cause) => {
			throw new StackError(`${service} could not start. ${messageOf(cause)}`, { cause });
		});
	});
	try {
		await Promise.all(Object.keys(model.services).map(start));
	} finally {
		failed.abort();
		await Promise.allSettled(tasks.values());
	}
}
async function obstacleOf(containers, container, condition, signal, onHealthy) {
	const isJob = condition === "service_completed_successfully";
	if (!isJob && condition !== "service_healthy") return void 0;
	for (;;) {
		await containers.settled();
		const { ExitCode, Health } = container.now.State;
		if (isDownForGood(container) && (isJob || ExitCode === 0)) return isJob && ExitCode === 0 ? void 0 : `exited with code ${ExitCode}`;
		if (!isJob && isUp(container)) {
			if (Health?.Status === "healthy") return onHealthy(container).then(() => void 0);
			if (!Health) return "has no health check";
			if (Health.Status === "unhealthy") return "is unhealthy";
		}
		await setTimeout$1(LOOK_MS, void 0, { signal });
	}
}
function lastCheck({ service, now }) {
	const output = now.State.Health?.Log?.at(-1)?.Output.trim();
	return output ? [{
		service: `health check of ${service}`,
		lines: output.split("\n")
	}] : [];
}
// src/stack/docker/storage.ts
const SCRATCH = "/scratch";
const ROOTS_FOLDER = {
	uid: 0,
	gid: 0,
	mode: 493
};
function scratchVolume(project) {
	return `${project}-scratch`;
}
function upperFolder(key) {
	return `${key}-upper`;
}
async function createStorage(side, placement, project, scratch) {
	const { labels } = side;
	const { copies, sentVolume } = placement;
	const volumes = {
		...Object.fromEntries(placement.empties.map((key) => [key, { labels }])),
		[SCRATCH_KEY]: {
			name: scratch.Name,
			external: true
		},
		...sentVolume && { ["chaos-sent"]: {
			name: sentVolume,
			external: true
		} }
	};
	const parcels = [];
	if (Array.isArray(copies)) parcels.push({
		name: COPIES,
		folder: ROOTS_FOLDER
	}, ...copies.map((source, index) => ({
		name: `${COPIES}/${index}`,
		source,
		isWritten: true
	})));
	const folderCopies = [];
	for (const [key, { lower, top, origin }] of Object.entries(placement.overlays)) if (placement.canOverlay) {
		const [upper, work] = [upperFolder(key), `${key}-work`];
		parcels.push({
			name: upper,
			folder: top
		}, {
			name: work,
			folder: ROOTS_FOLDER
		});
		const options = overlayOptions(lower, `${scratch.Mountpoint}/${upper}`, `${scratch.Mountpoint}/${work}`);
		volumes[key] = {
			labels,
			driver: "local",
			driver_opts: {
				...options,
				o: escaped(options.o)
			}
		};
	} else {
		const { Name } = await createVolume(side, `${project}_${key}`);
		volumes[key] = {
			name: Name,
			external: true
		};
		folderCopies.push({
			from: origin,
			volume: Name
		});
	}
	await copyFolders(side, folderCopies, { areInUse: false });
	const texts = [];
	return {
		mounts: placement.mounts,
		volumes,
		fileOf: (text) => `file-${texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1}`,
		fill: async (hubId) => {
			const archivePath = `/containers/${hubId}/archive`;
			const files = texts.map((text, index) => ({
				name: `file-${index}`,
				text
			}));
			await send(side, archivePath, SCRATCH, [...parcels, ...files]);
			if (!Array.isArray(copies)) await carryCopies(side, copies.volume, archivePath);
		}
	};
}
async function carryCopies(side, volume, archivePath) {
	const { engine, signal } = side;
	await using holder = await holderOf(side, volume);
	const { body } = await engine.open("GET", holder.archivePath, {
		query: { path: `${HELD}/${COPIES}` },
		signal
	});
	try {
		await engine.call("PUT", archivePath, {
			query: { path: SCRATCH },
			tar: Readable.from(body),
			signal
		});
	} finally {
		body.on("error", () => void 0).destroy();
	}
}
// src/stack/docker/private-stack.ts
async function createPrivateStack(blueprint, site) {
	const { engine, project, allowHosts, cli } = site;
	const [clash] = onHostNetwork(blueprint.model).length > 0 ? portClashes(blueprint.model, listeningPorts() ?? []) : [];
	if (clash) throw new StackError(clash);
	const labels = {
		...runLabels(site.runId),
		[STACK_LABEL]: project
	};
	const remove = () => sweep(engine, `${STACK_LABEL}=${project}`, [
		"container",
		"network",
		"volume"
	]);
	const file = join(site.folder, "compose.json");
	const runHelper = helperContainersOn(engine, site.hubImage, labels);
	const side = {
		engine,
		image: site.hubImage,
		labels,
		runHelper,
		signal: cli.signal
	};
	let starting;
	let containers;
	try {
		const scratch = await createVolume(side, scratchVolume(project));
		const { networks, model } = await createNetworks(engine, blueprint.model, project, labels);
		const hubId = site.hubImage.then((image) => HubClient.create(engine, {
			name: `${project}-hub`,
			image,
			labels,
			networks,
			scratchVolume: scratch.Name
		}));
		starting = hubId.then((id) => HubClient.start(engine, id));
		starting.catch(() => void 0);
		if (publishedPorts(model).length > 0) await site.checkReach(networks[0]?.name);
		const placement = await blueprint.mounts;
		const storage = await createStorage(side, placement, project, scratch);
		mkdirSync(site.folder, { recursive: true });
		writeFileSync(file, JSON.stringify(privateModel(model, {
			project,
			labels,
			allowHosts,
			images: await blueprint.images,
			networks,
			...storage
		})));
		const filling = hubId.then((id) => storage.fill(id));
		filling.catch(() => void 0);
		if (Object.keys(placement.overlays).length > 0) await filling;
		await compose(project, file, "create", cli).finally(() => filling);
		const made = containers = await Containers.follow(engine, project);
		const peers = peersOf(model, networks, made.all, allowHosts);
		const hub = await starting;
		await Promise.all([hub.call("open", site.seed, networks.map(({ ranges: _ranges, ...network }) => network), peers, {
			always: allowHosts,
			atBoot: site.bootHosts
		}), reconnect(engine, model, networks, made.all, peers)]);
		made.onChange = (container) => hub.call("update", container.id, isUp(container) ? container.now.State.Pid : null);
		return new DockerStack({
			engine,
			project,
			composeFiles: [file],
			containers: made,
			edge: await Edge.open(publishedPorts(model), made, site.seed),
			hub,
			runHelper,
			jobs: new Set(blueprint.jobs),
			up: (signal, onHealthy) => needsCompose(model) ? compose(project, file, "start", {
				...cli,
				signal
			}) : startInOrder(model, made, signal, onHealthy),
			down: async () => {
				made.close();
				await remove();
			}
		});
	} catch (error) {
		containers?.close();
		await starting?.then((hub) => hub.close(), () => void 0);
		await remove().catch(() => void 0);
		throw error;
	}
}
// src/stack/docker/reach.ts
const PORT = "8000/tcp";
const MOST_WAIT_MS = 4e3;
const GAP_MS = 100;
const INTERFACES = "/proc/net/dev";
const SAY_NAME = `
net.createServer((socket) => socket.on("error", () => {}).end(process.argv[1])).listen(8000, () => console.log("up"));
setTimeout(process.exit, 60_000);`;
async function checkReach(side, network) {
	if (network && await hasBridgeOf(side, network)) return;
	if (!await reachesPort(side).catch((error) => error instanceof EngineError ? true : Promise.reject(error))) throw new StackError(`The ports that Docker publishes on ${LOOPBACK} cannot be reached from here, as happens in a container that has only the engine's socket. Run on the engine's machine (in a workflow, take \`container:\` off the job), or give this container the engine's network (\`--network host\`).`);
}
async function hasBridgeOf({ engine }, network) {
	const { Id } = await engine.call("GET", `/networks/${network}`);
	return existsSync(INTERFACES) && readFileSync(INTERFACES, "latin1").includes(`br-${Id.slice(0, 12)}:`);
}
async function reachesPort(side) {
	const { engine, image, labels, signal } = side;
	const name = freshName(side, "port");
	await engine.call("POST", "/containers/create", {
		query: { name },
		json: {
			Image: await image,
			Entrypoint: [
				"node",
				"--eval",
				SAY_NAME,
				name
			],
			Labels: labels,
			ExposedPorts: { [PORT]: {} },
			HostConfig: {
				CapDrop: ["ALL"],
				LogConfig: { Type: "none" },
				PortBindings: { [PORT]: [{ HostIp: LOOPBACK }] }
			}
		}
	});
	await using cleanUp = new AsyncDisposableStack();
	cleanUp.defer(() => engine.call("DELETE", `/containers/${name}`, { query: { force: true } }).catch(unlessStatus(404, 409)));
	const output = cleanUp.adopt(await engine.attach(name), (socket) => void socket.destroy());
	await engine.call("POST", `/containers/${name}/start`);
	await frames(output).next();
	const { NetworkSettings } = await engine.call("GET", `/containers/${name}/json`);
	const port = Number(NetworkSettings.Ports?.[PORT]?.[0]?.HostPort);
	if (!port) return true;
	for (const timeout = AbortSignal.timeout(MOST_WAIT_MS); !timeout.aborted; await setTimeout$1(GAP_MS)) {
		signal?.throwIfAborted();
		if (await text(connect({
			host: "127.0.0.1",
			port,
			signal: timeout
		})).catch(() => "") === name) return true;
	}
	return false;
}
// src/stack/docker/snapshot.ts
async function snapshotStack(side, stack, from, runId) {
	const { engine } = side;
	const { services, project } = stack;
	await Promise.all(services.map((service) => stack.stop(service)));
	const volume = (name) => engine.call("GET", `/volumes/${name}`);
	const scratch = await volume(scratchVolume(project));
	const mounts = {
		mounts: {},
		overlays: {},
		empties: []
	};
	const images = {};
	const plan = await from.mounts;
	for (const [index, service] of services.entries()) {
		const container = stack.containers.of(service)[0];
		const planned = withInherited(from.model, plan, service);
		mounts.mounts[service] = planned.filter(({ type, source }) => type !== "volume" || source === "chaos-scratch" || source === "chaos-sent");
		for (const { Name = "", Destination: target } of container.now.Mounts.filter(({ Type }) => Type === "volume")) {
			if (Name === scratch.Name || Name === plan.sentVolume) continue;
			const mount = planned.find((candidate) => candidate.target.replace(/(.)\/$/, "$1") === target);
			const key = Name.startsWith(`${project}_`) ? Name.slice(project.length + 1) : `chaos-unnamed-${Name}`;
			const { Mountpoint, Options } = await volume(Name);
			const earlier = plan.canOverlay ? plan.overlays[key] : void 0;
			if (earlier) mounts.overlays[key] = {
				...earlier,
				lower: [`${scratch.Mountpoint}/${upperFolder(key)}`, ...earlier.lower],
				top: mount?.volume?.subpath ? earlier.top : await ownership(engine, container, target)
			};
			else if (Options?.type !== "tmpfs") mounts.overlays[key] = {
				lower: [Mountpoint],
				top: await ownership(engine, container, target),
				origin: { volume: Name }
			};
			mounts.mounts[service].push({
				...mount,
				type: "volume",
				source: key,
				target,
				volume: {
					...mount?.volume,
					nocopy: true
				}
			});
		}
		const [repo, tag] = [`chaos-action-${runId}`, `snapshot-${index}`];
		await engine.call("POST", "/commit", { query: {
			container: container.id,
			repo,
			tag,
			changes: `LABEL ${STACK_LABEL}=snapshot`
		} });
		images[service] = `${repo}:${tag}`;
	}
	stack.leave();
	await engine.call("DELETE", `/containers/${project}-hub`, { query: { force: true } });
	await sweep(engine, `${STACK_LABEL}=${project}`, ["network"]);
	const kept = Object.entries(from.model.services).filter(([name]) => services.includes(name));
	const model = selectServices({
		...from.model,
		services: Object.fromEntries(kept.map(([name, service]) => [name, {
			...service,
			volumes_from: void 0
		}]))
	}, []);
	const hasTried = Object.keys(plan.overlays).length > 0;
	const placement = {
		...mounts,
		canOverlay: hasTried ? plan.canOverlay : await canOverlay(side, lowersOf(mounts.overlays)),
		copies: Array.isArray(plan.copies) && plan.copies.length === 0 ? [] : { volume: scratch.Name },
		sentVolume: plan.sentVolume
	};
	return {
		model,
		images: Promise.resolve(images),
		mounts: Promise.resolve(placement),
		jobs: []
	};
}
function withInherited(model, plan, service) {
	const inherited = (model.services[service]?.volumes_from ?? []).flatMap((entry) => {
		const [other = "", mode] = entry.split(":");
		return withInherited(model, plan, other).filter(({ type }) => type !== "tmpfs").map((mount) => mode === "ro" ? {
			...mount,
			read_only: true
		} : mount);
	});
	return [...new Map([...inherited, ...plan.mounts[service] ?? []].map((mount) => [mount.target, mount])).values()];
}
async function ownership(engine, { id }, path) {
	const { body } = await engine.open("GET", `/containers/${id}/archive`, { query: { path } });
	const entries = (0, import_tar_stream.extract)();
	try {
		return await new Promise((resolve, reject) => {
			entries.on("entry", ({ uid, gid, mode }) => resolve({
				uid,
				gid,
				mode
			})).on("error", reject);
			Readable.from(body).on("error", reject).on("data", (chunk) => entries.write(chunk));
		});
	} finally {
		body.destroy();
	}
}
// src/stack/docker/stack-factory.ts
var StackFactory = class {
	#engine;
	#project;
	#config;
	#runId;
	#cli;
	#ended = new AbortController();
	#made = [];
	#spares = [];
	#private;
	#reach;
	#restoreRecord;
	#snapshot;
	constructor(engine, project, config, runId, cli) {
		[this.#engine, this.#project, this.#config, this.#runId] = [
			engine,
			project,
			config,
			runId
		];
		const signal = AbortSignal.any([
			this.#ended.signal,
			engine.lost,
			...cli.signal ? [cli.signal] : []
		]);
		setMaxListeners(0, signal);
		this.#cli = {
			...cli,
			signal,
			envFlags: project.envFlags
		};
		makeRunFolder(runId);
		if (config.attach) return;
		const { model } = project;
		const plan = planImages(model, runId, project.whole);
		const images = prepareImages(engine, model, plan, runId, this.#cli).then(() => plan.images);
		const image = hubImage(engine, this.#cli);
		const labels = runLabels(runId);
		const side = {
			engine,
			image,
			labels,
			runHelper: helperContainersOn(engine, image, labels),
			signal
		};
		const mounts = placeMounts(side, model);
		this.#private = {
			blueprint: {
				model,
				images,
				mounts,
				jobs: declaredJobs(model)
			},
			hubImage: image,
			side
		};
		Promise.allSettled([
			images,
			image,
			mounts
		]);
	}
	get hasSnapshot() {
		return this.#snapshot !== void 0;
	}
	async spareBytes() {
		return process.platform === "linux" ? freemem() : (await this.#engine.call("GET", "/info")).MemTotal / 2;
	}
	create() {
		return this.#spares.shift() ?? this.#make();
	}
	prepare(count) {
		while (this.#spares.length < count && !this.#ended.signal.aborted) this.#spares.push(this.#make());
		Promise.allSettled(this.#spares);
	}
	#make() {
		const [engine, runId, { seed }] = [
			this.#engine,
			this.#runId,
			this.#config
		];
		const project = `chaos-${runId}-${this.#made.length + 1}`;
		const stack = this.#private ? createPrivateStack(this.#snapshot ?? this.#private.blueprint, {
			engine,
			runId,
			project,
			folder: join(runFolder(runId), project),
			hubImage: this.#private.hubImage,
			seed,
			allowHosts: this.#config.allow_hosts,
			bootHosts: this.#config.boot_hosts,
			cli: this.#cli,
			checkReach: (network) => this.#reach ??= checkReach(this.#private.side, network)
		}) : attachStack(engine, this.#project, seed, this.#restoreRecord ??= new RestoreRecord(runId, this.#project.model.name, this.#cli.env));
		this.#made.push(stack);
		return stack;
	}
	async canSnapshot(stack) {
		return this.#private !== void 0 && stack.services.every((service) => stack.containers.of(service).length === 1);
	}
	async snapshot(stack) {
		if (this.#private) this.#snapshot = await snapshotStack(this.#private.side, stack, this.#private.blueprint, this.#runId);
	}
	dropSnapshot() {
		if (this.#snapshot) this.#spares.length = 0;
		this.#snapshot = void 0;
	}
	async close(isOneKept) {
		this.#ended.abort();
		await Promise.allSettled(this.#made.map((made) => made.then((stack) => stack[Symbol.asyncDispose](), () => void 0)));
		await Promise.allSettled([
			this.#private?.blueprint.images,
			this.#private?.blueprint.mounts,
			this.#private?.hubImage
		]);
		if (isOneKept) await this.#markKept();
		else if (this.#private) await sweepRun(this.#engine, this.#runId);
		else {
			await this.#restoreRecord?.giveBack(this.#engine);
			this.#restoreRecord?.close();
			removeRunFolder(this.#runId);
		}
	}
	async #markKept() {
		await this.#engine.call("POST", "/volumes/create", { json: {
			Name: `chaos-${this.#runId}-kept`,
			Labels: {
				...runLabels(this.#runId),
				[KEPT_LABEL]: "true"
			}
		} });
		disownRunFolder(this.#runId);
	}
};
export { runControl as a, rerun as i, logDigest as n, times as o, hasLastedLongEnough as r, Pool as s, StackFactory as t };
