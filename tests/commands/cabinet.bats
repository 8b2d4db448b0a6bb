#!/usr/bin/env bats
# What a running cabinet keeps, what it reports, and how it takes a reload.

# shellcheck source=tests/commands/clients.bash
source "$BATS_TEST_DIRNAME/clients.bash"

books_say() { [[ $(ctl --json books | jq -c "$1") == "$2" ]]; }
power_cut() { stop_daemon KILL || rm "$SOCKET"; }
fingerprint() { find "$1" -printf '%p %T@ %C@ %s\n' | sort && cat "$1"/* | md5sum; }

# start_as_service OPTION...: with a stand-in for systemd, which writes what it hears to "heard".
start_as_service() {
    socat -u "UNIX-RECV:$XDG_RUNTIME_DIR/notify" CREATE:heard 3>&- &
    SCOPE=$!
    eventually test -S "$XDG_RUNTIME_DIR/notify"
    NOTIFY_SOCKET=$XDG_RUNTIME_DIR/notify start_daemon "$@"
}

@test "cabinet: a game cut short gives its credit back, once" {
    start_daemon --state-dir state
    ctl press service service start
    eventually books_say '.lifetime | [.coins, .credits_service, .plays]' '[0,2,1]'
    power_cut
    start_daemon --state-dir state
    holds '.credits == 2'
    ctl press start
    eventually books_say .lifetime.plays 2
    power_cut
    start_daemon --state-dir state
    holds '.credits == 1'
    books_say .lifetime.credits_refunded 1
}

@test "cabinet: a clean stop keeps the last tick's credit, and the game's" {
    start_daemon --state-dir state
    ctl press service start service
    stop_daemon
    start_daemon --state-dir state
    holds '.credits == 2'
    books_say '.lifetime | [.credits_service, .plays, .games]' '[2,1,1]'
}

@test "cabinet: a run that is not live leaves the state folder alone, and still answers" {
    start_daemon --state-dir state
    ctl press service
    stop_daemon
    fingerprint state >before
    printf '%s\n' 'gyrelift-replay 1' '0 1 coin' '1 1 -' >coin.replay
    for how in --replay=coin.replay --autopilot=novice --scene=stage1; do
        start_daemon --state-dir state "$how"
        ctl press service
        holds '.live == false'
        books_say '[.coins, .lifetime.credits_service]' '[0,0]'
        ctl config set game.lives 7
        run -1 ctl backup saved
        stop_daemon
    done
    fingerprint state | cmp - before
    headless --state-dir absent --scene stage1 --ticks 1
    [[ ! -e absent ]]
}

@test "cabinet: nothing is written through a whole attract cycle" {
    start_daemon --state-dir state
    ctl pause
    fingerprint state >before
    ctl step 5400
    ctl service && ctl press down up && ctl service leave && ctl resume
    stop_daemon KILL || true
    fingerprint state | cmp - before
}

@test "cabinet: under systemd SIGHUP reloads, and the game goes on" {
    printf '[coins]\nfree_play = no\n' >live.conf
    start_as_service --config live.conf
    ctl press service start
    printf '[coins]\nfree_play = yes\n[game]\nlives = 1\n' >live.conf
    kill -HUP "$DAEMON"
    [[ $(ctl config get coins.free_play) == yes ]]
    ctl press 2 start
    holds '.phase == "flight" and (.players | map(.lives) == [3, 3])'
    reloaded() { tr -d '\n' <heard | grep -qE 'RELOADING=1MONOTONIC_USEC=[0-9]+.*READY=1'; }
    eventually reloaded
    stop_daemon
}

@test "cabinet: faults and notes show in the status, readable and JSON, and for systemd" {
    printf '[game]\nlives = 4\nlifes = 5\n' >bad.conf
    touch file
    start_as_service --config bad.conf --state-dir file
    run -1 ctl config set game.lives 6
    run -0 ctl status
    grep -E '^fault +bad.conf:3: .*game.lives' <<<"$output"
    grep -E '^fault +cannot save to file' <<<"$output"
    grep -E '^note +bad.conf:2: .*overridden' <<<"$output"
    holds '(.faults | length) == 2 and (.notes | length) == 1 and .store.state == "failing"'
    eventually grep -q 'FAULT: cannot save.*FAULT: bad.conf:3.*note: bad.conf:2' heard
    [[ $(ctl press service start) == flight ]]
}

@test "cabinet: a store that is out of reach at the start brings its settings when it comes" {
    start_daemon --state-dir away
    ctl config set coins.per_credit 3
    stop_daemon
    ln -s mounted/state state
    touch mounted
    start_daemon --state-dir state
    holds '.store.state == "failing"'
    mkdir disk && mv away disk/state && ln -sf disk mounted
    is_dear() { [[ $(ctl config get coins.per_credit) == 3 ]]; }
    eventually is_dear
}

@test "cabinet: a state folder in memory is warned of" {
    [[ $(stat -f -c %T /dev/shm) == tmpfs ]] || skip 'there is no tmpfs to try'
    ln -s "$(mktemp -d /dev/shm/gyrelift-XXXXXX)" state
    start_daemon --state-dir state
    run ctl status
    stop_daemon
    rm -r "$(readlink state)"
    [[ $output == *'fault '*'will not survive a reboot'* ]]
}

@test "cabinet: quiet hours silence the attract cycle while they last" {
    # The wall clock says twelve-something.
    export TZ=NOON$(($(date -u +%-H) - 12))
    is_silent() { (($(tail -c +45 "$1" | tr -d '\0' | wc -c) == 0)); }
    sound_of() { headless --ticks 60 --fast --sound "$1" --set "sound.quiet_from=$2" \
        --set "sound.quiet_until=$3"; }
    sound_of within.wav 11:00 14:00
    sound_of outside.wav 14:00 11:00
    is_silent within.wav
    run -1 is_silent outside.wav
}

@test "cabinet: press holds for exactly its ticks, at either seat, and never gives a coin" {
    start_daemon --record pressed.replay
    local tick
    tick=$(ctl --json pause | jq .tick)
    ctl press 2 Up+fire:5 bomb
    holds ".paused and .tick == $tick + 8"
    for words in coin 'fire coin' 3\ fire 2 fire:0 fire:3601 fire+ jump; do
        # shellcheck disable=SC2086 # they are words
        run -2 ctl press $words
    done
    stop_daemon
    diff <(grep '^[0-9]' pressed.replay) <(printf '%s\n' "$tick 2 up fire" "$((tick + 5)) 2 -" \
        "$((tick + 6)) 2 bomb" "$((tick + 7)) 2 -")
}

@test "cabinet: reset-bindings forgets the saved ones, and --csv is only for tables" {
    mkdir state
    cp "$ROOT/tests/storage/schema-1.db" state/gyrelift.db
    start_daemon --state-dir state
    ctl backup before.db
    ctl reset-bindings
    ctl backup after.db
    sqlite3 before.db .dump | grep -q "'bindings'"
    run -1 grep "'bindings'" <(sqlite3 after.db .dump)
    run -2 ctl --csv status
    run -2 ctl --csv --json books
}
