// The controls for the world's rule, edges, size, engine and cells.

import { edgeNames, engineNames } from 'flatlife';
import type { Editor } from './editor';
import { checkFields, SettingField, SettingMenu } from './fields';
import { demonstrate, newSeed } from './gallery';
import { boardSize, type Shape, type Summary } from './model';
import { on } from './notices';
import { changeRule } from './opening';
import { element, field, setText } from './page';
import { DEMONSTRATIONS, RULES } from './presets';
import type { Stage } from './stage';
import type { Tools } from './tools';
import { capitalised } from './words';

function showCaption({ caption: { name = 'Untitled', author, comments = [], notes = [] } }: Summary): void {
  setText('name', name);
  element('name').title = name;
  setText('notes', notes.join('\n'));
  setText('comments', [...(author ? [`By ${author}`] : []), ...comments].join('\n'));
}

function offerEngines({ board }: Summary): void {
  const engines = ['auto', ...(board ? engineNames : ['hashlife', 'tiles'])];
  const menu = element<HTMLSelectElement>('engine');
  const offered = Array.from(menu.options, ({ value }) => value);
  if (`${offered}` !== `${engines}`) menu.replaceChildren(...engines.map((name) => new Option(name)));
}

function wireSettings(stage: Stage, editor: Editor): void {
  const reshape = (changes: Partial<Shape>) =>
    editor.adjust('Resizing', (call, before) => call('changeShape', before, changes, stage.camera.view()));
  const typed = {
    rule: new SettingField('rule', (rule) => changeRule(editor, rule)),
    width: new SettingField('width', (text) => reshape({ width: Number(text) })),
    height: new SettingField('height', (text) => reshape({ height: Number(text) })),
  };
  const menus = {
    preset: new SettingMenu('preset', (value) => {
      const scene = DEMONSTRATIONS.find((name) => name === value);
      return scene ? demonstrate(editor, scene) : changeRule(editor, value);
    }),
    edges: new SettingMenu('edges', (edges) => reshape({ edges: edges as Shape['edges'] })),
    engine: new SettingMenu('engine', (engine) => reshape({ engine: engine as Shape['engine'] })),
  };

  element('demonstrations').append(...DEMONSTRATIONS.map((name) => new Option(name)));
  element('rules').append(...Object.entries(RULES).map(([name, rule]) => new Option(name, rule)));
  element('edges').append(...edgeNames.map((name) => new Option(capitalised(name.replace('-', ' ')), name)));
  stage.on('summary', () => {
    const summary = stage.summary as Summary;
    const shown = { ...summary.settings, ...boardSize(summary.settings) };
    const { rule, edges, engine } = shown;
    for (const id of ['rule', 'width', 'height'] as const) typed[id].show(`${shown[id]}`);
    offerEngines(summary);
    menus.engine.show(engine);
    menus.preset.show(Object.values(RULES).includes(rule) ? rule : '');
    menus.edges.show(typeof edges === 'string' ? edges : 'shifted');
    showCaption(summary);
  });
}

function wireCells(stage: Stage, editor: Editor, { brush }: Tools): void {
  on('clear', 'click', () =>
    editor.replace('Clearing', (call, before) => call('clear', before), { view: stage.camera.forDrawing(brush.width) }),
  );
  on('fill', 'click', async () => {
    const [seed, percent] = [field('seed').value.trim() || `${newSeed()}`, field('density').valueAsNumber];
    if (!/^\d+$/.test(seed))
      throw new RangeError(`The seed is "${seed}"; it takes a whole number, or nothing for a new one.`);
    if (!(percent >= 0 && percent <= 100)) throw new RangeError('The density takes a percentage from 0 to 100.');
    await checkFields();
    const state = brush.states.chosen || 1;
    await editor.replace('Filling', (call, before) => call('fill', before, Number(seed), percent / 100, state), {
      pauses: false,
    });
  });
}

export function wireWorldPanel(stage: Stage, editor: Editor, tools: Tools): void {
  wireSettings(stage, editor);
  wireCells(stage, editor, tools);
}
