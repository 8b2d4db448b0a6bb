#!/usr/bin/env bats
# The installed engine, as another program meets it.

load common

setup() {
    common_setup
    run_make install-library PREFIX="$XDG_RUNTIME_DIR"
    read -ra FLAGS < <(PKG_CONFIG_PATH=$XDG_RUNTIME_DIR/lib/pkgconfig pkgconf --cflags --libs gyre)
}

compile() {
    cc -std=c11 -pedantic -Wall -Wextra -Werror ${SANITIZE:+"-fsanitize=$SANITIZE"} "$@" "${FLAGS[@]}"
}

@test "the manual's example builds, and does what the manual says" {
    awk '/^```/ { inside = $0 == "```c"; next } inside' "$ROOT/docs/engine.md" >example.c
    compile example.c -o example
    run -0 ./example
    grep -qF "It prints \`$output\`" "$ROOT/docs/engine.md"
    [[ $(identify -format '%wx%h' yard.png) == 256x160 ]]
}

@test "each header stands alone" {
    for header in "$ROOT"/include/gyre/*.h; do
        printf '#include <gyre/%s>\nint main(void) { return 0; }\n' "${header##*/}" >alone.c
        compile -fsyntax-only alone.c
    done
}

@test "every name that it exports begins with gyre_" {
    nm --extern-only --defined-only --format=just-symbols "$XDG_RUNTIME_DIR/lib/libgyre.a" >names
    grep -qx gyre_draw_sprite names
    # The sanitizers add names of their own.
    run -1 grep -v '^gyre_\|^__odr_asan' names
}
