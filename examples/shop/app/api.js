import express from "express";
import { databaseTimeouts, openDatabase, openRedis } from "./clients.js";
import { serve } from "./serve.js";
import { fixed, queue } from "./settings.js";

// Bug 4: by default pg waits for ever, and so does every request that needs the database.
const db = openDatabase(fixed ? databaseTimeouts : {});
db.on("error", (error) => console.error(`database: ${error.message}`));
const redis = await openRedis();

async function sendCharge(order) {
  const response = await fetch(`${process.env.PAYMENTS_URL}/charges`, {
    method: "POST",
    // Bug 3: a charge that timed out may still go through. Without a key, the retry is a second charge.
    headers: { "content-type": "application/json", ...(fixed && { "idempotency-key": order.id }) },
    body: JSON.stringify({ order: order.id, cents: order.cents }),
    signal: AbortSignal.timeout(1000),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(`payments answered ${response.status}: ${body.error}`);
}

async function charge(order) {
  try {
    await sendCharge(order);
  } catch (error) {
    console.error(`retrying the charge for order ${order.id}: ${error.message}`);
    await sendCharge(order);
  }
}

const app = express().use(express.json());

app.get("/health", (_request, response) => response.json({ ok: true }));

app.post("/orders", async (request, response) => {
  const { ref, cents } = request.body ?? {};
  if (typeof ref !== "string" || !Number.isInteger(cents) || cents <= 0) {
    return response.status(400).json({ error: "an order needs a ref and a positive number of cents" });
  }
  const { rows } = await db.query("INSERT INTO orders (ref, cents) VALUES ($1, $2) RETURNING *", [ref, cents]);
  const [order] = rows;
  await charge(order);
  // The customer has paid, so trouble with the queue must not fail the order. But see bug 2, in worker.js.
  await redis.sadd(queue, order.id).catch((error) => console.error(`order ${order.id} is not queued: ${error.message}`));
  response.status(201).json(order);
});

app.get("/orders", async (_request, response) => {
  const { rows } = await db.query("SELECT * FROM orders ORDER BY placed_at DESC LIMIT 20");
  response.json({ orders: rows });
});

app.get("/orders/:id", async (request, response) => {
  const { rows } = await db.query("SELECT * FROM orders WHERE id::text = $1", [request.params.id]);
  if (rows.length === 0) return response.status(404).json({ error: "no such order" });
  response.json(rows[0]);
});

serve(app);
