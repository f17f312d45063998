attention_library(attention_model core_headers . attention_io)
target_link_libraries(attention_model PRIVATE Qt6::Gui $<TARGET_NAME_IF_EXISTS:Qt6::Network>)
set_target_properties(attention_model PROPERTIES AUTOMOC ON)
