# Most of a file's compile time goes on the same library headers, so each group of them is compiled once.
function(immunoslide_header_group group)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    set(source ${PROJECT_BINARY_DIR}/${group}_headers.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "\n")
    add_library(${group}_headers OBJECT ${source})
    target_link_libraries(${group}_headers PRIVATE ${arg_LIBRARIES})
    target_precompile_headers(${group}_headers PRIVATE
        <algorithm> <array> <chrono> <cmath> <filesystem> <format> <fstream> <functional> <map> <memory> <mutex>
        <numeric> <optional> <random> <ranges> <set> <span> <string> <thread> <unordered_map> <variant> <vector>
        ${arg_HEADERS})
endfunction()

# Gives each target in this folder that has no group yet the headers of `group`.
function(immunoslide_use_headers group)
    get_directory_property(targets BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(taken ${target} PRECOMPILE_HEADERS_REUSE_FROM)
        if(type MATCHES "STATIC_LIBRARY|EXECUTABLE" AND NOT taken)
            target_precompile_headers(${target} REUSE_FROM ${group}_headers)
        endif()
    endforeach()
endfunction()

# A precompiled header serves only files with the same flags, and these are the ones that Qt and threads would add.
add_compile_options(-fPIC -pthread $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)

immunoslide_header_group(standard)
