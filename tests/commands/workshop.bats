#!/usr/bin/env bats

# shellcheck source=tests/commands/clients.bash
source "$BATS_TEST_DIRNAME/clients.bash"

SCENES=(spin orbit walker clips tilt ship)

# play SCENE TICKS [REPLAY LINE]...: leaves trace.json and shot.png.
play() {
    printf '%s\n' 'gyrelift-replay 1' "${@:3}" >typed.replay
    headless --scene "$1" --ticks "$2" --replay typed.replay --fast --trace trace.json \
        --screenshot shot.png
}

# traced CONDITION: of the trace as a list, in which each line has its subject's fields too.
traced() { jq -es "def near(\$to): (. - \$to | fabs) < 0.01; map(. + .players[0]) | $1" trace.json; }

png_size() { od -An -j16 -N8 -tu4 --endian=big "$1" | xargs | tr ' ' x; }

@test "workshop: each scene has its own canvas, whatever the cabinet's, and keeps coins" {
    local sizes=(400x400 640x360 640x360 640x360 640x360 600x600)
    for i in "${!SCENES[@]}"; do
        play "${SCENES[i]}" 20 'canvas 360x640' '2 1 coin' '4 1 start' '6 2 coins 2'
        [[ $(png_size shot.png) == "${sizes[i]}" ]]
        traced 'length == 20 and all(.phase == "workshop") and last.credits == 3'
    done
}

@test "workshop: --help names the scenes" {
    run -0 gyrelift --help
    [[ $(grep -A1 '^Workshop scenes' <<<"$output" | tail -1 | xargs) == "${SCENES[*]}" ]]
}

@test "workshop: a wrong scene's name is answered with these" {
    run -2 headless --scene spinn
    [[ $output == *'spin, orbit, walker, clips, tilt'*ship* ]]
}

@test "workshop: spin shows tile (t + 1) / 4 % 36" {
    play spin 300
    traced 'all(.frame == ((.tick + 1) / 4 | floor) % 36 and .angle == 10 * .frame)'
}

@test "workshop: orbit circles each way, and turns in place at radius 0" {
    play orbit 150 '45 1 down'
    traced '.[44] | (.x | near(160)) and (.y | near(266)) and .angle == 180 and .frame == 18'
    traced '.[44].players[1] | (.x | near(480)) and (.y | near(74)) and .angle == 180'
    traced '.[141:] | all(.x == 160 and .y == 170) and (map(.angle) | unique | length) == 9'
}

@test "workshop: walker turns, drives, ignores a small part, and stops at a wall" {
    play walker 400 '0 1 left right' '2 1 up' '12 1 left' '14 1 up'
    traced '.[1].angle == 10 and (.[11] | (.x | near(563.696)) and .y == 544)'
    traced 'last | .angle == 0 and .x == 864 - 26'
}

@test "workshop: clips' trail dies out, and is the same in real time as under --fast" {
    play clips 100 '30 1 fire'
    mv shot.png cleared.png
    play clips 100 '0 1 bomb' '30 1 fire'
    cmp shot.png cleared.png

    play clips 32 '0 1 bomb' '30 1 fire'
    run -1 cmp shot.png cleared.png
    headless --scene clips --ticks 32 --replay typed.replay --screenshot paced.png
    cmp shot.png paced.png
}

@test "workshop: tilt dives and climbs at up to 90 degrees" {
    play tilt 100 '50 1 fire'
    traced '.[19].angle == 45 and .[45].angle == 90 and last.angle == 270'
    traced 'all(.angle <= 90 or .angle >= 270)'
}

@test "workshop: ship thrusts on even ticks, and wraps to the opposite edge" {
    play ship 92 '0 1 up'
    traced '(.[0].y | near(299.7)) and .[1].y == .[0].y and (.[2].y | near(299.1))'
    traced '(.[88].y | near(-10.5)) and .[90].y == 600 and all(.x == 300 and .angle == 270)'
}

@test "workshop: a recording of each scene plays back the same, on every set of kernels" {
    for scene in "${SCENES[@]:1}"; do
        headless --replay "$ROOT/tests/replays/$scene.replay" --fast --record again.replay \
            --trace first.json --screenshot first.png
        GYRELIFT_SIMD=plain headless --replay again.replay --fast --trace second.json \
            --screenshot second.png
        cmp first.json second.json
        cmp first.png second.png
    done
}

@test "workshop: gyrectl takes a scene's picture, and gyrescope flies it" {
    start_daemon --scene ship
    ctl pause
    ctl screenshot live.png
    play ship 1
    cmp live.png shot.png

    ctl resume
    open_terminal 80 24
    type_line "clear; sh -c 'echo \$\$ >scope.pid; exec gyrescope --socket $SOCKET'"
    eventually screen_has 'Q quit'
    SCOPE=$(<scope.pid)
    term send-keys Up
    eventually holds '.phase == "workshop" and .players[0].y != 300'
    stop_daemon TERM
}
