// Checks a level against the settings that it came from. It imports nothing of the assembler's, and reads only the
// level file, so that it cannot share a mistake with the search.
const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

function rangeOf(written, zeroIsUnlimited = false) {
  const [, low, sign, high] = /^(\d+)(\+|-)?(\d*)$/.exec(
    String(written ?? "0+")
      .replace("<=", "0-")
      .replace(" to ", "-"),
  );
  const max = sign === "+" ? Infinity : Number(sign ? high : low);
  return { min: Number(low), max: zeroIsUnlimited && max === 0 ? Infinity : max };
}
const within = (value, { min, max }) => value >= min && value <= max;

function connectorsOf(rows) {
  const at = (x, y) => rows[y]?.[x] ?? " ";
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  const groups = { up: [], down: [] };
  for (const [x, y] of cells) if ("<>".includes(at(x, y))) groups[at(x, y) === "<" ? "up" : "down"].push([[x, y]]);
  for (const [side, [dx, dy]] of Object.entries(SIDES)) {
    groups[side] = [];
    for (const [x, y] of cells.filter(([x, y]) => at(x, y) === "+" && at(x + dx, y + dy) === " ")) {
      const run = groups[side].find((each) => each.some(([ox, oy]) => Math.abs(ox - x) + Math.abs(oy - y) === 1));
      if (run) run.push([x, y]);
      else groups[side].push([[x, y]]);
    }
    if (dx === 0) groups[side].sort((a, b) => a[0][0] - b[0][0]);
  }
  return new Map(
    Object.entries(groups).flatMap(([side, runs]) =>
      runs.map((run, i) => [runs.length > 1 ? `${side}-${i + 1}` : side, run]),
    ),
  );
}

function placeOf(piece, rows, [x, y]) {
  let [width, height] = [Math.max(...rows.map((row) => row.length)), rows.length];
  if (piece.mirror) x = width - 1 - x;
  for (let turn = 0; turn < piece.turn; turn++) [x, y, width, height] = [height - 1 - y, x, height, width];
  return [x + piece.min[0], y + piece.min[1], piece.min[2]];
}

function distancesFrom(first, edges, skipped) {
  const distance = new Map([[first, 1]]);
  for (const [id, steps] of distance)
    for (const [other, join] of edges.get(id))
      if (join !== skipped && !distance.has(other)) distance.set(other, steps + 1);
  return distance;
}

/** Each fault starts with its rule. Minimums that `report` owns up to are excused. */
export function brokenRules(settings, level, report) {
  const faults = [];
  const expect = (holds, fault) => holds || faults.push(fault);
  const excused = (rule, subject = rule) =>
    report.findings.some(
      (finding) => finding.severity !== "note" && finding.rule === rule && finding.subject === subject,
    );
  const { templates, assemble = {} } = settings;
  const { pieces, joins, floors } = level;
  const byId = new Map(pieces.map((piece) => [piece.id, piece]));
  const floorByPiece = new Map(floors.flatMap((floor) => floor.rooms.map((room) => [room.piece, floor])));
  const rowsOf = (piece) => templates[piece.template].map.trimEnd().split("\n");
  const cellsOf = (piece, name) =>
    connectorsOf(rowsOf(piece))
      .get(name)
      .map((cell) => placeOf(piece, rowsOf(piece), cell));
  const edges = new Map(pieces.map(({ id }) => [id, []]));
  const used = new Set();
  const doorCells = new Set();

  for (const join of joins) {
    const ends = [0, 1].map((end) => {
      const piece = byId.get(join.pieces[end]);
      const name = join.connectors[end];
      const room = templates[piece.template];
      edges.get(piece.id).push([join.pieces[1 - end], join]);
      expect(!used.has(`${piece.id} ${name}`), `connector: ${piece.id} ${name} is used twice`);
      used.add(`${piece.id} ${name}`);
      return { piece, name, room, own: room.connectors?.[name] ?? {}, cells: cellsOf(piece, name) };
    });
    for (const [a, b] of [ends, ends.toReversed()]) {
      const allow = a.own.allow ?? a.room.allow;
      expect(!allow || b.piece.template in allow, `allow: ${a.piece.id} and ${b.piece.id}`);
      expect(![...(a.room.deny ?? []), ...(a.own.deny ?? [])].includes(b.piece.template), `deny: ${a.piece.id}`);
      const touches = (p) => b.cells.some((q) => p.reduce((sum, at, axis) => sum + Math.abs(at - q[axis]), 0) === 1);
      expect(a.cells.length === b.cells.length && a.cells.every(touches), `abut: ${a.piece.id} and ${b.piece.id}`);
      expect(a.own.tag === b.own.tag, `tag: ${a.piece.id} and ${b.piece.id}`);
      if (a.name.startsWith("down"))
        expect(b.name.startsWith("up") && b.cells[0][2] === a.cells[0][2] - 1, "stairs: level");
      for (const cell of a.cells) doorCells.add(String(cell));
    }
    const { template } = ends[0].piece;
    if (template === ends[1].piece.template)
      expect(
        ends.some(({ own }) => template in (own.allow ?? {})),
        `copy: ${template}`,
      );
  }

  const taken = new Set();
  const distance = distancesFrom(pieces[0].id, edges);
  for (const piece of pieces) {
    const room = templates[piece.template];
    const rows = rowsOf(piece);
    for (const [y, row] of rows.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        if (symbol === " ") continue;
        const cell = placeOf(piece, rows, [x, y]);
        expect(!taken.has(String(cell)), `overlap: at ${cell}`);
        taken.add(String(cell));
        const wanted = symbol === "+" ? (doorCells.has(String(cell)) ? "+" : "#") : symbol.replace(/[@<>]/, ".");
        expect(floorByPiece.get(piece.id).rows[cell[1]][cell[0]] === wanted, `cells: at ${cell}`);
      }
    }
    for (const name of connectorsOf(rows).keys())
      if (/^(up|down)/.test(name) || room.connectors?.[name]?.required)
        expect(used.has(`${piece.id} ${name}`) || excused("required", piece.template), `required: ${piece.id} ${name}`);
    expect(room.enabled !== false, `enabled: ${piece.id}`);
    expect(!piece.mirror || (room.mirror ?? assemble.mirror), `mirror: ${piece.id}`);
    expect(piece.turn === 0 || (room.turn ?? assemble.turn ?? true), `turn: ${piece.id}`);
    expect(within(Math.abs(piece.min[2] - pieces[0].min[2]) + 1, rangeOf(room.floor)), `floor: ${piece.id}`);
    const depth = rangeOf(room.depth);
    if (piece.parent === null)
      expect(piece === pieces[0] && piece.depth === 1 && depth.min === 0, `start: ${piece.id}`);
    else {
      expect(piece.depth === byId.get(piece.parent).depth + 1 && within(piece.depth, depth), `depth: ${piece.id}`);
      expect(
        edges.get(piece.id).some(([other]) => other === piece.parent),
        `parent: ${piece.id}`,
      );
      expect(distance.get(piece.id) >= depth.min, `shortcut: ${piece.id}`);
    }
  }

  const drawnCells = floors
    .flatMap(({ rows }) => rows)
    .join("")
    .replaceAll(" ", "").length;
  expect(drawnCells === taken.size, "cells: some lie outside every piece");
  const bounded = (value, range, excuse) => value <= range.max && (value >= range.min || excuse);
  for (const [name, room] of Object.entries(templates)) {
    const count = pieces.filter(({ template }) => template === name).length;
    expect(
      room.enabled === false || bounded(count, rangeOf(room.count, true), excused("count", name)),
      `count: ${name}`,
    );
  }
  const loops = joins.length - pieces.length + 1;
  expect(bounded(loops, rangeOf(assemble.loops ?? 0), excused("loops")), `loops: ${loops}`);
  expect(bounded(pieces.length, rangeOf(assemble.rooms), excused("rooms")), `rooms: ${pieces.length}`);
  expect(bounded(floors.length, rangeOf(assemble.floors), excused("floors")), `floors: ${floors.length}`);
  for (const join of joins.filter(({ pieces: [a, b] }) => byId.get(b).parent !== a))
    expect(distancesFrom(join.pieces[0], edges, join).get(join.pieces[1]) >= 6, `cycle: at ${join.pieces}`);
  expect(floors.flatMap(({ doors }) => doors).length + level.links.length === joins.length, "doors: one for each join");
  return faults;
}
