export const id = 956;
export const ids = [956];
export const modules = {

/***/ 3956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clean: () => (/* binding */ clean),
/* harmony export */   u: () => (/* binding */ sweepKilledRuns)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7206);
/* harmony import */ var _stack_engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7440);
/* harmony import */ var _stack_hub_image_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71);
/* harmony import */ var _stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5192);




/** Undoes what one run left behind, or with no id, what every run that has ended did. It says what it did, and is safe to repeat. */
async function clean(env, runId) {
    const engine = await _stack_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .Engine */ .N$.connect(env);
    try {
        if (runId)
            return await (0,_stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__/* .sweepRun */ .iU)(engine, runId);
        const sweeps = (await (0,_stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__/* .listRuns */ .v)(engine)).filter(({ hasEnded }) => hasEnded).map(({ id }) => (0,_stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__/* .sweepRun */ .iU)(engine, id));
        await Promise.allSettled(sweeps);
        const done = (await Promise.all(sweeps)).flat();
        // A live run needs the hub's image for its next stack, even while no container holds it.
        const images = (await (0,_stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__/* .listRuns */ .v)(engine)).every(({ hasEnded }) => hasEnded) ? await (0,_stack_hub_image_js__WEBPACK_IMPORTED_MODULE_2__/* .removeHubImages */ .K)(engine) : [];
        return [...done, ...images.map((image) => `Removed ${image}`)];
    }
    finally {
        await engine.close();
    }
}
/** What a run does before it starts. It spares stacks that were kept on purpose, and gives notes in place of errors. */
async function sweepKilledRuns(engine) {
    const killed = (await (0,_stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__/* .listRuns */ .v)(engine)).filter(({ hasEnded, isKept }) => hasEnded && !isKept);
    const notes = killed.map(({ id }) => (0,_stack_sweep_js__WEBPACK_IMPORTED_MODULE_3__/* .sweepRun */ .iU)(engine, id).then((done) => (done.length > 0 ? [`Cleaned up after the run ${id}, which was killed.`] : []), (error) => [`Could not clean up after the run ${id}, which was killed: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`]));
    return (await Promise.all(notes)).flat();
}


/***/ }),

/***/ 5682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ packagePath),
/* harmony export */   E: () => (/* binding */ bundlePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/** This file is two folders deep both as source and inside a bundle. The path is built at run time, or the bundler would copy the file. */
function packagePath(...parts) {
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), "..", "..", ...parts].reduce((path, part) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, part));
}
function bundlePath(name) {
    return packagePath("dist", name, "index.js");
}


/***/ }),

/***/ 2161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T3: () => (/* binding */ docker),
/* harmony export */   Uj: () => (/* binding */ GET_DOCKER),
/* harmony export */   Zz: () => (/* binding */ compose),
/* harmony export */   ad: () => (/* binding */ askDocker)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1260);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);
/* harmony import */ var _workload_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3716);



const GET_DOCKER = "Install or start Docker: https://docs.docker.com/get-started/get-docker/";
const MOST_ERROR_LINES = 30;
/** Asks the `docker` command something that it answers at once. It throws only if the command could not run at all. */
async function askDocker(args, { env, cwd }) {
    try {
        return await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)("docker", args, {
            env: env,
            cwd,
            silent: true,
            ignoreReturnCode: true,
        });
    }
    catch (cause) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StackError */ .L8(`The docker command did not run (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause).split(".")[0]}). ${GET_DOCKER}`, {
            cause,
        });
    }
}
/** Has the `docker` command do something that may take long, and so can be cancelled. It throws if that fails. */
async function docker(title, args, options) {
    const { exitCode, stdout, stderr } = await (0,_workload_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R)(["docker", ...args], options);
    if (exitCode === 0)
        return;
    const isNews = (line) => line.trim() !== "" && !/^ *(Container|Volume|Network) \S+ +\w+ *$/.test(line);
    const lines = [stdout, stderr].flatMap((output) => output.bytes().toString().split("\n")).filter(isNews);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StackError */ .L8(`${title} failed with exit code ${exitCode}.`, {
        logs: [{ service: title, lines: lines.slice(-MOST_ERROR_LINES) }],
    });
}
/** Runs a Compose command on a model of ours. The project is named outright, or a COMPOSE_PROJECT_NAME in `.env` would point it at the user's own. */
function compose(project, file, command, options, services = []) {
    const env = Object.fromEntries(Object.entries(options.env).filter(([name]) => !name.startsWith("COMPOSE_")));
    return docker(`docker compose ${command}`, [
        "compose",
        "--ansi",
        "never",
        "--project-name",
        project,
        "--file",
        file,
        ...options.envFlags,
        command,
        ...services,
    ], { ...options, env });
}


/***/ }),

/***/ 7440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ unlessStatus),
/* harmony export */   J$: () => (/* binding */ frames),
/* harmony export */   N$: () => (/* binding */ Engine),
/* harmony export */   NJ: () => (/* binding */ EngineError),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* unused harmony export agreedVersion */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7953);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7206);
/* harmony import */ var _docker_cli_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2161);




/** Engine 26's. Engines up to 29 take it too, and answer as 26 did. */
const API_VERSION = "1.45";
const CALL_TIMEOUT_MS = 120_000;
/** However busy, an engine that is alive answers a ping in this time. */
const MOST_SILENCE_MS = 60_000;
const PINGS_IN_SILENCE = 12;
class EngineError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8 {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}
/** A client of the Docker Engine API, on the socket that the `docker` command would use. */
class Engine {
    socketPath;
    #pool;
    /** Empty until a version is agreed. */
    #prefix = "";
    #attached = new Set();
    #lost = new AbortController();
    constructor(socketPath, pool) {
        this.socketPath = socketPath;
        this.#pool = pool;
    }
    static async connect(env, mostSilenceMs = MOST_SILENCE_MS) {
        const host = env.DOCKER_HOST ||
            (await (0,_docker_cli_js__WEBPACK_IMPORTED_MODULE_3__/* .askDocker */ .ad)(["context", "inspect", "--format", "{{.Endpoints.docker.Host}}"], { env })).stdout.trim();
        const [, socketPath] = /^(?:unix|npipe):\/\/(.+)$/.exec(host) ?? [];
        if (!socketPath)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8(`Docker is at "${host}", and only an engine on this machine's socket will do. Unset DOCKER_HOST, or choose a local context.`);
        // `validate` and `init` seldom need an engine, and this library is the slowest to load.
        const undici = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 4371, 19));
        const pool = new undici.Pool("http://docker", {
            socketPath,
            headersTimeout: CALL_TIMEOUT_MS,
            bodyTimeout: 0,
            keepAliveTimeout: 500,
        });
        const engine = new Engine(socketPath, pool);
        void engine.#watch(mostSilenceMs);
        try {
            engine.#prefix = `/v${agreedVersion(await engine.call("GET", "/version"))}`;
        }
        catch (cause) {
            await engine.close();
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8(`${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)} Engine 26 or newer must answer at ${host}. ${_docker_cli_js__WEBPACK_IMPORTED_MODULE_3__/* .GET_DOCKER */ .Uj}`, { cause });
        }
        return engine;
    }
    /** Aborts once the engine has hung. Every call then fails at once. */
    get lost() {
        return this.#lost.signal;
    }
    async call(method, path, options = {}) {
        const { headers, body } = await this.open(method, path, options);
        const text = await body.text().catch(this.#unanswered(options.signal));
        return (text && String(headers["content-type"]).includes("json") ? JSON.parse(text) : undefined);
    }
    /** For answers that stream. */
    async open(method, path, { query, json, tar, signal } = {}) {
        const headers = { "content-type": tar ? "application/x-tar" : "application/json" };
        const body = tar ?? (json === undefined ? undefined : JSON.stringify(json));
        const response = await this.#pool
            .request({ method, path: this.#prefix + path, query, headers, body, signal })
            .catch(this.#unanswered(signal));
        if (response.statusCode < 400)
            return response;
        const text = await response.body.text().catch(this.#unanswered(signal));
        const message = text.startsWith("{") ? JSON.parse(text).message : text;
        throw new EngineError(`Docker refused ${method} ${path}: ${message.trim()}.`, response.statusCode);
    }
    async attach(container) {
        const path = `${this.#prefix}/containers/${container}/attach?stream=1&stdin=1&stdout=1&stderr=1`;
        const { socket } = await this.#pool.upgrade({ method: "POST", path, protocol: "tcp" }).catch(this.#unanswered());
        this.#attached.add(socket);
        return socket.on("close", () => this.#attached.delete(socket));
    }
    close() {
        for (const socket of this.#attached)
            socket.destroy();
        return this.#pool.destroy();
    }
    #unanswered(signal) {
        return (cause) => {
            signal?.throwIfAborted();
            this.lost.throwIfAborted();
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8(`Docker did not answer (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}).`, { cause });
        };
    }
    /** An engine that has died refuses at once. One that hangs would hold each stream for ever, and each call for minutes. */
    async #watch(mostSilenceMs) {
        while (!this.#pool.destroyed) {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(mostSilenceMs / PINGS_IN_SILENCE, undefined, { ref: false });
            const signal = AbortSignal.timeout(mostSilenceMs);
            const isSilent = await this.call("GET", "/_ping", { signal }).then(() => false, () => signal.aborted);
            if (!isSilent)
                continue;
            this.#lost.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8(`Docker has not answered for ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(mostSilenceMs / 1000)}.`));
            await this.close();
        }
    }
}
/** Ours, unless the engine has dropped it: then the oldest that it still takes. */
function agreedVersion({ Version, ApiVersion, MinAPIVersion = API_VERSION }) {
    const isOlder = (a, b) => a.localeCompare(b, "en", { numeric: true }) < 0;
    if (isOlder(ApiVersion, API_VERSION))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8(`This engine is version ${Version}.`);
    return isOlder(API_VERSION, MinAPIVersion) ? MinAPIVersion : API_VERSION;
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
/** Hands on each whole line, parsed, until the stream ends. A last line that was cut off is dropped. */
// oxlint-disable-next-line no-unnecessary-type-parameters
async function jsonLines(stream, handle) {
    const decoder = new TextDecoder();
    let pending = "";
    for await (const chunk of stream) {
        const lines = (pending + decoder.decode(chunk, { stream: true })).split("\n");
        pending = lines.pop();
        for (const line of lines)
            handle(JSON.parse(line));
    }
}
/** Splits the stream of a container with no terminal into its standard output and error. */
async function* frames(stream) {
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


/***/ }),

/***/ 71:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ removeHubImages),
/* harmony export */   j: () => (/* binding */ hubImage)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6118);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7206);
/* harmony import */ var _workload_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3716);
/* harmony import */ var _docker_cli_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2161);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7440);









const REPOSITORY = "chaos-action-hub";
const LABEL = "chaos-action.hub";
/** For a machine whose own programs cannot run in a container. It has BusyBox's `ip`. */
const STOCK_IMAGE = "node:24-alpine";
const LIBRARY_PATH = "/usr/local/lib/hub";
const IPTABLES_PLUG_INS = ["libxt_standard.so", "libxt_tcp.so", "libipt_REJECT.so", "libip6t_REJECT.so"];
/** An image with `node`, `ip` and `iptables`, made from this machine's own so that nothing is pulled. It is kept for the next run. */
async function hubImage(engine, options) {
    const folders = [...(options.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter), "/usr/sbin", "/sbin"];
    const ip = process.platform === "linux" ? folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "ip")).find(node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync) : undefined;
    // Only `refuse` uses it, and can do without. Under a name that it does not know, its first argument says which family to serve.
    const iptables = folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "iptables-nft")).find(node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync);
    const programs = ip
        ? {
            node: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(process.execPath),
            ip: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(ip),
            ...(iptables && { xtables: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(iptables) }),
        }
        : undefined;
    const identity = Object.entries(programs ?? {}).map(([name, path]) => [
        name,
        path,
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size,
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).mtimeMs,
    ]);
    const tag = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12);
    const image = programs ? `${REPOSITORY}:${tag}` : STOCK_IMAGE;
    if (await engine.call("GET", `/images/${image}/json`).catch((0,_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .unlessStatus */ .HD)(404)))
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
        if (progress.includes('"errorDetail"'))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .StackError */ .L8(`Docker could not import the hub's image: ${progress.trim()}`);
    }
    else {
        await (0,_docker_cli_js__WEBPACK_IMPORTED_MODULE_7__/* .docker */ .T3)(`docker pull ${STOCK_IMAGE}`, ["pull", "--quiet", STOCK_IMAGE], options);
    }
    return image;
}
/** Removes the kept images that no container uses, and names them. */
async function removeHubImages(engine) {
    const images = await engine.call("GET", "/images/json", {
        query: { filters: (0,_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .labelled */ .wW)(LABEL) },
    });
    const removed = images.map(async ({ Id, RepoTags }) => (await engine.call("DELETE", `/images/${Id}`).catch((0,_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .unlessStatus */ .HD)(404, 409)))
        ? [`image ${RepoTags?.[0] ?? Id}`]
        : []);
    return (await Promise.all(removed)).flat();
}
/** Paths in the image, each with the file of this machine that goes there. */
async function filesFor(programs, options) {
    const files = new Map();
    for (const [name, path] of Object.entries(programs)) {
        files.set(`/usr/local/bin/${name}`, path);
        const listing = (await (0,_workload_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runProcess */ .R)(["ldd", path], options)).stdout.bytes().toString();
        // The loader is listed by its path, and must be at it. A library may come from anywhere, so we gather them.
        for (const [, wanted = "", found = wanted] of listing.matchAll(/^\s*(\S+)(?: => (.+))? \(0x/gm)) {
            if (found.startsWith("/"))
                files.set(wanted.startsWith("/") ? wanted : `${LIBRARY_PATH}/${wanted}`, found);
            // `ldd` does not list the plug-ins of `iptables`, which lie beside its library.
            const plugIns = wanted.startsWith("libxtables.")
                ? IPTABLES_PLUG_INS.map((plugIn) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(found), "xtables", plugIn))
                : [];
            for (const plugIn of plugIns.filter(node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync))
                files.set(`${LIBRARY_PATH}/${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(plugIn)}`, plugIn);
        }
    }
    return files;
}
function archive(files) {
    const tar = (0,tar_stream__WEBPACK_IMPORTED_MODULE_4__.pack)();
    const fill = async () => {
        for (const [name, source] of files) {
            const entry = tar.entry({ name: name.slice(1), size: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).size, mode: 0o755 });
            for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(source, { highWaterMark: 2 ** 20 }))
                entry.write(chunk);
            entry.end(undefined);
        }
        tar.finalize();
    };
    fill().catch((error) => tar.destroy(error));
    return node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.from(tar);
}


/***/ }),

/***/ 4324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Loan),
/* harmony export */   U: () => (/* binding */ giveBackFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7206);
/* harmony import */ var _workload_will_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5613);
/* harmony import */ var _bundles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5682);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7440);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1717);
/* harmony import */ var _run_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7994);
/* harmony import */ var _sidecars_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6202);









const FILE = "loan.json";
/** A container that stopped this long after our last fault was stopped by someone else. */
const LAST_EFFECT_MS = 15 * 60_000;
/** The user's containers while a run is attached to them. It is on disk before each fault, so that another process can give them back. */
class Loan {
    /** Call it once they are back for good. Until then, the end of this process has them given back. */
    close;
    #runId;
    #terms;
    constructor(runId, project, env) {
        this.#runId = runId;
        this.#terms = { project, containers: {}, notedAtMs: 0 };
        // Ours is written first, so that of two runs which start together, at least one sees the other.
        this.#write();
        for (const [other, owner] of (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOwners */ .Fu)()) {
            if (other !== runId && !(0,_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .hY)(owner) && readTerms(other)?.project === project)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8(`Another run is attached to the project "${project}", and each would blame the app for the other's faults. Wait for it to end.`);
        }
        this.close = (0,_workload_will_js__WEBPACK_IMPORTED_MODULE_3__/* .leaveWill */ .q)('exec "$@"', [process.execPath, (0,_bundles_js__WEBPACK_IMPORTED_MODULE_4__/* .bundlePath */ .E)("cli"), "clean", "--run", runId], env);
    }
    add(containers) {
        for (const { id } of containers)
            this.#terms.containers[id] ??= {};
        this.#write();
    }
    remove(containers) {
        for (const { id } of containers)
            Reflect.deleteProperty(this.#terms.containers, id);
    }
    /** Call it before the engine is asked. It throws if a fault could not be undone without us. */
    note({ id, now }, verb) {
        if (verb === "start" || verb === "unpause")
            return;
        if (verb !== "pause")
            this.#terms.containers[id] = { stopping: now.State.StartedAt };
        this.#write();
    }
    giveBack(engine) {
        return restoreAll(engine, this.#terms, () => true);
    }
    #write() {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_run_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .runFolder */ .kQ)(this.#runId), FILE);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${path}.tmp`, JSON.stringify({ ...this.#terms, notedAtMs: Date.now() }));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${path}.tmp`, path);
    }
}
/** Gives back what a run that has ended still had, if anything, and says what that took. */
async function giveBackFor(engine, runId) {
    const terms = readTerms(runId);
    if (!terms)
        return [];
    // One that finished cleanly, unasked, may have been a job, which must not run again.
    const isOurDoing = ({ Id, State }) => Date.parse(State.FinishedAt) < terms.notedAtMs + LAST_EFFECT_MS &&
        (State.ExitCode !== 0 || terms.containers[Id].stopping !== undefined);
    return restoreAll(engine, terms, isOurDoing);
}
function readTerms(runId) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_run_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .runFolder */ .kQ)(runId), FILE);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8")) : undefined;
}
async function restoreAll(engine, terms, isOurDoing) {
    const ids = Object.keys(terms.containers);
    const tries = await Promise.allSettled(ids.map((id) => restore(engine, id, terms, isOurDoing)));
    // One that shares another's network can start only after it.
    const again = tries.map(async (tried, index) => tried.status === "fulfilled" ? tried.value : restore(engine, ids[index], terms, isOurDoing));
    await Promise.allSettled(again);
    return [...(await Promise.all(again)).flat(), ...(await rejoinSidecars(engine, terms))];
}
async function rejoinSidecars(engine, { containers }) {
    const found = await Promise.all(Object.keys(containers).map((id) => inspect(engine, id)));
    const stranded = (0,_sidecars_js__WEBPACK_IMPORTED_MODULE_8__/* .strandedSidecars */ .yy)(found.flatMap((now) => (now ? [{ id: now.Id, now }] : [])));
    const ours = stranded.filter(({ owner }) => containers[owner.id].stopping !== undefined);
    await Promise.all(ours.map(({ sidecar }) => engine.call("POST", `/containers/${sidecar.id}/restart`)));
    return ours.map(({ sidecar }) => `Restarted ${sidecar.now.Name.slice(1)}, which had lost its network`);
}
function inspect(engine, id) {
    return engine.call("GET", `/containers/${id}/json`).catch((0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessStatus */ .HD)(404));
}
async function restore(engine, id, { containers }, isOurDoing) {
    const found = await inspect(engine, id);
    if (!found)
        return [];
    const { Paused, Running, StartedAt } = found.State;
    // The engine goes on with a stop after its caller has died, so this one is as good as down.
    const isStopping = Running && StartedAt === containers[id].stopping;
    const needsStart = isStopping || (!Running && isOurDoing(found));
    const name = found.Name.slice(1);
    if (Paused)
        await engine.call("POST", `/containers/${id}/unpause`);
    if (isStopping)
        await engine.call("POST", `/containers/${id}/stop`);
    if (needsStart)
        await engine.call("POST", `/containers/${id}/start`);
    return needsStart ? [`Started ${name} again`] : Paused ? [`Unpaused ${name}`] : [];
}


/***/ }),

/***/ 7994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ folderOwners),
/* harmony export */   GU: () => (/* binding */ makeRunFolder),
/* harmony export */   UG: () => (/* binding */ removeRunFolder),
/* harmony export */   kQ: () => (/* binding */ runFolder),
/* harmony export */   y$: () => (/* binding */ disownRunFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1717);





const OWNER_FILE = "owner";
/** Holds a run's rewritten Compose files, which have secrets in them, or what it owes an attached stack. */
function runFolder(runId) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `chaos-action-${runId}`);
}
function makeRunFolder(runId) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(runFolder(runId), { mode: 0o700 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runFolder(runId), OWNER_FILE), (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .thisOwner */ .GS)());
    }
    catch (cause) {
        removeRunFolder(runId);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StackError */ .L8(`${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()} cannot be written (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}). Make room there, or set TMPDIR.`, {
            cause,
        });
    }
}
function removeRunFolder(runId) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(runFolder(runId), { recursive: true, force: true });
}
/** From now on it goes only with what its run has on the engine. */
function disownRunFolder(runId) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runFolder(runId), OWNER_FILE), { force: true });
}
/** The owner of each run that has a folder, by the run's id. Anyone can make a folder there, so only this user's count. */
function folderOwners() {
    const owners = new Map();
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()) : [];
    for (const [, runId] of names.map((name) => /^chaos-action-(\w+)$/.exec(name) ?? [])) {
        try {
            if (runId && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(runFolder(runId)).uid === (process.getuid?.() ?? 0))
                owners.set(runId, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runFolder(runId), OWNER_FILE), "utf8"));
        }
        catch {
            // It has just gone, or is none of ours.
        }
    }
    return owners;
}


/***/ }),

/***/ 6202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NS: () => (/* binding */ sidecarEvidence),
/* harmony export */   bf: () => (/* binding */ ownerOf),
/* harmony export */   yy: () => (/* binding */ strandedSidecars)
/* harmony export */ });
function ownerOf(all, { now }) {
    return all.find(({ id }) => now.HostConfig.NetworkMode === `container:${id}`);
}
/** An owner that starts again gets a new namespace, and Docker leaves its sidecars in the old one, with no network. */
function strandedSidecars(all) {
    const startedAtMs = ({ now }) => Date.parse(now.State.StartedAt);
    return all.flatMap((sidecar) => {
        const owner = sidecar.now.State.Running ? ownerOf(all, sidecar) : undefined;
        return owner && owner.now.HostConfig.NetworkMode !== "host" && startedAtMs(owner) > startedAtMs(sidecar)
            ? [{ sidecar, owner }]
            : [];
    });
}
/** For a failure that nothing in the app's own code would explain. */
function sidecarEvidence(all) {
    return strandedSidecars(all).map(({ sidecar, owner }) => `${sidecar.service} shares the network of ${owner.service}, and lost it when ${owner.service} started again: Docker does not reconnect a sidecar until it restarts too`);
}


/***/ }),

/***/ 5192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X0: () => (/* binding */ sweep),
/* harmony export */   iU: () => (/* binding */ sweepRun),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7440);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1717);
/* harmony import */ var _loan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4324);
/* harmony import */ var _run_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7994);





const MOST_PASSES = 20;
const PASS_GAP_MS = 250;
const KINDS = ["container", "network", "volume", "image"];
/** Removes all of these kinds that carries the label, and names in `removed` what went. It is safe to repeat. */
async function sweep(engine, label, kinds, removed = new Set()) {
    const errors = [];
    // A container holds its networks, volumes and image, so it goes first.
    for (const batch of [kinds.filter((kind) => kind === "container"), kinds.filter((kind) => kind !== "container")]) {
        const found = await Promise.all(batch.map(async (kind) => (await list(engine, kind, label)).map((item) => ({ kind, item }))));
        await Promise.all(found.flat().map(({ kind, item }) => remove(engine, kind, item).then((name) => removed.add(`${kind} ${name}`), (error) => errors.push(error))));
    }
    if (errors.length > 0)
        throw errors[0];
}
/** Undoes what a run that has ended left behind, and says what that took, a line each. It is safe to repeat. */
async function sweepRun(engine, runId) {
    // If this fails the folder stays, for the next try.
    const restored = await (0,_loan_js__WEBPACK_IMPORTED_MODULE_3__/* .giveBackFor */ .U)(engine, runId);
    const removed = new Set();
    try {
        // The engine finishes what a killed run had asked of it, and another sweep may be at work: look until nothing shows.
        for (let pass = 1; pass <= MOST_PASSES; pass += 1) {
            const before = removed.size;
            try {
                await sweep(engine, `${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_LABEL */ .jQ}=${runId}`, KINDS, removed);
                if (removed.size === before)
                    break;
            }
            catch (error) {
                if (!(error instanceof _engine_js__WEBPACK_IMPORTED_MODULE_1__/* .EngineError */ .NJ) || pass === MOST_PASSES)
                    throw error;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PASS_GAP_MS);
            }
        }
    }
    finally {
        (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .removeRunFolder */ .UG)(runId);
    }
    return [...restored, ...[...removed].map((thing) => `Removed ${thing}`)];
}
async function listRuns(engine) {
    const listed = (await Promise.all(KINDS.map((kind) => list(engine, kind, _labels_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_LABEL */ .jQ)))).flat();
    const owners = (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOwners */ .Fu)();
    const kept = new Set();
    for (const { Labels } of listed) {
        const id = Labels?.[_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_LABEL */ .jQ] ?? "";
        owners.set(id, Labels?.[_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .OWNER_LABEL */ .pk] ?? "");
        if (Labels?.[_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .KEPT_LABEL */ .U3])
            kept.add(id);
    }
    return [...owners]
        .filter(([id]) => /^\w+$/.test(id))
        .map(([id, owner]) => ({ id, hasEnded: (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(owner), isKept: kept.has(id) }));
}
async function list(engine, kind, label) {
    const filters = (0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(label);
    if (kind === "volume")
        return (await engine.call("GET", "/volumes", { query: { filters } })).Volumes ?? [];
    const listed = await engine.call("GET", kind === "network" ? "/networks" : `/${kind}s/json`, {
        query: { filters, all: kind === "container" },
    });
    return listed.flatMap(underOurNames);
}
/**
 * What the user tags or commits from a thing of ours inherits its labels, and so does any container that they run from
 * that. Only the names tell them apart: ours hold the run's id.
 */
function underOurNames(item) {
    const isOurs = (name) => name.includes(`-${item.Labels?.[_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_LABEL */ .jQ]}`);
    if (item.Names)
        return item.Names.some(isOurs) ? [item] : [];
    if (!item.RepoTags?.length)
        return [item];
    return item.RepoTags.filter(isOurs).map((tag) => ({ ...item, RepoTags: [tag] }));
}
async function remove(engine, kind, { Id, Name, Names, RepoTags }) {
    const name = Name ?? Names?.[0]?.slice(1) ?? RepoTags?.[0] ?? Id;
    // 409 on a container: its removal has begun already. On an image: a snapshot stands on it, and takes it along.
    const harmless = kind === "container" || kind === "image" ? [404, 409] : [404];
    await engine
        .call("DELETE", `/${kind}s/${kind === "image" ? name : (Id ?? Name)}`, { query: { force: true, v: true } })
        .catch((0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessStatus */ .HD)(...harmless));
    return name;
}


/***/ }),

/***/ 292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Collector),
/* harmony export */   k: () => (/* binding */ MOST_OUTPUT_BYTES)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const MOST_OUTPUT_BYTES = 16 * 2 ** 20;
/** Hashes all that it is given, and keeps only the start, so that a huge answer cannot fill our memory. */
class Collector {
    isCut = false;
    #hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256");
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


/***/ }),

/***/ 3716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(292);
/* harmony import */ var _will_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5613);



/** How long the output of a program that has exited may stay open in the hands of a child that it left. */
const STRAGGLER_MS = 200;
/** Runs a program in a process group of its own, so that an abort, or our own death, ends its children too. */
function runProcess([program = "", ...args], { env, cwd, signal, stop }) {
    return new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
        const revokeWill = child.pid === undefined ? undefined : (0,_will_js__WEBPACK_IMPORTED_MODULE_2__/* .leaveWill */ .q)('kill -s KILL -- "-$1"', [String(child.pid)], env);
        const [stdout, stderr] = [new _output_js__WEBPACK_IMPORTED_MODULE_1__/* .Collector */ .g(), new _output_js__WEBPACK_IMPORTED_MODULE_1__/* .Collector */ .g()];
        child.stdout.on("data", (chunk) => stdout.add(chunk));
        child.stderr.on("data", (chunk) => stderr.add(chunk));
        const signalGroup = (name) => {
            try {
                if (child.pid !== undefined)
                    process.kill(-child.pid, name);
            }
            catch {
                // The whole group has ended already.
            }
        };
        const [killGroup, stopGroup] = [() => signalGroup("SIGKILL"), () => signalGroup("SIGTERM")];
        signal?.addEventListener("abort", killGroup);
        stop?.addEventListener("abort", stopGroup);
        let stragglers;
        child.on("error", reject);
        child.on("exit", () => {
            // After one more turn of I/O, so that a stalled event loop cannot cost output that is waiting to be read.
            stragglers = setTimeout(() => setImmediate(() => child.stdio.map((stream) => stream?.destroy())), STRAGGLER_MS);
        });
        child.on("close", (code) => {
            clearTimeout(stragglers);
            if (stop)
                killGroup();
            revokeWill?.();
            signal?.removeEventListener("abort", killGroup);
            stop?.removeEventListener("abort", stopGroup);
            if (signal?.aborted)
                reject(signal.reason);
            else
                resolve({ exitCode: code ?? 128, stdout, stderr });
        });
    });
}


/***/ }),

/***/ 5613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ leaveWill)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Has a shell line run if this process ends, even by SIGKILL, before the returned function revokes it.
 * A shell of its own session waits on a pipe that only we hold. `args` are the line's `$1`, `$2` and so on.
 */
function leaveWill(line, args, env) {
    const shell = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", `read -r _ || ${line}`, "chaos-action-will", ...args], {
        env,
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
    });
    // A precaution that cannot be taken is no reason to stop.
    for (const emitter of [shell, shell.stdin])
        emitter.on("error", () => undefined);
    shell.unref();
    shell.stdin.unref();
    return () => void shell.stdin.end("\n");
}


/***/ })

};
