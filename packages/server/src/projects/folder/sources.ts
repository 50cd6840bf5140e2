import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { compareNames, type FolderSource, type NamedFile, nameKey } from '@velin/sdk'
import { aboutSources, errorOf } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import type { ProjectChange } from '../change.ts'
import type { Project } from '../project.ts'
import { type Baseline, hashOf, readBaseline, writeBaseline } from './baseline.ts'

const mostSources = 50
const mostFollowUps = 20

/** Where the server keeps a baseline. One with no name follows up a file of `.velin/`. */
export interface Shelf {
  key: string
  name: string
}

export const shelfOfSource = (name: string): Shelf => ({ key: nameKey(name), name })

/**
 * For a client that cannot write `.velin/` back. Two admins may hold the same export, and what one
 * of them has applied must not pass for the other's edit.
 */
export function shelfAfter(file: NamedFile, actor: Actor): Shelf {
  return { key: `#${actor.id} ${hashOf(file.bytes)}`, name: '' }
}

const unpack = ({ name, body }: { name: string; body: Uint8Array }): Baseline =>
  readBaseline({ name, bytes: inflateRawSync(body) })

export async function keptBaseline(project: Project, shelf: Shelf): Promise<Baseline | undefined> {
  const query = project.db.selectFrom('source').select(['name', 'body'])
  const row = await query.where('name_key', '=', shelf.key).executeTakeFirst()
  return row && unpack(row)
}

export async function listSources(project: Project): Promise<FolderSource[]> {
  const query = project.db.selectFrom('source').select(['name', 'revision', 'time', 'actor'])
  const rows = await query.where('name', '!=', '').execute()
  return rows
    .map(({ name, revision, time, actor }) => ({
      name,
      revision,
      time: new Date(time),
      author: actor,
    }))
    .sort((a, b) => compareNames(a.name, b.name))
}

/** Refuses one source too many. Gives the warning that a name is new, since it may be a typo. */
export async function admitSource(project: Project, name: string): Promise<string> {
  const others = (await listSources(project)).map((source) => source.name)
  if (others.length >= mostSources) {
    throw errorOf('too-large', aboutSources.tooMany({ count: mostSources }))
  }
  return others.length > 0
    ? aboutSources.isNewBeside({ name, others: others.join(', ') })
    : aboutSources.isNew({ name })
}

/** Stores a baseline in the transaction of the apply that it remembers. */
export async function keepBaseline(
  { db, actor }: ProjectChange,
  { key, name }: Shelf,
  baseline: Baseline,
): Promise<void> {
  const body = deflateRawSync(writeBaseline(baseline))
  const row = { name, revision: baseline.revision, time: Date.now(), actor: actor.username, body }
  await db
    .insertInto('source')
    .values({ name_key: key, ...row })
    .onConflict((same) => same.column('name_key').doUpdateSet(row))
    .execute()
  if (name) return
  const latest = db
    .selectFrom('source')
    .select('name_key')
    .where('name', '=', '')
    .orderBy('time', 'desc')
    .limit(mostFollowUps)
  await db.deleteFrom('source').where('name', '=', '').where('name_key', 'not in', latest).execute()
}

export async function forgetSource({ db }: ProjectChange, name: string): Promise<void> {
  const query = db
    .deleteFrom('source')
    .where('name_key', '=', nameKey(name))
    .where('name', '!=', '')
  const { numDeletedRows } = await query.executeTakeFirst()
  if (!numDeletedRows) throw errorOf('not-found', aboutSources.unknown({ name }))
}

/** For each record that another source's folder has, the name of that source. */
export async function holdersOf(project: Project, own: string): Promise<Map<string, string>> {
  const holders = new Map<string, string>()
  for (const { name } of await listSources(project)) {
    if (nameKey(name) === nameKey(own)) continue
    const baseline = await keptBaseline(project, shelfOfSource(name))
    for (const { kind, id, hash } of baseline?.things ?? []) {
      if (hash) holders.set(`${kind} ${id}`, name)
    }
  }
  return holders
}
