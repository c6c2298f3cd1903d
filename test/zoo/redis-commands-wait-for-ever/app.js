// Bug: while Redis is away its commands queue without limit, so requests hang instead of failing.
import { randomUUID } from "node:crypto";
import { openRedis } from "../node/redis.js";
import { fixed, serve } from "../node/service.js";

const patient = { maxRetriesPerRequest: null, autoResendUnfulfilledCommands: true, commandTimeout: undefined, socketTimeout: undefined };
const redis = openRedis(fixed ? {} : patient);

serve(
  {
    "POST /notes": async ({ ref }) => {
      const id = randomUUID();
      await redis.set(id, ref);
      return { id, ref };
    },
    "GET /notes/:id": async ({ id }) => {
      const ref = await redis.get(id);
      return ref && { id, ref };
    },
  },
  { deadline: fixed },
);
