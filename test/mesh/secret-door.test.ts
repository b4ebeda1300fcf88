import { expect, test } from "vitest";
import { buildMesh, placePoint } from "../../src/mesh/index.ts";
import { hallOfGates } from "../support/gated.ts";

test.each([false, true])("each side of a secret door carries on its wall's texture (turned: %s)", (turned) => {
  const level = hallOfGates([{ secret: true }], { turned, wide: 2 });
  const [hall, closet] = level.floors[0].rooms;
  [hall.kind, closet.kind] = ["lab", "tomb"];
  const { doors, models, shell, materials, zones } = buildMesh(level);
  const along = turned ? 2 : 0;
  const finishes = doors[0].leaves.map((leaf, side) => {
    const { positions, normals, finished } = models.get(leaf.model);
    const room = side ? hall : closet;
    const part = shell.parts.find(
      ({ zone, material }) => zones[zone].room === room && materials[material].finish === finished.finish,
    );
    const facing = (all, vertex) => all[vertex * 3 + 2 - along] * (side ? 1 : -1) > 0.9;
    const ofWall = Array.from({ length: part.vertexCount }, (_, index) => part.firstVertex + index).find((vertex) =>
      facing(shell.normals, vertex),
    );
    const shiftOf = (uvs, vertex, point) => [uvs[vertex * 2] - point[along] / 4, uvs[vertex * 2 + 1] + point[1] / 4];
    const wanted = shiftOf(shell.uvs, ofWall, shell.positions.subarray(ofWall * 3));
    const corners = [...Array(positions.length / 3).keys()].filter((vertex) => facing(normals, vertex));
    expect(corners).toHaveLength(4);
    for (const vertex of corners)
      expect(shiftOf(finished.uvs, vertex, placePoint(leaf, positions.subarray(vertex * 3)))).toEqual(
        wanted.map((each) => expect.closeTo(each, 4)),
      );
    return finished.finish;
  });
  expect(new Set(finishes).size).toBe(2);
});
