export const id = 930;
export const ids = [930];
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

/***/ 8930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/load.ts + 15 modules
var load = __webpack_require__(3803);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/stack/escapes.ts
var stack_escapes = __webpack_require__(1096);
// EXTERNAL MODULE: ./src/stack/service-lines.ts
var service_lines = __webpack_require__(6237);
// EXTERNAL MODULE: ./src/workload/secrets.ts + 1 modules
var workload_secrets = __webpack_require__(9693);
// EXTERNAL MODULE: ./src/run/commit.ts
var commit = __webpack_require__(4120);
// EXTERNAL MODULE: ./src/run/setting.ts + 3 modules
var setting = __webpack_require__(4740);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/stack/bundles.ts
var bundles = __webpack_require__(5682);
;// CONCATENATED MODULE: ./src/run/init/callers.ts





const JOB = ["jobs", "chaos"];
const COPY_ME = /^# Copy this file to \S+ It /;
/** The callers in workflows/, made to fit one stack of one repository, and where they find the Action. */
function callersFor(place) {
    if (/\$\{\{|\p{Cc}/u.test(place.folder))
        throw new errors/* UsageError */.eb(`${place.folder}: a workflow cannot name this folder, since it holds \${{ or a control character. Rename it.`);
    const dir = (0,bundles/* packagePath */.C)("workflows");
    const documents = (0,external_node_fs_.readdirSync)(dir).map((name) => ({
        name,
        document: (0,dist/* parseDocument */.Tp)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, name), "utf8").replace(COPY_ME, "# This workflow ")),
    }));
    const uses = String(documents[0].document.getIn([...JOB, "uses"]));
    const [, repository = "", ref = ""] = /^([^/]+\/[^/]+)\/.*@(.+)$/.exec(uses);
    const slug = place.folder.replace(/[^\p{L}\p{N}_.]+/gu, "-");
    const files = documents.map(({ name, document }) => {
        fit(document, place, slug);
        const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
        return { name: slug ? name.replace(/\.yml$/, `-${slug}.yml`) : name, text };
    });
    return { files, repository, ref };
}
/** A repository may hold several stacks. Each needs a name and a concurrency group of its own, or their runs would cancel each other. */
function fit(document, { folder, defaultBranch }, slug) {
    const change = (path, value) => document.setIn(path, value(document.getIn(path)));
    const branch = ["on", "push", "branches", 0];
    // A branch filter is a pattern, and these are the only special characters that a branch's name may hold.
    if (document.hasIn(branch))
        change(branch, () => defaultBranch.replace(/[+!]/g, "\\$&"));
    if (folder === "")
        return;
    change(["name"], (name) => `${name} (${folder})`);
    change(["concurrency", "group"], (group) => `${group}-${slug}`);
    change([...JOB, "with", "name"], (name) => (name ? `${folder} ${name}` : folder));
    change([...JOB, "with", "working-directory"], () => folder);
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
// EXTERNAL MODULE: ./src/stack/project.ts
var project = __webpack_require__(1685);
// EXTERNAL MODULE: ./src/stack/published.ts
var published = __webpack_require__(9606);
// EXTERNAL MODULE: ./src/trial/readiness.ts
var readiness = __webpack_require__(2064);
;// CONCATENATED MODULE: ./src/run/init/starter-config.ts






/** The shell in the container fills the variables in, so no value of the user's is copied. */
const COUNT_COMMANDS = [
    [
        /postgres|postgis|timescale|pgvector/,
        (sql, has) => `psql -U ${has("POSTGRES_USER") ? '"$POSTGRES_USER"' : "postgres"}${has("POSTGRES_DB") ? ' -d "$POSTGRES_DB"' : ""} -Atc "${sql}"`,
    ],
    [/mysql/, (sql) => `mysql -u"$MYSQL_USER" -p"$MYSQL_PASSWORD" "$MYSQL_DATABASE" -Nse "${sql}"`],
];
const DOUBLES_SQL = "SELECT count(*) - count(DISTINCT ref) FROM items";
/** A chaos.yaml that sets only what the Compose file shows for certain, with the rest as examples on its own services. */
function starterConfig(sketch) {
    const { model, schemaUrl } = sketch;
    const jobs = (0,project/* declaredJobs */.ri)(model);
    const services = Object.keys(model.services).filter((name) => !jobs.includes(name));
    const fronts = (0,published/* frontCandidates */.Sh)(model);
    const app = fronts[0]?.service ?? services[0];
    const dependency = services.findLast((name) => name !== app && !model.services[name].build) ?? services.at(-1);
    const blocks = [
        {
            about: [
                `yaml-language-server: $schema=${schemaUrl}`,
                "What chaos-action should ask of the stack, and what must hold. It chooses the faults itself.",
                "Every key is optional. Take the first # off an example to use it, and check with `chaos-action validate`.",
            ],
        },
        ...stackBlocks(sketch),
        addressBlock(fronts, model),
        {
            about: ["Runs once on each fresh stack, with no fault. Cookies are kept."],
            example: `setup:
  - { name: log in, method: POST, path: /login, form: { user: demo, password: "\${DEMO_PASSWORD}" } }`,
        },
        {
            about: [
                "With no requests we send GET /, which finds crashes and hangs. Faults reach only the links that requests use,",
                "and lost or doubled writes show only if a write is read back: so describe one here.",
            ],
            example: `requests:
  - name: create item
    method: POST
    path: /items
    json: { ref: "{unique}" } # a new value each time
    expect_status: 201
    capture: { item: json.id }
  - name: read item
    path: /items/{item}
    eventually: 5s # if a worker fills it in`,
        },
        { about: ["What must hold each time that the stack has recovered."], example: checkExample(model, app) },
        {
            about: ["Faults of your own choosing, with what you promise under them."],
            example: `scenarios:
  - name: ${scalar(`${dependency} restarts`)}
    method:
      - { service: ${scalar(dependency)}, faults: [{ type: restart }] }
    post: { recovers_within: 20s }`,
        },
        {
            about: ["Once the stack is ready, outside names stop resolving, since writes are repeated hundreds of times."],
            example: "allow_hosts: [sandbox.example.com]",
        },
        {
            about: ["Findings and weaknesses that you have chosen to live with."],
            example: "accept:\n  - { fingerprint: a3f9c1e7, reason: logins may be lost with the cache }",
        },
    ];
    return `${blocks.map(blockText).join("\n\n")}\n`;
}
function blockText({ about, settings, example }) {
    const prefixed = (prefix, text) => text?.split("\n").map((line) => prefix + line) ?? [];
    return [...prefixed("# ", about.join("\n")), ...prefixed("", settings), ...prefixed("#", example)].join("\n");
}
function stackBlocks({ whole, config: { file, profiles, up } }) {
    const escapes = (0,stack_escapes/* escapesOf */.cw)(whole);
    const escaping = [...new Set(escapes.map(({ service }) => service))];
    const named = [
        ...(file.length > 0 ? [`file: ${list(file)}`] : []),
        ...(profiles.length > 0 ? [`profiles: ${list(profiles)}`] : []),
    ];
    const isolation = {
        about: [
            "A private copy of the stack cannot isolate these:",
            ...escapes.map(({ service, how }) => `- ${service} ${(0,plain/* oneLine */.TN)(how)}`),
            up.length > 0
                ? "So `up` leaves them out. If they can do no harm on the machine that runs the test, allow them instead."
                : "Where they could do harm, nothing runs until you allow them, or list the other services under `up`.",
        ],
        settings: up.length > 0 ? `up: ${list(up)}` : undefined,
        example: up.length > 0 ? undefined : `allow_unisolated: ${list(escaping)}`,
    };
    return [
        ...(named.length > 0 ? [{ about: ["What Compose reads."], settings: named.join("\n") }] : []),
        ...(escapes.length > 0 ? [isolation] : []),
    ];
}
function addressBlock(fronts, model) {
    const [front] = fronts;
    if (!front)
        return {
            about: [
                "No published port looks like HTTP. Publish one, or write requests with `service` and `run`, which are commands.",
            ],
        };
    const path = healthPath(model.services[front.service], front.port);
    const address = `base_url: ${(0,readiness/* urlOf */.rs)(front)}`;
    const health = `health_path: ${scalar(path ?? "/health")}`;
    const ready = "The stack is ready when health_path answers under 500.";
    if (fronts.length > 1) {
        const ports = fronts.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ");
        const about = [
            `Published ports: ${ports}.`,
            "Unless base_url says, we call the likeliest that answers HTTP and that no service calls.",
            ready,
        ];
        return { about, example: `${address}\n${health}` };
    }
    const about = [`The address of ${front.service}, as on your own machine.`, ready];
    return path ? { about, settings: `${address}\n${health}` } : { about, settings: address, example: health };
}
/** The path that the service's own health check asks for on that port. A query is left out, since it may hold a secret. */
function healthPath({ healthcheck }, port) {
    const pattern = /(?:http:\/\/|\s)(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w./-]*)(?=$|[\s"'`])/;
    const [, asked = "80", path] = pattern.exec(healthcheck?.test?.join(" ") ?? "") ?? [];
    return Number(asked) === port ? path : undefined;
}
function checkExample({ services }, app) {
    const commands = Object.entries(services).flatMap(([service, { image = "", environment = {} }]) => COUNT_COMMANDS.filter(([pattern]) => new RegExp(`(^|/)(${pattern.source})(db)?(:|@|$)`).test(image)).map(([, command]) => ({
        service,
        run: command(DOUBLES_SQL, (variable) => variable in environment),
    })));
    const { service, run } = commands[0] ?? { service: app, run: "./count-doubled-items" };
    return `checks:
  - name: no item is stored twice
    service: ${scalar(service)}
    run: ${scalar(run)}
    expect_stdout: "0"`;
}
function list(items) {
    return `[${items.map(scalar).join(", ")}]`;
}
/** In quotes where YAML would read it as something else, as it would a service named `null` or `8080`. */
function scalar(text) {
    return /[\n,[\]{}]/.test(text) ? JSON.stringify(text) : (0,dist/* stringify */.As)(text, { lineWidth: 0 }).trimEnd();
}

;// CONCATENATED MODULE: ./src/run/init/init.ts











/** The owner in the shipped callers, until they name a real one. */
const PLACEHOLDER = "org/";
/** Writes a config beside the Compose file, and the workflows at the top of the repository. Says what it did, a line each. */
async function init(options, { cwd: given, env }) {
    // Git names the top by its real path.
    const cwd = (0,external_node_fs_.realpathSync)(given);
    const ask = (...args) => (0,commit/* git */.$)(args, cwd, env).catch(() => undefined);
    const top = await ask("rev-parse", "--show-toplevel");
    const dir = options.composeFiles ? cwd : stackFolder(cwd, top ?? cwd);
    const existing = load/* CONFIG_FILES */.n.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, name)));
    const folder = (0,external_node_path_.relative)(top ?? dir, dir).replaceAll(external_node_path_.sep, "/");
    const { files, repository, ref } = callersFor({ folder, defaultBranch: await defaultBranch(ask) });
    // All that can be refused comes before the first file is written.
    const setting = existing ? undefined : await firstSetting(options, dir, env);
    const schemaUrl = `https://raw.githubusercontent.com/${repository}/${ref}/schemas/config.schema.json`;
    const shown = (path) => (0,external_node_path_.relative)(cwd, path);
    const kept = (path) => `Kept ${shown(path)}, which is already there.`;
    const create = (path, text) => (created(path, text) ? `Wrote ${shown(path)}` : kept(path));
    return [
        setting
            ? create((0,external_node_path_.join)(dir, "chaos.yaml"), starterConfig({ ...setting.project, config: setting.loaded.config, schemaUrl }))
            : kept((0,external_node_path_.join)(dir, existing)),
        ...files.map(({ name, text }) => create((0,external_node_path_.join)(top ?? dir, ".github", "workflows", name), text)),
        "",
        ...(top ? [] : ["This is no git repository, so the workflows assume that this folder will be the top of one."]),
        ...(repository.startsWith(PLACEHOLDER)
            ? [`Where these files say ${repository}, put the repository that you take the Action from.`]
            : []),
        ...(setting?.refusals ?? []).map((refusal) => `Before it can run: ${refusal}`),
        `Next: describe a write and its read under \`requests\`, and try \`chaos-action run\`${dir === cwd ? "" : ` in ${shown(dir)}`}.`,
    ];
}
/** Like Compose, it looks upwards, but not past the top of the repository. */
function stackFolder(cwd, top) {
    for (let dir = cwd;; dir = (0,external_node_path_.dirname)(dir)) {
        if ([...load/* CONFIG_FILES */.n, ...service_lines/* MAIN_FILES */.I].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, name))))
            return dir;
        if (dir === (0,external_node_path_.resolve)(top) || dir === (0,external_node_path_.dirname)(dir))
            throw new errors/* UsageError */.eb(`${cwd}: there is no Compose file here or above (${service_lines/* MAIN_FILES */.I.join(", ")}). Run init beside yours, or name it with --file.`);
    }
}
/** The remote knows best. Without one, a usual name that exists, or else the branch that is checked out. */
async function defaultBranch(ask) {
    const remote = await ask("symbolic-ref", "refs/remotes/origin/HEAD");
    const usual = await ask("for-each-ref", "--count=1", "--format=%(refname)", "refs/heads/main", "refs/heads/master");
    const full = remote || usual || (await ask("symbolic-ref", "HEAD")) || "main";
    return full.replace(/^refs\/(remotes\/origin|heads)\//, "");
}
/** Leaves out the services that cannot be isolated, if the rest can run without them. Allowing them is for the user alone. */
async function firstSetting({ composeFiles, profiles = [] }, dir, env) {
    const load = (up) => {
        const secrets = new workload_secrets/* Secrets */.Sb();
        const loaded = (0,setting/* loadSource */.sh)({ composeFiles }, { cwd: dir, env }, secrets);
        Object.assign(loaded.config, { profiles, up });
        return (0,setting/* loadSetting */.Fv)(loaded, env, secrets);
    };
    const whole = await load([]);
    const { model } = whole.project;
    const escaping = (0,stack_escapes/* escapesOf */.cw)(model).map(({ service }) => service);
    const others = Object.keys(model.services).filter((name) => !escaping.includes(name));
    if (escaping.length === 0 || others.length === 0)
        return whole;
    const rest = await load(others);
    return rest.refusals.length === 0 ? rest : whole;
}
/** False if something has that name already, be it a link that leads nowhere. */
function created(path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
        return true;
    }
    catch (cause) {
        const { code, syscall } = cause;
        if (code === "EEXIST" && syscall === "open")
            return false;
        throw new errors/* UsageError */.eb(`${path}: cannot be written (${(0,errors/* messageOf */.bD)(cause)}). Mend that, and run init again.`, { cause });
    }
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


/***/ }),

/***/ 4017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d_: () => (/* binding */ untilQuiet),
/* harmony export */   kI: () => (/* binding */ Meter),
/* harmony export */   t7: () => (/* binding */ trafficOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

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
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(quietMs);
        if (Object.keys(await meter.links()).every((link) => ignored.includes(link)))
            return;
    }
}


/***/ }),

/***/ 2064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SU: () => (/* binding */ serviceDown),
/* harmony export */   rs: () => (/* binding */ urlOf),
/* harmony export */   z2: () => (/* binding */ Readiness)
/* harmony export */ });
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5936);
/* harmony import */ var _stack_containers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);
/* harmony import */ var _workload_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7247);
/* harmony import */ var _meter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4017);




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
    /** Why each likely front door last gave no answer. */
    #silences = [];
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
        const isDead = (container) => (0,_stack_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .isDownForGood */ .ZY)(container) && (!stack.jobs.has(container.service) || container.now.State.ExitCode !== 0);
        for (const { service, now } of stack.containers.all.filter(isDead)) {
            if (!this.#rules.config.restart_crashed || stack.jobs.has(service))
                return serviceDown(service, `${service} exited and stayed down`, `${service} exited with code ${now.State.ExitCode}, and no restart policy brought it back`);
            const crash = stack.containers.crashes.findLast((candidate) => candidate.service === service);
            if (crash)
                crash.restarted_by_us = true;
            await stack.start(service);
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
            const isWell = isJob ? !now.State.Running : (0,_stack_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUp */ .ie)(container) || (now.State.Restarting && now.State.ExitCode === 0);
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
                : notReady(HEALTH, "no published port answered HTTP", [
                    ...this.#silences,
                    "Set base_url to the app's address.",
                ]);
        const url = (0,_workload_render_js__WEBPACK_IMPORTED_MODULE_2__/* .renderUrl */ .KD)(config.base_url, config.health_path, { values: {} });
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
        return this.#stack.containers.all.some((container) => (0,_stack_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .isUp */ .ie)(container) && container.now.State.Health?.Status === "starting");
    }
    #probe(url) {
        return this.#client.probe(url, this.#rules.config.request_timeout);
    }
    /** The likeliest published port that speaks HTTP and that no other service calls. */
    async #chooseFront() {
        const candidates = this.#rules.frontCandidates.filter(({ service }) => !this.#stack.jobs.has(service));
        const statuses = await Promise.all(candidates.map((candidate) => this.#probe(urlOf(candidate))));
        const answering = candidates.filter((_, index) => typeof statuses[index] === "number");
        this.#silences = candidates.flatMap((candidate, index) => answering.includes(candidate) ? [] : [`${urlOf(candidate)}: ${statuses[index]}`]);
        if (answering.length === 0)
            return undefined;
        const called = Object.keys(await (0,_meter_js__WEBPACK_IMPORTED_MODULE_1__/* .trafficOf */ .t7)(this.#stack))
            .flatMap((link) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .linkEnds */ .Zd)(link) ?? [])
            .filter(({ from, to }) => from !== to)
            .map(({ to }) => to);
        const uncalled = candidates.filter(({ service }) => !called.includes(service));
        const ranked = [...uncalled, ...candidates];
        const hasWaited = performance.now() - (this.#firstAnswerAtMs ??= performance.now()) > FRONT_WAIT_MS;
        const chosen = ranked.slice(0, hasWaited ? Infinity : 1).find((candidate) => answering.includes(candidate));
        return chosen && urlOf(chosen);
    }
}
/** The address of a published port, as the user would type it. */
function urlOf({ port, hostPort = port }) {
    return `${port % 1000 === 443 ? "https" : "http"}://localhost:${hostPort}`;
}
function serviceDown(service, message, evidence) {
    return { kind: "service_down", message, evidence: [evidence], victim: service };
}
function notReady(victim, message, evidence) {
    return { kind: "readiness_timeout", message, evidence, victim };
}


/***/ }),

/***/ 7247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $w: () => (/* binding */ TemplateError),
  e1: () => (/* binding */ asText),
  CB: () => (/* binding */ renderCommand),
  sp: () => (/* binding */ renderFields),
  hF: () => (/* binding */ renderJson),
  S5: () => (/* binding */ renderText),
  KD: () => (/* binding */ renderUrl)
});

// EXTERNAL MODULE: ./src/model/template.ts
var model_template = __webpack_require__(9011);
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
    return (0,model_template/* pieces */.IE)(template)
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
    const [only, ...others] = (0,model_template/* pieces */.IE)(template);
    return only && others.length === 0 ? render_valueOf(only, scope) : renderText(template, scope);
}
/** Values are percent-encoded, but for slashes before the query. One that starts the path, such as a captured `Location`, is an address itself. */
function renderUrl(base, template, scope) {
    let path = "";
    for (const piece of (0,model_template/* pieces */.IE)(template)) {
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
    for (const piece of (0,model_template/* pieces */.IE)(run)) {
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


/***/ })

};
