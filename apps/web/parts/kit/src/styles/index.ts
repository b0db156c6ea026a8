import '@fontsource-variable/bricolage-grotesque';
import '@fontsource-variable/figtree';
import './theme.css';
import './controls.css';
import './cards.css';
import './shell.css';
