import { INK, type Ink } from "./inks.ts";
import { blade, disc, fill, ORIGIN, type Point, place, rosette } from "./shapes.ts";

const { blue, green, red, bone, gold } = INK;

/** Draws one coin of radius 10 about the origin. A `large` one has room for more detail. */
export type Coin = (ink: Ink, large: boolean) => string;

function medallion(centre: Point, scale: number): string {
  return place(
    centre,
    { scale },
    rosette(20, disc([0, -23.2], 4, green)),
    disc(ORIGIN, 24, green),
    rosette(20, disc([0, -23.9], 1.15, bone)),
    disc(ORIGIN, 21.2, bone),
    disc(ORIGIN, 20, blue),
    place(ORIGIN, { turn: 15 }, rosette(12, fill(blade([0, -14.5], [0, -19.2], 2.2), gold))),
    rosette(
      12,
      fill(blade([0, -9], [0, -19], 5), bone),
      fill(blade([0, -11], [0, -16.5], 1.7), blue),
    ),
    disc(ORIGIN, 12, bone),
    disc(ORIGIN, 10.8, red),
    rosette(8, fill(blade([0, -8.8], [0, -3], 2.8), bone)),
    disc(ORIGIN, 2.2, gold),
  );
}

export function dots(motif: Coin, byIndex = false): string[] {
  const coin = (centre: Point, radius: number, ink: Ink): string =>
    place(centre, { scale: radius / 10 }, motif(ink, radius > 12));
  /** One ink's coins, at every crossing of the columns and rows. */
  const coins = (columns: number[], rows: number[], radius: number, ink: Ink): string =>
    rows.flatMap((y) => columns.map((x) => coin([x, y], radius, ink))).join("");

  if (byIndex) {
    return [
      medallion([32, 51], 0.93),
      coin([38, 22], 16, green) + coin([38, 58], 16, blue),
      coin([44.5, 17], 12, blue) + coin([31, 41], 12, red) + coin([17.5, 65], 12, green),
      coin([17, 40], 11.6, blue) +
        coin([43, 40], 11.6, green) +
        coin([17, 65.5], 11.6, green) +
        coin([43, 65.5], 11.6, blue),
      coin([13.5, 38], 9.6, blue) +
        coin([46.5, 38], 9.6, green) +
        coin([30, 52.8], 9.6, red) +
        coin([13.5, 67.6], 9.6, green) +
        coin([46.5, 67.6], 9.6, blue),
      coins([30.5, 49.2], [17], 8.7, green) + coins([30.5, 49.2], [47, 66.5], 8.7, red),
      coin([28.5, 11], 7.4, green) +
        coin([39.5, 22], 7.4, green) +
        coin([50.5, 33], 7.4, green) +
        coins([19, 39.5], [48.5, 68], 9, red),
      coins([30.7, 49.2], [11.6, 30.5, 49.5, 68.4], 8.5, blue),
      coins([12, 30, 48], [36], 7.9, blue) +
        coins([12, 30, 48], [52.8], 7.9, red) +
        coins([12, 30, 48], [69.6], 7.9, green),
    ];
  }
  return [
    medallion([30, 42], 1),
    coin([30, 21.5], 16.5, green) + coin([30, 58.5], 16.5, blue),
    coin([17, 24], 11.5, blue) + coin([31, 44.5], 11.5, red) + coin([45, 65], 11.5, green),
    coin([16.5, 27.5], 12, blue) +
      coin([43.5, 27.5], 12, green) +
      coin([16.5, 59], 12, green) +
      coin([43.5, 59], 12, blue),
    coin([14, 25.5], 10.4, blue) +
      coin([46, 25.5], 10.4, green) +
      coin([30, 45.5], 10.4, red) +
      coin([14, 65.5], 10.4, green) +
      coin([46, 65.5], 10.4, blue),
    coins([21.5, 42.5], [18], 9.6, green) + coins([21.5, 42.5], [46.5, 67.2], 9.6, red),
    coin([19.5, 12.5], 7.7, green) +
      coin([34.4, 19.5], 7.7, green) +
      coin([49.3, 26.5], 7.7, green) +
      coins([20, 41], [48.5, 68], 9, red),
    coins([22, 42], [11.6, 30.5, 49.5, 68.4], 8.7, blue),
    coins([11.5, 30, 48.5], [24.5], 8.6, blue) +
      coins([11.5, 30, 48.5], [46], 8.6, red) +
      coins([11.5, 30, 48.5], [67.5], 8.6, green),
  ];
}
