import type { ReplayAttempt, ReplayResult } from "../core/replay.ts";
import { plainText } from "./plain.ts";

const HEADINGS: Record<ReplayAttempt["outcome"], string> = {
  reproduced: "Reproduced",
  different: "A different failure",
  clean: "No failure",
  could_not_run: "Could not run",
};

/** Each distinct ending of a replay's attempts, and then the count. */
export function replayText({
  attempts,
  replay,
  status,
  failure: stored,
  failure_signature: expected,
}: ReplayResult): string {
  const distinct = new Map(attempts.map((attempt) => [attempt.signature, attempt]));
  const blocks = [...distinct.values()].map(({ outcome, signature, failure, logs }) => {
    const count = attempts.filter((attempt) => attempt.signature === signature).length;
    const heading = `${HEADINGS[outcome]}, in ${count} of ${attempts.length}`;
    if (!failure) return `${heading}.`;
    const logLines = logs.flatMap(({ service, lines }) => lines.map((line) => `${service} | ${line}`));
    return [
      `${heading}: ${failure.message} (${failure.kind}, action ${failure.action_index})`,
      ...[...failure.evidence, ...logLines].map((line) => `  ${line}`),
    ].join("\n");
  });
  const count = expected
    ? `attempted ${replay.attempted} / reproduced ${replay.reproduced} of signature ${expected}`
    : "The trace holds no failure to reproduce.";
  return plainText(
    [
      ...blocks,
      count,
      ...(status === "error" ? ["Not every attempt could run, so the stack has not passed."] : []),
      ...(status === "different" && stored
        ? [
            `It is not fixed: the stack now fails in another way than in the trace, where ${stored.message} (action ${stored.action_index}).`,
          ]
        : []),
    ].join("\n\n"),
  );
}
