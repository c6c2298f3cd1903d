import { f as parseDuration, i as suggest, u as DURATION_HINT, x as messageOf } from "./index.js";
import { S as ROLLBACK_STRATEGIES, _ as CONFIDENCES, b as HYPOTHESIS_TIMES, g as BASELINE_METHODS, v as CONTROL_SCOPES, w as isPhase, x as OBSERVED_OUTCOMES, y as DEGRADATIONS } from "./commands.js";
import { A as string, C as literal$1, M as union, O as record, S as json, T as number$1, _ as boolean, d as linkFaultSchema, g as array, h as _enum, k as strictObject, p as unionOnType } from "./document.js";
import { resolve } from "node:path";
import { existsSync, statSync } from "node:fs";
import { unescape } from "node:querystring";
// src/model/template.ts
const UNIQUE = "unique";
const TOKEN = /\$(\$\{[A-Za-z_]\w*\})|\$\{([A-Za-z_]\w*)\}|\{(\{[A-Za-z_]\w*\})\}|\{([A-Za-z_]\w*)\}/g;
function pieces(template) {
	const found = [];
	let done = 0;
	for (const match of template.matchAll(TOKEN)) {
		const [whole, escapedVariable, variable, escapedValue, value] = match;
		if (match.index > done) found.push({ text: template.slice(done, match.index) });
		found.push(variable ? { variable } : value ? { value } : { text: escapedVariable ?? escapedValue });
		done = match.index + whole.length;
	}
	if (done < template.length) found.push({ text: template.slice(done) });
	return found;
}
function literal(text) {
	return text.replace(/\$?\{[A-Za-z_]\w*\}/g, (token) => token.startsWith("$") ? `$${token}` : `{${token}}`);
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
function valuesIn(templates) {
	const names = stringsIn(templates).flatMap(pieces).flatMap((piece) => "value" in piece && piece.value !== "unique" ? [piece.value] : []);
	return [...new Set(names)];
}
function variablesIn(templates) {
	return [...new Set(stringsIn(templates).flatMap(pieces).flatMap((piece) => "variable" in piece ? [piece.variable] : []))];
}
function templatesOf(request) {
	const { path, headers, json, form, body, run, expect_json, expect_body, expect_headers, expect_stdout } = request;
	return {
		path,
		headers,
		json,
		form,
		body,
		run,
		expect_json,
		expect_body,
		expect_headers,
		expect_stdout
	};
}
// src/model/capture.ts
function captureSource(text) {
	if (text.startsWith("regex:")) return {
		from: "regex",
		pattern: text.slice(6).trimStart()
	};
	if (text === "stdout" || text === "body") return { from: "output" };
	if (text === "request.unique") return { from: "unique" };
	if (/^request\.json(\.|$)/.test(text)) return {
		from: "request-json",
		path: text.slice(8)
	};
	const [, place, name = ""] = /^(header|cookie|request\.form|request\.header)s?\.(.+)$/.exec(text) ?? [];
	if (place === "header" || place === "cookie") return {
		from: place,
		name
	};
	if (place) return {
		from: place === "request.form" ? "request-form" : "request-header",
		name
	};
	return {
		from: "json",
		path: text
	};
}
// src/model/flow.ts
var Flow = class {
	round = [];
	stranded;
	readers;
	#written = new Set();
	#made = new Map();
	#makers = new Map();
	constructor({ setup, requests, checks }, initial) {
		const known = new Set([...initial, ...setup.flatMap(captured)]);
		this.stranded = [...requests];
		for (;;) {
			const next = this.stranded.findIndex((request) => request.requires.every((name) => known.has(name)));
			if (next < 0) break;
			const request = this.stranded.splice(next, 1)[0];
			this.round.push(request);
			for (const name of captured(request)) {
				known.add(name);
				if (!request.repeatable) this.#written.add(name);
			}
		}
		this.readers = [...this.round.filter((request) => request.repeatable), ...checks];
		for (const reader of this.readers) {
			this.#makers.set(reader.name, this.#findMakers(reader));
			for (const { name } of this.makers(reader)) this.#made.set(name, [...this.#made.get(name) ?? [], reader]);
		}
	}
	writtenValues(request) {
		return request.requires.filter((name) => this.#written.has(name));
	}
	makers(reader) {
		return this.#makers.get(reader.name) ?? [];
	}
	madeBy(write) {
		return this.#made.get(write.name) ?? [];
	}
	followsFromMakers(reader) {
		const [first] = this.makers(reader);
		return !(first ? this.round.slice(this.round.indexOf(first)) : []).some((request) => request.repeatable && request !== reader && captured(request).some((name) => reader.requires.includes(name)));
	}
	worksOnce(request) {
		if (request.consumes.length > 0 || !request.repeatable && request.requires.some((name) => name in request.capture)) return true;
		return !request.repeatable && request.method !== "PUT" && valuesIn([request.path, request.run]).some((name) => this.#written.has(name));
	}
	lead(request) {
		const needed = new Set(request.requires);
		const lead = [];
		for (const earlier of this.#before(request).toReversed()) {
			const gives = captured(earlier).some((name) => needed.has(name));
			const prepares = earlier.requires.some((name) => needed.has(name)) && earlier.consumes.length === 0 && this.worksOnce(earlier);
			if (!gives && !prepares && !isOpaque(earlier)) continue;
			lead.unshift(earlier);
			for (const name of earlier.requires) needed.add(name);
		}
		return lead;
	}
	undoers(request) {
		return this.round.slice(this.round.indexOf(request) + 1).filter((later) => deletes(later) && later.requires.some((name) => name in request.capture));
	}
	#before(request) {
		const at = this.round.indexOf(request);
		return at < 0 ? this.round : this.round.slice(0, at);
	}
	#findMakers(reader) {
		const values = this.writtenValues(reader);
		const touches = (write) => [...captured(write), ...write.requires].some((name) => values.includes(name));
		const writes = this.#before(reader).filter((request) => !request.repeatable);
		const first = writes.findIndex((write) => captured(write).some((name) => values.includes(name)));
		return first < 0 ? [] : writes.slice(first).filter((write) => touches(write) || isOpaque(write));
	}
};
function captured(request) {
	return Object.keys(request.capture);
}
function deletes({ consumes, method }) {
	return consumes.length > 0 || method === "DELETE";
}
function isOpaque(request) {
	return !request.repeatable && request.requires.length === 0 && captured(request).length === 0;
}
// src/config/requests.ts
const SECTIONS = [
	"setup",
	"requests",
	"checks"
];
const SAFE_METHODS = [
	"GET",
	"HEAD",
	"OPTIONS"
];
const DEFAULT_NAMES = {
	setup: "setup",
	requests: "request",
	checks: "check"
};
const HTTP_KEYS = [
	"method",
	"path",
	"headers",
	"json",
	"form",
	"body",
	"follow_redirects",
	"expect_status",
	"expect_headers",
	"expect_body"
];
const COMMAND_KEYS = [
	"service",
	"expect_exit",
	"expect_stdout"
];
function completeWorkload(written, faultWrites) {
	const complete = (section, from) => from.map((given, index) => completeRequest({
		name: `${DEFAULT_NAMES[section]}-${index + 1}`,
		timeout: section === "setup" ? written.startup_timeout : written.request_timeout,
		faultable: section === "requests" && (faultWrites || isSafe(given)),
		...section === "checks" && { repeatable: true },
		...given
	}));
	return {
		setup: complete("setup", written.setup),
		requests: complete("requests", written.requests.length > 0 ? written.requests : [{ name: "root" }]),
		checks: complete("checks", written.checks)
	};
}
function completeRequest(given) {
	const request = {
		path: "/",
		headers: {},
		follow_redirects: false,
		expect_status: [],
		expect_headers: {},
		expect_body: [],
		expect_exit: 0,
		expect_json: {},
		capture: {},
		requires: [],
		consumes: [],
		eventually: 0,
		repeatable: isSafe(given) && !given.consumes?.length,
		faultable: true,
		...given,
		method: given.method ?? "GET"
	};
	return {
		...request,
		requires: [...new Set([
			...request.requires,
			...request.consumes,
			...valuesIn(templatesOf(request))
		])]
	};
}
function isSafe({ run, method = "GET" }) {
	return run === void 0 && SAFE_METHODS.includes(method);
}
function workloadProblems(written, workload) {
	const problems = [];
	const names = new Set();
	const known = new Set(Object.keys(written.initial_state));
	const { stranded } = new Flow(workload, known);
	for (const section of SECTIONS) {
		if (section === "requests") for (const name of workload.requests.flatMap(captured)) known.add(name);
		for (const [index, request] of workload[section].entries()) {
			const found = keyProblems(written[section][index] ?? {});
			if (names.has(request.name)) found.push({
				path: ["name"],
				message: `"${request.name}" is taken. Give each request its own name.`
			});
			names.add(request.name);
			const missing = request.requires.filter((name) => !known.has(name));
			for (const name of missing) {
				const key = Object.entries(templatesOf(request)).find(([, templates]) => valuesIn(templates).includes(name))?.[0];
				const kind = key ? "template_error" : "scenario_state";
				const escape = key ? ` To send the braces as they are, write {{${name}}}.` : "";
				found.push({
					path: [key ?? "requires"],
					message: `nothing captures "${name}" first (${kind}). ${suggest(name, [...known, UNIQUE], "Values")}${escape}`
				});
			}
			if (request === stranded[0] && missing.length === 0) found.push({
				path: [],
				message: `it can never be sent (scenario_state): it requires ${request.requires.join(", ")}, and no request that can be sent captures that.`
			});
			if (section === "setup") for (const name of captured(request)) known.add(name);
			problems.push(...found.map(({ path, message }) => ({
				path: [
					section,
					index,
					...path
				],
				message
			})));
		}
	}
	return problems;
}
function keyProblems(request) {
	const isCommand = request.run !== void 0;
	const problems = (isCommand ? HTTP_KEYS : COMMAND_KEYS).filter((key) => key in request).map((key) => ({
		path: [key],
		message: isCommand ? "this is for an HTTP call, and `run` makes this a command. Remove one." : "this is for a command. Add `run`, or remove it."
	}));
	const bodies = [
		"json",
		"form",
		"body"
	].filter((key) => key in request);
	if (bodies.length > 1) problems.push({
		path: [bodies[1]],
		message: `a request has one body. Keep one of ${bodies.join(" and ")}.`
	});
	for (const [name, text] of Object.entries(request.capture ?? {})) {
		const source = captureSource(text);
		if (name === "unique") problems.push({
			path: ["capture", name],
			message: `{${UNIQUE}} is built in. Choose another name.`
		});
		try {
			if (source.from === "regex") new RegExp(source.pattern);
		} catch (error) {
			problems.push({
				path: ["capture", name],
				message: `${messageOf(error)}.`
			});
		}
	}
	return problems;
}
// src/config/values.ts
const DAY_S = 86400;
const text = union([
	string(),
	number$1(),
	boolean()
]).transform(String);
const name = text.pipe(string().trim().min(1, "may not be empty."));
const identifier = string().regex(/^[A-Za-z_]\w*$/, "a value's name has only letters, digits and _, and does not start with a digit.");
function number(least, most, whole) {
	const rule = `expected ${whole ? "a whole number" : "a number"} from ${least} to ${most}.`;
	return union([number$1(), string()]).transform((value) => typeof value === "string" && value.trim() === "" ? NaN : Number(value)).refine((value) => value >= least && value <= most && (!whole || Number.isInteger(value)), rule);
}
function duration(least) {
	return union([number$1(), string()]).transform((value) => parseDuration(value) ?? NaN).refine((seconds) => seconds >= least && seconds <= DAY_S, `expected ${DURATION_HINT}, ${least > 0 ? "above zero and " : ""}a day at most.`);
}
function list(item) {
	return union([array(item), item.transform((only) => [only])]);
}
// src/model/sensitive.ts
const SENSITIVE_WORDS = new Set("auth authentication authorization cookie credential credentials jwt pass passphrase passwd password pwd secret session sessionid token apikey csrf xsrf requirepass masterauth dbpass".split(" "));
function isSensitive(key) {
	const words = key.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z\d]+/);
	return words.includes("key") && words.some((word) => [
		"api",
		"access",
		"private",
		"encryption",
		"signing"
	].includes(word)) || words.some((word) => SENSITIVE_WORDS.has(word) || /.(password|secret|token)$/.test(word));
}
// src/model/link-pattern.ts
const EDGE = "edge";
const UDP_FAULTS = [
	"latency",
	"jitter",
	"blackhole",
	"partition",
	"dns"
];
function parseLinkPattern(text) {
	if (text === "edge") return { from: EDGE };
	const [, from, to, port, udp] = /^([\w.-]+?)\s*(?:->|→)\s*([\w.-]+)(?::(\d{1,5})(?:\/tcp|(\/udp))?)?$/.exec(text) ?? [];
	if (!from || !to) return void 0;
	return port ? {
		from,
		to,
		port: Number(port),
		protocol: udp ? "udp" : "tcp"
	} : {
		from,
		to
	};
}
function isEdge({ from, to }, services) {
	return from === "edge" && (to === void 0 || to === "edge" || !services.includes("edge"));
}
function fitsPattern({ from, to, port, protocol }, link) {
	return from === link.from && to === link.to && (port === void 0 || port === link.port && protocol === link.protocol);
}
function isDoor(door, service = door.service, port = door.port) {
	return door.service === service && (door.port === port || door.hostPort === port);
}
// src/model/scenario-calls.ts
function methodActivities({ method }) {
	return method.filter((step) => !isPhase(step));
}
function callsOf(scenario) {
	const { setup, hypothesis, probes, method, during, post, rollbacks, controls } = scenario;
	return [
		...setup,
		...hypothesis?.probes ?? [],
		...probes,
		...method.flatMap((step) => isPhase(step) ? step.during : [step]),
		...during,
		...post.integrity,
		...rollbacks,
		...controls
	];
}
function ownRequests(scenario) {
	return callsOf(scenario).flatMap((call) => "request" in call && typeof call.request !== "string" ? call.request : []).flatMap((request) => request.tolerance?.type === "probe" ? [request, request.tolerance.request] : request);
}
function requestOf(call, { requests, checks }) {
	if (!("request" in call)) return void 0;
	const { request } = call;
	return typeof request === "string" ? [...requests, ...checks].find(({ name }) => name === request) : request;
}
function textsOf(call) {
	if ("tcp" in call) return [call.send, call.expect];
	return typeof call.request === "string" ? [] : templatesOf(call.request);
}
// src/model/workload.ts
function allRequests({ setup, requests, checks }) {
	return [
		...setup,
		...requests,
		...checks
	];
}
function eventuallyOf({ requests, checks }, victim) {
	return [...requests, ...checks].find(({ name }) => name === victim)?.eventually ?? 0;
}
// src/model/load.ts
const LOAD_TOOLS = [
	"k6",
	"locust",
	"jmeter"
];
const LOAD_PHASES = [
	"warmup",
	"baseline",
	"during",
	"post"
];
const PERCENTILES = {
	p50: .5,
	p95: .95,
	p99: .99
};
// src/config/scenario/load-setting.ts
const DEFAULT_RATE = 10;
const DEFAULT_IN_FLIGHT = 1e3;
const DEFAULT_START_S = 30;
const BUILT_IN_KEYS = [
	"rate",
	"requests",
	"max_in_flight"
];
const TOOL_KEYS = [
	"script",
	"users",
	"args",
	"start_timeout"
];
const latency = union([number$1(), string()]).refine((value) => Number.isNaN(Number(value)), "give the unit, as in 500ms or 2s.").pipe(duration(1e-6));
const share = union([number$1(), string()]).transform((value) => typeof value === "string" && /\d *% *$/.test(value) ? Number(value.replace("%", "")) / 100 : value).pipe(number(0, 1, false));
const thresholdSchema = strictObject({
	phase: _enum(LOAD_PHASES).optional(),
	error_rate: share.optional(),
	min_rate: number(0, 1e6, false).optional(),
	p50: latency.optional(),
	p95: latency.optional(),
	p99: latency.optional()
}).refine((threshold) => Object.keys(threshold).some((key) => key !== "phase"), "it limits nothing. Add error_rate, min_rate, p50, p95 or p99.");
const loadSchema = strictObject({
	tool: _enum(["built-in", ...LOAD_TOOLS]).default("built-in"),
	rate: number(.1, 2e4, false).optional(),
	requests: list(name).refine((names) => names.length > 0, "may not be empty.").optional(),
	max_in_flight: number(1, 1e4, true).optional(),
	script: name.optional(),
	users: number(1, 1e5, true).optional(),
	args: array(text).optional(),
	start_timeout: duration(.001).optional(),
	thresholds: list(thresholdSchema).default([])
}).superRefine((written, context) => {
	const refuse = (key, message) => context.addIssue({
		code: "custom",
		path: [key],
		message
	});
	const { tool } = written;
	const advice = tool === "built-in" ? `this is for a tool. Set \`tool\` to one of ${LOAD_TOOLS.join(", ")}, or remove it.` : `this is for the built-in load. With ${tool}, the script decides it.`;
	for (const key of tool === "built-in" ? TOOL_KEYS : BUILT_IN_KEYS) if (key in written) refuse(key, advice);
	if (tool !== "built-in" && written.script === void 0) refuse("script", `missing. Name the file that ${tool} runs.`);
}).transform(({ tool, rate, requests, max_in_flight, script, users, args, start_timeout, thresholds }) => tool === "built-in" ? {
	tool,
	rate: rate ?? DEFAULT_RATE,
	requests,
	max_in_flight: max_in_flight ?? DEFAULT_IN_FLIGHT,
	thresholds
} : {
	tool,
	script,
	users,
	args: args ?? [],
	start_timeout: start_timeout ?? DEFAULT_START_S,
	thresholds
});
function loadProblems(load, requests, dir) {
	if (load.tool !== "built-in") return statSync(resolve(dir, load.script), { throwIfNoEntry: false }) ? [] : [{
		path: ["script"],
		message: `there is no file "${load.script}". Paths start from the config's folder.`
	}];
	if (!load.requests) return requests.some(({ run, repeatable }) => run === void 0 && repeatable) ? [] : [{
		path: [],
		message: "no HTTP request of the config is repeatable. List those to send under `requests`."
	}];
	return load.requests.flatMap((named, index) => {
		const message = unfit(named, requests);
		return message ? [{
			path: ["requests", index],
			message
		}] : [];
	});
}
function unfit(named, requests) {
	const request = requests.find((candidate) => candidate.name === named);
	const names = requests.map((candidate) => candidate.name);
	if (!request) return `there is no request "${named}". ${suggest(named, names, "Requests")}`;
	if (request.run !== void 0) return `"${named}" is a command, and the built-in load sends only HTTP calls.`;
	if (request.consumes.length > 0) return `"${named}" uses up a value, so it cannot be sent over and over.`;
}
// src/config/request-schema.ts
const headerName = string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "not a valid header name.");
const requestSchema = strictObject({
	name: name.optional(),
	method: string().trim().regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.").toUpperCase().optional(),
	path: string().trim().optional(),
	headers: record(headerName, text).optional(),
	json: json().optional(),
	form: record(string(), text).optional(),
	body: text.optional(),
	follow_redirects: boolean().optional(),
	expect_status: list(number(100, 599, true)).optional(),
	expect_headers: record(string(), text).optional(),
	expect_body: list(text).optional(),
	run: union([string().min(1, "may not be empty."), array(text).min(1, "may not be empty.")]).optional(),
	service: name.optional(),
	expect_exit: number(0, 255, true).optional(),
	expect_stdout: text.optional(),
	expect_json: record(string(), json()).optional(),
	capture: record(identifier, union([name, strictObject({ regex: string() }).transform(({ regex }) => `regex:${regex}`)])).optional(),
	requires: list(identifier).optional(),
	consumes: list(identifier).optional(),
	eventually: duration(0).optional(),
	timeout: duration(.001).optional(),
	repeatable: boolean().optional(),
	faultable: boolean().optional()
});
// src/config/scenario/calls.ts
const MOST_NAME_CHARS = 60;
const ASSIGNMENTS = /^(?:\s*\w+=(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|\S)*)+/;
const EXPECTING_NOTHING = {
	expect_status: [],
	expect_headers: {},
	expect_body: [],
	expect_exit: 0,
	expect_stdout: void 0,
	expect_json: {},
	capture: {}
};
var CallReader = class {
	problems = [];
	places = new Map();
	#named;
	constructor(named) {
		this.#named = named;
	}
	refuse(path, message) {
		this.problems.push({
			path,
			message
		});
	}
	read(written, path, timeoutS, extra) {
		const call = {
			...this.#call(written, path, timeoutS),
			timeout: written.timeout,
			...extra
		};
		this.places.set(call, path);
		return call;
	}
	#call(written, path, timeoutS) {
		const { name, request, tcp, send, expect } = written;
		const keys = Object.keys(requestSchema.shape).filter((key) => key in written && key !== "name" && key !== "timeout");
		const given = Object.fromEntries(keys.map((key) => [key, written[key]]));
		if (tcp !== void 0) {
			for (const key of request === void 0 ? keys : ["request"]) this.refuse([...path, key], "this is for a request, and `tcp` makes this a TCP call. Remove one.");
			return {
				name: name ?? tcp,
				tcp,
				send,
				expect
			};
		}
		for (const key of ["send", "expect"].filter((candidate) => candidate in written)) this.refuse([...path, key], "this is for a TCP call. Add `tcp`, or remove it.");
		if (typeof request === "string") return {
			name: name ?? request,
			request: this.#amended(request, given, path)
		};
		const own = {
			...request,
			...given
		};
		if (own.path === void 0 && own.run === void 0) this.refuse(path, "it sends nothing. Give `request`, `path`, `run` or `tcp`.");
		this.#checkKeys(request ? given : own, path, own.run);
		const label = name ?? own.name ?? labelOf$1(own);
		return {
			name: label,
			request: completeRequest({
				timeout: timeoutS,
				...own,
				name: label
			})
		};
	}
	#amended(name, given, path) {
		const original = this.#named.find((request) => request.name === name);
		const names = this.#named.map((request) => request.name);
		if (!original) this.refuse([...path, "request"], `there is no request or check "${name}". ${suggest(name, names, "Requests")}`);
		if (!original || Object.keys(given).length === 0) return name;
		this.#checkKeys(given, path, given.run ?? original.run);
		const isExpecting = Object.keys(given).some((key) => key.startsWith("expect_"));
		return completeRequest({
			...original,
			...isExpecting && EXPECTING_NOTHING,
			...given
		});
	}
	#checkKeys(given, at, run) {
		for (const { path, message } of keyProblems(run === void 0 ? given : {
			...given,
			run
		})) this.refuse([...at, ...path], message);
	}
};
function labelOf$1({ run, method = "GET", path = "" }) {
	const program = [run ?? []].flat().join(" ").replace(ASSIGNMENTS, "").split(/\s+/);
	return (run === void 0 ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : program.find((word) => word !== "" && !word.includes("=")) ?? "command").slice(0, MOST_NAME_CHARS);
}
// node_modules/simple-statistics/dist/simple-statistics.mjs
function sum(x) {
	if (x.length === 0) return 0;
	let sum = x[0];
	let correction = 0;
	let transition;
	if (typeof sum !== "number") return NaN;
	for (let i = 1; i < x.length; i++) {
		if (typeof x[i] !== "number") return NaN;
		transition = sum + x[i];
		if (Math.abs(sum) >= Math.abs(x[i])) correction += sum - transition + x[i];
		else correction += x[i] - transition + sum;
		sum = transition;
	}
	return sum + correction;
}
function mean(x) {
	if (x.length === 0) throw new Error("mean requires at least one data point");
	return sum(x) / x.length;
}
function sumNthPowerDeviations(x, n) {
	const meanValue = mean(x);
	let sum = 0;
	let tempValue;
	let i;
	if (n === 2) for (i = 0; i < x.length; i++) {
		tempValue = x[i] - meanValue;
		sum += tempValue * tempValue;
	}
	else for (i = 0; i < x.length; i++) sum += Math.pow(x[i] - meanValue, n);
	return sum;
}
function sampleVariance(x) {
	if (x.length < 2) throw new Error("sampleVariance requires at least two data points");
	return sumNthPowerDeviations(x, 2) / (x.length - 1);
}
function sampleStandardDeviation(x) {
	const sampleVarianceX = sampleVariance(x);
	return Math.sqrt(sampleVarianceX);
}
function max(x) {
	if (x.length === 0) throw new Error("max requires at least one data point");
	let value = x[0];
	for (let i = 1; i < x.length; i++) {
		if (Number.isNaN(x[i])) return NaN;
		if (x[i] > value) value = x[i];
	}
	return value;
}
function extent(x) {
	if (x.length === 0) throw new Error("extent requires at least one data point");
	let min = x[0];
	let max = x[0];
	for (let i = 1; i < x.length; i++) {
		if (Number.isNaN(x[i])) return [NaN, NaN];
		if (x[i] > max) max = x[i];
		if (x[i] < min) min = x[i];
	}
	return [min, max];
}
function quantileSorted(x, p) {
	const idx = (x.length - 1) * p;
	if (x.length === 0) throw new Error("quantile requires at least one data point.");
	else if (p < 0 || p > 1) throw new Error("quantiles must be between 0 and 1");
	else if (p === 1) return x[x.length - 1];
	else if (p === 0) return x[0];
	else if (idx % 1 !== 0) {
		const lower = Math.floor(idx);
		const upper = Math.ceil(idx);
		const fraction = idx - lower;
		const lowerValue = x[lower];
		const upperValue = x[upper];
		const difference = upperValue - lowerValue;
		if (Number.isFinite(lowerValue) && Number.isFinite(upperValue) && !Number.isFinite(difference)) return lowerValue * (1 - fraction) + upperValue * fraction;
		return lowerValue + fraction * difference;
	} else return x[idx];
}
function quickselect(arr, k, left, right) {
	left = left || 0;
	if (right === void 0 || right === null) right = arr.length - 1;
	while (right > left) {
		if (right - left > 600) {
			const n = right - left + 1;
			const m = k - left + 1;
			const z = Math.log(n);
			const s = .5 * Math.exp(2 * z / 3);
			let sd = .5 * Math.sqrt(z * s * (n - s) / n);
			if (m - n / 2 < 0) sd *= -1;
			quickselect(arr, k, Math.max(left, Math.floor(k - m * s / n + sd)), Math.min(right, Math.floor(k + (n - m) * s / n + sd)));
		}
		const t = arr[k];
		let i = left;
		let j = right;
		swap(arr, left, k);
		if (arr[right] > t) swap(arr, left, right);
		while (i < j) {
			swap(arr, i, j);
			i++;
			j--;
			while (arr[i] < t) i++;
			while (arr[j] > t) j--;
		}
		if (arr[left] === t) swap(arr, left, j);
		else {
			j++;
			swap(arr, j, right);
		}
		if (j <= k) left = j + 1;
		if (k <= j) right = j - 1;
	}
}
function swap(arr, i, j) {
	const tmp = arr[i];
	arr[i] = arr[j];
	arr[j] = tmp;
}
function quantile(x, p) {
	const copy = x.slice();
	if (Array.isArray(p)) {
		multiQuantileSelect(copy, p);
		const results = [];
		for (let i = 0; i < p.length; i++) results[i] = quantileSorted(copy, p[i]);
		return results;
	} else {
		quantileSelect(copy, quantileIndex(copy.length, p), 0, copy.length - 1);
		return quantileSorted(copy, p);
	}
}
function quantileSelect(arr, k, left, right) {
	if (k % 1 === 0) quickselect(arr, k, left, right);
	else {
		k = Math.floor(k);
		quickselect(arr, k, left, right);
		quickselect(arr, k + 1, k + 1, right);
	}
}
function multiQuantileSelect(arr, p) {
	const positions = new Set();
	for (let i = 0; i < p.length; i++) {
		const idx = quantileIndex(arr.length, p[i]);
		positions.add(Math.floor(idx));
		positions.add(Math.ceil(idx));
	}
	const indices = Array.from(positions).sort(compare);
	multiselect(arr, indices, 0, indices.length - 1, 0, arr.length - 1);
}
function multiselect(arr, indices, lo, hi, left, right) {
	if (lo > hi) return;
	const mid = lo + hi >> 1;
	quickselect(arr, indices[mid], left, right);
	multiselect(arr, indices, lo, mid - 1, left, indices[mid] - 1);
	multiselect(arr, indices, mid + 1, hi, indices[mid] + 1, right);
}
function compare(a, b) {
	return a - b;
}
function quantileIndex(len, p) {
	const idx = (len - 1) * p;
	if (p === 1) return len - 1;
	else if (p === 0) return 0;
	else if (idx % 1 !== 0) return idx;
	else return idx;
}
function linearRegression(data) {
	let m;
	let b;
	const dataLength = data.length;
	if (dataLength === 1) {
		m = 0;
		b = data[0][1];
	} else {
		let sumX = 0;
		let sumY = 0;
		for (let i = 0; i < dataLength; i++) {
			sumX += data[i][0];
			sumY += data[i][1];
		}
		const meanX = sumX / dataLength;
		const meanY = sumY / dataLength;
		let sumXY = 0;
		let sumXX = 0;
		for (let i = 0; i < dataLength; i++) {
			const deviationX = data[i][0] - meanX;
			sumXY += deviationX * (data[i][1] - meanY);
			sumXX += deviationX * deviationX;
		}
		m = sumXY / sumXX;
		b = meanY - m * meanX;
	}
	return {
		m,
		b
	};
}
function median(x) {
	return +quantile(x, .5);
}
function sampleCovariance(x, y) {
	if (x.length !== y.length) throw new Error("sampleCovariance requires samples with equal lengths");
	if (x.length < 2) throw new Error("sampleCovariance requires at least two data points in each sample");
	const xmean = mean(x);
	const ymean = mean(y);
	let sum = 0;
	for (let i = 0; i < x.length; i++) sum += (x[i] - xmean) * (y[i] - ymean);
	const besselsCorrection = x.length - 1;
	return sum / besselsCorrection;
}
function sampleCorrelation(x, y) {
	const cov = sampleCovariance(x, y);
	const xstd = sampleStandardDeviation(x);
	const ystd = sampleStandardDeviation(y);
	return cov / xstd / ystd;
}
function midranks(values) {
	const order = values.map((value, index) => [value, index]).sort((a, b) => a[0] - b[0]);
	const ranks = Array(values.length);
	let i = 0;
	while (i < order.length) {
		let j = i;
		while (j + 1 < order.length && order[j + 1][0] === order[i][0]) j++;
		const rank = (i + j) / 2;
		for (let k = i; k <= j; k++) ranks[order[k][1]] = rank;
		i = j + 1;
	}
	return ranks;
}
function sampleRankCorrelation(x, y) {
	return sampleCorrelation(midranks(x), midranks(y));
}
const COEFFICIENTS = [
	.9999999999999971,
	57.15623566586292,
	-59.59796035547549,
	14.136097974741746,
	-.4919138160976202,
	3399464998481189e-20,
	4652362892704858e-20,
	-9837447530487956e-20,
	.0001580887032249125,
	-.00021026444172410488,
	.00021743961811521265,
	-.0001643181065367639,
	8441822398385275e-20,
	-26190838401581408e-21,
	36899182659531625e-22
];
const LOGSQRT2PI = Math.log(Math.sqrt(2 * Math.PI));
function gammaln(n) {
	if (n <= 0) return Number.POSITIVE_INFINITY;
	n--;
	let a = COEFFICIENTS[0];
	for (let i = 1; i < 15; i++) a += COEFFICIENTS[i] / (n + i);
	const tmp = 5.2421875 + n;
	return LOGSQRT2PI + Math.log(a) - tmp + (n + .5) * Math.log(tmp);
}
const SQRT_2PI$1 = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(z) {
	let sum = z;
	let tmp = z;
	for (let i = 1; i < 30; i++) {
		tmp *= z * z / (2 * i + 1);
		sum += tmp;
	}
	return Math.round((.5 + sum / SQRT_2PI$1 * Math.exp(-z * z / 2)) * 1e4) / 1e4;
}
const standardNormalTable = [];
for (let z = 0; z <= 3.09; z += .01) standardNormalTable.push(cumulativeDistribution(z));
function factorial(n) {
	if (n < 0) throw new Error("factorial requires a non-negative value");
	if (Math.floor(n) !== n) throw new Error("factorial requires an integer input");
	let accumulator = 1;
	for (let i = 2; i <= n; i++) accumulator *= i;
	return accumulator;
}
2 / Math.sqrt(Math.PI);
// src/judge/statistics/samples.ts
function latenciesOf(samples) {
	return samples.filter(({ ok }) => ok).map(({ latencyMs }) => latencyMs);
}
function summaryOf(samples) {
	const latencies = latenciesOf(samples);
	return {
		samples: samples.length,
		errors: samples.length - latencies.length,
		latencyMs: latencies.length === 0 ? null : describe(latencies)
	};
}
function describe(latencies) {
	const [min, max] = extent(latencies);
	return {
		mean: mean(latencies),
		stddev: latencies.length < 2 ? 0 : sampleStandardDeviation(latencies),
		min,
		p50: quantile(latencies, .5),
		p95: quantile(latencies, .95),
		p99: quantile(latencies, .99),
		max
	};
}
function spanMsOf(samples) {
	return (samples.at(-1)?.atMs ?? 0) - (samples[0]?.atMs ?? 0);
}
const MOST_CORRELATION = .8;
function clumpingOf(values) {
	if (values.length < 3) return 1;
	const correlation = sampleRankCorrelation(values.slice(0, -1), values.slice(1)) || 0;
	const bounded = Math.min(Math.max(correlation, 0), MOST_CORRELATION);
	return (1 + bounded) / (1 - bounded);
}
// src/judge/statistics/baseline.ts
const BASELINE_DEFAULTS = {
	method: "mean_stddev",
	warmupMs: 0,
	sigma: 2,
	percentile: 95,
	confidence: .95,
	minChangeMs: 50,
	minChangeRatio: .25
};
const FEWEST_SAMPLES = 10;
const MOST_ERROR_SHARE = .1;
const MOST_OUTSIDE_STATIC_SHARE = .25;
const WIDEST_BAND_IN_MEDIANS = 10;
function samplesNeeded(confidence) {
	return Math.max(FEWEST_SAMPLES, Math.ceil(1 / (1 - confidence) - 1e-6));
}
function isOutside(latencyMs, { lowerMs, upperMs }) {
	return latencyMs < (lowerMs ?? -1e400) || latencyMs > (upperMs ?? 1e400);
}
function baselineOf(all, settings) {
	const warmAtMs = (all[0]?.atMs ?? 0) + settings.warmupMs;
	const samples = all.filter(({ atMs }) => atMs >= warmAtMs);
	const needed = samplesNeeded(settings.confidence);
	if (samples.length < needed) return {
		usable: false,
		problem: "too_short",
		reason: `a confidence of ${settings.confidence} needs ${needed} samples after the warm-up, and there were ${samples.length}: lengthen the baseline or shorten the interval`
	};
	const latencies = latenciesOf(samples);
	const errors = samples.length - latencies.length;
	if (errors > .1 * samples.length) return {
		usable: false,
		problem: "too_noisy",
		reason: `${errors} of ${samples.length} samples failed with no fault`
	};
	const latencyMs = describe(latencies);
	const band = bandOf(latencies, latencyMs, settings);
	const outside = latencies.filter((latency) => isOutside(latency, band)).length;
	const isStatic = settings.method === "static";
	const noise = isStatic ? misfitOf(outside, latencies.length) : driftOf(latencies, settings) ?? widthOf(band, latencyMs, settings);
	if (noise !== void 0) return {
		usable: false,
		problem: "too_noisy",
		reason: noise
	};
	return {
		usable: true,
		confidence: settings.confidence,
		samples: samples.length,
		errors,
		spanMs: spanMsOf(samples),
		latencyMs,
		band,
		limits: isStatic || band.upperMs === null ? band : {
			lowerMs: null,
			upperMs: beyond(band.upperMs, settings)
		},
		outside,
		clumping: {
			latency: clumpingOf(latencies),
			errors: clumpingOf(samples.map(({ ok }) => Number(ok)))
		}
	};
}
function bandOf(latencies, { mean, stddev }, settings) {
	switch (settings.method) {
		case "mean_stddev": return {
			lowerMs: null,
			upperMs: mean + settings.sigma * stddev
		};
		case "percentile": return {
			lowerMs: null,
			upperMs: quantile(latencies, settings.percentile / 100) * (settings.multiplier ?? 1)
		};
		case "iqr": {
			const [first, third] = [quantile(latencies, .25), quantile(latencies, .75)];
			return {
				lowerMs: null,
				upperMs: third + (settings.multiplier ?? 1.5) * (third - first)
			};
		}
		case "static": return {
			lowerMs: settings.lowerMs ?? null,
			upperMs: settings.upperMs ?? null
		};
	}
}
function beyond(latencyMs, { minChangeMs, minChangeRatio }) {
	return latencyMs + Math.max(minChangeMs, minChangeRatio * latencyMs);
}
function misfitOf(outside, successes) {
	if (outside <= MOST_OUTSIDE_STATIC_SHARE * successes) return void 0;
	return `${outside} of ${successes} samples were outside the fixed bounds with no fault`;
}
function driftOf(latencies, { minChangeMs }) {
	const half = Math.floor(latencies.length / 2);
	const [earlyMs, lateMs] = [median(latencies.slice(0, half)), median(latencies.slice(half))];
	if (Math.abs(lateMs - earlyMs) <= Math.max(minChangeMs, 2 * Math.min(earlyMs, lateMs))) return void 0;
	return `the median moved from ${Math.round(earlyMs)} ms to ${Math.round(lateMs)} ms with no fault: lengthen the warm-up`;
}
function widthOf({ upperMs }, { p50 }, { minChangeMs }) {
	if (upperMs === null || upperMs <= WIDEST_BAND_IN_MEDIANS * Math.max(p50, minChangeMs)) return void 0;
	return `the band reaches ${Math.round(upperMs)} ms around a median of ${Math.round(p50)} ms, which would hide a slowdown: lengthen the warm-up, or use the method iqr or static`;
}
// src/model/fault.ts
const SERVICE_FAULTS = [
	"kill",
	"restart",
	"pause",
	"address-change"
];
const EXPLORED_LINK_FAULTS = [
	"connection-reset",
	"blackhole",
	"latency",
	"refuse",
	"partition",
	"dns",
	"timeout",
	"limit-data",
	"slicer",
	"bandwidth",
	"jitter",
	"slow-close"
];
const TIMED_FAULTS = [
	"lose-reply",
	"lose-request",
	"kill-caller",
	"late-reply",
	"cut-reply",
	"kill-callee",
	"pause-caller"
];
const CLIENT_FAULTS = ["delay_response", "corrupt_response"];
const FAULT_NAMES = [
	...SERVICE_FAULTS,
	...EXPLORED_LINK_FAULTS,
	...TIMED_FAULTS,
	...CLIENT_FAULTS
];
const STRIKE_KEYS = [
	"link",
	"service",
	"faults"
];
const PHASE_KEYS = [
	...STRIKE_KEYS,
	"targets",
	"duration",
	"during",
	"name",
	"background",
	"pause_before",
	"pause_after"
];
const ONLY_PHASE_KEYS = [
	"link",
	"faults",
	"targets",
	"duration",
	"during"
];
function stepOf(written, index, calls, requestTimeoutS) {
	const path = ["method", index];
	if (!ONLY_PHASE_KEYS.some((key) => key in written)) return activityOf(written, path, calls, 60);
	const phaseKey = ONLY_PHASE_KEYS.find((key) => key in written);
	for (const key of Object.keys(written).filter((candidate) => !PHASE_KEYS.includes(candidate))) calls.refuse([...path, key], `this is for an activity, and \`${phaseKey}\` makes this step a phase. Make them two steps.`);
	return {
		name: written.name ?? `phase ${index + 1}`,
		targets: [...STRIKE_KEYS.some((key) => key in written) ? [strikeOf(written, path, calls)] : [], ...(written.targets ?? []).map((target, at) => strikeOf(target, [
			...path,
			"targets",
			at
		], calls))].flat(),
		duration: written.duration,
		during: expectationsOf(written.during ?? [], [...path, "during"], calls, requestTimeoutS),
		...pacingOf(written)
	};
}
function activityOf(written, path, calls, timeoutS) {
	return calls.read(written, path, timeoutS, {
		...pacingOf(written),
		judged: written.judged ?? true
	});
}
function expectationsOf(all, at, calls, timeoutS) {
	return all.map((written, index) => {
		const { within, fails_within, whole_body = false, echo_headers = [] } = written;
		const path = [...at, index];
		if (fails_within !== void 0 && (within !== void 0 || whole_body || echo_headers.length > 0)) calls.refuse([...path, "fails_within"], "a call that must fail cannot also have within, whole_body or echo_headers. Remove one.");
		return calls.read(written, path, timeoutS, {
			within,
			fails_within,
			whole_body,
			echo_headers
		});
	});
}
function pacingOf({ background = false, pause_before = 0, pause_after = 0 }) {
	return {
		background,
		pause_before,
		pause_after
	};
}
function strikeOf(written, path, calls) {
	if (written.faults?.length === 0) return [];
	const { link, service, faults = [] } = written;
	const onService = faults.filter((fault) => SERVICE_FAULTS.some((type) => type === fault.type));
	const onLink = faults.filter((fault) => !onService.some((other) => other === fault));
	const refuse = (key, message) => {
		calls.refuse([...path, key], message);
		return [];
	};
	if (link !== void 0 && service !== void 0) return refuse("service", "a target is a link or a service. To hit both, list them under `targets`.");
	if (faults.length === 0) return refuse("faults", "missing. Give a list such as [{ type: latency, ms: 500 }] or [kill].");
	if (service !== void 0) {
		if (onLink[0]) return refuse("faults", `${onLink[0].type} is a fault on a link. Name one, as in \`link: api -> ${service}\`.`);
		return onService.length > 1 ? refuse("faults", "a service takes one fault at a time. Give each a phase of its own.") : [{
			service,
			faults: onService
		}];
	}
	if (link === void 0) return refuse("faults", "they have no target. Add `link` or `service`.");
	if (onService[0]) return refuse("faults", `${onService[0].type} is a fault on a service. Write \`service\` in place of \`link\`.`);
	return parseLinkPattern(link) ? [{
		link,
		faults: onLink
	}] : refuse("link", "expected a link such as api -> db, api -> db:5432 or edge.");
}
// src/config/scenario/defaults.ts
const MOST_IMPLIED_PROBES = 3;
const WARMUP_S = 1;
const LEAST_BASELINE_S = 3;
const SAMPLE_MARGIN = 1.5;
const POST_S = 2;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);
function completeScenario(written, name, config, calls) {
	const { request_timeout: requestS } = config;
	const { hypothesis, post = {}, interval } = written;
	const activities = (all, at, timeoutS) => all.map((activity, index) => activityOf(activity, [...at, index], calls, timeoutS));
	const probes = written.probes?.map((probe, index) => calls.read(probe, ["probes", index], requestS, {
		band: withMethod(probe.band),
		optional: probe.optional ?? false
	})) ?? impliedProbes(config);
	const { method, sigma, percentile, confidence } = {
		...BASELINE_DEFAULTS,
		...withMethod(written.baseline)
	};
	const samples = Math.max(0, ...probes.map(({ band }) => samplesNeeded(band.confidence ?? confidence)));
	return {
		...written,
		name,
		setup: activities(written.setup, ["setup"], 60),
		hypothesis: hypothesis && {
			...hypothesis,
			probes: activities(hypothesis.probes, ["hypothesis", "probes"], requestS)
		},
		baseline: {
			duration: Math.max(LEAST_BASELINE_S, Math.round(SAMPLE_MARGIN * samples * interval)),
			warmup: WARMUP_S,
			...written.baseline,
			method,
			sigma,
			percentile,
			confidence
		},
		probes,
		method: written.method.map((step, index) => stepOf(step, index, calls, requestS)),
		during: expectationsOf(written.during, ["during"], calls, requestS),
		post: {
			duration: post.duration ?? POST_S,
			recovers_within: post.recovers_within,
			integrity: (post.integrity ?? []).map((check, index) => calls.read(check, [
				"post",
				"integrity",
				index
			], requestS, {}))
		},
		rollbacks: activities(written.rollbacks, ["rollbacks"], 60),
		controls: written.controls.map(({ before, after, ...control }, index) => calls.read(control, ["controls", index], 60, {
			before,
			after
		}))
	};
}
function withMethod(rule = {}) {
	if (rule.method) return rule;
	if (rule.tolerance_upper !== void 0) return {
		...rule,
		method: "static"
	};
	return rule.percentile === void 0 ? rule : {
		...rule,
		method: "percentile"
	};
}
function impliedProbes({ requests, health_path, request_timeout }) {
	const reads = requests.filter(({ run, repeatable, faultable }) => run === void 0 && repeatable && faultable).slice(0, MOST_IMPLIED_PROBES);
	const probes = reads.map(({ name }) => ({
		name,
		request: name,
		band: {},
		optional: true
	}));
	if (reads.some(({ requires }) => requires.length === 0)) return probes;
	const health = {
		name: "health URL",
		path: health_path,
		expect_status: STATUSES_UNDER_500,
		timeout: request_timeout
	};
	return [...probes, {
		name: health.name,
		request: completeRequest(health),
		band: {},
		optional: true
	}];
}
// src/config/scenario/schema.ts
const MOST_STEPS = 1e3;
const MOST_AT_ONCE = 20;
const MOST_MS = 864e5;
function upTo(most, item) {
	return list(item).refine((items) => items.length <= most, `more than the limit of ${most}.`);
}
const callKeys = {
	...requestSchema.shape,
	request: union([name, requestSchema]).optional().describe("The name of one of the config's requests or checks"),
	tcp: string().trim().regex(/^[^\s:]+:\d{1,5}$/, "expected a service and one of its published ports, such as db:5432.").optional(),
	send: text.optional(),
	expect: text.optional()
};
function call(shape) {
	const whole = strictObject({
		...callKeys,
		...shape
	});
	return union([whole, name.transform((request) => whole.parse({ request }))]);
}
const bandKeys = {
	method: _enum(BASELINE_METHODS).optional(),
	sigma: number(0, 100, false).optional(),
	percentile: union([number$1(), string()]).transform((value) => typeof value === "string" ? value.replace(/^\s*p/i, "") : value).pipe(number(50, 100, false)).optional(),
	multiplier: number(0, 1e3, false).optional(),
	tolerance_lower: number(0, MOST_MS, false).optional().describe("Milliseconds"),
	tolerance_upper: number(0, MOST_MS, false).optional().describe("Milliseconds"),
	confidence: number(.5, .9999, false).optional(),
	min_deviation_ms: number(0, MOST_MS, false).optional(),
	min_deviation_ratio: number(0, 1e3, false).optional()
};
const expectations = upTo(MOST_AT_ONCE, call({
	within: duration(.001).optional(),
	fails_within: duration(.001).optional(),
	whole_body: boolean().optional(),
	echo_headers: list(headerName).optional()
}));
const activityKeys = {
	background: boolean().optional(),
	pause_before: duration(0).optional(),
	pause_after: duration(0).optional(),
	judged: boolean().optional()
};
const activities = upTo(MOST_STEPS, call(activityKeys));
const faultSchema = unionOnType("Faults", [...linkFaultSchema.options, ...SERVICE_FAULTS.map((type) => strictObject({ type: literal$1(type) }))]);
const strikeKeys = {
	link: name.optional().describe("Such as api -> db, api -> db:5432, or edge for our own client's link"),
	service: name.optional(),
	faults: upTo(MOST_AT_ONCE, union([faultSchema, string().transform((type) => ({ type })).pipe(faultSchema)])).optional()
};
const stepSchema = call({
	...activityKeys,
	...strikeKeys,
	targets: upTo(MOST_STEPS, strictObject(strikeKeys)).optional(),
	duration: duration(0).optional(),
	during: expectations.optional()
});
const scopes = list(_enum(CONTROL_SCOPES)).default([]);
const scenarioSchema = strictObject({
	name: name.optional(),
	description: text.optional(),
	tags: list(name).default([]),
	requirements: upTo(MOST_STEPS, strictObject({
		framework: name,
		id: name,
		description: text.optional()
	})).default([]),
	estimate: strictObject({
		expected_outcome: _enum(OBSERVED_OUTCOMES).optional(),
		expected_recovery_s: duration(0).optional(),
		expected_degradation: _enum(DEGRADATIONS).optional(),
		expected_data_loss: boolean().optional(),
		confidence: _enum(CONFIDENCES).optional(),
		rationale: text.optional()
	}).optional(),
	setup: activities.default([]),
	hypothesis: strictObject({
		title: text.optional(),
		when: list(_enum(HYPOTHESIS_TIMES)).default(["before", "after"]),
		probes: activities
	}).optional(),
	baseline: strictObject({
		duration: duration(0).optional(),
		warmup: duration(0).optional(),
		...bandKeys
	}).optional(),
	interval: duration(.01).default(.1),
	probes: upTo(MOST_AT_ONCE, call({
		band: strictObject(bandKeys).optional(),
		optional: boolean().optional()
	})).optional(),
	method: upTo(MOST_STEPS, stepSchema),
	during: expectations.default([]),
	post: strictObject({
		duration: duration(0).optional(),
		recovers_within: duration(.001).optional(),
		integrity: upTo(MOST_STEPS, call({})).optional()
	}).optional(),
	rollbacks: activities.default([]),
	rollback_strategy: _enum(ROLLBACK_STRATEGIES).default("on-deviation"),
	controls: upTo(MOST_AT_ONCE, call({
		before: scopes,
		after: scopes
	})).default([]),
	load: loadSchema.optional()
});
// src/model/trial.ts
const TIERS = [
	"core",
	"timed",
	"single",
	"combined",
	"walk"
];
function isEssential(tier) {
	return tier === "core" || tier === "scenario" || tier === "regression";
}
function isScored(tier) {
	return tier === "core" || tier === "scenario";
}
// src/config/schema.ts
const MOST_REQUESTS = 1e3;
const MOST_SCENARIOS = 500;
const requests = array(requestSchema).max(MOST_REQUESTS, `more than the limit of ${MOST_REQUESTS}.`).default([]);
const hosts = list(string().trim().toLowerCase().regex(/^(\*\.)?[\w.-]+$|^\*$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/, "expected a host name such as api.example.com or *.example.com, or an address, with no scheme or port.")).default([]);
const configSchema = strictObject({
	file: list(name).default([]),
	profiles: list(name).default([]),
	env_file: list(name).default([]),
	up: list(name).default([]),
	project_name: text.transform((value) => value.trim() || void 0).optional(),
	base_url: name.optional(),
	health_path: name.default("/"),
	tls: strictObject({
		verify: boolean().default(true),
		ca: name.optional(),
		cert: name.optional(),
		key: name.optional()
	}).default({ verify: true }),
	initial_state: record(identifier, json()).default({}),
	setup: requests,
	requests,
	checks: requests,
	scenarios: list(union([scenarioSchema, name.describe("The path of a file that holds one scenario")])).refine((scenarios) => scenarios.length <= MOST_SCENARIOS, `more than the limit of ${MOST_SCENARIOS}.`).default([]),
	seed: number(0, Number.MAX_SAFE_INTEGER, true).default(42),
	steps: number(1, 1e5, true).default(50),
	fault_probability: number(0, 1, false).default(.3),
	delay_seconds: duration(0).default(.5),
	replay_attempts: number(1, 1e3, true).default(3),
	explore: list(_enum(TIERS)).default([...TIERS]),
	services: list(name).optional(),
	faults: list(_enum(FAULT_NAMES)).default([...FAULT_NAMES]),
	exclude: list(name).default([]),
	max_time: duration(.001).optional(),
	request_timeout: duration(.001).default(5),
	startup_timeout: duration(.001).default(600),
	recovery_timeout: duration(.001).optional(),
	restart_crashed: boolean().default(false),
	allow_hosts: hosts,
	boot_hosts: hosts,
	allow_host_commands: boolean().default(false),
	allow_unisolated: list(name).default([]),
	lanes: number(1, 64, true).optional(),
	attach: boolean().default(false),
	keep_running: boolean().default(false),
	trace_dir: name.optional(),
	workload_mutations: number(0, Number.MAX_SAFE_INTEGER, true).optional(),
	accept: array(strictObject({
		fingerprint: string("put the fingerprint in quotes.").trim().toLowerCase().regex(/^[\da-f]{8,}$/, "expected a fingerprint such as 3f9c1a7e."),
		reason: name
	})).default([])
});
// src/workload/spellings.ts
const MOST_LAYERS = 3;
const LEAST_RESPELT_CHARS = 10;
const ESCAPE = /(?:%|\\x)([\da-f]{2})|\\u([\da-f]{4})|&#x([\da-f]{1,5});|&#(\d{1,6});|&(amp|lt|gt|quot|apos);|\\([nrt"'/\\])|\r?\n/gi;
const NAMED = {
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'",
	n: "\n",
	r: "\r",
	t: "	"
};
function readings(text) {
	const found = [{
		text,
		origin: (index) => index
	}];
	while (found.length <= MOST_LAYERS && found.at(-1).text.search(ESCAPE) >= 0) found.push(unescaped(found.at(-1)));
	return found;
}
function unescaped(outer) {
	const origins = new Int32Array(outer.text.length + 1);
	let text = "";
	let done = 0;
	const copyUntil = (end) => {
		for (let at = done; at < end; at += 1) origins[text.length + at - done] = at;
		text += outer.text.slice(done, end);
	};
	for (const match of outer.text.matchAll(ESCAPE)) {
		copyUntil(match.index);
		const char = meaningOf(match);
		origins.fill(match.index, text.length, text.length + char.length);
		text += char;
		done = match.index + match[0].length;
	}
	copyUntil(outer.text.length);
	origins[text.length] = outer.text.length;
	return {
		text,
		origin: (index) => outer.origin(origins[index])
	};
}
function meaningOf([, byte, unit, hexPoint, point, entity, mark]) {
	const hex = byte ?? unit ?? hexPoint;
	if (hex ?? point) return String.fromCodePoint(hex ? parseInt(hex, 16) : Number(point));
	const name = entity ?? mark ?? "";
	return NAMED[name] ?? name;
}
function spellings(secret) {
	const bytes = Buffer.from(secret);
	const plain = [secret, bytes.toString("latin1")].flatMap((text) => [text, text.replaceAll(" ", "+")]);
	const escaped = [
		secret,
		JSON.stringify(secret).slice(1, -1),
		encodeURIComponent(bytes.toString())
	];
	return [...new Set([
		...plain.flatMap(readings).map(({ text }) => text),
		...escaped,
		...[...new Set(escaped)].flatMap(inBase64),
		...secret.length >= LEAST_RESPELT_CHARS ? [secret.toLowerCase(), bytes.toString("hex")] : []
	])];
}
function inBase64(secret) {
	const bytes = Buffer.from(secret);
	const middles = [
		0,
		1,
		2
	].map((offset) => {
		return Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 8 / 6), Math.floor((offset + bytes.length) * 8 / 6));
	});
	return [bytes.toString("base64"), ...middles].flatMap((text) => [text, text.replaceAll("+", "-").replaceAll("/", "_")]);
}
// src/workload/secrets.ts
const REDACTED = "<redacted>";
const LEAST_CHARS = 4;
const SELF_EVIDENT = /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?<=\bBearer )[\w.~+/-]{20,}=*/g;
const ELLIPSIS = /\.\.\.|…|$/g;
const HALF_ESCAPE = /(%[\da-f]?|\\[ux]?[\da-f]{0,3}|&#?\w{0,6})$/i;
const LONGEST_ESCAPE_CHARS = 8;
const PLACEHOLDER = /(\$\{[A-Za-z_]\w*\}|\{[A-Za-z_]\w*\})/;
function redactFields(value, onSecret, isBelowSensitive = false) {
	if (Array.isArray(value)) return value.map((item) => redactFields(item, onSecret, isBelowSensitive));
	if (typeof value === "object" && value !== null) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redactFields(item, onSecret, isBelowSensitive || isSensitive(key))]));
	if (!isBelowSensitive || value === void 0) return value;
	const hide = (part) => {
		if (PLACEHOLDER.test(part) || /^((bearer|basic) )?$/i.test(part)) return part;
		onSecret?.(part.replace(/^(bearer|basic) /i, ""));
		return REDACTED;
	};
	return String(value).split(PLACEHOLDER).map(hide).join("");
}
var Secrets = class {
	valueNames = new Set();
	fieldNames = new Set();
	spared = new Set();
	#known = new Set();
	#byStart = new Map();
	add(value) {
		if (typeof value === "object" && value !== null) return Object.values(value).forEach((item) => this.add(item));
		const secret = String(value).trim();
		if (secret.length < LEAST_CHARS || /^(true|false|null|none)$/i.test(secret) || this.#known.has(secret)) return;
		this.#known.add(secret);
		const parts = [
			...secret.split("\n"),
			secret.replace(/^(bearer|basic) /i, ""),
			unescape(secret)
		];
		for (const part of parts) this.add(part);
		for (const form of spellings(secret).filter(({ length }) => length >= LEAST_CHARS)) {
			const start = form.slice(0, LEAST_CHARS);
			const alike = this.#byStart.get(start) ?? {
				forms: new Set(),
				lengths: new Set()
			};
			alike.forms.add(form);
			alike.lengths.add(form.length);
			this.#byStart.set(start, alike);
		}
	}
	mask(text) {
		return hidden(text, this.#spansIn(text));
	}
	maskQuoted(text) {
		const isDistinct = ([from, to]) => to - from >= 12 && !this.spared.has(text.slice(from, to));
		return hidden(text, this.#spansIn(text).filter(isDistinct));
	}
	maskValues(value, masksKeys = false) {
		if (typeof value === "string") return this.mask(value);
		if (typeof value === "number") return this.mask(String(value)) === "<redacted>" ? REDACTED : value;
		if (Array.isArray(value)) return value.map((item) => this.maskValues(item, masksKeys));
		if (typeof value !== "object" || value === null) return value;
		return Object.fromEntries(Object.entries(value).map(([key, item]) => [masksKeys ? this.maskQuoted(key) : key, this.maskValues(item, masksKeys)]));
	}
	#spansIn(original) {
		return readings(original).flatMap((reading) => this.#find(reading.text).map(([from, to]) => {
			let end = reading.origin(to);
			while (original[end - 1] === "\n" || original[end - 1] === "\r") end -= 1;
			return [reading.origin(from), end];
		}));
	}
	#find(text) {
		const spans = [...text.matchAll(SELF_EVIDENT)].map(({ 0: token, index }) => [index, index + token.length]);
		let ellipsisAt = -1;
		for (let at = 0; at <= text.length - LEAST_CHARS; at += 1) {
			const alike = this.#byStart.get(text.slice(at, at + LEAST_CHARS));
			if (!alike) continue;
			if (ellipsisAt < at + LEAST_CHARS) {
				ELLIPSIS.lastIndex = at + LEAST_CHARS;
				ellipsisAt = ELLIPSIS.exec(text).index;
			}
			let mayBeCut = false;
			for (const length of alike.lengths) {
				if (at + length <= text.length && alike.forms.has(text.slice(at, at + length))) spans.push([at, at + length]);
				mayBeCut ||= ellipsisAt < Math.min(text.length, at + length + LONGEST_ESCAPE_CHARS);
			}
			if (!mayBeCut) continue;
			const start = text.slice(at, ellipsisAt).replace(HALF_ESCAPE, "");
			if ([...alike.forms].some((form) => form.startsWith(start))) spans.push([at, ellipsisAt]);
		}
		return spans;
	}
};
function hidden(text, spans) {
	let masked = "";
	let done = 0;
	for (const [from, to] of spans.toSorted(([a], [b]) => a - b)) {
		if (from >= done) masked += text.slice(done, from) + REDACTED;
		done = Math.max(done, to);
	}
	return masked + text.slice(done);
}
// src/workload/credentials.ts
const SETTING = /[-_](host|hostname|port|file|path|dir|method|mode|type|store|driver|backend|provider|plugin|ttl|timeout|name|user|username)$/i;
const KEY_VARIABLE = /(^|_)(key|keys|salt|pepper|pw|webhook|webhook_url)$/i;
const IN_ADDRESS = /(?::\/\/[^/\s:@]*:([^/\s]{1,512})@|:\/\/([^/\s:@]{16,512})@|^[\w.-]+:(\S{1,512})@(?:tcp|unix)\()/g;
const NAMED_VALUE = /(?<![\w-])(?:(--[\w-]{1,64}) +|([\w-]{1,64})(?:=|"?:(?!\d{1,5}\b) *))(?=(?:"([^"]*)"|'([^']*)'|(?:bearer +|basic +)?([^\s&;,"']{1,4096})))/gi;
function credentialsIn(text) {
	const inAddresses = [...text.matchAll(IN_ADDRESS)].map((match) => match[1] ?? match[2] ?? match[3]);
	const named = [...text.matchAll(NAMED_VALUE)].filter(([, flag, key]) => namesCredential(flag ?? key)).map(([, , , double, single, bare]) => (double ?? single ?? bare).replace(/^(bearer|basic) +/i, "")).filter((value) => !/^(-|\/\/|\$\w)/.test(value));
	return [...inAddresses, ...named];
}
function credentialsOf(name, value) {
	const isNamed = namesCredential(name) || KEY_VARIABLE.test(name) && !/public/i.test(name);
	const isCount = /^\d{1,5}$/.test(value) && !/pass(word)?$/i.test(name);
	const [, afterUser] = /^\w+[/:]([^/\s].*)$/.exec(value) ?? [];
	return [...isNamed && !isCount ? [value, ...afterUser && /auth$/i.test(name) ? [afterUser] : []] : [], ...credentialsIn(value)];
}
function namesCredential(name) {
	return isSensitive(name) && !SETTING.test(name) && !name.startsWith("--no-");
}
// src/workload/evidence.ts
const MOST_EXCERPT_CHARS = 300;
const MOST_MASKED_CHARS = 16384;
const JSON_PAIR = /"([\w-]+)"\s*:\s*"((?:[^"\\]|\\.)*)"?/g;
const MOST_RECORDED_CHARS = 8192;
function labelOf({ name, run, method, path }) {
	return run === void 0 ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : `"${name}"`;
}
function recordedValues(values, secrets) {
	const recorded = Object.entries(redactFields(values)).map(([name, value]) => {
		const chars = JSON.stringify(value ?? null).length;
		return [name, chars > MOST_RECORDED_CHARS ? `<${chars} characters>` : secrets.maskValues(value, true)];
	});
	return Object.fromEntries(recorded);
}
function answerEvidence(request, sent, answer, mismatch, secrets) {
	const excerpt = (text) => excerptOf(text, secrets);
	const isSecret = mismatch.kind !== "unexpected_stdout" && isSensitive(/'(.*)'/.exec(mismatch.message)?.[1] ?? "");
	const shown = (value) => isSecret ? REDACTED : excerpt(JSON.stringify(redactFields(value)));
	const { expected, found } = mismatch;
	const comparison = [...expected === void 0 ? [] : [`expected ${shown(expected)}`], ...found === void 0 ? [] : [`found ${shown(found)}`]].join(", ");
	const said = excerpt(answer.output.bytes().toString("utf8", 0, 4 * MOST_MASKED_CHARS));
	const { location } = answer.headers;
	return [
		request.run === void 0 ? `${request.method} ${sent.url} answered ${answer.status}${said && `: ${said}`}` : `"${request.name}" exited ${answer.status}${said && ` and printed: ${said}`}`,
		comparison,
		location && mismatch.kind === "unexpected_status" ? `It redirects to ${excerpt(location.replace(/[?#].*/, ""))}. If it should, set follow_redirects or expect_status.` : "",
		answer.stderr?.trim() ? `Standard error: ${excerpt(answer.stderr.trim().split("\n").slice(-3).join("\n"))}` : ""
	].filter(Boolean);
}
function excerptOf(text, secrets) {
	const cut = (whole, most) => whole.length > most ? `${whole.slice(0, most)}...` : whole;
	const start = cut(text, MOST_MASKED_CHARS);
	learnCredentials(start, secrets);
	return cut(withoutCredentials(secrets.mask(start)).replace(/\s+/g, " ").trim(), MOST_EXCERPT_CHARS);
}
function learnCredentials(body, secrets) {
	for (const [, key = "", value = ""] of body.matchAll(JSON_PAIR)) if ((isSensitive(key) || secrets.fieldNames.has(key)) && value.length >= 12) secrets.add(value);
}
function withoutCredentials(body) {
	return body.replace(JSON_PAIR, (pair, key) => isSensitive(key) ? `"${key}":"${REDACTED}"` : pair);
}
// src/run/redact.ts
const SENT_KEYS = [
	"url",
	"headers",
	"json_body",
	"form"
];
const SCENARIO_TEXT_KEYS = [
	"send",
	"expect",
	"pattern",
	"path",
	"args"
];
const DECLARED_SECRET = "CHAOS_SECRET_";
function learnConfigSecrets(config, secrets) {
	const requests = [...allRequests(config), ...config.scenarios.flatMap(ownRequests)];
	const fields = [config.initial_state, ...requests.map(templatesOf)];
	redactFields(fields, (literal) => secrets.add(literal));
	for (const name of valuesIn(underCredentialNames(fields))) secrets.valueNames.add(name);
	const texts = [
		config.health_path,
		...requests.map(({ path, body = "", run = "" }) => [
			path,
			body,
			run
		].flat().join(" ")),
		...config.scenarios.flatMap(callsOf).flatMap((call) => "tcp" in call ? call.send ?? [] : []),
		...config.scenarios.flatMap(({ load }) => load && "args" in load ? load.args.join(" ") : [])
	];
	for (const found of texts.flatMap(credentialsIn)) {
		for (const name of valuesIn(found)) secrets.valueNames.add(name);
		if (pieces(found).every((piece) => "text" in piece)) secrets.add(found);
	}
	for (const name of secrets.valueNames) secrets.add(config.initial_state[name] ?? null);
	for (const [name, source] of requests.flatMap(({ capture }) => Object.entries(capture))) if (secrets.valueNames.has(name) || isSensitive(name)) secrets.fieldNames.add(source.split(".").at(-1));
}
function underCredentialNames(value) {
	if (typeof value !== "object" || value === null) return [];
	return Object.entries(value).flatMap(([key, item]) => isSensitive(key) ? [item] : underCredentialNames(item));
}
function learnVariables(env, secrets) {
	const found = Object.entries(env).flatMap(([name, value = ""]) => credentialsOf(name, value));
	secrets.add(found.filter((value) => value.length >= 12 && !existsSync(value)));
	for (const [name, value = ""] of Object.entries(env)) if (name.startsWith(DECLARED_SECRET)) secrets.add(value);
}
function redactTrace(trace, secrets) {
	const redactRecord = (record) => {
		const { scenario } = record.result;
		if (scenario) {
			const activities = redactActivities(scenario.activities, secrets);
			return {
				...record,
				result: {
					...record.result,
					scenario: {
						...scenario,
						activities
					}
				}
			};
		}
		if (record.kind !== "request") return record;
		const { headers, captured_state: captured } = record.result;
		return {
			...record,
			params: {
				...record.params,
				...maskedUnder(SENT_KEYS, record.params, secrets)
			},
			result: {
				...record.result,
				headers: secrets.maskValues(headers, true),
				captured_state: captured && recordedValues(captured, secrets)
			}
		};
	};
	return {
		...trace,
		compose: redactConfig(trace.compose, secrets),
		actions: trace.actions.map(redactRecord),
		final_state: recordedValues(trace.final_state, secrets),
		failure: trace.failure && {
			...trace.failure,
			evidence: trace.failure.evidence.map((line) => secrets.maskQuoted(line))
		}
	};
}
function redactConfig(config, secrets) {
	const redact = (value) => secrets.maskValues(redactFields(value));
	const redactAll = (requests) => requests.map((request) => ({
		...request,
		...redact(templatesOf(request))
	}));
	const redactScenario = (scenario) => {
		const copy = structuredClone(scenario);
		const requests = ownRequests(copy);
		for (const request of requests) Object.assign(request, redact(templatesOf(request)));
		for (const part of [
			...callsOf(copy),
			...requests.map(({ tolerance }) => tolerance),
			copy.load
		]) if (part) Object.assign(part, maskedUnder(SCENARIO_TEXT_KEYS, part, secrets));
		return copy;
	};
	return {
		...config,
		base_url: config.base_url && secrets.maskQuoted(config.base_url),
		health_path: secrets.mask(config.health_path),
		scenarios: config.scenarios.map(redactScenario),
		initial_state: redact(config.initial_state),
		setup: redactAll(config.setup),
		requests: redactAll(config.requests),
		checks: redactAll(config.checks)
	};
}
function maskedUnder(keys, part, secrets) {
	return secrets.maskValues(Object.fromEntries(Object.entries(part).filter(([key]) => keys.includes(key))));
}
function redactActivities(activities, secrets) {
	return activities.map((activity) => ({
		...activity,
		error: activity.error && secrets.maskQuoted(activity.error)
	}));
}
function redactLogs(logs, secrets) {
	return logs.filter(({ lines }) => lines.length > 0).map(({ service, lines }) => ({
		service,
		lines: secrets.mask(lines.join("\n")).split("\n")
	}));
}
export { parseLinkPattern as $, summaryOf as A, PERCENTILES as B, TIMED_FAULTS as C, isOutside as D, baselineOf as E, median as F, ownRequests as G, eventuallyOf as H, CallReader as I, EDGE as J, requestOf as K, loadProblems as L, gammaln as M, linearRegression as N, latenciesOf as O, max as P, isEdge as Q, LOAD_PHASES as R, SERVICE_FAULTS as S, MOST_ERROR_SHARE as T, callsOf as U, allRequests as V, methodActivities as W, fitsPattern as X, UDP_FAULTS as Y, isDoor as Z, isEssential as _, templatesOf as _t, redactTrace as a, text as at, completeScenario as b, labelOf as c, completeWorkload as ct, credentialsOf as d, captured as dt, isSensitive as et, REDACTED as f, deletes as ft, TIERS as g, pieces as gt, configSchema as h, literal as ht, redactLogs as i, number as it, factorial as j, spanMsOf as k, recordedValues as l, workloadProblems as lt, redactFields as m, UNIQUE as mt, learnVariables as n, list as nt, answerEvidence as o, SECTIONS as ot, Secrets as p, captureSource as pt, textsOf as q, redactActivities as r, name as rt, excerptOf as s, completeRequest as st, learnConfigSecrets as t, duration as tt, credentialsIn as u, Flow as ut, isScored as v, valuesIn as vt, BASELINE_DEFAULTS as w, CLIENT_FAULTS as x, scenarioSchema as y, variablesIn as yt, LOAD_TOOLS as z };
