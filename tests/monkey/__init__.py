"""People press, react and type at random through the real cogs while things go wrong.

`people.py` is what they do, `mishaps.py` what goes wrong and `checks.py` what must hold. `errands.py` and
`menu_checks.py` add to those what comes of `/uno play`. `places.py`, `chat_checks.py` and `slow_checks.py` add chats
that the bot is not in, and slow games. `inside.py` has all that is known of the bot's internals, and `simulator.py`
makes a run follow from its seed.
"""
