import { Button, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useProjectClient, useProjectId, useProjectQuery } from '../../app/api.ts'
import { presetsRead } from '../../app/reads.ts'
import { PresetChart } from '../../live/PresetChart.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { MonitoringPage } from './MonitoringPage.tsx'
import { useTexts } from './texts.ts'

export default function ChartsPage(): ReactNode {
  const t = useTexts()
  const projectId = useProjectId()
  const { read, exportCsv } = useProjectClient().trends
  const empty = (
    <Stack align="center" py="xl">
      <Text c="dimmed">{t.noPresets}</Text>
      <Button component={Link} to={`/project/presets/${projectId}`} variant="default" size="xs">
        {t.toPresets}
      </Button>
    </Stack>
  )
  return (
    <MonitoringPage>
      <Loaded query={useProjectQuery(...presetsRead)}>
        {(presets) => (
          <PresetChart
            scope={projectId}
            presets={presets}
            empty={empty}
            read={read}
            exportCsv={exportCsv}
          />
        )}
      </Loaded>
    </MonitoringPage>
  )
}
