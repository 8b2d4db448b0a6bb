# Bakes the atoll, the props that stand on it, and the title screen.

MAP := assets/maps/atoll.map
$(eval $(call baked,maps/atoll.png,$(MAP),terrain $$<))
$(eval $(call baked,maps/atoll.props,$(MAP),props $$<))

# The map's `kind` lines name the props. src/game/draw/ground.c expects these numbers of headings.
prop_kinds = $(shell tr 'A-Z\r\t\302\240' 'a-z\n   ' <$(MAP) | \
	awk '{ sub(/\043.*/, "") } $$1 == "kind" && $1 / turns( |$$)/ { print $$2 }')
$(foreach kind,$(call prop_kinds,!),$(eval $(call model_sheet,$(kind),$(kind),--headings 7)))
$(foreach kind,$(call prop_kinds,),$(eval $(call model_sheet,$(kind),$(kind),--headings 72)))
$(eval $(call baked,sprites/gull.png,assets/pixels/gull.txt,pixels $$<))

$(foreach layer,sky sea island ring star buttons,$(eval \
	$(call baked,title/$(layer).png,,title $(layer))))
$(foreach unit,4 5 6,$(eval $(call baked,title/logo-$(unit).png,assets/logo.txt,logo $$< $(unit))))

$(eval $(call baked,title/tall-palm.png,assets/models/palm.txt,backlit $$< 0 250))
$(eval $(call baked,title/short-palm.png,assets/models/palm.txt,backlit $$< 170 180))
$(eval $(call baked,title/hut.png,assets/models/hut.txt,backlit $$< 0 120))

# title_craft(SEAT, SIZE, PERCENT, HEADING, LIVERY, ROTOR TIPS)
define title_craft
$(call baked,title/craft$1-$2.png,assets/models/player.txt,portrait $$< $4 $3 --livery $5)
$(call baked,title/rotor$1-$2.png,,title rotor-$2 --livery $6)
endef
$(eval $(call title_craft,1,large,360,35,red,gold))
$(eval $(call title_craft,2,large,360,145,blue,cyan))
$(eval $(call title_craft,1,small,280,35,red,gold))
$(eval $(call title_craft,2,small,280,145,blue,cyan))
