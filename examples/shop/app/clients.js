import { Redis } from "ioredis";
import pg from "pg";

export const databaseTimeouts = { connectionTimeoutMillis: 1500, query_timeout: 1500 };

export function openDatabase(options) {
  return new pg.Pool({ connectionString: process.env.DATABASE_URL, min: 1, ...options });
}

export async function openRedis() {
  const redis = new Redis(process.env.REDIS_URL, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: 1000,
    commandTimeout: 1000,
    socketTimeout: 1000,
    retryStrategy: () => 250,
  });
  redis.on("error", (error) => console.error(`redis: ${error.message}`));
  // The client goes on trying by itself, so Redis need not be up first.
  await redis.connect().catch(() => {});
  return redis;
}
