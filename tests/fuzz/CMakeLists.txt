# With ATTENTION_FUZZ, each fuzz_*.cpp is a libFuzzer program. Other builds only compile them, so
# that they are linted and keep up with the code they call.
option(ATTENTION_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    if(ATTENTION_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE attention_io $<TARGET_NAME_IF_EXISTS:attention_model>)
    target_precompile_headers(${name} REUSE_FROM core_headers)
    add_dependencies(fuzzers ${name})
endforeach()

if(ATTENTION_FUZZ)
    # The kernels parse nothing, and instrumented Eigen would take most of the fuzzers' time.
    target_compile_options(attention_kernels PRIVATE -fno-sanitize=all -g0)
endif()
