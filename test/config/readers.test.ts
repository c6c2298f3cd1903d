import { join } from "node:path";
import * as fc from "fast-check";
import { stringify as toToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { readDocument } from "../../src/config/document.ts";
import { loadRunFile } from "../../src/compat/fault/run-file.ts";
import { readTrace } from "../../src/config/trace-file.ts";
import { parseYaml } from "../../src/config/yaml.ts";
import { UsageError } from "../../src/core/errors.ts";
import { configOf, folderWith, load, refusal } from "./files.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);

/** The same text, as editors on any system save it. */
const saving = fc
  .tuple(fc.constantFrom("", "\uFEFF"), fc.constantFrom("\n", "\r\n"), fc.constantFrom("", "# é\n"), fc.boolean())
  .map(
    ([mark, newline, comment, isTrimmed]) =>
      (text) =>
        mark + (comment + (isTrimmed ? text.replace(/\n$/, "") : text)).replaceAll("\n", newline),
  );

const damageTo = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(12), fc.string({ unit: fc.constantFrom(...'{}[]:,"&*!|-. \n0a'.split("")) }))
    .map(([at, cut, put]) => text.slice(0, at) + put.slice(0, 4) + text.slice(at + cut));

test("a config means the same in any syntax, spelling and line ending", async () => {
  const words = fc.string({ unit: fc.constantFrom(..."aé日 #:'\"&*-\\0".split("")), minLength: 1 });
  const request = fc.record({
    method: fc.constantFrom("GET", "POST", "DELETE"),
    body: words,
    expect_status: fc.integer({ min: 100, max: 599 }),
    timeout: fc.integer({ min: 1, max: 4000 }),
  });
  const asTyped = ({ method, body, expect_status, timeout }) => ({
    method: method.toLowerCase(),
    body,
    expect_status: [String(expect_status)],
    timeout: `${Math.floor(timeout / 60)}m${timeout % 60}s`,
  });
  const syntax = fc.constantFrom(
    ["chaos.yaml", (config) => stringify(config)],
    ["chaos.yaml", (config) => stringify(config, { collectionStyle: "flow", defaultStringType: "QUOTE_SINGLE" })],
    ["chaos.yaml", (config) => `---\n${stringify(config, { indent: 4, indentSeq: false })}...\n`],
    ["chaos.json", (config) => JSON.stringify(config, null, "\t")],
    ["ordeal.toml", (config) => toToml({ compose: config })],
  );
  await fc.assert(
    fc.property(fc.array(request, { minLength: 1 }), syntax, saving, (requests, [name, write], save) => {
      const typed = requests.map((one) => ({ ...asTyped(one), faultable: true }));
      // The same object twice is written as an anchor and an alias.
      const text = save(write({ requests: [...typed, typed[0]] }));
      const config = configOf({ requests: [...requests, requests[0]] });
      // The faults that never reach the app are drawn only for ordeal, whose own they are.
      if (name === "ordeal.toml") config.faults = [...config.faults, "delay_response", "corrupt_response"];
      expect(load(text, name).config).toEqual(config);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("anchors, aliases and merge keys mean what they do to the YAML library", async () => {
  const entry = fc.tuple(fc.nat(2), fc.nat(), fc.nat(), fc.constantFrom("own", "list", "merge", "merges"));
  await fc.assert(
    fc.property(fc.array(entry, { maxLength: 8 }), (entries) => {
      const defined = ["a0"];
      const lines = entries.map(([anchor, first, second, kind], index) => {
        // An anchor may be defined again, and an alias then means the newest.
        const usable = defined.filter((name) => name !== `a${anchor + 1}`);
        const [one, other] = [first, second].map((pick) => `*${usable[pick % usable.length]}`);
        const inside = {
          own: `k${index}: ${index}`,
          list: `k: [${one}, ${other}]`,
          merge: `k: ${index}, <<: ${one}`,
          merges: `<<: [${one}, ${other}], k${index}: ${one}`,
        }[kind];
        defined.push(`a${anchor + 1}`);
        return `e${index}: &a${anchor + 1} { ${inside} }`;
      });
      const text = ["e: &a0 { k: first }", ...lines].join("\n");
      expect(parseYaml(text).value).toEqual(parse(text, { merge: true, maxAliasCount: -1 }));
    }),
    { seed: 1 },
  );
});

describe("limits", () => {
  const tower = (base, rung) =>
    [`x-0: &a0 ${base}`, ...range(12).map((at) => `x-${at + 1}: &a${at + 1} ${rung(`*a${at},`.repeat(9))}`)].join("\n");

  test.each([
    ["lists of lists", tower("[x]", (aliases) => `[${aliases}]`), /^chaos.yaml:7:\d+ .* limit of 200000 values/],
    ["empty lists", tower("[]", (aliases) => `[${aliases}]`), /^chaos.yaml:7:\d+ .* limit of 200000 values/],
    ["merges", tower("{}", (aliases) => `{ <<: [${aliases}] }`), /^chaos.yaml:7:\d+ .* limit of 200000 values/],
    ["one long text", `x-a: &a ${"x".repeat(100_000)}\nup: [${"*a,".repeat(900)}]`, /^chaos.yaml:2:\d+ .* 8 MiB/],
    [
      "nesting built from aliases",
      `x-a: &a ${"[".repeat(40)}${"]".repeat(40)}\nx-b: ${"[".repeat(40)}*a${"]".repeat(40)}`,
      /^chaos.yaml:2:46 .* limit of 64 levels/,
    ],
    ["brackets that never close", `up: ${"[".repeat(20_000)}`, /^chaos.yaml:1:\d+ .* limit of 64 levels/],
  ])("%s past them are refused, with the line", (_, text, message) => {
    expect(refusal(() => load(text))).toMatch(message);
  });

  test("below them, many keys and many aliases load", () => {
    expect(load(`x-a: &a { method: HEAD }\nrequests:\n${"- <<: *a\n".repeat(1000)}`).config.requests).toHaveLength(
      1000,
    );
    const keys = range(10_000).map((at) => `  k${at}: [&a${at} ${at}, *a${at}]`);
    expect(load(["initial_state:", ...keys].join("\n")).config.initial_state.k9999).toEqual([9999, 9999]);
  });

  test("a device is not read", () => {
    expect(refusal(() => readDocument("/dev/null"))).toBe("/dev/null: this is a device. Name a file.");
  });
});

test.each([
  ["seed: 1\n---\nseed: 2", "chaos.yaml:2:1  a second document starts here"],
  ["requests:\n  - body: !env TOKEN", "chaos.yaml:2:11  a value that starts with `!` is a YAML tag"],
  ["```yaml\nseed: 1\n```", "The line is a Markdown fence."],
  ["x-a: &a 1\ntls:\n  <<: *a", "chaos.yaml:3:3  Merge sources must be maps"],
  ["seed: 1\nsteps: *gone", "chaos.yaml:2:8  *gone has no anchor above it."],
  ["x-a: &a\n  methd: GET\nrequests: [*a]", "chaos.yaml:2:3  requests[0].methd: unknown key."],
  [Buffer.from("seed: 1\n# café\n", "latin1"), "chaos.yaml:2  this is not UTF-8 text."],
])("%j names its cause", (text, message) => {
  expect(refusal(() => load(text))).toContain(message);
});

describe("a run file", () => {
  const RUN = stringify({
    schema_version: 1,
    name: "slow",
    proxies: [{ name: "db", protocol: "tcp", listen: "127.0.0.1:0", upstream: "127.0.0.1:5432" }],
    phases: [{ name: "one", proxies: [{ proxy: "db", faults: [{ type: "latency", flow: "both", ms: 50 }] }] }],
  });
  const read = async (text) => (await loadRunFile(join(folderWith({ "é a.yaml": text }), "é a.yaml"))).run;

  test("means the same however it was saved", async () => {
    await fc.assert(
      fc.asyncProperty(saving, async (save) => {
        expect(await read(save(RUN))).toEqual(parse(RUN));
      }),
      { seed: 1, numRuns: 16 },
    );
  });

  test("that is damaged loads, or is refused with a line", async () => {
    // A damaged upstream would be looked up, and a test must ask no name server.
    const damaged = damageTo(RUN).filter((text) => text.includes("upstream: 127.0.0.1:5432\nphases"));
    await fc.assert(
      fc.asyncProperty(damaged, async (text) => {
        const outcome = await read(text).catch((error) => error);
        if (outcome instanceof UsageError) expect(outcome.message).toMatch(/é a\.yaml:\d+:\d+ {2}\S/);
        else expect(outcome.proxies).toHaveLength(1);
      }),
      { seed: 1 },
    );
  });
});

describe("a trace", () => {
  const TRACE = JSON.stringify(
    {
      runner: "compose",
      schema_version: 1,
      seed: 7,
      config_file: null,
      compose: { requests: [{ name: "read", path: "/a" }] },
      watched: { background: [], breakers: {} },
      failure_signature: null,
      actions: [{ kind: "fault", name: "kill", params: { service: "db" }, trial: "t" }],
    },
    null,
    2,
  );
  const read = (text) => readTrace(folderWith({ "t.json": text }), "t.json");

  test("that is damaged loads, or is refused by name", async () => {
    await fc.assert(
      fc.property(damageTo(TRACE), (text) => {
        try {
          expect(read(text).runner).toBe("compose");
        } catch (error) {
          expect(error).toBeInstanceOf(UsageError);
          expect(error.message).toMatch(/^t\.json \(trace_format\) /);
        }
      }),
      { seed: 1 },
    );
  });

  test("that was edited badly names the line", () => {
    expect(refusal(() => read(TRACE.replace('"seed": 7,', '"seed": 7')))).toMatch(/is not JSON: .* at line 5\./);
  });
});
