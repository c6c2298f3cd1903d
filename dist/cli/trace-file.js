import { resolve } from "node:path";
import { Pr as texts, an as emptyProfile, cn as profileSchema, en as faultName, gt as faultNamed, ht as FAULTS, wr as LINK_NAME } from "./commands.js";
import { A as record, D as number, E as looseObject, M as string, O as object, S as int, T as literal, b as boolean, l as parseExact, m as linkFaultSchema, v as _enum, x as discriminatedUnion, y as array } from "./exact-number.js";
import { i as suggest } from "./index.js";
import { d as withDigitsUnder, f as explainIssues, i as problemsError, n as parseAs, o as readText, r as parseJson, t as checkNesting } from "./document.js";
import { S as completeWorkload, c as DATA_KEYS, d as scenarioSchema, f as completeScenario, p as CallReader, s as configSchema } from "./redact.js";
// src/core/step.ts
const seconds = number().min(0).max(86400);
const service = string();
function step(kind, name, params) {
	return object({
		kind: literal(kind),
		name,
		params,
		trial: string().optional(),
		phase: int().min(0).optional()
	});
}
const lifecycleSchema = discriminatedUnion("name", [
	step("lifecycle", _enum([
		"up",
		"down",
		"leave_running",
		"heal",
		"select",
		"calibrate"
	]), object({})),
	step("lifecycle", literal("wait_ready"), object({ before_setup: boolean().optional() })),
	step("lifecycle", _enum([
		"start_service",
		"await_boot",
		"hold_worker",
		"release_worker"
	]), object({ service })),
	step("lifecycle", literal("wait"), object({ seconds })),
	step("lifecycle", literal("await_hit"), object({
		seconds,
		most_seconds: seconds
	}))
]);
const faultSchema = step("fault", string(), looseObject({
	service: service.optional(),
	link: string().regex(LINK_NAME, "expected a link such as api -> db:5432.").optional(),
	fault: linkFaultSchema.optional()
}));
const requestSchema = step("request", string(), object({
	validate: boolean(),
	repeat: int().min(1).max(1e3).optional(),
	wait_s: seconds.optional(),
	bystander: boolean().optional(),
	observe: boolean().optional()
}));
const stepSchema = discriminatedUnion("kind", [
	lifecycleSchema,
	faultSchema,
	requestSchema,
	discriminatedUnion("name", [step("round", literal("recover"), object({})), step("round", literal("burst"), object({ clients: int().min(1).max(1e3) }))]),
	step("scenario", string(), object({}))
]);
// src/config/trace-file.ts
const MOST_BYTES = 256 * 2 ** 20;
const checkedStepSchema = stepSchema.superRefine((step, context) => {
	if (step.kind !== "fault") return;
	const [name, known] = [faultName(step), FAULTS.map((fault) => fault.name)];
	const params = faultNamed(name)?.params;
	const issues = params?.safeParse(step.params, { reportInput: true }).error?.issues ?? [];
	for (const problem of params ? explainIssues(issues, params, ["params"]) : []) context.addIssue({
		code: "custom",
		...problem
	});
	if (!known.includes(name)) context.addIssue({
		code: "custom",
		path: ["name"],
		message: `${JSON.stringify(name.slice(0, 60))} is not allowed here. ${suggest(name, known, "Faults")}`
	});
});
const traceSchema = object({
	runner: literal("compose"),
	schema_version: literal([1, 2]),
	seed: number(),
	config_file: string().nullable(),
	compose: looseObject({ scenarios: array(looseObject({ name: string() })).default([]) }),
	watched: object({
		background: texts,
		breakers: record(string(), texts)
	}).optional(),
	history: object({ profile: profileSchema }).optional(),
	actions: array(checkedStepSchema),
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
	const text = readText(resolve(cwd, file), file, MOST_BYTES);
	const document = {
		value: parseJson(text, `${file} (trace_format)`, "trace"),
		locate: () => `${file} (trace_format)`
	};
	const trace = parseAs(document, traceSchema);
	const profileKey = trace.schema_version === 1 ? "watched" : "history";
	if (!trace[profileKey]) throw problemsError(document, [{
		path: [profileKey],
		message: "missing. Give keys with values."
	}]);
	checkNesting(trace.compose, `${file} (trace_format)`);
	const spelt = parseJson(text, `${file} (trace_format)`, "trace", (whole) => parseExact(whole, String));
	trace.compose = withDigitsUnder(DATA_KEYS, trace.compose, spelt.compose);
	const written = parseAs(document, configSchema, {
		...trace.compose,
		scenarios: []
	}, ["compose"]);
	const compose = {
		...written,
		...completeWorkload(written, true),
		scenarios: []
	};
	const { background = [], breakers = {} } = trace.watched ?? {};
	const profile = trace.history?.profile ?? {
		...emptyProfile(),
		background,
		consumers: background,
		invalidatedBy: breakers
	};
	return {
		...trace,
		profile,
		compose,
		scenarios: trace.compose.scenarios
	};
}
function readStoredScenario(file, stored, config) {
	const written = parseAs({
		value: stored,
		locate: () => `${file} (trace_format)`
	}, scenarioSchema);
	return completeScenario(written, stored.name, config, new CallReader([...config.requests, ...config.checks]));
}
export { readTraceJson as i, readStoredScenario as n, readTrace as r, checkedStepSchema as t };
