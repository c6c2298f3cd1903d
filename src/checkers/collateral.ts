import { defineChecker, HELD, UNTESTED, violated } from "./checker.ts";
import { answerable } from "./faults-in.ts";

/** A request that was never seen to use the target keeps working. */
export const collateral = defineChecker({
  name: "collateral",
  dimension: "contains",
  severity: "weakness",
  check(history) {
    const bystanders = answerable(history).filter(({ purpose }) => purpose === "bystander");
    const hurt = bystanders.find(({ outcome }) => outcome === "unknown");
    if (!hurt) return bystanders.length > 0 ? HELD : UNTESTED;
    const evidence = `"${hurt.request}" never uses the target, and ${hurt.status ? `was answered ${hurt.status}` : "got no answer"}`;
    return violated({
      kind: "collateral",
      message: "an unrelated request fails",
      evidence: [evidence],
      victim: hurt.request,
    });
  },
  outcome: ({ victim }) => `"${victim}" fails although it does not use it`,
  advice: () =>
    "Something shared, such as a thread, a pool or the process, goes down with the dependency. Give each dependency its own.",
});
