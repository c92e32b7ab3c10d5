import type { ReadonlySignal } from '@preact/signals';
import type { SoundName } from '../audio/sounds.ts';
import type { Analyst } from '../coach/analyst.ts';
import type { Hint, Note } from '../coach/hint.ts';
import type { GameReport } from '../embed/protocol.ts';
import type { Emitter } from '../emitter.ts';
import type { Card, Game, GameEvent, RoundMove, Rules, TableView } from '../engine/index.ts';
import type { Alert, Place } from '../navigation.ts';
import type { Felt } from '../storage/felts.ts';
import type { Store } from '../storage/store.ts';
import type { TournamentRecord } from '../storage/tournament-format.ts';
import type { Message } from '../text/message.ts';
import type { AnswerControls } from './counting/answer.ts';
import type { CountingPanel } from './counting/panel.ts';
import type { Bets, BetsShown } from './run/bets.ts';
import type { SchoolPanel } from './school/panel.ts';

/** Something to do at the table. It owns its game, its commands, what the table says about it and what it saves. */
export interface Activity {
  /** The latest game. What is on screen may still be catching up. */
  readonly game: Game;
  readonly updates: Emitter<Update>;
  readonly shows: {
    bets: boolean;
    /** A real shoe and purse: the fingerprint, the count, the odds and the way to the record. */
    livePlay: boolean;
    /** A real shoe alone: its fingerprint and the count. */
    fingerprint?: boolean;
    /** The player has to add up the hands. */
    hidesTotals?: boolean;
    /** Each card's Hi-Lo tag. */
    tags?: boolean;
    /** The player is counting, so a screen reader hears every card once, as it lands. */
    counts?: boolean;
    /** A test: the chart stays closed. */
    hidesChart?: boolean;
  };
  /** The tournament room that it is played in. */
  readonly room?: Room;
  /** Its bookmark, which `arrival.ts` brings a returning player back to. */
  readonly resumesAs?: string;
  /** How fast cards are dealt, as a multiple of normal, in place of the speed in Settings. */
  readonly pace?: number;
  /** The way out, by its button or Escape. */
  readonly exit?: Action;
  /** What the tables and Settings offer between rounds. */
  readonly between?: { changeTable(rules: Rules): Promise<void>; newRun(): Promise<void> };

  // These three read signals, and go by what is shown so that they give nothing away.
  status(shown: Shown): Status;
  controls(shown: Shown): Controls;
  /** `oddsNote` is why the odds on screen differ from the chart. */
  banner(shown: Shown, oddsNote: Note | null): Banner | null;

  /** A card of words and figures over the felt. It takes the banner's place, though the banner is still spoken. */
  panel?(shown: Shown): Panel | null;
  /** What a screen reader is told of the table besides its cards, a line each. */
  describe?(shown: Shown): Message[][];
  /** What it hears of an event besides the usual. */
  narrate?(told: Told): Message[];

  /** The chips that the player has put down, where they bet. */
  betsAt?(view: TableView): BetsShown;
  /** The computer players at the table, or about to be dealt in. */
  companyAt?(view: TableView): Companion[];

  /** It has come onto the table. */
  enter?(): void;
  /** The player has gone elsewhere, and may come back. */
  leave?(): void;
  /** The retelling of its latest `played` update has come to rest. */
  rested?(): void;
  /** Help is about to be shown for the decision in `game`. */
  noteHelp?(game: Game, aid: 'hint' | 'chart'): Promise<void>;
  /** It has failed to show itself, so its save must not be opened again. */
  setAside?(): void;
  /** What an embedding page hears of an event. */
  report?(told: Told): GameReport | null;
}

export interface Companion {
  player: number;
  seat: number;
  /** The court card whose face it has. */
  figure: Card;
  chips: number;
}

export interface Room {
  /** From 0. */
  number: number;
  felt: Felt;
  name: Message;
  /** Every player, the person included, in the order of their seats. */
  standingsAt(view: TableView): Standing[];
}

export interface Standing extends Omit<Companion, 'figure'> {
  /** Null for the person playing. */
  figure: Card | null;
  place: number;
  isOut: boolean;
  hasButton: boolean;
  /** On the round that is shown or about to be dealt, once it is made. */
  bet: number | null;
}

/** What a retelling has besides the engine's events. */
export interface Staging {
  /** First the table is cleared, and these players' bets are put down one by one. */
  bettors?: number[];
  /** The round decides a tournament. */
  isDecisive?: boolean;
  /** These two follow the events. */
  fanfare?: SoundName;
  ending?: Extract<GameReport, { type: 'tournamentEnded' }>;
}

export type Update =
  /** `before` is the game that the events start from. */
  | ({ type: 'played'; before: Game; game: Game; events: GameEvent[] } & Staging)
  /** The finished round is swept away. */
  | { type: 'cleared'; game: Game }
  /** The game is shown as it stands. */
  | { type: 'jumped'; game: Game; notice?: Message };

/** How far the retelling has come. */
export interface Shown {
  /** As of the last finished retelling. */
  game: Game;
  view: TableView;
  moving: boolean;
  /** What has begun to happen, without its outcome. */
  underWay: GameEvent['type'] | 'ending' | null;
}

export interface Told {
  event: GameEvent;
  before: TableView;
  view: TableView;
}

export interface Action {
  label: Message;
  run(): Promise<void> | void;
  /** Enter presses it. */
  isMain?: boolean;
  isUnavailable?: boolean;
  /** It is meant to be pressed in a quick rhythm, so no press is taken for half of a double one. */
  isQuick?: boolean;
  /** It can't be undone, so a player who is still tapping has to pause first. */
  isFinal?: boolean;
}

export type Panel =
  | { type: 'runEnd'; result: 'won' | 'lost' }
  | { type: 'tournamentEnd'; record: TournamentRecord }
  | SchoolPanel
  | CountingPanel;

export type Controls =
  | AnswerControls
  | { type: 'betting'; bets: Bets; deal(): Promise<void>; extras: Action[]; hint?: () => Promise<Hint> }
  | {
      type: 'moves';
      play(move: RoundMove): Promise<void>;
      hint?: () => Promise<Hint>;
      suggested?: RoundMove;
      extras?: Action[];
    }
  /** Buttons keep their places for as long as `name` stays. While `stopsPlay`, an embedding page hears so. */
  | { type: 'choice'; name: string; actions: Action[]; extras?: Action[]; stopsPlay?: boolean };

export interface Status {
  /** Shown in place of the balance. */
  score?: { title: Message; detail: Message };
  /** Or else this: a tournament's round, counted from 0. */
  round?: { index: number; of: number };
  line: Message;
  isFlagged?: boolean;
  /** A way off this page. */
  link?: { label: Message; href: string };
}

export type WinSize = 'small' | 'good' | 'big' | 'huge';

/** What the band between the dealer and the player says. */
export interface Banner {
  /** A result is lettered on the felt, a caption lies bare below the printed rules, and the others are on a plate. */
  look:
    | 'win'
    | 'blackjack'
    | 'tie'
    | 'loss'
    | 'caption'
    | 'advice'
    | 'right'
    | 'warning'
    | 'prompt'
    | 'occasion'
    | 'run-won'
    | 'run-lost';
  title?: Message;
  text: Message[];
  /** Of a win, against the purse. */
  size?: WinSize;
  /** It is about the hand in play, and goes beside it where there is room. */
  byHand?: boolean;
  /** What a screen reader hears of it. The cards and results are told as they land, so most need nothing. */
  spoken?: Partial<Note>;
}

export type RecordTab = 'overview' | 'rounds' | 'decisions' | 'shoes' | 'saves' | 'tournaments';
export type DialogName = 'settings' | 'help' | 'chart' | 'shoe' | 'drills' | 'newRun' | 'cards';

/** Where an activity can send the player. */
export interface Places {
  /** The player's own game, or the practice that the address asks for. */
  readonly home: Activity;
  readonly place: ReadonlySignal<Place>;
  /** False behind a dialog, in another scene, or while the page is hidden or paused. Nothing timed should run then. */
  readonly isTableInView: ReadonlySignal<boolean>;
  show(place: Place): Promise<void>;
  alert(alert: Alert): void;
  /** With `home`. */
  showTable(): void;
  showRooms(room?: number): Promise<void>;
  showSchool(page?: string): Promise<void>;
  /** Takes one of `ACTIVITIES` to the table. */
  start(starting: Promise<Activity>): Promise<void>;
  showRecord(tab?: RecordTab): void;
  openDialog(name: DialogName): void;
}

export interface Services {
  readonly store: Store;
  readonly analyst: Analyst;
  readonly sounds: { play(name: SoundName): void };
  readonly navigation: Places;
}
