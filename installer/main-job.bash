# The main job, as a user of an installed package does it. The scripts that try the packages source this file.
# They define `cli` and `window`, which start the two programs in the current folder; `double_click FILE`;
# `accept_file_dialog`; and `shots`, a folder for pictures.

# What any Linux desktop has, and the .tar.gz therefore leaves out.
# shellcheck disable=SC2034 # The scripts that source this file use it.
desktop_packages=libgl1,libegl1,libopengl0,libx11-xcb1,libwayland-client0,libwayland-cursor0,xkb-data,libfontconfig1,fonts-dejavu-core

start_screen() {
    coproc screen { exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null; }
    read -r -u "${screen[0]}" number
    export DISPLAY=:$number
}

# exits_with STATUS COMMAND...
exits_with() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1)) || { echo "FAILED: ${*:2} exited with $status, not $1" >&2 && return 1; }
}

# eventually WHAT COMMAND...
eventually() {
    local deadline=$((SECONDS + 90))
    until "${@:2}"; do
        ((SECONDS < deadline)) || { echo "FAILED: no $1 within 90 s" >&2 && return 1; }
        sleep 0.5
    done
    echo "Seen: $1"
}

screen_shows() {
    timeout 30 import -window root "$shots/$1.png" || return
    convert "$shots/$1.png" -resize 200% -colorspace Gray png:- | OMP_THREAD_LIMIT=1 tesseract - - --psm 11 2>/dev/null |
        grep -E "$2" >/dev/null
}

# see PICTURE TEXT: waits until the screen shows the text.
see() {
    eventually "“$2” in $1.png" screen_shows "$@"
}

# press TITLE KEY...: there is no window manager to give a window the keyboard.
press() {
    xdotool search --sync --onlyvisible --name "$1" windowfocus
    sleep 0.5
    xdotool key --delay 300 "${@:2}"
}

# hall_serves PATH TEXT: whether the lecture hall, on its usual port, has that text in that file.
hall_serves() (
    exec 3<>/dev/tcp/127.0.0.1/8420
    printf 'GET %s HTTP/1.0\r\nHost: localhost\r\n\r\n' "$1" >&3
    grep --quiet "$2" <&3
)

# has_licences FOLDER SOURCE-PACKAGE...
has_licences() {
    local source
    ls "$1"/{GPL-3,LGPL-3,Apache-2.0,fonts}.txt
    tar --list --file "$1/movalab-source.tar.gz" movalab/CMakeLists.txt
    for source in "${@:2}"; do
        test -s "$1/$source.txt"
        grep "snapshot.debian.org/package/$source/" "$1/README.txt"
    done
}

job_on_the_command_line() {
    printf 'Bob owes Alice 100 euros.\r\n\032\r\n' >note.txt
    echo 'Bob owes Alice 900 euros.' >forged.txt
    cli keygen --kind quartic-pi --out bob
    cli sign --key bob.smova note.txt
    cp note.txt.movasig forged.txt.movasig
    exits_with 0 cli check --key bob.smova --signature note.txt.movasig - <note.txt
    exits_with 1 cli check --key bob.smova --signature note.txt.movasig forged.txt
    echo 'café au lait' >passphrase.txt
    cli keygen --kind legendre --bits 512 --passphrase-file passphrase.txt --out locked
    exits_with 2 cli check --key locked.smova --passphrase-file forged.txt --words 'LAWN LOAF' note.txt
    cli sign --key locked.smova --passphrase-file passphrase.txt --out locked.movasig note.txt
    cli bench signing --case legendre/gmp,quartic-pi/fast --seconds 1 --out chart.pdf --out chart.png
    cp chart.png chart.pdf "$shots"
}

# Needs the files that job_on_the_command_line leaves.
job_in_the_window() {
    local main='^MOVA Lab$'
    window &
    see 1-start 'No check without the signer'
    press "$main" ctrl+5 alt+g
    see 2-key 'in your keyring'
    press "$main" alt+s alt+s
    see 3-signed 'Save signature'
    press "$main" alt+c alt+c
    see 4-confirmed 'Confirmed'
    press "$main" ctrl+l alt+l
    see 4-hall 'Only a browser'
    eventually "the hall's page" hall_serves / 'This is a demonstration'
    eventually "the page's verifier" hall_serves /mova/verifier.js 'class Verifier'
    press "$main" alt+l
    press "$main" ctrl+t alt+r
    see 5-timings 'best algorithm'
    sleep 12
    press "$main" alt+e Down Down Return
    accept_file_dialog
    eventually 'the exported chart' test -s timings.png
    cp timings.png "$shots"
    press "$main" ctrl+q
    wait $!

    double_click bob.smova &
    see 6-opened-key 'in your keyring'
    press "$main" ctrl+q
    sleep 2
    double_click forged.txt.movasig &
    see 7-opened-signature 'forged'
    press "$main" alt+c
    see 8-denied 'Denied'
    press "$main" ctrl+q
    sleep 2
}

# open_and_see FILE PICTURE TEXT
open_and_see() {
    double_click "$1" &
    see "${@:2}"
    press '^MOVA Lab$' ctrl+q
    sleep 2
}

# A lesson, and homework from the class list to the gradebook. Each new kind of file is opened by a double click.
jobs_of_a_course() {
    printf '# Colours of our own\n\n## A first page\nshow: {"panel": "grid"}\nEvery unit has a colour.\n' >own.movalesson
    open_and_see own.movalesson 9-lesson 'Every unit has a colour'
    cli lesson export only-the-signer --language fr --out slides.pdf
    cp slides.pdf "$shots"

    printf 'name,id\r\nAlice,001\r\nBob,002\r\n' >class.csv
    cli homework make --roster class.csv --seed 'the trial of a package' --out homework
    cp homework/all-sheets.pdf "$shots"
    cp homework/tasks/*Alice.movatask alice.movatask
    open_and_see alice.movatask 10-task 'Every blank takes one whole number'
    cp "$project/tests/samples/v1/alice.movaanswer" .
    open_and_see alice.movaanswer 11-answers 'Every blank takes one whole number'
    cli homework mark --assignment homework --out grades.csv homework/answer-key.csv
    grep Bob grades.csv
}
