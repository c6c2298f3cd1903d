export const id = 740;
export const ids = [740];
export const modules = {

/***/ 3803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ CONFIG_FILES),
  Z: () => (/* binding */ loadConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/template.ts
var model_template = __webpack_require__(9011);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/config/document.ts + 1 modules
var config_document = __webpack_require__(8572);
// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./src/config/requests.ts
var requests = __webpack_require__(7966);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(3750);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/config/chaos-toolkit/loopback.ts
/** A name of this machine in a command, with the port that follows it as in a URL, `nc HOST PORT` or `-h HOST -p PORT`. */
const LOOPBACK_ADDRESS = /(?<![\w.-])(localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?![\w.-])(?:([:/]|[\s\0]+(?:-[pP][\s\0]*|--port[=\s\0]+|port=)?)(\d+)\b)?/gi;
/** Replaces the port of each loopback address. Anything else on this machine is not ours to test, and is refused. */
function aimAddresses(text, find, refuse) {
    return text.replace(LOOPBACK_ADDRESS, (whole, host, separator, digits, index) => {
        const before = text.slice(Math.max(0, index - 200), index);
        if (/\b(host|origin|referer|x-[\w-]+): *(\w+:\/\/)?$/i.test(before))
            return whole;
        const scheme = /\b(https?):\/\/([^/\s\0]*@)?$/i.exec(before)?.[1]?.toLowerCase();
        // After the host of a URL, only a colon brings a port.
        const isImplied = scheme !== undefined && separator !== ":";
        const port = isImplied ? (scheme === "https" ? 443 : 80) : Number(digits);
        const local = find(port);
        if (local === undefined) {
            refuse(Number.isNaN(port)
                ? `${host} has no port after it, so it cannot be led to the private stack. Put the port right after it.`
                : `the stack does not publish port ${port}, so whatever listens there is not ours to test.`);
            return whole;
        }
        // The stack's ports are open on 127.0.0.1 alone.
        const reachable = host.toLowerCase() === "localhost" ? host : "127.0.0.1";
        return isImplied ? `${reachable}:${local}${whole.slice(host.length)}` : `${reachable}${separator}${local}`;
    });
}

;// CONCATENATED MODULE: ./src/config/chaos-toolkit/names.ts



/** As Python's `string.Template` reads them. */
const PLACEHOLDER = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
/** An experiment's `${name}`s. Filling them in gives our own templates, in which a secret is only a variable's name. */
class Names {
    variables = {};
    #meanings = new Map();
    /** Keeps apart the secrets of two experiments that use one name. */
    #suffix;
    constructor(file) {
        this.#suffix = (0,external_node_crypto_.createHash)("sha256").update(file).digest("hex").slice(0, 6);
    }
    /** The first meaning of a name stands. */
    define(name, meaning) {
        if (!this.#meanings.has(name))
            this.#meanings.set(name, meaning);
        if ("secret" in meaning)
            this.hide(name, meaning.secret);
    }
    /** The template that gives this secret. */
    hide(name, secret) {
        let variable = `${name.replace(/\W|^(?=\d)/g, "_")}_${this.#suffix}`;
        while ((this.variables[variable] ?? secret) !== secret)
            variable += "_";
        this.variables[variable] = secret;
        return `\${${variable}}`;
    }
    /** A name that is not defined stays as it is written. */
    text(written) {
        // With nothing defined Chaos Toolkit leaves arguments alone, so a shell still gets its `$$`.
        if (this.#meanings.size === 0)
            return (0,model_template/* literal */.eu)(written);
        let [template, plain, done] = ["", "", 0];
        for (const { 0: whole, 1: bare, 2: braced, index } of written.matchAll(PLACEHOLDER)) {
            const name = bare ?? braced;
            const meaning = name === undefined ? { value: "$" } : (this.#meanings.get(name) ?? { value: whole });
            plain += written.slice(done, index);
            done = index + whole.length;
            if ("value" in meaning)
                plain += pythonText(meaning.value);
            else {
                template += (0,model_template/* literal */.eu)(plain) + ("secret" in meaning ? this.hide(name, meaning.secret) : `{${meaning.captured}}`);
                plain = "";
            }
        }
        return template + (0,model_template/* literal */.eu)(plain + written.slice(done));
    }
    /** A string that is just one `${name}` keeps that value's type. */
    json(written) {
        return mapStrings(written, (string) => {
            const meaning = this.#meanings.get(/^\$\{(\w+)\}$/.exec(string)?.[1] ?? "");
            return meaning && "value" in meaning ? mapStrings(meaning.value, model_template/* literal */.eu) : this.text(string);
        });
    }
    /** For a title: what is known now and is no secret is filled in. */
    plain(written) {
        return written.replace(PLACEHOLDER, (whole, bare, braced) => {
            const meaning = this.#meanings.get(bare ?? braced ?? "");
            return meaning && "value" in meaning ? pythonText(meaning.value) : whole;
        });
    }
    /** The template's text with its secrets in it, unless it waits for a captured value. */
    reveal(template) {
        const parts = (0,model_template/* pieces */.IE)(template).map((piece) => "text" in piece ? piece.text : "variable" in piece ? this.variables[piece.variable] : undefined);
        return parts.includes(undefined) ? undefined : parts.join("");
    }
    /** Takes loopback addresses out of the template's secrets, so that they can be aimed at the private stack. */
    showAddresses(template) {
        return template.replace(/(?<!\$)\$\{(\w+)\}/g, (whole, variable) => {
            const secret = this.variables[variable] ?? "";
            const { 0: address, index } = [...secret.matchAll(LOOPBACK_ADDRESS)][0] ?? {};
            if (address === undefined || index === undefined)
                return whole;
            const hidden = (part) => (/^(\w+:\/\/|\/)?$/.test(part) ? part : this.hide("part", part));
            return (hidden(secret.slice(0, index)) + address + this.showAddresses(hidden(secret.slice(index + address.length))));
        });
    }
}
/** As Python's `str` writes a scalar. */
function pythonText(value) {
    if (typeof value === "boolean")
        return value ? "True" : "False";
    return typeof value === "string" ? value : value === null ? "None" : JSON.stringify(value);
}
function mapStrings(value, change) {
    if (typeof value === "string")
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    if (typeof value !== "object" || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]));
}

;// CONCATENATED MODULE: ./src/config/chaos-toolkit/provider.ts








/** Chaos Toolkit would wait for ever. */
const HTTP_TIMEOUT_S = 60;
/** The request that does what the provider would. `extra` arguments are templates already. */
function requestOf(provider, place, extra = {}) {
    const { name, at, names, reading } = place;
    if (provider.type === "python") {
        const called = [provider.module, provider.func].filter(Boolean).join(".");
        return reading.refuse(at, `"${name}" needs Python (${called}), which is not supported. Use an http or process provider, or a fault in a scenario.`);
    }
    let given = names.json(provider.arguments ?? null);
    if (Object.keys(extra).length > 0) {
        if (given !== null && !(0,json/* isTable */.b)(given))
            return reading.refuse([...at, "arguments"], "expected keys with values, to which the answer is added as `value`.");
        given = { ...given, ...extra };
    }
    const parts = provider.type === "http" ? httpCall(provider, given, place) : command(provider, given, place);
    const limitsS = [provider.timeout ?? []].flat().map((limit) => secondsOf(limit, 0.001, [...at, "timeout"], place));
    // A pair is the time to connect and the time to read.
    const timeout = limitsS.reduce((sum, seconds) => sum + seconds, 0) ||
        (provider.type === "http" ? HTTP_TIMEOUT_S : reading.context.longestS);
    if (!parts)
        return undefined;
    const request = (0,requests/* completeRequest */.Zh)({ name, timeout, ...parts });
    reading.places.set(request, at);
    return request;
}
function secondsOf(written, least, at, { names, reading }) {
    return reading.parse((0,values/* duration */.p0)(least), names.json(written), at) ?? 0;
}
function httpCall(provider, given, { at, names, reading }) {
    const headers = Object.fromEntries(Object.entries(provider.headers ?? {}).map(([header, value]) => [
        header.toLowerCase(),
        pythonText(names.json(value)),
    ]));
    let path = names.text(provider.url);
    const known = names.reveal(path);
    if (known !== undefined && !(/^https?:\/\//i.test(known) && URL.canParse(known)))
        return reading.refuse([...at, "url"], "expected an address such as http://localhost:8080/health.");
    const [, login] = /^\w+:\/\/([^/?#]*)@/.exec(known ?? "") ?? [];
    if (login !== undefined) {
        headers.authorization = `Basic ${names.hide("login", Buffer.from((0,external_node_querystring_.unescape)(login)).toString("base64"))}`;
        path = path.includes("@") ? path.replace(/\/\/[^/?#]*@/, "//") : names.hide("url", known.replace(`${login}@`, ""));
    }
    const call = {
        method: provider.method,
        path,
        headers,
        follow_redirects: true,
        ...(provider.verify_tls ? {} : { verify_tls: false }),
    };
    if (given === null)
        return call;
    if (provider.method === "GET") {
        const query = (0,json/* isTable */.b)(given)
            ? fieldsOf(given)
                .map(([key, value]) => `${encodeURIComponent(key)}=${encoded(value)}`)
                .join("&")
            : pythonText(given);
        return query === "" ? call : { ...call, path: `${path}${(known ?? path).includes("?") ? "&" : "?"}${query}` };
    }
    if (headers["content-type"]?.startsWith("application/json"))
        return { ...call, json: given };
    if (typeof given === "string")
        return { ...call, body: given };
    if ((0,json/* isTable */.b)(given) && !Object.values(given).some(Array.isArray))
        return { ...call, form: Object.fromEntries(fieldsOf(given)) };
    return reading.refuse([...at, "arguments"], "a form cannot hold a list. Give the body as text, or set Content-Type to application/json.");
}
/** A list repeats its key, and null leaves it out. */
function fieldsOf(table) {
    return Object.entries(table).flatMap(([key, values]) => [values].flat().flatMap((value) => (value === null ? [] : [[key, pythonText(value)]])));
}
/** Variables and values are encoded as they are filled in. */
function encoded(template) {
    return (0,model_template/* pieces */.IE)(template)
        .map((piece) => "text" in piece
        ? new URLSearchParams({ "": piece.text }).toString().slice(1)
        : "value" in piece
            ? `{${piece.value}}`
            : `\${${piece.variable}}`)
        .join("");
}
function command({ path }, given, { at, names, reading }) {
    const { env, dir } = reading.context;
    const program = path.replace(/^~(?=\/)/, () => env.HOME ?? "~");
    const folders = program.includes("/") ? [""] : (env.PATH ?? "").split(external_node_path_.delimiter);
    if (!folders.some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(dir, folder, program))))
        return reading.refuse([...at, "path"], `there is no program "${path}". It is looked for on PATH, or from the config's folder.`);
    if (typeof given === "string") {
        const word = /^[\w./-]+$/.test(program) ? program : `'${program.replaceAll("'", "'\\''")}'`;
        return { run: `${(0,model_template/* literal */.eu)(word)} ${names.showAddresses(given)}` };
    }
    const words = (0,json/* isTable */.b)(given)
        ? Object.entries(given).flatMap(([key, value]) => [(0,model_template/* literal */.eu)(key), value])
        : Array.isArray(given)
            ? given
            : [given];
    const kept = words.filter((word) => word !== null && word !== "");
    return { run: [(0,model_template/* literal */.eu)(program), ...kept.map((word) => names.showAddresses(pythonText(word)))] };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
;// CONCATENATED MODULE: ./src/config/chaos-toolkit/schema.ts


const HYPOTHESIS = "steady-state-hypothesis";
const MOST_ACTIVITIES = 1000;
// Chaos Toolkit ignores the keys that it does not know, so these objects do too.
const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9());
/** A number, or a `${name}` that gives one. */
const seconds = schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* string */.YjP()]);
const providerSchema = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("http"),
        url: values/* name */.UU,
        method: schemas/* string */.YjP()
            .regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.")
            .toUpperCase()
            .default("GET"),
        headers: table.nullish(),
        arguments: schemas/* json */.Pq9().optional(),
        timeout: schemas/* union */.KCZ([seconds, schemas/* array */.YOg(seconds)]).nullish(),
        verify_tls: schemas/* boolean */.zMY().default(true),
    }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("process"), path: values/* name */.UU, arguments: schemas/* json */.Pq9().optional(), timeout: seconds.nullish() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("python"), module: values/* text */.Qq.default("?"), func: values/* text */.Qq.optional() }),
]);
const controls = schemas/* array */.YOg(schemas/* object */.Ikc({ name: values/* text */.Qq.default("?") })).nullish();
const activitySchema = schemas/* object */.Ikc({
    ref: values/* name */.UU.optional(),
    name: values/* name */.UU.optional(),
    provider: providerSchema.optional(),
    tolerance: schemas/* json */.Pq9().optional(),
    background: schemas/* boolean */.zMY().default(false),
    pauses: schemas/* object */.Ikc({ before: seconds.optional(), after: seconds.optional() }).nullish(),
    controls,
});
const activities = schemas/* array */.YOg(activitySchema).max(MOST_ACTIVITIES, `more than the limit of ${MOST_ACTIVITIES}.`);
const experimentSchema = schemas/* object */.Ikc({
    title: values/* name */.UU,
    description: values/* text */.Qq.nullish(),
    tags: (0,values/* list */.p_)(values/* text */.Qq).nullish(),
    configuration: table.nullish(),
    secrets: table.nullish(),
    controls,
    [HYPOTHESIS]: schemas/* object */.Ikc({ title: values/* text */.Qq.optional(), probes: activities.nullish(), controls }).nullish(),
    method: activities.nullable(),
    rollbacks: activities.nullish(),
    runtime: schemas/* object */.Ikc({
        hypothesis: schemas/* object */.Ikc({
            strategy: schemas/* enum */.k5n(["default", "before-method-only", "after-method-only", "during-method-only", "continuously", "skip"])
                .optional(),
        })
            .optional(),
        rollbacks: schemas/* object */.Ikc({ strategy: schemas/* enum */.k5n(["default", "always", "never", "deviated"]).optional() }).optional(),
    })
        .nullish(),
});
const environmentSchema = schemas/* object */.Ikc({
    key: values/* name */.UU,
    default: schemas/* json */.Pq9().optional(),
    env_var_type: schemas/* enum */.k5n(["str", "string", "bytes", "int", "integer", "float", "number", "bool", "json"]).optional(),
});
const target = schemas/* enum */.k5n(["status", "headers", "body", "stdout", "stderr"]).optional();
const bound = (0,values/* number */.ai)(-Number.MAX_VALUE, Number.MAX_VALUE, false);
const statusesSchema = (0,values/* list */.p_)((0,values/* number */.ai)(0, 599, true));
const toleranceSchema = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("regex"), pattern: values/* text */.Qq, target }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("range"), range: schemas/* tuple */.PVZ([bound, bound], "expected [least, most]."), target }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("jsonpath"),
        path: values/* name */.UU,
        target,
        expect: schemas/* json */.Pq9().optional(),
        count: (0,values/* number */.ai)(0, Number.MAX_SAFE_INTEGER, true).optional(),
    }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("probe"), name: values/* name */.UU.optional(), provider: providerSchema }),
]);

// EXTERNAL MODULE: ./src/model/json-path.ts
var json_path = __webpack_require__(5543);
// EXTERNAL MODULE: ./src/model/tolerance.ts
var model_tolerance = __webpack_require__(8374);
;// CONCATENATED MODULE: ./src/config/chaos-toolkit/tolerance.ts







const HTTP_PARTS = ["body", "status", "headers"];
const PROCESS_PARTS = ["stdout", "status", "stderr"];
function toleranceOf(written, request, place) {
    const { at, names, reading } = place;
    const parts = request.run === undefined ? HTTP_PARTS : PROCESS_PARTS;
    if (!(0,json/* isTable */.b)(written))
        return statusTolerance(names.json(written), parts[0], place);
    const tolerance = reading.parse(toleranceSchema, written, at);
    if (tolerance === undefined)
        return undefined;
    if (tolerance.type === "probe") {
        const judge = { ...place, name: tolerance.name ?? `tolerance of ${place.name}`, at: [...at, "provider"] };
        const probe = requestOf(tolerance.provider, judge, { [model_tolerance/* JUDGED_OUTPUT */.s]: `{${model_tolerance/* JUDGED_OUTPUT */.s}}` });
        return probe && { type: "probe", request: probe };
    }
    if (tolerance.target && !parts.includes(tolerance.target))
        return reading.refuse([...at, "target"], `this provider gives no ${tolerance.target}. Choose from ${parts.join(", ")}.`);
    const target = tolerance.target ?? parts[0];
    const checked = (key, text, compile) => {
        const template = names.text(text);
        try {
            compile((0,model_template/* pieces */.IE)(template)
                .map((piece) => ("text" in piece ? piece.text : "0"))
                .join(""));
        }
        catch (error) {
            reading.refuse([...at, key], `${(0,errors/* messageOf */.bD)(error)}.`);
        }
        return template;
    };
    switch (tolerance.type) {
        case "regex":
            return { type: "regex", pattern: checked("pattern", tolerance.pattern, model_tolerance/* pythonPattern */.n), target };
        case "range": {
            const [from, to] = tolerance.range;
            return from <= to
                ? { type: "range", from, to, target }
                : reading.refuse([...at, "range"], "put the smaller number first.");
        }
        case "jsonpath": {
            const { expect, path, ...rest } = tolerance;
            const filled = expect === undefined ? undefined : names.json(expect);
            return {
                ...rest,
                path: checked("path", path, json_path/* jsonPath */.U),
                ...(filled !== undefined && { expect: Array.isArray(filled) ? filled : [filled] }),
            };
        }
    }
}
/** A list of two is two statuses, as in Chaos Toolkit's code, though its specification calls that a range. */
function statusTolerance(filled, textPart, { at, reading }) {
    if (typeof filled === "boolean" || (typeof filled === "string" && !/^\d+$/.test(filled))) {
        return reading.refuse(at, `${typeof filled === "boolean" ? filled : "text"} never equals what this provider gives, in Chaos Toolkit either. ` +
            `Give a status or exit code, or {type: regex, target: ${textPart}, pattern: ...}.`);
    }
    const among = reading.parse(statusesSchema, filled, at);
    return among && { type: "status", among };
}

;// CONCATENATED MODULE: ./src/config/chaos-toolkit/activities.ts




/** Reads an experiment's activities, and follows each `ref` to the one that it names. */
class Activities {
    #names;
    #reading;
    #byName = new Map();
    constructor(written, names, reading) {
        this.#names = names;
        this.#reading = reading;
        // The last of a name wins, and Chaos Toolkit looks at the hypothesis last.
        const all = [
            ...located(written.method, ["method"]),
            ...located(written[HYPOTHESIS]?.probes, [HYPOTHESIS, "probes"]),
        ];
        for (const entry of all)
            if (entry.activity.name && !entry.activity.ref)
                this.#byName.set(entry.activity.name, entry);
    }
    /** Chaos Toolkit reads a tolerance only in the hypothesis, and nowhere else does a miss count. */
    read(list, within, isHypothesis) {
        return located(list, within).flatMap((entry, index) => {
            const source = this.#follow(entry);
            if (!source)
                return [];
            const { activity, at } = source;
            const name = activity.name ?? `${within.at(-1)}-${index + 1}`;
            const place = { name, at, names: this.#names, reading: this.#reading };
            const request = activity.provider
                ? requestOf(activity.provider, { ...place, at: [...at, "provider"] })
                : this.#reading.refuse(at, "it does nothing. Give a `provider`, or a `ref` to another activity.");
            if (request && isHypothesis)
                addTolerance(request, entry.activity.tolerance === undefined ? source : entry, place);
            refuseControls(activity, at, this.#reading);
            const pause = (side) => secondsOf(activity.pauses?.[side] ?? 0, 0, [...at, "pauses", side], place);
            const pacing = {
                // Chaos Toolkit reads it beside a `ref`, and not from the activity that this names.
                background: entry.activity.background && !isHypothesis,
                pause_before: pause("before"),
                pause_after: pause("after"),
            };
            return request ? [{ name, request, judged: isHypothesis, ...pacing }] : [];
        });
    }
    #follow(entry) {
        const { ref } = entry.activity;
        if (ref === undefined)
            return entry;
        return (this.#byName.get(ref) ??
            this.#reading.refuse([...entry.at, "ref"], `no activity of the method or hypothesis is named "${ref}". ${(0,suggest/* suggest */.Z)(ref, [...this.#byName.keys()], "Activities")}`));
    }
}
/** Every control is a Python module. */
function refuseControls({ controls }, at, reading) {
    for (const [index, { name }] of (controls ?? []).entries())
        reading.refuse([...at, "controls", index], `the control "${name}" needs Python, which is not supported. Remove it.`);
}
function located(list, within) {
    return (list ?? []).map((activity, index) => ({ activity, at: [...within, index] }));
}
function addTolerance(request, { activity: { tolerance }, at }, place) {
    request.tolerance =
        tolerance === undefined || tolerance === null
            ? place.reading.refuse(at, "a probe of the hypothesis needs a `tolerance`, such as 200 or an exit code.")
            : toleranceOf(tolerance, request, { ...place, at: [...at, "tolerance"] });
}

;// CONCATENATED MODULE: ./src/config/chaos-toolkit/docker.ts
/**
 * A call of `docker`, up to the end of its command. In a list of arguments a NUL parts the words. A quote opens only at
 * the start of a word or value, since any other closes the `sh -c '...'` that the call stands in.
 */
const DOCKER_CALL = /(?<![\w.$-])(docker(?:-compose)?\0[^]*|docker(?:-compose)?(?=\s)(?:\$\(docker[ -]compose ps\b[^()]*\)|(?<=[\s=])(?:'[^']*'|"[^"]*")|\\\n|[^;&|()`\n])*)/;
const WORD = /["']?\$\([^()]*\)["']?|(?:'[^']*'|"[^"]*"|[^\s\0'"\\])+/g;
const ON_CONTAINERS = "start stop restart kill pause unpause exec inspect logs top stats port wait update".split(" ");
const ON_SERVICES = "start stop restart kill pause unpause exec ps logs top stats port wait cp config ls version".split(" ");
/** `up` does no more than `start` when it has only these. */
const IDLE_UP_OPTIONS = ["-d", "--detach", "--no-deps", "--no-recreate", "--no-build", "--wait"];
const TAKES_VALUE = /^(-[esuwmcn]|--(env|env-file|signal|time|timeout|user|workdir|format|type|tail|since|until|memory|memory-swap|cpus|cpu-shares|restart|pids-limit|file|profile|ansi|progress|project-directory))$/;
const NAMES_PROJECT = "this names a Compose project, which would be your own. Take the name out: the private stack is the default.";
/** The call, rewritten to act on the private stack alone. One that cannot be is refused. */
function aimDockerCall(call, find, refuse) {
    const words = [...call.matchAll(/^docker(-compose)?\0/.test(call) ? /[^\0]+/g : WORD)].map(({ 0: raw, index }) => ({
        text: raw.replace(/["']/g, ""),
        from: index,
        to: index + raw.length,
    }));
    const edits = new Map();
    const [program, first] = words;
    const reason = program.text === "docker-compose" || first?.text === "compose"
        ? aimCompose(words.slice(first?.text === "compose" ? 2 : 1), edits)
        : aimContainers(words.slice(first?.text === "container" ? 2 : 1), find, edits);
    if (reason !== undefined)
        refuse(reason);
    return [...edits]
        .toSorted(([a], [b]) => b.from - a.from)
        .reduce((text, [{ from, to }, replacement]) => text.slice(0, from) + replacement + text.slice(to), call);
}
/** Compose learns of the private stack from its environment, and only these options could overrule that. */
function aimCompose(words, edits) {
    const [verb] = operands(words, /^-[fp]$/);
    if (!verb)
        return undefined;
    const options = words.slice(0, words.indexOf(verb));
    if (options.some(({ text }) => /^(-p|--project-name)/.test(text)))
        return NAMES_PROJECT;
    if (ON_SERVICES.includes(verb.text))
        return undefined;
    const upOptions = words.slice(options.length).filter(({ text }) => text.startsWith("-"));
    if (verb.text !== "up" || upOptions.some(({ text }) => !IDLE_UP_OPTIONS.includes(text)))
        return `\`docker compose ${verb.text}\` would change what the private stack is made of. Use stop, kill, start or restart.`;
    // `up` may replace a container, and the new one would be a stranger to the hub.
    edits.set(verb, "start");
    for (const option of upOptions)
        edits.set(option, "");
    return undefined;
}
function aimContainers([verb, ...words], find, edits) {
    if (!verb || ["version", "--version", "info"].includes(verb.text))
        return undefined;
    if (!ON_CONTAINERS.includes(verb.text))
        return `\`docker ${verb.text}\` could reach past the private stack. Use \`docker compose\` with a service's name, or a fault in a scenario.`;
    const shortWithValue = { stop: /^-t$/, restart: /^-t$/, inspect: /^-f$/ }[verb.text];
    const named = operands(words, shortWithValue).slice(0, ["exec", "top", "port"].includes(verb.text) ? 1 : Infinity);
    if (named.length === 0)
        return `\`docker ${verb.text}\` names no container here. Name one of the stack.`;
    for (const word of named.filter(({ text }) => !/^\$\(docker[ -]compose ps\b/.test(text))) {
        const container = find(word.text);
        if (container === undefined)
            return `"${word.text}" is not a container of the stack, so it is not ours to touch. Name a service, or its container_name.`;
        edits.set(word, container);
    }
    return undefined;
}
/** The words that are no option, option's value or redirection. */
function operands(words, alsoTakesValue) {
    return words.filter(({ text }, index) => {
        const before = words[index - 1]?.text ?? "";
        return (!/^(-|\d?[<>])/.test(text) &&
            !TAKES_VALUE.test(before) &&
            !alsoTakesValue?.test(before) &&
            !/^\d?[<>]+$/.test(before));
    });
}

;// CONCATENATED MODULE: ./src/config/chaos-toolkit/aim.ts


/** Our client leads an HTTP call to the private stack by itself, so that needs only the check of its port. */
function aimRequest(request, layout, refuse) {
    if (request.run !== undefined)
        request.run = aimCommand(request.run, layout, refuse);
    else
        aimAddresses(/^\w+:\/\/[^/?#${]*(?=[/?#]|$)/.exec(request.path)?.[0] ?? "", layout.findPort, refuse);
}
/**
 * An experiment is written for the user's own stack. This gives its command the ports and containers of the private
 * one instead, as variables that each lane fills in. It cannot see into a script.
 */
function aimCommand(run, stack, refuse) {
    const text = [run].flat().join("\0");
    if (!stack.isAttached && text.includes("COMPOSE_PROJECT_NAME="))
        refuse(NAMES_PROJECT);
    const aimed = text
        .split(DOCKER_CALL)
        // In a call of `docker`, a loopback address is the container's own.
        .map((part, index) => {
        if (index % 2 === 0)
            return aimAddresses(part, stack.findPort, refuse);
        return stack.isAttached ? part : aimDockerCall(part, (name) => containerOf(name, stack), refuse);
    })
        .join("");
    return Array.isArray(run) ? aimed.split("\0").filter(Boolean) : aimed;
}
/** Any project's name will do before the service's, since it depends on the folder that the user works in. */
function containerOf(name, { services }) {
    const [, stem, replica] = /^(.+)[-_](\d+)$/.exec(name) ?? [];
    const names = Object.keys(services).toSorted((a, b) => b.length - a.length);
    const exact = names.find((service) => services[service] === name) ?? names.find((service) => service === name);
    const service = exact ?? names.find((candidate) => ["-", "_"].some((mark) => stem?.endsWith(mark + candidate)));
    return service && `\${COMPOSE_PROJECT_NAME}-${service}-${exact ? 1 : replica}`;
}

// EXTERNAL MODULE: ./src/model/sensitive.ts
var sensitive = __webpack_require__(5481);
;// CONCATENATED MODULE: ./src/config/chaos-toolkit/configuration.ts




const URL_PASSWORD = /:\/\/[^/\s:@]*:[^/\s]+@/;
/** Configuration comes first, since it beats a secret of the same name. */
function readNames(experiment, reading) {
    const names = new Names(reading.context.file);
    const dynamic = [];
    for (const [name, entry] of Object.entries(experiment.configuration ?? {})) {
        const at = ["configuration", name];
        if ((0,json/* isTable */.b)(entry) && entry.type === "probe") {
            const provider = reading.parse(providerSchema, entry.provider, [...at, "provider"]);
            if (provider)
                dynamic.push({ name, provider, at: [...at, "provider"] });
            names.define(name, { captured: capturedAs(name) });
            continue;
        }
        const isFromEnvironment = (0,json/* isTable */.b)(entry) && entry.type === "env";
        const value = isFromEnvironment ? fromEnvironment(entry, at, reading) : entry;
        // People keep credentials under `configuration` too.
        const isNamedSecret = (0,sensitive/* isSensitive */.t)(name) || (isFromEnvironment && (0,sensitive/* isSensitive */.t)(pythonText(entry.key ?? "")));
        const isSecret = typeof value === "string" && (isNamedSecret || URL_PASSWORD.test(value));
        names.define(name, isSecret ? { secret: value } : { value });
    }
    const defineSecrets = (group, within) => {
        for (const [name, entry] of Object.entries(group)) {
            const at = [...within, name];
            if (!(0,json/* isTable */.b)(entry))
                names.define(name, { secret: pythonText(entry) });
            else if (entry.type === "env")
                names.define(name, { secret: pythonText(fromEnvironment(entry, at, reading)) });
            else if (entry.type !== "vault")
                defineSecrets(entry, at);
            else
                reading.refuse(at, `the secret "${name}" needs Vault, which is not supported. Put it in a variable, and write {type: env, key: NAME}.`);
        }
    };
    defineSecrets(experiment.secrets ?? {}, ["secrets"]);
    return { names, dynamic };
}
/** Apart from the values that the config's own requests capture. */
function capturedAs(name) {
    return `configuration_${name.replace(/\W/g, "_")}`;
}
function fromEnvironment(entry, at, reading) {
    const written = reading.parse(environmentSchema, entry, at);
    if (!written)
        return null;
    const { key, env_var_type: type } = written;
    const value = reading.context.env[key] ?? written.default;
    if (value === undefined)
        return reading.refuse(at, `the variable ${key} is not set. Set it.`) ?? null;
    if (typeof value !== "string" || type === undefined || ["str", "string", "bytes"].includes(type))
        return value;
    if (type === "bool")
        return !["false", "0", "no"].includes(value.toLowerCase());
    try {
        const parsed = (type === "json" ? JSON.parse(value) : Number(value.trim() || NaN));
        if (type === "json" || (type.startsWith("int") ? Number.isInteger(parsed) : Number.isFinite(parsed)))
            return parsed;
    }
    catch {
        // The parser's message would show the value.
    }
    return reading.refuse(at, `the variable ${key} does not hold a value of the type ${type}.`) ?? null;
}

// EXTERNAL MODULE: ./src/config/problems.ts
var problems = __webpack_require__(4968);
;// CONCATENATED MODULE: ./src/config/chaos-toolkit/reading.ts

/** One reading of an experiment. It goes on past a problem, so that the user hears of them all at once. */
class Reading {
    context;
    problems = [];
    /** Where the provider of each request stands. */
    places = new Map();
    #said = new Set();
    constructor(context) {
        this.context = context;
    }
    refuse(path, message) {
        // An activity is read again for each `ref` to it.
        const key = JSON.stringify([path, message]);
        if (!this.#said.has(key))
            this.problems.push({ path, message });
        this.#said.add(key);
        return undefined;
    }
    parse(schema, value, at) {
        const parsed = schema.safeParse(value, { reportInput: true });
        for (const { path, message } of (0,problems/* explainIssues */._)(parsed.error?.issues ?? [], schema))
            this.refuse([...at, ...path], message);
        return parsed.data;
    }
}

;// CONCATENATED MODULE: ./src/config/chaos-toolkit/experiment.ts








const HYPOTHESIS_STRATEGIES = {
    default: ["before", "after"],
    "before-method-only": ["before"],
    "after-method-only": ["after"],
    "during-method-only": ["during"],
    continuously: ["before", "during", "after"],
    skip: [],
};
const ROLLBACK_STRATEGIES = {
    default: "unless-aborted",
    always: "always",
    never: "never",
    deviated: "on-deviation",
};
/** Neither a config nor a scenario has any of these. */
function isExperiment(value) {
    if (!(0,json/* isTable */.b)(value))
        return false;
    const hasProviders = Array.isArray(value.method) && value.method.some((step) => (0,json/* isTable */.b)(step) && "provider" in step);
    return HYPOTHESIS in value || hasProviders || ("title" in value && "method" in value);
}
function readExperiment(document, context) {
    const written = (0,config_document/* parseAs */.gf)(document, experimentSchema);
    const reading = new Reading(context);
    const { names, dynamic } = readNames(written, reading);
    const activities = new Activities(written, names, reading);
    const setup = dynamic.flatMap(({ name, provider, at }) => {
        const request = requestOf(provider, { name: `configuration ${name}`, at, names, reading });
        if (!request)
            return [];
        request.capture = { [capturedAs(name)]: request.run === undefined ? "body" : "stdout" };
        return [{ name: request.name, request, background: false, pause_before: 0, pause_after: 0, judged: true }];
    });
    const hypothesis = written[HYPOTHESIS];
    const when = HYPOTHESIS_STRATEGIES[written.runtime?.hypothesis?.strategy ?? "default"];
    const probes = activities.read(hypothesis?.probes, [HYPOTHESIS, "probes"], true);
    const parts = {
        name: names.plain(written.title).replace(/\s+/g, " "),
        description: written.description ?? undefined,
        tags: written.tags ?? [],
        setup,
        hypothesis: probes.length > 0 && when.length > 0 ? { title: hypothesis?.title, when, probes } : undefined,
        method: activities.read(written.method, ["method"], false),
        rollbacks: activities.read(written.rollbacks, ["rollbacks"], false),
        rollback_strategy: ROLLBACK_STRATEGIES[written.runtime?.rollbacks?.strategy ?? "default"],
    };
    refuseControls(written, [], reading);
    refuseControls(hypothesis ?? {}, [HYPOTHESIS], reading);
    const failIfRefused = () => {
        if (reading.problems.length > 0)
            throw (0,config_document/* problemsError */.$j)(document, reading.problems);
    };
    failIfRefused();
    return {
        parts,
        variables: names.variables,
        aimAt: (layout) => {
            for (const [request, at] of reading.places)
                aimRequest(request, layout, (reason) => reading.refuse(at, reason));
            failIfRefused();
        },
    };
}

// EXTERNAL MODULE: ./src/model/flow.ts
var model_flow = __webpack_require__(1097);
// EXTERNAL MODULE: ./src/model/link-pattern.ts
var link_pattern = __webpack_require__(7262);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/model/scenario-calls.ts
var scenario_calls = __webpack_require__(6340);
// EXTERNAL MODULE: ./src/model/workload.ts
var workload = __webpack_require__(5336);
;// CONCATENATED MODULE: ./src/config/scenario/problems.ts







const HUB_FAULTS = ["dns", "partition"];
const NO_HUB = "needs the hub, which an attached stack does not have. Remove attach, or fault `edge` or a service.";
/** What is wrong with a scenario, given the rest of the config. */
function scenarioProblems({ scenario, places }, config) {
    const { probes, baseline, during, method, controls, post } = scenario;
    const problems = [];
    const refuse = (call, key, message) => problems.push({ path: [...(places.get(call) ?? []), ...key], message });
    const known = new Set([
        ...Object.keys(config.initial_state),
        ...[...(0,workload/* allRequests */.q)(config), ...(0,scenario_calls/* ownRequests */.VI)(scenario)].flatMap(model_flow/* captured */.FT),
    ]);
    for (const call of places.keys()) {
        const needed = [...((0,scenario_calls/* requestOf */.fo)(call, config)?.requires ?? []), ...(0,model_template/* valuesIn */.aC)((0,scenario_calls/* textsOf */.CB)(call))];
        for (const name of new Set(needed.filter((value) => !known.has(value))))
            refuse(call, [], `nothing captures "${name}". ${(0,suggest/* suggest */.Z)(name, [...known], "Values")} To send the braces as they are, write {{${name}}}.`);
    }
    for (const [index, probe] of probes.entries()) {
        if ("request" in probe && typeof probe.request === "string" && (0,scenario_calls/* requestOf */.fo)(probe, config)?.repeatable === false)
            refuse(probe, [], `"${probe.request}" is a write, and a probe is sent over and over. Mark it repeatable, or list it under \`during\`.`);
        if (probes.findIndex(({ name }) => name === probe.name) < index)
            refuse(probe, ["name"], `"${probe.name}" is taken. Give each probe its own name.`);
        const { method: rule, tolerance_lower = 0, tolerance_upper = -1 } = { ...baseline, ...probe.band };
        if (rule === "static" && tolerance_upper < tolerance_lower)
            problems.push({
                path: probe.band.method ? [...places.get(probe), "band"] : ["baseline"],
                message: `the method static needs a tolerance_upper for "${probe.name}", in milliseconds, and no lower than tolerance_lower.`,
            });
    }
    for (const expectation of [...during, ...method.flatMap((step) => ((0,model_scenario/* isPhase */.AL)(step) ? step.during : []))]) {
        const isHttp = "request" in expectation && (0,scenario_calls/* requestOf */.fo)(expectation, config)?.run === undefined;
        if (!isHttp && (expectation.whole_body || expectation.echo_headers.length > 0))
            refuse(expectation, [expectation.whole_body ? "whole_body" : "echo_headers"], "this is for an HTTP call. Remove it.");
    }
    for (const call of expectedTwice(scenario, config))
        refuse(call, [], `"${call.name}" works only once, and is expected to succeed in several phases. Put it under the \`during\` of one.`);
    for (const control of controls.filter(({ before, after }) => before.length + after.length === 0))
        refuse(control, [], "it never runs. Add `before` or `after`, as in `before: [method]`.");
    if (post.recovers_within !== undefined && probes.length === 0)
        problems.push({
            path: ["post", "recovers_within"],
            message: "only a probe can measure this. Add one under `probes`.",
        });
    return problems;
}
/** Such as paying one order in two phases. An activity between them may give it a new value to work on. */
function expectedTwice({ method, during }, config) {
    if (!method.every(model_scenario/* isPhase */.AL))
        return new Set();
    const flow = new model_flow/* Flow */.nl(config, Object.keys(config.initial_state));
    const sent = method
        .flatMap((phase) => [...phase.during, ...(phase.targets.length > 0 ? during : [])])
        .filter(({ fails_within }) => fails_within === undefined);
    const requests = sent.map((call) => (0,scenario_calls/* requestOf */.fo)(call, config));
    const isRepeat = (request, index) => config.requests.some((named) => named === request && flow.worksOnce(named)) && requests.indexOf(request) < index;
    return new Set(sent.filter((_, index) => isRepeat(requests[index], index)));
}
/** What is wrong with a scenario, given the stack. */
function targetProblems({ scenario, places }, stack, isAttached) {
    const onCalls = [...places].flatMap(([call, path]) => {
        const [service, port] = "tcp" in call ? call.tcp.split(":") : typeof call.request === "string" ? [] : [call.request.service];
        const message = service && (unknownService(service, stack) ?? (port && unpublished(service, Number(port), stack)));
        return message ? [{ path: [...path, port ? "tcp" : "service"], message }] : [];
    });
    const onStrikes = scenario.method.flatMap((step, index) => ((0,model_scenario/* isPhase */.AL)(step) ? step.targets : []).flatMap((strike) => {
        const message = unfitStrike(strike, stack, isAttached);
        return message ? [{ path: ["method", index], message }] : [];
    }));
    return [...onCalls, ...onStrikes];
}
function unfitStrike(strike, stack, isAttached) {
    if ("service" in strike) {
        const isMove = strike.faults.some(({ type }) => type === "address-change");
        return unknownService(strike.service, stack) ?? (isAttached && isMove ? `address-change ${NO_HUB}` : undefined);
    }
    const pattern = (0,link_pattern/* parseLinkPattern */.sC)(strike.link);
    const { from, to, port, protocol } = pattern;
    const types = strike.faults.map(({ type }) => type);
    if ((0,link_pattern/* isEdge */.UP)(pattern, stack.services)) {
        const unfit = types.find((type) => HUB_FAULTS.includes(type));
        if (unfit)
            return `${unfit} hits only a link between two services. On the edge, use blackhole or refuse.`;
        if (protocol === "udp")
            return "the edge carries only TCP.";
        return (to && unknownService(to, stack)) ?? unpublished(to, port, stack);
    }
    if (isAttached)
        return `a fault on ${strike.link} ${NO_HUB}`;
    if (from === to)
        return "a service's links to itself cannot be faulted.";
    const unfit = protocol === "udp" && types.find((type) => !link_pattern/* UDP_FAULTS */.iS.includes(type));
    if (unfit)
        return `${unfit} needs TCP. A UDP link takes ${link_pattern/* UDP_FAULTS */.iS.join(", ")}.`;
    return unknownService(from, stack) ?? unknownService(to, stack);
}
function unknownService(name, { services }) {
    return services.includes(name)
        ? undefined
        : `"${name}" is not a service of the stack. ${(0,suggest/* suggest */.Z)(name, services, "Services")}`;
}
function unpublished(service, port, { ports }) {
    if (ports.some((door) => (0,link_pattern/* isDoor */.jd)(door, service, port)))
        return undefined;
    const listed = ports.map((door) => `${door.service}:${door.port}`).join(", ") || "none";
    return `${service ?? "the stack"} does not publish ${port ? `port ${port}` : "a port"}, so our client cannot reach it. Published ports: ${listed}.`;
}

// EXTERNAL MODULE: ./src/config/scenario/load-setting.ts
var load_setting = __webpack_require__(8164);
// EXTERNAL MODULE: ./src/config/scenario/calls.ts
var config_scenario_calls = __webpack_require__(3700);
// EXTERNAL MODULE: ./src/config/scenario/defaults.ts + 1 modules
var defaults = __webpack_require__(2982);
// EXTERNAL MODULE: ./src/config/scenario/schema.ts
var schema = __webpack_require__(1838);
;// CONCATENATED MODULE: ./src/config/tidy.ts
// What people type, made into what they mean, before a schema sees it. `spelt` is the document's twin of the value.


/** A PIN `0042`, a total `12.50` or a clause `8.10` is sent, expected and shown as the file spells it. */
const TEXT_KEYS = [
    "name",
    "headers",
    "form",
    "body",
    "run",
    "expect_headers",
    "expect_body",
    "expect_stdout",
    "send",
    "expect",
    "id",
    "tags",
];
/** The keys of a scenario, at any depth, that hold more of our own keys and not the user's data. */
const SCENARIO_PARTS = [
    "requirements",
    "estimate",
    "setup",
    "hypothesis",
    "baseline",
    "probes",
    "band",
    "method",
    "targets",
    "during",
    "post",
    "integrity",
    "rollbacks",
    "controls",
    "request",
    "load",
];
function tidyConfig(value, spelt) {
    if (!(0,json/* isTable */.b)(value))
        return value;
    return mapKeys(value, spelt, (key, item, twin) => key === "scenarios"
        ? tidyScenario(item, twin)
        : requests/* SECTIONS */.bP.some((section) => section === key)
            ? tidyPart(item, twin, [])
            : item);
}
function tidyScenario(value, spelt) {
    return tidyPart(value, spelt, SCENARIO_PARTS);
}
function tidyPart(value, spelt, parts) {
    if (Array.isArray(value))
        return value.map((item, index) => tidyPart(item, spelt?.[index], parts));
    if (!(0,json/* isTable */.b)(value))
        return value;
    return mapKeys(value, spelt, (key, item, twin) => TEXT_KEYS.includes(key) ? (twin ?? item) : parts.includes(key) ? tidyPart(item, twin, parts) : item);
}
/** A key whose lines are all commented out has the value null, and means the same as no key. */
function mapKeys(table, spelt, change) {
    return Object.fromEntries(Object.entries(table)
        .filter(([key, item]) => (item !== null || key === "json") && !key.startsWith("x-"))
        .map(([key, item]) => [key, change(key, item, (0,json/* isTable */.b)(spelt) ? spelt[key] : undefined)]));
}

;// CONCATENATED MODULE: ./src/config/variables.ts
function unsetVariable(name) {
    return `the variable ${name} is not set. Set it, or write $\${${name}} to pass it on as it is.`;
}

;// CONCATENATED MODULE: ./src/config/scenario/scenarios.ts












/** An experiment runs as it is written, with no baseline and no sampling around it. */
const UNSAMPLED = schema/* scenarioSchema */.m.parse({
    method: [],
    probes: [],
    baseline: { duration: 0, warmup: 0 },
    post: { duration: 0 },
});
function loadScenarios(entries, home) {
    const { config, dir, env } = home;
    const names = new Set();
    const variables = {};
    const loaded = entries.map((entry, index) => {
        const { written, name, document, at, experiment } = typeof entry === "string" ? fromFile(entry, home) : inline(entry, index, home);
        const fail = (problems) => {
            if (problems.length > 0)
                throw (0,config_document/* problemsError */.$j)(document, problems, at);
        };
        const calls = new config_scenario_calls/* CallReader */.Q([...config.requests, ...config.checks]);
        const scenario = { ...(0,defaults/* completeScenario */.O)(written, name, config, calls), ...experiment?.parts };
        const placed = { scenario, places: calls.places };
        Object.assign(variables, experiment?.variables);
        if (names.has(name))
            calls.refuse([experiment ? "title" : "name"], `"${name}" is taken. Give each scenario its own name.`);
        names.add(name);
        for (const [call, path] of placed.places) {
            for (const variable of (0,model_template/* variablesIn */.DF)((0,scenario_calls/* textsOf */.CB)(call))) {
                if (env[variable] === undefined)
                    calls.refuse(path, unsetVariable(variable));
                else
                    variables[variable] = env[variable];
            }
        }
        for (const { path, message } of written.load ? (0,load_setting/* loadProblems */.x)(written.load, config.requests, dir) : [])
            calls.refuse(["load", ...path], message);
        fail([...calls.problems, ...scenarioProblems(placed, config)]);
        return { ...placed, experiment, fail };
    });
    return {
        scenarios: loaded.map(({ scenario }) => scenario),
        variables,
        checkTargets: (stack) => loaded.forEach((placed) => placed.fail(targetProblems(placed, stack, config.attach))),
        aimAt: (layout) => loaded.forEach(({ experiment }) => experiment?.aimAt(layout)),
    };
}
function inline(written, index, { document, at }) {
    return { written, name: written.name ?? `scenario-${index + 1}`, document, at: [...at, "scenarios", index] };
}
function fromFile(path, { dir, cwd, env, config }) {
    const file = (0,external_node_path_.resolve)(dir, path);
    const document = (0,config_document/* readDocument */.u0)(file, (0,external_node_path_.relative)(cwd, file));
    if (isExperiment(document.value)) {
        const experiment = readExperiment(document, {
            env,
            dir,
            file: (0,external_node_path_.relative)(dir, file),
            longestS: config.startup_timeout,
        });
        return { written: UNSAMPLED, name: experiment.parts.name, document, at: [], experiment };
    }
    const written = (0,config_document/* parseAs */.gf)(document, schema/* scenarioSchema */.m, tidyScenario(document.value ?? {}, document.spelt));
    return { written, name: written.name ?? (0,external_node_path_.basename)(file, (0,external_node_path_.extname)(file)), document, at: [] };
}

// EXTERNAL MODULE: ./src/config/schema.ts
var config_schema = __webpack_require__(131);
;// CONCATENATED MODULE: ./src/config/load.ts












const CONFIG_FILES = ["chaos.yaml", "chaos.yml", "ordeal.toml"];
function loadConfig(cwd, env, named) {
    const file = named ?? CONFIG_FILES.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, name)));
    const document = file ? (0,config_document/* readDocument */.u0)((0,external_node_path_.resolve)(cwd, file), file) : { value: {}, locate: () => "config" };
    const dir = file ? (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file)) : cwd;
    const isOrdeal = file?.toLowerCase().endsWith(".toml") ?? false;
    const at = isOrdeal ? ["compose"] : [];
    // An experiment that is named as the config runs alone.
    const own = isExperiment(document.value) ? { explore: [], scenarios: [(0,external_node_path_.basename)(file)] } : (document.value ?? {});
    const table = isOrdeal ? document.value.compose : own;
    if (table === undefined)
        throw new errors/* UsageError */.eb(`${file}: there is no [compose] table. Put the settings under one.`);
    const written = (0,config_document/* parseAs */.gf)(document, config_schema/* configSchema */.Q, tidyConfig(table, document.spelt), at);
    const workload = (0,requests/* completeWorkload */.Vv)(written, !isOrdeal && !written.attach);
    const { workload_mutations: mutations, scenarios: entries, ...settings } = written;
    const config = { ...settings, ...workload, scenarios: [] };
    const fail = (problems) => {
        if (problems.length > 0)
            throw (0,config_document/* problemsError */.$j)(document, problems, at);
    };
    const uses = requests/* SECTIONS */.bP.flatMap((section) => config[section].flatMap((request, index) => Object.entries((0,model_template/* templatesOf */.r3)(request)).flatMap(([key, templates]) => (0,model_template/* variablesIn */.DF)(templates).map((name) => ({ name, path: [section, index, key] })))));
    const unset = [...uses, ...(0,model_template/* variablesIn */.DF)(config.base_url).map((name) => ({ name, path: ["base_url"] }))].filter(({ name }) => env[name] === undefined);
    fail([
        ...(0,requests/* workloadProblems */.i4)(written, workload),
        ...missingFiles(config, dir),
        ...((0,model_template/* pieces */.IE)(config.health_path).every((piece) => "text" in piece)
            ? []
            : [{ path: ["health_path"], message: "nothing is filled in here. Write the path out." }]),
        ...unset.map(({ name, path }) => ({ path, message: unsetVariable(name) })),
    ]);
    if (config.base_url) {
        config.base_url = (0,model_template/* pieces */.IE)(config.base_url)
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
    const { scenarios, variables, checkTargets, aimAt } = loadScenarios(entries, { config, document, at, dir, cwd, env });
    config.scenarios = scenarios;
    return {
        config,
        file: file ? (0,external_node_path_.relative)(cwd, (0,external_node_path_.resolve)(cwd, file)) : null,
        dir,
        variables: { ...Object.fromEntries(uses.map(({ name }) => [name, env[name]])), ...variables },
        isWorkloadImplied: written.requests.length === 0,
        warnings: mutations
            ? ["workload_mutations is ignored: a fault that hits nothing is reported as not exercised instead."]
            : [],
        checkServices: (services) => fail(unknownServices(config, services)),
        checkTargets,
        aimAt,
    };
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
        ...requests/* SECTIONS */.bP.flatMap((section) => config[section].flatMap(({ service }, index) => service ? [[[section, index, "service"], service]] : [])),
    ];
    return named.flatMap(([path, name]) => {
        const message = unknownService(name, { services });
        return message ? [{ path, message }] : [];
    });
}


/***/ }),

/***/ 5578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ allowsHost)
/* harmony export */ });
/** Whether `allow_hosts` lets this name through. A pattern is a name, `*.example.com`, or `*`. */
function allowsHost(patterns, host) {
    return patterns.some((pattern) => (pattern.startsWith("*") ? host.endsWith(pattern.slice(1)) : host === pattern));
}


/***/ }),

/***/ 5543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ jsonPath)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);


const STRING = /"(?:[^"\\]|\\.)*"|'[^']*'/y;
const LITERAL = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|(?:true|false|null)\b/y;
const ordered = (holds) => (left, right) => typeof left === "number" && typeof right === "number" && holds(left, right);
const OPERATORS = {
    "=": node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual,
    "==": node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual,
    "!=": (left, right) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(left, right),
    "<": ordered((left, right) => left < right),
    "<=": ordered((left, right) => left <= right),
    ">": ordered((left, right) => left > right),
    ">=": ordered((left, right) => left >= right),
    contains: (left, right) => typeof left === "string"
        ? typeof right === "string" && left.includes(right)
        : ((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .b)(left) ? Object.keys(left) : children(left)).some((item) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(item, right)),
};
const FUNCTIONS = {
    "length()": (value) => (typeof value === "string" || Array.isArray(value) ? [value.length] : []),
    "keys()": (value) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .b)(value) ? [Object.keys(value)] : Array.isArray(value) ? [[...value.keys()]] : []),
    "values()": (value) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .b)(value) || Array.isArray(value) ? [children(value)] : []),
};
/**
 * Compiles a JSONPath as Chaos Toolkit's `jsonpath2` reads it, or throws a `SyntaxError`. No RFC 9535 library can stand
 * in: here a filter tests the value itself and not its children, and `or` binds tighter than `and`.
 */
function jsonPath(text) {
    const select = new Parser(text).whole();
    return (root) => select(root, root);
}
class Parser {
    #text;
    #at = 0;
    constructor(text) {
        this.#text = text;
    }
    whole() {
        this.#need(/\$/y, "$");
        const select = this.#steps();
        this.#need(/$/y, "a dot, a bracket or the end");
        return select;
    }
    #steps() {
        const steps = [];
        for (let mark; (mark = this.#take(/\.\.|\.|\[/y));) {
            if (mark === "..")
                steps.push(descendants);
            const isBracket = mark === "[" || (mark === ".." && this.#take(/\[/y));
            steps.push(isBracket ? this.#bracket() : (this.#computed() ?? member(this.#need(/[\w-]+/y, "a name"))));
        }
        return (value, root) => steps.reduce((found, step) => found.flatMap((item) => step(item, root)), [value]);
    }
    #bracket() {
        const choices = [this.#subscript()];
        while (this.#take(/,/y))
            choices.push(this.#subscript());
        this.#need(/]/y, "]");
        return (value, root) => choices.flatMap((choice) => choice(value, root));
    }
    #subscript() {
        if (this.#take(/\?/y)) {
            const test = this.#negation();
            return (value, root) => (test(value, root) ? [value] : []);
        }
        const slice = this.#take(/(-?\d+)?:(-?\d+)?/y);
        if (slice) {
            const [from, to] = slice.split(":").map((end) => (end === "" ? undefined : Number(end)));
            return (value) => (Array.isArray(value) ? value.slice(from, to) : []);
        }
        const index = this.#take(/-?\d+/y);
        if (index)
            return (value) => present(Array.isArray(value) ? value.at(Number(index)) : undefined);
        return this.#computed() ?? member(unquote(this.#need(STRING, "a quoted name, an index, * or a filter")));
    }
    #computed() {
        if (this.#take(/\*/y))
            return children;
        return FUNCTIONS[this.#take(/(length|keys|values)\(\)/y) ?? ""];
    }
    #conjunction() {
        const left = this.#disjunction();
        if (!this.#take(/and\b/y))
            return left;
        const right = this.#conjunction();
        return (value, root) => left(value, root) && right(value, root);
    }
    #disjunction() {
        const left = this.#negation();
        if (!this.#take(/or\b/y))
            return left;
        const right = this.#disjunction();
        return (value, root) => left(value, root) || right(value, root);
    }
    #negation() {
        if (this.#take(/not\b/y)) {
            const inner = this.#negation();
            return (value, root) => !inner(value, root);
        }
        if (this.#take(/\(/y)) {
            const inner = this.#conjunction();
            this.#need(/\)/y, ")");
            return inner;
        }
        const left = this.#path();
        const constant = left ? undefined : this.#constant();
        const holds = OPERATORS[this.#take(/[=<>]=?|!=|contains\b/y) ?? ""];
        if (!holds)
            return (value, root) => (left ? left(value, root).length > 0 : Boolean(constant));
        const right = this.#path() ?? only(this.#constant());
        return (value, root) => (left?.(value, root) ?? [constant]).some((one) => right(value, root).some((other) => holds(one, other)));
    }
    #path() {
        const start = this.#take(/[$@]/y);
        if (!start)
            return undefined;
        const steps = this.#steps();
        return start === "@" ? steps : (_, root) => steps(root, root);
    }
    #constant() {
        const string = this.#take(STRING);
        return string ? unquote(string) : JSON.parse(this.#need(LITERAL, "a path, a quoted text or a number"));
    }
    #take(pattern) {
        while (/\s/.test(this.#text.charAt(this.#at)))
            this.#at++;
        pattern.lastIndex = this.#at;
        const found = pattern.exec(this.#text)?.[0];
        this.#at += found?.length ?? 0;
        return found;
    }
    #need(pattern, what) {
        const found = this.#take(pattern);
        if (found === undefined)
            throw new SyntaxError(`expected ${what} at character ${this.#at + 1}`);
        return found;
    }
}
function children(value) {
    return typeof value === "object" && value !== null ? Object.values(value) : [];
}
function descendants(value) {
    return [value, ...children(value).flatMap(descendants)];
}
function member(name) {
    return (value) => present((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .b)(value) && Object.hasOwn(value, name) ? value[name] : undefined);
}
function only(constant) {
    return () => [constant];
}
function present(value) {
    return value === undefined ? [] : [value];
}
function unquote(string) {
    return string.startsWith("'") ? string.slice(1, -1) : JSON.parse(string);
}


/***/ }),

/***/ 7979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ isTable)
/* harmony export */ });
function isTable(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 8521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ findPort),
/* harmony export */   H: () => (/* binding */ portOf)
/* harmony export */ });
function portOf(url) {
    return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}
/** A port goes by its number in the container if the URL names its service, or if it has no fixed number on the host. */
function findPort(ports, url) {
    return (ports.find(({ service, port }) => service.toLowerCase() === url.hostname && port === portOf(url)) ??
        ports.find(({ hostPort }) => hostPort === portOf(url)) ??
        ports.find(({ port, hostPort }) => hostPort === undefined && port === portOf(url)));
}


/***/ }),

/***/ 3793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseSockets),
/* harmony export */   b: () => (/* binding */ FIRST_EPHEMERAL_PORT)
/* harmony export */ });
/* harmony import */ var _subnet_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3036);

/** The kernel picks ports from here up. */
const FIRST_EPHEMERAL_PORT = 32_768;
const LISTENING = { tcp: "0A", udp: "07" };
/** Reads `/proc/net/tcp` or one of its kin. */
function parseSockets(protocol, table) {
    return [...table.matchAll(/^ *\d+: (\w+):(\w{4}) (\w+):(\w{4}) (\w\w) (\w+)(?:\S+ +){5}(\d+)/gm)].map(([, address, port, remoteAddress, remotePort, state, unsent, inode]) => ({
        protocol,
        isListening: state === LISTENING[protocol],
        address: (0,_subnet_js__WEBPACK_IMPORTED_MODULE_0__/* .kernelAddress */ .yi)(address),
        port: parseInt(port, 16),
        remoteAddress: (0,_subnet_js__WEBPACK_IMPORTED_MODULE_0__/* .kernelAddress */ .yi)(remoteAddress),
        remotePort: parseInt(remotePort, 16),
        unsentBytes: parseInt(unsent, 16),
        inode: Number(inode),
    }));
}


/***/ }),

/***/ 3036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   Ff: () => (/* binding */ subnetText),
/* harmony export */   Fg: () => (/* binding */ parseSubnet),
/* harmony export */   GI: () => (/* binding */ addressText),
/* harmony export */   JW: () => (/* binding */ subnetAround),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   sX: () => (/* binding */ isIpv6),
/* harmony export */   yi: () => (/* binding */ kernelAddress),
/* harmony export */   yv: () => (/* binding */ addressNumber)
/* harmony export */ });
// Both families share one numbering, in which an IPv4 address is the IPv6 address that maps it.
const MAPPED = 0xffffn << 32n;
function isIpv6(address) {
    return address.includes(":");
}
function isLoopback(address) {
    return address.startsWith("127.") || address === "::1";
}
function addressNumber(address) {
    const groups = spelled(isIpv6(address) ? address : `::ffff:${address}`)
        .split("::")
        .map((half) => half.split(":").filter(Boolean));
    const [head = [], tail = []] = groups;
    return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].reduce((sum, group) => (sum << 16n) + BigInt(`0x${group}`), 0n);
}
function addressText(address) {
    if (address >> 32n === MAPPED >> 32n)
        return [24n, 16n, 8n, 0n].map((shift) => (address >> shift) & 255n).join(".");
    return spelled(address.toString(16).padStart(32, "0").match(/.{4}/g).join(":"));
}
/** As the files in `/proc/net` print one: hexadecimal words of four bytes, each little-endian. */
function kernelAddress(hex) {
    const number = BigInt(`0x${hex.replace(/(..)(..)(..)(..)/g, "$4$3$2$1")}`);
    return addressText(hex.length === 8 ? MAPPED + number : number);
}
/** An address with no prefix length is a range of one. */
function parseSubnet(cidr) {
    const [address = "", prefix] = cidr.split("/");
    const size = 1n << BigInt(prefix === undefined ? 0 : (isIpv6(address) ? 128 : 32) - Number(prefix));
    return subnetAround(addressNumber(address), size);
}
/** `size` is a power of two. */
function subnetAround(address, size) {
    const first = (address / size) * size;
    return { first, last: first + size - 1n };
}
function subnetText(subnet) {
    const address = addressText(subnet.first);
    return `${address}/${(isIpv6(address) ? 128 : 32) - (sizeOf(subnet).toString(2).length - 1)}`;
}
function sizeOf({ first, last }) {
    return last - first + 1n;
}
function overlaps(a, b) {
    return a.first <= b.last && b.first <= a.last;
}
/** The one short spelling of an IPv6 address, which is also how sockets name their peers. */
function spelled(address) {
    return new URL(`http://[${address}]`).hostname.slice(1, -1);
}


/***/ }),

/***/ 8374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern),
/* harmony export */   s: () => (/* binding */ JUDGED_OUTPUT)
/* harmony export */ });
/** The value through which a `probe` tolerance gets the answer that it judges. */
const JUDGED_OUTPUT = "value";
/** Compiles a pattern that was written for Python's `re`, or throws a `SyntaxError`. */
function pythonPattern(pattern) {
    const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
    const spellings = {
        "\\A": "(?<![^])",
        "\\Z": "(?![^])",
        "(?P<": "(?<",
        "{,": "{0,",
        // In Python it also matches before a last newline, which nearly every command prints.
        $: flags.includes("m") ? "$" : "(?=\\n?$)",
    };
    const source = pattern
        .slice(prefix.length)
        .replace(/\\.|\[\^?\]?(?:\\.|[^\\\]])*\]|\(\?P<|\(\?P=(\w+)\)|\{,(?=\d+\})|\$/gs, (token, group) => group ? `\\k<${group}>` : (spellings[token] ?? token.replace(/^(\[\^?)\](?=.)/, "$1\\]")));
    return new RegExp(source, flags);
}


/***/ }),

/***/ 4740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fv: () => (/* binding */ loadSetting),
  sh: () => (/* binding */ loadSource),
  fD: () => (/* binding */ rulesOf)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/load.ts + 15 modules
var load = __webpack_require__(3803);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/flow.ts
var flow = __webpack_require__(1097);
// EXTERNAL MODULE: ./src/model/ports.ts
var model_ports = __webpack_require__(8521);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/workload/credentials.ts
var credentials = __webpack_require__(255);
// EXTERNAL MODULE: ./src/stack/compose-model.ts
var compose_model = __webpack_require__(5552);
;// CONCATENATED MODULE: ./src/stack/compose-secrets.ts





const MOST_FILE_BYTES = 64 * 2 ** 10;
/** The variables in the files from which Compose fills its `${NAME}`s. It needs no model, since Compose may quote them in refusing one. */
function envFileVariables({ file, env_file }, dir) {
    const files = env_file.length > 0 ? env_file : [(0,external_node_path_.join)((0,external_node_path_.dirname)(file[0] ?? "."), ".env")];
    return Object.assign({}, ...files.map((name) => (0,external_node_util_.parseEnv)(textOf((0,external_node_path_.resolve)(dir, name)))));
}
/** The credentials that the stack is given: in variables, build arguments, command lines and Compose's `secrets`. */
function composeCredentials(model, env) {
    const { secrets = {} } = model;
    const { services } = model;
    const ofServices = Object.entries(model.services).flatMap(([name, { environment = {}, healthcheck }]) => {
        const { command, entrypoint, build } = services[name];
        const variables = [...Object.entries(environment), ...Object.entries(build?.args ?? {})];
        return [
            ...variables.flatMap(([key, value]) => (0,credentials/* credentialsOf */.Y)(key, (0,compose_model/* literal */.eu)(value ?? ""))),
            ...[command, entrypoint, healthcheck?.test].flatMap((words) => (0,credentials/* credentialsIn */.W)((0,compose_model/* literal */.eu)(words?.join(" ") ?? ""))),
        ];
    });
    const ofSecrets = Object.values(secrets).map(({ file, environment = "" }) => file ? textOf((0,compose_model/* literal */.eu)(file)) : (env[environment] ?? ""));
    return [...ofServices, ...ofSecrets];
}
/** Empty for what is not a small file that we can read. Compose says what is wrong with it, if anything is. */
function textOf(path) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        return stats.isFile() && stats.size <= MOST_FILE_BYTES ? new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)) : "";
    }
    catch {
        return "";
    }
}

// EXTERNAL MODULE: ./src/stack/escapes.ts
var escapes = __webpack_require__(1096);
// EXTERNAL MODULE: ./src/stack/isolation.ts
var isolation = __webpack_require__(548);
// EXTERNAL MODULE: ./src/stack/machine.ts
var stack_machine = __webpack_require__(8277);
// EXTERNAL MODULE: ./src/stack/project.ts
var project = __webpack_require__(1685);
// EXTERNAL MODULE: ./src/stack/published.ts
var published = __webpack_require__(9606);
// EXTERNAL MODULE: ./src/trial/access.ts
var access = __webpack_require__(424);
;// CONCATENATED MODULE: ./src/stack/references.ts

const SHARED = ["network_mode", "pid", "ipc"];
/**
 * A file may name containers and networks as Docker knows them, which in a private stack would be the user's own.
 * This has it name its own services and networks instead, wherever that means the same.
 */
function withOwnReferences(model) {
    const networks = { ...model.networks };
    const serviceOf = (container) => Object.entries(model.services).find(([name, { container_name = `${model.name}-${name}-1` }]) => container_name === container)?.[0];
    /** `CONTAINER:REST` as `SERVICE:REST`, if that container is one of the project's. */
    const resolved = (reference) => {
        const [container = "", ...rest] = reference.split(":");
        const name = serviceOf(container);
        return name && [name, ...rest].join(":");
    };
    const own = (0,compose_model/* mapServices */.vj)(model, (given) => {
        const service = { ...given, external_links: undefined };
        const ownService = (mode) => {
            const reference = mode.startsWith("container:") ? resolved(mode.slice("container:".length)) : undefined;
            const [name] = reference?.split(":") ?? [];
            if (name)
                service.depends_on = { [name]: { condition: "service_started", required: true }, ...service.depends_on };
            return reference;
        };
        for (const key of SHARED) {
            const name = ownService(service[key] ?? "");
            if (name)
                service[key] = `service:${name}`;
        }
        service.volumes_from &&= service.volumes_from.map((from) => ownService(from) ?? from);
        // A link to any other container is only a name, and on a private network it has nothing to lead to.
        for (const link of given.external_links ?? [])
            service.links = [...(service.links ?? []), ...[resolved(link) ?? []].flat()];
        const mode = service.network_mode === "default" ? "bridge" : service.network_mode;
        if (!mode || /^(host$|none$|service:|container:)/.test(mode))
            return service;
        const key = Object.keys(networks).find((known) => networks[known].name === mode) ?? `docker-${mode}`;
        networks[key] ??= { name: mode, external: true };
        return { ...service, network_mode: undefined, networks: { [key]: null } };
    });
    return { ...own, networks };
}

// EXTERNAL MODULE: ./src/stack/subnets.ts
var subnets = __webpack_require__(4142);
// EXTERNAL MODULE: ./src/model/hosts.ts
var hosts = __webpack_require__(5578);
// EXTERNAL MODULE: ./src/model/scenario-calls.ts
var scenario_calls = __webpack_require__(6340);
// EXTERNAL MODULE: ./src/model/subnet.ts
var subnet = __webpack_require__(3036);
// EXTERNAL MODULE: ./src/model/workload.ts
var workload = __webpack_require__(5336);
;// CONCATENATED MODULE: ./src/run/addresses.ts






/** The model, publishing the ports that the requests need and that the user's own file does not. */
function withAddresses(config, given) {
    const origins = [config.base_url ?? "", ...requestsSent(config).map(({ path }) => path)]
        .flatMap((address) => /^https?:\/\/[^/?#]+/i.exec(address) ?? [])
        .filter((origin) => URL.canParse(origin))
        .map((origin) => new URL(origin));
    const isOutside = ({ hostname }) => hostname.includes(".") && !(0,subnet/* isLoopback */.U9)(hostname) && (0,hosts/* allowsHost */.l)(config.allow_hosts, hostname);
    const model = origins
        .filter((url) => !isOutside(url))
        .reduce((widened, url) => (0,published/* withPortFor */.v5)(widened, url.hostname, (0,model_ports/* portOf */.H)(url)), given);
    const lacksFront = config.base_url ? addressRefusals(config, model).length > 0 : needsBaseUrl(config);
    return lacksFront && (0,published/* frontCandidates */.Sh)(model).length === 0 ? (0,published/* withExposedPorts */.BS)(model) : model;
}
/** A command on the host may call `$CHAOS_BASE_URL`. */
function needsFront(config) {
    return requestsSent(config).some(({ service }) => service === undefined);
}
function addressRefusals(config, model) {
    const ports = (0,published/* publishedPorts */.LQ)(model);
    const listed = ports.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ") || "none";
    const byName = "A port that is not published can be called by its service's name, as http://SERVICE:PORT.";
    if (config.base_url) {
        const url = new URL(config.base_url);
        if ((0,model_ports/* findPort */.D)(ports, url) || (0,hosts/* allowsHost */.l)(config.allow_hosts, url.hostname))
            return [];
        return [`base_url: the stack does not publish port ${(0,model_ports/* portOf */.H)(url)}. Published ports: ${listed}. ${byName}`];
    }
    if (!needsBaseUrl(config) || (0,published/* frontCandidates */.Sh)(model).length > 0)
        return [];
    return [`No published or exposed port looks like HTTP (published: ${listed}). Set base_url. ${byName}`];
}
/** None is set, and some request has only a path. */
function needsBaseUrl(config) {
    return !config.base_url && requestsSent(config).some(({ run, path }) => run === undefined && !/^https?:/i.test(path));
}
/** An optional probe that has nowhere to go is left out. */
function requestsSent(config) {
    const ownOf = (scenario) => (0,scenario_calls/* ownRequests */.VI)({ ...scenario, probes: scenario.probes.filter(({ optional }) => !optional) });
    return [...(0,workload/* allRequests */.q)(config), ...config.scenarios.flatMap(ownOf)];
}

// EXTERNAL MODULE: ./src/run/clean.ts
var clean = __webpack_require__(3956);
// EXTERNAL MODULE: ./src/run/redact.ts
var redact = __webpack_require__(8552);
;// CONCATENATED MODULE: ./src/run/setting.ts




















function loadSource({ config: file, composeFiles }, { cwd, env }, secrets) {
    const loaded = (0,load/* loadConfig */.Z)(cwd, env, file);
    for (const name of composeFiles ?? [])
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, name)))
            throw new errors/* UsageError */.eb(`${name}: no such Compose file. Paths start from ${cwd}.`);
    if (composeFiles?.length)
        loaded.config.file = composeFiles.map((name) => (0,external_node_path_.relative)(loaded.dir, (0,external_node_path_.resolve)(cwd, name)));
    secrets.add(loaded.variables);
    (0,redact/* learnConfigSecrets */.qA)(loaded.config, secrets);
    (0,redact/* learnVariables */.IM)(env, secrets);
    return loaded;
}
async function loadSetting(loaded, env, secrets, { willRun = false } = {}) {
    const { config } = loaded;
    const fromFiles = envFileVariables(config, loaded.dir);
    for (const [name, value] of Object.entries(fromFiles))
        secrets.add((0,credentials/* credentialsOf */.Y)(name, value ?? ""));
    const whole = await (0,project/* loadProject */.gi)(config, loaded.dir, { env }).catch((error) => {
        error.message = secrets.maskQuoted(error.message);
        throw error;
    });
    loaded.checkServices(Object.keys(whole.model.services));
    const model = withAddresses(config, (0,project/* selectServices */.Zo)(withOwnReferences(whole.model), config.up));
    loaded.checkServices(Object.keys(model.services));
    loaded.checkTargets({ services: Object.keys(model.services), ports: (0,published/* publishedPorts */.LQ)(model) });
    loaded.aimAt(layoutOf(model, config.attach));
    secrets.add(composeCredentials(whole.model, { ...fromFiles, ...env }));
    for (const service of Object.keys(whole.model.services))
        secrets.spared.add(service);
    const isUnisolated = !config.attach && (0,escapes/* escapesOf */.cw)(model).length > 0;
    const swept = [];
    // What a killed run left would count as the user's, and may hold the stack's ports.
    const machine = isUnisolated &&
        (await (0,stack_machine/* surveyMachine */.Y$)(env, async (engine) => willRun && swept.push(...(await (0,clean/* sweepKilledRuns */.u)(engine)))));
    return {
        loaded,
        project: { ...whole, model },
        notes: [
            ...loaded.warnings,
            ...swept,
            ...whole.warnings.map((warning) => `Compose: ${secrets.mask(warning)}`),
            ...(config.attach ? [] : (0,isolation/* isolationNotes */.a)(model, config.allow_hosts)),
        ],
        refusals: [
            ...(machine ? (0,escapes/* escapeRefusals */.dP)(model, machine, config.allow_unisolated) : []),
            ...addressRefusals(config, model),
        ],
        isAlone: config.attach || isUnisolated || (0,subnets/* fixedNetworks */.yR)(model).length > 0,
    };
}
function rulesOf({ loaded, project }, config, { env, signal }, secrets) {
    // Every request in flight, on every lane, listens for it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    const read = (file) => file ? (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(loaded.dir, file)) : undefined;
    return {
        config,
        configFile: loaded.file,
        flow: new flow/* Flow */.nl(config, Object.keys(config.initial_state)),
        watched: { background: [], breakers: {} },
        frontCandidates: needsFront(config) ? (0,published/* frontCandidates */.Sh)(project.model) : [],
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
function layoutOf(model, isAttached) {
    const ports = (0,published/* publishedPorts */.LQ)(model);
    return {
        services: Object.fromEntries(Object.entries(model.services).map(([name, { container_name }]) => [name, container_name])),
        findPort: (port) => {
            const door = port <= 65_535 ? (0,model_ports/* findPort */.D)(ports, new URL(`http://localhost:${port}`)) : undefined;
            return door && `\${${(0,access/* portVariable */.k)(door)}}`;
        },
        isAttached,
    };
}


/***/ }),

/***/ 8240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ socketsIn),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   ZN: () => (/* binding */ boundFolder),
/* harmony export */   gL: () => (/* binding */ isOnlyLooking),
/* harmony export */   gs: () => (/* binding */ asBind),
/* harmony export */   kT: () => (/* binding */ isLiveMount)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5552);



const SOCKET_FOLDERS = /^\/(var\/?|run\/?|var\/run\/?|run\/user\/.*|(var\/)?run\/(docker|containerd|podman).*)?$/;
const KERNEL_FOLDERS = /^\/(proc|sys|dev)(\/|$)/;
const HARMLESS_DEVICES = /^\/dev\/(null|zero|u?random)$/;
/** A named volume that only points at a folder is a bind mount by another name. Sources become real, unescaped paths. */
function asBind(model, mount) {
    const device = mount.type === "volume" ? boundFolder(model.volumes?.[mount.source ?? ""]?.driver_opts) : undefined;
    const folder = device && `${device}${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}${mount.volume?.subpath ?? ""}`;
    if (!folder && mount.type !== "bind")
        return mount;
    const path = (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(folder ?? mount.source);
    return {
        ...mount,
        type: "bind",
        volume: undefined,
        source: ["missing", "hidden"].includes(kindOf(path)) ? path : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path),
    };
}
/** The folder that a volume with these options points at, if that is all that it does. */
function boundFolder(options) {
    return /\br?bind\b/.test(options?.o ?? "") ? options?.device : undefined;
}
/** The engine can mount what is `hidden`, but this user may not read it. `special` is a socket, a pipe or a device. */
function kindOf(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (!stats.isFile())
            return stats.isDirectory() ? "folder" : "special";
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return "file";
    }
    catch (error) {
        return error.code === "EACCES" ? "hidden" : "missing";
    }
}
/** No copy can stand in for these: a socket, a device, a folder of them, or what we cannot read. */
function isLiveMount(source) {
    return isSocketPath(source) || KERNEL_FOLDERS.test(source) || ["special", "hidden"].includes(kindOf(source));
}
/** It is a live mount through which nothing can be changed. */
function isOnlyLooking({ source = "", read_only }) {
    const isInert = KERNEL_FOLDERS.test(source) || (kindOf(source) === "hidden" && !isSocketPath(source));
    return HARMLESS_DEVICES.test(source) || (isInert && read_only === true);
}
/** The sockets at the top of a folder. A read-only mount does not keep anyone from connecting to them. */
function socketsIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
            .filter((entry) => entry.isSocket())
            .map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
    catch {
        // It is a file, or we may not list it.
        return [];
    }
}
function isSocketPath(source) {
    return source.endsWith(".sock") || SOCKET_FOLDERS.test(source);
}


/***/ }),

/***/ 5552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ onHostNetwork),
/* harmony export */   Mj: () => (/* binding */ networkOwner),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   N4: () => (/* binding */ replicasOf),
/* harmony export */   a0: () => (/* binding */ routersOf),
/* harmony export */   cx: () => (/* binding */ hasOwnRouter),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   vj: () => (/* binding */ mapServices)
/* harmony export */ });
// What `docker compose config --format json` prints, as far as we read it. Other keys pass through untouched.
function replicasOf(service) {
    return service.scale ?? service.deploy?.replicas ?? 1;
}
/** The service whose network this one shares, or else itself. */
function networkOwner(model, name) {
    const shared = /^service:(.+)$/.exec(model.services[name]?.network_mode ?? "")?.[1];
    return shared ? networkOwner(model, shared) : name;
}
/** The services that use the host's network, themselves or through another. */
function onHostNetwork(model) {
    return Object.keys(model.services).filter((name) => model.services[networkOwner(model, name)]?.network_mode === "host");
}
/** The services that can ask Docker for the others' labels and health. */
function routersOf(model) {
    return Object.values(model.services).filter(({ volumes = [] }) => volumes.some(({ source = "" }) => source.endsWith("docker.sock")));
}
function hasOwnRouter(model) {
    return routersOf(model).length > 0;
}
function mapServices(model, change) {
    return {
        ...model,
        services: Object.fromEntries(Object.entries(model.services).map(([name, service]) => [name, change(service, name)])),
    };
}
/** Compose prints `$` doubled, so that its output can be fed back. */
function literal(text) {
    return text.replaceAll("$$", "$");
}
function escaped(text) {
    return text.split("$").join("$$");
}


/***/ }),

/***/ 7930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xd: () => (/* binding */ Containers),
/* harmony export */   ZY: () => (/* binding */ isDownForGood),
/* harmony export */   ie: () => (/* binding */ isUp)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7206);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7440);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1717);



/** HUP, USR1, USR2, CONT and STOP, by their Linux numbers. An exit that follows one of these is still a crash. */
const HARMLESS_SIGNALS = ["1", "10", "12", "18", "19"];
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
    /** Every exit that nobody asked the engine for, even one that a restart policy hid. */
    crashes = [];
    /** Called, in order, whenever a container may have started or stopped. */
    onChange = async () => undefined;
    /** If it throws, nothing is done. */
    beforeAct = () => undefined;
    #engine;
    #stop = new AbortController();
    #acts = new Map();
    #queue = Promise.resolve();
    #fault;
    constructor(engine, all) {
        this.#engine = engine;
        this.all = all;
    }
    static async follow(engine, project) {
        const label = `${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPOSE_PROJECT_LABEL */ .CQ}=${project}`;
        const listed = await engine.call("GET", "/containers/json", {
            query: { all: true, filters: (0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(label, "com.docker.compose.oneoff=False") },
        });
        const inspected = await Promise.all(listed.map(({ Id }) => engine.call("GET", `/containers/${Id}/json`)));
        const all = inspected
            .toSorted((a, b) => a.Name.localeCompare(b.Name))
            .map((now) => ({ id: now.Id, service: now.Config.Labels[_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPOSE_SERVICE_LABEL */ .Y4], now, exitsAsked: 0 }));
        const containers = new Containers(engine, all);
        const event = ["start", "kill", "die", "pause", "unpause", "health_status"];
        const filters = JSON.stringify({ type: ["container"], label: [label], event });
        const { body } = await engine.open("GET", "/events", { query: { filters }, signal: containers.#stop.signal });
        const lost = () => void (containers.#fault ??= new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StackError */ .L8("Docker stopped answering."));
        (0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonLines */ .i7)(body, (heard) => containers.#heard(heard)).then(lost, lost);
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
    /**
     * Does something to each container of the service that `needsIt`, or only to the first such in `ranking`, and says whether there was one.
     * Calls for one service take turns, or one would go by a state that another is changing.
     */
    act(service, verb, needsIt, ranking) {
        const turn = (this.#acts.get(service) ?? Promise.resolve()).then(async () => {
            await this.settled();
            const needy = this.of(service).filter(needsIt);
            const chosen = ranking ? ranking.flatMap((first) => needy.filter(({ id }) => id === first)).slice(0, 1) : needy;
            await this.#actOn(chosen, verb);
            return chosen.length > 0;
        });
        this.#acts.set(service, turn.catch(() => undefined));
        return turn;
    }
    close() {
        this.#stop.abort();
    }
    async #actOn(chosen, verb) {
        for (const container of chosen)
            this.beforeAct(container, verb);
        await Promise.all(chosen.map(async (container) => {
            const exits = Number(verb === "kill" || verb === "stop");
            container.exitsAsked += exits;
            container.lastVerb = verb;
            // 409: it stopped by itself a moment ago.
            const response = await this.#engine
                .open("POST", `/containers/${container.id}/${verb}`)
                .catch((0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessStatus */ .HD)(409));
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
    }
    #heard({ Action, Actor }) {
        const container = this.all.find(({ id }) => id === Actor.ID);
        if (!container)
            return;
        if (Action === "kill") {
            if (container.exitsAsked === 0 && !HARMLESS_SIGNALS.includes(Actor.Attributes.signal ?? ""))
                container.outsideFault = "signalled";
            return;
        }
        if (Action === "start" || (Action === "unpause" && container.outsideFault === "paused"))
            container.outsideFault = undefined;
        else if (Action === "pause" && container.lastVerb !== "pause")
            container.outsideFault = "paused";
        else if (Action === "die" && container.exitsAsked > 0)
            container.exitsAsked -= 1;
        else if (Action === "die" && container.outsideFault === "signalled")
            container.outsideFault = "stopped";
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
                cause instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StackError */ .L8 ? cause : new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StackError */ .L8(`We lost track of ${container.service}.`, { cause });
        });
    }
}


/***/ }),

/***/ 539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ws: () => (/* binding */ LOOPBACK),
/* harmony export */   oH: () => (/* binding */ Edge),
/* harmony export */   rV: () => (/* binding */ boundAddress)
/* harmony export */ });
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5936);
/* harmony import */ var _proxy_link_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(999);
/* harmony import */ var _proxy_tcp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2000);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);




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
            const link = new _proxy_link_js__WEBPACK_IMPORTED_MODULE_0__/* .Link */ .N((0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .linkName */ .KB)({ from: "edge", to: door.service, port: door.port, protocol: "tcp" }), seed);
            const route = () => {
                const address = boundAddress(containers, door);
                return address && { link, ...address };
            };
            const listener = await (0,_proxy_tcp_js__WEBPACK_IMPORTED_MODULE_1__/* .listenTcp */ .l)({ host: LOOPBACK, port: 0, route });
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
/** Where the port can be reached just now. */
function boundAddress(containers, { service, port, hostPort }) {
    const now = containers.of(service).find(_containers_js__WEBPACK_IMPORTED_MODULE_2__/* .isUp */ .ie)?.now;
    if (!now)
        return undefined;
    if (now.HostConfig.NetworkMode === "host")
        return { host: LOOPBACK, port };
    const binding = now.NetworkSettings.Ports?.[`${port}/tcp`]?.[0];
    if (binding)
        return {
            host: ["", "0.0.0.0", "::"].includes(binding.HostIp) ? LOOPBACK : binding.HostIp,
            port: Number(binding.HostPort),
        };
    // Docker publishes nothing from an internal network, and we cannot publish a port of an attached stack.
    const host = hostPort === undefined ? Object.values(now.NetworkSettings.Networks)[0]?.IPAddress : undefined;
    return host ? { host, port } : undefined;
}


/***/ }),

/***/ 1096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RH: () => (/* binding */ portClashes),
/* harmony export */   cw: () => (/* binding */ escapesOf),
/* harmony export */   dP: () => (/* binding */ escapeRefusals)
/* harmony export */ });
/* harmony import */ var _model_socket_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3793);
/* harmony import */ var _binds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8240);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5552);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9840);
/* harmony import */ var _published_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9606);





/** SSH, DNS, RPC, printing and LLMNR: a machine has these with no app running. */
const SYSTEM_PORTS = [22, 53, 111, 631, 5355];
const MOST_NAMED = 5;
function escapesOf(model) {
    return Object.entries((0,_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .planMounts */ .Ou)(model, true).mounts).flatMap(([name, mounts]) => waysOut(model, name, mounts).map((way) => ({ service: name, ...way })));
}
/** Why the stack must not start on this machine now. The services in `allowed` are the user's own risk. */
function escapeRefusals(model, machine, allowed) {
    const refusals = escapesOf(model)
        .filter(({ service }) => !allowed.includes(service))
        .flatMap((escape) => {
        const atRisk = thingsAtRisk(escape, machine);
        const lead = `${escape.service} ${escape.how}`;
        const optIn = "or if it can do no harm here, list it under allow_unisolated.";
        if (!atRisk)
            return `${lead}, which a private stack cannot isolate. Leave it out with \`up\`, ${optIn}`;
        const named = atRisk.slice(0, MOST_NAMED).join(", ") + (atRisk.length > MOST_NAMED ? ", ..." : "");
        return atRisk.length > 0
            ? `${lead}, so it could reach what you have running (${named}). Stop that, leave the service out with \`up\`, ${optIn}`
            : [];
    });
    return [...refusals, ...portClashes(model, machine.ports ?? [])];
}
/** With a service on the host's network the stack keeps its ports, and our requests would go to whatever has them. */
function portClashes(model, portsInUse) {
    const [service] = (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_3__/* .onHostNetwork */ .C_)(model);
    const clashes = new Set((0,_published_js__WEBPACK_IMPORTED_MODULE_4__/* .publishedPorts */ .LQ)(model).flatMap(({ hostPort = 0 }) => (portsInUse.includes(hostPort) ? [hostPort] : [])));
    return service && clashes.size > 0
        ? [
            `${service} is on the host's network, so the stack needs its own ports, and something else listens on ${[...clashes].join(", ")}. Stop that, or if it is this stack, set attach: true to test it in place.`,
        ]
        : [];
}
/** Undefined if we cannot tell what it could harm. */
function thingsAtRisk({ isHostNetwork, path }, { ports, engine }) {
    if (isHostNetwork)
        return ports
            ?.filter((port) => !SYSTEM_PORTS.includes(port) && port < _model_socket_table_js__WEBPACK_IMPORTED_MODULE_0__/* .FIRST_EPHEMERAL_PORT */ .b)
            .map((port) => `port ${port}`);
    return path !== undefined && path === engine?.socket
        ? engine.containers.map((name) => `container ${name}`)
        : undefined;
}
/** `mounts` are as planned, so those that are still binds lead to the machine itself. */
function waysOut(model, name, mounts) {
    const service = model.services[name];
    const { network_mode: mode = "", cap_add: capabilities = [] } = service;
    const paths = mounts
        .filter((mount) => mount.type === "bind" && !(0,_binds_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnlyLooking */ .gL)(mount))
        .flatMap(({ source = "" }) => ((0,_binds_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiveMount */ .kT)(source) ? source : (0,_binds_js__WEBPACK_IMPORTED_MODULE_1__/* .socketsIn */ .GJ)(source)));
    const others = [
        ...["pid", "ipc"].map((key) => /^(host|container:.*)$/.test(service[key] ?? "") && `has ${key}: ${service[key]}`),
        mode.startsWith("container:") && `has network_mode: ${mode}`,
        capabilities.some((added) => /(NET_ADMIN|ALL)$/i.test(added)) &&
            (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_3__/* .onHostNetwork */ .C_)(model).includes(name) &&
            "may change the host's network",
        service.volumes_from?.some((from) => from.startsWith("container:")) &&
            "takes the volumes of a container outside the project",
        service.devices?.length && "uses the machine's devices",
        service.privileged && "is privileged",
        service.use_api_socket && "has use_api_socket",
        Boolean(service.provider) && "is run by a provider outside Docker",
    ];
    return [
        ...(mode === "host" ? [{ how: "has network_mode: host", isHostNetwork: true }] : []),
        ...paths.map((path) => ({ how: `mounts ${path}`, path })),
        ...others.flatMap((how) => (how ? [{ how }] : [])),
    ];
}


/***/ }),

/***/ 7911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ hostsOf)
/* harmony export */ });
/* harmony import */ var _model_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _model_subnet_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3036);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5552);



const HOST_GATEWAY = "host-gateway";
function hostsOf(model, service, allowHosts) {
    const { extra_hosts: entries = [], networks } = model.services[service];
    const hosts = { kept: [], moved: [], hostNames: [] };
    for (const entry of entries) {
        const [, name = "", address = ""] = /^([^=:]*)[=:]\[?(.*?)\]?$/.exec(entry.toLowerCase()) ?? [];
        const staysInside = (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_0__/* .isLoopback */ .U9)(address) || address === "0.0.0.0";
        const isHostNeeded = address === HOST_GATEWAY && (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_1__/* .onHostNetwork */ .C_)(model).length > 0;
        if (!networks || staysInside || isHostNeeded || (0,_model_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .allowsHost */ .l)(allowHosts, name))
            hosts.kept.push(entry);
        else if (address === HOST_GATEWAY)
            hosts.hostNames.push(name);
        else
            hosts.moved.push([name, address]);
    }
    return hosts;
}


/***/ }),

/***/ 548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isolationNotes),
/* harmony export */   h: () => (/* binding */ isolatedThings)
/* harmony export */ });
/* harmony import */ var _binds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8240);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5552);
/* harmony import */ var _escapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1096);
/* harmony import */ var _extra_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7911);
/* harmony import */ var _subnets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4142);





/** Where a private stack differs from the user's own in a way that they may notice. */
function isolationNotes(model, allowHosts) {
    const external = (things = {}) => Object.keys(things).filter((key) => things[key].external);
    const hostNames = new Set(Object.keys(model.services).flatMap((name) => (0,_extra_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .hostsOf */ .P)(model, name, allowHosts).hostNames));
    return [
        ...external(model.volumes).map((key) => `The external volume ${key} is copy-on-write, so that your data is safe. If it is missing, or not on this machine, it starts empty.`),
        ...external(model.networks).map((key) => `The external network ${key} is replaced by a private one, with only this stack on it.`),
        ...(0,_subnets_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedNetworks */ .yR)(model).map((key) => `The network ${key} has fixed addresses, so there is one lane. If they are in use, they move, in the Compose file but in no other.`),
        ...[...hostNames].map((name) => `${name} leads to this stack's published ports only. To reach what else runs on this machine, list it under allow_hosts.`),
        ...(0,_escapes_js__WEBPACK_IMPORTED_MODULE_1__/* .escapesOf */ .cw)(model).flatMap(({ service, how, isHostNetwork }) => isHostNetwork ? [] : `${service} ${how}, so there is one lane.`),
        ...(0,_compose_model_js__WEBPACK_IMPORTED_MODULE_4__/* .onHostNetwork */ .C_)(model).map((name) => `${name} is on the host's network, so there is one lane. Its traffic gets no link faults, and outside hosts are not refused to it.`),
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
        "the host ports": (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_4__/* .onHostNetwork */ .C_)(model).length > 0 ? [] : each(({ ports = [] }) => ports.map(({ published }) => published)),
        "the container names": each(({ container_name }) => [container_name]),
        "the image tags": each(({ build, image }) => [build && image]),
        "the networks": Object.keys(networks),
        "the volumes": Object.keys(volumes),
        "writes to": each(({ volumes: mounts = [] }) => mounts
            .map((mount) => (0,_binds_js__WEBPACK_IMPORTED_MODULE_0__/* .asBind */ .gs)(model, mount))
            .map(({ type, source = "", read_only }) => type === "bind" && !read_only && !(0,_binds_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiveMount */ .kT)(source) && source)),
    };
    return Object.entries(things).flatMap(([kind, names]) => (names.length > 0 ? [`${kind} ${names.join(", ")}`] : []));
}


/***/ }),

/***/ 8277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ routedSubnets),
/* harmony export */   Y$: () => (/* binding */ surveyMachine),
/* harmony export */   q5: () => (/* binding */ listeningPorts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7206);
/* harmony import */ var _model_socket_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3793);
/* harmony import */ var _model_subnet_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3036);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7440);






/** `tidy` comes first, and may remove what should not count. */
async function surveyMachine(env, tidy) {
    // That Docker does not answer is for the run to report, and no concern of `validate`.
    const engine = await _engine_js__WEBPACK_IMPORTED_MODULE_4__/* .Engine */ .N$.connect(env).catch((error) => error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StackError */ .L8 ? undefined : Promise.reject(error));
    try {
        if (engine)
            await tidy(engine);
        const running = await engine?.call("GET", "/containers/json");
        const containers = running?.map(({ Names }) => Names[0].slice(1)).toSorted() ?? [];
        return { ports: listeningPorts(), engine: engine && { socket: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(engine.socketPath), containers } };
    }
    finally {
        await engine?.close();
    }
}
/** The TCP ports that something on this machine listens on. */
function listeningPorts() {
    if (process.platform !== "linux")
        return undefined;
    const rows = (0,_model_socket_table_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSockets */ .E)("tcp", kernelTable("tcp") + kernelTable("tcp6"));
    return [...new Set(rows.filter(({ isListening }) => isListening).map(({ port }) => port))].toSorted((a, b) => a - b);
}
/** A network of ours must not hide a range that this machine reaches, such as a VPN's. */
function routedSubnets() {
    const local = Object.values((0,node_os__WEBPACK_IMPORTED_MODULE_1__.networkInterfaces)()).flatMap((held = []) => held.flatMap(({ cidr }) => cidr ?? []));
    const routes = [...kernelTable("route").matchAll(/^\S+\t(\w{8})\t(?:\S+\t){5}(\w{8})\t/gm)].map(([, destination, mask]) => ({
        address: (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_5__/* .kernelAddress */ .yi)(destination),
        bits: parseInt(mask, 16).toString(2).replaceAll("0", "").length,
    }));
    // Anything wider is a default route, or a VPN's stand-in for one.
    return [...local, ...routes.filter(({ bits }) => bits >= 8).map(({ address, bits }) => `${address}/${bits}`)];
}
/** Empty off Linux, and for IPv6 in a kernel that has none. */
function kernelTable(name) {
    const path = `/proc/net/${name}`;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "latin1") : "";
}


/***/ }),

/***/ 9840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ou: () => (/* binding */ planMounts),
/* harmony export */   sF: () => (/* binding */ COPY),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _binds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8240);



const COPY = "copy";
/** `canOverlay` is false where the engine does not see this machine's folders at their own paths. */
function planMounts(model, canOverlay) {
    const services = Object.entries(model.services).map(([name, { volumes = [] }]) => [name, volumes.map((mount) => (0,_binds_js__WEBPACK_IMPORTED_MODULE_2__/* .asBind */ .gs)(model, mount))]);
    const binds = services
        .flatMap(([, mounts]) => mounts)
        .filter(({ type, source }) => type === "bind" && !(0,_binds_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiveMount */ .kT)(source));
    const written = binds
        .filter((mount) => !mount.read_only && (0,_binds_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(mount.source) === "folder")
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
        const kind = (0,_binds_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(source);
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
            plan.overlays[key] = { lower: [tree], top: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(tree) };
            return {
                type: "volume",
                source: key,
                target,
                read_only,
                volume: { nocopy: true, subpath: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(tree, source) || undefined },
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
    return path === folder || path.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}


/***/ }),

/***/ 1685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zo: () => (/* binding */ selectServices),
/* harmony export */   gi: () => (/* binding */ loadProject),
/* harmony export */   ri: () => (/* binding */ declaredJobs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5552);
/* harmony import */ var _docker_cli_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2161);




/** Reads the files and starts nothing. Paths in the config start from `dir`. */
async function loadProject(config, dir, options) {
    const files = config.file.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir, file));
    const envFiles = config.env_file.flatMap((file) => ["--env-file", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir, file)]);
    const flags = [
        ...files.flatMap((file) => ["--file", file]),
        ...envFiles,
        ...config.profiles.flatMap((profile) => ["--profile", profile]),
        ...(config.project_name ? ["--project-name", config.project_name] : []),
    ];
    const { exitCode, stdout, stderr } = await (0,_docker_cli_js__WEBPACK_IMPORTED_MODULE_2__/* .askDocker */ .ad)(["compose", ...flags, "config", "--format", "json"], {
        ...options,
        cwd: dir,
    });
    const said = stderr
        .split("\n")
        .flatMap((line) => (line.trim() === "" ? [] : [/ msg="(.*)"$/.exec(line)?.[1]?.replaceAll('\\"', '"') ?? line]));
    if (exitCode !== 0) {
        if (/unknown (command|flag|shorthand)|not a docker command/.test(stderr)) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StackError */ .L8("Docker has no `compose` command. Install Compose 2.26 or newer: https://docs.docker.com/compose/install/");
        }
        if (stderr.includes("no configuration file provided")) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${dir}: there is no Compose file here (compose.yaml, compose.yml, docker-compose.yaml or docker-compose.yml). Name yours with \`file\` in chaos.yaml.`);
        }
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Compose rejects ${config.file.join(", ") || "the Compose file"}: ${said.join("\n")}`);
    }
    const envFlags = ["--project-directory", files[0] ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(files[0]) : dir, ...envFiles];
    const model = JSON.parse(stdout);
    return { model, whole: model, files, envFlags, warnings: said.filter((line) => !line.includes("obsolete")) };
}
/** Keeps the services in `up` and what they depend on; with none named, all that have a replica. */
function selectServices(model, up) {
    const wanted = new Set(up.length > 0 ? up : Object.keys(model.services));
    for (const name of wanted)
        for (const needed of Object.keys(model.services[name]?.depends_on ?? {}))
            wanted.add(needed);
    const kept = Object.entries(model.services).filter(([name, service]) => wanted.has(name) && (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_3__/* .replicasOf */ .N4)(service) > 0);
    const isKept = ([name]) => kept.some(([other]) => other === name);
    const services = kept.map(([name, service]) => [
        name,
        { ...service, depends_on: Object.fromEntries(Object.entries(service.depends_on ?? {}).filter(isKept)) },
    ]);
    if (services.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("The Compose file has no service to start. If its services are in profiles, list them under `profiles` in chaos.yaml.");
    return { ...model, services: Object.fromEntries(services) };
}
/** The services that another waits to see finish. Others show that they are jobs by finishing. */
function declaredJobs(model) {
    const dependencies = Object.values(model.services).flatMap((service) => Object.entries(service.depends_on ?? {}));
    return [
        ...new Set(dependencies.filter(([, { condition }]) => condition === "service_completed_successfully").map(([name]) => name)),
    ];
}


/***/ }),

/***/ 9606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ withExposedPorts),
/* harmony export */   LQ: () => (/* binding */ publishedPorts),
/* harmony export */   Sh: () => (/* binding */ frontCandidates),
/* harmony export */   v5: () => (/* binding */ withPortFor)
/* harmony export */ });
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5552);

/** Mail, databases, brokers and debuggers: an HTTP request could only upset them. */
const NOT_HTTP = [
    22, 25, 53, 465, 587, 1025, 1433, 1521, 1883, 2181, 3306, 4222, 5005, 5044, 5432, 5672, 6379, 9042, 9092, 9229, 9230,
    11_211, 26_257, 27_017,
];
const USUAL_PORTS = [80, 8080, 3000, 8000, 5000, 443];
const TOOL_IMAGE = /adminer|pgadmin|phpmyadmin|mailhog|mailpit|grafana|prometheus|kibana|jaeger|zipkin|-express|commander|insight/;
function publishedPorts(model) {
    return Object.entries(model.services).flatMap(([service, { ports = [], network_mode }]) => ports
        .filter(({ protocol = "tcp" }) => protocol === "tcp")
        // Docker maps no port on the host's network.
        .map(({ target, published }) => ({
        service,
        port: target,
        hostPort: network_mode === "host" ? target : parseInt(published ?? "") || undefined,
    })));
}
/** Publishes the port of an address that names a service, or that only a service on the host's network could answer. */
function withPortFor(model, host, port) {
    const published = publishedPorts(model).filter(({ port: inside, hostPort = inside }) => hostPort === port);
    const mentions = (name) => Number(new RegExp(`\\b${port}\\b`).test(JSON.stringify(model.services[name])));
    const [onHost] = published.length === 0 ? (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_0__/* .onHostNetwork */ .C_)(model).toSorted((a, b) => mentions(b) - mentions(a)) : [];
    const named = Object.keys(model.services).find((name) => name.toLowerCase() === host);
    const wanted = named ?? onHost;
    if (wanted === undefined)
        return model;
    const owner = (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_0__/* .networkOwner */ .Mj)(model, wanted);
    if (published.some(({ service }) => service === owner))
        return model;
    return (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_0__/* .mapServices */ .vj)(model, (service, name) => (name === owner ? withPorts(service, [port]) : service));
}
/** For a stack that publishes no HTTP port: publishes those that it exposes, or names to a proxy that runs elsewhere. */
function withExposedPorts(model) {
    return (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_0__/* .mapServices */ .vj)(model, (service) => {
        const { expose = [], labels = {}, environment = {} } = service;
        const named = [
            ...expose.filter((port) => !port.endsWith("/udp")),
            ...Object.entries(labels).flatMap(([label, port]) => /^traefik\.http\..*\.server\.port$/.test(label) ? [port] : []),
            environment.VIRTUAL_PORT ?? "",
        ];
        return withPorts(service, [...new Set(named.map((port) => parseInt(port)).filter(Boolean))]);
    });
}
function withPorts(service, ports) {
    return {
        ...service,
        ports: [...(service.ports ?? []), ...ports.map((target) => ({ target, host_ip: "127.0.0.1" }))],
    };
}
/** The ports that may be the app's front door, the likeliest first. */
function frontCandidates(model) {
    const dependencies = (name, found = new Set()) => {
        for (const needed of Object.keys(model.services[name]?.depends_on ?? {}))
            if (!found.has(needed))
                dependencies(needed, found.add(needed));
        return found;
    };
    const isNeeded = (name) => Object.keys(model.services).some((other) => (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_0__/* .networkOwner */ .Mj)(model, other) !== name && dependencies(other).has(name));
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


/***/ }),

/***/ 4142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ph: () => (/* binding */ withMoves),
/* harmony export */   aA: () => (/* binding */ planRanges),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   yR: () => (/* binding */ fixedNetworks)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);
/* harmony import */ var _model_subnet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3036);
/* harmony import */ var _compose_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5552);




/** Private ranges, first those that Docker's default pools leave alone. */
const POOLS = {
    ipv4: ["172.16.0.0/16", "10.213.0.0/16", "10.214.0.0/15", "192.168.192.0/18"].map(_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSubnet */ .Fg),
    ipv6: ["fd63:6861::/32"].map(_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSubnet */ .Fg),
};
const USUAL_SIZE = { ipv4: 1n << 8n, ipv6: 1n << 64n };
/** A real address and two shadows. */
const ADDRESSES_EACH = 3;
/** The network's own, its gateway, its broadcast address and the hub, and some for containers that we do not start. */
const SPARE_ADDRESSES = 6;
function membersOf(model, key) {
    return Object.values(model.services).reduce((count, service) => count + (key in (service.networks ?? {}) ? (0,_compose_model_js__WEBPACK_IMPORTED_MODULE_3__/* .replicasOf */ .N4)(service) : 0), 0);
}
/** Files that we cannot see may name these networks' addresses, and only one stack at a time can have them. */
function fixedNetworks(model) {
    return Object.entries(model.networks ?? {})
        .filter(([key]) => membersOf(model, key) > 0)
        .filter(([key, { ipam }]) => ipam?.config?.some(({ subnet }) => subnet) ||
        staticAddresses(model, key, "ipv4").length + staticAddresses(model, key, "ipv6").length > 0)
        .map(([key]) => key);
}
/** Each range of the network: the user's own if that is free, widened if it has no room for the shadows; or else a free one. */
function planRanges(model, key, taken) {
    const hasIpv6 = model.networks?.[key]?.enable_ipv6 || staticAddresses(model, key, "ipv6").length > 0;
    return (hasIpv6 ? ["ipv4", "ipv6"] : ["ipv4"]).map((family) => planRange(model, key, family, taken));
}
/** The model with every address that it spells out, wherever it does, moved with its subnet. */
function withMoves(model, moves) {
    if (moves.length === 0)
        return model;
    const text = JSON.stringify(model).replace(/\d+\.\d+\.\d+\.\d+|\b[\da-f]{1,4}:[\da-f]*:[\da-f:]*/gi, (found) => {
        const move = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(found) ? moves.find(({ from }) => (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(from, (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSubnet */ .Fg)(found))) : undefined;
        return move ? (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressText */ .GI)((0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressNumber */ .yv)(found) + move.by) : found;
    });
    return JSON.parse(text);
}
function planRange(model, key, family, taken) {
    const own = model.networks?.[key]?.ipam?.config?.find(({ subnet }) => subnet && (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .isIpv6 */ .sX)(subnet) === (family === "ipv6"));
    const statics = staticAddresses(model, key, family).map(_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressNumber */ .yv);
    // An external network's subnet is not in the file, but its static addresses are.
    const written = own
        ? (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSubnet */ .Fg)(own.subnet)
        : statics[0] === undefined
            ? undefined
            : (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetAround */ .JW)(statics[0], USUAL_SIZE[family]);
    const reserved = [
        ...statics,
        ...[own?.gateway ?? [], Object.values(own?.aux_addresses ?? {})].flat().map(_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressNumber */ .yv),
    ];
    const needed = BigInt(membersOf(model, key) * ADDRESSES_EACH + reserved.length + SPARE_ADDRESSES);
    let wanted = written ?? (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetAround */ .JW)(0n, USUAL_SIZE[family]);
    while ((0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(wanted) < needed || statics.some((address) => address < wanted.first || address > wanted.last))
        wanted = (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetAround */ .JW)(wanted.first, (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(wanted) * 2n);
    const subnet = written && !taken.some((range) => (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(range, wanted))
        ? wanted
        : freeSubnet(key, POOLS[family], (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(wanted), taken);
    const by = written ? subnet.first - wanted.first : 0n;
    const ipRange = own?.ip_range ? (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSubnet */ .Fg)(own.ip_range) : undefined;
    const usualGateway = ipRange && ipRange.first !== written?.first ? ipRange.first : (written ?? subnet).first + 1n;
    const gateway = (own?.gateway ? (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressNumber */ .yv)(own.gateway) : usualGateway) + by;
    const skipped = new Set([gateway, ...reserved.map((address) => address + by)]);
    let next = subnet.last;
    return {
        family,
        subnet,
        config: {
            Subnet: (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetText */ .Ff)(subnet),
            Gateway: (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressText */ .GI)(gateway),
            IPRange: ipRange && (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetText */ .Ff)({ first: ipRange.first + by, last: ipRange.last + by }),
        },
        move: by === 0n ? undefined : { from: wanted, by },
        take: () => {
            do
                next -= 1n;
            while (skipped.has(next));
            return (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .addressText */ .GI)(next);
        },
    };
}
function staticAddresses(model, key, family) {
    return Object.values(model.services).flatMap((service) => service.networks?.[key]?.[`${family}_address`] || []);
}
function freeSubnet(key, pools, size, taken) {
    for (const pool of pools) {
        for (let candidate = (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetAround */ .JW)(pool.first, size); candidate.first >= pool.first && candidate.last <= pool.last;) {
            const clash = taken.find((range) => (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(range, candidate));
            if (!clash)
                return candidate;
            candidate = (0,_model_subnet_js__WEBPACK_IMPORTED_MODULE_2__/* .subnetAround */ .JW)(clash.last + size, size);
        }
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StackError */ .L8(`No private address range is free for the network ${key}. Remove unused networks with \`chaos-action clean\` or \`docker network prune\`, or give it a smaller subnet.`);
}


/***/ }),

/***/ 424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ accessTo),
/* harmony export */   k: () => (/* binding */ portVariable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_ports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8521);
/* harmony import */ var _stack_edge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(539);



/** Points the user's addresses and commands at one stack. */
function accessTo(stack, { config, dir, env, variables, tls, secrets, signal }) {
    const { ports } = stack.edge;
    return {
        baseUrl: () => config.base_url ?? "",
        network: { ports, allowHosts: config.allow_hosts, tls },
        host: { cwd: dir, env: () => ({ ...env, ...stackVariables(stack, config.base_url) }) },
        exec: (service, command, commandEnv, stop) => stack.exec(service, command, commandEnv, stop),
        // A command that was aimed at the private stack names its ports and its project by these.
        variables: { ...stackVariables(stack, undefined), ...variables },
        secrets,
        signal,
    };
}
function portVariable({ service, port }) {
    return `CHAOS_PORT_${service.toUpperCase().replace(/\W/g, "_")}_${port}`;
}
function stackVariables({ edge, project, composeFiles }, baseUrl) {
    const variables = { COMPOSE_PROJECT_NAME: project };
    if (composeFiles.length > 0)
        Object.assign(variables, { COMPOSE_FILE: composeFiles.join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter), COMPOSE_PATH_SEPARATOR: node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter });
    for (const door of edge.ports)
        variables[portVariable(door)] = String(door.localPort);
    const url = baseUrl ? new URL(baseUrl) : undefined;
    const front = url && (0,_model_ports_js__WEBPACK_IMPORTED_MODULE_2__/* .findPort */ .D)(edge.ports, url);
    if (url && front)
        variables.CHAOS_BASE_URL = `${url.protocol}//${url.hostname === "localhost" ? "localhost" : _stack_edge_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOPBACK */ .Ws}:${front.localPort}${url.pathname.replace(/\/$/, "")}`;
    return variables;
}


/***/ })

};
