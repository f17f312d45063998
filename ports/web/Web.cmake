# The program as WebAssembly. scripts/web builds it.

attention_resources(page_resources page ${ATTENTION_LICENCES} ${ATTENTION_FONT_DIR}/raised.ttf)

add_executable(attention-table app/browser_main.cpp)
target_compile_definitions(attention-table PRIVATE ATTENTION_VERSION="${PROJECT_VERSION}")
target_link_libraries(attention-table PRIVATE attention_ui page_resources)
qt_import_plugins(attention-table INCLUDE_BY_TYPE imageformats Qt6::QJpegPlugin
    EXCLUDE_BY_TYPE iconengines)
target_link_libraries(attention_io PRIVATE ${QT6_INSTALL_PREFIX}/lib/libz.a) # For libzip.
set_target_properties(attention-table PROPERTIES
    QT_WASM_EXPORT_NAME createQtAppInstance QT_WASM_INITIAL_MEMORY 64MB QT_WASM_MAXIMUM_MEMORY 2GB)
target_link_options(attention-table PRIVATE -sENVIRONMENT=web
    -sDYNAMIC_EXECUTION=0 -Oz)
qt_finalize_target(attention-table)

# Most of the code runs once for a click, and every student downloads it. So it is built small,
# and only what runs on every frame of a drag is built fast.
foreach(library attention_io attention_model attention_state attention_ui widget_headers)
    target_compile_options(${library} PRIVATE -Oz)
endforeach()
