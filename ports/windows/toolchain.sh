# A static Qt for Windows, built with MinGW. Source it from bash, after setup.sh.

source "$root/ports/toolchain/toolchain.sh"

prepare_sources windows

# Qt 6.8 speaks to screen readers through headers that Debian 12's MinGW has only in part.
sources windows mingw-w64
cp -u "$cache"/windows/sources/mingw-w64/mingw-w64-headers/include/uiautomation*.h \
    "$cache/windows/sources/qt6-base/src/plugins/platforms/windows/"

# Qt remembers this file's path, so it must outlive the checkout.
cmp -s {"$root/ports","$cache"}/windows/mingw.cmake ||
    cp "$root/ports/windows/mingw.cmake" "$cache/windows/"

# Leave out no more than this: without datetimeedit, the print dialog vanishes without a word.
prepare_libraries windows "" \
    -xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32- -static-runtime \
    -no-opengl -schannel -no-openssl \
    $(without sql xml dbus concurrent vulkan pkg-config tabletevent stack_clash_protection) \
    -- "-DCMAKE_TOOLCHAIN_FILE=$cache/windows/mingw.cmake" \
    "-DTOOLCHAIN_SUM=$(md5sum <"$root/ports/windows/mingw.cmake" | head -c 32)" # For the stamp alone.
