import { app } from "../bridge/app.svelte.ts";
import { recall } from "../bridge/storage/database.ts";
import { route } from "../route.svelte.ts";
import { membership } from "../sync/membership.svelte.ts";
import { type Account, type KeptPlayer, Refused } from "../sync/server.ts";
import { household } from "./household.svelte.ts";
import { newId } from "./roster.ts";

// The account that a page of an earlier release joins, and a phone with the code that `play` prints.
const FIRST_ACCOUNT = "home";
const openedToContinue = route.screen === "continue";

/** Whether this player has anything that a merge would bring into another's journey. */
export async function hasPlayed(): Promise<boolean> {
  if (!app.view) return (await recall("current")) !== undefined;
  const { game, unfinished, summary, worth_keeping } = app.view;
  return Boolean(game || unfinished.length || summary.coins || summary.cleared || worth_keeping);
}

/** The players that `four-rivers play` keeps, and which of them this page's player is. */
class Family {
  kept = $state.raw<KeptPlayer[]>([]);
  /** Those whom this browser does not have. */
  readonly elsewhere = $derived(
    this.kept.filter(({ id }) => !household.players.some(({ account }) => account === id)),
  );

  #question = $state<"who" | "deleted" | null>(null);
  #nameFollowedFor: string | undefined;

  /** What the player has to settle before sync can start. */
  get question(): "who" | "deleted" | null {
    return membership.member ? null : this.#question;
  }

  /** Whether this is the computer that runs `play`. */
  get isHere(): boolean {
    return membership.server?.accounts === "automatic";
  }

  /** Whether a player's name is their account's. On a public server it stays private. */
  get sharesNames(): boolean {
    return Boolean(membership.server && membership.server.accounts !== "open");
  }

  async list(): Promise<void> {
    if (this.isHere) this.kept = await membership.call("GET", "players");
  }

  /** Call before each sync. It joins the player's account, or else raises a question. */
  async settle(): Promise<void> {
    if (this.isHere && !membership.member) await this.#admit();
    const { member } = membership;
    if (!member || !this.sharesNames) return;
    if (household.player.account !== member.account) household.change({ account: member.account });
    if (this.#nameFollowedFor === member.token) return;
    this.#nameFollowedFor = member.token;
    membership.call<Account>("GET", "account").then(
      (account) => this.followName(account),
      () => (this.#nameFollowedFor = undefined),
    );
  }

  followName({ name, named }: Account): void {
    if (this.sharesNames && named && name !== household.player.name) household.change({ name });
  }

  /** Make this page's player the one with that account. A new id makes a new one. */
  async become(account: string, name = household.player.name): Promise<void> {
    await membership.enable(`players/${account}`, { name });
    this.#question = null;
    // Another tab may have chosen somebody else.
    if (membership.member?.account === account) household.change({ account, name });
  }

  /** Delete the player from the computer's file. */
  async erase(): Promise<void> {
    const account = membership.member?.account ?? household.player.account;
    if (!account || !membership.server) return;
    const { server } = membership;
    // With a new token, since the one that the page has may have been dropped.
    await server.send("POST", `players/${account}`, undefined, "{}").then(
      (login) => server.send("DELETE", "account", JSON.parse(login).token),
      ifDeleted(() => {}),
    );
  }

  async #admit(): Promise<void> {
    const { account } = household.player;
    if (account) {
      if (this.#question !== "deleted")
        await this.become(account).catch(ifDeleted(() => (this.#question = "deleted")));
      return;
    }
    await this.list();
    const [only, another] = this.kept;
    if (!only) {
      await this.become(FIRST_ACCOUNT).catch(ifDeleted(() => this.become(newId())));
    } else if (openedToContinue && !this.#question && !another && !(await hasPlayed())) {
      // That address asks for the game last played, and only one player can be meant.
      await this.become(only.id);
    } else this.#question = "who";
  }
}

/** Catches the refusal that says that a player has been deleted. */
function ifDeleted(then: () => unknown): (error: unknown) => unknown {
  return (error) => {
    if (error instanceof Refused && error.code === "player_deleted") return then();
    throw error;
  };
}

export const family = new Family();
