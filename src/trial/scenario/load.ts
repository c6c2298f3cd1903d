import type { Request } from "../../model/config.ts";
import type { Miss } from "../../model/failure.ts";
import type { Load, LoadReport } from "../../model/load.ts";
import { LoadError } from "../../workload/load/driver.ts";
import { RunningLoad } from "../../workload/load/running.ts";
import { accessTo } from "../access.ts";
import { Meter } from "../meter.ts";
import type { Scene } from "../scene.ts";
import { brokenExpectation } from "./expectation.ts";
import { Aborted, type Stage } from "./stage.ts";

/** The requests of the config that the scenario's load names. */
export function namedByLoad({ scenario: { load }, scene }: Stage): Request[] {
  const names = load?.tool === "built-in" ? (load.requests ?? []) : [];
  return names.flatMap((name) => scene.rules.flow.round.filter((request) => request.name === name));
}

/** Nothing else may call the stack meanwhile, since any new connection is taken for the tool's. */
export async function startLoad(stage: Stage, load: Load): Promise<RunningLoad> {
  const { stack, rules, session } = stage.scene;
  const requests = load.tool !== "built-in" ? [] : load.requests ? namedByLoad(stage) : lastingReads(stage.scene);
  if (load.tool === "built-in" && requests.length === 0)
    throw new Aborted("its load has no read that keeps holding. List what to send under `requests`");
  for (const request of new Set(requests)) {
    if (!request.repeatable) session.doubt(request);
    else {
      const { miss } = await session.eventually(request, () => session.read(request, session.values));
      if (miss) throw new Aborted(`"${request.name}", which its load sends, fails with no fault`, miss);
    }
  }

  const meter = await Meter.start(stack);
  const user = { client: session.client, requests, values: session.values };
  try {
    return await RunningLoad.start(load, accessTo(stack, rules), user, () => meter.called().length > 0);
  } catch (error) {
    throw error instanceof LoadError ? notAsAsked(error.message) : error;
  }
}

/** The figures of a load that did not run as asked say nothing of the app, so its thresholds are not held against it. */
export function loadMisses({ problem, thresholds }: LoadReport): Miss[] {
  if (problem) return [notAsAsked(problem).miss];
  return thresholds
    .filter(({ met }) => !met)
    .map(({ rule, found }) => brokenExpectation(`the load has ${rule}`, found ? [`Found: ${found}`] : []));
}

function lastingReads({ rules, session }: Scene): Request[] {
  return rules.flow.round.filter(
    (request) =>
      request.run === undefined &&
      request.repeatable &&
      session.canSend(request) &&
      !rules.watched.breakers[request.name]?.length,
  );
}

function notAsAsked(problem: string): Aborted {
  const aborted = new Aborted("its load did not run as asked");
  aborted.miss.evidence.push(problem);
  return aborted;
}
