import { app } from "../bridge/app.svelte.ts";
import { family } from "../players/family.svelte.ts";
import { route } from "../route.svelte.ts";
import { membership } from "../sync/membership.svelte.ts";
import { syncLoop } from "../sync/sync-loop.svelte.ts";
import { thisDevice } from "./device.ts";
import { notice } from "./notice.svelte.ts";
import { askToPersist } from "./persistence.ts";
import { topicFor } from "./topic.ts";

// Firefox's question stays up until it is answered, so not on a screen that leads straight to a table.
const RESTING_SCREENS = ["", "map", "settings"];

/** Sets the notice, and asks for persistent storage between games. Call it in a component. */
export function watchOverProgress(): void {
  const device = thisDevice();
  const worthKeeping = $derived(app.view?.worth_keeping ?? false);

  $effect(() => {
    // Until the server has been looked for, a device that syncs looks like one that does not.
    const known = app.view !== null && !syncLoop.expecting && membership.server !== undefined;
    // Under `play`, saying who is playing is all that it takes, and Home asks that.
    const synced = membership.member !== null || family.isHere;
    notice.fitting = known ? topicFor(device, worthKeeping, synced) : null;
  });

  $effect(() => {
    if (app.ready && worthKeeping && RESTING_SCREENS.includes(route.screen)) void askToPersist();
  });
}
