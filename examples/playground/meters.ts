// The live figures, and the population plot.

import type { CellState, Frame } from './model';
import { element, setText } from './page';
import { contextOf } from './painter';
import { brief, figure } from './words';

const PLOTTED_FRAMES = 300;
const RATE_MILLISECONDS = 1000;

export class Meters {
  /** For each frame, the population or else how many cells are in each state but 0. */
  private samples: (readonly number[])[] = [];
  private lastGeneration: bigint | undefined;
  private since = 0;
  private updates = 0;
  private frames = 0;

  forgetHistory(): void {
    this.samples = [];
    this.lastGeneration = undefined;
  }

  restartRates(): void {
    this.since = performance.now();
    this.updates = 0;
    this.frames = 0;
  }

  record(frame: Frame, isRunning: boolean, states: readonly CellState[]): void {
    const { generation, population, includesTrail, stateCounts, engine, updates } = frame;
    setText('population-label', includesTrail ? 'Cells with trail' : 'Population');
    for (const [id, count] of Object.entries({ generation, population })) {
      setText(id, figure(count));
      element(id).title = `${count}`;
    }
    setText('engine-label', `Engine: ${engine}`);
    if (generation === this.lastGeneration) this.samples.pop();
    if (this.samples.push(stateCounts?.slice(1) ?? [Number(population)]) > PLOTTED_FRAMES) this.samples.shift();
    this.lastGeneration = generation;
    if (stateCounts)
      this.plot(
        'Each state',
        states.slice(1).map(({ colour }) => colour),
      );
    else this.plot('Population', ['#7ee787']);

    this.updates += updates;
    this.frames++;
    const elapsed = performance.now() - this.since;
    if (isRunning && elapsed < RATE_MILLISECONDS) return;
    setText('updates', isRunning ? brief(Math.round((this.updates * 1000) / elapsed)) : '–');
    setText('frames', isRunning ? `${Math.round((this.frames * 1000) / elapsed)}` : '–');
    this.restartRates();
  }

  private plot(title: string, colours: readonly string[]): void {
    const canvas = element<HTMLCanvasElement>('plot');
    const { clientWidth: width, clientHeight: height } = canvas;
    const context = contextOf(canvas);
    const { samples } = this;
    const least = Math.min(...samples.flat());
    const most = Math.max(...samples.flat());
    context.clearRect(0, 0, width, height);
    Object.assign(context, { fillStyle: '#93a4b7', lineJoin: 'round', font: '11px system-ui, sans-serif' });
    colours.forEach((colour, line) => {
      context.beginPath();
      samples.forEach((counts, i) => {
        const share = most > least ? (counts[line] - least) / (most - least) : 0.5;
        context.lineTo(4 + (i * (width - 8)) / Math.max(samples.length - 1, 30), height - 5 - share * (height - 24));
      });
      context.strokeStyle = colour;
      context.stroke();
    });
    context.fillText(`${title} ${brief(least)}${most > least ? ` to ${brief(most)}` : ''}`, 6, 14);
  }
}
