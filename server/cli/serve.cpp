#include "cli/serve.hpp"

#include <ostream>
#include <utility>

#include <spdlog/spdlog.h>

#include "cli/demo.hpp"
#include "cli/exit_status.hpp"
#include "cli/signpost.hpp"
#include "cli/terminal_qr.hpp"
#include "platform/desktop.hpp"
#include "platform/open_files.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"
#include "store/data_folder.hpp"

namespace livingboard {
namespace {

Result<std::unique_ptr<Server>, std::string> open_server(const ServeOptions& options,
                                                         std::span<const PageFile> built_in) {
  auto pages = options.pages.empty() ? Pages{built_in} : Pages::read(options.pages);
  if (!pages) {
    return pages.error();
  }
  return Server::open(options.server, std::move(*pages));
}

/// The best origin for people to open, which is this machine's own if it is on no network.
std::string best_origin(const WebServer& web, const IpAddress& listening) {
  if (const auto addresses = web.addresses(); !addresses.empty()) {
    return addresses.front();
  }
  return listening.is_unspecified() ? "http://localhost:" + std::to_string(web.port())
                                    : http_origin(listening, web.port());
}

/// For this machine's browser, which remembers rooms by origin: the network's address may change,
/// and `localhost` may lead to another program on IPv6.
std::string local_origin(const WebServer& web, const IpAddress& listening) {
  return http_origin(
      listening.is_unspecified() ? boost::asio::ip::address_v4::loopback() : listening, web.port());
}

void invite(const WebServer& web, const WebOptions& options, std::ostream& out) {
  const auto addresses = web.addresses();
  if (addresses.empty() && options.hide_addresses) {
    out << "To host a game, open this computer's address on its network, not localhost.\n";
    return;
  }

  const std::string origin = best_origin(web, options.address);
  out << "Open " << origin << " to host or join a game.\n\n";
  out << terminal_qr(origin, platform::prints_to_terminal()) << '\n';
  if (addresses.empty()) {
    out << "Phones cannot reach that address. "
        << (options.address.is_unspecified() ? "Connect this machine to their network.\n"
                                             : "To let them in, leave out --address.\n");
  }
  for (std::size_t other = 1; other < addresses.size(); ++other) {
    out << "Also at " << addresses[other] << '\n';
  }
}

void welcome(const WebServer& web, const ServerOptions& options, std::ostream& out) {
  out << "Listening on " << http_origin(options.web.address, web.port()) << "\n\n";
  invite(web, options.web, out);
  if (options.web.finds_port && web.port() != options.web.port) {
    out << "Another program has port " << options.web.port << ", so from now on it is "
        << web.port() << ". Print any poster again.\n";
  }
  out << "Games are saved in " << options.data.string() << ". "
      << (platform::owns_window() ? "Keep this window open while you play, and close it to stop.\n"
                                  : "Press Ctrl+C to stop.\n");
  out.flush();
}

/// Runs until it is asked to stop, and gives the exit status.
int serve(Server& server, const ServeOptions& options, std::ostream& out, std::ostream& err) {
  Demo demo{server.loop(), server.hub()};
  server.loop().on_stop_signal([&] {
    spdlog::info("Stopping");
    demo.end();
    server.shut_down();
  });
  spdlog::info("Serving on port {}", server.web().port());
  welcome(server.web(), options.server, out);
  if (options.opens_browser) {
    platform::open_in_browser(local_origin(server.web(), options.server.web.address));
  }
  if (options.demo) {
    demo.open(options.server.host_key, [&](const Result<std::string>& code) {
      if (code) {
        const std::string origin = best_origin(server.web(), options.server.web.address);
        out << "Watch the demo at " << origin << '/' << *code << "/watch\n" << std::flush;
      } else {
        err << "The demo's room was refused (" << name_of(code.error().code) << ").\n";
      }
    });
  }

  if (!server.run()) {
    err << "Stopped without saving the latest play: check the disk.\n";
    return exit_failure;
  }
  return exit_success;
}

}  // namespace

int run_serve(ServeOptions options, std::span<const PageFile> built_in, std::ostream& out,
              std::ostream& err) {
  platform::raise_open_file_limit();
  platform::ignore_write_signals();
  start_log(options.log_format);
  const auto folder = choose_data_folder(options.server.data);
  if (!folder) {
    err << folder.error() << '\n';
    return exit_failure;
  }
  options.server.data = *folder;
  const Signpost signpost{*folder};
  WebOptions& web = options.server.web;
  if (web.finds_port) {
    web.port = signpost.kept_port().value_or(web.port);
  }

  const auto opened = open_server(options, built_in);
  if (!opened) {
    if (const auto origin = options.opens_browser ? signpost.running_origin() : std::nullopt) {
      out << "Living Board is already running, at " << *origin << '\n';
      platform::open_in_browser(*origin);
      return exit_success;
    }
    err << opened.error() << '\n';
    return exit_failure;
  }
  Server& server = **opened;
  signpost.set_running_origin(local_origin(server.web(), web.address));
  if (web.finds_port) {
    signpost.keep_port(server.web().port());
  }
  return serve(server, options, out, err);
}

}  // namespace livingboard
