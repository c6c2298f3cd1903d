// Bug: the worker sends LISTEN on its first connection only. After a reconnect it hears of no new job.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { openPool, settings } from "../node/postgres.js";
import { fixed, log, role, serve } from "../node/service.js";

let subscribed = false;

async function work(client) {
  // Jobs may have come while there was no connection.
  let notified = true;
  client.on("error", log).on("notification", () => (notified = true));
  await client.connect();
  if (fixed || !subscribed) await client.query("LISTEN jobs");
  subscribed = true;
  for (;;) {
    // With nothing to do, a heartbeat tells a dead connection from a quiet one.
    const sql = notified ? "UPDATE jobs SET done = true WHERE NOT done" : "SELECT 1";
    notified = false;
    await client.query(sql);
    await sleep(200);
  }
}

if (role === "worker") {
  for (;;) {
    const client = new pg.Client(settings);
    await work(client).catch(log);
    client.end().catch(log);
    await sleep(250);
  }
} else {
  const pool = openPool();
  serve({
    "POST /jobs": async ({ ref }) => {
      const id = randomUUID();
      await pool.query("WITH job AS (INSERT INTO jobs (id, ref) VALUES ($1, $2) RETURNING id) SELECT pg_notify('jobs', id) FROM job", [id, ref]);
      return { id, ref };
    },
    "GET /jobs/:id": async ({ id }) => {
      const { rows: [job] } = await pool.query("SELECT ref, done FROM jobs WHERE id = $1", [id]);
      return job && { ref: job.ref, status: job.done ? "done" : "queued" };
    },
  });
}
