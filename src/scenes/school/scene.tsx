import { htmlScene, type Scene } from '../../stage/scenes.ts';
import type { App } from '../app.ts';

export const createScene = (_app: App): Scene => htmlScene(<main class="scene" />);
