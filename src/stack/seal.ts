import type { Stack } from "./stack.ts";

/** The stack is ready: from now on only these outside hosts are open, and connections to any other end. */
export async function sealStack({ hub }: Stack, allowHosts: string[]): Promise<void> {
  await hub?.call("seal", allowHosts);
}
