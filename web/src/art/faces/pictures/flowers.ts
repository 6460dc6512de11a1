// Any two match, so each is a pale blossom on the same crimson rosette, which no other face has.
import { blade, disc, fan, fill, line, mirrored, ORIGIN, place, rosette } from "../shapes.ts";
import { flat, GOLD, oval, type Picture, solid, WHITE } from "./shading.ts";

const CRIMSON = "#a3124e";
const BLUSH = "#ffdbe6";

function onRosette(...blossom: string[]): string[] {
  const lobe = (radius: number, colour: `#${string}`) =>
    rosette(12, disc([0, -22], radius, colour));
  return [
    place(
      [30, 30],
      {},
      lobe(7.8, "#4a0a26"),
      lobe(6.9, GOLD),
      lobe(5.4, CRIMSON),
      disc(ORIGIN, 23, CRIMSON),
      ...blossom,
    ),
  ];
}

export const plumBlossom: Picture = () =>
  onRosette(
    rosette(5, solid("M0 0C-15-8-9-20 0-20S15-8 0 0Z", WHITE, disc(ORIGIN, 9, BLUSH))),
    rosette(10, line("M0-3V-9", CRIMSON, 0.7), disc([0, -9.5], 1.1, "#e08a0c")),
    flat(oval(ORIGIN, 3.8), GOLD),
  );

export const lotus: Picture = () => {
  const petal = (length: number) =>
    solid(blade(ORIGIN, [0, -length], 13), WHITE, fill(oval([0, -length], 7, 8), "#ffb8d0"));
  return onRosette(
    place(
      [0, 12],
      {},
      fan([-78, 78], petal(21)),
      fan([-36, 36], petal(29)),
      petal(33),
      flat("M-7 0Q0-3 7 0Q5 6 0 6T-7 0Z", GOLD),
    ),
  );
};

export const orchid: Picture = () =>
  onRosette(
    rosette(3, solid(blade(ORIGIN, [0, -23], 11), BLUSH)),
    mirrored(
      solid(
        "M0 0C4-14 21-15 21-4C20 6 8 6 0 0Z",
        WHITE,
        line("M3-1L13-7M3-1L14-2", "#e878a4", 0.8),
      ),
    ),
    flat("M0-3C7-3 7 4 4 6Q5 13 0 14Q-5 13-4 6C-7 4-7-3 0-3Z", GOLD),
    disc([0, 2], 2, CRIMSON),
  );

export const chrysanthemum: Picture = () =>
  onRosette(
    rosette(14, flat(oval([0, -13], 3.5, 8), WHITE)),
    place(ORIGIN, { turn: 18 }, rosette(10, flat(oval([0, -8], 2.8, 5.4), BLUSH))),
    solid(oval(ORIGIN, 5.2), GOLD),
  );
