// Keeps the screen on during a round.

/** Holds the screen awake for as long as `isWanted` says so, and until `signal` fires. */
export function keepAwake(signal: AbortSignal, isWanted = (): boolean => true): void {
  if (!navigator.wakeLock || signal.aborted) return;
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  // The browser lets go whenever the page is hidden, and may refuse until the next tap.
  const check = async (): Promise<void> => {
    if (isAsking) return;
    if (signal.aborted || !isWanted()) return lock?.release();
    if (document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    isAsking = false;
    if (signal.aborted) await lock?.release();
  };
  const timer = setInterval(check, 5000);
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("click", check, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    void check();
  });
  void check();
}
