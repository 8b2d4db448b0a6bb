# Bakes the atoll, the props that stand on it, and the title screen.

MAP := assets/maps/atoll.map
$(eval $(call baked,maps/atoll.png,$(MAP),terrain $$<))
$(eval $(call baked,maps/atoll.props,$(MAP),props $$<))

# The map's `kind` lines name the props. src/game/draw/ground.c expects these numbers of headings.
prop_kinds = $(shell awk '{ sub(/\#.*/, ""); gsub(/\r/, ""); $$0 = tolower($$0) } \
	$$1 == "kind" && $1 /[ \t]turns([ \t]|$$)/ { print $$2 }' $(MAP))
$(foreach kind,$(call prop_kinds,!),$(eval $(call model_sheet,$(kind),$(kind),--headings 7)))
$(foreach kind,$(call prop_kinds,),$(eval $(call model_sheet,$(kind),$(kind),--headings 72)))
$(eval $(call baked,sprites/gull.png,assets/pixels/gull.txt,pixels $$<))
