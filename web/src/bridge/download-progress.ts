// Pyodide downloads its own files and has no hook for progress, so the bundler links its calls of
// `fetch` to `countingFetch` (see vite.config.ts). Downloading them for it would cost more: from a
// blob the browser cannot keep the compiled WebAssembly, which doubles the time of later starts, and
// a private window's cache is too small to hand the file over.
import { ENGINE_BYTES } from "#generated/sizes.ts";

let report: (share: number) => void = () => {};
let bytes = 0;
let percent = 0;

/** Hear of the share of the engine's bytes that has come, at each whole percent. */
export function onDownloadProgress(listener: (share: number) => void): void {
  report = listener;
}

export async function countingFetch(url: URL | string, options?: RequestInit): Promise<Response> {
  const response = await globalThis.fetch(url, options);
  // A broken download is Pyodide's to report.
  count(response.clone()).catch(() => {});
  return response;
}

async function count({ body }: Response): Promise<void> {
  const reader = body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    const now = Math.min(100, Math.floor((100 * bytes) / ENGINE_BYTES));
    if (now > percent) report(now / 100);
    percent = now;
  }
}
