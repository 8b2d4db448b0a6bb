#!/usr/bin/env bats
# gyrebake rotate.

load common
load pictures

SUITE=$ROOT/../shared/testdata/pngsuite

# assert_tile SHEET INDEX PICTURE DEGREES: the tile is exactly that picture, turned clockwise.
assert_tile() {
    same "$(pixels "$1" -crop "$(cell "$1" "$2")" +repage -trim)" "$(pixels "$3" -rotate "$4")"
}

# has_rows SHEET COUNT: of ten square cells each.
has_rows() {
    local width height
    read -r width height < <(identify -format '%w %h\n' "$1")
    ((width % 10 == 0 && width * $2 == height * 10))
}

@test "rotate: square cells, ten to a row, exact at right angles for any sides" {
    for size in '8 6' '7 5' '8 5' '5 8' '1 2'; do
        swatches "${size% *}" "${size#* }" 40 in.png
        run -0 gyrebake rotate in.png -o sheet.png
        [[ -z $output ]]
        has_rows sheet.png 4
        for quarter in 0 1 2 3; do
            assert_tile sheet.png $((9 * quarter)) in.png $((90 * quarter))
        done
        # A quarter turn of the whole cell, so the centre cannot have moved.
        same "$(pixels sheet.png -crop "$(cell sheet.png 0)" +repage -rotate 90)" \
            "$(pixels sheet.png -crop "$(cell sheet.png 9)")"
        [[ -z $(colours sheet.png -crop "$(cell sheet.png 36)") ]]
    done
}

@test "rotate: tile 0 faces right, whichever way the picture does" {
    swatches 8 5 40 right.png
    gyrebake rotate right.png -o expected.png --angles 4
    for way in down:90 Left:180 UP:270; do
        convert right.png -rotate "${way#*:}" PNG24:in.png
        gyrebake rotate in.png -o sheet.png --angles 4 --facing "${way%:*}"
        cmp sheet.png expected.png
    done
    gyrebake rotate in.png --facing up --ccw --angles 72 -o sheet.png
    has_rows sheet.png 8
    assert_tile sheet.png 0 right.png 0
    assert_tile sheet.png 18 right.png 270
}

@test "rotate: no heading touches its cell's edge, and there are no new colours" {
    swatches 40 37 40 solid.png
    convert solid.png -alpha set -channel A -fx '0.2 + 0.8 * i / w' -depth 8 PNG32:in.png
    gyrebake rotate in.png -o sheet.png --angles 40
    same "$(colours sheet.png)" "$(colours in.png)"
    (($(colours in.png | wc -l) == 40 * 37))
    [[ -z $(pixels sheet.png | awk -Fx 'NR == 1 { width = $1; last = width / 10 - 1; next }
        { x = (NR - 2) % width % (last + 1); y = int((NR - 2) / width) % (last + 1) }
        $0 != "00000000" && (x % last == 0 || y % last == 0)') ]]
}

@test "rotate: magenta is clear only in a picture with no other transparency" {
    convert -size 4x4 xc:magenta -fill black -draw 'point 1,1' PNG24:keyed.png
    convert keyed.png PNG32:alpha.png
    run -0 gyrebake rotate keyed.png -o sheet.png
    [[ -z $output && $(colours sheet.png) == 000000ff ]]
    run -0 gyrebake rotate alpha.png -o sheet.png
    [[ $(colours sheet.png) == $'000000ff\nff00ffff' ]]
    [[ $output == *'alpha.png has alpha or tRNS, so its magenta stays solid'* ]]
}

@test "rotate: a picture too faint for the game is turned, with a warning" {
    convert -size 4x4 'xc:#1020307f' PNG32:faint.png
    convert -size 4x4 'xc:#10203080' PNG32:half.png
    run -0 gyrebake rotate faint.png -o sheet.png
    [[ $output == *'faint.png has no pixel of half alpha'* && $(colours sheet.png) == 1020307f ]]
    run -0 gyrebake rotate half.png -o sheet.png
    [[ -z $output ]]
}

@test "rotate: every valid file of PngSuite gives the pixels that ImageMagick reads" {
    [[ -d $SUITE ]] || skip "there is no $SUITE"
    local count=0
    for file in "$SUITE"/[!x]*.png; do
        gyrebake rotate "$file" -o sheet.png --angles 1
        pixels "$file" >expected
        IFS=x read -r width height <expected
        # Only these kinds of file have neither alpha nor tRNS.
        if [[ ${file##*/} != ????[46]a* ]] && ! grep -q tRNS "$file"; then
            sed -i 's/ff00ffff/00000000/' expected
        fi
        side=$(($(od -An -j20 -N4 -tu4 --endian=big sheet.png)))
        pixels sheet.png -crop "${width}x$height+$(((side - width) / 2))+$(((side - height) / 2))" |
            cmp - expected || { echo "$file differs" && false; }
        count=$((count + 1))
    done
    ((count > 150))
}

@test "rotate: every invalid file of PngSuite is refused with its name and a cause" {
    [[ -d $SUITE ]] || skip "there is no $SUITE"
    local files=("$SUITE"/x*.png)
    ((${#files[@]} == 14))
    for file in "${files[@]}"; do
        run -2 gyrebake rotate "$file" -o sheet.png
        [[ $output == *"$file: not a valid PNG: "?* && ! -e sheet.png ]]
    done
}

@test "rotate: bad usage and bad input exit with 2, say why, and change no file" {
    swatches 8 8 40 in.png
    head -c -1 in.png >cut.png
    convert -size 1025x1 xc:red wide.png
    convert -size 1024x1 xc:red long.png
    ln -s in.png link.png
    mkfifo pipe.png
    echo kept >out.png
    before=$(cksum in.png out.png)
    while IFS='|' read -r words message; do
        read -ra arguments <<<"$words"
        run -2 gyrebake rotate "${arguments[@]}"
        [[ $output == *"$message"* ]] || { echo "$words: $output" && false; }
    done <<'END'
in.png|usage: gyrebake rotate IN.png -o
in.png -o out.png --angles 0|a whole number from 1 to 360
in.png -o out.png --facing north|right, down, left or up
in.png -o out.png --livery red|rotate takes only
in.png -o ./in.png|a source cannot also be an output
in.png -o link.png|a source cannot also be an output
absent.png -o out.png|absent.png: No such file
pipe.png -o out.png|pipe.png: not a PNG file
cut.png -o out.png|cut.png: cut off
wide.png -o out.png|wide.png: 1025x1 pixels is too large; the limit is 1024 a side
long.png -o out.png --angles 360|the limit is 100 million
END
    same "$before" "$(cksum in.png out.png)"
}

@test "rotate: a write that fails leaves the old file and nothing else" {
    swatches 40 40 40 in.png
    mkdir out
    echo kept >out/sheet.png
    run -1 bash -c 'ulimit -f 4 && exec gyrebake rotate in.png -o out/sheet.png'
    [[ $output == *'out/sheet.png: File too large' ]]
    [[ $(ls -A out) == sheet.png && $(<out/sheet.png) == kept ]]
}

@test "rotate: a link or a pipe as the output stays what it is" {
    swatches 8 8 40 in.png
    touch real.png
    ln -s real.png link.png
    gyrebake rotate in.png -o link.png
    [[ -L link.png ]]
    mkfifo pipe
    gyrebake rotate in.png -o pipe 3>&- &
    cmp pipe real.png
    wait $!
    [[ -p pipe ]]
}
