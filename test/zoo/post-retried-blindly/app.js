// Bug: a charge is retried with no idempotency key, so when its reply is lost the customer pays twice.
import { randomUUID } from "node:crypto";
import { openPool } from "../node/postgres.js";
import { call, fixed, role, serve } from "../node/service.js";

if (role === "payments") {
  const pool = openPool();
  serve({
    "POST /charges": async ({ order, ref, key }) => {
      await pool.query("INSERT INTO charges (order_id, ref, idempotency_key) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", [order, ref, key]);
      return { order };
    },
    "GET /charges/:order": async ({ order }) => (await pool.query("SELECT ref FROM charges WHERE order_id = $1", [order])).rows[0],
  });
} else {
  serve({
    "POST /orders": async ({ ref }) => {
      const id = randomUUID();
      const charge = () => call("http://payments:8000/charges", { order: id, ref, key: fixed ? id : undefined });
      await charge().catch(charge);
      return { id, ref };
    },
    "GET /orders/:id": ({ id }) => call(`http://payments:8000/charges/${encodeURIComponent(id)}`),
  });
}
