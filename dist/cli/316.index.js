export const id = 316;
export const ids = [316];
export const modules = {

/***/ 1316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replayTrace: () => (/* binding */ replayTrace)
});

// EXTERNAL MODULE: ./src/config/trace-file.ts
var trace_file = __webpack_require__(6298);
// EXTERNAL MODULE: ./src/judge/log-digest.ts
var log_digest = __webpack_require__(3178);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/failure.ts
var model_failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/fault-action.ts
var fault_action = __webpack_require__(4976);
// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/plan/steps.ts
var steps = __webpack_require__(579);
// EXTERNAL MODULE: ./src/stack/engine.ts
var stack_engine = __webpack_require__(7440);
// EXTERNAL MODULE: ./src/stack/stack-factory.ts + 17 modules
var stack_factory = __webpack_require__(9767);
// EXTERNAL MODULE: ./src/workload/load/tools.ts + 4 modules
var tools = __webpack_require__(3300);
// EXTERNAL MODULE: ./src/workload/secrets.ts + 1 modules
var workload_secrets = __webpack_require__(9693);
// EXTERNAL MODULE: ./src/run/clean.ts
var clean = __webpack_require__(3956);
// EXTERNAL MODULE: ./src/run/halt.ts
var halt = __webpack_require__(846);
// EXTERNAL MODULE: ./src/run/lanes.ts + 46 modules
var run_lanes = __webpack_require__(3373);
// EXTERNAL MODULE: ./src/run/redact.ts
var redact = __webpack_require__(8552);
// EXTERNAL MODULE: ./src/run/rerun.ts
var rerun = __webpack_require__(2435);
// EXTERNAL MODULE: ./src/run/setting.ts + 3 modules
var run_setting = __webpack_require__(4740);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/attach.ts
var attach = __webpack_require__(8252);
// EXTERNAL MODULE: ./src/model/flow.ts
var flow = __webpack_require__(1097);
// EXTERNAL MODULE: ./src/model/scenario-calls.ts
var scenario_calls = __webpack_require__(6340);
// EXTERNAL MODULE: ./src/model/template.ts
var template = __webpack_require__(9011);
// EXTERNAL MODULE: ./src/model/workload.ts
var workload = __webpack_require__(5336);
// EXTERNAL MODULE: ./src/stack/mounts.ts
var mounts = __webpack_require__(9840);
;// CONCATENATED MODULE: ./src/run/trust.ts
// A trace may be anyone's. It says what to do; all that could run a program, name a file or reach a host is local.











/** The config that the trace was made with. One that came along with the trace is no more the user's than the trace is. */
function configNamedBy(file, { config_file: named }, cwd) {
    if (!named)
        return undefined;
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, named)))
        throw new errors/* UsageError */.eb(`${file}: it was made with ${named}, which is not here. Run this from where the run was started, or name the config with -c.`);
    const folder = (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file));
    const output = (0,external_node_path_.basename)(folder) === "traces" ? (0,external_node_path_.dirname)(folder) : folder;
    if ((0,mounts/* holds */.v9)(output, (0,external_node_path_.resolve)(cwd, named)) && !(0,mounts/* holds */.v9)(output, cwd))
        throw new errors/* UsageError */.eb(`${file}: it names the config ${named}, which lies in the trace's own folder. A config can run commands, so read it, and then name it with -c.`);
    return named;
}
function replayConfig(file, trace, local) {
    const { compose: stored, seed } = trace;
    const objection = (0,attach/* attachObjection */.Z)(trace.actions, local);
    if (objection)
        throw new errors/* UsageError */.eb(`${file}: it would ${objection}. Replay it without attach.`);
    // What local commands and addresses are filled from. The trace must not choose it.
    const guarded = [...(0,workload/* allRequests */.q)(local), ...local.scenarios.flatMap(scenario_calls/* ownRequests */.VI)].flatMap((request) => whyLocal(request, []) ? request.requires : []);
    const offered = Object.entries(stored.initial_state).filter(([name]) => !guarded.includes(name));
    const requestsFor = (section) => stored[section].map((request) => {
        const why = local.attach ? "would go to your running stack" : whyLocal(request, guarded);
        const chosen = why ? local[section].find(({ name }) => name === request.name) : request;
        if (chosen)
            return chosen;
        throw new errors/* UsageError */.eb(`${file}: "${request.name}" ${why}, so it must come from the local config, which has none of that name under ${section}.`);
    });
    const scenarioFor = (kept) => {
        const text = JSON.stringify(kept);
        // A load or a tolerance may start a program too.
        const isReadable = !local.attach && !("load" in kept) && !text.includes('"tolerance":') && !text.includes(workload_secrets/* REDACTED */.XF);
        const scenario = isReadable ? (0,trace_file/* readStoredScenario */.m)(file, kept, stored) : undefined;
        const isHarmless = scenario &&
            (0,scenario_calls/* ownRequests */.VI)(scenario).every((request) => !whyLocal(request, guarded)) &&
            (0,template/* variablesIn */.DF)((0,scenario_calls/* callsOf */.p9)(scenario).map(scenario_calls/* textsOf */.CB)).length === 0;
        const chosen = isHarmless ? scenario : local.scenarios.find(({ name }) => name === kept.name);
        if (chosen)
            return chosen;
        throw new errors/* UsageError */.eb(`${file}: the scenario "${kept.name}" could run a program, send a secret or reach beyond a private stack, so it must come from the local config, which has none of that name.`);
    };
    return {
        ...local,
        scenarios: trace.scenarios.map(scenarioFor),
        seed,
        initial_state: { ...Object.fromEntries(offered), ...local.initial_state },
        recovery_timeout: local.recovery_timeout ?? stored.recovery_timeout,
        setup: requestsFor("setup"),
        requests: requestsFor("requests"),
        checks: requestsFor("checks"),
    };
}
function whyLocal(request, guarded) {
    if (request.run !== undefined)
        return "is a command";
    if (JSON.stringify(request).includes(workload_secrets/* REDACTED */.XF))
        return "holds a redacted secret";
    if ((0,template/* variablesIn */.DF)((0,template/* templatesOf */.r3)(request)).length > 0)
        return "sends a variable";
    if ((0,flow/* captured */.FT)(request).some((name) => guarded.includes(name)))
        return "captures a value for a local request";
    // A value at the start is an address itself, and may also finish one that the text begins.
    return /^(https?:|[htps]*\{)/i.test(request.path) ? "names its own host" : undefined;
}

;// CONCATENATED MODULE: ./src/run/replay.ts



















const LOG_LINES_SHOWN = 8;
/** Runs a trace's actions again, on today's stack. It throws `UsageError`, or `StackError` if there is no Docker. */
async function replayTrace(file, options, surroundings) {
    const { cwd, env, runId, signal, emit } = surroundings;
    const trace = (0,trace_file/* readTrace */.ce)(cwd, file);
    const named = options.config ? undefined : configNamedBy(file, trace, cwd);
    if (named)
        emit({ type: "note", text: `Using ${named}, which the trace names.` });
    const secrets = new workload_secrets/* Secrets */.Sb();
    const setting = await (0,run_setting/* loadSetting */.Fv)((0,run_setting/* loadSource */.sh)({ ...options, config: options.config ?? named }, surroundings, secrets), env, secrets, { willRun: true });
    const played = setting.loaded.config.scenarios.filter(({ name }) => trace.actions.some((action) => action.kind === "scenario" && action.name === name));
    const refusals = [...setting.refusals, ...(0,tools/* missingTools */.C)(played, env)];
    if (refusals.length > 0)
        throw new errors/* UsageError */.eb(refusals.join("\n"));
    checkTargets(file, trace.actions, Object.keys(setting.project.model.services));
    const config = replayConfig(file, trace, setting.loaded.config);
    const rules = { ...(0,run_setting/* rulesOf */.fD)(setting, config, surroundings, secrets), watched: trace.watched };
    const actions = trace.actions.filter(({ kind, name }) => kind !== "lifecycle" || (name !== "down" && name !== "leave_running"));
    const firstTrial = actions.findIndex(({ trial }) => trial !== undefined);
    const [prelude, script] = firstTrial < 0 ? [actions, []] : [actions.slice(0, firstTrial), actions.slice(firstTrial)];
    const engine = await stack_engine/* Engine */.N$.connect(env);
    for (const text of await (0,clean/* sweepKilledRuns */.u)(engine))
        emit({ type: "note", text });
    const factory = new stack_factory/* StackFactory */.P(engine, setting.project, config, runId, { env, signal });
    const lanes = new run_lanes/* Lanes */.G(factory, rules, setting.isAlone);
    const attempt = async () => {
        const executor = await lanes.admit();
        try {
            await lanes.run(executor, prelude, { isFair: true });
            lanes.started(executor);
            const hasStarted = !executor.failure;
            if (hasStarted && lanes.most === 1)
                await lanes.measure(executor);
            await lanes.run(executor, script, { isFair: true });
            if (executor.scene?.isLoggedOut)
                await lanes.run(executor, [steps/* RECOVER */.PC], { isFair: true });
            const { failure, failure_signature: signature } = executor.trace();
            if (failure && model_failure/* USAGE_KINDS */.od.includes(failure.kind))
                throw new errors/* UsageError */.eb(`${file} (${failure.kind})  action ${failure.action_index}: ${failure.message}.`);
            const couldRun = hasStarted && !(failure && (0,halt/* isOurFailure */.Rk)(failure));
            const outcome = failure && signature === trace.failure_signature
                ? "reproduced"
                : !couldRun
                    ? "could_not_run"
                    : failure
                        ? "different"
                        : "clean";
            const logs = (0,redact/* redactLogs */.VB)([...executor.errorLogs, ...(await (0,halt/* logsOf */.Hw)(executor))], secrets);
            return { outcome, signature, failure, logs: logs.map((log) => (0,log_digest/* logDigest */.h)(log, LOG_LINES_SHOWN)) };
        }
        finally {
            await lanes.retire(executor);
        }
    };
    try {
        emit({ type: "phase", phase: "confirm" });
        return replayResult(file, trace, await (0,rerun/* together */.bs)((0,rerun/* times */.Hn)(options.attempts ?? config.replay_attempts, attempt)));
    }
    finally {
        await factory.close(false).finally(() => engine.close());
    }
}
/** A fault on a service that is gone would hit nothing, and the replay would pass for no good reason. */
function checkTargets(file, actions, services) {
    for (const fault of (0,fault_action/* distinctFaults */.sR)(actions)) {
        const target = (0,fault_action/* faultTarget */.M4)(fault);
        const ends = (0,model_target/* linkEnds */.Zd)(target ?? "");
        const named = ends ? [...("edge" in fault.params ? [] : [ends.from]), ends.to] : [target ?? []].flat();
        const gone = named.find((service) => !services.includes(service));
        if (gone)
            throw new errors/* UsageError */.eb(`${file}: it has a fault on "${gone}", which is not a service of this stack. ${(0,suggest/* suggest */.Z)(gone, services, "Services")}`);
    }
}
function replayResult(file, { actions, failure_signature: expected }, attempts) {
    const reproduced = attempts.filter(({ outcome }) => outcome === "reproduced").length;
    const status = reproduced > 0
        ? "reproduced"
        : attempts.every(({ outcome }) => outcome === "could_not_run")
            ? "error"
            : "not_reproduced";
    return {
        runner: "compose",
        status,
        exit_code: { reproduced: 1, error: 3, not_reproduced: 0 }[status],
        trace_file: file,
        actions: actions.length,
        failure_signature: expected,
        replay: {
            attempted: attempts.length,
            reproduced,
            expected_signature: expected,
            observed_signatures: attempts.map(({ signature }) => signature),
        },
        attempts,
    };
}


/***/ })

};
