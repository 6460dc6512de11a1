// A player who has not moved for so long has left, and the screen may sleep.
export const AWAY_MS = 600_000;

/** Keep the screen awake until the function that this returns is called. */
export function keepAwake(): () => void {
  // Plain HTTP and older browsers have no lock, and one that saves power refuses it.
  const lock = navigator.wakeLock?.request("screen").catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
