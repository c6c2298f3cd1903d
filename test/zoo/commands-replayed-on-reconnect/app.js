// Bug: after a reconnect ioredis sends its unanswered commands again, so a message whose reply was lost is posted twice.
import { randomUUID } from "node:crypto";
import { openRedis } from "../node/redis.js";
import { fixed, serve } from "../node/service.js";

// These two are the defaults of ioredis.
const redis = openRedis(fixed ? {} : { autoResendUnfulfilledCommands: true, maxRetriesPerRequest: 20 });

const inRoom = (handler) => async (values) => ((await redis.hexists("rooms", values.room)) ? handler(values) : undefined);

serve({
  "POST /rooms": async ({ topic }) => {
    const id = randomUUID();
    await redis.hset("rooms", id, topic);
    return { id, topic };
  },
  "GET /rooms/:room": inRoom(async ({ room }) => {
    const [topic, members] = await Promise.all([redis.hget("rooms", room), redis.smembers(`members:${room}`)]);
    return { topic, members };
  }),
  "PUT /rooms/:room/members/:handle": inRoom(async ({ room, handle }) => {
    await redis.sadd(`members:${room}`, handle);
    return { url: `/rooms/${room}/members/${handle}` };
  }),
  "DELETE /rooms/:room/members/:handle": inRoom(async ({ room, handle }) => {
    await redis.srem(`members:${room}`, handle);
    return { handle };
  }),
  "POST /rooms/:room/messages": inRoom(async ({ room, text }) => {
    const length = await redis.rpush(`messages:${room}`, JSON.stringify({ id: randomUUID(), text }));
    return { url: `/rooms/${room}/messages/${length - 1}`, text };
  }),
  "GET /rooms/:room/messages/:position": async ({ room, position }) => JSON.parse(await redis.lindex(`messages:${room}`, position)),
});
