find_package(GTest REQUIRED)

add_library(test_support INTERFACE)
target_compile_definitions(test_support INTERFACE IMMUNOSLIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support INTERFACE base GTest::gtest GTest::gmock)

# One program, test-FOLDER, for the tests in a folder; further arguments are the libraries that it links.
function(immunoslide_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources) # TEMPORARY
        return()
    endif()
    cmake_path(GET folder FILENAME name)
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()

immunoslide_library(nn_support support/nn PUBLIC nn_torch PRIVATE LibTorch)
add_executable(bench-networks bench/network_bench.cpp)
target_link_libraries(bench-networks PRIVATE nn_support LibTorch)

immunoslide_tests(core/base GTest::gtest_main)
immunoslide_tests(core/nn nn_support LibTorch GTest::gtest_main)
if(IMMUNOSLIDE_NN_ONLY)
    return()
endif()

immunoslide_tests(core/slide slide OpenSlide LibTiff opencv_core opencv_imgcodecs GTest::gtest_main)
foreach(library annotation stats table spec patches study demo)
    immunoslide_tests(core/${library} ${library} nlohmann_json::nlohmann_json GTest::gtest_main)
endforeach()
target_link_libraries(test-demo PRIVATE opencv_core)
target_link_libraries(test-stats PRIVATE table)
target_link_libraries(test-study PRIVATE SqliteCpp)
target_link_libraries(test_support INTERFACE)
add_subdirectory(ui)
