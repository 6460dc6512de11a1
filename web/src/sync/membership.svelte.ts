import { keep, recall, transact } from "../bridge/storage/database.ts";
import { warnings } from "../bridge/warnings.svelte.ts";
import { household } from "../players/household.svelte.ts";
import { deviceName } from "./device-name.ts";
import {
  type AccountPreview,
  type DeviceLogin,
  findServer,
  Refused,
  type Server,
} from "./server.ts";

const RETRY_MS = 3000;
const ATTEMPT = "join attempt";

/** What this device keeps of its login. The recovery key stays only until it is written down. */
export type Member = DeviceLogin;

/**
 * This device's place in an account, and its calls to the server. A player's tabs share the stored
 * membership, so a tab changes it only if it is still the one that this tab knows, and otherwise
 * follows it.
 */
class Membership {
  /** Null if the page has no server, and undefined until that is known. */
  server = $state.raw<Server | null>();
  member = $state.raw<Member | null>(null);
  /** Whether a reload would lose the membership. */
  unstored = $state(false);

  /** The token that was stored when this tab last looked. */
  #stored: string | undefined;
  #changed = false;
  #storing: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt: Promise<string> | undefined;
  readonly #tabs = new BroadcastChannel(`${household.storage} membership`);

  constructor() {
    this.#tabs.onmessage = () => this.server && this.#reconcile();
  }

  /** Find the server, and catch up with the other tabs. Throws while the page cannot tell. */
  async find(): Promise<void> {
    const server = this.server === undefined ? await findServer() : this.server;
    if (server) await this.#reconcile(server);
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
        await this.#become(null);
        warnings.set("signed_out", !this.member && this.server.accounts !== "automatic");
      }
      throw error;
    }
  }

  async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    return JSON.parse((await this.send(method, path, body && JSON.stringify(body))) || "null");
  }

  /** The account that a join code or a recovery key opens. */
  async preview(code: string): Promise<AccountPreview> {
    return this.call("POST", "join/preview", { code, attempt: await this.#joinAttempt() });
  }

  /** Make an account, or under `play` join a player's, unless another tab has. */
  async enable(path = "accounts", more: object = {}): Promise<void> {
    await this.find();
    if (this.member) return;
    const device_name = deviceName(navigator);
    await this.#become(await this.call<Member>("POST", path, { device_name, ...more }));
  }

  /** Join the account that a code opens, and leave any other. */
  async join(code: string): Promise<void> {
    const [device_name, attempt] = [deviceName(navigator), await this.#joinAttempt()];
    const welcome = await this.call<Member>("POST", "join", { code, attempt, device_name });
    await this.find();
    const before = this.member;
    await this.#become(welcome);
    this.#attempt = undefined;
    await keep(ATTEMPT, undefined);
    if (!before || before.device === welcome.device) return;
    // If this is lost, the old account lists a device that never calls.
    const old = `account/devices/${before.device}`;
    await this.server?.send("DELETE", old, before.token).catch(() => {});
  }

  async leave(how: "device" | "account"): Promise<void> {
    const path = how === "device" ? `account/devices/${this.member?.device}` : "account";
    await this.call("DELETE", path);
    await this.#become(null);
  }

  async keepRecoveryKey(recovery_key: string | null): Promise<void> {
    if (this.member) await this.#become({ ...this.member, recovery_key });
  }

  /** An idempotency key, kept until a join works, so that one whose reply was lost can be repeated. */
  #joinAttempt(): Promise<string> {
    this.#attempt ??= recall<string>(ATTEMPT).then(async (stored) => {
      const attempt = stored ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
      await keep(ATTEMPT, attempt);
      return attempt;
    });
    return this.#attempt;
  }

  #become(member: Member | null): Promise<void> {
    this.member = member;
    this.#changed = true;
    return this.#reconcile();
  }

  #reconcile(server = this.server): Promise<void> {
    this.#storing = this.#storing.then(() => this.#storeOrFollow(server));
    return this.#storing;
  }

  async #storeOrFollow(server: Server | null | undefined): Promise<void> {
    const [own, changed] = [this.member, this.#changed];
    // A token is kept under its server's address, so no other is ever shown it.
    const key = `member ${server?.address}`;
    clearTimeout(this.#timer);
    try {
      const member = await transact("readwrite", async (store): Promise<Member | null> => {
        const stored: Member | null = (await store.get(key)) ?? null;
        if (!changed || (stored && stored.token !== this.#stored)) return stored;
        // The first release reads `entered`.
        await store.put(own && { entered: {}, ...own }, key);
        return own;
      });
      this.#stored = member?.token;
      if (changed) this.#tabs.postMessage(null);
      if (own !== this.member) return;
      this.#changed = false;
      if (JSON.stringify(member) !== JSON.stringify(own)) this.member = member;
    } catch {
      if (changed) this.#timer = setTimeout(() => this.#reconcile(), RETRY_MS);
    }
    // Under `four-rivers play`, a device that has lost its token is given another.
    this.unstored = this.#changed && this.member !== null && server?.accounts !== "automatic";
    warnings.set("sync_not_stored", this.unstored);
    if (this.member) warnings.set("signed_out", false);
  }
}

export const membership = new Membership();
