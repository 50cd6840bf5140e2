export { chooseFrom, isPattern, matchName } from '../workflows/many/choose.ts'
