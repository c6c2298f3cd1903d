/** Whether `allow_hosts` lets this name through. A pattern is a name, `*.example.com`, or `*`. */
export function allowsHost(patterns: readonly string[], host: string): boolean {
  return patterns.some((pattern) => (pattern.startsWith("*") ? host.endsWith(pattern.slice(1)) : host === pattern));
}
