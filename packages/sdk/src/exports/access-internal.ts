export { memberVisibility, type Station, selectedStations } from '../domain/member-access.ts'
