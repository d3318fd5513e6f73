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
    earlier text NOT NULL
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
    packed integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.uno_tournaments (
    id text NOT NULL,
    guild bigint NOT NULL,
    fence bigint DEFAULT 0 NOT NULL,
    state text NOT NULL
);
INSERT INTO public.uno_facts VALUES
	('schema', '4');
INSERT INTO public.uno_finishers VALUES
	(1456074443980800143, 1, 0, 1456074443980800147, 'ann', 1, 0, 1, 1, 0, 0, 0, 200, -73, ''),
	(1456074443980800143, 1, 1, 1456074443980800148, 'bob', 0, 1, 0, 1, 0, 0, 0, NULL, 138, '');
INSERT INTO public.uno_moves VALUES
	('1456074443980800143-14b1c01978', 1, '{"do":"play","player":2,"card":"wild-blast","color":"yellow"}'),
	('1456074443980800143-14b1c01978', 2, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800143-261e7498f1', 1, '{"do":"play","player":1,"card":"blue-reverse"}'),
	('1456074443980800143-261e7498f1', 2, '{"do":"play","player":1,"card":"blue-skip"}'),
	('1456074443980800143-261e7498f1', 3, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800143-261e7498f1', 4, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800143-261e7498f1', 5, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800143-261e7498f1', 6, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800143-261e7498f1', 7, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800143-261e7498f1', 8, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800143-261e7498f1', 9, '{"do":"play","player":1,"card":"yellow-7"}'),
	('1456074443980800143-261e7498f1', 10, '{"do":"play","player":0,"card":"wild-blast","color":"red"}'),
	('1456074443980800143-261e7498f1', 11, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800143-261e7498f1', 12, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800143-261e7498f1', 13, '{"do":"slot","player":1,"slot":1}'),
	('1456074443980800143-261e7498f1', 14, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800143-261e7498f1', 15, '{"do":"play","player":0,"card":"red-8"}'),
	('1456074443980800143-261e7498f1', 16, '{"do":"play","player":1,"card":"red-draw-one"}'),
	('1456074443980800143-261e7498f1', 17, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800143-261e7498f1', 18, '{"do":"play","player":1,"card":"green-draw-one"}'),
	('1456074443980800143-261e7498f1', 19, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800143-261e7498f1', 20, '{"do":"play","player":1,"card":"green-6"}'),
	('1456074443980800143-261e7498f1', 21, '{"do":"play","player":0,"card":"green-reverse"}'),
	('1456074443980800143-261e7498f1', 22, '{"do":"play","player":0,"card":"wild-blast","color":"red"}'),
	('1456074443980800143-261e7498f1', 23, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800143-261e7498f1', 24, '{"do":"slot","player":1,"slot":3}'),
	('1456074443980800143-261e7498f1', 25, '{"do":"play","player":0,"card":"red-7"}'),
	('1456074443980800143-261e7498f1', 26, '{"do":"play","player":1,"card":"green-7"}'),
	('1456074443980800143-261e7498f1', 27, '{"do":"play","player":0,"card":"green-3"}'),
	('1456074443980800143-261e7498f1', 28, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800143-261e7498f1', 29, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800143-261e7498f1', 30, '{"do":"play","player":1,"card":"yellow-4"}'),
	('1456074443980800143-261e7498f1', 31, '{"do":"play","player":0,"card":"yellow-3"}'),
	('1456074443980800143-261e7498f1', 32, '{"do":"slot","player":1,"slot":2}'),
	('1456074443980800143-261e7498f1', 33, '{"do":"play","player":0,"card":"yellow-reverse"}'),
	('1456074443980800143-261e7498f1', 34, '{"do":"play","player":0,"card":"yellow-9"}'),
	('1456074443980800143-261e7498f1', 35, '{"do":"slot","player":1,"slot":4}'),
	('1456074443980800143-261e7498f1', 36, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800143-261e7498f1', 37, '{"do":"slot","player":1,"slot":5}'),
	('1456074443980800143-261e7498f1', 38, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800143-261e7498f1', 39, '{"do":"play","player":1,"card":"yellow-9"}'),
	('1456074443980800143-261e7498f1', 40, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800143-261e7498f1', 41, '{"do":"play","player":1,"card":"wild-blast","color":"red"}'),
	('1456074443980800143-261e7498f1', 42, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800143-261e7498f1', 43, '{"do":"slot","player":0,"slot":1}'),
	('1456074443980800143-261e7498f1', 44, '{"do":"play","player":1,"card":"red-1"}'),
	('1456074443980800143-261e7498f1', 45, '{"do":"play","player":0,"card":"red-5"}'),
	('1456074443980800143-261e7498f1', 46, '{"do":"play","player":1,"card":"blue-5"}'),
	('1456074443980800143-261e7498f1', 47, '{"do":"slot","player":0,"slot":3}'),
	('1456074443980800143-261e7498f1', 48, '{"do":"play","player":1,"card":"blue-2"}'),
	('1456074443980800143-261e7498f1', 49, '{"do":"play","player":0,"card":"red-2"}'),
	('1456074443980800143-261e7498f1', 50, '{"do":"play","player":1,"card":"green-2"}'),
	('1456074443980800143-261e7498f1', 51, '{"do":"play","player":0,"card":"green-skip"}'),
	('1456074443980800143-261e7498f1', 52, '{"do":"play","player":0,"card":"green-4"}'),
	('1456074443980800143-261e7498f1', 53, '{"do":"play","player":1,"card":"green-1"}'),
	('1456074443980800143-261e7498f1', 54, '{"do":"slot","player":0,"slot":4}'),
	('1456074443980800143-261e7498f1', 55, '{"do":"play","player":1,"card":"green-reverse"}'),
	('1456074443980800143-261e7498f1', 56, '{"do":"play","player":1,"card":"green-1"}'),
	('1456074443980800143-261e7498f1', 57, '{"do":"slot","player":0,"slot":2}'),
	('1456074443980800143-261e7498f1', 58, '{"do":"play","player":1,"card":"blue-1"}'),
	('1456074443980800143-261e7498f1', 59, '{"do":"play","player":0,"card":"blue-3"}'),
	('1456074443980800143-261e7498f1', 60, '{"do":"play","player":1,"card":"blue-3"}'),
	('1456074443980800143-341969ba68', 1, '{"do":"play","player":0,"card":"blue-6"}'),
	('1456074443980800143-341969ba68', 2, '{"do":"play","player":1,"card":"blue-1"}'),
	('1456074443980800143-341969ba68', 3, '{"do":"play","player":2,"card":"wild","color":"blue"}'),
	('1456074443980800143-341969ba68', 4, '{"do":"play","player":3,"card":"blue-5"}'),
	('1456074443980800143-341969ba68', 5, '{"do":"play","player":4,"card":"blue-2"}'),
	('1456074443980800143-341969ba68', 6, '{"do":"play","player":5,"card":"yellow-2"}'),
	('1456074443980800143-341969ba68', 7, '{"do":"play","player":6,"card":"yellow-draw-two"}'),
	('1456074443980800143-341969ba68', 8, '{"do":"draw","player":0}'),
	('1456074443980800143-341969ba68', 9, '{"do":"play","player":1,"card":"yellow-0"}'),
	('1456074443980800143-341969ba68', 10, '{"do":"play","player":2,"card":"yellow-5"}'),
	('1456074443980800143-341969ba68', 11, '{"do":"play","player":3,"card":"yellow-8"}'),
	('1456074443980800143-341969ba68', 12, '{"do":"play","player":4,"card":"wild-draw-four","color":"blue"}'),
	('1456074443980800143-b4046e3a39', 1, '{"do":"play","player":0,"card":"wild-draw-two","color":"yellow"}'),
	('1456074443980800143-b4046e3a39', 2, '{"do":"draw","player":1}'),
	('1456074443980800143-b4046e3a39', 3, '{"do":"play","player":2,"card":"yellow-6"}'),
	('1456074443980800143-b4046e3a39', 4, '{"do":"play","player":0,"card":"green-6"}'),
	('1456074443980800143-b4046e3a39', 5, '{"do":"play","player":1,"card":"green-7"}'),
	('1456074443980800143-b4046e3a39', 6, '{"do":"play","player":2,"card":"green-9"}'),
	('1456074443980800143-b4046e3a39', 7, '{"do":"play","player":0,"card":"wild","color":"red"}'),
	('1456074443980800143-b4046e3a39', 8, '{"do":"play","player":1,"card":"wild-draw-two","color":"green"}'),
	('1456074443980800143-b4046e3a39', 9, '{"do":"challenge","player":2}'),
	('1456074443980800143-b4046e3a39', 10, '{"do":"play","player":2,"card":"green-2"}'),
	('1456074443980800143-b4046e3a39', 11, '{"do":"play","player":0,"card":"green-6"}'),
	('1456074443980800143-b4046e3a39', 12, '{"do":"play","player":1,"card":"green-4"}'),
	('1456074443980800143-b4046e3a39', 13, '{"do":"draw","player":2}'),
	('1456074443980800143-b4046e3a39', 14, '{"do":"play","player":2,"card":"wild","color":"green"}'),
	('1456074443980800143-b4046e3a39', 15, '{"do":"draw","player":0}'),
	('1456074443980800143-b4046e3a39', 16, '{"do":"draw","player":1}'),
	('1456074443980800143-b4046e3a39', 17, '{"do":"draw","player":2}'),
	('1456074443980800143-b4046e3a39', 18, '{"do":"draw","player":0}'),
	('1456074443980800143-b4046e3a39', 19, '{"do":"play","player":0,"card":"green-skip"}'),
	('1456074443980800143-b4046e3a39', 20, '{"do":"draw","player":2}'),
	('1456074443980800143-b4046e3a39', 21, '{"do":"play","player":0,"card":"blue-skip"}'),
	('1456074443980800143-b4046e3a39', 22, '{"do":"play","player":2,"card":"blue-9"}'),
	('1456074443980800143-b4046e3a39', 23, '{"do":"play","player":0,"card":"blue-8"}'),
	('1456074443980800143-b4046e3a39', 24, '{"do":"play","player":1,"card":"blue-flip"}'),
	('1456074443980800143-d3e3810af4', 1, '{"do":"play","player":1,"card":"blue-4"}'),
	('1456074443980800143-d3e3810af4', 2, '{"do":"play","player":0,"card":"blue-7"}'),
	('1456074443980800143-d3e3810af4', 3, '{"do":"play","player":2,"card":"blue-skip"}'),
	('1456074443980800143-d3e3810af4', 4, '{"do":"play","player":2,"card":"blue-6"}'),
	('1456074443980800143-d3e3810af4', 5, '{"do":"play","player":2,"card":"blue-3"}'),
	('1456074443980800143-d3e3810af4', 6, '{"do":"draw","player":1}'),
	('1456074443980800143-d3e3810af4', 7, '{"do":"play","player":1,"card":"blue-8"}'),
	('1456074443980800143-d3e3810af4', 8, '{"do":"draw","player":1}'),
	('1456074443980800143-d3e3810af4', 9, '{"do":"play","player":1,"card":"green-8"}'),
	('1456074443980800143-d3e3810af4', 10, '{"do":"play","player":0,"card":"green-2"}'),
	('1456074443980800143-d3e3810af4', 11, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800143-d3e3810af4', 12, '{"do":"draw","player":1}'),
	('1456074443980800143-d3e3810af4', 13, '{"do":"play","player":0,"card":"blue-2"}'),
	('1456074443980800143-d3e3810af4', 14, '{"do":"draw","player":1}'),
	('1456074443980800143-d3e3810af4', 15, '{"do":"play","player":1,"card":"wild","color":"yellow"}'),
	('1456074443980800143-d3e3810af4', 16, '{"do":"draw","player":0}'),
	('1456074443980800143-d3e3810af4', 17, '{"do":"play","player":1,"card":"yellow-5"}'),
	('1456074443980800143-d3e3810af4', 18, '{"do":"play","player":2,"card":"yellow-draw-two"}'),
	('1456074443980800143-d3e3810af4', 19, '{"do":"play","player":1,"card":"yellow-draw-two"}'),
	('1456074443980800143-d3e3810af4', 20, '{"do":"draw","player":1}'),
	('1456074443980800143-d3e3810af4', 21, '{"do":"play","player":2,"card":"yellow-2"}'),
	('1456074443980800143-d3e3810af4', 22, '{"do":"draw","player":2}'),
	('1456074443980800143-d3e3810af4', 23, '{"do":"play","player":2,"card":"yellow-2"}'),
	('1456074443980800143-d3e3810af4', 24, '{"do":"play","player":1,"card":"green-2"}'),
	('1456074443980800143-d3e3810af4', 25, '{"do":"uno","player":2}'),
	('1456074443980800143-d3e3810af4', 26, '{"do":"play","player":2,"card":"green-5"}'),
	('1456074443980800143-d3e3810af4', 27, '{"do":"play","player":0,"card":"green-8"}'),
	('1456074443980800143-d3e3810af4', 28, '{"do":"play","player":0,"card":"green-5"}'),
	('1456074443980800143-d3e3810af4', 29, '{"do":"play","player":1,"card":"green-skip"}'),
	('1456074443980800143-d3e3810af4', 30, '{"do":"play","player":1,"card":"green-slap"}');
INSERT INTO public.uno_packs VALUES
	('1456074443980800143-d12a46926f', '\x789cc557dd6eea38107e17aee1282121817d8dd55e411519e2d2a8c68e9ca46c55f1ee3b334e8c9d84067a38daded48ee7e79bf18ce7633bfbdacd3eb8ae0a2577b3bfc2f96e7664270e4bf85ee4f07f370be35512a4711c479b75b00e82308e1679b86471b25926afbb19ea348540e11151383dbc3129b9183d4fe0fca4724e9e5e05abdec8a02a6b4054191cd541e9421e49a48285e024531727aee1239aa8993ef21a36ab20806d25548dcab8d6aa9179b779534d85beb62f17da55f528aa146d704636b6800094f44d416912b69b4194042ce74ca0dd5a371cb67b5ed5592558099f96044fa803134687cbc53f7f93d6b9a8de38458cd00e4ce75556b3772edb100fac3e1881f032ff0ed3dac5b457fb314c130876b3b24bb8e41fe8678869757941430c822b64d95022d3245d2e014ff82b6dd39b559ca47b47270cc678fadf6e1f90b505be08c8a4bd71085fb04f723a77d6182f943299db8290e6f92222115cc528b07d4121844c89dc06f3003fe49a9f33ea3050db8bc684f0c985506763572b2150230a3bd06d3b56353b9afc50ce3245d781b0b43a95187414630a1add3570aed9392b0bbade1665421ae878b1b180abf7a2b49bc841b4400b8bfaacdc6f6bd3e81aae73b172d64b6bc295d8b86969578e676a86abedc0dd8457accbebd2aad02e725cd930e824b14e960390661dbbceac59d4081c290f9283c34b0d2aa5ae60d4f6113e86f341ea57fe69ab935a51cfb681110e73660ec6aec8bbd0d03d593989ec848c9d682886008dfd57d5e85b3ec9d815fbaa77cd4623e95f4ceb6873cb9197bab097e41179321d8e26818ee2fed2bba876e3a05cbbdf632792f5685d2523791ddca45744ae35afe0cd417aab50a75ad2ef8f914a4abd5ba347a9a8e84537cf84978b7e77f47cf41acf7b4c6e5d5270ab9737fd061974b8bbde0ccbc8eb23efea6c353965e2f695fb9af945bcee9744f71e61e20e4a286da66bf794d38b9d9d0be039daf2a842ba33c01cd29710f73057a52518ef8534b308870dcfeddcb1d6f0a6ac4b04421cc0aa9d95ccdaa9e1690ea5dac9eb4bd13c7c2d34cc6bf315712de7389c3f6890452925e600901f46dce6d38702f443f4b5025f64cc703048c5c032ceda1125484e3dccc8fde9a6b90e859b21f1300c2098039da3815feae283d5bc9f9a5aa9f7211425c5a7134a751dd34821c81197b9a13c5f3e19f00aec3e2a5210bb0a2e6e4552491af6268f4dc72fae4450955c7e4378011d312797d35d4c94878e3fee95c9e0d71df49f5795c130384f56681668a4ef2ff885c9ab9521a2f80b86512312433c01f9ca8192d65cb303f2c86c68b67d73949643b3c0368f8564a225cb178c8c976f1ce82613969fe7a736d07032c86422c834786690ab90fe9275108f0669f8f75890c17424eb8948c23f1349fa4824f44b45a88ae799b9a42d75d4bf65a109166df78d2eae3b08b9ae6d7f6a0e40f8e8cf59538fa6355174cf3418cde069291000047ab9cce65bfc519d2bfbc07cf3bc788316541d4d3b259df7d1139830edceecdfb61c8c58a689ff10a42b5178c8df08a5e88f60df1ecafe4eea3ac2f2b8d29f4877c7927ca546aafe147f18ed6a3a7193568750a307136749de73b158bef890d695593e35dd578efa1334f1c305fe83e485fd96bba3d1ee29877032953f797d0656ef2ab241c14ff86a7f143cb5143a3afccc9c5826fcfc6710b9efece5e53f466de01c');
INSERT INTO public.uno_people VALUES
	(1456074443980800148, '{"ping":"never","last_hand":"channel"}');
INSERT INTO public.uno_results VALUES
	(1456074443980800143, 1, '1456074443980800143-d12a46926f', 'flash', 1767225601.7, 'rated', 1, 0);
INSERT INTO public.uno_seasons VALUES
	(1456074443980800143, 2, 1767225601.7, 2);
INSERT INTO public.uno_seats VALUES
	('1456074443980800143-14b1c01978', 1456074443980800147, 3),
	('1456074443980800143-14b1c01978', 1456074443980800148, 3),
	('1456074443980800143-14b1c01978', 1456074443980800149, 1),
	('1456074443980800143-261e7498f1', 1456074443980800147, 5),
	('1456074443980800143-261e7498f1', 1456074443980800148, 5),
	('1456074443980800143-341969ba68', 1456074443980800147, 6),
	('1456074443980800143-341969ba68', 1456074443980800148, 6),
	('1456074443980800143-341969ba68', 1456074443980800149, 3),
	('1456074443980800143-341969ba68', 1456074443980800150, 1),
	('1456074443980800143-341969ba68', 1456074443980800151, 1),
	('1456074443980800143-341969ba68', 1456074443980800152, 1),
	('1456074443980800143-341969ba68', 1456074443980800153, 1),
	('1456074443980800143-7a3e5f7f39', 1456074443980800147, 8),
	('1456074443980800143-7a3e5f7f39', 1456074443980800148, 8),
	('1456074443980800143-7a3e5f7f39', 1456074443980800149, 5),
	('1456074443980800143-7a3e5f7f39', 1456074443980800150, 2),
	('1456074443980800143-b4046e3a39', 1456074443980800147, 7),
	('1456074443980800143-b4046e3a39', 1456074443980800148, 7),
	('1456074443980800143-b4046e3a39', 1456074443980800149, 4),
	('1456074443980800143-d12a46926f', 1456074443980800147, 1),
	('1456074443980800143-d12a46926f', 1456074443980800148, 1),
	('1456074443980800143-d3e3810af4', 1456074443980800147, 4),
	('1456074443980800143-d3e3810af4', 1456074443980800148, 4),
	('1456074443980800143-d3e3810af4', 1456074443980800149, 2),
	('1456074443980800143-f6364cbefb', 1456074443980800147, 2),
	('1456074443980800143-f6364cbefb', 1456074443980800148, 2);
INSERT INTO public.uno_servers VALUES
	(1456074443980800143, '{"defaults":{"blast":{"slots":5},"flash":{}},"channels":[],"threads":false,"language":""}');
INSERT INTO public.uno_stats VALUES
	(1456074443980800143, 'flash', 1456074443980800147, 'ann', 1, 0, 0, 0, 0, 200, 1, 22.364610506859503, 8.06590141354368),
	(1456074443980800143, 'flash', 1456074443980800148, 'bob', 1, 1, 1, 1, 0, NULL, 1, 27.635389493140497, 8.06590141354368);
INSERT INTO public.uno_tables VALUES
	('1456074443980800143-14b1c01978', 1456074443980800143, 1456074451111116818, 'live', 0, 0, 0, 1798199384.0910091, 2, NULL, '{"version":1,"game":{"id":"1456074443980800143-14b1c01978","guild":1456074443980800143,"channel":1456074451111116818,"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800147,"seats":[{"user":1456074443980800147,"name":"ann","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800148,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"unmoved":true},{"user":1456074443980800149,"name":"cy","dealt":true,"locale":"en-US","wishes":{}}],"last_input":1767225601.7,"host_seen":1767225601.7,"match":{"mode":"blast","options":{"scoring":"tally","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"seed":"1-1","seats":["playing","playing","playing"],"hands":[["blue-9","red-8","yellow-6","green-4","yellow-4","yellow-3","blue-1"],["green-2","red-5","blue-7","green-1","yellow-5","green-7","yellow-draw-one"],["yellow-discard-color","green-8","yellow-reverse","green-draw-one","yellow-7","red-9"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":5,"round":1,"stage":"owed","prompt":3,"turn":1,"dealer":1,"draw_pile":["green-discard-color","red-7","red-6","blue-5","blue-6","green-reverse","blue-9","blue-8","red-8","yellow-6","blue-4","yellow-4","red-reverse","red-1","green-9","green-6","red-6","red-3","green-6","yellow-5","yellow-reverse","yellow-9","blue-6","green-4","red-1","blue-4","red-2","green-2","yellow-skip","yellow-draw-one","green-7","blue-8","blue-2","blue-reverse","red-4","yellow-8","yellow-skip","red-skip","blue-discard-color","yellow-9","blue-5","blue-skip","blue-draw-one","wild-blast","blue-2","green-reverse","yellow-3","blue-3","blue-draw-one","green-3","blue-7","green-skip","wild-blast","red-5","wild","red-skip","blue-1","yellow-1","green-draw-one","yellow-2","green-9","red-2","blue-reverse","wild-blast","yellow-8","red-reverse","red-draw-one","wild","wild","red-discard-color","wild-blast","green-5","wild-blast","red-7","green-3","blue-skip","red-3","red-4","wild","red-9","green-skip","yellow-2","red-draw-one","yellow-7","green-5","green-1","yellow-1"],"discards":["blue-3","wild-blast"],"color":"yellow","blaster":[null,null,"green-8",null,null],"trigger":1,"debts":[{"player":0,"cause":"wild_blast","draws":null}],"events":[{"kind":"safe","player":0,"slot":3}]},"first_players":3,"moves":2,"recent":[{"kind":"deals","player":1},{"kind":"round_began","card":"blue-3","count":1},{"kind":"named","player":2,"card":"wild-blast","color":"yellow"},{"kind":"safe","player":0,"slot":3}],"language":"en-US","opener":1456074443980800147},"places":{"board":{"channel":1456074451111116818,"message":1456074451111116820,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074451111116824","born":1767225601.7,"original":true}},"ephemerals":{"1":{"channel":1456074451111116818,"message":1456074451111116829,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074451111116828","born":1767225601.7,"original":true}}},"dms":{"2":{"channel":1456074451111116822,"message":1456074451111116825,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074451111116831","born":1767225601.7,"original":true}},"0":{"channel":1456074443980800168,"message":1456074451111116826,"posted":1767225601.7},"1":{"channel":1456074443980800166,"message":1456074451111116827,"posted":1767225601.7}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074451111116820,"ping":0,"barred_until":0.0}}', 0),
	('1456074443980800143-261e7498f1', 1456074443980800143, 1456074478374092801, 'live', 0, 0, 0, 1798199384.9400089, 60, NULL, '{"version":1,"game":{"id":"1456074443980800143-261e7498f1","guild":1456074443980800143,"channel":1456074478374092801,"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800147,"seats":[{"user":1456074443980800147,"name":"ann","dealt":true,"blasts":5,"locale":"en-US","wishes":{},"cards_taken":12},{"user":1456074443980800148,"name":"bob","dealt":true,"blasts":4,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":13}],"last_input":1767225613.7,"host_seen":1767225613.7,"match":{"mode":"blast","options":{"scoring":"points","timer":0,"target":500,"slots":5,"rounds":0,"house":[]},"seed":"1-3","seats":["playing","playing"],"hands":[["red-6","red-8","green-5","yellow-skip"],[]],"scores":[0,39],"drew_on":["green","yellow"],"rolls":13,"round":1,"stage":"round_over","prompt":61,"draw_pile":["yellow-1","yellow-3","yellow-1","red-discard-color","red-7","yellow-5","red-draw-one","yellow-5","green-discard-color","yellow-draw-one","blue-7","red-5","yellow-discard-color","green-3","wild-blast","blue-9","blue-6","wild","blue-4","blue-draw-one","red-4","yellow-4","blue-5","red-3","red-skip","blue-8","red-reverse","blue-1","yellow-6","yellow-6","yellow-2","green-8","red-1","yellow-reverse","blue-9","green-6","green-9","wild-blast","blue-draw-one","wild","green-8","yellow-skip","red-9","blue-discard-color","yellow-2","blue-2","yellow-8","blue-4","green-5","yellow-7","yellow-8","red-reverse","green-9","red-9","green-draw-one","yellow-draw-one","green-7","blue-reverse","wild","blue-8","green-2","green-skip","red-4","wild","wild-blast","red-3","blue-skip","red-6","red-skip","red-2"],"discards":["blue-6","blue-reverse","blue-skip","blue-7","yellow-7","wild-blast","red-8","red-draw-one","green-draw-one","green-6","green-reverse","wild-blast","red-7","green-7","green-3","green-4","yellow-4","yellow-3","yellow-reverse","yellow-9","yellow-9","wild-blast","red-1","red-5","blue-5","blue-2","red-2","green-2","green-skip","green-4","green-1","green-reverse","green-1","blue-1","blue-3","blue-3"],"color":"blue","blaster":[null,null,null,null,null],"trigger":2,"round_winner":1,"gains":[0,39],"events":[{"kind":"played","player":1,"card":"blue-3"},{"kind":"won_round","player":1}]},"first_players":2,"moves":60,"recent":[{"kind":"played","player":1,"card":"green-1"},{"kind":"blasted","player":0,"count":3,"slot":2},{"kind":"played","player":1,"card":"blue-1"},{"kind":"played","player":0,"card":"blue-3"},{"kind":"played","player":1,"card":"blue-3"}],"ending":{"round":1,"winner":1,"hands":[["red-6","red-8","yellow-skip","green-5"],[]],"side":0},"gains":[[0,39]],"language":"en-US","opener":1456074443980800147},"places":{"board":{"channel":1456074478374092801,"message":1456074478374092803,"posted":1767225608.2,"token":{"value":"simcord_interaction_1456074478374092805","born":1767225608.2,"original":true}},"ephemerals":{"1":{"channel":1456074478374092801,"message":1456074478374092806,"posted":1767225608.2,"token":{"value":"simcord_interaction_1456074490957004806","born":1767225611.2,"original":true}}},"dms":{"0":{"channel":1456074443980800168,"message":1456074478374092807,"posted":1767225608.2,"token":{"value":"simcord_interaction_1456074501442764800","born":1767225613.7,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074478374092803,"ping":0,"barred_until":0.0}}', 0),
	('1456074443980800143-341969ba68', 1456074443980800143, 1456074501442764802, 'live', 0, 0, 0, 1798199385.259983, 12, NULL, '{"version":2,"game":{"id":"1456074443980800143-341969ba68","guild":1456074443980800143,"channel":1456074501442764802,"mode":"classic","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":3,"house":[["jump_in",true],["seven_zero",true],["stacking","any"]]},"host":1456074443980800147,"seats":[{"user":1456074443980800147,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":2},{"user":1456074443980800148,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}},{"user":1456074443980800149,"name":"cy","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800150,"name":"dee","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800151,"name":"eli","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800152,"name":"fay","dealt":true,"locale":"en-US","wishes":{}},{"user":1456074443980800153,"name":"hal","dealt":true,"locale":"en-US","wishes":{}}],"last_input":1767225614.7,"host_seen":1767225614.2,"match":{"mode":"classic","options":{"scoring":"points","timer":0,"target":500,"slots":0,"rounds":3,"house":[["jump_in",true],["seven_zero",true],["stacking","any"]]},"seed":"1-4","seats":["playing","playing","playing","playing","playing","playing","playing"],"hands":[["green-reverse","blue-skip","red-0","green-5","wild","yellow-1"],["red-2","blue-8","yellow-7","blue-9","yellow-7","red-6","red-9","red-4"],["yellow-skip","green-3","red-7","blue-reverse"],["red-4","blue-7","yellow-3","blue-8","green-8"],["red-2","red-draw-two","red-skip","yellow-9","yellow-8"],["green-2","blue-4","wild","green-skip","green-9","red-5"],["green-3","red-8","red-3","yellow-2","blue-0","yellow-4"]],"scores":[0,0,0,0,0,0,0],"drew_on":[null,null,null,null,null,null,null],"rolls":9,"round":1,"prompt":13,"turn":5,"dealer":6,"draw_pile":["wild-draw-four","green-9","blue-9","green-1","blue-7","green-7","red-1","wild","yellow-4","red-reverse","yellow-reverse","red-7","red-8","green-4","blue-5","blue-1","green-draw-two","green-0","red-skip","red-3","green-6","yellow-1","yellow-skip","green-8","red-1","green-1","blue-draw-two","yellow-6","yellow-5","blue-6","green-draw-two","blue-reverse","wild-draw-four","yellow-draw-two","blue-skip","green-4","yellow-3","red-9","blue-draw-two","blue-4","yellow-6","red-draw-two","green-6","wild-draw-four","green-reverse","red-5","yellow-9","blue-2","red-reverse","blue-3","green-2","green-skip","blue-3","green-7","green-5","yellow-reverse"],"discards":["red-6","blue-6","blue-1","wild","blue-5","blue-2","yellow-2","yellow-draw-two","yellow-0","yellow-5","yellow-8","wild-draw-four"],"color":"blue","pending":4,"events":[{"kind":"named","player":4,"card":"wild-draw-four","color":"blue"}],"attack":"wild-draw-four","charge":{"player":4,"color":"yellow","hand":["red-2","red-draw-two","red-skip","yellow-9","yellow-8"]}},"first_players":7,"moves":12,"recent":[{"kind":"played","player":1,"card":"yellow-0"},{"kind":"rotated"},{"kind":"played","player":2,"card":"yellow-5"},{"kind":"played","player":3,"card":"yellow-8"},{"kind":"named","player":4,"card":"wild-draw-four","color":"blue"}],"language":"en-US","opener":1456074443980800147},"places":{"board":{"channel":1456074501442764802,"message":1456074501442764804,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074501442764815","born":1767225613.7,"original":true}},"ephemerals":{"1":{"channel":1456074501442764802,"message":1456074501442764817,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916806","born":1767225614.2,"original":true}}},"dms":{"0":{"channel":1456074443980800168,"message":1456074501442764816,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916805","born":1767225614.2,"original":true}},"2":{"channel":1456074451111116822,"message":1456074501442764818,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916807","born":1767225614.2,"original":true}},"3":{"channel":1456074501442764807,"message":1456074501442764819,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916808","born":1767225614.2,"original":true}},"4":{"channel":1456074501442764809,"message":1456074501442764820,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916809","born":1767225614.2,"original":true}},"5":{"channel":1456074501442764811,"message":1456074501442764821,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916803","born":1767225614.2,"original":true}},"6":{"channel":1456074501442764813,"message":1456074501442764822,"posted":1767225613.7,"token":{"value":"simcord_interaction_1456074503539916804","born":1767225614.2,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074501442764804,"ping":0,"barred_until":0.0}}', 0),
	('1456074443980800143-7a3e5f7f39', 1456074443980800143, 1456074514025676815, 'live', 0, 0, 0, 1798199385.5740025, 0, NULL, '{"version":2,"game":{"id":"1456074443980800143-7a3e5f7f39","guild":1456074443980800143,"channel":1456074514025676815,"mode":"classic","options":{"scoring":"single","timer":60,"target":500,"slots":0,"rounds":0,"house":[]},"host":0,"seats":[{"user":1456074443980800148,"name":"bob","locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}},{"user":1456074443980800149,"name":"cy","locale":"en-US","wishes":{}},{"user":1456074443980800147,"name":"ann","locale":"en-US","wishes":{}},{"user":1456074443980800150,"name":"dee","locale":"en-US","wishes":{}}],"last_input":1767225616.7,"host_seen":1767225616.7,"unready":[0,1,2,3],"language":"en-US","heat":{"tournament":"1456074443980800143-132548479a","deals_at":1767225736.7,"ends_at":1767226936.7}},"places":{"board":{"channel":1456074514025676815,"message":1456074514025676817,"posted":1767225616.7},"ephemerals":{},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":1456074514025676818,"barred_until":0.0}}', 0),
	('1456074443980800143-b4046e3a39', 1456074443980800143, 1456074505637068801, 'live', 0, 0, 0, 1798199385.528016, 24, NULL, '{"version":1,"game":{"id":"1456074443980800143-b4046e3a39","guild":1456074443980800143,"channel":1456074505637068801,"mode":"flip","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800147,"seats":[{"user":1456074443980800147,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":2},{"user":1456074443980800148,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":5},{"user":1456074443980800149,"name":"cy","dealt":true,"blasts":1,"locale":"en-US","wishes":{},"cards_taken":3}],"last_input":1767225616.7,"host_seen":1767225616.7,"match":{"mode":"flip","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-5","seats":["playing","playing","playing"],"hands":[["wild/red-draw-one","purple-skip-everyone/red-5"],["orange-3/blue-2","orange-4/red-3","purple-skip-everyone/blue-3","teal-2/yellow-reverse","orange-9/red-7","purple-flip/red-7","teal-8/yellow-8","teal-5/blue-4"],["wild/blue-8","orange-flip/red-draw-one","orange-2/red-8","teal-6/red-9","orange-5/blue-6"]],"scores":[0,0,0],"drew_on":[null,null,null],"rolls":10,"round":1,"prompt":25,"turn":2,"dealer":2,"draw_pile":["orange-8/blue-reverse","teal-1/yellow-1","teal-9/yellow-2","teal-skip-everyone/red-reverse","purple-flip/wild","wild-draw-color/yellow-9","teal-7/yellow-6","pink-reverse/yellow-7","purple-6/green-draw-one","teal-3/blue-draw-one","pink-7/red-skip","purple-9/blue-5","orange-1/green-draw-one","pink-2/green-reverse","teal-5/red-6","pink-1/yellow-skip","orange-5/green-3","teal-9/blue-7","pink-5/red-1","orange-reverse/red-5","pink-flip/wild-draw-two","pink-flip/green-flip","wild-draw-color/yellow-reverse","purple-7/yellow-2","purple-2/red-2","orange-8/blue-flip","purple-draw-five/green-5","orange-3/blue-1","pink-4/blue-draw-one","wild-draw-color/yellow-4","purple-4/green-8","pink-9/blue-3","orange-7/yellow-3","teal-flip/yellow-1","pink-7/yellow-8","orange-4/green-3","purple-9/green-5","orange-6/yellow-flip","purple-reverse/yellow-draw-one","teal-flip/yellow-9","pink-skip-everyone/yellow-5","orange-draw-five/red-6","teal-7/green-flip","pink-3/blue-7","pink-5/green-1","teal-4/red-flip","purple-2/blue-1","orange-6/yellow-skip","teal-4/yellow-3","purple-1/wild","teal-reverse/blue-reverse","purple-5/green-7","pink-draw-five/blue-skip","pink-3/green-9","wild/red-8","teal-8/red-4","pink-6/yellow-7","pink-6/green-reverse","teal-1/green-2","pink-4/blue-9","orange-reverse/red-flip","purple-7/yellow-5","pink-2/yellow-flip","pink-draw-five/green-8","orange-skip-everyone/red-3","purple-draw-five/blue-5","teal-draw-five/red-4","teal-reverse/red-skip","pink-8/yellow-draw-one","orange-skip-everyone/red-1","purple-3/wild-draw-two","wild/blue-4","purple-4/yellow-4","purple-1/red-9","orange-7/blue-2","orange-draw-five/green-1","orange-2/red-reverse","orange-1/red-2","pink-8/green-skip","purple-8/green-4"],"discards":["pink-1/blue-flip","pink-skip-everyone/blue-8","teal-6/blue-9","teal-3/blue-skip","pink-9/green-skip","purple-5/wild","orange-9/green-4","teal-skip-everyone/green-6","pink-reverse/green-2","orange-flip/wild-draw-two","teal-2/wild","purple-reverse/green-9","teal-draw-five/green-7","purple-6/green-6","wild-draw-color/yellow-6","purple-8/wild-draw-two","purple-3/blue-6"],"color":"purple","events":[{"kind":"played","player":1,"card":"blue-flip"},{"kind":"turned_over","card":"purple-3"}],"side":1,"covered":16},"first_players":3,"moves":24,"recent":[{"kind":"played","player":1,"card":"blue-flip"},{"kind":"turned_over","card":"purple-3"}],"language":"en-US","opener":1456074443980800147},"places":{"board":{"channel":1456074505637068801,"message":1456074505637068803,"posted":1767225614.7,"token":{"value":"simcord_interaction_1456074505637068806","born":1767225614.7,"original":true}},"ephemerals":{"1":{"channel":1456074505637068801,"message":1456074505637068808,"posted":1767225614.7,"token":{"value":"simcord_interaction_1456074511928524809","born":1767225616.2,"original":true}}},"dms":{"0":{"channel":1456074443980800168,"message":1456074505637068807,"posted":1767225614.7,"token":{"value":"simcord_interaction_1456074514025676804","born":1767225616.7,"original":true}},"2":{"channel":1456074451111116822,"message":1456074505637068809,"posted":1767225614.7,"token":{"value":"simcord_interaction_1456074514025676803","born":1767225616.7,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074505637068803,"ping":0,"barred_until":0.0}}', 0),
	('1456074443980800143-d12a46926f', 1456074443980800143, 1456074443980800146, 'done', 0, 0, 1, 1798199383.9979901, 37, NULL, '', 1),
	('1456074443980800143-d3e3810af4', 1456074443980800143, 1456074451111116833, 'live', 0, 0, 0, 1798199384.422007, 30, NULL, '{"version":1,"game":{"id":"1456074443980800143-d3e3810af4","guild":1456074443980800143,"channel":1456074451111116833,"mode":"flash","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"host":1456074443980800147,"seats":[{"user":1456074443980800147,"name":"ann","dealt":true,"locale":"en-US","wishes":{},"cards_taken":1},{"user":1456074443980800148,"name":"bob","dealt":true,"locale":"en-US","wishes":{"ping":"never","last_hand":"channel"},"cards_taken":8},{"user":1456074443980800149,"name":"cy","dealt":true,"locale":"en-US","wishes":{},"cards_taken":1}],"last_input":1767225608.2,"host_seen":1767225607.7,"match":{"mode":"flash","options":{"scoring":"single","timer":0,"target":500,"slots":0,"rounds":0,"house":[]},"seed":"1-2","seats":["playing","playing","playing"],"hands":[["red-3","red-7"],["green-4","yellow-1","red-1","blue-8","red-2","green-3"],["red-1"]],"scores":[0,0,0],"drew_on":["yellow","blue","yellow"],"rolls":28,"round":1,"stage":"race","prompt":30,"turn":1,"draw_pile":["wild-draw-four","red-3","blue-draw-two","blue-5","blue-skip","blue-1","red-slap","yellow-slap","blue-1","red-draw-two","red-4","blue-7","wild-draw-four","red-8","red-skip","green-skip","green-0","red-2","yellow-skip","red-4","green-1","yellow-3","yellow-3","blue-6","red-9","yellow-8","blue-9","wild-draw-four","green-7","blue-3","wild","yellow-4","yellow-9","red-5","red-skip","red-draw-two","red-9","yellow-7","yellow-1","blue-5","blue-4","red-6","blue-slap","green-1","wild","red-5","green-draw-two","green-6","red-7","green-6","green-3","green-9","green-7","yellow-6","red-slap","yellow-4","green-slap","wild-draw-four","green-draw-two","red-8","wild","green-4","yellow-7","yellow-slap","blue-slap","blue-9","yellow-9","yellow-8","red-0","blue-draw-two","yellow-6","green-9","yellow-5","yellow-skip","yellow-0","red-6"],"discards":["blue-0","blue-4","blue-7","blue-skip","blue-6","blue-3","blue-8","green-8","green-2","blue-2","blue-2","wild","yellow-5","yellow-draw-two","yellow-draw-two","yellow-2","yellow-2","green-2","green-5","green-8","green-5","green-skip","green-slap"],"color":"green","called":[2],"racers":[0,2],"events":[{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}]},"first_players":3,"moves":30,"recent":[{"kind":"played","player":0,"card":"green-5"},{"kind":"played","player":1,"card":"green-skip"},{"kind":"skipped","player":2},{"kind":"played","player":1,"card":"green-slap"},{"kind":"race_began"}],"language":"en-US","opener":1456074443980800147},"places":{"board":{"channel":1456074451111116833,"message":1456074451111116835,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074451111116838","born":1767225601.7,"original":true}},"ephemerals":{"1":{"channel":1456074451111116833,"message":1456074451111116839,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074476276940801","born":1767225607.7,"original":true}}},"dms":{"0":{"channel":1456074443980800168,"message":1456074451111116840,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074476276940800","born":1767225607.7,"original":true}},"2":{"channel":1456074451111116822,"message":1456074451111116841,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074474179788806","born":1767225607.2,"original":true}}},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":1456074451111116835,"ping":0,"barred_until":0.0}}', 0),
	('1456074443980800143-f6364cbefb', 1456074443980800143, 1456074443980800146, 'live', 0, 0, 0, 1798199384.037982, 0, NULL, '{"version":1,"game":{"id":"1456074443980800143-f6364cbefb","guild":1456074443980800143,"channel":1456074443980800146,"mode":"blast","options":{"scoring":"points","timer":60,"target":500,"slots":5,"rounds":0,"house":[]},"host":1456074443980800147,"seats":[{"user":1456074443980800147,"name":"ann","locale":"en-US","wishes":{}},{"user":1456074443980800148,"name":"bob","locale":"en-US","wishes":{"ping":"never"}},{"user":0,"name":"Bolt","level":"normal"}],"last_input":1767225601.7,"host_seen":1767225601.7,"language":"en-US","opener":1456074443980800147},"places":{"board":{"channel":1456074443980800146,"message":1456074451111116815,"posted":1767225601.7,"token":{"value":"simcord_interaction_1456074451111116816","born":1767225601.7,"original":true}},"ephemerals":{},"dms":{},"closed_dms":[],"expired":[],"buried":[],"chatter":0,"reacted":0,"ping":0,"barred_until":0.0}}', 0);
INSERT INTO public.uno_tournaments VALUES
	('1456074443980800143-132548479a', 1456074443980800143, 0, '{"version":1,"id":"1456074443980800143-132548479a","guild":1456074443980800143,"channel":1456074514025676806,"organiser":1456074443980800157,"mode":"classic","options":{"scoring":"single","timer":60,"target":500,"slots":0,"rounds":0,"house":[]},"seats":4,"games":2,"opened":1767225616.7,"language":"en-US","entrants":[{"seat":{"user":1456074443980800147,"name":"ann","locale":"en-US","wishes":{}}},{"seat":{"user":1456074443980800148,"name":"bob","locale":"en-US","wishes":{"ping":"never","last_hand":"channel"}}},{"seat":{"user":1456074443980800149,"name":"cy","locale":"en-US","wishes":{}}},{"seat":{"user":1456074443980800150,"name":"dee","locale":"en-US","wishes":{}}}],"stage":1,"seatings":[{"table":"1456074443980800143-7a3e5f7f39","stage":1,"entrants":[1,2,0,3],"thread":1456074514025676815}],"message":1456074514025676808}');
ALTER TABLE ONLY public.uno_facts
    ADD CONSTRAINT uno_facts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.uno_finishers
    ADD CONSTRAINT uno_finishers_pkey PRIMARY KEY (guild, number, seat);
ALTER TABLE ONLY public.uno_leases
    ADD CONSTRAINT uno_leases_pkey PRIMARY KEY (fence);
ALTER TABLE ONLY public.uno_moves
    ADD CONSTRAINT uno_moves_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.uno_packs
    ADD CONSTRAINT uno_packs_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.uno_people
    ADD CONSTRAINT uno_people_pkey PRIMARY KEY (player);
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
CREATE INDEX uno_finishers_player ON public.uno_finishers USING btree (player, guild, number) WHERE (player <> 0);
CREATE INDEX uno_results_ended ON public.uno_results USING btree (guild, ended);
CREATE INDEX uno_seats_player ON public.uno_seats USING btree (player, number);
CREATE INDEX uno_stats_player ON public.uno_stats USING btree (player);
CREATE INDEX uno_tables_to_pack ON public.uno_tables USING btree (id) WHERE ((status = 'done'::text) AND (packed = 0));
CREATE INDEX uno_tables_unfinished ON public.uno_tables USING btree (id) WHERE (status <> 'done'::text);
CREATE TRIGGER uno_log_move AFTER UPDATE OF last_move ON public.uno_tables FOR EACH ROW WHEN ((new.last_move IS NOT NULL)) EXECUTE FUNCTION public.uno_log_move();
