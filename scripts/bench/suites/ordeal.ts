// Beside ordeal, on the zoo's stacks whose configs it can express. ORDEAL_BIN is the path of its command.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { stringify } from "smol-toml";
import { loadConfig } from "../../../src/config/load.js";
import { figure, printHeader, printRow } from "../rounds.js";
import { inScratch, ROOT, runChaos, zoo } from "../stacks.js";

const SEARCH_S = 45;
const TARGETS = { faultRate: 5, firstSight: 0.5 };

type OrdealTrace = {
  duration: number;
  failure: { action_index: number } | null;
  actions: { kind: string; name: string; timestamp_offset: number }[];
};

export async function run(): Promise<boolean> {
  const bin = process.env.ORDEAL_BIN;
  if (!bin) throw new Error("Set ORDEAL_BIN to the path of ordeal 0.3.43.");
  const rates: number[] = [];
  const sights: number[] = [];
  printHeader("Stack", "Faults a minute, ordeal", "Ours", "Ratio", "First sight, ordeal, s", "Ours", "Ratio");
  for (const { name } of zoo()) {
    const file = `test/zoo/${name}/chaos.yaml`;
    // It cannot wait for a worker, and would fail with no fault.
    if (loadConfig(ROOT, process.env, file).config.requests.some(({ eventually }) => eventually > 0)) continue;

    // The rate is taken on the fixed twin, where there is no bug to end a run early. Both clocks include start-up.
    const theirs = await runOrdeal(bin, name, "1");
    const ours = await runChaos(file, ["--max-time", String(SEARCH_S)], { FIXED: "1" });
    const theirRate =
      (60 * theirs.actions.filter((action) => action.name === "kill" || action.name === "restart").length) /
      theirs.duration;
    const ourRate = (60 * ours.faults_injected) / ours.duration_s;
    rates.push(ourRate / theirRate);

    const { failure, actions } = await runOrdeal(bin, name, "0");
    const theirS = failure ? actions[failure.action_index]!.timestamp_offset : NaN;
    const ourS = failure
      ? Math.min(...(await runChaos(file, ["--max-time", "15"])).findings.map(({ first_seen_s }) => first_seen_s))
      : NaN;
    if (Number.isFinite(ourS)) sights.push(ourS / theirS);
    printRow(
      name,
      figure(theirRate),
      figure(ourRate),
      figure(ourRate / theirRate),
      ...(failure ? [theirS, ourS, ourS / theirS].map(figure) : ["not found", "", ""]),
    );
  }
  const [rate, sight] = [median(rates), sights.length > 0 ? median(sights) : NaN];
  console.log(`\nMedian ratios: ${figure(rate)} for faults a minute, ${figure(sight)} for the time to first sight.`);
  return rate >= TARGETS.faultRate && sight <= TARGETS.firstSight;
}

function runOrdeal(bin: string, name: string, fixed: string): Promise<OrdealTrace> {
  return inScratch(async (cwd) => {
    const { config, dir } = loadConfig(ROOT, process.env, `test/zoo/${name}/chaos.yaml`);
    const [file, project_name, env] = [
      join(dir, "compose.yaml"),
      `bench-${process.pid}`,
      { ...process.env, FIXED: fixed },
    ];
    const compose = (...args: string[]): string =>
      execFileSync("docker", ["compose", "--file", file, "--project-name", project_name, ...args], {
        env,
        encoding: "utf8",
        stdio: "pipe",
      });
    // It has no {unique}. Writes are made faultable, which is its best chance.
    const requests = config.requests.map(
      ({ name: request, method, path, json, expect_status, expect_json, capture, requires }) => ({
        name: request,
        method,
        path,
        expect_json,
        capture,
        requires,
        faultable: true,
        ...(json !== undefined && { json: JSON.parse(JSON.stringify(json).replaceAll("{unique}", "same")) as unknown }),
        ...(expect_status.length > 0 && { expect_status }),
      }),
    );
    const services = compose("config", "--services").trim().split("\n");
    const { base_url, health_path } = config;
    writeFileSync(
      join(cwd, "ordeal.toml"),
      stringify({
        compose: {
          file,
          project_name,
          base_url,
          health_path,
          services,
          requests,
          max_time: SEARCH_S,
          steps: 100_000,
          replay_attempts: 1,
          trace_dir: "traces",
        },
      }),
    );
    try {
      compose("build");
      const { stderr, stdout } = spawnSync(bin, ["explore", "--runner", "compose", "-c", "ordeal.toml"], {
        cwd,
        env,
        encoding: "utf8",
      });
      const trace = readdirSync(cwd, { recursive: true, encoding: "utf8" }).find((entry) =>
        /compose-\d+-\w+\.json$/.test(entry),
      );
      if (!trace) throw new Error(`ordeal left no trace: ${stdout}${stderr}`);
      return JSON.parse(readFileSync(join(cwd, trace), "utf8")) as OrdealTrace;
    } finally {
      compose("down", "--volumes", "--timeout", "0", "--rmi", "local");
    }
  });
}
