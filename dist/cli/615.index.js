export const id = 615;
export const ids = [615];
export const modules = {

/***/ 8572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n6: () => (/* binding */ checkNesting),
  gf: () => (/* binding */ parseAs),
  qF: () => (/* binding */ parseJson),
  $j: () => (/* binding */ problemsError),
  u0: () => (/* binding */ readDocument),
  yR: () => (/* binding */ readText)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/config/problems.ts
var problems = __webpack_require__(4968);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/config/yaml.ts


const MOST_LEVELS = 64;
const TOO_DEEP = `values are nested deeper than the limit of ${MOST_LEVELS} levels.`;
/** With every alias written out. A file of a few lines can otherwise stand for billions of values. */
const MOST_VALUES = 200_000;
const MOST_CHARS = 8 * 2 ** 20;
const IN_USERS_WORDS = {
    MULTIPLE_DOCS: "a second document starts here, and a file holds one. Remove this `---`.",
    RESOURCE_EXHAUSTION: TOO_DEEP,
    TAG_RESOLVE_FAILED: "a value that starts with `!` is a YAML tag, and none is known here. Put the value in quotes.",
};
class YamlError extends Error {
    position;
    constructor(message, position) {
        super(message);
        this.position = position;
    }
}
/** `spelt` is the value with each number and boolean as the text that spells it. */
function parseYaml(text) {
    const lineCounter = new yaml_dist/* LineCounter */.HN();
    const refuse = (offset, message) => {
        throw new YamlError(message, lineCounter.linePos(offset));
    };
    // The library takes quadratic time to compare keys and to follow aliases, so `writtenOut` does both.
    const parsed = (0,yaml_dist/* parseDocument */.Tp)(text, {
        lineCounter,
        merge: true,
        prettyErrors: false,
        stringKeys: true,
        uniqueKeys: false,
    });
    const [error] = [...parsed.errors, ...parsed.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
    if (error)
        refuse(error.pos[0], IN_USERS_WORDS[error.code] ?? `${error.message}.`);
    parsed.contents = writtenOut(parsed.contents, refuse);
    let value;
    try {
        value = parsed.toJS();
    }
    catch (cause) {
        refuse(Math.max(0, text.search(/<<\s*:/)), `${(0,errors/* messageOf */.bD)(cause)}. Check what each \`<<\` is given.`);
    }
    (0,yaml_dist/* visit */.YR)(parsed, {
        Scalar: (_, node) => {
            if (typeof node.value === "number" || typeof node.value === "boolean")
                node.value = node.source;
        },
    });
    return { value, spelt: parsed.toJS(), positionOf: (path) => lineCounter.linePos(offsetOf(parsed.contents, path, 0)) };
}
/** Puts what each alias stands for in its place, shared and not copied, and holds the whole to the limits. */
function writtenOut(root, refuse) {
    const anchors = new Map();
    let [values, chars, deepest] = [0, 0, 0];
    const count = (node, more, depth) => {
        [values, chars, deepest] = [values + more.values, chars + more.chars, Math.max(deepest, depth + more.levels)];
        const refuseSize = (limit) => refuse(startOf(node), `with its aliases written out, the file passes the limit of ${limit} here.`);
        if (deepest > MOST_LEVELS)
            refuse(startOf(node), TOO_DEEP);
        if (values > MOST_VALUES)
            refuseSize(`${MOST_VALUES} values`);
        if (chars > MOST_CHARS)
            refuseSize(`${MOST_CHARS / 2 ** 20} MiB`);
    };
    const expand = (given, depth) => {
        if (!(0,yaml_dist/* isNode */.Ll)(given))
            return given;
        if ((0,yaml_dist/* isAlias */.Vj)(given)) {
            const why = anchors.has(given.source) ? "stands inside its own anchor" : "has no anchor above it";
            const anchored = anchors.get(given.source) ??
                refuse(startOf(given), `*${given.source} ${why}. Check the file's anchors and aliases.`);
            count(given, anchored, depth);
            return anchored.node;
        }
        const node = asTemplate(given) ?? given;
        const before = { values, chars, deepest };
        if (given.anchor)
            anchors.set(given.anchor, undefined);
        deepest = depth;
        const size = (0,yaml_dist/* isScalar */.jn)(node) ? { chars: node.source?.length ?? 0, levels: 0 } : { chars: 0, levels: 1 };
        count(node, { values: 1, ...size }, depth);
        if ((0,yaml_dist/* isSeq */.oP)(node))
            node.items = node.items.map((item) => expand(item, depth + 1));
        if ((0,yaml_dist/* isMap */.jh)(node)) {
            const keys = new Set();
            for (const pair of node.items) {
                const key = (0,yaml_dist/* isScalar */.jn)(pair.key) ? pair.key.value : undefined;
                if (keys.has(key) && key !== "<<")
                    refuse(startOf(pair.key), "Map keys must be unique.");
                keys.add(key);
                [pair.key, pair.value] = [expand(pair.key, depth + 1), expand(pair.value, depth + 1)];
            }
        }
        if (given.anchor)
            anchors.set(given.anchor, {
                node,
                values: values - before.values,
                chars: chars - before.chars,
                levels: deepest - depth,
            });
        deepest = Math.max(deepest, before.deepest);
        return node;
    };
    return expand(root, 0);
}
/** To YAML, an unquoted {id} is a key with no colon and no value. Whoever writes that means the template. */
function asTemplate(node) {
    if (!(0,yaml_dist/* isMap */.jh)(node) || !node.flow || node.items.length !== 1)
        return undefined;
    const { key, value } = node.items[0];
    const name = value === null && (0,yaml_dist/* isScalar */.jn)(key) ? String(key.value) : "";
    return /^[A-Za-z_]\w*$/.test(name) ? Object.assign(new yaml_dist/* Scalar */.X5(`{${name}}`), { range: node.range }) : undefined;
}
function startOf(node, otherwise = 0) {
    return ((0,yaml_dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined) ?? otherwise;
}
function offsetOf(node, [key, ...rest], nearest) {
    if ((0,yaml_dist/* isMap */.jh)(node)) {
        const pair = node.items.find((item) => (0,yaml_dist/* isScalar */.jn)(item.key) && item.key.value === key);
        if (pair)
            return offsetOf(pair.value, rest, startOf(pair.key, nearest));
    }
    if ((0,yaml_dist/* isSeq */.oP)(node) && typeof key === "number")
        return offsetOf(node.items[key], rest, startOf(node.items[key], nearest));
    return nearest;
}

;// CONCATENATED MODULE: ./src/config/document.ts






const MOST_BYTES = 2 ** 20;
const MOST_PROBLEMS_SHOWN = 20;
/** Reads YAML or JSON, or TOML if the name says so. `shownAs` is the file's name in messages. */
function readDocument(file, shownAs = file) {
    // To the parsers a bare CR ends no line, so one comment would swallow the whole file.
    const text = readText(file, shownAs, MOST_BYTES).replace(/\r\n?/g, "\n");
    const document = file.toLowerCase().endsWith(".toml") ? tomlDocument(text, shownAs) : yamlDocument(text, shownAs);
    checkNesting(document.value, shownAs);
    return document;
}
function checkNesting(value, shownAs, depth = 0) {
    if (typeof value !== "object" || value === null)
        return;
    if (depth === MOST_LEVELS)
        throw new errors/* UsageError */.eb(`${shownAs}: ${TOO_DEEP}`);
    for (const item of Object.values(value))
        checkNesting(item, shownAs, depth + 1);
}
/** The document's value (or the part of it `at` a path) as the schema types it, or an error that lists every problem. */
function parseAs(document, schema, value = document.value, at = []) {
    const parsed = schema.safeParse(value, { reportInput: true });
    if (parsed.success)
        return parsed.data;
    throw problemsError(document, (0,problems/* explainIssues */._)(parsed.error.issues, schema), at);
}
function problemsError(document, problems, at = []) {
    const lines = problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ path, message }) => {
        const whole = [...at, ...path];
        const name = whole
            .map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`))
            .join("")
            .replace(/^\./, "");
        return `${document.locate(whole)}  ${name === "" ? "" : `${name}: `}${message}`;
    });
    if (problems.length > lines.length)
        lines.push(`...and ${problems.length - lines.length} more.`);
    return new errors/* UsageError */.eb(lines.join("\n"));
}
function readText(file, shownAs, mostBytes) {
    let bytes;
    try {
        const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
        if (!stats)
            throw new Error("no such file. Check the path.");
        if (stats.isDirectory())
            throw new Error("this is a folder. Name a file in it.");
        // A device has no size, and may have no end.
        if (stats.isCharacterDevice() || stats.isBlockDevice())
            throw new Error("this is a device. Name a file.");
        if (stats.size > mostBytes)
            throw new Error(`the file is larger than the limit of ${mostBytes / 2 ** 20} MiB.`);
        bytes = (0,external_node_fs_.readFileSync)(file);
    }
    catch (cause) {
        throw new errors/* UsageError */.eb(`${shownAs}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
    const text = new TextDecoder().decode(bytes);
    if ((0,external_node_buffer_.isUtf8)(bytes))
        return text;
    throw new errors/* UsageError */.eb(`${shownAs}:${lineAt(text, text.indexOf("\ufffd"))}  this is not UTF-8 text. Save it as UTF-8.`);
}
function lineAt(text, offset) {
    return text.slice(0, offset).split("\n").length;
}
/** For a file that we wrote, which can only have been damaged on its way. `noun` says what it is. */
function parseJson(text, shownAs, noun) {
    try {
        return JSON.parse(text);
    }
    catch (cause) {
        const reason = (0,errors/* messageOf */.bD)(cause).replace(/\s+/g, " ");
        const offset = Number(/position (\d+)/.exec(reason)?.[1]);
        const what = reason.includes("end of JSON") || offset >= text.trimEnd().length
            ? `is cut off at line ${lineAt(text, text.length)}`
            : `is not JSON: ${reason.replace(/position \d+.*/, `line ${lineAt(text, offset)}`)}`;
        throw new errors/* UsageError */.eb(`${shownAs}  the ${noun} ${what}. Copy or download it again.`, { cause });
    }
}
function yamlDocument(text, shownAs) {
    const at = ({ line, col }) => `${shownAs}:${line}:${col}`;
    try {
        const parsed = parseYaml(text);
        return { value: parsed.value, spelt: parsed.spelt, locate: (path) => at(parsed.positionOf(path)) };
    }
    catch (cause) {
        if (!(cause instanceof YamlError))
            throw cause;
        throw new errors/* UsageError */.eb(`${at(cause.position)}  ${cause.message}${hintFor(text, cause.position.line)}`, { cause });
    }
}
function tomlDocument(text, shownAs) {
    try {
        return { value: (0,dist/* parse */.qg)(text), locate: (path) => `${shownAs}:${tomlLine(text.split("\n"), path) + 1}` };
    }
    catch (cause) {
        if (!(cause instanceof dist/* TomlError */.zx))
            throw cause;
        throw new errors/* UsageError */.eb(`${shownAs}:${cause.line}:${cause.column}  ${cause.message.split("\n")[0]}.${hintFor(text, cause.line)}`, { cause });
    }
}
/** What a parser's own message leaves out about the line that it stopped at. */
function hintFor(text, lineNumber) {
    const line = text.split("\n")[lineNumber - 1] ?? "";
    if (line.startsWith("```"))
        return " The line is a Markdown fence. Remove it, and its twin at the end.";
    if (line.includes("\u00a0"))
        return " The line holds a no-break space. Type a plain one.";
    return /\{\w+\}/.test(line) ? " A value that holds {braces} may need quotes." : "";
}
/** The TOML parser keeps no positions, so this follows the path down the lines; an index counts repeated `[[tables]]`. */
function tomlLine(lines, path) {
    let line = 0;
    for (const [depth, key] of path.entries()) {
        if (typeof key === "number")
            continue;
        const names = (text) => text
            .replace(/[#=].*/s, "")
            .split(/[\s"'.[\]]+/)
            .filter(Boolean)
            .at(-1) === key;
        const matches = lines.flatMap((text, index) => (index >= line && names(text) ? [index] : []));
        const next = path[depth + 1];
        line = matches[typeof next === "number" ? next : 0] ?? matches[0] ?? line;
    }
    return line;
}


/***/ }),

/***/ 4968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ explainIssues)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8439);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2691);


const TYPE_NAMES = {
    string: "text",
    number: "a number",
    int: "a whole number",
    boolean: "true or false",
    array: "a list",
    object: "keys with values",
    record: "keys with values",
};
/** Says in users' words what a schema found wrong. */
function explainIssues(issues, schema, at = []) {
    return issues.flatMap((issue) => {
        const path = [...at, ...issue.path];
        switch (issue.code) {
            case "unrecognized_keys":
                return issue.keys.map((key) => ({
                    path: [...path, key],
                    // Worked out only for the few that are shown: the wrong file may have thousands.
                    get message() {
                        return `unknown key. ${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(key, keysAt(schema, path), "Keys")}`;
                    },
                }));
            case "invalid_value":
                return [{ path, message: notAllowed(issue.input, issue.values) }];
            case "invalid_type":
                return [{ path, message: wrongType(issue.input, [issue.expected]) }];
            case "invalid_key":
                return explainIssues(issue.issues, schema, path);
            case "invalid_union": {
                if (issue.discriminator && "options" in issue && issue.options) {
                    return [
                        { path, message: notAllowed(issue.input[issue.discriminator], issue.options) },
                    ];
                }
                // The branch that got past the type is the one that the user meant.
                const meant = issue.errors.find((branch) => !branch.some((inner) => inner.code === "invalid_type" && inner.path.length === 0));
                if (meant && issue.input !== undefined)
                    return explainIssues(meant, schema, path);
                const types = issue.errors.flat().flatMap((inner) => (inner.code === "invalid_type" ? [inner.expected] : []));
                return [{ path, message: types.length > 0 ? wrongType(issue.input, types) : issue.message }];
            }
            default:
                return [{ path, message: issue.message }];
        }
    });
}
function notAllowed(input, choices) {
    return `${show(input)} is not allowed here. ${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(String(input), choices.map(String), "Choices")}`;
}
function wrongType(input, types) {
    const expected = [...new Set(types.map((type) => TYPE_NAMES[type] ?? type))];
    return input === undefined
        ? `missing. Give ${expected[0]}.`
        : `expected ${expected.join(" or ")}, found ${show(input)}.`;
}
function show(value) {
    if (value === null || value === undefined)
        return "nothing";
    if (typeof value === "object")
        return Array.isArray(value) ? "a list" : "keys with values";
    return JSON.stringify(value).slice(0, 60);
}
function keysAt(schema, path) {
    const branches = (node) => {
        if (typeof node !== "object" || node === null)
            return [];
        const { anyOf, oneOf } = node;
        return (anyOf ?? oneOf)?.flatMap(branches) ?? [node];
    };
    const child = (node, key) => typeof key === "number" ? node.items : (node.properties?.[key] ?? node.additionalProperties);
    let nodes = branches(zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(schema, { io: "input", unrepresentable: "any" }));
    for (const key of path)
        nodes = nodes.flatMap((node) => branches(child(node, key)));
    return [...new Set(nodes.flatMap((node) => Object.keys(node.properties ?? {})))];
}


/***/ }),

/***/ 728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H3: () => (/* binding */ faultSchemas),
/* harmony export */   IB: () => (/* binding */ linkFaultSchema),
/* harmony export */   fG: () => (/* binding */ probabilitySchema),
/* harmony export */   pi: () => (/* binding */ unionOnType),
/* harmony export */   q7: () => (/* binding */ flowSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6921);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2691);


const milliseconds = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0);
const positive = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive();
const flowSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["to-upstream", "to-client", "both"])
    .describe("to-upstream is what the caller sends; to-client is what it gets back");
const probabilitySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(1);
const aim = {
    flow: flowSchema.optional(),
    probability: probabilitySchema.optional().describe("The chance of hitting each connection or datagram; 1 by default"),
};
const distributionSchema = unionOnType("Distributions", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("uniform"), min_ms: milliseconds, max_ms: milliseconds })
        .refine(({ min_ms, max_ms }) => max_ms >= min_ms, { path: ["max_ms"], error: "must be at least min_ms." }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("normal"), mean_ms: milliseconds, stddev_ms: positive }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("pareto"), shape: positive, scale_ms: positive }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("pareto-normal"),
        pareto_shape: positive,
        pareto_scale_ms: positive,
        normal_mean_ms: milliseconds,
        normal_stddev_ms: positive,
    }),
]);
const latency = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("latency"),
    ...aim,
    ms: milliseconds.optional(),
    distribution: distributionSchema.optional(),
    spread_ms: milliseconds.optional().describe("Each delay moves by up to this much, either way"),
    per: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["chunk", "connection"]).optional().describe("Delay every chunk, or each connection once"),
})
    .refine(({ ms, distribution }) => (ms === undefined) !== (distribution === undefined), {
    error: "latency needs either ms or distribution, and not both.",
});
const jitter = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("jitter"),
    flow: aim.flow,
    probability: probabilitySchema.optional().describe("The chance of delaying each chunk or datagram; 1 by default"),
    min_delay_ms: milliseconds.optional(),
    max_delay_ms: milliseconds,
})
    .refine(({ min_delay_ms = 0, max_delay_ms }) => max_delay_ms >= min_delay_ms, {
    path: ["max_delay_ms"],
    error: "must be at least min_delay_ms.",
});
const dnsCaseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
    "delay",
    "timeout",
    "truncated",
    "empty-answer",
    "serv-fail",
    "nx-domain",
    "refused",
    "random-a",
]);
const connectionReset = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("connection-reset"),
    ...aim,
    on: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["start", "first-chunk"]).optional().describe("first-chunk when the flow is to-client, otherwise start"),
    delay_ms: milliseconds.optional(),
    upstream: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["reset", "close"]).optional().describe("What the upstream sees; the caller always sees a reset"),
});
const faultSchemas = {
    latency,
    jitter,
    bandwidth: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("bandwidth"),
        ...aim,
        bytes_per_second: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1),
        wait: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["after", "before"]).optional().describe("Whether bytes are paid for after they are sent, or before"),
    }),
    blackhole: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("blackhole"), ...aim }),
    connectionReset,
    refuse: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("refuse") }),
    partition: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("partition") }),
    timeout: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("timeout"),
        ...aim,
        ms: positive.optional().describe("Close after this long without a chunk; never by default"),
    }),
    limitData: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("limit-data"), ...aim, bytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0) }),
    slicer: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("slicer"),
        ...aim,
        bytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional().describe("The usual size of a slice; 1 by default"),
        spread_bytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).optional(),
        delay_ms: milliseconds.optional().describe("The pause after each slice; 1 by default"),
    }),
    slowClose: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("slow-close"), ...aim, ms: milliseconds }),
    corrupt: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("corrupt"), ...aim }),
    dns: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        type: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("dns"),
        case: dnsCaseSchema,
        delay_ms: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).nullish(),
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional().describe("Hit only this name"),
    }),
};
const linkFaultSchema = unionOnType("Faults", [
    faultSchemas.latency,
    faultSchemas.jitter,
    faultSchemas.bandwidth,
    faultSchemas.blackhole,
    faultSchemas.connectionReset,
    faultSchemas.refuse,
    faultSchemas.partition,
    faultSchemas.timeout,
    faultSchemas.limitData,
    faultSchemas.slicer,
    faultSchemas.slowClose,
    faultSchemas.corrupt,
    faultSchemas.dns,
]);
/** A union whose error for an unknown `type` names the nearest one. */
function unionOnType(plural, options) {
    const types = options.map((option) => option.shape.type.value);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("type", options, {
        error: (issue) => {
            if (issue.code !== "invalid_union")
                return undefined;
            const { type } = issue.input;
            if (typeof type !== "string")
                return `missing. ${plural}: ${types.join(", ")}.`;
            return `${JSON.stringify(type.slice(0, 60))} is not allowed here. ${(0,_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(type, types, plural)}`;
        },
    });
}


/***/ })

};
