import '../../text/late-words/index.ts';

export { adorn } from './adorn.ts';
export { Occasions } from './occasions.tsx';
export { carryWinnings } from './winnings.ts';
