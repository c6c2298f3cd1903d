import { messageOf } from "../../core/errors.ts";
import { ApiError } from "./api-error.ts";
import type { Collection, ProxyView } from "./collection.ts";

/** The release whose API this is. Clients choose between POST and PATCH by it. */
const VERSION = "2.12.0";

export interface ApiCall {
  collection: Collection;
  proxy: string;
  toxic: string;
  /** Read late, since an unknown proxy or toxic is reported before a bad body. */
  body: () => unknown;
}

export type ApiAnswer = [status: number, body?: unknown];
type Handler = (call: ApiCall) => ApiAnswer | Promise<ApiAnswer>;

const updateProxy: Handler = async ({ collection, proxy, body }) => [200, await collection.update(proxy, body)];
const updateToxic: Handler = ({ collection, proxy, toxic, body }) => [
  200,
  collection.toxicsOf(proxy).update(toxic, body),
];

export const ROUTES: [path: RegExp, methods: Partial<Record<string, Handler>>][] = [
  [/^\/version$/, { GET: () => [200, { version: VERSION }] }],
  [/^\/reset$/, { POST: async ({ collection }) => [204, await collection.reset()] }],
  [/^\/populate$/, { POST: populate }],
  [
    /^\/proxies$/,
    {
      GET: ({ collection }) => [200, collection.list()],
      POST: async ({ collection, body }) => [201, await collection.create(body())],
    },
  ],
  [
    /^\/proxies\/([^/]+)$/,
    {
      GET: ({ collection, proxy }) => [200, collection.get(proxy)],
      POST: updateProxy,
      PATCH: updateProxy,
      DELETE: ({ collection, proxy }) => [204, collection.remove(proxy)],
    },
  ],
  [
    /^\/proxies\/([^/]+)\/toxics$/,
    {
      GET: ({ collection, proxy }) => [200, collection.toxicsOf(proxy).list()],
      POST: ({ collection, proxy, body }) => [200, collection.toxicsOf(proxy).add(body())],
    },
  ],
  [
    /^\/proxies\/([^/]+)\/toxics\/([^/]+)$/,
    {
      GET: ({ collection, proxy, toxic }) => [200, collection.toxicsOf(proxy).get(toxic)],
      POST: updateToxic,
      PATCH: updateToxic,
      DELETE: ({ collection, proxy, toxic }) => [204, collection.toxicsOf(proxy).remove(toxic)],
    },
  ],
];

export function errorBody(error: unknown): { error: string; status: number } {
  return { error: messageOf(error), status: error instanceof ApiError ? error.status : 500 };
}

async function populate({ collection, body }: ApiCall): Promise<ApiAnswer> {
  let proxies: ProxyView[] | null = null;
  try {
    for await (const proxy of collection.populate(body())) (proxies ??= []).push(proxy);
    return [201, { proxies }];
  } catch (error) {
    const failure = errorBody(error);
    return [failure.status, { ...failure, proxies }];
  }
}
