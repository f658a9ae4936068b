// The files of Mirek Wójtowicz's MCell: a keyword on each line, and a run-length body on the #L lines.

import { bodyOf, summaryOf } from '../pattern/body';
import { gridStart } from '../pattern/grid';
import { describe } from '../support/checks';
import { takeRule, takeWords } from './header';
import { GAMES } from './mcell-games';
import { RunLengthReader } from './run-length';
import type { Format, Reading } from './signature';
import type { Source } from './source';

type Settings = Map<string, { value: string; start: number }>;

const CELLS_LINE = /^#L(?![a-z])/;

function readSettings(source: Source): Settings {
  const settings: Settings = new Map();
  let hasCells = false;
  for (const { text, start } of source.lines()) {
    if (CELLS_LINE.test(text)) {
      hasCells = true;
      continue;
    }
    const keyword = /^#([A-Za-z]*)/.exec(text)?.[1].toUpperCase();
    if (keyword === undefined) throw source.unexpected(start, 'each line of an MCell file starts with #');
    if (keyword === 'MCELL' && hasCells) throw source.secondPattern(start);
    if (keyword === 'D') takeWords(source, 'comment', text.slice(2));
    else {
      // A long rule goes on over several lines.
      const before = keyword === 'RULE' ? settings.get(keyword) : undefined;
      settings.set(keyword, { value: (before?.value ?? '') + text.slice(keyword.length + 1).trim(), start });
    }
  }
  return settings;
}

/** The rule in our spelling. Another game's could be mistaken for one of ours, so it is refused. */
function ruleOf(source: Source, settings: Settings): string {
  const { value: game = 'Life', start = 0 } = settings.get('GAME') ?? {};
  const { value: rule = '', start: ruleStart = start } = settings.get('RULE') ?? {};
  if (!Object.hasOwn(GAMES, game.toLowerCase())) {
    const games = Object.keys(GAMES).join(', ');
    throw source.fault(`the MCell game ${describe(game)} is none that flatlife reads: ${games}`, start);
  }
  const translated = GAMES[game.toLowerCase()](rule.includes(',') ? rule.replace(/\s/g, '') : rule);
  if (translated || (translated === '' && game.toLowerCase() === 'life')) return translated;
  throw source.fault(`${describe(rule)} is no ${game} rule that flatlife reads`, ruleStart);
}

/** Where cells of this size start along one side of a board. */
function centred(size: bigint, side: number): number {
  return gridStart(side) + Math.max(Math.floor((side + 1 - Number(size)) / 2), 0);
}

function readMcell(source: Source): Reading {
  const settings = readSettings(source);
  const rule = settings.get('GOLLY')?.value ?? ruleOf(source, settings);
  const board = settings.get('BOARD');
  const size = board && /^(\d+)\s*x\s*(\d+)$/i.exec(board.value);
  if (board && !size) throw source.fault(`#BOARD is ${describe(board.value)}; it takes WIDTHxHEIGHT`, board.start);
  const suffix = size ? `:${settings.get('WRAP')?.value === '1' ? 'T' : 'P'}${size[1]},${size[2]}` : '';
  const ruleLine = settings.get('GOLLY') ?? settings.get('RULE');
  takeRule(source, rule.includes(':') ? rule : rule + suffix, ruleLine?.start ?? 0);

  // MCell colours cells by age in its games of two states, but under Margolus a higher state is a wall.
  const hasAges = source.states === 2 && !/^margolus$/i.test(settings.get('GAME')?.value ?? '');
  const reader = new RunLengthReader(source, 'MCell', hasAges);
  for (const { text, start } of source.lines()) if (CELLS_LINE.test(text)) reader.read(start + 2, start + text.length);
  const body = bodyOf(reader.finish());
  const { grid } = source.details;
  // Golly centres the body on a board by the size of its live cells.
  const bounds = grid && summaryOf(body).bounds;
  if (!bounds) return { body };
  return {
    body: { ...body, originX: centred(bounds.width, grid.width), originY: centred(bounds.height, grid.height) },
  };
}

export const MCELL: Format = { name: 'mcell', title: 'MCell', declaration: /^#MCell/i, read: readMcell };
