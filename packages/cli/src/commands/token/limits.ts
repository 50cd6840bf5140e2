import type { Token } from '@velin/sdk'

/** Such as `read-only, only the project Waterworks`. Empty for a token with no limit. */
export function limitsText({ readOnly, projectId, projectName }: Token): string {
  const project = projectName ? `the project ${projectName}` : `the deleted project ${projectId}`
  return [readOnly && 'read-only', projectId && `only ${project}`].filter(Boolean).join(', ')
}
