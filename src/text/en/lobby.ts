/** The lobby, and the end of a run. */
export default {
  'lobby.title': 'Lobby',
  'lobby.notice': '18+ · Play chips only',
  'lobby.table': 'The table',
  'lobby.tableAbout': 'Grow 1,000 chips to 3,000, on one spot or three.',
  'lobby.tableStanding': '{table} · {chips, number} of {goal, number}',
  'lobby.tableWon': '{table} · {chips, number}, run won',
  'lobby.play': 'Play',
  'lobby.continue': 'Continue',

  'lobby.tournaments': 'Tournaments',
  'lobby.tournamentsAbout': 'Twelve rounds against three rivals. Most chips wins.',
  'lobby.roomsWon': '{won, number} of {rooms, number} rooms won',
  'lobby.chooseRoom': 'Choose a room',
  'lobby.rooms': 'Rooms',
  'lobby.continueIn': 'Continue: {room}',
  'lobby.school': 'School',
  'lobby.schoolAbout': 'From a first hand to perfect play, then to counting.',
  'lobby.learn': 'Learn',
  'panel.hide': 'Show the cards',
  'panel.show': 'Show the results',
} as const;
