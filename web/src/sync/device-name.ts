import { t } from "../locales/index.ts";

/** Patterns of a user agent string, each with a brand's name. The first that matches counts. */
type Brands = [pattern: RegExp, name: string][];

const SYSTEMS: Brands = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/CrOS/, "Chromebook"],
  [/Windows/, "Windows"],
  [/Mac/, "Mac"],
  [/Linux/, "Linux"],
];
const BROWSERS: Brands = [
  [/Firefox|FxiOS/, "Firefox"],
  [/Edg/, "Edge"],
  [/Chrom|CriOS/, "Chrome"],
  [/Safari/, "Safari"],
];

/** This device's name in its account's list, such as "Firefox on Linux". */
export function deviceName({ userAgent }: Navigator): string {
  const brand = (brands: Brands) =>
    brands.find(([pattern]) => pattern.test(userAgent))?.[1] ?? "unknown";
  return t("sync.device_name", { browser: brand(BROWSERS), system: brand(SYSTEMS) });
}
