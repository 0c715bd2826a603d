find_package(GTest REQUIRED)
include(GoogleTest)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support INTERFACE EVADE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support INTERFACE evade)

# One program for the tests of each folder.
function(add_unit_tests library)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(sources)
      add_executable(${folder}_tests ${sources})
      target_link_libraries(${folder}_tests PRIVATE test_support ${library} GTest::gmock_main)
      gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
    endif()
  endforeach()
endfunction()

add_unit_tests(evade base text umbrella chase diagnose fuzz)
add_unit_tests(evade_tools render play system check package)

# The fuzzers are always compiled, so that they cannot rot, but linked only in a build for them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM fuzzer)
  if(EVADE_SANITIZE MATCHES fuzzer)
    add_executable(${fuzzer} ${source})
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${fuzzer} OBJECT ${source})
  endif()
  target_link_libraries(${fuzzer} PRIVATE test_support evade_tools)
endforeach()

# The system's Python comes first: it is the one that has the system's modules.
find_program(EVADE_PYTHON python3 HINTS /usr/bin REQUIRED)

# Tests of the whole program, a file to a test. A sanitizer's build runs only those labelled so.
set(sanitized check/verdict cli/flags cli/streams cli/commands play/terminal render/picture)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
foreach(file IN LISTS files)
  string(REPLACE _test.py "" name ${file})
  add_test(NAME ${name} COMMAND ${EVADE_PYTHON} -B -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT EVADE_BUILD=${PROJECT_BINARY_DIR})
  if(NOT name IN_LIST sanitized)
    set_tests_properties(${name} PROPERTIES LABELS release-only)
  endif()
endforeach()
