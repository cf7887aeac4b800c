set(oldest_GNU 16)
set(oldest_Clang 22)
if(IMMUNOSLIDE_NN_ONLY)
    set(oldest_GNU 13)
endif()
if(NOT DEFINED oldest_${CMAKE_CXX_COMPILER_ID}
        OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest_${CMAKE_CXX_COMPILER_ID})
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
        "Remove ${PROJECT_BINARY_DIR}, and name GCC ${oldest_GNU} or Clang ${oldest_Clang}, or a later one, in CXX.")
endif()
