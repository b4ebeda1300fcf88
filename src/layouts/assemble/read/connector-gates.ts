// The gate that a connector gives to the door that it becomes.
import { gapBetween } from "../../../core/boxes.ts";
import { type Box, FACINGS, type Orientation, orientSide } from "../../../core/geometry.ts";
import { asMeant, gateIn, gateOf } from "../../../drawing/gate-options.ts";
import { describeMarker } from "../../../drawing/markers.ts";
import { gateFault } from "../../../level/gate-faults.ts";
import { isPlainDoor } from "../../../level/gate-kinds.ts";
import type { Gate } from "../../../level/level.ts";
import type { Sketch } from "../../../level/sketch.ts";
import { DOWN, UP } from "../blueprint.ts";
import type { ConnectorOptions } from "./template-options.ts";

type Ruled = Box & { name: string; side: number; rules: ConnectorOptions };

const SIDED = ["opensFrom", "oneWay"] as const;

/** Adds to each connector's rules the gate of the objects that lie on it. Gives what cannot be read. */
export function takeDrawnGates({ markers }: Sketch, connectors: Ruled[]): string[] {
  return markers.flatMap((marker) => {
    if (!["connector", "door", "stairs"].includes(marker.type)) return [];
    const written = gateIn(marker.properties);
    // A door object is judged like any other.
    if (typeof written === "string") return marker.type === "door" ? [] : `${describeMarker(marker)}: ${written}`;
    for (const connector of connectors)
      if (gapBetween(marker, connector) < 0) connector.rules = { ...written, ...connector.rules };
    return [];
  });
}

export const carriesGate = (rules: ConnectorOptions): boolean => !isPlainDoor(gateOf(rules));

export function connectorGateFault({ name, x, y, side, rules }: Ruled): string | undefined {
  const astray = SIDED.find((field) => rules[field] && (FACINGS.indexOf(rules[field]) ^ side) & 1);
  let fault = gateFault(asMeant(rules))?.message;
  if (rules.pit && side !== DOWN) fault = "only a way down can be a pit";
  else if (side >= UP && carriesGate(rules)) fault = "stairs cannot be a gate; put a door before them";
  else if (astray)
    fault = `"${astray}" is ${rules[astray]}, but it is walked through ${side & 1 ? "east or west" : "north or south"}`;
  return fault && `the connector "${name}" at ${x},${y}: ${fault}`;
}

/** Undefined for a connector that makes a plain door. */
export function orientedGateOf(rules: ConnectorOptions, orientation: Orientation): Gate | undefined {
  const gate = gateOf(rules);
  for (const field of SIDED)
    if (gate[field]) gate[field] = FACINGS[orientSide(FACINGS.indexOf(gate[field]), orientation)]!;
  return isPlainDoor(gate) ? undefined : gate;
}
