import type { Json } from "./config.ts";

export function isTable(value: unknown): value is Record<string, Json> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
