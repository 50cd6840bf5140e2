import { IconRuler2 } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'

export const bar: ElementTool = {
  icon: IconRuler2,
  key: 'U',
  labels: {
    en: { name: 'Bar', add: 'Add a bar' },
    cs: { name: 'Sloupec', add: 'Přidat sloupec' },
  },
  fresh: () => ({}),
  Fields: () => null,
}
