"""Tables that wait for hours: the rules of a slow game, and how such a table leaves memory meanwhile."""
