const LEAST_GAP_MS = 500;
/** Writing holds up the event loop, which also times the app. */
const MOST_SHARE_OF_TIME = 0.02;

/** Calls `save` soon, and again whenever `progress` has changed, until the returned function is called. */
export function keepSaving(progress: () => string, save: () => void): () => void {
  let saved: string | undefined;
  let timer: NodeJS.Timeout;
  const look = (): void => {
    const [startedAtMs, now] = [performance.now(), progress()];
    if (now !== saved) save();
    saved = now;
    timer = setTimeout(look, Math.max(LEAST_GAP_MS, (performance.now() - startedAtMs) / MOST_SHARE_OF_TIME)).unref();
  };
  timer = setTimeout(look);
  return () => clearTimeout(timer);
}
