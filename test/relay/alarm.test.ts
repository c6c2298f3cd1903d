import { beforeEach, expect, test, vi } from "vitest";
import { Alarm, sleepUntil } from "../../src/relay/alarm.ts";
import { napUnlessBusy } from "../../src/relay/busy-poll.ts";
import { FOREVER_MS, until } from "./rig.ts";

vi.mock("../../src/relay/busy-poll.ts");
beforeEach(() => void vi.mocked(napUnlessBusy).mockClear());

async function pace(): Promise<void> {
  for (let step = 0; step < 50; step += 1) await sleepUntil(performance.now() + 1.5, new AbortController().signal);
}

test("the last stretch is watched among many alarms, and slept through among few", async () => {
  const herd = Array.from({ length: 20 }, () => new Alarm(() => {}));
  for (const alarm of herd) alarm.set(performance.now() + FOREVER_MS);
  await pace();
  for (const alarm of herd) alarm.clear();
  expect(napUnlessBusy).toHaveBeenCalled();

  vi.mocked(napUnlessBusy).mockClear();
  await pace();
  expect(napUnlessBusy).not.toHaveBeenCalled();
});

test.each([10, 100])("%i alarms a fraction of a millisecond apart ring in order, and never early", async (count) => {
  const startMs = performance.now() + 5;
  const times = Array.from({ length: count }, (_, index) => startMs + 0.3 * index);
  const rung: number[] = [];
  for (const atMs of times) new Alarm(() => rung.push(performance.now() >= atMs ? atMs : NaN)).set(atMs);
  await until(() => rung.length === count);
  expect(rung).toEqual(times);
});
