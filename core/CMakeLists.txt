# One library for each folder. A library uses only those above it.
immunoslide_library(base base PUBLIC Threads::Threads)
immunoslide_library(nn nn PUBLIC base)
immunoslide_library(nn_torch nn/torch PUBLIC nn PRIVATE LibTorch OpenMP::OpenMP_CXX)
# LibTorch's checks record their file, which would put the checkout's path in an installed program.
target_compile_options(nn_torch PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
set_source_files_properties(nn/torch/head_kernel.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
set_source_files_properties(nn/torch/gpu_count.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(nn/torch/halving_transforms.cpp nn/torch/integer_products.cpp
        nn/torch/integer_rounding.cpp nn/torch/winograd_transforms.cpp
        PROPERTIES COMPILE_OPTIONS "-O3;-mavx2;-mfma")
endif()
if(IMMUNOSLIDE_NN_ONLY)
    return()
endif()

set(json nlohmann_json::nlohmann_json)
set(opencv opencv_core opencv_imgproc)

immunoslide_library(slide slide PUBLIC base PRIVATE OpenSlide LibTiff LibPng TurboJpeg OpenJpeg ${opencv} Qt6::Core)
immunoslide_library(annotation annotation PUBLIC base PRIVATE GEOS::geos_c BoostHeaders ${json} ${opencv} Qt6::Core)
immunoslide_library(stats stats PUBLIC base PRIVATE Eigen3::Eigen BoostHeaders)
immunoslide_library(table table PUBLIC base PRIVATE BoostHeaders LibZip Qt6::Core)
immunoslide_library(spec spec PUBLIC base ${json} PRIVATE Qt6::Core)
immunoslide_library(words words PUBLIC Qt6::Core)

immunoslide_library(model model PUBLIC nn spec PRIVATE BoostHeaders Qt6::Network OpenSSL::Crypto)
immunoslide_library(patches patches PUBLIC annotation model slide PRIVATE table ${opencv})
immunoslide_library(cells cells PUBLIC patches opencv_core PRIVATE opencv_imgproc)
immunoslide_library(export export PUBLIC slide spec annotation PRIVATE LibTiff ${opencv})

immunoslide_library(tumor tumor PUBLIC model patches stats PRIVATE ${opencv})
immunoslide_library(tps tps PUBLIC cells model patches annotation table PRIVATE stats ${opencv} Qt6::Core)
immunoslide_library(aipco aipco PUBLIC tumor table PRIVATE ${opencv} Qt6::Core)
set_source_files_properties(aipco/feature_cache.cpp PROPERTIES COMPILE_DEFINITIONS IMMUNOSLIDE_VERSION="${PROJECT_VERSION}")

immunoslide_library(study study PUBLIC annotation model slide stats table tps PRIVATE SqliteCpp Qt6::Core)
immunoslide_library(analysis analysis PUBLIC study)
immunoslide_library(report report PUBLIC analysis words Qt6::Gui PRIVATE Qt6::Svg)
target_compile_definitions(report PRIVATE IMMUNOSLIDE_VERSION="${PROJECT_VERSION}")
immunoslide_header_group(painter LIBRARIES Qt6::Gui HEADERS <QPainter> <QPainterPath> <QStringList>)
target_precompile_headers(report REUSE_FROM painter_headers)
immunoslide_library(demo demo PUBLIC study annotation PRIVATE ${opencv})

immunoslide_library(jobs jobs PUBLIC export aipco tps demo Qt6::Core)
set_target_properties(jobs PROPERTIES AUTOMOC ON)
target_compile_definitions(jobs PRIVATE IMMUNOSLIDE_VERSION="${PROJECT_VERSION}")

# OpenMP changes how the standard headers compile.
set_target_properties(nn_torch PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
immunoslide_use_headers(standard)
