# Bakes the art of a storm arena.
