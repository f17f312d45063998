attention_library(attention_io core_headers . attention_core)
target_link_libraries(attention_io PRIVATE nlohmann_json::nlohmann_json attention_examples)

pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)
target_include_directories(attention_io SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
target_link_libraries(attention_io PRIVATE PkgConfig::libzip PkgConfig::libdeflate ${LIBCSV_LIBRARY})
