livingboard_module(ports SOURCES budget.cpp calendar.cpp PUBLIC livingboard::protocol)
