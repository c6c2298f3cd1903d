import { setTimeout as sleep } from "node:timers/promises";
import type { Request } from "../../model/config.ts";
import type { Miss } from "../../model/failure.ts";
import type { Expectation } from "../../model/scenario.ts";
import type { ExpectationReport } from "../../model/scenario-report.ts";
import { UNIQUE } from "../../model/template.ts";
import type { Sent } from "./caller.ts";
import { Aborted, type Stage } from "./stage.ts";

/** What came of one expectation in one phase. `miss` is of the first time that it was broken. */
export type Held = { expectation: Expectation; report: ExpectationReport; miss?: Miss };

/** `calmBody` is the hash of the body that it got with no fault. */
export type ExpectationWindow = { phase: string; closed: AbortSignal; calmBody?: string };

/** Sends it at least once, and again until the window closes. Whatever is in flight then is waited for. */
export async function holdTo(stage: Stage, expectation: Expectation, window: ExpectationWindow): Promise<Held> {
  const { caller, scene, scenario } = stage;
  const { name, within, fails_within: failsWithin, timeout } = expectation;
  const request = caller.requestOf(expectation);
  const limitS = within ?? failsWithin ?? caller.timeoutS(expectation);
  const claim = claimOf(expectation, limitS);
  const held: Held = { expectation, report: { claim, phase: window.phase, sent: 0, broken: 0, slowest_s: 0 } };
  const options = {
    overrides: { ...(request && demandsOf(expectation, request)), timeout: Math.min(timeout ?? limitS, limitS) },
    values: request?.repeatable ? scene.session.values : undefined,
  };
  const isOnce = request !== undefined && scene.rules.flow.worksOnce(request);
  do {
    const startedAtMs = performance.now();
    const sent = await (failsWithin ? caller.send(expectation, options) : caller.sendPatiently(expectation, options));
    if (stage.isUnsendable(sent)) break;
    if (sent.miss?.kind === "template_error") throw new Aborted(`"${name}" could not be sent`, sent.miss);
    const tookS = Math.round(performance.now() - startedAtMs) / 1000;
    const evidence = failsWithin
      ? whyNotFailed(sent, expectation)
      : whyNotMet(sent, tookS, limitS, expectation, window);
    held.report.sent += 1;
    held.report.slowest_s = Math.max(held.report.slowest_s, tookS);
    if (evidence) {
      held.report.broken += 1;
      const excuse = sent.miss?.excuse === "rate_limited" ? sent.miss.excuse : undefined;
      held.miss ??= brokenExpectation(
        claim,
        [`In ${JSON.stringify(window.phase)}: ${evidence[0]}`, ...evidence.slice(1)],
        excuse,
      );
    }
    await sleep(scenario.interval * 1000, undefined, { signal: window.closed }).catch(() => undefined);
  } while (!window.closed.aborted && !isOnce);
  held.miss?.evidence.push(`It was broken in ${held.report.broken} of ${held.report.sent} sends`);
  return held;
}

/** The claim is the victim, so that two promises about one request are two findings. */
export function brokenExpectation(claim: string, evidence: string[], excuse?: Miss["excuse"]): Miss {
  return { kind: "broken_expectation", message: `this does not hold: ${claim}`, evidence, victim: claim, excuse };
}

function claimOf({ name, fails_within, whole_body, echo_headers }: Expectation, limitS: number): string {
  const parts = [
    `"${name}" ${fails_within ? "fails" : "succeeds"} within ${limitS}s`,
    ...(whole_body ? ["has its whole body"] : []),
    ...echo_headers.map((header) => `echoes ${header}`),
  ];
  return parts.join(" and ");
}

function demandsOf({ echo_headers, whole_body }: Expectation, request: Request): Partial<Request> {
  const echoes = Object.fromEntries(echo_headers.map((header) => [header.toLowerCase(), `{${UNIQUE}}`]));
  return {
    headers: { ...request.headers, ...echoes },
    expect_headers: { ...request.expect_headers, ...echoes },
    whole_body,
  };
}

function whyNotMet(
  { miss, result }: Sent,
  tookS: number,
  limitS: number,
  { whole_body }: Expectation,
  { calmBody }: ExpectationWindow,
): string[] | undefined {
  if (miss) return [miss.message, ...miss.evidence];
  if (tookS > limitS) return [`it succeeded only after ${tookS}s`];
  // A framed body that is cut short is an error, and so is cut JSON. Any other has only the usual body to go by.
  const { headers = {}, property_results: results = [] } = result;
  const showsItsEnd =
    "content-length" in headers ||
    "transfer-encoding" in headers ||
    results.some(({ property }) => property === "valid_json");
  return whole_body && !showsItsEnd && result.body_sha256 !== calmBody
    ? ["the body has no stated length, and is not the one that came with no fault"]
    : undefined;
}

/** Our own giving up is a failure only if the expectation sets the time-out, as a client of the app would. */
function whyNotFailed({ miss, result }: Sent, { timeout, fails_within }: Expectation): string[] | undefined {
  if (!miss) return ["it succeeded"];
  return result.hung && (timeout ?? Infinity) > fails_within!
    ? [`it was still waiting after ${fails_within}s`]
    : undefined;
}
