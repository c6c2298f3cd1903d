/** The path of a program that scripts/act.sh installs, and keeps off PATH. */
export function tool(name: "NODE_24" | "NPX_12"): string {
  const path = process.env[name];
  if (!path) throw new Error(`${name} is not set. Run these tests with "npm run test:act".`);
  return path;
}
