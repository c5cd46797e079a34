find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Optimising the tests would cost more time to compile than it saves to run.
add_compile_options(-O0)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

if(MUSTER_PRECOMPILE)
  add_library(tests_precompiled OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(tests_precompiled PRIVATE fmt::fmt GTest::gmock)
  target_precompile_headers(tests_precompiled PRIVATE ${MUSTER_COMMON_HEADERS} <gmock/gmock.h> <gtest/gtest.h>)
endif()

add_library(test_support STATIC EXCLUDE_FROM_ALL)
muster_sources(test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_link_libraries(test_support PUBLIC cli GTest::gmock GTest::gmock_main rapidcheck)
target_compile_definitions(test_support PRIVATE MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                MUSTER_PROGRAM="$<TARGET_FILE:muster>")
add_dependencies(test_support muster)

# Each folder is a program of its own, NAME_tests, so that one area can be rebuilt and run alone.
add_custom_target(tests)
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM suites REPLACE "/.*" "")
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
  add_executable(${suite}_tests EXCLUDE_FROM_ALL)
  muster_sources(${suite}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${suite})
  set_target_properties(${suite}_tests PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${suite}_tests PRIVATE test_support)
  if(MUSTER_PRECOMPILE)
    target_precompile_headers(${suite}_tests REUSE_FROM tests_precompiled)
  endif()
  add_dependencies(tests ${suite}_tests)
  add_test(NAME ${suite} COMMAND ${suite}_tests --gtest_brief=1)
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 600)
endforeach()
target_link_libraries(readers_tests PRIVATE fuzz_targets)
