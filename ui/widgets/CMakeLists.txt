attention_library(attention_widgets widget_headers attention_state Qt6::Widgets Qt6::PrintSupport)
set_target_properties(attention_widgets PROPERTIES AUTOMOC ON)
