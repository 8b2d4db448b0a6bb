# Bakes the sound effects and the music.

# sound(FILE, NAME). A file's sounds are found by the lines that begin them.
sound = $(eval $(call baked,sounds/$2.wav,$1,sound $1 $2))
sounds_in = $(shell awk 'tolower($$1) == "sound" { print tolower($$2) }' $1)
$(foreach file,$(wildcard assets/sounds/*.txt),\
	$(foreach name,$(call sounds_in,$(file)),$(call sound,$(file),$(name))))

BAND := assets/music/instruments.txt assets/music/common.txt
song = $(eval $(call baked,music/$(basename $(notdir $1)).xm,$(BAND) $1,music $(BAND) $1))
$(foreach file,$(filter-out $(BAND),$(wildcard assets/music/*.txt)),$(call song,$(file)))
