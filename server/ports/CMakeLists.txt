livingboard_module(ports SOURCES budget.cpp PUBLIC livingboard::protocol)
