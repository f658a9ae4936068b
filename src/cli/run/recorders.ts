// The files that a run writes. Making a recorder refuses all that can be known before the run.

import { basename } from 'node:path';
import { toSpectrumScreen, toSpectrumTape } from 'flatlife';
import { messageOf, naming } from '../errors';
import { checkWritable, writeAside, writeWhole } from '../output/files';
import type { Content } from '../output/terminal';
import { folderRecorder } from './folder';
import { Animation, checkImageSize, toPng } from './images';
import type { Plan } from './options';
import { EXTENSIONS, extensionOf, formatOf, patternEncoder } from './pattern-file';
import { seriesRecorder } from './series';
import type { Recorder, Snapshot } from './snapshot';

const MAX_FRAMES = 10_000n;

function animationRecorder(path: string, first: Snapshot, plan: Plan): Recorder {
  const checkLength = (length: bigint) => {
    if (length > plan.every * (MAX_FRAMES - 1n)) throw new Error(`a GIF takes ${MAX_FRAMES} frames; add --every N`);
  };
  if (!plan.stopWhen) checkLength(plan.generations);
  let animation: Animation | undefined;
  return {
    async begin(generations, window) {
      // Only running a bounded board tells when it dies out.
      if (plan.stopWhen !== 'extinct' || !first.isFramed) naming(path, () => checkLength(generations));
      const box = await window();
      animation = naming(path, () => new Animation(first, box, plan.scale));
    },
    each: (snapshot) =>
      naming(path, () => {
        checkLength(snapshot.generation - first.generation);
        animation?.add(snapshot);
      }),
    finish() {
      if (animation) writeWhole(path, animation.finish());
      animation = undefined;
    },
    // Any other file can be made again from the last generation.
    abandon() {
      const aside = animation?.frames && writeAside(basename(path), animation.finish());
      return aside ? `The GIF so far is in ${aside}` : undefined;
    },
  };
}

function spectrumEncoder(extension: '.scr' | '.tap', first: Snapshot): (last: Snapshot) => Content {
  const encode = ({ board, rule, edges }: Snapshot) =>
    extension === '.scr' ? toSpectrumScreen(board()) : toSpectrumTape(board(), { rule, edges });
  if (extension === '.tap' && !first.isFramed) throw new Error('a tape needs a bounded board: add --size, up to 32x24');
  if (first.isFramed) encode(first);
  return encode;
}

function encoderFor(extension: string, first: Snapshot, plan: Plan): (last: Snapshot) => Content {
  if (extension === '.scr' || extension === '.tap') return spectrumEncoder(extension, first);
  if (extension === '.png') {
    if (first.isFramed) checkImageSize(first, plan.scale);
    return (last) => toPng(last, plan.scale);
  }
  const format = formatOf(extension, plan);
  if (!format) {
    throw new Error(
      `the extension is none of ${Object.values(EXTENSIONS).flat().join(' ')} .png .gif .scr .tap; or add --format`,
    );
  }
  const encode = patternEncoder(format, first, plan);
  return extension === '.csv' && format === 'matrix' ? (last) => encode(last).replaceAll(' ', ',') : encode;
}

function fileRecorder(path: string, first: Snapshot, plan: Plan): Recorder {
  checkWritable(path);
  const extension = extensionOf(path, plan);
  if (extension === '.gif') return naming(path, () => animationRecorder(path, first, plan));
  const encode = naming(path, () => encoderFor(extension, first, plan));
  return {
    finish(last) {
      const content = naming(path, () => encode(last));
      writeWhole(path, content);
    },
  };
}

/** `first` has the frame that the last generation will have, where that is known. */
export function recordersFor(first: Snapshot, plan: Plan): Recorder[] {
  const { output, series, saveEach } = plan;
  return [
    ...(output ? [fileRecorder(output, first, plan)] : []),
    ...(series ? [seriesRecorder(series, first, plan)] : []),
    ...(saveEach ? [folderRecorder(saveEach, first, plan)] : []),
  ];
}

/** One file that fails does not cost the others. */
export function finishAll(recorders: readonly Recorder[], last: Snapshot): void {
  const faults: string[] = [];
  for (const recorder of recorders) {
    try {
      recorder.finish?.(last);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length) throw new Error(faults.join('; '));
}

/** Keeps what is unfinished of a run that was cut short, and gives a sentence on where each part is. */
export function abandonAll(recorders: readonly Recorder[]): string[] {
  return recorders.flatMap((recorder) => {
    try {
      return recorder.abandon?.() ?? [];
    } catch {
      // It is likely to be the fault that ended the run, which is about to be told.
      return [];
    }
  });
}
