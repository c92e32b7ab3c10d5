import { optionsIn, pageQuery } from '../../model/links/options.ts';
import { noteIn } from '../../platform/storage/stored-note.ts';
import { bestLanguage, type Language, LANGUAGES } from '../../text/languages.ts';
import { noticePart } from './loading.ts';

// The notice's language, which is wanted before the game's code and its stored settings have arrived.

/** A copy of the player's choice, where it can be read at once. */
export const rememberedChoice = noteIn('localStorage', 'soft-seventeen:language');

export const picker = (): HTMLSelectElement => noticePart('language');

/** The player's own choice comes first, then the address, then the browser. */
export const languageFor = (choice = rememberedChoice.get()): Language =>
  bestLanguage([choice, new Map(optionsIn(pageQuery())).get('lang'), ...navigator.languages]);

/** The build marks each place in index.html with its message's index in these lists. */
export function translateNotice(language: Language): void {
  const words: string[] = JSON.parse(document.querySelector('#notice-words')!.textContent)[language];
  document.documentElement.lang = picker().value = language;
  for (const element of document.querySelectorAll<HTMLElement>('[data-words]')) {
    const [index, attribute] = element.dataset.words!.split(' ');
    if (attribute) element.setAttribute(attribute, words[Number(index)]!);
    else element.textContent = words[Number(index)]!;
  }
}

export const pickedLanguage = (): Language => LANGUAGES.find((each) => each === picker().value)!;

export function startPicker(): void {
  translateNotice(languageFor());
  picker().addEventListener('change', () => {
    picker().dataset.chosen = '';
    translateNotice(pickedLanguage());
  });
}
