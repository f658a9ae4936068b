import type { Point } from './model';
import type { Overlay } from './painter';

/** A gesture is a press, any number of drags, and a release. All of it is undone as one. */
export interface Tool {
  /** What to show over the board. There is no cursor while a finger is lifted, or the mouse is elsewhere. */
  overlayAt(cursor: Point | undefined): Overlay;
  press?(cell: Point): unknown;
  drag?(cell: Point): unknown;
  /** `isMeant` is false if the gesture turned out to be the start of a pinch. */
  release?(isMeant: boolean): unknown;
}
