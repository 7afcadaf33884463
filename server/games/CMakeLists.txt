livingboard_module(games
  SOURCES draws.cpp game.cpp options.cpp returns.cpp rules.cpp rulings.cpp saving.cpp
  PUBLIC livingboard::board)

# The schema lists the endings, so that a game's own needs no change outside its folder.
set(schema_file ${PROJECT_SOURCE_DIR}/protocol/schema.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema_file})
file(READ ${schema_file} schema)
string(JSON endings GET "${schema}" definitions GameResult properties reason enum)
string(REGEX REPLACE "[][]" "" ending_strings "${endings}")
string(REPLACE "\"" "" ending_names "${ending_strings}")
configure_file(ending.hpp.in ${PROJECT_BINARY_DIR}/generated/games/ending.hpp)
target_include_directories(livingboard_games PUBLIC ${PROJECT_BINARY_DIR}/generated)

add_subdirectory(classic)
add_subdirectory(enchanted)
add_subdirectory(tag)

livingboard_module(all_games
  SOURCES all_games.cpp
  PUBLIC livingboard::classic livingboard::enchanted livingboard::tag)
