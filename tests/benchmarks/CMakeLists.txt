# One program per bench_*.cpp, in benchmarks/ of the build folder.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS bench_*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    target_link_libraries(${name} PRIVATE attention_model attention_ui)
    target_precompile_headers(${name} REUSE_FROM widget_headers)
    add_dependencies(benchmarks ${name})
endforeach()
