import type { Coaching } from '../../../coach/coaching.ts';
import { STARTING_CHIPS, type TableView } from '../../../core/engine/index.ts';
import type { Banner, Shown, Standing } from '../../../table/activity.ts';
import { advice, insuranceLost, insuranceOffer, prompt, resultBanner } from '../../../table/banners.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { figureName, shortFigureName } from '../../../text/names.ts';

/** What a first tournament explains, by the index of the round. */
const lessonsFor = (rounds: number): Partial<Record<number, Pick<Banner, 'title' | 'text'>>> => ({
  [rounds - 4]: { title: msg('tournament.teach.endTitle'), text: [msg('tournament.teach.end')] },
  0: {
    title: msg('tournament.teach.goalTitle', { rounds }),
    text: [msg('tournament.teach.goal', { start: STARTING_CHIPS })],
  },
  1: { title: msg('tournament.teach.buttonTitle'), text: [msg('tournament.teach.button')] },
  2: { title: msg('tournament.teach.hintTitle'), text: [msg('tournament.teach.hint')] },
});

export interface Circumstances {
  index: number;
  rounds: number;
  standings: Standing[];
  /** How many rivals bet after the player. */
  laterBettors: number;
  isFirstEver: boolean;
  /** What a challenge says before its first bet. */
  challenge: Pick<Banner, 'title' | 'text'> | null;
  /** The player's place, once it is over. */
  place: number | null;
  coaching: Coaching | null;
}

/** The player's place, and the gap to the best of the others. */
function standingLine(standings: Standing[], view: TableView): Message {
  const own = standings.find(({ player }) => player === view.player)!;
  const best = standings
    .filter(({ player }) => player !== view.player)
    .reduce((a, b) => (b.chips > a.chips ? b : a));
  const values = {
    name: shortFigureName(best.figure!),
    gap: Math.abs(own.chips - best.chips),
    place: own.place,
  };
  return msg(
    own.chips === best.chips
      ? 'tournament.level'
      : own.place === 1
        ? 'tournament.ahead'
        : 'tournament.behind',
    values,
  );
}

export const betLines = (standings: Standing[]): Message[] =>
  standings.flatMap(({ figure, bet }) =>
    figure && bet ? [msg('tournament.bets', { name: figureName(figure), bet })] : [],
  );

const roundLine = (index: number, rounds: number): Message =>
  index < rounds ? msg('tournament.roundOf', { round: index + 1, rounds }) : msg('tournament.extraRound');

function playerLine({ figure, place, chips, bet, hasButton, isOut }: Standing): Message[] {
  const name = figure ? figureName(figure) : msg('standing.you');
  return sentences(
    msg(isOut ? 'tournament.playerOut' : 'tournament.player', { name, place, chips }),
    bet !== null && msg('say.bet', { bet }),
    hasButton && msg('tournament.hasButton'),
  );
}

export const describeStandings = (index: number, rounds: number, standings: Standing[]): Message[][] => [
  [msg('asSentence', { words: roundLine(index, rounds) })],
  ...standings.toSorted((a, b) => a.place - b.place).map(playerLine),
];

export const endingTitle = (place: number): Message =>
  place === 1 ? msg('tournament.won') : msg('tournament.placed', { place });

function bettingBanner(
  view: TableView,
  { index, rounds, standings, isFirstEver, challenge, laterBettors }: Circumstances,
): Banner {
  const position = sentences(
    index > 0 && standingLine(standings, view),
    msg('tournament.betAfter', { count: laterBettors }),
  );
  const taught = isFirstEver ? lessonsFor(rounds)[index] : undefined;
  const lesson =
    index === 0 && challenge
      ? {
          ...challenge,
          text: sentences(...challenge.text, taught && msg('asSentence', { words: taught.title! })),
        }
      : taught;
  const spoken = {
    title: roundLine(index, rounds),
    text: [
      ...betLines(standings),
      ...position,
      ...(lesson ? [msg('asSentence', { words: lesson.title! }), ...lesson.text] : []),
    ],
  };
  if (index >= rounds - 1)
    return {
      look: 'occasion',
      title: msg(index < rounds ? 'tournament.lastRound' : 'tournament.extraRound'),
      text: position,
      spoken,
    };
  return lesson ? { look: 'advice', ...lesson, spoken } : { ...prompt(...position), spoken };
}

export function tournamentBanner(
  { view, moving, underWay }: Shown,
  circumstances: Circumstances,
): Banner | null {
  const { standings, place, coaching } = circumstances;
  if (view.phase === 'over') {
    const result = resultBanner(view, coaching);
    const standing = standingLine(standings, view);
    if (place !== null && (!moving || underWay === 'ending')) {
      const ending = {
        title: endingTitle(place),
        text: [msg('asSentence', { words: result.title! }), standing],
      };
      return { look: place === 1 ? 'victory' : 'defeat', ...ending, spoken: { title: ending.title } };
    }
    const out = standings.filter(({ figure, isOut, bet }) => figure && isOut && bet);
    const news = out.map(({ figure }) => msg('tournament.goesOut', { name: shortFigureName(figure!) }));
    const text = coaching ? result.text : [...(news.length > 0 ? news : result.text.slice(0, 1)), standing];
    return { ...result, text, spoken: coaching ?? { text: [...news, standing] } };
  }
  if (moving) return null;
  if (view.phase === 'empty') return bettingBanner(view, circumstances);
  if (view.phase === 'insurance') return insuranceOffer(view, coaching);
  if (coaching) return { ...advice(coaching), spoken: coaching };
  const lost = insuranceLost(view);
  return lost && prompt(lost);
}
