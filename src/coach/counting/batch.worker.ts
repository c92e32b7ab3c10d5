import { type Batch, playBatch } from '../../strategy/counting/worth/batch.ts';
import { finish } from '../../strategy/odds/work.ts';

self.onmessage = ({ data }: MessageEvent<Batch>) => self.postMessage(finish(playBatch(data)));
