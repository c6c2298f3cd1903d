export const id = 876;
export const ids = [876];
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

/***/ 7275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _stack_isolation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(548);
/* harmony import */ var _stack_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1685);
/* harmony import */ var _stack_published_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9606);
/* harmony import */ var _workload_load_tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3300);
/* harmony import */ var _workload_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9693);
/* harmony import */ var _regressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7999);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4740);







/** Loads the config and the Compose files, and says, a line each, what `run` would do. It starts nothing. */
async function validate(options, surroundings) {
    const secrets = new _workload_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .Secrets */ .Sb();
    const loaded = (0,_setting_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSource */ .sh)(options, surroundings, secrets);
    const regressions = (0,_regressions_js__WEBPACK_IMPORTED_MODULE_4__/* .regressionTrials */ .r)(loaded, surroundings.cwd);
    const { project, notes, refusals, isAlone } = await (0,_setting_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSetting */ .Fv)(loaded, surroundings.env, secrets);
    const { config } = loaded;
    const { model } = project;
    const jobs = (0,_stack_project_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredJobs */ .ri)(model);
    const [front] = (0,_stack_published_js__WEBPACK_IMPORTED_MODULE_6__/* .frontCandidates */ .Sh)(model);
    const listed = (label, items) => items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
    return [
        `Config: ${loaded.file ?? "none, so every default applies"}`,
        ...listed("Services", Object.keys(model.services).filter((name) => !jobs.includes(name))),
        ...listed("One-shot jobs", jobs),
        ...listed("Base URL", config.base_url
            ? [secrets.maskQuoted(config.base_url)]
            : front
                ? [`chosen from traffic; likely port ${front.hostPort ?? front.port} (${front.service})`]
                : []),
        ...["setup", "requests", "checks"].flatMap((section) => listed(section[0].toUpperCase() + section.slice(1), config[section].map(({ name }) => name))),
        ...listed("Scenarios", config.scenarios.map(({ name }) => name)),
        ...listed("Regressions", regressions.map(({ id }) => id.replace("regression / ", ""))),
        ...(config.attach
            ? [`Attaches to the running project ${model.name}.`]
            : (0,_stack_isolation_js__WEBPACK_IMPORTED_MODULE_0__/* .isolatedThings */ .h)(model).map((thing) => `Isolates ${thing}.`)),
        ...(isAlone ? ["Runs one lane."] : []),
        ...notes.map((note) => `Note: ${note}`),
        ...[...refusals, ...(0,_workload_load_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .missingTools */ .C)(config.scenarios, surroundings.env)].map((refusal) => `Refuses to run: ${refusal}`),
    ];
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


/***/ })

};
