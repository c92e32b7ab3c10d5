import { htmlScene, type Scene } from '../../stage/scenes.ts';
import type { App } from '../app.ts';
import { LobbyPage } from './lobby-page.tsx';

export const createScene = (app: App): Scene => htmlScene(<LobbyPage services={app} />);
