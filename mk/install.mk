# Installs under PREFIX, staged below DESTDIR if that is set. Nothing is enabled or started.

PREFIX ?= /usr/local

prefix = $(PREFIX:%/=%)
UNITS := gyrelift.service gyrelift-console.service gyrelift-power@.path gyrelift-power@.service
UNIT_FOLDER = $(prefix)/lib/systemd/system
USERS_FILE = $(prefix)/lib/sysusers.d/gyrelift.conf
RULES_FILE = $(prefix)/lib/udev/rules.d/60-gyrelift.rules
# systemd and udev look under these two prefixes by themselves; elsewhere they have to be told.
SYSTEMD_FINDS_UNITS = $(filter /usr /usr/local,$(prefix))

.PHONY: install uninstall valid-prefix

# The prefix is written into the unit, where spaces, quotes, % and $ all mean something.
valid-prefix: export GIVEN_PREFIX = $(PREFIX)
valid-prefix:
	@case "$$GIVEN_PREFIX" in [!/]* | *[!A-Za-z0-9/._+-]*) \
		echo "PREFIX must be an absolute path of letters, digits and ._+-: $$GIVEN_PREFIX" >&2; \
		exit 2;; esac

install: valid-prefix all ## install the programs, art and service (PREFIX, DESTDIR)
	@install -D -m 755 -t '$(DESTDIR)$(prefix)/bin' $(PROGRAMS:%=$(BUILD)/bin/%)
	@find $(ART)/ -type f ! -name '.*' -printf '%P\0' | \
		xargs -0 -I{} install -D -m 644 $(ART)/{} '$(DESTDIR)$(prefix)/share/gyrelift/{}'
	@install -D -m 644 -t '$(DESTDIR)$(prefix)/share/doc/gyrelift' docs/gyrelift.conf.example
	@install -D -m 644 systemd/gyrelift.sysusers '$(DESTDIR)$(USERS_FILE)'
	@install -D -m 644 systemd/60-gyrelift.rules '$(DESTDIR)$(RULES_FILE)'
	@install -D -m 644 -t '$(DESTDIR)$(UNIT_FOLDER)' $(UNITS:%=systemd/%)
	@sed -i 's|^ExecStart=/usr/local/|ExecStart=$(prefix)/|' \
		'$(DESTDIR)$(UNIT_FOLDER)/gyrelift.service'
	@printf '%s\n' 'Installed in $(DESTDIR)$(PREFIX). To play on tty1 now and at every boot:' \
		'  sudo systemd-sysusers $(USERS_FILE)' \
		$(if $(SYSTEMD_FINDS_UNITS),,'  sudo cp $(RULES_FILE) /etc/udev/rules.d') \
		'  sudo udevadm control --reload && sudo udevadm trigger -s leds -c add' \
		'  sudo systemctl $(if $(SYSTEMD_FINDS_UNITS),daemon-reload,link $(UNITS:%=$(UNIT_FOLDER)/%))' \
		'  sudo systemctl enable --now gyrelift'

uninstall: valid-prefix ## remove what install put there; settings and saved state stay
	@if [ -z '$(DESTDIR)' ] && systemctl cat gyrelift 2>/dev/null | \
		grep -q '^ExecStart=$(prefix)/bin/'; then systemctl disable --now gyrelift; fi
	@rm -f $(PROGRAMS:%='$(DESTDIR)$(prefix)/bin/%') $(UNITS:%='$(DESTDIR)$(UNIT_FOLDER)/%') \
		'$(DESTDIR)$(USERS_FILE)' '$(DESTDIR)$(RULES_FILE)'
	@rm -rf '$(DESTDIR)$(prefix)/share/gyrelift' '$(DESTDIR)$(prefix)/share/doc/gyrelift'
	@echo 'Removed from $(DESTDIR)$(PREFIX). /etc/gyrelift, /var/lib/gyrelift and the user stay.'
