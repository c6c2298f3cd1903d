import { n as readStoredScenario, r as readTrace } from "./trace-file.js";
import { g as UsageError, i as suggest } from "./index.js";
import { $ as USAGE_KINDS, At as variablesIn, Dt as templatesOf, Er as linkEnds, K as Secrets, Qt as distinctFaults, a as logsOf, ct as callsOf, d as missingTools, et as isOurFailure, ft as textsOf, g as allRequests, l as together, tn as faultTarget, ut as ownRequests, xt as captured } from "./commands.js";
import { n as logDigest, o as times, s as Pool, t as StackFactory } from "./stack-factory.js";
import { b as Engine, n as sweepKilledRuns } from "./clean.js";
import { n as loadAndCheckProject, r as loadSource, t as contextOf, x as holds } from "./project.js";
import { a as redactLogs } from "./redact.js";
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { t as attachObjection } from "./attach.js";
// src/engine/replay.ts
async function replayOnce(pool, file, trace) {
	const steps = trace.actions.filter(({ kind, name }) => kind !== "lifecycle" || name !== "down" && name !== "leave_running");
	const firstTrial = steps.findIndex(({ trial }) => trial !== void 0);
	const [warmUp, script] = firstTrial < 0 ? [steps, []] : [steps.slice(0, firstTrial), steps.slice(firstTrial)];
	const executor = await pool.admit();
	try {
		await pool.run(executor, warmUp, { isFair: true });
		pool.started(executor);
		const hasStarted = !executor.failure;
		if (hasStarted && pool.most === 1) await pool.measure(executor);
		await pool.run(executor, script, { isFair: true });
		const { failure, failure_signature: signature } = executor.trace();
		if (failure && USAGE_KINDS.includes(failure.kind)) throw new UsageError(`${file} (${failure.kind})  action ${failure.action_index}: ${failure.message}.`);
		const outcomeOf = () => {
			if (!failure) return "clean";
			if (signature === trace.failure_signature) return "reproduced";
			return hasStarted && !isOurFailure(failure) ? "different" : "could_not_run";
		};
		return {
			outcome: outcomeOf(),
			signature,
			failure,
			logs: [...executor.errorLogs, ...await logsOf(executor)]
		};
	} finally {
		await pool.retire(executor, false);
	}
}
// src/commands/trust.ts
function configNamedBy(file, { config_file: named }, cwd) {
	if (!named) return void 0;
	if (!existsSync(resolve(cwd, named))) throw new UsageError(`${file}: it was made with ${named}, which is not here. Run this from where the run was started, or name the config with -c.`);
	const folder = dirname(resolve(cwd, file));
	const output = basename(folder) === "traces" ? dirname(folder) : folder;
	if (holds(output, resolve(cwd, named)) && !holds(output, cwd)) throw new UsageError(`${file}: it names the config ${named}, which lies in the trace's own folder. A config can run commands, so read it, and then name it with -c.`);
	return named;
}
function replayConfig(file, trace, local) {
	const { compose: stored, seed } = trace;
	const objection = attachObjection(trace.actions, local);
	if (objection) throw new UsageError(`${file}: it would ${objection}. Replay it without attach.`);
	const guarded = [...allRequests(local), ...local.scenarios.flatMap(ownRequests)].flatMap((request) => whyLocal(request, []) ? request.requires : []);
	const offered = Object.entries(stored.initial_state).filter(([name]) => !guarded.includes(name));
	const requestsFor = (section) => stored[section].map((request) => {
		const why = local.attach ? "would go to your running stack" : whyLocal(request, guarded);
		const chosen = why ? local[section].find(({ name }) => name === request.name) : request;
		if (chosen) return chosen;
		throw new UsageError(`${file}: "${request.name}" ${why}, so it must come from the local config, which has none of that name under ${section}.`);
	});
	const scenarioFor = (kept) => {
		const text = JSON.stringify(kept);
		const scenario = !local.attach && !("load" in kept) && !text.includes("\"tolerance\":") && !text.includes("<redacted>") ? readStoredScenario(file, kept, stored) : void 0;
		const chosen = scenario && ownRequests(scenario).every((request) => !whyLocal(request, guarded)) && variablesIn(callsOf(scenario).map(textsOf)).length === 0 ? scenario : local.scenarios.find(({ name }) => name === kept.name);
		if (chosen) return chosen;
		throw new UsageError(`${file}: the scenario "${kept.name}" could run a program, send a secret or reach beyond a private stack, so it must come from the local config, which has none of that name.`);
	};
	return {
		...local,
		scenarios: trace.scenarios.map(scenarioFor),
		seed,
		initial_state: {
			...Object.fromEntries(offered),
			...local.initial_state
		},
		recovery_timeout: local.recovery_timeout ?? stored.recovery_timeout,
		setup: requestsFor("setup"),
		requests: requestsFor("requests"),
		checks: requestsFor("checks")
	};
}
function whyLocal(request, guarded) {
	if (request.run !== void 0) return "is a command";
	if (JSON.stringify(request).includes("<redacted>")) return "holds a redacted secret";
	if (variablesIn(templatesOf(request)).length > 0) return "sends a variable";
	if (captured(request).some((name) => guarded.includes(name))) return "captures a value for a local request";
	return /^(https?:|[htps]*\{)/i.test(request.path) ? "names its own host" : void 0;
}
// src/commands/replay.ts
const LOG_LINES_SHOWN = 8;
const NO_TRACES = {
	writeTrace: () => "",
	sha256Of: () => void 0
};
async function replayTrace(file, options, invocation) {
	const { cwd, env, runId, signal, emit } = invocation;
	const trace = readTrace(cwd, file);
	const named = options.config ? void 0 : configNamedBy(file, trace, cwd);
	if (named) emit({
		type: "note",
		text: `Using ${named}, which the trace names.`
	});
	const secrets = new Secrets();
	const setting = await loadAndCheckProject(loadSource({
		...options,
		config: options.config ?? named
	}, invocation, secrets), env, secrets, { willRun: true });
	const played = setting.loaded.config.scenarios.filter(({ name }) => trace.actions.some((action) => action.kind === "scenario" && action.name === name));
	const refusals = [...setting.refusals, ...missingTools(played, env)];
	if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
	checkTargets(file, trace.actions, Object.keys(setting.project.model.services));
	const config = replayConfig(file, trace, setting.loaded.config);
	const context = {
		...contextOf(setting, config, invocation, secrets),
		profile: trace.profile
	};
	const engine = await Engine.connect(env);
	for (const text of await sweepKilledRuns(engine)) emit({
		type: "note",
		text
	});
	const factory = new StackFactory(engine, setting.project, config, runId, {
		env,
		signal
	});
	const pool = new Pool(context, factory, NO_TRACES, setting.isAlone);
	const attempt = async () => {
		const { logs, ...rest } = await replayOnce(pool, file, trace);
		return {
			...rest,
			logs: redactLogs(logs, secrets).map((log) => logDigest(log, LOG_LINES_SHOWN))
		};
	};
	try {
		emit({
			type: "phase",
			phase: "confirm"
		});
		return replayResult(file, trace, await together(times(options.attempts ?? config.replay_attempts, attempt)));
	} finally {
		await factory.close(false).finally(() => engine.close());
	}
}
function checkTargets(file, actions, services) {
	for (const fault of distinctFaults(actions)) {
		const target = faultTarget(fault);
		const ends = linkEnds(target ?? "");
		const gone = (ends ? [..."edge" in fault.params ? [] : [ends.from], ends.to] : [target ?? []].flat()).find((service) => !services.includes(service));
		if (gone) throw new UsageError(`${file}: it has a fault on "${gone}", which is not a service of this stack. ${suggest(gone, services, "Services")}`);
	}
}
function replayResult(file, { actions, failure, failure_signature: expected }, attempts) {
	const reproduced = attempts.filter(({ outcome }) => outcome === "reproduced").length;
	const has = (wanted) => attempts.some(({ outcome }) => outcome === wanted);
	const status = reproduced > 0 ? "reproduced" : has("different") ? "different" : has("could_not_run") ? "error" : "not_reproduced";
	return {
		runner: "compose",
		status,
		exit_code: {
			reproduced: 1,
			different: 1,
			error: 3,
			not_reproduced: 0
		}[status],
		trace_file: file,
		actions: actions.length,
		failure_signature: expected,
		failure,
		replay: {
			attempted: attempts.length,
			reproduced,
			expected_signature: expected,
			observed_signatures: attempts.map(({ signature }) => signature)
		},
		attempts
	};
}
export { replayTrace };
