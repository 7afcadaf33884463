livingboard_module(match
  SOURCES frames.cpp match.cpp
  PUBLIC livingboard::games livingboard::ports)
