import { extendRooms, fillDailyResults, fillStandings, recountPresentWords } from './backfills.js'
import type { Database, Sql } from './database.js'

type Migration = (dialect: Database['dialect']) => (string | ((sql: Sql) => Promise<void>))[]

const ROW_NUMBER = {
  sqlite: 'INTEGER PRIMARY KEY',
  postgres: 'BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY',
}

/** The nth migration leads to format n. Once released it never changes: add another. */
export const MIGRATIONS: readonly Migration[] = [
  (dialect) => [
    `CREATE TABLE hangman_installation (
      id TEXT NOT NULL,
      format INTEGER NOT NULL
    )`,
    `CREATE TABLE health_probe (
      id INTEGER PRIMARY KEY,
      filler TEXT NOT NULL
    )`,
    `CREATE TABLE players (
      id TEXT PRIMARY KEY,
      idle_since TEXT,
      data TEXT NOT NULL
    )`,
    'CREATE INDEX players_idle ON players (idle_since) WHERE idle_since IS NOT NULL',
    `CREATE TABLE tokens (
      hash TEXT PRIMARY KEY,
      player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
    )`,
    'CREATE INDEX tokens_of_player ON tokens (player_id)',
    `CREATE TABLE games (
      number ${ROW_NUMBER[dialect]},
      id TEXT NOT NULL UNIQUE,
      player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      list_id TEXT NOT NULL,
      seat TEXT,
      classic_word TEXT,
      date TEXT,
      position INTEGER,
      abandoned_at TEXT,
      version INTEGER NOT NULL,
      data TEXT NOT NULL
    )`,
    'CREATE INDEX games_of_player ON games (player_id, number)',
    'CREATE INDEX games_of_player_on_list ON games (player_id, list_id, number, classic_word)',
    'CREATE INDEX games_on_shared_list ON games (list_id, number) WHERE position IS NOT NULL',
    'CREATE INDEX games_abandoned ON games (abandoned_at) WHERE abandoned_at IS NOT NULL',
    'CREATE UNIQUE INDEX games_in_progress ON games (player_id, seat) WHERE seat IS NOT NULL',
    'CREATE UNIQUE INDEX games_daily ON games (player_id, date) WHERE date IS NOT NULL',
    `CREATE TABLE shared_lists (
      number ${ROW_NUMBER[dialect]},
      id TEXT NOT NULL UNIQUE,
      results_id TEXT NOT NULL UNIQUE,
      author_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      data TEXT NOT NULL,
      entries TEXT NOT NULL
    )`,
    'CREATE INDEX shared_lists_of_author ON shared_lists (author_id, number)',
    `CREATE TABLE daily_words (
      date TEXT PRIMARY KEY,
      data TEXT NOT NULL
    )`,
  ],

  // A daily word for each built-in list.
  () => [
    `CREATE TABLE daily_words_by_list (
      list_id TEXT NOT NULL,
      date TEXT NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (list_id, date)
    )`,
    "INSERT INTO daily_words_by_list SELECT 'builtin', date, data FROM daily_words",
    'DROP TABLE daily_words',
    'ALTER TABLE daily_words_by_list RENAME TO daily_words',
    'DROP INDEX games_daily',
    'CREATE UNIQUE INDEX games_daily ON games (player_id, date, list_id) WHERE date IS NOT NULL',
    "UPDATE games SET seat = date || ' ' || list_id WHERE seat IS NOT NULL AND date IS NOT NULL",
  ],

  // Rooms, and the codes that lead to them and to shared lists.
  (dialect) => [
    `CREATE TABLE rooms (
      number ${ROW_NUMBER[dialect]},
      id TEXT NOT NULL UNIQUE,
      host_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      changed_at TEXT NOT NULL,
      due_at TEXT NOT NULL,
      data TEXT NOT NULL
    )`,
    'CREATE INDEX rooms_of_host ON rooms (host_id)',
    'CREATE INDEX rooms_due ON rooms (due_at)',
    `CREATE TABLE room_players (
      player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
      PRIMARY KEY (player_id, room_id)
    )`,
    'CREATE INDEX room_players_of_room ON room_players (room_id)',
    // A room holds its code, so the code is claimed before the room is written.
    `CREATE TABLE codes (
      code TEXT PRIMARY KEY,
      room_id TEXT UNIQUE REFERENCES rooms (id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
      list_id TEXT UNIQUE REFERENCES shared_lists (id) ON DELETE CASCADE,
      expires_at TEXT
    )`,
  ],

  // Whether a token may be in several hands. Any of the earlier ones may.
  () => ["ALTER TABLE tokens ADD COLUMN kind TEXT NOT NULL DEFAULT 'shown'"],

  // A shared list's results as counters, filled from the games so far.
  (dialect) => [
    `CREATE TABLE standings (
      number ${ROW_NUMBER[dialect]},
      list_id TEXT NOT NULL REFERENCES shared_lists (id) ON DELETE CASCADE,
      player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      is_removed INTEGER NOT NULL,
      data TEXT NOT NULL,
      UNIQUE (list_id, player_id)
    )`,
    'CREATE INDEX standings_of_player ON standings (player_id)',
    `CREATE TABLE tallies (
      list_id TEXT NOT NULL REFERENCES shared_lists (id) ON DELETE CASCADE,
      word TEXT NOT NULL,
      spelling TEXT NOT NULL,
      version INTEGER NOT NULL,
      played INTEGER NOT NULL,
      wins INTEGER NOT NULL,
      misses INTEGER NOT NULL,
      PRIMARY KEY (list_id, word)
    )`,
    `CREATE INDEX games_finished_on_word ON games (list_id, classic_word, number, player_id)
     WHERE position IS NOT NULL AND seat IS NULL`,
    fillStandings,
  ],

  // Release 2.0.
  (dialect) => [
    // A game's kind. With a default, neither database rewrites the ordinary games, which are most.
    // The column `position` is unused from here on: SQLite would rewrite every game to drop it.
    "ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'ORDINARY'",
    'ALTER TABLE games RENAME COLUMN seat TO track',
    'DROP INDEX games_finished_on_word',
    "UPDATE games SET kind = 'DAILY' WHERE date IS NOT NULL",
    "UPDATE games SET kind = 'SHARED' WHERE position IS NOT NULL",
    'DROP INDEX games_on_shared_list',
    "CREATE INDEX games_on_shared_list ON games (list_id, number) WHERE kind = 'SHARED'",
    `CREATE INDEX games_finished_on_word ON games (list_id, classic_word, number, player_id)
     WHERE kind = 'SHARED' AND track IS NULL`,

    // A word of a shared list has an id, which is the word until that is mended. Tallies go by it,
    // as does a shared game's `classic_word`. Results count only the words that a list still has.
    'ALTER TABLE tallies RENAME COLUMN word TO entry_id',
    "ALTER TABLE tallies ADD COLUMN word TEXT NOT NULL DEFAULT ''",
    'UPDATE tallies SET word = entry_id',
    recountPresentWords,

    extendRooms,

    // Classes, and owners for guests and pupils. An owner is a player or a class, so it has no foreign key.
    `CREATE TABLE classes (
      number ${ROW_NUMBER[dialect]},
      id TEXT NOT NULL UNIQUE,
      teacher_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      data TEXT NOT NULL
    )`,
    'CREATE INDEX classes_of_teacher ON classes (teacher_id, number)',
    `CREATE TABLE assignments (
      number ${ROW_NUMBER[dialect]},
      class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
      list_id TEXT NOT NULL REFERENCES shared_lists (id) ON DELETE CASCADE,
      due_on TEXT,
      UNIQUE (class_id, list_id)
    )`,
    'CREATE INDEX assignments_of_list ON assignments (list_id)',
    `CREATE TABLE wards (
      number ${ROW_NUMBER[dialect]},
      player_id TEXT NOT NULL UNIQUE REFERENCES players (id) ON DELETE CASCADE,
      owner_id TEXT,
      card TEXT UNIQUE,
      joined_at TEXT NOT NULL
    )`,
    'CREATE INDEX wards_of_owner ON wards (owner_id, number)',

    // The Climb, and each daily word's results as counters, filled from the games so far.
    "CREATE INDEX games_of_climber ON games (player_id, number) WHERE kind = 'CLIMB'",
    `CREATE INDEX games_of_climber_on_list ON games (player_id, list_id, number)
     WHERE kind = 'CLIMB'`,
    `CREATE TABLE daily_results (
      list_id TEXT NOT NULL,
      date TEXT NOT NULL,
      outcome INTEGER NOT NULL,
      games INTEGER NOT NULL,
      PRIMARY KEY (list_id, date, outcome)
    )`,
    fillDailyResults,

    // Words to learn. They outlive their lists, so `list_id` has no foreign key.
    `CREATE TABLE practice_words (
      id TEXT PRIMARY KEY,
      player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
      language TEXT NOT NULL,
      word TEXT NOT NULL,
      list_id TEXT NOT NULL,
      entry_id TEXT,
      data TEXT NOT NULL,
      stage INTEGER NOT NULL DEFAULT 0,
      stage_if_spelt INTEGER,
      is_practised INTEGER NOT NULL DEFAULT 0,
      due_at TEXT,
      turn INTEGER NOT NULL DEFAULT 0,
      game_id TEXT,
      UNIQUE (player_id, language, word)
    )`,
    'CREATE INDEX practice_due ON practice_words (player_id, due_at, turn)',
    'CREATE UNIQUE INDEX practice_dealt ON practice_words (player_id) WHERE game_id IS NOT NULL',
    'CREATE INDEX practice_of_list ON practice_words (list_id, entry_id) WHERE entry_id IS NOT NULL',
  ],
]
