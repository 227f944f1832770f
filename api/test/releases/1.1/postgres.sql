SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.codes (
    code text NOT NULL,
    room_id text,
    list_id text,
    expires_at text
);
CREATE TABLE public.daily_words (
    list_id text NOT NULL,
    date text NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.games (
    number bigint NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    list_id text NOT NULL,
    seat text,
    classic_word text,
    date text,
    "position" integer,
    abandoned_at text,
    version integer NOT NULL,
    data text NOT NULL
);
ALTER TABLE public.games ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.hangman_installation (
    id text NOT NULL,
    format integer NOT NULL
);
CREATE TABLE public.health_probe (
    id integer NOT NULL,
    filler text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    idle_since text,
    data text NOT NULL
);
CREATE TABLE public.room_players (
    player_id text NOT NULL,
    room_id text NOT NULL
);
CREATE TABLE public.rooms (
    number bigint NOT NULL,
    id text NOT NULL,
    host_id text NOT NULL,
    changed_at text NOT NULL,
    due_at text NOT NULL,
    data text NOT NULL
);
ALTER TABLE public.rooms ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.rooms_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.shared_lists (
    number bigint NOT NULL,
    id text NOT NULL,
    results_id text NOT NULL,
    author_id text NOT NULL,
    data text NOT NULL,
    entries text NOT NULL
);
ALTER TABLE public.shared_lists ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.shared_lists_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.standings (
    number bigint NOT NULL,
    list_id text NOT NULL,
    player_id text NOT NULL,
    is_removed integer NOT NULL,
    data text NOT NULL
);
ALTER TABLE public.standings ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.standings_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tallies (
    list_id text NOT NULL,
    word text NOT NULL,
    spelling text NOT NULL,
    version integer NOT NULL,
    played integer NOT NULL,
    wins integer NOT NULL,
    misses integer NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    kind text DEFAULT 'shown'::text NOT NULL
);
INSERT INTO public.codes VALUES ('04163166', NULL, 'a6809e24-42a1-4dc8-a52c-e31ced57c034', '2026-12-27T12:00:00.000Z');
INSERT INTO public.codes VALUES ('04464895', 'dfa83a98-0856-4615-b47f-633d98c8ee30', NULL, NULL);
INSERT INTO public.codes VALUES ('68788338', '7652e04e-4f4e-41bc-b0ff-b62242114306', NULL, NULL);
INSERT INTO public.codes VALUES ('81721429', '2ea84e2d-af9e-44a2-bc40-84eb4be7ece2', NULL, NULL);
INSERT INTO public.daily_words VALUES ('builtin/de', '2026-12-26', '{"entry":{"word":"quelle","spelling":"Quelle","definition":"Stelle, an der ein Bach entspringt","hint":"Stelle, an der ein Bach entspringt"},"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"maxAttempts":10}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (1, '6ac46ad9-687d-4616-8317-c2f51a92fe5c', 'bfcb64d2-94ff-4525-b3ab-8d8a8a73957b', 'pets', NULL, 'hamster', NULL, NULL, NULL, 3, '{"id":"6ac46ad9-687d-4616-8317-c2f51a92fe5c","playerId":"bfcb64d2-94ff-4525-b3ab-8d8a8a73957b","startedAt":"2026-12-26T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"pets","name":"pets","language":"en","fingerprint":"UzUqbbCE5K7yuxSd"},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"hamster","definition":"a pet","hint":"a pet"},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"hamster","isHit":true}],"hintsTaken":[],"clue":null,"version":3,"lastChange":"GUESSED","ending":{"at":"2026-12-26T12:00:00.000Z","totalScore":1}}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (2, '7bb502e4-3196-4862-8d59-5d9e0083aab0', 'bfcb64d2-94ff-4525-b3ab-8d8a8a73957b', 'builtin/de', NULL, NULL, '2026-12-26', NULL, NULL, 2, '{"id":"7bb502e4-3196-4862-8d59-5d9e0083aab0","playerId":"bfcb64d2-94ff-4525-b3ab-8d8a8a73957b","startedAt":"2026-12-26T12:00:00.000Z","category":null,"difficulty":null,"date":"2026-12-26","position":null,"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"mode":"DAILY","maxAttempts":10,"secret":{"word":"quelle","spelling":"Quelle","definition":"Stelle, an der ein Bach entspringt","hint":"Stelle, an der ein Bach entspringt"},"status":"LOST","guesses":[],"hintsTaken":[],"clue":null,"version":2,"lastChange":"QUIT","ending":{"at":"2026-12-26T12:00:00.000Z","totalScore":0}}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (3, '2b552cf2-2600-4487-87be-e3b843fc2099', 'bfcb64d2-94ff-4525-b3ab-8d8a8a73957b', 'pets', 'ordinary', 'hamster', NULL, NULL, NULL, 2, '{"id":"2b552cf2-2600-4487-87be-e3b843fc2099","playerId":"bfcb64d2-94ff-4525-b3ab-8d8a8a73957b","startedAt":"2026-12-26T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"pets","name":"pets","language":"en","fingerprint":"UzUqbbCE5K7yuxSd"},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"hamster","definition":"a pet","hint":"a pet"},"status":"IN_PROGRESS","guesses":[],"hintsTaken":["CLUE"],"clue":"a pet","version":2,"lastChange":"CLUE_TAKEN","ending":null}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (4, '725b5c1b-caa3-4c86-b2ef-3bf6a036d277', 'eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1', 'a6809e24-42a1-4dc8-a52c-e31ced57c034', NULL, 'paris', NULL, 1, NULL, 4, '{"id":"725b5c1b-caa3-4c86-b2ef-3bf6a036d277","playerId":"eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1","startedAt":"2026-12-26T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":1,"list":{"id":"a6809e24-42a1-4dc8-a52c-e31ced57c034","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"paris","spelling":"Paris","definition":null,"hint":null},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"parys","isHit":false},{"kind":"WORD","text":"paris","isHit":true}],"hintsTaken":[],"clue":"a capital","version":4,"lastChange":"GUESSED","ending":{"at":"2026-12-26T12:00:00.000Z","totalScore":1}}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (5, '68955f70-61d8-42b1-9c5d-a142f8d0de4f', '64cb9c02-ce2b-432f-8a40-d8e8277a5532', 'a6809e24-42a1-4dc8-a52c-e31ced57c034', NULL, 'paris', NULL, 1, NULL, 4, '{"id":"68955f70-61d8-42b1-9c5d-a142f8d0de4f","playerId":"64cb9c02-ce2b-432f-8a40-d8e8277a5532","startedAt":"2026-12-26T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":1,"list":{"id":"a6809e24-42a1-4dc8-a52c-e31ced57c034","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"paris","spelling":"Paris","definition":null,"hint":null},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"parys","isHit":false},{"kind":"WORD","text":"paris","isHit":true}],"hintsTaken":[],"clue":"a capital","version":4,"lastChange":"GUESSED","ending":{"at":"2026-12-26T12:00:00.000Z","totalScore":1}}');
INSERT INTO public.hangman_installation VALUES ('32ba203d-fe47-4bd7-982b-8b8b4064ab2b', 5);
INSERT INTO public.players VALUES ('21585a2b-2ac4-419a-b21e-68def58e767b', NULL, '{"id":"21585a2b-2ac4-419a-b21e-68def58e767b","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('57f28ea9-1a7c-4ad0-a6ef-bb1c128b0077', NULL, '{"id":"57f28ea9-1a7c-4ad0-a6ef-bb1c128b0077","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('bfcb64d2-94ff-4525-b3ab-8d8a8a73957b', NULL, '{"id":"bfcb64d2-94ff-4525-b3ab-8d8a8a73957b","name":"Spelare å","stats":{"wins":1,"losses":1,"currentStreak":0,"bestStreak":1,"winsByAttemptsUsed":[0,1],"dailyRun":{"length":0,"lastDate":"2026-12-26","lengthBefore":0}},"currentGameId":"2b552cf2-2600-4487-87be-e3b843fc2099","idleSince":null}');
INSERT INTO public.players VALUES ('e445e1ee-70a6-425b-8f46-6ce64c19bd56', NULL, '{"id":"e445e1ee-70a6-425b-8f46-6ce64c19bd56","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1', NULL, '{"id":"eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1","name":"Ada","stats":{"wins":1,"losses":0,"currentStreak":1,"bestStreak":1,"winsByAttemptsUsed":[0,0,1],"dailyRun":null},"currentGameId":"725b5c1b-caa3-4c86-b2ef-3bf6a036d277","idleSince":null}');
INSERT INTO public.players VALUES ('64cb9c02-ce2b-432f-8a40-d8e8277a5532', NULL, '{"id":"64cb9c02-ce2b-432f-8a40-d8e8277a5532","name":"Ben","stats":{"wins":1,"losses":0,"currentStreak":1,"bestStreak":1,"winsByAttemptsUsed":[0,0,1],"dailyRun":null},"currentGameId":"68955f70-61d8-42b1-9c5d-a142f8d0de4f","idleSince":null}');
INSERT INTO public.players VALUES ('460d04dd-9363-4952-8c06-39d684f9b663', NULL, '{"id":"460d04dd-9363-4952-8c06-39d684f9b663","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('879bf503-3fc8-4360-a406-41230475bd01', NULL, '{"id":"879bf503-3fc8-4360-a406-41230475bd01","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('6518d4f7-e5a0-4380-a30c-c4f035bbad87', NULL, '{"id":"6518d4f7-e5a0-4380-a30c-c4f035bbad87","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('e0813469-00a9-4334-8761-ac9d4e6513ad', NULL, '{"id":"e0813469-00a9-4334-8761-ac9d4e6513ad","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('07abd100-4a07-4528-8665-b82317ae2ae0', NULL, '{"id":"07abd100-4a07-4528-8665-b82317ae2ae0","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('9be28275-89ee-41db-9eb5-3e1e7f052f22', NULL, '{"id":"9be28275-89ee-41db-9eb5-3e1e7f052f22","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('c2dc7219-9ee4-4b9b-8a99-6bc5f42f71c6', NULL, '{"id":"c2dc7219-9ee4-4b9b-8a99-6bc5f42f71c6","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.room_players VALUES ('879bf503-3fc8-4360-a406-41230475bd01', 'dfa83a98-0856-4615-b47f-633d98c8ee30');
INSERT INTO public.room_players VALUES ('6518d4f7-e5a0-4380-a30c-c4f035bbad87', 'dfa83a98-0856-4615-b47f-633d98c8ee30');
INSERT INTO public.room_players VALUES ('07abd100-4a07-4528-8665-b82317ae2ae0', '7652e04e-4f4e-41bc-b0ff-b62242114306');
INSERT INTO public.room_players VALUES ('9be28275-89ee-41db-9eb5-3e1e7f052f22', '7652e04e-4f4e-41bc-b0ff-b62242114306');
INSERT INTO public.room_players VALUES ('21585a2b-2ac4-419a-b21e-68def58e767b', '2ea84e2d-af9e-44a2-bc40-84eb4be7ece2');
INSERT INTO public.room_players VALUES ('57f28ea9-1a7c-4ad0-a6ef-bb1c128b0077', '2ea84e2d-af9e-44a2-bc40-84eb4be7ece2');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (2, '7652e04e-4f4e-41bc-b0ff-b62242114306', 'e0813469-00a9-4334-8761-ac9d4e6513ad', '2026-12-26T12:00:00.000Z', '2026-12-26T12:00:15.000Z', '{"id":"7652e04e-4f4e-41bc-b0ff-b62242114306","code":"68788338","hostId":"e0813469-00a9-4334-8761-ac9d4e6513ad","options":{"style":"VOTE","wordListId":"pets","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false},"list":{"name":"pets","language":"en","defaultAttempts":10},"version":5,"changedAt":1798286400000,"phase":"PLAYING","step":2,"deadline":1798286415000,"members":[{"number":1,"playerId":"07abd100-4a07-4528-8665-b82317ae2ae0","name":"Ann","score":0,"missed":0,"roundScore":0,"vote":"a","wrongWords":[],"race":null},{"number":2,"playerId":"9be28275-89ee-41db-9eb5-3e1e7f052f22","name":"Bo","score":0,"missed":0,"roundScore":0,"vote":null,"wrongWords":[],"race":null}],"lastJoined":2,"lastGuesser":0,"lastSetter":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"7652e04e-4f4e-41bc-b0ff-b62242114306.round1","number":1,"setter":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (1, 'dfa83a98-0856-4615-b47f-633d98c8ee30', '460d04dd-9363-4952-8c06-39d684f9b663', '2026-12-26T12:00:00.000Z', '2026-12-26T12:00:20.000Z', '{"id":"dfa83a98-0856-4615-b47f-633d98c8ee30","code":"04464895","hostId":"460d04dd-9363-4952-8c06-39d684f9b663","options":{"style":"TURNS","wordListId":"pets","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false},"list":{"name":"pets","language":"en","defaultAttempts":10},"version":5,"changedAt":1798286400000,"phase":"PLAYING","step":3,"deadline":1798286420000,"members":[{"number":1,"playerId":"879bf503-3fc8-4360-a406-41230475bd01","name":"Ann","score":1,"missed":0,"roundScore":1,"vote":null,"wrongWords":[],"race":null},{"number":2,"playerId":"6518d4f7-e5a0-4380-a30c-c4f035bbad87","name":"Bo","score":0,"missed":0,"roundScore":0,"vote":null,"wrongWords":[],"race":null}],"lastJoined":2,"lastGuesser":2,"lastSetter":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"dfa83a98-0856-4615-b47f-633d98c8ee30.round1","number":1,"setter":null,"guesser":2,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[{"kind":"LETTER","text":"a","isHit":true}],"hintsTaken":[],"clue":null},"credits":[{"member":1,"voteCount":null,"points":1}],"winners":0}}');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (3, '2ea84e2d-af9e-44a2-bc40-84eb4be7ece2', 'c2dc7219-9ee4-4b9b-8a99-6bc5f42f71c6', '2026-12-26T12:00:00.000Z', '2026-12-26T12:02:00.000Z', '{"id":"2ea84e2d-af9e-44a2-bc40-84eb4be7ece2","code":"81721429","hostId":"c2dc7219-9ee4-4b9b-8a99-6bc5f42f71c6","options":{"style":"RACE","wordListId":"pets","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false},"list":{"name":"pets","language":"en","defaultAttempts":10},"version":5,"changedAt":1798286400000,"phase":"PLAYING","step":2,"deadline":1798286520000,"members":[{"number":1,"playerId":"21585a2b-2ac4-419a-b21e-68def58e767b","name":"Ann","score":0,"missed":0,"roundScore":0,"vote":null,"wrongWords":[],"race":{"tried":["a"],"status":"IN_PROGRESS","revealedCount":1,"attemptsLeft":10,"place":null}},{"number":2,"playerId":"57f28ea9-1a7c-4ad0-a6ef-bb1c128b0077","name":"Bo","score":0,"missed":0,"roundScore":0,"vote":null,"wrongWords":[],"race":null}],"lastJoined":2,"lastGuesser":0,"lastSetter":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"2ea84e2d-af9e-44a2-bc40-84eb4be7ece2.round1","number":1,"setter":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}');
INSERT INTO public.shared_lists OVERRIDING SYSTEM VALUE VALUES (1, 'a6809e24-42a1-4dc8-a52c-e31ced57c034', '7673cbab-6979-4bda-bef7-0ed466ba8b06', 'e445e1ee-70a6-425b-8f46-6ce64c19bd56', '{"picture":"SNOWMAN","version":2,"wordList":{"id":"a6809e24-42a1-4dc8-a52c-e31ced57c034","name":"Spelling","language":"en","fingerprint":null},"resultsId":"7673cbab-6979-4bda-bef7-0ed466ba8b06","authorId":"e445e1ee-70a6-425b-8f46-6ce64c19bd56","size":2,"maxAttempts":10,"createdAt":"2026-12-26T12:00:00.000Z"}', '[{"word":"paris","spelling":"Paris","clue":"a capital"},{"word":"café"}]');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (1, 'a6809e24-42a1-4dc8-a52c-e31ced57c034', 'eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1', 0, '{"playerId":"eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1","version":3,"name":"Ada L","isRemoved":false,"played":1,"dropped":0,"wins":1,"misses":2,"hints":0}');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (3, 'a6809e24-42a1-4dc8-a52c-e31ced57c034', '64cb9c02-ce2b-432f-8a40-d8e8277a5532', 1, '{"playerId":"64cb9c02-ce2b-432f-8a40-d8e8277a5532","version":3,"name":null,"isRemoved":true,"played":1,"dropped":0,"wins":1,"misses":2,"hints":0}');
INSERT INTO public.tallies VALUES ('a6809e24-42a1-4dc8-a52c-e31ced57c034', 'paris', 'Paris', 3, 1, 1, 2);
INSERT INTO public.tokens VALUES ('2CdjWr_stxHVCrrexr0kdkPqUnd2ejnA3WOWj6jzRgc', 'bfcb64d2-94ff-4525-b3ab-8d8a8a73957b', 'shown');
INSERT INTO public.tokens VALUES ('gpRddu8ixTklAVy9hkLklWe99Cba1rrCMIpS4rh_Zr8', 'e445e1ee-70a6-425b-8f46-6ce64c19bd56', 'shown');
INSERT INTO public.tokens VALUES ('QYSZKOhOSZf77ADvhkXCuWK0E2DKyjDbwbnwwFq87xs', 'eed8a12b-e75f-4e46-81bb-f1ba91c3a7c1', 'shown');
INSERT INTO public.tokens VALUES ('qA3r7TsSEkmVlHRVnZQMtz7N8Y0Ie6xYwdvwkR8ytwo', '64cb9c02-ce2b-432f-8a40-d8e8277a5532', 'shown');
INSERT INTO public.tokens VALUES ('XmJgn35EUwKB24wjiBv2Cfu9UZCAJYLUSMGOsMRbbGA', '460d04dd-9363-4952-8c06-39d684f9b663', 'shown');
INSERT INTO public.tokens VALUES ('GFxR8wagYMfDX3z2vYUKdl8iJk5drxQmjyXSHjZRyDk', '879bf503-3fc8-4360-a406-41230475bd01', 'shown');
INSERT INTO public.tokens VALUES ('uxRNO1mWgXnwrX06meQlaET0Cd5AClLTl17EBox-EKk', '6518d4f7-e5a0-4380-a30c-c4f035bbad87', 'shown');
INSERT INTO public.tokens VALUES ('sb7VtOFxXv8JK7XXuVwYvTzPFyDrpQ9mkldis7VCLMg', 'e0813469-00a9-4334-8761-ac9d4e6513ad', 'shown');
INSERT INTO public.tokens VALUES ('KM6azhgQjhkbsDKZdSJLO4sH5tF3UREfGezWQx7yTYo', '07abd100-4a07-4528-8665-b82317ae2ae0', 'shown');
INSERT INTO public.tokens VALUES ('ta8eqUCAO4QrxG2OEXCbLXlrH9Lxq7nIzGXaMdnmPoI', '9be28275-89ee-41db-9eb5-3e1e7f052f22', 'shown');
INSERT INTO public.tokens VALUES ('F8qcozcM6ryt-zZUke2HzxR8EbSERSBXsIxJJ28KI-M', 'c2dc7219-9ee4-4b9b-8a99-6bc5f42f71c6', 'shown');
INSERT INTO public.tokens VALUES ('0XNY0EZi1Sn0qU-cZWziZlLBLk4iPZwdAsxGQeqAdnU', '21585a2b-2ac4-419a-b21e-68def58e767b', 'shown');
INSERT INTO public.tokens VALUES ('-h8m-qq0gYRkNRuRAEMYcCIrgkV2cQ52mH_YPjM9VHs', '57f28ea9-1a7c-4ad0-a6ef-bb1c128b0077', 'shown');
SELECT pg_catalog.setval('public.games_number_seq', 5, true);
SELECT pg_catalog.setval('public.rooms_number_seq', 3, true);
SELECT pg_catalog.setval('public.shared_lists_number_seq', 1, true);
SELECT pg_catalog.setval('public.standings_number_seq', 6, true);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_list_id_key UNIQUE (list_id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_room_id_key UNIQUE (room_id);
ALTER TABLE ONLY public.daily_words
    ADD CONSTRAINT daily_words_by_list_pkey PRIMARY KEY (list_id, date);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_id_key UNIQUE (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.health_probe
    ADD CONSTRAINT health_probe_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.room_players
    ADD CONSTRAINT room_players_pkey PRIMARY KEY (player_id, room_id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_id_key UNIQUE (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.shared_lists
    ADD CONSTRAINT shared_lists_id_key UNIQUE (id);
ALTER TABLE ONLY public.shared_lists
    ADD CONSTRAINT shared_lists_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.shared_lists
    ADD CONSTRAINT shared_lists_results_id_key UNIQUE (results_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_list_id_player_id_key UNIQUE (list_id, player_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (list_id, word);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX games_abandoned ON public.games USING btree (abandoned_at) WHERE (abandoned_at IS NOT NULL);
CREATE UNIQUE INDEX games_daily ON public.games USING btree (player_id, date, list_id) WHERE (date IS NOT NULL);
CREATE INDEX games_finished_on_word ON public.games USING btree (list_id, classic_word, number, player_id) WHERE (("position" IS NOT NULL) AND (seat IS NULL));
CREATE UNIQUE INDEX games_in_progress ON public.games USING btree (player_id, seat) WHERE (seat IS NOT NULL);
CREATE INDEX games_of_player ON public.games USING btree (player_id, number);
CREATE INDEX games_of_player_on_list ON public.games USING btree (player_id, list_id, number, classic_word);
CREATE INDEX games_on_shared_list ON public.games USING btree (list_id, number) WHERE ("position" IS NOT NULL);
CREATE INDEX players_idle ON public.players USING btree (idle_since) WHERE (idle_since IS NOT NULL);
CREATE INDEX room_players_of_room ON public.room_players USING btree (room_id);
CREATE INDEX rooms_due ON public.rooms USING btree (due_at);
CREATE INDEX rooms_of_host ON public.rooms USING btree (host_id);
CREATE INDEX shared_lists_of_author ON public.shared_lists USING btree (author_id, number);
CREATE INDEX standings_of_player ON public.standings USING btree (player_id);
CREATE INDEX tokens_of_player ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.shared_lists(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.room_players
    ADD CONSTRAINT room_players_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.room_players
    ADD CONSTRAINT room_players_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shared_lists
    ADD CONSTRAINT shared_lists_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.shared_lists(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.shared_lists(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
