# Bakes the models, typed pixels, fonts and effects. src/game/draw/art.c lists what the game loads.

BAKE_NEEDS := $(BAKE) assets/palette.txt
SPRITES := $(ART)/sprites

# baked(FILE, SOURCE, ARGUMENTS)
define baked
ART_FILES += $(ART)/$1
$(ART)/$1: $2 $(BAKE_NEEDS)
	$$(call say,BAKE) $(BAKE) $3 -o $$@
endef

# model_sheet(SHEET, MODEL, OPTIONS) bakes SHEET.png and SHEET-shadow.png.
define model_sheet
ART_FILES += $(SPRITES)/$1.png $(SPRITES)/$1-shadow.png
$(SPRITES)/$1.png $(SPRITES)/$1-shadow.png &: assets/models/$2.txt $(BAKE_NEEDS)
	$$(call say,BAKE) $(BAKE) model $$< $3 -o $(SPRITES)/$1.png --mask $(SPRITES)/$1-shadow.png
endef

$(eval $(call baked,palette.png,,palette))

$(foreach size,small big,$(foreach ramp,steel gold red blue cyan,$(eval \
	$(call baked,fonts/$(size)-$(ramp).png,assets/font.txt,font $$< $(size) --livery $(ramp)))))

$(eval $(call baked,sprites/survivor.png,assets/pixels/survivor.txt,pixels $$<))
