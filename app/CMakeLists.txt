find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
add_library(attention_commands STATIC ${sources})
target_link_libraries(attention_commands PUBLIC attention_ui attention_model PRIVATE CLI11::CLI11)
target_precompile_headers(attention_commands REUSE_FROM widget_headers)

add_executable(attention-table main.cpp)
target_link_libraries(attention-table PRIVATE attention_commands)
target_precompile_headers(attention-table REUSE_FROM widget_headers)
# Never built here; it gives clang-tidy the flags for that file.
add_library(browser_main OBJECT EXCLUDE_FROM_ALL browser_main.cpp)
target_link_libraries(browser_main PRIVATE attention_ui)
set_source_files_properties(main.cpp browser_main.cpp PROPERTIES COMPILE_DEFINITIONS
    ATTENTION_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # Parsing a few arguments takes no time, while optimising CLI11 takes a lot.
    set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
        SKIP_PRECOMPILE_HEADERS ON)
endif()
