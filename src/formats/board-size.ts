// The size that people's own programs write above a drawing or a matrix: `4 8`, `8x4`, `8`, or a number on each of two lines.

import type { Source } from './source';

const SIZE_LINE = /^([1-9]\d{0,8})(?:\s*[\s,;x×]\s*([1-9]\d{0,8}))?[,;]*$/;

/** Rows of one matrix, and pairs of one list, have the same shape. */
function shapeOf(row: string): string {
  const fields = row.match(/[^\s,;]+/g) ?? [];
  if (!/^[-+\d"']/.test(row) || !/^[^x×]*\d[^x×]*$/.test(row)) return /\d/.test(row) ? row : 'a drawing';
  return fields.length > 1 ? `${fields.length} fields` : `${fields[0]?.length} digits`;
}

/** The numbers on each of the first lines that give a size. A line that could be a row of what lies below it gives none. */
export function sizeLines([first, second, third = second]: readonly string[]): number[][] {
  const numbersOn = (line: string, row: string) =>
    shapeOf(line) === shapeOf(row) ? [] : (SIZE_LINE.exec(line)?.slice(1).filter(Boolean).map(Number) ?? []);
  if (!second) return [];
  const both = numbersOn(first, second);
  if (both.length === 2) return [both];
  const [one, other] = [numbersOn(first, third), numbersOn(second, third)];
  return one.length !== 1 ? [] : other.length === 1 ? [one, other] : [one];
}

export const mayBeSize = (line: string) => SIZE_LINE.test(line);

/** Which dead cells the rows may leave out. */
type Omitted = 'nothing' | 'row ends' | 'row ends and last rows';

/** The board's width and height: those of its rows, or the size above them, which they must fit in one order or the other. */
export function boardSize(source: Source, width: number, height: number, omitted: Omitted): [number, number] {
  if (!source.size) return [width, height];
  const { numbers, start } = source.size;
  const [a, b] = numbers;
  // biome-ignore format: a lone number is both sides, or either
  const sizes: [number, number][] = b ? [[b, a], [a, b]] : [[a, a], [width, a], [a, height]];
  const fits = ([columns, rows]: readonly number[]) =>
    (omitted === 'nothing' ? width === columns : width <= columns) &&
    (omitted === 'row ends and last rows' ? height <= rows : height === rows);
  const fitting = sizes.filter(fits);
  const size = fitting.find(([, rows]) => rows === height) ?? fitting[0];
  if (size) return size;
  throw source.fault(`the size ${numbers.join(' by ')} does not fit the ${height} rows of ${width} cells below`, start);
}
