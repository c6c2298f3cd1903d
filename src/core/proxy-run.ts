// The run file of the `fault` tool, which may also use our other link faults.
import { z } from "zod";
import { parseDuration } from "./duration.ts";
import { faultSchemas, flowSchema, probabilitySchema, unionOnType } from "./link-fault.ts";
import { parseHostPort } from "./proxy-address.ts";

const DAY_SECONDS = 86_400;
const SECONDS_IN_UNITS: [RegExp, number][] = [
  [/^(ns|nsec|nanos)$/, 1e-9],
  [/^(us|µs|usec)$/, 1e-6],
  [/^(ms|msec|millis)$/, 1e-3],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, DAY_SECONDS],
  [/^(w|wks?|weeks?)$/, 7 * DAY_SECONDS],
  [/^(M|months?)$/, 30.44 * DAY_SECONDS],
  [/^(y|yrs?|years?)$/, 365.25 * DAY_SECONDS],
];

/** Run files have more units than our config, in which `M` is a month, and they take no bare number. */
export function phaseDurationMs(text: string): number | undefined {
  const inSeconds = text.replace(/(\d+(?:\.\d+)?) *(\p{L}*)/gu, (_term, count: string, unit: string) => {
    const [, seconds = NaN] = SECONDS_IN_UNITS.find(([names]) => names.test(unit)) ?? [];
    return `${(Number(count) * seconds).toFixed(9)}s`;
  });
  const seconds = parseDuration(inSeconds);
  return seconds ? seconds * 1000 : undefined;
}

const DURATION_ERROR = "expected a duration above zero with its unit, such as 500ms, 30s or 1h 30m.";
const name = z.string().regex(/\S/, "must not be blank.");
const ipAddress = z.union([z.ipv4(), z.ipv6()]);
// In a run file, the fields that `fault` knows have no defaults.
const flow = { flow: flowSchema };

const runFaultSchema = unionOnType("Faults", [
  faultSchemas.latency.safeExtend(flow),
  faultSchemas.jitter.safeExtend({ ...flow, min_delay_ms: z.number().min(0), probability: probabilitySchema }),
  faultSchemas.bandwidth.safeExtend(flow),
  faultSchemas.blackhole.safeExtend(flow),
  faultSchemas.connectionReset.safeExtend({ ...flow, probability: probabilitySchema }),
  faultSchemas.dns,
  faultSchemas.refuse,
  faultSchemas.timeout.safeExtend(flow),
  faultSchemas.limitData.safeExtend(flow),
  faultSchemas.slicer.safeExtend(flow),
  faultSchemas.slowClose.safeExtend(flow),
  faultSchemas.corrupt.safeExtend(flow),
]);

export const protocolSchema = z.enum(["tcp", "udp"]);

const runProxySchema = z.strictObject({
  name,
  protocol: protocolSchema,
  listen: z
    .string()
    .refine(
      (text) => ipAddress.safeParse(parseHostPort(text)?.host).success,
      "expected an IP address and a port, such as 127.0.0.1:15432.",
    )
    .describe("IP:port; port 0 picks a free one"),
  upstream: z
    .string()
    .refine((text) => {
      const address = parseHostPort(text);
      return address !== undefined && address.host !== "" && address.port !== 0;
    }, "expected a host and a port, such as database:5432.")
    .describe("host:port, resolved again for each connection"),
});

export const proxyFaultsSchema = z.strictObject({ proxy: name, faults: z.array(runFaultSchema) });

export const runSchema = z.strictObject({
  schema_version: z.literal(1),
  name,
  proxies: z.array(runProxySchema).min(1, "declare at least one proxy."),
  phases: z
    .array(
      z.strictObject({
        name,
        duration: z
          .string(DURATION_ERROR)
          .refine((text) => phaseDurationMs(text) !== undefined, DURATION_ERROR)
          .nullish()
          .describe("Such as 30s or 1h 30m. The last phase may leave it out, and then lasts until stopped"),
        proxies: z.array(proxyFaultsSchema).describe("Proxies that are not named here are healthy in this phase"),
      }),
    )
    .min(1, "declare at least one phase."),
});

export type Protocol = z.infer<typeof protocolSchema>;
export type ProxyRun = z.infer<typeof runSchema>;
export type RunFault = z.infer<typeof runFaultSchema>;
