import { htmlScene, type Scene } from '../../../platform/stage/scenes.ts';
import type { App } from '../../../table/feature.ts';
import { RoomsPage } from './rooms-page.tsx';
import '../words/index.ts';

export const createScene = (app: App): Scene => htmlScene(<RoomsPage services={app} />);
