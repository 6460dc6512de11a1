import type { CompiledMessage } from "icu-minify/format";
import english from "./en.json";

/** A catalogue, as tools/messages.ts compiles it, and the locale of its numbers, dates and lists. */
export interface Language {
  locale: string;
  messages: Record<string, CompiledMessage>;
}

/** The language in use. All text follows a change of it. */
class CurrentLanguage {
  /** All text is read through this as it is drawn, so assigning to it changes the whole page. */
  current = $state.raw<Language>({ locale: "en-GB", messages: english });
}

export const language = new CurrentLanguage();
