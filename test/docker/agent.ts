/** For what should work. Only what should time out is given less. */
export const PATIENCE_MS = 20_000;
export const SOON = { timeout: PATIENCE_MS };

export type Answer = number | string | null;
export type Agent = ReturnType<typeof agent>;
type Manner = { family?: 4 | 6; ca?: string };

/** What test/stacks/links/peer.mjs can be asked to do, from inside its container. An error comes back as its code. */
export function agent(localPort: () => number) {
  const act = async (name: string, ...args: unknown[]): Promise<Answer> => {
    const request = { method: "POST", body: JSON.stringify(args), headers: { connection: "close" } };
    return (await fetch(`http://127.0.0.1:${localPort()}/${name}`, request)).json() as Promise<Answer>;
  };
  const open = (host: string, port = 5432, timeoutMs = PATIENCE_MS, manner: Manner = {}): Promise<Answer> =>
    act("open", host, port, timeoutMs, manner);
  const ping = (connection: Answer, timeoutMs = PATIENCE_MS): Promise<Answer> => act("ping", connection, timeoutMs);
  /** Milliseconds for a ping on a new connection. */
  const call = async (host: string, port?: number, manner?: Manner): Promise<Answer> => {
    const connection = await open(host, port, PATIENCE_MS, manner);
    return typeof connection === "number" ? ping(connection) : connection;
  };
  return { act, open, ping, call };
}
