cmake_minimum_required(VERSION 3.22)
project(HangtimeCore VERSION 1.0.0 LANGUAGES CXX)

option(HANGTIME_ANALYSIS "Build the measuring library even without the workbench" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Embedding.cmake)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

hangtime_sources(sources controller)
add_library(hangtime_controller STATIC ${sources})
hangtime_embedded_target(controller ${CMAKE_CURRENT_SOURCE_DIR}/controller ${sources})

add_subdirectory(embed)

if(HANGTIME_WORKBENCH OR HANGTIME_ANALYSIS)
    find_package(Threads REQUIRED)
    find_package(Eigen3 3.4 REQUIRED NO_MODULE)
    find_package(muparser 2.3 REQUIRED)
    hangtime_sources(sources support model scene scenarios measure solve match reach modes)
    add_library(hangtime_analysis STATIC ${sources})
    target_include_directories(hangtime_analysis PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
    target_link_libraries(hangtime_analysis PUBLIC hangtime_controller Threads::Threads
        PRIVATE Eigen3::Eigen muparser::muparser)
    # Eigen is slow to compile, so its one user is not rebuilt with its neighbours.
    set_source_files_properties(solve/descent.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    hangtime_target(hangtime_analysis)
endif()

if(HANGTIME_INSTALL)
    hangtime_install_package()
endif()
