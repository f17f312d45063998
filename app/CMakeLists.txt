file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
add_library(attention_commands STATIC ${sources})
target_link_libraries(attention_commands PUBLIC attention_ui attention_model)
target_precompile_headers(attention_commands REUSE_FROM widget_headers)

add_executable(attention-table main.cpp)
target_link_libraries(attention-table PRIVATE attention_commands)
target_precompile_headers(attention-table REUSE_FROM widget_headers)
# Never built here; it gives clang-tidy the flags for that file.
add_library(browser_main OBJECT EXCLUDE_FROM_ALL browser_main.cpp)
target_link_libraries(browser_main PRIVATE attention_ui)
set_source_files_properties(main.cpp browser_main.cpp PROPERTIES COMPILE_DEFINITIONS
    ATTENTION_VERSION="${PROJECT_VERSION}")
