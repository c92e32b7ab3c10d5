import type { VNode } from 'preact';
import type { Navigation } from '../../../table/navigation.ts';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import type { Rival } from './rival.ts';
import './rival-card.css';

/** Lies over the row of a list that it is in, and opens that rival's card. */
export const RivalButton = ({ navigation, rival }: { navigation: Navigation; rival: Rival }): VNode => (
  <button
    type="button"
    class="rival-button"
    aria-label={t('company.about', { name: figureName(rival.figure) })}
    aria-haspopup="dialog"
    onClick={({ currentTarget }) =>
      navigation.openDialog('rival', rival, currentTarget.closest('dialog') && navigation.dialog.peek())
    }
  />
);
