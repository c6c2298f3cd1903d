/** Caller, callee and port. Its name is `api -> db:5432`, with `/udp` after it for UDP. */
export type LinkEnds = { from: string; to: string; port: number; protocol: "tcp" | "udp" };

export const LINK_NAME = /^(\S+) -> (\S+):(\d+)(\/udp)?$/;

export function linkName({ from, to, port, protocol }: LinkEnds): string {
  return `${from} -> ${to}:${port}${protocol === "udp" ? "/udp" : ""}`;
}

/** Undefined if the target is a service. */
export function linkEnds(target: string): LinkEnds | undefined {
  const match = LINK_NAME.exec(target);
  return match
    ? { from: match[1]!, to: match[2]!, port: Number(match[3]), protocol: match[4] ? "udp" : "tcp" }
    : undefined;
}

/** The service itself, or a link's callee. */
export function serviceHit(target: string): string {
  return linkEnds(target)?.to ?? target;
}

/** Whether a fault on the target disturbs this link. */
export function disturbs(target: string, link: string): boolean {
  const ends = linkEnds(link);
  return link === target || ends?.from === target || ends?.to === target;
}

/** Users name a target as `db`, `api -> db` or `api -> db:5432`. A service stands for the links into it too. */
export function namesTarget(pattern: string, target: string): boolean {
  const wanted = pattern.replace(/\s*->\s*/, " -> ");
  return target === wanted || target.startsWith(`${wanted}:`) || serviceHit(target) === wanted;
}
