import { setTimeout as sleep } from "node:timers/promises";
import { databaseTimeouts, openDatabase, openRedis } from "./clients.js";
import { fixed, queue } from "./settings.js";

// A job stays in the queue until it is done, so the worker may stop at any moment.
process.on("SIGTERM", () => process.exit());

const db = openDatabase(databaseTimeouts);
// Bug 1: the pool emits "error" when an idle connection breaks. With no listener, that ends the process.
if (fixed) db.on("error", (error) => console.error(`database: ${error.message}`));
const redis = await openRedis();

async function fulfilQueued() {
  const ids = await redis.smembers(queue);
  if (ids.length === 0) return;
  await db.query("UPDATE orders SET status = 'fulfilled' WHERE id = ANY($1)", [ids]);
  await redis.srem(queue, ids);
  console.log(`fulfilled ${ids.join(", ")}`);
}

async function fulfilForgotten() {
  const { rows } = await db.query(
    `UPDATE orders SET status = 'fulfilled'
     WHERE status = 'placed' AND placed_at < now() - interval '1 second' AND id IN (SELECT order_id FROM charges)
     RETURNING id`,
  );
  for (const { id } of rows) console.log(`fulfilled ${id}, which the queue had missed`);
}

async function poll(intervalMs, job) {
  for (;;) {
    await job().catch((error) => console.error(`${job.name}: ${error.message}`));
    await sleep(intervalMs);
  }
}

await db.query("SELECT count(*) FROM orders WHERE status = 'placed'").then(
  ({ rows }) => console.log(`started with ${rows[0].count} open orders`),
  (error) => console.error(`started without the database: ${error.message}`),
);

void poll(200, fulfilQueued);
// Bug 2: Redis is the only record that an order needs work. A job that never got there, or died with it, is lost.
if (fixed) void poll(500, fulfilForgotten);
