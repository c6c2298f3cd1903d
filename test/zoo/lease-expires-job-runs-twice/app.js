// Bug: a worker trusts that its lease still holds. If it stalls, another takes the deposit over, and both credit it.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { openPool } from "../node/postgres.js";
import { fixed, log, role, serve } from "../node/service.js";

const pool = openPool();
const first = async (sql, ...values) => (await pool.query(sql, values)).rows[0];

async function settleDeposits() {
  // The lease runs out, so that the deposits of a worker that has died are not lost.
  const { rows } = await pool.query(`
    UPDATE deposits SET leased_until = now() + interval '2s'
    WHERE id IN (SELECT id FROM deposits WHERE status = 'pending' AND leased_until < now() LIMIT 200 FOR UPDATE SKIP LOCKED)
    RETURNING id`);
  if (rows.length === 0) return;
  await sleep(400); // Stands for the fraud screening.
  // One statement, so that a crash cannot come between the status and the credit.
  await pool.query(
    `WITH settled AS (UPDATE deposits SET status = 'settled' WHERE id = ANY($1) ${fixed ? "AND status = 'pending'" : ""} RETURNING wallet, cents)
     INSERT INTO ledger (wallet, cents) SELECT wallet, cents FROM settled`,
    [rows.map(({ id }) => id)],
  );
}

if (role === "worker") {
  for (;;) {
    await settleDeposits().catch(log);
    await sleep(100);
  }
} else {
  serve({
    "POST /wallets": ({ label }) => first("INSERT INTO wallets (id, label) VALUES ($1, $2) RETURNING id, label", randomUUID(), label),
    "GET /wallets/:id": ({ id }) => first("SELECT label, (SELECT coalesce(sum(cents), 0)::integer FROM ledger WHERE wallet = $1) AS balance FROM wallets WHERE id = $1", id),
    "POST /wallets/:id/deposits": ({ id, memo, cents }) =>
      first("INSERT INTO deposits (id, wallet, memo, cents) SELECT $1, id, $3, $4 FROM wallets WHERE id = $2 RETURNING id, memo, status", randomUUID(), id, memo, cents),
    "GET /deposits/:id": ({ id }) => first("SELECT wallet, memo, cents, status FROM deposits WHERE id = $1", id),
  });
}
