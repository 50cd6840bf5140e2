export { namesTemplates } from '../files/device-list.ts'
export {
  environmentFile,
  environmentOfPath,
  environmentPath,
  environmentsIn,
  isFileOfEnvironment,
} from '../files/environment.ts'
export { writeOverrideFile } from '../files/override-file.ts'
export { readTemplateFiles } from '../files/template-files.ts'
export { isCompanion, uploadPartsOf } from '../files/upload-parts.ts'
export { aboutEnvironments } from '../sentences/catalogues/environments.ts'
export {
  type DutyFault,
  type DutyKind,
  type DutyRecords,
  dutyFaults,
  dutyKinds,
  placeDutyFault,
} from '../workflows/changes/duty-faults.ts'
export { orphanedEnvironments } from '../workflows/changes/export-environment.ts'
export { listTemplates, templateSources } from '../workflows/changes/template-sources.ts'
export { trendFinder } from '../workflows/changes/trend-finder.ts'
export { presetPlaces } from '../workflows/patterns/sources.ts'
