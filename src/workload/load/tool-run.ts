import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { formatDuration } from "../../core/duration.ts";
import { messageOf } from "../../core/errors.ts";
import type { ToolLoad } from "../../core/load.ts";
import type { Access } from "../client.ts";
import { excerptOf } from "../evidence.ts";
import { type ProcessResult, runProcess } from "../process.ts";
import { addExitHook } from "../exit-hook.ts";
import { type Driver, LoadError } from "./driver.ts";
import type { LoadTotals } from "./totals.ts";
import { TOOLS } from "./tools.ts";

/** k6 gives a script's teardown a minute. */
const MOST_STOP_S = 70;
const POLL_MS = 25;
const QUOTED_LINES = 5;
const MOST_LINES_READ = 200;

/** Starts the tool, and resolves once the stack `isReached`. Its output is read only after it ends, so probes lose no time to it. */
export async function runTool(
  load: ToolLoad,
  access: Access,
  totals: LoadTotals,
  isReached: () => boolean,
): Promise<Driver> {
  const { tool: name, script, start_timeout: startS } = load;
  const tool = TOOLS[name];
  const { cwd } = access.host;
  const ports = await access.host.hold?.(name);
  const [env, scratch] = [access.host.env(), mkdtempSync(join(tmpdir(), "chaos-load-"))];
  const removeExitHook = addExitHook('rm -rf "$1"', [scratch], env);
  const prepared = tool.prepare({ ...load, script: resolve(cwd, script), cwd, scratch, env });
  const [killed, stopped] = [new AbortController(), new AbortController()];
  let result: ProcessResult | undefined;
  let hasEnded = false;
  const ended = runProcess([name, ...prepared.args], {
    cwd,
    env: { ...env, ...prepared.env },
    signal: AbortSignal.any([access.signal, killed.signal]),
    stop: stopped.signal,
  })
    // It rejects only if it was killed or could not be spawned, and having no result says so.
    .then(
      (ran) => void (result = ran),
      () => undefined,
    )
    .then(() => {
      hasEnded = true;
      ports?.[Symbol.dispose]();
    });

  const kill = async (): Promise<void> => {
    killed.abort();
    await ended;
    rmSync(scratch, { recursive: true, force: true });
    removeExitHook();
  };
  /** Advice is for a tool that saw nothing wrong itself. */
  const endedEarly = (when: string, advice: string): string =>
    result
      ? `${name} exited with code ${result.exitCode} ${when}.${result.exitCode === 0 ? ` ${advice}` : ""}${lastWords(result, access)}`
      : `${name} could not be started.`;

  for (const deadlineMs = performance.now() + startS * 1000; !isReached(); await sleep(POLL_MS)) {
    if (!hasEnded && performance.now() < deadlineMs) continue;
    const aim = `The stack under test has ports of its own. ${tool.advice.aim}`;
    const message = hasEnded
      ? endedEarly("before it had sent the stack any traffic", aim)
      : `${name} sent the stack no traffic within ${formatDuration(startS)}. ${aim}`;
    await kill();
    access.signal.throwIfAborted();
    throw new LoadError(message);
  }

  return {
    nowMs: () => Date.now(),
    kill,
    async stop() {
      const wasEarly = hasEnded;
      stopped.abort();
      const deadline = setTimeout(() => killed.abort(), MOST_STOP_S * 1000);
      await ended;
      clearTimeout(deadline);
      access.signal.throwIfAborted();
      if (!result) return { thresholds: [], problem: `${name} did not stop within ${formatDuration(MOST_STOP_S)}.` };
      const problem = wasEarly ? endedEarly("before the scenario was over", tool.advice.last) : undefined;
      try {
        return { thresholds: await tool.read(scratch, (sample) => totals.add(sample)), problem };
      } catch (error) {
        const unread = `The output of ${name} is not whole: ${access.secrets.mask(messageOf(error))}.`;
        return { thresholds: [], problem: problem ?? unread + lastWords(result, access) };
      }
    },
  };
}

/** Indented lines are the frames of a stack trace, or a table of totals, and would crowd out the error. */
function lastWords({ stdout, stderr }: ProcessResult, { secrets }: Access): string {
  const lines = [stdout, stderr]
    .flatMap((output) => output.bytes().toString().split("\n").slice(-MOST_LINES_READ))
    .filter((line) => /^\S/.test(line))
    .map((line) => excerptOf(line, secrets));
  const quote = [...new Set(lines)].slice(-QUOTED_LINES).join(" | ");
  return quote && ` It last said: ${quote}`;
}
