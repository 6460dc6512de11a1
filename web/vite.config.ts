import { join } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { PAGE, WEB } from "./tools/places.ts";

const NIGHT = "#140b09";
const DOWNLOAD_PROGRESS = join(WEB, "src/bridge/download-progress.ts");

export default defineConfig({
  // Relative addresses let the page be served from any sub-path.
  base: "./",
  publicDir: "generated/public",
  build: { outDir: PAGE, emptyOutDir: true, assetsInlineLimit: 0 },
  worker: {
    format: "es",
    rolldownOptions: { transform: { inject: { fetch: [DOWNLOAD_PROGRESS, "countingFetch"] } } },
  },
  plugins: [
    svelte(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Four Rivers Mahjong",
        short_name: "Four Rivers",
        description: "Shisen-Sho in which every deal can be won.",
        display: "standalone",
        theme_color: NIGHT,
        background_color: NIGHT,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        clientsClaim: true,
        globPatterns: ["**/*.{html,css,js,mjs,json,wasm,zip,svg,woff2,txt}"],
        maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
        // Routes live in the hash, and other paths belong to the server.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
