import { defineGroup } from '../../framework/command.ts'

export default defineGroup({
  summary: 'Manage the baselines that the server keeps for apply --source',
  section: 'Change safely',
})
