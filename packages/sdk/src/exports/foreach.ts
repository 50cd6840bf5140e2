export type { DisplayPattern, PatternOutcome, Patterns } from '../wire/patterns.ts'
