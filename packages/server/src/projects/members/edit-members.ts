import { assertValid, type ChangeOutcome, type Consent, type MemberEdit } from '@velin/sdk'
import {
  aboutAccounts,
  aboutHistory,
  aboutMembers,
  aboutRecords,
  type Draft,
  errorOf,
  type MemberRecord,
  validateAccess,
  withAccess,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { runChange } from '../changes/run-change.ts'

/** Puts a user's access into a draft, or notes that they have it already. */
export async function putMember(
  draft: Draft,
  before: MemberRecord | undefined,
  after: MemberRecord,
): Promise<void> {
  if (await draft.put({ kind: 'member', before, after })) return
  draft.notes.unchanged.push({ kind: 'member', name: after.username })
}

/** Changes the access of many users as one revision, or only plans that. */
export async function editMembers(
  job: ChangeJob,
  { members, ...consent }: { members: MemberEdit[] } & Consent,
): Promise<Pick<ChangeOutcome, 'plan' | 'applied' | 'revision'>> {
  for (const edit of members) assertValid(validateAccess(edit))
  const { plan, applied, revision } = await runChange(job, {
    action: aboutHistory.changeAccess(),
    consent,
    permits: () => true,
    async stage({ draft, project, change }) {
      const seen = new Set<number>()
      for (const { userId: id, version: sent, ...fields } of members) {
        const head = await project.findHead('member', id)
        if (head?.role !== 'user') throw errorOf('not-found', aboutAccounts.userIsNoMember({ id }))
        const { version, ...before } = head
        if (seen.has(id))
          throw errorOf('invalid', aboutMembers.editedTwice({ name: head.username }))
        seen.add(id)
        await change?.assertCurrent('member', { id, version }, sent, aboutRecords.theseRights())
        await putMember(draft, before, withAccess(before, fields))
      }
    },
  })
  return { plan, applied, revision }
}
