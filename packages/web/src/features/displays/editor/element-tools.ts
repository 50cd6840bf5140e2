import type { ItemKind } from '@velin/sdk/internal'
import { defineTexts } from '../../../i18n/texts.ts'
import type { ElementTool } from './element-tool.ts'
import { bar } from './elements/bar.tsx'
import { command } from './elements/command.tsx'
import { dial } from './elements/dial.tsx'
import { graph } from './elements/graph.tsx'
import { label } from './elements/label.tsx'
import { line } from './elements/line.tsx'
import { pipe } from './elements/pipe.tsx'
import { rectangle } from './elements/rectangle.tsx'
import { sparkline } from './elements/sparkline.tsx'
import { symbol } from './elements/symbol.tsx'
import { textBox } from './elements/text-box.tsx'

export const elementTools: Record<ItemKind, ElementTool> = {
  rectangle,
  line,
  pipe,
  symbol,
  label,
  dial,
  bar,
  sparkline,
  textBox,
  command,
  graph,
}

/** Gives the function that tells a kind's labels in the current language. */
export const useKindLabels = defineTexts({
  en: (kind: ItemKind) => elementTools[kind].labels.en,
  cs: (kind) => elementTools[kind].labels.cs,
})
