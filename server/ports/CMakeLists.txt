add_library(livingboard_ports INTERFACE)
add_library(livingboard::ports ALIAS livingboard_ports)
target_link_libraries(livingboard_ports INTERFACE livingboard::protocol)
