# Bakes the art of a gallery.
