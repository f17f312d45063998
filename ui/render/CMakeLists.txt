attention_library(attention_render render_headers . attention_io Qt6::Gui)
target_link_libraries(attention_render PRIVATE Qt6::Charts Qt6::Svg attention_fonts)

find_package(GIF 5 REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(attention_render PRIVATE GIF::GIF PkgConfig::libdeflate)

# For subsets of fonts. A static Qt has HarfBuzz in it, and a second copy would clash with that.
if(TARGET Qt6::BundledHarfbuzz)
    target_include_directories(attention_render SYSTEM PRIVATE ${QT6_INSTALL_PREFIX}/include/harfbuzz)
    target_link_libraries(attention_render PRIVATE Qt6::BundledHarfbuzz)
else()
    pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz-subset)
    target_link_libraries(attention_render PRIVATE PkgConfig::harfbuzz)
endif()
