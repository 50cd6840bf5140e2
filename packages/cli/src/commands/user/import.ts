import {
  InvalidFilesError,
  mayHaveBeenDone,
  nameKey,
  readUserTable,
  type UserImport,
} from '@velin/sdk'
import { asksForMembership, warningsOf } from '@velin/sdk/internal'
import { planCounts, planText } from '../../changes/plan-lines.ts'
import { readInput } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'

function columnsOf(withOwnPassword: Set<string>): Column<UserImport['users'][number]>[] {
  return [
    { header: 'Username', value: ({ username }) => username },
    { header: 'Account', value: ({ isNew }) => (isNew ? 'new' : 'exists') },
    {
      header: 'Password',
      value({ username, isNew, password }) {
        if (!isNew) return '(unchanged)'
        return (
          password ?? (withOwnPassword.has(nameKey(username)) ? '(from the table)' : '(to be made)')
        )
      },
    },
  ]
}

function summaryOf({ users, plan, applied, revision }: UserImport): string {
  const count = users.filter(({ isNew }) => isNew).length
  if (count + (plan?.differences.length ?? 0) === 0) return 'Nothing to change.'
  const accounts = `${applied ? 'Registered' : 'This would register'} ${plural(count, 'user')}.`
  const stored = revision === null ? '' : `, as revision ${revision}`
  const members = plan && `Members: ${planCounts(plan, applied)}${stored}.`
  const hasPasswords = users.some(({ password }) => password)
  const end = applied ? hasPasswords && 'The passwords are shown only now.' : 'Nothing was changed.'
  return [accounts, members, end].filter(Boolean).join(' ')
}

export default defineCommand({
  summary: 'Register users from a table, and give them access to the project',
  description: `The columns are username, name and email, and optionally password, phone,
    secondPhone, address, contact, description, ico and dic. A new user with no password is given
    one, which is printed once. A row with a level, an extraConf or a selector also makes a member of
    the project. Accounts that exist stay as they are. It takes all rows or none.`,
  arguments: { file: { description: 'A CSV or xlsx file, or - for standard input' } },
  options: { dryRun: { description: 'Show what would change, and change nothing' } },
  json: true,
  examples: [
    'velin user import operators.csv --project Waterworks --dry-run',
    'velin user import operators.csv > passwords.txt',
  ],
  async run(context, { file, dryRun }) {
    const { client, output, flags } = context
    const reading = await readUserTable(await readInput(context, file))
    if (!reading.ok) throw new InvalidFilesError(reading.problems)
    for (const warning of warningsOf(reading)) output.warn(warning)
    const users = reading.value
    await context.require('users.import', 'import users')
    const isForProject = flags.project !== undefined || users.some(asksForMembership)
    const projectId = isForProject ? (await context.project()).id : undefined

    const result = await client.users.import({ users, projectId, dryRun }).catch((error) => {
      if (!dryRun && mayHaveBeenDone(error)) {
        output.note('Run it again. If the users then exist, reset the passwords that were made.')
      }
      throw error
    })
    const withOwnPassword = users.filter(({ password }) => password)
    const keys = new Set(withOwnPassword.map(({ username }) => nameKey(username)))
    await (output.isJson ? output.json(result) : output.list(result.users, columnsOf(keys)))
    // Standard output holds only the accounts, so that their passwords can go to a file.
    if (result.plan && !output.isJson)
      output.writeNote(planText(result.plan, output.noteColors, {}, output))
    for (const one of [...result.warnings, ...(result.plan?.warnings ?? [])]) output.warn(one)
    if (result.applied) await output.done(summaryOf(result))
    else output.note(summaryOf(result))
  },
})
