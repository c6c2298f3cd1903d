export const id = 638;
export const ids = [638];
export const modules = {

/***/ 4120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   d: () => (/* binding */ commitAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _workload_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3716);


const TIMEOUT_MS = 30_000;
/** What is checked out at `cwd`, or null if git cannot say. Our own folders, `ours`, do not make the tree dirty. */
async function commitAt(cwd, env, ours) {
    try {
        const [sha = "", toTop = ""] = (await git(["rev-parse", "HEAD", "--show-cdup"], cwd, env)).split("\n");
        const inside = ours.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, toTop), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, folder)));
        const excluded = inside.filter((path) => path !== "" && !/^\.\.(\/|$)/.test(path));
        const changes = await git([
            "status",
            "--porcelain",
            "--untracked-files=normal",
            "--",
            ":/",
            ...excluded.map((path) => `:(top,exclude,literal)${path}`),
        ], cwd, env);
        return { sha, dirty: changes !== "" };
    }
    catch {
        return null;
    }
}
/** What git prints. It throws if git fails or is missing. */
async function git(args, cwd, env) {
    // Without the flag, `status` writes to the user's index.
    const options = { cwd, env, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const { exitCode, stdout } = await (0,_workload_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)(["git", "--no-optional-locks", ...args], options);
    if (exitCode !== 0)
        throw new Error(`git ${args[0]} failed.`);
    return stdout.bytes().toString().trim();
}


/***/ }),

/***/ 7638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runChaos: () => (/* binding */ runChaos)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/judge/conclude.ts + 5 modules
var conclude = __webpack_require__(6631);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/judge/scenario/estimate.ts
/** A recovery time is as estimated if it is off by no more than the larger of these. */
const NEAR = { seconds: 0.5, share: 0.25 };
/** Only what was measured is compared: with no probe, nothing is known of recovery time or degradation. */
function estimateReport(expected, observed, hasProbes) {
    const { expected_outcome, expected_recovery_s: expectedS, expected_degradation, expected_data_loss } = expected;
    const parts = [];
    const compare = (what, guess, found, met = guess === found) => {
        if (guess !== undefined)
            parts.push({ what, expected: guess, observed: found, met });
    };
    const recoveryS = observed?.recovery_s ?? null;
    const deltaS = recoveryS === null || expectedS === undefined ? null : Number((recoveryS - expectedS).toFixed(3));
    if (observed) {
        if (hasProbes || observed.outcome === "deviated" || expected_outcome === "deviated")
            compare("outcome", expected_outcome, observed.outcome);
        if (hasProbes && expectedS !== undefined) {
            const isNear = Math.abs(deltaS ?? Infinity) <= Math.max(NEAR.seconds, NEAR.share * expectedS);
            compare("recovery", `${expectedS}s`, recoveryS === null ? "never" : `${Number(recoveryS.toFixed(1))}s`, isNear);
        }
        if (hasProbes)
            compare("degradation", expected_degradation, observed.degradation);
        if (observed.data_integrity !== "untested" && expected_data_loss !== undefined)
            compare("data_loss", expected_data_loss ? "some" : "none", observed.data_integrity === "broken" ? "some" : "none");
    }
    const accuracy = parts.length > 0 ? Number((parts.filter(({ met }) => met).length / parts.length).toFixed(3)) : null;
    return { expected, parts, accuracy, recovery_delta_s: deltaS };
}

;// CONCATENATED MODULE: ./src/judge/scenario/report.ts


function unplayedReport(scenario, reason) {
    const { name, description = null, tags, requirements, estimate } = scenario;
    return {
        name,
        description,
        tags,
        requirements,
        trial: (0,model_scenario/* scenarioTrialId */.kL)(name),
        outcome: "not_run",
        reason,
        fingerprints: [],
        started_at: null,
        duration_s: 0,
        observed: null,
        estimate: estimate ? estimateReport(estimate, null, false) : null,
        probes: [],
        expectations: [],
        activities: [],
        load: null,
        timeline: null,
        trace: null,
    };
}
/** A failure stays unconfirmed until `settledReports` says what replay made of it. */
function playedReport(scenario, played) {
    const { left_out: _leftOut, hung: _hung, broken_by: _brokenBy, ...measured } = played.measurements;
    const { outcome, reason } = outcomeOf(played);
    // What an idle method left unaffected says nothing of the estimate.
    const observed = outcome === "not_exercised" ? null : measured.observed;
    const compared = outcome === "aborted" ? null : observed;
    return {
        ...unplayedReport(scenario, reason),
        ...measured,
        outcome,
        observed,
        duration_s: measured.timeline.duration_s,
        estimate: scenario.estimate ? estimateReport(scenario.estimate, compared, measured.probes.length > 0) : null,
    };
}
/** Safe to repeat, as when shards are merged. */
function settledReports(reports, { trial_reports, findings, unconfirmed, accepted, }) {
    const trials = new Map(trial_reports.map((trial) => [trial.id, trial]));
    return reports.map((report) => {
        const { fingerprints = [] } = trials.get(report.trial) ?? {};
        const settled = { ...report, fingerprints };
        if (!["failed", "unconfirmed", "accepted"].includes(report.outcome))
            return settled;
        const isItsOwn = ({ fingerprint }) => fingerprint === fingerprints[0];
        const [finding, doubt, acceptance] = [findings.find(isItsOwn), unconfirmed.find(isItsOwn), accepted.find(isItsOwn)];
        if (finding)
            return { ...settled, outcome: "failed", reason: finding.title };
        if (acceptance)
            return { ...settled, outcome: "accepted", reason: `${acceptance.title} Accepted: ${acceptance.reason}` };
        return doubt ? { ...settled, outcome: "unconfirmed", reason: `${doubt.title} ${doubt.explanation}` } : settled;
    });
}
function outcomeOf({ measurements, failure, idle, missed }) {
    if (failure?.kind === "scenario_aborted") {
        const cause = failure.evidence.length > 0 ? `: ${failure.evidence.join("; ")}` : "";
        return { outcome: "aborted", reason: `It was aborted, because ${failure.message}${cause}.` };
    }
    if (failure)
        return { outcome: "unconfirmed", reason: failure.title };
    if (idle)
        return { outcome: "not_exercised", reason: idle };
    const { expectations, left_out, activities, observed, probes } = measurements;
    const failed = activities.filter(({ part, passed }) => part === "rollback" && !passed).map(({ name }) => `"${name}"`);
    const sentences = [
        expectations.length > 0 ? "Every expectation held, and the stack works again." : "The stack works again.",
        probes.length > 0 && observed?.recovery_s === null ? "A probe is still slower than in its baseline." : "",
        missed.length > 0 ? `Not exercised: ${missed.join(", ")}.` : "",
        left_out.length > 0 ? `Left out as probes, since they do not last with no fault: ${left_out.join(", ")}.` : "",
        failed.length > 0 ? `Rollbacks that failed: ${failed.join(", ")}.` : "",
    ];
    return { outcome: "passed", reason: sentences.filter(Boolean).join(" ") };
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/stack/engine.ts
var stack_engine = __webpack_require__(7440);
// EXTERNAL MODULE: ./src/stack/service-lines.ts
var service_lines = __webpack_require__(6237);
// EXTERNAL MODULE: ./src/stack/stack-factory.ts + 17 modules
var stack_factory = __webpack_require__(9767);
// EXTERNAL MODULE: ./src/workload/load/tools.ts + 4 modules
var tools = __webpack_require__(3300);
// EXTERNAL MODULE: ./src/workload/secrets.ts + 1 modules
var workload_secrets = __webpack_require__(9693);
;// CONCATENATED MODULE: ./src/run/checkpoints.ts
const LEAST_GAP_MS = 500;
/** Writing holds up the event loop, which also times the app. */
const MOST_SHARE_OF_TIME = 0.02;
/** Calls `save` soon, and again whenever `progress` has changed, until the returned function is called. */
function keepSaving(progress, save) {
    let saved;
    let timer;
    const look = () => {
        const [startedAtMs, now] = [performance.now(), progress()];
        if (now !== saved)
            save();
        saved = now;
        timer = setTimeout(look, Math.max(LEAST_GAP_MS, (performance.now() - startedAtMs) / MOST_SHARE_OF_TIME)).unref();
    };
    timer = setTimeout(look);
    return () => clearTimeout(timer);
}

// EXTERNAL MODULE: ./src/run/clean.ts
var clean = __webpack_require__(3956);
// EXTERNAL MODULE: ./src/run/commit.ts
var run_commit = __webpack_require__(4120);
// EXTERNAL MODULE: ./src/judge/basis.ts
var judge_basis = __webpack_require__(3541);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/plan/plan.ts + 6 modules
var plan_plan = __webpack_require__(6864);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/plan/shard.ts

/** It rests on the id alone, so shards agree on a trial even where their plans differ in others. */
function isInShard(id, { index, count }) {
    return (0,external_node_crypto_.createHash)("sha256").update(id).digest().readUInt32BE() % count === index - 1;
}

// EXTERNAL MODULE: ./src/stack/edge.ts
var stack_edge = __webpack_require__(539);
// EXTERNAL MODULE: ./src/judge/explain.ts
var explain = __webpack_require__(6716);
// EXTERNAL MODULE: ./src/judge/ruling.ts
var ruling = __webpack_require__(3202);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/fault-action.ts
var fault_action = __webpack_require__(4976);
;// CONCATENATED MODULE: ./src/plan/shrink.ts

/** Each cut costs a fresh stack, which a script this short does not repay. */
const FEW_REQUESTS = 8;
/** Smaller scripts that may fail alike, the boldest cuts first: whole trials, then whole faults, then requests. Each still has a fault. */
function smallerScripts(actions) {
    // A scenario is its user's statement, and is replayed as it was written.
    if ((0,fault_action/* scenarioIn */.E1)(actions) !== undefined)
        return [];
    const trials = groupByTrial(actions);
    const candidates = trials.length > 1
        ? halvings(trials).map((kept) => kept.flat())
        : [...withFewerFaults(actions), ...withFewerRequests(actions)];
    return candidates.filter((candidate) => candidate.length < actions.length && (0,fault_action/* distinctFaults */.sR)(candidate).length > 0);
}
/** What may have led up to a failure that a trial does not cause alone: the last trial, whose harm may come late, or else all, since leaks build up. */
function likelyPasts(history) {
    const trials = groupByTrial(history);
    return [...trials.slice(-1), ...(trials.length > 1 ? [[...history]] : [])];
}
function withFewerFaults(actions) {
    return halvings((0,fault_action/* distinctFaults */.sR)(actions).map(fault_action/* faultKey */.s4)).map((kept) => actions.filter((action) => action.kind !== "fault" || kept.includes((0,fault_action/* faultKey */.s4)(action))));
}
/** A fault that strikes many times needs a request each time, so such a script stays as it is. */
function withFewerRequests(actions) {
    const requests = actions.slice(0, -1).filter(({ kind }) => kind === "request");
    if (requests.length <= FEW_REQUESTS ||
        actions.filter(({ kind }) => kind === "fault").length > (0,fault_action/* distinctFaults */.sR)(actions).length)
        return [];
    return halvings(requests)
        .slice(0, 2)
        .map((kept) => actions.filter((action) => !requests.includes(action) || kept.includes(action)));
}
/** The list without one part of it, for parts of a half, a quarter, and so on. The early parts go first, since the failure came last. */
function halvings(items) {
    const lists = [];
    for (let size = Math.floor(items.length / 2); size >= 1; size = Math.floor(size / 2)) {
        for (let start = 0; start < items.length; start += size)
            lists.push(items.toSpliced(start, size));
    }
    return lists;
}
/** A trial that was run twice in a row counts as two: each ends with its recovery. */
function groupByTrial(actions) {
    const trials = [];
    for (const [index, action] of actions.entries()) {
        const before = actions[index - 1];
        if (!before || before.trial !== action.trial || (before.kind === "round" && before.name === "recover"))
            trials.push([]);
        trials.at(-1).push(action);
    }
    return trials;
}

// EXTERNAL MODULE: ./src/run/rerun.ts
var rerun = __webpack_require__(2435);
// EXTERNAL MODULE: ./src/judge/hashes.ts
var hashes = __webpack_require__(7283);
;// CONCATENATED MODULE: ./src/run/shrink.ts




const MOST_PROBES = 24;
const PROBES_AT_ONCE = 2;
/** The same bug, though perhaps not at the same action. */
function isAlike(a, b) {
    return (b !== undefined &&
        !b.excuse &&
        !failure/* USAGE_KINDS */.od.includes(b.kind) &&
        a.victim === b.victim &&
        (0,hashes/* dimensionOf */.eT)(a) === (0,hashes/* dimensionOf */.eT)(b));
}
/**
 * The control was answered where the faults left no answer. Its wrong data is then another matter: all of its writes went
 * through, and may have filled a first page.
 */
function hasGotPast(control, failure) {
    const isOnTheWay = control.victim === failure.victim || ["service_down", "readiness_timeout"].includes(failure.kind);
    return control.data !== undefined && !failure.data && control.action_index >= failure.action_index && isOnTheWay;
}
/** Runs the script without waiting out the recovery time. Undefined unless it fails like `miss`. */
async function probe(inquiry, script, miss) {
    const { workshop } = inquiry;
    const onMiss = (seen, failingForS) => isAlike(miss, seen) && (0,rerun/* hasLastedLongEnough */.Sw)(workshop.rules.config, seen, failingForS);
    const { failure, leadS } = await (0,rerun/* rerun */.nt)(inquiry, script, { onMiss, mayHurry: true });
    return isAlike(miss, failure)
        ? { script: script.slice(0, failure.action_index - workshop.prelude.length + 1), leadS }
        : undefined;
}
/** Cuts the script down, by trials and then by actions, for as long as it fails alike. Confirmation then repeats the evidence. */
async function shrink(inquiry, from, miss) {
    let smallest = from;
    let candidates = smallerScripts(from.script);
    for (let probes = 0; candidates.length > 0 && probes < MOST_PROBES && inquiry.hasTime(); probes += PROBES_AT_ONCE) {
        const smaller = (await (0,rerun/* together */.bs)(candidates.splice(0, PROBES_AT_ONCE).map((script) => probe(inquiry, script, miss)))).find(Boolean);
        if (smaller)
            [smallest, candidates] = [smaller, smallerScripts(smaller.script)];
    }
    return smallest;
}

;// CONCATENATED MODULE: ./src/run/confirm.ts






const MOST_SIGHTINGS_TRIED = 2;
/** Replays, shrinks and controls the sightings of one bug. `early` has confirmed it already, from one trial. */
async function confirm_confirm(inquiry, sightings, early) {
    const { workshop, hasTime } = inquiry;
    const replayed = early?.sightings.map(trialOf) ?? [];
    const usable = sightings
        .filter((sighting) => !sighting.failure.excuse && !replayed.includes(trialOf(sighting)))
        .slice(0, MOST_SIGHTINGS_TRIED - replayed.length);
    /** If only some of its replays failed, another trial that showed the bug may give a surer trace. */
    let surest = early && { ...early, sightings };
    if (usable.length === 0)
        return surest ?? (0,ruling/* unconfirmed */.B)(sightings, sightings[0].failure.excuse);
    const first = usable[0];
    // Each trial alone first. Only then with what went before it on its stack.
    const tries = [
        ...usable.map((sighting) => ({ sighting, script: sighting.script })),
        ...likelyPasts(first.history).map((past) => ({ sighting: first, script: [...past, ...first.script] })),
    ].filter(({ script }) => (0,fault_action/* distinctFaults */.sR)(script).length > 0 || (0,fault_action/* scenarioIn */.E1)(script) !== undefined);
    if (tries.length === 0)
        return surest ?? (0,ruling/* unconfirmed */.B)(sightings, "needs_no_fault");
    let attempted = 0;
    for (const [index, { sighting, script }] of tries.entries()) {
        if (surest && (isSteady(surest) || script !== sighting.script || !hasTime()))
            break;
        if (index > 0 && !hasTime())
            return (0,ruling/* unconfirmed */.B)(sightings, "no_time", attempted);
        let leads = [{ script, leadS: sighting.leadS }];
        if (!workshop.rules.config.attach && smallerScripts(script).length > 0) {
            // A short script is worth its replays anyway. One with a past must first show that it reproduces.
            const whole = script === sighting.script ? leads[0] : await probe(inquiry, script, sighting.failure);
            const smallest = whole && (await shrink(inquiry, whole, sighting.failure));
            leads = whole && smallest ? [...new Set([smallest, whole])] : [];
            attempted += Number(!whole);
        }
        for (const lead of leads) {
            const ruling = await replayAndControl(inquiry, sightings, sighting.failure, lead);
            const { outcome, replay } = ruling;
            if (outcome !== "confirmed" && outcome !== "not_reproduced")
                return surest ?? ruling;
            if (isSteady(ruling))
                return ruling;
            if (replay.reproduced > (surest?.replay.reproduced ?? 0))
                surest = ruling;
            attempted += replay.attempted;
        }
    }
    return surest ?? (0,ruling/* unconfirmed */.B)(sightings, "not_reproduced", attempted);
}
function trialOf({ script }) {
    return script[0]?.trial;
}
function isSteady({ outcome, replay }) {
    return outcome === "confirmed" && replay.reproduced === replay.attempted;
}
/** A finding reproduces on fresh stacks that start at their own pace, and goes away without its faults. */
async function replayAndControl(inquiry, sightings, expected, { script, leadS }) {
    const { workshop } = inquiry;
    const { replay_attempts: attempted } = workshop.rules.config;
    // The control takes as long as the failure did, or an expiring token would pass for a finding.
    // A burst that leaves the stack down is itself the fault. Wrong data or a 4xx after one may only be a full first page or a
    // quota used up, so then it stays in.
    const isCalm = !expected.data && Math.floor((0,failure/* wrongStatusOf */.x2)(expected) / 100) !== 4;
    const control = () => (0,rerun/* rerun */.nt)(inquiry, script, { isFair: true, isControl: true, isCalm }, leadS);
    const replayOnce = () => (0,rerun/* rerun */.nt)(inquiry, script, { isFair: true });
    // A promise may be about time, and a load takes the whole machine.
    const isLoaded = workshop.rules.config.scenarios.some(({ name, load }) => load && name === (0,fault_action/* scenarioIn */.E1)(script));
    const runAll = expected.kind === "broken_expectation" || isLoaded ? inTurn : atOnce;
    const runs = await runAll([...Array.from({ length: attempted }, () => replayOnce), control]);
    const [replays, controls] = [runs.slice(0, -1), runs.slice(-1)];
    const signatures = replays.map(({ trace }) => trace.failure_signature);
    const countOf = ({ trace }) => signatures.filter((signature) => signature === trace.failure_signature).length;
    const [best] = replays
        .filter(({ failure }) => isAlike(expected, failure))
        .toSorted((a, b) => countOf(b) - countOf(a));
    if (!best)
        return (0,ruling/* unconfirmed */.B)(sightings, "not_reproduced", attempted);
    const replay = { attempted, reproduced: countOf(best) };
    const failsToo = ({ failure }) => failure !== undefined && !hasGotPast(failure, best.failure);
    // What fails only now and then may have passed one control by luck.
    if (replay.reproduced < attempted && !controls.some(failsToo))
        controls.push(...(await runAll(Array.from({ length: attempted }, () => control))));
    // A promise that is broken every time is broken, whatever the cause. One that is broken now and then with no fault is flaky.
    const isBrokenAnyway = controls.some(({ trace }) => {
        const measured = trace.actions.findLast(({ kind }) => kind === "scenario")?.result.scenario;
        return measured?.broken_by.includes(best.failure.evidence[0] ?? "");
    });
    if (isBrokenAnyway)
        best.failure.evidence.push("It is broken with the method left out too, so the faults are not the cause");
    if (controls.some(failsToo) || (isBrokenAnyway && replay.reproduced < attempted))
        return (0,ruling/* unconfirmed */.B)(sightings, "needs_no_fault", attempted, replay.reproduced);
    const trace = workshop.output.writeTrace({
        ...best.trace,
        replay: { ...replay, expected_signature: best.trace.failure_signature, observed_signatures: signatures },
    });
    return { sightings, outcome: "confirmed", script, failure: best.failure, logs: best.logs, trace, replay };
}
function atOnce(runs) {
    return (0,rerun/* together */.bs)(runs.map((run) => run()));
}
async function inTurn(runs) {
    const done = [];
    for (const run of runs)
        done.push(await run());
    return done;
}

;// CONCATENATED MODULE: ./src/run/confirmations.ts



const LEAST_BUDGET_S = 300;
/** A replay is several stacks wide, so a few bugs at a time fill the lanes. */
const BUGS_AT_ONCE = 3;
/** Confirms each bug once, however many trials showed it. */
class Confirmations {
    #workshop;
    /** By fingerprint. */
    #headStarts = new Map();
    #deadlineMs;
    constructor(workshop) {
        this.#workshop = workshop;
    }
    /**
     * The search has no more trials to start, and its last lanes are waiting out broken stacks. The replays would wait as
     * long again, so they begin now. One whose suspect has recovered after all is dropped.
     */
    anticipate(suspects) {
        if (this.#workshop.lanes.most === 1)
            return;
        for (const [fingerprint, { drop }] of this.#headStarts)
            if (!suspects.some((suspect) => suspect.fingerprint === fingerprint))
                drop.abort();
        for (const suspect of suspects) {
            if (this.#headStarts.has(suspect.fingerprint) || this.#headStarts.size >= BUGS_AT_ONCE)
                continue;
            const drop = new AbortController();
            // Any trouble but the drop will come again when the bug has its turn.
            const ruling = confirm_confirm(this.#inquiry(drop.signal), [suspect]).catch(() => undefined);
            this.#headStarts.set(suspect.fingerprint, { ruling, drop });
        }
    }
    /** `rulings` is filled as it goes. */
    async ruleOn(groups, rulings) {
        const { lanes, emit, rules } = this.#workshop;
        const inquiry = this.#inquiry(rules.signal);
        const hasBegun = ([first]) => this.#headStarts.has(first.fingerprint);
        const queue = [...groups.filter(hasBegun), ...groups.filter((group) => !hasBegun(group))];
        await (0,rerun/* together */.bs)((0,rerun/* times */.Hn)(Math.min(BUGS_AT_ONCE, lanes.most), async () => {
            while (queue.length > 0 && inquiry.hasTime()) {
                const sightings = queue.shift();
                rulings.push(await announced(emit, sightings[0], () => this.#rule(inquiry, sightings)));
            }
        }));
    }
    /** No stack of a head start is in use after this. */
    async close() {
        for (const { drop } of this.#headStarts.values())
            drop.abort();
        for (const { ruling } of this.#headStarts.values())
            await ruling;
    }
    async #rule(inquiry, sightings) {
        const early = await this.#headStarts.get(sightings[0].fingerprint)?.ruling;
        return confirm_confirm(inquiry, sightings, early?.outcome === "confirmed" ? early : undefined);
    }
    #inquiry(dropped) {
        const budgetS = Math.max(LEAST_BUDGET_S, this.#workshop.rules.config.max_time);
        const deadlineMs = (this.#deadlineMs ??= performance.now() + 1000 * budgetS);
        return { workshop: this.#workshop, hasTime: () => performance.now() < deadlineMs, dropped };
    }
}
/** Tells the shells when the ruling on this bug begins, and how it ends. */
async function announced(emit, { script, failure }, rule) {
    const title = (0,explain/* findingTitle */.Aj)(script, failure);
    emit({ type: "confirm-started", title });
    const ruling = await rule();
    emit({ type: "confirm-finished", title, confirmed: ruling.outcome === "confirmed", ...ruling.replay });
    return ruling;
}

// EXTERNAL MODULE: ./src/judge/verdict.ts
var judge_verdict = __webpack_require__(9278);
;// CONCATENATED MODULE: ./src/judge/scenario/verdict.ts



/** Judges one run of a scenario from its records alone. Whether it held is the executor's finding, not decided here. */
function judgeScenario(scenario, records, seen, { request_timeout }) {
    const { result } = records.at(-1);
    const { activities = [], probes = [], expectations = [], hung = [] } = result.scenario ?? {};
    const planned = records.filter((record) => record.kind === "fault");
    const faults = planned.filter((fault) => fault.result.injected && (0,judge_verdict/* metTraffic */.q1)((0,fault_action/* faultTarget */.M4)(fault), result, seen));
    const missed = planned
        .filter((fault) => !faults.includes(fault))
        .map((fault) => `${(0,fault_action/* faultName */._4)(fault)} on ${(0,fault_action/* faultTarget */.M4)(fault)}`);
    const idlePhase = scenario.method
        .map((step, index) => ({ step, index }))
        .find(({ step, index }) => (0,model_scenario/* isPhase */.AL)(step) && step.targets.length > 0 && !faults.some(({ phase }) => phase === index));
    const hasActed = activities.some(({ part, passed }) => part === "method" && passed);
    const idle = idlePhase
        ? planned.some(({ phase }) => phase === idlePhase.index)
            ? `The faults of "${idlePhase.step.name}" hit no traffic. Send a request that uses their target, as a probe or under during.`
            : `No traffic was seen on the link that "${idlePhase.step.name}" names. List a request that uses it, or give its port.`
        : faults.length === 0 && !hasActed
            ? "Its method has no fault, and no activity that succeeded."
            : undefined;
    const faultsInjected = faults.filter((fault) => !fault.result.skipped).length;
    const verdict = { targets: [], faultsInjected, tested: [], symptoms: [], writesReadBack: 0, checksRun: 0 };
    if (idle || result.failure_kind === "scenario_aborted")
        return { verdict, idle, missed };
    Object.assign(verdict, {
        targets: [(0,model_scenario/* scenarioTarget */.CV)(scenario.name)],
        reached: [...new Set(faults.map((fault) => (0,fault_action/* faultTarget */.M4)(fault)))],
        tested: ["recovers"],
        writesReadBack: result.writes_read_back ?? 0,
        checksRun: (result.checks_run ?? 0) + activities.filter(({ part, passed }) => part === "integrity" && passed).length,
    });
    if (verdict.writesReadBack + verdict.checksRun > 0)
        verdict.tested.push("keeps_data");
    // Nobody can answer for an edge that we have cut, or for the very service that we call. What an activity hits, we cannot know.
    const downed = faults.flatMap((fault) => (0,fault_action/* serviceDowned */.v9)(fault) ?? []);
    const isInside = faults.length > 0 && !hasActed && !faults.some(({ params }) => "edge" in params);
    if (!isInside || downed.some((service) => (0,judge_verdict/* isCalled */.AP)(service, seen)))
        return { verdict, idle, missed };
    verdict.tested.push("contains");
    verdict.symptoms.push(...(0,judge_verdict/* crashes */.sB)(result, downed));
    // The user's own time limit for a request outranks its time-out.
    const [hang] = hung.filter((name) => !expectations.some(({ claim }) => claim.startsWith(`"${name}" `)));
    const couldHang = faults.some(({ result: { in_place: held } }) => held && held.until_s - held.from_s >= request_timeout);
    if ((hang || (couldHang && probes.length > 0)) && !faults.some((fault) => judge_verdict/* THROTTLES */.wu.includes((0,fault_action/* faultName */._4)(fault)))) {
        verdict.tested.push("fails_fast");
        const symptom = (victim) => ({
            kind: "hang",
            victim,
            evidence: `"${victim}" had no answer within its time-out`,
        });
        if (hang)
            verdict.symptoms.push(symptom(hang));
    }
    return { verdict, idle, missed };
}

// EXTERNAL MODULE: ./src/judge/tally.ts
var judge_tally = __webpack_require__(6149);
// EXTERNAL MODULE: ./src/model/ports.ts
var ports = __webpack_require__(8521);
// EXTERNAL MODULE: ./src/model/scenario-calls.ts
var scenario_calls = __webpack_require__(6340);
// EXTERNAL MODULE: ./src/model/link-pattern.ts
var link_pattern = __webpack_require__(7262);
// EXTERNAL MODULE: ./src/plan/steps.ts
var steps = __webpack_require__(579);
;// CONCATENATED MODULE: ./src/plan/scenario.ts






/** Its faults come first, each marked with its phase, and the scenario then puts them in place in their turn. */
function scenarioTrial({ name, method }, ground) {
    const faults = method.flatMap((step, phase) => ((0,model_scenario/* isPhase */.AL)(step) ? step.targets : [])
        .flatMap((strike) => faultsOf(strike, ground))
        .map((fault) => ({ ...fault, phase })));
    const actions = [...faults, { kind: "scenario", name, params: {} }];
    const id = (0,model_scenario/* scenarioTrialId */.kL)(name);
    return {
        id,
        tier: "scenario",
        target: (0,model_scenario/* scenarioTarget */.CV)(name),
        fault: [...new Set((0,fault_action/* distinctFaults */.sR)(faults).map(fault_action/* faultName */._4))].join(", ") || "method",
        actions: (0,plan_plan/* ofTrial */.Q)(id, actions),
    };
}
function faultsOf(strike, { services, links, doors, front }) {
    if ("service" in strike)
        return strike.faults.map(({ type }) => (0,steps/* onService */.$_)(type, strike.service));
    const pattern = (0,link_pattern/* parseLinkPattern */.sC)(strike.link);
    const { from, to, port, protocol = "tcp" } = pattern;
    if ((0,link_pattern/* isEdge */.UP)(pattern, services)) {
        return (to === undefined && front ? [front] : doors.filter((door) => (0,link_pattern/* isDoor */.jd)(door, to, port))).flatMap((door) => {
            const link = (0,target/* linkName */.KB)({ from: link_pattern/* EDGE */.KG, to: door.service, port: door.port, protocol });
            return strike.faults.map((fault) => ({
                kind: "fault",
                name: "link",
                params: { link, fault, edge: true },
            }));
        });
    }
    const named = (0,target/* linkName */.KB)({ from, to: to, port: port ?? 0, protocol });
    const matching = port === undefined ? links.filter((link) => (0,link_pattern/* fitsPattern */.jF)(pattern, (0,target/* linkEnds */.Zd)(link))) : [named];
    return strike.faults.flatMap((fault) => 
    // A look-up is of the name, whatever the port.
    fault.type === "dns"
        ? [(0,steps/* onLink */.Q5)(matching[0] ?? named, fault)]
        : matching
            .filter((link) => (0,target/* linkEnds */.Zd)(link).protocol === "tcp" || link_pattern/* UDP_FAULTS */.iS.includes(fault.type))
            .map((link) => (0,steps/* onLink */.Q5)(link, fault)));
}

// EXTERNAL MODULE: ./src/run/halt.ts
var run_halt = __webpack_require__(846);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/run/search.ts







const TICK_MS = 50;
/** Runs the plan's trials in order, on as many lanes as fit, until they are done or the time is up. */
class Search {
    /** Filled as trials end, so that a run that is stopped keeps what it learnt. */
    tallies = [];
    #workshop;
    #seen;
    #queue;
    #coreTrials;
    /** The time that counts against `max_time`. */
    #spentS;
    /** Fingerprints of the failures that some trial has waited out. */
    #knownFailures = new Set();
    /** The victim of the first weakness of each kind on each service. */
    #knownWeaknesses = new Map();
    /** The failure that each lane is waiting out, or that ended it after its full time. */
    #suspects = new Map();
    #error;
    constructor(workshop, seen, trials, spentS) {
        this.#workshop = workshop;
        this.#seen = seen;
        this.#queue = [...trials];
        this.#coreTrials = trials.filter(({ tier }) => tier === "core").length;
        this.#spentS = spentS;
    }
    /** Set unless all of `core` has run. */
    get partial() {
        const [planned, run] = [this.#coreTrials, this.tallies.filter(({ trial }) => trial.tier === "core").length];
        if (run === planned)
            return null;
        return { needs_s: Math.ceil(run === 0 ? this.#spentS + 2 * planned : (this.#spentS * planned) / run) };
    }
    /** Once no more trials will start, `onSuspects` is told, again and again, of the failures that may need confirming. */
    async run(first, onSuspects) {
        const { lanes } = this.#workshop;
        const working = new Set();
        const work = (lane) => {
            const task = lane
                .then((executor) => this.#work(executor))
                .catch((cause) => void (this.#error ??= { cause }))
                .finally(() => working.delete(task));
            working.add(task);
        };
        work(Promise.resolve(first));
        for (let lastMs = performance.now(); working.size > 0 || this.#hasMore;) {
            // A lane costs a start-up, which the last few trials would not repay.
            if (this.#hasMore && lanes.hasRoom && this.#queue.length > lanes.live / 2)
                work(this.#workshop.freshLane({ admitted: lanes.admitNow() }));
            await (0,promises_.setTimeout)(TICK_MS);
            if (!this.#hasMore && !this.#error)
                onSuspects([...this.#suspects.values()]);
            // Waiting out a broken stack is not searching.
            if (!lanes.isBlocked)
                this.#spentS += (performance.now() - lastMs) / 1000;
            lastMs = performance.now();
        }
        this.#workshop.rules.signal.throwIfAborted();
        if (this.#error)
            throw this.#error.cause;
    }
    get #hasMore() {
        const { config, signal } = this.#workshop.rules;
        return this.#queue.length > 0 && this.#spentS < config.max_time && !this.#error && !signal.aborted;
    }
    async #work(executor) {
        const history = [];
        let sighting;
        try {
            while (this.#hasMore && !sighting) {
                if (this.#workshop.lanes.isCrowded)
                    await (0,promises_.setTimeout)(TICK_MS);
                else
                    sighting = await this.#try(executor, this.#queue.shift(), history);
            }
        }
        finally {
            const trace = await this.#workshop.retire(executor, executor.records.some(({ trial, name }) => trial !== undefined || name === "calibrate"));
            if (sighting)
                sighting.trace = trace;
        }
    }
    async #try(executor, trial, history) {
        const { emit, rules } = this.#workshop;
        const startedAtMs = performance.now();
        emit({ type: "trial-started", id: trial.id });
        const first = await this.#once(executor, trial, history);
        const verdict = (0,judge_verdict/* judgeTrial */.U3)(first.records, this.#seen);
        const firstSeenS = firstSeenAt(performance.now());
        let { sighting } = first;
        const keyOf = ({ kind }) => `${kind} ${(0,target/* serviceHit */.JC)((0,fault_action/* firstHit */.Eo)(trial.actions))}`;
        // Only `core` is scored. Elsewhere, the same weakness on the same service is the same bug, and needs no second look.
        const earlierVictim = (symptom) => trial.tier === "core" ? undefined : this.#knownWeaknesses.get(keyOf(symptom));
        verdict.symptoms = verdict.symptoms.map((symptom) => ({
            ...symptom,
            victim: earlierVictim(symptom) ?? symptom.victim,
        }));
        const known = verdict.symptoms.filter((symptom) => earlierVictim(symptom) !== undefined || (0,judge_tally/* isAccepted */.oB)(rules.config.accept, (0,judge_tally/* symptomFingerprint */.EX)(trial, symptom)));
        let weaknesses = sighting ? [] : known;
        if (!sighting && weaknesses.length < verdict.symptoms.length) {
            const second = await this.#once(executor, { ...trial, actions: trial.actions.map(withoutLongWait) }, history);
            const again = (0,judge_verdict/* judgeTrial */.U3)(second.records, this.#seen);
            weaknesses = verdict.symptoms.filter((symptom) => known.includes(symptom) ||
                again.symptoms.some(({ kind, victim }) => kind === symptom.kind && victim === symptom.victim));
            verdict.faultsInjected += again.faultsInjected;
            ({ sighting } = second);
        }
        for (const symptom of weaknesses)
            if (!this.#knownWeaknesses.has(keyOf(symptom)))
                this.#knownWeaknesses.set(keyOf(symptom), symptom.victim);
        if (trial.fault === "blackhole" && weaknesses.some(({ kind }) => kind === "hang"))
            this.#putOffLateReplies(trial.target);
        const durationS = Math.round(performance.now() - startedAtMs) / 1000;
        this.tallies.push({
            trial,
            verdict,
            weaknesses: weaknesses.map((symptom) => ({ ...symptom, firstSeenS })),
            sighting,
            durationS,
        });
        emit({ type: "trial-finished", id: trial.id, outcome: outcomeSoFar(this.tallies.at(-1)), duration_s: durationS });
        return sighting;
    }
    /** A caller that waits out a silent link will most likely wait out each late reply too, which takes long and shows nothing new. */
    #putOffLateReplies(link) {
        const isPutOff = ({ fault, target }) => Number(fault === "late-reply" && target === link);
        this.#queue = this.#queue.toSorted((a, b) => isPutOff(a) - isPutOff(b));
    }
    async #once(executor, trial, history) {
        const { lanes, rules } = this.#workshop;
        const from = executor.records.length;
        let isCutShort = false;
        const sight = (failure, sinceS) => {
            const records = executor.records.slice(from);
            return {
                fingerprint: (0,judge_tally/* missFingerprint */.Te)((0,judge_tally/* suspectActions */.FG)(trial.tier, records, history), failure),
                failure,
                script: trial.actions.slice(0, records.length),
                history,
                leadS: sinceS - records[0].timestamp_offset,
                firstSeenS: firstSeenAt(executor.startedAtMs + 1000 * sinceS),
                logs: [],
                trace: "",
                isCutShort,
            };
        };
        const onMiss = (miss, failingForS) => {
            if (!(0,rerun/* hasLastedLongEnough */.Sw)(rules.config, miss, failingForS))
                return false;
            const { index, name } = executor.records.at(-1);
            const sinceS = (performance.now() - executor.startedAtMs) / 1000 - failingForS;
            const suspect = sight({ ...miss, action_index: index, action_name: name }, sinceS);
            const { fingerprint } = suspect;
            // The score rests on `core`, so each of its trials gets its full time.
            isCutShort =
                miss.excuse !== undefined ||
                    (0,judge_tally/* isAccepted */.oB)(rules.config.accept, fingerprint) ||
                    (trial.tier !== "core" && this.#knownFailures.has(fingerprint));
            if (!isCutShort)
                this.#suspects.set(executor, suspect);
            return isCutShort;
        };
        const records = await lanes.run(executor, trial.actions, { onMiss });
        const { failure } = executor;
        if (failure && (0,run_halt/* isOurFailure */.Rk)(failure))
            throw await (0,run_halt/* haltOf */.zC)(executor);
        if (!failure) {
            this.#suspects.delete(executor);
            history.push(...trial.actions);
            return { records };
        }
        const { result, timestamp_offset: offsetS } = records.at(-1);
        const sighting = { ...sight(failure, result.failing_since ?? offsetS), logs: await (0,run_halt/* logsOf */.Hw)(executor) };
        if (isCutShort || failure.excuse || (0,judge_tally/* isAccepted */.oB)(rules.config.accept, sighting.fingerprint))
            this.#suspects.delete(executor);
        else {
            this.#knownFailures.add(sighting.fingerprint);
            this.#suspects.set(executor, sighting);
        }
        return { records, sighting };
    }
}
/** From a reading of `performance.now`, to the tenth of a second. */
function firstSeenAt(ms) {
    return Math.round(ms / 100) / 10;
}
/** To see a hang again, the request's own time-out is long enough. */
function withoutLongWait(action) {
    return action.kind === "request" && action.params.repeat
        ? { ...action, params: { ...action.params, wait_s: undefined } }
        : action;
}
function outcomeSoFar({ sighting, weaknesses, verdict, }) {
    if (sighting)
        return "failed";
    return weaknesses.length > 0 ? "weakness" : verdict.targets.length > 0 ? "passed" : "not_exercised";
}

;// CONCATENATED MODULE: ./src/run/scenarios.ts











function scenarioTrials(scenarios, { scene }, seen) {
    const { stack, rules } = scene;
    const { ports: doors } = stack.edge;
    const front = rules.config.base_url ? (0,ports/* findPort */.D)(doors, new URL(rules.config.base_url)) : undefined;
    const services = stack.containers.all.map(({ service }) => service);
    return scenarios.map((scenario) => scenarioTrial(scenario, { services, links: seen.links, doors, front }));
}
/** Runs scenarios one at a time, with no other stack beside them, and confirms what they broke. `max_time` does not bound it. */
class Scenarios {
    #workshop;
    #seen;
    #known;
    #lane;
    constructor(workshop, seen, known) {
        this.#workshop = workshop;
        this.#seen = seen;
        this.#known = known;
    }
    /** `first` is gone afterwards. */
    async run(trials, first) {
        const { emit, rules } = this.#workshop;
        this.#lane = { executor: first, history: [], reports: [] };
        emit({ type: "phase", phase: "scenarios" });
        try {
            for (const trial of trials)
                await this.#try(trial);
        }
        finally {
            await this.#retire();
        }
        const inquiry = { workshop: this.#workshop, hasTime: () => true, dropped: rules.signal };
        const sightings = this.#known.tallies.flatMap(({ sighting }) => sighting ?? []);
        for (const sighting of sightings.filter(({ fingerprint }) => !(0,judge_tally/* isAccepted */.oB)(rules.config.accept, fingerprint)))
            this.#known.rulings.push(await announced(emit, sighting, () => confirm_confirm(inquiry, [sighting])));
    }
    async #try(trial) {
        const { emit, rules } = this.#workshop;
        const scenario = rules.config.scenarios.find(({ name }) => name === trial.actions.at(-1).name);
        emit({ type: "trial-started", id: trial.id });
        const startedAtMs = performance.now();
        let run = await this.#play(scenario, trial);
        // What an earlier scenario left behind is no reason to give this one up.
        if (this.#lane.executor.failure?.kind === "scenario_aborted" &&
            this.#lane.history.length > 0 &&
            !rules.config.attach) {
            await this.#retire();
            run = await this.#play(scenario, trial);
        }
        const seenAtS = firstSeenAt(performance.now());
        let { symptoms } = run.verdict;
        const isNew = (symptom) => !(0,judge_tally/* isAccepted */.oB)(rules.config.accept, (0,judge_tally/* symptomFingerprint */.EX)(trial, symptom));
        if (!this.#lane.executor.failure && symptoms.some(isNew)) {
            await this.#moveOn(scenario, trial);
            run = await this.#play(scenario, trial);
            const again = run.verdict.symptoms;
            symptoms = symptoms.filter((one) => again.some(({ kind, victim }) => kind === one.kind && victim === one.victim));
        }
        const lane = this.#lane;
        const { failure } = lane.executor;
        if (failure && failure.kind !== "scenario_aborted") {
            lane.sighting = {
                fingerprint: (0,judge_tally/* missFingerprint */.Te)(trial.actions, failure),
                failure,
                script: trial.actions,
                history: lane.history,
                leadS: 0,
                firstSeenS: firstSeenAt(performance.now()),
                logs: await (0,run_halt/* logsOf */.Hw)(lane.executor),
                trace: "",
                isCutShort: false,
            };
        }
        const tally = {
            trial,
            verdict: run.verdict,
            weaknesses: failure ? [] : symptoms.map((symptom) => ({ ...symptom, firstSeenS: seenAtS })),
            sighting: lane.sighting,
            durationS: Math.round(performance.now() - startedAtMs) / 1000,
        };
        const report = playedReport(scenario, {
            ...run,
            measurements: run.records.at(-1).result.scenario,
            failure: failure && { ...failure, title: (0,explain/* findingTitle */.Aj)(trial.actions, failure) },
        });
        this.#known.tallies.push(tally);
        this.#known.scenarios[this.#known.scenarios.findIndex(({ name }) => name === scenario.name)] = report;
        lane.reports.push(report);
        emit({ type: "trial-finished", id: trial.id, outcome: outcomeSoFar(tally), duration_s: tally.durationS });
        await this.#moveOn(scenario, trial);
    }
    async #play(scenario, trial) {
        const { lanes, rules } = this.#workshop;
        const { executor } = (this.#lane ??= { executor: await this.#workshop.freshLane(), history: [], reports: [] });
        const records = await lanes.run(executor, trial.actions, { isFair: true });
        const { failure } = executor;
        if (failure && failure.kind !== "scenario_aborted" && (0,run_halt/* isOurFailure */.Rk)(failure))
            throw await (0,run_halt/* haltOf */.zC)(executor);
        return { ...judgeScenario(scenario, records, this.#seen, rules.config), records };
    }
    /** A stack that has recovered serves the next run too, unless the user's own activities may have changed it. */
    async #moveOn(scenario, trial) {
        const lane = this.#lane;
        const hasActivities = (0,scenario_calls/* methodActivities */.nX)(scenario).length + scenario.setup.length + scenario.rollbacks.length > 0;
        if (lane.executor.failure || hasActivities)
            await this.#retire();
        else
            lane.history = [...lane.history, ...trial.actions];
    }
    async #retire() {
        const lane = this.#lane;
        this.#lane = undefined;
        if (!lane)
            return;
        const path = (await this.#workshop.retire(lane.executor, true));
        const sha256 = this.#workshop.output.sha256Of(path);
        for (const report of lane.reports)
            report.trace = sha256 ? { path, sha256 } : null;
        if (lane.sighting)
            lane.sighting.trace = path;
    }
}

// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
// EXTERNAL MODULE: ./src/stack/snapshot.ts
var snapshot = __webpack_require__(534);
// EXTERNAL MODULE: ./src/trial/rules.ts
var trial_rules = __webpack_require__(6187);
;// CONCATENATED MODULE: ./src/run/first-lane.ts






/** Below this, a start from nothing costs little more than one from a snapshot. */
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);
/** Starts the run's first stack, sets it up and warms it, and settles how the later ones start. */
async function firstLane(workshop, isWorkloadImplied, note) {
    const { rules, lanes } = workshop;
    const { config } = rules;
    const hadBaseUrl = config.base_url !== undefined;
    const [root] = isWorkloadImplied ? config.requests : [];
    if (root)
        root.expect_status = STATUSES_UNDER_500;
    const { executor, bootS } = await warmStack(workshop, note);
    lanes.started(executor);
    await haltIfFailed(workshop, executor);
    if (root)
        root.expect_status = [executor.records.findLast(({ name }) => name === root.name).result.status];
    if (!hadBaseUrl && config.base_url)
        note(`No base_url is set, so requests go to ${config.base_url}${frontOf(executor)}.`);
    config.recovery_timeout = (0,trial_rules/* recoveryTimeoutS */.U)(config, bootS);
    return executor;
}
/** If the first boot is slow, its data becomes the snapshot that every lane starts from, and a stack made from that takes its place. */
async function warmStack(workshop, note) {
    const { rules, factory } = workshop;
    const first = await boot(workshop);
    const { failure, scene } = first.executor;
    if (failure || first.bootS <= SLOW_BOOT_S || rules.config.attach || !(0,snapshot/* canSnapshot */.d)(scene.stack))
        return warm(workshop, first);
    const isTaken = await factory.snapshot(scene.stack).then(() => true, (error) => (error instanceof errors/* StackError */.L8 ? false : Promise.reject(error)));
    await workshop.retire(first.executor, false);
    const copy = await warm(workshop, await boot(workshop));
    if (!isTaken)
        return copy;
    if (!copy.executor.failure) {
        note(`The first boot took ${(0,duration/* formatDuration */.a3)(first.bootS)}, so stacks start from a snapshot of its data, and boot in ${(0,duration/* formatDuration */.a3)(copy.bootS)}.`);
        return copy;
    }
    note(`A stack made from a snapshot did not work (${copy.executor.failure.message}), so each one starts from nothing.`);
    factory.dropSnapshot();
    await workshop.retire(copy.executor, false);
    return warm(workshop, await boot(workshop));
}
async function boot({ lanes, rules, mayHurry }) {
    const executor = lanes.admitNow();
    const [up, ...rest] = await lanes.run(executor, (0,steps/* bootActions */.mG)(rules.config), { mayHurry });
    const restS = (performance.now() - executor.startedAtMs) / 1000 - (rest[0]?.timestamp_offset ?? 0);
    return { executor, bootS: (up?.result.elapsed_seconds ?? 0) + restS };
}
async function warm({ lanes, rules }, booted) {
    const round = rules.flow.round.map((request) => (0,steps/* send */.tN)(request, { observe: true }));
    await lanes.run(booted.executor, [...(0,steps/* sessionActions */.qL)(rules.config), ...round]);
    return booted;
}
/** A stack that fails with no fault leaves nothing to test. */
async function haltIfFailed(workshop, executor) {
    if (!executor.failure)
        return;
    const halt = await (0,run_halt/* haltOf */.zC)(executor);
    await workshop.retire(executor, true);
    throw halt;
}
function frontOf({ records }) {
    const [service] = records.flatMap(({ result }) => result.called ?? []);
    return service ? ` (${service})` : "";
}

// EXTERNAL MODULE: ./src/model/workload.ts
var workload = __webpack_require__(5336);
// EXTERNAL MODULE: ./src/stack/containers.ts
var stack_containers = __webpack_require__(7930);
// EXTERNAL MODULE: ./src/stack/sidecars.ts
var sidecars = __webpack_require__(6202);
;// CONCATENATED MODULE: ./src/stack/bypasses.ts



const PRINT_SOCKETS = `const tried = (read) => { try { return read(); } catch { return []; } };
for (const pid of fs.readdirSync("/proc").filter(Number))
  for (const fd of tried(() => fs.readdirSync("/proc/" + pid + "/fd")))
    console.log(tried(() => fs.readlinkSync("/proc/" + pid + "/fd/" + fd)));`;
/** The links that do not pass through the hub. */
async function bypassesOf({ hub, errand, containers, edge }) {
    if (!hub || !errand)
        return [];
    const { all } = containers;
    const sharing = all.filter((container) => container.now.HostConfig.NetworkMode === "host" ||
        (0,sidecars/* ownerOf */.bf)(all, container) ||
        all.some((other) => (0,sidecars/* ownerOf */.bf)(all, other) === container));
    // A network namespace's table does not say whose each socket is. Only the open files of a container's own processes do.
    const inodes = await Promise.all(sharing.filter(stack_containers/* isUp */.ie).map(async ({ id }) => {
        const access = { PidMode: `container:${id}`, CapAdd: ["SYS_PTRACE", "DAC_READ_SEARCH"] };
        // If it has just stopped, or the engine forbids this, its links go unnamed, which is no reason to end the run.
        const files = await errand(PRINT_SOCKETS, [], access).catch((error) => error instanceof errors/* StackError */.L8 ? "" : Promise.reject(error));
        return [id, [...files.matchAll(/^socket:\[(\d+)\]$/gm)].map(([, inode]) => Number(inode))];
    }));
    const calledPorts = edge.ports.flatMap(({ link, hostPort }) => link.traffic.connections > 0 ? (hostPort ?? []) : []);
    return hub.call("bypasses", { inodes: Object.fromEntries(inodes), calledPorts });
}

// EXTERNAL MODULE: ./src/trial/meter.ts
var trial_meter = __webpack_require__(4017);
;// CONCATENATED MODULE: ./src/run/watch.ts







/** Long enough to see a poller that comes by each second. */
const IDLE_S = 1.1;
const SETTLE = { quietMs: 100, mostMs: 500 };
/** Learns, with no fault, which links there are, which requests use them, and what the stack can be held to. */
async function watch(workshop, executor) {
    const { rules, lanes } = workshop;
    const { stack } = executor.scene;
    const { round } = rules.flow;
    const coldRound = executor.records.slice(-round.length);
    const run = async (...actions) => {
        const records = await lanes.run(executor, actions);
        await haltIfFailed(workshop, executor);
        return records;
    };
    let longestS = 0;
    const timed = async (...actions) => {
        const startedAtMs = performance.now();
        const records = await run(...actions);
        longestS = Math.max(longestS, (performance.now() - startedAtMs) / 1000);
        return records;
    };
    const idle = async () => stack.hub ? Object.keys((await run((0,steps/* wait */.uk)(IDLE_S)))[0]?.result.links ?? {}) : [];
    rules.watched.background = await idle();
    const meter = await trial_meter/* Meter */.kI.start(stack);
    const warmRounds = [
        await timed(...round.map((request) => (0,steps/* send */.tN)(request, { observe: true }))),
        await timed(...round.map((request) => (0,steps/* send */.tN)(request, { observe: true }))),
    ];
    await (0,trial_meter/* untilQuiet */.d_)(stack, rules.watched.background, SETTLE.quietMs, SETTLE.mostMs);
    const overBoth = await meter.links();
    await run({ kind: "lifecycle", name: "calibrate", params: {} });
    rules.watched.background = await stillBusy(stack, rules.watched.background, rules.signal);
    await timed(steps/* RECOVER */.PC);
    stack.noteFinishedJobs();
    rules.jobs = [...stack.jobs];
    const { services } = stack;
    const isBetweenServices = (link) => {
        const { from, to } = (0,target/* linkEnds */.Zd)(link);
        return from !== to && services.includes(from) && services.includes(to);
    };
    const links = Object.keys(await (0,trial_meter/* trafficOf */.t7)(stack))
        .filter(isBetweenServices)
        .toSorted();
    const background = (rules.watched.background = rules.watched.background.filter(isBetweenServices).toSorted());
    const requests = round.map(({ name }, index) => {
        const results = [coldRound, ...warmRounds].map((records) => records[index].result);
        const counts = (link) => Math.min(...results.slice(1).map((result) => result.links?.[link]?.exchanges ?? 0));
        const exchanges = Object.fromEntries(links.map((link) => [link, counts(link)]).filter(([, count]) => count > 0));
        return [
            name,
            {
                called: [...new Set(results.flatMap(({ called = [] }) => called))],
                links: links.filter((link) => results.some((result) => result.links?.[link])),
                exchanges,
            },
        ];
    });
    const perRound = ([link, { exchanges }]) => [
        link,
        Math.ceil(exchanges / warmRounds.length),
    ];
    return {
        seen: {
            services,
            links,
            background,
            roundExchanges: Object.fromEntries(Object.entries(overBoth).map(perRound)),
            lagS: Math.min(longestS, Math.max(0, ...(0,workload/* allRequests */.q)(rules.config).map(({ eventually }) => eventually))),
            requests: Object.fromEntries(requests),
            breakers: rules.watched.breakers,
        },
        bypasses: await bypassesOf(stack),
    };
}
/** Those of the links that carry something again within the idle time. Work left by a round looks like a poller once, but not twice. */
async function stillBusy(stack, links, signal) {
    if (links.length === 0)
        return [];
    await (0,trial_meter/* untilQuiet */.d_)(stack, links, SETTLE.quietMs, SETTLE.mostMs);
    const meter = await trial_meter/* Meter */.kI.start(stack);
    const deadlineMs = performance.now() + IDLE_S * 1000;
    for (;;) {
        const used = await meter.links();
        const busy = links.filter((link) => used[link]?.bytes);
        if (busy.length === links.length || performance.now() > deadlineMs)
            return busy;
        await (0,promises_.setTimeout)(20, undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/run/survey.ts




/** Starts the first stack and watches it. One that fails after a hurried start may only need its own pace, and gets it. */
async function survey(workshop, isWorkloadImplied, note) {
    const { rules, lanes, factory, emit } = workshop;
    const { config } = rules;
    const { base_url } = config;
    const attempt = async () => {
        const first = await firstLane(workshop, isWorkloadImplied, note);
        const readyAtMs = performance.now();
        emit({ type: "phase", phase: "watch" });
        const [watched] = await Promise.all([
            watch(workshop, first),
            lanes.measure(first).then(() => config.explore.length > 0 && lanes.prepareNext()),
        ]);
        return { ...watched, first, readyAtMs };
    };
    try {
        return await attempt();
    }
    catch (error) {
        if (!(error instanceof run_halt/* Halt */._V) || !workshop.hasHurried || failure/* USAGE_KINDS */.od.some((kind) => kind === error.detail.kind))
            throw error;
        // Nothing that was learnt from that stack can be trusted.
        workshop.mayHurry = false;
        config.base_url = base_url;
        rules.watched = { background: [], breakers: {} };
        factory.dropSnapshot();
        const second = await attempt();
        note("The stack failed when its services started as soon as their dependencies were healthy, so each start waits for the checks' intervals.");
        return second;
    }
}

;// CONCATENATED MODULE: ./src/run/explore.ts









/** Start, watch, plan, run the scenarios, search, confirm. */
async function explore(workshop, regressions, isWorkloadImplied, known) {
    const { rules, lanes, emit } = workshop;
    const { config } = rules;
    const note = (text) => {
        if (known.notes.includes(text))
            return;
        known.notes.push(text);
        emit({ type: "note", text });
    };
    emit({ type: "phase", phase: "start" });
    for (const folder of await workshop.factory.sharedFolders())
        note(`${folder} is writable by a running container. We never write to it, but its changes show through in our stacks.`);
    const { first, readyAtMs, seen, bypasses } = await survey(workshop, isWorkloadImplied, note);
    const plan = (0,plan_plan/* planTrials */.l)(config, rules.flow, seen, regressions);
    for (const { id } of regressions.filter((trial) => !plan.replayed.includes(trial)))
        note(`${id} is left out: the stack or the config no longer allows its faults.`);
    const report = (link) => ({ ...(0,target/* linkEnds */.Zd)(link), intercepted: seen.links.includes(link) });
    const asked = config.scenarios.filter(({ name }) => known.only_scenarios?.includes(name) ?? true);
    const wholePlan = [...scenarioTrials(asked, first, seen), ...plan.replayed, ...plan.trials];
    Object.assign(known, {
        services: seen.services,
        links: [...new Set([...seen.links, ...bypasses])].map(report),
        plan_sha256: plan.sha256,
        wholePlan,
        trials: wholePlan.filter(({ id }) => !known.shard || isInShard(id, known.shard)),
    });
    const scenarios = known.trials.filter(({ tier }) => tier === "scenario");
    emit({
        type: "planned",
        seed: config.seed,
        trials: known.trials.length,
        lanes: Math.max(1, Math.min(lanes.most, known.trials.length - scenarios.length)),
        links: known.links,
    });
    const watchS = (performance.now() - readyAtMs) / 1000;
    if (scenarios.length > 0)
        await new Scenarios(workshop, seen, known).run(scenarios, first);
    if (scenarios.length === 0 || known.trials.length > scenarios.length)
        await searchAndConfirm(workshop, seen, known, scenarios.length > 0 ? await workshop.freshLane() : first, watchS);
    if (config.keep_running && !config.attach) {
        const kept = await workshop.freshLane();
        const { project, edge, containers } = kept.scene.stack;
        const ports = edge.ports.map((door) => `${door.service}:${door.port} is at 127.0.0.1:${(0,stack_edge/* boundAddress */.rV)(containers, door)?.port}`);
        await workshop.retire(kept, true, "leave_running");
        known.isStackKept = true;
        note(`The project ${project} is left running until \`chaos-action clean\`${ports.length > 0 ? `: ${ports.join(", ")}` : ""}.`);
    }
}
/** `spentS` of `max_time` have gone on watching. */
async function searchAndConfirm(workshop, seen, known, first, spentS) {
    const { emit } = workshop;
    const trials = known.trials.filter(({ tier }) => tier !== "scenario");
    const search = new Search(workshop, seen, trials, spentS);
    const confirmations = new Confirmations(workshop);
    search.tallies.push(...known.tallies);
    known.tallies = search.tallies;
    known.partial = () => search.partial;
    try {
        emit({ type: "phase", phase: "search" });
        await search.run(first, (suspects) => confirmations.anticipate(suspects));
        const groups = (0,judge_basis/* groupSightings */.Mh)({
            ...known,
            tallies: known.tallies.filter(({ trial }) => trial.tier !== "scenario"),
        });
        if (groups.length > 0)
            emit({ type: "phase", phase: "confirm" });
        await confirmations.ruleOn(groups, known.rulings);
    }
    finally {
        await confirmations.close();
    }
}

// EXTERNAL MODULE: ./src/run/lanes.ts + 46 modules
var lanes = __webpack_require__(3373);
// EXTERNAL MODULE: ./src/run/options.ts
var run_options = __webpack_require__(8739);
// EXTERNAL MODULE: ./src/run/output.ts + 30 modules
var run_output = __webpack_require__(6637);
// EXTERNAL MODULE: ./src/run/past.ts
var run_past = __webpack_require__(5865);
// EXTERNAL MODULE: ./src/run/regressions.ts
var run_regressions = __webpack_require__(7999);
// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
;// CONCATENATED MODULE: ./src/run/scenario-choice.ts




function checkScenarioNames(asked, scenarios) {
    const names = scenarios.map(({ name }) => name);
    const unknown = asked.find((name) => !names.includes(name));
    if (unknown !== undefined)
        throw new errors/* UsageError */.eb(`The config has no scenario "${unknown}". ${(0,suggest/* suggest */.Z)(unknown, names, "Scenarios")}`);
}
/** What its report says, should the run end without it. */
function whyNotRun({ name }, { scenario: asked, shard }) {
    if (asked && !asked.includes(name))
        return "Only other scenarios were asked for.";
    return shard && !isInShard((0,model_scenario/* scenarioTrialId */.kL)(name), shard) ? "It falls to another shard." : "The run ended before it.";
}

// EXTERNAL MODULE: ./src/run/replay-command.ts
var replay_command = __webpack_require__(8466);
// EXTERNAL MODULE: ./src/judge/log-digest.ts
var log_digest = __webpack_require__(3178);
// EXTERNAL MODULE: ./src/judge/outcome.ts + 3 modules
var judge_outcome = __webpack_require__(7518);
// EXTERNAL MODULE: ./src/run/redact.ts
var redact = __webpack_require__(8552);
;// CONCATENATED MODULE: ./src/run/result.ts





/** How much of the logs goes into the result. When a stack will not start, they are the whole explanation. */
const SHOWN = { failure: { services: 3, lines: 6 }, error: { services: 6, lines: 30 } };
/** What is known so far, with secrets masked. The logs that it refers to are written as it is made. */
function measuredOf(known, error, { replayCommandOf, refused_hosts: refusedHosts, ...frame }, output, secrets) {
    // A failure's trace is written a moment after it is seen, and until then there is nothing to point to.
    const tallies = known.tallies.filter(({ sighting }) => sighting?.trace !== "");
    const basis = (0,judge_basis/* basisOf */.gp)({ ...known, tallies }, replayCommandOf);
    const outcome = (0,judge_outcome/* outcomeOf */.s)(basis);
    const masked = (item, shown = SHOWN.failure) => ({
        ...item,
        // A token may have been quoted before it was known as one.
        evidence: item.evidence.map((line) => secrets.maskQuoted(line)),
        logs: (0,redact/* redactLogs */.VB)(item.logs, secrets)
            .slice(0, shown.services)
            .map((log) => (0,log_digest/* logDigest */.h)(log, shown.lines)),
    });
    for (const { fingerprint, logs } of [...outcome.findings, ...outcome.unconfirmed])
        output.writeLogs(fingerprint, (0,redact/* redactLogs */.VB)(logs, secrets));
    if (error)
        output.writeLogs("error", (0,redact/* redactLogs */.VB)(error.logs, secrets));
    return {
        ...frame,
        shard: known.shard,
        duration_s: (Date.now() - Date.parse(frame.started_at)) / 1000,
        plan_sha256: known.plan_sha256,
        links: known.links,
        ...outcome,
        findings: outcome.findings.map((finding) => masked(finding)),
        unconfirmed: outcome.unconfirmed.map((doubt) => masked(doubt)),
        scenarios: settledReports(known.scenarios, outcome).map((report) => ({
            ...report,
            reason: secrets.maskQuoted(report.reason),
            activities: (0,redact/* redactActivities */.BG)(report.activities, secrets),
        })),
        only_scenarios: known.only_scenarios,
        partial: known.partial(),
        error: error && masked({ ...error, message: secrets.maskQuoted(error.message) }, SHOWN.error),
        refused_hosts: [...new Set(refusedHosts.map((name) => secrets.mask(name)))].toSorted(),
        notes: known.notes,
        traces: [...output.traces],
        log_files: [...output.logFiles],
        basis: known.shard && {
            ...basis,
            plan: known.wholePlan.map(judge_basis/* plannedTrial */.Rv),
            rulings: basis.rulings.map((ruling) => ({ ...ruling, failure: masked(ruling.failure) })),
        },
    };
}

// EXTERNAL MODULE: ./src/run/setting.ts + 3 modules
var run_setting = __webpack_require__(4740);
// EXTERNAL MODULE: ./src/run/stop.ts
var stop = __webpack_require__(6941);
;// CONCATENATED MODULE: ./src/run/workshop.ts


const START_TRIES = 3;
/** What the phases of a run work with. */
class Workshop {
    rules;
    factory;
    lanes;
    output;
    emit;
    refusals = [];
    /** A start need not wait for the intervals of health checks. The first sign of harm ends that. */
    mayHurry = true;
    /** Some stack that has been retired did not wait for them. */
    hasHurried = false;
    constructor(rules, factory, lanes, output, emit) {
        this.rules = rules;
        this.factory = factory;
        this.lanes = lanes;
        this.output = output;
        this.emit = emit;
    }
    get prelude() {
        return (0,steps/* preludeActions */.B_)(this.rules.config, this.rules.flow.round);
    }
    /** A stack that has been set up and warmed, and has seen no fault. One stack has started already, so a failure here gets more tries. */
    async freshLane({ admitted, isAtOwnPace } = {}) {
        for (let tries = 1;; tries += 1) {
            const executor = (tries === 1 && admitted) || (await this.lanes.admit());
            await this.lanes.run(executor, this.prelude, { isFair: true, mayHurry: this.mayHurry && !isAtOwnPace });
            this.lanes.started(executor);
            if (!executor.failure)
                return executor;
            this.mayHurry = false;
            const halt = tries === START_TRIES ? await (0,run_halt/* haltOf */.zC)(executor) : undefined;
            await this.retire(executor, halt !== undefined);
            if (halt)
                throw halt;
        }
    }
    /** Returns the path of the trace, if one is kept. */
    async retire(executor, keepsTrace, ending) {
        this.refusals.push(...executor.refusals);
        this.hasHurried ||= executor.scene?.stack.wasHurried ?? false;
        await this.lanes.retire(executor, ending);
        return keepsTrace ? this.output.writeTrace(executor.trace()) : undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/run.ts
























const UNFINISHED = (0,stop/* cancelled */.KW)("The run was killed, or is still going. This is what it had learnt.");
/** Tests the stack, writes the output folder, and removes what it made. It throws only `UsageError`. */
async function runChaos(options, surroundings) {
    const { cwd, env, runId } = surroundings;
    const noRoom = new AbortController();
    const signal = AbortSignal.any([surroundings.signal, noRoom.signal]);
    const startedAt = new Date();
    const emit = shielded(surroundings.emit);
    const secrets = new workload_secrets/* Secrets */.Sb();
    const loaded = (0,run_setting/* loadSource */.sh)(options, surroundings, secrets);
    const config = {
        ...loaded.config,
        seed: options.seed ?? loaded.config.seed,
        max_time: options.maxTimeS ?? loaded.config.max_time,
        explore: options.scenario ? [] : loaded.config.explore,
    };
    checkScenarioNames(options.scenario ?? [], config.scenarios);
    const regressions = options.scenario ? [] : (0,run_regressions/* regressionTrials */.r)(loaded, cwd);
    // The runner blanks a masked value everywhere, our own names and outputs included.
    for (const value of Object.values(loaded.variables))
        if (value.length >= workload_secrets/* LEAST_DISTINCT_CHARS */.xi)
            emit({ type: "secret", value });
    const out = options.out ?? run_options/* DEFAULT_OUT */.xu;
    // The last run's result may be in the output folder, which is about to be cleared.
    const past = options.shard ? undefined : (0,run_past/* readPast */.r)(options, cwd, startedAt.toISOString());
    const commit = await (0,run_commit/* commitAt */.d)(cwd, env, [out, options.history ?? out]);
    const output = new run_output/* OutputFolder */.w((0,external_node_path_.resolve)(cwd, out), config.trace_dir && (0,external_node_path_.resolve)(loaded.dir, config.trace_dir), secrets);
    output.outlastFullDisk((problem) => noRoom.abort(new errors/* StackError */.L8(problem)));
    const known = {
        shard: options.shard ?? null,
        wholePlan: [],
        trials: [],
        tallies: [],
        rulings: [],
        scenarios: config.scenarios.map((scenario) => unplayedReport(scenario, whyNotRun(scenario, options))),
        only_scenarios: options.scenario,
        services: [],
        accept: config.accept,
        links: [],
        plan_sha256: null,
        partial: () => null,
        notes: [],
        isStackKept: false,
    };
    let error = null;
    let lines = [];
    let engine;
    let workshop;
    const { composeFiles = [] } = options;
    const resultSoFar = (ending) => {
        const frame = {
            fail_on: options.failOn ?? "finding",
            min_score: options.minScore ?? null,
            seed: config.seed,
            commit,
            started_at: startedAt.toISOString(),
            compose_files: composeFiles,
            service_lines: lines,
            refused_hosts: workshop?.refusals.map(({ name }) => name) ?? [],
            replayCommandOf: (trace) => (0,replay_command/* replayCommand */.P)(trace, { out, composeFiles, command: surroundings.command }),
        };
        return (0,conclude/* concluded */._)(measuredOf(known, ending, frame, output, secrets), past);
    };
    const save = (ending) => {
        const result = resultSoFar(ending);
        output.writeResult(result);
        return result;
    };
    // SIGKILL gives no warning, so the output folder is kept up to date.
    const stopSaving = keepSaving(() => [known.trials, known.tallies, known.rulings, output.traces].map(({ length }) => length).join() +
        (error?.kind ?? ""), () => output.writeInterim(resultSoFar(error ?? UNFINISHED)));
    try {
        const setting = await (0,run_setting/* loadSetting */.Fv)(loaded, env, secrets, { willRun: true });
        const asked = config.scenarios.filter(({ name }) => options.scenario?.includes(name) ?? true);
        const refusals = [...setting.refusals, ...(0,tools/* missingTools */.C)(asked, env)];
        if (refusals.length > 0)
            throw new errors/* UsageError */.eb(refusals.join("\n"));
        lines = (0,service_lines/* serviceLines */.P)(setting.project.files, loaded.dir, cwd, env);
        known.notes.push(...setting.notes);
        for (const text of setting.notes)
            emit({ type: "note", text });
        const rules = (0,run_setting/* rulesOf */.fD)(setting, config, { ...surroundings, signal }, secrets);
        engine = await stack_engine/* Engine */.N$.connect(env);
        for (const text of await (0,clean/* sweepKilledRuns */.u)(engine))
            emit({ type: "note", text });
        signal.throwIfAborted();
        const factory = new stack_factory/* StackFactory */.P(engine, setting.project, config, runId, { env, signal });
        workshop = new Workshop(rules, factory, new lanes/* Lanes */.G(factory, rules, setting.isAlone), output, emit);
        await explore(workshop, regressions, loaded.isWorkloadImplied, known);
        signal.throwIfAborted();
    }
    catch (cause) {
        // Ctrl-C reaches Compose too, whose death then looks like a refusal of the file.
        if (cause instanceof errors/* UsageError */.eb && !signal.aborted) {
            stopSaving();
            output.removeResult();
            throw cause;
        }
        error = (0,stop/* errorOf */.Mz)(cause, signal);
    }
    finally {
        if (workshop)
            emit({ type: "phase", phase: "clean" });
        await workshop?.factory
            .close(known.isStackKept)
            .catch((cause) => known.notes.push(`Not everything could be removed (${(0,errors/* messageOf */.bD)(cause)}) Run \`chaos-action clean\`.`));
        await engine?.close();
        stopSaving();
        output.releaseRoom();
    }
    const result = save(error);
    // A pass that could not be written down is none.
    return noRoom.signal.aborted && !error ? save((0,stop/* errorOf */.Mz)(undefined, noRoom.signal)) : result;
}
/** A broken reporter must not stop the clean-up, or change a verdict. */
function shielded(emit) {
    return (event) => {
        try {
            emit(event);
        }
        catch {
            // There is nowhere left to say so.
        }
    };
}


/***/ }),

/***/ 6237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ MAIN_FILES),
/* harmony export */   P: () => (/* binding */ serviceLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6921);




/** In the order in which Compose prefers them. */
const MAIN_FILES = ["compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"];
const OVERRIDE_FILES = ["compose", "docker-compose"].flatMap((stem) => [
    `${stem}.override.yml`,
    `${stem}.override.yaml`,
]);
const MOST_ALIASES = 10_000;
const includeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    include: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())]) })])).nullish(),
});
/**
 * Where each service is first written, which Compose does not tell. `files` are those that it was given, if any, and
 * `dir` is where it ran. A service that only Compose can find, as behind a variable or a URL, is left out.
 */
function serviceLines(files, dir, cwd, env) {
    const named = files.length > 0 ? files : env.COMPOSE_FILE ? env.COMPOSE_FILE.split(":") : usualFiles(dir);
    const lines = new Map();
    const seen = new Set();
    const visit = (file) => {
        if (seen.has(file))
            return;
        seen.add(file);
        const { services, included } = outlineOf(file);
        for (const each of included)
            visit((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), each));
        for (const [service, line] of services)
            if (!lines.has(service))
                lines.set(service, { service, file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, file), line });
    };
    for (const file of named)
        visit((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, file));
    return [...lines.values()];
}
function usualFiles(dir) {
    const [main, override] = [MAIN_FILES, OVERRIDE_FILES].map((names) => names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)));
    if (main)
        return override ? [main, override] : [main];
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir) === dir ? [] : usualFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir));
}
function outlineOf(file) {
    try {
        // Not the config's reader, which refuses Compose's own tags, such as `!reset`.
        const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .LineCounter */ .HN();
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), { lineCounter, stringKeys: true });
        const services = document.get("services");
        const { include } = includeSchema.parse(document.toJS({ maxAliasCount: MOST_ALIASES }));
        return {
            services: ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(services) ? services.items : []).map(({ key }) => [
                key.value,
                lineCounter.linePos(key.range[0]).line,
            ]),
            included: (include ?? []).flatMap((entry) => (typeof entry === "string" ? entry : entry.path)),
        };
    }
    catch {
        // Compose has accepted the project, and a line is not worth stopping for.
        return { services: [], included: [] };
    }
}


/***/ })

};
