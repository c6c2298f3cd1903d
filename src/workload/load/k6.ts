import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { linesOf, type Tool, UNTIL_STOPPED_S } from "./tool.ts";

/** k6 writes some 3 kB for each request, and compresses a file of this name. */
const POINTS = "points.json.gz";
const SUMMARY = "summary.json";
const WANTED = /"metric":"(http_req_duration|dropped_iterations)"/;

type Line = { type: string; metric: string; data: { time: string; value: number; tags?: Record<string, string> } };
/** A threshold's value is true if it was crossed. */
type Summary = { metrics: Record<string, { count?: number; thresholds?: Record<string, boolean> }> };

export const k6: Tool = {
  home: "https://grafana.com/docs/k6/latest/set-up/install-k6/",
  advice: {
    aim: "Start the script's URLs with __ENV.CHAOS_BASE_URL.",
    last: "Set `users`, or give the script a longer duration.",
  },

  prepare: ({ script, users, args, scratch }) => ({
    args: [
      "run",
      "--quiet",
      "--no-color",
      "--no-usage-report",
      // No REST API, whose port would be the same on every lane.
      "--address=",
      `--out=json=${join(scratch, POINTS)}`,
      `--summary-export=${join(scratch, SUMMARY)}`,
      ...(users === undefined ? [] : [`--vus=${users}`, `--duration=${UNTIL_STOPPED_S}s`]),
      ...args,
      script,
    ],
    // The first would listen on a port, and the second would ask Grafana's servers for a build.
    env: { K6_WEB_DASHBOARD: "false", K6_AUTO_EXTENSION_RESOLUTION: "false" },
  }),

  async read(scratch, add) {
    let requests = 0;
    await pipeline(createReadStream(join(scratch, POINTS)), createGunzip(), async (text) => {
      for await (const line of linesOf(text as never)) {
        if (!WANTED.test(line)) continue;
        const { type, metric, data } = JSON.parse(line) as Line;
        if (type !== "Point") continue;
        const endMs = Date.parse(data.time);
        if (metric === "dropped_iterations") add({ atMs: endMs, dropped: data.value });
        else {
          add({ atMs: endMs - data.value, elapsedMs: data.value, isError: data.tags?.expected_response === "false" });
          requests += 1;
        }
      }
    });
    const { metrics } = JSON.parse(readFileSync(join(scratch, SUMMARY), "utf8")) as Summary;
    const counted = metrics.http_reqs?.count ?? 0;
    if (counted !== requests) throw new Error(`it counted ${counted} requests and listed ${requests}`);
    return Object.entries(metrics)
      .flatMap(([metric, { thresholds = {} }]) =>
        Object.entries(thresholds).map(([limit, isCrossed]) => ({ rule: `${metric} ${limit}`, met: !isCrossed })),
      )
      .toSorted((a, b) => a.rule.localeCompare(b.rule, "en"));
  },
};
