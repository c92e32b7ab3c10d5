import type { Container } from 'pixi.js';

export interface Changes<Place, Piece> {
  make(place: Place): Piece;
  enter(piece: Piece, place: Place, count: number): void;
  move(piece: Piece, place: Place, from: Place): void;
  leave(piece: Piece, from: Place, count: number): void;
}

/** The sprites of one kind, matched by key to the places that a layout has for them. */
export class Pieces<Place, Piece extends Container> {
  private readonly layer: Container;
  private readonly keyOf: (place: Place) => string;
  private current = new Map<string, { piece: Piece; place: Place }>();
  private leaving: Piece[] = [];

  constructor(layer: Container, keyOf: (place: Place) => string) {
    this.layer = layer;
    this.keyOf = keyOf;
  }

  get(key: string): Piece | undefined {
    return this.current.get(key)?.piece;
  }

  all(): Piece[] {
    return [...this.current.values()].map(({ piece }) => piece);
  }

  /** Tells `changes` what differs. Pieces that leave live on, for their exit, until the next `rest`. */
  change(places: Place[], changes: Changes<Place, Piece>): void {
    const before = this.current;
    this.current = new Map();
    let [entered, left] = [0, 0];
    for (const place of places) {
      const key = this.keyOf(place);
      const known = before.get(key);
      const piece = known?.piece ?? this.layer.addChild(changes.make(place));
      before.delete(key);
      this.current.set(key, { piece, place });
      if (known) changes.move(piece, place, known.place);
      else changes.enter(piece, place, entered++);
    }
    for (const { piece, place } of [...before.values()].reverse()) {
      this.leaving.push(piece);
      changes.leave(piece, place, left++);
    }
  }

  rest(places: Place[], make: (place: Place) => Piece, put: (piece: Piece, place: Place) => void): void {
    this.change(places, { make, enter: put, move: put, leave: () => {} });
    for (const piece of this.leaving.splice(0)) piece.destroy({ children: true });
  }
}
