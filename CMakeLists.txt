cmake_minimum_required(VERSION 3.25)
project(parlor VERSION 1.0.0 DESCRIPTION "Blackjack and Connect Four, to play and to understand" LANGUAGES CXX)

option(PARLOR_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(PARLOR_TESTS "Build the tests" OFF)
option(PARLOR_BENCHMARKS "Build the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
# Fused multiply-adds round differently, and exact values must agree on every machine.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
# GCC 12 reports overflows that cannot happen once it inlines fmt and std::string.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow;-Wno-restrict>")

include(cmake/targets.cmake)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

set(folders support cards blackjack/game blackjack/exact blackjack/simulation connect4 lab)
if(PARLOR_PROGRAM)
  list(APPEND folders store tables server cli)
endif()
foreach(folder IN LISTS folders)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${folder}/CMakeLists.txt)
    add_subdirectory(src/${folder})
  endif()
endforeach()

if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PARLOR_BENCHMARKS)
  add_subdirectory(bench)
endif()
