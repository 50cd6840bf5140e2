import { existsSync } from 'node:fs'
import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig, type Plugin, type Rolldown } from 'vite'

const entries = ['index.html', 'runner/index.html'].map((page) => join(import.meta.dirname, page))

/** Zod and its settings are one file, so whatever imports zod finds it set up. */
const zod = { name: 'zod', test: /node_modules.zod|src.ui.no-eval/ }

/** The SDK's files that only the runner starts with. */
const runnersOwn = [
  /domain.duty.(earlier-period|wall-clock)\.ts$/,
  /(domain.(scale|not-available|display-map|variable-identity)|udp.image|follow-alarms|watched-values)\.ts$/,
  /catalogues.(devices|gaps|expressions|scales|templates)\.ts$/,
  /domain.(expressions|renames|templates).(?!computed)/,
  /domain.(digits|fraction|linear|alarm-order|raw-value)\.ts$/,
  /elements.(routing|route|items?|ids|order|geometry|symbol-table|bindings|expressions|links)\b/,
]

/** The first script is a few files, which the browser compiles side by side. */
const data: Rolldown.CodeSplittingGroup = {
  name: 'data',
  test: (id) => /sdk.src|@tanstack/.test(id) && !runnersOwn.some((own) => own.test(id)),
  tags: ['$initial'],
}

const reactDom = { name: 'react-dom', test: /node_modules.react-dom/ }

/**
 * What both sites start with travels as one file, with the light parts that most pages
 * use. Apart, they would be some forty requests a page.
 */
const kit = {
  name: 'kit',
  test: /src.ui.(table|Providers|Preferences|Brand|Dialog|Page|Section|Form|EditForm|form-state|Facts|LinkButton|NumberField)|PasswordInput|renderer.use-image|preload-helper/,
}

/** The icons of the first pages go with it. */
const firstIcons: Rolldown.CodeSplittingGroup = { name: 'kit', test: /@tabler/, tags: ['$initial'] }

/** My Projects shows them, and needs none of the inputs. */
const healthIcons = {
  name: 'health-icons',
  test: /@tabler.*Icon(AntennaOff|BellOff|Check|MailX|Tool)\./,
}

/** The same for the other icons and the heavier inputs, which most pages need. */
const inputs = {
  name: 'inputs',
  test: /@tabler|@mantine.core.*components.(Menu|Popover|Switch|Pill|PillsInput)\W|src.ui.ListField/,
}

/** Only the server reads a call's summary, and the whole contract is in the first script. */
const withoutSummaries: Plugin = {
  name: 'without-summaries',
  enforce: 'pre',
  apply: 'build',
  transform: {
    filter: { id: /sdk.src.contract./ },
    handler: (code) =>
      code.replace(/(?<=\bcall\('[^']+', \{\s+)summary:\s+('[^']*'|"[^"]*"),/g, ''),
  },
}

export default defineConfig({
  plugins: [react(), withoutSummaries],
  resolve: { conditions: ['velin-source', ...defaultClientConditions] },
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    assetsInlineLimit: (file) => file.endsWith('.svg'),
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      input: entries.filter((entry) => existsSync(entry)),
      output: {
        codeSplitting: { groups: [zod, data, reactDom, firstIcons, healthIcons, kit, inputs] },
      },
    },
  },
  server: { proxy: { '/api': process.env.VELIN_URL ?? 'http://127.0.0.1:8080' } },
})
