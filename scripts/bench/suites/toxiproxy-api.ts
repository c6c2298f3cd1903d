// Sends one script of API calls to the bundled proxy command and to Toxiproxy, and compares their answers.
import { isDeepStrictEqual } from "node:util";
import { answerTo, apiCalls } from "../../../test/relay/api-calls.ts";
import { freePort, HOST, NO_TOXIPROXY, startOurs, startToxiproxy, TOXIPROXY_BIN } from "../servers.ts";

export async function run(): Promise<boolean> {
  const bin = TOXIPROXY_BIN;
  if (!bin) {
    console.log(NO_TOXIPROXY);
    return true;
  }
  const calls = apiCalls(`${HOST}:${await freePort()}`, `${HOST}:${await freePort()}`);
  const answers: unknown[][] = [];
  // One after the other, since both are asked to listen on the same ports.
  for (const start of [startOurs, () => startToxiproxy(bin)]) {
    const server = await start();
    const given = [];
    for (const call of calls) given.push(await answerTo(server.url, call));
    answers.push(given);
    await server.stop();
  }

  const differing = calls.flatMap(({ request, send, status, body }, index) => {
    const [ours, toxiproxy] = answers.map((given) => given[index]);
    const expected = { status, body };
    return isDeepStrictEqual(ours, toxiproxy) && isDeepStrictEqual(toxiproxy, expected)
      ? []
      : [{ request, send, expected, ours, toxiproxy }];
  });
  for (const difference of differing) console.dir(difference, { depth: null });
  console.log(`${calls.length - differing.length} of ${calls.length} calls get the same status and body from both.`);
  return differing.length === 0;
}
