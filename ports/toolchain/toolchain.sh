# Builds a static Qt and the C libraries for another platform. Source it from bash, after setup.sh.
# All of it lives outside the checkout, and each step runs again only when its arguments change.

cache=${ATTENTION_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/attention-table-toolchains}
pins=$root/ports/toolchain
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# once STAMP COMMAND...: runs the command unless it has succeeded with the same arguments.
once() {
    local stamp=$cache/stamps/$1
    shift
    mkdir -p "$cache/stamps"
    exec 9>"$stamp.lock" # Another checkout may be at the same step.
    flock 9
    [[ -f $stamp && $(<"$stamp") == "$*" ]] && exec 9>&- && return
    echo "Preparing ${stamp##*/} in $cache" >&2
    # Not in a condition, where bash would stop checking the command's own steps.
    set +e
    (set -e; "$@") >"$stamp.log" 2>&1 </dev/null
    local status=$?
    set -e
    ((status == 0)) || fail "$(tail -n 30 "$stamp.log")" "That failed. All of it is in $stamp.log"
    echo "$*" >"$stamp"
    exec 9>&-
}

# install_conda FOLDER (SPEC SHA256)...
install_conda() {
    command -v micromamba >/dev/null || fail \
        "Debian 12 has neither Qt 6.8's tools nor a recent Emscripten, so they come from conda-forge." \
        "Install micromamba, a single file that needs no administrator, and try again:" \
        "  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    local folder=$1
    shift
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
        --no-deps $(printf '%s %.0s' "$@")
    # micromamba has checked each download against the sum that it records here.
    while (($# > 0)); do
        grep -q "\"sha256\": \"$2\"" "$folder/conda-meta/${1//=/-}.json" ||
            fail "$1 does not have the checksum in conda.txt"
        shift 2
    done
}

# conda_set NAME: installs that set of conda.txt into $cache/NAME.
conda_set() {
    once "$1" install_conda "$cache/$1" \
        $(awk -v set="$1" '!/^#/ && ($3 == set || $4 == set) { print $1, $2 }' "$pins/conda.txt")
}

# unpack_source FOLDER NAME ARCHIVE SHA256 [PATCH_SUM PATCH]
unpack_source() {
    local apt=$cache/apt mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    [[ -n $mirror ]] || fail "The sources come from Debian's archive, and apt knows no mirror of it."
    mkdir -p "$apt/lists/partial" "$apt/$2"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        >"$apt/sources.list"
    local own=(-o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
    cd "$apt/$2"
    rm -f ./*.dsc
    apt-get "${own[@]}" update
    apt-get "${own[@]}" source --download-only --only-source "$2"
    sha256sum --check <<<"$4  $3"
    rm -rf "$1"
    [[ $2 != qt6-* ]] || rm -f "$cache/stamps/$(basename "${1%/sources/*}")-qt" # Build it again.
    mkdir -p "${1%/*}"
    dpkg-source --no-copy --extract ./*.dsc "$1"
    [[ -z ${5:-} ]] || patch -d "$1" -p1 <"$root/ports/$6"
}

# sources PLATFORM NAME...: each platform has its own copy, since ports/PLATFORM/NAME.patch changes it.
sources() {
    local name patch
    for name in "${@:2}"; do
        patch=$1/$name.patch
        once "$1-$name-source" unpack_source "$cache/$1/sources/$name" \
            $(grep "^$name " "$pins/sources.txt") \
            $([[ ! -f $root/ports/$patch ]] || echo "$(md5sum <"$root/ports/$patch" | head -c 32) $patch")
    done
}

# build_qt PLATFORM CONFIGURE_OPTIONS... -- CMAKE_OPTIONS...
build_qt() {
    local here=$cache/$1
    shift
    # With a zlib.h in the prefix, Qt Svg would compile against it and link to Qt's own zlib.
    rm -rf "$here/prefix"
    mkdir -p "$here/build/qt6-base"
    cd "$here/build/qt6-base"
    rm -f CMakeCache.txt
    "$here/sources/qt6-base/configure" -prefix "$here/prefix" -qt-host-path "$cache/qt" -release \
        -optimize-size -static -unity-build -unity-build-batch-size 24 -nomake examples \
        -nomake tests -no-warnings-are-errors "$@" "-DQT_HOST_PATH_CMAKE_DIR=$cache/qt/lib/cmake" \
        -DQT_GENERATE_SBOM=OFF
    cmake --build . --parallel "$jobs"
    cmake --install .
    build_library "$here" qt6-svg "$here/sources/qt6-svg" -DQT_GENERATE_SBOM=OFF
    build_library "$here" qt6-charts "$here/sources/qt6-charts" -DQT_GENERATE_SBOM=OFF
}

# build_library PLATFORM_FOLDER NAME SOURCE CMAKE_OPTIONS...
build_library() {
    "$1/prefix/bin/qt-cmake" -S "$3" -B "$1/build/$2" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        "-DCMAKE_INSTALL_PREFIX=$1/prefix" "${@:4}"
    cmake --build "$1/build/$2" --parallel "$jobs"
    cmake --install "$1/build/$2"
}

# build_libraries PLATFORM C_FLAGS QT_STAMP: the last argument only makes this follow a new Qt.
build_libraries() {
    local here=$cache/$1 flags=-DCMAKE_C_FLAGS=$2 from=$cache/$1/sources
    build_library "$here" libraries "$pins/libraries" "$flags" "-DCSV_SOURCE=$from/libcsv" \
        "-DGIF_SOURCE=$from/giflib" "-DZLIB_SOURCE=$from/zlib"
    build_library "$here" libdeflate "$from/libdeflate" "$flags" \
        -DLIBDEFLATE_BUILD_{SHARED_LIB,GZIP}=OFF
    build_library "$here" libzip "$from/libzip" "$flags" -DLIBZIP_DO_INSTALL=ON \
        -DENABLE_{BZIP2,LZMA,ZSTD,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF \
        -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
    # Libraries of headers alone are copied, so that /usr/include never reaches the cross-compiler.
    mkdir -p "$here/prefix/share/cmake"
    cp -r /usr/include/{eigen3,nlohmann} "$here/prefix/include/"
    cp -r /usr/share/eigen3 "$here/prefix/share/"
    cp -r /usr/share/cmake/nlohmann_json "$here/prefix/share/cmake/"
}

# prepare_sources PLATFORM
prepare_sources() {
    conda_set qt
    sources "$1" qt6-base qt6-svg qt6-charts zlib libzip giflib libdeflate libcsv
}

# prepare_libraries PLATFORM C_FLAGS CONFIGURE_OPTIONS... -- CMAKE_OPTIONS...
prepare_libraries() {
    once "$1-qt" build_qt "$1" "${@:3}"
    once "$1-libraries" build_libraries "$1" "$2" "$(cksum <"$cache/stamps/$1-qt")"
    # Qt builds HarfBuzz's subsetter, but without its header and one of its sources.
    cp -ruT "$cache/$1/sources/qt6-base/src/3rdparty/harfbuzz-ng/src" \
        "$cache/$1/prefix/include/harfbuzz"
    export PKG_CONFIG_{LIBDIR,PATH}="$cache/$1/prefix/lib/pkgconfig"
}

# without FEATURE...: the options of Qt's configure that leave those features out.
without() {
    printf -- '-no-feature-%s ' "$@"
}

# write_licences PLATFORM FILE: the notices of all that is linked in, and the texts that they cite.
write_licences() {
    local notices=("$root/resources/package/copyright") name notice
    for name in qt6-base qt6-svg qt6-charts zlib libzip giflib libdeflate libcsv; do
        notices+=("$cache/$1/sources/$name/debian/copyright")
    done
    if [[ $1 == web ]]; then
        notices+=("$cache/web/sources/libzstd/LICENSE"
            "$EMSDK"/upstream/emscripten/{LICENSE,system/lib/libc/musl/COPYRIGHT}
            "$EMSDK/upstream/emscripten/system/lib/libcxx/LICENSE.TXT"
            /usr/share/doc/fonts-noto-{core,cjk,color-emoji}/copyright)
    else
        notices+=(/usr/share/doc/{mingw-w64-common,gcc-mingw-w64-base}/copyright)
    fi
    for notice in "${notices[@]}" /usr/share/common-licenses/{GPL-{2,3},LGPL-{2.1,3},MPL-2.0,Apache-2.0}; do
        name=${notice#"$root/"} name=${name#"$cache/$1/"*/} name=${name#/usr/share/*/}
        printf '\n======== %s ========\n\n' "${name#upstream/}"
        cat "$notice"
    done >"$2.new"
    cmp -s "$2.new" "$2" && rm "$2.new" || mv "$2.new" "$2"
}
