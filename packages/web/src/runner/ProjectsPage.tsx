import { Badge, Stack, Text } from '@mantine/core'
import { IconChevronRight } from '@tabler/icons-react'
import { useQuery } from '@tanstack/react-query'
import { isInService, type RunnerAccount } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link, Navigate } from 'react-router-dom'
import { Loaded } from '../ui/Loaded.tsx'
import { Frame, Sheet, UserMenu } from './Frame.tsx'
import classes from './runner.module.css'
import { client } from './session.ts'
import { useTexts } from './texts.ts'
import { useWall } from './wall/use-wall.ts'

function ProjectEntry({ project }: { project: RunnerAccount['projects'][number] }): ReactNode {
  const t = useTexts()
  const { search } = useWall()
  const names = (
    <div>
      <Text fw={600} fz="lg">
        {project.name}
      </Text>
      <Text c="dimmed">{project.location}</Text>
    </div>
  )
  if (!isInService(project.status)) {
    return (
      <div className={classes.project}>
        {names}
        <Badge color="gray">{t.notInService}</Badge>
      </div>
    )
  }
  return (
    <Link className={classes.project} to={`/project/${project.id}${search}`}>
      {names}
      <IconChevronRight size={18} />
    </Link>
  )
}

/** The user's projects. With `opensOnlyOne`, a user who has nothing to choose goes straight in. */
export function ProjectsPage({ opensOnlyOne }: { opensOnlyOne?: boolean }): ReactNode {
  const t = useTexts()
  const { search } = useWall()
  const account = useQuery({
    queryKey: ['account'],
    queryFn: ({ signal }) => client.runner.account({}, { signal }),
    refetchInterval: 10_000,
  })
  const [only, second] = account.data?.projects ?? []
  if (opensOnlyOne && only && !second && isInService(only.status)) {
    return <Navigate replace to={`/project/${only.id}${search}`} />
  }
  return (
    <Frame menu={<UserMenu name={account.data?.name} />}>
      <Sheet title={t.projects}>
        <Loaded query={account}>
          {({ projects }) => (
            <Stack gap="xs">
              {projects.map((project) => (
                <ProjectEntry key={project.id} project={project} />
              ))}
              {projects.length === 0 && <Text c="dimmed">{t.noProjects}</Text>}
            </Stack>
          )}
        </Loaded>
      </Sheet>
    </Frame>
  )
}
