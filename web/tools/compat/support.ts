// What MDN's compatibility data says of the oldest supported browsers.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST } from "./browsers.ts";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Each feature that is used and is too new, with the browsers that lack it. */
export type Findings = Map<string, string[]>;

const atMost = (version: string, limit: string): boolean =>
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The browsers that lack a feature. With `prefixes`, one that needs any of them has it. */
export function lacking(feature: Identifier | undefined, prefixes: string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return (Object.keys(OLDEST) as (keyof typeof OLDEST)[]).filter((browser) => {
    const oldest = OLDEST[browser];
    return ![support[browser] ?? []].flat().some((statement) => {
      const { version_added: added, version_removed: removed, prefix } = statement;
      if (statement.flags || statement.alternative_name) return false;
      if (prefix && !prefixes.includes(prefix)) return false;
      return added && atMost(added, oldest) && !(removed && atMost(removed, oldest));
    });
  });
}

/** A feature's part, by a name from the code, which may be such as "constructor". */
export const part = (feature: Identifier | undefined, name: string): Identifier | undefined =>
  feature && Object.hasOwn(feature, name) ? feature[name] : undefined;

export function note(findings: Findings, name: string, browsers: string[]): void {
  if (browsers.length > 0) findings.set(name, browsers);
}
