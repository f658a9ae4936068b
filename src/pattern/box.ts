/** A rectangle of cells. */
export interface Box {
  /** Its left column. */
  readonly x: number;
  /** Its top row, with y downwards. */
  readonly y: number;
  /** How many columns it has. */
  readonly width: number;
  /** How many rows it has. */
  readonly height: number;
}

/** A rectangle of any size, exactly. */
export interface BigBox {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

export function bigBox({ x, y, width, height }: Box): BigBox {
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

export function roundedBox({ x, y, width, height }: BigBox): Box {
  return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
}

export function isSafeBox({ x, y, width, height }: Box): boolean {
  return [x, y, width, height, x + (width - 1), y + (height - 1)].every(Number.isSafeInteger);
}

export const NO_BOX: BigBox = { x: 0n, y: 0n, width: 0n, height: 0n };

export function movedBox(box: BigBox, dx: bigint, dy: bigint): BigBox {
  return { ...box, x: box.x + dx, y: box.y + dy };
}

export function union(a: BigBox, b: BigBox): BigBox {
  const min = (p: bigint, q: bigint) => (p < q ? p : q);
  const max = (p: bigint, q: bigint) => (p > q ? p : q);
  const [x, y] = [min(a.x, b.x), min(a.y, b.y)];
  return { x, y, width: max(a.x + a.width, b.x + b.width) - x, height: max(a.y + a.height, b.y + b.height) - y };
}
