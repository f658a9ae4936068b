// Rules of one's own, beside hand-written loops. Each model has a process to itself, so that V8 tunes its loop for it alone.

import { inFreshProcess } from './support/measure.js';
import { MODELS } from './support/models.js';
import { figure, printTable, shown } from './support/table.js';

const rows = MODELS.map(({ name }, index) => {
  const { ours, byHand, making } = inFreshProcess(
    `import { timeModel } from './support/time-model.js';
    console.log(JSON.stringify(timeModel(${index})));`,
  );
  return [name, shown(ours), shown(byHand), `${figure(ours.median / byHand.median)}×`, shown(making, ' ms')];
});

printTable(
  'Rules of your own on a 512×512 torus, in billions of updates a second',
  ['', 'flatlife', 'Hand-written loop', 'Ratio', 'Making the rule'],
  rows,
);
