import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { useSupports } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { useIsSuperAdmin } from '../../app/session.ts'
import type { Action } from '../../ui/action.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { useProjectList } from '../projects/project-list.ts'
import { useTokenTexts } from './token-texts.ts'

const day = 86_400_000
const lifetimes = [7, 30, 90, 365]
const blank = { name: '', days: '90', rights: 'full', project: '' }

/** A token as it is answered once, with its secret. */
export type MadeToken = Awaited<ReturnType<typeof client.tokens.add>>

interface NewTokenFormProps {
  action: Action
  onMade(token: MadeToken): void
}

export function NewTokenForm({ action, onMade }: NewTokenFormProps): ReactNode {
  const t = useTokenTexts()
  const canLimit = useSupports('limitedTokens')
  const projects = useProjectList(useIsSuperAdmin() ? 'all' : 'mine').data ?? []
  const form = useForm(blank, ({ name }) => ({ ...(!name.trim() && { name: t.needsName }) }))

  async function make({ name, days, rights, project }: typeof blank): Promise<void> {
    const expires = new Date(client.clock.now() + Number(days) * day)
    const limits = { readOnly: rights === 'readOnly', projectId: project ? Number(project) : null }
    onMade(await client.tokens.add({ name, expires, ...limits }))
    form.reset()
  }

  return (
    <Form form={form} action={action} submitLabel={t.make} onSubmit={make}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput label={t.tokenName} required maxLength={100} {...form.getInputProps('name')} />
        <NativeSelect
          label={t.validFor}
          data={lifetimes.map((days) => ({ value: String(days), label: t.days(days) }))}
          {...form.getInputProps('days')}
        />
        {canLimit && (
          <>
            <NativeSelect
              label={t.rights}
              data={(['full', 'readOnly'] as const).map((value) => ({ value, label: t[value] }))}
              {...form.getInputProps('rights')}
            />
            <NativeSelect
              label={t.project}
              data={[
                { value: '', label: t.allProjects },
                ...projects.map(({ id, name }) => ({ value: String(id), label: name })),
              ]}
              {...form.getInputProps('project')}
            />
          </>
        )}
      </SimpleGrid>
    </Form>
  )
}
