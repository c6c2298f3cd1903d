import { constants } from "node:os";
import { _ as messageOf, c as parseDuration, g as UsageError, i as suggest, m as withoutCommands, s as formatDuration, u as oneLine } from "./index.js";
import { t as createLogUpdate } from "./log-update.js";
import { createHash, randomUUID } from "node:crypto";
import { lookup } from "node:dns/promises";
import { createWriteStream, openSync, readFileSync } from "node:fs";
import { A as record, C as ipv4, D as number, F as unknown, M as string, O as object, P as union, T as literal, b as boolean, f as faultSchemas, g as unionOnType, h as probabilitySchema, j as strictObject, k as preprocess, p as flowSchema, v as _enum, w as ipv6, y as array } from "./exact-number.js";
import { a as readDocument, i as problemsError, n as parseAs } from "./document.js";
import { a as Passage, i as Effects, n as plainAddress, o as Alarm, r as Link, s as sleepUntil, t as listenTcp } from "./tcp.js";
import { finished } from "node:stream/promises";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:http";
import { unescape } from "node:querystring";
import { getSystemErrorMap } from "node:util";
// src/cli/proxy/dashboard.ts
function textOutput(out) {
	const redraw = out.isTTY ? createLogUpdate(out, { showCursor: true }) : void 0;
	const print = (lines) => {
		redraw?.clear();
		out.write(`${page(lines)}\n`);
	};
	let phaseIndex;
	return (event) => {
		if (event.type === "run-started") print(startLines(event));
		if (event.type === "run-progress") {
			if (event.progress && event.progress.phase_index !== phaseIndex) print([phaseLine(event.progress)]);
			phaseIndex = event.progress?.phase_index;
			redraw?.(page(dashboardLines(event)));
		}
		if (event.type === "interrupted") print(["Interrupted."]);
		if (event.type === "run-completed") print(resultLines(event.result));
	};
}
function page(lines) {
	return withoutCommands(lines.join("\n"));
}
function startLines({ run_name, seed, endpoints, api }) {
	return [
		`${oneLine(run_name)} (seed ${seed})`,
		...table(endpoints.map(({ name, listen, upstream }) => [
			name,
			listen,
			`-> ${upstream}`
		])),
		...api ? [`  Toxiproxy's API is at ${oneLine(api)}`] : []
	];
}
function phaseLine({ phase_index, phase_count, phase_name, phase_duration_ms, proxies }) {
	const length = phase_duration_ms === null ? "until stopped" : `for ${formatDuration(phase_duration_ms / 1e3)}`;
	const faulted = proxies.filter(({ faults }) => faults.length > 0).map(({ proxy, faults }) => `${faults.map(({ type }) => type).join(", ")} on ${proxy}`);
	return oneLine(`Phase ${phase_index} of ${phase_count}, ${phase_name}, ${length}: ${faulted.join("; ") || "no faults"}`);
}
function dashboardLines({ transport, hits, phase_remaining_ms, running_for_seconds }) {
	const left = phase_remaining_ms === null ? "Ctrl-C stops it" : `${formatDuration(phase_remaining_ms / 1e3)} left in this phase`;
	return [
		"",
		`Running for ${formatDuration(running_for_seconds)}; ${left}`,
		...table(hits.map(({ proxy, fault, connections, bytes }) => [
			proxy,
			fault,
			`connections hit: ${connections}`,
			`bytes hit: ${bytes}`
		])),
		...statusLines(transport)
	];
}
function resultLines({ started_at, completed_at, outcome, transport }) {
	const length = formatDuration((Date.parse(completed_at) - Date.parse(started_at)) / 1e3);
	return [outcome.type === "success" ? `Ran for ${length}.` : `Failed after ${length}: ${oneLine(outcome.message)}`, ...statusLines(transport.status)];
}
function statusLines({ tcp, udp, effects, dropped_records, last_failure }) {
	const applied = [
		[effects.latency_applications, `delays (mean ${Math.round(effects.average_latency_ms)} ms)`],
		[effects.jitter_applications, `jitters (mean ${Math.round(effects.average_jitter_ms)} ms)`],
		[effects.bandwidth_bytes_limited, "bytes limited"],
		[effects.blackhole_activations, "blackholes"],
		[effects.connection_resets, "resets"],
		[effects.dns_interventions, "DNS queries"]
	].flatMap(([count, what]) => count > 0 ? [`${count} ${what}`] : []);
	return table([
		["TCP", `${tcp.opened} connections: ${tcp.active} open, ${tcp.impacted} hit, ${tcp.failed} failed`],
		udp.started > 0 && ["UDP", `${udp.started} exchanges: ${udp.active} open, ${udp.impacted} hit, ${udp.failed} failed`],
		applied.length > 0 && ["Effects", applied.join(", ")],
		last_failure !== null && ["Last failure", last_failure.message],
		dropped_records > 0 && ["Journal", `${dropped_records} records dropped`]
	].filter((row) => row !== false));
}
function table(rows) {
	const cells = rows.map((row) => row.map(oneLine));
	const width = (column) => cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
	return cells.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
}
// src/core/proxy-address.ts
function parseHostPort(text) {
	const [, bracketed, plain, digits] = /^(?:\[([\dA-Fa-f.]*:[\dA-Fa-f:.]+)\]|([\p{L}\d_.-]*)):(\d{1,5})$/u.exec(text) ?? [];
	if (digits === void 0 || Number(digits) > 65535) return void 0;
	return {
		host: bracketed ?? plain ?? "",
		port: Number(digits)
	};
}
function formatHostPort({ host, port }) {
	return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
// src/core/proxy-run.ts
const DAY_SECONDS = 86400;
const SECONDS_IN_UNITS = [
	[/^(ns|nsec|nanos)$/, 1e-9],
	[/^(us|µs|usec)$/, 1e-6],
	[/^(ms|msec|millis)$/, .001],
	[/^(s|secs?|seconds?)$/, 1],
	[/^(m|mins?|minutes?)$/, 60],
	[/^(h|hrs?|hours?)$/, 3600],
	[/^(d|days?)$/, DAY_SECONDS],
	[/^(w|wks?|weeks?)$/, 7 * DAY_SECONDS],
	[/^(M|months?)$/, 30.44 * DAY_SECONDS],
	[/^(y|yrs?|years?)$/, 365.25 * DAY_SECONDS]
];
function phaseDurationMs(text) {
	const inSeconds = text.replace(/(\d+(?:\.\d+)?) *(\p{L}*)/gu, (_term, count, unit) => {
		const [, seconds = NaN] = SECONDS_IN_UNITS.find(([names]) => names.test(unit)) ?? [];
		return `${(Number(count) * seconds).toFixed(9)}s`;
	});
	const seconds = parseDuration(inSeconds);
	return seconds ? seconds * 1e3 : void 0;
}
const DURATION_ERROR = "expected a duration above zero with its unit, such as 500ms, 30s or 1h 30m.";
const name = string().regex(/\S/, "must not be blank.");
const ipAddress = union([ipv4(), ipv6()]);
const flow = { flow: flowSchema };
const runFaultSchema = unionOnType("Faults", [
	faultSchemas.latency.safeExtend(flow),
	faultSchemas.jitter.safeExtend({
		...flow,
		min_delay_ms: number().min(0),
		probability: probabilitySchema
	}),
	faultSchemas.bandwidth.safeExtend(flow),
	faultSchemas.blackhole.safeExtend(flow),
	faultSchemas.connectionReset.safeExtend({
		...flow,
		probability: probabilitySchema
	}),
	faultSchemas.dns,
	faultSchemas.refuse,
	faultSchemas.timeout.safeExtend(flow),
	faultSchemas.limitData.safeExtend(flow),
	faultSchemas.slicer.safeExtend(flow),
	faultSchemas.slowClose.safeExtend(flow),
	faultSchemas.corrupt.safeExtend(flow)
]);
const protocolSchema = _enum(["tcp", "udp"]);
const runProxySchema = strictObject({
	name,
	protocol: protocolSchema,
	listen: string().refine((text) => ipAddress.safeParse(parseHostPort(text)?.host).success, "expected an IP address and a port, such as 127.0.0.1:15432.").describe("IP:port; port 0 picks a free one"),
	upstream: string().refine((text) => {
		const address = parseHostPort(text);
		return address !== void 0 && address.host !== "" && address.port !== 0;
	}, "expected a host and a port, such as database:5432.").describe("host:port, resolved again for each connection")
});
const proxyFaultsSchema = strictObject({
	proxy: name,
	faults: array(runFaultSchema)
});
const runSchema = strictObject({
	schema_version: literal(1),
	name,
	proxies: array(runProxySchema).min(1, "declare at least one proxy."),
	phases: array(strictObject({
		name,
		duration: string(DURATION_ERROR).refine((text) => phaseDurationMs(text) !== void 0, DURATION_ERROR).nullish().describe("Such as 30s or 1h 30m. The last phase may leave it out, and then lasts until stopped"),
		proxies: array(proxyFaultsSchema).describe("Proxies that are not named here are healthy in this phase")
	})).min(1, "declare at least one phase.")
});
// src/compat/fault/run-file.ts
const UDP_FAULTS = [
	"latency",
	"jitter",
	"blackhole",
	"dns"
];
async function loadRunFile(file) {
	const document = readDocument(file);
	const run = parseAs(document, runSchema);
	const problems = [...repeats(run.proxies.map(({ name }) => name), ["proxies"], "name"), ...phaseProblems(run)];
	if (problems.length === 0) problems.push(...await upstreamProblems(run));
	if (problems.length > 0) throw problemsError(document, problems);
	return {
		run,
		sha256: createHash("sha256").update(readFileSync(file)).digest("hex"),
		errorAt: (path, message) => problemsError(document, [{
			path,
			message
		}])
	};
}
function toLinkFault(fault) {
	if (fault.type === "latency") return {
		per: "connection",
		...fault
	};
	if (fault.type === "connection-reset") return {
		upstream: "close",
		...fault
	};
	return fault;
}
function* phaseProblems({ proxies, phases }) {
	const protocols = new Map(proxies.map(({ name, protocol }) => [name, protocol]));
	for (const [phaseIndex, phase] of phases.entries()) {
		const at = ["phases", phaseIndex];
		if (!phase.duration && phaseIndex < phases.length - 1) yield {
			path: [...at, "duration"],
			message: "missing. Only the last phase may go without a duration."
		};
		yield* repeats(phase.proxies.map(({ proxy }) => proxy), [...at, "proxies"], "proxy");
		for (const [index, { proxy, faults }] of phase.proxies.entries()) {
			const protocol = protocols.get(proxy);
			if (protocol) yield* misplacedFaults(faults, protocol, [
				...at,
				"proxies",
				index,
				"faults"
			]);
			else yield {
				path: [
					...at,
					"proxies",
					index,
					"proxy"
				],
				message: `no proxy has this name. ${suggest(proxy, [...protocols.keys()], "Proxies")}`
			};
		}
	}
}
function misplacedFaults(faults, protocol, at) {
	return faults.flatMap(({ type }, index) => {
		if (protocol === "tcp" ? type !== "dns" : UDP_FAULTS.includes(type)) return [];
		const remedy = protocol === "tcp" ? "Put it on a proxy with protocol: udp." : `Faults for UDP: ${UDP_FAULTS.join(", ")}.`;
		return [{
			path: [
				...at,
				index,
				"type"
			],
			message: `${type} does not work on a ${protocol.toUpperCase()} proxy. ${remedy}`
		}];
	});
}
function repeats(names, at, key) {
	return names.flatMap((name, index) => names.indexOf(name) < index ? [{
		path: [
			...at,
			index,
			key
		],
		message: `${JSON.stringify(name)} is in this list already. Name each proxy once.`
	}] : []);
}
async function upstreamProblems({ proxies }) {
	const problems = proxies.map(async ({ listen, upstream }, index) => {
		const path = [
			"proxies",
			index,
			"upstream"
		];
		const [own, { host = upstream, port } = {}] = [parseHostPort(listen), parseHostPort(upstream)];
		const found = await lookup(host, { all: true }).catch(() => void 0);
		if (!found) return [{
			path,
			message: `${JSON.stringify(host)} does not resolve on this machine. Start it first, or give its address.`
		}];
		return own !== void 0 && own.port === port && found.some((address) => reaches(address, own.host)) ? [{
			path,
			message: "this is the proxy's own address, so it would call itself. Give listen another port."
		}] : [];
	});
	return (await Promise.all(problems)).flat();
}
function reaches({ address, family }, listenHost) {
	const isLoopback = address.startsWith("127.") || address === "::1";
	return address === listenHost || isLoopback && (listenHost === "::" || listenHost === "0.0.0.0" && family === 4);
}
// src/cli/proxy/journal.ts
const MOST_QUEUED_RECORDS = 1024;
var Journal = class {
	droppedRecords = 0;
	error;
	#out;
	#queued = 0;
	constructor(out) {
		this.#out = out.on("error", (error) => this.error ??= error);
	}
	write(event) {
		this.#queued += 1;
		this.#out.write(`${JSON.stringify(event)}\n`, (error) => {
			this.#queued -= 1;
			if (error) this.droppedRecords += 1;
		});
	}
	offer(event) {
		if (this.error || this.#queued >= MOST_QUEUED_RECORDS) this.droppedRecords += 1;
		else this.write(event());
	}
	async close() {
		await finished(this.#out.end()).catch((error) => this.error ??= error);
	}
};
function openJournal(file) {
	try {
		return new Journal(createWriteStream(file, { fd: openSync(file, "wx") }));
	} catch (cause) {
		const reason = cause.code === "EEXIST" ? "the file exists, and a journal never overwrites one. Remove it, or choose another name." : messageOf(cause);
		throw new UsageError(`--journal ${file}: ${reason}`, { cause });
	}
}
// src/cli/proxy/records.ts
const CATEGORIES = {
	ENOTFOUND: "dns-failed",
	EAI_AGAIN: "dns-failed",
	ECONNREFUSED: "connection-refused",
	ETIMEDOUT: "timed-out",
	ENETUNREACH: "network-unreachable",
	EHOSTUNREACH: "network-unreachable",
	ECONNRESET: "connection-reset",
	EPIPE: "broken-pipe"
};
function failureRecord({ stage, error }) {
	return {
		stage,
		category: CATEGORIES[error.code ?? ""] ?? "other",
		message: error.message || (error.code ?? "")
	};
}
function tcpStream(entry) {
	const { bytes, failure, effects } = entry.passage;
	const ending = failure?.stage === "connect" ? "upstream-connect-failed" : effects.resets > 0 ? "fault-reset" : void 0;
	return {
		stream_id: entry.id ??= randomUUID(),
		...common(entry),
		opened_at: timeText(entry.openedAtMs),
		closed_at: entry.closedAtMs === void 0 ? null : timeText(entry.closedAtMs),
		bytes_to_upstream: bytes["to-upstream"],
		bytes_to_client: bytes["to-client"],
		outcome: outcome(entry, ending)
	};
}
function udpExchange(entry) {
	const { bytes, endedBy } = entry.passage;
	return {
		exchange_id: entry.id ??= randomUUID(),
		...common(entry),
		started_at: timeText(entry.openedAtMs),
		completed_at: entry.closedAtMs === void 0 ? null : timeText(entry.closedAtMs),
		request_bytes: bytes["to-upstream"],
		response_bytes: bytes["to-client"],
		outcome: outcome(entry, endedBy === "fault" ? "fault-dropped" : void 0)
	};
}
function timeText(epochMs = Date.now()) {
	return new Date(epochMs).toISOString();
}
function outcome({ passage, closedAtMs }, own) {
	if (closedAtMs === void 0) return "active";
	if (own) return own;
	if (passage.failure) return "transfer-failed";
	return passage.endedBy === "shutdown" ? "cancelled" : "completed";
}
function common({ proxy, upstream, passage: { peer, effects, failure } }) {
	return {
		proxy,
		peer: formatHostPort({
			host: peer.address,
			port: peer.port
		}),
		upstream,
		faults: {
			latency: {
				applications: effects.latencyCount,
				total_delay_ms: effects.latencyMs
			},
			jitter: {
				applications: effects.jitterCount,
				total_delay_ms: effects.jitterMs
			},
			bandwidth_bytes_limited: effects.bandwidthBytes,
			blackhole_activations: effects.blackholes,
			connection_resets: effects.resets,
			dns_interventions: effects.dnsInterventions
		},
		failure: failure ? failureRecord(failure) : null
	};
}
// src/cli/proxy/traffic-counts.ts
var Totals = class {
	count = 0;
	impacted = 0;
	failed = 0;
	bytesToUpstream = 0;
	bytesToClient = 0;
	add({ impacted, failure, bytes }) {
		this.count += 1;
		this.impacted += Number(impacted);
		this.failed += Number(failure !== void 0);
		this.bytesToUpstream += bytes["to-upstream"];
		this.bytesToClient += bytes["to-client"];
	}
};
var TrafficCounts = class {
	journal;
	#open = new Map();
	#ended = {
		tcp: new Totals(),
		udp: new Totals()
	};
	#endedEffects = new Effects();
	#lastFailure;
	watch(proxy) {
		proxy.link.observer = {
			opened: (passage) => this.#open.set(passage, {
				passage,
				proxy: proxy.name,
				upstream: proxy.upstream,
				openedAtMs: Date.now()
			}),
			closed: (passage) => this.#close(passage)
		};
	}
	status() {
		const open = {
			tcp: new Totals(),
			udp: new Totals()
		};
		const effects = Object.assign(new Effects(), this.#endedEffects);
		for (const passage of this.#open.keys()) {
			open[passage.protocol].add(passage);
			effects.add(passage.effects);
		}
		const [tcp, opened, toUpstream, toClient] = tally(open.tcp, this.#ended.tcp);
		const [udp, started, request, response] = tally(open.udp, this.#ended.udp);
		return {
			tcp: {
				...tcp,
				opened,
				average_bytes_to_upstream: toUpstream,
				average_bytes_to_client: toClient
			},
			udp: {
				...udp,
				started,
				average_request_bytes: request,
				average_response_bytes: response
			},
			effects: {
				latency_applications: effects.latencyCount,
				average_latency_ms: mean(effects.latencyMs, effects.latencyCount),
				jitter_applications: effects.jitterCount,
				average_jitter_ms: mean(effects.jitterMs, effects.jitterCount),
				bandwidth_bytes_limited: effects.bandwidthBytes,
				blackhole_activations: effects.blackholes,
				connection_resets: effects.resets,
				dns_interventions: effects.dnsInterventions
			},
			dropped_records: this.journal?.droppedRecords ?? 0,
			last_failure: this.#lastFailure ? failureRecord(this.#lastFailure) : null
		};
	}
	transport() {
		const open = (protocol) => [...this.#open.values()].filter(({ passage }) => passage.protocol === protocol);
		return {
			status: this.status(),
			tcp_streams: open("tcp").map(tcpStream),
			udp_exchanges: open("udp").map(udpExchange)
		};
	}
	settle() {
		for (const passage of this.#open.keys()) this.#close(passage);
	}
	#close(passage) {
		const entry = this.#open.get(passage);
		if (!entry) return;
		this.#open.delete(passage);
		this.#ended[passage.protocol].add(passage);
		this.#endedEffects.add(passage.effects);
		this.#lastFailure = passage.failure ?? this.#lastFailure;
		this.journal?.offer(() => {
			entry.closedAtMs = Date.now();
			return passage.protocol === "tcp" ? {
				type: "tcp-stream-completed",
				stream: tcpStream(entry)
			} : {
				type: "udp-exchange-completed",
				exchange: udpExchange(entry)
			};
		});
	}
};
function tally(open, ended) {
	const count = open.count + ended.count;
	return [
		{
			active: open.count,
			active_impacted: open.impacted,
			impacted: open.impacted + ended.impacted,
			completed: ended.count,
			failed: ended.failed
		},
		count,
		Math.round(mean(open.bytesToUpstream + ended.bytesToUpstream, count)),
		Math.round(mean(open.bytesToClient + ended.bytesToClient, count))
	];
}
function mean(total, count) {
	return count === 0 ? 0 : total / count;
}
// src/relay/bind-problem.ts
const PROBLEMS = {
	EADDRINUSE: "the port is in use. Stop what listens there, or choose another port.",
	EADDRNOTAVAIL: "this machine has no such address. Use one that it has, such as 127.0.0.1.",
	EACCES: "this user may not listen on that port. Choose one above 1023."
};
function bindProblem(error) {
	return PROBLEMS[error.code ?? ""] ?? `cannot listen there (${messageOf(error)}).`;
}
// src/relay/phases.ts
async function runPhases(phases, driver, signal) {
	const inPlace = new Set();
	const lift = async (faults) => {
		for (const active of faults.toReversed()) if (inPlace.delete(active)) await driver.lift(active);
	};
	let current;
	const complete = async () => {
		if (!current) return;
		await lift(current.active);
		await driver.completed(current.index, current.active);
	};
	let endsAtMs = performance.now();
	try {
		for (const [index, { durationMs = 1e400, faults }] of phases.entries()) {
			if (signal.aborted) break;
			const active = [];
			for (const fault of faults) {
				const injected = await driver.inject(fault);
				inPlace.add(injected);
				active.push(injected);
			}
			await complete();
			current = {
				index,
				active
			};
			await driver.started(index, active);
			await sleepUntil(endsAtMs += durationMs, signal);
		}
		await complete();
	} finally {
		await lift([...inPlace]);
	}
}
// src/relay/datagram-chain.ts
const MOST_DELAYED_BYTES = 16777216;
const DATAGRAM_OVERHEAD_BYTES = 1024;
const delayedBytes = new WeakMap();
var DatagramChain = class {
	#link;
	#number;
	#grips = new Map();
	constructor(link) {
		this.#link = link;
		this.#number = link.join(this);
	}
	get isHolding() {
		return [...this.#grips.values()].some(({ delayed }) => delayed.size > 0);
	}
	send(journey) {
		const faults = this.#link.chain.filter((applied) => applied.behaviour.datagram && applied.directions.includes(journey.direction));
		this.#advance(journey, faults.toSorted((a, b) => Number(a.fault.type === "dns") - Number(b.fault.type === "dns")));
	}
	apply(applied) {
		const grip = this.#grips.get(applied);
		if (grip) grip.random = this.#streams(applied);
	}
	lift(applied) {
		for (const endDelay of this.#grips.get(applied)?.delayed ?? []) endDelay(true);
		this.#grips.delete(applied);
	}
	destroy() {
		for (const { delayed } of this.#grips.values()) for (const endDelay of delayed) endDelay(false);
		this.#link.leave(this);
	}
	#advance(journey, [applied, ...rest]) {
		if (!applied) return journey.arrive();
		const fate = this.#link.chain.includes(applied) ? this.#fate(applied, journey) : void 0;
		if (!fate) return this.#advance(journey, rest);
		const meetFate = () => {
			if (fate.drop) journey.drop();
			else if (fate.answer) journey.answer(fate.answer);
			else this.#advance(journey, applied.fault.type === "dns" ? [] : rest);
		};
		if (fate.delayMs) this.#delay(applied, journey, fate.delayMs, meetFate);
		else meetFate();
	}
	#fate(applied, { direction, datagram, passage }) {
		const grip = this.#grip(applied);
		const random = grip.random[direction];
		if (!applied.picks(random)) return void 0;
		const fate = applied.behaviour.datagram?.(applied.fault, datagram, {
			direction,
			random,
			effects: passage.effects
		});
		if (!fate) return void 0;
		if (!grip.counted) applied.hit.connections += 1;
		grip.counted = passage.impacted = true;
		applied.hit.bytes += datagram.length;
		return fate;
	}
	#delay(applied, journey, delayMs, goOn) {
		const charge = (bytes) => void delayedBytes.set(this.#link, (delayedBytes.get(this.#link) ?? 0) + bytes);
		if ((delayedBytes.get(this.#link) ?? 0) > MOST_DELAYED_BYTES) return journey.drop();
		const costBytes = journey.datagram.length + DATAGRAM_OVERHEAD_BYTES;
		const { delayed } = this.#grip(applied);
		const alarm = new Alarm(() => endDelay(true));
		const endDelay = (sendOn) => {
			alarm.clear();
			delayed.delete(endDelay);
			charge(-costBytes);
			if (sendOn) goOn();
		};
		charge(costBytes);
		delayed.add(endDelay);
		alarm.set(performance.now() + delayMs);
	}
	#grip(applied) {
		const grip = this.#grips.get(applied) ?? {
			random: this.#streams(applied),
			counted: false,
			delayed: new Set()
		};
		this.#grips.set(applied, grip);
		return grip;
	}
	#streams(applied) {
		return {
			"to-upstream": applied.random(this.#number, "to-upstream"),
			"to-client": applied.random(this.#number, "to-client")
		};
	}
};
// src/relay/session.ts
const IDLE_MS = 6e4;
const REPLY_TIMEOUT_MS = 1e4;
const MOST_UNANSWERED = 256;
var Session = class {
	#peer;
	#route;
	#owner;
	#chain;
	#open = new Set();
	#unanswered = new Map();
	#idle = setTimeout(() => this.#chain.isHolding ? this.#idle.refresh() : this.destroy(), IDLE_MS).unref();
	#upstream;
	#clientSpokeLast = false;
	#destroyed = false;
	constructor(peer, route, owner) {
		this.#peer = peer;
		this.#route = route;
		this.#owner = owner;
		this.#chain = new DatagramChain(route.link);
	}
	request(datagram) {
		const { link } = this.#route;
		if (!this.#clientSpokeLast) link.beginExchange();
		this.#heard(datagram, true);
		const passage = new Passage("udp", this.#peer);
		passage.bytes["to-upstream"] = datagram.length;
		this.#open.add(passage);
		link.observer?.opened(passage);
		this.#chain.send({
			direction: "to-upstream",
			datagram,
			passage,
			arrive: () => this.#forward(datagram, passage),
			drop: () => this.#close(passage, "fault"),
			answer: (reply) => this.#reply(reply, passage)
		});
	}
	destroy() {
		if (this.#destroyed) return;
		this.#destroyed = true;
		clearTimeout(this.#idle);
		this.#chain.destroy();
		for (const passage of this.#open) this.#close(passage, "shutdown");
		this.#upstream?.then((socket) => socket.close()).catch(() => {});
		this.#owner.closed();
	}
	#heard(datagram, fromClient) {
		this.#clientSpokeLast = fromClient;
		this.#route.link.traffic.bytes += datagram.length;
		this.#idle.refresh();
	}
	#forward(datagram, passage) {
		const giveUp = () => this.#fail(passage, Object.assign(new Error("the upstream did not reply"), { code: "ETIMEDOUT" }));
		const [oldest] = this.#unanswered.keys();
		if (oldest && this.#unanswered.size >= MOST_UNANSWERED) this.#close(oldest);
		this.#unanswered.set(passage, setTimeout(giveUp, REPLY_TIMEOUT_MS).unref());
		(this.#upstream ??= this.#dial()).then((socket) => socket.send(datagram)).catch((error) => this.#unreachable(error));
	}
	async #dial() {
		const { host, port, localAddress } = this.#route;
		const addresses = await lookup(host, { all: true });
		const { address, family } = addresses.find((found) => found.family === 4) ?? addresses[0] ?? {
			address: host,
			family: 4
		};
		const socket = createSocket(family === 6 ? "udp6" : "udp4");
		try {
			await once(socket.bind({ address: localAddress }), "listening");
			socket.connect(port, address);
			await once(socket, "connect");
		} catch (error) {
			socket.close();
			throw error;
		}
		return socket.on("message", (reply) => this.#received(reply)).on("error", (error) => this.#unreachable(error));
	}
	#received(datagram) {
		if (this.#destroyed) return;
		this.#heard(datagram, false);
		const [passage = new Passage("udp", this.#peer)] = this.#unanswered.keys();
		this.#stopWaiting(passage);
		this.#reply(datagram, passage);
	}
	#reply(datagram, passage) {
		const deliver = (reply) => {
			passage.bytes["to-client"] += reply.length;
			this.#owner.reply(reply);
			this.#close(passage);
		};
		this.#chain.send({
			direction: "to-client",
			datagram,
			passage,
			arrive: () => deliver(datagram),
			drop: () => this.#close(passage, "fault"),
			answer: deliver
		});
	}
	#unreachable(error) {
		if (this.#destroyed) return;
		for (const passage of this.#unanswered.keys()) this.#fail(passage, error);
		this.destroy();
		this.#owner.unreachable();
	}
	#fail(passage, error) {
		passage.failure = {
			stage: "exchange",
			error
		};
		this.#close(passage);
	}
	#stopWaiting(passage) {
		clearTimeout(this.#unanswered.get(passage));
		this.#unanswered.delete(passage);
	}
	#close(passage, endedBy) {
		this.#stopWaiting(passage);
		if (!this.#open.delete(passage)) return;
		passage.endedBy = endedBy;
		this.#route.link.observer?.closed(passage);
	}
};
// src/relay/udp.ts
const MOST_SESSIONS = 4096;
async function listenUdp(options) {
	const { address, family } = await lookup(options.host);
	const socket = createSocket(family === 6 ? "udp6" : "udp4");
	const sessions = new Map();
	let closed = false;
	socket.on("message", (datagram, peer) => {
		const key = `${peer.address} ${peer.port}`;
		let session = sessions.get(key);
		if (!session) {
			const route = options.route(plainAddress(peer.address));
			if (!route) return;
			if (sessions.size >= MOST_SESSIONS) sessions.values().next().value?.destroy();
			session = new Session(peer, route, {
				reply: (reply) => socket.send(reply, peer.port, peer.address),
				unreachable: () => options.onUnreachable?.(route),
				closed: () => sessions.delete(key)
			});
		}
		sessions.delete(key);
		sessions.set(key, session);
		session.request(datagram);
	});
	try {
		await once(socket.bind(options.port, address), "listening");
	} catch (error) {
		socket.close();
		throw error;
	}
	socket.on("error", () => {});
	const close = () => {
		if (closed) return;
		closed = true;
		for (const session of sessions.values()) session.destroy();
		socket.close();
	};
	return {
		port: socket.address().port,
		close,
		destroy: close
	};
}
// src/relay/port-proxy.ts
var PortProxy = class {
	name;
	protocol;
	link;
	listen;
	upstream;
	#accepting;
	#listeners = [];
	constructor({ name, protocol, listen, upstream }, seed) {
		this.name = name;
		this.protocol = protocol;
		this.listen = listen;
		this.upstream = upstream;
		this.link = new Link(name, seed);
	}
	get isOpen() {
		return this.#accepting !== void 0;
	}
	async open() {
		if (this.#accepting) return;
		const { host, port } = await resolveListen(this.listen);
		const upstream = parseHostPort(this.upstream);
		const route = upstream && {
			link: this.link,
			host: upstream.host || "localhost",
			port: upstream.port
		};
		this.#accepting = await (this.protocol === "tcp" ? listenTcp : listenUdp)({
			host,
			port,
			route: () => route
		});
		this.#listeners.push(this.#accepting);
		this.listen = formatHostPort({
			host: host || "::",
			port: this.#accepting.port
		});
	}
	close() {
		this.#accepting?.close();
		this.#accepting = void 0;
	}
	destroy() {
		this.close();
		for (const listener of this.#listeners.splice(0)) listener.destroy();
	}
};
async function resolveListen(listen) {
	const address = parseHostPort(listen || ":0");
	if (!address) throw new Error(`address ${listen}: ${listen.includes(":") ? "invalid host or port" : "missing port in address"}`);
	if (address.host === "") return address;
	const found = await lookup(address.host, { all: true });
	return {
		...address,
		host: (found.find(({ family }) => family === 4) ?? found[0])?.address ?? address.host
	};
}
// src/cli/proxy/schedule.ts
var Schedule = class {
	proxies;
	progress = null;
	#file;
	#inPlace = [];
	constructor(file, seed) {
		this.#file = file;
		this.proxies = file.run.proxies.map((spec) => new PortProxy(spec, seed));
	}
	get hits() {
		return hitsOf(this.#inPlace);
	}
	async open() {
		for (const proxy of this.proxies) await this.#open(proxy);
	}
	async run(signal, tell) {
		const { name, phases } = this.#file.run;
		const timed = phases.map((phase) => ({
			...phase,
			durationMs: phase.duration ? phaseDurationMs(phase.duration) : void 0,
			faults: this.proxies.flatMap((proxy) => (phase.proxies.find((entry) => entry.proxy === proxy.name)?.faults ?? []).map((fault) => ({
				proxy,
				fault
			})))
		}));
		await runPhases(timed, {
			inject: (aimed) => ({
				...aimed,
				active: aimed.proxy.link.add(toLinkFault(aimed.fault))
			}),
			lift: ({ active }) => active.lift(),
			started: async (index, inPlace) => {
				const { name: phase_name, durationMs, proxies } = timed[index];
				await this.#refuseOnly(inPlace.filter(({ fault }) => fault.type === "refuse").map(({ proxy }) => proxy));
				this.#inPlace = inPlace;
				this.progress = {
					run_name: name,
					phase_name,
					phase_index: index + 1,
					phase_count: phases.length,
					phase_duration_ms: durationMs === void 0 ? null : Math.round(durationMs),
					phase_started_at: timeText(),
					proxies
				};
				tell({
					type: "phase-started",
					progress: this.progress
				});
			},
			completed: (index, lifted) => tell({
				type: "phase-completed",
				phase_name: timed[index].name,
				phase_index: index + 1,
				completed_at: timeText(),
				hits: hitsOf(lifted)
			})
		}, signal);
	}
	async #refuseOnly(refusing) {
		for (const proxy of this.proxies) if (refusing.includes(proxy)) proxy.close();
		else await this.#open(proxy);
	}
	async #open(proxy) {
		await proxy.open().catch((error) => {
			throw this.#file.errorAt([
				"proxies",
				this.proxies.indexOf(proxy),
				"listen"
			], bindProblem(error));
		});
	}
};
function hitsOf(faults) {
	return faults.map(({ proxy, fault, active }) => ({
		proxy: proxy.name,
		fault: fault.type,
		...active.hit
	}));
}
// src/compat/toxiproxy/api-error.ts
var ApiError = class extends Error {
	status;
	constructor(status, message) {
		super(message);
		this.status = status;
	}
};
// src/compat/toxiproxy/body.ts
function parseJson(text) {
	try {
		return JSON.parse(text);
	} catch (error) {
		throw badBody(messageOf(error));
	}
}
function parseBody(schema, value) {
	const parsed = schema.safeParse(value);
	if (parsed.success) return parsed.data;
	throw badBody(parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; "));
}
function badBody(detail) {
	return new ApiError(400, `bad request body: ${detail}`);
}
function fields(shape) {
	const normalise = (value) => {
		if (value === null || value === void 0) return {};
		if (typeof value !== "object" || Array.isArray(value)) return value;
		return Object.fromEntries(Object.entries(value).flatMap(([key, field]) => field === null ? [] : [[key.toLowerCase(), field]]));
	};
	return preprocess(normalise, object(shape).partial());
}
// src/compat/toxiproxy/routes.ts
const VERSION = "2.12.0";
const updateProxy = async ({ collection, proxy, body }) => [200, await collection.update(proxy, body)];
const updateToxic = ({ collection, proxy, toxic, body }) => [200, collection.toxicsOf(proxy).update(toxic, body)];
const ROUTES = [
	[/^\/version$/, { GET: () => [200, { version: VERSION }] }],
	[/^\/reset$/, { POST: async ({ collection }) => [204, await collection.reset()] }],
	[/^\/populate$/, { POST: populate }],
	[/^\/proxies$/, {
		GET: ({ collection }) => [200, collection.list()],
		POST: async ({ collection, body }) => [201, await collection.create(body())]
	}],
	[/^\/proxies\/([^/]+)$/, {
		GET: ({ collection, proxy }) => [200, collection.get(proxy)],
		POST: updateProxy,
		PATCH: updateProxy,
		DELETE: ({ collection, proxy }) => [204, collection.remove(proxy)]
	}],
	[/^\/proxies\/([^/]+)\/toxics$/, {
		GET: ({ collection, proxy }) => [200, collection.toxicsOf(proxy).list()],
		POST: ({ collection, proxy, body }) => [200, collection.toxicsOf(proxy).add(body())]
	}],
	[/^\/proxies\/([^/]+)\/toxics\/([^/]+)$/, {
		GET: ({ collection, proxy, toxic }) => [200, collection.toxicsOf(proxy).get(toxic)],
		POST: updateToxic,
		PATCH: updateToxic,
		DELETE: ({ collection, proxy, toxic }) => [204, collection.toxicsOf(proxy).remove(toxic)]
	}]
];
function errorBody(error) {
	return {
		error: messageOf(error),
		status: error instanceof ApiError ? error.status : 500
	};
}
async function populate({ collection, body }) {
	let proxies = null;
	try {
		for await (const proxy of collection.populate(body())) (proxies ??= []).push(proxy);
		return [201, { proxies }];
	} catch (error) {
		const failure = errorBody(error);
		return [failure.status, {
			...failure,
			proxies
		}];
	}
}
// src/compat/toxiproxy/api.ts
const MOST_BODY_BYTES = 4194304;
const PLAIN = "text/plain; charset=utf-8";
async function serveApi(address, collection) {
	const given = parseHostPort(/^\d+$/.test(address) ? `:${address}` : address);
	if (!given) throw new UsageError(`--api ${address}: expected a port, or a host and a port, such as 8474 or 127.0.0.1:8474.`);
	let turn = Promise.resolve();
	const server = createServer((request, response) => {
		readBody(request).then((body) => {
			const reply = turn.then(() => answer(request, body, collection));
			turn = reply;
			return reply;
		}).then(({ status, text, type }) => {
			response.writeHead(status, {
				"X-Toxiproxy-Request-Id": randomUUID(),
				...type && { "Content-Type": type }
			}).end(text);
		}).catch(() => response.destroy());
	});
	try {
		await once(server.listen(await resolveListen(formatHostPort({
			...given,
			host: given.host || "127.0.0.1"
		}))), "listening");
	} catch (cause) {
		throw new UsageError(`--api ${address}: ${bindProblem(cause)}`, { cause });
	}
	const bound = server.address();
	return {
		url: `http://${formatHostPort({
			host: bound.address,
			port: bound.port
		})}`,
		async close() {
			server.close().closeAllConnections();
			await turn;
		}
	};
}
async function answer({ url = "", method = "", headers }, text, collection) {
	if (headers["user-agent"]?.startsWith("Mozilla/")) return {
		status: 403,
		text: "User agent not allowed\n",
		type: PLAIN
	};
	const path = url.replace(/\?.*/s, "");
	const [pattern, methods] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];
	if (!pattern || !methods) return {
		status: 404,
		text: "404 page not found\n",
		type: PLAIN
	};
	const handler = methods[method];
	if (!handler) return { status: 405 };
	const [, proxy = "", toxic = ""] = pattern.exec(path) ?? [];
	const body = () => {
		if (text === void 0) throw badBody(`larger than ${MOST_BODY_BYTES} bytes`);
		return parseJson(text);
	};
	try {
		const [status, value] = await handler({
			collection,
			proxy: unescape(proxy),
			toxic: unescape(toxic),
			body
		});
		return value === void 0 ? { status } : {
			status,
			text: JSON.stringify(value),
			type: "application/json"
		};
	} catch (error) {
		const failure = errorBody(error);
		return {
			status: failure.status,
			text: `${JSON.stringify(failure)}\n`,
			type: PLAIN
		};
	}
}
async function readBody(request) {
	const chunks = [];
	let bytes = 0;
	for await (const chunk of request) if ((bytes += chunk.length) <= MOST_BODY_BYTES) chunks.push(chunk);
	return bytes > MOST_BODY_BYTES ? void 0 : Buffer.concat(chunks).toString();
}
// src/compat/toxiproxy/toxic-types.ts
const TOXIC_TYPES = new Map(Object.entries({
	latency: {
		attributes: ["latency", "jitter"],
		fault: (value, aim) => ({
			type: "latency",
			...aim,
			ms: value("latency"),
			spread_ms: value("jitter")
		})
	},
	bandwidth: {
		attributes: ["rate"],
		fault: (value, aim) => value("rate") === 0 ? {
			type: "blackhole",
			...aim
		} : {
			type: "bandwidth",
			...aim,
			bytes_per_second: 1e3 * value("rate"),
			wait: "before"
		}
	},
	slow_close: {
		attributes: ["delay"],
		fault: (value, aim) => ({
			type: "slow-close",
			...aim,
			ms: value("delay")
		})
	},
	timeout: {
		attributes: ["timeout"],
		fault: (value, aim) => ({
			type: "timeout",
			...aim,
			ms: value("timeout") || void 0
		})
	},
	reset_peer: {
		attributes: ["timeout"],
		fault: (value, aim) => ({
			type: "connection-reset",
			...aim,
			on: "first-chunk",
			delay_ms: value("timeout")
		})
	},
	slicer: {
		attributes: [
			"average_size",
			"size_variation",
			"delay"
		],
		fault: (value, aim) => ({
			type: "slicer",
			...aim,
			bytes: Math.max(1, value("average_size")),
			spread_bytes: value("size_variation"),
			delay_ms: value("delay") / 1e3
		})
	},
	limit_data: {
		attributes: ["bytes"],
		fault: (value, aim) => ({
			type: "limit-data",
			...aim,
			bytes: value("bytes")
		})
	},
	noop: {
		attributes: [],
		fault: () => void 0
	}
}));
// src/compat/toxiproxy/toxics.ts
const changeShape = {
	toxicity: number(),
	attributes: record(string(), unknown())
};
const changeSchema = fields(changeShape);
const creationSchema = fields({
	name: string(),
	type: string(),
	stream: string(),
	...changeShape
});
var Toxics = class {
	#link;
	#placed = new Map();
	constructor(link) {
		this.#link = link;
	}
	get hits() {
		return [...this.#placed.values()].flatMap(({ toxic, active }) => active ? [{
			proxy: this.#link.name,
			fault: toxic.name,
			...active.hit
		}] : []);
	}
	list() {
		return [...this.#placed.values()].map(({ toxic }) => toxic).toSorted((a, b) => Number(isUpstream(b)) - Number(isUpstream(a)));
	}
	get(name) {
		return this.#find(name).toxic;
	}
	add(body) {
		const { type = "", stream = "downstream", toxicity = 1, ...given } = parseBody(creationSchema, body);
		if (!/^(up|down)stream$/i.test(stream)) throw new ApiError(400, "stream was invalid, can be either upstream or downstream");
		const kind = TOXIC_TYPES.get(type);
		if (!kind) throw new ApiError(400, "invalid toxic type");
		const name = given.name || `${type}_${stream}`;
		if (this.#placed.has(name)) throw new ApiError(409, "toxic already exists");
		const toxic = {
			attributes: mergedAttributes(kind, {}, given.attributes),
			name,
			type,
			stream,
			toxicity
		};
		const fault = faultOf(kind, toxic);
		this.#placed.set(name, {
			toxic,
			kind,
			active: fault && this.#link.add(fault)
		});
		return toxic;
	}
	update(name, body) {
		const { toxic, kind, active } = this.#find(name);
		const change = parseBody(changeSchema, body());
		toxic.attributes = mergedAttributes(kind, toxic.attributes, change.attributes);
		toxic.toxicity = change.toxicity ?? toxic.toxicity;
		const fault = faultOf(kind, toxic);
		if (fault) active?.update(fault);
		return toxic;
	}
	remove(name) {
		this.#find(name).active?.lift();
		this.#placed.delete(name);
	}
	clear() {
		for (const name of [...this.#placed.keys()].toReversed()) this.remove(name);
	}
	#find(name) {
		const placed = this.#placed.get(name);
		if (!placed) throw new ApiError(404, "toxic not found");
		return placed;
	}
};
function isUpstream({ stream }) {
	return stream.toLowerCase() === "upstream";
}
function mergedAttributes({ attributes }, current, given) {
	const wholeNumber = number().refine((value) => Number.isInteger(value) && Math.abs(value) <= 2 ** 63, "expected a whole number that fits in 64 bits");
	const parsed = parseBody(fields(Object.fromEntries(attributes.map((name) => [name, wholeNumber]))), given);
	return Object.fromEntries(attributes.map((name) => [name, parsed[name] ?? current[name] ?? 0]));
}
function faultOf(kind, toxic) {
	const value = (attribute) => Math.max(0, toxic.attributes[attribute] ?? 0);
	return kind.fault(value, {
		flow: isUpstream(toxic) ? "to-upstream" : "to-client",
		probability: toxic.toxicity
	});
}
// src/compat/toxiproxy/collection.ts
const proxySchema = fields({
	name: string(),
	listen: string(),
	upstream: string(),
	enabled: boolean()
});
var Collection = class {
	#members = new Map();
	#seed;
	#onCreated;
	constructor(seed, onCreated) {
		this.#seed = seed;
		this.#onCreated = onCreated;
	}
	get hits() {
		return [...this.#members.values()].flatMap(({ toxics }) => toxics.hits);
	}
	list() {
		return Object.fromEntries([...this.#members.keys()].toSorted().map((name) => [name, this.get(name)]));
	}
	get(name) {
		const { proxy, toxics } = this.#find(name);
		return {
			name,
			listen: proxy.listen,
			upstream: proxy.upstream,
			enabled: proxy.isOpen,
			toxics: toxics.list()
		};
	}
	toxicsOf(name) {
		return this.#find(name).toxics;
	}
	async create(body) {
		const wanted = complete(parseBody(proxySchema, body));
		if (this.#members.has(wanted.name)) throw new ApiError(409, "proxy already exists");
		return this.#put(wanted);
	}
	async *populate(body) {
		const all = parseBody(array(proxySchema), body ?? []).map((given, index) => complete(given, ` at proxy ${index + 1}`));
		for (const wanted of all) {
			const existing = this.#members.get(wanted.name)?.proxy;
			if (existing && !await differs(existing, wanted)) yield this.get(wanted.name);
			else {
				existing?.destroy();
				yield await this.#put(wanted);
			}
		}
	}
	async update(name, body) {
		const { proxy } = this.#find(name);
		const { listen = proxy.listen, upstream = proxy.upstream, enabled = proxy.isOpen } = parseBody(proxySchema, body());
		if (await differs(proxy, {
			listen,
			upstream
		})) {
			proxy.destroy();
			proxy.listen = listen;
			proxy.upstream = upstream;
		}
		if (enabled) await open(proxy);
		else proxy.destroy();
		return this.get(name);
	}
	remove(name) {
		this.#find(name).proxy.destroy();
		this.#members.delete(name);
	}
	async reset() {
		for (const { proxy, toxics } of this.#members.values()) {
			await open(proxy);
			toxics.clear();
		}
	}
	destroy() {
		for (const name of this.#members.keys()) this.remove(name);
	}
	async #put(wanted) {
		const proxy = new PortProxy({
			...wanted,
			protocol: "tcp"
		}, this.#seed);
		this.#onCreated(proxy);
		if (wanted.enabled) await open(proxy);
		this.#members.set(wanted.name, {
			proxy,
			toxics: new Toxics(proxy.link)
		});
		return this.get(wanted.name);
	}
	#find(name) {
		const member = this.#members.get(name);
		if (!member) throw new ApiError(404, "proxy not found");
		return member;
	}
};
function complete({ name, upstream, listen = "", enabled = true }, where = "") {
	if (!name) throw new ApiError(400, `missing required field: name${where}`);
	if (!upstream) throw new ApiError(400, `missing required field: upstream${where}`);
	return {
		name,
		upstream,
		listen,
		enabled
	};
}
async function differs(proxy, { listen, upstream }) {
	const { host, port } = await resolveListen(listen);
	const spellings = host === "" || host === "0.0.0.0" ? [host, "::"] : [host];
	return upstream !== proxy.upstream || !spellings.some((spelling) => formatHostPort({
		host: spelling,
		port
	}) === proxy.listen);
}
async function open(proxy) {
	await proxy.open().catch((error) => {
		const reason = error.syscall === "listen" ? getSystemErrorMap().get(error.errno ?? 0)?.[1] : void 0;
		throw new ApiError(500, reason ? `listen tcp ${proxy.listen}: bind: ${reason}` : `listen tcp: ${messageOf(error)}`);
	});
}
// src/cli/proxy/serve.ts
const DEFAULT_SEED = 42;
const PROGRESS_EVERY_MS = 1e3;
async function serve(file, options, signal, emit) {
	if (file === void 0 && options.api === void 0) throw new UsageError("proxy: nothing to serve. Name a run file, or give --api 8474 for Toxiproxy's API.");
	const { seed = DEFAULT_SEED } = options;
	const runFile = file === void 0 ? void 0 : await loadRunFile(file);
	const run_name = runFile?.run.name ?? "Toxiproxy API";
	const counts = new TrafficCounts();
	const schedule = runFile && new Schedule(runFile, seed);
	const proxies = schedule?.proxies ?? [];
	const collection = new Collection(seed, (proxy) => counts.watch(proxy));
	const startedAtMs = Date.now();
	const started_at = timeText(startedAtMs);
	const showProgress = () => {
		const progress = schedule?.progress ?? null;
		const endsAtMs = progress?.phase_duration_ms ? Date.parse(progress.phase_started_at) + progress.phase_duration_ms : void 0;
		emit({
			type: "run-progress",
			progress,
			transport: counts.status(),
			hits: [...schedule?.hits ?? [], ...collection.hits],
			phase_remaining_ms: endsAtMs === void 0 ? null : Math.max(0, endsAtMs - Date.now()),
			running_for_seconds: Math.max(0, Math.floor((Date.now() - startedAtMs) / 1e3))
		});
	};
	let api;
	let ticker;
	let transport;
	try {
		for (const proxy of proxies) counts.watch(proxy);
		await schedule?.open();
		if (options.api !== void 0) api = await serveApi(options.api, collection);
		if (options.journal !== void 0) counts.journal = openJournal(options.journal);
		const endpoints = proxies.map(endpointOf);
		const faults = runFile?.run.phases[0]?.proxies ?? [];
		counts.journal?.write({
			type: "run-started",
			schema_version: 1,
			started_at,
			name: runFile?.run.name ?? null,
			seed,
			proxies: endpoints,
			faults
		});
		emit({
			type: "run-started",
			run_name,
			seed,
			endpoints,
			api: api?.url ?? null,
			config_sha256: runFile?.sha256 ?? null
		});
		ticker = setInterval(showProgress, PROGRESS_EVERY_MS);
		if (!schedule) await sleepUntil(1e400, signal);
		await schedule?.run(signal, (event) => {
			counts.journal?.write(event);
			if (event.type === "phase-started") showProgress();
		});
		transport = counts.transport();
	} finally {
		clearInterval(ticker);
		await api?.close();
		collection.destroy();
		for (const proxy of proxies) proxy.destroy();
		counts.settle();
		counts.journal?.write({
			type: "run-completed",
			completed_at: timeText(),
			status: counts.status()
		});
		await counts.journal?.close();
	}
	const journalError = counts.journal?.error;
	transport.status.dropped_records = counts.journal?.droppedRecords ?? 0;
	const result = {
		schema_version: 1,
		run_name,
		seed,
		started_at,
		completed_at: timeText(),
		outcome: journalError ? {
			type: "failed",
			message: `the journal could not be written: ${journalError.message}`
		} : { type: "success" },
		transport
	};
	if (signal.aborted) emit({
		type: "interrupted",
		operation: "run"
	});
	emit({
		type: "run-completed",
		result
	});
	return result;
}
function endpointOf({ name, protocol, listen, upstream }) {
	return {
		name,
		protocol,
		listen: `${protocol}://${listen}`,
		upstream
	};
}
// src/cli/proxy/command.ts
const STOP_SIGNALS = ["SIGINT", "SIGTERM"];
async function proxyCommand(file, options) {
	const show = options.output === "json" ? jsonOutput : textOutput(process.stdout);
	const stop = new AbortController();
	const onSignal = (signal) => stop.abort(128 + constants.signals[signal]);
	for (const signal of STOP_SIGNALS) process.once(signal, onSignal);
	process.stdout.on("error", () => {});
	const emit = (event) => {
		if (event.type !== "run-progress" || !process.stdout.writableNeedDrain) show(event);
	};
	try {
		const { outcome } = await serve(file, options, stop.signal, emit);
		if (outcome.type === "failed") return 3;
		return stop.signal.aborted ? Number(stop.signal.reason) : 0;
	} catch (error) {
		emit({
			type: "error",
			message: messageOf(error)
		});
		throw error;
	} finally {
		for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
	}
}
function jsonOutput(event) {
	const line = JSON.stringify(event).replace(/[\u007f-\u009f\u2028\u2029]|#(?=#\[)/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
	process.stdout.write(`${line}\n`);
}
export { proxyCommand };
