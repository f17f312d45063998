# attention_resources(NAME PREFIX FILES...): files compiled in as :/PREFIX/<file name>.
function(attention_resources name prefix)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()
    qt_add_resources(${name} ${name} PREFIX /${prefix} FILES ${ARGN} OPTIONS --no-compress)
endfunction()

file(GLOB examples CONFIGURE_DEPENDS examples/*.json)
attention_resources(attention_examples examples ${examples})
attention_resources(attention_words words ${CMAKE_CURRENT_SOURCE_DIR}/neutral-dinner.json)
target_link_libraries(attention_examples PRIVATE attention_words)

# The fonts come from the system's packages, so they are not kept in the repository.
set(ATTENTION_FONT_DIR "" CACHE PATH "A folder with the Inter and STIX Math .otf files")
foreach(font Inter-Regular Inter-SemiBold STIXMath-Regular)
    find_file(FONT_${font} ${font}.otf REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS ${ATTENTION_FONT_DIR} /usr/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
        PATH_SUFFIXES opentype/inter opentype/stix-word inter stix OTF)
    list(APPEND fonts ${FONT_${font}})
endforeach()
attention_resources(attention_fonts fonts ${fonts})

attention_resources(attention_icons icons ${CMAKE_CURRENT_SOURCE_DIR}/icons/attention-table.svg)
if(NOT EMSCRIPTEN) # What a model that names things is first shown.
    attention_resources(attention_photos photos ${CMAKE_CURRENT_SOURCE_DIR}/apple.png)
    target_link_libraries(attention_icons PRIVATE attention_photos)
endif()

# The README gives the order of the manual's pages. Whoever reads them here has already installed the
# program. Every shared lesson carries the browser's manual, so that has no pictures, and only the
# pages that are about the window.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
list(FILTER pages EXCLUDE REGEX "/install\\.md$")
if(EMSCRIPTEN)
    list(FILTER pages EXCLUDE REGEX
        "/(architecture|building|commands|models|performance|scene-file)\\.md$")
endif()
attention_resources(attention_manual manual ${pages} ${PROJECT_SOURCE_DIR}/README.md)
if(NOT EMSCRIPTEN)
    file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
    attention_resources(attention_manual_pictures manual ${pictures})
    target_link_libraries(attention_manual PRIVATE attention_manual_pictures)
endif()
