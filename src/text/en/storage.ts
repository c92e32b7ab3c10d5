/** Saves, backups and their failures. */
export default {
  'storage.notSaved': 'Not saved',
  'storage.saved': 'Saved in this browser.',
  'storage.savedFor.week': 'Saved, but Safari may clear it.',
  'storage.savedFor.session': 'Saved until Safari is closed.',
  'storage.cleared.week':
    'Safari, like other browsers on an iPhone or iPad, clears a site’s storage after seven days of browsing without a visit to it. To keep your game, make a backup, or restore one in the game added to your Home Screen or Dock.',
  'storage.cleared.session':
    'Safari, like other browsers on an iPhone or iPad, clears the storage of a game inside another site’s page when it quits. Make a backup to keep your game.',
  'storage.blocked':
    'Not saved: this browser is blocking storage here. Play lasts until the page closes, and a backup still works.',
  'storage.full':
    'Not saved: this browser’s storage is full. Saving resumes when there is room, and a backup still works.',
  'storage.failing':
    'Not saved: this browser’s storage is not answering. The game tries again with every move.',
  'storage.newer':
    'Not saved: the stored game is from a newer version, so it is left untouched. Close the game’s tabs and open it again to update.',
  'storage.notUpdated':
    'Not saved: your stored game could not be updated for this version, perhaps for lack of room, so it is left untouched. Free some space, then reload the page.',
  'storage.practice': 'Not saved: this is a practice link. Your own game is untouched.',
  'storage.resumed': 'Saving works again.',
  'storage.newerTitle': 'Your save is from a newer version',
  'storage.notUpdatedTitle': 'Your save could not be updated',
  'storage.unreadTitle': 'Your save could not be opened',
  'storage.unread':
    'This browser’s storage is not answering, so the table shows a new game. Any saved game is untouched, and comes back as soon as it can be read. Reloading the page may help.',
  'storage.caughtUp': 'This game was played in another tab, so this tab has been updated.',
  'storage.opened': 'Your saved game can be read now, so play continues from there.',
  'storage.keptTitle': 'Your unsaved rounds are kept',
  'storage.kept':
    '{rounds, plural, one {The # round played here that could not be saved is set aside.} other {The # rounds played here that could not be saved are set aside.}} In the record, under Saves, you can download that game or go back to it.',
  'storage.keptPlayTitle': 'Your unsaved play is kept',
  'storage.keptPlay':
    'Any stars and results that you earned here count. The rest is set aside: in the record, under Saves, you can go back to it.',
  'storage.activityDamaged':
    '{kind, select, lesson {An unfinished lesson} other {A tournament}} could not be opened, so it has been set aside as it was. You can download it from the record. Everything else is unharmed.',
  'storage.valueDamaged':
    'Part of your settings or progress could not be read. All that could be read is kept, and you can download the original from the record.',
  'storage.damagedTitle': 'Your save was damaged',
  'storage.damaged':
    'It has been set aside as it was, and you can download it from the record. Your finished rounds and your balance are kept as far as they could be read. If the hand in play was lost, its bet has been returned.',

  'saves.backupTitle': 'Back up and restore',
  'saves.backupDetail':
    'A browser can clear its storage without asking. A backup file holds your game, settings, tournaments and school progress, and every round and shoe. That includes the order of the shoes in play.',
  'saves.backUp': 'Back up',
  'saves.restore': 'Restore from a backup',
  'saves.paste': 'Paste a backup',
  'saves.pasteLabel': 'Text of the backup',
  'saves.pasteDetail': 'If you copied a backup as text, paste all of it here.',
  'saves.pasted': '{length, plural, one {# character} other {# characters}} pasted.',
  'saves.pasteCheck': 'Check it',
  'saves.exportTitle': 'Export',
  'saves.exportDetail': 'Every round, one to a row, for a spreadsheet.',
  'saves.exportCsv': 'Export CSV',
  'saves.eraseTitle': 'Erase',
  'saves.eraseDetail':
    'Removes the game, the record, tournaments, school progress and settings from this browser.',
  'saves.erase': 'Erase everything',
  'saves.eraseAsk': 'Erase everything?',
  'saves.eraseWarning':
    'Your {chips, plural, one {# chip} other {# chips}}, {rounds, plural, one {# round} other {# rounds}}, tournaments, school progress and settings will be lost for ever, unless you have a backup.',
  'saves.erased': 'Everything is erased.',
  'saves.erasedVisit':
    'This visit’s game is erased. The browser is blocking its storage, so nothing there was touched.',
  'saves.inPractice': 'Leave practice to back up, restore or erase your own game.',
  'saves.keptOff': 'Restoring and erasing are off here, so that the stored game stays untouched.',
  'saves.damagedTitle': 'Damaged saves',
  'saves.damaged':
    '{count, plural, one {# damaged save or entry is} other {# damaged saves or entries are}} set aside, exactly as found.',
  'saves.downloadDamaged': 'Download damaged saves',
  'saves.unsavedTitle': 'Unsaved rounds',
  'saves.unsaved':
    'On {time}, a game with {rounds, plural, one {# unsaved round} other {# unsaved rounds}} was replaced by the stored one. It is kept here, with the rounds before it.',
  'saves.unsavedPlayTitle': 'Unsaved {kind, select, lesson {lesson} other {tournament}}',
  'saves.unsavedPlay':
    'On {time}, another tab moved on before this {kind, select, lesson {lesson} other {tournament}} could be saved. It is kept here as it stood.',
  'saves.goBackAsk': 'Go back to it?',
  'saves.goBackWarning':
    'It will replace where you are now in that {kind, select, lesson {lesson} other {tournament}}.',
  'saves.wentBack':
    '{kind, select, lesson {The lesson is waiting in the school.} other {The tournament is waiting in its room.}}',
  'saves.unsavedWaiting': 'Until saving works again, it lasts only as long as this page.',
  'saves.downloadUnsaved': 'Download it as a backup',
  'saves.restoreUnsaved': 'Go back to it',
  'saves.making': 'Making the backup',
  'saves.makingCsv': 'Making the CSV',
  'saves.checking': 'Checking the file',
  'saves.restoring': 'Restoring',
  'saves.made': '{name} is in your browser’s downloads.',
  'saves.lacks':
    'It lacks {rounds, plural, one {# round} other {# rounds}} and {shoes, plural, one {# shoe} other {# shoes}} that could not be read.',
  'saves.lacksRounds': 'It lacks {rounds, plural, one {# round} other {# rounds}} that could not be read.',
  'saves.storageFailed':
    'The browser’s storage did not answer, so try again later, and keep your earlier backups.',
  'saves.visitOnly': 'It holds only this visit’s play, because the stored game could not be opened.',
  'saves.fileTitle': 'Your file',
  'saves.maybeBlocked':
    'The page around this game may block downloads. If {name} did not arrive, copy its text into a file of that name.',
  'saves.showText': 'Show its text',
  'saves.fileText': 'File text',
  'saves.copyFileText': 'Copy file text',
  'saves.restoreAsk': 'Restore this backup?',
  'saves.restoreFrom':
    'The backup, made {time}, has {rounds, plural, one {# round} other {# rounds}} and {chips, plural, one {# chip} other {# chips}}.',
  'saves.restoreReplaces':
    'It will replace your current game and record: {rounds, plural, one {# round} other {# rounds}} and {chips, plural, one {# chip} other {# chips}}.',
  'saves.restoreSettings': 'Its settings, tournaments and school progress will replace yours too.',
  'saves.achievements': 'Tournaments begun: {tournaments, number}. Stars: {stars, number}.',
  'saves.lessonsPassed': 'Lessons passed: {lessons, number}.',
  'saves.unfinishedLessons': 'Lessons in progress: {count, number}.',
  'saves.damagedPlay':
    'Damaged tournaments or lessons in it: {count, number}. They will be set aside as they are, and the rest restored.',
  'saves.replace': 'Replace',
  'saves.restored': 'Restored {rounds, plural, one {# round} other {# rounds}}.',
  'saves.restoredVisit': 'The browser is blocking its storage, so this lasts only until the page closes.',
  'saves.cancelled': 'Cancelled.',
  'saves.unchanged': 'Nothing was changed.',
  'saves.tooFull': 'This browser’s storage is too full for it.',
  'saves.noAnswer': 'The browser’s storage did not answer. Try again in a moment.',

  'backup.empty': 'This file is empty.',
  'backup.unreadable': 'The browser could not read this file. It may have been moved or changed.',
  'backup.tooLarge': 'This file is {size, number} MB. A backup can be at most {limit, number} MB.',
  'backup.tooDense': 'This file has far more entries for its size than a backup can have.',
  'backup.notABackup': 'This file is not a Soft Seventeen backup. Choose the .json file that “Back up” made.',
  'backup.cutOff': 'This backup is cut off, or an edit has broken it. Try another copy of the file.',
  'backup.newer': 'This backup is from a newer version of the game. Update the game to restore it.',
  'backup.roundCount':
    'This backup should hold {expected, plural, one {# round} other {# rounds}}, but holds {found, number}.',
  'backup.shoeCount':
    'This backup should hold {expected, plural, one {# shoe} other {# shoes}}, but holds {found, number}.',
  'backup.damaged': 'This backup is damaged.',
  'backup.gameDamaged': 'The game in this backup is damaged.',
  'backup.roundDamaged': 'Round {number, number} of this backup is damaged.',
  'backup.shoeDamaged': 'Shoe {number, number} of this backup is damaged.',
  'damage.field': 'Its “{field}” is missing or wrong.',
  'damage.kind': 'It is missing or of the wrong kind.',
  'damage.order': 'It is repeated or out of order.',
  'damage.balance': 'Its balance does not follow from the round before.',
  'damage.illegal': 'Its bet or moves break the rules.',
  'damage.copies': 'It has more copies of a card than its shoe had.',
  'damage.cards': 'Its cards do not fit its moves.',
  'damage.result': 'Its result does not follow from its cards.',
  'damage.shoe': 'Its shoe is not a whole set of cards.',
  'damage.fingerprint': 'Its cards do not match their fingerprint.',
  'damage.older': 'It is older than the rounds in the record.',
} as const;
