import { serviceDowned } from "../faults/index.ts";
import type { Config } from "../core/config.ts";
import { namesTarget } from "../core/target.ts";
import { allRequests } from "../core/workload.ts";
import type { Step } from "../core/step.ts";

/** What stored actions would do to the user's running stack that this config forbids. They may come from a private one. */
export function attachObjection(actions: readonly Step[], config: Config): string | undefined {
  if (!config.attach) return undefined;
  const struck = actions.flatMap((action) =>
    action.kind === "fault"
      ? (serviceDowned(action) ?? [])
      : action.kind === "lifecycle" && action.name === "hold_worker"
        ? action.params.service
        : [],
  );
  const { services, exclude } = config;
  const spared = struck.find(
    (service) => exclude.some((pattern) => namesTarget(pattern, service)) || (services && !services.includes(service)),
  );
  if (spared) return `stop "${spared}" in your running stack, which \`services\` or \`exclude\` forbids`;
  const faulted = new Set(
    actions.flatMap((action) => (action.kind === "request" && !action.params.validate ? action.name : [])),
  );
  const unsafe = allRequests(config).find(({ name, faultable }) => faulted.has(name) && !faultable);
  return unsafe && `send "${unsafe.name}" into a fault in your running stack, and it is not marked \`faultable\``;
}
