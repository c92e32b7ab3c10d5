import { computed, effect, untracked } from '@preact/signals';
import { linkManifest } from '../offline/page.ts';
import type { Store } from '../storage/store.ts';
import { explain, type Message } from '../text/message.ts';
import { language, setLanguage } from '../text/translate.ts';
import {
  languageFor,
  pickedLanguage,
  picker,
  rememberChoice,
  translateNotice,
} from './age-notice/language.ts';

/** Keeps the game in the player's language, from the moment that this resolves. */
export async function followLanguage(store: Store, onFailure: (text: Message[]) => void): Promise<void> {
  const choose = (): void => void store.changeSettings({ language: pickedLanguage() });
  if ('chosen' in picker().dataset) choose();
  picker().addEventListener('change', choose);

  const choice = computed(() => store.settings.current.value.language);
  await setLanguage(languageFor(choice.peek()));
  effect(() => {
    const chosen = choice.value;
    if (store.status.peek() !== 'practice') rememberChoice(chosen);
    void untracked(() =>
      setLanguage(languageFor(chosen)).catch((error: unknown) => {
        translateNotice(language.peek());
        onFailure(explain(error));
      }),
    );
  });
  effect(() => {
    translateNotice(language.value);
    linkManifest();
  });
}
