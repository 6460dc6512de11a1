import type { Device } from "./device.ts";
import type { Topic } from "./notice.svelte.ts";

/** What a player needs to hear. One whose progress is on a server needs nothing. */
export function topicFor(device: Device, worthKeeping: boolean, synced: boolean): Topic | null {
  if (synced) return null;
  if (!device.installed) return worthKeeping ? "keep" : null;
  // Only WebKit's installed apps do not share the browser's storage.
  return device.webkit && !worthKeeping ? "bring" : null;
}
