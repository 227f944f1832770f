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
INSERT INTO public.assignments OVERRIDING SYSTEM VALUE VALUES (1, 'c1bf764c-f1ef-400f-9928-4ebf2909b5fb', '611872a2-200f-4976-a04f-8c41d314889f', '2027-01-08');
INSERT INTO public.classes OVERRIDING SYSTEM VALUE VALUES (1, 'c1bf764c-f1ef-400f-9928-4ebf2909b5fb', '12ea22d6-e641-49bb-b209-c543de7dae57', '{"id":"c1bf764c-f1ef-400f-9928-4ebf2909b5fb","teacherId":"12ea22d6-e641-49bb-b209-c543de7dae57","name":"3b","done":["c14be10f-d7f5-42a5-86b8-fde684eb7480"]}');
INSERT INTO public.codes VALUES ('80490056', NULL, '39b9f427-cece-476c-8760-3ddcc665d42d', '2027-01-01T12:00:00.000Z');
INSERT INTO public.codes VALUES ('46159232', '67140b2e-338e-4936-a442-2db7a9eb442e', NULL, NULL);
INSERT INTO public.codes VALUES ('05498107', '0c7e2ff3-1c70-43b9-af5d-1eb0977d9ffc', NULL, NULL);
INSERT INTO public.codes VALUES ('81653980', '2e318379-23e5-425f-838a-f54bb33586ca', NULL, NULL);
INSERT INTO public.codes VALUES ('41755792', '3b8765de-423a-4608-a198-aec15c9dcb19', NULL, NULL);
INSERT INTO public.daily_results VALUES ('builtin/de', '2026-12-31', -1, 1);
INSERT INTO public.daily_words VALUES ('builtin/de', '2026-12-31', '{"entry":{"word":"brosche","spelling":"Brosche","definition":"Schmuckstück zum Anstecken","hint":"Schmuckstück zum Anstecken"},"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"maxAttempts":10}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (5, '3d87b728-9737-4fd7-afe0-c2ff2e8a8e33', '3b68f6db-b474-4724-a5c2-a9e76aba2563', 'builtin/fr', 'climb builtin/fr', 'policier', NULL, NULL, NULL, 2, '{"id":"3d87b728-9737-4fd7-afe0-c2ff2e8a8e33","playerId":"3b68f6db-b474-4724-a5c2-a9e76aba2563","kind":"CLIMB","startedAt":"2026-12-31T12:00:00.000Z","category":"métiers","difficulty":null,"date":null,"position":1,"climb":{"wordsBelow":[],"evilWordsMet":[],"summit":100,"previousBest":0},"maxAttempts":10,"list":{"id":"builtin/fr","name":"Français de tous les jours","language":"fr","fingerprint":"vaSZ3AEPPMTsUB1y"},"mode":"CLIMB","secret":{"word":"policier","definition":"il fait respecter la loi et arrête les voleurs","hint":"il fait respecter la loi et arrête les voleurs"},"status":"IN_PROGRESS","guesses":[{"kind":"LETTER","text":"e","isHit":true}],"hintsTaken":[],"clue":null,"version":2,"lastChange":"GUESSED","ending":null}', 'CLIMB');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (1, '354554dd-5cd7-43bb-9b4e-f2667dd59fc9', 'fe523c88-1349-4b16-b954-892fbe653324', 'pets', NULL, 'hamster', NULL, NULL, NULL, 3, '{"id":"354554dd-5cd7-43bb-9b4e-f2667dd59fc9","playerId":"fe523c88-1349-4b16-b954-892fbe653324","kind":"ORDINARY","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"pets","name":"pets","language":"en","fingerprint":"UzUqbbCE5K7yuxSd"},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"hamster","definition":"a pet","hint":"a pet"},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"hamster","isHit":true}],"hintsTaken":[],"clue":null,"version":3,"lastChange":"GUESSED","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":1}}', 'ORDINARY');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (2, '1010dd94-4c15-4f2c-a0a7-45f7c6709038', 'fe523c88-1349-4b16-b954-892fbe653324', 'builtin/de', NULL, NULL, '2026-12-31', NULL, NULL, 2, '{"id":"1010dd94-4c15-4f2c-a0a7-45f7c6709038","playerId":"fe523c88-1349-4b16-b954-892fbe653324","kind":"DAILY","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":"2026-12-31","position":null,"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"maxAttempts":10,"mode":"DAILY","secret":{"word":"brosche","spelling":"Brosche","definition":"Schmuckstück zum Anstecken","hint":"Schmuckstück zum Anstecken"},"status":"LOST","guesses":[],"hintsTaken":[],"clue":null,"version":2,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":0}}', 'DAILY');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (3, '646e929c-9f6f-4cf2-b621-e94c4396a34c', 'fe523c88-1349-4b16-b954-892fbe653324', 'pets', 'ordinary', 'hamster', NULL, NULL, NULL, 2, '{"id":"646e929c-9f6f-4cf2-b621-e94c4396a34c","playerId":"fe523c88-1349-4b16-b954-892fbe653324","kind":"ORDINARY","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"pets","name":"pets","language":"en","fingerprint":"UzUqbbCE5K7yuxSd"},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"hamster","definition":"a pet","hint":"a pet"},"status":"IN_PROGRESS","guesses":[],"hintsTaken":["CLUE"],"clue":"a pet","version":2,"lastChange":"CLUE_TAKEN","ending":null}', 'ORDINARY');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (4, 'c6c50817-dd3b-450b-88ec-9af1aa0b17e8', '3b68f6db-b474-4724-a5c2-a9e76aba2563', 'builtin/de', NULL, 'flughafen', NULL, NULL, NULL, 2, '{"id":"c6c50817-dd3b-450b-88ec-9af1aa0b17e8","playerId":"3b68f6db-b474-4724-a5c2-a9e76aba2563","kind":"CLIMB","startedAt":"2026-12-31T12:00:00.000Z","category":"unterwegs","difficulty":null,"date":null,"position":1,"climb":{"wordsBelow":[],"evilWordsMet":[],"summit":100,"previousBest":0},"maxAttempts":10,"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"mode":"CLIMB","secret":{"word":"flughafen","spelling":"Flughafen","definition":"hier starten und landen die großen Maschinen","hint":"hier starten und landen die großen Maschinen"},"status":"LOST","guesses":[],"hintsTaken":[],"clue":null,"version":2,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-1}}', 'CLIMB');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (6, 'aa351639-b825-483d-8aee-93bf5854227f', 'f0f5675b-17c7-491d-9ca5-c5ec5fcb468d', '39b9f427-cece-476c-8760-3ddcc665d42d', NULL, 'paris', NULL, NULL, NULL, 4, '{"id":"aa351639-b825-483d-8aee-93bf5854227f","playerId":"f0f5675b-17c7-491d-9ca5-c5ec5fcb468d","kind":"SHARED","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":1,"list":{"id":"39b9f427-cece-476c-8760-3ddcc665d42d","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"paris","spelling":"Paris","definition":null,"hint":null},"status":"WON","guesses":[{"kind":"LETTER","text":"z","isHit":false},{"kind":"WORD","text":"parys","isHit":false},{"kind":"WORD","text":"paris","isHit":true}],"hintsTaken":[],"clue":"a capital","version":4,"lastChange":"GUESSED","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":1}}', 'SHARED');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (9, '5e17771c-d2b9-4761-b37b-ca6bc27d020a', 'eee0f093-e525-4522-813c-1deb254f09ad', '611872a2-200f-4976-a04f-8c41d314889f', NULL, 'necesary', NULL, NULL, NULL, 3, '{"id":"5e17771c-d2b9-4761-b37b-ca6bc27d020a","playerId":"eee0f093-e525-4522-813c-1deb254f09ad","kind":"SHARED","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":2,"list":{"id":"611872a2-200f-4976-a04f-8c41d314889f","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"necesary","definition":null,"hint":null},"status":"LOST","guesses":[{"kind":"LETTER","text":"z","isHit":false}],"hintsTaken":[],"clue":null,"version":3,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-2}}', 'SHARED');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (8, 'bb9289c2-f613-403d-8f02-66b580a05305', 'eee0f093-e525-4522-813c-1deb254f09ad', '611872a2-200f-4976-a04f-8c41d314889f', NULL, 'separate', NULL, NULL, NULL, 3, '{"id":"bb9289c2-f613-403d-8f02-66b580a05305","playerId":"eee0f093-e525-4522-813c-1deb254f09ad","kind":"SHARED","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":1,"list":{"id":"611872a2-200f-4976-a04f-8c41d314889f","name":"Spelling","language":"en","fingerprint":null},"mode":"CLASSIC","maxAttempts":10,"secret":{"word":"separate","definition":null,"hint":null},"status":"LOST","guesses":[{"kind":"WORD","text":"seperate","isHit":false}],"hintsTaken":[],"clue":"apart","version":3,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-1}}', 'SHARED');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES (10, 'daa8571b-03ba-44a7-ae33-b0c6a227eef4', 'eee0f093-e525-4522-813c-1deb254f09ad', '611872a2-200f-4976-a04f-8c41d314889f', NULL, NULL, NULL, NULL, NULL, 3, '{"id":"daa8571b-03ba-44a7-ae33-b0c6a227eef4","playerId":"eee0f093-e525-4522-813c-1deb254f09ad","kind":"PRACTICE","startedAt":"2026-12-31T12:00:00.000Z","category":null,"difficulty":null,"date":null,"position":null,"list":{"id":"611872a2-200f-4976-a04f-8c41d314889f","name":"Spelling","language":"en","fingerprint":null},"mode":"PRACTICE","maxAttempts":10,"secret":{"word":"separate","definition":null,"hint":null},"status":"LOST","guesses":[],"hintsTaken":[],"clue":"apart","version":3,"lastChange":"QUIT","ending":{"at":"2026-12-31T12:00:00.000Z","totalScore":-3},"isSpeltRight":true}', 'PRACTICE');
INSERT INTO public.hangman_installation VALUES ('1d88b301-8934-4bc0-a009-093409565097', 6);
INSERT INTO public.players VALUES ('e141d65c-1152-47dc-812c-b06e2720f8e0', NULL, '{"id":"e141d65c-1152-47dc-812c-b06e2720f8e0","name":"Ben","stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null,"classId":"c1bf764c-f1ef-400f-9928-4ebf2909b5fb"}');
INSERT INTO public.players VALUES ('12ea22d6-e641-49bb-b209-c543de7dae57', NULL, '{"id":"12ea22d6-e641-49bb-b209-c543de7dae57","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('142d5181-5226-4c44-be30-41e81eb4b245', NULL, '{"id":"142d5181-5226-4c44-be30-41e81eb4b245","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('fe523c88-1349-4b16-b954-892fbe653324', NULL, '{"id":"fe523c88-1349-4b16-b954-892fbe653324","name":"Spelare å","stats":{"wins":1,"losses":1,"currentStreak":0,"bestStreak":1,"winsByAttemptsUsed":[0,1],"dailyRun":{"length":0,"lastDate":"2026-12-31","lengthBefore":0}},"currentGameId":"646e929c-9f6f-4cf2-b621-e94c4396a34c","idleSince":null}');
INSERT INTO public.players VALUES ('3b68f6db-b474-4724-a5c2-a9e76aba2563', NULL, '{"id":"3b68f6db-b474-4724-a5c2-a9e76aba2563","name":null,"stats":{"wins":0,"losses":1,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null,"bestClimb":0},"currentGameId":"3d87b728-9737-4fd7-afe0-c2ff2e8a8e33","idleSince":null}');
INSERT INTO public.players VALUES ('23531f66-091b-4a22-b393-d869eae98718', NULL, '{"id":"23531f66-091b-4a22-b393-d869eae98718","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('f0f5675b-17c7-491d-9ca5-c5ec5fcb468d', NULL, '{"id":"f0f5675b-17c7-491d-9ca5-c5ec5fcb468d","name":"Ada","stats":{"wins":1,"losses":0,"currentStreak":1,"bestStreak":1,"winsByAttemptsUsed":[0,0,1],"dailyRun":null},"currentGameId":"aa351639-b825-483d-8aee-93bf5854227f","idleSince":null,"isGuest":true}');
INSERT INTO public.players VALUES ('eee0f093-e525-4522-813c-1deb254f09ad', NULL, '{"id":"eee0f093-e525-4522-813c-1deb254f09ad","name":"Ada","stats":{"wins":0,"losses":3,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":"daa8571b-03ba-44a7-ae33-b0c6a227eef4","idleSince":null,"classId":"c1bf764c-f1ef-400f-9928-4ebf2909b5fb"}');
INSERT INTO public.players VALUES ('e450a548-99fe-4b64-bb2a-51eb228e31f8', '2026-12-31T12:00:00.000Z', '{"id":"e450a548-99fe-4b64-bb2a-51eb228e31f8","name":"Zelda","stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":"2026-12-31T12:00:00.000Z","isGuest":true}');
INSERT INTO public.players VALUES ('301fdf1a-d677-403b-8fa0-66e0fe3d2110', NULL, '{"id":"301fdf1a-d677-403b-8fa0-66e0fe3d2110","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('67c9abb1-8eb7-4f13-a629-b7557d5c28fc', NULL, '{"id":"67c9abb1-8eb7-4f13-a629-b7557d5c28fc","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('ad34b849-22bf-49ff-aa37-c98ea3bd1668', NULL, '{"id":"ad34b849-22bf-49ff-aa37-c98ea3bd1668","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('f6d92fe9-b81f-49b0-aaa8-7beb615f7f95', NULL, '{"id":"f6d92fe9-b81f-49b0-aaa8-7beb615f7f95","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('2b6bcfe5-66b2-4eb0-ab73-760df37f1726', NULL, '{"id":"2b6bcfe5-66b2-4eb0-ab73-760df37f1726","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('fea6581d-c90f-4ce4-95d4-dacd1c977d23', NULL, '{"id":"fea6581d-c90f-4ce4-95d4-dacd1c977d23","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('43725016-f3b5-444b-a314-999b2d66d094', NULL, '{"id":"43725016-f3b5-444b-a314-999b2d66d094","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('5a43c477-4ba8-4770-9ec6-b5ae59c0e1a0', NULL, '{"id":"5a43c477-4ba8-4770-9ec6-b5ae59c0e1a0","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.players VALUES ('bf954e7c-73fa-442d-ac62-1c9088934937', NULL, '{"id":"bf954e7c-73fa-442d-ac62-1c9088934937","name":null,"stats":{"wins":0,"losses":0,"currentStreak":0,"bestStreak":0,"winsByAttemptsUsed":[],"dailyRun":null},"currentGameId":null,"idleSince":null}');
INSERT INTO public.practice_words VALUES ('f713842c-23dc-4000-a28e-48f2c8adbc93', 'fe523c88-1349-4b16-b954-892fbe653324', 'de', 'brosche', 'builtin/de', NULL, '{"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"entry":{"word":"brosche","spelling":"Brosche","definition":"Schmuckstück zum Anstecken","clue":"Schmuckstück zum Anstecken"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 1, NULL);
INSERT INTO public.practice_words VALUES ('dedee1c8-7060-489a-a120-a25e4d2741eb', '3b68f6db-b474-4724-a5c2-a9e76aba2563', 'de', 'flughafen', 'builtin/de', NULL, '{"list":{"id":"builtin/de","name":"Deutsch im Alltag","language":"de","fingerprint":"acnBR5OjYZk7laoF"},"entry":{"word":"flughafen","spelling":"Flughafen","definition":"hier starten und landen die großen Maschinen","clue":"hier starten und landen die großen Maschinen"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 1, NULL);
INSERT INTO public.practice_words VALUES ('fcbade13-f83d-49e9-a269-2f1875597163', 'f0f5675b-17c7-491d-9ca5-c5ec5fcb468d', 'en', 'paris', '39b9f427-cece-476c-8760-3ddcc665d42d', 'paris', '{"list":{"id":"39b9f427-cece-476c-8760-3ddcc665d42d","name":"Spelling","language":"en","fingerprint":null},"entry":{"word":"paris","spelling":"Paris","clue":"a capital"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 1, NULL);
INSERT INTO public.practice_words VALUES ('532b9638-5abf-4f85-94fe-f80dc993a047', 'eee0f093-e525-4522-813c-1deb254f09ad', 'en', 'separate', '611872a2-200f-4976-a04f-8c41d314889f', 'separate', '{"list":{"id":"611872a2-200f-4976-a04f-8c41d314889f","name":"Spelling","language":"en","fingerprint":null},"entry":{"word":"separate","clue":"apart"}}', 0, NULL, 1, '2026-12-31T12:00:00.000Z', 4, NULL);
INSERT INTO public.practice_words VALUES ('8fb94bb3-7d3b-46e8-a95d-113e8eee688a', 'eee0f093-e525-4522-813c-1deb254f09ad', 'en', 'necessary', '611872a2-200f-4976-a04f-8c41d314889f', 'necesary', '{"list":{"id":"611872a2-200f-4976-a04f-8c41d314889f","name":"Spelling","language":"en","fingerprint":null},"entry":{"word":"necessary"}}', 0, NULL, 0, '2026-12-31T12:00:00.000Z', 2, NULL);
INSERT INTO public.room_players VALUES ('ad34b849-22bf-49ff-aa37-c98ea3bd1668', '0c7e2ff3-1c70-43b9-af5d-1eb0977d9ffc');
INSERT INTO public.room_players VALUES ('f6d92fe9-b81f-49b0-aaa8-7beb615f7f95', '0c7e2ff3-1c70-43b9-af5d-1eb0977d9ffc');
INSERT INTO public.room_players VALUES ('fea6581d-c90f-4ce4-95d4-dacd1c977d23', '2e318379-23e5-425f-838a-f54bb33586ca');
INSERT INTO public.room_players VALUES ('43725016-f3b5-444b-a314-999b2d66d094', '2e318379-23e5-425f-838a-f54bb33586ca');
INSERT INTO public.room_players VALUES ('bf954e7c-73fa-442d-ac62-1c9088934937', '3b8765de-423a-4608-a198-aec15c9dcb19');
INSERT INTO public.room_players VALUES ('142d5181-5226-4c44-be30-41e81eb4b245', '3b8765de-423a-4608-a198-aec15c9dcb19');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (3, '2e318379-23e5-425f-838a-f54bb33586ca', '2b6bcfe5-66b2-4eb0-ab73-760df37f1726', '2026-12-31T12:00:00.000Z', '2026-12-31T12:00:15.000Z', '{"id":"2e318379-23e5-425f-838a-f54bb33586ca","code":"81653980","hostId":"2b6bcfe5-66b2-4eb0-ab73-760df37f1726","options":{"style":"VOTE","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":false,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":5,"changedAt":1798718400000,"phase":"PLAYING","step":2,"deadline":1798718415000,"stoodSince":1798718400000,"isHurried":false,"isPaused":false,"msLeft":null,"hostPlays":false,"members":[{"playerId":"fea6581d-c90f-4ce4-95d4-dacd1c977d23","name":"Ann","isAudience":false,"roundScore":0,"knowsWord":false,"vote":"a","wrongWords":[],"race":null,"number":1,"wins":0,"score":0,"missed":0,"queuedAt":1,"losesTurn":false},{"playerId":"43725016-f3b5-444b-a314-999b2d66d094","name":"Bo","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":2,"wins":0,"score":0,"missed":0,"queuedAt":2,"losesTurn":false}],"chat":{"chatters":[],"missed":0},"lastJoined":2,"lastGuesser":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"2e318379-23e5-425f-838a-f54bb33586ca.round1","number":1,"setter":null,"authorId":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                           ');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (1, '67140b2e-338e-4936-a442-2db7a9eb442e', '301fdf1a-d677-403b-8fa0-66e0fe3d2110', '2026-12-31T12:00:00.000Z', '2027-01-01T12:00:00.000Z', '{"id":"67140b2e-338e-4936-a442-2db7a9eb442e","code":"46159232","hostId":"301fdf1a-d677-403b-8fa0-66e0fe3d2110","options":{"style":"VOTE","category":null,"difficulty":null,"membersSetWords":false,"rounds":null,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":true,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":4,"changedAt":1798718400000,"phase":"PLAYING","step":2,"deadline":null,"stoodSince":1798718400000,"isHurried":false,"isPaused":true,"msLeft":15000,"hostPlays":false,"members":[],"chat":{"chatters":[{"id":"agZRjEnqjSHg","name":"Cy","score":0,"roundScore":0,"vote":"hamster"}],"missed":0},"lastJoined":0,"lastGuesser":0,"matchRounds":1,"words":[],"wordsMet":["hamster"],"round":{"id":"67140b2e-338e-4936-a442-2db7a9eb442e.round1","number":1,"setter":null,"authorId":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                                                        ');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (2, '0c7e2ff3-1c70-43b9-af5d-1eb0977d9ffc', '67c9abb1-8eb7-4f13-a629-b7557d5c28fc', '2026-12-31T12:00:00.000Z', '2026-12-31T12:00:20.000Z', '{"id":"0c7e2ff3-1c70-43b9-af5d-1eb0977d9ffc","code":"05498107","hostId":"67c9abb1-8eb7-4f13-a629-b7557d5c28fc","options":{"style":"TURNS","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":false,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":5,"changedAt":1798718400000,"phase":"PLAYING","step":3,"deadline":1798718420000,"stoodSince":1798718400000,"isHurried":false,"isPaused":false,"msLeft":null,"hostPlays":false,"members":[{"playerId":"ad34b849-22bf-49ff-aa37-c98ea3bd1668","name":"Ann","isAudience":false,"roundScore":1,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":1,"wins":0,"score":1,"missed":0,"queuedAt":1,"losesTurn":false},{"playerId":"f6d92fe9-b81f-49b0-aaa8-7beb615f7f95","name":"Bo","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":2,"wins":0,"score":0,"missed":0,"queuedAt":2,"losesTurn":false}],"chat":{"chatters":[],"missed":0},"lastJoined":2,"lastGuesser":2,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"0c7e2ff3-1c70-43b9-af5d-1eb0977d9ffc.round1","number":1,"setter":null,"authorId":null,"guesser":2,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[{"kind":"LETTER","text":"a","isHit":true}],"hintsTaken":[],"clue":null},"credits":[{"member":1,"voteCount":null,"points":1}],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                           ');
INSERT INTO public.rooms OVERRIDING SYSTEM VALUE VALUES (4, '3b8765de-423a-4608-a198-aec15c9dcb19', '5a43c477-4ba8-4770-9ec6-b5ae59c0e1a0', '2026-12-31T12:00:00.000Z', '2026-12-31T12:02:00.000Z', '{"id":"3b8765de-423a-4608-a198-aec15c9dcb19","code":"41755792","hostId":"5a43c477-4ba8-4770-9ec6-b5ae59c0e1a0","options":{"style":"RACE","category":null,"difficulty":null,"membersSetWords":false,"rounds":2,"maxAttempts":null,"stepSeconds":null,"picture":"GALLOWS","isLocked":false,"keepsHost":false,"hasChat":false,"wordListId":"pets"},"list":{"name":"pets","language":"en","defaultAttempts":10,"size":1},"version":5,"changedAt":1798718400000,"phase":"PLAYING","step":2,"deadline":1798718520000,"stoodSince":1798718400000,"isHurried":false,"isPaused":false,"msLeft":null,"hostPlays":false,"members":[{"playerId":"bf954e7c-73fa-442d-ac62-1c9088934937","name":"Ann","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":{"tried":["a"],"status":"IN_PROGRESS","revealedCount":1,"attemptsLeft":10,"place":null},"number":1,"wins":0,"score":0,"missed":0,"queuedAt":1,"losesTurn":false},{"playerId":"142d5181-5226-4c44-be30-41e81eb4b245","name":"Bo","isAudience":false,"roundScore":0,"knowsWord":false,"vote":null,"wrongWords":[],"race":null,"number":2,"wins":0,"score":0,"missed":0,"queuedAt":2,"losesTurn":false}],"chat":{"chatters":[],"missed":0},"lastJoined":2,"lastGuesser":0,"matchRounds":2,"words":[{"secret":{"word":"hamster","definition":"a pet","hint":null},"clue":null}],"wordsMet":["hamster"],"round":{"id":"3b8765de-423a-4608-a198-aec15c9dcb19.round1","number":1,"setter":null,"authorId":null,"guesser":null,"puzzle":{"secret":{"word":"hamster","definition":"a pet","hint":null},"status":"IN_PROGRESS","maxAttempts":10,"guesses":[],"hintsTaken":[],"clue":null},"credits":[],"winners":0}}                                                                                                                                                                                                                                                                                                                                                                                                                                       ');
INSERT INTO public.shared_lists OVERRIDING SYSTEM VALUE VALUES (1, '39b9f427-cece-476c-8760-3ddcc665d42d', '1270fe08-3110-4b8f-b0ec-3ab95358d94e', '23531f66-091b-4a22-b393-d869eae98718', '{"picture":"SNOWMAN","version":2,"wordList":{"id":"39b9f427-cece-476c-8760-3ddcc665d42d","name":"Spelling","language":"en","fingerprint":null},"resultsId":"1270fe08-3110-4b8f-b0ec-3ab95358d94e","authorId":"23531f66-091b-4a22-b393-d869eae98718","size":2,"maxAttempts":10,"createdAt":"2026-12-31T12:00:00.000Z"}', '[{"word":"paris","spelling":"Paris","clue":"a capital"},{"word":"café"}]');
INSERT INTO public.shared_lists OVERRIDING SYSTEM VALUE VALUES (2, '611872a2-200f-4976-a04f-8c41d314889f', '0792ec94-6198-4439-8f90-6953dc1aed94', '12ea22d6-e641-49bb-b209-c543de7dae57', '{"picture":"SNOWMAN","version":2,"wordList":{"id":"611872a2-200f-4976-a04f-8c41d314889f","name":"Spelling","language":"en","fingerprint":null},"resultsId":"0792ec94-6198-4439-8f90-6953dc1aed94","authorId":"12ea22d6-e641-49bb-b209-c543de7dae57","size":2,"maxAttempts":10,"createdAt":"2026-12-31T12:00:00.000Z"}', '[{"word":"separate","clue":"apart"},{"id":"necesary","word":"necessary"}]');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (1, '39b9f427-cece-476c-8760-3ddcc665d42d', 'f0f5675b-17c7-491d-9ca5-c5ec5fcb468d', 0, '{"playerId":"f0f5675b-17c7-491d-9ca5-c5ec5fcb468d","version":3,"name":"Ada L","isRemoved":false,"played":1,"wins":1,"misspelt":1,"misses":2,"hints":0}');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (7, '611872a2-200f-4976-a04f-8c41d314889f', 'eee0f093-e525-4522-813c-1deb254f09ad', 0, '{"playerId":"eee0f093-e525-4522-813c-1deb254f09ad","version":5,"name":"Ada","isRemoved":false,"played":2,"wins":1,"misspelt":0,"misses":1,"hints":0,"classId":"c1bf764c-f1ef-400f-9928-4ebf2909b5fb"}');
INSERT INTO public.standings OVERRIDING SYSTEM VALUE VALUES (11, '611872a2-200f-4976-a04f-8c41d314889f', 'e450a548-99fe-4b64-bb2a-51eb228e31f8', 0, '{"playerId":"e450a548-99fe-4b64-bb2a-51eb228e31f8","version":1,"name":"Zelda","isRemoved":false,"played":0,"wins":0,"misspelt":0,"misses":0,"hints":0}');
INSERT INTO public.tallies VALUES ('39b9f427-cece-476c-8760-3ddcc665d42d', 'paris', 'Paris', 3, 1, 1, 2, 'paris');
INSERT INTO public.tallies VALUES ('611872a2-200f-4976-a04f-8c41d314889f', 'separate', 'separate', 1, 1, 0, 1, 'separate');
INSERT INTO public.tallies VALUES ('611872a2-200f-4976-a04f-8c41d314889f', 'necesary', 'necessary', 3, 1, 1, 0, 'necessary');
INSERT INTO public.tokens VALUES ('duApoIIKxpu81O28TT15OvaXbRrFQ16v1mRn8WEKo7I', 'fe523c88-1349-4b16-b954-892fbe653324', 'shown');
INSERT INTO public.tokens VALUES ('toRKI5j_SHeBDt4QNOMOLEdcOcVM85IfoL2mnBkKN4o', '3b68f6db-b474-4724-a5c2-a9e76aba2563', 'shown');
INSERT INTO public.tokens VALUES ('hFjEfaRbAt-o2WojSM_dDQOIq9seBJeWHjrL_yx-iKE', '23531f66-091b-4a22-b393-d869eae98718', 'shown');
INSERT INTO public.tokens VALUES ('eDZ62ztQ6pYr1AmBSv0e0KR_LcekEuLe1k6laQbvSzE', 'f0f5675b-17c7-491d-9ca5-c5ec5fcb468d', 'shown');
INSERT INTO public.tokens VALUES ('A3-bp-Owdr73bdA3DemBsLNmGNHra7leTaTKdIiTFGw', '12ea22d6-e641-49bb-b209-c543de7dae57', 'shown');
INSERT INTO public.tokens VALUES ('060TN--qG7gm1JgfyYLEWqN6LNdnGfX2NRYQhHXEIBg', 'eee0f093-e525-4522-813c-1deb254f09ad', 'shown');
INSERT INTO public.tokens VALUES ('F-YFNzzReTAOslEcXZ-O3PuegjlO50U4y3Rl5luaDLQ', 'eee0f093-e525-4522-813c-1deb254f09ad', 'device');
INSERT INTO public.tokens VALUES ('_WT56y-IRzC408kHKdSFctpkpnBATvTQLIrDR6InTtg', 'e450a548-99fe-4b64-bb2a-51eb228e31f8', 'shown');
INSERT INTO public.tokens VALUES ('IGmzIAWWVC6nv5KRYOK-4VvbzCqKYo6DpVRTdcYHiZQ', '301fdf1a-d677-403b-8fa0-66e0fe3d2110', 'shown');
INSERT INTO public.tokens VALUES ('8kYVxIhMQIuy4VfHNNzHXqhLkxWUxWUNxt1de_T7dIU', '67c9abb1-8eb7-4f13-a629-b7557d5c28fc', 'shown');
INSERT INTO public.tokens VALUES ('a0fYvzL1_kSWxnSIRu2h5niCdyPzUi7k9rkQkl5hbMU', 'ad34b849-22bf-49ff-aa37-c98ea3bd1668', 'shown');
INSERT INTO public.tokens VALUES ('iZO65LDyuThKIPWxwlzZL0yqDBTEb6PkREbtINqorSI', 'f6d92fe9-b81f-49b0-aaa8-7beb615f7f95', 'shown');
INSERT INTO public.tokens VALUES ('FcEkQGhjarizNAp_2toKkFVjWJ44iPNTrngTpdNR5AI', '2b6bcfe5-66b2-4eb0-ab73-760df37f1726', 'shown');
INSERT INTO public.tokens VALUES ('RoNym5WKJzuJDp3mVfe1mRMGqKqiGmgo5T4rYRVJxgY', 'fea6581d-c90f-4ce4-95d4-dacd1c977d23', 'shown');
INSERT INTO public.tokens VALUES ('c4q-UesG_KegMoMVfg9v9JXXY_YwUFfEgC0Yc4UFhHo', '43725016-f3b5-444b-a314-999b2d66d094', 'shown');
INSERT INTO public.tokens VALUES ('G1r6E2i6eD9ZnzBz3OliOy7OAylsbVBDQX3L6rv4pT8', '5a43c477-4ba8-4770-9ec6-b5ae59c0e1a0', 'shown');
INSERT INTO public.tokens VALUES ('Ah_pHDJA6Nq7I9otR8ryhnaOXRUTERyQhPhwZidXyIQ', 'bf954e7c-73fa-442d-ac62-1c9088934937', 'shown');
INSERT INTO public.tokens VALUES ('bLSVLRWkAEmsaBMgSO_WbMeD8k6mHITuKeHx0883Y9g', '142d5181-5226-4c44-be30-41e81eb4b245', 'shown');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (1, 'f0f5675b-17c7-491d-9ca5-c5ec5fcb468d', NULL, NULL, '2026-12-31T12:00:00.000Z');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (3, 'eee0f093-e525-4522-813c-1deb254f09ad', 'c1bf764c-f1ef-400f-9928-4ebf2909b5fb', '128999526498', '2026-12-31T12:00:00.000Z');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (4, 'e141d65c-1152-47dc-812c-b06e2720f8e0', 'c1bf764c-f1ef-400f-9928-4ebf2909b5fb', '740166705292', '2026-12-31T12:00:00.000Z');
INSERT INTO public.wards OVERRIDING SYSTEM VALUE VALUES (5, 'e450a548-99fe-4b64-bb2a-51eb228e31f8', '12ea22d6-e641-49bb-b209-c543de7dae57', NULL, '2026-12-31T12:00:00.000Z');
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
