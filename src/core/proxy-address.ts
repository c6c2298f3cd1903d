export interface HostPort {
  /** Empty in `:8080`. */
  host: string;
  port: number;
}

/** Reads `host:port`, with an IPv6 host in brackets. */
export function parseHostPort(text: string): HostPort | undefined {
  const [, bracketed, plain, digits] =
    /^(?:\[([\dA-Fa-f.]*:[\dA-Fa-f:.]+)\]|([\p{L}\d_.-]*)):(\d{1,5})$/u.exec(text) ?? [];
  if (digits === undefined || Number(digits) > 65_535) return undefined;
  return { host: bracketed ?? plain ?? "", port: Number(digits) };
}

export function formatHostPort({ host, port }: HostPort): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
