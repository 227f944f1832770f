interface Preview {
  readonly picture: string
  readonly title: string
  readonly description: string
}

const GAME: Preview = {
  picture: 'game',
  title: 'Hangman',
  description: 'Guess the word, one letter at a time.',
}

const ROOM: Preview = {
  picture: 'room',
  title: 'Join a game of Hangman',
  description: 'Pick a name and play together, with no account.',
}

/** By a link's first part alone. Nothing is looked up, so no word or name can get out. */
const PREVIEWS = new Map<string, Preview>(
  Object.entries({
    daily: {
      picture: 'daily',
      title: 'Today’s Hangman word',
      description: 'One word a day, the same for everyone.',
    },
    climb: {
      picture: 'game',
      title: 'The Hangman Climb',
      description: 'Ten attempts, and ever harder words. How high can you get?',
    },
    list: {
      picture: 'list',
      title: 'Hangman words for you',
      description: 'Someone has picked some words. Can you guess them?',
    },
    results: {
      picture: 'results',
      title: 'Hangman results',
      description: 'See how everyone is getting on with a list of words.',
    },
    watch: {
      picture: 'watch',
      title: 'Watch Hangman live',
      description: 'Follow a game, guess by guess.',
    },
    room: ROOM,
    join: ROOM,
  }),
)

// A request's sender chooses its Host header, so nothing but a plain address is repeated.
const PLAIN_ORIGIN = /^https?:\/\/([\w.-]+|\[[\da-f:.]+])(:\d{1,5})?$/i

/** The tags from which chat programs make a link's card. They need the picture's whole address. */
export function previewTags(path: string, origin: string): string {
  const { picture, title, description } =
    PREVIEWS.get(path.toLowerCase().split('/')[0] ?? '') ?? GAME
  const properties = {
    type: 'website',
    site_name: GAME.title,
    title,
    description,
    ...(PLAIN_ORIGIN.test(origin) && {
      image: `${origin}/previews/${picture}.png`,
      'image:width': '1200',
      'image:height': '630',
    }),
  }
  return Object.entries(properties)
    .map(([name, content]) => `<meta property="og:${name}" content="${content}" />`)
    .concat('<meta name="twitter:card" content="summary_large_image" />')
    .join('\n')
}
