// A board's rows among the other fields of a JSON object, or as a JSON array of strings.

import { describe } from '../support/checks';
import { isDrawnRow } from './drawn-rows';
import type { Source } from './source';
import { unwrapped } from './wrapping';

/** No board lies deeper, and to follow any depth could overflow the stack. */
const MAX_DEPTH = 16;

type Field = readonly [key: string, value: unknown];

export interface JsonBoard {
  /** The rows, as a text in one of the formats. */
  readonly text: string;
  /** Where they stand in the file. */
  readonly start: number;
  /** The other fields, each as `key: value`. */
  readonly remarks: readonly string[];
}

/** Broken JSON that has no rows is just no pattern. */
function parsed(file: Source, start: number): unknown {
  const json = unwrapped(file.text.slice(start), false, false);
  try {
    return JSON.parse(json);
  } catch (error) {
    if (json[0] !== '{' || !/\[\s*\[/.test(json)) return undefined;
    throw file.fault(`the JSON is not valid: ${describe((error as Error).message)}`, start);
  }
}

function isShallow(value: unknown, depth: number): boolean {
  if (!value || typeof value !== 'object') return true;
  return depth < MAX_DEPTH && Object.values(value).every((part) => isShallow(part, depth + 1));
}

function fieldsOf([key, value]: Field): Field[] {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return [[key, value]];
  return Object.entries(value).flatMap(fieldsOf);
}

const isCell = (cell: unknown) => typeof cell === 'number' || typeof cell === 'boolean';
const isRowText = (row: unknown) => typeof row === 'string' && (!row || isDrawnRow(row) || /^\d+$/.test(row));

function isRows([, value]: Field): boolean {
  if (!Array.isArray(value) || !value.length) return false;
  // Strings of one character are the cells of a row.
  return value.every(Array.isArray) || (value.every(isRowText) && value.some((row) => row.length > 1));
}

/** A flat array, with a `width` and a `height` beside it that it fits, as an array of rows. */
function cutIntoRows(fields: readonly Field[]): Field[] {
  const { width, height } = Object.fromEntries(fields);
  if (typeof width !== 'number' || typeof height !== 'number' || width < 1 || height < 1) return [...fields];
  return fields.map(([key, value]) => {
    if (!Array.isArray(value) || value.length !== width * height || !value.every(isCell)) return [key, value];
    return [key, Array.from({ length: height }, (_, y) => value.slice(y * width, (y + 1) * width))];
  });
}

/** Undefined unless the file is such JSON, and has rows. */
export function boardInJson(file: Source): JsonBoard | undefined {
  const { text } = file;
  const before = /^\s*(?:(?:```\w*|\[code\])\s*)?(?=[[{]\s*")/i.exec(text)?.[0];
  if (before === undefined) return undefined;
  const json = parsed(file, before.length);
  if (!isShallow(json, 0)) return undefined;
  const fields = cutIntoRows(fieldsOf(['', json]));
  const [board, another] = fields.filter(isRows);
  if (!board) return undefined;
  const startOf = ([key]: Field) => Math.max(text.indexOf(JSON.stringify(key)), 0);
  if (another) {
    const both = `${describe(board[0])} and ${describe(another[0])}`;
    throw file.fault(`both ${both} could be the cells; a file holds one pattern`, startOf(another));
  }
  const rows = board[1] as unknown[];
  return {
    // The first row is not at the very start, where its indentation would be in doubt.
    text: typeof rows[0] === 'string' ? `\n${rows.join('\n')}` : JSON.stringify(rows),
    start: startOf(board),
    remarks: fields
      .filter((field) => field !== board)
      .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`),
  };
}
