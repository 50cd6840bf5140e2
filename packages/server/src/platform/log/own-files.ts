/** One of the server's own log files: a UTC day's first, or a later part of that day. */
export interface OwnFile {
  day: string
  part: number
}

const ownName = /^velin-(\d{4}-\d\d-\d\d)(?:\.(\d+))?\.log$/

export function ownFileName({ day, part }: OwnFile): string {
  return part === 0 ? `velin-${day}.log` : `velin-${day}.${part}.log`
}

function parseOwnFileName(name: string): OwnFile | undefined {
  const [, day, part] = ownName.exec(name) ?? []
  return day === undefined ? undefined : { day, part: Number(part ?? 0) }
}

/** The server's own files among these names, in the order in which they were written. */
export function ownFiles(names: string[]): OwnFile[] {
  return names.flatMap((name) => parseOwnFileName(name) ?? []).sort(compareOwnFiles)
}

function compareOwnFiles(a: OwnFile, b: OwnFile): number {
  return a.day.localeCompare(b.day) || a.part - b.part
}
