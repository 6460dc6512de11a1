import { hasMessage, type Message, message } from "../locales/index.ts";
import { Refused } from "./server.ts";

/** The page itself said no. */
export class Declined extends Error {
  readonly why: Message;

  constructor(why: Message) {
    super(why.code);
    this.why = why;
  }
}

/** What to tell the player of a failed call. A refusal's English `cause` is for programs alone. */
export function explain(error: unknown): Message {
  if (error instanceof Declined) return error.why;
  if (!(error instanceof Refused)) return message("sync.unreached");
  const code = `refusal.${error.code}`;
  if (hasMessage(code)) return { code, values: error.values };
  // An older server sends no code, and a newer one may send a code or a reason that is new.
  const general = `refusal.reason.${error.reason}`;
  if (!hasMessage(general)) return message("refusal.reason.other");
  return { code: general, values: { minutes: Math.ceil(error.waitMs / 60_000) } };
}
