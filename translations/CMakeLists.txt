# Each catalogue, merged with Qt's own for its language, is compiled in as :/translations/CODE.qm.
# A web page carries its languages beside the program instead; see ports/web/make_site.py.

find_program(LCONVERT lconvert REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin)
find_path(QT_CATALOGUES qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    file(GLOB of_qt ${QT_CATALOGUES}/qtbase_${code}.qm ${QT_CATALOGUES}/qtbase_${code}_CN.qm)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} VERBATIM
        COMMAND ${LCONVERT} -no-obsolete -no-untranslated -o ${output} ${catalogue} ${of_qt})
    list(APPEND compiled ${output})
endforeach()
attention_resources(attention_translations translations ${compiled})
