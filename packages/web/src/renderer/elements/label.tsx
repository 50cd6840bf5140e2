import type { BaseElement } from '@velin/sdk/internal'
import type { Draw } from '../drawing.ts'
import { TextWithValue } from '../TextWithValue.tsx'
import classes from './label.module.css'

/** By what it may become, so that its text does not jump when a rule fills it. */
const isBoxed = ({ backColor, border, colorWhen }: BaseElement): boolean =>
  Boolean(backColor || border || colorWhen?.length)

export const label: Draw<'label'> = ({ element, frame, spoken }) => (
  <div {...frame(classes.label)} data-boxed={isBoxed(element) || undefined}>
    <TextWithValue text={element.text} />
    {spoken}
  </div>
)
