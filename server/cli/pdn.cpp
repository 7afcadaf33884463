#include "cli/pdn.hpp"

#include <fstream>
#include <limits>
#include <ostream>
#include <sstream>

#include "cli/exit_status.hpp"
#include "common/json_writer.hpp"
#include "pdn/game_file.hpp"

namespace livingboard {
namespace {

std::string_view explain(pdn::Fault fault) {
  switch (fault) {
    case pdn::Fault::other_game:
      return "is not English draughts";
    case pdn::Fault::bad_position:
      return "is not a possible position";
    case pdn::Fault::unreadable:
      return "cannot be read as a move";
    case pdn::Fault::empty_square:
      return "starts from an empty square";
    case pdn::Fault::wrong_side:
      return "moves a piece of the other side";
    case pdn::Fault::illegal_move:
      return "is not a move that this piece can make";
    case pdn::Fault::must_capture:
      return "is a step where a jump is forced";
    case pdn::Fault::unfinished_jump:
      return "stops where the jump must go on";
    case pdn::Fault::ambiguous:
      return "fits more than one jump";
    case pdn::Fault::game_over:
      return "comes after the end of the game";
    case pdn::Fault::too_long:
      return "is more than a game may have";
  }
  return {};
}

std::string explain(pdn::Sign sign, const std::string& square) {
  switch (sign) {
    case pdn::Sign::white_first:
      return "White moves first";
    case pdn::Sign::high_squares:
      return "it has square " + square + ", and English draughts has only 32";
    case pdn::Sign::lettered_squares:
      return "its squares have letters";
  }
  return {};
}

std::string explain(classic::FenFlaw::Kind flaw, const std::string& square,
                    const std::string& side) {
  using enum classic::FenFlaw::Kind;
  switch (flaw) {
    case not_fen:
      return "it cannot be read as FEN";
    case off_board:
      return "the board has no square " + square;
    case shared_square:
      return "two pieces stand on square " + square;
    case no_pieces:
      return side + " has no piece";
    case too_many_pieces:
      return side + " has too many pieces";
  }
  return {};
}

std::string explain(const pdn::Problem& problem) {
  const std::string square = std::to_string(problem.square.value_or(0));
  if (problem.sign) {
    return "looks like " + problem.text + ": " + explain(*problem.sign, square);
  }
  // Quoted as JSON, so that a file cannot steer the terminal.
  const std::string what = to_json(problem.text) + ' ' + std::string{explain(problem.cause)};
  const std::string side = problem.side == Side::white ? "White" : "Black";
  return problem.flaw ? what + ": " + explain(*problem.flaw, square, side) : what;
}

void print(const pdn::Contents& contents, std::ostream& out) {
  for (const auto& [game, problem] : contents.problems) {
    out << "Game " << game;
    if (problem.ply > 0) {
      out << ", move " << (problem.ply + 1) / 2 << " (ply " << problem.ply << ')';
    }
    out << ": " << explain(problem) << ".\n";
  }
  const std::size_t games = contents.headings.size();
  out << games << (games == 1 ? " game, " : " games, ") << games - contents.problems.size()
      << " legal.\n";
}

}  // namespace

int run_pdn(const std::filesystem::path& file, bool as_json, std::ostream& out, std::ostream& err) {
  std::ifstream in{file, std::ios::binary};
  if (std::error_code ignored; !in || std::filesystem::is_directory(file, ignored)) {
    err << "Cannot read the file " << file << ".\n";
    return exit_usage;
  }
  std::ostringstream bytes;
  bytes << in.rdbuf();
  const pdn::Contents contents = *pdn::survey(bytes.view(), std::numeric_limits<int>::max());
  if (as_json) {
    JsonWriter json;
    contents.describe(json.begin_object());
    out << json.end_object().take() << '\n';
  } else {
    print(contents, out);
  }
  if (contents.headings.empty()) {
    err << file << " holds no game in PDN.\n";
  }
  return contents.problems.empty() && !contents.headings.empty() ? exit_success : exit_failure;
}

}  // namespace livingboard
