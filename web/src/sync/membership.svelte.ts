import { journey } from "../bridge/journey.svelte.ts";
import { keep, recall } from "../bridge/shelf.ts";
import { text } from "../text/sync.ts";
import { findServer, Refused, type Server } from "./server.ts";

export interface Member {
  account: string;
  device: string;
  token: string;
  /** Kept only until the player has written it down. */
  recovery_key: string | null;
  /** For each ranking, the game that the server has had its say on. */
  entered: Record<string, string>;
}

/** This device's place in an account, and its calls to the server. */
class Membership {
  /** Undefined until the page knows whether it has one. */
  server = $state.raw<Server | null>();
  member = $state.raw<Member | null>(null);

  /** Throws while the page cannot tell. */
  async find(): Promise<void> {
    if (this.server !== undefined) return;
    const server = await findServer();
    // A token is kept under its server's address, so no other is ever shown it.
    this.member = (server && (await recall<Member>(`member ${server.address}`))) ?? null;
    this.server = server;
  }

  async send(method: string, path: string, body?: string): Promise<string> {
    if (!this.server) throw new Error("There is no server.");
    const token = this.member?.token;
    try {
      return await this.server.send(method, path, token, body);
    } catch (error) {
      const out = error instanceof Refused && error.reason === "signed_out";
      if (out && token && token === this.member?.token) {
        if (this.server.accounts !== "automatic") journey.warning = "signed_out";
        await this.#become(null);
      }
      throw error;
    }
  }

  async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    return JSON.parse((await this.send(method, path, body && JSON.stringify(body))) || "null");
  }

  /** With no code it makes an account. Any other account is left. */
  async enter(code?: string): Promise<void> {
    const before = this.member;
    const body = { code, device_name: text.deviceName(navigator) };
    const welcome = await this.call<Member>("POST", code ? "join" : "accounts", body);
    await this.#become({ ...welcome, entered: {} });
    if (journey.warning === "signed_out") journey.warning = null;
    // If this is lost, the old account lists a device that never calls.
    const old = `account/devices/${before?.device}`;
    if (before) await this.server?.send("DELETE", old, before.token).catch(() => {});
  }

  async leave(how: "device" | "account"): Promise<void> {
    const path = how === "device" ? `account/devices/${this.member?.device}` : "account";
    await this.call("DELETE", path);
    await this.#become(null);
    if (journey.warning === "signed_out") journey.warning = null;
  }

  async note(changes: Partial<Member>): Promise<void> {
    if (this.member) await this.#become({ ...this.member, ...changes });
  }

  async #become(member: Member | null): Promise<void> {
    this.member = member;
    await keep(`member ${this.server?.address}`, member);
  }
}

export const membership = new Membership();
