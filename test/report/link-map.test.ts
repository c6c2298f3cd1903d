import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { LinkReport } from "../../src/core/result.ts";
import { linkMap, MOST_MAP } from "../../src/report/link-map.ts";
import { mermaidMap } from "../../src/report/mermaid.ts";
import { hostileText } from "./hostile.ts";
import { failed, finding, passed, trial } from "./results.ts";
import { scenario, wide } from "./rich-results.ts";

function link(from: string, to: string, port: number = 80): LinkReport {
  return { from, to, port, protocol: "tcp", intercepted: true };
}

function marksOf(...[result]: Parameters<typeof linkMap>): Record<string, string> {
  const { services, links } = linkMap(result);
  return Object.fromEntries([...services, ...links].map(({ name, mark }) => [name, mark]));
}

test("each service and link has its gravest outcome, and only a fault that hit earns a tick", () => {
  const result = passed({
    links: [link("web", "api"), link("api", "db"), { ...link("api", "dns", 53), protocol: "udp" }],
    trial_reports: [
      trial("web -> api:80", "blackhole", "passed"),
      trial("web -> api:80", "latency", "weakness"),
      trial("api -> db:80", "blackhole", "not_exercised"),
      trial("api -> dns:53/udp", "blackhole", "passed"),
      trial("db", "kill", "same_bug"),
      trial("loner", "kill", "passed"),
    ],
  });
  expect(marksOf(result)).toEqual({
    web: "untested",
    api: "untested",
    db: "finding",
    dns: "untested",
    loner: "passed",
    "web -> api:80": "weakness",
    "api -> db:80": "untested",
    "api -> dns:53/udp": "passed",
  });
});

test("a walk's finding and a scenario's fault mark their targets", () => {
  const links = [link("api", "db", 5432)];
  expect(marksOf(passed({ links, trial_reports: [], findings: [finding({ targets: ["db"] })] })).db).toBe("finding");
  expect(marksOf(passed({ links, trial_reports: [], scenarios: [scenario()] }))["api -> db:5432"]).toBe("passed");
});

test("a scenario's fault on the edge adds our own client to the map", () => {
  const timeline = scenario().timeline!;
  const faults = [{ ...timeline.faults[0]!, target: "edge -> api:80" }];
  const scenarios = [scenario({ outcome: "failed", timeline: { ...timeline, faults } })];
  expect(marksOf(passed({ links: [], trial_reports: [], scenarios }))).toEqual({
    edge: "client",
    api: "untested",
    "edge -> api:80": "finding",
  });
});

test("a link that was not intercepted says so", () => {
  expect(marksOf(failed())["worker -> db:5432"]).toBe("not_intercepted");
});

test("a map past the limits keeps what failed, and fits Mermaid whatever the names", () => {
  const result = wide(400, 2000);
  const map = linkMap({ ...result, findings: [finding({ targets: ["service-399"] })] });
  expect(map.services).toHaveLength(MOST_MAP.services);
  expect(map.services).toContainEqual({ name: "service-399", mark: "finding" });
  expect(map.leftOut).toBe(400 + result.links.length - map.services.length - map.links.length);

  const names = Array.from({ length: 150 }, (_, index) => `${index}`.padEnd(500, "語"));
  const dense = linkMap(
    passed({ links: names.flatMap((from) => names.slice(0, 9).map((to) => link(from, to, 65_535))) }),
  );
  expect(dense.links).toHaveLength(MOST_MAP.links);
  expect(mermaidMap(dense).length).toBeLessThan(50_000);
});

test("a name reaches Mermaid as letters, digits and numbered characters only", async () => {
  const withoutLabels = (text: string): string =>
    mermaidMap(linkMap(passed({ links: [link(`${text}1`, "db")] }))).replace(/"[○✓] (?:[A-Za-z\d-]|#\d+;)*"/g, "");
  await fc.assert(
    fc.property(hostileText, (text) => {
      expect(withoutLabels(text)).toBe(withoutLabels("word"));
    }),
    { seed: 1 },
  );
  expect(withoutLabels("word")).not.toContain('"');
});
