import type { Landmark } from "#generated/protocol.ts";
import { picture } from "../../art/images.ts";

const PICTURES: Record<Landmark, string> = { lesson: "brush", puzzle: "knot", vault: "vault" };

export const LANDMARKS = Object.keys(PICTURES) as Landmark[];

/** The address of the picture that marks this kind of stage on the map. */
export function badge(landmark: Landmark): string {
  return picture(PICTURES[landmark]);
}
