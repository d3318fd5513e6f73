"""The computers at a table. How they choose is in `bot.computer`."""
