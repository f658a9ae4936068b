import { createWorker } from './jobs';
import type { Verdict } from './model';
import { on } from './notices';
import { element, setText } from './page';
import { Cancelled } from './remote';
import type { Stage } from './stage';
import { asSentence, messageOf } from './words';

/** Analysis waits this long for drawing to stop. */
const DELAY_MILLISECONDS = 250;

/** Keeps a verdict on the page: what becomes of the world, whenever it stands still. */
export function keepAnalysing(stage: Stage): void {
  const analyst = createWorker();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let round = 0;
  const say = ({ fate, measures }: Verdict, isBusy = false) => {
    setText('verdict', asSentence(fate));
    setText('measures', measures ? asSentence(measures) : '');
    element('stop-analysis').hidden = !isBusy;
  };
  const abandon = (fate: string) => {
    round++;
    clearTimeout(timer);
    if (analyst.isBusy) analyst.stop();
    say({ fate });
  };
  const analyse = async (thisRound: number) => {
    say({ fate: 'Analysing…' }, true);
    try {
      const snapshot = await stage.snapshot();
      if (round === thisRound) say(await analyst.call('judge', snapshot));
    } catch (error) {
      if (!(error instanceof Cancelled)) say({ fate: `No verdict: ${messageOf(error)}` });
    }
  };
  const restart = () => {
    abandon(stage.isRunning ? 'Pause to see what becomes of it.' : 'Analysing…');
    if (!stage.isRunning) timer = setTimeout(() => analyse(round), DELAY_MILLISECONDS);
  };
  stage.on('edit', restart);
  stage.on('running', restart);
  on('stop-analysis', 'click', () => abandon('Analysis cancelled.'));
}
