import * as core from "@actions/core";
import { messageOf } from "../core/errors.ts";
import type { RunEvent } from "../core/events.ts";
import { plainText } from "../report/plain.ts";
import { eventLine } from "../report/progress.ts";

export function logEvent(event: RunEvent): void {
  if (event.type === "secret") core.setSecret(event.value);
  const line = eventLine(event);
  if (line !== undefined) core.info(line);
}

/** For work that must never change the verdict: its failure becomes a warning that starts with `trouble`. */
export async function orWarn<Value>(trouble: string, work: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    warn(trouble, error);
    return undefined;
  }
}

export function warn(trouble: string, error: unknown): void {
  core.warning(plainText(`${trouble}: ${messageOf(error)}`));
}
