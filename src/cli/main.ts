#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { messageOf, UsageError } from "../core/errors.ts";
import { plainText } from "../report/plain.ts";
import {
  DEFAULT_OUT,
  parseFailOn,
  parseMaxTime,
  parseMinScore,
  parseShard,
  parseWholeNumber,
} from "../commands/options.ts";
import type { InitFlags, ReplayFlags, ReportFlags, RunFlags, SourceFlags } from "./commands.ts";

// The commands load behind `import()`, so that `--help` and a bad option answer at once.
const commands = (): Promise<typeof import("./commands.ts")> => import("./commands.ts");

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function withSource(command: Command): Command {
  return command
    .option("-c, --config <file>", "chaos.yaml or ordeal.toml (default: the one in this folder, if any)")
    .option("-f, --file <file>", "a Compose file, in place of the config's; repeat it for more", collect);
}

function withVerdict(command: Command, failOnDefault: string): Command {
  return command
    .option("--min-score <score>", "fail under this score, from 0 to 5", (text) => parseMinScore("--min-score", text))
    .option("--fail-on <what>", `finding, new-finding, score or never (default: ${failOnDefault})`, (text) =>
      parseFailOn("--fail-on", text),
    )
    .option("--history <dir>", "compare with the earlier result.json files in this folder, at any depth")
    .option("--json", "print result.json");
}

function parseOutput(text: string): "text" | "json" {
  if (text === "text" || text === "json") return text;
  throw new UsageError(`--output: expected text or json, found "${text}".`);
}

function parseRunId(text: string): string {
  if (/^[a-z\d]+$/.test(text)) return text;
  throw new UsageError(`--run: expected the value of a chaos-action.run label, such as 3f9c1a7e, found "${text}".`);
}

const program = new Command("chaos-action")
  .description("Finds resilience bugs in an unchanged Docker Compose stack.")
  .version(manifest.version, "--version", "print the version")
  .exitOverride();

withVerdict(
  withSource(program.command("run").description("start a private copy of the stack, explore faults, and score it")),
  "finding",
)
  .option("--seed <n>", "what orders the trials (default: 42)", (text) => parseWholeNumber("--seed", text, 0))
  .option(
    "--max-time <duration>",
    "a limit on the trials, but not on scenarios (default: the essential ones run to their end, and the others fill 5m)",
    (text) => parseMaxTime("--max-time", text),
  )
  .option("--scenario <name>", "run only this scenario; repeat it for more", collect)
  .option("--shard <i/n>", "run one of n parts of the plan, for report to merge", (text) => parseShard("--shard", text))
  .option("--out <dir>", "where results and traces go", DEFAULT_OUT)
  .action(async (flags: RunFlags) => void (process.exitCode = await (await commands()).runCommand(flags)));

withVerdict(
  program.command("report").description("merge a run's shards, or redraw one run's reports; compare with earlier runs"),
  "the run's",
)
  .argument("<dir...>", "output folders, or folders that hold them")
  .option("--out <dir>", `where the result goes (default: ${DEFAULT_OUT} for shards, and one run's own folder)`)
  .action(
    async (dirs: string[], flags: ReportFlags) =>
      void (process.exitCode = await (await commands()).reportCommand(dirs, flags)),
  );

withSource(program.command("replay").description("run a trace's actions again, on fresh stacks").argument("<trace>"))
  .option("--attempts <n>", "how many times (default: replay_attempts)", (text) =>
    parseWholeNumber("--attempts", text, 1),
  )
  .option("--json", "print the outcome as JSON")
  .action(
    async (trace: string, flags: ReplayFlags) =>
      void (process.exitCode = await (await commands()).replayCommand(trace, flags)),
  );

withSource(
  program
    .command("validate")
    .description("load the config and the Compose files, say what run would isolate or refuse, and start nothing"),
).action(async (flags: SourceFlags) => (await commands()).validateCommand(flags));

program
  .command("init")
  .description("write a commented chaos.yaml and the workflows for this repository; it overwrites nothing")
  .option("-f, --file <file>", "a Compose file, if not the usual one; repeat it for more", collect)
  .option("--profile <name>", "a Compose profile to start; repeat it for more", collect)
  .action(async (flags: InitFlags) => (await commands()).initCommand(flags));

program
  .command("proxy")
  .description("run the fault proxy alone, with no Docker")
  .argument("[file]", "a run file, in YAML or JSON")
  .option("--journal <file>", "write what happens to each connection, as NDJSON")
  .option("--api <host:port>", "serve Toxiproxy's HTTP API; a bare port means loopback")
  .option("--output <format>", "text or json", parseOutput)
  .option("--seed <n>", "what random faults are drawn from", (text) => parseWholeNumber("--seed", text, 0))
  .action(
    async (file: string | undefined, flags: object) =>
      void (process.exitCode = await (await import("./proxy/command.ts")).proxyCommand(file, flags)),
  );

program
  .command("clean")
  .description("remove what killed runs left behind")
  .option("--run <id>", "only this run's", parseRunId)
  .action(async ({ run }: { run?: string }) => (await commands()).cleanCommand(run));

// Piping into `head` must not end us before the stacks are removed.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2);
  process.stderr.write(`${plainText(messageOf(error))}\n`);
  process.exitCode = error instanceof UsageError ? 2 : 3;
});
