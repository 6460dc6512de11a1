import { flushSync } from "svelte";
import type {
  Command,
  Event,
  Load,
  Merged,
  Note,
  Reply,
  Tap,
  Transfer,
  View,
} from "#generated/protocol.ts";
import { household } from "../players/household.svelte.ts";
import { today } from "./calendar.ts";
import { Engine, type Failure } from "./engine.ts";
import type { Progress } from "./python/downloads.ts";
import { SaveStore } from "./storage/save-store.ts";
import { clearCached } from "./storage/start-cache.ts";
import { warnings } from "./warnings.svelte.ts";

/** What stops play until the player acts. */
export interface Trouble extends Failure {
  kind: "engine" | "other_tab" | "newer_save" | "deleted";
}

// These leave the table as it is.
const ASIDE: Command["do"][] = [
  "load",
  "tick",
  "pause",
  "unpause",
  "new_day",
  "brief",
  "look",
  "stock_puzzles",
  "pack",
  "merge",
  "entered",
  "export",
];
const DATE_CHECK_MS = 20_000;
const DELETED: Trouble = { kind: "deleted" };

/** Play has stopped for a `Trouble`, which the player is shown. */
export class Stopped extends Error {}

type Listener = (events: Event[]) => void;

/** The page's one link to the game: it sends commands, holds the view and stores each save. */
class AppClient {
  view = $state.raw<View | null>(null);
  ready = $state(false);
  /** Whether the start is over. Work that can wait does so until then. */
  underWay = $state(false);
  fetched = $state.raw<Progress>({ share: 0, bytes: null });
  /** How often the game on the table has given way to another device's. */
  overtaken = $state(0);
  /** Why a sync has left the table empty. */
  elsewhere = $state<Merged["elsewhere"]>(null);
  /** The commands in flight that may change what is on the table. */
  pending = $state.raw<Command[]>([]);
  /** Whether the view follows from every command that has been sent. */
  caughtUp = $state(true);

  #trouble = $state.raw<Trouble | null>(null);
  readonly #isDeleted = $derived(Boolean(household.player.deleted));
  readonly #store = new SaveStore((outcome) => {
    if (outcome !== "saved" && household.isDeleted) return household.refresh();
    if (outcome === "stale") this.trouble = { kind: "other_tab" };
    else warnings.set("not_saving", outcome === "failed");
    // Storage may be full, and the save comes first.
    if (outcome === "failed") void clearCached();
  });
  readonly #listeners = new Set<Listener>();
  readonly #engine = new Engine({
    reply: (reply, command) => this.#receive(reply, command),
    progress: (progress) => {
      this.fetched = progress;
    },
    failure: (failure) => {
      this.trouble = { kind: "engine", ...failure };
    },
    probe: () => {
      const working = this.#asked.length > 0 || this.view?.waiting;
      if (working) this.send({ do: "new_day", today: this.#today });
    },
  });
  /** What was read from storage, until the engine has loaded it. */
  #found: Pick<Load, "saves" | "torn" | "bests"> = { saves: [], torn: false, bests: [] };
  /** The commands that wait for the engine to load. */
  #held: Command[] = [];
  /** Those who wait for a note, in the order in which the engine gives them. */
  readonly #asked: { hear(note: Note): void; fail(error: Error): void }[] = [];
  #today = today();

  get trouble(): Trouble | null {
    return this.#isDeleted ? DELETED : this.#trouble;
  }

  set trouble(trouble: Trouble | null) {
    this.#trouble = trouble;
    if (trouble) for (const { fail } of this.#asked) fail(new Stopped());
  }

  /** Settles when the latest change has been stored, or has failed to be. */
  get stored(): Promise<void> {
    return this.#store.settled;
  }

  /** Read the save, and show its view until the engine is up. */
  async read(): Promise<void> {
    try {
      const { saves, torn, view, taps, bests } = await this.#store.read();
      this.#found = { saves: saves.map(asJson), torn, bests };
      // Until the engine has chosen, the latest is the one on show.
      this.#store.startFrom(saves[0]);
      this.#held.unshift(...taps);
      this.#countPending();
      this.view = view && atRest(view);
    } catch {
      warnings.set("not_saving", true);
    }
    addEventListener("pagehide", () => this.#leave());
    // A phone ends a hidden page without a word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
  }

  /** Start Python. It may be done before the save has been read. */
  startEngine(): void {
    this.#engine.start();
  }

  /** Give the engine the save that was read. At a table it answers before all games are read. */
  launch(atTable: boolean): void {
    this.startEngine();
    const [seed = 0, ...words] = crypto.getRandomValues(new Uint32Array(4));
    const writer = words.map((word) => word.toString(16).padStart(8, "0")).join("");
    const today = this.#today;
    this.#engine.send({ do: "load", ...this.#found, today, seed, writer, at_table: atTable });
    setInterval(() => this.#checkDate(), DATE_CHECK_MS);
  }

  /** The record of the game last played. */
  get record(): unknown {
    return this.#store.game(this.view?.last_slot ?? "");
  }

  send(command: Command): void {
    if (this.trouble && this.ready) return;
    this.#checkDate();
    if (!this.ready) this.#held.push(command);
    else if (command.do === "tap" && this.underWay) this.#engine.sendAfterFrame(command);
    else this.#engine.send(command);
    this.#countPending();
    if (command.do === "tap" && !this.ready) this.#leave();
  }

  /** Send a command that ends in a note. It rejects with `Stopped` if there is or comes trouble. */
  ask(command: Transfer): Promise<Note> {
    return new Promise((hear, fail) => {
      if (this.trouble) throw new Stopped();
      this.#asked.push({ hear, fail });
      this.send(command);
    });
  }

  best(ranking: string): Promise<unknown> {
    return this.#store.best(ranking);
  }

  bests(): Promise<Record<string, unknown>> {
    return this.#store.bests();
  }

  /** Hear of events just before the view that follows from them is shown. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #checkDate(): void {
    if (this.#today === today()) return;
    this.#today = today();
    this.send({ do: "new_day", today: this.#today });
  }

  #receive({ view, events, save, note }: Reply, command: Command | undefined): void {
    if (!view) {
      this.view = null;
      this.trouble = { kind: "newer_save" };
      return;
    }
    if (this.trouble?.cause === "silent") this.trouble = null;
    if (command?.do === "load") this.#loaded(events);
    this.#countPending();
    for (const listener of this.#listeners) listener(events);
    this.view = view;
    this.#store.write(save, view);
    if (events.some(({ event }) => event === "game_damaged")) warnings.set("game_damaged", true);
    if (view.needs_update || note?.note === "newer") warnings.set("needs_update", true);
    if (note?.note === "merged" && note.overtaken) {
      this.overtaken++;
      this.elsewhere = note.elsewhere;
    }
    if (note) this.#asked.shift()?.hear(note);
  }

  /** The page may be closing: keep the unsaved changes and the unanswered taps. */
  #leave(): void {
    if (this.trouble?.kind === "other_tab") return;
    const other = this.pending.findIndex((command) => command.do !== "tap");
    const taps = this.pending.slice(0, other < 0 ? undefined : other) as Tap[];
    const [first] = taps;
    const { selected = null, armed = false } = this.view?.game ?? {};
    // A load leaves no tile chosen and no Firecracker in hand.
    const chosen = first && selected !== null ? [{ ...first, tile: selected }] : [];
    const moves = [...chosen, ...taps];
    this.#store.leave(armed || moves.length < 2 ? [] : moves);
  }

  /** The engine has chosen a save, to which its changes will apply. */
  #loaded(events: Event[]): void {
    const damage = events.find((event) => event.event === "save_damaged");
    const place = damage ? damage.loaded : 0;
    if (damage) {
      warnings.set("save_damaged", true);
      this.#store.setAside();
    }
    if (place !== 0) {
      // The table on show was the damaged save's. It goes, with its clock and the taps on it.
      flushSync(() => (this.view = null));
      this.#held = this.#held.filter((command) => !("game" in command));
    }
    this.ready = true;
    this.trouble = null;
    for (const held of this.#held.splice(0)) this.#engine.send(held);
    // Last, so that the taps do not wait for a long save to be parsed.
    const saves = this.#found.saves.splice(0);
    this.#store.startFrom(JSON.parse((place !== null && saves[place]) || "{}"));
  }

  #countPending(): void {
    const all = [...this.#engine.unanswered, ...this.#held];
    this.caughtUp = all.length === 0;
    this.pending = all.filter((command) => !ASIDE.includes(command.do));
  }
}

/** A stored view as the engine will give it after loading: with nothing chosen or under way. */
function atRest(view: View): View {
  const game = view.game && {
    ...view.game,
    selected: null,
    armed: false,
    hint: null,
    asking: null,
  };
  return { ...view, game, review: null, replay: null, waiting: null };
}

/** A stored value that JSON cannot carry becomes no text, which the engine finds damaged. */
function asJson(save: unknown): string {
  try {
    return JSON.stringify(save) ?? "";
  } catch {
    return "";
  }
}

export const app = new AppClient();
