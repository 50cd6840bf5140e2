import type { Draw } from '../drawing.ts'

export const bar: Draw<'bar'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
