// All that a worker runs. The build bundles this file into a string, which a host starts with its own `port` in scope.

import type { Message } from './job';
import { startJob } from './schedules';

declare const port: Pick<MessagePort, 'onmessage' | 'onmessageerror' | 'postMessage'>;

let advance: (generations: number) => void;

port.onmessage = ({ data }: MessageEvent<Message>) => {
  if (typeof data === 'number') advance(data);
  else advance = startJob(data);
  port.postMessage(null);
};

port.onmessageerror = () => {
  throw new Error('it could not be given the shared memory');
};
