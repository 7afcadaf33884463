livingboard_module(cli
  SOURCES
    adjudicate.cpp backup.cpp command_line.cpp demo.cpp duration_text.cpp log.cpp pdn.cpp
    perft.cpp serve.cpp server.cpp signpost.cpp simulate.cpp swarm.cpp terminal_qr.cpp
  PUBLIC livingboard::net livingboard::swarm livingboard::bots livingboard::all_games
  PRIVATE livingboard::pdn livingboard::platform livingboard::store
    CLI11::CLI11 PkgConfig::qrcodegen spdlog::spdlog)

set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS LIVINGBOARD_VERSION="${PROJECT_VERSION}")
# g++ 12 sees an uninitialised string where one Result is moved into another.
set_source_files_properties(adjudicate.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

include(${PROJECT_SOURCE_DIR}/cmake/Pages.cmake)

add_executable(livingboard main.cpp)
target_link_libraries(livingboard PRIVATE livingboard::cli livingboard::pages livingboard::platform)
