import { createHash } from "node:crypto";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { LinkFault } from "../../src/core/link-fault.ts";
import type { FaultOnLink } from "../../src/relay/link.ts";
import { FOREVER_MS, rig, until } from "./rig.ts";

const flow = fc.constantFrom("to-upstream", "to-client", "both");
const ms = fc.constantFrom(0, 0.3, 2, FOREVER_MS);
const aim = { flow, probability: fc.constantFrom(1, 1, 0.5) };
const type = <const Type extends string>(name: Type): fc.Arbitrary<Type> => fc.constant(name);

const losslessFault: fc.Arbitrary<LinkFault> = fc.oneof(
  fc.record({ type: type("latency"), ...aim, ms, spread_ms: fc.nat(3), per: fc.constantFrom("chunk", "connection") }),
  fc.record({ type: type("jitter"), ...aim, max_delay_ms: ms }),
  fc.record({
    type: type("bandwidth"),
    ...aim,
    bytes_per_second: fc.constantFrom(1, 50_000, 1e9),
    wait: fc.constantFrom("after", "before"),
  }),
  fc.record({ type: type("blackhole"), ...aim }),
  fc.record({
    type: type("slicer"),
    ...aim,
    bytes: fc.integer({ min: 200, max: 5000 }),
    spread_bytes: fc.nat(300),
    delay_ms: ms,
  }),
  fc.record({ type: type("slow-close"), ...aim, ms }),
);

const side = fc.constantFrom("client", "upstream");
const move = fc.oneof(
  { weight: 4, arbitrary: fc.record({ send: side, bytes: fc.oneof(fc.nat(50), fc.nat(400_000)) }) },
  { weight: 3, arbitrary: fc.record({ add: losslessFault }) },
  { weight: 2, arbitrary: fc.record({ lift: fc.nat() }) },
  fc.record({ update: fc.nat(), to: losslessFault }),
  fc.record({ waitMs: fc.nat(3) }),
  fc.record({ halfClose: side }),
);

test(
  "any sequence of adding, updating and lifting lossless faults delivers the exact bytes",
  { timeout: 180_000 },
  async () => {
    const { link, pair } = await rig();
    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 50 }), async (moves) => {
        const ends = await pair();
        const sent = { client: [] as Buffer[], upstream: [] as Buffer[] };
        const active: FaultOnLink[] = [];
        for (const [index, step] of moves.entries()) {
          if ("add" in step) active.push(link.add(step.add));
          else if ("lift" in step) active.splice(step.lift % active.length, 1)[0]?.lift();
          else if ("update" in step) active[step.update % active.length]?.update(step.to);
          else if ("waitMs" in step) await sleep(step.waitMs);
          else if ("halfClose" in step) ends[step.halfClose].socket.end();
          else if (!ends[step.send].socket.writableEnded) {
            const bytes = createHash("shake128", { outputLength: step.bytes }).update(String(index)).digest();
            sent[step.send].push(bytes);
            ends[step.send].socket.write(bytes);
          }
          await nextTurn();
        }
        for (const fault of active) fault.lift();
        for (const end of Object.values(ends)) end.socket.end();
        expect([await ends.client.ended(), await ends.upstream.ended()]).toEqual(["end", "end"]);
        expect(ends.upstream.bytes.equals(Buffer.concat(sent.client))).toBe(true);
        expect(ends.client.bytes.equals(Buffer.concat(sent.upstream))).toBe(true);
        await until(() => link.traffic.open === 0);
      }),
      { numRuns: 150 },
    );
  },
);
