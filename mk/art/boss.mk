# Bakes the art of a boss.
