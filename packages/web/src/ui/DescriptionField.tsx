import { Textarea, type TextareaProps } from '@mantine/core'
import type { ReactNode } from 'react'

/** Free text. A one-line input would drop its line breaks with the first key that is pressed. */
export function DescriptionField(props: TextareaProps): ReactNode {
  return <Textarea autosize minRows={1} maxRows={8} {...props} />
}
