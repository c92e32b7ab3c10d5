import { writeFile } from 'node:fs/promises';
import { createMp3Encoder } from 'wasm-media-encoders';
import { SAMPLE_RATE } from './signal.ts';
import { composeSprite } from './sprite.ts';

const { signal, times } = composeSprite();

const encoder = await createMp3Encoder();
// A constant bit rate lets a decoder work out the length without a header.
encoder.configure({ sampleRate: SAMPLE_RATE, outputSampleRate: SAMPLE_RATE, channels: 1, bitrate: 64 });
// The encoder reuses its output buffer, so the first part is copied before the second is made.
const mp3 = Buffer.concat([Buffer.from(encoder.encode([signal])), encoder.finalize()]);

await writeFile('assets/sound/sprite.mp3', mp3);
await writeFile('assets/sound/sprite.json', `${JSON.stringify(times)}\n`);
console.log(
  `assets/sound/sprite.mp3: ${(signal.length / SAMPLE_RATE).toFixed(1)} s, ${Math.round(mp3.length / 1000)} kB`,
);
