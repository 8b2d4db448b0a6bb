# Bakes the workshop's own art. Each scene in src/workshop/scenes lists the files that it loads.

# workshop_art(NAME, SOURCE, ARGUMENTS)
workshop_art = $(eval $(call baked,workshop/$1.png,assets/$2,$3))

# workshop_model(NAME, HEADINGS) bakes NAME.png and NAME-shadow.png.
define workshop_model
ART_FILES += $(ART)/workshop/$1.png $(ART)/workshop/$1-shadow.png
$(ART)/workshop/$1.png $(ART)/workshop/$1-shadow.png &: assets/workshop/$1.txt $(BAKE_NEEDS)
	$$(call say,BAKE) $(BAKE) model $$< --headings $2 -o $(ART)/workshop/$1.png \
		--mask $(ART)/workshop/$1-shadow.png
endef

$(eval $(call workshop_model,tanker,72))
$(eval $(call workshop_model,wall,4))
$(call workshop_art,paving,workshop/paving.txt,model $$< --headings 4)
$(call workshop_art,helicopter,workshop/helicopter.txt,model $$<)
$(call workshop_art,player-ccw,models/player.txt,model $$< --livery blue --ccw)
$(call workshop_art,flyer,models/player.txt,portrait $$< 0 125)
$(call workshop_art,islets,workshop/islets.map,terrain $$<)

$(foreach name,panel pane ship,$(call workshop_art,$(name),workshop/$(name).txt,pixels $$<))
$(foreach ramp,red gold cyan blue pink,\
	$(call workshop_art,gem-$(ramp),workshop/gem.txt,pixels $$< --livery $(ramp)))
