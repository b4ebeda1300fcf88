// The cells of a text map, in the colours of what they stand for.
import type { Meaning, RoomView } from "undercroft/editor";
import { signOfMeaning } from "./mark-signs.tsx";

const LOOK_BY_SYMBOL = new Map(Object.entries({ "#": "wall", O: "column", "=": "deck", " ": "void" }));

export const lookOf = ({ door, oneOf, cell = "floor" }: Meaning): string => (door ? "door" : oneOf ? "choice" : cell);

interface TextPictureProps {
  room: RoomView;
  selected?: string;
  small?: boolean;
}

export function TextPicture({ room, selected, small }: TextPictureProps) {
  const meaningBySymbol = new Map(room.legend.map(({ symbol, meaning }) => [symbol, meaning]));
  const pathByLook = new Map<string, string>();
  const add = (look: string, path: string) => pathByLook.set(look, (pathByLook.get(look) ?? "") + path);
  const characters: { x: number; y: number; symbol: string }[] = [];
  for (const [y, row] of room.rows!.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const meaning = meaningBySymbol.get(symbol);
      // In a room, a + shows as a fault wherever no connector covers it.
      const plain = symbol === "+" ? (room.isVault ? "door" : "stray") : (LOOK_BY_SYMBOL.get(symbol) ?? "floor");
      const look = meaning ? lookOf(meaning) : plain;
      const square = `M${x} ${y}h1v1h-1z`;
      add(`cell ${look === "column" ? "floor" : look}`, square);
      if (look === "column") add("wall", `M${x + 0.2} ${y + 0.5}a.3 .3 0 0 0 .6 0a.3 .3 0 0 0-.6 0`);
      if (small && meaning?.thing) add("thing", `M${x + 0.25} ${y + 0.25}h.5v.5h-.5z`);
      if (symbol === selected) add("mark selected", square);
      const isNamed = meaning
        ? (meaning.thing || meaning.oneOf) && !signOfMeaning(meaning)
        : room.isVault && "@<>".includes(symbol);
      if (isNamed && !small) characters.push({ x, y, symbol });
    }
  }
  const cellsFirst = [...pathByLook].sort(([a], [b]) => Number(b.startsWith("cell")) - Number(a.startsWith("cell")));
  return (
    <>
      {cellsFirst.map(([look, path]) => (
        <path key={look} class={look} d={path} />
      ))}
      {characters.map(({ x, y, symbol }) => (
        <text key={`${x} ${y}`} x={x + 0.5} y={y + 0.5}>
          {symbol}
        </text>
      ))}
    </>
  );
}
