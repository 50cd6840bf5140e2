import { catalogue } from '../catalogue.ts'

/** Scales, ranges and values that mean "not available". */
export const aboutScales = catalogue('scales', {
  clashesWithStored: {
    en: '{variable}: the file does not fit the scale that is stored ({stored}). {@cause}. A blank cell in its column clears a stored setting.',
    cs: '{variable}: soubor se neshoduje s uloženým přepočtem ({stored}). {@cause}. Uložené nastavení smaže prázdná buňka v jeho sloupci.',
  },
  betweenSteps: {
    en: 'The value {value} lies between two steps of the scale. The nearest is {nearest}.',
    cs: 'Hodnota {value} leží mezi dvěma kroky přepočtu. Nejbližší je {nearest}.',
  },
  meansNoValue: {
    en: 'The value {value} is not written, since for {variable} it means "not available".',
    cs: 'Hodnota {value} se nezapíše, protože u {variable} znamená „nedostupné“.',
  },
  computedIsReadOnly: {
    en: '{variable} is computed from other variables, and cannot be written.',
    cs: '{variable} se počítá z jiných proměnných a nelze do ní zapisovat.',
  },

  limitOnText: {
    en: '{variable} is a text, which never passes a limit, so its alarm is never raised.',
    cs: '{variable} je text, který mez nikdy nepřekročí, takže se jeho alarm nevyhlásí.',
  },
  crossedLimits: {
    en: '{variable} has its limits out of order, so its alarm skips a level. {@cause}.',
    cs: '{variable} nemá meze ve správném pořadí, takže jeho alarm přeskočí úroveň. {@cause}.',
  },
  wideDeadband: {
    en: '{variable} has a deadband of {deadband}, wider than from {lower} to {upper}, so its alarm never returns once it is on.',
    cs: '{variable} má hysterezi {deadband}, širší než rozsah od {lower} do {upper}, takže jeho alarm po vyhlášení nikdy neodezní.',
  },
  trendOnText: {
    en: '{variable} is a text, so its trend records nothing.',
    cs: '{variable} je text, takže jeho trend nic nezaznamená.',
  },
  scaleOnText: {
    en: '{variable} is a text, so its scale does nothing.',
    cs: '{variable} je text, takže jeho přepočet nic nedělá.',
  },
  neverHeld: {
    en: '{variable} is of type {type}, which never holds its "not available" value {entry}.',
    cs: '{variable} je typu {type}, který nedostupnou hodnotu {entry} nikdy nemá.',
  },
  neverHeldButAsBits: {
    en: '{variable} is of type {type}, which never holds its "not available" value {entry}. For those bits, write {pattern}.',
    cs: '{variable} je typu {type}, který nedostupnou hodnotu {entry} nikdy nemá. Pro tyto bity zadejte {pattern}.',
  },
  emptyRange: {
    en: '{variable} has a min that is not below its max, so charts and gauges ignore both.',
    cs: '{variable} nemá minimum menší než maximum, takže je grafy a ukazatele nepoužijí.',
  },
  changesEtalon: {
    en: 'A computed variable is not sent, so this changes the etalon of {name}. It refuses commands until its program has the new layout.',
    cs: 'Počítaná proměnná se neposílá, takže se tím změní etalon zařízení {name}. Dokud jeho program nedostane nové rozložení, bude odmítat povely.',
  },
  moreAlike: {
    en: '{@warning} The like holds for {#count} more of its device.',
    cs: '{@warning} Totéž platí pro další proměnné zařízení ({#count}).',
  },
  timeoutBelowInterval: {
    en: '{name} has a timeout of {#timeout} s, but is polled only every {#interval} s, so it counts as silent between polls. Make the timeout longer than the interval.',
    cs: '{name} má časový limit {#timeout} s, ale čte se jen jednou za {#interval} s, takže mezi čteními platí za odmlčené. Nastavte limit delší než interval.',
  },

  raisesAlarm: {
    en: 'The new scale raises the alarm of {variable}: its last value, {before}, reads as {after}.',
    cs: 'Nový přepočet vyhlásí alarm {variable}: poslední hodnota {before} se zobrazí jako {after}.',
  },
  endsAlarm: {
    en: 'The new scale ends the alarm of {variable}: its last value, {before}, reads as {after}.',
    cs: 'Nový přepočet ukončí alarm {variable}: poslední hodnota {before} se zobrazí jako {after}.',
  },
  blindsAlarm: {
    en: 'The alarm of {variable} is on, and its last value, {before}, would be no value.',
    cs: 'Alarm {variable} trvá a jeho poslední hodnota {before} by přestala platit za hodnotu.',
  },
  moreAlarms: {
    en: 'More alarms that a new scale raises: {#raised}. More that it ends: {#ended}.',
    cs: 'Další alarmy, které nový přepočet vyhlásí: {#raised}. Další, které ukončí: {#ended}.',
  },
  unjudged: {
    en: 'A new scale applies to {#count} {count|alarm|alarms} with no value to try it on, such as that of {variable}. Check the limits, which count in shown values.',
    cs: 'Nový přepočet se týká alarmů, které nemají hodnotu k vyzkoušení ({#count}), například {variable}. Zkontrolujte meze, které platí pro zobrazené hodnoty.',
  },
})
