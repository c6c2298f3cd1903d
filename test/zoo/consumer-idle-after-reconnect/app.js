// Bug: the worker's loop ends at its first error. The client reconnects and the process lives on, but takes no work.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { commit, openRedis } from "../node/redis.js";
import { fixed, log, role, serve } from "../node/service.js";

const redis = openRedis();

async function consume() {
  for (;;) {
    // Moving a job onto its own list waits for one without taking it, so a crash loses nothing.
    if (!(await redis.blmove("queue", "queue", "LEFT", "LEFT", 0.3))) continue;
    // Redis syncs each write to disk, so a backlog would be slow to clear one job at a time.
    const finish = redis.multi();
    for (const id of await redis.lrange("queue", 0, 199)) finish.hset(id, "status", "done").lrem("queue", 1, id);
    await commit(finish);
  }
}

if (role === "worker") {
  redis.on("ready", () => console.log("connected to Redis"));
  await new Promise((resolve) => redis.once("ready", resolve));
  for (;;) {
    await consume().catch(log);
    if (!fixed) break;
    await sleep(250);
  }
} else {
  serve({
    "POST /jobs": async ({ ref }) => {
      const id = randomUUID();
      await commit(redis.multi().hset(id, { ref, status: "queued" }).rpush("queue", id));
      return { id, ref };
    },
    "GET /jobs/:id": async ({ id }) => {
      const job = await redis.hgetall(id);
      return job.status && job;
    },
  });
}
