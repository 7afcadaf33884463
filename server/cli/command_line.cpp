#include "cli/command_line.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <iostream>
#include <limits>
#include <memory>
#include <utility>

#include <CLI/CLI.hpp>
#include <spdlog/fmt/fmt.h>

#include "cli/adjudicate.hpp"
#include "cli/backup.hpp"
#include "cli/duration_text.hpp"
#include "cli/exit_status.hpp"
#include "cli/pdn.hpp"
#include "cli/perft.hpp"
#include "cli/serve.hpp"
#include "cli/simulate.hpp"
#include "cli/swarm.hpp"
#include "common/parsing.hpp"
#include "games/all_games.hpp"
#include "games/rules.hpp"
#include "net/address/origin.hpp"
#include "platform/desktop.hpp"
#include "store/data_folder.hpp"

namespace livingboard {
namespace {

constexpr auto examples = R"(Examples:
  livingboard                                  serve the whole network, and open a browser
  livingboard --port 9000 --demo               serve, with a room of bots to watch
  livingboard backup games.db                  copy the database, while the server runs
  livingboard swarm --url http://localhost:8080 --players 40
  livingboard simulate --game tag --games 1000 --option fuse=3
  livingboard pdn games.pdn                    check recorded games of classic checkers
  livingboard serve --help                     list the server's options and limits)";

/// Adds an option whose text `take` reads, or else refuses with what was `expected`.
CLI::Option* add_read(CLI::App& command, const std::string& name, const std::string& expected,
                      std::function<bool(const std::string&)> take, const std::string& help) {
  const auto read = [=, take = std::move(take)](const CLI::results_t& texts) {
    for (const std::string& text : texts) {
      if (!take(text)) {
        throw CLI::ValidationError{name,
                                   fmt::format(R"(expected {}, but got "{}")", expected, text)};
      }
    }
    return true;
  };
  return command.add_option(name, read, help);
}

/// A `take` that stores in `target` what `parse` makes of the text.
template <class Value, class Parse>
auto into(Value& target, Parse parse) {
  return [&target, parse](const std::string& text) {
    const auto value = parse(text);
    if (value) {
      const auto& parsed = *value;
      target = parsed;
    }
    return value.has_value();
  };
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& target,
                        const std::string& help, std::uint64_t min = 1,
                        std::uint64_t max = 1'000'000'000) {
  const auto parse = [=](std::string_view text) -> std::optional<Number> {
    std::uint64_t number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    if (error != std::errc{} || end != last || number < min || number > max) {
      return std::nullopt;
    }
    return static_cast<Number>(number);
  };
  const auto expected = "a number from " + std::to_string(min) + " to " + std::to_string(max);
  return add_read(command, name, expected, into(target, parse), help)
      ->type_name("N")
      ->default_str(std::to_string(target));
}

CLI::Option* add_time(CLI::App& command, const std::string& name, Duration& target,
                      const std::string& help) {
  return add_read(command, name, "a time such as 500ms, 10s, 10m, 12h or 30d",
                  into(target, parse_duration), help)
      ->type_name("TIME")
      ->default_str(duration_text(target));
}

void add_game_options(CLI::App& command, std::string& game, int& players, std::uint64_t& seed) {
  std::vector<std::string> ids;
  for (const Rules* rules : all_games()) {
    ids.emplace_back(rules->id);
  }
  command.add_option("--game", game, "The game")->check(CLI::IsMember{ids})->default_str(game);
  add_number(command, "--players", players, "Players in a game, on both sides together", 4, 40);
  add_number(command, "--seed", seed, "Decides every choice", 0,
             std::numeric_limits<std::uint64_t>::max());
}

void add_limits(CLI::App& serve, TransportLimits& transport, Limits& rooms) {
  serve.option_defaults()->group("Limits");
  add_number(serve, "--max-message-bytes", transport.message_bytes, "A client's message");
  add_number(serve, "--max-nesting", rooms.nesting, "Levels of JSON in a message", 2, 256);
  add_number(serve, "--max-body-bytes", transport.body_bytes, "An HTTP body");
  add_number(serve, "--max-replay-bytes", transport.replay_bytes, "A game file that a page opens");
  add_number(serve, "--max-saved-room-bytes", transport.saved_room_bytes,
             "A room that is opened from a file");
  add_number(serve, "--max-unsent-bytes", transport.unsent_bytes, "Queued for one connection");
  add_number(serve, "--max-waiting-bytes", rooms.waiting_bytes, "Queued in the whole server");
  add_time(serve, "--request-time", transport.request_time, "To finish a request or a message");
  add_time(serve, "--hello-time", rooms.hello_time, "To say hello");
  add_time(serve, "--silence-time", transport.silence_time, "Until a dead link is dropped");
  add_number(serve, "--messages-per-second", rooms.messages_per_second, "From one connection");
  add_number(serve, "--message-burst", rooms.message_burst, "From one connection at once");
  add_number(serve, "--max-name-length", rooms.name_length, "Characters in a name", 1, 200);
  add_number(serve, "--max-spectators", rooms.spectators, "In one room", 0);
  add_number(serve, "--max-rooms", rooms.rooms, "In memory");
  add_number(serve, "--max-poll-sessions", transport.poll_sessions, "Long-polling clients", 0);
  add_number(serve, "--wrong-guesses-per-minute", rooms.wrong_guesses_per_minute,
             "Wrong codes or keys from one address");
  add_number(serve, "--new-rooms-per-minute", rooms.new_rooms_per_minute, "From one address");
  add_time(serve, "--idle-time", rooms.idle_in_memory, "Until an empty room leaves memory");
  add_time(serve, "--keep-time", rooms.keep_joined, "Until an unused room is deleted");
  add_time(serve, "--keep-unjoined-time", rooms.keep_unjoined, "The same, if nobody ever joined");
  add_time(serve, "--keep-long-time", rooms.keep_long, "The same, if its referee keeps it");
}

/// `--public-url` is also LIVINGBOARD_PUBLIC_URL, and so on.
void read_from_environment(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    if (option != command.get_help_ptr()) {
      std::string name = "LIVINGBOARD_" + upper_case(option->get_single_name());
      std::ranges::replace(name, '-', '_');
      option->envname(name);
    }
  }
}

/// On Windows, g++ 12 would take each byte of a plain string for a letter of the path.
CLI::Option* add_path(CLI::App& command, const std::string& name, std::filesystem::path& path,
                      const std::string& help) {
  const auto take = [&path](const std::string& text) {
    path = std::u8string{text.begin(), text.end()};
  };
  return command.add_option_function<std::string>(name, take, help);
}

CLI::Option* add_data_folder(CLI::App& command, std::filesystem::path& folder) {
  const auto usual = choose_data_folder({});
  return add_path(command, "--data", folder, "Where games are saved")
      ->type_name("DIR")
      ->default_str(usual ? usual->string() : "");
}

CLI::App* add_serve(CLI::App& app, ServeOptions& options) {
  CLI::App& serve = *app.add_subcommand("serve", "Run the server (the default command)");
  WebOptions& web = options.server.web;
  const auto parse_address = [](const std::string& text) {
    return parse_ip(text == "localhost" ? "127.0.0.1" : text);
  };
  const auto trust = [&web](const std::string& text) {
    const auto range = IpRange::parse(text);
    if (range) {
      web.trusted_proxies.push_back(*range);
    }
    return range.has_value();
  };

  add_read(serve, "--address", "an IP address", into(web.address, parse_address),
           "Where to listen; :: adds IPv6")
      ->type_name("IP")
      ->default_str(web.address.to_string());
  add_number(serve, "--port", web.port, "0 takes any free port", 0, 65535);
  add_data_folder(serve, options.server.data);
  add_read(serve, "--public-url", "a URL without a path, such as https://board.example.org",
           into(web.public_url, origin_of), "The address for links and QR codes")
      ->type_name("URL");
  serve.add_flag("--hide-addresses", web.hide_addresses,
                 "Offer none of this machine's own, as in a container");
  serve.add_flag("--demo", options.demo, "Also start a room of bots to watch");
  serve.add_option("--host-key", options.server.host_key, "Only those who know it create rooms")
      ->type_name("KEY");
  add_read(serve, "--trusted-proxy", "an IP address, or a network such as 172.16.0.0/12", trust,
           "Believe X-Forwarded-For from here")
      ->type_name("IP[/BITS]")
      ->delimiter(',')
      ->take_all();
  add_read(serve, "--shard", "some of the letters " + std::string{RoomCode::alphabet},
           into(options.server.shard, RoomCode::parse_initials),
           "New rooms' codes begin with one of these")
      ->type_name("LETTERS");
  add_read(serve, "--log-format", "text or json", into(options.log_format, from_name<LogFormat>),
           "text or json")
      ->type_name("FORMAT")
      ->default_str("text");
  add_path(serve, "--pages", options.pages, "Serve these pages in place of the built-in ones")
      ->type_name("DIR");
  add_limits(serve, web.limits, options.server.limits);
  return &serve;
}

CLI::App* add_swarm(CLI::App& app, swarm::Options& options, bool& as_json) {
  CLI::App& command = *app.add_subcommand("swarm", "Play on a server with simulated phones");
  const auto parse_plain = [](std::string_view url) {
    const auto origin = Origin::parse(url);
    return origin && origin->scheme == "http" ? origin : std::nullopt;
  };
  add_read(command, "--url", "a plain HTTP address, such as http://localhost:8080",
           into(options.server, parse_plain), "The server")
      ->type_name("URL")
      ->required();
  add_game_options(command, options.game, options.players, options.seed);
  command.add_flag("--captains", options.captains, "Play with one phone for each side");
  add_number(command, "--rooms", options.rooms, "Rooms that play at once", 1, 10'000);
  command.add_option("--host-key", options.host_key, "If the server wants one")->type_name("KEY");
  add_time(command, "--patience", options.patience, "Until a room that gets nowhere is given up");
  command.add_flag("--json", as_json, "Print one JSON object");
  return &command;
}

CLI::App* add_simulate(CLI::App& app, SimulateOptions& options) {
  CLI::App& command = *app.add_subcommand("simulate", "Let bots play, to try out options");
  add_game_options(command, options.game, options.players, options.seed);
  add_read(command, "--size", "6, 8 or 10", into(options.size, parse_count),
           "6, 8 or 10: the board, which is filled unless --players is given")
      ->type_name("N");
  command.callback([&command, &options] {
    const auto grid = Grid::with_size(options.size.value_or(0));
    if (grid && command.count("--players") == 0) {
      options.players = 2 * grid->capacity();
    }
  });
  add_number(command, "--games", options.games, "Games to play");
  command.add_option("--preset", options.preset, "Start from a preset's options")->type_name("ID");
  command.add_option("--option", options.options, "Set a game option")->type_name("KEY=VALUE");
  const std::string levels = "simple, better or strong";
  command.add_option("--red-bot", options.red_bot, levels)->capture_default_str();
  command.add_option("--white-bot", options.white_bot, levels)->capture_default_str();
  command.add_flag("--json", options.json, "Print one JSON object");
  return &command;
}

CLI::App* add_backup(CLI::App& app, BackupOptions& options) {
  CLI::App& command = *app.add_subcommand("backup", "Copy the database, even while games run");
  add_path(command, "FILE", options.file, "A new file for the copy")->required()->type_name("");
  add_data_folder(command, options.data)->envname("LIVINGBOARD_DATA");
  return &command;
}

CLI::App* add_pdn(CLI::App& app, std::filesystem::path& file, bool& as_json) {
  CLI::App& command = *app.add_subcommand("pdn", "Check recorded games against the rules");
  add_path(command, "FILE", file, "Classic checkers, in PDN")->required()->type_name("");
  command.add_flag("--json", as_json, "Print one JSON object");
  return &command;
}

bool names_no_command(const std::vector<std::string>& arguments) {
  if (arguments.empty()) {
    return true;
  }
  const std::string& first = arguments.front();
  return first.starts_with('-') && first != "-h" && first != "--help" && first != "--version";
}

/// Empty if the command may run. Otherwise the exit status, after printing help or the mistake.
std::optional<int> parse(CLI::App& app, const std::vector<std::string>& arguments) {
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    return std::nullopt;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& mistake) {
    std::cerr << mistake.what() << " (see livingboard --help).\n";
    return exit_usage;
  }
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, std::span<const PageFile> pages) {
  CLI::App app{"Living Board: checkers that people play with their bodies, a phone each.",
               "livingboard"};
  app.set_version_flag("--version", "livingboard " LIVINGBOARD_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  app.get_formatter()->column_width(40);

  ServeOptions serve_options;
  BackupOptions backup_options;
  swarm::Options swarm_options;
  bool as_json = false;
  std::filesystem::path game_file;
  SimulateOptions simulate_options;
  int depth = 0;
  auto* const serve = add_serve(app, serve_options);
  const auto* const backup = add_backup(app, backup_options);
  const auto* const swarm = add_swarm(app, swarm_options, as_json);
  const auto* const simulate = add_simulate(app, simulate_options);
  const auto* const adjudicate =
      app.add_subcommand("adjudicate", "Settle rule questions, one JSON request a line on stdin");
  const auto* const pdn = add_pdn(app, game_file, as_json);
  auto* const perft = app.add_subcommand("perft", "Count the classic move paths from the start");
  add_number(*perft, "DEPTH", depth, "Moves in a path", 0, 20)->required()->default_str("");
  app.footer(examples);

  serve_options.opens_browser = arguments.empty() && platform::has_desktop();
  if (names_no_command(arguments)) {
    arguments.insert(arguments.begin(), serve->get_name());
  }
  // CLI11 would check the server's variables for the other commands too.
  if (arguments.front() == serve->get_name()) {
    read_from_environment(*serve);
  }
  if (const auto status = parse(app, arguments)) {
    return *status;
  }
  if (serve->parsed()) {
    serve_options.server.web.finds_port =
        serve_options.opens_browser && serve->count("--port") == 0;
    return run_serve(std::move(serve_options), pages, std::cout, std::cerr);
  }
  if (backup->parsed()) {
    return run_backup(backup_options, std::cout, std::cerr);
  }
  if (swarm->parsed()) {
    return run_swarm(swarm_options, as_json, std::cout, std::cerr);
  }
  if (simulate->parsed()) {
    return run_simulate(simulate_options, std::cout, std::cerr);
  }
  if (pdn->parsed()) {
    return run_pdn(game_file, as_json, std::cout, std::cerr);
  }
  return adjudicate->parsed() ? run_adjudicate(std::cin, std::cout) : run_perft(depth, std::cout);
}

}  // namespace livingboard
