# Bakes the art of a ground raid. src/game/draw/sheets/raid.def expects these numbers of headings.

# raid_models(MODELS, HEADINGS) bakes raid-MODEL.png and its shadow; raid_tops, with no shadow.
raid_models = $(foreach model,$1,$(eval $(call model_sheet,raid-$(model),$(model),--headings $2)))
raid_tops = $(foreach model,$1,$(eval $(call baked,sprites/raid-$(model).png,\
	assets/models/$(model).txt,model $$< --headings $2)))

$(call raid_models,rampart palisade gate armoured-car lorry house,36)
$(call raid_models,tent crates,20)
$(call raid_models,tree palm,7)
$(call raid_models,giant blossom bush rock bastion,3)
$(call raid_models,palisade-post hut cage drums pillbox watchtower,1)
$(eval $(call model_sheet,raid-idol,idol,--headings 4))
$(call raid_tops,gun-mount searchlight,36)
$(call raid_tops,rubble,3)
$(call raid_tops,cage-floor,1)

raid_livery = $(eval $(call baked,sprites/$1$3.png,assets/models/$1.txt,model $$< --livery $2))
$(eval $(call model_sheet,buggy-1,buggy,--livery red))
$(call raid_livery,buggy,blue,-2)
$(call each_seat,raid_livery,buggy-gun,red,blue)

$(call each,pixels,runner guard,red)
$(foreach layer,ground pad tread pointer pool target dust flag campfire,\
	$(eval $(call baked,sprites/raid-$(layer).png,,raid $(layer))))
