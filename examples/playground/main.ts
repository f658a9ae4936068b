import { patterns } from 'flatlife';
import { FINGER_SCALE, IS_TOUCH_SCREEN } from './camera';
import { Editor } from './editor';
import { wireGallery } from './gallery';
import { listenToKeyboard } from './keyboard';
import { attempt } from './notices';
import { openLink, wireOpening } from './opening';
import { listenToPointer } from './pointer';
import { wireSaving } from './saving';
import { wireScreens } from './screens';
import { Stage } from './stage';
import { keepStoring, storedWork } from './storage';
import { Tools } from './tools';
import { wireTransport } from './transport';
import { keepAnalysing } from './verdict';
import { wireWorldPanel } from './world-panel';

const stage = new Stage();
const editor = new Editor(stage);
const tools = new Tools(stage, editor);
listenToPointer(stage, tools);
listenToKeyboard(stage, tools);
wireTransport(stage, editor);
wireWorldPanel(stage, editor, tools);
wireScreens(stage, editor);
wireGallery(stage, editor);
wireOpening(stage, editor, tools);
wireSaving(stage, editor);
keepAnalysing(stage);
keepStoring(stage, editor);

/** The gun, with room for its gliders. A phone could show that only in cells too small for a finger. */
const opening =
  IS_TOUCH_SCREEN && stage.canvas.clientWidth < 40 * FINGER_SCALE
    ? { text: patterns.pulsar, room: { x: 0, y: 0, width: 13, height: 13 } }
    : { text: patterns.gosperGun, room: { x: -2, y: -2, width: 60, height: 44 } };

// The stored work comes before a link, so that Undo leads back to it.
attempt(() => editor.begin(storedWork(), (call) => call('welcome', opening.text, opening.room)));
if (location.hash) attempt(() => openLink(editor, location.hash));
