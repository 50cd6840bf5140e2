import { IconLine } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'

export const line: ElementTool = {
  icon: IconLine,
  key: 'L',
  labels: {
    en: { name: 'Line', add: 'Add a line' },
    cs: { name: 'Čára', add: 'Přidat čáru' },
  },
  fresh: () => ({}),
  Fields: () => null,
}
