import { gt as linkEnds } from "./commands.js";
import { c as isDownForGood, l as isUp } from "./setting.js";
import { gt as pieces } from "./redact.js";
import { setTimeout } from "node:timers/promises";
// src/workload/shell.ts
const HERE_DOCUMENT = /^<<-?[ \t]*(['"\\]?)([A-Za-z_][\w-]*)/;
function quotingAtEnd(script) {
	const quotes = [""];
	const documents = [];
	const endOfLine = (from) => `${script}\n`.indexOf("\n", from);
	for (let at = 0; at < script.length; at += 1) {
		const [char, quote] = [script[at], quotes.at(-1)];
		if (char === quote) quotes[quotes.length - 1] = "";
		else if (quote === "'") continue;
		else if (char === "\\") at += 1;
		else if (char === "(" && (quote === "" || script[at - 1] === "$")) quotes.push("");
		else if (quote !== "") continue;
		else if (char === ")" && quotes.length > 1) quotes.pop();
		else if (char === "\"" || char === "'") quotes[quotes.length - 1] = char;
		else if (char === "#" && /[\s;&|(]/.test(script[at - 1] ?? " ")) at = endOfLine(at) - 1;
		else if (char === "<" && script[at - 1] !== "<") {
			const [, mark, delimiter] = HERE_DOCUMENT.exec(script.slice(at)) ?? [];
			if (delimiter) documents.push({
				delimiter,
				quoting: mark ? "literal" : "\""
			});
		} else if (char === "\n") for (const { delimiter, quoting } of documents.splice(0)) {
			const body = script.slice(at).search(new RegExp(`\n\t*${delimiter}\n`));
			if (body < 0) return quoting;
			at = endOfLine(at + body + 1);
		}
	}
	return quotes.at(-1);
}
// src/workload/render.ts
var TemplateError = class extends Error {};
function valueOf(piece, { values, variables }) {
	if ("text" in piece) return piece.text;
	if ("value" in piece) {
		if (Object.hasOwn(values, piece.value)) return values[piece.value];
		throw new TemplateError(`missing scenario state '${piece.value}'`);
	}
	if (!variables) return `\${${piece.variable}}`;
	if (Object.hasOwn(variables, piece.variable)) return variables[piece.variable];
	throw new TemplateError(`the variable ${piece.variable} is not one that the local config names`);
}
function asText(value) {
	return typeof value === "string" ? value : JSON.stringify(value);
}
function renderText(template, scope) {
	return pieces(template).map((piece) => asText(valueOf(piece, scope))).join("");
}
function renderFields(templates, scope) {
	return Object.fromEntries(Object.entries(templates).map(([key, template]) => [key, renderText(template, scope)]));
}
function renderJson(template, scope) {
	if (Array.isArray(template)) return template.map((item) => renderJson(item, scope));
	if (typeof template === "object" && template !== null) return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, renderJson(item, scope)]));
	if (typeof template !== "string") return template;
	const [only, ...others] = pieces(template);
	return only && others.length === 0 ? valueOf(only, scope) : renderText(template, scope);
}
function renderUrl(base, template, scope) {
	let path = "";
	for (const piece of pieces(template)) {
		const text = asText(valueOf(piece, scope));
		const isRaw = "text" in piece || path === "" || "variable" in piece && !scope.variables;
		const encoded = isRaw ? text : encodeURIComponent(Buffer.from(text).toString());
		path += isRaw || path.includes("?") ? encoded : encoded.replaceAll("%2F", "/");
	}
	return /^https?:\/\//i.test(path) ? path : `${base}/${path.replace(/^\/+/, "")}`;
}
function renderCommand(run, scope) {
	if (Array.isArray(run)) return {
		command: run.map((word) => renderText(word, scope)),
		env: {}
	};
	const env = {};
	let line = "";
	for (const piece of pieces(run)) {
		if ("text" in piece) {
			line += piece.text;
			continue;
		}
		const name = `CHAOS_VALUE_${Object.keys(env).length}`;
		env[name] = asText(valueOf(piece, scope)).replaceAll("\0", "");
		const quoting = quotingAtEnd(line);
		if (quoting === "literal") throw new TemplateError("the shell fills nothing into a here-document with a quoted delimiter; take the quotes off the delimiter");
		line += quoting === "\"" ? `\${${name}}` : `${quoting}"\${${name}}"${quoting}`;
	}
	return {
		command: [
			"sh",
			"-c",
			line
		],
		env
	};
}
// src/trial/meter.ts
var Meter = class Meter {
	#stack;
	#links;
	#edge;
	constructor(stack, links) {
		this.#stack = stack;
		this.#links = links;
		this.#edge = stack.edge.connections();
	}
	static async start(stack) {
		return new Meter(stack, await trafficOf(stack));
	}
	async links() {
		const used = Object.entries(await trafficOf(this.#stack)).map(([name, { connections, bytes, exchanges, open }]) => {
			const before = this.#links[name] ?? {
				connections: 0,
				bytes: 0,
				exchanges: 0,
				open: 0
			};
			return [name, {
				connections: connections - before.connections,
				bytes: bytes - before.bytes,
				exchanges: exchanges - before.exchanges,
				open_before: before.open,
				open
			}];
		});
		return Object.fromEntries(used.filter(([, { connections, bytes }]) => connections + bytes > 0));
	}
	called() {
		return [...this.#stack.edge.connections()].filter(([service, count]) => count > this.#edge.get(service)).map(([service]) => service);
	}
};
async function trafficOf({ hub }) {
	return await hub?.call("traffic") ?? {};
}
async function untilQuiet(stack, ignored, quietMs, mostMs) {
	const deadlineMs = performance.now() + mostMs;
	while (stack.hub && performance.now() < deadlineMs) {
		const meter = await Meter.start(stack);
		await setTimeout(quietMs);
		if (Object.keys(await meter.links()).every((link) => ignored.includes(link))) return;
	}
}
// src/trial/readiness.ts
const HEALTH = "health";
const FRONT_WAIT_MS = 1e4;
const JOB_NAME = /(^|[-_])(migrat\w*|seed\w*|init|setup|bootstrap|fixtures?)($|[-_])/;
const JOB_WAIT_MS = 6e4;
var Readiness = class {
	hasHadFault = false;
	#stack;
	#client;
	#rules;
	#firstAskedAtMs;
	#firstAnswerAtMs;
	#silences = [];
	constructor(stack, client, rules) {
		this.#stack = stack;
		this.#client = client;
		this.#rules = rules;
	}
	async dead() {
		const stack = this.#stack;
		await stack.containers.settled();
		if (!this.hasHadFault) stack.noteFinishedJobs();
		const isDead = (container) => isDownForGood(container) && (!stack.jobs.has(container.service) || container.now.State.ExitCode !== 0);
		for (const { service, now } of stack.containers.all.filter(isDead)) {
			if (!this.#rules.config.restart_crashed || stack.jobs.has(service)) return serviceDown(service, `${service} exited and stayed down`, `${service} exited with code ${now.State.ExitCode}, and no restart policy brought it back`);
			const crash = stack.containers.crashes.findLast((candidate) => candidate.service === service);
			if (crash) crash.restarted_by_us = true;
			await stack.start(service);
		}
	}
	async ready(isBeforeSetup = false) {
		const stack = this.#stack;
		for (const container of stack.containers.all) {
			const { service, now } = container;
			const isJob = stack.jobs.has(service);
			if (!(isJob ? !now.State.Running : isUp(container) || now.State.Restarting && now.State.ExitCode === 0)) return notReady(service, isJob ? `the job ${service} did not finish` : `${service} is not running`, []);
		}
		const likelyJob = this.#rules.jobs || this.hasHadFault ? void 0 : stack.services.find((service) => JOB_NAME.test(service));
		if (likelyJob && performance.now() - (this.#firstAskedAtMs ??= performance.now()) < JOB_WAIT_MS) return notReady(likelyJob, `the job ${likelyJob} did not finish`, []);
		const [deaf] = (await stack.hub?.call("notListening"))?.filter((service) => !stack.jobs.has(service)) ?? [];
		if (deaf) return notReady(deaf, `${deaf} does not listen on its port`, []);
		const { config, frontCandidates } = this.#rules;
		config.base_url ??= await this.#chooseFront();
		if (!config.base_url) return frontCandidates.length === 0 ? void 0 : notReady(HEALTH, "no published port answered HTTP", [...this.#silences, "Set base_url to the app's address."]);
		const url = renderUrl(config.base_url, config.health_path, { values: {} });
		const answer = await this.#probe(url);
		if (typeof answer === "number" && (answer < 500 || answer === 500 && isBeforeSetup)) return void 0;
		const path = config.health_path.replace(/\?.*/, "");
		return notReady(HEALTH, `the stack did not become ready at ${path}`, [`GET ${path}: ${typeof answer === "number" ? `answered ${answer}` : answer}`]);
	}
	isStillStarting() {
		return this.#stack.containers.all.some((container) => isUp(container) && container.now.State.Health?.Status === "starting");
	}
	#probe(url) {
		return this.#client.probe(url, this.#rules.config.request_timeout);
	}
	async #chooseFront() {
		const candidates = this.#rules.frontCandidates.filter(({ service }) => !this.#stack.jobs.has(service));
		const statuses = await Promise.all(candidates.map((candidate) => this.#probe(urlOf(candidate))));
		const answering = candidates.filter((_, index) => typeof statuses[index] === "number");
		this.#silences = candidates.flatMap((candidate, index) => answering.includes(candidate) ? [] : [`${urlOf(candidate)}: ${statuses[index]}`]);
		if (answering.length === 0) return void 0;
		const called = Object.keys(await trafficOf(this.#stack)).flatMap((link) => linkEnds(link) ?? []).filter(({ from, to }) => from !== to).map(({ to }) => to);
		const ranked = [...candidates.filter(({ service }) => !called.includes(service)), ...candidates];
		const hasWaited = performance.now() - (this.#firstAnswerAtMs ??= performance.now()) > FRONT_WAIT_MS;
		const chosen = ranked.slice(0, hasWaited ? 1e400 : 1).find((candidate) => answering.includes(candidate));
		return chosen && urlOf(chosen);
	}
};
function urlOf({ port, hostPort = port }) {
	return `${port % 1e3 === 443 ? "https" : "http"}://localhost:${hostPort}`;
}
function serviceDown(service, message, evidence) {
	return {
		kind: "service_down",
		message,
		evidence: [evidence],
		victim: service
	};
}
function notReady(victim, message, evidence) {
	return {
		kind: "readiness_timeout",
		message,
		evidence,
		victim
	};
}
export { trafficOf as a, asText as c, renderJson as d, renderText as f, Meter as i, renderCommand as l, serviceDown as n, untilQuiet as o, renderUrl as p, urlOf as r, TemplateError as s, Readiness as t, renderFields as u };
