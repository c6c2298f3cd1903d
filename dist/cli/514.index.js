export const id = 514;
export const ids = [514];
export const modules = {

/***/ 4514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanCommand: () => (/* binding */ cleanCommand),
  initCommand: () => (/* binding */ initCommand),
  replayCommand: () => (/* binding */ replayCommand),
  reportCommand: () => (/* binding */ reportCommand),
  runCommand: () => (/* binding */ runCommand),
  validateCommand: () => (/* binding */ validateCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
;// CONCATENATED MODULE: ./src/report/replay.ts

const HEADINGS = {
    reproduced: "Reproduced",
    different: "A different failure",
    clean: "No failure",
    could_not_run: "Could not run",
};
/** Each distinct ending of a replay's attempts, and then the count. */
function replayText({ attempts, replay, status, failure_signature: expected }) {
    const distinct = new Map(attempts.map((attempt) => [attempt.signature, attempt]));
    const blocks = [...distinct.values()].map(({ outcome, signature, failure, logs }) => {
        const count = attempts.filter((attempt) => attempt.signature === signature).length;
        const heading = `${HEADINGS[outcome]}, in ${count} of ${attempts.length}`;
        if (!failure)
            return `${heading}.`;
        const logLines = logs.flatMap(({ service, lines }) => lines.map((line) => `${service} | ${line}`));
        return [
            `${heading}: ${failure.message} (${failure.kind}, action ${failure.action_index})`,
            ...[...failure.evidence, ...logLines].map((line) => `  ${line}`),
        ].join("\n");
    });
    const count = expected
        ? `attempted ${replay.attempted} / reproduced ${replay.reproduced} of signature ${expected}`
        : "The trace holds no failure to reproduce.";
    return (0,plain/* plainText */.wh)([...blocks, status === "error" ? "No attempt could run." : count].join("\n\n"));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(1197);
// EXTERNAL MODULE: ./src/report/coverage.ts
var coverage = __webpack_require__(3122);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(1349);
// EXTERNAL MODULE: ./src/report/history.ts
var report_history = __webpack_require__(4518);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
// EXTERNAL MODULE: ./src/report/scenario-facts.ts + 1 modules
var scenario_facts = __webpack_require__(8023);
// EXTERNAL MODULE: ./src/report/scenario-marks.ts
var scenario_marks = __webpack_require__(5261);
// EXTERNAL MODULE: ./src/report/standings.ts
var standings = __webpack_require__(6315);
;// CONCATENATED MODULE: ./src/report/text.ts












const STATUS_STYLES = { passed: "green", failed: "red", inconclusive: "yellow" };
const OUTCOME_STYLES = {
    finding: "red",
    same_bug: "red",
    weakness: "yellow",
    unconfirmed: "yellow",
    accepted: "dim",
    passed: "green",
    not_exercised: "dim",
    not_run: "dim",
};
const SCENARIO_STYLES = { ...OUTCOME_STYLES, failed: "red", aborted: "yellow" };
const MOST_TARGET_CHARS = 44;
const MOST_FAULT_CHARS = 28;
const GAP = "  ";
/** What the terminal shows at the end of a run. The verdict is last, where the eye lands. */
function resultText(result, options) {
    // The caller has already decided on colour, so Node must not ask standard output again.
    const paint = (style, text) => (options.color ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text);
    const block = (style, tag, title, facts) => [
        ...tagged(paint, style, tag, title),
        ...(0,columns/* factLines */.Kp)(facts),
    ];
    const list = (heading, items) => items.length === 0 ? [] : [paint("bold", heading), ...items.flatMap((item) => (0,columns/* hanging */.rM)("  - ", (0,plain/* oneLine */.TN)(item)))];
    const sections = [
        ...result.scenarios
            .filter(({ outcome }) => outcome !== "not_run")
            .map((scenario) => block(SCENARIO_STYLES[scenario.outcome], "SCENARIO", `${(0,plain/* oneLine */.TN)(scenario.name)}: ${(0,scenario_marks/* scenarioWord */.Ds)(scenario.outcome)}`, (0,scenario_facts/* scenarioFacts */.a)(scenario))),
        ...result.findings.map((finding) => block("red", "FINDING", finding.title, [...(0,standings/* standingFacts */.YN)(result, finding), ...(0,facts/* findingFacts */.xi)(finding)])),
        ...result.weaknesses.map((weakness) => block("yellow", "WEAKNESS", weakness.title, (0,facts/* weaknessFacts */.nd)(weakness))),
        ...result.unconfirmed.map((failure) => block("yellow", "UNCONFIRMED", failure.title, (0,facts/* findingFacts */.xi)(failure))),
        list("Accepted", result.accepted.map(({ fingerprint, title, reason }) => `${fingerprint} ${title ?? "Not seen in this run"} (${reason})`)),
        list("Fixed since the base", formerly(result.history?.fixed)),
        list("In the base, and not shown to be fixed: their trials did not all run and pass here", formerly(result.history?.not_retested)),
        ...text_coverage(result, paint),
        dimensions(result, paint),
        list("Links not intercepted, so never faulted", result.links.filter((link) => !link.intercepted).map(target/* linkName */.KB)),
        list("Outside hosts refused (allow_hosts lets them through)", result.refused_hosts),
        list("History", (0,report_history/* historyLines */.O5)(result)),
        list("Notes", result.notes),
        result.error ? block("red", "ERROR", result.error.message, (0,facts/* errorFacts */.u2)(result.error)) : [],
        verdict(result, paint),
    ];
    const text = sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n");
    // Last of all, because wrapping can bring `::` to the start of a line.
    return `${(0,plain/* withoutCommands */.Df)(text)}\n`;
}
function formerly(findings = []) {
    return findings.map(({ fingerprint, title }) => `${fingerprint} ${title}`);
}
function tagged(paint, style, tag, text) {
    const lines = (0,plain/* visibleText */.Q6)(text)
        .trim()
        .split("\n")
        .flatMap((line) => (0,columns/* hanging */.rM)(" ".repeat(tag.length) + GAP, line));
    return lines.with(0, paint(style, tag) + lines[0].slice(tag.length));
}
function text_coverage({ trial_reports }, paint) {
    const grids = (0,coverage/* coverageTables */._3)(trial_reports).flatMap((table) => coverageGrids(table, paint));
    return grids.map((grid, index) => index === 0 ? [paint("bold", "Coverage") + GAP + paint("dim", coverage/* COVERAGE_KEY */.zK), ...grid] : grid);
}
/** A table too wide for the page goes on below, so that faults keep their names and need no legend. */
function coverageGrids({ faults, rows }, paint) {
    const targetWidth = Math.min(MOST_TARGET_CHARS, Math.max(...rows.map(({ target }) => target.length)));
    const pages = [];
    let room = 0;
    for (const [index, fault] of faults.entries()) {
        const heading = (0,plain/* clip */.$Q)(fault, MOST_FAULT_CHARS);
        const width = Math.max(heading.length, ...rows.map(({ cells }) => cells[index]?.text.length ?? 0));
        if (room < GAP.length + width) {
            pages.push([]);
            room = columns/* PAGE_COLUMNS */._L - GAP.length - targetWidth;
        }
        pages.at(-1).push({ index, heading, width });
        room -= GAP.length + width;
    }
    const line = (target, cells) => ["", (0,plain/* clip */.$Q)(target, MOST_TARGET_CHARS).padEnd(targetWidth), ...cells].join(GAP).trimEnd();
    return pages.map((columns) => [
        line("", columns.map(({ heading, width }) => heading.padEnd(width))),
        ...rows
            .filter(({ cells }) => columns.some(({ index }) => cells[index]))
            .map(({ target, cells }) => line(target, columns.map(({ index, width }) => {
            const cell = cells[index];
            return cell
                ? paint(OUTCOME_STYLES[cell.outcome], cell.text) + " ".repeat(width - cell.text.length)
                : " ".repeat(width);
        }))),
    ]);
}
function dimensions(result, paint) {
    // Five lines of "untested" would only push the reason for it out of sight.
    if (result.trials.run === 0)
        return [];
    const tallyWidth = Math.max(...model_result/* DIMENSIONS */.Yf.map((name) => (0,phrases/* dimensionTally */.x1)(result.dimensions[name]).length));
    const rows = model_result/* DIMENSIONS */.Yf.map((name) => {
        const dimension = result.dimensions[name];
        const style = dimension.score === null ? "dim" : dimension.score === 1 ? "green" : dimension.findings > 0 ? "red" : "yellow";
        const percent = paint(style, (0,phrases/* dimensionPercent */._s)(dimension).padStart(8));
        return [
            "",
            name.padEnd(10),
            percent,
            (0,phrases/* dimensionTally */.x1)(dimension).padEnd(tallyWidth),
            paint("dim", phrases/* DIMENSION_MEANINGS */.qi[name]),
        ].join(GAP);
    });
    return [paint("bold", "Dimensions"), ...rows];
}
function verdict(result, paint) {
    const change = (0,report_history/* changePhrase */.g3)(result);
    const lines = [
        (0,plain/* oneLine */.TN)(result.reason),
        ...(result.scenarios.length > 0 ? [(0,scenario_marks/* scenarioTally */.hR)(result.scenarios)] : []),
        (0,phrases/* capitalised */.Iu)((0,phrases/* effortPhrase */.On)(result)),
        (0,phrases/* capitalised */.Iu)((0,phrases/* scorePhrase */.Oy)(result)) + (change ? `; ${change}` : ""),
    ];
    return tagged(paint, STATUS_STYLES[result.status], result.status.toUpperCase(), lines.join("\n"));
}

// EXTERNAL MODULE: ./src/run/options.ts
var options = __webpack_require__(8739);
// EXTERNAL MODULE: ./src/run/stop.ts
var stop = __webpack_require__(6941);
;// CONCATENATED MODULE: ./src/cli/commands.ts
// Each command imports its own work when it is called, since loading takes most of a short command's time.






async function runCommand({ file, maxTime, json, ...options }) {
    const { runChaos } = await Promise.all(/* import() */[__webpack_require__.e(702), __webpack_require__.e(521), __webpack_require__.e(103), __webpack_require__.e(379), __webpack_require__.e(752), __webpack_require__.e(70), __webpack_require__.e(301), __webpack_require__.e(380), __webpack_require__.e(615), __webpack_require__.e(890), __webpack_require__.e(882), __webpack_require__.e(956), __webpack_require__.e(740), __webpack_require__.e(750), __webpack_require__.e(19), __webpack_require__.e(999), __webpack_require__.e(638)]).then(__webpack_require__.bind(__webpack_require__, 7638));
    const result = await inTerminal((surroundings) => runChaos({ ...options, composeFiles: file, maxTimeS: maxTime }, surroundings));
    return printResult(result, json);
}
async function reportCommand(dirs, { json, ...options }) {
    const { reportResults } = await Promise.all(/* import() */[__webpack_require__.e(702), __webpack_require__.e(521), __webpack_require__.e(301), __webpack_require__.e(615), __webpack_require__.e(890), __webpack_require__.e(19), __webpack_require__.e(587)]).then(__webpack_require__.bind(__webpack_require__, 1116));
    return printResult(await reportResults({ ...options, dirs }, { cwd: process.cwd(), command: commandAsCalled() }), json);
}
async function replayCommand(trace, { config, file, attempts, json }) {
    const { replayTrace } = await Promise.all(/* import() */[__webpack_require__.e(702), __webpack_require__.e(521), __webpack_require__.e(103), __webpack_require__.e(379), __webpack_require__.e(752), __webpack_require__.e(70), __webpack_require__.e(380), __webpack_require__.e(615), __webpack_require__.e(890), __webpack_require__.e(882), __webpack_require__.e(956), __webpack_require__.e(740), __webpack_require__.e(750), __webpack_require__.e(316)]).then(__webpack_require__.bind(__webpack_require__, 1316));
    const result = await inTerminal((surroundings) => replayTrace(trace, { config, composeFiles: file, attempts }, surroundings));
    print(json ? asJson(result) : replayText(result));
    return result.exit_code;
}
async function validateCommand({ config, file }) {
    const { validate } = await Promise.all(/* import() */[__webpack_require__.e(702), __webpack_require__.e(521), __webpack_require__.e(103), __webpack_require__.e(379), __webpack_require__.e(70), __webpack_require__.e(615), __webpack_require__.e(890), __webpack_require__.e(882), __webpack_require__.e(956), __webpack_require__.e(740), __webpack_require__.e(999), __webpack_require__.e(876)]).then(__webpack_require__.bind(__webpack_require__, 7275));
    print((0,plain/* plainText */.wh)((await validate({ config, composeFiles: file }, { cwd: process.cwd(), env: process.env })).join("\n")));
}
async function initCommand({ file, profile }) {
    const { init } = await Promise.all(/* import() */[__webpack_require__.e(702), __webpack_require__.e(521), __webpack_require__.e(103), __webpack_require__.e(379), __webpack_require__.e(615), __webpack_require__.e(890), __webpack_require__.e(882), __webpack_require__.e(956), __webpack_require__.e(740), __webpack_require__.e(930)]).then(__webpack_require__.bind(__webpack_require__, 8930));
    const lines = await init({ composeFiles: file, profiles: profile }, { cwd: process.cwd(), env: process.env });
    print((0,plain/* plainText */.wh)(lines.join("\n")));
}
async function cleanCommand(runId) {
    const { clean } = await Promise.all(/* import() */[__webpack_require__.e(103), __webpack_require__.e(956), __webpack_require__.e(717)]).then(__webpack_require__.bind(__webpack_require__, 3956));
    print((0,plain/* plainText */.wh)((await clean(process.env, runId)).join("\n")) || "Nothing was left behind.");
}
async function inTerminal(work) {
    const { Progress } = await Promise.all(/* import() */[__webpack_require__.e(809), __webpack_require__.e(620)]).then(__webpack_require__.bind(__webpack_require__, 1620));
    const { signal, release } = (0,stop/* stopSignal */.Zm)();
    const progress = new Progress(process.stderr);
    signal.addEventListener("abort", () => progress.show({ type: "note", text: "Stopping, and removing what we made." }));
    // If the work were ever left waiting for nothing, Node would exit with 0, which is a pass.
    process.exitCode = 3;
    try {
        return await work({
            cwd: process.cwd(),
            env: process.env,
            runId: (0,options/* newRunId */.F$)(),
            signal,
            emit: (event) => progress.show(event),
            command: commandAsCalled(),
        });
    }
    finally {
        progress.end();
        release();
    }
}
/** So that a printed command works when it is pasted. */
function commandAsCalled() {
    const script = process.argv[1] ?? "";
    if ((0,external_node_path_.basename)(script) === "chaos-action")
        return script.includes("node_modules") ? ["npx", "chaos-action"] : ["chaos-action"];
    const near = (0,external_node_path_.relative)(process.cwd(), script);
    return ["node", near.startsWith("../../") ? script : near];
}
function printResult(result, json) {
    print(json ? asJson(result) : `\n${resultText(result, { color: process.stdout.isTTY && process.stdout.hasColors() })}`);
    return result.exit_code;
}
/** A runner obeys `##[` anywhere in a line. The escape means the same to a JSON reader. */
function asJson(value) {
    return JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
}
function print(text) {
    process.stdout.write(`${text.trimEnd()}\n`);
}


/***/ }),

/***/ 2891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ FAILURE_KINDS),
/* harmony export */   PF: () => (/* binding */ EXCUSES),
/* harmony export */   c6: () => (/* binding */ isDenial),
/* harmony export */   od: () => (/* binding */ USAGE_KINDS),
/* harmony export */   x2: () => (/* binding */ wrongStatusOf)
/* harmony export */ });
const FAILURE_KINDS = [
    "compose_command",
    "readiness_timeout",
    "request_error",
    "unexpected_status",
    "invalid_json",
    "unexpected_json",
    "capture_error",
    "template_error",
    "scenario_state",
    "trace_format",
    "unexpected_body",
    "unexpected_header",
    "unexpected_exit",
    "unexpected_stdout",
    "service_down",
    "link_idle",
    "no_traffic",
    "broken_expectation",
    "scenario_aborted",
];
/** These say that the config or trace is wrong, and nothing about the app. */
const USAGE_KINDS = ["template_error", "scenario_state", "trace_format"];
/** Why a failure is not held against the app, however well it reproduces. */
const EXCUSES = ["outside_host_refused", "rate_limited", "write_in_doubt"];
/** A lost session is turned away, or sent to the login page. */
const DENIED_STATUSES = [301, 302, 303, 307, 401, 403, 419];
/** The HTTP status that was not the one expected, or 0. */
function wrongStatusOf({ kind, message }) {
    return kind === "unexpected_status" ? Number(/got (\d{3})$/.exec(message)?.[1] ?? 0) : 0;
}
function isDenial(miss) {
    return DENIED_STATUSES.includes(wrongStatusOf(miss));
}


/***/ }),

/***/ 4976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ scenarioIn),
/* harmony export */   Eo: () => (/* binding */ firstHit),
/* harmony export */   M4: () => (/* binding */ faultTarget),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   _4: () => (/* binding */ faultName),
/* harmony export */   eH: () => (/* binding */ blamedTargets),
/* harmony export */   s4: () => (/* binding */ faultKey),
/* harmony export */   sR: () => (/* binding */ distinctFaults),
/* harmony export */   v9: () => (/* binding */ serviceDowned)
/* harmony export */ });
/* harmony import */ var _scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5936);


/** The fault's name in the one vocabulary. */
function faultName(fault) {
    return fault.name === "link" ? fault.params.fault.type : fault.name;
}
/** Undefined for a fault on our own client. */
function faultTarget({ params }) {
    return "service" in params ? params.service : "link" in params ? params.link : undefined;
}
/** The service that the fault takes down, if any. */
function serviceDowned(fault) {
    if (fault.name === "kill-caller" || fault.name === "pause-caller")
        return (0,_target_js__WEBPACK_IMPORTED_MODULE_0__/* .linkEnds */ .Zd)(fault.params.link)?.from;
    if (fault.name === "kill-callee")
        return (0,_target_js__WEBPACK_IMPORTED_MODULE_0__/* .linkEnds */ .Zd)(fault.params.link)?.to;
    return "service" in fault.params ? fault.params.service : undefined;
}
/** The name of the scenario that the actions end with, if they do. */
function scenarioIn(actions) {
    return actions.findLast(({ kind }) => kind === "scenario")?.name;
}
/** What a bug is filed under: its scenario, or the service that the first fault took down, or else its link. */
function firstHit(actions) {
    const scenario = scenarioIn(actions);
    if (scenario !== undefined)
        return (0,_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .scenarioTarget */ .CV)(scenario);
    return distinctFaults(actions).flatMap((fault) => serviceDowned(fault) ?? faultTarget(fault) ?? [])[0] ?? "";
}
/** Equal for two actions that inject the same fault on the same target. */
function faultKey(fault) {
    return JSON.stringify([fault.name, fault.params]);
}
function distinctFaults(actions) {
    const faults = actions.filter((action) => action.kind === "fault");
    return [...new Map(faults.map((fault) => [faultKey(fault), fault])).values()];
}
function targetsOf(actions) {
    return [...new Set(distinctFaults(actions).flatMap((fault) => faultTarget(fault) ?? []))];
}
/** The targets that a failure counts against. A scenario is one target, whatever its faults hit. */
function blamedTargets(actions) {
    return scenarioIn(actions) === undefined ? targetsOf(actions) : [firstHit(actions)];
}


/***/ }),

/***/ 7226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key) ?? [];
        group.push(item);
        groups.set(key, group);
    }
    return groups;
}


/***/ }),

/***/ 8585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ standingOf)
/* harmony export */ });
/** With nothing to compare with, a finding is new. */
function standingOf(history, { fingerprint }) {
    return history?.standings[fingerprint] ?? "new";
}


/***/ }),

/***/ 8003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ isPhase),
/* harmony export */   Ac: () => (/* binding */ HYPOTHESIS_TIMES),
/* harmony export */   Bx: () => (/* binding */ OBSERVED_OUTCOMES),
/* harmony export */   CV: () => (/* binding */ scenarioTarget),
/* harmony export */   Kr: () => (/* binding */ CONTROL_SCOPES),
/* harmony export */   L4: () => (/* binding */ BASELINE_METHODS),
/* harmony export */   R3: () => (/* binding */ ROLLBACK_STRATEGIES),
/* harmony export */   aP: () => (/* binding */ hasFaults),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   kL: () => (/* binding */ scenarioTrialId),
/* harmony export */   sv: () => (/* binding */ DEGRADATIONS)
/* harmony export */ });
const OBSERVED_OUTCOMES = ["unaffected", "recovered", "deviated"];
const DEGRADATIONS = ["none", "minor", "moderate", "severe"];
const CONFIDENCES = ["low", "medium", "high"];
const BASELINE_METHODS = ["mean_stddev", "percentile", "iqr", "static"];
const ROLLBACK_STRATEGIES = ["always", "on-deviation", "never", "unless-aborted"];
const HYPOTHESIS_TIMES = ["before", "during", "after"];
const CONTROL_SCOPES = [
    "experiment",
    "hypothesis",
    "baseline",
    "method",
    "phase",
    "activity",
    "post",
    "rollback",
];
function isPhase(step) {
    return "targets" in step;
}
function hasFaults({ method }) {
    return method.some((step) => isPhase(step) && step.targets.length > 0);
}
/** Quoted, so that no name can be taken for a service or a link. */
function scenarioTarget(name) {
    return `scenario "${name}"`;
}
function scenarioTrialId(name) {
    return `scenario / ${name}`;
}


/***/ }),

/***/ 5936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IM: () => (/* binding */ namesTarget),
/* harmony export */   JC: () => (/* binding */ serviceHit),
/* harmony export */   KB: () => (/* binding */ linkName),
/* harmony export */   TD: () => (/* binding */ disturbs),
/* harmony export */   ZS: () => (/* binding */ LINK_NAME),
/* harmony export */   Zd: () => (/* binding */ linkEnds)
/* harmony export */ });
const LINK_NAME = /^(\S+) -> (\S+):(\d+)(\/udp)?$/;
function linkName({ from, to, port, protocol }) {
    return `${from} -> ${to}:${port}${protocol === "udp" ? "/udp" : ""}`;
}
/** Undefined if the target is a service. */
function linkEnds(target) {
    const match = LINK_NAME.exec(target);
    return match
        ? { from: match[1], to: match[2], port: Number(match[3]), protocol: match[4] ? "udp" : "tcp" }
        : undefined;
}
/** The service itself, or a link's callee. */
function serviceHit(target) {
    return linkEnds(target)?.to ?? target;
}
/** Whether a fault on the target disturbs this link. */
function disturbs(target, link) {
    const ends = linkEnds(link);
    return link === target || ends?.from === target || ends?.to === target;
}
/** Users name a target as `db`, `api -> db` or `api -> db:5432`. A service stands for the links into it too. */
function namesTarget(pattern, target) {
    const wanted = pattern.replace(/\s*->\s*/, " -> ");
    return target === wanted || target.startsWith(`${wanted}:`) || serviceHit(target) === wanted;
}


/***/ }),

/***/ 1197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ factLines),
/* harmony export */   _L: () => (/* binding */ PAGE_COLUMNS),
/* harmony export */   rM: () => (/* binding */ hanging)
/* harmony export */ });
const PAGE_COLUMNS = 100;
const LABEL_COLUMNS = 10;
const INDENT = "  ";
/** `lead`, then `text` broken at spaces, with later lines hanging under its start. A long word is left whole. */
function hanging(lead, text) {
    const lines = [];
    for (const word of text.split(" ")) {
        const line = lines.at(-1);
        if (line !== undefined && lead.length + line.length + 1 + word.length <= PAGE_COLUMNS)
            lines[lines.length - 1] = `${line} ${word}`;
        else
            lines.push(word);
    }
    return lines.map((line, index) => (index === 0 ? lead : " ".repeat(lead.length)) + line);
}
/** Labels down the left, and their lines beside them. */
function factLines(facts) {
    return facts.flatMap(({ label, lines, form }) => lines.flatMap((line, index) => {
        const lead = INDENT + (index === 0 ? label : "").padEnd(LABEL_COLUMNS);
        return form === "prose" ? hanging(lead, line) : [lead + line];
    }));
}


/***/ }),

/***/ 3122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _3: () => (/* binding */ coverageTables),
/* harmony export */   _k: () => (/* binding */ rowName),
/* harmony export */   zK: () => (/* binding */ COVERAGE_KEY)
/* harmony export */ });
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2960);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4792);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(206);



const COVERAGE_KEY = "A cell shows its gravest outcome; 2/5 means in 2 of its 5 trials.";
/** The row that a trial belongs in. */
function rowName({ target }) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(target) || "several targets";
}
/** Targets against faults. Services and links meet different faults, so each family gets a table of its own. */
function coverageTables(trials) {
    const byTarget = new Map();
    // Scenarios have a list of their own.
    for (const trial of trials.filter(({ tier }) => tier !== "scenario")) {
        const target = rowName(trial);
        const fault = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(trial.fault) || trial.tier;
        const byFault = byTarget.get(target) ?? new Map();
        const alike = byFault.get(fault) ?? [];
        alike.push(trial);
        byTarget.set(target, byFault.set(fault, alike));
    }
    const families = [];
    for (const [target, byFault] of byTarget) {
        const faults = [...byFault.keys()];
        let family = families.find((known) => faults.some((fault) => known.faults.has(fault)));
        if (!family)
            families.push((family = { faults: new Set(), targets: [] }));
        for (const fault of faults)
            family.faults.add(fault);
        family.targets.push(target);
    }
    return families.map(({ faults, targets }) => ({
        faults: [...faults],
        rows: targets.map((target) => ({
            target,
            cells: [...faults].map((fault) => cellOf(byTarget.get(target)?.get(fault) ?? [])),
        })),
    }));
}
function cellOf(trials) {
    const outcome = _model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAL_OUTCOMES */ .Bi.find((candidate) => trials.some((trial) => trial.outcome === candidate));
    if (!outcome)
        return undefined;
    const gravest = trials.filter((trial) => trial.outcome === outcome);
    const share = trials.length === 1 ? "" : `${gravest.length}/${trials.length}`;
    return {
        outcome,
        text: `${_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTCOME_WORDS */ .nx[outcome]} ${share}`.trimEnd(),
        share,
        fingerprints: gravest[0].fingerprints,
    };
}


/***/ }),

/***/ 1349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nd: () => (/* binding */ weaknessFacts),
/* harmony export */   u2: () => (/* binding */ errorFacts),
/* harmony export */   xi: () => (/* binding */ findingFacts)
/* harmony export */ });
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4792);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(206);


const FINDING_LOG_LINES = 12;
// When a stack won't start, its log is the whole explanation.
const ERROR_LOG_LINES = 30;
const MOST_LOG_LINE_CHARS = 300;
function findingFacts(finding) {
    return present([
        prose("Cause", [finding.cause]),
        alsoOn(finding),
        prose("Observed", finding.evidence),
        prose("Repeats", [(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayPhrase */ .vy)(finding.replay))]),
        "why" in finding ? prose("Why", [finding.explanation]) : prose("Advice", [finding.advice]),
        ...logFacts(finding.logs, FINDING_LOG_LINES),
        prose("Id", [`fingerprint ${finding.fingerprint}, signature ${finding.signature.slice(0, 12)}`]),
        { label: "Replay", lines: [(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .pasteable */ .yK)(finding.replay_command)], form: "command" },
    ]);
}
function weaknessFacts(weakness) {
    return present([
        prose("Target", [weakness.target]),
        alsoOn(weakness),
        prose("Observed", weakness.evidence),
        prose("Advice", [weakness.advice]),
        prose("Score", [weakness.scored ? `Lowers ${weakness.dimension}` : "Not scored: no core trial showed it"]),
        prose("Id", [`fingerprint ${weakness.fingerprint}`]),
    ]);
}
function errorFacts(error) {
    return present([prose("Observed", error.evidence), ...logFacts(error.logs, ERROR_LOG_LINES)]);
}
function prose(label, texts) {
    return { label, lines: texts.flatMap(linesOf), form: "prose" };
}
function alsoOn({ target, targets }) {
    return prose("Also on", [targets.filter((other) => other !== target).join(", ")]);
}
function logFacts(logs, mostLines) {
    return logs.map(({ service, lines }) => ({
        label: "Log",
        lines: runsOf(lines.flatMap(linesOf))
            .slice(-mostLines)
            .map(({ line, times }) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(`${(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(service)} | ${line}`, MOST_LOG_LINE_CHARS) + (times > 1 ? ` (${times} times)` : "")),
        form: "log",
    }));
}
/** A failing app often logs one error over and over. */
function runsOf(lines) {
    const runs = [];
    for (const line of lines) {
        const run = runs.at(-1);
        if (run?.line === line)
            run.times++;
        else
            runs.push({ line, times: 1 });
    }
    return runs;
}
function linesOf(text) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .visibleText */ .Q6)(text)
        .split("\n")
        .map((line) => line.trimEnd())
        .filter((line) => line !== "");
}
function present(facts) {
    return facts.filter(({ lines }) => lines.some((line) => line !== ""));
}


/***/ }),

/***/ 4518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ STANDING_MEANINGS),
/* harmony export */   Dg: () => (/* binding */ STANDING_WORDS),
/* harmony export */   Hd: () => (/* binding */ commitPhrase),
/* harmony export */   O5: () => (/* binding */ historyLines),
/* harmony export */   VK: () => (/* binding */ trendPhrase),
/* harmony export */   Vk: () => (/* binding */ timePhrase),
/* harmony export */   g3: () => (/* binding */ changePhrase)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7953);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4792);


const STANDING_WORDS = { new: "new", known: "known", unreached: "not compared" };
const STANDING_MEANINGS = {
    new: "the base does not have it",
    known: "the base has it too",
    unreached: "the base has no result for a trial that shows it, so it may be older than this change",
};
function commitPhrase({ sha, dirty }) {
    return `${sha.slice(0, 7)}${dirty ? " with uncommitted changes" : ""}`;
}
function timePhrase(instant) {
    return `${instant.slice(0, 10)} ${instant.slice(11, 16)} UTC`;
}
/** Such as "down 0.82 from the base's 5". Undefined unless both scores are whole. */
function changePhrase({ history }) {
    const change = history?.score_change ?? null;
    if (change === null)
        return undefined;
    return change === 0
        ? "the same score as the base"
        : `${change > 0 ? "up" : "down"} ${Math.abs(change)} from the base's ${history.base.score}`;
}
function trendPhrase({ direction, runs }) {
    return direction ? `${direction} over ${runs} runs` : `too few runs to tell (${runs})`;
}
/** Sentences on the base, the trends and the estimates. They may hold the user's words. */
function historyLines({ history }) {
    if (!history)
        return [];
    if (!history.base)
        return [`${history.why_no_base} With no base, every finding is new.`, ...history.notes];
    return [
        baseSentence(history.base, history),
        `Score trend: ${trendPhrase(history.score_trend)}.`,
        ...(history.accuracy.estimates > 0 ? [`${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(accuracyPhrase(history.accuracy))}, over all runs.`] : []),
        ...history.scenarios.flatMap(scenarioSentence),
        ...history.notes,
    ];
}
function baseSentence({ started_at, commit, score, is_whole }, { score_change }) {
    const caveat = score_change !== null ? "" : ` ${is_whole ? "This run's" : "Its"} score is not whole, so no change is given.`;
    return `The base is the run of ${timePhrase(started_at)}${commit ? ` at ${commitPhrase(commit)}` : ""}, which scored ${score}.${caveat}`;
}
function accuracyPhrase({ estimates, right }) {
    return `${right} of ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(estimates, "estimate")} held`;
}
function scenarioSentence({ name, recoveries, recovery_trend, accuracy, recovery_error_s }) {
    const last = recoveries.at(-1);
    const parts = [
        ...(last ? [`last recovered in ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(last.recovery_s)}`, `trend: ${trendPhrase(recovery_trend)}`] : []),
        ...(accuracy.estimates > 0 ? [accuracyPhrase(accuracy)] : []),
        ...(recovery_error_s
            ? [
                `recovery is usually ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(Math.abs(recovery_error_s))} ${recovery_error_s > 0 ? "slower" : "faster"} than estimated`,
            ]
            : []),
    ];
    return parts.length > 0 ? [`"${name}": ${parts.join("; ")}.`] : [];
}


/***/ }),

/***/ 4792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   On: () => (/* binding */ effortPhrase),
/* harmony export */   Oy: () => (/* binding */ scorePhrase),
/* harmony export */   _s: () => (/* binding */ dimensionPercent),
/* harmony export */   bL: () => (/* binding */ reachPhrase),
/* harmony export */   bp: () => (/* binding */ scoreFigure),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   hz: () => (/* binding */ partialPhrase),
/* harmony export */   nx: () => (/* binding */ OUTCOME_WORDS),
/* harmony export */   qi: () => (/* binding */ DIMENSION_MEANINGS),
/* harmony export */   vy: () => (/* binding */ replayPhrase),
/* harmony export */   x1: () => (/* binding */ dimensionTally)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7953);

const DIMENSION_MEANINGS = {
    recovers: "everything works again after the heal",
    keeps_data: "writes read back, and checks hold",
    contains: "the rest of the stack keeps working",
    fails_fast: "every request gets an answer in time",
    stays_calm: "retries and connections stay bounded",
};
const OUTCOME_WORDS = {
    finding: "FINDING",
    same_bug: "same bug",
    weakness: "weakness",
    unconfirmed: "unconfirmed",
    accepted: "accepted",
    passed: "ok",
    not_exercised: "not exercised",
    not_run: "not run",
};
function counted(count, one, many = `${one}s`) {
    return `${count} ${count === 1 ? one : many}`;
}
function replayPhrase({ attempted, reproduced }) {
    return attempted === 0 ? "not replayed" : `reproduced in ${reproduced} of ${counted(attempted, "replay")}`;
}
/** Rounded down, so that only a dimension with nothing against it shows 100%. */
function dimensionPercent({ score }) {
    return score === null ? "untested" : `${Math.floor(score * 100 + 1e-9)}%`;
}
function dimensionTally({ score, held, exercised, findings }) {
    if (score === null)
        return "";
    return `${held} of ${counted(exercised, "target")} held${findings === 0 ? "" : `, ${counted(findings, "finding")}`}`;
}
/** The one way to print a score, since it says little without its reach. */
function scorePhrase(result) {
    return `${scoreFigure(result)}; ${reachPhrase(result)}`;
}
/** For a page that sets the reach beside it in other type. */
function scoreFigure(result) {
    const caveat = partialPhrase(result);
    return `${result.score === null ? "no score" : `score ${result.score}/5`}${caveat ? ` (${caveat})` : ""}`;
}
function partialPhrase({ partial }) {
    return partial ? `partial: a whole score needs a max-time of about ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(partial.needs_s)}` : undefined;
}
function reachPhrase({ reach }) {
    const { services, services_reached, writes_read_back, checks_run } = reach;
    return [
        services === 0 ? "no service was reached" : `reached ${services_reached} of ${counted(services, "service")}`,
        writes_read_back === 0 ? "no write was read back" : `${counted(writes_read_back, "write")} read back`,
        ...(checks_run === 0 ? [] : [`${counted(checks_run, "check")} run`]),
    ].join("; ");
}
function effortPhrase({ trials, faults_injected, duration_s, seed }) {
    const idle = trials.not_exercised === 0 ? "" : ` (${trials.not_exercised} not exercised)`;
    const run = `${trials.run} of ${counted(trials.planned, "trial")} run${idle}`;
    return `${run}, ${counted(faults_injected, "fault")} injected, ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(duration_s)}, seed ${seed}`;
}
function capitalised(phrase) {
    return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}


/***/ }),

/***/ 8023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ scenarioFacts)
});

// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
;// CONCATENATED MODULE: ./src/report/load-lines.ts

/** The whole load, each of its phases and each threshold, a line each. */
function loadLines({ tool, whole, phases, thresholds, problem }) {
    return [
        `${tool}: ${figuresPhrase(whole)}`,
        ...phases.map((figures) => `${figures.phase}: ${figuresPhrase(figures)}`),
        ...thresholds.map(({ rule, met, found }) => `${rule}: ${met ? "met" : "missed"}${found ? ` (${found})` : ""}`),
        ...(problem ? [problem] : []),
    ];
}
function figuresPhrase({ requests, errors, dropped, rate, p50_ms, p95_ms, p99_ms }) {
    const counts = `${(0,phrases/* counted */.hS)(requests, "request")} at ${rate}/s, ${(0,phrases/* counted */.hS)(errors, "error")}${dropped > 0 ? `, ${dropped} dropped` : ""}`;
    const percentiles = Object.entries({ p50: p50_ms, p95: p95_ms, p99: p99_ms })
        .filter(([, ms]) => ms !== null)
        .map(([name, ms]) => `${name} ${ms} ms`);
    return [counts, percentiles.join(", ")].filter(Boolean).join("; ");
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
// EXTERNAL MODULE: ./src/report/scenario-marks.ts
var scenario_marks = __webpack_require__(5261);
;// CONCATENATED MODULE: ./src/report/scenario-facts.ts





const MOST_LINES = 20;
/** What a scenario measured, in the words that the terminal and JUnit share. */
function scenarioFacts(scenario) {
    const { reason, expectations, probes, activities, estimate, load } = scenario;
    const facts = [
        ["Why", [reason]],
        [
            "Expected",
            expectations.map(({ claim, phase, sent, broken, slowest_s }) => `${claim}, in ${phase}: held ${sent - broken} of ${(0,phrases/* counted */.hS)(sent, "time")}, slowest ${milliseconds(1000 * slowest_s)}`),
        ],
        ["Probes", probes.map(probeLine)],
        ["Load", load ? loadLines(load) : []],
        ["Post", postLines(scenario)],
        ["Estimate", estimate && estimate.parts.length > 0 ? [`${(0,scenario_marks/* estimateTally */.Br)(scenario)}: ${partsPhrase(estimate)}`] : []],
        ["Failed", activities.filter(({ passed }) => !passed).map(activityLine)],
    ];
    return facts
        .filter(([, lines]) => lines.length > 0)
        .map(([label, lines]) => ({ label, lines: shortened(lines).map(plain/* oneLine */.TN), form: "prose" }));
}
function probeLine({ name, baseline, during }) {
    const usual = baseline.band
        ? `usually ${milliseconds(baseline.p50_ms)} (band up to ${milliseconds(baseline.band.upper_ms)})`
        : `no band, since ${baseline.problem}`;
    if (during.samples === 0)
        return `${name}: ${usual}`;
    const verdict = during.deviated === null ? "no test could tell" : during.deviated ? "deviated" : "no deviation";
    const median = during.p50_ms === null ? "" : `${milliseconds(during.p50_ms)}, `;
    return `${name}: ${usual}; during, ${median}${(0,phrases/* counted */.hS)(during.errors, "error")} in ${(0,phrases/* counted */.hS)(during.samples, "sample")}: ${verdict}`;
}
function postLines(scenario) {
    const { observed } = scenario;
    if (!observed)
        return [];
    const { recovery_s: recoveryS, residual_degradation: residual } = observed;
    const parts = [
        recoveryS === null ? (0,scenario_marks/* recoveryPhrase */.HK)(scenario) && "never recovered" : `recovered in ${(0,duration/* formatDuration */.a3)(recoveryS)}`,
        residual === null ? "" : `median latency ${residual < 0 ? "" : "+"}${Math.round(100 * residual)}% on the baseline`,
        `data ${observed.data_integrity}`,
    ];
    return [parts.filter(Boolean).join("; ")];
}
function partsPhrase({ parts }) {
    return parts
        .map(({ what, expected, observed, met }) => `${what.replace("_", " ")} ${observed}${met ? "" : `, not ${expected}`}`)
        .join("; ");
}
function activityLine({ name, part, error }) {
    return `${name} (${part}): ${error}`;
}
function milliseconds(ms) {
    return `${Number(ms?.toFixed(ms < 10 ? 1 : 0))} ms`;
}
function shortened(lines) {
    return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `and ${lines.length - MOST_LINES} more`] : lines;
}


/***/ }),

/***/ 5261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ estimateTally),
/* harmony export */   Ds: () => (/* binding */ scenarioWord),
/* harmony export */   HK: () => (/* binding */ recoveryPhrase),
/* harmony export */   gQ: () => (/* binding */ SCENARIO_MARKS),
/* harmony export */   hR: () => (/* binding */ scenarioTally)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7953);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7226);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4792);



const SCENARIO_MARKS = {
    failed: "finding",
    unconfirmed: "unconfirmed",
    aborted: "unconfirmed",
    accepted: "accepted",
    passed: "passed",
    not_exercised: "untested",
    not_run: "untested",
};
function scenarioWord(outcome) {
    return outcome.replace("_", " ");
}
/** Such as "8 scenarios: 7 passed, 1 failed". */
function scenarioTally(scenarios) {
    const parts = [...(0,_model_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(scenarios, ({ outcome }) => outcome)].map(([outcome, alike]) => `${alike.length} ${scenarioWord(outcome)}`);
    return `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(scenarios.length, "scenario")}: ${parts.join(", ")}`;
}
/** Empty if nothing measured it. */
function recoveryPhrase({ observed, probes }) {
    if (observed && observed.recovery_s !== null)
        return (0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(observed.recovery_s);
    return probes.some(({ post }) => post?.recovery_s === null) ? "never" : "";
}
/** Empty if nothing was estimated. */
function estimateTally({ estimate }) {
    const parts = estimate?.parts ?? [];
    return parts.length === 0 ? "" : `${parts.filter(({ met }) => met).length} of ${parts.length} right`;
}


/***/ }),

/***/ 6315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ newFirst),
/* harmony export */   Fm: () => (/* binding */ standingLabel),
/* harmony export */   YN: () => (/* binding */ standingFacts)
/* harmony export */ });
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8585);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4518);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4792);



const READING_ORDER = ["new", "unreached", "known"];
function newFirst({ findings, history }) {
    return READING_ORDER.flatMap((standing) => findings.filter((finding) => (0,_model_history_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .Y)(history, finding) === standing));
}
/** Undefined if no comparison was asked for, where "New" would say nothing. */
function standingLabel({ history }, finding) {
    return history ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(_history_js__WEBPACK_IMPORTED_MODULE_0__/* .STANDING_WORDS */ .Dg[(0,_model_history_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .Y)(history, finding)]) : undefined;
}
function standingFacts({ history }, finding) {
    if (!history?.base)
        return [];
    const standing = (0,_model_history_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .Y)(history, finding);
    const line = `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(_history_js__WEBPACK_IMPORTED_MODULE_0__/* .STANDING_WORDS */ .Dg[standing])}: ${_history_js__WEBPACK_IMPORTED_MODULE_0__/* .STANDING_MEANINGS */ .CV[standing]}`;
    return [{ label: "History", lines: [line], form: "prose" }];
}


/***/ }),

/***/ 846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ logsOf),
/* harmony export */   Rk: () => (/* binding */ isOurFailure),
/* harmony export */   _V: () => (/* binding */ Halt),
/* harmony export */   zC: () => (/* binding */ haltOf)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);
/* harmony import */ var _model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4976);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5936);



const LOG_LINES = 1000;
const MOST_SERVICES_LOGGED = 6;
/** Ends a run that can test no more. */
class Halt extends Error {
    detail;
    constructor(detail) {
        super(detail.message);
        this.detail = detail;
    }
}
/** It is ours, Docker's or the config's, and says nothing of the app. */
function isOurFailure({ kind }) {
    return kind === "compose_command" || kind === "scenario_aborted" || _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .USAGE_KINDS */ .od.includes(kind);
}
/** For an executor that failed outside any trial, or for reasons of ours. Call it while the stack is still up. */
async function haltOf(executor) {
    const failure = executor.failure;
    const { kind, evidence, action_index: index } = failure;
    const isRequest = executor.records[index]?.kind === "request" ||
        failure.action_name === "calibrate" ||
        failure.action_name === "recover";
    const lead = isOurFailure(failure)
        ? ""
        : isRequest && kind !== "service_down"
            ? `"${failure.victim}" fails with no fault: `
            : "The stack did not start: ";
    return new Halt({
        kind,
        message: `${lead}${failure.message.replace(/\.?$/, ".")}`,
        evidence,
        logs: [...executor.errorLogs, ...(await logsOf(executor))],
    });
}
/** The logs likeliest to explain the executor's failure, the most telling first. */
async function logsOf({ scene, failure, records }) {
    if (!scene || !failure)
        return [];
    const { stack } = scene;
    const named = [failure.victim, (0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .linkEnds */ .Zd)(failure.victim)?.from ?? ""].filter((name) => stack.containers.of(name).length > 0);
    if (failure.kind === "service_down")
        return Promise.all(named.map((service) => stack.log(service, LOG_LINES)));
    const unhealthy = stack.containers.all
        .filter(({ now }) => now.State.Health?.Status === "unhealthy" || now.State.Restarting)
        .map(({ service }) => service);
    const hit = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_2__/* .firstHit */ .Eo)(records.filter(({ kind, trial }) => kind === "fault" && trial !== undefined && trial === records[failure.action_index]?.trial));
    const links = Object.keys(records[failure.action_index]?.result.links ?? {}).flatMap((link) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .linkEnds */ .Zd)(link) ?? []);
    const callers = hit
        ? [(0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .linkEnds */ .Zd)(hit)?.from ?? [], links.filter(({ to }) => to === (0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .serviceHit */ .JC)(hit)).map(({ from }) => from)].flat()
        : [];
    const suspects = [...new Set([...named, ...unhealthy, ...callers, ...(hit ? [(0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .serviceHit */ .JC)(hit)] : [])])].filter((name) => stack.containers.of(name).length > 0);
    // With nothing to go by, what we called comes first.
    const others = [
        ...new Set([...stack.edge.connections()]
            .filter(([, count]) => count > 0)
            .map(([service]) => service)
            .concat(stack.services)),
    ];
    return Promise.all((suspects.length > 0 ? suspects : others)
        .slice(0, MOST_SERVICES_LOGGED)
        .map((service) => stack.log(service, LOG_LINES)));
}


/***/ }),

/***/ 6941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ cancelled),
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   Zm: () => (/* binding */ stopSignal)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7206);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(846);


const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** An error of ours that nothing caught. Left to Node it would skip the clean-up, and exit with 1 as a finding does. */
class Uncaught extends Error {
}
/** For a shell: aborts when the process is asked to end, or when we fail where no one is listening. */
function stopSignal() {
    const stop = new AbortController();
    // npm passes a Ctrl-C on, so a second signal is no sign that the user wants to skip the clean-up.
    const onSignal = () => stop.abort(new Error("Cancelled."));
    const onUncaught = (cause) => stop.abort(new Uncaught(internal(cause).message, { cause }));
    for (const name of SIGNALS)
        process.on(name, onSignal);
    process.on("uncaughtException", onUncaught);
    return {
        signal: stop.signal,
        release: () => {
            for (const name of SIGNALS)
                process.off(name, onSignal);
            process.off("uncaughtException", onUncaught);
        },
    };
}
/** Why a run ended early. Once it has been told to stop, whatever is thrown only follows from that. */
function errorOf(thrown, signal) {
    const cause = signal.aborted ? signal.reason : thrown;
    if (cause instanceof _halt_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V)
        return cause.detail;
    if (cause instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StackError */ .L8)
        return { kind: "compose_command", message: cause.message, evidence: [], logs: cause.logs };
    if (cause instanceof Uncaught)
        return internal(cause.cause);
    return signal.aborted ? cancelled("The run was cancelled.") : internal(cause);
}
function cancelled(message) {
    return { kind: "cancelled", message, evidence: [], logs: [] };
}
function internal(cause) {
    return {
        kind: "internal",
        message: `chaos-action itself failed: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause)}`,
        evidence: cause instanceof Error ? (cause.stack?.split("\n").slice(1, 4) ?? []) : [],
        logs: [],
    };
}


/***/ })

};
