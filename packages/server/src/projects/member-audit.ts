import type { MemberRecord } from '@velin/sdk'
import { audit } from '../accounts/audit.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import type { ProjectChange } from './change.ts'

function describeRights(member: MemberRecord | undefined): string {
  if (!member) return 'not a member'
  if (member.role === 'admin') return 'admin'
  return `level ${member.level}${member.extraConf && `, extraConf ${member.extraConf}`}`
}

/** Records each membership and right that a change has altered. */
export async function auditMembers(
  db: SystemDatabase,
  change: ProjectChange,
  projectName: string,
): Promise<void> {
  for (const { kind, before, after } of change.touched.values()) {
    if (kind !== 'member') continue
    const detail = `${projectName}: ${describeRights(before)} → ${describeRights(after)}`
    await audit(db, change.actor, 'Changed project rights', (after ?? before)?.username, detail)
  }
}
