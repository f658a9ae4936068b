// What a paste, a drop or a file holds: a link, a rule file, or a pattern, which may carry its rule file.

import { unpack } from './compression';

export interface Contents {
  /** `name` is the one that the file gives, or else that of the file itself. */
  readonly ruleFile?: { readonly name: string; readonly text: string };
  readonly pattern?: Blob;
}

const RULE_FILE_NAME = /\.(rule|table|tree)(\.gz)?$/i;
const RULE_START = /^[\t ]*(?:@RULE\s|@TABLE\b|@TREE\b|n_states ?:|num_states ?=)/m;
const RULE_BODY = /^[\t ]*(?:@TABLE\b|@TREE\b|n_states ?:|num_states ?=)/m;
const RLE_HEADER = /^[\t ]*x\s*=\s*\d+\s*,\s*y\s*=/m;
/** A rule file says that it is one within this many bytes. */
const HEAD_BYTES = 2 ** 14;

export const nameInRuleFile = (text: string) => /^[\t ]*@RULE\s+(\S+)/m.exec(text)?.[1];

export const holdsRule = (text: string) => RULE_BODY.test(text);

/** The fragment of a link that has words or stops round it on its line, or that an email has broken into lines. */
export function linkIn(text: string): string | undefined {
  const trimmed = text.trim();
  const line = /^\S*#v\d+=[\w-]+(\r?\n[\w-]+)+\W*$/.test(trimmed) ? trimmed.replace(/\s/g, '') : trimmed;
  return line.includes('\n') ? undefined : /#v\d+=[\w-]*/.exec(line)?.[0];
}

/** A spreadsheet puts a picture of its cells on the clipboard, beside their text. */
export function filesIn({ files, text }: { files: readonly File[]; text: string }): readonly File[] {
  return text.trim() ? files.filter(({ type }) => !type.startsWith('image/')) : files;
}

async function unzipped(content: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await content.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b ? unpack(content, 'gzip') : content;
}

export async function contentsOf(content: Blob, fileName = ''): Promise<Contents> {
  const whole = await unzipped(content);
  const head = await whole.slice(0, HEAD_BYTES).text();
  const start = head.search(RULE_START);
  // A rule file that follows a pattern is the pattern's own, and the library reads the two together.
  const isRuleFirst = start >= 0 && !/!|\[M2\]/.test(head.slice(0, start).replace(/^\s*#.*/gm, ''));
  if (!isRuleFirst && !RULE_FILE_NAME.test(fileName)) return { pattern: whole };

  const text = await whole.text();
  const stem = fileName.replace(/(.)\.\w+(\.gz)?$/, '$1').replace(/[^\w-]/g, '_');
  const name = nameInRuleFile(text) ?? (stem || 'Pasted');
  // RLE above the table is only an example in the file's description.
  const body = Math.max(text.search(RULE_BODY), 0);
  return RLE_HEADER.test(text.slice(body)) ? { pattern: whole } : { ruleFile: { name, text } };
}
