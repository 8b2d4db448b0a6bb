# What QEMU's sound card is given.
# Guest: 13

CAPTURE=/mnt/out/sound.wav
BYTES_PER_SECOND=192000
SETTINGS=/etc/gyrelift/gyrelift.conf
DRIVER=/sys/bus/pci/drivers/snd_hda_intel
CARD=$(basename $DRIVER/0000:*)

captured() {
    stat --format %s $CAPTURE
}

has_captured() {
    (($(captured) >= $1))
}

# The service has only just started, so its first sound is after this.
BEGINNING=$(($(captured 2>/dev/null || echo 0) - 20 * BYTES_PER_SECOND))

# holds_sound FROM_BYTE FILE.wav: most of that sound is in the capture, sample for sample.
holds_sound() {
    (($(listen $CAPTURE "$1" "$2") >= 60))
}

# render FILE.wav OPTION...
render() {
    gyrelift --display headless --fast --socket /tmp/render --sound "$@"
}

# Sets peak, left and right from the next half second.
hear_next() {
    local from
    from=$(captured)
    eventually has_captured $((from + BYTES_PER_SECOND / 2))
    read -r peak left right < <(listen $CAPTURE "$from")
}

title_music_is_heard() {
    eventually status_has song '"title"'
    render /tmp/title.wav --ticks 120
    eventually holds_sound $BEGINNING /tmp/title.wav
    eventually logged 'sound: default:CARD=Intel'
    note "$(gyrectl status | grep ^sound)"
}

takes_a_coin_in_silence() {
    eventually status_has state '"waiting"'
    key tap 5
    eventually status_has credits 1
}

plays_on_when_the_card_goes() {
    local pid
    pid=$(unit MainPID)
    echo "$CARD" >$DRIVER/unbind
    takes_a_coin_in_silence
    eventually logged 'playing on without sound: default:CARD=Intel: '
    same "$(unit MainPID)" "$pid"
}

# The checks after it rely on these settings.
starts_with_no_card_and_takes_a_late_one() {
    mkdir -p ${SETTINGS%/*}
    printf '%s\n' sound.{attract=no,music=0,volume=100} game.lives=9 >$SETTINGS
    restart_service
    eventually status_has detail '"there is no sound card"'
    takes_a_coin_in_silence
    echo "$CARD" >$DRIVER/bind
    eventually status_has state '"playing"'
    same "$(logged 'without sound')" 'playing on without sound: there is no sound card'
}

coin_is_heard_in_the_silence() {
    printf 'gyrelift-replay 1\n1 1 coin\n' >/tmp/coin.replay
    render /tmp/coin.wav --replay /tmp/coin.replay --ticks 60
    local from
    from=$(captured)
    hear_next
    same "$peak" 0
    key tap 5
    eventually holds_sound "$from" /tmp/coin.wav
}

# louder left|right right|left
louder() {
    hear_next
    echo "left $left, right $right"
    ((${!1} > 2 * ${!2} && ${!2} > 0))
}

# heard_on left|right right|left: flies to the first side.
heard_on() {
    key down "$1"
    gyrectl step 200
    gyrectl resume
    eventually louder "$1" "$2"
    key up "$1"
}

sound_follows_the_craft() {
    key tap 1
    eventually status_has phase '"flight"'
    heard_on left right
    heard_on right left
}

nothing_clips() {
    key tap ctrl spc 5
    hear_next
    read -r peak left right < <(listen $CAPTURE $BEGINNING)
    note "the peak is $peak of 32767"
    ((peak > 8000 && peak < 30000))
}

check "the capture has the title's music" title_music_is_heard
check 'the game plays on when its card goes' plays_on_when_the_card_goes
check 'it starts with no card, and takes one that comes' starts_with_no_card_and_takes_a_late_one
check 'with attract sound off, silence flows and a coin key is heard' coin_is_heard_in_the_silence
check 'left and right follow the craft' sound_follows_the_craft
check 'at full volume no sample is clipped' nothing_clips
rm -f $SETTINGS
