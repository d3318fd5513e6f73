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
	('1456074443980800171-100c04c4a8', 1, '{"do":"play","player":3,"card":"green-draw-four"}'),
	('1456074443980800171-100c04c4a8', 2, '{"do":"play","player":4,"card":"blue-draw-four"}'),
	('1456074443980800171-100c04c4a8', 3, '{"do":"draw","player":5}'),
	('1456074443980800171-100c04c4a8', 4, '{"do":"play","player":0,"card":"blue-7","target":1}'),
	('1456074443980800171-100c04c4a8', 5, '{"do":"play","player":1,"card":"blue-discard-all"}'),
	('1456074443980800171-100c04c4a8', 6, '{"do":"play","player":2,"card":"blue-8"}'),
	('1456074443980800171-100c04c4a8', 7, '{"do":"play","player":3,"card":"blue-discard-all"}'),
	('1456074443980800171-100c04c4a8', 8, '{"do":"play","player":4,"card":"yellow-discard-all"}'),
	('1456074443980800171-100c04c4a8', 9, '{"do":"play","player":5,"card":"yellow-4"}'),
	('1456074443980800171-100c04c4a8', 10, '{"do":"play","player":0,"card":"yellow-discard-all"}'),
	('1456074443980800171-100c04c4a8', 11, '{"do":"play","player":1,"card":"yellow-reverse"}'),
	('1456074443980800171-100c04c4a8', 12, '{"do":"play","player":0,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-100c04c4a8', 13, '{"do":"draw","player":1}'),
	('1456074443980800171-100c04c4a8', 14, '{"do":"play","player":2,"card":"wild-color-roulette"}'),
	('1456074443980800171-100c04c4a8', 15, '{"do":"color","player":3,"color":"red"}'),
	('1456074443980800171-100c04c4a8', 16, '{"do":"play","player":4,"card":"red-3"}'),
	('1456074443980800171-100c04c4a8', 17, '{"do":"play","player":5,"card":"wild-draw-ten","color":"red"}'),
	('1456074443980800171-100c04c4a8', 18, '{"do":"draw","player":0}'),
	('1456074443980800171-100c04c4a8', 19, '{"do":"play","player":1,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-100c04c4a8', 20, '{"do":"draw","player":0}'),
	('1456074443980800171-100c04c4a8', 21, '{"do":"play","player":5,"card":"blue-3"}'),
	('1456074443980800171-100c04c4a8', 22, '{"do":"play","player":4,"card":"blue-skip-everyone"}'),
	('1456074443980800171-100c04c4a8', 23, '{"do":"play","player":4,"card":"blue-6"}'),
	('1456074443980800171-100c04c4a8', 24, '{"do":"play","player":3,"card":"blue-draw-two"}'),
	('1456074443980800171-100c04c4a8', 25, '{"do":"play","player":2,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-100c04c4a8', 26, '{"do":"draw","player":3}'),
	('1456074443980800171-100c04c4a8', 27, '{"do":"play","player":4,"card":"blue-6"}'),
	('1456074443980800171-100c04c4a8', 28, '{"do":"play","player":5,"card":"blue-1"}'),
	('1456074443980800171-100c04c4a8', 29, '{"do":"play","player":0,"card":"red-1"}'),
	('1456074443980800171-100c04c4a8', 30, '{"do":"play","player":1,"card":"red-6"}'),
	('1456074443980800171-100c04c4a8', 31, '{"do":"play","player":2,"card":"red-8"}'),
	('1456074443980800171-100c04c4a8', 32, '{"do":"play","player":3,"card":"red-4"}'),
	('1456074443980800171-100c04c4a8', 33, '{"do":"play","player":4,"card":"red-7","target":2}'),
	('1456074443980800171-100c04c4a8', 34, '{"do":"play","player":5,"card":"red-skip"}'),
	('1456074443980800171-100c04c4a8', 35, '{"do":"play","player":1,"card":"wild-color-roulette"}'),
	('1456074443980800171-100c04c4a8', 36, '{"do":"color","player":2,"color":"green"}'),
	('1456074443980800171-100c04c4a8', 37, '{"do":"play","player":3,"card":"green-reverse"}'),
	('1456074443980800171-100c04c4a8', 38, '{"do":"play","player":2,"card":"wild-color-roulette"}'),
	('1456074443980800171-100c04c4a8', 39, '{"do":"color","player":1,"color":"blue"}'),
	('1456074443980800171-100c04c4a8', 40, '{"do":"play","player":0,"card":"blue-4"}'),
	('1456074443980800171-100c04c4a8', 41, '{"do":"play","player":5,"card":"green-4"}'),
	('1456074443980800171-100c04c4a8', 42, '{"do":"play","player":4,"card":"yellow-4"}'),
	('1456074443980800171-100c04c4a8', 43, '{"do":"play","player":3,"card":"yellow-3"}'),
	('1456074443980800171-100c04c4a8', 44, '{"do":"draw","player":2}'),
	('1456074443980800171-100c04c4a8', 45, '{"do":"play","player":2,"card":"yellow-reverse"}'),
	('1456074443980800171-100c04c4a8', 46, '{"do":"play","player":3,"card":"yellow-draw-two"}'),
	('1456074443980800171-100c04c4a8', 47, '{"do":"draw","player":4}'),
	('1456074443980800171-100c04c4a8', 48, '{"do":"play","player":5,"card":"red-draw-two"}'),
	('1456074443980800171-100c04c4a8', 49, '{"do":"play","player":0,"card":"wild-reverse-draw-four","color":"blue"}'),
	('1456074443980800171-100c04c4a8', 50, '{"do":"play","player":5,"card":"blue-draw-four"}'),
	('1456074443980800171-100c04c4a8', 51, '{"do":"draw","player":4}'),
	('1456074443980800171-100c04c4a8', 52, '{"do":"play","player":3,"card":"blue-2"}'),
	('1456074443980800171-100c04c4a8', 53, '{"do":"play","player":2,"card":"blue-5"}'),
	('1456074443980800171-100c04c4a8', 54, '{"do":"play","player":1,"card":"blue-discard-all"}'),
	('1456074443980800171-100c04c4a8', 55, '{"do":"play","player":0,"card":"blue-skip-everyone"}'),
	('1456074443980800171-100c04c4a8', 56, '{"do":"play","player":0,"card":"green-skip-everyone"}'),
	('1456074443980800171-100c04c4a8', 57, '{"do":"play","player":0,"card":"green-8"}'),
	('1456074443980800171-100c04c4a8', 58, '{"do":"play","player":5,"card":"green-1"}'),
	('1456074443980800171-100c04c4a8', 59, '{"do":"play","player":4,"card":"blue-1"}'),
	('1456074443980800171-100c04c4a8', 60, '{"do":"play","player":3,"card":"yellow-1"}'),
	('1456074443980800171-100c04c4a8', 61, '{"do":"draw","player":2}'),
	('1456074443980800171-100c04c4a8', 62, '{"do":"play","player":2,"card":"yellow-0"}'),
	('1456074443980800171-100c04c4a8', 63, '{"do":"play","player":1,"card":"blue-0"}'),
	('1456074443980800171-100c04c4a8', 64, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800171-100c04c4a8', 65, '{"do":"play","player":5,"card":"wild-color-roulette"}'),
	('1456074443980800171-100c04c4a8', 66, '{"do":"color","player":4,"color":"blue"}'),
	('1456074443980800171-100c04c4a8', 67, '{"do":"play","player":3,"card":"wild-color-roulette"}'),
	('1456074443980800171-100c04c4a8', 68, '{"do":"color","player":2,"color":"yellow"}'),
	('1456074443980800171-100c04c4a8', 69, '{"do":"play","player":1,"card":"yellow-draw-two"}'),
	('1456074443980800171-100c04c4a8', 70, '{"do":"play","player":0,"card":"green-draw-two"}'),
	('1456074443980800171-100c04c4a8', 71, '{"do":"play","player":5,"card":"red-draw-two"}'),
	('1456074443980800171-100c04c4a8', 72, '{"do":"play","player":4,"card":"blue-draw-two"}'),
	('1456074443980800171-100c04c4a8', 73, '{"do":"draw","player":3}'),
	('1456074443980800171-100c04c4a8', 74, '{"do":"play","player":2,"card":"wild-reverse-draw-four","color":"red"}'),
	('1456074443980800171-100c04c4a8', 75, '{"do":"play","player":3,"card":"wild-draw-six","color":"blue"}'),
	('1456074443980800171-100c04c4a8', 76, '{"do":"draw","player":4}'),
	('1456074443980800171-100c04c4a8', 77, '{"do":"play","player":5,"card":"wild-color-roulette"}'),
	('1456074443980800171-100c04c4a8', 78, '{"do":"color","player":0,"color":"green"}'),
	('1456074443980800171-100c04c4a8', 79, '{"do":"play","player":1,"card":"green-draw-two"}'),
	('1456074443980800171-100c04c4a8', 80, '{"do":"play","player":2,"card":"wild-draw-six","color":"red"}'),
	('1456074443980800171-100c04c4a8', 81, '{"do":"play","player":3,"card":"wild-draw-ten","color":"blue"}'),
	('1456074443980800171-100c04c4a8', 82, '{"do":"draw","player":4}'),
	('1456074443980800171-100c04c4a8', 83, '{"do":"draw","player":5}'),
	('1456074443980800171-100c04c4a8', 84, '{"do":"play","player":5,"card":"blue-4"}'),
	('1456074443980800171-100c04c4a8', 85, '{"do":"play","player":0,"card":"blue-reverse"}'),
	('1456074443980800171-100c04c4a8', 86, '{"do":"draw","player":5}'),
	('1456074443980800171-100c04c4a8', 87, '{"do":"play","player":5,"card":"wild-draw-ten","color":"green"}'),
	('1456074443980800171-2801e036b5', 1, '{"do":"play","player":2,"card":"green-5"}'),
	('1456074443980800171-2801e036b5', 2, '{"do":"play","player":3,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-28cb1848c5', 1, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800171-28cb1848c5', 2, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800171-28cb1848c5', 3, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-28cb1848c5', 4, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 5, '{"do":"play","player":0,"card":"red-7"}'),
	('1456074443980800171-28cb1848c5', 6, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800171-28cb1848c5', 7, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-28cb1848c5', 8, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 9, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-28cb1848c5', 10, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-28cb1848c5', 11, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-28cb1848c5', 12, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800171-28cb1848c5', 13, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 14, '{"do":"play","player":1,"card":"yellow-6"}'),
	('1456074443980800171-28cb1848c5', 15, '{"do":"play","player":0,"card":"green-6"}'),
	('1456074443980800171-28cb1848c5', 16, '{"do":"play","player":1,"card":"green-5"}'),
	('1456074443980800171-28cb1848c5', 17, '{"do":"uno","player":0}'),
	('1456074443980800171-28cb1848c5', 18, '{"do":"play","player":0,"card":"green-2"}'),
	('1456074443980800171-28cb1848c5', 19, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800171-28cb1848c5', 20, '{"do":"play","player":1,"card":"green-reverse"}'),
	('1456074443980800171-28cb1848c5', 21, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800171-28cb1848c5', 22, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-28cb1848c5', 23, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800171-28cb1848c5', 24, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800171-28cb1848c5', 25, '{"do":"play","player":1,"card":"blue-skip"}'),
	('1456074443980800171-28cb1848c5', 26, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-28cb1848c5', 27, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800171-28cb1848c5', 28, '{"do":"uno","player":1}'),
	('1456074443980800171-28cb1848c5', 29, '{"do":"play","player":1,"card":"blue-9"}'),
	('1456074443980800171-28cb1848c5', 30, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-28cb1848c5', 31, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 32, '{"do":"play","player":0,"card":"green-9"}'),
	('1456074443980800171-28cb1848c5', 33, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 34, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-28cb1848c5', 35, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 36, '{"do":"play","player":0,"card":"wild","color":"blue"}'),
	('1456074443980800171-28cb1848c5', 37, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 38, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800171-28cb1848c5', 39, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800171-28cb1848c5', 40, '{"do":"play","player":0,"card":"green-8"}'),
	('1456074443980800171-28cb1848c5', 41, '{"do":"play","player":1,"card":"green-3"}'),
	('1456074443980800171-28cb1848c5', 42, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800171-28cb1848c5', 43, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 44, '{"do":"play","player":0,"card":"green-3"}'),
	('1456074443980800171-28cb1848c5', 45, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 46, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 47, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 48, '{"do":"play","player":0,"card":"wild-blast","color":"yellow"}'),
	('1456074443980800171-28cb1848c5', 49, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 50, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-28cb1848c5', 51, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 52, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-28cb1848c5', 53, '{"do":"play","player":0,"card":"yellow-reverse"}'),
	('1456074443980800171-28cb1848c5', 54, '{"do":"play","player":0,"card":"yellow-2"}'),
	('1456074443980800171-28cb1848c5', 55, '{"do":"play","player":1,"card":"yellow-2"}'),
	('1456074443980800171-28cb1848c5', 56, '{"do":"play","player":0,"card":"yellow-draw-one"}'),
	('1456074443980800171-28cb1848c5', 57, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 58, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 59, '{"do":"play","player":1,"card":"yellow-discard-color"}'),
	('1456074443980800171-28cb1848c5', 60, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-28cb1848c5', 61, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 62, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-28cb1848c5', 63, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 64, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800171-28cb1848c5', 65, '{"do":"play","player":1,"card":"wild-blast","color":"red"}'),
	('1456074443980800171-28cb1848c5', 66, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 67, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800171-28cb1848c5', 68, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-28cb1848c5', 69, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-28cb1848c5', 70, '{"do":"play","player":1,"card":"red-4"}'),
	('1456074443980800171-28cb1848c5', 71, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800171-28cb1848c5', 72, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800171-28cb1848c5', 73, '{"do":"play","player":1,"card":"red-draw-one"}'),
	('1456074443980800171-28cb1848c5', 74, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 75, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 76, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-28cb1848c5', 77, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 78, '{"do":"play","player":0,"card":"red-skip"}'),
	('1456074443980800171-28cb1848c5', 79, '{"do":"play","player":0,"card":"red-2"}'),
	('1456074443980800171-28cb1848c5', 80, '{"do":"play","player":1,"card":"red-5"}'),
	('1456074443980800171-28cb1848c5', 81, '{"do":"play","player":0,"card":"red-2"}'),
	('1456074443980800171-28cb1848c5', 82, '{"do":"play","player":1,"card":"blue-2"}'),
	('1456074443980800171-28cb1848c5', 83, '{"do":"play","player":0,"card":"wild-blast","color":"green"}'),
	('1456074443980800171-28cb1848c5', 84, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 85, '{"do":"play","player":0,"card":"green-skip"}'),
	('1456074443980800171-28cb1848c5', 86, '{"do":"play","player":0,"card":"green-1"}'),
	('1456074443980800171-28cb1848c5', 87, '{"do":"play","player":1,"card":"wild-blast","color":"red"}'),
	('1456074443980800171-28cb1848c5', 88, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 89, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-28cb1848c5', 90, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 91, '{"do":"play","player":0,"card":"red-4"}'),
	('1456074443980800171-28cb1848c5', 92, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 93, '{"do":"play","player":0,"card":"yellow-4"}'),
	('1456074443980800171-28cb1848c5', 94, '{"do":"play","player":1,"card":"yellow-skip"}'),
	('1456074443980800171-28cb1848c5', 95, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-28cb1848c5', 96, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 97, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 98, '{"do":"play","player":0,"card":"yellow-8"}'),
	('1456074443980800171-28cb1848c5', 99, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800171-28cb1848c5', 100, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-28cb1848c5', 101, '{"do":"play","player":1,"card":"blue-1"}'),
	('1456074443980800171-28cb1848c5', 102, '{"do":"play","player":0,"card":"green-1"}'),
	('1456074443980800171-28cb1848c5', 103, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-28cb1848c5', 104, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800171-28cb1848c5', 105, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 106, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-28cb1848c5', 107, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800171-28cb1848c5', 108, '{"do":"play","player":0,"card":"wild-blast","color":"blue"}'),
	('1456074443980800171-28cb1848c5', 109, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800171-28cb1848c5', 110, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800171-28cb1848c5', 111, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 112, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-28cb1848c5', 113, '{"do":"play","player":0,"card":"wild","color":"red"}'),
	('1456074443980800171-28cb1848c5', 114, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-28cb1848c5', 115, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800171-28cb1848c5', 116, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800171-28cb1848c5', 117, '{"do":"play","player":1,"card":"blue-6"}'),
	('1456074443980800171-28cb1848c5', 118, '{"do":"play","player":0,"card":"blue-draw-one"}'),
	('1456074443980800171-28cb1848c5', 119, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800171-28cb1848c5', 120, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800171-28cb1848c5', 121, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800171-28cb1848c5', 122, '{"do":"play","player":0,"card":"yellow-3"}'),
	('1456074443980800171-28cb1848c5', 123, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800171-28cb1848c5', 124, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800171-28cb1848c5', 125, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800171-28cb1848c5', 126, '{"do":"play","player":0,"card":"red-9"}'),
	('1456074443980800171-28cb1848c5', 127, '{"do":"uno","player":1}'),
	('1456074443980800171-28cb1848c5', 128, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-28cb1848c5', 129, '{"do":"play","player":1,"card":"red-5"}'),
	('1456074443980800171-296e66f13c', 1, '{"do":"play","player":1,"card":"green-draw-two"}'),
	('1456074443980800171-296e66f13c', 2, '{"do":"play","player":3,"card":"green-4"}'),
	('1456074443980800171-296e66f13c', 3, '{"do":"play","player":4,"card":"wild","color":"red"}'),
	('1456074443980800171-296e66f13c', 4, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800171-296e66f13c', 5, '{"do":"play","player":1,"card":"red-5"}'),
	('1456074443980800171-296e66f13c', 6, '{"do":"play","player":2,"card":"red-2"}'),
	('1456074443980800171-296e66f13c', 7, '{"do":"draw","player":3}'),
	('1456074443980800171-296e66f13c', 8, '{"do":"play","player":4,"card":"green-2"}'),
	('1456074443980800171-296e66f13c', 9, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800171-296e66f13c', 10, '{"do":"play","player":1,"card":"wild-draw-four","color":"red"}'),
	('1456074443980800171-296e66f13c', 11, '{"do":"challenge","player":2}'),
	('1456074443980800171-296e66f13c', 12, '{"do":"play","player":2,"card":"red-4"}'),
	('1456074443980800171-296e66f13c', 13, '{"do":"draw","player":3}'),
	('1456074443980800171-296e66f13c', 14, '{"do":"play","player":4,"card":"red-2"}'),
	('1456074443980800171-296e66f13c', 15, '{"do":"play","player":0,"card":"wild-draw-four","color":"blue"}'),
	('1456074443980800171-296e66f13c', 16, '{"do":"draw","player":1}'),
	('1456074443980800171-296e66f13c', 17, '{"do":"play","player":2,"card":"blue-5"}'),
	('1456074443980800171-296e66f13c', 18, '{"do":"play","player":3,"card":"yellow-5"}'),
	('1456074443980800171-296e66f13c', 19, '{"do":"play","player":4,"card":"yellow-9"}'),
	('1456074443980800171-296e66f13c', 20, '{"do":"play","player":0,"card":"blue-9"}'),
	('1456074443980800171-296e66f13c', 21, '{"do":"play","player":1,"card":"wild","color":"yellow"}'),
	('1456074443980800171-296e66f13c', 22, '{"do":"play","player":2,"card":"yellow-8"}'),
	('1456074443980800171-296e66f13c', 23, '{"do":"play","player":3,"card":"yellow-8"}'),
	('1456074443980800171-296e66f13c', 24, '{"do":"draw","player":4}'),
	('1456074443980800171-296e66f13c', 25, '{"do":"play","player":0,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-296e66f13c', 26, '{"do":"challenge","player":1}'),
	('1456074443980800171-296e66f13c', 27, '{"do":"play","player":2,"card":"green-9"}'),
	('1456074443980800171-296e66f13c', 28, '{"do":"play","player":3,"card":"green-2"}'),
	('1456074443980800171-296e66f13c', 29, '{"do":"play","player":4,"card":"green-9"}'),
	('1456074443980800171-296e66f13c', 30, '{"do":"draw","player":0}'),
	('1456074443980800171-296e66f13c', 31, '{"do":"play","player":1,"card":"green-1"}'),
	('1456074443980800171-296e66f13c', 32, '{"do":"play","player":2,"card":"green-3"}'),
	('1456074443980800171-296e66f13c', 33, '{"do":"play","player":3,"card":"green-7"}'),
	('1456074443980800171-296e66f13c', 34, '{"do":"draw","player":4}'),
	('1456074443980800171-296e66f13c', 35, '{"do":"play","player":4,"card":"green-8"}'),
	('1456074443980800171-296e66f13c', 36, '{"do":"play","player":0,"card":"blue-8"}'),
	('1456074443980800171-296e66f13c', 37, '{"do":"play","player":1,"card":"blue-skip"}'),
	('1456074443980800171-296e66f13c', 38, '{"do":"play","player":3,"card":"blue-3"}'),
	('1456074443980800171-296e66f13c', 39, '{"do":"play","player":4,"card":"blue-6"}'),
	('1456074443980800171-296e66f13c', 40, '{"do":"play","player":0,"card":"blue-4"}'),
	('1456074443980800171-296e66f13c', 41, '{"do":"play","player":1,"card":"blue-5"}'),
	('1456074443980800171-296e66f13c', 42, '{"do":"play","player":2,"card":"blue-6"}'),
	('1456074443980800171-296e66f13c', 43, '{"do":"play","player":3,"card":"blue-reverse"}'),
	('1456074443980800171-296e66f13c', 44, '{"do":"play","player":2,"card":"blue-draw-two"}'),
	('1456074443980800171-296e66f13c', 45, '{"do":"draw","player":0}'),
	('1456074443980800171-296e66f13c', 46, '{"do":"play","player":4,"card":"blue-draw-two"}'),
	('1456074443980800171-296e66f13c', 47, '{"do":"draw","player":2}'),
	('1456074443980800171-296e66f13c', 48, '{"do":"play","player":1,"card":"blue-7"}'),
	('1456074443980800171-296e66f13c', 49, '{"do":"draw","player":0}'),
	('1456074443980800171-296e66f13c', 50, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800171-296e66f13c', 51, '{"do":"play","player":4,"card":"blue-skip"}'),
	('1456074443980800171-4b0d95ac29', 1, '{"do":"leave","player":1}'),
	('1456074443980800171-4b0d95ac29', 2, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800171-64f45e2993', 1, '{"do":"play","player":2,"card":"wild-blast","color":"yellow"}'),
	('1456074443980800171-64f45e2993', 2, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800171-c056e983dc', 1, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 2, '{"do":"play","player":1,"card":"red-0"}'),
	('1456074443980800171-c056e983dc', 3, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 4, '{"do":"play","player":1,"card":"green-0"}'),
	('1456074443980800171-c056e983dc', 5, '{"do":"play","player":0,"card":"wild","color":"blue"}'),
	('1456074443980800171-c056e983dc', 6, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-c056e983dc', 7, '{"do":"play","player":2,"card":"blue-4"}'),
	('1456074443980800171-c056e983dc', 8, '{"do":"play","player":2,"card":"blue-1"}'),
	('1456074443980800171-c056e983dc', 9, '{"do":"play","player":1,"card":"blue-5"}'),
	('1456074443980800171-c056e983dc', 10, '{"do":"play","player":1,"card":"green-5"}'),
	('1456074443980800171-c056e983dc', 11, '{"do":"draw","player":0}'),
	('1456074443980800171-c056e983dc', 12, '{"do":"play","player":2,"card":"green-4"}'),
	('1456074443980800171-c056e983dc', 13, '{"do":"play","player":2,"card":"green-9"}'),
	('1456074443980800171-c056e983dc', 14, '{"do":"draw","player":0}'),
	('1456074443980800171-c056e983dc', 15, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800171-c056e983dc', 16, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 17, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800171-c056e983dc', 18, '{"do":"play","player":1,"card":"yellow-5"}'),
	('1456074443980800171-c056e983dc', 19, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 20, '{"do":"uno","player":1}'),
	('1456074443980800171-c056e983dc', 21, '{"do":"play","player":1,"card":"yellow-0"}'),
	('1456074443980800171-c056e983dc', 22, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 23, '{"do":"play","player":2,"card":"yellow-1"}'),
	('1456074443980800171-c056e983dc', 24, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 25, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 26, '{"do":"play","player":2,"card":"yellow-7"}'),
	('1456074443980800171-c056e983dc', 27, '{"do":"play","player":2,"card":"green-7"}'),
	('1456074443980800171-c056e983dc', 28, '{"do":"draw","player":0}'),
	('1456074443980800171-c056e983dc', 29, '{"do":"draw","player":0}'),
	('1456074443980800171-c056e983dc', 30, '{"do":"uno","player":1}'),
	('1456074443980800171-c056e983dc', 31, '{"do":"play","player":1,"card":"green-6"}'),
	('1456074443980800171-c056e983dc', 32, '{"do":"play","player":2,"card":"green-8"}'),
	('1456074443980800171-c056e983dc', 33, '{"do":"play","player":2,"card":"green-6"}'),
	('1456074443980800171-c056e983dc', 34, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 35, '{"do":"play","player":0,"card":"red-6"}'),
	('1456074443980800171-c056e983dc', 36, '{"do":"uno","player":1}'),
	('1456074443980800171-c056e983dc', 37, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800171-c056e983dc', 38, '{"do":"play","player":0,"card":"red-skip"}'),
	('1456074443980800171-c056e983dc', 39, '{"do":"play","player":0,"card":"red-1"}'),
	('1456074443980800171-c056e983dc', 40, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 41, '{"do":"play","player":0,"card":"red-4"}'),
	('1456074443980800171-c056e983dc', 42, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 43, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-c056e983dc', 44, '{"do":"play","player":1,"card":"blue-3"}'),
	('1456074443980800171-c056e983dc', 45, '{"do":"play","player":0,"card":"blue-0"}'),
	('1456074443980800171-c056e983dc', 46, '{"do":"play","player":2,"card":"blue-5"}'),
	('1456074443980800171-c056e983dc', 47, '{"do":"draw","player":0}'),
	('1456074443980800171-c056e983dc', 48, '{"do":"play","player":0,"card":"red-5"}'),
	('1456074443980800171-c056e983dc', 49, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 50, '{"do":"play","player":2,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-c056e983dc', 51, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 52, '{"do":"uno","player":2}'),
	('1456074443980800171-c056e983dc', 53, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800171-c056e983dc', 54, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800171-c056e983dc', 55, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 56, '{"do":"play","player":0,"card":"yellow-4"}'),
	('1456074443980800171-c056e983dc', 57, '{"do":"uno","player":0}'),
	('1456074443980800171-c056e983dc', 58, '{"do":"play","player":0,"card":"yellow-skip"}'),
	('1456074443980800171-c056e983dc', 59, '{"do":"play","player":1,"card":"yellow-skip"}'),
	('1456074443980800171-c056e983dc', 60, '{"do":"play","player":0,"card":"yellow-slap"}'),
	('1456074443980800171-c056e983dc', 61, '{"do":"next-round"}'),
	('1456074443980800171-c056e983dc', 62, '{"do":"play","player":2,"card":"yellow-4"}'),
	('1456074443980800171-c056e983dc', 63, '{"do":"play","player":2,"card":"yellow-4"}'),
	('1456074443980800171-c056e983dc', 64, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 65, '{"do":"play","player":1,"card":"yellow-6"}'),
	('1456074443980800171-c056e983dc', 66, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 67, '{"do":"draw","player":2}'),
	('1456074443980800171-c056e983dc', 68, '{"do":"play","player":1,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800171-c056e983dc', 69, '{"do":"draw","player":1}'),
	('1456074443980800171-c056e983dc', 70, '{"do":"play","player":1,"card":"green-slap"}'),
	('1456074443980800171-fda3af4a7b', 1, '{"do":"play","player":1,"card":"green-2"}'),
	('1456074443980800171-fda3af4a7b', 2, '{"do":"draw","player":2}'),
	('1456074443980800171-fda3af4a7b', 3, '{"do":"play","player":2,"card":"red-2"}'),
	('1456074443980800171-fda3af4a7b', 4, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800171-fda3af4a7b', 5, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800171-fda3af4a7b', 6, '{"do":"play","player":0,"card":"wild-draw-two","color":"yellow"}'),
	('1456074443980800171-fda3af4a7b', 7, '{"do":"challenge","player":1}'),
	('1456074443980800171-fda3af4a7b', 8, '{"do":"play","player":2,"card":"yellow-8"}'),
	('1456074443980800171-fda3af4a7b', 9, '{"do":"play","player":0,"card":"yellow-7"}'),
	('1456074443980800171-fda3af4a7b', 10, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800171-fda3af4a7b', 11, '{"do":"play","player":2,"card":"yellow-3"}'),
	('1456074443980800171-fda3af4a7b', 12, '{"do":"play","player":0,"card":"yellow-7"}'),
	('1456074443980800171-fda3af4a7b', 13, '{"do":"play","player":1,"card":"yellow-draw-one"}'),
	('1456074443980800171-fda3af4a7b', 14, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 15, '{"do":"play","player":0,"card":"yellow-8"}'),
	('1456074443980800171-fda3af4a7b', 16, '{"do":"play","player":1,"card":"yellow-5"}'),
	('1456074443980800171-fda3af4a7b', 17, '{"do":"play","player":2,"card":"wild","color":"blue"}'),
	('1456074443980800171-fda3af4a7b', 18, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-fda3af4a7b', 19, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800171-fda3af4a7b', 20, '{"do":"play","player":2,"card":"red-4"}'),
	('1456074443980800171-fda3af4a7b', 21, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 22, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-fda3af4a7b', 23, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 24, '{"do":"play","player":2,"card":"blue-reverse"}'),
	('1456074443980800171-fda3af4a7b', 25, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800171-fda3af4a7b', 26, '{"do":"draw","player":1}'),
	('1456074443980800171-fda3af4a7b', 27, '{"do":"play","player":1,"card":"blue-3"}'),
	('1456074443980800171-fda3af4a7b', 28, '{"do":"play","player":2,"card":"blue-skip"}'),
	('1456074443980800171-fda3af4a7b', 29, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800171-fda3af4a7b', 30, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 31, '{"do":"play","player":1,"card":"red-7"}'),
	('1456074443980800171-fda3af4a7b', 32, '{"do":"uno","player":2}'),
	('1456074443980800171-fda3af4a7b', 33, '{"do":"play","player":2,"card":"blue-7"}'),
	('1456074443980800171-fda3af4a7b', 34, '{"do":"play","player":0,"card":"blue-8"}'),
	('1456074443980800171-fda3af4a7b', 35, '{"do":"draw","player":1}'),
	('1456074443980800171-fda3af4a7b', 36, '{"do":"play","player":2,"card":"blue-6"}'),
	('1456074443980800171-fda3af4a7b', 37, '{"do":"next-round"}'),
	('1456074443980800171-fda3af4a7b', 38, '{"do":"play","player":2,"card":"blue-9"}'),
	('1456074443980800171-fda3af4a7b', 39, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800171-fda3af4a7b', 40, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800171-fda3af4a7b', 41, '{"do":"play","player":0,"card":"yellow-reverse"}'),
	('1456074443980800171-fda3af4a7b', 42, '{"do":"play","player":1,"card":"red-reverse"}'),
	('1456074443980800171-fda3af4a7b', 43, '{"do":"play","player":0,"card":"red-5"}'),
	('1456074443980800171-fda3af4a7b', 44, '{"do":"play","player":2,"card":"yellow-5"}'),
	('1456074443980800171-fda3af4a7b', 45, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800171-fda3af4a7b', 46, '{"do":"play","player":0,"card":"yellow-8"}'),
	('1456074443980800171-fda3af4a7b', 47, '{"do":"play","player":2,"card":"green-8"}'),
	('1456074443980800171-fda3af4a7b', 48, '{"do":"play","player":1,"card":"green-6"}'),
	('1456074443980800171-fda3af4a7b', 49, '{"do":"play","player":0,"card":"green-4"}'),
	('1456074443980800171-fda3af4a7b', 50, '{"do":"play","player":2,"card":"green-reverse"}'),
	('1456074443980800171-fda3af4a7b', 51, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 52, '{"do":"play","player":1,"card":"green-3"}'),
	('1456074443980800171-fda3af4a7b', 53, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800171-fda3af4a7b', 54, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 55, '{"do":"play","player":0,"card":"wild-draw-two","color":"yellow"}'),
	('1456074443980800171-fda3af4a7b', 56, '{"do":"challenge","player":1}'),
	('1456074443980800171-fda3af4a7b', 57, '{"do":"uno","player":2}'),
	('1456074443980800171-fda3af4a7b', 58, '{"do":"play","player":2,"card":"yellow-7"}'),
	('1456074443980800171-fda3af4a7b', 59, '{"do":"play","player":0,"card":"yellow-6"}'),
	('1456074443980800171-fda3af4a7b', 60, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800171-fda3af4a7b', 61, '{"do":"draw","player":2}'),
	('1456074443980800171-fda3af4a7b', 62, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 63, '{"do":"play","player":0,"card":"wild","color":"red"}'),
	('1456074443980800171-fda3af4a7b', 64, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800171-fda3af4a7b', 65, '{"do":"draw","player":2}'),
	('1456074443980800171-fda3af4a7b', 66, '{"do":"uno","player":0}'),
	('1456074443980800171-fda3af4a7b', 67, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800171-fda3af4a7b', 68, '{"do":"draw","player":1}'),
	('1456074443980800171-fda3af4a7b', 69, '{"do":"play","player":1,"card":"yellow-8"}'),
	('1456074443980800171-fda3af4a7b', 70, '{"do":"draw","player":2}'),
	('1456074443980800171-fda3af4a7b', 71, '{"do":"play","player":2,"card":"yellow-skip"}'),
	('1456074443980800171-fda3af4a7b', 72, '{"do":"play","player":1,"card":"yellow-2"}'),
	('1456074443980800171-fda3af4a7b', 73, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800171-fda3af4a7b', 74, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 75, '{"do":"uno","player":0}'),
	('1456074443980800171-fda3af4a7b', 76, '{"do":"play","player":0,"card":"wild-draw-two","color":"green"}'),
	('1456074443980800171-fda3af4a7b', 77, '{"do":"challenge","player":1}'),
	('1456074443980800171-fda3af4a7b', 78, '{"do":"draw","player":2}'),
	('1456074443980800171-fda3af4a7b', 79, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 80, '{"do":"uno","player":0}'),
	('1456074443980800171-fda3af4a7b', 81, '{"do":"play","player":0,"card":"wild","color":"yellow"}'),
	('1456074443980800171-fda3af4a7b', 82, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800171-fda3af4a7b', 83, '{"do":"draw","player":2}'),
	('1456074443980800171-fda3af4a7b', 84, '{"do":"draw","player":0}'),
	('1456074443980800171-fda3af4a7b', 85, '{"do":"play","player":1,"card":"yellow-flip"}');
INSERT INTO public.uno_packs VALUES
	('1456074443980800171-3ae4b7667e', '\x789cc558db6ef3360c7e975c27adcf87ff727b846157691128b6921a752c43769a1545df7d2229cb920fed526c187ad148e2f123458ade6f3e9e366f5c7695689e36bfc2edd3e6cc2e5cfd54fb55a9fe3f6dfc284ebc348aa230cfbcccf3fcd4df858c47c7344952450a3cd7aa06e20552755abcb0a6e1b5398f7d3f0e93d08bfc2083f38b28396a3ad5558bf244db2b833a32a32b84ac9a335274ea474d3afbeac2a5daf4e0379367deab45ecc1b2ab45dfe92329ae4d392c5ec4b50355fbe74f5c75fda2d129c8e00c65ec95058a49ae1236849772f31ded2a39ab416c2faf5c2d6b51b09a0878b3fbf30fa4b955dd0b47f73e3fb7a302cf16f79b00312081bf2178ea4cc80bab97b4144c96dda167af1cc218a89d6b73116fbcd424ab5a7e7fd190dfafc59f6b790641aceb0f55d35e11db344983204e73efc14f34e4878e13ffe4ecc2fae28542fe7f6584b28c723e8a8e05f70b2f6741991d4f11cf6256b2631096495a9e78911c799467ac48fc382bf3e3b1c84f390bbd8cf13454099ea23d26859e366dcdded1e2edca6f404e5d13b46bbf7fde2a9e775ed7e2b62b25bbed44c31fdbaa79dd05c8a68fa2c7f62adb9aef2210a058ce5241bb8b1f7b15b75d68930603298a3b556fdc3e7575244a1ad803306396eebdadfa83ad52f2db014bc5beb9d6f556ab445912b07b4680eb1ad8e2016c9d2c5dcfce14560cf541658e2414a4b8b410ac20d24987710c5021bb1dda0a6fd08849fe28246bce7c474093dbc6097d263914363ed8b6eb5eab961ccc6ddf7dda8b16810d2cf93ec1ea5b5b016d81e41d687b57ea8dbe6430647eacd5a0459ac8169b93d8a903f16095b9155a4e321c3821d7ec248b5c3ed657becb6827d195a82e0713829166e0bd615d37868162822b1c69d3417b6624522cfa9b188efc91dcc42e328e0524738e13324464af1b0a2d371e9d40a2d8c81c3c58914c6aad7be2f090f0c446935ca783657126ff26a0c583c3b1b5b9986189759fb5d011f16cf13a5bc0dad994bbaac6a4474a143a03351c0db77dd612a739170e070e4ab17d471c50707f2ec4ba7b64454a5b76eea3cd3a472c7f7d7b0774a5ee35d05bbaa259203b86a3a898c88c79b869e131416dccba31d1b5d070128f91a810b590961d788ce29cc8a6769d07170cd06ee5461526616cb896ab613472b931c99cc283ca5d4d78bbb49e7cfd8adb26185fd6dd77aa93abd0146b3767603b5b2a97a15bc04c5d5fe803264df55966c18caea776522c020fc4be5bf274595dc0ce2a9b4b50b8f573b13567c369ba04fdc464dda2d24501c91afaaba9911a8723bbea9b263caf4b5ff4bcb19ad9a5dbba0b282da627445975f8d8a4aeaf2db05370b91f52db9d1510ca1ccb57d85869b2be5b422dca79c374701e3376b5df4ffacb4abf5bebdbe1d25dd11d7235b972b7f9e8aa312f568181df7adc38978436b3593f18f6dd0a6a8ab9495e08ab36ee97f36c8417e2e156a9117178bc9f59d5b8ef4e3aa63d582b881a339ebd560dbddae135cd4bf3b036f2209546ad600cce4386ef269a837ea83aac732a3da3b854383a9c2aa9461bdaedf4280db311fc0e42cca442d9fc439383a9c9f01077b970d2564ee0d8e5122f29f1e74ab2a99225bee0877c2b71c06036254d731feebce0e4c4f270e4bcda87e2a587a1e1a9b44c323ecf8669a7c2991374bd36a278e5e541e00c4ba3a1c9499d94da709c17a793ac72baa041a795d51beb495da7929f9c54d3ebb96a16bf8740a694ec1d80f6a218c6a1fe2a5171faf93988d663f051109e1f70c0db17aec65f56eb438ffe7dfbed85771d4d65cbb6b46a60777c4cbc070f3e7bf482be02c0f723a62a881ec62f6a662cd5f8df2b530a18d90f5a6e1078719cf8995a78547684b4bf0264f1830f03236103df1fe893027a5d5ebac1cfa2169d0a0dedec310a7fb515ce9eb43c5e6535ae94ff7d6f92487265141ec2aaa5ac839f4726958883ba3d1568563ea28bb58157e18e113b298095519bed1ebe9c95c2e4fb17d98ebd4ae5fa66fb258f3fe549bee709a63cd9f73c33dbf21fd8e64f79e0664d6cfbcf0d31eff3b1afd03dbf1338ab83df6981dbd8efc4deeef677eaa507c19d6ed25be12746ce02338fb67fbffdf7e6373d54a64cd7464c1bf23dfe8dfdf55f7570ec8cf778f88fb956baa9ea647f030bacb0e4'),
	('1456074443980800171-80351d986d', '\x789cc5575b6fab3810fe2f794e2a08d7ecdf58ed53522112dc04d5b19181933daafadf77660cc606da94b447fb842f33e36f2ef67cec576f87d52fa6ea528ac3ea2f7f7d589df32b8321ac97057c0f2b3f8c622f09c330d8a55eea797ee26f522f88fc6297c620823a6dc951784614764f975c08c667f743d8bfca82d1492f3caf2f6450560d20aa358efa245529ce2452c380339269ca2b53b018e3385767d6c024f23c98d65c36a88c63255b51f4938b6c6b3c6bfffc4eb3ba994515a10d96938d3d200025f5a1a0d0013bacc04b0256b09ca3dd46b50ca647563759cdf30a96b6048fcb53ceb50e139b7ffe26ad5b595f18798cd04eb92aeaacc95f19e6257d5f7f8622b6511ce5710ec59d330fabaa0fb160bff09c298ae4fd190de5e04e29aa964297c4c9761bc57efcb4f5bb8866352371b3173d2598e5bc395df451ff5bc2015957d31b8f4c9a2483ff3cff4d87aead313a0cd54be6f620a458b18974c92bf072e3d318574314de3fa302c2a7a8eebdb5870b8562b78c2e189838f2960d16f4114a728e0a41d2e3ef2e63dde4671d2a0a5f2629358850c96b85fe870146a355fdf52d547ecbaa92520da7fd669ccbdb065737cd4d926eb7965a7ed83e6d8d4fb6c4cef6b41b0d6bbabc07db9e3dd14142bf3bdb34342a340baca3ead7d2da89cd21db09483d0eedc38c59d4f02c29079285c3090d2a25b660d0dd135e98fd78d08ddcdd4e2731a28eed71c518a47a632e45261228efdb3b9115c85e48db09a6620850db7f91adfae84c3236608f4669d61af13831dd41bb8f0e7242e78f823c234fa6fdd920d056381e3a89ea2616cad45e0f2d4fd2d9ba8a67e23ac9a45344b635a7e0f546f251a1debb92eefd98a9a4c4c91abd33654d2fb673f59d348d6a6e3cb53d36938f92e47d7e97ad0b62e5d4ca090d77d322726e919338534be3b7c4ae507b6c3f6b81f16c18c5536f5d81b47f9fe149ce6e25d01865685229ec375e6fd28a8f7368a2c2f087d752e8be838d8515a6c7186b983612e80ea57e6fb46e52645d577014a7525d9375a5a8f5bd940a5ab35e4558db35f6e15fd4a7a887287602c463c0401af804b07bee977cd2f1751571ad7ac0b837361e8c2d7f39ccd4aea17833e416bac97b6b2069d4c79928340b79739bb2530763763074c7114f30eca024f2834ebc0a797a654526894b698a62ea8a0a4b132e716e7b1a3070375931f1092b05f0c4751c86f6ae0372ea39df51ea80bc7d81a4b3bad62026fb3b2c9f0a989f73a0e73da18f8dd4e411ff3372a23e44eaaec0910aa0910d53f909a95f3635db3d705289a9592088e752e4bc23b8efe819ab2e0c1862ce0d8b2eae9da3fe5d2777f79cdcfda09391b74b033f48b66079cec98e32cf39e9ddf724fed413fd0bf2073cf19778427f175cd650fd3a497bba71ff56a52258343db6aa1c66e072d39807403100c2667f3a753deaab8ba2c75c81d1ac154d89007a47e98ff5adbb1225827e81d2016cabf51e7f8b0b69de924f5e12a7b182aaa569bae2f072b902774cdb3dfadb96bd19cbfa4d5e02c97aca979c3743214e924ba57f58a9cc5c7b28fb9dd0f50465b9d29f0877cf8a5ca556c871eb5b8c36ba1fb8bb56a750fdc5561f3876ea4cbab0aa7aeab74869a09a8b000ea4f491d3c21fa8efc9857ae81a3d9096ed62f00f08dcada7076edc24c7dfbd1ce607e301adc94dfdd2e33f7934be9bd19e2e2fd5897ff8f57ab0913c0a9f9e96e7e7ff0087b21db7'),
	('1456074443980800171-f67bb0cbcd', '\x789ccd58eb6eab38107e97fc4e2a73877d8dd5fe4a2244c04d51098e0c9cec51d5775fcf9818834d023dadb43a47aa6d3c9ef9e6e6cfd96f3e0e9b5f943725ab0f9bbfdced6173ce2e540cc57a5988bf878de30721897cdff79298c4843891b37b0da3d389e4a75c6c0199aeac60b365abf89abf65754dabe17b4202270efd308a7dd0786105454d7995354d99e391ecda0a9b1a694993335ed667dcd4884145714f5b5e28178b218149c6cfb415b380c0b4a9580bd230e6acab8bfbe48d750da8dbef850ccd2e627ddbf28e1e8f9ff8b569ad400238936678e65e98240ee1b31b6be9c3c34600474b0b9a55702e2812d38ae5592577d07af7cfdfb8e756366f1401832179c68b266db3770a8189b7d258d0f8b97da43ed6d517947e8b7a6f50ef3e561feaea4fecf405f587cdf51eeb9afe023d2093356d2af248a6a4ca28d3d468b1a722ddd4fcf777c7c9fd3cdeed2eeb6b8759158591eb069193bc84419f6c69435152fbe6f85014599bbf4977fc9fea4358db77855d803a544d88b055d96fb462bb600cce817836bdaa33177ed845b8e954757457f0ecb66b6f4c3618fc1a0c5f1d6dd985d3f6e27fff2d19b6050fcf1b2d715aec7c358af0cc5eb4792fafd3337fd3aa62b71d870c6da8be24be1f011d0405f3644fb6f80f160b4e6f29f6dafd5de0aed3fc7bc4d85455d3e735c60972054e6fb3b3cc0acc9494dd2be5cad9e58a7186146b3b5ef7128036bd9698cf7bab0b6ed8c5b79660e8306197947b651dd7917b9a3019845de5554b0c9c615fac2deb0a41329c78789824fa4445ca121e3d87e4d8d7b7c6fac43161a189be263d52ec8f1da8e1969bc36159d908b8468a5c7d62f1d548d29f9c61b8d033bc0c9b8319274f34e06923a7130b42a26f88f4c9483499cb1b302899f580864b598a355436d875651e6bed400b110e23ebd053aabd891143a24d2a4177eb4330911ac5138fc368288451248d3644d4685a064acea25fcf693de94c087a66b816eba65abd092a5bc58ca23f4234539aa3e2d3ca431b6a8ddc93a1cf59c5b8e41662559a054d31bd958210f0bed39db3b29e365eb901579dad072b0264ade8dc7bd9530bb8a0fa1e8cc3fb9990714a319883e44289dd589df6ed792469eeea2ff6f5bbbc4fbc815f4b2e58835c05eb912c88ee0fe3c0c538e502d86a5c4358c6d6d8045d8b60b844d0333cb9488c1862c912317bdc30f67521f9d2c7f8561da591494ff48eae3752adbb689d68a8823b3d3138c6d67a0f4fa94b3273a6fd42d4ab777a922c42494f4a6495e0daf79ae5efb44819b2d43da699aa21554492ced6e7ee4e3c064accaeb47ef01c12de46d638e5bfb920c0487eed5c53c431bf3f094e4cc6f163c17392368d34d1fc0ec57215ac7b640e495e1278b7b44c9278781267d85e904e5f048f2b04876f29cf7220dda93a37f2dc2008dd38ee2902e3232a4f5e7ca06d829b9fcb3aabfa77c52760a3d7372ac87956f5f8dc2f63533658b1dd6d588dcdf7c2049e9341e858b1f5cf14031b802b2e3d2a670655e4464e4c5c1292f819aae087509155a8c41a99c132e43a26d1232ce10f61b167df032cde0c96c0095d3f0e8328719d2758a21fc2e2aeceb6bc125da44865d2edb1bbff7b2df10125a7a78e97c34c806e5b75ab702a2ca1c561b659c86b02b69e322e0e4dbbba2dc100f282af6a863f7c7df4fdaa04ab5f45550bdb36db3dfcba5630753f3dbb9de0eedd6c1f0ab98650f45cc8bc7517089977aef75c6884a9a78eab20f5647c15a29eb6af02a408fec028f1225e095171eb5520d54362154c0be51f8cc7741f1f2712bdaa687da61337ac8ee182643162b8c025460c839531ec1f2d631970d0945daf355eb2a4d5b60cdcec9949eeb30dde6ae7912f18ac98e24a739e02fa191f3f2c006bf5ce94c09fc3b1348105cd9b98520bfa96674a19d5f53d1016346b0b04a3041764eb0219236366b27581360397e9aef55df13b6230b274f855e58f8d259673177471dbef01734d6d19185b9577355bd9a0e77ea7589341daaf14abd9d25a72a17ea158836ba058c7e37fc2422f9b');
INSERT INTO public.uno_people VALUES
	(1456074443980800176, '{"ping":"never","last_hand":"channel"}');
INSERT INTO public.uno_regulars VALUES
	(1456074443980800171, 1456074443980800175, 1, 0, 0);
INSERT INTO public.uno_results VALUES
	(1456074443980800171, 1, '1456074443980800171-80351d986d', 'flash', 1767225616.21, 'rated', 1, 0),
	(1456074443980800171, 2, '1456074443980800171-f67bb0cbcd', 'classic', 1767225719.65, 'rated', 1, 0);
INSERT INTO public.uno_seasons VALUES
	(1456074443980800171, 2, 1767225616.21, 2);
INSERT INTO public.uno_seats VALUES
	('1456074443980800171-0f91ae87c6', 1456074443980800175, 14),
	('1456074443980800171-0f91ae87c6', 1456074443980800176, 15),
	('1456074443980800171-0f91ae87c6', 1456074443980800177, 11),
	('1456074443980800171-0f91ae87c6', 1456074443980800178, 6),
	('1456074443980800171-100c04c4a8', 1456074443980800175, 10),
	('1456074443980800171-100c04c4a8', 1456074443980800176, 10),
	('1456074443980800171-100c04c4a8', 1456074443980800177, 7),
	('1456074443980800171-100c04c4a8', 1456074443980800178, 5),
	('1456074443980800171-100c04c4a8', 1456074443980800179, 3),
	('1456074443980800171-100c04c4a8', 1456074443980800180, 2),
	('1456074443980800171-2801e036b5', 1456074443980800175, 5),
	('1456074443980800171-2801e036b5', 1456074443980800176, 5),
	('1456074443980800171-2801e036b5', 1456074443980800177, 2),
	('1456074443980800171-2801e036b5', 1456074443980800178, 1),
	('1456074443980800171-2801e036b5', 1456074443980800179, 1),
	('1456074443980800171-2801e036b5', 1456074443980800180, 1),
	('1456074443980800171-2801e036b5', 1456074443980800181, 1),
	('1456074443980800171-28cb1848c5', 1456074443980800175, 4),
	('1456074443980800171-28cb1848c5', 1456074443980800176, 4),
	('1456074443980800171-296e66f13c', 1456074443980800175, 9),
	('1456074443980800171-296e66f13c', 1456074443980800176, 9),
	('1456074443980800171-296e66f13c', 1456074443980800177, 6),
	('1456074443980800171-296e66f13c', 1456074443980800178, 4),
	('1456074443980800171-296e66f13c', 1456074443980800179, 2),
	('1456074443980800171-3ae4b7667e', 1456074443980800177, 8),
	('1456074443980800171-4b0d95ac29', 1456074443980800175, 8),
	('1456074443980800171-4b0d95ac29', 1456074443980800176, 8),
	('1456074443980800171-4b0d95ac29', 1456074443980800177, 5),
	('1456074443980800171-4b0d95ac29', 1456074443980800178, 3),
	('1456074443980800171-64e5b1c27a', 1456074443980800175, 2),
	('1456074443980800171-64e5b1c27a', 1456074443980800176, 2),
	('1456074443980800171-64f45e2993', 1456074443980800175, 3),
	('1456074443980800171-64f45e2993', 1456074443980800176, 3),
	('1456074443980800171-64f45e2993', 1456074443980800177, 1),
	('1456074443980800171-692ddb8527', 1456074443980800175, 11),
	('1456074443980800171-692ddb8527', 1456074443980800176, 12),
	('1456074443980800171-692ddb8527', 1456074443980800177, 9),
	('1456074443980800171-80351d986d', 1456074443980800175, 1),
	('1456074443980800171-80351d986d', 1456074443980800176, 1),
	('1456074443980800171-91788b3e28', 1456074443980800175, 12),
	('1456074443980800171-91788b3e28', 1456074443980800176, 13),
	('1456074443980800171-c056e983dc', 1456074443980800175, 13),
	('1456074443980800171-c056e983dc', 1456074443980800176, 14),
	('1456074443980800171-c056e983dc', 1456074443980800177, 10),
	('1456074443980800171-cbdff2eef9', 1456074443980800176, 11),
	('1456074443980800171-f67bb0cbcd', 1456074443980800175, 7),
	('1456074443980800171-f67bb0cbcd', 1456074443980800176, 7),
	('1456074443980800171-f67bb0cbcd', 1456074443980800177, 4),
	('1456074443980800171-f67bb0cbcd', 1456074443980800178, 2),
	('1456074443980800171-fda3af4a7b', 1456074443980800175, 6),
	('1456074443980800171-fda3af4a7b', 1456074443980800176, 6),
	('1456074443980800171-fda3af4a7b', 1456074443980800177, 3);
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
	('1456074443980800171-0f91ae87c6', 1456074443980800171, 1456075442896240644, 'live', 0, 0, 0, 1798620866.1349833, 0, NULL, '{"version":2,"game":{"id":"1456074443980800171-0f91ae87c6","guild":1456074443980800171,"channel":1456075442896240644,"mode":"classic","options":{"scoring":"single","timer":60,"target":500,"slots":0,"rounds":0,"house":[]},"host":0,"seats":[{"user":1456074443980800176,"name":"bob","locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}},{"user":1456074443980800177,"name":"cy","locale":"en-US","wishes":{}},{"user":1456074443980800178,"name":"dee","locale":"en-US","wishes":{}},{"user":1456074443980800175,"name":"ann","locale":"en-US","wishes":{}}],"last_input":1767225838.16,"host_seen":1767225838.16,"unready":[0,1,2,3],"language":"en-US","heat":{"tournament":"1456074443980800171-75b289645e","deals_at":1767225958.16,"ends_at":1767227158.16}},"places":{"board":{"channel":1456075442896240644,"message":1456075442896240646,"posted":1767225838.16},"ephemerals":{},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":1456075442896240647,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-100c04c4a8', 1456074443980800171, 1456075015706378242, 'live', 0, 0, 0, 1798620865.9009874, 87, NULL, '{"version":2,"game":{"id":"1456074443980800171-100c04c4a8","guild":1456074443980800171,"channel":1456075015706378242,"mode":"no-mercy","options":{"scoring":"tally","timer":0,"target":1000,"slots":0,"rounds":0,"house":[["hand_size",10]]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":16},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":8},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":16},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{},"cards_taken":19},{"user":1456074443980800179,"name":"eli","dealt":true,"blasts":1,"locale":"en-US","wishes":{},"cards_taken":24},{"user":1456074443980800180,"name":"fay","dealt":true,"locale":"en-US","wishes":{},"cards_taken":18}],"last_input":1767225760.07,"host_seen":1767225758.54,"match":{"mode":"no-mercy","options":{"scoring":"tally","timer":0,"target":1000,"slots":0,"rounds":0,"house":[["hand_size",10]]},"seed":"1-8","seats":["playing","playing","playing","playing","playing","playing"],"hands":[["green-skip-everyone","red-7","red-2","green-6","red-draw-four","green-8"],["green-0","green-discard-all","yellow-7","green-discard-all","red-5","red-2","yellow-5","wild-draw-six"],["red-3","red-0","blue-5","yellow-skip-everyone","red-reverse","red-8","green-6","green-2","red-skip-everyone","yellow-2","red-reverse","wild-draw-ten","yellow-skip","red-9","red-0","red-4","red-draw-four","red-skip","green-skip","yellow-skip"],["red-discard-all","green-reverse","red-discard-all","green-3","red-1","red-6","green-3","blue-9","red-skip","wild-reverse-draw-four","wild-reverse-draw-four","blue-skip","blue-reverse","yellow-reverse"],[],["yellow-2","green-7","yellow-skip-everyone","yellow-draw-four","green-skip","red-skip-everyone","yellow-skip","yellow-6","red-discard-all","green-discard-all","yellow-discard-all","green-4","red-9","green-1","green-skip"]],"scores":[0,0,0,0,0,0],"drew_on":["yellow",null,null,null,null,"blue"],"rolls":9,"round":1,"prompt":88,"turn":3,"dealer":2,"direction":-1,"draw_pile":["green-draw-four","yellow-8","yellow-0","green-7","yellow-9","yellow-draw-four"],"discards":["green-2","green-draw-four","blue-draw-four","blue-7","blue-skip","blue-discard-all","blue-8","blue-9","blue-draw-two","blue-discard-all","yellow-draw-two","yellow-discard-all","yellow-4","yellow-5","yellow-7","yellow-discard-all","yellow-reverse","wild-reverse-draw-four","wild-color-roulette","red-3","wild-draw-ten","wild-reverse-draw-four","blue-3","blue-skip-everyone","blue-6","blue-draw-two","wild-reverse-draw-four","blue-6","blue-1","red-1","red-6","red-8","red-4","red-7","red-skip","wild-color-roulette","green-reverse","wild-color-roulette","blue-4","green-4","yellow-4","yellow-3","yellow-reverse","yellow-draw-two","red-draw-two","wild-reverse-draw-four","blue-draw-four","blue-2","blue-5","blue-discard-all","blue-skip-everyone","green-skip-everyone","green-8","green-1","blue-1","yellow-1","yellow-0","blue-0","blue-2","wild-color-roulette","wild-color-roulette","yellow-draw-two","green-draw-two","red-draw-two","blue-draw-two","wild-reverse-draw-four","wild-draw-six","wild-color-roulette","green-draw-two","wild-draw-six","wild-draw-ten","blue-4","blue-reverse","wild-draw-ten"],"color":"green","pending":10,"events":[{"kind":"named","player":5,"card":"wild-draw-ten","color":"green"}],"attack":"wild-draw-ten","knocked_out":[4],"aside":["green-5","blue-3","green-0","red-5","green-5","green-draw-two","yellow-8","green-9","red-draw-two","blue-8","wild-color-roulette","blue-7","yellow-3","blue-0","blue-reverse","yellow-6","red-reverse","green-9","yellow-1","blue-skip","wild-reverse-draw-four","green-reverse","yellow-9","wild-draw-six","wild-color-roulette"]},"first_players":6,"moves":87,"recent":[{"kind":"played","player":5,"card":"blue-4"},{"kind":"played","player":0,"card":"blue-reverse"},{"kind":"reversed"},{"kind":"drew","player":5,"count":4},{"kind":"named","player":5,"card":"wild-draw-ten","color":"green"}],"private":[{"kind":"took","player":4,"only":4,"cards":["wild-color-roulette"]}],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","single"]]},"places":{"board":{"channel":1456075015706378242,"message":1456075015706378244,"posted":1767225736.31,"token":{"value":"simcord_interaction_1456075017845473282","born":1767225736.82,"original":true}},"ephemerals":{"1":{"channel":1456075015706378242,"message":1456075017845473283,"posted":1767225736.82,"token":{"value":"simcord_interaction_1456075102528471044","born":1767225757.01,"original":true}}},"dms":{"3":{"channel":1456074727180206082,"message":1456075017845473284,"posted":1767225736.82,"token":{"value":"simcord_interaction_1456075106806661120","born":1767225758.03,"original":true}},"0":{"channel":1456074443980800196,"message":1456075017845473285,"posted":1767225736.82,"token":{"value":"simcord_interaction_1456075108945756161","born":1767225758.54,"original":true}},"2":{"channel":1456074516248657921,"message":1456075017845473286,"posted":1767225736.82,"token":{"value":"simcord_interaction_1456075104667566080","born":1767225757.52,"original":true}},"4":{"channel":1456074727180206084,"message":1456075017845473287,"posted":1767225736.82,"token":{"value":"simcord_interaction_1456075106806661121","born":1767225758.03,"original":true}},"5":{"channel":1456074727180206086,"message":1456075017845473288,"posted":1767225736.82,"token":{"value":"simcord_interaction_1456075115363041280","born":1767225760.07,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456075015706378244,"ping":1456075367021281280,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-2801e036b5', 1456074443980800171, 1456074725041111043, 'live', 0, 0, 0, 1798620863.2120059, 2, NULL, '{"version":2,"game":{"id":"1456074443980800171-2801e036b5","guild":1456074443980800171,"channel":1456074725041111043,"mode":"classic","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":3,"house":[["jump_in",true],["seven_zero",true],["stacking","any"]]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800179,"name":"eli","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800180,"name":"fay","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800181,"name":"hal","dealt":true,"locale":"en-US","wishes":{},"unmoved":true}],"last_input":1767225668.54,"host_seen":1767225667.52,"match":{"mode":"classic","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":3,"house":[["jump_in",true],["seven_zero",true],["stacking","any"]]},"seed":"1-3","seats":["playing","playing","playing","playing","playing","playing","playing"],"hands":[["yellow-reverse","red-1","yellow-8","red-4","red-7","green-3","red-6"],["yellow-6","green-4","green-0","blue-draw-two","green-7","blue-reverse","green-1"],["blue-6","green-reverse","blue-6","yellow-3","red-9","blue-1"],["blue-2","green-draw-two","yellow-3","green-2","green-draw-two","yellow-9"],["red-1","blue-3","blue-5","green-3","red-8","green-skip","red-6"],["green-4","yellow-reverse","blue-2","yellow-0","yellow-2","yellow-1","red-skip"],["red-7","yellow-4","red-draw-two","yellow-5","green-skip","yellow-draw-two","blue-7"]],"scores":[0,0,0,0,0,0,0],"drew_on":[null,null,null,null,null,null,null],"rolls":8,"round":1,"prompt":3,"turn":4,"dealer":1,"draw_pile":["yellow-skip","green-2","wild-draw-four","blue-8","blue-5","wild","blue-4","blue-9","red-4","yellow-4","blue-4","red-2","red-reverse","blue-8","red-draw-two","blue-0","yellow-5","yellow-6","yellow-2","green-8","red-0","yellow-draw-two","blue-9","green-6","green-8","wild-draw-four","blue-draw-two","wild","green-7","yellow-skip","red-9","blue-skip","yellow-1","blue-1","yellow-8","blue-3","green-5","yellow-7","yellow-7","red-reverse","green-9","red-8","green-9","yellow-9","green-6","blue-reverse","wild","blue-7","green-1","green-reverse","red-3","wild","wild-draw-four","red-3","blue-skip","red-5","red-skip","red-2"],"discards":["red-5","green-5","wild-draw-four"],"color":"green","pending":4,"events":[{"kind":"named","player":3,"card":"wild-draw-four","color":"green"}],"attack":"wild-draw-four","charge":{"player":3,"color":"green","hand":["blue-2","green-draw-two","yellow-3","green-2","green-draw-two","yellow-9"]}},"first_players":7,"moves":2,"recent":[{"kind":"deals","player":1},{"kind":"round_began","card":"red-5","count":1},{"kind":"played","player":2,"card":"green-5"},{"kind":"named","player":3,"card":"wild-draw-four","color":"green"}],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0],["rounds",3],["stacking","any"],["jump_in",true],["seven_zero",true],["scoring","points"]]},"places":{"board":{"channel":1456074725041111043,"message":1456074725041111045,"posted":1767225667.01,"token":{"value":"simcord_interaction_1456074727180206090","born":1767225667.52,"original":true}},"ephemerals":{"1":{"channel":1456074725041111043,"message":1456074727180206091,"posted":1767225667.52,"token":{"value":"simcord_interaction_1456074727180206080","born":1767225667.52,"original":false}}},"dms":{"2":{"channel":1456074516248657921,"message":1456074727180206092,"posted":1767225667.52,"token":{"value":"simcord_interaction_1456074729319301120","born":1767225668.03,"original":true}},"0":{"channel":1456074443980800196,"message":1456074727180206093,"posted":1767225667.52},"3":{"channel":1456074727180206082,"message":1456074727180206094,"posted":1767225667.52,"token":{"value":"simcord_interaction_1456074731458396160","born":1767225668.54,"original":true}},"4":{"channel":1456074727180206084,"message":1456074727180206095,"posted":1767225667.52},"5":{"channel":1456074727180206086,"message":1456074727180206096,"posted":1767225667.52},"6":{"channel":1456074727180206088,"message":1456074727180206097,"posted":1767225667.52}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074725041111045,"ping":1456074983116636160,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-28cb1848c5', 1456074443980800171, 1456074520526848002, 'live', 0, 0, 0, 1798620859.4660192, 129, NULL, '{"version":1,"game":{"id":"1456074443980800171-28cb1848c5","guild":1456074443980800171,"channel":1456074520526848002,"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"blasts":12,"locale":"en-US","wishes":{},"cards_taken":32},{"user":1456074443980800176,"name":"bob","dealt":true,"blasts":9,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":26}],"last_input":1767225667.01,"host_seen":1767225667.01,"match":{"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"seed":"1-2","seats":["playing","playing"],"hands":[["red-draw-one","green-8","yellow-8","yellow-1"],[]],"scores":[0,37],"drew_on":["yellow","blue"],"rolls":25,"round":1,"stage":"round_over","prompt":127,"dealer":1,"draw_pile":["blue-5","blue-5","red-6","blue-discard-color","green-2","wild","red-6","green-draw-one","green-6","red-8","green-7","green-4","green-9","green-7","yellow-6","red-discard-color","yellow-5","green-discard-color","wild-blast","green-reverse","red-9","wild","green-5","yellow-7","yellow-skip","blue-skip","blue-9","yellow-draw-one","yellow-9","red-1","blue-draw-one","yellow-7","green-draw-one","yellow-5","yellow-reverse","yellow-1","red-7"],"discards":["blue-6","blue-3","blue-4","blue-7","red-7","red-1","red-3","yellow-3","yellow-6","green-6","green-5","green-2","green-skip","green-reverse","green-4","blue-4","blue-2","blue-skip","blue-1","blue-9","green-9","wild","blue-8","green-8","green-3","green-3","wild-blast","yellow-reverse","yellow-2","yellow-2","yellow-draw-one","yellow-discard-color","wild-blast","red-4","red-8","red-skip","red-draw-one","red-3","red-skip","red-2","red-5","red-2","blue-2","wild-blast","green-skip","green-1","wild-blast","red-4","yellow-4","yellow-skip","yellow-8","blue-8","blue-7","blue-1","green-1","wild-blast","wild","red-reverse","blue-reverse","blue-reverse","blue-6","blue-draw-one","blue-3","yellow-3","yellow-4","yellow-9","red-9","red-reverse","red-5"],"blaster":[null,null,null,null,null],"trigger":2,"round_winner":1,"gains":[0,37],"events":[{"kind":"played","player":1,"card":"red-5"},{"kind":"won_round","player":1}]},"first_players":2,"moves":129,"recent":[{"kind":"played","player":0,"card":"red-9"},{"kind":"called","player":1},{"kind":"played","player":1,"card":"red-reverse"},{"kind":"skipped","player":0},{"kind":"played","player":1,"card":"red-5"}],"pause":"asked","paused_by":0,"private":[{"kind":"skipped","player":0,"only":0}],"ending":{"round":1,"winner":1,"hands":[["red-draw-one","yellow-1","yellow-8","green-8"],[]],"side":0,"knocked_out":[]},"gains":[[0,37]],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0]],"pauses":[0],"paused_after":129,"pause_ends":0.0},"places":{"board":{"channel":1456074520526848002,"message":1456074520526848004,"posted":1767225618.25,"token":{"value":"simcord_interaction_1456074522665943040","born":1767225618.76,"original":true}},"ephemerals":{"1":{"channel":1456074520526848002,"message":1456074522665943041,"posted":1767225618.76,"token":{"value":"simcord_interaction_1456074725041111040","born":1767225667.01,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074522665943042,"posted":1767225618.76,"token":{"value":"simcord_interaction_1456074718623825921","born":1767225665.48,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074520526848004,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-296e66f13c', 1456074443980800171, 1456074947968368648, 'live', 0, 0, 0, 1798620865.2169838, 51, NULL, '{"version":2,"game":{"id":"1456074443980800171-296e66f13c","guild":1456074443980800171,"channel":1456074947968368648,"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[["finish","all"]]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":3},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":16},{"user":1456074443980800177,"name":"cy","dealt":true,"blasts":1,"locale":"en-US","wishes":{},"cards_taken":3},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{},"cards_taken":4},{"user":1456074443980800179,"name":"eli","dealt":true,"locale":"en-US","wishes":{},"cards_taken":2}],"last_input":1767225736.31,"host_seen":1767225736.31,"match":{"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[["finish","all"]]},"seed":"1-7","seats":["playing","playing","playing","playing","playing"],"hands":[["red-skip","yellow-3"],["green-5","green-4","red-6","red-7","green-5","red-5","yellow-7","yellow-2","red-7","yellow-4","yellow-reverse","green-7","yellow-7","red-3","green-6"],["red-6","yellow-5"],["blue-8","yellow-skip","green-3","red-3"],[]],"scores":[0,0,0,0,0],"drew_on":["blue",null,"blue","red","green"],"rolls":6,"round":1,"prompt":55,"turn":2,"direction":-1,"draw_pile":["red-reverse","blue-9","green-reverse","green-skip","red-9","blue-3","red-1","yellow-4","yellow-1","yellow-draw-two","red-4","yellow-draw-two","red-8","blue-1","red-reverse","blue-7","red-draw-two","yellow-1","yellow-2","blue-0","blue-reverse","green-1","wild","red-skip","yellow-6","red-draw-two","green-6","wild-draw-four","yellow-6","green-draw-two","wild","yellow-skip","green-0","blue-4","yellow-0","yellow-3","red-9","yellow-9","blue-2","green-reverse","red-1","green-skip","yellow-reverse","red-0"],"discards":["green-8","green-draw-two","green-4","wild","red-8","red-5","red-2","green-2","blue-2","wild-draw-four","red-4","red-2","wild-draw-four","blue-5","yellow-5","yellow-9","blue-9","wild","yellow-8","yellow-8","wild-draw-four","green-9","green-2","green-9","green-1","green-3","green-7","green-8","blue-8","blue-skip","blue-3","blue-6","blue-4","blue-5","blue-6","blue-reverse","blue-draw-two","blue-draw-two","blue-7","blue-1","blue-skip"],"color":"blue","events":[{"kind":"played","player":4,"card":"blue-skip"},{"kind":"went_out","player":4,"count":1},{"kind":"skipped","player":3}],"gone_out":[4]},"first_players":5,"moves":51,"recent":[{"kind":"drew","player":0,"count":1},{"kind":"played","player":0,"card":"blue-1"},{"kind":"played","player":4,"card":"blue-skip"},{"kind":"went_out","player":4,"count":1},{"kind":"skipped","player":3}],"private":[{"kind":"played","player":4,"card":"blue-draw-two","only":3},{"kind":"took","player":3,"only":3,"cards":["green-3","red-3"]},{"kind":"took","player":2,"only":2,"cards":["yellow-5"]},{"kind":"skipped","player":3,"only":3}],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0],["finish","all"]]},"places":{"board":{"channel":1456074947968368648,"message":1456074947968368650,"posted":1767225720.16,"token":{"value":"simcord_interaction_1456074950107463682","born":1767225720.67,"original":true}},"ephemerals":{"1":{"channel":1456074947968368648,"message":1456074950107463683,"posted":1767225720.67,"token":{"value":"simcord_interaction_1456075011470131200","born":1767225735.3,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074950107463684,"posted":1767225720.67,"token":{"value":"simcord_interaction_1456075015706378240","born":1767225736.31,"original":true}},"2":{"channel":1456074516248657921,"message":1456074950107463685,"posted":1767225720.67,"token":{"value":"simcord_interaction_1456075009372979200","born":1767225734.8,"original":true}},"3":{"channel":1456074727180206082,"message":1456074950107463686,"posted":1767225720.67,"token":{"value":"simcord_interaction_1456074986262364162","born":1767225729.29,"original":true}},"4":{"channel":1456074727180206084,"message":1456074950107463687,"posted":1767225720.67,"token":{"value":"simcord_interaction_1456075015706378241","born":1767225736.31,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074947968368650,"ping":1456075267364618240,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-3ae4b7667e', 1456074443980800171, 1456075115363041281, 'done', 0, 0, 0, 1798620864.996989, 23, NULL, '', 1, 0),
	('1456074443980800171-4b0d95ac29', 1456074443980800171, 1456074905186467842, 'live', 0, 0, 0, 1798620864.9470196, 2, NULL, '{"version":2,"game":{"id":"1456074443980800171-4b0d95ac29","guild":1456074443980800171,"channel":1456074905186467842,"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[["teams",true]]},"host":1456074443980800175,"seats":[{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"team":1},{"user":1456074443980800178,"name":"dee","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"team":2,"left":true},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true,"team":1},{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"team":2}],"last_input":1767225720.16,"host_seen":1767225720.16,"match":{"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[["teams",true]]},"seed":"1-6","seats":["playing","playing","playing","playing"],"hands":[["yellow-1","blue-2","blue-8","yellow-6","yellow-5","green-8","red-3"],["yellow-skip","wild-blast","green-5","green-8","blue-reverse","yellow-3"],["red-1","blue-draw-one","red-draw-one","wild-blast","blue-4","red-6","green-1"],["wild","yellow-6","yellow-discard-color","yellow-8","red-6","blue-6","yellow-7"]],"scores":[0,0,0,0],"drew_on":[null,null,null,null],"rolls":8,"round":1,"prompt":2,"turn":3,"draw_pile":["yellow-3","yellow-7","red-9","blue-skip","wild-blast","red-8","blue-5","red-skip","blue-1","red-1","blue-2","green-4","red-5","yellow-2","green-6","green-discard-color","green-2","blue-9","wild-blast","green-3","blue-7","wild","blue-5","blue-8","green-7","red-5","green-9","yellow-draw-one","yellow-9","yellow-reverse","green-5","red-7","red-draw-one","green-reverse","yellow-1","yellow-reverse","green-1","red-2","wild","blue-4","green-3","blue-3","yellow-2","yellow-9","green-skip","red-2","blue-reverse","yellow-8","yellow-4","blue-1","blue-6","wild","red-3","green-7","red-4","blue-skip","blue-discard-color","red-4","yellow-draw-one","red-reverse","blue-9","red-7","green-draw-one","red-discard-color","yellow-4","red-reverse","yellow-5","yellow-skip","wild-blast","green-6","red-8","green-reverse","red-9","wild-blast","green-draw-one","red-skip","blue-3","blue-7","green-4","green-9","blue-draw-one"],"discards":["green-2","green-skip"],"color":"green","blaster":[null,null,null,null,null],"trigger":5,"events":[{"kind":"played","player":1,"card":"green-skip"},{"kind":"skipped","player":2}]},"first_players":4,"moves":2,"recent":[{"kind":"deals","player":0},{"kind":"round_began","card":"green-2","count":1},{"kind":"gave_up_seat","player":1},{"kind":"played","player":1,"card":"green-skip"},{"kind":"skipped","player":2}],"private":[{"kind":"skipped","player":2,"only":2}],"language":"en-US","opener":1456074443980800175,"concessions":[{"seat":1,"cut":"left"}],"chosen":[["timer",0],["teams",true]]},"places":{"board":{"channel":1456074905186467842,"message":1456074945829273610,"posted":1767225719.65,"token":{"value":"simcord_interaction_1456074947968368641","born":1767225720.16,"original":true}},"ephemerals":{"2":{"channel":1456074905186467842,"message":1456074947968368642,"posted":1767225720.16,"token":{"value":"simcord_interaction_1456074945829273611","born":1767225719.65,"original":false}}},"dms":{"0":{"channel":1456074516248657921,"message":1456074947968368644,"posted":1767225720.16},"3":{"channel":1456074443980800196,"message":1456074947968368645,"posted":1767225720.16}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074945829273610,"ping":1456075208413675520,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-64e5b1c27a', 1456074443980800171, 1456074443980800174, 'live', 0, 0, 0, 1798620857.2000086, 0, NULL, '{"version":1,"game":{"id":"1456074443980800171-64e5b1c27a","guild":1456074443980800171,"channel":1456074443980800174,"mode":"blast","options":{"scoring":"points","timer":60,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","locale":"en-US","wishes":{}},{"user":1456074443980800176,"name":"bob","locale":"en-US","wishes":{"ping":"never"}},{"user":0,"name":"Bolt","level":"normal"}],"last_input":1767225616.72,"host_seen":1767225616.72,"language":"en-US","opener":1456074443980800175},"places":{"board":{"channel":1456074443980800174,"message":1456074511970467853,"posted":1767225616.21,"token":{"value":"simcord_interaction_1456074514109562880","born":1767225616.72,"original":true}},"ephemerals":{},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-64f45e2993', 1456074443980800171, 1456074514109562882, 'live', 0, 0, 0, 1798620860.551992, 2, NULL, '{"version":1,"game":{"id":"1456074443980800171-64f45e2993","guild":1456074443980800171,"channel":1456074514109562882,"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{}}],"last_input":1767225618.25,"host_seen":1767225618.25,"match":{"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"seed":"1-1","seats":["playing","playing","playing"],"hands":[["blue-9","red-8","yellow-6","green-4","yellow-4","yellow-3","blue-1"],["green-2","red-5","blue-7","green-1","yellow-5","green-7","yellow-draw-one"],["yellow-discard-color","green-8","yellow-reverse","green-draw-one","yellow-7","red-9"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":5,"round":1,"stage":"owed","prompt":3,"turn":1,"dealer":1,"draw_pile":["green-discard-color","red-7","red-6","blue-5","blue-6","green-reverse","blue-9","blue-8","red-8","yellow-6","blue-4","yellow-4","red-reverse","red-1","green-9","green-6","red-6","red-3","green-6","yellow-5","yellow-reverse","yellow-9","blue-6","green-4","red-1","blue-4","red-2","green-2","yellow-skip","yellow-draw-one","green-7","blue-8","blue-2","blue-reverse","red-4","yellow-8","yellow-skip","red-skip","blue-discard-color","yellow-9","blue-5","blue-skip","blue-draw-one","wild-blast","blue-2","green-reverse","yellow-3","blue-3","blue-draw-one","green-3","blue-7","green-skip","wild-blast","red-5","wild","red-skip","blue-1","yellow-1","green-draw-one","yellow-2","green-9","red-2","blue-reverse","wild-blast","yellow-8","red-reverse","red-draw-one","wild","wild","red-discard-color","wild-blast","green-5","wild-blast","red-7","green-3","blue-skip","red-3","red-4","wild","red-9","green-skip","yellow-2","red-draw-one","yellow-7","green-5","green-1","yellow-1"],"discards":["blue-3","wild-blast"],"color":"yellow","blaster":[null,null,"green-8",null,null],"trigger":1,"debts":[{"player":0,"cause":"wild_blast","draws":null}],"events":[{"kind":"safe","player":0,"slot":3}]},"first_players":3,"moves":2,"recent":[{"kind":"deals","player":1},{"kind":"round_began","card":"blue-3","count":1},{"kind":"named","player":2,"card":"wild-blast","color":"yellow"},{"kind":"safe","player":0,"slot":3}],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","tally"],["timer",0]]},"places":{"board":{"channel":1456074514109562882,"message":1456074514109562884,"posted":1767225616.72,"token":{"value":"simcord_interaction_1456074516248657923","born":1767225617.23,"original":true}},"ephemerals":{"1":{"channel":1456074514109562882,"message":1456074518387752961,"posted":1767225617.74,"token":{"value":"simcord_interaction_1456074518387752960","born":1767225617.74,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074516248657924,"posted":1767225617.23,"token":{"value":"simcord_interaction_1456074520526848001","born":1767225618.25,"original":true}},"1":{"channel":1456074443980800194,"message":1456074516248657925,"posted":1767225617.23},"2":{"channel":1456074516248657921,"message":1456074516248657926,"posted":1767225617.23,"token":{"value":"simcord_interaction_1456074520526848000","born":1767225618.25,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074514109562884,"ping":1456074772185088000,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-692ddb8527', 1456074443980800171, 1456075247903047681, 'live', 0, 0, 0, 1798620865.0780187, 0, NULL, '{"version":3,"game":{"id":"1456074443980800171-692ddb8527","guild":1456074443980800171,"channel":1456075247903047681,"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"unread":2},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true,"unread":2},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"unmoved":true,"unread":2}],"last_input":1767225792.18,"host_seen":1767225792.18,"match":{"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-11","seats":["playing","playing","playing"],"hands":[["red-4","green-4","wild-draw-four","yellow-5","blue-6","yellow-reverse","yellow-draw-two"],["yellow-skip","blue-0","red-5","green-2","red-0","red-6","green-7"],["yellow-9","blue-5","yellow-4","wild","red-5","red-8","wild-draw-four"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":4,"round":1,"prompt":1,"turn":1,"draw_pile":["red-3","red-7","blue-4","red-9","green-4","red-8","green-9","blue-8","green-reverse","blue-8","blue-draw-two","blue-6","yellow-7","green-draw-two","yellow-6","red-skip","yellow-2","red-4","green-1","red-2","red-1","red-3","red-skip","blue-1","green-6","blue-draw-two","red-1","green-reverse","yellow-9","blue-skip","yellow-draw-two","wild-draw-four","yellow-3","yellow-6","blue-reverse","yellow-reverse","green-3","blue-2","yellow-8","blue-reverse","yellow-8","yellow-3","green-6","green-8","blue-skip","red-draw-two","yellow-1","red-reverse","green-draw-two","blue-7","wild","green-9","green-5","red-draw-two","yellow-4","wild-draw-four","yellow-1","red-9","blue-2","red-reverse","yellow-2","blue-1","red-7","blue-4","blue-7","wild","blue-9","red-6","green-0","wild","blue-9","green-5","blue-3","yellow-7","green-skip","blue-5","green-3","yellow-5","green-7","green-skip","yellow-0","yellow-skip","red-2","green-2","green-8","blue-3"],"discards":["green-1"],"color":"green","events":[{"kind":"cut","player":0,"card":"blue-7"},{"kind":"cut","player":1,"card":"blue-4"},{"kind":"cut","player":2,"card":"blue-5"},{"kind":"deals","player":0},{"kind":"round_began","card":"green-1","count":1}]},"first_players":3,"recent":[{"kind":"deals","player":0},{"kind":"round_began","card":"green-1","count":1}],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","single"]],"slow":{"turn":1,"ends":1767312192.18,"paused":0.0,"story":[{"kind":"deals","player":0},{"kind":"round_began","card":"green-1","count":1}]}},"places":{"board":{"channel":1456075247903047681,"message":1456075247903047684,"posted":1767225791.67,"token":{"value":"simcord_interaction_1456075250042142720","born":1767225792.18,"original":true}},"ephemerals":{},"dms":{"1":{"channel":1456074443980800194,"message":1456075250042142721,"posted":1767225792.18}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{"1":["turn",1]},"plain":false}}', 0, 0),
	('1456074443980800171-80351d986d', 1456074443980800171, 1456074443980800174, 'done', 0, 0, 1, 1798620856.9640012, 43, NULL, '', 1, 0),
	('1456074443980800171-91788b3e28', 1456074443980800171, 1456075250042142723, 'live', 0, 0, 0, 1798620865.0939913, 0, NULL, '{"version":3,"game":{"id":"1456074443980800171-91788b3e28","guild":1456074443980800171,"channel":1456075250042142723,"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"unmoved":true},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true}],"last_input":1767225792.69,"host_seen":1767225792.69,"match":{"mode":"classic","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-12","seats":["playing","playing"],"hands":[["red-reverse","green-0","red-skip","blue-1","blue-7","blue-7","blue-1"],["blue-8","red-7","red-2","yellow-4","blue-9","yellow-0","green-3"]],"scores":[0,0],"drew_on":[null,null],"rolls":7,"round":1,"prompt":1,"turn":1,"draw_pile":["green-7","wild-draw-four","green-1","green-6","green-2","wild","yellow-8","red-5","green-reverse","green-5","blue-3","yellow-9","red-4","red-6","blue-4","yellow-5","green-4","blue-8","red-3","yellow-6","red-reverse","wild-draw-four","blue-reverse","yellow-reverse","green-skip","blue-5","green-2","yellow-7","blue-skip","red-1","yellow-6","green-8","blue-skip","green-draw-two","blue-4","yellow-7","blue-5","yellow-9","red-draw-two","wild","red-8","green-1","red-draw-two","wild-draw-four","yellow-4","yellow-3","red-1","yellow-1","blue-2","green-4","red-9","blue-draw-two","green-8","green-reverse","yellow-2","wild-draw-four","yellow-3","blue-9","red-3","yellow-2","green-7","yellow-draw-two","yellow-reverse","blue-2","red-7","green-6","yellow-8","blue-reverse","blue-3","green-9","red-6","red-0","green-draw-two","blue-6","green-9","red-9","yellow-1","green-5","yellow-skip","yellow-5","red-5","green-skip","green-3","yellow-skip","wild","blue-draw-two","wild","red-skip","red-8","red-4","red-2","yellow-draw-two","blue-0"],"discards":["blue-6"],"color":"blue","events":[{"kind":"cut","player":0,"card":"wild"},{"kind":"cut","player":1,"card":"yellow-draw-two"},{"kind":"cut","player":0,"card":"yellow-7"},{"kind":"cut","player":1,"card":"blue-6"},{"kind":"deals","player":0},{"kind":"round_began","card":"blue-6","count":1}]},"first_players":2,"recent":[{"kind":"deals","player":0},{"kind":"round_began","card":"blue-6","count":1}],"language":"en-US","opener":1456074443980800175,"chosen":[["timer",0]],"place":"chat"},"places":{"board":{"channel":1456075250042142723,"message":1456075250042142725,"posted":1767225792.18,"token":{"value":"simcord_interaction_1456075252181237760","born":1767225792.69,"original":true}},"ephemerals":{"1":{"channel":1456075250042142723,"message":1456075252181237761,"posted":1767225792.69,"token":{"value":"simcord_interaction_1456075250042142726","born":1767225792.18,"original":false}},"0":{"channel":1456075250042142723,"message":1456075252181237762,"posted":1767225792.69,"token":{"value":"simcord_interaction_1456075252181237760","born":1767225792.69,"original":false}}},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-c056e983dc', 1456074443980800171, 1456075252181237763, 'live', 0, 0, 0, 1798620866.0770073, 70, NULL, '{"version":1,"game":{"id":"1456074443980800171-c056e983dc","guild":1456074443980800171,"channel":1456075252181237763,"mode":"flash","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":5},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":13},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":10}],"last_input":1767225837.65,"host_seen":1767225833.57,"match":{"mode":"flash","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-13","seats":["playing","playing","playing"],"hands":[["wild","blue-0","yellow-7","blue-4","green-draw-two","wild","red-draw-two"],["yellow-slap","green-5","green-3","red-skip","green-4","wild-draw-four","red-9","yellow-skip"],["red-2","blue-9","green-skip","green-2","green-2","red-1","red-9","red-slap"]],"scores":[29,0,0],"drew_on":[null,null,"yellow"],"rolls":63,"round":2,"stage":"race","prompt":66,"turn":1,"draw_pile":["red-skip","yellow-6","yellow-7","blue-7","green-9","blue-3","blue-skip","blue-8","yellow-9","green-6","yellow-5","green-draw-two","wild","blue-9","green-8","yellow-draw-two","red-7","red-7","yellow-9","red-6","yellow-0","yellow-3","red-6","blue-7","blue-draw-two","wild","yellow-8","red-4","red-5","red-8","red-slap","green-slap","green-0","yellow-2","red-1","wild-draw-four","blue-1","red-4","red-0","blue-8","blue-3","green-1","yellow-8","red-draw-two","green-5","green-7","blue-slap","yellow-1","blue-5","blue-5","red-2","blue-2","blue-1","blue-4","red-5","yellow-5","green-9","red-8","green-skip","green-6","wild-draw-four","yellow-3","blue-6","blue-draw-two","yellow-slap","yellow-skip","blue-slap","green-8","green-4","yellow-1","yellow-draw-two","blue-2","red-3","green-7","blue-skip","green-1","red-3","blue-6","green-3"],"discards":["yellow-2","yellow-4","yellow-4","yellow-6","wild-draw-four","green-slap"],"color":"green","racers":[0,2],"events":[{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}]},"first_players":3,"moves":70,"recent":[{"kind":"drew","player":2,"count":1},{"kind":"named","player":1,"card":"wild-draw-four","color":"green"},{"kind":"drew","player":1,"count":4},{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}],"private":[{"kind":"won_round","only":0},{"kind":"took","player":2,"only":2,"cards":["red-slap"]}],"ending":{"round":1,"winner":0,"hands":[[],["yellow-8","green-1","blue-8"],["red-9","yellow-3"]],"side":0,"knocked_out":[]},"gains":[[29,0,0]],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","points"],["timer",0]]},"places":{"board":{"channel":1456075252181237763,"message":1456075252181237765,"posted":1767225792.69,"token":{"value":"simcord_interaction_1456075254320332800","born":1767225793.2,"original":true}},"ephemerals":{"1":{"channel":1456075252181237763,"message":1456075254320332801,"posted":1767225793.2,"token":{"value":"simcord_interaction_1456075438618050560","born":1767225837.14,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456075254320332803,"posted":1767225793.2,"token":{"value":"simcord_interaction_1456075423644385280","born":1767225833.57,"original":true}},"2":{"channel":1456074516248657921,"message":1456075254320332804,"posted":1767225793.2,"token":{"value":"simcord_interaction_1456075434339860480","born":1767225836.12,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456075252181237765,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-cbdff2eef9', 1456074443980800171, 1456075115363041281, 'live', 0, 0, 0, 1798620865.0480046, 0, NULL, '{"version":3,"game":{"id":"1456074443980800171-cbdff2eef9","guild":1456074443980800171,"channel":1456075115363041281,"mode":"flash","options":{"scoring":"single","timer":6,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800176,"seats":[{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":0,"name":"Bolt","level":"normal","dealt":true,"unmoved":true},{"user":0,"name":"Chip","level":"normal","dealt":true,"unmoved":true}],"last_input":1767225790.67,"host_seen":1767225790.67,"match":{"mode":"flash","options":{"scoring":"single","timer":6,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-10","seats":["playing","playing","playing"],"hands":[["green-draw-two","red-draw-two","yellow-6","wild","green-slap","blue-0","red-skip"],["blue-skip","red-8","yellow-skip","green-5","green-1","blue-2","green-7"],["yellow-draw-two","green-3","yellow-2","yellow-5","green-2","blue-9","wild"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":2,"round":1,"prompt":1,"turn":2,"draw_pile":["blue-8","blue-7","green-8","wild-draw-four","yellow-4","red-2","yellow-7","blue-slap","yellow-skip","yellow-slap","green-9","red-6","green-6","green-3","green-6","yellow-0","green-4","red-8","yellow-9","blue-draw-two","red-2","green-9","blue-slap","red-3","yellow-draw-two","green-0","yellow-2","yellow-3","wild","blue-1","green-slap","blue-7","red-4","blue-3","yellow-7","blue-5","green-2","red-6","red-draw-two","blue-2","red-skip","blue-6","green-8","wild-draw-four","yellow-4","yellow-8","blue-1","blue-4","red-7","blue-9","green-5","yellow-5","blue-4","red-3","green-7","wild-draw-four","green-4","red-9","green-skip","red-1","yellow-6","blue-draw-two","green-1","green-draw-two","red-9","red-5","yellow-3","yellow-slap","yellow-9","blue-8","green-skip","red-slap","blue-5","wild-draw-four","yellow-8","wild","red-0","red-7","blue-6","yellow-1","yellow-1","red-5","blue-3","blue-skip","red-slap","red-1"],"discards":["red-4"],"events":[{"kind":"round_began","card":"red-4","count":1}]},"first_players":3,"recent":[{"kind":"round_began","card":"red-4","count":1}],"unready":[0],"place":"private","solo":{"origin":1456075241569648643}},"places":{"board":{},"ephemerals":{"0":{"channel":1456075115363041281,"message":1456075241569648643,"posted":1767225790.16,"token":{"value":"simcord_interaction_1456075243708743680","born":1767225790.67,"original":true}}},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0,"told":{},"plain":false}}', 0, 0),
	('1456074443980800171-f67bb0cbcd', 1456074443980800171, 1456074905186467842, 'done', 0, 0, 1, 1798620862.6719966, 52, NULL, '', 1, 0),
	('1456074443980800171-fda3af4a7b', 1456074443980800171, 1456074731458396161, 'live', 0, 0, 0, 1798620864.8840144, 85, NULL, '{"version":1,"game":{"id":"1456074443980800171-fda3af4a7b","guild":1456074443980800171,"channel":1456074731458396161,"mode":"flip","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800175,"seats":[{"user":1456074443980800175,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":10},{"user":1456074443980800176,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":15},{"user":1456074443980800177,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":7}],"last_input":1767225709.96,"host_seen":1767225709.96,"match":{"mode":"flip","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-4","seats":["playing","playing","playing"],"hands":[["orange-reverse/blue-8","teal-8/green-skip"],["wild/green-draw-one","wild/green-9","teal-reverse/red-1","purple-draw-five/blue-6","pink-3/red-7"],["pink-7/blue-flip","pink-4/blue-3","purple-9/red-draw-one","teal-2/red-flip"]],"scores":[0,0,52],"drew_on":[null,null,null],"rolls":7,"round":2,"prompt":82,"turn":2,"dealer":1,"draw_pile":["purple-5/wild","teal-4/red-reverse","wild-draw-color/red-7","purple-9/red-6","teal-1/yellow-1","orange-skip-everyone/blue-3","pink-9/yellow-9","purple-reverse/blue-5","teal-1/blue-1","wild-draw-color/green-3","teal-7/blue-reverse","purple-2/blue-skip","teal-draw-five/yellow-3","pink-6/blue-draw-one","orange-9/blue-4","teal-3/green-draw-one","pink-6/blue-7","pink-flip/green-5","pink-9/yellow-9","teal-8/yellow-flip","teal-skip-everyone/red-4","orange-2/red-5","teal-5/yellow-draw-one","purple-skip-everyone/green-flip","wild-draw-color/green-flip","orange-8/blue-skip","teal-5/yellow-draw-one","purple-3/red-9","pink-flip/wild-draw-two","pink-1/blue-2","orange-7/yellow-reverse","pink-skip-everyone/blue-4","orange-draw-five/blue-5","teal-flip/blue-flip","teal-reverse/green-1","purple-8/red-6","pink-8/red-draw-one","teal-2/yellow-6","teal-draw-five/green-8","pink-reverse/yellow-skip","orange-6/blue-8","orange-1/green-7","teal-skip-everyone/blue-9","orange-5/green-skip","pink-2/yellow-5","wild-draw-color/red-3","purple-6/green-1","orange-3/yellow-1","orange-1/red-8","pink-7/red-3","pink-5/blue-2","purple-4/wild","orange-flip/yellow-2","purple-flip/blue-1","pink-8/wild-draw-two","teal-4/red-skip","purple-5/yellow-7","pink-5/green-reverse","orange-4/red-flip","teal-7/green-9","purple-7/green-5","orange-skip-everyone/green-6","teal-6/green-4","wild/red-4","pink-draw-five/red-9","pink-4/red-skip","teal-flip/red-2","orange-6/red-2","teal-3/blue-draw-one","purple-2/green-7"],"discards":["purple-reverse/yellow-flip","purple-flip/yellow-4","teal-6/wild","orange-draw-five/wild-draw-two","orange-5/green-2","purple-3/yellow-2","pink-3/yellow-skip","teal-9/yellow-8","teal-9/red-8","orange-flip/red-1","orange-8/wild","purple-draw-five/yellow-4","purple-4/yellow-6","pink-draw-five/yellow-7","orange-3/wild-draw-two","orange-4/green-2","orange-7/green-3","pink-skip-everyone/green-reverse","purple-7/green-4","pink-1/green-6","purple-8/green-8","pink-2/yellow-8","orange-9/yellow-3","pink-reverse/yellow-5","purple-skip-everyone/red-5","purple-1/red-reverse","orange-reverse/yellow-reverse","wild/blue-reverse","orange-2/blue-7","purple-6/blue-9","purple-1/blue-6"],"color":"purple","events":[{"kind":"played","player":1,"card":"yellow-flip"},{"kind":"turned_over","card":"purple-1"}],"side":1,"covered":30},"first_players":3,"moves":85,"recent":[{"kind":"played","player":1,"card":"yellow-flip"},{"kind":"turned_over","card":"purple-1"}],"ending":{"round":1,"winner":2,"hands":[["green-1","blue-5","blue-draw-one"],["red-6","green-skip","green-draw-one"],[]],"side":0,"knocked_out":[]},"gains":[[0,0,52]],"language":"en-US","opener":1456074443980800175,"chosen":[["scoring","points"],["timer",0]]},"places":{"board":{"channel":1456074731458396161,"message":1456074731458396163,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074731458396166","born":1767225668.54,"original":true}},"ephemerals":{"1":{"channel":1456074731458396161,"message":1456074731458396167,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074905186467841","born":1767225709.96,"original":true}}},"dms":{"0":{"channel":1456074443980800196,"message":1456074731458396168,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074905186467840","born":1767225709.96,"original":true}},"2":{"channel":1456074516248657921,"message":1456074731458396169,"posted":1767225668.54,"token":{"value":"simcord_interaction_1456074903047372802","born":1767225709.45,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074731458396163,"ping":1456075156844707840,"barred_until":0.0,"told":{},"plain":false}}', 0, 0);
INSERT INTO public.uno_tournaments VALUES
	('1456074443980800171-75b289645e', 1456074443980800171, 0, '{"version":1,"id":"1456074443980800171-75b289645e","guild":1456074443980800171,"channel":1456075440757145601,"organiser":1456074443980800185,"mode":"classic","options":{"scoring":"single","timer":60,"target":500,"slots":0,"rounds":0,"house":[]},"seats":4,"games":2,"opened":1767225837.65,"language":"en-US","entrants":[{"seat":{"user":1456074443980800175,"name":"ann","locale":"en-US","wishes":{}}},{"seat":{"user":1456074443980800176,"name":"bob","locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}}},{"seat":{"user":1456074443980800177,"name":"cy","locale":"en-US","wishes":{}}},{"seat":{"user":1456074443980800178,"name":"dee","locale":"en-US","wishes":{}}}],"stage":1,"seatings":[{"table":"1456074443980800171-0f91ae87c6","stage":1,"entrants":[1,2,3,0],"thread":1456075442896240644}],"message":1456075440757145603,"starts_at":0.0}', 0);
INSERT INTO public.uno_tries VALUES
	(1456074443980800177, 20454, '1456074443980800171-3ae4b7667e', 0, 7);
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
