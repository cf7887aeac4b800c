# Builds for tests/sanitize/run.sh, with Clang. The address build also serves the fuzzers.
set(IMMUNOSLIDE_SANITIZE "" CACHE STRING "address (with undefined behaviour) or thread")
if(NOT IMMUNOSLIDE_SANITIZE)
    return()
endif()

set(sanitizers -fsanitize=${IMMUNOSLIDE_SANITIZE})
if(IMMUNOSLIDE_SANITIZE STREQUAL "address")
    list(APPEND sanitizers -fsanitize=undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
# Warnings are the ordinary build's business.
add_compile_options(${sanitizers} -w -gline-tables-only -fno-omit-frame-pointer "SHELL:-Xclang -fno-pch-timestamp")
add_link_options(${sanitizers})

function(immunoslide_tune_sanitized_targets)
    # Optimising is most of the compile time, so only the loops over pixels and numbers get it, and what is fuzzed.
    set(optimized nn nn_torch nn_support slide patches cells tps demo stats ui_viewer)
    if(IMMUNOSLIDE_SANITIZE STREQUAL "address")
        foreach(target annotation table model spec)
            target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
            list(APPEND optimized ${target})
        endforeach()
        # Tracing each comparison as well would slow every test that reads a slide.
        target_compile_options(slide PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endif()
    foreach(target IN LISTS optimized)
        target_compile_options(${target} PRIVATE -O1)
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
endfunction()
cmake_language(DEFER CALL immunoslide_tune_sanitized_targets)
