#include <gtest/gtest.h>

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"

namespace livingboard {
namespace {

Result<int> read_count(std::string_view text) {
  return read_json(text, [](JsonValue root) { return root["count"].as<int>(); });
}

TEST(JsonWriter, SeparatesValuesAndLeavesOutWhatIsNotSet) {
  JsonWriter json;
  json.begin_object().field("list", std::vector{1, -2}).field("none", std::optional<int>{});
  json.field_if_set("flag", false).field_if_set("zero", std::optional{0}).field("text", "a:");
  json.field("code", ErrorCode::locked).end_object();
  EXPECT_EQ(json.take(), R"({"list":[1,-2],"none":null,"zero":0,"text":"a:","code":"locked"})");
}

TEST(JsonWriter, WritesAnyTextSoThatItReadsBack) {
  std::string text = "é\"\\</script>";
  for (char letter = 0; letter < ' '; ++letter) {
    text += letter;
  }
  EXPECT_EQ(*read_json(to_json(text), [](JsonValue root) { return root.as<std::string>(); }), text);
}

TEST(JsonReader, NamesTheFieldThatIsWrong) {
  for (const char* text :
       {"{}", R"({"count":null})", R"({"count":"1"})", R"({"count":1.5})", R"({"count":-1})",
        R"({"count":4294967297})", R"({"count":true})", R"({"count":18446744073709551615})"}) {
    EXPECT_EQ(read_count(text).error(), (Error{ErrorCode::bad_message, "count"})) << text;
  }
}

TEST(JsonReader, RefusesWhatIsNotOneObjectInUtf8) {
  const std::string with_nul = std::string{R"({"count":1})"} + '\0' + "x";
  for (const std::string& text :
       std::vector<std::string>{"", "[]", "{", "{}{}", "{\"a\":\"\xFF\"}", with_nul}) {
    EXPECT_EQ(read_count(text).error(), (Error{ErrorCode::bad_message, "json"})) << text;
  }
}

TEST(JsonReader, CountsNestingButNotBracketsInText) {
  const auto nested = [](std::size_t depth) {
    return R"({"count":1,"a":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(*read_count(nested(16)), 1);
  EXPECT_EQ(read_count(nested(17)).error().code, ErrorCode::too_large);
  EXPECT_EQ(read_count(nested(100'000)).error().code, ErrorCode::too_large);
  EXPECT_EQ(read_count(std::string(17, '[')).error().code, ErrorCode::too_large);
  EXPECT_EQ(read_count(std::string(16, '[')).error().code, ErrorCode::bad_message);
  EXPECT_EQ(*read_count(R"({"count":2,"a":"\"[[[[[[[[[[[[[[[[[[[["})"), 2);
}

}  // namespace
}  // namespace livingboard
