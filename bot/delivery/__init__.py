"""Carries screens to Discord and clicks to tables, spending as little of the bot token's budget as it can."""
