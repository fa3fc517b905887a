import { render } from 'preact';
import './styles/base.css';
import './styles/controls.css';
import './styles/pages.css';
import './styles/felt.css';
import './styles/recap.css';
import './styles/travel.css';
import './styles/dock.css';
import './styles/results.css';
import './styles/room.css';
import './styles/landscape.css';
import './styles/large-text.css';
import { App } from './app.js';
import { followPressedNotices } from './push/page.js';
import { addPlainKits } from './registry.js';

followPressedNotices();
void addPlainKits().finally(() => {
  render(<App />, document.body.appendChild(document.createElement('div')));
});
