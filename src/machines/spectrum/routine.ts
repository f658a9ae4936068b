// The Z80 program on the tape. It is the `offsets` engine in 8 bits, on a board with a ring of ghosts.
// It calls nothing in the ROM and uses no interrupts.

import type { Board } from '../../board/board';
import { neighbourOffsets } from '../../board/cells';
import { type EdgeMap, forEachGhost } from '../../board/edge-map';
import { ALIVE } from '../../board/edges';
import { attributeAddress, BITMAP_ADDRESS, BITMAP_BYTES, COLUMNS, ROWS } from './attributes';

/** Above this address the display never holds the processor up. */
export const ORIGIN = 0x8000;
/** The board with its ghosts, the next one, and a page for the rule, which one byte can then index. */
const BOARD = 0x9000;
const NEXT_BOARD = 0x9400;
const RULE_PAGE = 0x98;
const STACK = 0x9a00;

/** `ruleTable` gives a cell's next state at 16 times its state, plus its count of neighbours. */
export function routineSource(
  board: Board,
  ruleTable: readonly number[],
  edges: EdgeMap,
  [dead, alive]: readonly number[],
): string {
  const { width, height } = board;
  const stride = width + 2;
  const area = stride * (height + 2);
  const address = (x: number, y: number) => BOARD + (y + 1) * stride + x + 1;
  const addressOfIndex = (index: number) => address(index % width, Math.floor(index / width));

  const firstBoard = new Uint8Array(area);
  const ghosts: string[] = [];
  const ring: string[] = [];
  board.cells.forEach((state, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    firstBoard[address(x, y) - BOARD] = state;
    const isOnRing = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    if (edges.clearsRing && isOnRing) ring.push(`defw zero, ${address(x, y)}`);
  });
  forEachGhost(edges, (x, y, source) => {
    ghosts.push(`defw ${source >= 0 ? addressOfIndex(source) : source === ALIVE ? 'one' : 'zero'}, ${address(x, y)}`);
  });
  const addNeighbours = neighbourOffsets(stride).map((offset) => `add a, (ix${offset > 0 ? '+' : ''}${offset})`);

  return `
            di
            ld sp, ${STACK}
            xor a
            out (254), a                  ; a black border
            ld hl, ${BITMAP_ADDRESS}      ; a blank bitmap, so that paper shows everywhere
            ld de, ${BITMAP_ADDRESS + 1}
            ld bc, ${BITMAP_BYTES}
            ld (hl), a
            ldir
            ld bc, ${COLUMNS * ROWS - 1}  ; and on through the attributes
            ld (hl), ${dead}
            ldir
            ld hl, firstBoard
            ld de, ${BOARD}
            ld bc, ${area}
            ldir
            ld hl, rule
            ld de, ${RULE_PAGE << 8}
            ld bc, ${ruleTable.length}
            ldir

  loop:     call draw
            ld hl, ghosts
            call copyCells
            call step
            ld a, 0xfb                    ; the keys Q to T, with R in bit 3, low when pressed
            in a, (254)
            and 8
            call z, refill
            ld hl, ring
            call copyCells
            jr loop

  draw:     ld de, ${address(0, 0)}
            ld hl, ${attributeAddress(0, 0)}
            ld c, ${height}
  drawRow:  ld b, ${width}
  drawCell: ld a, (de)
            dec a                         ; 0 for a live cell, and all ones for a dead one
            and ${dead ^ alive}
            xor ${alive}
            ld (hl), a
            inc hl
            inc de
            djnz drawCell
            inc de                        ; over the two ghosts between rows
            inc de
            push bc
            ld bc, ${COLUMNS - width}
            add hl, bc
            pop bc
            dec c
            jr nz, drawRow
            ret

  step:     ld ix, ${address(0, 0)}
            ld de, ${address(0, 0) - BOARD + NEXT_BOARD}
            ld h, ${RULE_PAGE}
            ld c, ${height}
  stepRow:  ld b, ${width}
  stepCell: xor a
            sub (ix+0)
            and 16
            ${addNeighbours.join('\n')}
            ld l, a
            ld a, (hl)
            ld (de), a
            inc ix
            inc de
            djnz stepCell
            inc ix
            inc ix
            inc de
            inc de
            dec c
            jr nz, stepRow
            ld hl, ${NEXT_BOARD}
            ld de, ${BOARD}
            ld bc, ${area}
            ldir
            ret

  ; HL points at pairs of addresses, from and to, which end at a 0.
  copyCells: ld e, (hl)
            inc hl
            ld d, (hl)
            inc hl
            ld a, d
            or a
            ret z
            ld a, (de)
            ld e, (hl)
            inc hl
            ld d, (hl)
            inc hl
            ld (de), a
            jr copyCells

  ; Brings about one cell in three to life. The seed takes in the refresh counter, which tells when R was pressed.
  refill:   ld hl, (seed)
            ld a, r
            add a, l
            ld l, a
            ld de, ${BOARD}
            ld c, ${height + 2}
  fillRow:  ld b, ${stride}
  fillCell: call random
            cp 85
            sbc a, a
            and 1
            ld (de), a
            inc de
            djnz fillCell
            dec c
            jr nz, fillRow
            ld (seed), hl
            ret

  ; HL becomes 261 * HL + 12345, which visits all 65,536 values. A is its high byte, stirred with the low one.
  random:   push de
            ld d, h
            ld e, l
            add hl, hl
            add hl, hl
            add hl, de
            ld d, e
            ld e, 0
            add hl, de
            ld de, 12345
            add hl, de
            pop de
            ld a, h
            xor l
            ret

  seed:     defw 1
  zero:     defb 0
  one:      defb 1
  rule:     defb ${ruleTable}
  ghosts:   ${ghosts.join('\n')}
            defw 0
  ring:     ${ring.join('\n')}
            defw 0
  firstBoard: defb ${firstBoard}
  `;
}
