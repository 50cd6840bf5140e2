import { type ElementClash, formatFieldValue, knownAs, type Stacked } from '@velin/sdk/internal'
import { useLanguage } from '../../../i18n/language.ts'
import { useWords } from '../../../i18n/words.ts'
import type { DraftClash } from '../model/merge.ts'
import { elementTools } from './element-tools.ts'
import { useSavingTexts } from './saving-texts.ts'
import { useTexts } from './texts.ts'

/** A clash as a person reads it. */
export interface ClashWords {
  subject: string
  mine: string
  theirs: string
}

/** So many elements that went up or down are named. */
const mostNamed = 6

/** Words a clash. A key that has no label of the editor's goes by its name in a file. */
export function useClashWords(): (clash: DraftClash) => ClashWords {
  const t = useSavingTexts()
  const { field, property, followsScheme } = useTexts()
  const words = useWords()
  const language = useLanguage()
  const ownLabels = new Map(Object.entries({ ...field, scheme: followsScheme }))
  const labels = new Map(Object.entries(property))

  const nameOf = (item: Stacked): string =>
    `${elementTools[item.kind].labels[language].name} ${knownAs(item)}`.trim()

  function valueText(value: unknown): string {
    if (typeof value === 'boolean') return value ? words.yes : words.no
    if (value === undefined) return t.notSet
    return typeof value === 'string' && value.trim() ? value : formatFieldValue(value)
  }

  function sideText({ cause, fields }: ElementClash, items: Stacked[]): string {
    const [item] = items
    if (cause === 'order') {
      const more = items.length > mostNamed ? [`+${items.length - mostNamed}`] : []
      return t.moved([...items.slice(0, mostNamed).map(nameOf), ...more].join(', '))
    }
    if (!item) return t.deleted
    if (cause === 'attached') return t.attached
    return fields
      .map((key) => `${labels.get(key) ?? key}: ${valueText(item.element[key])}`)
      .join(', ')
  }

  return (clash) => {
    if (clash.cause === 'display') {
      const subject = ownLabels.get(clash.field) ?? clash.field
      return { subject, mine: valueText(clash.mine), theirs: valueText(clash.theirs) }
    }
    const [item] = [...clash.mine, ...clash.theirs]
    // Of keys that go together, one that neither side sets says nothing.
    const isSet = (key: string): boolean =>
      [...clash.mine, ...clash.theirs].some(({ element }) => element[key] !== undefined)
    const told = clash.cause === 'field' ? { ...clash, fields: clash.fields.filter(isSet) } : clash
    return {
      subject: item && clash.cause !== 'order' ? nameOf(item) : t.stacking,
      mine: sideText(told, clash.mine),
      theirs: sideText(told, clash.theirs),
    }
  }
}
