import { Alert, type AlertProps } from '@mantine/core'
import {
  IconAlertCircle,
  IconAlertTriangle,
  IconCircleCheck,
  IconInfoCircle,
} from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslate } from '../i18n/sentences.ts'
import { useWords } from '../i18n/words.ts'
import type { Action, Tone } from './action.ts'

const looks = {
  success: { color: 'green', Icon: IconCircleCheck },
  info: { color: 'accent', Icon: IconInfoCircle },
  warning: { color: 'yellow', Icon: IconAlertTriangle },
  error: { color: 'red', Icon: IconAlertCircle },
}

/** A note, a banner or a result. Its icon tells the tone as well as its colour does. */
export function Notice({ tone, ...alert }: AlertProps & { tone: Tone }): ReactNode {
  const { color, Icon } = looks[tone]
  const words = useWords()
  return (
    <Alert
      color={color}
      icon={<Icon size={18} />}
      role={tone === 'error' ? 'alert' : 'status'}
      data-tone={tone}
      py="xs"
      px="sm"
      closeButtonLabel={words.close}
      styles={{ icon: { marginInlineEnd: 8 }, message: { overflowWrap: 'anywhere' } }}
      {...alert}
    />
  )
}

/** Shows how an action ended, or nothing. Put it where the action was taken. */
export function ActionAlert({ action }: { action: Action }): ReactNode {
  const translate = useTranslate()
  if (!action.outcome) return null
  const { tone, message, details = [] } = action.outcome
  return (
    <Notice tone={tone} withCloseButton onClose={() => action.show(null)}>
      <span>{translate(message)}</span>
      {details.length > 0 && (
        <ul style={{ margin: '4px 0 0', paddingInlineStart: 18 }}>
          {[...new Set(details)].map((detail) => (
            <li key={detail}>{translate(detail)}</li>
          ))}
        </ul>
      )}
    </Notice>
  )
}
