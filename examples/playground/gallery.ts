// The gallery of presets, and the slider of a rule that has a parameter.

import type { Editor } from './editor';
import { createWorker } from './jobs';
import { attempt, on } from './notices';
import { element, field, fromTemplate, setText } from './page';
import { putImage } from './painter';
import { DEMONSTRATIONS, type SceneName } from './presets';
import type { Stage } from './stage';

export const newSeed = () => Math.floor(Math.random() * 1e6);

export const demonstrate = (editor: Editor, scene: SceneName) =>
  editor.replace('Loading', (call) => call('demonstrate', scene, newSeed()));

/** Each picture is computed by running its preset, in a worker that lives only for that. */
async function fillGallery(choose: (scene: SceneName) => Promise<void>): Promise<void> {
  const worker = createWorker();
  const pictures = DEMONSTRATIONS.map(async (scene) => {
    const { root, part } = fromTemplate('preset-card');
    part('span').textContent = scene;
    root.addEventListener('click', () => attempt(() => choose(scene)));
    element('presets').append(root);
    putImage(part('canvas'), await worker.call('thumbnail', scene));
  });
  await Promise.all(pictures).finally(() => worker.stop());
}

function wireSlider(stage: Stage, editor: Editor): void {
  const slider = field('parameter');
  let isTuning = false;
  let tuned: Promise<unknown> = Promise.resolve();
  stage.on('summary', () => {
    const { parameter } = stage.summary ?? {};
    element('tuning').hidden = !parameter;
    if (!parameter || isTuning) return;
    const { label, min, max, step, value } = parameter;
    Object.assign(slider, { min, max, step, value });
    setText('parameter-label', label);
    setText('parameter-text', `${value}`);
  });
  // A slider moves faster than rules are made, so the values that it has passed meanwhile are left out.
  const followSlider = async () => {
    const family = stage.summary?.parameter?.family;
    isTuning = true;
    for (let value = ''; value !== slider.value && family === stage.summary?.parameter?.family; ) {
      value = slider.value;
      await editor.edit({ kind: 'tune', rule: `${family}-${value}` });
    }
  };
  on('parameter', 'input', () => {
    setText('parameter-text', slider.value);
    if (!isTuning) tuned = attempt(followSlider).then(() => (isTuning = false));
  });
  on('parameter', 'change', () => tuned.then(() => editor.endGesture()));
}

export function wireGallery(stage: Stage, editor: Editor): void {
  const dialog = element<HTMLDialogElement>('gallery');
  const choose = async (scene: SceneName) => {
    dialog.close();
    await demonstrate(editor, scene);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) await editor.toggleRunning();
  };
  on('open-gallery', 'click', () => {
    dialog.showModal();
    return element('presets').childElementCount || fillGallery(choose);
  });
  on('close-gallery', 'click', () => dialog.close());
  // A click on the backdrop has the dialog itself for its target.
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  wireSlider(stage, editor);
}
