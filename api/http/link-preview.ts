import { escapeUTF8 } from 'entities'

interface Card {
  readonly title: string
  readonly description: string
}

type CardName = 'game' | 'daily' | 'climb' | 'list' | 'results' | 'watch' | 'room'

/** One language's `web/locales/LANGUAGE/cards.json`. The game's card names the app itself. */
export type Cards = Readonly<Record<CardName, Card>>

/** By a link's first part alone. Nothing is looked up, so no word or name can get out. */
const CARD_NAMES = new Map<string, CardName>([
  ['daily', 'daily'],
  ['climb', 'climb'],
  ['list', 'list'],
  ['results', 'results'],
  ['watch', 'watch'],
  ['room', 'room'],
  ['join', 'room'],
])

// A request's sender chooses its Host header, so nothing but a plain address is repeated.
const PLAIN_ORIGIN = /^https?:\/\/([\w.-]+|\[[\da-f:.]+])(:\d{1,5})?$/i

/** The page's title, and the tags from which chat programs make a link's card. */
export function previewTags(url: string, origin: string, cards: Cards): string {
  const name = CARD_NAMES.get(url.toLowerCase().split(/[/?]/)[1] ?? '') ?? 'game'
  const properties = {
    type: 'website',
    site_name: cards.game.title,
    ...cards[name],
    ...(PLAIN_ORIGIN.test(origin) && {
      image: `${origin}/previews/${name === 'climb' ? 'game' : name}.png`,
      'image:width': '1200',
      'image:height': '630',
    }),
  }
  return [
    `<title>${escapeUTF8(cards.game.title)}</title>`,
    `<meta name="description" content="${escapeUTF8(cards.game.description)}" />`,
    ...Object.entries(properties).map(
      ([property, content]) =>
        `<meta property="og:${property}" content="${escapeUTF8(content)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join('\n')
}
