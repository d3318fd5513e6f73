"""The rules: `apply(match, action)` gives a new match or a refusal. No I/O, no clock, no global randomness."""
