"""The real bot on a simulated Discord, played in a browser. It needs the `demo` extra."""
