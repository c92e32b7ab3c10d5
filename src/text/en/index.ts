import access from './access.ts';
import advice from './advice.ts';
import common from './common.ts';
import counting from './counting.ts';
import dialogs from './dialogs.ts';
import links from './links.ts';
import lobby from './lobby.ts';
import narration from './narration.ts';
import page from './page.ts';
import record from './record.ts';
import rivals from './rivals.ts';
import rules from './rules.ts';
import school from './school.ts';
import storage from './storage.ts';
import table from './table.ts';
import tournament from './tournament.ts';
import worth from './worth.ts';

/**
 * Everything that a player reads or hears, in ICU MessageFormat. The number styles are in `translate.ts`.
 * A placeholder takes a name, a figure or a card, never a part of a sentence.
 */
export default {
  ...common,
  ...page,
  ...rules,
  ...table,
  ...advice,
  ...narration,
  ...dialogs,
  ...record,
  ...storage,
  ...links,
  ...school,
  ...counting,
  ...worth,
  ...lobby,
  ...tournament,
  ...rivals,
  ...access,
} as const;
