import { IconRoute2 } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'

export const pipe: ElementTool = {
  icon: IconRoute2,
  key: 'I',
  labels: {
    en: { name: 'Pipe', add: 'Add a pipe' },
    cs: { name: 'Potrubí', add: 'Přidat potrubí' },
  },
  fresh: () => ({}),
  Fields: () => null,
}
