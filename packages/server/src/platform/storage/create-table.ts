import type { CreateTableBuilder, Kysely } from 'kysely'

type ColumnType = 'text' | 'bigint' | 'double precision' | 'bytea'

interface TableDescription {
  /** A type that ends in `?` allows null. */
  columns: Record<string, ColumnType | `${ColumnType}?`>
  key: string[]
  unique?: string[][]
  indexes?: string[][]
}

/** Creates a table with its indexes, using only what both engines and a backup can carry. */
export async function createTable(
  db: Kysely<unknown>,
  name: string,
  { columns, key, unique = [], indexes = [] }: TableDescription,
): Promise<void> {
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name)
  for (const [column, type] of Object.entries(columns)) {
    table = table.addColumn(column, type.replace('?', '') as ColumnType, (definition) =>
      type.endsWith('?') ? definition : definition.notNull(),
    )
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key).execute()
  for (const names of [...unique, ...indexes]) {
    const index = db.schema
      .createIndex(`${name}_by_${names.join('_')}`)
      .on(name)
      .columns(names)
    await (unique.includes(names) ? index.unique() : index).execute()
  }
}
