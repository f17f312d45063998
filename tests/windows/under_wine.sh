# Usage: bash under_wine.sh BUILD_FOLDER INSTALLER JOBS, on an X display. scripts/windows runs it.
# In a new Wine prefix: installs, uses and uninstalls the program, then runs the Qt tests.
set -euo pipefail

out=$1 installer=$2 jobs=$3
data=$(cd "$(dirname "$0")/../data" && pwd)

# Wine links its Documents into HOME, and would add to the menus there.
export HOME=$out/wine WINEPREFIX=$out/wine/prefix LC_ALL=C.UTF-8 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset "${!XDG_@}" WAYLAND_DISPLAY
rm -rf "$HOME"
mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wine winecfg -v win10 >"$HOME/start.log" 2>&1

# check WHAT COMMAND...
check() {
    if "${@:2}"; then
        echo "Passed: $1"
    else
        echo "FAILED: $1" >&2
        exit 1
    fi
}

soon() {
    for _ in {1..120}; do
        "$@" >/dev/null && return
        sleep 0.5
    done
    return 1
}

wine() { timeout 60 wine "$@"; }
same() { diff <(echo "$1") <(echo "$2"); }
holds() { [[ $1 == *"$2"* ]] || { echo "$1" >&2 && false; }; }
fails() { ! "$@"; }
registry() { wine reg export "$1" 'C:\keys.reg' /y >/dev/null && iconv -f UTF-16 "$drive/keys.reg"; }
shared_settings() { registry 'HKCU\Environment' && registry 'HKCU\Software\Classes'; }
window() { xdotool search --onlyvisible --name "$1"; }
no_files_left() { ! find "$drive" -iname '*attention*' | grep .; }
no_keys_left() { ! registry HKCU | grep -i attention; }

drive=$WINEPREFIX/drive_c
installed=$(echo "$drive"/users/*/AppData/Local)/Programs/Attention\ Table
work=$drive/Übung\ 小明
mkdir "$work"
cp "$data/dinner.json" "$work/ужин.json"
cp "$data/awkward-names.json" "$work/имена.json"
cd "$work"

# What other programs have set must survive: a long Path, and their claims on .json.
wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /f \
    /d "$(printf '%%SystemDrive%%\\tool-%d;' {1..100})" >/dev/null
wine reg add 'HKCU\Software\Classes\.json' /ve /d Editor.Json /f >/dev/null
wine reg add 'HKCU\Software\Classes\.json\OpenWithProgids' /v Editor.Json /f >/dev/null
before=$(shared_settings)

check "it installs" wine "$installer" /S
check "it installs over itself" wine "$installer" /S
check "it holds what the zip holds" diff -r -x uninstall.exe "${installer%-setup.exe}" "$installed"
check "it is listed in Apps" holds \
    "$(registry 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall')" '"DisplayName"="Attention'
check ".json keeps its default program" holds "$(shared_settings)" '@="Editor.Json"'

check "its folder is added to Path" holds "$(wine reg query 'HKCU\Environment')" 'Attention Table;'
export WINEPATH=$(wine winepath --windows "$installed") # Wine reads only the start of so long a Path.

wine cmd /c 'attention-table compute ужин.json --stage weights --decimals 3 >weights.csv'
check "a shell finds the command, and its numbers are right" same "$(cat weights.csv)" "\
,Alex,Emma,Daniel
Alex,0.930,0.046,0.024
Emma,0.427,0.186,0.388
Daniel,0.118,0.138,0.744"
check "a shell sees a mistake" same 2 "$(wine cmd /c attention-table comptue 2>/dev/null; echo $?)"

wine cmd /c 'attention-table export имена.json --figure weights -o a.pdf'
wine cmd /c 'attention-table worksheet ужин.json -o b.pdf --key c.pdf'
check "a figure's PDF holds its text" holds "$(pdftotext a.pdf - 2>&1)" "小明"
check "a worksheet's PDF holds its text" holds "$(pdftotext b.pdf - 2>&1)" "Emma"
wine cmd /c 'attention-table share ужин.json -o lesson.html'
# Less the other languages.
check "Share finds the player" test "$(stat -c %s lesson.html)" -ge $(($(stat -c %s "$installed/player.html") * 3 / 4))

wine start /unix "$(find "$drive/users" -name 'Attention Table.lnk')"
check "the Start menu opens the window" soon window 'Attention Table$'
wine taskkill /im attention-table.exe >/dev/null # Without /f, this asks it to close.
check "the window closes" soon fails window 'Attention Table$'
# Wine's shell overlooks a user's own file types, so this does what the type says.
program=$(wine reg query 'HKCU\Software\Classes\AttentionTable.Scene\shell\open\command' |
    sed -n 's/.*"\(.*\)" "%1".*/\1/p')
wine "$program" 'C:\Übung 小明\ужин.json' 2>/dev/null &
opened=$!
check "the file type opens a scene" soon window '[.]json'
sleep 2
import -window "$(window '[.]json')" "$HOME/window.png"
check "the window is drawn" test "$(identify -format %k "$HOME/window.png")" -gt 200
check "it is not replaced while it runs" fails wine "$installer" /S
wine taskkill /im attention-table.exe >/dev/null
check "the program ends well" wait $opened

wine "$installed/uninstall.exe" /S /PURGE # It goes on in a copy of itself.
soon no_keys_left || true
check "uninstalling leaves no setting" no_keys_left
soon no_files_left || true
check "uninstalling leaves no file" no_files_left
check "other programs' settings are as they were" same "$before" "$(shared_settings)"

# Without a display Qt sees only this folder's fonts, and no collections. Wine drops QT_ variables,
# and renames these.
mkdir "$HOME/fonts"
for font in Noto{Sans{,Arabic,Hebrew,Devanagari,Bengali,Tamil,Thai,Ethiopic,Math,CJK}-Regular,ColorEmoji}; do
    ln -s "$(find /usr/share/fonts -name "$font.*")" "$HOME/fonts/$font.ttf"
done
export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR=Z:$HOME/fonts WINEQT_FORCE_STDERR_LOGGING=1
ctest --test-dir "$out" --parallel "$jobs" --output-on-failure --no-tests=error
