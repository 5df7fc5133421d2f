option(HANGTIME_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

# Sets `variable` to the sources in the given folders, or below the current one.
function(hangtime_sources variable)
    if(NOT ARGN)
        set(ARGN .)
    endif()
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# The settings that every target of the project shares.
function(hangtime_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PRECOMPILE")
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        AUTOMOC ${arg_MOC}
        COMPILE_WARNING_AS_ERROR ${HANGTIME_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
    else()
        # A fused multiply-add rounds differently, and would change results between platforms.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    endif()
    if(arg_MOC) # without this, AUTOMOC overlooks a file that the glob has newly found
        get_target_property(sources ${target} SOURCES)
        set(list ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.txt)
        file(CONFIGURE OUTPUT ${list} CONTENT "@sources@" @ONLY)
        set_target_properties(${target} PROPERTIES AUTOGEN_TARGET_DEPENDS ${list})
    endif()
    if(arg_PRECOMPILE AND NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
