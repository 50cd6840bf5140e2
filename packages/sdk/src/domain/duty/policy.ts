import type { Priority } from '../priority.ts'

/** Whom a policy tells, and when. */
export interface PolicyStep {
  /** Seconds since the alarm was raised. */
  after: number
  /** The names of groups. */
  notify: string[]
}

/** Who is told of which alarms, until somebody acknowledges them. */
export interface PolicyFields {
  name: string
  /** Empty means all. */
  priorities: Priority[]
  /** Of the device's labels. Empty means every device. */
  selector: string
  steps: PolicyStep[]
  /** Seconds after the last step, and after each repeat, at which all its groups are told again. */
  repeat: number | null
  /** Whether those who were told also hear that the alarm has returned. */
  onReturn: boolean
}

/** Whether a policy is for alarms of that priority. */
export function coversPriority(
  { priorities }: Pick<PolicyFields, 'priorities'>,
  priority: Priority,
): boolean {
  return priorities.length === 0 || priorities.includes(priority)
}
