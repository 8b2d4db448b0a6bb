#!/usr/bin/env bats
# --sound, the sound settings, and what the status says of the sound.

load common

GAME=(--scene stage1 --autopilot expert --ticks 40)

# peak FILE.wav: its largest sample.
peak() { od -An -v -j44 -td2 -w2 "$1" | tr -d ' -' | sort -n | tail -n1; }

sound_is() { gyrectl --socket "$SOCKET" --json status | jq -e ".sound | $1" >/dev/null; }

# Keeps ALSA from this machine's cards, and gives it a device that writes to a file.
use_tape() {
    echo "pcm.tape { type file file \"$PWD/tape\" slave.pcm.type null }" >alsa.conf
    export ALSA_CONFIG_PATH=$PWD/alsa.conf
}

@test "sound: --sound writes 800 stereo frames a tick, the same at any pace and in a pipe" {
    headless "${GAME[@]}" --sound paced.wav
    headless "${GAME[@]}" --fast --sound fast.wav
    cmp paced.wav fast.wav
    [[ $(head -c4 fast.wav) == RIFF && $(stat -c %s fast.wav) == $((44 + 40 * 3200)) ]]
    [[ $(od -An -j22 -N2 -tu2 fast.wav | xargs) == 2 ]]
    [[ $(od -An -j24 -N4 -tu4 fast.wav | xargs) == 48000 ]]
    [[ $(od -An -j40 -N4 -tu4 fast.wav | xargs) == $((40 * 3200)) ]]
    headless "${GAME[@]}" --fast --sound - | cmp -i 44 - fast.wav
}

@test "sound: the settings turn down all of it, the music alone, or the attract cycle" {
    peak_with() { headless --fast --ticks 30 --sound s.wav "$@" && peak s.wav; }
    local full half
    full=$(peak_with --set sound.volume=100) half=$(peak_with --set sound.volume=50)
    ((full > 1000 && full / 4 - half <= 1 && half - full / 4 <= 1))
    (($(peak_with --set sound.volume=0) == 0))
    (($(peak_with --set sound.music=0) == 0))
    (($(peak_with --set sound.music=0 --scene stage1) > 0))
    (($(peak_with --set sound.attract=off) == 0))
    printf 'gyrelift-replay 1\n1 1 coin\n' >coin.replay
    (($(peak_with --set sound.attract=off --replay coin.replay) > 1000))
}

@test "sound: a headless run plays only on a named device, and never under --fast" {
    use_tape
    is_off_because() {
        start_daemon "${@:2}"
        eventually sound_is ".state == \"off\" and (.detail | contains(\"$1\"))"
        stop_daemon
    }
    is_off_because headless --set sound.device=Auto
    is_off_because 'is none' --set sound.device=None
    is_off_because --fast --set sound.device=tape --fast
    [[ ! -e tape ]]

    start_daemon --set sound.device=tape
    eventually sound_is '.state == "playing" and .song == "title" and .buffer_ms <= 25'
    run -0 gyrectl --socket "$SOCKET" status
    [[ $output == *'sound     playing on tape, buffer '*' ms, underruns 0, song title'* ]]
    is_heard() { [[ $(tr -d '\0' <tape | head -c1 | wc -c) == 1 ]]; }
    eventually is_heard
    stop_daemon
}

@test "sound: with a device that is not there it says so once, and plays on" {
    use_tape
    start_daemon --set sound.device=absent --scene stage1
    eventually sound_is '.state == "waiting" and (.detail | startswith("absent: "))'
    gyrectl --socket "$SOCKET" step 30
    stop_daemon
    run -0 grep -v 'is running' daemon.log
    [[ $output == 'gyrelift: playing on without sound: absent: No such file or directory' ]]
}

@test "sound: a missing file silences a card, and fails --sound" {
    use_tape
    mkdir bin
    cp "$BUILD/bin/gyrelift" bin/
    cp -rs "$(realpath "$BUILD/share")" share
    rm share/gyrelift/sounds/coin.wav
    run -1 bin/gyrelift --display headless --config /dev/null --ticks 1 --sound s.wav
    [[ $output == *'sounds/coin.wav: No such file'* ]]
    PATH=$PWD/bin:$PATH start_daemon --set sound.device=tape
    eventually sound_is '.state == "off" and (.detail | contains("coin.wav"))'
    stop_daemon
}
