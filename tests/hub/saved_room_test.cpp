#include <gmock/gmock.h>

#include "common/parsing.hpp"
#include "tests/room/classroom.hpp"
#include "tests/support/saved_file.hpp"

namespace livingboard::test {
namespace {

class SavedRooms : public testing::Test, public Classroom {
 protected:
  /// One whole game, and the next up to its second round.
  std::string play_and_save(const json& settings = json::object()) {
    start_pointing(2, settings);
    referee_sends("end_game");
    referee_sends("start");
    for (int step = 0; step < 6; ++step) {
      records(*referee, 1);
      referee_sends("skip");
    }
    return saved_file(world, room.code);
  }

  static std::string contents_of(const std::string& file) {
    return file.substr(0, file.rfind('\n', file.size() - 2) + 1);
  }

  static std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
  }

  std::string refusal_of(const std::string& file) {
    const auto opened = other.open_saved_room(file);
    EXPECT_TRUE(other.disk.rooms.empty());
    const json reply = opened ? json{} : json::parse(to_json(Refusal{opened.error()}));
    return opened ? "opened" : reply.value("detail", reply["code"].get<std::string>());
  }

  World other{2};
  const Caller stranger{"192.0.2.7", false};
};

TEST_F(SavedRooms, AnotherHostOpensTheRoomPausedWithItsSeatsAndAllItsGames) {
  const NewRoom copy = *other.open_saved_room(play_and_save());
  other.crash();
  const json view = *other.view(copy.code);
  EXPECT_EQ(view["position"], seen("position"));
  EXPECT_EQ(view["seats"].size(), 6U);
  EXPECT_EQ(view["room"]["pause"], "restart");
  for (const int game : {1, 2}) {
    EXPECT_EQ((*other.replay(copy.code, game))["frames"].size(),
              (*world.replay(room.code, game))["frames"].size());
  }
  EXPECT_EQ(other.hello(copy.code, {{"tokens", phones[0]->tokens}}).own()["seat"],
            phones[0]->own()["seat"]);
}

TEST_F(SavedRooms, OnlyTheNewKeyOpensTheDashboard) {
  play_and_save();
  referee_sends("invite_helper", {{"side", "red"}});
  const json ticket = referee->reply()["ticket"];
  const NewRoom copy = *other.open_saved_room(saved_file(world, room.code));
  const auto tries = [&](const json& key) {
    return outcome(other.hello(copy.code, {{"role", "referee"}, {"key", key}}).reply());
  };
  EXPECT_EQ(tries(room.referee_key), "wrong_key");
  EXPECT_EQ(tries(ticket), "wrong_key");
  EXPECT_EQ(tries(copy.referee_key), "ack");
}

TEST_F(SavedRooms, ABadFileIsRefusedWithItsCauseAndChangesNothing) {
  const std::string file = play_and_save();
  EXPECT_EQ(refusal_of(""), "format");
  EXPECT_EQ(refusal_of(world.replay(room.code, 1)->dump()), "format");
  EXPECT_EQ(refusal_of(replaced(file, R"("version":1)", R"("version":2)")), "bad_version");
  EXPECT_EQ(refusal_of(file.substr(0, file.size() / 2)), "damaged");
  EXPECT_EQ(refusal_of(replaced(file, "Pupil 1", "Pupil 7")), "damaged");
  EXPECT_EQ(refusal_of(sealed(replaced(contents_of(file), "Pupil 1", "Pupil\\n1"))), "damaged");
  const std::string with_long_name = replaced(contents_of(file), "Pupil 1", std::string(99, 'a'));
  EXPECT_EQ(other.open_saved_room(sealed(with_long_name)).error().code, ErrorCode::name_too_long);
}

TEST_F(SavedRooms, AFileNeedsTheHostKeyAndCountsAsANewRoom) {
  const std::string file = play_and_save();
  World guarded{3, {}, "sesame"};
  EXPECT_EQ(guarded.open_saved_room(file, json::object(), stranger).error().code,
            guarded.create_room({{"game", "tag"}}, stranger).error().code);
  EXPECT_TRUE(guarded.open_saved_room(file, {{"host_key", "sesame"}}, stranger));

  for (int tries = 0; tries < 1'000 && other.open_saved_room(file, json::object(), stranger);
       ++tries) {
  }
  EXPECT_EQ(other.create_room({{"game", "tag"}}, stranger).error().code, ErrorCode::too_many_rooms);
}

class ForgedRooms : public SavedRooms, public testing::WithParamInterface<const char*> {};

// Under the sanitizers and the library's assertions, this finds what a reader takes on trust.
TEST_P(ForgedRooms, AFileWithAnyOneValueChangedIsRefusedOrPlaysOn) {
  const std::string contents =
      contents_of(play_and_save({{"game", GetParam()}, {"preset", nullptr}}));
  const std::vector<json> values{-1,      0,    1,     2,       7,    63, 255, 2'000'000'000,
                                 nullptr, true, "red", "white", "bot"};
  const auto lines = split(contents, '\n');
  Random random{7};
  int opened = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const std::size_t place = random.next() % 2 == 0 ? 1 : lines.size() - 1 - (random.next() % 4);
    json line = json::parse(lines[place]);
    const json leaves = line.flatten();
    const auto leaf = std::next(leaves.begin(), static_cast<int>(random.next() % leaves.size()));
    line[json::json_pointer{leaf.key()}] = values[random.next() % values.size()];
    std::string forged = contents;
    forged.replace(lines[place].data() - contents.data(), lines[place].size(), line.dump());

    World host;
    if (const auto copy = host.open_saved_room(sealed(forged))) {
      ++opened;
      play_on(host, *copy);
      host.crash();
      EXPECT_TRUE(host.view(copy->code)) << leaf.key() << " in line " << place;
    }
  }
  EXPECT_THAT(opened, testing::AllOf(testing::Gt(40), testing::Lt(360)));
}

INSTANTIATE_TEST_SUITE_P(Games, ForgedRooms, testing::Values("tag", "enchanted", "classic"));

}  // namespace
}  // namespace livingboard::test
