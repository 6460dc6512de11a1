const MINUTES_A_DAY = 24 * 60;

/** The local date, as days since 1 January 1970. */
export function today(): number {
  const now = new Date();
  const minutes = now.getTime() / 60_000 - now.getTimezoneOffset();
  return Math.max(0, Math.floor(minutes / MINUTES_A_DAY));
}
