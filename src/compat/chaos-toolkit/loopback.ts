/** A name of this machine in a command, with the port that follows it as in a URL, `nc HOST PORT` or `-h HOST -p PORT`. */
export const LOOPBACK_ADDRESS =
  /(?<![\w.-])(localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?![\w.-])(?:([:/]|[\s\0]+(?:-[pP][\s\0]*|--port[=\s\0]+|port=)?)(\d+)\b)?/gi;

/** The template of the port that leads to the private stack in place of this one. Undefined if it is not published. */
export type PortFinder = (port: number) => string | undefined;

/** Replaces the port of each loopback address. Anything else on this machine is not ours to test, and is refused. */
export function aimAddresses(text: string, find: PortFinder, refuse: (reason: string) => void): string {
  return text.replace(
    LOOPBACK_ADDRESS,
    (whole: string, host: string, separator: string | undefined, digits: string | undefined, index: number) => {
      const before = text.slice(Math.max(0, index - 200), index);
      if (/\b(host|origin|referer|x-[\w-]+): *(\w+:\/\/)?$/i.test(before)) return whole;
      const scheme = /\b(https?):\/\/([^/\s\0]*@)?$/i.exec(before)?.[1]?.toLowerCase();
      // After the host of a URL, only a colon brings a port.
      const isImplied = scheme !== undefined && separator !== ":";
      const port = isImplied ? (scheme === "https" ? 443 : 80) : Number(digits);
      const local = find(port);
      if (local === undefined) {
        refuse(
          Number.isNaN(port)
            ? `${host} has no port after it, so it cannot be led to the private stack. Put the port right after it.`
            : `the stack does not publish port ${port}, so whatever listens there is not ours to test.`,
        );
        return whole;
      }
      // The stack's ports are open on 127.0.0.1 alone.
      const reachable = host.toLowerCase() === "localhost" ? host : "127.0.0.1";
      return isImplied ? `${reachable}:${local}${whole.slice(host.length)}` : `${reachable}${separator}${local}`;
    },
  );
}
