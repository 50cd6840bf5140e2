import { defineGroup } from '../../framework/command.ts'

export default defineGroup({
  summary: 'Manage templates, the variables that alike devices share',
  description: `A device that follows a template is its instance, and what it has otherwise are its
    overrides. Add one with velin device add SHORTNAME --template NAME.`,
  section: 'Configure',
})
