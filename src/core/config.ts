import type { Scenario } from "./scenario.ts";
import type { Tolerance } from "./tolerance.ts";
import type { TIERS } from "./trial.ts";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A named HTTP call or command. Its strings are templates, and its times are seconds. */
export type Request = {
  name: string;

  method: string;
  path: string;
  headers: Record<string, string>;
  json?: Json;
  form?: Record<string, string>;
  body?: string;
  follow_redirects: boolean;
  /** Only a Chaos Toolkit experiment turns this off for one call. */
  verify_tls?: boolean;
  /** Empty means any 2xx. */
  expect_status: number[];
  expect_headers: Record<string, string>;
  expect_body: string[];
  /** Set for one send by a scenario: a body that says it is JSON must parse. */
  whole_body?: boolean;

  /** Set for a command: a shell line, or a program and its arguments. */
  run?: string | string[];
  /** Where the command runs; unset means the host. */
  service?: string;
  expect_exit: number;
  expect_stdout?: string;

  tolerance?: Tolerance;
  expect_json: Record<string, Json>;
  capture: Record<string, string>;
  /** Every value that it needs, whether listed or used in a template. */
  requires: string[];
  consumes: string[];
  eventually: number;
  timeout: number;
  /** Sending it again changes nothing. Every other request is a write. */
  repeatable: boolean;
  faultable: boolean;
};

export type Workload = { setup: Request[]; requests: Request[]; checks: Request[] };

/** The config with its defaults filled in. Keys are the file's, times are seconds, and paths are relative to the file. */
export type Config = Workload & {
  file: string[];
  profiles: string[];
  env_file: string[];
  up: string[];
  project_name?: string;
  base_url?: string;
  health_path: string;
  tls: { verify: boolean; ca?: string; cert?: string; key?: string };
  initial_state: Record<string, Json>;
  scenarios: Scenario[];
  seed: number;
  steps: number;
  fault_probability: number;
  delay_seconds: number;
  replay_attempts: number;
  explore: (typeof TIERS)[number][];
  services?: string[];
  faults: string[];
  exclude: string[];
  /** Unset, the essential trials run to their end, and the others fill `USUAL_TIME_S`. */
  max_time?: number;
  request_timeout: number;
  startup_timeout: number;
  recovery_timeout?: number;
  restart_crashed: boolean;
  allow_hosts: string[];
  boot_hosts: string[];
  allow_host_commands: boolean;
  allow_unisolated: string[];
  lanes?: number;
  attach: boolean;
  keep_running: boolean;
  trace_dir?: string;
  accept: { fingerprint: string; reason: string }[];
};
