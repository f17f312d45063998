# The program as WebAssembly. scripts/web builds it.

# Raised letters such as the T of a transpose, which a desktop takes from the system's fonts.
set(raised ${PROJECT_BINARY_DIR}/raised.ttf)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND /usr/bin/python3 -m fontTools.subset
    /usr/share/fonts/truetype/noto/NotoSans-Regular.ttf --unicodes=20,1D2C-1D6A,1DBB
    --no-hinting --output-file=${raised}.new)
file(COPY_FILE ${raised}.new ${raised} ONLY_IF_DIFFERENT)
attention_resources(page_resources page ${ATTENTION_LICENCES} ${raised})

add_executable(attention-table app/browser_main.cpp)
target_compile_definitions(attention-table PRIVATE ATTENTION_VERSION="${PROJECT_VERSION}")
target_link_libraries(attention-table PRIVATE attention_ui page_resources)
qt_import_plugins(attention-table EXCLUDE_BY_TYPE imageformats iconengines)
target_link_libraries(attention_io PRIVATE ${QT6_INSTALL_PREFIX}/lib/libz.a) # For libzip.
set_target_properties(attention-table PROPERTIES
    QT_WASM_EXPORT_NAME createQtAppInstance QT_WASM_INITIAL_MEMORY 64MB QT_WASM_MAXIMUM_MEMORY 2GB)
target_link_options(attention-table PRIVATE -sENVIRONMENT=web
    -sDYNAMIC_EXECUTION=0 -Oz ${ATTENTION_LINK_OPTIONS})
qt_finalize_target(attention-table)

# Most of the code runs once for a click, and every student downloads it. So it is built small,
# and only what runs on every frame of a drag is built fast.
foreach(library attention_ui widget_headers)
    target_compile_options(${library} PRIVATE -Oz)
endforeach()
