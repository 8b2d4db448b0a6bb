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

# Each of these takes (NAME, LIVERY, SUFFIX), and bakes NAME with that suffix.
pixels = $(eval $(call baked,sprites/$1$3.png,assets/pixels/$1.txt,pixels $$< --livery $2))
effect = $(eval $(call baked,sprites/$1$3.png,,effect $1 --livery $2))
pose = $(eval $(call baked,sprites/player-$1$3.png,assets/models/player.txt,\
	model $$< --livery $2 $(POSE_$1)))

# each(HOW, NAMES, LIVERY) and each_seat(HOW, NAMES, FIRST SEAT'S LIVERY, SECOND'S)
each = $(foreach name,$2,$(call $1,$(name),$3,$4))
each_seat = $(call each,$1,$2,$3,-1)$(call each,$1,$2,$4,-2)

$(eval $(call baked,palette.png,,palette))

$(foreach size,small big huge,$(foreach ramp,steel gold red blue cyan,$(eval \
	$(call baked,fonts/$(size)-$(ramp).png,assets/font.txt,font $$< $(size) --livery $(ramp)))))

POSE_forward := --pitch 16
POSE_back := --pitch -12
POSE_left := --roll -22
POSE_right := --roll 22
$(eval $(call model_sheet,player-1,player,--livery red))
$(eval $(call baked,sprites/player-2.png,assets/models/player.txt,model $$< --livery blue))
$(call each_seat,pose,forward back left right,red,blue)

$(foreach model,gunship jet gunboat tank,\
	$(eval $(call model_sheet,$(model),$(model))))
$(eval $(call model_sheet,helipad,helipad,--headings 1))
$(foreach model,turret tank-wreck raft rocket,\
	$(eval $(call baked,sprites/$(model).png,assets/models/$(model).txt,model $$<)))
$(eval $(call baked,sprites/gunboat-sinking.png,assets/models/gunboat.txt,\
	model $$< --roll 40 --pitch -15))

$(call each,pixels,survivor bullet shell medal debris,red)
$(call each_seat,pixels,icons,red,blue)
$(call each_seat,pixels,marks dots,fire,cyan)
$(call each_seat,pixels,brackets,red,cyan)

$(call each,effect,rotor-blur rotor-shadow wash ripples wake wake-glow splash \
	$(addprefix small-rotor-,blur streaks blades shadow) smoke vapour scorch halo \
	$(foreach size,small medium large,$(size)-explosion $(size)-blast),steel)
$(call each,effect,beacon arrow,gold)
$(call each_seat,effect,rotor-streaks rotor-blades,gold,cyan)
$(call each_seat,effect,star tracer small-tracer spark,fire,cyan)
$(call each_seat,effect,link,fire,blue)
