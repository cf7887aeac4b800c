# One library for each folder. A library uses only those above it.
set(widgets <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMouseEvent> <QPainter> <QPushButton>
    <QThreadPool> <QTimer>)
immunoslide_header_group(widget LIBRARIES Qt6::Widgets HEADERS ${widgets})
set(CMAKE_AUTOMOC ON)

immunoslide_library(ui_common common PUBLIC base words Qt6::Widgets PRIVATE model Qt6::Svg)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(ui_common resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

set(translations ${PROJECT_SOURCE_DIR}/translations)
foreach(language de zh_CN)
    set(ours ${CMAKE_CURRENT_BINARY_DIR}/immunoslide_${language}.qm)
    set(qts ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
    add_custom_command(OUTPUT ${ours} DEPENDS ${translations}/immunoslide_${language}.ts
        COMMAND Qt6::lrelease -silent ${translations}/immunoslide_${language}.ts -qm ${ours})
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE folder)
    configure_file(${folder}/qtbase_${language}.qm ${qts} COPYONLY)
    list(APPEND catalogues ${ours} ${qts})
endforeach()
qt_add_resources(ui_common catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
qt_add_resources(ui_common patterns PREFIX /translations BASE ${translations} FILES ${translations}/patterns.txt)

immunoslide_library(ui_viewer viewer PUBLIC ui_common slide spec annotation PRIVATE BoostHeaders LittleCms)
# Their pixel loops need the vectoriser.
set_source_files_properties(viewer/cell_painter.cpp viewer/layer_painter.cpp viewer/shape_painter.cpp
    viewer/tile_painter.cpp PROPERTIES COMPILE_OPTIONS -O3)
immunoslide_use_headers(widget)

# The rest is widgets, which spend their time inside Qt, and compile sooner so.
add_compile_options($<$<CONFIG:Release>:-O1>)
immunoslide_header_group(panel LIBRARIES Qt6::Widgets HEADERS ${widgets})
set_target_properties(panel_headers PROPERTIES AUTOMOC OFF)
immunoslide_library(ui_study study PUBLIC ui_common report)
immunoslide_library(ui_review review PUBLIC ui_study)
immunoslide_library(ui_annotate annotate PUBLIC ui_viewer ui_study)
immunoslide_library(ui_jobs jobs PUBLIC ui_study jobs)
immunoslide_library(ui_cohort cohort PUBLIC ui_jobs)
immunoslide_library(ui_signout signout PUBLIC ui_viewer ui_review)
immunoslide_library(ui_workspace workspace PUBLIC ui_signout ui_jobs ui_annotate export)
immunoslide_library(ui_models models PUBLIC ui_jobs)
immunoslide_library(ui_wizard wizard PUBLIC ui_models)
immunoslide_library(ui_shell shell PUBLIC ui_workspace ui_wizard ui_cohort demo)

immunoslide_use_headers(panel)
