attention_library(attention_render render_headers . attention_io Qt6::Gui)
target_link_libraries(attention_render PRIVATE Qt6::Charts Qt6::Svg attention_fonts)

find_package(GIF 5 REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(attention_render PRIVATE GIF::GIF PkgConfig::libdeflate)

# For subsets of fonts. A static Qt has HarfBuzz in it, and a second copy would clash with that.
if(TARGET Qt6::BundledHarfbuzz)
    set(harfbuzz ${QT6_INSTALL_PREFIX}/include/harfbuzz)
    add_library(harfbuzz_subset STATIC ${harfbuzz}/graph/gsubgpos-context.cc) # Qt leaves it out.
    target_compile_options(harfbuzz_subset PRIVATE -w)
    target_include_directories(harfbuzz_subset SYSTEM INTERFACE ${harfbuzz})
    target_link_libraries(attention_render PRIVATE
        Qt6::BundledHarfbuzz harfbuzz_subset Qt6::BundledHarfbuzz)
else()
    pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz-subset)
    target_link_libraries(attention_render PRIVATE PkgConfig::harfbuzz)
endif()
