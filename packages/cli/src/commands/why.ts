import { aboutTimeline } from '@velin/sdk/internal'
import { defineCommand } from '../framework/command.ts'
import { pastTime } from '../framework/parsers.ts'
import { pipeText, screenText } from '../why/diagnosis-text.ts'
import { findDiagnosis } from '../why/find-diagnosis.ts'

/** More would push the findings off a small screen. */
const entriesOnScreen = 10
const widest = 120

export default defineCommand({
  summary: 'Say why a device is silent, or was, with its timeline and what would mend it',
  description:
    'It tells of what is wrong now, or else of the last day. Above the timeline stands what the ' +
    'evidence shows, and it says when that is nothing. A terminal gets the ten entries nearest ' +
    'to the incident, and all of them with --full.\n\n' +
    'The device is looked for in the chosen project, and then in your others, unless --project ' +
    'is typed. An earlier name finds it too.',
  section: 'Watch',
  json: true,
  arguments: { device: { description: 'A shortname or an id' } },
  options: {
    around: {
      value: 'TIME',
      parse: pastTime,
      description: 'Look into what happened then, such as 02:10 or 3h',
    },
  },
  examples: ['velin why PS17', 'velin why PS17 --around 02:10', 'velin why PS17 -p Water --json'],
  async run(context, { device, around }) {
    const { output, io } = context
    const diagnosis = await findDiagnosis(context, { reference: device, around })
    if (output.isJson) return output.json(diagnosis)
    const screen = {
      width: Math.min(Math.max(io.stdout.columns || 80, 40), widest),
      colors: output.colors,
      now: new Date(context.client.clock.now()),
      around,
      most: output.isFull ? Infinity : entriesOnScreen,
    }
    await output.write(output.isTerminal ? screenText(diagnosis, screen) : pipeText(diagnosis))
    if (diagnosis.isCut) output.note(aboutTimeline.isCut())
  },
})
