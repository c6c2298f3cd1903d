import { Redis } from "ioredis";
import { log } from "./service.js";

export function openRedis(overrides) {
  const redis = new Redis({
    host: "redis",
    connectTimeout: 1000,
    commandTimeout: 1000,
    socketTimeout: 1000,
    keepAlive: 1000,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    retryStrategy: () => 250,
    ...overrides,
  });
  redis.on("error", log);
  return redis;
}

/** ioredis reports a command that failed inside MULTI as a value. */
export async function commit(multi) {
  for (const [error] of await multi.exec()) if (error) throw error;
}
