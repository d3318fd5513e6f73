"""The subcommands of `uno-bot`, one a module."""
