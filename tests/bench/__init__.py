"""The benchmark: scripted players against the real bot, as a process, through the stand-in Discord.

A *move* is a card played, a slot picked, a draw, a pass or Next round, however many clicks it takes. UNO calls, slaps
and Ready are not moves, so what they cost is charged to the moves around them.

    load.py         N tables in their steady state, with Discord's rate limits on
    floor.py        the same clicks, answered by a bot that does nothing else
    capacity.py     more and more of them, until the core is full
    whole_match.py  every call from the lobby to the result, with time sped up
    growth.py       the cost of a move as a match grows long
    engine.py       the rules alone, against RLCard
    year.py         a database full of finished matches, beside a table in play; it is run by itself
"""
