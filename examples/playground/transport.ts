// The controls for time and for the view: run, step, jump, undo, speed, zoom and ages.

import { parseGenerations } from 'flatlife';
import type { Editor } from './editor';
import { checkFields } from './fields';
import { on } from './notices';
import { field, setText } from './page';
import type { Stage } from './stage';
import { brief, parseTyped } from './words';

function wireTime(stage: Stage, editor: Editor): void {
  const ifFieldsAreRight = (action: () => Promise<void>) => () => checkFields().then(action);
  const toggle = () => editor.toggleRunning();
  on('run', 'click', () => (stage.isRunning ? toggle() : checkFields().then(toggle)));
  stage.on('running', () => setText('run', stage.isRunning ? 'Pause' : 'Run'));
  on(
    'step',
    'click',
    ifFieldsAreRight(() => editor.step()),
  );
  on(
    'jump-form',
    'submit',
    ifFieldsAreRight(() => editor.jump(parseTyped(parseGenerations, field('jump').value))),
  );
  on('back', 'click', () => editor.stepBack());
  on('reset', 'click', () => editor.reset());
  for (const direction of ['undo', 'redo'] as const) on(direction, 'click', () => editor.retrace(direction));
}

function wireView(stage: Stage): void {
  const take = () => {
    stage.speed = field('speed').valueAsNumber;
    stage.showsAges = field('ages').checked;
    setText('speed-text', `${brief(2 ** stage.speed)} gen/s`);
    stage.refresh();
  };
  const zoom = (factor: number) => () => {
    stage.camera.zoom(factor);
    stage.refresh();
  };
  take();
  for (const id of ['speed', 'ages']) on(id, 'input', take);
  stage.on('presentation', () => {
    field('speed').valueAsNumber = stage.speed;
    field('ages').checked = stage.showsAges;
    take();
  });
  on('zoom-in', 'click', zoom(2));
  on('zoom-out', 'click', zoom(0.5));
  on('fit', 'click', () => stage.fit());
}

export function wireTransport(stage: Stage, editor: Editor): void {
  wireTime(stage, editor);
  wireView(stage);
}
