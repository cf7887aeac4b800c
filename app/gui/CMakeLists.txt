add_executable(immunoslide main.cpp)
target_link_libraries(immunoslide PRIVATE ui_shell)
target_compile_definitions(immunoslide PRIVATE IMMUNOSLIDE_VERSION="${PROJECT_VERSION}")
immunoslide_use_headers(widget)
