import type { Draw } from '../drawing.ts'

export const sparkline: Draw<'sparkline'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
