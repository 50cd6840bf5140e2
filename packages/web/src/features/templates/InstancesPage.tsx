import { Anchor, Badge, Button, Switch, Text } from '@mantine/core'
import type { Instance, Template } from '@velin/sdk'
import { type ReactNode, useMemo } from 'react'
import { Link } from 'react-router-dom'
import { useProjectId } from '../../app/api.ts'
import { useAction } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { OverrideTable } from './OverrideTable.tsx'
import { overrideCount } from './reads.ts'
import { TemplatePage } from './TemplatePage.tsx'
import { useTexts } from './texts.ts'
import { useReset } from './use-reset.ts'

const variablesOf = ({ overrides }: Instance): string =>
  [...new Set(overrides.map(({ part }) => part))].join(', ')

function Instances({ template: { instances } }: { template: Template }): ReactNode {
  const t = useTexts()
  const projectId = useProjectId()
  const action = useAction()
  const reset = useReset(action)
  const [params, setParams] = useAddress()
  const onlyDiffering = params.has('differing')
  const data = useMemo(
    () => instances.filter((one) => !onlyDiffering || overrideCount(one) > 0),
    [instances, onlyDiffering],
  )

  return (
    <Card>
      <ActionAlert action={action} />
      <Switch
        label={t.onlyDiffering}
        checked={onlyDiffering}
        onChange={() => setParams({ differing: onlyDiffering ? null : '1', page: null })}
      />
      <DataTable
        label={t.devices}
        query={{ data }}
        rowKey={({ id }) => id}
        pageSize={25}
        defaultSort={{ key: 'shortname', descending: false }}
        empty={instances.length > 0 ? t.noneDiffers : t.noDevices}
        columns={[
          {
            key: 'shortname',
            header: t.device,
            value: ({ shortname }) => shortname,
            cell: ({ id, shortname }) => (
              <Anchor component={Link} to={`/project/edit/${projectId}/device/${id}`} fw={600}>
                {shortname}
              </Anchor>
            ),
          },
          {
            key: 'overrides',
            header: t.overrides,
            value: overrideCount,
            cell: (one) =>
              overrideCount(one) > 0 ? (
                <Badge tt="none">{t.overrideCount(overrideCount(one))}</Badge>
              ) : (
                t.noOverrides
              ),
          },
          {
            key: 'variables',
            header: t.variables,
            mono: true,
            value: variablesOf,
            cell: (one) => (
              <Text inherit lineClamp={2}>
                {variablesOf(one)}
              </Text>
            ),
          },
        ]}
        details={(one) => <OverrideTable instance={one} onReset={reset} />}
        bulkActions={(chosen, clear) => (
          <Button
            size="xs"
            variant="default"
            onClick={async () =>
              (await reset(chosen.map(({ id }) => ({ deviceId: id })))) && clear()
            }
          >
            {t.resetAll}
          </Button>
        )}
      />
    </Card>
  )
}

/** A template's devices, and in what each departs from it. */
export default function InstancesPage(): ReactNode {
  return <TemplatePage>{(template) => <Instances template={template} />}</TemplatePage>
}
