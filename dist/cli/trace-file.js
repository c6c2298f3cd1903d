import { resolve } from "node:path";
import { C as TIMED_FAULTS, I as CallReader, S as SERVICE_FAULTS, b as completeScenario, ct as completeWorkload, h as configSchema, y as scenarioSchema$1 } from "./redact.js";
import { A as string, C as literal, E as object, O as record, T as number, _ as boolean, d as linkFaultSchema, g as array, h as _enum, n as parseAs, o as readText, r as parseJson, t as checkNesting, v as discriminatedUnion, w as looseObject, y as int } from "./document.js";
import { mt as LINK_NAME } from "./commands.js";
// src/model/action.ts
const seconds = number().min(0).max(86400);
const service = string();
const link = string().regex(LINK_NAME, "expected a link such as api -> db:5432.");
function action(kind, name, params) {
	return object({
		kind: literal(kind),
		name,
		params: object(params),
		trial: string().optional(),
		phase: int().min(0).optional()
	});
}
const lifecycleSchema = discriminatedUnion("name", [
	action("lifecycle", _enum([
		"up",
		"down",
		"leave_running",
		"heal",
		"select",
		"calibrate"
	]), {}),
	action("lifecycle", literal("wait_ready"), { before_setup: boolean().optional() }),
	action("lifecycle", literal("start_service"), { service }),
	action("lifecycle", literal("await_boot"), { service }),
	action("lifecycle", _enum(["hold_worker", "release_worker"]), { service }),
	action("lifecycle", literal("wait"), { seconds }),
	action("lifecycle", literal("await_hit"), {
		seconds,
		most_seconds: seconds
	})
]);
const faultSchema = discriminatedUnion("name", [
	action("fault", _enum(SERVICE_FAULTS), { service }),
	action("fault", literal("link"), {
		link,
		fault: linkFaultSchema,
		edge: literal(true).optional()
	}),
	action("fault", _enum(TIMED_FAULTS), {
		link,
		exchange: int().min(1)
	}),
	action("fault", literal("delay_response"), { seconds }),
	action("fault", literal("corrupt_response"), {})
]);
const requestSchema = action("request", string(), {
	validate: boolean(),
	repeat: int().min(1).max(1e3).optional(),
	wait_s: seconds.optional(),
	bystander: boolean().optional(),
	observe: boolean().optional()
});
const roundSchema = discriminatedUnion("name", [action("round", literal("recover"), {}), action("round", literal("burst"), { clients: int().min(1).max(1e3) })]);
const scenarioSchema = action("scenario", string(), {});
const actionSchema = discriminatedUnion("kind", [
	lifecycleSchema,
	faultSchema,
	requestSchema,
	roundSchema,
	scenarioSchema
]);
// src/config/trace-file.ts
const MOST_BYTES = 256 * 2 ** 20;
const traceSchema = object({
	runner: literal("compose"),
	schema_version: literal(1),
	seed: number(),
	config_file: string().nullable(),
	compose: looseObject({ scenarios: array(looseObject({ name: string() })).default([]) }),
	watched: object({
		background: array(string()),
		breakers: record(string(), array(string()))
	}),
	actions: array(actionSchema),
	failure: object({
		message: string(),
		action_index: int()
	}).nullable().default(null),
	failure_signature: string().nullable()
});
function readTraceJson(cwd, file) {
	return parseJson(readText(resolve(cwd, file), file, MOST_BYTES), `${file} (trace_format)`, "trace");
}
function readTrace(cwd, file) {
	const document = {
		value: readTraceJson(cwd, file),
		locate: () => `${file} (trace_format)`
	};
	const trace = parseAs(document, traceSchema);
	checkNesting(trace.compose, `${file} (trace_format)`);
	const written = parseAs(document, configSchema, {
		...trace.compose,
		scenarios: []
	}, ["compose"]);
	const compose = {
		...written,
		...completeWorkload(written, true),
		scenarios: []
	};
	return {
		...trace,
		compose,
		scenarios: trace.compose.scenarios
	};
}
function readStoredScenario(file, stored, config) {
	const written = parseAs({
		value: stored,
		locate: () => `${file} (trace_format)`
	}, scenarioSchema$1);
	return completeScenario(written, stored.name, config, new CallReader([...config.requests, ...config.checks]));
}
export { actionSchema as i, readTrace as n, readTraceJson as r, readStoredScenario as t };
