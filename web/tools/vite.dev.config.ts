// Vite's configuration for scripts/dev, which puts the project's Python on the path.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { mergeConfig, normalizePath, type Plugin, type ViteDevServer } from "vite";
import config from "../vite.config.ts";
import { GENERATED, PACKAGE, PAGE, WEB } from "./places.ts";

const PORT = String(process.env.GAME_SERVER_PORT);
const DATA = join(WEB, "../dist/dev");
// Saving many files at once, as a checkout does, makes one rebuild.
const DEBOUNCE_MS = 100;

/** `four-rivers play`, with its data kept apart from the developer's own games. */
class GameServer {
  #process: ChildProcess | undefined;

  /** Settles once it has taken its port, or has failed. */
  async restart(): Promise<void> {
    await this.stop();
    const options = ["--no-browser", "--port", PORT, "--data-dir", DATA];
    const started = spawn("four-rivers", ["play", ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = started;
    await Promise.race([once(started.stdout, "data"), once(started, "exit")]);
  }

  async stop(): Promise<void> {
    if (this.#process?.kill()) await once(this.#process, "exit");
  }
}

function reloadPage({ environments: { client } }: ViteDevServer): void {
  // As a hot update, which gives each module a new address: the page then drops its stored view.
  for (const module of client.moduleGraph.idToModuleMap.values()) {
    if (module.file?.includes("/node_modules/")) continue;
    client.moduleGraph.invalidateModule(module, new Set(), Date.now(), true);
  }
  client.hot.send({ type: "full-reload" });
}

/** Runs the game server, and rebuilds the engine when a Python or stage file changes. */
function python(): Plugin {
  const game = new GameServer();
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function rebuild(vite: ViteDevServer): Promise<void> {
    const { logger } = vite.config;
    logger.info("rebuilding the engine", { timestamp: true });
    const build = spawn("python", [join(WEB, "tools/build_hook.py")], { stdio: "inherit" });
    const [status] = await once(build, "exit");
    if (status !== 0) return logger.error("the engine did not build", { timestamp: true });
    await game.restart();
    logger.info("engine rebuilt, page reload", { timestamp: true });
    reloadPage(vite);
  }

  return {
    name: "four-rivers-python",
    configureServer(vite) {
      vite.httpServer?.once("listening", () => (queue = game.restart()));
      vite.watcher.add(PACKAGE).on("all", (_, file) => {
        if (!/\/src\/four_rivers\/.*\.(py|txt)$/.test(normalizePath(file))) return;
        clearTimeout(timer);
        timer = setTimeout(() => (queue = queue.then(() => rebuild(vite))), DEBOUNCE_MS);
      });
      // The worker looks for Pyodide beside itself, which is in assets/ only in a build.
      vite.middlewares.use((request, _, next) => {
        request.url = request.url?.replace("/src/bridge/pyodide-", "/assets/pyodide-");
        next();
      });
    },
    async closeBundle() {
      clearTimeout(timer);
      await queue;
      await game.stop();
    },
  };
}

export default mergeConfig(config, {
  plugins: [python()],
  optimizeDeps: { exclude: ["pyodide"] },
  server: {
    // The game server refuses a request whose Host is not its Origin, so the Host is kept.
    proxy: { "^/(api/|server\\.json)": { target: `http://127.0.0.1:${PORT}` } },
    // The page is reloaded once, when a rebuild has written all its files.
    watch: { ignored: [GENERATED, PAGE].map((folder) => `${normalizePath(folder)}/**`) },
  },
});
