# cmake -P cmake/CheckGpu.cmake
# Builds core/nn alone against Python's PyTorch, holds the GPU's answers to the CPU's, and times the networks.
cmake_minimum_required(VERSION 3.25...4.4)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(build ${root}/build-nn)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# pip keeps PyTorch in its package. Conda keeps it in the environment's prefix, and in the package only links that would
# hide what the libraries need.
execute_process(COMMAND python3 -c "import sys, torch; print(sys.prefix, torch.__path__[0], sep=':')"
    OUTPUT_VARIABLE torch OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "The python3 on PATH must have PyTorch 2.10 to 2.14, built for CUDA.")
endif()
set(ENV{CMAKE_PREFIX_PATH} ${torch})
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
run(${CMAKE_COMMAND} -S ${root} -B ${build} --log-level=WARNING -DIMMUNOSLIDE_NN_ONLY=ON)
run(${CMAKE_COMMAND} --build ${build} --parallel ${cores})
run(${build}/bin/check-gpu)
run(${build}/bin/bench-networks)
