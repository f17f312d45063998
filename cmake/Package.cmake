# What `cmake --install` puts in place, and the .deb that CPack makes of it.

set(files ${PROJECT_SOURCE_DIR}/resources/package)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/attention-table)

# The loader looks for the kernels in this folder's glibc-hwcaps/ first, then in the folder.
file(RELATIVE_PATH kernels ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/attention-table)
set_target_properties(attention-table PROPERTIES
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${kernels}
    INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS attention-table)
install(FILES LICENSE ${files}/copyright DESTINATION ${doc_dir})

install(FILES build/web/index.html OPTIONAL RENAME player.html
        DESTINATION ${CMAKE_INSTALL_DATADIR}/attention-table)

if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES ${files}/attention-table.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/attention-table.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${files}/local.attention_table.AttentionTable.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${files}/local.attention_table.AttentionTable.mime.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)

# Debian wants the project's changelog, and one of the package's own, both packed without a date.
set(ATTENTION_MAINTAINER "Attention Table developers <attention-table@example.org>"
    CACHE STRING "The name and address of whoever makes the package")
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${files}/changelog.Debian.in changelog.Debian @ONLY)
configure_file(CHANGELOG.md changelog COPYONLY)
foreach(log changelog changelog.Debian)
    execute_process(COMMAND gzip -9nkf ${PROJECT_BINARY_DIR}/${log} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/${log}.gz DESTINATION ${doc_dir})
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    set(page ${PROJECT_BINARY_DIR}/attention-table.1)
    add_custom_command(OUTPUT ${page}.gz BYPRODUCTS ${page}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:attention-table> -DPAGE=${page}
                -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_LIST_DIR}/ManualPage.cmake
        DEPENDS attention-table ${CMAKE_CURRENT_LIST_DIR}/ManualPage.cmake VERBATIM)
    add_custom_target(manual_page ALL DEPENDS ${page}.gz)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME attention-table)
set(CPACK_PACKAGE_CONTACT ${ATTENTION_MAINTAINER})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Shows every stage of attention as tables and figures that follow each edit,
and writes out the arithmetic of any cell. Presents lessons, exports slides,
and opens the layers of small pretrained models.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, where dpkg-shlibdeps cannot see it: platform plugins, and TLS.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, libssl3, ca-certificates, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
