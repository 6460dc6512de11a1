// What the players screen does. A change of player reloads the page.
import { app } from "../bridge/app.svelte.ts";
import { warnings } from "../bridge/warnings.svelte.ts";
import { message } from "../locales/index.ts";
import { route } from "../route.svelte.ts";
import { Declined } from "../sync/explain.ts";
import { membership } from "../sync/membership.svelte.ts";
import type { Account, KeptPlayer } from "../sync/server.ts";
import { syncLoop } from "../sync/sync-loop.svelte.ts";
import { family } from "./family.svelte.ts";
import { household, nameOf } from "./household.svelte.ts";
import { faultOf, numbered, tidied } from "./names.ts";
import { newId, readRoster, writePlayer } from "./roster.ts";

// A server that is slower than this gets the rest when the player is next chosen.
const LAST_SYNC_MS = 3000;

let warned = false;

const notStored = () => new Declined(message("players.not_stored"));

function otherNames(): string[] {
  const others = household.players.filter(({ id }) => id !== household.player.id);
  return [...others, ...family.elsewhere].map(nameOf);
}

const allNames = () => [nameOf(household.player), ...otherNames()];

function checked(typed: string, taken: string[]): string {
  const name = tidied(typed);
  const fault = faultOf(name, taken);
  if (fault) throw new Declined(fault);
  return name;
}

/** It never settles, so the screen stays busy until the page has gone. */
function reload(): Promise<never> {
  location.reload();
  return new Promise(() => {});
}

async function putAway(): Promise<void> {
  if (app.ready && !app.trouble) await syncLoop.flush(LAST_SYNC_MS);
  await app.stored;
  // Only once, or a player whose storage is broken would lock the others out.
  if (warnings.holds("not_saving") && !warned) {
    warned = true;
    throw new Declined(message("players.not_saved"));
  }
}

function open(id: string, screen: string): Promise<never> {
  if (!household.choose(id)) throw notStored();
  route.replace(screen);
  return reload();
}

export async function switchTo(id: string): Promise<void> {
  if (id === household.player.id) return route.replace("");
  await putAway();
  await open(id, "");
}

async function openNew(name: string, account: string, screen = ""): Promise<void> {
  await putAway();
  const order = 1 + Math.max(...readRoster().map(({ order }) => order));
  const id = newId();
  if (!writePlayer({ id, name, order, account })) throw notStored();
  await open(id, screen);
}

/** A browser that has yet to say who is playing has no need of a second player. */
export async function add(typed: string): Promise<void> {
  if (family.question !== "who") return openNew(checked(typed, allNames()), newId());
  await family.become(newId(), checked(typed, otherNames()));
  route.replace("");
}

export const nextName = (): string => numbered(household.player.name, allNames());

export const startOver = (): Promise<void> => openNew(nextName(), newId());

/** Add a player who is then asked whether to join the code's account. */
export function addToJoin(name: string, code: string): Promise<void> {
  const taken = allNames();
  return openNew(faultOf(name, taken) ? numbered(name, taken) : name, newId(), `sync/${code}`);
}

/** Bring one of the computer's players into this browser, beside the one who is playing. */
export async function bring(kept: KeptPlayer): Promise<void> {
  if (family.question === "who")
    await family.become(newId(), household.player.name ?? numbered(undefined, otherNames()));
  await openNew(nameOf(kept), kept.id);
}

export async function rename(typed: string): Promise<void> {
  const name = checked(typed, otherNames());
  if (family.sharesNames) await family.settle();
  if (family.sharesNames && membership.member)
    family.followName(await membership.call<Account>("PATCH", "account", { name }));
  else if (!household.change({ name })) throw notStored();
}

/** Mark this page's player as deleted. The next page erases what they have stored. */
export async function remove(): Promise<void> {
  // Nothing goes from the server unless this browser can follow.
  if (!household.change({})) throw notStored();
  if (family.isHere) await family.erase();
  // If this is lost, the account lists a device that never calls.
  else if (membership.member) await membership.leave("device").catch(() => {});
  const { id, order } = household.player;
  if (!writePlayer({ id, order, deleted: "marked" })) throw notStored();
  route.replace("players");
  await reload();
}
