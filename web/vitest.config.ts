import { defineConfig } from "vitest/config";

// The modules under test keep no state, so one worker can load each of them once.
export default defineConfig({ test: { dir: "tests", isolate: false, maxWorkers: 1 } });
