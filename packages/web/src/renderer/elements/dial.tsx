import type { Draw } from '../drawing.ts'

export const dial: Draw<'dial'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
