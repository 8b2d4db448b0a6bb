# Bakes the players, and what they collect.

POSE_forward := --pitch 16
POSE_back := --pitch -12
POSE_left := --roll -22
POSE_right := --roll 22
$(eval $(call model_sheet,player-1,player,--livery red))
$(eval $(call baked,sprites/player-2.png,assets/models/player.txt,model $$< --livery blue))
$(call each_seat,pose,forward back left right,red,blue)

$(eval $(call model_sheet,helipad,helipad,--headings 1))
$(call flat_models,raft rocket missile cannon)
shield = $(eval $(call baked,sprites/shield$3.png,assets/models/shield.txt,model $$< --livery $2))
$(call each_seat,shield,shield,gold,cyan)

$(eval $(call model_sheet,capsule,capsule,--headings 1 --livery red))
$(foreach livery,jungle cyan gold,$(eval $(call baked,sprites/capsule-$(livery).png,\
	assets/models/capsule.txt,model $$< --headings 1 --livery $(livery))))

$(call each,pixels,survivor medal emblems,red)
$(call each_seat,pixels,icons,red,blue)
$(call each_seat,pixels,marks dots,fire,cyan)
$(call each_seat,pixels,brackets,red,cyan)
