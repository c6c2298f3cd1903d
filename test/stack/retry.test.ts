import { expect, test } from "vitest";
import { StackError } from "../../src/core/errors.ts";
import { mayBuildPass, mayPullPass, withRetries } from "../../src/stack/docker/retry.ts";

const failure = (line) => new StackError("It failed.", { logs: [{ service: "docker", lines: [line] }] });

test.each([
  ["received unexpected HTTP status: 503 Service Unavailable", 3],
  ["toomanyrequests: You have reached your pull rate limit", 3],
  ["manifest for a:1 not found: manifest unknown", 1],
  ["pull access denied for a, repository does not exist or may require 'docker login'", 1],
])("a pull that says %j is run %i times", async (line, times) => {
  let runs = 0;
  const pull = () => ((runs += 1), Promise.reject(failure(line)));
  await expect(withRetries(pull, mayPullPass, undefined, [1, 1])).rejects.toMatchObject({ logs: [{ lines: [line] }] });
  expect(runs).toBe(times);
});

test.each([
  ["failed to solve: a: failed to resolve source metadata for a: unexpected status: 502 Bad Gateway", true],
  ['Step 1/2 : FROM a\nGet "https://registry.test/v2/": net/http: TLS handshake timeout', true],
  ["failed to solve: a: failed to resolve source metadata for a: a: not found", false],
  ['curl /v2/: reset\nfailed to solve: process "curl" did not complete successfully: exit code: 1', false],
  ["failed to solve: dockerfile parse error on line 2: unknown instruction: RUM", false],
])("whether a build that says %j may pass next time", (output, mayPass) => {
  expect(mayBuildPass(output)).toBe(mayPass);
});

test("a cancelled run does not wait for the next try", async () => {
  const reason = new Error("cancelled");
  const pull = () => Promise.reject(failure("EOF"));
  await expect(withRetries(pull, mayPullPass, AbortSignal.abort(reason), [60_000])).rejects.toBe(reason);
});
