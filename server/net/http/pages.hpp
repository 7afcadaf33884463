#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"
#include "net/http/http.hpp"

namespace livingboard {

/// One file of the web client's build, such as `phone.html` or `assets/phone-HASH.js.gz`.
struct PageFile {
  std::string_view name;
  std::string_view content;
};

/// The files that are built into the program. Only the program links them: see cmake/Pages.cmake.
std::span<const PageFile> built_in_pages();

/// The web client's files. A request only ever picks one by name, and never touches the disk.
class Pages {
 public:
  Pages() = default;
  /// The files' contents must outlive this.
  explicit Pages(std::span<const PageFile> files);

  /// Reads a folder that web-client/build.mjs wrote. A failure is a sentence for the operator.
  static Result<Pages, std::string> read(const std::filesystem::path& folder);

  /// Empty if there is no such file. Assets have a hash in their names, and are cached for good;
  /// HTML is checked each time. A file that is there only gzipped is always sent so.
  std::optional<HttpResponse> serve(const std::string& name, const HttpRequest& request) const;
  /// The whole game in one page, as a download. Empty unless the build had it.
  std::optional<HttpResponse> one_page() const;

 private:
  std::map<std::string, std::string_view, std::less<>> files_;
  std::vector<std::shared_ptr<const std::string>> read_contents_;
};

}  // namespace livingboard
