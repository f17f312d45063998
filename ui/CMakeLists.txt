attention_header_set(render_headers Gui <algorithm> <array> <cmath> <functional> <map> <memory>
    <mutex> <optional> <span> <variant> <vector> <QCoreApplication> <QPainter> <QPainterPath>)
attention_header_set(widget_headers Widgets <map> <mutex> <optional> <span> <variant> <QtWidgets>)

add_subdirectory(render)
add_subdirectory(state)
add_subdirectory(widgets)

attention_library(attention_ui widget_headers attention_widgets attention_icons)
set_target_properties(attention_ui PROPERTIES AUTOMOC ON)
target_link_libraries(attention_ui PRIVATE Qt6::Svg)
