import type { Draw } from '../drawing.ts'
import { TextWithValue } from '../TextWithValue.tsx'
import { valuePlace } from '../value-text.ts'
import classes from './command.module.css'

export const command: Draw<'command'> = ({
  element,
  frame,
  spoken,
  designing,
  valueText,
  onCommand,
}) => {
  const text = element.text || element.variable
  const Tag = onCommand ? 'button' : 'div'
  return (
    <Tag
      {...frame(classes.command)}
      data-locked={(!onCommand && !designing) || undefined}
      {...(onCommand && { type: 'button', onClick: () => onCommand(element) })}
    >
      <TextWithValue text={text} value={text?.includes(valuePlace) ? valueText() : undefined} />
      {spoken}
    </Tag>
  )
}
