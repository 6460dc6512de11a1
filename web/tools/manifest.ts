// The web app manifest: how the game looks once it is installed.
import type { ManifestOptions } from "vite-plugin-pwa";
import { english } from "./messages.ts";

const NIGHT = "#140b09";
const catalogue = english();

export const manifest: Partial<ManifestOptions> = {
        name: catalogue["app.name"],
        short_name: catalogue["app.short_name"],
        description: catalogue["app.description"],
        display: "standalone",
        theme_color: NIGHT,
        background_color: NIGHT,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      };
