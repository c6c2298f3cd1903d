export const id = 890;
export const ids = [890,717];
export const modules = {

/***/ 2787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ headerName),
/* harmony export */   T: () => (/* binding */ requestSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6921);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3750);


const headerName = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\w!#$%&'*+.^`|~-]+$/, "not a valid header name.");
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU.optional(),
    method: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .trim()
        .regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.")
        .toUpperCase()
        .optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().optional(),
    headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(headerName, _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).optional(),
    json: zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9().optional(),
    form: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).optional(),
    body: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    follow_redirects: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    expect_status: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(100, 599, true)).optional(),
    expect_headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).optional(),
    expect_body: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1, "may not be empty."), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq).min(1, "may not be empty.")]).optional(),
    service: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU.optional(),
    expect_exit: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(0, 255, true).optional(),
    expect_stdout: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    expect_json: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9()).optional(),
    capture: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv, zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([_values_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU, zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ regex: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).transform(({ regex }) => `regex:${regex}`)]))
        .optional(),
    requires: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv).optional(),
    consumes: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .identifier */ .Cv).optional(),
    eventually: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(0).optional(),
    timeout: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(0.001).optional(),
    repeatable: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    faultable: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});


/***/ }),

/***/ 7966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G8: () => (/* binding */ keyProblems),
/* harmony export */   Vv: () => (/* binding */ completeWorkload),
/* harmony export */   Zh: () => (/* binding */ completeRequest),
/* harmony export */   bP: () => (/* binding */ SECTIONS),
/* harmony export */   i4: () => (/* binding */ workloadProblems)
/* harmony export */ });
/* harmony import */ var _model_capture_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8347);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7206);
/* harmony import */ var _model_flow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1097);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2691);
/* harmony import */ var _model_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9011);





const SECTIONS = ["setup", "requests", "checks"];
const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];
const DEFAULT_NAMES = { setup: "setup", requests: "request", checks: "check" };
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
    "expect_body",
];
const COMMAND_KEYS = ["service", "expect_exit", "expect_stdout"];
/** Fills in the defaults of every request. Writes are faultable only if `faultWrites`. */
function completeWorkload(written, faultWrites) {
    const complete = (section, from) => from.map((given, index) => completeRequest({
        name: `${DEFAULT_NAMES[section]}-${index + 1}`,
        timeout: section === "setup" ? written.startup_timeout : written.request_timeout,
        faultable: section === "requests" && (faultWrites || isSafe(given)),
        ...(section === "checks" && { repeatable: true }),
        ...given,
    }));
    return {
        setup: complete("setup", written.setup),
        requests: complete("requests", written.requests.length > 0 ? written.requests : [{ name: "root" }]),
        checks: complete("checks", written.checks),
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
        method: given.method ?? "GET",
    };
    return {
        ...request,
        requires: [...new Set([...request.requires, ...request.consumes, ...(0,_model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .aC)((0,_model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templatesOf */ .r3)(request))])],
    };
}
function isSafe({ run, method = "GET" }) {
    return run === undefined && SAFE_METHODS.includes(method);
}
/** What is wrong with the requests, each alone and all together. */
function workloadProblems(written, workload) {
    const problems = [];
    const names = new Set();
    const known = new Set(Object.keys(written.initial_state));
    const { stranded } = new _model_flow_js__WEBPACK_IMPORTED_MODULE_3__/* .Flow */ .nl(workload, known);
    for (const section of SECTIONS) {
        // Setup runs strictly in order; requests are put in an order that works.
        if (section === "requests")
            for (const name of workload.requests.flatMap(_model_flow_js__WEBPACK_IMPORTED_MODULE_3__/* .captured */ .FT))
                known.add(name);
        for (const [index, request] of workload[section].entries()) {
            const found = keyProblems(written[section][index] ?? {});
            if (names.has(request.name))
                found.push({ path: ["name"], message: `"${request.name}" is taken. Give each request its own name.` });
            names.add(request.name);
            const missing = request.requires.filter((name) => !known.has(name));
            for (const name of missing) {
                const key = Object.entries((0,_model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templatesOf */ .r3)(request)).find(([, templates]) => (0,_model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .aC)(templates).includes(name))?.[0];
                const kind = key ? "template_error" : "scenario_state";
                const escape = key ? ` To send the braces as they are, write {{${name}}}.` : "";
                found.push({
                    path: [key ?? "requires"],
                    message: `nothing captures "${name}" first (${kind}). ${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(name, [...known, _model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIQUE */ ._v], "Values")}${escape}`,
                });
            }
            if (request === stranded[0] && missing.length === 0) {
                found.push({
                    path: [],
                    message: `it can never be sent (scenario_state): it requires ${request.requires.join(", ")}, and no request that can be sent captures that.`,
                });
            }
            if (section === "setup")
                for (const name of (0,_model_flow_js__WEBPACK_IMPORTED_MODULE_3__/* .captured */ .FT)(request))
                    known.add(name);
            problems.push(...found.map(({ path, message }) => ({ path: [section, index, ...path], message })));
        }
    }
    return problems;
}
function keyProblems(request) {
    const isCommand = request.run !== undefined;
    const problems = (isCommand ? HTTP_KEYS : COMMAND_KEYS)
        .filter((key) => key in request)
        .map((key) => ({
        path: [key],
        message: isCommand
            ? "this is for an HTTP call, and `run` makes this a command. Remove one."
            : "this is for a command. Add `run`, or remove it.",
    }));
    const bodies = ["json", "form", "body"].filter((key) => key in request);
    if (bodies.length > 1)
        problems.push({ path: [bodies[1]], message: `a request has one body. Keep one of ${bodies.join(" and ")}.` });
    for (const [name, text] of Object.entries(request.capture ?? {})) {
        const source = (0,_model_capture_js__WEBPACK_IMPORTED_MODULE_4__/* .captureSource */ .e)(text);
        if (name === _model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIQUE */ ._v)
            problems.push({ path: ["capture", name], message: `{${_model_template_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIQUE */ ._v}} is built in. Choose another name.` });
        try {
            if (source.from === "regex")
                new RegExp(source.pattern);
        }
        catch (error) {
            problems.push({ path: ["capture", name], message: `${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.` });
        }
    }
    return problems;
}


/***/ }),

/***/ 3700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ CallReader)
/* harmony export */ });
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2691);
/* harmony import */ var _request_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2787);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7966);



const MOST_NAME_CHARS = 60;
/** The `NAME=value`s before a program. A value may hold spaces, in quotes or escaped. */
const ASSIGNMENTS = /^(?:\s*\w+=(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|\S)*)+/;
const EXPECTING_NOTHING = {
    expect_status: [],
    expect_headers: {},
    expect_body: [],
    expect_exit: 0,
    expect_stdout: undefined,
    expect_json: {},
    capture: {},
};
/** Turns the calls of one scenario into the model's, and keeps what is wrong with them and where each stands. */
class CallReader {
    problems = [];
    places = new Map();
    #named;
    /** `named` are the requests and checks that a call may name. */
    constructor(named) {
        this.#named = named;
    }
    refuse(path, message) {
        this.problems.push({ path, message });
    }
    /** `timeoutS` is for a call that is spelt out here and sets none. */
    read(written, path, timeoutS, extra) {
        const call = { ...this.#call(written, path, timeoutS), timeout: written.timeout, ...extra };
        this.places.set(call, path);
        return call;
    }
    #call(written, path, timeoutS) {
        const { name, request, tcp, send, expect } = written;
        const keys = Object.keys(_request_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .requestSchema */ .T.shape).filter((key) => key in written && key !== "name" && key !== "timeout");
        const given = Object.fromEntries(keys.map((key) => [key, written[key]]));
        if (tcp !== undefined) {
            for (const key of request === undefined ? keys : ["request"])
                this.refuse([...path, key], "this is for a request, and `tcp` makes this a TCP call. Remove one.");
            return { name: name ?? tcp, tcp, send, expect };
        }
        for (const key of ["send", "expect"].filter((candidate) => candidate in written))
            this.refuse([...path, key], "this is for a TCP call. Add `tcp`, or remove it.");
        if (typeof request === "string")
            return { name: name ?? request, request: this.#amended(request, given, path) };
        const own = { ...request, ...given };
        if (own.path === undefined && own.run === undefined)
            this.refuse(path, "it sends nothing. Give `request`, `path`, `run` or `tcp`.");
        this.#checkKeys(request ? given : own, path, own.run);
        const label = name ?? own.name ?? labelOf(own);
        return { name: label, request: (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .completeRequest */ .Zh)({ timeout: timeoutS, ...own, name: label }) };
    }
    /** With keys of its own, a named request becomes a copy. One that expects anything expects only that. */
    #amended(name, given, path) {
        const original = this.#named.find((request) => request.name === name);
        const names = this.#named.map((request) => request.name);
        if (!original)
            this.refuse([...path, "request"], `there is no request or check "${name}". ${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(name, names, "Requests")}`);
        if (!original || Object.keys(given).length === 0)
            return name;
        this.#checkKeys(given, path, given.run ?? original.run);
        const isExpecting = Object.keys(given).some((key) => key.startsWith("expect_"));
        return (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .completeRequest */ .Zh)({ ...original, ...(isExpecting && EXPECTING_NOTHING), ...given });
    }
    #checkKeys(given, at, run) {
        for (const { path, message } of (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .keyProblems */ .G8)(run === undefined ? given : { ...given, run }))
            this.refuse([...at, ...path], message);
    }
}
/** Only the program and the path, since arguments and queries may hold secrets. */
function labelOf({ run, method = "GET", path = "" }) {
    const program = [run ?? []].flat().join(" ").replace(ASSIGNMENTS, "").split(/\s+/);
    const label = run === undefined
        ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}`
        : (program.find((word) => word !== "" && !word.includes("=")) ?? "command");
    return label.slice(0, MOST_NAME_CHARS);
}


/***/ }),

/***/ 2982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ completeScenario)
});

// EXTERNAL MODULE: ./src/judge/statistics/baseline.ts
var baseline = __webpack_require__(9756);
// EXTERNAL MODULE: ./src/config/requests.ts
var config_requests = __webpack_require__(7966);
// EXTERNAL MODULE: ./src/model/fault.ts
var model_fault = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/model/link-pattern.ts
var link_pattern = __webpack_require__(7262);
;// CONCATENATED MODULE: ./src/config/scenario/method.ts


/** An activity may be a migration or a fail-over, which no `request_timeout` was meant for. */
const ACTIVITY_TIMEOUT_S = 60;
const STRIKE_KEYS = ["link", "service", "faults"];
const PHASE_KEYS = [
    ...STRIKE_KEYS,
    "targets",
    "duration",
    "during",
    "name",
    "background",
    "pause_before",
    "pause_after",
];
const ONLY_PHASE_KEYS = ["link", "faults", "targets", "duration", "during"];
function stepOf(written, index, calls, requestTimeoutS) {
    const path = ["method", index];
    if (!ONLY_PHASE_KEYS.some((key) => key in written))
        return activityOf(written, path, calls, ACTIVITY_TIMEOUT_S);
    const phaseKey = ONLY_PHASE_KEYS.find((key) => key in written);
    for (const key of Object.keys(written).filter((candidate) => !PHASE_KEYS.includes(candidate)))
        calls.refuse([...path, key], `this is for an activity, and \`${phaseKey}\` makes this step a phase. Make them two steps.`);
    return {
        name: written.name ?? `phase ${index + 1}`,
        targets: [
            ...(STRIKE_KEYS.some((key) => key in written) ? [strikeOf(written, path, calls)] : []),
            ...(written.targets ?? []).map((target, at) => strikeOf(target, [...path, "targets", at], calls)),
        ].flat(),
        duration: written.duration,
        during: expectationsOf(written.during ?? [], [...path, "during"], calls, requestTimeoutS),
        ...pacingOf(written),
    };
}
function activityOf(written, path, calls, timeoutS) {
    return calls.read(written, path, timeoutS, { ...pacingOf(written), judged: written.judged ?? true });
}
function expectationsOf(all, at, calls, timeoutS) {
    return all.map((written, index) => {
        const { within, fails_within, whole_body = false, echo_headers = [] } = written;
        const path = [...at, index];
        if (fails_within !== undefined && (within !== undefined || whole_body || echo_headers.length > 0))
            calls.refuse([...path, "fails_within"], "a call that must fail cannot also have within, whole_body or echo_headers. Remove one.");
        return calls.read(written, path, timeoutS, { within, fails_within, whole_body, echo_headers });
    });
}
function pacingOf({ background = false, pause_before = 0, pause_after = 0 }) {
    return { background, pause_before, pause_after };
}
function strikeOf(written, path, calls) {
    if (written.faults?.length === 0)
        return [];
    const { link, service, faults = [] } = written;
    const onService = faults.filter((fault) => model_fault/* SERVICE_FAULTS */.od.some((type) => type === fault.type));
    const onLink = faults.filter((fault) => !onService.some((other) => other === fault));
    const refuse = (key, message) => {
        calls.refuse([...path, key], message);
        return [];
    };
    if (link !== undefined && service !== undefined)
        return refuse("service", "a target is a link or a service. To hit both, list them under `targets`.");
    if (faults.length === 0)
        return refuse("faults", "missing. Give a list such as [{ type: latency, ms: 500 }] or [kill].");
    if (service !== undefined) {
        if (onLink[0])
            return refuse("faults", `${onLink[0].type} is a fault on a link. Name one, as in \`link: api -> ${service}\`.`);
        return onService.length > 1
            ? refuse("faults", "a service takes one fault at a time. Give each a phase of its own.")
            : [{ service, faults: onService }];
    }
    if (link === undefined)
        return refuse("faults", "they have no target. Add `link` or `service`.");
    if (onService[0])
        return refuse("faults", `${onService[0].type} is a fault on a service. Write \`service\` in place of \`link\`.`);
    return (0,link_pattern/* parseLinkPattern */.sC)(link)
        ? [{ link, faults: onLink }]
        : refuse("link", "expected a link such as api -> db, api -> db:5432 or edge.");
}

;// CONCATENATED MODULE: ./src/config/scenario/defaults.ts



const MOST_IMPLIED_PROBES = 3;
const WARMUP_S = 1;
const LEAST_BASELINE_S = 3;
/** A default baseline takes this many times the samples that its confidence needs, since a busy machine skips some. */
const SAMPLE_MARGIN = 1.5;
const POST_S = 2;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);
/** Fills in every default. What is wrong with the calls and steps is left in `calls`. */
function completeScenario(written, name, config, calls) {
    const { request_timeout: requestS } = config;
    const { hypothesis, post = {}, interval } = written;
    const activities = (all, at, timeoutS) => all.map((activity, index) => activityOf(activity, [...at, index], calls, timeoutS));
    const probes = written.probes?.map((probe, index) => calls.read(probe, ["probes", index], requestS, {
        band: withMethod(probe.band),
        optional: probe.optional ?? false,
    })) ?? impliedProbes(config);
    const { method, sigma, percentile, confidence } = { ...baseline/* BASELINE_DEFAULTS */.rh, ...withMethod(written.baseline) };
    const samples = Math.max(0, ...probes.map(({ band }) => (0,baseline/* samplesNeeded */.Ht)(band.confidence ?? confidence)));
    return {
        ...written,
        name,
        setup: activities(written.setup, ["setup"], ACTIVITY_TIMEOUT_S),
        hypothesis: hypothesis && {
            ...hypothesis,
            probes: activities(hypothesis.probes, ["hypothesis", "probes"], requestS),
        },
        baseline: {
            duration: Math.max(LEAST_BASELINE_S, Math.round(SAMPLE_MARGIN * samples * interval)),
            warmup: WARMUP_S,
            ...written.baseline,
            method,
            sigma,
            percentile,
            confidence,
        },
        probes,
        method: written.method.map((step, index) => stepOf(step, index, calls, requestS)),
        during: expectationsOf(written.during, ["during"], calls, requestS),
        post: {
            duration: post.duration ?? POST_S,
            recovers_within: post.recovers_within,
            integrity: (post.integrity ?? []).map((check, index) => calls.read(check, ["post", "integrity", index], requestS, {})),
        },
        rollbacks: activities(written.rollbacks, ["rollbacks"], ACTIVITY_TIMEOUT_S),
        controls: written.controls.map(({ before, after, ...control }, index) => calls.read(control, ["controls", index], ACTIVITY_TIMEOUT_S, { before, after })),
    };
}
/** A bound or a percentile with no `method` would be ignored under the default one. */
function withMethod(rule = {}) {
    if (rule.method)
        return rule;
    if (rule.tolerance_upper !== undefined)
        return { ...rule, method: "static" };
    return rule.percentile === undefined ? rule : { ...rule, method: "percentile" };
}
/** The first reads of the config. If each needs a value, which may be gone by then, the health URL too. */
function impliedProbes({ requests, health_path, request_timeout }) {
    const reads = requests
        .filter(({ run, repeatable, faultable }) => run === undefined && repeatable && faultable)
        .slice(0, MOST_IMPLIED_PROBES);
    const probes = reads.map(({ name }) => ({ name, request: name, band: {}, optional: true }));
    if (reads.some(({ requires }) => requires.length === 0))
        return probes;
    const health = { name: "health URL", path: health_path, expect_status: STATUSES_UNDER_500, timeout: request_timeout };
    return [...probes, { name: health.name, request: (0,config_requests/* completeRequest */.Zh)(health), band: {}, optional: true }];
}


/***/ }),

/***/ 8164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ loadSchema),
/* harmony export */   x: () => (/* binding */ loadProblems)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6921);
/* harmony import */ var _model_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5757);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2691);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3750);






const DEFAULT_RATE = 10;
const DEFAULT_IN_FLIGHT = 1000;
const DEFAULT_START_S = 30;
const BUILT_IN_KEYS = ["rate", "requests", "max_in_flight"];
const TOOL_KEYS = ["script", "users", "args", "start_timeout"];
/** A bare number is seconds everywhere else, and k6's users would mean milliseconds by it. */
const latency = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()])
    .refine((value) => Number.isNaN(Number(value)), "give the unit, as in 500ms or 2s.")
    .pipe((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0.000_001));
const share = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()])
    .transform((value) => typeof value === "string" && /\d *% *$/.test(value) ? Number(value.replace("%", "")) / 100 : value)
    .pipe((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, 1, false));
const thresholdSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    phase: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_load_js__WEBPACK_IMPORTED_MODULE_2__/* .LOAD_PHASES */ .IK).optional(),
    error_rate: share.optional(),
    min_rate: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, 1_000_000, false).optional(),
    p50: latency.optional(),
    p95: latency.optional(),
    p99: latency.optional(),
})
    .refine((threshold) => Object.keys(threshold).some((key) => key !== "phase"), "it limits nothing. Add error_rate, min_rate, p50, p95 or p99.");
const loadSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    tool: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["built-in", ..._model_load_js__WEBPACK_IMPORTED_MODULE_2__/* .LOAD_TOOLS */ .BI]).default("built-in"),
    rate: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0.1, 20_000, false).optional(),
    requests: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)
        .refine((names) => names.length > 0, "may not be empty.")
        .optional(),
    max_in_flight: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(1, 10_000, true).optional(),
    script: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU.optional(),
    users: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(1, 100_000, true).optional(),
    args: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq).optional(),
    start_timeout: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0.001).optional(),
    thresholds: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(thresholdSchema).default([]),
})
    .superRefine((written, context) => {
    const refuse = (key, message) => context.addIssue({ code: "custom", path: [key], message });
    const { tool } = written;
    const advice = tool === "built-in"
        ? `this is for a tool. Set \`tool\` to one of ${_model_load_js__WEBPACK_IMPORTED_MODULE_2__/* .LOAD_TOOLS */ .BI.join(", ")}, or remove it.`
        : `this is for the built-in load. With ${tool}, the script decides it.`;
    for (const key of tool === "built-in" ? TOOL_KEYS : BUILT_IN_KEYS)
        if (key in written)
            refuse(key, advice);
    if (tool !== "built-in" && written.script === undefined)
        refuse("script", `missing. Name the file that ${tool} runs.`);
})
    .transform(({ tool, rate, requests, max_in_flight, script, users, args, start_timeout, thresholds }) => tool === "built-in"
    ? { tool, rate: rate ?? DEFAULT_RATE, requests, max_in_flight: max_in_flight ?? DEFAULT_IN_FLIGHT, thresholds }
    : { tool, script: script, users, args: args ?? [], start_timeout: start_timeout ?? DEFAULT_START_S, thresholds });
/** What is wrong with a load, given the config's `requests` and its folder. Paths start inside `load`. */
function loadProblems(load, requests, dir) {
    if (load.tool !== "built-in") {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, load.script), { throwIfNoEntry: false })
            ? []
            : [{ path: ["script"], message: `there is no file "${load.script}". Paths start from the config's folder.` }];
    }
    if (!load.requests) {
        return requests.some(({ run, repeatable }) => run === undefined && repeatable)
            ? []
            : [{ path: [], message: "no HTTP request of the config is repeatable. List those to send under `requests`." }];
    }
    return load.requests.flatMap((named, index) => {
        const message = unfit(named, requests);
        return message ? [{ path: ["requests", index], message }] : [];
    });
}
function unfit(named, requests) {
    const request = requests.find((candidate) => candidate.name === named);
    const names = requests.map((candidate) => candidate.name);
    if (!request)
        return `there is no request "${named}". ${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .Z)(named, names, "Requests")}`;
    if (request.run !== undefined)
        return `"${named}" is a command, and the built-in load sends only HTTP calls.`;
    if (request.consumes.length > 0)
        return `"${named}" uses up a value, so it cannot be sent over and over.`;
    return undefined;
}


/***/ }),

/***/ 1838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ scenarioSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6921);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2869);
/* harmony import */ var _model_link_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(728);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8003);
/* harmony import */ var _load_setting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8164);
/* harmony import */ var _request_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2787);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3750);







const MOST_STEPS = 1000;
/** Probes and expectations run side by side, so many more would measure our own process. */
const MOST_AT_ONCE = 20;
const MOST_MS = 86_400_000;
function upTo(most, item) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(item).refine((items) => items.length <= most, `more than the limit of ${most}.`);
}
const callKeys = {
    ..._request_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .requestSchema */ .T.shape,
    request: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([_values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, _request_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .requestSchema */ .T]).optional().describe("The name of one of the config's requests or checks"),
    tcp: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        .trim()
        .regex(/^[^\s:]+:\d{1,5}$/, "expected a service and one of its published ports, such as db:5432.")
        .optional(),
    send: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    expect: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
};
/** A bare name stands for `{ request: name }`. */
function call(shape) {
    const whole = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ ...callKeys, ...shape });
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([whole, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU.transform((request) => whole.parse({ request }))]);
}
const bandKeys = {
    method: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .BASELINE_METHODS */ .L4).optional(),
    sigma: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, 100, false).optional(),
    percentile: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()])
        .transform((value) => (typeof value === "string" ? value.replace(/^\s*p/i, "") : value))
        .pipe((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(50, 100, false))
        .optional(),
    multiplier: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, 1000, false).optional(),
    tolerance_lower: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, MOST_MS, false).optional().describe("Milliseconds"),
    tolerance_upper: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, MOST_MS, false).optional().describe("Milliseconds"),
    confidence: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0.5, 0.9999, false).optional(),
    min_deviation_ms: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, MOST_MS, false).optional(),
    min_deviation_ratio: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(0, 1000, false).optional(),
};
const expectations = upTo(MOST_AT_ONCE, call({
    within: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0.001).optional(),
    fails_within: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0.001).optional(),
    whole_body: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    echo_headers: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(_request_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .headerName */ .B).optional(),
}));
const activityKeys = {
    background: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    pause_before: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(),
    pause_after: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(),
    judged: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
};
const activities = upTo(MOST_STEPS, call(activityKeys));
const faultSchema = (0,_model_link_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .unionOnType */ .pi)("Faults", [
    ..._model_link_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .linkFaultSchema */ .IB.options,
    ..._model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .SERVICE_FAULTS */ .od.map((type) => zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(type) })),
]);
const strikeKeys = {
    link: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU.optional().describe("Such as api -> db, api -> db:5432, or edge for our own client's link"),
    service: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU.optional(),
    faults: upTo(MOST_AT_ONCE, zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
        faultSchema,
        zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
            .transform((type) => ({ type }))
            .pipe(faultSchema),
    ])).optional(),
};
const stepSchema = call({
    ...activityKeys,
    ...strikeKeys,
    targets: upTo(MOST_STEPS, zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(strikeKeys)).optional(),
    duration: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(),
    during: expectations.optional(),
});
const scopes = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .CONTROL_SCOPES */ .Kr)).default([]);
const scenarioSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    name: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU.optional(),
    description: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    tags: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU).default([]),
    requirements: upTo(MOST_STEPS, zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ framework: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, id: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, description: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional() })).default([]),
    estimate: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        expected_outcome: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .OBSERVED_OUTCOMES */ .Bx).optional(),
        expected_recovery_s: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(),
        expected_degradation: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .DEGRADATIONS */ .sv).optional(),
        expected_data_loss: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
        confidence: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIDENCES */ .ix).optional(),
        rationale: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    })
        .optional(),
    setup: activities.default([]),
    hypothesis: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        title: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
        when: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .HYPOTHESIS_TIMES */ .Ac)).default(["before", "after"]),
        probes: activities,
    })
        .optional(),
    baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ duration: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(), warmup: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(), ...bandKeys })
        .optional(),
    interval: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0.01).default(0.1),
    probes: upTo(MOST_AT_ONCE, call({ band: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(bandKeys).optional(), optional: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional() })).optional(),
    method: upTo(MOST_STEPS, stepSchema),
    during: expectations.default([]),
    post: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        duration: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0).optional(),
        recovers_within: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(0.001).optional(),
        integrity: upTo(MOST_STEPS, call({})).optional(),
    })
        .optional(),
    rollbacks: activities.default([]),
    rollback_strategy: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .ROLLBACK_STRATEGIES */ .R3).default("on-deviation"),
    controls: upTo(MOST_AT_ONCE, call({ before: scopes, after: scopes })).default([]),
    load: _load_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSchema */ .e.optional(),
});


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ configSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6921);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2869);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(173);
/* harmony import */ var _request_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2787);
/* harmony import */ var _scenario_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1838);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3750);






const MOST_REQUESTS = 1000;
const MOST_SCENARIOS = 500;
const requests = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_request_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .requestSchema */ .T).max(MOST_REQUESTS, `more than the limit of ${MOST_REQUESTS}.`).default([]);
const configSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    file: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).default([]),
    profiles: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).default([]),
    env_file: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).default([]),
    up: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).default([]),
    project_name: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.transform((value) => value.trim() || undefined).optional(),
    base_url: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.optional(),
    health_path: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.default("/"),
    tls: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        verify: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(true),
        ca: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.optional(),
        cert: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.optional(),
        key: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.optional(),
    })
        .default({ verify: true }),
    initial_state: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .identifier */ .Cv, zod__WEBPACK_IMPORTED_MODULE_4__/* .json */ .Pq9()).default({}),
    setup: requests,
    requests,
    checks: requests,
    scenarios: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_scenario_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioSchema */ .m, _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.describe("The path of a file that holds one scenario")]))
        .refine((scenarios) => scenarios.length <= MOST_SCENARIOS, `more than the limit of ${MOST_SCENARIOS}.`)
        .default([]),
    seed: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(0, Number.MAX_SAFE_INTEGER, true).default(42),
    steps: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(1, 100_000, true).default(50),
    fault_probability: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(0, 1, false).default(0.3),
    delay_seconds: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0).default(0.5),
    replay_attempts: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(1, 1000, true).default(3),
    explore: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_model_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .TIERS */ .i)).default([..._model_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .TIERS */ .i]),
    services: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).optional(),
    faults: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .FAULT_NAMES */ .cT)).default([..._model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .FAULT_NAMES */ .cT]),
    exclude: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).default([]),
    max_time: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0.001).default(300),
    request_timeout: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0.001).default(5),
    startup_timeout: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0.001).default(600),
    recovery_timeout: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0.001).optional(),
    restart_crashed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(false),
    allow_hosts: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        .trim()
        .toLowerCase()
        .regex(/^(\*\.)?[\w.-]+$|^\*$/, "expected a host name such as api.example.com or *.example.com, with no scheme or port.")).default([]),
    allow_unisolated: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU).default([]),
    lanes: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(1, 64, true).optional(),
    attach: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(false),
    keep_running: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(false),
    trace_dir: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.optional(),
    workload_mutations: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(0, Number.MAX_SAFE_INTEGER, true).optional(),
    accept: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP("put the fingerprint in quotes.")
            .trim()
            .toLowerCase()
            .regex(/^[\da-f]{8,}$/, "expected a fingerprint such as 3f9c1a7e."),
        reason: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU,
    }))
        .default([]),
});


/***/ }),

/***/ 3750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6921);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7953);


const DAY_S = 86_400;
/** People write `8080` for "8080". */
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).transform(String);
const name = text.pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1, "may not be empty."));
const identifier = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^[A-Za-z_]\w*$/, "a value's name has only letters, digits and _, and does not start with a digit.");
/** And "200" for 200. */
function number(least, most, whole) {
    const rule = `expected ${whole ? "a whole number" : "a number"} from ${least} to ${most}.`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()])
        .transform((value) => (typeof value === "string" && value.trim() === "" ? NaN : Number(value)))
        .refine((value) => value >= least && value <= most && (!whole || Number.isInteger(value)), rule);
}
function duration(least) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()])
        .transform((value) => (0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(value) ?? NaN)
        .refine((seconds) => seconds >= least && seconds <= DAY_S, `expected ${_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION_HINT */ .Fp}, ${least > 0 ? "above zero and " : ""}a day at most.`);
}
/** And one item for a list of one. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), item.transform((only) => [only])]);
}


/***/ }),

/***/ 9756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ baselineOf),
/* harmony export */   Ht: () => (/* binding */ samplesNeeded),
/* harmony export */   VF: () => (/* binding */ MOST_ERROR_SHARE),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   rh: () => (/* binding */ BASELINE_DEFAULTS)
/* harmony export */ });
/* harmony import */ var simple_statistics__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5521);
/* harmony import */ var _samples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(288);


const BASELINE_DEFAULTS = {
    method: "mean_stddev",
    warmupMs: 0,
    sigma: 2,
    percentile: 95,
    confidence: 0.95,
    minChangeMs: 50,
    minChangeRatio: 0.25,
};
const FEWEST_SAMPLES = 10;
const MOST_ERROR_SHARE = 0.1;
const MOST_OUTSIDE_STATIC_SHARE = 0.25;
const WIDEST_BAND_IN_MEDIANS = 10;
/** With fewer, the next sample beats the slowest of the baseline more often than the confidence allows. */
function samplesNeeded(confidence) {
    // The nudge keeps 1 / (1 - 0.9), which a double holds as 10.000000000000002, from being rounded up.
    return Math.max(FEWEST_SAMPLES, Math.ceil(1 / (1 - confidence) - 1e-6));
}
function isOutside(latencyMs, { lowerMs, upperMs }) {
    return latencyMs < (lowerMs ?? -Infinity) || latencyMs > (upperMs ?? Infinity);
}
/** What is normal for one probe, or why its samples cannot say. */
function baselineOf(all, settings) {
    const warmAtMs = (all[0]?.atMs ?? 0) + settings.warmupMs;
    const samples = all.filter(({ atMs }) => atMs >= warmAtMs);
    const needed = samplesNeeded(settings.confidence);
    if (samples.length < needed) {
        const reason = `a confidence of ${settings.confidence} needs ${needed} samples after the warm-up, and there were ` +
            `${samples.length}: lengthen the baseline or shorten the interval`;
        return { usable: false, problem: "too_short", reason };
    }
    const latencies = (0,_samples_js__WEBPACK_IMPORTED_MODULE_1__/* .latenciesOf */ .Ss)(samples);
    const errors = samples.length - latencies.length;
    if (errors > MOST_ERROR_SHARE * samples.length) {
        return {
            usable: false,
            problem: "too_noisy",
            reason: `${errors} of ${samples.length} samples failed with no fault`,
        };
    }
    const latencyMs = (0,_samples_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(latencies);
    const band = bandOf(latencies, latencyMs, settings);
    const outside = latencies.filter((latency) => isOutside(latency, band)).length;
    const isStatic = settings.method === "static";
    const noise = isStatic
        ? misfitOf(outside, latencies.length)
        : (driftOf(latencies, settings) ?? widthOf(band, latencyMs, settings));
    if (noise !== undefined)
        return { usable: false, problem: "too_noisy", reason: noise };
    return {
        usable: true,
        confidence: settings.confidence,
        samples: samples.length,
        errors,
        spanMs: (0,_samples_js__WEBPACK_IMPORTED_MODULE_1__/* .spanMsOf */ .iy)(samples),
        latencyMs,
        band,
        // Fixed bounds are the user's own statement of what matters, so nothing is added to them.
        limits: isStatic || band.upperMs === null ? band : { lowerMs: null, upperMs: beyond(band.upperMs, settings) },
        outside,
        clumping: { latency: (0,_samples_js__WEBPACK_IMPORTED_MODULE_1__/* .clumpingOf */ .N2)(latencies), errors: (0,_samples_js__WEBPACK_IMPORTED_MODULE_1__/* .clumpingOf */ .N2)(samples.map(({ ok }) => Number(ok))) },
    };
}
/** A measured band has no lower bound: an answer that is right and early is no harm. */
function bandOf(latencies, { mean, stddev }, settings) {
    switch (settings.method) {
        case "mean_stddev":
            return { lowerMs: null, upperMs: mean + settings.sigma * stddev };
        case "percentile":
            return { lowerMs: null, upperMs: (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .quantile */ .YV)(latencies, settings.percentile / 100) * (settings.multiplier ?? 1) };
        case "iqr": {
            const [first, third] = [(0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .quantile */ .YV)(latencies, 0.25), (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .quantile */ .YV)(latencies, 0.75)];
            return { lowerMs: null, upperMs: third + (settings.multiplier ?? 1.5) * (third - first) };
        }
        case "static":
            return { lowerMs: settings.lowerMs ?? null, upperMs: settings.upperMs ?? null };
    }
}
function beyond(latencyMs, { minChangeMs, minChangeRatio }) {
    return latencyMs + Math.max(minChangeMs, minChangeRatio * latencyMs);
}
function misfitOf(outside, successes) {
    if (outside <= MOST_OUTSIDE_STATIC_SHARE * successes)
        return undefined;
    return `${outside} of ${successes} samples were outside the fixed bounds with no fault`;
}
/** A service that is still warming up gives a band so wide that a real slowdown would pass. */
function driftOf(latencies, { minChangeMs }) {
    const half = Math.floor(latencies.length / 2);
    const [earlyMs, lateMs] = [(0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .median */ .JZ)(latencies.slice(0, half)), (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .median */ .JZ)(latencies.slice(half))];
    if (Math.abs(lateMs - earlyMs) <= Math.max(minChangeMs, 2 * Math.min(earlyMs, lateMs)))
        return undefined;
    return `the median moved from ${Math.round(earlyMs)} ms to ${Math.round(lateMs)} ms with no fault: lengthen the warm-up`;
}
function widthOf({ upperMs }, { p50 }, { minChangeMs }) {
    if (upperMs === null || upperMs <= WIDEST_BAND_IN_MEDIANS * Math.max(p50, minChangeMs))
        return undefined;
    return (`the band reaches ${Math.round(upperMs)} ms around a median of ${Math.round(p50)} ms, which would hide a slowdown: ` +
        `lengthen the warm-up, or use the method iqr or static`);
}


/***/ }),

/***/ 288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N2: () => (/* binding */ clumpingOf),
/* harmony export */   Ss: () => (/* binding */ latenciesOf),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   iy: () => (/* binding */ spanMsOf),
/* harmony export */   q0: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var simple_statistics__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5521);

function latenciesOf(samples) {
    return samples.filter(({ ok }) => ok).map(({ latencyMs }) => latencyMs);
}
function summaryOf(samples) {
    const latencies = latenciesOf(samples);
    return {
        samples: samples.length,
        errors: samples.length - latencies.length,
        latencyMs: latencies.length === 0 ? null : describe(latencies),
    };
}
function describe(latencies) {
    const [min, max] = (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .extent */ .Xx)(latencies);
    return {
        mean: (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .RE)(latencies),
        stddev: latencies.length < 2 ? 0 : (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .sampleStandardDeviation */ .JK)(latencies),
        min,
        p50: (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .quantile */ .YV)(latencies, 0.5),
        p95: (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .quantile */ .YV)(latencies, 0.95),
        p99: (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .quantile */ .YV)(latencies, 0.99),
        max,
    };
}
/** From the first sending to the last. */
function spanMsOf(samples) {
    return (samples.at(-1)?.atMs ?? 0) - (samples[0]?.atMs ?? 0);
}
/** Past this, a short series cannot tell one correlation from another, and the formula below runs away. */
const MOST_CORRELATION = 0.8;
/** How many neighbouring values carry the news of one independent value, from their rank correlation at lag 1. */
function clumpingOf(values) {
    if (values.length < 3)
        return 1;
    // A constant series has no correlation, and gives NaN.
    const correlation = (0,simple_statistics__WEBPACK_IMPORTED_MODULE_0__/* .sampleRankCorrelation */ .$K)(values.slice(0, -1), values.slice(1)) || 0;
    const bounded = Math.min(Math.max(correlation, 0), MOST_CORRELATION);
    return (1 + bounded) / (1 - bounded);
}


/***/ }),

/***/ 8347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ captureSource)
/* harmony export */ });
function captureSource(text) {
    if (text.startsWith("regex:"))
        return { from: "regex", pattern: text.slice("regex:".length).trimStart() };
    if (text === "stdout" || text === "body")
        return { from: "output" };
    if (text === "request.unique")
        return { from: "unique" };
    if (/^request\.json(\.|$)/.test(text))
        return { from: "request-json", path: text.slice("request.".length) };
    const [, place, name = ""] = /^(header|cookie|request\.form|request\.header)s?\.(.+)$/.exec(text) ?? [];
    if (place === "header" || place === "cookie")
        return { from: place, name };
    if (place)
        return { from: place === "request.form" ? "request-form" : "request-header", name };
    return { from: "json", path: text };
}


/***/ }),

/***/ 2869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sp: () => (/* binding */ CLIENT_FAULTS),
/* harmony export */   YB: () => (/* binding */ TIMED_FAULTS),
/* harmony export */   cT: () => (/* binding */ FAULT_NAMES),
/* harmony export */   od: () => (/* binding */ SERVICE_FAULTS)
/* harmony export */ });
/* unused harmony export EXPLORED_LINK_FAULTS */
const SERVICE_FAULTS = ["kill", "restart", "pause", "address-change"];
/** The link faults that a sound app can be expected to survive. */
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
    "slow-close",
];
/** These strike at one exchange on a link. */
const TIMED_FAULTS = [
    "lose-reply",
    "lose-request",
    "kill-caller",
    "late-reply",
    "cut-reply",
    "kill-callee",
    "pause-caller",
];
/** These touch only our own copy of a response. */
const CLIENT_FAULTS = ["delay_response", "corrupt_response"];
const FAULT_NAMES = [...SERVICE_FAULTS, ...EXPLORED_LINK_FAULTS, ...TIMED_FAULTS, ...CLIENT_FAULTS];


/***/ }),

/***/ 1097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ deletes),
/* harmony export */   FT: () => (/* binding */ captured),
/* harmony export */   nl: () => (/* binding */ Flow)
/* harmony export */ });
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9011);

/**
 * How captured values flow between requests. A *round* is one pass over the requests in order.
 * A *reader* is a repeatable request or a check; a *write* is any other request.
 */
class Flow {
    /** Config order, except that a request comes after the one that first captures what it requires. */
    round = [];
    /** Those that no order can serve. */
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
            if (next < 0)
                break;
            const request = this.stranded.splice(next, 1)[0];
            this.round.push(request);
            for (const name of captured(request)) {
                known.add(name);
                if (!request.repeatable)
                    this.#written.add(name);
            }
        }
        this.readers = [...this.round.filter((request) => request.repeatable), ...checks];
        for (const reader of this.readers) {
            this.#makers.set(reader.name, this.#findMakers(reader));
            for (const { name } of this.makers(reader))
                this.#made.set(name, [...(this.#made.get(name) ?? []), reader]);
        }
    }
    /** The values that it requires and that a write captures. */
    writtenValues(request) {
        return request.requires.filter((name) => this.#written.has(name));
    }
    /** The writes, in order, that must all be acknowledged before this reader is sure to hold. */
    makers(reader) {
        return this.#makers.get(reader.name) ?? [];
    }
    /** The readers of which it is a maker. */
    madeBy(write) {
        return this.#made.get(write.name) ?? [];
    }
    /** False if it also needs a value that a read refreshes along the way, so that its makers alone do not settle it. */
    followsFromMakers(reader) {
        const [first] = this.makers(reader);
        const later = first ? this.round.slice(this.round.indexOf(first)) : [];
        return !later.some((request) => request.repeatable && request !== reader && captured(request).some((name) => reader.requires.includes(name)));
    }
    /** A write that acts on what another write made, such as paying an order: it cannot be expected to work twice. */
    worksOnce(request) {
        if (request.consumes.length > 0 ||
            (!request.repeatable && request.requires.some((name) => name in request.capture)))
            return true;
        return (!request.repeatable &&
            request.method !== "PUT" &&
            (0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesIn */ .aC)([request.path, request.run]).some((name) => this.#written.has(name)));
    }
    /** What must be sent first for this request to make sense, in order. */
    lead(request) {
        const needed = new Set(request.requires);
        const lead = [];
        for (const earlier of this.#before(request).toReversed()) {
            const gives = captured(earlier).some((name) => needed.has(name));
            const prepares = earlier.requires.some((name) => needed.has(name)) && earlier.consumes.length === 0 && this.worksOnce(earlier);
            if (!gives && !prepares && !isOpaque(earlier))
                continue;
            lead.unshift(earlier);
            for (const name of earlier.requires)
                needed.add(name);
        }
        return lead;
    }
    /** The later requests that delete what it made. */
    undoers(request) {
        return this.round
            .slice(this.round.indexOf(request) + 1)
            .filter((later) => deletes(later) && later.requires.some((name) => name in request.capture));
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
}
function captured(request) {
    return Object.keys(request.capture);
}
function deletes({ consumes, method }) {
    return consumes.length > 0 || method === "DELETE";
}
/** A write that names no value may change anything. */
function isOpaque(request) {
    return !request.repeatable && request.requires.length === 0 && captured(request).length === 0;
}


/***/ }),

/***/ 7262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KG: () => (/* binding */ EDGE),
/* harmony export */   UP: () => (/* binding */ isEdge),
/* harmony export */   iS: () => (/* binding */ UDP_FAULTS),
/* harmony export */   jF: () => (/* binding */ fitsPattern),
/* harmony export */   jd: () => (/* binding */ isDoor),
/* harmony export */   sC: () => (/* binding */ parseLinkPattern)
/* harmony export */ });
/** Our own client, as a caller. */
const EDGE = "edge";
const UDP_FAULTS = ["latency", "jitter", "blackhole", "partition", "dns"];
function parseLinkPattern(text) {
    if (text === EDGE)
        return { from: EDGE };
    const [, from, to, port, udp] = /^([\w.-]+?)\s*(?:->|→)\s*([\w.-]+)(?::(\d{1,5})(?:\/tcp|(\/udp))?)?$/.exec(text) ?? [];
    if (!from || !to)
        return undefined;
    return port ? { from, to, port: Number(port), protocol: udp ? "udp" : "tcp" } : { from, to };
}
/** A stack may have a service called `edge`, and its links to others are then its own. */
function isEdge({ from, to }, services) {
    return from === EDGE && (to === undefined || to === EDGE || !services.includes(EDGE));
}
function fitsPattern({ from, to, port, protocol }, link) {
    return (from === link.from && to === link.to && (port === undefined || (port === link.port && protocol === link.protocol)));
}
/** Either number names a port. What is left out fits anything. */
function isDoor(door, service = door.service, port = door.port) {
    return door.service === service && (door.port === port || door.hostPort === port);
}


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ LOAD_TOOLS),
/* harmony export */   IK: () => (/* binding */ LOAD_PHASES),
/* harmony export */   fy: () => (/* binding */ PERCENTILES)
/* harmony export */ });
const LOAD_TOOLS = ["k6", "locust", "jmeter"];
/** In order. A load is in `warmup` from its start until the first phase is marked. */
const LOAD_PHASES = ["warmup", "baseline", "during", "post"];
const PERCENTILES = { p50: 0.5, p95: 0.95, p99: 0.99 };


/***/ }),

/***/ 6340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   VI: () => (/* binding */ ownRequests),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   nX: () => (/* binding */ methodActivities),
/* harmony export */   p9: () => (/* binding */ callsOf)
/* harmony export */ });
/* harmony import */ var _scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9011);


function methodActivities({ method }) {
    return method.filter((step) => !(0,_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .isPhase */ .AL)(step));
}
function callsOf(scenario) {
    const { setup, hypothesis, probes, method, during, post, rollbacks, controls } = scenario;
    return [
        ...setup,
        ...(hypothesis?.probes ?? []),
        ...probes,
        ...method.flatMap((step) => ((0,_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .isPhase */ .AL)(step) ? step.during : [step])),
        ...during,
        ...post.integrity,
        ...rollbacks,
        ...controls,
    ];
}
/** The requests that the scenario spells out itself. */
function ownRequests(scenario) {
    return callsOf(scenario)
        .flatMap((call) => ("request" in call && typeof call.request !== "string" ? call.request : []))
        .flatMap((request) => (request.tolerance?.type === "probe" ? [request, request.tolerance.request] : request));
}
/** Undefined for a TCP call, and for a name that the workload does not have. */
function requestOf(call, { requests, checks }) {
    if (!("request" in call))
        return undefined;
    const { request } = call;
    return typeof request === "string" ? [...requests, ...checks].find(({ name }) => name === request) : request;
}
/** The templates that the call spells out itself. */
function textsOf(call) {
    if ("tcp" in call)
        return [call.send, call.expect];
    return typeof call.request === "string" ? [] : (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .templatesOf */ .r3)(call.request);
}


/***/ }),

/***/ 5481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isSensitive)
/* harmony export */ });
const SENSITIVE_WORDS = new Set("auth authentication authorization cookie credential credentials jwt pass passphrase passwd password pwd secret session sessionid token apikey csrf xsrf requirepass masterauth dbpass".split(" "));
/** Whether a key such as `accessToken` or `X-Api-Key` is the name of a credential. */
function isSensitive(key) {
    const words = key
        .replace(/([a-z\d])([A-Z])/g, "$1 $2")
        .toLowerCase()
        .split(/[^a-z\d]+/);
    const isKey = words.includes("key") && words.some((word) => ["api", "access", "private", "encryption", "signing"].includes(word));
    return isKey || words.some((word) => SENSITIVE_WORDS.has(word) || /.(password|secret|token)$/.test(word));
}


/***/ }),

/***/ 9011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   IE: () => (/* binding */ pieces),
/* harmony export */   _v: () => (/* binding */ UNIQUE),
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   r3: () => (/* binding */ templatesOf)
/* harmony export */ });
/** The template name that gives a new value each time a request is sent. */
const UNIQUE = "unique";
// Braces count only around an identifier, so JSON and GraphQL pass as they are. Doubling them, or the `$`, escapes.
const TOKEN = /\$(\$\{[A-Za-z_]\w*\})|\$\{([A-Za-z_]\w*)\}|\{(\{[A-Za-z_]\w*\})\}|\{([A-Za-z_]\w*)\}/g;
/** Splits a template into literal text, `{value}`s and `${VARIABLE}`s. */
function pieces(template) {
    const found = [];
    let done = 0;
    for (const match of template.matchAll(TOKEN)) {
        const [whole, escapedVariable, variable, escapedValue, value] = match;
        if (match.index > done)
            found.push({ text: template.slice(done, match.index) });
        found.push(variable ? { variable } : value ? { value } : { text: (escapedVariable ?? escapedValue) });
        done = match.index + whole.length;
    }
    if (done < template.length)
        found.push({ text: template.slice(done) });
    return found;
}
/** The template that gives exactly this text. */
function literal(text) {
    return text.replace(/\$?\{[A-Za-z_]\w*\}/g, (token) => (token.startsWith("$") ? `$${token}` : `{${token}}`));
}
function stringsIn(value) {
    if (typeof value === "string")
        return [value];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
function valuesIn(templates) {
    const names = stringsIn(templates)
        .flatMap(pieces)
        .flatMap((piece) => ("value" in piece && piece.value !== UNIQUE ? [piece.value] : []));
    return [...new Set(names)];
}
function variablesIn(templates) {
    return [
        ...new Set(stringsIn(templates)
            .flatMap(pieces)
            .flatMap((piece) => ("variable" in piece ? [piece.variable] : []))),
    ];
}
/** The parts of a request that are templates. */
function templatesOf(request) {
    const { path, headers, json, form, body, run, expect_json, expect_body, expect_headers, expect_stdout } = request;
    return { path, headers, json, form, body, run, expect_json, expect_body, expect_headers, expect_stdout };
}


/***/ }),

/***/ 173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isScored),
/* harmony export */   i: () => (/* binding */ TIERS)
/* harmony export */ });
const TIERS = ["core", "timed", "single", "combined", "walk"];
/** These always run whole, so their weaknesses can count without the speed of the machine moving the score. */
function isScored(tier) {
    return tier === "core" || tier === "scenario";
}


/***/ }),

/***/ 5336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ eventuallyOf),
/* harmony export */   q: () => (/* binding */ allRequests)
/* harmony export */ });
function allRequests({ setup, requests, checks }) {
    return [...setup, ...requests, ...checks];
}
/** How long the named request or check may take to come true. A service or a link, as a victim, has no such time. */
function eventuallyOf({ requests, checks }, victim) {
    return [...requests, ...checks].find(({ name }) => name === victim)?.eventually ?? 0;
}


/***/ }),

/***/ 8552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ redactActivities),
/* harmony export */   IM: () => (/* binding */ learnVariables),
/* harmony export */   Re: () => (/* binding */ redactTrace),
/* harmony export */   VB: () => (/* binding */ redactLogs),
/* harmony export */   qA: () => (/* binding */ learnConfigSecrets)
/* harmony export */ });
/* unused harmony export redactConfig */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_scenario_calls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6340);
/* harmony import */ var _model_sensitive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5481);
/* harmony import */ var _model_template_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9011);
/* harmony import */ var _model_workload_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5336);
/* harmony import */ var _workload_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(255);
/* harmony import */ var _workload_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2668);
/* harmony import */ var _workload_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9693);








const SENT_KEYS = ["url", "headers", "json_body", "form"];
/** Of a TCP call, a tolerance and a load. */
const SCENARIO_TEXT_KEYS = ["send", "expect", "pattern", "path", "args"];
/** Starts the name of a variable whose value is secret, however short it is. */
const DECLARED_SECRET = "CHAOS_SECRET_";
/** A credential that the config spells out is as secret as one from the environment, and so is a value that it sends as one. */
function learnConfigSecrets(config, secrets) {
    const requests = [...(0,_model_workload_js__WEBPACK_IMPORTED_MODULE_5__/* .allRequests */ .q)(config), ...config.scenarios.flatMap(_model_scenario_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .ownRequests */ .VI)];
    const fields = [config.initial_state, ...requests.map(_model_template_js__WEBPACK_IMPORTED_MODULE_7__/* .templatesOf */ .r3)];
    (0,_workload_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redactFields */ .$F)(fields, (literal) => secrets.add(literal));
    for (const name of (0,_model_template_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesIn */ .aC)(underCredentialNames(fields)))
        secrets.valueNames.add(name);
    const texts = [
        config.health_path,
        ...requests.map(({ path, body = "", run = "" }) => [path, body, run].flat().join(" ")),
        ...config.scenarios.flatMap(_model_scenario_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .callsOf */ .p9).flatMap((call) => ("tcp" in call ? (call.send ?? []) : [])),
        ...config.scenarios.flatMap(({ load }) => (load && "args" in load ? load.args.join(" ") : [])),
    ];
    for (const found of texts.flatMap(_workload_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialsIn */ .W)) {
        for (const name of (0,_model_template_js__WEBPACK_IMPORTED_MODULE_7__/* .valuesIn */ .aC)(found))
            secrets.valueNames.add(name);
        if ((0,_model_template_js__WEBPACK_IMPORTED_MODULE_7__/* .pieces */ .IE)(found).every((piece) => "text" in piece))
            secrets.add(found);
    }
    for (const name of secrets.valueNames)
        secrets.add(config.initial_state[name] ?? null);
    for (const [name, source] of requests.flatMap(({ capture }) => Object.entries(capture)))
        if (secrets.valueNames.has(name) || (0,_model_sensitive_js__WEBPACK_IMPORTED_MODULE_1__/* .isSensitive */ .t)(name))
            secrets.fieldNames.add(source.split(".").at(-1));
}
function underCredentialNames(value) {
    if (typeof value !== "object" || value === null)
        return [];
    return Object.entries(value).flatMap(([key, item]) => (0,_model_sensitive_js__WEBPACK_IMPORTED_MODULE_1__/* .isSensitive */ .t)(key) ? [item] : underCredentialNames(item));
}
/** Commands on the host, builds and Compose see the whole environment, and may print it. Much of it only looks secret. */
function learnVariables(env, secrets) {
    const found = Object.entries(env).flatMap(([name, value = ""]) => (0,_workload_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialsOf */ .Y)(name, value));
    secrets.add(found.filter((value) => value.length >= _workload_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .LEAST_DISTINCT_CHARS */ .xi && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(value)));
    for (const [name, value = ""] of Object.entries(env))
        if (name.startsWith(DECLARED_SECRET))
            secrets.add(value);
}
/** Masks again what each action recorded, since a token may show before the request that captures it. */
function redactTrace(trace, secrets) {
    const redactRecord = (record) => {
        const { scenario } = record.result;
        if (scenario) {
            const activities = redactActivities(scenario.activities, secrets);
            return { ...record, result: { ...record.result, scenario: { ...scenario, activities } } };
        }
        if (record.kind !== "request")
            return record;
        const { headers, captured_state: captured } = record.result;
        return {
            ...record,
            params: { ...record.params, ...maskedUnder(SENT_KEYS, record.params, secrets) },
            result: {
                ...record.result,
                headers: secrets.maskValues(headers, true),
                captured_state: captured && (0,_workload_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .recordedValues */ .vU)(captured, secrets),
            },
        };
    };
    return {
        ...trace,
        compose: redactConfig(trace.compose, secrets),
        actions: trace.actions.map(redactRecord),
        final_state: (0,_workload_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .recordedValues */ .vU)(trace.final_state, secrets),
        failure: trace.failure && {
            ...trace.failure,
            evidence: trace.failure.evidence.map((line) => secrets.maskQuoted(line)),
        },
    };
}
/** The config as a trace may hold it. */
function redactConfig(config, secrets) {
    const redact = (value) => secrets.maskValues((0,_workload_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redactFields */ .$F)(value));
    const redactAll = (requests) => requests.map((request) => ({ ...request, ...redact((0,_model_template_js__WEBPACK_IMPORTED_MODULE_7__/* .templatesOf */ .r3)(request)) }));
    const redactScenario = (scenario) => {
        const copy = structuredClone(scenario);
        const requests = (0,_model_scenario_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .ownRequests */ .VI)(copy);
        for (const request of requests)
            Object.assign(request, redact((0,_model_template_js__WEBPACK_IMPORTED_MODULE_7__/* .templatesOf */ .r3)(request)));
        for (const part of [...(0,_model_scenario_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .callsOf */ .p9)(copy), ...requests.map(({ tolerance }) => tolerance), copy.load])
            if (part)
                Object.assign(part, maskedUnder(SCENARIO_TEXT_KEYS, part, secrets));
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
        checks: redactAll(config.checks),
    };
}
/** Just those keys, masked. The others hold our own names and numbers. */
function maskedUnder(keys, part, secrets) {
    return secrets.maskValues(Object.fromEntries(Object.entries(part).filter(([key]) => keys.includes(key))));
}
function redactActivities(activities, secrets) {
    return activities.map((activity) => ({ ...activity, error: activity.error && secrets.maskQuoted(activity.error) }));
}
function redactLogs(logs, secrets) {
    return logs
        .filter(({ lines }) => lines.length > 0)
        .map(({ service, lines }) => ({ service, lines: secrets.mask(lines.join("\n")).split("\n") }));
}


/***/ }),

/***/ 1717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ COMPOSE_PROJECT_LABEL),
/* harmony export */   GF: () => (/* binding */ STACK_LABEL),
/* harmony export */   GS: () => (/* binding */ thisOwner),
/* harmony export */   U3: () => (/* binding */ KEPT_LABEL),
/* harmony export */   Y4: () => (/* binding */ COMPOSE_SERVICE_LABEL),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   jQ: () => (/* binding */ RUN_LABEL),
/* harmony export */   pk: () => (/* binding */ OWNER_LABEL),
/* harmony export */   xU: () => (/* binding */ runLabels)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);


/** Everything that we make carries these, and we remove nothing that does not. */
const RUN_LABEL = "chaos-action.run";
const STACK_LABEL = "chaos-action.stack";
const OWNER_LABEL = "chaos-action.owner";
/** On a volume that marks its run as one that left a stack up on purpose. */
const KEPT_LABEL = "chaos-action.kept";
const COMPOSE_PROJECT_LABEL = "com.docker.compose.project";
const COMPOSE_SERVICE_LABEL = "com.docker.compose.service";
function runLabels(runId) {
    return { [RUN_LABEL]: runId, [OWNER_LABEL]: thisOwner() };
}
function thisOwner() {
    return `${machine()} ${process.pid}`;
}
/** False for an owner on another machine, which shares the engine and may well be alive. */
function hasEnded(owner) {
    return owner.replace(/ \d+$/, "") === machine() && !isAlive(Number(owner.split(" ").at(-1)));
}
function isAlive(pid) {
    try {
        process.kill(pid, 0);
        // In a job's container nothing may ever collect a killed process, which then answers signals as a zombie.
        return process.platform !== "linux" || !/^State:\s+Z/m.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/status`, "utf8"));
    }
    catch (error) {
        return error.code !== "ESRCH";
    }
}
/** Within this, a process id means one thing. */
function machine() {
    return process.platform === "linux" ? `${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()} ${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)("/proc/self/ns/pid")}` : (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)();
}


/***/ }),

/***/ 255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ credentialsIn),
/* harmony export */   Y: () => (/* binding */ credentialsOf)
/* harmony export */ });
/* harmony import */ var _model_sensitive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5481);

/** `AUTH_METHOD=trust` says how to log in, and masking it would only garble the logs. */
const SETTING = /[-_](host|hostname|port|file|path|dir|method|mode|type|store|driver|backend|provider|plugin|ttl|timeout|name|user|username)$/i;
/** In a request a `key` is as often an id. Among variables it is not. */
const KEY_VARIABLE = /(^|_)(key|keys|salt|pepper|pw|webhook|webhook_url)$/i;
const IN_ADDRESS = /(?::\/\/[^/\s:@]*:([^/\s]{1,512})@|:\/\/([^/\s:@]{16,512})@|^[\w.-]+:(\S{1,512})@(?:tcp|unix)\()/g;
// key=value, "key": "value", Key: value, and --key value; but not host:port.
const NAMED_VALUE = /(?<![\w-])(?:(--[\w-]{1,64}) +|([\w-]{1,64})(?:=|"?:(?!\d{1,5}\b) *))(?=(?:"([^"]*)"|'([^']*)'|(?:bearer +|basic +)?([^\s&;,"']{1,4096})))/gi;
/** The credentials in a URL, a connection string, a command line or a piece of JSON. */
function credentialsIn(text) {
    const inAddresses = [...text.matchAll(IN_ADDRESS)].map((match) => (match[1] ?? match[2] ?? match[3]));
    const named = [...text.matchAll(NAMED_VALUE)]
        .filter(([, flag, key]) => namesCredential((flag ?? key)))
        .map(([, , , double, single, bare]) => (double ?? single ?? bare).replace(/^(bearer|basic) +/i, ""))
        // The next flag, the rest of a URL, or a variable of the shell's.
        .filter((value) => !/^(-|\/\/|\$\w)/.test(value));
    return [...inAddresses, ...named];
}
/** The credentials in a variable: its whole value if the name says so, and any inside it. */
function credentialsOf(name, value) {
    const isNamed = namesCredential(name) || (KEY_VARIABLE.test(name) && !/public/i.test(name));
    const isCount = /^\d{1,5}$/.test(value) && !/pass(word)?$/i.test(name);
    // As in NEO4J_AUTH=neo4j/secret.
    const [, afterUser] = /^\w+[/:]([^/\s].*)$/.exec(value) ?? [];
    return [
        ...(isNamed && !isCount ? [value, ...(afterUser && /auth$/i.test(name) ? [afterUser] : [])] : []),
        ...credentialsIn(value),
    ];
}
function namesCredential(name) {
    return (0,_model_sensitive_js__WEBPACK_IMPORTED_MODULE_0__/* .isSensitive */ .t)(name) && !SETTING.test(name) && !name.startsWith("--no-");
}


/***/ }),

/***/ 2668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ answerEvidence),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   vU: () => (/* binding */ recordedValues),
/* harmony export */   zU: () => (/* binding */ excerptOf)
/* harmony export */ });
/* harmony import */ var _model_sensitive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5481);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9693);


const MOST_EXCERPT_CHARS = 300;
/** Far more than is shown, since white space and credentials shrink it. */
const MOST_MASKED_CHARS = 16_384;
const STDERR_LINES = 3;
const JSON_PAIR = /"([\w-]+)"\s*:\s*"((?:[^"\\]|\\.)*)"?/g;
/** A captured body may be megabytes, and would stand in the trace once for every action. */
const MOST_RECORDED_CHARS = 8192;
/** Names a request in a message. The path is the template, and has no query, so that it holds no id or secret. */
function labelOf({ name, run, method, path }) {
    return run === undefined ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : `"${name}"`;
}
/** Named values as a trace may hold them. */
function recordedValues(values, secrets) {
    const recorded = Object.entries((0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redactFields */ .$F)(values)).map(([name, value]) => {
        const chars = JSON.stringify(value ?? null).length;
        return [name, chars > MOST_RECORDED_CHARS ? `<${chars} characters>` : secrets.maskValues(value, true)];
    });
    return Object.fromEntries(recorded);
}
/** What a user needs to see of an answer that missed. */
function answerEvidence(request, sent, answer, mismatch, secrets) {
    const excerpt = (text) => excerptOf(text, secrets);
    const isSecret = mismatch.kind !== "unexpected_stdout" && (0,_model_sensitive_js__WEBPACK_IMPORTED_MODULE_0__/* .isSensitive */ .t)(/'(.*)'/.exec(mismatch.message)?.[1] ?? "");
    const shown = (value) => (isSecret ? _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : excerpt(JSON.stringify((0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redactFields */ .$F)(value))));
    const { expected, found } = mismatch;
    const comparison = [
        ...(expected === undefined ? [] : [`expected ${shown(expected)}`]),
        ...(found === undefined ? [] : [`found ${shown(found)}`]),
    ].join(", ");
    const said = excerpt(answer.output.bytes().toString("utf8", 0, 4 * MOST_MASKED_CHARS));
    const { location } = answer.headers;
    return [
        request.run === undefined
            ? `${request.method} ${sent.url} answered ${answer.status}${said && `: ${said}`}`
            : `"${request.name}" exited ${answer.status}${said && ` and printed: ${said}`}`,
        comparison,
        location && mismatch.kind === "unexpected_status"
            ? `It redirects to ${excerpt(location.replace(/[?#].*/, ""))}. If it should, set follow_redirects or expect_status.`
            : "",
        answer.stderr?.trim()
            ? `Standard error: ${excerpt(answer.stderr.trim().split("\n").slice(-STDERR_LINES).join("\n"))}`
            : "",
    ].filter(Boolean);
}
/** The start of the app's text, on one line. Each cut leaves `...`, by which a secret that it split is still masked. */
function excerptOf(text, secrets) {
    const cut = (whole, most) => (whole.length > most ? `${whole.slice(0, most)}...` : whole);
    const start = cut(text, MOST_MASKED_CHARS);
    learnCredentials(start, secrets);
    const masked = withoutCredentials(secrets.mask(start));
    return cut(masked.replace(/\s+/g, " ").trim(), MOST_EXCERPT_CHARS);
}
/** A response that missed may still hold a token that we never got to capture, and that the app has logged. */
function learnCredentials(body, secrets) {
    for (const [, key = "", value = ""] of body.matchAll(JSON_PAIR))
        if (((0,_model_sensitive_js__WEBPACK_IMPORTED_MODULE_0__/* .isSensitive */ .t)(key) || secrets.fieldNames.has(key)) && value.length >= _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_DISTINCT_CHARS */ .xi)
            secrets.add(value);
}
/** Those that are too short to be looked for elsewhere. */
function withoutCredentials(body) {
    return body.replace(JSON_PAIR, (pair, key) => ((0,_model_sensitive_js__WEBPACK_IMPORTED_MODULE_0__/* .isSensitive */ .t)(key) ? `"${key}":"${_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF}"` : pair));
}


/***/ }),

/***/ 9693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xi: () => (/* binding */ LEAST_DISTINCT_CHARS),
  XF: () => (/* binding */ REDACTED),
  Sb: () => (/* binding */ Secrets),
  $F: () => (/* binding */ redactFields)
});

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./src/model/sensitive.ts
var sensitive = __webpack_require__(5481);
;// CONCATENATED MODULE: ./src/workload/spellings.ts
/** A URL inside a URL inside a line of JSON. */
const MOST_LAYERS = 3;
/** Below this, another case or alphabet makes an ordinary word of it. */
const LEAST_RESPELT_CHARS = 10;
// Line breaks go too, since base64 is often wrapped.
const ESCAPE = /(?:%|\\x)([\da-f]{2})|\\u([\da-f]{4})|&#x([\da-f]{1,5});|&#(\d{1,6});|&(amp|lt|gt|quot|apos);|\\([nrt"'/\\])|\r?\n/gi;
const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", n: "\n", r: "\r", t: "\t" };
/**
 * The text itself, and then with one more layer of URL, JSON and HTML escapes undone each time.
 * No two encoders escape the same characters, so undoing escapes finds a secret where a list of its encodings would not.
 */
function readings(text) {
    const found = [{ text, origin: (index) => index }];
    while (found.length <= MOST_LAYERS && found.at(-1).text.search(ESCAPE) >= 0)
        found.push(unescaped(found.at(-1)));
    return found;
}
function unescaped(outer) {
    const origins = new Int32Array(outer.text.length + 1);
    let text = "";
    let done = 0;
    const copyUntil = (end) => {
        for (let at = done; at < end; at += 1)
            origins[text.length + at - done] = at;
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
    return { text, origin: (index) => outer.origin(origins[index]) };
}
function meaningOf([, byte, unit, hexPoint, point, entity, mark]) {
    const hex = byte ?? unit ?? hexPoint;
    if (hex ?? point)
        return String.fromCodePoint(hex ? parseInt(hex, 16) : Number(point));
    const name = entity ?? mark ?? "";
    return NAMED[name] ?? name;
}
/** What a secret may look like in one of the `readings` of a text that echoes it. */
function spellings(secret) {
    const bytes = Buffer.from(secret);
    // Escapes give bytes, one character each, and so does a header.
    const plain = [secret, bytes.toString("latin1")].flatMap((text) => [text, text.replaceAll(" ", "+")]);
    const escaped = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())];
    return [
        ...new Set([
            ...plain.flatMap(readings).map(({ text }) => text),
            ...escaped,
            ...[...new Set(escaped)].flatMap(inBase64),
            // Host names and header names come back in lower case.
            ...(secret.length >= LEAST_RESPELT_CHARS ? [secret.toLowerCase(), bytes.toString("hex")] : []),
        ]),
    ];
}
/** Inside a longer base64 text a secret may start at any of three offsets. Only its middle is the same whatever surrounds it. */
function inBase64(secret) {
    const bytes = Buffer.from(secret);
    const middles = [0, 1, 2].map((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
        return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    });
    return [bytes.toString("base64"), ...middles].flatMap((text) => [
        text,
        text.replaceAll("+", "-").replaceAll("/", "_"),
    ]);
}

;// CONCATENATED MODULE: ./src/workload/secrets.ts



const REDACTED = "<redacted>";
/** Masking anything shorter would shred the app's text, and hide nothing that cannot be guessed. */
const LEAST_CHARS = 4;
/** A value this long is no word of ours, and seldom a name. */
const LEAST_DISTINCT_CHARS = 12;
/** Tokens that say what they are, and so are masked even if we never captured them. */
const SELF_EVIDENT = /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?<=\bBearer )[\w.~+/-]{20,}=*/g;
const ELLIPSIS = /\.\.\.|…|$/g;
const HALF_ESCAPE = /(%[\da-f]?|\\[ux]?[\da-f]{0,3}|&#?\w{0,6})$/i;
const LONGEST_ESCAPE_CHARS = 8;
const PLACEHOLDER = /(\$\{[A-Za-z_]\w*\}|\{[A-Za-z_]\w*\})/;
/** Replaces every literal under a credential's name. Placeholders stay, since they are no secret and a replay needs them. */
function redactFields(value, onSecret, isBelowSensitive = false) {
    if (Array.isArray(value))
        return value.map((item) => redactFields(item, onSecret, isBelowSensitive));
    if (typeof value === "object" && value !== null) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [
            key,
            redactFields(item, onSecret, isBelowSensitive || (0,sensitive/* isSensitive */.t)(key)),
        ]));
    }
    if (!isBelowSensitive || value === undefined)
        return value;
    const hide = (part) => {
        if (PLACEHOLDER.test(part) || /^((bearer|basic) )?$/i.test(part))
            return part;
        onSecret?.(part.replace(/^(bearer|basic) /i, ""));
        return REDACTED;
    };
    return String(value).split(PLACEHOLDER).map(hide).join("");
}
/** The values that must not be written anywhere, in the forms in which an app may echo them. */
class Secrets {
    /** The names of captured values that are sent as credentials, whatever they are called. */
    valueNames = new Set();
    /** The JSON keys from which such values are captured. */
    fieldNames = new Set();
    /** Names of ours that `maskQuoted` leaves alone. */
    spared = new Set();
    #known = new Set();
    /** By their first characters. Thousands of tokens may start alike, but they come in few lengths. */
    #byStart = new Map();
    add(value) {
        if (typeof value === "object" && value !== null)
            return Object.values(value).forEach((item) => this.add(item));
        const secret = String(value).trim();
        if (secret.length < LEAST_CHARS || /^(true|false|null|none)$/i.test(secret) || this.#known.has(secret))
            return;
        this.#known.add(secret);
        // The app may decode a password from a URL, or a cookie, before it encodes it some other way.
        const parts = [...secret.split("\n"), secret.replace(/^(bearer|basic) /i, ""), (0,external_node_querystring_.unescape)(secret)];
        for (const part of parts)
            this.add(part);
        for (const form of spellings(secret).filter(({ length }) => length >= LEAST_CHARS)) {
            const start = form.slice(0, LEAST_CHARS);
            const alike = this.#byStart.get(start) ?? { forms: new Set(), lengths: new Set() };
            alike.forms.add(form);
            alike.lengths.add(form.length);
            this.#byStart.set(start, alike);
        }
    }
    /** For the app's text only: on ours, a password `postgres` would erase the service of that name. */
    mask(text) {
        return secrets_hidden(text, this.#spansIn(text));
    }
    /** For a sentence of ours, or of Docker's, that may quote a secret among names. It masks only what cannot be a name. */
    maskQuoted(text) {
        const isDistinct = ([from, to]) => to - from >= LEAST_DISTINCT_CHARS && !this.spared.has(text.slice(from, to));
        return secrets_hidden(text, this.#spansIn(text).filter(isDistinct));
    }
    /** The keys are ours, unless `masksKeys`. */
    maskValues(value, masksKeys = false) {
        if (typeof value === "string")
            return this.mask(value);
        if (typeof value === "number")
            return (this.mask(String(value)) === REDACTED ? REDACTED : value);
        if (Array.isArray(value))
            return value.map((item) => this.maskValues(item, masksKeys));
        if (typeof value !== "object" || value === null)
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [
            masksKeys ? this.maskQuoted(key) : key,
            this.maskValues(item, masksKeys),
        ]));
    }
    #spansIn(original) {
        return readings(original).flatMap((reading) => this.#find(reading.text).map(([from, to]) => {
            let end = reading.origin(to);
            // A line break that the reading dropped belongs to what follows.
            while (original[end - 1] === "\n" || original[end - 1] === "\r")
                end -= 1;
            return [reading.origin(from), end];
        }));
    }
    #find(text) {
        const spans = [...text.matchAll(SELF_EVIDENT)].map(({ 0: token, index }) => [index, index + token.length]);
        let ellipsisAt = -1;
        for (let at = 0; at <= text.length - LEAST_CHARS; at += 1) {
            const alike = this.#byStart.get(text.slice(at, at + LEAST_CHARS));
            if (!alike)
                continue;
            if (ellipsisAt < at + LEAST_CHARS) {
                ELLIPSIS.lastIndex = at + LEAST_CHARS;
                ellipsisAt = ELLIPSIS.exec(text).index;
            }
            let mayBeCut = false;
            for (const length of alike.lengths) {
                if (at + length <= text.length && alike.forms.has(text.slice(at, at + length)))
                    spans.push([at, at + length]);
                mayBeCut ||= ellipsisAt < Math.min(text.length, at + length + LONGEST_ESCAPE_CHARS);
            }
            // Whoever cut the text short, we or the app, may have cut a secret in two.
            if (!mayBeCut)
                continue;
            const start = text.slice(at, ellipsisAt).replace(HALF_ESCAPE, "");
            if ([...alike.forms].some((form) => form.startsWith(start)))
                spans.push([at, ellipsisAt]);
        }
        return spans;
    }
}
/** Secrets that overlap are hidden as one. */
function secrets_hidden(text, spans) {
    let masked = "";
    let done = 0;
    for (const [from, to] of spans.toSorted(([a], [b]) => a - b)) {
        if (from >= done)
            masked += text.slice(done, from) + REDACTED;
        done = Math.max(done, to);
    }
    return masked + text.slice(done);
}


/***/ })

};
