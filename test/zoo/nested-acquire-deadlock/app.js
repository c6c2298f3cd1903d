// Bug: a transaction asks the pool for a second client. Once every slot is held by one that does, all wait for ever.
import pg from "pg";
import { addNote, findNote, openPool, settings, transaction } from "../node/postgres.js";
import { fixed, serve } from "../node/service.js";

// pg has one setting for both waits. This keeps the limit on connecting, and lets requests queue for a slot.
class Client extends pg.Client {
  constructor() {
    super(settings);
  }
}
const pool = openPool({ Client, connectionTimeoutMillis: 0 });

serve({
  "POST /notes": ({ ref }) =>
    transaction(pool, async (client) => {
      const { rows } = await (fixed ? client : pool).query("SELECT count(*)::int AS earlier FROM notes");
      return { ...(await addNote(client, ref)), ...rows[0] };
    }),
  "GET /notes/:id": ({ id }) => findNote(pool, id),
});
