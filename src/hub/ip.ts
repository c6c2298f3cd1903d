import { execFile } from "node:child_process";
import { networkInterfaces } from "node:os";
import { promisify } from "node:util";
import { isIpv6 } from "../core/subnet.ts";

export async function ip(...args: string[]): Promise<string> {
  return (await promisify(execFile)("ip", args)).stdout;
}

/** Adds the addresses to the interface that has `hubAddress`. */
export async function ownAddresses(hubAddress: string, addresses: string[]): Promise<void> {
  const device = Object.entries(networkInterfaces()).find(([, held]) =>
    held?.some(({ address }) => address === hubAddress),
  )?.[0];
  if (!device) throw new Error(`no interface has the address ${hubAddress}`);
  // One at a time, because BusyBox's `ip` has no batch mode. An IPv6 address could not be bound until its check for duplicates ended.
  for (const address of addresses)
    await ip("addr", "replace", address, "dev", device, ...(isIpv6(address) ? ["nodad"] : []));
}
