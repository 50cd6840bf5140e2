import { hasPostgres, howToGetPostgres, startPostgres } from '../../../tests/support/postgres.ts'
import type { Bench } from '../bench.ts'
import { bytesInPrometheus } from '../history/prometheus.ts'
import { runTrial, type Trial } from '../history/trial.ts'
import { formatTime } from '../measure.ts'

async function trialOn(bench: Bench, databaseUrl?: string): Promise<Trial> {
  try {
    return await runTrial(await bench.site({ databaseUrl, env: { VELIN_TREND_DAYS: '0' } }))
  } finally {
    await bench.stopAll()
  }
}

async function trialOnPostgres(bench: Bench): Promise<Trial> {
  if (!hasPostgres) throw new Error(howToGetPostgres)
  const postgres = await startPostgres()
  return trialOn(bench, await postgres.newDatabase()).finally(() => postgres.stop())
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`

/** A year of forty trends on each engine. The targets are SQLite's. */
export default async function history(bench: Bench): Promise<void> {
  const sqlite = await trialOn(bench)
  const postgres = await trialOnPostgres(bench)
  const prometheus = await bytesInPrometheus(sqlite.past)
  const count = sqlite.past.trends.length * sqlite.past.samplesInTrend
  const each = (bytes: number): string => `${(bytes / count).toFixed(2)} bytes`
  const both = (detail: (trial: Trial) => string): string =>
    `${detail(sqlite)}; PostgreSQL ${detail(postgres)}`

  const peer = prometheus ? each(prometheus) : 'not measured, since promtool is not on the PATH'
  bench.report({
    name: `A sample on disk, of ${(count / 1e6).toFixed(1)} million`,
    detail: `${megabytes(sqlite.bytes)}; PostgreSQL ${each(postgres.bytes)}; Prometheus ${peer}`,
    value: sqlite.bytes / count,
    unit: 'bytes',
    atMost: 2,
  })
  bench.report({
    name: "A year's chart of 8 trends, against a day's",
    detail: both(
      ({ yearChart, dayChart }) => `${formatTime(yearChart)} and ${formatTime(dayChart)}`,
    ),
    value: sqlite.yearChart / sqlite.dayChart,
    atMost: 3,
  })
  for (const work of ['backup', 'restore'] as const) {
    bench.report({
      name: `velin ${work}, against gzip of SQLite's files`,
      detail: `${both((trial) => formatTime(trial[work]))}; gzip ${formatTime(sqlite.gzip)}`,
      value: sqlite[work] / sqlite.gzip,
      atMost: 3,
    })
  }
  for (const [work, lateness] of Object.entries(sqlite.lateness)) {
    bench.report({
      name: `Another project's latest value during ${work}`,
      detail: both((trial) => formatTime(trial.lateness[work] ?? Number.NaN)),
      value: lateness / 1000,
      unit: 's',
      atMost: 0.5,
    })
  }
}
