import { z } from "zod";
import { faultNames, FAULTS } from "../faults/index.ts";
import { TIERS } from "../core/trial.ts";
import { json } from "./numbers.ts";
import { requestSchema } from "./request-schema.ts";
import { scenarioSchema } from "./scenario/schema.ts";
import { duration, identifier, list, name, number, text } from "./values.ts";

const MOST_REQUESTS = 1000;
const MOST_SCENARIOS = 500;

const requests = z.array(requestSchema).max(MOST_REQUESTS, `more than the limit of ${MOST_REQUESTS}.`).default([]);

const hosts = list(
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(
      /^(\*\.)?[\w.-]+$|^\*$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/,
      "expected a host name such as api.example.com or *.example.com, or an address, with no scheme or port.",
    ),
).default([]);

export const configSchema = z.strictObject({
  file: list(name).default([]),
  profiles: list(name).default([]),
  env_file: list(name).default([]),
  up: list(name).default([]),
  project_name: text.transform((value) => value.trim() || undefined).optional(),
  base_url: name.optional(),
  health_path: name.default("/"),
  tls: z
    .strictObject({
      verify: z.boolean().default(true),
      ca: name.optional(),
      cert: name.optional(),
      key: name.optional(),
    })
    .default({ verify: true }),
  initial_state: z.record(identifier, json).default({}),
  setup: requests,
  requests,
  checks: requests,
  scenarios: list(z.union([scenarioSchema, name.describe("The path of a file that holds one scenario")]))
    .refine((scenarios) => scenarios.length <= MOST_SCENARIOS, `more than the limit of ${MOST_SCENARIOS}.`)
    .default([]),
  seed: number(0, Number.MAX_SAFE_INTEGER, true).default(42),
  steps: number(1, 100_000, true).default(50),
  fault_probability: number(0, 1, false).default(0.3),
  delay_seconds: duration(0).default(0.5),
  replay_attempts: number(1, 1000, true).default(3),
  explore: list(z.enum(TIERS)).default([...TIERS]),
  services: list(name).optional(),
  faults: list(z.enum(FAULTS.map((fault) => fault.name))).default(faultNames("service", "link", "exchange")),
  exclude: list(name).default([]),
  max_time: duration(0.001).optional(),
  request_timeout: duration(0.001).default(5),
  startup_timeout: duration(0.001).default(600),
  recovery_timeout: duration(0.001).optional(),
  restart_crashed: z.boolean().default(false),
  allow_hosts: hosts,
  boot_hosts: hosts,
  allow_host_commands: z.boolean().default(false),
  allow_unisolated: list(name).default([]),
  lanes: number(1, 64, true).optional(),
  attach: z.boolean().default(false),
  keep_running: z.boolean().default(false),
  trace_dir: name.optional(),
  workload_mutations: number(0, Number.MAX_SAFE_INTEGER, true).optional(),
  accept: z
    .array(
      z.strictObject({
        fingerprint: z
          .string("put the fingerprint in quotes.")
          .trim()
          .toLowerCase()
          .regex(/^[\da-f]{8,}$/, "expected a fingerprint such as 3f9c1a7e."),
        reason: name,
      }),
    )
    .default([]),
});

export type WrittenConfig = z.output<typeof configSchema>;
