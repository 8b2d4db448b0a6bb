# Bakes fire, smoke, water and light.

$(call each,effect,rotor-blur rotor-shadow wash ripples small-splash splash \
	$(addprefix small-rotor-,blur streaks blades shadow) smoke vapour scorch halo \
	$(foreach size,small medium large,$(size)-explosion $(size)-blast),steel)
$(call each,effect,beacon arrow,gold)
$(call each_seat,effect,rotor-streaks rotor-blades,gold,cyan)
$(call each_seat,effect,star tracer small-tracer spark,fire,cyan)
$(call each_seat,effect,link,fire,blue)
$(call each,pixels,debris,red)
