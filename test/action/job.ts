import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, beforeEach, vi } from "vitest";
import { readInputs } from "../../src/action/inputs.ts";
import type { WorkflowStep } from "../../src/action/step.ts";
import { readWorkflow } from "../../src/action/workflow.ts";
import type { FakeRun } from "./fake-artifacts.ts";
import { eventOf, FakeGitHub, PULL_RUN, WORKFLOW_TOKEN } from "./fake-github.ts";
import { readRunnerFile } from "./runner-files.ts";

/** Makes this process a job on a runner for each test of the file, with a fresh fake. It starts in a pull request's run. */
export function useJob() {
  // One folder for the whole file: the toolkit remembers the summary's path.
  const workspace = mkdtempSync(path.join(tmpdir(), "chaos-job-"));
  const stub = (env: Record<string, string>): void => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  };
  const job = {
    github: undefined as unknown as FakeGitHub,
    log: "",
    at: (file: string): string => path.join(workspace, file),
    outputs: (): Record<string, string> => readRunnerFile(job.at("outputs")),
    summary: (): string => readFileSync(job.at("summary"), "utf8"),
    warnings: (): string[] => job.log.match(/(?<=^::warning::).*/gm) ?? [],
    stub,
    write: (file: string, content: string): void => {
      mkdirSync(path.dirname(job.at(file)), { recursive: true });
      writeFileSync(job.at(file), content);
    },
    /** Moves on to a job of this run. */
    enter: (run: FakeRun): void => {
      job.write("event.json", JSON.stringify(eventOf(run)));
      stub(job.github.startRun(run));
    },
    step: (variables: Record<string, string> = {}): WorkflowStep => {
      const env = { ...process.env, ...variables };
      return { inputs: readInputs(env), workflow: readWorkflow(env), runId: crypto.randomUUID().slice(0, 8) };
    },
  };

  beforeEach(async () => {
    job.github = await FakeGitHub.start();
    rmSync(workspace, { recursive: true });
    for (const file of ["outputs", "summary", ".chaos/result.json", "temp/.keep"]) job.write(file, "");
    stub({
      "INPUT_GITHUB-TOKEN": WORKFLOW_TOKEN,
      GITHUB_SERVER_URL: "https://github.com",
      GITHUB_ACTION_REPOSITORY: "",
      GITHUB_SHA: "1234567".padEnd(40, "0"),
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_PATH: job.at("event.json"),
      GITHUB_OUTPUT: job.at("outputs"),
      GITHUB_STEP_SUMMARY: job.at("summary"),
      RUNNER_TEMP: job.at("temp"),
      NO_PROXY: "127.0.0.1",
    });
    job.enter(PULL_RUN);
    job.log = "";
    vi.spyOn(process.stdout, "write").mockImplementation((chunk) => Boolean((job.log += String(chunk))));
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    job.github.stop();
  });
  afterAll(() => rmSync(workspace, { recursive: true }));
  return job;
}
