cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 0.1.0 LANGUAGES C CXX)

option(MUSTER_PAGE "Build the browser page into the program" ON)
option(MUSTER_TESTS "Offer the tests as build targets" OFF)
option(MUSTER_SANITIZE "Check addresses and undefined behaviour" OFF)
option(MUSTER_FUZZ "Offer the fuzzer as a build target; needs clang" OFF)
option(MUSTER_PRECOMPILE "Precompile library headers, for quick rebuilds" OFF)

include(cmake/Options.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

# A layer may use only those named above it.
muster_layer(base muster_embedded fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc)
muster_layer(dice base taocpp::pegtl)
muster_layer(battle dice)
muster_layer(odds battle OpenMP::OpenMP_CXX)
muster_layer(commander odds)
muster_layer(oracle dice)
muster_layer(world battle)
muster_layer(campaign oracle world)
muster_layer(formats campaign PkgConfig::toml ${CSV_LIBRARY} ${MARKDOWN_LIBRARIES})
muster_layer(store formats SQLiteCpp SQLite::SQLite3)
muster_layer(app store commander)
muster_layer(server app PkgConfig::qrencode)
muster_layer(cli server CLI11::CLI11 PkgConfig::edit)

# Odds spend their time in these two.
foreach(layer battle odds)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()

add_executable(muster src/main.cpp)
target_link_libraries(muster PRIVATE cli)
if(MUSTER_PAGE)
  include(cmake/Install.cmake)
endif()

if(MUSTER_TESTS OR MUSTER_FUZZ)
  add_subdirectory(fuzz targets) # build/fuzz is the preset's
endif()
if(MUSTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
