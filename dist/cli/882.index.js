export const id = 882;
export const ids = [882];
export const modules = {

/***/ 6574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ randomStream)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var pure_rand_distribution_uniformFloat64__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8460);
/* harmony import */ var pure_rand_distribution_uniformInt__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2577);
/* harmony import */ var pure_rand_generator_xoroshiro128plus__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9821);




/** One stream for each purpose, so that drawing more for one purpose never shifts another. */
function randomStream(seed, ...purpose) {
    // Neighbouring states give alike first draws, so the state is a hash and not the seed itself.
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
        .update(JSON.stringify([seed, ...purpose]))
        .digest();
    const generator = (0,pure_rand_generator_xoroshiro128plus__WEBPACK_IMPORTED_MODULE_2__/* .xoroshiro128plusFromState */ .G)([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
    return {
        float: () => (0,pure_rand_distribution_uniformFloat64__WEBPACK_IMPORTED_MODULE_3__/* .uniformFloat64 */ .d)(generator),
        below: (n) => (0,pure_rand_distribution_uniformInt__WEBPACK_IMPORTED_MODULE_1__/* .uniformInt */ .C)(generator, 0, n - 1),
    };
}


/***/ }),

/***/ 673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sleepUntil),
/* harmony export */   Q: () => (/* binding */ Alarm)
/* harmony export */ });
/* harmony import */ var _busy_poll_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5253);

/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/**
 * A timer is up to a millisecond off, and rings all that is due in that millisecond together. That herds busy
 * connections into bursts, which then queue behind each other. So timers stop short, and the last stretch is watched.
 */
const WATCHED_MS = 2;
/** Fewer alarms than this make no herd. Watching for them would spend a sixth of a core on one paced stream. */
const FEWEST_IN_A_HERD = 16;
/** Rings once, never before the given `performance.now()` time, however far away that is. */
class Alarm {
    static #watched = new Set();
    static #isWatching = false;
    static #nextLook;
    static #setCount = 0;
    #ring;
    /** Infinity while it is not set. */
    #atMs = Infinity;
    #timer;
    constructor(ring) {
        this.#ring = ring;
    }
    /** Replaces any earlier setting. */
    set(atMs) {
        this.clear();
        this.#atMs = atMs;
        if (atMs === Infinity)
            return;
        Alarm.#setCount += 1;
        const leftMs = atMs - performance.now();
        if (leftMs >= WATCHED_MS) {
            this.#timer = setTimeout(() => this.set(atMs), Math.min(Math.floor(leftMs) - 1, LONGEST_TIMER_MS));
        }
        else {
            Alarm.#watched.add(this);
            Alarm.#watchNextTurn();
        }
    }
    clear() {
        if (this.#atMs === Infinity)
            return;
        this.#atMs = Infinity;
        Alarm.#setCount -= 1;
        clearTimeout(this.#timer);
        Alarm.#watched.delete(this);
    }
    static #watchNextTurn() {
        if (Alarm.#isWatching || Alarm.#watched.size === 0)
            return;
        Alarm.#isWatching = true;
        setImmediate(() => Alarm.#watch());
    }
    static #watch() {
        Alarm.#isWatching = false;
        clearTimeout(Alarm.#nextLook);
        const nowMs = performance.now();
        const due = [...Alarm.#watched].filter((alarm) => alarm.#atMs <= nowMs).toSorted((a, b) => a.#atMs - b.#atMs);
        for (const alarm of due) {
            // Ringing one alarm may clear or move another.
            if (alarm.#atMs > nowMs)
                continue;
            alarm.clear();
            alarm.#ring();
        }
        if (Alarm.#watched.size === 0)
            return;
        if (Alarm.#setCount < FEWEST_IN_A_HERD) {
            // Alarms still ring only from here, after all timers, which keeps datagrams with one delay in order.
            Alarm.#nextLook = setTimeout(() => Alarm.#watchNextTurn(), 1);
        }
        else {
            if (due.length === 0)
                (0,_busy_poll_js__WEBPACK_IMPORTED_MODULE_0__/* .napUnlessBusy */ .$)();
            Alarm.#watchNextTurn();
        }
    }
}
/** Resolves at the given `performance.now()` time, or as soon as the signal aborts. */
async function sleepUntil(atMs, signal) {
    if (signal.aborted)
        return;
    await new Promise((resolve) => {
        const wake = () => {
            alarm.clear();
            signal.removeEventListener("abort", wake);
            resolve();
        };
        const alarm = new Alarm(wake);
        alarm.set(atMs);
        signal.addEventListener("abort", wake);
    });
}


/***/ }),

/***/ 5253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ napUnlessBusy),
/* harmony export */   h: () => (/* binding */ noteRead)
/* harmony export */ });
// Waking a sleeping core costs more than relaying a small message. So while reads come back to back, the event loop
// polls instead of sleeping. It stops after one such gap without a read, and sparse traffic never starts it.
const GAP_MS = 0.1;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
let lastReadAtMs = -Infinity;
let polling = false;
function noteRead() {
    const nowMs = performance.now();
    if (!polling && nowMs - lastReadAtMs < GAP_MS) {
        polling = true;
        setImmediate(poll);
    }
    lastReadAtMs = nowMs;
}
/** Gives the core up for less time than a timer can count. Nothing is relayed meanwhile, so a busy relay stays awake. */
function napUnlessBusy() {
    if (!polling)
        Atomics.wait(neverSignalled, 0, 0, GAP_MS);
}
function poll() {
    polling = performance.now() - lastReadAtMs < GAP_MS;
    if (polling)
        setImmediate(poll);
}


/***/ }),

/***/ 999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Link)
});

// EXTERNAL MODULE: ./src/model/random.ts
var random = __webpack_require__(6574);
;// CONCATENATED MODULE: ./src/proxy/faults/bandwidth.ts
const bandwidth = {
    flow: "both",
    stream({ bytes_per_second, wait = "after" }, context) {
        // Paying first sends a tenth of a second's worth at a time. Paying after sends a KiB, or more at rates that timers can't pace.
        const sliceBytes = Math.ceil(wait === "before" ? bytes_per_second / 10 : Math.max(1024, bytes_per_second / 1000));
        // Kept as a running deadline, so that a late timer is made up for and the rate stays true.
        let paidUntilMs = 0;
        return {
            arrived(bytes) {
                // One slice, with nothing owed, goes straight through.
                if (wait === "before" || bytes > sliceBytes || paidUntilMs > performance.now())
                    context.hit(bytes);
            },
            *chunk(chunk, arrivedAtMs) {
                paidUntilMs = Math.max(paidUntilMs, arrivedAtMs);
                for (let leftBytes = chunk.length; leftBytes > 0; leftBytes -= sliceBytes) {
                    const passBytes = Math.min(leftBytes, sliceBytes);
                    const costMs = (1000 * passBytes) / bytes_per_second;
                    yield { untilMs: wait === "before" ? paidUntilMs + costMs : paidUntilMs };
                    paidUntilMs += costMs;
                    context.effects.bandwidthBytes += passBytes;
                    yield { passBytes };
                }
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/proxy/faults/blackhole.ts
/** Holds a stream, closes included, until it is lifted. Datagrams are lost. */
const blackhole = {
    flow: "both",
    stream(_fault, context) {
        let active = false;
        const hit = (bytes) => {
            if (!active)
                context.effects.blackholes += 1;
            active = true;
            context.hit(bytes);
        };
        return {
            arrived: hit,
            chunk: () => [{ untilMs: Infinity }],
            *end() {
                hit();
                yield { untilMs: Infinity };
            },
        };
    },
    datagram(_fault, _datagram, { effects }) {
        effects.blackholes += 1;
        return { drop: true };
    },
};

;// CONCATENATED MODULE: ./src/proxy/faults/connection-reset.ts
const connectionReset = {
    flow: "both",
    stream({ flow, on = flow === "to-client" ? "first-chunk" : "start", delay_ms = 0, upstream = "reset" }, context) {
        function* reset() {
            yield { untilMs: performance.now() + delay_ms };
            context.hit();
            context.reset(upstream);
        }
        return {
            arrived: (bytes) => context.hit(bytes),
            ...(on === "start" ? { start: reset } : { chunk: reset, end: reset }),
        };
    },
};

;// CONCATENATED MODULE: ./src/proxy/faults/corrupt.ts
/** Inverts one byte of each chunk. */
const corrupt = {
    flow: "to-client",
    stream: (_fault, context) => ({
        chunk(chunk) {
            const offset = context.random.below(chunk.length);
            chunk.writeUInt8(chunk.readUInt8(offset) ^ 0xff, offset);
            context.hit(1);
        },
    }),
};

// EXTERNAL MODULE: ./node_modules/dns-packet/index.js
var dns_packet = __webpack_require__(4894);
;// CONCATENATED MODULE: ./src/proxy/faults/dns.ts

const HEADER_BYTES = 12;
const OPCODE_BITS = 0x7800;
const RANDOM_TTL_SECONDS = 30;
const FORGED_FLAGS = {
    truncated: dns_packet.TRUNCATED_RESPONSE,
    "empty-answer": 0,
    "random-a": 0,
    "serv-fail": 2,
    "nx-domain": 3,
    refused: 5,
};
const dns = {
    flow: "to-upstream",
    datagram(fault, datagram, { random, effects }) {
        const query = readQuery(datagram);
        const fate = query && queryFate(fault, query, () => Array.from({ length: 4 }, () => random.below(256)).join("."));
        if (fate)
            effects.dnsInterventions += 1;
        return fate;
    },
};
/** Nothing, for a packet that is not exactly one question which a forged answer could repeat. */
function readQuery(datagram) {
    try {
        const { id, flags = 0, questions: [question, ...others] = [] } = dns_packet.decode(datagram);
        if (!question || others.length > 0)
            return undefined;
        // The library turns labels into text, which mangles one that holds a dot or is not UTF-8.
        const repeated = dns_packet.encode({ questions: [question] }).subarray(HEADER_BYTES);
        return repeated.equals(datagram.subarray(HEADER_BYTES, HEADER_BYTES + repeated.length))
            ? { id, flags, question }
            : undefined;
    }
    catch {
        return undefined;
    }
}
/** Nothing, for a name that the fault spares. */
function queryFate(fault, { id, flags, question }, randomAddress) {
    if (fault.name !== undefined && canonical(fault.name) !== canonical(question.name))
        return undefined;
    const delayMs = fault.delay_ms ?? 0;
    if (fault.case === "delay")
        return { delayMs };
    if (fault.case === "timeout")
        return { delayMs, drop: true };
    const echoedFlags = flags & (OPCODE_BITS | dns_packet.RECURSION_DESIRED);
    const answer = dns_packet.encode({
        type: "response",
        id,
        flags: echoedFlags | dns_packet.RECURSION_AVAILABLE | FORGED_FLAGS[fault.case],
        questions: [question],
        answers: fault.case === "random-a" ? randomRecords(question, randomAddress) : [],
    });
    return { delayMs, answer };
}
function randomRecords({ type, name, class: recordClass }, randomAddress) {
    return type === "A" && recordClass === "IN" ? [{ type, name, ttl: RANDOM_TTL_SECONDS, data: randomAddress() }] : [];
}
function canonical(name) {
    return name.toLowerCase().replace(/\.$/, "");
}

;// CONCATENATED MODULE: ./src/proxy/distribution.ts
function sampleMs(distribution, random) {
    switch (distribution.type) {
        case "uniform":
            return between(distribution.min_ms, distribution.max_ms, random);
        case "normal":
            return normal(distribution.mean_ms, distribution.stddev_ms, random);
        case "pareto":
            return pareto(distribution.shape, distribution.scale_ms, random);
        case "pareto-normal":
            return (pareto(distribution.pareto_shape, distribution.pareto_scale_ms, random) +
                normal(distribution.normal_mean_ms, distribution.normal_stddev_ms, random));
    }
}
function between(low, high, random) {
    return low + (high - low) * random.float();
}
/** Box-Muller. A negative draw is drawn again, since clamping would pile samples up at zero. */
function normal(mean, deviation, random) {
    for (;;) {
        const sample = mean + deviation * Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
        if (sample >= 0)
            return sample;
    }
}
function pareto(shape, scale, random) {
    return scale / (1 - random.float()) ** (1 / shape);
}

;// CONCATENATED MODULE: ./src/proxy/faults/jitter.ts

/** Unlike latency, each delay starts when the one before it ends, so they add up. */
const jitter = {
    flow: "to-client",
    rollsEachChunk: true,
    stream: (fault, context) => ({
        *chunk(chunk) {
            const delayMs = drawMs(fault, context);
            if (delayMs === undefined)
                return;
            context.hit(chunk.length);
            yield { untilMs: performance.now() + delayMs };
        },
    }),
    datagram(fault, _datagram, context) {
        const delayMs = drawMs(fault, context);
        return delayMs === undefined ? undefined : { delayMs };
    },
};
function drawMs({ probability = 1, min_delay_ms = 0, max_delay_ms }, { random, effects }) {
    if (random.float() >= probability)
        return undefined;
    const delayMs = between(min_delay_ms, max_delay_ms, random);
    effects.jitterCount += 1;
    effects.jitterMs += delayMs;
    return delayMs;
}

;// CONCATENATED MODULE: ./src/proxy/faults/latency.ts

/** Delays overlap, as on a long cable, so throughput holds up to this much in flight. */
const WINDOW_BYTES = 8 * 1024 * 1024;
const latency = {
    flow: "to-client",
    stream: (fault, context) => (fault.per === "connection" ? delayOnce(fault, context) : delayEachChunk(fault, context)),
    datagram: (fault, _datagram, context) => ({ delayMs: latency_drawMs(fault, context) }),
};
function delayEachChunk(fault, context) {
    return {
        windowBytes: WINDOW_BYTES,
        arrived: (bytes) => context.hit(bytes),
        chunk: (_chunk, arrivedAtMs) => [{ untilMs: arrivedAtMs + latency_drawMs(fault, context) }],
    };
}
/** Toward the upstream the delay runs from the start, so idle time uses it up. Toward the client it awaits a chunk. */
function delayOnce(fault, context) {
    let untilMs;
    const begin = () => (untilMs ??= performance.now() + latency_drawMs(fault, context));
    return {
        start() {
            if (context.direction === "to-upstream")
                begin();
        },
        arrived(bytes) {
            if (begin() > performance.now())
                context.hit(bytes);
        },
        chunk: () => [{ untilMs: begin() }],
    };
}
function latency_drawMs({ ms = 0, distribution, spread_ms }, { random, effects }) {
    const baseMs = distribution ? sampleMs(distribution, random) : ms;
    const delayMs = spread_ms ? Math.max(0, baseMs + between(-spread_ms, spread_ms, random)) : baseMs;
    effects.latencyCount += 1;
    effects.latencyMs += delayMs;
    return delayMs;
}

;// CONCATENATED MODULE: ./src/proxy/faults/limit-data.ts
/** Passes exactly `bytes` on each connection, and then closes it. */
const limitData = {
    flow: "to-client",
    stream({ bytes }, context) {
        let leftBytes = Math.max(0, bytes - context.passedBytes);
        return {
            *chunk(chunk) {
                const passBytes = Math.min(leftBytes, chunk.length);
                leftBytes -= passBytes;
                yield { passBytes };
                if (leftBytes > 0)
                    return;
                context.hit(chunk.length - passBytes);
                context.close();
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/proxy/faults/refuse.ts
/**
 * Turns new connections away, and leaves open ones alone. A relay sees a caller only after the kernel has accepted
 * it, so here that is a reset. Whoever owns the port makes it a true refusal, and this catches those already queued.
 */
const refuse = {
    flow: "to-upstream",
    stream: (_fault, context) => ({
        start() {
            if (!context.isNew)
                return;
            context.hit();
            context.reset("reset");
        },
    }),
};

;// CONCATENATED MODULE: ./src/proxy/faults/slicer.ts
/** Sends each chunk in small slices, with a pause after each, so that the reader gets messages in parts. */
const slicer = {
    flow: "to-client",
    stream({ bytes = 1, spread_bytes = 0, delay_ms = 1 }, context) {
        // Kept as a running deadline, so that pauses too short for a timer still add up to the right time.
        let untilMs = 0;
        return {
            *chunk(chunk, arrivedAtMs) {
                untilMs = Math.max(untilMs, arrivedAtMs);
                for (let leftBytes = chunk.length; leftBytes > 0; untilMs += delay_ms) {
                    const passBytes = Math.max(1, bytes - spread_bytes + context.random.below(2 * spread_bytes + 1));
                    // A chunk that fits one slice, with no pause running, goes straight through.
                    if (leftBytes === chunk.length && (passBytes < leftBytes || untilMs > arrivedAtMs))
                        context.hit(chunk.length);
                    leftBytes -= passBytes;
                    yield { untilMs };
                    yield { passBytes };
                }
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/proxy/faults/slow-close.ts
const slowClose = {
    flow: "to-client",
    stream: ({ ms }, context) => ({
        *end(arrivedAtMs) {
            context.hit();
            yield { untilMs: arrivedAtMs + ms };
        },
    }),
};

// EXTERNAL MODULE: ./src/proxy/alarm.ts
var proxy_alarm = __webpack_require__(673);
;// CONCATENATED MODULE: ./src/proxy/faults/timeout.ts

/** Discards the stream, and closes it once it has been quiet for `ms`. */
const timeout = {
    flow: "both",
    stream({ ms = Infinity }, context) {
        const close = () => {
            context.hit();
            context.close();
        };
        const alarm = new proxy_alarm/* Alarm */.Q(close);
        const restart = () => alarm.set(performance.now() + ms);
        return {
            start: restart,
            *chunk(chunk) {
                restart();
                context.hit(chunk.length);
                yield { dropBytes: chunk.length };
            },
            stop(reason) {
                alarm.clear();
                // Going on after a gap would corrupt the stream.
                if (reason === "lifted")
                    close();
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/proxy/faults/index.ts












const behaviours = {
    latency: latency,
    jitter: jitter,
    bandwidth: bandwidth,
    blackhole: blackhole,
    "connection-reset": connectionReset,
    refuse: refuse,
    // The hub has the kernel drop the packets. The relay's part is to hold what was already inside it.
    partition: blackhole,
    timeout: timeout,
    "limit-data": limitData,
    slicer: slicer,
    "slow-close": slowClose,
    corrupt: corrupt,
    dns: dns,
};
function behaviourOf({ type }) {
    return behaviours[type];
}

;// CONCATENATED MODULE: ./src/proxy/applied-fault.ts


/** A fault in a link's chain. */
class AppliedFault {
    hit = { connections: 0, bytes: 0 };
    fault;
    #seed;
    #purpose;
    #revision = 0;
    constructor(fault, seed, ...purpose) {
        this.fault = fault;
        this.#seed = seed;
        this.#purpose = purpose;
    }
    get behaviour() {
        return behaviourOf(this.fault);
    }
    get directions() {
        const flow = ("flow" in this.fault ? this.fault.flow : undefined) ?? this.behaviour.flow;
        return flow === "both" ? ["to-upstream", "to-client"] : [flow];
    }
    update(fault) {
        this.fault = fault;
        this.#revision += 1;
    }
    /** Draws for one connection, which no other connection's traffic can shift. */
    random(connectionNumber, use) {
        let stream;
        // Most faults never draw, and a new stream costs a hash.
        const opened = () => (stream ??= (0,random/* randomStream */._)(this.#seed, ...this.#purpose, this.#revision, connectionNumber, use));
        return { float: () => opened().float(), below: (n) => opened().below(n) };
    }
    /** Whether the fault's `probability` picks this connection or datagram. */
    picks(random) {
        const probability = "probability" in this.fault ? this.fault.probability : undefined;
        if (probability === undefined || this.behaviour.rollsEachChunk)
            return true;
        return random.float() < probability;
    }
}

;// CONCATENATED MODULE: ./src/proxy/trap.ts
/** Large enough to take a whole message from a sender that is about to be killed. */
const trap_WINDOW_BYTES = 4 * 1024 * 1024;
class ExchangeTrap {
    sprung;
    hit = { connections: 0, bytes: 0 };
    #flow;
    #onEnd;
    #exchangesLeft;
    #spring;
    #caught;
    constructor({ exchange, flow }, onEnd) {
        this.#exchangesLeft = exchange;
        this.#flow = flow;
        this.#onEnd = onEnd;
        this.sprung = new Promise((resolve) => (this.#spring = resolve));
    }
    get route() {
        return this.#caught?.connection.route;
    }
    count(connection) {
        if (--this.#exchangesLeft !== 0)
            return;
        // First in the pipe, or it could catch an earlier exchange's bytes as another fault lets them go.
        const stage = connection.pipes[this.#flow].insert("first");
        this.#caught = { connection, stage };
        stage.shape({
            windowBytes: trap_WINDOW_BYTES,
            chunk: () => [{ untilMs: Infinity }],
            arrived: (bytes) => {
                connection.passage.impacted = true;
                this.hit.connections = 1;
                this.hit.bytes += bytes;
                this.#spring?.();
            },
        });
    }
    release() {
        this.#end();
    }
    reset() {
        if (this.hit.bytes > 0)
            this.#caught?.connection.reset();
        this.#end();
    }
    cut() {
        if (this.hit.bytes > 0)
            this.#caught?.stage.close(Math.floor(this.hit.bytes / 2));
        this.#end();
    }
    #end() {
        this.#caught?.connection.pipes[this.#flow].lift(this.#caught.stage);
        this.#caught = undefined;
        this.#onEnd();
    }
}

;// CONCATENATED MODULE: ./src/proxy/link.ts


/** The traffic between one caller and one upstream, and the ordered chain of faults on it. */
class Link {
    name;
    traffic = { connections: 0, open: 0, bytes: 0, exchanges: 0 };
    observer;
    #seed;
    #members = new Set();
    #traps = new Set();
    #chain = [];
    #faultsEver = 0;
    constructor(name, seed) {
        this.name = name;
        this.#seed = seed;
    }
    get chain() {
        return this.#chain;
    }
    /** Faults and traps that are still in place. */
    get faultCount() {
        return this.#chain.length + this.#traps.size;
    }
    /** Puts a fault at the end of the chain, on open connections and new ones alike. */
    add(fault) {
        const applied = new AppliedFault(fault, this.#seed, this.name, this.#faultsEver++);
        this.#chain = [...this.#chain, applied];
        for (const member of this.#members)
            member.apply(applied);
        return {
            hit: applied.hit,
            update: (changed) => {
                if (!this.#chain.includes(applied))
                    return;
                applied.update(changed);
                for (const member of this.#members)
                    member.apply(applied);
            },
            lift: () => {
                this.#chain = this.#chain.filter((other) => other !== applied);
                for (const member of this.#members)
                    member.lift(applied);
            },
        };
    }
    /** Holds the request, or the reply, of one coming TCP exchange. */
    trap(aim) {
        const trap = new ExchangeTrap(aim, () => this.#traps.delete(trap));
        this.#traps.add(trap);
        return trap;
    }
    /** For relays. Returns the member's number, which names its random streams. */
    join(member) {
        this.#members.add(member);
        this.traffic.open += 1;
        return ++this.traffic.connections;
    }
    /** For relays. */
    leave(member) {
        if (this.#members.delete(member))
            this.traffic.open -= 1;
    }
    /** For relays, before they pass on the exchange's first bytes. */
    beginExchange(connection) {
        this.traffic.exchanges += 1;
        if (connection && this.#traps.size > 0)
            for (const trap of this.#traps)
                trap.count(connection);
    }
}


/***/ }),

/***/ 5986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ plainAddress)
/* harmony export */ });
/** A listener on `::` sees IPv4 callers as `::ffff:a.b.c.d`. */
function plainAddress(address) {
    return address.startsWith("::ffff:") ? address.slice("::ffff:".length) : address;
}


/***/ }),

/***/ 5616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Passage),
/* harmony export */   d: () => (/* binding */ Effects)
/* harmony export */ });
/** What faults did to one passage. */
class Effects {
    latencyCount = 0;
    latencyMs = 0;
    jitterCount = 0;
    jitterMs = 0;
    bandwidthBytes = 0;
    blackholes = 0;
    resets = 0;
    dnsInterventions = 0;
    add(other) {
        this.latencyCount += other.latencyCount;
        this.latencyMs += other.latencyMs;
        this.jitterCount += other.jitterCount;
        this.jitterMs += other.jitterMs;
        this.bandwidthBytes += other.bandwidthBytes;
        this.blackholes += other.blackholes;
        this.resets += other.resets;
        this.dnsInterventions += other.dnsInterventions;
    }
}
/** The live account of one TCP connection, or of one UDP request and its reply. */
class Passage {
    protocol;
    peer;
    bytes = { "to-upstream": 0, "to-client": 0 };
    effects = new Effects();
    /** Whether any fault has hit it. */
    impacted = false;
    /** Why it ended early, if we ended it. */
    endedBy;
    failure;
    constructor(protocol, peer) {
        this.protocol = protocol;
        this.peer = peer;
    }
}


/***/ }),

/***/ 2000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ listenTcp)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/proxy/passage.ts
var passage = __webpack_require__(5616);
// EXTERNAL MODULE: ./src/proxy/alarm.ts
var alarm = __webpack_require__(673);
;// CONCATENATED MODULE: ./src/proxy/stage.ts

const DEFAULT_WINDOW_BYTES = 64 * 1024;
/** Charged for each queued piece, so that a flood of one-byte chunks is bounded too. */
const PIECE_OVERHEAD_BYTES = 256;
/** Slicing a large chunk with no pause must not keep every other connection waiting. */
const MOST_TURNS_AT_ONCE = 4096;
/** The queue in front of one shaper. It carries out the shaper's steps, one piece at a time. */
class ShaperStage {
    heldBytes = 0;
    passedBytes = 0;
    #owner;
    #alarm = new alarm/* Alarm */.Q(() => this.#wake());
    #queue = [];
    #shaper = {};
    #steps;
    /** Whether the steps belong to the first piece in the queue, rather than to the shaper's start. */
    #onPiece = false;
    #state = "idle";
    constructor(owner) {
        this.#owner = owner;
    }
    /** What the queue costs in memory. */
    get loadBytes() {
        return this.heldBytes + this.#queue.length * PIECE_OVERHEAD_BYTES;
    }
    get windowBytes() {
        return this.#shaper.windowBytes ?? DEFAULT_WINDOW_BYTES;
    }
    /** Puts a shaper in charge, of what is already queued too. */
    shape(shaper) {
        if (this.#state === "stopped")
            return;
        this.#alarm.clear();
        this.#shaper.stop?.("updated");
        this.#shaper = shaper;
        this.#state = "busy";
        this.#begin(shaper.start?.(), false);
        this.#run();
    }
    push(piece) {
        if (this.#state === "stopped")
            return;
        this.#queue.push({ piece, arrivedAtMs: performance.now() });
        if (typeof piece !== "string") {
            this.heldBytes += piece.length;
            this.#shaper.arrived?.(piece.length);
        }
        if (this.#state === "idle")
            this.#run();
    }
    /** Hands on everything that is held, in order. */
    lift() {
        this.#shaper.stop?.("lifted");
        for (const piece of this.#halt())
            this.#owner.emit(this, piece);
    }
    /** Passes up to this many of the held bytes, drops the rest, and orders the connection closed. */
    close(passBytes = 0) {
        if (this.#state === "stopped")
            return;
        const chunks = this.#halt().filter((piece) => typeof piece !== "string");
        if (passBytes > 0)
            this.#owner.emit(this, Buffer.concat(chunks).subarray(0, passBytes));
        this.#owner.emit(this, "close");
    }
    discard() {
        this.#shaper.stop?.("closed");
        this.#halt();
    }
    #halt() {
        const held = this.#queue.map(({ piece }) => piece);
        this.#state = "stopped";
        this.#alarm.clear();
        this.#queue = [];
        this.heldBytes = 0;
        return held;
    }
    #begin(steps, onPiece) {
        this.#steps = (steps ?? [])[Symbol.iterator]();
        this.#onPiece = onPiece;
    }
    #wake() {
        this.#run();
        this.#owner.regulate();
    }
    #run() {
        if (this.#state === "idle")
            this.#state = "busy";
        // Any call out of this loop may end the connection, so the state is read again on each turn.
        for (let turns = 0; this.#state === "busy"; turns += 1) {
            if (turns === MOST_TURNS_AT_ONCE)
                return this.#alarm.set(0);
            const head = this.#queue[0];
            if (!this.#steps) {
                if (!head)
                    break;
                const { piece, arrivedAtMs } = head;
                const isEnding = typeof piece === "string";
                this.#begin(isEnding ? this.#shaper.end?.(arrivedAtMs) : this.#shaper.chunk?.(piece, arrivedAtMs), true);
                continue;
            }
            const { done, value: step } = this.#steps.next();
            if (this.#state !== "busy")
                return;
            if (done)
                this.#finishPiece();
            else if ("passBytes" in step)
                this.#pass(this.#take(step.passBytes));
            else if ("dropBytes" in step)
                this.#take(step.dropBytes);
            else if (step.untilMs > performance.now())
                return this.#alarm.set(step.untilMs);
        }
        if (this.#state === "busy")
            this.#state = "idle";
    }
    #finishPiece() {
        this.#steps = undefined;
        const piece = this.#onPiece ? this.#queue.shift()?.piece : undefined;
        if (typeof piece === "string")
            return this.#owner.emit(this, piece);
        if (!piece)
            return;
        this.heldBytes -= piece.length;
        this.#pass(piece);
    }
    #take(bytes) {
        const head = this.#queue[0];
        if (!head || typeof head.piece === "string")
            throw new Error("a fault asked for bytes when it had no chunk");
        const taken = head.piece.subarray(0, bytes);
        head.piece = head.piece.subarray(bytes);
        this.heldBytes -= taken.length;
        return taken;
    }
    #pass(chunk) {
        this.passedBytes += chunk.length;
        if (chunk.length > 0)
            this.#owner.emit(this, chunk);
    }
}

;// CONCATENATED MODULE: ./src/proxy/pipe.ts

/** One direction of a connection: a source, the stages of its faults in order, and a sink. */
class Pipe {
    source;
    sink;
    #owner;
    #stages = [];
    constructor(source, sink, owner) {
        this.source = source;
        this.sink = sink;
        this.#owner = owner;
    }
    /** The chunk is only lent: the next read, on any wire, overwrites it. */
    carry(chunk) {
        const first = this.#stages[0];
        if (first)
            first.push(Buffer.from(chunk));
        else
            this.#deliver(chunk);
        this.regulate();
    }
    finish(ending) {
        this.#send(this.#stages[0], ending);
    }
    /** Adds a stage in front of another, or last. */
    insert(before) {
        const stage = new ShaperStage(this);
        const index = before === "first" ? 0 : before ? this.#stages.indexOf(before) : -1;
        this.#stages = this.#stages.toSpliced(index < 0 ? this.#stages.length : index, 0, stage);
        return stage;
    }
    lift(stage) {
        stage.lift();
        this.#stages = this.#stages.filter((other) => other !== stage);
        this.regulate();
    }
    discard() {
        for (const stage of this.#stages)
            stage.discard();
        this.#stages = [];
    }
    emit(from, piece) {
        const index = this.#stages.indexOf(from);
        if (index >= 0)
            this.#send(this.#stages[index + 1], piece);
    }
    /** Back-pressure: stop reading while the sink is behind, or while the stages hold a full window. */
    regulate() {
        let loadBytes = 0;
        let windowBytes = 0;
        for (const stage of this.#stages) {
            loadBytes += stage.loadBytes;
            windowBytes = Math.max(windowBytes, stage.windowBytes);
        }
        this.source.setReading(!this.sink.isBehind && loadBytes <= windowBytes);
    }
    #send(stage, piece) {
        if (stage)
            stage.push(piece);
        else if (typeof piece === "string")
            this.#owner.ended(this, piece);
        else
            this.#deliver(piece);
    }
    #deliver(chunk) {
        if (this.sink.write(chunk))
            this.#owner.delivered(this, chunk.length);
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./src/proxy/busy-poll.ts
var busy_poll = __webpack_require__(5253);
;// CONCATENATED MODULE: ./src/proxy/wire.ts
// The only file that reaches into Node's socket handles. Public API can neither read an accepted socket into a
// reused buffer nor try a write without queueing it, and those two halve the cost of relaying.



const handleOf = (owner) => Reflect.get(owner, "_handle");
/** Every wire reads into this, so an idle connection costs no buffer. */
const readBuffer = Buffer.allocUnsafeSlow(512 * 1024);
const CONNECT_TIMEOUT_MS = 10_000;
/** Closing with unread input sends a reset, which could destroy our last bytes, so the peer gets time to close first. */
const LINGER_MS = 1_000;
/** Hands over each accepted connection before Node wraps it in a socket of its own. */
function createWireServer(accept) {
    const server = (0,external_node_net_.createServer)();
    return server.on("listening", () => {
        const listening = handleOf(server);
        if (!listening)
            return;
        // Accepted sockets inherit this, which saves a system call on each.
        listening.setNoDelay(true);
        listening.onconnection = (_status, handle) => {
            // No handle means that the process is out of file descriptors, and libuv has turned the caller away.
            if (!handle)
                return;
            const peer = { address: "", port: 0 };
            if (handle.getpeername(peer) === 0)
                accept({ peer, handle });
            else
                handle.close();
        };
    });
}
function turnAway({ handle }) {
    new external_node_net_.Socket({ handle, manualStart: true }).on("error", () => { }).resetAndDestroy();
}
/** One TCP socket, with half-close and resets. */
class Wire {
    #owner;
    #socket;
    #fd;
    #connected;
    #reading = false;
    #resetWhenFlushed = false;
    #finishedReading = false;
    #writeError;
    #timer;
    /** Without `accepted`, the wire waits for `dial`. It reads nothing until told to. */
    constructor(owner, accepted) {
        this.#owner = owner;
        this.#connected = accepted !== undefined;
        this.#fd = accepted?.handle.fd ?? -1;
        const callback = (bytes) => {
            owner.received(this, readBuffer.subarray(0, bytes));
            (0,busy_poll/* noteRead */.h)();
            return true;
        };
        const options = {
            handle: accepted?.handle,
            manualStart: true,
            allowHalfOpen: true,
            onread: { buffer: readBuffer, callback },
        };
        this.#socket = new external_node_net_.Socket(options)
            .on("end", () => this.#finished())
            .on("error", (error) => owner.broke(this, error))
            .on("close", () => {
            clearTimeout(this.#timer);
            owner.closed();
        });
    }
    get isConnected() {
        return this.#connected;
    }
    /** Whether more bytes would only queue in memory. */
    get isBehind() {
        return !this.#socket.destroyed && (!this.#connected || this.#socket.writableLength > 0);
    }
    dial({ host, port, localAddress }) {
        this.#timer = setTimeout(() => {
            this.#socket.destroy(Object.assign(new Error(`connect ETIMEDOUT ${host}:${port}`), { code: "ETIMEDOUT" }));
        }, CONNECT_TIMEOUT_MS);
        this.#reading = true;
        this.#socket.connect({ host, port, localAddress }, () => {
            clearTimeout(this.#timer);
            this.#connected = true;
            this.#socket.setNoDelay(true);
            this.#fd = handleOf(this.#socket)?.fd ?? -1;
            this.#owner.caughtUp();
        });
    }
    setReading(reading) {
        if (reading === this.#reading || !this.#connected)
            return;
        this.#reading = reading;
        if (reading)
            this.#socket.resume();
        else
            this.#socket.pause();
    }
    /** Keeps no reference to the chunk. False if the wire can take no more, ever. */
    write(chunk) {
        const socket = this.#socket;
        if (socket.destroyed || socket.writableEnded || this.#writeError)
            return false;
        const writtenBytes = socket.writableLength === 0 ? this.#tryWrite(chunk) : 0;
        // A dead peer's last bytes may still be unread, so the error waits for the end of them.
        if (this.#writeError && this.#finishedReading)
            socket.destroy(this.#writeError);
        if (this.#writeError)
            return false;
        if (writtenBytes < chunk.length)
            socket.write(Buffer.from(chunk.subarray(writtenBytes)), this.#flushed);
        return true;
    }
    /** Half-closes, behind what was written. */
    end() {
        if (this.#writeError)
            return;
        // With nothing left to read or write, one system call both ends and closes.
        if (this.#finishedReading && this.#socket.writableLength === 0)
            this.destroy();
        else
            this.#socket.end();
    }
    /** Closes cleanly, behind what was written. */
    close() {
        if (!this.#connected)
            return this.destroy();
        this.setReading(true);
        this.#socket.end(() => {
            if (!this.#socket.destroyed)
                this.#timer = setTimeout(() => this.destroy(), LINGER_MS).unref();
        });
    }
    resetBehindWrites() {
        if (this.#socket.writableLength === 0)
            return this.reset();
        this.#resetWhenFlushed = true;
        // A peer that is not reading would otherwise never hear of the reset.
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.reset(), LINGER_MS).unref();
    }
    reset() {
        const socket = this.#socket;
        if (socket.destroyed || !this.#connected)
            this.destroy();
        // libuv refuses a reset during a shutdown, and Node then leaks the descriptor.
        else if (socket.writableEnded && !socket.writableFinished && socket.writableLength === 0)
            socket.once("finish", () => this.reset());
        else
            socket.resetAndDestroy();
    }
    destroy() {
        this.#socket.destroy();
    }
    #tryWrite(chunk) {
        if (this.#fd < 0)
            return 0;
        try {
            return (0,external_node_fs_.writeSync)(this.#fd, chunk, 0, chunk.length);
        }
        catch (error) {
            if (error.code !== "EAGAIN")
                this.#writeError = error;
            return 0;
        }
    }
    #finished() {
        this.#finishedReading = true;
        // When a reset comes right behind data, libuv reports a plain end. An empty write uncovers the reset.
        if (!this.#writeError && !this.#socket.destroyed && !this.#socket.writableEnded)
            this.#tryWrite(readBuffer.subarray(0, 0));
        if (this.#writeError)
            this.#socket.destroy(this.#writeError);
        else
            this.#owner.finished(this);
    }
    #flushed = () => {
        if (this.#socket.writableLength > 0)
            return;
        if (this.#resetWhenFlushed)
            this.reset();
        else
            this.#owner.caughtUp();
    };
}

;// CONCATENATED MODULE: ./src/proxy/connection.ts



/** A caller's TCP connection, ours to the upstream, and the two pipes between them. */
class Connection {
    passage;
    pipes;
    route;
    #link;
    #owner;
    #client;
    #upstream;
    #number;
    #grips;
    #openWires = 2;
    #clientSpokeLast = false;
    #ending = false;
    constructor(accepted, route, owner) {
        this.route = route;
        this.#link = route.link;
        this.#owner = owner;
        this.passage = new passage/* Passage */.T("tcp", accepted.peer);
        this.#client = new Wire(this, accepted);
        this.#upstream = new Wire(this);
        this.pipes = {
            "to-upstream": new Pipe(this.#client, this.#upstream, this),
            "to-client": new Pipe(this.#upstream, this.#client, this),
        };
        this.#number = this.#link.join(this);
        this.#link.observer?.opened(this.passage);
        for (const applied of this.#link.chain)
            this.apply(applied, true);
        if (!this.#ending)
            this.#upstream.dial(route);
    }
    /** Brings this connection in line with a fault that is new, or has been updated. */
    apply(applied, isNew = false) {
        const { behaviour, fault } = applied;
        if (!behaviour.stream || this.#ending)
            return;
        const grip = this.#grips?.get(applied) ?? { stages: {}, counted: false };
        (this.#grips ??= new Map()).set(applied, grip);
        const directions = applied.picks(applied.random(this.#number, "roll")) ? applied.directions : [];
        for (const direction of ["to-upstream", "to-client"]) {
            if (this.#ending)
                return;
            if (directions.includes(direction)) {
                const stage = (grip.stages[direction] ??= this.pipes[direction].insert(this.#stageAfter(applied, direction)));
                stage.shape(behaviour.stream(fault, this.#context(applied, grip, direction, stage, isNew)));
            }
            else {
                grip.stages[direction]?.shape({});
            }
            if (!isNew)
                this.pipes[direction].regulate();
        }
    }
    lift(applied) {
        const stages = this.#grips?.get(applied)?.stages ?? {};
        this.#grips?.delete(applied);
        if (stages["to-upstream"])
            this.pipes["to-upstream"].lift(stages["to-upstream"]);
        if (stages["to-client"])
            this.pipes["to-client"].lift(stages["to-client"]);
    }
    reset(upstream = "reset") {
        if (!this.#stop("fault"))
            return;
        this.passage.effects.resets = 1;
        this.#client.reset();
        if (upstream === "reset")
            this.#upstream.reset();
        else
            this.#upstream.close();
    }
    destroy() {
        this.#stop("shutdown");
        this.#client.destroy();
        this.#upstream.destroy();
    }
    received(wire, chunk) {
        if (this.#ending)
            return;
        const fromClient = wire === this.#client;
        if (fromClient && !this.#clientSpokeLast)
            this.#link.beginExchange(this);
        this.#clientSpokeLast = fromClient;
        this.#link.traffic.bytes += chunk.length;
        this.#pipeFrom(wire).carry(chunk);
    }
    finished(wire) {
        if (!this.#ending)
            this.#pipeFrom(wire).finish("end");
    }
    broke(wire, error) {
        if (this.#ending)
            return;
        this.passage.failure ??= { stage: wire.isConnected ? "transfer" : "connect", error };
        if (!wire.isConnected)
            this.#owner.unreachable(this.route);
        this.#pipeFrom(wire).finish("reset");
        this.caughtUp();
    }
    caughtUp() {
        if (this.#ending)
            return;
        this.pipes["to-upstream"].regulate();
        this.pipes["to-client"].regulate();
    }
    closed() {
        if (--this.#openWires > 0)
            return;
        this.#stop();
        this.#link.leave(this);
        this.#link.observer?.closed(this.passage);
        this.#owner.closed(this);
    }
    delivered(pipe, bytes) {
        this.passage.bytes[pipe.sink === this.#upstream ? "to-upstream" : "to-client"] += bytes;
    }
    ended(pipe, ending) {
        if (ending === "end")
            return pipe.sink.end();
        if (ending === "reset") {
            if (this.#stop())
                pipe.sink.resetBehindWrites();
        }
        else if (this.#stop("fault")) {
            this.#client.close();
            this.#upstream.close();
        }
    }
    /** Stops relaying. False if that had happened already. */
    #stop(endedBy) {
        if (this.#ending)
            return false;
        this.#ending = true;
        this.passage.endedBy = endedBy;
        this.pipes["to-upstream"].discard();
        this.pipes["to-client"].discard();
        return true;
    }
    #pipeFrom(wire) {
        return wire === this.#client ? this.pipes["to-upstream"] : this.pipes["to-client"];
    }
    /** An update can make a fault pick a connection that later faults already hold; it keeps its place in the chain. */
    #stageAfter(applied, direction) {
        const { chain } = this.#link;
        return chain
            .slice(chain.indexOf(applied) + 1)
            .map((later) => this.#grips?.get(later)?.stages[direction])
            .find((stage) => stage !== undefined);
    }
    #context(applied, grip, direction, stage, isNew) {
        return {
            direction,
            isNew,
            random: applied.random(this.#number, direction),
            effects: this.passage.effects,
            passedBytes: stage.passedBytes,
            hit: (bytes = 0) => {
                if (!grip.counted)
                    applied.hit.connections += 1;
                grip.counted = this.passage.impacted = true;
                applied.hit.bytes += bytes;
            },
            reset: (upstream) => this.reset(upstream),
            close: () => stage.close(),
        };
    }
}

// EXTERNAL MODULE: ./src/proxy/listener.ts
var listener = __webpack_require__(5986);
;// CONCATENATED MODULE: ./src/proxy/tcp.ts




/** Node's default of 511 makes callers in a burst wait a second to retry. The kernel caps this at its own limit. */
const BACKLOG = 65_535;
async function listenTcp(options) {
    const connections = new Set();
    const owner = {
        unreachable: (route) => options.onUnreachable?.(route),
        closed: (connection) => connections.delete(connection),
    };
    const server = createWireServer((accepted) => {
        const route = options.route((0,listener/* plainAddress */.n)(accepted.peer.address));
        if (route)
            connections.add(new Connection(accepted, route, owner));
        else
            turnAway(accepted);
    });
    await (0,external_node_events_.once)(server.listen({ host: options.host || undefined, port: options.port, backlog: BACKLOG }), "listening");
    return {
        port: server.address().port,
        close: () => void server.close(),
        destroy: () => {
            server.close();
            for (const connection of connections)
                connection.destroy();
        },
    };
}


/***/ })

};
