// Ways in: paste, drop, Open and links.

import { contentsOf, filesIn, holdsRule, linkIn } from './contents';
import type { Editor } from './editor';
import { attempt, on } from './notices';
import { field, takesText } from './page';
import { Cancelled } from './remote';
import type { Stage } from './stage';
import type { Tools } from './tools';
import { messageOf } from './words';

/** The rule files that this page has seen, by name in lower case, for patterns that name them. */
const ruleFiles = new Map<string, string>();

export async function openLink(editor: Editor, fragment: string): Promise<void> {
  await editor.replace('Opening the link', (call) => call('openLink', fragment));
  history.replaceState(null, '', fragment);
}

export const changeRule = (editor: Editor, rule: string, ruleFile = ruleFiles.get(rule.toLowerCase())) =>
  editor.adjust('Changing the rule', (call, before) => call('changeRule', before, { rule, ruleFile }));

function namingFailure<Result>(fileName: string | undefined, opening: Promise<Result>): Promise<Result> {
  return opening.catch((error) => {
    throw error instanceof Cancelled ? error : new Error(`Cannot open ${fileName ?? 'that text'}: ${messageOf(error)}`);
  });
}

/** A rule file alone becomes the world's rule. With a pattern, it is there for the pattern to name. */
async function openAll(editor: Editor, blobs: readonly Blob[]): Promise<void> {
  const all = await Promise.all(
    blobs.map(async (blob) => {
      const fileName = blob instanceof File ? blob.name : undefined;
      return { fileName, ...(await namingFailure(fileName, contentsOf(blob, fileName))) };
    }),
  );
  const patterns = all.flatMap(({ pattern, fileName }) => (pattern ? [{ pattern, fileName }] : []));
  if (patterns.length > 1) throw new RangeError('Open one pattern at a time, with its rule file if it has one.');
  for (const { ruleFile, fileName } of all) {
    if (!ruleFile) continue;
    if (!patterns.length) await namingFailure(fileName, changeRule(editor, ruleFile.name, ruleFile.text));
    ruleFiles.set(ruleFile.name.toLowerCase(), ruleFile.text);
  }
  for (const { pattern, fileName } of patterns) {
    const opening = editor.replace('Opening', (call, before) => call('open', pattern, fileName, before, ruleFiles));
    await namingFailure(fileName, opening);
  }
}

export function wireOpening(stage: Stage, editor: Editor, tools: Tools): void {
  /** Cells are added to the world while the Select tool is in use, or were copied from it, unless they bring a rule. */
  const paste = async (text: string) => {
    const { selector, cursor } = tools;
    const isAdded = tools.current === 'select' || text.replaceAll('\r', '') === selector.copied;
    await (isAdded && !holdsRule(text) ? selector.paste(text, cursor) : openAll(editor, [new Blob([text])]));
  };
  const receive = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData('text') ?? '';
    const files = filesIn({ files: [...(data?.files ?? [])], text });
    const fragment = linkIn(text);
    // A field takes a line of text for itself.
    if (takesText(event.target) && !files.length && !fragment && !text.trim().includes('\n')) return;
    event.preventDefault();
    if (files.length) attempt(() => openAll(editor, files));
    else if (fragment) attempt(() => openLink(editor, fragment));
    else if (text) attempt(() => (event.type === 'paste' ? paste(text) : openAll(editor, [new Blob([text])])));
  };
  document.addEventListener('paste', (event) => receive(event, event.clipboardData));
  document.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('hashchange', () => location.hash && attempt(() => openLink(editor, location.hash)));
  stage.on('summary', () => {
    const { rule = '', ruleFile } = stage.summary?.settings ?? {};
    if (ruleFile) ruleFiles.set(rule.toLowerCase(), ruleFile);
  });

  on('open', 'click', () => field('file').click());
  on('file', 'change', () => {
    const files = [...(field('file').files ?? [])];
    // Emptied, so that choosing the same file again is a change too.
    field('file').value = '';
    return openAll(editor, files);
  });
}
