export const id = 633;
export const ids = [633];
export const modules = {

/***/ 8633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  proxyCommand: () => (/* binding */ proxyCommand)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./node_modules/log-update/index.js + 20 modules
var log_update = __webpack_require__(5809);
// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
;// CONCATENATED MODULE: ./src/cli/proxy/dashboard.ts



/** On a terminal, a dashboard that redraws in place. Anywhere else, a line for each phase. */
function textOutput(out) {
    const redraw = out.isTTY ? (0,log_update/* createLogUpdate */.SY)(out, { showCursor: true }) : undefined;
    const print = (lines) => {
        redraw?.clear();
        out.write(`${page(lines)}\n`);
    };
    let phaseIndex;
    return (event) => {
        if (event.type === "run-started")
            print(startLines(event));
        if (event.type === "run-progress") {
            if (event.progress && event.progress.phase_index !== phaseIndex)
                print([phaseLine(event.progress)]);
            phaseIndex = event.progress?.phase_index;
            redraw?.(page(dashboardLines(event)));
        }
        if (event.type === "interrupted")
            print(["Interrupted."]);
        if (event.type === "run-completed")
            print(resultLines(event.result));
    };
}
function page(lines) {
    return (0,plain/* withoutCommands */.Df)(lines.join("\n"));
}
function startLines({ run_name, seed, endpoints, api }) {
    return [
        `${(0,plain/* oneLine */.TN)(run_name)} (seed ${seed})`,
        ...table(endpoints.map(({ name, listen, upstream }) => [name, listen, `-> ${upstream}`])),
        ...(api ? [`  Toxiproxy's API is at ${(0,plain/* oneLine */.TN)(api)}`] : []),
    ];
}
function phaseLine({ phase_index, phase_count, phase_name, phase_duration_ms, proxies }) {
    const length = phase_duration_ms === null ? "until stopped" : `for ${(0,duration/* formatDuration */.a3)(phase_duration_ms / 1000)}`;
    const faulted = proxies
        .filter(({ faults }) => faults.length > 0)
        .map(({ proxy, faults }) => `${faults.map(({ type }) => type).join(", ")} on ${proxy}`);
    return (0,plain/* oneLine */.TN)(`Phase ${phase_index} of ${phase_count}, ${phase_name}, ${length}: ${faulted.join("; ") || "no faults"}`);
}
function dashboardLines({ transport, hits, phase_remaining_ms, running_for_seconds }) {
    const left = phase_remaining_ms === null ? "Ctrl-C stops it" : `${(0,duration/* formatDuration */.a3)(phase_remaining_ms / 1000)} left in this phase`;
    return [
        "",
        `Running for ${(0,duration/* formatDuration */.a3)(running_for_seconds)}; ${left}`,
        ...table(hits.map(({ proxy, fault, connections, bytes }) => [
            proxy,
            fault,
            `connections hit: ${connections}`,
            `bytes hit: ${bytes}`,
        ])),
        ...statusLines(transport),
    ];
}
function resultLines({ started_at, completed_at, outcome, transport }) {
    const length = (0,duration/* formatDuration */.a3)((Date.parse(completed_at) - Date.parse(started_at)) / 1000);
    return [
        outcome.type === "success" ? `Ran for ${length}.` : `Failed after ${length}: ${(0,plain/* oneLine */.TN)(outcome.message)}`,
        ...statusLines(transport.status),
    ];
}
function statusLines({ tcp, udp, effects, dropped_records, last_failure }) {
    const applied = [
        [effects.latency_applications, `delays (mean ${Math.round(effects.average_latency_ms)} ms)`],
        [effects.jitter_applications, `jitters (mean ${Math.round(effects.average_jitter_ms)} ms)`],
        [effects.bandwidth_bytes_limited, "bytes limited"],
        [effects.blackhole_activations, "blackholes"],
        [effects.connection_resets, "resets"],
        [effects.dns_interventions, "DNS queries"],
    ].flatMap(([count, what]) => (count > 0 ? [`${count} ${what}`] : []));
    const rows = [
        ["TCP", `${tcp.opened} connections: ${tcp.active} open, ${tcp.impacted} hit, ${tcp.failed} failed`],
        udp.started > 0 && [
            "UDP",
            `${udp.started} exchanges: ${udp.active} open, ${udp.impacted} hit, ${udp.failed} failed`,
        ],
        applied.length > 0 && ["Effects", applied.join(", ")],
        last_failure !== null && ["Last failure", last_failure.message],
        dropped_records > 0 && ["Journal", `${dropped_records} records dropped`],
    ];
    return table(rows.filter((row) => row !== false));
}
function table(rows) {
    const cells = rows.map((row) => row.map(plain/* oneLine */.TN));
    const width = (column) => cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
    return cells.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:dns/promises"
var promises_ = __webpack_require__(1553);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/model/proxy-address.ts
/** Reads `host:port`, with an IPv6 host in brackets. */
function parseHostPort(text) {
    const [, bracketed, plain, digits] = /^(?:\[([\dA-Fa-f.]*:[\dA-Fa-f:.]+)\]|([\p{L}\d_.-]*)):(\d{1,5})$/u.exec(text) ?? [];
    if (digits === undefined || Number(digits) > 65_535)
        return undefined;
    return { host: bracketed ?? plain ?? "", port: Number(digits) };
}
function formatHostPort({ host, port }) {
    return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./src/model/link-fault.ts
var link_fault = __webpack_require__(728);
;// CONCATENATED MODULE: ./src/model/proxy-run.ts
// The run file of the `fault` tool, which may also use our other link faults.




const DAY_SECONDS = 86_400;
const SECONDS_IN_UNITS = [
    [/^(ns|nsec|nanos)$/, 1e-9],
    [/^(us|µs|usec)$/, 1e-6],
    [/^(ms|msec|millis)$/, 1e-3],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, DAY_SECONDS],
    [/^(w|wks?|weeks?)$/, 7 * DAY_SECONDS],
    [/^(M|months?)$/, 30.44 * DAY_SECONDS],
    [/^(y|yrs?|years?)$/, 365.25 * DAY_SECONDS],
];
/** Run files have more units than our config, in which `M` is a month, and they take no bare number. */
function phaseDurationMs(text) {
    const inSeconds = text.replace(/(\d+(?:\.\d+)?) *(\p{L}*)/gu, (_term, count, unit) => {
        const [, seconds = NaN] = SECONDS_IN_UNITS.find(([names]) => names.test(unit)) ?? [];
        return `${(Number(count) * seconds).toFixed(9)}s`;
    });
    const seconds = (0,duration/* parseDuration */.E9)(inSeconds);
    return seconds ? seconds * 1000 : undefined;
}
const DURATION_ERROR = "expected a duration above zero with its unit, such as 500ms, 30s or 1h 30m.";
const proxy_run_name = schemas/* string */.YjP().regex(/\S/, "must not be blank.");
const ipAddress = schemas/* union */.KCZ([schemas/* ipv4 */.uXy(), schemas/* ipv6 */.ugL()]);
// In a run file, the fields that `fault` knows have no defaults.
const flow = { flow: link_fault/* flowSchema */.q7 };
const runFaultSchema = (0,link_fault/* unionOnType */.pi)("Faults", [
    link_fault/* faultSchemas */.H3.latency.safeExtend(flow),
    link_fault/* faultSchemas */.H3.jitter.safeExtend({ ...flow, min_delay_ms: schemas/* number */.aig().min(0), probability: link_fault/* probabilitySchema */.fG }),
    link_fault/* faultSchemas */.H3.bandwidth.safeExtend(flow),
    link_fault/* faultSchemas */.H3.blackhole.safeExtend(flow),
    link_fault/* faultSchemas */.H3.connectionReset.safeExtend({ ...flow, probability: link_fault/* probabilitySchema */.fG }),
    link_fault/* faultSchemas */.H3.dns,
    link_fault/* faultSchemas */.H3.refuse,
    link_fault/* faultSchemas */.H3.timeout.safeExtend(flow),
    link_fault/* faultSchemas */.H3.limitData.safeExtend(flow),
    link_fault/* faultSchemas */.H3.slicer.safeExtend(flow),
    link_fault/* faultSchemas */.H3.slowClose.safeExtend(flow),
    link_fault/* faultSchemas */.H3.corrupt.safeExtend(flow),
]);
const protocolSchema = schemas/* enum */.k5n(["tcp", "udp"]);
const runProxySchema = schemas/* strictObject */.rej({
    name: proxy_run_name,
    protocol: protocolSchema,
    listen: schemas/* string */.YjP()
        .refine((text) => ipAddress.safeParse(parseHostPort(text)?.host).success, "expected an IP address and a port, such as 127.0.0.1:15432.")
        .describe("IP:port; port 0 picks a free one"),
    upstream: schemas/* string */.YjP()
        .refine((text) => {
        const address = parseHostPort(text);
        return address !== undefined && address.host !== "" && address.port !== 0;
    }, "expected a host and a port, such as database:5432.")
        .describe("host:port, resolved again for each connection"),
});
const proxyFaultsSchema = schemas/* strictObject */.rej({ proxy: proxy_run_name, faults: schemas/* array */.YOg(runFaultSchema) });
const runSchema = schemas/* strictObject */.rej({
    schema_version: schemas/* literal */.euz(1),
    name: proxy_run_name,
    proxies: schemas/* array */.YOg(runProxySchema).min(1, "declare at least one proxy."),
    phases: schemas/* array */.YOg(schemas/* strictObject */.rej({
        name: proxy_run_name,
        duration: schemas/* string */.YjP(DURATION_ERROR)
            .refine((text) => phaseDurationMs(text) !== undefined, DURATION_ERROR)
            .nullish()
            .describe("Such as 30s or 1h 30m. The last phase may leave it out, and then lasts until stopped"),
        proxies: schemas/* array */.YOg(proxyFaultsSchema).describe("Proxies that are not named here are healthy in this phase"),
    }))
        .min(1, "declare at least one phase."),
});

// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
// EXTERNAL MODULE: ./src/config/document.ts + 1 modules
var config_document = __webpack_require__(8572);
;// CONCATENATED MODULE: ./src/config/run-file.ts







const UDP_FAULTS = ["latency", "jitter", "blackhole", "dns"];
async function loadRunFile(file) {
    const document = (0,config_document/* readDocument */.u0)(file);
    const run = (0,config_document/* parseAs */.gf)(document, runSchema);
    const problems = [
        ...repeats(run.proxies.map(({ name }) => name), ["proxies"], "name"),
        ...phaseProblems(run),
    ];
    if (problems.length === 0)
        problems.push(...(await upstreamProblems(run)));
    if (problems.length > 0)
        throw (0,config_document/* problemsError */.$j)(document, problems);
    return {
        run,
        sha256: (0,external_node_crypto_.createHash)("sha256").update((0,external_node_fs_.readFileSync)(file)).digest("hex"),
        errorAt: (path, message) => (0,config_document/* problemsError */.$j)(document, [{ path, message }]),
    };
}
/** Two faults have other defaults in a run file, where they must mean what they do in the `fault` tool. */
function toLinkFault(fault) {
    if (fault.type === "latency")
        return { per: "connection", ...fault };
    if (fault.type === "connection-reset")
        return { upstream: "close", ...fault };
    return fault;
}
function* phaseProblems({ proxies, phases }) {
    const protocols = new Map(proxies.map(({ name, protocol }) => [name, protocol]));
    for (const [phaseIndex, phase] of phases.entries()) {
        const at = ["phases", phaseIndex];
        if (!phase.duration && phaseIndex < phases.length - 1) {
            yield { path: [...at, "duration"], message: "missing. Only the last phase may go without a duration." };
        }
        yield* repeats(phase.proxies.map(({ proxy }) => proxy), [...at, "proxies"], "proxy");
        for (const [index, { proxy, faults }] of phase.proxies.entries()) {
            const protocol = protocols.get(proxy);
            if (protocol)
                yield* misplacedFaults(faults, protocol, [...at, "proxies", index, "faults"]);
            else
                yield {
                    path: [...at, "proxies", index, "proxy"],
                    message: `no proxy has this name. ${(0,suggest/* suggest */.Z)(proxy, [...protocols.keys()], "Proxies")}`,
                };
        }
    }
}
function misplacedFaults(faults, protocol, at) {
    return faults.flatMap(({ type }, index) => {
        if (protocol === "tcp" ? type !== "dns" : UDP_FAULTS.includes(type))
            return [];
        const remedy = protocol === "tcp" ? "Put it on a proxy with protocol: udp." : `Faults for UDP: ${UDP_FAULTS.join(", ")}.`;
        return [
            {
                path: [...at, index, "type"],
                message: `${type} does not work on a ${protocol.toUpperCase()} proxy. ${remedy}`,
            },
        ];
    });
}
function repeats(names, at, key) {
    return names.flatMap((name, index) => names.indexOf(name) < index
        ? [
            {
                path: [...at, index, key],
                message: `${JSON.stringify(name)} is in this list already. Name each proxy once.`,
            },
        ]
        : []);
}
async function upstreamProblems({ proxies }) {
    const problems = proxies.map(async ({ listen, upstream }, index) => {
        const path = ["proxies", index, "upstream"];
        const [own, { host = upstream, port } = {}] = [parseHostPort(listen), parseHostPort(upstream)];
        const found = await (0,promises_.lookup)(host, { all: true }).catch(() => undefined);
        if (!found)
            return [
                {
                    path,
                    message: `${JSON.stringify(host)} does not resolve on this machine. Start it first, or give its address.`,
                },
            ];
        // One caller would set off a chain of connections that ends only when the descriptors run out.
        const loops = own !== undefined && own.port === port && found.some((address) => reaches(address, own.host));
        return loops
            ? [{ path, message: "this is the proxy's own address, so it would call itself. Give listen another port." }]
            : [];
    });
    return (await Promise.all(problems)).flat();
}
function reaches({ address, family }, listenHost) {
    const isLoopback = address.startsWith("127.") || address === "::1";
    return address === listenHost || (isLoopback && (listenHost === "::" || (listenHost === "0.0.0.0" && family === 4)));
}

// EXTERNAL MODULE: ./src/proxy/alarm.ts
var proxy_alarm = __webpack_require__(673);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
;// CONCATENATED MODULE: ./src/cli/proxy/journal.ts



const MOST_QUEUED_RECORDS = 1024;
/** One JSON event a line. Traffic never waits for it: when it falls behind, records are dropped and counted. */
class Journal {
    droppedRecords = 0;
    /** Why nothing more can be written. */
    error;
    #out;
    #queued = 0;
    constructor(out) {
        this.#out = out.on("error", (error) => (this.error ??= error));
    }
    /** For the few events of the run itself, which are never dropped. */
    write(event) {
        this.#queued += 1;
        this.#out.write(`${JSON.stringify(event)}\n`, (error) => {
            this.#queued -= 1;
            if (error)
                this.droppedRecords += 1;
        });
    }
    /** For traffic. The event is only built if there is room for it. */
    offer(event) {
        if (this.error || this.#queued >= MOST_QUEUED_RECORDS)
            this.droppedRecords += 1;
        else
            this.write(event());
    }
    async close() {
        await (0,external_node_stream_promises_.finished)(this.#out.end()).catch((error) => (this.error ??= error));
    }
}
function openJournal(file) {
    try {
        return new Journal((0,external_node_fs_.createWriteStream)(file, { fd: (0,external_node_fs_.openSync)(file, "wx") }));
    }
    catch (cause) {
        const exists = cause.code === "EEXIST";
        const reason = exists
            ? "the file exists, and a journal never overwrites one. Remove it, or choose another name."
            : (0,errors/* messageOf */.bD)(cause);
        throw new errors/* UsageError */.eb(`--journal ${file}: ${reason}`, { cause });
    }
}

// EXTERNAL MODULE: ./src/proxy/passage.ts
var proxy_passage = __webpack_require__(5616);
;// CONCATENATED MODULE: ./src/cli/proxy/records.ts


const CATEGORIES = {
    ENOTFOUND: "dns-failed",
    EAI_AGAIN: "dns-failed",
    ECONNREFUSED: "connection-refused",
    ETIMEDOUT: "timed-out",
    ENETUNREACH: "network-unreachable",
    EHOSTUNREACH: "network-unreachable",
    ECONNRESET: "connection-reset",
    EPIPE: "broken-pipe",
};
function failureRecord({ stage, error }) {
    // Trying several addresses of one name ends in an error that has a code and no message.
    return { stage, category: CATEGORIES[error.code ?? ""] ?? "other", message: error.message || (error.code ?? "") };
}
function tcpStream(entry) {
    const { bytes, failure, effects } = entry.passage;
    const ending = failure?.stage === "connect" ? "upstream-connect-failed" : effects.resets > 0 ? "fault-reset" : undefined;
    return {
        stream_id: (entry.id ??= (0,external_node_crypto_.randomUUID)()),
        ...common(entry),
        opened_at: timeText(entry.openedAtMs),
        closed_at: entry.closedAtMs === undefined ? null : timeText(entry.closedAtMs),
        bytes_to_upstream: bytes["to-upstream"],
        bytes_to_client: bytes["to-client"],
        outcome: outcome(entry, ending),
    };
}
function udpExchange(entry) {
    const { bytes, endedBy } = entry.passage;
    return {
        exchange_id: (entry.id ??= (0,external_node_crypto_.randomUUID)()),
        ...common(entry),
        started_at: timeText(entry.openedAtMs),
        completed_at: entry.closedAtMs === undefined ? null : timeText(entry.closedAtMs),
        request_bytes: bytes["to-upstream"],
        response_bytes: bytes["to-client"],
        outcome: outcome(entry, endedBy === "fault" ? "fault-dropped" : undefined),
    };
}
function timeText(epochMs = Date.now()) {
    return new Date(epochMs).toISOString();
}
function outcome({ passage, closedAtMs }, own) {
    if (closedAtMs === undefined)
        return "active";
    if (own)
        return own;
    if (passage.failure)
        return "transfer-failed";
    return passage.endedBy === "shutdown" ? "cancelled" : "completed";
}
function common({ proxy, upstream, passage: { peer, effects, failure }, }) {
    return {
        proxy,
        peer: formatHostPort({ host: peer.address, port: peer.port }),
        upstream,
        faults: {
            latency: { applications: effects.latencyCount, total_delay_ms: effects.latencyMs },
            jitter: { applications: effects.jitterCount, total_delay_ms: effects.jitterMs },
            bandwidth_bytes_limited: effects.bandwidthBytes,
            blackhole_activations: effects.blackholes,
            connection_resets: effects.resets,
            dns_interventions: effects.dnsInterventions,
        },
        failure: failure ? failureRecord(failure) : null,
    };
}

;// CONCATENATED MODULE: ./src/cli/proxy/traffic-ledger.ts


class Totals {
    count = 0;
    impacted = 0;
    failed = 0;
    bytesToUpstream = 0;
    bytesToClient = 0;
    add({ impacted, failure, bytes }) {
        this.count += 1;
        this.impacted += Number(impacted);
        this.failed += Number(failure !== undefined);
        this.bytesToUpstream += bytes["to-upstream"];
        this.bytesToClient += bytes["to-client"];
    }
}
/** Accounts for all traffic: what is open one by one, and what has ended as totals and journal records. */
class TrafficLedger {
    journal;
    #open = new Map();
    #ended = { tcp: new Totals(), udp: new Totals() };
    #endedEffects = new proxy_passage/* Effects */.d();
    #lastFailure;
    watch(proxy) {
        proxy.link.observer = {
            opened: (passage) => this.#open.set(passage, { passage, proxy: proxy.name, upstream: proxy.upstream, openedAtMs: Date.now() }),
            closed: (passage) => this.#close(passage),
        };
    }
    status() {
        const open = { tcp: new Totals(), udp: new Totals() };
        const effects = Object.assign(new proxy_passage/* Effects */.d(), this.#endedEffects);
        for (const passage of this.#open.keys()) {
            open[passage.protocol].add(passage);
            effects.add(passage.effects);
        }
        const [tcp, opened, toUpstream, toClient] = tally(open.tcp, this.#ended.tcp);
        const [udp, started, request, response] = tally(open.udp, this.#ended.udp);
        return {
            tcp: { ...tcp, opened, average_bytes_to_upstream: toUpstream, average_bytes_to_client: toClient },
            udp: { ...udp, started, average_request_bytes: request, average_response_bytes: response },
            effects: {
                latency_applications: effects.latencyCount,
                average_latency_ms: mean(effects.latencyMs, effects.latencyCount),
                jitter_applications: effects.jitterCount,
                average_jitter_ms: mean(effects.jitterMs, effects.jitterCount),
                bandwidth_bytes_limited: effects.bandwidthBytes,
                blackhole_activations: effects.blackholes,
                connection_resets: effects.resets,
                dns_interventions: effects.dnsInterventions,
            },
            dropped_records: this.journal?.droppedRecords ?? 0,
            last_failure: this.#lastFailure ? failureRecord(this.#lastFailure) : null,
        };
    }
    transport() {
        const open = (protocol) => [...this.#open.values()].filter(({ passage }) => passage.protocol === protocol);
        return {
            status: this.status(),
            tcp_streams: open("tcp").map(tcpStream),
            udp_exchanges: open("udp").map(udpExchange),
        };
    }
    /** Closes the account of whatever is still open, without waiting for its sockets. */
    settle() {
        for (const passage of this.#open.keys())
            this.#close(passage);
    }
    #close(passage) {
        const entry = this.#open.get(passage);
        if (!entry)
            return;
        this.#open.delete(passage);
        this.#ended[passage.protocol].add(passage);
        this.#endedEffects.add(passage.effects);
        this.#lastFailure = passage.failure ?? this.#lastFailure;
        this.journal?.offer(() => {
            entry.closedAtMs = Date.now();
            return passage.protocol === "tcp"
                ? { type: "tcp-stream-completed", stream: tcpStream(entry) }
                : { type: "udp-exchange-completed", exchange: udpExchange(entry) };
        });
    }
}
function tally(open, ended) {
    const count = open.count + ended.count;
    return [
        {
            active: open.count,
            active_impacted: open.impacted,
            impacted: open.impacted + ended.impacted,
            completed: ended.count,
            failed: ended.failed,
        },
        count,
        Math.round(mean(open.bytesToUpstream + ended.bytesToUpstream, count)),
        Math.round(mean(open.bytesToClient + ended.bytesToClient, count)),
    ];
}
function mean(total, count) {
    return count === 0 ? 0 : total / count;
}

// EXTERNAL MODULE: ./src/proxy/phases.ts
var proxy_phases = __webpack_require__(3822);
// EXTERNAL MODULE: ./src/proxy/link.ts + 16 modules
var proxy_link = __webpack_require__(999);
// EXTERNAL MODULE: ./src/proxy/tcp.ts + 4 modules
var tcp = __webpack_require__(2000);
// EXTERNAL MODULE: external "node:dgram"
var external_node_dgram_ = __webpack_require__(1314);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/proxy/listener.ts
var listener = __webpack_require__(5986);
;// CONCATENATED MODULE: ./src/proxy/datagram-chain.ts

/** UDP has no back-pressure, so past this much delayed traffic on a link we drop, as a full router would. */
const MOST_DELAYED_BYTES = 16 * 1024 * 1024;
const DATAGRAM_OVERHEAD_BYTES = 1024;
const delayedBytes = new WeakMap();
/** Takes one caller's datagrams through a link's faults. */
class DatagramChain {
    #link;
    #number;
    #grips = new Map();
    constructor(link) {
        this.#link = link;
        this.#number = link.join(this);
    }
    get isHolding() {
        return [...this.#grips.values()].some(({ delayed }) => delayed.size > 0);
    }
    send(journey) {
        const faults = this.#link.chain.filter((applied) => applied.behaviour.datagram && applied.directions.includes(journey.direction));
        // A name fault stands in for the upstream, so it comes last wherever it was declared.
        this.#advance(journey, faults.toSorted((a, b) => Number(a.fault.type === "dns") - Number(b.fault.type === "dns")));
    }
    apply(applied) {
        const grip = this.#grips.get(applied);
        if (grip)
            grip.random = this.#streams(applied);
    }
    lift(applied) {
        for (const endDelay of this.#grips.get(applied)?.delayed ?? [])
            endDelay(true);
        this.#grips.delete(applied);
    }
    destroy() {
        for (const { delayed } of this.#grips.values())
            for (const endDelay of delayed)
                endDelay(false);
        this.#link.leave(this);
    }
    #advance(journey, [applied, ...rest]) {
        if (!applied)
            return journey.arrive();
        const fate = this.#link.chain.includes(applied) ? this.#fate(applied, journey) : undefined;
        if (!fate)
            return this.#advance(journey, rest);
        const meetFate = () => {
            if (fate.drop)
                journey.drop();
            else if (fate.answer)
                journey.answer(fate.answer);
            // Only the first name fault that hits a query counts.
            else
                this.#advance(journey, applied.fault.type === "dns" ? [] : rest);
        };
        if (fate.delayMs)
            this.#delay(applied, journey, fate.delayMs, meetFate);
        else
            meetFate();
    }
    #fate(applied, { direction, datagram, passage }) {
        const grip = this.#grip(applied);
        const random = grip.random[direction];
        if (!applied.picks(random))
            return undefined;
        const fate = applied.behaviour.datagram?.(applied.fault, datagram, { direction, random, effects: passage.effects });
        if (!fate)
            return undefined;
        if (!grip.counted)
            applied.hit.connections += 1;
        grip.counted = passage.impacted = true;
        applied.hit.bytes += datagram.length;
        return fate;
    }
    #delay(applied, journey, delayMs, goOn) {
        const charge = (bytes) => void delayedBytes.set(this.#link, (delayedBytes.get(this.#link) ?? 0) + bytes);
        if ((delayedBytes.get(this.#link) ?? 0) > MOST_DELAYED_BYTES)
            return journey.drop();
        const costBytes = journey.datagram.length + DATAGRAM_OVERHEAD_BYTES;
        const { delayed } = this.#grip(applied);
        const alarm = new proxy_alarm/* Alarm */.Q(() => endDelay(true));
        const endDelay = (sendOn) => {
            alarm.clear();
            delayed.delete(endDelay);
            charge(-costBytes);
            if (sendOn)
                goOn();
        };
        charge(costBytes);
        delayed.add(endDelay);
        alarm.set(performance.now() + delayMs);
    }
    #grip(applied) {
        const grip = this.#grips.get(applied) ?? { random: this.#streams(applied), counted: false, delayed: new Set() };
        this.#grips.set(applied, grip);
        return grip;
    }
    #streams(applied) {
        return {
            "to-upstream": applied.random(this.#number, "to-upstream"),
            "to-client": applied.random(this.#number, "to-client"),
        };
    }
}

;// CONCATENATED MODULE: ./src/proxy/session.ts





const IDLE_MS = 60_000;
const REPLY_TIMEOUT_MS = 10_000;
/** One-way traffic gets no replies, so the requests that wait for one need a bound. */
const MOST_UNANSWERED = 256;
/** The datagrams of one caller's port. They share one upstream socket, so any number of replies find their way back. */
class Session {
    #peer;
    #route;
    #owner;
    #chain;
    #open = new Set();
    /** Oldest first. A reply is credited to the oldest, since we don't read the protocol. */
    #unanswered = new Map();
    #idle = setTimeout(() => (this.#chain.isHolding ? this.#idle.refresh() : this.destroy()), IDLE_MS).unref();
    #upstream;
    #clientSpokeLast = false;
    #destroyed = false;
    constructor(peer, route, owner) {
        this.#peer = peer;
        this.#route = route;
        this.#owner = owner;
        this.#chain = new DatagramChain(route.link);
    }
    request(datagram) {
        const { link } = this.#route;
        if (!this.#clientSpokeLast)
            link.beginExchange();
        this.#heard(datagram, true);
        const passage = new proxy_passage/* Passage */.T("udp", this.#peer);
        passage.bytes["to-upstream"] = datagram.length;
        this.#open.add(passage);
        link.observer?.opened(passage);
        this.#chain.send({
            direction: "to-upstream",
            datagram,
            passage,
            arrive: () => this.#forward(datagram, passage),
            drop: () => this.#close(passage, "fault"),
            answer: (reply) => this.#reply(reply, passage),
        });
    }
    destroy() {
        if (this.#destroyed)
            return;
        this.#destroyed = true;
        clearTimeout(this.#idle);
        this.#chain.destroy();
        for (const passage of this.#open)
            this.#close(passage, "shutdown");
        this.#upstream?.then((socket) => socket.close()).catch(() => { });
        this.#owner.closed();
    }
    #heard(datagram, fromClient) {
        this.#clientSpokeLast = fromClient;
        this.#route.link.traffic.bytes += datagram.length;
        this.#idle.refresh();
    }
    #forward(datagram, passage) {
        const giveUp = () => this.#fail(passage, Object.assign(new Error("the upstream did not reply"), { code: "ETIMEDOUT" }));
        const [oldest] = this.#unanswered.keys();
        if (oldest && this.#unanswered.size >= MOST_UNANSWERED)
            this.#close(oldest);
        this.#unanswered.set(passage, setTimeout(giveUp, REPLY_TIMEOUT_MS).unref());
        (this.#upstream ??= this.#dial())
            .then((socket) => socket.send(datagram))
            .catch((error) => this.#unreachable(error));
    }
    async #dial() {
        const { host, port, localAddress } = this.#route;
        // Nothing tells a UDP sender to try the other family, and most servers listen on IPv4.
        const addresses = await (0,promises_.lookup)(host, { all: true });
        const { address, family } = addresses.find((found) => found.family === 4) ??
            addresses[0] ?? { address: host, family: 4 };
        const socket = (0,external_node_dgram_.createSocket)(family === 6 ? "udp6" : "udp4");
        try {
            await (0,external_node_events_.once)(socket.bind({ address: localAddress }), "listening");
            socket.connect(port, address);
            await (0,external_node_events_.once)(socket, "connect");
        }
        catch (error) {
            socket.close();
            throw error;
        }
        return socket.on("message", (reply) => this.#received(reply)).on("error", (error) => this.#unreachable(error));
    }
    #received(datagram) {
        if (this.#destroyed)
            return;
        this.#heard(datagram, false);
        const [passage = new proxy_passage/* Passage */.T("udp", this.#peer)] = this.#unanswered.keys();
        this.#stopWaiting(passage);
        this.#reply(datagram, passage);
    }
    #reply(datagram, passage) {
        const deliver = (reply) => {
            passage.bytes["to-client"] += reply.length;
            this.#owner.reply(reply);
            this.#close(passage);
        };
        this.#chain.send({
            direction: "to-client",
            datagram,
            passage,
            arrive: () => deliver(datagram),
            drop: () => this.#close(passage, "fault"),
            answer: deliver,
        });
    }
    /** Ends the session, so that the caller's next datagram is routed and resolved afresh. */
    #unreachable(error) {
        if (this.#destroyed)
            return;
        for (const passage of this.#unanswered.keys())
            this.#fail(passage, error);
        this.destroy();
        this.#owner.unreachable();
    }
    #fail(passage, error) {
        passage.failure = { stage: "exchange", error };
        this.#close(passage);
    }
    #stopWaiting(passage) {
        clearTimeout(this.#unanswered.get(passage));
        this.#unanswered.delete(passage);
    }
    #close(passage, endedBy) {
        this.#stopWaiting(passage);
        if (!this.#open.delete(passage))
            return;
        passage.endedBy = endedBy;
        this.#route.link.observer?.closed(passage);
    }
}

;// CONCATENATED MODULE: ./src/proxy/udp.ts





/** Resolvers use a new port for each query, and each session holds a descriptor, so the oldest makes way. */
const MOST_SESSIONS = 4096;
async function listenUdp(options) {
    const { address, family } = await (0,promises_.lookup)(options.host);
    const socket = (0,external_node_dgram_.createSocket)(family === 6 ? "udp6" : "udp4");
    const sessions = new Map();
    let closed = false;
    socket.on("message", (datagram, peer) => {
        const key = `${peer.address} ${peer.port}`;
        let session = sessions.get(key);
        if (!session) {
            const route = options.route((0,listener/* plainAddress */.n)(peer.address));
            if (!route)
                return;
            if (sessions.size >= MOST_SESSIONS)
                sessions.values().next().value?.destroy();
            session = new Session(peer, route, {
                reply: (reply) => socket.send(reply, peer.port, peer.address),
                unreachable: () => options.onUnreachable?.(route),
                closed: () => sessions.delete(key),
            });
        }
        // A map keeps the order of insertion, so its first session is the one that has been quiet longest.
        sessions.delete(key);
        sessions.set(key, session);
        session.request(datagram);
    });
    try {
        await (0,external_node_events_.once)(socket.bind(options.port, address), "listening");
    }
    catch (error) {
        socket.close();
        throw error;
    }
    // From here on an error is one reply that could not be sent, which UDP allows.
    socket.on("error", () => { });
    const close = () => {
        if (closed)
            return;
        closed = true;
        for (const session of sessions.values())
            session.destroy();
        socket.close();
    };
    return { port: socket.address().port, close, destroy: close };
}

;// CONCATENATED MODULE: ./src/proxy/port-proxy.ts





/** One port, one upstream and one link between them: a proxy as run files and Toxiproxy's API know it. */
class PortProxy {
    name;
    protocol;
    link;
    /** After `open`, the address that was bound. */
    listen;
    upstream;
    #accepting;
    /** Earlier listeners too, since their connections may still be open. */
    #listeners = [];
    constructor({ name, protocol, listen, upstream }, seed) {
        this.name = name;
        this.protocol = protocol;
        this.listen = listen;
        this.upstream = upstream;
        this.link = new proxy_link/* Link */.N(name, seed);
    }
    get isOpen() {
        return this.#accepting !== undefined;
    }
    async open() {
        if (this.#accepting)
            return;
        const { host, port } = await resolveListen(this.listen);
        const upstream = parseHostPort(this.upstream);
        const route = upstream && { link: this.link, host: upstream.host || "localhost", port: upstream.port };
        this.#accepting = await (this.protocol === "tcp" ? tcp/* listenTcp */.l : listenUdp)({ host, port, route: () => route });
        this.#listeners.push(this.#accepting);
        this.listen = formatHostPort({ host: host || "::", port: this.#accepting.port });
    }
    /** Closes the port, so that the kernel refuses new callers. Open connections go on. */
    close() {
        this.#accepting?.close();
        this.#accepting = undefined;
    }
    destroy() {
        this.close();
        for (const listener of this.#listeners.splice(0))
            listener.destroy();
    }
}
/** An empty host stands for every address, and an empty text for any port as well. */
async function resolveListen(listen) {
    const address = parseHostPort(listen || ":0");
    if (!address)
        throw new Error(`address ${listen}: ${listen.includes(":") ? "invalid host or port" : "missing port in address"}`);
    if (address.host === "")
        return address;
    const found = await (0,promises_.lookup)(address.host, { all: true });
    return { ...address, host: (found.find(({ family }) => family === 4) ?? found[0])?.address ?? address.host };
}

;// CONCATENATED MODULE: ./src/cli/proxy/bind-problem.ts

const PROBLEMS = {
    EADDRINUSE: "the port is in use. Stop what listens there, or choose another port.",
    EADDRNOTAVAIL: "this machine has no such address. Use one that it has, such as 127.0.0.1.",
    EACCES: "this user may not listen on that port. Choose one above 1023.",
};
function bindProblem(error) {
    return PROBLEMS[error.code ?? ""] ?? `cannot listen there (${(0,errors/* messageOf */.bD)(error)}).`;
}

;// CONCATENATED MODULE: ./src/cli/proxy/schedule.ts






/** A run file's proxies, and its way through the phases. */
class Schedule {
    proxies;
    progress = null;
    #file;
    #inPlace = [];
    constructor(file, seed) {
        this.#file = file;
        this.proxies = file.run.proxies.map((spec) => new PortProxy(spec, seed));
    }
    get hits() {
        return hitsOf(this.#inPlace);
    }
    async open() {
        for (const proxy of this.proxies)
            await this.#open(proxy);
    }
    async run(signal, tell) {
        const { name, phases } = this.#file.run;
        const timed = phases.map((phase) => ({
            ...phase,
            durationMs: phase.duration ? phaseDurationMs(phase.duration) : undefined,
            faults: this.proxies.flatMap((proxy) => (phase.proxies.find((entry) => entry.proxy === proxy.name)?.faults ?? []).map((fault) => ({
                proxy,
                fault,
            }))),
        }));
        await (0,proxy_phases/* runPhases */.Q)(timed, {
            inject: (aimed) => ({ ...aimed, active: aimed.proxy.link.add(toLinkFault(aimed.fault)) }),
            lift: ({ active }) => active.lift(),
            started: async (index, inPlace) => {
                const { name: phase_name, durationMs, proxies } = timed[index];
                await this.#refuseOnly(inPlace.filter(({ fault }) => fault.type === "refuse").map(({ proxy }) => proxy));
                this.#inPlace = inPlace;
                this.progress = {
                    run_name: name,
                    phase_name,
                    phase_index: index + 1,
                    phase_count: phases.length,
                    phase_duration_ms: durationMs === undefined ? null : Math.round(durationMs),
                    phase_started_at: timeText(),
                    proxies,
                };
                tell({ type: "phase-started", progress: this.progress });
            },
            completed: (index, lifted) => tell({
                type: "phase-completed",
                phase_name: timed[index].name,
                phase_index: index + 1,
                completed_at: timeText(),
                hits: hitsOf(lifted),
            }),
        }, signal);
    }
    /** Only a closed port gives a caller a true refusal. */
    async #refuseOnly(refusing) {
        for (const proxy of this.proxies) {
            if (refusing.includes(proxy))
                proxy.close();
            else
                await this.#open(proxy);
        }
    }
    async #open(proxy) {
        await proxy.open().catch((error) => {
            throw this.#file.errorAt(["proxies", this.proxies.indexOf(proxy), "listen"], bindProblem(error));
        });
    }
}
function hitsOf(faults) {
    return faults.map(({ proxy, fault, active }) => ({ proxy: proxy.name, fault: fault.type, ...active.hit }));
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/api-error.ts
/** Clients match on Toxiproxy's messages, so those stay word for word. */
class ApiError extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}

;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/body.ts



function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw badBody((0,errors/* messageOf */.bD)(error));
    }
}
function parseBody(schema, value) {
    const parsed = schema.safeParse(value);
    if (parsed.success)
        return parsed.data;
    throw badBody(parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; "));
}
function badBody(detail) {
    return new ApiError(400, `bad request body: ${detail}`);
}
/** An object as Go decodes it, which clients rely on: keys in any case, null as absent, and unknown keys ignored. */
function fields(shape) {
    const normalise = (value) => {
        if (value === null || value === undefined)
            return {};
        if (typeof value !== "object" || Array.isArray(value))
            return value;
        return Object.fromEntries(Object.entries(value).flatMap(([key, field]) => (field === null ? [] : [[key.toLowerCase(), field]])));
    };
    return schemas/* preprocess */.vkY(normalise, schemas/* object */.Ikc(shape).partial());
}

;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/routes.ts


/** The release whose API this is. Clients choose between POST and PATCH by it. */
const VERSION = "2.12.0";
const updateProxy = async ({ collection, proxy, body }) => [200, await collection.update(proxy, body)];
const updateToxic = ({ collection, proxy, toxic, body }) => [
    200,
    collection.toxicsOf(proxy).update(toxic, body),
];
const ROUTES = [
    [/^\/version$/, { GET: () => [200, { version: VERSION }] }],
    [/^\/reset$/, { POST: async ({ collection }) => [204, await collection.reset()] }],
    [/^\/populate$/, { POST: populate }],
    [
        /^\/proxies$/,
        {
            GET: ({ collection }) => [200, collection.list()],
            POST: async ({ collection, body }) => [201, await collection.create(body())],
        },
    ],
    [
        /^\/proxies\/([^/]+)$/,
        {
            GET: ({ collection, proxy }) => [200, collection.get(proxy)],
            POST: updateProxy,
            PATCH: updateProxy,
            DELETE: ({ collection, proxy }) => [204, collection.remove(proxy)],
        },
    ],
    [
        /^\/proxies\/([^/]+)\/toxics$/,
        {
            GET: ({ collection, proxy }) => [200, collection.toxicsOf(proxy).list()],
            POST: ({ collection, proxy, body }) => [200, collection.toxicsOf(proxy).add(body())],
        },
    ],
    [
        /^\/proxies\/([^/]+)\/toxics\/([^/]+)$/,
        {
            GET: ({ collection, proxy, toxic }) => [200, collection.toxicsOf(proxy).get(toxic)],
            POST: updateToxic,
            PATCH: updateToxic,
            DELETE: ({ collection, proxy, toxic }) => [204, collection.toxicsOf(proxy).remove(toxic)],
        },
    ],
];
function errorBody(error) {
    return { error: (0,errors/* messageOf */.bD)(error), status: error instanceof ApiError ? error.status : 500 };
}
async function populate({ collection, body }) {
    let proxies = null;
    try {
        for await (const proxy of collection.populate(body()))
            (proxies ??= []).push(proxy);
        return [201, { proxies }];
    }
    catch (error) {
        const failure = errorBody(error);
        return [failure.status, { ...failure, proxies }];
    }
}

;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/api.ts










const MOST_BODY_BYTES = 4 * 1024 * 1024;
const PLAIN = "text/plain; charset=utf-8";
/** Serves Toxiproxy's HTTP API. It has no authentication, so an address without a host means loopback. */
async function serveApi(address, collection) {
    const given = parseHostPort(/^\d+$/.test(address) ? `:${address}` : address);
    if (!given)
        throw new errors/* UsageError */.eb(`--api ${address}: expected a port, or a host and a port, such as 8474 or 127.0.0.1:8474.`);
    // Binding a port takes a moment, so calls take turns, or two could both claim one name.
    let turn = Promise.resolve();
    const server = (0,external_node_http_.createServer)((request, response) => {
        void readBody(request)
            .then((body) => {
            const reply = turn.then(() => answer(request, body, collection));
            turn = reply;
            return reply;
        })
            .then(({ status, text, type }) => {
            response
                .writeHead(status, { "X-Toxiproxy-Request-Id": (0,external_node_crypto_.randomUUID)(), ...(type && { "Content-Type": type }) })
                .end(text);
        })
            .catch(() => response.destroy());
    });
    try {
        await (0,external_node_events_.once)(server.listen(await resolveListen(formatHostPort({ ...given, host: given.host || "127.0.0.1" }))), "listening");
    }
    catch (cause) {
        throw new errors/* UsageError */.eb(`--api ${address}: ${bindProblem(cause)}`, { cause });
    }
    const bound = server.address();
    return {
        url: `http://${formatHostPort({ host: bound.address, port: bound.port })}`,
        async close() {
            server.close().closeAllConnections();
            await turn;
        },
    };
}
async function answer({ url = "", method = "", headers }, text, collection) {
    // A web page can post to loopback, and would otherwise be able to open ports on this machine.
    if (headers["user-agent"]?.startsWith("Mozilla/"))
        return { status: 403, text: "User agent not allowed\n", type: PLAIN };
    const path = url.replace(/\?.*/s, "");
    const [pattern, methods] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];
    if (!pattern || !methods)
        return { status: 404, text: "404 page not found\n", type: PLAIN };
    const handler = methods[method];
    if (!handler)
        return { status: 405 };
    const [, proxy = "", toxic = ""] = pattern.exec(path) ?? [];
    const body = () => {
        if (text === undefined)
            throw badBody(`larger than ${MOST_BODY_BYTES} bytes`);
        return parseJson(text);
    };
    try {
        const [status, value] = await handler({ collection, proxy: (0,external_node_querystring_.unescape)(proxy), toxic: (0,external_node_querystring_.unescape)(toxic), body });
        return value === undefined ? { status } : { status, text: JSON.stringify(value), type: "application/json" };
    }
    catch (error) {
        const failure = errorBody(error);
        return { status: failure.status, text: `${JSON.stringify(failure)}\n`, type: PLAIN };
    }
}
/** Undefined if it is too large. */
async function readBody(request) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of request)
        if ((bytes += chunk.length) <= MOST_BODY_BYTES)
            chunks.push(chunk);
    return bytes > MOST_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/toxic-types.ts
/** Each toxic is one of our faults, with the parameters that make it behave as Toxiproxy's does. */
const TOXIC_TYPES = new Map(Object.entries({
    latency: {
        attributes: ["latency", "jitter"],
        fault: (value, aim) => ({ type: "latency", ...aim, ms: value("latency"), spread_ms: value("jitter") }),
    },
    bandwidth: {
        attributes: ["rate"],
        fault: (value, aim) => value("rate") === 0
            ? { type: "blackhole", ...aim }
            : { type: "bandwidth", ...aim, bytes_per_second: 1000 * value("rate"), wait: "before" },
    },
    slow_close: {
        attributes: ["delay"],
        fault: (value, aim) => ({ type: "slow-close", ...aim, ms: value("delay") }),
    },
    timeout: {
        attributes: ["timeout"],
        fault: (value, aim) => ({ type: "timeout", ...aim, ms: value("timeout") || undefined }),
    },
    reset_peer: {
        attributes: ["timeout"],
        fault: (value, aim) => ({ type: "connection-reset", ...aim, on: "first-chunk", delay_ms: value("timeout") }),
    },
    slicer: {
        attributes: ["average_size", "size_variation", "delay"],
        fault: (value, aim) => ({
            type: "slicer",
            ...aim,
            bytes: Math.max(1, value("average_size")),
            spread_bytes: value("size_variation"),
            delay_ms: value("delay") / 1000,
        }),
    },
    limit_data: {
        attributes: ["bytes"],
        fault: (value, aim) => ({ type: "limit-data", ...aim, bytes: value("bytes") }),
    },
    noop: { attributes: [], fault: () => undefined },
}));

;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/toxics.ts




const changeShape = { toxicity: schemas/* number */.aig(), attributes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) };
const changeSchema = fields(changeShape);
const creationSchema = fields({ name: schemas/* string */.YjP(), type: schemas/* string */.YjP(), stream: schemas/* string */.YjP(), ...changeShape });
/** The toxics of one proxy. */
class Toxics {
    #link;
    #placed = new Map();
    constructor(link) {
        this.#link = link;
    }
    get hits() {
        return [...this.#placed.values()].flatMap(({ toxic, active }) => active ? [{ proxy: this.#link.name, fault: toxic.name, ...active.hit }] : []);
    }
    list() {
        return [...this.#placed.values()]
            .map(({ toxic }) => toxic)
            .toSorted((a, b) => Number(isUpstream(b)) - Number(isUpstream(a)));
    }
    get(name) {
        return this.#find(name).toxic;
    }
    add(body) {
        const { type = "", stream = "downstream", toxicity = 1, ...given } = parseBody(creationSchema, body);
        if (!/^(up|down)stream$/i.test(stream))
            throw new ApiError(400, "stream was invalid, can be either upstream or downstream");
        const kind = TOXIC_TYPES.get(type);
        if (!kind)
            throw new ApiError(400, "invalid toxic type");
        const name = given.name || `${type}_${stream}`;
        if (this.#placed.has(name))
            throw new ApiError(409, "toxic already exists");
        const toxic = { attributes: mergedAttributes(kind, {}, given.attributes), name, type, stream, toxicity };
        const fault = faultOf(kind, toxic);
        this.#placed.set(name, { toxic, kind, active: fault && this.#link.add(fault) });
        return toxic;
    }
    update(name, body) {
        const { toxic, kind, active } = this.#find(name);
        const change = parseBody(changeSchema, body());
        toxic.attributes = mergedAttributes(kind, toxic.attributes, change.attributes);
        toxic.toxicity = change.toxicity ?? toxic.toxicity;
        const fault = faultOf(kind, toxic);
        if (fault)
            active?.update(fault);
        return toxic;
    }
    remove(name) {
        this.#find(name).active?.lift();
        this.#placed.delete(name);
    }
    clear() {
        for (const name of [...this.#placed.keys()].toReversed())
            this.remove(name);
    }
    #find(name) {
        const placed = this.#placed.get(name);
        if (!placed)
            throw new ApiError(404, "toxic not found");
        return placed;
    }
}
function isUpstream({ stream }) {
    return stream.toLowerCase() === "upstream";
}
function mergedAttributes({ attributes }, current, given) {
    // Not `z.int()`: clients write "no limit" as the largest 64-bit integer, which is past JavaScript's safe range.
    const wholeNumber = schemas/* number */.aig()
        .refine((value) => Number.isInteger(value) && Math.abs(value) <= 2 ** 63, "expected a whole number that fits in 64 bits");
    const parsed = parseBody(fields(Object.fromEntries(attributes.map((name) => [name, wholeNumber]))), given);
    return Object.fromEntries(attributes.map((name) => [name, parsed[name] ?? current[name] ?? 0]));
}
function faultOf(kind, toxic) {
    const value = (attribute) => Math.max(0, toxic.attributes[attribute] ?? 0);
    return kind.fault(value, { flow: isUpstream(toxic) ? "to-upstream" : "to-client", probability: toxic.toxicity });
}

;// CONCATENATED MODULE: ./src/cli/proxy/toxiproxy/collection.ts








const proxySchema = fields({ name: schemas/* string */.YjP(), listen: schemas/* string */.YjP(), upstream: schemas/* string */.YjP(), enabled: schemas/* boolean */.zMY() });
/** The proxies that were made through the API. */
class Collection {
    #members = new Map();
    #seed;
    #onCreated;
    constructor(seed, onCreated) {
        this.#seed = seed;
        this.#onCreated = onCreated;
    }
    get hits() {
        return [...this.#members.values()].flatMap(({ toxics }) => toxics.hits);
    }
    list() {
        return Object.fromEntries([...this.#members.keys()].toSorted().map((name) => [name, this.get(name)]));
    }
    get(name) {
        const { proxy, toxics } = this.#find(name);
        return { name, listen: proxy.listen, upstream: proxy.upstream, enabled: proxy.isOpen, toxics: toxics.list() };
    }
    toxicsOf(name) {
        return this.#find(name).toxics;
    }
    async create(body) {
        const wanted = complete(parseBody(proxySchema, body));
        if (this.#members.has(wanted.name))
            throw new ApiError(409, "proxy already exists");
        return this.#put(wanted);
    }
    /** Yields each proxy once it is in place, so that a failure can still report those before it. */
    async *populate(body) {
        const all = parseBody(schemas/* array */.YOg(proxySchema), body ?? []).map((given, index) => complete(given, ` at proxy ${index + 1}`));
        for (const wanted of all) {
            const existing = this.#members.get(wanted.name)?.proxy;
            if (existing && !(await differs(existing, wanted))) {
                yield this.get(wanted.name);
            }
            else {
                existing?.destroy();
                yield await this.#put(wanted);
            }
        }
    }
    async update(name, body) {
        const { proxy } = this.#find(name);
        const { listen = proxy.listen, upstream = proxy.upstream, enabled = proxy.isOpen } = parseBody(proxySchema, body());
        if (await differs(proxy, { listen, upstream })) {
            proxy.destroy();
            proxy.listen = listen;
            proxy.upstream = upstream;
        }
        if (enabled)
            await collection_open(proxy);
        else
            proxy.destroy();
        return this.get(name);
    }
    remove(name) {
        this.#find(name).proxy.destroy();
        this.#members.delete(name);
    }
    async reset() {
        for (const { proxy, toxics } of this.#members.values()) {
            await collection_open(proxy);
            toxics.clear();
        }
    }
    destroy() {
        for (const name of this.#members.keys())
            this.remove(name);
    }
    async #put(wanted) {
        const proxy = new PortProxy({ ...wanted, protocol: "tcp" }, this.#seed);
        this.#onCreated(proxy);
        if (wanted.enabled)
            await collection_open(proxy);
        this.#members.set(wanted.name, { proxy, toxics: new Toxics(proxy.link) });
        return this.get(wanted.name);
    }
    #find(name) {
        const member = this.#members.get(name);
        if (!member)
            throw new ApiError(404, "proxy not found");
        return member;
    }
}
function complete({ name, upstream, listen = "", enabled = true }, where = "") {
    if (!name)
        throw new ApiError(400, `missing required field: name${where}`);
    if (!upstream)
        throw new ApiError(400, `missing required field: upstream${where}`);
    return { name, upstream, listen, enabled };
}
async function differs(proxy, { listen, upstream }) {
    const { host, port } = await resolveListen(listen);
    const spellings = host === "" || host === "0.0.0.0" ? [host, "::"] : [host];
    return (upstream !== proxy.upstream ||
        !spellings.some((spelling) => formatHostPort({ host: spelling, port }) === proxy.listen));
}
async function collection_open(proxy) {
    await proxy.open().catch((error) => {
        const reason = error.syscall === "listen" ? (0,external_node_util_.getSystemErrorMap)().get(error.errno ?? 0)?.[1] : undefined;
        throw new ApiError(500, reason ? `listen tcp ${proxy.listen}: bind: ${reason}` : `listen tcp: ${(0,errors/* messageOf */.bD)(error)}`);
    });
}

;// CONCATENATED MODULE: ./src/cli/proxy/serve.ts









const DEFAULT_SEED = 42;
const PROGRESS_EVERY_MS = 1000;
/** Runs a run file, Toxiproxy's API or both, until the phases end or the signal aborts. */
async function serve(file, options, signal, emit) {
    if (file === undefined && options.api === undefined) {
        throw new errors/* UsageError */.eb("proxy: nothing to serve. Name a run file, or give --api 8474 for Toxiproxy's API.");
    }
    const { seed = DEFAULT_SEED } = options;
    const runFile = file === undefined ? undefined : await loadRunFile(file);
    const run_name = runFile?.run.name ?? "Toxiproxy API";
    const ledger = new TrafficLedger();
    const schedule = runFile && new Schedule(runFile, seed);
    const proxies = schedule?.proxies ?? [];
    const collection = new Collection(seed, (proxy) => ledger.watch(proxy));
    const startedAtMs = Date.now();
    const started_at = timeText(startedAtMs);
    const showProgress = () => {
        const progress = schedule?.progress ?? null;
        const endsAtMs = progress?.phase_duration_ms
            ? Date.parse(progress.phase_started_at) + progress.phase_duration_ms
            : undefined;
        emit({
            type: "run-progress",
            progress,
            transport: ledger.status(),
            hits: [...(schedule?.hits ?? []), ...collection.hits],
            phase_remaining_ms: endsAtMs === undefined ? null : Math.max(0, endsAtMs - Date.now()),
            running_for_seconds: Math.max(0, Math.floor((Date.now() - startedAtMs) / 1000)),
        });
    };
    let api;
    let ticker;
    let transport;
    try {
        for (const proxy of proxies)
            ledger.watch(proxy);
        await schedule?.open();
        if (options.api !== undefined)
            api = await serveApi(options.api, collection);
        // Last, so that a run which cannot start leaves no journal to block the next try.
        if (options.journal !== undefined)
            ledger.journal = openJournal(options.journal);
        const endpoints = proxies.map(endpointOf);
        const faults = runFile?.run.phases[0]?.proxies ?? [];
        ledger.journal?.write({
            type: "run-started",
            schema_version: 1,
            started_at,
            name: runFile?.run.name ?? null,
            seed,
            proxies: endpoints,
            faults,
        });
        emit({
            type: "run-started",
            run_name,
            seed,
            endpoints,
            api: api?.url ?? null,
            config_sha256: runFile?.sha256 ?? null,
        });
        ticker = setInterval(showProgress, PROGRESS_EVERY_MS);
        if (!schedule)
            await (0,proxy_alarm/* sleepUntil */.K)(Infinity, signal);
        await schedule?.run(signal, (event) => {
            ledger.journal?.write(event);
            if (event.type === "phase-started")
                showProgress();
        });
        transport = ledger.transport();
    }
    finally {
        clearInterval(ticker);
        await api?.close();
        collection.destroy();
        for (const proxy of proxies)
            proxy.destroy();
        ledger.settle();
        ledger.journal?.write({ type: "run-completed", completed_at: timeText(), status: ledger.status() });
        await ledger.journal?.close();
    }
    const journalError = ledger.journal?.error;
    transport.status.dropped_records = ledger.journal?.droppedRecords ?? 0;
    const result = {
        schema_version: 1,
        run_name,
        seed,
        started_at,
        completed_at: timeText(),
        outcome: journalError
            ? { type: "failed", message: `the journal could not be written: ${journalError.message}` }
            : { type: "success" },
        transport,
    };
    if (signal.aborted)
        emit({ type: "interrupted", operation: "run" });
    emit({ type: "run-completed", result });
    return result;
}
function endpointOf({ name, protocol, listen, upstream }) {
    return { name, protocol, listen: `${protocol}://${listen}`, upstream };
}

;// CONCATENATED MODULE: ./src/cli/proxy/command.ts




const STOP_SIGNALS = ["SIGINT", "SIGTERM"];
/** `chaos-action proxy`. Returns the exit code, or throws a `UsageError`. */
async function proxyCommand(file, options) {
    const show = options.output === "json" ? jsonOutput : textOutput(process.stdout);
    const stop = new AbortController();
    const onSignal = (signal) => stop.abort(128 + external_node_os_.constants.signals[signal]);
    for (const signal of STOP_SIGNALS)
        process.once(signal, onSignal);
    // Traffic must outlive a reader of our output that goes away, as `| head -1` does.
    process.stdout.on("error", () => { });
    const emit = (event) => {
        // A reader that has stalled misses progress, rather than making it pile up in memory.
        if (event.type !== "run-progress" || !process.stdout.writableNeedDrain)
            show(event);
    };
    try {
        const { outcome } = await serve(file, options, stop.signal, emit);
        if (outcome.type === "failed")
            return 3;
        return stop.signal.aborted ? Number(stop.signal.reason) : 0;
    }
    catch (error) {
        emit({ type: "error", message: (0,errors/* messageOf */.bD)(error) });
        throw error;
    }
    finally {
        for (const signal of STOP_SIGNALS)
            process.off(signal, onSignal);
    }
}
function jsonOutput(event) {
    // JSON leaves these raw, and terminals or a runner's log would act on them.
    const active = /[\u007f-\u009f\u2028\u2029]|#(?=#\[)/g;
    const line = JSON.stringify(event).replace(active, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
    process.stdout.write(`${line}\n`);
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


/***/ })

};
