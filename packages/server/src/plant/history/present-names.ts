import { fullVariableName, nameKey } from '@velin/sdk'
import type { Project } from '../../projects/project.ts'
import { hasRenames } from '../../projects/renames/rename-count.ts'
import { logKeyOf, type NamedRow } from './subject.ts'

/**
 * A history's rows keep the names of their day, and are read under those that their device and
 * their definition have now. So a rename, and its undo, rewrite nothing.
 */
export class PresentNames {
  readonly #project: Project
  readonly #kind: 'alarm' | 'event'
  readonly #shortnames: Map<number, string>
  /** The names of a device's definitions by Code, once a row of it has come. */
  readonly #variables = new Map<number, Map<number, string>>()

  private constructor(project: Project, kind: 'alarm' | 'event', shortnames: Map<number, string>) {
    this.#project = project
    this.#kind = kind
    this.#shortnames = shortnames
  }

  /** Undefined where nothing was ever renamed. */
  static async of(project: Project, kind: 'alarm' | 'event'): Promise<PresentNames | undefined> {
    if (!(await hasRenames(project))) return undefined
    const heads = await project.list('device')
    return new PresentNames(project, kind, new Map(heads.map((one) => [one.id, one.shortname])))
  }

  /** The id of the device that has this name now. */
  idOf(shortname: string): number | undefined {
    const key = nameKey(shortname)
    return [...this.#shortnames].find(([, name]) => nameKey(name) === key)?.[0]
  }

  async #read(deviceIds: number[]): Promise<void> {
    const unread = [...new Set(deviceIds)].filter(
      (id) => this.#shortnames.has(id) && !this.#variables.has(id),
    )
    for (const id of unread) {
      const [device] = await this.#project.digests('device', id)
      const all = device ? [...device.digest.variables, ...device.digest.vanished] : []
      this.#variables.set(
        id,
        new Map(all.map(({ codes, name }) => [codes?.[this.#kind] ?? 0, name])),
      )
    }
  }

  /** A row of a device that is gone stays as it is. */
  async rename<Row extends NamedRow>(rows: Row[]): Promise<Row[]> {
    await this.#read(rows.filter(({ variable }) => variable !== null).map((row) => row.device_id))
    return rows.map((row) => {
      const device = this.#shortnames.get(row.device_id)
      if (device === undefined) return row
      const name =
        this.#variables.get(row.device_id)?.get(row.code) ??
        row.variable?.slice(row.device.length + 1)
      const variable = row.variable === null ? null : fullVariableName(device, name ?? '')
      return { ...row, device, variable, name_key: logKeyOf({ device, variable }) }
    })
  }
}
