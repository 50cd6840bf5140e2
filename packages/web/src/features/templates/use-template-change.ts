import type { Consent, Template, TemplateOutcome, Variable } from '@velin/sdk'
import { useProjectClient } from '../../app/api.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useTexts } from './texts.ts'

/** Each shows its plan first, and answers with the message to show, or nothing if called off. */
export interface TemplateChanges {
  save(
    name: string,
    send: (consent: Consent) => Promise<TemplateOutcome>,
  ): Promise<string | undefined>
  /** Edits the template as it is stored now, so that nobody else's save is lost. */
  edit(
    id: number,
    editOf: (template: Template) => { name?: string; variables?: Variable[] },
  ): Promise<string | undefined>
}

export function useTemplateChanges(): TemplateChanges {
  const t = useTexts()
  const api = useProjectClient()
  const change = usePlannedChange()

  const save: TemplateChanges['save'] = async (name, send) => {
    const outcome = await change({ title: t.saveTitle(name), confirmLabel: t.save }, send)
    return outcome && (outcome.applied ? t.saved : t.unchanged)
  }

  return {
    save,
    async edit(id, editOf) {
      const template = await api.templates.get({ id })
      const edit = { id, version: template.version, ...editOf(template) }
      return save(template.name, (consent) => api.templates.edit({ ...edit, ...consent }))
    },
  }
}
