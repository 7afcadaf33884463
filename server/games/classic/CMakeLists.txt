livingboard_module(classic
  SOURCES classic_game.cpp fen.cpp rules.cpp strength.cpp
  PUBLIC livingboard::games)
