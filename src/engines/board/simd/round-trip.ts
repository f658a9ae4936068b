import * as i32 from '../../../kernels/wasm/i32';
import { int } from '../../../kernels/wasm/instructions';
import { call, type Definition } from '../../../kernels/wasm/module';

/** See `Kernels`. On a small board, calls into WebAssembly take longer than the work, so this makes one of them all. */
export const roundTrip: Definition = (
  locals,
  columns,
  rows,
  stride,
  planeBytes,
  cells,
  staging,
  pitch,
  nextCells,
  ghostsEnd,
  terms,
) =>
  [
    call(locals, 'pack', columns, rows, stride, planeBytes, cells, staging, pitch),
    call(locals, 'move', int(0), ghostsEnd, cells, int(-1)),
    call(locals, '0', columns, rows, stride, planeBytes, cells, nextCells, int(0), terms),
    call(locals, 'unpack', columns, rows, stride, planeBytes, nextCells, staging, pitch),
    call(locals, 'unpack', int(1), int(1), stride, planeBytes, nextCells, staging, pitch),
  ].reduce(i32.or);
