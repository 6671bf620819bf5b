"""Many bots, ranked: a contest for the arena's workers to play."""
