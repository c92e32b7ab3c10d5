import { Languages } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chooseLanguage } from '../../platform/choose-language.ts';
import type { Store } from '../../platform/storage/store.ts';
import { type Language, LANGUAGE_NAMES, LANGUAGES } from '../../text/languages.ts';
import { explain, type Message } from '../../text/message.ts';
import { language, t } from '../../text/translate.ts';
import '../../platform/ui/styles/fields.css';

/** It has an icon, for someone who can't read the language in use. */
export function LanguageChoice({ store }: { store: Store }): VNode {
  const [failure, setFailure] = useState<Message[] | null>(null);
  const choose = (chosen: Language): Promise<void> =>
    chooseLanguage(store, chosen).then(
      () => setFailure(null),
      (error: unknown) => setFailure(explain(error)),
    );
  return (
    <>
      <label class="field">
        <span class="row">
          <Languages aria-hidden /> {t('settings.language')}
        </span>
        <select
          class="picker"
          value={language.value}
          onChange={(event) => void choose(event.currentTarget.value as Language)}
        >
          {LANGUAGES.map((each) => (
            <option key={each} value={each} lang={each}>
              {LANGUAGE_NAMES[each]}
            </option>
          ))}
        </select>
      </label>
      {failure && (
        <p class="flagged" role="alert">
          {t(failure)}
        </p>
      )}
    </>
  );
}
