"""People press, react and type at random through the real cogs while things go wrong.

`people.py` is what they do, `mishaps.py` what goes wrong and `checks.py` what must hold. `errands.py` and
`menu_checks.py` add to those what comes of `/uno play`. `inside.py` has all that is known of the bot's internals, and
`simulator.py` makes a run follow from its seed.
"""
