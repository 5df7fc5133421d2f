# Builds dist/, an npm package that holds the C API as WebAssembly and its wrapper.
set(dist ${CMAKE_BINARY_DIR}/dist)
file(GLOB wrapper CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)

add_executable(hangtime_c ${sources})
hangtime_target(hangtime_c)
hangtime_keep_arithmetic(hangtime_c)
set_target_properties(hangtime_c PROPERTIES
    OUTPUT_NAME hangtime
    SUFFIX .wasm
    RUNTIME_OUTPUT_DIRECTORY ${dist}
    CXX_VISIBILITY_PRESET hidden)
target_link_options(hangtime_c PRIVATE -mexec-model=reactor
    LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all)

find_program(HANGTIME_TSC tsc REQUIRED)
add_custom_command(OUTPUT ${dist}/hangtime.js ${dist}/hangtime.d.ts
    COMMAND ${HANGTIME_TSC} --project ${CMAKE_CURRENT_LIST_DIR} --outDir ${dist}
    DEPENDS ${wrapper} ${CMAKE_CURRENT_LIST_DIR}/tsconfig.json
    VERBATIM)
add_custom_target(hangtime_wrapper ALL DEPENDS ${dist}/hangtime.js)
configure_file(${CMAKE_CURRENT_LIST_DIR}/package.json.in ${dist}/package.json @ONLY)
