import type { NamedFile, ProjectFile } from '@velin/sdk'
import type { RecordKind, RecordOutline, ReferenceNames } from '@velin/sdk/internal'
import type { ChangeJob } from '../../changes/job.ts'
import type { Tick } from '../../changes/reporting.ts'
import type { Bench } from '../../changes/run-change.ts'
import type { Project } from '../../project.ts'
import type { ThreeWay } from '../three-way.ts'

/** An export in the making. */
export interface FolderWriting {
  /** One state of the project. */
  project: Project
  /** Its trends are the active ones that presets hold, once the devices have been written. */
  names: ReferenceNames
  write(file: NamedFile): void
  /** Leaves a file whose contents never change until the snapshot has ended. */
  writeLater(make: (project: Project) => Promise<NamedFile>): void
  /** Notes for the baseline what the folder says of a record. */
  remember<Kind extends RecordKind>(
    kind: Kind,
    key: string,
    record: RecordOutline<Kind>,
    hash: string,
  ): void
}

/** An apply in the making. */
export interface FolderReading extends Bench {
  job: ChangeJob
  threeWay: ThreeWay
  /** What the apply was asked for. */
  options: {
    files: NamedFile[]
    env?: string
    source?: string
    force?: boolean
    prune?: boolean
    drift?: boolean
    allFiles?: boolean
  }
  /** `project.json` as it came. */
  mainFile: NamedFile
  /** Absent when it has problems. The other files are still checked. */
  projectFile?: ProjectFile
  tick: Tick
}

/** How the records of a kind become files of their own, and the files records. */
export interface OwnFiles {
  /** How many records the files hold. Progress counts those, so `read` ticks for each. */
  count?(files: NamedFile[]): number
  write(folder: FolderWriting): Promise<void>
  read(folder: FolderReading, files: NamedFile[]): Promise<void>
}
