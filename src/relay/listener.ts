import type { Route } from "./link.ts";

export interface ListenOptions {
  host: string;
  /** 0 picks a free port. */
  port: number;
  /** Asked for each new connection or session. Without a route, TCP is reset and UDP is dropped. */
  route(clientAddress: string): Route | undefined;
  onUnreachable?(route: Route): void;
}

export interface Listener {
  readonly port: number;
  /** Stops taking new callers. Open TCP connections go on; UDP sessions cannot outlive the port, and end. */
  close(): void;
  /** Also ends every open connection. */
  destroy(): void;
}

/** A listener on `::` sees IPv4 callers as `::ffff:a.b.c.d`. */
export function plainAddress(address: string): string {
  return address.startsWith("::ffff:") ? address.slice("::ffff:".length) : address;
}
