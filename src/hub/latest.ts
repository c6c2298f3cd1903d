const MOST_KEPT = 4096;

/** Sets a key in a map that keeps only those that were set last, since an app may ask for names without end. */
export function setLatest<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > MOST_KEPT) map.delete(map.keys().next().value!);
}
