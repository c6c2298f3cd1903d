import { _ as messageOf, c as parseDuration, i as suggest, o as DURATION_HINT } from "./index.js";
import { Ct as UNIQUE, Dt as templatesOf, Et as pieces, Gn as HYPOTHESIS_TIMES, Hn as CONFIDENCES, J as credentialsIn, Kn as OBSERVED_OUTCOMES, M as isLoopback, Qn as LOAD_TOOLS, Un as CONTROL_SCOPES, V as recordedValues, Vn as BASELINE_METHODS, W as captureSource, Wn as DEGRADATIONS, X as isSensitive, Y as credentialsOf, Zn as LOAD_PHASES, Zt as parseLinkPattern, _t as faultNames, ar as TIERS, bt as Flow, ct as callsOf, g as allRequests, gt as faultNamed, ht as FAULTS, it as samplesNeeded, kt as valuesIn, q as redactFields, qn as ROLLBACK_STRATEGIES, rt as BASELINE_DEFAULTS, ut as ownRequests, xt as captured } from "./commands.js";
import { A as record, D as number$1, M as string, P as union, T as literal, b as boolean, g as unionOnType, j as strictObject, m as linkFaultSchema, s as mapLeaves, v as _enum, y as array } from "./exact-number.js";
import { c as isPlainTable, l as json, u as withDigits } from "./document.js";
import { resolve } from "node:path";
import { existsSync, statSync } from "node:fs";
// src/core/private-parts.ts
const ADDRESS = /^(\w+:\/\/)(\[[^\]]*\]|[^/?#:]*)([^/?#]*)(.*)$/s;
function addressParts(url) {
	return ADDRESS.exec(url)?.slice(1);
}
function isPlainHost(host) {
	return !host.includes(".") || isLoopback(host) || host === "0.0.0.0";
}
function privateParts(url, from = 0, to = url.length) {
	const [scheme, host, , rest] = addressParts(url) ?? [
		"",
		"",
		"",
		url
	];
	const share = (start, part) => part.slice(Math.max(0, from - start), Math.max(0, to - start)).replace(/^\/|\/$/g, "");
	const ofHost = isPlainHost(host) ? "" : share(scheme.length, host);
	return [...new Set([
		ofHost,
		ofHost.toLowerCase(),
		share(url.length - rest.length, rest)
	])].filter(Boolean);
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
	json: json.optional(),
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
	expect_json: record(string(), json).optional(),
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
		const label = name ?? own.name ?? labelOf(own);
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
function labelOf({ run, method = "GET", path = "" }) {
	const program = [run ?? []].flat().join(" ").replace(ASSIGNMENTS, "").split(/\s+/);
	return (run === void 0 ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : program.find((word) => word !== "" && !word.includes("=")) ?? "command").slice(0, MOST_NAME_CHARS);
}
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
	const onService = faults.filter(({ type }) => faultNamed(type)?.on === "service");
	const onLink = faults.filter((fault) => !onService.includes(fault));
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
const faultSchema = unionOnType("Faults", [...linkFaultSchema.options, ...FAULTS.filter(({ on }) => on === "service" || on === "exchange").map(({ name: type, params }) => {
	const { service: _service, link: _link, ...settings } = params.shape;
	return strictObject({
		...settings,
		type: literal(type)
	});
})]);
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
// src/config/tidy.ts
const TEXT_KEYS = [
	"name",
	"headers",
	"form",
	"body",
	"run",
	"expect_headers",
	"expect_body",
	"expect_stdout",
	"send",
	"expect",
	"id",
	"tags",
	"path",
	"service",
	"args",
	"title",
	"description",
	"framework"
];
const TEXT_SETTINGS = [
	"file",
	"profiles",
	"env_file",
	"up",
	"project_name",
	"services",
	"allow_unisolated",
	"trace_dir"
];
const DATA_KEYS = [
	"json",
	"expect_json",
	"initial_state"
];
const SCENARIO_PARTS = [
	"requirements",
	"estimate",
	"setup",
	"hypothesis",
	"baseline",
	"probes",
	"band",
	"method",
	"targets",
	"during",
	"post",
	"integrity",
	"rollbacks",
	"controls",
	"request",
	"load"
];
function tidyConfig(value, spelt) {
	if (!isPlainTable(value)) return value;
	return mapKeys(value, spelt, (key, item, twin) => {
		if (key === "scenarios") return tidyScenario(item, twin);
		if (SECTIONS.some((section) => section === key)) return tidyPart(item, twin, []);
		return TEXT_SETTINGS.includes(key) ? twin ?? item : DATA_KEYS.includes(key) ? withDigits(item, twin) : item;
	});
}
function tidyScenario(value, spelt) {
	return tidyPart(value, spelt, SCENARIO_PARTS);
}
function tidyPart(value, spelt, parts) {
	if (Array.isArray(value)) return value.map((item, index) => tidyPart(item, spelt?.[index], parts));
	if (!isPlainTable(value)) return value;
	return mapKeys(value, spelt, (key, item, twin) => {
		if (TEXT_KEYS.includes(key)) return twin ?? item;
		return DATA_KEYS.includes(key) ? withDigits(item, twin) : parts.includes(key) ? tidyPart(item, twin, parts) : item;
	});
}
function mapKeys(table, spelt, change) {
	return Object.fromEntries(Object.entries(table).filter(([key, item]) => (item !== null || key === "json") && !key.startsWith("x-")).map(([key, item]) => [key, change(key, item, isPlainTable(spelt) ? spelt[key] : void 0)]));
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
	initial_state: record(identifier, json).default({}),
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
	faults: list(_enum(FAULTS.map((fault) => fault.name))).default(faultNames("service", "link", "exchange")),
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
// src/commands/redact.ts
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
				...maskedUnder(["body_sha256", "original_body_sha256"], record.result, secrets),
				headers: secrets.maskValues(headers, true),
				captured_state: captured && recordedValues(captured, secrets)
			}
		};
	};
	return {
		...trace,
		compose: redactConfig(trace.compose, secrets),
		actions: trace.actions.map(redactRecord),
		history: {
			...trace.history,
			profile: redactProfile(trace.history.profile, secrets),
			events: trace.history.events.map((event) => redactEvent(event, secrets))
		},
		final_state: recordedValues(trace.final_state, secrets),
		failure: trace.failure && {
			...trace.failure,
			evidence: trace.failure.evidence.map((line) => secrets.maskQuoted(line))
		}
	};
}
function redactEvent(event, secrets) {
	const masked = (part) => ({
		...part,
		evidence: part.evidence.map((line) => secrets.maskQuoted(line))
	});
	if (event.type === "error") return masked({
		...event,
		message: secrets.maskQuoted(event.message)
	});
	if (event.type === "readiness") return {
		...event,
		unready: event.unready && masked(event.unready)
	};
	if (event.type === "gave-up") return {
		...event,
		hints: event.hints.map((line) => secrets.maskQuoted(line))
	};
	if (event.type !== "operation") return event;
	const { mismatch, fields } = event;
	return {
		...event,
		...maskedUnder(["excerpt", "open_body"], event, secrets),
		mismatch: mismatch && masked(mismatch),
		fields: fields && Object.fromEntries(Object.entries(fields).map(([path, hash]) => [secrets.maskQuoted(path), hash]))
	};
}
function redactProfile(profile, secrets) {
	const masked = (paths) => paths.map((path) => secrets.maskQuoted(path));
	const fields = Object.entries(profile.fields).map(([name, { stable, own, derived }]) => [name, {
		stable: masked(stable),
		own: masked(own),
		derived: masked(derived)
	}]);
	return {
		...profile,
		fields: Object.fromEntries(fields)
	};
}
function redactConfig(config, secrets) {
	const redact = (value) => secrets.maskValues(redactFields(value));
	const redactAll = (requests) => requests.map((request) => ({
		...request,
		...redact(templatesOf(request))
	}));
	const redactScenario = (scenario) => {
		const copy = mapLeaves(scenario, (leaf) => leaf);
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
		base_url: config.base_url && maskedAddress(config.base_url, secrets),
		health_path: secrets.mask(config.health_path),
		scenarios: config.scenarios.map(redactScenario),
		initial_state: redact(config.initial_state),
		setup: redactAll(config.setup),
		requests: redactAll(config.requests),
		checks: redactAll(config.checks)
	};
}
function maskedAddress(url, secrets) {
	const [scheme, host, port, path] = addressParts(url) ?? [
		"",
		"",
		"",
		url
	];
	return scheme + (isPlainHost(host) ? host : secrets.mask(host)) + port + secrets.mask(path);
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
export { workloadProblems as C, privateParts as E, completeWorkload as S, isPlainHost as T, name as _, redactLogs as a, SECTIONS as b, DATA_KEYS as c, scenarioSchema as d, completeScenario as f, list as g, duration as h, redactActivities as i, tidyConfig as l, loadProblems as m, learnVariables as n, redactTrace as o, CallReader as p, maskedAddress as r, configSchema as s, learnConfigSecrets as t, tidyScenario as u, number as v, addressParts as w, completeRequest as x, text as y };
