export const id = 587;
export const ids = [587];
export const modules = {

/***/ 6298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ce: () => (/* binding */ readTrace),
/* harmony export */   m: () => (/* binding */ readStoredScenario),
/* harmony export */   u2: () => (/* binding */ readTraceJson)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6921);
/* harmony import */ var _model_action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8387);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8572);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7966);
/* harmony import */ var _scenario_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3700);
/* harmony import */ var _scenario_defaults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2982);
/* harmony import */ var _scenario_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1838);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(131);









const MOST_BYTES = 256 * 2 ** 20;
const traceSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    runner: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz("compose"),
    schema_version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    seed: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(),
    config_file: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
    compose: zod__WEBPACK_IMPORTED_MODULE_8__/* .looseObject */ ._H3({ scenarios: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() })).default([]) }),
    watched: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ background: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()), breakers: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())) }),
    actions: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_model_action_js__WEBPACK_IMPORTED_MODULE_1__/* .actionSchema */ .w),
    failure_signature: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
});
function readTraceJson(cwd, file) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, file), file, MOST_BYTES), `${file} (trace_format)`, "trace");
}
function readTrace(cwd, file) {
    const value = readTraceJson(cwd, file);
    const document = { value, locate: () => `${file} (trace_format)` };
    const trace = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAs */ .gf)(document, traceSchema);
    (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkNesting */ .n6)(trace.compose, `${file} (trace_format)`);
    // A stored request has every default spelt out, so it is valid as a written one.
    const written = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAs */ .gf)(document, _schema_js__WEBPACK_IMPORTED_MODULE_7__/* .configSchema */ .Q, { ...trace.compose, scenarios: [] }, ["compose"]);
    const compose = { ...written, ...(0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .completeWorkload */ .Vv)(written, true), scenarios: [] };
    return { ...trace, compose, scenarios: trace.compose.scenarios };
}
/** A stored scenario is valid as a written one too, unless it has a load. */
function readStoredScenario(file, stored, config) {
    const written = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAs */ .gf)({ value: stored, locate: () => `${file} (trace_format)` }, _scenario_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .scenarioSchema */ .m);
    return (0,_scenario_defaults_js__WEBPACK_IMPORTED_MODULE_5__/* .completeScenario */ .O)(written, stored.name, config, new _scenario_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .CallReader */ .Q([...config.requests, ...config.checks]));
}


/***/ }),

/***/ 7283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   eT: () => (/* binding */ dimensionOf),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5936);


const FINGERPRINT_CHARS = 8;
function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex");
}
/** Equal only for the same failure at the same action. The recipe is ordeal's: compact JSON, sorted keys, ASCII only. */
function signatureOf({ kind, message, action_index, action_name, }) {
    const json = JSON.stringify({ action_index, action_name, kind, message });
    return sha256(json.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`));
}
/** A bug's name across runs and branches. It holds no fault, message or seed. */
function fingerprintOf(dimension, target, victim) {
    const hash = sha256(JSON.stringify([dimension, (0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .serviceHit */ .JC)(target), victim]));
    // It starts at a letter, so that YAML reads it as text when a user pastes it under `accept`.
    return hash.slice(hash.search(/[a-f]/)).slice(0, FINGERPRINT_CHARS);
}
function dimensionOf({ data }) {
    return data ? "keeps_data" : "recovers";
}


/***/ }),

/***/ 6149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ symptomFingerprint),
/* harmony export */   FG: () => (/* binding */ suspectActions),
/* harmony export */   Te: () => (/* binding */ missFingerprint),
/* harmony export */   oB: () => (/* binding */ isAccepted)
/* harmony export */ });
/* harmony import */ var _model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4976);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7283);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9278);



/** Of a walk's many faults, the last is the likeliest cause. A trial that failed before its own first fault was broken by an earlier one. */
function suspectActions(tier, script, history) {
    const isReal = (action) => action.kind === "fault" && (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__/* .firstHit */ .Eo)([action]) !== "";
    if (tier !== "walk" && (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctFaults */ .sR)(script).length > 0)
        return script;
    const last = [...history, ...script].findLast(isReal);
    return last ? [last] : [];
}
function isAccepted(accept, fingerprint) {
    return accept.some((accepted) => accepted.fingerprint === fingerprint);
}
function missFingerprint(actions, miss) {
    return (0,_hashes_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprintOf */ .ax)((0,_hashes_js__WEBPACK_IMPORTED_MODULE_0__/* .dimensionOf */ .eT)(miss), (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__/* .firstHit */ .Eo)(actions), miss.victim);
}
function symptomFingerprint({ actions }, { kind, victim }) {
    return (0,_hashes_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprintOf */ .ax)(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .DIMENSION_OF */ .b1[kind], (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__/* .firstHit */ .Eo)(actions), victim);
}


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ isCalled),
/* harmony export */   U3: () => (/* binding */ judgeTrial),
/* harmony export */   b1: () => (/* binding */ DIMENSION_OF),
/* harmony export */   q1: () => (/* binding */ metTraffic),
/* harmony export */   sB: () => (/* binding */ crashes),
/* harmony export */   wu: () => (/* binding */ THROTTLES)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7953);
/* harmony import */ var _model_fault_action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4976);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5936);



/** Connection attempts that we grant a sound client: for each call that it would make with no fault, and for each second that it reconnects on a timer. */
const CALM = { perCall: 9, perSecond: 20 };
/** A pool may grow once. One that grows by this much twice running is leaking. */
const LEAKED_CONNECTIONS = 5;
/** Under these a large answer is slow by our own doing. */
const THROTTLES = ["bandwidth", "slicer"];
const DIMENSION_OF = {
    hang: "fails_fast",
    crash: "contains",
    collateral: "contains",
    retry_storm: "stays_calm",
    connection_leak: "stays_calm",
};
/** Judges one trial from its records alone. Whether it recovered is the executor's finding, not decided here. */
function judgeTrial(records, seen) {
    const recovery = records.findLast(({ kind, name }) => kind === "round" && name === "recover")?.result ?? {};
    const faults = records.filter((record) => record.kind === "fault").filter(({ result }) => result.injected);
    const targets = [...new Set(faults.flatMap((fault) => (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_1__/* .faultTarget */ .M4)(fault) ?? []))].filter((target) => metTraffic(target, recovery, seen));
    const { writes_read_back: writesReadBack = 0, checks_run: checksRun = 0 } = recovery;
    const verdict = {
        targets,
        faultsInjected: faults.length,
        tested: [],
        symptoms: [],
        writesReadBack,
        checksRun,
    };
    if (targets.length === 0)
        return { ...verdict, writesReadBack: 0, checksRun: 0 };
    const downed = faults.flatMap((fault) => (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_1__/* .serviceDowned */ .v9)(fault) ?? []);
    // One that died before we could kill it is started by us too, and not by a restart policy.
    const toBeKilled = records.flatMap((record) => record.kind === "fault" && record.name === "kill" ? ((0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_1__/* .serviceDowned */ .v9)(record) ?? []) : []);
    const sent = records
        .slice(records.indexOf(faults[0]))
        .filter((record) => record.kind === "request" && record.result.expected_fault_window === true && !record.result.response_fault);
    const answerable = sent.filter(({ name }) => !seen.requests[name]?.called.some((service) => downed.includes(service)));
    const tests = [
        ["recovers", true, () => []],
        ["keeps_data", writesReadBack + checksRun > 0, () => []],
        [
            "fails_fast",
            answerable.length > 0 && !faults.some((fault) => THROTTLES.includes((0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_1__/* .faultName */ ._4)(fault))),
            () => hangs(answerable),
        ],
        [
            "contains",
            !downed.some((service) => isCalled(service, seen)),
            () => [...crashes(recovery, [...downed, ...toBeKilled]), ...collateral(answerable)],
        ],
        [
            "stays_calm",
            targets.some((target) => seen.links.some((link) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .disturbs */ .TD)(target, link))),
            () => [...storms(records, sent, recovery, seen), ...leaks(records, recovery, targets)],
        ],
    ];
    for (const [dimension, isTested, symptoms] of tests) {
        if (!isTested)
            continue;
        verdict.tested.push(dimension);
        verdict.symptoms.push(...symptoms());
    }
    return verdict;
}
function isCalled(service, seen) {
    return Object.values(seen.requests).some(({ called }) => called.includes(service));
}
/** A service that nothing talked to, and that talked to nothing, was never put to any test. */
function metTraffic(target, { links }, seen) {
    return ((0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .linkEnds */ .Zd)(target) !== undefined ||
        isCalled(target, seen) ||
        links === undefined ||
        Object.keys(links).some((link) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .disturbs */ .TD)(target, link)));
}
function hangs(sent) {
    const hung = sent.find(({ result }) => result.hung);
    if (!hung)
        return [];
    const { status, elapsed_seconds = 0 } = hung.result;
    return [
        {
            kind: "hang",
            victim: hung.name,
            evidence: `"${hung.name}" ${status === undefined ? "had no answer" : `was answered ${status} only`} after ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(elapsed_seconds)}`,
        },
    ];
}
function crashes({ crashes: exits = [] }, downed) {
    const crash = exits.find(({ service, exit_code }) => exit_code !== 0 && !downed.includes(service));
    if (!crash)
        return [];
    const { service, exit_code, restarted_by_us } = crash;
    const who = restarted_by_us ? "we started it again, as restart_crashed asks" : "its restart policy started it again";
    return [{ kind: "crash", victim: service, evidence: `${service} exited with code ${exit_code}, and ${who}` }];
}
function collateral(sent) {
    const hurt = sent.find(({ params, result }) => params.bystander && result.unavailable);
    return hurt
        ? [
            {
                kind: "collateral",
                victim: hurt.name,
                evidence: `"${hurt.name}" never uses the target, and ${hurt.result.status ? `was answered ${hurt.result.status}` : "got no answer"}`,
            },
        ]
        : [];
}
/** Under a standing reset every attempt needs a new connection, so connections count attempts without any parsing. */
function storms(records, sent, { links = {} }, seen) {
    return records
        .flatMap((record) => {
        if (record.kind !== "fault" || record.name !== "link" || record.params.fault.type !== "connection-reset")
            return [];
        const { link } = record.params;
        const { hit, elapsed_seconds = 0 } = record.result;
        const users = sent.filter(({ params }) => !params.bystander);
        const calls = users.reduce((count, { name, result }) => count + (result.attempts ?? 1) * (seen.requests[name]?.exchanges[link] ?? 1), 0);
        const attempts = (hit?.connections ?? 0) - (links[link]?.open_before ?? 0);
        if (attempts <= CALM.perCall * Math.max(1, calls) + CALM.perSecond * elapsed_seconds)
            return [];
        return [
            {
                kind: "retry_storm",
                victim: (0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .linkEnds */ .Zd)(link).from,
                evidence: `${attempts} connection attempts on ${link} in ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(elapsed_seconds)}, where ${Math.max(1, calls)} would have done`,
            },
        ];
    })
        .slice(0, 1);
}
function leaks(records, { links = {} }, targets) {
    if (records.some(({ kind, name }) => kind === "round" && name === "burst"))
        return [];
    const leak = Object.entries(links).find(([link, { open, open_before }]) => 
    // UDP has no close, so a caller that asks from a new port each time would seem to leak.
    (0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .linkEnds */ .Zd)(link)?.protocol === "tcp" &&
        targets.some((target) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .disturbs */ .TD)(target, link)) &&
        open - open_before >= LEAKED_CONNECTIONS);
    return leak
        ? [
            {
                kind: "connection_leak",
                victim: (0,_model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .linkEnds */ .Zd)(leak[0]).from,
                evidence: `${leak[0]} had ${leak[1].open_before} open connections before the fault, and ${leak[1].open} after recovery`,
            },
        ]
        : [];
}


/***/ }),

/***/ 8387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ actionSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6921);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2869);
/* harmony import */ var _link_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(728);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5936);




const seconds = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(86_400);
const service = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const link = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(_target_js__WEBPACK_IMPORTED_MODULE_3__/* .LINK_NAME */ .ZS, "expected a link such as api -> db:5432.");
function action(kind, name, params) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(kind),
        name,
        params: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(params),
        trial: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        /** Of a scenario's fault: the step of its method that puts it in place. Until then it is only declared. */
        phase: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0).optional(),
    });
}
const lifecycleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("name", [
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["up", "down", "leave_running", "heal", "select", "calibrate"]), {}),
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("wait_ready"), { before_setup: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }),
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("start_service"), { service }),
    // Waits until it listens again or gives up, without judging which.
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("await_boot"), { service }),
    // Stands a worker still while work queues up for it. It sets the scene and is no fault, so the control does it too.
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["hold_worker", "release_worker"]), { service }),
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("wait"), { seconds }),
    // Keeps the faults in place until they have hit traffic, and for at least `seconds`.
    action("lifecycle", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("await_hit"), { seconds, most_seconds: seconds }),
]);
const faultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("name", [
    action("fault", zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .SERVICE_FAULTS */ .od), { service }),
    action("fault", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("link"), { link, fault: _link_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .linkFaultSchema */ .IB, edge: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional() }),
    action("fault", zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .TIMED_FAULTS */ .YB), { link, exchange: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1) }),
    action("fault", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("delay_response"), { seconds }),
    action("fault", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("corrupt_response"), {}),
]);
const requestSchema = action("request", zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), {
    /** False in a fault window, where an error is expected evidence. */
    validate: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** Send it again while it fails quickly, up to this many times in all. */
    repeat: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(1000).optional(),
    /** How long to wait for an answer, if not the request's time-out. */
    wait_s: seconds.optional(),
    /** It was never seen to use the target, so the fault should not touch it. */
    bystander: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Count the traffic that it causes on each link. */
    observe: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const roundSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("name", [
    // Everything is healed: wait for the stack, read back what was acknowledged, run the checks, and write again.
    action("round", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("recover"), {}),
    action("round", zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("burst"), { clients: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(1000) }),
]);
/** Runs the scenario of that name, with the faults that were declared before it, up to and with its recovery. */
const scenarioSchema = action("scenario", zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), {});
/** One step of a trial. `trial` is unset on the steps that start and end a stack. */
const actionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("kind", [
    lifecycleSchema,
    faultSchema,
    requestSchema,
    roundSchema,
    scenarioSchema,
]);


/***/ }),

/***/ 1116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportResults: () => (/* binding */ reportResults)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/judge/conclude.ts + 5 modules
var conclude = __webpack_require__(6631);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/group.ts
var group = __webpack_require__(7226);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/judge/outcome.ts + 3 modules
var outcome = __webpack_require__(7518);
;// CONCATENATED MODULE: ./src/judge/merge.ts




/** What the shards of one run have in common. Null is for a shard that could not know. */
const SHARED = {
    "number of shards": ({ shard }) => shard.count,
    seed: ({ seed }) => seed,
    commit: ({ commit }) => commit?.sha.slice(0, 12) ?? null,
    "accepted fingerprints": ({ basis }) => basis.accept.map(({ fingerprint }) => fingerprint).join(" ") || "none",
    scenarios: ({ scenarios, only_scenarios }) => (only_scenarios ?? scenarios.map(({ name }) => name)).join(" and ") || "none",
    plan: ({ plan_sha256 }) => plan_sha256?.slice(0, 12) ?? null,
};
/**
 * Unites the shards' trials, and groups and scores them as one run. Shards that do not make a whole run are merged all
 * the same, since their findings are true, and `error` then says what is wrong.
 */
function merge(results) {
    const shards = results.toSorted((a, b) => a.shard.index - b.shard.index);
    const first = shards[0];
    const plan = unitedPlan(shards.map(({ basis }) => basis.plan));
    const bases = shards.map(({ basis }) => basis);
    const tallies = oneOfEach(bases.flatMap((basis) => basis.tallies), ({ id }) => id, gravity);
    const error = errorOf(shards);
    const owned = new Set(shards.flatMap(({ trial_reports }) => trial_reports.map(({ id }) => id)));
    const strays = error ? 0 : plan.filter(({ id }) => !owned.has(id)).length;
    const needs = shards.flatMap(({ partial }) => partial?.needs_s ?? []);
    const united = (listOf) => [...new Set(shards.flatMap(listOf))];
    return {
        fail_on: first.fail_on,
        min_score: first.min_score,
        seed: first.seed,
        commit: first.commit && { ...first.commit, dirty: shards.some(({ commit }) => commit?.dirty) },
        shard: null,
        started_at: shards.map(({ started_at }) => started_at).toSorted()[0],
        duration_s: Math.max(...shards.map(({ duration_s }) => duration_s)),
        plan_sha256: shards.find(({ plan_sha256 }) => plan_sha256 !== null)?.plan_sha256 ?? null,
        links: oneOfEach(shards.flatMap(({ links }) => links), target/* linkName */.KB, ({ intercepted }) => Number(intercepted)),
        ...(0,outcome/* outcomeOf */.s)({
            plan,
            tallies,
            rulings: inPlanOrder(bases, plan),
            services: united(({ basis }) => basis.services),
            accept: oneOfEach(bases.flatMap(({ accept }) => accept), ({ fingerprint }) => fingerprint),
        }),
        scenarios: oneOfEach(shards.flatMap(({ scenarios }) => scenarios), ({ name }) => name, ({ outcome }) => Number(outcome !== "not_run")),
        only_scenarios: first.only_scenarios,
        partial: needs.length > 0 ? { needs_s: Math.max(...needs) } : null,
        error,
        refused_hosts: united(({ refused_hosts }) => refused_hosts).toSorted(),
        notes: [
            ...united(({ notes }) => notes),
            ...(strays > 0
                ? [
                    `The shards saw different counts of exchanges, so ${strays} of the trials were planned only by shards that they do not fall to, and did not run.`,
                ]
                : []),
        ],
        compose_files: first.compose_files,
        service_lines: first.service_lines,
        traces: united(({ traces }) => traces),
        log_files: united(({ log_files }) => log_files),
        basis: null,
    };
}
/** Every trial that some shard planned. One that earlier plans lack goes after the trial that it follows in its own. */
function unitedPlan(plans) {
    const start = {};
    const places = new Map();
    for (const plan of plans) {
        let last = start;
        for (const trial of plan) {
            if (!places.has(trial.id))
                places.set(trial.id, (last.next = { trial, next: last.next }));
            last = places.get(trial.id);
        }
    }
    const united = [];
    for (let place = start.next; place; place = place.next)
        united.push(place.trial);
    return united;
}
/** By the trial that each was confirmed from, since a whole run would have confirmed the earliest. */
function inPlanOrder(bases, plan) {
    const places = new Map(plan.map(({ id }, index) => [id, index]));
    return bases
        .flatMap(({ tallies, rulings }) => {
        const groups = (0,group/* groupBy */.$)(tallies, ({ sighting }) => sighting?.fingerprint);
        const placeOf = ({ id, sighting }) => (places.get(id) ?? 0) + (sighting?.is_cut_short || sighting?.is_excused ? plan.length : 0);
        return rulings.map((ruling) => ({
            ruling,
            place: (groups.get(ruling.sighted_as) ?? []).reduce((least, tally) => Math.min(least, placeOf(tally)), 2 * plan.length),
        }));
    })
        .toSorted((a, b) => a.place - b.place)
        .map(({ ruling }) => ruling);
}
/** Of a trial that ran twice, a pass must not hide a failure. */
function gravity({ sighting, weaknesses }) {
    return sighting ? 2 : Math.min(1, weaknesses.length);
}
/** Of the items with one key, the first of those that weigh most. */
function oneOfEach(items, keyOf, weightOf = () => 0) {
    return [...(0,group/* groupBy */.$)(items, keyOf).values()].map((group) => group.reduce((best, item) => (weightOf(item) > weightOf(best) ? item : best)));
}
function errorOf(shards) {
    const stopped = shards.filter(({ error }) => error !== null);
    const [message, ...others] = [
        ...mismatches(shards),
        ...stopped.map(({ shard, error }) => `Shard ${shard.index} of ${shard.count} stopped early: ${error.message}`),
        ...miscounts(shards),
    ];
    if (message === undefined)
        return null;
    const cause = stopped[0]?.error;
    return {
        // A wrong config is the user's to fix, in however many shards it ran.
        kind: failure/* USAGE_KINDS */.od.find((kind) => kind === cause?.kind) ?? "shards",
        message,
        evidence: [...others, ...(cause?.evidence ?? [])],
        logs: cause?.logs ?? [],
    };
}
function mismatches(shards) {
    return Object.entries(SHARED).flatMap(([name, valueOf]) => {
        const known = shards.filter((result) => valueOf(result) !== null);
        const sides = [...(0,group/* groupBy */.$)(known, valueOf)].map(([value, [result]]) => `${value} in shard ${result.shard.index}`);
        return sides.length > 1
            ? [`The shards are not of one run, since they differ in their ${name}: ${sides.join(", ")}.`]
            : [];
    });
}
function miscounts(shards) {
    const { count } = shards[0].shard;
    const byIndex = (0,group/* groupBy */.$)(shards, ({ shard }) => shard.index);
    const indexes = Array.from({ length: count }, (_, offset) => offset + 1);
    const tell = (what, which) => which.length === 0
        ? []
        : [
            `${which.length === 1 ? `Shard ${which[0]} of ${count} is` : `Shards ${which.join(", ")} of ${count} are`} ${what}.`,
        ];
    return [
        ...tell("missing", indexes.filter((index) => !byIndex.has(index))),
        ...tell("there more than once", indexes.filter((index) => (byIndex.get(index)?.length ?? 0) > 1)),
    ];
}

// EXTERNAL MODULE: ./src/workload/secrets.ts + 1 modules
var secrets = __webpack_require__(9693);
// EXTERNAL MODULE: ./src/run/options.ts
var run_options = __webpack_require__(8739);
// EXTERNAL MODULE: ./src/run/output.ts + 30 modules
var run_output = __webpack_require__(6637);
// EXTERNAL MODULE: ./src/run/past.ts
var past = __webpack_require__(5865);
// EXTERNAL MODULE: ./src/run/replay-command.ts
var replay_command = __webpack_require__(8466);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/config/result/file.ts + 3 modules
var result_file = __webpack_require__(8297);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
;// CONCATENATED MODULE: ./src/run/sources.ts





/** Shards, or one whole result. Among shards, a folder that gives none is no usage error: its job may have died. */
function readSources({ dirs, history, out = run_options/* DEFAULT_OUT */.xu }, cwd) {
    const problems = [];
    const read = [];
    for (const dir of dirs) {
        const holdsHistory = history !== undefined && isUnder((0,external_node_path_.resolve)(cwd, history), (0,external_node_path_.resolve)(cwd, dir));
        const files = (0,result_file/* findResults */.CM)(cwd, dir).filter((file) => !holdsHistory || !isUnder((0,external_node_path_.resolve)(cwd, file), (0,external_node_path_.resolve)(cwd, history)));
        if (files.length === 0)
            problems.push(`${dir}: there is no ${result_file/* RESULT_FILE */.FX} here. Name the output folder of a run.`);
        for (const file of files) {
            try {
                read.push({ file, result: (0,result_file/* readResult */.Uv)(cwd, file) });
            }
            catch (cause) {
                if (!(cause instanceof errors/* UsageError */.eb))
                    throw cause;
                problems.push(cause.message);
            }
        }
    }
    const shards = read.filter(({ result }) => result.shard);
    const isInOut = ({ file }) => (0,external_node_path_.resolve)(cwd, file) === (0,external_node_path_.resolve)(cwd, out, result_file/* RESULT_FILE */.FX);
    // The shards' folders may lie in the output folder, beside an earlier merge that this one replaces.
    const isReplaced = (source) => isInOut(source) && shards.some(({ result }) => result.started_at >= source.result.started_at);
    const wholes = read.filter((source) => !source.result.shard && !isReplaced(source));
    const [first, ...others] = [...wholes, ...shards];
    if (!first || (shards.length === 0 && problems.length > 0))
        throw new errors/* UsageError */.eb(problems.join("\n"));
    if (wholes.length > 0 && others.length > 0)
        throw new errors/* UsageError */.eb(`${first.file} is a whole run, so it cannot be merged with ${others[0].file}. Name one run or the shards of one, and give earlier runs with --history.`);
    if (shards.some(isInOut))
        throw new errors/* UsageError */.eb(`${out} holds a shard, which the merge would replace. Choose another folder with --out.`);
    return { sources: [first, ...others], problems };
}
/** Where each trace and log of a result is to be had, by its path in the result. */
function locateFiles({ traces, log_files, findings, unconfirmed, scenarios, error }, sources, cwd) {
    const failures = [...findings, ...unconfirmed];
    const traceOf = new Map(failures.map(({ fingerprint, trace }) => [fingerprint, trace]));
    // Each shard that met a bug has logs of the same name. Those of the one whose trace is shown belong with it.
    const isAuthor = ({ result }, path) => {
        const name = /^logs\/([^-]+)/.exec(path)?.[1] ?? "";
        return name === "error"
            ? result.error !== null && error?.message.endsWith(result.error.message) === true
            : result.traces.includes(traceOf.get(name) ?? path);
    };
    const named = [...failures.map(({ trace }) => trace), ...scenarios.map(({ trace }) => trace?.path ?? "")];
    const files = new Map();
    const missing = [];
    for (const path of new Set([...traces, ...log_files, ...named.filter(Boolean)])) {
        const holders = sources.filter(({ file }) => isPlainFile(cwd, (0,external_node_path_.dirname)(file), path));
        const holder = holders.find((source) => isAuthor(source, path)) ?? holders[0];
        if (holder)
            files.set(path, (0,external_node_path_.resolve)(cwd, (0,external_node_path_.dirname)(holder.file), path));
        else
            missing.push(path);
    }
    return { files, missing };
}
/** A link in an artifact could bring any file of this machine into the output. */
function isPlainFile(cwd, folder, path) {
    const statsOf = (part) => {
        const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.resolve)(cwd, folder, part), { throwIfNoEntry: false });
        if (stats?.isSymbolicLink())
            throw new errors/* UsageError */.eb(`${(0,external_node_path_.join)(folder, part)}: this is a link, and we follow none. Put a copy in its place.`);
        return stats;
    };
    return statsOf((0,external_node_path_.dirname)(path))?.isDirectory() === true && statsOf(path)?.isFile() === true;
}
function isUnder(path, folder) {
    return path.startsWith(folder + external_node_path_.sep);
}

;// CONCATENATED MODULE: ./src/run/report.ts









/**
 * Merges shards, or takes one whole result; compares, gates, and writes the output folder. With no `out`, a whole result
 * is redrawn where it is. It throws only `UsageError`.
 */
async function reportResults(options, { cwd, command }) {
    const { sources, problems } = readSources(options, cwd);
    const [first] = sources;
    const isMerge = first.result.shard !== null;
    const out = options.out ?? (isMerge ? run_options/* DEFAULT_OUT */.xu : (0,external_node_path_.dirname)(first.file));
    const found = isMerge ? merge(sources.map(({ result }) => result)) : first.result;
    const { files, missing } = locateFiles(found, sources, cwd);
    const { compose_files: composeFiles, error } = found;
    const replayedFromHere = (failure) => composeFiles
        ? { ...failure, replay_command: (0,replay_command/* replayCommand */.P)(failure.trace, { out, composeFiles, command }) }
        : failure;
    const notes = [
        ...found.notes,
        ...(error?.kind === "shards" ? [] : problems),
        ...missing.map((path) => `${path} is named in the result, and is not in its folder.`),
    ];
    const result = (0,conclude/* concluded */._)({
        ...found,
        fail_on: options.failOn ?? found.fail_on,
        min_score: options.minScore ?? found.min_score,
        findings: found.findings.map(replayedFromHere),
        unconfirmed: found.unconfirmed.map(replayedFromHere),
        error: error?.kind === "shards" ? { ...error, evidence: [...problems, ...error.evidence] } : error,
        notes: [...new Set(notes)],
        traces: found.traces.filter((path) => files.has(path)),
        log_files: found.log_files.filter((path) => files.has(path)),
    }, (0,past/* readPast */.r)(options, cwd, found.started_at));
    const isInPlace = (0,external_node_path_.resolve)(cwd, out) === (0,external_node_path_.resolve)(cwd, (0,external_node_path_.dirname)(first.file));
    // All that we copy was masked when it was written.
    const output = new run_output/* OutputFolder */.w((0,external_node_path_.resolve)(cwd, out), undefined, new secrets/* Secrets */.Sb(), isInPlace);
    for (const [path, from] of files)
        output.copy(from, path);
    output.writeResult(result);
    return result;
}


/***/ })

};
