export type { Effect, Ripple } from '../workflows/changes/ripples.ts'
