import { expect, test } from "vitest";
import { loadRunFile, toLinkFault } from "../../src/compat/fault/run-file.ts";
import { UsageError } from "../../src/core/errors.ts";
import { phaseDurationMs } from "../../src/core/proxy-run.ts";
import { scratchFile } from "./served.ts";

const RUN = `schema_version: 1
name: slow cache
proxies:
  - { name: cache, protocol: tcp, listen: "127.0.0.1:0", upstream: "localhost:6379" }
  - { name: names, protocol: udp, listen: "[::1]:0", upstream: "127.0.0.1:5353" }
phases:
  - name: slow
    duration: 1m 30s
    proxies:
      - proxy: cache
        faults:
          - { type: latency, flow: both, distribution: { type: uniform, min_ms: 1, max_ms: 2 } }
          - { type: connection-reset, flow: to-client, probability: 0.5 }
      - proxy: names
        faults:
          - { type: dns, case: timeout, delay_ms: null }
  - { name: well, duration: null, proxies: [] }
`;

test("YAML and JSON give the same run, in which latency and resets mean what they do in fault", async () => {
  const { run } = await loadRunFile(scratchFile("run.yaml", RUN));
  expect((await loadRunFile(scratchFile("run.json", JSON.stringify(run, null, "\t")))).run).toEqual(run);
  expect(run.phases[0]?.proxies[0]?.faults.map(toLinkFault)).toMatchObject([
    { per: "connection" },
    { upstream: "close" },
  ]);
});

const DNS = "{ type: dns, case: timeout, delay_ms: null }";

test.each([
  [
    DNS,
    "{ type: bandwidth, flow: both, bytes_per_second: 9 }",
    /run.yaml:16:15 .*bandwidth does not work on a UDP proxy. Faults for UDP: latency/,
  ],
  [DNS, "{ type: connection-reset, flow: both, probability: 1 }", /connection-reset does not work on a UDP proxy/],
  [DNS, "{ type: dns, case: timeout, flow: both }", /faults\[0\].flow: unknown key/],
  [DNS, "{ type: blackhol, flow: both }", /Did you mean "blackhole"\?/],
  [DNS, "{ type: blackhole }", /faults\[0\].flow: .*to-upstream, to-client, both/],
  [DNS, "{ type: partition }", /"partition" is not allowed here/],
  ["protocol: udp", "protocol: tcp", /dns does not work on a TCP proxy/],
  ["    duration: 1m 30s\n", "", /run.yaml:7:5 .*Only the last phase may go without a duration/],
  ["1m 30s", "90", /run.yaml:8:5 .*duration: expected/],
  ["1m 30s", "0s", /a duration above zero/],
  ["proxy: cache", "proxy: cash", /no proxy has this name. Did you mean "cache"\?/],
  ["proxy: names", "proxy: cache", /"cache" is in this list already/],
  ["name: names", "name: cache", /proxies\[1\].name: "cache" is in this list already/],
  ["name: slow cache", 'name: " "', /must not be blank/],
  ["127.0.0.1:0", "localhost:0", /expected an IP address and a port/],
  ["localhost:6379", "localhost", /expected a host and a port/],
  ["localhost:6379", "localhost:70000", /expected a host and a port/],
  ["127.0.0.1:0", "127.0.0.1:6379", /proxies\[0\].upstream: this is the proxy's own address/],
  ["127.0.0.1:0", "0.0.0.0:6379", /it would call itself/],
  ["[::1]:0", "[::]:5353", /proxies\[1\].upstream: this is the proxy's own address/],
  ["max_ms: 2", "max_ms: 0.5", /max_ms: must be at least min_ms/],
  ["max_ms: 2", "max_ms: .inf", /max_ms: expected a number/],
  ["probability: 0.5", "probability: 50", /probability: .*1/],
  [", probability: 0.5", "", /probability: missing/],
  ["schema_version: 1", "schema_version: 2", /schema_version: 2 is not allowed/],
])("refuses %s changed to %s", async (good, bad, message) => {
  const loading = loadRunFile(scratchFile("run.yaml", RUN.replace(good, bad)));
  await expect(loading).rejects.toThrow(UsageError);
  await expect(loading).rejects.toThrow(message);
});

test.each([
  ["250ms", 250],
  ["1h 30m", 5_400_000],
  ["2 minutes", 120_000],
  ["1.5s", 1500],
  ["1day", 86_400_000],
  ["1M", 30.44 * 86_400_000],
  ["500us", 0.5],
  ["30", undefined],
  ["-1s", undefined],
  ["1s and more", undefined],
  ["3 fortnights", undefined],
  ["", undefined],
])("the duration %j is %s ms", (text, ms) => {
  expect(phaseDurationMs(text)).toBe(ms);
});

test("a proxy may listen on its upstream's port at another address", async () => {
  const { run } = await loadRunFile(scratchFile("run.yaml", RUN.replace("127.0.0.1:0", "127.0.0.2:6379")));
  expect(run.proxies[0]?.listen).toBe("127.0.0.2:6379");
});
