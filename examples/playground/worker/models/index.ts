import { epidemic, forestFire, ising, wildfire } from './chance';
import { cave, spirals, spots, totalistic } from './patterns';
import { materials, sand } from './sand';

export const MODELS = [sand, materials, forestFire, wildfire, epidemic, ising, spirals, spots, totalistic, cave];
