import type { Component } from "svelte";
import { t } from "../locales/index.ts";
import { newId, type Player, readPlayer, readRoster, storageOf, writePlayer } from "./roster.ts";

// A tab remembers its own player in sessionStorage. A new tab takes the one last chosen in any.
const PLAYING = "four-rivers-playing";
const [TAB, BROWSER] = ["sessionStorage", "localStorage"] as const;
type Scope = typeof TAB | typeof BROWSER;

function chosenIn(scope: Scope): string | null {
  try {
    return window[scope].getItem(PLAYING);
  } catch {
    return null;
  }
}

function chooseIn(scope: Scope, id: string): void {
  try {
    window[scope].setItem(PLAYING, id);
  } catch {
    // The other scope may take it.
  }
}

const present = () => readRoster().filter(({ deleted }) => !deleted);

function playerAtStart(): Player {
  const [players, own] = [present(), chosenIn(TAB)];
  const find = (wanted: string | null) => players.find(({ id }) => id === wanted);
  const player = find(own) ?? find(chosenIn(BROWSER)) ?? players[0] ?? { id: newId(), order: 0 };
  if (players.length === 0) writePlayer(player);
  // This tab's player was deleted, and its address must not open somebody else's game.
  if (own && own !== player.id) location.replace(players.length > 0 ? "#/players" : "#/");
  chooseIn(TAB, player.id);
  return player;
}

/** The players of this browser. A page has one of them for its whole life. */
class Household {
  player = $state.raw(playerAtStart());
  /** This page's player is among them. */
  players = $state.raw(present());
  /** What Home asks in place of naming the player. It comes with the later bundle. */
  question = $state.raw<Component>();
  readonly #id = this.player.id;
  readonly storage = storageOf(this.#id);

  constructor() {
    addEventListener("storage", ({ key }) => key?.startsWith("four-rivers-") && this.refresh());
    // A page in the back-forward cache hears of no change.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
  }

  /** Asks the storage itself, since the event from another tab may still be on its way. */
  get isDeleted(): boolean {
    return Boolean(readPlayer(this.#id).deleted);
  }

  refresh(): void {
    this.player = readPlayer(this.#id);
    this.players = present();
  }

  /** Without storage the change holds until the page closes. Returns whether it was stored. */
  change(change: Partial<Player>): boolean {
    if (this.isDeleted) return false;
    const player = { ...this.player, ...change };
    this.player = player;
    this.players = this.players.map((other) => (other.id === player.id ? player : other));
    return writePlayer(player);
  }

  /** Choose whom this tab has after a reload. Returns whether it will. */
  choose(id: string): boolean {
    for (const scope of [TAB, BROWSER]) chooseIn(scope, id);
    return (chosenIn(TAB) ?? chosenIn(BROWSER)) === id;
  }
}

export const household = new Household();

/** The key in localStorage for something that each player has of their own. */
export const ownKey = (name: string): string => `${household.storage}.${name}`;

export const nameOf = ({ name }: { name?: string | null }): string =>
  name ?? t("players.numbered", { number: 1 });
