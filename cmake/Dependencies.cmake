find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

# TorchConfig.cmake would demand a CUDA toolkit, although nothing here is compiled by nvcc.
immunoslide_import(LibTorch HEADER ATen/ATen.h LIBRARIES torch_cpu c10)
target_include_directories(LibTorch INTERFACE ${LibTorch_INCLUDE_DIR}/torch/csrc/api/include)
find_library(torch_cuda_LIBRARY torch_cuda)
if(torch_cuda_LIBRARY)
    # It registers its kernels when loaded and we call none by name, so the linker must not drop it.
    target_link_libraries(LibTorch INTERFACE
        "-Wl,--push-state,--no-as-needed,${torch_cuda_LIBRARY},--pop-state" "-Wl,--allow-shlib-undefined")
endif()

if(IMMUNOSLIDE_NN_ONLY)
    return()
endif()

find_package(Qt6 6.12 REQUIRED COMPONENTS Core Concurrent Network Gui Widgets Svg Test LinguistTools)
find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs)
find_package(GEOS REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Eigen3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
# The makers' openslide-bin package has 4.0.1, with its security fixes. The library beside the header is older.
find_library(OpenSlide_LIBRARY NAMES libopenslide.so.1 libopenslide.1.dylib
    PATHS ${Python3_SITEARCH}/openslide_bin NO_DEFAULT_PATH REQUIRED)
immunoslide_import(OpenSlide HEADER openslide/openslide.h)
target_link_libraries(OpenSlide INTERFACE ${OpenSlide_LIBRARY})
immunoslide_import(LibTiff HEADER tiffio.h LIBRARIES tiff)
immunoslide_import(LibPng HEADER png.h LIBRARIES png)
immunoslide_import(LittleCms HEADER lcms2.h LIBRARIES lcms2)
immunoslide_import(TurboJpeg HEADER turbojpeg.h LIBRARIES turbojpeg)
immunoslide_import(OpenJpeg HEADER openjpeg.h FOLDERS openjpeg-2.5 LIBRARIES openjp2)
immunoslide_import(SqliteCpp HEADER SQLiteCpp/Database.h LIBRARIES SQLiteCpp sqlite3)
immunoslide_import(LibZip HEADER zip.h LIBRARIES zip)
immunoslide_import(BoostHeaders HEADER boost/version.hpp)
add_compile_definitions(QT_NO_KEYWORDS)
