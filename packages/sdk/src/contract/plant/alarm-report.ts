import { featureOfChoice, type VariableChoice } from '../../wire/choice.ts'
import * as wire from '../../wire/plant/alarm-report.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

export const alarmReport = {
  report: call('GET /v1/alarms/report', {
    summary: "Hold a period's alarms against ISA-18.2",
    ...inProject,
    heavy: true,
    query: wire.alarmReportQuery,
    needs: ({ devices, exclude }: VariableChoice) => featureOfChoice({ devices, exclude }),
    returns: wire.alarmReport,
  }),
}
