livingboard_module(pdn
  SOURCES encoding.cpp game_file.cpp reader.cpp review.cpp
  PUBLIC livingboard::classic
  PRIVATE livingboard::match PkgConfig::utf8proc)
