// Small models of what the engines' importers do with a file, under their default settings. Each reads the file by
// itself, with none of our readers. docs/engines.md says which source each follows.
import { posix } from "node:path";
import { parseXml } from "@rgrove/parse-xml";

const textOf = (bytes) => new TextDecoder().decode(bytes);
const elements = (node, name?) => node?.children.filter((child) => child.name && (!name || child.name === name)) ?? [];
const tableOf = (properties = []) => Object.fromEntries(properties.map(({ name, value }) => [name, String(value)]));

function mapOfXml(text) {
  const own = (node) => tableOf(elements(elements(node, "properties")[0]).map(({ attributes }) => attributes));
  const layersIn = (parent) =>
    elements(parent)
      .filter(({ name }) => ["layer", "objectgroup", "group"].includes(name))
      .map((node) => ({
        name: node.attributes.name,
        visible: node.attributes.visible !== "0",
        opacity: Number(node.attributes.opacity ?? 1),
        properties: own(node),
        data: elements(node, "data")[0]?.text.split(",").map(Number) ?? [],
        layers: layersIn(node),
        objects: elements(node, "object").map((object) => ({
          ...object.attributes,
          point: elements(object, "point").length > 0,
          properties: own(object),
        })),
      }));
  const { root } = parseXml(text);
  const shaped = elements(root, "tileset").flatMap((tileset) =>
    elements(tileset, "tile")
      .filter((tile) => elements(tile, "objectgroup").length)
      .map(({ attributes }) => Number(tileset.attributes.firstgid) + Number(attributes.id)),
  );
  const images = elements(root, "tileset").flatMap((tileset) => elements(tileset, "image"));
  return { shaped, layers: layersIn(root), images: images.map(({ attributes }) => attributes) };
}

function mapOfJson(text) {
  const layerOf = ({ properties, data = [], layers = [], objects = [], ...layer }) => ({
    ...layer,
    data,
    properties: tableOf(properties),
    layers: layers.map(layerOf),
    objects: objects.map((object) => ({ ...object, properties: tableOf(object.properties) })),
  });
  const { tilesets, layers } = JSON.parse(text);
  const shaped = tilesets.flatMap(({ firstgid, tiles = [] }) =>
    tiles.flatMap(({ id, objectgroup }) => (objectgroup ? firstgid + id : [])),
  );
  return { shaped, layers: layers.map(layerOf) };
}

/** `colliders` has a cell once for each collider on it. */
function importMap(bytes, engine) {
  const text = textOf(bytes);
  const { shaped, layers, images = [] } = text.startsWith("<") ? mapOfXml(text) : mapOfJson(text);
  const scene = { colliders: [], objects: [], shown: [], warnings: [] };
  const hasShape = (gid) => shaped.includes(gid & 0x0fffffff);
  function add(layer) {
    const { skipped, collides, shown } = engine.layer(layer, scene.warnings);
    if (skipped) return;
    if (shown) scene.shown.push(layer.name);
    for (const [cell, gid] of layer.data.entries()) if (collides && hasShape(gid)) scene.colliders.push(cell);
    for (const object of layer.objects) {
      const kind = engine.object(object, layer, scene.warnings);
      const isBare = object.point || (object.gid && !hasShape(object.gid)) || !collides;
      scene.objects.push({ name: object.name, properties: object.properties, kind: isBare ? "marker" : kind });
    }
    layer.layers.forEach(add);
  }
  layers.forEach(add);
  for (const { source, width, height } of images)
    if (Math.max(width, height) > engine.largestTexture) scene.warnings.push(`${source} is shrunk`);
  return scene;
}

const GODOT_TYPES = "collision staticbody characterbody rigidbody area navigation occluder line path polygon instance";

/** Properties become metadata, and Godot refuses a name there that is no identifier. */
const badNames = (properties) => Object.keys(properties).filter((name) => !/^[A-Za-z_]\w*$/.test(name));

export const importWithYati = (bytes) =>
  importMap(bytes, {
    layer({ properties, visible, opacity }, warnings) {
      if (properties.no_import === "true") return { skipped: true };
      warnings.push(...badNames(properties));
      return { collides: properties.collision_enabled !== "false", shown: visible && opacity > 0 };
    },
    object({ type = "", properties }, _, warnings) {
      const wanted = (properties.godot_node_type ?? type).toLowerCase();
      const isKnown = GODOT_TYPES.split(" ").includes(wanted);
      warnings.push(...badNames(properties), ...(wanted && !isKnown ? [`unknown class ${wanted}`] : []));
      return wanted === "area" ? "trigger" : !isKnown || /body|collision/.test(wanted) ? "solid" : "marker";
    },
  });

export const importWithSuperTiled2Unity = (bytes) =>
  importMap(bytes, {
    largestTexture: 2048,
    layer: ({ visible, properties: { "unity:ignore": ignore } }) => ({
      skipped: !visible || ignore === "True",
      collides: ignore !== "Collision",
      shown: ignore !== "Visual",
    }),
    object({ gid, properties }, layer) {
      // A layer's setting overrules a shape's, but only where the shape has one. A tile's shapes heed the layer alone.
      const [own, above] = [properties["unity:IsTrigger"], layer.properties["unity:IsTrigger"]];
      return (gid ? above : own && (above ?? own)) === "true" ? "trigger" : "solid";
    },
  });

/** GDScript stops at a key that a dictionary lacks, so these throw for one. */
export function importWithGodotLdtk(bytes) {
  const { defs, levels } = JSON.parse(textOf(bytes));
  const read = (nodes, keys) => {
    for (const node of nodes) for (const key of keys.split(" ")) if (!(key in node)) throw new Error(`no key ${key}`);
  };
  read(defs.entities, "uid identifier color renderMode hollow tags fieldDefs uiTileRect tileRect");
  read(defs.layers, "uid type identifier gridSize pxOffsetX pxOffsetY parallaxFactorX parallaxScaling intGridValues");
  read(
    defs.tilesets,
    "uid relPath tileGridSize pxWid pxHei spacing padding tags tagsSourceEnumUid enumTags customData",
  );
  read(levels, "iid identifier worldX worldY worldDepth pxWid pxHei __bgColor __neighbours bgRelPath fieldInstances");
  const layers = levels.flatMap((level) => level.layerInstances);
  read(layers, "__identifier __type __gridSize __opacity __cWid __pxTotalOffsetX layerDefUid visible intGridCsv");
  const entities = layers.flatMap((layer) => layer.entityInstances);
  read(entities, "iid defUid __identifier __smartColor __pivot px width height fieldInstances");
  const isUnsupported = (layer) => layer.__type === "Tiles" && layer.__tilesetDefUid === null;
  return {
    entities: entities.map(({ fieldInstances }) =>
      Object.fromEntries(fieldInstances.map((field) => [field.__identifier, field.__value])),
    ),
    warnings: layers.filter(isUnsupported).map((layer) => layer.__identifier),
  };
}

/** The middle of each square's length of wall that Foundry's importer makes, as `x,y`. It leaves objects out. */
export function wallsInFoundry(bytes) {
  return JSON.parse(textOf(bytes)).line_of_sight.flatMap((line) =>
    line.slice(1).flatMap((to, index) => {
      const from = line[index];
      const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
      const length = Math.abs(to.x - from.x + to.y - from.y);
      return Array.from({ length }, (_, step) => `${from.x + dx * (step + 0.5)},${from.y + dy * (step + 0.5)}`);
    }),
  );
}

/**
 * LDtkToUnity, once the steps of docs/engines.md are done: each value of `collision` has a tile that collides. Tiles of
 * art and other values have no shape. `files` are by path. `colliders` are places in the one scene, as `x,y` in cells.
 */
export function importWithLdtkToUnity(files, path) {
  const { jsonVersion, defs, levels, defaultGridSize: grid } = JSON.parse(textOf(files[path]));
  const errors = jsonVersion.localeCompare("1.5.0", "en", { numeric: true }) < 0 ? ["the project is outdated"] : [];
  const spriteCounts = new Map();
  for (const { uid, identifier } of defs.tilesets) {
    const file = `${path.slice(0, -".ldtk".length)}/${identifier}.ldtkt`;
    const def = files[file] && JSON.parse(textOf(files[file])).Def;
    // The image is looked for from the project's folder, and not from that of the tileset's file.
    if (!def || !files[posix.join(posix.dirname(path), def.relPath)]) errors.push(`no tileset file at ${file}`);
    else if (Math.max(def.pxWid, def.pxHei) > 4096) errors.push(`${def.relPath} is shrunk`);
    else spriteCounts.set(uid, def.__cWid * def.__cHei);
  }
  const layers = levels.flatMap((level) => level.layerInstances.map((layer) => ({ ...layer, level })));
  const entities = layers.flatMap((layer) => layer.entityInstances);
  const fields = [...defs.levelFields, ...defs.entities.flatMap(({ fieldDefs }) => fieldDefs)];
  // Everything is looked up in one table of uids and one of iids.
  const uids = [...defs.layers, ...defs.entities, ...defs.tilesets, ...fields].map(({ uid }) => uid);
  const iids = [...levels, ...layers, ...entities].map(({ iid }) => iid);
  for (const ids of [uids, iids]) if (new Set(ids).size < ids.length) errors.push("an id is used twice");
  const instances = [...levels, ...entities].flatMap(({ fieldInstances }) => fieldInstances);
  if (![...entities, ...instances].every(({ defUid }) => uids.includes(defUid))) errors.push("a definition is missing");

  const colliders = [];
  for (const { level, ...layer } of layers) {
    const count = spriteCounts.get(layer.overrideTilesetUid ?? layer.__tilesetDefUid) ?? 0;
    const isInside = ({ px: [x, y] }) => x >= 0 && y >= 0 && x < level.pxWid && y < level.pxHei;
    if (layer.gridTiles.some((tile) => !(tile.t < count && tile.a > 0 && isInside(tile))))
      errors.push(`tiles of ${layer.__identifier} are lost`);
    const defined = defs.layers.find(({ uid }) => uid === layer.layerDefUid).intGridValues.map(({ value }) => value);
    for (const [cell, value] of layer.intGridCsv.entries()) {
      const [x, y] = [
        level.worldX / grid + (cell % layer.__cWid),
        level.worldY / grid + Math.floor(cell / layer.__cWid),
      ];
      if (value && !defined.includes(value)) errors.push(`no value ${value} in ${layer.__identifier}`);
      else if (value && layer.__identifier === "collision") colliders.push(`${x},${y}`);
    }
  }
  const idOf = ({ fieldInstances }) => fieldInstances.find(({ __identifier }) => __identifier === "id")?.__value;
  return { errors, colliders, markers: entities.map(idOf) };
}
