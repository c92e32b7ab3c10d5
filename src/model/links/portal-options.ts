import { type Message, msg } from '../../text/message.ts';

/** Each has a card back that goes with it. The first is the house's. */
export const FELTS = ['emerald', 'harbour', 'claret', 'lagoon', 'royal', 'onyx'] as const;
export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;

const CHOICES = { scene: ['table', 'lobby', 'tournaments', 'school'], felt: FELTS, speed: SPEEDS } as const;

/** What an address gives a player who has not chosen for themselves. */
export type PortalOptions = { [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] } & {
  /** About values that mean nothing. The game is no less playable, so they don't stop it. */
  ignored: Message[];
};

export function parsePortalOptions(options: Map<string, string>): PortalOptions {
  const parsed: PortalOptions = { ignored: [] };
  for (const [option, choices] of Object.entries<readonly string[]>(CHOICES)) {
    const word = options.get(option)?.toLowerCase();
    if (word && choices.includes(word)) Object.assign(parsed, { [option]: word });
    else if (word) parsed.ignored.push(msg('link.notAChoice', { option, word: word.slice(0, 24), choices }));
  }
  return parsed;
}
