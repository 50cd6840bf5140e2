import type { Draw } from '../drawing.ts'

export const symbol: Draw<'symbol'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
