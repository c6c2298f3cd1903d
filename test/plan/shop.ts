import { Flow } from "../../src/core/flow.ts";
import { emptyProfile, type Profile } from "../../src/core/profile.ts";
import { FAULTS } from "../../src/faults/index.ts";
import { planTrials } from "../../src/plan/plan.ts";
import { configOf } from "../config/files.ts";

export const [DB, CACHE, POLL] = ["api -> db:5432", "api -> cache:6379", "worker -> db:5432"];

export const REQUESTS = [
  { name: "create", method: "POST", capture: { id: "id" } },
  { name: "read", path: "/{id}" },
  { name: "list" },
];

export const PROFILE: Profile = {
  ...emptyProfile(),
  services: ["api", "cache", "db", "worker"],
  stores: ["cache", "db"],
  links: [CACHE, DB, POLL],
  background: [POLL],
  roundExchanges: { [DB]: 4, [CACHE]: 1 },
  requests: {
    create: { called: ["api"], links: [DB], exchanges: { [DB]: 3 } },
    read: { called: ["api"], links: [DB], exchanges: { [DB]: 1 } },
    list: { called: ["api"], links: [CACHE], exchanges: { [CACHE]: 1 } },
  },
};

export const EVERY_FAULT = FAULTS.map(({ name }) => name);

export function planOf(written = {}, profile = PROFILE, available = EVERY_FAULT) {
  const config = configOf({ requests: REQUESTS, ...written });
  return planTrials(config, new Flow(config, []), profile, available);
}
