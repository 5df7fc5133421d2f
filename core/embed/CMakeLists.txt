set(sources c_api.cpp pieces.cpp ${CMAKE_CURRENT_SOURCE_DIR}/c_api.h)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    include(wasm/Module.cmake)
else()
    add_library(hangtime_c SHARED ${sources})
    hangtime_embedded_target(c ${CMAKE_CURRENT_SOURCE_DIR} ${sources})
    set_target_properties(hangtime_c PROPERTIES
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}
        INTERFACE_COMPILE_FEATURES "") # its users need no C++
endif()

target_compile_definitions(hangtime_c PRIVATE HANGTIME_BUILDING_C_API)
target_include_directories(hangtime_c PRIVATE ${PROJECT_SOURCE_DIR}/..)
target_link_libraries(hangtime_c PRIVATE hangtime_controller)
