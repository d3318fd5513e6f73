CREATE FUNCTION public.uno_log_move() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO uno_moves (table_id, number, action) VALUES (NEW.id, NEW.moves, NEW.last_move)
    ON CONFLICT (table_id, number) DO UPDATE SET action = EXCLUDED.action;
    RETURN NULL;
END
$$;
CREATE TABLE public.uno_facts (
    name text NOT NULL,
    value text NOT NULL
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
    state text NOT NULL
);
INSERT INTO public.uno_facts VALUES
	('schema', '2');
INSERT INTO public.uno_moves VALUES
	('1456074443980800080-0cdfcc1504', 1, '{"do":"play","player":2,"card":"wild-blast","color":"yellow"}'),
	('1456074443980800080-0cdfcc1504', 2, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800080-293a7bc28b', 1, '{"do":"play","player":1,"card":"yellow-slap"}'),
	('1456074443980800080-293a7bc28b', 2, '{"do":"slap","player":0}'),
	('1456074443980800080-293a7bc28b', 3, '{"do":"play","player":1,"card":"green-slap"}'),
	('1456074443980800080-293a7bc28b', 4, '{"do":"slap","player":0}'),
	('1456074443980800080-293a7bc28b', 5, '{"do":"play","player":0,"card":"green-skip"}'),
	('1456074443980800080-293a7bc28b', 6, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800080-293a7bc28b', 7, '{"do":"play","player":0,"card":"wild-draw-four","color":"blue"}'),
	('1456074443980800080-293a7bc28b', 8, '{"do":"draw","player":0}'),
	('1456074443980800080-293a7bc28b', 9, '{"do":"play","player":1,"card":"blue-0"}'),
	('1456074443980800080-293a7bc28b', 10, '{"do":"play","player":1,"card":"blue-slap"}'),
	('1456074443980800080-293a7bc28b', 11, '{"do":"slap","player":0}'),
	('1456074443980800080-293a7bc28b', 12, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800080-293a7bc28b', 13, '{"do":"uno","player":1}'),
	('1456074443980800080-293a7bc28b', 14, '{"do":"play","player":1,"card":"blue-5"}'),
	('1456074443980800080-293a7bc28b', 15, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 16, '{"do":"play","player":0,"card":"blue-1"}'),
	('1456074443980800080-293a7bc28b', 17, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 18, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 19, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800080-293a7bc28b', 20, '{"do":"play","player":0,"card":"blue-9"}'),
	('1456074443980800080-293a7bc28b', 21, '{"do":"play","player":0,"card":"yellow-9"}'),
	('1456074443980800080-293a7bc28b', 22, '{"do":"play","player":1,"card":"yellow-7"}'),
	('1456074443980800080-293a7bc28b', 23, '{"do":"play","player":0,"card":"yellow-4"}'),
	('1456074443980800080-293a7bc28b', 24, '{"do":"draw","player":0}'),
	('1456074443980800080-293a7bc28b', 25, '{"do":"play","player":0,"card":"wild","color":"blue"}'),
	('1456074443980800080-293a7bc28b', 26, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 27, '{"do":"play","player":1,"card":"blue-2"}'),
	('1456074443980800080-293a7bc28b', 28, '{"do":"draw","player":0}'),
	('1456074443980800080-293a7bc28b', 29, '{"do":"draw","player":0}'),
	('1456074443980800080-293a7bc28b', 30, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 31, '{"do":"draw","player":0}'),
	('1456074443980800080-293a7bc28b', 32, '{"do":"play","player":0,"card":"blue-9"}'),
	('1456074443980800080-293a7bc28b', 33, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 34, '{"do":"play","player":0,"card":"green-9"}'),
	('1456074443980800080-293a7bc28b', 35, '{"do":"play","player":0,"card":"green-5"}'),
	('1456074443980800080-293a7bc28b', 36, '{"do":"play","player":1,"card":"green-3"}'),
	('1456074443980800080-293a7bc28b', 37, '{"do":"draw","player":1}'),
	('1456074443980800080-293a7bc28b', 38, '{"do":"play","player":1,"card":"red-3"}'),
	('1456074443980800080-293a7bc28b', 39, '{"do":"play","player":1,"card":"red-6"}'),
	('1456074443980800080-293a7bc28b', 40, '{"do":"uno","player":1}'),
	('1456074443980800080-293a7bc28b', 41, '{"do":"play","player":1,"card":"red-skip"}'),
	('1456074443980800080-293a7bc28b', 42, '{"do":"play","player":0,"card":"red-3"}'),
	('1456074443980800080-293a7bc28b', 43, '{"do":"play","player":1,"card":"red-8"}'),
	('1456074443980800080-9ae3252c07', 1, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800080-9ae3252c07', 2, '{"do":"play","player":1,"card":"blue-skip"}'),
	('1456074443980800080-9ae3252c07', 3, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800080-9ae3252c07', 4, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800080-9ae3252c07', 5, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800080-9ae3252c07', 6, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800080-9ae3252c07', 7, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800080-9ae3252c07', 8, '{"do":"play","player":0,"card":"wild-blast","color":"blue"}'),
	('1456074443980800080-9ae3252c07', 9, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800080-9ae3252c07', 10, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800080-9ae3252c07', 11, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800080-9ae3252c07', 12, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800080-9ae3252c07', 13, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800080-9ae3252c07', 14, '{"do":"play","player":1,"card":"blue-1"}'),
	('1456074443980800080-9ae3252c07', 15, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800080-9ae3252c07', 16, '{"do":"play","player":1,"card":"green-1"}'),
	('1456074443980800080-9ae3252c07', 17, '{"do":"play","player":0,"card":"green-3"}'),
	('1456074443980800080-9ae3252c07', 18, '{"do":"play","player":1,"card":"green-draw-one"}'),
	('1456074443980800080-9ae3252c07', 19, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800080-9ae3252c07', 20, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800080-9ae3252c07', 21, '{"do":"play","player":0,"card":"green-6"}'),
	('1456074443980800080-9ae3252c07', 22, '{"do":"play","player":1,"card":"green-7"}'),
	('1456074443980800080-9ae3252c07', 23, '{"do":"play","player":0,"card":"red-7"}'),
	('1456074443980800080-9ae3252c07', 24, '{"do":"play","player":1,"card":"red-draw-one"}'),
	('1456074443980800080-9ae3252c07', 25, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800080-9ae3252c07', 26, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800080-9ae3252c07', 27, '{"do":"play","player":0,"card":"red-2"}'),
	('1456074443980800080-9ae3252c07', 28, '{"do":"play","player":1,"card":"green-2"}'),
	('1456074443980800080-9ae3252c07', 29, '{"do":"play","player":0,"card":"green-reverse"}'),
	('1456074443980800080-9ae3252c07', 30, '{"do":"play","player":0,"card":"yellow-reverse"}'),
	('1456074443980800080-9ae3252c07', 31, '{"do":"play","player":0,"card":"yellow-9"}'),
	('1456074443980800080-9ae3252c07', 32, '{"do":"play","player":1,"card":"yellow-7"}'),
	('1456074443980800080-9ae3252c07', 33, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800080-9ae3252c07', 34, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800080-9ae3252c07', 35, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800080-9ae3252c07', 36, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800080-9ae3252c07', 37, '{"do":"play","player":0,"card":"wild-blast","color":"blue"}'),
	('1456074443980800080-9ae3252c07', 38, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800080-9ae3252c07', 39, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800080-9ae3252c07', 40, '{"do":"play","player":1,"card":"wild-blast","color":"red"}'),
	('1456074443980800080-9ae3252c07', 41, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800080-9ae3252c07', 42, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800080-9ae3252c07', 43, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800080-9ae3252c07', 44, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800080-9ae3252c07', 45, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800080-9ae3252c07', 46, '{"do":"play","player":0,"card":"red-5"}'),
	('1456074443980800080-9ae3252c07', 47, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800080-9ae3252c07', 48, '{"do":"play","player":0,"card":"blue-5"}'),
	('1456074443980800080-9ae3252c07', 49, '{"do":"play","player":1,"card":"blue-2"}'),
	('1456074443980800080-9ae3252c07', 50, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800080-9ae3252c07', 51, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800080-9ae3252c07', 52, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800080-9ae3252c07', 53, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800080-9ae3252c07', 54, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800080-9ae3252c07', 55, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800080-9ae3252c07', 56, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800080-9ae3252c07', 57, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800080-9ae3252c07', 58, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800080-9ae3252c07', 59, '{"do":"play","player":1,"card":"blue-3"}'),
	('1456074443980800080-9ae3252c07', 60, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800080-9ae3252c07', 61, '{"do":"play","player":1,"card":"yellow-3"}'),
	('1456074443980800080-9ae3252c07', 62, '{"do":"play","player":0,"card":"yellow-9"}'),
	('1456074443980800080-9ae3252c07', 63, '{"do":"play","player":1,"card":"yellow-1"}'),
	('1456074443980800080-9ae3252c07', 64, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800080-9ae3252c07', 65, '{"do":"play","player":1,"card":"yellow-skip"}'),
	('1456074443980800080-9ae3252c07', 66, '{"do":"play","player":1,"card":"yellow-1"}'),
	('1456074443980800080-9ae3252c07', 67, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800080-9ae3252c07', 68, '{"do":"play","player":1,"card":"green-1"}'),
	('1456074443980800080-9ae3252c07', 69, '{"do":"play","player":0,"card":"green-4"}'),
	('1456074443980800080-9ae3252c07', 70, '{"do":"play","player":1,"card":"green-5"}'),
	('1456074443980800080-9ae3252c07', 71, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800080-9ae3252c07', 72, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800080-9ae3252c07', 73, '{"do":"play","player":1,"card":"green-reverse"}'),
	('1456074443980800080-9ae3252c07', 74, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800080-9ae3252c07', 75, '{"do":"slot","player":0,"slot":5}'),
	('1456074443980800080-9ae3252c07', 76, '{"do":"play","player":1,"card":"green-discard-color"}'),
	('1456074443980800080-9ae3252c07', 77, '{"do":"uno","player":0}'),
	('1456074443980800080-9ae3252c07', 78, '{"do":"play","player":0,"card":"red-discard-color","top":"red-discard-color"}'),
	('1456074443980800080-e73f7f05bc', 1, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800080-e73f7f05bc', 2, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800080-e73f7f05bc', 3, '{"do":"play","player":2,"card":"blue-skip"}'),
	('1456074443980800080-e73f7f05bc', 4, '{"do":"play","player":2,"card":"blue-6"}'),
	('1456074443980800080-e73f7f05bc', 5, '{"do":"play","player":2,"card":"blue-3"}'),
	('1456074443980800080-e73f7f05bc', 6, '{"do":"draw","player":1}'),
	('1456074443980800080-e73f7f05bc', 7, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800080-e73f7f05bc', 8, '{"do":"draw","player":1}'),
	('1456074443980800080-e73f7f05bc', 9, '{"do":"play","player":1,"card":"green-8"}'),
	('1456074443980800080-e73f7f05bc', 10, '{"do":"play","player":0,"card":"green-2"}'),
	('1456074443980800080-e73f7f05bc', 11, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800080-e73f7f05bc', 12, '{"do":"draw","player":1}'),
	('1456074443980800080-e73f7f05bc', 13, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800080-e73f7f05bc', 14, '{"do":"draw","player":1}'),
	('1456074443980800080-e73f7f05bc', 15, '{"do":"play","player":1,"card":"wild","color":"yellow"}'),
	('1456074443980800080-e73f7f05bc', 16, '{"do":"draw","player":0}'),
	('1456074443980800080-e73f7f05bc', 17, '{"do":"play","player":1,"card":"yellow-5"}'),
	('1456074443980800080-e73f7f05bc', 18, '{"do":"play","player":2,"card":"yellow-draw-two"}'),
	('1456074443980800080-e73f7f05bc', 19, '{"do":"play","player":1,"card":"yellow-draw-two"}'),
	('1456074443980800080-e73f7f05bc', 20, '{"do":"draw","player":1}'),
	('1456074443980800080-e73f7f05bc', 21, '{"do":"play","player":2,"card":"yellow-2"}'),
	('1456074443980800080-e73f7f05bc', 22, '{"do":"draw","player":2}'),
	('1456074443980800080-e73f7f05bc', 23, '{"do":"play","player":2,"card":"yellow-2"}'),
	('1456074443980800080-e73f7f05bc', 24, '{"do":"play","player":1,"card":"green-2"}'),
	('1456074443980800080-e73f7f05bc', 25, '{"do":"uno","player":2}'),
	('1456074443980800080-e73f7f05bc', 26, '{"do":"play","player":2,"card":"green-5"}'),
	('1456074443980800080-e73f7f05bc', 27, '{"do":"play","player":0,"card":"green-5"}'),
	('1456074443980800080-e73f7f05bc', 28, '{"do":"play","player":0,"card":"green-8"}'),
	('1456074443980800080-e73f7f05bc', 29, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800080-e73f7f05bc', 30, '{"do":"draw","player":2}'),
	('1456074443980800080-e73f7f05bc', 31, '{"do":"uno","player":2}'),
	('1456074443980800080-e73f7f05bc', 32, '{"do":"play","player":2,"card":"wild-draw-four","color":"green"}'),
	('1456074443980800080-e73f7f05bc', 33, '{"do":"draw","player":1}'),
	('1456074443980800080-e73f7f05bc', 34, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800080-e73f7f05bc', 35, '{"do":"play","player":1,"card":"green-3"}'),
	('1456074443980800080-e73f7f05bc', 36, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800080-e73f7f05bc', 37, '{"do":"draw","player":0}'),
	('1456074443980800080-e73f7f05bc', 38, '{"do":"play","player":1,"card":"green-slap"}');
INSERT INTO public.uno_servers VALUES
	(1456074443980800080, '{"defaults":{"blast":{"slots":5},"flash":{}},"channels":[],"threads":false}');
INSERT INTO public.uno_stats VALUES
	(1456074443980800080, 'flash', 1456074443980800084, 'ann', 1, 0, 0, 0, 0, 200, 1, 22.364610506859503, 8.06590141354368),
	(1456074443980800080, 'flash', 1456074443980800085, 'bob', 1, 1, 1, 1, 0, NULL, 1, 27.635389493140497, 8.06590141354368);
INSERT INTO public.uno_tables VALUES
	('1456074443980800080-0cdfcc1504', 1456074443980800080, 1456074446497382439, 'live', 0, 0, 0, 1798168420.9020047, 2, NULL, '{"version":1,"game":{"id":"1456074443980800080-0cdfcc1504","guild":1456074443980800080,"channel":1456074446497382439,"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5},"host":1456074443980800084,"seats":[{"user":1456074443980800084,"name":"ann","dealt":true},{"user":1456074443980800085,"name":"bob","dealt":true},{"user":1456074443980800086,"name":"cy","dealt":true}],"last_input":1767225600.6,"host_seen":1767225600.6,"match":{"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5},"seed":"1-1","seats":["playing","playing","playing"],"hands":[["blue-9","red-8","yellow-6","green-4","yellow-4","yellow-3","blue-1"],["green-2","red-5","blue-7","green-1","yellow-5","green-7","yellow-draw-one"],["yellow-discard-color","green-8","yellow-reverse","green-draw-one","yellow-7","red-9"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":5,"round":1,"stage":"owed","prompt":3,"turn":1,"dealer":1,"draw_pile":["green-discard-color","red-7","red-6","blue-5","blue-6","green-reverse","blue-9","blue-8","red-8","yellow-6","blue-4","yellow-4","red-reverse","red-1","green-9","green-6","red-6","red-3","green-6","yellow-5","yellow-reverse","yellow-9","blue-6","green-4","red-1","blue-4","red-2","green-2","yellow-skip","yellow-draw-one","green-7","blue-8","blue-2","blue-reverse","red-4","yellow-8","yellow-skip","red-skip","blue-discard-color","yellow-9","blue-5","blue-skip","blue-draw-one","wild-blast","blue-2","green-reverse","yellow-3","blue-3","blue-draw-one","green-3","blue-7","green-skip","wild-blast","red-5","wild","red-skip","blue-1","yellow-1","green-draw-one","yellow-2","green-9","red-2","blue-reverse","wild-blast","yellow-8","red-reverse","red-draw-one","wild","wild","red-discard-color","wild-blast","green-5","wild-blast","red-7","green-3","blue-skip","red-3","red-4","wild","red-9","green-skip","yellow-2","red-draw-one","yellow-7","green-5","green-1","yellow-1"],"discards":["blue-3","wild-blast"],"color":"yellow","blaster":[null,null,"green-8",null,null],"trigger":1,"debts":[{"player":0,"cause":"wild_blast","draws":null}],"events":[{"kind":"safe","player":0,"slot":3}]},"first_players":3,"moves":2,"recent":[{"kind":"cut","player":2,"card":"wild"},{"kind":"deals","player":1},{"kind":"round_began","card":"blue-3","count":1},{"kind":"named","player":2,"card":"wild-blast","color":"yellow"},{"kind":"safe","player":0,"slot":3}]},"places":{"board":{"channel":1456074446497382439,"message":1456074446497382441,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074446497382445","born":1767225600.6,"original":true}},"ephemerals":{"1":{"channel":1456074446497382439,"message":1456074446497382450,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074446497382449","born":1767225600.6,"original":true}}},"dms":{"2":{"channel":1456074446497382443,"message":1456074446497382446,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074446497382452","born":1767225600.6,"original":true}},"0":{"channel":1456074443980800099,"message":1456074446497382447,"posted":1767225600.6},"1":{"channel":1456074443980800097,"message":1456074446497382448,"posted":1767225600.6}},"closed_dms":[],"buried":[],"chatter":0,"reacted":1456074446497382441,"ping":0,"barred_until":0.0}}'),
	('1456074443980800080-293a7bc28b', 1456074443980800080, 1456074443980800083, 'done', 0, 0, 1, 1798168420.8490179, 43, NULL, '{"version":1,"game":{"id":"1456074443980800080-293a7bc28b","guild":1456074443980800080,"channel":1456074443980800083,"mode":"flash","options":{"scoring":"single","timer":6,"target":500,"slots":0},"host":1456074443980800084,"seats":[{"user":1456074443980800084,"name":"ann","dealt":true,"best_slap":200},{"user":1456074443980800085,"name":"bob","dealt":true}],"last_input":1767225600.6,"host_seen":1767225600.6,"match":{"mode":"flash","options":{"scoring":"single","timer":6,"target":500,"slots":0},"seed":"1-0","seats":["playing","playing"],"hands":[["red-5","green-1","red-4"],[]],"scores":[0,0],"drew_on":["blue","green"],"rolls":37,"round":1,"stage":"match_over","prompt":43,"turn":1,"draw_pile":["yellow-draw-two","yellow-8","green-5","green-2","red-8","green-9","red-4","red-9","red-slap","yellow-0","yellow-1","blue-2","blue-slap","blue-3","green-skip","blue-6","red-2","green-2","green-4","yellow-slap","red-0","green-0","yellow-2","blue-draw-two","red-7","yellow-3","wild","red-6","blue-5","wild","yellow-7","red-draw-two","green-1","red-slap","green-draw-two","yellow-skip","red-1","yellow-5","blue-skip","green-3","yellow-5","wild-draw-four","green-draw-two","blue-7","red-5","red-9","green-6","blue-6","yellow-9","wild-draw-four","wild","red-1","red-7","wild-draw-four","blue-1","yellow-skip","blue-4","blue-4","yellow-3","yellow-6","blue-8","yellow-4","green-8","red-2","green-6","blue-skip","red-draw-two","yellow-2","green-8","yellow-1","green-7","green-4","yellow-draw-two","yellow-8","green-slap","blue-draw-two","green-7","blue-7"],"discards":["yellow-6","yellow-slap","green-slap","green-skip","red-skip","wild-draw-four","blue-0","blue-slap","blue-3","blue-5","blue-1","blue-8","blue-9","yellow-9","yellow-7","yellow-4","wild","blue-2","blue-9","green-9","green-5","green-3","red-3","red-6","red-skip","red-3","red-8"],"round_winner":1,"gains":[0,0],"winners":[1],"events":[{"kind":"played","player":1,"card":"red-8"},{"kind":"won_round","player":1},{"kind":"won_match","player":1}]},"first_players":2,"moves":43,"recent":[{"kind":"skipped","player":1},{"kind":"played","player":0,"card":"red-3"},{"kind":"played","player":1,"card":"red-8"},{"kind":"won_round","player":1},{"kind":"won_match","player":1}],"slap_times":[[0,200]]},"places":{"board":{"channel":1456074443980800083,"message":1456074443980800096,"posted":1767225600.0,"token":{"value":"simcord_interaction_1456074443980800100","born":1767225600.0,"original":true}},"ephemerals":{},"dms":{"1":{"channel":1456074443980800097,"message":1456074443980800101,"posted":1767225600.0,"token":{"value":"simcord_interaction_1456074446497382431","born":1767225600.6,"original":true}},"0":{"channel":1456074443980800099,"message":1456074443980800102,"posted":1767225600.0,"token":{"value":"simcord_interaction_1456074446497382432","born":1767225600.6,"original":true}}},"closed_dms":[],"buried":[],"chatter":0,"reacted":1456074443980800096,"ping":0,"barred_until":0.0}}'),
	('1456074443980800080-6423570f16', 1456074443980800080, 1456074443980800083, 'live', 0, 0, 0, 1798168420.868008, 0, NULL, '{"version":1,"game":{"id":"1456074443980800080-6423570f16","guild":1456074443980800080,"channel":1456074443980800083,"mode":"blast","options":{"scoring":"points","timer":60,"target":500,"slots":5},"host":1456074443980800084,"seats":[{"user":1456074443980800084,"name":"ann"},{"user":1456074443980800085,"name":"bob"},{"user":0,"name":"Bolt","level":"normal"}],"last_input":1767225600.6,"host_seen":1767225600.6},"places":{"board":{"channel":1456074443980800083,"message":1456074446497382436,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074446497382437","born":1767225600.6,"original":true}},"ephemerals":{},"dms":{},"closed_dms":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0}}'),
	('1456074443980800080-9ae3252c07', 1456074443980800080, 1456074480051814402, 'live', 0, 0, 0, 1798168421.9689875, 78, NULL, '{"version":1,"game":{"id":"1456074443980800080-9ae3252c07","guild":1456074443980800080,"channel":1456074480051814402,"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5},"host":1456074443980800084,"seats":[{"user":1456074443980800084,"name":"ann","dealt":true,"blasts":4},{"user":1456074443980800085,"name":"bob","dealt":true,"blasts":6}],"last_input":1767225619.6,"host_seen":1767225619.6,"match":{"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5},"seed":"1-3","seats":["playing","playing"],"hands":[[],["red-8","red-6","red-draw-one","yellow-5","yellow-5"]],"scores":[44,0],"drew_on":["green","green"],"rolls":14,"round":1,"stage":"round_over","prompt":78,"turn":1,"draw_pile":["blue-7","red-5","yellow-discard-color","green-3","wild-blast","blue-9","blue-6","wild","blue-4","blue-draw-one","red-4","yellow-4","blue-5","red-3","red-skip","blue-8","red-reverse","blue-1","yellow-6","yellow-6","yellow-2","green-8","red-1","yellow-reverse","blue-9","green-6","green-9","wild-blast","blue-draw-one","wild","green-8","yellow-skip","red-9","blue-discard-color","yellow-2","blue-2","yellow-8","blue-4","green-5","yellow-7","yellow-8","red-reverse","green-9","red-9","green-draw-one","yellow-draw-one","green-7","blue-reverse","wild","blue-8","green-2","green-skip","red-4","wild","wild-blast","red-3","blue-skip","red-6","red-skip","red-2"],"discards":["blue-6","blue-reverse","blue-skip","wild-blast","blue-7","blue-1","green-1","green-3","green-draw-one","green-4","green-6","green-7","red-7","red-draw-one","red-2","green-2","green-reverse","yellow-reverse","yellow-9","yellow-7","yellow-4","yellow-3","wild-blast","wild-blast","red-1","red-8","red-5","blue-5","blue-2","blue-3","blue-3","yellow-3","yellow-9","yellow-1","yellow-skip","yellow-1","green-1","green-4","green-5","green-skip","green-reverse","green-discard-color","red-7","red-discard-color"],"blaster":[null,null,null,null,"yellow-draw-one"],"trigger":1,"round_winner":0,"gains":[44,0],"events":[{"kind":"dumped","player":0,"card":"red-discard-color","count":2,"color":"red"},{"kind":"won_round","player":0}]},"first_players":2,"moves":78,"recent":[{"kind":"safe","player":0,"slot":5},{"kind":"played","player":1,"card":"green-discard-color"},{"kind":"called","player":0},{"kind":"dumped","player":0,"card":"red-discard-color","count":2,"color":"red"},{"kind":"won_round","player":0}]},"places":{"board":{"channel":1456074480051814402,"message":1456074480051814404,"posted":1767225608.6,"token":{"value":"simcord_interaction_1456074480051814406","born":1767225608.6,"original":true}},"ephemerals":{},"dms":{"1":{"channel":1456074443980800097,"message":1456074480051814407,"posted":1767225608.6,"token":{"value":"simcord_interaction_1456074521994854401","born":1767225618.6,"original":true}},"0":{"channel":1456074443980800099,"message":1456074480051814408,"posted":1767225608.6,"token":{"value":"simcord_interaction_1456074524092006400","born":1767225619.1,"original":true}}},"closed_dms":[],"buried":[],"chatter":0,"reacted":1456074480051814404,"ping":0,"barred_until":0.0}}'),
	('1456074443980800080-e73f7f05bc', 1456074443980800080, 1456074446497382454, 'live', 0, 0, 0, 1798168421.2550104, 38, NULL, '{"version":1,"game":{"id":"1456074443980800080-e73f7f05bc","guild":1456074443980800080,"channel":1456074446497382454,"mode":"flash","options":{"scoring":"single","timer":0,"target":500,"slots":0},"host":1456074443980800084,"seats":[{"user":1456074443980800084,"name":"ann","dealt":true},{"user":1456074443980800085,"name":"bob","dealt":true},{"user":1456074443980800086,"name":"cy","dealt":true}],"last_input":1767225608.6,"host_seen":1767225608.6,"match":{"mode":"flash","options":{"scoring":"single","timer":0,"target":500,"slots":0},"seed":"1-2","seats":["playing","playing","playing"],"hands":[["red-3","red-7","blue-1"],["yellow-1","red-1","red-2","red-3","blue-draw-two","blue-5","blue-skip"],["red-1"]],"scores":[0,0,0],"drew_on":["green","blue","blue"],"rolls":34,"round":1,"stage":"race","prompt":37,"turn":1,"draw_pile":["red-slap","yellow-slap","blue-1","red-draw-two","red-4","blue-7","wild-draw-four","red-8","red-skip","green-skip","green-0","red-2","yellow-skip","red-4","green-1","yellow-3","yellow-3","blue-6","red-9","yellow-8","blue-9","wild-draw-four","green-7","blue-3","wild","yellow-4","yellow-9","red-5","red-skip","red-draw-two","red-9","yellow-7","yellow-1","blue-5","blue-4","red-6","blue-slap","green-1","wild","red-5","green-draw-two","green-6","red-7","green-6","green-3","green-9","green-7","yellow-6","red-slap","yellow-4","green-slap","wild-draw-four","green-draw-two","red-8","wild","green-4","yellow-7","yellow-slap","blue-slap","blue-9","yellow-9","yellow-8","red-0","blue-draw-two","yellow-6","green-9","yellow-5","yellow-skip","yellow-0","red-6"],"discards":["blue-0","blue-4","blue-7","blue-skip","blue-6","blue-3","blue-8","green-8","green-2","blue-2","blue-2","wild","yellow-5","yellow-draw-two","yellow-draw-two","yellow-2","yellow-2","green-2","green-5","green-5","green-8","blue-8","wild-draw-four","green-skip","green-3","green-4","green-slap"],"color":"green","called":[2],"racers":[0,2],"events":[{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}]},"first_players":3,"moves":38,"recent":[{"kind":"played","player":1,"card":"green-3"},{"kind":"played","player":1,"card":"green-4"},{"kind":"drew","player":0,"count":1},{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}]},"places":{"board":{"channel":1456074446497382454,"message":1456074446497382456,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074446497382459","born":1767225600.6,"original":true}},"ephemerals":{},"dms":{"1":{"channel":1456074443980800097,"message":1456074446497382460,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074477954662400","born":1767225608.1,"original":true}},"0":{"channel":1456074443980800099,"message":1456074446497382461,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074480051814400","born":1767225608.6,"original":true}},"2":{"channel":1456074446497382443,"message":1456074446497382462,"posted":1767225600.6,"token":{"value":"simcord_interaction_1456074471663206405","born":1767225606.6,"original":true}}},"closed_dms":[],"buried":[],"chatter":0,"reacted":1456074446497382456,"ping":0,"barred_until":0.0}}');
ALTER TABLE ONLY public.uno_facts
    ADD CONSTRAINT uno_facts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.uno_leases
    ADD CONSTRAINT uno_leases_pkey PRIMARY KEY (fence);
ALTER TABLE ONLY public.uno_moves
    ADD CONSTRAINT uno_moves_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.uno_servers
    ADD CONSTRAINT uno_servers_pkey PRIMARY KEY (guild);
ALTER TABLE ONLY public.uno_stats
    ADD CONSTRAINT uno_stats_pkey PRIMARY KEY (guild, mode, player);
ALTER TABLE ONLY public.uno_tables
    ADD CONSTRAINT uno_tables_pkey PRIMARY KEY (id);
CREATE INDEX uno_stats_player ON public.uno_stats USING btree (player);
CREATE TRIGGER uno_log_move AFTER UPDATE OF last_move ON public.uno_tables FOR EACH ROW WHEN ((new.last_move IS NOT NULL)) EXECUTE FUNCTION public.uno_log_move();
