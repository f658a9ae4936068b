// Where things lie in a kernel's memory, in bytes.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, int } from '../../../kernels/wasm/instructions';

/** The most tasks that are worked out together. */
export const BATCH = 64;
/** Nine parts for each, and a cache line to spare, since lists are read four words at a time. */
export const MAX_DRAFTS = 9 * BATCH + 16;

/** The work that may still be done, and what each kind of task takes from it. */
export const BUDGET = 0;
export const WHOLE_COST = 4;
export const SHORT_COST = 8;
export const BASE_COST = 12;
/** Where the rule's own data start. */
export const RULE_DATA = 16;
/** Takes what was read only to bring it into the cache. */
export const SINK = 20;

/** Each table has a header here, with the fields below. */
export const NODES = 32;
export const LEAVES = 64;
export const RECORDS = 0;
export const SLOTS = 4;
export const MASK = 8;
export const COUNT = 12;
export const CAPACITY = 16;

/** A list of the one task that JavaScript gives. */
export const GIVEN_TASK = 96;

/** A leaf of 32 planes would take this much. */
const LARGEST_LEAF = 1024;
/** A node's sixteen grandchildren, in reading order. */
export const GRID = 128;
/** A base case's own. */
export const SCRATCH = GRID + 4 * 16;
/** For records that are being looked up: their hashes, their first slots, those not found at once, and themselves. */
export const HASHES = SCRATCH + 4 * LARGEST_LEAF;
export const WANTED = HASHES + 4 * MAX_DRAFTS;
export const MISSED = WANTED + 4 * MAX_DRAFTS;
export const DRAFTS = MISSED + 4 * MAX_DRAFTS;

/** Each level has a frame: the tasks that wait to be worked out, and then the parts of the batch in hand. */
export const FRAMES = DRAFTS + MAX_DRAFTS * LARGEST_LEAF;
/** Higher levels are left to JavaScript. */
export const FRAME_COUNT = 128;
export const PARTS = 4 * MAX_DRAFTS;
export const FRAME_BYTES = 2 * 4 * MAX_DRAFTS;

/** The nodes' records come before the rest, so that their address is a constant. */
export const NODE_RECORDS = FRAMES + FRAME_COUNT * FRAME_BYTES;

export const read = (address: number): Code => i32.load(int(0), address);
export const write = (address: number, value: Code): Code => i32.store(int(0), value, address);
