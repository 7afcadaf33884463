livingboard_module(match
  SOURCES credits.cpp frames.cpp match.cpp
  PUBLIC livingboard::games livingboard::ports)
