import type { TablerIcon } from '@tabler/icons-react'
import { itemKinds } from '@velin/sdk/internal'
import type { Language } from '../../../i18n/language.ts'
import { elementTools } from './element-tools.ts'
import { freshOf, paletteKinds } from './palette-entries.ts'
import { loosened, type Tool } from './tools.ts'
import type { EditorHandle } from './use-editor.ts'
import type { Unloading } from './use-unloading.ts'
import type { View } from './use-view.ts'

/** A tool that a kind of element brings. */
export interface KindTool extends Tool {
  icon: TablerIcon
  label: string
}

/** Each adds its element near the middle of what is in view. */
export function additionsOf(
  { add }: Unloading,
  language: Language,
  hasLaterKinds: boolean,
): KindTool[] {
  return paletteKinds(hasLaterKinds).map((kind) => {
    const { icon, key, labels } = elementTools[kind]
    return {
      icon,
      label: labels[language].add,
      keys: [key],
      run: () => add(freshOf(kind, language)),
    }
  })
}

/** What the kinds can do to a selection. Those that do not suit this one are disabled. */
export function actionsOf(editor: EditorHandle, view: View, language: Language): KindTool[] {
  const { draft, chosen } = editor
  const actions = itemKinds.flatMap((kind) => elementTools[kind].actions ?? [])
  return [...new Set(actions)].map(({ icon, labels, key, suits, run }) => ({
    icon,
    label: labels[language],
    keys: [key],
    disabled: chosen.length === 0 || !suits(chosen),
    run() {
      const change = run(draft, loosened(editor, view))
      editor.edit(change.draft, { selection: change.selection })
      view.stage.current?.focus({ preventScroll: true })
    },
  }))
}
