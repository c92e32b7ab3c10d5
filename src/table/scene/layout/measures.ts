/** Lengths are in pixels at a `unit` of 1. */
export interface Measures {
  shape: 'narrow' | 'short' | 'roomy';
  /** There is depth to spare. It goes behind the dealer, so that the player's cards lie near the thumbs. */
  isTall?: true;
  margin: number;
  /** No word at the table is smaller than `least`, and each is `growth` times its usual size. `room` names that for the styles. */
  text: { least: number; growth: number; room?: 'large' | 'medium' };
  /** `button` is one's width with its gap. `share` is of the width of a screen on its side, where the dealer's cards lie beside the menu. */
  menu: { button: number; most: number; share: number };
  /** Width and height, of each kind. */
  plates: Record<'company' | 'standings', [number, number]>;
  hasTotalAbove: boolean;
  /** The right one is as wide as the menu, unless the dealer's total lies under that. */
  corners: { left: number; right?: number; height: number };
  dockHeight: number;
  /** The rail's ends rise by a length, and by a share of the screen's width. */
  rail: { thickness: number; rise: number; riseShare: number };
  /** Between the player's hands and the rail. */
  handGap: number;
  bandHeight: number;
  widestBand: number;
  /** `spare` is the depth, in card widths, kept for gaps and chips. `widthShare` is the most of the screen for one card. */
  card: { spare: number; widthShare: number; most: number; dealerShare: number };
  /** The odds clear the rail by `gap` and a share of its rise: as a strip on an upright screen, or else as a column. */
  odds: { gap: number; stripHeight: number; stripRise: number; columnWidth: number; columnRise: number };
  /**
   * The shoe and tray are at most these shares of a card's and the screen's width. Their place starts `lift` above the
   * foot of the corners, and their centres are `drop` of their width below that.
   */
  props: { cardShare: number; widthShare: number; lift: number; drop: number; areAtEdges: boolean };
}
