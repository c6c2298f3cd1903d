export const id = 19;
export const ids = [19];
export const modules = {

/***/ 8297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FX: () => (/* binding */ RESULT_FILE),
  CM: () => (/* binding */ findResults),
  Uv: () => (/* binding */ readResult),
  L_: () => (/* binding */ readSummary)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/config/document.ts + 1 modules
var config_document = __webpack_require__(8572);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/shard.ts
var shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/model/trial.ts
var trial = __webpack_require__(173);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
;// CONCATENATED MODULE: ./src/config/result/values.ts

const count = schemas/* int */.Whr().min(0);
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const score = schemas/* number */.aig().min(0).max(5).nullable();
const fingerprint = schemas/* string */.YjP().regex(/^[0-9a-f]{1,64}$/, "expected a fingerprint such as f39c1a7e.");
const sha256 = schemas/* string */.YjP().regex(/^[0-9a-f]{64}$/, "expected a SHA-256 hash.");
/** In one form, so that times sort as text. */
const instant = iso/* datetime */.w$({ offset: true, error: "expected a time such as 2027-01-02T04:00:00Z." })
    .transform((time) => new Date(time).toISOString());
// A result may come from anyone's artifact, and we read and write the files that it names.
const tracePath = schemas/* string */.YjP().regex(/^traces\/[\w.-]+\.json$/, "expected a .json file directly in traces/.");
const logPath = schemas/* string */.YjP().regex(/^logs\/[\w.-]+\.log$/, "expected a .log file directly in logs/.");

// EXTERNAL MODULE: ./src/model/load.ts
var load = __webpack_require__(5757);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/config/result/scenario-report-schema.ts




const [scenario_report_schema_text, number, flag] = [schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()];
const measured = number.nullable();
const figures = schemas/* object */.Ikc({
    samples: count,
    errors: count,
    mean_ms: measured,
    p50_ms: measured,
    p95_ms: measured,
    max_ms: measured,
});
const probe = schemas/* object */.Ikc({
    name: scenario_report_schema_text,
    kind: schemas/* enum */.k5n(["http", "tcp", "command"]),
    baseline: figures.extend({
        method: schemas/* enum */.k5n(scenario/* BASELINE_METHODS */.L4),
        band: schemas/* object */.Ikc({ lower_ms: number, upper_ms: number }).nullable(),
        problem: scenario_report_schema_text.nullable(),
    }),
    during: figures.extend({ breaches: count, deviated: flag.nullable() }),
    post: figures.extend({ recovery_s: measured, residual_degradation: measured }).nullable(),
});
const activity = schemas/* object */.Ikc({
    name: scenario_report_schema_text,
    part: schemas/* enum */.k5n(["setup", "hypothesis-before", "hypothesis-after", "method", "integrity", "rollback", "control"]),
    passed: flag,
    duration_s: number,
    error: scenario_report_schema_text.nullable(),
});
const observed = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(scenario/* OBSERVED_OUTCOMES */.Bx),
    degradation: schemas/* enum */.k5n(scenario/* DEGRADATIONS */.sv),
    recovery_s: measured,
    residual_degradation: measured,
    data_integrity: schemas/* enum */.k5n(["intact", "broken", "untested"]),
});
const estimate = schemas/* object */.Ikc({
    expected: schemas/* object */.Ikc({
        expected_outcome: schemas/* enum */.k5n(scenario/* OBSERVED_OUTCOMES */.Bx).optional(),
        expected_recovery_s: number.optional(),
        expected_degradation: schemas/* enum */.k5n(scenario/* DEGRADATIONS */.sv).optional(),
        expected_data_loss: flag.optional(),
        confidence: schemas/* enum */.k5n(scenario/* CONFIDENCES */.ix).optional(),
        rationale: scenario_report_schema_text.optional(),
    }),
    parts: schemas/* array */.YOg(schemas/* object */.Ikc({
        what: schemas/* enum */.k5n(["outcome", "recovery", "degradation", "data_loss"]),
        expected: scenario_report_schema_text,
        observed: scenario_report_schema_text,
        met: flag,
    })),
    accuracy: measured,
    recovery_delta_s: measured,
});
const span = schemas/* object */.Ikc({ from_s: number, to_s: number });
const timeline = schemas/* object */.Ikc({
    duration_s: number,
    stretches: schemas/* array */.YOg(span.extend({ name: schemas/* enum */.k5n(["warmup", "baseline", "during", "post"]) })),
    faults: schemas/* array */.YOg(span.extend({ fault: scenario_report_schema_text, target: scenario_report_schema_text, hit: flag })),
    recovered_at_s: measured,
    series: schemas/* array */.YOg(schemas/* object */.Ikc({ probe: scenario_report_schema_text, points: schemas/* array */.YOg(schemas/* object */.Ikc({ at_s: number, ms: measured, samples: count, errors: count })) })),
});
const loadFigures = schemas/* object */.Ikc({
    duration_s: number,
    requests: count,
    errors: count,
    dropped: count,
    rate: number,
    error_rate: measured,
    p50_ms: measured,
    p95_ms: measured,
    p99_ms: measured,
});
const scenario_report_schema_load = schemas/* object */.Ikc({
    tool: schemas/* enum */.k5n(["built-in", ...load/* LOAD_TOOLS */.BI]),
    whole: loadFigures,
    phases: schemas/* array */.YOg(loadFigures.extend({ phase: schemas/* enum */.k5n(load/* LOAD_PHASES */.IK) })),
    thresholds: schemas/* array */.YOg(schemas/* object */.Ikc({ rule: scenario_report_schema_text, met: flag, found: scenario_report_schema_text.optional() })),
    problem: scenario_report_schema_text.optional(),
});
const scenarioReportSchema = schemas/* object */.Ikc({
    name: scenario_report_schema_text,
    description: scenario_report_schema_text.nullable(),
    tags: texts,
    requirements: schemas/* array */.YOg(schemas/* object */.Ikc({ framework: scenario_report_schema_text, id: scenario_report_schema_text, description: scenario_report_schema_text.optional() })),
    trial: scenario_report_schema_text,
    outcome: schemas/* enum */.k5n(["passed", "failed", "accepted", "unconfirmed", "not_exercised", "aborted", "not_run"]),
    reason: scenario_report_schema_text,
    fingerprints: schemas/* array */.YOg(fingerprint),
    started_at: instant.nullable(),
    duration_s: number,
    observed: observed.nullable(),
    estimate: estimate.nullable(),
    probes: schemas/* array */.YOg(probe),
    expectations: schemas/* array */.YOg(schemas/* object */.Ikc({ claim: scenario_report_schema_text, phase: scenario_report_schema_text, sent: count, broken: count, slowest_s: number })),
    activities: schemas/* array */.YOg(activity),
    load: scenario_report_schema_load.nullable(),
    timeline: timeline.nullable(),
    trace: schemas/* object */.Ikc({ path: tracePath, sha256: sha256 }).nullable(),
});

;// CONCATENATED MODULE: ./src/config/result/schema.ts







const [schema_text, schema_number, schema_flag] = [schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()];
const dimension = schemas/* enum */.k5n(model_result/* DIMENSIONS */.Yf);
const logs = schemas/* array */.YOg(schemas/* object */.Ikc({ service: schema_text, lines: texts }));
const commit = schemas/* object */.Ikc({ sha: schemas/* string */.YjP().regex(/^[0-9a-f]{7,64}$/, "expected a commit's hash."), dirty: schema_flag });
const schema_failure = schemas/* object */.Ikc({
    fingerprint: fingerprint,
    signature: sha256,
    kind: schemas/* enum */.k5n(failure/* FAILURE_KINDS */.Bs),
    dimension,
    title: schema_text,
    target: schema_text,
    targets: texts,
    cause: schema_text,
    evidence: texts,
    logs,
    first_seen_s: schema_number,
    // A run that is stopped may not get to write it.
    trace: schemas/* union */.KCZ([tracePath, schemas/* literal */.euz("")]),
    replay: schemas/* object */.Ikc({ attempted: count, reproduced: count }),
    replay_command: schema_text,
});
const finding = schema_failure.extend({ advice: schema_text });
const unconfirmed = schema_failure.extend({
    why: schemas/* enum */.k5n(["not_reproduced", "needs_no_fault", "no_time", ...failure/* EXCUSES */.PF]),
    explanation: schema_text,
});
const weaknessKind = schemas/* enum */.k5n(model_result/* WEAKNESS_KINDS */.AW);
const weakness = schemas/* object */.Ikc({
    fingerprint: fingerprint,
    kind: weaknessKind,
    dimension,
    title: schema_text,
    advice: schema_text,
    target: schema_text,
    evidence: texts,
    first_seen_s: schema_number,
});
const plannedTrial = schemas/* object */.Ikc({
    id: schema_text,
    tier: schemas/* enum */.k5n([...trial/* TIERS */.i, "regression", "scenario"]),
    target: schema_text,
    fault: schema_text,
});
const accepted = schemas/* object */.Ikc({ fingerprint: schema_text, reason: schema_text });
const basis = schemas/* object */.Ikc({
    plan: schemas/* array */.YOg(plannedTrial),
    tallies: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schema_text,
        duration_s: schema_number,
        targets: texts,
        tested: schemas/* array */.YOg(dimension),
        symptoms: schemas/* array */.YOg(weaknessKind),
        faults_injected: count,
        writes_read_back: count,
        checks_run: count,
        reached: texts.optional(),
        weaknesses: schemas/* array */.YOg(weakness.extend({ service: schema_text })),
        sighting: schema_failure
            .pick({ fingerprint: true, kind: true, title: true, targets: true, first_seen_s: true })
            .extend({ is_cut_short: schema_flag, is_excused: schema_flag })
            .nullable(),
    })),
    rulings: schemas/* array */.YOg(schemas/* object */.Ikc({ sighted_as: fingerprint, failure: schemas/* union */.KCZ([finding, unconfirmed]) })),
    services: texts,
    accept: schemas/* array */.YOg(accepted),
});
const point = schemas/* object */.Ikc({
    started_at: instant,
    commit: commit.nullable(),
    seed: schema_number,
    score: score,
    is_whole: schema_flag,
    findings: count,
});
const former = schemas/* array */.YOg(finding.pick({ fingerprint: true, title: true, target: true }));
const trend = schemas/* object */.Ikc({ direction: schemas/* enum */.k5n(["improving", "stable", "degrading"]).nullable(), runs: count });
const accuracy = schemas/* object */.Ikc({ estimates: count, right: count });
const schema_history = schemas/* object */.Ikc({
    base: point.nullable(),
    why_no_base: schema_text.nullable(),
    score_change: schema_number.nullable(),
    standings: schemas/* record */.g1P(fingerprint, schemas/* enum */.k5n(["new", "known", "unreached"])),
    fixed: former,
    not_retested: former,
    runs: schemas/* array */.YOg(point),
    score_trend: trend,
    accuracy,
    scenarios: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schema_text,
        recoveries: schemas/* array */.YOg(schemas/* object */.Ikc({ started_at: instant, recovery_s: schema_number })),
        recovery_trend: trend,
        accuracy,
        recovery_error_s: schema_number.nullable(),
    })),
    notes: texts,
});
/** `result.json`. A field with a default is one that earlier results lack. */
const resultSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(1),
    status: schemas/* enum */.k5n(["passed", "failed", "inconclusive"]),
    reason: schema_text,
    exit_code: schemas/* literal */.euz([0, 1, 2, 3]),
    fail_on: schemas/* enum */.k5n(model_result/* FAIL_ON */.d$),
    min_score: score,
    seed: schema_number,
    commit: commit.nullable().default(null),
    shard: schemas/* object */.Ikc({ index: schemas/* int */.Whr().min(1), count: schemas/* int */.Whr().max(shard/* MOST_SHARDS */.Y) })
        .refine((shard) => shard.index <= shard.count, "the index is past the count.")
        .nullable()
        .default(null),
    started_at: instant,
    duration_s: schema_number,
    plan_sha256: sha256.nullable(),
    links: schemas/* array */.YOg(schemas/* object */.Ikc({ from: schema_text, to: schema_text, port: count, protocol: schemas/* enum */.k5n(["tcp", "udp"]).default("tcp"), intercepted: schema_flag })),
    score: score,
    score_ratio: schemas/* number */.aig().min(0).max(1).nullable().default(null),
    dimensions: schemas/* record */.g1P(dimension, schemas/* object */.Ikc({ score: schemas/* number */.aig().min(0).max(1).nullable(), held: count, exercised: count, findings: count })),
    reach: schemas/* object */.Ikc({ services: count, services_reached: count, writes_read_back: count, checks_run: count }),
    faults_injected: count,
    trials: schemas/* object */.Ikc({ planned: count, run: count, not_exercised: count }),
    trial_reports: schemas/* array */.YOg(plannedTrial.extend({ outcome: schemas/* enum */.k5n(model_result/* TRIAL_OUTCOMES */.Bi), duration_s: schema_number, fingerprints: schemas/* array */.YOg(fingerprint) })),
    findings: schemas/* array */.YOg(finding),
    weaknesses: schemas/* array */.YOg(weakness.extend({ targets: texts, scored: schema_flag })),
    unconfirmed: schemas/* array */.YOg(unconfirmed),
    accepted: schemas/* array */.YOg(accepted.extend({ title: schema_text.nullable() })),
    scenarios: schemas/* array */.YOg(scenarioReportSchema).default([]),
    only_scenarios: texts.optional(),
    partial: schemas/* object */.Ikc({ needs_s: schema_number }).nullable(),
    error: schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n([...failure/* FAILURE_KINDS */.Bs, "cancelled", "internal", "shards"]),
        message: schema_text,
        evidence: texts,
        logs,
    })
        .nullable(),
    refused_hosts: texts,
    notes: texts,
    compose_files: texts.nullable().default(null),
    service_lines: schemas/* array */.YOg(schemas/* object */.Ikc({ service: schemas/* string */.YjP(), file: schemas/* string */.YjP(), line: schemas/* number */.aig() })).default([]),
    traces: schemas/* array */.YOg(tracePath),
    log_files: schemas/* array */.YOg(logPath),
    basis: basis.nullable().default(null),
    history: schema_history.nullable().default(null),
});

;// CONCATENATED MODULE: ./src/config/result/file.ts






const RESULT_FILE = "result.json";
const MOST_BYTES = 256 * 2 ** 20;
const NOT_SEARCHED = [".git", "node_modules"];
const versionSchema = resultSchema.pick({ schema_version: true });
const summarySchema = resultSchema.pick({
    started_at: true,
    commit: true,
    shard: true,
    seed: true,
    score: true,
    partial: true,
    error: true,
    findings: true,
    scenarios: true,
    only_scenarios: true,
});
/** `file` is relative to `cwd`. */
function readResult(cwd, file) {
    const result = (0,config_document/* parseAs */.gf)(resultDocument(cwd, file), resultSchema);
    if (result.shard && !result.basis)
        throw new errors/* UsageError */.eb(`${file}  basis: missing, so this shard cannot be merged. Run it again.`);
    return { ...result, score_ratio: (0,model_result/* scoreRatio */.W6)(result.score) };
}
/** It neither checks nor keeps the trials, which are most of a result. */
function readSummary(cwd, file) {
    return (0,config_document/* parseAs */.gf)(resultDocument(cwd, file), summarySchema);
}
function resultDocument(cwd, file) {
    const value = (0,config_document/* parseJson */.qF)((0,config_document/* readText */.yR)((0,external_node_path_.resolve)(cwd, file), file, MOST_BYTES), file, "result");
    const document = { value, locate: () => file };
    // Another tool's file, or a later version's, would be wrong in every field.
    (0,config_document/* parseAs */.gf)(document, versionSchema);
    return document;
}
/** The results at any depth in a folder, relative to `cwd`. A file stands for itself. Links inside are not followed. */
function findResults(cwd, path) {
    const search = (dir) => (0,external_node_fs_.readdirSync)(dir, { withFileTypes: true }).flatMap((entry) => {
        if (entry.isDirectory())
            return NOT_SEARCHED.includes(entry.name) ? [] : search((0,external_node_path_.join)(dir, entry.name));
        return entry.isFile() && entry.name === RESULT_FILE ? [(0,external_node_path_.relative)(cwd, (0,external_node_path_.join)(dir, entry.name))] : [];
    });
    try {
        const stats = (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(cwd, path), { throwIfNoEntry: false });
        if (!stats)
            return [];
        return stats.isDirectory() ? search((0,external_node_path_.resolve)(cwd, path)).toSorted() : [(0,external_node_path_.relative)(cwd, (0,external_node_path_.resolve)(cwd, path))];
    }
    catch (cause) {
        throw new errors/* UsageError */.eb(`${path}: it cannot be searched for results (${(0,errors/* messageOf */.bD)(cause)}).`, { cause });
    }
}


/***/ }),

/***/ 3541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ groupSightings),
/* harmony export */   Rv: () => (/* binding */ plannedTrial),
/* harmony export */   gp: () => (/* binding */ basisOf)
/* harmony export */ });
/* harmony import */ var _model_fault_action_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4976);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5936);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6716);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7283);
/* harmony import */ var _ruling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3202);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6149);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9278);







const EXPLANATIONS = {
    not_reproduced: "It did not happen again on fresh stacks.",
    needs_no_fault: "It happens with the faults left out too, so the workload is flaky: look at the request and its expectations.",
    outside_host_refused: "A service needs an outside host in order to boot, and we refused it. List the host under allow_hosts.",
    rate_limited: "The app turned us away for sending too many requests. Raise its limit for this stack.",
    write_in_doubt: "A write that got no answer may have happened, and the app now rightly refuses it a second time. Make each send new, as with {unique}.",
    no_time: "The run ended before it could be replayed.",
};
/** The sightings of each bug that is not accepted, in plan order, with those that were waited out first. */
function groupSightings({ trials, tallies, accept }) {
    const places = new Map(trials.map((trial, index) => [trial, index]));
    const groups = new Map();
    for (const { sighting } of tallies.toSorted((a, b) => places.get(a.trial) - places.get(b.trial))) {
        if (sighting && !(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isAccepted */ .oB)(accept, sighting.fingerprint))
            groups.set(sighting.fingerprint, [...(groups.get(sighting.fingerprint) ?? []), sighting]);
    }
    return [...groups.values()].map((group) => group.toSorted((a, b) => Number(a.isCutShort) - Number(b.isCutShort)));
}
/** Puts into words all that needs a trial's actions, so that the rest can be worked out without them. */
function basisOf(learnt, replayCommand) {
    return {
        plan: learnt.trials.map(plannedTrial),
        tallies: learnt.tallies.map(storedTally),
        rulings: groupSightings(learnt).map((group) => {
            const first = group[0];
            const ruling = learnt.rulings.find(({ sightings }) => sightings.includes(first)) ?? (0,_ruling_js__WEBPACK_IMPORTED_MODULE_4__/* .unconfirmed */ .B)(group, "no_time");
            return { sighted_as: first.fingerprint, failure: describe(ruling, replayCommand(ruling.trace)) };
        }),
        services: learnt.services,
        accept: learnt.accept,
    };
}
function plannedTrial({ id, tier, target, fault }) {
    return { id, tier, target, fault };
}
function storedTally({ trial, verdict, weaknesses, sighting, durationS }) {
    return {
        id: trial.id,
        duration_s: durationS,
        targets: verdict.targets,
        reached: verdict.reached,
        tested: verdict.tested,
        symptoms: verdict.symptoms.map(({ kind }) => kind),
        faults_injected: verdict.faultsInjected,
        writes_read_back: verdict.writesReadBack,
        checks_run: verdict.checksRun,
        weaknesses: weaknesses.map((symptom) => storedWeakness(trial, symptom)),
        sighting: sighting ? storedSighting(sighting) : null,
    };
}
function storedWeakness(trial, symptom) {
    const hit = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_5__/* .firstHit */ .Eo)(trial.actions);
    return {
        fingerprint: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .symptomFingerprint */ .EX)(trial, symptom),
        kind: symptom.kind,
        dimension: _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .DIMENSION_OF */ .b1[symptom.kind],
        ...(0,_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .weaknessWords */ .pZ)(trial.actions, symptom),
        target: trial.target || hit,
        evidence: [symptom.evidence],
        first_seen_s: symptom.firstSeenS,
        service: (0,_model_target_js__WEBPACK_IMPORTED_MODULE_6__/* .serviceHit */ .JC)(hit),
    };
}
function storedSighting({ fingerprint, failure, script, firstSeenS, isCutShort }) {
    return {
        fingerprint,
        kind: failure.kind,
        title: (0,_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .findingTitle */ .Aj)(script, failure),
        targets: (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_5__/* .blamedTargets */ .eH)(script),
        first_seen_s: firstSeenS,
        is_cut_short: isCutShort,
        is_excused: failure.excuse !== undefined,
    };
}
function describe({ sightings, outcome, script, failure, logs, trace, replay }, replayCommand) {
    const targets = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_5__/* .blamedTargets */ .eH)(script);
    const described = {
        fingerprint: outcome === "confirmed" ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .missFingerprint */ .Te)(script, failure) : sightings[0].fingerprint,
        signature: (0,_hashes_js__WEBPACK_IMPORTED_MODULE_1__/* .signatureOf */ .yK)(failure),
        kind: failure.kind,
        dimension: (0,_hashes_js__WEBPACK_IMPORTED_MODULE_1__/* .dimensionOf */ .eT)(failure),
        title: (0,_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .findingTitle */ .Aj)(script, failure),
        target: targets[0] ?? "",
        targets,
        cause: (0,_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(script),
        evidence: [failure.message, ...failure.evidence],
        logs,
        first_seen_s: Math.min(...sightings.map(({ firstSeenS }) => firstSeenS)),
        trace,
        replay,
        replay_command: replayCommand,
    };
    return outcome === "confirmed"
        ? { ...described, advice: (0,_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .findingAdvice */ .uJ)(script, failure) }
        : { ...described, why: outcome, explanation: EXPLANATIONS[outcome] };
}


/***/ }),

/***/ 6631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ concluded)
});

// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(8585);
;// CONCATENATED MODULE: ./src/judge/gate.ts


/** The first case that applies decides. With `never` the status stays true, and only the exit code is 0. */
function gate(result) {
    if (failure/* USAGE_KINDS */.od.some((kind) => kind === result.error?.kind))
        return { status: "inconclusive", reason: result.error.message, exit_code: 2 };
    const { status, reason } = decide(result);
    return {
        status,
        reason,
        exit_code: status === "passed" || result.fail_on === "never" ? 0 : status === "failed" ? 1 : 3,
    };
}
/** A shard's status is true of its own trials, and its exit code leaves the verdict to the merge. */
function shardGate(result, { index, count }) {
    const own = gate({ ...result, fail_on: "never", min_score: null });
    return {
        ...own,
        reason: `${own.reason} This is shard ${index} of ${count}: the verdict comes when they are merged.`,
    };
}
function decide(result) {
    const { findings, unconfirmed, error, score, partial, fail_on, min_score, history } = result;
    const onlyNew = fail_on === "new-finding" && Boolean(history?.base);
    const counting = onlyNew ? findings.filter((finding) => (0,model_history/* standingOf */.Y)(history, finding) === "new") : findings;
    const count = `${counting.length} ${onlyNew ? "new " : ""}finding${counting.length === 1 ? "" : "s"}`;
    if (counting.length > 0 && fail_on !== "score")
        return { status: "failed", reason: `${count}, confirmed by replay.` };
    const inconclusive = (reason) => ({ status: "inconclusive", reason });
    if (error)
        return inconclusive(error.message);
    const aborted = result.scenarios.find(({ outcome }) => outcome === "aborted");
    if (aborted)
        return inconclusive(`The scenario "${aborted.name}" could not be tested. ${aborted.reason}`);
    if (score === null)
        return inconclusive("No fault was seen to hit anything, so nothing was tested.");
    if (unconfirmed.some(({ why }) => why === "no_time"))
        return inconclusive("A failure was seen, and there was no time left to confirm it.");
    if (min_score === null) {
        const despite = onlyNew ? noneNew(result) : `${count}, which fail-on leaves to the score, but no min-score is set.`;
        return { status: "passed", reason: findings.length > 0 ? despite : "No finding." };
    }
    if (partial)
        return inconclusive("The time ran out inside the core tier, so the score cannot be held against min-score.");
    if (score < min_score)
        return { status: "failed", reason: `The score ${score} is under min-score ${min_score}.` };
    const despite = onlyNew && findings.length > 0 ? `${noneNew(result)} ` : "";
    return { status: "passed", reason: `${despite}The score ${score} meets min-score ${min_score}.` };
}
function noneNew({ findings, history }) {
    const known = findings.filter((finding) => (0,model_history/* standingOf */.Y)(history, finding) === "known").length;
    const parts = [
        ...(known > 0 ? [`${known} that the base has too`] : []),
        ...(known < findings.length ? [`${findings.length - known} that the base was not tested for`] : []),
    ];
    return `No new finding; ${parts.join(", and ")}.`;
}

// EXTERNAL MODULE: ./node_modules/simple-statistics/dist/simple-statistics.mjs
var simple_statistics = __webpack_require__(5521);
// EXTERNAL MODULE: ./src/model/group.ts
var group = __webpack_require__(7226);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
;// CONCATENATED MODULE: ./src/judge/compare.ts


/** The trial ran, and what came of it is known. */
const SETTLED = ["passed", "weakness", "finding", "same_bug", "accepted"];
/** A weakness is about the time of the fault, and a finding about the time after it. */
const RECOVERED = ["passed", "weakness"];
/** Their trials follow from the stack's links and traffic, and not from a seed or the user's files. */
const DERIVED = ["core", "timed", "single", "combined"];
/** Marks each finding of either run by what the other run really tested. */
function compare(run, base) {
    const [inBase, baseTrials, showingInRun] = [seenIn(base), trialsByKey(base), trialsShowing(run.trial_reports)];
    const isAdded = addedSince(base);
    const standing = (fingerprint) => {
        if (inBase.has(fingerprint))
            return "known";
        if (isDoubted(base, fingerprint))
            return "unreached";
        const isNew = (trial) => {
            const there = baseTrials.get(keyOf(trial, run));
            return there ? SETTLED.includes(there.outcome) : isAdded(trial);
        };
        return showingInRun.get(fingerprint)?.some(isNew) ? "new" : "unreached";
    };
    return {
        standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, standing(fingerprint)])),
        ...formerFindings(run, base),
    };
}
/** What became of an earlier run's findings that this run does not have. */
function formerFindings(run, earlier) {
    const [inRun, runTrials, showing] = [seenIn(run), trialsByKey(run), trialsShowing(earlier.trial_reports)];
    // A trial with an accepted failure and a weakness counts as a weakness, though it did not recover.
    const hasRecovered = ({ outcome, fingerprints: [first] }) => RECOVERED.includes(outcome) && !run.accepted.some(({ fingerprint }) => fingerprint === first);
    const isFixed = ({ fingerprint }) => {
        // A fix may take an exchange away, and with it a trial. One that was only cut short back then proved nothing there.
        const here = (showing.get(fingerprint) ?? [])
            .filter(({ outcome }) => outcome === "finding")
            .flatMap((trial) => runTrials.get(keyOf(trial, earlier)) ?? []);
        return here.length > 0 && here.every(hasRecovered) && !isDoubted(run, fingerprint);
    };
    const gone = earlier.findings
        .filter(({ fingerprint }) => !inRun.has(fingerprint))
        .map(({ fingerprint, title, target }) => ({ fingerprint, title, target }));
    return { fixed: gone.filter(isFixed), not_retested: gone.filter((finding) => !isFixed(finding)) };
}
/**
 * Whether a trial that the base did not plan is owed to a change in the stack: its target is new, or the base ran every
 * trial of that fault on that target, and this one is for a further request or exchange.
 */
function addedSince({ links, trial_reports: trials }) {
    const targets = new Set([
        ...links.flatMap((link) => [(0,target/* linkName */.KB)(link), link.from, link.to]),
        ...trials.map(({ target }) => target),
    ]);
    const familyOf = ({ tier, target, fault }) => JSON.stringify([tier, target, fault]);
    const families = (0,group/* groupBy */.$)(trials, familyOf);
    const hasExplored = trials.some(({ tier }) => DERIVED.includes(tier));
    return (trial) => hasExplored &&
        DERIVED.includes(trial.tier) &&
        (!targets.has(trial.target) ||
            (families.get(familyOf(trial))?.every(({ outcome }) => outcome !== "not_run") ?? false));
}
/** A walk's id is its number, so under another seed it is another trial. */
function keyOf({ id, tier }, { seed }) {
    return tier === "walk" ? `${id} / seed ${seed}` : id;
}
function trialsByKey(run) {
    return new Map(run.trial_reports.map((trial) => [keyOf(trial, run), trial]));
}
/** A failed trial lists its failure first. */
function trialsShowing(trials) {
    const failed = trials.filter(({ outcome }) => outcome === "finding" || outcome === "same_bug");
    return (0,group/* groupBy */.$)(failed, ({ fingerprints }) => fingerprints[0]);
}
function seenIn({ findings, accepted }) {
    return new Set([...findings, ...accepted.filter(({ title }) => title !== null)].map(({ fingerprint }) => fingerprint));
}
function isDoubted({ unconfirmed }, fingerprint) {
    return unconfirmed.some((doubt) => doubt.fingerprint === fingerprint);
}

;// CONCATENATED MODULE: ./src/judge/statistics/mann-kendall.ts
/**
 * The Mann-Kendall test. `lead` is the pairs that rise less the pairs that fall, and `chance` is the share of all orders
 * of the same values with a lead as large either way. It is exact, because the usual normal approximation is poor for
 * a handful of runs whose scores mostly repeat.
 */
function mannKendall(values) {
    let lead = 0;
    for (const [index, earlier] of values.entries()) {
        for (const later of values.slice(index + 1))
            lead += Math.sign(later - earlier);
    }
    const orders = ordersByFalls(values);
    const unequalPairs = orders.length - 1;
    const asLarge = orders.filter((_, falls) => Math.abs(unequalPairs - 2 * falls) >= Math.abs(lead));
    return { lead, chance: Number(total(asLarge)) / Number(total(orders)) };
}
/** How many distinct orders have 0, 1, 2... falling pairs: the coefficients of the q-multinomial of the ties. */
function ordersByFalls(values) {
    const copies = new Map();
    let orders = [1n];
    for (const [index, value] of values.entries()) {
        const [placed, copy] = [index + 1, (copies.get(value) ?? 0) + 1];
        copies.set(value, copy);
        // Each value multiplies the polynomial by (1 - q^placed) / (1 - q^copy), and the division leaves nothing over.
        const next = [];
        for (let falls = 0; falls < orders.length + placed - copy; falls++) {
            next.push((orders[falls] ?? 0n) - (orders[falls - placed] ?? 0n) + (next[falls - copy] ?? 0n));
        }
        orders = next;
    }
    return orders;
}
function total(counts) {
    return counts.reduce((sum, count) => sum + count, 0n);
}

;// CONCATENATED MODULE: ./src/judge/statistics/trend.ts


/** Older runs say little of today's code, and the exact test's work grows with the cube of their number. */
const MOST_RUNS = 50;
/** `values` has one figure for each run, oldest first. */
function trendOf(values, { better, minChange, confidence = 0.95 }) {
    const recent = values.slice(-MOST_RUNS);
    const [runs, needed] = [recent.length, runsNeeded(confidence)];
    if (runs < needed)
        return { direction: "too_few_runs", runs, needed };
    const { lead, chance } = mannKendall(recent);
    const change = (0,simple_statistics/* linearRegression */.Ro)(recent.map((value, run) => [run, value])).m * (runs - 1);
    // One wild run can tip the line against the order of all the others.
    const isReal = chance <= 1 - confidence && Math.abs(change) >= minChange && Math.sign(change) === Math.sign(lead);
    if (!isReal)
        return { direction: "stable", runs, change, chance };
    return { direction: change > 0 === (better === "higher") ? "improving" : "degrading", runs, change, chance };
}
/** With fewer, even a series that moves one way at every step could be chance. */
function runsNeeded(confidence) {
    let runs = 3;
    while (runs < MOST_RUNS && 2 / (0,simple_statistics/* factorial */.Qn)(runs) > 1 - confidence)
        runs++;
    return runs;
}

;// CONCATENATED MODULE: ./src/judge/history.ts



const LEAST_SCORE_CHANGE = 0.1;
/** A recovery is timed no finer than this, and a slow one varies by more. */
const LEAST_RECOVERY_CHANGE = { seconds: 0.2, share: 0.1 };
/** Compares a run with its base, and places it among them all. */
function historyOf(run, past) {
    const { base } = past;
    const runs = [...past.runs, run].slice(-MOST_RUNS);
    const points = runs.map(pointOf);
    const [before, now] = [base && pointOf(base), pointOf(run)];
    return {
        base: before ?? null,
        why_no_base: base ? null : past.whyNone,
        score_change: before?.is_whole && now.is_whole ? Math.round(100 * (now.score - before.score)) / 100 : null,
        ...(base
            ? compare(run, base)
            : {
                standings: Object.fromEntries(run.findings.map(({ fingerprint }) => [fingerprint, "new"])),
                fixed: [],
                not_retested: [],
            }),
        runs: points,
        score_trend: trend(points.flatMap(({ score, is_whole }) => (is_whole ? score : [])), { better: "higher", minChange: LEAST_SCORE_CHANGE }),
        accuracy: accuracyOf(runs.flatMap(({ scenarios }) => scenarios)),
        scenarios: run.scenarios.map(({ name }) => scenarioHistory(name, runs)),
        notes: past.notes,
    };
}
function pointOf({ started_at, commit, seed, score, partial, error, findings, only_scenarios }) {
    return {
        started_at,
        commit,
        seed,
        score,
        is_whole: score !== null && !partial && !error && !only_scenarios,
        findings: findings.length,
    };
}
function scenarioHistory(name, runs) {
    const reports = runs.flatMap(({ started_at, scenarios }) => scenarios.filter((scenario) => scenario.name === name).map((scenario) => ({ ...scenario, started_at })));
    const recoveries = reports.filter(isEvidence).flatMap(({ started_at, observed }) => {
        const recovery_s = observed?.recovery_s ?? null;
        return recovery_s === null ? [] : [{ started_at, recovery_s }];
    });
    const times = recoveries.map(({ recovery_s }) => recovery_s);
    const usualS = times.length > 0 ? (0,simple_statistics/* median */.JZ)(times) : 0;
    const errors = reports.filter(isEvidence).flatMap(({ estimate }) => estimate?.recovery_delta_s ?? []);
    return {
        name,
        recoveries,
        recovery_trend: trend(times, {
            better: "lower",
            minChange: Math.max(LEAST_RECOVERY_CHANGE.seconds, LEAST_RECOVERY_CHANGE.share * usualS),
        }),
        accuracy: accuracyOf(reports),
        recovery_error_s: errors.length > 0 ? Math.round(1000 * (0,simple_statistics/* median */.JZ)(errors)) / 1000 : null,
    };
}
/** A fault that hit nothing is recovered from at once, which would pass for progress. */
function isEvidence({ outcome }) {
    return outcome === "passed" || outcome === "failed" || outcome === "accepted";
}
function accuracyOf(reports) {
    const parts = reports.filter(isEvidence).flatMap(({ estimate }) => estimate?.parts ?? []);
    return { estimates: parts.length, right: parts.filter(({ met }) => met).length };
}
function trend(values, settings) {
    const { direction, runs } = trendOf(values, settings);
    return { direction: direction === "too_few_runs" ? null : direction, runs };
}

;// CONCATENATED MODULE: ./src/judge/conclude.ts


const NO_PAST = {
    runs: [],
    whyNone: "No earlier results were given: name their folder with --history.",
    notes: [],
};
/** Compares and gates. With no `past`, a result that has been compared before keeps that comparison. */
function concluded(measured, past) {
    const compared = () => {
        if (measured.shard)
            return null;
        if (past)
            return historyOf(measured, past);
        return measured.history ?? (measured.fail_on === "new-finding" ? historyOf(measured, NO_PAST) : null);
    };
    const judged = { ...measured, history: compared() };
    const verdict = measured.shard ? shardGate(judged, measured.shard) : gate(judged);
    // The verdict leads the file, and replaces any that the result had.
    return Object.assign({ schema_version: 1, ...verdict }, judged, verdict);
}


/***/ }),

/***/ 6716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ findingTitle),
/* harmony export */   pZ: () => (/* binding */ weaknessWords),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   uJ: () => (/* binding */ findingAdvice)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4976);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5936);



const MOST_FAULTS_NAMED = 3;
const SERVICE_CLAUSES = {
    kill: "is killed",
    restart: "restarts",
    pause: "is paused",
    "address-change": "comes back on another address",
};
const LINK_CLAUSES = {
    "connection-reset": ({ from, to }) => `the connections from ${from} to ${to} are reset`,
    blackhole: ({ from, to }) => `${to} goes silent for ${from}`,
    latency: ({ from, to }) => `${to} is slow to answer ${from}`,
    refuse: ({ from, to }) => `${to} refuses connections from ${from}`,
    partition: ({ from, to }) => `the network between ${from} and ${to} drops every packet`,
    dns: ({ from, to }) => `${from} cannot look up ${to}`,
    timeout: ({ from, to }) => `${to} hangs up on ${from} without an answer`,
    "limit-data": ({ from, to }) => `the answers from ${to} to ${from} are cut short`,
    slicer: ({ from, to }) => `the answers from ${to} reach ${from} in small pieces`,
    "lose-request": ({ from, to }) => `a request from ${from} to ${to} is lost`,
    "lose-reply": ({ from, to }) => `a reply from ${to} to ${from} is lost`,
    "late-reply": ({ from, to }) => `a reply from ${to} reaches ${from} late`,
    "cut-reply": ({ from, to }) => `a reply from ${to} to ${from} is cut off`,
    "kill-caller": ({ from, to }) => `${from} is killed while it waits for ${to}`,
    "kill-callee": ({ from, to }) => `${to} is killed before its reply reaches ${from}`,
    "pause-caller": ({ from, to }) => `${from} stalls just after a reply from ${to}`,
};
function clause(fault) {
    if ("service" in fault.params)
        return `${fault.params.service} ${SERVICE_CLAUSES[fault.name]}`;
    if (!("link" in fault.params))
        return `our copy of a response is ${fault.name === "delay_response" ? "delayed" : "corrupted"}`;
    const name = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .faultName */ ._4)(fault);
    return (LINK_CLAUSES[name]?.((0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .linkEnds */ .Zd)(fault.params.link)) ??
        `${fault.params.link} suffers ${name}`);
}
function listed(parts, joint) {
    const more = parts.length > MOST_FAULTS_NAMED ? [`${parts.length - MOST_FAULTS_NAMED} more faults`] : [];
    return [...parts.slice(0, MOST_FAULTS_NAMED), ...more].join(joint);
}
function hasBurst(actions) {
    return actions.some(({ kind, name }) => kind === "round" && name === "burst");
}
function when(actions) {
    const scenario = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .scenarioIn */ .E1)(actions);
    if (scenario !== undefined)
        return `In the scenario "${scenario}"`;
    const clauses = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctFaults */ .sR)(actions).map(clause);
    return clauses.length === 0
        ? "With no fault"
        : `When ${listed(clauses, " and ")}${hasBurst(actions) ? " during a burst of users" : ""}`;
}
/** The faults in the words of the config, with how often and where each strikes. */
function causeOf(actions) {
    const parts = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctFaults */ .sR)(actions).map((fault) => {
        const times = actions.filter((action) => action.kind === "fault" && (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .faultKey */ .s4)(action) === (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .faultKey */ .s4)(fault)).length;
        const { params } = fault;
        const next = actions[actions.findLastIndex((action) => action === fault) + 1];
        const place = "exchange" in params
            ? ` at exchange ${params.exchange}${next?.kind === "request" ? ` of "${next.name}"` : ""}`
            : "";
        const target = "service" in params ? ` ${params.service}` : "link" in params ? ` on ${params.link}` : "";
        return `${(0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .faultName */ ._4)(fault)}${target}${place}${times > 1 ? `, ${times} times` : ""}`;
    });
    return listed(parts, ", then ") || ((0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .scenarioIn */ .E1)(actions) === undefined ? "no fault" : "the activities of its method");
}
function findingTitle(actions, { kind, data, victim, message }) {
    const outcomes = {
        lost_write: `an acknowledged write does not read back through "${victim}"`,
        failed_check: `the check "${victim}" fails`,
        wrong_value: `"${victim}" gives a wrong answer`,
    };
    const isOurWords = ["service_down", "link_idle", "readiness_timeout", "broken_expectation"].includes(kind);
    return `${when(actions)}, ${data ? outcomes[data] : isOurWords ? message : `"${victim}" keeps failing after the heal`}.`;
}
function findingAdvice(actions, miss) {
    const faults = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctFaults */ .sR)(actions).map(_model_fault_action_js__WEBPACK_IMPORTED_MODULE_0__/* .faultName */ ._4);
    const has = (...names) => names.some((name) => faults.includes(name));
    const isColdStart = faults.filter((name) => name === "kill").length > 1;
    if (miss.kind === "broken_expectation")
        return "The scenario promises more than the stack gives. Mend what the evidence points to, or change the promise.";
    if (miss.kind === "service_down") {
        return isColdStart
            ? "It needs its dependency in order to start. Retry at start-up, or look the name up when it is first needed."
            : "An error on a connection is probably unhandled, such as a pool's error event. Handle it and reconnect. If production restarts crashed services, set restart_crashed.";
    }
    const hasRebooted = has("kill", "kill-caller", "kill-callee", "restart");
    if ((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .isDenial */ .c6)(miss) && hasRebooted)
        return "The session was probably lost. Keep sessions and their keys in a store that outlives a restart. If it is a cookie and users may log in again, move the login from `setup` to `requests`.";
    if (has("address-change"))
        return "The caller keeps an address that it looked up once. Look the name up again on each connect; in nginx, use `resolver 127.0.0.11 valid=5s` and a variable in proxy_pass.";
    if (miss.kind === "link_idle")
        return "A poller or consumer stopped for good. Catch errors inside its loop, and subscribe again after each reconnect.";
    if (miss.data && has("pause-caller"))
        return "A worker trusted a lease or lock that ran out while it stood still, and another had taken its job. Make the final write conditional on still holding the job, as with a status check or a fencing token.";
    if (miss.data === "failed_check" &&
        has("lose-reply", "late-reply", "blackhole", "pause", "latency", "cut-reply", "timeout")) {
        return "Work that had been done was probably done again, or only half of it was. Give retried calls an idempotency key, and write related records in one transaction.";
    }
    if (miss.data && hasRebooted) {
        return "Accepted work lived only in memory, or its consumer did not come back for it. Store it durably before answering, and take a job off its queue only once it is done.";
    }
    if (miss.data)
        return "Success was reported for work that did not happen, or a consumer missed it. Answer only after the commit, do not swallow errors, and catch up after each reconnect.";
    if (hasBurst(actions))
        return "Requests probably wait for each other, each holding a connection. Take one connection for each request, and bound the wait for it.";
    if (isColdStart)
        return "A failure at first use is remembered. Cache only successes, and try again on the next request.";
    return "Something that the fault broke is never put right, such as a dead connection that is reused, one never given back to its pool, or a stale lock. Clean up on every error path and at start-up.";
}
const WEAKNESSES = {
    hang: {
        outcome: (victim) => `"${victim}" hangs instead of failing`,
        advice: "Give the call a time-out shorter than its caller's, and do not queue commands while disconnected.",
    },
    crash: {
        outcome: (victim) => `${victim} crashes and is restarted`,
        advice: "Handle the error and reconnect: a restart drops every other request in flight.",
    },
    collateral: {
        outcome: (victim) => `"${victim}" fails although it does not use it`,
        advice: "Something shared, such as a thread, a pool or the process, goes down with the dependency. Give each dependency its own.",
    },
    retry_storm: {
        outcome: (victim) => `${victim} retries in a storm`,
        advice: "Cap the retries, and back off with jitter between them.",
    },
    connection_leak: {
        outcome: (victim) => `${victim} leaks connections`,
        advice: "Close or release the connection on the error path too.",
    },
};
function weaknessWords(actions, { kind, victim }) {
    return { title: `${when(actions)}, ${WEAKNESSES[kind].outcome(victim)}.`, advice: WEAKNESSES[kind].advice };
}


/***/ }),

/***/ 7518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ outcomeOf)
});

// EXTERNAL MODULE: ./src/model/result.ts
var result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/model/trial.ts
var model_trial = __webpack_require__(173);
// EXTERNAL MODULE: ./src/judge/basis.ts
var basis = __webpack_require__(3541);
// EXTERNAL MODULE: ./src/model/group.ts
var group = __webpack_require__(7226);
;// CONCATENATED MODULE: ./src/judge/findings.ts


/** Shards may rule differently on one bug. A failure that nobody replayed outweighs one that did not come back. */
const WEIGHTIEST_FIRST = ["confirmed", "needs_no_fault", "no_time", "not_reproduced"];
/** One finding for each confirmed bug. Shrinking can show that two groups of sightings are one bug. `tried` is in plan order. */
function fileSightings(tried, rulings) {
    const failed = tried.filter((trial) => trial.sighting !== null);
    const groups = (0,group/* groupBy */.$)(failed, ({ sighting }) => sighting.fingerprint);
    const rulingsOn = (0,group/* groupBy */.$)(rulings, ({ sighted_as }) => sighted_as);
    const confirmations = [];
    const doubts = [];
    const filings = new Map();
    for (const sightedAs of new Set([...groups.keys(), ...rulingsOn.keys()])) {
        const [ruled] = (rulingsOn.get(sightedAs) ?? []).map(({ failure }) => failure).toSorted(byWeight);
        if (!ruled)
            continue;
        const group = groups.get(sightedAs) ?? [];
        const proofs = proofsIn(group);
        const isRefiled = ruled.fingerprint !== sightedAs;
        // A trial with one target that failed alike, for its full time, shows the same bug there, unless shrinking put the blame elsewhere.
        const alike = [...proofs]
            .map(({ sighting }) => sighting.targets)
            .filter((targets) => targets.length === 1 && !isRefiled);
        const failure = widened(ruled, alike.flat(), group.map(({ sighting }) => sighting.first_seen_s));
        const { fingerprint } = failure;
        for (const trial of group) {
            const isDoubtful = "why" in failure || trial.sighting.is_excused;
            filings.set(trial.id, {
                fingerprint,
                outcome: isDoubtful ? "unconfirmed" : proofs.has(trial) ? "finding" : "same_bug",
            });
        }
        if ("why" in failure)
            doubts.push(failure);
        else
            confirmations.push({ finding: failure, isRefiled });
    }
    const findings = (0,group/* groupBy */.$)(confirmations, ({ finding }) => finding.fingerprint);
    return {
        findings: withLookAlikesNamed([...findings.values()].map(united)),
        unconfirmed: doubts.filter(({ fingerprint }) => !findings.has(fingerprint)),
        filings,
    };
}
/**
 * The search cuts a trial beyond `core` short if it has met the bug already, which depends on lanes and shards. So that
 * the score does not, such a trial is proof only if it is the first in the plan.
 */
function proofsIn(group) {
    const waitedOut = group.filter(({ sighting }) => !sighting.is_cut_short && !sighting.is_excused);
    return new Set(waitedOut.filter(({ tier }, index) => index === 0 || (0,model_trial/* isScored */.L)(tier)));
}
function byWeight(a, b) {
    const place = (failure) => {
        const index = WEIGHTIEST_FIRST.indexOf("why" in failure ? failure.why : "confirmed");
        return index < 0 ? WEIGHTIEST_FIRST.length : index;
    };
    return place(a) - place(b);
}
/**
 * One bug can show under faults on several services, and so under several fingerprints. They stay apart, since two bugs
 * can also break one check, and a new one must not hide behind a known one.
 */
function withLookAlikesNamed(findings) {
    const messageOf = ({ evidence: [message = ""] }) => message;
    const alike = (0,group/* groupBy */.$)(findings, messageOf);
    return findings.map((finding) => {
        const first = alike.get(messageOf(finding))[0];
        if (first === finding || finding.kind === "broken_expectation")
            return finding;
        const hint = `Finding ${first.fingerprint} fails in the same way under another fault, so one fix may clear both`;
        return { ...finding, evidence: [...finding.evidence, hint] };
    });
}
/**
 * One finding from all confirmations of a bug, with the trace that came back most often. Those that were sighted under
 * another name add no target: their scripts come from a lane's history, which depends on the machine's speed.
 */
function united(confirmations) {
    const [surest] = confirmations.toSorted((a, b) => b.finding.replay.reproduced - a.finding.replay.reproduced || Number(a.isRefiled) - Number(b.isRefiled));
    return widened(surest.finding, confirmations.flatMap(({ finding, isRefiled }) => (isRefiled ? [] : finding.targets)), confirmations.map(({ finding }) => finding.first_seen_s));
}
function widened(failure, targets, seenAtS) {
    return {
        ...failure,
        targets: [...new Set([...failure.targets, ...targets])],
        first_seen_s: seenAtS.reduce((first, atS) => Math.min(first, atS), failure.first_seen_s),
    };
}

;// CONCATENATED MODULE: ./src/judge/score.ts

/** A dimension is the share of its exercised targets that hold, halved once if it has a finding. */
function scoreOf({ tested, broken }) {
    const entries = result/* DIMENSIONS */.Yf.map((dimension) => {
        const breaks = broken.filter((entry) => entry.dimension === dimension);
        const failed = new Set(breaks.flatMap(({ targets }) => (targets.length > 0 ? targets : ["the stack"])));
        const exercised = new Set([
            ...tested.filter((entry) => entry.dimension === dimension).map(({ target }) => target),
            ...failed,
        ]).size;
        const [held, findings] = [exercised - failed.size, breaks.filter(({ isFinding }) => isFinding).length];
        return [
            dimension,
            { score: exercised === 0 ? null : held / exercised / (findings > 0 ? 2 : 1), held, exercised, findings },
        ];
    });
    const scores = entries.flatMap(([, { score }]) => score ?? []);
    // The nudge keeps 4.6, which a double holds as 4.5999..., from being rounded down.
    const score = scores.length === 0
        ? null
        : Math.floor((500 * scores.reduce((sum, part) => sum + part)) / scores.length + 1e-9) / 100;
    return { score, dimensions: Object.fromEntries(entries) };
}

// EXTERNAL MODULE: ./src/judge/tally.ts
var tally = __webpack_require__(6149);
// EXTERNAL MODULE: ./src/judge/verdict.ts
var verdict = __webpack_require__(9278);
;// CONCATENATED MODULE: ./src/judge/weaknesses.ts

/**
 * Beyond `core`, the same kind of weakness on the same service is the same bug. The search knows that of the trials
 * that it has run, and here it is applied in plan order, so that lanes and shards make no difference.
 */
function withWeaknessesUnited(tried) {
    const firsts = new Map();
    return tried.map((trial) => ({
        ...trial,
        weaknesses: trial.weaknesses.map((weakness) => {
            const key = `${weakness.kind} ${weakness.service}`;
            if (!firsts.has(key))
                firsts.set(key, weakness.fingerprint);
            return (0,model_trial/* isScored */.L)(trial.tier) ? weakness : { ...weakness, fingerprint: firsts.get(key) };
        }),
    }));
}
/** One weakness for each fingerprint, in the words of the first trial that showed it. */
function weaknessesOf(tried) {
    const found = new Map();
    for (const { tier, weaknesses } of tried) {
        for (const { service: _, ...weakness } of weaknesses) {
            const earlier = found.get(weakness.fingerprint);
            found.set(weakness.fingerprint, {
                ...(earlier ?? weakness),
                targets: [...new Set([...(earlier?.targets ?? []), weakness.target])],
                first_seen_s: Math.min(earlier?.first_seen_s ?? Infinity, weakness.first_seen_s),
                scored: earlier?.scored === true || (0,model_trial/* isScored */.L)(tier),
            });
        }
    }
    return [...found.values()];
}

;// CONCATENATED MODULE: ./src/judge/outcome.ts









/** Groups, counts and scores. A whole run and merged shards both come here. */
function outcomeOf({ plan, tallies, rulings, services, accept }) {
    const talliesById = new Map(tallies.map((tally) => [tally.id, tally]));
    const tried = withWeaknessesUnited(plan.filter(({ id }) => talliesById.has(id)).map((trial) => ({ ...trial, ...talliesById.get(trial.id) })));
    const { findings, unconfirmed, filings } = fileSightings(tried, rulings);
    const filed = tried.map((trial) => {
        const unruled = trial.sighting && { fingerprint: trial.sighting.fingerprint, outcome: "unconfirmed" };
        return { ...trial, filing: filings.get(trial.id) ?? unruled ?? undefined };
    });
    const weaknesses = weaknessesOf(tried);
    const counts = ({ fingerprint }) => !(0,tally/* isAccepted */.oB)(accept, fingerprint);
    const titled = [...findings, ...weaknesses, ...tried.flatMap(({ sighting }) => sighting ?? [])];
    const filedById = new Map(filed.map((trial) => [trial.id, trial]));
    const reports = plan.map((trial) => trialReport(trial, filedById.get(trial.id), accept));
    const sum = (part) => tried.reduce((total, trial) => total + trial[part], 0);
    const hasCore = plan.some(({ tier }) => tier === "core");
    const { score, dimensions } = scoreOf(evidenceOf(filed, findings.filter(counts), hasCore, accept));
    return {
        score,
        score_ratio: (0,result/* scoreRatio */.W6)(score),
        dimensions,
        reach: {
            services: services.length,
            services_reached: new Set(tried.flatMap(({ targets, reached = targets }) => reached).map(target/* serviceHit */.JC)).size,
            writes_read_back: sum("writes_read_back"),
            checks_run: sum("checks_run"),
        },
        faults_injected: sum("faults_injected"),
        trials: {
            planned: plan.length,
            run: tried.length,
            not_exercised: reports.filter(({ outcome }) => outcome === "not_exercised").length,
        },
        trial_reports: reports,
        findings: findings.filter(counts),
        weaknesses: weaknesses.filter(counts),
        unconfirmed: unconfirmed.filter(counts),
        accepted: accept.map(({ fingerprint, reason }) => ({
            fingerprint,
            reason,
            title: titled.find((item) => item.fingerprint === fingerprint)?.title ?? null,
        })),
    };
}
/** How far the other tiers get depends on the machine, so where there is a `core`, only its trials and scenarios say which targets were tested. */
function evidenceOf(trials, findings, hasCore, accept) {
    const evidence = {
        tested: [],
        broken: findings.map(({ dimension, targets }) => ({ dimension, targets, isFinding: true })),
    };
    for (const trial of trials.filter(({ tier }) => !hasCore || (0,model_trial/* isScored */.L)(tier))) {
        const { weaknesses, symptoms, sighting, filing } = trial;
        const broken = weaknesses
            .filter(({ fingerprint }) => !(0,tally/* isAccepted */.oB)(accept, fingerprint))
            .map(({ dimension }) => dimension);
        // The replays of a finding that a service stays down have shown its crash again.
        const isCrash = sighting?.kind === "service_down" && symptoms.includes("crash");
        if (isCrash && filing?.outcome === "finding" && !(0,tally/* isAccepted */.oB)(accept, filing.fingerprint))
            broken.push("contains");
        if ((0,model_trial/* isScored */.L)(trial.tier))
            evidence.broken.push(...broken.map((dimension) => ({ dimension, targets: [trial.target], isFinding: false })));
        // A failure that is no finding, and a symptom that is accepted or had no second run, are no evidence either way.
        if (filing && filing.outcome !== "finding" && !(0,tally/* isAccepted */.oB)(accept, filing.fingerprint))
            continue;
        const unsettled = sighting
            ? ["recovers", "keeps_data", ...symptoms.map((kind) => verdict/* DIMENSION_OF */.b1[kind])]
            : weaknesses.map(({ dimension }) => dimension);
        for (const dimension of trial.tested.filter((tested) => !unsettled.includes(tested)))
            evidence.tested.push(...trial.targets.map((target) => ({ dimension, target })));
    }
    return evidence;
}
function trialReport(planned, trial, accept) {
    const filing = trial?.filing;
    const fingerprints = [...(filing ? [filing] : []), ...(trial?.weaknesses ?? [])].map(({ fingerprint }) => fingerprint);
    const outcome = () => {
        if (!trial)
            return "not_run";
        if (fingerprints.length === 0)
            return trial.targets.length > 0 ? "passed" : "not_exercised";
        if (fingerprints.every((fingerprint) => (0,tally/* isAccepted */.oB)(accept, fingerprint)))
            return "accepted";
        return !filing || (0,tally/* isAccepted */.oB)(accept, filing.fingerprint) ? "weakness" : filing.outcome;
    };
    return { ...(0,basis/* plannedTrial */.Rv)(planned), outcome: outcome(), duration_s: trial?.duration_s ?? 0, fingerprints };
}


/***/ }),

/***/ 3202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ unconfirmed)
/* harmony export */ });
/** A ruling from the first sighting alone. */
function unconfirmed(sightings, outcome, attempted = 0, reproduced = 0) {
    const { script, failure, logs, trace } = sightings[0];
    return { sightings, outcome, script, failure, logs, trace, replay: { attempted, reproduced } };
}


/***/ }),

/***/ 6637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ OutputFolder)
});

// UNUSED EXPORTS: REPORT_FILES

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/model/action.ts
var action = __webpack_require__(8387);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
;// CONCATENATED MODULE: ./src/model/trace.ts
/** `wrong` is an answer that missed an expectation, and `error` is such an answer with a 5xx. */
const SAMPLE_OUTCOMES = ["ok", "wrong", "error", "no_answer"];

// EXTERNAL MODULE: ./src/config/trace-file.ts
var trace_file = __webpack_require__(6298);
;// CONCATENATED MODULE: ./src/config/drawn-trace.ts





const DAYS_S = 30 * 86_400;
const seconds = schemas/* number */.aig().min(-1).max(DAYS_S);
const recordSchema = schemas/* object */.Ikc({
    timestamp_offset: seconds,
    result: schemas/* object */.Ikc({
        injected: schemas/* boolean */.zMY().optional(),
        in_place: schemas/* object */.Ikc({ from_s: seconds, until_s: seconds.optional() }).optional(),
        samples: schemas/* array */.YOg(schemas/* object */.Ikc({
            request: schemas/* string */.YjP(),
            at_s: seconds,
            ms: schemas/* number */.aig()
                .min(0)
                .max(DAYS_S * 1000),
            outcome: schemas/* enum */.k5n(SAMPLE_OUTCOMES),
            status: schemas/* int */.Whr().optional(),
        }))
            .optional(),
        samples_dropped: schemas/* int */.Whr().min(0).optional(),
    }),
});
const drawnSchema = schemas/* object */.Ikc({
    actions: schemas/* array */.YOg(action/* actionSchema */.w.and(recordSchema)),
    failure: schemas/* object */.Ikc({ kind: schemas/* string */.YjP(), message: schemas/* string */.YjP(), action_index: schemas/* int */.Whr().min(0), data: schemas/* string */.YjP().optional() })
        .nullable(),
    duration: seconds,
    replay: schemas/* object */.Ikc({}).nullable(),
});
/** Undefined if it is missing or damaged: that costs a report one picture, and must not cost the verdict. */
function readDrawnTrace(dir, file) {
    try {
        return drawnSchema.safeParse((0,trace_file/* readTraceJson */.u2)(dir, file)).data;
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/judge/hashes.ts
var hashes = __webpack_require__(7283);
// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
// EXTERNAL MODULE: ./src/model/group.ts
var group = __webpack_require__(7226);
// EXTERNAL MODULE: ./src/report/history.ts
var report_history = __webpack_require__(4518);
;// CONCATENATED MODULE: ./src/report/markdown/blocks.ts
// Each block is whole Markdown, so a page can lose any of them and leave nothing open.
function blocks_page(blocks) {
    return blocks.map((block) => `${block}\n`).join("\n");
}
/** `summary` is HTML, so it never holds foreign text. With nothing to hold there is no fold. */
function blocks_fold(summary, blocks) {
    return blocks.length === 0 ? [] : [[`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n")];
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join("\n");
}
function table(headings, rows) {
    return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
/** Draws as many of the items as there is room for, and counts the rest. */
function fitted(items, room, draw) {
    const shown = items.slice(0, room.items);
    const rest = items.length - shown.length;
    return [shown.length > 0 ? draw(shown) : [], rest > 0 ? `${rest} more in \`result.json\`.` : []].flat();
}

// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
;// CONCATENATED MODULE: ./src/report/quote.ts

// Foreign text in GitHub's Markdown. Backslashes can't stop mentions, issue links or emoji, which GitHub finds after
// parsing. Code is the one place where it finds nothing, so every word that isn't plainly a word goes there.
const PLAIN_WORD = /^(?:->|[("']?\/?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[-'/_]|[.:](?=\d))[\p{L}\p{M}\p{N}]+)*%?[)"'.,;:!?]*)$/u;
// References such as GH-12, commit hashes, :emoji: and www. hosts are made of plain characters.
const LINKABLE = /\p{L}-\d|[0-9a-f]{7}|:.*:|www\./iu;
const LIST_NUMBER = /^\d+[.)]$/;
const MOST_PROSE_CHARS = 600;
const MOST_CODE_CHARS = 200;
/** A sentence that reads as written, and can do nothing else. */
function quotedProse(text) {
    const runs = [];
    for (const word of (0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(text), MOST_PROSE_CHARS).match(/\S+/g) ?? []) {
        const run = runs.at(-1);
        const plain = PLAIN_WORD.test(word) && !LINKABLE.test(word) && !(run === undefined && LIST_NUMBER.test(word));
        if (run?.plain === plain)
            run.words.push(word);
        else
            runs.push({ plain, words: [word] });
    }
    return runs.map(({ plain, words }) => (plain ? words.join(" ") : span(words.join(" ")))).join(" ");
}
function quotedCode(text) {
    return span((0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(text), MOST_CODE_CHARS) || " ");
}
/** A pipe ends a cell even inside code, and parsers disagree on escaping it after a backslash. */
function withoutPipes(text) {
    return text.replaceAll("|", "¦");
}
function quotedCell(text) {
    return quotedCode(withoutPipes(text));
}
function quotedCellProse(text) {
    return quotedProse(withoutPipes(text));
}
function quotedBlock(text, language) {
    const body = withoutMarker((0,plain/* visibleText */.Q6)(text));
    const fence = backticksAround(body, 3);
    return `${fence}${language}\n${body}\n${fence}`;
}
function span(text) {
    const fence = backticksAround(text, 1);
    const pad = text.includes("`") ? " " : "";
    return fence + pad + withoutMarker(text) + pad + fence;
}
function backticksAround(text, least) {
    return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}
/** Actions find their own comments by an HTML comment in the source, where code is no hiding place. */
function withoutMarker(text) {
    return text.replaceAll("<!--", "<! --");
}

;// CONCATENATED MODULE: ./src/report/evidence.ts






const OUTCOMES = {
    passed: { words: "passed", isTest: true },
    failed: { words: "**failed**", isTest: true },
    accepted: { words: "**failed**, and accepted in the config", isTest: true },
    unconfirmed: { words: "no result: it failed, and replay did not confirm that", isTest: false },
    not_exercised: { words: "no result: its method hit nothing", isTest: false },
    aborted: { words: "no result: aborted", isTest: false },
    not_run: { words: "did not run", isTest: false },
};
const PREFACE = "This is a record of what one run tested, and of what came of it. The authors of the scenarios chose which " +
    "requirements each bears on. It is no statement that any requirement is met.";
/** Maps requirements to the scenarios that list them. Undefined if none lists any, and for a shard, which is part of a run. */
function evidenceMarkdown(result) {
    const listed = result.scenarios.filter(({ requirements }) => requirements.length > 0);
    if (listed.length === 0 || result.shard)
        return undefined;
    const mappings = listed.flatMap((scenario) => scenario.requirements.map((requirement) => ({ requirement, scenario })));
    const frameworks = (0,group/* groupBy */.$)(mappings, ({ requirement }) => requirement.framework.toLowerCase());
    const blocks = [
        "# Resilience test evidence",
        PREFACE,
        runFacts(result),
        ...[...frameworks.values()].flatMap(frameworkBlocks),
        "## Scenarios",
        ...listed.flatMap(scenarioBlocks),
    ];
    return `${blocks.join("\n\n")}\n`;
}
function runFacts(result) {
    const { commit, started_at, duration_s, seed, plan_sha256, status, reason } = result;
    return bullets([
        `Commit: ${commit ? `${quotedCode(commit.sha)}${commit.dirty ? ", with uncommitted changes" : ""}` : "not known"}`,
        `Started: ${(0,report_history/* timePhrase */.Vk)(started_at)}, and took ${(0,duration/* formatDuration */.a3)(duration_s)}`,
        `Seed: ${seed}`,
        ...(plan_sha256 ? [`Plan: SHA-256 ${quotedCode(plan_sha256)}`] : []),
        `Verdict: ${status}. ${quotedProse(reason)}`,
        (0,phrases/* capitalised */.Iu)((0,phrases/* scorePhrase */.Oy)(result)),
    ]);
}
function frameworkBlocks(mappings) {
    const requirements = [...(0,group/* groupBy */.$)(mappings, ({ requirement }) => requirement.id).values()];
    const rows = requirements.flatMap((mapped) => {
        const scenarios = [...new Set(mapped.map(({ scenario }) => scenario))];
        const tested = scenarios.filter(({ outcome }) => OUTCOMES[outcome].isTest).length;
        const description = mapped.find(({ requirement }) => requirement.description)?.requirement.description;
        const about = [
            quotedCell(mapped[0].requirement.id) + (description ? ` ${quotedCellProse(description)}` : ""),
            tested === 0 ? "**not tested**" : `by ${tested} of ${scenarios.length}`,
        ];
        return scenarios.map(({ name, outcome, started_at }, index) => [
            ...(index === 0 ? about : ["", ""]),
            quotedCell(name),
            OUTCOMES[outcome].words,
            started_at ? (0,report_history/* timePhrase */.Vk)(started_at) : "",
        ]);
    });
    return [
        `## ${quotedProse(mappings[0].requirement.framework)}`,
        table(["Requirement", "Tested", "Scenario", "Outcome", "Started"], rows),
    ];
}
function scenarioBlocks(scenario) {
    const { name, description, outcome, reason, timeline, expectations, activities, observed, trace } = scenario;
    const recoveryS = observed?.recovery_s ?? null;
    return [
        `### ${quotedProse(name)}`,
        ...(description ? [quotedProse(description)] : []),
        bullets([
            `Outcome: ${OUTCOMES[outcome].words}. ${quotedProse(reason)}`,
            ...(timeline?.faults ?? []).map(({ fault, from_s, to_s, hit }) => `Fault: ${quotedProse(fault)}, for ${(0,duration/* formatDuration */.a3)(to_s - from_s)}${hit ? "" : "; it hit nothing"}`),
            ...expectations.map(({ claim, sent, broken }) => `Expectation: ${quotedProse(claim)}; held in ${sent - broken} of ${sent} calls`),
            ...activities
                .filter(({ part }) => part !== "control")
                .map((step) => `${(0,phrases/* capitalised */.Iu)(step.part.replace("-", " "))}: ${quotedProse(step.name)}; ${step.passed ? "passed" : "failed"}`),
            ...(recoveryS === null ? [] : [`Recovery: ${(0,duration/* formatDuration */.a3)(recoveryS)} after the heal`]),
            ...(observed ? [`Data integrity: ${observed.data_integrity}`] : []),
            ...(trace ? [`Trace: ${quotedCode(trace.path)}, SHA-256 ${quotedCode(trace.sha256)}`] : []),
        ]),
    ];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
;// CONCATENATED MODULE: ./src/report/asides.ts


/** Those that have any items. */
function asides({ accepted, history, links, refused_hosts, notes }) {
    const unsure = history?.not_retested ?? [];
    const missed = links.filter(({ intercepted }) => !intercepted);
    return [
        {
            title: `${(0,phrases/* counted */.hS)(unsure.length, "finding")} of the base not retested, so maybe still there`,
            items: unsure.map(formerItem),
        },
        {
            title: `${accepted.length} accepted`,
            items: accepted.map(({ fingerprint, title, reason }) => ({
                name: fingerprint,
                text: `${title ?? "Not seen in this run"} (${reason})`,
            })),
        },
        {
            title: `${(0,phrases/* counted */.hS)(missed.length, "link")} not intercepted, so never faulted`,
            items: missed.map((link) => ({ name: (0,model_target/* linkName */.KB)(link) })),
        },
        {
            title: `${(0,phrases/* counted */.hS)(refused_hosts.length, "outside host")} refused (see allow_hosts)`,
            items: refused_hosts.map((name) => ({ name })),
        },
        { title: (0,phrases/* counted */.hS)(notes.length, "note"), items: notes.map((text) => ({ text })) },
    ].filter(({ items }) => items.length > 0);
}
/** For a page that has no room for them all in the open. */
function fixedAsides({ history }) {
    const fixed = history?.fixed ?? [];
    const title = `${(0,phrases/* counted */.hS)(fixed.length, "finding")} fixed since the base`;
    return fixed.length === 0 ? [] : [{ title, items: fixed.map(formerItem) }];
}
function formerItem({ fingerprint, title }) {
    return { name: fingerprint, text: title };
}

// EXTERNAL MODULE: ./src/model/link-pattern.ts
var link_pattern = __webpack_require__(7262);
;// CONCATENATED MODULE: ./src/report/marks.ts
/** How a picture shows an outcome, gravest first. Each has a sign of its own, so that none rests on colour. */
const MARKS = {
    finding: { sign: "✕", word: "finding" },
    weakness: { sign: "▲", word: "weakness" },
    unconfirmed: { sign: "?", word: "unconfirmed" },
    accepted: { sign: "◆", word: "accepted" },
    passed: { sign: "✓", word: "held" },
    untested: { sign: "○", word: "untested" },
    not_intercepted: { sign: "⊘", word: "not intercepted" },
    client: { sign: "»", word: "our own client" },
};
const GRAVEST_FIRST = Object.keys(MARKS);
const MARK_OF_OUTCOME = {
    finding: "finding",
    same_bug: "finding",
    weakness: "weakness",
    unconfirmed: "unconfirmed",
    accepted: "accepted",
    passed: "passed",
    not_exercised: "untested",
    not_run: "untested",
};
/** Higher is graver. */
function gravity(mark) {
    return -GRAVEST_FIRST.indexOf(mark);
}
/** The marks that a legend must explain, gravest first. */
function marksAmong(items) {
    return GRAVEST_FIRST.filter((mark) => items.some((item) => item.mark === mark));
}

// EXTERNAL MODULE: ./src/report/scenario-marks.ts
var scenario_marks = __webpack_require__(5261);
;// CONCATENATED MODULE: ./src/report/link-map.ts




const MAP_KEY = "A mark tells what came of the faults on that service or link.";
/** Past these, a drawing is slow to lay out and too dense to read. */
const MOST_MAP = { services: 100, links: 200 };
/** The stack's services and links, each with the gravest thing that a fault on it showed. Past the limits, the gravest stay. */
function linkMap(result) {
    const marks = targetMarks(result);
    const markOf = (name) => marks.get(name) ?? (name === link_pattern/* EDGE */.KG ? "client" : "untested");
    // The edge is no link between services, so it is drawn only where a scenario has put a fault on it.
    const edges = [...marks.keys()].flatMap((name) => (0,model_target/* linkEnds */.Zd)(name) ?? []).filter(({ from }) => from === link_pattern/* EDGE */.KG);
    const between = new Set(result.links.map(model_target/* linkName */.KB));
    const known = [
        ...edges.filter((edge) => !between.has((0,model_target/* linkName */.KB)(edge))).map((edge) => ({ ...edge, intercepted: true })),
        ...result.links,
    ];
    const allLinks = known.map((link) => {
        const name = (0,model_target/* linkName */.KB)(link);
        const port = name.slice(name.lastIndexOf(":") + 1);
        return { name, from: link.from, to: link.to, port, mark: link.intercepted ? markOf(name) : "not_intercepted" };
    });
    // Every service gets core trials, so these name the ones that have no link.
    const unlinked = result.trial_reports.filter(({ tier, target }) => tier === "core" && !(0,model_target/* linkEnds */.Zd)(target));
    const names = new Set([...allLinks.flatMap(({ from, to }) => [from, to]), ...unlinked.map(({ target }) => target)]);
    const allServices = [...names].map((name) => ({ name, mark: markOf(name) }));
    const gravestFirst = [
        ...allServices.map(({ name, mark }) => ({ mark, ends: [name], link: undefined })),
        ...allLinks.map((link) => ({ mark: link.mark, ends: [link.from, link.to], link })),
    ].toSorted((a, b) => gravity(b.mark) - gravity(a.mark));
    const [keptNames, keptLinks] = [new Set(), new Set()];
    for (const { ends, link } of gravestFirst) {
        const added = ends.filter((name) => !keptNames.has(name));
        if (keptNames.size + added.length > MOST_MAP.services)
            continue;
        if (link && keptLinks.size === MOST_MAP.links)
            continue;
        for (const name of added)
            keptNames.add(name);
        if (link)
            keptLinks.add(link);
    }
    const services = allServices.filter(({ name }) => keptNames.has(name));
    const links = allLinks.filter((link) => keptLinks.has(link));
    return { services, links, leftOut: gravestFirst.length - services.length - links.length };
}
function leftOutPhrase({ leftOut }) {
    return `The map keeps the gravest services and links, and leaves out ${leftOut} more.`;
}
/** A walk has no single target, so what it found is known only from the finding. */
function targetMarks({ trial_reports, findings, weaknesses, scenarios }) {
    const marks = new Map();
    const note = (target, mark) => {
        const known = marks.get(target);
        if (!known || gravity(mark) > gravity(known))
            marks.set(target, mark);
    };
    const ofScenarios = new Set(scenarios.map(({ trial }) => trial));
    for (const { id, target, outcome } of trial_reports)
        if (!ofScenarios.has(id))
            note(target, MARK_OF_OUTCOME[outcome]);
    for (const { targets } of findings)
        for (const target of targets)
            note(target, "finding");
    for (const { targets } of weaknesses)
        for (const target of targets)
            note(target, "weakness");
    for (const { outcome, timeline } of scenarios)
        for (const { target, hit } of timeline?.faults ?? [])
            if (hit)
                note(target, scenario_marks/* SCENARIO_MARKS */.gQ[outcome]);
    return marks;
}

// EXTERNAL MODULE: ./src/report/coverage.ts
var report_coverage = __webpack_require__(3122);
// EXTERNAL MODULE: ./src/report/standings.ts
var standings = __webpack_require__(6315);
;// CONCATENATED MODULE: ./src/report/html/anchors.ts



/** The places on the page that others link to. Ids are numbered, so that no foreign text is in one. */
class Anchors {
    #ids = new Map();
    #byFingerprint = new Map();
    #targets = new Map();
    constructor(result) {
        const { weaknesses, unconfirmed, trial_reports } = result;
        for (const [kind, items] of Object.entries({ unconfirmed, weakness: weaknesses, finding: (0,standings/* newFirst */.$h)(result) }))
            for (const [index, item] of items.entries()) {
                this.#ids.set(item, `${kind}-${index + 1}`);
                this.#byFingerprint.set(item.fingerprint, item);
            }
        for (const name of new Set(trial_reports.map(report_coverage/* rowName */._k)))
            this.#targets.set(name, `target-${this.#targets.size + 1}`);
    }
    /** Of the card of a finding, weakness or unconfirmed failure. */
    idOf(item) {
        return this.#ids.get(item);
    }
    /** What has a card among these. An accepted bug has none. */
    cards(fingerprints) {
        const items = fingerprints.flatMap((fingerprint) => this.#byFingerprint.get(fingerprint) ?? []);
        return items.map((item) => ({ href: `#${this.idOf(item)}`, title: item.title }));
    }
    /** Of the list of a target's trials, if it had any. */
    targetId(name) {
        return this.#targets.get((0,plain/* oneLine */.TN)(name));
    }
    targetHref(name) {
        const id = this.targetId(name);
        return id && `#${id}`;
    }
}

// EXTERNAL MODULE: ./src/report/facts.ts
var report_facts = __webpack_require__(1349);
;// CONCATENATED MODULE: ./src/report/html/element.ts

const VOID_TAGS = ["meta", "br"];
/** An element. `tag` may carry classes, as in `p.note`. The tag and the attributes' names are ours, never foreign. */
function h(tag, ...parts) {
    const [name = "", ...classes] = tag.split(".");
    const [given, content] = isAttributes(parts[0]) ? [parts[0], parts.slice(1)] : [{}, parts];
    const attributes = Object.entries({ class: classes.join(" ") || undefined, ...given })
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([key, value]) => (value === true ? ` ${key}` : ` ${key}="${escaped(String(value))}"`))
        .join("");
    const rest = VOID_TAGS.includes(name) ? "" : `${htmlOf(content)}</${name}>`;
    return { html: `<${name}${attributes}>${rest}` };
}
function isAttributes(part) {
    return typeof part === "object" && part !== null && !Array.isArray(part) && !("html" in part);
}
function htmlOf(content) {
    if (Array.isArray(content))
        return content.map(htmlOf).join("");
    if (content === false || content === null || content === undefined)
        return "";
    return typeof content === "object" ? content.html : escaped(String(content));
}
function escaped(text) {
    return (0,plain/* visibleText */.Q6)(text).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./src/report/html/parts.ts



function sign(mark, shown = MARKS[mark].sign) {
    return h(`span.sign.${mark}`, { "aria-hidden": "true" }, shown);
}
function badge(mark, word = MARKS[mark].word) {
    return h(`span.badge.${mark}`, sign(mark), word);
}
function legend(marks) {
    return h("ul.legend", marks.map((mark) => h("li", sign(mark), MARKS[mark].word)));
}
/** What may be wider than the screen. It takes the focus, so that the arrow keys can scroll it. */
function scroller(label, content) {
    return h("div.scroller", { tabindex: 0, role: "group", "aria-label": label }, content);
}
/** The first cell of each row names it. With no rows there is no table. */
function parts_table(label, headings, rows) {
    if (rows.length === 0)
        return undefined;
    const head = h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)));
    const body = rows.map(([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((cell) => h("td", cell))));
    return scroller(label, h("table", h("thead", head), h("tbody", body)));
}
function card({ id, badges, title, note, isOpen }, ...content) {
    return h("details.card", { id, open: isOpen }, h("summary", h("h3", badges, title), note && h("span.note", note)), h("div", content));
}
/** Leaves out the terms that have nothing to say. */
function definitions(terms) {
    const said = Object.entries(terms).filter(([, content]) => (Array.isArray(content) ? content.length > 0 : content));
    return (said.length > 0 &&
        h("dl", said.map(([term, content]) => [h("dt", term), h("dd", content)])));
}
function parts_fold(summary, ...content) {
    return h("details.fold", h("summary", summary), content);
}
function parts_bullets(items) {
    return (items.length > 0 &&
        h("ul", items.map((item) => h("li", item))));
}
/** A file of the output folder. Whatever the path holds, the link cannot name a scheme or a host. */
function fileLink(path) {
    const parts = (0,plain/* visibleText */.Q6)(path)
        .split("/")
        .filter((part) => part !== "" && part !== "..");
    return h("a", { href: `./${parts.map(encodeURIComponent).join("/")}` }, path);
}
function percent(share) {
    return `${Number((100 * share).toFixed(2))}%`;
}

;// CONCATENATED MODULE: ./src/report/html/scales.ts
/** A fault of 50 ms beside a wait of 30 s would otherwise be a hairline. */
const LEAST_SHARE = 0.17;
const LEAST_MS = 0.1;
/** Time is linear within each stretch. */
function timeScale(stretches) {
    const lengths = stretches.map(({ fromS, toS }) => Math.max(0, toS - fromS));
    const totalS = lengths.reduce((sum, length) => sum + length, 0);
    const isEven = lengths.every((length) => length >= (totalS * LEAST_SHARE) / 2 && length > 0);
    const floor = isEven ? 0 : LEAST_SHARE;
    let from = 0;
    const places = lengths.map((length) => {
        const share = totalS === 0 ? 1 / lengths.length : floor + ((1 - floor * lengths.length) * length) / totalS;
        return { from, to: (from += share) };
    });
    const at = (seconds) => {
        const index = stretches.findLastIndex(({ fromS }) => fromS <= seconds);
        if (index < 0)
            return 0;
        const { from, to } = places[index];
        return from + (to - from) * Math.min(1, (seconds - stretches[index].fromS) / lengths[index] || 0);
    };
    return { at, places, isEven };
}
/** Logarithmic, and shared by a chart's rows: an answer takes 2 ms, and a hang 10 s. */
function latencyScale(series) {
    const power = (ms) => Math.log10(Math.max(LEAST_MS, ms));
    const powers = series
        .flatMap(({ points, band }) => [...points.flatMap(({ ms }) => ms ?? []), ...(band ? [band.highMs] : [])])
        .map(power)
        .toSorted((a, b) => a - b);
    const low = Math.floor(powers[0] ?? 0);
    const high = Math.max(low + 1, Math.ceil(powers.at(-1) ?? 0));
    return {
        at: (ms) => Math.max(0, (power(ms) - low) / (high - low)),
        ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
    };
}

// EXTERNAL MODULE: ./src/model/fault-action.ts
var fault_action = __webpack_require__(4976);
;// CONCATENATED MODULE: ./src/report/html/timeline.ts




function isFailure({ outcome }) {
    return outcome !== "ok" && outcome !== "not_yet";
}
/** A trace rounds its times to this. */
const CLOCK_STEP_S = 0.002;
/** Of these, the trace tells when we gave up, and not when they happened. */
const UNTIMED_KINDS = ["service_down", "broken_expectation", "scenario_aborted"];
const STRETCH_NAMES = { warmup: "Warm-up", baseline: "Baseline", during: "Fault", post: "Healed" };
function formatMs(ms) {
    return ms < 1000 ? `${Number(ms.toFixed(ms < 10 ? 1 : 0))}ms` : (0,duration/* formatDuration */.a3)(ms / 1000);
}
function formatSeconds(seconds) {
    return formatMs(seconds * 1000);
}
function formatRange(lowMs, highMs) {
    return [...new Set([formatMs(lowMs), formatMs(highMs)])].join(" to ");
}
/** The story of a trace's failure. Undefined if the trace holds no samples of it. */
function failureTimeline(trace) {
    const { failure, actions } = trace;
    if (!failure)
        return undefined;
    const records = recordsOfFailure(trace, failure.action_index);
    const samples = records.flatMap(({ result }) => result.samples ?? []);
    if (samples.length === 0)
        return undefined;
    const endS = actions[failure.action_index + 1]?.timestamp_offset ?? trace.duration;
    const faults = faultsOf(records, endS);
    const spans = faults.flatMap((fault) => fault.spans);
    const struckS = spans.reduce((least, { fromS }) => Math.min(least, fromS), endS);
    const healedS = spans.reduce((most, { toS }) => Math.max(most, toS), struckS);
    const dropped = records.reduce((sum, { result }) => sum + (result.samples_dropped ?? 0), 0);
    return {
        stretches: [
            { name: spans.length > 0 ? "Before" : "No fault", fromS: Math.min(samples[0].at_s, struckS), toS: struckS },
            ...(spans.length > 0 ? [{ name: STRETCH_NAMES.during, fromS: struckS, toS: healedS }] : []),
            ...(healedS < endS ? [{ name: STRETCH_NAMES.post, fromS: healedS, toS: endS }] : []),
        ],
        faults,
        series: seriesOf(samples, struckS),
        moments: momentsOf(failure, samples, { healedS, endS }),
        notes: dropped > 0 ? [`The trace leaves out ${(0,phrases/* counted */.hS)(dropped, "request")} that fell between these.`] : [],
    };
}
function scenarioTimeline({ timeline, probes, observed }) {
    if (!timeline || timeline.stretches.length === 0)
        return undefined;
    const { stretches, faults, series, recovered_at_s: recoveredS } = timeline;
    const recoveryS = observed?.recovery_s ?? null;
    const when = recoveryS ? `, ${formatSeconds(recoveryS)} after the heal` : " at once";
    const recovered = observed?.outcome === "unaffected" ? "Unaffected" : `Recovered${recoveryS === null ? "" : when}`;
    const isGrouped = series.some(({ points }) => points.some(({ samples }) => samples > 1));
    return {
        stretches: stretches.map(({ name, from_s, to_s }) => ({ name: STRETCH_NAMES[name], fromS: from_s, toS: to_s })),
        faults: byName(faults.map(({ fault, hit, from_s, to_s }) => ({
            name: hit ? fault : `${fault} (hit nothing)`,
            fromS: from_s,
            toS: to_s,
        }))),
        series: series.map(({ probe, points }) => {
            const band = probes.find(({ name }) => name === probe)?.baseline.band;
            return {
                name: probe,
                points: points.flatMap(({ at_s: atS, ms, samples, errors }) => [
                    ...(ms === null ? [] : [{ atS, ms, outcome: "ok", count: samples - errors }]),
                    ...(errors === 0 ? [] : [{ atS, ms: null, outcome: "failed", count: errors }]),
                ]),
                band: band ? { lowMs: band.lower_ms, highMs: band.upper_ms } : null,
                usual: band ? `band ${formatRange(band.lower_ms, band.upper_ms)}` : "no usable baseline",
            };
        }),
        moments: recoveredS === null ? [] : [{ atS: recoveredS, kind: "recovery", name: recovered }],
        notes: [
            ...(isGrouped ? ["A dot is the slowest of a few neighbouring samples."] : []),
            ...(series.length === 0 ? ["The scenario has no probe, so there is no latency to draw."] : []),
        ],
    };
}
/** From the end of start-up, whose refusals say nothing. A trace that was never shrunk may hold many trials, and only the last failed. */
function recordsOfFailure({ actions, replay }, failedAt) {
    const upToFailure = actions.slice(0, failedAt + 1);
    const [failed] = upToFailure.slice(-1);
    const start = upToFailure.findLastIndex(({ kind, name, trial }, index) => {
        if (index === failedAt)
            return false;
        if (kind === "lifecycle" && name === "wait_ready" && trial === undefined)
            return true;
        return !replay && trial !== failed?.trial;
    });
    return upToFailure.slice(start + 1);
}
function faultsOf(records, endS) {
    return byName(records.flatMap((record) => {
        const { in_place: inPlace, injected } = record.result;
        if (record.kind !== "fault" || !inPlace)
            return [];
        const name = `${(0,fault_action/* faultName */._4)(record)}${"link" in record.params ? " on" : ""} ${(0,fault_action/* faultTarget */.M4)(record)}`;
        return [
            {
                name: injected === false ? `${name} (hit nothing)` : name,
                fromS: inPlace.from_s,
                toS: Math.max(inPlace.until_s ?? endS, inPlace.from_s + CLOCK_STEP_S / 2),
            },
        ];
    }));
}
function byName(spans) {
    return [...(0,group/* groupBy */.$)(spans, ({ name }) => name)].map(([name, alike]) => ({ name, spans: alike }));
}
function seriesOf(samples, struckS) {
    return [...(0,group/* groupBy */.$)(samples, ({ request }) => request)].map(([name, own]) => {
        const calm = own.filter(({ at_s, ms, outcome }) => outcome === "ok" && at_s + ms / 1000 <= struckS + CLOCK_STEP_S);
        const latencies = calm.map(({ ms }) => ms).toSorted((a, b) => a - b);
        const band = calm.length === 0 ? null : { lowMs: latencies[0], highMs: latencies.at(-1) };
        // A read with `eventually` is asked until it holds. With no fault, those misses are the app at its usual work.
        const lastCalmS = calm.at(-1)?.at_s ?? -Infinity;
        return {
            name,
            points: own.map(({ at_s: atS, ms, outcome, status }) => ({
                atS,
                ms,
                outcome: outcome === "wrong" && atS < lastCalmS ? "not_yet" : outcome,
                status,
                count: 1,
            })),
            band,
            usual: band
                ? `${formatRange(band.lowMs, band.highMs)} before (${(0,phrases/* counted */.hS)(calm.length, "sample")})`
                : "no baseline",
        };
    });
}
function momentsOf(failure, samples, { healedS, endS }) {
    const afterHeal = (atS) => (healedS < endS ? `, ${formatSeconds(atS - healedS)} after the heal` : "");
    const name = UNTIMED_KINDS.includes(failure.kind)
        ? failure.message
        : (failure.data ? "Data still wrong" : "Still failing") + afterHeal(endS);
    const ending = { atS: endS, kind: "failure", name };
    // Where the finding is wrong data, a wrong answer still shows that the stack is back.
    const isDown = ({ outcome }) => outcome !== "ok" && !(outcome === "wrong" && failure.data);
    const later = samples.filter(({ at_s }) => at_s >= healedS);
    const lastOfEach = new Map(later.map((sample) => [sample.request, sample]));
    const first = later[later.findLastIndex(isDown) + 1];
    if (!first || [...lastOfEach.values()].some(isDown))
        return [ending];
    const atS = first.at_s + first.ms / 1000;
    return [{ atS, kind: "recovery", name: `Answering${afterHeal(atS)}` }, ending];
}

;// CONCATENATED MODULE: ./src/report/html/chart.ts






// Across, everything is placed in percent, and down, in pixels. So a chart fits any width, and its text never shrinks.
const MOST = { series: 8, faults: 6, spans: 100, runs: 100, nameChars: 120 };
const HEIGHT = { head: 36, bar: 22, series: 68, loneSeries: 112, failures: 16 };
const PAD = 12;
const TICK_HEIGHT = 19;
/** Of the marks that would cover each other, one is drawn. */
const COLUMNS = 240;
const DOT = "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
const CROSS = "M-3.5-3.5l7 7M3.5-3.5l-7 7";
const chart_OUTCOMES = {
    ok: { word: "as expected", path: DOT },
    not_yet: { word: "not yet, so asked again", path: DOT },
    wrong: { word: "wrong answer", path: "M0-4.4L4.2 3.2H-4.2Z" },
    error: { word: "server error", path: "M-3.2-3.2h6.4v6.4h-6.4Z" },
    no_answer: { word: "no answer", path: CROSS },
    failed: { word: "failed", path: CROSS },
};
const MOMENT_PATHS = { recovery: "M-5 0l3.5 4L5-4.5", failure: "M-4.5-4.5l9 9M4.5-4.5l-9 9" };
/** The shapes that every chart on the page refers to. */
function chartShapes() {
    const shapes = [...Object.entries(chart_OUTCOMES).map(([name, { path }]) => [name, path]), ...Object.entries(MOMENT_PATHS)];
    const hatch = { id: "hatch", width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
    return h("svg.shapes", { "aria-hidden": "true" }, h("defs", shapes.map(([name, d]) => h("path", { id: `shape-${name}`, d })), h("pattern", hatch, h("rect", { width: 7, height: 7 }), h("path", { d: "M1 0v7" }))));
}
/** One row for each fault, request and turning point, on one time axis, and the same samples as a table. */
function chart(timeline) {
    const { faults, moments } = timeline;
    const series = mostTelling(timeline.series);
    const [time, latency] = [timeScale(timeline.stretches), latencyScale(series)];
    const backdrop = [
        time.places.slice(1).map(({ from }) => upright("border", from)),
        bars("window", merged(faults.flatMap(({ spans }) => spans)), time, { height: "100%" }),
        moments.map(({ atS, kind }) => upright(kind, time.at(atS))),
    ];
    const row = (kind, label, height, content) => h(`div.row.${kind}`, h("div.name", label), h("svg", { height, "aria-hidden": "true" }, backdrop, content));
    const faultRows = faults
        .slice(0, MOST.faults)
        .map(({ name, spans }) => row("slim.fault", (0,plain/* clip */.$Q)(name, MOST.nameChars), HEIGHT.bar, bars("bar", spans, time, { y: 7, height: 8, rx: 2 })));
    const seriesRows = series.map((one) => {
        const plotHeight = series.length > 2 ? HEIGHT.series : HEIGHT.loneSeries;
        const height = plotHeight + (one.points.some(({ ms }) => ms === null) ? HEIGHT.failures : 0);
        return row("plot", seriesLabel(one), height, plot(one, time, latency, plotHeight));
    });
    const momentRows = moments.map(({ atS, kind, name }) => row("slim", h(`strong.${kind}`, (0,plain/* clip */.$Q)(name, MOST.nameChars)), HEIGHT.bar, shape(kind, percent(time.at(atS)), HEIGHT.bar / 2)));
    const leftOut = (count, what) => count > 0 ? [`Not drawn: ${(0,phrases/* counted */.hS)(count, `more ${what}`)}.`] : [];
    const notes = [
        ...(series.length > 0 ? ["Height is latency, on a log scale."] : []),
        ...(time.isEven ? [] : ["Short stretches are drawn wider than they were."]),
        ...leftOut(faults.length - MOST.faults, "fault"),
        ...leftOut(timeline.series.length - series.length, "request"),
        ...timeline.notes,
    ];
    return h("figure.chart", h("div.row.head", h("div.name"), h("svg", { height: HEIGHT.head }, stretchHeads(timeline, time))), faultRows, seriesRows, momentRows, h("figcaption", key(series, faults.length > 0), h("p.note", notes.join(" "))), series.length > 0 && parts_fold("The samples as a table", sampleTable(timeline, series)));
}
/** What failed comes before what did not, if not all fit. */
function mostTelling(series) {
    const isWell = ({ points }) => Number(!points.some(isFailure));
    const kept = new Set(series.toSorted((a, b) => isWell(a) - isWell(b)).slice(0, MOST.series));
    return series.filter((one) => kept.has(one));
}
function seriesLabel({ name, points, usual }) {
    const failed = countOf(points.filter(isFailure));
    const all = (0,phrases/* counted */.hS)(countOf(points), "sample");
    const tally = failed === 0 ? `${all}, none failed` : h("span.failure", `${failed} of ${all} failed`);
    return [h("strong", (0,plain/* clip */.$Q)(name, MOST.nameChars)), h("small", tally), h("small", usual)];
}
function stretchHeads({ stretches }, time) {
    return stretches.map(({ name, fromS, toS }, index) => {
        const { from, to } = time.places[index];
        // An inner svg clips its text to the stretch.
        return h("svg.stretch", { x: percent(from), width: percent(to - from) }, upright("border", 0), h("text.title", { x: 5, y: 14 }, name), h("text", { x: 5, y: 29 }, formatSeconds(toS - fromS)));
    });
}
function plot({ points, band }, time, latency, height) {
    const yOf = (ms) => ms === null ? height + HEIGHT.failures / 2 - 2 : Math.round(height - PAD - latency.at(ms) * (height - 2 * PAD));
    const every = Math.ceil(((latency.ticks.length - 1) * TICK_HEIGHT) / (height - 2 * PAD));
    const grid = latency.ticks.map((ms, index) => [
        h("line.grid", { x2: "100%", y1: yOf(ms), y2: yOf(ms) }),
        index % every === 0 && h("text.tick", { x: -8, y: yOf(ms) + 3 }, formatMs(ms)),
    ]);
    const taken = new Set();
    const mark = ({ atS, ms, outcome }, index) => {
        const [from, to, y] = [time.at(atS), time.at(atS + (ms ?? 0) / 1000), yOf(ms)];
        const cell = `${outcome} ${Math.round(from * COLUMNS)} ${y >> 1}`;
        if (taken.has(cell))
            return undefined;
        taken.add(cell);
        // A request that waited is drawn for as long as it did, unless the next would be hidden under it.
        const isAlone = to <= time.at(points[index + 1]?.atS ?? Infinity) + 1 / COLUMNS;
        const wait = isAlone &&
            (to - from) * COLUMNS > 3 &&
            h(`line.wait.${outcome}`, { x1: percent(from), x2: percent(to), y1: y, y2: y });
        return [wait, shape(outcome, percent(from), y)];
    };
    return [
        grid,
        points.some(({ ms }) => ms === null) && h("text.tick", { x: -8, y: yOf(null) + 3 }, "failed"),
        band && h("rect.band", { width: "100%", y: yOf(band.highMs) - 1, height: yOf(band.lowMs) - yOf(band.highMs) + 2 }),
        points.map(mark),
    ];
}
function key(series, hasFault) {
    const present = new Set(series.flatMap(({ points }) => points.map(({ outcome }) => outcome)));
    const entry = (picture, word) => h("li", h("svg", { width: 16, height: 12, "aria-hidden": "true" }, picture), word);
    return h("ul.legend", [...present].map((outcome) => entry(shape(outcome, 8, 6), chart_OUTCOMES[outcome].word)), series.some(({ band }) => band) && entry(h("rect.band", { y: 3, width: 16, height: 6 }), "baseline"), hasFault && entry(h("rect.window", { width: 16, height: 12 }), "fault in place"));
}
function sampleTable({ stretches }, series) {
    const stretchOf = ({ atS }) => (stretches.findLast(({ fromS }) => fromS <= atS) ?? stretches[0]).name;
    const runs = series
        .flatMap(({ name, points }) => runsOf(points, stretchOf).map((run) => ({ name, run })))
        .toSorted((a, b) => a.run[0].atS - b.run[0].atS);
    const rows = runs.slice(0, MOST.runs).map(({ name, run }) => {
        const [first] = run;
        const latencies = run.flatMap(({ ms }) => ms ?? []).toSorted((a, b) => a - b);
        return [
            name,
            `${stretchOf(first)}, at ${(first.atS - stretches[0].fromS).toFixed(2)}s`,
            countOf(run),
            (0,phrases/* capitalised */.Iu)(chart_OUTCOMES[first.outcome].word) + (first.status === undefined ? "" : ` (${first.status})`),
            latencies.length > 0 && formatRange(latencies[0], latencies.at(-1)),
        ];
    });
    return [
        parts_table("Samples", ["Request", "From", "Times", "Outcome", "Latency"], rows),
        runs.length > MOST.runs && h("p.note", `${runs.length - MOST.runs} later rows are left out.`),
    ];
}
function runsOf(points, stretchOf) {
    const runs = [];
    for (const point of points) {
        const [run, first] = [runs.at(-1), runs.at(-1)?.[0]];
        if (run &&
            first?.outcome === point.outcome &&
            first.status === point.status &&
            stretchOf(first) === stretchOf(point))
            run.push(point);
        else
            runs.push([point]);
    }
    return runs;
}
function countOf(points) {
    return points.reduce((sum, { count }) => sum + count, 0);
}
/** Overlapping spans become one. */
function merged(spans) {
    const apart = [];
    for (const { fromS, toS } of spans.toSorted((a, b) => a.fromS - b.fromS)) {
        const last = apart.at(-1);
        if (last && fromS <= last.toS)
            last.toS = Math.max(last.toS, toS);
        else
            apart.push({ fromS, toS });
    }
    return apart;
}
/** The last spans are the ones that led to the end. */
function bars(kind, spans, time, rest) {
    return spans.slice(-MOST.spans).map(({ fromS, toS }) => {
        const [from, to] = [time.at(fromS), time.at(toS)];
        return h(`rect.${kind}`, { x: percent(from), width: percent(Math.max(to - from, 1 / COLUMNS)), ...rest });
    });
}
function upright(kind, share) {
    return h(`line.upright.${kind}`, { x1: percent(share), x2: percent(share), y2: "100%" });
}
function shape(kind, x, y) {
    return h(`use.${kind}`, { href: `#shape-${kind}`, x, y });
}

;// CONCATENATED MODULE: ./src/report/html/cards.ts







const OPEN_FINDINGS = 5;
function errorCard(result) {
    const { error } = result;
    if (!error)
        return undefined;
    const head = { badges: badge("weakness", "stopped early"), title: error.message };
    return card({ ...head, isOpen: true }, factList((0,report_facts/* errorFacts */.u2)(error), logFiles(result, "error")));
}
function failureSections(result, anchors, traceAt) {
    const failureCard = (failure, badges, facts, isOpen) => card({
        id: anchors.idOf(failure),
        badges,
        title: failure.title,
        note: `${(0,phrases/* capitalised */.Iu)((0,phrases/* replayPhrase */.vy)(failure.replay))} · ${failure.dimension}`,
        isOpen,
    }, timelineOf(failure, traceAt), factList([...facts, ...(0,report_facts/* findingFacts */.xi)(failure)], [failure.trace, ...logFiles(result, failure.fingerprint)]));
    const weaknessCard = (weakness) => card({ id: anchors.idOf(weakness), badges: badge("weakness"), title: weakness.title }, factList((0,report_facts/* weaknessFacts */.nd)(weakness), []));
    const { findings, weaknesses, unconfirmed } = result;
    return [
        {
            title: "Findings",
            count: findings.length,
            about: "Failures that reproduce on fresh stacks, and go away without the fault.",
            body: (0,standings/* newFirst */.$h)(result).map((finding, index) => failureCard(finding, [badge("finding"), standingBadge(result, finding)], (0,standings/* standingFacts */.YN)(result, finding), index < OPEN_FINDINGS)),
        },
        {
            title: "Weaknesses",
            count: weaknesses.length,
            about: "Bad behaviour while a fault was in place.",
            body: weaknesses.map(weaknessCard),
        },
        {
            title: "Unconfirmed",
            count: unconfirmed.length,
            about: "Failures that are no evidence either way.",
            body: unconfirmed.map((failure) => failureCard(failure, badge("unconfirmed"), [], false)),
        },
    ].filter(({ count }) => count > 0);
}
function standingBadge(result, finding) {
    const label = (0,standings/* standingLabel */.Fm)(result, finding);
    return label && h(label === "New" ? "span.badge.new" : "span.badge", label);
}
function timelineOf({ trace: path }, traceAt) {
    const trace = traceAt(path);
    const timeline = trace && failureTimeline(trace);
    return timeline
        ? chart(timeline)
        : h("p.note", `There is no timeline: the trace ${trace ? "holds no samples" : "is missing or damaged"}.`);
}
function logFiles({ log_files }, name) {
    return log_files.filter((path) => path.startsWith(`logs/${name}-`));
}
/** The logs go last: they are long, and would push the command out of sight. */
function factList(facts, files) {
    const rows = (some) => some.map(({ label, lines, form }) => [h("dt", label), h("dd", factBody(lines, form))]);
    return h("dl", rows(facts.filter(({ form }) => form !== "log")), rows(facts.filter(({ form }) => form === "log")), files.length > 0 && [h("dt", "Files"), h("dd.files", files.map(fileLink))]);
}
function factBody(lines, form) {
    if (form === "prose")
        return lines.map((line) => h("p", line));
    const text = h("pre", lines.join("\n"));
    return form === "log"
        ? text
        : h("div.command", text, h("button", { type: "button", hidden: true, "data-copy": true }, "Copy"));
}

// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./node_modules/@dagrejs/dagre/dist/dagre.esm.js
var dagre_esm = __webpack_require__(2440);
;// CONCATENATED MODULE: ./src/report/html/map-layout.ts

const SPACING = {
    down: { rankdir: "TB", nodesep: 26, edgesep: 16, ranksep: 50 },
    across: { rankdir: "LR", nodesep: 8, edgesep: 5, ranksep: 64 },
};
const ARROW = { length: 9, angle: 0.45 };
/** Callers come before their callees, going down or across. */
function layOut(boxes, wires, direction) {
    const graph = new dagre_esm/* Graph */.TS({ multigraph: true });
    graph.setGraph({ ...SPACING[direction], marginx: 6, marginy: 6 });
    for (const [index, size] of boxes.entries())
        graph.setNode(`n${index}`, { ...size });
    const edges = wires.map(({ from, to }, index) => ({ v: `n${from}`, w: `n${to}`, name: `e${index}` }));
    for (const [index, edge] of edges.entries())
        graph.setEdge(edge, { ...wires[index].label, labelpos: "c" });
    (0,dagre_esm/* layout */.Zp)(graph);
    const centre = ({ x = 0, y = 0 }) => ({ x, y });
    return {
        width: Math.ceil(graph.graph().width),
        height: Math.ceil(graph.graph().height),
        boxes: boxes.map((_, index) => centre(graph.node(`n${index}`))),
        wires: edges.map((edge) => {
            const { points = [], ...label } = graph.edge(edge);
            const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
            const paths = direction === "across" && from !== to ? sideToSide(from, points.slice(1, -1), to) : rounded(points);
            return { ...paths, label: centre(label) };
        }),
    };
}
/** Straight at both ends, and rounded at each bend. */
function rounded(points) {
    const halfway = (a, b) => pair((a.x + b.x) / 2, (a.y + b.y) / 2);
    const steps = points.map((point, index) => {
        const [before, after] = [points[index - 1], points[index + 1]];
        if (!before || !after)
            return `${before ? "L" : "M"}${pair(point.x, point.y)}`;
        return `L${halfway(before, point)}Q${pair(point.x, point.y)} ${halfway(point, after)}`;
    });
    const [before, tip] = points.slice(-2);
    return { line: steps.join(""), arrow: arrow(tip, Math.atan2(tip.y - before.y, tip.x - before.x)) };
}
/** In a tall column, a wire that left by the top of its box would run behind the boxes above. */
function sideToSide(from, bends, to) {
    const way = Math.sign(to.x - from.x);
    const start = { x: from.x + (way * from.width) / 2, y: from.y };
    const tip = { x: to.x - (way * to.width) / 2, y: to.y };
    const points = [start, ...bends, { x: tip.x - way * ARROW.length, y: tip.y }];
    const steps = points.slice(1).map(({ x, y }, index) => {
        const before = points[index];
        return `C${pair((before.x + x) / 2, before.y)} ${pair((before.x + x) / 2, y)} ${pair(x, y)}`;
    });
    return { line: `M${pair(start.x, start.y)}${steps.join("")}`, arrow: arrow(tip, way > 0 ? 0 : Math.PI) };
}
function arrow({ x, y }, heading) {
    const barb = (turn) => pair(x - (ARROW.length + 1) * Math.cos(heading + turn), y - (ARROW.length + 1) * Math.sin(heading + turn));
    return `M${pair(x, y)}L${barb(ARROW.angle)}L${barb(-ARROW.angle)}Z`;
}
function pair(x, y) {
    return `${Math.round(x)} ${Math.round(y)}`;
}

;// CONCATENATED MODULE: ./src/report/html/map.ts






/** A few services read best from the top down, and fit a phone. Many are laid out sideways, and grow down the page. */
const MOST_SMALL = { services: 9, links: 16 };
/** A wider map scrolls, since its labels would be too small if it shrank to fit. */
const MOST_SHRUNK_WIDTH = 1500;
const MOST_NAME_CHARS = 28;
/** Labels are set in a fixed-width font, so their width is known without a browser. */
const BOX = {
    service: { charWidth: 7.9, padding: 22, height: 32, radius: 7 },
    port: { charWidth: 6.7, padding: 14, height: 20, radius: 10 },
};
function isSmallMap({ services, links }) {
    return services.length <= MOST_SMALL.services && links.length <= MOST_SMALL.links;
}
/** Each service and link leads to its trials. */
function mapFigure(map, anchors) {
    const { services } = map;
    const isSmall = isSmallMap(map);
    // The gravest are drawn last, and so on top.
    const links = map.links.toSorted((a, b) => gravity(a.mark) - gravity(b.mark));
    const indexes = new Map(services.map(({ name }, index) => [name, index]));
    const isPlain = ({ mark }) => !isSmall && (mark === "passed" || mark === "untested");
    const boxes = services.map(({ name, mark }) => boxOf(mark, name, "service"));
    const wires = links.map((link) => ({
        from: indexes.get(link.from),
        to: indexes.get(link.to),
        label: isPlain(link) ? undefined : boxOf(link.mark, link.port, "port"),
    }));
    const { width, height, ...placed } = layOut(boxes, wires, isSmall ? "down" : "across");
    const item = (kind, { name, mark }, ends, content) => {
        const said = `${name}: ${MARKS[mark].word}`;
        // Only trouble is a tab stop, or a large map would be hundreds. The rest is in the list of trials.
        const tabindex = gravity(mark) < gravity("weakness") ? -1 : undefined;
        const attributes = { href: anchors.targetHref(name), "aria-label": said, "data-ends": ends.join(" "), tabindex };
        return h(`a.${kind}.${mark}`, attributes, h("title", said), content);
    };
    const picture = h(`svg.map${isSmall ? "" : ".large"}${width > MOST_SHRUNK_WIDTH ? "" : ".shrinks"}`, { width, height, viewBox: `0 0 ${width} ${height}` }, wires.map(({ from, to, label }, index) => {
        const { line, arrow, label: at } = placed.wires[index];
        return item("link", links[index], [from, to], [h("path.wire", { d: line }), h("path.arrow", { d: arrow }), label && drawn(label, at)]);
    }), boxes.map((box, index) => item("service", services[index], [index], drawn(box, placed.boxes[index]))));
    const notes = [
        MAP_KEY,
        ...(links.some(isPlain)
            ? ["A link with no label held, or if dashed is untested. Point at a service to see its links."]
            : []),
        ...(map.leftOut > 0 ? [leftOutPhrase(map)] : []),
    ];
    return h("figure", scroller("Map of the services and links", picture), h("figcaption", legend(marksAmong([...services, ...links])), notes.map((note) => h("p.note", note))));
}
function boxOf(mark, name, kind) {
    const { charWidth, padding, height, radius } = BOX[kind];
    const text = `${MARKS[mark].sign} ${(0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(name), MOST_NAME_CHARS)}`;
    return { text, width: Math.ceil(text.length * charWidth + padding), height, radius };
}
function drawn({ text, width, height, radius }, { x, y }) {
    return [
        h("rect", { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height, rx: radius }),
        h("text", { x: Math.round(x), y: Math.round(y) }, text),
    ];
}

;// CONCATENATED MODULE: ./src/report/html/overview.ts









const STATUS_MARKS = { passed: "passed", failed: "finding", inconclusive: "unconfirmed" };
const MOST_HEADLINES = 9;
function verdict(result) {
    const { status, reason, score, commit, started_at } = result;
    const [change, partial] = [(0,report_history/* changePhrase */.g3)(result), (0,phrases/* partialPhrase */.hz)(result)];
    const origin = [(0,report_history/* timePhrase */.Vk)(started_at), ...(commit ? [`commit ${(0,report_history/* commitPhrase */.Hd)(commit)}`] : []), (0,phrases/* effortPhrase */.On)(result)];
    return h("header", h("div.verdict", h("div", h("h1", sign(STATUS_MARKS[status]), `Chaos test ${status}`), h("p.reason", reason), h("p.note", origin.join(" · "))), h("div.score", h("p.figure", score === null ? "No score" : [score, h("small", "/5")]), [partial, change].map((phrase) => phrase && h("p", (0,phrases/* capitalised */.Iu)(phrase))), h("p.note", (0,phrases/* capitalised */.Iu)((0,phrases/* reachPhrase */.bL)(result))))), result.trials.run > 0 &&
        h("ul.dimensions", model_result/* DIMENSIONS */.Yf.map((name) => tile(name, result))));
}
/** What was found, and beside it the map, if that is small enough. */
function overview(result, map, anchors) {
    if (result.trials.run === 0)
        return undefined;
    return h("div.overview", h("section.panel", h("h2", "What was found"), headlines(result, anchors), scenarioLine(result)), map.services.length > 0 &&
        isSmallMap(map) &&
        h("section.panel", h("h2", "Services and links"), mapFigure(map, anchors)));
}
function largeMapSections(map, anchors) {
    return isSmallMap(map) ? [] : [{ title: "Map", body: h("div.panel", mapFigure(map, anchors)) }];
}
function tile(name, { dimensions }) {
    const dimension = dimensions[name];
    const { score, findings } = dimension;
    const mark = score === null ? "untested" : findings > 0 ? "finding" : score < 1 ? "weakness" : "passed";
    return h(`li.${mark}`, h("p.title", h("code", name), h("strong", sign(mark), (0,phrases/* dimensionPercent */._s)(dimension))), h("svg.meter", { height: 6, "aria-hidden": "true" }, h("rect", { width: percent(score ?? 0), height: 6 })), h("p", (0,phrases/* dimensionTally */.x1)(dimension) || "No trial gave evidence"), h("p.note", (0,phrases/* capitalised */.Iu)(phrases/* DIMENSION_MEANINGS */.qi[name])));
}
function headlines(result, anchors) {
    const { weaknesses, unconfirmed, history } = result;
    const linked = (mark, item, extra) => h("li", sign(mark), h("p", extra, h("a", { href: `#${anchors.idOf(item)}` }, item.title)));
    const all = [
        ...(0,standings/* newFirst */.$h)(result).map((finding) => linked("finding", finding, standingBadge(result, finding))),
        ...(history?.fixed ?? []).map(({ title }) => h("li", sign("passed"), h("p", h("span.badge.passed", "Fixed"), title))),
        ...weaknesses.map((weakness) => linked("weakness", weakness)),
        ...unconfirmed.map((failure) => linked("unconfirmed", failure)),
    ];
    if (all.length === 0)
        return h("p", "No finding and no weakness, in the trials that ran.");
    return [
        h("ul.headlines", all.slice(0, MOST_HEADLINES)),
        all.length > MOST_HEADLINES && h("p.note", `And ${all.length - MOST_HEADLINES} more below.`),
    ];
}
function scenarioLine({ scenarios }) {
    return scenarios.length > 0 && h("p", h("a", { href: "#scenarios" }, (0,scenario_marks/* scenarioTally */.hR)(scenarios)));
}

;// CONCATENATED MODULE: ./src/report/html/scenarios.ts








function scenarioSections(result, anchors) {
    const { scenarios } = result;
    if (scenarios.length === 0)
        return [];
    const body = scenarios.map((scenario, index) => scenarioCard(result, scenario, anchors, index === 0));
    return [{ title: "Scenarios", count: scenarios.length, about: `${(0,scenario_marks/* scenarioTally */.hR)(scenarios)}.`, body }];
}
function scenarioCard(result, scenario, anchors, isOpen) {
    const { name, description, outcome, reason, observed, estimate, expectations, activities, load, trace } = scenario;
    const timeline = scenarioTimeline(scenario);
    const logs = [...result.findings, ...result.unconfirmed]
        .filter(({ fingerprint }) => scenario.fingerprints.includes(fingerprint))
        .flatMap(report_facts/* findingFacts */.xi)
        .filter(({ form }) => form === "log");
    const requirements = scenario.requirements.map(({ framework, id }) => `${framework} ${id}`);
    return card({ badges: badge(scenario_marks/* SCENARIO_MARKS */.gQ[outcome], (0,scenario_marks/* scenarioWord */.Ds)(outcome)), title: name, note: reason, isOpen }, description && h("p", description), timeline && chart(timeline), definitions({
        Showed: anchors.cards(scenario.fingerprints).map(({ href, title }) => h("p", h("a", { href }, title))),
        Observed: observed &&
            `${scenario.probes.length > 0 ? `${(0,phrases/* capitalised */.Iu)(observed.outcome)}; degradation ${observed.degradation}` : "No probe"}; data ${observed.data_integrity}`,
        Recovery: (0,scenario_marks/* recoveryPhrase */.HK)(scenario),
        Estimate: (0,scenario_marks/* estimateTally */.Br)(scenario),
        Tags: scenario.tags.join(", "),
        "Bears on": requirements.join(", "),
        Log: logs.map(({ lines }) => h("pre", lines.join("\n"))),
        Files: trace && fileLink(trace.path),
    }), parts_table("Expectations", ["Expectation", "Phase", "Held", "Slowest"], expectations.map(({ claim, phase, sent, broken, slowest_s }) => [
        claim,
        phase,
        sent === 0 ? "never sent" : scenarios_verdict(broken === 0, `${sent - broken} of ${sent}`),
        sent > 0 && formatSeconds(slowest_s),
    ])), parts_table("Probes", ["Probe", "Baseline", "During", "After", "Verdict"], scenario.probes.map(probeRow)), parts_table("Estimate", ["Estimate", "Expected", "Observed", "Verdict"], (estimate?.parts ?? []).map(({ what, expected, observed: seen, met }) => [
        what.replace("_", " "),
        expected,
        seen,
        scenarios_verdict(met, met ? "right" : "wrong"),
    ])), parts_table("Steps", ["Step", "Part", "Took", "Verdict"], activities.map((step) => [
        step.name,
        step.part,
        formatSeconds(step.duration_s),
        scenarios_verdict(step.passed, step.error ?? (step.passed ? "passed" : "failed")),
    ])), load && loadTables(load));
}
function probeRow({ name, baseline, during, post }) {
    const said = during.deviated ? `deviated: ${during.breaches} of ${during.samples} breached` : "no deviation";
    return [
        name,
        [figures(baseline), baseline.problem && h("small", baseline.problem)],
        figures(during),
        post && figures(post),
        said,
    ];
}
function figures({ samples, errors, p50_ms, p95_ms }) {
    return [
        p50_ms !== null && p95_ms !== null && `p50 ${formatMs(p50_ms)}, p95 ${formatMs(p95_ms)}`,
        h("small", `${errors} of ${samples} failed`),
    ];
}
function loadTables({ tool, whole, phases, thresholds, problem }) {
    const rows = [...phases, { ...whole, phase: "whole" }].map((part) => [
        part.phase,
        (0,duration/* formatDuration */.a3)(part.duration_s),
        part.requests,
        Number(part.rate.toFixed(1)),
        part.errors,
        part.dropped,
        ...[part.p50_ms, part.p95_ms, part.p99_ms].map((ms) => ms !== null && formatMs(ms)),
    ]);
    return [
        parts_table("Load", [`Load (${tool})`, "For", "Requests", "A second", "Errors", "Dropped", "p50", "p95", "p99"], rows),
        problem && h("p.note", problem),
        parts_table("Thresholds", ["Threshold", "Found", "Verdict"], thresholds.map(({ rule, found, met }) => [rule, found, scenarios_verdict(met, met ? "met" : "missed")])),
    ];
}
function scenarios_verdict(isGood, words) {
    return [sign(isGood ? "passed" : "finding"), " ", words];
}

;// CONCATENATED MODULE: ./src/report/html/script.ts
/** Three comforts: a link opens the fold that it leads to, commands can be copied, and the map lights a service's links. */
const SCRIPT = `
function reveal(hash) {
  const fold = document.getElementById(hash.slice(1));
  if (!(fold instanceof HTMLDetailsElement)) return;
  fold.open = true;
  fold.querySelector("summary").focus();
}
reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
// A second click on one link changes no hash.
addEventListener("click", ({ target }) => reveal(target.closest("a")?.getAttribute("href") ?? ""));

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

const map = document.querySelector(".map");
const items = [...document.querySelectorAll("[data-ends]")];
const endsOf = (item) => item.dataset.ends.split(" ");
function light(chosen) {
  const touches = (item) => item === chosen || endsOf(item).includes(chosen.dataset.ends);
  const wires = chosen ? items.filter(touches) : [];
  const services = new Set(wires.flatMap(endsOf));
  for (const item of items) item.classList.toggle("dim", !!chosen && !wires.includes(item) && !services.has(item.dataset.ends));
}
for (const type of ["pointerover", "focusin"]) map?.addEventListener(type, ({ target }) => light(target.closest("[data-ends]")));
for (const type of ["pointerleave", "focusout"]) map?.addEventListener(type, () => light(null));
`;

;// CONCATENATED MODULE: ./src/report/html/style.ts
const PAGE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116);
  --panel: light-dark(#ffffff, #171b22);
  --sunk: light-dark(#f3f4f7, #0f1319);
  --line: light-dark(#dde1e7, #2e353f);
  --ink: light-dark(#1b2028, #e7ebf0);
  --faint: light-dark(#59626e, #9ba5b1);
  --blue: light-dark(#1a5fc8, #79b2ff);
  --red: light-dark(#c01f2f, #ff8589);
  --amber: light-dark(#8a5a00, #e6b450);
  --green: light-dark(#14713c, #5fcf8a);
  --violet: light-dark(#6b46c1, #b9a0ff);
  --tone: var(--faint);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
.finding, .failure, .wrong, .error, .no_answer, .failed { --tone: var(--red) }
.weakness, .unconfirmed { --tone: var(--amber) }
.passed, .recovery { --tone: var(--green) }
.accepted, .untested, .not_intercepted, .client, .not_yet { --tone: var(--faint) }
.ok, .new { --tone: var(--blue) }
* { box-sizing: border-box; margin: 0 }
html { scroll-padding-top: 60px }
body {
  max-width: 1180px; margin: auto; padding: 28px clamp(10px, 3vw, 28px);
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Inter, Roboto, sans-serif;
}
a[href] { color: var(--blue); text-underline-offset: 2px }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px }
code, pre { font: 13px/1.5 var(--mono) }
pre { padding: 8px 12px; border-radius: 6px; background: var(--sunk); white-space: pre-wrap }
pre + pre { margin-top: 7px }
small { display: block; font-size: 12px; color: var(--faint) }
ul { padding-left: 20px }
h2 { font-size: 19px }
h3 { font-size: 15px; font-weight: 600 }
main > section { margin-top: 34px }
main > section > :is(.card, .panel) { margin-top: 10px }
footer { margin-top: 30px }
.note { font-size: 13px; color: var(--faint) }
.panel, .card, .dimensions li { min-width: 0; border: 1px solid var(--line); border-radius: 10px; background: var(--panel) }
.panel { padding: 14px clamp(10px, 2vw, 18px) }
.panel > * + * { margin-top: 10px }
.panel > h2 { font-size: 15px }
.panel > h3 + ul { margin-top: 2px }
.sign { display: inline-block; min-width: 1em; text-align: center; font-weight: 700; color: var(--tone) }
.count { padding: 0 7px; border-radius: 10px; background: var(--line); color: var(--ink); font-size: 12px; font-weight: 600; vertical-align: middle }
.badge {
  display: inline-flex; gap: 4px; margin-right: 7px; padding: 0 8px; border-radius: 10px; vertical-align: 1px; white-space: nowrap;
  background: color-mix(in srgb, var(--tone) 10%, transparent); color: var(--tone); font-size: 12px; line-height: 20px; font-weight: 600;
}
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 0; font-size: 12px; color: var(--faint) }
.legend li { display: flex; gap: 5px; align-items: center }
.scroller { overflow-x: auto }
summary { cursor: pointer }
.fold > summary { font-size: 13px; color: var(--faint) }
table { width: 100%; border-collapse: collapse; font-size: 13px; overflow-wrap: break-word }
th, td { padding: 5px 16px 5px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; font-weight: 400 }
thead th { font-size: 12px; font-weight: 600; color: var(--faint); white-space: nowrap }
tbody tr:last-child > * { border-bottom: 0 }
nav {
  position: sticky; top: 0; z-index: 2; display: flex; gap: 22px; margin: 10px -4px 6px; padding: 10px 4px;
  overflow-x: auto; background: var(--page); white-space: nowrap;
}
nav a[href] { color: var(--ink); font-size: 14px; font-weight: 500; text-decoration: none }
nav a:hover { color: var(--blue) }
`;
const OVERVIEW = `
.verdict { display: flex; flex-wrap: wrap; gap: 12px 40px; justify-content: space-between; align-items: end; margin-bottom: 18px }
.verdict > div { flex: 1 1 300px }
h1 { display: flex; gap: 12px; align-items: center; font-size: clamp(22px, 6vw, 29px); letter-spacing: -.02em }
h1 .sign { flex: none; width: 34px; border-radius: 50%; background: var(--tone); color: var(--panel); font-size: 18px; line-height: 34px }
.reason { margin: 4px 0 2px; font-size: 17px }
.verdict > .score { flex: 0 1 auto; text-align: right }
.figure { font-size: 46px; line-height: 1.1; font-weight: 700; letter-spacing: -.03em }
.figure small { display: inline; margin-left: 3px; font-size: 20px; font-weight: 500 }
.dimensions { display: grid; grid-template-columns: repeat(auto-fit, minmax(165px, 1fr)); gap: 10px; padding: 0; list-style: none }
.dimensions li { padding: 11px 13px; font-size: 13px }
.dimensions .title { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }
.dimensions strong { display: flex; gap: 4px; font-size: 15px }
.dimensions .note { font-size: 12px; line-height: 1.35 }
.meter { display: block; width: 100%; margin: 6px 0 8px; border-radius: 3px; background: var(--line); fill: var(--tone) }
.overview { display: grid; gap: 10px; margin-top: 10px }
.headlines { padding: 0 }
.headlines li { display: flex; gap: 10px; padding: 7px 0; border-top: 1px solid var(--line); font-size: 14px }
.headlines .sign { flex: none }
.headlines a[href] { color: inherit; text-decoration: none }
.headlines a:hover { color: var(--blue); text-decoration: underline }
.map { display: block; height: auto; margin: 0 auto 10px }
.map.shrinks { max-width: max(100%, 320px) }
.map.large.shrinks { max-width: max(100%, 960px) }
.map text { fill: var(--ink); font: 13px var(--mono); text-anchor: middle; dominant-baseline: central }
.map a { text-decoration: none }
.map rect { fill: color-mix(in srgb, var(--tone) 9%, var(--panel)); stroke: var(--tone) }
.map .wire { fill: none; stroke: var(--tone); stroke-width: 1.2 }
.map .arrow { fill: var(--tone) }
.map .link text { fill: var(--tone); font-size: 11px }
.map .link rect { fill: var(--panel) }
.map .finding :is(.wire, rect) { stroke-width: 2.4 }
.map .weakness :is(.wire, rect) { stroke-width: 1.7 }
.map :is(.untested, .not_intercepted) :is(.wire, rect) { stroke-dasharray: 3 3 }
.map.large .passed :is(.wire, .arrow) { opacity: .55 }
.map .dim { opacity: .16 }
@media (min-width: 860px) { .overview:has(.map) { grid-template-columns: 1fr 1fr } }
`;
const CARDS = `
.card > summary { display: grid; grid-template-columns: 1fr auto; gap: 0 14px; padding: 12px clamp(10px, 2vw, 18px); border-radius: 10px }
.card > summary::after { content: "+" / ""; grid-area: 1 / 2; color: var(--faint); font-size: 20px; line-height: 22px }
.card[open] > summary::after { content: "−" / "" }
.card > summary .note { grid-column: 1; margin-top: 2px }
.card > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; padding: 16px clamp(10px, 2vw, 18px); border-top: 1px solid var(--line) }
dl { display: grid; grid-template-columns: 90px minmax(0, 1fr); gap: 7px 12px; font-size: 14px }
dt { color: var(--faint) }
.files { display: flex; flex-wrap: wrap; gap: 0 16px; font-size: 13px }
.command { display: flex; gap: 8px; align-items: start }
.command pre { flex: 1; min-width: 0 }
button { flex: none; padding: 7px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); color: inherit; font: inherit; font-size: 13px; cursor: pointer }
.grids { display: flex; flex-wrap: wrap; gap: 18px 36px; align-items: start }
.coverage { width: auto; border-collapse: separate; border-spacing: 2px }
.coverage :is(th, td) { padding: 0; border: 0; vertical-align: middle }
.coverage thead th { padding-bottom: 4px; text-align: center; vertical-align: bottom; font-weight: 500 }
.coverage thead span { writing-mode: vertical-rl; rotate: 180deg }
.coverage tbody th { position: sticky; left: 0; padding-right: 10px; background: var(--panel); font: 12px var(--mono); white-space: nowrap }
.coverage th a[href] { color: inherit; text-decoration: none }
.coverage tbody td { min-width: 33px; height: 33px; border-radius: 4px; text-align: center; line-height: 1.1; font-weight: 700; color: var(--tone) }
.coverage td[class] { background: color-mix(in srgb, var(--tone) 11%, var(--panel)) }
.coverage td.finding:has(a) { box-shadow: inset 0 0 0 2px var(--tone) }
.coverage td a[href] { display: grid; place-content: center; height: 33px; color: inherit; text-decoration: none }
.coverage small { color: inherit; font-size: 9px; font-weight: 400 }
.targets { padding-block: 4px }
.targets > .fold { margin: 0; padding: 7px 0 }
.targets > .fold + .fold { border-top: 1px solid var(--line) }
.targets > .fold > summary { display: list-item }
.targets summary code { color: var(--ink) }
.targets td:nth-child(-n + 3) { white-space: nowrap }
.tally { display: inline-flex; flex-wrap: wrap; gap: 0 14px; margin-left: 16px }
`;
const CHARTS = `
.shapes { position: absolute; width: 0; height: 0 }
#hatch rect { fill: color-mix(in srgb, var(--violet) 9%, transparent) }
#hatch path { stroke: color-mix(in srgb, var(--violet) 20%, transparent) }
.row { display: grid; grid-template-columns: 255px minmax(0, 1fr); gap: 0 46px; align-items: center; padding-right: 7px }
.row > svg, .trend svg { display: block; width: 100%; overflow: visible }
.row.slim > svg { min-height: 100% }
.row.plot, .row.plot + .slim { border-top: 1px solid var(--line) }
.row .name { font-size: 13px; line-height: 1.3 }
.row.slim .name { font-size: 12px; line-height: 1.1 }
.row.fault .name { color: var(--violet); font-weight: 600 }
.name :is(.failure, .recovery) { color: var(--tone) }
.name strong { font-weight: 600 }
:is(.chart, .trend) text { fill: var(--faint); font-size: 11px }
.chart text.title { fill: var(--ink); font-size: 12px; font-weight: 600 }
text.tick { text-anchor: end }
.chart text.tick { font-size: 10px }
.grid { stroke: var(--line); stroke-dasharray: 1 3 }
.upright { stroke: var(--tone); stroke-dasharray: 4 3 }
.upright.border { stroke: var(--line); stroke-dasharray: none }
.window { fill: url(#hatch) }
.bar { fill: var(--violet) }
.band { fill: color-mix(in srgb, var(--blue) 17%, transparent) }
.wait { stroke: var(--tone); stroke-width: 1.5; opacity: .6 }
use { fill: var(--tone) }
use:is(.no_answer, .failed, .failure, .recovery) { fill: none; stroke: var(--tone); stroke-width: 1.8; stroke-linecap: round }
use.not_yet { fill: none; stroke: var(--faint) }
use:is(.failure, .recovery) { stroke-width: 2.6 }
.chart figcaption { display: flex; flex-wrap: wrap; gap: 2px 24px; justify-content: space-between; margin: 10px 0 4px }
.chart figcaption .note { font-size: 12px }
.trend { padding-left: 20px }
.trend circle { fill: var(--blue); stroke: var(--blue); stroke-width: 1.5 }
.trend .hollow { fill: var(--panel) }
.trend .course { stroke: var(--blue); stroke-width: 2 }
.trend .threshold { stroke: var(--red); stroke-dasharray: 6 4 }
.trend text.last { fill: var(--ink); font-weight: 600; text-anchor: middle }
`;
const NARROW = `
@media (max-width: 700px) {
  .verdict > .score { text-align: left }
  dl { grid-template-columns: minmax(0, 1fr); gap: 0 }
  dd { margin-bottom: 9px }
  .row { grid-template-columns: minmax(0, 1fr) }
  .row > svg { width: calc(100% - 40px); margin-left: 40px }
  .row .name { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: baseline; padding: 4px 0 2px }
  .coverage tbody th { min-width: 110px; white-space: normal }
}
`;
/** The page's one style sheet. Its security policy allows no other, and no `style` attribute. */
const STYLE = PAGE + OVERVIEW + CARDS + CHARTS + NARROW;

;// CONCATENATED MODULE: ./src/report/html/trend.ts



const trend_HEIGHT = 150;
const trend_PAD = { top: 18, bottom: 24 };
const TOP_SCORE = 5;
function historySections(result) {
    const { history, min_score } = result;
    if (!history)
        return [];
    const rows = history.runs
        .toReversed()
        .map(({ started_at, commit, seed, score, is_whole, findings }) => [
        (0,report_history/* timePhrase */.Vk)(started_at),
        commit && h("code", (0,report_history/* commitPhrase */.Hd)(commit)),
        seed,
        score !== null && `${score}${is_whole ? "" : " (not whole)"}`,
        findings,
    ]);
    const body = h("div.panel", scoreChart(history.runs, min_score), parts_bullets((0,report_history/* historyLines */.O5)(result)), rows.length > 1 &&
        parts_fold("The runs as a table", parts_table("Runs", ["Started", "Commit", "Seed", "Score", "Findings"], rows)));
    return [{ title: "History", body }];
}
/** The line joins whole scores only, as the trend does. */
function scoreChart(runs, minScore) {
    const scored = runs.flatMap((run) => (run.score === null ? [] : [{ ...run, score: run.score }]));
    if (scored.length < 2)
        return undefined;
    const low = Math.min(TOP_SCORE - 1, Math.floor(Math.min(minScore ?? TOP_SCORE, ...scored.map(({ score }) => score))));
    const yOf = (score) => Math.round(trend_PAD.top + ((TOP_SCORE - score) / (TOP_SCORE - low)) * (trend_HEIGHT - trend_PAD.top - trend_PAD.bottom));
    const dots = scored.map((run, index) => ({
        ...run,
        x: percent(0.02 + (0.94 * index) / (scored.length - 1)),
        y: yOf(run.score),
    }));
    const whole = dots.filter(({ is_whole }) => is_whole);
    const [first, last] = [dots[0], dots.at(-1)];
    const level = (kind, score) => h(`line.${kind}`, { x2: "100%", y1: yOf(score), y2: yOf(score) });
    const picture = h("svg", { height: trend_HEIGHT, role: "img", "aria-label": "The score of each run, oldest first" }, Array.from({ length: TOP_SCORE - low + 1 }, (_, step) => [
        level("grid", low + step),
        h("text.tick", { x: -8, y: yOf(low + step) + 3 }, low + step),
    ]), minScore !== null && level("threshold", minScore), whole
        .slice(1)
        .map(({ x, y }, index) => h("line.course", { x1: whole[index].x, y1: whole[index].y, x2: x, y2: y })), dots.map(({ x, y, is_whole, started_at, score }) => h(is_whole ? "circle" : "circle.hollow", { cx: x, cy: y, r: 4 }, h("title", `${(0,report_history/* timePhrase */.Vk)(started_at)}: ${score}`))), h("text.last", { x: last.x, y: last.y - 9 }, last.score), h("text", { y: trend_HEIGHT - 4 }, first.started_at.slice(0, 10)), h("text.tick", { x: "100%", y: trend_HEIGHT - 4 }, last.started_at.slice(0, 10)));
    const notes = [
        "The score of each run, oldest first.",
        ...(whole.length < dots.length ? ["A hollow dot is not a whole score."] : []),
        ...(minScore === null ? [] : [`The dashed line is min-score, ${minScore}.`]),
    ];
    return h("figure.trend", picture, h("figcaption.note", notes.join(" ")));
}

;// CONCATENATED MODULE: ./src/report/html/trials.ts








/** The map shows these alike to their neighbours. A table has room to tell them apart. */
const OWN_SIGNS = { same_bug: "=", not_run: "·" };
const MOST_NARROW_FAULTS = 8;
function trialSections({ trial_reports: trials }, anchors) {
    if (trials.length === 0)
        return [];
    // Narrow ones first, so that they share a line.
    const tables = (0,report_coverage/* coverageTables */._3)(trials).toSorted((a, b) => Number(a.faults.length > MOST_NARROW_FAULTS) - Number(b.faults.length > MOST_NARROW_FAULTS));
    const key = h("ul.legend", outcomesAmong(trials).map(([outcome]) => h("li", outcomeSign(outcome), wordOf(outcome))));
    const coverage = {
        title: "Coverage",
        about: report_coverage/* COVERAGE_KEY */.zK,
        body: h("div.panel", key, h("div.grids", tables.map((one) => grid(one, anchors)))),
    };
    return [
        ...(tables.length > 0 ? [coverage] : []),
        {
            title: "Trials",
            count: trials.length,
            about: "Every planned trial, by target.",
            body: h("div.panel.targets", [...(0,group/* groupBy */.$)(trials, report_coverage/* rowName */._k)].map(([name, own]) => targetFold(name, own, anchors))),
        },
    ];
}
function grid({ faults, rows }, anchors) {
    const head = h("tr", h("td"), faults.map((fault) => h("th", { scope: "col" }, h("span", fault))));
    const body = rows.map(({ target, cells }) => h("tr", h("th", { scope: "row" }, h("a", { href: anchors.targetHref(target), tabindex: -1 }, target)), cells.map((cell) => gridCell(cell, anchors))));
    return scroller("Coverage", h("table.coverage", h("thead", head), h("tbody", body)));
}
function gridCell(cell, anchors) {
    if (!cell)
        return h("td");
    const { outcome, text, share, fingerprints } = cell;
    const [card] = anchors.cards(fingerprints);
    const shown = [signOf(outcome), share && h("small", share)];
    const attributes = { "aria-label": text, title: card ? `${text}: ${card.title}` : text };
    return card
        ? h(`td.${MARK_OF_OUTCOME[outcome]}`, h("a", { href: card.href, ...attributes }, shown))
        : h(`td.${MARK_OF_OUTCOME[outcome]}`, attributes, shown);
}
/** A browser lays out nothing inside a closed fold, which is what keeps thousands of trials quick. */
function targetFold(name, trials, anchors) {
    const tally = outcomesAmong(trials).map(([outcome, count]) => h("span", outcomeSign(outcome), ` ${wordOf(outcome)}: ${count}`));
    const rows = trials.map(({ id, outcome, duration_s, fingerprints }) => [
        id,
        [outcomeSign(outcome), ` ${wordOf(outcome)}`],
        outcome !== "not_run" && (0,duration/* formatDuration */.a3)(duration_s),
        anchors.cards(fingerprints).map(({ href, title }) => h("p", h("a", { href }, title))),
    ]);
    return h("details.fold", { id: anchors.targetId(name) }, h("summary", h("code", name), h("span.tally", tally)), parts_table("Trials", ["Trial", "Outcome", "Took", "Showed"], rows));
}
function outcomesAmong(trials) {
    const groups = (0,group/* groupBy */.$)(trials, ({ outcome }) => outcome);
    return model_result/* TRIAL_OUTCOMES */.Bi.flatMap((outcome) => (groups.has(outcome) ? [[outcome, groups.get(outcome).length]] : []));
}
function signOf(outcome) {
    return OWN_SIGNS[outcome] ?? MARKS[MARK_OF_OUTCOME[outcome]].sign;
}
function outcomeSign(outcome) {
    return sign(MARK_OF_OUTCOME[outcome], signOf(outcome));
}
function wordOf(outcome) {
    return phrases/* OUTCOME_WORDS */.nx[outcome].toLowerCase();
}

;// CONCATENATED MODULE: ./src/report/html/page.ts















/** report.html: one file that loads nothing, and reads whole without its script. */
function resultHtml(result, traceAt) {
    const anchors = new Anchors(result);
    const map = linkMap(result);
    const sections = [
        ...failureSections(result, anchors, traceAt),
        ...scenarioSections(result, anchors),
        ...largeMapSections(map, anchors),
        ...historySections(result),
        ...asideSections(result),
        ...trialSections(result, anchors),
    ];
    return page_document(result, [
        chartShapes(),
        verdict(result),
        sections.length > 0 &&
            h("nav", { "aria-label": "Sections" }, sections.map((one) => h("a", { href: `#${idOf(one)}` }, titleOf(one)))),
        h("main", errorCard(result), overview(result, map, anchors), sections.map(section)),
        h("footer.note", "Drawn by chaos-action from ", fileLink("result.json"), " and the traces."),
        h("script", { html: SCRIPT }),
    ]);
}
/** Stands in for the report if drawing it failed. */
function undrawnHtml(result, problem) {
    const why = `The rest could not be drawn, which is a bug in chaos-action (${problem}). All of it is in `;
    return page_document(result, [
        h("h1", `Chaos test ${result.status}`),
        h("p", result.reason),
        h("p", why, fileLink("result.json"), "."),
    ]);
}
function page_document(result, body) {
    const head = h("head", h("meta", { charset: "utf-8" }), h("meta", { "http-equiv": "Content-Security-Policy", content: securityPolicy() }), h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }), h("title", `Chaos test ${result.status}: ${(0,phrases/* scoreFigure */.bp)(result)}`), h("style", { html: STYLE }));
    return `<!doctype html>\n${h("html", { lang: "en" }, head, h("body", body)).html}\n`;
}
/** Were foreign text ever to become markup, it could still run nothing, style nothing and load nothing. */
function securityPolicy() {
    const only = (source) => `'sha256-${(0,external_node_crypto_.createHash)("sha256").update(source).digest("base64")}'`;
    return `default-src 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}
function asideSections(result) {
    const lists = [...fixedAsides(result), ...asides(result)].map(({ title, items }) => [
        h("h3", title),
        parts_bullets(items.map(({ name, text }) => [name !== undefined && [h("code", name), " "], text])),
    ]);
    return lists.length === 0 ? [] : [{ title: "Notes", body: h("div.panel", lists) }];
}
function section(one) {
    return h("section", { id: idOf(one) }, h("h2", titleOf(one)), one.about && h("p.note", one.about), one.body);
}
function idOf({ title }) {
    return title.toLowerCase();
}
function titleOf({ title, count }) {
    return [title, count !== undefined && [" ", h("span.count", count)]];
}

// EXTERNAL MODULE: ./node_modules/junit-report-builder/dist/index.js
var dist = __webpack_require__(1072);
var dist_default = /*#__PURE__*/__webpack_require__.n(dist);
// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(1197);
// EXTERNAL MODULE: ./src/report/scenario-facts.ts + 1 modules
var scenario_facts = __webpack_require__(8023);
;// CONCATENATED MODULE: ./src/report/junit.ts






const SKIP_REASONS = {
    same_bug: "The same bug: it failed like a finding that an earlier trial showed.",
    not_exercised: "Not exercised: the fault hit no traffic.",
    not_run: "Not run: the run ended before this trial.",
    unconfirmed: "Unconfirmed: the failure is no evidence either way.",
    accepted: "Accepted in the config.",
};
/** A suite for each tier and a case for each trial. A run that isn't green always has a red case. */
function resultJunit(result) {
    const builder = dist_default().newBuilder().name("chaos-action");
    const stories = storiesByFingerprint(result);
    const scenarios = new Map(result.scenarios.map((scenario) => [scenario.trial, scenario]));
    for (const tier of new Set(result.trial_reports.map((trial) => trial.tier))) {
        const trials = result.trial_reports.filter((trial) => trial.tier === tier);
        const suite = builder.testSuite().name(tier).timestamp(result.started_at).property("seed", String(result.seed));
        suite.time(junit_seconds(trials.reduce((sum, trial) => sum + trial.duration_s, 0)));
        for (const trial of trials) {
            const story = trial.fingerprints.flatMap((fingerprint) => stories.get(fingerprint) ?? []).join("\n\n");
            describeTrial(suite.testCase(), trial, story, result, scenarios.get(trial.id));
        }
    }
    // With `fail-on: score` a failed trial need not be why the run is red, but the XML is red either way.
    const shownByTrial = result.status === "failed" && result.trial_reports.some((trial) => trial.outcome === "finding");
    if (result.status !== "passed" && !shownByTrial)
        describeVerdict(builder.testSuite().name("run").timestamp(result.started_at).testCase(), result);
    return `${builder.build()}\n`;
}
function describeTrial(test, trial, failures, { findings }, scenario) {
    const story = [failures, scenario && tell(`Scenario: ${(0,plain/* oneLine */.TN)(scenario.name)}`, (0,scenario_facts/* scenarioFacts */.a)(scenario))]
        .filter(Boolean)
        .join("\n\n");
    test.className(`chaos.${trial.tier}`).name((0,plain/* oneLine */.TN)(trial.id)).time(junit_seconds(trial.duration_s));
    if (trial.outcome === "finding") {
        const finding = findings.find(({ fingerprint }) => trial.fingerprints.includes(fingerprint));
        test.failure((0,plain/* oneLine */.TN)(finding?.title ?? "This trial showed a finding."), finding?.kind).stacktrace(cdata(story));
        return;
    }
    if (scenario?.outcome === "aborted")
        return void test.error((0,plain/* oneLine */.TN)(scenario.reason), "scenario_aborted", cdata(story));
    const skipReason = SKIP_REASONS[trial.outcome];
    // The builder can't give <skipped> a message, so the reason goes where readers show output.
    if (skipReason)
        test.skipped();
    test.standardOutput(cdata([skipReason, story].filter(Boolean).join("\n\n")));
}
function describeVerdict(test, result) {
    const story = [
        (0,phrases/* capitalised */.Iu)((0,phrases/* scorePhrase */.Oy)(result)),
        ...(result.error ? [tell(result.error.message, (0,report_facts/* errorFacts */.u2)(result.error))] : []),
        ...result.findings.map((finding) => tell(finding.title, (0,report_facts/* findingFacts */.xi)(finding))),
    ].join("\n\n");
    test.className("chaos.run").name("verdict").time(junit_seconds(result.duration_s));
    if (result.status === "failed")
        test.failure((0,plain/* oneLine */.TN)(result.reason), "gate").stacktrace(cdata(story));
    else
        test.error((0,plain/* oneLine */.TN)(result.reason), result.error?.kind ?? "inconclusive", cdata(story));
}
function storiesByFingerprint({ findings, weaknesses, unconfirmed, accepted }) {
    const stories = new Map();
    const add = (fingerprint, story) => stories.set(fingerprint, [...(stories.get(fingerprint) ?? []), story]);
    for (const failure of [...findings, ...unconfirmed])
        add(failure.fingerprint, tell(failure.title, (0,report_facts/* findingFacts */.xi)(failure)));
    for (const weakness of weaknesses)
        add(weakness.fingerprint, tell(`Weakness: ${weakness.title}`, (0,report_facts/* weaknessFacts */.nd)(weakness)));
    for (const { fingerprint, title, reason } of accepted)
        add(fingerprint, `Accepted: ${title ?? fingerprint} (${reason})`);
    return stories;
}
function tell(title, facts) {
    return [title, ...(0,columns/* factLines */.Kp)(facts)].join("\n");
}
/** The builder guards only the first `]]>`; a second would end the section and let the rest in as XML. */
function cdata(text) {
    return (0,plain/* plainText */.wh)(text).replaceAll("]]>", "]] >");
}
function junit_seconds(value) {
    return Number(value.toFixed(3));
}

// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(8585);
;// CONCATENATED MODULE: ./src/report/markdown/findings.ts









const findings_OPEN_FINDINGS = 5;
const MOST_FACTS_CHARS = 8_000;
function errorBlocks({ error }, room) {
    if (!error)
        return [];
    const facts = [{ label: "Error", lines: error.message.split("\n"), form: "prose" }, ...(0,report_facts/* errorFacts */.u2)(error)];
    return ["### The run stopped early", room.detailed > 0 ? factsBlock(facts) : quotedProse(error.message)];
}
/** What this change broke and mended stands in the open. Older findings do only if they are why the run failed. */
function findingBlocks(result, room, { download, lastPush }) {
    const { history, status, fail_on } = result;
    const all = (0,standings/* newFirst */.$h)(result);
    const fresh = all.filter((finding) => (0,model_history/* standingOf */.Y)(history, finding) === "new");
    const urgent = fresh.length === 0 && status === "failed" && fail_on === "finding" ? all : fresh;
    const openCount = Math.min(urgent.length, findings_OPEN_FINDINGS, room.items);
    const draw = (findings, before) => findings.map((finding, index) => findingBlock(result, finding, before + index < room.detailed, download));
    const rest = all.slice(openCount);
    return [
        ...draw(all.slice(0, openCount), 0),
        ...(lastPush ? fixedBlocks(lastPush.fixed, quotedCode(lastPush.sha.slice(0, 7)), room) : []),
        ...fixedBlocks(history?.fixed ?? [], "the base", room),
        ...blocks_fold(restSummary(result, rest, openCount > 0), fitted(rest, { ...room, items: room.items - openCount }, (shown) => draw(shown, openCount))),
    ];
}
function findings_lesserBlocks({ weaknesses, unconfirmed }, room) {
    const titled = (items, facts) => fitted(items, room, (shown) => shown.flatMap((item, index) => [
        `#### ${quotedProse(item.title)}`,
        ...(index < room.detailed ? [factsBlock(facts(item))] : []),
    ]));
    return [
        ...blocks_fold((0,phrases/* counted */.hS)(weaknesses.length, "weakness", "weaknesses"), titled(weaknesses, report_facts/* weaknessFacts */.nd)),
        ...blocks_fold((0,phrases/* counted */.hS)(unconfirmed.length, "unconfirmed failure"), titled(unconfirmed, report_facts/* findingFacts */.xi)),
    ];
}
function findings_textBlock(text) {
    return quotedBlock((0,plain/* clip */.$Q)(text, MOST_FACTS_CHARS), "text");
}
function findingBlock(result, finding, isDetailed, download) {
    const { title, replay, signature, fingerprint, replay_command } = finding;
    const label = (0,standings/* standingLabel */.Fm)(result, finding);
    const isUnreached = (0,model_history/* standingOf */.Y)(result.history, finding) === "unreached";
    const commands = [...(download === undefined ? [] : [download]), replay_command];
    const facts = () => factsBlock((0,report_facts/* findingFacts */.xi)(finding).filter(({ form }) => form !== "command"));
    return [
        `#### ${label ? `${label}: ` : ""}${quotedProse(title)}`,
        [
            (0,phrases/* capitalised */.Iu)((0,phrases/* replayPhrase */.vy)(replay)),
            `signature ${quotedCode(signature.slice(0, 12))}`,
            `fingerprint ${quotedCode(fingerprint)}`,
            ...(isUnreached ? [report_history/* STANDING_MEANINGS */.CV.unreached] : []),
        ].join(" · "),
        quotedBlock(commands.map(plain/* pasteable */.yK).join("\n"), "sh"),
        ...(isDetailed ? blocks_fold("Cause, evidence and advice", [facts()]) : []),
    ].join("\n\n");
}
function fixedBlocks(fixed, since, room) {
    if (fixed.length === 0)
        return [];
    const list = fitted(fixed, room, (shown) => bullets(shown.map(({ title }) => quotedProse(title))));
    return [
        `#### ✅ Fixed since ${since}`,
        ...(fixed.length > findings_OPEN_FINDINGS ? blocks_fold((0,phrases/* counted */.hS)(fixed.length, "finding"), list) : list),
    ];
}
function restSummary({ history }, rest, isAfterOthers) {
    const count = (0,phrases/* counted */.hS)(rest.length, isAfterOthers ? "more finding" : "finding");
    if (!history?.base)
        return count;
    if (rest.every((finding) => (0,model_history/* standingOf */.Y)(history, finding) === "known"))
        return (0,phrases/* counted */.hS)(rest.length, "known finding");
    const parts = Object.entries(report_history/* STANDING_WORDS */.Dg).flatMap(([standing, word]) => {
        const alike = rest.filter((finding) => (0,model_history/* standingOf */.Y)(history, finding) === standing).length;
        return alike === 0 ? [] : [`${alike} ${word}`];
    });
    return `${count}: ${parts.join(", ")}`;
}
function factsBlock(facts) {
    return findings_textBlock((0,columns/* factLines */.Kp)(facts).join("\n"));
}

;// CONCATENATED MODULE: ./src/report/mermaid.ts


// Mermaid refuses more than 50,000 characters. With names this short, the largest map is well inside that.
const mermaid_MOST_NAME_CHARS = 36;
/** Strokes only: GitHub picks the fill and the text for its light or dark theme. */
const STROKES = {
    finding: "stroke:#e5484d,stroke-width:3px",
    weakness: "stroke:#bf8700,stroke-width:2px",
    unconfirmed: "stroke:#bf8700,stroke-width:1px",
    accepted: "stroke:#8b949e,stroke-width:1px",
    passed: "stroke:#2da44e,stroke-width:1px",
    untested: "stroke:#8b949e,stroke-dasharray:3 3",
    client: "stroke:#8b949e,stroke-width:1px",
    not_intercepted: "stroke:#8b949e,stroke-dasharray:3 3",
};
/** The source of a flowchart. Ids are ours, and the stack's names appear only as labels. */
function mermaidMap({ services, links }) {
    const ids = new Map(services.map(({ name }, index) => [name, `s${index}`]));
    const having = (items, mark) => items.flatMap((item, index) => (item.mark === mark ? [index] : []));
    const lines = [
        ...services.map(({ name, mark }) => `${ids.get(name)}(${label(mark, name)})`),
        ...links.map(({ from, to, port, mark }) => `${ids.get(from)} -->|${label(mark, port)}| ${ids.get(to)}`),
        ...marksAmong(services).flatMap((mark) => [
            `classDef ${mark} ${STROKES[mark]}`,
            `class ${having(services, mark)
                .map((index) => `s${index}`)
                .join()} ${mark}`,
        ]),
        ...marksAmong(links).map((mark) => `linkStyle ${having(links, mark).join()} ${STROKES[mark]}`),
    ];
    return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}
/** A label may hold Markdown, HTML, icons and formulas. A character that is written as its number starts none of them. */
function label(mark, text) {
    const spelt = (0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(text), mermaid_MOST_NAME_CHARS).replace(/[^A-Za-z\d-]/gu, (char) => `#${char.codePointAt(0)};`);
    return `"${MARKS[mark].sign} ${spelt}"`;
}

;// CONCATENATED MODULE: ./src/report/markdown/tables.ts










const MOST_SCORES_LISTED = 12;
function tables_dimensionPart({ dimensions, trials }) {
    const rows = model_result/* DIMENSIONS */.Yf.map((name) => {
        const dimension = dimensions[name];
        const percent = (0,phrases/* dimensionPercent */._s)(dimension);
        return [
            name,
            dimension.score === null ? percent : `**${percent}**`,
            (0,phrases/* dimensionTally */.x1)(dimension),
            phrases/* DIMENSION_MEANINGS */.qi[name],
        ];
    });
    return {
        title: "Score by dimension",
        blocks: trials.run === 0 ? [] : [table(["Dimension", "Score", "Targets", "Holds when"], rows)],
    };
}
function tables_scenarioPart({ scenarios }, room) {
    const blocks = fitted(scenarios, room, (shown) => table(["Scenario", "Outcome", "Recovery", "Estimate", "Why"], shown.map((scenario) => {
        const { name, outcome, reason } = scenario;
        const said = `${MARKS[scenario_marks/* SCENARIO_MARKS */.gQ[outcome]].sign} ${(0,scenario_marks/* scenarioWord */.Ds)(outcome)}`;
        return [
            quotedCellProse(name),
            outcome === "passed" ? said : `**${said}**`,
            (0,scenario_marks/* recoveryPhrase */.HK)(scenario),
            (0,scenario_marks/* estimateTally */.Br)(scenario),
            quotedCellProse(reason),
        ];
    })));
    return { title: (0,scenario_marks/* scenarioTally */.hR)(scenarios), blocks };
}
function tables_historyPart(result, room) {
    const { history } = result;
    if (!history)
        return { title: "", blocks: [] };
    if (!history.base)
        return { title: "History", blocks: fitted(history.notes, room, (shown) => bullets(shown.map(quotedProse))) };
    const scores = history.runs
        .filter(({ is_whole }) => is_whole)
        .slice(-MOST_SCORES_LISTED)
        .map(({ score }) => score);
    return {
        title: history.score_trend.direction ? `History: ${(0,report_history/* trendPhrase */.VK)(history.score_trend)}` : "History",
        blocks: [
            ...fitted((0,report_history/* historyLines */.O5)(result), room, (shown) => bullets(shown.map(quotedProse))),
            ...(scores.length > 1 ? [`The last ${scores.length} whole scores: ${scores.join(" → ")}`] : []),
        ],
    };
}
function mapPart(map, room) {
    const title = "Links";
    if (map.links.length === 0 || room.detailed === 0)
        return { title, blocks: [] };
    const key = marksAmong([...map.services, ...map.links]).map((mark) => `${MARKS[mark].sign} ${MARKS[mark].word}`);
    return {
        title,
        blocks: [
            `\`\`\`mermaid\n${mermaidMap(map)}\n\`\`\``,
            `${MAP_KEY} ${key.join(" · ")}`,
            ...(map.leftOut > 0 ? [leftOutPhrase(map)] : []),
        ],
    };
}
function coverageBlocks(tables, room) {
    if (tables.length === 0 || room.detailed === 0)
        return [];
    const grids = tables.flatMap(({ faults, rows }) => fitted(rows, room, (shown) => table(["Target", ...faults.map(quotedCell)], shown.map(({ target, cells }) => [
        quotedCell(target),
        ...cells.map((cell) => (cell?.outcome === "finding" ? `**${cell.text}**` : (cell?.text ?? ""))),
    ]))));
    return blocks_fold("Coverage", [...grids, report_coverage/* COVERAGE_KEY */.zK]);
}

;// CONCATENATED MODULE: ./src/report/markdown.ts









const MOST_COMMENT_CHARS = 65_536;
// A job summary may have 1 MiB, and a character takes up to three bytes.
const MOST_SUMMARY_CHARS = 340_000;
const STATUS_ICONS = { passed: "✅", failed: "❌", inconclusive: "⚠️" };
/** For a pull request or an issue: the verdict and what is new, with the rest folded away. */
function commentMarkdown(result, options = {}) {
    const folded = ({ title, blocks }) => fold(title, blocks);
    return report(result, { ...options, mostChars: options.mostChars ?? MOST_COMMENT_CHARS }, (room) => [
        ...lesserBlocks(result, room),
        ...[scenarioPart(result, room), dimensionPart(result), historyPart(result, room)].flatMap(folded),
    ]);
}
/** For summary.md and the job summary: the comment with its tables in the open, the map and the coverage. */
function resultMarkdown(result, options = {}) {
    const [map, tables] = [linkMap(result), (0,report_coverage/* coverageTables */._3)(result.trial_reports)];
    const open = ({ title, blocks }) => (blocks.length === 0 ? [] : [`### ${title}`, ...blocks]);
    return report(result, { ...options, mostChars: options.mostChars ?? MOST_SUMMARY_CHARS }, (room) => [
        ...findings_lesserBlocks(result, room),
        ...[tables_scenarioPart(result, room), tables_dimensionPart(result), tables_historyPart(result, room), mapPart(map, room)].flatMap(open),
        ...coverageBlocks(tables, room),
    ]);
}
/** Stands in for the report when a run gave no result. */
function unfinishedMarkdown({ name, problem }) {
    const why = problem === undefined ? "The job's log says why." : textBlock(problem);
    return page([heading(STATUS_ICONS.failed, "could not run", name), why]);
}
/** To fit, it drops evidence and then whole items, and says so. */
function report(result, options, middle) {
    const { mostChars } = options;
    let blocks = [];
    for (const room of shrinkingRoom()) {
        blocks = [
            ...head(result, options),
            ...errorBlocks(result, room),
            ...findingBlocks(result, room, options),
            ...middle(room),
            ...asideBlocks(result, room),
            foot(result, options, room),
        ];
        if (blocks_page(blocks).length <= mostChars)
            break;
    }
    while (blocks.length > 0 && blocks_page(blocks).length > mostChars)
        blocks.pop();
    return blocks_page(blocks);
}
function* shrinkingRoom() {
    yield { items: Infinity, detailed: Infinity };
    for (let items = 1000; items > findings_OPEN_FINDINGS; items = Math.floor(items * 0.7))
        yield { items, detailed: findings_OPEN_FINDINGS };
    for (let items = findings_OPEN_FINDINGS; items >= 0; items--)
        yield { items, detailed: 0 };
}
function heading(icon, verdict, name) {
    return `## ${icon} Chaos test ${verdict}${name ? `: ${quotedCode(name)}` : ""}`;
}
function head(result, { name }) {
    const change = (0,report_history/* changePhrase */.g3)(result);
    // Without a base, the first line says why every finding is new.
    const noBase = result.history?.base ? [] : (0,report_history/* historyLines */.O5)(result).slice(0, 1);
    return [
        heading(STATUS_ICONS[result.status], result.status, name),
        `**${(0,phrases/* capitalised */.Iu)((0,phrases/* scoreFigure */.bp)(result))}${change ? `, ${change}` : ""}**; ${(0,phrases/* reachPhrase */.bL)(result)}`,
        [result.reason, ...noBase].map(quotedProse).join(" "),
    ];
}
function asideBlocks(result, room) {
    const line = ({ name, text }) => [...(name === undefined ? [] : [quotedCode(name)]), ...(text === undefined ? [] : [quotedProse(text)])].join(" ");
    return asides(result).flatMap(({ title, items }) => blocks_fold(title, fitted(items, room, (shown) => bullets(shown.map(line)))));
}
function foot(result, { artifactUrl, download }, room) {
    const sentences = [`${(0,phrases/* capitalised */.Iu)((0,phrases/* effortPhrase */.On)(result))}.`];
    if (room.items !== Infinity)
        sentences.push("This report is shortened to fit; `result.json` has all of it.");
    if (artifactUrl) {
        const needsUnzipping = result.findings.length > 0 && download === undefined;
        const replay = needsUnzipping ? "; unzip them into the output folder (`.chaos` by default) to replay" : "";
        sentences.push(`[Download report.html, the traces and the logs](<${encodeURI(artifactUrl)}>)${replay}.`);
    }
    return sentences.join(" ");
}

// EXTERNAL MODULE: ./src/run/redact.ts
var redact = __webpack_require__(8552);
// EXTERNAL MODULE: ./src/stack/labels.ts
var labels = __webpack_require__(1717);
;// CONCATENATED MODULE: ./src/run/whole-files.ts




const DRAFT = ".chaos-draft-";
const RESERVE_BYTES = 4 * 2 ** 20;
/** Has `write` make a draft, which then takes the path. So the file is whole, or as it was. */
function placeWhole(path, write) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    const draft = draftIn((0,external_node_path_.dirname)(path));
    try {
        write(draft);
        (0,external_node_fs_.renameSync)(draft, path);
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { force: true });
    }
}
/** A process that was killed while it wrote has left its draft. */
function removeDeadDrafts(folder) {
    for (const name of (0,external_node_fs_.readdirSync)(folder))
        if (name.startsWith(DRAFT) && !(0,labels/* isAlive */._n)(Number(name.slice(DRAFT.length))))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { force: true });
}
/** Holds room on the folder's disk until the returned function gives it up. The file has no name, so a kill frees it too. */
function reserveRoom(folder) {
    const { bavail, bsize } = (0,external_node_fs_.statfsSync)(folder);
    const file = (0,external_node_fs_.openSync)(draftIn(folder), "w");
    (0,external_node_fs_.rmSync)(draftIn(folder));
    // Zeros would take no room on a disk that compresses.
    (0,external_node_fs_.writeSync)(file, (0,external_node_crypto_.randomBytes)(Math.min(RESERVE_BYTES, Math.floor((bavail * bsize) / 2))));
    return () => (0,external_node_fs_.closeSync)(file);
}
function draftIn(folder) {
    return (0,external_node_path_.join)(folder, `${DRAFT}${process.pid}`);
}

;// CONCATENATED MODULE: ./src/run/output.ts











/** All that an output folder may hold beside its traces and logs. */
const REPORT_FILES = ["result.json", "junit.xml", "summary.md", "report.html", "evidence.md"];
const TRACE_HASH_CHARS = 12;
/** A run's output folder. Each file appears whole or not at all. */
class OutputFolder {
    /** Both relative to the folder. */
    traces = [];
    logFiles = [];
    #dir;
    #traceCopies;
    #secrets;
    #onFailure;
    #release;
    /** `isRedrawn` if the result in it is the one to be written again, which must not be lost meanwhile. */
    constructor(dir, traceCopies, secrets, isRedrawn = false) {
        this.#dir = dir;
        this.#traceCopies = traceCopies;
        this.#secrets = secrets;
        try {
            // A folder that was there already is the user's, and hiding it from git could hide their own files.
            if (!(0,external_node_fs_.existsSync)(dir))
                this.#write(".gitignore", "*\n");
            // A run that is killed must not leave an earlier run's verdict to be read as its own.
            if (!isRedrawn)
                this.removeResult();
            for (const folder of ["", "traces", "logs"].map((name) => (0,external_node_path_.join)(dir, name)).filter(external_node_fs_.existsSync))
                removeDeadDrafts(folder);
        }
        catch (cause) {
            throw new errors/* UsageError */.eb(this.#problem(cause), { cause });
        }
    }
    /** From now on a write that fails is told to `onFailure` and not thrown, and room is held back for the last ones. */
    outlastFullDisk(onFailure) {
        this.#onFailure = onFailure;
        try {
            this.#release = reserveRoom(this.#dir);
        }
        catch (cause) {
            onFailure(this.#problem(cause));
        }
    }
    releaseRoom() {
        this.#release?.();
        this.#release = undefined;
    }
    removeResult() {
        if (isOurResult((0,external_node_path_.join)(this.#dir, "result.json")))
            for (const name of REPORT_FILES)
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.#dir, name), { force: true });
    }
    /** Returns its path, relative to the folder. */
    writeTrace(trace) {
        const { actions, ...rest } = (0,redact/* redactTrace */.Re)(trace, this.#secrets);
        // One action a line keeps a long trace small, and easy to search.
        const lines = actions
            .map(({ index, kind, name, ...others }) => `    ${JSON.stringify({ index, kind, name, ...others })}`)
            .join(",\n");
        const hash = (0,hashes/* sha256 */.sc)(JSON.stringify({ ...rest, replay: null }) + lines).slice(0, TRACE_HASH_CHARS);
        const text = `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "actions": [\n${lines}\n  ]\n}\n`;
        const path = `traces/compose-${trace.seed}-${hash}.json`;
        if (this.#write(path, text))
            this.traces.push(path);
        if (this.#traceCopies)
            this.#write((0,external_node_path_.join)(this.#traceCopies, (0,external_node_path_.basename)(path)), text);
        return path;
    }
    /** Of a trace's file. Undefined if it could not be written. */
    sha256Of(path) {
        return this.traces.includes(path) ? (0,hashes/* sha256 */.sc)((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(this.#dir, path), "utf8")) : undefined;
    }
    /** `logs` are masked already. */
    writeLogs(name, logs) {
        for (const { service, lines } of logs) {
            const path = `logs/${name}-${service.replace(/[^\w.-]+/g, "-")}.log`;
            if (this.#write(path, `${lines.join("\n")}\n`) && !this.logFiles.includes(path))
                this.logFiles.push(path);
        }
    }
    /** Takes in a trace or log of another output folder. */
    copy(from, path) {
        if (from !== (0,external_node_path_.resolve)(this.#dir, path))
            this.#place(path, (draft) => (0,external_node_fs_.copyFileSync)(from, draft));
    }
    writeResult(result) {
        this.writeInterim(result);
        this.#write("report.html", this.#page(result));
    }
    /** All but the page, which reads traces and lays out a map: during a run, that pause would show in the app's timings. */
    writeInterim(result) {
        // First, since room may run out, and all the others can be drawn from it.
        this.#write("result.json", `${JSON.stringify(result, null, 2)}\n`);
        const evidence = evidenceMarkdown(result);
        if (evidence)
            this.#write("evidence.md", evidence);
        this.#write("junit.xml", resultJunit(result));
        this.#write("summary.md", resultMarkdown(result));
    }
    /** A picture that cannot be drawn must not change the verdict. */
    #page(result) {
        try {
            return resultHtml(result, (path) => readDrawnTrace(this.#dir, path));
        }
        catch (error) {
            return undrawnHtml(result, (0,errors/* messageOf */.bD)(error));
        }
    }
    #write(name, text) {
        return this.#place(name, (draft) => (0,external_node_fs_.writeFileSync)(draft, text));
    }
    /** Says whether the file was written. */
    #place(name, write) {
        try {
            placeWhole((0,external_node_path_.resolve)(this.#dir, name), write);
            return true;
        }
        catch (cause) {
            if (!this.#onFailure)
                throw cause;
            this.#onFailure(this.#problem(cause));
            if (!this.#release)
                return false;
            this.releaseRoom();
            return this.#place(name, write);
        }
    }
    #problem(cause) {
        return `${this.#dir}: the output folder cannot be written (${(0,errors/* messageOf */.bD)(cause)}). Make room, or choose another with --out.`;
    }
}
function isOurResult(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.readFileSync)(path, "utf8").includes('"plan_sha256"');
}


/***/ }),

/***/ 5865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readPast)
/* harmony export */ });
/* harmony import */ var _config_result_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8297);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);
/* harmony import */ var _report_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4792);



/** The runs that started before `startedAt` and tested something. Undefined if no comparison is asked for. */
function readPast({ history, whyNoHistory, isHistoryEarlier = false }, cwd, startedAt) {
    if (history === undefined)
        return whyNoHistory === undefined ? undefined : { runs: [], whyNone: whyNoHistory, notes: [] };
    const notes = [];
    const orSkip = (read, file) => {
        try {
            return read(cwd, file);
        }
        catch (cause) {
            notes.push(`An earlier result was skipped: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause).split("\n")[0]}`);
            return undefined;
        }
    };
    const files = (0,_config_result_file_js__WEBPACK_IMPORTED_MODULE_0__/* .findResults */ .CM)(cwd, history);
    const found = files.flatMap((file) => {
        const summary = orSkip(_config_result_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readSummary */ .L_, file);
        return summary ? [{ ...summary, file }] : [];
    });
    const shards = found.filter(({ shard }) => shard).length;
    if (shards > 0)
        notes.push(`Skipped ${(0,_report_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(shards, "shard")} in ${history}: shards count only once they are merged.`);
    const runs = found
        .filter(({ shard, score, started_at }) => !shard && score !== null && (isHistoryEarlier || started_at < startedAt))
        .toSorted((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at));
    // Beside a run of a few scenarios nearly every finding would go uncompared, so it is the base only for want of another.
    const candidates = runs.toReversed().toSorted((a, b) => Number(!!a.only_scenarios) - Number(!!b.only_scenarios));
    const sound = new Set(runs);
    for (const candidate of candidates) {
        const base = orSkip(_config_result_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readResult */ .Uv, candidate.file);
        // A copy of a result is no further run.
        if (base)
            return { runs: [...new Map([...sound].map((run) => [run.started_at, run])).values()], base, whyNone: "", notes };
        sound.delete(candidate);
    }
    const whyNone = files.length === 0
        ? (whyNoHistory ?? `There is no result.json in ${history}.`)
        : `No result in ${history} is of an earlier run that tested something.`;
    return { runs: [], whyNone, notes };
}


/***/ }),

/***/ 8466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ replayCommand)
/* harmony export */ });
/* unused harmony export shellLine */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A line to paste into a shell. `trace` is relative to `out`, and `command` is how the user calls us. */
function replayCommand(trace, { out, composeFiles, command = ["chaos-action"] }) {
    return shellLine([...command, "replay", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(out, trace), ...composeFiles.flatMap((file) => ["--file", file])]);
}
function shellLine(words) {
    return words.map((word) => (/^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}


/***/ })

};
