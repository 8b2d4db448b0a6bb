#!/usr/bin/env bats
# The recorded run of the atoll. After a change to the rules or the stage, record it afresh.

load common

@test "the recorded run clears the stage without a loss, and ends at the title" {
    headless --replay "$ROOT/tests/replays/atoll.replay" --fast --ticks 6300 --trace trace.json
    [[ $(jq -r .phase trace.json | uniq | xargs) == 'attract flight tally gameover attract' ]]
    [[ $(jq -c 'select(.phase == "tally") | [.players[].lives]' trace.json | uniq) == '[3,3]' ]]
}
