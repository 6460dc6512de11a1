import type { Message } from "../../locales/index.ts";
import { explain } from "../../sync/explain.ts";
import { Refused } from "../../sync/server.ts";

/** Why something could not be fetched. Any refusal of a bad address is told as `noSuchThing`. */
export function problemOf(error: unknown, noSuchThing: Message): Message {
  const badAddress = error instanceof Refused && ["bad_input", "not_found"].includes(error.reason);
  return badAddress ? noSuchThing : explain(error);
}
