"""Discord in: slash commands, buttons and reactions. Each cog parses, hands to a table, and answers."""
