import { join } from "node:path";

export const WEB = join(import.meta.dirname, "..");
export const GENERATED = join(WEB, "generated");
export const PACKAGE = join(WEB, "../src/four_rivers");
export const PAGE = join(PACKAGE, "server/page");

export function installed(file: string): string {
  return join(WEB, "node_modules", file);
}
