export const id = 999;
export const ids = [999];
export const modules = {

/***/ 6864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ ofTrial),
  l: () => (/* binding */ planTrials)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/random.ts
var random = __webpack_require__(6574);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/plan/steps.ts
var plan_steps = __webpack_require__(579);
;// CONCATENATED MODULE: ./src/plan/core.ts


/** Long enough for a poller to come by and for a quick reconnect to fail. */
const FAILURE_HOLD_S = 0.25;
const SILENCE_HOLD_S = 1.5;
/** Three faults for every target: it fails, it goes silent, and it restarts or slows down. */
function coreTrials(terrain) {
    const services = terrain.services.flatMap((target) => {
        const writes = terrain.writes([target]);
        const draft = { tier: "core", target };
        // What holds the data, and has callers that must reconnect, is likelier to show a bug than what stands in front.
        const lateness = terrain.seen.links.some((link) => (0,model_target/* linkEnds */.Zd)(link)?.to === target) ? 0 : 0.5;
        return [
            {
                ...draft,
                fault: "kill",
                rank: lateness,
                actions: [
                    ...writes,
                    (0,plan_steps/* onService */.$_)("kill", target),
                    ...terrain.window([target], FAILURE_HOLD_S, { keepsDebts: true }),
                    plan_steps/* HEAL */.H4,
                    plan_steps/* RECOVER */.PC,
                ],
            },
            {
                ...draft,
                fault: "pause",
                rank: 2 + lateness,
                actions: [...writes, (0,plan_steps/* onService */.$_)("pause", target), ...terrain.window([target], SILENCE_HOLD_S), plan_steps/* HEAL */.H4, plan_steps/* RECOVER */.PC],
            },
            { ...draft, fault: "restart", rank: 3 + lateness, actions: [...writes, (0,plan_steps/* onService */.$_)("restart", target), plan_steps/* RECOVER */.PC] },
        ];
    });
    const links = terrain.links.flatMap((link) => [
        ...(terrain.tcpLinks.includes(link)
            ? [linkTrial(terrain, "core", link, [{ type: "connection-reset" }], 0.25, FAILURE_HOLD_S)]
            : []),
        linkTrial(terrain, "core", link, [{ type: "blackhole" }], 1, SILENCE_HOLD_S),
        linkTrial(terrain, "core", link, [{ type: "latency", flow: "to-client", ms: tolerableDelayMs(terrain, link) }], 4, FAILURE_HOLD_S),
    ]);
    return [...services, ...links];
}
/** The trial is named for the first of its faults. */
function linkTrial(terrain, tier, link, faults, rank, holdS) {
    const actions = [
        // With a job under way, chance would decide whether a reset meets a busy connection or an idle one. `timed` tries the busy ones.
        ...(faults[0].type === "connection-reset" ? terrain.finishedWrites(link) : terrain.writes([link])),
        ...faults.map((fault) => (0,plan_steps/* onLink */.Q5)(link, fault)),
        ...terrain.window([link], holdS),
        plan_steps/* HEAL */.H4,
        plan_steps/* RECOVER */.PC,
    ];
    return { tier, target: link, fault: faults[0].type, rank, actions };
}
/** A delay that leaves the chattiest request well inside its time-out, so that a hang is the app's doing and not ours. */
function tolerableDelayMs(terrain, link) {
    const HANDSHAKE_EXCHANGES = 4;
    const most = Math.max(0, ...terrain.users(link).map(({ name }) => terrain.seen.requests[name]?.exchanges[link] ?? 0));
    const timeoutS = Math.min(terrain.config.request_timeout, ...terrain.users(link).map(({ timeout }) => timeout));
    return Math.round(Math.min(250, (timeoutS * 1000) / 4 / (most + HANDSHAKE_EXCHANGES)));
}

// EXTERNAL MODULE: ./src/model/attach.ts
var attach = __webpack_require__(8252);
// EXTERNAL MODULE: ./src/model/fault-action.ts
var fault_action = __webpack_require__(4976);
// EXTERNAL MODULE: ./src/model/flow.ts
var model_flow = __webpack_require__(1097);
;// CONCATENATED MODULE: ./src/plan/terrain.ts





/** Enough to drain the usual pool of ten, or to open the usual breaker. */
const REPEATS = 12;
const MOST_BYSTANDERS = 3;
/** How long work that a request set off may take to reach a link, unless it was seen to take longer. */
const ASYNC_WAIT_S = 2;
const LAG_MARGIN = 1.5;
/** What the config allows and what was seen, as the questions that every tier asks. */
class Terrain {
    config;
    flow;
    seen;
    /** Those that may be killed, restarted or paused. */
    services;
    links;
    #users = new Map();
    /** Services that we or another service call, and links that some request always uses. */
    #called = new Set();
    #inRequests = new Set();
    #aims = new Map();
    constructor(config, flow, seen) {
        this.config = config;
        this.flow = flow;
        this.seen = seen;
        const isIncluded = (target) => !config.exclude.some((pattern) => (0,model_target/* namesTarget */.IM)(pattern, target));
        this.services = seen.services.filter((service) => isIncluded(service) && (config.services?.includes(service) ?? true));
        this.links = seen.links.filter(isIncluded);
        for (const request of flow.round) {
            const { called = [], links = [], exchanges = {} } = seen.requests[request.name] ?? {};
            const used = [...called, ...links.flatMap((link) => [link, (0,model_target/* linkEnds */.Zd)(link).from, (0,model_target/* linkEnds */.Zd)(link).to])];
            for (const target of used)
                this.#users.set(target, (this.#users.get(target) ?? new Set()).add(request));
            for (const service of called)
                this.#called.add(service);
            for (const link of Object.keys(exchanges))
                this.#inRequests.add(link);
        }
        for (const link of seen.links)
            this.#called.add((0,model_target/* linkEnds */.Zd)(link).to);
    }
    get tcpLinks() {
        return this.links.filter((link) => (0,model_target/* linkEnds */.Zd)(link)?.protocol === "tcp");
    }
    allows(fault) {
        // A new address is the hub's doing, and an attached stack has no hub.
        return (this.config.faults.some((allowed) => allowed === fault) && !(this.config.attach && fault === "address-change"));
    }
    /** Whether the config allows every fault in the actions, on the service that it takes down. */
    allowsAll(actions) {
        return (0,fault_action/* distinctFaults */.sR)(actions).every((fault) => {
            const service = (0,fault_action/* serviceDowned */.v9)(fault);
            return this.allows((0,fault_action/* faultName */._4)(fault)) && (service === undefined || this.services.includes(service));
        });
    }
    /** The same for a trial from a trace, which no tier has fitted to this config. */
    allowsStored(actions) {
        const isOpen = (target) => !(0,model_target/* linkEnds */.Zd)(target) ||
            (!this.config.attach && !this.config.exclude.some((pattern) => (0,model_target/* namesTarget */.IM)(pattern, target)));
        return this.allowsAll(actions) && (0,fault_action/* targetsOf */.QR)(actions).every(isOpen) && !(0,attach/* attachObjection */.Z)(actions, this.config);
    }
    /** The requests that were seen to use the target, in round order. */
    users(target) {
        return [...(this.#users.get(target) ?? [])];
    }
    /** Nothing calls it: it finds its own work. */
    isWorker(service) {
        return !this.#called.has(service);
    }
    /** How long to wait for a fault on these targets to meet traffic. */
    hitWaitS(targets) {
        const lagS = targets.some((target) => this.#isBehind(target)) ? this.seen.lagS : 0;
        return Math.max(ASYNC_WAIT_S, Math.ceil(LAG_MARGIN * lagS));
    }
    /** It is a link that carries work which goes on behind the requests. */
    #isBehind(target) {
        const ends = (0,model_target/* linkEnds */.Zd)(target);
        return ends !== undefined && (this.isWorker(ends.from) || !this.#inRequests.has(target));
    }
    /** The start of a round, up to its last write before any that deletes: it leaves the stack owing something. */
    writes(targets) {
        return upToLast(this.#aimedAt(targets), isWrite).map((request) => (0,plan_steps/* send */.tN)(request));
    }
    /** The same for a link, and then the reads that wait for the work which those writes send over it. */
    finishedWrites(link) {
        const isNeeded = (request) => isWrite(request) || (request.eventually > 0 && this.#isBehind(link));
        return upToLast(this.#aimedAt([link]), isNeeded).map((request) => (0,plan_steps/* send */.tN)(request));
    }
    /** Writes that never wait for a worker, so that they can be sent while one is held. */
    backlog() {
        const firstWait = this.flow.round.findIndex(({ eventually }) => eventually > 0);
        return upToLast(this.flow.round, isWrite).slice(0, firstWait < 0 ? undefined : firstWait);
    }
    /** Holds the worker, and sends the backlog. A write that waits for the worker itself cannot be expected to hold meanwhile. */
    queueUp(worker) {
        return [
            (0,plan_steps/* manage */._T)("hold_worker", worker),
            ...this.backlog().map((request) => (request.faultable ? (0,plan_steps/* sendIntoFault */.Pk)(request) : (0,plan_steps/* send */.tN)(request))),
        ];
    }
    /** The requests that use the targets, with those that they need before them, and the writes that let them be read back. */
    #aimedAt(targets) {
        const key = targets.join();
        const { flow, seen } = this;
        if (!this.#aims.has(key)) {
            const users = targets.flatMap((target) => this.users(target));
            // Work that goes on behind the requests may come from any of them.
            const isBroad = users.length === 0 ||
                targets.some((target) => !(0,model_target/* linkEnds */.Zd)(target) && this.isWorker(target)) ||
                seen.links.some((link) => targets.some((target) => (0,model_target/* disturbs */.TD)(target, link)) && this.#isBehind(link));
            const makers = users.flatMap((user) => [user, ...flow.madeBy(user)]).flatMap((reader) => flow.makers(reader));
            const aimed = new Set([...users, ...makers].flatMap((request) => [...flow.lead(request), request]));
            this.#aims.set(key, isBroad ? flow.round : flow.round.filter((request) => aimed.has(request)));
        }
        return this.#aims.get(key);
    }
    /** The requests to send while the targets are faulted, and then a wait of at least `holdS` for the fault to hit. */
    window(targets, holdS, { keepsDebts = false } = {}) {
        const usesAny = (request) => targets.some((target) => this.#users.get(target)?.has(request));
        // After an unanswered update or delete, we could not say what the stack should have kept.
        const isUpdate = (write) => this.flow.madeBy(write).some(({ name }) => this.seen.breakers[name]?.includes(write.name));
        // A delete stays in if nothing else would meet the fault.
        const isMetAnyway = this.flow.round.some((other) => other.faultable && usesAny(other) && !(0,model_flow/* deletes */.DU)(other) && !isUpdate(other));
        const castsDoubt = (write) => isUpdate(write) || ((0,model_flow/* deletes */.DU)(write) && (isMetAnyway || !usesAny(write)));
        const faultable = this.flow.round.filter((request) => request.faultable && !(keepsDebts && castsDoubt(request)));
        // A service that is reached past the hub, as over a Unix socket, may be used by any request.
        const isInSight = targets.every((target) => (0,model_target/* linkEnds */.Zd)(target) || this.seen.links.some((link) => (0,model_target/* linkEnds */.Zd)(link).to === target && this.#inRequests.has(link)));
        const isBystander = (request) => isInSight && !usesAny(request) && request.eventually === 0 && this.flow.writtenValues(request).length === 0;
        const bystanders = faultable
            .filter((request) => request.repeatable && isBystander(request))
            .slice(0, MOST_BYSTANDERS);
        const chosen = new Set([...this.#aimedAt(targets), ...bystanders]);
        const requests = faultable
            .filter((request) => chosen.has(request))
            .map((request) => {
            // A service that we have stopped ourselves cannot answer, so there is nothing to wait for.
            const isDirect = targets.some((target) => this.seen.requests[request.name]?.called.includes(target));
            if (isDirect)
                return (0,plan_steps/* sendIntoFault */.Pk)(request, { wait_s: Math.min(0.5, request.timeout / 2) });
            return (0,plan_steps/* sendIntoFault */.Pk)(request, isBystander(request) ? { bystander: true } : { repeat: REPEATS, wait_s: 2 * request.timeout });
        });
        return [...requests, (0,plan_steps/* awaitHit */.Um)(holdS, this.hitWaitS(targets))];
    }
}
function isWrite({ repeatable }) {
    return !repeatable;
}
function upToLast(round, isNeeded) {
    const firstDelete = round.findIndex(model_flow/* deletes */.DU);
    const kept = firstDelete < 0 ? round : round.slice(0, firstDelete);
    return kept.slice(0, kept.findLastIndex(isNeeded) + 1);
}

;// CONCATENATED MODULE: ./src/plan/combined.ts




const FLAPS = 4;
const FLAP_GAP_S = 0.3;
/** Over twice the usual pool of ten. */
const BURST_CLIENTS = 24;
const BURST_DELAY_MS = 60;
/** Pairs of faults that are known to hurt, and bursts of users. */
function combinedTrials(terrain) {
    const pairs = new Set();
    return terrain.tcpLinks.flatMap((link) => {
        const { from, to } = (0,model_target/* linkEnds */.Zd)(link);
        const draft = (fault, rank, actions, detail) => ({
            tier: "combined",
            target: link,
            fault,
            detail,
            rank,
            actions: [...actions, plan_steps/* HEAL */.H4, plan_steps/* RECOVER */.PC],
        });
        const reset = (0,plan_steps/* onLink */.Q5)(link, { type: "connection-reset" });
        // An app that connects for each request has nothing open to reset.
        const user = terrain.users(link).find(({ faultable }) => faultable);
        const flap = [
            reset,
            ...(user ? [(0,plan_steps/* sendIntoFault */.Pk)(user)] : []),
            (0,plan_steps/* awaitHit */.Um)(0, ASYNC_WAIT_S / FLAPS),
            plan_steps/* HEAL */.H4,
            (0,plan_steps/* wait */.uk)(FLAP_GAP_S),
        ];
        const found = [draft("flap", 2, [...terrain.writes([link]), ...Array.from({ length: FLAPS }, () => flap).flat()])];
        if (user && !terrain.isWorker(from)) {
            found.push(draft("burst", 1, [
                (0,plan_steps/* onLink */.Q5)(link, { type: "latency", flow: "to-client", ms: BURST_DELAY_MS }),
                { kind: "round", name: "burst", params: { clients: BURST_CLIENTS } },
            ]));
        }
        // What a caller falls back on is another of its links.
        for (const other of terrain.tcpLinks.filter((candidate) => candidate > link && (0,model_target/* linkEnds */.Zd)(candidate).from === from)) {
            const isShared = terrain.users(link).some((request) => terrain.users(other).includes(request));
            if (isShared)
                found.push(draft("both-fail", 5, [
                    ...terrain.writes([link, other]),
                    reset,
                    (0,plan_steps/* onLink */.Q5)(other, { type: "connection-reset" }),
                    ...terrain.window([link, other], FAILURE_HOLD_S),
                ], other));
        }
        if (pairs.has(`${from} ${to}`))
            return found;
        pairs.add(`${from} ${to}`);
        const reboot = [
            (0,plan_steps/* onService */.$_)("kill", to),
            (0,plan_steps/* onService */.$_)("kill", from),
            (0,plan_steps/* manage */._T)("start_service", from),
            (0,plan_steps/* manage */._T)("await_boot", from),
        ];
        found.push(draft("cold-start", 1, [...reboot, ...terrain.window([to], 0)]));
        if (terrain.isWorker(from) && terrain.services.includes(from) && terrain.backlog().length > 0) {
            found.push(draft("backlog", 0.5, [...terrain.queueUp(from), (0,plan_steps/* onService */.$_)("kill", to), plan_steps/* HEAL */.H4, (0,plan_steps/* manage */._T)("release_worker", from)]));
        }
        return found;
    });
}

;// CONCATENATED MODULE: ./src/plan/single.ts



/** Each target against the kinds of fault that `core` leaves. */
function singleTrials(terrain) {
    const called = terrain.services.filter((service) => terrain.seen.links.some((link) => (0,model_target/* linkEnds */.Zd)(link)?.to === service));
    const moves = called.map((target) => ({
        tier: "single",
        target,
        fault: "address-change",
        rank: 0.5,
        actions: [...terrain.writes([target]), (0,plan_steps/* onService */.$_)("address-change", target), plan_steps/* RECOVER */.PC],
    }));
    const links = terrain.tcpLinks.flatMap((link) => {
        const alone = (fault, rank, holdS = FAILURE_HOLD_S) => linkTrial(terrain, "single", link, [fault], rank, holdS);
        // These touch only new connections, so the open ones are dropped first.
        const onReconnect = (fault, rank) => {
            const draft = alone(fault, rank);
            if (!terrain.allows("connection-reset"))
                return draft;
            const at = draft.actions.findIndex(({ kind }) => kind === "fault");
            return { ...draft, actions: draft.actions.toSpliced(at, 0, (0,plan_steps/* onLink */.Q5)(link, { type: "connection-reset" }), plan_steps/* HEAL */.H4) };
        };
        return [
            onReconnect({ type: "dns", case: "serv-fail" }, 3),
            onReconnect({ type: "refuse" }, 3),
            alone({ type: "limit-data", flow: "to-client", bytes: 16 }, 3),
            alone({ type: "slicer", flow: "to-client", bytes: 16, spread_bytes: 12, delay_ms: 1 }, 4),
            alone({ type: "timeout", flow: "to-client", ms: 500 }, 4),
            alone({ type: "partition" }, 4, SILENCE_HOLD_S),
            alone({ type: "jitter", max_delay_ms: tolerableDelayMs(terrain, link) }, 6),
            alone({ type: "bandwidth", bytes_per_second: 32_768, wait: "before" }, 6),
            alone({ type: "slow-close", ms: 500 }, 6),
        ];
    });
    return [...moves, ...links];
}

// EXTERNAL MODULE: ./src/model/fault.ts
var fault = __webpack_require__(2869);
;// CONCATENATED MODULE: ./src/plan/timed.ts





const RANKS = {
    "lose-reply": 0,
    "lose-request": 0,
    "kill-caller": 1,
    "late-reply": 1.5,
    "cut-reply": 1.5,
    "kill-callee": 4,
    "pause-caller": 1,
};
/** A stall differs from a late reply only where another worker can take the job over. */
const WRITE_FAULTS = fault/* TIMED_FAULTS */.YB.filter((fault) => fault !== "pause-caller");
/** A read changes nothing, so it cannot differ by who died or by which way the loss went. */
const READ_FAULTS = ["lose-request", "late-reply", "cut-reply"];
/** An error path that leaks one connection shows only once it has drained the pool. */
const LEAK_REPEATS = 16;
const MOST_EXCHANGES = 12;
/** A poll, and the first steps of the job that it finds. */
const POLLER_EXCHANGES = 4;
const AFTERMATH_S = 0.1;
/** One fault at one exchange on one link. */
function timedTrials(terrain) {
    return terrain.tcpLinks.flatMap((link) => {
        const { from } = (0,model_target/* linkEnds */.Zd)(link);
        const users = terrain
            .users(link)
            .filter(({ name, faultable }) => faultable && terrain.seen.requests[name]?.exchanges[link]);
        if (terrain.isWorker(from) || users.length === 0)
            return behindRequests(terrain, link, from);
        return users.flatMap((request, index) => insideRequest(terrain, link, request, index));
    });
}
function insideRequest(terrain, link, request, index) {
    const warmUp = warmUpFor(terrain.flow, request);
    const count = terrain.seen.requests[request.name].exchanges[link];
    return (request.repeatable ? READ_FAULTS : WRITE_FAULTS).flatMap((fault) => likeliestFirst(count).map((exchange, place) => {
        const strike = [
            arm(fault, link, exchange),
            (0,plan_steps/* sendIntoFault */.Pk)(request, { wait_s: 2 * request.timeout }),
            (0,plan_steps/* awaitHit */.Um)(0, AFTERMATH_S),
            plan_steps/* HEAL */.H4,
        ];
        const again = [...warmUp.map((earlier) => (0,plan_steps/* sendIntoFault */.Pk)(earlier)), ...strike];
        const repeats = fault === "lose-request" && warmUp.every(({ faultable }) => faultable) ? LEAK_REPEATS - 1 : 0;
        return {
            tier: "timed",
            target: link,
            fault,
            detail: `${request.name} #${exchange}`,
            rank: RANKS[fault] + place / 2 + index / 8 + Number(request.repeatable),
            actions: [
                ...warmUp.map((earlier) => (0,plan_steps/* send */.tN)(earlier)),
                ...strike,
                ...Array.from({ length: repeats }, () => again).flat(),
                plan_steps/* RECOVER */.PC,
            ],
        };
    }));
}
/**
 * A request is sent once with no fault first, since a new connection's handshake would shift the count. What a write acted
 * on is then made again, or the fault would meet work that is done already, and could lose nothing.
 */
function warmUpFor(flow, request) {
    const lead = flow.lead(request);
    const sent = [...lead, request];
    if (request.repeatable)
        return sent;
    const [own] = flow.undoers(request);
    if (own && flow.lead(own).at(-1) === request)
        return [...sent, own, ...lead];
    const maker = lead.findLast((write) => !write.repeatable && (0,model_flow/* captured */.FT)(write).some((name) => request.requires.includes(name)));
    const later = flow.round.slice(flow.round.indexOf(request) + 1);
    // What is deleted in each round may have a name that must be free before it is made again.
    const undoer = maker && !(0,model_flow/* deletes */.DU)(request) ? flow.undoers(maker).find((write) => later.includes(write)) : undefined;
    if (undoer) {
        const before = flow.round.slice(0, flow.round.indexOf(undoer)).filter(({ repeatable }) => !repeatable);
        if ([...before, ...flow.lead(undoer)].every((needed) => sent.includes(needed)))
            return [...sent, undoer, ...lead];
    }
    return flow.worksOnce(request) || (maker && !undoer) ? [...sent, ...lead] : sent;
}
/** For work that goes on after the answer. A worker is held while its work queues up, so that the count starts at the job. */
function behindRequests(terrain, link, caller) {
    const backlog = terrain.backlog();
    const isBackground = terrain.seen.background.includes(link);
    const count = isBackground ? POLLER_EXCHANGES : (terrain.seen.roundExchanges[link] ?? 0);
    const canHold = terrain.isWorker(caller) && terrain.services.includes(caller);
    if (backlog.length === 0 || (!canHold && (isBackground || !backlog.every(({ faultable }) => faultable))))
        return [];
    const waitS = terrain.hitWaitS([link]);
    const hasRivals = canHold && rivalsOf(terrain, link).length > 0;
    return (hasRivals ? fault/* TIMED_FAULTS */.YB : WRITE_FAULTS).flatMap((fault) => likeliestFirst(count)
        .toSorted((a, b) => a - b)
        .map((exchange) => {
        const trap = arm(fault, link, exchange);
        const isStall = fault === "late-reply" || fault === "pause-caller";
        // A stall matters if this worker has the job and another can take it over, so the others start only afterwards.
        const rivals = isStall ? rivalsOf(terrain, link) : [];
        const setting = canHold
            ? [
                ...rivals.map((rival) => (0,plan_steps/* manage */._T)("hold_worker", rival)),
                ...terrain.queueUp(caller),
                trap,
                (0,plan_steps/* manage */._T)("release_worker", caller),
                ...rivals.flatMap((rival) => [(0,plan_steps/* awaitHit */.Um)(0, waitS), (0,plan_steps/* manage */._T)("release_worker", rival)]),
            ]
            : [trap, ...backlog.map((request) => (0,plan_steps/* sendIntoFault */.Pk)(request))];
        const holdS = isStall ? 2 * terrain.config.request_timeout : FAILURE_HOLD_S;
        // To die or stall with a job in hand is a worker's likeliest bug.
        const rank = RANKS[fault] + (exchange - 1) / 2 - Number(fault === "kill-caller" || isStall);
        return {
            tier: "timed",
            target: link,
            fault,
            detail: `#${exchange}`,
            rank,
            actions: [...setting, (0,plan_steps/* awaitHit */.Um)(holdS, waitS), plan_steps/* HEAL */.H4, plan_steps/* RECOVER */.PC],
        };
    }));
}
/** The other workers that call the link's callee. */
function rivalsOf(terrain, link) {
    const { from, to } = (0,model_target/* linkEnds */.Zd)(link);
    const callers = terrain.seen.links
        .map((other) => (0,model_target/* linkEnds */.Zd)(other))
        .filter((ends) => ends.to === to)
        .map((ends) => ends.from);
    return terrain.services.filter((service) => service !== from && callers.includes(service) && terrain.isWorker(service));
}
function arm(name, link, exchange) {
    return { kind: "fault", name, params: { link, exchange } };
}
/** From the last exchange back, since the commit comes last. Of a long run, only the two ends. */
function likeliestFirst(count) {
    const all = Array.from({ length: count }, (_, index) => count - index);
    return count <= MOST_EXCHANGES ? all : [...all.slice(0, MOST_EXCHANGES / 2), ...all.slice(-MOST_EXCHANGES / 2)];
}

// EXTERNAL MODULE: ./src/model/maker-progress.ts
var maker_progress = __webpack_require__(8577);
;// CONCATENATED MODULE: ./src/plan/walk.ts





const STEPS_A_TRIAL = 25;
const RANK = 7;
/** The seeded walk: each step is one eligible request, and perhaps one fault's cycle around it. */
function walkTrials(terrain) {
    const { steps, seed } = terrain.config;
    return Array.from({ length: Math.ceil(steps / STEPS_A_TRIAL) }, (_, index) => {
        const actions = walk(terrain, Math.min(STEPS_A_TRIAL, steps - index * STEPS_A_TRIAL), (0,random/* randomStream */._)(seed, "walk", index));
        return {
            tier: "walk",
            target: "",
            fault: "walk",
            detail: String(index + 1),
            rank: RANK + index,
            actions: [...actions, plan_steps/* RECOVER */.PC],
        };
    });
}
function walk(terrain, steps, random) {
    const { config, services } = terrain;
    const faults = [...(services.length > 0 ? ["kill", "restart"] : []), ...fault/* CLIENT_FAULTS */.Sp].filter((fault) => terrain.allows(fault));
    const pick = (choices) => choices[random.below(choices.length)];
    const eligibility = new Eligibility(terrain);
    const actions = [];
    for (let step = 0; step < steps; step += 1) {
        const eligible = eligibility.requests();
        if (eligible.length === 0)
            return eligibility.hasValues() ? actions : [...actions, { kind: "lifecycle", name: "select", params: {} }];
        const request = pick(eligible);
        // A cycle sends its request twice.
        const isFaulted = request.faultable &&
            !terrain.flow.worksOnce(request) &&
            faults.length > 0 &&
            random.float() < config.fault_probability;
        const fault = isFaulted ? pick(faults) : undefined;
        actions.push(...(fault ? cycle(fault, request, () => pick(services), config.delay_seconds) : [(0,plan_steps/* send */.tN)(request)]));
        if (fault && fault !== "restart")
            eligibility.sent(request);
        eligibility.sent(request);
    }
    return actions;
}
function cycle(fault, request, pickService, delayS) {
    if (fault === "delay_response")
        return [{ kind: "fault", name: fault, params: { seconds: delayS } }, (0,plan_steps/* sendIntoFault */.Pk)(request), (0,plan_steps/* send */.tN)(request)];
    if (fault === "corrupt_response")
        return [{ kind: "fault", name: fault, params: {} }, (0,plan_steps/* sendIntoFault */.Pk)(request), (0,plan_steps/* send */.tN)(request)];
    const service = pickService();
    if (fault === "restart")
        return [(0,plan_steps/* onService */.$_)(fault, service), plan_steps/* WAIT_READY */.Ap, (0,plan_steps/* send */.tN)(request)];
    return [
        (0,plan_steps/* onService */.$_)(fault, service),
        (0,plan_steps/* sendIntoFault */.Pk)(request),
        (0,plan_steps/* manage */._T)("start_service", service),
        plan_steps/* WAIT_READY */.Ap,
        (0,plan_steps/* send */.tN)(request),
    ];
}
/** Which requests should hold next. A walk may run on any stack, so it counts on no value but those of setup. */
class Eligibility {
    #terrain;
    #known;
    #progress;
    /** Readers that a write has outdated, and writes that have had their one go at the present values. */
    #spent = new Set();
    constructor(terrain) {
        const { config, flow, seen } = terrain;
        this.#terrain = terrain;
        this.#known = new Set([...Object.keys(config.initial_state), ...config.setup.flatMap(model_flow/* captured */.FT)]);
        this.#progress = new maker_progress/* MakerProgress */.m(flow);
        for (const reader of flow.readers)
            if (seen.breakers[reader.name]?.length)
                this.#spent.add(reader);
    }
    requests() {
        return this.#terrain.flow.round.filter((request) => request.requires.every((name) => this.#known.has(name)) &&
            !this.#spent.has(request) &&
            (!request.repeatable || this.#progress.isComplete(request)));
    }
    /** Some request has the values that it requires, even if it cannot be expected to hold just now. */
    hasValues() {
        return this.#terrain.flow.round.some(({ requires }) => requires.every((name) => this.#known.has(name)));
    }
    sent(request) {
        const { flow, seen } = this.#terrain;
        for (const name of request.consumes)
            this.#known.delete(name);
        for (const name of (0,model_flow/* captured */.FT)(request))
            this.#known.add(name);
        if (request.repeatable)
            return;
        for (const other of flow.round) {
            if (other.repeatable && seen.breakers[other.name]?.includes(request.name))
                this.#spent.add(other);
            if (!other.repeatable && (0,model_flow/* captured */.FT)(request).some((name) => other.requires.includes(name)))
                this.#spent.delete(other);
        }
        if (flow.worksOnce(request))
            this.#spent.add(request);
        for (const reader of this.#progress.acknowledged(request))
            this.#spent.delete(reader);
    }
}

;// CONCATENATED MODULE: ./src/plan/plan.ts








const DRAFTERS = {
    core: coreTrials,
    timed: timedTrials,
    single: singleTrials,
    combined: combinedTrials,
    walk: walkTrials,
};
/** The others rest on counts of exchanges, which can differ from run to run. */
const HASHED_TIERS = ["core", "single", "walk"];
/** `core` first, then the likeliest bugs of every other tier. The seed orders trials that are equally likely. */
function planTrials(config, flow, seen, regressions = []) {
    const terrain = new Terrain(config, flow, seen);
    const trials = [...new Set(config.explore)]
        .flatMap((tier) => DRAFTERS[tier](terrain))
        .filter(({ actions }) => terrain.allowsAll(actions))
        .map((draft) => ({ draft, id: idOf(draft), draw: (0,random/* randomStream */._)(config.seed, "order", idOf(draft)).float() }))
        .toSorted((a, b) => Number(b.draft.tier === "core") - Number(a.draft.tier === "core") ||
        a.draft.rank - b.draft.rank ||
        a.draw - b.draw)
        .map(({ id, draft: { tier, target, fault, actions } }) => ({
        id,
        tier,
        target,
        fault,
        actions: ofTrial(id, actions),
    }));
    const hashed = trials.filter(({ tier }) => HASHED_TIERS.includes(tier)).map(({ id }) => id);
    return {
        trials,
        replayed: regressions.filter(({ actions }) => terrain.allowsStored(actions)),
        sha256: (0,external_node_crypto_.createHash)("sha256")
            .update(JSON.stringify([config.seed, hashed]))
            .digest("hex"),
    };
}
function ofTrial(id, actions) {
    return actions.map((action) => ({ ...action, trial: id }));
}
function idOf({ tier, target, fault, detail }) {
    return [tier, target, tier === "walk" ? "" : fault, detail].filter(Boolean).join(" / ");
}


/***/ }),

/***/ 7999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ regressionTrials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_trace_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6298);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);
/* harmony import */ var _model_fault_action_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4976);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2691);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6864);
/* harmony import */ var _plan_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(579);








/** The traces under `chaos/regressions/`, as trials. They use today's setup and requests. */
function regressionTrials({ config, dir }, cwd) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, "chaos", "regressions");
    const names = config.requests.map(({ name }) => name);
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .filter((name) => name.endsWith(".json"))
        .toSorted()
        .map((name) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
        const actions = (0,_config_trace_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readTrace */ .ce)(cwd, file).actions.filter(({ trial }) => trial !== undefined);
        if ((0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_7__/* .scenarioIn */ .E1)(actions) !== undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file}: this is the trace of a scenario, which runs every time as it is. Delete the trace.`);
        const [fault] = (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctFaults */ .sR)(actions);
        if (!fault)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file}: the trace has no fault, so it guards against nothing. Save a finding's trace here.`);
        const gone = actions.find((action) => action.kind === "request" && !names.includes(action.name));
        if (gone)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file}: it sends "${gone.name}", which the config no longer has. Rename it in the trace, or delete the trace. ${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_4__/* .suggest */ .Z)(gone.name, names, "Requests")}`);
        const id = `regression / ${name}`;
        const whole = actions.at(-1)?.kind === "round" ? actions : [...actions, _plan_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .RECOVER */ .PC];
        return {
            id,
            tier: "regression",
            target: (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_7__/* .targetsOf */ .QR)(actions)[0] ?? "",
            fault: (0,_model_fault_action_js__WEBPACK_IMPORTED_MODULE_7__/* .faultName */ ._4)(fault),
            actions: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .ofTrial */ .Q)(id, whole),
        };
    });
}


/***/ })

};
