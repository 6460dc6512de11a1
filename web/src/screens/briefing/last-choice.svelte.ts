import type { Choice, Grade } from "#generated/protocol.ts";
import { ownKey } from "../../players/household.svelte.ts";
import { route } from "../../route.svelte.ts";

type Chosen = Partial<Choice>;

const GRADES: Record<Grade, true> = { gentle: true, fair: true, standard: true, hard: true };

const isSwitch = (value: unknown) => typeof value === "boolean";
/** What a stored value must be. One of another version, or a damaged one, is left out. */
const CHECKS: Record<string, (value: unknown) => boolean> = {
  stopwatch: isSwitch,
  falls: isSwitch,
  layout: (value) => typeof value === "string",
  grade: (value) => typeof value === "string" && Object.hasOwn(GRADES, value),
  day: Number.isSafeInteger,
  shown_day: Number.isSafeInteger,
};

const checked = (stored: unknown): Chosen =>
  Object.fromEntries(
    Object.entries(stored ?? {}).filter(
      ([name, value]) => Object.hasOwn(CHECKS, name) && CHECKS[name]?.(value),
    ),
  );

/**
 * What the player last chose in a mode's briefing. The size, grade and clock stay on the device.
 * A day stays only with this visit, so that the Daily River opens on today.
 */
export class LastChoice {
  chosen = $state.raw<Chosen>({});
  readonly #key: string;

  constructor(mode: string) {
    this.#key = ownKey(`choice.${mode}`);
    this.chosen = { ...this.#stored(), ...checked(route.kept) };
  }

  choose(more: Chosen): void {
    this.chosen = checked({ ...this.chosen, ...more });
    const { day, shown_day, ...lasting } = this.chosen;
    route.keep({ day, shown_day });
    try {
      localStorage.setItem(this.#key, JSON.stringify(lasting));
    } catch {
      // Without storage the choice holds until the briefing closes.
    }
  }

  /** Leave out a layout or a day, which may be one that is no longer on offer. */
  dropTable(): void {
    const { layout, day, ...rest } = this.chosen;
    if (layout !== undefined || day !== undefined) this.chosen = rest;
  }

  #stored(): Chosen {
    try {
      return checked(JSON.parse(localStorage.getItem(this.#key) ?? "{}"));
    } catch {
      return {};
    }
  }
}
