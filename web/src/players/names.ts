// A player's name follows the rules of the server's `names.py`, since `play` shows it in rankings.
import { type Message, message, t } from "../locales/index.ts";

const MOST_LETTERS = 24;
const BLANKS = /[\s\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]+/gu;
// Joiners, and the tags of three flags, spell what can be seen.
const SPELLING = /\u200c|\u200d|\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}/gu;
const CONTROL = /[\p{Cc}\p{Cf}\p{Cs}]/u;
const VISIBLE = /[^ \p{M}\p{Default_Ignorable_Code_Point}]/u;

export const tidied = (typed: string): string => typed.normalize("NFC").replace(BLANKS, " ").trim();

const isAmong = (name: string, names: string[]) =>
  names.some((other) => other.toLowerCase() === name.toLowerCase());

/** What is wrong with a tidied name, if anything. */
export function faultOf(name: string, taken: string[]): Message | null {
  const control = name.replace(SPELLING, "").match(CONTROL)?.[0]?.codePointAt(0);
  if (control !== undefined) {
    const character = `U+${control.toString(16).toUpperCase().padStart(4, "0")}`;
    return message("refusal.name_control_character", { character });
  }
  if ([...name].length > MOST_LETTERS || !VISIBLE.test(name))
    return message("refusal.name_length", { most: MOST_LETTERS });
  return isAmong(name, taken) ? message("players.name_taken", { name }) : null;
}

/** The first that is free of "Ann 2", "Ann 3" and so on, or without a name of "Player 1" and so on. */
export function numbered(name: string | undefined, taken: string[]): string {
  const stem = name && [...name.replace(/ \d+$/, "")].slice(0, MOST_LETTERS - 4).join("");
  for (let number = stem ? 2 : 1; ; number++) {
    const next = stem
      ? t("players.name_again", { name: stem.trim(), number })
      : t("players.numbered", { number });
    if (!isAmong(next, taken)) return next;
  }
}
