// Bug: a change goes to PostgreSQL and then to the storefront in Redis. If only the first write happens, they differ for good.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { openPool } from "../node/postgres.js";
import { openRedis } from "../node/redis.js";
import { fixed, log, serve } from "../node/service.js";

const COLUMNS = "id, title, cents, discontinued, version";
// Writes can arrive out of order. So the newest version wins, and a discontinued product stays as a tombstone.
const PUBLISH = `
  for _, text in ipairs(ARGV) do
    local product = cjson.decode(text)
    local old = redis.call('HGET', KEYS[1], product.id)
    if not old or cjson.decode(old).version < product.version then redis.call('HSET', KEYS[1], product.id, text) end
  end`;

const pool = openPool();
const redis = openRedis();
const publish = (products) => redis.eval(PUBLISH, 1, "storefront", ...products.map((product) => JSON.stringify(product)));

async function change(sql, ...values) {
  const { rows } = await pool.query(`${sql} RETURNING ${COLUMNS}`, values);
  await publish(rows);
  return rows[0];
}

async function findListing({ id }) {
  const product = JSON.parse(await redis.hget("storefront", id));
  return product?.discontinued ? undefined : product;
}

async function countDifferences() {
  const [{ rows }, listings] = await Promise.all([pool.query("SELECT id, version FROM products"), redis.hgetall("storefront")]);
  return { differences: rows.filter(({ id, version }) => JSON.parse(listings[id] ?? "{}").version !== version).length };
}

/** Makes the table an outbox: the row alone is enough for the storefront to follow. */
async function catchUp() {
  const { rows } = await pool.query(`SELECT ${COLUMNS} FROM products WHERE published_version < version LIMIT 500`);
  if (rows.length === 0) return;
  await publish(rows);
  await pool.query(
    `UPDATE products SET published_version = greatest(published_version, sent.version)
     FROM unnest($1::text[], $2::integer[]) AS sent (id, version) WHERE products.id = sent.id`,
    [rows.map(({ id }) => id), rows.map(({ version }) => version)],
  );
}

serve({
  "POST /admin/products": ({ title, cents }) => change("INSERT INTO products (id, title, cents) VALUES ($1, $2, $3)", randomUUID(), title, cents),
  "PATCH /admin/products/:id": ({ id, cents }) => change("UPDATE products SET cents = $2, version = version + 1 WHERE id = $1", id, cents),
  "DELETE /admin/products/:id": ({ id }) => change("UPDATE products SET discontinued = true, version = version + 1 WHERE id = $1", id),
  "GET /admin/audit": countDifferences,
  "GET /shop/:id": findListing,
});

if (fixed) {
  for (;;) {
    await catchUp().catch(log);
    await sleep(500);
  }
}
