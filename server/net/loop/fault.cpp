#include "net/loop/fault.hpp"

#include <typeinfo>

#include <boost/core/demangle.hpp>
#include <spdlog/spdlog.h>

namespace livingboard {

void log_fault(const std::exception& fault) {
  spdlog::error("Closed a connection after an internal fault: {}",
                boost::core::demangle(typeid(fault).name()));
}

}  // namespace livingboard
