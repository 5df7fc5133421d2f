cmake_minimum_required(VERSION 3.22)
project(HangtimeCore VERSION 1.0.0 LANGUAGES CXX)

include(cmake/Targets.cmake)
find_package(Threads REQUIRED)

hangtime_sources(sources controller)
add_library(hangtime_controller STATIC ${sources})
hangtime_target(hangtime_controller)

hangtime_sources(sources analysis modes)
add_library(hangtime_analysis STATIC ${sources})
target_include_directories(hangtime_analysis PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(hangtime_analysis PUBLIC hangtime_controller Threads::Threads)
hangtime_target(hangtime_analysis)
