import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { serve, type ServeOptions } from "../../src/cli/proxy/serve.ts";
import {
  type JournalEvent,
  journalEventSchema,
  type OutputEvent,
  outputEventSchema,
  type ProxyRunResult,
} from "../../src/core/proxy-output.ts";
import { until } from "./rig.ts";

export function scratchFile(name: string, text?: string): string {
  const folder = mkdtempSync(join(tmpdir(), "chaos-proxy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function readJournal(file: string): JournalEvent[] {
  return readFileSync(file, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => journalEventSchema.parse(JSON.parse(line)));
}

export interface Served {
  events: OutputEvent[];
  api: string;
  port: (proxy: string) => number;
  phase: (name: string) => Promise<unknown>;
  result: Promise<ProxyRunResult>;
  stop: () => Promise<ProxyRunResult>;
}

/** The proxy command, in this process. Every event that it emits is checked against the published schema. */
export async function served(file: string | undefined, options: ServeOptions = {}): Promise<Served> {
  const events: OutputEvent[] = [];
  const stopper = new AbortController();
  const result = serve(file, options, stopper.signal, (event) => events.push(outputEventSchema.parse(event)));
  const stop = (): Promise<ProxyRunResult> => (stopper.abort(), result);
  onTestFinished(() => stop().then(() => {}));
  await Promise.race([result, until(() => events.length > 0)]);
  const [started] = events;
  if (started?.type !== "run-started") throw new Error("the first event must be run-started");
  return {
    events,
    api: started.api ?? "",
    port: (proxy) =>
      Number(
        started.endpoints
          .find(({ name }) => name === proxy)
          ?.listen.split(":")
          .at(-1),
      ),
    phase: (name) =>
      until(() => events.some((event) => event.type === "run-progress" && event.progress?.phase_name === name)),
    result,
    stop,
  };
}
