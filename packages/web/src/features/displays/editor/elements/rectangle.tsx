import { IconSquare } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'

export const rectangle: ElementTool = {
  icon: IconSquare,
  key: 'R',
  labels: {
    en: { name: 'Rectangle', add: 'Add a rectangle' },
    cs: { name: 'Obdélník', add: 'Přidat obdélník' },
  },
  fresh: () => ({}),
  Fields: () => null,
}
