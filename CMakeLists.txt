cmake_minimum_required(VERSION 3.22)
project(Hangtime VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "A workbench for tuning how a game character moves")

# A game that adds this project gets the core alone, and needs no Qt.
option(HANGTIME_WORKBENCH "Build the window and the command line" ${PROJECT_IS_TOP_LEVEL})
option(HANGTIME_TESTS "Build the tests" ${HANGTIME_WORKBENCH})
option(HANGTIME_BENCHMARKS "Build the benchmarks" OFF)
option(HANGTIME_FUZZ "Build the libFuzzer program; see the fuzz preset" OFF)
option(HANGTIME_GAMEPAD "Read gamepads, if SDL2 is found" ON)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
    endif()
endif()

add_subdirectory(core)

if(HANGTIME_WORKBENCH)
    find_package(Qt6 6.2 REQUIRED COMPONENTS Core Widgets Charts Svg)
    add_subdirectory(presets)
    add_subdirectory(widgets)
    add_subdirectory(app)
    if(HANGTIME_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
    if(HANGTIME_BENCHMARKS)
        add_subdirectory(benchmarks)
    endif()
endif()
