// Bug: nothing listens for the pool's `error` event, so losing an idle connection ends the process.
import pg from "pg";
import { addNote, findNote, settings } from "../node/postgres.js";
import { fixed, log, serve } from "../node/service.js";

const pool = new pg.Pool(settings);
if (fixed) pool.on("error", log);

serve({
  "POST /notes": ({ ref }) => addNote(pool, ref),
  "GET /notes/:id": ({ id }) => findNote(pool, id),
});
