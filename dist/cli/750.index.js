export const id = 750;
export const ids = [750];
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

/***/ 3178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ logDigest)
/* harmony export */ });
const HEADLINE = /^(\w+\.)*\w*(error|exception)\b|^(panic|fatal)\b/i;
const STACK_FRAME = /^\s+at /;
/** The end of a log. If a dump has pushed the error that it is about out of that, the error goes first. */
function logDigest({ service, lines }, mostLines) {
    const said = lines.filter((line) => !STACK_FRAME.test(line));
    const at = said.findLastIndex((line) => HEADLINE.test(line));
    const isDump = at >= 0 && at < said.length - mostLines && said.slice(at + 1).filter((line) => !/^[\s})\]]/.test(line)).length < 3;
    return {
        service,
        lines: isDump ? [...said.slice(Math.max(0, at - 2), at + 1), "...", said.at(-1)] : said.slice(-mostLines),
    };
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

/***/ 8252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ attachObjection)
/* harmony export */ });
/* harmony import */ var _fault_action_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4976);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5936);
/* harmony import */ var _workload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5336);



/** What stored actions would do to the user's running stack that this config forbids. They may come from a private one. */
function attachObjection(actions, config) {
    if (!config.attach)
        return undefined;
    const struck = actions.flatMap((action) => action.kind === "fault"
        ? ((0,_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .serviceDowned */ .v9)(action) ?? [])
        : action.kind === "lifecycle" && action.name === "hold_worker"
            ? action.params.service
            : []);
    const { services, exclude } = config;
    const spared = struck.find((service) => exclude.some((pattern) => (0,_target_js__WEBPACK_IMPORTED_MODULE_1__/* .namesTarget */ .IM)(pattern, service)) || (services && !services.includes(service)));
    if (spared)
        return `stop "${spared}" in your running stack, which \`services\` or \`exclude\` forbids`;
    const faulted = new Set(actions.flatMap((action) => (action.kind === "request" && !action.params.validate ? action.name : [])));
    const unsafe = (0,_workload_js__WEBPACK_IMPORTED_MODULE_2__/* .allRequests */ .q)(config).find(({ name, faultable }) => faulted.has(name) && !faultable);
    return unsafe && `send "${unsafe.name}" into a fault in your running stack, and it is not marked \`faultable\``;
}


/***/ }),

/***/ 8577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ MakerProgress)
/* harmony export */ });
/* harmony import */ var _flow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1097);

/** Follows, write by write, which readers have had all their makers acknowledged in order. */
class MakerProgress {
    #flow;
    #done = new Map();
    constructor(flow) {
        this.#flow = flow;
    }
    isComplete(reader) {
        return (this.#done.get(reader.name) ?? 0) === this.#flow.makers(reader).length;
    }
    /** Returns the readers that this write has made sure to hold. */
    acknowledged(write) {
        return this.#flow.madeBy(write).filter((reader) => {
            const [at, done] = [this.#flow.makers(reader).indexOf(write), this.#done.get(reader.name) ?? 0];
            // Sent again, a write that gives the reader new values starts over from there. Any other has now acted twice.
            const startsOver = at < done && (0,_flow_js__WEBPACK_IMPORTED_MODULE_0__/* .captured */ .FT)(write).some((name) => reader.requires.includes(name));
            this.#done.set(reader.name, at === done || startsOver ? at + 1 : 0);
            return this.isComplete(reader);
        });
    }
    /** It may or may not have happened. */
    doubted(write) {
        for (const reader of this.#flow.madeBy(write))
            this.#done.set(reader.name, 0);
    }
}


/***/ }),

/***/ 579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ onService),
/* harmony export */   Ap: () => (/* binding */ WAIT_READY),
/* harmony export */   B_: () => (/* binding */ preludeActions),
/* harmony export */   H4: () => (/* binding */ HEAL),
/* harmony export */   PC: () => (/* binding */ RECOVER),
/* harmony export */   Pk: () => (/* binding */ sendIntoFault),
/* harmony export */   Q5: () => (/* binding */ onLink),
/* harmony export */   Um: () => (/* binding */ awaitHit),
/* harmony export */   _T: () => (/* binding */ manage),
/* harmony export */   mG: () => (/* binding */ bootActions),
/* harmony export */   qL: () => (/* binding */ sessionActions),
/* harmony export */   tN: () => (/* binding */ send),
/* harmony export */   uk: () => (/* binding */ wait),
/* harmony export */   y: () => (/* binding */ lastingSetup)
/* harmony export */ });
/* unused harmony export UP */
const UP = { kind: "lifecycle", name: "up", params: {} };
const WAIT_READY = { kind: "lifecycle", name: "wait_ready", params: {} };
const HEAL = { kind: "lifecycle", name: "heal", params: {} };
const RECOVER = { kind: "round", name: "recover", params: {} };
function send({ name }, params = {}) {
    return { kind: "request", name, params: { validate: true, ...params } };
}
function sendIntoFault({ name }, params = {}) {
    return { kind: "request", name, params: { validate: false, ...params } };
}
function onService(name, service) {
    return { kind: "fault", name, params: { service } };
}
function onLink(link, fault) {
    return { kind: "fault", name: "link", params: { link, fault } };
}
function manage(name, service) {
    return { kind: "lifecycle", name, params: { service } };
}
function wait(seconds) {
    return { kind: "lifecycle", name: "wait", params: { seconds } };
}
function awaitHit(seconds, mostSeconds) {
    return { kind: "lifecycle", name: "await_hit", params: { seconds, most_seconds: mostSeconds } };
}
/** The first setup steps, whose whole work is in the stack's data, so that a snapshot can hold it. A session is made afresh. */
function lastingSetup({ setup }) {
    const end = setup.findIndex((step) => step.run === undefined || Object.keys(step.capture).length > 0);
    return end < 0 ? setup : setup.slice(0, end);
}
/** From nothing to a stack with its data in place. */
function bootActions(config) {
    const lasting = lastingSetup(config);
    if (lasting.length === 0)
        return [UP, WAIT_READY];
    return [
        UP,
        { kind: "lifecycle", name: "wait_ready", params: { before_setup: true } },
        ...lasting.map((step) => send(step)),
        WAIT_READY,
    ];
}
function sessionActions(config) {
    return config.setup.slice(lastingSetup(config).length).map((step) => send(step));
}
/** What every stack goes through before its first trial. It is always the same, so an action has one index on every stack. */
function preludeActions(config, round) {
    return [...bootActions(config), ...sessionActions(config), ...round.map((request) => send(request))];
}


/***/ }),

/***/ 3822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ runPhases)
/* harmony export */ });
/* harmony import */ var _alarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(673);

/** Runs phases one after another, until they end or the signal aborts. However it ends, no fault stays in place. */
async function runPhases(phases, driver, signal) {
    const inPlace = new Set();
    // Last first, so that bytes which one fault lets go don't run into another that is about to be lifted.
    const lift = async (faults) => {
        for (const active of faults.toReversed())
            if (inPlace.delete(active))
                await driver.lift(active);
    };
    let current;
    const complete = async () => {
        if (!current)
            return;
        await lift(current.active);
        await driver.completed(current.index, current.active);
    };
    // Each deadline counts from the start of the run, so lateness doesn't build up.
    let endsAtMs = performance.now();
    try {
        for (const [index, { durationMs = Infinity, faults }] of phases.entries()) {
            if (signal.aborted)
                break;
            const active = [];
            for (const fault of faults) {
                const injected = await driver.inject(fault);
                inPlace.add(injected);
                active.push(injected);
            }
            // The new faults go in before the old come out, or held bytes would slip through between two blackholes.
            await complete();
            current = { index, active };
            await driver.started(index, active);
            await (0,_alarm_js__WEBPACK_IMPORTED_MODULE_0__/* .sleepUntil */ .K)((endsAtMs += durationMs), signal);
        }
        await complete();
    }
    finally {
        await lift([...inPlace]);
    }
}


/***/ }),

/***/ 3373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ Lanes)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/fault-action.ts
var fault_action = __webpack_require__(4976);
// EXTERNAL MODULE: ./src/plan/steps.ts
var steps = __webpack_require__(579);
// EXTERNAL MODULE: ./src/judge/hashes.ts
var hashes = __webpack_require__(7283);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/model/workload.ts
var workload = __webpack_require__(5336);
// EXTERNAL MODULE: ./src/stack/sidecars.ts
var sidecars = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/workload/secrets.ts + 1 modules
var workload_secrets = __webpack_require__(9693);
;// CONCATENATED MODULE: ./src/trial/burst.ts
/** Many users go through the faultable requests at once. What each had acknowledged is owed afterwards. */
async function burst({ session, rules }, clients, result) {
    const requests = rules.flow.round.filter(({ faultable }) => faultable);
    const users = Array.from({ length: clients }, () => session.fork());
    // They start with this session's values, and may change or delete what those name.
    for (const write of requests.filter(({ repeatable }) => !repeatable))
        session.doubt(write);
    await Promise.all(users.map(async (user) => {
        for (const request of requests) {
            if (!user.canSend(request))
                continue;
            const outcome = await user.attempt(request, { isClean: false });
            result.attempts = (result.attempts ?? 0) + 1;
            if (outcome.result.hung)
                return;
        }
    }));
    for (const user of users)
        session.ledger.adopt(user.ledger);
}

;// CONCATENATED MODULE: ./src/model/seen.ts
/** The breaker of a reader that stops holding by itself. */
const TIME = "";

;// CONCATENATED MODULE: ./src/trial/calibrate.ts


const SECOND_LOOK_MS = 100;
/**
 * Learns which writes outdate which reads, as an update outdates the read of the old value, or a logout any read.
 * It sends a round with no fault, and after each write tries what is owed. What stops holding here is never owed after that write.
 */
async function calibrate({ session, rules }) {
    const { breakers } = rules.watched;
    const probe = async (breaker, debts) => {
        // The oldest and the newest of each reader's debts stand for the rest.
        const ends = debts.filter(({ reader }, index) => debts[index - 1]?.reader !== reader || debts[index + 1]?.reader !== reader);
        for (const debt of ends) {
            if (breakers[debt.reader.name]?.includes(breaker))
                continue;
            const read = () => session.read(debt.reader, debt.values);
            if (!(await read()).miss)
                continue;
            await (0,promises_.setTimeout)(SECOND_LOOK_MS);
            if (!(await session.eventually(debt.reader, read)).miss)
                continue;
            (breakers[debt.reader.name] ??= []).push(breaker);
            for (const other of debts)
                if (other.reader === debt.reader)
                    session.ledger.forgive(other);
        }
    };
    const send = async (request) => (await session.eventually(request, () => session.attempt(request, { isClean: true }))).miss;
    // The earlier rounds ran before we knew what to forgive.
    for (const debt of session.ledger.debts)
        session.ledger.forgive(debt);
    for (let round = 0; round < 2; round += 1) {
        for (const request of rules.flow.round) {
            const miss = await send(request);
            if (miss)
                return miss;
            if (request.repeatable)
                continue;
            const before = session.ledger.debts.filter(({ hasHeld }) => hasHeld);
            await probe(request.name, before);
        }
        for (const check of rules.config.checks.filter((candidate) => rules.flow.writtenValues(candidate).length > 0 && session.canSend(candidate)))
            await send(check);
    }
    await probe(TIME, session.ledger.debts);
    return undefined;
}

// EXTERNAL MODULE: ./src/model/flow.ts
var flow = __webpack_require__(1097);
// EXTERNAL MODULE: ./src/model/template.ts
var template = __webpack_require__(9011);
;// CONCATENATED MODULE: ./src/trial/excuse.ts



const TOO_MANY_REQUESTS = 429;
const CONFLICTS = [400, 404, 409, 410, 412, 422];
// Some failures reproduce, and go away without the fault, and are still our doing or the config's.
/** `wasInDoubt`: an earlier send of this write got no acknowledgement, and may have happened. */
function answerExcuse(request, status, wasInDoubt) {
    if (status === undefined || request.run !== undefined)
        return undefined;
    if (status === TOO_MANY_REQUESTS)
        return "rate_limited";
    if (!wasInDoubt || status < 400 || status >= 500)
        return undefined;
    // It carries a version or a token that only its own lost reply could have renewed.
    if ((0,flow/* captured */.FT)(request).some((name) => request.requires.includes(name)))
        return "write_in_doubt";
    const isNewEachTime = (0,template/* pieces */.IE)(JSON.stringify((0,template/* templatesOf */.r3)(request))).some((piece) => "value" in piece && piece.value === template/* UNIQUE */._v);
    return !isNewEachTime && CONFLICTS.includes(status) ? "write_in_doubt" : undefined;
}
/** The names that we refused to a service which had to boot again, if that could explain the miss. */
function hostsMissed(miss, records, crashed, refusals) {
    if (miss.data)
        return [];
    const rebooted = [
        ...crashed,
        ...records.flatMap((record) => record.kind === "fault" && record.name !== "pause" ? ((0,fault_action/* serviceDowned */.v9)(record) ?? []) : []),
    ];
    return [
        ...new Set(refusals
            .filter(({ service, neededToBoot }) => neededToBoot && rebooted.includes(service))
            .map(({ name }) => name)),
    ];
}

// EXTERNAL MODULE: ./src/trial/meter.ts
var trial_meter = __webpack_require__(4017);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
;// CONCATENATED MODULE: ./src/trial/recover.ts




/** Waits for a healed stack to work again, in the order that lets no new write hide an old loss. */
async function recover(scene, targets, result) {
    const { session, rules } = scene;
    const { checks, requests } = rules.config;
    const background = rules.watched.background.filter((link) => targets.some((target) => (0,model_target/* disturbs */.TD)(target, link)));
    const sinceHeal = await trial_meter/* Meter */.kI.start(scene.stack);
    Object.assign(result, { writes_read_back: 0, checks_run: 0 });
    const logins = [];
    const collect = async (debts) => {
        for (const debt of debts) {
            const { miss } = await session.read(debt.reader, debt.values);
            if (miss && (0,failure/* isDenial */.c6)(miss)) {
                // A login whose reply was lost may have ended the old session, which is no fault of the app's.
                if (!logins.includes(undefined))
                    logins.push(await sendRound(scene));
                // The later ones may have met a lockout of our own making, which excuses nothing.
                if (logins.at(-1))
                    miss.excuse ??= logins[0]?.excuse;
            }
            if (miss)
                return miss;
            session.ledger.forgive(debt);
            if (checks.includes(debt.reader))
                result.checks_run += 1;
            if (rules.flow.writtenValues(debt.reader).length > 0)
                result.writes_read_back += 1;
        }
        return undefined;
    };
    const runChecks = async (which) => {
        for (const check of which.filter((candidate) => session.canSend(candidate))) {
            const { miss } = await session.read(check, session.values);
            if (miss)
                return miss;
            result.checks_run += 1;
        }
        return undefined;
    };
    const unbound = checks.filter((check) => rules.flow.writtenValues(check).length === 0);
    const steps = [
        () => scene.readiness.ready(),
        () => collect(session.ledger.debts),
        () => runChecks(unbound),
        () => {
            session.ledger.endDoubts();
            return sendRound(scene);
        },
        // A round that had to be sent again has left writes of its own.
        () => collect(session.ledger.debts.filter(({ hasHeld }) => !hasHeld)),
        () => runChecks(requests.every(({ repeatable }) => repeatable) ? checks.filter((check) => !unbound.includes(check)) : checks),
        async () => {
            const busy = await sinceHeal.links();
            const idle = background.find((link) => !busy[link]?.bytes);
            return idle
                ? {
                    kind: "link_idle",
                    message: `the background traffic on ${idle.replace(/:\d+/, "")} did not resume`,
                    evidence: [`${idle} was busy before the fault, and has carried nothing since the heal`],
                    victim: idle,
                }
                : undefined;
        },
    ];
    // Work that is done in the background gets its usual time on top.
    const limitS = ({ victim }) => scene.recoveryS + (0,workload/* eventuallyOf */.$)(rules.config, victim);
    for (const step of steps) {
        const miss = await scene.insist(step, { result, limitS });
        if (miss)
            return miss;
    }
    return undefined;
}
/** Sends every request once. After a miss it still sends the writes, which may be the ones that tidy up. */
async function sendRound({ session, rules }) {
    let first;
    for (const request of rules.flow.round) {
        if (!session.canSend(request) || (first && request.repeatable))
            continue;
        const attempt = () => session.attempt(request, { isClean: !first });
        const { miss, result } = await (first ? attempt() : session.eventually(request, attempt));
        first ??= miss;
        if (miss && result.hung)
            break;
    }
    return first;
}

;// CONCATENATED MODULE: ./src/trial/request-step.ts



/** An app may answer first and talk to its database after. */
const AFTERMATH = { quietMs: 30, mostMs: 300 };
/** A setup command may fail only because its database is a moment behind. */
const SETUP_RETRY_S = 10;
/** An app may turn everyone away while it reconnects to its store of sessions. */
const PASSING_DENIAL_S = 1.5;
/** Sends a request that must hold. Just after a start or a heal, it is given the time to recover. */
async function sendValidated(scene, request, record) {
    const { session, readiness, rules, stack } = scene;
    const { result } = record;
    if (scene.isLoggedOut)
        return void (result.skipped = "the session was lost, and recovery logs in again");
    let meter;
    const sendOnce = async () => {
        // Only the last send is counted, or a read that polls would seem to take many times its exchanges.
        if (record.params.observe)
            meter = await trial_meter/* Meter */.kI.start(stack);
        return session.attempt(request, { isClean: true });
    };
    const attempt = async () => note(record, await session.eventually(request, sendOnce));
    let deniedAtS;
    const isTurnedAway = (miss) => scene.isAfterFault && (0,failure/* isDenial */.c6)(miss);
    const limitS = (miss) => {
        if (isTurnedAway(miss))
            return scene.nowS() - (deniedAtS ??= scene.nowS()) > PASSING_DENIAL_S ? 0 : Infinity;
        if (readiness.hasHadFault)
            return scene.recoveryS;
        // Nothing calls a worker, so nothing has told us that it has booted.
        const mayBeBooting = result.unavailable || request.eventually > 0;
        if (readiness.isStillStarting() && mayBeBooting)
            return rules.config.startup_timeout;
        // With no fault yet, a wrong answer is the config's or the app's, and waiting will not mend it.
        return mayBeBooting ? scene.recoveryS : request.run === undefined ? 0 : Math.min(SETUP_RETRY_S, scene.recoveryS);
    };
    const miss = await scene.insist(attempt, { result, limitS });
    // The login may be one of the requests. Recovery sends them all, and fails if it is still turned away.
    scene.isLoggedOut = miss !== undefined && isTurnedAway(miss);
    if (scene.isLoggedOut)
        return undefined;
    if (!meter)
        return miss;
    if (!miss)
        await (0,trial_meter/* untilQuiet */.d_)(stack, rules.watched.background, AFTERMATH.quietMs, AFTERMATH.mostMs);
    result.links = await meter.links();
    result.called = request.service ? [request.service] : meter.called();
    const isAstray = request.run !== undefined &&
        result.called.length === 0 &&
        Object.keys(result.links).every((link) => rules.watched.background.includes(link));
    return isAstray && !miss ? noTraffic(request) : miss;
}
/** Sends a request into a fault, where any answer or none is evidence and no failure. */
async function sendIntoFault(scene, request, record, window) {
    const { repeat = 1, wait_s: waitS, bystander = false } = record.params;
    const { session, rules } = scene;
    const clientFault = scene.injector.takeClientFault();
    if (!clientFault && !window.admits(bystander))
        return void (record.result.skipped = "the fault had been held long enough");
    if (!session.canSend(request))
        return void (record.result.skipped = "a value that it requires was not captured");
    for (let attempts = 1;; attempts += 1) {
        const outcome = await session.attempt(request, {
            isClean: false,
            waitS,
            corrupt: clientFault?.name === "corrupt_response",
            isDiscarded: clientFault !== undefined,
        });
        const miss = note(record, outcome);
        if (miss?.kind === "template_error")
            return miss;
        Object.assign(record.result, { attempts, expected_fault_window: true, response_fault: clientFault?.name });
        if (outcome.result.hung || (waitS !== undefined && outcome.result.elapsed_seconds >= waitS - 0.002))
            window.noteHang(bystander);
        if (!outcome.result.unavailable || attempts >= repeat || !window.admitsRepeat())
            break;
    }
    if (clientFault?.name === "delay_response")
        await (0,promises_.setTimeout)(clientFault.params.seconds * 1000, undefined, { signal: rules.signal });
    return undefined;
}
/** The record shows the last attempt. */
function note(record, { sent, result, miss }) {
    const { attempts } = record.result;
    for (const key of Object.keys(record.result))
        Reflect.deleteProperty(record.result, key);
    Object.assign(record.params, sent);
    Object.assign(record.result, result, { attempts });
    return miss;
}
function noTraffic({ name }) {
    return {
        kind: "no_traffic",
        message: `"${name}" sent no traffic to the stack`,
        evidence: [
            "The stack under test has ports of its own. Point the command at $CHAOS_BASE_URL or $CHAOS_PORT_<SERVICE>_<PORT>; docker compose finds it through $COMPOSE_PROJECT_NAME and $COMPOSE_FILE.",
        ],
        victim: name,
    };
}

// EXTERNAL MODULE: ./src/judge/statistics/baseline.ts
var statistics_baseline = __webpack_require__(9756);
// EXTERNAL MODULE: ./node_modules/simple-statistics/dist/simple-statistics.mjs
var simple_statistics = __webpack_require__(5521);
;// CONCATENATED MODULE: ./src/judge/statistics/fisher.ts

/**
 * Fisher's exact test, one-sided: were both counts drawn from one source, the chance that `after` would hold this many
 * of the hits, or more. It takes neither rate as known, so a short `before` proves less than a long one.
 */
function chanceOfExcess(before, after) {
    const hits = before.hits + after.hits;
    const logWays = logChoose(before.of + after.of, hits);
    let chance = 0;
    for (let inAfter = after.hits; inAfter <= Math.min(hits, after.of); inAfter++) {
        chance += Math.exp(logChoose(after.of, inAfter) + logChoose(before.of, hits - inAfter) - logWays);
    }
    return Math.min(chance, 1);
}
function logChoose(n, k) {
    return (0,simple_statistics/* gammaln */.SW)(n + 1) - (0,simple_statistics/* gammaln */.SW)(k + 1) - (0,simple_statistics/* gammaln */.SW)(n - k + 1);
}

// EXTERNAL MODULE: ./src/judge/statistics/samples.ts
var statistics_samples = __webpack_require__(288);
;// CONCATENATED MODULE: ./src/judge/statistics/deviation.ts



/** One hiccup of a shared machine slows all that is in flight, so sampling faster than this adds no evidence of slowness. */
const HICCUP_MS = 250;
const BREACHES = ["error", "latency"];
/** With no baseline, only an error is a breach. */
function breachOf({ ok, latencyMs }, baseline) {
    if (!ok)
        return "error";
    return baseline !== undefined && (0,statistics_baseline/* isOutside */._K)(latencyMs, baseline.limits) ? "latency" : undefined;
}
/**
 * Whether `samples` breach more often than the baseline's own did, by more than chance allows.
 * `comparisons` is how many such questions the scenario asks (probes times windows): they share the one confidence.
 */
function deviationOf(baseline, samples, comparisons = 1) {
    const kinds = samples.map((sample) => breachOf(sample, baseline));
    const breaches = {
        error: kinds.filter((kind) => kind === "error").length,
        latency: kinds.filter((kind) => kind === "latency").length,
    };
    const chance = {
        error: chanceOfErrors(baseline, breaches.error, samples),
        // Errors count beside slow answers, or a probe that is half slow and half failing could pass both tests.
        latency: breaches.latency === 0 ? 1 : chanceOfSlowness(baseline, breaches.latency + breaches.error, samples),
    };
    const threshold = (1 - baseline.confidence) / (BREACHES.length * comparisons);
    const causes = BREACHES.filter((kind) => chance[kind] <= threshold);
    const isBlind = chanceOfSlowness(baseline, samples.length, samples) > threshold;
    return {
        verdict: causes.length > 0 ? "deviated" : isBlind ? "too_few_samples" : "within",
        causes,
        samples: samples.length,
        breaches,
        chance,
        threshold,
    };
}
function chanceOfErrors(baseline, hits, samples) {
    return chanceOfExcess(thinned({ hits: baseline.errors, of: baseline.samples }, baseline.clumping.errors), thinned({ hits, of: samples.length }, baseline.clumping.errors));
}
function chanceOfSlowness(baseline, hits, samples) {
    const independent = (count, spanMs) => thinned(count, Math.max(baseline.clumping.latency, count.of / (1 + spanMs / HICCUP_MS)));
    return chanceOfExcess(independent({ hits: baseline.outside + baseline.errors, of: baseline.samples }, baseline.spanMs), independent({ hits, of: samples.length }, (0,statistics_samples/* spanMsOf */.iy)(samples)));
}
/** The count in independent samples, when `clumping` neighbours are worth one. */
function thinned({ hits, of }, clumping) {
    return { hits: Math.round(hits / clumping), of: Math.round(of / clumping) };
}

;// CONCATENATED MODULE: ./src/judge/statistics/recovery.ts



const HOLD_MS = 1000;
const FEWEST_SAMPLES = 5;
/** How many good samples it takes to outweigh one breach. A busy machine makes answers slow, but does not fail them. */
const WEIGHTS = { latency: 2, error: 10 };
/** Breaches in a row are a relapse, however long all was well before: this many errors, or as many slow answers over `RELAPSE_MS`. */
const RELAPSE_SAMPLES = 3;
const RELAPSE_MS = 1000;
/** When a probe was itself again after a heal. With no baseline, any success is good. Samples from before the heal are ignored. */
function recoveryOf(baseline, all, { healedAtMs, holdMs = HOLD_MS, comparisons = 1 }) {
    const samples = all.filter(({ atMs }) => atMs >= healedAtMs);
    const calm = afterTurn(afterRelapses(samples, baseline), baseline);
    const run = afterTrickle(calm, baseline, comparisons);
    const [first] = run;
    const lasts = first !== undefined && run.length >= FEWEST_SAMPLES && (0,statistics_samples/* spanMsOf */.iy)(run) >= holdMs;
    const settled = (0,statistics_samples/* summaryOf */.YG)(lasts ? run : samples.slice(Math.floor(samples.length / 2)));
    const residual = residualOf(settled, baseline);
    if (!lasts)
        return { recoveryMs: null, settled, residual };
    return { recoveryMs: run.length === samples.length ? 0 : first.atMs - healedAtMs, settled, residual };
}
function afterRelapses(samples, baseline) {
    let start = 0;
    let streak = { sinceMs: 0, length: 0, errors: 0 };
    for (const [index, sample] of samples.entries()) {
        if (breachOf(sample, baseline) === undefined) {
            streak = { sinceMs: 0, length: 0, errors: 0 };
            continue;
        }
        if (streak.length++ === 0)
            streak.sinceMs = sample.atMs;
        if (!sample.ok)
            streak.errors++;
        const isLong = streak.length >= RELAPSE_SAMPLES && sample.atMs - streak.sinceMs >= RELAPSE_MS;
        if (isLong || streak.errors >= RELAPSE_SAMPLES)
            start = index + 1;
    }
    return samples.slice(start);
}
/** The turn is the first sample from which the good ones outweigh the breaches at every later moment. */
function afterTurn(samples, baseline) {
    let [start, credit] = [0, 0];
    for (const [index, sample] of samples.entries()) {
        const breach = breachOf(sample, baseline);
        credit += breach === undefined ? 1 : -WEIGHTS[breach];
        if (credit < 0)
            [start, credit] = [index + 1, 0];
    }
    return samples.slice(start);
}
/**
 * Breaches too sparse to outweigh the good samples may still be more than chance. They have ended only once the quiet
 * since the last is twice as long as any lull between them.
 */
function afterTrickle(samples, baseline, comparisons) {
    const causes = baseline === undefined ? ["error"] : deviationOf(baseline, samples, comparisons).causes;
    const places = samples.flatMap((sample, index) => causes.some((cause) => cause === breachOf(sample, baseline)) ? [index] : []);
    const last = places.at(-1);
    if (last === undefined)
        return samples;
    const longestLull = (0,simple_statistics/* max */.T9)(places.map((place, index) => place - (places[index - 1] ?? place)));
    const quiet = samples.slice(last + 1);
    return quiet.length >= 2 * longestLull ? quiet : [];
}
function residualOf({ latencyMs }, baseline) {
    if (baseline === undefined || latencyMs === null)
        return null;
    const ms = latencyMs.p50 - baseline.latencyMs.p50;
    return { ms, ratio: baseline.latencyMs.p50 === 0 ? 0 : ms / baseline.latencyMs.p50 };
}

;// CONCATENATED MODULE: ./src/judge/scenario/log.ts
/** Those sent from one mark until another. With no first mark there are none. */
function between(samples, fromMs = Infinity, untilMs = Infinity) {
    return samples.filter(({ atMs }) => atMs >= fromMs && atMs < untilMs);
}

;// CONCATENATED MODULE: ./src/judge/scenario/probe.ts





/** The shares of failed samples from which a deviation is worse than minor. */
const ERROR_SHARES = { moderate: 0.05, severe: 0.5 };
function failsWithNoFault({ samples }, marks) {
    const { samples: count, errors } = (0,statistics_samples/* summaryOf */.YG)(between(samples, marks.baseline, marks.baselineEnd));
    return errors > statistics_baseline/* MOST_ERROR_SHARE */.VF * count;
}
/** `probes` is how many the scenario has, since they share one confidence. */
function recoveryOfProbe(log, scenario, marks, probes) {
    const baseline = baselineFor(log, scenario, marks);
    const healedAtMs = marks.heal ?? Infinity;
    const settings = { healedAtMs, holdMs: 1000 * scenario.post.duration, comparisons: probes };
    const ofErrors = recoveryOf(undefined, log.samples, settings);
    const { recoveryMs, residual } = baseline.usable ? recoveryOf(baseline, log.samples, settings) : ofErrors;
    if (recoveryMs === null)
        return { recoveryS: null, answers: ofErrors.recoveryMs !== null, residual: rounded(residual?.ratio, 3) };
    // With no band, a sample that a stalled service answers late is a good one, so the first answer marks the recovery.
    const answeredAtMs = baseline.usable
        ? healedAtMs
        : between(log.samples, healedAtMs + recoveryMs).reduce((first, { atMs, latencyMs }) => Math.min(first, atMs + latencyMs), Infinity);
    return {
        recoveryS: rounded(Math.max(recoveryMs, answeredAtMs - healedAtMs) / 1000, 3),
        answers: true,
        residual: rounded(residual?.ratio, 3),
    };
}
function probeReport(log, scenario, marks, probes) {
    const { probe, kind, samples } = log;
    const baseline = baselineFor(log, scenario, marks);
    const during = between(samples, marks.method, marks.heal);
    const usable = baseline.usable ? baseline : undefined;
    const verdict = usable && deviationOf(usable, during, probes).verdict;
    const breaches = during.filter((sample) => breachOf(sample, usable)).length;
    // Few samples can fail to prove a deviation, but when most of them breach they do not show its absence.
    const isMostlyOut = 2 * breaches > during.length;
    const { recoveryS, residual } = recoveryOfProbe(log, scenario, marks, probes);
    return {
        name: probe.name,
        kind,
        baseline: {
            ...figuresOf(between(samples, marks.baseline, marks.baselineEnd)),
            method: probe.band.method ?? scenario.baseline.method,
            band: usable
                ? { lower_ms: rounded(usable.limits.lowerMs ?? 0, 2), upper_ms: rounded(usable.limits.upperMs, 2) }
                : null,
            problem: baseline.usable ? null : baseline.reason,
        },
        during: {
            ...figuresOf(during),
            breaches,
            deviated: verdict === "deviated" ? true : verdict === "within" && !isMostlyOut ? false : null,
        },
        post: marks.heal === undefined
            ? null
            : { ...figuresOf(between(samples, marks.heal)), recovery_s: recoveryS, residual_degradation: residual },
    };
}
/** Where no test could tell, any breach counts, so that a probe which failed throughout is not called unaffected. */
function degradationOf({ baseline, during }) {
    if (!(during.deviated ?? during.breaches > 0))
        return "none";
    const errorShare = during.errors / during.samples;
    if (errorShare >= ERROR_SHARES.severe)
        return "severe";
    const isFarOut = (during.p50_ms ?? 0) >= 2 * (baseline.band?.upper_ms ?? Infinity);
    return errorShare >= ERROR_SHARES.moderate || isFarOut ? "moderate" : "minor";
}
function baselineFor({ probe, samples }, scenario, marks) {
    const rule = { ...scenario.baseline, ...probe.band };
    return (0,statistics_baseline/* baselineOf */.Bv)(between(samples, marks.baseline, marks.baselineEnd), {
        ...rule,
        warmupMs: 0,
        lowerMs: rule.tolerance_lower,
        upperMs: rule.tolerance_upper,
        minChangeMs: rule.min_deviation_ms ?? statistics_baseline/* BASELINE_DEFAULTS */.rh.minChangeMs,
        minChangeRatio: rule.min_deviation_ratio ?? statistics_baseline/* BASELINE_DEFAULTS */.rh.minChangeRatio,
    });
}
function figuresOf(all) {
    const { samples, errors, latencyMs } = (0,statistics_samples/* summaryOf */.YG)(all);
    const [mean_ms, p50_ms, p95_ms, max_ms] = ["mean", "p50", "p95", "max"].map((key) => rounded(latencyMs?.[key], 2));
    return {
        samples,
        errors,
        mean_ms: mean_ms ?? null,
        p50_ms: p50_ms ?? null,
        p95_ms: p95_ms ?? null,
        max_ms: max_ms ?? null,
    };
}
function rounded(value, digits) {
    return typeof value === "number" ? Number(value.toFixed(digits)) : null;
}

;// CONCATENATED MODULE: ./src/model/scenario-report.ts
const MOST_TIMELINE_POINTS = 240;

;// CONCATENATED MODULE: ./src/judge/scenario/timeline.ts



function timelineOf({ marks, endMs, probes, faults }, recoveryS) {
    const since = (atMs) => Math.round(atMs - marks.start) / 1000;
    const stretches = [
        ["warmup", marks.warmup, marks.baseline],
        ["baseline", marks.baseline, marks.baselineEnd],
        ["during", marks.method, marks.heal],
        ["post", marks.heal, marks.postEnd],
    ];
    return {
        duration_s: since(endMs),
        stretches: stretches.flatMap(([name, fromMs, toMs = endMs]) => fromMs === undefined || toMs <= fromMs ? [] : { name, from_s: since(fromMs), to_s: since(toMs) }),
        faults: faults.flatMap((fault) => {
            const { in_place: inPlace, injected = false } = fault.result;
            if (!inPlace)
                return [];
            const [from_s, to_s] = [since(1000 * inPlace.from_s), since(inPlace.until_s ? 1000 * inPlace.until_s : endMs)];
            const target = (0,fault_action/* faultTarget */.M4)(fault) ?? "";
            return { fault: `${(0,fault_action/* faultName */._4)(fault)} on ${target}`, target, from_s, to_s, hit: injected };
        }),
        recovered_at_s: recoveryS === null || marks.heal === undefined ? null : since(marks.heal + 1000 * recoveryS),
        series: probes.map((log) => ({ probe: log.probe.name, points: pointsOf(log, since) })),
    };
}
/** Neighbours are joined by their worst, so that thinning hides no error and no spike. */
function pointsOf({ samples }, since) {
    const size = Math.ceil(samples.length / MOST_TIMELINE_POINTS) || 1;
    return Array.from({ length: Math.ceil(samples.length / size) }, (_, index) => {
        const joined = samples.slice(index * size, (index + 1) * size);
        const latencies = (0,statistics_samples/* latenciesOf */.Ss)(joined);
        return {
            at_s: since(joined[0].atMs),
            ms: latencies.length > 0 ? Number(latencies.reduce((a, b) => Math.max(a, b)).toFixed(1)) : null,
            samples: joined.length,
            errors: joined.length - latencies.length,
        };
    });
}

;// CONCATENATED MODULE: ./src/judge/scenario/measure.ts



/** One slow sample just after the heal gives a recovery time too, and is no sign that the fault was felt. */
const FELT_RECOVERY_S = 0.5;
/** Sums up one run of a scenario. */
function measurementsOf(scenario, log) {
    const { marks } = log;
    const probes = log.probes.map((probe) => probeReport(probe, scenario, marks, log.probes.length));
    const observed = marks.heal === undefined ? null : observedOf(probes, log);
    const hungProbes = log.probes.filter(({ hungAtMs }) => hungAtMs.some((atMs) => atMs >= (marks.method ?? Infinity) && atMs < (marks.heal ?? Infinity)));
    return {
        started_at: log.startedAt,
        observed,
        probes,
        expectations: log.expectations.map(({ report }) => report),
        activities: log.activities,
        load: log.load,
        timeline: timelineOf(log, observed?.recovery_s ?? null),
        broken_by: log.expectations.flatMap(({ miss }) => miss?.evidence[0] ?? []),
        left_out: log.leftOut,
        hung: [...new Set([...hungProbes.map(({ probe }) => probe.name), ...log.hung])],
    };
}
function observedOf(probes, { misses, checks, activities }) {
    const recoveries = probes.map(({ post }) => post?.recovery_s ?? Infinity);
    const slowestS = Math.max(0, ...recoveries);
    const residuals = probes.flatMap(({ post }) => post?.residual_degradation ?? []);
    const degradation = model_scenario/* DEGRADATIONS */.sv.findLast((level) => probes.some((probe) => degradationOf(probe) === level)) ?? "none";
    const isChecked = checks > 0 || activities.some(({ part }) => part === "integrity");
    // A recovery that failed has left the later checks unmade.
    const isWhole = misses.every(({ kind }) => kind === "broken_expectation");
    return {
        outcome: misses.length > 0 || slowestS === Infinity
            ? "deviated"
            : degradation !== "none" || slowestS > FELT_RECOVERY_S
                ? "recovered"
                : "unaffected",
        degradation,
        recovery_s: probes.length > 0 && slowestS < Infinity ? slowestS : null,
        residual_degradation: residuals.length > 0 ? Math.max(...residuals) : null,
        data_integrity: misses.some(({ data }) => data) ? "broken" : isChecked && isWhole ? "intact" : "untested",
    };
}

// EXTERNAL MODULE: ./src/judge/tally.ts
var tally = __webpack_require__(6149);
// EXTERNAL MODULE: ./src/trial/access.ts
var trial_access = __webpack_require__(424);
// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
// EXTERNAL MODULE: ./src/model/link-pattern.ts
var link_pattern = __webpack_require__(7262);
// EXTERNAL MODULE: ./src/model/scenario-calls.ts
var scenario_calls = __webpack_require__(6340);
// EXTERNAL MODULE: ./src/workload/render.ts + 1 modules
var render = __webpack_require__(7247);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/workload/tcp.ts

/** A relay accepts before it has reached the service, and hangs up within this long if it cannot. */
const STAYS_OPEN_MS = 100;
/**
 * Connects to a port on loopback, sends the text, and waits for `expect`, or else for any byte. With nothing to send or
 * expect, it is enough that the connection stays open. Resolves to the milliseconds taken, and rejects with the reason.
 */
function talkTcp({ port, send, expect }, signal) {
    const startedAtMs = performance.now();
    const socket = (0,external_node_net_.connect)({ host: "127.0.0.1", port, signal, noDelay: true });
    const wanted = Buffer.from(expect ?? "");
    let timer;
    let tail = Buffer.alloc(0);
    return new Promise((resolve, reject) => {
        socket.on("connect", () => {
            const connectMs = performance.now() - startedAtMs;
            if (send !== undefined)
                socket.write(send);
            else if (expect === undefined)
                timer = setTimeout(() => resolve(connectMs), STAYS_OPEN_MS);
        });
        socket.on("data", (chunk) => {
            tail = Buffer.concat([tail.subarray(Math.max(0, tail.length - wanted.length)), chunk]);
            if (tail.includes(wanted))
                resolve(performance.now() - startedAtMs);
        });
        socket.on("error", reject);
        socket.on("close", () => reject(new Error("the connection was closed")));
    }).finally(() => {
        clearTimeout(timer);
        socket.destroy();
    });
}

;// CONCATENATED MODULE: ./src/trial/scenario/caller.ts






/** Makes a scenario's calls on one stack. */
class Caller {
    #scene;
    #session;
    #signal;
    constructor(scene, session = scene.session, signal = scene.rules.signal) {
        this.#scene = scene;
        this.#session = session;
        this.#signal = signal;
    }
    requestOf(call) {
        return (0,scenario_calls/* requestOf */.fo)(call, this.#scene.rules.config);
    }
    timeoutS(call) {
        return call.timeout ?? this.requestOf(call)?.timeout ?? this.#scene.rules.config.request_timeout;
    }
    async send(call, { values, overrides, env } = {}) {
        const session = this.#session;
        const timeout = overrides?.timeout ?? this.timeoutS(call);
        if ("tcp" in call)
            return this.#talk(call, values ?? session.values, timeout);
        const request = this.requestOf(call);
        if (!request)
            return unsendable(call, "the config has no request of that name");
        const options = { overrides: { ...overrides, timeout }, env };
        if (values)
            return session.read(request, values, options);
        const { round } = this.#scene.rules.flow;
        if (round.includes(request))
            return session.attempt(request, { ...options, isClean: false });
        // The ledger knows only the config's own writes. A copy of one may expect anything, so it settles nothing.
        const original = round.find(({ name, repeatable }) => name === request.name && !repeatable);
        if (original)
            session.doubt(original);
        const outcome = await session.read(request, session.values, options);
        if (!original)
            session.values = { ...session.values, ...outcome.captures };
        return outcome;
    }
    /** Asks again while it misses, for as long as its request's `eventually` allows. */
    sendPatiently(call, options = {}) {
        return this.#session.eventually(this.requestOf(call) ?? { eventually: 0 }, () => this.send(call, options));
    }
    async #talk(call, values, timeoutS) {
        const { stack, rules } = this.#scene;
        const [service, port] = call.tcp.split(":");
        const door = stack.edge.ports.find((candidate) => (0,link_pattern/* isDoor */.jd)(candidate, service, Number(port)));
        if (!door)
            return unsendable(call, `the stack does not publish ${call.tcp}`);
        const startedAtMs = performance.now();
        const late = AbortSignal.timeout(Math.ceil(timeoutS * 1000));
        try {
            const [send, expect] = [call.send, call.expect].map((text) => text && (0,render/* renderText */.S5)(text, { values, variables: rules.variables }));
            const ms = await talkTcp({ port: door.localPort, send, expect }, AbortSignal.any([this.#signal, late]));
            return { result: { elapsed_seconds: ms / 1000 } };
        }
        catch (error) {
            this.#signal.throwIfAborted();
            if (error instanceof render/* TemplateError */.$w)
                return unsendable(call, error.message);
            const why = late.aborted ? `no answer within ${(0,duration/* formatDuration */.a3)(timeoutS)}` : (0,errors/* messageOf */.bD)(error);
            return {
                result: { elapsed_seconds: (performance.now() - startedAtMs) / 1000, hung: late.aborted, unavailable: true },
                miss: {
                    kind: "request_error",
                    message: `"${call.name}" did not get its answer`,
                    evidence: [`${call.tcp}: ${why}`],
                    victim: call.name,
                },
            };
        }
    }
}
function unsendable({ name }, why) {
    return { result: {}, miss: { kind: "template_error", message: `"${name}": ${why}`, evidence: [], victim: name } };
}

;// CONCATENATED MODULE: ./src/trial/scenario/stage.ts


/** The scenario cannot be carried out as written, which says nothing of how the app takes a fault. */
class Aborted extends Error {
    miss;
    constructor(message, cause) {
        super(message);
        this.miss = {
            kind: "scenario_aborted",
            message,
            evidence: cause ? [cause.message, ...cause.evidence] : [],
            victim: "",
        };
    }
}
/** What all parts of one run of a scenario share: its stack, its activities and its controls. */
class Stage {
    scene;
    scenario;
    activities = [];
    /** The method is left out, and all else is done alike. */
    isControl;
    caller;
    signal;
    constructor(scene, scenario) {
        this.scene = scene;
        this.scenario = scenario;
        this.isControl = scene.manner.isControl ?? false;
        this.caller = new Caller(scene);
        this.signal = scene.rules.signal;
    }
    /** On the trace's clock. */
    nowMs() {
        return Math.round(this.scene.nowS() * 1000);
    }
    async pause(seconds, signal = this.signal) {
        if (seconds > 0)
            await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal });
    }
    /** In the control, a value that only the method captures is missing, and a call that needs it proves nothing. */
    isUnsendable({ miss }) {
        return this.isControl && miss?.kind === "template_error";
    }
    async record(call, part, send) {
        const startedAtMs = this.nowMs();
        const sent = await send();
        const miss = this.isUnsendable(sent) ? undefined : sent.miss;
        this.activities.push({
            name: call.name,
            part,
            passed: !miss,
            duration_s: (this.nowMs() - startedAtMs) / 1000,
            error: miss ? [miss.message, ...miss.evidence].join(". ") : null,
        });
        return miss;
    }
    /** Sends it once, without its pauses. Returns its miss if it is judged. */
    async act(activity, part) {
        const miss = await this.around("activity", activity.name, () => this.record(activity, part, () => this.caller.sendPatiently(activity)));
        return activity.judged ? miss : undefined;
    }
    /** Returns the first miss. Only rollbacks go on after one, since each may undo something else. */
    async actAll(activities, part) {
        const tasks = [];
        for (const activity of activities) {
            const task = (async () => {
                await this.pause(activity.pause_before);
                const miss = await this.act(activity, part);
                await this.pause(activity.pause_after);
                return miss;
            })();
            tasks.push(started(task));
            if (!activity.background && (await task) && part !== "rollback")
                break;
        }
        return (await Promise.all(tasks)).find(Boolean);
    }
    /** The controls that come after it run however the work ends, unless the run is cancelled. */
    async around(scope, subject, work) {
        await this.hook("before", scope, subject);
        try {
            return await work();
        }
        finally {
            if (!this.signal.aborted)
                await this.hook("after", scope, subject);
        }
    }
    async hook(when, scope, subject) {
        const env = { CHAOS_SCENARIO: this.scenario.name, CHAOS_HOOK: `${when}-${scope}`, CHAOS_SUBJECT: subject };
        for (const control of this.scenario.controls.filter((candidate) => candidate[when].includes(scope)))
            await this.record(control, "control", () => this.caller.send(control, { env, values: this.scene.session.values }));
    }
}
/** For work that is awaited only later: until then, its failure must not end the process as unhandled. */
function started(task) {
    task.catch(() => undefined);
    return task;
}

;// CONCATENATED MODULE: ./src/trial/scenario/expectation.ts



/** Sends it at least once, and again until the window closes. Whatever is in flight then is waited for. */
async function holdTo(stage, expectation, window) {
    const { caller, scene, scenario } = stage;
    const { name, within, fails_within: failsWithin, timeout } = expectation;
    const request = caller.requestOf(expectation);
    const limitS = within ?? failsWithin ?? caller.timeoutS(expectation);
    const claim = claimOf(expectation, limitS);
    const held = { expectation, report: { claim, phase: window.phase, sent: 0, broken: 0, slowest_s: 0 } };
    const options = {
        overrides: { ...(request && demandsOf(expectation, request)), timeout: Math.min(timeout ?? limitS, limitS) },
        values: request?.repeatable ? scene.session.values : undefined,
    };
    const isOnce = request !== undefined && scene.rules.flow.worksOnce(request);
    do {
        const startedAtMs = performance.now();
        const sent = await (failsWithin ? caller.send(expectation, options) : caller.sendPatiently(expectation, options));
        if (stage.isUnsendable(sent))
            break;
        if (sent.miss?.kind === "template_error")
            throw new Aborted(`"${name}" could not be sent`, sent.miss);
        const tookS = Math.round(performance.now() - startedAtMs) / 1000;
        const evidence = failsWithin
            ? whyNotFailed(sent, expectation)
            : whyNotMet(sent, tookS, limitS, expectation, window);
        held.report.sent += 1;
        held.report.slowest_s = Math.max(held.report.slowest_s, tookS);
        if (evidence) {
            held.report.broken += 1;
            const excuse = sent.miss?.excuse === "rate_limited" ? sent.miss.excuse : undefined;
            held.miss ??= brokenExpectation(claim, [`In ${JSON.stringify(window.phase)}: ${evidence[0]}`, ...evidence.slice(1)], excuse);
        }
        await (0,promises_.setTimeout)(scenario.interval * 1000, undefined, { signal: window.closed }).catch(() => undefined);
    } while (!window.closed.aborted && !isOnce);
    held.miss?.evidence.push(`It was broken in ${held.report.broken} of ${held.report.sent} sends`);
    return held;
}
/** The claim is the victim, so that two promises about one request are two findings. */
function brokenExpectation(claim, evidence, excuse) {
    return { kind: "broken_expectation", message: `this does not hold: ${claim}`, evidence, victim: claim, excuse };
}
function claimOf({ name, fails_within, whole_body, echo_headers }, limitS) {
    const parts = [
        `"${name}" ${fails_within ? "fails" : "succeeds"} within ${limitS}s`,
        ...(whole_body ? ["has its whole body"] : []),
        ...echo_headers.map((header) => `echoes ${header}`),
    ];
    return parts.join(" and ");
}
function demandsOf({ echo_headers, whole_body }, request) {
    const echoes = Object.fromEntries(echo_headers.map((header) => [header.toLowerCase(), `{${template/* UNIQUE */._v}}`]));
    return {
        headers: { ...request.headers, ...echoes },
        expect_headers: { ...request.expect_headers, ...echoes },
        whole_body,
    };
}
function whyNotMet({ miss, result }, tookS, limitS, { whole_body }, { calmBody }) {
    if (miss)
        return [miss.message, ...miss.evidence];
    if (tookS > limitS)
        return [`it succeeded only after ${tookS}s`];
    // A framed body that is cut short is an error, and so is cut JSON. Any other has only the usual body to go by.
    const { headers = {}, property_results: results = [] } = result;
    const showsItsEnd = "content-length" in headers ||
        "transfer-encoding" in headers ||
        results.some(({ property }) => property === "valid_json");
    return whole_body && !showsItsEnd && result.body_sha256 !== calmBody
        ? ["the body has no stated length, and is not the one that came with no fault"]
        : undefined;
}
/** Our own giving up is a failure only if the expectation sets the time-out, as a client of the app would. */
function whyNotFailed({ miss, result }, { timeout, fails_within }) {
    if (!miss)
        return ["it succeeded"];
    return result.hung && (timeout ?? Infinity) > fails_within
        ? [`it was still waiting after ${fails_within}s`]
        : undefined;
}

;// CONCATENATED MODULE: ./src/workload/load/driver.ts
/** A tool never got its load going. */
class LoadError extends Error {
}

;// CONCATENATED MODULE: ./src/judge/load.ts
const BEFORE_FAULT = ["warmup", "baseline"];
/** One result for each limit. A limit with no request to measure is not met. */
function judgeThresholds(thresholds, { whole, phases }) {
    return thresholds.flatMap(({ phase, ...limits }) => {
        const figures = phase ? phases.find((candidate) => candidate.phase === phase) : whole;
        return Object.entries(limits).map(([key, limit]) => {
            const measure = key;
            const rule = `${describe(measure, limit)}${phase ? ` (${phase})` : ""}`;
            return figures && figures.error_rate !== null
                ? { rule, ...compare(measure, limit, figures) }
                : { rule, met: false, found: "no request" };
        });
    });
}
/** Why a load that ran to its end still put the stack to no test. */
function idleProblem({ whole, phases }) {
    if (whole.requests === 0)
        return "The load recorded no request.";
    const before = phases.filter(({ phase }) => BEFORE_FAULT.includes(phase));
    const after = phases.filter(({ phase }) => !BEFORE_FAULT.includes(phase));
    if (before.some(({ requests }) => requests > 0) && before.every(({ requests, errors }) => errors === requests))
        return "Every request of the load failed before the method began.";
    if (after.length > 0 && after.every(({ error_rate }) => error_rate === null))
        return "The load sent nothing once the method had begun.";
    return undefined;
}
function describe(measure, limit) {
    if (measure === "error_rate")
        return `error rate at most ${percent(limit)}`;
    if (measure === "min_rate")
        return `at least ${limit} requests a second`;
    return `${measure} at most ${milliseconds(limit)} ms`;
}
function compare(measure, limit, figures) {
    const { error_rate: errorRate, rate, requests, dropped } = figures;
    if (measure === "error_rate")
        return { met: errorRate <= limit, found: `${percent(errorRate)} of ${requests + dropped}` };
    if (measure === "min_rate")
        return { met: rate >= limit, found: `${rate} a second` };
    const ms = figures[`${measure}_ms`];
    return ms === null
        ? { met: false, found: `${dropped} of ${requests + dropped} dropped` }
        : { met: ms <= milliseconds(limit), found: `${ms} ms` };
}
function percent(share) {
    return `${Number((share * 100).toPrecision(4))}%`;
}
function milliseconds(seconds) {
    return Number((seconds * 1000).toFixed(3));
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(1692);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(4371);
// EXTERNAL MODULE: ./src/model/hosts.ts
var hosts = __webpack_require__(5578);
// EXTERNAL MODULE: ./src/model/ports.ts
var model_ports = __webpack_require__(8521);
// EXTERNAL MODULE: ./src/model/sensitive.ts
var sensitive = __webpack_require__(5481);
// EXTERNAL MODULE: ./src/workload/output.ts
var workload_output = __webpack_require__(292);
;// CONCATENATED MODULE: ./src/workload/http.ts







const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
/** As `URL` spells them, which writes 127.0.0.1 inside an IPv6 address as 7f00:1. */
const LOOPBACK_HOST = /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1?|ffff:(7f\w\w:\w+|0:0))\])$/;
const CERTIFICATE_ERROR = /^(?!ERR_SSL).*(CERT|UNABLE_TO_VERIFY)/;
const UNTRUSTED_ADVICE = "Name the certificate's authority under tls.ca, or set tls.verify to false.";
/** Idle connections, for a load: its users would keep theirs too, and opening one costs more than a request. */
class KeptConnections {
    #idle = new Map();
    /** The one last used, so that those which a peak left over fall idle and close. */
    take(origin) {
        return this.#idle.get(origin)?.pop();
    }
    keep(origin, client) {
        if (!this.#idle.has(origin))
            this.#idle.set(origin, []);
        this.#idle.get(origin).push(client);
    }
    close() {
        for (const clients of this.#idle.values())
            for (const client of clients.splice(0))
                void client.destroy();
    }
}
/** Unless the network keeps connections, a call has its own, since one kept from before a fault would fail for our reasons and not the app's. */
async function sendHttp(first, network, jar, signal) {
    let [call, way] = [first, network];
    for (let redirects = 0;; redirects += 1) {
        const answer = await sendOnce(call, way, jar, signal);
        const { location } = answer.headers;
        if (!call.followRedirects || !location || !REDIRECTS.includes(answer.status) || redirects === MOST_REDIRECTS)
            return answer;
        const next = new URL(location, call.url);
        const keepsBody = answer.status >= 307 || call.method === "HEAD";
        const isElsewhere = next.origin !== new URL(call.url).origin;
        if (isElsewhere && keepsBody && call.body !== undefined)
            return answer;
        // Our client certificate is a credential too.
        if (next.hostname !== new URL(call.url).hostname)
            way = { ...way, tls: { ...way.tls, cert: undefined, key: undefined }, kept: undefined };
        const carried = ([name]) => (keepsBody || !name.startsWith("content-")) &&
            (!isElsewhere || (/^(accept|user-agent)/.test(name) && !(0,sensitive/* isSensitive */.t)(name)));
        const headers = Object.fromEntries(Object.entries(call.headers).filter(carried));
        call = { ...call, url: next.href, headers, ...(keepsBody ? {} : { method: "GET", body: undefined }) };
    }
}
async function sendOnce({ method, url: href, headers, body, isBodyIgnored }, network, jar, signal) {
    const url = new URL(href);
    const client = network.kept?.take(url.origin) ?? connectionTo(url, network);
    let isKept = false;
    // A request that is still connecting does not hear its own signal.
    const hangUp = () => void client.destroy();
    signal.addEventListener("abort", hangUp);
    try {
        const cookie = [headers.cookie, jar?.getCookieStringSync(href)].filter(Boolean).join("; ");
        const response = await client.request({
            method,
            path: url.pathname + url.search,
            headers: { ...headers, ...(cookie && { cookie }) },
            body,
            signal,
        });
        for (const line of [response.headers["set-cookie"] ?? []].flat())
            jar?.setCookieSync(line, href, { ignoreError: true });
        const output = new workload_output/* Collector */.g();
        if (isBodyIgnored)
            response.body.on("error", () => undefined).destroy();
        else
            for await (const chunk of response.body)
                output.add(chunk);
        const received = Object.entries(response.headers).map(([name, value]) => [
            name,
            [value].flat().join(", "),
        ]);
        network.kept?.keep(url.origin, client);
        isKept = network.kept !== undefined;
        return { status: response.statusCode, headers: Object.fromEntries(received), output, url: href };
    }
    finally {
        signal.removeEventListener("abort", hangUp);
        if (!isKept)
            hangUp();
    }
}
function connectionTo(url, network) {
    const address = addressOf(url, network);
    const host = url.hostname.replace(/^\[|\]$/g, "");
    const connector = (0,undici.buildConnector)({
        ...network.tls,
        // With no SNI, the certificate would be checked against the address that we dial.
        checkServerIdentity: (_, certificate) => (0,external_node_tls_.checkServerIdentity)(host, certificate),
        timeout: 0,
        allowH2: false,
    });
    const servername = (0,external_node_net_.isIP)(host) ? undefined : host;
    return new undici.Client(url.origin, {
        connect: (options, done) => connector({ ...options, ...address, servername }, (...outcome) => {
            const [error] = outcome;
            if (error && CERTIFICATE_ERROR.test(String(error.code)))
                error.message += `. ${UNTRUSTED_ADVICE}`;
            done(...outcome);
        }),
        headersTimeout: 0,
        bodyTimeout: 0,
    });
}
/** Only the socket is redirected: the URL, `Host` and SNI stay as the user wrote them. */
function addressOf(url, { ports, allowHosts }) {
    const isLoopback = LOOPBACK_HOST.test(url.hostname);
    const isAllowed = !isLoopback && (0,hosts/* allowsHost */.l)(allowHosts, url.hostname);
    const published = (0,model_ports/* findPort */.D)(ports, url);
    if (published && !(isAllowed && allowHosts.includes(url.hostname)))
        return { hostname: "127.0.0.1", port: String(published.localPort) };
    if (isAllowed)
        return { hostname: url.hostname, port: String((0,model_ports/* portOf */.H)(url)) };
    throw new Error(isLoopback
        ? `the stack does not publish port ${(0,model_ports/* portOf */.H)(url)}, so whatever listens there is not ours to test`
        : `${url.hostname} is outside the stack; list it in allow_hosts to call it`);
}

;// CONCATENATED MODULE: ./src/workload/load/built-in.ts



/** Probes and the edge share our event loop, so a backlog is sent in small helpings with a turn of I/O between. */
const MOST_AT_ONCE = 8;
/** A request that we are later than this for is dropped, so that the backlog is bounded. */
const MOST_LATE_MS = 1000;
/** Past this share of requests that we were too late for, the figures say more of us than of the stack. */
const MOST_LATE_SHARE = 0.02;
/** Timers are no finer than this. Sending so much early keeps their lateness out of the latencies. */
const EARLY_MS = 1;
const MOST_SLEEP_MS = 50;
/** Request n is due n / rate seconds after the start, whatever became of the others, and is timed from then. */
function sendAtRate({ rate, max_in_flight }, user, access, tally) {
    const killed = new AbortController();
    const signal = AbortSignal.any([access.signal, killed.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const kept = new KeptConnections();
    const client = user.client.fork({ ...access, network: { ...access.network, kept }, signal });
    const inFlight = new Set();
    const startMs = performance.now();
    let [next, late, endMs] = [0, 0, Infinity];
    const dueMs = () => startMs + (next * 1000) / rate;
    const send = (request, atMs) => {
        const sending = client.holds(request, user.values).then((holds) => {
            inFlight.delete(sending);
            tally.add({ atMs, elapsedMs: performance.now() - atMs, isError: !holds });
        }, (error) => killed.abort(error));
        inFlight.add(sending);
    };
    const sendDue = () => {
        const nowMs = performance.now();
        for (let sent = 0; sent < MOST_AT_ONCE && dueMs() <= Math.min(nowMs + EARLY_MS, endMs); next += 1) {
            const atMs = Math.min(dueMs(), nowMs);
            const isLate = nowMs - atMs > MOST_LATE_MS;
            if (isLate)
                late += 1;
            if (isLate || inFlight.size >= max_in_flight)
                tally.add({ atMs, dropped: 1 });
            else {
                send(user.requests[next % user.requests.length], atMs);
                sent += 1;
            }
        }
    };
    const ended = (async () => {
        while (!signal.aborted && dueMs() <= endMs) {
            sendDue();
            const waitMs = dueMs() - EARLY_MS - performance.now();
            await (waitMs > 0 ? (0,promises_.setTimeout)(Math.min(waitMs, MOST_SLEEP_MS)) : (0,promises_.setImmediate)());
        }
        await Promise.all(inFlight);
        kept.close();
    })();
    return {
        nowMs: () => performance.now(),
        async stop() {
            endMs = performance.now();
            await ended;
            signal.throwIfAborted();
            const problem = `This machine could not send ${rate} requests a second. Lower \`rate\`, or use a tool such as k6.`;
            return { thresholds: [], ...(late > next * MOST_LATE_SHARE && { problem }) };
        },
        kill() {
            killed.abort();
            return ended;
        },
    };
}

// EXTERNAL MODULE: ./src/model/load.ts
var load = __webpack_require__(5757);
;// CONCATENATED MODULE: ./src/workload/load/histogram.ts
const LEAST_MS = 0.01;
/** Each bucket is this much wider than the last, so its middle is within 0.5% of all that it holds. */
const GROWTH = 1.01;
/** Enough for more than a day. */
const BUCKETS = 2400;
/** Latencies, in the same memory however many there are. */
class Histogram {
    count = 0;
    #buckets = new Float64Array(BUCKETS);
    add(ms) {
        const bucket = Math.round(Math.log(Math.max(ms, LEAST_MS) / LEAST_MS) / Math.log(GROWTH));
        this.#buckets[Math.min(bucket, BUCKETS - 1)] += 1;
        this.count += 1;
    }
    /** The latency of this rank, where 1 is the quickest. Undefined if there is none. */
    at(rank) {
        let seen = 0;
        const bucket = this.#buckets.findIndex((count) => count > 0 && (seen += count) >= rank);
        return bucket < 0 ? undefined : LEAST_MS * GROWTH ** bucket;
    }
}

;// CONCATENATED MODULE: ./src/workload/load/tally.ts


class Counts {
    #latencies = new Histogram();
    #errors = 0;
    #dropped = 0;
    add(sample) {
        if ("dropped" in sample)
            return void (this.#dropped += sample.dropped);
        this.#latencies.add(sample.elapsedMs);
        if (sample.isError)
            this.#errors += 1;
    }
    figures(durationMs) {
        const requests = this.#latencies.count;
        const due = requests + this.#dropped;
        const percentile = (share) => {
            const ms = this.#latencies.at(Math.ceil(share * due));
            return ms === undefined ? null : Number(ms.toPrecision(3));
        };
        return {
            duration_s: Math.round(durationMs) / 1000,
            requests,
            errors: this.#errors,
            dropped: this.#dropped,
            rate: durationMs > 0 ? Number(((requests * 1000) / durationMs).toFixed(2)) : 0,
            error_rate: due > 0 ? (this.#errors + this.#dropped) / due : null,
            p50_ms: percentile(load/* PERCENTILES */.fy.p50),
            p95_ms: percentile(load/* PERCENTILES */.fy.p95),
            p99_ms: percentile(load/* PERCENTILES */.fy.p99),
        };
    }
}
/** Sorts samples into phases. They may come in any order, as long as each comes after the mark of its phase. */
class Tally {
    #whole = new Counts();
    /** The warm-up begins with the first request, so that a tool's slow start does not lower its rate. */
    #warmup = { phase: "warmup", fromMs: Infinity, counts: new Counts() };
    #phases = [this.#warmup];
    mark(phase, atMs) {
        if (this.#phases.at(-1).phase !== phase)
            this.#phases.push({ phase, fromMs: atMs, counts: new Counts() });
    }
    add(sample) {
        const span = this.#phases.findLast(({ fromMs }) => fromMs <= sample.atMs) ?? this.#warmup;
        span.fromMs = Math.min(span.fromMs, sample.atMs);
        span.counts.add(sample);
        this.#whole.add(sample);
    }
    figures(endMs) {
        const spans = this.#phases.filter(({ fromMs }) => fromMs !== Infinity);
        const lastingMs = (index, untilMs) => Math.max(0, untilMs - (spans[index]?.fromMs ?? untilMs));
        return {
            whole: this.#whole.figures(lastingMs(0, endMs)),
            phases: spans.map(({ phase, counts }, index) => ({
                phase,
                ...counts.figures(lastingMs(index, spans[index + 1]?.fromMs ?? endMs)),
            })),
        };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/workload/evidence.ts
var evidence = __webpack_require__(2668);
// EXTERNAL MODULE: ./src/workload/process.ts
var process = __webpack_require__(3716);
// EXTERNAL MODULE: ./src/workload/will.ts
var will = __webpack_require__(5613);
// EXTERNAL MODULE: ./src/workload/load/tools.ts + 4 modules
var tools = __webpack_require__(3300);
;// CONCATENATED MODULE: ./src/workload/load/tool-run.ts











/** k6 gives a script's teardown a minute. */
const MOST_STOP_S = 70;
const POLL_MS = 25;
const QUOTED_LINES = 5;
const MOST_LINES_READ = 200;
/** Starts the tool, and resolves once the stack `isReached`. Its output is read only after it ends, so probes lose no time to it. */
async function runTool(load, access, tally, isReached) {
    const { tool: name, script, start_timeout: startS } = load;
    const tool = tools/* TOOLS */.I[name];
    const { cwd } = access.host;
    const [env, scratch] = [access.host.env(), (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "chaos-load-"))];
    const revokeWill = (0,will/* leaveWill */.q)('rm -rf "$1"', [scratch], env);
    const prepared = tool.prepare({ ...load, script: (0,external_node_path_.resolve)(cwd, script), cwd, scratch, env });
    const [killed, stopped] = [new AbortController(), new AbortController()];
    let result;
    let hasEnded = false;
    const ended = (0,process/* runProcess */.R)([name, ...prepared.args], {
        cwd,
        env: { ...env, ...prepared.env },
        signal: AbortSignal.any([access.signal, killed.signal]),
        stop: stopped.signal,
    })
        // It rejects only if it was killed or could not be spawned, and having no result says so.
        .then((ran) => void (result = ran), () => undefined)
        .then(() => void (hasEnded = true));
    const kill = async () => {
        killed.abort();
        await ended;
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
        revokeWill();
    };
    /** Advice is for a tool that saw nothing wrong itself. */
    const endedEarly = (when, advice) => result
        ? `${name} exited with code ${result.exitCode} ${when}.${result.exitCode === 0 ? ` ${advice}` : ""}${lastWords(result, access)}`
        : `${name} could not be started.`;
    for (const deadlineMs = performance.now() + startS * 1000; !isReached(); await (0,promises_.setTimeout)(POLL_MS)) {
        if (!hasEnded && performance.now() < deadlineMs)
            continue;
        const aim = `The stack under test has ports of its own. ${tool.advice.aim}`;
        const message = hasEnded
            ? endedEarly("before it had sent the stack any traffic", aim)
            : `${name} sent the stack no traffic within ${(0,duration/* formatDuration */.a3)(startS)}. ${aim}`;
        await kill();
        access.signal.throwIfAborted();
        throw new LoadError(message);
    }
    return {
        nowMs: () => Date.now(),
        kill,
        async stop() {
            const wasEarly = hasEnded;
            stopped.abort();
            const deadline = setTimeout(() => killed.abort(), MOST_STOP_S * 1000);
            await ended;
            clearTimeout(deadline);
            access.signal.throwIfAborted();
            if (!result)
                return { thresholds: [], problem: `${name} did not stop within ${(0,duration/* formatDuration */.a3)(MOST_STOP_S)}.` };
            const problem = wasEarly ? endedEarly("before the scenario was over", tool.advice.last) : undefined;
            try {
                return { thresholds: await tool.read(scratch, (sample) => tally.add(sample)), problem };
            }
            catch (error) {
                const unread = `The output of ${name} is not whole: ${access.secrets.mask((0,errors/* messageOf */.bD)(error))}.`;
                return { thresholds: [], problem: problem ?? unread + lastWords(result, access) };
            }
        },
    };
}
/** Indented lines are the frames of a stack trace, or a table of totals, and would crowd out the error. */
function lastWords({ stdout, stderr }, { secrets }) {
    const lines = [stdout, stderr]
        .flatMap((output) => output.bytes().toString().split("\n").slice(-MOST_LINES_READ))
        .filter((line) => /^\S/.test(line))
        .map((line) => (0,evidence/* excerptOf */.zU)(line, secrets));
    const quote = [...new Set(lines)].slice(-QUOTED_LINES).join(" | ");
    return quote && ` It last said: ${quote}`;
}

;// CONCATENATED MODULE: ./src/workload/load/running.ts




/** One load on one stack. The signal of its `access` kills it. */
class RunningLoad {
    #load;
    #driver;
    #tally;
    constructor(load, driver, tally) {
        this.#load = load;
        this.#driver = driver;
        this.#tally = tally;
    }
    /** The built-in load is sent as `user`. A tool has started once the stack `isReached`, or else this throws. */
    static async start(load, access, user, isReached) {
        const tally = new Tally();
        const driver = load.tool === "built-in" ? sendAtRate(load, user, access, tally) : await runTool(load, access, tally, isReached);
        return new RunningLoad(load, driver, tally);
    }
    mark(phase) {
        this.#tally.mark(phase, this.#driver.nowMs());
    }
    async stop() {
        const endMs = this.#driver.nowMs();
        const { thresholds, problem } = await this.#driver.stop().finally(() => this.kill());
        const figures = this.#tally.figures(endMs);
        return {
            tool: this.#load.tool,
            ...figures,
            thresholds: [...judgeThresholds(this.#load.thresholds, figures), ...thresholds],
            problem: problem ?? idleProblem(figures),
        };
    }
    kill() {
        return this.#driver.kill();
    }
}

;// CONCATENATED MODULE: ./src/trial/scenario/load.ts






/** The requests of the config that the scenario's load names. */
function namedByLoad({ scenario: { load }, scene }) {
    const names = load?.tool === "built-in" ? (load.requests ?? []) : [];
    return names.flatMap((name) => scene.rules.flow.round.filter((request) => request.name === name));
}
/** Nothing else may call the stack meanwhile, since any new connection is taken for the tool's. */
async function startLoad(stage, load) {
    const { stack, rules, session } = stage.scene;
    const requests = load.tool !== "built-in" ? [] : load.requests ? namedByLoad(stage) : lastingReads(stage.scene);
    if (load.tool === "built-in" && requests.length === 0)
        throw new Aborted("its load has no read that keeps holding. List what to send under `requests`");
    for (const request of new Set(requests)) {
        if (!request.repeatable)
            session.doubt(request);
        else {
            const { miss } = await session.eventually(request, () => session.read(request, session.values));
            if (miss)
                throw new Aborted(`"${request.name}", which its load sends, fails with no fault`, miss);
        }
    }
    const meter = await trial_meter/* Meter */.kI.start(stack);
    const user = { client: session.client, requests, values: session.values };
    try {
        return await RunningLoad.start(load, (0,trial_access/* accessTo */.Y)(stack, rules), user, () => meter.called().length > 0);
    }
    catch (error) {
        throw error instanceof LoadError ? notAsAsked(error.message) : error;
    }
}
/** The figures of a load that did not run as asked say nothing of the app, so its thresholds are not held against it. */
function loadMisses({ problem, thresholds }) {
    if (problem)
        return [notAsAsked(problem).miss];
    return thresholds
        .filter(({ met }) => !met)
        .map(({ rule, found }) => brokenExpectation(`the load has ${rule}`, found ? [`Found: ${found}`] : []));
}
function lastingReads({ rules, session }) {
    return rules.flow.round.filter((request) => request.run === undefined &&
        request.repeatable &&
        session.canSend(request) &&
        !rules.watched.breakers[request.name]?.length);
}
function notAsAsked(problem) {
    const aborted = new Aborted("its load did not run as asked");
    aborted.miss.evidence.push(problem);
    return aborted;
}

// EXTERNAL MODULE: ./src/proxy/phases.ts
var proxy_phases = __webpack_require__(3822);
;// CONCATENATED MODULE: ./src/trial/scenario/faults.ts

/** Puts the faults of phases in place. Phases overlap for a moment, and a service can be under only one fault. */
class PhaseFaults {
    #injector;
    #onService = new Map();
    constructor(injector) {
        this.#injector = injector;
    }
    /** A restart is over once it is done, so it is only begun here, and the phase's calls meet it. */
    async inject(fault) {
        if (!("service" in fault.params))
            return this.#injector.inject(fault, fault.result).then(() => fault);
        const isHeld = fault.name === "kill" || fault.name === "pause";
        const earlier = this.#onService.get(fault.params.service);
        if (isHeld && earlier?.placed.name === fault.name) {
            earlier.latest = fault;
            Object.assign(fault.result, { injected: earlier.placed.result.injected, skipped: "it was still in place" });
            return fault;
        }
        if (earlier)
            await this.lift(earlier.latest);
        const injecting = started(this.#injector.inject(fault, fault.result));
        this.#onService.set(fault.params.service, { placed: fault, latest: fault, injecting });
        if (isHeld)
            await injecting;
        return fault;
    }
    /** Resolves once every restart that has been begun is done. */
    async restarted() {
        await Promise.all([...this.#onService.values()].map(({ injecting }) => injecting));
    }
    async lift(fault) {
        if (!("service" in fault.params))
            return this.#injector.lift(fault.result);
        const onService = this.#onService.get(fault.params.service);
        if (onService?.latest !== fault)
            return;
        this.#onService.delete(fault.params.service);
        await onService.injecting;
        await this.#injector.lift(onService.placed.result);
    }
}

;// CONCATENATED MODULE: ./src/trial/scenario/method.ts







/** For a phase with no duration: long enough for the probes to tell a change from chance. */
const USUAL_PHASE_S = 2;
/** Carries out a scenario's method, and holds the stack to its expectations meanwhile. */
class Method {
    /** Requests of the workload that got no answer in time under a fault. */
    hung = [];
    /** When the last activity ended. */
    actedAtMs;
    #stage;
    #faults;
    #calmBodies;
    #phaseFaults;
    #held = [];
    /** Resolves when the steps in the foreground are done. */
    #done = Promise.resolve();
    #failed = new AbortController();
    #signal;
    #round = Promise.resolve();
    constructor(stage, faults, calmBodies) {
        this.#stage = stage;
        this.#faults = stage.isControl ? [] : faults;
        this.#calmBodies = calmBodies;
        this.#phaseFaults = new PhaseFaults(stage.scene.injector);
        this.#signal = AbortSignal.any([stage.signal, this.#failed.signal]);
        (0,external_node_events_.setMaxListeners)(0, this.#signal);
    }
    /** In the order of the file, so that the same promise comes first in every run. */
    get held() {
        return this.#held.toSorted((a, b) => a.step - b.step);
    }
    /** A call that should have failed proves nothing by succeeding past faults that hit nothing. */
    get misses() {
        const isIdle = (step) => {
            const phase = this.#stage.scenario.method[step];
            const hasTargets = phase !== undefined && (0,model_scenario/* isPhase */.AL)(phase) && phase.targets.length > 0;
            return hasTargets && !this.#faults.some((fault) => fault.phase === step && fault.result.injected);
        };
        return this.held.flatMap(({ miss, expectation, step }) => !miss || (expectation.fails_within && isIdle(step)) ? [] : miss);
    }
    /** However it ends, no fault of a phase stays in place. */
    async run() {
        const { method } = this.#stage.scenario;
        const background = [];
        const watched = (task) => task.catch((error) => this.#failed.abort(error));
        const whole = new AbortController();
        const throughout = (0,model_scenario/* hasFaults */.aP)(this.#stage.scenario)
            ? undefined
            : watched(this.#expect(this.#shared, -1, "the method", whole.signal));
        let markDone;
        this.#done = new Promise((resolve) => (markDone = resolve));
        for (const group of groupsOf(method)) {
            if (this.#signal.aborted)
                break;
            // What follows a phase in the background is meant to meet its faults.
            await new Promise((goOn) => {
                const task = watched(this.#paced(group, group[0].background ? goOn : () => undefined)).finally(goOn);
                background.push(task);
            });
        }
        markDone();
        await Promise.all(background);
        whole.abort();
        await throughout;
        this.#signal.throwIfAborted();
    }
    /** Resolves once no request that was sent into a fault is still on its way. */
    settled() {
        return this.#round;
    }
    get #shared() {
        const { during, hypothesis } = this.#stage.scenario;
        const steady = hypothesis?.when.includes("during") ? hypothesis.probes.filter(({ judged }) => judged) : [];
        return [...during, ...steady.map((probe) => ({ ...probe, whole_body: false, echo_headers: [] }))];
    }
    async #paced(group, onBegun) {
        const [first, last] = [group[0], group.at(-1)];
        if (first.pause_before > 0 || !(0,model_scenario/* isPhase */.AL)(first))
            onBegun();
        await this.#stage.pause(first.pause_before, this.#signal);
        await ((0,model_scenario/* isPhase */.AL)(first) ? this.#phases(group, onBegun) : this.#act(first));
        await this.#stage.pause(last.pause_after, this.#signal);
    }
    async #act(activity) {
        if (this.#stage.isControl)
            return;
        const miss = await this.#stage.act(activity, "method");
        this.actedAtMs = this.#stage.nowMs();
        if (miss)
            throw new Aborted(`the activity "${activity.name}" of its method failed`, miss);
    }
    async #phases(phases, onBegun) {
        const stage = this.#stage;
        const steps = phases.map((phase) => stage.scenario.method.indexOf(phase));
        await stage.hook("before", "phase", phases[0].name);
        await (0,proxy_phases/* runPhases */.Q)(
        // A phase is timed from when its faults are in place and outlasts its calls, so it does its own waiting.
        steps.map((step) => ({ durationMs: 0, faults: this.#faults.filter(({ phase }) => phase === step) })), {
            inject: (fault) => this.#phaseFaults.inject(fault),
            lift: (fault) => this.#phaseFaults.lift(fault),
            started: async (index) => {
                onBegun();
                await this.#hold(phases[index], steps[index]);
                const next = phases[index + 1];
                if (next)
                    await stage.hook("before", "phase", next.name);
            },
            completed: (index) => stage.hook("after", "phase", phases[index].name),
        }, this.#signal);
    }
    async #hold({ name, targets, duration, background, during }, step) {
        const window = new AbortController();
        const closed = window.signal;
        const last = async () => {
            await this.#phaseFaults.restarted();
            await (background && duration === undefined
                ? this.#done
                : this.#stage.pause(duration ?? USUAL_PHASE_S, this.#signal));
        };
        const lasting = last().finally(() => window.abort());
        const expectations = [...during, ...(targets.length > 0 ? this.#shared : [])];
        if (targets.length > 0 && expectations.length === 0)
            this.#round = started(this.#round.then(() => this.#sendRound(closed)));
        await Promise.all([this.#expect(expectations, step, name, closed), lasting]);
        this.#signal.throwIfAborted();
    }
    async #expect(expectations, step, phase, until) {
        const closed = AbortSignal.any([until, this.#signal]);
        (0,external_node_events_.setMaxListeners)(0, closed);
        const held = await Promise.all(expectations.map((each) => holdTo(this.#stage, each, { phase, closed, calmBody: this.#calmBodies.get(each) })));
        this.#held.push(...held.map((each) => ({ ...each, step })));
    }
    /** With nothing expected, the workload meets the faults once, so that its writes are put to the test too. */
    async #sendRound(closed) {
        const { scene, scenario, caller } = this.#stage;
        const { flow, watched } = scene.rules;
        const outdating = scenario.probes
            .filter(({ optional }) => !optional)
            .flatMap((probe) => caller.requestOf(probe) ?? [])
            .concat(namedByLoad(this.#stage))
            .flatMap(({ name }) => watched.breakers[name] ?? []);
        for (const request of flow.round.filter(({ faultable, name }) => faultable && !outdating.includes(name))) {
            if (closed.aborted)
                return;
            if (!scene.session.canSend(request))
                continue;
            const { result } = await scene.session.attempt(request, { isClean: false });
            if (result.hung)
                return void this.hung.push(request.name);
        }
    }
}
/** Phases that follow each other with no gap hand over directly. Every other step stands alone. */
function groupsOf(method) {
    const isSeamless = (a, b) => [a, b].every((step) => (0,model_scenario/* isPhase */.AL)(step) && !step.background) && a.pause_after + b.pause_before === 0;
    const groups = [];
    for (const [index, step] of method.entries()) {
        if (index === 0 || !isSeamless(method[index - 1], step))
            groups.push([]);
        groups.at(-1).push(step);
    }
    return groups;
}

;// CONCATENATED MODULE: ./src/trial/scenario/post.ts


/** However far apart samples are, this many must fit in before a probe can be given up. */
const LEAST_RUN = 6;
/** Samples on after the heal, until every probe has been back in its band for long enough, or the time is up. */
async function awaitProbes(stage, samplers, marks) {
    const { scene, scenario } = stage;
    const { duration, recovers_within: promisedS } = scenario.post;
    const recoveries = () => samplers.map((sampler) => ({ ...recoveryOfProbe(sampler, scenario, marks, samplers.length), sampler }));
    // A probe that answers, though slowly, is waited for like one that fails, but is no failure in the end.
    const slow = { kind: "request_error", message: "a probe is still slow", evidence: [], victim: "" };
    const attempt = async () => {
        await Promise.all(samplers.map((sampler) => sampler.settled()));
        const waiting = recoveries().filter(({ recoveryS }) => recoveryS === null);
        const down = waiting.find(({ answers, sampler }) => !answers && sampler.lastMiss);
        return down?.sampler.lastMiss ?? (waiting.length > 0 ? slow : undefined);
    };
    scene.resetClock();
    const limitS = () => Math.max(scene.recoveryS, promisedS ?? 0) + duration + LEAST_RUN * scenario.interval;
    const miss = await scene.insist(attempt, { result: {}, limitS });
    if (miss && miss !== slow)
        return { down: miss };
    const late = recoveries().filter(({ recoveryS }) => promisedS !== undefined && (recoveryS ?? Infinity) > promisedS);
    const evidence = late.map(({ recoveryS, sampler: { probe } }) => recoveryS === null
        ? `"${probe.name}" answers, but never came back to its usual latency`
        : `"${probe.name}" recovered ${recoveryS}s after the heal`);
    return late.length > 0 ? { late: brokenExpectation(`the probes recover within ${promisedS}s`, evidence) } : {};
}
/** Each check gets the time that the stack has to recover, since work that was held up may still be catching up. */
async function checkIntegrity(stage) {
    const { scene, caller, scenario } = stage;
    for (const check of scenario.post.integrity) {
        const miss = await stage.record(check, "integrity", async () => {
            const attempt = async () => (await caller.send(check, { values: scene.session.values, env: scene.session.ackedEnv() })).miss;
            return { result: {}, miss: await scene.insist(attempt, { result: {} }) };
        });
        if (!miss)
            continue;
        if (miss.kind === "service_down" || miss.kind === "template_error")
            return miss;
        return { ...miss, victim: check.name, data: miss.kind === "request_error" ? undefined : "failed_check" };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/trial/scenario/prepare.ts




/** Gives the scenario's calls the values that they need, and sees that its probes hold with no fault. */
async function prepare(stage) {
    const { scenario, caller, scene } = stage;
    const setupMiss = await stage.actAll(scenario.setup, "setup");
    if (setupMiss)
        throw new Aborted("its setup failed", setupMiss);
    await renewValues(stage);
    const prepared = { probes: [], leftOut: [], calmBodies: new Map() };
    const { values } = scene.session;
    for (const probe of scenario.probes) {
        const canBeOutdated = scene.rules.watched.breakers[probe.name]?.length;
        const { miss } = await caller.sendPatiently(probe, { values });
        if (miss && !probe.optional)
            throw new Aborted(`the probe "${probe.name}" fails with no fault`, miss);
        if (miss || (probe.optional && canBeOutdated))
            prepared.leftOut.push(probe.name);
        else
            prepared.probes.push(probe);
    }
    for (const expectation of [...scenario.during, ...scenario.method.filter(model_scenario/* isPhase */.AL).flatMap(({ during }) => during)]) {
        const { name, whole_body, fails_within } = expectation;
        if (!(whole_body || fails_within) || caller.requestOf(expectation)?.repeatable === false)
            continue;
        const { result, miss } = await caller.sendPatiently(expectation, { values });
        prepared.calmBodies.set(expectation, result.body_sha256);
        // It may need a value that only the method captures.
        if (fails_within && miss && miss.kind !== "template_error")
            throw new Aborted(`"${name}" fails with no fault too, so its \`fails_within\` would prove nothing`, miss);
    }
    return prepared;
}
/** The last round may have paid, changed or deleted what a call is about, so what leads up to that call is sent again. */
async function renewValues(stage) {
    const { scenario, caller, scene } = stage;
    const { session, rules } = scene;
    const { flow, watched } = rules;
    const needy = (0,scenario_calls/* callsOf */.p9)({ ...scenario, probes: scenario.probes.filter(({ optional }) => !optional) })
        .flatMap((call) => caller.requestOf(call) ?? [])
        .map((request) => flow.round.find(({ name }) => name === request.name) ?? request)
        .concat(namedByLoad(stage))
        .filter(({ requires }) => requires.length > 0)
        .filter((request) => !session.canSend(request) || flow.worksOnce(request) || watched.breakers[request.name]?.length);
    const leads = new Set(needy.flatMap((request) => flow.lead(request)));
    for (const request of flow.round.filter((candidate) => leads.has(candidate))) {
        const { miss } = await session.eventually(request, () => session.attempt(request, { isClean: true }));
        if (miss)
            throw new Aborted(`"${request.name}" fails with no fault`, miss);
    }
}

;// CONCATENATED MODULE: ./src/trial/scenario/probes.ts
/** Past these a sample is skipped. A command that hangs in a container cannot be ended, so few may pile up. */
const MOST_IN_FLIGHT = { call: 64, command: 4 };
/** A dependency that we have slowed serves fewer requests, and a queue of our own samples must not break a promise. */
const MOST_IN_FLIGHT_UNDER_FAULT = 2;
/** Sends one probe at a fixed interval, whether or not the last has been answered, so that a stall hides nothing. */
class ProbeSampler {
    probe;
    kind;
    /** In the order sent, and only up to the first that is still in flight. */
    samples = [];
    hungAtMs = [];
    lastMiss;
    #stage;
    #values;
    #timer;
    #inFlight = 0;
    #filed = Promise.resolve();
    #error;
    constructor(stage, probe) {
        this.probe = probe;
        this.kind = "tcp" in probe ? "tcp" : stage.caller.requestOf(probe)?.run === undefined ? "http" : "command";
        this.#stage = stage;
        this.#values = stage.scene.session.values;
        this.#timer = setInterval(() => this.#sample(), stage.scenario.interval * 1000);
        this.#sample();
    }
    /** Resolves once every sample that has been sent so far is in `samples`. */
    async settled() {
        await this.#filed;
        if (this.#error)
            throw this.#error.cause;
    }
    stop() {
        clearInterval(this.#timer);
    }
    #sample() {
        const most = MOST_IN_FLIGHT[this.kind === "command" ? "command" : "call"];
        if (this.#inFlight >= (this.#stage.scene.injector.hasFaultsInside ? MOST_IN_FLIGHT_UNDER_FAULT : most))
            return;
        this.#inFlight += 1;
        const atMs = this.#stage.nowMs();
        const sending = this.#stage.caller
            .send(this.probe, { values: this.#values })
            .catch((cause) => void (this.#error ??= { cause }))
            .finally(() => (this.#inFlight -= 1));
        this.#filed = Promise.all([sending, this.#filed]).then(([sent]) => {
            if (!sent)
                return;
            this.samples.push({ atMs, latencyMs: 1000 * (sent.result.elapsed_seconds ?? 0), ok: !sent.miss });
            if (sent.result.hung)
                this.hungAtMs.push(atMs);
            this.lastMiss = sent.miss ?? this.lastMiss;
        });
    }
}

;// CONCATENATED MODULE: ./src/trial/scenario/play.ts














/** A runner kills a cancelled job within seconds, and the stacks have yet to be removed. */
const CANCELLED_ROLLBACK_MS = 4000;
/** One run of a scenario on one stack. */
class Play {
    #stage;
    #faults;
    #recover;
    #marks;
    /** The gravest first. */
    #misses = [];
    #samplers = [];
    #leftOut = [];
    #method;
    #load;
    #loadReport = null;
    #hasRolledBack = false;
    constructor(scene, scenario, faults, recover) {
        this.#stage = new Stage(scene, scenario);
        this.#faults = faults;
        this.#recover = recover;
        this.#marks = { start: this.#stage.nowMs() };
    }
    /** Goes through every phase whatever misses, puts the measurements in `result`, and returns the gravest miss. */
    async run(result) {
        const stage = this.#stage;
        const startedAt = new Date().toISOString();
        await stage.around("experiment", stage.scenario.name, async () => {
            let hasEnded = false;
            try {
                await this.#phases();
                hasEnded = true;
            }
            catch (error) {
                if (!(error instanceof Aborted))
                    throw error;
                this.#misses.unshift(error.miss);
            }
            finally {
                for (const sampler of this.#samplers)
                    sampler.stop();
                await this.#load?.kill();
                await this.#rollBack(hasEnded);
            }
        });
        result.scenario = measurementsOf(stage.scenario, {
            startedAt,
            marks: this.#marks,
            endMs: stage.nowMs(),
            probes: this.#samplers,
            leftOut: this.#leftOut,
            faults: this.#faults,
            expectations: this.#method?.held ?? [],
            activities: stage.activities,
            hung: this.#method?.hung ?? [],
            misses: this.#misses,
            checks: (result.writes_read_back ?? 0) + (result.checks_run ?? 0),
            load: this.#loadReport,
        });
        // A trace ends in one failure, and one that would not count must not hide one that does.
        const isMute = (miss) => miss.excuse !== undefined ||
            (0,tally/* isAccepted */.oB)(stage.scene.rules.config.accept, (0,hashes/* fingerprintOf */.ax)((0,hashes/* dimensionOf */.eT)(miss), (0,model_scenario/* scenarioTarget */.CV)(stage.scenario.name), miss.victim));
        const [first, ...others] = this.#misses.toSorted((a, b) => Number(isMute(a)) - Number(isMute(b)));
        return first && { ...first, evidence: [...first.evidence, ...others.map(({ message }) => `Also, ${message}`)] };
    }
    async #phases() {
        const stage = this.#stage;
        const { scene, scenario } = stage;
        const { probes, leftOut, calmBodies } = await prepare(stage);
        this.#leftOut = leftOut;
        const unsteady = await this.#hypothesis("before");
        if (unsteady)
            throw new Aborted("its hypothesis does not hold before the method", unsteady);
        await stage.around("baseline", scenario.name, () => this.#baseline(probes));
        if (!scene.readiness.hasHadFault)
            scene.stack.noteFinishedJobs();
        scene.readiness.hasHadFault = true;
        const method = (this.#method = new Method(stage, this.#faults, calmBodies));
        await stage.around("method", scenario.name, () => {
            this.#marks.method = stage.nowMs();
            this.#load?.mark("during");
            return method.run();
        });
        // With no window there is nothing to promise. What the control broke is in its measurements all the same.
        if (!stage.isControl)
            this.#misses.push(...method.misses);
        // What an activity has done, only a rollback can undo. The hypothesis then sees the stack as the method left it.
        const endsEarly = !(0,model_scenario/* hasFaults */.aP)(scenario) && (scenario.rollbacks.length > 0 || scenario.probes.length === 0);
        if (endsEarly) {
            await this.#hypothesisAfter();
            await this.#rollBack(true);
        }
        await scene.injector.heal();
        const liftedAtMs = this.#faults.flatMap(({ result }) => result.in_place?.until_s ?? []).map((atS) => 1000 * atS);
        this.#marks.heal =
            liftedAtMs.length > 0 ? Math.max(...liftedAtMs) : (!endsEarly && method.actedAtMs) || stage.nowMs();
        this.#load?.mark("post");
        const hasRecovered = await stage.around("post", scenario.name, () => this.#post(method));
        if (hasRecovered && !endsEarly)
            await this.#hypothesisAfter();
        if (this.#loadReport)
            this.#misses.push(...loadMisses(this.#loadReport));
    }
    async #baseline(probes) {
        const stage = this.#stage;
        const { baseline, load, post } = stage.scenario;
        this.#load = load && (await startLoad(stage, load));
        this.#samplers = probes.map((probe) => new ProbeSampler(stage, probe));
        const isWanted = probes.length > 0 || load !== undefined;
        this.#marks.warmup = stage.nowMs();
        if (isWanted)
            await stage.pause(baseline.warmup);
        this.#marks.baseline = stage.nowMs();
        this.#load?.mark("baseline");
        if (isWanted)
            await stage.pause(baseline.duration);
        this.#marks.baselineEnd = stage.nowMs();
        // A sample that is still in flight would meet the fault.
        await Promise.all(this.#samplers.map((sampler) => sampler.settled()));
        for (const sampler of this.#samplers.filter((each) => failsWithNoFault(each, this.#marks))) {
            const { probe, lastMiss } = sampler;
            if (!probe.optional)
                throw new Aborted(`the probe "${probe.name}" fails too often with no fault`, lastMiss);
            sampler.stop();
            this.#leftOut.push(probe.name);
            this.#samplers = this.#samplers.filter((other) => other !== sampler);
        }
        if (post.recovers_within !== undefined && this.#samplers.length === 0)
            throw new Aborted("no probe holds with no fault, so the recovery time cannot be measured");
    }
    /** Returns whether the stack works again. */
    async #post(method) {
        const { down, late } = await awaitProbes(this.#stage, this.#samplers, this.#marks);
        // With no probe to wait for, a load would end at the very moment of the heal.
        if (this.#load && this.#samplers.length === 0)
            await this.#stage.pause(this.#stage.scenario.post.duration);
        // The round of a recovery may change what a probe reads, and a load what the round reads.
        for (const sampler of this.#samplers)
            sampler.stop();
        await Promise.all([method.settled(), ...this.#samplers.map((sampler) => sampler.settled())]);
        this.#marks.postEnd = this.#stage.nowMs();
        this.#loadReport = (await this.#load?.stop()) ?? null;
        if (late)
            this.#misses.push(late);
        const miss = (await this.#recover(down)) ?? (await checkIntegrity(this.#stage));
        if (!miss)
            return true;
        const leftover = miss.data ? undefined : this.#leftover();
        if (leftover)
            this.#misses.push(new Aborted(leftover, miss).miss);
        else
            this.#misses.unshift(miss);
        return false;
    }
    /** Why what the method's activities did may still be in place. The app is then not to blame if it does not work. */
    #leftover() {
        const { activities, scenario } = this.#stage;
        const isToBeUndone = scenario.rollbacks.length > 0 && scenario.rollback_strategy !== "never";
        if (!isToBeUndone || !activities.some(({ part }) => part === "method"))
            return undefined;
        const failed = activities.find(({ part, passed }) => part === "rollback" && !passed);
        if (failed)
            return `the rollback "${failed.name}" failed, and the stack does not work`;
        if (this.#hasRolledBack)
            return undefined;
        const remedy = (0,model_scenario/* hasFaults */.aP)(scenario) ? "undo the activities in the method" : "set `rollback_strategy: always`";
        return `the stack does not work, and its rollbacks had yet to run (${remedy}, or set \`rollback_strategy: never\` if it must recover alone)`;
    }
    async #hypothesis(when) {
        const stage = this.#stage;
        const { hypothesis, name } = stage.scenario;
        if (!hypothesis?.when.includes(when))
            return undefined;
        return stage.around("hypothesis", hypothesis.title ?? name, () => stage.actAll(hypothesis.probes, `hypothesis-${when}`));
    }
    async #hypothesisAfter() {
        const miss = await this.#hypothesis("after");
        if (miss)
            this.#misses.push(brokenExpectation(`"${miss.victim}" succeeds after the method`, [miss.message, ...miss.evidence], miss.excuse));
    }
    /** At most once. Only `always` undoes a method that never began. */
    async #rollBack(hasEnded) {
        const stage = this.#stage;
        const { scene, scenario } = stage;
        const isDue = {
            always: true,
            "on-deviation": this.#method !== undefined && (!hasEnded || this.#misses.length > 0),
            "unless-aborted": hasEnded,
            never: false,
        }[scenario.rollback_strategy];
        if (!isDue || this.#hasRolledBack || stage.isControl || scenario.rollbacks.length === 0)
            return;
        this.#hasRolledBack = true;
        if (stage.signal.aborted) {
            // An attached stack outlives a cancelled run, and must not stay as the method left it.
            const signal = (stage.signal = AbortSignal.timeout(CANCELLED_ROLLBACK_MS));
            const client = scene.session.client.fork((0,trial_access/* accessTo */.Y)(scene.stack, { ...scene.rules, signal }));
            stage.caller = new Caller(scene, scene.session.fork(client), signal);
        }
        await stage.around("rollback", scenario.name, () => stage.actAll(scenario.rollbacks, "rollback"));
    }
}

// EXTERNAL MODULE: ./node_modules/tough-cookie/dist/index.js
var dist = __webpack_require__(7380);
// EXTERNAL MODULE: ./src/model/capture.ts
var capture = __webpack_require__(8347);
// EXTERNAL MODULE: ./src/model/tolerance.ts
var model_tolerance = __webpack_require__(8374);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/json-path.ts
var json_path = __webpack_require__(5543);
;// CONCATENATED MODULE: ./src/workload/tolerance.ts




function toolkitOutput({ run }, { status, headers, text, stderr = "" }) {
    if (run !== undefined)
        return { status, stdout: text, stderr };
    return { status, headers, body: /^application\/json\b/i.test(headers["content-type"] ?? "") ? parsed(text) : text };
}
/** A server error is no wrong value, whichever part of the answer showed it. */
function missKind({ run, tolerance }, status) {
    const isStatus = tolerance?.type === "status" || (tolerance && "target" in tolerance && tolerance.target === "status");
    if (run !== undefined)
        return isStatus || status !== 0 ? "unexpected_exit" : "unexpected_stdout";
    return isStatus || status >= 500 ? "unexpected_status" : "unexpected_body";
}
/** A `probe` tolerance takes a request of its own, so it is the client's to judge. */
function tolerate(tolerance, request, answer, scope) {
    const output = toolkitOutput(request, answer);
    const textOf = (part) => (part === "body" ? answer.text : (0,render/* asText */.e1)(output[part] ?? ""));
    switch (tolerance.type) {
        case "status":
            return {
                passed: tolerance.among.includes(answer.status),
                message: `expected [${tolerance.among.join(", ")}], got ${answer.status}`,
            };
        case "regex": {
            const pattern = (0,render/* renderText */.S5)(tolerance.pattern, scope);
            return {
                passed: compiled(model_tolerance/* pythonPattern */.n, pattern).test(textOf(tolerance.target)),
                message: `did not match the pattern in its ${tolerance.target}`,
                expected: pattern,
            };
        }
        case "range": {
            const text = textOf(tolerance.target).trim();
            const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
            return {
                passed: number >= tolerance.from && number <= tolerance.to,
                message: `gave no number from ${tolerance.from} to ${tolerance.to} as its ${tolerance.target}`,
            };
        }
        case "jsonpath": {
            const path = (0,render/* renderText */.S5)(tolerance.path, scope);
            if (output.headers)
                output.headers = spelledAsIn(path, answer.headers);
            const part = tolerance.target ? output[tolerance.target] : output;
            const found = compiled(json_path/* jsonPath */.U, path)(typeof part === "string" ? parsed(part) : part);
            // In quotes, so that what is found under a credential's name is kept out of the evidence.
            const at = `at '${tolerance.path}'`;
            if (tolerance.expect) {
                const expected = (0,render/* renderJson */.hF)(tolerance.expect, scope);
                return { passed: (0,external_node_util_.isDeepStrictEqual)(found, expected), message: `differed ${at}`, expected, found };
            }
            if (tolerance.count === undefined)
                return { passed: found.length > 0, message: `had no match ${at}` };
            return {
                passed: found.length === tolerance.count,
                message: `had another number of matches ${at}`,
                expected: tolerance.count,
                found: found.length,
            };
        }
    }
}
/** What was sound as a template may not be once its values are in. The engine's own message would show them. */
function compiled(compile, text) {
    try {
        return compile(text);
    }
    catch (cause) {
        throw new render/* TemplateError */.$w("the tolerance is not valid once its values are filled in", { cause });
    }
}
function parsed(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return text;
    }
}
/** We hold header names in lower case, and a path spells them as the server does. */
function spelledAsIn(path, headers) {
    const spellings = new Map(path.match(/[\w-]+/g)?.map((word) => [word.toLowerCase(), word]));
    return Object.fromEntries(Object.entries(headers).map(([name, value]) => [spellings.get(name) ?? name, value]));
}

;// CONCATENATED MODULE: ./src/workload/expectations.ts







class Missed extends Error {
    mismatch;
    constructor(mismatch) {
        super(mismatch.message);
        this.mismatch = mismatch;
    }
}
/** Checks the status, then each expectation, then each capture, and stops at the first that misses. */
function examine(request, answer, scope) {
    const results = [];
    const captures = {};
    const expect = (property, passed, mismatch) => {
        results.push({ property, passed });
        if (!passed)
            throw new Missed(mismatch);
    };
    let decoded;
    const text = () => (decoded ??= new TextDecoder().decode(answer.output.bytes()));
    let parsed;
    const json = () => {
        if (parsed !== undefined)
            return parsed;
        let problem;
        try {
            parsed = JSON.parse(quoteLargeIntegers(text()));
        }
        catch (error) {
            problem = answer.output.isCut
                ? `it is over the limit of ${workload_output/* MOST_OUTPUT_BYTES */.k / 2 ** 20} MiB`
                : (0,errors/* messageOf */.bD)(error).split(/[,"]/)[0];
        }
        expect("valid_json", problem === undefined, {
            kind: "invalid_json",
            message: "did not return valid JSON",
            found: problem,
        });
        return parsed;
    };
    try {
        const { status } = answer;
        if (request.tolerance?.type === "probe")
            return { results, captures };
        if (request.tolerance) {
            const { passed, ...mismatch } = tolerate(request.tolerance, request, { ...answer, text: text() }, scope);
            expect(`tolerance:${request.tolerance.type}`, passed, { kind: missKind(request, status), ...mismatch });
        }
        else if (request.run === undefined) {
            const wanted = request.expect_status;
            const passed = wanted.length > 0 ? wanted.includes(status) : status >= 200 && status < 300;
            const message = `expected ${wanted.length > 0 ? `[${wanted.join(", ")}]` : "2xx"}, got ${status}`;
            expect(`status:${wanted.join() || "2xx"}`, passed, { kind: "unexpected_status", message });
        }
        else {
            expect(`exit:${request.expect_exit}`, status === request.expect_exit, {
                kind: "unexpected_exit",
                message: `expected exit code ${request.expect_exit}, got ${status}`,
            });
        }
        for (const [name, expected] of Object.entries((0,render/* renderFields */.sp)(request.expect_headers, scope))) {
            const found = answer.headers[name.toLowerCase()];
            // `text/html` matches `text/html; charset=utf-8`.
            const passed = found === expected || found?.split(";")[0]?.trim() === expected;
            expect(`header:${name}`, passed, {
                kind: "unexpected_header",
                message: `response ${found === undefined ? "is missing" : "differed at"} header '${name}'`,
                expected,
                found,
            });
        }
        for (const [index, template] of request.expect_body.entries()) {
            const expected = (0,render/* renderText */.S5)(template, scope);
            expect(`body:${index}`, text().includes(expected), {
                kind: "unexpected_body",
                message: "response is missing the expected text",
                expected,
            });
        }
        if (request.whole_body && /^[^;]*[/+]json\s*(;|$)/i.test(answer.headers["content-type"] ?? ""))
            json();
        if (request.expect_stdout !== undefined) {
            const expected = (0,render/* renderText */.S5)(request.expect_stdout, scope).trim();
            expect("stdout", text().trim() === expected, {
                kind: "unexpected_stdout",
                message: "printed something else than expected",
                expected,
            });
        }
        for (const [path, template] of Object.entries(request.expect_json)) {
            const [expected, found] = [(0,render/* renderJson */.hF)(template, scope), at(json(), path)];
            const message = `response ${found === undefined ? "is missing" : "differed at"} '${path}'`;
            expect(`json:${path}`, (0,external_node_util_.isDeepStrictEqual)(found, expected), { kind: "unexpected_json", message, expected, found });
        }
        for (const [name, source] of Object.entries(request.capture)) {
            const value = expectations_capture(source, request, answer, scope, { text, json });
            expect(`capture:${name}`, value !== undefined, {
                kind: "capture_error",
                message: `response is missing capture path '${source}'`,
            });
            captures[name] = value;
        }
        return { results, captures };
    }
    catch (error) {
        if (error instanceof Missed)
            return { results, captures, mismatch: error.mismatch };
        throw error;
    }
}
function expectations_capture(text, request, answer, scope, body) {
    const source = (0,capture/* captureSource */.e)(text);
    switch (source.from) {
        case "json":
            return at(body.json(), source.path);
        case "header":
            return own(answer.headers, source.name.toLowerCase());
        case "cookie":
            return own(answer.cookies, source.name);
        case "regex": {
            const match = new RegExp(source.pattern, "m").exec(body.text());
            return match?.[1] ?? match?.[0];
        }
        case "output":
            return body.text().trim();
        case "unique":
            return scope.values[template/* UNIQUE */._v];
        case "request-json":
            return at((0,render/* renderJson */.hF)(request.json ?? null, scope), source.path);
        case "request-form":
            return own((0,render/* renderFields */.sp)(request.form ?? {}, scope), source.name);
        case "request-header":
            return Object.entries((0,render/* renderFields */.sp)(request.headers, scope)).find(([name]) => name.toLowerCase() === source.name.toLowerCase())?.[1];
    }
}
/** A 64-bit id would lose its last digits as a number, and then name something else. As text it stays whole. */
function quoteLargeIntegers(json) {
    if (!/\d{16}/.test(json))
        return json;
    return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token);
}
/** A path is keys and indexes between dots, after an optional `json`. */
function at(root, path) {
    const keys = path
        .replace(/^json(\.|$)/, "")
        .split(".")
        .filter(Boolean);
    return keys.reduce((value, key) => {
        if (Array.isArray(value))
            return /^\d+$/.test(key) ? value[Number(key)] : undefined;
        return typeof value === "object" && value !== null ? own(value, key) : undefined;
    }, root);
}
function own(record, key) {
    return Object.hasOwn(record, key) ? record[key] : undefined;
}

;// CONCATENATED MODULE: ./src/workload/client.ts















const PROBE_NAME = "health URL";
/** Its message is ours and names a service, so it is not masked. */
class NoService extends Error {
}
/** Sends requests and runs commands for one user of one stack, with a cookie jar of its own. */
class Client {
    #access;
    #jar;
    constructor(access, jar = new dist/* CookieJar */.cP()) {
        this.#access = access;
        this.#jar = jar;
    }
    /** Another user, who starts with these cookies. */
    fork(access = this.#access) {
        return new Client(access, this.#jar.cloneSync());
    }
    /** The status that the URL gives, or why it gives none. It sends no cookie and keeps none. */
    async probe(url, timeoutS) {
        const call = {
            method: "GET",
            url,
            headers: { "user-agent": "chaos-action" },
            followRedirects: false,
            isBodyIgnored: true,
        };
        const startedAtMs = performance.now();
        const answer = await this.#within(timeoutS, (signal) => sendHttp(call, this.#access.network, undefined, signal));
        const status = typeof answer === "string" ? undefined : answer.status;
        this.#sample(PROBE_NAME, (performance.now() - startedAtMs) / 1000, status, status === undefined ? "no_answer" : status >= 500 ? "error" : "ok");
        return typeof answer === "string" ? answer : answer.status;
    }
    async send(given, values, options = {}) {
        const request = { ...given, ...options.overrides };
        const { secrets } = this.#access;
        const scope = this.#scope(values);
        const label = (0,evidence/* labelOf */.Wy)(request);
        const miss = (kind, message, evidence) => ({
            kind,
            message,
            evidence,
            victim: request.name,
        });
        try {
            const sent = this.#describe(request, { values: scope.values });
            const startedAtMs = performance.now();
            const ask = request.run === undefined ? this.#call(request, scope) : this.#run(request, request.run, scope, options.env);
            const answer = await this.#within(options.waitS ?? request.timeout, ask);
            const elapsedS = (performance.now() - startedAtMs) / 1000;
            // Timers may fire a millisecond early.
            const timing = { elapsed_seconds: Number(elapsedS.toFixed(4)), hung: elapsedS >= request.timeout - 0.002 };
            if (typeof answer === "string") {
                this.#sample(request.name, elapsedS, undefined, "no_answer");
                return {
                    sent,
                    result: { ...timing, request_error: answer, unavailable: true },
                    captures: {},
                    miss: miss("request_error", `${label} got no answer`, [`${label}: ${answer}`]),
                };
            }
            // A short one is a preference, such as a language, and masking it would only garble the logs.
            for (const [name, value] of Object.entries(answer.cookies))
                if ((0,sensitive/* isSensitive */.t)(name) || value.length >= workload_secrets/* LEAST_DISTINCT_CHARS */.xi)
                    secrets.add(value);
            const original = answer.output;
            if (options.corrupt)
                answer.output = new workload_output/* Collector */.g().add(corrupted(original.bytes()));
            const { results, captures, ...examined } = examine(request, answer, scope);
            const mismatch = examined.mismatch ?? (await this.#askJudge(request, answer, values, results));
            for (const [name, value] of Object.entries(captures))
                if (secrets.valueNames.has(name) || isSecretCapture(name, request.capture[name]))
                    secrets.add(value);
            (0,workload_secrets/* redactFields */.$F)([captures, answer.headers], (literal) => {
                if (literal.length >= workload_secrets/* LEAST_DISTINCT_CHARS */.xi)
                    secrets.add(literal);
            });
            const result = {
                ...timing,
                status: answer.status,
                headers: secrets.maskValues((0,workload_secrets/* redactFields */.$F)(answer.headers), true),
                body_sha256: answer.output.sha256(),
                original_body_sha256: original.sha256(),
                property_results: results,
                unavailable: mismatch !== undefined && request.run === undefined && answer.status >= 500,
            };
            this.#sample(request.name, elapsedS, answer.status, result.unavailable ? "error" : mismatch ? "wrong" : "ok");
            if (!mismatch)
                return { sent, result: { ...result, captured_state: (0,evidence/* recordedValues */.vU)(captures, secrets) }, captures };
            return {
                sent,
                result,
                captures: {},
                miss: miss(mismatch.kind, `${label} ${mismatch.message}`, (0,evidence/* answerEvidence */.I6)(request, sent, answer, mismatch, secrets)),
            };
        }
        catch (error) {
            if (!(error instanceof render/* TemplateError */.$w))
                throw error;
            return { sent: {}, result: {}, captures: {}, miss: miss("template_error", `${label}: ${error.message}`, []) };
        }
    }
    /** Whether an HTTP request meets its expectations. It records nothing of the answer, so a load can send millions. */
    async holds(request, values) {
        const scope = this.#scope(values);
        const answer = await this.#within(request.timeout, this.#call(request, scope));
        return typeof answer !== "string" && !examine(request, answer, scope).mismatch;
    }
    /** Hands the answer to the request of a `probe` tolerance, which must succeed. */
    async #askJudge(request, answer, values, results) {
        if (request.tolerance?.type !== "probe")
            return undefined;
        const judge = request.tolerance.request;
        const output = toolkitOutput(request, { ...answer, text: answer.output.bytes().toString() });
        const { miss } = await this.send(judge, { ...values, [model_tolerance/* JUDGED_OUTPUT */.s]: output });
        results.push({ property: "tolerance:probe", passed: !miss });
        return (miss && {
            kind: missKind(request, answer.status),
            message: `was not accepted by "${judge.name}"`,
            found: miss.message,
        });
    }
    #scope(values) {
        // Letters first, so that it is fit for a user name too.
        const unique = `u${crypto.randomUUID().replaceAll("-", "").slice(-15)}`;
        return { values: { ...values, [template/* UNIQUE */._v]: unique }, variables: this.#access.variables };
    }
    #sample(request, elapsedS, status, outcome) {
        this.#access.onSample?.({ request, ms: Number((elapsedS * 1000).toFixed(1)), outcome, status });
    }
    /** The answer, or the reason that there was none. */
    async #within(seconds, ask) {
        const { signal: cancel } = this.#access;
        cancel.throwIfAborted();
        const stop = new AbortController();
        const abort = () => stop.abort();
        const timer = setTimeout(abort, seconds * 1000);
        cancel.addEventListener("abort", abort);
        try {
            return await ask(stop.signal);
        }
        catch (error) {
            cancel.throwIfAborted();
            if (stop.signal.aborted)
                return `no answer within ${(0,duration/* formatDuration */.a3)(seconds)}`;
            if (error instanceof errors/* StackError */.L8)
                throw error;
            const reason = (0,errors/* messageOf */.bD)(error) || String(error.code);
            return error instanceof NoService ? reason : this.#access.secrets.mask(reason);
        }
        finally {
            clearTimeout(timer);
            cancel.removeEventListener("abort", abort);
        }
    }
    #call(request, scope) {
        const { baseUrl, network: usual } = this.#access;
        const network = request.verify_tls === false ? { ...usual, tls: { ...usual.tls, rejectUnauthorized: false } } : usual;
        const { type, body } = bodyOf(request, scope);
        const given = Object.entries((0,render/* renderFields */.sp)(request.headers, scope)).map(([name, value]) => [
            name.toLowerCase(),
            value,
        ]);
        const headers = {
            "user-agent": "chaos-action",
            accept: "*/*",
            ...(type && { "content-type": type }),
            ...Object.fromEntries(given),
        };
        const call = {
            method: request.method,
            url: (0,render/* renderUrl */.KD)(baseUrl(), request.path, scope),
            headers,
            body,
            followRedirects: request.follow_redirects,
        };
        return async (signal) => {
            const answer = await sendHttp(call, network, this.#jar, signal);
            const cookies = this.#jar.getCookiesSync(answer.url, { allPaths: true });
            return { ...answer, cookies: Object.fromEntries(cookies.map(({ key, value }) => [key, value])) };
        };
    }
    #run({ service }, run, scope, extra) {
        const { host, exec } = this.#access;
        const { command, env: values } = (0,render/* renderCommand */.CB)(run, scope);
        const env = { ...values, ...extra };
        return async (signal) => {
            const ran = await (service
                ? exec(service, command, env, signal)
                : (0,process/* runProcess */.R)(command, { cwd: host.cwd, env: { ...host.env(), ...env }, signal }));
            if (!ran)
                throw new NoService(`${service} is not running`);
            return {
                status: ran.exitCode,
                headers: {},
                cookies: {},
                output: ran.stdout,
                stderr: ran.stderr.bytes().toString(),
            };
        };
    }
    #describe(request, scope) {
        const { baseUrl, secrets } = this.#access;
        if (request.run !== undefined)
            return { service: request.service };
        const parts = {
            headers: (0,render/* renderFields */.sp)(request.headers, scope),
            json_body: request.json === undefined ? undefined : (0,render/* renderJson */.hF)(request.json, scope),
            form: request.form && (0,render/* renderFields */.sp)(request.form, scope),
        };
        const url = secrets.mask((0,render/* renderUrl */.KD)(baseUrl(), request.path, scope));
        return {
            method: request.method,
            url,
            ...(0,evidence/* recordedValues */.vU)(parts, secrets),
            expect_status: request.expect_status,
        };
    }
}
function bodyOf({ json, form, body }, scope) {
    if (json !== undefined)
        return { type: "application/json", body: JSON.stringify((0,render/* renderJson */.hF)(json, scope)) };
    if (form)
        return {
            type: "application/x-www-form-urlencoded",
            body: new URLSearchParams((0,render/* renderFields */.sp)(form, scope)).toString(),
        };
    return { body: body === undefined ? undefined : (0,render/* renderText */.S5)(body, scope) };
}
function isSecretCapture(name, source) {
    return (0,sensitive/* isSensitive */.t)(name) || (0,sensitive/* isSensitive */.t)(source) || (0,capture/* captureSource */.e)(source).from === "cookie";
}
function corrupted(bytes) {
    return Buffer.concat([Buffer.of((bytes[0] ?? 0xff) ^ 0xff), bytes.subarray(1)]);
}

;// CONCATENATED MODULE: ./src/trial/injector.ts



const HIT_POLL_MS = 20;
/** What each timed fault holds, and how it lets go. With no `end`, it holds on until the heal. */
const TRAPS = {
    "lose-request": { flow: "to-upstream", end: "reset" },
    "lose-reply": { flow: "to-client", end: "reset" },
    "cut-reply": { flow: "to-client", end: "cut" },
    "late-reply": { flow: "to-client" },
    "kill-caller": { flow: "to-client", end: "reset" },
    "kill-callee": { flow: "to-client", end: "reset" },
    "pause-caller": { flow: "to-client", end: "release" },
};
/** Puts faults on one stack, and takes them off again. */
class Injector {
    /** How long the last partition lasted. The kernel backs off for as long again, which is not the app's doing. */
    partitionS = 0;
    #stack;
    #nowS;
    #inPlace = [];
    #sinceMs = 0;
    #clientFault;
    constructor(stack, nowS) {
        this.#stack = stack;
        this.#nowS = nowS;
    }
    /** One on the edge holds up only our own client. */
    get hasFaultsInside() {
        return this.#inPlace.some(({ isOnEdge }) => !isOnEdge);
    }
    /** `result` is filled in as the fault takes effect, which for a link is known only at the heal. */
    async inject(fault, result) {
        if (this.#inPlace.length === 0)
            this.#sinceMs = performance.now();
        if (fault.name === "delay_response" || fault.name === "corrupt_response")
            this.#clientFault = fault;
        else if (fault.name === "link" && fault.params.edge)
            this.#onEdge(fault.params.link, fault.params.fault, result);
        else if (fault.name === "link")
            await this.#onLink(fault.params.link, fault.params.fault, result);
        else if ("exchange" in fault.params)
            await this.#atExchange(fault, fault.params, result);
        else if ("service" in fault.params) {
            this.#noteStart(result);
            result.injected = await this.#onService(fault.name, fault.params.service, result);
            // A restart is over as soon as it is done.
            if (this.#inPlace.at(-1)?.result !== result)
                this.#noteEnd(result);
        }
    }
    takeClientFault() {
        const fault = this.#clientFault;
        this.#clientFault = undefined;
        return fault;
    }
    /** Keeps the faults in place until each has hit, up to `mostSeconds` from now, and for `seconds` in all, or after a late hit. */
    async awaitHit(seconds, mostSeconds, signal) {
        const deadlineMs = performance.now() + mostSeconds * 1000;
        const hits = async () => Promise.all(this.#inPlace.map((fault) => fault.hasHit()));
        let fromMs = this.#sinceMs;
        for (let now = await hits(); now.includes(false) && performance.now() < deadlineMs; now = await hits()) {
            // A caller that comes by seldom would otherwise meet the fault only as it is healed.
            if (!now.includes(true))
                fromMs = performance.now();
            await (0,promises_.setTimeout)(HIT_POLL_MS, undefined, { signal });
        }
        if ((await hits()).includes(true))
            await (0,promises_.setTimeout)(Math.max(0, fromMs + seconds * 1000 - performance.now()), undefined, { signal });
    }
    /** In the order of injection, so that a dependency is back before its caller. */
    async heal() {
        for (const { result } of this.#inPlace)
            await this.lift(result);
        await this.#stack.undoOutsideFaults();
        this.#clientFault = undefined;
        const onEdge = this.#stack.edge.ports.reduce((count, { link }) => count + link.faultCount, 0);
        const left = onEdge + ((await this.#stack.hub?.call("faultCount")) ?? 0);
        if (left > 0)
            throw new errors/* StackError */.L8(`${left} faults were still in place after the heal. This is a bug in chaos-action.`);
    }
    /** Heals only the fault that was injected with this result, if it is still in place. */
    async lift(result) {
        const fault = this.#inPlace.find((candidate) => candidate.result === result);
        this.#inPlace = this.#inPlace.filter((other) => other !== fault);
        await fault?.heal();
        this.#noteEnd(result);
    }
    /** Starts a killed service now, and leaves it to itself from then on. */
    async start(service) {
        const kills = this.#inPlace.filter((fault) => fault.killed === service);
        this.#inPlace = this.#inPlace.filter((fault) => !kills.includes(fault));
        await this.#stack.start(service);
        for (const { result } of kills)
            this.#noteEnd(result);
    }
    #noteStart(result) {
        result.in_place = { from_s: this.#nowS() };
    }
    #noteEnd({ in_place: inPlace }) {
        if (inPlace)
            inPlace.until_s ??= this.#nowS();
    }
    async #onService(fault, service, result) {
        const stack = this.#stack;
        // A job that has finished must not run again.
        if (!stack.services.includes(service))
            return false;
        if (fault === "kill" || fault === "pause") {
            if (!(await stack[fault](service)))
                return false;
            const undo = fault === "kill"
                ? { heal: () => stack.start(service), killed: service }
                : { heal: () => stack.unpause(service) };
            this.#inPlace.push({ result, hasHit: async () => true, ...undo });
            return true;
        }
        // A clean stop, so that a new address is not blamed for what a kill would lose.
        if (!(await stack.stop(service)))
            return false;
        if (fault === "address-change")
            await this.#hub().call("move", service);
        return stack.start(service);
    }
    async #onLink(link, fault, result) {
        const hub = this.#hub();
        this.#noteStart(result);
        const id = await hub.call("inject", link, fault);
        const sinceMs = performance.now();
        this.#inPlace.push({
            result,
            hasHit: async () => isHit(await hub.call("hit", id)),
            heal: async () => {
                record(result, await hub.call("lift", id));
                result.elapsed_seconds = Math.round(performance.now() - sinceMs) / 1000;
                if (fault.type === "partition")
                    this.partitionS = result.elapsed_seconds;
            },
        });
    }
    #onEdge(name, fault, result) {
        const door = this.#stack.edge.ports.find(({ link }) => link.name === name);
        if (!door)
            throw new errors/* StackError */.L8(`There is no link ${name}: the stack does not publish that port.`);
        this.#noteStart(result);
        const active = door.link.add(fault);
        this.#inPlace.push({
            result,
            isOnEdge: true,
            hasHit: async () => isHit(active.hit),
            heal: async () => {
                active.lift();
                record(result, { ...active.hit });
            },
        });
    }
    async #atExchange(fault, { link, exchange }, result) {
        const [hub, stack] = [this.#hub(), this.#stack];
        const { flow, end } = TRAPS[fault.name];
        const victim = (0,fault_action/* serviceDowned */.v9)(fault);
        const isStall = fault.name === "pause-caller";
        const id = await hub.call("trap", link, exchange, flow);
        let hasSprung = false;
        let lifting;
        const lift = (how) => (lifting ??= hub.call("lift", id, how).then((hit) => record(result, hit)));
        const striking = hub.call("sprung", id).then(async (sprang) => {
            hasSprung = sprang && !lifting;
            if (hasSprung)
                this.#noteStart(result);
            if (!hasSprung || !end)
                return;
            if (victim && !isStall)
                await stack.kill(victim);
            await lift(end);
            if (!victim)
                this.#noteEnd(result);
            // The reply goes first, or the caller would wake to a time-out and drop the job.
            if (victim && isStall)
                await stack.pause(victim);
        });
        // The heal awaits it, and so hears of any error.
        striking.catch(() => undefined);
        this.#inPlace.push({
            result,
            hasHit: async () => hasSprung,
            heal: async () => {
                if (!hasSprung || !end)
                    await lift("release");
                await striking;
                if (victim && hasSprung)
                    await stack[isStall ? "unpause" : "start"](victim);
            },
        });
    }
    #hub() {
        if (this.#stack.hub)
            return this.#stack.hub;
        throw new errors/* StackError */.L8("This fault needs the hub, which an attached stack does not have. Remove attach from the config.");
    }
}
function isHit({ connections, bytes }) {
    return connections + bytes > 0;
}
function record(result, hit) {
    result.hit = hit;
    result.injected = isHit(hit);
}

;// CONCATENATED MODULE: ./src/trial/patience.ts

const STARVED_IDLE_SHARE = 0.1;
const STARVED_PACE = 0.25;
const LEAST_SAMPLE_MS = 200;
/** How long to rest between attempts: hardly at all at first, since most waits are short. */
function pauseMs(waitedMs) {
    return Math.min(500, 15 + waitedMs / 8);
}
/** Measures how much of the machine's CPU time went unused between one reading and the next. */
class IdleGauge {
    #last = cpuTimes();
    #lastAtMs = performance.now();
    #share = 1;
    read() {
        if (performance.now() - this.#lastAtMs < LEAST_SAMPLE_MS)
            return this.#share;
        const now = cpuTimes();
        if (now.all > this.#last.all)
            this.#share = (now.idle - this.#last.idle) / (now.all - this.#last.all);
        [this.#last, this.#lastAtMs] = [now, performance.now()];
        return this.#share;
    }
}
/** The time that a stack has had. If `isFair`, time on a starved machine counts for a quarter, so that the app is not blamed for it. */
class Patience {
    #gauge;
    #readAtMs = performance.now();
    #spentS = 0;
    constructor(isFair) {
        this.#gauge = isFair ? new IdleGauge() : undefined;
    }
    spentS() {
        const nowMs = performance.now();
        this.#spentS +=
            ((nowMs - this.#readAtMs) / 1000) * (this.#gauge && this.#gauge.read() < STARVED_IDLE_SHARE ? STARVED_PACE : 1);
        this.#readAtMs = nowMs;
        return this.#spentS;
    }
}
function cpuTimes() {
    return (0,external_node_os_.cpus)().reduce((sum, { times: { user, nice, sys, irq, idle } }) => ({
        idle: sum.idle + idle,
        all: sum.all + user + nice + sys + irq + idle,
    }), { idle: 0, all: 0 });
}

// EXTERNAL MODULE: ./src/trial/readiness.ts
var readiness = __webpack_require__(2064);
// EXTERNAL MODULE: ./src/trial/rules.ts
var rules = __webpack_require__(6187);
;// CONCATENATED MODULE: ./src/trial/sampler.ts
/** For one request within one action. */
const MOST_SAMPLES = 64;
/** Keeps what each request met during an action, so that a report can draw it. It thins, and never averages. */
class Sampler {
    #byRequest = new Map();
    #dropped = 0;
    add(sample) {
        const samples = this.#byRequest.get(sample.request) ?? [];
        this.#byRequest.set(sample.request, samples);
        if (samples.push(sample) <= MOST_SAMPLES)
            return;
        samples.splice(leastTelling(samples), 1);
        this.#dropped += 1;
    }
    /** What has been added since the last call. */
    take() {
        const samples = [...this.#byRequest.values()].flat().toSorted((a, b) => a.at_s - b.at_s);
        const taken = {
            ...(samples.length > 0 && { samples }),
            ...(this.#dropped > 0 && { samples_dropped: this.#dropped }),
        };
        this.#byRequest.clear();
        this.#dropped = 0;
        return taken;
    }
}
/** The sample that leaves the smallest gap. The two ends always stay, and a change of outcome stays while it can. */
function leastTelling(samples) {
    let least = { index: 1, isChange: true, gapS: Infinity };
    for (let index = 1; index < samples.length - 1; index += 1) {
        const [before, { outcome }, after] = [samples[index - 1], samples[index], samples[index + 1]];
        const isChange = before.outcome !== outcome || after.outcome !== outcome;
        const gapS = Math.abs(after.at_s - before.at_s);
        if (isChange === least.isChange ? gapS < least.gapS : least.isChange)
            least = { index, isChange, gapS };
    }
    return least.index;
}

// EXTERNAL MODULE: ./src/model/maker-progress.ts
var maker_progress = __webpack_require__(8577);
;// CONCATENATED MODULE: ./src/trial/ledger.ts



/**
 * What the stack owes us: the reads that must hold, given the writes that it acknowledged.
 * Whatever a write of unknown outcome could have changed is forgiven, so that a debt unpaid is a true failure.
 */
class Ledger {
    #flow;
    #breakers;
    #progress;
    #debts = new Map();
    /** Readers that a write may yet change, since one that got no answer can land late. */
    #doubted = new Set();
    constructor(flow, breakers) {
        this.#flow = flow;
        this.#breakers = breakers;
        this.#progress = new maker_progress/* MakerProgress */.m(flow);
    }
    /** In config order. */
    get debts() {
        const order = ({ reader }) => this.#flow.readers.indexOf(reader);
        return [...this.#debts.values()].toSorted((a, b) => order(a) - order(b));
    }
    /** The write is about to be sent with these values. */
    sending(write, values) {
        const shares = (debt, name) => name in debt.values && (0,external_node_util_.isDeepStrictEqual)(debt.values[name], values[name]);
        for (const debt of this.#debts.values()) {
            const shared = this.#flow.writtenValues(write).filter((name) => name in debt.values);
            const actsAgain = this.#flow.makers(debt.reader).indexOf(write) > 0 && shared.every((name) => shares(debt, name));
            if (actsAgain || this.#breaks(write.name, debt.reader) || write.consumes.some((name) => shares(debt, name)))
                this.forgive(debt);
        }
    }
    /** `values` include what it captured. */
    acknowledged(write, values) {
        for (const reader of this.#progress.acknowledged(write))
            if (this.#flow.followsFromMakers(reader))
                this.#add(reader, values, false);
    }
    unacknowledged(write) {
        this.#progress.doubted(write);
        for (const reader of this.#flow.readers)
            if (this.#breaks(write.name, reader))
                this.#doubted.add(reader);
    }
    /** The reader has just held, with no fault in place. */
    held(reader, values) {
        this.#add(reader, values, true);
    }
    /** Takes over from a client that ran beside others, whose writes may have outdated any reader that can be outdated. */
    adopt(other) {
        for (const reader of this.#flow.readers)
            if (this.#breakers[reader.name]?.length)
                this.#doubted.add(reader);
        for (const debt of this.#debts.values())
            if (this.#doubted.has(debt.reader))
                this.forgive(debt);
        for (const { reader, values } of other.debts)
            this.#add(reader, values, false);
    }
    forgive(debt) {
        this.#debts.delete(keyOf(debt));
    }
    /** The stack has recovered, so no write is still on its way. */
    endDoubts() {
        this.#doubted.clear();
    }
    #breaks(write, reader) {
        return this.#breakers[reader.name]?.includes(write) ?? false;
    }
    #add(reader, all, hasHeld) {
        if (this.#doubted.has(reader) || this.#breaks(TIME, reader) || !reader.requires.every((name) => name in all))
            return;
        const debt = { reader, values: Object.fromEntries(reader.requires.map((name) => [name, all[name]])), hasHeld };
        this.#debts.set(keyOf(debt), debt);
    }
}
function keyOf({ reader, values }) {
    return JSON.stringify([reader.name, values]);
}

;// CONCATENATED MODULE: ./src/trial/session.ts




/** One variable may hold 128 KiB on Linux. */
const MOST_ACKED_BYTES = 120_000;
/** One user's dealings with a stack: the values that they have captured, and what they are owed. */
class Session {
    client;
    ledger;
    values;
    #rules;
    /** Each acknowledged write, as JSON. Sessions on one stack share the list. */
    #acked;
    /** Writes that were sent into a fault with no acknowledgement, and have not worked since. */
    #inDoubt = new Set();
    constructor(rules, client, values, acked = []) {
        this.#rules = rules;
        this.client = client;
        this.values = values;
        this.#acked = acked;
        this.ledger = new Ledger(rules.flow, rules.watched.breakers);
    }
    fork(client = this.client.fork()) {
        return new Session(this.#rules, client, this.values, this.#acked);
    }
    canSend(request) {
        return request.requires.every((name) => name in this.values);
    }
    /** Sends it once, and keeps the books. */
    async attempt(request, options) {
        const isSetup = this.#rules.config.setup.includes(request);
        const isWrite = !request.repeatable && !isSetup;
        const sentWith = this.values;
        if (isWrite)
            this.ledger.sending(request, sentWith);
        const outcome = await this.read(request, sentWith, options);
        if (outcome.miss || options.isDiscarded) {
            if (isWrite)
                this.ledger.unacknowledged(request);
            if (isWrite && !options.isClean)
                this.#inDoubt.add(request);
            return outcome;
        }
        const kept = Object.entries(this.values).filter(([name]) => !request.consumes.includes(name));
        this.values = { ...Object.fromEntries(kept), ...outcome.captures };
        if (isWrite) {
            if (options.isClean)
                this.#inDoubt.delete(request);
            this.ledger.acknowledged(request, this.values);
            this.#acked.push(JSON.stringify({ request: request.name, captures: outcome.captures }));
        }
        else if (options.isClean && !isSetup)
            this.ledger.held(request, sentWith);
        return outcome;
    }
    /** Someone else may send this write with our values. */
    doubt(write) {
        this.ledger.sending(write, this.values);
        this.ledger.unacknowledged(write);
        this.#inDoubt.add(write);
    }
    /** Sends it with these values, and changes none of our own. */
    async read(request, values, options = {}) {
        const isCheck = this.#rules.config.checks.includes(request);
        const outcome = await this.client.send(request, values, {
            ...options,
            env: isCheck && request.run ? { ...options.env, ...this.ackedEnv() } : options.env,
        });
        const { miss, result } = outcome;
        if (!miss || result.unavailable || miss.kind === "template_error")
            return outcome;
        miss.excuse = answerExcuse(request, result.status, this.#inDoubt.has(request));
        if (isCheck)
            miss.data = "failed_check";
        else if (request.repeatable && this.#rules.flow.writtenValues(request).length > 0)
            miss.data = "lost_write";
        else if (miss.kind !== "unexpected_status" && miss.kind !== "unexpected_exit")
            miss.data = "wrong_value";
        return outcome;
    }
    /** Asks again while it misses, for as long as the request's `eventually` allows. */
    async eventually(request, ask) {
        const startedAtMs = performance.now();
        for (;;) {
            const outcome = await ask();
            const waitedMs = performance.now() - startedAtMs;
            if (!outcome.miss || waitedMs >= request.eventually * 1000)
                return outcome;
            await (0,promises_.setTimeout)(pauseMs(waitedMs), undefined, { signal: this.#rules.signal });
        }
    }
    /** What tells a check of the acknowledged writes. */
    ackedEnv() {
        let bytes = 0;
        const firstDropped = this.#acked.findLastIndex((entry) => (bytes += Buffer.byteLength(entry) + 1) > MOST_ACKED_BYTES);
        return { CHAOS_ACKED: `[${this.#acked.slice(firstDropped + 1).join()}]` };
    }
}

;// CONCATENATED MODULE: ./src/trial/scene.ts









const CRASH_LOOP = 3;
/** One stack while it is being tested, with all that acts on it. */
class Scene {
    stack;
    rules;
    session;
    injector;
    readiness;
    sampler = new Sampler();
    manner = {};
    /** Both since the last recovery: a fault has been injected, and a judged request has then been turned away. */
    isAfterFault = false;
    isLoggedOut = false;
    /** Seconds since the trace began. */
    nowS;
    #patience = new Patience(false);
    #crashesBefore = 0;
    /** `earlier` is the session of an attached stack that has been set up already. */
    constructor(stack, rules, nowS, earlier) {
        this.stack = stack;
        this.rules = rules;
        this.nowS = nowS;
        const access = {
            ...(0,trial_access/* accessTo */.Y)(stack, rules),
            onSample: (sample) => this.sampler.add({ ...sample, at_s: Math.round(nowS() * 1000 - sample.ms) / 1000 }),
        };
        this.session =
            earlier?.fork(earlier.client.fork(access)) ?? new Session(rules, new Client(access), rules.config.initial_state);
        this.injector = new Injector(stack, nowS);
        this.readiness = new readiness/* Readiness */.z2(stack, this.session.client, rules);
    }
    /** The stack has just been started or healed, so its time to recover starts now. */
    resetClock() {
        this.#patience = new Patience(this.manner.isFair ?? false);
        this.#crashesBefore = this.stack.containers.crashes.length;
    }
    get recoveryS() {
        return (0,rules/* recoveryTimeoutS */.U)(this.rules.config) + this.injector.partitionS;
    }
    /** Tries until nothing misses, the time is up, or a service has died for good. Returns the miss that stands. */
    async insist(attempt, { result, limitS = () => this.recoveryS }) {
        const startedS = this.nowS();
        for (;;) {
            // The last attempt starts after the time is up, so one slow attempt cannot use it all.
            const spentS = this.#patience.spentS();
            const miss = (await this.readiness.dead()) ?? (await attempt());
            result.attempts = (result.attempts ?? 0) + 1;
            if (!miss)
                return undefined;
            const failingForS = this.nowS() - startedS;
            const isOver = miss.kind === "service_down" ||
                miss.kind === "template_error" ||
                spentS >= limitS(miss) ||
                this.manner.onMiss?.(miss, failingForS);
            if (isOver) {
                result.failing_since = startedS;
                return (await this.readiness.dead()) ?? this.#crashLoop() ?? miss;
            }
            await (0,promises_.setTimeout)(pauseMs(failingForS * 1000), undefined, { signal: this.rules.signal });
        }
    }
    /** What a service in a crash loop does to requests differs from moment to moment. The loop is the failure. */
    #crashLoop() {
        const crashes = this.stack.containers.crashes.slice(this.#crashesBefore).filter(({ exit_code }) => exit_code !== 0);
        const looping = crashes.findLast(({ service }) => crashes.filter((other) => other.service === service).length >= CRASH_LOOP);
        return (looping &&
            (0,readiness/* serviceDown */.SU)(looping.service, `${looping.service} keeps crashing`, `${looping.service} last exited with code ${looping.exit_code}`));
    }
}

// EXTERNAL MODULE: ./src/stack/containers.ts
var stack_containers = __webpack_require__(7930);
;// CONCATENATED MODULE: ./src/stack/seal.ts


/** Time for the engine to tell of an exit. */
const NEWS_MS = 1000;
const PROHIBIT = `for (const address of process.argv.slice(1))
  child_process.execFileSync("ip", ["route", "replace", "prohibit", address + (address.includes(":") ? "/128" : "/32")])`;
/**
 * From now on, only these outside names resolve. A container that learnt another's address while it booted loses its route there.
 * The route is its own, and lasts as long as its memory of the address does: until it restarts.
 */
async function sealStack({ hub, errand, containers }, allowHosts) {
    if (!hub || !errand)
        return;
    const barred = await hub.call("seal", allowHosts);
    await Promise.all(containers.all
        .filter(({ id }) => id in barred)
        .map(async (container) => {
        const { id, now } = container;
        // Our own requests come from the gateway, and must be answered.
        const gateways = Object.values(now.NetworkSettings.Networks).map(({ Gateway }) => Gateway);
        try {
            await errand(PROHIBIT, barred[id].filter((address) => !gateways.includes(address)), { NetworkMode: `container:${id}`, CapAdd: ["NET_ADMIN"] });
        }
        catch (error) {
            // It may have stopped a moment ago, and forgotten the address with all else.
            await (0,promises_.setTimeout)(NEWS_MS);
            await containers.settled();
            if ((0,stack_containers/* isUp */.ie)(container) && container.now.State.Pid === now.State.Pid)
                throw error;
        }
    }));
}

;// CONCATENATED MODULE: ./src/trial/start-up.ts





const start_up_POLL_MS = 50;
/** A service that needs its dependency in order to boot may rightly never listen. */
const BOOT_WAIT_MS = 3000;
const AT_WORK = { sampleMs: 500, leastCpuS: 0.025, mostMs: 30_000 };
/** A service with no port gives no sign that it has booted. */
const LEAST_BOOT_MS = 700;
/** A proxy may serve a stand-in certificate for a moment. Past that, waiting will not mend one. */
const UNTRUSTED_WAIT_S = 15;
/** Starts every service. A service that dies for good ends the wait at once. */
async function startUp(scene, result) {
    const { stack, readiness, rules } = scene;
    for (const job of rules.jobs ?? [])
        if (stack.containers.of(job).length > 0)
            stack.jobs.add(job);
    scene.resetClock();
    const startedS = scene.nowS();
    const stop = new AbortController();
    const abort = () => stop.abort();
    const starting = stack.up(stop.signal, scene.manner.mayHurry).then(() => "up", (error) => error);
    rules.signal.addEventListener("abort", abort);
    try {
        for (;;) {
            const outcome = await Promise.race([starting, (0,promises_.setTimeout)(start_up_POLL_MS)]);
            rules.signal.throwIfAborted();
            // The service that died says more than Compose's complaint about it.
            const dead = await readiness.dead();
            if (dead || outcome === "up")
                return dead;
            if (outcome)
                throw outcome;
            if (scene.nowS() - startedS > rules.config.startup_timeout) {
                const waitedFor = stack.containers.all.find(({ now }) => now.State.Health?.Status === "starting" || now.State.Restarting)
                    ?.service ?? "";
                return {
                    kind: "readiness_timeout",
                    message: "the services did not all start",
                    evidence: [`startup_timeout is ${(0,duration/* formatDuration */.a3)(rules.config.startup_timeout)}`],
                    victim: waitedFor,
                };
            }
        }
    }
    finally {
        result.elapsed_seconds = scene.nowS() - startedS;
        rules.signal.removeEventListener("abort", abort);
        abort();
        await starting;
    }
}
/** Waits for a stack that is starting for the first time, or again after a fault. From then on, outside hosts are refused. */
async function waitReady(scene, isBeforeSetup, result) {
    const { readiness, rules, stack } = scene;
    if (readiness.hasHadFault)
        scene.resetClock();
    const bootS = ({ evidence }) => Math.min(rules.config.startup_timeout, evidence.some((line) => line.includes(UNTRUSTED_ADVICE)) ? UNTRUSTED_WAIT_S : Infinity);
    const limitS = (miss) => (readiness.hasHadFault ? scene.recoveryS : bootS(miss));
    const miss = await scene.insist(() => readiness.ready(isBeforeSetup), { result, limitS });
    await sealStack(stack, rules.config.allow_hosts);
    if (!readiness.hasHadFault)
        scene.resetClock();
    return miss;
}
/** Waits for a service that was started with its dependency away, until it listens or has stopped trying to. */
async function awaitBoot({ stack, rules }, service) {
    const startedAtMs = performance.now();
    const rest = (ms) => (0,promises_.setTimeout)(ms, undefined, { signal: rules.signal });
    const isBooting = async (mostMs) => performance.now() - startedAtMs < mostMs && (await isYetToListen(stack, service));
    await rest(LEAST_BOOT_MS);
    while (await isBooting(BOOT_WAIT_MS))
        await rest(start_up_POLL_MS);
    // A heavy service, or one on a busy machine, may not have come to its first call yet, and a heal now would earn it a pass.
    while (await isBooting(AT_WORK.mostMs)) {
        const before = await stack.usage(service);
        await rest(AT_WORK.sampleMs);
        if ((await stack.usage(service)).cpuS - before.cpuS < AT_WORK.leastCpuS)
            return;
    }
}
async function isYetToListen({ containers, edge, hub }, service) {
    const running = containers.of(service).filter(stack_containers/* isUp */.ie);
    if (!hub || running.length === 0)
        return false;
    if ((await hub.call("notListening")).includes(service))
        return true;
    // Our own calls do not pass through the hub, so it does not miss the port that they go to.
    if (!edge.connections().get(service))
        return false;
    return (await Promise.all(running.map(({ id }) => hub.call("tcpPorts", id)))).some((ports) => ports.length === 0);
}

;// CONCATENATED MODULE: ./src/trial/window.ts
/** The time for which one trial sends requests into its faults. It ends at the first hang, which says all that more would. */
class Window {
    #requestTimeoutMs;
    #openedAtMs;
    #hangs = new Set();
    constructor(requestTimeoutS) {
        this.#requestTimeoutMs = requestTimeoutS * 1000;
    }
    /** Bystanders are still sent after a hang, to see whether it has spread to them. */
    admits(isBystander) {
        if (isBystander)
            return !this.#hangs.has("bystander");
        return !this.#hangs.has("user") && this.#ageMs() < 2 * this.#requestTimeoutMs;
    }
    /** Only quick failures are repeated. */
    admitsRepeat() {
        return this.#hangs.size === 0 && this.#ageMs() < this.#requestTimeoutMs / 5;
    }
    noteHang(isBystander) {
        this.#hangs.add(isBystander ? "bystander" : "user");
    }
    #ageMs() {
        return performance.now() - (this.#openedAtMs ??= performance.now());
    }
}

;// CONCATENATED MODULE: ./src/trial/executor.ts


















/** Runs actions on one stack and records them. Exploration, confirmation and replay all go through it. */
class Executor {
    records = [];
    failure;
    /** Set with a `compose_command` failure. */
    errorLogs = [];
    refusals = [];
    /** When the trace began, by `performance.now`. */
    startedAtMs = performance.now();
    #rules;
    #source;
    #scene;
    #window;
    /** What has happened since the last recovery. */
    #stretch;
    constructor(rules, source) {
        this.#rules = rules;
        this.#source = source;
        this.#window = new Window(rules.config.request_timeout);
    }
    /** Undefined until `up` has made the stack. */
    get scene() {
        return this.#scene;
    }
    /** Runs the actions until one fails, and returns the records of those that ran. */
    async run(actions, manner = {}) {
        const from = this.records.length;
        for (const action of actions) {
            const isEnding = action.kind === "lifecycle" && (action.name === "down" || action.name === "leave_running");
            if (this.failure && !isEnding)
                break;
            if (!isEnding)
                this.#rules.signal.throwIfAborted();
            if (this.#scene)
                this.#scene.manner = manner;
            const record = {
                ...structuredClone(action),
                index: this.records.length,
                timestamp_offset: this.#nowS(),
                result: {},
            };
            this.records.push(record);
            const miss = await this.#perform(record, manner)
                .then((found) => (found ? this.#weigh(found) : undefined))
                .catch((error) => this.#asMiss(error));
            Object.assign(record.result, this.#scene?.sampler.take());
            if (!miss)
                continue;
            Object.assign(record.result, { error: miss.message, failure_kind: miss.kind });
            this.failure ??= { ...miss, action_index: record.index, action_name: record.name };
        }
        return this.records.slice(from);
    }
    trace() {
        const { config, configFile, watched, secrets } = this.#rules;
        const played = this.records.flatMap(({ kind, name }) => (kind === "scenario" ? name : []));
        return {
            runner: "compose",
            schema_version: 1,
            seed: config.seed,
            config_file: configFile,
            compose: { ...config, scenarios: config.scenarios.filter(({ name }) => played.includes(name)) },
            watched,
            actions: this.records,
            final_state: secrets.maskValues((0,workload_secrets/* redactFields */.$F)(this.#scene?.session.values ?? {})),
            failure: this.failure ?? null,
            failure_signature: this.failure ? (0,hashes/* signatureOf */.yK)(this.failure) : null,
            duration: this.#nowS(),
            replay: null,
        };
    }
    #nowS() {
        return Math.round(performance.now() - this.startedAtMs) / 1000;
    }
    /** This asks the hub, so a miss stands only if our own part of the stack is still alive. */
    async #weigh(miss) {
        const [stack, stretch] = [this.#scene?.stack, this.#stretch];
        await stack?.checkRoom();
        if (!stack || !stretch)
            return miss;
        miss.evidence.push(...(0,sidecars/* sidecarEvidence */.NS)(stack.containers.all));
        const crashed = stack.containers.crashes.slice(stretch.crashes).map(({ service }) => service);
        const hosts = hostsMissed(miss, this.records.slice(stretch.from), crashed, await this.#takeRefusals(stack));
        if (hosts.length === 0)
            return miss;
        return {
            ...miss,
            excuse: "outside_host_refused",
            evidence: [...miss.evidence, `We refused to look up ${this.#rules.secrets.mask(hosts.join(", "))}`],
        };
    }
    async #takeRefusals({ hub }) {
        const refusals = (await hub?.call("refusals")) ?? [];
        this.refusals.push(...refusals);
        return refusals;
    }
    #asMiss(error) {
        this.#rules.signal.throwIfAborted();
        if (!(error instanceof errors/* StackError */.L8))
            throw error;
        this.errorLogs = error.logs;
        return { kind: "compose_command", message: error.message, evidence: [], victim: "" };
    }
    async #perform(record, manner) {
        const { config } = this.#rules;
        const { result } = record;
        if (record.kind === "lifecycle" && record.name === "up" && !this.#scene) {
            this.#scene = new Scene(await this.#source.open(), this.#rules, () => this.#nowS(), this.#source.session);
            this.#scene.manner = manner;
            return startUp(this.#scene, result);
        }
        const scene = this.#scene;
        if (!scene)
            return record.name === "down" ? undefined : malformed(`the action '${record.name}' comes before 'up'`);
        if (record.trial !== undefined && !this.#stretch) {
            this.#stretch = {
                from: record.index,
                crashes: scene.stack.containers.crashes.length,
                meter: await trial_meter/* Meter */.kI.start(scene.stack),
            };
            scene.resetClock();
        }
        switch (record.kind) {
            case "lifecycle":
                return this.#lifecycle(scene, record, result);
            case "scenario":
                return this.#play(scene, record.name, result);
            case "fault":
                if (record.phase !== undefined)
                    return;
                if ("exchange" in record.params && !this.#window.admits(false))
                    return void (result.skipped = "the fault had been held long enough");
                if (!scene.readiness.hasHadFault)
                    scene.stack.noteFinishedJobs();
                scene.readiness.hasHadFault = scene.isAfterFault = true;
                // A fault on our own client cannot reach the app, so whatever follows from it is no finding.
                if (scene.manner.isControl && (0,fault_action/* faultTarget */.M4)(record))
                    return void (result.skipped = "this is the control");
                return scene.injector.inject(record, result);
            case "request": {
                const request = (0,workload/* allRequests */.q)(config).find(({ name }) => name === record.name);
                if (!request)
                    return malformed(`there is no request named '${record.name}'`);
                if (this.#source.doneSetup.includes(request.name))
                    return void (result.skipped = "the stack has this work already");
                return record.params.validate
                    ? sendValidated(scene, request, record)
                    : sendIntoFault(scene, request, record, this.#window);
            }
            case "round":
                if (record.name === "recover")
                    return this.#recover(scene, result);
                return scene.manner.isCalm
                    ? void (result.skipped = "this is the control")
                    : burst(scene, record.params.clients, result);
        }
    }
    async #lifecycle(scene, action, result) {
        const { stack, injector, rules } = scene;
        switch (action.name) {
            case "up":
                return malformed("the stack is up already");
            case "wait_ready":
                this.#window = new Window(rules.config.request_timeout);
                return waitReady(scene, action.params.before_setup ?? false, result);
            case "select":
                return {
                    kind: "scenario_state",
                    message: "no request is eligible for the current captured state",
                    evidence: [],
                    victim: "",
                };
            case "calibrate":
                return calibrate(scene);
            case "wait": {
                const meter = await trial_meter/* Meter */.kI.start(stack);
                await (0,promises_.setTimeout)(action.params.seconds * 1000, undefined, { signal: rules.signal });
                return void (result.links = await meter.links());
            }
            case "await_boot":
                return awaitBoot(scene, action.params.service);
            case "await_hit":
                return injector.awaitHit(action.params.seconds, action.params.most_seconds, rules.signal);
            case "start_service":
                return injector.start(action.params.service);
            case "hold_worker":
            case "release_worker":
                await stack[action.name === "hold_worker" ? "pause" : "unpause"](action.params.service, "all");
                return;
            case "heal":
                return injector.heal();
            case "leave_running":
                return stack.leaveRunning();
            case "down":
                return stack.down();
        }
    }
    async #play(scene, name, result) {
        const scenario = this.#rules.config.scenarios.find((candidate) => candidate.name === name);
        if (!scenario)
            return malformed(`there is no scenario named '${name}'`);
        const faults = this.records.slice(this.#stretch?.from).filter((record) => record.kind === "fault");
        const steps = scenario.method.map(model_scenario/* isPhase */.AL);
        if (faults.some(({ phase }) => phase === undefined || !steps[phase]))
            return malformed(`the scenario '${name}' no longer has the phases that the trace's faults belong to`);
        return new Play(scene, scenario, faults, (known) => this.#recover(scene, result, known)).run(result);
    }
    async #recover(scene, result, known) {
        const { stack } = scene;
        const stretch = this.#stretch;
        await scene.injector.heal();
        scene.resetClock();
        const targets = (0,fault_action/* targetsOf */.QR)(this.records.slice(stretch?.from ?? this.records.length));
        const miss = known ?? (await recover(scene, targets, result));
        if (stack.hub)
            result.links = await stretch?.meter.links();
        result.crashes = stretch ? stack.containers.crashes.slice(stretch.crashes) : [];
        if (miss)
            return miss;
        await this.#takeRefusals(stack);
        scene.injector.partitionS = 0;
        scene.isAfterFault = scene.isLoggedOut = false;
        this.#stretch = undefined;
        this.#window = new Window(scene.rules.config.request_timeout);
        return undefined;
    }
}
function malformed(message) {
    return { kind: "trace_format", message, evidence: [], victim: "" };
}

;// CONCATENATED MODULE: ./src/run/lanes.ts






const MOST_LANES = 16;
/** Most of a trial is waiting, so a core can serve several lanes of a stack that boots lightly. */
const LANES_A_CORE = { light: 4, heavy: 1 };
const HEAVY_BOOT_CPU_S = 15;
const HUB_BYTES = 64 * 2 ** 20;
/** Below this share of idle CPU, another lane would only slow the others. */
const ROOM_IDLE_SHARE = 0.3;
/** Above this share, the stacks that are starting only wait, as for a health check's interval, and more may join them. */
const WAITING_IDLE_SHARE = 0.7;
const CROWDED_IDLE_SHARE = 0.05;
const ADMISSION_POLL_MS = 50;
const ADMISSION_GAP_MS = 250;
/** A lane that has failed for this long is only waiting out its time. */
const STUCK_S = 1.5;
/** The stacks that run side by side. A new one is let in while there is memory for it and CPU to spare. */
class Lanes {
    /** One, until a stack has been measured. */
    most = 1;
    #factory;
    #rules;
    #isAlone;
    #live = new Set();
    #starting = new Set();
    #running = new Set();
    #stuck = new Set();
    #gauge = new IdleGauge();
    #mostStarting = 1;
    #admittedAtMs = -Infinity;
    #queue = Promise.resolve();
    #attachedSession;
    constructor(factory, rules, isAlone) {
        this.#factory = factory;
        this.#rules = rules;
        this.#isAlone = isAlone;
    }
    get live() {
        return this.#live.size;
    }
    /** Every lane that there may be is waiting out a broken stack. */
    get isBlocked() {
        return this.#stuck.size >= this.most;
    }
    /** One more trial now would only slow those under way, until their requests timed out. */
    get isCrowded() {
        return (this.#running.size - this.#stuck.size >= 2 * (0,external_node_os_.availableParallelism)() && this.#gauge.read() < CROWDED_IDLE_SHARE);
    }
    get hasRoom() {
        const idleShare = performance.now() - this.#admittedAtMs > ADMISSION_GAP_MS ? this.#gauge.read() : 0;
        return (this.#live.size < this.most &&
            this.#starting.size < this.#mostStarting * (idleShare > WAITING_IDLE_SHARE ? 2 : 1) &&
            (this.#live.size - this.#stuck.size < 2 || idleShare > ROOM_IDLE_SHARE));
    }
    /** An executor whose stack is yet to be made. It counts as starting until `started`. */
    admitNow() {
        const { config } = this.#rules;
        const session = this.#attachedSession;
        const done = session ? config.setup : this.#factory.hasSnapshot ? (0,steps/* lastingSetup */.y)(config) : [];
        const executor = new Executor(this.#rules, {
            open: () => this.#factory.create(),
            doneSetup: done.map(({ name }) => name),
            session,
        });
        this.#live.add(executor);
        this.#starting.add(executor);
        this.#admittedAtMs = performance.now();
        return executor;
    }
    /** The same, once there is room. First come, first served. */
    admit() {
        const turn = this.#queue.then(async () => {
            while (!this.hasRoom)
                await (0,promises_.setTimeout)(ADMISSION_POLL_MS, undefined, { signal: this.#rules.signal });
            return this.admitNow();
        });
        this.#queue = turn.catch(() => undefined);
        return turn;
    }
    started(executor) {
        this.#starting.delete(executor);
        if (this.#rules.config.attach && !executor.failure)
            this.#attachedSession = executor.scene?.session;
    }
    /** Runs actions on a lane, and keeps track of whether it is stuck. */
    async run(executor, actions, manner = {}) {
        const onMiss = (miss, failingForS) => {
            if (failingForS > STUCK_S && !this.#starting.has(executor))
                this.#stuck.add(executor);
            return manner.onMiss?.(miss, failingForS) ?? false;
        };
        this.#running.add(executor);
        try {
            return await executor.run(actions, { ...manner, onMiss });
        }
        catch (error) {
            // Its caller may never retire it, and others would wait for its place for ever. The run's last sweep takes its stack.
            this.#free(executor);
            throw error;
        }
        finally {
            this.#running.delete(executor);
            this.#stuck.delete(executor);
        }
    }
    /** Sizes the pool from a stack that has just started. */
    async measure({ scene }) {
        if (this.#isAlone || !scene)
            return;
        const { bytes, cpuS } = await scene.stack.usage();
        const weight = cpuS > HEAVY_BOOT_CPU_S ? "heavy" : "light";
        // A stack grows under load, and the machine has other work.
        const fit = 1 + Math.floor((await this.#factory.spareBytes()) / (2 * bytes + HUB_BYTES));
        this.most = Math.min(this.#rules.config.lanes ?? MOST_LANES, fit, LANES_A_CORE[weight] * (0,external_node_os_.availableParallelism)());
        this.#mostStarting = weight === "heavy" ? 1 : Math.max(2, (0,external_node_os_.availableParallelism)());
    }
    /** Watching a stack is mostly waiting, which is time enough to make the next ones. Booting them would disturb it. */
    prepareNext() {
        this.#factory.prepare(Math.min(this.#mostStarting, this.most - this.#live.size));
    }
    /** Takes the stack down, unless it has been left running, and frees its place. */
    async retire(executor, ending = "down") {
        try {
            if (this.#rules.config.attach && executor.failure && !this.#rules.signal.aborted)
                await this.#revive(executor);
            await executor.run([{ kind: "lifecycle", name: ending, params: {} }]);
        }
        finally {
            this.#free(executor);
        }
    }
    #free(executor) {
        this.#live.delete(executor);
        this.#starting.delete(executor);
    }
    /** There is no fresh copy of an attached stack. A caller that a fault has wedged is restarted, if the user lets us restart it. */
    async #revive({ scene, records, failure }) {
        // Neither says that the stack is broken.
        if (failure?.kind === "broken_expectation" || failure?.kind === "scenario_aborted")
            return;
        const faults = (0,fault_action/* distinctFaults */.sR)(records.filter(({ trial }) => trial !== undefined && trial === records.at(-1)?.trial));
        if (!scene || faults.length === 0)
            return;
        await scene.injector.heal();
        const { services = scene.stack.services, exclude } = this.#rules.config;
        const faulted = faults.map(fault_action/* serviceDowned */.v9);
        for (const service of services.filter((name) => !faulted.includes(name) && !exclude.includes(name))) {
            await scene.stack.stop(service, "all");
            await scene.stack.start(service);
        }
    }
}


/***/ }),

/***/ 2435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   Sw: () => (/* binding */ hasLastedLongEnough),
/* harmony export */   bs: () => (/* binding */ together),
/* harmony export */   nt: () => (/* binding */ rerun)
/* harmony export */ });
/* harmony import */ var _model_workload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5336);
/* harmony import */ var _plan_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(579);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(846);



/** Most stacks that will recover have done so by now. It is a hint that saves time, and never proof. */
const LIKELY_LASTING_S = 3;
function hasLastedLongEnough(config, { victim }, failingForS) {
    return failingForS > LIKELY_LASTING_S + (0,_model_workload_js__WEBPACK_IMPORTED_MODULE_2__/* .eventuallyOf */ .$)(config, victim);
}
/** Seconds from the first of these records to the first failed attempt of the last. */
function leadOf(records) {
    const last = records.at(-1);
    return last ? (last.result.failing_since ?? last.timestamp_offset) - records[0].timestamp_offset : 0;
}
/** Runs a script on a fresh stack. With `leadS`, its last action waits until that long after its first. */
async function rerun({ workshop, dropped }, script, asked, leadS = 0) {
    const { lanes } = workshop;
    const manner = {
        ...asked,
        onMiss: (miss, failingForS) => {
            dropped.throwIfAborted();
            return asked.onMiss?.(miss, failingForS) ?? false;
        },
    };
    dropped.throwIfAborted();
    const executor = await workshop.freshLane({ isAtOwnPace: !asked.mayHurry });
    try {
        dropped.throwIfAborted();
        const startedAtMs = performance.now();
        const records = await lanes.run(executor, script.slice(0, -1), manner);
        const earlyS = leadS - (performance.now() - startedAtMs) / 1000;
        records.push(...(await lanes.run(executor, [...(earlyS > 0 ? [(0,_plan_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .wait */ .uk)(earlyS)] : []), ...script.slice(-1)], manner)));
        // Other failures of ours only mean that a cut went too far, and took a value that a later request needs.
        if (executor.failure?.kind === "compose_command")
            throw await (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .haltOf */ .zC)(executor);
        return { failure: executor.failure, trace: executor.trace(), logs: await (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .logsOf */ .Hw)(executor), leadS: leadOf(records) };
    }
    finally {
        await workshop.retire(executor, false);
    }
}
/** Like `Promise.all`, but it lets every stack finish before it throws. */
async function together(tasks) {
    await Promise.allSettled(tasks);
    return Promise.all(tasks);
}
function times(count, task) {
    return Array.from({ length: count }, task);
}


/***/ }),

/***/ 534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ snapshotStack),
/* harmony export */   d: () => (/* binding */ canSnapshot)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6118);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1717);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9840);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1685);
/* harmony import */ var _storage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9501);
/* harmony import */ var _sweep_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5192);







/** Replicas each have data of their own, which one model cannot hand back to them. */
function canSnapshot(stack) {
    return stack.services.every((service) => stack.containers.of(service).length === 1);
}
/**
 * Stops the stack for good, and gives a blueprint of stacks that start where it left off, with its jobs done.
 * No data is copied: its volumes become the lower layers of theirs, and its containers their images.
 */
async function snapshotStack(engine, stack, from, runId) {
    const { services, project } = stack;
    await Promise.all(services.map((service) => stack.stop(service)));
    const volume = (name) => engine.call("GET", `/volumes/${name}`);
    const scratch = await volume((0,_storage_js__WEBPACK_IMPORTED_MODULE_5__/* .scratchVolume */ .D)(project));
    const mounts = { mounts: {}, overlays: {}, empties: [] };
    const images = {};
    const plan = await from.mounts;
    for (const [index, service] of services.entries()) {
        const container = stack.containers.of(service)[0];
        const planned = plan.mounts[service];
        mounts.mounts[service] = planned
            .filter(({ type }) => type !== "volume")
            .map((mount) => carriedCopy(mount, container));
        // This lists the image's own unnamed volumes too.
        for (const { Name = "", Destination: target } of container.now.Mounts.filter(({ Type }) => Type === "volume")) {
            const mount = planned.find((candidate) => candidate.target.replace(/(.)\/$/, "$1") === target);
            // Compose names a volume after its project and key. One from `volumes_from` has no mount of its own to tell the key.
            const key = Name.startsWith(`${project}_`) ? Name.slice(project.length + 1) : `chaos-unnamed-${Name}`;
            const { Mountpoint, Options } = await volume(Name);
            const earlier = plan.overlays[key];
            if (earlier)
                mounts.overlays[key] = {
                    lower: [`${scratch.Mountpoint}/${(0,_storage_js__WEBPACK_IMPORTED_MODULE_5__/* .upperFolder */ .fE)(key)}`, ...earlier.lower],
                    top: mount?.volume?.subpath ? earlier.top : await ownership(engine, container, target),
                };
            else if (Options?.type !== "tmpfs")
                mounts.overlays[key] = { lower: [Mountpoint], top: await ownership(engine, container, target) };
            mounts.mounts[service].push({
                ...mount,
                type: "volume",
                source: key,
                target,
                volume: { ...mount?.volume, nocopy: true },
            });
        }
        const [repo, tag] = [`chaos-action-${runId}`, `snapshot-${index}`];
        await engine.call("POST", "/commit", {
            query: { container: container.id, repo, tag, changes: `LABEL ${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_LABEL */ .GF}=snapshot` },
        });
        images[service] = `${repo}:${tag}`;
    }
    // The stopped containers keep their unnamed volumes alive until the run's last sweep.
    stack.leave();
    await engine.call("DELETE", `/containers/${project}-hub`, { query: { force: true } });
    await (0,_sweep_js__WEBPACK_IMPORTED_MODULE_6__/* .sweep */ .X0)(engine, `${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_LABEL */ .GF}=${project}`, ["network"]);
    // A check that runs every 30 s would make each start take that long. On a first boot, a sooner one can pass too soon.
    const eager = (name) => {
        const { healthcheck } = from.model.services[name];
        return stack.containers.of(name)[0]?.now.State.Health
            ? { start_period: "60s", ...healthcheck, start_interval: "500ms" }
            : healthcheck;
    };
    const kept = Object.entries(from.model.services).filter(([name]) => services.includes(name));
    const model = (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .selectServices */ .Zo)({
        ...from.model,
        services: Object.fromEntries(kept.map(([name, service]) => [name, { ...service, volumes_from: undefined, healthcheck: eager(name) }])),
    }, []);
    return { model, images: Promise.resolve(images), mounts: Promise.resolve(mounts), jobs: [] };
}
/** Later stacks copy this stack's copy, with what it wrote there. */
function carriedCopy(mount, { now }) {
    return mount.type === _mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .COPY */ .sF
        ? { ...mount, source: now.Mounts.find(({ Destination }) => Destination === mount.target)?.Source ?? mount.source }
        : mount;
}
/** Only an archive of a folder tells its owner, so this reads the first entry and hangs up. */
async function ownership(engine, { id }, path) {
    const { body } = await engine.open("GET", `/containers/${id}/archive`, { query: { path } });
    const entries = (0,tar_stream__WEBPACK_IMPORTED_MODULE_1__.extract)();
    try {
        return await new Promise((resolve, reject) => {
            entries.on("entry", ({ uid, gid, mode }) => resolve({ uid, gid, mode })).on("error", reject);
            node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(body)
                .on("error", reject)
                .on("data", (chunk) => entries.write(chunk));
        });
    }
    finally {
        body.destroy();
    }
}


/***/ }),

/***/ 9767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ StackFactory)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/stack/containers.ts
var stack_containers = __webpack_require__(7930);
// EXTERNAL MODULE: ./src/stack/edge.ts
var edge = __webpack_require__(539);
// EXTERNAL MODULE: ./src/stack/project.ts
var stack_project = __webpack_require__(1685);
// EXTERNAL MODULE: ./src/stack/published.ts
var published = __webpack_require__(9606);
// EXTERNAL MODULE: ./src/workload/output.ts
var output = __webpack_require__(292);
// EXTERNAL MODULE: ./src/stack/engine.ts
var stack_engine = __webpack_require__(7440);
;// CONCATENATED MODULE: ./src/stack/exec.ts


/** Undefined if the container has stopped since we last heard. */
async function execIn(engine, { id }, command, env, signal) {
    const json = {
        Cmd: command,
        Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
        AttachStdout: true,
        AttachStderr: true,
    };
    const { Id } = (await engine.call("POST", `/containers/${id}/exec`, { json, signal }).catch((0,stack_engine/* unlessStatus */.HD)(409))) ??
        {};
    const { body } = (Id && (await engine.open("POST", `/exec/${Id}/start`, { json: {}, signal }).catch((0,stack_engine/* unlessStatus */.HD)(404, 409)))) || {};
    if (!body)
        return undefined;
    const [stdout, stderr] = [new output/* Collector */.g(), new output/* Collector */.g()];
    for await (const { isError, bytes } of (0,stack_engine/* frames */.J$)(body))
        (isError ? stderr : stdout).add(bytes);
    for (;;) {
        // The output can end a moment before the engine has the exit code.
        const { ExitCode } = await engine.call("GET", `/exec/${Id}/json`, { signal });
        if (ExitCode !== null)
            return { exitCode: ExitCode, stdout, stderr };
    }
}

;// CONCATENATED MODULE: ./src/stack/logs.ts

const MOST_LINE_BYTES = 2000;
/** Every failure keeps the logs of several services until the run ends. */
const MOST_CHARS = 256 * 2 ** 10;
const MOST_WAIT_MS = 10_000;
const NEWLINE = 10;
/** The last lines of a container's log, in bounded time and memory however much it writes. */
async function readLog(engine, { id, now }, mostLines) {
    const { body } = await engine.open("GET", `/containers/${id}/logs`, {
        query: { stdout: true, stderr: true, tail: mostLines + 1 },
        signal: AbortSignal.timeout(MOST_WAIT_MS),
    });
    const tail = new Tail();
    let entries = 0;
    if (now.Config.Tty)
        for await (const bytes of body)
            tail.add(bytes);
    else
        for await (const { bytes } of (0,stack_engine/* frames */.J$)(body)) {
            entries += 1;
            tail.add(bytes);
        }
    // The engine counts each 16 kB of a long line as one, so a full answer may begin inside a line, and inside a secret.
    return tail.lines(entries > mostLines).slice(-mostLines);
}
/** The newest lines of a stream. A line that is cut ends in `...`, by which the start of a secret is known and masked. */
class Tail {
    #lines = [];
    #chars = 0;
    #hasFirst = true;
    #open = Buffer.alloc(0);
    add(bytes) {
        for (let from = 0; from < bytes.length;) {
            const newline = bytes.indexOf(NEWLINE, from);
            const end = newline < 0 ? bytes.length : newline;
            const room = MOST_LINE_BYTES + 1 - this.#open.length;
            if (room > 0)
                this.#open = Buffer.concat([this.#open, bytes.subarray(from, Math.min(end, from + room))]);
            if (newline >= 0)
                this.#endLine();
            from = end + 1;
        }
        return this;
    }
    lines(withoutFirst) {
        this.#endLine();
        return this.#lines.slice(Number(withoutFirst && this.#hasFirst)).filter((line) => line.trim() !== "");
    }
    #endLine() {
        const isCut = this.#open.length > MOST_LINE_BYTES;
        const text = this.#open.toString("utf8", 0, MOST_LINE_BYTES);
        const line = isCut ? `${text.replace(/\ufffd$/, "")}...` : text.replace(/\r$/, "");
        this.#open = Buffer.alloc(0);
        this.#lines.push(line);
        for (this.#chars += line.length + 1; this.#chars > MOST_CHARS; this.#hasFirst = false)
            this.#chars -= this.#lines.shift().length + 1;
    }
}

// EXTERNAL MODULE: ./src/stack/sidecars.ts
var sidecars = __webpack_require__(6202);
;// CONCATENATED MODULE: ./src/stack/stack.ts





/** A database wants this much for one segment of its journal. */
const LEAST_FREE_BYTES = 16 * 2 ** 20;
/** A copy of the user's Compose project, and all that we can do to it. */
class Stack {
    project;
    composeFiles;
    containers;
    edge;
    hub;
    errand;
    jobs;
    /** A service was started before Docker had called its dependency healthy. */
    wasHurried = false;
    #parts;
    /** Sidecars that were asked to start while their owner was down. */
    #heldBack = new Set();
    #closing;
    constructor(parts) {
        this.#parts = parts;
        ({
            project: this.project,
            composeFiles: this.composeFiles,
            containers: this.containers,
            edge: this.edge,
            hub: this.hub,
            errand: this.errand,
            jobs: this.jobs,
        } = parts);
    }
    /** Those that should keep running. */
    get services() {
        return [...new Set(this.containers.all.map(({ service }) => service))]
            .filter((service) => !this.jobs.has(service))
            .toSorted();
    }
    up(signal, mayHurry = false) {
        return this.#parts.up(signal, mayHurry ? () => (this.wasHurried = true) : undefined);
    }
    /** A service that has finished cleanly, with no fault to blame, was a job. */
    noteFinishedJobs() {
        const hasFinished = (container) => (0,stack_containers/* isDownForGood */.ZY)(container) && container.now.State.ExitCode === 0;
        for (const service of this.services)
            if (this.containers.of(service).every(hasFinished))
                this.jobs.add(service);
    }
    // Each of these says whether it changed anything.
    kill(service) {
        return this.#act(service, "kill", "one", ({ now }) => now.State.Running);
    }
    /** With the service's own stop signal and grace period. */
    stop(service, replicas = "one") {
        return this.#act(service, "stop", replicas, ({ now }) => now.State.Running);
    }
    async start(service) {
        const owners = this.containers.of(service).flatMap((container) => (0,sidecars/* ownerOf */.bf)(this.containers.all, container) ?? []);
        if (!owners.every(stack_containers/* isUp */.ie)) {
            this.#heldBack.add(service);
            return true;
        }
        this.#heldBack.delete(service);
        const hasStarted = await this.containers.act(service, "start", ({ now }) => !now.State.Running);
        for (const sidecar of this.#heldBack)
            await this.start(sidecar);
        return hasStarted;
    }
    pause(service, replicas = "one") {
        return this.#act(service, "pause", replicas, (container) => (0,stack_containers/* isUp */.ie)(container) && !container.now.State.Paused);
    }
    unpause(service) {
        return this.containers.act(service, "unpause", ({ now }) => now.State.Paused);
    }
    /** Starts or unpauses what a user's command has left stopped or paused. No restart policy would, and that is not the app's doing. */
    async undoOutsideFaults() {
        await this.containers.settled();
        const struck = this.containers.all.filter(({ service, outsideFault }) => outsideFault && !this.jobs.has(service));
        for (const service of new Set(struck.map((container) => container.service))) {
            await this.containers.act(service, "unpause", ({ outsideFault, now }) => outsideFault === "paused" && now.State.Paused);
            await this.containers.act(service, "start", ({ outsideFault, now }) => outsideFault === "stopped" && !now.State.Running);
        }
    }
    /** Undefined if no container of the service can take a command now. */
    async exec(service, command, env, signal) {
        const container = this.containers.of(service).find((candidate) => (0,stack_containers/* isUp */.ie)(candidate) && !candidate.now.State.Paused);
        return container && execIn(this.#parts.engine, container, command, env, signal);
    }
    async log(service, mostLines) {
        const logs = this.containers.of(service).map((container) => readLog(this.#parts.engine, container, mostLines));
        // A log is evidence beside a failure, and must never replace that failure with one of its own.
        return { service, lines: (await Promise.all(logs).catch(() => [])).flat().slice(-mostLines) };
    }
    /** On a full disk a service may run on and still not start again, which would pass for a finding. */
    async checkRoom() {
        if (this.hub && (await this.hub.call("freeBytes")) < LEAST_FREE_BYTES)
            throw new errors/* StackError */.L8("Docker's disk is full, so no failure can be held against the app. `docker system df` shows what fills it.");
    }
    /** Bytes of memory in use, and CPU seconds since each container started: of one service, or of all. */
    async usage(service) {
        const read = ({ id }) => this.#parts.engine.call("GET", `/containers/${id}/stats`, { query: { stream: false, "one-shot": true } });
        const containers = service ? this.containers.of(service) : this.containers.all;
        const stats = await Promise.all(containers.filter(stack_containers/* isUp */.ie).map(read));
        return stats.reduce((sum, { memory_stats, cpu_stats }) => ({
            bytes: sum.bytes + (memory_stats.usage ?? 0),
            cpuS: sum.cpuS + cpu_stats.cpu_usage.total_usage / 1e9,
        }), { bytes: 0, cpuS: 0 });
    }
    /** Safe to repeat. */
    down() {
        return (this.#closing ??= this.#parts.down().finally(() => this.#letGo()));
    }
    /** Leaves the stack up, with working names, after this process has ended. */
    async leaveRunning() {
        await this.hub?.call("keep");
        this.leave();
    }
    /** Leaves the containers and volumes as they are. The hub ends when its input does. */
    leave() {
        this.#closing = Promise.resolve();
        this.#letGo();
    }
    /** The one replica is the one in use, or a fault could pass for survived when it had met no traffic. */
    async #act(service, verb, replicas, needsIt) {
        const ids = this.containers.of(service).map(({ id }) => id);
        if (replicas === "all" || ids.length < 2)
            return this.containers.act(service, verb, needsIt);
        // Our own client always calls the first.
        const ranked = this.edge.connections().get(service) ? undefined : await this.hub?.call("replicas", service);
        return this.containers.act(service, verb, needsIt, ranked ?? ids);
    }
    #letGo() {
        this.containers.close();
        this.edge.close();
        this.hub?.close();
    }
}

;// CONCATENATED MODULE: ./src/stack/attached.ts






/** The project that the user already has running. We make nothing in it, and remove nothing. */
async function attachStack(engine, { model, files }, seed, loan) {
    const containers = await stack_containers/* Containers */.Xd.follow(engine, model.name);
    const running = containers.all.filter((container) => (0,stack_containers/* isUp */.ie)(container) && !container.now.State.Paused && container.service in model.services);
    if (running.length === 0) {
        containers.close();
        throw new errors/* StackError */.L8(`attach is set, and the project "${model.name}" is not running. Start it, or name the running one with project_name.`);
    }
    // What is stopped or paused now is the user's choice, or a job, and stays so.
    containers.all.splice(0, Infinity, ...running);
    const jobs = new Set((0,stack_project/* declaredJobs */.ri)(model));
    loan.add(running);
    containers.beforeAct = (container, verb) => loan.note(container, verb);
    return new Stack({
        engine,
        project: model.name,
        composeFiles: files,
        containers,
        edge: await edge/* Edge */.oH.open((0,published/* publishedPorts */.LQ)(model), containers, seed),
        hub: undefined,
        errand: undefined,
        jobs,
        up: async () => undefined,
        down: async () => {
            // A job that was still at work when we came must not be run again.
            loan.remove(running.filter(({ service }) => jobs.has(service)));
            await loan.giveBack(engine);
        },
    });
}

// EXTERNAL MODULE: ./src/stack/labels.ts
var stack_labels = __webpack_require__(1717);
;// CONCATENATED MODULE: ./src/stack/errand.ts



const TIMEOUT_MS = 60_000;
/** For work that needs a privilege for a moment, which the hub should not have for good. */
function errandsOn(engine, image, labels) {
    return async (script, args, access) => {
        const { Id } = await engine.call("POST", "/containers/create", {
            query: { name: `chaos-${labels[stack_labels/* RUN_LABEL */.jQ]}-errand-${crypto.randomUUID().slice(0, 8)}` },
            json: {
                Image: await image,
                Entrypoint: ["node", "--eval", script, ...args],
                Labels: labels,
                HostConfig: { NetworkMode: "none", CapDrop: ["ALL"], LogConfig: { Type: "none" }, ...access },
            },
        });
        try {
            const socket = await engine.attach(Id);
            AbortSignal.timeout(TIMEOUT_MS).addEventListener("abort", () => socket.destroy());
            await engine.call("POST", `/containers/${Id}/start`);
            const said = { out: "", error: "" };
            for await (const { isError, bytes } of (0,stack_engine/* frames */.J$)(socket))
                said[isError ? "error" : "out"] += bytes.toString();
            const { StatusCode } = await engine.call("POST", `/containers/${Id}/wait`);
            if (StatusCode !== 0)
                throw new errors/* StackError */.L8(`A helper container of ours exited with code ${StatusCode}: ${said.error.trim()}`);
            return said.out;
        }
        finally {
            await engine.call("DELETE", `/containers/${Id}`, { query: { force: true } }).catch((0,stack_engine/* unlessStatus */.HD)(404, 409));
        }
    };
}

// EXTERNAL MODULE: ./src/stack/binds.ts
var binds = __webpack_require__(8240);
// EXTERNAL MODULE: ./src/stack/compose-model.ts
var compose_model = __webpack_require__(5552);
;// CONCATENATED MODULE: ./src/stack/external-volumes.ts



const PRINT_OWNERSHIP = `const { uid, gid, mode } = fs.statSync("/volume"); console.log(JSON.stringify({ uid, gid, mode }))`;
/** Adds an overlay on each external volume that is a folder of the engine's machine. The others start empty. */
async function withExternalVolumes(engine, errand, model, plan) {
    const mounted = new Set(Object.values(plan.mounts).flatMap((mounts) => mounts.map(({ source }) => source)));
    const overlayOn = async (key, name) => {
        const volume = await engine.call("GET", `/volumes/${encodeURIComponent(name)}`).catch((0,stack_engine/* unlessStatus */.HD)(404));
        if (volume?.Driver !== "local")
            return [];
        const folder = volume.Options?.device ? (0,binds/* boundFolder */.ZN)(volume.Options) : volume.Mountpoint;
        if (!folder)
            return [];
        // Only root could look at the folder from here.
        const mount = { Type: "volume", Source: name, Target: "/volume", ReadOnly: true, VolumeOptions: { NoCopy: true } };
        const top = JSON.parse(await errand(PRINT_OWNERSHIP, [], { Mounts: [mount] }));
        return [[key, { lower: [folder], top }]];
    };
    const overlays = await Promise.all(Object.entries(model.volumes ?? {})
        .filter(([key, { external }]) => external && mounted.has(key))
        .map(([key, { name = key }]) => overlayOn(key, (0,compose_model/* literal */.eu)(name))));
    return { ...plan, overlays: { ...plan.overlays, ...Object.fromEntries(overlays.flat()) } };
}

// EXTERNAL MODULE: ./src/stack/hub-image.ts
var hub_image = __webpack_require__(71);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/stack/dockerfile.ts
const ARG = /^\s*ARG\s+(.+?)\s*$/i;
const FROM = /^(\s*FROM\s+(?:--\S+\s+)*)(\S+)(\s+AS\s+(\S+))?(\s*)$/i;
/** In `COPY --from=` and `RUN --mount=type=bind,from=`. */
const FROM_FLAG = /(--from=|--mount=(?:\S+,)?from=)([^\s,]+)/gi;
const VARIABLE = /\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\})/g;
/** The Dockerfile with each image that it builds on, or copies from, replaced by what `replacement` gives for it, if anything. */
function withBaseImages(text, buildArgs, replacement) {
    const values = new Map();
    const stages = new Set();
    let hasStage = false;
    const expanded = (word) => word
        .replace(/["']/g, "")
        .replace(VARIABLE, (_, bare, braced, fallback = "") => values.get(bare ?? braced) || fallback);
    const replaced = (word) => {
        const image = expanded(word);
        return (stages.has(image.toLowerCase()) ? undefined : replacement(image)) ?? word;
    };
    return text
        .split("\n")
        .map((line) => {
        // Only an ARG above the first FROM can be used in one.
        for (const definition of (hasStage ? undefined : ARG.exec(line)?.[1]?.split(/\s+/)) ?? []) {
            const [name = "", ...value] = definition.split("=");
            values.set(name, buildArgs[name] ?? expanded(value.join("=")));
        }
        const [, lead, image, naming = "", stage, end] = FROM.exec(line) ?? [];
        if (!image)
            return line.replace(FROM_FLAG, (_, flag, word) => flag + replaced(word));
        const rewritten = lead + replaced(image) + naming + end;
        hasStage = true;
        if (stage)
            stages.add(stage.toLowerCase());
        return rewritten;
    })
        .join("\n");
}

;// CONCATENATED MODULE: ./src/stack/image-plan.ts






/**
 * A build under the user's own tag would move that tag, so every build gets one of ours, and all that names the tag follows.
 * `whole` has the services that do not run, too: others may still run their images, or build on them.
 */
function planImages(model, runId, whole = model) {
    const services = { ...whole.services, ...model.services };
    const builders = new Map(Object.entries(services).flatMap(([name, { build, image = `${model.name}-${name}` }]) => build ? [[fullName(image), name]] : []));
    const builds = {};
    const byRecipe = new Map();
    const planning = new Set();
    const plan = (name, needsOwnName = false) => {
        const { build = {}, platform } = services[name];
        const recipe = JSON.stringify([build, platform]);
        const known = builds[name] ?? (needsOwnName ? undefined : byRecipe.get(recipe));
        if (known)
            return known;
        planning.add(name);
        const bases = [];
        const ourTag = (image) => {
            const builder = builders.get(fullName(image));
            // A build on its own tag is on the image that has the tag now.
            if (!builder || planning.has(builder))
                return undefined;
            bases.push(plan(builder));
            return bases.at(-1).service.image;
        };
        const contexts = Object.entries(build.additional_contexts ?? {}).map(([key, context]) => {
            const [, service, image] = /^(?:service:(.+)|docker-image:\/\/(.+))$/.exec(context) ?? [];
            if (service && services[service]?.build && !planning.has(service))
                bases.push(plan(service, true));
            const tag = image && ourTag(image);
            return [key, tag ? `docker-image://${tag}` : context];
        });
        const original = readDockerfile(build);
        const args = Object.fromEntries(Object.entries(build.args ?? {}).map(([key, value]) => [key, value && (0,compose_model/* literal */.eu)(value)]));
        const dockerfile = withBaseImages(original, args, (image) => contexts.some(([key]) => fullName(key) === fullName(image)) ? undefined : ourTag(image));
        planning.delete(name);
        const ours = {
            ...build,
            tags: undefined,
            cache_to: undefined,
            // No registry has a tag of ours.
            pull: bases.length > 0 ? undefined : build.pull,
            additional_contexts: contexts.length > 0 ? Object.fromEntries(contexts) : undefined,
            labels: { ...build.labels, ...(0,stack_labels/* runLabels */.xU)(runId) },
        };
        builds[name] = {
            service: { image: `chaos-action-${runId}:${Object.keys(builds).length}`, platform, build: ours },
            stage: Math.max(0, ...bases.map(({ stage }) => stage + 1)),
            dockerfile: dockerfile === original ? undefined : dockerfile,
        };
        byRecipe.set(recipe, builds[name]);
        return builds[name];
    };
    const images = Object.entries(model.services).map(([name, { build, image = "" }]) => {
        const builder = build ? name : builders.get(fullName(image));
        return [name, builder ? plan(builder).service.image : image];
    });
    return { images: Object.fromEntries(images), builds };
}
function dockerfilePath({ context = ".", dockerfile = "Dockerfile" }) {
    return (0,external_node_path_.resolve)((0,compose_model/* literal */.eu)(context), (0,compose_model/* literal */.eu)(dockerfile));
}
/** Empty if it is not here, as with a context in a remote repository. If it should be, the build will say so. */
function readDockerfile(build) {
    if (build.dockerfile_inline)
        return (0,compose_model/* literal */.eu)(build.dockerfile_inline);
    return (0,binds/* kindOf */.I)(dockerfilePath(build)) === "file" ? (0,external_node_fs_.readFileSync)(dockerfilePath(build), "utf8") : "";
}
function fullName(image) {
    return (/:[^/]+$/.test(image) ? image : `${image}:latest`).replace(/^(docker\.io\/)?(library\/)?/, "");
}

// EXTERNAL MODULE: ./src/stack/docker-cli.ts
var docker_cli = __webpack_require__(2161);
// EXTERNAL MODULE: ./src/stack/run-folder.ts
var run_folder = __webpack_require__(7994);
;// CONCATENATED MODULE: ./src/stack/images.ts







/** Builds once for the whole run, and pulls only what is missing, so that no tag of the user's moves. */
async function prepareImages(engine, model, { images, builds }, runId, options) {
    const run = async (command, services, names) => {
        if (names.length === 0)
            return;
        const file = (0,external_node_path_.join)((0,run_folder/* runFolder */.kQ)(runId), `${command}.json`);
        (0,external_node_fs_.writeFileSync)(file, JSON.stringify({ ...model, services, networks: undefined, volumes: undefined }));
        await (0,docker_cli/* compose */.Zz)(`chaos-${runId}`, file, command, options, names);
    };
    const build = async () => {
        const names = Object.keys(builds);
        const services = Object.fromEntries(names.map((name) => [name, buildable(builds[name], (0,external_node_path_.join)((0,run_folder/* runFolder */.kQ)(runId), `${name}.Dockerfile`))]));
        // Compose would run them all at once, since it does not read Dockerfiles.
        for (let stage = 0; stage < names.length; stage += 1)
            await run("build", services, names.filter((name) => builds[name].stage === stage));
    };
    const pull = async () => {
        const tags = Object.values(builds).map(({ service }) => service.image);
        const missing = {};
        await Promise.all(Object.entries(images)
            .filter(([, image]) => !tags.includes(image))
            .map(async ([name, image]) => {
            const found = await engine.call("GET", `/images/${image}/json`).catch((0,stack_engine/* unlessStatus */.HD)(404));
            if (!found)
                missing[name] = { image, platform: model.services[name]?.platform };
        }));
        await run("pull", missing, Object.keys(missing));
    };
    for (const outcome of await Promise.allSettled([build(), pull()]))
        if (outcome.status === "rejected")
            throw outcome.reason;
}
/** Puts a rewritten Dockerfile at `path`, and beside it the ignore file that goes by the original's name. */
function buildable({ service, dockerfile }, path) {
    if (dockerfile === undefined)
        return service;
    (0,external_node_fs_.writeFileSync)(path, dockerfile);
    const ignored = `${dockerfilePath(service.build)}.dockerignore`;
    if ((0,external_node_fs_.existsSync)(ignored))
        (0,external_node_fs_.copyFileSync)(ignored, `${path}.dockerignore`);
    return { ...service, build: { ...service.build, dockerfile: (0,compose_model/* escaped */.Mk)(path), dockerfile_inline: undefined } };
}

// EXTERNAL MODULE: ./src/stack/loan.ts
var loan = __webpack_require__(4324);
// EXTERNAL MODULE: ./src/stack/mounts.ts
var stack_mounts = __webpack_require__(9840);
// EXTERNAL MODULE: ./src/stack/escapes.ts
var escapes = __webpack_require__(1096);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/stack/health.ts


const PORT_POLL_MS = 20;
const LEAST_REST_MS = 50;
const DOCKER_TIMEOUT_MS = 30_000;
/** A check that kills its own container is how that service recovers, so its pace is never ours to change. */
function killsItsContainer(test) {
    return /\b(p?kill|reboot)/.test(String(test));
}
/** The container's health check as a command, if we may run it ourselves. */
function checkCommand({ Healthcheck, Shell }) {
    const [form, ...words] = Healthcheck?.Test ?? [];
    if (killsItsContainer(words))
        return undefined;
    return form === "CMD" ? words : form === "CMD-SHELL" ? [...(Shell ?? ["/bin/sh", "-c"]), ...words] : undefined;
}
/**
 * A check alone can pass too soon: `pg_isready` does while the first boot's scripts run, and RabbitMQ's `ping` before its
 * listeners are up. So a container must also take other containers' calls, on every TCP port that it exposes.
 */
function isOpenForCalls({ ExposedPorts }, tcpPorts) {
    const exposed = Object.keys(ExposedPorts ?? {}).filter((port) => port.endsWith("/tcp"));
    return tcpPorts.length > 0 && exposed.every((port) => tcpPorts.includes(parseInt(port)));
}
/** Runs the container's own health check without waiting for Docker's interval, until it passes (true) or `signal` ends it. */
async function passesEarly(engine, hub, container, signal) {
    const { Config } = container.now;
    const command = checkCommand(Config);
    if (!command)
        return false;
    const timeoutMs = (Config.Healthcheck?.Timeout ?? 0) / 1e6 || DOCKER_TIMEOUT_MS;
    while (!isOpenForCalls(Config, await hub.call("tcpPorts", container.id)))
        await (0,promises_.setTimeout)(PORT_POLL_MS, undefined, { signal });
    for (const sinceMs = performance.now();;) {
        const triedAtMs = performance.now();
        const tried = await execIn(engine, container, command, {}, signal);
        if (tried?.exitCode === 0 && performance.now() - triedAtMs < timeoutMs)
            return true;
        // Each try is a new process, and a service that is still booting needs the CPU.
        await (0,promises_.setTimeout)(LEAST_REST_MS + (performance.now() - sinceMs) / 4, undefined, { signal });
    }
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/stack/bundles.ts
var bundles = __webpack_require__(5682);
;// CONCATENATED MODULE: ./src/stack/hub-client.ts






const SCRATCH = "scratch";
const CALL_TIMEOUT_MS = 60_000;
const MOST_ERROR_CHARS = 2000;
/** Starts a stack's hub and talks to it over its standard input and output, which no service can reach. */
class HubClient {
    #socket;
    #waiting = new Map();
    #lastId = 0;
    #lastWords = "";
    #hasEnded = false;
    constructor(socket) {
        this.#socket = socket;
        const end = () => {
            this.#hasEnded = true;
            for (const [id, settle] of this.#waiting)
                settle({ id, error: `it stopped. ${this.#lastWords}` });
        };
        (0,stack_engine/* jsonLines */.i7)(this.#output(), (reply) => this.#waiting.get(reply.id)?.(reply)).then(end, end);
    }
    /** Returns the container's id. */
    static async create(engine, { name, image, labels, networks, scratch }) {
        const { Id } = await engine.call("POST", "/containers/create", {
            query: { name },
            json: {
                Image: image,
                Entrypoint: ["node", "/hub.mjs"],
                Labels: labels,
                OpenStdin: true,
                StdinOnce: true,
                HostConfig: {
                    NetworkMode: networks[0]?.name ?? "none",
                    // To read which ports the services listen on.
                    PidMode: "host",
                    CapDrop: ["ALL"],
                    CapAdd: ["NET_ADMIN"],
                    // The hub binds before it dials, so it cannot reuse a port in TIME_WAIT, and would run out at 470 connections a second.
                    Sysctls: {
                        "net.ipv4.ip_forward": "0",
                        "net.ipv4.ip_unprivileged_port_start": "0",
                        "net.ipv4.tcp_max_tw_buckets": "2048",
                    },
                    LogConfig: { Type: "none" },
                    Mounts: [{ Type: "volume", Source: scratch.volume, Target: `/${SCRATCH}` }],
                },
                NetworkingConfig: {
                    EndpointsConfig: Object.fromEntries(networks.map((network) => [
                        network.name,
                        { IPAMConfig: { IPv4Address: network.hubAddress, IPv6Address: network.hubIpv6Address } },
                    ])),
                },
            },
        });
        const tar = (0,tar_stream.pack)();
        tar.entry({ name: "hub.mjs", mode: 0o644 }, (0,external_node_fs_.readFileSync)((0,bundles/* bundlePath */.E)("hub")));
        for (const [folder, { uid, gid, mode }] of Object.entries(scratch.folders))
            tar.entry({ name: `${SCRATCH}/${folder}`, type: "directory", uid, gid, mode: mode & 0o7777 });
        tar.finalize();
        await engine.call("PUT", `/containers/${Id}/archive`, { query: { path: "/" }, tar: external_node_stream_.Readable.from(tar) });
        return Id;
    }
    static async start(engine, id) {
        const hub = new HubClient(await engine.attach(id));
        await engine.call("POST", `/containers/${id}/start`).catch((error) => {
            hub.close();
            throw error;
        });
        return hub;
    }
    async call(name, ...args) {
        const id = ++this.#lastId;
        let timer;
        const { value, error } = await new Promise((settle) => {
            if (this.#hasEnded)
                return settle({ id, error: `it has stopped. ${this.#lastWords}` });
            this.#waiting.set(id, settle);
            // Only the wait for a trap may rightly take long, and lifting the trap ends it.
            if (name !== "sprung")
                timer = setTimeout(() => this.#giveUp(), CALL_TIMEOUT_MS);
            this.#socket.write(`${JSON.stringify({ id, name, args })}\n`);
        });
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (error !== undefined)
            throw new errors/* StackError */.L8(`The hub failed at "${name}": ${error.trim()}`);
        return value;
    }
    close() {
        this.#socket.destroy();
    }
    /** Or every later call would wait as long again. */
    #giveUp() {
        this.#lastWords = `It was silent for ${CALL_TIMEOUT_MS / 1000}s.`;
        this.close();
    }
    async *#output() {
        for await (const { isError, bytes } of (0,stack_engine/* frames */.J$)(this.#socket)) {
            if (isError)
                this.#lastWords = (this.#lastWords + bytes.toString()).slice(-MOST_ERROR_CHARS);
            else
                yield bytes;
        }
    }
}

// EXTERNAL MODULE: ./src/stack/machine.ts
var machine = __webpack_require__(8277);
// EXTERNAL MODULE: ./src/model/subnet.ts
var subnet = __webpack_require__(3036);
// EXTERNAL MODULE: ./src/stack/subnets.ts
var subnets = __webpack_require__(4142);
;// CONCATENATED MODULE: ./src/stack/networks.ts




const MOST_TRIES = 20;
/**
 * We make the networks ourselves, so that every address is known before any container exists.
 * Gives the model back with the addresses that it has on them.
 */
async function createNetworks(engine, model, prefix, labels) {
    const existing = await engine.call("GET", "/networks");
    const taken = [
        ...existing.flatMap(({ IPAM }) => IPAM.Config ?? []).flatMap(({ Subnet }) => Subnet || []),
        ...(0,machine/* routedSubnets */.It)(),
    ].map(subnet/* parseSubnet */.Fg);
    const create = async (key, network, tries = 1) => {
        const name = `${prefix}_${key}`;
        const ranges = (0,subnets/* planRanges */.aA)(model, key, taken);
        taken.push(...ranges.map(({ subnet }) => subnet));
        const { internal = false } = network;
        try {
            await engine.call("POST", "/networks/create", {
                json: {
                    Name: name,
                    Internal: internal,
                    EnableIPv6: ranges.length > 1,
                    Labels: labels,
                    Options: bridgeOptions(network),
                    IPAM: { Config: ranges.map(({ config }) => config) },
                },
            });
        }
        catch (error) {
            // Another run took the range since we looked.
            if (error instanceof stack_engine/* EngineError */.NJ && /overlap/.test(error.message) && tries < MOST_TRIES)
                return create(key, network, tries + 1);
            throw error;
        }
        const [hubAddress, hubIpv6Address] = ranges.map(({ take }) => take());
        return { key, name, subnet: ranges[0].config.Subnet, internal, hubAddress: hubAddress, hubIpv6Address, ranges };
    };
    const networks = [];
    for (const [key, network] of Object.entries(model.networks ?? {}))
        if ((0,subnets/* membersOf */.lS)(model, key) > 0)
            networks.push(await create(key, network));
    const moves = networks.flatMap(({ ranges }) => ranges.flatMap(({ move }) => move ?? []));
    return { networks, model: (0,subnets/* withMoves */.Ph)(model, moves) };
}
/** A bridge's name is global, so the user's is left out. */
function bridgeOptions({ driver_opts = {} }) {
    return Object.fromEntries(Object.entries(driver_opts).filter(([option]) => option.endsWith(".mtu")));
}

;// CONCATENATED MODULE: ./src/model/hub.ts
const HOST_NETWORK = "host";
/** Stands for a caller that is no container of ours, or that could be one of several. */
const UNKNOWN_CALLER = "?";

// EXTERNAL MODULE: ./src/stack/extra-hosts.ts
var extra_hosts = __webpack_require__(7911);
;// CONCATENATED MODULE: ./src/stack/peers.ts




/** Gives each container its addresses, and every name that it has in the user's own stack. */
function peersOf(model, networks, containers, allowHosts) {
    const onHost = (0,compose_model/* onHostNetwork */.C_)(model);
    const isHostCalled = onHost.length > 0 ||
        Object.keys(model.services).some((name) => (0,extra_hosts/* hostsOf */.P)(model, name, allowHosts).hostNames.length > 0);
    return containers.map((container) => {
        const { id, service: name } = container;
        const service = model.services[name];
        const joined = inSearchOrder(model, service, networks);
        const endpoints = joined.flatMap((network) => endpointsOn(model, network, container));
        const owner = (0,compose_model/* networkOwner */.Mj)(model, name);
        const links = (service.links ?? []).map((link) => link.toLowerCase().split(":"));
        const { moved, hostNames } = (0,extra_hosts/* hostsOf */.P)(model, name, allowHosts);
        const hosts = [...moved, ...hostNames.map((host) => [host, joined[0].hubAddress])];
        return {
            id,
            service: name,
            namespace: onHost.includes(name)
                ? HOST_NETWORK
                : owner === name
                    ? id
                    : containers.find((other) => other.service === owner).id,
            endpoints,
            aliases: Object.fromEntries(links.map(([to = "", alias = to]) => [alias, to])),
            // The hub asks for it, so a server on the container's loopback is asked at its address.
            resolvers: (service.dns ?? [])
                .filter((server) => server !== "127.0.0.11")
                .map((server) => ((0,subnet/* isLoopback */.U9)(server) ? (endpoints[0]?.address ?? server) : server)),
            hosts: Object.fromEntries(hosts.map(([host]) => [host, hosts.filter(([other]) => other === host).map(([, address]) => address)])),
            published: (isHostCalled ? (service.ports ?? []) : []).flatMap(({ target, published, protocol }) => published
                ? [{ protocol: protocol === "udp" ? "udp" : "tcp", hostPort: parseInt(published), port: target }]
                : []),
        };
    });
}
/** Compose connects a container under its service's name, which Docker would answer for. Connected bare, it is the hub's to name. */
async function reconnect(engine, model, networks, containers, peers) {
    // Docker still answers for these, unless the caller has a link of that name. One that leads nowhere sends the question on to the hub.
    const dockerNames = containers.flatMap(({ id, now }) => [
        now.Name.slice(1),
        id.slice(0, 12),
        now.Config.Hostname,
        now.Config.Hostname.toLowerCase(),
    ]);
    const links = [...new Set(dockerNames)].map((name) => `nowhere.invalid:${name}`);
    const connect = async ({ id, service, now }, { endpoints }) => {
        for (const { key, name } of networks) {
            const addresses = endpoints.filter(({ network }) => network === name).map(({ address }) => address);
            if (addresses.length === 0)
                continue;
            const attachment = model.services[service]?.networks?.[key];
            const settings = {
                IPAMConfig: {
                    IPv4Address: addresses[0],
                    IPv6Address: addresses.find(subnet/* isIpv6 */.sX),
                    LinkLocalIPs: attachment?.link_local_ips,
                },
                Links: links,
                MacAddress: attachment?.mac_address,
                GwPriority: attachment?.gw_priority,
                DriverOpts: { ...attachment?.driver_opts, "com.docker.network.endpoint.ifname": attachment?.interface_name },
            };
            if (name in now.NetworkSettings.Networks)
                await engine.call("POST", `/networks/${name}/disconnect`, { json: { Container: id, Force: true } });
            await engine.call("POST", `/networks/${name}/connect`, { json: { Container: id, EndpointConfig: settings } });
        }
    };
    await Promise.all(containers.map((container, index) => connect(container, peers[index])));
}
/** Docker's order. It decides which address a service binds to, when it binds to its own name. */
function inSearchOrder(model, { networks: attachments = {} }, networks) {
    const priority = ({ key }) => attachments[key]?.gw_priority ?? 0;
    const ownName = ({ key }) => model.networks?.[key]?.name ?? key;
    return networks
        .filter(({ key }) => key in attachments)
        .toSorted((a, b) => priority(b) - priority(a) ||
        Number(a.internal) - Number(b.internal) ||
        b.ranges.length - a.ranges.length ||
        (ownName(a) < ownName(b) ? -1 : 1));
}
function endpointsOn(model, { key, name: network, ranges }, { id, service: name, now }) {
    const { container_name, hostname, domainname, networks } = model.services[name];
    const attachment = networks?.[key];
    const replica = now.Config.Labels["com.docker.compose.container-number"] ?? "1";
    const short = [
        container_name ?? `${model.name}-${name}-${replica}`,
        name,
        hostname,
        hostname && domainname && `${hostname}.${domainname}`,
        now.Name.slice(1),
        id.slice(0, 12),
        ...(attachment?.aliases ?? []),
    ].flatMap((given) => given || []);
    const names = [...short, ...short.map((given) => `${given}.${model.networks?.[key]?.name}`)].map((given) => given.toLowerCase());
    return ranges.map(({ family, take }) => {
        const fixed = attachment?.[`${family}_address`];
        return {
            network,
            address: fixed ? (0,subnet/* addressText */.GI)((0,subnet/* addressNumber */.yv)(fixed)) : take(),
            shadows: [take(), take()],
            names: [...new Set(names)],
        };
    });
}

// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
;// CONCATENATED MODULE: ./src/stack/private-model.ts




const RESOLV_CONF = "/etc/resolv.conf";
const CALM_INTERVAL_S = 30;
const DEFAULT_RETRIES = 3;
/** The user's model, with nothing left in it that is global to the machine or that writes to their things. */
function privateModel(model, privacy) {
    const { project, labels, networks } = privacy;
    const volumes = Object.entries(model.volumes ?? {}).map(([key, { driver_opts }]) => [
        key,
        // Any other option leads to storage that exists already, such as an NFS share.
        { labels, driver_opts: driver_opts?.type === "tmpfs" ? driver_opts : undefined },
    ]);
    return {
        ...(0,compose_model/* mapServices */.vj)(model, (_, name) => privateService(model, name, privacy)),
        name: project,
        networks: Object.fromEntries(networks.map(({ key, name }) => [key, { name, external: true }])),
        volumes: { ...Object.fromEntries(volumes), ...privacy.volumes },
    };
}
function privateService(model, name, privacy) {
    const service = model.services[name];
    const owner = model.services[(0,compose_model/* networkOwner */.Mj)(model, name)];
    const hubAddress = privacy.networks.find(({ key }) => key in (owner.networks ?? {}))?.hubAddress;
    const volumes = privacy.mounts[name].map((mount) => mount.type === "bind" ? { ...mount, source: (0,compose_model/* escaped */.Mk)(mount.source) } : mount);
    // Docker's resolver would soften some `dns` faults on their way back, so callers that read this file skip it.
    if (hubAddress && !volumes.some(({ target }) => target === RESOLV_CONF)) {
        const search = owner.dns_search?.length ? `search ${owner.dns_search.join(" ")}\n` : "";
        // The comment gives each network namespace a file of its own, which its containers may edit as they may Docker's.
        const text = `# ${(0,compose_model/* networkOwner */.Mj)(model, name)}\nnameserver ${hubAddress}\n${search}options ${["ndots:0", ...(owner.dns_opt ?? [])].join(" ")}\n`;
        volumes.push({
            type: "bind",
            source: (0,compose_model/* escaped */.Mk)(privacy.fileOf(text)),
            target: RESOLV_CONF,
            read_only: service.read_only,
        });
    }
    return {
        ...service,
        image: privacy.images[name],
        build: undefined,
        pull_policy: "never",
        container_name: undefined,
        profiles: undefined,
        develop: undefined,
        links: undefined,
        // Compose 2.26 prints -1 as a string, which it cannot read back.
        memswap_limit: service.memswap_limit && Number(service.memswap_limit),
        // The user's driver may send to their production collector, and may not let us read the log back.
        logging: { driver: "json-file", options: { "max-size": "10m", "max-file": "2" } },
        healthcheck: (0,compose_model/* hasOwnRouter */.cx)(model) ? service.healthcheck : calmed(service.healthcheck),
        labels: { ...routingLabels(model, service, privacy), ...privacy.labels },
        ports: privatePorts(model, service),
        extra_hosts: (0,extra_hosts/* hostsOf */.P)(model, name, privacy.allowHosts).kept,
        volumes,
        // We connect it ourselves. Of several networks, Compose 2.26 would connect some in a way that cannot be undone.
        networks: service.networks &&
            Object.fromEntries(Object.keys(service.networks)
                .slice(0, 1)
                .map((key) => [key, null])),
        // For callers that ask 127.0.0.11 directly: Docker passes on every name that it does not know.
        dns: hubAddress && owner === service ? [hubAddress] : service.dns,
    };
}
/**
 * Each run of a health check costs Docker a new process, and checks that run every second would take more CPU than the trials.
 * Only start-up waits on them. So they keep their pace, and their time to pass, until they have passed, and then run seldom.
 */
function calmed(check) {
    const intervalS = (0,duration/* parseDuration */.E9)(check?.interval ?? "");
    if (!check || !intervalS || intervalS >= CALM_INTERVAL_S || killsItsContainer(check.test))
        return check;
    const periodS = (0,duration/* parseDuration */.E9)(check.start_period ?? "") ?? 0;
    const triesS = (check.retries || DEFAULT_RETRIES) *
        (intervalS + Math.min(intervalS, (0,duration/* parseDuration */.E9)(check.timeout ?? "") ?? intervalS));
    return {
        ...check,
        start_interval: check.start_interval ?? check.interval,
        start_period: `${Math.ceil(periodS + triesS)}s`,
        interval: `${CALM_INTERVAL_S}s`,
        retries: 1,
    };
}
function privatePorts(model, { ports = [], network_mode }) {
    if (network_mode === "host")
        return [];
    // A service on the host's network knows the others by these ports alone.
    if ((0,compose_model/* onHostNetwork */.C_)(model).length > 0)
        return ports;
    const free = ports.map(({ target, protocol = "tcp" }) => [`${target}/${protocol}`, { target, protocol, host_ip: "127.0.0.1" }]);
    return [...new Map(free).values()];
}
function routingLabels(model, { labels = {}, networks = {} }, privacy) {
    const routing = Object.keys(labels).filter((label) => /^(traefik|caddy)[._]|^caddy$/.test(label));
    // A proxy that the user has running would route their traffic to anything with such labels.
    if (!(0,compose_model/* hasOwnRouter */.cx)(model))
        return Object.fromEntries(Object.entries(labels).filter(([label]) => !routing.includes(label)));
    // The stack's own Traefik has been told the name of the user's network, which ours does not have.
    const shared = privacy.networks.find(({ key }) => key in networks && (0,compose_model/* routersOf */.a0)(model).some((router) => key in (router.networks ?? {})));
    return shared && routing.length > 0 ? { ...labels, "traefik.docker.network": shared.name } : labels;
}

;// CONCATENATED MODULE: ./src/stack/start-order.ts



/** It reads what the engine's events have told us, and asks the engine nothing. */
const LOOK_MS = 10;
/** Whether starting takes more than the engine's part: Compose runs hooks and providers, and copies in what has no file. */
function needsCompose({ services, secrets, configs }) {
    return (Object.values(services).some(({ pre_start, post_start, provider }) => pre_start ?? post_start ?? provider) ||
        [...Object.values(secrets ?? {}), ...Object.values(configs ?? {})].some(({ file }) => !file));
}
/** Starts each service the moment that its `depends_on` is met. Compose would look only twice a second. */
async function startInOrder(model, containers, cancel, earlyCheck) {
    const failed = new AbortController();
    const signal = AbortSignal.any([cancel, failed.signal]);
    const tasks = new Map();
    const shared = (key, task) => {
        if (!tasks.has(key))
            tasks.set(key, task());
        return tasks.get(key);
    };
    const obstacles = (service, condition) => shared(`${service} ${condition}`, async () => {
        await start(service);
        return Promise.all(containers.of(service).map((container) => obstacleOf(containers, container, condition, signal, earlyCheck)));
    });
    const start = (service) => shared(service, async () => {
        await Promise.all(Object.entries(model.services[service]?.depends_on ?? {}).map(async ([needed, { condition, required }]) => {
            const obstacle = (await obstacles(needed, condition)).find(Boolean);
            if (!obstacle || required === false)
                return;
            throw new errors/* StackError */.L8(`${service} could not start, since it depends on ${needed}, which ${obstacle}.`, {
                logs: containers.of(needed).flatMap(lastCheck),
            });
        }));
        signal.throwIfAborted();
        await containers
            .act(service, "start", ({ now }) => !now.State.Running)
            .catch((cause) => {
            throw new errors/* StackError */.L8(`${service} could not start. ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
        });
    });
    try {
        await Promise.all(Object.keys(model.services).map(start));
    }
    finally {
        failed.abort();
        // A container that started after the stack's removal had begun would be left behind.
        await Promise.allSettled(tasks.values());
    }
}
/** Waits until the container meets the condition, or says why it never will. */
async function obstacleOf(containers, container, condition, signal, earlyCheck) {
    const isJob = condition === "service_completed_successfully";
    if (!isJob && condition !== "service_healthy")
        return undefined;
    const decided = new AbortController();
    let hasPassed = false;
    // Whatever goes wrong with our check, Docker's still decides.
    const checking = (isJob ? undefined : earlyCheck)?.(container, decided.signal).then((passed) => (hasPassed = passed), () => undefined);
    try {
        for (;;) {
            await containers.settled();
            const { ExitCode, Health } = container.now.State;
            // A service that has crashed is our caller's to report, or to start again.
            if ((0,stack_containers/* isDownForGood */.ZY)(container) && (isJob || ExitCode === 0))
                return isJob && ExitCode === 0 ? undefined : `exited with code ${ExitCode}`;
            if (!isJob && (0,stack_containers/* isUp */.ie)(container)) {
                if (hasPassed || Health?.Status === "healthy")
                    return undefined;
                if (!Health)
                    return "has no health check";
                if (Health.Status === "unhealthy")
                    return "is unhealthy";
            }
            await (0,promises_.setTimeout)(LOOK_MS, undefined, { signal });
        }
    }
    finally {
        decided.abort();
        await checking;
    }
}
function lastCheck({ service, now }) {
    const output = now.State.Health?.Log?.at(-1)?.Output.trim();
    return output ? [{ service: `health check of ${service}`, lines: output.split("\n") }] : [];
}

// EXTERNAL MODULE: ./src/stack/storage.ts
var stack_storage = __webpack_require__(9501);
// EXTERNAL MODULE: ./src/stack/sweep.ts
var sweep = __webpack_require__(5192);
;// CONCATENATED MODULE: ./src/stack/private-stack.ts





















/** Makes the networks, the hub and the containers. `up` then starts the services. */
async function createPrivateStack(blueprint, site) {
    const { engine, project, allowHosts, cli } = site;
    // They were free when the run began, but the user's own stack may have started since.
    const [clash] = (0,compose_model/* onHostNetwork */.C_)(blueprint.model).length > 0 ? (0,escapes/* portClashes */.RH)(blueprint.model, (0,machine/* listeningPorts */.q5)() ?? []) : [];
    if (clash)
        throw new errors/* StackError */.L8(clash);
    const labels = { ...(0,stack_labels/* runLabels */.xU)(site.runId), [stack_labels/* STACK_LABEL */.GF]: project };
    const remove = () => (0,sweep/* sweep */.X0)(engine, `${stack_labels/* STACK_LABEL */.GF}=${project}`, ["container", "network", "volume"]);
    const file = (0,external_node_path_.join)(site.folder, "compose.json");
    let starting;
    let containers;
    try {
        const storage = await (0,stack_storage/* createStorage */.wE)(engine, await blueprint.mounts, site.folder, project, labels);
        const { networks, model } = await createNetworks(engine, blueprint.model, project, labels);
        const hubId = site.hubImage.then((image) => HubClient.create(engine, { name: `${project}-hub`, image, labels, networks, scratch: storage.scratch }));
        // The hub is made, and boots, while the images build and Compose makes the containers.
        starting = hubId.then((id) => HubClient.start(engine, id));
        starting.catch(() => undefined);
        // Compose may mount an overlay, whose folders come with the hub.
        if (Object.keys(storage.scratch.folders).length > 0)
            await hubId;
        (0,external_node_fs_.writeFileSync)(file, JSON.stringify(privateModel(model, { project, labels, allowHosts, images: await blueprint.images, networks, ...storage })));
        await (0,docker_cli/* compose */.Zz)(project, file, "create", cli);
        const made = (containers = await stack_containers/* Containers */.Xd.follow(engine, project));
        const peers = peersOf(model, networks, made.all, allowHosts);
        const hub = await starting;
        await Promise.all([
            hub.call("open", site.seed, networks.map(({ ranges: _ranges, ...network }) => network), peers),
            reconnect(engine, model, networks, made.all, peers),
        ]);
        made.onChange = (container) => hub.call("update", container.id, (0,stack_containers/* isUp */.ie)(container) ? container.now.State.Pid : null);
        return new Stack({
            engine,
            project,
            composeFiles: [file],
            containers: made,
            edge: await edge/* Edge */.oH.open((0,published/* publishedPorts */.LQ)(model), made, site.seed),
            hub,
            errand: errandsOn(engine, site.hubImage, labels),
            jobs: new Set(blueprint.jobs),
            up: (signal, onEarlyPass) => {
                if (needsCompose(model))
                    return (0,docker_cli/* compose */.Zz)(project, file, "start", { ...cli, signal });
                // A router sends nothing to a container until Docker itself calls it healthy.
                if (!onEarlyPass || (0,compose_model/* hasOwnRouter */.cx)(model))
                    return startInOrder(model, made, signal);
                return startInOrder(model, made, signal, async (container, decided) => {
                    const hasPassed = await passesEarly(engine, hub, container, decided);
                    if (hasPassed)
                        onEarlyPass();
                    return hasPassed;
                });
            },
            down: async () => {
                made.close();
                await remove();
            },
        });
    }
    catch (error) {
        containers?.close();
        await starting?.then((hub) => hub.close(), () => undefined);
        // The run's own sweep tries again, and the first error is the one to tell.
        await remove().catch(() => undefined);
        throw error;
    }
}

// EXTERNAL MODULE: ./src/stack/snapshot.ts
var snapshot = __webpack_require__(534);
;// CONCATENATED MODULE: ./src/stack/stack-factory.ts

















/** Makes the stacks of one run, and removes whatever is left of them. */
class StackFactory {
    #engine;
    #project;
    #config;
    #runId;
    #cli;
    #ended = new AbortController();
    #made = [];
    #spares = [];
    #private;
    #loan;
    #snapshot;
    /** Building starts at once, and goes on beside the making of the first stack. */
    constructor(engine, project, config, runId, cli) {
        [this.#engine, this.#project, this.#config, this.#runId] = [engine, project, config, runId];
        const signal = AbortSignal.any([this.#ended.signal, engine.lost, ...(cli.signal ? [cli.signal] : [])]);
        (0,external_node_events_.setMaxListeners)(0, signal);
        this.#cli = { ...cli, signal, envFlags: project.envFlags };
        (0,run_folder/* makeRunFolder */.GU)(runId);
        if (config.attach)
            return;
        const { model } = project;
        const binds = (0,stack_mounts/* planMounts */.Ou)(model, process.platform === "linux");
        const plan = planImages(model, runId, project.whole);
        const images = prepareImages(engine, model, plan, runId, this.#cli).then(() => plan.images);
        const image = (0,hub_image/* hubImage */.j)(engine, this.#cli);
        const mounts = withExternalVolumes(engine, errandsOn(engine, image, (0,stack_labels/* runLabels */.xU)(runId)), model, binds);
        this.#private = { blueprint: { model, images, mounts, jobs: (0,stack_project/* declaredJobs */.ri)(model) }, hubImage: image };
        // Their errors surface where they are awaited.
        void Promise.allSettled([images, image, mounts]);
    }
    get hasSnapshot() {
        return this.#snapshot !== undefined;
    }
    /** An overlay is no snapshot: what a running container writes below it shows through. */
    async sharedFolders() {
        const trees = Object.values((await this.#private?.blueprint.mounts)?.overlays ?? {}).flatMap(({ lower }) => lower);
        if (trees.length === 0)
            return [];
        const running = await this.#engine.call("GET", "/containers/json");
        const written = running.flatMap(({ Mounts }) => Mounts ?? []).filter(({ RW }) => RW);
        return trees.filter((tree) => written.some(({ Source }) => (0,stack_mounts/* holds */.v9)(tree, Source)));
    }
    /** The memory that more stacks can have. The engine may run in a virtual machine with less than this one. */
    async spareBytes() {
        return process.platform === "linux"
            ? (0,external_node_os_.freemem)()
            : (await this.#engine.call("GET", "/info")).MemTotal / 2;
    }
    create() {
        return this.#spares.shift() ?? this.#make();
    }
    /** Has this many stacks made ahead of need, and starts none of their services. */
    prepare(count) {
        while (this.#spares.length < count && !this.#ended.signal.aborted)
            this.#spares.push(this.#make());
        // Their errors surface where they are awaited.
        void Promise.allSettled(this.#spares);
    }
    #make() {
        const [engine, runId, { seed }] = [this.#engine, this.#runId, this.#config];
        const project = `chaos-${runId}-${this.#made.length + 1}`;
        const stack = this.#private
            ? createPrivateStack(this.#snapshot ?? this.#private.blueprint, {
                engine,
                runId,
                project,
                folder: (0,external_node_path_.join)((0,run_folder/* runFolder */.kQ)(runId), project),
                hubImage: this.#private.hubImage,
                seed,
                allowHosts: this.#config.allow_hosts,
                cli: this.#cli,
            })
            : attachStack(engine, this.#project, seed, (this.#loan ??= new loan/* Loan */.F(runId, this.#project.model.name, this.#cli.env)));
        this.#made.push(stack);
        return stack;
    }
    /** Uses up this private stack. Later ones start from its data. */
    async snapshot(stack) {
        if (this.#private)
            this.#snapshot = await (0,snapshot/* snapshotStack */.P)(this.#engine, stack, this.#private.blueprint, this.#runId);
    }
    dropSnapshot() {
        if (this.#snapshot)
            this.#spares.length = 0;
        this.#snapshot = undefined;
    }
    /** With `isOneKept`, what a stack that was left running needs stays until `clean`. */
    async close(isOneKept) {
        this.#ended.abort();
        await Promise.allSettled(this.#made.map((made) => made.then((stack) => stack.down(), () => undefined)));
        await Promise.allSettled([
            this.#private?.blueprint.images,
            this.#private?.blueprint.mounts,
            this.#private?.hubImage,
        ]);
        if (isOneKept)
            await this.#markKept();
        else if (this.#private)
            await (0,sweep/* sweepRun */.iU)(this.#engine, this.#runId);
        else {
            await this.#loan?.giveBack(this.#engine);
            this.#loan?.close();
            (0,run_folder/* removeRunFolder */.UG)(this.#runId);
        }
    }
    /** Or the next run would take the stack for a killed run's. Labels cannot be added to what exists already. */
    async #markKept() {
        await this.#engine.call("POST", "/volumes/create", {
            json: { Name: `chaos-${this.#runId}-kept`, Labels: { ...(0,stack_labels/* runLabels */.xU)(this.#runId), [stack_labels/* KEPT_LABEL */.U3]: "true" } },
        });
        (0,run_folder/* disownRunFolder */.y$)(this.#runId);
    }
}


/***/ }),

/***/ 9501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ scratchVolume),
/* harmony export */   fE: () => (/* binding */ upperFolder),
/* harmony export */   wE: () => (/* binding */ createStorage)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5552);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9840);




function scratchVolume(project) {
    return `${project}-scratch`;
}
/** Where, inside the scratch volume, an overlay's writes go. */
function upperFolder(key) {
    return `${key}-upper`;
}
/** Carries out a mount plan for one stack: the layers of its overlays, and its own copies of files. */
async function createStorage(engine, plan, folder, project, labels) {
    const volume = scratchVolume(project);
    const { Mountpoint } = await engine.call("POST", "/volumes/create", {
        json: { Name: volume, Labels: labels },
    });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const paths = new Map();
    const once = (key, make) => {
        if (!paths.has(key)) {
            paths.set(key, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `file-${paths.size}`));
            make(paths.get(key));
        }
        return paths.get(key);
    };
    const withCopy = (mount) => mount.type === _mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .COPY */ .sF
        ? { ...mount, type: "bind", source: once(mount.source, (path) => copy(mount.source, path)) }
        : mount;
    const storage = {
        mounts: Object.fromEntries(Object.entries(plan.mounts).map(([service, mounts]) => [service, mounts.map(withCopy)])),
        volumes: Object.fromEntries(plan.empties.map((key) => [key, { labels }])),
        scratch: { volume, folders: {} },
        fileOf: (text) => once(text, (path) => writeReadable(path, text)),
    };
    for (const [key, { lower, top }] of Object.entries(plan.overlays)) {
        const [upper, work] = [upperFolder(key), `${key}-work`];
        // The top of an overlay takes its owner and mode from the upper folder, and PostgreSQL, for one, checks them.
        Object.assign(storage.scratch.folders, { [upper]: top, [work]: { uid: 0, gid: 0, mode: 0o700 } });
        const o = `lowerdir=${lower.map(option).join(":")},upperdir=${option(`${Mountpoint}/${upper}`)},workdir=${option(`${Mountpoint}/${work}`)},redirect_dir=on`;
        storage.volumes[key] = {
            labels,
            driver: "local",
            driver_opts: { type: "overlay", device: "overlay", o: (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_3__/* .escaped */ .Mk)(o) },
        };
    }
    return storage;
}
function option(path) {
    return path.replace(/[\\,:]/g, "\\$&");
}
function copy(source, path) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, path, {
        recursive: true,
        verbatimSymlinks: true,
        preserveTimestamps: true,
        mode: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE,
    });
    const { uid, gid } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(source);
    if (process.getuid?.() === 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chownSync)(path, uid, gid);
}
/** Any user in a container must be able to read it, whatever our umask. */
function writeReadable(path, text) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o644);
}


/***/ }),

/***/ 4017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d_: () => (/* binding */ untilQuiet),
/* harmony export */   kI: () => (/* binding */ Meter),
/* harmony export */   t7: () => (/* binding */ trafficOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Counts a stack's traffic from the moment that it was made. */
class Meter {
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
    /** The links that have carried anything. */
    async links() {
        const used = Object.entries(await trafficOf(this.#stack)).map(([name, { connections, bytes, exchanges, open }]) => {
            const before = this.#links[name] ?? { connections: 0, bytes: 0, exchanges: 0, open: 0 };
            return [
                name,
                {
                    connections: connections - before.connections,
                    bytes: bytes - before.bytes,
                    exchanges: exchanges - before.exchanges,
                    open_before: before.open,
                    open,
                },
            ];
        });
        return Object.fromEntries(used.filter(([, { connections, bytes }]) => connections + bytes > 0));
    }
    /** The services that we have connected to. */
    called() {
        return [...this.#stack.edge.connections()]
            .filter(([service, count]) => count > this.#edge.get(service))
            .map(([service]) => service);
    }
}
async function trafficOf({ hub }) {
    return (await hub?.call("traffic")) ?? {};
}
/** Waits until no link but those `ignored` has carried anything for `quietMs`, or until `mostMs` is up. */
async function untilQuiet(stack, ignored, quietMs, mostMs) {
    const deadlineMs = performance.now() + mostMs;
    while (stack.hub && performance.now() < deadlineMs) {
        const meter = await Meter.start(stack);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(quietMs);
        if (Object.keys(await meter.links()).every((link) => ignored.includes(link)))
            return;
    }
}


/***/ }),

/***/ 2064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SU: () => (/* binding */ serviceDown),
/* harmony export */   rs: () => (/* binding */ urlOf),
/* harmony export */   z2: () => (/* binding */ Readiness)
/* harmony export */ });
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5936);
/* harmony import */ var _stack_containers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _workload_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7247);
/* harmony import */ var _meter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4017);




const HEALTH = "health";
/** How long a likelier front door may stay silent once another answers. */
const FRONT_WAIT_MS = 10_000;
/** Nothing but its name tells a job that is still at work from a worker. */
const JOB_NAME = /(^|[-_])(migrat\w*|seed\w*|init|setup|bootstrap|fixtures?)($|[-_])/;
const JOB_WAIT_MS = 60_000;
/** Tells whether a stack is up. Each question gives a miss, or nothing if all is well. */
class Readiness {
    /** Until then, a service that exits cleanly was a job. */
    hasHadFault = false;
    #stack;
    #client;
    #rules;
    #firstAskedAtMs;
    #firstAnswerAtMs;
    /** Why each likely front door last gave no answer. */
    #silences = [];
    constructor(stack, client, rules) {
        this.#stack = stack;
        this.#client = client;
        this.#rules = rules;
    }
    /** A service that has stopped and that nothing will start again. There is no use in waiting for it. */
    async dead() {
        const stack = this.#stack;
        await stack.containers.settled();
        if (!this.hasHadFault)
            stack.noteFinishedJobs();
        const isDead = (container) => (0,_stack_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .isDownForGood */ .ZY)(container) && (!stack.jobs.has(container.service) || container.now.State.ExitCode !== 0);
        for (const { service, now } of stack.containers.all.filter(isDead)) {
            if (!this.#rules.config.restart_crashed || stack.jobs.has(service))
                return serviceDown(service, `${service} exited and stayed down`, `${service} exited with code ${now.State.ExitCode}, and no restart policy brought it back`);
            const crash = stack.containers.crashes.findLast((candidate) => candidate.service === service);
            if (crash)
                crash.restarted_by_us = true;
            await stack.start(service);
        }
        return undefined;
    }
    /** Every service runs and listens, and the health URL answers under 500. Before setup has migrated the data, 500 will do. */
    async ready(isBeforeSetup = false) {
        const stack = this.#stack;
        for (const container of stack.containers.all) {
            const { service, now } = container;
            const isJob = stack.jobs.has(service);
            // A service that exits cleanly and is restarted, over and over, is a poor man's cron.
            const isWell = isJob ? !now.State.Running : (0,_stack_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUp */ .ie)(container) || (now.State.Restarting && now.State.ExitCode === 0);
            if (!isWell)
                return notReady(service, isJob ? `the job ${service} did not finish` : `${service} is not running`, []);
        }
        const likelyJob = this.#rules.jobs || this.hasHadFault ? undefined : stack.services.find((service) => JOB_NAME.test(service));
        if (likelyJob && performance.now() - (this.#firstAskedAtMs ??= performance.now()) < JOB_WAIT_MS)
            return notReady(likelyJob, `the job ${likelyJob} did not finish`, []);
        const [deaf] = (await stack.hub?.call("notListening"))?.filter((service) => !stack.jobs.has(service)) ?? [];
        if (deaf)
            return notReady(deaf, `${deaf} does not listen on its port`, []);
        const { config, frontCandidates } = this.#rules;
        config.base_url ??= await this.#chooseFront();
        if (!config.base_url)
            return frontCandidates.length === 0
                ? undefined
                : notReady(HEALTH, "no published port answered HTTP", [
                    ...this.#silences,
                    "Set base_url to the app's address.",
                ]);
        const url = (0,_workload_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderUrl */ .KD)(config.base_url, config.health_path, { values: {} });
        const answer = await this.#probe(url);
        if (typeof answer === "number" && (answer < 500 || (answer === 500 && isBeforeSetup)))
            return undefined;
        const path = config.health_path.replace(/\?.*/, "");
        return notReady(HEALTH, `the stack did not become ready at ${path}`, [
            `GET ${path}: ${typeof answer === "number" ? `answered ${answer}` : answer}`,
        ]);
    }
    /** Some container has a health check that has yet to pass or fail. */
    isStillStarting() {
        return this.#stack.containers.all.some((container) => (0,_stack_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUp */ .ie)(container) && container.now.State.Health?.Status === "starting");
    }
    #probe(url) {
        return this.#client.probe(url, this.#rules.config.request_timeout);
    }
    /** The likeliest published port that speaks HTTP and that no other service calls. */
    async #chooseFront() {
        const candidates = this.#rules.frontCandidates.filter(({ service }) => !this.#stack.jobs.has(service));
        const statuses = await Promise.all(candidates.map((candidate) => this.#probe(urlOf(candidate))));
        const answering = candidates.filter((_, index) => typeof statuses[index] === "number");
        this.#silences = candidates.flatMap((candidate, index) => answering.includes(candidate) ? [] : [`${urlOf(candidate)}: ${statuses[index]}`]);
        if (answering.length === 0)
            return undefined;
        const called = Object.keys(await (0,_meter_js__WEBPACK_IMPORTED_MODULE_1__/* .trafficOf */ .t7)(this.#stack))
            .flatMap((link) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .linkEnds */ .Zd)(link) ?? [])
            .filter(({ from, to }) => from !== to)
            .map(({ to }) => to);
        const uncalled = candidates.filter(({ service }) => !called.includes(service));
        const ranked = [...uncalled, ...candidates];
        const hasWaited = performance.now() - (this.#firstAnswerAtMs ??= performance.now()) > FRONT_WAIT_MS;
        const chosen = ranked.slice(0, hasWaited ? Infinity : 1).find((candidate) => answering.includes(candidate));
        return chosen && urlOf(chosen);
    }
}
/** The address of a published port, as the user would type it. */
function urlOf({ port, hostPort = port }) {
    return `${port % 1000 === 443 ? "https" : "http"}://localhost:${hostPort}`;
}
function serviceDown(service, message, evidence) {
    return { kind: "service_down", message, evidence: [evidence], victim: service };
}
function notReady(victim, message, evidence) {
    return { kind: "readiness_timeout", message, evidence, victim };
}


/***/ }),

/***/ 6187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ recoveryTimeoutS)
/* harmony export */ });
const LEAST_RECOVERY_S = 30;
/** Three times a warm start, within bounds. */
function recoveryTimeoutS({ recovery_timeout, startup_timeout }, warmStartS = 0) {
    return Math.min(startup_timeout, recovery_timeout ?? Math.max(LEAST_RECOVERY_S, Math.ceil(3 * warmStartS)));
}


/***/ }),

/***/ 3300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ TOOLS),
  C: () => (/* binding */ missingTools)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/index.js + 9 modules
var lib = __webpack_require__(6070);
// EXTERNAL MODULE: ./src/model/ports.ts
var ports = __webpack_require__(8521);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
;// CONCATENATED MODULE: ./src/workload/load/tool.ts

/** A tool runs until we stop it. It is asked for a day, which no scenario outlasts. */
const UNTIL_STOPPED_S = 86_400;
function linesOf(input) {
    return (0,external_node_readline_.createInterface)({ input, crlfDelay: Infinity });
}

;// CONCATENATED MODULE: ./src/workload/load/jmeter.ts






const RESULTS = "results.csv";
/** These outrank a user.properties that would give the results another shape. */
const PROPERTIES = {
    "jmeter.save.saveservice.output_format": "csv",
    "jmeter.save.saveservice.default_delimiter": ",",
    "jmeter.save.saveservice.print_field_names": true,
    "jmeter.save.saveservice.timestamp_format": "ms",
    "jmeter.save.saveservice.time": true,
    "jmeter.save.saveservice.successful": true,
    // A redirect or an embedded image would be counted again, which JMeter's own summary does not do.
    "jmeter.save.saveservice.subresults": false,
    // Each row is written at once, so the file is whole however JMeter ends.
    "jmeter.save.saveservice.autoflush": true,
    "sampleresult.timestamp.start": true,
    // No UDP port for shutdown messages.
    "jmeterengine.nongui.port": 0,
};
const jmeter = {
    home: "https://jmeter.apache.org/download_jmeter.cgi",
    advice: {
        aim: "Give the plan's requests the server ${__P(host)} and the port ${__P(port)}.",
        last: "Let the plan's thread group loop forever.",
    },
    prepare({ script, users, args, scratch, env }) {
        const url = env.CHAOS_BASE_URL ? new URL(env.CHAOS_BASE_URL) : undefined;
        const properties = {
            ...PROPERTIES,
            // A plan reads properties, and has no simple way to read the environment. Other CHAOS_ variables are the user's.
            ...Object.fromEntries(Object.entries(env).filter(([name]) => /^CHAOS_(BASE_URL$|PORT_)/.test(name))),
            ...(url && { protocol: url.protocol.slice(0, -1), host: url.hostname, port: (0,ports/* portOf */.H)(url) }),
            ...(users !== undefined && { threads: users }),
            duration: UNTIL_STOPPED_S,
        };
        return {
            args: [
                "--nongui",
                "--testfile",
                script,
                "--logfile",
                (0,external_node_path_.join)(scratch, RESULTS),
                "--jmeterlogfile",
                (0,external_node_path_.join)(scratch, "jmeter.log"),
                ...Object.entries(properties).map(([name, value]) => `-J${name}=${value}`),
                ...args,
            ],
            env: {},
        };
    },
    async read(scratch, add) {
        await (0,promises_.pipeline)((0,external_node_fs_.createReadStream)((0,external_node_path_.join)(scratch, RESULTS)), (0,lib/* parse */.qg)({ columns: true }), async (rows) => {
            for await (const { timeStamp, elapsed, success } of rows) {
                const [atMs, elapsedMs] = [Number(timeStamp), Number(elapsed)];
                if (Number.isNaN(atMs + elapsedMs) || success === undefined)
                    throw new Error("a row lacks timeStamp, elapsed or success");
                add({ atMs, elapsedMs, isError: success !== "true" });
            }
        });
        return [];
    },
};

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./src/workload/load/k6.ts





/** k6 writes some 3 kB for each request, and compresses a file of this name. */
const POINTS = "points.json.gz";
const SUMMARY = "summary.json";
const WANTED = /"metric":"(http_req_duration|dropped_iterations)"/;
const k6 = {
    home: "https://grafana.com/docs/k6/latest/set-up/install-k6/",
    advice: {
        aim: "Start the script's URLs with __ENV.CHAOS_BASE_URL.",
        last: "Set `users`, or give the script a longer duration.",
    },
    prepare: ({ script, users, args, scratch }) => ({
        args: [
            "run",
            "--quiet",
            "--no-color",
            "--no-usage-report",
            // No REST API, whose port would be the same on every lane.
            "--address=",
            `--out=json=${(0,external_node_path_.join)(scratch, POINTS)}`,
            `--summary-export=${(0,external_node_path_.join)(scratch, SUMMARY)}`,
            ...(users === undefined ? [] : [`--vus=${users}`, `--duration=${UNTIL_STOPPED_S}s`]),
            ...args,
            script,
        ],
        // The first would listen on a port, and the second would ask Grafana's servers for a build.
        env: { K6_WEB_DASHBOARD: "false", K6_AUTO_EXTENSION_RESOLUTION: "false" },
    }),
    async read(scratch, add) {
        let requests = 0;
        await (0,promises_.pipeline)((0,external_node_fs_.createReadStream)((0,external_node_path_.join)(scratch, POINTS)), (0,external_node_zlib_.createGunzip)(), async (text) => {
            for await (const line of linesOf(text)) {
                if (!WANTED.test(line))
                    continue;
                const { type, metric, data } = JSON.parse(line);
                if (type !== "Point")
                    continue;
                const endMs = Date.parse(data.time);
                if (metric === "dropped_iterations")
                    add({ atMs: endMs, dropped: data.value });
                else {
                    add({ atMs: endMs - data.value, elapsedMs: data.value, isError: data.tags?.expected_response === "false" });
                    requests += 1;
                }
            }
        });
        const { metrics } = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(scratch, SUMMARY), "utf8"));
        const counted = metrics.http_reqs?.count ?? 0;
        if (counted !== requests)
            throw new Error(`it counted ${counted} requests and listed ${requests}`);
        return Object.entries(metrics)
            .flatMap(([metric, { thresholds = {} }]) => Object.entries(thresholds).map(([limit, isCrossed]) => ({ rule: `${metric} ${limit}`, met: !isCrossed })))
            .toSorted((a, b) => a.rule.localeCompare(b.rule, "en"));
    },
};

;// CONCATENATED MODULE: ./src/workload/load/locust.ts



const SAMPLES = "samples.jsonl";
const RECORDER_FILE = "chaos_action_recorder.py";
/** Locust's own files hold only totals, so a second locustfile listens to the event that they are counted from. */
const RECORDER = `
import json, os, time
from locust import events

samples = os.open(os.path.join(os.path.dirname(__file__), "${SAMPLES}"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)

@events.request.add_listener
def record(response_time=None, exception=None, **_):
    elapsed_ms = float(response_time or 0)
    line = json.dumps([time.time() * 1000 - elapsed_ms, elapsed_ms, bool(exception)])
    os.write(samples, (line + "\\n").encode())
`;
const locust = {
    home: "https://docs.locust.io/en/stable/installation.html",
    advice: {
        aim: "Give the script's requests paths such as /orders, with no host.",
        last: "Remove any run time or load shape that ends it.",
    },
    prepare({ script, users, args, cwd, scratch, env }) {
        const recorder = (0,external_node_path_.join)(scratch, RECORDER_FILE);
        (0,external_node_fs_.writeFileSync)(recorder, RECORDER);
        return {
            args: [
                // Locust splits this at commas, which the folders above the script may hold.
                `--locustfile=${(0,external_node_path_.relative)(cwd, script)},${recorder}`,
                "--headless",
                "--only-summary",
                ...(env.CHAOS_BASE_URL ? [`--host=${env.CHAOS_BASE_URL}`] : []),
                ...(users === undefined ? [] : [`--users=${users}`, `--spawn-rate=${users}`]),
                ...args,
            ],
            // Python would leave a __pycache__ beside the user's script.
            env: { PYTHONDONTWRITEBYTECODE: "1" },
        };
    },
    async read(scratch, add) {
        for await (const line of linesOf((0,external_node_fs_.createReadStream)((0,external_node_path_.join)(scratch, SAMPLES)))) {
            const [atMs, elapsedMs, isError] = JSON.parse(line);
            add({ atMs, elapsedMs, isError });
        }
        return [];
    },
};

;// CONCATENATED MODULE: ./src/workload/load/tools.ts





/** By the name of each one's program. */
const TOOLS = { k6: k6, locust: locust, jmeter: jmeter };
/** A sentence for each of these scenarios whose load needs a tool that is not on PATH. */
function missingTools(scenarios, env) {
    const folders = env.PATH?.split(external_node_path_.delimiter) ?? [];
    return scenarios.flatMap(({ name, load }) => !load || load.tool === "built-in" || folders.some((folder) => isProgram((0,external_node_path_.join)(folder, load.tool)))
        ? []
        : `The load of the scenario "${name}" needs ${load.tool}, which is not on PATH. Install it first (${TOOLS[load.tool].home}), or use the built-in load.`);
}
function isProgram(path) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        return stats.isFile() && (stats.mode & 0o111) !== 0;
    }
    catch {
        // PATH may name folders that are not there, or that we may not read.
        return false;
    }
}


/***/ }),

/***/ 7247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $w: () => (/* binding */ TemplateError),
  e1: () => (/* binding */ asText),
  CB: () => (/* binding */ renderCommand),
  sp: () => (/* binding */ renderFields),
  hF: () => (/* binding */ renderJson),
  S5: () => (/* binding */ renderText),
  KD: () => (/* binding */ renderUrl)
});

// EXTERNAL MODULE: ./src/model/template.ts
var model_template = __webpack_require__(9011);
;// CONCATENATED MODULE: ./src/workload/shell.ts
const HERE_DOCUMENT = /^<<-?[ \t]*(['"\\]?)([A-Za-z_][\w-]*)/;
/** How a shell would read what comes next after this text. */
function quotingAtEnd(script) {
    // `$(` starts afresh, even inside double quotes.
    const quotes = [""];
    const documents = [];
    const endOfLine = (from) => `${script}\n`.indexOf("\n", from);
    for (let at = 0; at < script.length; at += 1) {
        const [char, quote] = [script[at], quotes.at(-1)];
        if (char === quote)
            quotes[quotes.length - 1] = "";
        else if (quote === "'")
            continue;
        else if (char === "\\")
            at += 1;
        else if (char === "(" && (quote === "" || script[at - 1] === "$"))
            quotes.push("");
        else if (quote !== "")
            continue;
        else if (char === ")" && quotes.length > 1)
            quotes.pop();
        else if (char === '"' || char === "'")
            quotes[quotes.length - 1] = char;
        else if (char === "#" && /[\s;&|(]/.test(script[at - 1] ?? " "))
            at = endOfLine(at) - 1;
        else if (char === "<" && script[at - 1] !== "<") {
            const [, mark, delimiter] = HERE_DOCUMENT.exec(script.slice(at)) ?? [];
            if (delimiter)
                documents.push({ delimiter, quoting: mark ? "literal" : '"' });
        }
        else if (char === "\n") {
            for (const { delimiter, quoting } of documents.splice(0)) {
                const body = script.slice(at).search(new RegExp(`\n\t*${delimiter}\n`));
                if (body < 0)
                    return quoting;
                at = endOfLine(at + body + 1);
            }
        }
    }
    return quotes.at(-1);
}

;// CONCATENATED MODULE: ./src/workload/render.ts


/** A template names something that is not there, or stands where it cannot be filled. */
class TemplateError extends Error {
}
function render_valueOf(piece, { values, variables }) {
    if ("text" in piece)
        return piece.text;
    if ("value" in piece) {
        if (Object.hasOwn(values, piece.value))
            return values[piece.value];
        throw new TemplateError(`missing scenario state '${piece.value}'`);
    }
    if (!variables)
        return `\${${piece.variable}}`;
    if (Object.hasOwn(variables, piece.variable))
        return variables[piece.variable];
    throw new TemplateError(`the variable ${piece.variable} is not one that the local config names`);
}
function asText(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
}
function renderText(template, scope) {
    return (0,model_template/* pieces */.IE)(template)
        .map((piece) => asText(render_valueOf(piece, scope)))
        .join("");
}
function renderFields(templates, scope) {
    return Object.fromEntries(Object.entries(templates).map(([key, template]) => [key, renderText(template, scope)]));
}
/** A string that is just one `{value}` keeps that value's type. Keys are never templates. */
function renderJson(template, scope) {
    if (Array.isArray(template))
        return template.map((item) => renderJson(item, scope));
    if (typeof template === "object" && template !== null)
        return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, renderJson(item, scope)]));
    if (typeof template !== "string")
        return template;
    const [only, ...others] = (0,model_template/* pieces */.IE)(template);
    return only && others.length === 0 ? render_valueOf(only, scope) : renderText(template, scope);
}
/** Values are percent-encoded, but for slashes before the query. One that starts the path, such as a captured `Location`, is an address itself. */
function renderUrl(base, template, scope) {
    let path = "";
    for (const piece of (0,model_template/* pieces */.IE)(template)) {
        const text = asText(render_valueOf(piece, scope));
        const isRaw = "text" in piece || path === "" || ("variable" in piece && !scope.variables);
        const encoded = isRaw ? text : encodeURIComponent(Buffer.from(text).toString());
        path += isRaw || path.includes("?") ? encoded : encoded.replaceAll("%2F", "/");
    }
    return /^https?:\/\//i.test(path) ? path : `${base}/${path.replace(/^\/+/, "")}`;
}
/** Values reach a shell line through its environment, so no text of the app's can ever be run. */
function renderCommand(run, scope) {
    if (Array.isArray(run))
        return { command: run.map((word) => renderText(word, scope)), env: {} };
    const env = {};
    let line = "";
    for (const piece of (0,model_template/* pieces */.IE)(run)) {
        if ("text" in piece) {
            line += piece.text;
            continue;
        }
        const name = `CHAOS_VALUE_${Object.keys(env).length}`;
        env[name] = asText(render_valueOf(piece, scope)).replaceAll("\0", "");
        const quoting = quotingAtEnd(line);
        if (quoting === "literal")
            throw new TemplateError("the shell fills nothing into a here-document with a quoted delimiter; take the quotes off the delimiter");
        line += quoting === '"' ? `\${${name}}` : `${quoting}"\${${name}}"${quoting}`;
    }
    return { command: ["sh", "-c", line], env };
}


/***/ })

};
