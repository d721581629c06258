import { Warprep } from './warprep.mjs';

export * from './warprep.mjs';
export type * as Schema from './warprep/schema.mjs';

/** Compiles the library, and gives a Warprep. */
export function load(): Promise<Warprep>;
