import { z } from "zod";
import { UsageError } from "../core/errors.ts";
import { type DrawnTrace, SAMPLE_OUTCOMES } from "../core/trace.ts";
import { checkedStepSchema, readTraceJson } from "./trace-file.ts";

const DAYS_S = 30 * 86_400;
const seconds = z.number().min(-1).max(DAYS_S);

const recordSchema = z.object({
  timestamp_offset: seconds,
  result: z.object({
    injected: z.boolean().optional(),
    in_place: z.object({ from_s: seconds, until_s: seconds.optional() }).optional(),
    samples: z
      .array(
        z.object({
          request: z.string(),
          at_s: seconds,
          ms: z
            .number()
            .min(0)
            .max(DAYS_S * 1000),
          outcome: z.enum(SAMPLE_OUTCOMES),
          status: z.int().optional(),
        }),
      )
      .optional(),
    samples_dropped: z.int().min(0).optional(),
  }),
});

const drawnSchema: z.ZodType<DrawnTrace> = z.object({
  actions: z.array(checkedStepSchema.and(recordSchema)),
  failure: z
    .object({ kind: z.string(), message: z.string(), action_index: z.int().min(0), data: z.string().optional() })
    .nullable(),
  duration: seconds,
  replay: z.object({}).nullable(),
});

/** Undefined if it is missing or damaged: that costs a report one picture, and must not cost the verdict. */
export function readDrawnTrace(dir: string, file: string): DrawnTrace | undefined {
  try {
    return drawnSchema.safeParse(readTraceJson(dir, file)).data;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
