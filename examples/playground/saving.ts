// Ways out: files and links. Each is of the world as it was when asked for, and waits its turn for one worker.

import type { Editor } from './editor';
import { type Call, createWorker, Job, Queue } from './jobs';
import { SAVE_KINDS, type SaveKind, type Snapshot } from './model';
import { on, outdatingNotice, showNotice } from './notices';
import { copyText } from './page';
import type { Stage } from './stage';

function download(file: Blob, title: string | undefined, kind: SaveKind): string {
  const words = title?.toLowerCase().match(/[\p{L}\d]+/gu) ?? ['flatlife'];
  const [href, name] = [URL.createObjectURL(file), `${words.join('-').slice(0, 60)}.${kind}`];
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

export function wireSaving(stage: Stage, editor: Editor): void {
  const [worker, queue] = [createWorker(), new Queue()];
  const enqueue = (label: string, task: (call: Call, snapshot: Snapshot) => Promise<void>) => {
    const job = new Job(label);
    const snapshot = editor.steady.then(() => stage.snapshot());
    const saving = queue.add(() => job.run(worker, async (call) => task(call, await snapshot)));
    return outdatingNotice(saving, { sparesNews: true });
  };

  for (const kind of SAVE_KINDS) {
    on(`save-${kind}`, 'click', () => {
      const view = stage.camera.view();
      return enqueue(`Saving .${kind}`, async (call, snapshot) => {
        const { file, warnings } = await call('save', snapshot, kind, view);
        const name = download(file, snapshot.caption.name, kind);
        if (warnings.some(Boolean)) showNotice([`Saved ${name}.`, ...warnings.filter(Boolean)].join(' '));
      });
    });
  }

  on('link', 'click', () =>
    enqueue('Making the link', async (call, snapshot) => {
      const link = new URL(await call('link', snapshot, stage.presentation), location.href);
      const isCopied = await copyText(Promise.resolve(link.href));
      const isStillTrue = !stage.isRunning && snapshot === (await stage.snapshot());
      if (isStillTrue || !isCopied) history.replaceState(null, '', link);
      showNotice(isCopied ? 'The link is copied.' : 'The link is in the address bar.');
    }),
  );
  // A link stays in the address only for as long as it is true, or a reload would bring it back over newer work.
  for (const event of ['edit', 'running'] as const) {
    stage.on(event, () => location.hash && history.replaceState(null, '', location.pathname + location.search));
  }
}
