import { filled, type Palette, type Picture, readMaps, stamp, stampCentred, upsideDown, widthOf } from "./picture";

const WIDTH = 45;
const HEIGHT = 63;
const [LEFT, CENTRE, RIGHT] = [14, 22, 30];
const MIDDLE = 31;

const SUITS: Record<string, Palette> = {
  S: { x: "1b1428", a: "35509e", A: "22306b", b: "d22d3c", h: "c9cedb", H: "7d8399" },
  H: { x: "cc2236", a: "d22d3c", A: "8e1b34", b: "35509e", h: "f0b84f", H: "b97d1e" },
  D: { x: "cc2236", a: "e2702a", A: "a8421f", b: "6b3a8f", h: "a9682f", H: "6b3c22" },
  C: { x: "1b1428", a: "2a8c55", A: "1b5a41", b: "8e1b34", h: "57486b", H: "33283f" },
};

/** For each face, the heights of the pips in the two outer columns and in the centre. */
const PIPS: Record<string, { sides: number[]; centre: number[] }> = {
  2: { sides: [], centre: [13, 49] },
  3: { sides: [], centre: [13, 31, 49] },
  4: { sides: [13, 49], centre: [] },
  5: { sides: [13, 49], centre: [31] },
  6: { sides: [13, 31, 49], centre: [] },
  7: { sides: [13, 31, 49], centre: [22] },
  8: { sides: [13, 31, 49], centre: [22, 40] },
  9: { sides: [13, 25, 37, 49], centre: [31] },
  10: { sides: [13, 25, 37, 49], centre: [19, 43] },
};

/** All 52 cards by their names, such as "10H", and "back". */
export function drawCards(folder: string): Map<string, Picture> {
  const paint = readMaps(folder, "cards.txt");
  const paintCourt = readMaps(folder, "courts.txt");

  function blank(): Picture {
    const corner = paint("corner");
    const fold = (at: number, size: number) => Math.min(at, size - 1 - at, corner.length - 1);
    return filled(WIDTH, HEIGHT).map((row, y) => row.map((_, x) => corner[fold(y, HEIGHT)]?.[fold(x, WIDTH)]));
  }

  function stampBothWays(card: Picture, picture: Picture, left: number, top: number): void {
    stamp(card, picture, left, top);
    stamp(card, upsideDown(picture), WIDTH - left - widthOf(picture), HEIGHT - top - picture.length);
  }

  function front(face: string, suit: string, palette: Palette): Picture {
    const card = blank();
    const pips = PIPS[face];
    if (pips) {
      const pip = paint(`pip-${suit}`, palette);
      const place = (x: number, y: number) => stampCentred(card, y > MIDDLE ? upsideDown(pip) : pip, x, y);
      for (const y of pips.sides) for (const x of [LEFT, RIGHT]) place(x, y);
      for (const y of pips.centre) place(CENTRE, y);
    } else if (face === "A") {
      stampCentred(card, paint(`ace-${suit}`, palette), CENTRE, MIDDLE);
    } else {
      stampCentred(card, filled(25, 47, palette.A), CENTRE, MIDDLE);
      stampCentred(card, filled(23, 45, "f3e3bd"), CENTRE, MIDDLE);
      stampBothWays(card, paintCourt(face, palette), 11, 9);
    }
    stampBothWays(card, paint(face, palette), face === "10" ? 2 : 3, 4);
    stampBothWays(card, paint(`small-${suit}`, palette), 3, 13);
    return card;
  }

  function back(): Picture {
    const card = blank();
    const weave = paint("back-weave", { a: "d2454f", A: "8e1b34", b: "f7c244" });
    const woven = filled(WIDTH - 8, HEIGHT - 8).map((row, y) => row.map((_, x) => weave[(y + 3) % 6]?.[x % 6]));
    stampCentred(card, filled(WIDTH - 6, HEIGHT - 6, "5c1230"), CENTRE, MIDDLE);
    stampCentred(card, woven, CENTRE, MIDDLE);
    stampCentred(card, paint("back-crest"), CENTRE, MIDDLE);
    return card;
  }

  const cards = new Map([["back", back()]]);
  for (const [suit, palette] of Object.entries(SUITS)) {
    for (const face of [...Object.keys(PIPS), "J", "Q", "K", "A"]) cards.set(face + suit, front(face, suit, palette));
  }
  return cards;
}
