// Pyodide downloads its own files and has no hook for progress, so the bundler links its calls of
// `fetch` to `download` (see vite.config.ts). Downloading them for it would cost more: from a blob
// the browser cannot keep the compiled WebAssembly, which doubles the time of later starts, and a
// private window's cache is too small to hand the file over.
import { ENGINE_BYTES, ENGINE_FILES } from "#generated/sizes.ts";

/** The share of the engine that has come and, once the host has said, its size as it is sent. */
export type Progress = { share: number; bytes: number | null };

const WASM = "application/wasm";

let report: (progress: Progress) => void = () => {};
let cache: RequestCache = "default";
const sentSizes: number[] = [];
let unpacked = 0;
let percent = 0;

/** Hear of each whole percent. With `afresh`, no file comes from the browser's HTTP cache. */
export function watchDownloads(listener: typeof report, afresh: boolean): void {
  report = listener;
  cache = afresh ? "reload" : "default";
}

export async function download(url: URL | string, options?: RequestInit): Promise<Response> {
  const response = await globalThis.fetch(url, { ...options, cache });
  sentSizes.push(Number(response.headers.get("Content-Length") ?? Number.NaN));
  // A broken download is Pyodide's to report.
  count(response.clone()).catch(() => {});
  // Older hosts have no type for WebAssembly, and browsers compile nothing without it.
  const untyped = String(url).endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
  return untyped ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
}

async function count({ body }: Response): Promise<void> {
  const reader = body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    unpacked += part.value.length;
    const now = Math.min(100, Math.floor((100 * unpacked) / ENGINE_BYTES));
    if (now > percent) report({ share: now / 100, bytes: sentSize() });
    percent = now;
  }
}

/** A host that compresses as it sends gives no length, and then the unpacked size stands in. */
function sentSize(): number | null {
  if (sentSizes.length < ENGINE_FILES) return null;
  return sentSizes.reduce((sum, size) => sum + size) || ENGINE_BYTES;
}
