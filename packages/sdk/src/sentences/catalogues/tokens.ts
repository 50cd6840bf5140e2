import { catalogue } from '../catalogue.ts'

/** What a limited token may not do, and how the audit trail tells its limits. */
export const aboutTokens = catalogue('tokens', {
  closed: {
    en: 'The token "{name}" is limited, so it reaches no token, account or backup.',
    cs: 'Token „{name}“ je omezený, a proto nemá přístup k tokenům, účtům ani zálohám.',
  },
  wholeServer: {
    en: 'The token "{name}" is for one project, and this concerns the whole server.',
    cs: 'Token „{name}“ platí pro jeden projekt, a toto se týká celého serveru.',
  },
  otherProject: {
    en: 'The token "{name}" is for another project.',
    cs: 'Token „{name}“ platí pro jiný projekt.',
  },
  readOnly: {
    en: 'The token "{name}" is read-only.',
    cs: 'Token „{name}“ je jen pro čtení.',
  },
  onlyPlans: {
    en: 'The token "{name}" is read-only. It may plan this change, but not make it.',
    cs: 'Token „{name}“ je jen pro čtení. Tuto změnu smí naplánovat, ale ne provést.',
  },
  asReadOnly: { en: '{@detail}, read-only', cs: '{@detail}, jen pro čtení' },
  forProject: { en: '{@detail}, only the project {name}', cs: '{@detail}, jen projekt {name}' },
})
