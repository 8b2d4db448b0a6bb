# Bakes assets/ into the folder that the game loads.

ART := $(BUILD)/share/gyrelift
ART_FILES :=

ifeq ($(CROSS)$(ART_FROM),)
BAKE := $(BUILD)/bin/gyrebake
include mk/bake.mk $(sort $(wildcard mk/art/*.mk))

ART_FILES += $(patsubst assets/%,$(ART)/%,$(wildcard assets/stages/*))
$(ART)/stages/%: assets/stages/%
	$(call say,COPY) cp $< $@

art: $(ART_FILES)
else
# Art is the same for every processor, so cross and sanitizer builds take a native build's.
ART_FROM ?= $(BUILD)/native
art:
	@env -u CC -u CFLAGS -u CPPFLAGS -u LDFLAGS -u AR -u PKG_CONFIG -u SYSROOT -u SANITIZE \
		$(MAKE) art CC=$(CC_FOR_BUILD) BUILD=$(ART_FROM) ART_FROM= WERROR=$(WERROR)
	@mkdir -p $(BUILD) && ln -sfnr $(ART_FROM)/share $(BUILD)/share
art: MAKEOVERRIDES :=
endif

.PHONY: art
