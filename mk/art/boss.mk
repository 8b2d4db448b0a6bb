# Bakes the art of a boss.

$(call models,biggun flak-mount ship-bridge missile-deck)
$(call flat_models,scanner girder)
$(foreach round,funnel cupola,$(eval $(call model_sheet,$(round),$(round),--headings 1)))

boss_trimming = $(eval $(call baked,sprites/boss-$1.png,,boss $1))
$(call each,boss_trimming,foam foam-glow plume flame crater iris)

# These take seconds, so they wait for a change to the code that paints them, not to any command.
HULL_PAINTERS := $(call objects,$(wildcard src/bake/boss/*.c src/bake/model/*.c) \
	src/bake/paint.c src/bake/noise.c)
HULL_SHEETS := $(SPRITES)/battleship-hull.png $(SPRITES)/battleship-sinking.png
ART_FILES += $(HULL_SHEETS)
$(HULL_SHEETS): $(SPRITES)/battleship-%.png: assets/models/battleship.txt assets/palette.txt \
		$(HULL_PAINTERS) | $(BAKE)
	$(call say,BAKE) $(BAKE) boss $* $< -o $@
