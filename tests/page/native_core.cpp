// The single page's core on the standard streams, so that its tests need no Emscripten.
// A message is its head on a line, its body's size on a line, and then the body.

#include <iostream>
#include <string>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "page/core.hpp"

int main() {
  spdlog::set_default_logger(spdlog::stderr_logger_st("core"));
  livingboard::page::Core core{[](std::string_view head, std::string_view body) {
    std::cout << head << '\n' << body.size() << '\n' << body << std::flush;
  }};
  for (std::string head, size; std::getline(std::cin, head) && std::getline(std::cin, size);) {
    std::string body(std::stoul(size), '\0');
    if (std::cin.read(body.data(), std::ssize(body))) {
      core.receive(head, body);
    }
  }
}
