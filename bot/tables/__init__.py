"""Live tables: one action at a time, saved before it is shown, on fair clocks. Knows no discord.py."""
