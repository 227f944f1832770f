import type { ListChoiceFragment } from '../graphql/generated/operations.js'
import { capitalise, languageName, locale, t } from '../locales/i18n.js'

type List = Pick<ListChoiceFragment, 'language' | 'isBuiltIn'>

/**
 * Which of the server's lists to play when the player has chosen none: the built-in one in the
 * interface's language, or else the first. A first list that is not built in is the operator's choice.
 */
export function defaultList<Choice extends List>(lists: readonly Choice[]): Choice | undefined {
  const [first] = lists
  if (!first?.isBuiltIn) return first
  return lists.find(({ isBuiltIn, language }) => isBuiltIn && language === locale.value) ?? first
}

/** A built-in list is named in the interface's language; any other, as its author named it. */
export const listName = ({ name, language, isBuiltIn }: List & { name: string }): string =>
  isBuiltIn ? capitalise(t('game.builtInList', { language: languageName(language) })) : name
