livingboard_module(games
  SOURCES draws.cpp game.cpp options.cpp rules.cpp rulings.cpp saving.cpp
  PUBLIC livingboard::board)

add_subdirectory(classic)
add_subdirectory(enchanted)
add_subdirectory(tag)
