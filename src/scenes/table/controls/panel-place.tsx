import type { VNode } from 'preact';
import type { Panel } from '../../../activities/activity.ts';
import type { TableController } from '../../../table/controller.ts';
import { t } from '../../../text/translate.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { App } from '../../app.ts';
import { LATE_PARTS } from '../../late-parts.ts';
import type { Frame } from '../layout/frame.ts';
import { placedAt } from './place.ts';

interface PanelPlaceProps {
  app: App;
  table: TableController;
  panel: Panel;
  frame: Frame;
}

/** The felt between the HUD and the dock, for a card that an activity lays there. */
export function PanelPlace({ frame: { inner, corners, dock }, ...props }: PanelPlaceProps): VNode {
  const { failure } = useLoaded(() => LATE_PARTS.panels.load(), []);
  const Card = LATE_PARTS.panels.loaded?.PanelCard;
  const y = inner.y + corners[0].height;
  return (
    <div class="panel-place" style={placedAt({ ...inner, y, height: dock.y - y })}>
      {Card ? <Card {...props} /> : failure && <p class="plate">{t(failure)}</p>}
    </div>
  );
}
