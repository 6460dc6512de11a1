// The words for what stops play, and for what the player should know of the save.
import type { Warning } from "../bridge/warnings.svelte.ts";

export const troubles = {
  engine: ["The game has stopped", "Your game is saved. Reload to go on with it.", "Reload"],
  other_tab: [
    "The game went on in another tab",
    "That tab has the newer save, so this one did not write over it.",
    "Continue here",
  ],
  newer_save: [
    "This save is from a newer version",
    "It has been left as it is. Update the game to go on with it.",
    "Reload",
  ],
} as const;

export const warnings: Record<Warning, string> = {
  signed_out:
    "This device is no longer in its account, so sync is off. Your progress is still here.",
  not_saving: "This browser is not storing the game. You can play on, but it will not be saved.",
  sync_not_stored:
    "This browser could not store that sync is on. Free some space before you close the game.",
  save_damaged:
    "The last save was damaged, and has been set aside. What could be read of it, or of the one before, is loaded.",
  game_damaged: "One saved game was damaged, and has been set aside. All the rest is safe.",
  needs_update:
    "Some of your progress comes from a newer version of the game. It is kept safe. Update the game to see it.",
};

/** Why the table has gone from this device. */
export const elsewhere = {
  finished: [
    "Finished on another device",
    "You played this game to its end there. It counts here too.",
  ],
  given_up: [
    "Given up on another device",
    "This game was given up there, or replaced by a new deal.",
  ],
  newer: [
    "This game needs an update",
    "It went on in a newer version on another device. It is kept safe until you update this one.",
  ],
} as const;
