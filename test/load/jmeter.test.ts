// No JMeter runs here (docs/load.md says why), so these hold us to its documented options and result format.
import { expect, test } from "vitest";
import { loadSchema } from "../../src/config/scenario/load-setting.ts";
import type { ToolLoad } from "../../src/core/load.ts";
import { jmeter } from "../../src/workload/load/jmeter.ts";
import type { LoadSample } from "../../src/workload/load/totals.ts";
import { folderWith } from "../config/files.ts";

const HEADER =
  "timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,failureMessage,bytes,sentBytes,grpThreads,allThreads,URL,Latency,IdleTime,Connect";

async function read(...lines: string[]): Promise<LoadSample[]> {
  const samples: LoadSample[] = [];
  await jmeter.read(folderWith({ "results.csv": lines.join("\n") }), (sample) => samples.push(sample));
  return samples;
}

test("its command line aims it at the lane, opens no port, and writes only to our folder", () => {
  const load = loadSchema.parse({ tool: "jmeter", script: "/a b/plan.jmx", users: 5, args: ["-Jx=1"] }) as ToolLoad;
  const env = { CHAOS_BASE_URL: "http://localhost:41000", CHAOS_PORT_WEB_80: "41000", CHAOS_TOKEN: "hunter2" };
  const line = jmeter.prepare({ ...load, cwd: "/a b", scratch: "/s", env }).args.join("|");
  expect(line).toMatch(/^--nongui\|--testfile\|\/a b\/plan.jmx\|--logfile\|\/s\/results.csv\|--jmeterlogfile\|\/s\//);
  for (const property of [
    "host=localhost",
    "port=41000",
    "CHAOS_PORT_WEB_80=41000",
    "threads=5",
    "jmeterengine.nongui.port=0",
  ])
    expect(line).toContain(`|-J${property}|`);
  expect(line).toMatch(/\|-Jx=1$/);
  expect(line).not.toContain("hunter2");
});

test("its results are read by column name, with commas, quotes and line breaks in the text", async () => {
  const samples = await read(
    HEADER,
    "1700000000000,12,home,200,OK,Users 1-1,text,true,,10,90,1,1,http://localhost/,11,0,1",
    '1700000000500,250,"pay, then ""read""",500,Oops,Users 1-1,text,false,"expected\ntrue,",10,90,1,1,http://localhost/,249,0,0\n',
  );
  expect(samples).toEqual([
    { atMs: 1_700_000_000_000, elapsedMs: 12, isError: false },
    { atMs: 1_700_000_000_500, elapsedMs: 250, isError: true },
  ]);
});

test.each([
  [[HEADER, "1700000000000,12,ho"], /Record Length/],
  [["timeStamp,elapsed,success", "2023/11/14 22:13:20,12,true"], /lacks timeStamp/],
])("results that are cut off or of another shape are refused", async (lines, problem) => {
  await expect(read(...lines)).rejects.toThrow(problem);
});
