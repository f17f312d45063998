# What makes the program a Windows program, and the parts of its installer that are built.

enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/installer)
file(MAKE_DIRECTORY ${made})

set(icon ${made}/icon.ico)
set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/attention-table.svg)
add_custom_command(OUTPUT ${icon} ${made}/side.bmp ${made}/header.bmp
    COMMAND bash ${here}/pictures.sh ${drawing}
    DEPENDS ${drawing} ${here}/pictures.sh WORKING_DIRECTORY ${made} VERBATIM)
configure_file(${here}/program.rc.in program.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/program.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${here}/program.manifest")
add_library(program_resources OBJECT ${PROJECT_BINARY_DIR}/program.rc)

target_link_libraries(attention-table PRIVATE program_resources)
target_link_options(attention-table PRIVATE -mwindows) # No console. MinGW still starts at main().
qt_import_plugins(attention-table INCLUDE Qt6::QOffscreenIntegrationPlugin
    EXCLUDE_BY_TYPE styles networkinformation generic)

# The static Qt and libzip do not name all that they need.
target_link_options(attention_core INTERFACE -fstack-protector-strong)
target_link_libraries(attention_io PRIVATE ${QT6_INSTALL_PREFIX}/lib/libz.a)

# GNU ld takes 40 seconds over each program. Debian's MinGW overlooks -fuse-ld, hence a specs file.
# The stack is as deep as on Linux.
set(specs ${PROJECT_BINARY_DIR}/lld.specs)
file(CONFIGURE OUTPUT ${specs} CONTENT "*linker:\nld.lld\n")
target_link_options(attention_core INTERFACE
    -specs=${specs} -fno-use-linker-plugin -s LINKER:--stack,8388608)

add_library(thread_exit OBJECT ${here}/thread_exit.cpp)
target_link_libraries(attention_core INTERFACE $<TARGET_OBJECTS:thread_exit>)
add_dependencies(attention_core thread_exit)

add_executable(launcher ${here}/launcher.cpp)
set_target_properties(launcher PROPERTIES OUTPUT_NAME attention-table SUFFIX .com)
add_dependencies(attention-table launcher)

add_library(user_path MODULE ${here}/installer/user_path.cpp)
set_target_properties(user_path PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${made})

foreach(target launcher user_path)
    target_link_options(${target} PRIVATE -static -s LINKER:--gc-sections)
endforeach()
