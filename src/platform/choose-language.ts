import type { Language } from '../text/languages.ts';
import { language, setLanguage } from '../text/translate.ts';
import type { Store } from './storage/store.ts';

/** A choice is kept only once its words have arrived, so that the setting never names a language that failed to load. */
export async function chooseLanguage(store: Store, chosen: Language): Promise<void> {
  await setLanguage(chosen);
  if (language.peek() === chosen) void store.changeSettings({ language: chosen });
}
