import { IconLetterCase } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'

export const label: ElementTool = {
  icon: IconLetterCase,
  key: 'A',
  labels: {
    en: { name: 'Label', add: 'Add a label' },
    cs: { name: 'Popisek', add: 'Přidat popisek' },
  },
  fresh: (name) => ({ text: name }),
  Fields: () => null,
}
