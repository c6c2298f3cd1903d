import { getExecOutput } from "@actions/exec";
import { messageOf, StackError } from "../../core/errors.ts";
import { runProcess } from "../../workload/process.ts";

export const GET_DOCKER = "Install or start Docker: https://docs.docker.com/get-started/get-docker/";
const MOST_ERROR_LINES = 30;

export type CliOptions = { env: NodeJS.ProcessEnv; cwd?: string; signal?: AbortSignal };

/** Asks the `docker` command something that it answers at once. It throws only if the command could not run at all. */
export async function askDocker(
  args: string[],
  { env, cwd }: CliOptions,
): Promise<{ exitCode: number; stdout: string; stderr: string }> {
  try {
    return await getExecOutput("docker", args, {
      env: env as Record<string, string>,
      cwd,
      silent: true,
      ignoreReturnCode: true,
    });
  } catch (cause) {
    throw new StackError(`The docker command did not run (${messageOf(cause).split(".")[0]}). ${GET_DOCKER}`, {
      cause,
    });
  }
}

/** Has the `docker` command do something that may take long, and so can be cancelled. It throws if that fails. */
export async function docker(title: string, args: string[], options: CliOptions): Promise<void> {
  const { exitCode, stdout, stderr } = await runProcess(["docker", ...args], options);
  if (exitCode === 0) return;
  const isNews = (line: string): boolean =>
    line.trim() !== "" && !/^ *(Container|Volume|Network) \S+ +\w+ *$/.test(line);
  const lines = [stdout, stderr].flatMap((output) => output.bytes().toString().split("\n")).filter(isNews);
  throw new StackError(`${title} failed with exit code ${exitCode}.`, {
    logs: [{ service: title, lines: lines.slice(-MOST_ERROR_LINES) }],
  });
}

/** `envFlags` lead Compose to the user's env files, from which it fills secrets and configs. */
export type ComposeOptions = CliOptions & { envFlags: string[] };

/** Runs a Compose command on a model of ours. The project is named outright, or a COMPOSE_PROJECT_NAME in `.env` would point it at the user's own. */
export function compose(
  project: string,
  file: string,
  command: string,
  options: ComposeOptions,
  services: string[] = [],
): Promise<void> {
  const env = Object.fromEntries(Object.entries(options.env).filter(([name]) => !name.startsWith("COMPOSE_")));
  return docker(
    `docker compose ${command}`,
    [
      "compose",
      "--ansi",
      "never",
      "--project-name",
      project,
      "--file",
      file,
      ...options.envFlags,
      command,
      ...services,
    ],
    { ...options, env },
  );
}
