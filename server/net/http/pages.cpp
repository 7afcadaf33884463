#include "net/http/pages.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <utility>

#include "common/parsing.hpp"
#include "common/secret.hpp"

namespace livingboard {
namespace {

std::string_view content_type_of(std::string_view name) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".mp4", "video/mp4"},
      {".webm", "video/webm"},
  });
  for (const auto& [ending, type] : types) {
    if (name.ends_with(ending)) {
      return type;
    }
  }
  return "application/octet-stream";
}

bool accepts_gzip(std::string_view accept_encoding) {
  const std::string codings = lower_case(accept_encoding);
  return std::ranges::any_of(split(codings, ','), [](std::string_view coding) {
    const auto parts = split(coding, ';');
    const bool has_zero_weight =
        parts.size() > 1 && parts[1].find_first_not_of("q=0.") == std::string_view::npos;
    return !parts.empty() && parts[0] == "gzip" && !has_zero_weight;
  });
}

}  // namespace

Pages::Pages(std::span<const PageFile> files) {
  for (const auto& [name, content] : files) {
    files_.emplace(name, content);
  }
}

Result<Pages, std::string> Pages::read(const std::filesystem::path& folder) {
  Pages pages;
  std::error_code error;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder, error}) {
    if (entry.is_regular_file()) {
      std::ostringstream content;
      content << std::ifstream{entry.path(), std::ios::binary}.rdbuf();
      pages.read_contents_.push_back(std::make_shared<const std::string>(content.str()));
      pages.files_.emplace(entry.path().lexically_relative(folder).generic_string(),
                           *pages.read_contents_.back());
    }
  }
  if (pages.files_.empty()) {
    return "There are no pages in " + folder.string() + ": build them with web-client/build.mjs.";
  }
  return pages;
}

std::optional<HttpResponse> Pages::serve(const std::string& name,
                                         const HttpRequest& request) const {
  const auto plain = files_.find(name);
  const auto compressed = files_.find(name + ".gz");
  const auto file = plain != files_.end() ? plain : compressed;
  if (file == files_.end()) {
    return std::nullopt;
  }
  HttpResponse response{.content_type = content_type_of(name),
                        .lasting_body = file->second,
                        .cache_control = "public, max-age=31536000, immutable",
                        .headers = {{"Vary", "Accept-Encoding"}}};

  if (name.ends_with(".html")) {
    const std::string tag = '"' + Digest::of(file->second).hex().substr(0, 16) + '"';
    response.cache_control = "no-cache";
    // Weak, since it stands for the compressed form too.
    response.headers.emplace_back("ETag", "W/" + tag);
    if (request.if_none_match.find(tag) != std::string_view::npos) {
      response.status = HttpStatus::not_modified;
      response.lasting_body = {};
      return response;
    }
  }

  if (compressed != files_.end() && (file == compressed || accepts_gzip(request.accept_encoding))) {
    response.lasting_body = compressed->second;
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  return response;
}

std::optional<HttpResponse> Pages::one_page() const {
  // Every browser takes gzip, and the plain file would add a third to the program's size.
  const auto file = files_.find("livingboard.html.gz");
  if (file == files_.end()) {
    return std::nullopt;
  }
  return HttpResponse{
      .content_type = content_type_of(".html"),
      .lasting_body = file->second,
      .headers = {{"Content-Encoding", "gzip"},
                  {"Content-Disposition", R"(attachment; filename="livingboard.html")"}}};
}

}  // namespace livingboard
