// The order in which the game handles jigsaws.
import type { Entrance } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";

/** Pieces wait by placement priority, and then by age. A piece's sockets go by selection priority, and then by lot. */
export class JigsawOrder {
  private readonly assembly: Assembly;
  private readonly waiting: Placed[] = [];
  private head = 0;
  /** Those of the piece in hand, the next one last. */
  private readonly sockets: Socket[] = [];

  constructor(assembly: Assembly) {
    this.assembly = assembly;
  }

  next(): Socket | undefined {
    const { waiting, sockets } = this;
    const { pieces, model, rng } = this.assembly;
    while (sockets.length === 0) {
      while (waiting.length < pieces.length) this.queue(pieces[waiting.length]!);
      if (this.head === waiting.length) return undefined;
      let ranked = false;
      for (const socket of waiting[this.head++]!.sockets) {
        if (socket.mate || !socket.wanted) continue;
        sockets.push(socket);
        if (model.connectors[socket.connector]!.selection) ranked = true;
      }
      rng.shuffle(sockets);
      if (ranked)
        sockets.sort((a, b) => selectionOf(this.assembly, a.connector) - selectionOf(this.assembly, b.connector));
    }
    return sockets.pop();
  }

  private queue(piece: Placed): void {
    const { waiting } = this;
    const priority = this.placementOf(piece);
    let at = waiting.length;
    for (; at > this.head && this.placementOf(waiting[at - 1]!) < priority; at--) waiting[at] = waiting[at - 1]!;
    waiting[at] = piece;
  }

  private placementOf({ from }: Placed): number {
    return from ? (this.assembly.model.connectors[from.connector]!.placement ?? 0) : 0;
  }
}

const selectionOf = ({ model }: Assembly, connector: number) => model.connectors[connector]!.selection ?? 0;

/** The ways into a piece, as pairs of a variant and a port, with the highest selection priority first. */
export function rankWays(assembly: Assembly, { template }: Entrance, ways: number[]): number[] {
  const { firstConnector } = assembly.model.templates[template]!;
  const rankOf = ([, port]: number[]) => selectionOf(assembly, firstConnector + port!);
  const pairs = Array.from({ length: ways.length >> 1 }, (_, index) => ways.slice(2 * index, 2 * index + 2));
  return assembly.rng
    .shuffle(pairs)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .flat();
}
