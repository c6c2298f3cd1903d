import { addressNumber, addressText } from "./subnet.ts";

/** Whether `allow_hosts` lets this name through. A pattern is a name, `*.example.com`, or `*`. */
export function allowsHost(patterns: readonly string[], host: string): boolean {
  return patterns.some((pattern) => (pattern.startsWith("*") ? host.endsWith(pattern.slice(1)) : host === pattern));
}

/** Those of the hosts that are addresses, each in its one short spelling. */
export function literalAddresses(hosts: readonly string[]): string[] {
  const isAddress = (host: string): boolean => URL.canParse(`http://[${host.includes(":") ? "" : "::ffff:"}${host}]`);
  return hosts.filter(isAddress).map((host) => addressText(addressNumber(host)));
}
