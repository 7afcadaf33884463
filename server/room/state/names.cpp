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

bool is_free(const Roster& roster, const std::string& name) {
  // Most are taken to the letter, which is far quicker to see than a likeness.
  const auto is_same = [&](const Seat& seat) { return seat.name == name; };
  return std::ranges::none_of(roster.seats(), is_same) && !roster.has_name(name);
}

}  // namespace

std::string numbered_name(const Roster& roster, std::string_view title) {
  for (int number = 1;; ++number) {
    if (std::string name = std::string{title} + " " + std::to_string(number);
        is_free(roster, name)) {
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
      if (std::string name = std::string{animal} + suffix; is_free(roster, name)) {
        return name;
      }
    }
  }
}

}  // namespace livingboard
