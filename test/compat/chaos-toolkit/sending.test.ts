import { expect, test } from "vitest";
import { clientOf, serve } from "../../workload/rig.ts";
import { action, http, hypothesis, loadExperiment, program } from "./experiments.ts";

const URL = "http://localhost:8080/things";
const NAMES = {
  configuration: { size: 2, word: "a b", shared: "configured" },
  secrets: { app: { token: "s3cr&t", shared: "secret" } },
};

/** Sends the experiment's setup and then its first probe or action, to a server that stands for port 8080. */
async function sent(experiment) {
  const server = await serve(({ url }, response) =>
    url === "/count"
      ? response.end("17\n")
      : response
          .writeHead(url === "/judge" ? 422 : 201, { "content-type": "application/json", "X-Mode": "calm" })
          .end('{"state":"up","jobs":[{"size":2},{"size":5}]}'),
  );
  const { scenario, variables } = loadExperiment({ ...NAMES, ...experiment });
  const { client } = clientOf([{ ...server, hostPort: 8080 }], { variables });
  const values = {};
  for (const { request } of scenario.setup) Object.assign(values, (await client.send(request, values)).captures);
  const outcome = await client.send((scenario.hypothesis?.probes[0] ?? scenario.method[0]).request, values);
  return { ...outcome, seen: server.seen };
}

test.each([
  [
    { arguments: { q: "$word", id: [1, "${size}"], t: "$token", no: null } },
    { url: "/things?q=a+b&id=1&id=2&t=s3cr%26t" },
  ],
  [
    { method: "post", arguments: { on: true, who: "$shared" } },
    { method: "POST", body: "on=True&who=configured" },
  ],
  [{ method: "PUT", arguments: "{id} costs $$5, $gone" }, { body: "{id} costs $5, $gone" }],
  [
    {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Token": "${token}" },
      arguments: { n: "${size}", s: "$size" },
    },
    { body: '{"n":2,"s":"2"}', headers: { "x-token": "s3cr&t" } },
  ],
  [{ url: "http://me:p%40ss@127.0.0.1:8080/" }, { headers: { authorization: `Basic ${btoa("me:p@ss")}` } }],
])("the http provider %j", async (provider, call) => {
  expect((await sent({ method: [action(http(URL, provider))] })).seen).toMatchObject([call]);
});

test.each([
  [["%s|", "$word", "", null, "${size}", "$token"], "a b|2|s3cr&t|"],
  [{ "%s|": "$word" }, "a b|"],
  ["'%s|' $word \"$token\" | tr a A", "A|b|s3cr&t|"],
])("the process arguments %j print %s", async (args, printed) => {
  const pattern = `\\A${printed.replaceAll("|", "\\|")}\\Z`;
  expect((await sent(hypothesis(program("printf", args), { type: "regex", pattern }))).mismatch).toBeUndefined();
});

const THINGS = http(URL);
const COUNT = http("http://localhost:8080/count");
const SCRIPT = program("sh", ["-c", "echo 7.5; echo careful >&2; exit 3"]);
const path = (text, more = {}) => ({ type: "jsonpath", path: text, ...more });
const grep = (word) => ({ type: "probe", provider: program("sh", { "-c": `echo "$1" | grep -q ${word}` }) });

test.each([
  [THINGS, 201, 200],
  [THINGS, [200, 201], [200, 299]],
  [SCRIPT, 3, 0],
  [SCRIPT, [0, 3], ["${size}", 4]],
  [
    THINGS,
    { type: "regex", target: "body", pattern: '"size":${size}' },
    { type: "regex", target: "body", pattern: "down" },
  ],
  [
    SCRIPT,
    { type: "regex", target: "stderr", pattern: "^careful$" },
    { type: "regex", target: "stdout", pattern: "careful" },
  ],
  [SCRIPT, { type: "range", target: "stdout", range: [7.5, 8] }, { type: "range", target: "stderr", range: [0, 8] }],
  [COUNT, { type: "range", target: "body", range: [0, 17] }, { type: "range", target: "status", range: [0, 17] }],
  [THINGS, path("$.body.jobs"), path("$.jobs")],
  [
    THINGS,
    path("$.state", { target: "body", expect: "up" }),
    path("$.state", { target: "body", expect: "down", count: 1 }),
  ],
  [THINGS, path("$..size", { expect: ["${size}", 5] }), path("$..size", { expect: 2 })],
  [THINGS, path("$.body.jobs[*][?(@.size > 9)]", { count: 0 }), path("$.body.jobs[*]", { count: 1 })],
  [THINGS, path('$.headers["X-Mode"]', { expect: "calm" }), path('$.headers["X-Gone"]')],
  [SCRIPT, path("$", { target: "stdout", expect: 7.5 }), path("$.status", { expect: 0 })],
  [SCRIPT, grep("careful"), grep("careless")],
  [
    COUNT,
    { type: "probe", provider: http(URL, { method: "POST" }) },
    { type: "probe", provider: http("http://localhost:8080/judge", { method: "POST" }) },
  ],
])("%j is within %j, and outside %j", async (provider, met, missed) => {
  expect((await sent(hypothesis(provider, met))).mismatch).toBeUndefined();
  expect((await sent(hypothesis(provider, missed))).mismatch?.kind).toMatch(/^unexpected_/);
});

test("a probe's output becomes a value of the configuration", async () => {
  const configuration = {
    count: { type: "probe", provider: COUNT },
    next: { type: "probe", provider: program("expr", "$count + 1") },
  };
  const { seen } = await sent({ configuration, method: [action(http(`${URL}/\${next}`))] });
  expect(seen.map(({ url }) => url)).toEqual(["/count", "/things/18"]);
});

test("a miss tells of no secret, though the command prints it", async () => {
  const { mismatch, result } = await sent(
    hypothesis(program("echo", ["it is $token"]), { type: "regex", pattern: "not $token" }),
  );
  expect(mismatch.evidence).toEqual(['"look" exited 0 and printed: it is <redacted>', 'expected "not <redacted>"']);
  expect(JSON.stringify([mismatch, result])).not.toContain("s3cr");
});
