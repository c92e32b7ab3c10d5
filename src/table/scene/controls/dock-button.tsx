import { Lightbulb } from 'lucide-preact';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { guard } from '../../../platform/ui/double-press.ts';
import { t } from '../../../text/translate.ts';
import { TableController } from '../../controller.ts';

export const DockContext = createContext({
  /** A move would be taken now. */
  isReady: false,
  hasLetterKeys: true,
  /** Enter would press some other button than the main one. */
  isEnterTaken: false,
});

interface DockButtonProps {
  class: string;
  /** Its accessible name, where it shows no words. */
  label?: string;
  shortcut?: string;
  /** It still takes a click then, so that the table can say why not. */
  unavailable?: boolean;
  /** A change of bet can be undone, so it waits for nothing. Anything `other` waits only for the cards, and anything `final` for a pause. */
  effect?: 'play' | 'final' | 'bet' | 'other';
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

export function DockButton({
  class: look,
  label,
  shortcut,
  unavailable = false,
  effect = 'play',
  onClick,
  children,
}: DockButtonProps): VNode {
  const { isReady, hasLetterKeys, isEnterTaken } = useContext(DockContext);
  const isEnter = shortcut === 'Enter';
  const works = isEnter ? !isEnterTaken : hasLetterKeys;
  const isHeld = effect === 'final' && guard.isHolding.value;
  const isWaiting = isHeld || (effect !== 'other' && !isReady);
  return (
    <button
      type="button"
      class={`${look} ${unavailable ? 'unavailable' : ''} ${isHeld ? 'held' : ''}`}
      aria-label={label}
      aria-keyshortcuts={works ? shortcut : undefined}
      aria-disabled={effect === 'bet' ? unavailable || undefined : unavailable || isWaiting}
      data-effect={effect}
      data-main={isEnter || undefined}
      onClick={onClick}
    >
      {children}
      {shortcut && works && <kbd aria-hidden data-key={isEnter ? t('table.enterKey') : shortcut} />}
    </button>
  );
}

export const HintButton = ({ class: look, table }: { class: string; table: TableController }): VNode => (
  <DockButton class={`button quiet ${look}`} shortcut="?" onClick={() => table.askForHint()}>
    <Lightbulb aria-hidden />
    {t('table.hint')}
  </DockButton>
);
