import { type Batch, playBatch } from '../../../core/strategy/counting/worth/batch.ts';
import { finish } from '../../../core/strategy/odds/work.ts';

self.onmessage = ({ data }: MessageEvent<Batch>) => self.postMessage(finish(playBatch(data)));
