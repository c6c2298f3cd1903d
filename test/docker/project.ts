import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import type { Result } from "../../src/core/result.ts";
import type { Trace } from "../../src/core/trace.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CLI = join(ROOT, "dist/cli/index.js");

export function docker(...args: string[]): string {
  return execFileSync("docker", args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();
}

/** A user's repository, in a folder of its own, and the bundled command run in it. */
export class Project {
  // People's folders have such names.
  readonly dir = mkdtempSync(join(tmpdir(), "chaos tést, "));
  readonly name = `user-${crypto.randomUUID().slice(0, 8)}`;
  readonly #pids: number[] = [];

  constructor(copyOf: string, files: Record<string, object | string> = {}) {
    cpSync(join(ROOT, copyOf), this.dir, { recursive: true });
    this.write(files);
    onTestFinished(() => {
      // Containers may have made files here that only root can remove.
      if (process.getuid?.() !== 0)
        docker("run", "--rm", "--volume", `${this.dir}:/here`, "node:26-slim", "chmod", "-R", "a+rwX", "/here");
      rmSync(this.dir, { recursive: true, force: true });
    });
  }

  write(files: Record<string, object | string>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.dir, name)), { recursive: true });
      writeFileSync(join(this.dir, name), typeof content === "string" ? content : stringify(content));
    }
  }

  read(name: string): string {
    return readFileSync(join(this.dir, name), "utf8");
  }

  start(args: string[], env: NodeJS.ProcessEnv = {}) {
    return this.#spawn(process.execPath, [CLI, ...args], env);
  }

  cli(args: string[], env: NodeJS.ProcessEnv = {}) {
    return this.start(args, env).ended;
  }

  /** Runs a copy of the command, as another user. */
  cliAs({ cli, uid, env }: { cli: string; uid?: number; env: NodeJS.ProcessEnv }, args: string[]) {
    return this.#spawn(process.execPath, [cli, ...args], env, uid).ended;
  }

  /** Runs a line as a user would paste it. */
  paste(line: string, env: NodeJS.ProcessEnv = {}) {
    return this.#spawn("sh", ["-c", `exec ${line}`], env).ended;
  }

  async run(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
    const ended = await this.cli(["run", ...args], env);
    if (ended.code === 2) throw new Error(ended.log);
    return { ...ended, result: this.result() };
  }

  result(): Result {
    return JSON.parse(this.read(".chaos/result.json"));
  }

  trace(path: string): Trace {
    return JSON.parse(this.read(`.chaos/${path}`));
  }

  /** Starts the user's own copy, which lasts until the test ends. */
  up(): (...args: string[]) => string {
    const compose = (...args: string[]) =>
      docker("compose", "--project-directory", this.dir, "--project-name", this.name, ...args);
    onTestFinished(() => void compose("down", "--volumes", "--timeout", "0", "--rmi", "local"));
    compose("up", "--wait", "--build");
    return compose;
  }

  /** Every file's path, owner, mode and hash, but for our output. */
  files(): string[] {
    return readdirSync(this.dir, { recursive: true, encoding: "utf8" })
      .filter((name) => !name.startsWith(".chaos"))
      .toSorted()
      .map((name) => {
        const stats = statSync(join(this.dir, name));
        return [
          name,
          stats.uid,
          stats.mode,
          stats.isFile()
            ? createHash("sha256")
                .update(readFileSync(join(this.dir, name)))
                .digest("hex")
            : "",
        ].join(" ");
      });
  }

  output(): string {
    const names = readdirSync(join(this.dir, ".chaos"), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    return names.map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8")).join("\n");
  }

  /** What the commands that were run here have left in the engine. */
  leftovers(): string[] {
    const format = "{{json .}}";
    const listed = [
      ["container", "ls", "--all"],
      ["network", "ls"],
      ["volume", "ls"],
    ].flatMap((list) => docker(...list, "--filter", "label=chaos-action.run", "--format", format).split("\n"));
    const images = docker("image", "ls", "--quiet", "--filter", "label=chaos-action.run")
      .split("\n")
      .filter(Boolean)
      .map((id) => docker("image", "inspect", "--format", "{{json .Config.Labels}}", id));
    return [...listed, ...images].filter((line) =>
      this.#pids.some((pid) => new RegExp(`chaos-action\\.owner[^,]* ${pid}\\b`).test(line)),
    );
  }

  #spawn(program: string, args: string[], env: NodeJS.ProcessEnv, uid?: number) {
    const child = spawn(program, args, { cwd: this.dir, uid, gid: uid, env: { ...process.env, ...env } });
    this.#pids.push(child.pid!);
    let [log, stdout] = ["", ""];
    child.stdout.setEncoding("utf8").on("data", (text) => ([log, stdout] = [log + text, stdout + text]));
    child.stderr.setEncoding("utf8").on("data", (text) => (log += text));
    const ended = once(child, "close").then(([code]) => ({ code: code as number | null, log, stdout }));
    onTestFinished(async () => {
      child.kill("SIGTERM");
      await ended;
    });
    return { child, log: () => log, ended };
  }
}
