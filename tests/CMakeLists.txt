find_package(Qt6 REQUIRED COMPONENTS Test)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes a widget looked up by a temporary name for a reference into that name.
    add_compile_options(-Wno-dangling-reference)
endif()

if(WIN32)
    include(${PROJECT_SOURCE_DIR}/ports/windows/Tests.cmake)
endif()

# Optimising the tests' own code would double their build, and save only seconds of their run.
set(unoptimised $<$<AND:$<CONFIG:Release>,$<PLATFORM_ID:Linux>>:-O0>)

attention_header_set(test_headers Test <optional> <random> <QTemporaryDir> <QTest>)
target_compile_options(test_headers PRIVATE ${unoptimised})

# attention_tests(FOLDER HEADER_SET LIBRARIES...): one test program per FOLDER/tst_*.cpp.
function(attention_tests folder headers)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        if(name IN_LIST tests_left_out)
            continue()
        endif()
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        target_compile_options(${name} PRIVATE ${unoptimised})
        target_precompile_headers(${name} REUSE_FROM ${headers})
        # This file is empty for a test, and loading the headers for it takes a second.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        if(WIN32)
            qt_import_plugins(${name} INCLUDE Qt6::QOffscreenIntegrationPlugin)
        endif()
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data)
        set_tests_properties(${name} PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en")
    endforeach()
endfunction()

foreach(folder base scene ops graph teach lesson io)
    attention_tests(core/${folder} test_headers attention_io)
endforeach()

attention_tests(core/model test_headers attention_model)
add_dependencies(tst_model_commands attention-table)

attention_header_set(window_test_headers Test <optional> <random> <variant> <QtWidgets> <QTest>)
target_link_libraries(window_test_headers PRIVATE Qt6::Widgets)
target_compile_options(window_test_headers PRIVATE ${unoptimised})
attention_tests(ui/render window_test_headers attention_render Qt6::Widgets)
foreach(folder state canvas workspace import export models presenter lessons shell browser)
    attention_tests(ui/${folder} window_test_headers attention_ui)
endforeach()
add_dependencies(tst_recovery attention-table)

attention_tests(app test_headers attention_io)
add_dependencies(tst_commands attention-table)
add_dependencies(tst_export_commands attention-table)

if(WIN32)
    attention_tests(windows window_test_headers attention_ui)
    add_dependencies(tst_windows attention-table)
    foreach(name tst_attention tst_model)
        add_test(NAME ${name}_plain COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data)
        set_tests_properties(${name}_plain PROPERTIES TIMEOUT 600 ENVIRONMENT ATTENTION_PLAIN_KERNELS=1)
    endforeach()
    return() # What follows is about Linux, or is a tool for work there.
endif()

add_executable(probe_model core/model/probe_model.cpp) # For scripts/compare-models.
target_link_libraries(probe_model PRIVATE attention_model)
target_precompile_headers(probe_model REUSE_FROM core_headers)
set_target_properties(probe_model PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    attention_tests(ui/platform test_headers attention_core Qt6::DBus)
    add_dependencies(tst_desktop attention-table)

    # scripts/translations checks the sources, and makes the language that tst_pseudo_language loads.
    attention_tests(translation window_test_headers attention_commands)
    target_compile_definitions(tst_pseudo_language PRIVATE
        PSEUDO_LANGUAGE="${CMAKE_CURRENT_BINARY_DIR}/translation/pseudo.qm")
    target_link_libraries(tst_pseudo_language PRIVATE ${CMAKE_DL_LIBS})

    add_dependencies(tst_languages attention-table)

    add_test(NAME translation_checks COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/translation/test_checks.py)
    set_tests_properties(translation_checks PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts)
    add_test(NAME translatable_sources COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check
             --pseudo ${CMAKE_CURRENT_BINARY_DIR}/translation)
    set_tests_properties(translatable_sources PROPERTIES FIXTURES_SETUP pseudo_language TIMEOUT 60)
    set_tests_properties(tst_pseudo_language PROPERTIES FIXTURES_REQUIRED pseudo_language)
endif()

if(TARGET attention_kernels_v3)
    attention_tests(core/kernels test_headers attention_core)
    add_dependencies(tst_kernel_builds tst_attention tst_explain tst_figures tst_model)
endif()

add_subdirectory(threads)
if(NOT ATTENTION_SANITIZERS) # Timings under a sanitizer mean nothing.
    add_subdirectory(benchmarks)
endif()
add_subdirectory(fuzz)
