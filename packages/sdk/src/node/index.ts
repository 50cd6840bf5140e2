// What only Node can do. The SDK's other entries never reach this folder.
export { readProjectFolder } from './read-folder.ts'
export { readDevicePaths, readDisplayPaths, readTemplatePaths } from './read-paths.ts'
export { rememberApply } from './write-folder.ts'
