import { nearestWord } from '../../files/near-words.ts'
import { nameKey, searchKey } from '../names.ts'
import { fullVariableName } from '../variable.ts'
import type { Computed, DeviceLookup, ReadDevice } from './project.ts'
import type { Input } from './tree.ts'

const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1)

/** The name that differs by a letter, by accents, or only by its object. */
export function nearestName(name: string, names: readonly string[]): string | undefined {
  const [key, keys] = [searchKey(name), names.map(searchKey)]
  const near = nearestWord(key, keys) ?? keys.find((one) => lastPart(one) === lastPart(key))
  return near === undefined ? undefined : names[keys.indexOf(near)]
}

function nearestIn(device: ReadDevice, name: string, reader: Computed): string | undefined {
  const isOwn = nameKey(device.shortname) === nameKey(reader.shortname)
  const names = device.variables.map((variable) => variable.name)
  const near = nearestName(
    name,
    isOwn ? names.filter((one) => one !== reader.variable.name) : names,
  )
  return isOwn ? near : near && fullVariableName(device.shortname, near)
}

/** The variable that an unknown name probably stands for, as its reader would name it. */
export async function nameMeant(
  { device, name }: Input,
  reader: Computed,
  devices: DeviceLookup,
): Promise<string | undefined> {
  const inDevice = async (shortname: string | undefined, wanted: string) => {
    const found = shortname ? await devices.find(nameKey(shortname)) : undefined
    return found && nearestIn(found, wanted, reader)
  }
  const own = reader.shortname
  const [object = '', variable = ''] = name.split('.')
  // Two parts may be a device and a variable with no object.
  if (!device) return (await inDevice(own, name)) ?? inDevice(object, `MAIN.${variable}`)
  return (
    (await inDevice(device, name)) ??
    (await inDevice(nearestName(device, await devices.shortnames()), name)) ??
    // A file's third part is joined to its second.
    inDevice(own, `${device}.${object}_${variable}`)
  )
}
