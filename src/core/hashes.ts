import { createHash } from "node:crypto";
import type { Failure } from "../core/failure.ts";

const FINGERPRINT_CHARS = 8;

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Equal only for the same failure at the same action. The recipe is ordeal's: compact JSON, sorted keys, ASCII only. */
export function signatureOf({
  kind,
  message,
  action_index,
  action_name,
}: Pick<Failure, "kind" | "message" | "action_index" | "action_name">): string {
  const json = JSON.stringify({ action_index, action_name, kind, message });
  return sha256(json.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`));
}

/** A bug's name across runs and branches. Its parts hold no fault, message or seed. */
export function fingerprintOf(parts: string[]): string {
  const hash = sha256(JSON.stringify(parts));
  // It starts at a letter, so that YAML reads it as text when a user pastes it under `accept`.
  return hash.slice(hash.search(/[a-f]/)).slice(0, FINGERPRINT_CHARS);
}
