# Options and wording need no speed, and compile sooner so.
add_compile_options($<$<CONFIG:Release>:-O1>)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(immunoslide-cli ${sources})
target_link_libraries(immunoslide-cli PRIVATE report jobs nn_torch CLI11::CLI11)
target_compile_definitions(immunoslide-cli PRIVATE IMMUNOSLIDE_VERSION="${PROJECT_VERSION}")

immunoslide_header_group(command LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json
    HEADERS <CLI/CLI.hpp> <nlohmann/json.hpp>)
immunoslide_use_headers(command)
