export function unsetVariable(name: string): string {
  return `the variable ${name} is not set. Set it, or write $\${${name}} to pass it on as it is.`;
}
