#include "room/state/names.hpp"

#include "room/state/roster.hpp"

namespace livingboard {
namespace {

constexpr auto animals =
    name_list("Alpaca", "Anaconda", "Armadillo", "Barracuda", "Beluga", "Boa", "Capybara",
              "Caribou", "Chinchilla", "Cobra", "Colibri", "Condor", "Coyote", "Dingo", "Dodo",
              "Dragon", "Emu", "Flamingo", "Gecko", "Hamster", "Ibis", "Iguana", "Impala", "Jaguar",
              "Kiwi", "Koala", "Lemur", "Llama", "Manta", "Narwhal", "Ocelot", "Okapi", "Orca",
              "Panda", "Pelican", "Puma", "Quetzal", "Tapir", "Toucan", "Yak");

}  // namespace

std::string numbered_name(const Roster& roster, std::string_view title) {
  for (int number = 1;; ++number) {
    std::string name = std::string{title} + " " + std::to_string(number);
    // Most are taken to the letter, which is far quicker to see than a likeness.
    if (std::ranges::count(roster.seats(), name, &Seat::name) == 0 && !roster.has_name(name)) {
      return name;
    }
  }
}

std::string generated_name(const Roster& roster, Random& random) {
  auto order = animals;
  random.shuffle(order);
  for (int number = 1;; ++number) {
    const std::string suffix = number == 1 ? "" : " " + std::to_string(number);
    for (const std::string_view animal : order) {
      if (std::string name = std::string{animal} + suffix; !roster.has_name(name)) {
        return name;
      }
    }
  }
}

}  // namespace livingboard
