// A vector of the board holds sixteen cells, a byte each. Eight vectors, one from each band, make one of each plane.

import { Block } from '../../../kernels/wasm/block';
import * as i32 from '../../../kernels/wasm/i32';
import { type Code, doWhile, int } from '../../../kernels/wasm/instructions';
import type { Definition, Variable } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { BANDS, VECTOR_BYTES } from '../packed/layout';
import type { Program } from '../packed/program';

/** Code for one vector of each band and plane, given their addresses. It may raise `highest` to the states that it sees. */
type Visit = (code: Block, bands: Code[], planes: Code[], highest: Variable) => Code;

const everyByte = (value: number) => v128.splat8(int(value));

/** A kernel that visits every vector of some staged rows, and says whether it saw a state that the rule lacks. */
function overRows({ states, encoding }: Program, visit: Visit): Definition {
  return (locals, length, count, stride, planeBytes, cells, staging, pitch) => {
    const [x, highest, code] = [locals.int(), locals.vector(), new Block(locals)];
    const spaced = (first: Code, gap: Code, howMany: number): Code[] =>
      howMany ? [code.let(first, 'int'), ...spaced(i32.add(code.let(first, 'int'), gap), gap, howMany - 1)] : [];
    const bands = spaced(i32.add(staging, x), pitch, BANDS);
    const each = visit(code, bands, spaced(i32.add(cells, x), planeBytes, encoding.length), highest);
    return [
      doWhile(
        count,
        x.set(int(0)),
        doWhile(i32.less(x, length), code.code, each, x.increase(int(VECTOR_BYTES))),
        staging.increase(length),
        cells.increase(stride),
        count.increase(int(-1)),
      ),
      v128.anyTrue(v128.subtractSaturating8(highest, everyByte(states - 1))),
    ];
  };
}

export function packRows(program: Program): Definition {
  return overRows(program, (code, bands, planes, highest) => {
    const cells: Code[] = bands.map((band) => code.let(v128.load(band)));
    const stores = program.encoding.map(({ mask, value }, plane) => {
      const bitOf = (band: Code) =>
        v128.and(v128.equal8(v128.and(band, everyByte(mask)), everyByte(value)), everyByte(1));
      const bits = program.states > 2 ? cells.map(bitOf) : cells;
      return v128.store(
        planes[plane],
        bits.reduce((low, bit, k) => v128.or(low, v128.shiftLeft32(bit, int(k)))),
      );
    });
    return [stores, highest.set([...cells, highest].reduce(v128.max8))];
  });
}

export function unpackRows(program: Program): Definition {
  return overRows(program, (code, bands, planes) =>
    bands.map((band, k) => {
      const values = program.encoding.map(({ value }, plane) => {
        const bit = v128.and(v128.shiftRight32(code.let(v128.load(planes[plane])), int(k)), everyByte(1));
        return value === 1 ? bit : v128.multiply16(bit, v128.splat32(int(value * 0x10001)));
      });
      return v128.store(band, values.reduce(v128.or));
    }),
  );
}
