# shellcheck shell=bash
# What the tests of gyrectl, gyrescope and scripts/play share.

# shellcheck source=tests/commands/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

setup() {
    common_setup
    export TMPDIR=$XDG_RUNTIME_DIR/tmp
    mkdir "$TMPDIR"
    unset TMUX COLORTERM
    SCOPE=
}

teardown() {
    if [[ $SCOPE ]] && ! is_gone "$SCOPE"; then
        kill -KILL "$SCOPE" || true
    fi
    term kill-server 2>/dev/null || true
    common_teardown
}

ctl() { gyrectl --socket "$SOCKET" "$@"; }
field() { ctl --json status | jq -r "$1"; }
# holds CONDITION: whether a jq condition is true of the daemon's status.
holds() { [[ $(field "$1" 2>/dev/null) == true ]]; }
is_gone() { [[ $(state_of "$1") == @(|Z) ]]; }
state_of() { sed -n 's/^State:\s*\(.\).*/\1/p' "/proc/$1/status" 2>/dev/null; }

# A tmux server of the test's own is the terminal.
term() { tmux -u -S "$XDG_RUNTIME_DIR/tmux" -f /dev/null "$@" 3>&-; }
screen_has() { term capture-pane -p -J | grep -qE -- "$1"; }
screen_lacks() { ! screen_has "$1"; }
type_line() { term send-keys -l "$1" && term send-keys Enter; }

# A hang-up sends SIGCONT, which can leave LeakSanitizer spinning for ever as a program exits.
expect_hang_up() { export ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0; }

# Opens a shell there. Its prompt shows the last exit status, as in "[0]".
open_terminal() {
    term new-session -d -x "${1:-80}" -y "${2:-24}" \
        env PATH="$PATH" PS1='[$?] ' HISTFILE=/dev/null bash --norc --noprofile
    eventually screen_has '^\[0\]'
    type_line 'stty -g >modes.before'
    eventually test -s modes.before
}

# Fails unless the terminal is as it was, with nothing typed into its shell.
assert_restored() {
    eventually screen_lacks 'Enter start.*5 credit|P resume'
    eventually cursor_follows_prompt
    [[ $(term display -p '#{alternate_on}#{cursor_flag}#{wrap_flag}') == 011 ]]
    rm -f modes.after
    type_line 'stty -g >modes.after'
    eventually test -s modes.after
    cmp modes.before modes.after
}

cursor_follows_prompt() { term capture-pane -p | grep . | tail -n 1 | grep -qE '\[[0-9]+\] *$'; }
