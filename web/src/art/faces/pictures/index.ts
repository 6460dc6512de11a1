import { place } from "../shapes.ts";
import * as animals from "./animals.ts";
import * as birds from "./birds.ts";
import * as boats from "./boats.ts";
import * as flowers from "./flowers.ts";
import * as plants from "./plants.ts";
import * as riverside from "./riverside.ts";
import * as seasons from "./seasons.ts";
import type { Picture } from "./shading.ts";
import * as water from "./water-life.ts";

// The catalogue names each of them, as `picture.<face>`.
const PICTURES: Record<string, Picture> = {
  B1: birds.owl,
  B2: birds.duck,
  B3: birds.kingfisher,
  B4: birds.swallow,
  B5: animals.butterfly,
  B6: animals.dragonfly,
  B7: animals.panda,
  B8: animals.buffalo,
  B9: plants.bamboo,
  C1: riverside.teapot,
  C2: boats.steamer,
  C3: boats.anchor,
  C4: boats.waterwheel,
  C5: riverside.bridge,
  C6: riverside.pagoda,
  C7: riverside.lantern,
  C8: boats.junk,
  C9: riverside.parasol,
  D1: plants.peach,
  D2: plants.pear,
  D3: plants.bananas,
  D4: plants.grapes,
  D5: water.carp,
  D6: plants.cherries,
  D7: water.snail,
  D8: water.shell,
  D9: water.shrimp,
  EW: water.blueFish,
  SW: plants.watermelon,
  WW: water.dolphin,
  NW: water.turtle,
  RD: water.crab,
  GD: water.frog,
  WD: birds.swan,
  S1: seasons.spring,
  S2: seasons.summer,
  S3: seasons.autumn,
  S4: seasons.winter,
  F1: flowers.plumBlossom,
  F2: flowers.orchid,
  F3: flowers.lotus,
  F4: flowers.chrysanthemum,
};

/** Each lies in the face's middle square, so that a squat tile may crop the rest. */
export function pictureFaces(): Map<string, string> {
  return new Map(
    Object.entries(PICTURES).map(([face, draw]) => [face, place([0, 10], {}, ...draw())]),
  );
}
