# What makes a library fit for a game to link, from a source tree or as an installed package.

if(PROJECT_IS_TOP_LEVEL OR Hangtime_IS_TOP_LEVEL)
    set(standalone ON)
endif()
option(HANGTIME_INSTALL "Install the libraries and their CMake package" ${standalone})

# Installs a header at its place below the library's folder, and offers it as <hangtime/NAME.h>.
function(hangtime_install_header header relative)
    set(root ${CMAKE_INSTALL_INCLUDEDIR}/hangtime)
    cmake_path(GET relative PARENT_PATH subfolder)
    cmake_path(GET relative FILENAME file)
    install(FILES ${header} DESTINATION ${root}/${subfolder})
    if(subfolder)
        set(shortcut ${PROJECT_BINARY_DIR}/shortcuts/${file})
        file(CONFIGURE OUTPUT ${shortcut} CONTENT "#include \"@relative@\"\n" @ONLY)
        install(FILES ${shortcut} DESTINATION ${root})
    endif()
endfunction()

# Offers hangtime_<name> as Hangtime::<name>, and each header among the files, which lie below
# `folder`, as <hangtime/NAME.h>.
function(hangtime_embedded_target name folder)
    set(target hangtime_${name})
    add_library(Hangtime::${name} ALIAS ${target})
    hangtime_target(${target})
    hangtime_keep_arithmetic(${target})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name}
        POSITION_INDEPENDENT_CODE ON
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)

    set(headers ${ARGN})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS headers)
        cmake_path(GET header FILENAME file)
        cmake_path(RELATIVE_PATH header BASE_DIRECTORY ${folder} OUTPUT_VARIABLE relative)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/hangtime/${file}
            CONTENT "#include \"@header@\"\n" @ONLY)
        if(HANGTIME_INSTALL)
            hangtime_install_header(${header} ${relative})
        endif()
    endforeach()
    target_include_directories(${target} INTERFACE
        $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

    if(HANGTIME_INSTALL)
        install(TARGETS ${target} EXPORT Hangtime)
    endif()
endfunction()

# Undoes those of a game's own flags that would change results. Link-time optimisation is one: it
# can move a step into code where multiplies and adds are fused.
function(hangtime_keep_arithmetic target)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    if(NOT MSVC)
        target_compile_options(${target} BEFORE PRIVATE -fno-fast-math -fno-lto)
        # Packing x and y into one register makes each wait for the other.
        target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
    endif()
endfunction()

function(hangtime_install_package)
    include(CMakePackageConfigHelpers)
    set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/Hangtime)
    set(version ${PROJECT_BINARY_DIR}/HangtimeConfigVersion.cmake)
    write_basic_package_version_file(${version} COMPATIBILITY SameMajorVersion)
    install(EXPORT Hangtime NAMESPACE Hangtime:: FILE HangtimeConfig.cmake DESTINATION ${folder})
    install(FILES ${version} DESTINATION ${folder})
endfunction()
