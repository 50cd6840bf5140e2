import type { ElementKind } from '@velin/sdk'
import { defineTexts } from '../../../i18n/texts.ts'
import type { ElementTool } from './element-tool.ts'
import { command } from './elements/command.tsx'
import { graph } from './elements/graph.tsx'
import { textBox } from './elements/text-box.tsx'

export const elementTools: Record<ElementKind, ElementTool> = { textBox, command, graph }

/** Gives the function that tells a kind's labels in the current language. */
export const useKindLabels = defineTexts({
  en: (kind: ElementKind) => elementTools[kind].labels.en,
  cs: (kind) => elementTools[kind].labels.cs,
})
