hangtime_sources(sources cli)
add_executable(hangtime-cli ${sources})
target_link_libraries(hangtime-cli PRIVATE hangtime_presets)
target_compile_definitions(hangtime-cli PRIVATE HANGTIME_VERSION="${PROJECT_VERSION}")
hangtime_target(hangtime-cli PRECOMPILE <QtCore>)

# A library, so that tests and benchmarks drive the very window that users get.
hangtime_sources(sources window)
add_library(hangtime_window STATIC ${sources})
target_link_libraries(hangtime_window PUBLIC hangtime_widgets)
hangtime_target(hangtime_window MOC PRECOMPILE <QtWidgets>)

add_executable(hangtime WIN32 main.cpp)
target_link_libraries(hangtime PRIVATE hangtime_window)
target_compile_definitions(hangtime PRIVATE HANGTIME_VERSION="${PROJECT_VERSION}")
hangtime_target(hangtime)

if(HANGTIME_INSTALL)
    include(desktop/Package.cmake)
endif()
