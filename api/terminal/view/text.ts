import { styleText } from 'node:util'

/** One style, not a list: given a list, Node 20 pays no heed to NO_COLOR or to a pipe. */
export type Style = 'bold' | 'dim' | 'green' | 'red' | 'yellow' | 'cyan'

export const paint = (style: Style, text: string): string => styleText(style, text)

/** Lines of at most `width` characters, broken at spaces where there are any. */
export function wrap(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'gu')
  return (text.match(line) ?? []).map((each) => each.trimEnd())
}

export function paragraph(text: string, width: number, style?: Style): string[] {
  return wrap(text, width).map((line) => (style ? paint(style, line) : line))
}
