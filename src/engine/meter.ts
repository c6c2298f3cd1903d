import type { LinkTraffic } from "../core/hub.ts";
import type { LinkUse } from "../core/trace.ts";
import type { Stack } from "../stack/stack.ts";
import type { RunContext } from "./context.ts";

/** Counts a stack's traffic from the moment that it was made. */
export class Meter {
  readonly #stack: Stack;
  readonly #links: Record<string, LinkTraffic>;
  readonly #calls: Map<string, number>;

  private constructor(stack: Stack, links: Record<string, LinkTraffic>) {
    [this.#stack, this.#links, this.#calls] = [stack, links, stack.calls()];
  }

  static async start(stack: Stack): Promise<Meter> {
    return new Meter(stack, await stack.traffic());
  }

  /** The links that have carried anything. */
  async links(): Promise<Record<string, LinkUse>> {
    const used = Object.entries(await this.#stack.traffic()).map(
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

  /** Those of them that have carried bytes. A caller that only connects, and says nothing, is not at work. */
  async busy(): Promise<string[]> {
    return Object.entries(await this.links()).flatMap(([link, { bytes }]) => (bytes > 0 ? link : []));
  }

  /** The services that we have connected to. */
  called(): string[] {
    return [...this.#stack.calls()]
      .filter(([service, count]) => count > (this.#calls.get(service) ?? 0))
      .map(([service]) => service);
  }
}

/** Waits until no link but those in the background has carried anything for `quietMs`, or until `mostMs` is up. */
export async function untilQuiet(
  stack: Stack,
  { clock, profile }: RunContext,
  quietMs: number,
  mostMs: number,
): Promise<void> {
  const deadlineMs = clock.nowMs() + mostMs;
  while (stack.capabilities.has("links") && clock.nowMs() < deadlineMs) {
    const meter = await Meter.start(stack);
    await clock.sleep(quietMs);
    if (Object.keys(await meter.links()).every((link) => profile.background.includes(link))) return;
  }
}
