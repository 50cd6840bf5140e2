export { compareDisplays } from '../domain/display.ts'
export { followsPattern, type Instance, withInstance } from '../domain/records/instance.ts'
export { type PatternFields, patternName } from '../domain/records/patterns.ts'
export type { ListedPreset } from '../domain/records/preset.ts'
export {
  displayFor,
  generalDisplay,
  type InstanceKind,
  instanceKinds,
  instanceName,
  isPatternKind,
  type PatternKind,
  patternKinds,
} from '../domain/templates/each.ts'
export { mayNamePattern, patternKeyFaults } from '../files/pattern-keys.ts'
export { assertKeepsPatterns } from '../workflows/patterns/older-servers.ts'
export {
  devicesFor,
  type InstancePlace,
  insteadOfById,
  placesOf,
  tieOf,
} from '../workflows/patterns/places.ts'
export { Seating } from '../workflows/patterns/seating.ts'
export {
  type DisplayFiles,
  displayPatternSource,
  type PatternSource,
  presetPatternSource,
  presetPatternSources,
  type Refuse,
  sortDisplayFiles,
} from '../workflows/patterns/sources.ts'
export { madeFor, putDisplayFiles, putPattern } from '../workflows/patterns/upload.ts'
