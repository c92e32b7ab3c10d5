/** The lobby, and the end of a run. */
export default {
  'lobby.title': 'Lobby',
  'panel.hide': 'Show the cards',
  'panel.show': 'Show the results',
} as const;
