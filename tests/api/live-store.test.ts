import { expect, it } from 'vitest'
import { applyRetention } from '../../packages/server/src/plant/runtime/retention.ts'
import type { LiveDb } from '../../packages/server/src/plant/store/live-db.ts'
import { describeOnBoth } from '../support/engines.ts'
import { withLiveDb } from '../support/live-db.ts'

const second = 1000
const minute = 60 * second
const day = 1440 * minute

describeOnBoth('With the clock in hand, the store', (engine) => {
  let db: LiveDb
  withLiveDb(engine, (opened) => {
    db = opened
  })

  it("drops only what is past its project's retention", async () => {
    const rows = [1, 2].flatMap((project_id) =>
      [1, 2].flatMap((code) =>
        [1, 9].map((days) => ({ project_id, code, time: days * day, value: days })),
      ),
    )
    await db.insertInto('samples').values(rows).execute()
    await applyRetention(db, 1, { trendDays: 5, historyDays: 0 }, 10 * day)
    await applyRetention(db, 2, { trendDays: 0, historyDays: 5 }, 10 * day)
    const left = await db
      .selectFrom('samples')
      .select(['project_id', 'code', 'time', 'value'])
      .orderBy('project_id')
      .orderBy('code')
      .orderBy('time')
      .execute()
    expect(left).toEqual(rows.filter(({ project_id, value }) => project_id === 2 || value === 9))
  })
})
