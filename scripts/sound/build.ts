import { writeFile } from 'node:fs/promises';
import { createMp3Encoder } from 'wasm-media-encoders';
import { crown } from './chimes.ts';
import { fadedOut, SAMPLE_RATE, type Signal, withPeak } from './signal.ts';
import { composeSprite, SPRITES } from './sprite.ts';

async function writeMp3(path: string, signal: Signal): Promise<void> {
  const encoder = await createMp3Encoder();
  // A constant bit rate lets a decoder work out the length without a header.
  encoder.configure({ sampleRate: SAMPLE_RATE, outputSampleRate: SAMPLE_RATE, channels: 1, bitrate: 64 });
  // The encoder reuses its output buffer, so the first part is copied before the second is made.
  const mp3 = Buffer.concat([Buffer.from(encoder.encode([signal])), encoder.finalize()]);
  await writeFile(path, mp3);
  console.log(`${path}: ${(signal.length / SAMPLE_RATE).toFixed(1)} s, ${Math.round(mp3.length / 1000)} kB`);
}

for (const [name, sounds] of Object.entries(SPRITES)) {
  const { signal, times } = composeSprite(sounds);
  await writeMp3(`assets/sound/${name}.mp3`, signal);
  await writeFile(`assets/sound/${name}.json`, `${JSON.stringify(times)}\n`);
}
// Little else sounds with it, so it may be louder than a take of the sprite.
await writeMp3('assets/sound/crown.mp3', withPeak(fadedOut(crown()), 0.5));
