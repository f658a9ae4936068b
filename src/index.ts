// Each folder's index lists what is public in it.

export * from './analysis';
export * from './board';
export * from './drawing';
export * from './formats';
export * from './machines';
export * from './pattern';
export * from './rules';
export * from './support';
export * from './worlds';
