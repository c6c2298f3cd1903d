// Beside ordeal, on the zoo's stacks whose configs it can express. ORDEAL_BIN is the path of its command.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { median } from "simple-statistics";
import { stringify } from "smol-toml";
import { loadConfig } from "../../../src/config/load.ts";
import { figure, printHeader, printRow } from "../rounds.ts";
import { bugRun, eachOf, inScratch, ROOT, SEARCH_S, twinRun, zoo } from "../stacks.ts";

const execute = promisify(execFile);

const TARGETS = { faultRate: 5, firstSight: 0.5 };

/** A `docker` that notes when it is first called, and then steps aside. */
const DOCKER_SHIM = '#!/bin/sh\n[ -e "$0.called" ] || : >"$0.called"\nPATH=${PATH#*:} exec docker "$@"\n';

type OrdealTrace = {
  /** Ours, not in its file: from the start of its command to its first call of `docker`, where its own clock starts. */
  loadS: number;
  duration: number;
  failure: { action_index: number; kind: string } | null;
  actions: { kind: string; name: string; timestamp_offset: number }[];
};

export async function run(): Promise<boolean> {
  const bin = process.env.ORDEAL_BIN;
  if (!bin) throw new Error("Set ORDEAL_BIN to the path of ordeal 0.3.43.");
  const rates: number[] = [];
  const sights: number[] = [];
  // It cannot wait for a worker, and would fail with no fault.
  const stacks = zoo().filter(({ name }) =>
    loadConfig(ROOT, process.env, `test/zoo/${name}/chaos.yaml`).config.requests.every(({ eventually }) => !eventually),
  );
  printHeader(
    "Stack",
    "Faults a minute, ordeal",
    "Ours",
    "Ratio",
    "First sight, ordeal, s",
    "Ours",
    "Ratio",
    "Its twin",
  );
  await eachOf(stacks, async ({ name }) => {
    // The rate is taken on the fixed twin, where there is no bug to end a run early. Both clocks include start-up.
    const twin = await runOrdeal(bin, name, "1");
    // A false alarm ends its run too early for a rate, and a failure on the bug's stack is then no sight of the bug.
    if (twin.failure) return printRow(name, "", "", "", "", "", "", `false alarm: ${twin.failure.kind}`);
    const ours = await twinRun(name, "1");
    const theirRate =
      (60 * twin.actions.filter((action) => action.name === "kill" || action.name === "restart").length) /
      (twin.loadS + twin.duration);
    const ourRate = (60 * ours.faults_injected) / ours.duration_s;
    rates.push(ourRate / theirRate);

    const theirS = sightOf(await runOrdeal(bin, name, "0"));
    const ourS = theirS && Math.min(...(await bugRun(name)).findings.map(({ first_seen_s }) => first_seen_s));
    if (theirS && Number.isFinite(ourS)) sights.push(ourS! / theirS);
    printRow(
      name,
      ...[theirRate, ourRate, ourRate / theirRate].map(figure),
      ...(theirS ? [theirS, ourS!, ourS! / theirS].map(figure) : ["not found", "", ""]),
      "passes",
    );
  });
  const [rate, sight] = [median(rates), sights.length > 0 ? median(sights) : NaN];
  console.log(`\nMedian ratios: ${figure(rate)} for faults a minute, ${figure(sight)} for the time to first sight.`);
  return rate >= TARGETS.faultRate && sight <= TARGETS.firstSight;
}

/** From the start of the command to the start of the action that failed, as ours runs to the first failed attempt. */
function sightOf({ loadS, failure, actions }: OrdealTrace): number | undefined {
  return failure ? loadS + actions[failure.action_index]!.timestamp_offset : undefined;
}

let nextPort = 18_080;

function runOrdeal(bin: string, name: string, fixed: string): Promise<OrdealTrace> {
  return inScratch(async (cwd) => {
    const { config, dir } = loadConfig(ROOT, process.env, `test/zoo/${name}/chaos.yaml`);
    const [file, project_name, env] = [
      join(cwd, "compose.json"),
      `bench-${process.pid}-${name}`,
      { ...process.env, FIXED: fixed },
    ];
    const compose = async (...args: string[]): Promise<string> =>
      (await execute("docker", ["compose", "--file", file, "--project-name", project_name, ...args], { env })).stdout;
    // It uses the published port as it is, so runs side by side each need their own.
    const { port, href } = new URL(config.base_url!);
    const ownPort = String(nextPort++);
    const { stdout: model } = await execute("docker", ["compose", "config", "--format", "json"], {
      cwd: dir,
      env: { ...env, COMPOSE_PROJECT_NAME: project_name },
    });
    writeFileSync(file, model.replace(`"published": "${port}"`, `"published": "${ownPort}"`));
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
    const services = (await compose("config", "--services")).trim().split("\n");
    // It sends its next request as soon as this answers, so a path that ignores the app's stores would fail the twins too.
    const read = config.requests.find(({ method }) => method === "GET");
    const health_path = read?.path.replaceAll(/\{\w+\}/g, "0") ?? config.health_path;
    writeFileSync(
      join(cwd, "ordeal.toml"),
      stringify({
        compose: {
          file,
          project_name,
          base_url: href.replace(port, ownPort),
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
      await compose("build");
      writeFileSync(join(cwd, "docker"), DOCKER_SHIM, { mode: 0o755 });
      const startedAtMs = Date.now();
      // It exits 1 when it finds a failure.
      const { stderr, stdout } = await execute(bin, ["explore", "--runner", "compose", "-c", "ordeal.toml"], {
        cwd,
        env: { ...env, PATH: `${cwd}:${process.env.PATH}` },
      }).catch((exit: { stdout: string; stderr: string }) => exit);
      const trace = readdirSync(cwd, { recursive: true, encoding: "utf8" }).find((entry) =>
        /compose-\d+-\w+\.json$/.test(entry),
      );
      if (!trace) throw new Error(`ordeal left no trace: ${stdout}${stderr}`);
      const loadS = (statSync(join(cwd, "docker.called")).mtimeMs - startedAtMs) / 1000;
      return { ...(JSON.parse(readFileSync(join(cwd, trace), "utf8")) as OrdealTrace), loadS };
    } finally {
      await compose("down", "--volumes", "--timeout", "0", "--rmi", "local");
    }
  });
}
