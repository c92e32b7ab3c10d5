import './forced-colours.css';
import './large-print.css';
import './large-text.css';

export { paintLargeFace } from './large-faces.ts';
