import { ChartLine, DoorOpen, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { PERSON } from '../../../core/engine/index.ts';
import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import type { Felt } from '../../../model/felts.ts';
import { CardBack } from '../../../platform/ui/card-back.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import type { App, PanelProps } from '../../../table/feature.ts';
import { FeltCard } from '../../../table/scene/controls/felt-card.tsx';
import { msg, sentences } from '../../../text/message.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { CrownPicture } from '../crown/picture.tsx';
import { CROWN_FELT } from '../crown/stages.ts';
import { Face } from '../face.tsx';
import { nameOf, playersOf } from '../players.ts';
import { feltWonIn, roomTitle } from '../rooms/room-facts.ts';
import type { TournamentRecord } from '../schema.ts';
import { chipsByRound, isWon } from '../table/record.ts';
import { Champions } from './champions.tsx';
import { isFirstWin, outcomeOf, verdictOn } from './outcome.ts';
import { TallyBoard } from './tally-board.tsx';
import { Places, ShareButton } from './tournament-result.tsx';
import './ending.css';

interface Props {
  record: TournamentRecord;
}

function Prize({
  felt,
  picture,
  children,
}: {
  felt: Felt;
  picture: VNode;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <i class="felt-patch" data-felt={felt}>
        {picture}
      </i>
      <span>{children}</span>
    </li>
  );
}

function Prizes({ record }: Props): VNode {
  const [next, felt] = [ROOMS[roomNumber(record.room) + 1], feltWonIn(record.room)];
  return (
    <ul class="prizes">
      {next ? (
        <Prize felt={next.felt} picture={<DoorOpen aria-hidden />}>
          {t('finish.nextOpen', { room: roomTitle(next.name) })}
        </Prize>
      ) : (
        <Prize felt={CROWN_FELT} picture={<CrownPicture />}>
          {t([msg('finish.allWon', { rooms: ROOMS.length }), msg('crown.opened')])}
        </Prize>
      )}
      <Prize felt={felt} picture={<CardBack felt={felt} />}>
        {t('finish.feltWon')}
      </Prize>
    </ul>
  );
}

function Winnings({ record }: Props): VNode {
  const { stars, starsBefore } = record;
  return (
    <div class="winnings">
      <Stars stars={stars} />
      <p>
        {starsBefore && starsBefore !== stars ? (
          <b>{t(stars > starsBefore ? 'finish.newBest' : 'finish.keptBest', { stars: starsBefore })} </b>
        ) : null}
        {t(verdictOn(record))}
      </p>
      {isFirstWin(record) && <Prizes record={record} />}
    </div>
  );
}

/** The player beside the rival that it came down to. The places say the same in words. */
function FaceOff({ record, against }: Props & { against: number }): VNode {
  const chips = chipsByRound(record).at(-1)!;
  const players = playersOf(record);
  const face = (player: number): VNode => (
    <div class={isWon(record) === (player === PERSON) ? 'face above' : 'face'}>
      <Face who={players[player]!} />
      <strong>{formatNumber(chips[player]!)}</strong>
      <span>{t(nameOf(players[player]!))}</span>
    </div>
  );
  return (
    <div class="face-off keeps-size" aria-hidden>
      {face(PERSON)}
      <b>{formatNumber(chips[PERSON]! - chips[against]!, 'signed')}</b>
      {face(against)}
    </div>
  );
}

function Lead({ app, record }: Props & { app: App }): VNode {
  if (record.stars > 0) return <Winnings record={record} />;
  if (record.people === 1) return <FaceOff record={record} against={outcomeOf(record).against} />;
  return (
    <>
      <Champions record={record} />
      <TallyBoard store={app.store} record={record} />
    </>
  );
}

export const EndingButtons = ({ app, record }: Props & { app: App }): VNode => (
  <div class="ending-buttons">
    <button type="button" class="button ivory" onClick={() => app.navigation.openDialog('review')}>
      <ChartLine aria-hidden />
      {t(record.people > 1 ? 'review.everyones' : 'review.title')}
    </button>
    <ShareButton record={record} />
  </div>
);

/** The result and what it won. The review is one press behind it. */
export function TournamentEnd({ app, panel: { record } }: PanelProps<Props>): VNode {
  const { title, detail } = outcomeOf(record);
  const twoWin = record.format.winners === 2 && record.people === 1 && msg('format.twoWin');
  return (
    <FeltCard
      class="ending"
      title={t(title)}
      detail={t(sentences(twoWin, detail))}
      badge={isWon(record) && <Trophy aria-hidden />}
      isGold={isWon(record)}
      isWide
      coversCards
    >
      <div class="ending-lead">
        <Lead app={app} record={record} />
        {record.toBeat && <p>{t(verdictOn(record))}</p>}
      </div>
      <div class={record.people > 1 ? 'ending-rest under-tally' : 'ending-rest'}>
        <Places record={record} navigation={app.navigation} />
        <EndingButtons app={app} record={record} />
      </div>
    </FeltCard>
  );
}
