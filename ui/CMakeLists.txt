attention_header_set(render_headers Gui <algorithm> <array> <cmath> <functional> <map> <memory>
    <mutex> <optional> <span> <variant> <vector> <QCoreApplication> <QPainter> <QPainterPath>)
attention_header_set(widget_headers Widgets <map> <mutex> <optional> <span> <variant> <QtWidgets>)

add_subdirectory(render)
add_subdirectory(state)

set(features platform controls canvas inputs workspace import export models presenter lessons shell
    browser)
attention_library(attention_ui widget_headers "${features}"
    attention_state attention_icons Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::PrintSupport>)
set_target_properties(attention_ui PROPERTIES AUTOMOC ON)
target_link_libraries(attention_ui PRIVATE Qt6::Svg attention_manual)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # To keep the screen on. Qt Gui loads both libraries anyway, so they add nothing to start-up.
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
    target_link_libraries(attention_ui PRIVATE Qt6::DBus PkgConfig::xcb)
endif()
