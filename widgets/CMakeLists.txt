hangtime_sources(sources)
add_library(hangtime_widgets STATIC ${sources})
target_link_libraries(hangtime_widgets
    PUBLIC hangtime_presets Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::Svg)
hangtime_target(hangtime_widgets MOC PRECOMPILE <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} theme/icons/*)
qt_add_resources(hangtime_widgets theme PREFIX / FILES theme/style.qss ${icons})

if(HANGTIME_GAMEPAD)
    find_package(SDL2 CONFIG QUIET)
endif()
if(HANGTIME_GAMEPAD AND SDL2_FOUND)
    target_include_directories(hangtime_widgets SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
    target_link_libraries(hangtime_widgets PUBLIC ${SDL2_LIBRARIES})
    target_compile_definitions(hangtime_widgets PUBLIC HANGTIME_HAS_SDL2 SDL_MAIN_HANDLED)
endif()
