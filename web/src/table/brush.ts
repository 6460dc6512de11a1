// The strokes that the overlay is painted with. `unit` is a tile's width.
import type { Point } from "./geometry.ts";

export type Ink = "gold" | "jade" | "red" | "fire" | "ice";
type Context = CanvasRenderingContext2D;

const INKS: Record<Ink, { glow: string; core: string }> = {
  gold: { glow: "255 196 74", core: "255 249 224" },
  jade: { glow: "40 220 170", core: "226 255 246" },
  red: { glow: "226 48 34", core: "255 214 204" },
  fire: { glow: "255 110 40", core: "255 236 170" },
  ice: { glow: "130 210 255", core: "240 252 255" },
};

function stroke(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** A line of light with rounded corners. A dark edge keeps it clear against the bone tiles. */
export function line(context: Context, points: Point[], unit: number, ink: Ink, dashed = false) {
  const { glow, core } = INKS[ink];
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  points.forEach(({ x, y }, place) => {
    const next = points[place + 1];
    if (place === 0) context.moveTo(x, y);
    else if (next) context.arcTo(x, y, next.x, next.y, unit * 0.18);
    else context.lineTo(x, y);
  });
  context.setLineDash(dashed ? [unit * 0.16, unit * 0.26] : []);
  if (!dashed) stroke(context, `rgb(${glow} / 0.22)`, unit * 0.38);
  stroke(context, "rgb(20 10 6 / 0.55)", unit * 0.2);
  stroke(context, `rgb(${glow})`, unit * 0.14);
  stroke(context, `rgb(${core})`, unit * 0.05);
  context.setLineDash([]);
}

export function cross(context: Context, { x, y }: Point, unit: number): void {
  const arm = unit * 0.24;
  context.lineCap = "round";
  context.beginPath();
  for (const side of [-arm, arm]) {
    context.moveTo(x - arm, y - side);
    context.lineTo(x + arm, y + side);
  }
  stroke(context, "#fff8ec", unit * 0.26);
  stroke(context, `rgb(${INKS.red.glow})`, unit * 0.14);
}

/** Rings that spread and drops that fly, `age` running from 0 to 1. */
export function splash(context: Context, { x, y }: Point, unit: number, ink: Ink, age: number) {
  const { glow, core } = INKS[ink];
  const spread = 1 - (1 - age) ** 3;
  for (const size of [1, 0.6]) {
    context.beginPath();
    context.arc(x, y, unit * spread * size, 0, 2 * Math.PI);
    stroke(context, `rgb(${glow} / ${0.7 * (1 - age)})`, unit * 0.05);
  }
  context.fillStyle = `rgb(${core} / ${1 - age})`;
  for (let drop = 0; drop < 9; drop++) {
    // The golden angle scatters the drops evenly without chance.
    const angle = drop * 2.4 + x;
    const reach = unit * spread * (0.55 + (drop % 3) * 0.25);
    const rise = unit * 0.4 * age;
    context.beginPath();
    const [dropX, dropY] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle) - rise];
    context.arc(dropX, dropY, unit * 0.055 * (1 - age / 2), 0, 2 * Math.PI);
    context.fill();
  }
}

export function label(context: Context, { x, y }: Point, unit: number, words: string): void {
  context.font = `700 ${Math.max(15, unit * 0.52)}px "Alegreya Sans"`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = Math.max(3, unit * 0.12);
  context.strokeStyle = "#1c0f0c";
  context.strokeText(words, x, y);
  context.fillStyle = "#ffe9a8";
  context.fillText(words, x, y);
}
