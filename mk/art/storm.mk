# Bakes the art of a storm arena.

$(call models,mine-small mine-medium mine-large)
$(call each,pixels,hazards,gold)
$(foreach layer,sea cloud beam flash,$(eval $(call baked,sprites/storm-$(layer).png,,storm $(layer))))
