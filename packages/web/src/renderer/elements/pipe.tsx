import type { Draw } from '../drawing.ts'

export const pipe: Draw<'pipe'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
