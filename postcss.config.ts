import { textSize } from './scripts/build/text-size.ts';

export default { plugins: [textSize] };
