import { IconEngine } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'

export const symbol: ElementTool = {
  icon: IconEngine,
  key: 'Y',
  labels: {
    en: { name: 'Symbol', add: 'Add a symbol' },
    cs: { name: 'Symbol', add: 'Přidat symbol' },
  },
  fresh: () => ({}),
  Fields: () => null,
}
