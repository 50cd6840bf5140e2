import { Button, Group, Text } from '@mantine/core'
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react'
import { splitVariableName, type Template, type Variable, VelinError } from '@velin/sdk'
import { type ReactNode, useMemo, useState } from 'react'
import { IconButton } from '../../ui/IconButton.tsx'
import { keyOf, type ListRow } from '../definitions/properties.ts'
import { useEdits } from '../definitions/use-edits.ts'
import { VariableList } from '../definitions/VariableList.tsx'
import { InstancesContext } from '../replay/instances-context.ts'
import { useTemplate } from './reads.ts'
import { TemplatePage } from './TemplatePage.tsx'
import { rowsOf, templateChecks, withRows } from './template-rows.ts'
import { useTexts } from './texts.ts'
import { useTemplateChanges } from './use-template-change.ts'
import { VariableDialog } from './VariableDialog.tsx'

function Variables({ template }: { template: Template }): ReactNode {
  const t = useTexts()
  const { edit } = useTemplateChanges()
  const { refetch } = useTemplate()
  const [opened, setOpened] = useState<{ variable?: Variable }>()
  const [listedAs, setListedAs] = useState(template.name)
  const edits = useEdits({
    checks: templateChecks,
    showsPlan: true,
    save: (changed) =>
      edit(template.id, (stored) => {
        // The list then reads the template again, and merges the rows with what is there now.
        if (changed.some(({ version }) => version !== stored.version)) {
          throw new VelinError('stale', t.changedMeanwhile)
        }
        return { variables: withRows(stored, changed) }
      }),
    reload: async () => {
      const { data = template } = await refetch({ throwOnError: true })
      return rowsOf({ ...data, name: listedAs })
    },
  })
  // Unconfirmed changes go by the names of their rows, which a renamed template must not take away.
  if (listedAs !== template.name && edits.drafts.size === 0) setListedAs(template.name)
  const rows = useMemo(() => rowsOf({ ...template, name: listedAs }), [template, listedAs])

  function close(message?: string): void {
    setOpened(undefined)
    if (message) void edits.action.run(async () => message)
  }

  function actionsOf(row: ListRow): ReactNode {
    const { name } = splitVariableName(row.variable)
    const remove = (): Promise<string | undefined> =>
      edit(template.id, ({ variables }) => ({
        variables: variables.filter((one) => one.name !== name),
      }))
    const unlessEdited = (work: () => void) => (): void =>
      edits.drafts.has(keyOf(row))
        ? edits.action.show({ tone: 'info', message: t.confirmFirst(name) })
        : work()
    return (
      <>
        <IconButton
          icon={IconPencil}
          label={t.editVariable(name)}
          onClick={unlessEdited(() =>
            setOpened({ variable: template.variables.find((one) => one.name === name) }),
          )}
        />
        <IconButton
          icon={IconTrash}
          label={t.removeVariable(name)}
          danger
          onClick={unlessEdited(() => edits.action.run(remove))}
        />
      </>
    )
  }

  return (
    <>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {t.placeholders}
        </Text>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconPlus size={16} />}
          onClick={() => setOpened({})}
        >
          {t.addVariable}
        </Button>
      </Group>
      <InstancesContext value={template.instances}>
        <VariableList query={{ data: rows }} edits={edits} pageSize={25} ownActions={actionsOf}>
          <Button loading={edits.action.pending} onClick={edits.confirm}>
            {t.showPlan}
          </Button>
        </VariableList>
      </InstancesContext>
      {opened && <VariableDialog template={template} {...opened} onClose={close} />}
    </>
  )
}

/** A template's variables, edited as those of a device are. */
export default function VariablesPage(): ReactNode {
  return <TemplatePage>{(template) => <Variables template={template} />}</TemplatePage>
}
