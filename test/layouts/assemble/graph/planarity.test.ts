import { expect, test } from "vitest";
import { streamFor } from "../../../../src/core/random.ts";
import { findCrossing, isPlanar } from "../../../../src/layouts/assemble/graph/check/planarity.ts";
import { seeds } from "../../../support/recipes.ts";

/** Some of the edges of a triangulation, which is grown by putting each vertex in a face. */
function planarEdges(vertices, rng) {
  const faces = [[0, 1, 2]];
  const edges = [
    [0, 1],
    [1, 2],
    [0, 2],
  ];
  for (let vertex = 3; vertex < vertices; vertex++) {
    const [[a, b, c]] = faces.splice(rng.below(faces.length), 1);
    faces.push([a, b, vertex], [b, c, vertex], [a, c, vertex]);
    edges.push([a, vertex], [vertex, b], [c, vertex]);
  }
  const kept = 0.4 + 0.6 * rng.fraction();
  return rng.shuffle(edges).filter(() => rng.chance(kept));
}

/** Whether the edges are K5 or K3,3, with any number of vertices put along them. */
function isKuratowski(edges) {
  const around = new Map();
  for (const [a, b] of edges)
    for (const [from, to] of [
      [a, b],
      [b, a],
    ])
      around.set(from, [...(around.get(from) ?? []), to]);
  const forks = [...around.keys()].filter((vertex) => around.get(vertex).length > 2);
  const follow = (from, to) =>
    forks.includes(to)
      ? to
      : follow(
          to,
          around.get(to).find((next) => next !== from),
        );
  const ends = forks.map((fork) => [...new Set(around.get(fork).map((next) => follow(fork, next)))].sort());
  if (forks.length === 5) return ends.every((each, at) => each.length === 4 && !each.includes(forks[at]));
  return forks.length === 6 && ends.every((each) => each.length === 3) && new Set(ends.map(String)).size === 2;
}

test("a graph that was built on a plane is planar", () => {
  for (const seed of seeds(300)) {
    const rng = streamFor(String(seed), "planar");
    const vertices = rng.between(4, 80);
    expect(isPlanar(vertices, planarEdges(vertices, rng)), `seed ${seed}`).toBe(true);
  }
});

test("what is said to cross is a subdivision of K5 or K3,3", () => {
  let crossed = 0;
  for (const seed of seeds(300)) {
    const rng = streamFor(String(seed), "crossing");
    const vertices = rng.between(6, 40);
    const pairs = [...planarEdges(vertices, rng), ...seeds(3).map(() => [rng.below(vertices), rng.below(vertices)])];
    const edges = [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [`${pair.toSorted()}`, pair])).values()];
    const found = findCrossing(vertices, edges).map((edge) => edges[edge]);
    crossed += Number(found.length > 0);
    if (found.length) expect(isKuratowski(found), `seed ${seed}`).toBe(true);
  }
  expect(crossed).toBeGreaterThan(150);
});

test("a ring of 20,000 does not outgrow the stack", () => {
  expect(
    isPlanar(
      20_000,
      seeds(20_000).map((vertex) => [vertex - 1, vertex % 20_000]),
    ),
  ).toBe(true);
});
