import './style/index.css';
import { render } from 'preact';
import { refresh } from './frame/commands';
import { Frame } from './frame/Frame';
import { followAddress } from './frame/route';
import { applyTheme } from './frame/theme';

applyTheme();
followAddress();
// Another tab, or the terminal, may have played on meanwhile.
addEventListener('focus', refresh);
document.addEventListener('visibilitychange', () => document.hidden || refresh());
render(<Frame />, document.body);
