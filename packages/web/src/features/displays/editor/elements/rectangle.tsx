import { IconSquare } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { defineTexts } from '../../../../i18n/texts.ts'
import type { BindingProps, ElementTool } from '../element-tool.ts'
import { NumberField } from '../fields.tsx'

const useTexts = defineTexts({
  en: { radius: 'Radius of corners' },
  cs: { radius: 'Poloměr rohů' },
})

function Fields({ properties }: BindingProps): ReactNode {
  const { number } = properties.inputs(useTexts())
  return <NumberField placeholder="8" {...number('radius')} min={0} />
}

export const rectangle: ElementTool = {
  icon: IconSquare,
  key: 'R',
  labels: {
    en: { name: 'Rectangle', add: 'Add a rectangle' },
    cs: { name: 'Obdélník', add: 'Přidat obdélník' },
  },
  fresh: () => ({}),
  Fields,
}
