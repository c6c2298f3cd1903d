export const id = 123;
export const ids = [123];
export const modules = {

/***/ 8123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanCommand: () => (/* binding */ cleanCommand),
  replayCommand: () => (/* binding */ commands_replayCommand),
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
;// CONCATENATED MODULE: ./src/report/columns.ts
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

// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
;// CONCATENATED MODULE: ./src/report/phrases.ts

const DIMENSION_MEANINGS = {
    recovers: "everything works again after the heal",
    keeps_data: "writes read back, and checks hold",
    contains: "the rest of the stack keeps working",
    fails_fast: "every request gets an answer in time",
    stays_calm: "retries and connections stay bounded",
};
const OUTCOME_WORDS = {
    finding: "FINDING",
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
function linkName({ from, to, port }) {
    return `${from} -> ${to}:${port}`;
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
function scorePhrase({ score, partial, reach }) {
    const caveat = partial
        ? ` (partial: a whole score needs a max-time of about ${(0,duration/* formatDuration */.a3)(partial.needs_s)})`
        : "";
    return [`${score === null ? "no score" : `score ${score}/5`}${caveat}`, ...reachPhrases(reach)].join("; ");
}
function reachPhrases({ services, services_reached, writes_read_back, checks_run }) {
    return [
        services === 0 ? "no service was reached" : `reached ${services_reached} of ${counted(services, "service")}`,
        writes_read_back === 0 ? "no write was read back" : `${counted(writes_read_back, "write")} read back`,
        ...(checks_run === 0 ? [] : [`${counted(checks_run, "check")} run`]),
    ];
}
function effortPhrase({ trials, faults_injected, duration_s, seed }) {
    const idle = trials.not_exercised === 0 ? "" : ` (${trials.not_exercised} not exercised)`;
    const run = `${trials.run} of ${counted(trials.planned, "trial")} run${idle}`;
    return `${run}, ${counted(faults_injected, "fault")} injected, ${(0,duration/* formatDuration */.a3)(duration_s)}, seed ${seed}`;
}
function capitalised(phrase) {
    return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

;// CONCATENATED MODULE: ./src/report/coverage.ts


const COVERAGE_KEY = "A cell shows its gravest outcome; 2/5 means in 2 of its 5 trials.";
const GRAVEST_FIRST = [
    "finding",
    "weakness",
    "unconfirmed",
    "accepted",
    "passed",
    "not_exercised",
    "not_run",
];
/** Targets against faults. Services and links meet different faults, so each family gets a table of its own. */
function coverageTables(trials) {
    const byTarget = new Map();
    for (const trial of trials) {
        const target = (0,plain/* oneLine */.TN)(trial.target) || "several targets";
        const fault = (0,plain/* oneLine */.TN)(trial.fault) || trial.tier;
        const byFault = byTarget.get(target) ?? new Map();
        const outcomes = byFault.get(fault) ?? [];
        outcomes.push(trial.outcome);
        byTarget.set(target, byFault.set(fault, outcomes));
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
function cellOf(outcomes) {
    const outcome = GRAVEST_FIRST.find((candidate) => outcomes.includes(candidate));
    if (!outcome)
        return undefined;
    const share = outcomes.length === 1 ? "" : ` ${outcomes.filter((each) => each === outcome).length}/${outcomes.length}`;
    return { outcome, text: OUTCOME_WORDS[outcome] + share };
}

;// CONCATENATED MODULE: ./src/report/facts.ts


const FINDING_LOG_LINES = 12;
// When a stack won't start, its log is the whole explanation.
const ERROR_LOG_LINES = 30;
const MOST_LOG_LINE_CHARS = 300;
function findingFacts(finding) {
    return present([
        prose("Cause", [finding.cause]),
        alsoOn(finding),
        prose("Observed", finding.evidence),
        prose("Repeats", [capitalised(replayPhrase(finding.replay))]),
        "why" in finding ? prose("Why", [finding.explanation]) : prose("Advice", [finding.advice]),
        ...logFacts(finding.logs, FINDING_LOG_LINES),
        prose("Id", [`fingerprint ${finding.fingerprint}, signature ${finding.signature.slice(0, 12)}`]),
        { label: "Replay", lines: [(0,plain/* pasteable */.yK)(finding.replay_command)], form: "command" },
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
            .map(({ line, times }) => (0,plain/* clip */.$Q)(`${(0,plain/* oneLine */.TN)(service)} | ${line}`, MOST_LOG_LINE_CHARS) + (times > 1 ? ` (${times} times)` : "")),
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
    return (0,plain/* visibleText */.Q6)(text)
        .split("\n")
        .map((line) => line.trimEnd())
        .filter((line) => line !== "");
}
function present(facts) {
    return facts.filter(({ lines }) => lines.some((line) => line !== ""));
}

;// CONCATENATED MODULE: ./src/report/text.ts







const STATUS_STYLES = { passed: "green", failed: "red", inconclusive: "yellow" };
const OUTCOME_STYLES = {
    finding: "red",
    weakness: "yellow",
    unconfirmed: "yellow",
    accepted: "dim",
    passed: "green",
    not_exercised: "dim",
    not_run: "dim",
};
const MOST_TARGET_CHARS = 44;
const MOST_FAULT_CHARS = 28;
const GAP = "  ";
/** What the terminal shows at the end of a run. The verdict is last, where the eye lands. */
function resultText(result, options) {
    // The caller has already decided on colour, so Node must not ask standard output again.
    const paint = (style, text) => (options.color ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text);
    const block = (style, tag, title, facts) => [
        ...tagged(paint, style, tag, title),
        ...factLines(facts),
    ];
    const list = (heading, items) => items.length === 0 ? [] : [paint("bold", heading), ...items.flatMap((item) => hanging("  - ", (0,plain/* oneLine */.TN)(item)))];
    const sections = [
        ...result.findings.map((finding) => block("red", "FINDING", finding.title, findingFacts(finding))),
        ...result.weaknesses.map((weakness) => block("yellow", "WEAKNESS", weakness.title, weaknessFacts(weakness))),
        ...result.unconfirmed.map((failure) => block("yellow", "UNCONFIRMED", failure.title, findingFacts(failure))),
        list("Accepted", result.accepted.map(({ fingerprint, title, reason }) => `${fingerprint} ${title ?? "Not seen in this run"} (${reason})`)),
        ...coverage(result, paint),
        dimensions(result, paint),
        list("Links not intercepted, so never faulted", result.links.filter((link) => !link.intercepted).map(linkName)),
        list("Outside hosts refused (allow_hosts lets them through)", result.refused_hosts),
        list("Notes", result.notes),
        result.error ? block("red", "ERROR", result.error.message, errorFacts(result.error)) : [],
        verdict(result, paint),
    ];
    const text = sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n");
    // Last of all, because wrapping can bring `::` to the start of a line.
    return `${(0,plain/* withoutCommands */.Df)(text)}\n`;
}
function tagged(paint, style, tag, text) {
    const lines = (0,plain/* visibleText */.Q6)(text)
        .trim()
        .split("\n")
        .flatMap((line) => hanging(" ".repeat(tag.length) + GAP, line));
    return lines.with(0, paint(style, tag) + lines[0].slice(tag.length));
}
function coverage({ trial_reports }, paint) {
    const grids = coverageTables(trial_reports).flatMap((table) => coverageGrids(table, paint));
    return grids.map((grid, index) => index === 0 ? [paint("bold", "Coverage") + GAP + paint("dim", COVERAGE_KEY), ...grid] : grid);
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
            room = PAGE_COLUMNS - GAP.length - targetWidth;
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
    const tallyWidth = Math.max(...model_result/* DIMENSIONS */.Y.map((name) => dimensionTally(result.dimensions[name]).length));
    const rows = model_result/* DIMENSIONS */.Y.map((name) => {
        const dimension = result.dimensions[name];
        const style = dimension.score === null ? "dim" : dimension.score === 1 ? "green" : dimension.findings > 0 ? "red" : "yellow";
        const percent = paint(style, dimensionPercent(dimension).padStart(8));
        return [
            "",
            name.padEnd(10),
            percent,
            dimensionTally(dimension).padEnd(tallyWidth),
            paint("dim", DIMENSION_MEANINGS[name]),
        ].join(GAP);
    });
    return [paint("bold", "Dimensions"), ...rows];
}
function verdict(result, paint) {
    const lines = [(0,plain/* oneLine */.TN)(result.reason), capitalised(effortPhrase(result)), capitalised(scorePhrase(result))];
    return tagged(paint, STATUS_STYLES[result.status], result.status.toUpperCase(), lines.join("\n"));
}

// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(6752);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(1260);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/workload/output.ts

const MOST_OUTPUT_BYTES = 16 * 2 ** 20;
/** Hashes all that it is given, and keeps only the start, so that a huge answer cannot fill our memory. */
class Collector {
    isCut = false;
    #hash = (0,external_node_crypto_.createHash)("sha256");
    #chunks = [];
    #size = 0;
    add(chunk) {
        this.#hash.update(chunk);
        this.#size += chunk.length;
        this.isCut = this.#size > MOST_OUTPUT_BYTES;
        if (!this.isCut)
            this.#chunks.push(chunk);
        return this;
    }
    bytes() {
        return Buffer.concat(this.#chunks);
    }
    sha256() {
        return this.#hash.copy().digest("hex");
    }
}

;// CONCATENATED MODULE: ./src/workload/process.ts


/** How long the output of a program that has exited may stay open in the hands of a child that it left. */
const STRAGGLER_MS = 200;
/** Runs a program in a process group of its own, so that an abort ends its children too. */
function runProcess([program = "", ...args], options) {
    const { env, cwd, signal } = options;
    return new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const child = (0,external_node_child_process_.spawn)(program, args, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
        const [stdout, stderr] = [new Collector(), new Collector()];
        child.stdout.on("data", (chunk) => stdout.add(chunk));
        child.stderr.on("data", (chunk) => stderr.add(chunk));
        const killGroup = () => {
            try {
                if (child.pid !== undefined)
                    process.kill(-child.pid, "SIGKILL");
            }
            catch {
                // The whole group has ended already.
            }
        };
        signal?.addEventListener("abort", killGroup);
        let stragglers;
        child.on("error", reject);
        child.on("exit", () => {
            // After one more turn of I/O, so that a stalled event loop cannot cost output that is waiting to be read.
            stragglers = setTimeout(() => setImmediate(() => [child.stdout, child.stderr].map((stream) => stream.destroy())), STRAGGLER_MS);
        });
        child.on("close", (code) => {
            clearTimeout(stragglers);
            signal?.removeEventListener("abort", killGroup);
            if (signal?.aborted)
                reject(signal.reason);
            else
                resolve({ exitCode: code ?? 128, stdout, stderr });
        });
    });
}

;// CONCATENATED MODULE: ./src/stack/docker-cli.ts



const GET_DOCKER = "Install or start Docker: https://docs.docker.com/get-started/get-docker/";
const MOST_ERROR_LINES = 30;
/** Asks the `docker` command something that it answers at once. It throws only if the command could not run at all. */
async function askDocker(args, { env, cwd }) {
    try {
        return await (0,exec/* getExecOutput */.H)("docker", args, {
            env: env,
            cwd,
            silent: true,
            ignoreReturnCode: true,
        });
    }
    catch (cause) {
        throw new errors/* StackError */.L8(`The docker command did not run (${(0,errors/* messageOf */.bD)(cause).split(".")[0]}). ${GET_DOCKER}`, {
            cause,
        });
    }
}
/** Has the `docker` command do something that may take long, and so can be cancelled. It throws if that fails. */
async function docker(title, args, options) {
    const { exitCode, stdout, stderr } = await runProcess(["docker", ...args], options);
    if (exitCode === 0)
        return;
    const isNews = (line) => line.trim() !== "" && !/^ *(Container|Volume|Network) \S+ +\w+ *$/.test(line);
    const lines = [stdout, stderr].flatMap((output) => output.bytes().toString().split("\n")).filter(isNews);
    throw new errors/* StackError */.L8(`${title} failed with exit code ${exitCode}.`, {
        logs: [{ service: title, lines: lines.slice(-MOST_ERROR_LINES) }],
    });
}
/** Runs a Compose command on a model of ours. The project is named outright, or a COMPOSE_PROJECT_NAME in `.env` would point it at the user's own. */
function compose(project, file, command, options) {
    const env = Object.fromEntries(Object.entries(options.env).filter(([name]) => !name.startsWith("COMPOSE_")));
    return docker(`docker compose ${command}`, ["compose", "--ansi", "never", "--project-name", project, "--file", file, ...options.envFlags, command], { ...options, env });
}

;// CONCATENATED MODULE: ./src/stack/engine.ts



/** Engines 25 to 29 all take this version. */
const API_VERSION = "1.44";
const CALL_TIMEOUT_MS = 120_000;
class EngineError extends errors/* StackError */.L8 {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}
/** A client of the Docker Engine API, on the socket that the `docker` command would use. */
class Engine {
    #pool;
    #prefix;
    constructor(socketPath, version) {
        this.#pool = new undici/* Pool */.bC("http://docker", {
            socketPath,
            headersTimeout: CALL_TIMEOUT_MS,
            bodyTimeout: 0,
            keepAliveTimeout: 500,
        });
        this.#prefix = `/v${version}`;
    }
    static async connect(env) {
        const host = env.DOCKER_HOST ||
            (await askDocker(["context", "inspect", "--format", "{{.Endpoints.docker.Host}}"], { env })).stdout.trim();
        const [, socketPath] = /^(?:unix|npipe):\/\/(.+)$/.exec(host) ?? [];
        if (!socketPath)
            throw new errors/* StackError */.L8(`Docker is at "${host}", and only an engine on this machine's socket will do. Unset DOCKER_HOST, or choose a local context.`);
        const engine = new Engine(socketPath, env.DOCKER_API_VERSION || API_VERSION);
        try {
            await engine.call("GET", "/version");
        }
        catch (cause) {
            await engine.close();
            throw new errors/* StackError */.L8(`${(0,errors/* messageOf */.bD)(cause)} Engine 26 or newer must answer at ${host}. ${GET_DOCKER}`, { cause });
        }
        return engine;
    }
    async call(method, path, options = {}) {
        const { headers, body } = await this.open(method, path, options);
        const text = await body.text();
        return (text && String(headers["content-type"]).includes("json") ? JSON.parse(text) : undefined);
    }
    /** For answers that stream. */
    async open(method, path, { query, json, tar, signal } = {}) {
        const headers = { "content-type": tar ? "application/x-tar" : "application/json" };
        const body = tar ?? (json === undefined ? undefined : JSON.stringify(json));
        const response = await this.#pool
            .request({ method, path: this.#prefix + path, query, headers, body, signal })
            .catch((cause) => {
            signal?.throwIfAborted();
            throw new errors/* StackError */.L8(`Docker did not answer (${(0,errors/* messageOf */.bD)(cause)}).`, { cause });
        });
        if (response.statusCode < 400)
            return response;
        const text = await response.body.text();
        const message = text.startsWith("{") ? JSON.parse(text).message : text;
        throw new EngineError(`Docker refused ${method} ${path}: ${message.trim()}.`, response.statusCode);
    }
    async attach(container) {
        const path = `${this.#prefix}/containers/${container}/attach?stream=1&stdin=1&stdout=1&stderr=1`;
        return (await this.#pool.upgrade({ method: "POST", path, protocol: "tcp" })).socket;
    }
    close() {
        return this.#pool.destroy();
    }
}
/** For `.catch`: these statuses mean that there was nothing to do. */
function unlessStatus(...statuses) {
    return (error) => {
        if (error instanceof EngineError && statuses.includes(error.status))
            return undefined;
        throw error;
    };
}
function labelled(...labels) {
    return JSON.stringify({ label: labels });
}
/** Splits the stream of a container with no terminal into its standard output and error. */
async function* engine_frames(stream) {
    const HEADER = 8;
    let pending = Buffer.alloc(0);
    for await (const chunk of stream) {
        pending = pending.length === 0 ? chunk : Buffer.concat([pending, chunk]);
        while (pending.length >= HEADER && pending.length >= HEADER + pending.readUInt32BE(4)) {
            const end = HEADER + pending.readUInt32BE(4);
            yield { isError: pending[0] === 2, bytes: pending.subarray(HEADER, end) };
            pending = pending.subarray(end);
        }
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(6118);
;// CONCATENATED MODULE: ./src/stack/hub-image.ts









const REPOSITORY = "chaos-action-hub";
const LABEL = "chaos-action.hub";
/** For a machine whose own programs cannot run in a container. It has BusyBox's `ip`. */
const STOCK_IMAGE = "node:24-alpine";
const LIBRARY_PATH = "/usr/local/lib/hub";
const IPTABLES_PLUG_INS = ["libxt_standard.so", "libxt_tcp.so", "libipt_REJECT.so"];
/** An image with `node`, `ip` and `iptables`, made from this machine's own so that nothing is pulled. It is kept for the next run. */
async function hubImage(engine, options) {
    const folders = [...(options.env.PATH ?? "").split(external_node_path_.delimiter), "/usr/sbin", "/sbin"];
    const ip = process.platform === "linux" ? folders.map((folder) => (0,external_node_path_.join)(folder, "ip")).find(external_node_fs_.existsSync) : undefined;
    // Only `refuse` uses it, and can do without.
    const iptables = folders.map((folder) => (0,external_node_path_.join)(folder, "iptables-nft")).find(external_node_fs_.existsSync);
    const programs = ip
        ? {
            node: (0,external_node_fs_.realpathSync)(process.execPath),
            ip: (0,external_node_fs_.realpathSync)(ip),
            ...(iptables && { iptables: (0,external_node_fs_.realpathSync)(iptables) }),
        }
        : undefined;
    const identity = Object.values(programs ?? {}).map((path) => [path, (0,external_node_fs_.statSync)(path).size, (0,external_node_fs_.statSync)(path).mtimeMs]);
    const tag = (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12);
    const image = programs ? `${REPOSITORY}:${tag}` : STOCK_IMAGE;
    if (await engine.call("GET", `/images/${image}/json`).catch(unlessStatus(404)))
        return image;
    if (programs) {
        const query = {
            fromSrc: "-",
            repo: REPOSITORY,
            tag,
            changes: [
                `LABEL ${LABEL}=${tag}`,
                `ENV PATH=/usr/local/bin LD_LIBRARY_PATH=${LIBRARY_PATH} XTABLES_LIBDIR=${LIBRARY_PATH}`,
            ],
        };
        const { body } = await engine.open("POST", "/images/create", {
            query,
            tar: archive(await filesFor(programs, options)),
            signal: options.signal,
        });
        const progress = await body.text();
        if (progress.includes('"error"'))
            throw new errors/* StackError */.L8(`Docker could not import the hub's image: ${progress.trim()}`);
    }
    else {
        await docker(`docker pull ${STOCK_IMAGE}`, ["pull", "--quiet", STOCK_IMAGE], options);
    }
    return image;
}
/** Removes the kept images that no container uses, and names them. */
async function removeHubImages(engine) {
    const images = await engine.call("GET", "/images/json", {
        query: { filters: labelled(LABEL) },
    });
    const removed = images.map(async ({ Id, RepoTags }) => (await engine.call("DELETE", `/images/${Id}`).catch(unlessStatus(404, 409)))
        ? [`image ${RepoTags?.[0] ?? Id}`]
        : []);
    return (await Promise.all(removed)).flat();
}
/** Paths in the image, each with the file of this machine that goes there. */
async function filesFor(programs, options) {
    const files = new Map();
    for (const [name, path] of Object.entries(programs)) {
        files.set(`/usr/local/bin/${name}`, path);
        const listing = (await runProcess(["ldd", path], options)).stdout.bytes().toString();
        // The loader is listed by its path, and must be at it. A library may come from anywhere, so we gather them.
        for (const [, wanted = "", found = wanted] of listing.matchAll(/^\s*(\S+)(?: => (.+))? \(0x/gm)) {
            if (found.startsWith("/"))
                files.set(wanted.startsWith("/") ? wanted : `${LIBRARY_PATH}/${wanted}`, found);
            // `ldd` does not list the plug-ins of `iptables`, which lie beside its library.
            const plugIns = wanted.startsWith("libxtables.")
                ? IPTABLES_PLUG_INS.map((plugIn) => (0,external_node_path_.join)((0,external_node_path_.dirname)(found), "xtables", plugIn))
                : [];
            for (const plugIn of plugIns.filter(external_node_fs_.existsSync))
                files.set(`${LIBRARY_PATH}/${(0,external_node_path_.basename)(plugIn)}`, plugIn);
        }
    }
    return files;
}
function archive(files) {
    const tar = (0,tar_stream.pack)();
    const fill = async () => {
        for (const [name, source] of files) {
            const entry = tar.entry({ name: name.slice(1), size: (0,external_node_fs_.statSync)(source).size, mode: 0o755 });
            for await (const chunk of (0,external_node_fs_.createReadStream)(source, { highWaterMark: 2 ** 20 }))
                entry.write(chunk);
            entry.end(undefined);
        }
        tar.finalize();
    };
    fill().catch((error) => tar.destroy(error));
    return external_node_stream_.Readable.from(tar);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/stack/labels.ts


/** Everything that we make carries these, and we remove nothing that does not. */
const RUN_LABEL = "chaos-action.run";
const STACK_LABEL = "chaos-action.stack";
const OWNER_LABEL = "chaos-action.owner";
const COMPOSE_PROJECT_LABEL = "com.docker.compose.project";
const COMPOSE_SERVICE_LABEL = "com.docker.compose.service";
function runLabels(runId) {
    return { [RUN_LABEL]: runId, [OWNER_LABEL]: `${machine()} ${process.pid}` };
}
/** False for an owner on another machine, which shares the engine and may well be alive. */
function hasEnded(owner) {
    if (owner.replace(/ \d+$/, "") !== machine())
        return false;
    try {
        return !process.kill(Number(owner.split(" ").at(-1)), 0);
    }
    catch (error) {
        return error.code === "ESRCH";
    }
}
/** Within this, a process id means one thing. */
function machine() {
    return process.platform === "linux" ? `${(0,external_node_os_.hostname)()} ${(0,external_node_fs_.readlinkSync)("/proc/self/ns/pid")}` : (0,external_node_os_.hostname)();
}

;// CONCATENATED MODULE: ./src/stack/sweep.ts





const KINDS = ["container", "network", "volume", "image"];
const OWNER_FILE = "owner";
/** Holds a run's rewritten Compose files, which have secrets in them. */
function runFolder(runId) {
    return (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `chaos-action-${runId}`);
}
/** Removes all of these kinds that carries the label, and names what went. It is safe to repeat. */
async function sweep(engine, label, kinds = KINDS) {
    const removed = [];
    const errors = [];
    // A container holds its networks, volumes and image, so it goes first.
    for (const batch of [kinds.filter((kind) => kind === "container"), kinds.filter((kind) => kind !== "container")]) {
        const found = await Promise.all(batch.map(async (kind) => (await list(engine, kind, label)).map((item) => ({ kind, item }))));
        await Promise.all(found.flat().map(({ kind, item }) => remove(engine, kind, item).then((name) => removed.push(`${kind} ${name}`), (error) => errors.push(error))));
    }
    if (errors.length > 0)
        throw errors[0];
    return removed;
}
async function sweepRun(engine, runId) {
    try {
        return await sweep(engine, `${RUN_LABEL}=${runId}`);
    }
    finally {
        (0,external_node_fs_.rmSync)(runFolder(runId), { recursive: true, force: true });
    }
}
/** The ids of runs that left something behind and whose process is gone. */
async function endedRuns(engine) {
    const listed = (await Promise.all(KINDS.map((kind) => list(engine, kind, RUN_LABEL)))).flat();
    const owners = new Map(listed.map(({ Labels }) => [Labels?.[RUN_LABEL] ?? "", Labels?.[OWNER_LABEL] ?? ""]));
    for (const [, runId = ""] of (0,external_node_fs_.readdirSync)((0,external_node_os_.tmpdir)()).map((name) => /^chaos-action-(\w+)$/.exec(name) ?? [])) {
        try {
            owners.set(runId, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(runFolder(runId), OWNER_FILE), "utf8"));
        }
        catch {
            // Another user's folder, or none of ours.
        }
    }
    return [...owners].filter(([runId, owner]) => /^\w+$/.test(runId) && hasEnded(owner)).map(([runId]) => runId);
}
async function list(engine, kind, label) {
    const filters = labelled(label);
    if (kind === "volume")
        return (await engine.call("GET", "/volumes", { query: { filters } })).Volumes ?? [];
    return engine.call("GET", kind === "network" ? "/networks" : `/${kind}s/json`, {
        query: { filters, all: kind === "container" },
    });
}
async function remove(engine, kind, { Id, Name, Names, RepoTags }) {
    const name = Name ?? Names?.[0]?.slice(1) ?? RepoTags?.[0] ?? Id;
    // 409 on a container: its removal has begun already. On an image: a snapshot stands on it, and takes it along.
    const harmless = kind === "container" || kind === "image" ? [404, 409] : [404];
    await engine
        .call("DELETE", `/${kind}s/${kind === "image" ? name : (Id ?? Name)}`, { query: { force: true, v: true } })
        .catch(unlessStatus(...harmless));
    return name;
}

;// CONCATENATED MODULE: ./src/run/clean.ts



/** Removes what one run left behind, or with no id, what every run that has ended did. It names what went, and is safe to repeat. */
async function clean(env, runId) {
    const engine = await Engine.connect(env);
    try {
        if (runId)
            return await sweepRun(engine, runId);
        const removed = [];
        for (const ended of await endedRuns(engine))
            removed.push(...(await sweepRun(engine, ended)));
        return [...removed, ...(await removeHubImages(engine))];
    }
    finally {
        await engine.close();
    }
}

// EXTERNAL MODULE: ./src/run/options.ts
var run_options = __webpack_require__(8739);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
;// CONCATENATED MODULE: ./src/model/fault.ts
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
];
/** These touch only our own copy of a response. */
const CLIENT_FAULTS = ["delay_response", "corrupt_response"];
const FAULT_NAMES = [...SERVICE_FAULTS, ...EXPLORED_LINK_FAULTS, ...TIMED_FAULTS, ...CLIENT_FAULTS];

// EXTERNAL MODULE: ./src/model/link-fault.ts
var link_fault = __webpack_require__(728);
;// CONCATENATED MODULE: ./src/model/target.ts
const LINK_NAME = /^(\S+) -> (\S+):(\d+)(\/udp)?$/;
function target_linkName({ from, to, port, protocol }) {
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

;// CONCATENATED MODULE: ./src/model/action.ts




const seconds = schemas/* number */.aig().min(0).max(86_400);
const service = schemas/* string */.YjP();
const action_link = schemas/* string */.YjP().regex(LINK_NAME, "expected a link such as api -> db:5432.");
function action(kind, name, params) {
    return schemas/* object */.Ikc({ kind: schemas/* literal */.euz(kind), name, params: schemas/* object */.Ikc(params), trial: schemas/* string */.YjP().optional() });
}
const lifecycleSchema = schemas/* discriminatedUnion */.gMt("name", [
    action("lifecycle", schemas/* enum */.k5n(["up", "down", "leave_running", "heal", "select", "calibrate"]), {}),
    action("lifecycle", schemas/* literal */.euz("wait_ready"), { before_setup: schemas/* boolean */.zMY().optional() }),
    action("lifecycle", schemas/* literal */.euz("start_service"), { service }),
    // Waits until it listens again or gives up, without judging which.
    action("lifecycle", schemas/* literal */.euz("await_boot"), { service }),
    // Stands a worker still while work queues up for it. It sets the scene and is no fault, so the control does it too.
    action("lifecycle", schemas/* enum */.k5n(["hold_worker", "release_worker"]), { service }),
    action("lifecycle", schemas/* literal */.euz("wait"), { seconds }),
    // Keeps the faults in place until they have hit traffic, and for at least `seconds`.
    action("lifecycle", schemas/* literal */.euz("await_hit"), { seconds, most_seconds: seconds }),
]);
const faultSchema = schemas/* discriminatedUnion */.gMt("name", [
    action("fault", schemas/* enum */.k5n(SERVICE_FAULTS), { service }),
    action("fault", schemas/* literal */.euz("link"), { link: action_link, fault: link_fault/* linkFaultSchema */.IB }),
    action("fault", schemas/* enum */.k5n(TIMED_FAULTS), { link: action_link, exchange: schemas/* int */.Whr().min(1) }),
    action("fault", schemas/* literal */.euz("delay_response"), { seconds }),
    action("fault", schemas/* literal */.euz("corrupt_response"), {}),
]);
const requestSchema = action("request", schemas/* string */.YjP(), {
    /** False in a fault window, where an error is expected evidence. */
    validate: schemas/* boolean */.zMY(),
    /** Send it again while it fails quickly, up to this many times in all. */
    repeat: schemas/* int */.Whr().min(1).max(1000).optional(),
    /** How long to wait for an answer, if not the request's time-out. */
    wait_s: seconds.optional(),
    /** It was never seen to use the target, so the fault should not touch it. */
    bystander: schemas/* boolean */.zMY().optional(),
    /** Count the traffic that it causes on each link. */
    observe: schemas/* boolean */.zMY().optional(),
});
const roundSchema = schemas/* discriminatedUnion */.gMt("name", [
    // Everything is healed: wait for the stack, read back what was acknowledged, run the checks, and write again.
    action("round", schemas/* literal */.euz("recover"), {}),
    action("round", schemas/* literal */.euz("burst"), { clients: schemas/* int */.Whr().min(1).max(1000) }),
]);
/** One step of a trial. `trial` is unset on the steps that start and end a stack. */
const actionSchema = schemas/* discriminatedUnion */.gMt("kind", [lifecycleSchema, faultSchema, requestSchema, roundSchema]);

// EXTERNAL MODULE: ./src/config/document.ts + 1 modules
var config_document = __webpack_require__(676);
;// CONCATENATED MODULE: ./src/model/capture.ts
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

;// CONCATENATED MODULE: ./src/model/template.ts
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

;// CONCATENATED MODULE: ./src/model/flow.ts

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
            valuesIn([request.path, request.run]).some((name) => this.#written.has(name)));
    }
    /** What must be sent first for this request to make sense, in order. */
    lead(request) {
        const needed = new Set(request.requires);
        const lead = [];
        for (const earlier of this.#before(request).toReversed()) {
            const gives = captured(earlier).some((name) => needed.has(name));
            const prepares = this.worksOnce(earlier) && earlier.consumes.length === 0 && earlier.requires.some((name) => needed.has(name));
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

// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
;// CONCATENATED MODULE: ./src/config/requests.ts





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
    const complete = (section, from) => from.map((given, index) => {
        const method = given.method ?? "GET";
        const isSafe = given.run === undefined && SAFE_METHODS.includes(method);
        const request = {
            name: `${DEFAULT_NAMES[section]}-${index + 1}`,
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
            timeout: section === "setup" ? written.startup_timeout : written.request_timeout,
            repeatable: section === "checks" || (isSafe && !given.consumes?.length),
            faultable: section === "requests" && (faultWrites || isSafe),
            ...given,
            method,
        };
        return {
            ...request,
            requires: [...new Set([...request.requires, ...request.consumes, ...valuesIn(templatesOf(request))])],
        };
    });
    return {
        setup: complete("setup", written.setup),
        requests: complete("requests", written.requests.length > 0 ? written.requests : [{ name: "root" }]),
        checks: complete("checks", written.checks),
    };
}
/** What is wrong with the requests, each alone and all together. */
function workloadProblems(written, workload) {
    const problems = [];
    const names = new Set();
    const known = new Set(Object.keys(written.initial_state));
    const { stranded } = new Flow(workload, known);
    for (const section of SECTIONS) {
        // Setup runs strictly in order; requests are put in an order that works.
        if (section === "requests")
            for (const name of workload.requests.flatMap(captured))
                known.add(name);
        for (const [index, request] of workload[section].entries()) {
            const found = keyProblems(written[section][index] ?? {});
            if (names.has(request.name))
                found.push({ path: ["name"], message: `"${request.name}" is taken. Give each request its own name.` });
            names.add(request.name);
            const missing = request.requires.filter((name) => !known.has(name));
            for (const name of missing) {
                const key = Object.entries(templatesOf(request)).find(([, templates]) => valuesIn(templates).includes(name))?.[0];
                const kind = key ? "template_error" : "scenario_state";
                const escape = key ? ` To send the braces as they are, write {{${name}}}.` : "";
                found.push({
                    path: [key ?? "requires"],
                    message: `nothing captures "${name}" first (${kind}). ${(0,suggest/* suggest */.Z)(name, [...known, UNIQUE], "Values")}${escape}`,
                });
            }
            if (request === stranded[0] && missing.length === 0) {
                found.push({
                    path: [],
                    message: `it can never be sent (scenario_state): it requires ${request.requires.join(", ")}, and no request that can be sent captures that.`,
                });
            }
            if (section === "setup")
                for (const name of captured(request))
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
        const source = captureSource(text);
        if (name === UNIQUE)
            problems.push({ path: ["capture", name], message: `{${UNIQUE}} is built in. Choose another name.` });
        try {
            if (source.from === "regex")
                new RegExp(source.pattern);
        }
        catch (error) {
            problems.push({ path: ["capture", name], message: `${(0,errors/* messageOf */.bD)(error)}.` });
        }
    }
    return problems;
}

;// CONCATENATED MODULE: ./src/model/trial.ts
const TIERS = ["core", "timed", "single", "combined", "walk"];

;// CONCATENATED MODULE: ./src/config/schema.ts




const MOST_REQUESTS = 1000;
const DAY_S = 86_400;
/** People write `8080` for "8080". */
const schema_text = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const schema_name = schema_text.pipe(schemas/* string */.YjP().trim().min(1, "may not be empty."));
const identifier = schemas/* string */.YjP()
    .regex(/^[A-Za-z_]\w*$/, "a value's name has only letters, digits and _, and does not start with a digit.");
/** And "200" for 200. */
function number(least, most, whole) {
    const rule = `expected ${whole ? "a whole number" : "a number"} from ${least} to ${most}.`;
    return schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* string */.YjP()])
        .transform((value) => (typeof value === "string" && value.trim() === "" ? NaN : Number(value)))
        .refine((value) => value >= least && value <= most && (!whole || Number.isInteger(value)), rule);
}
function schema_duration(least) {
    return schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* string */.YjP()])
        .transform((value) => (0,duration/* parseDuration */.E9)(value) ?? NaN)
        .refine((seconds) => seconds >= least && seconds <= DAY_S, `expected ${duration/* DURATION_HINT */.Fp}, ${least > 0 ? "above zero and " : ""}a day at most.`);
}
/** And one item for a list of one. */
function schema_list(item) {
    return schemas/* union */.KCZ([schemas/* array */.YOg(item), item.transform((only) => [only])]);
}
const schema_requestSchema = schemas/* strictObject */.rej({
    name: schema_name.optional(),
    method: schemas/* string */.YjP()
        .trim()
        .regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.")
        .toUpperCase()
        .optional(),
    path: schemas/* string */.YjP().trim().optional(),
    headers: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\w!#$%&'*+.^`|~-]+$/, "not a valid header name."), schema_text).optional(),
    json: schemas/* json */.Pq9().optional(),
    form: schemas/* record */.g1P(schemas/* string */.YjP(), schema_text).optional(),
    body: schema_text.optional(),
    follow_redirects: schemas/* boolean */.zMY().optional(),
    expect_status: schema_list(number(100, 599, true)).optional(),
    expect_headers: schemas/* record */.g1P(schemas/* string */.YjP(), schema_text).optional(),
    expect_body: schema_list(schema_text).optional(),
    run: schemas/* union */.KCZ([schemas/* string */.YjP().min(1, "may not be empty."), schemas/* array */.YOg(schema_text).min(1, "may not be empty.")]).optional(),
    service: schema_name.optional(),
    expect_exit: number(0, 255, true).optional(),
    expect_stdout: schema_text.optional(),
    expect_json: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9()).optional(),
    capture: schemas/* record */.g1P(identifier, schemas/* union */.KCZ([schema_name, schemas/* strictObject */.rej({ regex: schemas/* string */.YjP() }).transform(({ regex }) => `regex:${regex}`)]))
        .optional(),
    requires: schema_list(identifier).optional(),
    consumes: schema_list(identifier).optional(),
    eventually: schema_duration(0).optional(),
    timeout: schema_duration(0.001).optional(),
    repeatable: schemas/* boolean */.zMY().optional(),
    faultable: schemas/* boolean */.zMY().optional(),
});
const requests = schemas/* array */.YOg(schema_requestSchema).max(MOST_REQUESTS, `more than the limit of ${MOST_REQUESTS}.`).default([]);
const configSchema = schemas/* strictObject */.rej({
    file: schema_list(schema_name).default([]),
    profiles: schema_list(schema_name).default([]),
    env_file: schema_list(schema_name).default([]),
    up: schema_list(schema_name).default([]),
    project_name: schema_text.transform((value) => value.trim() || undefined).optional(),
    base_url: schema_name.optional(),
    health_path: schema_name.default("/"),
    tls: schemas/* strictObject */.rej({
        verify: schemas/* boolean */.zMY().default(true),
        ca: schema_name.optional(),
        cert: schema_name.optional(),
        key: schema_name.optional(),
    })
        .default({ verify: true }),
    initial_state: schemas/* record */.g1P(identifier, schemas/* json */.Pq9()).default({}),
    setup: requests,
    requests,
    checks: requests,
    seed: number(0, Number.MAX_SAFE_INTEGER, true).default(42),
    steps: number(1, 100_000, true).default(50),
    fault_probability: number(0, 1, false).default(0.3),
    delay_seconds: schema_duration(0).default(0.5),
    replay_attempts: number(1, 1000, true).default(3),
    explore: schema_list(schemas/* enum */.k5n(TIERS)).default([...TIERS]),
    services: schema_list(schema_name).optional(),
    faults: schema_list(schemas/* enum */.k5n(FAULT_NAMES)).default([...FAULT_NAMES]),
    exclude: schema_list(schema_name).default([]),
    max_time: schema_duration(0.001).default(300),
    request_timeout: schema_duration(0.001).default(5),
    startup_timeout: schema_duration(0.001).default(600),
    recovery_timeout: schema_duration(0.001).optional(),
    restart_crashed: schemas/* boolean */.zMY().default(false),
    allow_hosts: schema_list(schemas/* string */.YjP()
        .trim()
        .toLowerCase()
        .regex(/^(\*\.)?[\w.-]+$|^\*$/, "expected a host name such as api.example.com or *.example.com, with no scheme or port.")).default([]),
    allow_unisolated: schema_list(schema_name).default([]),
    lanes: number(1, 64, true).optional(),
    attach: schemas/* boolean */.zMY().default(false),
    keep_running: schemas/* boolean */.zMY().default(false),
    trace_dir: schema_name.optional(),
    workload_mutations: number(0, Number.MAX_SAFE_INTEGER, true).optional(),
    accept: schemas/* array */.YOg(schemas/* strictObject */.rej({
        fingerprint: schemas/* string */.YjP("put the fingerprint in quotes.")
            .trim()
            .toLowerCase()
            .regex(/^[\da-f]{8,}$/, "expected a fingerprint such as 3f9c1a7e."),
        reason: schema_name,
    }))
        .default([]),
});

;// CONCATENATED MODULE: ./src/config/trace-file.ts







const MOST_BYTES = 256 * 2 ** 20;
const traceSchema = schemas/* object */.Ikc({
    runner: schemas/* literal */.euz("compose"),
    schema_version: schemas/* literal */.euz(1),
    seed: schemas/* number */.aig(),
    config_file: schemas/* string */.YjP().nullable(),
    compose: schemas/* looseObject */._H3({}),
    watched: schemas/* object */.Ikc({ background: schemas/* array */.YOg(schemas/* string */.YjP()), breakers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())) }),
    actions: schemas/* array */.YOg(actionSchema),
    failure_signature: schemas/* string */.YjP().nullable(),
});
function readTrace(cwd, file) {
    const text = (0,config_document/* readText */.yR)((0,external_node_path_.resolve)(cwd, file), file, MOST_BYTES);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (cause) {
        const reason = (0,errors/* messageOf */.bD)(cause).replace(/\s+/g, " ");
        const isCutOff = reason.includes("end of JSON") || Number(/position (\d+)/.exec(reason)?.[1]) >= text.trimEnd().length;
        const what = isCutOff ? `is cut off at line ${text.split("\n").length}` : `is not JSON: ${reason}`;
        throw new errors/* UsageError */.eb(`${file} (trace_format)  the trace ${what}. Copy or download it again.`, { cause });
    }
    const document = { value, locate: () => `${file} (trace_format)` };
    const trace = (0,config_document/* parseAs */.gf)(document, traceSchema);
    (0,config_document/* checkNesting */.n6)(trace.compose, `${file} (trace_format)`);
    // A stored request has every default spelt out, so it is valid as a written one.
    const written = (0,config_document/* parseAs */.gf)(document, configSchema, trace.compose, ["compose"]);
    return { ...trace, compose: { ...written, ...completeWorkload(written, true) } };
}

;// CONCATENATED MODULE: ./src/judge/log-digest.ts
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

;// CONCATENATED MODULE: ./src/model/failure.ts
const FAILURE_KINDS = (/* unused pure expression or super */ null && ([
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
]));
/** These say that the config or trace is wrong, and nothing about the app. */
const USAGE_KINDS = ["template_error", "scenario_state", "trace_format"];

;// CONCATENATED MODULE: ./src/model/fault-action.ts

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
    if (fault.name === "kill-caller")
        return linkEnds(fault.params.link)?.from;
    if (fault.name === "kill-callee")
        return linkEnds(fault.params.link)?.to;
    return "service" in fault.params ? fault.params.service : undefined;
}
/** What a bug is filed under: the service that the first fault took down, or else its link. */
function firstHit(actions) {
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

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
;// CONCATENATED MODULE: ./src/stack/containers.ts




function isUp({ now: { State } }) {
    return State.Running && !State.Restarting;
}
/** It has exited, and no restart policy will bring it back. */
function isDownForGood({ now: { State } }) {
    return State.Status === "exited" || State.Status === "dead";
}
/** A project's containers, kept up to date from the engine's events. */
class Containers {
    all;
    /** Every exit that we did not ask for, even one that a restart policy hid. */
    crashes = [];
    /** Called, in order, whenever a container may have started or stopped. */
    onChange = async () => undefined;
    #engine;
    #stop = new AbortController();
    #queue = Promise.resolve();
    #fault;
    constructor(engine, all) {
        this.#engine = engine;
        this.all = all;
    }
    static async follow(engine, project) {
        const label = `${COMPOSE_PROJECT_LABEL}=${project}`;
        const listed = await engine.call("GET", "/containers/json", {
            query: { all: true, filters: labelled(label, "com.docker.compose.oneoff=False") },
        });
        const inspected = await Promise.all(listed.map(({ Id }) => engine.call("GET", `/containers/${Id}/json`)));
        const all = inspected
            .toSorted((a, b) => a.Name.localeCompare(b.Name))
            .map((now) => ({ id: now.Id, service: now.Config.Labels[COMPOSE_SERVICE_LABEL], now, exitsAsked: 0 }));
        const containers = new Containers(engine, all);
        const filters = JSON.stringify({ type: ["container"], label: [label], event: ["start", "die", "health_status"] });
        const { body } = await engine.open("GET", "/events", { query: { filters }, signal: containers.#stop.signal });
        const lost = () => void (containers.#fault ??= new errors/* StackError */.L8("Docker stopped answering."));
        (0,external_node_readline_.createInterface)({ input: body })
            .on("line", (line) => containers.#heard(JSON.parse(line)))
            .on("error", lost)
            .on("close", lost);
        return containers;
    }
    of(service) {
        return this.all.filter((container) => container.service === service);
    }
    /** Waits until all that was heard has been handled, and throws if we can hear no more. */
    async settled() {
        await this.#queue;
        if (this.#fault)
            throw this.#fault;
    }
    /** Does something to each container of the service that `needsIt`, and says whether there was one. */
    async act(service, verb, needsIt) {
        await this.settled();
        const chosen = this.of(service).filter(needsIt);
        await Promise.all(chosen.map(async (container) => {
            const exits = Number(verb === "kill" || verb === "stop");
            container.exitsAsked += exits;
            // 409: it stopped by itself a moment ago.
            const response = await this.#engine
                .open("POST", `/containers/${container.id}/${verb}`)
                .catch(unlessStatus(409));
            await response?.body.dump();
            if (!response || response.statusCode === 304)
                container.exitsAsked = Math.max(0, container.exitsAsked - exits);
            if (exits)
                await this.#engine
                    .call("POST", `/containers/${container.id}/wait`, { signal: AbortSignal.timeout(5000) })
                    .catch(() => undefined);
            this.#refresh(container);
        }));
        await this.settled();
        return chosen.length > 0;
    }
    close() {
        this.#stop.abort();
    }
    #heard({ Action, Actor }) {
        const container = this.all.find(({ id }) => id === Actor.ID);
        if (!container)
            return;
        if (Action === "die" && container.exitsAsked > 0)
            container.exitsAsked -= 1;
        else if (Action === "die")
            this.crashes.push({ service: container.service, exit_code: Number(Actor.Attributes.exitCode) });
        this.#refresh(container);
    }
    #refresh(container) {
        this.#queue = this.#queue
            .then(async () => {
            if (this.#stop.signal.aborted)
                return;
            container.now = await this.#engine.call("GET", `/containers/${container.id}/json`);
            await this.onChange(container);
        })
            .catch((cause) => {
            this.#fault ??=
                cause instanceof errors/* StackError */.L8 ? cause : new errors/* StackError */.L8(`We lost track of ${container.service}.`, { cause });
        });
    }
}

// EXTERNAL MODULE: ./src/proxy/link.ts + 16 modules
var proxy_link = __webpack_require__(999);
// EXTERNAL MODULE: ./src/proxy/tcp.ts + 4 modules
var tcp = __webpack_require__(2000);
;// CONCATENATED MODULE: ./src/stack/edge.ts




const LOOPBACK = "127.0.0.1";
/**
 * The links from our own client to the stack. Docker picks a new port whenever a container starts,
 * so each published port gets a relay here, whose address lasts as long as the stack.
 */
class Edge {
    ports = [];
    #listeners = [];
    static async open(published, containers, seed) {
        const edge = new Edge();
        for (const door of published) {
            const link = new proxy_link/* Link */.N(target_linkName({ from: "edge", to: door.service, port: door.port, protocol: "tcp" }), seed);
            const route = () => {
                const address = boundAddress(containers, door);
                return address && { link, ...address };
            };
            const listener = await (0,tcp/* listenTcp */.l)({ host: LOOPBACK, port: 0, route });
            edge.#listeners.push(listener);
            edge.ports.push({ ...door, localPort: listener.port, link });
        }
        return edge;
    }
    /** Connections so far, by the service called. */
    connections() {
        const counts = new Map();
        for (const { service, link } of this.ports)
            counts.set(service, (counts.get(service) ?? 0) + link.traffic.connections);
        return counts;
    }
    close() {
        for (const listener of this.#listeners)
            listener.destroy();
    }
}
/** Where Docker has published the port just now. */
function boundAddress(containers, { service, port }) {
    const binding = containers.of(service).find(isUp)?.now.NetworkSettings.Ports?.[`${port}/tcp`]?.[0];
    return (binding && {
        host: ["", "0.0.0.0", "::"].includes(binding.HostIp) ? LOOPBACK : binding.HostIp,
        port: Number(binding.HostPort),
    });
}

;// CONCATENATED MODULE: ./src/stack/compose-model.ts
// What `docker compose config --format json` prints, as far as we read it. Other keys pass through untouched.
function replicasOf(service) {
    return service.scale ?? service.deploy?.replicas ?? 1;
}
/** The service whose network this one shares, or else itself. */
function networkOwner(model, name) {
    const shared = /^service:(.+)$/.exec(model.services[name]?.network_mode ?? "")?.[1];
    return shared ? networkOwner(model, shared) : name;
}
/** Compose prints `$` doubled, so that its output can be fed back. */
function literal(text) {
    return text.replaceAll("$$", "$");
}
function escaped(text) {
    return text.split("$").join("$$");
}

;// CONCATENATED MODULE: ./src/stack/project.ts




/** Reads the files and starts nothing. Paths in the config start from `dir`. */
async function loadProject(config, dir, options) {
    const files = config.file.map((file) => (0,external_node_path_.resolve)(dir, file));
    const envFiles = config.env_file.flatMap((file) => ["--env-file", (0,external_node_path_.resolve)(dir, file)]);
    const flags = [
        ...files.flatMap((file) => ["--file", file]),
        ...envFiles,
        ...config.profiles.flatMap((profile) => ["--profile", profile]),
        ...(config.project_name ? ["--project-name", config.project_name] : []),
    ];
    const { exitCode, stdout, stderr } = await askDocker(["compose", ...flags, "config", "--format", "json"], {
        ...options,
        cwd: dir,
    });
    const said = stderr
        .split("\n")
        .flatMap((line) => (line.trim() === "" ? [] : [/ msg="(.*)"$/.exec(line)?.[1]?.replaceAll('\\"', '"') ?? line]));
    if (exitCode !== 0) {
        if (/unknown (command|flag|shorthand)|not a docker command/.test(stderr)) {
            throw new errors/* StackError */.L8("Docker has no `compose` command. Install Compose 2.26 or newer: https://docs.docker.com/compose/install/");
        }
        if (stderr.includes("no configuration file provided")) {
            throw new errors/* UsageError */.eb(`${dir}: there is no Compose file here (compose.yaml, compose.yml, docker-compose.yaml or docker-compose.yml). Name yours with \`file\` in chaos.yaml.`);
        }
        throw new errors/* UsageError */.eb(`Compose rejects ${config.file.join(", ") || "the Compose file"}: ${said.join("\n")}`);
    }
    const envFlags = ["--project-directory", files[0] ? (0,external_node_path_.dirname)(files[0]) : dir, ...envFiles];
    const model = JSON.parse(stdout);
    return { model, whole: model, files, envFlags, warnings: said.filter((line) => !line.includes("obsolete")) };
}
/** Keeps the services in `up` and what they depend on; with none named, all that have a replica. */
function selectServices(model, up) {
    const wanted = new Set(up.length > 0 ? up : Object.keys(model.services));
    for (const name of wanted)
        for (const needed of Object.keys(model.services[name]?.depends_on ?? {}))
            wanted.add(needed);
    const kept = Object.entries(model.services).filter(([name, service]) => wanted.has(name) && replicasOf(service) > 0);
    const isKept = ([name]) => kept.some(([other]) => other === name);
    const services = kept.map(([name, service]) => [
        name,
        { ...service, depends_on: Object.fromEntries(Object.entries(service.depends_on ?? {}).filter(isKept)) },
    ]);
    if (services.length === 0)
        throw new errors/* UsageError */.eb("The Compose file has no service to start. If its services are in profiles, list them under `profiles` in chaos.yaml.");
    return { ...model, services: Object.fromEntries(services) };
}
/** The services that another waits to see finish. Others show that they are jobs by finishing. */
function declaredJobs(model) {
    const dependencies = Object.values(model.services).flatMap((service) => Object.entries(service.depends_on ?? {}));
    return [
        ...new Set(dependencies.filter(([, { condition }]) => condition === "service_completed_successfully").map(([name]) => name)),
    ];
}
function composeEnvironment(model) {
    return Object.values(model.services).flatMap(({ environment = {} }) => Object.entries(environment).map(([name, value]) => [name, literal(value ?? "")]));
}

;// CONCATENATED MODULE: ./src/stack/published.ts

/** Mail, databases, brokers and debuggers: an HTTP request could only upset them. */
const NOT_HTTP = [
    22, 25, 53, 465, 587, 1025, 1433, 1521, 1883, 2181, 3306, 4222, 5005, 5432, 5672, 6379, 9042, 9092, 9229, 9230,
    11_211, 26_257, 27_017,
];
const USUAL_PORTS = [80, 8080, 3000, 8000, 5000, 443];
const TOOL_IMAGE = /adminer|pgadmin|phpmyadmin|mailhog|mailpit|grafana|prometheus|kibana|jaeger|zipkin|-express|commander|insight/;
function publishedPorts(model) {
    return Object.entries(model.services).flatMap(([service, { ports = [] }]) => ports
        .filter(({ protocol = "tcp" }) => protocol === "tcp")
        .map(({ target, published }) => ({ service, port: target, hostPort: parseInt(published ?? "") || undefined })));
}
/** The ports that may be the app's front door, the likeliest first. */
function frontCandidates(model) {
    const dependencies = (name, found = new Set()) => {
        for (const needed of Object.keys(model.services[name]?.depends_on ?? {}))
            if (!found.has(needed))
                dependencies(needed, found.add(needed));
        return found;
    };
    const isNeeded = (name) => Object.keys(model.services).some((other) => networkOwner(model, other) !== name && dependencies(other).has(name));
    const rank = ({ service, port }) => [
        Number(isNeeded(service)),
        -dependencies(service).size,
        USUAL_PORTS.includes(port) ? USUAL_PORTS.indexOf(port) : port,
    ];
    const http = publishedPorts(model).filter(({ port }) => !NOT_HTTP.includes(port));
    const apps = http.filter(({ service }) => !TOOL_IMAGE.test(model.services[service]?.image ?? ""));
    return (apps.length > 0 ? apps : http).toSorted((a, b) => rank(a)
        .map((part, index) => part - rank(b)[index])
        .find(Boolean) ?? 0);
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/stack/stack.ts




const stack_MOST_LOG_LINE_CHARS = 2000;
/** A copy of the user's Compose project, and all that we can do to it. */
class Stack {
    project;
    composeFiles;
    containers;
    edge;
    hub;
    jobs;
    #parts;
    #closing;
    constructor(parts) {
        this.#parts = parts;
        ({
            project: this.project,
            composeFiles: this.composeFiles,
            containers: this.containers,
            edge: this.edge,
            hub: this.hub,
            jobs: this.jobs,
        } = parts);
    }
    /** Those that should keep running. */
    get services() {
        return [...new Set(this.containers.all.map(({ service }) => service))]
            .filter((service) => !this.jobs.has(service))
            .toSorted();
    }
    up(signal) {
        return this.#parts.up(signal);
    }
    /** A service that has finished cleanly, with no fault to blame, was a job. */
    noteFinishedJobs() {
        const hasFinished = (container) => isDownForGood(container) && container.now.State.ExitCode === 0;
        for (const service of this.services)
            if (this.containers.of(service).every(hasFinished))
                this.jobs.add(service);
    }
    // Each of these says whether it changed anything.
    kill(service) {
        return this.containers.act(service, "kill", ({ now }) => now.State.Running);
    }
    /** With the service's own stop signal and grace period. */
    stop(service) {
        return this.containers.act(service, "stop", ({ now }) => now.State.Running);
    }
    start(service) {
        return this.containers.act(service, "start", ({ now }) => !now.State.Running);
    }
    pause(service) {
        return this.containers.act(service, "pause", (container) => isUp(container) && !container.now.State.Paused);
    }
    unpause(service) {
        return this.containers.act(service, "unpause", ({ now }) => now.State.Paused);
    }
    /** Undefined if no container of the service can take a command now. */
    async exec(service, command, env, signal) {
        const { engine } = this.#parts;
        const container = this.containers.of(service).find((candidate) => isUp(candidate) && !candidate.now.State.Paused);
        if (!container)
            return undefined;
        const json = {
            Cmd: command,
            Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
            AttachStdout: true,
            AttachStderr: true,
        };
        // 409: it has stopped since we last heard.
        const { Id } = (await engine
            .call("POST", `/containers/${container.id}/exec`, { json, signal })
            .catch(unlessStatus(409))) ?? {};
        const { body } = (Id && (await engine.open("POST", `/exec/${Id}/start`, { json: {}, signal }).catch(unlessStatus(404, 409)))) ||
            {};
        if (!body)
            return undefined;
        const [stdout, stderr] = [new Collector(), new Collector()];
        for await (const { isError, bytes } of engine_frames(body))
            (isError ? stderr : stdout).add(bytes);
        for (;;) {
            // The output can end a moment before the engine has the exit code.
            const { ExitCode } = await engine.call("GET", `/exec/${Id}/json`, { signal });
            if (ExitCode !== null)
                return { exitCode: ExitCode, stdout, stderr };
        }
    }
    async log(service, mostLines) {
        const texts = this.containers.of(service).map(async ({ id, now }) => {
            const { body } = await this.#parts.engine.open("GET", `/containers/${id}/logs`, {
                query: { stdout: true, stderr: true, tail: mostLines },
            });
            if (now.Config.Tty)
                return (await (0,consumers_.buffer)(body)).toString();
            const all = new Collector();
            for await (const { bytes } of engine_frames(body))
                all.add(bytes);
            return all.bytes().toString();
        });
        // A log is evidence beside a failure, and must never replace that failure with one of its own.
        const text = (await Promise.all(texts).catch(() => [])).join("");
        const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
        return {
            service,
            lines: lines
                .slice(-mostLines)
                .map((line) => line.length > stack_MOST_LOG_LINE_CHARS ? `${line.slice(0, stack_MOST_LOG_LINE_CHARS).replace(/\S*$/, "")}...` : line),
        };
    }
    /** Bytes of memory in use, and CPU seconds since each container started. */
    async usage() {
        const read = ({ id }) => this.#parts.engine.call("GET", `/containers/${id}/stats`, { query: { stream: false, "one-shot": true } });
        const stats = await Promise.all(this.containers.all.filter(isUp).map(read));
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
    #letGo() {
        this.containers.close();
        this.edge.close();
        this.hub?.close();
    }
}

;// CONCATENATED MODULE: ./src/stack/attached.ts






/** The project that the user already has running. We make nothing in it, and remove nothing. */
async function attachStack(engine, { model, files }, seed) {
    const containers = await Containers.follow(engine, model.name);
    const running = containers.all.filter((container) => isUp(container) && container.service in model.services);
    if (running.length === 0) {
        containers.close();
        throw new errors/* StackError */.L8(`attach is set, and the project "${model.name}" is not running. Start it, or name the running one with project_name.`);
    }
    // What is stopped now is the user's choice, or a job, and stays stopped.
    containers.all.splice(0, Infinity, ...running);
    const stack = new Stack({
        engine,
        project: model.name,
        composeFiles: files,
        containers,
        edge: await Edge.open(publishedPorts(model), containers, seed),
        hub: undefined,
        jobs: new Set(declaredJobs(model)),
        up: async () => undefined,
        down: async () => {
            for (const service of stack.services) {
                await stack.unpause(service);
                await stack.start(service);
            }
        },
    });
    return stack;
}

;// CONCATENATED MODULE: ./src/stack/images.ts






/** A build under the user's own tag would move that tag, so every build gets one of ours. */
function planImages(model, runId, whole = model) {
    const plan = { images: {}, builds: {} };
    const tagsByBuild = new Map();
    const tagsByImage = new Map();
    const services = Object.entries(model.services);
    const contexts = [];
    // A service that others only build on need not be one that runs.
    for (const [, { build }] of services) {
        for (const context of Object.values(build?.additional_contexts ?? {})) {
            const base = context.replace(/^service:/, "");
            if (base !== context && whole.services[base] && !services.some(([name]) => name === base))
                services.push([base, whole.services[base]]);
            contexts.push(context);
        }
    }
    for (const [index, [name, { build, image, platform }]] of services.entries()) {
        if (!build)
            continue;
        const key = JSON.stringify([build, platform]);
        if (!tagsByBuild.has(key) || contexts.includes(`service:${name}`)) {
            const tag = `chaos-action-${runId}:${index}`;
            tagsByBuild.set(key, tag);
            plan.builds[name] = {
                image: tag,
                platform,
                build: { ...build, tags: undefined, cache_to: undefined, labels: { ...build.labels, ...runLabels(runId) } },
            };
        }
        plan.images[name] = tagsByBuild.get(key);
        tagsByImage.set(withTag(image ?? `${model.name}-${name}`), plan.images[name]);
    }
    // A service may run what another builds.
    for (const [name, { image = "" }] of services)
        plan.images[name] ??= tagsByImage.get(withTag(image)) ?? image;
    return plan;
}
/** Builds once for the whole run, and pulls only what is missing, so that no tag of the user's moves. */
async function prepareImages(engine, model, { images, builds }, runId, options) {
    const tags = Object.values(builds).map(({ image }) => image);
    const missing = {};
    const pulled = Object.entries(images).filter(([, image]) => !tags.includes(image));
    await Promise.all(pulled.map(async ([name, image]) => {
        const found = await engine.call("GET", `/images/${image}/json`).catch(unlessStatus(404));
        if (!found)
            missing[name] = { image, platform: model.services[name]?.platform };
    }));
    const run = async (command, services) => {
        if (Object.keys(services).length === 0)
            return;
        const file = (0,external_node_path_.join)(runFolder(runId), `${command}.json`);
        (0,external_node_fs_.writeFileSync)(file, JSON.stringify({ ...model, services, networks: undefined, volumes: undefined }));
        await compose(`chaos-${runId}`, file, command, options);
    };
    const outcomes = await Promise.allSettled([run("build", builds), run("pull", missing)]);
    for (const outcome of outcomes)
        if (outcome.status === "rejected")
            throw outcome.reason;
}
function withTag(image) {
    return /:[^/]+$/.test(image) ? image : `${image}:latest`;
}

;// CONCATENATED MODULE: ./src/stack/binds.ts



const SOCKET_FOLDERS = /^\/(var\/?|run\/?|var\/run\/?|run\/user\/.*|(var\/)?run\/(docker|containerd|podman).*)?$/;
const KERNEL_FOLDERS = /^\/(proc|sys|dev)(\/|$)/;
/** A named volume that only points at a folder is a bind mount by another name. Sources become real, unescaped paths. */
function asBind(model, mount) {
    const options = mount.type === "volume" ? model.volumes?.[mount.source ?? ""]?.driver_opts : undefined;
    const folder = options?.device && /\br?bind\b/.test(options.o ?? "")
        ? `${options.device}${external_node_path_.sep}${mount.volume?.subpath ?? ""}`
        : undefined;
    if (!folder && mount.type !== "bind")
        return mount;
    const path = literal(folder ?? mount.source);
    return { ...mount, type: "bind", volume: undefined, source: kindOf(path) === "missing" ? path : (0,external_node_fs_.realpathSync)(path) };
}
function kindOf(path) {
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    return stats ? (stats.isDirectory() ? "folder" : "file") : "missing";
}
/** No copy can stand in for these: a socket, a device, or a folder of them. */
function isLiveMount(source) {
    const stats = (0,external_node_fs_.statSync)(source, { throwIfNoEntry: false });
    return (source.endsWith(".sock") ||
        SOCKET_FOLDERS.test(source) ||
        KERNEL_FOLDERS.test(source) ||
        (stats !== undefined && !stats.isFile() && !stats.isDirectory()));
}

;// CONCATENATED MODULE: ./src/stack/mounts.ts



const COPY = "copy";
/** `canOverlay` is false where the engine does not see this machine's folders at their own paths. */
function planMounts(model, canOverlay) {
    const services = Object.entries(model.services).map(([name, { volumes = [] }]) => [name, volumes.map((mount) => asBind(model, mount))]);
    const binds = services
        .flatMap(([, mounts]) => mounts)
        .filter(({ type, source }) => type === "bind" && !isLiveMount(source));
    const written = binds
        .filter((mount) => !mount.read_only && kindOf(mount.source) === "folder")
        .map((mount) => mount.source);
    // Mounts that hold one another share a tree, read-only ones too, or they would miss each other's writes.
    const shared = [
        ...new Set(binds.map((mount) => mount.source).filter((source) => written.some((folder) => holds(source, folder)))),
    ];
    const trees = shared.filter((tree) => !shared.some((other) => other !== tree && holds(other, tree)));
    const plan = { mounts: {}, overlays: {}, empties: [] };
    const missing = [];
    const isolate = (mount) => {
        if (!binds.includes(mount))
            return mount;
        const { source = "", target, read_only } = mount;
        const kind = kindOf(source);
        if (kind === "missing") {
            // Docker would make the folder in the user's tree, owned by root.
            if (!missing.includes(source))
                plan.empties.push(`chaos-empty-${missing.push(source)}`);
            return {
                type: "volume",
                source: plan.empties[missing.indexOf(source)],
                target,
                read_only,
                volume: { nocopy: true },
            };
        }
        const tree = trees.find((candidate) => holds(candidate, source));
        if (tree && canOverlay) {
            const key = `chaos-tree-${trees.indexOf(tree)}`;
            plan.overlays[key] = { lower: [tree], top: (0,external_node_fs_.statSync)(tree) };
            return {
                type: "volume",
                source: key,
                target,
                read_only,
                volume: { nocopy: true, subpath: (0,external_node_path_.relative)(tree, source) || undefined },
            };
        }
        const isWritten = binds.some((other) => other.source === source && !other.read_only);
        // `z` would relabel the user's files for SELinux.
        return { ...mount, type: isWritten ? COPY : "bind", bind: { ...mount.bind, selinux: undefined } };
    };
    for (const [name, mounts] of services)
        plan.mounts[name] = mounts.map(isolate);
    return plan;
}
function holds(folder, path) {
    return path === folder || path.startsWith(folder + external_node_path_.sep);
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./src/stack/hub-client.ts








const SCRATCH = "scratch";
const hub_client_CALL_TIMEOUT_MS = 60_000;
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
        (0,external_node_readline_.createInterface)({ input: external_node_stream_.Readable.from(this.#output()) })
            .on("line", (line) => {
            const reply = JSON.parse(line);
            this.#waiting.get(reply.id)?.(reply);
        })
            .on("error", end)
            .on("close", end);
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
                    EndpointsConfig: Object.fromEntries(networks.map((network) => [network.name, { IPAMConfig: { IPv4Address: network.hubAddress } }])),
                },
            },
        });
        const tar = (0,tar_stream.pack)();
        tar.entry({ name: "hub.mjs", mode: 0o644 }, (0,external_node_fs_.readFileSync)(bundlePath()));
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
                timer = setTimeout(() => settle({ id, error: "it did not answer" }), hub_client_CALL_TIMEOUT_MS);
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
    async *#output() {
        for await (const { isError, bytes } of engine_frames(this.#socket)) {
            if (isError)
                this.#lastWords = (this.#lastWords + bytes.toString()).slice(-MOST_ERROR_CHARS);
            else
                yield bytes;
        }
    }
}
/** This file is two folders deep both as source and inside a bundle. The path is built at run time, or the bundler would copy the file. */
function bundlePath() {
    return [(0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), "..", "..", "dist", "hub", "index.js"].reduce((path, part) => (0,external_node_path_.join)(path, part));
}

;// CONCATENATED MODULE: ./src/model/subnet.ts
function addressNumber(address) {
    return address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
}
function addressText(address) {
    return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join(".");
}
function parseSubnet(cidr) {
    const [address = "", bits = "32"] = cidr.split("/");
    const size = 2 ** (32 - Number(bits));
    const first = Math.floor(addressNumber(address) / size) * size;
    return { first, last: first + size - 1 };
}
function overlaps(a, b) {
    return a.first <= b.last && b.first <= a.last;
}

;// CONCATENATED MODULE: ./src/stack/networks.ts






/** Private ranges that Docker's default pools leave alone. */
const POOLS = ["172.16.0.0/16", "10.213.0.0/16", "10.214.0.0/15"].map(parseSubnet);
/** A real address and two shadows. */
const ADDRESSES_EACH = 3;
/** Docker counts up from the bottom for containers that we don't start; we count down from the top. */
const ROOM_FOR_OTHERS = 32;
const MOST_TRIES = 20;
function staticAddresses(model, key) {
    return Object.values(model.services).flatMap((service) => service.networks?.[key]?.ipv4_address ?? []);
}
/** Services with static addresses need their own subnet, and only one network can have it. */
function hasStaticAddresses(model) {
    return Object.keys(model.networks ?? {}).some((key) => staticAddresses(model, key).length > 0);
}
/** We make the networks ourselves, so that every address is known before any container exists. */
async function createNetworks(engine, model, prefix, labels) {
    const existing = await engine.call("GET", "/networks");
    const taken = [...existing.flatMap(({ IPAM }) => IPAM.Config ?? []).map((range) => range.Subnet), ...routedSubnets()]
        .filter(isIpv4)
        .map(parseSubnet);
    const networks = [];
    for (const [key, network] of Object.entries(model.networks ?? {})) {
        const members = Object.values(model.services).reduce((count, service) => count + (key in (service.networks ?? {}) ? replicasOf(service) : 0), 0);
        if (members === 0)
            continue;
        const reserved = staticAddresses(model, key);
        const own = network.ipam?.config?.find(({ subnet = "" }) => isIpv4(subnet));
        const name = `${prefix}_${key}`;
        for (let tries = 1;; tries += 1) {
            const isOwnFree = own?.subnet !== undefined && !taken.some((range) => overlaps(range, parseSubnet(own.subnet)));
            if (!isOwnFree && reserved.length > 0) {
                throw new errors/* StackError */.L8(`The network ${key} has static addresses, so it needs its own subnet ${own?.subnet ?? ""}, which is in use. Stop the stack that has it, or set attach: true to test that one.`);
            }
            const subnet = isOwnFree ? own.subnet : freeSubnet(taken, members * ADDRESSES_EACH + ROOM_FOR_OTHERS);
            const range = isOwnFree ? { Subnet: subnet, Gateway: own.gateway, IPRange: own.ip_range } : { Subnet: subnet };
            taken.push(parseSubnet(subnet));
            try {
                await engine.call("POST", "/networks/create", {
                    json: {
                        Name: name,
                        Internal: network.internal,
                        Labels: labels,
                        Options: bridgeOptions(network),
                        IPAM: { Config: [range] },
                    },
                });
            }
            catch (error) {
                // Another run took the range since we looked.
                if (error instanceof EngineError && error.message.includes("overlaps") && tries < MOST_TRIES)
                    continue;
                throw error;
            }
            const take = addressTaker(key, subnet, [...reserved, range.Gateway ?? ""]);
            networks.push({ key, name, subnet, internal: network.internal ?? false, hubAddress: take(), take });
            break;
        }
    }
    return networks;
}
function isIpv4(subnet) {
    return /^[\d.]+\/\d+$/.test(subnet);
}
/** A bridge's name is global, so the user's is left out. */
function bridgeOptions({ driver_opts = {} }) {
    return Object.fromEntries(Object.entries(driver_opts).filter(([option]) => option.endsWith(".mtu")));
}
/** A network of ours must not hide a range that this machine reaches, such as a VPN's. */
function routedSubnets() {
    const local = Object.values((0,external_node_os_.networkInterfaces)()).flatMap((held = []) => held.flatMap(({ cidr }) => cidr ?? []));
    const table = process.platform === "linux" ? (0,external_node_fs_.readFileSync)("/proc/net/route", "latin1") : "";
    const routes = [...table.matchAll(/^\S+\t(\w{8})\t(?:\S+\t){5}(\w{8})\t/gm)].map(([, destination, mask]) => ({
        address: Buffer.from(destination, "hex").toReversed().join("."),
        bits: parseInt(mask, 16).toString(2).replaceAll("0", "").length,
    }));
    // Anything wider is a default route, or a VPN's stand-in for one.
    return [...local, ...routes.filter(({ bits }) => bits >= 8).map(({ address, bits }) => `${address}/${bits}`)];
}
function freeSubnet(taken, addresses) {
    const bits = Math.max(8, Math.ceil(Math.log2(addresses)));
    for (const pool of POOLS) {
        for (let first = pool.first; first < pool.last; first += 2 ** bits) {
            if (!taken.some((range) => overlaps(range, { first, last: first + 2 ** bits - 1 })))
                return `${addressText(first)}/${32 - bits}`;
        }
    }
    throw new errors/* StackError */.L8("No private address range is free for a network. Remove unused ones with `chaos-action clean` or `docker network prune`.");
}
function addressTaker(key, subnet, reserved) {
    const { first, last } = parseSubnet(subnet);
    const skipped = new Set(reserved.map(addressNumber));
    let next = last;
    return () => {
        do
            next -= 1;
        while (skipped.has(next));
        if (next <= first + 1)
            throw new errors/* StackError */.L8(`The subnet ${subnet} of the network ${key} is too small: each container needs ${ADDRESSES_EACH} addresses. Widen it.`);
        return addressText(next);
    };
}

;// CONCATENATED MODULE: ./src/stack/peers.ts
/** Gives a container its addresses, and every name that it has in the user's own stack. */
function peerOf(model, networks, { id, service: name, now }) {
    const service = model.services[name];
    const replica = now.Config.Labels["com.docker.compose.container-number"] ?? "1";
    const { hostname, domainname } = service;
    const ownNames = [
        service.container_name ?? `${model.name}-${name}-${replica}`,
        name,
        hostname,
        hostname && domainname && `${hostname}.${domainname}`,
        now.Name.slice(1),
        id.slice(0, 12),
    ];
    const endpoints = networks.flatMap(({ key, name: network, take }) => {
        const attachment = service.networks?.[key];
        if (attachment === undefined)
            return [];
        const short = [...ownNames, ...(attachment?.aliases ?? [])].flatMap((given) => given || []);
        const names = [...short, ...short.map((given) => `${given}.${model.networks?.[key]?.name}`)].map((given) => given.toLowerCase());
        return [
            { network, address: attachment?.ipv4_address ?? take(), shadows: [take(), take()], names: [...new Set(names)] },
        ];
    });
    const links = (service.links ?? []).map((link) => link.toLowerCase().split(":"));
    return {
        id,
        service: name,
        endpoints,
        aliases: Object.fromEntries(links.map(([to = "", alias = to]) => [alias, to])),
        resolvers: service.dns ?? [],
    };
}
/** Compose connects a container under its service's name, which Docker would answer for. Connected bare, it is the hub's to name. */
async function reconnect(engine, model, networks, { id, service, now }, { endpoints }) {
    for (const { network, address } of endpoints) {
        const attachment = model.services[service]?.networks?.[networks.find(({ name }) => name === network).key];
        const settings = {
            IPAMConfig: { IPv4Address: address },
            MacAddress: attachment?.mac_address,
            DriverOpts: attachment?.driver_opts,
        };
        if (network in now.NetworkSettings.Networks)
            await engine.call("POST", `/networks/${network}/disconnect`, { json: { Container: id, Force: true } });
        await engine.call("POST", `/networks/${network}/connect`, { json: { Container: id, EndpointConfig: settings } });
    }
}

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
        ...model,
        name: project,
        services: Object.fromEntries(Object.keys(model.services).map((name) => [name, privateService(model, name, privacy)])),
        networks: Object.fromEntries(networks.map(({ key, name }) => [key, { name, external: true }])),
        volumes: { ...Object.fromEntries(volumes), ...privacy.volumes },
    };
}
function privateService(model, name, privacy) {
    const service = model.services[name];
    const owner = model.services[networkOwner(model, name)];
    const hubAddress = privacy.networks.find(({ key }) => key in (owner.networks ?? {}))?.hubAddress;
    const volumes = privacy.mounts[name].map((mount) => mount.type === "bind" ? { ...mount, source: escaped(mount.source) } : mount);
    // Docker's resolver would answer for a `hostname` itself, so callers that read this file skip it.
    if (hubAddress && !volumes.some(({ target }) => target === RESOLV_CONF)) {
        const search = owner.dns_search?.length ? `search ${owner.dns_search.join(" ")}\n` : "";
        const text = `nameserver ${hubAddress}\n${search}options ${["ndots:0", ...(owner.dns_opt ?? [])].join(" ")}\n`;
        volumes.push({ type: "bind", source: escaped(privacy.fileOf(text)), target: RESOLV_CONF, read_only: true });
    }
    const ports = new Map(service.ports?.map(({ target, protocol = "tcp" }) => [
        `${target}/${protocol}`,
        { target, protocol, host_ip: "127.0.0.1" },
    ]));
    // A proxy that the user has running would route their traffic to anything with such labels.
    const labels = Object.entries(service.labels ?? {}).filter(([label]) => !/^(traefik|caddy)[._]|^caddy$/.test(label) || hasOwnRouter(model));
    return {
        ...service,
        image: privacy.images[name],
        build: undefined,
        pull_policy: "never",
        container_name: undefined,
        profiles: undefined,
        develop: undefined,
        links: undefined,
        // The user's driver may send to their production collector, and may not let us read the log back.
        logging: { driver: "json-file", options: { "max-size": "10m", "max-file": "2" } },
        healthcheck: hasOwnRouter(model) ? service.healthcheck : calmed(service.healthcheck),
        labels: { ...Object.fromEntries(labels), ...privacy.labels },
        ports: [...ports.values()],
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
    // A check that kills its own container is how that service recovers.
    if (!check || !intervalS || intervalS >= CALM_INTERVAL_S || /\b(p?kill|reboot)/.test(String(check.test)))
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
function hasOwnRouter(model) {
    return Object.values(model.services).some(({ volumes = [] }) => volumes.some(({ source = "" }) => source.endsWith("docker.sock")));
}

;// CONCATENATED MODULE: ./src/stack/storage.ts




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
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const paths = new Map();
    const once = (key, make) => {
        if (!paths.has(key)) {
            paths.set(key, (0,external_node_path_.join)(folder, `file-${paths.size}`));
            make(paths.get(key));
        }
        return paths.get(key);
    };
    const withCopy = (mount) => mount.type === COPY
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
        const o = `lowerdir=${lower.map(storage_option).join(":")},upperdir=${storage_option(`${Mountpoint}/${upper}`)},workdir=${storage_option(`${Mountpoint}/${work}`)},redirect_dir=on`;
        storage.volumes[key] = {
            labels,
            driver: "local",
            driver_opts: { type: "overlay", device: "overlay", o: escaped(o) },
        };
    }
    return storage;
}
function storage_option(path) {
    return path.replace(/[\\,:]/g, "\\$&");
}
function copy(source, path) {
    (0,external_node_fs_.cpSync)(source, path, {
        recursive: true,
        verbatimSymlinks: true,
        preserveTimestamps: true,
        mode: external_node_fs_.constants.COPYFILE_FICLONE,
    });
    const { uid, gid } = (0,external_node_fs_.statSync)(source);
    if (process.getuid?.() === 0)
        (0,external_node_fs_.chownSync)(path, uid, gid);
}
/** Any user in a container must be able to read it, whatever our umask. */
function writeReadable(path, text) {
    (0,external_node_fs_.writeFileSync)(path, text);
    (0,external_node_fs_.chmodSync)(path, 0o644);
}

;// CONCATENATED MODULE: ./src/stack/private-stack.ts














/** Makes the networks, the hub and the containers. `up` then starts the services. */
async function createPrivateStack(blueprint, site) {
    const { model } = blueprint;
    const { engine, project, cli } = site;
    const labels = { ...runLabels(site.runId), [STACK_LABEL]: project };
    const remove = () => sweep(engine, `${STACK_LABEL}=${project}`, ["container", "network", "volume"]);
    const file = (0,external_node_path_.join)(site.folder, "compose.json");
    let starting;
    let containers;
    try {
        const storage = await createStorage(engine, blueprint.mounts, site.folder, project, labels);
        const networks = await createNetworks(engine, model, project, labels);
        const hubId = await HubClient.create(engine, {
            name: `${project}-hub`,
            image: await site.hubImage,
            labels,
            networks,
            scratch: storage.scratch,
        });
        // The hub boots while the images build and Compose makes the containers.
        starting = HubClient.start(engine, hubId);
        starting.catch(() => undefined);
        (0,external_node_fs_.writeFileSync)(file, JSON.stringify(privateModel(model, { project, labels, images: await blueprint.images, networks, ...storage })));
        await compose(project, file, "create", cli);
        const made = (containers = await Containers.follow(engine, project));
        const peers = made.all.map((container) => peerOf(model, networks, container));
        const hub = await starting;
        await Promise.all([
            hub.call("open", site.seed, networks, peers),
            ...made.all.map((container, index) => reconnect(engine, model, networks, container, peers[index])),
        ]);
        made.onChange = (container) => hub.call("update", container.id, isUp(container) ? container.now.State.Pid : null);
        return new Stack({
            engine,
            project,
            composeFiles: [file],
            containers: made,
            edge: await Edge.open(publishedPorts(model), made, site.seed),
            hub,
            jobs: new Set(blueprint.jobs),
            up: (signal) => compose(project, file, "start", { ...cli, signal }),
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

;// CONCATENATED MODULE: ./src/stack/snapshot.ts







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
    const scratch = await volume(scratchVolume(project));
    const mounts = { mounts: {}, overlays: {}, empties: [] };
    const images = {};
    for (const [index, service] of services.entries()) {
        const container = stack.containers.of(service)[0];
        const planned = from.mounts.mounts[service];
        mounts.mounts[service] = planned
            .filter(({ type }) => type !== "volume")
            .map((mount) => carriedCopy(mount, container));
        // This lists the image's own unnamed volumes too.
        for (const { Name = "", Destination: target } of container.now.Mounts.filter(({ Type }) => Type === "volume")) {
            const mount = planned.find((candidate) => candidate.target.replace(/(.)\/$/, "$1") === target);
            // Compose names a volume after its project and key. One from `volumes_from` has no mount of its own to tell the key.
            const key = Name.startsWith(`${project}_`) ? Name.slice(project.length + 1) : `chaos-unnamed-${Name}`;
            const { Mountpoint, Options } = await volume(Name);
            const earlier = from.mounts.overlays[key];
            if (earlier)
                mounts.overlays[key] = {
                    lower: [`${scratch.Mountpoint}/${upperFolder(key)}`, ...earlier.lower],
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
            query: { container: container.id, repo, tag, changes: `LABEL ${STACK_LABEL}=snapshot` },
        });
        images[service] = `${repo}:${tag}`;
    }
    // The stopped containers keep their unnamed volumes alive until the run's last sweep.
    stack.leave();
    await engine.call("DELETE", `/containers/${project}-hub`, { query: { force: true } });
    await sweep(engine, `${STACK_LABEL}=${project}`, ["network"]);
    // A check that runs every 30 s would make each start take that long. On a first boot, a sooner one can pass too soon.
    const eager = (name) => {
        const { healthcheck } = from.model.services[name];
        return stack.containers.of(name)[0]?.now.State.Health
            ? { start_period: "60s", ...healthcheck, start_interval: "500ms" }
            : healthcheck;
    };
    const kept = Object.entries(from.model.services).filter(([name]) => services.includes(name));
    const model = selectServices({
        ...from.model,
        services: Object.fromEntries(kept.map(([name, service]) => [name, { ...service, volumes_from: undefined, healthcheck: eager(name) }])),
    }, []);
    return { model, images: Promise.resolve(images), mounts, jobs: [] };
}
/** Later stacks copy this stack's copy, with what it wrote there. */
function carriedCopy(mount, { now }) {
    return mount.type === COPY
        ? { ...mount, source: now.Mounts.find(({ Destination }) => Destination === mount.target)?.Source ?? mount.source }
        : mount;
}
/** Only an archive of a folder tells its owner, so this reads the first entry and hangs up. */
async function ownership(engine, { id }, path) {
    const { body } = await engine.open("GET", `/containers/${id}/archive`, { query: { path } });
    const entries = (0,tar_stream.extract)();
    try {
        return await new Promise((resolve, reject) => {
            entries.on("entry", ({ uid, gid, mode }) => resolve({ uid, gid, mode })).on("error", reject);
            external_node_stream_.Readable.from(body)
                .on("error", reject)
                .on("data", (chunk) => entries.write(chunk));
        });
    }
    finally {
        body.destroy();
    }
}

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
    #private;
    #snapshot;
    /** Building starts at once, and goes on beside the making of the first stack. */
    constructor(engine, project, config, runId, cli) {
        [this.#engine, this.#project, this.#config, this.#runId] = [engine, project, config, runId];
        const signal = AbortSignal.any([this.#ended.signal, ...(cli.signal ? [cli.signal] : [])]);
        (0,external_node_events_.setMaxListeners)(0, signal);
        this.#cli = { ...cli, signal, envFlags: project.envFlags };
        if (config.attach)
            return;
        const { model } = project;
        const mounts = planMounts(model, process.platform === "linux");
        (0,external_node_fs_.mkdirSync)(runFolder(runId), { mode: 0o700 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(runFolder(runId), OWNER_FILE), runLabels(runId)[OWNER_LABEL]);
        const plan = planImages(model, runId, project.whole);
        const images = prepareImages(engine, model, plan, runId, this.#cli).then(() => plan.images);
        this.#private = {
            blueprint: { model, images, mounts, jobs: declaredJobs(model) },
            hubImage: hubImage(engine, this.#cli),
        };
        // Their errors surface where they are awaited.
        void Promise.allSettled([images, this.#private.hubImage]);
    }
    get hasSnapshot() {
        return this.#snapshot !== undefined;
    }
    /** An overlay is no snapshot: what a running container writes below it shows through. */
    async sharedFolders() {
        const trees = Object.values(this.#private?.blueprint.mounts.overlays ?? {}).flatMap(({ lower }) => lower);
        if (trees.length === 0)
            return [];
        const running = await this.#engine.call("GET", "/containers/json");
        const written = running.flatMap(({ Mounts }) => Mounts ?? []).filter(({ RW }) => RW);
        return trees.filter((tree) => written.some(({ Source }) => holds(tree, Source)));
    }
    /** The memory that more stacks can have. The engine may run in a virtual machine with less than this one. */
    async spareBytes() {
        return process.platform === "linux"
            ? (0,external_node_os_.freemem)()
            : (await this.#engine.call("GET", "/info")).MemTotal / 2;
    }
    create() {
        const [engine, runId, { seed }] = [this.#engine, this.#runId, this.#config];
        const project = `chaos-${runId}-${this.#made.length + 1}`;
        const stack = this.#private
            ? createPrivateStack(this.#snapshot ?? this.#private.blueprint, {
                engine,
                runId,
                project,
                folder: (0,external_node_path_.join)(runFolder(runId), project),
                hubImage: this.#private.hubImage,
                seed,
                cli: this.#cli,
            })
            : attachStack(engine, this.#project, seed);
        this.#made.push(stack);
        return stack;
    }
    /** Uses up this private stack. Later ones start from its data. */
    async snapshot(stack) {
        if (this.#private)
            this.#snapshot = await snapshotStack(this.#engine, stack, this.#private.blueprint, this.#runId);
    }
    dropSnapshot() {
        this.#snapshot = undefined;
    }
    /** With `isOneKept`, what a stack that was left running needs stays until `clean`. */
    async close(isOneKept) {
        this.#ended.abort();
        const downs = await Promise.allSettled(this.#made.map((made) => made.then((stack) => stack.down(), () => undefined)));
        await Promise.allSettled([this.#private?.blueprint.images, this.#private?.hubImage]);
        if (this.#private && !isOneKept)
            await sweepRun(this.#engine, this.#runId);
        else
            for (const down of downs)
                if (down.status === "rejected")
                    throw down.reason;
    }
}

;// CONCATENATED MODULE: ./src/workload/secrets.ts
const REDACTED = "<redacted>";
const SENSITIVE_WORDS = new Set("auth authentication authorization cookie credential credentials jwt pass passwd password pwd secret session sessionid token apikey csrf xsrf".split(" "));
/** Masking anything shorter would shred the app's text, and hide nothing that cannot be guessed. */
const LEAST_CHARS = 4;
const PLACEHOLDER = /(\$\{[A-Za-z_]\w*\}|\{[A-Za-z_]\w*\})/;
/** Whether a key such as `accessToken` or `X-Api-Key` is the name of a credential. */
function isSensitive(key) {
    const words = key
        .replace(/([a-z\d])([A-Z])/g, "$1 $2")
        .toLowerCase()
        .split(/[^a-z\d]+/);
    const isKey = words.includes("key") && words.some((word) => ["api", "access", "private", "encryption", "signing"].includes(word));
    return isKey || words.some((word) => SENSITIVE_WORDS.has(word) || /.(password|secret|token)$/.test(word));
}
/** Replaces every literal under a credential's name. Placeholders stay, since they are no secret and a replay needs them. */
function redactFields(value, onSecret, isBelowSensitive = false) {
    if (Array.isArray(value))
        return value.map((item) => redactFields(item, onSecret, isBelowSensitive));
    if (typeof value === "object" && value !== null) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [
            key,
            redactFields(item, onSecret, isBelowSensitive || isSensitive(key)),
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
    /** By their first characters, longest first, so that masking is one pass however many there are. */
    #byStart = new Map();
    add(value) {
        if (typeof value === "object" && value !== null)
            return Object.values(value).forEach((item) => this.add(item));
        const secret = String(value);
        if (secret.length < LEAST_CHARS || /^(true|false|null|none)$/i.test(secret))
            return;
        for (const form of [...spellings(secret), ...(secret.includes("\n") ? secret.split(/\r?\n/) : [])]) {
            const start = form.slice(0, LEAST_CHARS);
            const known = this.#byStart.get(start) ?? [];
            if (form.length >= LEAST_CHARS && !known.includes(form))
                this.#byStart.set(start, [...known, form].toSorted((a, b) => b.length - a.length));
        }
    }
    /** Learns from a variable of a container: its whole value if the name says so, and any password in a URL. */
    addFromEnvironment(name, value) {
        if (isSensitive(name) && !/^\d{1,5}$/.test(value))
            this.add(value);
        for (const [, inUrl, inList] of value.matchAll(/:\/\/[^/\s:@]*:([^/\s]+)@|\b(?:password|pwd)=([^;&\s]+)/gi)) {
            const password = (inUrl ?? inList);
            this.add([password, new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p")]);
        }
    }
    /** For the app's text only: on ours, a password `postgres` would erase the service of that name. */
    mask(text) {
        let masked = "";
        let [copied, hiddenUntil] = [0, 0];
        for (let at = 0; at <= text.length - LEAST_CHARS; at += 1) {
            const found = this.#byStart.get(text.slice(at, at + LEAST_CHARS))?.find((form) => text.startsWith(form, at));
            if (!found)
                continue;
            // Two secrets that overlap are hidden as one.
            if (at >= hiddenUntil)
                masked += text.slice(copied, at) + REDACTED;
            copied = hiddenUntil = Math.max(hiddenUntil, at + found.length);
        }
        return masked + text.slice(copied);
    }
    maskValues(value) {
        if (typeof value === "string")
            return this.mask(value);
        if (typeof value === "number")
            return (this.mask(String(value)) === REDACTED ? REDACTED : value);
        if (Array.isArray(value))
            return value.map((item) => this.maskValues(item));
        if (typeof value !== "object" || value === null)
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.maskValues(item)]));
    }
}
function spellings(secret) {
    const bytes = Buffer.from(secret);
    // Inside a longer base64 text a secret may start at any of three offsets. Only its middle is the same whatever surrounds it.
    const middles = [0, 1, 2].map((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
        return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    });
    const base64 = [bytes.toString("base64"), ...middles];
    const json = JSON.stringify(secret).slice(1, -1);
    const forms = [
        secret,
        ...urlSpellings(bytes.toString()),
        json,
        // Python and PHP escape all but ASCII, and PHP slashes too.
        ...[json, json.replaceAll("/", "\\/")].map((text) => text.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)),
        ...base64.flatMap((text) => [text, text.replaceAll("+", "-").replaceAll("/", "_"), encodeURIComponent(text)]),
    ];
    return [...new Set(forms)];
}
/** Encoders differ on the marks that they spare, on spaces and slashes, and on the case of their digits. */
function urlSpellings(text) {
    const loose = encodeURIComponent(text);
    const strict = loose.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
    const forms = [
        loose,
        strict,
        strict.replaceAll("%20", "+"),
        strict.replaceAll("%2F", "/"),
        encodeURI(text),
        new URLSearchParams({ "": text }).toString().slice(1),
    ];
    return forms.flatMap((form) => [form, form.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase())]);
}

;// CONCATENATED MODULE: ./src/run/halt.ts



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
    return kind === "compose_command" || USAGE_KINDS.includes(kind);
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
    const named = [failure.victim, linkEnds(failure.victim)?.from ?? ""].filter((name) => stack.containers.of(name).length > 0);
    if (failure.kind === "service_down")
        return Promise.all(named.map((service) => stack.log(service, LOG_LINES)));
    const unhealthy = stack.containers.all
        .filter(({ now }) => now.State.Health?.Status === "unhealthy" || now.State.Restarting)
        .map(({ service }) => service);
    const hit = firstHit(records.filter(({ trial }) => trial !== undefined && trial === records[failure.action_index]?.trial));
    const links = Object.keys(records[failure.action_index]?.result.links ?? {}).flatMap((link) => linkEnds(link) ?? []);
    const callers = hit
        ? [linkEnds(hit)?.from ?? [], links.filter(({ to }) => to === serviceHit(hit)).map(({ from }) => from)].flat()
        : [];
    const suspects = [...new Set([...named, ...unhealthy, ...callers, ...(hit ? [serviceHit(hit)] : [])])].filter((name) => stack.containers.of(name).length > 0);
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

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/plan/steps.ts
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

;// CONCATENATED MODULE: ./src/judge/hashes.ts


const FINGERPRINT_CHARS = 8;
function sha256(text) {
    return (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex");
}
/** Equal only for the same failure at the same action. The recipe is ordeal's: compact JSON, sorted keys, ASCII only. */
function signatureOf({ kind, message, action_index, action_name, }) {
    const json = JSON.stringify({ action_index, action_name, kind, message });
    return sha256(json.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`));
}
/** A bug's name across runs and branches. It holds no fault, message or seed. */
function fingerprintOf(dimension, target, victim) {
    const hash = sha256(JSON.stringify([dimension, serviceHit(target), victim]));
    // It starts at a letter, so that YAML reads it as text when a user pastes it under `accept`.
    return hash.slice(hash.search(/[a-f]/)).slice(0, FINGERPRINT_CHARS);
}
function dimensionOf({ data }) {
    return data ? "keeps_data" : "recovers";
}

;// CONCATENATED MODULE: ./src/model/workload.ts
function allRequests({ setup, requests, checks }) {
    return [...setup, ...requests, ...checks];
}
/** How long the named request or check may take to come true. A service or a link, as a victim, has no such time. */
function eventuallyOf({ requests, checks }, victim) {
    return [...requests, ...checks].find(({ name }) => name === victim)?.eventually ?? 0;
}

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
    if (captured(request).some((name) => request.requires.includes(name)))
        return "write_in_doubt";
    const isNewEachTime = pieces(JSON.stringify(templatesOf(request))).some((piece) => "value" in piece && piece.value === UNIQUE);
    return !isNewEachTime && CONFLICTS.includes(status) ? "write_in_doubt" : undefined;
}
/** The names that we refused to a service which had to boot again, if that could explain the miss. */
function hostsMissed(miss, records, crashed, refusals) {
    if (miss.data)
        return [];
    const rebooted = [
        ...crashed,
        ...records.flatMap((record) => record.kind === "fault" && record.name !== "pause" ? (serviceDowned(record) ?? []) : []),
    ];
    return [
        ...new Set(refusals
            .filter(({ service, neededToBoot }) => neededToBoot && rebooted.includes(service))
            .map(({ name }) => name)),
    ];
}

;// CONCATENATED MODULE: ./src/trial/meter.ts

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
        await (0,promises_.setTimeout)(quietMs);
        if (Object.keys(await meter.links()).every((link) => ignored.includes(link)))
            return;
    }
}

;// CONCATENATED MODULE: ./src/trial/recover.ts



/** A lost session is turned away, or sent to the login page. */
const DENIED = [301, 302, 303, 307, 401, 403, 419];
/** Waits for a healed stack to work again, in the order that lets no new write hide an old loss. */
async function recover(scene, targets, result) {
    const { session, rules } = scene;
    const { checks, requests } = rules.config;
    const background = rules.watched.background.filter((link) => targets.some((target) => disturbs(target, link)));
    const sinceHeal = await Meter.start(scene.stack);
    Object.assign(result, { writes_read_back: 0, checks_run: 0 });
    let login;
    const collect = async (debts) => {
        for (const debt of debts) {
            const { miss, result: answer } = await session.read(debt.reader, debt.values);
            if (miss && DENIED.includes(answer.status ?? 0)) {
                // A login whose reply was lost may have ended the old session, which is no fault of the app's.
                login ??= { miss: await sendRound(scene) };
                miss.excuse ??= login.miss?.excuse;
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
    const limitS = ({ victim }) => scene.recoveryS + eventuallyOf(rules.config, victim);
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
/** Sends a request that must hold. Just after a start or a heal, it is given the time to recover. */
async function sendValidated(scene, request, record) {
    const { session, readiness, rules, stack } = scene;
    const { result } = record;
    let meter;
    const sendOnce = async () => {
        // Only the last send is counted, or a read that polls would seem to take many times its exchanges.
        if (record.params.observe)
            meter = await Meter.start(stack);
        return session.attempt(request, { isClean: true });
    };
    const attempt = async () => note(record, await session.eventually(request, sendOnce));
    const limitS = () => {
        if (readiness.hasHadFault)
            return scene.recoveryS;
        if (readiness.isStillStarting() && result.unavailable)
            return rules.config.startup_timeout;
        // With no fault yet, a wrong answer is the config's or the app's, and waiting will not mend it.
        return result.unavailable
            ? scene.recoveryS
            : request.run === undefined
                ? 0
                : Math.min(SETUP_RETRY_S, scene.recoveryS);
    };
    const miss = await scene.insist(attempt, { result, limitS });
    if (!meter)
        return miss;
    if (!miss)
        await untilQuiet(stack, rules.watched.background, AFTERMATH.quietMs, AFTERMATH.mostMs);
    result.links = await meter.links();
    result.called = request.service ? [request.service] : meter.called();
    const isAstray = request.run !== undefined &&
        result.called.length === 0 &&
        Object.keys(result.links).every((link) => rules.watched.background.includes(link));
    return isAstray && !miss ? noTraffic(request) : miss;
}
/** Sends a request into a fault, where any answer or none is evidence and no failure. */
async function request_step_sendIntoFault(scene, request, record, window) {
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

// EXTERNAL MODULE: ./node_modules/tough-cookie/dist/index.js
var dist = __webpack_require__(7380);
;// CONCATENATED MODULE: ./src/workload/evidence.ts

const MOST_EXCERPT_CHARS = 300;
/** Far more than is shown, so that a secret which straddles the cut is still seen whole. */
const MOST_MASKED_BYTES = 16_384;
/** Names a request in a message. The path is the template, and has no query, so that it holds no id or secret. */
function labelOf({ name, run, method, path }) {
    return run === undefined ? `${method} ${path.replace(/\?.*/s, "").replace(/\/\/[^/]*@/, "//")}` : `"${name}"`;
}
/** What a user needs to see of an answer that missed. */
function answerEvidence(request, sent, answer, mismatch, secrets) {
    const excerpt = (text) => {
        const masked = secrets.mask(text.slice(0, MOST_MASKED_BYTES)).replace(/\s+/g, " ").trim();
        return masked.length > MOST_EXCERPT_CHARS ? `${masked.slice(0, MOST_EXCERPT_CHARS)}...` : masked;
    };
    const isSecret = mismatch.kind !== "unexpected_stdout" && isSensitive(/'(.*)'/.exec(mismatch.message)?.[1] ?? "");
    const shown = (value) => (isSecret ? REDACTED : excerpt(JSON.stringify(redactFields(value))));
    const { expected, found } = mismatch;
    const comparison = [
        ...(expected === undefined ? [] : [`expected ${shown(expected)}`]),
        ...(found === undefined ? [] : [`found ${shown(found)}`]),
    ].join(", ");
    const said = excerpt(withoutCredentials(answer.output.bytes().subarray(0, MOST_MASKED_BYTES).toString()));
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
            ? `Standard error: ${excerpt(answer.stderr.slice(0, MOST_MASKED_BYTES).trim().split("\n").slice(-3).join(" "))}`
            : "",
    ].filter(Boolean);
}
/** A response that missed may still hold a token that we never got to capture. */
function withoutCredentials(body) {
    return body.replace(/"([\w-]+)"\s*:\s*"(?:[^"\\]|\\.)*"?/g, (pair, key) => isSensitive(key) ? `"${key}":"${REDACTED}"` : pair);
}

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
    return pieces(template)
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
    const [only, ...others] = pieces(template);
    return only && others.length === 0 ? render_valueOf(only, scope) : renderText(template, scope);
}
/** Values are percent-encoded, but for slashes before the query. One that starts the path, such as a captured `Location`, is an address itself. */
function renderUrl(base, template, scope) {
    let path = "";
    for (const piece of pieces(template)) {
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
    for (const piece of pieces(run)) {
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
                ? `it is over the limit of ${MOST_OUTPUT_BYTES / 2 ** 20} MiB`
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
        if (request.run === undefined) {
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
        for (const [name, expected] of Object.entries(renderFields(request.expect_headers, scope))) {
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
            const expected = renderText(template, scope);
            expect(`body:${index}`, text().includes(expected), {
                kind: "unexpected_body",
                message: "response is missing the expected text",
                expected,
            });
        }
        if (request.expect_stdout !== undefined) {
            const expected = renderText(request.expect_stdout, scope).trim();
            expect("stdout", text().trim() === expected, {
                kind: "unexpected_stdout",
                message: "printed something else than expected",
                expected,
            });
        }
        for (const [path, template] of Object.entries(request.expect_json)) {
            const [expected, found] = [renderJson(template, scope), at(json(), path)];
            const message = `response ${found === undefined ? "is missing" : "differed at"} '${path}'`;
            expect(`json:${path}`, (0,external_node_util_.isDeepStrictEqual)(found, expected), { kind: "unexpected_json", message, expected, found });
        }
        for (const [name, source] of Object.entries(request.capture)) {
            const value = capture(source, request, answer, scope, { text, json });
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
function capture(text, request, answer, scope, body) {
    const source = captureSource(text);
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
            return scope.values[UNIQUE];
        case "request-json":
            return at(renderJson(request.json ?? null, scope), source.path);
        case "request-form":
            return own(renderFields(request.form ?? {}, scope), source.name);
        case "request-header":
            return Object.entries(renderFields(request.headers, scope)).find(([name]) => name.toLowerCase() === source.name.toLowerCase())?.[1];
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

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/model/hosts.ts
/** Whether `allow_hosts` lets this name through. A pattern is a name, `*.example.com`, or `*`. */
function allowsHost(patterns, host) {
    return patterns.some((pattern) => (pattern.startsWith("*") ? host.endsWith(pattern.slice(1)) : host === pattern));
}

;// CONCATENATED MODULE: ./src/workload/http.ts





const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
/** As `URL` spells them, which writes 127.0.0.1 inside an IPv6 address as 7f00:1. */
const LOOPBACK_HOST = /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1?|ffff:(7f\w\w:\w+|0:0))\])$/;
/** The URL leads neither into the stack nor to an allowed host. */
class AddressError extends Error {
}
function portOf(url) {
    return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}
/** A port with no fixed number on the host goes by its number in the container. */
function findPort(ports, url) {
    return (ports.find(({ hostPort }) => hostPort === portOf(url)) ??
        ports.find(({ port, hostPort }) => hostPort === undefined && port === portOf(url)));
}
/** Sends one call on a connection of its own, since one kept from before a fault would fail for our reasons and not the app's. */
async function sendHttp(first, network, jar, signal) {
    let call = first;
    for (let redirects = 0;; redirects += 1) {
        const answer = await sendOnce(call, network, jar, signal);
        const { location } = answer.headers;
        if (!call.followRedirects || !location || !REDIRECTS.includes(answer.status) || redirects === MOST_REDIRECTS)
            return answer;
        const next = new URL(location, call.url);
        const keepsBody = answer.status >= 307 || call.method === "HEAD";
        const isElsewhere = next.origin !== new URL(call.url).origin;
        if (isElsewhere && keepsBody && call.body !== undefined)
            return answer;
        const carried = ([name]) => (keepsBody || !name.startsWith("content-")) &&
            (!isElsewhere || (/^(accept|user-agent)/.test(name) && !isSensitive(name)));
        const headers = Object.fromEntries(Object.entries(call.headers).filter(carried));
        call = { ...call, url: next.href, headers, ...(keepsBody ? {} : { method: "GET", body: undefined }) };
    }
}
async function sendOnce({ method, url: href, headers, body }, network, jar, signal) {
    const url = new URL(href);
    const address = addressOf(url, network);
    const connector = (0,undici/* buildConnector */.gU)({ ...network.tls, timeout: 0, allowH2: false });
    const servername = (0,external_node_net_.isIP)(url.hostname) || url.hostname.startsWith("[") ? undefined : url.hostname;
    const client = new undici/* Client */.Kj(url.origin, {
        connect: (options, done) => connector({ ...options, ...address, servername }, done),
        headersTimeout: 0,
        bodyTimeout: 0,
    });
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
        const output = new Collector();
        for await (const chunk of response.body)
            output.add(chunk);
        const received = Object.entries(response.headers).map(([name, value]) => [
            name,
            [value].flat().join(", "),
        ]);
        return { status: response.statusCode, headers: Object.fromEntries(received), output, url: href };
    }
    finally {
        signal.removeEventListener("abort", hangUp);
        hangUp();
    }
}
/** Only the socket is redirected: the URL, `Host` and SNI stay as the user wrote them. */
function addressOf(url, { ports, allowHosts }) {
    const isLoopback = LOOPBACK_HOST.test(url.hostname);
    const isAllowed = !isLoopback && allowsHost(allowHosts, url.hostname);
    const published = findPort(ports, url);
    if (published && !(isAllowed && allowHosts.includes(url.hostname)))
        return { hostname: "127.0.0.1", port: String(published.localPort) };
    if (isAllowed)
        return { hostname: url.hostname, port: String(portOf(url)) };
    throw new AddressError(isLoopback
        ? `the stack does not publish port ${portOf(url)}, so whatever listens there is not ours to test`
        : `${url.hostname} is outside the stack; list it in allow_hosts to call it`);
}

;// CONCATENATED MODULE: ./src/workload/client.ts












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
        const call = { method: "GET", url, headers: { "user-agent": "chaos-action" }, followRedirects: false };
        const answer = await this.#within(timeoutS, (signal) => sendHttp(call, this.#access.network, undefined, signal));
        return typeof answer === "string" ? answer : answer.status;
    }
    async send(request, values, options = {}) {
        const { variables, secrets } = this.#access;
        // Letters first, so that it is fit for a user name too.
        const scope = {
            values: { ...values, [UNIQUE]: `u${crypto.randomUUID().replaceAll("-", "").slice(-15)}` },
            variables,
        };
        const label = labelOf(request);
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
                const error = secrets.mask(answer);
                return {
                    sent,
                    result: { ...timing, request_error: error, unavailable: true },
                    captures: {},
                    miss: miss("request_error", `${label} got no answer`, [`${label}: ${error}`]),
                };
            }
            const original = answer.output;
            if (options.corrupt)
                answer.output = new Collector().add(corrupted(original.bytes()));
            const { results, captures, mismatch } = examine(request, answer, scope);
            for (const [name, value] of Object.entries(captures))
                if (isSecretCapture(name, request.capture[name]))
                    secrets.add(value);
            const result = {
                ...timing,
                status: answer.status,
                headers: secrets.maskValues(redactFields(answer.headers)),
                body_sha256: answer.output.sha256(),
                original_body_sha256: original.sha256(),
                property_results: results,
                unavailable: mismatch !== undefined && request.run === undefined && answer.status >= 500,
            };
            if (!mismatch)
                return { sent, result: { ...result, captured_state: secrets.maskValues(redactFields(captures)) }, captures };
            return {
                sent,
                result,
                captures: {},
                miss: miss(mismatch.kind, `${label} ${mismatch.message}`, answerEvidence(request, sent, answer, mismatch, secrets)),
            };
        }
        catch (error) {
            if (!(error instanceof TemplateError))
                throw error;
            return { sent: {}, result: {}, captures: {}, miss: miss("template_error", `${label}: ${error.message}`, []) };
        }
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
            return error instanceof AddressError
                ? error.message
                : (0,errors/* messageOf */.bD)(error) || String(error.code);
        }
        finally {
            clearTimeout(timer);
            cancel.removeEventListener("abort", abort);
        }
    }
    #call(request, scope) {
        const { baseUrl, network, secrets } = this.#access;
        const { type, body } = bodyOf(request, scope);
        const given = Object.entries(renderFields(request.headers, scope)).map(([name, value]) => [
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
            url: renderUrl(baseUrl(), request.path, scope),
            headers,
            body,
            followRedirects: request.follow_redirects,
        };
        return async (signal) => {
            const answer = await sendHttp(call, network, this.#jar, signal);
            const cookies = this.#jar.getCookiesSync(answer.url, { allPaths: true });
            // A short one is a preference, such as a language, and masking it would only garble the logs.
            for (const { key, value } of cookies)
                if (isSensitive(key) || value.length >= 12)
                    secrets.add(value);
            return { ...answer, cookies: Object.fromEntries(cookies.map(({ key, value }) => [key, value])) };
        };
    }
    #run({ service }, run, scope, extra) {
        const { host, exec } = this.#access;
        const { command, env: values } = renderCommand(run, scope);
        const env = { ...values, ...extra };
        return async (signal) => {
            const ran = await (service
                ? exec(service, command, env, signal)
                : runProcess(command, { cwd: host.cwd, env: { ...host.env(), ...env }, signal }));
            if (!ran)
                throw new Error(`${service} is not running`);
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
            headers: renderFields(request.headers, scope),
            json_body: request.json === undefined ? undefined : renderJson(request.json, scope),
            form: request.form && renderFields(request.form, scope),
        };
        const url = secrets.mask(renderUrl(baseUrl(), request.path, scope));
        return {
            method: request.method,
            url,
            ...secrets.maskValues(redactFields(parts)),
            expect_status: request.expect_status,
        };
    }
}
function bodyOf({ json, form, body }, scope) {
    if (json !== undefined)
        return { type: "application/json", body: JSON.stringify(renderJson(json, scope)) };
    if (form)
        return {
            type: "application/x-www-form-urlencoded",
            body: new URLSearchParams(renderFields(form, scope)).toString(),
        };
    return { body: body === undefined ? undefined : renderText(body, scope) };
}
function isSecretCapture(name, source) {
    return isSensitive(name) || isSensitive(source) || captureSource(source).from === "cookie";
}
function corrupted(bytes) {
    return Buffer.concat([Buffer.of((bytes[0] ?? 0xff) ^ 0xff), bytes.subarray(1)]);
}

;// CONCATENATED MODULE: ./src/trial/access.ts



/** Points the user's addresses and commands at one stack. */
function accessTo(stack, { config, dir, env, variables, tls, secrets, signal }) {
    const { ports } = stack.edge;
    return {
        baseUrl: () => config.base_url ?? "",
        network: { ports, allowHosts: config.allow_hosts, tls },
        host: { cwd: dir, env: () => ({ ...env, ...stackVariables(stack, config.base_url) }) },
        exec: (service, command, commandEnv, stop) => stack.exec(service, command, commandEnv, stop),
        variables,
        secrets,
        signal,
    };
}
function stackVariables({ edge, project, composeFiles }, baseUrl) {
    const variables = { COMPOSE_PROJECT_NAME: project };
    if (composeFiles.length > 0)
        Object.assign(variables, { COMPOSE_FILE: composeFiles.join(external_node_path_.delimiter), COMPOSE_PATH_SEPARATOR: external_node_path_.delimiter });
    for (const { service, port, localPort } of edge.ports)
        variables[`CHAOS_PORT_${service.toUpperCase().replace(/\W/g, "_")}_${port}`] = String(localPort);
    const url = baseUrl ? new URL(baseUrl) : undefined;
    const front = url && findPort(edge.ports, url);
    if (url && front)
        variables.CHAOS_BASE_URL = `${url.protocol}//${url.hostname === "localhost" ? "localhost" : LOOPBACK}:${front.localPort}${url.pathname.replace(/\/$/, "")}`;
    return variables;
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
};
/** Puts faults on one stack, and takes them off again. */
class Injector {
    /** How long the last partition lasted. The kernel backs off for as long again, which is not the app's doing. */
    partitionS = 0;
    #stack;
    #inPlace = [];
    #sinceMs = 0;
    #clientFault;
    constructor(stack) {
        this.#stack = stack;
    }
    /** `result` is filled in as the fault takes effect, which for a link is known only at the heal. */
    async inject(fault, result) {
        if (this.#inPlace.length === 0)
            this.#sinceMs = performance.now();
        if (fault.name === "delay_response" || fault.name === "corrupt_response")
            this.#clientFault = fault;
        else if (fault.name === "link")
            await this.#onLink(fault.params.link, fault.params.fault, result);
        else if ("exchange" in fault.params)
            await this.#atExchange(fault, fault.params, result);
        else if ("service" in fault.params)
            result.injected = await this.#onService(fault.name, fault.params.service);
    }
    takeClientFault() {
        const fault = this.#clientFault;
        this.#clientFault = undefined;
        return fault;
    }
    /** Keeps the faults in place for `seconds`, and then until each has hit, up to `mostSeconds` from now. */
    async awaitHit(seconds, mostSeconds, signal) {
        const deadlineMs = performance.now() + mostSeconds * 1000;
        const hits = async () => Promise.all(this.#inPlace.map((fault) => fault.hasHit()));
        while ((await hits()).includes(false) && performance.now() < deadlineMs)
            await (0,promises_.setTimeout)(HIT_POLL_MS, undefined, { signal });
        if ((await hits()).includes(true))
            await (0,promises_.setTimeout)(Math.max(0, this.#sinceMs + seconds * 1000 - performance.now()), undefined, { signal });
    }
    /** In the order of injection, so that a dependency is back before its caller. */
    async heal() {
        for (const fault of this.#inPlace.splice(0))
            await fault.heal();
        this.#clientFault = undefined;
        const left = (await this.#stack.hub?.call("faultCount")) ?? 0;
        if (left > 0)
            throw new errors/* StackError */.L8(`${left} faults were still in place after the heal. This is a bug in chaos-action.`);
    }
    /** Starts a killed service now, and leaves it to itself from then on. */
    async start(service) {
        this.#inPlace = this.#inPlace.filter((fault) => fault.killed !== service);
        await this.#stack.start(service);
    }
    async #onService(fault, service) {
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
            this.#inPlace.push({ hasHit: async () => true, ...undo });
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
        const id = await hub.call("inject", link, fault);
        const sinceMs = performance.now();
        this.#inPlace.push({
            hasHit: async () => isHit(await hub.call("hit", id)),
            heal: async () => {
                record(result, await hub.call("lift", id));
                result.elapsed_seconds = Math.round(performance.now() - sinceMs) / 1000;
                if (fault.type === "partition")
                    this.partitionS = result.elapsed_seconds;
            },
        });
    }
    async #atExchange(fault, { link, exchange }, result) {
        const [hub, stack] = [this.#hub(), this.#stack];
        const { flow, end } = TRAPS[fault.name];
        const victim = serviceDowned(fault);
        const id = await hub.call("trap", link, exchange, flow);
        let hasSprung = false;
        let lifting;
        const lift = (how) => (lifting ??= hub.call("lift", id, how).then((hit) => record(result, hit)));
        const striking = hub.call("sprung", id).then(async (sprang) => {
            hasSprung = sprang && !lifting;
            if (!hasSprung || !end)
                return;
            if (victim)
                await stack.kill(victim);
            await lift(end);
        });
        // The heal awaits it, and so hears of any error.
        striking.catch(() => undefined);
        this.#inPlace.push({
            hasHit: async () => hasSprung,
            heal: async () => {
                if (!hasSprung || !end)
                    await lift("release");
                await striking;
                if (victim && hasSprung)
                    await stack.start(victim);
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

;// CONCATENATED MODULE: ./src/trial/readiness.ts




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
        const isDead = (container) => isDownForGood(container) && (!stack.jobs.has(container.service) || container.now.State.ExitCode !== 0);
        for (const { service, now } of stack.containers.all.filter(isDead)) {
            if (this.#rules.config.restart_crashed && !stack.jobs.has(service))
                await stack.start(service);
            else
                return serviceDown(service, `${service} exited and stayed down`, `${service} exited with code ${now.State.ExitCode}, and no restart policy brought it back`);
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
            const isWell = isJob ? !now.State.Running : isUp(container) || (now.State.Restarting && now.State.ExitCode === 0);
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
                : notReady(HEALTH, "no published port answered HTTP", ["Set base_url to the app's address."]);
        const url = renderUrl(config.base_url, config.health_path, { values: {} });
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
        return this.#stack.containers.all.some((container) => isUp(container) && container.now.State.Health?.Status === "starting");
    }
    #probe(url) {
        return this.#client.probe(url, this.#rules.config.request_timeout);
    }
    /** The likeliest published port that speaks HTTP and that no other service calls. */
    async #chooseFront() {
        const urlOf = ({ port, hostPort = port }) => `${port === 443 ? "https" : "http"}://localhost:${hostPort}`;
        const candidates = this.#rules.frontCandidates.filter(({ service }) => !this.#stack.jobs.has(service));
        const statuses = await Promise.all(candidates.map((candidate) => this.#probe(urlOf(candidate))));
        const answering = candidates.filter((_, index) => typeof statuses[index] === "number");
        if (answering.length === 0)
            return undefined;
        const called = Object.keys(await trafficOf(this.#stack))
            .flatMap((link) => linkEnds(link) ?? [])
            .filter(({ from, to }) => from !== to)
            .map(({ to }) => to);
        const uncalled = candidates.filter(({ service }) => !called.includes(service));
        const ranked = [...uncalled, ...candidates];
        const hasWaited = performance.now() - (this.#firstAnswerAtMs ??= performance.now()) > FRONT_WAIT_MS;
        const chosen = ranked.slice(0, hasWaited ? Infinity : 1).find((candidate) => answering.includes(candidate));
        return chosen && urlOf(chosen);
    }
}
function serviceDown(service, message, evidence) {
    return { kind: "service_down", message, evidence: [evidence], victim: service };
}
function notReady(victim, message, evidence) {
    return { kind: "readiness_timeout", message, evidence, victim };
}

;// CONCATENATED MODULE: ./src/trial/rules.ts
const LEAST_RECOVERY_S = 30;
/** Three times a warm start, within bounds. */
function recoveryTimeoutS({ recovery_timeout, startup_timeout }, warmStartS = 0) {
    return Math.min(startup_timeout, recovery_timeout ?? Math.max(LEAST_RECOVERY_S, Math.ceil(3 * warmStartS)));
}

;// CONCATENATED MODULE: ./src/model/maker-progress.ts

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
            const startsOver = at < done && captured(write).some((name) => reader.requires.includes(name));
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
        this.#progress = new MakerProgress(flow);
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
            env: isCheck && request.run ? { CHAOS_ACKED: this.#ackedJson() } : undefined,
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
    #ackedJson() {
        let bytes = 0;
        const firstDropped = this.#acked.findLastIndex((entry) => (bytes += Buffer.byteLength(entry) + 1) > MOST_ACKED_BYTES);
        return `[${this.#acked.slice(firstDropped + 1).join()}]`;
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
    manner = {};
    /** Seconds since the trace began. */
    nowS;
    #patience = new Patience(false);
    #crashesBefore = 0;
    /** `earlier` is the session of an attached stack that has been set up already. */
    constructor(stack, rules, nowS, earlier) {
        this.stack = stack;
        this.rules = rules;
        this.nowS = nowS;
        const access = accessTo(stack, rules);
        this.session =
            earlier?.fork(earlier.client.fork(access)) ?? new Session(rules, new Client(access), rules.config.initial_state);
        this.injector = new Injector(stack);
        this.readiness = new Readiness(stack, this.session.client, rules);
    }
    /** The stack has just been started or healed, so its time to recover starts now. */
    resetClock() {
        this.#patience = new Patience(this.manner.isFair ?? false);
        this.#crashesBefore = this.stack.containers.crashes.length;
    }
    get recoveryS() {
        return recoveryTimeoutS(this.rules.config) + this.injector.partitionS;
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
            serviceDown(looping.service, `${looping.service} keeps crashing`, `${looping.service} last exited with code ${looping.exit_code}`));
    }
}

;// CONCATENATED MODULE: ./src/trial/start-up.ts



const POLL_MS = 50;
/** A service that needs its dependency in order to boot may rightly never listen. */
const BOOT_WAIT_MS = 3000;
/** A service with no port gives no sign that it has booted. */
const LEAST_BOOT_MS = 700;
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
    const starting = stack.up(stop.signal).then(() => "up", (error) => error);
    rules.signal.addEventListener("abort", abort);
    try {
        for (;;) {
            const outcome = await Promise.race([starting, (0,promises_.setTimeout)(POLL_MS)]);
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
    const limitS = () => (readiness.hasHadFault ? scene.recoveryS : rules.config.startup_timeout);
    const miss = await scene.insist(() => readiness.ready(isBeforeSetup), { result, limitS });
    await stack.hub?.call("seal", rules.config.allow_hosts);
    if (!readiness.hasHadFault)
        scene.resetClock();
    return miss;
}
async function awaitBoot({ stack, rules }, service) {
    const startedAtMs = performance.now();
    await (0,promises_.setTimeout)(LEAST_BOOT_MS, undefined, { signal: rules.signal });
    const isBooting = async () => stack.containers.of(service).some(isUp) && ((await stack.hub?.call("notListening"))?.includes(service) ?? false);
    while (performance.now() - startedAtMs < BOOT_WAIT_MS && (await isBooting()))
        await (0,promises_.setTimeout)(POLL_MS, undefined, { signal: rules.signal });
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
            const miss = await this.#perform(record)
                .then((found) => (found ? this.#weigh(found) : undefined))
                .catch((error) => this.#asMiss(error));
            if (!miss)
                continue;
            Object.assign(record.result, { error: miss.message, failure_kind: miss.kind });
            this.failure ??= { ...miss, action_index: record.index, action_name: record.name };
        }
        return this.records.slice(from);
    }
    trace() {
        const { config, configFile, watched, secrets } = this.#rules;
        return {
            runner: "compose",
            schema_version: 1,
            seed: config.seed,
            config_file: configFile,
            compose: config,
            watched,
            actions: this.records,
            final_state: secrets.maskValues(redactFields(this.#scene?.session.values ?? {})),
            failure: this.failure ?? null,
            failure_signature: this.failure ? signatureOf(this.failure) : null,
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
        if (!stack || !stretch)
            return miss;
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
    async #perform(record) {
        const { config } = this.#rules;
        const { result } = record;
        if (record.kind === "lifecycle" && record.name === "up" && !this.#scene) {
            this.#scene = new Scene(await this.#source.open(), this.#rules, () => this.#nowS(), this.#source.session);
            return startUp(this.#scene, result);
        }
        const scene = this.#scene;
        if (!scene)
            return record.name === "down" ? undefined : malformed(`the action '${record.name}' comes before 'up'`);
        if (record.trial !== undefined && !this.#stretch) {
            this.#stretch = {
                from: record.index,
                crashes: scene.stack.containers.crashes.length,
                meter: await Meter.start(scene.stack),
            };
            scene.resetClock();
        }
        switch (record.kind) {
            case "lifecycle":
                return this.#lifecycle(scene, record, result);
            case "fault":
                if ("exchange" in record.params && !this.#window.admits(false))
                    return void (result.skipped = "the fault had been held long enough");
                if (!scene.readiness.hasHadFault)
                    scene.stack.noteFinishedJobs();
                scene.readiness.hasHadFault = true;
                // A fault on our own client cannot reach the app, so whatever follows from it is no finding.
                if (scene.manner.isControl && faultTarget(record))
                    return void (result.skipped = "this is the control");
                return scene.injector.inject(record, result);
            case "request": {
                const request = allRequests(config).find(({ name }) => name === record.name);
                if (!request)
                    return malformed(`there is no request named '${record.name}'`);
                if (this.#source.doneSetup.includes(request.name))
                    return void (result.skipped = "the stack has this work already");
                return record.params.validate
                    ? sendValidated(scene, request, record)
                    : request_step_sendIntoFault(scene, request, record, this.#window);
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
                const meter = await Meter.start(stack);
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
                await stack[action.name === "hold_worker" ? "pause" : "unpause"](action.params.service);
                return;
            case "heal":
                return injector.heal();
            case "leave_running":
                return stack.leaveRunning();
            case "down":
                return stack.down();
        }
    }
    async #recover(scene, result) {
        const { stack } = scene;
        const stretch = this.#stretch;
        await scene.injector.heal();
        scene.resetClock();
        const miss = await recover(scene, targetsOf(this.records.slice(stretch?.from ?? this.records.length)), result);
        if (stack.hub)
            result.links = await stretch?.meter.links();
        result.crashes = stretch ? stack.containers.crashes.slice(stretch.crashes) : [];
        if (miss)
            return miss;
        await this.#takeRefusals(stack);
        scene.injector.partitionS = 0;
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
        const isIdleEnough = this.#gauge.read() > ROOM_IDLE_SHARE && performance.now() - this.#admittedAtMs > ADMISSION_GAP_MS;
        return (this.#live.size < this.most &&
            this.#starting.size < this.#mostStarting &&
            (this.#live.size - this.#stuck.size < 2 || isIdleEnough));
    }
    /** An executor whose stack is yet to be made. It counts as starting until `started`. */
    admitNow() {
        const { config } = this.#rules;
        const session = this.#attachedSession;
        const done = session ? config.setup : this.#factory.hasSnapshot ? lastingSetup(config) : [];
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
    async #revive({ scene, records }) {
        const faults = distinctFaults(records.filter(({ trial }) => trial !== undefined && trial === records.at(-1)?.trial));
        if (!scene || faults.length === 0)
            return;
        await scene.injector.heal();
        const { services = scene.stack.services, exclude } = this.#rules.config;
        const faulted = faults.map(serviceDowned);
        for (const service of services.filter((name) => !faulted.includes(name) && !exclude.includes(name))) {
            await scene.stack.stop(service);
            await scene.stack.start(service);
        }
    }
}

;// CONCATENATED MODULE: ./src/run/redact.ts



/** A credential that the config spells out is as secret as one from the environment. */
function learnConfigSecrets(config, secrets) {
    redactFields([config.initial_state, ...allRequests(config).map(templatesOf)], (literal) => secrets.add(literal));
    for (const { path, body = "", run = "" } of allRequests(config)) {
        const text = [path, body, run].flat().join(" ");
        for (const [, key = "", value = ""] of text.matchAll(/([\w-]+)(?:=|":\s*")([^\s&"'{$]+)/g))
            if (isSensitive(key))
                secrets.add(value);
        secrets.addFromEnvironment("", text.replace(/\S*[{$]\S*/g, ""));
    }
}
/** The config as a trace may hold it. */
function redactConfig(config, secrets) {
    const redact = (value) => secrets.maskValues(redactFields(value));
    const redactAll = (requests) => requests.map((request) => ({ ...request, ...redact(templatesOf(request)) }));
    return {
        ...config,
        initial_state: redact(config.initial_state),
        setup: redactAll(config.setup),
        requests: redactAll(config.requests),
        checks: redactAll(config.checks),
    };
}
function redactLogs(logs, secrets) {
    return logs
        .filter(({ lines }) => lines.length > 0)
        .map(({ service, lines }) => ({ service, lines: lines.map((line) => secrets.mask(line)) }));
}

;// CONCATENATED MODULE: ./src/run/rerun.ts



/** Most stacks that will recover have done so by now. It is a hint that saves time, and never proof. */
const LIKELY_LASTING_S = 3;
function hasLastedLongEnough(config, { victim }, failingForS) {
    return failingForS > LIKELY_LASTING_S + eventuallyOf(config, victim);
}
/** Seconds from the first of these records to the first failed attempt of the last. */
function leadOf(records) {
    const last = records.at(-1);
    return last ? (last.result.failing_since ?? last.timestamp_offset) - records[0].timestamp_offset : 0;
}
/** Runs a script on a fresh stack. With `leadS`, its last action waits until that long after its first. */
async function rerun(workshop, script, manner, leadS = 0) {
    const { lanes } = workshop;
    const executor = await workshop.freshLane();
    try {
        const startedAtMs = performance.now();
        const records = await lanes.run(executor, script.slice(0, -1), manner);
        const earlyS = leadS - (performance.now() - startedAtMs) / 1000;
        records.push(...(await lanes.run(executor, [...(earlyS > 0 ? [wait(earlyS)] : []), ...script.slice(-1)], manner)));
        // Other failures of ours only mean that a cut went too far, and took a value that a later request needs.
        if (executor.failure?.kind === "compose_command")
            throw await haltOf(executor);
        return { failure: executor.failure, trace: executor.trace(), logs: await logsOf(executor), leadS: leadOf(records) };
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

;// CONCATENATED MODULE: ./src/config/load.ts








const DEFAULT_FILES = ["chaos.yaml", "chaos.yml", "ordeal.toml"];
const TEXT_KEYS = ["name", "headers", "form", "body", "run", "expect_headers", "expect_body", "expect_stdout"];
function loadConfig(cwd, env, named) {
    const file = named ?? DEFAULT_FILES.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, name)));
    const document = file ? (0,config_document/* readDocument */.u0)((0,external_node_path_.resolve)(cwd, file), file) : { value: {}, locate: () => "config" };
    const dir = file ? (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file)) : cwd;
    const isOrdeal = file?.toLowerCase().endsWith(".toml") ?? false;
    const at = isOrdeal ? ["compose"] : [];
    const table = isOrdeal ? document.value.compose : (document.value ?? {});
    if (table === undefined)
        throw new errors/* UsageError */.eb(`${file}: there is no [compose] table. Put the settings under one.`);
    const written = (0,config_document/* parseAs */.gf)(document, configSchema, withoutEmptyKeys(withTextAsSpelt(table, document.spelt)), at);
    const workload = completeWorkload(written, !isOrdeal && !written.attach);
    const { workload_mutations: mutations, ...settings } = written;
    const config = { ...settings, ...workload };
    const fail = (problems) => {
        if (problems.length > 0)
            throw (0,config_document/* problemsError */.$j)(document, problems, at);
    };
    const uses = SECTIONS.flatMap((section) => config[section].flatMap((request, index) => Object.entries(templatesOf(request)).flatMap(([key, templates]) => variablesIn(templates).map((name) => ({ name, path: [section, index, key] })))));
    const unset = [...uses, ...variablesIn(config.base_url).map((name) => ({ name, path: ["base_url"] }))].filter(({ name }) => env[name] === undefined);
    fail([
        ...workloadProblems(written, workload),
        ...missingFiles(config, dir),
        ...(pieces(config.health_path).every((piece) => "text" in piece)
            ? []
            : [{ path: ["health_path"], message: "nothing is filled in here. Write the path out." }]),
        ...unset.map(({ name, path }) => ({
            path,
            message: `the variable ${name} is not set. Set it, or write $\${${name}} to pass it on as it is.`,
        })),
    ]);
    if (config.base_url) {
        config.base_url = pieces(config.base_url)
            .map((piece) => ("variable" in piece ? env[piece.variable] : "text" in piece ? piece.text : `{${piece.value}}`))
            .join("")
            .replace(/\/+$/, "");
        if (!/^https?:\/\/[^@{}?#]+$/i.test(config.base_url) || !URL.canParse(config.base_url)) {
            fail([
                {
                    path: ["base_url"],
                    message: "expected an address such as http://localhost:8080, with no password, query or {value} in it.",
                },
            ]);
        }
    }
    return {
        config,
        file: file ? (0,external_node_path_.relative)(cwd, (0,external_node_path_.resolve)(cwd, file)) : null,
        dir,
        variables: Object.fromEntries(uses.map(({ name }) => [name, env[name]])),
        isWorkloadImplied: written.requests.length === 0,
        warnings: mutations
            ? ["workload_mutations is ignored: a fault that hits nothing is reported as not exercised instead."]
            : [],
        checkServices: (services) => fail(unknownServices(config, services)),
    };
}
/** Where a request holds text, a PIN `0042` or a total `12.50` is sent and expected as the file spells it. */
function withTextAsSpelt(table, spelt) {
    if (!isTable(table) || !isTable(spelt))
        return table;
    const respell = (request, twin) => isTable(request) && isTable(twin)
        ? { ...request, ...Object.fromEntries(Object.entries(twin).filter(([key]) => TEXT_KEYS.includes(key))) }
        : request;
    const sections = SECTIONS.flatMap((section) => {
        const [requests, twins] = [table[section], spelt[section]];
        return Array.isArray(requests)
            ? [[section, requests.map((request, index) => respell(request, twins[index]))]]
            : [];
    });
    return { ...table, ...Object.fromEntries(sections) };
}
function isTable(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** A key whose lines are all commented out has the value null, and means the same as no key. */
function withoutEmptyKeys(table, depth = 0) {
    if (!isTable(table))
        return table;
    const kept = Object.entries(table).filter(([key, value]) => (value !== null || key === "json") && !key.startsWith("x-"));
    const isSection = (key) => depth === 0 && SECTIONS.some((section) => section === key);
    return Object.fromEntries(kept.map(([key, value]) => [
        key,
        isSection(key) && Array.isArray(value) ? value.map((item) => withoutEmptyKeys(item, 1)) : value,
    ]));
}
function missingFiles({ file, env_file, tls }, dir) {
    const named = [
        ...file.map((name, index) => [["file", index], name]),
        ...env_file.map((name, index) => [["env_file", index], name]),
        ...["ca", "cert", "key"].map((key) => [["tls", key], tls[key]]),
    ];
    return named
        .filter(([, name]) => name !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(dir, name)))
        .map(([path, name]) => ({ path, message: `there is no file "${name}". Paths start from the config's folder.` }));
}
function unknownServices(config, services) {
    const named = [
        ...["up", "services", "allow_unisolated"].flatMap((key) => (config[key] ?? []).map((name, index) => [[key, index], name])),
        ...config.exclude.flatMap((target, index) => target.split("->").map((end) => [["exclude", index], end.trim().replace(/:\d+(\/udp)?$/, "")])),
        ...SECTIONS.flatMap((section) => config[section].flatMap(({ service }, index) => service ? [[[section, index, "service"], service]] : [])),
    ];
    return named
        .filter(([, name]) => !services.includes(name))
        .map(([path, name]) => ({
        path,
        message: `"${name}" is not a service of the stack. ${(0,suggest/* suggest */.Z)(name, services, "Services")}`,
    }));
}

;// CONCATENATED MODULE: ./src/stack/isolation.ts

function escapesOf(model) {
    return Object.entries(model.services).flatMap(([name, service]) => waysOut(model, service).map((how) => ({ service: name, how })));
}
function waysOut(model, service) {
    const ways = [];
    for (const key of ["network_mode", "pid", "ipc"]) {
        const mode = service[key] ?? "";
        if (key === "network_mode" ? !/^(none|service:.*|)$/.test(mode) : /^(host|container:.*)$/.test(mode))
            ways.push(`has ${key}: ${mode}`);
    }
    for (const { type, source = "", read_only } of (service.volumes ?? []).map((mount) => asBind(model, mount))) {
        const isOnlyLooking = source === "/dev/null" || (read_only && KERNEL_FOLDERS.test(source));
        if (type === "bind" && !isOnlyLooking && isLiveMount(source))
            ways.push(`mounts ${source}`);
    }
    if (service.volumes_from?.some((from) => from.startsWith("container:")))
        ways.push("takes the volumes of a container outside the project");
    if (service.external_links?.length)
        ways.push("has external_links");
    if (service.devices?.length)
        ways.push("uses the machine's devices");
    if (service.privileged)
        ways.push("is privileged");
    if (service.use_api_socket)
        ways.push("has use_api_socket");
    if (service.provider)
        ways.push("is run by a provider outside Docker");
    return ways;
}
/** Where a private stack differs from the user's own in a way that they may notice. */
function isolationNotes(model) {
    const volumes = Object.entries(model.volumes ?? {}).filter(([, volume]) => volume.external);
    const networks = Object.entries(model.networks ?? {});
    return [
        ...volumes.map(([key]) => `The external volume ${key} is replaced by an empty one, so that your data is safe.`),
        ...networks
            .filter(([, { external }]) => external)
            .map(([key]) => `The external network ${key} is replaced by a private one, with only this stack on it.`),
        ...networks.filter(([, network]) => network.enable_ipv6).map(([key]) => `The network ${key} runs on IPv4 only.`),
        ...Object.entries(model.services)
            .filter(([, service]) => service.extra_hosts?.length)
            .map(([name]) => `${name} has extra_hosts. Those names need no look-up, so they are neither refused nor intercepted.`),
    ];
}
/** What a new project name alone would leave shared with the user's own stack. */
function isolatedThings(model) {
    const { services, networks = {}, volumes = {} } = model;
    const each = (pick) => [
        ...new Set(Object.values(services)
            .flatMap(pick)
            .flatMap((item) => item || [])),
    ];
    const things = {
        "the host ports": each(({ ports = [] }) => ports.map(({ published }) => published)),
        "the container names": each(({ container_name }) => [container_name]),
        "the image tags": each(({ build, image }) => [build && image]),
        "the networks": Object.keys(networks),
        "the volumes": Object.keys(volumes),
        "writes to": each(({ volumes: mounts = [] }) => mounts
            .map((mount) => asBind(model, mount))
            .map(({ type, source = "", read_only }) => type === "bind" && !read_only && !isLiveMount(source) && source)),
    };
    return Object.entries(things).flatMap(([kind, names]) => (names.length > 0 ? [`${kind} ${names.join(", ")}`] : []));
}

;// CONCATENATED MODULE: ./src/run/setting.ts














function loadSource({ config: file, composeFiles }, { cwd, env }, secrets) {
    const loaded = loadConfig(cwd, env, file);
    for (const name of composeFiles ?? [])
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, name)))
            throw new errors/* UsageError */.eb(`${name}: no such Compose file. Paths start from ${cwd}.`);
    if (composeFiles?.length)
        loaded.config.file = composeFiles.map((name) => (0,external_node_path_.relative)(loaded.dir, (0,external_node_path_.resolve)(cwd, name)));
    secrets.add(loaded.variables);
    learnConfigSecrets(loaded.config, secrets);
    return loaded;
}
async function loadSetting(loaded, env, secrets) {
    const { config } = loaded;
    const whole = await loadProject(config, loaded.dir, { env });
    loaded.checkServices(Object.keys(whole.model.services));
    const model = selectServices(whole.model, config.up);
    loaded.checkServices(Object.keys(model.services));
    for (const [name, value] of composeEnvironment(model))
        secrets.addFromEnvironment(name, value);
    const escapes = config.attach ? [] : escapesOf(model);
    const refused = escapes.filter(({ service }) => !config.allow_unisolated.includes(service));
    const project = { ...whole, model };
    return {
        loaded,
        project,
        notes: [
            ...loaded.warnings,
            ...whole.warnings.map((warning) => `Compose: ${secrets.mask(warning)}`),
            ...(config.attach ? [] : isolationNotes(model)),
        ],
        refusals: [
            ...refused.map(({ service, how }) => `${service} ${how}, which a private stack cannot isolate. Leave it out with \`up\`, or if it can do no harm here, list it under allow_unisolated.`),
            ...addressRefusals(config, project, escapes.length > 0),
        ],
        isAlone: config.attach || escapes.length > 0 || hasStaticAddresses(model),
    };
}
function rulesOf({ loaded, project }, config, { env, signal }, secrets) {
    // Every request in flight, on every lane, listens for it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    const read = (file) => file ? (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(loaded.dir, file)) : undefined;
    return {
        config,
        configFile: loaded.file,
        flow: new Flow(config, Object.keys(config.initial_state)),
        watched: { background: [], breakers: {} },
        frontCandidates: needsFront(config) ? frontCandidates(project.model) : [],
        dir: loaded.dir,
        env,
        variables: loaded.variables,
        tls: {
            rejectUnauthorized: config.tls.verify,
            ca: read(config.tls.ca),
            cert: read(config.tls.cert),
            key: read(config.tls.key),
        },
        secrets,
        signal,
    };
}
/** A command on the host may call `$CHAOS_BASE_URL`. */
function needsFront(config) {
    return allRequests(config).some(({ service }) => service === undefined);
}
function addressRefusals(config, { model }, hasEscapes) {
    const ports = publishedPorts(model);
    const listed = ports.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ") || "none";
    if (config.base_url) {
        const url = new URL(config.base_url);
        if (findPort(ports, url) || allowsHost(config.allow_hosts, url.hostname))
            return [];
        const hint = hasEscapes ? " A service on the host's network publishes nothing." : "";
        return [`base_url: the stack does not publish port ${portOf(url)}. Published ports: ${listed}.${hint}`];
    }
    const needsBase = allRequests(config).some(({ run, path }) => run === undefined && !/^https?:/i.test(path));
    if (!needsBase || frontCandidates(model).length > 0)
        return [];
    return [
        `No published port looks like HTTP (published: ${listed}). Set base_url, publish a port, or make the requests commands that run in a service.`,
    ];
}

;// CONCATENATED MODULE: ./src/run/replay.ts

















const LOG_LINES_SHOWN = 8;
/** Runs a trace's actions again, on today's stack. It throws `UsageError`, or `StackError` if there is no Docker. */
async function replayTrace(file, options, surroundings) {
    const { cwd, env, runId, signal, emit } = surroundings;
    const trace = readTrace(cwd, file);
    if (!options.config && trace.config_file && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, trace.config_file))) {
        throw new errors/* UsageError */.eb(`${file}: it was made with ${trace.config_file}, which is not here. Run this from where the run was started, or name the config with -c.`);
    }
    const secrets = new Secrets();
    const setting = await loadSetting(loadSource({ ...options, config: options.config ?? trace.config_file ?? undefined }, surroundings, secrets), env, secrets);
    if (setting.refusals.length > 0)
        throw new errors/* UsageError */.eb(setting.refusals.join("\n"));
    checkTargets(file, trace.actions, Object.keys(setting.project.model.services));
    const config = replayConfig(file, trace, setting.loaded.config);
    const rules = { ...rulesOf(setting, config, surroundings, secrets), watched: trace.watched };
    const actions = trace.actions.filter(({ kind, name }) => kind !== "lifecycle" || (name !== "down" && name !== "leave_running"));
    const firstTrial = actions.findIndex(({ trial }) => trial !== undefined);
    const [prelude, script] = firstTrial < 0 ? [actions, []] : [actions.slice(0, firstTrial), actions.slice(firstTrial)];
    const engine = await Engine.connect(env);
    const factory = new StackFactory(engine, setting.project, config, runId, { env, signal });
    const lanes = new Lanes(factory, rules, setting.isAlone);
    const attempt = async () => {
        const executor = await lanes.admit();
        try {
            await lanes.run(executor, prelude, { isFair: true });
            lanes.started(executor);
            const hasStarted = !executor.failure;
            if (hasStarted && lanes.most === 1)
                await lanes.measure(executor);
            await lanes.run(executor, script, { isFair: true });
            const { failure, failure_signature: signature } = executor.trace();
            if (failure && USAGE_KINDS.includes(failure.kind))
                throw new errors/* UsageError */.eb(`${file} (${failure.kind})  action ${failure.action_index}: ${failure.message}.`);
            const couldRun = hasStarted && !(failure && isOurFailure(failure));
            const outcome = failure && signature === trace.failure_signature
                ? "reproduced"
                : !couldRun
                    ? "could_not_run"
                    : failure
                        ? "different"
                        : "clean";
            const logs = redactLogs([...executor.errorLogs, ...(await logsOf(executor))], secrets);
            return { outcome, signature, failure, logs: logs.map((log) => logDigest(log, LOG_LINES_SHOWN)) };
        }
        finally {
            await lanes.retire(executor);
        }
    };
    try {
        emit({ type: "phase", phase: "confirm" });
        return replayResult(file, trace, await together(times(options.attempts ?? config.replay_attempts, attempt)));
    }
    finally {
        await factory.close(false).finally(() => engine.close());
    }
}
/** The trace says what to send. All that could run a program, name a file or reach a host comes from the local config. */
function replayConfig(file, { compose: stored, seed }, local) {
    const requestsFor = (section) => stored[section].map((request) => {
        if (request.run === undefined && !JSON.stringify(request).includes(REDACTED))
            return request;
        const own = local[section].find(({ name }) => name === request.name);
        if (own)
            return own;
        const why = request.run === undefined ? "holds a redacted secret" : "is a command";
        throw new errors/* UsageError */.eb(`${file}: "${request.name}" ${why}, so it must come from the local config, which has none of that name under ${section}.`);
    });
    return {
        ...local,
        seed,
        initial_state: { ...stored.initial_state, ...local.initial_state },
        recovery_timeout: local.recovery_timeout ?? stored.recovery_timeout,
        setup: requestsFor("setup"),
        requests: requestsFor("requests"),
        checks: requestsFor("checks"),
    };
}
/** A fault on a service that is gone would hit nothing, and the replay would pass for no good reason. */
function checkTargets(file, actions, services) {
    for (const target of distinctFaults(actions).flatMap((fault) => faultTarget(fault) ?? [])) {
        const ends = linkEnds(target);
        const gone = (ends ? [ends.from, ends.to] : [target]).find((service) => !services.includes(service));
        if (gone)
            throw new errors/* UsageError */.eb(`${file}: it has a fault on "${gone}", which is not a service of this stack. ${(0,suggest/* suggest */.Z)(gone, services, "Services")}`);
    }
}
function replayResult(file, { actions, failure_signature: expected }, attempts) {
    const reproduced = attempts.filter(({ outcome }) => outcome === "reproduced").length;
    const status = reproduced > 0
        ? "reproduced"
        : attempts.every(({ outcome }) => outcome === "could_not_run")
            ? "error"
            : "not_reproduced";
    return {
        runner: "compose",
        status,
        exit_code: { reproduced: 1, error: 3, not_reproduced: 0 }[status],
        trace_file: file,
        actions: actions.length,
        failure_signature: expected,
        replay: {
            attempted: attempts.length,
            reproduced,
            expected_signature: expected,
            observed_signatures: attempts.map(({ signature }) => signature),
        },
        attempts,
    };
}

;// CONCATENATED MODULE: ./src/judge/gate.ts

/** The first case that applies decides. With `never` the status stays true, and only the exit code is 0. */
function gate(result) {
    if (USAGE_KINDS.some((kind) => kind === result.error?.kind))
        return { status: "inconclusive", reason: result.error.message, exit_code: 2 };
    const { status, reason } = decide(result);
    return {
        status,
        reason,
        exit_code: status === "passed" || result.fail_on === "never" ? 0 : status === "failed" ? 1 : 3,
    };
}
function decide({ findings, unconfirmed, error, score, partial, fail_on, min_score }) {
    const count = `${findings.length} finding${findings.length === 1 ? "" : "s"}`;
    if (findings.length > 0 && fail_on !== "score")
        return { status: "failed", reason: `${count}, confirmed by replay.` };
    const inconclusive = (reason) => ({ status: "inconclusive", reason });
    if (error)
        return inconclusive(error.message);
    if (score === null)
        return inconclusive("No fault was seen to hit anything, so nothing was tested.");
    if (unconfirmed.some(({ why }) => why === "no_time"))
        return inconclusive("A failure was seen, and there was no time left to confirm it.");
    if (min_score === null)
        return {
            status: "passed",
            reason: findings.length > 0 ? `${count}, which fail-on leaves to the score.` : "No finding.",
        };
    if (partial)
        return inconclusive("The time ran out inside the core tier, so the score cannot be held against min-score.");
    return score < min_score
        ? { status: "failed", reason: `The score ${score} is under min-score ${min_score}.` }
        : { status: "passed", reason: `The score ${score} meets min-score ${min_score}.` };
}

;// CONCATENATED MODULE: ./src/judge/explain.ts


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
};
function clause(fault) {
    if ("service" in fault.params)
        return `${fault.params.service} ${SERVICE_CLAUSES[fault.name]}`;
    if (!("link" in fault.params))
        return `our copy of a response is ${fault.name === "delay_response" ? "delayed" : "corrupted"}`;
    const name = faultName(fault);
    return (LINK_CLAUSES[name]?.(linkEnds(fault.params.link)) ??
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
    const clauses = distinctFaults(actions).map(clause);
    return clauses.length === 0
        ? "With no fault"
        : `When ${listed(clauses, " and ")}${hasBurst(actions) ? " during a burst of users" : ""}`;
}
/** The faults in the words of the config, with how often and where each strikes. */
function causeOf(actions) {
    const parts = distinctFaults(actions).map((fault) => {
        const times = actions.filter((action) => action.kind === "fault" && faultKey(action) === faultKey(fault)).length;
        const { params } = fault;
        const next = actions[actions.findLastIndex((action) => action === fault) + 1];
        const place = "exchange" in params
            ? ` at exchange ${params.exchange}${next?.kind === "request" ? ` of "${next.name}"` : ""}`
            : "";
        const target = "service" in params ? ` ${params.service}` : "link" in params ? ` on ${params.link}` : "";
        return `${faultName(fault)}${target}${place}${times > 1 ? `, ${times} times` : ""}`;
    });
    return listed(parts, ", then ") || "no fault";
}
function findingTitle(actions, { kind, data, victim, message }) {
    const outcomes = {
        lost_write: `an acknowledged write does not read back through "${victim}"`,
        failed_check: `the check "${victim}" fails`,
        wrong_value: `"${victim}" gives a wrong answer`,
    };
    const isOurWords = kind === "service_down" || kind === "link_idle" || kind === "readiness_timeout";
    return `${when(actions)}, ${data ? outcomes[data] : isOurWords ? message : `"${victim}" keeps failing after the heal`}.`;
}
function findingAdvice(actions, miss) {
    const faults = distinctFaults(actions).map(faultName);
    const has = (...names) => names.some((name) => faults.includes(name));
    const isColdStart = faults.filter((name) => name === "kill").length > 1;
    if (miss.kind === "service_down") {
        return isColdStart
            ? "It needs its dependency in order to start. Retry at start-up, or look the name up when it is first needed."
            : "An error on a connection is probably unhandled, such as a pool's error event. Handle it and reconnect. If production restarts crashed services, set restart_crashed.";
    }
    if (has("address-change"))
        return "The caller keeps an address that it looked up once. Look the name up again on each connect; in nginx, use `resolver 127.0.0.11 valid=5s` and a variable in proxy_pass.";
    if (miss.kind === "link_idle")
        return "A poller or consumer stopped for good. Catch errors inside its loop, and subscribe again after each reconnect.";
    if (miss.data === "failed_check" &&
        has("lose-reply", "late-reply", "blackhole", "pause", "latency", "cut-reply", "timeout")) {
        return "Work that had been done was probably done again, or only half of it was. Give retried calls an idempotency key, and write related records in one transaction.";
    }
    if (miss.data && has("kill", "kill-caller", "kill-callee", "restart")) {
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

;// CONCATENATED MODULE: ./src/judge/ruling.ts
/** A ruling from the first sighting alone. */
function unconfirmed(sightings, outcome, attempted = 0, reproduced = 0) {
    const { script, failure, logs, trace } = sightings[0];
    return { sightings, outcome, script, failure, logs, trace, replay: { attempted, reproduced } };
}

;// CONCATENATED MODULE: ./src/judge/verdict.ts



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
    const isCalled = (service) => Object.values(seen.requests).some(({ called }) => called.includes(service));
    // A service that nothing talked to, and that talked to nothing, was never put to any test.
    const metTraffic = (target) => linkEnds(target) !== undefined ||
        isCalled(target) ||
        recovery.links === undefined ||
        Object.keys(recovery.links).some((link) => disturbs(target, link));
    const targets = [...new Set(faults.flatMap((fault) => faultTarget(fault) ?? []))].filter(metTraffic);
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
    const downed = faults.flatMap((fault) => serviceDowned(fault) ?? []);
    const sent = records
        .slice(records.indexOf(faults[0]))
        .filter((record) => record.kind === "request" && record.result.expected_fault_window === true && !record.result.response_fault);
    const answerable = sent.filter(({ name }) => !seen.requests[name]?.called.some((service) => downed.includes(service)));
    const tests = [
        ["recovers", true, () => []],
        ["keeps_data", writesReadBack + checksRun > 0, () => []],
        [
            "fails_fast",
            answerable.length > 0 && !faults.some((fault) => THROTTLES.includes(faultName(fault))),
            () => hangs(answerable),
        ],
        ["contains", !downed.some(isCalled), () => [...crashes(recovery, downed), ...collateral(answerable)]],
        [
            "stays_calm",
            targets.some((target) => seen.links.some((link) => disturbs(target, link))),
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
function hangs(sent) {
    const hung = sent.find(({ result }) => result.hung);
    if (!hung)
        return [];
    const { status, elapsed_seconds = 0 } = hung.result;
    return [
        {
            kind: "hang",
            victim: hung.name,
            evidence: `"${hung.name}" ${status === undefined ? "had no answer" : `was answered ${status} only`} after ${(0,duration/* formatDuration */.a3)(elapsed_seconds)}`,
        },
    ];
}
function crashes({ crashes: exits = [] }, downed) {
    const crash = exits.find(({ service, exit_code }) => exit_code !== 0 && !downed.includes(service));
    return crash
        ? [{ kind: "crash", victim: crash.service, evidence: `${crash.service} exited with code ${crash.exit_code}` }]
        : [];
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
                victim: linkEnds(link).from,
                evidence: `${attempts} connection attempts on ${link} in ${(0,duration/* formatDuration */.a3)(elapsed_seconds)}, where ${Math.max(1, calls)} would have done`,
            },
        ];
    })
        .slice(0, 1);
}
function leaks(records, { links = {} }, targets) {
    if (records.some(({ kind, name }) => kind === "round" && name === "burst"))
        return [];
    const leak = Object.entries(links).find(([link, { open, open_before }]) => targets.some((target) => disturbs(target, link)) && open - open_before >= LEAKED_CONNECTIONS);
    return leak
        ? [
            {
                kind: "connection_leak",
                victim: linkEnds(leak[0]).from,
                evidence: `${leak[0]} had ${leak[1].open_before} open connections before the fault, and ${leak[1].open} after recovery`,
            },
        ]
        : [];
}

;// CONCATENATED MODULE: ./src/judge/tally.ts



/** Of a walk's many faults, the last is the likeliest cause. A trial that failed before its own first fault was broken by an earlier one. */
function suspectActions(tier, script, history) {
    const isReal = (action) => action.kind === "fault" && firstHit([action]) !== "";
    if (tier !== "walk" && distinctFaults(script).length > 0)
        return script;
    const last = [...history, ...script].findLast(isReal);
    return last ? [last] : [];
}
function isAccepted(accept, fingerprint) {
    return accept.some((accepted) => accepted.fingerprint === fingerprint);
}
function missFingerprint(actions, miss) {
    return fingerprintOf(dimensionOf(miss), firstHit(actions), miss.victim);
}
function symptomFingerprint({ actions }, { kind, victim }) {
    return fingerprintOf(DIMENSION_OF[kind], firstHit(actions), victim);
}

;// CONCATENATED MODULE: ./src/judge/findings.ts





const EXPLANATIONS = {
    not_reproduced: "It did not happen again on fresh stacks.",
    needs_no_fault: "It happens with the faults left out too, so the workload is flaky: look at the request and its expectations.",
    outside_host_refused: "A service needs an outside host in order to boot, and we refused it. List the host under allow_hosts.",
    rate_limited: "The app turned us away for sending too many requests. Raise its limit for this stack.",
    write_in_doubt: "A write that got no answer may have happened, and the app now rightly refuses it a second time. Make each send new, as with {unique}.",
    no_time: "The run ended before it could be replayed.",
};
/** One finding for each confirmed bug. Shrinking can show that two groups of sightings are one bug. */
function fileSightings(groups, rulings, replayCommand) {
    const findings = new Map();
    const doubts = [];
    const filings = new Map();
    for (const group of groups) {
        const ruling = rulings.find(({ sightings }) => sightings.includes(group[0])) ?? unconfirmed(group, "no_time");
        const { outcome } = ruling;
        const described = describe(ruling, replayCommand(ruling.trace));
        const { fingerprint } = described;
        for (const sighting of group)
            filings.set(sighting, { fingerprint, isConfirmed: outcome === "confirmed" && isProof(sighting) });
        const earlier = findings.get(fingerprint);
        if (outcome !== "confirmed")
            doubts.push({ ...described, why: outcome, explanation: EXPLANATIONS[outcome] });
        else if (!earlier)
            findings.set(fingerprint, { ...described, advice: findingAdvice(ruling.script, ruling.failure) });
        else
            findings.set(fingerprint, {
                ...earlier,
                targets: [...new Set([...earlier.targets, ...described.targets])],
                first_seen_s: Math.min(earlier.first_seen_s, described.first_seen_s),
            });
    }
    return {
        findings: [...findings.values()],
        unconfirmed: doubts.filter(({ fingerprint }) => !findings.has(fingerprint)),
        filings,
    };
}
function isProof({ isCutShort, failure }) {
    return !isCutShort && !failure.excuse;
}
function describe({ sightings, outcome, script, failure, logs, trace, replay }, replayCommand) {
    const shrunk = targetsOf(script);
    // A trial with one target that failed alike, for its full time, shows the same bug there.
    const alike = sightings
        .filter(isProof)
        .map((sighting) => targetsOf(sighting.script))
        .filter((targets) => targets.length === 1);
    return {
        fingerprint: outcome === "confirmed" ? missFingerprint(script, failure) : sightings[0].fingerprint,
        signature: signatureOf(failure),
        kind: failure.kind,
        dimension: dimensionOf(failure),
        title: findingTitle(script, failure),
        target: shrunk[0] ?? "",
        targets: [...new Set([...shrunk, ...alike.flat()])],
        cause: causeOf(script),
        evidence: [failure.message, ...failure.evidence],
        logs,
        first_seen_s: Math.min(...sightings.map(({ firstSeenS }) => firstSeenS)),
        trace,
        replay,
        replay_command: replayCommand,
    };
}

;// CONCATENATED MODULE: ./src/judge/score.ts

/** A dimension is the share of its exercised targets that hold, halved once if it has a finding. */
function scoreOf({ tested, broken }) {
    const entries = model_result/* DIMENSIONS */.Y.map((dimension) => {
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

;// CONCATENATED MODULE: ./src/judge/weaknesses.ts




/** One weakness for each fingerprint, in the words of the first trial that showed it. */
function weaknessesOf(tallies) {
    const found = new Map();
    for (const { trial, weaknesses } of tallies) {
        for (const symptom of weaknesses) {
            const fingerprint = symptomFingerprint(trial, symptom);
            const target = trial.target || firstHit(trial.actions);
            const { kind, evidence, firstSeenS } = symptom;
            const earlier = found.get(fingerprint);
            found.set(fingerprint, {
                ...(earlier ?? {
                    fingerprint,
                    kind,
                    dimension: DIMENSION_OF[kind],
                    ...weaknessWords(trial.actions, symptom),
                    target,
                    evidence: [evidence],
                }),
                targets: [...new Set([...(earlier?.targets ?? []), target])],
                first_seen_s: Math.min(earlier?.first_seen_s ?? Infinity, firstSeenS),
                scored: earlier?.scored === true || trial.tier === "core",
            });
        }
    }
    return [...found.values()];
}

;// CONCATENATED MODULE: ./src/judge/outcome.ts







/** The sightings of each bug that is not accepted, in plan order, with those that were waited out first. */
function groupSightings({ trials, tallies, accept }) {
    const groups = new Map();
    for (const { sighting } of inPlanOrder(trials, tallies)) {
        if (sighting && !isAccepted(accept, sighting.fingerprint))
            groups.set(sighting.fingerprint, [...(groups.get(sighting.fingerprint) ?? []), sighting]);
    }
    return [...groups.values()].map((group) => group.toSorted((a, b) => Number(a.isCutShort) - Number(b.isCutShort)));
}
function outcomeOf(learnt, replayCommand) {
    const { trials, services, accept } = learnt;
    const { findings, unconfirmed, filings } = fileSightings(groupSightings(learnt), learnt.rulings, replayCommand);
    const tallies = inPlanOrder(trials, learnt.tallies).map((tally) => {
        const { sighting } = tally;
        return {
            ...tally,
            filing: sighting && (filings.get(sighting) ?? { fingerprint: sighting.fingerprint, isConfirmed: false }),
        };
    });
    const weaknesses = weaknessesOf(tallies);
    const counts = ({ fingerprint }) => !isAccepted(accept, fingerprint);
    const sighted = tallies.flatMap(({ sighting }) => sighting ? [{ fingerprint: sighting.fingerprint, title: findingTitle(sighting.script, sighting.failure) }] : []);
    const titled = [...findings, ...weaknesses, ...sighted];
    const byTrial = new Map(tallies.map((tally) => [tally.trial, tally]));
    const reports = trials.map((trial) => trialReport(trial, byTrial.get(trial), accept));
    const sum = (part) => tallies.reduce((total, { verdict }) => total + verdict[part], 0);
    const reached = new Set(tallies.flatMap(({ verdict }) => verdict.targets).map(serviceHit));
    return {
        ...scoreOf(evidenceOf(tallies, findings.filter(counts), trials.some(({ tier }) => tier === "core"), accept)),
        reach: {
            services: services.length,
            services_reached: reached.size,
            writes_read_back: sum("writesReadBack"),
            checks_run: sum("checksRun"),
        },
        faults_injected: sum("faultsInjected"),
        trials: {
            planned: trials.length,
            run: tallies.length,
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
/** How far the other tiers get depends on the machine, so where there is a `core`, only its trials say which targets were tested. */
function evidenceOf(tallies, findings, hasCore, accept) {
    const evidence = {
        tested: [],
        broken: findings.map(({ dimension, targets }) => ({ dimension, targets, isFinding: true })),
    };
    for (const { trial, verdict, weaknesses, sighting, filing } of tallies.filter((tally) => !hasCore || tally.trial.tier === "core")) {
        const broken = weaknesses
            .filter((symptom) => !isAccepted(accept, symptomFingerprint(trial, symptom)))
            .map(({ kind }) => DIMENSION_OF[kind]);
        // The replays of a finding that a service stays down have shown its crash again.
        const isCrash = sighting?.failure.kind === "service_down" && verdict.symptoms.some(({ kind }) => kind === "crash");
        if (isCrash && filing?.isConfirmed && !isAccepted(accept, filing.fingerprint))
            broken.push("contains");
        if (trial.tier === "core")
            evidence.broken.push(...broken.map((dimension) => ({ dimension, targets: [trial.target], isFinding: false })));
        // A failure that is no finding, and a symptom that is accepted or had no second run, are no evidence either way.
        if (filing && !filing.isConfirmed && !isAccepted(accept, filing.fingerprint))
            continue;
        const unsettled = (sighting ? verdict.symptoms : weaknesses).map(({ kind }) => DIMENSION_OF[kind]);
        if (sighting)
            unsettled.push("recovers", "keeps_data");
        for (const dimension of verdict.tested.filter((tested) => !unsettled.includes(tested)))
            evidence.tested.push(...verdict.targets.map((target) => ({ dimension, target })));
    }
    return evidence;
}
function trialReport(trial, tally, accept) {
    const filing = tally?.filing;
    const fingerprints = [
        ...(filing ? [filing.fingerprint] : []),
        ...(tally?.weaknesses.map((symptom) => symptomFingerprint(trial, symptom)) ?? []),
    ];
    const outcome = () => {
        if (!tally)
            return "not_run";
        if (fingerprints.length === 0)
            return tally.verdict.targets.length > 0 ? "passed" : "not_exercised";
        if (fingerprints.every((fingerprint) => isAccepted(accept, fingerprint)))
            return "accepted";
        if (!filing || isAccepted(accept, filing.fingerprint))
            return "weakness";
        return filing.isConfirmed ? "finding" : "unconfirmed";
    };
    return {
        id: trial.id,
        tier: trial.tier,
        target: trial.target,
        fault: trial.fault,
        outcome: outcome(),
        duration_s: tally?.durationS ?? 0,
        fingerprints,
    };
}
function inPlanOrder(trials, tallies) {
    const places = new Map(trials.map((trial, index) => [trial, index]));
    return tallies.toSorted((a, b) => places.get(a.trial) - places.get(b.trial));
}

// EXTERNAL MODULE: ./src/model/random.ts
var random = __webpack_require__(6574);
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
        const lateness = terrain.seen.links.some((link) => linkEnds(link)?.to === target) ? 0 : 0.5;
        return [
            {
                ...draft,
                fault: "kill",
                rank: lateness,
                actions: [
                    ...writes,
                    onService("kill", target),
                    ...terrain.window([target], FAILURE_HOLD_S, { sparesRegisters: true }),
                    HEAL,
                    RECOVER,
                ],
            },
            {
                ...draft,
                fault: "pause",
                rank: 2 + lateness,
                actions: [...writes, onService("pause", target), ...terrain.window([target], SILENCE_HOLD_S), HEAL, RECOVER],
            },
            { ...draft, fault: "restart", rank: 3 + lateness, actions: [...writes, onService("restart", target), RECOVER] },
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
        ...terrain.writes([link]),
        ...faults.map((fault) => onLink(link, fault)),
        ...terrain.window([link], holdS),
        HEAL,
        RECOVER,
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

;// CONCATENATED MODULE: ./src/plan/terrain.ts




/** Enough to drain the usual pool of ten, or to open the usual breaker. */
const REPEATS = 12;
const MOST_BYSTANDERS = 3;
/** How long work that a request set off may take to reach a link. */
const ASYNC_WAIT_S = 2;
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
        const isIncluded = (target) => !config.exclude.some((pattern) => namesTarget(pattern, target));
        this.services = seen.services.filter((service) => isIncluded(service) && (config.services?.includes(service) ?? true));
        this.links = seen.links.filter(isIncluded);
        for (const request of flow.round) {
            const { called = [], links = [], exchanges = {} } = seen.requests[request.name] ?? {};
            const used = [...called, ...links.flatMap((link) => [link, linkEnds(link).from, linkEnds(link).to])];
            for (const target of used)
                this.#users.set(target, (this.#users.get(target) ?? new Set()).add(request));
            for (const service of called)
                this.#called.add(service);
            for (const link of Object.keys(exchanges))
                this.#inRequests.add(link);
        }
        for (const link of seen.links)
            this.#called.add(linkEnds(link).to);
    }
    get tcpLinks() {
        return this.links.filter((link) => linkEnds(link)?.protocol === "tcp");
    }
    allows(fault) {
        // A new address is the hub's doing, and an attached stack has no hub.
        return (this.config.faults.some((allowed) => allowed === fault) && !(this.config.attach && fault === "address-change"));
    }
    /** Whether the config allows every fault in the actions, on the service that it takes down. */
    allowsAll(actions) {
        return distinctFaults(actions).every((fault) => {
            const service = serviceDowned(fault);
            return this.allows(faultName(fault)) && (service === undefined || this.services.includes(service));
        });
    }
    /** The same for a trial from a trace, which no tier has fitted to this config. */
    allowsStored(actions) {
        const isOpen = (target) => !linkEnds(target) ||
            (!this.config.attach && !this.config.exclude.some((pattern) => namesTarget(pattern, target)));
        return this.allowsAll(actions) && targetsOf(actions).every(isOpen);
    }
    /** The requests that were seen to use the target, in round order. */
    users(target) {
        return [...(this.#users.get(target) ?? [])];
    }
    /** Nothing calls it: it finds its own work. */
    isWorker(service) {
        return !this.#called.has(service);
    }
    /** The start of a round, up to its last write before any that deletes: it leaves the stack owing something. */
    writes(targets) {
        return upToLastWrite(this.#aimedAt(targets)).map((request) => send(request));
    }
    /** Writes that never wait for a worker, so that they can be sent while one is held. */
    backlog() {
        const firstWait = this.flow.round.findIndex(({ eventually }) => eventually > 0);
        return upToLastWrite(this.flow.round).slice(0, firstWait < 0 ? undefined : firstWait);
    }
    /** Holds the worker, and sends the backlog. A write that waits for the worker itself cannot be expected to hold meanwhile. */
    queueUp(worker) {
        return [
            manage("hold_worker", worker),
            ...this.backlog().map((request) => (request.faultable ? sendIntoFault(request) : send(request))),
        ];
    }
    /** The requests that use the targets, with those that they need before them, and the writes that let them be read back. */
    #aimedAt(targets) {
        const key = targets.join();
        const { flow, seen } = this;
        if (!this.#aims.has(key)) {
            const users = targets.flatMap((target) => this.users(target));
            // Work that goes on behind the requests may come from any of them.
            const isBehind = (link) => this.isWorker(linkEnds(link).from) || !this.#inRequests.has(link);
            const isBroad = users.length === 0 ||
                targets.some((target) => !linkEnds(target) && this.isWorker(target)) ||
                seen.links.some((link) => targets.some((target) => disturbs(target, link)) && isBehind(link));
            const makers = users.flatMap((user) => [user, ...flow.madeBy(user)]).flatMap((reader) => flow.makers(reader));
            const aimed = new Set([...users, ...makers].flatMap((request) => [...flow.lead(request), request]));
            this.#aims.set(key, isBroad ? flow.round : flow.round.filter((request) => aimed.has(request)));
        }
        return this.#aims.get(key);
    }
    /** The requests to send while the targets are faulted, and then a wait of at least `holdS` for the fault to hit. */
    window(targets, holdS, { sparesRegisters = false } = {}) {
        const usesAny = (request) => targets.some((target) => this.#users.get(target)?.has(request));
        // An unanswered update would leave us unable to say which value the stack should have kept.
        const isRegister = (write) => this.flow.madeBy(write).some(({ name }) => this.seen.breakers[name]?.includes(write.name));
        const faultable = this.flow.round.filter((request) => request.faultable && !(sparesRegisters && isRegister(request)));
        // A service that is reached past the hub, as over a Unix socket, may be used by any request.
        const isInSight = targets.every((target) => linkEnds(target) || this.seen.links.some((link) => linkEnds(link).to === target && this.#inRequests.has(link)));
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
                return sendIntoFault(request, { wait_s: Math.min(0.5, request.timeout / 2) });
            return sendIntoFault(request, isBystander(request) ? { bystander: true } : { repeat: REPEATS, wait_s: 2 * request.timeout });
        });
        return [...requests, awaitHit(holdS, ASYNC_WAIT_S)];
    }
}
function upToLastWrite(round) {
    const firstDelete = round.findIndex(deletes);
    const kept = firstDelete < 0 ? round : round.slice(0, firstDelete);
    return kept.slice(0, kept.findLastIndex(({ repeatable }) => !repeatable) + 1);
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
        const { from, to } = linkEnds(link);
        const draft = (fault, rank, actions, detail) => ({
            tier: "combined",
            target: link,
            fault,
            detail,
            rank,
            actions: [...actions, HEAL, RECOVER],
        });
        const reset = onLink(link, { type: "connection-reset" });
        // An app that connects for each request has nothing open to reset.
        const user = terrain.users(link).find(({ faultable }) => faultable);
        const flap = [
            reset,
            ...(user ? [sendIntoFault(user)] : []),
            awaitHit(0, ASYNC_WAIT_S / FLAPS),
            HEAL,
            wait(FLAP_GAP_S),
        ];
        const found = [draft("flap", 2, [...terrain.writes([link]), ...Array.from({ length: FLAPS }, () => flap).flat()])];
        if (user && !terrain.isWorker(from)) {
            found.push(draft("burst", 1, [
                onLink(link, { type: "latency", flow: "to-client", ms: BURST_DELAY_MS }),
                { kind: "round", name: "burst", params: { clients: BURST_CLIENTS } },
            ]));
        }
        // What a caller falls back on is another of its links.
        for (const other of terrain.tcpLinks.filter((candidate) => candidate > link && linkEnds(candidate).from === from)) {
            const isShared = terrain.users(link).some((request) => terrain.users(other).includes(request));
            if (isShared)
                found.push(draft("both-fail", 5, [
                    ...terrain.writes([link, other]),
                    reset,
                    onLink(other, { type: "connection-reset" }),
                    ...terrain.window([link, other], FAILURE_HOLD_S),
                ], other));
        }
        if (pairs.has(`${from} ${to}`))
            return found;
        pairs.add(`${from} ${to}`);
        const reboot = [
            onService("kill", to),
            onService("kill", from),
            manage("start_service", from),
            manage("await_boot", from),
        ];
        found.push(draft("cold-start", 1, [...reboot, ...terrain.window([to], 0)]));
        if (terrain.isWorker(from) && terrain.services.includes(from) && terrain.backlog().length > 0) {
            found.push(draft("backlog", 0.5, [...terrain.queueUp(from), onService("kill", to), HEAL, manage("release_worker", from)]));
        }
        return found;
    });
}

;// CONCATENATED MODULE: ./src/plan/single.ts



/** Each target against the kinds of fault that `core` leaves. */
function singleTrials(terrain) {
    const called = terrain.services.filter((service) => terrain.seen.links.some((link) => linkEnds(link)?.to === service));
    const moves = called.map((target) => ({
        tier: "single",
        target,
        fault: "address-change",
        rank: 0.5,
        actions: [...terrain.writes([target]), onService("address-change", target), RECOVER],
    }));
    const links = terrain.tcpLinks.flatMap((link) => {
        const alone = (fault, rank, holdS = FAILURE_HOLD_S) => linkTrial(terrain, "single", link, [fault], rank, holdS);
        // These touch only new connections, so the open ones are dropped first.
        const onReconnect = (fault, rank) => {
            const draft = alone(fault, rank);
            if (!terrain.allows("connection-reset"))
                return draft;
            const at = draft.actions.findIndex(({ kind }) => kind === "fault");
            return { ...draft, actions: draft.actions.toSpliced(at, 0, onLink(link, { type: "connection-reset" }), HEAL) };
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

;// CONCATENATED MODULE: ./src/plan/timed.ts





const RANKS = {
    "lose-reply": 0,
    "lose-request": 0,
    "kill-caller": 1,
    "late-reply": 1.5,
    "cut-reply": 1.5,
    "kill-callee": 4,
};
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
        const { from } = linkEnds(link);
        const users = terrain
            .users(link)
            .filter(({ name, faultable }) => faultable && terrain.seen.requests[name]?.exchanges[link]);
        if (terrain.isWorker(from) || users.length === 0)
            return behindRequests(terrain, link, from);
        return users.flatMap((request, index) => insideRequest(terrain, link, request, index));
    });
}
function insideRequest(terrain, link, request, index) {
    const lead = terrain.flow.lead(request);
    // It is sent once with no fault first, since a new connection's handshake would shift the count. What that uses up is made again.
    const undoers = request.repeatable
        ? []
        : terrain.flow
            .undoers(request)
            .slice(0, 1)
            .filter((undoer) => terrain.flow.lead(undoer).at(-1) === request);
    const warmUp = [...lead, request, ...undoers, ...(undoers.length > 0 || terrain.flow.worksOnce(request) ? lead : [])];
    const count = terrain.seen.requests[request.name].exchanges[link];
    return (request.repeatable ? READ_FAULTS : TIMED_FAULTS).flatMap((fault) => likeliestFirst(count).map((exchange, place) => {
        const strike = [
            arm(fault, link, exchange),
            sendIntoFault(request, { wait_s: 2 * request.timeout }),
            awaitHit(0, AFTERMATH_S),
            HEAL,
        ];
        const again = [...warmUp.map((earlier) => sendIntoFault(earlier)), ...strike];
        const repeats = fault === "lose-request" && warmUp.every(({ faultable }) => faultable) ? LEAK_REPEATS - 1 : 0;
        return {
            tier: "timed",
            target: link,
            fault,
            detail: `${request.name} #${exchange}`,
            rank: RANKS[fault] + place / 2 + index / 8 + Number(request.repeatable),
            actions: [
                ...warmUp.map((earlier) => send(earlier)),
                ...strike,
                ...Array.from({ length: repeats }, () => again).flat(),
                RECOVER,
            ],
        };
    }));
}
/** For work that goes on after the answer. A worker is held while its work queues up, so that the count starts at the job. */
function behindRequests(terrain, link, caller) {
    const backlog = terrain.backlog();
    const isBackground = terrain.seen.background.includes(link);
    const count = isBackground ? POLLER_EXCHANGES : (terrain.seen.roundExchanges[link] ?? 0);
    const canHold = terrain.isWorker(caller) && terrain.services.includes(caller);
    if (backlog.length === 0 || (!canHold && (isBackground || !backlog.every(({ faultable }) => faultable))))
        return [];
    return TIMED_FAULTS.flatMap((fault) => likeliestFirst(count)
        .toSorted((a, b) => a - b)
        .map((exchange) => {
        const trap = arm(fault, link, exchange);
        const isStall = fault === "late-reply";
        // A stall matters if this worker has the job and another can take it over, so the others start only afterwards.
        const rivals = isStall ? rivalsOf(terrain, link) : [];
        const setting = canHold
            ? [
                ...rivals.map((rival) => manage("hold_worker", rival)),
                ...terrain.queueUp(caller),
                trap,
                manage("release_worker", caller),
                ...rivals.flatMap((rival) => [awaitHit(0, ASYNC_WAIT_S), manage("release_worker", rival)]),
            ]
            : [trap, ...backlog.map((request) => sendIntoFault(request))];
        const holdS = isStall ? 2 * terrain.config.request_timeout : FAILURE_HOLD_S;
        // To die or stall with a job in hand is a worker's likeliest bug.
        const rank = RANKS[fault] + (exchange - 1) / 2 - Number(fault === "kill-caller" || isStall);
        return {
            tier: "timed",
            target: link,
            fault,
            detail: `#${exchange}`,
            rank,
            actions: [...setting, awaitHit(holdS, ASYNC_WAIT_S), HEAL, RECOVER],
        };
    }));
}
/** The other workers that call the link's callee. */
function rivalsOf(terrain, link) {
    const { from, to } = linkEnds(link);
    const callers = terrain.seen.links
        .map((other) => linkEnds(other))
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
            actions: [...actions, RECOVER],
        };
    });
}
function walk(terrain, steps, random) {
    const { config, services } = terrain;
    const faults = [...(services.length > 0 ? ["kill", "restart"] : []), ...CLIENT_FAULTS].filter((fault) => terrain.allows(fault));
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
        actions.push(...(fault ? cycle(fault, request, () => pick(services), config.delay_seconds) : [send(request)]));
        if (fault && fault !== "restart")
            eligibility.sent(request);
        eligibility.sent(request);
    }
    return actions;
}
function cycle(fault, request, pickService, delayS) {
    if (fault === "delay_response")
        return [{ kind: "fault", name: fault, params: { seconds: delayS } }, sendIntoFault(request), send(request)];
    if (fault === "corrupt_response")
        return [{ kind: "fault", name: fault, params: {} }, sendIntoFault(request), send(request)];
    const service = pickService();
    if (fault === "restart")
        return [onService(fault, service), WAIT_READY, send(request)];
    return [
        onService(fault, service),
        sendIntoFault(request),
        manage("start_service", service),
        WAIT_READY,
        send(request),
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
        this.#known = new Set([...Object.keys(config.initial_state), ...config.setup.flatMap(captured)]);
        this.#progress = new MakerProgress(flow);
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
        for (const name of captured(request))
            this.#known.add(name);
        if (request.repeatable)
            return;
        for (const other of flow.round) {
            if (other.repeatable && seen.breakers[other.name]?.includes(request.name))
                this.#spent.add(other);
            if (!other.repeatable && captured(request).some((name) => other.requires.includes(name)))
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
function planTrials(config, flow, seen) {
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

;// CONCATENATED MODULE: ./src/plan/shrink.ts

/** Each cut costs a fresh stack, which a script this short does not repay. */
const FEW_REQUESTS = 8;
/** Smaller scripts that may fail alike, the boldest cuts first: whole trials, then whole faults, then requests. Each still has a fault. */
function smallerScripts(actions) {
    const trials = groupByTrial(actions);
    const candidates = trials.length > 1
        ? halvings(trials).map((kept) => kept.flat())
        : [...withFewerFaults(actions), ...withFewerRequests(actions)];
    return candidates.filter((candidate) => candidate.length < actions.length && distinctFaults(candidate).length > 0);
}
function withFewerFaults(actions) {
    return halvings(distinctFaults(actions).map(faultKey)).map((kept) => actions.filter((action) => action.kind !== "fault" || kept.includes(faultKey(action))));
}
/** A fault that strikes many times needs a request each time, so such a script stays as it is. */
function withFewerRequests(actions) {
    const requests = actions.slice(0, -1).filter(({ kind }) => kind === "request");
    if (requests.length <= FEW_REQUESTS ||
        actions.filter(({ kind }) => kind === "fault").length > distinctFaults(actions).length)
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

;// CONCATENATED MODULE: ./src/run/shrink.ts




const MOST_PROBES = 24;
const PROBES_AT_ONCE = 2;
/** The same bug, though perhaps not at the same action. */
function isAlike(a, b) {
    return (b !== undefined &&
        !b.excuse &&
        !USAGE_KINDS.includes(b.kind) &&
        a.victim === b.victim &&
        dimensionOf(a) === dimensionOf(b));
}
/** Runs the script without waiting out the recovery time. Undefined unless it fails like `miss`. */
async function probe(workshop, script, miss) {
    const onMiss = (seen, failingForS) => isAlike(miss, seen) && hasLastedLongEnough(workshop.rules.config, seen, failingForS);
    const { failure, leadS } = await rerun(workshop, script, { onMiss });
    return isAlike(miss, failure)
        ? { script: script.slice(0, failure.action_index - workshop.prelude.length + 1), leadS }
        : undefined;
}
/** Cuts the script down, by trials and then by actions, for as long as it fails alike. Confirmation then repeats the evidence. */
async function shrink(workshop, from, miss, hasTime) {
    let smallest = from;
    let candidates = smallerScripts(from.script);
    for (let probes = 0; candidates.length > 0 && probes < MOST_PROBES && hasTime(); probes += PROBES_AT_ONCE) {
        const smaller = (await together(candidates.splice(0, PROBES_AT_ONCE).map((script) => probe(workshop, script, miss)))).find(Boolean);
        if (smaller)
            [smallest, candidates] = [smaller, smallerScripts(smaller.script)];
    }
    return smallest;
}

;// CONCATENATED MODULE: ./src/run/confirm.ts






const LEAST_BUDGET_S = 300;
const MOST_SIGHTINGS_TRIED = 2;
/** A replay is this many stacks wide, so a few bugs at a time fill the lanes. */
const BUGS_AT_ONCE = 3;
/** Confirms each bug once, however many trials showed it. `rulings` is filled as it goes. */
async function confirmAll(workshop, groups, rulings) {
    const { config } = workshop.rules;
    const deadlineMs = performance.now() + 1000 * Math.max(LEAST_BUDGET_S, config.max_time);
    const hasTime = () => performance.now() < deadlineMs;
    const queue = [...groups];
    await together(times(Math.min(BUGS_AT_ONCE, workshop.lanes.most), async () => {
        while (queue.length > 0 && hasTime()) {
            const sightings = queue.shift();
            const title = findingTitle(sightings[0].script, sightings[0].failure);
            workshop.emit({ type: "confirm-started", title });
            const ruling = await confirm_confirm(workshop, sightings, hasTime);
            rulings.push(ruling);
            workshop.emit({ type: "confirm-finished", title, confirmed: ruling.outcome === "confirmed", ...ruling.replay });
        }
    }));
}
async function confirm_confirm(workshop, sightings, hasTime) {
    const usable = sightings.filter(({ failure }) => !failure.excuse).slice(0, MOST_SIGHTINGS_TRIED);
    if (usable.length === 0)
        return unconfirmed(sightings, sightings[0].failure.excuse);
    // Each trial alone first. Only then with all that went before it on its stack, since leaks build up.
    const tries = [
        ...usable.map((sighting) => ({ sighting, script: sighting.script })),
        ...usable
            .slice(0, 1)
            .filter(({ history }) => history.length > 0)
            .map((sighting) => ({ sighting, script: [...sighting.history, ...sighting.script] })),
    ].filter(({ script }) => distinctFaults(script).length > 0);
    if (tries.length === 0)
        return unconfirmed(sightings, "needs_no_fault");
    let attempted = 0;
    for (const [index, { sighting, script }] of tries.entries()) {
        if (index > 0 && !hasTime())
            return unconfirmed(sightings, "no_time", attempted);
        let leads = [{ script, leadS: sighting.leadS }];
        if (!workshop.rules.config.attach && smallerScripts(script).length > 0) {
            // A short script is worth its replays anyway. A stack's whole history must first show that it reproduces.
            const whole = script === sighting.script ? leads[0] : await probe(workshop, script, sighting.failure);
            const smallest = whole && (await shrink(workshop, whole, sighting.failure, hasTime));
            leads = whole && smallest ? [...new Set([smallest, whole])] : [];
            attempted += Number(!whole);
        }
        for (const lead of leads) {
            const ruling = await replayAndControl(workshop, sightings, sighting, lead);
            if (ruling.outcome !== "not_reproduced")
                return ruling;
            attempted += ruling.replay.attempted;
        }
    }
    return unconfirmed(sightings, "not_reproduced", attempted);
}
/** A finding reproduces on fresh stacks, and goes away without its faults. */
async function replayAndControl(workshop, sightings, { failure: expected }, { script, leadS }) {
    const { replay_attempts: attempted } = workshop.rules.config;
    // The control takes as long as the failure did, or an expiring token would pass for a finding.
    // A burst that leaves the stack down is itself the fault. Wrong data after one may only be a full first page, so it stays in.
    const control = () => rerun(workshop, script, { isFair: true, isControl: true, isCalm: !expected.data }, leadS);
    const runs = await together([...times(attempted, () => rerun(workshop, script, { isFair: true })), control()]);
    const [replays, controls] = [runs.slice(0, -1), runs.slice(-1)];
    const signatures = replays.map(({ trace }) => trace.failure_signature);
    const countOf = ({ trace }) => signatures.filter((signature) => signature === trace.failure_signature).length;
    const [best] = replays
        .filter(({ failure }) => isAlike(expected, failure))
        .toSorted((a, b) => countOf(b) - countOf(a));
    if (!best)
        return unconfirmed(sightings, "not_reproduced", attempted);
    const replay = { attempted, reproduced: countOf(best) };
    // What fails only now and then may have passed one control by luck.
    if (replay.reproduced < attempted && !controls[0]?.failure)
        controls.push(...(await together(times(attempted, control))));
    if (controls.some(({ failure }) => failure))
        return unconfirmed(sightings, "needs_no_fault", attempted, replay.reproduced);
    const trace = workshop.output.writeTrace({
        ...best.trace,
        replay: { ...replay, expected_signature: best.trace.failure_signature, observed_signatures: signatures },
    });
    return { sightings, outcome: "confirmed", script, failure: best.failure, logs: best.logs, trace, replay };
}

;// CONCATENATED MODULE: ./src/run/first-lane.ts






/** Below this, a start from nothing costs little more than one from a snapshot. */
const SLOW_BOOT_S = 15;
const STATUSES_UNDER_500 = Array.from({ length: 300 }, (_, index) => 200 + index);
/**
 * Starts the run's first stack, sets it up and warms it. If its first boot was slow, its data becomes the snapshot
 * that every lane starts from, and a stack made from that takes its place.
 */
async function firstLane(workshop, isWorkloadImplied, note) {
    const { rules, lanes, factory } = workshop;
    const { config, flow } = rules;
    const hadBaseUrl = config.base_url !== undefined;
    const boot = async () => {
        const executor = lanes.admitNow();
        const [up, ...rest] = await lanes.run(executor, bootActions(config));
        const restS = (performance.now() - executor.startedAtMs) / 1000 - (rest[0]?.timestamp_offset ?? 0);
        return { executor, bootS: (up?.result.elapsed_seconds ?? 0) + restS };
    };
    const warm = (executor) => lanes.run(executor, [...sessionActions(config), ...flow.round.map((request) => send(request, { observe: true }))]);
    const [root] = isWorkloadImplied ? config.requests : [];
    if (root)
        root.expect_status = STATUSES_UNDER_500;
    let { executor, bootS } = await boot();
    if (!executor.failure && bootS > SLOW_BOOT_S && !config.attach && canSnapshot(executor.scene.stack)) {
        const firstBootS = bootS;
        const isTaken = await factory.snapshot(executor.scene.stack).then(() => true, (error) => (error instanceof errors/* StackError */.L8 ? false : Promise.reject(error)));
        await workshop.retire(executor, false);
        ({ executor, bootS } = await boot());
        await warm(executor);
        if (isTaken && executor.failure) {
            note(`A stack made from a snapshot did not work (${executor.failure.message}), so each one starts from nothing.`);
            factory.dropSnapshot();
            await workshop.retire(executor, false);
            ({ executor, bootS } = await boot());
            await warm(executor);
        }
        else if (isTaken)
            note(`The first boot took ${(0,duration/* formatDuration */.a3)(firstBootS)}, so stacks start from a snapshot of its data, and boot in ${(0,duration/* formatDuration */.a3)(bootS)}.`);
    }
    else
        await warm(executor);
    lanes.started(executor);
    await haltIfFailed(workshop, executor);
    if (root)
        root.expect_status = [executor.records.findLast(({ name }) => name === root.name).result.status];
    if (!hadBaseUrl && config.base_url)
        note(`No base_url is set, so requests go to ${config.base_url}${frontOf(executor)}.`);
    config.recovery_timeout = recoveryTimeoutS(config, bootS);
    return executor;
}
/** A stack that fails with no fault leaves nothing to test. */
async function haltIfFailed(workshop, executor) {
    if (!executor.failure)
        return;
    const halt = await haltOf(executor);
    await workshop.retire(executor, true);
    throw halt;
}
function frontOf({ records }) {
    const [service] = records.flatMap(({ result }) => result.called ?? []);
    return service ? ` (${service})` : "";
}

;// CONCATENATED MODULE: ./src/run/search.ts







const TICK_MS = 50;
/** Runs the plan's trials in order, on as many lanes as fit, until they are done or the time is up. */
class Search {
    /** Filled as trials end, so that a run that is stopped keeps what it learnt. */
    tallies = [];
    /** The time that counts against `max_time`. */
    spentS;
    #workshop;
    #seen;
    #queue;
    /** Fingerprints of the failures that some trial has waited out. */
    #knownFailures = new Set();
    /** The victim of the first weakness of each kind on each service. */
    #knownWeaknesses = new Map();
    #error;
    constructor(workshop, seen, trials, spentS) {
        this.#workshop = workshop;
        this.#seen = seen;
        this.#queue = [...trials];
        this.spentS = spentS;
    }
    async run(first) {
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
                work(this.#workshop.freshLane(lanes.admitNow()));
            await (0,promises_.setTimeout)(TICK_MS);
            // Waiting out a broken stack is not searching.
            if (!lanes.isBlocked)
                this.spentS += (performance.now() - lastMs) / 1000;
            lastMs = performance.now();
        }
        this.#workshop.rules.signal.throwIfAborted();
        if (this.#error)
            throw this.#error.cause;
    }
    get #hasMore() {
        const { config, signal } = this.#workshop.rules;
        return this.#queue.length > 0 && this.spentS < config.max_time && !this.#error && !signal.aborted;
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
        const verdict = judgeTrial(first.records, this.#seen);
        const firstSeenS = tenthsOfSeconds(performance.now());
        let { sighting } = first;
        const keyOf = ({ kind }) => `${kind} ${serviceHit(firstHit(trial.actions))}`;
        // Only `core` is scored. Elsewhere, the same weakness on the same service is the same bug, and needs no second look.
        const earlierVictim = (symptom) => trial.tier === "core" ? undefined : this.#knownWeaknesses.get(keyOf(symptom));
        verdict.symptoms = verdict.symptoms.map((symptom) => ({
            ...symptom,
            victim: earlierVictim(symptom) ?? symptom.victim,
        }));
        const known = verdict.symptoms.filter((symptom) => earlierVictim(symptom) !== undefined || isAccepted(rules.config.accept, symptomFingerprint(trial, symptom)));
        let weaknesses = sighting ? [] : known;
        if (!sighting && weaknesses.length < verdict.symptoms.length) {
            const second = await this.#once(executor, { ...trial, actions: trial.actions.map(withoutLongWait) }, history);
            const again = judgeTrial(second.records, this.#seen);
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
        const outcome = sighting
            ? "failed"
            : weaknesses.length > 0
                ? "weakness"
                : verdict.targets.length > 0
                    ? "passed"
                    : "not_exercised";
        emit({ type: "trial-finished", id: trial.id, outcome, duration_s: durationS });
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
        const fingerprintFor = (miss) => missFingerprint(suspectActions(trial.tier, executor.records.slice(from), history), miss);
        let isCutShort = false;
        const onMiss = (miss, failingForS) => {
            if (!hasLastedLongEnough(rules.config, miss, failingForS))
                return false;
            const fingerprint = fingerprintFor(miss);
            // The score rests on `core`, so each of its trials gets its full time.
            return (isCutShort =
                miss.excuse !== undefined ||
                    isAccepted(rules.config.accept, fingerprint) ||
                    (trial.tier !== "core" && this.#knownFailures.has(fingerprint)));
        };
        const records = await lanes.run(executor, trial.actions, { onMiss });
        const { failure } = executor;
        if (failure && isOurFailure(failure))
            throw await haltOf(executor);
        if (!failure) {
            history.push(...trial.actions);
            return { records };
        }
        const { result, timestamp_offset: offsetS } = records.at(-1);
        const sighting = {
            fingerprint: fingerprintFor(failure),
            failure,
            script: trial.actions.slice(0, records.length),
            history,
            leadS: leadOf(records),
            firstSeenS: tenthsOfSeconds(executor.startedAtMs + 1000 * (result.failing_since ?? offsetS)),
            logs: await logsOf(executor),
            trace: "",
            isCutShort,
        };
        if (!isCutShort && !failure.excuse)
            this.#knownFailures.add(sighting.fingerprint);
        return { records, sighting };
    }
}
function tenthsOfSeconds(ms) {
    return Math.round(ms / 100) / 10;
}
/** To see a hang again, the request's own time-out is long enough. */
function withoutLongWait(action) {
    return action.kind === "request" && action.params.repeat
        ? { ...action, params: { ...action.params, wait_s: undefined } }
        : action;
}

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
    const idle = async () => stack.hub ? Object.keys((await run(wait(IDLE_S)))[0]?.result.links ?? {}) : [];
    rules.watched.background = await idle();
    const meter = await Meter.start(stack);
    const warmRounds = [
        await run(...round.map((request) => send(request, { observe: true }))),
        await run(...round.map((request) => send(request, { observe: true }))),
    ];
    await untilQuiet(stack, rules.watched.background, SETTLE.quietMs, SETTLE.mostMs);
    const overBoth = await meter.links();
    await run({ kind: "lifecycle", name: "calibrate", params: {} });
    // Work left by the last round looks like a poller once, but not twice.
    await untilQuiet(stack, rules.watched.background, SETTLE.quietMs, SETTLE.mostMs);
    rules.watched.background = await stillBusy(stack, rules.watched.background, rules.signal);
    await run(RECOVER);
    stack.noteFinishedJobs();
    rules.jobs = [...stack.jobs];
    const { services } = stack;
    const isBetweenServices = (link) => {
        const { from, to } = linkEnds(link);
        return from !== to && services.includes(from) && services.includes(to);
    };
    const links = Object.keys(await trafficOf(stack))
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
            requests: Object.fromEntries(requests),
            breakers: rules.watched.breakers,
        },
        bypasses: ((await stack.hub?.call("bypasses")) ?? []).filter(isBetweenServices),
    };
}
/** Those of the links that carry something again within the idle time. */
async function stillBusy(stack, links, signal) {
    const meter = await Meter.start(stack);
    const deadlineMs = performance.now() + IDLE_S * 1000;
    for (;;) {
        const used = await meter.links();
        const busy = links.filter((link) => used[link]?.bytes);
        if (busy.length === links.length || performance.now() > deadlineMs)
            return busy;
        await (0,promises_.setTimeout)(20, undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/run/explore.ts









/** Start, watch, plan, search, confirm. */
async function explore(workshop, regressions, isWorkloadImplied, known) {
    const { rules, lanes, emit } = workshop;
    const { config } = rules;
    const note = (text) => {
        known.notes.push(text);
        emit({ type: "note", text });
    };
    emit({ type: "phase", phase: "start" });
    for (const folder of await workshop.factory.sharedFolders())
        note(`${folder} is writable by a running container. We never write to it, but its changes show through in our stacks.`);
    const first = await firstLane(workshop, isWorkloadImplied, note);
    const readyAtMs = performance.now();
    emit({ type: "phase", phase: "watch" });
    const [{ seen, bypasses }] = await Promise.all([watch(workshop, first), lanes.measure(first)]);
    const plan = planTrials(config, rules.flow, seen);
    const terrain = new Terrain(config, rules.flow, seen);
    const replayed = regressions.filter(({ actions }) => terrain.allowsStored(actions));
    for (const { id } of regressions.filter((trial) => !replayed.includes(trial)))
        note(`${id} is left out: the stack or the config no longer allows its faults.`);
    const report = (link) => {
        const { from, to, port } = linkEnds(link);
        return { from, to, port, intercepted: seen.links.includes(link) };
    };
    Object.assign(known, {
        services: seen.services,
        links: [...new Set([...seen.links, ...bypasses])].map(report),
        plan_sha256: plan.sha256,
        trials: [...replayed, ...plan.trials],
    });
    emit({
        type: "planned",
        seed: config.seed,
        trials: known.trials.length,
        lanes: Math.max(1, Math.min(lanes.most, known.trials.length)),
        links: known.links,
    });
    emit({ type: "phase", phase: "search" });
    const search = new Search(workshop, seen, known.trials, (performance.now() - readyAtMs) / 1000);
    known.tallies = search.tallies;
    try {
        await search.run(first);
    }
    finally {
        const isCore = ({ tier }) => tier === "core";
        const [planned, run] = [
            known.trials.filter(isCore).length,
            search.tallies.filter(({ trial }) => isCore(trial)).length,
        ];
        if (run < planned)
            known.partial = { needs_s: Math.ceil(run === 0 ? search.spentS + 2 * planned : (search.spentS * planned) / run) };
    }
    const groups = groupSightings(known);
    if (groups.length > 0)
        emit({ type: "phase", phase: "confirm" });
    await confirmAll(workshop, groups, known.rulings);
    if (config.keep_running && !config.attach) {
        const kept = await workshop.freshLane();
        const { project, edge, containers } = kept.scene.stack;
        const ports = edge.ports.map((door) => `${door.service}:${door.port} is at 127.0.0.1:${boundAddress(containers, door)?.port}`);
        await workshop.retire(kept, true, "leave_running");
        known.isStackKept = true;
        note(`The project ${project} is left running until \`chaos-action clean\`${ports.length > 0 ? `: ${ports.join(", ")}` : ""}.`);
    }
}

// EXTERNAL MODULE: ./node_modules/junit-report-builder/dist/index.js
var junit_report_builder_dist = __webpack_require__(1072);
var dist_default = /*#__PURE__*/__webpack_require__.n(junit_report_builder_dist);
;// CONCATENATED MODULE: ./src/report/junit.ts





const SKIP_REASONS = {
    not_exercised: "Not exercised: the fault hit no traffic.",
    not_run: "Not run: the run ended before this trial.",
    unconfirmed: "Unconfirmed: the failure is no evidence either way.",
    accepted: "Accepted in the config.",
};
/** A suite for each tier and a case for each trial. A run that isn't green always has a red case. */
function resultJunit(result) {
    const builder = dist_default().newBuilder().name("chaos-action");
    const stories = storiesByFingerprint(result);
    for (const tier of new Set(result.trial_reports.map((trial) => trial.tier))) {
        const trials = result.trial_reports.filter((trial) => trial.tier === tier);
        const suite = builder.testSuite().name(tier).timestamp(result.started_at).property("seed", String(result.seed));
        suite.time(junit_seconds(trials.reduce((sum, trial) => sum + trial.duration_s, 0)));
        for (const trial of trials) {
            const story = trial.fingerprints.flatMap((fingerprint) => stories.get(fingerprint) ?? []).join("\n\n");
            describeTrial(suite.testCase(), trial, story, result);
        }
    }
    // With `fail-on: score` a failed trial need not be why the run is red, but the XML is red either way.
    const shownByTrial = result.status === "failed" && result.trial_reports.some((trial) => trial.outcome === "finding");
    if (result.status !== "passed" && !shownByTrial)
        describeVerdict(builder.testSuite().name("run").timestamp(result.started_at).testCase(), result);
    return `${builder.build()}\n`;
}
function describeTrial(test, trial, story, { findings }) {
    test.className(`chaos.${trial.tier}`).name((0,plain/* oneLine */.TN)(trial.id)).time(junit_seconds(trial.duration_s));
    if (trial.outcome === "finding") {
        const finding = findings.find(({ fingerprint }) => trial.fingerprints.includes(fingerprint));
        test.failure((0,plain/* oneLine */.TN)(finding?.title ?? "This trial showed a finding."), finding?.kind).stacktrace(cdata(story));
        return;
    }
    const skipReason = SKIP_REASONS[trial.outcome];
    // The builder can't give <skipped> a message, so the reason goes where readers show output.
    if (skipReason)
        test.skipped();
    test.standardOutput(cdata([skipReason, story].filter(Boolean).join("\n\n")));
}
function describeVerdict(test, result) {
    const story = [
        capitalised(scorePhrase(result)),
        ...(result.error ? [tell(result.error.message, errorFacts(result.error))] : []),
        ...result.findings.map((finding) => tell(finding.title, findingFacts(finding))),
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
        add(failure.fingerprint, tell(failure.title, findingFacts(failure)));
    for (const weakness of weaknesses)
        add(weakness.fingerprint, tell(`Weakness: ${weakness.title}`, weaknessFacts(weakness)));
    for (const { fingerprint, title, reason } of accepted)
        add(fingerprint, `Accepted: ${title ?? fingerprint} (${reason})`);
    return stories;
}
function tell(title, facts) {
    return [title, ...factLines(facts)].join("\n");
}
/** The builder guards only the first `]]>`; a second would end the section and let the rest in as XML. */
function cdata(text) {
    return (0,plain/* plainText */.wh)(text).replaceAll("]]>", "]] >");
}
function junit_seconds(value) {
    return Number(value.toFixed(3));
}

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
function quotedCell(text) {
    return quotedCode(text.replaceAll("|", "¦"));
}
function quote_quotedBlock(text, language) {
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

;// CONCATENATED MODULE: ./src/report/markdown.ts







// A job summary may have 1 MiB, and a character takes up to three bytes.
const MOST_SUMMARY_CHARS = 340_000;
const MOST_FACTS_CHARS = 8_000;
const OPEN_FINDINGS = 5;
const STATUS_ICONS = { passed: "✅", failed: "❌", inconclusive: "⚠️" };
/** The report for summary.md, the job summary and the comment. To fit, it drops whole items and says so. */
function resultMarkdown(result, options = {}) {
    const mostChars = options.mostChars ?? MOST_SUMMARY_CHARS;
    const tables = coverageTables(result.trial_reports);
    let blocks = [];
    for (const room of shrinkingRoom()) {
        blocks = [
            ...head(result, options),
            ...error(result, room),
            ...findings(result, room),
            ...folds(result, tables, room),
            ...foot(result, options, room),
        ];
        if (page(blocks).length <= mostChars)
            break;
    }
    // Every block is whole Markdown, so even a limit too small for the verdict leaves nothing open.
    while (blocks.length > 0 && page(blocks).length > mostChars)
        blocks.pop();
    return page(blocks);
}
/** Stands in for the report when a run gave no result. */
function unfinishedMarkdown({ name, problem }) {
    const why = problem === undefined ? "The job's log says why." : quotedBlock(clip(problem, MOST_FACTS_CHARS), "text");
    return page([heading(STATUS_ICONS.failed, "could not run", name), why]);
}
function* shrinkingRoom() {
    yield { items: Infinity, detailed: Infinity };
    for (let items = 1000; items > OPEN_FINDINGS; items = Math.floor(items * 0.7))
        yield { items, detailed: OPEN_FINDINGS };
    for (let items = OPEN_FINDINGS; items >= 0; items--)
        yield { items, detailed: 0 };
}
function page(blocks) {
    return blocks.map((block) => `${block}\n`).join("\n");
}
function heading(icon, verdict, name) {
    return `## ${icon} Chaos test ${verdict}${name ? `: ${quotedCode(name)}` : ""}`;
}
function head(result, { name }) {
    const scores = model_result/* DIMENSIONS */.Y.map((dimension) => result.dimensions[dimension]);
    const cells = scores.map((score) => score.score === null ? dimensionPercent(score) : `**${dimensionPercent(score)}**<br>${dimensionTally(score)}`);
    return [
        heading(STATUS_ICONS[result.status], result.status, name),
        quotedProse(result.reason),
        `**${capitalised(scorePhrase(result))}**`,
        ...(result.trials.run === 0 ? [] : [table([...model_result/* DIMENSIONS */.Y], [cells])]),
    ];
}
function error({ error }, room) {
    if (!error)
        return [];
    const facts = [{ label: "Error", lines: error.message.split("\n"), form: "prose" }, ...errorFacts(error)];
    return ["### The run stopped early", room.detailed > 0 ? factsBlock(facts) : quotedProse(error.message)];
}
function findings({ findings }, room) {
    const shown = findings
        .slice(0, room.items)
        .map((finding, index) => findingBlock(finding, index + 1, index < room.detailed));
    const rest = [...shown.slice(OPEN_FINDINGS), ...leftOut(findings.length - shown.length)];
    const open = shown.slice(0, OPEN_FINDINGS);
    return [...open, ...fold(counted(findings.length - open.length, open.length > 0 ? "more finding" : "finding"), rest)];
}
function findingBlock(finding, number, detailed) {
    const hashes = `signature ${quotedCode(finding.signature.slice(0, 12))} · fingerprint ${quotedCode(finding.fingerprint)}`;
    return [
        `#### ${number}. ${quotedProse(finding.title)}`,
        `${capitalised(replayPhrase(finding.replay))} · ${finding.dimension} · ${hashes}`,
        quote_quotedBlock((0,plain/* pasteable */.yK)(finding.replay_command), "sh"),
        ...(detailed
            ? fold("Cause, evidence and advice", [factsBlock(findingFacts(finding).filter(({ form }) => form !== "command"))])
            : []),
    ].join("\n\n");
}
function folds(result, tables, room) {
    const { weaknesses, unconfirmed, accepted, refused_hosts, notes } = result;
    const missed = result.links.filter((link) => !link.intercepted);
    const titled = (items, facts) => [
        ...items
            .slice(0, room.items)
            .flatMap((item, index) => [
            `#### ${index + 1}. ${quotedProse(item.title)}`,
            ...(index < room.detailed ? [factsBlock(facts(item))] : []),
        ]),
        ...leftOut(items.length - room.items),
    ];
    const bullets = (items) => {
        const shown = items.slice(0, room.items).map((item) => `- ${item}`);
        return [...(shown.length > 0 ? [shown.join("\n")] : []), ...leftOut(items.length - room.items)];
    };
    const acceptedLines = accepted.map(({ fingerprint, title, reason }) => `${quotedCode(fingerprint)} ${quotedProse(`${title ?? "Not seen in this run"} (${reason})`)}`);
    return [
        ...fold(counted(weaknesses.length, "weakness", "weaknesses"), titled(weaknesses, weaknessFacts)),
        ...fold(counted(unconfirmed.length, "unconfirmed failure"), titled(unconfirmed, findingFacts)),
        ...fold(`${accepted.length} accepted`, bullets(acceptedLines)),
        ...fold("Coverage", markdown_coverage(tables, room)),
        ...fold(`${counted(missed.length, "link")} not intercepted, so never faulted`, bullets(missed.map((link) => quotedCode(linkName(link))))),
        ...fold(`${counted(refused_hosts.length, "outside host")} refused (see <code>allow_hosts</code>)`, bullets(refused_hosts.map(quotedCode))),
        ...fold(counted(notes.length, "note"), bullets(notes.map(quotedProse))),
    ];
}
function markdown_coverage(tables, room) {
    if (tables.length === 0 || room.detailed === 0)
        return [];
    const grids = tables.flatMap(({ faults, rows }) => [
        table(["Target", ...faults.map(quotedCell)], rows
            .slice(0, room.items)
            .map(({ target, cells }) => [
            quotedCell(target),
            ...cells.map((cell) => (cell?.outcome === "finding" ? `**${cell.text}**` : (cell?.text ?? ""))),
        ])),
        ...leftOut(rows.length - room.items),
    ]);
    return [...grids, COVERAGE_KEY];
}
function foot(result, { artifactUrl }, room) {
    const sentences = [`${capitalised(effortPhrase(result))}.`];
    if (room.items !== Infinity)
        sentences.push("This report is shortened to fit; `result.json` has all of it.");
    if (artifactUrl) {
        const replay = result.findings.length > 0 ? "; unzip them into the output folder (`.chaos` by default) to replay" : "";
        sentences.push(`[Download the result, traces and logs](<${encodeURI(artifactUrl)}>)${replay}.`);
    }
    return [sentences.join(" ")];
}
function factsBlock(facts) {
    return quote_quotedBlock((0,plain/* clip */.$Q)(factLines(facts).join("\n"), MOST_FACTS_CHARS), "text");
}
/** `summary` is HTML, so it never holds foreign text. */
function fold(summary, blocks) {
    return blocks.length === 0 ? [] : [[`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n")];
}
function leftOut(count) {
    return count > 0 ? [`${count} more in \`result.json\`.`] : [];
}
function table(headings, rows) {
    return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

;// CONCATENATED MODULE: ./src/run/output.ts







const TRACE_HASH_CHARS = 12;
/** A run's output folder. Each file appears whole or not at all. */
class OutputFolder {
    /** Both relative to the folder. */
    traces = [];
    logFiles = [];
    #dir;
    #traceCopies;
    #secrets;
    constructor(dir, traceCopies, secrets) {
        this.#dir = dir;
        this.#traceCopies = traceCopies;
        this.#secrets = secrets;
        try {
            // A folder that was there already is the user's, and hiding it from git could hide their own files.
            if (!(0,external_node_fs_.existsSync)(dir))
                this.#write(".gitignore", "*\n");
            // A run that is killed must not leave an earlier run's verdict to be read as its own.
            if (isOurResult((0,external_node_path_.join)(dir, "result.json")))
                for (const name of ["result.json", "junit.xml", "summary.md"])
                    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, name), { force: true });
        }
        catch (cause) {
            throw new errors/* UsageError */.eb(`${dir}: the output folder cannot be written (${(0,errors/* messageOf */.bD)(cause)}). Choose another with --out.`, { cause });
        }
    }
    /** Returns its path, relative to the folder. */
    writeTrace(trace) {
        const redacted = { ...trace, compose: redactConfig(trace.compose, this.#secrets) };
        const { actions, ...rest } = redacted;
        // One action a line keeps a long trace small, and easy to search.
        const lines = actions
            .map(({ index, kind, name, ...others }) => `    ${JSON.stringify({ index, kind, name, ...others })}`)
            .join(",\n");
        const hash = sha256(JSON.stringify({ ...rest, replay: null }) + lines).slice(0, TRACE_HASH_CHARS);
        const text = `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "actions": [\n${lines}\n  ]\n}\n`;
        const path = `traces/compose-${trace.seed}-${hash}.json`;
        this.#write(path, text);
        if (this.#traceCopies)
            this.#write((0,external_node_path_.join)(this.#traceCopies, (0,external_node_path_.basename)(path)), text);
        this.traces.push(path);
        return path;
    }
    /** `logs` are masked already. */
    writeLogs(name, logs) {
        for (const { service, lines } of logs) {
            const path = `logs/${name}-${service.replace(/[^\w.-]+/g, "-")}.log`;
            this.#write(path, `${lines.join("\n")}\n`);
            this.logFiles.push(path);
        }
    }
    writeResult(result) {
        this.#write("junit.xml", resultJunit(result));
        this.#write("summary.md", resultMarkdown(result));
        this.#write("result.json", `${JSON.stringify(result, null, 2)}\n`);
    }
    #write(name, text) {
        const path = (0,external_node_path_.resolve)(this.#dir, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        const draft = `${path}.${process.pid}.tmp`;
        (0,external_node_fs_.writeFileSync)(draft, text);
        (0,external_node_fs_.renameSync)(draft, path);
    }
}
function isOurResult(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.readFileSync)(path, "utf8").includes('"plan_sha256"');
}

;// CONCATENATED MODULE: ./src/run/regressions.ts








/** The traces under `chaos/regressions/`, as trials. They use today's setup and requests. */
function regressionTrials({ config, dir }, cwd) {
    const folder = (0,external_node_path_.join)(dir, "chaos", "regressions");
    const names = config.requests.map(({ name }) => name);
    return ((0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder) : [])
        .filter((name) => name.endsWith(".json"))
        .toSorted()
        .map((name) => {
        const file = (0,external_node_path_.relative)(cwd, (0,external_node_path_.join)(folder, name));
        const actions = readTrace(cwd, file).actions.filter(({ trial }) => trial !== undefined);
        const [fault] = distinctFaults(actions);
        if (!fault)
            throw new errors/* UsageError */.eb(`${file}: the trace has no fault, so it guards against nothing. Save a finding's trace here.`);
        const gone = actions.find((action) => action.kind === "request" && !names.includes(action.name));
        if (gone)
            throw new errors/* UsageError */.eb(`${file}: it sends "${gone.name}", which the config no longer has. Rename it in the trace, or delete the trace. ${(0,suggest/* suggest */.Z)(gone.name, names, "Requests")}`);
        const id = `regression / ${name}`;
        const whole = actions.at(-1)?.kind === "round" ? actions : [...actions, RECOVER];
        return {
            id,
            tier: "regression",
            target: targetsOf(actions)[0] ?? "",
            fault: faultName(fault),
            actions: ofTrial(id, whole),
        };
    });
}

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
    constructor(rules, factory, lanes, output, emit) {
        this.rules = rules;
        this.factory = factory;
        this.lanes = lanes;
        this.output = output;
        this.emit = emit;
    }
    get prelude() {
        return preludeActions(this.rules.config, this.rules.flow.round);
    }
    /** A stack that has been set up and warmed, and has seen no fault. One stack has started already, so a failure here gets more tries. */
    async freshLane(admitted) {
        for (let tries = 1;; tries += 1) {
            const executor = (tries === 1 && admitted) || (await this.lanes.admit());
            await this.lanes.run(executor, this.prelude, { isFair: true });
            this.lanes.started(executor);
            if (!executor.failure)
                return executor;
            const halt = tries === START_TRIES ? await haltOf(executor) : undefined;
            await this.retire(executor, halt !== undefined);
            if (halt)
                throw halt;
        }
    }
    /** Returns the path of the trace, if one is kept. */
    async retire(executor, keepsTrace, ending) {
        this.refusals.push(...executor.refusals);
        await this.lanes.retire(executor, ending);
        return keepsTrace ? this.output.writeTrace(executor.trace()) : undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/run.ts

















/** How much of the logs goes into the result. When a stack will not start, they are the whole explanation. */
const SHOWN = { failure: { services: 3, lines: 6 }, error: { services: 6, lines: 30 } };
/** The runner blanks a masked value everywhere, our own names and outputs included. */
const LEAST_RUNNER_SECRET_CHARS = 12;
/** Tests the stack, writes the output folder, and removes what it made. It throws only `UsageError`. */
async function runChaos(options, surroundings) {
    const { cwd, env, runId, signal } = surroundings;
    const startedAt = new Date();
    const emit = shielded(surroundings.emit);
    const secrets = new Secrets();
    const loaded = loadSource(options, surroundings, secrets);
    const config = {
        ...loaded.config,
        seed: options.seed ?? loaded.config.seed,
        max_time: options.maxTimeS ?? loaded.config.max_time,
    };
    const regressions = regressionTrials(loaded, cwd);
    for (const value of Object.values(loaded.variables))
        if (value.length >= LEAST_RUNNER_SECRET_CHARS)
            emit({ type: "secret", value });
    const out = options.out ?? run_options/* DEFAULT_OUT */.xu;
    const output = new OutputFolder((0,external_node_path_.resolve)(cwd, out), config.trace_dir && (0,external_node_path_.resolve)(loaded.dir, config.trace_dir), secrets);
    const known = {
        trials: [],
        tallies: [],
        rulings: [],
        services: [],
        accept: config.accept,
        links: [],
        plan_sha256: null,
        partial: null,
        notes: [],
        isStackKept: false,
    };
    let error = null;
    let engine;
    let workshop;
    try {
        const setting = await loadSetting(loaded, env, secrets);
        if (setting.refusals.length > 0)
            throw new errors/* UsageError */.eb(setting.refusals.join("\n"));
        known.notes.push(...setting.notes);
        for (const text of setting.notes)
            emit({ type: "note", text });
        const rules = rulesOf(setting, config, surroundings, secrets);
        engine = await Engine.connect(env);
        const factory = new StackFactory(engine, setting.project, config, runId, { env, signal });
        workshop = new Workshop(rules, factory, new Lanes(factory, rules, setting.isAlone), output, emit);
        await explore(workshop, regressions, loaded.isWorkloadImplied, known);
    }
    catch (cause) {
        if (cause instanceof errors/* UsageError */.eb)
            throw cause;
        error = errorOf(cause, signal);
    }
    finally {
        if (workshop)
            emit({ type: "phase", phase: "clean" });
        await workshop?.factory
            .close(known.isStackKept)
            .catch((cause) => known.notes.push(`Not everything could be removed (${(0,errors/* messageOf */.bD)(cause)}) Run \`chaos-action clean\`.`));
        await engine?.close();
    }
    const outcome = outcomeOf(known, (trace) => replayCommand((0,external_node_path_.join)(out, trace), options, surroundings));
    const withShortLogs = (name, item, shown = SHOWN.failure) => {
        const logs = redactLogs(item.logs, secrets);
        output.writeLogs(name, logs);
        return { ...item, logs: logs.slice(0, shown.services).map((log) => logDigest(log, shown.lines)) };
    };
    const judged = {
        fail_on: options.failOn ?? "finding",
        min_score: options.minScore ?? null,
        seed: config.seed,
        ...outcome,
        partial: known.partial,
        findings: outcome.findings.map((finding) => withShortLogs(finding.fingerprint, finding)),
        unconfirmed: outcome.unconfirmed.map((doubt) => withShortLogs(doubt.fingerprint, doubt)),
        error: error && withShortLogs("error", error, SHOWN.error),
    };
    const result = {
        schema_version: 1,
        ...gate(judged),
        started_at: startedAt.toISOString(),
        duration_s: (Date.now() - startedAt.getTime()) / 1000,
        plan_sha256: known.plan_sha256,
        links: known.links,
        ...judged,
        refused_hosts: [...new Set(workshop?.refusals.map(({ name }) => secrets.mask(name)))].toSorted(),
        notes: known.notes,
        traces: output.traces,
        log_files: output.logFiles,
    };
    output.writeResult(result);
    return result;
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
function errorOf(cause, signal) {
    if (signal.aborted)
        return { kind: "cancelled", message: "The run was cancelled.", evidence: [], logs: [] };
    if (cause instanceof Halt)
        return cause.detail;
    if (cause instanceof errors/* StackError */.L8)
        return { kind: "compose_command", message: cause.message, evidence: [], logs: cause.logs };
    return {
        kind: "internal",
        message: `chaos-action itself failed: ${(0,errors/* messageOf */.bD)(cause)}`,
        evidence: cause instanceof Error ? (cause.stack?.split("\n").slice(1, 4) ?? []) : [],
        logs: [],
    };
}
function replayCommand(trace, { composeFiles = [] }, { command = ["chaos-action"] }) {
    const words = [...command, "replay", trace, ...composeFiles.flatMap((file) => ["--file", file])];
    return words.map((word) => (/^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

;// CONCATENATED MODULE: ./src/run/validate.ts






/** Loads the config and the Compose files, and says, a line each, what `run` would do. It starts nothing. */
async function validate(options, surroundings) {
    const secrets = new Secrets();
    const loaded = loadSource(options, surroundings, secrets);
    const regressions = regressionTrials(loaded, surroundings.cwd);
    const { project, notes, refusals, isAlone } = await loadSetting(loaded, surroundings.env, secrets);
    const { config } = loaded;
    const { model } = project;
    const jobs = declaredJobs(model);
    const [front] = frontCandidates(model);
    const listed = (label, items) => items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
    return [
        `Config: ${loaded.file ?? "none, so every default applies"}`,
        ...listed("Services", Object.keys(model.services).filter((name) => !jobs.includes(name))),
        ...listed("One-shot jobs", jobs),
        ...listed("Base URL", config.base_url
            ? [config.base_url]
            : front
                ? [`chosen from traffic; likely port ${front.hostPort ?? front.port} (${front.service})`]
                : []),
        ...["setup", "requests", "checks"].flatMap((section) => listed(section[0].toUpperCase() + section.slice(1), config[section].map(({ name }) => name))),
        ...listed("Regressions", regressions.map(({ id }) => id.replace("regression / ", ""))),
        ...(config.attach
            ? [`Attaches to the running project ${model.name}.`]
            : isolatedThings(model).map((thing) => `Isolates ${thing}.`)),
        ...(isAlone ? ["Runs one lane."] : []),
        ...notes.map((note) => `Note: ${note}`),
        ...refusals.map((refusal) => `Refuses to run: ${refusal}`),
    ];
}

// EXTERNAL MODULE: ./node_modules/log-update/index.js + 20 modules
var log_update = __webpack_require__(5809);
;// CONCATENATED MODULE: ./src/report/progress.ts



const PHASE_LINES = {
    start: "Building and starting the stack",
    watch: "Watching traffic with no fault",
    search: "Running trials",
    confirm: "Confirming failures on fresh stacks",
    clean: "Removing what we made",
};
/** One line of the live log, safe to print, or undefined if the event has none. */
function eventLine(event) {
    const line = progress_describe(event);
    return line === undefined ? undefined : (0,plain/* withoutCommands */.Df)(line);
}
function progress_describe(event) {
    switch (event.type) {
        case "secret":
        case "trial-started":
            return undefined;
        case "phase":
            return PHASE_LINES[event.phase];
        case "note":
            return `Note: ${(0,plain/* oneLine */.TN)(event.text)}`;
        case "planned":
            return `Found ${counted(event.links.length, "link")}; planned ${counted(event.trials, "trial")} on ${counted(event.lanes, "lane")} with seed ${event.seed}`;
        case "trial-finished": {
            const outcome = event.outcome === "failed" ? "failed" : OUTCOME_WORDS[event.outcome];
            return `  ${outcome.padEnd(OUTCOME_WORDS.not_exercised.length)} ${(0,plain/* oneLine */.TN)(event.id)} (${(0,duration/* formatDuration */.a3)(event.duration_s)})`;
        }
        case "confirm-started":
            return `Confirming: ${(0,plain/* oneLine */.TN)(event.title)}`;
        case "confirm-finished":
            return `${event.confirmed ? "Confirmed" : "Not confirmed"} (${replayPhrase(event)}): ${(0,plain/* oneLine */.TN)(event.title)}`;
    }
}

;// CONCATENATED MODULE: ./src/cli/progress.ts




const REDRAW_MS = 200;
const MOST_RUNNING_SHOWN = 8;
/** In a log, a line for each event. On a terminal, lines for what matters, above a live view of the lanes. */
class Progress {
    #stream;
    #live;
    #timer;
    #running = new Set();
    #planned = 0;
    #finished = 0;
    #failed = 0;
    constructor(stream) {
        this.#stream = stream;
        if (!stream.isTTY)
            return;
        this.#live = (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true });
        this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
    }
    show(event) {
        if (event.type === "planned")
            this.#planned = event.trials;
        if (event.type === "trial-started")
            this.#running.add(event.id);
        if (event.type === "confirm-started")
            this.#running.add(event.title);
        if (event.type === "confirm-finished")
            this.#running.delete(event.title);
        if (event.type === "trial-finished") {
            this.#running.delete(event.id);
            this.#finished += 1;
            this.#failed += Number(event.outcome === "failed");
        }
        const isRoutine = event.type === "confirm-started" ||
            (event.type === "trial-finished" && (event.outcome === "passed" || event.outcome === "not_exercised"));
        const line = this.#live && isRoutine ? undefined : eventLine(event);
        if (line === undefined)
            return;
        this.#live?.clear();
        this.#stream.write(`${line}\n`);
    }
    end() {
        clearInterval(this.#timer);
        this.#live?.clear();
    }
    #draw() {
        const counts = this.#planned > 0 ? `  ${this.#finished} of ${this.#planned} trials, ${this.#failed} failed` : "";
        const running = [...this.#running]
            .slice(0, MOST_RUNNING_SHOWN)
            .map((name) => (0,plain/* clip */.$Q)(`  ${(0,plain/* oneLine */.TN)(name)}`, Math.max(20, this.#stream.columns - 1)));
        this.#live?.([`[${(0,duration/* formatDuration */.a3)(Math.round(performance.now() / 1000))}]${counts}`, ...running].join("\n"));
    }
}

;// CONCATENATED MODULE: ./src/cli/commands.ts










const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runCommand({ config, file, seed, maxTime, minScore, failOn, out, json, }) {
    const result = await inTerminal((surroundings) => runChaos({ config, composeFiles: file, seed, maxTimeS: maxTime, minScore, failOn, out }, surroundings));
    print(json ? asJson(result) : `\n${resultText(result, { color: process.stdout.isTTY && process.stdout.hasColors() })}`);
    return result.exit_code;
}
async function commands_replayCommand(trace, { config, file, attempts, json }) {
    const result = await inTerminal((surroundings) => replayTrace(trace, { config, composeFiles: file, attempts }, surroundings));
    print(json ? asJson(result) : replayText(result));
    return result.exit_code;
}
async function validateCommand({ config, file }) {
    print((0,plain/* plainText */.wh)((await validate({ config, composeFiles: file }, { cwd: process.cwd(), env: process.env })).join("\n")));
}
async function cleanCommand() {
    const removed = await clean(process.env);
    print(removed.map((thing) => `Removed ${thing}`).join("\n") || "Nothing was left behind.");
}
async function inTerminal(work) {
    const cancel = new AbortController();
    const progress = new Progress(process.stderr);
    const onSignal = () => {
        // npm passes a Ctrl-C on, so a second signal is no sign that the user wants to skip the clean-up.
        if (!cancel.signal.aborted)
            progress.show({ type: "note", text: "Stopping, and removing what we made." });
        cancel.abort(new Error("Cancelled."));
    };
    for (const signal of SIGNALS)
        process.on(signal, onSignal);
    try {
        return await work({
            cwd: process.cwd(),
            env: process.env,
            runId: (0,run_options/* newRunId */.F$)(),
            signal: cancel.signal,
            emit: (event) => progress.show(event),
            command: commandAsCalled(),
        });
    }
    finally {
        progress.end();
        for (const signal of SIGNALS)
            process.off(signal, onSignal);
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
/** A runner obeys `##[` anywhere in a line. The escape means the same to a JSON reader. */
function asJson(value) {
    return JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
}
function print(text) {
    process.stdout.write(`${text.trimEnd()}\n`);
}


/***/ })

};
