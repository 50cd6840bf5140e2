import type { ComponentProps, ReactNode } from 'react'
import { useProjectId, useSupports } from '../../app/api.ts'
import { ChartLink } from '../../live/trends/ChartLink.tsx'

/** For a row of a table. It is nothing where the server has no charts. */
export function ProjectChartLink(props: Omit<ComponentProps<typeof ChartLink>, 'page'>): ReactNode {
  const page = `/project/${useProjectId()}/live/trends`
  return useSupports('trends.read') && <ChartLink page={page} {...props} />
}
