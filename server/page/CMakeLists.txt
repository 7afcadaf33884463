livingboard_module(page
  SOURCES core.cpp page_store.cpp
  PUBLIC livingboard::hub
  PRIVATE livingboard::all_games livingboard::pdn spdlog::spdlog)
target_compile_definitions(livingboard_page PRIVATE LIVINGBOARD_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  add_executable(core exports.cpp)
  target_link_libraries(core PRIVATE livingboard::page)
  target_link_options(core PRIVATE
    --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=instantiateCore -sENVIRONMENT=worker,node
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_core_start,_core_receive,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=addFunction,HEAPU8 -sALLOW_TABLE_GROWTH)
else()
  # Only compiled, so that it cannot rot.
  add_library(core OBJECT EXCLUDE_FROM_ALL exports.cpp)
  target_link_libraries(core PRIVATE livingboard::page)
endif()
