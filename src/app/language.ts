import { computed, effect, untracked } from '@preact/signals';
import { chooseLanguage } from '../platform/choose-language.ts';
import { linkManifest } from '../platform/offline/page.ts';
import type { Store } from '../platform/storage/store.ts';
import type { Language } from '../text/languages.ts';
import { language, setLanguage } from '../text/translate.ts';
import {
  languageFor,
  pickedLanguage,
  picker,
  rememberedChoice,
  translateNotice,
} from './age-notice/language.ts';

/** Keeps the game in the player's language, from the moment that this resolves. */
export async function followLanguage(store: Store, onFailure: (error: unknown) => void): Promise<void> {
  const report = (error: unknown): void => {
    translateNotice(language.peek());
    onFailure(error);
  };
  const choice = computed(() => store.settings.current.value.language);
  const wanted = (): Language =>
    'chosen' in picker().dataset ? pickedLanguage() : languageFor(choice.peek());
  // The player may pick again while the first words are on their way.
  do await setLanguage(wanted());
  while (language.peek() !== wanted());
  if ('chosen' in picker().dataset) void store.changeSettings({ language: wanted() });
  picker().addEventListener('change', () => void chooseLanguage(store, pickedLanguage()).catch(report));

  effect(() => {
    const chosen = choice.value;
    if (store.status.peek() !== 'practice') rememberedChoice.set(chosen);
    void untracked(() => setLanguage(languageFor(chosen)).catch(report));
  });
  effect(() => {
    translateNotice(language.value);
    linkManifest();
  });
}
