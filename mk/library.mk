# The engine as a static library for other programs: `pkg-config --cflags --libs gyre`.

LIBRARY_FILES = $(addprefix '$(DESTDIR)$(prefix)'/,lib/libgyre.a lib/pkgconfig/gyre.pc)

.PHONY: library install-library uninstall-library

library: $(call archives,engine)

install: install-library
uninstall: uninstall-library

install-library: valid-prefix library ## install the engine alone (PREFIX, DESTDIR)
	@install -D -m 644 -t '$(DESTDIR)$(prefix)/include/gyre' include/gyre/*.h
	@install -D -m 644 $(call archives,engine) '$(DESTDIR)$(prefix)/lib/libgyre.a'
	@install -D -m 644 src/engine/gyre.pc.in '$(DESTDIR)$(prefix)/lib/pkgconfig/gyre.pc'
	@sed -i 's|@PREFIX@|$(prefix)|; s|@VERSION@|$(VERSION)|' \
		'$(DESTDIR)$(prefix)/lib/pkgconfig/gyre.pc'

uninstall-library: valid-prefix
	@rm -rf $(LIBRARY_FILES) '$(DESTDIR)$(prefix)/include/gyre'
