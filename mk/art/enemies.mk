# Bakes the enemy and its fire.

$(call models,gunship jet gunboat tank)
$(call flat_models,turret tank-wreck)
$(eval $(call baked,sprites/gunboat-sinking.png,assets/models/gunboat.txt,\
	model $$< --roll 40 --pitch -15))

$(call each,pixels,bullet shell,red)
