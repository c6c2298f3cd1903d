import { randomUUID } from "node:crypto";
import pg from "pg";
import { log } from "./service.js";

export const settings = {
  connectionString: "postgres://zoo:local-only@db/zoo",
  connectionTimeoutMillis: 1000,
  query_timeout: 1000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 1000,
  min: 1,
  max: 4,
  idleTimeoutMillis: 2000,
};

export function openPool(overrides) {
  const pool = new pg.Pool({ ...settings, ...overrides });
  pool.on("error", log);
  // The pool listens only to its idle clients.
  pool.on("connect", (client) => client.on("error", log));
  return pool;
}

export async function transaction(pool, work) {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    const result = await work(client);
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back too, and needs no answer from the server.
    client.release(error);
    throw error;
  }
}

export async function addNote(db, ref) {
  const id = randomUUID();
  await db.query("INSERT INTO notes (id, ref) VALUES ($1, $2)", [id, ref]);
  return { id, ref };
}

export async function findNote(db, id) {
  const { rows } = await db.query("SELECT id, ref FROM notes WHERE id = $1", [id]);
  return rows[0];
}
