import type { VNode } from 'preact';
import type { Feature, SlotName, Slots, ViewProps } from './feature.ts';

export const loadSlots = (features: Feature[]): Promise<Slots[]> =>
  Promise.all(features.flatMap(({ slots }) => slots?.load() ?? []));

/** They are loaded before any page, dialog or panel is shown. */
export const slotsOf = (features: Feature[]): Slots[] => features.flatMap(({ slots }) => slots?.loaded ?? []);

/** Whatever the features put in one place of a shared screen. */
export function Slot({ name, ...props }: ViewProps & { name: SlotName }): VNode {
  return (
    <>
      {slotsOf(props.app.features).map(({ [name]: View }, index) => View && <View key={index} {...props} />)}
    </>
  );
}
