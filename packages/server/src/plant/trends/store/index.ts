// The store of samples, as the rest of the server sees it.
export { type SampleRow, writeSamples } from './fresh-samples.ts'
export { dropOldSamples } from './old-samples.ts'
export { packProject } from './packing.ts'
export { addPast } from './past.ts'
export { isSummary, type Piece, readPieces, readSamples } from './reading.ts'
export { createRuns } from './run-table.ts'
export type { Outcome, Range, Samples, TrendKey } from './samples.ts'
export type { Summary } from './summary.ts'
