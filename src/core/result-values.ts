import { z } from "zod";

export const text = z.string();
export const number = z.number();
export const flag = z.boolean();
export const count = z.int().min(0);
export const texts = z.array(z.string());
export const logs = z.array(z.object({ service: text, lines: texts }));
export const score = z.number().min(0).max(5).nullable();
export const fingerprint = z.string().regex(/^[0-9a-f]{1,64}$/, "expected a fingerprint such as f39c1a7e.");
export const sha256 = z.string().regex(/^[0-9a-f]{64}$/, "expected a SHA-256 hash.");

/** In one form, so that times sort as text. */
export const instant = z.iso
  .datetime({ offset: true, error: "expected a time such as 2027-01-02T04:00:00Z." })
  // oxlint-disable-next-line no-restricted-globals -- It reads the given time, and no clock.
  .transform((time) => new Date(time).toISOString());

// A result may come from anyone's artifact, and we read and write the files that it names.
export const tracePath = z.string().regex(/^traces\/[\w.-]+\.json$/, "expected a .json file directly in traces/.");
export const logPath = z.string().regex(/^logs\/[\w.-]+\.log$/, "expected a .log file directly in logs/.");
