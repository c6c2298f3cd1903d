import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { loadConfig } from "../../src/config/load.ts";
import { UsageError } from "../../src/core/errors.ts";
import { folderWith, load, refusal } from "./files.ts";

const CLEAN = `base_url: http://localhost:8080
max_time: 90
requests:
  - name: créer
    method: POST
    path: /orders
    json: { ref: "{unique}" }
    expect_status: [201]
    capture: { order: json.id }
  - name: read
    method: GET
    path: /orders/{order}
    expect_json: { id: "{order}" }
`;

describe("defaults", () => {
  test("with no file, the workload is GET /", () => {
    const loaded = loadConfig(folderWith(), {}, undefined);
    expect(loaded).toMatchObject({ file: null, isWorkloadImplied: true, warnings: [] });
    expect(loaded.config).toMatchObject({
      seed: 42,
      steps: 50,
      fault_probability: 0.3,
      replay_attempts: 3,
      request_timeout: 5,
      startup_timeout: 600,
      attach: false,
    });
    expect(loaded.config.requests).toMatchObject([{ name: "root", method: "GET", path: "/", repeatable: true }]);
  });

  test.each(["", "\n", "# later\n", "---\n", "\uFEFF", "requests:\n  # - path: /\nseed:\n"])(
    "the file %j is as good as none",
    (text) => {
      expect(load(text).config).toEqual(loadConfig(folderWith(), {}, undefined).config);
    },
  );

  test("chaos.yaml is found before ordeal.toml", () => {
    const toml = { "ordeal.toml": "[compose]\nseed = 2" };
    expect(loadConfig(folderWith({ ...toml, "chaos.yaml": "seed: 1" }), {}, undefined).config.seed).toBe(1);
    expect(loadConfig(folderWith(toml), {}, undefined).config.seed).toBe(2);
  });

  test("paths start from the config's folder", () => {
    const cwd = folderWith({ "mes tests é/chaos.yaml": "file: stack.yaml", "mes tests é/stack.yaml": "" });
    expect(loadConfig(cwd, {}, "mes tests é/chaos.yaml")).toMatchObject({
      dir: join(cwd, "mes tests é"),
      config: { file: ["stack.yaml"] },
    });
  });

  test("a template implies requires, and only reads are repeatable", () => {
    expect(load(CLEAN).config.requests).toMatchObject([
      { requires: [], repeatable: false, faultable: true },
      { requires: ["order"], repeatable: true, faultable: true },
    ]);
    expect(load("requests: [{ consumes: [] }]").config.requests[0].repeatable).toBe(true);
  });

  test("an attached stack's writes are not faulted, and setup and checks never are", () => {
    expect(load(`${CLEAN}attach: true`).config.requests.map(({ faultable }) => faultable)).toEqual([false, true]);
    expect(load("setup: [{ run: a }]\nchecks: [{ run: b }]").config).toMatchObject({
      setup: [{ name: "setup-1", faultable: false, timeout: 600 }],
      checks: [{ name: "check-1", faultable: false, repeatable: true, timeout: 5 }],
    });
  });

  test("only the variables that requests name are kept, and their placeholders stay", () => {
    const loaded = load(
      'base_url: http://localhost:${PORT}/\nrequests: [{ headers: { key: "${KEY}" } }]',
      "chaos.yaml",
      { PORT: "81", KEY: "k", OTHER: "o" },
    );
    expect(loaded.variables).toEqual({ KEY: "k" });
    expect(loaded.config).toMatchObject({
      base_url: "http://localhost:81",
      requests: [{ headers: { key: "${KEY}" } }],
    });
  });
});

describe("files as people save them", () => {
  test.each([
    ["a byte-order mark", `\uFEFF${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["bare CRs after a comment", `# shop\n${CLEAN}`.replaceAll("\n", "\r")],
    ["comments", CLEAN.replaceAll("\n", " # note\n")],
    ["get", CLEAN.replace("GET", "get")],
    ['"201"', CLEAN.replace("[201]", '"201"')],
    ["1m30s", CLEAN.replace("90", "1m30s")],
    ["90s", CLEAN.replace("90", "90s")],
    ['"90"', CLEAN.replace("90", '"90"')],
    ["a trailing slash", CLEAN.replace("8080", "8080/")],
    ["templates with no quotes", CLEAN.replaceAll('"', "")],
    [
      "anchors and merge keys",
      `x-post: &post { method: POST, path: /other }\nx-time: &time 90\n${CLEAN.replace("method: POST", "<<: *post").replace("90", "*time")}`,
    ],
  ])("%s gives the clean file's config", (_, text) => {
    expect(load(text).config).toEqual(load(CLEAN).config);
  });

  test("text keeps its spelling, and JSON its numbers", () => {
    const { requests, checks } = load(`x-price: &price 12.50
requests:
  - { method: POST, headers: { version: 1.10 }, form: { pin: 0042, id: 9007199254740993, ok: True }, expect_body: *price }
  - { method: POST, json: { price: *price, none: { note: null } } }
checks: [{ run: [sleep, 0.10], expect_stdout: 0.00 }]`).config;
    expect(requests[0]).toMatchObject({
      headers: { version: "1.10" },
      form: { pin: "0042", id: "9007199254740993", ok: "True" },
      expect_body: ["12.50"],
    });
    expect(JSON.stringify(requests[1].json)).toBe('{"price":12.50,"none":{"note":null}}');
    expect(checks[0]).toMatchObject({ run: ["sleep", "0.10"], expect_stdout: "0.00" });
  });

  test("any JSON body survives the file", async () => {
    const plain = fc
      .jsonValue({ maxDepth: 3 })
      .map((value) => JSON.parse(JSON.stringify(value)))
      .filter((value) => !/\{\w+\}|__proto__/.test(JSON.stringify(value)));
    await fc.assert(
      fc.property(plain, (json) => {
        expect(load(stringify({ requests: [{ method: "POST", json }] })).config.requests[0].json).toEqual(json);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test.each(["chaos.yaml", "ordeal.toml"])("a damaged %s loads, or is refused by name", async (name) => {
    const clean = name === "chaos.yaml" ? CLEAN : ORDEAL;
    const damage = fc.tuple(
      fc.nat(clean.length),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...'{}[]:,"&*!|-=. \n\t0a'.split("")), maxLength: 4 }),
    );
    await fc.assert(
      fc.property(damage, ([at, cut, text]) => {
        try {
          expect(load(clean.slice(0, at) + text + clean.slice(at + cut), name).config.requests).not.toEqual([]);
        } catch (error) {
          expect(error).toBeInstanceOf(UsageError);
          expect(error.message).toMatch(new RegExp(`^${name}:`));
        }
      }),
      { seed: 1, numRuns: 120 },
    );
  });
});

describe("a message says where and what", () => {
  test.each([
    ["seed: 1\nmax_tme: 3", 'chaos.yaml:2:1  max_tme: unknown key. Did you mean "max_time"?'],
    [
      "requests:\n  - path: /\n    methd: GET",
      'chaos.yaml:3:5  requests[0].methd: unknown key. Did you mean "method"?',
    ],
    ["faults: [kill, pase]", 'chaos.yaml:1:16  faults[1]: "pase" is not allowed here. Did you mean "pause"?'],
    ["attach: yes", 'chaos.yaml:1:1  attach: expected true or false, found "yes".'],
    [
      "max_time: soon",
      "chaos.yaml:1:1  max_time: expected a duration such as 30, 500ms, 30s or 1m30s, above zero and a day at most.",
    ],
    ["fault_probability: 30", "chaos.yaml:1:1  fault_probability: expected a number from 0 to 1."],
    ["requests:\n  path: /", "chaos.yaml:1:1  requests: expected a list, found keys with values."],
    ["- path: /", "expected keys with values, found a list."],
    [
      "requests:\n  - expect_status: 2xx",
      "chaos.yaml:2:5  requests[0].expect_status: expected a whole number from 100 to 599.",
    ],
    ["requests:\n  - headers: { a b: c }", "chaos.yaml:2:16  requests[0].headers.a b: not a valid header name."],
    [
      "requests:\n  - capture: { order-id: id }",
      "chaos.yaml:2:16  requests[0].capture.order-id: a value's name has only letters",
    ],
    ["requests:\n  - capture: { unique: id }", "requests[0].capture.unique: {unique} is built in."],
    [
      "requests:\n  - capture: { a: { regex: ( } }",
      "chaos.yaml:2:16  requests[0].capture.a: Invalid regular expression",
    ],
    ["requests:\n  - name: a\nchecks:\n  - name: a", 'chaos.yaml:4:5  checks[0].name: "a" is taken.'],
    ["requests:\n  - { run: ls, path: / }", "chaos.yaml:2:16  requests[0].path: this is for an HTTP call"],
    ["requests:\n  - { service: db }", "requests[0].service: this is for a command."],
    ["requests:\n  - { json: 1, body: a }", "requests[0].body: a request has one body."],
    [
      "requests:\n  - capture: { order: id }\n  - path: /{ordr}",
      'chaos.yaml:3:5  requests[1].path: nothing captures "ordr" first (template_error). Did you mean "order"?',
    ],
    ["requests:\n  - requires: a", 'requests[0].requires: nothing captures "a" first (scenario_state).'],
    [
      "requests:\n  - { requires: a, capture: { a: id } }",
      "chaos.yaml:2:5  requests[0]: it can never be sent (scenario_state)",
    ],
    ["setup:\n  - path: /{a}\n  - capture: { a: id }", 'setup[0].path: nothing captures "a" first'],
    ["requests:\n  - body: ${NOPE}", "chaos.yaml:2:5  requests[0].body: the variable NOPE is not set."],
    ["file: [gone.yaml]", 'chaos.yaml:1:8  file[0]: there is no file "gone.yaml".'],
    ["base_url: localhost:8080", "chaos.yaml:1:1  base_url: expected an address such as"],
    ["base_url: http://me:pw@localhost", "with no password"],
    ["base_url: http://localhost/{tenant}", "base_url: expected an address"],
    ["health_path: /{tenant}/health", "chaos.yaml:1:1  health_path: nothing is filled in here."],
    ["allow_hosts: https://example.com", "allow_hosts: expected a host name"],
    ["accept: [{ fingerprint: 3f9c1a7e }]", "chaos.yaml:1:10  accept[0].reason: missing."],
    ["seed: 1\nseed: 2", "chaos.yaml:2:1  Map keys must be unique."],
    ["requests:\n  - { path: /a/{id} }", "A value that holds {braces} may need quotes."],
    [
      "seed:\u00a01\nsteps: 2",
      "chaos.yaml:1:1  Implicit keys need to be on a single line. The line holds a no-break space.",
    ],
    ["a: &a [*a]", "Check the file's anchors and aliases."],
    ["seed: *gone", "Check the file's anchors and aliases."],
  ])("%j", (text, message) => {
    expect(refusal(() => load(text))).toContain(message);
  });

  test("problems come together, up to twenty", () => {
    const lines = refusal(() => load(Array.from({ length: 23 }, (_, index) => `key${index}: 1`).join("\n"))).split(
      "\n",
    );
    expect(lines.slice(19)).toEqual([expect.stringContaining("chaos.yaml:20:1  key19"), "...and 3 more."]);
  });

  test("a file that is missing, a folder, too large or not UTF-8", () => {
    const cwd = folderWith({ "sub/a": "" });
    expect(refusal(() => loadConfig(cwd, {}, "gone.yaml"))).toMatch(/^gone.yaml: no such file/);
    expect(refusal(() => loadConfig(cwd, {}, "sub"))).toMatch(/^sub: this is a folder/);
    expect(refusal(() => load("#".repeat(2 ** 20 + 1)))).toContain("limit of 1 MiB");
    expect(refusal(() => load(Buffer.from("\uFEFFseed: 1", "utf16le")))).toContain("Save it as UTF-8");
  });

  test.each([
    ["chaos.yaml", `initial_state: { a: ${"[".repeat(65)}${"]".repeat(65)} }`],
    ["ordeal.toml", `[compose.initial_state${".a".repeat(20_000)}]`],
  ])("%s nested past the limit", (name, text) => {
    expect(refusal(() => load(text, name))).toMatch(
      new RegExp(`^${name}:.* nested deeper than the limit of 64 levels`),
    );
  });

  test.each([
    ["services: [api, postgress]", "chaos.yaml:1:17  services[1]"],
    ["exclude: api -> postgress:5432", "chaos.yaml:1:1  exclude[0]"],
    ["checks:\n  - { run: ls, service: postgress }", "chaos.yaml:2:16  checks[0].service"],
  ])("the unknown service in %j", (text, where) => {
    expect(refusal(() => load(text).checkServices(["api", "postgres"]))).toBe(
      `${where}: "postgress" is not a service of the stack. Did you mean "postgres"? Services: api, postgres.`,
    );
  });
});

const ORDEAL = `[other]
steps = "not ours"

[compose]
base_url = "http://localhost:8080/"
project_name = ""
steps = 10
workload_mutations = 2

[[compose.requests]]
method = "post"
json = { name = "a" }
capture = { id = "json.id" }

[[compose.requests]]
method = "get"
path = "/items/{id}"
`;

describe("ordeal.toml", () => {
  test.each([ORDEAL, `\uFEFF${ORDEAL.replaceAll("\n", "\r\n")}`])(
    "is read from [compose], and only its reads are faultable (%#)",
    (text) => {
      const { config, warnings } = load(text, "ordeal.toml");
      expect(config).toMatchObject({ base_url: "http://localhost:8080", project_name: undefined, steps: 10 });
      expect(config.requests).toMatchObject([
        { name: "request-1", method: "POST", faultable: false },
        { name: "request-2", requires: ["id"], faultable: true },
      ]);
      expect(warnings).toEqual([expect.stringContaining("workload_mutations is ignored")]);
    },
  );

  test.each([
    [ORDEAL.replace("steps = 10", "steps = 0"), "ordeal.toml:7  compose.steps: expected a whole number"],
    [ORDEAL.replace('"get"', '"g e t"'), "ordeal.toml:16  compose.requests[1].method: expected an HTTP method"],
    [ORDEAL.replace("path =", "pth ="), 'ordeal.toml:17  compose.requests[1].pth: unknown key. Did you mean "path"?'],
    ["[compose]\nseed = = 1", "ordeal.toml:2:8  "],
    ["", "ordeal.toml: there is no [compose] table."],
  ])("says where and what (%#)", (text, message) => {
    expect(refusal(() => load(text, "ordeal.toml"))).toContain(message);
  });
});
