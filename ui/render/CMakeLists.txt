attention_library(attention_render render_headers . attention_io Qt6::Gui)
target_link_libraries(attention_render PRIVATE Qt6::Charts Qt6::Svg attention_fonts)

find_package(GIF 5 REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(attention_render PRIVATE GIF::GIF PkgConfig::libdeflate)
