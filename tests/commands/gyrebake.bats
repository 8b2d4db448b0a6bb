#!/usr/bin/env bats

# shellcheck source=tests/commands/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

setup() {
    common_setup
    mkdir assets
    cp "$ROOT/assets/palette.txt" assets/
    printf 'cell 16\nmat hull livery 0 metal\nell hull 1 0 2  5 2 2\n' >dart.txt
}

# png_header FILE: its width, height and colour type, in which 3 is indexed.
png_header() {
    local width height type
    read -r width height < <(od -An -j16 -N8 -tu4 --endian=big "$1")
    read -r type < <(od -An -j25 -N1 -tu1 "$1")
    echo "${width}x$height type $type"
}

@test "gyrebake: --help names every command, and --version matches the daemon's" {
    run -0 gyrebake --help
    for command in model pixels font effect palette; do
        [[ $output == *"  $command "* ]]
    done
    [[ $(gyrebake --version) == "gyrebake $(gyrelift --version | cut -d' ' -f2)" ]]
}

@test "gyrebake: a model makes indexed sheets, ten tiles to a row, the same every time" {
    run -0 gyrebake model dart.txt -o dart.png --mask shadow.png
    [[ -z $output ]]
    [[ $(png_header dart.png) == "160x64 type 3" ]]
    [[ $(png_header shadow.png) == "160x64 type 3" ]]
    gyrebake model dart.txt -o again.png
    cmp dart.png again.png
    gyrebake model dart.txt -o few.png --headings 4
    [[ $(png_header few.png) == "64x16 type 3" ]]
}

@test "gyrebake: a livery, a tilt and a palette each change the sheet" {
    sed 's/f44428/123456/' assets/palette.txt >other.txt
    gyrebake model dart.txt -o plain.png
    for option in --livery=blue --pitch=30 --roll=-30 --palette=other.txt; do
        gyrebake model dart.txt -o changed.png "$option"
        run -1 cmp plain.png changed.png
    done
}

@test "gyrebake: bad usage and bad input exit with 2, say why, and write nothing" {
    printf 'cell 16\nmat m red 0 matte\nell m 0 0 0  1 0 1\n' >flat.txt
    printf 'cell 16\nmat m red 0 matte\nell m 0 0 0  9 2 2\n' >long.txt
    printf 'cell 16\nmat m red 0 matte\nell m 90 0 0  2 2 2\n' >astray.txt
    grep -v '^frames hash' "$ROOT/assets/font.txt" | head -n -7 >short.txt
    sed 's/^frames A B/frames A A/' "$ROOT/assets/font.txt" >twice.txt
    head -c 300000 /dev/zero | tr '\0' '#' >huge.txt
    while IFS='|' read -r words message; do
        read -ra arguments <<<"$words"
        run -2 gyrebake "${arguments[@]}"
        [[ $output == *"$message"* ]] || { echo "$words: $output" && false; }
        [[ ! -e out.png ]]
    done <<'END'
|no command given
fry dart.txt -o out.png|expected a command (rotate, model,
model dart.txt|usage: gyrebake model MODEL.txt -o OUT.png
model dart.txt dart.txt -o out.png|usage: gyrebake model
model dart.txt -o out.png --colour red|--help lists the options
model dart.txt -o out.png --headings 0|from 1 to 72
model dart.txt -o out.png --pitch 90|from -45 to 45
model dart.txt -o out.png --livery mauve|not "mauve"
model dart.txt -o out.png --mask out.png|need a file each
model dart.txt -o out.png --palette dart.txt|dart.txt:1: expected a ramp
model absent.txt -o out.png|absent.txt: No such file
model assets -o out.png|assets: Is a directory
model huge.txt -o out.png|huge.txt: larger than the limit of 256 KiB
model flat.txt -o out.png|flat.txt:3: a size must be at least 0.05
model long.txt -o out.png|long.txt: at 0 degrees the model does not fit its cell of 16
model astray.txt -o out.png|astray.txt: nothing of the model shows
pixels dart.txt -o out.png|dart.txt:1: expected a statement
pixels short.txt -o out.png --mask shadow.png|only the model command takes --mask
font short.txt small -o out.png|short.txt: '#' is missing
font twice.txt small -o out.png|twice.txt: 'A' is drawn twice
font twice.txt tiny -o out.png|expected a size (small, big or huge)
effect fog -o out.png|not "fog"
END
}

@test "gyrebake: it will not write over a source, by any name" {
    cp dart.txt before.txt
    ln -s dart.txt link.png
    run -2 gyrebake model dart.txt -o link.png
    [[ $output == *"dart.txt: a source cannot also be an output"* ]]
    cmp dart.txt before.txt
    run -2 gyrebake palette -o assets/palette.txt
    cmp assets/palette.txt "$ROOT/assets/palette.txt"
}

@test "gyrebake: an output that cannot be written exits with 1" {
    run -1 gyrebake model dart.txt -o nowhere/dart.png
    [[ $output == *"nowhere/dart.png: No such file"* ]]
}

# rebaked FILE: the pictures that make would bake again if FILE were edited.
rebaked() {
    env -i PATH="$PATH" make -C "$ROOT" BUILD="$BATS_TEST_TMPDIR/build" --dry-run --what-if="$1" \
        --old-file="$BATS_TEST_TMPDIR/build/flags" V=1 all |
        grep -oE '(-o|--mask) [^ ]*\.png' | sed 's|.*/||' | sort | xargs
}

@test "gyrebake: editing a model rebakes only that model, and editing the game rebakes nothing" {
    # An empty build that make takes for finished.
    env -i PATH="$PATH" make -C "$ROOT" BUILD="$PWD/build" --dry-run V=1 all |
        grep -oE "^mkdir -p $PWD/[^;]*" | cut -d' ' -f3 | sort -u | xargs mkdir -p
    env -i PATH="$PATH" make -C "$ROOT" BUILD="$PWD/build" -j1 --touch all >/dev/null
    [[ $(rebaked assets/models/jet.txt) == "jet-left.png jet-right.png jet-shadow.png jet.png" ]]
    [[ $(rebaked assets/pixels/medal.txt) == "medal.png" ]]
    [[ -z $(rebaked src/game/draw/hud.c) ]]
    [[ -z $(rebaked src/game/player.c) ]]
}
