// Usage: npm run bench [-- SUITE...]. Each file in suites/ is a suite.
import { chmodSync, readdirSync, rmSync } from 'node:fs'
import { cpus, tmpdir, totalmem } from 'node:os'
import { basename, join } from 'node:path'
import { messageOf } from '@velin/sdk'
import { scratchFolder } from '../../tests/support/scratch.ts'
import { Bench, type Finding } from './bench.ts'

function toRow({ name, detail, value, unit = '×', atLeast, atMost }: Finding): string {
  const amount = (number: number): string =>
    `${number >= 100 ? Math.round(number) : Number(number.toPrecision(3))} ${unit}`.trim()
  const targets = [
    atLeast !== undefined && { text: `at least ${amount(atLeast)}`, isMet: value >= atLeast },
    atMost !== undefined && { text: `at most ${amount(atMost)}`, isMet: value <= atMost },
  ].filter((target) => target !== false)
  const verdict = targets.map(({ text, isMet }) => `${text}: ${isMet ? 'met' : '**missed**'}`)
  return `| ${name} | ${detail} | ${amount(value)} | ${verdict.join('; ')} |`
}

const known = readdirSync(join(import.meta.dirname, 'suites'))
  .filter((name) => name.endsWith('.ts'))
  .map((name) => basename(name, '.ts'))
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known
const unknown = chosen.find((name) => !known.includes(name))
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`)
  process.exit(2)
}

const bench = new Bench(join(tmpdir(), 'velin-bench-fuxa'))
const scratch = scratchFolder()
process.env.TMPDIR = scratch
// Under root, PostgreSQL runs as another user, who has to reach its own folder.
chmodSync(scratch, 0o711)

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${memory}\n`)
console.log('| What | Measured | Result | Target |\n|---|---|---|---|')
for (const name of chosen) {
  try {
    await (await import(`./suites/${name}.ts`)).default(bench)
  } catch (error) {
    console.error(`The suite "${name}" failed: ${messageOf(error)}`)
    process.exitCode = 1
  }
  await bench.stopAll()
  for (const finding of bench.findings.splice(0)) console.log(toRow(finding))
}
rmSync(scratch, { recursive: true, force: true })
