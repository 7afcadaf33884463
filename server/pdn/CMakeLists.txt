livingboard_module(pdn
  SOURCES encoding.cpp game_file.cpp reader.cpp review.cpp start.cpp
  PUBLIC livingboard::classic
  PRIVATE livingboard::match Boost::headers)
