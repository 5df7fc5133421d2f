find_package(nlohmann_json 3.10 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)

hangtime_sources(sources)
add_library(hangtime_presets STATIC ${sources})
target_link_libraries(hangtime_presets
    PUBLIC hangtime_analysis Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(hangtime_presets SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
hangtime_target(hangtime_presets PRECOMPILE <QtCore>)

file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} builtin/*.json builtin/levels/*.json
    builtin/loggers/* builtin/godot/* builtin/addon/*)
qt_add_resources(hangtime_presets built_in PREFIX /presets BASE builtin FILES ${data})
