import { FACES } from "./faces/index.ts";
import type { TileStyle } from "./look.svelte.ts";
import { partImage } from "./parts.ts";
import { SURFACES } from "./styles/index.ts";

interface Batch {
  style: TileStyle;
  numerals: boolean;
  width: number;
  images: Map<string, HTMLImageElement>;
}

// A surface is stretched over the whole tile, which is wider than the face.
const SURFACE_SCALE = 1.5;

/**
 * The faces and surfaces as bitmaps of the size on the table. The browser replays a vector image's
 * strokes at every repaint, and 144 of them would hold up the frame that shows a tap.
 */
class Bitmaps {
  #ready = $state.raw<Batch>();
  #wanted: Batch | undefined;

  /** The vector drawing stands in until the style's first bitmaps are ready. */
  face(style: TileStyle, face: string, numerals: boolean): string {
    const ready = this.#ready;
    const suits = ready?.style === style && ready.numerals === numerals;
    return (suits && ready.images.get(face)?.src) || partImage(style, face, numerals);
  }

  /** Nothing stands in for a surface: a tableful of its noise filters would stall the page. */
  surface(style: TileStyle, surface: string): string | null {
    const ready = this.#ready;
    if (ready?.style !== style) return null;
    return ready.images.get(surface)?.src ?? partImage(style, surface, ready.numerals);
  }

  /** `width` is a face's, in device pixels. */
  async fit(style: TileStyle, numerals: boolean, width: number): Promise<void> {
    const last = this.#wanted;
    const same = last?.style === style && last.numerals === numerals && last.width === width;
    if (width < 1 || same) return;
    const batch: Batch = { style, numerals, width, images: new Map() };
    this.#wanted = batch;
    // One at a time, so that taps get their turn in between.
    for (const part of [...SURFACES, ...FACES]) {
      if (batch !== this.#wanted) break;
      const scale = SURFACES.includes(part) ? SURFACE_SCALE : 1;
      const bitmap = await draw(partImage(style, part, numerals), Math.round(width * scale));
      if (bitmap) batch.images.set(part, bitmap);
    }
    const dropped = batch === this.#wanted ? this.#ready : batch;
    if (batch === this.#wanted) this.#ready = batch;
    // An image that is still loading needs its address for a moment more.
    setTimeout(() => {
      for (const { src } of dropped?.images.values() ?? []) URL.revokeObjectURL(src);
    }, 5000);
  }
}

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** The bitmap comes loaded, since a background blinks if it has to wait for its image. */
async function draw(drawing: string, width: number): Promise<HTMLImageElement | null> {
  const image = await load(drawing);
  const canvas = new OffscreenCanvas(width, Math.round((width * 4) / 3));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  // A browser that guards against fingerprinting hands back other pixels than were drawn.
  if (context?.getImageData(0, 0, 1, 1).data[3] !== 0) return null;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return load(URL.createObjectURL(await canvas.convertToBlob()));
}

export const bitmaps = new Bitmaps();
