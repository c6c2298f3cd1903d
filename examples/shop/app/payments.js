import express from "express";
import { databaseTimeouts, openDatabase } from "./clients.js";
import { serve } from "./serve.js";

const db = openDatabase(databaseTimeouts);
db.on("error", (error) => console.error(`database: ${error.message}`));

const app = express().use(express.json());

app.post("/charges", async (request, response) => {
  // The update changes nothing. It is there so that a repeated key returns the first charge.
  const { rows } = await db.query(
    `INSERT INTO charges (order_id, cents, idempotency_key) VALUES ($1, $2, $3)
     ON CONFLICT (idempotency_key) DO UPDATE SET cents = charges.cents
     RETURNING id`,
    [request.body.order, request.body.cents, request.get("idempotency-key")],
  );
  response.status(201).json(rows[0]);
});

serve(app);
