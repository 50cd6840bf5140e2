export type {
  Instance,
  NewInstance,
  OverrideChoice,
  Template,
  TemplateOutcome,
  TemplateSummary,
} from '../wire/templates.ts'
