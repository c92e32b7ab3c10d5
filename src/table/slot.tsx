import type { FunctionComponent, VNode } from 'preact';
import type { Feature, FeltProps, SlotName, Slots, TileProps, ViewProps } from './feature.ts';

export const loadSlots = (features: Feature[]): Promise<Slots[]> =>
  Promise.all(features.flatMap(({ slots }) => slots?.load() ?? []));

/** They are loaded before any page, dialog or panel is shown. */
export const slotsOf = (features: Feature[]): Slots[] => features.flatMap(({ slots }) => slots?.loaded ?? []);

type SlotProps =
  | (ViewProps & { name: SlotName })
  | (FeltProps & { name: 'overFelt' })
  | (TileProps & { name: 'tableTile' });

/** Whatever the features put in one place of a shared screen. */
export function Slot({ name, ...props }: SlotProps): VNode {
  const views = slotsOf(props.app.features).map(
    (slots) => slots[name] as FunctionComponent<ViewProps> | undefined,
  );
  return <>{views.map((View, index) => View && <View key={index} {...props} />)}</>;
}
