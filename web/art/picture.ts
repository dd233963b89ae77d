import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Colours as "rrggbb" or "rrggbbaa", by the letters that stand for them in a pixel map. */
export type Palette = Record<string, string>;

const COMMON: Palette = {
  k: "1b1428",
  w: "fdf6e3",
  g: "7d8399",
  G: "ccd3e0",
  s: "f5c9a0",
  S: "d4936b",
  p: "f29a94",
  y: "f7c244",
  Y: "b97d1e",
  r: "d22d3c",
  R: "8e1b34",
  l: "6fd98a",
  n: "2a8c55",
  h: "a9682f",
  H: "6b3c22",
};

/** Rows of colours, in which `undefined` is transparent. */
export type Picture = (string | undefined)[][];

export const widthOf = (picture: Picture): number => picture[0]?.length ?? 0;

export function filled(width: number, height: number, colour?: string): Picture {
  return Array.from({ length: height }, () => Array(width).fill(colour));
}

export const upsideDown = (picture: Picture): Picture => picture.map((row) => [...row].reverse()).reverse();

export function stamp(canvas: Picture, picture: Picture, left: number, top: number): void {
  picture.forEach((row, y) => {
    const line = canvas[top + y];
    row.forEach((colour, x) => {
      if (line && colour) line[left + x] = colour;
    });
  });
}

export function stampCentred(canvas: Picture, picture: Picture, x: number, y: number): void {
  stamp(canvas, picture, x - Math.floor(widthOf(picture) / 2), y - Math.floor(picture.length / 2));
}

/** Continues a list backwards from its last item, which becomes the middle. */
const reflected = <Item>(items: Item[]): Item[] => [...items, ...items.slice(0, -1).reverse()];

/**
 * Reads a file of pixel maps, and gives a function that paints one. Each map is a heading such as `[owl]` and rows of
 * letters. `[owl mirrored]` gives only the left half, and `[chip quartered]` only the top left quarter.
 */
export function readMaps(folder: string, file: string): (name: string, palette?: Palette) => Picture {
  const maps = new Map<string, string[][]>();
  for (const block of readFileSync(join(folder, file), "utf8").split(/^\[/m).slice(1)) {
    const [heading = "", ...lines] = block.trim().split(/\r?\n/);
    const [name = "", symmetry] = heading.replace("]", "").split(" ");
    if (lines.some((line) => line.length !== lines[0]?.length)) throw new Error(`${file}: ${name} has uneven rows`);
    const rows = lines.map((line) => (symmetry ? reflected([...line]) : [...line]));
    maps.set(name, symmetry === "quartered" ? reflected(rows) : rows);
  }
  return (name, palette = {}) => {
    const colours = { ...COMMON, ...palette };
    const rows = maps.get(name);
    if (!rows) throw new Error(`${file} has no map named ${name}`);
    const unknown = rows.flat().find((letter) => letter !== "." && !colours[letter]);
    if (unknown) throw new Error(`${file}: ${name} uses '${unknown}', which is no colour`);
    return rows.map((row) => row.map((letter) => colours[letter]));
  };
}
