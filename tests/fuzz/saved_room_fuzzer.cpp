// Opens a saved room, and plays on in it. The input is the file without its checksum.

#include <cstdint>
#include <string>

#include "tests/support/saved_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  livingboard::test::World world;
  if (const auto room = world.open_saved_room(livingboard::test::sealed({data, data + size}))) {
    livingboard::test::play_on(world, *room);
  }
  return 0;
}
