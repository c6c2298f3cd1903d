import { isLoopback } from "./subnet.ts";

const ADDRESS = /^(\w+:\/\/)(\[[^\]]*\]|[^/?#:]*)([^/?#]*)(.*)$/s;

/** A scheme with its slashes, a host, a port with its colon, and the rest. */
export function addressParts(url: string): [string, string, string, string] | undefined {
  return ADDRESS.exec(url)?.slice(1) as [string, string, string, string] | undefined;
}

/** This machine, or a service. Such a name is all over our own sentences, and tells nothing of the user. */
export function isPlainHost(host: string): boolean {
  return !host.includes(".") || isLoopback(host) || host === "0.0.0.0";
}

/** What is secret of the text that a variable put into an address, from `from` to `to`: its share of the host and of the path. */
export function privateParts(url: string, from: number = 0, to: number = url.length): string[] {
  const [scheme, host, , rest] = addressParts(url) ?? ["", "", "", url];
  const share = (start: number, part: string): string =>
    part.slice(Math.max(0, from - start), Math.max(0, to - start)).replace(/^\/|\/$/g, "");
  const ofHost = isPlainHost(host) ? "" : share(scheme.length, host);
  // A host's name comes back in lower case.
  return [...new Set([ofHost, ofHost.toLowerCase(), share(url.length - rest.length, rest)])].filter(Boolean);
}
