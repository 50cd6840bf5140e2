import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    low: {
      disk: "The server's disk is nearly full",
      store: 'The database has nearly used up its room',
    },
    filling: {
      disk: "The server's disk will soon be full",
      store: 'The database will soon use up its room',
    },
    advice: 'Nothing is recorded on a full disk. Add room, or shorten a retention.',
    store: 'Databases',
    disk: "Server's disk",
    free: (size: string) => `${size} free`,
    grows: (size: string) => `growing by ${size} a day`,
    left: (days: number) => (days < 2 ? 'under 2 days left' : `about ${days} days left`),
    unknownRoom: "PostgreSQL's own disk cannot be seen from here.",
    converting: (percent: number) =>
      `Older trend samples are being converted to a smaller form: ${percent} % done. Recording and charts go on.`,
  },
  cs: {
    low: { disk: 'Disk serveru je téměř plný', store: 'Databáze téměř vyčerpala své místo' },
    filling: { disk: 'Disk serveru se brzy zaplní', store: 'Databáze brzy vyčerpá své místo' },
    advice: 'Na plný disk se nic nezaznamená. Přidejte místo, nebo zkraťte dobu uchování.',
    store: 'Databáze',
    disk: 'Disk serveru',
    free: (size) => `volno ${size}`,
    grows: (size) => `přibývá ${size} denně`,
    left: (days) => {
      if (days < 2) return 'zbývají méně než 2 dny'
      return days < 5 ? `zbývají asi ${days} dny` : `zbývá asi ${days} dní`
    },
    unknownRoom: 'Vlastní disk PostgreSQL odtud není vidět.',
    converting: (percent) =>
      `Starší vzorky trendů se převádějí do úspornější podoby: hotovo ${percent} %. Záznam i grafy běží dál.`,
  },
})
