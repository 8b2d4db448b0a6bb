# Bakes the atoll and the props that stand on it.

MAP := assets/maps/atoll.map
$(eval $(call baked,maps/atoll.png,$(MAP),terrain $$<))
$(eval $(call baked,maps/atoll.props,$(MAP),props $$<))

# The map's `kind` lines name the props. src/game/draw/ground.c expects these numbers of headings.
prop_kinds = $(shell tr 'A-Z\r\t\302\240' 'a-z\n   ' <$(MAP) | \
	awk '{ sub(/\043.*/, "") } $$1 == "kind" && $1 / turns( |$$)/ { print $$2 }')
$(foreach kind,$(call prop_kinds,!),$(eval $(call model_sheet,$(kind),$(kind),--headings 7)))
$(foreach kind,$(call prop_kinds,),$(eval $(call model_sheet,$(kind),$(kind),--headings 72)))
$(eval $(call baked,sprites/gull.png,assets/pixels/gull.txt,pixels $$<))
