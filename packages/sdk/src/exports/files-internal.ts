export { namesTemplates } from '../files/device-list.ts'
export {
  environmentFile,
  environmentOfPath,
  environmentsIn,
  isFileOfEnvironment,
} from '../files/environment.ts'
export { writeOverrideFile } from '../files/override-file.ts'
export { readTemplateFiles } from '../files/template-files.ts'
export { uploadPartsOf } from '../files/upload-parts.ts'
export { aboutEnvironments } from '../sentences/catalogues/environments.ts'
export { orphanedEnvironments } from '../workflows/changes/export-environment.ts'
export { listTemplates, templateSources } from '../workflows/changes/template-sources.ts'
