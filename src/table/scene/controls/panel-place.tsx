import type { VNode } from 'preact';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import { t } from '../../../text/translate.ts';
import type { PanelProps } from '../../feature.ts';
import { loadSlots, slotsOf } from '../../slot.tsx';
import type { Frame } from '../layout/frame.ts';
import { placedAt } from './place.ts';

interface PanelPlaceProps extends PanelProps<{ type: string }> {
  frame: Frame;
}

/** The felt between the HUD and the dock, for a card that an activity lays there. */
export function PanelPlace({ frame: { inner, corners, dock }, ...props }: PanelPlaceProps): VNode {
  const { failure } = useLoaded(() => loadSlots(props.app.features), []);
  const Card = slotsOf(props.app.features).find(({ panels }) => panels?.[props.panel.type])?.panels![
    props.panel.type
  ];
  const y = inner.y + corners[0].height;
  return (
    <div class="panel-place" style={placedAt({ ...inner, y, height: dock.y - y })}>
      {Card ? <Card {...(props as PanelProps<never>)} /> : failure && <p class="plate">{t(failure)}</p>}
    </div>
  );
}
