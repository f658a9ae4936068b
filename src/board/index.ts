export { type Board, type BoardLike, createBoard } from './board';
export { cellIndex, countStates, getCell, neighbourOffsets, population, setCell } from './cells';
export { type EdgeName, type EdgePolicy, type Edges, edgeNames, type JoinedEdges } from './edges';
export { type RandomBoardOptions, randomBoard, xorshift32 } from './random';
export { type FindRegionsOptions, findRegions, type Regions } from './regions';
