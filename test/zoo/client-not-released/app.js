// Bug: a transaction that fails never gives its client back, so each failure takes a slot from the pool for good.
import { addNote, findNote, openPool, transaction } from "../node/postgres.js";
import { fixed, serve } from "../node/service.js";

const pool = openPool();

async function leakyTransaction(from, work) {
  const client = await from.connect();
  await client.query("BEGIN");
  const result = await work(client);
  await client.query("COMMIT");
  client.release();
  return result;
}

serve({
  "POST /notes": ({ ref }) => (fixed ? transaction : leakyTransaction)(pool, (client) => addNote(client, ref)),
  "GET /notes/:id": ({ id }) => findNote(pool, id),
});
