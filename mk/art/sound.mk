# Bakes the sound effects and the music.
