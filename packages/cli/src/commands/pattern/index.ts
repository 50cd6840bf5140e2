import { defineGroup } from '../../framework/command.ts'

export default defineGroup({
  summary: 'Manage the displays and presets that are made for each device of a template',
  description: `A pattern is a display or a preset with forEach. Add one with velin display upload,
    or with velin preset add --for-each.`,
  section: 'Configure',
})
