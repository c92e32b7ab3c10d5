/** The messages between the game and a page that embeds it. See docs/embedding.md. */

export const ENVELOPE = { game: 'soft-seventeen', version: 1 } as const;
export const HOST_COMMANDS = ['hello', 'pause', 'resume', 'mute', 'unmute'] as const;

export type GameReport =
  | { type: 'loaded' }
  | { type: 'welcome' }
  | { type: 'playStarted' }
  | { type: 'playStopped' }
  | { type: 'roundFinished'; result: 'win' | 'tie' | 'loss' }
  | { type: 'runEnded'; result: 'won' | 'lost' | 'restarted' }
  /** `room` counts from 0, and `place` from 1. */
  | { type: 'tournamentEnded'; room: number; place: number }
  /** One that wins no room. `place` is the best among the `people`, and `stage` counts the Crown's three from 0. */
  | {
      type: 'contestEnded';
      kind: 'friends' | 'own' | 'crown';
      people: number;
      place: number;
      result: 'won' | 'lost';
      stage?: number;
    };

export type HostMessage = typeof ENVELOPE & { type: (typeof HOST_COMMANDS)[number] };
