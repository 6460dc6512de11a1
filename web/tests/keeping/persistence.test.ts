import { afterEach, expect, test, vi } from "vitest";
import { ASK_AGAIN_MS, askToPersist } from "../../src/keeping/persistence.ts";

/** A browser that gives one answer. Returns its `persist`. */
function browser(grants: boolean) {
  const stored = new Map<string, string>();
  let persistent = false;
  const persist = vi.fn(async () => (persistent = grants));
  vi.stubGlobal("navigator", { storage: { persist, persisted: async () => persistent } });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  return persist;
}

async function askAfter(...waits: number[]): Promise<void> {
  for (const ms of waits) {
    vi.setSystemTime(Date.now() + ms);
    await askToPersist();
  }
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("after a no it is asked again, but not at once", async () => {
  const persist = browser(false);
  await askAfter(0, ASK_AGAIN_MS - 1);
  expect(persist).toHaveBeenCalledTimes(1);
  await askAfter(1);
  expect(persist).toHaveBeenCalledTimes(2);
});

test("after a yes it is not", async () => {
  const persist = browser(true);
  await askAfter(0, ASK_AGAIN_MS);
  expect(persist).toHaveBeenCalledTimes(1);
});

test("plain HTTP, which has nothing to ask, is no error", async () => {
  vi.stubGlobal("navigator", {});
  await expect(askToPersist()).resolves.toBeUndefined();
});
