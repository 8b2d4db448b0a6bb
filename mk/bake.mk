# The rules with which the files in mk/art bake their sheets.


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

# Each of these takes (NAME, LIVERY, SUFFIX), and bakes NAME with that suffix.
pixels = $(eval $(call baked,sprites/$1$3.png,assets/pixels/$1.txt,pixels $$< --livery $2))
effect = $(eval $(call baked,sprites/$1$3.png,,effect $1 --livery $2))
pose = $(eval $(call baked,sprites/player-$1$3.png,assets/models/player.txt,\
	model $$< --livery $2 $(POSE_$1)))

# each(HOW, NAMES, LIVERY) and each_seat(HOW, NAMES, FIRST SEAT'S LIVERY, SECOND'S)
each = $(foreach name,$2,$(call $1,$(name),$3,$4))
each_seat = $(call each,$1,$2,$3,-1)$(call each,$1,$2,$4,-2)

# These take a list of models: with their shadows, or without.
models = $(foreach model,$1,$(eval $(call model_sheet,$(model),$(model))))
flat_models = $(foreach model,$1,\
	$(eval $(call baked,sprites/$(model).png,assets/models/$(model).txt,model $$<)))
