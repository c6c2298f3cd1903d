import { once, setMaxListeners } from "node:events";
import { accessSync, constants, existsSync, readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, extname, join, relative, resolve, sep } from "node:path";
import { A as addressText, At as variablesIn, D as allowsHost, Dt as templatesOf, E as portOf, Et as pieces, F as parseSubnet, H as JUDGED_OUTPUT, I as sizeOf, J as credentialsIn, Jn as isPhase, L as subnetAround, M as isLoopback, N as kernelAddress, O as literalAddresses, P as overlaps, R as subnetText, T as findPort, Tt as literal$1, U as pythonPattern, X as isSensitive, Xt as isPort, Y as credentialsOf, Yt as isEdge, Zt as parseLinkPattern, _t as faultNames, an as emptyProfile, bt as Flow, dt as requestOf, ft as textsOf, g as allRequests, gt as faultNamed, j as isIpv6, k as addressNumber, kt as valuesIn, qt as UDP_FAULTS, ut as ownRequests, x as portVariable, xt as captured, z as jsonPath } from "./commands.js";
import { _ as messageOf, g as UsageError, h as StackError, i as suggest } from "./index.js";
import { C as workloadProblems, E as privateParts, S as completeWorkload, T as isPlainHost, _ as name, b as SECTIONS, d as scenarioSchema, f as completeScenario, g as list, h as duration, l as tidyConfig, m as loadProblems, n as learnVariables, p as CallReader, s as configSchema, t as learnConfigSecrets, u as tidyScenario, v as number, w as addressParts, x as completeRequest, y as text } from "./redact.js";
import { A as record, D as number$1, M as string, N as tuple, O as object, P as union, T as literal$2, b as boolean, d as isTable, i as hasKeys, l as parseExact, r as exactNumber, s as mapLeaves, t as JSON_NUMBER, u as rounded, v as _enum, x as discriminatedUnion, y as array } from "./exact-number.js";
import { a as readDocument, d as withDigitsUnder, f as explainIssues, i as problemsError, l as json, n as parseAs, s as require_dist } from "./document.js";
import { unescape } from "node:querystring";
import { createHash } from "node:crypto";
import { parseEnv } from "node:util";
import { connect, createServer, isIP } from "node:net";
import { availableParallelism, cpus, networkInterfaces } from "node:os";
import { E as askDocker, b as Engine, n as sweepKilledRuns } from "./clean.js";
import { a as RUN_LABEL, t as COMPOSE_PROJECT_LABEL } from "./labels.js";
import { pipeline } from "node:stream";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
// src/workload/host-ports.ts
const LOOPBACKS = ["127.0.0.1", "::1"];
const TAKEN_WAIT_MS = 2e4;
const RETRY_MS = 50;
var HostPorts = class {
	#mayBeTaken;
	#running = new Set();
	#dials = new Map();
	#changed = Promise.withResolvers();
	#servers;
	constructor(mayBeTaken) {
		this.#mayBeTaken = mayBeTaken;
	}
	async hold(name, ports, signal) {
		const hasTurn = ports.some(({ hostPort }) => hostPort) && this.#dials.get(name) !== false;
		const isInTheWay = (other) => (hasTurn || other.hasTurn) && other.ports !== ports;
		while (this.#running.values().some(isInTheWay)) await this.#changed.promise;
		signal.throwIfAborted();
		const running = {
			name,
			ports,
			hasTurn
		};
		this.#running.add(running);
		try {
			await (this.#servers ??= this.#listen(ports, signal));
		} catch (error) {
			this.#release(running);
			throw error;
		}
		return { [Symbol.dispose]: () => {
			if (!this.#dials.has(name)) this.#dials.set(name, false);
			this.#release(running);
		} };
	}
	#release(running) {
		this.#running.delete(running);
		if (this.#running.size === 0) {
			this.#servers?.then(closeAll, () => void 0);
			this.#servers = void 0;
		}
		this.#changed.resolve();
		this.#changed = Promise.withResolvers();
	}
	async #listen(ports, signal) {
		const servers = [];
		try {
			for (const port of new Set(ports.flatMap(({ hostPort }) => hostPort ?? []))) for (const host of LOOPBACKS) servers.push(...await this.#listenOn(host, port, signal));
			return servers;
		} catch (error) {
			closeAll(servers);
			throw error;
		}
	}
	async #listenOn(host, port, signal) {
		for (const deadlineMs = performance.now() + TAKEN_WAIT_MS; performance.now() < deadlineMs;) {
			const server = createServer({
				allowHalfOpen: true,
				noDelay: true
			}, (socket) => this.#lead(socket, port));
			try {
				await once(server.listen({
					host,
					port
				}), "listening");
				return [server];
			} catch (error) {
				if (error.code !== "EADDRINUSE" || this.#mayBeTaken) return [];
			}
			await setTimeout$1(RETRY_MS, void 0, { signal });
		}
		throw new StackError(`Something has begun to listen on port ${port}, where a command on the host could reach it. Stop that, and run again.`);
	}
	#lead(socket, hostPort) {
		const all = [...this.#running];
		const withTurn = all.filter(({ hasTurn }) => hasTurn);
		const callers = withTurn.length > 0 ? withTurn : all;
		for (const { name } of callers) this.#dials.set(name, true);
		const [ports, ...others] = new Set(callers.map((caller) => caller.ports));
		const target = others.length === 0 ? ports?.find((candidate) => candidate.hostPort === hostPort) : void 0;
		if (!target) return void socket.resetAndDestroy();
		const upstream = connect({
			host: LOOPBACKS[0],
			port: target.localPort,
			allowHalfOpen: true,
			noDelay: true
		});
		pipeline(socket, upstream, socket, () => void 0);
	}
};
function closeAll(servers) {
	for (const server of servers) server.close();
}
// src/config/base-url.ts
function fillBaseUrl(template, env) {
	let url = "";
	const spans = [];
	for (const piece of pieces(template)) {
		const text = "variable" in piece ? env[piece.variable] : "text" in piece ? piece.text : `{${piece.value}}`;
		if ("variable" in piece) spans.push([url.length, url.length + text.length]);
		url += text;
	}
	const parts = spans.flatMap(([from, to]) => privateParts(url, from, to));
	return {
		url: url.replace(/\/+$/, ""),
		secrets: Object.fromEntries(parts.map((part, index) => [`base_url ${index}`, part]))
	};
}
// src/compat/chaos-toolkit/loopback.ts
const LOOPBACK_ADDRESS = /(?<![\w.-])(localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?![\w.-])(?:([:/]|[\s\0]+(?:-[pP][\s\0]*|--port[=\s\0]+|port=)?)(\d+)\b)?/gi;
function aimAddresses(text, find, refuse) {
	return text.replace(LOOPBACK_ADDRESS, (whole, host, separator, digits, index) => {
		const before = text.slice(Math.max(0, index - 200), index);
		if (/\b(host|origin|referer|x-[\w-]+): *(\w+:\/\/)?$/i.test(before)) return whole;
		const scheme = /\b(https?):\/\/([^/\s\0]*@)?$/i.exec(before)?.[1]?.toLowerCase();
		const isImplied = scheme !== void 0 && separator !== ":";
		const port = isImplied ? scheme === "https" ? 443 : 80 : Number(digits);
		const local = find(port);
		if (local === void 0) {
			refuse(Number.isNaN(port) ? `${host} has no port after it, so it cannot be led to the private stack. Put the port right after it.` : `the stack does not publish port ${port}, so whatever listens there is not ours to test.`);
			return whole;
		}
		const reachable = host.toLowerCase() === "localhost" ? host : "127.0.0.1";
		return isImplied ? `${reachable}:${local}${whole.slice(host.length)}` : `${reachable}${separator}${local}`;
	});
}
// src/compat/chaos-toolkit/names.ts
const PLACEHOLDER = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
const SETTING = /^(\d{1,5}(\.\d+)?|true|false|none|(localhost|127\.0\.0\.1)(:\d+)?)$/i;
const LEAST_PRIVATE_CHARS = 4;
var Names = class {
	variables = {};
	#meanings = new Map();
	#privateTexts = new Map();
	#suffix;
	constructor(file) {
		this.#suffix = createHash("sha256").update(file).digest("hex").slice(0, 6);
	}
	define(name, meaning) {
		if (!this.#meanings.has(name)) this.#meanings.set(name, meaning);
		if ("secret" in meaning) this.hide(name, meaning.secret);
	}
	hide(name, secret) {
		let variable = `${name.replace(/\W|^(?=\d)/g, "_")}_${this.#suffix}`;
		while ((this.variables[variable] ?? secret) !== secret) variable += "_";
		this.variables[variable] = secret;
		return `\${${variable}}`;
	}
	keepPrivate(name, value) {
		mapLeaves(value, (leaf) => {
			const parts = privateParts(pythonText(leaf)).flatMap((part) => part.split("?"));
			for (const part of parts.filter((text) => text.length >= LEAST_PRIVATE_CHARS && !SETTING.test(text))) {
				this.#privateTexts.set(part, name);
				this.hide(name, part);
			}
			return leaf;
		});
	}
	conceal(template, decode = String) {
		if (this.#privateTexts.size === 0) return template;
		const texts = [...this.#privateTexts.keys()].toSorted((a, b) => b.length - a.length);
		const pattern = new RegExp(`\\$?\\{\\w+\\}|${texts.map((text) => RegExp.escape(text)).join("|")}`, "g");
		return template.replace(pattern, (text) => {
			const name = this.#privateTexts.get(text);
			return name === void 0 ? text : this.hide(name, decode(text));
		});
	}
	address(written) {
		const template = this.text(written);
		const [scheme, host, port, rest] = addressParts(template) ?? [
			"",
			"",
			"",
			template
		];
		const path = rest.replace(/^[^?]+/, (text) => this.conceal(text, unescape));
		return scheme + (isPlainHost(host) ? host : this.conceal(host)) + port + path;
	}
	text(written) {
		if (this.#meanings.size === 0) return literal$1(written);
		let [template, plain, done] = [
			"",
			"",
			0
		];
		for (const { 0: whole, 1: bare, 2: braced, index } of written.matchAll(PLACEHOLDER)) {
			const name = bare ?? braced;
			const meaning = name === void 0 ? { value: "$" } : this.#meanings.get(name) ?? { value: whole };
			plain += written.slice(done, index);
			done = index + whole.length;
			if ("value" in meaning) plain += pythonText(meaning.value);
			else {
				template += literal$1(plain) + ("secret" in meaning ? this.hide(name, meaning.secret) : `{${meaning.captured}}`);
				plain = "";
			}
		}
		return template + literal$1(plain + written.slice(done));
	}
	json(written) {
		return mapStrings(written, (string) => {
			const meaning = this.#meanings.get(/^\$\{(\w+)\}$/.exec(string)?.[1] ?? "");
			return meaning && "value" in meaning ? mapStrings(meaning.value, literal$1) : this.text(string);
		});
	}
	plain(written) {
		return written.replace(PLACEHOLDER, (whole, bare, braced) => {
			const meaning = this.#meanings.get(bare ?? braced ?? "");
			const isPrivate = [...this.#privateTexts.values()].includes(bare ?? braced ?? "");
			return meaning && "value" in meaning && !isPrivate ? pythonText(meaning.value) : whole;
		});
	}
	reveal(template) {
		const parts = pieces(template).map((piece) => "text" in piece ? piece.text : "variable" in piece ? this.variables[piece.variable] : void 0);
		return parts.includes(void 0) ? void 0 : parts.join("");
	}
	showAddresses(template) {
		return template.replace(/(?<!\$)\$\{(\w+)\}/g, (whole, variable) => {
			const secret = this.variables[variable] ?? "";
			const { 0: address, index } = [...secret.matchAll(LOOPBACK_ADDRESS)][0] ?? {};
			if (address === void 0 || index === void 0) return whole;
			const hidden = (part) => /^(\w+:\/\/|\/)?$/.test(part) ? part : this.hide("part", part);
			return hidden(secret.slice(0, index)) + address + this.showAddresses(hidden(secret.slice(index + address.length)));
		});
	}
};
function pythonText(value) {
	if (typeof value === "boolean") return value ? "True" : "False";
	return typeof value === "string" ? value : value === null ? "None" : JSON.stringify(value);
}
function mapStrings(value, change) {
	return mapLeaves(value, (leaf) => typeof leaf === "string" ? change(leaf) : leaf);
}
// src/compat/chaos-toolkit/provider.ts
const HTTP_TIMEOUT_S = 60;
function providerRequest(provider, place, extra = {}) {
	const { name, at, names, reading } = place;
	if (provider.type === "python") {
		const called = [provider.module, provider.func].filter(Boolean).join(".");
		return reading.refuse(at, `"${name}" needs Python (${called}), which is not supported. Use an http or process provider, or a fault in a scenario.`);
	}
	let given = names.json(provider.arguments ?? null);
	if (Object.keys(extra).length > 0) {
		if (given !== null && !hasKeys(given)) return reading.refuse([...at, "arguments"], "expected keys with values, to which the answer is added as `value`.");
		given = {
			...given,
			...extra
		};
	}
	const parts = provider.type === "http" ? httpCall(provider, given, place) : command(provider, given, place);
	const timeout = [provider.timeout ?? []].flat().map((limit) => secondsOf(limit, .001, [...at, "timeout"], place)).reduce((sum, seconds) => sum + seconds, 0) || (provider.type === "http" ? HTTP_TIMEOUT_S : reading.context.longestS);
	if (!parts) return void 0;
	const request = completeRequest({
		name,
		timeout,
		...parts
	});
	reading.places.set(request, at);
	return request;
}
function secondsOf(written, least, at, { names, reading }) {
	return reading.parse(duration(least), rounded(names.json(written)), at) ?? 0;
}
function httpCall(provider, given, { at, names, reading }) {
	const headers = Object.fromEntries(Object.entries(provider.headers ?? {}).map(([header, value]) => [header.toLowerCase(), pythonText(names.json(value))]));
	let path = names.address(provider.url);
	const known = names.reveal(path);
	if (known !== void 0 && !(/^https?:\/\//i.test(known) && URL.canParse(known))) return reading.refuse([...at, "url"], "expected an address such as http://localhost:8080/health.");
	const [, login] = /^\w+:\/\/([^/?#]*)@/.exec(known ?? "") ?? [];
	if (login !== void 0) {
		headers.authorization = `Basic ${names.hide("login", Buffer.from(unescape(login)).toString("base64"))}`;
		path = path.includes("@") ? path.replace(/\/\/[^/?#]*@/, "//") : names.hide("url", known.replace(`${login}@`, ""));
	}
	const call = {
		method: provider.method,
		path,
		headers,
		follow_redirects: true,
		...provider.verify_tls ? {} : { verify_tls: false }
	};
	if (given === null) return call;
	if (provider.method === "GET") {
		const query = hasKeys(given) ? fieldsOf(given).map(([key, value]) => `${encodeURIComponent(key)}=${encoded(value)}`).join("&") : pythonText(given);
		return query === "" ? call : {
			...call,
			path: `${path}${(known ?? path).includes("?") ? "&" : "?"}${query}`
		};
	}
	if (headers["content-type"]?.startsWith("application/json")) return {
		...call,
		json: given
	};
	if (typeof given === "string") return {
		...call,
		body: given
	};
	if (hasKeys(given) && !Object.values(given).some(Array.isArray)) return {
		...call,
		form: Object.fromEntries(fieldsOf(given))
	};
	return reading.refuse([...at, "arguments"], "a form cannot hold a list. Give the body as text, or set Content-Type to application/json.");
}
function fieldsOf(table) {
	return Object.entries(table).flatMap(([key, values]) => [values].flat().flatMap((value) => value === null ? [] : [[key, pythonText(value)]]));
}
function encoded(template) {
	return pieces(template).map((piece) => "text" in piece ? new URLSearchParams({ "": piece.text }).toString().slice(1) : "value" in piece ? `{${piece.value}}` : `\${${piece.variable}}`).join("");
}
function command({ path }, given, { at, names, reading }) {
	const { env, dir } = reading.context;
	const program = path.replace(/^~(?=\/)/, () => env.HOME ?? "~");
	if (!(program.includes("/") ? [""] : (env.PATH ?? "").split(delimiter)).some((folder) => existsSync(resolve(dir, folder, program)))) return reading.refuse([...at, "path"], `there is no program "${path}". It is looked for on PATH, or from the config's folder.`);
	if (typeof given === "string") {
		const word = /^[\w./-]+$/.test(program) ? program : `'${program.replaceAll("'", "'\\''")}'`;
		return { run: `${literal$1(word)} ${names.showAddresses(given)}` };
	}
	const kept = (hasKeys(given) ? Object.entries(given).flatMap(([key, value]) => [literal$1(key), value]) : Array.isArray(given) ? given : [given]).filter((word) => word !== null && word !== "");
	return { run: [literal$1(program), ...kept.map((word) => names.showAddresses(pythonText(word)))] };
}
// src/compat/chaos-toolkit/schema.ts
const HYPOTHESIS = "steady-state-hypothesis";
const MOST_ACTIVITIES = 1e3;
const table = record(string(), json);
const seconds = union([number$1(), string()]);
const providerSchema = discriminatedUnion("type", [
	object({
		type: literal$2("http"),
		url: name,
		method: string().regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.").toUpperCase().default("GET"),
		headers: table.nullish(),
		arguments: json.optional(),
		timeout: union([seconds, array(seconds)]).nullish(),
		verify_tls: boolean().default(true)
	}),
	object({
		type: literal$2("process"),
		path: name,
		arguments: json.optional(),
		timeout: seconds.nullish()
	}),
	object({
		type: literal$2("python"),
		module: text.default("?"),
		func: text.optional()
	})
]);
const controls = array(object({ name: text.default("?") })).nullish();
const activitySchema = object({
	ref: name.optional(),
	name: name.optional(),
	provider: providerSchema.optional(),
	tolerance: json.optional(),
	background: boolean().default(false),
	pauses: object({
		before: seconds.optional(),
		after: seconds.optional()
	}).nullish(),
	controls
});
const activities = array(activitySchema).max(MOST_ACTIVITIES, `more than the limit of ${MOST_ACTIVITIES}.`);
const experimentSchema = object({
	title: name,
	description: text.nullish(),
	tags: list(text).nullish(),
	configuration: table.nullish(),
	secrets: table.nullish(),
	controls,
	[HYPOTHESIS]: object({
		title: text.optional(),
		probes: activities.nullish(),
		controls
	}).nullish(),
	method: activities.nullable(),
	rollbacks: activities.nullish(),
	runtime: object({
		hypothesis: object({ strategy: _enum([
			"default",
			"before-method-only",
			"after-method-only",
			"during-method-only",
			"continuously",
			"skip"
		]).optional() }).optional(),
		rollbacks: object({ strategy: _enum([
			"default",
			"always",
			"never",
			"deviated"
		]).optional() }).optional()
	}).nullish()
});
const environmentSchema = object({
	key: name,
	default: json.optional(),
	env_var_type: _enum([
		"str",
		"string",
		"bytes",
		"int",
		"integer",
		"float",
		"number",
		"bool",
		"json"
	]).optional()
});
const target = _enum([
	"status",
	"headers",
	"body",
	"stdout",
	"stderr"
]).optional();
const bound = number(-Number.MAX_VALUE, Number.MAX_VALUE, false);
const statusesSchema = list(number(0, 599, true));
const toleranceSchema = discriminatedUnion("type", [
	object({
		type: literal$2("regex"),
		pattern: text,
		target
	}),
	object({
		type: literal$2("range"),
		range: tuple([bound, bound], "expected [least, most]."),
		target
	}),
	object({
		type: literal$2("jsonpath"),
		path: name,
		target,
		expect: json.optional(),
		count: number(0, Number.MAX_SAFE_INTEGER, true).optional()
	}),
	object({
		type: literal$2("probe"),
		name: name.optional(),
		provider: providerSchema
	})
]);
// src/compat/chaos-toolkit/tolerance.ts
const HTTP_PARTS = [
	"body",
	"status",
	"headers"
];
const PROCESS_PARTS = [
	"stdout",
	"status",
	"stderr"
];
function toleranceOf(written, request, place) {
	const { at, names, reading } = place;
	const parts = request.run === void 0 ? HTTP_PARTS : PROCESS_PARTS;
	if (!isTable(written)) return statusTolerance(rounded(names.json(written)), parts[0], place);
	const tolerance = reading.parse(toleranceSchema, written, at);
	if (tolerance === void 0) return void 0;
	if (tolerance.type === "probe") {
		const judge = {
			...place,
			name: tolerance.name ?? `tolerance of ${place.name}`,
			at: [...at, "provider"]
		};
		const probe = providerRequest(tolerance.provider, judge, { [JUDGED_OUTPUT]: `{${JUDGED_OUTPUT}}` });
		return probe && {
			type: "probe",
			request: probe
		};
	}
	if (tolerance.target && !parts.includes(tolerance.target)) return reading.refuse([...at, "target"], `this provider gives no ${tolerance.target}. Choose from ${parts.join(", ")}.`);
	const target = tolerance.target ?? parts[0];
	const checked = (key, text, compile) => {
		const template = names.text(text);
		try {
			compile(pieces(template).map((piece) => "text" in piece ? piece.text : "0").join(""));
		} catch (error) {
			reading.refuse([...at, key], `${messageOf(error)}.`);
		}
		return template;
	};
	switch (tolerance.type) {
		case "regex": return {
			type: "regex",
			pattern: checked("pattern", tolerance.pattern, pythonPattern),
			target
		};
		case "range": {
			const [from, to] = tolerance.range;
			return from <= to ? {
				type: "range",
				from,
				to,
				target
			} : reading.refuse([...at, "range"], "put the smaller number first.");
		}
		case "jsonpath": {
			const { expect, path, ...rest } = tolerance;
			const filled = expect === void 0 ? void 0 : names.json(expect);
			return {
				...rest,
				path: names.conceal(checked("path", path, jsonPath)),
				...filled !== void 0 && { expect: Array.isArray(filled) ? filled : [filled] }
			};
		}
	}
}
function statusTolerance(filled, textPart, { at, reading }) {
	if (typeof filled === "boolean" || typeof filled === "string" && !/^\d+$/.test(filled)) return reading.refuse(at, `${typeof filled === "boolean" ? filled : "text"} never equals what this provider gives, in Chaos Toolkit either. Give a status or exit code, or {type: regex, target: ${textPart}, pattern: ...}.`);
	const among = reading.parse(statusesSchema, filled, at);
	return among && {
		type: "status",
		among
	};
}
// src/compat/chaos-toolkit/activities.ts
var Activities = class {
	#names;
	#reading;
	#byName = new Map();
	constructor(written, names, reading) {
		this.#names = names;
		this.#reading = reading;
		const all = [...located(written.method, ["method"]), ...located(written[HYPOTHESIS]?.probes, [HYPOTHESIS, "probes"])];
		for (const entry of all) if (entry.activity.name && !entry.activity.ref) this.#byName.set(entry.activity.name, entry);
	}
	read(list, within, isHypothesis) {
		return located(list, within).flatMap((entry, index) => {
			const source = this.#follow(entry);
			if (!source) return [];
			const { activity, at } = source;
			const name = activity.name ?? `${within.at(-1)}-${index + 1}`;
			const place = {
				name,
				at,
				names: this.#names,
				reading: this.#reading
			};
			const request = activity.provider ? providerRequest(activity.provider, {
				...place,
				at: [...at, "provider"]
			}) : this.#reading.refuse(at, "it does nothing. Give a `provider`, or a `ref` to another activity.");
			if (request && isHypothesis) addTolerance(request, entry.activity.tolerance === void 0 ? source : entry, place);
			refuseControls(activity, at, this.#reading);
			const pause = (side) => secondsOf(activity.pauses?.[side] ?? 0, 0, [
				...at,
				"pauses",
				side
			], place);
			const pacing = {
				background: entry.activity.background && !isHypothesis,
				pause_before: pause("before"),
				pause_after: pause("after")
			};
			return request ? [{
				name,
				request,
				judged: isHypothesis,
				...pacing
			}] : [];
		});
	}
	#follow(entry) {
		const { ref } = entry.activity;
		if (ref === void 0) return entry;
		return this.#byName.get(ref) ?? this.#reading.refuse([...entry.at, "ref"], `no activity of the method or hypothesis is named "${ref}". ${suggest(ref, [...this.#byName.keys()], "Activities")}`);
	}
};
function refuseControls({ controls }, at, reading) {
	for (const [index, { name }] of (controls ?? []).entries()) reading.refuse([
		...at,
		"controls",
		index
	], `the control "${name}" needs Python, which is not supported. Remove it.`);
}
function located(list, within) {
	return (list ?? []).map((activity, index) => ({
		activity,
		at: [...within, index]
	}));
}
function addTolerance(request, { activity: { tolerance }, at }, place) {
	request.tolerance = tolerance === void 0 || tolerance === null ? place.reading.refuse(at, "a probe of the hypothesis needs a `tolerance`, such as 200 or an exit code.") : toleranceOf(tolerance, request, {
		...place,
		at: [...at, "tolerance"]
	});
}
// src/compat/chaos-toolkit/docker.ts
const DOCKER_CALL = /(?<![\w.$-])(docker(?:-compose)?\0[^]*|docker(?:-compose)?(?=\s)(?:\$\(docker[ -]compose ps\b[^()]*\)|(?<=[\s=])(?:'[^']*'|"[^"]*")|\\\n|[^;&|()`\n])*)/;
const WORD = /["']?\$\([^()]*\)["']?|(?:'[^']*'|"[^"]*"|[^\s\0'"\\])+/g;
const ON_CONTAINERS = "start stop restart kill pause unpause exec inspect logs top stats port wait update".split(" ");
const ON_SERVICES = "start stop restart kill pause unpause exec ps logs top stats port wait cp config ls version".split(" ");
const IDLE_UP_OPTIONS = [
	"-d",
	"--detach",
	"--no-deps",
	"--no-recreate",
	"--no-build",
	"--wait"
];
const TAKES_VALUE = /^(-[esuwmcn]|--(env|env-file|signal|time|timeout|user|workdir|format|type|tail|since|until|memory|memory-swap|cpus|cpu-shares|restart|pids-limit|file|profile|ansi|progress|project-directory))$/;
const NAMES_PROJECT = "this names a Compose project, which would be your own. Take the name out: the private stack is the default.";
function aimDockerCall(call, find, refuse) {
	const words = [...call.matchAll(/^docker(-compose)?\0/.test(call) ? /[^\0]+/g : WORD)].map(({ 0: raw, index }) => ({
		text: raw.replace(/["']/g, ""),
		from: index,
		to: index + raw.length
	}));
	const edits = new Map();
	const [program, first] = words;
	const reason = program.text === "docker-compose" || first?.text === "compose" ? aimCompose(words.slice(first?.text === "compose" ? 2 : 1), edits) : aimContainers(words.slice(first?.text === "container" ? 2 : 1), find, edits);
	if (reason !== void 0) refuse(reason);
	return [...edits].toSorted(([a], [b]) => b.from - a.from).reduce((text, [{ from, to }, replacement]) => text.slice(0, from) + replacement + text.slice(to), call);
}
function aimCompose(words, edits) {
	const [verb] = operands(words, /^-[fp]$/);
	if (!verb) return void 0;
	const options = words.slice(0, words.indexOf(verb));
	if (options.some(({ text }) => /^(-p|--project-name)/.test(text))) return NAMES_PROJECT;
	if (ON_SERVICES.includes(verb.text)) return void 0;
	const upOptions = words.slice(options.length).filter(({ text }) => text.startsWith("-"));
	if (verb.text !== "up" || upOptions.some(({ text }) => !IDLE_UP_OPTIONS.includes(text))) return `\`docker compose ${verb.text}\` would change what the private stack is made of. Use stop, kill, start or restart.`;
	edits.set(verb, "start");
	for (const option of upOptions) edits.set(option, "");
}
function aimContainers([verb, ...words], find, edits) {
	if (!verb || [
		"version",
		"--version",
		"info"
	].includes(verb.text)) return void 0;
	if (!ON_CONTAINERS.includes(verb.text)) return `\`docker ${verb.text}\` could reach past the private stack. Use \`docker compose\` with a service's name, or a fault in a scenario.`;
	const named = operands(words, {
		stop: /^-t$/,
		restart: /^-t$/,
		inspect: /^-f$/
	}[verb.text]).slice(0, [
		"exec",
		"top",
		"port"
	].includes(verb.text) ? 1 : 1e400);
	if (named.length === 0) return `\`docker ${verb.text}\` names no container here. Name one of the stack.`;
	for (const word of named.filter(({ text }) => !/^\$\(docker[ -]compose ps\b/.test(text))) {
		const container = find(word.text);
		if (container === void 0) return `"${word.text}" is not a container of the stack, so it is not ours to touch. Name a service, or its container_name.`;
		edits.set(word, container);
	}
}
function operands(words, alsoTakesValue) {
	return words.filter(({ text }, index) => {
		const before = words[index - 1]?.text ?? "";
		return !/^(-|\d?[<>])/.test(text) && !TAKES_VALUE.test(before) && !alsoTakesValue?.test(before) && !/^\d?[<>]+$/.test(before);
	});
}
// src/compat/chaos-toolkit/aim.ts
function aimRequest(request, layout, refuse) {
	if (request.run !== void 0) request.run = aimCommand(request.run, layout, refuse);
	else aimAddresses(/^\w+:\/\/[^/?#${]*(?=[/?#]|$)/.exec(request.path)?.[0] ?? "", layout.findPort, refuse);
}
function aimCommand(run, stack, refuse) {
	const text = [run].flat().join("\0");
	if (!stack.isAttached && text.includes("COMPOSE_PROJECT_NAME=")) refuse(NAMES_PROJECT);
	const aimed = text.split(DOCKER_CALL).map((part, index) => {
		if (index % 2 === 0) return aimAddresses(part, stack.findPort, refuse);
		return stack.isAttached ? part : aimDockerCall(part, (name) => containerOf(name, stack), refuse);
	}).join("");
	return Array.isArray(run) ? aimed.split("\0").filter(Boolean) : aimed;
}
function containerOf(name, { services }) {
	const [, stem, replica] = /^(.+)[-_](\d+)$/.exec(name) ?? [];
	const names = Object.keys(services).toSorted((a, b) => b.length - a.length);
	const exact = names.find((service) => services[service] === name) ?? names.find((service) => service === name);
	const service = exact ?? names.find((candidate) => ["-", "_"].some((mark) => stem?.endsWith(mark + candidate)));
	return service && `\${COMPOSE_PROJECT_NAME}-${service}-${exact ? 1 : replica}`;
}
// src/compat/chaos-toolkit/configuration.ts
const URL_PASSWORD = /:\/\/[^/\s:@]*:[^/\s]+@/;
function readNames(experiment, reading) {
	const names = new Names(reading.context.file);
	const dynamic = [];
	for (const [name, entry] of Object.entries(experiment.configuration ?? {})) {
		const at = ["configuration", name];
		if (hasKeys(entry) && entry.type === "probe") {
			const provider = reading.parse(providerSchema, entry.provider, [...at, "provider"]);
			if (provider) dynamic.push({
				name,
				provider,
				at: [...at, "provider"]
			});
			names.define(name, { captured: capturedAs(name) });
			continue;
		}
		const isFromEnvironment = hasKeys(entry) && entry.type === "env";
		const value = isFromEnvironment ? fromEnvironment(entry, at, reading) : entry;
		const isNamedSecret = isSensitive(name) || isFromEnvironment && isSensitive(pythonText(entry.key ?? ""));
		const isSecret = typeof value === "string" && (isNamedSecret || URL_PASSWORD.test(value));
		names.define(name, isSecret ? { secret: value } : { value });
		if (isNamedSecret && typeof value !== "boolean" && value !== null) names.hide(name, pythonText(value));
		else if (!isSecret && isFromEnvironment && reading.context.env[pythonText(entry.key ?? "")] !== void 0) names.keepPrivate(name, value);
	}
	const defineSecrets = (group, within) => {
		for (const [name, entry] of Object.entries(group)) {
			const at = [...within, name];
			if (!hasKeys(entry)) names.define(name, { secret: pythonText(entry) });
			else if (entry.type === "env") names.define(name, { secret: pythonText(fromEnvironment(entry, at, reading)) });
			else if (entry.type !== "vault") defineSecrets(entry, at);
			else reading.refuse(at, `the secret "${name}" needs Vault, which is not supported. Put it in a variable, and write {type: env, key: NAME}.`);
		}
	};
	defineSecrets(experiment.secrets ?? {}, ["secrets"]);
	return {
		names,
		dynamic
	};
}
function capturedAs(name) {
	return `configuration_${name.replace(/\W/g, "_")}`;
}
function fromEnvironment(entry, at, reading) {
	const written = reading.parse(environmentSchema, entry, at);
	if (!written) return null;
	const { key, env_var_type: type } = written;
	const value = reading.context.env[key] ?? written.default;
	if (value === void 0) return reading.refuse(at, `the variable ${key} is not set. Set it.`) ?? null;
	if (typeof value !== "string" || type === void 0 || [
		"str",
		"string",
		"bytes"
	].includes(type)) return value;
	if (type === "bool") return ![
		"false",
		"0",
		"no"
	].includes(value.toLowerCase());
	try {
		if (type === "json") return parseExact(value);
		const number = Number(value.trim() || NaN);
		if (type.startsWith("int") ? Number.isInteger(number) : Number.isFinite(number)) return Math.abs(number) > Number.MAX_SAFE_INTEGER && JSON_NUMBER.test(value.trim()) ? exactNumber(value.trim()) : number;
	} catch {}
	return reading.refuse(at, `the variable ${key} does not hold a value of the type ${type}.`) ?? null;
}
// src/compat/chaos-toolkit/reading.ts
var Reading = class {
	context;
	problems = [];
	places = new Map();
	#said = new Set();
	constructor(context) {
		this.context = context;
	}
	refuse(path, message) {
		const key = JSON.stringify([path, message]);
		if (!this.#said.has(key)) this.problems.push({
			path,
			message
		});
		this.#said.add(key);
	}
	parse(schema, value, at) {
		const parsed = schema.safeParse(value, { reportInput: true });
		for (const { path, message } of explainIssues(parsed.error?.issues ?? [], schema)) this.refuse([...at, ...path], message);
		return parsed.data;
	}
};
// src/compat/chaos-toolkit/experiment.ts
const DATA_KEYS = [
	"configuration",
	"secrets",
	"headers",
	"arguments",
	"expect"
];
const HYPOTHESIS_STRATEGIES = {
	default: ["before", "after"],
	"before-method-only": ["before"],
	"after-method-only": ["after"],
	"during-method-only": ["during"],
	continuously: [
		"before",
		"during",
		"after"
	],
	skip: []
};
const ROLLBACK_STRATEGIES = {
	default: "unless-aborted",
	always: "always",
	never: "never",
	deviated: "on-deviation"
};
function isExperiment(value) {
	if (!isTable(value)) return false;
	const hasProviders = Array.isArray(value.method) && value.method.some((step) => isTable(step) && "provider" in step);
	return "steady-state-hypothesis" in value || hasProviders || "title" in value && "method" in value;
}
function readExperiment(document, context) {
	const written = parseAs(document, experimentSchema, withDigitsUnder(DATA_KEYS, document.value, document.spelt));
	const reading = new Reading(context);
	const { names, dynamic } = readNames(written, reading);
	const activities = new Activities(written, names, reading);
	const setup = dynamic.flatMap(({ name, provider, at }) => {
		const request = providerRequest(provider, {
			name: `configuration ${name}`,
			at,
			names,
			reading
		});
		if (!request) return [];
		request.capture = { [capturedAs(name)]: request.run === void 0 ? "body" : "stdout" };
		return [{
			name: request.name,
			request,
			background: false,
			pause_before: 0,
			pause_after: 0,
			judged: true
		}];
	});
	const hypothesis = written[HYPOTHESIS];
	const when = HYPOTHESIS_STRATEGIES[written.runtime?.hypothesis?.strategy ?? "default"];
	const probes = activities.read(hypothesis?.probes, [HYPOTHESIS, "probes"], true);
	const parts = {
		name: names.plain(written.title).replace(/\s+/g, " "),
		description: written.description ?? void 0,
		tags: written.tags ?? [],
		setup,
		hypothesis: probes.length > 0 && when.length > 0 ? {
			title: hypothesis?.title,
			when,
			probes
		} : void 0,
		method: activities.read(written.method, ["method"], false),
		rollbacks: activities.read(written.rollbacks, ["rollbacks"], false),
		rollback_strategy: ROLLBACK_STRATEGIES[written.runtime?.rollbacks?.strategy ?? "default"]
	};
	refuseControls(written, [], reading);
	refuseControls(hypothesis ?? {}, [HYPOTHESIS], reading);
	const failIfRefused = () => {
		if (reading.problems.length > 0) throw problemsError(document, reading.problems);
	};
	failIfRefused();
	return {
		parts,
		variables: names.variables,
		aimAt: (layout) => {
			for (const [request, at] of reading.places) aimRequest(request, layout, (reason) => reading.refuse(at, reason));
			failIfRefused();
		}
	};
}
// src/config/scenario/problems.ts
const HUB_FAULTS = [
	"dns",
	"partition",
	...faultNames("exchange")
];
const NO_HUB = "needs the hub, which an attached stack does not have. Remove attach, or fault `edge` or a service.";
function scenarioProblems({ scenario, places }, config) {
	const { probes, baseline, during, method, controls, post } = scenario;
	const problems = [];
	const refuse = (call, key, message) => problems.push({
		path: [...places.get(call) ?? [], ...key],
		message
	});
	const known = new Set([...Object.keys(config.initial_state), ...[...allRequests(config), ...ownRequests(scenario)].flatMap(captured)]);
	for (const call of places.keys()) {
		const needed = [...requestOf(call, config)?.requires ?? [], ...valuesIn(textsOf(call))];
		for (const name of new Set(needed.filter((value) => !known.has(value)))) refuse(call, [], `nothing captures "${name}". ${suggest(name, [...known], "Values")} To send the braces as they are, write {{${name}}}.`);
	}
	for (const [index, probe] of probes.entries()) {
		if ("request" in probe && typeof probe.request === "string" && requestOf(probe, config)?.repeatable === false) refuse(probe, [], `"${probe.request}" is a write, and a probe is sent over and over. Mark it repeatable, or list it under \`during\`.`);
		if (probes.findIndex(({ name }) => name === probe.name) < index) refuse(probe, ["name"], `"${probe.name}" is taken. Give each probe its own name.`);
		const { method: rule, tolerance_lower = 0, tolerance_upper = -1 } = {
			...baseline,
			...probe.band
		};
		if (rule === "static" && tolerance_upper < tolerance_lower) problems.push({
			path: probe.band.method ? [...places.get(probe), "band"] : ["baseline"],
			message: `the method static needs a tolerance_upper for "${probe.name}", in milliseconds, and no lower than tolerance_lower.`
		});
	}
	for (const expectation of [...during, ...method.flatMap((step) => isPhase(step) ? step.during : [])]) if (!("request" in expectation && requestOf(expectation, config)?.run === void 0) && (expectation.whole_body || expectation.echo_headers.length > 0)) refuse(expectation, [expectation.whole_body ? "whole_body" : "echo_headers"], "this is for an HTTP call. Remove it.");
	for (const call of expectedTwice(scenario, config)) refuse(call, [], `"${call.name}" works only once, and is expected to succeed in several phases. Put it under the \`during\` of one.`);
	for (const control of controls.filter(({ before, after }) => before.length + after.length === 0)) refuse(control, [], "it never runs. Add `before` or `after`, as in `before: [method]`.");
	if (post.recovers_within !== void 0 && probes.length === 0) problems.push({
		path: ["post", "recovers_within"],
		message: "only a probe can measure this. Add one under `probes`."
	});
	return problems;
}
function expectedTwice({ method, during }, config) {
	if (!method.every(isPhase)) return new Set();
	const flow = new Flow(config, Object.keys(config.initial_state));
	const sent = method.flatMap((phase) => [...phase.during, ...phase.targets.length > 0 ? during : []]).filter(({ fails_within }) => fails_within === void 0);
	const requests = sent.map((call) => requestOf(call, config));
	const isRepeat = (request, index) => config.requests.some((named) => named === request && flow.worksOnce(named)) && requests.indexOf(request) < index;
	return new Set(sent.filter((_, index) => isRepeat(requests[index], index)));
}
function targetProblems({ scenario, places }, stack, isAttached) {
	const onCalls = [...places].flatMap(([call, path]) => {
		const [service, port] = "tcp" in call ? call.tcp.split(":") : typeof call.request === "string" ? [] : [call.request.service];
		const message = service && (unknownService(service, stack) ?? (port && unpublished(service, Number(port), stack)));
		return message ? [{
			path: [...path, port ? "tcp" : "service"],
			message
		}] : [];
	});
	const onStrikes = scenario.method.flatMap((step, index) => (isPhase(step) ? step.targets : []).flatMap((strike) => {
		const message = unfitStrike(strike, stack, isAttached);
		return message ? [{
			path: ["method", index],
			message
		}] : [];
	}));
	return [...onCalls, ...onStrikes];
}
function unfitStrike(strike, stack, isAttached) {
	if ("service" in strike) {
		const unfit = isAttached ? strike.faults.find(({ type }) => faultNamed(type).needs.length > 0) : void 0;
		return unknownService(strike.service, stack) ?? (unfit && `${unfit.type} ${NO_HUB}`);
	}
	const pattern = parseLinkPattern(strike.link);
	const { from, to, port, protocol } = pattern;
	const types = strike.faults.map(({ type }) => type);
	if (isEdge(pattern, stack.services)) {
		const unfit = types.find((type) => HUB_FAULTS.includes(type));
		if (unfit) return `${unfit} hits only a link between two services. On the edge, use blackhole or refuse.`;
		if (protocol === "udp") return "the edge carries only TCP.";
		return (to && unknownService(to, stack)) ?? unpublished(to, port, stack);
	}
	if (isAttached) return `a fault on ${strike.link} ${NO_HUB}`;
	if (from === to) return "a service's links to itself cannot be faulted.";
	const unfit = protocol === "udp" && types.find((type) => !UDP_FAULTS.includes(type));
	if (unfit) return `${unfit} needs TCP. A UDP link takes ${UDP_FAULTS.join(", ")}.`;
	return unknownService(from, stack) ?? unknownService(to, stack);
}
function unknownService(name, { services }) {
	return services.includes(name) ? void 0 : `"${name}" is not a service of the stack. ${suggest(name, services, "Services")}`;
}
function unpublished(service, port, { ports }) {
	if (ports.some((entry) => isPort(entry, service, port))) return void 0;
	const listed = ports.map((entry) => `${entry.service}:${entry.port}`).join(", ") || "none";
	return `${service ?? "the stack"} does not publish ${port ? `port ${port}` : "a port"}, so our client cannot reach it. Published ports: ${listed}.`;
}
// src/config/variables.ts
function unsetVariable(name) {
	return `the variable ${name} is not set. Set it, or write $\${${name}} to pass it on as it is.`;
}
// src/config/scenario/scenarios.ts
const UNSAMPLED = scenarioSchema.parse({
	method: [],
	probes: [],
	baseline: {
		duration: 0,
		warmup: 0
	},
	post: { duration: 0 }
});
function loadScenarios(entries, home) {
	const { config, dir, env } = home;
	const names = new Set();
	const variables = {};
	const loaded = entries.map((entry, index) => {
		const { written, name, document, at, experiment } = typeof entry === "string" ? fromFile(entry, home) : inline(entry, index, home);
		const fail = (problems) => {
			if (problems.length > 0) throw problemsError(document, problems, at);
		};
		const calls = new CallReader([...config.requests, ...config.checks]);
		const placed = {
			scenario: {
				...completeScenario(written, name, config, calls),
				...experiment?.parts
			},
			places: calls.places
		};
		Object.assign(variables, experiment?.variables);
		if (names.has(name)) calls.refuse([experiment ? "title" : "name"], `"${name}" is taken. Give each scenario its own name.`);
		names.add(name);
		for (const [call, path] of placed.places) for (const variable of variablesIn(textsOf(call))) if (env[variable] === void 0) calls.refuse(path, unsetVariable(variable));
		else variables[variable] = env[variable];
		for (const { path, message } of written.load ? loadProblems(written.load, config.requests, dir) : []) calls.refuse(["load", ...path], message);
		fail([...calls.problems, ...scenarioProblems(placed, config)]);
		return {
			...placed,
			experiment,
			fail
		};
	});
	return {
		scenarios: loaded.map(({ scenario }) => scenario),
		variables,
		checkTargets: (stack) => loaded.forEach((placed) => placed.fail(targetProblems(placed, stack, config.attach))),
		aimAt: (layout) => loaded.forEach(({ experiment }) => experiment?.aimAt(layout))
	};
}
function inline(written, index, { document, at }) {
	return {
		written,
		name: written.name ?? `scenario-${index + 1}`,
		document,
		at: [
			...at,
			"scenarios",
			index
		]
	};
}
function fromFile(path, { dir, cwd, env, config }) {
	const file = resolve(dir, path);
	const document = readDocument(file, relative(cwd, file));
	if (isExperiment(document.value)) {
		const experiment = readExperiment(document, {
			env,
			dir,
			file: relative(dir, file),
			longestS: config.startup_timeout
		});
		return {
			written: UNSAMPLED,
			name: experiment.parts.name,
			document,
			at: [],
			experiment
		};
	}
	const written = parseAs(document, scenarioSchema, tidyScenario(document.value ?? {}, document.spelt));
	return {
		written,
		name: written.name ?? basename(file, extname(file)),
		document,
		at: []
	};
}
// src/config/load.ts
const CONFIG_FILES = [
	"chaos.yaml",
	"chaos.yml",
	"ordeal.toml"
];
function loadConfig(cwd, env, named) {
	const file = named ?? CONFIG_FILES.find((name) => existsSync(join(cwd, name)));
	const document = file ? readDocument(resolve(cwd, file), file) : {
		value: {},
		locate: () => "config"
	};
	const dir = file ? dirname(resolve(cwd, file)) : cwd;
	const isOrdeal = file?.toLowerCase().endsWith(".toml") ?? false;
	const at = isOrdeal ? ["compose"] : [];
	const own = isExperiment(document.value) ? {
		explore: [],
		scenarios: [basename(file)]
	} : document.value ?? {};
	const table = isOrdeal ? document.value.compose : own;
	if (table === void 0) throw new UsageError(`${file}: there is no [compose] table. Put the settings under one.`);
	const spelt = isOrdeal ? document.spelt.compose : document.spelt;
	const written = parseAs(document, configSchema, tidyConfig(table, spelt), at);
	const workload = completeWorkload(written, !isOrdeal && !written.attach);
	const { workload_mutations: mutations, scenarios: entries, ...settings } = written;
	const config = {
		...settings,
		...workload,
		scenarios: []
	};
	if (isOrdeal && !Object.hasOwn(table, "faults")) config.faults = [...config.faults, ...faultNames("response")];
	const fail = (problems) => {
		if (problems.length > 0) throw problemsError(document, problems, at);
	};
	const uses = SECTIONS.flatMap((section) => config[section].flatMap((request, index) => Object.entries(templatesOf(request)).flatMap(([key, templates]) => variablesIn(templates).map((name) => ({
		name,
		path: [
			section,
			index,
			key
		]
	})))));
	const unset = [...uses, ...variablesIn(config.base_url).map((name) => ({
		name,
		path: ["base_url"]
	}))].filter(({ name }) => env[name] === void 0);
	fail([
		...workloadProblems(written, workload),
		...missingFiles(config, dir),
		...pieces(config.health_path).every((piece) => "text" in piece) ? [] : [{
			path: ["health_path"],
			message: "nothing is filled in here. Write the path out."
		}],
		...unset.map(({ name, path }) => ({
			path,
			message: unsetVariable(name)
		}))
	]);
	const base = config.base_url ? fillBaseUrl(config.base_url, env) : void 0;
	if (base) {
		config.base_url = base.url;
		if (!/^https?:\/\/[^@{}?#]+$/i.test(config.base_url) || !URL.canParse(config.base_url)) fail([{
			path: ["base_url"],
			message: "expected an address such as http://localhost:8080, with no password, query or {value} in it."
		}]);
	}
	const { scenarios, variables, checkTargets, aimAt } = loadScenarios(entries, {
		config,
		document,
		at,
		dir,
		cwd,
		env
	});
	config.scenarios = scenarios;
	return {
		config,
		file: file ? relative(cwd, resolve(cwd, file)) : null,
		dir,
		variables: {
			...Object.fromEntries(uses.map(({ name }) => [name, env[name]])),
			...variables,
			...base?.secrets
		},
		isWorkloadImplied: written.requests.length === 0,
		warnings: mutations ? ["workload_mutations is ignored: a fault that hits nothing is reported as not exercised instead."] : [],
		checkServices: (services) => fail(unknownServices(config, services)),
		checkTargets,
		aimAt
	};
}
function missingFiles({ file, env_file, tls }, dir) {
	return [
		...file.map((name, index) => [["file", index], name]),
		...env_file.map((name, index) => [["env_file", index], name]),
		...[
			"ca",
			"cert",
			"key"
		].map((key) => [["tls", key], tls[key]])
	].filter(([, name]) => name !== void 0 && !existsSync(resolve(dir, name))).map(([path, name]) => ({
		path,
		message: `there is no file "${name}". Paths start from the config's folder.`
	}));
}
function unknownServices(config, services) {
	return [
		...[
			"up",
			"services",
			"allow_unisolated"
		].flatMap((key) => (config[key] ?? []).map((name, index) => [[key, index], name])),
		...config.exclude.flatMap((target, index) => target.split("->").map((end) => [["exclude", index], end.trim().replace(/:\d+(\/udp)?$/, "")])),
		...SECTIONS.flatMap((section) => config[section].flatMap(({ service }, index) => service ? [[[
			section,
			index,
			"service"
		], service]] : []))
	].flatMap(([path, name]) => {
		const message = unknownService(name, { services });
		return message ? [{
			path,
			message
		}] : [];
	});
}
// src/stack/docker/compose-model.ts
function replicasOf(service) {
	return service.scale ?? service.deploy?.replicas ?? 1;
}
function networkOwner(model, name) {
	const shared = /^service:(.+)$/.exec(model.services[name]?.network_mode ?? "")?.[1];
	return shared ? networkOwner(model, shared) : name;
}
function onHostNetwork(model) {
	return Object.keys(model.services).filter((name) => model.services[networkOwner(model, name)]?.network_mode === "host");
}
function routersOf(model) {
	return Object.values(model.services).filter(({ volumes = [] }) => volumes.some(({ source = "" }) => source.endsWith("docker.sock")));
}
function hasOwnRouter(model) {
	return routersOf(model).length > 0;
}
function mapServices(model, change) {
	return {
		...model,
		services: Object.fromEntries(Object.entries(model.services).map(([name, service]) => [name, change(service, name)]))
	};
}
function literal(text) {
	return text.replaceAll("$$", "$");
}
function escaped(text) {
	return text.split("$").join("$$");
}
// src/stack/docker/binds.ts
const SOCKET_FOLDERS = /^\/(var\/?|run\/?|var\/run\/?|run\/user\/.*|(var\/)?run\/(docker|containerd|podman).*)?$/;
const KERNEL_FOLDERS = /^\/(proc|sys|dev)(\/|$)/;
const HARMLESS_DEVICES = /^\/dev\/(null|zero|u?random)$/;
function asBind(model, mount) {
	const device = mount.type === "volume" ? boundFolder(model.volumes?.[mount.source ?? ""]?.driver_opts) : void 0;
	const folder = device && `${device}${sep}${mount.volume?.subpath ?? ""}`;
	if (!folder && mount.type !== "bind") return mount;
	const path = literal(folder ?? mount.source);
	return {
		...mount,
		type: "bind",
		volume: void 0,
		source: ["missing", "hidden"].includes(kindOf(path)) ? path : realpathSync(path)
	};
}
function boundFolder(options) {
	return /\br?bind\b/.test(options?.o ?? "") ? options?.device : void 0;
}
function kindOf(path) {
	try {
		const stats = statSync(path);
		if (!stats.isFile()) return stats.isDirectory() ? "folder" : "special";
		accessSync(path, constants.R_OK);
		return "file";
	} catch (error) {
		return error.code === "EACCES" ? "hidden" : "missing";
	}
}
function isLiveMount(source) {
	return isSocketPath(source) || KERNEL_FOLDERS.test(source) || ["special", "hidden"].includes(kindOf(source));
}
function isOnlyLooking({ source = "", read_only }) {
	const isInert = KERNEL_FOLDERS.test(source) || kindOf(source) === "hidden" && !isSocketPath(source);
	return HARMLESS_DEVICES.test(source) || isInert && read_only === true;
}
function socketsIn(folder) {
	try {
		return readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSocket()).map(({ name }) => join(folder, name));
	} catch {
		return [];
	}
}
function isSocketPath(source) {
	return source.endsWith(".sock") || SOCKET_FOLDERS.test(source);
}
// src/stack/docker/mounts.ts
const COPY = "copy";
function planMounts(model) {
	const services = Object.entries(model.services).map(([name, { volumes = [] }]) => [name, volumes.map((mount) => asBind(model, mount))]);
	const binds = services.flatMap(([, mounts]) => mounts).filter(({ type, source }) => type === "bind" && !isLiveMount(source));
	const written = binds.filter((mount) => !mount.read_only && kindOf(mount.source) === "folder").map((mount) => mount.source);
	const shared = [...new Set(binds.map((mount) => mount.source).filter((source) => written.some((folder) => holds(source, folder))))];
	const trees = shared.filter((tree) => !shared.some((other) => other !== tree && holds(other, tree)));
	const plan = {
		mounts: {},
		overlays: {},
		empties: []
	};
	const missing = [];
	const isolate = (mount) => {
		if (!binds.includes(mount)) return mount;
		const { source = "", target, read_only } = mount;
		if (kindOf(source) === "missing") {
			if (!missing.includes(source)) plan.empties.push(`chaos-empty-${missing.push(source)}`);
			return {
				type: "volume",
				source: plan.empties[missing.indexOf(source)],
				target,
				read_only,
				volume: { nocopy: true }
			};
		}
		const tree = trees.find((candidate) => holds(candidate, source));
		if (tree) {
			const key = `chaos-tree-${trees.indexOf(tree)}`;
			plan.overlays[key] = {
				lower: [tree],
				top: statSync(tree),
				origin: { path: tree }
			};
			return {
				type: "volume",
				source: key,
				target,
				read_only,
				volume: {
					nocopy: true,
					subpath: relative(tree, source) || void 0
				}
			};
		}
		const isWritten = binds.some((other) => other.source === source && !other.read_only);
		return {
			...mount,
			type: isWritten ? COPY : "bind",
			bind: {
				...mount.bind,
				selinux: void 0
			}
		};
	};
	for (const [name, mounts] of services) plan.mounts[name] = mounts.map(isolate);
	return plan;
}
function holds(folder, path) {
	return path === folder || path.startsWith(folder + sep);
}
// src/stack/docker/published.ts
const NOT_HTTP = [
	22,
	25,
	53,
	465,
	587,
	1025,
	1433,
	1521,
	1883,
	2181,
	3306,
	4222,
	5005,
	5044,
	5432,
	5672,
	6379,
	9042,
	9092,
	9229,
	9230,
	11211,
	26257,
	27017
];
const USUAL_PORTS = [
	80,
	8080,
	3e3,
	8e3,
	5e3,
	443
];
const TOOL_IMAGE = /adminer|pgadmin|phpmyadmin|mailhog|mailpit|grafana|prometheus|kibana|jaeger|zipkin|-express|commander|insight/;
function publishedPorts(model) {
	return Object.entries(model.services).flatMap(([service, { ports = [], network_mode }]) => ports.filter(({ protocol = "tcp" }) => protocol === "tcp").map(({ target, published }) => ({
		service,
		port: target,
		hostPort: network_mode === "host" ? target : parseInt(published ?? "") || void 0
	})));
}
function withPortFor(model, host, port) {
	const published = publishedPorts(model).filter(({ port: inside, hostPort = inside }) => hostPort === port);
	const mentions = (name) => Number(new RegExp(`\\b${port}\\b`).test(JSON.stringify(model.services[name])));
	const [onHost] = published.length === 0 ? onHostNetwork(model).toSorted((a, b) => mentions(b) - mentions(a)) : [];
	const wanted = Object.keys(model.services).find((name) => name.toLowerCase() === host) ?? onHost;
	if (wanted === void 0) return model;
	const owner = networkOwner(model, wanted);
	if (published.some(({ service }) => service === owner)) return model;
	return mapServices(model, (service, name) => name === owner ? withPorts(service, [port]) : service);
}
function withExposedPorts(model) {
	return mapServices(model, (service) => {
		const { expose = [], labels = {}, environment = {} } = service;
		const named = [
			...expose.filter((port) => !port.endsWith("/udp")),
			...Object.entries(labels).flatMap(([label, port]) => /^traefik\.http\..*\.server\.port$/.test(label) ? [port] : []),
			environment.VIRTUAL_PORT ?? ""
		];
		return withPorts(service, [...new Set(named.map((port) => parseInt(port)).filter(Boolean))]);
	});
}
function withPorts(service, ports) {
	return {
		...service,
		ports: [...service.ports ?? [], ...ports.map((target) => ({
			target,
			host_ip: "127.0.0.1"
		}))]
	};
}
function frontCandidates(model) {
	const dependencies = (name, found = new Set()) => {
		for (const needed of Object.keys(model.services[name]?.depends_on ?? {})) if (!found.has(needed)) dependencies(needed, found.add(needed));
		return found;
	};
	const isNeeded = (name) => Object.keys(model.services).some((other) => networkOwner(model, other) !== name && dependencies(other).has(name));
	const rank = ({ service, port }) => [
		Number(isNeeded(service)),
		-dependencies(service).size,
		USUAL_PORTS.includes(port) ? USUAL_PORTS.indexOf(port) : port
	];
	const http = publishedPorts(model).filter(({ port }) => !NOT_HTTP.includes(port));
	const apps = http.filter(({ service }) => !TOOL_IMAGE.test(model.services[service]?.image ?? ""));
	return (apps.length > 0 ? apps : http).toSorted((a, b) => rank(a).map((part, index) => part - rank(b)[index]).find(Boolean) ?? 0);
}
// src/stack/docker/escapes.ts
const MOST_NAMED$1 = 5;
function escapesOf(model) {
	return Object.entries(planMounts(model).mounts).flatMap(([name, mounts]) => waysOut(model, name, mounts).map((way) => ({
		service: name,
		...way
	})));
}
function escapeRefusals(model, machine, allowed) {
	return [...escapesOf(model).filter(({ service }) => !allowed.includes(service)).map((escape) => `${escape.service} ${escape.how}, ${harmOf(escape, machine)}. Leave it out with \`up\`, or if it can do no harm here, list it under allow_unisolated.`), ...portClashes(model, machine.ports ?? [])];
}
function portClashes(model, portsInUse) {
	const [service] = onHostNetwork(model);
	const clashes = new Set(publishedPorts(model).flatMap(({ hostPort = 0 }) => portsInUse.includes(hostPort) ? [hostPort] : []));
	return service && clashes.size > 0 ? [`${service} is on the host's network, so the stack needs its own ports, and something else listens on ${[...clashes].join(", ")}. Stop that, or if it is this stack, set attach: true to test it in place.`] : [];
}
function harmOf({ isHostNetwork, path }, { engine }) {
	if (isHostNetwork) return "where its traffic does not pass the hub, so we cannot keep it from outside hosts or from what runs on this machine";
	if (path === void 0 || path !== engine?.socket) return "which a private stack cannot isolate";
	const running = engine.containers.map((name) => `container ${name}`);
	const named = running.slice(0, MOST_NAMED$1).join(", ") + (running.length > MOST_NAMED$1 ? ", ..." : "");
	return running.length > 0 ? `so it could reach what you have running (${named}), and your images and volumes` : "so it could change or remove your stopped containers, images and volumes";
}
function waysOut(model, name, mounts) {
	const service = model.services[name];
	const { network_mode: mode = "", cap_add: capabilities = [] } = service;
	const paths = mounts.filter((mount) => mount.type === "bind" && !isOnlyLooking(mount)).flatMap(({ source = "" }) => isLiveMount(source) ? source : socketsIn(source));
	const others = [
		...["pid", "ipc"].map((key) => /^(host|container:.*)$/.test(service[key] ?? "") && `has ${key}: ${service[key]}`),
		mode.startsWith("container:") && `has network_mode: ${mode}`,
		capabilities.some((added) => /(NET_ADMIN|ALL)$/i.test(added)) && onHostNetwork(model).includes(name) && "may change the host's network",
		service.volumes_from?.some((from) => from.startsWith("container:")) && "takes the volumes of a container outside the project",
		service.devices?.length && "uses the machine's devices",
		service.privileged && "is privileged",
		service.use_api_socket && "has use_api_socket",
		Boolean(service.provider) && "is run by a provider outside Docker"
	];
	return [
		...mode === "host" ? [{
			how: "has network_mode: host",
			isHostNetwork: true
		}] : [],
		...paths.map((path) => ({
			how: `mounts ${path}`,
			path
		})),
		...others.flatMap((how) => how ? [{ how }] : [])
	];
}
// src/stack/docker/compose-secrets.ts
const MOST_FILE_BYTES = 65536;
const LEAST_SETTING_CHARS = 8;
const SETTINGS_FILE = /(^|\.)env(\.|$)|\.(json|ya?ml|toml|ini|conf|cnf|cfg|properties|acl|npmrc)$/i;
const SETTING_LINE = /^[ \t-]*(?:export )?["']?([\w.-]+)["']?(?:[ \t]*[=:][ \t]*|[ \t]+)["']?([^\s"']+)/gm;
function envFileVariables({ file, env_file }, dir) {
	const files = env_file.length > 0 ? env_file : [join(dirname(file[0] ?? "."), ".env")];
	return Object.assign({}, ...files.map((name) => parseEnv(textOf(resolve(dir, name)))));
}
function composeCredentials(model, env) {
	const { secrets = {} } = model;
	const { services, configs = {} } = model;
	const ofServices = Object.entries(model.services).flatMap(([name, { environment = {}, healthcheck }]) => {
		const { command, entrypoint, build } = services[name];
		return [...[...Object.entries(environment), ...Object.entries(build?.args ?? {})].flatMap(([key, value]) => credentialsOf(key, literal(value ?? ""))), ...[
			command,
			entrypoint,
			healthcheck?.test
		].flatMap((words) => credentialsIn(literal(words?.join(" ") ?? "")))];
	});
	const ofSecrets = Object.values(secrets).map(({ file, environment = "" }) => file ? textOf(literal(file)) : env[environment] ?? "");
	const mounted = Object.values(model.services).flatMap(({ volumes = [] }) => volumes).flatMap(({ type, source }) => type === "bind" && source ? [literal(source), join(literal(source), ".env")] : []);
	const settings = [...[...new Set(mounted)].filter((path) => SETTINGS_FILE.test(basename(path))).map(textOf), ...Object.values(configs).map(({ file, content = "" }) => file ? textOf(literal(file)) : literal(content))];
	return [
		...ofServices,
		...ofSecrets,
		...settings.flatMap(settingsCredentials)
	];
}
function settingsCredentials(text) {
	return [...[...text.matchAll(SETTING_LINE)].flatMap(([, name = "", value = ""]) => credentialsOf(name.replaceAll(".", "_"), value.replace(/[;,]$/, ""))), ...credentialsOf("", text)].filter((value) => value.length >= LEAST_SETTING_CHARS && !/^[$/]/.test(value));
}
function textOf(path) {
	try {
		const stats = statSync(path);
		return stats.isFile() && stats.size <= MOST_FILE_BYTES ? new TextDecoder().decode(readFileSync(path)) : "";
	} catch {
		return "";
	}
}
// src/core/hub.ts
const HOST_NETWORK = "host";
const HOST_GATEWAY = "host-gateway";
const MACHINE_NAME = "machine.invalid";
// src/stack/docker/extra-hosts.ts
function hostsOf(model, service, allowHosts) {
	const { extra_hosts: entries = [], networks } = model.services[service];
	const hosts = {
		kept: [],
		open: [],
		moved: [],
		hostNames: []
	};
	for (const entry of entries) {
		const [, name = "", address = ""] = /^([^=:]*)[=:]\[?(.*?)\]?$/.exec(entry.toLowerCase()) ?? [];
		const staysInside = isLoopback(address) || address === "0.0.0.0";
		const isHostNeeded = address === "host-gateway" && onHostNetwork(model).length > 0;
		if (!networks || staysInside) hosts.kept.push(entry);
		else if (isHostNeeded || allowsHost(allowHosts, name)) {
			hosts.kept.push(entry);
			for (const to of address === "host-gateway" ? [address] : literalAddresses([address])) hosts.open.push([name, to]);
		} else if (address === "host-gateway") hosts.hostNames.push(name);
		else hosts.moved.push([name, address]);
	}
	return hosts;
}
// src/stack/docker/subnets.ts
const POOLS = {
	ipv4: [
		"172.16.0.0/16",
		"10.213.0.0/16",
		"10.214.0.0/15",
		"192.168.192.0/18"
	].map(parseSubnet),
	ipv6: ["fd63:6861::/32"].map(parseSubnet)
};
const USUAL_SIZE = {
	ipv4: 1n << 8n,
	ipv6: 1n << 64n
};
const ADDRESSES_EACH = 3;
const SPARE_ADDRESSES = 7;
const ROUTER_KEY = {
	ipv4: "DefaultGatewayIPv4",
	ipv6: "DefaultGatewayIPv6"
};
function membersOf(model, key) {
	return Object.values(model.services).reduce((count, service) => count + (key in (service.networks ?? {}) ? replicasOf(service) : 0), 0);
}
function fixedNetworks(model) {
	return Object.entries(model.networks ?? {}).filter(([key]) => membersOf(model, key) > 0).filter(([key, { ipam }]) => ipam?.config?.some(({ subnet }) => subnet) || staticAddresses(model, key, "ipv4").length + staticAddresses(model, key, "ipv6").length > 0).map(([key]) => key);
}
function planRanges(model, key, taken) {
	return (model.networks?.[key]?.enable_ipv6 || staticAddresses(model, key, "ipv6").length > 0 ? ["ipv4", "ipv6"] : ["ipv4"]).map((family) => planRange(model, key, family, taken));
}
function withMoves(model, moves) {
	if (moves.length === 0) return model;
	const text = JSON.stringify(model).replace(/\d+\.\d+\.\d+\.\d+|\b[\da-f]{1,4}:[\da-f]*:[\da-f:]*/gi, (found) => {
		const move = isIP(found) ? moves.find(({ from }) => overlaps(from, parseSubnet(found))) : void 0;
		return move ? addressText(addressNumber(found) + move.by) : found;
	});
	return JSON.parse(text);
}
function planRange(model, key, family, taken) {
	const own = model.networks?.[key]?.ipam?.config?.find(({ subnet }) => subnet && isIpv6(subnet) === (family === "ipv6"));
	const statics = staticAddresses(model, key, family).map(addressNumber);
	const written = own ? parseSubnet(own.subnet) : statics[0] === void 0 ? void 0 : subnetAround(statics[0], USUAL_SIZE[family]);
	const reserved = [...statics, ...[own?.gateway ?? [], Object.values(own?.aux_addresses ?? {})].flat().map(addressNumber)];
	const needed = BigInt(membersOf(model, key) * ADDRESSES_EACH + reserved.length + SPARE_ADDRESSES);
	let wanted = written ?? subnetAround(0n, USUAL_SIZE[family]);
	while (sizeOf(wanted) < needed || statics.some((address) => address < wanted.first || address > wanted.last)) wanted = subnetAround(wanted.first, sizeOf(wanted) * 2n);
	const subnet = written && !taken.some((range) => overlaps(range, wanted)) ? wanted : freeSubnet(key, POOLS[family], sizeOf(wanted), taken);
	const by = written ? subnet.first - wanted.first : 0n;
	const ipRange = own?.ip_range ? parseSubnet(own.ip_range) : void 0;
	const usualGateway = ipRange && ipRange.first !== written?.first ? ipRange.first : (written ?? subnet).first + 1n;
	const router = (own?.gateway ? addressNumber(own.gateway) : usualGateway) + by;
	const skipped = new Set([router, ...reserved.map((address) => address + by)]);
	let next = subnet.last;
	const take = () => {
		do
			next -= 1n;
		while (skipped.has(next));
		return addressText(next);
	};
	return {
		family,
		subnet,
		config: {
			Subnet: subnetText(subnet),
			Gateway: take(),
			IPRange: ipRange && subnetText({
				first: ipRange.first + by,
				last: ipRange.last + by
			}),
			AuxiliaryAddresses: { [model.networks?.[key]?.internal ? "hub" : ROUTER_KEY[family]]: addressText(router) }
		},
		router: addressText(router),
		move: by === 0n ? void 0 : {
			from: wanted,
			by
		},
		take
	};
}
function staticAddresses(model, key, family) {
	return Object.values(model.services).flatMap((service) => service.networks?.[key]?.[`${family}_address`] || []);
}
function freeSubnet(key, pools, size, taken) {
	for (const pool of pools) for (let candidate = subnetAround(pool.first, size); candidate.first >= pool.first && candidate.last <= pool.last;) {
		const clash = taken.find((range) => overlaps(range, candidate));
		if (!clash) return candidate;
		candidate = subnetAround(clash.last + size, size);
	}
	throw new StackError(`No private address range is free for the network ${key}. Remove unused networks with \`chaos-action clean\` or \`docker network prune\`, or give it a smaller subnet.`);
}
// src/stack/docker/isolation.ts
function isolationNotes(model, allowHosts) {
	const external = (things = {}) => Object.keys(things).filter((key) => things[key].external);
	const hostNames = new Set(Object.keys(model.services).flatMap((name) => hostsOf(model, name, allowHosts).hostNames));
	return [
		...external(model.volumes).map((key) => `The external volume ${key} is copy-on-write, so that your data is safe. If it is missing, or not on this machine, it starts empty.`),
		...external(model.networks).map((key) => `The external network ${key} is replaced by a private one, with only this stack on it.`),
		...fixedNetworks(model).map((key) => `The network ${key} has fixed addresses, so there is one lane. If they are in use, they move, in the Compose file but in no other.`),
		...[...hostNames].map((name) => `${name} leads to this stack's published ports only. To reach what else runs on this machine, list it under allow_hosts.`),
		...escapesOf(model).flatMap(({ service, how, isHostNetwork }) => isHostNetwork ? [] : `${service} ${how}, so there is one lane.`),
		...onHostNetwork(model).map((name) => `${name} is on the host's network, so there is one lane. Its traffic gets no link faults, and outside hosts are not refused to it.`)
	];
}
function isolatedThings(model) {
	const { services, networks = {}, volumes = {} } = model;
	const each = (pick) => [...new Set(Object.values(services).flatMap(pick).flatMap((item) => item || []))];
	const things = {
		"the host ports": onHostNetwork(model).length > 0 ? [] : each(({ ports = [] }) => ports.map(({ published }) => published)),
		"the container names": each(({ container_name }) => [container_name]),
		"the image tags": each(({ build, image }) => [build && image]),
		"the networks": Object.keys(networks),
		"the volumes": Object.keys(volumes),
		"writes to": each(({ volumes: mounts = [] }) => mounts.map((mount) => asBind(model, mount)).map(({ type, source = "", read_only }) => type === "bind" && !read_only && !isLiveMount(source) && source))
	};
	return Object.entries(things).flatMap(([kind, names]) => names.length > 0 ? [`${kind} ${names.join(", ")}`] : []);
}
// src/core/socket-table.ts
const LISTENING = {
	tcp: "0A",
	udp: "07"
};
function parseSockets(protocol, table) {
	return [...table.matchAll(/^ *\d+: (\w+):(\w{4}) (\w+):(\w{4}) (\w\w) (\w+)(?:\S+ +){5}(\d+)/gm)].map(([, address, port, remoteAddress, remotePort, state, unsent, inode]) => ({
		protocol,
		isListening: state === LISTENING[protocol],
		address: kernelAddress(address),
		port: parseInt(port, 16),
		remoteAddress: kernelAddress(remoteAddress),
		remotePort: parseInt(remotePort, 16),
		unsentBytes: parseInt(unsent, 16),
		inode: Number(inode)
	}));
}
// src/stack/docker/machine.ts
async function surveyMachine(env, tidy) {
	const engine = await Engine.connect(env).catch((error) => error instanceof StackError ? void 0 : Promise.reject(error));
	try {
		if (engine) await tidy(engine);
		const listed = await engine?.call("GET", "/containers/json") ?? [];
		const containers = listed.map(({ Names }) => Names[0].slice(1)).toSorted();
		const running = listed.filter(({ Labels }) => !Labels?.[RUN_LABEL]).map(({ Names, Labels, Ports }) => ({
			name: Names[0].slice(1),
			project: Labels?.[COMPOSE_PROJECT_LABEL],
			folder: Labels?.[`${COMPOSE_PROJECT_LABEL}.working_dir`],
			ports: (Ports ?? []).flatMap(({ PublicPort }) => PublicPort ?? [])
		}));
		return {
			ports: listeningPorts(),
			engine: engine && {
				socket: realpathSync(engine.socketPath),
				containers,
				running
			}
		};
	} finally {
		await engine?.close();
	}
}
function listeningPorts() {
	if (process.platform !== "linux") return void 0;
	const rows = parseSockets("tcp", kernelTable("tcp") + kernelTable("tcp6"));
	return [...new Set(rows.filter(({ isListening }) => isListening).map(({ port }) => port))].toSorted((a, b) => a - b);
}
function routedSubnets() {
	const local = Object.values(networkInterfaces()).flatMap((held = []) => held.flatMap(({ cidr }) => cidr ?? []));
	const routes = [...kernelTable("route").matchAll(/^\S+\t(\w{8})\t(?:\S+\t){5}(\w{8})\t/gm)].map(([, destination, mask]) => ({
		address: kernelAddress(destination),
		bits: parseInt(mask, 16).toString(2).replaceAll("0", "").length
	}));
	return [...local, ...routes.filter(({ bits }) => bits >= 8).map(({ address, bits }) => `${address}/${bits}`)];
}
function kernelTable(name) {
	const path = `/proc/net/${name}`;
	return existsSync(path) ? readFileSync(path, "latin1") : "";
}
// src/stack/docker/read-back.ts
var import_dist = require_dist();
const SIZES = [
	"mem_limit",
	"mem_reservation",
	"mem_swappiness",
	"memswap_limit",
	"shm_size"
];
function readable(printed) {
	const model = withPlainKeys(printed);
	for (const service of Object.values(model.services ?? {})) {
		const build = service.build;
		for (const part of build ? [service, build] : [service]) {
			mendUlimits(part);
			for (const key of SIZES) if (Number(part[key]) < 0) part[key] = Number(part[key]);
		}
		if (build?.ssh) build.ssh = build.ssh.map((key) => key.replace(/^([^=:]+): /, "$1="));
		mendBlkio(service);
		mendDeviceCounts(service);
	}
	for (const config of Object.values(model.configs ?? {})) if (!config.file && !config.environment && !config.external) config.content ??= "";
	return model;
}
function withPlainKeys(value) {
	if (Array.isArray(value)) return value.map(withPlainKeys);
	if (typeof value !== "object" || value === null) return value;
	return Object.fromEntries(Object.entries(value).map(([key, inner]) => [literal(key), withPlainKeys(inner)]));
}
function mendUlimits(part) {
	const limits = part.ulimits ?? {};
	for (const [name, limit] of Object.entries(limits)) if (typeof limit === "object") limits[name] = {
		soft: 0,
		hard: 0,
		...limit
	};
}
function mendBlkio(service) {
	const config = service.blkio_config ?? {};
	for (const [kind, devices] of Object.entries(config)) if (Array.isArray(devices) && !kind.startsWith("x-")) config[kind] = devices.map((device) => Object.fromEntries(Object.entries(device).map(([key, value]) => [key.toLowerCase(), value])));
}
function mendDeviceCounts(service) {
	const deploy = service.deploy;
	for (const device of deploy?.resources?.reservations?.devices ?? []) if (!device.device_ids) device.count ??= 0;
}
// src/stack/docker/project.ts
async function loadProject(config, dir, options) {
	const files = config.file.map((file) => resolve(dir, file));
	const envFiles = config.env_file.flatMap((file) => ["--env-file", resolve(dir, file)]);
	const flags = [
		...files.flatMap((file) => ["--file", file]),
		...envFiles,
		...config.profiles.flatMap((profile) => ["--profile", profile]),
		...config.project_name ? ["--project-name", config.project_name] : []
	];
	const print = (format) => askDocker([
		"compose",
		...flags,
		"config",
		"--format",
		format
	], {
		...options,
		cwd: dir
	});
	const json = await print("json");
	const isJson = !json.stderr.includes("MarshalJSON");
	const { exitCode, stdout, stderr } = isJson ? json : await print("yaml");
	const said = stderr.split("\n").flatMap((line) => line.trim() === "" ? [] : [/ msg="(.*)"$/.exec(line)?.[1]?.replaceAll("\\\"", "\"") ?? line]);
	if (exitCode !== 0) {
		if (/unknown (command|flag|shorthand)|not a docker command/.test(stderr)) throw new StackError("Docker has no `compose` command. Install Compose 2.26 or newer: https://docs.docker.com/compose/install/");
		if (stderr.includes("no configuration file provided")) throw new UsageError(`${dir}: there is no Compose file here (compose.yaml, compose.yml, docker-compose.yaml or docker-compose.yml). Name yours with \`file\` in chaos.yaml.`);
		throw new UsageError(`Compose rejects ${config.file.join(", ") || "the Compose file"}: ${said.join("\n")}`);
	}
	const envFlags = [
		"--project-directory",
		files[0] ? dirname(files[0]) : dir,
		...envFiles
	];
	const model = readable(isJson ? JSON.parse(stdout) : (0, import_dist.parse)(stdout));
	return {
		model,
		whole: model,
		files,
		envFlags,
		warnings: said.filter((line) => !line.includes("obsolete"))
	};
}
function selectServices(model, up) {
	const wanted = new Set(up.length > 0 ? up : Object.keys(model.services));
	for (const name of wanted) for (const needed of Object.keys(model.services[name]?.depends_on ?? {})) wanted.add(needed);
	const kept = Object.entries(model.services).filter(([name, service]) => wanted.has(name) && replicasOf(service) > 0);
	const isKept = ([name]) => kept.some(([other]) => other === name);
	const services = kept.map(([name, service]) => [name, {
		...service,
		depends_on: Object.fromEntries(Object.entries(service.depends_on ?? {}).filter(isKept))
	}]);
	if (services.length === 0) throw new UsageError("The Compose file has no service to start. If its services are in profiles, list them under `profiles` in chaos.yaml.");
	return {
		...model,
		services: Object.fromEntries(services)
	};
}
function declaredJobs(model) {
	const dependencies = Object.values(model.services).flatMap((service) => Object.entries(service.depends_on ?? {}));
	return [...new Set(dependencies.filter(([, { condition }]) => condition === "service_completed_successfully").map(([name]) => name))];
}
// src/stack/docker/references.ts
const SHARED = [
	"network_mode",
	"pid",
	"ipc"
];
function withOwnReferences(model) {
	const networks = { ...model.networks };
	const serviceOf = (container) => Object.entries(model.services).find(([name, { container_name = `${model.name}-${name}-1` }]) => container_name === container)?.[0];
	const resolved = (reference) => {
		const [container = "", ...rest] = reference.split(":");
		const name = serviceOf(container);
		return name && [name, ...rest].join(":");
	};
	return {
		...mapServices(model, (given) => {
			const service = {
				...given,
				external_links: void 0
			};
			const ownService = (mode) => {
				const reference = mode.startsWith("container:") ? resolved(mode.slice(10)) : void 0;
				const [name] = reference?.split(":") ?? [];
				if (name) service.depends_on = {
					[name]: {
						condition: "service_started",
						required: true
					},
					...service.depends_on
				};
				return reference;
			};
			for (const key of SHARED) {
				const name = ownService(service[key] ?? "");
				if (name) service[key] = `service:${name}`;
			}
			service.volumes_from &&= service.volumes_from.map((from) => ownService(from) ?? from);
			for (const link of given.external_links ?? []) service.links = [...service.links ?? [], ...[resolved(link) ?? []].flat()];
			const mode = service.network_mode === "default" ? "bridge" : service.network_mode;
			if (!mode || /^(host$|none$|service:|container:)/.test(mode)) return service;
			const key = Object.keys(networks).find((known) => networks[known].name === mode) ?? `docker-${mode}`;
			networks[key] ??= {
				name: mode,
				external: true
			};
			return {
				...service,
				network_mode: void 0,
				networks: { [key]: null }
			};
		}),
		networks
	};
}
// src/workload/system-clock.ts
const LEAST_SAMPLE_MS = 200;
let last = {
	...cpuTimes(),
	atMs: performance.now(),
	share: 1
};
const systemClock = {
	cores: availableParallelism(),
	nowMs: () => performance.now(),
	sleep: (ms, signal) => setTimeout$1(ms, void 0, { signal }),
	after(ms, callback) {
		const timer = setTimeout(callback, ms);
		return () => clearTimeout(timer);
	},
	idleShare() {
		if (performance.now() - last.atMs < LEAST_SAMPLE_MS) return last.share;
		const now = cpuTimes();
		const share = now.all > last.all ? (now.idle - last.idle) / (now.all - last.all) : last.share;
		last = {
			...now,
			atMs: performance.now(),
			share
		};
		return share;
	}
};
function cpuTimes() {
	return cpus().reduce((sum, { times: { user, nice, sys, irq, idle } }) => ({
		idle: sum.idle + idle + nice,
		all: sum.all + user + nice + sys + irq + idle
	}), {
		idle: 0,
		all: 0
	});
}
// src/commands/addresses.ts
function withAddresses(config, given) {
	const origins = [config.base_url ?? "", ...requestsSent(config).map(({ path }) => path)].flatMap((address) => /^https?:\/\/[^/?#]+/i.exec(address) ?? []).filter((origin) => URL.canParse(origin)).map((origin) => new URL(origin));
	const isOutside = ({ hostname }) => hostname.includes(".") && !isLoopback(hostname) && allowsHost(config.allow_hosts, hostname);
	const model = origins.filter((url) => !isOutside(url)).reduce((widened, url) => withPortFor(widened, url.hostname, portOf(url)), given);
	return (config.base_url ? addressRefusals(config, model).length > 0 : needsBaseUrl(config)) && frontCandidates(model).length === 0 ? withExposedPorts(model) : model;
}
function needsFront(config) {
	return requestsSent(config).some(({ service }) => service === void 0);
}
function addressRefusals(config, model) {
	const ports = publishedPorts(model);
	const listed = ports.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ") || "none";
	const byName = "A port that is not published can be called by its service's name, as http://SERVICE:PORT.";
	if (config.base_url) {
		const url = new URL(config.base_url);
		if (findPort(ports, url) || allowsHost(config.allow_hosts, url.hostname)) return [];
		return [`base_url: the stack does not publish port ${portOf(url)}. Published ports: ${listed}. ${byName}`];
	}
	if (!needsBaseUrl(config) || frontCandidates(model).length > 0) return [];
	return [`No published or exposed port looks like HTTP (published: ${listed}). Set base_url. ${byName}`];
}
function needsBaseUrl(config) {
	return !config.base_url && requestsSent(config).some(({ run, path }) => run === void 0 && !/^https?:/i.test(path));
}
function requestsSent(config) {
	const ownOf = (scenario) => ownRequests({
		...scenario,
		probes: scenario.probes.filter(({ optional }) => !optional)
	});
	return [...allRequests(config), ...config.scenarios.flatMap(ownOf)];
}
// src/commands/host-commands.ts
const MOST_NAMED = 3;
function hostCommands(config) {
	return [...[...allRequests(config), ...config.scenarios.flatMap(ownRequests)].filter(({ run, service }) => run !== void 0 && service === void 0).map(({ name }) => `"${name}"`), ...config.scenarios.flatMap(({ load }) => load && load.tool !== "built-in" ? load.tool : [])];
}
function hostCommandRefusals(commands, model, folder, machine) {
	const { ports = [], engine } = machine;
	const running = engine?.running ?? [];
	const taken = new Set([...ports, ...running.flatMap((container) => container.ports)]);
	const copies = running.filter((container) => container.project === model.name || container.folder === folder);
	const atRisk = new Set([...copies.map(({ name }) => `container ${name}`), ...publishedPorts(model).flatMap(({ hostPort = 0 }) => taken.has(hostPort) ? `port ${hostPort}` : [])]);
	if (commands.length === 0 || atRisk.size === 0) return [];
	return [`The config runs commands on the host (${some([...new Set(commands)])}), which could reach what you have running (${some([...atRisk])}). Stop that, run the commands in a service with \`service\`, or if they find the stack only through $CHAOS_BASE_URL and its kin, set allow_host_commands: true.`];
}
function some(names) {
	return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", ..." : "");
}
// src/commands/project.ts
function loadSource({ config: file, composeFiles }, { cwd, env }, secrets) {
	const loaded = loadConfig(cwd, env, file);
	for (const name of composeFiles ?? []) if (!existsSync(resolve(cwd, name))) throw new UsageError(`${name}: no such Compose file. Paths start from ${cwd}.`);
	if (composeFiles?.length) loaded.config.file = composeFiles.map((name) => relative(loaded.dir, resolve(cwd, name)));
	secrets.add(loaded.variables);
	learnConfigSecrets(loaded.config, secrets);
	learnVariables(env, secrets);
	return loaded;
}
async function loadAndCheckProject(loaded, env, secrets, { willRun = false } = {}) {
	const { config } = loaded;
	const fromFiles = envFileVariables(config, loaded.dir);
	for (const [name, value] of Object.entries(fromFiles)) secrets.add(credentialsOf(name, value ?? ""));
	const whole = await loadProject(config, loaded.dir, { env }).catch((error) => {
		error.message = secrets.maskQuoted(error.message);
		throw error;
	});
	loaded.checkServices(Object.keys(whole.model.services));
	const model = withAddresses(config, selectServices(withOwnReferences(whole.model), config.up));
	loaded.checkServices(Object.keys(model.services));
	loaded.checkTargets({
		services: Object.keys(model.services),
		ports: publishedPorts(model)
	});
	loaded.aimAt(layoutOf(model, config.attach));
	secrets.add(composeCredentials(whole.model, {
		...fromFiles,
		...env
	}));
	for (const service of Object.keys(whole.model.services)) secrets.spared.add(service);
	const isUnisolated = !config.attach && escapesOf(model).length > 0;
	const commands = config.attach || config.allow_host_commands ? [] : hostCommands(config);
	const folder = dirname(whole.files[0] ?? resolve(loaded.dir, "compose.yaml"));
	const swept = [];
	const machine = (isUnisolated || commands.length > 0) && await surveyMachine(env, async (engine) => willRun && swept.push(...await sweepKilledRuns(engine)));
	return {
		loaded,
		project: {
			...whole,
			model
		},
		notes: [
			...loaded.warnings,
			...swept,
			...whole.warnings.map((warning) => `Compose: ${secrets.mask(warning)}`),
			...config.attach ? [] : isolationNotes(model, config.allow_hosts)
		],
		refusals: [
			...machine ? escapeRefusals(model, machine, config.allow_unisolated) : [],
			...machine ? hostCommandRefusals(commands, whole.model, folder, machine) : [],
			...addressRefusals(config, model)
		],
		isAlone: config.attach || isUnisolated || fixedNetworks(model).length > 0
	};
}
function contextOf({ loaded, project }, config, { env, signal, emit }, secrets) {
	setMaxListeners(0, signal);
	const read = (file) => file ? readFileSync(resolve(loaded.dir, file)) : void 0;
	return {
		config,
		configFile: loaded.file,
		flow: new Flow(config, Object.keys(config.initial_state)),
		profile: emptyProfile(),
		clock: systemClock,
		emit,
		frontCandidates: needsFront(config) ? frontCandidates(project.model) : [],
		dir: loaded.dir,
		hostPorts: config.attach || onHostNetwork(project.model).length > 0 ? void 0 : new HostPorts(config.allow_host_commands),
		hasSuccess: false,
		services: Object.fromEntries(Object.entries(project.model.services).map(([name, { image, build, volumes = [] }]) => [name, {
			image: build ? void 0 : image,
			writesVolume: volumes.some(({ type, source, read_only }) => type === "volume" && source && !read_only)
		}])),
		env,
		variables: loaded.variables,
		tls: {
			rejectUnauthorized: config.tls.verify,
			ca: read(config.tls.ca),
			cert: read(config.tls.cert),
			key: read(config.tls.key)
		},
		secrets,
		signal
	};
}
function layoutOf(model, isAttached) {
	const ports = publishedPorts(model);
	return {
		services: Object.fromEntries(Object.entries(model.services).map(([name, { container_name }]) => [name, container_name])),
		findPort: (port) => {
			const entry = port <= 65535 ? findPort(ports, new URL(`http://localhost:${port}`)) : void 0;
			return entry && `\${${portVariable(entry)}}`;
		},
		isAttached
	};
}
export { networkOwner as A, boundFolder as C, hasOwnRouter as D, escaped as E, routersOf as M, CONFIG_FILES as N, literal as O, planMounts as S, kindOf as T, portClashes as _, selectServices as a, COPY as b, isolatedThings as c, withMoves as d, hostsOf as f, escapesOf as g, MACHINE_NAME as h, declaredJobs as i, onHostNetwork as j, mapServices as k, membersOf as l, HOST_NETWORK as m, loadAndCheckProject as n, listeningPorts as o, HOST_GATEWAY as p, loadSource as r, routedSubnets as s, contextOf as t, planRanges as u, frontCandidates as v, isLiveMount as w, holds as x, publishedPorts as y };
