import { Languages } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Store } from '../../../storage/store.ts';
import { type Language, LANGUAGE_NAMES, LANGUAGES } from '../../../text/languages.ts';
import { language, t } from '../../../text/translate.ts';

/** It has an icon, for someone who can't read the language in use. */
export function LanguageChoice({ store }: { store: Store }): VNode {
  return (
    <label class="field">
      <span class="row">
        <Languages aria-hidden /> {t('settings.language')}
      </span>
      <select
        class="picker"
        value={language.value}
        onChange={(event) => void store.changeSettings({ language: event.currentTarget.value as Language })}
      >
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={each}>
            {LANGUAGE_NAMES[each]}
          </option>
        ))}
      </select>
    </label>
  );
}
