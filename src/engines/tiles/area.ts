/** The cells from (left, top) up to, but without, (right, bottom). */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const NOWHERE: Area = { left: 0, top: 0, right: 0, bottom: 0 };

export const isEmpty = ({ left, top, right, bottom }: Area) => left >= right || top >= bottom;

export const widthOf = ({ left, right }: Area) => right - left;

export const isSame = (a: Area, b: Area) =>
  a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;

export const heightOf = ({ top, bottom }: Area) => bottom - top;

export const sizeOf = (area: Area) => widthOf(area) * heightOf(area);

export function around(a: Area, b: Area): Area {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlap(a: Area, b: Area): Area {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function moved({ left, top, right, bottom }: Area, dx: number, dy: number): Area {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

export function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The area, widened to whole vectors of sixteen cells. */
export function inVectors({ left, top, right, bottom }: Area): Area {
  return { left: left & ~15, top, right: (right + 15) & ~15, bottom };
}
