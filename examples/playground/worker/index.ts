// What a worker does. Every worker is alike: the page has one show the world, while another makes the next.

import { advanceAsync, type Box, createBoard, parsePattern } from 'flatlife';
import {
  type Choice,
  DEFAULT_SETTINGS,
  type Edit,
  type Frame,
  type Presentation,
  type RuleSource,
  type SaveKind,
  type Shape,
  type Snapshot,
  type Summary,
  type View,
} from '../model';
import type { SceneName } from '../presets';
import { reportProgress, serve } from '../remote';
import { figure } from '../words';
import { emptied, holdingOnly, soup, withRule, withShape } from './changes';
import { Exhibit } from './exhibit';
import { fromFragment, toFragment } from './link';
import { captionOf, openPattern, type RuleFiles } from './opening';
import { save, screenWindow } from './saving';
import { createScene, thumbnailOf } from './scenes';
import { createSession, fromSnapshot, type Made, summaryOf } from './session';
import { verdictOn } from './verdict';
import { boundsOf } from './worlds';

const blank = () => createSession(createBoard(1, 1), DEFAULT_SETTINGS, {});

let exhibit = new Exhibit(blank());

function adopt(made: Made, selection?: Snapshot['selection']): Summary {
  const { world, settings, caption, ruleProblem } = made;
  exhibit = new Exhibit({ world, settings, caption, ruleProblem }, selection);
  return summaryOf(made, exhibit.lattice);
}

/** Each of these gives the worker a new world. */
const makers = {
  forget: () => adopt(blank()),
  load: (snapshot: Snapshot) => adopt(fromSnapshot(snapshot), snapshot.selection),
  open: async (content: Blob, fileName: string | undefined, before: Snapshot, ruleFiles: RuleFiles) =>
    adopt(await openPattern(content, fileName, before, ruleFiles)),
  openLink: async (fragment: string) => adopt(await fromFragment(fragment)),
  demonstrate: (scene: SceneName, seed: number) => adopt(createScene(scene, seed)),
  changeRule: (snapshot: Snapshot, source: RuleSource) => adopt(withRule(fromSnapshot(snapshot), source)),
  changeShape: (snapshot: Snapshot, changes: Partial<Shape>, view: Box) =>
    adopt(withShape(fromSnapshot(snapshot), changes, view)),
  clear: (snapshot: Snapshot) => adopt(emptied(snapshot)),
  fill: (snapshot: Snapshot, seed: number, density: number, state: number) =>
    adopt(holdingOnly(snapshot, soup(snapshot.settings, seed, density, state), { name: `Soup, seed ${seed}` })),

  /** The view is fitted to `room`. */
  welcome(text: string, room: Box): Summary {
    const pattern = parsePattern(text);
    return adopt({ ...createSession(pattern, DEFAULT_SETTINGS, captionOf(pattern)), bounds: room });
  },

  loadStamp(snapshot: Snapshot, text: string) {
    const stamp = parsePattern(text);
    return adopt(holdingOnly(snapshot, stamp, captionOf(stamp)));
  },

  async runTo(snapshot: Snapshot, target: bigint) {
    const session = fromSnapshot(snapshot);
    const { world } = session;
    await advanceAsync(world, target - snapshot.generation, {
      onProgress: (done, total) =>
        reportProgress(total ? Number(done) / Number(total) : 1, `generation ${figure(BigInt(world.generation))}`),
    });
    return adopt(session);
  },
};

/** These are about the world that the worker has. */
const onShow = {
  snapshot: () => exhibit.snapshot(),
  summary: () => summaryOf(exhibit.session, exhibit.lattice),
  bounds: () => boundsOf(exhibit.session.world),
  screenWindow: (screen: 'zx' | 'cpc', view: Box) => screenWindow(exhibit.session.world, screen, view),
  edit: (edit: Edit) => exhibit.edit(edit),
  choose: (choice: Choice) => exhibit.choose(choice),
  selectionText: () => exhibit.selectionText(),
  computeHalfway: () => exhibit.computeHalfway(),
  frame: (...request: Parameters<Exhibit['frame']>) => exhibit.frame(...request),
};

const errands = {
  thumbnail: (scene: SceneName) => thumbnailOf(scene),
  judge: (snapshot: Snapshot) => verdictOn(fromSnapshot(snapshot)),
  save: (snapshot: Snapshot, kind: SaveKind, view: View) => save(fromSnapshot(snapshot), kind, view),
  link: (snapshot: Snapshot, presentation: Presentation) => toFragment(fromSnapshot(snapshot), presentation),
};

const functions = { ...makers, ...onShow, ...errands };
export type WorkerFunctions = typeof functions;

serve(functions, (result) => {
  const image = (result as Partial<Frame> | null | undefined)?.image;
  return image ? [image.data.buffer] : [];
});
