# Emscripten, and a Qt for the browser without what the program does not use: every student
# downloads it. Source it from bash, after setup.sh.

source "$root/ports/toolchain/toolchain.sh"

conda_set emscripten
prepare_sources web

# Qt expects the layout of Emscripten's own installer.
export EMSDK=$cache/web/emsdk EMSDK_PYTHON=/usr/bin/python3 PATH=$PATH:$cache/emscripten/bin
mkdir -p "$EMSDK/upstream"
ln -sfn "$cache"/emscripten/lib/emscripten-* "$EMSDK/upstream/emscripten"
echo "EMSCRIPTEN_ROOT = emsdk_path + '/upstream/emscripten'" >"$EMSDK/.emscripten"

# The program brings its own fonts, and Qt's would add a megabyte.
find "$cache/web/sources/qt6-base/src/3rdparty/wasm" -name '*.ttf' -size +0 -exec truncate -s 0 {} +

# cut_font FILE NAME CHARACTERS: without the alternative shapes, which the program never asks for.
cut_font() {
    mkdir -p "$cache/web/fonts"
    /usr/bin/python3 -m fontTools.subset "/usr/share/fonts/$1" "--unicodes=$3" --no-hinting \
        --desubroutinize --notdef-outline --name-IDs='*' --layout-features=ccmp,kern,mark,mkmk,locl \
        --drop-tables+=MATH "--output-file=$cache/web/fonts/$2"
}
for font in Inter-{Regular,SemiBold}.otf; do
    once "web-$font" cut_font "opentype/inter/$font" "$font" 0-DFFF,F900-FFFF
done
once web-math cut_font opentype/stix-word/STIXMath-Regular.otf STIXMath-Regular.otf 0-1FFFF
# Raised letters such as the T of a transpose, which a desktop takes from the system's fonts.
once web-raised cut_font truetype/noto/NotoSans-Regular.ttf raised.ttf 20,1D2C-1D6A,1DBB

# Browsers unpack only gzip by themselves, which would make the page a fifth larger.
sources web libzstd
once web-unpacker emcc -O2 -msimd128 -mbulk-memory --no-entry -sINITIAL_MEMORY=64MB -sMALLOC=emmalloc \
    -DZSTD_STRIP_ERROR_STRINGS -DZSTD_TRACE=0 -DHUF_FORCE_DECOMPRESS_X1 \
    -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT \
    -sEXPORTED_FUNCTIONS=_malloc,_ZSTD_createDStream,_ZSTD_decompressStream,_ZSTD_isError \
    "$cache"/web/sources/libzstd/lib/{common,decompress}/*.c -o "$cache/web/unpacker.wasm"

prepare_libraries web "-fwasm-exceptions -msimd128" \
    -platform wasm-emscripten -feature-wasm-exceptions -feature-wasm-simd128 \
    $(without thread network printsupport sql xml dbus concurrent testlib vulkan \
        mimetype-database jalalicalendar islamiccivilcalendar hijricalendar \
        raster-fp raster-64bit ico gif movie imageformat_bmp imageformat_ppm imageformat_xbm \
        textodfwriter textmarkdownwriter systemtrayicon undocommand \
        effects calendarwidget colordialog fontdialog fontcombobox \
        errormessage wizard mdiarea dockwidget lcdnumber dial toolbox splashscreen columnview \
        commandlinkbutton keysequenceedit datawidgetmapper \
        sha3-fast trivial_auto_var_init_pattern) --
