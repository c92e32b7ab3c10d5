import { htmlScene, type Scene } from '../../stage/scenes.ts';
import type { App } from '../app.ts';
import { RoomsPage } from './rooms-page.tsx';

export const createScene = (app: App): Scene => htmlScene(<RoomsPage services={app} />);
