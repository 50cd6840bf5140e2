import type { Draw } from '../drawing.ts'

export const line: Draw<'line'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
