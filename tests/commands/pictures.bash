# shellcheck shell=bash
# Makes and reads PNGs with ImageMagick, as a second opinion to the programs' own code.

# pixels FILE [OPERATION]...: its size, then RRGGBBAA for each pixel; a clear one is 00000000.
pixels() {
    local raw=$BATS_TEST_TMPDIR/pixels.$BASHPID
    convert "$@" +repage -set colorspace sRGB -format '%wx%h\n' -write info: \
        -depth 16 -endian MSB "rgba:$raw" || return
    od -An -v -w8 -tu2 --endian=big "$raw" | awk '{
        for (i = 1; i <= 4; i++) $i = $4 < 129 ? 0 : int($i / 257 + 0.5)
        printf "%02x%02x%02x%02x\n", $1, $2, $3, $4 }'
}

# colours FILE [OPERATION]...: those that are not clear, once each.
colours() { pixels "$@" | sed '1d; /^00000000$/d' | sort -u; }

# cell SHEET INDEX: where that tile is, for -crop.
cell() {
    local side=$(($(identify -format %w "$1") / 10)) row=$(($2 / 10))
    echo "${side}x$side+$(($2 % 10 * side))+$((row * side))"
}

# swatches WIDTH HEIGHT BLUE FILE: each pixel a colour of its own. With no blue, the first is black.
swatches() {
    convert -size "$1x$2" xc:"rgb(0,0,$3)" -channel R -fx 'i / w' -channel G -fx 'j / h' +channel \
        -depth 8 "PNG24:$4"
}

# same ONE OTHER: fails unless they are equal, and not for being empty.
same() { [[ $1 && $1 == "$2" ]]; }
