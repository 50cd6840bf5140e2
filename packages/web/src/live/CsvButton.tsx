import { Button, type ButtonProps, Menu, Text } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import { IconCheck, IconChevronDown, IconDownload } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import type { Action } from '../ui/action.ts'
import { saveFile } from '../ui/save-file.ts'
import { useCsvTexts } from './csv-texts.ts'
import { useTexts } from './texts.ts'

/** What an export's query gains. The usual form adds nothing, so every server gives it. */
export interface CsvForm {
  european?: true
}

interface CsvButtonProps {
  /** The file's name, without its extension. */
  name: string
  download(form: CsvForm): Promise<Response>
  action: Action
  /** "Export CSV" by default. */
  label?: string
  size?: ButtonProps['size']
}

/** Saves a file in the form that this browser last chose. Its menu saves it in either. */
export function CsvButton({ name, download, action, label, size }: CsvButtonProps): ReactNode {
  const t = useCsvTexts()
  const { exportCsv } = useTexts()
  const [chosen, choose] = useLocalStorage<string>({
    key: 'velin.csv',
    defaultValue: 'usual',
    getInitialValueInEffect: false,
  })
  const isEuropean = chosen === 'european'

  function save(form: 'usual' | 'european'): void {
    const work = async (): Promise<void> => {
      const response = await download(form === 'european' ? { european: true } : {})
      saveFile(`${name}.csv`, await response.blob())
      choose(form)
    }
    action.run(work, { refresh: false })
  }

  const item = (form: 'usual' | 'european'): ReactNode => {
    const isChosen = isEuropean === (form === 'european')
    return (
      <Menu.Item
        aria-current={isChosen}
        leftSection={<IconCheck size={16} visibility={isChosen ? undefined : 'hidden'} />}
        onClick={() => save(form)}
      >
        {t[form]}
        <Text size="xs" c="dimmed">
          {t[`${form}Hint`]}
        </Text>
      </Menu.Item>
    )
  }

  return (
    <Button.Group>
      <Button
        variant="default"
        size={size}
        leftSection={<IconDownload size={16} />}
        loading={action.pending}
        onClick={() => save(isEuropean ? 'european' : 'usual')}
      >
        {label ?? exportCsv}
        {isEuropean && ` (${t.europeanMark})`}
      </Button>
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" size={size} px={8} aria-label={t.otherForms}>
            <IconChevronDown size={14} />
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {item('usual')}
          {item('european')}
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  )
}
