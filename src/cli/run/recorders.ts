// The files that a run writes. Making a recorder refuses all that can be known before the run.

import { mkdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { type Box, type PatternFormat, toSpectrumScreen, toSpectrumTape } from 'flatlife';
import { messageOf, naming } from '../errors';
import { checkFolder, checkWritable, destinationOf, writeAside, writeWhole } from '../output/files';
import { heedSignals, releaseSignals } from '../output/signals';
import type { Content } from '../output/terminal';
import { Animation, checkImageSize, toPng } from './images';
import type { Plan } from './options';
import { EXTENSIONS, patternEncoder } from './pattern-file';
import { seriesRecorder } from './series';
import type { Snapshot } from './snapshot';

export interface Recorder {
  /** Learns how many generations the run will take at most. `window` gives a box that holds them all. */
  begin?(generations: bigint, window: () => Box): void;
  /** Sees the first generation, the last, and those between that `--every` picks. */
  each?(snapshot: Snapshot): void | Promise<void>;
  finish?(last: Snapshot): void;
}

const MAX_FRAMES = 10_000n;
const BRISK_MILLISECONDS = 50;

function folderRecorder(folder: string, first: Snapshot, plan: Plan): Recorder {
  const { format = 'rle' } = plan;
  const encode = naming(folder, () => patternEncoder(format, first, plan));
  naming(folder, () => mkdirSync(folder, { recursive: true }));
  checkFolder(folder);
  let [digits, lastSaved] = [0, -Infinity];
  return {
    begin(generations) {
      digits = `${first.generation + generations}`.length;
    },
    async each(snapshot) {
      const isBrisk = performance.now() - lastSaved < BRISK_MILLISECONDS;
      const path = join(folder, `generation-${`${snapshot.generation}`.padStart(digits, '0')}${EXTENSIONS[format][0]}`);
      const text = naming(path, () => encode(snapshot));
      writeWhole(path, text);
      // A signal that comes just as we let go is lost, so we do not let go a thousand times a second.
      await (isBrisk ? heedSignals() : releaseSignals());
      lastSaved = performance.now();
    },
  };
}

function animationRecorder(path: string, first: Snapshot, plan: Plan): Recorder {
  const checkLength = (length: bigint) => {
    if (length > plan.every * (MAX_FRAMES - 1n)) throw new Error(`a GIF takes ${MAX_FRAMES} frames; add --every N`);
  };
  if (!plan.stopWhen) checkLength(plan.generations);
  let animation: Animation;
  return {
    begin: (generations, window) =>
      naming(path, () => {
        // Only running a bounded board tells when it dies out.
        if (plan.stopWhen !== 'extinct' || !first.isFramed) checkLength(generations);
        animation = new Animation(window(), plan.scale);
      }),
    each: (snapshot) =>
      naming(path, () => {
        checkLength(snapshot.generation - first.generation);
        animation.add(snapshot);
      }),
    finish() {
      const gif = animation.finish();
      try {
        writeWhole(path, gif);
      } catch (error) {
        // Any other file can be made again from the last generation.
        const aside = writeAside(basename(path), gif);
        throw aside ? new Error(`${messageOf(error)}; the GIF is in ${aside}`) : error;
      }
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
    if (first.isFramed) checkImageSize(first.frame(), plan.scale);
    return (last) => toPng(last, plan.scale);
  }
  const formats = Object.keys(EXTENSIONS) as PatternFormat[];
  const byExtension = formats.find((name) => EXTENSIONS[name].includes(extension) || extension === `.${name}`);
  // Beside --save-each, --format is meant for the folder.
  const format = plan.saveEach ? (byExtension ?? plan.format) : (plan.format ?? byExtension);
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
  const isStream = typeof destinationOf(path) === 'number';
  const extension = extname(path.toLowerCase().replace(/\.gz$/, '')) || (isStream && !plan.format ? '.rle' : '');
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
export async function recordersFor(first: Snapshot, plan: Plan): Promise<Recorder[]> {
  const { output, series, saveEach } = plan;
  const recorders = [
    ...(output ? [fileRecorder(output, first, plan)] : []),
    ...(series ? [seriesRecorder(series)] : []),
    ...(saveEach ? [folderRecorder(saveEach, first, plan)] : []),
  ];
  await releaseSignals();
  return recorders;
}

/** One file that fails does not cost the others. */
export async function finishAll(recorders: readonly Recorder[], last: Snapshot): Promise<void> {
  const faults: string[] = [];
  for (const recorder of recorders) {
    try {
      recorder.finish?.(last);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  await releaseSignals();
  if (faults.length) throw new Error(faults.join('; '));
}
