/** Rooms and tournaments. */
export default {
  'room.name':
    '{felt, select, harbour {The Harbour Room} claret {The Claret Room} teal {The Lagoon Room} plum {The Royal Room} other {The Emerald Room}}',
  'room.brief':
    '{felt, select, harbour {Harbour} claret {Claret} teal {Lagoon} plum {Royal} other {Emerald}}',
  'felt.choice': 'Felt and card back',
  'felt.choiceDetail': 'Win a tournament room to use its felt and card back at your own table.',
  'felt.locked': '{room}, not won yet',
  'room.atRound': '{room} · round {round, number}',
} as const;
