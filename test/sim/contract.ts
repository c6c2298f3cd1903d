import { describe, expect, test } from "vitest";
import type { Clock } from "../../src/core/clock.ts";
import { isHit } from "../../src/core/trace.ts";
import type { Stack } from "../../src/stack/stack.ts";
import { sendHttp } from "../../src/workload/http.ts";

const LINK = "front -> store:7000";

/** A started stack of the notes app, whose front exits when `/exit` is asked for. */
export type Rig = { stack: Stack; clock: Clock; run<T>(work: Promise<T>): Promise<T> };

/** What the engine relies on from any stack. It runs on the simulated one and on Docker, so that they cannot drift apart. */
export function stackContract(name: string, rigOf: () => Rig) {
  function contract(title: string, body: (tools: ReturnType<typeof toolsOf>) => Promise<void>) {
    test(title, () => {
      const tools = toolsOf(rigOf());
      return rigOf().run(tools.untilServed().then(() => body(tools)));
    });
  }

  describe(`the ${name} stack`, () => {
    contract("lists its services, and counts our calls and each exchange", async ({ stack, status }) => {
      const before = (await stack.traffic())[LINK]!;
      await status();
      expect(stack.services).toEqual(["front", "store"]);
      expect(stack.calls().get("front")).toBeGreaterThan(0);
      expect(await stack.traffic()).toEqual({ [LINK]: expect.objectContaining({ exchanges: before.exchanges + 1 }) });
      expect(await stack.notListening()).toEqual([]);
    });

    contract("keeps a killed service down until it is started, with its disk", async (tools) => {
      const { stack, status, stateOf, untilServed } = tools;
      expect(await status("PUT", "/notes/kept")).toBe(201);
      expect([await stack.kill("store"), await stack.kill("store")]).toEqual([true, false]);
      expect(await stateOf("store")).toMatchObject({ state: "exited", exitCode: 137 });
      expect(await status()).toBe(503);
      expect(await stack.exec("store", ["true"], {}, new AbortController().signal)).toBeUndefined();
      expect([await stack.start("store"), await stack.start("store")]).toEqual([true, false]);
      await untilServed();
      expect(await status("GET", "/notes/kept")).toBe(200);
      expect(stack.crashes).toEqual([]);
    });

    contract("gives no answer from a paused service, which is still up", async ({ stack, status, stateOf }) => {
      expect([await stack.pause("store"), await stack.pause("store")]).toEqual([true, false]);
      expect([await status(), (await stateOf("store")).state]).toEqual([503, "up"]);
      expect([await stack.unpause("store"), await stack.unpause("store")]).toEqual([true, false]);
    });

    contract("serves again after a move to another address", async ({ stack, stateOf, untilServed }) => {
      expect(await stack.stop("store")).toBe(true);
      expect(await stateOf("store")).toMatchObject({ state: "exited", exitCode: 0 });
      await stack.move("store");
      await stack.start("store");
      await untilServed();
    });

    contract("says whether a fault on a link hit, and will not heal with one in place", async ({ stack, status }) => {
      expect(isHit(await (await stack.inject(LINK, { type: "blackhole", flow: "both" } as any, false)).lift())).toBe(
        false,
      );
      const fault = await stack.inject(LINK, { type: "connection-reset" } as any, false);
      expect(await status()).toBe(503);
      await expect(stack.finishHealing()).rejects.toThrow("in place");
      expect(isHit(await fault.lift())).toBe(true);
      await stack.finishHealing();
    });

    contract("counts an exchange that a silent link holds", async ({ stack, status }) => {
      const before = (await stack.traffic())[LINK]!;
      const fault = await stack.inject(LINK, { type: "blackhole", flow: "both" } as any, false);
      expect(await status()).toBe(503);
      expect((await stack.traffic())[LINK]!.exchanges).toBe(before.exchanges + 1);
      await fault.lift();
    });

    for (const [flow, after] of [
      ["to-upstream", 404],
      ["to-client", 200],
    ] as const)
      contract(
        `leaves a write that is lost on its way ${flow} to answer ${after}`,
        async ({ stack, status, untilServed }) => {
          const trap = await stack.trap(LINK, 2, flow);
          expect(await status()).toBe(404);
          const write = status("PUT", `/notes/${flow}`);
          expect(await trap.sprung).toBe(true);
          expect(isHit(await trap.lift("reset"))).toBe(true);
          expect(await write).toBe(503);
          await untilServed();
          expect(await status("GET", `/notes/${flow}`)).toBe(after);
        },
      );

    contract("lifts a trap that never sprang", async ({ stack }) => {
      const trap = await stack.trap(LINK, 1, "to-client");
      expect([isHit(await trap.lift("release")), await trap.sprung]).toEqual([false, false]);
    });

    contract("records an exit that nobody asked for", async ({ stack, status, stateOf, until }) => {
      await status("GET", "/exit");
      await until(async () => (await stateOf("front")).state === "exited");
      expect(stack.crashes).toEqual([{ service: "front", exit_code: 3 }]);
    });
  });
}

function toolsOf({ stack, clock }: Rig) {
  const network = { ports: stack.ports, connect: stack.connect, allowHosts: [], tls: {} };
  const status = (method = "GET", path = "/notes/none") => {
    const url = `http://localhost:${stack.ports[0]!.hostPort}${path}`;
    const call = { method, url, headers: {}, body: method === "GET" ? undefined : "{}", followRedirects: false };
    return sendHttp(call, network, undefined, new AbortController().signal).then(
      (answer) => answer.status,
      () => undefined,
    );
  };
  const until = async (holds: () => Promise<boolean>) => {
    for (const deadlineMs = clock.nowMs() + 30_000; !(await holds()); await clock.sleep(50))
      expect(clock.nowMs()).toBeLessThan(deadlineMs);
  };
  const stateOf = async (name: string) => (await stack.replicas()).find(({ service }) => service === name)!;
  return { stack, status, stateOf, until, untilServed: () => until(async () => (await status()) === 404) };
}
