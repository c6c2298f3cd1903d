/** A service of test/stacks/unruly. */
export function unruly(role: "front" | "back", more: object = {}) {
  return { image: "node:26-slim", command: ["node", "/app.mjs", role], volumes: ["./app.mjs:/app.mjs:ro"], ...more };
}
