/** What can be wrong with a link. */
export default {
  'link.tooLong': 'The list of cards is longer than any shoe.',
  'link.noCards': 'The link lists no cards. Write them like this: cards=8H,10C,8S,9D.',
  'link.notACard':
    '“{word}” is not a card. A card is a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 8H.',
  'link.tooManyCopies': 'The link has more of {card} than the {decks} in this table’s shoe.',
  'link.notABet': '“{word}” is not a bet.',
  'link.notChips': '“{word}” is not a balance. Give 10 to {most, number} chips, in steps of one half.',
  'link.notCompany': '“{word}” is not a number of other players. Give 0 to 4.',
  'link.tooManySpots':
    'The link has too many spots. You can play three, and this table seats {most, number} in all.',
  'link.notATable':
    '“{word}” is not a table. Use a name such as casino or european, or rules such as 2d-h17.',
  'link.badChallenge':
    'Its challenge is cut short or has been changed. Ask your friend to send the whole link again.',
  'link.ignoredTitle': 'Part of this link was ignored',
  'link.notAChoice': '“{word}” is not a value for “{option}”. Use one of these: “{choices}”.',
  'link.ruleTwice': '“{word}” sets a rule that the table already names.',
  'link.notAnOption': '“{word}” is not an option. To practise these cards, write cards= before them.',
} as const;
