import { t } from '../../locales/i18n.js'
import type { Row } from '../../ui/saving.js'
import { type SchoolClass, standingOf } from '../school-class.js'

/** The grid for a spreadsheet: numbers that add up, the oldest list first, and blanks for not begun. */
export function gridRows({ pupils, assignments }: SchoolClass): Row[] {
  const columns = [...assignments].reverse()
  const header = columns.flatMap(({ wordList: { name: list, size } }) => [
    t('classes.sheet.guessed', { list, whole: size ?? 0 }),
    t('classes.sheet.played', { list }),
    t('classes.sheet.misspelt', { list }),
  ])
  const rows = pupils.map(({ id, name }) => [
    name,
    ...columns.flatMap((assignment) => {
      const standing = standingOf(assignment, id)
      return standing ? [standing.wins, standing.progress, standing.misspelt] : [null, null, null]
    }),
  ])
  return [[t('classes.grid.pupil'), ...header], ...rows]
}
