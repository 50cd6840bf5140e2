import { parseColour } from '@velin/sdk'
import type { Draw } from '../drawing.ts'
import { inDark, inkStyle, isDark, isOpaque, type Style } from '../element-style.ts'
import { TextWithValue } from '../TextWithValue.tsx'
import classes from './rectangle.module.css'

/** In the dark a light panel is toned down, since the light ink of other elements lies on it. */
function toned(fill: string | undefined, front: string | undefined): Style {
  if (!isOpaque(fill) || isDark(fill)) return {}
  return {
    ...inDark('backgroundColor', fill, `oklch(from ${fill} 0.33 min(c * 1.5, 0.09) h)`),
    ...inkStyle(front),
  }
}

export const rectangle: Draw<'rectangle'> = ({ element, frame, spoken, colour }) => {
  const attributes = frame(classes.rectangle)
  const fill = colour ?? parseColour(element.backColor)
  const { radius } = element
  const style = {
    ...attributes.style,
    ...toned(fill, parseColour(element.frontColor)),
    borderRadius: radius === undefined ? undefined : Math.max(radius, 0),
  }
  return (
    <div {...attributes} style={style} data-filled={isOpaque(fill) || undefined}>
      {element.text && <TextWithValue text={element.text} />}
      {spoken}
    </div>
  )
}
