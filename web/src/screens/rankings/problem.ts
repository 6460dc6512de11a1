import { excuse } from "../../sync/request.svelte.ts";
import { Refused } from "../../sync/server.ts";

/** Why something could not be fetched. The server's words about a bad address are for programs. */
export function problemOf(error: unknown, noSuchThing: string): string {
  const badAddress = error instanceof Refused && ["bad_input", "not_found"].includes(error.reason);
  return badAddress ? noSuchThing : excuse(error);
}
