attention_library(attention_widgets widget_headers attention_state Qt6::Widgets Qt6::PrintSupport)
set_target_properties(attention_widgets PROPERTIES AUTOMOC ON)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # To keep the screen on. Qt Gui loads both libraries anyway, so they add nothing to start-up.
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
    target_link_libraries(attention_widgets PRIVATE Qt6::DBus PkgConfig::xcb)
endif()
