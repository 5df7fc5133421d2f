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

file(GLOB_RECURSE controllers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    builtin/controllers/* builtin/adapters/*)
qt_add_resources(hangtime_presets controllers PREFIX /presets BASE builtin FILES ${controllers})

# An example's own files are at the top of its folder. Its export and its packages are below that.
file(GLOB examples CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/examples/*/*)
list(FILTER examples EXCLUDE REGEX "/node_modules/[^/]*$|\\.uid$")
qt_add_resources(hangtime_presets examples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${examples})
