# A game that embeds Hangtime: fetched if HANGTIME_REPOSITORY is set, and otherwise installed.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES C CXX)

if(HANGTIME_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(Hangtime GIT_REPOSITORY ${HANGTIME_REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(Hangtime)
else()
    find_package(Hangtime 1.0 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Hangtime::controller)

add_executable(replay replay.c)
set_target_properties(replay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(replay PRIVATE Hangtime::c)
