import { rowsOfSection } from '@velin/sdk/internal'
import { changeOptions, patternArgument, setVariables } from '../../definitions/change.ts'
import { fieldOptions } from '../../fields/options.ts'
import { defineCommand } from '../../framework/command.ts'

export default defineCommand({
  summary: 'Change the scale or source of every variable that matches a pattern',
  description: `A shown value is raw / divider + offset, or lies on the line through two points:
    --raw-min is shown as --min, and --raw-max as --max. Two points need a divider of 1 and no
    offset. It tries a new scale on the last values, and asks before it raises or ends an alarm.`,
  arguments: patternArgument,
  options: {
    ...fieldOptions([...rowsOfSection('scale'), ...rowsOfSection('source')]),
    ...changeOptions,
  },
  json: true,
  confirms: true,
  examples: [
    "velin variable set '*.PRESSURE' --raw-min 4000 --raw-max 20000 --min 0 --max 10 --ph-unit bar",
    "velin variable set 'METER.*_TEMP' --divider 10 --value-offset -100 --dry-run",
    "velin variable set 'INVERTER.*' --not-available 0x80000000",
    'velin variable set METER.MAIN.ENERGY --byte-order CDAB',
  ],
  run: (context, input) => setVariables(context, input),
})
