import { mayHaveBeenDone, nameKey } from '@velin/sdk'
import { useRef } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { type DisplayContent, draftOf, isSameDraft } from './model/draft.ts'

/** Adds a display and gives its id. After a lost answer, the next try does not add it again. */
export function useAdding(): (content: DisplayContent) => Promise<number> {
  const api = useProjectClient()
  const unanswered = useRef<DisplayContent[]>([])

  async function arrived() {
    if (unanswered.current.length === 0) return undefined
    const listed = await api.displays.list()
    for (const sent of unanswered.current) {
      const found = listed.find(({ name }) => nameKey(name) === nameKey(sent.name))
      const stored = found && (await api.displays.get({ id: found.id }))
      if (stored && isSameDraft(draftOf(stored), draftOf(sent))) return stored
    }
    return undefined
  }

  return async (typed) => {
    const content = { ...typed, name: typed.name.trim() }
    const stored = await arrived()
    try {
      if (!stored) return (await api.displays.add(content)).id
      await api.displays.edit({ ...stored, ...content })
      return stored.id
    } catch (error) {
      if (mayHaveBeenDone(error)) unanswered.current.push(content)
      throw error
    }
  }
}
