import type { Command, Event, Note, Reply, View } from "#generated/protocol.ts";
import { today } from "./calendar.ts";
import { Engine, SILENT } from "./engine.ts";
import { SaveStore, StaleRevision } from "./storage.ts";

/** What stops play until the player acts. */
export interface Trouble {
  kind: "engine" | "other_tab" | "newer_save";
  cause?: string;
}

// These leave the table as it is.
const ASIDE: Command["do"][] = [
  "load",
  "tick",
  "new_day",
  "brief",
  "look",
  "pack",
  "merge",
  "export",
];
const DATE_CHECK_MS = 20_000;

type Listener = (events: Event[]) => void;

/** The page's one link to the game: it sends commands, holds the view and stores each save. */
class Journey {
  view = $state.raw<View | null>(null);
  ready = $state(false);
  /** The share of the engine's bytes that has come. */
  fetched = $state(0);
  trouble = $state.raw<Trouble | null>(null);
  warning = $state<"not_saving" | "save_damaged" | "signed_out" | null>(null);
  /** How often the game on the table has given way to another device's. */
  overtaken = $state(0);
  /** Best records of this visit, by ranking. */
  newBests = $state.raw<Record<string, unknown>>({});
  /** Settles when the latest change has been stored, or has failed to be. */
  stored: Promise<void> = Promise.resolve();
  /** The commands in flight that may change what is on the table. */
  pending = $state.raw<Command[]>([]);

  readonly #store = new SaveStore();
  readonly #listeners = new Set<Listener>();
  readonly #engine = new Engine({
    reply: (reply, command) => this.#receive(reply, command),
    progress: (share) => {
      this.fetched = share;
    },
    failure: (cause) => {
      this.trouble = { kind: "engine", cause };
    },
  });
  /** The saves still to try, and the commands that wait for one of them to load. */
  #saves: unknown[] = [];
  #held: Command[] = [];
  #lastNote: Promise<unknown> = Promise.resolve();
  #hearNote: ((note: Note) => void) | undefined;
  #restored = false;
  #today = today();

  /** Read the save, and show its view until the engine is up. */
  async read(): Promise<void> {
    try {
      const { current, previous, view } = await this.#store.read();
      const stored = [current, previous].filter((save) => save !== undefined);
      // One game that cannot be read must not cost the profile beside it.
      this.#saves = [...stored, ...stored.map(withoutGames)];
      if (current === undefined && previous !== undefined) this.#fallBack();
      this.view = view && atRest(view);
    } catch {
      this.warning = "not_saving";
    }
  }

  launch(): void {
    this.#engine.start();
    this.#loadNextSave();
    setInterval(() => this.#checkDate(), DATE_CHECK_MS);
  }

  /** The record of the game last played. */
  get record(): unknown {
    return this.#store.game(this.view?.last_slot ?? "");
  }

  send(command: Command): void {
    if (this.trouble && this.ready) return;
    this.#checkDate();
    if (this.ready) this.#engine.send(command);
    else this.#held.push(command);
    this.#countPending();
    if (this.ready && command.do === "tap") this.#engine.awaitTap();
  }

  /** Send a command that ends in a note. The engine takes one of these at a time. */
  ask(command: Command): Promise<Note> {
    const note = this.#lastNote.then(
      () =>
        new Promise<Note>((hear) => {
          this.#hearNote = hear;
          this.send(command);
        }),
    );
    this.#lastNote = note;
    return note;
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

  #loadNextSave(): void {
    const [seed = 0, ...writer] = crypto.getRandomValues(new Uint32Array(4));
    const save = this.#saves.length > 0 ? plain(this.#saves.shift()) : null;
    this.#store.startFrom(save);
    this.#engine.send({
      do: "load",
      save,
      restored: this.#restored,
      today: this.#today,
      seed,
      writer: writer.map((word) => word.toString(16).padStart(8, "0")).join(""),
    });
  }

  #receive({ view, events, save, note }: Reply, command: Command | undefined): void {
    if (!view) {
      this.#refuseSave(events);
      return;
    }
    if (this.trouble?.cause === SILENT) this.trouble = null;
    if (command?.do === "load") {
      this.ready = true;
      this.trouble = null;
      for (const held of this.#held.splice(0)) this.#engine.send(held);
    }
    this.#countPending();
    for (const listener of this.#listeners) listener(events);
    this.view = view;
    if (save) this.stored = this.#store.write(save, view).then(this.#saved, this.#notSaved);
    if (Object.keys(save?.bests ?? {}).length) this.newBests = { ...this.newBests, ...save?.bests };
    if (note?.note === "merged" && note.overtaken) this.overtaken++;
    if (note) this.#hearNote?.(note);
  }

  #refuseSave([event]: Event[]): void {
    this.view = null;
    if (event?.event === "save_newer") {
      this.trouble = { kind: "newer_save", cause: event.cause };
      return;
    }
    this.#fallBack();
    // They were meant for a table that has turned out not to be there.
    this.#held = this.#held.filter((command) => !("game" in command));
    this.#loadNextSave();
  }

  #fallBack(): void {
    this.warning = "save_damaged";
    this.#restored = true;
    this.#store.setAside();
  }

  #countPending(): void {
    const all = [...this.#engine.unanswered, ...this.#held];
    this.pending = all.filter((command) => !ASIDE.includes(command.do));
  }

  readonly #saved = () => {
    if (this.warning === "not_saving") this.warning = null;
  };

  readonly #notSaved = (error: unknown) => {
    if (error instanceof StaleRevision) this.trouble = { kind: "other_tab" };
    else this.warning = "not_saving";
  };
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

function withoutGames(save: unknown): unknown {
  const { format, profile } = Object(save);
  return { format, profile, games: {} };
}

/** A stored value that JSON cannot carry is damaged, and the engine is left to say so. */
function plain(save: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(save)) ?? "unreadable";
  } catch {
    return "unreadable";
  }
}

export const journey = new Journey();
