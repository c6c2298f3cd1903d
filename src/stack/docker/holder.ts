import { unlessStatus } from "./engine.ts";
import { type EngineSide, freshName, mountOf } from "./engine-side.ts";

/** Where a holder has its volume. */
export const HELD = "/volume";

export type Holder = AsyncDisposable & { archivePath: string };

/** The engine reads and fills a volume only through a container. This one never starts. */
export async function holderOf(side: EngineSide, volume: string): Promise<Holder> {
  const { engine, image, labels } = side;
  const { Id } = await engine.call<{ Id: string }>("POST", "/containers/create", {
    query: { name: freshName(side, "holder") },
    json: {
      Image: await image,
      Entrypoint: ["node"],
      Labels: labels,
      HostConfig: { NetworkMode: "none", Mounts: [mountOf({ volume }, HELD, false)] },
    },
  });
  return {
    archivePath: `/containers/${Id}/archive`,
    [Symbol.asyncDispose]: () =>
      engine.call("DELETE", `/containers/${Id}`, { query: { force: true } }).catch(unlessStatus(404, 409)),
  };
}
