// Gives the service worker a hash of each asset, so that it never keeps a file that a host has cut
// short, or an error page sent in its place. Other files have none, since hosts may rewrite them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE } from "./places.ts";

function integrity(url: string): string {
  const hash = createHash("sha256").update(readFileSync(join(PAGE, url)));
  return `sha256-${hash.digest("base64")}`;
}

export const withIntegrity = <Entry extends { url: string }>(entries: Entry[]) => ({
  manifest: entries.map((entry) =>
    entry.url.startsWith("assets/") ? { ...entry, integrity: integrity(entry.url) } : entry,
  ),
});
