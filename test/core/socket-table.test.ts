import { expect, test } from "vitest";
import { parseSockets } from "../../src/core/socket-table.ts";

const NONE = "0".repeat(32);

test.each([
  ["tcp", "00000000:1538 00000000:0000 0A", { isListening: true, address: "0.0.0.0", port: 5432 }],
  [
    "tcp",
    "0300010A:C350 0400020A:1538 01",
    { isListening: false, address: "10.1.0.3", remoteAddress: "10.2.0.4", remotePort: 5432 },
  ],
  ["tcp", `${NONE}:0050 ${NONE}:0000 0A`, { isListening: true, address: "::", port: 80 }],
  ["tcp", `0000000000000000FFFF00000100007F:0050 ${NONE}:0000 0A`, { address: "127.0.0.1" }],
  ["tcp", `00000000000000000000000001000000:0050 ${NONE}:0000 0A`, { address: "::1" }],
  ["tcp", `080031FD000000000000000009000000:0050 ${NONE}:0000 0A`, { address: "fd31:8::9" }],
  ["udp", "00000000:0035 00000000:0000 07", { isListening: true, port: 53 }],
  ["udp", "0300010A:C350 0400020A:0035 01", { isListening: false }],
])("%s %s", (protocol, row, socket) => {
  expect(
    parseSockets(
      protocol,
      `  sl  local_address rem_address   st tx_queue\n   0: ${row} 0000001A:00000000 00:00000000 00000000  1000        0 4711 1 0000\n`,
    ),
  ).toMatchObject([{ protocol, unsentBytes: 26, inode: 4711, ...socket }]);
});
