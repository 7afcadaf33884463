add_executable(page_core native_core.cpp)
target_link_libraries(page_core PRIVATE livingboard::page spdlog::spdlog)
