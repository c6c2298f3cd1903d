import { z } from "zod";
import { suggest } from "./suggest.ts";

const milliseconds = z.number().min(0);
const positive = z.number().positive();

export const flowSchema = z
  .enum(["to-upstream", "to-client", "both"])
  .describe("to-upstream is what the caller sends; to-client is what it gets back");
export const probabilitySchema = z.number().min(0).max(1);

const aim = {
  flow: flowSchema.optional(),
  probability: probabilitySchema.optional().describe("The chance of hitting each connection or datagram; 1 by default"),
};

const distributionSchema = unionOnType("Distributions", [
  z
    .strictObject({ type: z.literal("uniform"), min_ms: milliseconds, max_ms: milliseconds })
    .refine(({ min_ms, max_ms }) => max_ms >= min_ms, { path: ["max_ms"], error: "must be at least min_ms." }),
  z.strictObject({ type: z.literal("normal"), mean_ms: milliseconds, stddev_ms: positive }),
  z.strictObject({ type: z.literal("pareto"), shape: positive, scale_ms: positive }),
  z.strictObject({
    type: z.literal("pareto-normal"),
    pareto_shape: positive,
    pareto_scale_ms: positive,
    normal_mean_ms: milliseconds,
    normal_stddev_ms: positive,
  }),
]);

const latency = z
  .strictObject({
    type: z.literal("latency"),
    ...aim,
    ms: milliseconds.optional(),
    distribution: distributionSchema.optional(),
    spread_ms: milliseconds.optional().describe("Each delay moves by up to this much, either way"),
    per: z.enum(["chunk", "connection"]).optional().describe("Delay every chunk, or each connection once"),
  })
  .refine(({ ms, distribution }) => (ms === undefined) !== (distribution === undefined), {
    error: "latency needs either ms or distribution, and not both.",
  });

const jitter = z
  .strictObject({
    type: z.literal("jitter"),
    flow: aim.flow,
    probability: probabilitySchema.optional().describe("The chance of delaying each chunk or datagram; 1 by default"),
    min_delay_ms: milliseconds.optional(),
    max_delay_ms: milliseconds,
  })
  .refine(({ min_delay_ms = 0, max_delay_ms }) => max_delay_ms >= min_delay_ms, {
    path: ["max_delay_ms"],
    error: "must be at least min_delay_ms.",
  });

const dnsCaseSchema = z.enum([
  "delay",
  "timeout",
  "truncated",
  "empty-answer",
  "serv-fail",
  "nx-domain",
  "refused",
  "random-a",
]);

const connectionReset = z.strictObject({
  type: z.literal("connection-reset"),
  ...aim,
  on: z.enum(["start", "first-chunk"]).optional().describe("first-chunk when the flow is to-client, otherwise start"),
  delay_ms: milliseconds.optional(),
  upstream: z.enum(["reset", "close"]).optional().describe("What the upstream sees; the caller always sees a reset"),
});

export const faultSchemas = {
  latency,
  jitter,
  bandwidth: z.strictObject({
    type: z.literal("bandwidth"),
    ...aim,
    bytes_per_second: z.int().min(1),
    wait: z.enum(["after", "before"]).optional().describe("Whether bytes are paid for after they are sent, or before"),
  }),
  blackhole: z.strictObject({ type: z.literal("blackhole"), ...aim }),
  connectionReset,
  refuse: z.strictObject({ type: z.literal("refuse") }),
  partition: z.strictObject({ type: z.literal("partition") }),
  timeout: z.strictObject({
    type: z.literal("timeout"),
    ...aim,
    ms: positive.optional().describe("Close after this long without a chunk; never by default"),
  }),
  limitData: z.strictObject({ type: z.literal("limit-data"), ...aim, bytes: z.int().min(0) }),
  slicer: z.strictObject({
    type: z.literal("slicer"),
    ...aim,
    bytes: z.int().min(1).optional().describe("The usual size of a slice; 1 by default"),
    spread_bytes: z.int().min(0).optional(),
    delay_ms: milliseconds.optional().describe("The pause after each slice; 1 by default"),
  }),
  slowClose: z.strictObject({ type: z.literal("slow-close"), ...aim, ms: milliseconds }),
  corrupt: z.strictObject({ type: z.literal("corrupt"), ...aim }),
  dns: z.strictObject({
    type: z.literal("dns"),
    case: dnsCaseSchema,
    delay_ms: z.int().min(0).nullish(),
    name: z.string().min(1).optional().describe("Hit only this name"),
  }),
};

export const linkFaultSchema = unionOnType("Faults", [
  faultSchemas.latency,
  faultSchemas.jitter,
  faultSchemas.bandwidth,
  faultSchemas.blackhole,
  faultSchemas.connectionReset,
  faultSchemas.refuse,
  faultSchemas.partition,
  faultSchemas.timeout,
  faultSchemas.limitData,
  faultSchemas.slicer,
  faultSchemas.slowClose,
  faultSchemas.corrupt,
  faultSchemas.dns,
]);

type Typed = z.ZodObject<{ type: z.ZodLiteral<string> }>;

/** A union whose error for an unknown `type` names the nearest one. */
export function unionOnType<const Options extends readonly [Typed, ...Typed[]]>(
  plural: string,
  options: Options,
): z.ZodDiscriminatedUnion<Options, "type"> {
  const types = options.map((option) => option.shape.type.value);
  return z.discriminatedUnion("type", options, {
    error: (issue) => {
      if (issue.code !== "invalid_union") return undefined;
      const { type } = issue.input as { type?: unknown };
      if (typeof type !== "string") return `missing. ${plural}: ${types.join(", ")}.`;
      return `${JSON.stringify(type.slice(0, 60))} is not allowed here. ${suggest(type, types, plural)}`;
    },
  });
}

export type FaultFlow = z.infer<typeof flowSchema>;
export type Direction = Exclude<FaultFlow, "both">;
export type Distribution = z.infer<typeof distributionSchema>;
export type DnsCase = z.infer<typeof dnsCaseSchema>;
export type LinkFault = z.infer<typeof linkFaultSchema>;
export type LinkFaultOf<Type extends LinkFault["type"]> = Extract<LinkFault, { type: Type }>;
