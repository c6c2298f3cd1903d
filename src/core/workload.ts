import type { Request, Workload } from "./config.ts";

export function allRequests({ setup, requests, checks }: Workload): Request[] {
  return [...setup, ...requests, ...checks];
}

/** How long the named request or check may take to come true. A service or a link, as a victim, has no such time. */
export function eventuallyOf({ requests, checks }: Workload, victim: string): number {
  return [...requests, ...checks].find(({ name }) => name === victim)?.eventually ?? 0;
}
