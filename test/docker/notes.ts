import { Project } from "./project.ts";

export function role(name: string, more: Record<string, unknown> = {}) {
  const { volumes = [], ...rest } = more as { volumes?: string[] };
  return {
    image: "node:26-slim",
    command: ["node", "/app.mjs", name],
    volumes: ["./app.mjs:/app.mjs:ro", ...volumes],
    ...rest,
  };
}

export function notesCompose(front: object = {}, store: object = {}, others: object = {}) {
  return {
    services: {
      front: role("front", { ports: ["18080:8000"], depends_on: ["store"], ...front }),
      store: role("store", { volumes: ["data:/data"], ...store }),
      ...others,
    },
    volumes: { data: {} },
  };
}

export const WRITE = {
  name: "write",
  method: "POST",
  path: "/notes",
  json: { words: "{unique}" },
  expect_status: 201,
  capture: { id: "json.id", words: "request.json.words" },
};
export const READ = { name: "read", path: "/notes/{id}", expect_json: { words: "{words}" } };

/** Quick settings, since this app recovers at once or never. */
export const NOTES_CONFIG = {
  base_url: "http://localhost:18080",
  health_path: "/health",
  recovery_timeout: "3s",
  replay_attempts: 2,
  explore: ["core"],
  requests: [WRITE, READ],
};

/** Another run, which ends as soon as it has swept up after earlier ones, since there is nothing to attach to. */
export function nextRun() {
  return notes(notesCompose(), { attach: true, project_name: "not-running" }).run();
}

export function notes(compose: object, config: object = {}): Project {
  return new Project("test/stacks/notes", { "compose.yaml": compose, "chaos.yaml": { ...NOTES_CONFIG, ...config } });
}
