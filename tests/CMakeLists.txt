find_package(Qt6 REQUIRED COMPONENTS Test)

hangtime_sources(sources support)
add_library(hangtime_test_support STATIC ${sources})
target_link_libraries(hangtime_test_support PUBLIC hangtime_presets Qt6::Test)
target_compile_definitions(hangtime_test_support PUBLIC
    HANGTIME_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    HANGTIME_BINARY_DIR="${PROJECT_BINARY_DIR}")
hangtime_target(hangtime_test_support)
# The linker must be able to leave this out.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# One program per folder. Each some_name_test.cpp in it is one suite, and one CTest test.
function(hangtime_test_program folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;PRECOMPILE")
    set(program test-${folder})
    hangtime_sources(sources ${folder})
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE hangtime_test_support ${arg_LINK})
    hangtime_target(${program} MOC PRECOMPILE <QtTest> ${arg_PRECOMPILE})
    add_dependencies(${program} hangtime-cli)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${program} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES LABELS ${folder} TIMEOUT 900)
    endforeach()
endfunction()

hangtime_test_program(core LINK hangtime_c)
hangtime_test_program(window LINK hangtime_window PRECOMPILE <QtWidgets>)
hangtime_test_program(presets)
hangtime_test_program(cli)
hangtime_test_program(engines)
hangtime_test_program(portability)
add_dependencies(test-portability hangtime hangtime_c)

# An object library unless fuzzing, so that it is always compiled and linted.
add_library(hangtime_fuzz_readers OBJECT fuzz/readers.cpp)
target_link_libraries(hangtime_fuzz_readers PUBLIC hangtime_presets)
hangtime_target(hangtime_fuzz_readers)
if(HANGTIME_FUZZ)
    add_executable(hangtime-fuzz)
    target_link_libraries(hangtime-fuzz PRIVATE hangtime_fuzz_readers -fsanitize=fuzzer)
endif()
