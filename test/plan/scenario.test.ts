import { expect, test } from "vitest";
import { faultName, faultTarget } from "../../src/core/fault-step.ts";
import { scenarioTrial } from "../../src/plan/scenario.ts";
import { smallerScripts } from "../../src/plan/shrink.ts";
import { load } from "../config/files.ts";

const WEB = { service: "web", port: 80, hostPort: 8080 };
const OUTLINE = {
  services: ["web", "api", "db"],
  links: ["api -> db:5432", "api -> db:8125/udp", "web -> api:3000"],
  ports: [WEB, { service: "db", port: 5432 }],
  front: WEB,
};
const trialOf = (method, outline = OUTLINE) =>
  scenarioTrial(load(`scenarios: [{ method: [${method}] }]`).config.scenarios[0], outline);
const faultsOf = (method, outline = OUTLINE) =>
  trialOf(method, outline)
    .actions.filter((action) => action.kind === "fault")
    .map(
      (fault) => `${fault.phase} ${faultName(fault)} ${faultTarget(fault)}${"edge" in fault.params ? " (ours)" : ""}`,
    );

test.each([
  ["{ link: api -> db, faults: blackhole }", ["0 blackhole api -> db:5432", "0 blackhole api -> db:8125/udp"]],
  ["{ link: api -> db, faults: corrupt }", ["0 corrupt api -> db:5432"]],
  ["{ link: api -> db, faults: { type: dns, case: refused } }", ["0 dns api -> db:5432"]],
  ["{ link: 'web -> db:1', faults: refuse }", ["0 refuse web -> db:1"]],
  ["{ link: web -> db, faults: refuse }", []],
  ["{ run: x }, { link: edge, faults: refuse }", ["1 refuse edge -> web:80 (ours)"]],
  ["{ link: 'edge -> web:8080', faults: refuse }", ["0 refuse edge -> web:80 (ours)"]],
])("%s hits %j", (method, faults) => {
  expect(faultsOf(method)).toEqual(faults);
});

test("a service called edge keeps its own links", () => {
  const outline = { ...OUTLINE, services: ["edge", "web"], links: ["edge -> web:80"] };
  expect(faultsOf("{ link: edge -> web, faults: refuse }, { link: edge, faults: refuse }", outline)).toEqual([
    "0 refuse edge -> web:80",
    "1 refuse edge -> web:80 (ours)",
  ]);
});

test("a scenario is never shrunk", () => {
  expect(smallerScripts(trialOf("{ service: db, faults: kill }, { service: api, faults: kill }").actions)).toEqual([]);
});
