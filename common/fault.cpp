#include "common/fault.hpp"

#include <typeinfo>

#include <boost/core/demangle.hpp>
#include <spdlog/spdlog.h>

namespace livingboard {

void log_fault(const std::exception& fault) {
  spdlog::error("Ended some work after an internal fault: {}",
                boost::core::demangle(typeid(fault).name()));
}

}  // namespace livingboard
