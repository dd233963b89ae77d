// Paints the pixel maps into the sprite sheet, its style sheet and the page's icon.
// Usage: make-sheets MAPS_FOLDER OUTPUT_FOLDER
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { drawCards } from "./cards";
import { filled, type Palette, type Picture, readMaps, stamp, widthOf } from "./picture";

const SHEET_WIDTH = 640;
/** Keeps a sprite's neighbours out of it when the page is zoomed by a fraction. */
const GUTTER = 2;

const CHIPS: Record<number, Palette> = {
  1: { a: "aab2c5", A: "5a6078", b: "fdf6e3" },
  5: { a: "d22d3c", A: "8e1b34", b: "fdf6e3" },
  25: { a: "35ad68", A: "1b5a41", b: "fdf6e3" },
  100: { a: "463c5c", A: "2a2238", b: "f7c244" },
  500: { a: "9559c9", A: "5b2f85", b: "fdf6e3" },
};

const [maps = "", output = ""] = process.argv.slice(2);
const paintPiece = readMaps(maps, "pieces.txt");
const paintFigure = readMaps(maps, "figures.txt");

function drawSprites(): Map<string, Picture> {
  const sprites = new Map([...drawCards(maps)].map(([name, card]) => [`card-${name}`, card]));
  for (const [value, palette] of Object.entries(CHIPS)) {
    sprites.set(`chip-${value}`, paintPiece("chip", palette));
    sprites.set(`stacked-${value}`, paintPiece("stacked-chip", palette));
  }
  sprites.set("disc-red", paintPiece("disc-red", { a: "dc3343", A: "961c35", b: "ff7d75", x: "ffd9c7" }));
  sprites.set("disc-black", paintPiece("disc-black", { a: "2f2a40", A: "17121f", b: "5f5878", x: "a9a3c2" }));
  for (const name of ["owl", "flask", "trophy", "apple", "joystick"]) sprites.set(name, paintFigure(name));
  return sprites;
}

function save(name: string, picture: Picture): void {
  const png = new PNG({ width: widthOf(picture), height: picture.length });
  const pixels = picture.flat().map((colour) => (colour ?? "00000000").padEnd(8, "f"));
  png.data = Buffer.from(pixels.join(""), "hex");
  writeFileSync(join(output, name), PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 }));
}

function saveSheet(sprites: Map<string, Picture>): void {
  const sheet: Picture = [];
  const rules = [`.sprite{--sheet-width:${SHEET_WIDTH}}`];
  let [x, y] = [0, 0];
  for (const [name, sprite] of sprites) {
    if (x + widthOf(sprite) > SHEET_WIDTH) [x, y] = [0, sheet.length];
    sheet.push(...filled(SHEET_WIDTH, Math.max(0, y + sprite.length + GUTTER - sheet.length)));
    stamp(sheet, sprite, x, y);
    rules.push(`.sprite-${name}{--x:${x};--y:${y};--w:${widthOf(sprite)};--h:${sprite.length}}`);
    x += widthOf(sprite) + GUTTER;
  }
  save("sprites.png", sheet);
  writeFileSync(join(output, "sprites.css"), rules.join("\n"));
}

saveSheet(drawSprites());
save("icon.png", paintPiece("chip", CHIPS[5]));
save("board.png", paintPiece("board-cell", { a: "2f5fd0", A: "1c3687", b: "6493f2" }));
save("felt.png", paintPiece("felt", { a: "00000000", A: "00000018", b: "ffffff0a" }));
