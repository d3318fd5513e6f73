CREATE FUNCTION public.uno_log_move() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO uno_moves (table_id, number, action) VALUES (NEW.id, NEW.moves, NEW.last_move)
    ON CONFLICT (table_id, number) DO UPDATE SET action = EXCLUDED.action;
    RETURN NULL;
END
$$;
CREATE TABLE public.uno_bans (
    guild bigint NOT NULL,
    player bigint NOT NULL
);
CREATE TABLE public.uno_day_boards (
    guild bigint NOT NULL,
    day integer NOT NULL,
    player bigint NOT NULL,
    name text NOT NULL,
    shared integer NOT NULL
);
CREATE TABLE public.uno_days (
    day bigint NOT NULL,
    mode text NOT NULL,
    seed text NOT NULL,
    par integer NOT NULL
);
CREATE TABLE public.uno_dms (
    player bigint NOT NULL,
    channel bigint NOT NULL
);
CREATE TABLE public.uno_facts (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.uno_finishers (
    guild bigint NOT NULL,
    number integer NOT NULL,
    seat integer NOT NULL,
    player bigint NOT NULL,
    name text NOT NULL,
    rank integer NOT NULL,
    won integer NOT NULL,
    lost integer NOT NULL,
    rated integer NOT NULL,
    conceded integer NOT NULL,
    score integer NOT NULL,
    feats integer NOT NULL,
    best_slap integer,
    gain integer NOT NULL,
    earlier text NOT NULL,
    team integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.uno_invitations (
    guild bigint NOT NULL,
    table_id text NOT NULL,
    guest bigint NOT NULL,
    inviter bigint NOT NULL,
    sent double precision NOT NULL
);
CREATE TABLE public.uno_kicks (
    guild bigint NOT NULL,
    mark bigint NOT NULL,
    until double precision NOT NULL
);
CREATE TABLE public.uno_leases (
    fence bigint NOT NULL,
    holder text NOT NULL,
    shard_count integer NOT NULL,
    shard_ids text NOT NULL,
    online integer NOT NULL,
    renewed double precision NOT NULL
);
CREATE TABLE public.uno_moves (
    table_id text NOT NULL,
    number integer NOT NULL,
    action text NOT NULL
);
CREATE TABLE public.uno_packs (
    table_id text NOT NULL,
    pack bytea NOT NULL
);
CREATE TABLE public.uno_people (
    player bigint NOT NULL,
    wishes text NOT NULL
);
CREATE TABLE public.uno_regulars (
    guild bigint NOT NULL,
    player bigint NOT NULL,
    signed_up integer NOT NULL,
    declines integer NOT NULL,
    pinged double precision NOT NULL
);
CREATE TABLE public.uno_results (
    guild bigint NOT NULL,
    number integer NOT NULL,
    table_id text NOT NULL,
    mode text NOT NULL,
    ended double precision NOT NULL,
    why text NOT NULL,
    counts integer NOT NULL,
    struck integer NOT NULL
);
CREATE TABLE public.uno_seasons (
    guild bigint NOT NULL,
    season integer NOT NULL,
    began double precision NOT NULL,
    first_match integer NOT NULL
);
CREATE TABLE public.uno_seats (
    table_id text NOT NULL,
    player bigint NOT NULL,
    number bigint NOT NULL
);
CREATE TABLE public.uno_servers (
    guild bigint NOT NULL,
    settings text NOT NULL
);
CREATE TABLE public.uno_stats (
    guild bigint NOT NULL,
    mode text NOT NULL,
    player bigint NOT NULL,
    name text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    blasts integer NOT NULL,
    best_slap integer,
    rated_games integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL
);
CREATE TABLE public.uno_tables (
    id text NOT NULL,
    guild bigint NOT NULL,
    channel bigint NOT NULL,
    status text NOT NULL,
    fence bigint DEFAULT 0 NOT NULL,
    stamp bigint DEFAULT 0 NOT NULL,
    counted integer DEFAULT 0 NOT NULL,
    updated double precision NOT NULL,
    moves integer DEFAULT 0 NOT NULL,
    last_move text,
    state text NOT NULL,
    packed integer DEFAULT 0 NOT NULL,
    due double precision DEFAULT 0 NOT NULL
);
CREATE TABLE public.uno_tournaments (
    id text NOT NULL,
    guild bigint NOT NULL,
    fence bigint DEFAULT 0 NOT NULL,
    state text NOT NULL,
    stamp bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.uno_tries (
    player bigint NOT NULL,
    day integer NOT NULL,
    table_id text NOT NULL,
    outcome integer NOT NULL,
    score integer NOT NULL
);
INSERT INTO public.uno_day_boards VALUES
	(1456074443980800171, 20454, 1456074443980800177, 'cy', 0);
INSERT INTO public.uno_days VALUES
	(20454, 'flip', '44bce1c09a2d8bf4e85adab23d67dfec6be498ac6158d9bbc9f9a308ae730757', 7);
INSERT INTO public.uno_facts VALUES
	('schema', '10');
INSERT INTO public.uno_finishers VALUES
	(1456074443980800171, 1, 0, 1456074443980800175, 'ann', 1, 0, 1, 1, 0, 0, 0, 200, -73, '', 0),
	(1456074443980800171, 1, 1, 1456074443980800176, 'bob', 0, 1, 0, 1, 0, 0, 0, NULL, 138, '', 0),
	(1456074443980800171, 2, 0, 1456074443980800175, 'ann', 1, 0, 1, 1, 0, 0, 0, NULL, -60, '', 1),
	(1456074443980800171, 2, 1, 1456074443980800178, 'dee', 0, 1, 0, 1, 0, 0, 0, NULL, 97, '', 2),
	(1456074443980800171, 2, 2, 1456074443980800176, 'bob', 1, 0, 1, 1, 0, 0, 0, NULL, -60, '', 1),
	(1456074443980800171, 2, 3, 1456074443980800177, 'cy', 0, 1, 0, 1, 0, 0, 0, NULL, 97, '', 2);
INSERT INTO public.uno_moves VALUES
	('1456074443980800171-088aebe5b2', 1, '{"do":"play","player":1,"card":"green-draw-two"}'),
	('1456074443980800171-088aebe5b2', 2, '{"do":"play","player":3,"card":"green-4"}'),
	('1456074443980800171-088aebe5b2', 3, '{"do":"play","player":4,"card":"wild","color":"red"}'),
	('1456074443980800171-088aebe5b2', 4, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800171-088aebe5b2', 5, '{"do":"play","player":1,"card":"red-5"}'),
	('1456074443980800171-088aebe5b2', 6, '{"do":"play","player":2,"card":"red-2"}'),
	('1456074443980800171-088aebe5b2', 7, '{"do":"draw","player":3}'),
	('1456074443980800171-088aebe5b2', 8, '{"do":"play","player":4,"card":"green-2"}'),
	('1456074443980800171-088aebe5b2', 9, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800171-088aebe5b2', 10, '{"do":"play","player":1,"card":"wild-draw-four","color":"red"}'),
	('1456074443980800171-088aebe5b2', 11, '{"do":"challenge","player":2}'),
	('1456074443980800171-088aebe5b2', 12, '{"do":"play","player":2,"card":"red-4"}'),
	('1456074443980800171-088aebe5b2', 13, '{"do":"draw","player":3}'),
	('1456074443980800171-088aebe5b2', 14, '{"do":"play","player":4,"card":"red-2"}'),
	('1456074443980800171-088aebe5b2', 15, '{"do":"play","player":0,"card":"wild-draw-four","color":"blue"}'),
	('1456074443980800171-088aebe5b2', 16, '{"do":"draw","player":1}'),
	('1456074443980800171-088aebe5b2', 17, '{"do":"play","player":2,"card":"blue-5"}'),
	('1456074443980800171-088aebe5b2', 18, '{"do":"play","player":3,"card":"yellow-5"}'),
	('1456074443980800171-088aebe5b2', 19, '{"do":"play","player":4,"card":"yellow-9"}'),
	('1456074443980800171-088aebe5b2', 20, '{"do":"play","player":0,"card":"blue-9"}'),
	('1456074443980800171-088aebe5b2', 21, '{"do":"play","player":1,"card":"wild","color":"yellow"}'),
	('1456074443980800171-088aebe5b2', 22, '{"do":"play","player":2,"card":"yellow-8"}'),
	('1456074443980800171-088aebe5b2', 23, '{"do":"play","player":3,"card":"yellow-8"}'),
	('1456074443980800171-088aebe5b2', 24, '{"do":"draw","player":4}'),
	('1456074443980800171-088aebe5b2', 25, '{"do":"play","player":0,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-088aebe5b2', 26, '{"do":"challenge","player":1}'),
	('1456074443980800171-088aebe5b2', 27, '{"do":"play","player":2,"card":"green-9"}'),
	('1456074443980800171-088aebe5b2', 28, '{"do":"play","player":3,"card":"green-2"}'),
	('1456074443980800171-088aebe5b2', 29, '{"do":"play","player":4,"card":"green-9"}'),
	('1456074443980800171-088aebe5b2', 30, '{"do":"draw","player":0}'),
	('1456074443980800171-088aebe5b2', 31, '{"do":"play","player":1,"card":"green-1"}'),
	('1456074443980800171-088aebe5b2', 32, '{"do":"play","player":2,"card":"green-3"}'),
	('1456074443980800171-088aebe5b2', 33, '{"do":"play","player":3,"card":"green-7"}'),
	('1456074443980800171-088aebe5b2', 34, '{"do":"draw","player":4}'),
	('1456074443980800171-088aebe5b2', 35, '{"do":"play","player":4,"card":"green-8"}'),
	('1456074443980800171-088aebe5b2', 36, '{"do":"play","player":0,"card":"blue-8"}'),
	('1456074443980800171-088aebe5b2', 37, '{"do":"play","player":1,"card":"blue-skip"}'),
	('1456074443980800171-088aebe5b2', 38, '{"do":"play","player":3,"card":"blue-3"}'),
	('1456074443980800171-088aebe5b2', 39, '{"do":"play","player":4,"card":"blue-6"}'),
	('1456074443980800171-088aebe5b2', 40, '{"do":"play","player":0,"card":"blue-4"}'),
	('1456074443980800171-088aebe5b2', 41, '{"do":"play","player":1,"card":"blue-5"}'),
	('1456074443980800171-088aebe5b2', 42, '{"do":"play","player":2,"card":"blue-6"}'),
	('1456074443980800171-088aebe5b2', 43, '{"do":"play","player":3,"card":"blue-reverse"}'),
	('1456074443980800171-088aebe5b2', 44, '{"do":"play","player":2,"card":"blue-draw-two"}'),
	('1456074443980800171-088aebe5b2', 45, '{"do":"draw","player":0}'),
	('1456074443980800171-088aebe5b2', 46, '{"do":"play","player":4,"card":"blue-draw-two"}'),
	('1456074443980800171-088aebe5b2', 47, '{"do":"draw","player":2}'),
	('1456074443980800171-088aebe5b2', 48, '{"do":"play","player":1,"card":"blue-7"}'),
	('1456074443980800171-088aebe5b2', 49, '{"do":"draw","player":0}'),
	('1456074443980800171-088aebe5b2', 50, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800171-088aebe5b2', 51, '{"do":"play","player":4,"card":"blue-skip"}'),
	('1456074443980800171-3f79134311', 1, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800171-3f79134311', 2, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800171-3f79134311', 3, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-3f79134311', 4, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 5, '{"do":"play","player":0,"card":"red-7"}'),
	('1456074443980800171-3f79134311', 6, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800171-3f79134311', 7, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-3f79134311', 8, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 9, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-3f79134311', 10, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-3f79134311', 11, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-3f79134311', 12, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800171-3f79134311', 13, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 14, '{"do":"play","player":1,"card":"yellow-6"}'),
	('1456074443980800171-3f79134311', 15, '{"do":"play","player":0,"card":"green-6"}'),
	('1456074443980800171-3f79134311', 16, '{"do":"play","player":1,"card":"green-5"}'),
	('1456074443980800171-3f79134311', 17, '{"do":"uno","player":0}'),
	('1456074443980800171-3f79134311', 18, '{"do":"play","player":0,"card":"green-2"}'),
	('1456074443980800171-3f79134311', 19, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800171-3f79134311', 20, '{"do":"play","player":1,"card":"green-reverse"}'),
	('1456074443980800171-3f79134311', 21, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800171-3f79134311', 22, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-3f79134311', 23, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800171-3f79134311', 24, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800171-3f79134311', 25, '{"do":"play","player":1,"card":"blue-skip"}'),
	('1456074443980800171-3f79134311', 26, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-3f79134311', 27, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800171-3f79134311', 28, '{"do":"uno","player":1}'),
	('1456074443980800171-3f79134311', 29, '{"do":"play","player":1,"card":"blue-9"}'),
	('1456074443980800171-3f79134311', 30, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-3f79134311', 31, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 32, '{"do":"play","player":0,"card":"green-9"}'),
	('1456074443980800171-3f79134311', 33, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 34, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-3f79134311', 35, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 36, '{"do":"play","player":0,"card":"wild","color":"blue"}'),
	('1456074443980800171-3f79134311', 37, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 38, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800171-3f79134311', 39, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800171-3f79134311', 40, '{"do":"play","player":0,"card":"green-8"}'),
	('1456074443980800171-3f79134311', 41, '{"do":"play","player":1,"card":"green-3"}'),
	('1456074443980800171-3f79134311', 42, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800171-3f79134311', 43, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 44, '{"do":"play","player":0,"card":"green-3"}'),
	('1456074443980800171-3f79134311', 45, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 46, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 47, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 48, '{"do":"play","player":0,"card":"wild-blast","color":"yellow"}'),
	('1456074443980800171-3f79134311', 49, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 50, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-3f79134311', 51, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 52, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-3f79134311', 53, '{"do":"play","player":0,"card":"yellow-reverse"}'),
	('1456074443980800171-3f79134311', 54, '{"do":"play","player":0,"card":"yellow-2"}'),
	('1456074443980800171-3f79134311', 55, '{"do":"play","player":1,"card":"yellow-2"}'),
	('1456074443980800171-3f79134311', 56, '{"do":"play","player":0,"card":"yellow-draw-one"}'),
	('1456074443980800171-3f79134311', 57, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 58, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 59, '{"do":"play","player":1,"card":"yellow-discard-color"}'),
	('1456074443980800171-3f79134311', 60, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-3f79134311', 61, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 62, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-3f79134311', 63, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 64, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800171-3f79134311', 65, '{"do":"play","player":1,"card":"wild-blast","color":"red"}'),
	('1456074443980800171-3f79134311', 66, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 67, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-3f79134311', 68, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-3f79134311', 69, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-3f79134311', 70, '{"do":"play","player":1,"card":"red-4"}'),
	('1456074443980800171-3f79134311', 71, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800171-3f79134311', 72, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800171-3f79134311', 73, '{"do":"play","player":1,"card":"red-draw-one"}'),
	('1456074443980800171-3f79134311', 74, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 75, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 76, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-3f79134311', 77, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 78, '{"do":"play","player":0,"card":"red-skip"}'),
	('1456074443980800171-3f79134311', 79, '{"do":"play","player":0,"card":"red-2"}'),
	('1456074443980800171-3f79134311', 80, '{"do":"play","player":1,"card":"red-5"}'),
	('1456074443980800171-3f79134311', 81, '{"do":"play","player":0,"card":"red-2"}'),
	('1456074443980800171-3f79134311', 82, '{"do":"play","player":1,"card":"blue-2"}'),
	('1456074443980800171-3f79134311', 83, '{"do":"play","player":0,"card":"wild-blast","color":"green"}'),
	('1456074443980800171-3f79134311', 84, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 85, '{"do":"play","player":0,"card":"green-skip"}'),
	('1456074443980800171-3f79134311', 86, '{"do":"play","player":0,"card":"green-1"}'),
	('1456074443980800171-3f79134311', 87, '{"do":"play","player":1,"card":"wild-blast","color":"red"}'),
	('1456074443980800171-3f79134311', 88, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 89, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-3f79134311', 90, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 91, '{"do":"play","player":0,"card":"red-4"}'),
	('1456074443980800171-3f79134311', 92, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 93, '{"do":"play","player":0,"card":"yellow-4"}'),
	('1456074443980800171-3f79134311', 94, '{"do":"play","player":1,"card":"yellow-skip"}'),
	('1456074443980800171-3f79134311', 95, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-3f79134311', 96, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 97, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 98, '{"do":"play","player":0,"card":"yellow-8"}'),
	('1456074443980800171-3f79134311', 99, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800171-3f79134311', 100, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-3f79134311', 101, '{"do":"play","player":1,"card":"blue-1"}'),
	('1456074443980800171-3f79134311', 102, '{"do":"play","player":0,"card":"green-1"}'),
	('1456074443980800171-3f79134311', 103, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-3f79134311', 104, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-3f79134311', 105, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 106, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-3f79134311', 107, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-3f79134311', 108, '{"do":"play","player":0,"card":"wild-blast","color":"blue"}'),
	('1456074443980800171-3f79134311', 109, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-3f79134311', 110, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-3f79134311', 111, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 112, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-3f79134311', 113, '{"do":"play","player":0,"card":"wild","color":"red"}'),
	('1456074443980800171-3f79134311', 114, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-3f79134311', 115, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800171-3f79134311', 116, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800171-3f79134311', 117, '{"do":"play","player":1,"card":"blue-6"}'),
	('1456074443980800171-3f79134311', 118, '{"do":"play","player":0,"card":"blue-draw-one"}'),
	('1456074443980800171-3f79134311', 119, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-3f79134311', 120, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800171-3f79134311', 121, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-3f79134311', 122, '{"do":"play","player":0,"card":"yellow-3"}'),
	('1456074443980800171-3f79134311', 123, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800171-3f79134311', 124, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-3f79134311', 125, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800171-3f79134311', 126, '{"do":"play","player":0,"card":"red-9"}'),
	('1456074443980800171-3f79134311', 127, '{"do":"uno","player":1}'),
	('1456074443980800171-3f79134311', 128, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-3f79134311', 129, '{"do":"play","player":1,"card":"red-5"}'),
	('1456074443980800171-4e25af6f79', 1, '{"do":"play","player":2,"card":"wild-blast","color":"yellow"}'),
	('1456074443980800171-4e25af6f79', 2, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-76a4f2cc6e', 1, '{"do":"play","player":2,"card":"green-5"}'),
	('1456074443980800171-76a4f2cc6e', 2, '{"do":"play","player":3,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-861fbacafc', 1, '{"do":"play","player":3,"card":"green-draw-four"}'),
	('1456074443980800171-861fbacafc', 2, '{"do":"play","player":4,"card":"blue-draw-four"}'),
	('1456074443980800171-861fbacafc', 3, '{"do":"draw","player":5}'),
	('1456074443980800171-861fbacafc', 4, '{"do":"play","player":0,"card":"blue-7","target":1}'),
	('1456074443980800171-861fbacafc', 5, '{"do":"play","player":1,"card":"blue-discard-all"}'),
	('1456074443980800171-861fbacafc', 6, '{"do":"play","player":2,"card":"blue-8"}'),
	('1456074443980800171-861fbacafc', 7, '{"do":"play","player":3,"card":"blue-discard-all"}'),
	('1456074443980800171-861fbacafc', 8, '{"do":"play","player":4,"card":"yellow-discard-all"}'),
	('1456074443980800171-861fbacafc', 9, '{"do":"play","player":5,"card":"yellow-4"}'),
	('1456074443980800171-861fbacafc', 10, '{"do":"play","player":0,"card":"yellow-discard-all"}'),
	('1456074443980800171-861fbacafc', 11, '{"do":"play","player":1,"card":"yellow-reverse"}'),
	('1456074443980800171-861fbacafc', 12, '{"do":"play","player":0,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-861fbacafc', 13, '{"do":"draw","player":1}'),
	('1456074443980800171-861fbacafc', 14, '{"do":"play","player":2,"card":"wild-color-roulette"}'),
	('1456074443980800171-861fbacafc', 15, '{"do":"color","player":3,"color":"red"}'),
	('1456074443980800171-861fbacafc', 16, '{"do":"play","player":4,"card":"red-3"}'),
	('1456074443980800171-861fbacafc', 17, '{"do":"play","player":5,"card":"wild-draw-ten","color":"red"}'),
	('1456074443980800171-861fbacafc', 18, '{"do":"draw","player":0}'),
	('1456074443980800171-861fbacafc', 19, '{"do":"play","player":1,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-861fbacafc', 20, '{"do":"draw","player":0}'),
	('1456074443980800171-861fbacafc', 21, '{"do":"play","player":5,"card":"blue-3"}'),
	('1456074443980800171-861fbacafc', 22, '{"do":"play","player":4,"card":"blue-skip-everyone"}'),
	('1456074443980800171-861fbacafc', 23, '{"do":"play","player":4,"card":"blue-6"}'),
	('1456074443980800171-861fbacafc', 24, '{"do":"play","player":3,"card":"blue-draw-two"}'),
	('1456074443980800171-861fbacafc', 25, '{"do":"play","player":2,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-861fbacafc', 26, '{"do":"draw","player":3}'),
	('1456074443980800171-861fbacafc', 27, '{"do":"play","player":4,"card":"blue-6"}'),
	('1456074443980800171-861fbacafc', 28, '{"do":"play","player":5,"card":"blue-1"}'),
	('1456074443980800171-861fbacafc', 29, '{"do":"play","player":0,"card":"red-1"}'),
	('1456074443980800171-861fbacafc', 30, '{"do":"play","player":1,"card":"red-6"}'),
	('1456074443980800171-861fbacafc', 31, '{"do":"play","player":2,"card":"red-8"}'),
	('1456074443980800171-861fbacafc', 32, '{"do":"play","player":3,"card":"red-4"}'),
	('1456074443980800171-861fbacafc', 33, '{"do":"play","player":4,"card":"red-7","target":2}'),
	('1456074443980800171-861fbacafc', 34, '{"do":"play","player":5,"card":"red-skip"}'),
	('1456074443980800171-861fbacafc', 35, '{"do":"play","player":1,"card":"wild-color-roulette"}'),
	('1456074443980800171-861fbacafc', 36, '{"do":"color","player":2,"color":"green"}'),
	('1456074443980800171-861fbacafc', 37, '{"do":"play","player":3,"card":"green-reverse"}'),
	('1456074443980800171-861fbacafc', 38, '{"do":"play","player":2,"card":"wild-color-roulette"}'),
	('1456074443980800171-861fbacafc', 39, '{"do":"color","player":1,"color":"blue"}'),
	('1456074443980800171-861fbacafc', 40, '{"do":"play","player":0,"card":"blue-4"}'),
	('1456074443980800171-861fbacafc', 41, '{"do":"play","player":5,"card":"green-4"}'),
	('1456074443980800171-861fbacafc', 42, '{"do":"play","player":4,"card":"yellow-4"}'),
	('1456074443980800171-861fbacafc', 43, '{"do":"play","player":3,"card":"yellow-3"}'),
	('1456074443980800171-861fbacafc', 44, '{"do":"draw","player":2}'),
	('1456074443980800171-861fbacafc', 45, '{"do":"play","player":2,"card":"yellow-reverse"}'),
	('1456074443980800171-861fbacafc', 46, '{"do":"play","player":3,"card":"yellow-draw-two"}'),
	('1456074443980800171-861fbacafc', 47, '{"do":"draw","player":4}'),
	('1456074443980800171-861fbacafc', 48, '{"do":"play","player":5,"card":"red-draw-two"}'),
	('1456074443980800171-861fbacafc', 49, '{"do":"play","player":0,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-861fbacafc', 50, '{"do":"play","player":5,"card":"blue-draw-four"}'),
	('1456074443980800171-861fbacafc', 51, '{"do":"draw","player":4}'),
	('1456074443980800171-861fbacafc', 52, '{"do":"play","player":3,"card":"blue-2"}'),
	('1456074443980800171-861fbacafc', 53, '{"do":"play","player":2,"card":"blue-5"}'),
	('1456074443980800171-861fbacafc', 54, '{"do":"play","player":1,"card":"blue-discard-all"}'),
	('1456074443980800171-861fbacafc', 55, '{"do":"play","player":0,"card":"blue-skip-everyone"}'),
	('1456074443980800171-861fbacafc', 56, '{"do":"play","player":0,"card":"green-skip-everyone"}'),
	('1456074443980800171-861fbacafc', 57, '{"do":"play","player":0,"card":"green-8"}'),
	('1456074443980800171-861fbacafc', 58, '{"do":"play","player":5,"card":"green-1"}'),
	('1456074443980800171-861fbacafc', 59, '{"do":"play","player":4,"card":"blue-1"}'),
	('1456074443980800171-861fbacafc', 60, '{"do":"play","player":3,"card":"yellow-1"}'),
	('1456074443980800171-861fbacafc', 61, '{"do":"draw","player":2}'),
	('1456074443980800171-861fbacafc', 62, '{"do":"play","player":2,"card":"yellow-0"}'),
	('1456074443980800171-861fbacafc', 63, '{"do":"play","player":1,"card":"blue-0"}'),
	('1456074443980800171-861fbacafc', 64, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800171-861fbacafc', 65, '{"do":"play","player":5,"card":"wild-color-roulette"}'),
	('1456074443980800171-861fbacafc', 66, '{"do":"color","player":4,"color":"blue"}'),
	('1456074443980800171-861fbacafc', 67, '{"do":"play","player":3,"card":"wild-color-roulette"}'),
	('1456074443980800171-861fbacafc', 68, '{"do":"color","player":2,"color":"yellow"}'),
	('1456074443980800171-861fbacafc', 69, '{"do":"play","player":1,"card":"yellow-draw-two"}'),
	('1456074443980800171-861fbacafc', 70, '{"do":"play","player":0,"card":"green-draw-two"}'),
	('1456074443980800171-861fbacafc', 71, '{"do":"play","player":5,"card":"red-draw-two"}'),
	('1456074443980800171-861fbacafc', 72, '{"do":"play","player":4,"card":"blue-draw-two"}'),
	('1456074443980800171-861fbacafc', 73, '{"do":"draw","player":3}'),
	('1456074443980800171-861fbacafc', 74, '{"do":"play","player":2,"card":"wild-reverse-draw-four","color":"red"}'),
	('1456074443980800171-861fbacafc', 75, '{"do":"play","player":3,"card":"wild-draw-six","color":"blue"}'),
	('1456074443980800171-861fbacafc', 76, '{"do":"draw","player":4}'),
	('1456074443980800171-861fbacafc', 77, '{"do":"play","player":5,"card":"wild-color-roulette"}'),
	('1456074443980800171-861fbacafc', 78, '{"do":"color","player":0,"color":"green"}'),
	('1456074443980800171-861fbacafc', 79, '{"do":"play","player":1,"card":"green-draw-two"}'),
	('1456074443980800171-861fbacafc', 80, '{"do":"play","player":2,"card":"wild-draw-six","color":"red"}'),
	('1456074443980800171-861fbacafc', 81, '{"do":"play","player":3,"card":"wild-draw-ten","color":"blue"}'),
	('1456074443980800171-861fbacafc', 82, '{"do":"draw","player":4}'),
	('1456074443980800171-861fbacafc', 83, '{"do":"draw","player":5}'),
	('1456074443980800171-861fbacafc', 84, '{"do":"play","player":5,"card":"blue-4"}'),
	('1456074443980800171-861fbacafc', 85, '{"do":"play","player":0,"card":"blue-reverse"}'),
	('1456074443980800171-861fbacafc', 86, '{"do":"draw","player":5}'),
	('1456074443980800171-861fbacafc', 87, '{"do":"play","player":5,"card":"wild-draw-ten","color":"green"}'),
	('1456074443980800171-951de3aebb', 1, '{"do":"leave","player":1}'),
	('1456074443980800171-951de3aebb', 2, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800171-d10734849a', 1, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 2, '{"do":"play","player":1,"card":"red-0"}'),
	('1456074443980800171-d10734849a', 3, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 4, '{"do":"play","player":1,"card":"green-0"}'),
	('1456074443980800171-d10734849a', 5, '{"do":"play","player":0,"card":"wild","color":"blue"}'),
	('1456074443980800171-d10734849a', 6, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-d10734849a', 7, '{"do":"play","player":2,"card":"blue-4"}'),
	('1456074443980800171-d10734849a', 8, '{"do":"play","player":2,"card":"blue-1"}'),
	('1456074443980800171-d10734849a', 9, '{"do":"play","player":1,"card":"blue-5"}'),
	('1456074443980800171-d10734849a', 10, '{"do":"play","player":1,"card":"green-5"}'),
	('1456074443980800171-d10734849a', 11, '{"do":"draw","player":0}'),
	('1456074443980800171-d10734849a', 12, '{"do":"play","player":2,"card":"green-4"}'),
	('1456074443980800171-d10734849a', 13, '{"do":"play","player":2,"card":"green-9"}'),
	('1456074443980800171-d10734849a', 14, '{"do":"draw","player":0}'),
	('1456074443980800171-d10734849a', 15, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800171-d10734849a', 16, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 17, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800171-d10734849a', 18, '{"do":"play","player":1,"card":"yellow-5"}'),
	('1456074443980800171-d10734849a', 19, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 20, '{"do":"uno","player":1}'),
	('1456074443980800171-d10734849a', 21, '{"do":"play","player":1,"card":"yellow-0"}'),
	('1456074443980800171-d10734849a', 22, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 23, '{"do":"play","player":2,"card":"yellow-1"}'),
	('1456074443980800171-d10734849a', 24, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 25, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 26, '{"do":"play","player":2,"card":"yellow-7"}'),
	('1456074443980800171-d10734849a', 27, '{"do":"play","player":2,"card":"green-7"}'),
	('1456074443980800171-d10734849a', 28, '{"do":"draw","player":0}'),
	('1456074443980800171-d10734849a', 29, '{"do":"draw","player":0}'),
	('1456074443980800171-d10734849a', 30, '{"do":"uno","player":1}'),
	('1456074443980800171-d10734849a', 31, '{"do":"play","player":1,"card":"green-6"}'),
	('1456074443980800171-d10734849a', 32, '{"do":"play","player":2,"card":"green-8"}'),
	('1456074443980800171-d10734849a', 33, '{"do":"play","player":2,"card":"green-6"}'),
	('1456074443980800171-d10734849a', 34, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 35, '{"do":"play","player":0,"card":"red-6"}'),
	('1456074443980800171-d10734849a', 36, '{"do":"uno","player":1}'),
	('1456074443980800171-d10734849a', 37, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800171-d10734849a', 38, '{"do":"play","player":0,"card":"red-skip"}'),
	('1456074443980800171-d10734849a', 39, '{"do":"play","player":0,"card":"red-1"}'),
	('1456074443980800171-d10734849a', 40, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 41, '{"do":"play","player":0,"card":"red-4"}'),
	('1456074443980800171-d10734849a', 42, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 43, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-d10734849a', 44, '{"do":"play","player":1,"card":"blue-3"}'),
	('1456074443980800171-d10734849a', 45, '{"do":"play","player":0,"card":"blue-0"}'),
	('1456074443980800171-d10734849a', 46, '{"do":"play","player":2,"card":"blue-5"}'),
	('1456074443980800171-d10734849a', 47, '{"do":"draw","player":0}'),
	('1456074443980800171-d10734849a', 48, '{"do":"play","player":0,"card":"red-5"}'),
	('1456074443980800171-d10734849a', 49, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 50, '{"do":"play","player":2,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-d10734849a', 51, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 52, '{"do":"uno","player":2}'),
	('1456074443980800171-d10734849a', 53, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800171-d10734849a', 54, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800171-d10734849a', 55, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 56, '{"do":"play","player":0,"card":"yellow-4"}'),
	('1456074443980800171-d10734849a', 57, '{"do":"uno","player":0}'),
	('1456074443980800171-d10734849a', 58, '{"do":"play","player":0,"card":"yellow-skip"}'),
	('1456074443980800171-d10734849a', 59, '{"do":"play","player":1,"card":"yellow-skip"}'),
	('1456074443980800171-d10734849a', 60, '{"do":"play","player":0,"card":"yellow-slap"}'),
	('1456074443980800171-d10734849a', 61, '{"do":"next-round"}'),
	('1456074443980800171-d10734849a', 62, '{"do":"play","player":2,"card":"yellow-4"}'),
	('1456074443980800171-d10734849a', 63, '{"do":"play","player":2,"card":"yellow-4"}'),
	('1456074443980800171-d10734849a', 64, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 65, '{"do":"play","player":1,"card":"yellow-6"}'),
	('1456074443980800171-d10734849a', 66, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 67, '{"do":"draw","player":2}'),
	('1456074443980800171-d10734849a', 68, '{"do":"play","player":1,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-d10734849a', 69, '{"do":"draw","player":1}'),
	('1456074443980800171-d10734849a', 70, '{"do":"play","player":1,"card":"green-slap"}'),
	('1456074443980800171-f8f251976d', 1, '{"do":"play","player":1,"card":"green-2"}'),
	('1456074443980800171-f8f251976d', 2, '{"do":"draw","player":2}'),
	('1456074443980800171-f8f251976d', 3, '{"do":"play","player":2,"card":"red-2"}'),
	('1456074443980800171-f8f251976d', 4, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-f8f251976d', 5, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800171-f8f251976d', 6, '{"do":"play","player":0,"card":"wild-draw-two","color":"yellow"}'),
	('1456074443980800171-f8f251976d', 7, '{"do":"challenge","player":1}'),
	('1456074443980800171-f8f251976d', 8, '{"do":"play","player":2,"card":"yellow-8"}'),
	('1456074443980800171-f8f251976d', 9, '{"do":"play","player":0,"card":"yellow-7"}'),
	('1456074443980800171-f8f251976d', 10, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800171-f8f251976d', 11, '{"do":"play","player":2,"card":"yellow-3"}'),
	('1456074443980800171-f8f251976d', 12, '{"do":"play","player":0,"card":"yellow-7"}'),
	('1456074443980800171-f8f251976d', 13, '{"do":"play","player":1,"card":"yellow-draw-one"}'),
	('1456074443980800171-f8f251976d', 14, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 15, '{"do":"play","player":0,"card":"yellow-8"}'),
	('1456074443980800171-f8f251976d', 16, '{"do":"play","player":1,"card":"yellow-5"}'),
	('1456074443980800171-f8f251976d', 17, '{"do":"play","player":2,"card":"wild","color":"blue"}'),
	('1456074443980800171-f8f251976d', 18, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-f8f251976d', 19, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800171-f8f251976d', 20, '{"do":"play","player":2,"card":"red-4"}'),
	('1456074443980800171-f8f251976d', 21, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 22, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-f8f251976d', 23, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 24, '{"do":"play","player":2,"card":"blue-reverse"}'),
	('1456074443980800171-f8f251976d', 25, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800171-f8f251976d', 26, '{"do":"draw","player":1}'),
	('1456074443980800171-f8f251976d', 27, '{"do":"play","player":1,"card":"blue-3"}'),
	('1456074443980800171-f8f251976d', 28, '{"do":"play","player":2,"card":"blue-skip"}'),
	('1456074443980800171-f8f251976d', 29, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800171-f8f251976d', 30, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 31, '{"do":"play","player":1,"card":"red-7"}'),
	('1456074443980800171-f8f251976d', 32, '{"do":"uno","player":2}'),
	('1456074443980800171-f8f251976d', 33, '{"do":"play","player":2,"card":"blue-7"}'),
	('1456074443980800171-f8f251976d', 34, '{"do":"play","player":0,"card":"blue-8"}'),
	('1456074443980800171-f8f251976d', 35, '{"do":"draw","player":1}'),
	('1456074443980800171-f8f251976d', 36, '{"do":"play","player":2,"card":"blue-6"}'),
	('1456074443980800171-f8f251976d', 37, '{"do":"next-round"}'),
	('1456074443980800171-f8f251976d', 38, '{"do":"play","player":2,"card":"blue-9"}'),
	('1456074443980800171-f8f251976d', 39, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-f8f251976d', 40, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800171-f8f251976d', 41, '{"do":"play","player":0,"card":"yellow-reverse"}'),
	('1456074443980800171-f8f251976d', 42, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-f8f251976d', 43, '{"do":"play","player":0,"card":"red-5"}'),
	('1456074443980800171-f8f251976d', 44, '{"do":"play","player":2,"card":"yellow-5"}'),
	('1456074443980800171-f8f251976d', 45, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800171-f8f251976d', 46, '{"do":"play","player":0,"card":"yellow-8"}'),
	('1456074443980800171-f8f251976d', 47, '{"do":"play","player":2,"card":"green-8"}'),
	('1456074443980800171-f8f251976d', 48, '{"do":"play","player":1,"card":"green-6"}'),
	('1456074443980800171-f8f251976d', 49, '{"do":"play","player":0,"card":"green-4"}'),
	('1456074443980800171-f8f251976d', 50, '{"do":"play","player":2,"card":"green-reverse"}'),
	('1456074443980800171-f8f251976d', 51, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 52, '{"do":"play","player":1,"card":"green-3"}'),
	('1456074443980800171-f8f251976d', 53, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800171-f8f251976d', 54, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 55, '{"do":"play","player":0,"card":"wild-draw-two","color":"yellow"}'),
	('1456074443980800171-f8f251976d', 56, '{"do":"challenge","player":1}'),
	('1456074443980800171-f8f251976d', 57, '{"do":"uno","player":2}'),
	('1456074443980800171-f8f251976d', 58, '{"do":"play","player":2,"card":"yellow-7"}'),
	('1456074443980800171-f8f251976d', 59, '{"do":"play","player":0,"card":"yellow-6"}'),
	('1456074443980800171-f8f251976d', 60, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800171-f8f251976d', 61, '{"do":"draw","player":2}'),
	('1456074443980800171-f8f251976d', 62, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 63, '{"do":"play","player":0,"card":"wild","color":"red"}'),
	('1456074443980800171-f8f251976d', 64, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800171-f8f251976d', 65, '{"do":"draw","player":2}'),
	('1456074443980800171-f8f251976d', 66, '{"do":"uno","player":0}'),
	('1456074443980800171-f8f251976d', 67, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800171-f8f251976d', 68, '{"do":"draw","player":1}'),
	('1456074443980800171-f8f251976d', 69, '{"do":"play","player":1,"card":"yellow-8"}'),
	('1456074443980800171-f8f251976d', 70, '{"do":"draw","player":2}'),
	('1456074443980800171-f8f251976d', 71, '{"do":"play","player":2,"card":"yellow-skip"}'),
	('1456074443980800171-f8f251976d', 72, '{"do":"play","player":1,"card":"yellow-2"}'),
	('1456074443980800171-f8f251976d', 73, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800171-f8f251976d', 74, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 75, '{"do":"uno","player":0}'),
	('1456074443980800171-f8f251976d', 76, '{"do":"play","player":0,"card":"wild-draw-two","color":"green"}'),
	('1456074443980800171-f8f251976d', 77, '{"do":"challenge","player":1}'),
	('1456074443980800171-f8f251976d', 78, '{"do":"draw","player":2}'),
	('1456074443980800171-f8f251976d', 79, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 80, '{"do":"uno","player":0}'),
	('1456074443980800171-f8f251976d', 81, '{"do":"play","player":0,"card":"wild","color":"yellow"}'),
	('1456074443980800171-f8f251976d', 82, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800171-f8f251976d', 83, '{"do":"draw","player":2}'),
	('1456074443980800171-f8f251976d', 84, '{"do":"draw","player":0}'),
	('1456074443980800171-f8f251976d', 85, '{"do":"play","player":1,"card":"yellow-flip"}');
INSERT INTO public.uno_packs VALUES
	('1456074443980800171-1dfdb318e0', '\x789ccd58eb6eab38107e97fc4e2a73877d8dd5fe4a2244c04d51098e0c9cec51d5775fcf9818834d023dadb43a47aa6d3c9ef9e6e6cfd96f3e0e9b5f943725ab0f9bbfdced6173ce2e540cc57a5988bf878de30721897cdff79298c4843891b3738ad7e2e4393125870dc87465059b2d5bc5d7fc2dab6b5a0ddf13123871e88751ec83c60b2b286acaabac69ca1c8f64d756d8d4484b9a9cf1b23ee3a6460c2a8a7bdaf242b9580c094c327ea6ad980504a64dc55a908631675d5ddc276fac6b40dd7e2f64687611ebdb9677f478fcc4af4d6b0512c09934c333f7c22471089fdd584b1f1e3602385a5ad0ac8273419198562ccf2ab983d6bb7ffec63db7b279a308180cc9335e34699bbd53084cbc95c682c6cfed23f5b1aebea0f45bd47b837af7b1fa50577f62a72fa83f6caef758d7f417e80199ac695391473225554699a6468b3d15e9a6e6bfbf3b4eeee7f16e77595f3bccaa288c5c37889ce4250cfa644b1b8a92da37c787a2c8dafc4dbae3ff541fc2dabe2bec02d4a16a4284adca7ea315db0563700ec4b3e9559db9f0c32ec24da7aaa3bb8267b75d7b63b2c1e0d760f8ea68cb2e9cb617fffb6fc9b02d7878de6889d362e7ab518467f6a2cd7b799d9ef99b5615bbed38646843f525f1fd08e8202898277bb2c57fb058707a4bb1d7eeef02779de6df23c6a6aa9a3eaf314e902b707a9b9d655660a6a4ec5e2957ce2e578c33a458dbf1ba9700b4e9b5c47cde5b5d70c32ebeb504438709bba4dc2bebb88edcd384c920ec2aaf5a62e00cfb626d59570892e1c4c3c324d1272a5296f0e83924c7bebe35d6278e090b4df435e991627fec400db7dc1c0ecbca46c03552e4ea138baf4692fee40cc3859ee165d81ccc3879a2014f1b399d5810127d43a44f46a2c95cde8041c9ac07345cca52aca1b2c1ae2bf3586b075a88701859879e52ed4d8c18126d5209ba5b1f8289d4289e781c4643218c2269b421a246d332507216fd7a4eeb496742d033c3b55837d5ea4d50d92a6614fd11a299d21c159f561eda506be49e0c7dce2ac625b710abd22c688ae9ad148480f79dee9c95f5b4f1ca0db8ea6c3d5811206b45e7decb9e5ac005d5f7601cdecf848c538ac11c24174aecc6eab46fcf234973577fb1afdfe57de20dfc5a72c11ae42a588f6441747f18072ec62917c056e31ac232b6c626e85a04c325829ee1c94562c4104b9688d9e386b1af0bc9973ec6b7ea288d4c7aa27774bd916add45eb444315dce989c131b6d67b784a5d929933ed17a25ebdd39364114a7a5222ab04d7bed72c7fa745ca90a5ee31cd540da9229274b63e7777e231506276a5f583e790f036b2c629ffcd050146f26be79a228ef9fd497062328e1f0b9e93b469a489e6772896ab60dd237348f292c0bba56592c4c39338c3f68274fa22785c21387c4b799603e94ed5b991e70641e8c6714f11181f5179f2e2036d13dcfc5cd659d5bf2b3e011bbdbe5141ceb3aac7e77e199bb2c18aed6ec36a6cbe1726f09c0c42c78aad7fa618d8005c71e9513933a822377262e29290c4cf50053f848aac4225d6c80c9621d731891e61097f088b3dfb1e60f166b0044ee8fa71184489eb3cc112fd10167775b6e595e822452a936e8fddfddf6b890f28393d75bc1c660274dbaa5b855361092d0eb3cd425e13b0f594717168dad56d090690177c5533fce1eba3ef572558fd2aaa5ad8b6d9eee1d7b582a9fbe9d9ed0477ef66fb50c83584a2e742e6adbb40c8bc73bde742234c3d755c05a927e3ab10f5b47d152045f007468917f14a888a5baf02a91e12ab605a28ff603ca6fbf83891e85545eb339db861750c17248b11c3052e316218ac8c61ff6819cb8083a6ec7aadf19225adb665e066cf4c729f6df0563b8f7cc160c514579af314d0cff8f8610158ab77a604fe1c8ea5092c68dec4945ad0b73c53caa8aeef81b0a0595b201825b8205b17c818193393ad0bb419b84c77adef8adf118391a5c3af2a7f6c2cb19cbba08bdb7e0f986b6acbc0d8aabcabd9ca063df73bc59a0cd27ea558cd96d6920bf50bc51a5c03c53a1eff03a4132f3a'),
	('1456074443980800171-55dd2f4d2a', '\x789cc557db6eab3a10fd973c2715102ec9fe8da3f39444c8096e824a6c64a0395b55ff7dcf8cc1d8409b9276eb3ce1cbdc673cb3d82ddef68b57aeaa5c8afde297bfdc2fceecca6109e77906dffdc20fa3d84bc2305c6f37dec6f3fcc45f45519605cf6116b0fd02799abc40e20952b83d5d9810bc98bc0fe1fe2a334e9a9e0b565d48a02c6bb0a8d2765427a9727126920a1605279a3abf72058731ae993af31a3691e7c1b62a648dccb856b21159b7b9c8a6425dbbc33bedaa7ad2aa086570463276600130a90f09850ed87e015e9261196705caad55c3617be4559d56052be12820f30a796285e6e162f5ef3fc475cbab0b278fd1b413535995d6ec85635e36efcbcfac886d2b8ef23865c51d9dfb45d98558f057d433b622793fa02006eee4a26c2874499c044114fbf153e0b7114d2b4ee4e62e7a4a30cbac3e5db4aaff2de160595bd32b8f449a2483ff05fb4d4a97d61a1d86ea25713b20523c5b45bae41578b9f2698da72112ef0ec880e6535477ded2c3834cf15b4a0f0c441c8b86f712b40a258b0219d649677ffb18ab9a9d75a8287ca9a4d4a0854a5e4bf43f5c63341ad53ddf4cb15b5ae6946ad0f69b1785bcadf07455df24f1b6671bcb0fdba7c0f864536c6d4fdb557fa6cbbb97edd91b1d24f4bb954d4bc342bbb5a5aa7ac9ad9bd828094646ea75682b336291c3b3a81c932c3b9cd020536213aedb7782edadbd8f7bdec8bd6d791243eac81e568cb1545f4ca5c84402e97dfb26b202d9116939eb31191aa8e53fcb467da49384f5b64783346b8e78989856d1f623454ee8fc419027e849b43f1904ba0a874b2751edc6b272639f8796279bc9ba8a27e23acaa45344b634a7e0f545f251a1de7b92eefb98a8a4c4c91af599bca28eed3c7d274d839a1b6e6d8fcde6a324799fbf65eb815839b57242cbedb8889c57e424ced4d2b097d8156aafedb6b6369ef5ab78ecad4bb0e9fa33b4e4f496038c510626e5c2eef1fa924e7cdcc31015063fbce442cf1d1c2c3c3333c648c3b41141ab94e6bde1ba4991b653c1611c53b543d6a5a2d1f79c2b18cdfa14cd0a9638875f694ed10c51fc04160f0d06d0508c0c76f57ec9271d5f9711cfca07847b43e1eba1e42f8799c635146f8ad8420f796f09208de638179946216fee5076ea60880efae938c009061de4047ed08917214f2f3c4b2561290d514c5d516169c025ce4d07037aec264b2e3e41a5603c611d07a1bdeb809c3acc77943a206f5f00e9bcaab411a3fb2d964f09c8cf51e8794fe8632d3578c4ff0c46d08740dd1530520630b2e68a9d10faa563b16d83934a8cc502403ce782152dc07d47cf7879e1801059615074766d1df5ef3ab9bde7e4f6079d8cbced66edaf9300244f39d942e62927bdfb9ec49f7aa27f41fe8227fe1c4fe8efa2901554bf4ed28e5edc7f65aec82cda1e1b95f73b70b9ae4d03501c0ce1933f9dba1ef5d345d2235320346d449da3019da3f4c7fad63e891c8d7e86d201db16cb1dfe1667d2f4924f3a89335881d5e23453b1ef5c2ec11dd1f68cfeb6646f42b2eec9734cb25af91c7d1310e2240ba9f40f2b95992b0f69bf13ba0ea0cc67fa1be1ee5091cbd408391c7db3ad8dee07eeaed4b1a9fe6ca90fa81d3bb39959551df49bc5d443cd5906f6a0f4116de10fd4f7e8413df48c1e484b30dbf80708eed6d3032f6e94e3ef3e0ef383f100d7e8a57ea9f98f9ac67733dac1e5b93cf10f77af0707c9a3e6536b391cfe00539c1e3c'),
	('1456074443980800171-c6f05de27e', '\x789cc558db6ef3360c7e975c27ad2d9fffcbed11865da545a0d84a6ad4b10cdb6956147df789a42c4b3eb44bb161e8452389c78f14297abff978dabc89b62b65fdb4f9156c9f36677e11eaa7da2f0bf5ff69e38751ec2561180659eaa59ee727fe2e8f4f5e5408962852e0b99615102f90aad3fc85d7b5a8cc79e4b320f1b2c48b5908e7175908d474aaca06e5c9a6570675644697cbb6accf48d1a91f15e9eccb8b68d5a607bf797b16bd5a441e2cbb4af69d3e6ae5b52e86c58bbc76a06afffc89abae5f343a011982a38cbdb24031b5ab8435e1a5dc7c47bb0ac12b10dbb757a19695cc794504a2defdf907d2dccaee45a07b9f9fdb5181678bfb4d82189020de103c7526db0baf96b4e4bc2dba43cf5f058491a99d6b7d916fa2d024ab5a7e7fd190dfafc59f6b790641bceb0f65dd5c11db244e188b928c3df89186fcd009e29f9c5d789fbf50c8ffaf8c509651ce87e131177eee659c15e9f1148a34e2053fb2a08893e224f2f828c22ce579ec4769911d8f7976ca78e0a55c24814af004ed3129f4b4692afe8e166f577e0372ea9aa05dfbfdf356f1bc8baa92b75dd1f2db4ed6e2b129ebd71d43367d143e36d7b6a9c42e04018ae5dc2a6877d163afe2b60b6c523690a2b853f926ec535747aca4813d003366e9dedbaa3fd82a5a713b60a9d8d7d7aada6a9528ab05ec9e11e0aa02b668005b274bd7f3338515437d5099d3120aadbc34102c16eaa4c3383254c86f87a6c41b3462923dca96d767b123a0c96de3843e6b05143631d8b6eb5ecb861ccc6cdf7dda0b178165967c9f60f5ad2d465b207907dade957aa32f1e0c991f6b35689126b2c5662476ea403458656e8596130f074ec8353bc922978fd555ec52da897525aa8ac10436d20cbc37acebc630504c7005236d32684f8d448a457f93c3913f929bd885c6314632e738214348f6baa1d072a3d109248a8cccc18315c9a4d6ba270e0f098f6d34c9753a581667f26f025a34381c599b8b19165bf7590b1d114f17afb305ac9d4d99ab6a4c7aa444a1335083d170db672d719a73c170e0a014d977c40105f7e742acbb475624b465e73edaac73c4f2d7b7774057e25e03bda52b9a05b263388a8a88cc98879b161e13d4c6ac1b135d0b0d26f118897259c9d6b2038f519c13d9c4aef3e08201daaddca8c2248c0dd772350c472e3726a9537850b9ab096f97d693ad5f71db04e3cbbafb4e7572159a62ede60c6ca74be532700b98a9eb0b7dc0a4a93e4b2d98d1f5c44e8a45e081d8774b9e2eab0bd8596573090ab77e2eb6e674384d96a09f98ac5b54b228205e437f353512e37068577dd384e775e98b9e375633bb745b7701a545f48428ca0e1f9bd4f5b505760a2ef7436abbb302429963f90a1b2b4dd6774ba845396f980ece63c6aef6fb497f59e9776b7d3b58ba2bba43ae2657e6361f5d35e6c58a19f8adc78d734968339df58361dfada0a6989be485b06ae37e39cf4678211e6ea51a1187c7fb9997b5fbeea463da83b582a836e3d96b59d3ab1d5ed3a2300f6b230f5269d40ac6e03c64f86eb23ee887aac33aa7d2338a4b85a3c3a96cd56843bb9d1ea5613682df2cc04cca95cd3f34994d4d8687b8cb8593b67202c72e977849893f57924e952cf1b11ff2adc40183591734cd7db8f3829313cbc391f36a1f8a971e8686a7d232c9f83c1ba69d12674ed0f55acbfc55140789332c8d86262775526ac3715e9c4eb2cae99c069da62ddf784fea3a95fce4a49a5ecf65bdf83d0432a5e0ef00b41746300ef5d71615279f9f83683d061f25e1f90107a279116afce5953ef4e8dfb7df5e44d7d154b66c4ba30676c7c7983d78319825e92b007c3fe2aa82e861fca266c6428dffbd32258791fda0e53296661e4b234fada8ecc8d6fe0a90260f3eb84bd8c0f707faa4805e17976ef033af64a742433b7b8cc25f4d89b3272d8fd7b61c57caffbe3749d40a65141ec2aaa1ac839f47de2a1107757b4ad0ec3de0370459197815ee18b193025819b5d9eee1cb59214dbe7f91edd8ab54ae6fb65ff2f8539ef87b1e36e549bfe799d996fdc0367fca03376b62db7f6e88799f8f7d85eef99dc0591dfc4e0bdcc67e27f676b7bf532f3d08ee7493de0a3f3172169879b4fdfbedbf37bfe9a13265bad672da90eff16fecafffaa836367bcc7c37fccb5d24d5527fb1bb389b139');
INSERT INTO public.uno_people VALUES
	(1456074443980800176, '{"ping":"never","last_hand":"channel"}');
INSERT INTO public.uno_regulars VALUES
	(1456074443980800171, 1456074443980800175, 1, 0, 0);
INSERT INTO public.uno_results VALUES
	(1456074443980800171, 1, '1456074443980800171-55dd2f4d2a', 'flash', 1767225616.21, 'rated', 1, 0),
	(1456074443980800171, 2, '1456074443980800171-1dfdb318e0', 'classic', 1767225719.65, 'rated', 1, 0);
INSERT INTO public.uno_seasons VALUES
	(1456074443980800171, 2, 1767225616.21, 2);
INSERT INTO public.uno_seats VALUES
	('1456074443980800171-088aebe5b2', 1456074443980800175, 9),
	('1456074443980800171-088aebe5b2', 1456074443980800176, 9),
	('1456074443980800171-088aebe5b2', 1456074443980800177, 6),
	('1456074443980800171-088aebe5b2', 1456074443980800178, 4),
	('1456074443980800171-088aebe5b2', 1456074443980800179, 2),
	('1456074443980800171-1dfdb318e0', 1456074443980800175, 7),
	('1456074443980800171-1dfdb318e0', 1456074443980800176, 7),
	('1456074443980800171-1dfdb318e0', 1456074443980800177, 4),
	('1456074443980800171-1dfdb318e0', 1456074443980800178, 2),
	('1456074443980800171-3f79134311', 1456074443980800175, 4),
	('1456074443980800171-3f79134311', 1456074443980800176, 4),
	('1456074443980800171-4e25af6f79', 1456074443980800175, 3),
	('1456074443980800171-4e25af6f79', 1456074443980800176, 3),
	('1456074443980800171-4e25af6f79', 1456074443980800177, 1),
	('1456074443980800171-55dd2f4d2a', 1456074443980800175, 1),
	('1456074443980800171-55dd2f4d2a', 1456074443980800176, 1),
	('1456074443980800171-647f3d9c74', 1456074443980800175, 2),
	('1456074443980800171-647f3d9c74', 1456074443980800176, 2),
	('1456074443980800171-6ccf8aa9c3', 1456074443980800175, 14),
	('1456074443980800171-6ccf8aa9c3', 1456074443980800176, 15),
	('1456074443980800171-6ccf8aa9c3', 1456074443980800177, 11),
	('1456074443980800171-6ccf8aa9c3', 1456074443980800178, 6),
	('1456074443980800171-76a4f2cc6e', 1456074443980800175, 5),
	('1456074443980800171-76a4f2cc6e', 1456074443980800176, 5),
	('1456074443980800171-76a4f2cc6e', 1456074443980800177, 2),
	('1456074443980800171-76a4f2cc6e', 1456074443980800178, 1),
	('1456074443980800171-76a4f2cc6e', 1456074443980800179, 1),
	('1456074443980800171-76a4f2cc6e', 1456074443980800180, 1),
	('1456074443980800171-76a4f2cc6e', 1456074443980800181, 1),
	('1456074443980800171-861fbacafc', 1456074443980800175, 10),
	('1456074443980800171-861fbacafc', 1456074443980800176, 10),
	('1456074443980800171-861fbacafc', 1456074443980800177, 7),
	('1456074443980800171-861fbacafc', 1456074443980800178, 5),
	('1456074443980800171-861fbacafc', 1456074443980800179, 3),
	('1456074443980800171-861fbacafc', 1456074443980800180, 2),
	('1456074443980800171-951de3aebb', 1456074443980800175, 8),
	('1456074443980800171-951de3aebb', 1456074443980800176, 8),
	('1456074443980800171-951de3aebb', 1456074443980800177, 5),
	('1456074443980800171-951de3aebb', 1456074443980800178, 3),
	('1456074443980800171-a965a73429', 1456074443980800175, 11),
	('1456074443980800171-a965a73429', 1456074443980800176, 12),
	('1456074443980800171-a965a73429', 1456074443980800177, 9),
	('1456074443980800171-c6f05de27e', 1456074443980800177, 8),
	('1456074443980800171-d10734849a', 1456074443980800175, 13),
	('1456074443980800171-d10734849a', 1456074443980800176, 14),
	('1456074443980800171-d10734849a', 1456074443980800177, 10),
	('1456074443980800171-dd70fe4be1', 1456074443980800176, 11),
	('1456074443980800171-ed358904b3', 1456074443980800175, 12),
	('1456074443980800171-ed358904b3', 1456074443980800176, 13),
	('1456074443980800171-f8f251976d', 1456074443980800175, 6),
	('1456074443980800171-f8f251976d', 1456074443980800176, 6),
	('1456074443980800171-f8f251976d', 1456074443980800177, 3);
INSERT INTO public.uno_servers VALUES
	(1456074443980800171, '{"defaults":{"blast":{"scoring":"points","target":500,"slots":5,"timer":60,"rounds":0,"house":[["teams",false],["finish","first"]]}},"channels":[],"threads":false,"language":"","greeted":false}');
INSERT INTO public.uno_stats VALUES
	(1456074443980800171, 'classic', 1456074443980800175, 'ann', 1, 0, 0, 0, 0, NULL, 1, 23.035705378196937, 8.177962604389991),
	(1456074443980800171, 'classic', 1456074443980800176, 'bob', 1, 0, 0, 0, 0, NULL, 1, 23.035705378196937, 8.177962604389991),
	(1456074443980800171, 'classic', 1456074443980800177, 'cy', 1, 1, 1, 1, 0, NULL, 1, 26.964294621803063, 8.177962604389991),
	(1456074443980800171, 'classic', 1456074443980800178, 'dee', 1, 1, 1, 1, 0, NULL, 1, 26.964294621803063, 8.177962604389991),
	(1456074443980800171, 'flash', 1456074443980800175, 'ann', 1, 0, 0, 0, 0, 200, 1, 22.364610506859503, 8.06590141354368),
	(1456074443980800171, 'flash', 1456074443980800176, 'bob', 1, 1, 1, 1, 0, NULL, 1, 27.635389493140497, 8.06590141354368);
INSERT INTO public.uno_tables VALUES
	('1456074443980800171-088aebe5b2', 1456074443980800171, 1456074958454128640, 'live', 0, 0, 0, 1798621013.2060022, 51, NULL, '{"version":2,"game":{"id":"1456074443980800171-088aebe5b2","guild":1456074443980800171,"channel":1456074958454128640,"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[["finish","all"]]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":3},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":16},{"user":1456074443980800177,"name":"cy","dealt":true,"blasts":1,"locale":"en-US","wishes":{},"cards_taken":3},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{},"cards_taken":4},{"user":1456074443980800179,"name":"eli","dealt":true,"locale":"en-US","wishes":{},"cards_taken":2}],"last_input":1767225738.3,"host_seen":1767225738.3,"match":{"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[["finish","all"]]},"seed":"1-7","seats":["playing","playing","playing","playing","playing"],"hands":[["red-skip","yellow-3"],["green-5","green-4","red-6","red-7","green-5","red-5","yellow-7","yellow-2","red-7","yellow-4","yellow-reverse","green-7","yellow-7","red-3","green-6"],["red-6","yellow-5"],["blue-8","yellow-skip","green-3","red-3"],[]],"scores":[0,0,0,0,0],"drew_on":["blue",null,"blue","red","green"],"rolls":6,"round":1,"prompt":55,"turn":2,"direction":-1,"draw_pile":["red-reverse","blue-9","green-reverse","green-skip","red-9","blue-3","red-1","yellow-4","yellow-1","yellow-draw-two","red-4","yellow-draw-two","red-8","blue-1","red-reverse","blue-7","red-draw-two","yellow-1","yellow-2","blue-0","blue-reverse","green-1","wild","red-skip","yellow-6","red-draw-two","green-6","wild-draw-four","yellow-6","green-draw-two","wild","yellow-skip","green-0","blue-4","yellow-0","yellow-3","red-9","yellow-9","blue-2","green-reverse","red-1","green-skip","yellow-reverse","red-0"],"discards":["green-8","green-draw-two","green-4","wild","red-8","red-5","red-2","green-2","blue-2","wild-draw-four","red-4","red-2","wild-draw-four","blue-5","yellow-5","yellow-9","blue-9","wild","yellow-8","yellow-8","wild-draw-four","green-9","green-2","green-9","green-1","green-3","green-7","green-8","blue-8","blue-skip","blue-3","blue-6","blue-4","blue-5","blue-6","blue-reverse","blue-draw-two","blue-draw-two","blue-7","blue-1","blue-skip"],"color":"blue","events":[{"kind":"played","player":4,"card":"blue-skip"},{"kind":"went_out","player":4,"count":1},{"kind":"skipped","player":3}],"gone_out":[4]},"first_players":5,"moves":51,"recent":[{"kind":"drew","player":0,"count":1},{"kind":"played","player":0,"card":"blue-1"},{"kind":"played","player":4,"card":"blue-skip"},{"kind":"went_out","player":4,"count":1},{"kind":"skipped","player":3}],"private":[{"kind":"played","player":4,"card":"blue-draw-two","only":3},{"kind":"took","player":3,"only":3,"cards":["green-3","red-3"]},{"kind":"took","player":2,"only":2,"cards":["yellow-5"]},{"kind":"skipped","player":3,"only":3}],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0],["finish","all"]]},"places":{"board":{"channel":1456074958454128640,"message":1456074958454128642,"posted":1767225722.66,"token":{"value":"simcord_interaction_1456074958454128647","born":1767225722.66,"original":true}},"ephemerals":{"1":{"channel":1456074958454128640,"message":1456074958454128648,"posted":1767225722.66,"token":{"value":"simcord_interaction_1456075019816796160","born":1767225737.29,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074958454128649,"posted":1767225722.66,"token":{"value":"simcord_interaction_1456075024053043200","born":1767225738.3,"original":true}},"2":{"channel":1456074516248657921,"message":1456074958454128650,"posted":1767225722.66,"token":{"value":"simcord_interaction_1456075017719644160","born":1767225736.79,"original":true}},"3":{"channel":1456074727180206082,"message":1456074958454128651,"posted":1767225722.66,"token":{"value":"simcord_interaction_1456074994609029122","born":1767225731.28,"original":true}},"4":{"channel":1456074727180206084,"message":1456074958454128652,"posted":1767225722.66,"token":{"value":"simcord_interaction_1456075024053043201","born":1767225738.3,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074958454128642,"ping":1456075275711283200,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-1dfdb318e0', 1456074443980800171, 1456074905186467842, 'done', 0, 0, 1, 1798621010.7379808, 52, NULL, '', 1, 0),
	('1456074443980800171-3f79134311', 1456074443980800171, 1456074520526848002, 'live', 0, 0, 0, 1798621008.9859889, 129, NULL, '{"version":1,"game":{"id":"1456074443980800171-3f79134311","guild":1456074443980800171,"channel":1456074520526848002,"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"blasts":12,"locale":"en-US","wishes":{},"cards_taken":32},{"user":1456074443980800176,"name":"bob","dealt":true,"blasts":9,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":26}],"last_input":1767225667.01,"host_seen":1767225667.01,"match":{"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"seed":"1-2","seats":["playing","playing"],"hands":[["red-draw-one","green-8","yellow-8","yellow-1"],[]],"scores":[0,37],"drew_on":["yellow","blue"],"rolls":25,"round":1,"stage":"round_over","prompt":127,"dealer":1,"draw_pile":["blue-5","blue-5","red-6","blue-discard-color","green-2","wild","red-6","green-draw-one","green-6","red-8","green-7","green-4","green-9","green-7","yellow-6","red-discard-color","yellow-5","green-discard-color","wild-blast","green-reverse","red-9","wild","green-5","yellow-7","yellow-skip","blue-skip","blue-9","yellow-draw-one","yellow-9","red-1","blue-draw-one","yellow-7","green-draw-one","yellow-5","yellow-reverse","yellow-1","red-7"],"discards":["blue-6","blue-3","blue-4","blue-7","red-7","red-1","red-3","yellow-3","yellow-6","green-6","green-5","green-2","green-skip","green-reverse","green-4","blue-4","blue-2","blue-skip","blue-1","blue-9","green-9","wild","blue-8","green-8","green-3","green-3","wild-blast","yellow-reverse","yellow-2","yellow-2","yellow-draw-one","yellow-discard-color","wild-blast","red-4","red-8","red-skip","red-draw-one","red-3","red-skip","red-2","red-5","red-2","blue-2","wild-blast","green-skip","green-1","wild-blast","red-4","yellow-4","yellow-skip","yellow-8","blue-8","blue-7","blue-1","green-1","wild-blast","wild","red-reverse","blue-reverse","blue-reverse","blue-6","blue-draw-one","blue-3","yellow-3","yellow-4","yellow-9","red-9","red-reverse","red-5"],"blaster":[null,null,null,null,null],"trigger":2,"round_winner":1,"gains":[0,37],"events":[{"kind":"played","player":1,"card":"red-5"},{"kind":"won_round","player":1}]},"first_players":2,"moves":129,"recent":[{"kind":"played","player":0,"card":"red-9"},{"kind":"called","player":1},{"kind":"played","player":1,"card":"red-reverse"},{"kind":"skipped","player":0},{"kind":"played","player":1,"card":"red-5"}],"pause":"asked","paused_by":0,"private":[{"kind":"skipped","player":0,"only":0}],"ending":{"round":1,"winner":1,"hands":[["red-draw-one","yellow-1","yellow-8","green-8"],[]],"side":0,"knocked_out":[]},"gains":[[0,37]],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0]],"pauses":[0],"paused_after":129,"pause_ends":0.0},"places":{"board":{"channel":1456074520526848002,"message":1456074520526848004,"posted":1767225618.25,"token":{"value":"simcord_interaction_1456074522665943040","born":1767225618.76,"original":true}},"ephemerals":{"1":{"channel":1456074520526848002,"message":1456074522665943041,"posted":1767225618.76,"token":{"value":"simcord_interaction_1456074725041111040","born":1767225667.01,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074522665943042,"posted":1767225618.76,"token":{"value":"simcord_interaction_1456074718623825921","born":1767225665.48,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074520526848004,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-4e25af6f79', 1456074443980800171, 1456074514109562882, 'live', 0, 0, 0, 1798621009.4269843, 2, NULL, '{"version":1,"game":{"id":"1456074443980800171-4e25af6f79","guild":1456074443980800171,"channel":1456074514109562882,"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{}}],"last_input":1767225618.25,"host_seen":1767225618.25,"match":{"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"seed":"1-1","seats":["playing","playing","playing"],"hands":[["blue-9","red-8","yellow-6","green-4","yellow-4","yellow-3","blue-1"],["green-2","red-5","blue-7","green-1","yellow-5","green-7","yellow-draw-one"],["yellow-discard-color","green-8","yellow-reverse","green-draw-one","yellow-7","red-9"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":5,"round":1,"stage":"owed","prompt":3,"turn":1,"dealer":1,"draw_pile":["green-discard-color","red-7","red-6","blue-5","blue-6","green-reverse","blue-9","blue-8","red-8","yellow-6","blue-4","yellow-4","red-reverse","red-1","green-9","green-6","red-6","red-3","green-6","yellow-5","yellow-reverse","yellow-9","blue-6","green-4","red-1","blue-4","red-2","green-2","yellow-skip","yellow-draw-one","green-7","blue-8","blue-2","blue-reverse","red-4","yellow-8","yellow-skip","red-skip","blue-discard-color","yellow-9","blue-5","blue-skip","blue-draw-one","wild-blast","blue-2","green-reverse","yellow-3","blue-3","blue-draw-one","green-3","blue-7","green-skip","wild-blast","red-5","wild","red-skip","blue-1","yellow-1","green-draw-one","yellow-2","green-9","red-2","blue-reverse","wild-blast","yellow-8","red-reverse","red-draw-one","wild","wild","red-discard-color","wild-blast","green-5","wild-blast","red-7","green-3","blue-skip","red-3","red-4","wild","red-9","green-skip","yellow-2","red-draw-one","yellow-7","green-5","green-1","yellow-1"],"discards":["blue-3","wild-blast"],"color":"yellow","blaster":[null,null,"green-8",null,null],"trigger":1,"debts":[{"player":0,"cause":"wild_blast","draws":null}],"events":[{"kind":"safe","player":0,"slot":3}]},"first_players":3,"moves":2,"recent":[{"kind":"deals","player":1},{"kind":"round_began","card":"blue-3","count":1},{"kind":"named","player":2,"card":"wild-blast","color":"yellow"},{"kind":"safe","player":0,"slot":3}],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","tally"],["timer",0]]},"places":{"board":{"channel":1456074514109562882,"message":1456074514109562884,"posted":1767225616.72,"token":{"value":"simcord_interaction_1456074516248657923","born":1767225617.23,"original":true}},"ephemerals":{"1":{"channel":1456074514109562882,"message":1456074518387752961,"posted":1767225617.74,"token":{"value":"simcord_interaction_1456074518387752960","born":1767225617.74,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074516248657924,"posted":1767225617.23,"token":{"value":"simcord_interaction_1456074520526848001","born":1767225618.25,"original":true}},"1":{"channel":1456074443980800194,"message":1456074516248657925,"posted":1767225617.23},"2":{"channel":1456074516248657921,"message":1456074516248657926,"posted":1767225617.23,"token":{"value":"simcord_interaction_1456074520526848000","born":1767225618.25,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074514109562884,"ping":1456074772185088000,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-55dd2f4d2a', 1456074443980800171, 1456074443980800174, 'done', 0, 0, 1, 1798621007.7169955, 43, NULL, '', 1, 0),
	('1456074443980800171-647f3d9c74', 1456074443980800171, 1456074443980800174, 'live', 0, 0, 0, 1798621007.8490005, 0, NULL, '{"version":1,"game":{"id":"1456074443980800171-647f3d9c74","guild":1456074443980800171,"channel":1456074443980800174,"mode":"blast","options":{"scoring":"points","timer":60,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","locale":"en-US","wishes":{}},{"user":1456074443980800176,"name":"bob","locale":"en-US","wishes":{"ping":"never"}},{"user":0,"name":"Bolt","level":"normal"}],"last_input":1767225616.72,"host_seen":1767225616.72,"language":"en-US","opener":1456074443980800175},"places":{"board":{"channel":1456074443980800174,"message":1456074511970467853,"posted":1767225616.21,"token":{"value":"simcord_interaction_1456074514109562880","born":1767225616.72,"original":true}},"ephemerals":{},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-6ccf8aa9c3', 1456074443980800171, 1456075451242905604, 'live', 0, 0, 0, 1798621014.0739918, 0, NULL, '{"version":2,"game":{"id":"1456074443980800171-6ccf8aa9c3","guild":1456074443980800171,"channel":1456075451242905604,"mode":"classic","options":{"scoring":"single","timer":60,"target":500,"slots":0,"rounds":0,"house":[]},"host":0,"seats":[{"user":1456074443980800177,"name":"cy","locale":"en-US","wishes":{}},{"user":1456074443980800178,"name":"dee","locale":"en-US","wishes":{}},{"user":1456074443980800175,"name":"ann","locale":"en-US","wishes":{}},{"user":1456074443980800176,"name":"bob","locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}}],"last_input":1767225840.15,"host_seen":1767225840.15,"unready":[0,1,2,3],"language":"en-US","heat":{"tournament":"1456074443980800171-cdb7fd211f","deals_at":1767225960.15,"ends_at":1767227160.15}},"places":{"board":{"channel":1456075451242905604,"message":1456075451242905606,"posted":1767225840.15},"ephemerals":{},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":1456075451242905607,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-76a4f2cc6e', 1456074443980800171, 1456074725041111043, 'live', 0, 0, 0, 1798621011.3700032, 2, NULL, '{"version":2,"game":{"id":"1456074443980800171-76a4f2cc6e","guild":1456074443980800171,"channel":1456074725041111043,"mode":"classic","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":3,"house":[["jump_in",true],["seven_zero",true],["stacking","any"]]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800179,"name":"eli","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800180,"name":"fay","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800181,"name":"hal","dealt":true,"locale":"en-US","wishes":{},"unmoved":true}],"last_input":1767225668.54,"host_seen":1767225667.52,"match":{"mode":"classic","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":3,"house":[["jump_in",true],["seven_zero",true],["stacking","any"]]},"seed":"1-3","seats":["playing","playing","playing","playing","playing","playing","playing"],"hands":[["yellow-reverse","red-1","yellow-8","red-4","red-7","green-3","red-6"],["yellow-6","green-4","green-0","blue-draw-two","green-7","blue-reverse","green-1"],["blue-6","green-reverse","blue-6","yellow-3","red-9","blue-1"],["blue-2","green-draw-two","yellow-3","green-2","green-draw-two","yellow-9"],["red-1","blue-3","blue-5","green-3","red-8","green-skip","red-6"],["green-4","yellow-reverse","blue-2","yellow-0","yellow-2","yellow-1","red-skip"],["red-7","yellow-4","red-draw-two","yellow-5","green-skip","yellow-draw-two","blue-7"]],"scores":[0,0,0,0,0,0,0],"drew_on":[null,null,null,null,null,null,null],"rolls":8,"round":1,"prompt":3,"turn":4,"dealer":1,"draw_pile":["yellow-skip","green-2","wild-draw-four","blue-8","blue-5","wild","blue-4","blue-9","red-4","yellow-4","blue-4","red-2","red-reverse","blue-8","red-draw-two","blue-0","yellow-5","yellow-6","yellow-2","green-8","red-0","yellow-draw-two","blue-9","green-6","green-8","wild-draw-four","blue-draw-two","wild","green-7","yellow-skip","red-9","blue-skip","yellow-1","blue-1","yellow-8","blue-3","green-5","yellow-7","yellow-7","red-reverse","green-9","red-8","green-9","yellow-9","green-6","blue-reverse","wild","blue-7","green-1","green-reverse","red-3","wild","wild-draw-four","red-3","blue-skip","red-5","red-skip","red-2"],"discards":["red-5","green-5","wild-draw-four"],"color":"green","pending":4,"events":[{"kind":"named","player":3,"card":"wild-draw-four","color":"green"}],"attack":"wild-draw-four","charge":{"player":3,"color":"green","hand":["blue-2","green-draw-two","yellow-3","green-2","green-draw-two","yellow-9"]}},"first_players":7,"moves":2,"recent":[{"kind":"deals","player":1},{"kind":"round_began","card":"red-5","count":1},{"kind":"played","player":2,"card":"green-5"},{"kind":"named","player":3,"card":"wild-draw-four","color":"green"}],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0],["rounds",3],["stacking","any"],["jump_in",true],["seven_zero",true],["scoring","points"]]},"places":{"board":{"channel":1456074725041111043,"message":1456074725041111045,"posted":1767225667.01,"token":{"value":"simcord_interaction_1456074727180206090","born":1767225667.52,"original":true}},"ephemerals":{"1":{"channel":1456074725041111043,"message":1456074727180206091,"posted":1767225667.52,"token":{"value":"simcord_interaction_1456074727180206080","born":1767225667.52,"original":false}}},"dms":{"2":{"channel":1456074516248657921,"message":1456074727180206092,"posted":1767225667.52,"token":{"value":"simcord_interaction_1456074729319301120","born":1767225668.03,"original":true}},"0":{"channel":1456074443980800196,"message":1456074727180206093,"posted":1767225667.52},"3":{"channel":1456074727180206082,"message":1456074727180206094,"posted":1767225667.52,"token":{"value":"simcord_interaction_1456074731458396160","born":1767225668.54,"original":true}},"4":{"channel":1456074727180206084,"message":1456074727180206095,"posted":1767225667.52},"5":{"channel":1456074727180206086,"message":1456074727180206096,"posted":1767225667.52},"6":{"channel":1456074727180206088,"message":1456074727180206097,"posted":1767225667.52}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074725041111045,"ping":1456074983116636160,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-861fbacafc', 1456074443980800171, 1456075024053043202, 'live', 0, 0, 0, 1798621013.8749986, 87, NULL, '{"version":2,"game":{"id":"1456074443980800171-861fbacafc","guild":1456074443980800171,"channel":1456075024053043202,"mode":"no-mercy","options":{"scoring":"tally","timer":0,"target":1000,"slots":0,"rounds":0,"house":[["hand_size",10]]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":16},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":8},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":16},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{},"cards_taken":19},{"user":1456074443980800179,"name":"eli","dealt":true,"blasts":1,"locale":"en-US","wishes":{},"cards_taken":24},{"user":1456074443980800180,"name":"fay","dealt":true,"locale":"en-US","wishes":{},"cards_taken":18}],"last_input":1767225762.06,"host_seen":1767225760.53,"match":{"mode":"no-mercy","options":{"scoring":"tally","timer":0,"target":1000,"slots":0,"rounds":0,"house":[["hand_size",10]]},"seed":"1-8","seats":["playing","playing","playing","playing","playing","playing"],"hands":[["green-skip-everyone","red-7","red-2","green-6","red-draw-four","green-8"],["green-0","green-discard-all","yellow-7","green-discard-all","red-5","red-2","yellow-5","wild-draw-six"],["red-3","red-0","blue-5","yellow-skip-everyone","red-reverse","red-8","green-6","green-2","red-skip-everyone","yellow-2","red-reverse","wild-draw-ten","yellow-skip","red-9","red-0","red-4","red-draw-four","red-skip","green-skip","yellow-skip"],["red-discard-all","green-reverse","red-discard-all","green-3","red-1","red-6","green-3","blue-9","red-skip","wild-reverse-draw-four","wild-reverse-draw-four","blue-skip","blue-reverse","yellow-reverse"],[],["yellow-2","green-7","yellow-skip-everyone","yellow-draw-four","green-skip","red-skip-everyone","yellow-skip","yellow-6","red-discard-all","green-discard-all","yellow-discard-all","green-4","red-9","green-1","green-skip"]],"scores":[0,0,0,0,0,0],"drew_on":["yellow",null,null,null,null,"blue"],"rolls":9,"round":1,"prompt":88,"turn":3,"dealer":2,"direction":-1,"draw_pile":["green-draw-four","yellow-8","yellow-0","green-7","yellow-9","yellow-draw-four"],"discards":["green-2","green-draw-four","blue-draw-four","blue-7","blue-skip","blue-discard-all","blue-8","blue-9","blue-draw-two","blue-discard-all","yellow-draw-two","yellow-discard-all","yellow-4","yellow-5","yellow-7","yellow-discard-all","yellow-reverse","wild-reverse-draw-four","wild-color-roulette","red-3","wild-draw-ten","wild-reverse-draw-four","blue-3","blue-skip-everyone","blue-6","blue-draw-two","wild-reverse-draw-four","blue-6","blue-1","red-1","red-6","red-8","red-4","red-7","red-skip","wild-color-roulette","green-reverse","wild-color-roulette","blue-4","green-4","yellow-4","yellow-3","yellow-reverse","yellow-draw-two","red-draw-two","wild-reverse-draw-four","blue-draw-four","blue-2","blue-5","blue-discard-all","blue-skip-everyone","green-skip-everyone","green-8","green-1","blue-1","yellow-1","yellow-0","blue-0","blue-2","wild-color-roulette","wild-color-roulette","yellow-draw-two","green-draw-two","red-draw-two","blue-draw-two","wild-reverse-draw-four","wild-draw-six","wild-color-roulette","green-draw-two","wild-draw-six","wild-draw-ten","blue-4","blue-reverse","wild-draw-ten"],"color":"green","pending":10,"events":[{"kind":"named","player":5,"card":"wild-draw-ten","color":"green"}],"attack":"wild-draw-ten","knocked_out":[4],"aside":["green-5","blue-3","green-0","red-5","green-5","green-draw-two","yellow-8","green-9","red-draw-two","blue-8","wild-color-roulette","blue-7","yellow-3","blue-0","blue-reverse","yellow-6","red-reverse","green-9","yellow-1","blue-skip","wild-reverse-draw-four","green-reverse","yellow-9","wild-draw-six","wild-color-roulette"]},"first_players":6,"moves":87,"recent":[{"kind":"played","player":5,"card":"blue-4"},{"kind":"played","player":0,"card":"blue-reverse"},{"kind":"reversed"},{"kind":"drew","player":5,"count":4},{"kind":"named","player":5,"card":"wild-draw-ten","color":"green"}],"private":[{"kind":"took","player":4,"only":4,"cards":["wild-color-roulette"]}],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","single"]]},"places":{"board":{"channel":1456075024053043202,"message":1456075024053043204,"posted":1767225738.3,"token":{"value":"simcord_interaction_1456075026192138242","born":1767225738.81,"original":true}},"ephemerals":{"1":{"channel":1456075024053043202,"message":1456075026192138243,"posted":1767225738.81,"token":{"value":"simcord_interaction_1456075110875136004","born":1767225759.0,"original":true}}},"dms":{"3":{"channel":1456074727180206082,"message":1456075026192138244,"posted":1767225738.81,"token":{"value":"simcord_interaction_1456075115153326080","born":1767225760.02,"original":true}},"0":{"channel":1456074443980800196,"message":1456075026192138245,"posted":1767225738.81,"token":{"value":"simcord_interaction_1456075117292421121","born":1767225760.53,"original":true}},"2":{"channel":1456074516248657921,"message":1456075026192138246,"posted":1767225738.81,"token":{"value":"simcord_interaction_1456075113014231040","born":1767225759.51,"original":true}},"4":{"channel":1456074727180206084,"message":1456075026192138247,"posted":1767225738.81,"token":{"value":"simcord_interaction_1456075115153326081","born":1767225760.02,"original":true}},"5":{"channel":1456074727180206086,"message":1456075026192138248,"posted":1767225738.81,"token":{"value":"simcord_interaction_1456075123709706240","born":1767225762.06,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456075024053043204,"ping":1456075375367946240,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-951de3aebb', 1456074443980800171, 1456074905186467842, 'live', 0, 0, 0, 1798621012.933986, 2, NULL, '{"version":2,"game":{"id":"1456074443980800171-951de3aebb","guild":1456074443980800171,"channel":1456074905186467842,"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[["teams",true]]},"host":1456074443980800175,"seats":[{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"team":1},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"team":2,"left":true},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true,"team":1},{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"team":2}],"last_input":1767225720.16,"host_seen":1767225720.16,"match":{"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[["teams",true]]},"seed":"1-6","seats":["playing","playing","playing","playing"],"hands":[["yellow-1","blue-2","blue-8","yellow-6","yellow-5","green-8","red-3"],["yellow-skip","wild-blast","green-5","green-8","blue-reverse","yellow-3"],["red-1","blue-draw-one","red-draw-one","wild-blast","blue-4","red-6","green-1"],["wild","yellow-6","yellow-discard-color","yellow-8","red-6","blue-6","yellow-7"]],"scores":[0,0,0,0],"drew_on":[null,null,null,null],"rolls":8,"round":1,"prompt":2,"turn":3,"draw_pile":["yellow-3","yellow-7","red-9","blue-skip","wild-blast","red-8","blue-5","red-skip","blue-1","red-1","blue-2","green-4","red-5","yellow-2","green-6","green-discard-color","green-2","blue-9","wild-blast","green-3","blue-7","wild","blue-5","blue-8","green-7","red-5","green-9","yellow-draw-one","yellow-9","yellow-reverse","green-5","red-7","red-draw-one","green-reverse","yellow-1","yellow-reverse","green-1","red-2","wild","blue-4","green-3","blue-3","yellow-2","yellow-9","green-skip","red-2","blue-reverse","yellow-8","yellow-4","blue-1","blue-6","wild","red-3","green-7","red-4","blue-skip","blue-discard-color","red-4","yellow-draw-one","red-reverse","blue-9","red-7","green-draw-one","red-discard-color","yellow-4","red-reverse","yellow-5","yellow-skip","wild-blast","green-6","red-8","green-reverse","red-9","wild-blast","green-draw-one","red-skip","blue-3","blue-7","green-4","green-9","blue-draw-one"],"discards":["green-2","green-skip"],"color":"green","blaster":[null,null,null,null,null],"trigger":5,"events":[{"kind":"played","player":1,"card":"green-skip"},{"kind":"skipped","player":2}]},"first_players":4,"moves":2,"recent":[{"kind":"deals","player":0},{"kind":"round_began","card":"green-2","count":1},{"kind":"gave_up_seat","player":1},{"kind":"played","player":1,"card":"green-skip"},{"kind":"skipped","player":2}],"private":[{"kind":"skipped","player":2,"only":2}],"language":"en-US","opener":1456074443980800175,"concessions":[{"seat":1,"cut":"left"}],"chosen":[["timer",0],["teams",true]]},"places":{"board":{"channel":1456074905186467842,"message":1456074945829273610,"posted":1767225719.65,"token":{"value":"simcord_interaction_1456074947968368641","born":1767225720.16,"original":true}},"ephemerals":{"2":{"channel":1456074905186467842,"message":1456074947968368642,"posted":1767225720.16,"token":{"value":"simcord_interaction_1456074945829273611","born":1767225719.65,"original":false}}},"dms":{"0":{"channel":1456074516248657921,"message":1456074947968368644,"posted":1767225720.16},"3":{"channel":1456074443980800196,"message":1456074947968368645,"posted":1767225720.16}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074945829273610,"ping":1456075208413675520,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-a965a73429', 1456074443980800171, 1456075256249712641, 'live', 0, 0, 0, 1798621013.0540013, 0, NULL, '{"version":3,"game":{"id":"1456074443980800171-a965a73429","guild":1456074443980800171,"channel":1456075256249712641,"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"unread":2},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true,"unread":2},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"unread":2}],"last_input":1767225794.17,"host_seen":1767225794.17,"match":{"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-11","seats":["playing","playing","playing"],"hands":[["red-4","green-4","wild-draw-four","yellow-5","blue-6","yellow-reverse","yellow-draw-two"],["yellow-skip","blue-0","red-5","green-2","red-0","red-6","green-7"],["yellow-9","blue-5","yellow-4","wild","red-5","red-8","wild-draw-four"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":4,"round":1,"prompt":1,"turn":1,"draw_pile":["red-3","red-7","blue-4","red-9","green-4","red-8","green-9","blue-8","green-reverse","blue-8","blue-draw-two","blue-6","yellow-7","green-draw-two","yellow-6","red-skip","yellow-2","red-4","green-1","red-2","red-1","red-3","red-skip","blue-1","green-6","blue-draw-two","red-1","green-reverse","yellow-9","blue-skip","yellow-draw-two","wild-draw-four","yellow-3","yellow-6","blue-reverse","yellow-reverse","green-3","blue-2","yellow-8","blue-reverse","yellow-8","yellow-3","green-6","green-8","blue-skip","red-draw-two","yellow-1","red-reverse","green-draw-two","blue-7","wild","green-9","green-5","red-draw-two","yellow-4","wild-draw-four","yellow-1","red-9","blue-2","red-reverse","yellow-2","blue-1","red-7","blue-4","blue-7","wild","blue-9","red-6","green-0","wild","blue-9","green-5","blue-3","yellow-7","green-skip","blue-5","green-3","yellow-5","green-7","green-skip","yellow-0","yellow-skip","red-2","green-2","green-8","blue-3"],"discards":["green-1"],"color":"green","events":[{"kind":"cut","player":0,"card":"blue-7"},{"kind":"cut","player":1,"card":"blue-4"},{"kind":"cut","player":2,"card":"blue-5"},{"kind":"deals","player":0},{"kind":"round_began","card":"green-1","count":1}]},"first_players":3,"recent":[{"kind":"deals","player":0},{"kind":"round_began","card":"green-1","count":1}],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","single"]],"slow":{"turn":1,"ends":1767312194.17,"paused":0.0,"story":[{"kind":"deals","player":0},{"kind":"round_began","card":"green-1","count":1}]}},"places":{"board":{"channel":1456075256249712641,"message":1456075256249712644,"posted":1767225793.66,"token":{"value":"simcord_interaction_1456075258388807680","born":1767225794.17,"original":true}},"ephemerals":{},"dms":{"1":{"channel":1456074443980800194,"message":1456075258388807681,"posted":1767225794.17}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{"1":["turn",1]},"plain":false}}', 0, 0),
	('1456074443980800171-c6f05de27e', 1456074443980800171, 1456075123709706241, 'done', 0, 0, 0, 1798621012.9800127, 23, NULL, '', 1, 0),
	('1456074443980800171-d10734849a', 1456074443980800171, 1456075260527902723, 'live', 0, 0, 0, 1798621014.0249877, 70, NULL, '{"version":1,"game":{"id":"1456074443980800171-d10734849a","guild":1456074443980800171,"channel":1456075260527902723,"mode":"flash","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":5},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":13},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":10}],"last_input":1767225839.64,"host_seen":1767225835.56,"match":{"mode":"flash","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-13","seats":["playing","playing","playing"],"hands":[["wild","blue-0","yellow-7","blue-4","green-draw-two","wild","red-draw-two"],["yellow-slap","green-5","green-3","red-skip","green-4","wild-draw-four","red-9","yellow-skip"],["red-2","blue-9","green-skip","green-2","green-2","red-1","red-9","red-slap"]],"scores":[29,0,0],"drew_on":[null,null,"yellow"],"rolls":63,"round":2,"stage":"race","prompt":66,"turn":1,"draw_pile":["red-skip","yellow-6","yellow-7","blue-7","green-9","blue-3","blue-skip","blue-8","yellow-9","green-6","yellow-5","green-draw-two","wild","blue-9","green-8","yellow-draw-two","red-7","red-7","yellow-9","red-6","yellow-0","yellow-3","red-6","blue-7","blue-draw-two","wild","yellow-8","red-4","red-5","red-8","red-slap","green-slap","green-0","yellow-2","red-1","wild-draw-four","blue-1","red-4","red-0","blue-8","blue-3","green-1","yellow-8","red-draw-two","green-5","green-7","blue-slap","yellow-1","blue-5","blue-5","red-2","blue-2","blue-1","blue-4","red-5","yellow-5","green-9","red-8","green-skip","green-6","wild-draw-four","yellow-3","blue-6","blue-draw-two","yellow-slap","yellow-skip","blue-slap","green-8","green-4","yellow-1","yellow-draw-two","blue-2","red-3","green-7","blue-skip","green-1","red-3","blue-6","green-3"],"discards":["yellow-2","yellow-4","yellow-4","yellow-6","wild-draw-four","green-slap"],"color":"green","racers":[0,2],"events":[{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}]},"first_players":3,"moves":70,"recent":[{"kind":"drew","player":2,"count":1},{"kind":"named","player":1,"card":"wild-draw-four","color":"green"},{"kind":"drew","player":1,"count":4},{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}],"private":[{"kind":"won_round","only":0},{"kind":"took","player":2,"only":2,"cards":["red-slap"]}],"ending":{"round":1,"winner":0,"hands":[[],["yellow-8","green-1","blue-8"],["red-9","yellow-3"]],"side":0,"knocked_out":[]},"gains":[[29,0,0]],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","points"],["timer",0]]},"places":{"board":{"channel":1456075260527902723,"message":1456075260527902725,"posted":1767225794.68,"token":{"value":"simcord_interaction_1456075262666997760","born":1767225795.19,"original":true}},"ephemerals":{"1":{"channel":1456075260527902723,"message":1456075262666997761,"posted":1767225795.19,"token":{"value":"simcord_interaction_1456075446964715520","born":1767225839.13,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456075262666997763,"posted":1767225795.19,"token":{"value":"simcord_interaction_1456075431991050240","born":1767225835.56,"original":true}},"2":{"channel":1456074516248657921,"message":1456075262666997764,"posted":1767225795.19,"token":{"value":"simcord_interaction_1456075442686525440","born":1767225838.11,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456075260527902725,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-dd70fe4be1', 1456074443980800171, 1456075123709706241, 'live', 0, 0, 0, 1798621013.0189986, 0, NULL, '{"version":3,"game":{"id":"1456074443980800171-dd70fe4be1","guild":1456074443980800171,"channel":1456075123709706241,"mode":"flash","options":{"scoring":"single","timer":6,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800176,"seats":[{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":0,"name":"Bolt","level":"normal","dealt":true,"unmoved":true},{"user":0,"name":"Chip","level":"normal","dealt":true,"unmoved":true}],"last_input":1767225792.66,"host_seen":1767225792.66,"match":{"mode":"flash","options":{"scoring":"single","timer":6,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-10","seats":["playing","playing","playing"],"hands":[["green-draw-two","red-draw-two","yellow-6","wild","green-slap","blue-0","red-skip"],["blue-skip","red-8","yellow-skip","green-5","green-1","blue-2","green-7"],["yellow-draw-two","green-3","yellow-2","yellow-5","green-2","blue-9","wild"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":2,"round":1,"prompt":1,"turn":2,"draw_pile":["blue-8","blue-7","green-8","wild-draw-four","yellow-4","red-2","yellow-7","blue-slap","yellow-skip","yellow-slap","green-9","red-6","green-6","green-3","green-6","yellow-0","green-4","red-8","yellow-9","blue-draw-two","red-2","green-9","blue-slap","red-3","yellow-draw-two","green-0","yellow-2","yellow-3","wild","blue-1","green-slap","blue-7","red-4","blue-3","yellow-7","blue-5","green-2","red-6","red-draw-two","blue-2","red-skip","blue-6","green-8","wild-draw-four","yellow-4","yellow-8","blue-1","blue-4","red-7","blue-9","green-5","yellow-5","blue-4","red-3","green-7","wild-draw-four","green-4","red-9","green-skip","red-1","yellow-6","blue-draw-two","green-1","green-draw-two","red-9","red-5","yellow-3","yellow-slap","yellow-9","blue-8","green-skip","red-slap","blue-5","wild-draw-four","yellow-8","wild","red-0","red-7","blue-6","yellow-1","yellow-1","red-5","blue-3","blue-skip","red-slap","red-1"],"discards":["red-4"],"events":[{"kind":"round_began","card":"red-4","count":1}]},"first_players":3,"recent":[{"kind":"round_began","card":"red-4","count":1}],"unready":[0],"place":"private","solo":{"origin":1456075249916313603}},"places":{"board":{},"ephemerals":{"0":{"channel":1456075123709706241,"message":1456075249916313603,"posted":1767225792.15,"token":{"value":"simcord_interaction_1456075252055408640","born":1767225792.66,"original":true}}},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-ed358904b3', 1456074443980800171, 1456075258388807683, 'live', 0, 0, 0, 1798621013.0750031, 0, NULL, '{"version":3,"game":{"id":"1456074443980800171-ed358904b3","guild":1456074443980800171,"channel":1456075258388807683,"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true}],"last_input":1767225794.68,"host_seen":1767225794.68,"match":{"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-12","seats":["playing","playing"],"hands":[["red-reverse","green-0","red-skip","blue-1","blue-7","blue-7","blue-1"],["blue-8","red-7","red-2","yellow-4","blue-9","yellow-0","green-3"]],"scores":[0,0],"drew_on":[null,null],"rolls":7,"round":1,"prompt":1,"turn":1,"draw_pile":["green-7","wild-draw-four","green-1","green-6","green-2","wild","yellow-8","red-5","green-reverse","green-5","blue-3","yellow-9","red-4","red-6","blue-4","yellow-5","green-4","blue-8","red-3","yellow-6","red-reverse","wild-draw-four","blue-reverse","yellow-reverse","green-skip","blue-5","green-2","yellow-7","blue-skip","red-1","yellow-6","green-8","blue-skip","green-draw-two","blue-4","yellow-7","blue-5","yellow-9","red-draw-two","wild","red-8","green-1","red-draw-two","wild-draw-four","yellow-4","yellow-3","red-1","yellow-1","blue-2","green-4","red-9","blue-draw-two","green-8","green-reverse","yellow-2","wild-draw-four","yellow-3","blue-9","red-3","yellow-2","green-7","yellow-draw-two","yellow-reverse","blue-2","red-7","green-6","yellow-8","blue-reverse","blue-3","green-9","red-6","red-0","green-draw-two","blue-6","green-9","red-9","yellow-1","green-5","yellow-skip","yellow-5","red-5","green-skip","green-3","yellow-skip","wild","blue-draw-two","wild","red-skip","red-8","red-4","red-2","yellow-draw-two","blue-0"],"discards":["blue-6"],"color":"blue","events":[{"kind":"cut","player":0,"card":"wild"},{"kind":"cut","player":1,"card":"yellow-draw-two"},{"kind":"cut","player":0,"card":"yellow-7"},{"kind":"cut","player":1,"card":"blue-6"},{"kind":"deals","player":0},{"kind":"round_began","card":"blue-6","count":1}]},"first_players":2,"recent":[{"kind":"deals","player":0},{"kind":"round_began","card":"blue-6","count":1}],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0]],"place":"chat"},"places":{"board":{"channel":1456075258388807683,"message":1456075258388807685,"posted":1767225794.17,"token":{"value":"simcord_interaction_1456075260527902720","born":1767225794.68,"original":true}},"ephemerals":{"1":{"channel":1456075258388807683,"message":1456075260527902721,"posted":1767225794.68,"token":{"value":"simcord_interaction_1456075258388807686","born":1767225794.17,"original":false}},"0":{"channel":1456075258388807683,"message":1456075260527902722,"posted":1767225794.68,"token":{"value":"simcord_interaction_1456075260527902720","born":1767225794.68,"original":false}}},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-f8f251976d', 1456074443980800171, 1456074731458396161, 'live', 0, 0, 0, 1798621012.8840163, 85, NULL, '{"version":1,"game":{"id":"1456074443980800171-f8f251976d","guild":1456074443980800171,"channel":1456074731458396161,"mode":"flip","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":10},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":15},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":7}],"last_input":1767225709.96,"host_seen":1767225709.96,"match":{"mode":"flip","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-4","seats":["playing","playing","playing"],"hands":[["orange-reverse/blue-8","teal-8/green-skip"],["wild/green-draw-one","wild/green-9","teal-reverse/red-1","purple-draw-five/blue-6","pink-3/red-7"],["pink-7/blue-flip","pink-4/blue-3","purple-9/red-draw-one","teal-2/red-flip"]],"scores":[0,0,52],"drew_on":[null,null,null],"rolls":7,"round":2,"prompt":82,"turn":2,"dealer":1,"draw_pile":["purple-5/wild","teal-4/red-reverse","wild-draw-color/red-7","purple-9/red-6","teal-1/yellow-1","orange-skip-everyone/blue-3","pink-9/yellow-9","purple-reverse/blue-5","teal-1/blue-1","wild-draw-color/green-3","teal-7/blue-reverse","purple-2/blue-skip","teal-draw-five/yellow-3","pink-6/blue-draw-one","orange-9/blue-4","teal-3/green-draw-one","pink-6/blue-7","pink-flip/green-5","pink-9/yellow-9","teal-8/yellow-flip","teal-skip-everyone/red-4","orange-2/red-5","teal-5/yellow-draw-one","purple-skip-everyone/green-flip","wild-draw-color/green-flip","orange-8/blue-skip","teal-5/yellow-draw-one","purple-3/red-9","pink-flip/wild-draw-two","pink-1/blue-2","orange-7/yellow-reverse","pink-skip-everyone/blue-4","orange-draw-five/blue-5","teal-flip/blue-flip","teal-reverse/green-1","purple-8/red-6","pink-8/red-draw-one","teal-2/yellow-6","teal-draw-five/green-8","pink-reverse/yellow-skip","orange-6/blue-8","orange-1/green-7","teal-skip-everyone/blue-9","orange-5/green-skip","pink-2/yellow-5","wild-draw-color/red-3","purple-6/green-1","orange-3/yellow-1","orange-1/red-8","pink-7/red-3","pink-5/blue-2","purple-4/wild","orange-flip/yellow-2","purple-flip/blue-1","pink-8/wild-draw-two","teal-4/red-skip","purple-5/yellow-7","pink-5/green-reverse","orange-4/red-flip","teal-7/green-9","purple-7/green-5","orange-skip-everyone/green-6","teal-6/green-4","wild/red-4","pink-draw-five/red-9","pink-4/red-skip","teal-flip/red-2","orange-6/red-2","teal-3/blue-draw-one","purple-2/green-7"],"discards":["purple-reverse/yellow-flip","purple-flip/yellow-4","teal-6/wild","orange-draw-five/wild-draw-two","orange-5/green-2","purple-3/yellow-2","pink-3/yellow-skip","teal-9/yellow-8","teal-9/red-8","orange-flip/red-1","orange-8/wild","purple-draw-five/yellow-4","purple-4/yellow-6","pink-draw-five/yellow-7","orange-3/wild-draw-two","orange-4/green-2","orange-7/green-3","pink-skip-everyone/green-reverse","purple-7/green-4","pink-1/green-6","purple-8/green-8","pink-2/yellow-8","orange-9/yellow-3","pink-reverse/yellow-5","purple-skip-everyone/red-5","purple-1/red-reverse","orange-reverse/yellow-reverse","wild/blue-reverse","orange-2/blue-7","purple-6/blue-9","purple-1/blue-6"],"color":"purple","events":[{"kind":"played","player":1,"card":"yellow-flip"},{"kind":"turned_over","card":"purple-1"}],"side":1,"covered":30},"first_players":3,"moves":85,"recent":[{"kind":"played","player":1,"card":"yellow-flip"},{"kind":"turned_over","card":"purple-1"}],"ending":{"round":1,"winner":2,"hands":[["green-1","blue-5","blue-draw-one"],["red-6","green-skip","green-draw-one"],[]],"side":0,"knocked_out":[]},"gains":[[0,0,52]],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","points"],["timer",0]]},"places":{"board":{"channel":1456074731458396161,"message":1456074731458396163,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074731458396166","born":1767225668.54,"original":true}},"ephemerals":{"1":{"channel":1456074731458396161,"message":1456074731458396167,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074905186467841","born":1767225709.96,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074731458396168,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074905186467840","born":1767225709.96,"original":true}},"2":{"channel":1456074516248657921,"message":1456074731458396169,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074903047372802","born":1767225709.45,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074731458396163,"ping":1456075156844707840,"barred_until":0.0,"told":{},"plain":false}}', 0, 0);
INSERT INTO public.uno_tournaments VALUES
	('1456074443980800171-cdb7fd211f', 1456074443980800171, 0, '{"version":1,"id":"1456074443980800171-cdb7fd211f","guild":1456074443980800171,"channel":1456075449103810561,"organiser":1456074443980800185,"mode":"classic","options":{"scoring":"single","timer":60,"target":500,"slots":0,"rounds":0,"house":[]},"seats":4,"games":2,"opened":1767225839.64,"language":"en-US","entrants":[{"seat":{"user":1456074443980800175,"name":"ann","locale":"en-US","wishes":{}}},{"seat":{"user":1456074443980800176,"name":"bob","locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}}},{"seat":{"user":1456074443980800177,"name":"cy","locale":"en-US","wishes":{}}},{"seat":{"user":1456074443980800178,"name":"dee","locale":"en-US","wishes":{}}}],"stage":1,"seatings":[{"table":"1456074443980800171-6ccf8aa9c3","stage":1,"entrants":[2,3,0,1],"thread":1456075451242905604}],"message":1456075449103810563,"starts_at":0.0}', 0);
INSERT INTO public.uno_tries VALUES
	(1456074443980800177, 20454, '1456074443980800171-c6f05de27e', 0, 7);
ALTER TABLE ONLY public.uno_bans
    ADD CONSTRAINT uno_bans_pkey PRIMARY KEY (guild, player);
ALTER TABLE ONLY public.uno_day_boards
    ADD CONSTRAINT uno_day_boards_pkey PRIMARY KEY (guild, day, player);
ALTER TABLE ONLY public.uno_days
    ADD CONSTRAINT uno_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.uno_dms
    ADD CONSTRAINT uno_dms_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.uno_facts
    ADD CONSTRAINT uno_facts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.uno_finishers
    ADD CONSTRAINT uno_finishers_pkey PRIMARY KEY (guild, number, seat);
ALTER TABLE ONLY public.uno_invitations
    ADD CONSTRAINT uno_invitations_pkey PRIMARY KEY (guild, table_id, guest);
ALTER TABLE ONLY public.uno_kicks
    ADD CONSTRAINT uno_kicks_pkey PRIMARY KEY (guild, mark);
ALTER TABLE ONLY public.uno_leases
    ADD CONSTRAINT uno_leases_pkey PRIMARY KEY (fence);
ALTER TABLE ONLY public.uno_moves
    ADD CONSTRAINT uno_moves_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.uno_packs
    ADD CONSTRAINT uno_packs_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.uno_people
    ADD CONSTRAINT uno_people_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.uno_regulars
    ADD CONSTRAINT uno_regulars_pkey PRIMARY KEY (guild, player);
ALTER TABLE ONLY public.uno_results
    ADD CONSTRAINT uno_results_pkey PRIMARY KEY (guild, number);
ALTER TABLE ONLY public.uno_results
    ADD CONSTRAINT uno_results_table_id_key UNIQUE (table_id);
ALTER TABLE ONLY public.uno_seasons
    ADD CONSTRAINT uno_seasons_pkey PRIMARY KEY (guild, season);
ALTER TABLE ONLY public.uno_seats
    ADD CONSTRAINT uno_seats_pkey PRIMARY KEY (table_id, player);
ALTER TABLE ONLY public.uno_servers
    ADD CONSTRAINT uno_servers_pkey PRIMARY KEY (guild);
ALTER TABLE ONLY public.uno_stats
    ADD CONSTRAINT uno_stats_pkey PRIMARY KEY (guild, mode, player);
ALTER TABLE ONLY public.uno_tables
    ADD CONSTRAINT uno_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.uno_tournaments
    ADD CONSTRAINT uno_tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.uno_tries
    ADD CONSTRAINT uno_tries_pkey PRIMARY KEY (player, day);
CREATE INDEX uno_day_boards_player ON public.uno_day_boards USING btree (player);
CREATE INDEX uno_finishers_player ON public.uno_finishers USING btree (player, guild, number) WHERE (player <> 0);
CREATE INDEX uno_regulars_player ON public.uno_regulars USING btree (player);
CREATE INDEX uno_results_ended ON public.uno_results USING btree (guild, ended);
CREATE INDEX uno_seats_player ON public.uno_seats USING btree (player, number);
CREATE INDEX uno_stats_player ON public.uno_stats USING btree (player);
CREATE INDEX uno_tables_to_pack ON public.uno_tables USING btree (id) WHERE ((status = 'done'::text) AND (packed = 0));
CREATE INDEX uno_tables_unfinished ON public.uno_tables USING btree (id) WHERE (status <> 'done'::text);
CREATE TRIGGER uno_log_move AFTER UPDATE OF last_move ON public.uno_tables FOR EACH ROW WHEN ((new.last_move IS NOT NULL)) EXECUTE FUNCTION public.uno_log_move();
ALTER TABLE public.uno_bans ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_day_boards ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_days ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_dms ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_facts ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_finishers ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_invitations ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_kicks ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_leases ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_moves ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_packs ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_people ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_regulars ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_results ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_seasons ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_seats ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_servers ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_stats ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_tables ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_tournaments ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.uno_tries ENABLE ROW LEVEL SECURITY;
