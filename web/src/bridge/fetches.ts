import { ENGINE_BYTES } from "#generated/sizes.ts";

/**
 * Reports the share of the engine's bytes that has come, in whole percents, until the returned
 * function is called. Pyodide fetches its own files, and has no hook for this.
 */
export function countFetches(report: (share: number) => void): () => void {
  const { fetch } = self;
  let bytes = 0;
  let percent = 0;

  async function count(body: ReadableStream<Uint8Array> | null): Promise<void> {
    const reader = body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes += part.value.length;
      const now = Math.min(100, Math.floor((100 * bytes) / ENGINE_BYTES));
      if (now > percent && self.fetch !== fetch) report(now / 100);
      percent = now;
    }
  }

  self.fetch = async (...request) => {
    const response = await fetch(...request);
    // Pyodide gets the response itself, so the browser may keep the code that it compiles from it.
    // A broken download is Pyodide's to report.
    count(response.clone().body).catch(() => {});
    return response;
  };
  return () => {
    self.fetch = fetch;
  };
}
