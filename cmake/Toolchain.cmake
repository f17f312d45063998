# Compiler settings, and the helper that turns a folder into a library.

set(ATTENTION_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(ATTENTION_SANITIZERS)
    add_compile_options(-fsanitize=${ATTENTION_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${ATTENTION_SANITIZERS})
endif()
add_compile_definitions(QT_NO_KEYWORDS)
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions -msimd128)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    if(HAVE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# Parsing Qt's headers is most of a file's compile time, so each set is parsed once.
function(attention_header_set name module)
    set(source ${PROJECT_BINARY_DIR}/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(${name} OBJECT ${source})
    target_link_libraries(${name} PRIVATE Qt6::${module})
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

# attention_library(NAME HEADER_SET FOLDERS DEPENDENCIES...): those folders' files as one library.
function(attention_library name headers folders)
    list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE units)
    list(TRANSFORM folders APPEND /*.h)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${units} ${folders})
    if(EMSCRIPTEN) # A browser has no pretrained models.
        list(FILTER sources EXCLUDE REGEX "/(model/(\\./)?hub|ui/models)/")
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_precompile_headers(${name} REUSE_FROM ${headers})
    # Otherwise CMake 3.25 does not run moc on a header that appears in an existing build.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
endfunction()
