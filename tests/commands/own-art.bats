#!/usr/bin/env bats
# art.player1 and art.player2.

load common
load pictures

# sheet FILE BLUE: 36 headings in 64 colours.
sheet() {
    swatches 8 8 "$2" craft.png
    gyrebake rotate craft.png -o "$1"
}

# play OPTION...: saves shot.png once both players are in flight.
play() {
    printf 'gyrelift-replay 1\nset coins.free_play yes\n5 2 start\n9 2 -\n' >join.replay
    headless --scene stage1 --replay join.replay --fast --ticks 150 --screenshot shot.png "$@"
}

# assert_shown SHEET: shot.png has all 64 of its colours.
assert_shown() {
    [[ $(comm -12 <(colours "$1") <(colours shot.png) | wc -l) == 64 ]]
}

@test "own art: both players' 64 colours show exactly, and the game is the same game" {
    sheet one.png 0
    sheet 'two #2.png' 201
    play --trace plain.jsonl --record plain.replay
    run -0 play --trace own.jsonl --record own.replay --set art.player1=one.png \
        --set 'art.player2=two #2.png'
    [[ -z $output ]]
    assert_shown one.png
    assert_shown 'two #2.png'
    cmp plain.jsonl own.jsonl
    cmp plain.replay own.replay
}

@test "own art: spin shows each tile of either player's sheet as it is" {
    sheet one.png 0
    for setting in art.player1 art.player2; do
        for tile in 0 15 35; do
            headless --scene spin --fast --ticks $((4 * tile + 1)) --screenshot shot.png \
                --set "$setting=one.png"
            area=$(cell one.png $tile)
            same "$(pixels shot.png -crop "${area%%+*}+50+50")" \
                "$(pixels one.png -crop "$area" | sed s/00000000/000000ff/)"
        done
    done
}

@test "own art: magenta is clear, and the spare cells use up no colours" {
    sheet one.png 0
    convert one.png -background magenta -flatten \
        \( -size 20x8 gradient:yellow-white \) -gravity southeast -composite PNG24:keyed.png
    play --set art.player1=keyed.png
    assert_shown one.png
    run -1 grep ff00ffff <(colours shot.png)
}

@test "own art: more than 64 colours are reduced" {
    swatches 24 24 201 craft.png
    gyrebake rotate craft.png -o many.png
    run -0 play --set art.player1=many.png
    [[ -z $output ]]
    [[ $(colours shot.png | grep -c c9ff$) == 64 ]]
}

@test "own art: a bad sheet is logged with its cause, and the built-in craft flies" {
    sheet good.png 0
    head -c -4 good.png >cut.png
    gyrebake rotate craft.png -o few.png --angles 32
    convert -size 360x148 xc:red oblong.png
    convert -size 360x144 'xc:#1020307f' PNG32:faint.png
    convert -size 4100x1 xc:red huge.png
    echo 'these are words' >words.png
    mkfifo pipe.png
    mkdir folder.png
    play --set art.player2=good.png
    mv shot.png expected.png
    while IFS='|' read -r file cause; do
        run -0 play --set "art.player1=$file" --set art.player2=good.png
        [[ $output == *"art.player1: $file: "*"$cause"*'built-in craft'* ]] ||
            { echo "$output" && false; }
        cmp shot.png expected.png
        echo "art.player1 = $file" >c.conf
        run -2 gyrelift --check-config c.conf
        [[ $output == *"$cause"* ]]
    done <<'END'
absent.png|No such file
cut.png|cut off
craft.png|8x8 pixels is the wrong shape
oblong.png|360x148 pixels is the wrong shape
few.png|tile 32 is empty
faint.png|tile 0 is empty or under half alpha
huge.png|the limit is 4096 a side
words.png|not a valid PNG
pipe.png|a pipe
folder.png|a folder
END
}

@test "own art: a path in a file may be quoted or long, and starts from that file's folder" {
    local long
    long=$(printf '%0200d/%0200d' 1 2)
    mkdir -p "etc/$long"
    sheet good.png 0
    while IFS='|' read -r line name; do
        cp good.png "etc/$name"
        printf '\xef\xbb\xbf[Art] # mine\r\n%s\r\n' "$line" >etc/c.conf
        run -0 gyrelift --check-config etc/c.conf
        [[ $output == *"art.player1 = \"etc/$name\""* ]] || { echo "$output" && false; }
    done <<END
player1=a.png|a.png
  Player1 : My Craft.png  ; note|My Craft.png
player1 = Zoë's.png # it's hers|Zoë's.png
player1 = "a #1 ; b=c.png" # "note"|a #1 ; b=c.png
player1 = 'it's;.png';note|it's;.png
player1 = $long/a.png|$long/a.png
END
    printf '[art]\nplayer1 = %s/good.png\nplayer2 =\n' "$PWD" >etc/c.conf
    run -0 gyrelift --check-config etc/c.conf
    [[ $output == *"art.player1 = \"$PWD/good.png\""$'\nart.player2 = ""'* ]]
}

@test "own art: --set overrides or clears the file's path, and gyrectl gives it bare" {
    printf '[art]\nplayer1 = a.png\nplayer2 = b.png\n' >c.conf
    start_daemon --config c.conf --set 'art.player1 = "my; craft.png"' --set art.player2=
    [[ $(gyrectl --socket "$SOCKET" config get art.player1) == 'my; craft.png' ]]
    [[ $(gyrectl --socket "$SOCKET" --json config get art.player2) == '""' ]]
    stop_daemon
}

@test "own art: a path that cannot be one, a replay that sets one, and writing over one are refused" {
    run -2 headless --ticks 1 --set "art.player1=$(printf '%0769d' 1)"
    [[ $output == *'the limit of 768 bytes'* ]]
    run -2 headless --ticks 1 --set $'art.player1=a\e[2J.png'
    [[ $output == *'printable UTF-8), not "a?[2J.png"'* ]]
    printf 'gyrelift-replay 1\nset art.player1 a.png\n' >r
    run -2 headless --ticks 1 --replay r
    [[ $output == *'a replay cannot set it'* ]]
    sheet shot.png 0
    run -2 play --set art.player2=shot.png
    [[ $output == *'--screenshot would overwrite the file of art.player2'* ]]
}
