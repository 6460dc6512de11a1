const grouped = new Intl.NumberFormat("en");

export const number = (value: number): string => grouped.format(value);

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** Whole seconds as minutes and seconds, such as 3:30. */
export function minutes(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const DAY_MS = 86_400_000;
const dateFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** A day is counted from 1 January 1970. */
export const date = (day: number): string => dateFormat.format(day * DAY_MS);
export const dates = (first: number, last: number): string =>
  dateFormat.formatRange(first * DAY_MS, last * DAY_MS);
export const dayOfMonth = (day: number): number => new Date(day * DAY_MS).getUTCDate();

/** Such as 3:30.4, where a tenth decides a best time. */
export const tenths = (ms: number): string => `${minutes(ms)}.${Math.floor(ms / 100) % 10}`;
