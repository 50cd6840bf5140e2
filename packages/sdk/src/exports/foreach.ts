export type { DisplayPattern, Patterns } from '../wire/patterns.ts'
