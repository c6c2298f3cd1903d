/** `route` is the method and the path. */
export type Request = { route: string; url: URL; bytes: Buffer; json: any; authorization: string };
/** A `Buffer` is sent as it is, and any other body as JSON. */
export type Reply = { status: number; body?: unknown; headers?: Record<string, string> };

export function pageOf(items: unknown[], url: URL): Reply {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const page = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", String(page + 1));
  const headers = page * size < items.length ? { link: `<${url.href}>; rel="next"` } : undefined;
  return { status: 200, body: items.slice((page - 1) * size, page * size), headers };
}
