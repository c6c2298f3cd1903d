import { setTimeout as sleep } from "node:timers/promises";
import type { LinkTraffic } from "../model/hub.ts";
import type { LinkUse } from "../model/trace.ts";
import type { Stack } from "../stack/stack.ts";

/** Counts a stack's traffic from the moment that it was made. */
export class Meter {
  readonly #stack: Stack;
  readonly #links: Record<string, LinkTraffic>;
  readonly #edge: Map<string, number>;

  private constructor(stack: Stack, links: Record<string, LinkTraffic>) {
    this.#stack = stack;
    this.#links = links;
    this.#edge = stack.edge.connections();
  }

  static async start(stack: Stack): Promise<Meter> {
    return new Meter(stack, await trafficOf(stack));
  }

  /** The links that have carried anything. */
  async links(): Promise<Record<string, LinkUse>> {
    const used = Object.entries(await trafficOf(this.#stack)).map(
      ([name, { connections, bytes, exchanges, open }]): [string, LinkUse] => {
        const before = this.#links[name] ?? { connections: 0, bytes: 0, exchanges: 0, open: 0 };
        return [
          name,
          {
            connections: connections - before.connections,
            bytes: bytes - before.bytes,
            exchanges: exchanges - before.exchanges,
            open_before: before.open,
            open,
          },
        ];
      },
    );
    return Object.fromEntries(used.filter(([, { connections, bytes }]) => connections + bytes > 0));
  }

  /** The services that we have connected to. */
  called(): string[] {
    return [...this.#stack.edge.connections()]
      .filter(([service, count]) => count > this.#edge.get(service)!)
      .map(([service]) => service);
  }
}

export async function trafficOf({ hub }: Stack): Promise<Record<string, LinkTraffic>> {
  return (await hub?.call("traffic")) ?? {};
}

/** Waits until no link but those `ignored` has carried anything for `quietMs`, or until `mostMs` is up. */
export async function untilQuiet(stack: Stack, ignored: string[], quietMs: number, mostMs: number): Promise<void> {
  const deadlineMs = performance.now() + mostMs;
  while (stack.hub && performance.now() < deadlineMs) {
    const meter = await Meter.start(stack);
    await sleep(quietMs);
    if (Object.keys(await meter.links()).every((link) => ignored.includes(link))) return;
  }
}
