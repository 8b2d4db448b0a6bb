#!/usr/bin/env bats
# What the build promises.

load common

# What make would bake if those files had changed. The build folder is left as it is.
would_bake() {
    env -u MAKEFLAGS make -C "$ROOT" --dry-run V=1 ART_FROM= BUILD="$NATIVE" \
        --old-file="$NATIVE/flags" "${@/#/--what-if=}" art | grep '/gyrebake ' || true
}

@test "editing one model rebakes only that model" {
    NATIVE=$(dirname "$(realpath --relative-to="$ROOT" "$BUILD/share")")
    [[ -z $(would_bake src/game/game.c) ]]
    for model in tank palm player; do
        run -0 would_bake "assets/models/$model.txt"
        ((${#lines[@]} > 0))
        run -1 grep -v " assets/models/$model.txt " <<<"$output"
    done
}

@test "missing packages are named before they are installed, and present ones are left alone" {
    mkdir bin
    printf '#!/bin/sh\necho "apt-get $*"\n' >bin/apt-get
    printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
    chmod +x bin/*
    PATH=$PWD/bin:$PATH run -0 "$ROOT/scripts/install-packages" dpkg no-such-package
    [[ ${lines[0]} == 'Installing missing packages with apt-get: no-such-package' ]]
    [[ ${lines[-1]} == 'apt-get install '*' no-such-package' && ${lines[-1]} != *dpkg* ]]
    PATH=$PWD/bin:$PATH run -0 "$ROOT/scripts/install-packages" dpkg
    [[ -z $output ]]
}
