// For the command line alone. No promise covers these.
export { readDeviceLists } from './read-folder.ts'
export { readFile, readFiles } from './read-paths.ts'
export { planExport, updateFolder } from './write-folder.ts'
