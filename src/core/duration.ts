const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, sec: 1, m: 60, min: 60, h: 3600 };
const TERM = /(\d+(?:\.\d+)?) *(ms|sec|min|s|m|h) */gy;

export const DURATION_HINT = "a duration such as 30, 500ms, 30s or 1m30s";

/** Seconds in `30`, `"30"`, `"30s"` or `"1m30s"`; undefined for anything else. */
export function parseDuration(value: string | number): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) && value >= 0 ? value : undefined;
  const text = value.trim().toLowerCase();
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  const terms = [...text.matchAll(TERM)];
  if (text === "" || terms.map(([term]) => term).join("") !== text) return undefined;
  return terms.reduce((seconds, [, count, unit]) => seconds + Number(count) * SECONDS_IN[unit!]!, 0);
}

export function formatDuration(seconds: number): string {
  if (seconds < 59.5) return `${Number(seconds.toFixed(seconds < 10 ? 1 : 0))}s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}m${whole % 60 === 0 ? "" : `${whole % 60}s`}`;
}
