# Bakes the art of a ground raid.
