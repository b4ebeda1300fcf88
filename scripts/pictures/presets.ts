// Makes docs/pictures/crypt.png, valley.png and lab-wing.png.
import { writeFileSync } from "node:fs";
import { boxOf, shared } from "../../src/core/boxes.ts";
import { generate } from "../../src/index.ts";
import { disk, loadRecipe } from "../../src/node/index.ts";
import { loadArt } from "../../src/project/index.ts";
import { encodePng, renderFloor } from "../../src/render/index.ts";

/** The colour of the walls' core, which the rooms should seem to be cut from. */
const ROCK = [0x22, 0x20, 0x2e, 0xff];
const MARGIN = 16;

async function open(preset, seed, set = []) {
  const { level } = generate(await loadRecipe(preset, { set }), { seed });
  const art = await loadArt(level, disk);
  return { level, draw: (floor, box) => renderFloor(level, floor, { art, box }) };
}

const save = async (name, picture) => writeFileSync(`docs/pictures/${name}.png`, await encodePng(picture));

/** The box round a floor's rooms and their walls. */
function builtBox(floor) {
  const spans = floor.rooms.flatMap((room) => room.spans);
  const [x, y] = [1, 0].map((part) => Math.min(...spans.map((span) => span[part])) - 2);
  const [east, south] = [2, 0].map((part) => Math.max(...spans.map((span) => span[part])) + 3);
  return shared({ x, y, width: east - x, height: south - y }, boxOf(floor));
}

function sideBySide(pictures) {
  const width = pictures.reduce((sum, picture) => sum + picture.width + MARGIN, MARGIN);
  const height = Math.max(...pictures.map((picture) => picture.height)) + 2 * MARGIN;
  const pixels = new Uint8Array(4 * width * height).map((_, at) => ROCK[at % 4]);
  let left = MARGIN;
  for (const picture of pictures) {
    const top = (height - picture.height) >> 1;
    for (let y = 0; y < picture.height; y++) {
      const row = picture.pixels.subarray(4 * y * picture.width, 4 * (y + 1) * picture.width);
      pixels.set(row, 4 * ((top + y) * width + left));
    }
    left += picture.width + MARGIN;
  }
  return { width, height, pixels };
}

const crypt = await open("crypt", 128);
const floors = crypt.level.floors.map((floor, index) => crypt.draw(index, builtBox(floor)));
await save("crypt", sideBySide(await Promise.all(floors)));

const valley = await open("valley", 15);
await save("valley", await valley.draw(0, { x: 22, y: 30, width: 100, height: 66 }));

const lab = await open("lab-wing", 4, ["size=64x34"]);
await save("lab-wing", await lab.draw(0));
