export {
  pairVariables,
  type Rename,
  renamesBetween,
  sentName,
} from '../domain/variable-identity.ts'
