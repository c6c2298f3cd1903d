// Bug: a failed call is repeated at once, up to 50 times, so a service in trouble gets many times its usual load.
import { setTimeout as sleep } from "node:timers/promises";
import { call, fixed, role, serve } from "../node/service.js";

const attempts = fixed ? 2 : 50;

async function withRetries(url) {
  const lastStart = Date.now() + 1400;
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(url);
    } catch (error) {
      if (attempt === attempts || Date.now() > lastStart) throw error;
      if (fixed) await sleep(100 + Math.random() * 200);
    }
  }
}

if (role === "catalog") serve({ "GET /prices/:item": ({ item }) => ({ item, cents: 1250 }) });
else serve({ "GET /prices/:item": ({ item }) => withRetries(`http://catalog:8000/prices/${encodeURIComponent(item)}`) });
