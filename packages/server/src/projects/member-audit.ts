import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutMembers,
  type MemberRecord,
  type Sentence,
} from '@velin/sdk/internal'
import { audit } from '../accounts/audit.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import type { ProjectChange } from './change.ts'

function describeRights(member: MemberRecord | undefined): Sentence {
  if (!member) return aboutAuditDetails.noMember()
  if (member.role === 'admin') return aboutAuditDetails.admin()
  const { extraConf, selector } = member
  const rights = extraConf
    ? aboutAuditDetails.limitedLevel(member)
    : aboutAuditDetails.level(member)
  return selector ? aboutMembers.withSelector({ rights, selector }) : rights
}

/** Records each membership and right that a change has altered. */
export async function auditMembers(
  db: SystemDatabase,
  change: ProjectChange,
  projectName: string,
): Promise<void> {
  for (const { kind, before, after } of change.touched.values()) {
    if (kind !== 'member') continue
    const detail = aboutAuditDetails.rights({
      project: projectName,
      before: describeRights(before),
      after: describeRights(after),
    })
    const action = aboutAuditActions.changedProjectRights()
    await audit(db, change.actor, action, (after ?? before)?.username, detail)
  }
}
