#include "pdn/game_file.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace livingboard::pdn {
namespace {

using nlohmann::json;

json opened(std::string_view bytes, int game = 0) {
  return json::parse(*open_game_file(bytes, game));
}

json last_squares(std::string_view bytes) {
  return opened(bytes, 1)["frames"].back()["position"]["squares"];
}

std::string as_utf16(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(is_big_endian ? unit / 256 : unit % 256);
    bytes += static_cast<char>(is_big_endian ? unit % 256 : unit / 256);
  }
  return bytes;
}

TEST(GameFile, ReadsOneGameHoweverItIsWritten) {
  const json tidy = last_squares("1. 11-15 22-18 2. 15x22 25x18 *");
  for (const char* text : {
           "1. 11-15 22-18 A fine start. 2. 15x22 25x18 Redlostontime. 0-1",
           "[Event \"x\"]\n1. 11-15 {as in\n[Event \"y\"]\n1. 11-15} 22-18 15x22 25x18",
           R"([Event "x"] [Board2Id "7"] [Año "1990"] [Time-Control "-"] 11-15 22-18 15x22 25x18)",
           "1. 11-15*\n1... 22-18*\n2. 15x22 see note 1. 25x18*",
           "1. 11-15\n1. 22-18\n2. 15x22\n2. 25x18",
           "1.11x15 22x18 15-22 25-18",
           "[Event \"?\"]\r\n\r\n1. 11-15\r\n22-18 2.\r\n15x22 25x18 1/2-1/2\r\n\x1a",
           "[Event \"x\"]\r1. 11-15 {a (fine) [%clk 1] start} 1... 22-18!? $3 15X22* 25:18 0-1",
           "1. 11 - 15 (1. 9-13 {)} (1. 9-14) 22-18) 22-18(!) 2 15 x 22, 25×18 ½-½",
           "Some games\n% a note\n[GameType \"21,B,8,8,N1,0\"] 11–15 ; 9-13\n22-18 15x22 25x18",
       }) {
    EXPECT_EQ(opened(text)["games"], 1) << text;
    EXPECT_EQ(opened(text)["problems"], json::array()) << text;
    EXPECT_EQ(last_squares(text), tidy) << text;
  }
}

TEST(GameFile, ReadsNamesInEachEncoding) {
  const std::u16string wide = u"[Black \"Zoë “Z”\"] 11-15";
  for (const std::string& bytes :
       {std::string{"\xef\xbb\xbf[Black \"Zoë “Z”\"] 11-15"},
        std::string{"[Black \"Zo\xeb \x93Z\x94\"] 11-15"}, as_utf16(u"\ufeff" + wide, false),
        as_utf16(u"\ufeff" + wide, true), as_utf16(wide, false), as_utf16(wide, true)}) {
    EXPECT_EQ(opened(bytes)["headings"], json::parse(R"([{"red": "Zoë “Z”"}])"));
    EXPECT_EQ(opened(bytes)["legal"], 1);
  }
}

TEST(GameFile, KeepsQuotesInATagAndKnowsWhoWon) {
  EXPECT_EQ(
      opened(R"([Event "The \"Open\""] [Date "????.??.??"] [White "A "B" C"] 1-0)")["headings"][0],
      json({{"event", "The \"Open\""}, {"white", "A \"B\" C"}, {"result", "red"}}));
}

TEST(GameFile, TellsGamesApartWithOrWithoutResultsAndTags) {
  EXPECT_EQ(opened("[Event \"a\"] [Event \"b\"] 11-15 [Event \"c\"] 9-13 1-0 10-14 * *")["games"],
            4);
  EXPECT_EQ(opened("")["games"], 0);
  EXPECT_EQ(opened("Dear all, no games today.")["games"], 0);
}

TEST(GameFile, TakesAJumpByItsEndsUnlessTwoFit) {
  const std::string fork = "[FEN \"B:W6,7,14,15,32:B2\"] ";
  EXPECT_EQ(opened(fork + "2x18")["problems"][0]["cause"], "ambiguous");
  EXPECT_NE(last_squares(fork + "2x9x18"), last_squares(fork + "2x11x18"));
  const std::string single = "[FEN \"B:W6,14,32:B2\"] ";
  EXPECT_EQ(last_squares(single + "2x18"), json({18, 32, 0, 0}));
}

TEST(GameFile, LetsLaterMovesSettleWhichJumpWasMeant) {
  const std::string fork = "[FEN \"B:W6,7,14,15,32:B2,12\"] ";
  for (const auto& [way, rest] :
       {std::pair{"2x9x18", " 7-3"}, {"2x11x18", " 6-1"}, {"2x9x18", " 32-28 18-23 15-10"}}) {
    EXPECT_EQ(opened(fork + "2x18" + rest)["legal"], 1) << rest;
    EXPECT_EQ(opened(fork + "2x18" + rest, 1), opened(fork + way + rest, 1)) << rest;
  }
  for (const char* rest : {" 32-28", " 32-28 1-5"}) {
    EXPECT_EQ(opened(fork + "2x18" + rest)["problems"],
              json({{{"game", 1}, {"cause", "ambiguous"}, {"ply", 1}, {"move", "2x18"}}}));
  }
  EXPECT_EQ(opened(fork + "2x18 7-3 1-5")["problems"][0]["ply"], 3);
}

TEST(GameFile, BeginsAnotherGameWhereTheNumbersStartOver) {
  for (const char* text : {"1. 10-14 24-20* 1. 12-16 21-17*", "1. 10-14*\r\n\r\n1.12-16",
                           "1. 10-14 24-20* {drawn}\n1. 12-16", "1. 10-14 24-20\n1. 12-16"}) {
    EXPECT_EQ(opened(text)["games"], 2) << text;
    EXPECT_EQ(opened(text)["legal"], 2) << text;
  }
}

TEST(GameFile, ReadsAFileThatMixesEncodingsOrIsDamaged) {
  const auto red_in = [](const std::string& bytes) { return opened(bytes)["headings"][0]["red"]; };
  EXPECT_EQ(red_in("[Black \"Zoë \xe9\x81\x80\x81x\"]"), "Zoë 遀 x");
  EXPECT_EQ(red_in("[Black \"Zoë \x80\xe9\"]"), "Zoë €é");
  EXPECT_EQ(red_in("[Black \"\x8a\x9c\x9f\xa1\xff\"]"), "ŠœŸ¡ÿ");
  const std::u16string damaged = u"[Black \"😀" + std::u16string{0xd800} + u"a\"]";
  EXPECT_EQ(red_in(as_utf16(damaged, false) + "x"),
            "😀\ufffd"
            "a");
}

TEST(GameFile, NamesABadGamesMoveAndCauseAndReadsOn) {
  const std::vector<std::tuple<std::string, const char*, int, const char*>> faults{
      {"11-15 18-14", "empty_square", 2, "18-14"},
      {"11-15 9-13", "wrong_side", 2, "9-13"},
      {"11-18", "illegal_move", 1, "11-18"},
      {"11-15 22-18 9-13", "must_capture", 3, "9-13"},
      {"[FEN \"B:W6,14:B2\"] 2x9", "unfinished_jump", 1, "2x9"},
      {"[FEN \"B:W6:B2\"] 2x9 9-13", "game_over", 2, "9-13"},
      {"11-15 c3-d4", "unreadable", 2, "c3-d4"},
      {"11-15 22-", "unreadable", 2, "22"},
      {"11-45", "unreadable", 1, "11-45"},
      {"11-15 {never closed 22-18", "unreadable", 2, "{"},
      {"11-15 (22-18", "unreadable", 2, "("},
  };
  for (const auto& [moves, cause, ply, move] : faults) {
    const std::string good = "\n[Event \"good\"] 9-13 *\n";
    const std::string text =
        std::string{good}.append("[Event \"bad\"] ").append(moves).append(good);
    const json file = opened(text);
    EXPECT_EQ(file["problems"],
              json({{{"game", 2}, {"cause", cause}, {"ply", ply}, {"move", move}}}));
    EXPECT_EQ(file["games"], 3) << moves;
    EXPECT_EQ(opened(text, 2)["frames"].size(), ply) << "it opens as far as it is legal";
  }
}

TEST(GameFile, RefusesAnotherGameByName) {
  for (const auto& [text, name] :
       {std::pair{"[GameType \"25\"] c3-d4", "Russian draughts"},
        {"[GameType \"20,W,10,10,N2,0\"] 32-28", "International draughts"},
        {"[GameType \"99\"]", "GameType 99"}}) {
    EXPECT_EQ(opened(text)["problems"],
              json({{{"game", 1}, {"cause", "other_game"}, {"detail", name}}}));
    EXPECT_EQ(open_game_file(text, 1).error().code, ErrorCode::not_found);
  }
}

TEST(GameFile, GivesTheSignOfAnotherKindOfDraughtsThatHasNoTag) {
  for (const auto& [text, reason] : {std::pair{"1. 21-17 9-13 *", "white_first"},
                                     {"[Site \"Roma\"] 1. 24-20 12-16", "white_first"},
                                     {"1. 32-28 19-23", "white_first"},
                                     {"1. 34-30 20-25", "high_squares"},
                                     {"[FEN \"B:W28,K44:B7\"] 7-12", "high_squares"},
                                     {"1.g3-h4 b6-a5 1-0", "lettered_squares"},
                                     {"[Site \"Tula\"] 1. ed4! dc5", "lettered_squares"},
                                     {"[FEN \"W:WKa1,c3:Bh8\"]", "lettered_squares"}}) {
    const json problems = opened(text)["problems"];
    ASSERT_EQ(problems.size(), 1) << text;
    EXPECT_EQ(problems[0]["cause"], "other_game") << text;
    EXPECT_EQ(problems[0]["reason"], reason) << text;
  }
  EXPECT_EQ(opened("1. 32-28 19-23")["problems"][0]["detail"], "International draughts");
  EXPECT_EQ(opened("[FEN \"B:W28,K44:B7\"]")["problems"][0]["square"], 44);
  EXPECT_EQ(opened("[GameType \"21\"] 21-17")["problems"][0]["cause"], "wrong_side");
  EXPECT_EQ(opened("[FEN \"W:W21:B1\"] 21-17")["legal"], 1);
}

TEST(GameFile, SaysWhatIsWrongWithAPosition) {
  for (auto [fen, expected] : std::vector<std::pair<std::string, json>>{
           {"B:W18,20:B18", {{"reason", "shared_square"}, {"square", 18}}},
           {"B:W77:B3", {{"reason", "off_board"}, {"square", 77}}},
           {"B:W20:B0", {{"reason", "off_board"}, {"square", 0}}},
           {"B:W:B3", {{"reason", "no_pieces"}, {"side", "white"}}},
           {"B:W32:B1-13", {{"reason", "too_many_pieces"}, {"side", "red"}}},
           {"see the diagram", {{"reason", "not_fen"}}}}) {
    expected.update({{"game", 1}, {"cause", "bad_position"}, {"detail", fen}});
    EXPECT_EQ(opened("[FEN \"" + fen + "\"]")["problems"][0], expected);
  }
}

TEST(GameFile, TakesAPieceOnItsFarRowForAKing) {
  EXPECT_EQ(last_squares("[FEN \"B:W3:B31\"] 31-27 3-8"), json({27, 8}));
}

TEST(GameFile, ReadsTheTagsOfOurOwnVariants) {
  EXPECT_EQ(opened("[ForcedCapture \"off\"] 11-15 22-18 9-13")["legal"], 1);
  EXPECT_EQ(last_squares("[GameType \"21,B,10,10,N1,0\"] [FEN \"W:W50:B1\"] 50-44"), json({1, 44}));
  EXPECT_EQ(last_squares("[GameType \"21,B,6,6,N1,0\"] [FEN \"W:W18:B1\"] 18-15"), json({1, 15}));
}

TEST(GameFile, GoesOnPastADrawThatNobodyClaimedUpToALimit) {
  std::string text = "[FEN \"B:WK32:BK1\"]";
  for (std::size_t plies = 0; plies < max_plies; plies += 4) {
    text += " 1-5 32-28 5-1 28-32";
  }
  EXPECT_EQ(opened(text)["legal"], 1);
  EXPECT_EQ(opened(text + " 1-5")["problems"][0]["cause"], "too_long");
  EXPECT_EQ(survey("9-13 * 9-13 *", 1).error().code, ErrorCode::too_large);
}

}  // namespace
}  // namespace livingboard::pdn
