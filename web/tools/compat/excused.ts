// What the built page uses although an oldest browser lacks it, and why that does no harm.
// Add a line only for something that the code tests for first, or that a player can do without.

const PAGE = [
  // Tested for first.
  "navigator.share",
  "navigator.wakeLock",
  ".createPolicy()",
  ".getWeekInfo()",
  "overflow-clip-margin",
  // Caught. It only finds the players whom a cleared localStorage no longer lists.
  ".databases()",
  // In Pyodide's loader, for mounting a folder, which the game never does.
  ".createWritable()",
  // Each is for something that the browsers without it do not have: a pointer, a flash on a tap,
  // forced colours.
  "cursor: default",
  "cursor: grab",
  "cursor: help",
  "cursor: pointer",
  "-webkit-tap-highlight-color",
  "forced-color-adjust",
  // The browser's own scroll bar shows.
  "scrollbar-color",
  "scrollbar-width",
  // Text there has lines of uneven length.
  "text-wrap",
  // A field there has no handle to switch off.
  "resize",
  // The Log's figures jump to their values, and do not count up.
  "@property",
];

const PYODIDE = [
  // Tested for first.
  "AbortSignal.any",
  "Symbol.asyncDispose",
  "Symbol.dispose",
  "WebAssembly.promising",
  "WebAssembly.Suspending",
  "clearImmediate",
  "setImmediate",
  // Only set.
  "Error.stackTraceLimit",
  // Emscripten's library for programs with a window. The engine calls none of it.
  "document.exitPointerLock",
  "document.pointerLockElement",
  "navigator.getBattery",
  "navigator.userActivation",
  "navigator.vibrate",
  "orientation",
  "screen.lockOrientation",
  "screen.unlockOrientation",
  ".requestPointerLock()",
  // Namesakes: of a wasm memory or table, and of V8's own shell.
  ".grow()",
  ".system()",
];

export const excusedIn = (file: string): string[] => (/\bglue\.js$/.test(file) ? PYODIDE : PAGE);
