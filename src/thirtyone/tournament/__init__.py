"""Many bots, ranked: a contest for the arena's crew to play."""
