export { updateAges } from './ages';
export type { Colour } from './palettes';
export { type AgeColours, agePalette, rulePalette } from './palettes';
export { type RgbaImage, type RgbaOptions, toRgba } from './pixels';
export { type TextOptions, toText } from './text';
