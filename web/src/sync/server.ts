import type { components } from "#generated/http.ts";
import { keep, recall } from "../bridge/storage/database.ts";

const PATIENCE_MS = 20_000;
const SITE = new URL("server.json", location.href);

type Schemas = components["schemas"];
export type Account = Schemas["Account"];
export type AccountPreview = Schemas["AccountPreview"];
export type Device = Schemas["Device"];
export type DeviceLogin = Schemas["DeviceLogin"];
export type Entry = Schemas["Entry"];
export type Invitation = Schemas["Invitation"];
export type KeptPlayer = Schemas["Player"];
export type PlacedEntry = Schemas["PlacedEntry"];
export type Ranking = Schemas["Ranking"];
export type Recovery = Schemas["Recovery"];
export type RefusalCode = Schemas["Refused"]["code"];
export type RefusalValues = Schemas["Refused"]["values"];
export type Replay = Schemas["Replay"];
export type Verdict = Schemas["Verdict"];
type ServerInfo = Schemas["ServerInfo"];

/** The server said no. Any other error means that it was not reached. */
export class Refused extends Error {
  readonly reason: string;
  readonly waitMs: number;
  /** A `RefusalCode`. An older server sends none, and a newer may send others. */
  readonly code?: string;
  readonly values?: RefusalValues;

  constructor(reason: string, cause: string, waitMs = 0, code?: string, values?: RefusalValues) {
    super(cause);
    this.reason = reason;
    this.waitMs = waitMs;
    this.code = code;
    this.values = values;
  }

  /** Whether asking again is of no use. */
  get final(): boolean {
    return !["busy", "too_many"].includes(this.reason);
  }
}

/** How a device comes by an account: it makes one, is given one, or needs a code. */
export type Accounts = ServerInfo["accounts"];

/** A game server's HTTP API. */
export class Server {
  readonly address: string;
  readonly accounts: Accounts;

  constructor(address: string, accounts: Accounts) {
    this.address = new URL(address, SITE).href;
    this.accounts = accounts;
  }

  /** `body` is JSON text. The answer comes as text, too: a sync's is the engine's to read. */
  async send(method: string, path: string, token?: string, body?: string): Promise<string> {
    const response = await fetch(`${this.address}api/v1/${path}`, {
      method,
      body,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      credentials: "omit",
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return response.text();
    const { reason, cause, code, values } = await response.json();
    if (typeof reason !== "string") throw new Error("Something else has answered.");
    const waitMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
    throw new Refused(reason, cause, waitMs, code, values);
  }
}

/** The server that the page was given, if any. Offline it is the one that it was given last. */
export async function findServer(): Promise<Server | null> {
  let site: ServerInfo | undefined;
  try {
    const response = await fetch(SITE, {
      cache: "no-cache",
      signal: AbortSignal.timeout(PATIENCE_MS / 4),
    });
    site = await response.json();
    if (site?.server === undefined) throw new Error("Something else has answered.");
    void keep(SITE.href, site);
  } catch (error) {
    site = await recall<ServerInfo>(SITE.href);
    if (!site) throw error;
  }
  return site.server ? new Server(site.server, site.accounts) : null;
}
