// Bug: the promise of a one-time schema check is kept even when it fails, so a bad first request spoils all later ones.
import { addNote, findNote, openPool } from "../node/postgres.js";
import { fixed, serve } from "../node/service.js";

const pool = openPool();
let checked;

async function database() {
  checked ??= pool.query("SELECT id, ref FROM notes LIMIT 0").catch((error) => {
    if (fixed) checked = undefined;
    throw error;
  });
  await checked;
  return pool;
}

serve({
  "POST /notes": async ({ ref }) => addNote(await database(), ref),
  "GET /notes/:id": async ({ id }) => findNote(await database(), id),
});
