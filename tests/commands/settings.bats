#!/usr/bin/env bats
# The settings file and --set.

load common

CHANGED=$'coins.per_credit = 2\ncoins.free_play = yes\ngame.lives = 5\ngame.steering = direct'

# The settings that a run ends up with, from its recording.
settings_of() {
    gyrelift --display headless --ticks 0 --record settings.replay "$@"
    sed -n 's/^set \([^ ]*\) /\1 = /p' settings.replay
}

@test "a file as people save it gives the clean file's settings" {
    local files=(
        '[coins]\nper_credit = 2\nfree_play = yes\n[game]\nlives = 5\n'
        '\xef\xbb\xbf[coins]\r\nper_credit=2\r\nfree_play=on\r\n\r\n[game]\r\nlives=5'
        '[ COINS ] ; note\n  Per_Credit = "2"  # two\n\tFREE_PLAY = TRUE;yes\n[Game]\n  lives: 5 ; five\n'
        "# note\n; note\ncoins.per_credit = '2'\ncoins.free_play = 1\ngame.lives = 5\ngame.lives = 5\n"
    )
    for contents in "${files[@]}"; do
        printf '%b' "$contents" >c.conf
        run -0 gyrelift --check-config c.conf
        [[ $output == "$CHANGED"$'\n'sound.* ]]
    done
}

@test "--check-config names each bad line and its cause" {
    printf '[coins]\nper_credit = 0\nfree = yes\nnonsense\n[game\n[game]\nlives = 4\nlives = 5\n' >c.conf
    printf 'lives = "%0300d\nlast\n' 4 >>c.conf
    run -2 gyrelift --check-config c.conf
    [[ ${lines[0]} == *'c.conf:2: expected coins.per_credit (a whole number from 1 to 20), not "0"' ]]
    [[ ${lines[1]} == *'c.conf:3: expected a setting ('*'coins.free_play'*'not "coins.free"' ]]
    [[ ${lines[2]} == *'c.conf:4: expected [section] or key = value' ]]
    [[ ${lines[3]} == *'c.conf:5: expected [section] or key = value' ]]
    [[ ${lines[4]} == *'c.conf:8: line 7 already gave game.lives another value' ]]
    [[ ${lines[5]} == *'c.conf:9: expected the value to end with the quote that it begins with' ]]
    [[ ${lines[6]} == *'c.conf:10: expected [section] or key = value' ]]
    [[ ${#lines[@]} == 7 ]]
}

@test "a bad line is logged, and the cabinet runs on the good ones" {
    printf '[coins]\nper_credit = 2\nfree_play = maybe\n[game]\nlives = 5\n' >c.conf
    run -0 settings_of --config c.conf
    [[ ${lines[0]} == *'c.conf:3: expected coins.free_play'* ]]
    [[ $output == *"${CHANGED/yes/no}" ]]
}

@test "a named file that cannot be read is bad input" {
    run -2 gyrelift --config absent.conf
    [[ $output == *'absent.conf: No such file'* ]]
    run -2 gyrelift --check-config /dev/zero
    [[ $output == *'limit of 64 KiB'* ]]
}

@test "a replay overrides the file, and --set overrides both" {
    printf '[coins]\nper_credit = 2\nfree_play = no\n[game]\nlives = 1\n' >c.conf
    printf 'gyrelift-replay 1\nset coins.free_play yes\nset game.lives 2\n' >r
    run -0 settings_of --set 'Game.Lives = 5' --replay r --config c.conf
    [[ $output == "$CHANGED" ]]
}

@test "a choice and a name are read as typed, and bad ones are refused" {
    printf '[game]\nsteering = Classic\n[sound]\ndevice = plughw:CARD=Set,DEV=0 # USB\n' >c.conf
    run -0 gyrelift --check-config "$PWD/c.conf"
    [[ $output == *'game.steering = classic'*'sound.device = "plughw:CARD=Set,DEV=0"'* ]]
    run -2 headless --set game.steering=tank
    [[ $output == *'expected game.steering (direct or classic), not "tank"'* ]]
    run -2 headless --set sound.device=
    [[ $output == *'expected sound.device (a name'* ]]
}

@test "the manual lists each setting with its default" {
    run -0 gyrelift --check-config /dev/null
    ((${#lines[@]} >= 3))
    for line in "${lines[@]}"; do
        grep -qF "| \`${line% = *}\` | ${line#* = } |" "$ROOT/docs/settings.md"
    done
}
