import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Game, GOAL_CHIPS } from '../../core/engine/index.ts';
import type { TrophyId } from '../../model/trophies.ts';
import type { FeltProps } from '../../table/feature.ts';
import { boxesOn, followPage, IN_THE_WAY } from '../../table/remarks/page-boxes.ts';
import { type BubblePlace, drawnOn, placeBubble, type Shape } from '../../table/remarks/place.ts';
import { onStage } from '../../table/scene/controls/place.ts';
import { t } from '../../text/translate.ts';
import { trophyName } from './catalogue.ts';
import { earnedLast, followNews, MOST_NAMED, spokenNews, whereToLook } from './news.ts';
import './notice.css';
import { TrophyPicture } from './picture.tsx';
import { cabinetOf } from './upkeep.ts';

/** As long as the style sheet takes over it. Only the time for which it can be seen counts. */
const SHOWN_MS = 5000;
/** What it may not cover even where there is no free felt. */
const NEEDED = '.message, .odds, .felt-card, .controls *, .outlook, .huge-sum, .coach-offer';
const EVERYTHING = `${IN_THE_WAY}, ${NEEDED}, .remark, .status, .count, .milestone`;
/** Its sizes with what each keeps clear of, from the best. The least is the picture alone. */
const WAYS = [
  ['full', EVERYTHING],
  ['brief', EVERYTHING],
  ['brief', NEEDED],
  ['least', NEEDED],
] as const;

type Place = BubblePlace<Shape & { size: string }>;

/** It leaves the notice in the size that fits there. */
function findPlace(
  notice: HTMLElement,
  { app, frame, layout }: FeltProps,
  before: Place | null,
): Place | null {
  const { zoom } = app.stage.screen.peek();
  const { inner, corners } = frame.peek();
  const { taken, chips } = drawnOn(layout.peek());
  const face = { x: inner.x + inner.width, y: inner.y + corners[1].height, width: 0, height: 0 };
  for (const [size, selector] of WAYS) {
    notice.dataset.size = size;
    const shape = {
      size,
      width: notice.offsetWidth / zoom,
      height: notice.offsetHeight / zoom,
      hasFace: true,
    };
    const inTheWay = [...taken, ...boxesOn(notice, selector, zoom)];
    const around = { within: inner, face, taken: inTheWay, chips, others: [], letter: 0 };
    const place = placeBubble([shape], around, before?.shape.size === size ? before : null);
    if (place) return place;
  }
  return null;
}

function Notice({ news, onSeen, ...props }: FeltProps & { news: TrophyId[]; onSeen: () => void }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const { moving, isAhead } = props.table.presenter;
  // Cards on their way may cross any free felt.
  const makesWay = moving.value || isAhead.value || !props.app.navigation.isTableInView.value;
  const [hasPlace, setHasPlace] = useState(false);
  const isShown = hasPlace && !makesWay;
  useLayoutEffect(() => {
    const notice = element.current!;
    let place: Place | null = null;
    if (makesWay) return setHasPlace(false);
    return followPage(notice, props.layout, () => {
      place = findPlace(notice, props, place);
      setHasPlace(Boolean(place));
      if (!place) return;
      Object.assign(notice.style, { left: onStage(place.box.x), top: onStage(place.box.y) });
    });
  }, [props.frame.value, makesWay]);
  const msLeft = useRef(SHOWN_MS);
  useEffect(() => {
    if (!isShown) return;
    const [since, timer] = [performance.now(), setTimeout(onSeen, msLeft.current)];
    return () => {
      clearTimeout(timer);
      msLeft.current -= performance.now() - since;
    };
  }, [isShown]);
  const heading = t('trophies.earned', { count: news.length });
  return (
    <div ref={element} class={`trophy-notice ${isShown ? '' : 'waits'}`} aria-hidden="true">
      {news.slice(0, MOST_NAMED).map((trophy) => (
        <TrophyPicture key={trophy} id={trophy} />
      ))}
      <p>
        {news.length > MOST_NAMED ? <b>{heading}</b> : <small>{heading}</small>}
        {news.length <= MOST_NAMED && news.map((trophy) => <b key={trophy}>{t(trophyName(trophy))}</b>)}
        <span>{t(whereToLook(news))}</span>
      </p>
    </div>
  );
}

/** The first game that the table showed. Until it changes, the player is on the way to a first hand, and nothing is read. */
let opening: Game | undefined;

/** Tells of a trophy once the result is out, on free felt and for a moment. It takes no tap and no focus. */
export function TrophyNotice(props: FeltProps): VNode | null {
  const { app, table } = props;
  const [news, setNews] = useState<TrophyId[]>([]);
  const game = table.presenter.game.value;
  const hasBegun = game !== (opening ??= game);
  useEffect(() => {
    if (!hasBegun) return;
    return followNews(app, table, cabinetOf(app), (earned) => {
      app.announce(t(spokenNews(earned)));
      app.sounds.play('trophy');
      const isWon = table.panel.peek()?.type === 'runEnd' && table.presenter.view.peek().chips >= GOAL_CHIPS;
      const onCard = isWon ? earnedLast(app.store, cabinetOf(app)) : [];
      const others = earned.filter((trophy) => !onCard.includes(trophy));
      if (others.length > 0) setNews((unseen) => [...unseen, ...others]);
    });
  }, [hasBegun]);
  return news.length > 0 ? <Notice key={news} {...props} news={news} onSeen={() => setNews([])} /> : null;
}
