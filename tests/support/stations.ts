import { applyFolder, outcomeOf, type VelinClient } from '@velin/sdk'
import { addProject, textFile } from './seed.ts'

let lastIdentificator = 880_000

/** A project whose three devices, PS1 to PS3, have the template STATION. */
export async function addStations(client: VelinClient) {
  const added = await addProject(client)
  const rows = [1, 2, 3].map((number) => `PS${number};${++lastIdentificator};5000;STATION\n`)
  const files = [
    textFile('project.json', JSON.stringify({ formatVersion: 1, name: added.name })),
    textFile(
      'templates/STATION.COMEXT',
      'name;type;trend\nWELL.LEVEL;INT;yes\nWELL.FLOW;INT;yes\n',
    ),
    textFile('devices/devices.csv', `shortname;identificator;port;template\n${rows.join('')}`),
  ]
  await outcomeOf(applyFolder(added.project, files, { yes: true }))
  return added
}
