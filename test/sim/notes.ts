import type { System } from "./process.ts";
import type { App } from "./run.ts";

export const WRITE = {
  name: "write",
  method: "POST",
  path: "/notes",
  json: { words: "{unique}" },
  capture: { id: "json.id", words: "request.json.words" },
};
export const READ = { name: "read", path: "/notes/{id}", expect_json: { words: "{words}" } };

/** `before` sees each request to the front first, and may answer it. It is made anew at each start, so it can keep state. */
type Options = {
  before?: (system: System) => (request: any) => any;
  front?: object;
  store?: object;
  onStoreError?: (system: System) => unknown;
};

/** A front that keeps notes in a store, as `test/stacks/notes` does on Docker. `onStoreError` is where most bugs begin. */
export function notes(config: object = {}, { before, front, store, onStoreError }: Options = {}): App {
  return {
    config: { health_path: "/health", explore: ["core"], requests: [WRITE, READ], ...config },
    services: {
      store: {
        port: 7000,
        start:
          ({ disk }) =>
          ({ id, note }) =>
            note ? (disk[id] = note) : disk[id],
        command: ({ disk }) => [0, String(Object.keys(disk).length)],
        ...store,
      },
      front: {
        port: 8000,
        published: 8080,
        start(system) {
          const own = before?.(system);
          let isWedged = false;
          const answer = async (request) => {
            const { method, path, body } = request;
            const early = path === "/health" ? [200] : await own?.(request);
            if (early || isWedged) return early ?? [503];
            const id = path.split("/")[2] ?? crypto.randomUUID();
            const note = await system.call("store", { id, note: body }, { timeoutMs: 500 });
            return !note ? [404] : method === "GET" ? [200, note] : [201, { id }];
          };
          return (request) =>
            answer(request).catch(async () => {
              isWedged ||= (await onStoreError?.(system)) === "wedge";
              return [503];
            });
        },
        ...front,
      },
    },
  };
}

export const WEDGES = { onStoreError: () => "wedge" };
