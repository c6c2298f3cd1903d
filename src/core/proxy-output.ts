// What the proxy command prints and journals. The fields are those of the `fault` tool, with `seed`, `hits` and phase events added.
import { z } from "zod";
import { protocolSchema, proxyFaultsSchema } from "./proxy-run.ts";

const count = z.int().min(0);
const time = z.iso.datetime();

const failureSchema = z.object({
  stage: z.enum(["connect", "transfer", "exchange"]),
  category: z.enum([
    "dns-failed",
    "connection-refused",
    "timed-out",
    "network-unreachable",
    "connection-reset",
    "broken-pipe",
    "other",
  ]),
  message: z.string(),
});

const delays = z.object({ applications: count, total_delay_ms: z.number().min(0) });
const effectCounts = {
  bandwidth_bytes_limited: count,
  blackhole_activations: count,
  connection_resets: count,
  dns_interventions: count,
};

const passage = {
  proxy: z.string(),
  peer: z.string(),
  upstream: z.string(),
  faults: z.object({ latency: delays, jitter: delays, ...effectCounts }),
  failure: failureSchema.nullable(),
};

const tcpStreamSchema = z.object({
  stream_id: z.uuid(),
  ...passage,
  opened_at: time,
  closed_at: time.nullable(),
  bytes_to_upstream: count,
  bytes_to_client: count,
  outcome: z.enum(["active", "completed", "upstream-connect-failed", "transfer-failed", "cancelled", "fault-reset"]),
});

const udpExchangeSchema = z.object({
  exchange_id: z.uuid(),
  ...passage,
  started_at: time,
  completed_at: time.nullable(),
  request_bytes: count,
  response_bytes: count,
  outcome: z.enum(["active", "completed", "transfer-failed", "cancelled", "fault-dropped"]),
});

const tally = {
  active: count,
  active_impacted: count,
  impacted: count,
  completed: count.describe("All that have ended, in any way"),
  failed: count.describe("Those that ended in a failure which we did not inject"),
};

const statusSchema = z.object({
  tcp: z.object({ ...tally, opened: count, average_bytes_to_upstream: count, average_bytes_to_client: count }),
  udp: z.object({ ...tally, started: count, average_request_bytes: count, average_response_bytes: count }),
  effects: z.object({
    latency_applications: count,
    average_latency_ms: z.number().min(0),
    jitter_applications: count,
    average_jitter_ms: z.number().min(0),
    ...effectCounts,
  }),
  dropped_records: count.describe("Records left out of the journal because it could not keep up"),
  last_failure: failureSchema.nullable(),
});

export const runProgressSchema = z.object({
  run_name: z.string(),
  phase_name: z.string(),
  phase_index: z.int().min(1),
  phase_count: z.int().min(1),
  phase_duration_ms: count.nullable(),
  phase_started_at: time,
  proxies: z.array(proxyFaultsSchema),
});

export const runResultSchema = z.object({
  schema_version: z.literal(1),
  run_name: z.string(),
  seed: z.int(),
  started_at: time,
  completed_at: time,
  outcome: z.discriminatedUnion("type", [
    z.object({ type: z.literal("success") }),
    z.object({ type: z.literal("failed"), message: z.string() }),
  ]),
  transport: z.object({
    status: statusSchema,
    tcp_streams: z.array(tcpStreamSchema).describe("Those still open at the end"),
    udp_exchanges: z.array(udpExchangeSchema).describe("Those still open at the end"),
  }),
});

const endpointSchema = z.object({
  name: z.string(),
  protocol: protocolSchema,
  listen: z.string(),
  upstream: z.string(),
});
const hitSchema = z.object({ proxy: z.string(), fault: z.string(), connections: count, bytes: count });

export const journalEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("run-started"),
    schema_version: z.literal(1),
    started_at: time,
    name: z.string().nullable(),
    seed: z.int(),
    proxies: z.array(endpointSchema),
    faults: z.array(proxyFaultsSchema),
  }),
  z.object({ type: z.literal("phase-started"), progress: runProgressSchema }),
  z.object({
    type: z.literal("phase-completed"),
    phase_name: z.string(),
    phase_index: z.int().min(1),
    completed_at: time,
    hits: z.array(hitSchema),
  }),
  z.object({ type: z.literal("tcp-stream-completed"), stream: tcpStreamSchema }),
  z.object({ type: z.literal("udp-exchange-completed"), exchange: udpExchangeSchema }),
  z.object({ type: z.literal("run-completed"), completed_at: time, status: statusSchema }),
]);

export const outputEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("run-started"),
    run_name: z.string(),
    seed: z.int(),
    endpoints: z.array(endpointSchema),
    api: z.string().nullable().describe("Where Toxiproxy's API is served"),
    config_sha256: z.string().nullable(),
  }),
  z.object({
    type: z.literal("run-progress"),
    progress: runProgressSchema.nullable().describe("Null when only the API is served"),
    transport: statusSchema,
    hits: z.array(hitSchema).describe("What each fault that is in place has hit so far"),
    phase_remaining_ms: count.nullable(),
    running_for_seconds: count,
  }),
  z.object({ type: z.literal("run-completed"), result: runResultSchema }),
  z.object({ type: z.literal("interrupted"), operation: z.literal("run") }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

export type FailureRecord = z.infer<typeof failureSchema>;
export type TcpStream = z.infer<typeof tcpStreamSchema>;
export type UdpExchange = z.infer<typeof udpExchangeSchema>;
export type TransportStatus = z.infer<typeof statusSchema>;
export type RunProgress = z.infer<typeof runProgressSchema>;
export type ProxyRunResult = z.infer<typeof runResultSchema>;
export type Endpoint = z.infer<typeof endpointSchema>;
export type FaultHit = z.infer<typeof hitSchema>;
export type JournalEvent = z.infer<typeof journalEventSchema>;
export type OutputEvent = z.infer<typeof outputEventSchema>;
