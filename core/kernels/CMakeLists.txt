# The only code that sees Eigen. On x86-64 the same sources are built again for newer processors:
# on Linux into glibc-hwcaps/, where the loader picks the best one at start; on Windows into the
# program itself, which chooses.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)

# kernel_build(NAME LIBRARY_TYPE SOURCES COMPILE_OPTIONS...)
function(kernel_build name type files)
    add_library(${name} ${type} ${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE Eigen3::Eigen)
    target_compile_options(${name} PRIVATE ${ARGN})
    if(NOT MSVC)
        # Eigen is unusably slow unoptimised, and g++ 12 misjudges its own AVX-512 headers.
        target_compile_options(${name} PRIVATE $<IF:$<CONFIG:Debug>,-O1,-O3> -fno-trapping-math
            $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-uninitialized>)
    endif()
endfunction()

function(shared_kernels name folder)
    kernel_build(${name} SHARED "${sources}" ${ARGN})
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME attention-kernels
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder})
    install(TARGETS ${name} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/attention-table/${folder})
endfunction()

if(MINGW)
    include(${PROJECT_SOURCE_DIR}/ports/windows/kernels/Kernels.cmake)
elseif(EMSCRIPTEN OR WIN32)
    kernel_build(attention_kernels STATIC "${sources}")
else()
    shared_kernels(attention_kernels "")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"
   AND CMAKE_BUILD_TYPE STREQUAL "Release")
    foreach(level v3 v4)
        shared_kernels(attention_kernels_${level} glibc-hwcaps/x86-64-${level} -march=x86-64-${level})
        set_target_properties(attention_kernels_${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        add_dependencies(attention_kernels attention_kernels_${level})
    endforeach()
endif()
