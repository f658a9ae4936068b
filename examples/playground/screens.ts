// The controls for the 8-bit screens.

import type { Editor } from './editor';
import { demonstrate } from './gallery';
import type { ScreenKind } from './model';
import { on } from './notices';
import { field, setText } from './page';
import type { Stage } from './stage';

const HELP: Record<ScreenKind, string> = {
  plain: 'See the cells as a ZX Spectrum or an Amstrad CPC holds them.',
  zx: 'The 768 attribute bytes from address 22528. The screen shows 32×24 cells; pan to see others.',
  cpc: 'Pass 1 writes each next state to bit 7: cyan is being born, red is dying, yellow stays. Pass 2 moves bit 7 to bit 0.',
};

export function wireScreens(stage: Stage, editor: Editor): void {
  const { camera } = stage;
  const show = () => {
    field('screen').value = camera.screen;
    field('demo').disabled = camera.screen === 'plain';
    field('pass').disabled = camera.screen !== 'cpc';
    setText('screen-help', HELP[camera.screen]);
    stage.refresh();
  };
  show();
  stage.on('presentation', show);
  on('screen', 'change', async () => {
    const view = camera.view();
    camera.screen = field('screen').value as ScreenKind;
    show();
    await stage.centreScreen(view);
  });
  on('demo', 'click', () => demonstrate(editor, camera.screen === 'zx' ? 'zx' : 'cpc'));
  on('pass', 'click', async () => {
    if (stage.frame?.isHalfway) return editor.step();
    stage.setRunning(false);
    await stage.computeHalfway();
  });
  stage.on('frame', () => setText('pass', stage.frame?.isHalfway ? 'Pass 2' : 'Pass 1'));
}
