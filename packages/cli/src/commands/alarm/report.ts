import { alarmFigures, formatSelector } from '@velin/sdk/internal'
import { deviceOption } from '../../definitions/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import { exitCodes } from '../../framework/exit.ts'
import { list } from '../../framework/parsers.ts'
import { assertLabelsKnown, narrowOptions } from '../../framework/selector.ts'
import { rangeOptions } from './history-listing.ts'
import { printReport } from './report-view.ts'

function figureNames(text: string): readonly string[] {
  const known: readonly string[] = alarmFigures
  const names = text === 'all' ? known : list(text)
  if (names.length > 0 && names.every((name) => known.includes(name))) return names
  throw new Error(`Give all, or some of ${known.join(', ')}.`)
}

export default defineCommand({
  summary: "Hold a period's alarms against ISA-18.2's figures",
  description:
    'It gives the rate, floods, the ten commonest, chattering and standing alarms, the mix of ' +
    'priorities and the time to acknowledge. The figures are for one operator, so choose the ' +
    'devices that one person watches. In a pipe, each line begins with the name of its list.',
  json: true,
  options: {
    since: { ...rangeOptions.since, shownDefault: '30 days before --until' },
    until: rangeOptions.until,
    ...deviceOption,
    ...narrowOptions,
    check: {
      value: 'FIGURES',
      preset: 'all',
      parse: figureNames,
      description: `Exit with 3 if a figure is missed, or one of these: ${alarmFigures.join(', ')}`,
    },
  },
  examples: [
    'velin alarm report',
    'velin alarm report --since 7d --selector district=East',
    'velin alarm report --since 2026-03-01 --until 2026-04-01 --json',
    'velin alarm report --since 24h --check floods,chattering',
  ],
  async run(context, { since, until, selector, device, exclude, check }) {
    const { output } = context
    const { id, client } = await context.project()
    await context.require('alarms.report', 'report on alarms')
    if (device.length + exclude.length > 0)
      await context.require('choices', 'choose the devices of a report by name')
    if (selector) await assertLabelsKnown(context, await client.devices.list(), selector)
    const report = await client.alarms.report({
      from: since,
      to: until,
      selector: selector && formatSelector(selector),
      devices: device,
      exclude,
    })
    await printReport(output, report, id)
    for (const warning of report.warnings) output.warn(warning)

    const checked = (verdict: string): string[] =>
      report.figures
        .filter((figure) => figure.verdict === verdict && check?.includes(figure.name))
        .map(({ name }) => name)
    const [missed, unjudged] = [checked('missed'), checked('unjudged')]
    if (unjudged.length > 0) output.warn(`There is too little to check: ${unjudged.join(', ')}.`)
    if (missed.length === 0) return exitCodes.done
    output.note(`Missed: ${missed.join(', ')}.`)
    return exitCodes.found
  },
})
