import { FACES } from "./faces/index.ts";
import { faceImage } from "./images.ts";

/**
 * The faces as bitmaps of exactly the size on the table. The browser replays a vector image's
 * strokes at every repaint, and 144 of them would hold up the frame that shows a tap.
 */
class Bitmaps {
  #addresses = $state.raw(new Map<string, string>());
  #width = 0;

  /** The vector drawing stands in until the first bitmaps are ready. */
  address(face: string): string {
    return this.#addresses.get(face) ?? faceImage(face);
  }

  /** `width` is in device pixels. */
  async fit(width: number): Promise<void> {
    if (width === this.#width || width < 1) return;
    this.#width = width;
    const drawn = new Map<string, string>();
    // One at a time, so that taps get their turn in between.
    for (const face of FACES) {
      const bitmap = width === this.#width && (await draw(face, width));
      if (bitmap) drawn.set(face, bitmap);
    }
    const dropped = width === this.#width ? this.#addresses : drawn;
    if (width === this.#width) this.#addresses = drawn;
    // An image that is still loading needs its address for a moment more.
    setTimeout(() => {
      for (const address of dropped.values()) URL.revokeObjectURL(address);
    }, 5000);
  }
}

async function draw(face: string, width: number): Promise<string | null> {
  const image = Object.assign(new Image(), { src: faceImage(face) });
  await image.decode();
  const canvas = new OffscreenCanvas(width, Math.round((width * 4) / 3));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // A browser that guards against fingerprinting hands back other pixels than were drawn.
  const blank = context?.getImageData(0, 0, 1, 1).data[3] === 0;
  return blank ? URL.createObjectURL(await canvas.convertToBlob()) : null;
}

export const bitmaps = new Bitmaps();
