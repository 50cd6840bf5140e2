import type { Problem } from '../../domain/file.ts'
import type { RecordChange, RecordKind, Records } from '../../domain/records/records.ts'
import type { ProjectOutline, RecordStore } from '../changes/record-store.ts'
import type { Ripples } from '../changes/ripples.ts'
import type { Instances } from './instances.ts'

/** As much of a draft as making its instances needs. */
export interface Drafting {
  readonly store: RecordStore
  readonly original: ProjectOutline
  readonly ripples: Ripples
  readonly instances: Instances
  readonly problems: Problem[]
  readonly notes: { warnings: string[] }
  idOf(kind: RecordKind, name: string): number | undefined
  has(kind: RecordKind, name: string): boolean
  find(kind: 'device', name: string): Promise<Records['device'] | undefined>
  records(kind: 'member'): AsyncIterable<Records['member']>
  learnTrends(device: Records['device']): void
  put(change: RecordChange): Promise<boolean>
  isSettled(kind: RecordKind, id: number): boolean
  noLongerAsItWas(kind: RecordKind, altered: ReadonlySet<string>): void
}
