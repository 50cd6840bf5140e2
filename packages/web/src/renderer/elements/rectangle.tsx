import type { Draw } from '../drawing.ts'

export const rectangle: Draw<'rectangle'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
