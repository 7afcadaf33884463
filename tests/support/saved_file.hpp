#pragma once

#include <string>

#include "tests/support/world.hpp"

namespace livingboard::test {

/// The file that the single page would make of a room on this world's disk.
std::string saved_file(const World& world, const std::string& code);

/// `contents`, with the checksum that makes them pass as a file.
std::string sealed(const std::string& contents);

/// Does what a referee might with a room that has come from a file.
void play_on(World& world, const NewRoom& room);

}  // namespace livingboard::test
