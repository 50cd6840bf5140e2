import { inflateRawSync } from 'node:zlib'
import {
  aboutRecords,
  assertReadable,
  changeOf,
  errorOf,
  type RecordChange,
  type RecordKind,
  type Records,
} from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import type { RevisionRow } from '../project-schema.ts'
import { unpackRecord } from '../record-rows.ts'

/** A record as it was once a revision had been made. Undefined if it did not exist then. */
export async function versionAt<Kind extends RecordKind>(
  project: Project,
  kind: Kind,
  id: number,
  revision: number,
): Promise<Records[Kind] | undefined> {
  const general: RecordKind = kind
  const row = await project.db
    .selectFrom('record_version')
    .select('body')
    .where('kind', '=', general)
    .where('id', '=', id)
    .where('revision', '<=', revision)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst()
  return row?.body ? unpackRecord(kind, row.body) : undefined
}

const versionsAtOnce = 500

/** Every version of a record, oldest first, as stored JSON. One that removed it has none. */
export async function* versionsOf(
  project: Project,
  kind: RecordKind,
  id: number,
): AsyncGenerator<{ revision: number; name: string; json?: string }> {
  const query = project.db
    .selectFrom('record_version')
    .select(['revision', 'name', 'body'])
    .where('kind', '=', kind)
    .where('id', '=', id)
    .orderBy('revision')
    .limit(versionsAtOnce)
  for (let last = -1, count = versionsAtOnce; count === versionsAtOnce; ) {
    const rows = await query.where('revision', '>', last).execute()
    count = rows.length
    for (const { revision, name, body } of rows) {
      last = revision
      yield { revision, name, json: body ? inflateRawSync(body).toString() : undefined }
    }
  }
}

/** One record that a revision changed. */
export interface Touch {
  kind: RecordKind
  id: number
  name: string
}

export async function touchesOf(project: Project, revision: number): Promise<Touch[]> {
  const query = project.db.selectFrom('record_version').select(['kind', 'id', 'name'])
  const touches = await query.where('revision', '=', revision).execute()
  for (const { kind } of touches) assertReadable(kind)
  return touches
}

/** What a revision did to a record. */
export async function changeIn(
  project: Project,
  revision: number,
  { kind, id }: Touch,
): Promise<RecordChange> {
  const before = await versionAt(project, kind, id, revision - 1)
  const after = await versionAt(project, kind, id, revision)
  return changeOf(kind, before, after)
}

export async function revisionOf(project: Project, number: number): Promise<RevisionRow> {
  const query = project.db.selectFrom('revision').selectAll().where('number', '=', number)
  const row = await query.executeTakeFirst()
  if (!row) throw errorOf('not-found', aboutRecords.noRevision({ revision: number }))
  return row
}

/** The revisions that stand undone, each with its undo. An undo can itself be undone. */
export async function undoneRevisions(project: Project): Promise<Map<number, number>> {
  const undos = await project.db
    .selectFrom('revision')
    .select(['number', 'undoes'])
    .where('undoes', 'is not', null)
    .orderBy('number', 'desc')
    .execute()
  const undone = new Map<number, number>()
  for (const { number, undoes } of undos) {
    if (undoes !== null && !undone.has(number) && !undone.has(undoes)) undone.set(undoes, number)
  }
  return undone
}
