import type { ChecklistItem } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { exitCodes } from '../../framework/exit.ts'
import { paint } from '../../output/colors.ts'
import { visible } from '../../output/text.ts'

const mends: Record<string, string> = {
  status: 'velin project status active',
  smsSets: 'give it a number, or activate an SMS set with velin sms activate',
  alarms: 'give it recipients with velin alarm set, or add a policy',
  onCall: 'see velin group list and velin policy list',
  server: "set the gateway in the server's settings",
  display: 'edit the display, in the console or in its file',
  pattern: 'edit the pattern, in the console or in its file',
  device: 'correct the expression, or add the variable',
}

function linesOf({ cause, names, count, mend }: ChecklistItem): string[] {
  const more = count > names.length ? `, and ${count - names.length} more` : ''
  return [
    cause ?? '',
    names.length > 0 ? names.join(', ') + more : '',
    Object.hasOwn(mends, mend.place) ? `To mend it: ${mends[mend.place]}` : '',
  ].filter(Boolean)
}

export default defineCommand({
  summary: "List what is wrong in the project's set-up, and exit 3 if there is a fault",
  description: `It finds a status that keeps messages back, alarms that would reach nobody now, and
    displays and expressions that name what does not exist. A note is about what may well be meant.`,
  json: true,
  examples: ['velin project check --project Boilers'],
  async run(context) {
    const { output } = context
    const checklist = await (await context.project()).client.overview.checklist()
    const lines = checklist.items.flatMap((item) => [
      `${paint(output.colors, item.isFault ? 'bad' : 'muted', item.isFault ? 'Fault' : 'Note ')}  ${visible(item.text)}`,
      ...linesOf(item).map((line) => `       ${visible(line)}`),
    ])
    if (output.isJson) await output.json(checklist)
    else for (const line of lines) await output.line(line)
    if (checklist.omitted > 0) output.note(`${checklist.omitted} more are not listed.`)
    if (checklist.items.length === 0) output.note("Nothing is wrong in the project's set-up.")
    return checklist.faults > 0 ? exitCodes.found : exitCodes.done
  },
})
