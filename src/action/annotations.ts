import path from "node:path";
import * as core from "@actions/core";
import type { Finding, Weakness } from "../core/finding.ts";
import type { Result } from "../core/result.ts";
import { countsAsNew } from "../core/run-history.ts";
import { serviceHit } from "../core/target.ts";
import { replayPhrase } from "../report/phrases.ts";
import { plainText } from "../report/plain.ts";
import type { Inputs } from "./inputs.ts";

/** The runner shows a step's first ten of each level. One error is the verdict, and warnings are left for trouble. */
const MOST = { errors: 9, notices: 10 };

/** Says the verdict on the run's page, and marks the Compose line of each service whose fault showed a problem. */
export function annotate(result: Result, inputs: Inputs): void {
  const { status, exit_code, fail_on, findings, weaknesses, history } = result;
  // Under `fail-on: never` the step is green, and the run's page should still say what happened.
  const say = exit_code === 0 ? core.warning : core.error;
  if (status !== "passed") say(plainText(result.reason), { title: `Chaos test ${status}` });

  const failsGate = (finding: Finding): boolean =>
    fail_on === "finding" || (fail_on === "new-finding" && countsAsNew(history, finding));
  const mark = (write: typeof core.error, item: Finding | Weakness): void => {
    const isFinding = "replay" in item;
    write(plainText([item.title, ...(isFinding ? [`(${replayPhrase(item.replay)})`] : []), item.advice].join("\n")), {
      title: `Chaos ${isFinding ? "finding" : "weakness"} ${item.fingerprint}`,
      ...placeOf(serviceHit(item.target), result, inputs),
    });
  };
  for (const finding of findings.filter(failsGate).slice(0, MOST.errors)) mark(core.error, finding);
  for (const item of [...findings.filter((finding) => !failsGate(finding)), ...weaknesses].slice(0, MOST.notices))
    mark(core.notice, item);
}

/** GitHub wants the path from the repository's root, which we take to be the workspace. */
function placeOf(service: string, { service_lines }: Result, { directory }: Inputs): core.AnnotationProperties {
  const place = service_lines.find((line) => line.service === service);
  return place ? { file: plainText(path.join(directory, place.file)), startLine: place.line } : {};
}
