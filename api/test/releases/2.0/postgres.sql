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
CREATE TABLE public.assignments (
    number bigint NOT NULL,
    class_id text NOT NULL,
    list_id text NOT NULL,
    due_on text
);
ALTER TABLE public.assignments ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.assignments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.classes (
    number bigint NOT NULL,
    id text NOT NULL,
    teacher_id text NOT NULL,
    data text NOT NULL
);
ALTER TABLE public.classes ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.classes_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.codes (
    code text NOT NULL,
    room_id text,
    list_id text,
    expires_at text
);
CREATE TABLE public.daily_results (
    list_id text NOT NULL,
    date text NOT NULL,
    outcome integer NOT NULL,
    games integer NOT NULL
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
    track text,
    classic_word text,
    date text,
    "position" integer,
    abandoned_at text,
    version integer NOT NULL,
    data text NOT NULL,
    kind text DEFAULT 'ORDINARY'::text NOT NULL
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
CREATE TABLE public.practice_words (
    id text NOT NULL,
    player_id text NOT NULL,
    language text NOT NULL,
    word text NOT NULL,
    list_id text NOT NULL,
    entry_id text,
    data text NOT NULL,
    stage integer DEFAULT 0 NOT NULL,
    stage_if_spelt integer,
    is_practised integer DEFAULT 0 NOT NULL,
    due_at text,
    turn integer DEFAULT 0 NOT NULL,
    game_id text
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
    entry_id text NOT NULL,
    spelling text NOT NULL,
    version integer NOT NULL,
    played integer NOT NULL,
    wins integer NOT NULL,
    misses integer NOT NULL,
    word text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    kind text DEFAULT 'shown'::text NOT NULL
);
CREATE TABLE public.wards (
    number bigint NOT NULL,
    player_id text NOT NULL,
    owner_id text,
    card text,
    joined_at text NOT NULL
);
ALTER TABLE public.wards ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.wards_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.assignments OVERRIDING SYSTEM VALUE VALUES (1, 'c652cf30-2d0c-4050-a5eb-7c0363055f59', 'c5537210-82af-442e-bbcb-b7d06b937884', '2027-01-08');
INSERT INTO public.classes OVERRIDING SYSTEM VALUE VALUES (1, 'c652cf30-2d0c-4050-a5eb-7c0363055f59', '6fe6d575-1043-47af-9339-0cffaaad90ed', '{"id":"c652cf30-2d0c-4050-a5eb-7c0363055f59","teacherId":"6fe6d575-1043-47af-9339-0cffaaad90ed","name":"3b","done":["dd6ef48b-53f1-4150-aa46-038a9c668c89"]}');
INSERT INTO public.codes VALUES ('08975577', NULL, '531124c4-d209-4831-8472-dc2fa48fee04', '2027-01-01T12:00:00.000Z');
INSERT INTO public.codes VALUES ('12829617', '4b17019e-89e8-4e92-b539-b45ac2640d2c', NULL, NULL);
INSERT INTO public.codes VALUES ('94632194', '1c379166-2336-49dc-a76d-1e0f615bfa58', NULL, NULL);
INSERT INTO public.codes VALUES ('01107464', '366fccf7-779d-42f6-b350-1f4893eaf33c', NULL, NULL);
INSERT INTO public.codes VALUES ('17729117', '23c234c1-8a9a-4079-8d4c-5e4e34948ddb', NULL, NULL);
INSERT INTO public.daily_results VALUES ('builtin/de', '2026-12-31', -1, 1);
INSERT INTO public.daily_words VALUES ('builtin/de', '2026-12-31', '{"entry":{"word":"verbieten","definition":"sagen, dass jemand etwas nicht darf","hint":"sagen, dass jemand etwas nicht darf"},"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"maxAttempts":10}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (5, '1e2e0e9a-7efe-4df3-a928-d5408c75a37c', '49c415b0-2c1f-4985-9e24-9e91346c0802', 'builtin/fr', 'climb builtin/fr', 'fromage', NULL, NULL, NULL, 2, '{"id":"1e2e0e9a-7efe-4df3-a928-d5408c75a37c","playerId":"49c415b0-2c1f-4985-9e24-9e91346c0802","kind":"CLIMB","startedAt":"2026-12-31T12:00:00.000Z","category":"nourriture","difficulty":null,"date":null,"position":1,"climb":{"wordsBelow":[],"evilWordsMet":[],"summit":100,"previousBest":0},"maxAttempts":10,"list":{"id":"builtin/fr","name":"Français de tous les jours","language":"fr","fingerprint":"vaSZ3AEPPMTsUB1y"},"mode":"CLIMB","secret":{"word":"fromage","definition":"le camembert en est un, le gruyère aussi","hint":"le camembert en est un, le gruyère aussi"},"status":"IN_PROGRESS","guesses":[{"kind":"LETTER","text":"e","isHit":true}],"hintsTaken":[],"clue":null,"version":2,"lastChange":"GUESSED","ending":null}', 'CLIMB');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (1, 'ee73990b-298e-42af-83a4-c13be31c6bc5', '6204d274-42ae-4a8a-ad93-68f2b3d6c078', 'pets', NULL, 'hamster', NULL, NULL, NULL, 3, '{"id":"ee73990b-298e-42af-83a4-c13be31c6bc5","playerId":"6204d274-42ae-4a8a-ad93-68f2b3d6c078","kind":"ORDINARY","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"pets","name":"pets","language":"en","fingerprint":"UzUqbbCE5K7yuxSd"},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"hamster","definition":"a pet","hint":"a pet"},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"hamster","isHit":true}],"hintsTaken":[],"clue":null,"version":3,"lastChange":"GUESSED","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":1}}', 'ORDINARY');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (2, '48f5fd7d-e17e-44a8-baae-1a0313aefc48', '6204d274-42ae-4a8a-ad93-68f2b3d6c078', 'builtin/de', NULL, NULL, '2026-12-31', NULL, NULL, 2, '{"id":"48f5fd7d-e17e-44a8-baae-1a0313aefc48","playerId":"6204d274-42ae-4a8a-ad93-68f2b3d6c078","kind":"DAILY","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":"2026-12-31","position":null,"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"maxAttempts":10,"mode":"DAILY","secret":{"word":"verbieten","definition":"sagen, dass jemand etwas nicht darf","hint":"sagen, dass jemand etwas nicht darf"},"status":"LOST","guesses":[],"hintsTaken":[],"clue":null,"version":2,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":0}}', 'DAILY');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (3, '8763fe67-693c-4ffe-85bf-58a5acbce7f9', '6204d274-42ae-4a8a-ad93-68f2b3d6c078', 'pets', 'ordinary', 'hamster', NULL, NULL, NULL, 2, '{"id":"8763fe67-693c-4ffe-85bf-58a5acbce7f9","playerId":"6204d274-42ae-4a8a-ad93-68f2b3d6c078","kind":"ORDINARY","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"pets","name":"pets","language":"en","fingerprint":"UzUqbbCE5K7yuxSd"},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"hamster","definition":"a pet","hint":"a pet"},"status":"IN_PROGRESS","guesses":[],"hintsTaken":["CLUE"],"clue":"a pet","version":2,"lastChange":"CLUE_TAKEN","ending":null}', 'ORDINARY');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (4, '554b8639-cf4c-4c74-a8de-b1ffd3859c02', '49c415b0-2c1f-4985-9e24-9e91346c0802', 'builtin/de', NULL, 'schnupfen', NULL, NULL, NULL, 2, '{"id":"554b8639-cf4c-4c74-a8de-b1ffd3859c02","playerId":"49c415b0-2c1f-4985-9e24-9e91346c0802","kind":"CLIMB","startedAt":"2026-12-31T12:00:00.000Z","category":"körper","difficulty":null,"date":null,"position":1,"climb":{"wordsBelow":[],"evilWordsMet":[],"summit":100,"previousBest":0},"maxAttempts":10,"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"mode":"CLIMB","secret":{"word":"schnupfen","spelling":"Schnupfen","definition":"Erkältung, bei der die Nase läuft","hint":"Erkältung, bei der die Nase läuft"},"status":"LOST","guesses":[],"hintsTaken":[],"clue":null,"version":2,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-1}}', 'CLIMB');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (6, '2c93121d-be98-4148-a96a-e743f2ab4839', '689e3074-cf96-4eeb-8bd3-04ab9b0a22c7', '531124c4-d209-4831-8472-dc2fa48fee04', NULL, 'paris', NULL, NULL, NULL, 4, '{"id":"2c93121d-be98-4148-a96a-e743f2ab4839","playerId":"689e3074-cf96-4eeb-8bd3-04ab9b0a22c7","kind":"SHARED","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":1,"list":{"id":"531124c4-d209-4831-8472-dc2fa48fee04","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"wordsAfter":0,"secret":{"word":"paris","spelling":"Paris","definition":null,"hint":null},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"parys","isHit":false},{"kind":"WORD","text":"paris","isHit":true}],"hintsTaken":[],"clue":"a capital","version":4,"lastChange":"GUESSED","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":1}}', 'SHARED');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (8, 'bf643859-a09d-4992-8a9d-d9c1efe8190a', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'c5537210-82af-442e-bbcb-b7d06b937884', NULL, 'separate', NULL, NULL, NULL, 3, '{"id":"bf643859-a09d-4992-8a9d-d9c1efe8190a","playerId":"fcfb7180-fbf2-442b-97dd-a831479099af","kind":"SHARED","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":1,"list":{"id":"c5537210-82af-442e-bbcb-b7d06b937884","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"wordsAfter":1,"secret":{"word":"separate","definition":null,"hint":null},"status":"LOST","guesses":[{"kind":"WORD","text":"seperate","isHit":false}],"hintsTaken":[],"clue":"apart","version":3,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-1}}', 'SHARED');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (9, '78de2d49-ed41-4d73-9d0b-4a2f47b45a90', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'c5537210-82af-442e-bbcb-b7d06b937884', NULL, 'necesary', NULL, NULL, NULL, 3, '{"id":"78de2d49-ed41-4d73-9d0b-4a2f47b45a90","playerId":"fcfb7180-fbf2-442b-97dd-a831479099af","kind":"SHARED","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":2,"list":{"id":"c5537210-82af-442e-bbcb-b7d06b937884","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"wordsAfter":0,"secret":{"word":"necesary","definition":null,"hint":null},"status":"LOST","guesses":[{"kind":"LETTER","text":"z","isHit":false}],"hintsTaken":[],"clue":null,"version":3,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-2}}', 'SHARED');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (10, '39e8efd0-2ac2-4ecd-8362-51126379fcf9', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'c5537210-82af-442e-bbcb-b7d06b937884', NULL, NULL, NULL, NULL, NULL, 3, '{"id":"39e8efd0-2ac2-4ecd-8362-51126379fcf9","playerId":"fcfb7180-fbf2-442b-97dd-a831479099af","kind":"PRACTICE","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"c5537210-82af-442e-bbcb-b7d06b937884","name":"Spelling","language":"en","fingerprint":null},"mode":"PRACTICE","maxAttempts":10,"secret":{"word":"separate","definition":null,"hint":null},"status":"LOST","guesses":[],"hintsTaken":[],"clue":"apart","version":3,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-3},"isSpeltRight":true}', 'PRACTICE');
INSERT INTO public.hangman_installation VALUES ('8d11925c-f60f-4a53-8f1d-37894374f275', 6);
INSERT INTO public.players VALUES ('1c60e8f1-1eea-4a51-869c-f31a69929e0e', NULL, '{"id":"1c60e8f1-1eea-4a51-869c-f31a69929e0e","name":"Ben","stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null,"classId":"c652cf30-2d0c-4050-a5eb-7c0363055f59"}');
INSERT INTO public.players VALUES ('6fe6d575-1043-47af-9339-0cffaaad90ed', NULL, '{"id":"6fe6d575-1043-47af-9339-0cffaaad90ed","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('cc020a16-ed45-4160-a3d9-c6e8a168c95e', NULL, '{"id":"cc020a16-ed45-4160-a3d9-c6e8a168c95e","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('6204d274-42ae-4a8a-ad93-68f2b3d6c078', NULL, '{"id":"6204d274-42ae-4a8a-ad93-68f2b3d6c078","name":"Spelare å","stats":{"wins":1,"losses":1,"currentStreak":0,"bestStreak":1,"winsByAttemptsUsed":[0,1],"dailyRun":{"length":0,"lastDate":"2026-12-31","lengthBefore":0}},"currentGameId":"8763fe67-693c-4ffe-85bf-58a5acbce7f9","idleSince":null}');
INSERT INTO public.players VALUES ('49c415b0-2c1f-4985-9e24-9e91346c0802', NULL, '{"id":"49c415b0-2c1f-4985-9e24-9e91346c0802","name":null,"stats":{"wins":0,"losses":1,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null,"bestClimb":0},"currentGameId":"1e2e0e9a-7efe-4df3-a928-d5408c75a37c","idleSince":null}');
INSERT INTO public.players VALUES ('70ca0c30-af7c-4c08-a845-ac47e626cfe8', NULL, '{"id":"70ca0c30-af7c-4c08-a845-ac47e626cfe8","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('689e3074-cf96-4eeb-8bd3-04ab9b0a22c7', NULL, '{"id":"689e3074-cf96-4eeb-8bd3-04ab9b0a22c7","name":"Ada","stats":{"wins":1,"losses":0,"currentStreak":1,"bestStreak":1,"winsByAttemptsUsed":[0,0,1],"dailyRun":null},"currentGameId":"2c93121d-be98-4148-a96a-e743f2ab4839","idleSince":null,"isGuest":true}');
INSERT INTO public.players VALUES ('fcfb7180-fbf2-442b-97dd-a831479099af', NULL, '{"id":"fcfb7180-fbf2-442b-97dd-a831479099af","name":"Ada","stats":{"wins":0,"losses":3,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":"39e8efd0-2ac2-4ecd-8362-51126379fcf9","idleSince":null,"classId":"c652cf30-2d0c-4050-a5eb-7c0363055f59"}');
INSERT INTO public.players VALUES ('3c3ab8ca-1455-4d52-9aff-afb282027c98', '2026-12-31T12:00:00.000Z', '{"id":"3c3ab8ca-1455-4d52-9aff-afb282027c98","name":"Zelda","stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":"2026-12-31T12:00:00.000Z","isGuest":true}');
INSERT INTO public.players VALUES ('5e6f2d88-faf4-4a32-8ad5-2056a0ab11ea', NULL, '{"id":"5e6f2d88-faf4-4a32-8ad5-2056a0ab11ea","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('9dce2685-5cb7-46f0-8e40-b163f2210128', NULL, '{"id":"9dce2685-5cb7-46f0-8e40-b163f2210128","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('33dc5abf-8964-4d0a-b492-7745e70ff40c', NULL, '{"id":"33dc5abf-8964-4d0a-b492-7745e70ff40c","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('734e4e0d-fc30-49b6-a07e-d6856dbb134a', NULL, '{"id":"734e4e0d-fc30-49b6-a07e-d6856dbb134a","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('9c78e118-94af-405e-99f8-399c60b88b05', NULL, '{"id":"9c78e118-94af-405e-99f8-399c60b88b05","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('cdbc4c11-07ca-4679-a397-f882ec39203b', NULL, '{"id":"cdbc4c11-07ca-4679-a397-f882ec39203b","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('9f59e721-400f-43ba-bfc5-e67470c6f77d', NULL, '{"id":"9f59e721-400f-43ba-bfc5-e67470c6f77d","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('8c7832a9-98df-4bb5-b280-4efd5e17fefc', NULL, '{"id":"8c7832a9-98df-4bb5-b280-4efd5e17fefc","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('961d3b53-f293-4ae6-9491-2e2823fd3a01', NULL, '{"id":"961d3b53-f293-4ae6-9491-2e2823fd3a01","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.practice_words VALUES ('f09743d9-f714-4b79-aa07-732a29f0a5e7', '6204d274-42ae-4a8a-ad93-68f2b3d6c078', 'de', 'verbieten', 'builtin/de', NULL, '{"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"entry":{"word":"verbieten","definition":"sagen, dass jemand etwas nicht darf","clue":"sagen, dass jemand etwas nicht darf"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 1, NULL);
INSERT INTO public.practice_words VALUES ('e101766a-6e03-4339-8f84-2d4095da78ce', '49c415b0-2c1f-4985-9e24-9e91346c0802', 'de', 'schnupfen', 'builtin/de', NULL, '{"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"entry":{"word":"schnupfen","spelling":"Schnupfen","definition":"Erkältung, bei der die Nase läuft","clue":"Erkältung, bei der die Nase läuft"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 1, NULL);
INSERT INTO public.practice_words VALUES ('e6b69c4f-1b90-4a40-bc63-62603f608883', '689e3074-cf96-4eeb-8bd3-04ab9b0a22c7', 'en', 'paris', '531124c4-d209-4831-8472-dc2fa48fee04', 'paris', '{"list":{"id":"531124c4-d209-4831-8472-dc2fa48fee04","name":"Spelling","language":"en","fingerprint":null},"entry":{"word":"paris","spelling":"Paris","clue":"a capital"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 1, NULL);
INSERT INTO public.practice_words VALUES ('e281e271-d0c4-4d47-8c13-ff4d3ba44ba5', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'en', 'separate', 'c5537210-82af-442e-bbcb-b7d06b937884', 'separate', '{"list":{"id":"c5537210-82af-442e-bbcb-b7d06b937884","name":"Spelling","language":"en","fingerprint":null},"entry":{"word":"separate","clue":"apart"}}', 0, NULL, 1, '2026-12-31T12:00:00.000Z', 4, NULL);
INSERT INTO public.practice_words VALUES ('e4c74e89-17dc-4d6c-8147-7f22e1d110f7', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'en', 'necessary', 'c5537210-82af-442e-bbcb-b7d06b937884', 'necesary', '{"list":{"id":"c5537210-82af-442e-bbcb-b7d06b937884","name":"Spelling","language":"en","fingerprint":null},"entry":{"word":"necessary"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 2, NULL);
INSERT INTO public.room_players VALUES ('33dc5abf-8964-4d0a-b492-7745e70ff40c', '1c379166-2336-49dc-a76d-1e0f615bfa58');
INSERT INTO public.room_players VALUES ('734e4e0d-fc30-49b6-a07e-d6856dbb134a', '1c379166-2336-49dc-a76d-1e0f615bfa58');
INSERT INTO public.room_players VALUES ('cdbc4c11-07ca-4679-a397-f882ec39203b', '366fccf7-779d-42f6-b350-1f4893eaf33c');
INSERT INTO public.room_players VALUES ('9f59e721-400f-43ba-bfc5-e67470c6f77d', '366fccf7-779d-42f6-b350-1f4893eaf33c');
INSERT INTO public.room_players VALUES ('961d3b53-f293-4ae6-9491-2e2823fd3a01', '23c234c1-8a9a-4079-8d4c-5e4e34948ddb');
INSERT INTO public.room_players VALUES ('cc020a16-ed45-4160-a3d9-c6e8a168c95e', '23c234c1-8a9a-4079-8d4c-5e4e34948ddb');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (3, '366fccf7-779d-42f6-b350-1f4893eaf33c', '9c78e118-94af-405e-99f8-399c60b88b05', '2026-12-31T12:00:00.000Z', '2026-12-31T12:00:15.000Z', '{"id":"366fccf7-779d-42f6-b350-1f4893eaf33c","code":"01107464","hostId":"9c78e118-94af-405e-99f8-399c60b88b05","options":{"style":"VOTE","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":false,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":5,"changedAt":1798718400000,"phase":"PLAYING","step":2,"deadline":1798718415000,"stoodSince":1798718400000,"isHurried":false,"isPaused":false,"msLeft":null,"hostPlays":false,"members":[{"playerId":"cdbc4c11-07ca-4679-a397-f882ec39203b","name":"Ann","isAudience":false,"roundScore":0,"knowsWord":false,"vote":"a","wrongWords":[],"race":null,"number":1,"wins":0,"score":0,"missed":0,"queuedAt":1,"losesTurn":false},{"playerId":"9f59e721-400f-43ba-bfc5-e67470c6f77d","name":"Bo","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":2,"wins":0,"score":0,"missed":0,"queuedAt":2,"losesTurn":false}],"chat":{"chatters":[],"missed":0},"lastJoined":2,"lastGuesser":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"366fccf7-779d-42f6-b350-1f4893eaf33c.round1","number":1,"setter":null,"authorId":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                           ');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (1, '4b17019e-89e8-4e92-b539-b45ac2640d2c', '5e6f2d88-faf4-4a32-8ad5-2056a0ab11ea', '2026-12-31T12:00:00.000Z', '2027-01-01T12:00:00.000Z', '{"id":"4b17019e-89e8-4e92-b539-b45ac2640d2c","code":"12829617","hostId":"5e6f2d88-faf4-4a32-8ad5-2056a0ab11ea","options":{"style":"VOTE","category":null,"difficulty":null,"membersSetWords":false,"rounds":null,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":true,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":4,"changedAt":1798718400000,"phase":"PLAYING","step":2,"deadline":null,"stoodSince":1798718400000,"isHurried":false,"isPaused":true,"msLeft":15000,"hostPlays":false,"members":[],"chat":{"chatters":[{"id":"7KJdNvrsb8St","name":"Cy","score":0,"roundScore":0,"vote":"hamster"}],"missed":0},"lastJoined":0,"lastGuesser":0,"matchRounds":1,"words":[],"wordsMet":["hamster"],"round":{"id":"4b17019e-89e8-4e92-b539-b45ac2640d2c.round1","number":1,"setter":null,"authorId":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                                                        ');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (2, '1c379166-2336-49dc-a76d-1e0f615bfa58', '9dce2685-5cb7-46f0-8e40-b163f2210128', '2026-12-31T12:00:00.000Z', '2026-12-31T12:00:20.000Z', '{"id":"1c379166-2336-49dc-a76d-1e0f615bfa58","code":"94632194","hostId":"9dce2685-5cb7-46f0-8e40-b163f2210128","options":{"style":"TURNS","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":false,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":5,"changedAt":1798718400000,"phase":"PLAYING","step":3,"deadline":1798718420000,"stoodSince":1798718400000,"isHurried":false,"isPaused":false,"msLeft":null,"hostPlays":false,"members":[{"playerId":"33dc5abf-8964-4d0a-b492-7745e70ff40c","name":"Ann","isAudience":false,"roundScore":1,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":1,"wins":0,"score":1,"missed":0,"queuedAt":1,"losesTurn":false},{"playerId":"734e4e0d-fc30-49b6-a07e-d6856dbb134a","name":"Bo","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":2,"wins":0,"score":0,"missed":0,"queuedAt":2,"losesTurn":false}],"chat":{"chatters":[],"missed":0},"lastJoined":2,"lastGuesser":2,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"1c379166-2336-49dc-a76d-1e0f615bfa58.round1","number":1,"setter":null,"authorId":null,"guesser":2,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[{"kind":"LETTER","text":"a","isHit":true}],"hintsTaken":[],"clue":null},"credits":[{"member":1,"voteCount":null,"points":1}],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                           ');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (4, '23c234c1-8a9a-4079-8d4c-5e4e34948ddb', '8c7832a9-98df-4bb5-b280-4efd5e17fefc', '2026-12-31T12:00:00.000Z', '2026-12-31T12:02:00.000Z', '{"id":"23c234c1-8a9a-4079-8d4c-5e4e34948ddb","code":"17729117","hostId":"8c7832a9-98df-4bb5-b280-4efd5e17fefc","options":{"style":"RACE","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":false,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":5,"changedAt":1798718400000,"phase":"PLAYING","step":2,"deadline":1798718520000,"stoodSince":1798718400000,"isHurried":false,"isPaused":false,"msLeft":null,"hostPlays":false,"members":[{"playerId":"961d3b53-f293-4ae6-9491-2e2823fd3a01","name":"Ann","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":{"tried":["a"],"status":"IN_PROGRESS","revealedCount":1,"attemptsLeft":10,"place":null},"number":1,"wins":0,"score":0,"missed":0,"queuedAt":1,"losesTurn":false},{"playerId":"cc020a16-ed45-4160-a3d9-c6e8a168c95e","name":"Bo","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":2,"wins":0,"score":0,"missed":0,"queuedAt":2,"losesTurn":false}],"chat":{"chatters":[],"missed":0},"lastJoined":2,"lastGuesser":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"23c234c1-8a9a-4079-8d4c-5e4e34948ddb.round1","number":1,"setter":null,"authorId":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                       ');
INSERT INTO public.shared_lists OVERRIDING SYSTEM VALUE VALUES (1, '531124c4-d209-4831-8472-dc2fa48fee04', '2163b217-ec93-4c45-9d63-a6eb99ac8f86', '70ca0c30-af7c-4c08-a845-ac47e626cfe8', '{"picture":"SNOWMAN","version":2,"wordList":{"id":"531124c4-d209-4831-8472-dc2fa48fee04","name":"Spelling","language":"en","fingerprint":null},"resultsId":"2163b217-ec93-4c45-9d63-a6eb99ac8f86","authorId":"70ca0c30-af7c-4c08-a845-ac47e626cfe8","size":2,"maxAttempts":10,"createdAt":"2026-12-31T12:00:00.000Z"}', '[{"word":"paris","spelling":"Paris","clue":"a capital"},{"word":"café"}]');
INSERT INTO public.shared_lists OVERRIDING SYSTEM VALUE VALUES (2, 'c5537210-82af-442e-bbcb-b7d06b937884', '21c88ee6-a82b-4335-8c32-7730b8189342', '6fe6d575-1043-47af-9339-0cffaaad90ed', '{"picture":"SNOWMAN","version":2,"wordList":{"id":"c5537210-82af-442e-bbcb-b7d06b937884","name":"Spelling","language":"en","fingerprint":null},"resultsId":"21c88ee6-a82b-4335-8c32-7730b8189342","authorId":"6fe6d575-1043-47af-9339-0cffaaad90ed","size":2,"maxAttempts":10,"createdAt":"2026-12-31T12:00:00.000Z"}', '[{"word":"separate","clue":"apart"},{"id":"necesary","word":"necessary"}]');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (1, '531124c4-d209-4831-8472-dc2fa48fee04', '689e3074-cf96-4eeb-8bd3-04ab9b0a22c7', 0, '{"playerId":"689e3074-cf96-4eeb-8bd3-04ab9b0a22c7","version":3,"name":"Ada L","isRemoved":false,"played":1,"wins":1,"misspelt":1,"misses":2,"hints":0}');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (7, 'c5537210-82af-442e-bbcb-b7d06b937884', 'fcfb7180-fbf2-442b-97dd-a831479099af', 0, '{"playerId":"fcfb7180-fbf2-442b-97dd-a831479099af","version":5,"name":"Ada","isRemoved":false,"played":2,"wins":1,"misspelt":0,"misses":1,"hints":0,"classId":"c652cf30-2d0c-4050-a5eb-7c0363055f59"}');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (11, 'c5537210-82af-442e-bbcb-b7d06b937884', '3c3ab8ca-1455-4d52-9aff-afb282027c98', 0, '{"playerId":"3c3ab8ca-1455-4d52-9aff-afb282027c98","version":1,"name":"Zelda","isRemoved":false,"played":0,"wins":0,"misspelt":0,"misses":0,"hints":0}');
INSERT INTO public.tallies VALUES ('531124c4-d209-4831-8472-dc2fa48fee04', 'paris', 'Paris', 3, 1, 1, 2, 'paris');
INSERT INTO public.tallies VALUES ('c5537210-82af-442e-bbcb-b7d06b937884', 'separate', 'separate', 1, 1, 0, 1, 'separate');
INSERT INTO public.tallies VALUES ('c5537210-82af-442e-bbcb-b7d06b937884', 'necesary', 'necessary', 3, 1, 1, 0, 'necessary');
INSERT INTO public.tokens VALUES ('cB_NCWfOj0R-x50Mm5vdALWWJn8YZfkAEz-U9qYpzxE', '6204d274-42ae-4a8a-ad93-68f2b3d6c078', 'shown');
INSERT INTO public.tokens VALUES ('VKj3t7FatOsOBkSY6uPVJKNasBMZ03uF58F39qCA2kQ', '49c415b0-2c1f-4985-9e24-9e91346c0802', 'shown');
INSERT INTO public.tokens VALUES ('aTK-tVjbwmU_F63EGEH55uPDqgDy2EKhtzBfUr3sxQo', '70ca0c30-af7c-4c08-a845-ac47e626cfe8', 'shown');
INSERT INTO public.tokens VALUES ('6t8s2sQjWssqD9yH311DyF6tyN2jSrwm8ck9hTJ7vgg', '689e3074-cf96-4eeb-8bd3-04ab9b0a22c7', 'shown');
INSERT INTO public.tokens VALUES ('RATwidph9j02PTxQyOY8RccscX0DqQM3e7IhIMW6p5U', '6fe6d575-1043-47af-9339-0cffaaad90ed', 'shown');
INSERT INTO public.tokens VALUES ('UMU7N85BUCNWfPRUBJtKFe29p3HpYF2neICy4rewUWM', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'shown');
INSERT INTO public.tokens VALUES ('t5-Oz21IMZxh-cj3ilzRDQ_CPlbB4kbson-Hc0WEIw0', 'fcfb7180-fbf2-442b-97dd-a831479099af', 'device');
INSERT INTO public.tokens VALUES ('O9QLrzUSRnjp7XHJWUL63Gh7cnZebTOoyl544ZON1Ow', '3c3ab8ca-1455-4d52-9aff-afb282027c98', 'shown');
INSERT INTO public.tokens VALUES ('R2nPpm7orsC7n_3yOw4ENWOmqcscnNSdhf6y2MM0txE', '5e6f2d88-faf4-4a32-8ad5-2056a0ab11ea', 'shown');
INSERT INTO public.tokens VALUES ('NYifxRaFc6L9ptgc7PRrutJSG688CYFAHhMarsbVSC8', '9dce2685-5cb7-46f0-8e40-b163f2210128', 'shown');
INSERT INTO public.tokens VALUES ('LJBSwYK3zsJ2nDEhAN2POrWy2w_LGGqSxQN7suc2tSc', '33dc5abf-8964-4d0a-b492-7745e70ff40c', 'shown');
INSERT INTO public.tokens VALUES ('yJ7sSiTEJy_ONooP3hZsLi3HVvawgYHOlx19cp8gx0U', '734e4e0d-fc30-49b6-a07e-d6856dbb134a', 'shown');
INSERT INTO public.tokens VALUES ('hC8yTmvsZVd-WPFRHeMllAmHy1FjGgvXhz5dX5JIy5Q', '9c78e118-94af-405e-99f8-399c60b88b05', 'shown');
INSERT INTO public.tokens VALUES ('IpSWtvXh3qsW2Nu02Coz9AHqNxaOccK2iZJjFgjzXIs', 'cdbc4c11-07ca-4679-a397-f882ec39203b', 'shown');
INSERT INTO public.tokens VALUES ('Vk-xFGuL5HPkULNFoeEyDG1z9cnY_vz9bB9rOV96NSo', '9f59e721-400f-43ba-bfc5-e67470c6f77d', 'shown');
INSERT INTO public.tokens VALUES ('_weqRXdkXec327aq-5F00--BJ5lBlvo2AeFQNZlboOA', '8c7832a9-98df-4bb5-b280-4efd5e17fefc', 'shown');
INSERT INTO public.tokens VALUES ('w2aMXbunyzp0IvTCOS-_n0elACEVIr0SPpi70kVHcUI', '961d3b53-f293-4ae6-9491-2e2823fd3a01', 'shown');
INSERT INTO public.tokens VALUES ('WqM4b6XcW4Ep65fn2yiWacFQQd5ORNbYGdhig5nMIzk', 'cc020a16-ed45-4160-a3d9-c6e8a168c95e', 'shown');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (1, '689e3074-cf96-4eeb-8bd3-04ab9b0a22c7', NULL, NULL, '2026-12-31T12:00:00.000Z');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (3, 'fcfb7180-fbf2-442b-97dd-a831479099af', 'c652cf30-2d0c-4050-a5eb-7c0363055f59', '878112833225', '2026-12-31T12:00:00.000Z');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (4, '1c60e8f1-1eea-4a51-869c-f31a69929e0e', 'c652cf30-2d0c-4050-a5eb-7c0363055f59', '460772891239', '2026-12-31T12:00:00.000Z');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (5, '3c3ab8ca-1455-4d52-9aff-afb282027c98', '6fe6d575-1043-47af-9339-0cffaaad90ed', NULL, '2026-12-31T12:00:00.000Z');
SELECT pg_catalog.setval('public.assignments_number_seq', 1, true);
SELECT pg_catalog.setval('public.classes_number_seq', 2, true);
SELECT pg_catalog.setval('public.games_number_seq', 10, true);
SELECT pg_catalog.setval('public.rooms_number_seq', 4, true);
SELECT pg_catalog.setval('public.shared_lists_number_seq', 2, true);
SELECT pg_catalog.setval('public.standings_number_seq', 11, true);
SELECT pg_catalog.setval('public.wards_number_seq', 5, true);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_class_id_list_id_key UNIQUE (class_id, list_id);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_id_key UNIQUE (id);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_list_id_key UNIQUE (list_id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_room_id_key UNIQUE (room_id);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_pkey PRIMARY KEY (list_id, date, outcome);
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
ALTER TABLE ONLY public.practice_words
    ADD CONSTRAINT practice_words_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practice_words
    ADD CONSTRAINT practice_words_player_id_language_word_key UNIQUE (player_id, language, word);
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
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (list_id, entry_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.wards
    ADD CONSTRAINT wards_card_key UNIQUE (card);
ALTER TABLE ONLY public.wards
    ADD CONSTRAINT wards_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.wards
    ADD CONSTRAINT wards_player_id_key UNIQUE (player_id);
CREATE INDEX assignments_of_list ON public.assignments USING btree (list_id);
CREATE INDEX classes_of_teacher ON public.classes USING btree (teacher_id, number);
CREATE INDEX games_abandoned ON public.games USING btree (abandoned_at) WHERE (abandoned_at IS NOT NULL);
CREATE UNIQUE INDEX games_daily ON public.games USING btree (player_id, date, list_id) WHERE (date IS NOT NULL);
CREATE INDEX games_finished_on_word ON public.games USING btree (list_id, classic_word, number, player_id) WHERE ((kind = 'SHARED'::text) AND (track IS NULL));
CREATE UNIQUE INDEX games_in_progress ON public.games USING btree (player_id, track) WHERE (track IS NOT NULL);
CREATE INDEX games_of_climber ON public.games USING btree (player_id, number) WHERE (kind = 'CLIMB'::text);
CREATE INDEX games_of_climber_on_list ON public.games USING btree (player_id, list_id, number) WHERE (kind = 'CLIMB'::text);
CREATE INDEX games_of_player ON public.games USING btree (player_id, number);
CREATE INDEX games_of_player_on_list ON public.games USING btree (player_id, list_id, number, classic_word);
CREATE INDEX games_on_shared_list ON public.games USING btree (list_id, number) WHERE (kind = 'SHARED'::text);
CREATE INDEX players_idle ON public.players USING btree (idle_since) WHERE (idle_since IS NOT NULL);
CREATE UNIQUE INDEX practice_dealt ON public.practice_words USING btree (player_id) WHERE (game_id IS NOT NULL);
CREATE INDEX practice_due ON public.practice_words USING btree (player_id, due_at, turn);
CREATE INDEX practice_of_list ON public.practice_words USING btree (list_id, entry_id) WHERE (entry_id IS NOT NULL);
CREATE INDEX room_players_of_room ON public.room_players USING btree (room_id);
CREATE INDEX rooms_due ON public.rooms USING btree (due_at);
CREATE INDEX rooms_of_host ON public.rooms USING btree (host_id);
CREATE INDEX shared_lists_of_author ON public.shared_lists USING btree (author_id, number);
CREATE INDEX standings_of_player ON public.standings USING btree (player_id);
CREATE INDEX tokens_of_player ON public.tokens USING btree (player_id);
CREATE INDEX wards_of_owner ON public.wards USING btree (owner_id, number);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.shared_lists(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_teacher_id_fkey FOREIGN KEY (teacher_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.shared_lists(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.practice_words
    ADD CONSTRAINT practice_words_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.wards
    ADD CONSTRAINT wards_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
