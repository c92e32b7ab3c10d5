import { computed, signal } from '@preact/signals';
import { controlAt, DOUBLE_PRESS_MS, guard, isModifier } from '../../platform/ui/double-press.ts';
import type { TableController } from '../controller.ts';
import type { App } from '../feature.ts';
import type { Narrator } from '../narrator.ts';
import { belongsToBrowser, type Shortcut, shortcutFor } from './keys.ts';

const SCROLLING_KEYS = /^(Arrow.+|Page.+|Home|End| )$/;
const ONLY_SHOW = new Set<Shortcut | null>([null, 'hint', 'chart', 'count', 'read']);

/** What a press would do: make a move, take a step with no way back, change the bet or an answer, open something, or only mute. */
type Effect = 'play' | 'final' | 'bet' | 'other' | 'mute';

function effectOfKey(shortcut: Shortcut | null): Effect {
  if (shortcut === 'mute') return 'mute';
  if (ONLY_SHOW.has(shortcut)) return 'other';
  return typeof shortcut === 'object' ? 'bet' : 'play';
}

const inDialog = (): boolean => document.querySelector('dialog[open]') !== null;
const TEXT_FIELDS = 'input:not([type=radio], [type=checkbox], [type=range]), textarea, select';

/** A field gets every key, but for an Escape that has no typing to cancel. */
const belongsToField = ({ key, target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches(key === 'Escape' ? '[data-typing]' : TEXT_FIELDS);

const effectOf = (target: EventTarget | null): Effect =>
  (controlAt(target)?.getAttribute('data-effect') as Effect | null) ?? 'other';

/** Marks the one control that has the focus only because it was clicked. */
function markClicked(control: Element | null): void {
  document.querySelector('[data-clicked]')?.removeAttribute('data-clicked');
  control?.setAttribute('data-clicked', '');
}

/** Stands between the player's taps and keys and the table's controls. */
export class TableInput {
  /** A move would be taken now. */
  readonly isReady = computed(
    () => !this.table.presenter.moving.value && !this.table.isBusy.value && !guard.isSettling.value,
  );
  /** The control that Enter and Space would press: one that has the focus, and not merely from a click. */
  readonly keyTarget = signal<Element | null>(null);
  private readonly app: App;
  private readonly table: TableController;
  private readonly narrator: Narrator;
  private listening = new AbortController();
  /** The one key that may repeat: a + or - whose first press counted. */
  private adjusting: string | null = null;

  constructor(app: App, table: TableController, narrator: Narrator) {
    this.app = app;
    this.table = table;
    this.narrator = narrator;
    table.changing.on(() => guard.settle());
  }

  listen(): void {
    this.listening = new AbortController();
    const options = { capture: true, signal: this.listening.signal };
    document.addEventListener('pointerdown', (event) => this.onPointerDown(event), options);
    document.addEventListener('click', (event) => this.onClick(event), options);
    document.addEventListener('keydown', (event) => this.onKeyDown(event), options);
    document.addEventListener('keyup', (event) => this.onKeyUp(event), options);
    document.addEventListener('focusin', () => this.findKeyTarget(), options);
    document.addEventListener('focusout', () => (this.keyTarget.value = null), options);
    document.addEventListener('close', () => this.settle(), options);
  }

  stop(): void {
    this.listening.abort();
    this.keyTarget.value = null;
  }

  /** Call when the table has been uncovered. */
  settle(): void {
    if (navigator.userActivation?.isActive !== false) guard.settle(DOUBLE_PRESS_MS);
  }

  /** A press during an animation finishes it and does nothing else, unless it mutes or changes a bet or an answer on show. */
  private isIgnored(effect: Effect): boolean {
    const { presenter, isBusy, controls } = this.table;
    const isEditable = ['betting', 'answer'].includes(controls.peek().type);
    if (effect === 'mute' || (effect === 'bet' && isEditable)) return false;
    const isTooSoon =
      effect === 'final'
        ? guard.isTooSoonToCommit
        : effect === 'play' && (guard.isTooSoonToMove || isBusy.peek());
    if (!presenter.moving.peek() && !isTooSoon) return false;
    presenter.finish();
    guard.ignore();
    return true;
  }

  /** Where an activity sets the pace, the cards are there to be watched: a press on the menu is no wish to skip them. */
  private opensAtOnce(target: EventTarget | null): boolean {
    return Boolean(this.table.activity.peek().pace && controlAt(target)?.closest('.menu'));
  }

  /** A tap on the dock enters what is being typed. If that is refused it does no more, or nobody would see why. */
  private finishTyping(target: EventTarget | null): void {
    const field = document.querySelector<HTMLElement>('[data-typing]');
    if (!field || !controlAt(target)?.closest('.dock')) return;
    if (field.dataset.typing === 'bad') guard.ignore();
    field.blur();
  }

  private onPointerDown({ target }: PointerEvent): void {
    if (inDialog()) return;
    this.finishTyping(target);
    if (!this.opensAtOnce(target)) this.isIgnored(effectOf(target));
    markClicked(controlAt(target));
    this.findKeyTarget();
  }

  private onClick(event: MouseEvent): void {
    const { presenter } = this.table;
    // A screen reader clicks with no pointer or key before it, and a long press can outlast a move.
    const isTooSoon =
      !inDialog() && presenter.moving.peek() && !['bet', 'mute'].includes(effectOf(event.target));
    if (isTooSoon) presenter.finish();
    if (isTooSoon && !this.opensAtOnce(event.target)) {
      event.stopPropagation();
      event.preventDefault();
    }
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (inDialog() || belongsToBrowser(event) || isModifier(event.key)) return;
    if (event.key === 'Tab') markClicked(null);
    if (belongsToField(event)) return;
    const isSecondHalf = event.defaultPrevented;
    // A card on the felt has fields and text that take these keys themselves.
    const isOnCard = event.target instanceof Element && event.target.closest('.felt-card') !== null;
    if (isOnCard && event.key !== ' ' && SCROLLING_KEYS.test(event.key)) return;
    const { letterKeys } = this.app.store.settings.current.peek();
    if (letterKeys && this.typesAnswer(event)) return;
    const shortcut = shortcutFor(event, letterKeys);
    const isEnterOnField = event.key === 'Enter' && event.target instanceof HTMLInputElement;
    const control = shortcut === 'proceed' && !isEnterOnField ? this.findKeyTarget() : null;
    // Left alone, these would scroll a page that embeds the game.
    if (!control && (shortcut || SCROLLING_KEYS.test(event.key))) event.preventDefault();
    if (event.repeat && event.key !== this.adjusting) return;

    const pressed = control ?? (shortcut === 'proceed' ? document.querySelector('.dock [data-main]') : null);
    const effect = pressed ? effectOf(pressed) : effectOfKey(shortcut);
    const isIgnored = this.isIgnored(effect) || isSecondHalf;
    this.adjusting =
      !isIgnored && typeof shortcut === 'object' && shortcut?.type === 'step' ? event.key : null;
    if (isIgnored && control) event.preventDefault();
    if (!isIgnored && !control && shortcut) this.use(shortcut);
  }

  private typesAnswer(event: KeyboardEvent): boolean {
    const [{ key, repeat }, controls] = [event, this.table.controls.peek()];
    if (controls.type !== 'answer' || !controls.entry.takes(key)) return false;
    event.preventDefault();
    const effect = controls.entry.completedBy(key) === null ? 'bet' : 'play';
    if ((!repeat || key.startsWith('Arrow')) && !this.isIgnored(effect)) this.table.type(key);
    return true;
  }

  // Space has gone to the main button, and must not also click one that merely has the focus.
  private onKeyUp(event: KeyboardEvent): void {
    if (event.key === ' ' && !inDialog() && !belongsToField(event) && !this.findKeyTarget())
      event.preventDefault();
  }

  private findKeyTarget(): Element | null {
    const focused = controlAt(document.activeElement);
    return (this.keyTarget.value = focused?.closest('dialog, [data-clicked]') ? null : focused);
  }

  private use(shortcut: Shortcut): void {
    const { table, app } = this;
    if (typeof shortcut === 'object') return table.editBets(shortcut);
    switch (shortcut) {
      case 'proceed':
        return table.proceed();
      case 'leave':
        return table.press(table.exit.peek());
      case 'hint':
        return table.askForHint();
      case 'chart':
        return app.navigation.openDialog('chart');
      case 'count':
        return table.askForCount();
      case 'mute':
        return app.mute.toggle();
      case 'read':
        return this.narrator.readTable();
      default:
        return table.move(shortcut);
    }
  }
}
